"""The meaning of addresses in resources. As in `addresses.py`, an address is that of the input, in clang's layout.

The host's offsets are led back to it through the slots of the layout, and not through the facts that rules read.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import reduce

from lanewise.check.meaning.domain import POINTER_BITS, Condition, Lane, Scalar
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.terms import Term
from lanewise_egraph.builder.views import View
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.codes import NOWHERE
from lanewise_frontend.ir.host_layout import ROW_BYTES, Slot
from lanewise_frontend.ir.types import I32

_POINTERS = ("confined", "moved", "coordinate")
_ELSEWHERE = 1 << 29  # added to an offset of the host's at which no scalar lies


def _view(ev: Evaluator, term: Term) -> View:
    return ev.world.shapes.views.views[h.HELPERS[term.op].fields["view"].of(term.mode)]


def _plus(ev: Evaluator, x: Scalar, n: int) -> Scalar:
    return ev.d.integer("add", 32, x, ev.d.number(32, n))


def _word(ev: Evaluator, pointer: Term) -> Scalar:
    return ev.d.resize(POINTER_BITS, 32, False, pointer.lanes[0][0])


def _is_in(ev: Evaluator, y: Scalar, start: int, size: int) -> Condition:
    if size == 1:
        return ev.d.compare("eq", 32, y, ev.d.number(32, start))
    return ev.d.compare("ult", 32, _plus(ev, y, -start), ev.d.number(32, size))


def _strays(ev: Evaluator, y: Scalar, allowed: Iterable[int]) -> Condition:
    """Is y none of these? Without any, every offset is allowed."""
    hits = [_is_in(ev, y, offset, 1) for offset in allowed]
    return bool(hits) and ev.d.negate(reduce(ev.d.either, hits))


def _poison(ev: Evaluator, term: Term, own: Condition = False) -> Condition:
    return reduce(ev.d.either, (operand.lanes[0][1] for operand in term.operands), own)


def _confined(ev: Evaluator, term: Term, element: Term, a: Term) -> list[Lane]:
    y = ev.d.integer("sub", 32, _word(ev, a), _word(ev, element))
    return [(a.lanes[0][0], _poison(ev, term, _strays(ev, y, _view(ev, term).starts)))]


def _shift(ev: Evaluator, term: Term, y: Term) -> list[Lane]:
    view, x, shift = _view(ev, term), y.lanes[0][0], ev.d.number(32, 0)
    for start in view.starts:
        shift = ev.d.choose(_is_in(ev, x, start, 1), I32, ev.d.number(32, view.shift(start)), shift)
    return [(shift, _poison(ev, term, _strays(ev, x, view.starts)))]


def _sum(ev: Evaluator, term: Term, *steps: tuple[Term, int]) -> Scalar:
    """The host's offset: the term's constant, plus each index times its stride."""
    d, total = ev.d, ev.d.number(32, h.HELPERS[term.op].fields["offset"].of(term.mode))
    for index, stride in steps:
        total = d.integer("add", 32, total, d.integer("mul", 32, index.lanes[0][0], d.number(32, stride)))
    return total


def _runs(slots: Iterable[Slot]) -> list[tuple[int, int, int]]:
    """The start, size and shift of each run of bytes that move together."""
    runs: list[tuple[int, int, int]] = []
    for slot in slots:
        if slot.placed is not None:
            start, shift = slot.offset, slot.placed - slot.offset
            if runs and (sum(runs[-1][:2]), runs[-1][2]) == (start, shift):
                start = runs.pop()[0]
            runs.append((start, slot.end - start, shift))
    return runs


def _source(ev: Evaluator, term: Term, y: Scalar) -> Scalar:
    """The address in the input of the byte that the host keeps at offset y. Padding lies `NOWHERE` past its own."""
    d, slots, offset = ev.d, _view(ev, term).host.slots, y
    if slots:
        is_padding = _is_in(ev, y, NOWHERE, _ELSEWHERE)
        offset = d.choose(is_padding, I32, _plus(ev, y, -NOWHERE), _plus(ev, y, _ELSEWHERE))
    for start, size, shift in _runs(slots):
        offset = d.choose(_is_in(ev, y, start + shift, size), I32, _plus(ev, y, -shift), offset)
    return d.resize(32, POINTER_BITS, False, d.integer("add", 32, _word(ev, term.operands[0]), offset))


def _moved(ev: Evaluator, term: Term, element: Term, rows: Term, x: Term) -> list[Lane]:
    view, y = _view(ev, term), _sum(ev, term, (rows, ROW_BYTES), (x, 1))
    strays = _strays(ev, y, (start + view.shift(start) for start in view.starts))
    return [(_source(ev, term, y), _poison(ev, term, strays))]


def _coordinate(ev: Evaluator, term: Term, element: Term, x: Term) -> list[Lane]:
    y = _sum(ev, term, (x, ROW_BYTES if _view(ev, term).host.by_rows else 1))
    return [(_source(ev, term, y), _poison(ev, term))]


def is_padding(ev: Evaluator, pointer: Term, address: Scalar) -> Condition:
    """Is this address, reached from a pointer into a resource, that of a byte for which the host has no room?"""
    inner = next((term for term in pointer.reach if term.op in _POINTERS), None)
    if inner is None or not (slots := _view(ev, inner).host.slots):
        return False
    y = ev.d.integer("sub", 32, address, _word(ev, inner.operands[0]))
    kept = (_is_in(ev, y, start, size) for start, size, _ in _runs(slots))
    return ev.d.negate(reduce(ev.d.either, kept))


MEANINGS: dict[str, Callable[..., list[Lane]]] = {
    "confined": _confined,
    "shift": _shift,
    "moved": _moved,
    "coordinate": _coordinate,
}
