"""The meaning of pointer arithmetic. An address is always that of the input: in a variable whose cells have moved, a
member stands for the place that it came from. There, and only there, offsets are taken not to wrap: that holds for
an `inbounds` GEP, and `wrap-index` makes it so for any other.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce

from lanewise.check.meaning.domain import POINTER_BITS, Condition, Lane, Scalar, Unsupported
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.terms import IllFormed, Term
from lanewise.prove.world import is_offset
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.codes import FLAGS
from lanewise_frontend.ir.types import I1, I64, Type

_SMALL = 10  # bits of an index into a packed array

Product = tuple[Lane, Type, int]  # a signed integer, its type, and its factor


def narrowed(ev: Evaluator, t: Type, x: Scalar, signed: bool = False) -> Scalar:
    """All pointers are held at one width. This keeps only the bits that the layout gives one of type `t`."""
    bits = ev.world.layout.bits(t.scalar)
    if bits > POINTER_BITS:
        raise Unsupported(f"a pointer of {bits} bits is not modelled")
    return (
        x
        if bits == POINTER_BITS
        else ev.d.resize(bits, POINTER_BITS, signed, ev.d.resize(POINTER_BITS, bits, False, x))
    )


def _total(ev: Evaluator, bits: int, products: Sequence[Product], offset: int) -> Lane:
    d, total = ev.d, ev.d.number(bits, offset)
    for (x, _), t, factor in products:
        wide = d.resize(
            min(t.bits or bits, bits), bits, True, d.resize(t.bits or POINTER_BITS, min(t.bits or bits, bits), False, x)
        )
        total = d.integer("add", bits, total, d.integer("mul", bits, wide, d.number(bits, factor)))
    return total, reduce(d.either, (lane[1] for lane, _, _ in products), False)


def _stepped(ev: Evaluator, t: Type, steps: Sequence[tuple[Term, int]], offset: int) -> list[Lane]:
    """For each lane of type `t`, the sum of these terms times their factors. A scalar serves every lane."""
    bits = t.scalar.bits or ev.world.layout.index_type(t).bits
    each = ([(a.lanes[n if a.t.lanes else 0], a.t.scalar, factor) for a, factor in steps] for n in range(t.lanes or 1))
    sums = [_total(ev, bits, products, offset) for products in each]
    return [(ev.d.resize(bits, t.scalar.bits or POINTER_BITS, False, x), poison) for x, poison in sums]


def _gep(ev: Evaluator, term: Term, p: Term, *indices: Term) -> list[Lane]:
    """Whether a flag makes poison is an unknown function of the flags and of both ends of the step."""
    t, layout = ev.world.type(h.gep.fields["source"].of(term.mode)), ev.world.layout
    steps = [(p, 1)]
    for index in indices:
        if t is None or (len(steps) > 1 and t.kind not in ("array", "vector")):
            raise IllFormed(f"a gep that indexes {t}")
        steps.append((index, layout.offset(t, 1) if len(steps) > 1 else layout.size(t)))
        t = t.parts[0] if len(steps) > 2 else t
    lanes = _stepped(ev, term.t, steps, 0)
    for n, (x, poison) in enumerate(lanes if FLAGS.of(term.mode) else ()):
        start = p.lanes[n if p.t.lanes else 0][0]
        strays = ev.d.truth(ev.d.opaque(f"strays{FLAGS.of(term.mode)}", I1, [I64, I64], start, x))
        lanes[n] = x, ev.d.either(poison, ev.d.both(strays, ev.d.negate(ev.d.same(I64, start, x))))
    return lanes


def _divided(ev: Evaluator, index: Term, weight: int) -> tuple[Term, Term]:
    """The row that holds a cell of a packed array, and the cell's place in that row."""
    d, bits = ev.d, index.t.bits
    for a in (a for a in ev.terms.values() if a.is_input and a.t is index.t):
        ev.assumptions.append(d.same(a.t, a.lanes[0][0], _narrowed(ev, a.lanes[0][0], bits, _SMALL)))
    narrow = 2 * _SMALL
    x, poison = index.lanes[0]
    raised = d.integer("add", narrow, d.resize(bits, narrow, False, x), d.number(narrow, weight << narrow - 4))
    rows, cells = (
        d.resize(narrow, bits, False, d.integer(n, narrow, raised, d.number(narrow, weight))) for n in ("udiv", "urem")
    )
    rows = d.integer("sub", bits, rows, d.number(bits, 1 << narrow - 4))
    return Term("rows", index.t, lanes=[(rows, poison)]), Term("cells", index.t, lanes=[(cells, poison)])


