"""Small expressions on scalars, and what they cost. Two that have the same shape are equal, so they can be counted."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lanewise_extract.cost import parts, weight
from lanewise_frontend.ir import Const
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

VARIABLE, CONSTANT, SYMBOL = "variable", "constant", "symbol"  # a symbol stands for any constant


class Expr(NamedTuple):
    """An op of the op table, or a leaf. `number` is the bits of a constant, or the index of a variable or symbol.

    An op that `stays` has users outside the expression, so replacing the expression does not remove it.
    """

    op: str
    type: Type
    operands: tuple[Expr, ...] = ()
    flags: int = 0
    number: int = 0
    stays: bool = False

    def walk(self) -> Iterator[Expr]:
        """Each part, operands first. A part with several users comes once for each."""
        for operand in self.operands:
            yield from operand.walk()
        yield self

    def leaves(self, *kinds: str) -> list[Expr]:
        return [part for part in dict.fromkeys(self.walk()) if part.op in kinds]

    def ops(self) -> list[Expr]:
        return [part for part in dict.fromkeys(self.walk()) if part.operands]

    def mapped(self, change: Callable[[Expr], Expr]) -> Expr:
        """With `change` applied to each part, operands first."""
        return change(self._replace(operands=tuple(operand.mapped(change) for operand in self.operands)))

    def replaced(self, old: Expr, new: Expr) -> Expr:
        return self.mapped(lambda part: new if part == old else part)

    @property
    def is_fixed(self) -> bool:
        """Does it fold to a constant?"""
        return not self.leaves(VARIABLE)


def constant(t: Type, bits: int) -> Expr:
    return Expr(CONSTANT, t, number=Const(t, bits).bits)


class Price(NamedTuple):
    """A multiply-add counts as two instructions. `cost` is by the target's weights."""

    instructions: int
    cost: float

    def is_below(self, other: Price) -> bool:
        return self != other and self.instructions <= other.instructions and self.cost <= other.cost


def price_of_ops(names: list[str], target: Target) -> Price:
    return Price(sum(map(parts, names)), sum(weight(name, target) for name in names))


def price(expr: Expr, target: Target) -> Price:
    """Of the ops that only this expression needs, less those that fold."""
    return price_of_ops([part.op for part in expr.ops() if not part.stays and not part.is_fixed], target)
