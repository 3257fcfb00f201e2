"""The parts of a container, for new code.

| Part                                     | What happens to it                                             |
| DXIL, SFI0, RDAT                         | made anew                                                      |
| HASH                                     | that of the new code, even if the old one covered the source   |
| PSV0                                     | copied, but for a mesh shader's size of group-shared memory    |
| ILDB, ILDN, SRCI, PDBI                   | dropped: they describe the old code, or name its PDB           |
| signatures, RTS0, STAT, VERS, PRIV, rest | copied                                                         |

Debuggers find a PDB by the hash, and engines key caches on it, so a hash of the source must not pass to other code.
"""

from __future__ import annotations

import struct
from dataclasses import replace

from lanewise_frontend.dxil.flags import feature_bits
from lanewise_frontend.dxil.library import exact_rdat
from lanewise_frontend.dxil.program import SHARED_SPACE, Program
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.container import Container
from lanewise_frontend.ir import Module

DEBUG_PARTS = ("ILDB", "ILDN", "SRCI", "PDBI")


def _with_shared_size(part: bytes, module: Module) -> bytes:
    """Update the size of group-shared memory in a mesh shader's PSV0, where it is the second word."""
    if len(part) < 8:
        raise InputError(f"the container's PSV0 part is damaged: it has only {len(part)} bytes")
    size = sum(module.layout.size(v.content) for v in module.variables if v.type.space == SHARED_SPACE)
    return part[:4] + struct.pack("<I", size & 0xFFFFFFFF) + part[8:]


def derived_parts(container: Container, program: Program) -> dict[str, bytes]:
    """The correct contents of those parts of the container that repeat facts about the code or its flags."""
    found = {}
    if "SFI0" in container.parts:
        found["SFI0"] = struct.pack("<Q", feature_bits(program.flags))
    if "RDAT" in container.parts and program.is_library:
        found["RDAT"] = exact_rdat(container.parts["RDAT"], program)
    if "PSV0" in container.parts and program.stage == "mesh":
        found["PSV0"] = _with_shared_size(container.parts["PSV0"], program.module)
    return found


def rebuilt(container: Container, program: Program, bitcode: bytes) -> tuple[Container, list[str]]:
    """The container with new code, and the names of the parts that were dropped.

    `bitcode` is that of the program, whose flags are up to date.
    """
    header = replace(container.program, shader_model=program.model, dxil_version=program.version)
    container = Container(container.parts | {"DXIL": header.to_bytes()})
    parts = container.with_bitcode(bitcode).parts | derived_parts(container, program)
    dropped = [name for name in parts if name in DEBUG_PARTS]
    return Container({name: part for name, part in parts.items() if name not in dropped}), dropped
