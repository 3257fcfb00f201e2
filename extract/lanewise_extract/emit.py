"""Turn a chosen node into instructions.

What is computed has been settled. What is left to choose is its spelling: `vectors.py` picks among inserts, shuffles
and constants, `memory.py` the GEP, alignment and metadata, and `calls.py` the declaration.
"""

from __future__ import annotations

from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.language import codes
from lanewise_egraph.language.helpers import HELPERS, Cost
from lanewise_egraph.language.nodes import Node, slice_span
from lanewise_extract import vectors
from lanewise_extract.calls import Calls
from lanewise_extract.instr_builder import InstrBuilder
from lanewise_extract.memory import Memory
from lanewise_frontend import ir
from lanewise_frontend.ir import Aggregate, Const, Instr, Module, Special, Value, types
from lanewise_frontend.ir.ops import COMMUTATIVE, OPS, flag_words, op_of
from lanewise_frontend.ir.types import Type

_NOTHING = Special(types.VOID, "none")  # the value of an effect


class Emitter:
    def __init__(self, module: Module, terms: TermBuilder) -> None:
        self.dag, self.decode, self.builder = terms.dag, terms.dag.types.decode, InstrBuilder(terms.legality)
        self.calls, self.memory = Calls(module, self.builder), Memory(module.layout, terms, self.builder)
        self.builds: list[tuple[int, ...]] = []  # the indices of each chain of inserts
        self._masks = [mask for mask, _ in self.dag.masks]
        self._blends = list(self.dag.blends)

    def phi(self, node: Node, name: str) -> Instr:
        """A phi without its inputs."""
        return self.builder.add("phi", self.decode(node.type), [], flag_words(node.flags), name=name)

    def emit(self, node: Node, code: int, operands: list[Value], is_own: bool) -> Value:
        """`is_own`: the current source instruction, and no other, computes this class, for its own users alone."""
        op, mode, t, builder = node.op, node.mode, self.decode(code), self.builder
        if op in OPS or op.startswith("dx.op.") or ":" in op:
            return self._op(op, t, mode, operands, is_own)
        if op == "leaf":
            return self.dag.leaves[mode]
        if op == "const":
            return _constant(t, mode)
        if op == "slice":
            return vectors.sliced(builder, operands[0], t, *slice_span(mode))
        if op == "build":
            return vectors.built(builder, operands[0], dict(zip(self.builds[mode], operands[1:], strict=True)))
        if op == "blend":
            return vectors.blended(builder, t, self._blends[mode], operands)
        if op in ("poison", "undef"):
            return Special(t, op)
        if op == "shuffle":
            return vectors.shuffled(builder, *operands, mask=self._masks[node.immediate("mask")])
        if op == "splat":
            return vectors.built(builder, Special(t, "poison"), dict.fromkeys(range(t.count), operands[0]))
        helper = HELPERS[op]
        if helper.cost in (Cost.ACCESS, Cost.ADDRESS):
            return self.memory.emit(node, t, operands)
        if helper.cost is Cost.CAST:
            signed = node.immediate("signed")
            if isinstance(operands[0], Const):
                return Const(t, operands[0].signed if signed else operands[0].bits)
            return builder.add("trunc" if t.bits < operands[0].type.bits else "sext" if signed else "zext", t, operands)
        return builder.add(helper.llvm, t, operands) if helper.llvm else _NOTHING

    def _op(self, op: str, t: Type, mode: int, operands: list[Value], is_own: bool) -> Value:
        name, _, field = op.removeprefix("dx.op.").partition(":")
        row, source = OPS[name], self.builder.source
        if name in COMMUTATIVE and not is_own and isinstance(operands[0], Const):
            operands = operands[::-1]
        is_own = is_own and bool(source.metadata or source.site) and op_of(source) is row
        if row.intrinsic or row.dx:
            made = self.calls.emit(row, op.startswith("dx.op."), field, t, mode, operands, is_own)
        else:
            opcode, _, predicate = name.partition(".")
            flags = flag_words(codes.FLAGS.of(mode)) if opcode != "select" or t.scalar.kind == "float" else ()
            made = self.builder.add(opcode, t, operands, flags, detail=predicate)
        if is_own and not field:
            made.metadata = source.metadata
        return made


def _constant(t: Type, value: int) -> Value:
    if not value:
        return ir.zero(t)
    made = Const(t.scalar, codes.decode_constant(value, t.scalar))
    return Aggregate(t, [made] * t.count) if t.lanes else made
