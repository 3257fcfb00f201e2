"""Write a module in DXC's dialect, as LLVM 3.7's bitcode or text. All raise LegalizeError for what 3.7 lacks."""

from __future__ import annotations

from lanewise_frontend.formats.bitcode.write_module import write_module
from lanewise_frontend.formats.disassembly import TypedPointerPrinter
from lanewise_frontend.formats.downgrade import downgrade
from lanewise_frontend.formats.text import printer
from lanewise_frontend.formats.text.printer import Statement
from lanewise_frontend.ir import Instr, Module, Symbol, Value
from lanewise_frontend.ir.layout import with_byte_alignment


class Output:
    """A module as it is now, in LLVM 3.7's terms. One such copy serves for both its text and its bitcode."""

    def __init__(self, module: Module) -> None:
        self._copy, self._layout = downgrade(module), module.data_layout

    def bitcode(self) -> bytes:
        """What a container's DXIL part holds after its header. Functions and blocks keep their order."""
        self._copy.module.data_layout = self._layout
        return write_module(self._copy.module, self._copy.types)

    def statements(self) -> list[Statement]:
        """The text a statement at a time, each with the instruction or symbol of the original that it prints.

        A cast between pointers has none, since the module does not hold it. It takes a number all the same.
        """
        self._copy.module.data_layout = with_byte_alignment(self._layout)
        originals: dict[Value | None, Instr | Symbol] = {
            made: original for original, made in self._copy.copies.items() if isinstance(original, (Instr, Symbol))
        }
        printed = printer.statements(self._copy.module, TypedPointerPrinter)
        return [(text, originals.get(source)) for text, source in printed]


def to_bitcode(module: Module) -> bytes:
    return Output(module).bitcode()


def to_text(module: Module) -> str:
    """Text for DXC's assembler, for lanewise and for LLVM 22, which is why the layout has `i8:8` for DXC's `i8:32`."""
    return printer.joined(Output(module).statements())
