"""Write a module in DXC's dialect, as LLVM 3.7's bitcode or text. Both raise LegalizeError for what 3.7 lacks."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend.formats.bitcode.write_module import write_module
from lanewise_frontend.formats.disassembly import TypedPointerPrinter
from lanewise_frontend.formats.downgrade import downgrade
from lanewise_frontend.formats.text import printer
from lanewise_frontend.ir import Instr, Module, Symbol, Value
from lanewise_frontend.ir.layout import with_byte_alignment


def to_bitcode(module: Module) -> bytes:
    """What a container's DXIL part holds after its header. Functions and blocks keep their order."""
    copy = downgrade(module)
    return write_module(copy.module, copy.types)


def statements(module: Module) -> Iterator[tuple[str, Instr | Symbol | None]]:
    """The text a statement at a time, each with the instruction or symbol of `module` that it prints.

    A cast between pointers has none, since the module does not hold it. It does take a number, like any instruction.
    """
    copy = downgrade(module)
    copy.module.data_layout = with_byte_alignment(module.data_layout)
    originals: dict[Value | None, Instr | Symbol] = {
        made: original for original, made in copy.copies.items() if isinstance(original, Instr | Symbol)
    }
    for text, source in printer.statements(copy.module, TypedPointerPrinter):
        yield text, originals.get(source)


def to_text(module: Module) -> str:
    """Text for DXC's assembler, for lanewise and for LLVM 22, which is why the layout has `i8:8` for DXC's `i8:32`."""
    return "".join(text + "\n" for text, _ in statements(module))
