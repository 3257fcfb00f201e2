"""A term of an instance, with its meaning in some domain."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, NamedTuple

from lanewise.check.meaning import scalar_types
from lanewise.check.meaning.domain import Condition, Domain, Lane, float_format
from lanewise_frontend.ir.types import Type


class IllFormed(Exception):
    """No instruction has such types, or such an immediate."""


class Visit(NamedTuple):
    """An access to some bits: whether the probed one is among them, and what it is set to, or None for a read."""

    hit: Condition
    pointer: Term
    site: int
    written: Lane | None


@dataclass(eq=False)
class Term:
    """`op` is the name of a variable, `const`, `slice`, an op, or `refined` for a value that its operand refines.

    `choices` are the arbitrary values that this term itself picked, as a `freeze` does."""

    op: str
    t: Type
    mode: Any = 0
    operands: Sequence[Term] = ()
    lanes: list[Lane] = field(default_factory=list)
    undefined: Condition = False
    choices: Sequence[Any] = ()
    is_input: bool = False
    visits: Sequence[Visit] | None = None  # of an effect

    def __post_init__(self) -> None:
        self.types = scalar_types(self.t)  # of each lane
        for part in self.t.walk():
            if part.kind == "float":
                float_format(part)  # raises Unsupported for one that has no model

    @cached_property
    def reach(self) -> dict[Term, None]:
        """This term and all below it."""
        return {self: None} | {below: None for operand in self.operands for below in operand.reach}


def differs(d: Domain, t: Type, old: Lane, new: Lane) -> Condition:
    """Is the new lane one that may not stand for the old?"""
    if old[1] is True or (identical(old[0], new[0]) and identical(old[1], new[1])):
        return False
    changed = not identical(old[0], new[0]) and d.negate(d.same(t, old[0], new[0]))
    return d.both(d.negate(old[1]), d.either(new[1], changed))


def fails_to_refine(d: Domain, old: Term, new: Term) -> Condition:
    return reduce(d.either, map(differs, [d] * len(old.types), old.types, old.lanes, new.lanes), False)


def identical(a: Any, b: Any) -> bool:
    return a is b or (hasattr(a, "eq") and hasattr(b, "eq") and a.eq(b))
