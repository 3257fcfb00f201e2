"""Pointers to terms, a GEP at a time.

A GEP into a variable of ours becomes `subscript` and `displace` terms, which have no instruction, so rules must lead it
into the variable's new type (see `rules/memory/offsets.py`). Any other GEP is a `gep` term, which may stay.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import gcd
from typing import Final, final

from lanewise_egraph.builder.dag import Dag
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.shapes import Shapes
from lanewise_egraph.language import codes
from lanewise_egraph.language import helpers as h
from lanewise_frontend.errors import LimitError
from lanewise_frontend.ir import Instr, Value, types
from lanewise_frontend.ir.address import Address, Addresses, alignment, gep_offset, is_step, may_wrap, path_type
from lanewise_frontend.ir.ops import flag_bits
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_OFFSET_BITS

_MERGES: Final = ("phi", "select", "freeze", "addrspacecast", "bitcast", "getelementptr")
_LANE_MOVES: Final = ("extractelement", "insertelement", "shufflevector")
_LONGEST_STRIDE: Final = 1 << 48  # bytes: a `subscript` has room for no more
_SMALL: Final = 1 << 24  # bytes: the offsets into such a variable fit in a word, whatever padding it had
_LONGEST_CHAIN: Final = 16  # GEPs: rules take a round for each, so a longer chain starts anew from its sum so far
_INDICES: Final = 5  # of one `gep` term
_SOURCE: Final = h.gep.fields["source"]


@final
class _Start:
    """The term that a chain of GEPs starts from, and the strides that its variable can take."""

    def __init__(self, term: int, grain: int = 4, structs: frozenset[int] = frozenset()) -> None:
        self.term = term
        self.grain = grain
        self.structs = structs  # the sizes of those that lie in arrays

    def zeros(self, index: Value, stride: int) -> int:
        """How many low zero bits of an index its stride needs, to be a multiple of `grain` or to step over structs."""
        known = alignment(index)
        factors = [size // gcd(size, stride) for size in self.structs if stride * known % size == 0]
        return max([min(known, 16) if stride % self.grain else 1, *factors]).bit_length() - 1


@final
class Pointers:
    def __init__(
        self,
        dag: Dag,
        legality: Legality,
        shapes: Shapes,
        storages: Mapping[Value, Storage],
        term: Callable[[Value], int],
        resized: Callable[[Value, Type, str], int],
    ) -> None:
        """`term` gives the term of any value, and `resized` that of an integer at another width."""
        self.dag, self.legality, self.shapes, self.storages = dag, legality, shapes, storages
        self.term, self.resized = term, resized
        self.layout, self.resolve = shapes.layout, Addresses(shapes.layout)
        self._exact_accesses = legality.target.exact_accesses
        self.inbounds = True  # was every GEP into a variable of ours, since this was last set?
        self._starts: dict[object, _Start] = {}
        self._chains: dict[tuple[Value, _Start], tuple[int, int]] = {}  # a term, and its number of GEPs
        self._foreign: set[Value] = set()
        self._ours: set[Value] = set()

    def code(self, t: Type) -> int:
        return self.dag.types.encode(t)

    def is_resolved(self, instr: Instr) -> bool:
        """Is this a step into a variable of ours?"""
        return bool(self.storages) and is_step(instr) and self.resolve(instr).root in self.storages

    def is_plain_constant(self, part: Value) -> bool:
        """May this part of a constant expression stay as it is?"""
        if isinstance(part, Instr) and part.op == "bitcast" and not self.legality.has_type(part.operands[0].type):
            return False
        return not isinstance(part, Instr) or (self.legality.has_type(part.type) and not self.is_resolved(part))

    def value(self, pointer: Value) -> int:
        address = self.resolve(pointer)
        return self._chain(pointer, None) if address.terms or address.offset else self.term(address.root)

    def accessed(self, pointer: Value, t: Type, site: int) -> tuple[int, int]:
        """The pointer term and the flags for an access of type `t`."""
        storage = self.storages.get(self.resolve(pointer).root) if self.storages else None
        if storage is None:
            return self.term(pointer), 0
        if storage.host:
            address = self.resolve(pointer)
            view = self.shapes.views.of(storage.host, address, t, self.dag.sites[site].instr.op == "load")
            operands = self.term(address.root), self._chain(pointer, t)
            return self.dag.add("confined", self.code(pointer.type), view, *operands), codes.UNRESOLVED
        in_place = not (storage.moved or storage.columns)
        if in_place and storage.type is t and pointer in self.storages and self.legality.has_type(t):
            return self.term(pointer), 0
        if not storage.hosted:
            self.dag.realigned[site] = storage.moved
        is_resolved = not self._exact_accesses or (pointer in self.storages and self._has_lanes(storage, t))
        return self._chain(pointer, t), 0 if is_resolved else codes.UNRESOLVED

    def _has_lanes(self, storage: Storage, t: Type) -> bool:
        """Is the variable an array that starts with the lanes of a `t`, which the target accesses one by one?

        Unoptimized code mostly loads and stores whole variables, so this spares `access-cell` much of its work.
        """
        lane, held = t.scalar, storage.type
        if not t.lanes or self.legality.target.has_vectors or not self.legality.splits(t) or storage.hosted:
            return False
        is_array = held.kind == "array" and held.parts[0] is lane and held.count >= t.lanes
        is_in_row = not storage.moved or (storage.cell is lane and storage.lanes >= t.lanes)
        return is_array and is_in_row and self.legality.has_type(lane) and lane.bits == 8 * self.layout.size(lane)

    def atomic_cell(self, pointer: Value, t: Type) -> int | None:
        """The typed path to the `t` at this pointer into a variable of ours, if the target needs one.

        The first member of a value has the same address as the value, but no path that stops short of it will do.
        """
        storage = self.storages.get(self.resolve(pointer).root)
        if not self.legality.target.logical or not storage or storage.type is t:
            return None
        return self._chain(pointer, t, to_lane=not t.lanes and any(part.lanes for part in storage.type.walk()))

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

    def _chain(self, pointer: Value, accessed: Type | None, to_lane: bool = False) -> int:
        """The GEPs that lead from a variable to this pointer, where a value of some type may be `accessed`."""
        start, geps = self._variable(pointer, accessed, to_lane), []
        while (pointer, start) not in self._chains and isinstance(pointer, Instr) and is_step(pointer):
            geps += [pointer] if pointer.op == "getelementptr" else []
            pointer = pointer.operands[0]
        term, length = self._chains.get((pointer, start), (start.term, 0))
        for gep in reversed(geps):
            if length < _LONGEST_CHAIN:
                term, length = self._indexed(term, gep, start, *gep_offset(gep, self.layout)), length + 1
            else:
                total = self.resolve(gep)
                term, length = self._indexed(start.term, gep, start, total.terms, total.offset), 1
            self._chains[gep, start] = term, length
        return term

    def _variable(self, pointer: Value, accessed: Type | None, to_lane: bool) -> _Start:
        """The variable under a pointer, with the shape that suits the way to that pointer."""
        address, strict = self.resolve(pointer), self._is_strict(pointer, accessed)
        root, storage = address.root, self.storages[address.root]
        if storage.host:
            if root not in self._starts:
                self._starts[root] = _Start(self._address(root, root.type, types.I32, self.shapes.bare()), grain=1)
            return self._starts[root]
        self.inbounds &= address.inbounds
        wraps, is_indexed = may_wrap(address, self.layout), bool(address.terms)
        offsets = types.I32 if accessed and self._is_short(address) else self.layout.index_type(root.type)
        key = root, strict, wraps, is_indexed, offsets, to_lane
        if key not in self._starts:
            shape = self.shapes.of(storage, root.type.space, strict, wraps, to_lane)
            elements = [t.parts[0] for t in storage.type.walk() if t.kind == "array"] if strict and is_indexed else []
            structs = frozenset(self.layout.size(t) for t in elements if t.kind == "struct") - {0}
            self._starts[key] = _Start(self._address(root, root.type, offsets, shape), storage.row or 4, structs)
        return self._starts[key]

    def _address(self, root: Value, t: Type, offsets: Type, shape: int) -> int:
        """`root`, as a pointer of type `t` to a shape. `offsets` is the integer type in which rules add to it."""
        if offsets.bits > MAX_OFFSET_BITS:
            message = f"a '{t.scalar}' has offsets of {offsets.bits} bits; the limit is {MAX_OFFSET_BITS}"
            raise LimitError(message, self.dag.sites[-1].instr.line)
        zero = self.dag.add("const", self.code(t.with_scalar(offsets)), 0)
        return self.dag.add("address", self.code(t), h.address.mode(shape=shape), self.term(root), zero)

    def _indexed(self, base: int, gep: Instr, start: _Start, indices: Sequence[tuple[Value, int]], offset: int) -> int:
        t = self.code(gep.type)
        for index, stride in indices:
            if stride > _LONGEST_STRIDE:
                raise LimitError(f"a stride of {stride} bytes is past the limit of {_LONGEST_STRIDE}", gep.line)
            mode = h.subscript.mode(stride=stride, zeros=start.zeros(index, stride))
            base = self.dag.add("subscript", t, mode, base, self.term(index))
        return self.dag.add("displace", t, offset, base) if offset else base

    def _is_short(self, address: Address) -> bool:
        """An access is in bounds, so words do for its offset on a logical target, or one without the index type."""
        storage, given = self.storages[address.root], all(index.type.bits <= 32 for index, _ in address.terms)
        if abs(address.offset) >= 1 << 31:
            return False
        if given and self.legality.target.logical:
            return True
        if not self.legality.target.is_illegal_int(self.layout.index_type(address.root.type)) or storage.hosted:
            return False
        return (given or address.inbounds) and self.layout.size(storage.type) < _SMALL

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
        source, base = gep.source, gep.operands[0]
        assert source is not None
        if any(part.kind == "scalable" for part in source.walk()):
            return None
        splittable = not gep.type.lanes or self.legality.splits(gep.type)
        typed = self.legality.target.dialect == "spirv"  # whose pointers have types, and the GEP's is one of them
        if splittable and not self._is_storable(source) and (typed or (self.storages and self._may_be_ours(base))):
            return self._stepped(gep)
        if len(gep.operands) > _INDICES + 1:
            legal = all(self.legality.has_type(value.type) for value in (gep, *gep.operands))
            is_path = self.legality.target.logical and legal and not gep.type.lanes  # which arithmetic would destroy
            return self._stepped(gep) if splittable and not is_path else None
        mode = _SOURCE.holding(self.code(source)) | flag_bits(gep.flags)
        indices = [self._index(index, gep.type) for index in gep.operands[1:]]
        return self.dag.add("gep", self.code(gep.type), mode, self.term(base), *indices)

    def _index(self, index: Value, pointer: Type) -> int:
        if not self.legality.target.is_illegal_int(index.type.scalar):
            return self.term(index)
        return self.resized(
            index, types.I32 if index.type.scalar.bits < 32 else self.layout.index_type(pointer), "sext"
        )

    def _stepped(self, gep: Instr) -> int:
        """A GEP whose source type must go. Its base is seen as the widest integers that its strides allow."""
        indices, offset = gep_offset(gep, self.layout)
        step = gcd(offset, *(stride * alignment(index) for index, stride in indices))
        unit = next(t for t in (types.I32, types.I16, types.I8) if step % self.layout.size(t) == 0)
        shape = self.shapes.of(Storage(unit), gep.type.scalar.space)
        self.inbounds = False
        start = _Start(self._address(gep.operands[0], gep.type, self.layout.index_type(gep.type), shape))
        return self._indexed(start.term, gep, start, indices, offset)
