"""A chosen node to its instruction. Nothing is decided here: a node becomes what it says, in LLVM's spelling."""

from __future__ import annotations

from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.engine.bridge import Node, slice_span
from lanewise_egraph.language import codes
from lanewise_extract import vectors
from lanewise_extract.calls import Calls
from lanewise_extract.cost import RENAMED
from lanewise_extract.memory import Memory
from lanewise_frontend import ir
from lanewise_frontend.ir import Aggregate, Const, Instr, Module, Special, Value, types
from lanewise_frontend.ir.ops import COMMUTATIVE, OPS, flag_words, op_of
from lanewise_frontend.ir.types import Type

_NOTHING = Special(types.VOID, "none")  # the value of an effect


class Emitter:
    """Appends to `out`, with the line and debug location of the source instruction that it is `at`."""

    def __init__(self, module: Module, builder: TermBuilder) -> None:
        self.dag, self.legality, self.decode = builder.dag, builder.legality, builder.dag.types.decode
        self.calls, self.memory = Calls(module, self), Memory(module.layout, builder, self)
        self.builds: list[tuple[int, ...]] = []  # the indices of each chain of inserts
        self.out: list[Instr] = []
        self._masks = [mask for mask, _ in self.dag.masks]
        self._blends = list(self.dag.blends)

    def at(self, source: Instr, site: int, out: list[Instr]) -> None:
        self.source, self.site, self.out, self.position = source, site, out, source.metadata.only("dbg")

    def add(self, op: str, t: Type, operands: list[Value], flags: tuple[str, ...] = ()) -> Instr:
        self.out.append(made := Instr(op, t, operands, flags=flags, metadata=self.position, line=self.source.line))
        return made

    def phi(self, t: int, mode: int, name: str) -> Instr:
        """A phi without its inputs."""
        made = self.add("phi", self.decode(t), [], flag_words(mode & codes.FLAG_MASK))
        made.name = name
        return made

    def emit(self, node: Node, code: int, operands: list[Value], is_own: bool) -> Value:
        """`is_own`: the current source instruction, and no other, computes this class, for its own users alone."""
        op, _, mode, _ = node
        t = self.decode(code)
        if op in OPS or op.startswith("dx.op.") or ":" in op:
            return self._op(op, t, mode, operands, is_own)
        if op == "leaf":
            return self.dag.leaves[mode]
        if op == "const":
            return _constant(t, mode)
        if op == "slice":
            return vectors.sliced(self, operands[0], t, *slice_span(mode))
        if op in ("load", "store", "gep", "member", "ptradd"):
            return self.memory.emit(op, t, mode, operands)
        if op == "build":
            return vectors.built(self, operands[0], dict(zip(self.builds[mode], operands[1:], strict=True)))
        if op == "blend":
            return vectors.blended(self, t, self._blends[mode], operands)
        if op in ("poison", "undef"):
            return Special(t, op)
        if op == "shuffle":
            return vectors.shuffled(self, *operands, mask=self._masks[mode >> codes.IMMEDIATE_SHIFT])
        if op == "splat":
            return vectors.built(self, Special(t, "poison"), dict.fromkeys(range(t.count), operands[0]))
        if op in ("abi_in", "abi_out"):
            if isinstance(operands[0], Const):
                return Const(t, operands[0].signed if mode else operands[0].bits)
            return self.add("trunc" if t.bits < operands[0].type.bits else "sext" if mode else "zext", t, operands)
        return self.add(RENAMED[op], t, operands) if op in RENAMED else _NOTHING

    def _op(self, op: str, t: Type, mode: int, operands: list[Value], is_own: bool) -> Value:
        name, _, field = op.removeprefix("dx.op.").partition(":")
        row = OPS[name]
        if name in COMMUTATIVE and not is_own and isinstance(operands[0], Const):
            operands = operands[::-1]
        is_own = is_own and bool(self.source.metadata or self.source.site) and op_of(self.source) is row
        if row.intrinsic or row.dx:
            made = self.calls.emit(row, op.startswith("dx.op."), field, t, mode, operands, is_own)
        else:
            opcode, _, predicate = name.partition(".")
            flags = flag_words(mode & codes.FLAG_MASK) if opcode != "select" or t.scalar.kind == "float" else ()
            made = self.add(opcode, t, operands, flags)
            made.detail = predicate
        if is_own and not field:
            made.metadata = self.source.metadata
        return made


def _constant(t: Type, value: int) -> Value:
    if not value:
        return ir.zero(t)
    made = Const(t.scalar, codes.decode_constant(value, t.scalar))
    return Aggregate(t, [made] * t.count) if t.lanes else made
