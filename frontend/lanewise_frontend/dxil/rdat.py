"""The RDAT part of a library: tables of records, which refer to pools of strings and of index lists by offset.

The validator writes the part again and compares the bytes. So `Writer` adds each string, list and record in the order
in which DXC does, and shares equal ones where it does.
"""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence
from enum import IntEnum

from lanewise_frontend.errors import InputError

NULL = 0xFFFFFFFF
_VERSION = 0x10


class Part(IntEnum):
    """The tables and pools of RDAT, in the order of the file."""

    STRINGS = 1
    RESOURCES = 3
    FUNCTIONS = 4
    LISTS = 2
    BYTES = 5
    SUBOBJECTS = 6
    NODE_IDS = 7
    NODE_ATTRIBUTES = 9
    PORT_ATTRIBUTES = 8
    PORTS = 10  # the inputs and outputs of nodes
    NODES = 11
    ELEMENTS = 13  # of signatures. Only DXC 1.9.2602, or a DXC that does not validate, writes these and the rest.
    VERTEX = 14
    PIXEL = 15
    HULL = 16
    DOMAIN = 17
    GEOMETRY = 18
    COMPUTE = 19
    MESH = 20
    AMPLIFICATION = 21


# The words in a record of each table. A function has two more from validator 1.8.
_WORDS = {
    Part.RESOURCES: (8,), Part.FUNCTIONS: (11, 13), Part.SUBOBJECTS: (6,), Part.NODE_IDS: (2,),
    Part.NODE_ATTRIBUTES: (2,), Part.PORT_ATTRIBUTES: (2,), Part.PORTS: (2,), Part.NODES: (5,),
    Part.ELEMENTS: (4,), Part.VERTEX: (4,), Part.PIXEL: (2,), Part.HULL: (12,), Part.DOMAIN: (10,), Part.GEOMETRY: (7,),
    Part.COMPUTE: (2,), Part.MESH: (12,), Part.AMPLIFICATION: (3,),
}  # fmt: skip


def damaged(cause: str) -> InputError:
    return InputError(f"the container's RDAT part is damaged: {cause}")


def _words(data: bytes, start: int, count: int) -> tuple[int, ...]:
    if start + 4 * count > len(data):
        raise damaged(f"{count} words at offset {start} run past the end of {len(data)} bytes")
    return struct.unpack_from(f"<{count}I", data, start)


def _packed(words: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(words)}I", *words)


class Reader:
    def __init__(self, data: bytes) -> None:
        version, count = _words(data, 0, 2)
        if version != _VERSION:
            raise damaged(f"its version is {version:#x}, not {_VERSION:#x}")
        self.parts: dict[Part, bytes] = {}
        for offset in _words(data, 8, count):
            number, size = _words(data, offset, 2)
            if number not in list(Part):
                note = "compile the library with -validator-version 1.8"
                raise InputError(f"the container's RDAT part has a table of the unknown type {number}", note=note)
            if offset + 8 + size > len(data) or number in self.parts:
                raise damaged(f"its table of type {number} is there twice, or runs past the end")
            self.parts[Part(number)] = data[offset + 8 : offset + 8 + size]
        self.tables = {part: self._table(part) for part in _WORDS}

    def _table(self, part: Part) -> list[tuple[int, ...]]:
        if part not in self.parts:
            return []
        count, stride = _words(self.parts[part], 0, 2)
        if stride % 4 or stride // 4 not in _WORDS[part]:
            raise damaged(f"a record of its table of {part.name.lower()} has {stride} bytes")
        words, size = _words(self.parts[part], 8, count * stride // 4), stride // 4
        return [words[start : start + size] for start in range(0, len(words), size)]

    def record(self, part: Part, number: int) -> tuple[int, ...]:
        if number >= len(self.tables[part]):
            raise damaged(f"its table of {part.name.lower()} has no record {number}")
        return self.tables[part][number]

    def string(self, offset: int) -> bytes:
        pool = self.parts.get(Part.STRINGS, b"")
        end = pool.find(b"\0", offset)
        if end < 0:
            raise damaged(f"no string starts at offset {offset}")
        return pool[offset:end]

    def indices(self, position: int) -> tuple[int, ...]:
        """A list, which starts with its length."""
        pool = self.parts.get(Part.LISTS, b"")
        return () if position == NULL else _words(pool, 4 * position + 4, *_words(pool, 4 * position, 1))


class Writer:
    """Each method adds something, and returns the number by which records refer to it."""

    def __init__(self, raw_bytes: bytes, shares_records: bool) -> None:
        self.pools = {Part.STRINGS: bytearray(), Part.LISTS: bytearray(), Part.BYTES: bytearray(raw_bytes)}
        self.tables: dict[Part, list[bytes]] = {part: [] for part in _WORDS}
        self.shares_records = shares_records
        self._known: dict[tuple[Part, bytes], int] = {}
        self.string(b"")

    def _pooled(self, part: Part, data: bytes) -> int:
        if (part, data) not in self._known:
            self._known[part, data] = len(self.pools[part])
            self.pools[part] += data
        return self._known[part, data]

    def string(self, text: bytes) -> int:
        return self._pooled(Part.STRINGS, text + b"\0")

    def indices(self, items: Iterable[int]) -> int:
        words = list(items)
        return self._pooled(Part.LISTS, _packed([len(words), *words])) // 4

    def record(self, part: Part, words: Sequence[int]) -> int:
        data = _packed(words)
        if not self.shares_records or (part, data) not in self._known:
            self._known[part, data] = len(self.tables[part])
            self.tables[part].append(data)
        return self._known[part, data]

    def _content(self, part: Part) -> bytes:
        if part in self.pools:
            return bytes(self.pools[part]) + bytes(-len(self.pools[part]) % 4)
        rows = self.tables[part]
        return _packed([len(rows), len(rows[0])]) + b"".join(rows) if rows else b""

    def to_bytes(self) -> bytes:
        pieces = [_packed([part, len(data)]) + data for part in Part if (data := self._content(part))]
        offsets, end = [], 8 + 4 * len(pieces)
        for piece in pieces:
            offsets.append(end)
            end += len(piece)
        return _packed([_VERSION, len(pieces), *offsets]) + b"".join(pieces)
