"""Text, bitcode or a container to a verified module. The readers of text and of bitcode load only when needed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from lanewise_frontend.errors import InputError, LimitError, UsageError
from lanewise_frontend.formats import container, listing, llvm, shader_model
from lanewise_frontend.formats.container import Container
from lanewise_frontend.formats.container.program import is_program, parse_program
from lanewise_frontend.formats.debug_info import number_nodes, strip_debug_info
from lanewise_frontend.formats.pointers.erase import erase_pointees
from lanewise_frontend.formats.text import source
from lanewise_frontend.formats.text.printer import joined, local_names, statements
from lanewise_frontend.ir import Block, Function, Module, Value
from lanewise_frontend.ir.cfg import CFG

_BITCODE = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")  # bare, and in LLVM's wrapper
BINARY_MAGICS = (container.MAGIC, *_BITCODE)


@dataclass(frozen=True)
class Source:
    """A module, and what it was read from.

    `text` is what the lines of the module refer to: the user's own, or a disassembly if `is_binary`. With
    `had_debug_info`, the input was DXIL with debug info, which the module lacks.
    """

    module: Module
    text: str
    container: Container | None = None
    is_binary: bool = False
    had_debug_info: bool = False


def read(given: str | bytes, verify: bool = True) -> Module:
    return load(given, verify).module


def load(given: str | bytes, verify: bool = True) -> Source:
    """Read IR as text, or the bytes of any file that holds it: text, bitcode of LLVM or of DXC, or a DXIL container.

    Invalid input raises InputError, in LLVM's words unless `verify` is off. The error has the text of its line.
    """
    if isinstance(given, str):
        return _load_text(given, verify)
    if not isinstance(given, (bytes, bytearray, memoryview)):
        note = "to read a file, use Path(...).read_bytes()"
        raise UsageError(f"the module must be LLVM IR in a str, or bytes, not {type(given).__name__}", note=note)
    data = bytes(given)
    if data.startswith(BINARY_MAGICS) or is_program(data):
        return _load_binary(data, verify)
    return _load_text(source.decoded(data), verify)


def verify_module(module: Module) -> None:
    """Raise InputError with LLVM's verdict if the module is not valid, at the `line` of the instruction at fault."""
    printed = statements(module)
    try:
        llvm.verify(joined(printed))
    except InputError as error:
        lines = [origin.line if origin else 0 for text, origin in printed for _ in text.split("\n")]
        line = lines[error.diagnostic.line - 1] if 0 < error.diagnostic.line <= len(lines) else 0
        raise InputError(error.diagnostic.message, line, note=error.diagnostic.note) from None


def _load_text(given: str, verify: bool, is_binary: bool = False) -> Source:
    try:
        text = source.normalized(listing.without_terminator(given))
        source.require_content(text)
        if listing.is_listing(text):
            module, had_debug_info = _parse_listing(listing.module_text(text), verify)
        else:
            listing.refuse_fragment(text)
            module, had_debug_info = _parse(text, verify), False
            _check(module, text, verify)
    except InputError as error:
        error.locate("", given)
        raise
    return Source(module, given, None, is_binary, had_debug_info)


def _parse(text: str, verify: bool, keeps_pointees: bool = False) -> Module:
    """Our parser runs before LLVM's, because it enforces the limits: LLVM's overflows its stack on deep nesting."""
    from lanewise_frontend.formats.text.parser import parse

    try:
        return parse(text, keeps_pointees)
    except LimitError:
        raise
    except InputError:
        source.name_the_cause(text)
        if verify:
            llvm.verify(text)
        raise


def _parse_listing(text: str, verify: bool) -> tuple[Module, bool]:
    """Returns the module, and whether it had debug info. LLVM 22 cannot read that, so it is stripped first."""
    module = _parse(text, verify, keeps_pointees=True)
    shader_model.check_module(module, None)
    had_debug_info = strip_debug_info(module)
    number_nodes(module)
    if not (had_debug_info and verify):
        _check(module, text, verify)
    erase_pointees(module)
    if had_debug_info and verify:
        verify_module(module)
    return module, had_debug_info


def _load_binary(data: bytes, verify: bool) -> Source:
    from lanewise_frontend.formats.dxil_reader import read_bare, read_program

    check = partial(_check, verify=verify)
    whole = container.parse(data) if data.startswith(container.MAGIC) else None
    if whole or is_program(data):
        module, text, had_debug_info = read_program(whole.program if whole else parse_program(data), check)
    elif found := read_bare(data, check):
        module, text, had_debug_info = found
    else:
        return _load_text(llvm.from_bitcode(data), verify, is_binary=True)
    return Source(module, text, whole, True, had_debug_info)


def _check(module: Module, text: str, verify: bool) -> None:
    if verify:
        llvm.verify(text)
    else:
        for function in module.definitions:
            _require_dominance(function)


def _require_dominance(function: Function) -> None:
    """Check that definitions dominate their uses. Every pass relies on that, even with the verifier off."""
    cfg = CFG(function)
    places: dict[Value, tuple[Block, int]] = {i: (b, n) for b in function.blocks for n, i in enumerate(b.instrs)}
    for block in cfg.order:
        for position, instr in enumerate(block.instrs):
            for n, operand in enumerate(instr.operands):
                at, end = (instr.blocks[n], len(instr.blocks[n].instrs)) if instr.op == "phi" else (block, position)
                if operand not in places or at not in cfg.index or instr.is_debug:
                    continue
                home, defined = places[operand]
                if not (defined < end if home is at else home in cfg.index and cfg.dominates(home, at)):
                    note = "a definition must come before its uses on every path, even with the verifier off"
                    name = local_names(function)[operand]
                    raise InputError(f"'{name}' is used before it is defined", instr.line, note=note)
