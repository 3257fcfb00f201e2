"""Give variables the form of DXC's: a flat array, which each access reaches by one `getelementptr`."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from lanewise.passes.legalize.relayout import relayout
from lanewise.passes.legalize.retype import converted
from lanewise_frontend.ir import Function, Module, Value, types
from lanewise_frontend.ir.address import Addresses, accesses, is_step, path_type
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.storage import Storage, content, innermost
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target


def flatten_structs(module: Module, entry: Function) -> None:
    """The validator allows a struct, but vkd3d does not. The bytes stay put, and the rules fit each access to them."""
    for instr in entry.instructions():
        if instr.op == "alloca" and instr.source and (flat := _flat_type(instr.source, module.layout)):
            instr.source = flat
    for variable in module.variables:
        flat = _flat_type(variable.content, module.layout) if variable.is_internal else None
        if flat and variable.initializer:
            variable.initializer = converted(variable.initializer, flat, module.layout, by_order=False)
            variable.content = flat


def relayout_vectors(module: Module, entry: Function, target: Target, by_columns: bool) -> dict[Value, Storage]:
    """For shader model 6.9, where a vector, or an array of vectors, keeps its type.

    DXC has none of the padding that clang puts after some vectors. Such a variable becomes an array of scalars, unless
    each access names a vector and its lanes, and so means the same in both layouts.
    """
    layout, resolve = module.layout, Addresses(module.layout)
    variables: list[Value] = [*module.variables, *(instr for instr in entry.instructions() if instr.op == "alloca")]
    held = {variable: t for variable in variables if (t := content(variable)) and innermost(t).lanes > 1}
    whole = {v for v, t in held.items() if target.has_scalar(innermost(t).scalar) and not is_bit_packed(innermost(t))}
    for _, pointer, accessed in accesses(entry):
        root, terms, offset, _ = resolve(pointer)
        if root in whole:
            vector = innermost(held[root])
            row, used = layout.size(vector), layout.store_size(vector)
            is_in_row = (
                all(stride % row == 0 for _, stride in terms) and offset % row + layout.store_size(accessed) <= used
            )
            if row != used and not (is_in_row or path_type(pointer, held[root]) is accessed):
                whole.remove(root)
    storages = relayout(module, replace(target, lanes={}), by_columns, kept=whole)
    return storages | relayout(module, target, by_columns=False, kept={*module.variables, *variables} - whole)


def chained_storages(module: Module, entry: Function) -> dict[Value, Storage]:
    """The variables that a GEP of a GEP leads into. Group-shared memory allows none, so rules address them anew."""
    resolve = Addresses(module.layout)
    chained = (i for i in entry.instructions() if i.op == "getelementptr" and is_step(i.operands[0]))
    return {root: Storage(t) for gep in chained if (t := content(root := resolve(gep).root))}


def _flat_type(t: Type, layout: Layout) -> Type | None:
    """A cell is as wide as the narrowest field, so that no two threads that write different fields share one."""
    parts = list(t.walk())
    scalars = Counter(p for whole in parts for p in whole.parts if p.kind in ("int", "float") and p is not types.I8)
    is_plain = all(p.is_composite or p is types.I8 or (p in scalars and p.bits in (16, 32, 64)) for p in parts)
    if not (scalars and is_plain and any(part.kind == "struct" for part in parts)):
        return None
    cell = min(scalars, key=lambda scalar: (scalar.bits, -scalars[scalar]))
    if any(scalar.bits != cell.bits for scalar in scalars):
        cell = types.integer(cell.bits)
    return types.array(cell, -(-layout.size(t) * 8 // cell.bits))
