"""Make a module, and the reflection data beside it, state an older shader model."""

from __future__ import annotations

import re
from dataclasses import replace

from lanewise.dxil.older.libraries import retype_variables
from lanewise_frontend.dxil.program import WAVE_RANGE_TAG, WAVE_SIZE_TAG, Program, Version
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats import dxil
from lanewise_frontend.formats.container.program import parse_program
from lanewise_frontend.formats.debug_info import number_nodes
from lanewise_frontend.formats.dxil_reader import read_reflection
from lanewise_frontend.ir import Const, Module, Value
from lanewise_frontend.ir.metadata import MDNode, MDString
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.ir.types import I32
from lanewise_frontend.targets import Target

# The validator of shader model 6.8, which DXC's older releases have. Its PSV0 and RDAT are laid out as those of 1.9.
_VALIDATOR = (1, 8)
_PAYLOADS = "dx.dxrPayloadAnnotations"  # which only promise what is not accessed
_RAY_STAGES = ("raygeneration", "intersection", "anyhit", "closesthit", "miss", "callable")
_STAGES = dict.fromkeys(_RAY_STAGES, (6, 3)) | {"mesh": (6, 5), "amplification": (6, 5)}  # their first models
_IN_TRIPLE = re.compile(r"(dxilv1|shadermodel6)\.(\d+)")


def require_library_form(program: Program, model: Version) -> None:
    if program.is_library and model < (6, 3):
        raise LegalizeError("a library needs shader model 6.3")


def without_newer_ops(target: Target, model: Version) -> Target:
    """The target without the ops that came after a model, such as packed dot products, which the rules then expand."""
    rows = {name: op.dx.row for name, op in OPS.items() if op.dx}
    newer = [name for name, row in rows.items() if row.model > model and not row.needs_vector]
    return replace(target, illegal=(*target.illegal, *newer))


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
        program.module.named_metadata.pop(_PAYLOADS, None)
    _state_versions(program.module, model, program.validator)


def restated_reflection(part: bytes, model: Version) -> bytes:
    """A STAT part: a module without code, from which an engine reads the shader's model too."""
    header = parse_program(part)
    module = read_reflection(header.bitcode)
    if model < (6, 6):
        retype_variables(module)
        module.named_metadata.pop(_PAYLOADS, None)
    _state_versions(module, model, (1, 9) if header.shader_model >= (6, 9) else _VALIDATOR)
    return replace(header, shader_model=model, dxil_version=(1, model[1]), bitcode=dxil.to_bitcode(module)).to_bytes()


def require_ir_form(module: Module, model: Version) -> None:
    """Refuse what LLVM IR states of a shader, beside its code, if the model lacks it."""
    flags = module.named_metadata.get("llvm.module.flags", [])
    is_native = any(flag.operands[1:2] == [MDString("dx.nativelowprec")] for flag in flags)
    needs = [("-fnative-half-type", (6, 2), 0)] if is_native else []
    for function in module.definitions:
        stage, sizes = function.attributes.string("hlsl.shader"), function.attributes.string("hlsl.wavesize")
        needs.append((f"the {stage} stage", _STAGES.get(stage or "", (6, 0)), function.line))
        if sizes:
            least, most, *_ = [*sizes.split(","), "0"]
            what, first = ("a wave size", (6, 6)) if most in ("0", least) else ("a range of wave sizes", (6, 8))
            needs.append((what, first, function.line))
    if module.triple.endswith("-library"):
        needs.append(("a library", (6, 3), 0))
    for what, first, line in needs:
        if model < first:
            raise LegalizeError(f"{what} needs shader model 6.{first[1]}, and 6.{model[1]} is asked for", line)


def older_triple(triple: str, model: Version) -> str:
    """LLVM's own triples state the model. DXC's does not, and stays."""
    return _IN_TRIPLE.sub(lambda found: f"{found[1]}.{min(int(found[2]), model[1])}", triple)
