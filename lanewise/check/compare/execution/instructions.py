"""What each instruction other than a call, a phi or a terminator does, as a function of its operands' values."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from lanewise.check.compare.execution.machine import Action, Index, Machine, Pointer
from lanewise.check.compare.execution.marking import flags_of
from lanewise.check.compare.execution.regions import THREAD_SPACES, Region
from lanewise.check.compare.modules import attributes
from lanewise.check.compare.modules.nodes import aliasing_claims
from lanewise.check.compare.modules.shapes import Shape, stored_as
from lanewise.check.meaning import moves
from lanewise.check.meaning.domain import Unsupported
from lanewise.check.meaning.dx import recognize
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir import Const, Instr, Value
from lanewise_frontend.ir.address import gep_steps
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.layout import is_bit_packed
from lanewise_frontend.ir.ops import Op, flag_bits, op_of
from lanewise_frontend.ir.types import I1, I8, I64, Type

_FLOAT_TESTS = ("isnan", "isinf", "isfinite", "isnormal", "is.fpclass")
_ATOMIC = {"max": "smax", "min": "smin", "fmax": "maxnum", "fmin": "minnum", "fmaximum": "maximum"}
_ATOMIC |= {"fminimum": "minimum", "usub_sat": "usub.sat", "nand": "and"}
_ATOMIC |= {name: name for name in ("add", "sub", "and", "or", "xor", "umax", "umin", "fadd", "fsub")}


def is_comparison(instr: Instr) -> bool:
    found = recognize(instr) if instr.op == "call" else None
    return instr.op in ("icmp", "fcmp") or (found is not None and found[0].name in _FLOAT_TESTS)


def is_condition(instr: Instr) -> bool:
    """A comparison, or logic on the outcomes of some."""
    return is_comparison(instr) or (instr.op in ("and", "or", "select") and instr.type is I1)


def screen(m: Machine, words: Attributes, t: Type, instr: Instr | None) -> Callable[[Lanes], Lanes] | None:
    """A function that applies attributes such as `range` and `noundef` to a value; None if they have no effect."""
    scalars = scalar_types(t)
    tests = {scalar: attributes.poison_test(m.d, words, scalar) for scalar in set(scalars)}
    if t.kind == "ptr" and attributes.is_nonnull(words):
        tests[t] = lambda x: x.region is m.null and m.d.compare("eq", 64, m.offset(x), m.d.number(64, 0))
    each, defined, either = [tests[scalar] for scalar in scalars], words.has("noundef"), m.d.either

    def screened(lanes: Lanes) -> Lanes:
        if any(each):
            broken = [test(lane[0]) if test else False for test, lane in zip(each, lanes, strict=True)]
            lanes = [a if b is False else (a[0], either(a[1], b)) for a, b in zip(lanes, broken, strict=True)]
        for lane in lanes if defined else ():
            if lane[1] is not False:
                m.undefined_if(lane[1], "has poison where `noundef` forbids it", instr, lane)
        return lanes

    return screened if defined or any(each) else None


def action(m: Machine, instr: Instr) -> Action:
    if op := op_of(instr):
        return operation(m, instr, op, instr.operands)
    if instr.op not in _ACTIONS:
        raise Unsupported(f"the instruction '{instr.op}' is not modelled")
    return _ACTIONS[instr.op](m, instr)


def operation(m: Machine, instr: Instr, op: Op, operands: Sequence[Value]) -> Action:
    """An op of the table."""
    types = [operand.type for operand in operands]
    if op.name == "addrspacecast":
        return lambda a: a
    if not instr.type.scalar_count and instr.type.is_aggregate:
        return lambda *_: []
    shape = [v.bits for v in operands if isinstance(v, Const)] if op.name.startswith("matrix.") else []
    run = m.operation(op.name, flags_of(instr, m.module), instr.type, types, shape)
    convergent = op.effect == "convergent"

    def apply(*values: Lanes) -> Lanes:
        if convergent:
            m.sized("a wave op", instr.type.scalar)
        lanes, undefined = run(values, m.threads(instr) if convergent else None)
        if undefined is not False:
            m.undefined_if(undefined, "divides by zero or by poison, or overflows in a division", instr)
        return lanes

    if op.name == "inttoptr":
        return lambda a: [(m.pointer_at(x), poison) for x, poison in apply(a)]
    if op.name.startswith(("icmp", "ptrto")) and types[0].scalar.kind == "ptr":
        t, exposed = types[0].scalar, op.name.startswith("ptrto")
        return lambda *values: apply(*([(m.address(x, t, exposed), poison) for x, poison in a] for a in values))
    return apply


def _extract(m: Machine, instr: Instr) -> Action:
    d, (vector, index) = m.d, instr.operands
    if isinstance(index, Const) and index.bits < vector.type.count:
        at = index.bits
        return lambda a, _: [a[at]]
    return lambda a, n: [moves.extract(d, instr.type, index.type, a, n[0])]


def _insert(m: Machine, instr: Instr) -> Action:
    d, index = m.d, instr.operands[2]
    if isinstance(index, Const) and index.bits < instr.type.count:
        at = index.bits
        return lambda a, new, _: [*a[:at], new[0], *a[at + 1 :]]
    return lambda a, new, n: moves.insert(d, instr.type.scalar, index.type, a, new[0], n[0])


def _shuffle(m: Machine, instr: Instr) -> Action:
    def shuffle(a: Lanes, b: Lanes) -> Lanes:
        both = [*a, *b, (a[0][0], True)]
        return [both[n] for n in instr.indices]

    return shuffle


def _span(t: Type, path: Sequence[int]) -> tuple[int, int]:
    """The lanes of a member of an aggregate."""
    start = 0
    for index in path:
        start += sum(p.scalar_count for p in t.parts[:index]) if t.kind == "struct" else index * t.parts[0].scalar_count
        t = t.member(index)
    return start, start + t.scalar_count


def _member(m: Machine, instr: Instr) -> Action:
    start, end = _span(instr.operands[0].type, instr.indices)
    return (lambda a: a[start:end]) if instr.op == "extractvalue" else lambda a, new: [*a[:start], *new, *a[end:]]


def _gep(m: Machine, instr: Instr) -> Action:
    count = instr.type.lanes
    found, flags, bits = gep_steps(instr, m.layout), flag_bits(instr.flags), m.layout.index_type(instr.type).bits
    steps = [Index(index.type.scalar.bits if index else bits, stride) for index, stride in found]
    fields = [None if index else [(m.d.number(bits, 1), False)] for index, _ in found]

    def gep(base: Lanes, *indices: Lanes) -> Lanes:
        given = [field or index for field, index in zip(fields, indices, strict=True)]
        if not count:
            return [m.advance(base[0], [a[0] for a in given], steps, flags, bits)]
        return [
            m.advance(base[n % len(base)], [a[n % len(a)] for a in given], steps, flags, bits) for n in range(count)
        ]

    return gep


def allocate(m: Machine, label: str, size: int, align: int, shape: Shape | None = None) -> Pointer:
    region = Region(label, size, align, shape=shape)
    m.initialize(region)
    m.locals.append(region)
    return m.pointer(region)


def _alloca(m: Machine, instr: Instr) -> Action:
    assert instr.source is not None
    shape = Shape(instr.source, m.layout)
    label, align = f"%{instr.name}" if instr.name else f"the alloca of line {instr.line}", instr.align
    align = align or m.layout.align(instr.source)

    def alloca(count: Lanes = ()) -> Lanes:
        for lane in count:
            m.undefined_if(lane[1], "allocates a size that is poison", instr, lane)
        size = shape.size * (m.fixed(count[0][0]) if count else 1)
        return [(allocate(m, label, size, align, None if count else shape), False)]

    return alloca


def is_shared(pointer: Type) -> bool:
    return pointer.scalar.space not in THREAD_SPACES


def _addresses(instr: Instr) -> Sequence[Value]:
    return instr.operands[1:] if instr.op == "store" else instr.arguments if instr.op == "call" else instr.operands[:1]


class MemoryAccess:
    """Loads and stores of one type, scalar by scalar."""

    def __init__(self, m: Machine, instr: Instr, t: Type, align: int) -> None:
        self.m, self.instr, layout = m, instr, m.layout
        self.size, self.align = layout.store_size(t), align or layout.align(t)
        self.leaves = [(at, stored_as(leaf, layout), layout.store_size(leaf), leaf) for at, leaf in layout.leaves(t)]
        self.packed = any(is_bit_packed(leaf) for *_, leaf in self.leaves)
        covered = (
            {at + n for at, _, size, _ in self.leaves for n in range(size)} if t.is_aggregate else range(self.size)
        )
        self.padding = [n for n in range(self.size) if n not in covered]
        self.volatile, self.ordering = "volatile" in instr.flags, instr.ordering.strip(", ")
        self.is_shared = any(v.type.scalar.kind == "ptr" and is_shared(v.type) for v in _addresses(instr))
        self.claims = aliasing_claims(instr) if self.m.pairing.has_aliasing_claims else None

    def load(self, address: Lanes) -> Lanes:
        m = self.m
        pointer = m.access(address[0], self.size, self.align, self.instr, False)
        self.claim(pointer, False)
        if self.volatile or self.ordering:
            self.announce("load", pointer)
        lanes = [m.read(pointer, at, t, size) for at, t, size, _ in self.leaves]
        if not self.packed:
            return lanes
        pairs = zip(self.leaves, lanes, strict=True)
        return [x for (_, t, _, leaf), lane in pairs for x in moves.bitcast(m.d, t, leaf, [lane])]

    def store(self, lanes: Lanes, address: Lanes) -> Lanes:
        m = self.m
        pointer = m.access(address[0], self.size, self.align, self.instr, True)
        self.claim(pointer, True)
        pointer.region.shared |= self.is_shared
        if self.size < pointer.region.element:
            m.marks.pieces[m.cell_of(pointer, pointer.region.stride)] = self.instr
        if self.packed:
            rest = iter(lanes)
            groups = [(leaf, t, [next(rest) for _ in range(leaf.scalar_count)]) for _, t, _, leaf in self.leaves]
            lanes = [moves.bitcast(m.d, leaf, t, group)[0] for leaf, t, group in groups]
        if (self.volatile and not pointer.region.element) or self.ordering:  # DXIL has no volatile typed store
            self.announce("store", pointer, lanes)
        for (at, t, size, _), lane in zip(self.leaves, lanes, strict=True):
            m.write(pointer, at, t, size, lane, self.instr)
        for at in self.padding:
            m.write(pointer, at, I8, 1, m.undef(I8), self.instr)
        return []

    def claim(self, pointer: Pointer, writes: bool) -> None:
        """Mark what the access says about aliasing, for each word of a place that both sides lay out alike."""
        m, region = self.m, pointer.region
        if self.claims is not None and (region.size is None or (region.link and not region.link.moved)):
            for at, *_ in self.leaves:
                place = m.cell_of(pointer, 4, at), writes
                m.marks.claims.setdefault(place, {})[self.claims] = self.instr

    def announce(self, what: str, pointer: Pointer, lanes: Lanes = ()) -> None:
        """A volatile or atomic access is an event for each scalar. Only a shared place is part of it."""
        m, region = self.m, pointer.region
        is_update = self.instr.op in ("atomicrmw", "cmpxchg")  # no other thread comes between its load and its store
        words = "volatile" if self.volatile else "", "updating" if is_update else "", what, self.ordering
        what = " ".join(filter(None, words))
        orders = self.ordering and not self.ordering.endswith(("unordered", "monotonic"))
        placed = region.size is None or (region.link is not None and not region.link.moved)
        for n, (at, t, _, _) in enumerate(self.leaves):
            values, types = [], []
            if not self.ordering:
                m.sized("a volatile access", t)
            if placed:
                offset = m.d.integer("add", 64, m.offset(pointer), m.d.number(64, at))
                values, types = [[(offset, False)], lanes[n : n + 1]], [I64, *([t] if lanes else [])]
            name = f"{what} of {region.key}" if placed else what
            m.event(name, self.instr, values, types, attributes.FENCE if orders else attributes.ORDERED)


def _load(m: Machine, instr: Instr) -> Action:
    plain = MemoryAccess(m, instr, instr.type, instr.align).load

    def nonnull(address: Lanes) -> Lanes:
        pointer, poison = plain(address)[0]
        if pointer.region.size is not None and pointer.region is not m.null:
            return [(pointer, poison)]
        is_null = m.d.compare("eq", 64, m.address(pointer, instr.type, False), m.d.number(64, 0))
        return [(pointer, m.d.either(poison, is_null))]

    load = nonnull if instr.metadata.has("nonnull") and instr.type.kind == "ptr" else plain
    screened = screen(m, attributes.load_attributes(instr), instr.type, instr)
    return (lambda address: screened(load(address))) if screened else load


def _store(m: Machine, instr: Instr) -> Action:
    return MemoryAccess(m, instr, instr.operands[0].type, instr.align).store


def _atomic(m: Machine, instr: Instr) -> Action:
    """A load and then a store, both in the order of events."""
    t = instr.operands[1].type
    access = MemoryAccess(m, instr, t, instr.align)
    if (instr.op == "cmpxchg" and t.kind != "int") or instr.detail not in (*_ATOMIC, "xchg", ""):
        raise Unsupported(f"'{instr.op} {instr.detail}' on {t} is not modelled")
    name = "icmp.eq" if instr.op == "cmpxchg" else _ATOMIC.get(instr.detail)
    run = name and m.operation(name, 0, I1 if instr.op == "cmpxchg" else t, [t, t], ())

    def atomic(address: Lanes, given: Lanes, replacement: Lanes = ()) -> Lanes:
        old = access.load(address)
        new = run([old, given], None)[0] if run else given
        if instr.detail == "nand":
            new = [(m.d.integer("xor", t.bits, x, m.d.number(t.bits, -1)), poison) for x, poison in new]
        access.store(moves.select(m.d, [t], new, replacement, old) if replacement else new, address)
        return [*old, *new] if replacement else old

    return atomic


def _fence(m: Machine, instr: Instr) -> Action:
    def fence() -> Lanes:
        m.event(f"fence {instr.ordering}", instr, [], [], attributes.FENCE)
        return []

    return fence


_ACTIONS: dict[str, Callable[[Machine, Instr], Action]] = {
    "extractelement": _extract,
    "insertelement": _insert,
    "shufflevector": _shuffle,
    "extractvalue": _member,
    "insertvalue": _member,
    "getelementptr": _gep,
    "alloca": _alloca,
    "load": _load,
    "store": _store,
    "atomicrmw": _atomic,
    "cmpxchg": _atomic,
    "fence": _fence,
}
