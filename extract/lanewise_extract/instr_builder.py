"""Where new instructions go, as with LLVM's `IRBuilder`."""

from __future__ import annotations

from typing import Any

from lanewise_egraph.builder.legality import Legality
from lanewise_frontend.ir import Instr, Value
from lanewise_frontend.ir.types import Type


class InstrBuilder:
    """Appends to `out`, with the line and debug location of the source instruction that it is `at`."""

    def __init__(self, legality: Legality) -> None:
        self.legality = legality
        self.out: list[Instr] = []

    def at(self, source: Instr, out: list[Instr]) -> None:
        self.source, self.out, self.position = source, out, source.metadata.only("dbg")

    def add(self, op: str, t: Type, operands: list[Value], flags: tuple[str, ...] = (), **fields: Any) -> Instr:
        self.out.append(Instr(op, t, operands, flags=flags, metadata=self.position, line=self.source.line, **fields))
        return self.out[-1]
