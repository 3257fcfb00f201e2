"""DXIL containers: a signed header, a table of offsets, and parts that are named by four letters."""

from __future__ import annotations

import hashlib
import struct
from dataclasses import dataclass, replace

from lanewise_frontend.errors import InputError, LimitError
from lanewise_frontend.formats.container.digest import digest
from lanewise_frontend.formats.container.program import Program, parse_program
from lanewise_frontend.limits import MAX_CONTAINER_BYTES, MAX_PARTS

MAGIC = b"DXBC"
_HEADER = struct.Struct("<4s16sHHII")  # magic, digest, major and minor version, size, number of parts
_PART = struct.Struct("<4sI")  # name, size
_SIGNED_FROM = 20
_NO_DIGEST = (bytes(16), b"\x01" * 16, b"\x02" * 16)  # unsigned, and Direct3D's BYPASS and PREVIEW_BYPASS
_WHOLE_SHADER = "give lanewise the shader itself, which dxc writes with -Fo"


@dataclass(frozen=True)
class Container:
    """`parts` is in the order of the file."""

    parts: dict[str, bytes]

    def __repr__(self) -> str:
        return f"<Container of {', '.join(self.parts)}>"

    @property
    def program(self) -> Program:
        return parse_program(self.parts["DXIL"])

    def with_bitcode(self, bitcode: bytes) -> Container:
        """The same container with other code in its DXIL part, and that code's hash in HASH, if it has that part."""
        parts = {**self.parts, "DXIL": replace(self.program, bitcode=bitcode).to_bytes()}
        if "HASH" in parts:
            parts["HASH"] = bytes(4) + hashlib.md5(bitcode, usedforsecurity=False).digest()  # flags, then the hash
        return Container(parts)

    def signed(self) -> bytes:
        """The file, with the digest that Direct3D checks."""
        pieces = [_PART.pack(name.encode("latin-1"), len(part)) + part for name, part in self.parts.items()]
        offsets, end = [], _HEADER.size + 4 * len(pieces)
        for piece in pieces:
            offsets.append(end)
            end += len(piece)
        header = _HEADER.pack(MAGIC, bytes(16), 1, 0, end, len(pieces))
        content = b"".join([header[_SIGNED_FROM:], struct.pack(f"<{len(offsets)}I", *offsets), *pieces])
        return MAGIC + digest(content) + content


def parse(data: bytes) -> Container:
    """A container that holds a DXIL program. Anything else raises InputError, which says what it is."""
    if not data.startswith(MAGIC):
        raise InputError("this is no DXIL container: it does not start with 'DXBC'")
    if len(data) > MAX_CONTAINER_BYTES:
        raise LimitError(f"the container is past the limit of {MAX_CONTAINER_BYTES >> 20} MiB")
    if len(data) < _HEADER.size:
        raise InputError(f"the container is truncated: it has {len(data)} bytes, and its header takes {_HEADER.size}")
    _, signature, major, minor, size, count = _HEADER.unpack_from(data)
    if major != 1:
        raise _damaged(f"its version is {major}.{minor}, and only 1.0 exists")
    if size > len(data):
        raise InputError(f"the container is truncated: its header gives a size of {size} bytes, but it has {len(data)}")
    if size < len(data):
        note = "a copy in text mode, which changes line ends, does this; so does appending to the file"
        message = f"the container has trailing bytes: its header gives a size of {size} bytes, but it has {len(data)}"
        raise InputError(message, note=note)
    parts = _parts(data, count)
    if "DXIL" not in parts:
        raise _no_program(parts)
    if signature not in _NO_DIGEST and signature != digest(data[_SIGNED_FROM:]):
        note = "Direct3D would refuse it too: compile it again"
        raise InputError("the container's digest is wrong: it was damaged or changed after it was signed", note=note)
    parse_program(parts["DXIL"])
    return Container(parts)


def _damaged(cause: str) -> InputError:
    return InputError(f"the container is damaged: {cause}")


def _parts(data: bytes, count: int) -> dict[str, bytes]:
    """As in DXC, each part must start where the one before it ends."""
    end = _HEADER.size + 4 * count
    if end + _PART.size * count > len(data):
        raise _damaged(f"its header counts {count} parts, which do not fit in its {len(data)} bytes")
    if count > MAX_PARTS:
        raise LimitError(f"a container of {count} parts is past the limit of {MAX_PARTS}")
    parts: dict[str, bytes] = {}
    for number, offset in enumerate(struct.unpack_from(f"<{count}I", data, _HEADER.size), 1):
        if offset + _PART.size > len(data):
            raise _damaged(f"the offset of part {number} of {count} is {offset}, past the end of its {len(data)} bytes")
        if offset != end:
            fault = "overlaps" if offset < end else "leaves a gap after"
            raise _damaged(f"part {number} of {count}, at offset {offset}, {fault} what precedes it and ends at {end}")
        letters, size = _PART.unpack_from(data, offset)
        name, end = letters.decode("latin-1"), offset + _PART.size + size
        if end > len(data):
            raise _damaged(f"the size of its part {name!a} is {size} bytes, which runs past the end of the file")
        if name in parts:
            raise _damaged(f"it has the part {name!a} twice")
        parts[name] = data[end - size : end]
    if end != len(data):
        raise _damaged(f"its header counts {count} parts, and they leave its last {len(data) - end} bytes over")
    return parts


def _no_program(parts: dict[str, bytes]) -> InputError:
    if "SHEX" in parts or "SHDR" in parts:
        note = "lanewise reads shader model 6.0 to 6.8: compile the source with dxc, as in `dxc -T ps_6_0`"
        return InputError("this is a shader model 5 (or 4) container, with DXBC code from fxc and no DXIL", note=note)
    if "ILDB" in parts or "PDBI" in parts or "SRCI" in parts:
        return InputError("this container holds only debug info (a PDB), and no shader", note=_WHOLE_SHADER)
    if "STAT" in parts or "RDAT" in parts:
        return InputError("this container holds only reflection data, and no shader", note=_WHOLE_SHADER)
    if list(parts) == ["RTS0"]:
        return InputError("this container holds only a root signature, and no shader", note=_WHOLE_SHADER)
    return InputError(f"this container has no DXIL part, and so no shader: its parts are {list(parts)!a}")
