"""How to get from a typed pointer to one with another pointee, by steps that DXC's validator accepts."""

from __future__ import annotations

from lanewise_frontend.formats.pointers import erased, member
from lanewise_frontend.ir import Const, Instr, Value, types
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import Type

ZERO = Const(types.I32, 0)


def first_members(t: Type) -> list[Type]:
    """The type, its first member, that one's first member, and so on: all that start at the same address."""
    found = [t]
    while found[-1].is_composite and found[-1].count:
        found.append(member(found[-1], 0))
    return found


def _size(t: Type, layout: Layout) -> int | None:
    is_sized = all(part.is_composite or part.kind in ("int", "float", "ptr") for part in t.walk())
    return layout.size(erased(t)) if is_sized else None


def _depth(pointee: Type, wanted: Type, layout: Layout) -> int:
    """How many first members to step into. The validator allows a bitcast to change the size only to `i8*`."""
    inner = first_members(pointee)
    if wanted in inner:
        return inner.index(wanted)
    size = None if wanted is types.I8 else _size(wanted, layout)
    fitting = [depth for depth, t in enumerate(inner) if size is not None and _size(t, layout) == size]
    if not fitting:
        return 0
    return fitting[0] if wanted.is_composite else fitting[-1]


def conversion(pointer: Value, wanted: Type, layout: Layout, make: type[Instr]) -> list[Instr]:
    """A `getelementptr` with zeros, a `bitcast`, or both. The last has the pointer type `wanted`.

    `make` is Instr or ConstExpr.
    """
    steps, pointee = [], pointer.type.parts[0]
    if depth := _depth(pointee, wanted.parts[0], layout):
        t = types.typed_pointer(first_members(pointee)[depth], wanted.space)
        pointer = make("getelementptr", t, [pointer, *[ZERO] * (depth + 1)], flags=("inbounds",), source=pointee)
        steps.append(pointer)
    if pointer.type is not wanted:
        steps.append(make("bitcast", wanted, [pointer]))
    return steps
