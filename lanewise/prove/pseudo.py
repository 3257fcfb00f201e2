"""The meaning of the ops that have no row in the op table; `helpers.py` lists them. Each gives a term's lanes."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from lanewise.check.meaning import OpResult, moves, scalar_types
from lanewise.check.meaning.context import field, join, to_bits
from lanewise.check.meaning.domain import Lane
from lanewise.prove.addresses import narrowed
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.signatures import is_matrix, is_pointer, size, table_op
from lanewise.prove.terms import IllFormed, Term
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.codes import FLAGS, SITE, STOP
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.ir.types import I1, I32, I64, VOID, Type, integer, struct, vector


def immediate(term: Term, end: int, least: int = 0) -> int:
    """The first immediate that the table gives the op, or else its `stop`, which must lie in this range."""
    fields = h.HELPERS[term.op].fields if term.op in h.HELPERS else {}
    if not least <= (k := next(iter(fields.values()), STOP).of(term.mode)) < end:
        raise IllFormed(f"{term.op} of type {term.t} with the immediate {k}")
    return int(k)


def span(t: Type, start: int, count: int) -> slice:
    """Where some members lie among a value's lanes."""
    first, end = (sum(len(scalar_types(t.member(n))) for n in range(k)) for k in (start, start + count))
    return slice(first, end)


def applied(ev: Evaluator, term: Term, flags: int) -> OpResult:
    """An op of the table. The immediate ends a reduction early, or stands for the threads that reach a pinned op."""
    op, part = table_op(term.op)
    assert op is not None
    t, types, lanes = term.t, [a.t for a in term.operands], [a.lanes for a in term.operands]
    k = STOP.of(term.mode) if isinstance(term.mode, int) else 0
    if k and not op.pinned:
        if op.lanewise or not types[-1].lanes:
            raise IllFormed(f"{term.op} with the immediate {k}")
        lanes = [a[: immediate(term, types[-1].lanes + 1)] for a in lanes]
        if t.lanes:
            return _piled(ev, op.name, flags, t, lanes[-1]), False
    if ".fix" in op.name:
        most = ev.d.number(32, t.scalar.bits - op.name.startswith("s"))
        ev.assumptions.append(ev.d.negate(ev.d.either(lanes[2][0][1], ev.d.compare("ult", 32, most, lanes[2][0][0]))))
    if t is VOID:
        t, term.types = I32, [I32]  # the effect, as an unknown function of the operands
    elif part:
        first = types[0] if op.lanewise and op.name != "splitdouble" else t
        other = I1 if op.name.endswith("overflow") else I32 if op.name == "frexp" else first.scalar
        second = t if part == "1" else first.with_scalar(other)
        t = struct([first, second] if op.lanewise else [t] * 4)
    shape = _dimensions(term) if op.name.startswith("matrix.") else ()
    if op.name.startswith("icmp.s") and is_pointer(types[0]):
        lanes = [[(narrowed(ev, types[0], x, signed=True), poison) for x, poison in a] for a in lanes]
    made, undefined = ev.apply(op.name, flags, t, types, lanes, shape=shape, threads=ev.d.number(64, k))
    if op.name == "addrspacecast":  # how one address space lies in another is the target's secret
        name = f"cast{types[0].scalar.space}to{t.scalar.space}"
        made = [(ev.d.opaque(name, I64, [I64], x), poison) for x, poison in made]
    if op.name in ("inttoptr", "addrspacecast"):
        made = [(narrowed(ev, t, x), poison) for x, poison in made]
    return made[span(t, int(part), 1)] if part else made, undefined


def _piled(ev: Evaluator, name: str, flags: int, t: Type, lanes: list[Lane]) -> list[Lane]:
    """A reduction with a vector result: lane n combines lane n of each part. It has no start value."""
    if not name.startswith("vector.reduce.") or len(lanes) % t.lanes:
        raise IllFormed(f"{name} of {len(lanes)} lanes as {t}")
    starts = OPS[name].arity - 1
    piles = [lanes[n :: t.lanes] for n in range(t.lanes)]
    types = [t.scalar] * starts + [t]
    return [
        ev.apply(name, flags, t.scalar, types, [pile[:1], pile[1:]] if starts else [pile])[0][0]
        if pile[1:]
        else pile[0]
        for pile in piles
    ]


def _dimensions(term: Term) -> list[int]:
    shape = [a.mode for a in term.operands if not a.t.lanes and a.op == "const"]
    if not is_matrix([term.t, *(a.t for a in term.operands)], shape):
        raise IllFormed(f"{term.op} of type {term.t} with the dimensions {shape}")
    return shape


def _poison(ev: Evaluator, term: Term) -> list[Lane]:
    return [(ev.d.constant(t, 0), True) for t in term.types]


def _insert_at(ev: Evaluator, term: Term, v: Term, x: Term) -> list[Lane]:
    k, lanes = immediate(term, term.t.count), list(v.lanes)
    if x.t is not term.t.member(k):
        raise IllFormed(f"{x.t} as member {k} of {term.t}")
    lanes[span(term.t, k, 1)] = x.lanes
    return lanes


def _prefix(ev: Evaluator, term: Term, v: Term) -> list[Lane]:
    end = span(term.t, 0, immediate(term, term.t.count + 1)).stop
    return v.lanes[:end] + _poison(ev, term)[end:]


