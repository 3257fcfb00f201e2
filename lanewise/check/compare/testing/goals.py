"""What an op may do that random inputs rarely make it do, and how far one run of it is from doing so."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterator
from typing import NamedTuple

from lanewise.check.compare.testing.flow import TracedOp
from lanewise.check.meaning import Operation
from lanewise_frontend.ir import Instr, signed

POISON = -1
POISON_FLAGS = frozenset({"nsw", "nuw", "exact", "disjoint", "nneg", "samesign"})
_EXACT = {"add": operator.add, "sub": operator.sub, "mul": operator.mul, "shl": lambda a, b: a << b % 64}
# The ops that choose between cases: the operand that decides, and those that bound the cases.
_CASES: dict[str, tuple[int, ...]] = {
    **dict.fromkeys(("icmp", "fcmp", "step", "smin", "smax", "umin", "umax"), (0, 1)),
    **dict.fromkeys(("minnum", "maxnum", "minimum", "maximum"), (0, 1)),
    **dict.fromkeys(("sclamp", "uclamp", "nclamp"), (0, 1, 2)),
    "smoothstep": (2, 0, 1),
    "saturate": (0,),
}
_FLOAT_ROOM = 1e-3  # a float that is nearer to a bound than this is too close to call


class SteeringGoal(NamedTuple):
    """`case` is `POISON`, 2n for a value above n of the op's bounds and below the rest, or 1 for a tie."""

    instr: Instr
    lane: int
    case: int

    def gap(self, step: TracedOp) -> float:
        """0 or less if the step meets the goal."""
        if self.case == POISON:
            return _headroom(step, self.lane)
        x, *bounds = _numbers(step, self.lane)
        if self.case == 1:
            return abs(x - bounds[0])
        low, high = [-math.inf, *bounds, math.inf][self.case // 2 :][:2]
        gap = max(low - x, x - high) + (1 if isinstance(x, int) else _FLOAT_ROOM)
        return gap if gap == gap else math.inf


def cases(operation: Operation) -> Iterator[int]:
    name = operation.op.name.partition(".")[0]
    if POISON_FLAGS.intersection(operation.context.flags):
        yield POISON
    if name in _CASES:
        yield from (0, 2, 4)[: 2 if len(_CASES[name]) == 2 else 3]
    if name == "icmp":
        yield 1


def _numbers(step: TracedOp, n: int) -> list[float]:
    (name, _, predicate), lanes, t = step.operation.op.name.partition("."), step.feeding(n), step.operation.context.t
    found = [lanes[index][0] for index in _CASES[name]] + ([0.0, 1.0] if name == "saturate" else [])
    return [signed(x, t.bits) for x in found] if t.kind == "int" and (predicate or name)[0] == "s" else found


def _headroom(step: TracedOp, n: int) -> float:
    lanes, site, exact = step.feeding(n), step.operation.context, _EXACT.get(step.operation.op.name)
    if any(poison for _, poison in lanes):
        return math.inf
    if step.result[n][1] or not exact:
        return not step.result[n][1]
    (a, _), (b, _), half, rooms = *lanes, 1 << site.bits - 1, []
    if "nsw" in site.flags:
        x = exact(signed(a, site.bits), signed(b, site.bits))
        rooms += [half - x, x + half + 1]
    if "nuw" in site.flags:
        rooms += [2 * half - exact(a, b), exact(a, b) + 1]
    return min(rooms, default=1)
