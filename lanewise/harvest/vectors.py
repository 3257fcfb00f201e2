"""Test vectors, and the values of expressions on them. They only sort out candidates: the prover has the last word."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_
from random import Random

from lanewise.harvest.expressions import CONSTANT, SYMBOL, VARIABLE, Expr
from lanewise_frontend.ir import Const, floats
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.ops import FAST, FLAGS, OPS, flag_bits
from lanewise_frontend.ir.types import Type

Vector = dict[Expr, int]  # the bits of each variable and symbol

TOLERANCE = 1e-4  # relative, where flags allow another rounding
LEAST_DEFINED = 8  # vectors on which an expression must have a value
_TRIALS = 256
_REROUNDS = flag_bits(("reassoc", "arcp", "contract", "afn"))


@lru_cache(maxsize=1 << 16)
def _folded(name: str, flags: int, t: Type, operands: tuple[tuple[Type, int], ...]) -> int | None:
    made = fold(name, flags, t, [Const(*operand) for operand in operands])
    return made.bits if isinstance(made, Const) else None


def evaluate(expr: Expr, vector: Vector) -> int | None:
    """The bits of the result; None for poison, undefined behaviour or a NaN, and for an op that does not fold."""
    if not expr.operands:
        return expr.number if expr.op == CONSTANT else vector[expr]
    operands = []
    for operand in expr.operands:
        if (bits := evaluate(operand, vector)) is None:
            return None
        operands.append((operand.type, bits))
    return _folded(expr.op, expr.flags, expr.type, tuple(operands))


def granted_flags(expr: Expr) -> int:
    """The fast-math flags that all float ops of the expression have."""
    floating = [part for part in expr.ops() if OPS[part.op].domain == "float" and part.type.kind == "float"]
    return reduce(and_, (part.flags for part in floating), FAST) if floating else 0


def _integer(random: Random, t: Type, hints: list[int]) -> int:
    hint = random.choice(hints)
    near = hint + random.randint(-1, 1)
    shifted = near << random.choice(hints) % t.bits
    sparse = random.getrandbits(t.bits) >> random.randrange(t.bits)
    edge = (1 << t.bits - 1) - random.randint(0, 1)
    wide = random.getrandbits(t.bits)
    choices = near, near - random.choice(hints), shifted, wide & ~hint, sparse, -sparse, random.randrange(t.bits), edge
    return random.choice([*choices, wide, wide])


def _real(random: Random, t: Type, hints: list[float]) -> int:
    hint, spread = random.choice(hints), random.uniform(-4, 4)
    choices = hint, hint * spread, random.random(), random.random(), spread, spread, spread * 16, float(round(spread))
    return floats.from_float(random.choice(choices), t)


def draw(expr: Expr, count: int) -> list[Vector]:
    """Seeded inputs. They favour edges, the expression's own constants, and variables that are equal."""
    random, inputs, constants = Random(count), expr.leaves(VARIABLE, SYMBOL), expr.leaves(CONSTANT)
    integers = [0, *(Const(c.type, c.number).signed for c in constants if c.type.kind == "int")]
    reals = [1.0, *(floats.to_float(c.number, c.type) for c in constants if c.type.kind == "float")]
    vectors = []
    for _ in range(count):
        vector: Vector = {}
        for leaf in inputs:
            t, earlier = leaf.type, [bits for other, bits in vector.items() if other.type is leaf.type]
            if earlier and random.random() < 0.1:
                vector[leaf] = random.choice(earlier)
            else:
                vector[leaf] = Const(
                    t, _integer(random, t, integers) if t.kind == "int" else _real(random, t, reals)
                ).bits
        vectors.append(vector)
    return vectors


def _agree(t: Type, flags: int, old: int, new: int, noise: float) -> bool:
    if old == new or t.kind == "int":
        return old == new
    a, b = floats.to_float(old, t), floats.to_float(new, t)
    if flags & _REROUNDS:
        return math.isclose(a, b, rel_tol=tolerance(t), abs_tol=noise * tolerance(t))
    return a == b and bool(flags & FLAGS["nsz"])


def tolerance(t: Type) -> float:
    return TOLERANCE if t.bits > 16 else 100 * TOLERANCE


def typical(values: Sequence[float]) -> float:
    """The median magnitude. A difference that is small beside it may come from cancellation."""
    sizes = sorted(abs(x) for x in values if x and math.isfinite(x))
    return sizes[len(sizes) // 2] if sizes else 0.0


class Fingerprint:
    """The values of an expression on the test vectors for which it has one."""

    def __init__(self, expr: Expr, count: int = _TRIALS) -> None:
        self.expr, self.flags = expr, granted_flags(expr)
        results = ((vector, evaluate(expr, vector)) for vector in draw(expr, count))
        self.rows = [(vector, bits) for vector, bits in results if bits is not None]
        is_float = expr.type.kind == "float"
        self.noise = typical([floats.to_float(bits, expr.type) for _, bits in self.rows]) if is_float else 0.0

    def admits(self, new: Expr) -> bool:
        """Does `new` have those values, as exactly as the flags demand?"""
        return len(self.rows) >= LEAST_DEFINED and all(
            (found := evaluate(new, vector)) is not None and _agree(new.type, self.flags, bits, found, self.noise)
            for vector, bits in self.rows
        )
