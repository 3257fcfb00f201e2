"""The header that precedes the bitcode in a DXIL, ILDB or STAT part."""

from __future__ import annotations

import struct
from dataclasses import dataclass

from lanewise_frontend.errors import InputError

_HEADER = struct.Struct("<II4sIII")  # program version, size in words, magic, DXIL version, bitcode offset and size
_MAGIC = b"DXIL"
_MAGIC_AT = 8  # the bitcode's offset counts from here
_PROFILES = {0: "ps", 1: "vs", 2: "gs", 3: "hs", 4: "ds", 5: "cs", 6: "lib", 13: "ms", 14: "as"}


@dataclass(frozen=True)
class Program:
    """`kind` is DXC's number for the stage. Both versions are (major, minor)."""

    kind: int
    shader_model: tuple[int, int]
    dxil_version: tuple[int, int]
    bitcode: bytes

    @property
    def profile(self) -> str:
        """As DXC's `-T` spells it, such as `cs_6_6`."""
        major, minor = self.shader_model
        return f"{_PROFILES.get(self.kind, f'stage{self.kind}')}_{major}_{minor}"

    def to_bytes(self) -> bytes:
        padded = self.bitcode + bytes(-len(self.bitcode) % 4)
        version = self.kind << 16 | self.shader_model[0] << 4 | self.shader_model[1]
        dxil_version = self.dxil_version[0] << 8 | self.dxil_version[1]
        words = (_HEADER.size + len(padded)) // 4
        return _HEADER.pack(version, words, _MAGIC, dxil_version, _HEADER.size - _MAGIC_AT, len(self.bitcode)) + padded


def is_program(data: bytes) -> bool:
    """Does the data start with a program header? Its fourth byte is 0, which rules out text."""
    return data[3:4] == b"\0" and data.startswith(_MAGIC, _MAGIC_AT)


def parse_program(part: bytes) -> Program:
    if len(part) < _HEADER.size:
        raise InputError(f"the DXIL part is truncated: it has {len(part)} bytes, and its header takes {_HEADER.size}")
    version, words, magic, dxil_version, offset, size = _HEADER.unpack_from(part)
    if magic != _MAGIC:
        raise InputError("the DXIL part is damaged: its header lacks the letters 'DXIL'")
    if 4 * words != len(part):
        raise InputError(f"the DXIL part is damaged: its header gives a size of {4 * words} bytes, not {len(part)}")
    start = _MAGIC_AT + offset
    if start < _HEADER.size or start + size > len(part):
        raise InputError(
            f"the DXIL part is damaged: its header puts {size} bytes of bitcode at offset {start}, "
            f"outside its bytes {_HEADER.size} to {len(part)}"
        )
    shader_model = version >> 4 & 0xFFF, version & 15
    return Program(version >> 16, shader_model, divmod(dxil_version, 256), part[start : start + size])
