"""Turn a chosen node into instructions.

What is computed has been settled. What is left to choose is its spelling: `vectors.py` picks among inserts, shuffles
and constants, `memory.py` the GEP, alignment and metadata, and `calls.py` the declaration.
"""

from __future__ import annotations

from typing import Final, final

from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.language import codes
from lanewise_egraph.language.helpers import Cost
from lanewise_egraph.language.nodes import slice_span
from lanewise_extract import vectors
from lanewise_extract.calls import Calls
from lanewise_extract.eclasses import ENode
from lanewise_extract.graph import Graph
from lanewise_extract.instr_builder import InstrBuilder
from lanewise_extract.memory import Memory
from lanewise_frontend import ir
from lanewise_frontend.ir import Aggregate, Const, Instr, Module, Special, Value, types
from lanewise_frontend.ir.ops import COMMUTATIVE, Op, flag_words, op_of
from lanewise_frontend.ir.types import Type

_NOTHING: Final = Special(types.VOID, "none")  # the value of an effect


@final
class Emitter:
    def __init__(self, module: Module, terms: TermBuilder, graph: Graph) -> None:
        self.dag, self.builder = terms.dag, InstrBuilder(terms.legality, terms.dag.sites[0].instr)
        self.calls, self.memory = Calls(module, self.builder), Memory(module.layout, terms, self.builder)
        self.builds: list[list[int]] = []  # the indices of each chain of inserts
        self._masks = [mask for mask, _ in self.dag.masks]
        self._blends = list(graph.blends)

    def phi(self, node: ENode, name: str) -> Instr:
        """A phi without its inputs."""
        made = self.builder.add("phi", self.dag.types.decode(node.type), [], flag_words(codes.FLAGS.of(node.mode)))
        made.name = name
        return made

    def emit(self, node: ENode, operands: list[Value], is_own: bool) -> Value:
        """`is_own`: the current source instruction, and no other, computes this class, for its own users alone."""
        op, mode, t, builder = node.op, node.mode, self.dag.types.decode(node.owner.type), self.builder
        if node.traits.row is not None:
            return self._op(node, node.traits.row, t, operands, is_own)
        if op == "leaf":
            return self.dag.leaves[mode]
        if op == "const":
            return _constant(t, mode)
        if op == "slice":
            start, count = slice_span(mode)
            return vectors.sliced(builder, operands[0], t, start, count)
        if op == "build":
            return vectors.built(builder, operands[0], dict(zip(self.builds[mode], operands[1:], strict=True)))
        if op == "blend":
            return vectors.blended(builder, t, self._blends[mode], operands)
        if op in ("poison", "undef"):
            return Special(t, op)
        if op == "shuffle":
            return vectors.shuffled(builder, operands, self._masks[node.immediate("mask")])
        if op == "splat":
            return vectors.built(builder, Special(t, "poison"), dict.fromkeys(range(t.count), operands[0]))
        if op in ("seq", "touch", "nop"):
            return _NOTHING
        helper = node.traits.helper
        assert helper is not None
        if helper.cost is Cost.ACCESS or helper.cost is Cost.ADDRESS:
            return self.memory.emit(node, t, operands)
        if helper.cost is Cost.CAST:
            signed = node.immediate("signed")
            if isinstance(operands[0], Const):
                return Const(t, operands[0].signed if signed else operands[0].bits)
            return builder.add("trunc" if t.bits < operands[0].type.bits else "sext" if signed else "zext", t, operands)
        return builder.add(helper.llvm, t, operands)

    def _op(self, node: ENode, row: Op, t: Type, operands: list[Value], is_own: bool) -> Value:
        traits, source = node.traits, self.builder.source
        if not is_own and operands and isinstance(operands[0], Const) and traits.name in COMMUTATIVE:
            operands = operands[::-1]
        is_own = is_own and (source.site is not None or len(source.metadata) > 0) and op_of(source) is row
        if traits.is_call:
            made = self.calls.emit(row, traits.is_lowered, traits.field, t, node.mode, operands, is_own)
        else:
            flags = flag_words(codes.FLAGS.of(node.mode)) if node.mode else ()
            takes_flags = traits.opcode != "select" or t.scalar.kind == "float"
            made = self.builder.add(traits.opcode, t, operands, flags if takes_flags else ())
            made.detail = traits.predicate
        if is_own and not traits.field:
            made.metadata = source.metadata
        return made


def _constant(t: Type, value: int) -> Value:
    if not value:
        return ir.zero(t)
    made = Const(t.scalar, codes.decode_constant(value, t.scalar))
    return Aggregate(t, [made] * t.count) if t.lanes else made
