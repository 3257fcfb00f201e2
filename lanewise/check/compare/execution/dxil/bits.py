"""DXIL's integer operations that the op table lacks, as `DXIL.rst` defines them. Each gives its result's scalars."""

from __future__ import annotations

from collections.abc import Callable

from lanewise.check.meaning.context import OpContext, field, join
from lanewise.check.meaning.domain import Scalar


def _divide(s: OpContext, a: Scalar, b: Scalar) -> list[Scalar]:
    by_zero = s.test("eq", b, s.number(0))
    return [s.choose(by_zero, s.number(-1), s.op(name, a, b)) for name in ("udiv", "urem")]


def _masked_differences(s: OpContext, reference: Scalar, source: Scalar, total: Scalar) -> list[Scalar]:
    """The sum saturates."""
    for start in range(0, 32, 8):
        a, b = (s.d.resize(8, 32, False, field(s.d, 32, word, start, 8)) for word in (reference, source))
        distance = s.choose(s.test("ult", a, b), s.op("sub", b, a), s.op("sub", a, b))
        more = s.op("add", total, s.choose(s.test("eq", a, s.number(0)), a, distance))
        total = s.choose(s.test("ult", more, total), s.number(-1), more)
    return [total]


def _insert_field(s: OpContext, width: Scalar, offset: Scalar, new: Scalar, old: Scalar) -> list[Scalar]:
    width, offset = (s.op("and", n, s.number(31)) for n in (width, offset))
    mask = s.op("shl", s.op("sub", s.op("shl", s.number(1), width), s.number(1)), offset)
    kept = s.op("and", old, s.op("xor", mask, s.number(-1)))
    return [s.op("or", s.op("and", s.op("shl", new, offset), mask), kept)]


def _unpack(s: OpContext, mode: Scalar, packed: Scalar) -> list[Scalar]:
    """Mode 1 extends the sign."""
    d, is_signed = s.d, s.test("eq", mode, s.number(1))
    parts = [field(d, 32, packed, start, 8) for start in range(0, 32, 8)]
    widened = [[d.resize(8, s.result.bits, signed, part) for signed in (True, False)] for part in parts]
    return [d.choose(is_signed, s.result, *both) for both in widened]


def _pack(s: OpContext, mode: Scalar, *parts: Scalar) -> list[Scalar]:
    """Mode 0 truncates. Modes 1 and 2 clamp a signed number to an unsigned or a signed byte."""
    d, t, made = s.d, s.types[1], []
    for part in parts:
        for number, low, high in ((1, 0, 255), (2, -128, 127)):
            for predicate, bound in (("slt", d.number(t.bits, low)), ("sgt", d.number(t.bits, high))):
                is_past = d.both(s.test("eq", mode, s.number(number)), s.test(predicate, part, bound, t.bits))
                part = d.choose(is_past, t, bound, part)
        made.append((d.resize(t.bits, 8, False, part), 8))
    return [join(d, made)]


MEANINGS: dict[int, Callable[..., list[Scalar]]] = {
    43: _divide,
    50: _masked_differences,
    53: _insert_field,
    219: _unpack,
    220: _pack,
}
