"""Print a typed module in LLVM 3.7's syntax."""

from __future__ import annotations

from functools import partial
from typing import Final

from lanewise_frontend.formats import pointers
from lanewise_frontend.formats.budget import TextBudget
from lanewise_frontend.formats.text import printer
from lanewise_frontend.formats.text.printer import Printer
from lanewise_frontend.ir import Aggregate, Argument, Block, Function, Instr, Module, Value, types
from lanewise_frontend.ir.types import Type

_FEW_OPERANDS: Final = 12  # a longer instruction is charged for each operand before it is put together


class TypedPointerPrinter(Printer):
    UNSPECIFIED_LANE = "undef"

    def is_splat(self, v: Aggregate) -> bool:
        return False

    def parameter_name(self, parameter: Argument) -> str:
        """LLVM 3.7 does not accept a numbered parameter."""
        return super().parameter_name(parameter) if parameter.name else ""

    def label(self, block: Block) -> str:
        """LLVM 3.7 would read `7:` as a name, so a numbered block gets only a comment."""
        return super().label(block) if block.name else f"; <label>:{self.names[block][1:]}"

    def struct_body(self, t: Type) -> str:
        return types.struct(pointers.members(t), t.packed).text


class _MeteredPrinter(TypedPointerPrinter):
    """Charges the budget as it goes, so that one huge statement is stopped while it is being built."""

    def __init__(self, budget: TextBudget, function: Function | None = None) -> None:
        super().__init__(function)
        self._budget = budget

    def _constant(self, v: Value) -> str:
        text = super()._constant(v)
        self._budget.spend(len(v.type.text) + len(text))
        return text

    def instruction(self, i: Instr) -> str:
        if len(i.operands) > _FEW_OPERANDS:
            for v in [*i.operands, *i.blocks]:
                self._budget.spend(len(self.typed(v)))
        text = super().instruction(i)
        self._budget.spend(len(text))
        return text

    def metadata(self, v: Value) -> str:
        self._budget.spend(len(text := super().metadata(v)))
        return text


def disassemble(module: Module, budget: TextBudget) -> str:
    """The text of a module that was read from bitcode. Each instruction and symbol gets its line in that text."""
    printed, line = printer.statements(module, partial(_MeteredPrinter, budget)), 1
    for text, source in printed:
        if not isinstance(source, Instr):
            budget.spend(len(text))
        if source is not None:
            source.line = line
        line += text.count("\n") + 1
    return printer.joined(printed)
