"""The spelling of addresses, loads and stores, with the alignment and metadata that are still true of them."""

from __future__ import annotations

from math import gcd
from typing import Final, final

from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.language import codes
from lanewise_extract.eclasses import ENode
from lanewise_extract.instr_builder import InstrBuilder
from lanewise_frontend.ir import Const, ConstExpr, Instr, Value, Variable, is_constant, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.host_layout import ROW_BYTES
from lanewise_frontend.ir.layout import Layout, common_alignment
from lanewise_frontend.ir.ops import flag_words
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import Type

_OF_LOOPS: Final = ("llvm.access.group", "llvm.mem.parallel_loop_access")
_OF_PART: Final = ("dbg", "alias.scope", "noalias", "nontemporal", "mmra", "annotation", *_OF_LOOPS)
_OF_LANE: Final = (*_OF_PART, "tbaa", "invariant.load", "noundef", "range", "nofpclass")


@final
class Memory:
    def __init__(self, layout: Layout, builder: TermBuilder, emitter: InstrBuilder) -> None:
        self.layout, self.emitter, self.shapes, self.dag = layout, emitter, builder.shapes, builder.dag
        self.storages, self.resolve = builder.pointers.storages, Addresses(layout)
        self.inbounds = False  # was every GEP of this function into a variable of ours?
        self._paths: set[Value] = set()  # the GEPs that `member` made

    def is_ours(self, pointer: Value) -> bool:
        """Does this pointer of the source lead into a variable whose addresses the rules find anew?"""
        return bool(self.storages) and self.resolve(pointer).root in self.storages

    def emit(self, node: ENode, t: Type, operands: list[Value]) -> Value:
        match node.op:
            case "member":
                return self._member(t, node.immediate("shape"), operands[0], operands[1])
            case "column":
                return self.storages[operands[0]].columns[node.immediate("index")]
            case "coordinate":
                return self._coordinate(t, node, operands[0], operands[1])
            case "ptradd":
                return self._ptradd(t, node.immediate("offset"), operands[0])
            case "gep":
                source = self.dag.types.decode(node.immediate("source"))
                if source is types.I8:  # what `reach-cell` leaves of an offset
                    self._step_from(operands)
                return self._gep(t, source, operands, flag_words(codes.FLAGS.of(node.mode)))
        return self._access(node, t, operands)

    def _gep(self, t: Type, source: Type, operands: list[Value], flags: tuple[str, ...] = ()) -> Instr:
        if t.kind == "ptr" and all(is_constant(each) for each in operands) and not self.emitter.legality.target.logical:
            return ConstExpr("getelementptr", t, operands, flags=flags, source=source)
        made = self.emitter.add("getelementptr", t, operands, flags)
        made.source = source
        return made

    def _member(self, t: Type, shape: int, p: Value, index: Value) -> Value:
        """A path is one GEP. An index may run past its own array, so only a whole offset is known to be in bounds."""
        if shape in self.shapes.unbounded:
            source, operands = self.shapes.types[shape], [p, index]
        elif p in self._paths and isinstance(p, Instr) and p.source:
            source, operands = p.source, [*p.operands, index]
        else:
            source, operands = self.shapes.types[shape], [p, Const(types.I32, 0), index]
        flat = len(operands) == 3 and not source.parts[0].is_composite if source.kind == "array" else False
        known = shape not in self.shapes.unbounded and (flat or all(isinstance(each, Const) for each in operands[1:]))
        self._step_from(operands)
        inbounds = (self.inbounds and known) or shape in self.shapes.columns  # `as_table` has seen to that
        made = self._gep(t, source, operands, ("inbounds",) if inbounds else ())
        self._paths.add(made)
        return made

    def _coordinate(self, t: Type, node: ENode, element: Value, x: Value) -> Value:
        """A GEP whose two indices are the coordinates, by the host's layout. Without `inbounds` it may be padding."""
        view = self.shapes.views.views[node.immediate("view")]
        unit = types.array(types.I8, ROW_BYTES if view.host.by_rows else 1)
        operands = [element, x, Const(types.I32, node.immediate("offset"))]
        return self._gep(t, unit, operands, () if view.may_be_padding else ("inbounds",))

    def _step_from(self, operands: list[Value]) -> None:
        """A path that variable indices lead on from is only part of an offset, and may lie outside its variable."""
        base = operands[0]
        if base in self._paths and not all(isinstance(index, Const) for index in operands[1:]):
            while base in self._paths and isinstance(base, Instr):
                base.flags, base = (), base.operands[0]

    def _ptradd(self, t: Type, offset: int, p: Value) -> Value:
        """Step in the lanes that the source instruction accesses, or else in the widest integers that fit."""
        source = self.emitter.source
        lane = (source.operands[0].type if source.op == "store" else source.type).scalar
        units = [lane] if lane.kind in ("int", "float") and self.emitter.legality.has_type(lane) else []
        unit = next(u for u in (*units, types.I32, types.I16, types.I8) if offset % self.layout.size(u) == 0)
        index = offset // self.layout.size(unit)
        return self._gep(t, unit, [p, Const(types.I32 if abs(index) < 1 << 31 else types.I64, index)])

    def _access(self, node: ENode, t: Type, operands: list[Value]) -> Value:
        op = node.op
        site: int = codes.SITE.of(node.mode)
        source, offset = self.dag.sites[site].instr, node.immediate("delta")
        if source.op == "extractelement" and isinstance(source.operands[0], Instr):  # any one lane of that load
            source, offset = source.operands[0], self.layout.size(t)
        whole = source.operands[0].type if source.op == "store" else source.type
        flags = source.flags if op == source.op else ()  # the read of a read-and-merge is not volatile
        made = self.emitter.add(op, t if op == "load" else types.VOID, operands, flags)
        made.align = common_alignment(source.align or self.layout.align(whole), offset)
        if site in self.dag.realigned:
            made.align = self._own_alignment(made, t, self.dag.realigned[site])
        if not source.metadata.items:
            return made
        if op != source.op or (site in self.dag.realigned and self._overreaches(t, source, whole)):
            made.metadata = source.metadata.only("dbg")
        elif t is whole:
            made.metadata = source.metadata
        else:
            made.metadata = source.metadata.only(*(_OF_LANE if t is whole.scalar else _OF_PART))
        return made

    def _overreaches(self, t: Type, source: Instr, whole: Type) -> bool:
        """May an access to a whole element touch bytes that the source's does not?"""
        address = self.resolve(source.operands[-1])
        spread = gcd(address.offset, address.step, self.layout.store_size(whole))
        return self.emitter.legality.target.exact_accesses and spread % self.layout.store_size(t.scalar) != 0

    def _own_alignment(self, access: Instr, t: Type, moved: bool) -> int:
        """What the variable and the offset prove. Clang 22 claims too much, so its word counts up to a scalar's."""
        address = self.resolve(access.operands[-1])
        stated = min(access.align, self.layout.align(t.scalar))
        if not isinstance(address.root, (Variable, Instr)):
            return stated
        held = content(address.root)
        base = address.root.align or (self.layout.align(held) if held else 1)
        proved = common_alignment(base, gcd(address.offset, address.step))
        return max(
            min(proved, self.layout.align(t)), 1 if moved or self.emitter.legality.target.exact_accesses else stated
        )
