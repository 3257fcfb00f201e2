"""Typed pointers, which LLVM 3.7 has and the rest of lanewise does not.

A *typed module* is a `Module` whose pointer types have their pointee in `parts`. Only the readers and writers of DXIL
see one. `erase.py` makes an ordinary module of it, and `formats.downgrade` a typed copy of an ordinary one. Pointees
that cannot be derived are kept in `Module.typed_symbols`, `Type.typed_parts` of named structs, and metadata constants.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from lanewise_frontend.ir import Const, Function, Special, Value, types
from lanewise_frontend.ir.types import Type


class TypedSpecial(Special):
    """An `undef` or `null` pointer in metadata, where DXC uses it to name the type `pointee`."""

    __slots__ = ("pointee",)

    def __init__(self, typed: Type, word: str) -> None:
        super().__init__(types.pointer(typed.space), word)
        self.pointee = typed.parts[0]


def _with_pointers(t: Type, change: Callable[[Type], Type]) -> Type:
    """The type with each of its pointers changed. A named struct is the same object in both kinds of module."""
    if t.kind == "ptr":
        return change(t)
    if not t.parts or t.is_named:
        return t
    parts = [_with_pointers(part, change) for part in t.parts]
    if t.kind == "function":
        return types.function(parts[0], parts[1:], t.packed)
    if t.kind == "struct":
        return types.struct(parts, t.packed)
    make = {"array": types.array, "vector": types.vector}.get(t.kind)
    return make(parts[0], t.count) if make else t


def erased(t: Type) -> Type:
    return _with_pointers(t, lambda pointer: types.pointer(pointer.space)) if "*" in t.text else t


def completed(t: Type) -> Type:
    """The type with `i8*` for each pointer that has no pointee."""
    if "ptr" not in t.text:
        return t
    return _with_pointers(t, lambda p: types.typed_pointer(completed(p.parts[0]) if p.parts else types.I8, p.space))


def members(t: Type) -> tuple[Type, ...]:
    """The parts of a type, with typed pointers."""
    return tuple(map(completed, t.typed_parts or t.parts)) if t.is_named else t.parts


def member(t: Type, index: int) -> Type:
    if not t.is_composite:
        raise IndexError(index)
    return completed((t.typed_parts or t.parts)[index if t.kind == "struct" else 0])


def indexed(source: Type, indices: Sequence[Value]) -> Type:
    """What a `getelementptr` points to. Raises IndexError if the indices lead nowhere."""
    for index in indices[1:]:
        if source.kind == "struct" and not isinstance(index, Const):
            raise IndexError(index)
        source = member(source, index.bits if isinstance(index, Const) else 0)
    return source


def function_type(function: Function) -> Type:
    return types.function(function.result, [parameter.type for parameter in function.parameters], function.variadic)
