"""Where new instructions go, as with LLVM's `IRBuilder`."""

from __future__ import annotations

from typing import final

from lanewise_egraph.builder.legality import Legality
from lanewise_frontend.ir import Instr, Value
from lanewise_frontend.ir.types import Type


@final
class InstrBuilder:
    """Appends to `out`, with the line and debug location of the source instruction that it is `at`."""

    def __init__(self, legality: Legality, source: Instr) -> None:
        self.legality = legality
        self.at(source, [])

    def at(self, source: Instr, out: list[Instr]) -> None:
        self.source = source
        self.out = out
        self.position = source.metadata.only("dbg") if source.metadata.items else source.metadata

    def add(self, op: str, t: Type, operands: list[Value], flags: tuple[str, ...] = ()) -> Instr:
        made = Instr(op, t, operands, flags=flags, metadata=self.position, line=self.source.line)
        self.out.append(made)
        return made

    def indexed(self, op: str, t: Type, operands: list[Value], indices: tuple[int, ...]) -> Instr:
        """An instruction with a mask or a path."""
        made = self.add(op, t, operands)
        made.indices = indices
        return made
