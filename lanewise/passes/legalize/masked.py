"""Turn masked and strided accesses into plain loads and stores. A lane whose mask is not known gets a branch.

Rules cannot make branches, so this is a pass. It emits a plain GEP and access for each lane or column, which the rules
then flatten. No byte of a lane that is masked off is read or written.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from lanewise.passes.builder import Builder, expand_each
from lanewise.passes.edit import splice
from lanewise_frontend import ir
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Block, Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.layout import Layout, common_alignment, is_bit_packed
from lanewise_frontend.ir.ops import intrinsic_stem
from lanewise_frontend.ir.storage import content, is_defined_here
from lanewise_frontend.ir.types import I1, I32, Type

_AS_VECTOR = ("masked.load", "masked.store")  # each lane lies where a plain access has it
_AS_ARRAY = ("masked.expandload", "masked.compressstore")  # the lanes that are on lie side by side
_MASKED = (*_AS_VECTOR, *_AS_ARRAY, "masked.gather", "masked.scatter")
_STRIDED = ("matrix.column.major.load", "matrix.column.major.store")
_LANEWISE = ("getelementptr", "select", "addrspacecast", "bitcast")
_DEPTH = 32  # how many lane-wise instructions to copy for one pointer


def expand_masked(module: Module) -> None:
    for function in module.definitions:
        calls = {i for i in function.instructions() if intrinsic_stem(i.callee) in _MASKED + _STRIDED}
        if calls := {call for call in calls if call.type.lanes or call.operands[0].type.lanes}:  # not scalable
            _split_pointer_phis(function)
            expand_each(function, calls, lambda b: _Access(b, module.layout).expand())
            _sweep(function)


def _lane(b: Builder, vector: Value, n: int, depth: int = _DEPTH) -> Value:
    """One lane. That of a vector of pointers is computed alone, so that it names its variable."""
    while isinstance(vector, Instr):
        first = vector.operands[0] if vector.operands else vector
        if vector.op == "insertelement" and isinstance(index := vector.operands[2], Const):
            vector = vector.operands[index.bits == n]
        elif vector.op == "shufflevector" and vector.indices[n] >= 0:
            side, n = divmod(vector.indices[n], first.type.lanes)
            vector = vector.operands[side]
        elif vector.op in _LANEWISE and vector.type.lanes and vector.type.scalar.kind == "ptr" and depth:
            lanes = [_lane(b, operand, n, depth // len(vector.operands)) for operand in vector.operands]
            return b.add(vector.op, vector.type.scalar, *lanes, flags=vector.flags, source=vector.source)
        else:
            break
        if not vector.type.lanes:
            break
    if not vector.type.lanes:
        return vector
    return ir.member(vector, n) or b.add("extractelement", vector.type.scalar, vector, Const(I32, n))


def _split_pointer_phis(function: Function) -> None:
    """A phi of a vector of pointers becomes a phi for each lane, which can be traced to its variable."""
    lanes, wholes = dict[Instr, list[Instr]](), dict[Value, Value]()
    for block in function.blocks:
        for phi in (phi for phi in block.phis if phi.type.lanes and phi.type.scalar.kind == "ptr"):
            b = Builder([Block()], phi)
            lanes[phi] = [b.add("phi", phi.type.scalar, blocks=list(phi.blocks)) for _ in range(phi.type.lanes)]
            wholes[phi], at = _joined(b, phi.type, lanes[phi]), len(block.phis)
            block.instrs[at:at] = b.blocks[0].instrs
    function.replace(wholes)
    for phi, parts in lanes.items():
        inputs = {}
        for block, value in dict(zip(phi.blocks, phi.operands, strict=True)).items():
            b = Builder([Block()], phi)
            inputs[block] = [_lane(b, value, n) for n in range(len(parts))]
            block.instrs[-1:-1] = b.blocks[0].instrs
        for n, part in enumerate(parts):
            part.operands = [inputs[block][n] for block in phi.blocks]


def _joined(b: Builder, t: Type, lanes: Sequence[Value]) -> Value:
    made: Value = Special(t, "poison")
    for n, lane in enumerate(lanes):
        made = b.add("insertelement", t, made, lane, Const(I32, n))
    return made


def _sweep(function: Function) -> None:
    """Drop the vectors of pointers that nothing uses now, or their variables would look as if they escaped."""
    moves = (*_LANEWISE, "insertelement", "shufflevector", "phi")
    spare = {i for i in function.instructions() if i.op in moves and i.type.scalar.kind == "ptr"}
    pending = [i for i in function.instructions() if i not in spare]
    while pending:
        used = {value for value in ir.nested(pending.pop().operands) if isinstance(value, Instr)} & spare
        spare -= used
        pending += used
    splice(function, {instr: [] for instr in spare})


class _Access:
    """One call. `value` is the vector that it stores, if it is a store."""

    def __init__(self, b: Builder, layout: Layout) -> None:
        self.b, self.layout, self.stem = b, layout, intrinsic_stem(b.at.callee)
        stores = b.at.type is types.VOID
        self.value = b.at.arguments[0] if stores else None
        self.pointer, *self.rest = b.at.arguments[stores:]
        self.type = (self.value or b.at).type
        self.align, self.flags = b.at.argument_attributes(stores).number("align"), tuple[str, ...]()

    def expand(self) -> Value | None:
        lanes = self._strided() if self.stem in _STRIDED else self._masked()
        if self.value:
            return None
        return _joined(self.b, self.type, lanes) if isinstance(lanes, list) else lanes

    def _access(self, t: Type, pointer: Value, value: Value | None, align: int) -> Instr:
        metadata = self.b.at.metadata.only("dbg", "alias.scope", "noalias", "nontemporal")
        add = partial(self.b.add, align=align, flags=self.flags, metadata=metadata)
        return add("store", types.VOID, value, pointer) if value else add("load", t, pointer)

    def _step(self, unit: Type, index: Value) -> Value:
        if index == Const(index.type, 0):
            return self.pointer
        return self.b.add("getelementptr", self.pointer.type, self.pointer, index, source=unit)

    def _strided(self) -> list[Value] | Value:
        """Each column is one vector in memory. The stride counts lanes, and has no sign."""
        b, lane, (stride, volatile, rows, _) = self.b, self.type.scalar, self.rest
        assert isinstance(rows, Const)
        size, align = self.layout.size(lane), self.align or self.layout.align(lane)
        self.flags = () if volatile == Const(I1, 0) else ("volatile",)
        if stride == Const(stride.type, rows.bits) and self.layout.bits(lane) == 8 * size:
            return self._access(self.type, self.pointer, self.value, align)
        column, t, lanes = types.vector(lane, rows.bits), self.layout.index_type(self.pointer.type), list[Value]()
        t = I32 if isinstance(stride, Const) and stride.bits * self.type.lanes < 1 << 31 else t
        stride = Const(t, stride.bits) if isinstance(stride, Const) else b.resized(stride, t, "zext")
        for k, start in enumerate(range(0, self.type.lanes, rows.bits)):
            index = b.sum(t, [(stride, k)] if k else [])
            known = common_alignment(align, size * index.bits if isinstance(index, Const) else size)
            indices = tuple(range(start, start + rows.bits))
            value = self.value and b.add("shufflevector", column, self.value, self.value, indices=indices)
            made = self._access(column, self._step(lane, index), value, known)
            lanes += [] if value else [_lane(b, made, n) for n in range(rows.bits)]
        return lanes

    def _masked(self) -> list[Value] | Value:
        b, lane, layout = self.b, self.type.scalar, self.layout
        if isinstance(given := self.rest[0], Const):  # before LLVM 22, the alignment was an operand
            self.align, self.rest = given.bits or layout.align(lane), self.rest[1:]
        mask, align = self.rest[0], min(self.align or 1, layout.align(lane))
        is_vector, is_dense = self.stem in _AS_VECTOR, self.stem in _AS_ARRAY
        if is_vector and is_bit_packed(self.type):
            note = "LLVM's manual packs such lanes, and its code generator gives each a byte"
            raise LegalizeError(f"the lanes of a masked '{self.type}' have no addresses", b.at.line, note=note)
        if is_vector and all(ir.member(mask, n) == Const(I1, 1) for n in range(self.type.lanes)):
            return self._access(self.type, self.pointer, self.value, align)
        size = layout.store_size(lane) if is_vector else layout.size(lane)
        unit = lane if size == layout.size(lane) else types.array(types.I8, size)

        def access(n: int, index: Value) -> Value:
            value = self.value and _lane(b, self.value, n)
            if self.pointer.type.lanes:
                return self._access(lane, _lane(b, self.pointer, n), value, align)
            return self._access(lane, self._step(unit, index), value, common_alignment(align, size))

        lanes, inside = list[Value](), self._inside(size) if is_vector else range(self.type.lanes)
        position: Value = Const(I32, 0)
        for n in range(self.type.lanes):
            on = _lane(b, mask, n) if n in inside else Const(I1, 0)
            on = Const(I1, 0) if isinstance(on, Special) else on
            kept = None if self.value else _lane(b, self.rest[1], n)
            make = partial(access, n, position if is_dense else Const(I32, n))
            if isinstance(on, Const):
                lanes.append(make() if on.bits else kept or on)
            else:
                lanes.append(b.guarded(on, "lane", make, kept))
            if is_dense:
                count = Const(I32, on.bits) if isinstance(on, Const) else b.add("zext", I32, on)
                position = b.sum(I32, [(position, 1), (count, 1)])
        return lanes

    def _inside(self, size: int) -> range:
        """The lanes that may lie in the variable. A valid program masks the others off, and no path leads to them."""
        root, terms, offset, _ = Addresses(self.layout)(self.pointer)
        t = content(root)
        if t is None or terms or not is_defined_here(root) or (isinstance(root, Instr) and root.operands):
            return range(self.type.lanes)
        return range(
            -(offset // size), (self.layout.size(t) - offset) // size if self.layout.size(t) else self.type.lanes
        )
