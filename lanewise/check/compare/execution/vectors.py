"""The intrinsics that rearrange lanes, access memory lane by lane, or access the elements of typed resources."""

from __future__ import annotations

from lanewise.check.compare.execution.instructions import MemoryAccess
from lanewise.check.compare.execution.machine import Action, Index, Machine
from lanewise.check.meaning import moves
from lanewise.check.meaning.domain import Lane, Unsupported
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir import Const, Instr, zero
from lanewise_frontend.ir.types import PTR, vector

_MASKED = tuple(f"masked.{kind}" for kind in ("load", "store", "gather", "scatter", "expandload", "compressstore"))
_TYPED = tuple(f"llvm.dx.resource.{kind}" for kind in ("load.typedbuffer", "load.level", "store.texture"))
_TYPED += ("llvm.dx.resource.store.typedbuffer", "llvm.spv.resource.store.typedbuffer")


def intrinsic(m: Machine, call: Instr, stem: str) -> Action | None:
    if any(value.type.kind == "scalable" for value in call.arguments):
        return None
    name, d = stem.removeprefix("experimental."), m.d
    if name == "stepvector":
        return lambda: [(d.number(call.type.scalar.bits, n), False) for n in range(call.type.count)]
    if rearrange := moves.REARRANGEMENTS.get(name.rstrip("2345678")):
        number = call.arguments[-1]
        if not (number.type.lanes or isinstance(number, Const)):
            raise Unsupported(f"@{call.callee} at a variable offset is not modelled")
        vectors = [n for n, argument in enumerate(call.arguments) if argument.type.lanes]
        at = number.signed if isinstance(number, Const) else 0
        return lambda *values: rearrange([values[n] for n in vectors], at, call.type.count)
    if stem in _MASKED:
        return _masked(m, call, stem.removeprefix("masked."))
    return _strided(m, call) if stem.startswith("matrix.column.major.") else None


def _masked(m: Machine, call: Instr, kind: str) -> Action:
    """Before LLVM 22, the alignment was an argument after the pointer."""
    stores = kind.endswith(("store", "scatter"))
    t, given = (call.arguments[0].type if stores else call.type).scalar, call.arguments[stores + 1]
    spelled = isinstance(given, Const)
    align = given.bits or m.layout.align(t) if isinstance(given, Const) else 0
    align = min(align or call.argument_attributes(stores).number("align") or 1, m.layout.align(t))
    is_dense = kind in ("expandload", "compressstore")  # the lanes that are on lie side by side, as in an array
    stride, bits = m.layout.size(t) if is_dense else m.layout.store_size(t), m.layout.index_type(PTR).bits
    access = MemoryAccess(m, call, t, align if kind in ("gather", "scatter") else min(align, stride & -stride))

    def masked(*values: Lanes) -> Lanes:
        pointers, mask, made, count = values[stores], values[stores + 1 + spelled], [], 0
        for n, lane in enumerate(mask):
            m.undefined_if(lane[1], "has a mask that is poison", call, lane)
            if not m.decide(m.d.truth(lane[0])):
                made += [] if stores else [values[-1][n]]
                continue
            if kind in ("gather", "scatter"):
                address = pointers[n]
            else:
                index = m.d.number(bits, count if is_dense else n), False
                address = m.advance(pointers[0], [index], [Index(bits, stride)], 0, bits)
            made += access.store([values[0][n]], [address]) if stores else access.load([address])
            count += 1
        return made

    return masked


def _strided(m: Machine, call: Instr) -> Action:
    """Column k is a vector that starts k times `stride` lanes after the pointer."""
    stores = not call.type.lanes
    pointer, stride, volatile, rows, columns = call.arguments[stores:]
    assert isinstance(rows, Const) and isinstance(columns, Const)
    t, bits = (call.arguments[0] if stores else call).type.scalar, m.layout.index_type(pointer.type).bits
    align, size = call.argument_attributes(stores).number("align") or m.layout.align(t), m.layout.size(t)
    first, later = (MemoryAccess(m, call, vector(t, rows.bits), n) for n in (align, min(align, size & -size)))
    first.volatile = later.volatile = volatile != zero(volatile.type)

    def strided(*values: Lanes) -> Lanes:
        (base,), ((step, poison),), made = values[stores], values[stores + 1], list[Lane]()
        index = m.d.resize(stride.type.bits, bits, False, step), poison
        for k in range(columns.bits):
            access = later if k else first
            address = m.advance(base, [index], [Index(bits, k * size)], 0, bits) if k else base
            column = values[0][k * rows.bits :][: rows.bits]
            made += access.store(column, [address]) if stores else access.load([address])
        return made

    return strided


def is_typed_access(call: Instr) -> bool:
    return call.callee.startswith(_TYPED)


def typed_access(m: Machine, call: Instr, element: Action | None) -> Action | None:
    """A load or store of a whole element is one through the pointer that `element` gives. That is at mip level 0."""
    stores = not scalar_types(call.type)
    if element is None or (not stores and any(extra != zero(extra.type) for extra in call.arguments[2:])):
        return None
    has_status = call.type.kind == "struct"  # whether all of it was mapped
    t = call.arguments[2].type if stores else call.type.parts[0] if has_status else call.type
    access = MemoryAccess(m, call, t, 1)

    def load(handle: Lanes, index: Lanes, *_: Lanes) -> Lanes:
        lanes = access.load(element(handle, index))
        given = [s for v in call.arguments[:2] for s in scalar_types(v.type)]
        return [*lanes, m.outside(("mapped",), call.type.parts[1], given, [*handle, *index])] if has_status else lanes

    return (lambda handle, index, value: access.store(value, element(handle, index))) if stores else load
