"""The shader flags, and the parts of a container that repeat what the module says."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator

from lanewise_frontend.dxil.flags import Flag, describe
from lanewise_frontend.dxil.parts import DEBUG_PARTS, derived_parts
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.formats.container import Container

_KNOWN = {"DXIL", "SFI0", "ISG1", "OSG1", "PSG1", "PSV0", "RTS0", "RDAT", "STAT", "HASH", "VERS", "PRIV", *DEBUG_PARTS}
_MEANINGS = {
    "SFI0": "the features that the shader flags ask for",
    "RDAT": "the library's functions and what each needs",
    "PSV0": "the size of group-shared memory",
}
_VIEW_ID_AT = 29  # in PSV0, from validator 1.1


def flag_faults(stated: int, exact: int) -> Iterator[Diagnostic]:
    if missing := int(exact) & ~stated:
        yield Diagnostic(f"the shader flags lack what the code uses: {describe(missing)}")
    if extra := stated & ~int(exact):
        yield Diagnostic(f"the shader flags claim what the code does not use: {describe(extra)}")


def _hash_fault(container: Container) -> str:
    """A hash that covers the source, as a first word of 1 says, cannot be checked."""
    part = container.parts.get("HASH")
    if part is None or (len(part) == 20 and part[:4] == b"\x01\0\0\0"):
        return ""
    expected = bytes(4) + hashlib.md5(container.program.bitcode, usedforsecurity=False).digest()
    return "" if part == expected else "the HASH part is not the hash of the code"


def part_faults(program: Program, container: Container) -> Iterator[Diagnostic]:
    parts, faults = container.parts, [_hash_fault(container)]
    required = ("SFI0", "RDAT") if program.is_library else ("SFI0", "ISG1", "OSG1", "PSV0")
    faults += [f"the container lacks its {name} part" for name in required if name not in parts]
    faults += [f"DXIL has no part {name!a}" for name in parts if name not in _KNOWN]
    for name, exact in derived_parts(container, program).items():
        if parts[name] != exact:
            faults.append(f"the {name} part does not state {_MEANINGS[name]}")
    uses_view_id = parts.get("PSV0", b"")[_VIEW_ID_AT : _VIEW_ID_AT + 1] if program.validator >= (1, 1) else b""
    if uses_view_id and bool(uses_view_id[0]) != bool(program.flags & Flag.VIEW_ID):
        faults.append("the PSV0 part and the shader flags disagree on whether SV_ViewID is used")
    return (Diagnostic(fault) for fault in faults if fault)
