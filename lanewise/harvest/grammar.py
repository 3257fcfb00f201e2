"""The ops that candidates are made of, on plain Python numbers: integers without a sign, and floats as doubles.

Enumeration runs these millions of times, so they ignore poison and rounding. What passes is evaluated again, exactly.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from typing import Any, NamedTuple

from lanewise_egraph.builder.legality import Legality
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.ops import COMMUTATIVE
from lanewise_frontend.ir.types import I1, Type
from lanewise_frontend.targets import Target
from lanewise_frontend.targets.stages import before_lowering

Number = Any  # an int or a float
Solver = Callable[[Sequence[Number], Sequence[Number]], Number]

_ORDERS = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "gt": operator.gt,
    "le": operator.le,
    "ge": operator.ge,
}


class Production(NamedTuple):
    """`solve`, given values of the first operand and of the result, guesses a constant for the second operand."""

    name: str
    result: Type
    operands: tuple[Type, ...]
    compute: Callable[..., Number]
    solve: Solver | None = None

    @property
    def commutes(self) -> bool:
        return self.name in COMMUTATIVE or self.name.endswith(("eq", "ne"))


def number(bits: int, t: Type) -> Number:
    return floats.to_float(bits, t) if t.kind == "float" else bits


def _quotient(a: float, b: float) -> float:
    return a / b if b else math.nan


def _integer_ops(t: Type) -> Iterator[Production]:
    bits, mask, sign = t.bits, (1 << t.bits) - 1, 1 << t.bits - 1

    def binary(name: str, compute: Callable[[int, int], int], solve: Solver | None = None) -> Production:
        return Production(name, t, (t, t), compute, solve)

    def factor(xs: Sequence[int], results: Sequence[int]) -> int:
        return next((r * pow(x, -1, mask + 1) & mask for x, r in zip(xs, results, strict=True) if x & 1), 0)

    yield binary("and", operator.and_, lambda xs, results: reduce(operator.or_, results))
    yield binary("or", operator.or_, lambda xs, results: reduce(operator.and_, results))
    yield binary("xor", operator.xor, lambda xs, results: xs[0] ^ results[0])
    if t is I1:
        return
    yield binary("add", lambda a, b: a + b & mask, lambda xs, results: results[0] - xs[0] & mask)
    yield binary("sub", lambda a, b: a - b & mask)
    yield binary("shl", lambda a, b: a << b & mask if b < bits else 0)
    yield binary("lshr", lambda a, b: a >> b if b < bits else 0)
    yield binary("ashr", lambda a, b: (a ^ sign) - sign >> b & mask if b < bits else 0)
    yield binary("mul", lambda a, b: a * b & mask, factor)
    yield binary("umin", min)
    yield binary("umax", max)
    yield binary("smin", lambda a, b: a if a ^ sign < b ^ sign else b)
    yield binary("smax", lambda a, b: b if a ^ sign < b ^ sign else a)
    for word in ("eq", "ne"):
        yield Production(f"icmp.{word}", I1, (t, t), _ORDERS[word])
    for word in ("lt", "gt", "le", "ge"):
        yield Production(f"icmp.u{word}", I1, (t, t), _ORDERS[word])
        yield Production(f"icmp.s{word}", I1, (t, t), lambda a, b, holds=_ORDERS[word]: holds(a ^ sign, b ^ sign))


def _float_ops(t: Type) -> Iterator[Production]:
    def ratio(xs: Sequence[float], results: Sequence[float]) -> float:
        return next((r / x for x, r in zip(xs, results, strict=True) if x and r), 0.0)

    yield Production("fadd", t, (t, t), operator.add, lambda xs, results: results[0] - xs[0])
    yield Production("fmul", t, (t, t), operator.mul, ratio)
    for name, compute in (("fsub", operator.sub), ("fdiv", _quotient), ("minnum", min), ("maxnum", max)):
        yield Production(name, t, (t, t), compute)
    for word, holds in _ORDERS.items():
        yield Production(f"fcmp.o{word}", I1, (t, t), holds)
        yield Production(f"fcmp.u{word}", I1, (t, t), holds)
    yield Production("fneg", t, (t,), operator.neg)
    yield Production("fabs", t, (t,), abs)
    yield Production("saturate", t, (t,), lambda a: min(max(a, 0.0), 1.0))
    yield Production("floor", t, (t,), lambda a: a // 1)
    yield Production("frac", t, (t,), lambda a: a % 1)
    yield Production("sqrt", t, (t,), lambda a: math.sqrt(a) if a >= 0 else math.nan)
    yield Production("rsqrt", t, (t,), lambda a: a**-0.5 if a > 0 else math.nan)


def _casts(source: Type, t: Type) -> Iterator[Production]:
    mask, sign = (1 << t.bits) - 1, 1 << source.bits - 1
    casts: dict[str, Callable[[Number], Number]] = {}
    if source.kind == t.kind == "int" and source.bits > t.bits:
        casts = {"trunc": lambda a: a & mask}
    elif source.kind == t.kind == "int":
        casts = {"zext": int, "sext": lambda a: (a ^ sign) - sign & mask}
    elif source.kind == "int":
        casts = {"uitofp": float, "sitofp": lambda a: float((a ^ sign) - sign)}
    elif t.kind == "int":
        casts = dict.fromkeys(("fptosi", "fptoui"), lambda a: int(a) & mask if math.isfinite(a) else 0)
    return (Production(name, t, (source,), compute) for name, compute in casts.items())


@cache
def productions(kinds: tuple[Type, ...], target: Target) -> list[Production]:
    """The ops among these types that the target has. A negation is one of them until it is lowered."""
    found: list[Production] = []
    for t in kinds:
        found += _integer_ops(t) if t.kind == "int" else _float_ops(t)
        found += (cast for source in kinds if source is not t for cast in _casts(source, t))
        found.append(Production("select", t, (I1, t, t), lambda condition, a, b: a if condition else b))
    legality = Legality(before_lowering(target, frozenset({"fneg"})))
    return [p for p in found if {p.result, *p.operands} <= {*kinds} and not legality.expands(p.name, p.operands[0])]
