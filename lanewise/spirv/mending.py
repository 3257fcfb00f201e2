"""Mend what `llc-22` is known to get wrong in a Vulkan binary, where no change to the IR can prevent it."""

from __future__ import annotations

from enum import IntFlag

from lanewise.spirv.binary import Binary, Capability, Instruction, Op

_CROSS_DEVICE, _DEVICE, _INVOCATION = 0, 1, 4  # scopes
_ATOMIC_UPDATES = (Op.ATOMIC_EXCHANGE, *range(Op.ATOMIC_I_ADD, Op.ATOMIC_XOR + 1))
_DESCRIPTOR_SET = 34  # the decoration
_UNBOUNDED = 0xFFFFFFFF


class Semantics(IntFlag):
    ACQUIRE_RELEASE = 0x8
    SEQUENTIALLY_CONSISTENT = 0x10
    UNIFORM_MEMORY = 0x40
    WORKGROUP_MEMORY = 0x100
    IMAGE_MEMORY = 0x800


_ALL_MEMORY = Semantics.UNIFORM_MEMORY | Semantics.WORKGROUP_MEMORY | Semantics.IMAGE_MEMORY


def mend(binary: Binary) -> None:
    _spell_out_zeros(binary)
    _unbound_arrays(binary)
    longs = {each.operands[0] for each in binary.all(Op.TYPE_INT) if each.operands[1] == 64}
    if any(image.operands[1] in longs for image in binary.all(Op.TYPE_IMAGE)):
        binary.require(Capability.INT64_IMAGE, "SPV_EXT_shader_image_int64")
    for barrier in binary.all(Op.CONTROL_BARRIER):
        _order_memory(binary, barrier, 1, Semantics.WORKGROUP_MEMORY)
    for fence in binary.all(Op.MEMORY_BARRIER):
        if binary.constant(fence.operands[0]).operands[2] == _INVOCATION:  # a thread sees its own accesses in order
            binary.instructions.remove(fence)
        else:
            _order_memory(binary, fence, 0, _ALL_MEMORY)
    for atomic in binary.all(*_ATOMIC_UPDATES):
        _order_memory(binary, atomic, 3, _ALL_MEMORY)


def _spell_out_zeros(binary: Binary) -> None:
    """An index into a struct must be an `OpConstant`, and llc sometimes gives it an `OpConstantNull`."""
    words = {each.operands[0] for each in binary.all(Op.TYPE_INT) if each.operands[1] == 32}
    initializers = {id for variable in binary.all(Op.VARIABLE) for id in variable.operands[3:]}
    for null in binary.all(Op.CONSTANT_NULL):
        if null.operands[0] in words and null.operands[1] not in initializers:
            null.op, null.operands = Op.CONSTANT, [*null.operands, 0]


def _unbound_arrays(binary: Binary) -> None:
    """clang gives an unbounded array of resources the size -1, which llc takes for its length."""
    bound = {each.operands[0] for each in binary.all(Op.DECORATE) if each.operands[1] == _DESCRIPTOR_SET}
    pointers = {each.operands[0] for each in binary.all(Op.VARIABLE) if each.operands[1] in bound}
    held = {each.operands[2] for each in binary.all(Op.TYPE_POINTER) if each.operands[0] in pointers}
    for array in (each for each in binary.all(Op.TYPE_ARRAY, Op.TYPE_RUNTIME_ARRAY) if each.operands[0] in held):
        if array.op == Op.TYPE_RUNTIME_ARRAY or binary.constant(array.operands[2]).operands[2] == _UNBOUNDED:
            array.op, array.operands = Op.TYPE_RUNTIME_ARRAY, array.operands[:2]
            binary.require(Capability.RUNTIME_DESCRIPTOR_ARRAY)


def _order_memory(binary: Binary, instruction: Instruction, at: int, memory: Semantics) -> None:
    """llc names no storage class, so nothing is ordered. Vulkan also lacks its strongest ordering and widest scope.

    The operand `at` is the scope, and the next one the semantics.
    """
    ids = instruction.operands[at : at + 2]
    scope, semantics = (binary.constant(id).operands[2] for id in ids)
    if semantics & Semantics.SEQUENTIALLY_CONSISTENT:
        semantics ^= Semantics.SEQUENTIALLY_CONSISTENT | Semantics.ACQUIRE_RELEASE
    if semantics and not semantics & _ALL_MEMORY:
        semantics |= memory
    values = _DEVICE if scope == _CROSS_DEVICE else scope, 0 if scope == _INVOCATION else semantics
    instruction.operands[at : at + 2] = map(binary.with_value, ids, values)
