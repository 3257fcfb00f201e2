"""Give variables, constant buffers and pointer parameters the types that Vulkan and the backend need of them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from lanewise.passes.legalize.resources import change_handle_types
from lanewise.passes.legalize.retype import Retyper, Storable, scalars
from lanewise_frontend import ir
from lanewise_frontend.ir import Argument, Const, Function, Module, Special, Value, types
from lanewise_frontend.ir.address import Address, Addresses, accesses, follows_one_type
from lanewise_frontend.ir.attributes import Attribute, Attributes
from lanewise_frontend.ir.block_layout import misplaced
from lanewise_frontend.ir.constant_buffers import constant_buffers, merge_members
from lanewise_frontend.ir.entry_points import is_vulkan_stage
from lanewise_frontend.ir.handles import VULKAN_BUFFER, holds_pointer, unpeeled
from lanewise_frontend.ir.layout import Layout, round_up
from lanewise_frontend.ir.metadata import Attachments
from lanewise_frontend.ir.stage_inputs import DECORATIONS, with_flat, wrongly_interpolated
from lanewise_frontend.ir.storage import GROUP_SHARED, PUSH_CONSTANT, Storage
from lanewise_frontend.ir.types import Type
from lanewise_frontend.limits import MAX_ARRAY
from lanewise_frontend.targets import Target


def hide_variables(module: Module) -> None:
    """Nothing links with a stage, and a symbol that asks for a linker would make the shader invalid."""
    for variable in module.variables if is_vulkan_stage(module) else ():
        is_data = not variable.name.startswith("llvm.") and not holds_pointer(variable.content)
        if is_data and not variable.is_internal and not variable.qualifiers.has("hidden"):
            kept = variable.qualifiers.without("protected", "default", "dllexport")
            variable.qualifiers = Attributes([Attribute("hidden"), *kept.without("dso_local")])


def mark_flat_inputs(module: Module) -> None:
    """HLSL interpolates no integer or double either, but clang 22 does not say so."""
    for variable in wrongly_interpolated(module):
        variable.metadata = variable.metadata.without(DECORATIONS) + Attachments([(DECORATIONS, with_flat(variable))])


def null_initializers(module: Module, storages: dict[Value, Storage]) -> None:
    """Group-shared memory can start only as `OpConstantNull`, which the backend writes for no scalar.

    So a scalar that starts as zero becomes an array of one, and a composite of zeros becomes `zeroinitializer`.
    """
    for variable in module.variables:
        given = variable.initializer
        if variable.type.space != GROUP_SHARED or given is None or isinstance(given, Special):
            continue
        parts = (value for _, value in scalars(given, module.layout))
        if all(isinstance(part, Special) or (isinstance(part, Const) and not part.bits) for part in parts):
            if not variable.content.is_composite:
                variable.content = types.array(variable.content, 1)
                storages[variable] = replace(storages[variable], type=variable.content)
            variable.initializer = ir.zero(variable.content)


def lay_out_push_constants(module: Module, storages: dict[Value, Storage]) -> None:
    """One that Vulkan cannot take becomes a struct of words, with every byte in place."""
    for variable in (v for v in module.variables if v.type.space == PUSH_CONSTANT and not v.initializer):
        if variable.content.kind != "struct" or misplaced(variable.content, module.layout, is_uniform=False):
            words = types.array(types.I32, round_up(module.layout.size(variable.content), 4) // 4)
            variable.content = types.struct([words])
            storages[variable] = Storage(variable.content)


def lay_out_constant_buffers(module: Module, target: Target) -> None:
    """A buffer becomes an array of rows, with every byte in place, if Vulkan or the backend cannot take its struct."""
    changed = {}
    for buffer in constant_buffers(module):
        nested = {part for member in buffer.members for part in unpeeled(member.content).walk()}
        has_inner_arrays = any(unpeeled(part) is not part for part in nested)
        if has_inner_arrays or not target.has_type(buffer.struct) or misplaced(buffer.struct, module.layout, True):
            struct = types.struct([merge_members(module, buffer).content], packed=True)
            changed[buffer.handle] = types.target(VULKAN_BUFFER, [struct, *buffer.handle.content.numbers])
    change_handle_types(module, {handle.content: new for handle, new in changed.items()})
    for handle, new in changed.items():
        handle.content, handle.initializer = new, Special(new, "poison")


def typed_parameters(module: Module, storable: Storable) -> dict[Value, Storage]:
    """A type for the memory behind each pointer parameter that is accessed in steps or parts, if its size is known."""
    retyper, found = Retyper(module, storable), dict[Value, Storage]()
    for function in module.definitions:
        for parameter, uses in _untyped_uses(function, retyper).items():
            if t := _pointee(parameter, uses, module.layout):
                found[parameter] = Storage(retyper.variable(t), hosted=True)
    return found


def _untyped_uses(function: Function, retyper: Retyper) -> dict[Argument, list[tuple[Address, Type]]]:
    resolve, uses = Addresses(retyper.layout), defaultdict[Argument, list[tuple[Value, Type]]](list)
    for _, pointer, t in accesses(function):
        if isinstance(root := resolve(pointer).root, Argument):
            uses[root].append((pointer, t))
    return {
        parameter: [(resolve(pointer), t) for pointer, t in each]
        for parameter, each in uses.items()
        if not (root_type := follows_one_type(each))
        or retyper.convert(root_type) is not root_type
        or any(t.is_aggregate for _, t in each)
    }


def _pointee(parameter: Argument, uses: list[tuple[Address, Type]], layout: Layout) -> Type | None:
    """The type of the largest access if that covers the others, as for `inout`; or else an array of scalars."""
    if any(address.offset < 0 for address, _ in uses):
        return None
    declared = (a.value for a in parameter.attributes if a.name in ("byval", "sret", "dereferenceable"))
    promised = [layout.size(each) if isinstance(each, Type) else each for each in declared]
    size = max([*(a.offset + layout.store_size(t) for a, t in uses), *(n for n in promised if isinstance(n, int))])
    largest = max((t for _, t in uses), key=layout.store_size)
    if layout.size(largest) >= size and largest.is_composite and all(not a.offset for a, t in uses if t is largest):
        return largest
    if not promised and any(address.terms for address, _ in uses):
        return None
    cells = {leaf: None for _, t in uses for leaf in t.walk() if not leaf.is_composite}
    cell = next(iter(cells)) if len(cells) == 1 else types.I32
    count = -(-size // layout.size(cell))
    return types.array(cell, count) if count <= MAX_ARRAY else None