def _shuffle(ev: Evaluator, term: Term, a: Term, b: Term) -> list[Lane]:
    mask, length = ev.world.masks[immediate(term, len(ev.world.masks))]
    if (len(mask), length) != (term.t.count, a.t.count):
        raise IllFormed(f"a shuffle of {a.t} to {term.t} by a mask of other lengths")
    both = a.lanes + b.lanes + _poison(ev, term)
    return [both[n] for n in mask]


def _extract(ev: Evaluator, term: Term, v: Term, index: Term) -> list[Lane]:
    """An index below k cannot occur, so it gives poison."""
    d, (i, poison) = ev.d, index.lanes[0]
    below = d.compare("ult", index.t.bits, i, d.number(index.t.bits, immediate(term, v.t.count)))
    return [moves.extract(d, term.t, index.t, v.lanes, (i, d.either(poison, below)))]


def _merge(ev: Evaluator, term: Term, first: Term, *rest: Term) -> list[Lane]:
    """Control took the first edge or not. Phis of one block, and lists of edges of one length, decide alike."""
    if not rest:
        return first.lanes
    length = sum(below.op == "edges" for below in rest[0].reach) if term.op == "edges" else 0
    taken = ev.unknown(f"{term.op}{SITE.of(term.mode) or length}", I1)
    return moves.select(ev.d, term.types, [(taken, False)], first.lanes, rest[0].lanes)


def _bits(ev: Evaluator, term: Term, v: Term) -> list[Lane]:
    """A lane of the result is poison if any lane that it takes bits from is."""
    d, have, want = ev.d, v.t.scalar.bits, term.t.scalar.bits
    start, length = immediate(term, size(v.t)), h.bits.fields["length"].of(term.mode)
    if not 0 < length <= min(size(term.t), size(v.t) - start):
        raise IllFormed(f"{length} bits of {v.t} from bit {start}, as {term.t}")
    lanes = []
    for low in range(start, start + size(term.t), want):
        high = min(low + want, start + length)
        covered = range(low // have, (high - 1) // have + 1) if low < high else range(0)
        spans = [(n, max(low - n * have, 0), min(high - n * have, have)) for n in covered]
        pieces = [(field(d, have, to_bits(d, v.t.scalar, v.lanes[n][0]), a, b - a), b - a) for n, a, b in spans]
        value = d.resize(high - low, want, False, join(d, pieces)) if pieces else d.number(want, 0)
        lanes.append((value, reduce(d.either, (v.lanes[n][1] for n in covered), False)))
    return lanes


def _resize(ev: Evaluator, term: Term, x: Term) -> list[Lane]:
    signed = bool(immediate(term, 1 + (term.op != "resize")))
    return [(ev.d.resize(x.t.scalar.bits, term.t.scalar.bits, signed, a), poison) for a, poison in x.lanes]


def _anyext(ev: Evaluator, term: Term, x: Term) -> list[Lane]:
    spare = term.t.bits - x.t.bits
    return [(join(ev.d, [(a, x.t.bits), (ev.d.arbitrary(integer(spare)), spare)]), poison) for a, poison in x.lanes]


def _by_immediate(ev: Evaluator, term: Term, x: Term) -> list[Lane]:
    d, bits = ev.d, term.t.scalar.bits
    k = min(immediate(term, 1 << 24), bits)
    name, operand = {"down": ("lshr", k), "up": ("shl", k), "low": ("and", (1 << k) - 1)}[term.op]
    return [(d.integer(name, bits, a, d.number(bits, operand)), poison) for a, poison in x.lanes]


def _cell(ev: Evaluator, term: Term, a: Term, b: Term, rows: Term, inner: Term) -> list[Lane]:
    if rows.op != "const" or inner.op != "const" or a.t.count != rows.mode * inner.mode or b.t.count % inner.mode:
        raise IllFormed(f"a cell of the product of {a.t} and {b.t}")
    cell, last = divmod(immediate(term, rows.mode * b.t.count + 1, 1) - 1, inner.mode)
    row, column = a.lanes[cell % rows.mode :: rows.mode], b.lanes[cell // rows.mode * inner.mode :]
    name, types = "fdot" if term.t.kind == "float" else "sdot", [vector(term.t, last + 1)] * 2
    return ev.apply(name, FLAGS.of(term.mode), term.t, types, [row[: last + 1], column[: last + 1]])[0]


MEANINGS: dict[str, Callable[..., list[Lane]]] = {
    "poison": _poison,
    "undef": lambda ev, term: [(ev.d.arbitrary(t), False) for t in term.types],
    "insert_at": _insert_at,
    "prefix": _prefix,
    "materialize": lambda ev, term, v: v.lanes,
    "bitcast_lanes": lambda ev, term, v: moves.bitcast(ev.d, v.t, term.t, v.lanes),
    "splat": lambda ev, term, x: x.lanes * term.t.count,
    "shuffle": _shuffle,
    "extract": _extract,
    "insert": lambda ev, term, v, x, i: moves.insert(ev.d, x.t, i.t, v.lanes, x.lanes[0], i.lanes[0]),
    **dict.fromkeys(("phi", "edges"), _merge),
    "cell": _cell,
    "bits": _bits,
    "anyext": _anyext,
    **dict.fromkeys(("resize", "abi_in", "abi_out"), _resize),
    **dict.fromkeys(("down", "up", "low"), _by_immediate),
}
