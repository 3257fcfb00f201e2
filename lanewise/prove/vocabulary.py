"""Every op that a term may have: those of the op table, and the signatures of those that `helpers.py` lists."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from lanewise.prove.signatures import (
    TABLE_NAMES,
    Modes,
    Signature,
    alike,
    as_first,
    exactly,
    immediates,
    is_int,
    is_number,
    is_pointer,
    is_value,
    lanewise,
    of_table,
    sites,
    size,
    vector_of,
)
from lanewise.prove.world import OFFSETS, World, is_offset
from lanewise_egraph.language import helpers as h
from lanewise_frontend.ir.types import I1, I8, I16, I32, I64, PTR, VOID, Type, array

Types = Sequence[Type]


def _is_vector(t: Type) -> bool:
    return t.kind == "vector"


def _is_integer(t: Type) -> bool:
    return t.kind == "int"


def _is_long(t: Type) -> bool:
    return t.kind == "int" and t.bits > 32


def _long(t: Type, a: Type, before: Types) -> bool:
    return _is_long(a)


def _index(t: Type, a: Type, before: Types) -> bool:
    return a.kind == "int" and a.bits >= 16


def _pointer(t: Type, a: Type, before: Types) -> bool:
    return a.kind == "ptr"


def _anything(t: Type, a: Type, before: Types) -> bool:
    return True


def _masks(world: World, t: Type, operands: Types) -> list[int]:
    lengths = t.count, operands[0].count
    return immediates([n for n, (mask, length) in enumerate(world.masks) if (len(mask), length) == lengths])


def _words(least: int, spare: int = 1) -> Modes:
    return lambda world, t, operands: immediates(range(least, (operands[0].bits + 31) // 32 + spare))


def _ranges(world: World, t: Type, operands: Types) -> list[int]:
    total = size(operands[0])
    starts = sorted({*range(0, total, 8), 1, total - 1} - {total})
    ranges = {
        (at, n) for at in starts for n in (1, 3, 8, 16, 24, 32, t.bits, total - at) if n <= min(t.bits, total - at)
    }
    return [h.bits.mode(start=at, length=n) for at, n in sorted(ranges)]


def _amounts(world: World, t: Type, operands: Types) -> list[int]:
    bits = t.scalar.bits
    return immediates(sorted({n for n in (0, 1, 5, 8, 24, 32, 40, 64, 70, bits - 1, bits, bits + 3) if n <= bits + 3}))


def _cells(world: World, t: Type, operands: Types) -> list[int]:
    return immediates(range(1, max(operands[0].count, operands[1].count) + 1))


def _accesses(world: World, t: Type, operands: Types) -> list[int]:
    return [h.load.mode(site=1, unresolved=flag, delta=delta) for flag, delta in ((0, 0), (1, 0), (1, 4))]


def _parts(world: World, t: Type, operands: Types) -> list[int]:
    return immediates(range(operands[0].count or (operands[0].bits + 31) // 32))


def _sources(world: World, t: Type, operands: Types) -> list[int]:
    nested = [I8, I32] if len(operands) <= 2 else [I16]
    for count in range(2, len(operands)):
        nested = [array(inner, count) for inner in nested]
    return immediates([*map(world.encode, nested)])


def _is_address(t: Type) -> bool:
    return t.kind == "ptr"


_VALUES = {
    **dict.fromkeys(("poison", "undef"), Signature(is_value, ())),
    "bundle": Signature(lambda t: t.is_composite, (), lambda world, t, operands: [1]),
    "insert_at": Signature(
        lambda t: t.is_composite,
        (alike, lambda t, a, before: a in t.parts),
        lambda world, t, operands: immediates([n for n in range(t.count) if t.member(n) is operands[1]]),
    ),
    "prefix": Signature(lambda t: t.is_composite, (alike,), lambda world, t, operands: immediates(range(t.count + 1))),
    "materialize": Signature(is_value, (alike,)),
    "bitcast_lanes": Signature(
        is_number, (lambda t, a, before: a.lanes != t.lanes and is_number(a) and size(a) == size(t),)
    ),
    "splat": Signature(_is_vector, (lambda t, a, before: a is t.scalar,)),
    "shuffle": Signature(_is_vector, (vector_of, as_first), _masks),
    "extract": Signature(
        lambda t: not t.is_composite,
        (vector_of, _index),
        lambda world, t, operands: immediates(range(operands[0].count)),
    ),
    "insert": Signature(_is_vector, (alike, lambda t, a, before: a is t.scalar, _index)),
    "phi": Signature(is_value, (alike, alike), sites, least=1),
    "edges": Signature(is_value, (alike, alike)),
    "cell": Signature(
        lambda t: is_number(t) and not t.lanes, (vector_of, vector_of, exactly(I32), exactly(I32)), _cells
    ),
}
_INTEGERS = {
    **dict.fromkeys(("resize", "abi_in", "abi_out"), Signature(is_int, (lanewise(is_int),))),
    **dict.fromkeys(("down", "up", "low"), Signature(is_int, (alike,), _amounts)),
    "anyext": Signature(_is_integer, (lambda t, a, before: a.kind == "int" and a.bits < t.bits,)),
    "bits": Signature(_is_integer, (lambda t, a, before: is_number(a),), _ranges),
    "word": Signature(lambda t: t is I32, (_long,), _words(0, 0)),
    **dict.fromkeys(("below", "agree"), Signature(lambda t: t is I1, (_long, as_first), _words(1))),
    **dict.fromkeys(
        ("downby", "upby"), Signature(_is_long, (alike, exactly(I32)), lambda *_: immediates([32, 64, 128]))
    ),
    "product": Signature(_is_long, (alike, alike), _words(1)),
    **dict.fromkeys(("lows", "highs"), Signature(_is_long, (alike, exactly(I32)))),
    **dict.fromkeys(
        ("quotient", "remainder"), Signature(lambda t: t.bits >= 8 and _is_integer(t), (alike, alike), _amounts)
    ),
    **dict.fromkeys(("ones", "trailing", "magnitude"), Signature(lambda t: t is I32, (_long,), _words(0))),
}
_STRIDES = (1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 48)
_MEMORY = {
    "load": Signature(is_value, (_pointer,), _accesses),
    "store": Signature(is_value, (alike, _pointer), _accesses),
    "touch": Signature(is_value, (alike,)),
    "rest": Signature(lambda t: t is VOID, (_anything,), _parts),
    "seq": Signature(lambda t: t is VOID, (_anything, _anything)),
    "nop": Signature(lambda t: t is VOID, ()),
    "gep": Signature(
        is_pointer,
        (
            lambda t, a, before: a in (t, t.scalar),
            *[lambda t, a, before: a.scalar in (I16, I32, I64) and a.lanes in (0, t.lanes)] * 5,
        ),
        _sources,
        least=1,
    ),
    "ptradd": Signature(_is_address, (alike,), lambda *_: [n for n in OFFSETS if n > 0]),
    "address": Signature(
        is_pointer,
        (lambda t, a, before: a in (t, t.scalar), is_offset),
        lambda world, t, operands: [h.address.mode(offset=n, shape=shape) for n in OFFSETS for shape in world.roots],
    ),
    "subscript": Signature(
        is_pointer,
        (lambda t, a, before: a in (t, t.scalar), lambda t, a, before: is_int(a) and a.lanes in (0, t.lanes)),
        lambda *_: [h.subscript.mode(stride=n, zeros=zeros) for n in _STRIDES for zeros in (0, 1, 2)],
    ),
    "displace": Signature(is_pointer, (lambda t, a, before: a in (t, t.scalar),), lambda *_: OFFSETS),
    **dict.fromkeys(("scaled", "append"), Signature(lambda t: t in (I32, I64), (alike, alike), lambda *_: _STRIDES)),
    "column": Signature(
        _is_address,
        (alike,),
        lambda world, t, operands: [h.column.mode(index=1, shape=row) for _, row, _ in world.tables["Columns"]],
    ),
    "member": Signature(
        _is_address,
        (alike, lambda t, a, before: a is I32 or is_offset(t, a)),
        lambda world, t, operands: sorted({int(row[0]) for row in world.tables["ArrayDim"]}),
    ),
}


def _views(world: World, t: Type, operands: Types) -> Sequence[int]:
    return range(len(world.shapes.views.views))


def _places(world: World, t: Type, operands: Types) -> list[int]:
    return [h.moved.mode(offset=n, view=view) for n in (20, 0, -12) for view in _views(world, t, operands)]


_RESOURCES = {  # DXIL's pointers have 32 bits
    "confined": Signature(lambda t: t is PTR, (alike, alike), _views),
    "shift": Signature(lambda t: t is I32, (alike,), _views),
    "moved": Signature(lambda t: t is PTR, (alike, exactly(I32), exactly(I32)), _places),
    "coordinate": Signature(lambda t: t is PTR, (alike, exactly(I32)), _places),
}
_PSEUDO = _VALUES | _INTEGERS | _MEMORY | _RESOURCES
NAMES = [*TABLE_NAMES, *_PSEUDO]


@cache
def signature(name: str) -> Signature | None:
    return of_table(name) or _PSEUDO.get(name)
