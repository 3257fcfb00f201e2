"""Make a module, and the reflection data beside it, state an older shader model."""

from __future__ import annotations

import re
from dataclasses import replace

from lanewise_frontend.dxil.program import WAVE_RANGE_TAG, WAVE_SIZE_TAG, Program, Version
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats import dxil
from lanewise_frontend.formats.container.program import parse_program
from lanewise_frontend.formats.debug_info import number_nodes
from lanewise_frontend.formats.dxil_reader import read_reflection
from lanewise_frontend.ir import Const, Module, Value
from lanewise_frontend.ir.metadata import MDNode
from lanewise_frontend.ir.types import I32

# The validator of shader model 6.8, which DXC's older releases have. Its PSV0 and RDAT are laid out as those of 1.9.
_VALIDATOR = (1, 8)
_IN_TRIPLE = re.compile(r"(dxilv1|shadermodel6)\.(\d+)")


def require_library_form(program: Program, model: Version) -> None:
    """A library's resources are variables, whose type changed in 6.6. Other libraries link against them."""
    first = (6, 6) if program.model >= (6, 6) and program.resources.all else (6, 3)
    if program.is_library and model < first:
        what = "a library whose resources are handles" if first == (6, 6) else "a library"
        raise LegalizeError(f"{what} needs shader model 6.{first[1]}")


def _node(*numbers: int) -> MDNode:
    return MDNode(Const(I32, number) for number in numbers)


def _state_versions(module: Module, model: Version, validator: Version) -> None:
    named = module.named_metadata
    stage = named["dx.shaderModel"][0].operands[0]
    named["dx.shaderModel"] = [MDNode([stage, *_node(*model).operands])]
    named["dx.version"] = [_node(1, model[1])]
    if validator > _VALIDATOR:
        named["dx.valver"] = [_node(*_VALIDATOR)]
    number_nodes(module)


def state_model(program: Program, model: Version) -> None:
    for entry in program.entries:
        position = entry.properties.positions.get(WAVE_RANGE_TAG)
        if position and entry.wave_sizes and entry.wave_sizes[0] == entry.wave_sizes[1] and model < (6, 8):
            single: list[Value] = [Const(I32, WAVE_SIZE_TAG), _node(entry.wave_sizes[0])]
            entry.properties.values[position - 1 : position + 1] = single
    if model < (6, 6):
        program.module.named_metadata.pop("dx.dxrPayloadAnnotations", None)  # which only promise what is not accessed
    _state_versions(program.module, model, program.validator)


def restated_reflection(part: bytes, model: Version) -> bytes:
    """A STAT part: a module without code, from which an engine reads the shader's model too."""
    header = parse_program(part)
    module = read_reflection(header.bitcode)
    _state_versions(module, model, (1, 9) if header.shader_model >= (6, 9) else _VALIDATOR)
    return replace(header, shader_model=model, dxil_version=(1, model[1]), bitcode=dxil.to_bitcode(module)).to_bytes()


def older_triple(triple: str, model: Version) -> str:
    """LLVM's own triples state the model. DXC's does not, and stays."""
    return _IN_TRIPLE.sub(lambda found: f"{found[1]}.{min(int(found[2]), model[1])}", triple)
