"""What the tables of `rules.known_bits` say. Each number is a constant of the value's type, and poison is exempt."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce

from lanewise.check.meaning.domain import Condition, Scalar
from lanewise.check.meaning.edges import edges
from lanewise.prove.arithmetic import Number
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.terms import Term
from lanewise.prove.world import World
from lanewise_frontend.ir import signed
from lanewise_frontend.ir.types import Type


def is_short(t: Type) -> bool:
    return t.scalar.kind == "int" and t.scalar.bits <= 64


def numbers(world: World, t: Type) -> Sequence[int]:
    return [signed(n, t.scalar.bits) for n in edges(t.scalar)]


def _each_lane(ev: Evaluator, v: Term, n: Number, holds: Callable[[int, Scalar], Condition]) -> Condition:
    d, constant = ev.d, ev.inputs.constant(v.t.scalar, n)
    lanes = (d.either(poison, holds(index, constant)) for index, (_, poison) in enumerate(v.lanes))
    return reduce(d.both, lanes, ev.is_wrapped(d.number(64, n) if isinstance(n, int) else n, v.t))


def _is_clear(ev: Evaluator, v: Term, x: Scalar, mask: Scalar) -> Condition:
    bits = v.t.scalar.bits
    return ev.d.compare("eq", bits, ev.d.integer("and", bits, x, mask), ev.d.number(bits, 0))


def zeros(ev: Evaluator, v: Term, mask: Number) -> Condition:
    return _each_lane(ev, v, mask, lambda index, k: _is_clear(ev, v, v.lanes[index][0], k))


def most(ev: Evaluator, v: Term, bound: Number) -> Condition:
    d, bits = ev.d, v.t.scalar.bits
    within = _each_lane(ev, v, bound, lambda index, k: d.negate(d.compare("ult", bits, k, v.lanes[index][0])))
    return d.both(bound >= 0, within)


def agree(ev: Evaluator, v: Term, simpler: Term, mask: Number) -> Condition:
    def holds(index: int, k: Scalar) -> Condition:
        (x, _), (y, poison) = v.lanes[index], simpler.lanes[index]
        return ev.d.both(ev.d.negate(poison), _is_clear(ev, v, ev.d.integer("xor", v.t.scalar.bits, x, y), k))

    return _each_lane(ev, v, mask, holds)
