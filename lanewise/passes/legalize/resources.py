"""Buffers on a target without pointer arithmetic. Their bytes stay where the host puts them; only types change.

A buffer's element type is part of its handle, so a long vector there becomes an array of pieces, as in a variable. An
element that is accessed in parts then has a known type, and rules lead each part through a typed GEP. Where Vulkan
allows no vector, as at an offset of 4 in an element of 12 bytes, it becomes an array of scalars.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from math import gcd

from lanewise.passes.legalize.field_steps import FieldSteps
from lanewise.passes.legalize.retype import Retyper, Storable
from lanewise_frontend.ir import Instr, Module, Special, Value, Variable, types
from lanewise_frontend.ir.address import Addresses, accesses
from lanewise_frontend.ir.block_layout import misplaced
from lanewise_frontend.ir.handles import VULKAN_BUFFER, element, pointee, resource_call
from lanewise_frontend.ir.ops import intrinsic_stem, mangled_type
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.ir.types import Type


def retype_handles(module: Module, storable: Storable) -> None:
    """A handle keeps its type if it crosses the signature of any function but an intrinsic, or lies in a variable."""
    fixed = [t for f in module.functions if not intrinsic_stem(f.name) for t in f.signature]
    fixed += [v.content for v in module.variables]
    fixed += [
        i.source or i.type for f in module.definitions for i in f.instructions() if i.source or i.type.is_aggregate
    ]
    kept = {part for t in set(fixed) for part in t.walk()}

    pieces, lanes = Retyper(module, storable), Retyper(module, replace(storable, pieces=False))
    scalars, layout = Retyper(module, replace(storable, widths=lambda lane: ())), module.layout

    steps = FieldSteps(module)
    elements = ((root, t) for root in steps.found if resource_call(root) == "getpointer" and (t := pointee(root)))
    crossed = {t for root, t in elements if steps.range_leaves(root, t)}

    def retyped(handle: Type) -> Type:
        old = element(handle)
        if old is None or handle in kept:
            return handle
        retyper = lanes if any(part.kind == "struct" for part in old.walk()) else pieces  # a field may be unaligned
        new = retyper.convert(old) if any(map(pieces.is_illegal_vector, old.walk())) else old
        if misplaced(types.array(new, 0), layout, is_uniform=False):
            new = types.array(old.scalar, 3) if old.lanes == 3 else scalars.convert(old)
        if old in crossed or misplaced(types.array(new, 0), layout, is_uniform=False):
            unit = gcd(4, layout.size(old), *(gcd(at, layout.size(leaf)) for at, leaf in layout.leaves(old)))
            new = types.array(types.integer(8 * unit), layout.size(old) // unit)
        return types.target(VULKAN_BUFFER, [types.array(new, 0), *handle.numbers]) if new is not old else handle

    handles = {t: retyped(t) for function in module.functions for t in function.signature}
    change_handle_types(module, {old: new for old, new in handles.items() if new is not old})


def change_handle_types(module: Module, changes: Mapping[Type, Type]) -> None:
    """Change them in instructions and in the intrinsics that those call."""

    def retyped(t: Type) -> Type:
        return changes.get(t, t)

    callees: dict[Value, Value] = {}
    for function in module.functions:
        if changed := {t: retyped(t) for t in function.signature if retyped(t) is not t}:
            name = function.name
            for old, new in changed.items():
                name = name.replace(mangled_type(old), mangled_type(new))
            result, *parameters = map(retyped, function.signature)
            del module.symbols[function.name]
            callees[function] = made = module.declare(name, result, parameters)
            made.attributes = function.attributes
    for function in module.definitions if callees else ():
        function.replace(callees)
        for instr in function.instructions():
            instr.type = retyped(instr.type)
            instr.operands = [Special(retyped(v.type), v.word) if isinstance(v, Special) else v for v in instr.operands]


def hosted(module: Module, is_legal: Callable[[Type], bool], constant_buffers: Collection[int]) -> dict[Value, Storage]:
    """The buffer elements and the members of constant buffers that have a legal type."""
    resolve, found = Addresses(module.layout), dict[Value, Storage]()
    for _, pointer, _ in (access for function in module.definitions for access in accesses(function)):
        root = resolve(pointer).root
        is_member = isinstance(root, Variable) and root.type.space in constant_buffers
        if (is_member or (isinstance(root, Instr) and root.op == "call")) and (t := pointee(root)) and is_legal(t):
            found[root] = Storage(t, hosted=True)
    return found
