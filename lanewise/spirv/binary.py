"""A SPIR-V binary as a list of instructions. The numbers are those of the specification."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

_HEADER_WORDS = 5
_BOUND = 3  # the word of the header that is above every id


class Op(IntEnum):
    NAME = 5
    EXTENSION = 10
    CAPABILITY = 17
    TYPE_INT = 21
    TYPE_IMAGE = 25
    TYPE_ARRAY = 28
    TYPE_RUNTIME_ARRAY = 29
    TYPE_POINTER = 32
    CONSTANT = 43
    CONSTANT_NULL = 46
    FUNCTION = 54
    FUNCTION_END = 56
    FUNCTION_CALL = 57
    VARIABLE = 59
    ACCESS_CHAIN = 65
    ARRAY_LENGTH = 68
    DECORATE = 71
    COMPOSITE_EXTRACT = 81
    IMAGE_FETCH = 95
    IMAGE_READ = 98
    IMAGE_QUERY_SIZE = 104
    BITCAST = 124
    CONTROL_BARRIER = 224
    MEMORY_BARRIER = 225
    ATOMIC_EXCHANGE = 229
    ATOMIC_I_ADD = 234
    ATOMIC_XOR = 242


class Capability(IntEnum):
    LINKAGE = 5
    IMAGE_QUERY = 50
    INT64_IMAGE = 5016
    RUNTIME_DESCRIPTOR_ARRAY = 5302


@dataclass
class Instruction:
    op: int
    operands: list[int]

    def text(self, start: int) -> str:
        """The string that begins at an operand."""
        words = self.operands[start:]
        return struct.pack(f"<{len(words)}I", *words).partition(b"\0")[0].decode(errors="replace")


class Binary:
    def __init__(self, data: bytes) -> None:
        words = struct.unpack(f"<{len(data) // 4}I", data)
        self.header, self.instructions = list(words[:_HEADER_WORDS]), list[Instruction]()
        at = _HEADER_WORDS
        while at < len(words):
            count, op = divmod(words[at], 1 << 16)
            self.instructions.append(Instruction(op, list(words[at + 1 : at + count])))
            at += max(count, 1)

    def __bytes__(self) -> bytes:
        words = list(self.header)
        for each in self.instructions:
            words += [len(each.operands) + 1 << 16 | each.op, *each.operands]
        return struct.pack(f"<{len(words)}I", *words)

    def all(self, *ops: int) -> Iterator[Instruction]:
        return (each for each in list(self.instructions) if each.op in ops)

    @property
    def needs_linking(self) -> bool:
        return Instruction(Op.CAPABILITY, [Capability.LINKAGE]) in self.instructions

    def require(self, capability: Capability, extension: str = "") -> None:
        """Declare a capability, with the extension that brings it, unless the binary has it."""
        if (declaration := Instruction(Op.CAPABILITY, [capability])) not in self.instructions:
            count, at = len(extension) // 4 + 1, len(list(self.all(Op.CAPABILITY)))
            name = list(struct.unpack(f"<{count}I", extension.encode().ljust(4 * count, b"\0")))
            self.instructions[at:at] = [declaration, Instruction(Op.EXTENSION, name)] if extension else [declaration]

    def constant(self, id: int) -> Instruction:
        return next(each for each in self.all(Op.CONSTANT) if each.operands[1] == id)

    def with_value(self, id: int, value: int) -> int:
        """The id of a constant that has the type of the constant `id`, and this value. It is added if need be."""
        old = self.constant(id)
        for each in self.all(Op.CONSTANT):
            if each.operands[0] == old.operands[0] and each.operands[2:] == [value]:
                return each.operands[1]
        new, self.header[_BOUND] = self.header[_BOUND], self.header[_BOUND] + 1
        self.instructions.insert(self.instructions.index(old), Instruction(Op.CONSTANT, [old.operands[0], new, value]))
        return new
