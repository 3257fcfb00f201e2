"""Buffers on a target without pointer arithmetic. Their bytes stay where the host puts them; only types change.

A buffer's element type is part of its handle, so a long vector there becomes an array of pieces, as in a variable. An
element that is accessed in parts then has a known type, and rules lead each part through a typed GEP.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache

from lanewise.passes.legalize.retype import Retyper, Storable
from lanewise_frontend.ir import Instr, Module, Special, Value, Variable, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.handles import VULKAN_BUFFER, element, pointee
from lanewise_frontend.ir.ops import intrinsic_stem, mangled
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

    @cache
    def retyped(handle: Type) -> Type:
        old = element(handle)
        if old is None or handle in kept or not any(map(pieces.is_illegal_vector, old.walk())):
            return handle
        retyper = lanes if any(part.kind == "struct" for part in old.walk()) else pieces  # a field may be unaligned
        return types.target(VULKAN_BUFFER, [types.array(retyper.convert(old), 0), *handle.numbers])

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


def mangled_type(t: Type) -> str:
    """LLVM's spelling of any type in the name of an intrinsic."""
    if t.kind == "target":
        return f"t{t.text.split(chr(34))[1]}_{mangled_type(t.parts[0])}_{'_'.join(map(str, t.numbers))}t"
    if t.kind == "array":
        return f"a{t.count}{mangled_type(t.parts[0])}"
    if t.kind == "struct":
        return f"s_{t.text[1:].strip(chr(34))}s" if t.text[0] == "%" else f"sl_{''.join(map(mangled_type, t.parts))}s"
    return mangled(t)


def hosted(module: Module, is_legal: Callable[[Type], bool], constant_buffers: Collection[int]) -> dict[Value, Storage]:
    """The buffer elements of legal type, and the constant-buffer members that are read as a long vector.

    The backend has its own way with other members: it knows an array there, whose last element lacks the padding.
    """
    resolve, found = Addresses(module.layout), dict[Value, Storage]()
    for instr in (i for f in module.definitions for i in f.instructions() if i.op in ("load", "store")):
        root = resolve(instr.operands[-1]).root
        is_member = isinstance(root, Variable) and root.type.space in constant_buffers and not is_legal(instr.type)
        if (is_member or (isinstance(root, Instr) and root.op == "call")) and (t := pointee(root)) and is_legal(t):
            found[root] = Storage(t, hosted=True)
    return found
