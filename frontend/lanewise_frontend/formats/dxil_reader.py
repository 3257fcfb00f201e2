"""DXC's bitcode, bare or in a program, to a module."""

from __future__ import annotations

from collections.abc import Callable

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats import shader_model
from lanewise_frontend.formats.bitcode import codes
from lanewise_frontend.formats.bitcode.bitstream import BitBlock
from lanewise_frontend.formats.bitcode.read_module import read_module, triple_of
from lanewise_frontend.formats.bitcode.read_stream import first_block_id, read_stream
from lanewise_frontend.formats.budget import TextBudget
from lanewise_frontend.formats.container.program import Program
from lanewise_frontend.formats.debug_info import number_nodes, strip_debug_info
from lanewise_frontend.formats.disassembly import disassemble
from lanewise_frontend.formats.pointers.erase import erase_pointees
from lanewise_frontend.ir import DXIL_TRIPLE, Module

Check = Callable[[Module, str], None]  # raises InputError if a module, given with its text, is not valid
Read = tuple[Module, str, bool]  # a module, its disassembly, and whether it had debug info


def read_bare(data: bytes, check: Check) -> Read | None:
    """None if the bitcode is not DXC's."""
    if first_block_id(data) == codes.MODULE_BLOCK and triple_of(block := read_stream(data)) == DXIL_TRIPLE:
        return _read(block, len(data), None, check)
    return None


def read_program(program: Program, check: Check) -> Read:
    shader_model.require_known(program.shader_model)
    block = read_stream(program.bitcode)
    if (triple := triple_of(block)) != DXIL_TRIPLE:
        raise InputError(f"the DXIL part is damaged: its module has the triple '{triple[:80]}', not '{DXIL_TRIPLE}'")
    return _read(block, len(program.bitcode), program, check)


def read_reflection(bitcode: bytes) -> Module:
    """The module of a container's STAT part, whose functions have no bodies."""
    module = read_module(read_stream(bitcode), TextBudget(len(bitcode)))
    number_nodes(module)
    erase_pointees(module)
    return module


def _read(block: BitBlock, size: int, program: Program | None, check: Check) -> Read:
    budget = TextBudget(size)
    module = read_module(block, budget)
    shader_model.check_module(module, program)
    shader_model.require_code(module)
    had_debug_info = strip_debug_info(module)
    number_nodes(module)
    text = disassemble(module, budget)
    try:
        check(module, text)
        erase_pointees(module)
    except InputError as error:
        said = error.diagnostic
        damage = InputError(f"the bitcode is damaged: {said.message}", said.line, said.column, said.note)
        damage.locate("", text)
        raise damage from None
    return module, text, had_debug_info