def _narrowed(ev: Evaluator, x: Scalar, bits: int, to: int) -> Scalar:
    return ev.d.resize(to, bits, True, ev.d.resize(bits, to, False, x))


def _element(ev: Evaluator, index: Term, shape: int) -> list[tuple[Term, int]]:
    levels = ev.world.level(shape)
    if not levels:
        raise IllFormed("an index into a shape that has no elements")
    stride, weight, size, _ = levels[0]
    return [(index, stride)] if weight == 1 else list(zip(_divided(ev, index, weight), (stride, size), strict=True))


def _member(ev: Evaluator, term: Term, p: Term, index: Term) -> list[Lane]:
    fields = (
        ev.world.rows("Field", (0, 1), (term.mode, index.mode))
        if index.op == "const" and isinstance(index.mode, int)
        else ()
    )
    if fields:
        return _stepped(ev, term.t, [(p, 1)], int(fields[0][2]))
    if not is_offset(p.t, index.t):
        raise IllFormed(f"an index of type {index.t} from a {p.t}")
    return _stepped(ev, term.t, [(p, 1), *_element(ev, index, term.mode)], 0)


def inside(ev: Evaluator, p: Term, x: Term, offset: int, shape: int) -> list[Lane]:
    return _stepped(ev, p.t, [(p, 1), (x, 1)], offset)


def walked(ev: Evaluator, p: Term, reached: Term, x: Term, left: Term, offset: int, shape: int) -> list[Lane]:
    return _stepped(ev, p.t, [(reached, 1), (x, 1), (left, 1)], offset)


def starts_a_row(ev: Evaluator, p: Term, reached: Term, shape: int) -> Condition:
    """Is `reached` a whole number of strides into the array at p? That matters only if the array is packed."""
    t, d = ev.world.layout.index_type(p.t), ev.d
    strides = [stride for stride, count, _, _ in ev.world.level(shape) if count > 1]
    distance = _stepped(ev, t, [(reached, 1), (p, -1)], 0)[0][0]
    remainders = (d.integer("srem", t.bits, distance, d.number(t.bits, stride)) for stride in strides)
    return reduce(d.both, (d.same(t, remainder, d.number(t.bits, 0)) for remainder in remainders), True)


def _subscript(ev: Evaluator, term: Term, p: Term, index: Term) -> list[Lane]:
    stride, zeros = (h.subscript.fields[name].of(term.mode) for name in ("stride", "zeros"))
    t = index.t.with_scalar(ev.world.layout.index_type(term.t))
    bits, mask = t.scalar.bits, ev.d.number(t.scalar.bits, -1 << zeros)
    lanes = [(ev.d.integer("and", bits, x, mask), poison) for x, poison in _stepped(ev, t, [(index, 1)], 0)]
    return _stepped(ev, term.t, [(p, 1), (Term("cleared", t, lanes=lanes) if zeros else index, stride)], 0)


def _column(ev: Evaluator, term: Term, table: Term) -> list[Lane]:
    index, shape = (h.column.fields[name].of(term.mode) for name in ("index", "shape"))
    return _stepped(ev, term.t, [(table, 1)], index * ev.world.level(shape)[0][0])


MEANINGS: dict[str, Callable[..., list[Lane]]] = {
    "gep": _gep,
    **dict.fromkeys(("ptradd", "displace"), lambda ev, term, p: _stepped(ev, term.t, [(p, 1)], term.mode)),
    **dict.fromkeys(("scaled", "append"), lambda ev, term, i, x: _stepped(ev, term.t, [(i, term.mode), (x, 1)], 0)),
    "subscript": _subscript,
    "address": lambda ev, term, p, x: _stepped(ev, term.t, [(p, 1), (x, 1)], h.address.fields["offset"].of(term.mode)),
    "member": _member,
    "column": _column,
}
