"""What a shader's stage, signatures, resources and attributes need of its shader model. `calls.py` checks the ops."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend.dxil.flags import Flag
from lanewise_frontend.dxil.program import Entry, Program, Version
from lanewise_frontend.dxil.resources import Kind
from lanewise_frontend.errors import Diagnostic

_BY_STAGE = {"mesh": (6, 5), "amplification": (6, 5), "node": (6, 8)}
_BY_SYSTEM_VALUE = {"Barycentrics": (6, 1), "ShadingRate": (6, 4)}
_BY_KIND = {
    Kind.ACCELERATION_STRUCTURE: (6, 3),
    Kind.FEEDBACK_TEXTURE_2D: (6, 5),
    Kind.FEEDBACK_TEXTURE_2D_ARRAY: (6, 5),
}

Need = tuple[str, Version]


def _entry_needs(entry: Entry) -> Iterator[Need]:
    yield f"the {entry.stage} stage", _BY_STAGE.get(entry.stage, (6, 0))
    for element in (*entry.inputs, *entry.outputs):
        yield f"SV_{element.system_value}", _BY_SYSTEM_VALUE.get(element.system_value, (6, 0))
    if entry.wave_sizes:
        least, most = entry.wave_sizes
        yield ("a wave size", (6, 6)) if least == most else ("a range of wave sizes", (6, 8))


def _needs(program: Program) -> Iterator[Need]:
    for entry in program.entries:
        yield from _entry_needs(entry)
    if program.flags & Flag.NATIVE_16_BIT:
        yield "-enable-16bit-types", (6, 2)
    for resource in program.resources.all:
        yield f"a resource of the kind '{resource.kind.noun}'", _BY_KIND.get(resource.kind, (6, 0))
        if resource.cls == "uav" and resource.kind.is_multisampled:
            yield "a writable multisampled texture", (6, 7)
        if resource.is_reorder_coherent:
            yield "a reordercoherent resource", (6, 9)
    for function in program.module.definitions:
        if function.attributes.string("fp32-denorm-mode") in ("ftz", "preserve"):
            yield "a mode for denormals", (6, 2)
        if function.attributes.has("waveops-include-helper-lanes"):
            yield "WaveOpsIncludeHelperLanes", (6, 7)


def model_faults(program: Program) -> Iterator[Diagnostic]:
    for what, model in dict.fromkeys(_needs(program)):
        if program.model < model:
            yield Diagnostic(f"{what} needs shader model 6.{model[1]}, and this is {program.profile}")
