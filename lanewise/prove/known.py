"""What the tables of `rules.analysis` say. Poison is exempt. An integer's number is a constant of its type."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce

from lanewise.check.meaning.domain import Condition, Lane, Scalar
from lanewise.check.meaning.edges import edges
from lanewise.prove.arithmetic import Number
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.terms import Term
from lanewise.prove.world import World
from lanewise_egraph.language.codes import BOUND_POINT
from lanewise_frontend.ir import floats, signed
from lanewise_frontend.ir.types import I1, I32, Type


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


def is_word(t: Type) -> bool:
    return t.scalar is I32


def swapped_fields(ev: Evaluator, x: Term, length: int) -> list[Lane]:
    """Bit i of each lane is bit i ^ length of x."""
    d, found = ev.d, []
    for word, poison in x.lanes:
        for step in (1, 2, 4, 8, 16):
            if length & step:
                amount, mask = d.number(32, step), d.number(32, sum(1 << i for i in range(32) if not i & step))
                rising = d.integer("shl", 32, d.integer("and", 32, word, mask), amount)
                word = d.integer("or", 32, rising, d.integer("and", 32, d.integer("lshr", 32, word, amount), mask))
        found.append((word, poison))
    return found


def swaps(ev: Evaluator, v: Term, x: Term, length: int) -> Condition:
    d, holds = ev.d, True
    for (word, poison), (wanted, own) in zip(v.lanes, swapped_fields(ev, x, length), strict=True):
        holds = d.both(holds, d.either(poison, d.both(d.negate(own), d.compare("eq", 32, word, wanted))))
    return holds


def is_boolean(t: Type) -> bool:
    return t.scalar is I1


def joins(ev: Evaluator, first: Term, second: Term, joined: Term, decisive: int) -> Condition:
    """Where only the second test is poison, the first still decides if it can."""
    d, holds = ev.d, True
    for (a, poison), (b, unknown), (both, own) in zip(first.lanes, second.lanes, joined.lanes, strict=True):
        is_free = d.both(unknown, d.negate(d.compare("eq", 1, a, d.number(1, decisive & 1))))
        is_right = d.compare("eq", 1, both, d.integer("or" if decisive else "and", 1, a, b))
        holds = d.both(holds, d.either(poison, d.both(d.negate(own), d.either(is_free, is_right))))
    return holds


def low(ev: Evaluator, v: Term, bound: Number) -> Condition:
    d, bits = ev.d, v.t.scalar.bits
    return _each_lane(ev, v, bound, lambda index, k: d.negate(d.compare("slt", bits, v.lanes[index][0], k)))


def high(ev: Evaluator, v: Term, bound: Number) -> Condition:
    d, bits = ev.d, v.t.scalar.bits
    return _each_lane(ev, v, bound, lambda index, k: d.negate(d.compare("slt", bits, k, v.lanes[index][0])))


def has_bounds(t: Type) -> bool:
    return t.scalar.text in ("half", "float", "double")


def bounds(world: World, t: Type) -> Sequence[int]:
    sizes = (1 / 1024, 0.3330078125, 0.5, 1, 1 + 1 / 1024, 2.5, 255, 2047)
    return [0, *(int(sign * size * (1 << BOUND_POINT)) for size in sizes for sign in (1, -1))]


def _never(ev: Evaluator, v: Term, wrong: Callable[[Scalar], Condition]) -> Condition:
    return reduce(ev.d.both, (ev.d.either(poison, ev.d.negate(wrong(x))) for x, poison in v.lanes))


def _bounded(ev: Evaluator, v: Term, bound: int, is_lower: bool) -> Condition:
    """The bound is a value of the type, and no lane is past it. A NaN is past none."""
    t, value = v.t.scalar, bound / (1 << BOUND_POINT)
    bits = floats.from_float(value, t)
    k = ev.d.constant(t, bits)
    is_exact = floats.to_float(bits, t) * (1 << BOUND_POINT) == bound
    return is_exact and _never(ev, v, lambda x: ev.d.fcompare("olt", t, *((x, k) if is_lower else (k, x))))


def lower(ev: Evaluator, v: Term, bound: int) -> Condition:
    return _bounded(ev, v, bound, True)


def upper(ev: Evaluator, v: Term, bound: int) -> Condition:
    return _bounded(ev, v, bound, False)


def never_nan(ev: Evaluator, v: Term) -> Condition:
    return _never(ev, v, lambda x: ev.d.classify("nan", v.t.scalar, x))
