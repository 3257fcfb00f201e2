"""The constant buffers of a Vulkan shader, as clang describes them.

Each node of `!hlsl.cbs` lists a variable that holds the buffer's handle, and then a variable for each field of the
buffer's struct that is not padding. Code reads those variables, and the backend puts the buffer in their place.
"""

from __future__ import annotations

from typing import NamedTuple

from lanewise_frontend import ir
from lanewise_frontend.ir import Const, ConstExpr, Module, Value, Variable, types
from lanewise_frontend.ir.handles import VULKAN_BUFFER
from lanewise_frontend.ir.layout import is_padding, round_up
from lanewise_frontend.ir.metadata import MDNode
from lanewise_frontend.ir.types import Type

ROW = types.vector(types.I32, 4)


class ConstantBuffer(NamedTuple):
    node: MDNode
    handle: Variable
    struct: Type
    members: dict[Variable, int]  # each with its offset


def constant_buffers(module: Module) -> list[ConstantBuffer]:
    found = []
    for node in module.named_metadata.get("hlsl.cbs", []):
        handle = node.operands[0] if node.operands else None
        if isinstance(handle, Variable) and handle.content.text.startswith(f"target({VULKAN_BUFFER}"):
            struct = next(iter(handle.content.parts), types.VOID)
            fields = [n for n, part in enumerate(struct.parts) if struct.kind == "struct" and not is_padding(part)]
            pairs = zip(node.operands[1:], fields, strict=False)
            members = {member: module.layout.offset(struct, n) for member, n in pairs if isinstance(member, Variable)}
            found += [ConstantBuffer(node, handle, struct, members)] if members else []
    return found


def merge_members(module: Module, buffer: ConstantBuffer) -> Variable:
    """Replace the members with one array of 16-byte rows, which is returned. The handle keeps its old type."""
    first = next(iter(buffer.members))
    content = types.array(ROW, round_up(module.layout.size(buffer.struct), 16) // 16)
    for member in buffer.members:
        del module.symbols[member.name]
    name = ir.suffixed(buffer.handle.name, ".rows")
    while name in module.symbols:
        name = ir.suffixed(name, "_")
    rows = module.symbols[name] = Variable(name, content, None, first.linkage, space=first.type.space)
    rows.qualifiers, rows.align, rows.line = first.qualifiers, 16, first.line
    places: dict[Value, Value] = {
        member: ConstExpr("getelementptr", rows.type, [rows, Const(types.I32, at)], source=types.I8) if at else rows
        for member, at in buffer.members.items()
    }
    operands = (v for f in module.definitions for instr in f.instructions() for v in instr.operands)
    for constant in list(ir.nested([*operands, *(v.initializer for v in module.variables if v.initializer)])):
        if isinstance(constant, ConstExpr | ir.Aggregate):
            constant.operands = [places.get(operand, operand) for operand in constant.operands]
    for function in module.definitions:
        function.replace(places)
    buffer.node.operands = [buffer.handle, rows]
    return rows
