"""Pointers to terms. An address in a variable becomes its root plus a linear offset; any other keeps its GEP."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from math import gcd
from typing import TYPE_CHECKING

from lanewise_egraph.language import codes
from lanewise_frontend.errors import LimitError
from lanewise_frontend.ir import Const, Instr, Value, types
from lanewise_frontend.ir.address import Address, Addresses, alignment, gep_steps, is_step, path_type
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.ops import flag_bits
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_OFFSET_BITS

if TYPE_CHECKING:
    from lanewise_egraph.builder.term_builder import TermBuilder

_MERGES = ("phi", "select", "freeze", "addrspacecast", "bitcast", "getelementptr")
_LANE_MOVES = ("extractelement", "insertelement", "shufflevector")
_FAR = 1 << 40  # a mode has room for offsets below this
_SMALL = 1 << 24  # bytes: the offsets into such a variable fit in a word, whatever padding it had
_INDICES = 5  # of one `gep` term


def _factor(index: Value, stride: int, grain: int, records: Collection[int]) -> int:
    """The power of two that a stride takes over from its index, to be a multiple of `grain` or to step over structs."""
    known = alignment(index)
    whole = [size // gcd(size, stride) for size in records if stride * known % size == 0]
    return max([min(known, 16) if stride % grain else 1, *whole])


class Pointers:
    def __init__(self, builder: TermBuilder, layout: Layout, storages: Mapping[Value, Storage]) -> None:
        self.builder, self.layout, self.storages = builder, layout, storages
        self.legality, self.resolve = builder.legality, Addresses(layout)
        self._foreign: set[Value] = set()
        self._ours: set[Value] = set()

    def is_resolved(self, instr: Instr) -> bool:
        """Is this a step into a variable of ours?"""
        return bool(self.storages) and is_step(instr) and self.resolve(instr).root in self.storages

    def is_plain_constant(self, part: Value) -> bool:
        """May this part of a constant expression stay as it is?"""
        return not isinstance(part, Instr) or (self.legality.has_type(part.type) and not self.is_resolved(part))

    def value(self, pointer: Value) -> int:
        address = self.resolve(pointer)
        return (
            self._address(address, self._is_strict(pointer, None))
            if address.terms or address.offset
            else self.builder.term(address.root)
        )

    def accessed(self, pointer: Value, t: Type, site: int) -> tuple[int, int]:
        """The pointer term and the flags for an access of type `t`."""
        address = self.resolve(pointer) if self.storages else Address(pointer)
        storage = self.storages.get(address.root)
        if storage is None or (storage.type is t and pointer is address.root and self.legality.has_type(t)):
            return self.builder.term(pointer), 0
        if not storage.hosted:
            self.builder.dag.realigned[site] = storage.moved
        return self._address(
            address, self._is_strict(pointer, t), accessed=True
        ), codes.UNRESOLVED if self.legality.target.exact_accesses else 0

    def widened_cell(self, pointer: Value, t: Type) -> Type | None:
        """The wider integer in which the variable under this pointer now holds each `t`, if it does."""
        storage = self.storages.get(self.resolve(pointer).root)
        if storage is None or storage.cell is not t:
            return None
        return next((part for part in storage.type.walk() if part.kind == "int" and part.bits > t.bits), None)

    def _is_strict(self, pointer: Value, accessed: Type | None) -> bool:
        """Must each index be brought into range? Not if the source steps by the variable's own types."""
        if not self.legality.target.logical:
            return False
        reached = path_type(pointer, self.storages[self.resolve(pointer).root].type)
        return reached is None or (accessed or reached) is not reached

    def _address(self, address: Address, strict: bool, accessed: bool = False) -> int:
        self.builder.skeleton.inbounds &= address.inbounds
        root, storage = address.root, self.storages[address.root]
        shape = self.builder.shapes.of(storage, root.type.space, strict)
        index_type = types.I32 if accessed and self._is_short(address) else self.layout.index_type(root.type)
        elements = [t.parts[0] for t in storage.type.walk() if t.kind == "array"] if strict and address.terms else []
        records = {self.layout.size(t) for t in elements if t.kind == "struct"} - {0}
        return self._linear(address, root.type, index_type, shape, storage.row or 4, records)

    def _is_short(self, address: Address) -> bool:
        """An access is in bounds, so words do for its offset on a logical target, or one without the index type."""
        storage, given = self.storages[address.root], all(index.type.bits <= 32 for index, _ in address.terms)
        if given and self.legality.target.logical:
            return True
        if not self.legality.target.is_illegal_int(self.layout.index_type(address.root.type)) or storage.hosted:
            return False
        return (given or address.inbounds) and self.layout.size(storage.type) < _SMALL

    def _linear(
        self, address: Address, t: Type, index_type: Type, shape: int, grain: int, records: Collection[int] = ()
    ) -> int:
        builder, root, terms, offset = self.builder, address.root, list(address.terms), address.offset
        if index_type.bits > MAX_OFFSET_BITS:
            line = builder.dag.sites[-1].instr.line
            message = f"a '{t.scalar}' has offsets of {index_type.bits} bits; the limit is {MAX_OFFSET_BITS}"
            raise LimitError(message, line)
        if abs(offset) >= _FAR:
            terms, offset = [*terms, (Const(index_type, offset // _FAR), _FAR)], offset % _FAR
        code = builder.code(t.with_scalar(index_type))
        total = builder.add("const", code, 0)
        for index, stride in reversed(terms):
            own = index.type.with_scalar(index_type)
            term = builder.term(index)
            if index.type is not own:
                term = builder.add(
                    "sext" if index.type.scalar.bits < own.scalar.bits else "trunc", builder.code(own), 0, term
                )
            if (unit := _factor(index, stride, grain, records)) > 1:
                term = builder.add("ashr", builder.code(own), 0, term, builder.const(unit.bit_length() - 1, own))
                stride *= unit
            total = builder.add("scaled", code, stride & (1 << 63) - 1, term, total)
        return builder.add("address", builder.code(t), offset << codes.SHAPE_BITS | shape, builder.term(root), total)

    def _may_be_ours(self, pointer: Value) -> bool:
        """Can a variable of ours be reached backwards through phis, selects and casts?"""
        pending, seen = [pointer], {pointer}
        while pending:
            value = pending.pop()
            if value in self.storages or value in self._ours:
                self._ours.add(pointer)
                return True
            if isinstance(value, Instr) and value.op in _MERGES + _LANE_MOVES and value not in self._foreign:
                fresh = [v for v in value.operands if v.type.scalar.kind == "ptr" and v not in seen]
                seen.update(fresh)
                pending += fresh
        self._foreign |= seen
        return False

    def _is_storable(self, t: Type) -> bool:
        nested = t.kind == "array" and t.parts[0].kind == "array" and not self.legality.target.nested_arrays
        return not nested and all(part.is_aggregate or self.legality.has_type(part) for part in t.walk())

    def gep(self, gep: Instr) -> int | None:
        """The term of a GEP that is not resolved: a vector of addresses, or one whose root is not a variable."""
        builder, source, base = self.builder, gep.source, gep.operands[0]
        assert source is not None
        if any(part.kind == "scalable" for part in source.walk()):
            return None
        splittable = not gep.type.lanes or self.legality.splits(gep.type)
        typed = self.legality.target.dialect == "spirv"  # whose pointers have types, and the GEP's is one of them
        if (
            splittable
            and (typed or self.storages)
            and not self._is_storable(source)
            and (typed or self._may_be_ours(base))
        ):
            return self._stepped(gep)
        if len(gep.operands) > _INDICES + 1:
            legal = all(self.legality.has_type(value.type) for value in (gep, *gep.operands))
            is_path = self.legality.target.logical and legal and not gep.type.lanes  # which arithmetic would destroy
            return self._stepped(gep) if splittable and not is_path else None
        indices = [
            builder.resized(
                index, types.I32 if index.type.scalar.bits < 32 else self.layout.index_type(gep.type), "sext"
            )
            if self.legality.target.is_illegal_int(index.type.scalar)
            else builder.term(index)
            for index in gep.operands[1:]
        ]
        term, t, flags = builder.term(base), builder.code(gep.type), flag_bits(gep.flags)
        return builder.add("gep", t, builder.code(source) << codes.IMMEDIATE_SHIFT | flags, term, *indices)

    def _stepped(self, gep: Instr) -> int:
        """Plain pointer arithmetic, in the widest integers that all strides allow."""
        terms, offset = [], 0
        for index, stride in gep_steps(gep, self.layout):
            if index is None or isinstance(index, Const):
                offset += stride * (1 if index is None else index.signed)
            else:
                terms.append((index, stride))
        step = gcd(offset, *(stride * alignment(index) for index, stride in terms))
        unit = next(t for t in (types.I32, types.I16, types.I8) if step % self.layout.size(t) == 0)
        shape = self.builder.shapes.of(Storage(unit), gep.type.scalar.space)
        self.builder.skeleton.inbounds = False
        address = Address(gep.operands[0], tuple(terms), offset)
        return self._linear(address, gep.type, self.layout.index_type(gep.type), shape, 4)
