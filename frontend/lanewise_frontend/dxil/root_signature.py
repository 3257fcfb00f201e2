"""A root signature: read from clang's `!dx.rootsignatures`, held against the resources, and written as an RTS0 part."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lanewise_frontend.dxil.fields import Fields, malformed
from lanewise_frontend.dxil.resources import CLASSES, UNBOUNDED, Resource
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Const, Function, Module

_VERSION_1_0, _VERSION_1_1 = 1, 2
_TABLE, _CONSTANTS = 0, 1  # types of parameter
_DESCRIPTORS = {"RootCBV": (2, "cbuffer"), "RootSRV": (3, "srv"), "RootUAV": (4, "uav")}
_RANGES = ("SRV", "UAV", "CBV", "Sampler")  # in the order of CLASSES
_ALL_STAGES = 0  # the only visibility that a compute shader has
_HEADER_WORDS, _PARAMETER_WORDS, _SAMPLER_WORDS = 6, 3, 13


class _Range(NamedTuple):
    """Registers that the root signature binds. `in_root` is for a descriptor that stands in no table."""

    cls: str
    visibility: int
    space: int
    first: int
    size: int
    in_root: bool

    @property
    def last(self) -> int:
        return UNBOUNDED if self.size == UNBOUNDED else self.first + self.size - 1


class _Parameter(NamedTuple):
    """`words` follow its header. A table's are those of its ranges, of which it has `ranges`."""

    type: int
    visibility: int
    words: Sequence[int]
    ranges: int = 0


@dataclass
class RootSignature:
    version: int
    flags: int = 0
    parameters: list[_Parameter] = field(default_factory=list)
    samplers: list[Sequence[int]] = field(default_factory=list)
    ranges: list[_Range] = field(default_factory=list)

    def add(self, element: Fields) -> None:
        kind = element.string(0)
        if kind == "RootFlags":
            (self.flags,) = _words(element, 1)
        elif kind == "RootConstants":
            visibility, register, space, count = _words(element, 4)
            self.parameters.append(_Parameter(_CONSTANTS, visibility, [register, space, count]))
            self.ranges.append(_Range("cbuffer", visibility, space, register, 1, True))
        elif kind in _DESCRIPTORS:
            (visibility, register, space, flags), (number, cls) = _words(element, 4), _DESCRIPTORS[kind]
            self.parameters.append(_Parameter(number, visibility, [register, space, *self._flags(flags)]))
            self.ranges.append(_Range(cls, visibility, space, register, 1, True))
        elif kind == "DescriptorTable":
            self._add_table(element)
        elif kind == "StaticSampler":
            self.samplers.append(_words(element, _SAMPLER_WORDS))
        else:
            raise element.fault(0, "a kind of element of a root signature")

    def _add_table(self, table: Fields) -> None:
        (visibility,), words = _words(table, 1), []
        for position in range(2, len(table.values)):
            clause = table.child(position, "a descriptor range", 6)
            if clause.string(0) not in _RANGES:
                raise clause.fault(0, f"one of {', '.join(_RANGES)}")
            number, (count, register, space, offset, flags) = _RANGES.index(clause.string(0)), _words(clause, 5)
            words += [number, count, register, space, *self._flags(flags), offset]
            self.ranges.append(_Range(CLASSES[number], visibility, space, register, count, False))
        self.parameters.append(_Parameter(_TABLE, visibility, words, len(table.values) - 2))

    def _flags(self, flags: int) -> list[int]:
        return [] if self.version == _VERSION_1_0 else [flags]

    def faults(self, resource: Resource) -> Iterator[str]:
        """Why the validator would not let a compute shader use a resource with this root signature."""
        last = resource.first if resource.count == UNBOUNDED else resource.last
        for each in self.ranges:
            is_seen = (each.cls, each.space, each.visibility) == (resource.cls, resource.space, _ALL_STAGES)
            if is_seen and each.first <= resource.first and last <= each.last:
                if each.in_root and (resource.kind.is_typed or resource.has_counter):
                    yield "a typed buffer or one with a counter needs a descriptor table, and not a root descriptor"
                return
        yield "no one range that all stages see holds its registers"

    def to_bytes(self) -> bytes:
        """A header, a header for each parameter, their contents, and the samplers. Offsets are from the start."""
        headers, contents = list[int](), list[int]()
        start = _HEADER_WORDS + _PARAMETER_WORDS * len(self.parameters)
        for parameter in self.parameters:
            headers += [parameter.type, parameter.visibility, 4 * (start + len(contents))]
            if parameter.type == _TABLE:
                contents += [parameter.ranges, 4 * (start + len(contents) + 2)]
            contents += parameter.words
        counts = len(self.parameters), 4 * _HEADER_WORDS, len(self.samplers), 4 * (start + len(contents))
        words = [self.version, *counts, self.flags, *headers, *contents, *(w for each in self.samplers for w in each)]
        return struct.pack(f"<{len(words)}I", *words)


def _words(element: Fields, count: int) -> list[int]:
    """The bits of the numbers that follow an element's name."""
    words = [
        value.bits for value in element.values[1 : count + 1] if isinstance(value, Const) and value.type.bits == 32
    ]
    if len(words) != count:
        raise malformed(f"{element.what} needs {count} numbers of 32 bits after its name")
    return words


def root_signature_of(module: Module, entry: Function) -> RootSignature | None:
    for node in module.named_metadata.get("dx.rootsignatures", []):
        row = Fields(node, "a root signature", 3)
        if row.values[0] is entry:
            if row.integer(2) not in (_VERSION_1_0, _VERSION_1_1):
                message = "a container can have a root signature of version 1.0 or 1.1, which the validator knows"
                raise LegalizeError(message, entry.line, note="compile with -fdx-rootsignature-version=rootsig_1_1")
            signature = RootSignature(row.integer(2))
            for element in row.children(1, "an element of a root signature", 2):
                signature.add(element)
            return signature
    return None
