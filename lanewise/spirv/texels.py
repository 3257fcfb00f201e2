"""Make each access to a typed buffer move a whole texel, in the type of its lanes, as SPIR-V's instructions do."""

from __future__ import annotations

from functools import partial

from lanewise.passes.builder import Builder, expand_each
from lanewise.passes.edit import can_reinterpret
from lanewise_frontend.ir import Instr, Module, Value, types
from lanewise_frontend.ir.address import Addresses, accesses
from lanewise_frontend.ir.images import image_of, moves_texel, texel_type


def access_whole_texels(module: Module) -> None:
    for function in module.definitions:
        resolve, chosen = Addresses(module.layout), set[Instr]()
        for instr, pointer, t in accesses(function):
            root = resolve(pointer).root
            if image_of(root) and not instr.ordering and (root is not pointer or not moves_texel(instr, root, t)):
                chosen.add(instr)
        if chosen:
            copies = list[Instr]()
            expand_each(function, chosen, partial(_expand, resolve, copies))
            function.blocks[0].instrs[:0] = copies


def _expand(resolve: Addresses, copies: list[Instr], code: Builder) -> Value:
    """Another type is a bitcast. A part is accessed in a copy of the texel, which joins the `copies`."""
    access, layout = code.at, resolve.layout
    root, terms, offset, _ = resolve(access.operands[-1])
    handle, value = image_of(root), access.operands[0] if access.op == "store" else None
    assert handle
    lane, t = handle.parts[0], value.type if value else access.type
    is_at_start, lanes = not terms and not offset, layout.store_size(t) // layout.size(lane)
    fields = {"flags": access.flags, "align": layout.size(lane)}
    same_size = types.vector(lane, lanes) if lanes > 1 else lane
    if is_at_start and can_reinterpret(t, same_size, layout) and moves_texel(access, root, same_size):
        if value:
            return code.add("store", types.VOID, code.add("bitcast", same_size, value), root, **fields)
        return code.add("bitcast", t, code.add("load", same_size, root, **fields))
    texel = texel_type(root) or types.vector(lane, 4)
    copies.append(copy := Instr("alloca", types.PTR, [], source=texel, line=access.line))
    code.add("store", types.VOID, code.add("load", texel, root, **fields), copy)
    place = code.displaced(copy, offset)
    for index, stride in terms:
        place = code.add("getelementptr", types.PTR, place, index, source=types.array(types.I8, stride))
    if not value:
        return code.add("load", t, place, align=1)
    code.add("store", types.VOID, value, place, align=1)
    return code.add("store", types.VOID, code.add("load", texel, copy), root, **fields)
