"""Mend what `llc-22` is known to get wrong in a Vulkan binary, where no change to the IR can prevent it.

The numbers are those of the SPIR-V specification.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, IntFlag

_HEADER_WORDS = 5
_BOUND = 3  # the word of the header that is above every id
_LINKAGE = 5  # the capability
_CROSS_DEVICE, _DEVICE = 0, 1  # scopes


class Op(IntEnum):
    CAPABILITY = 17
    TYPE_INT = 21
    CONSTANT = 43
    CONSTANT_NULL = 46
    FUNCTION = 54
    VARIABLE = 59
    CONTROL_BARRIER = 224
    MEMORY_BARRIER = 225


class Semantics(IntFlag):
    ACQUIRE_RELEASE = 0x8
    SEQUENTIALLY_CONSISTENT = 0x10
    UNIFORM_MEMORY = 0x40
    WORKGROUP_MEMORY = 0x100
    IMAGE_MEMORY = 0x800


_ALL_MEMORY = Semantics.UNIFORM_MEMORY | Semantics.WORKGROUP_MEMORY | Semantics.IMAGE_MEMORY


@dataclass
class Instruction:
    op: int
    operands: list[int]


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
        return any(each.operands == [_LINKAGE] for each in self.all(Op.CAPABILITY))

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


def mended(data: bytes) -> bytes:
    binary = Binary(data)
    _spell_out_zeros(binary)
    for barrier in binary.all(Op.CONTROL_BARRIER):
        _order_memory(binary, barrier, Semantics.WORKGROUP_MEMORY)
    for fence in binary.all(Op.MEMORY_BARRIER):
        _order_memory(binary, fence, _ALL_MEMORY)
    return bytes(binary)


def _spell_out_zeros(binary: Binary) -> None:
    """An index into a struct must be an `OpConstant`, and llc sometimes gives it an `OpConstantNull`."""
    words = {each.operands[0] for each in binary.all(Op.TYPE_INT) if each.operands[1] == 32}
    initializers = {id for variable in binary.all(Op.VARIABLE) for id in variable.operands[3:]}
    for null in binary.all(Op.CONSTANT_NULL):
        if null.operands[0] in words and null.operands[1] not in initializers:
            null.op, null.operands = Op.CONSTANT, [*null.operands, 0]


def _order_memory(binary: Binary, barrier: Instruction, memory: Semantics) -> None:
    """llc names no storage class, so its barriers order nothing. Vulkan also lacks its ordering and widest scope."""
    scope, semantics = (binary.constant(id).operands[2] for id in barrier.operands[-2:])
    if semantics & Semantics.SEQUENTIALLY_CONSISTENT:
        semantics ^= Semantics.SEQUENTIALLY_CONSISTENT | Semantics.ACQUIRE_RELEASE
    if not semantics & _ALL_MEMORY:
        semantics |= memory
    barrier.operands[-1] = binary.with_value(barrier.operands[-1], semantics)
    if scope == _CROSS_DEVICE:
        barrier.operands[-2] = binary.with_value(barrier.operands[-2], _DEVICE)
