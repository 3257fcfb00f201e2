"""Reads and writes of resources.

A write is an event. A plain store also has a `Place`, unless other groups may watch the resource. A read is a function
of its operands and, for a UAV, of the latest event that may have changed one: a write or an atomic through any handle,
a barrier, or a call. So any two UAVs may alias. Constant buffers and raw and structured buffers are read and written a
scalar at a time, which lets a mask shrink or an access split. A typed element is written at once.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from lanewise.check.compare.execution.dxil.handles import resource_of
from lanewise.check.compare.execution.events import Place
from lanewise.check.compare.execution.machine import AFTER, Action, Machine, Prepared
from lanewise.check.compare.modules import described
from lanewise.check.compare.modules.attributes import CallEffects
from lanewise.check.compare.modules.shapes import is_undef
from lanewise.check.meaning.domain import Lane, Unsupported
from lanewise.check.meaning.dx import DxKind, Opcode, opcode_of
from lanewise.check.meaning.moves import Lanes, bitcast, scalar_types
from lanewise_frontend.ir import Instr, Module, Value
from lanewise_frontend.ir.types import I32, PTR, Type, vector

WRITES_RESOURCE = CallEffects(arguments=0, other=0, private=False)
_CBUFFER_LOAD, _CBUFFER_LOAD_LEGACY, _BUFFER_LOAD, _RAW_LOAD = 58, 59, 68, 139
_TEXTURE_STORE, _BUFFER_STORE, _RAW_STORE, _SAMPLE_STORE = 67, 69, 140, 225
# For each store of a typed element: which of its arguments are coordinates, and which is the mask.
_TYPED_STORES = {_TEXTURE_STORE: ((2, 3, 4), 9), _BUFFER_STORE: ((2, 3), 8), _SAMPLE_STORE: ((2, 3, 4, 10), 9)}
VECTOR_LOAD, VECTOR_STORE = 303, 304
_PAIR = vector(I32, 2)
_ROW = 16  # bytes of a constant buffer


def needed(call: Instr, row: Opcode) -> tuple[str, list[Value], list[Type]]:
    """A name for the function that a call reads, the operands that matter, and their scalar types.

    DXIL writes `undef` for an operand that plays no part, such as the third coordinate of a 2D texture.
    """
    operands = [value for value in call.arguments[1:] if not is_undef(value)]
    spare = [str(n) for n, value in enumerate(call.arguments) if is_undef(value)]
    name = f"{row.family} {row.number}" + (f" without {','.join(spare)}" if spare else "")
    return name, operands, [t for value in operands for t in scalar_types(value.type)]


def _epoch(m: Machine, address: Lanes) -> int:
    """The address of a read starts with its handle."""
    resource = resource_of(address)
    if resource and resource.is_read_only:
        return 0
    return m.timeline.read((_view(address), *(x for x, _ in address[1:])))


def _view(handle: Lanes) -> Hashable:
    """Names a handle. None if its stores must stay as they are: it is from outside, or `globallycoherent`."""
    resource = resource_of(handle)
    return (resource.key, handle[0][0].offset) if resource and not resource.is_coherent else None


def _is_bytes(handle: Lanes, row: Opcode) -> bool:
    resource = resource_of(handle)
    is_untyped = resource is not None and resource.kind in (described.RAW, described.STRUCTURED)
    return is_untyped or row.number in (_RAW_LOAD, _RAW_STORE)


def _moved(m: Machine, address: Sequence[Lane], by: int) -> list[Lane]:
    """The last lane of an address counts bytes."""
    offset, poison = address[-1]
    return [*address[:-1], (m.d.integer("add", 32, offset, m.d.number(32, by)), poison) if by else address[-1]]


def _promise(module: Module, call: Instr) -> int:
    """An alignment above the scalar's own, which an access to a raw or structured buffer may promise; else 0."""
    row = opcode_of(call)
    if not row or row.number not in (_RAW_LOAD, _RAW_STORE, VECTOR_LOAD, VECTOR_STORE):
        return 0
    t = scalar_types(call.type if row.kind is DxKind.READ else call.arguments[4].type)[0]
    alignment = described.number(call.arguments[-1])
    return alignment if alignment > module.layout.size(t) else 0


def _claim(m: Machine, call: Instr) -> int:
    """A promise is part of the access. An older shader model may do without all promises, or without a vector's."""
    if not (alignment := _promise(m.module, call)):
        return 1
    if described.is_lowered(m.pairing.modules):
        after = m.pairing.modules[AFTER]
        if not any(_promise(after, instr) for instr in after.instructions()):
            return 1
        if described.number(call.arguments[0]) in (VECTOR_LOAD, VECTOR_STORE):
            raise Unsupported(f"line {call.line} promises an alignment, which is not followed into its pieces")
    return alignment


def _aligned(label: str, alignment: int, offset: int = 0) -> str:
    past = f", plus {offset % alignment}" if offset % alignment else ""
    return f"{label} aligned to {alignment}{past}" if alignment > 1 else label


def _takes_pairs(m: Machine, t: Type) -> bool:
    """Is a scalar of 64 bits accessed as two words, as it must be in AFTER?"""
    return t.bits == 64 and described.is_lowered(m.pairing.modules, below=3)


def _used(m: Machine, call: Instr) -> dict[int, Type]:
    """Only the scalars that are used are drawn, since a row of a constant buffer may hold both floats and integers."""
    return m.pairing.usages[m.side].members.get(call) or dict(enumerate(scalar_types(call.type)))


def _word(m: Machine, key: tuple[str, int], t: Type, used_as: Type, address: Sequence[Lane]) -> Lane:
    lane = m.word(key, used_as, [PTR, I32, I32][: len(address)], address)
    return bitcast(m.d, used_as, t, [lane])[0]


def _read_lane(m: Machine, key: tuple[str, int], t: Type, used_as: Type, start: Sequence[Lane], lane: int) -> Lane:
    offset = lane * m.layout.size(t)
    if _takes_pairs(m, t):
        return bitcast(m.d, _PAIR, t, [_word(m, key, I32, I32, _moved(m, start, offset + n)) for n in (0, 4)])[0]
    return _word(m, key, t, used_as, _moved(m, start, offset))


def _write_lane(
    m: Machine, call: Instr, alignment: int, t: Type, start: Sequence[Lane], lane: int, value: Lane
) -> None:
    offset, types = lane * m.layout.size(t), [PTR, I32, I32][: len(start)]
    t, words = (I32, bitcast(m.d, t, _PAIR, [value])) if _takes_pairs(m, t) else (t, [value])
    view = _view(start)
    for n, word in enumerate(words):
        address = _moved(m, start, at := offset + 4 * n)
        label = _aligned("write to a buffer", alignment, at)
        if view and t.bits in (16, 32, 64):
            place = Place(m.d, (view, len(start)), address, t.bits // 8, alignment=alignment, start=at)
            m.store(label, call, [*address, word], [*types, t], place)
        else:
            m.event(label, call, [address, [word]], [*types, t], WRITES_RESOURCE)


def read(m: Machine, call: Instr, row: Opcode) -> Prepared:
    if row.number in (_CBUFFER_LOAD, _CBUFFER_LOAD_LEGACY):
        return _constants(m, call, row), call.arguments[1:3]
    (name, operands, types), results = needed(call, row), scalar_types(call.type)

    def whole(*values: Lanes) -> Lanes:
        lanes = [lane for value in values for lane in value]
        return m.fetch((name, _epoch(m, lanes)), results, types, lanes)

    if row.number not in (_BUFFER_LOAD, _RAW_LOAD) or any(map(is_undef, call.arguments[1:3])):
        return whole, operands
    count, t = 2 if is_undef(call.arguments[3]) else 3, results[0]
    mask = described.number(call.arguments[4]) if row.number == _RAW_LOAD else 15
    used = _used(m, call)
    if 4 in used and described.is_lowered(m.pairing.modules, below=3 if t.bits == 64 else 2):
        raise Unsupported(f"line {call.line} reads the status of a load, which is not matched with its older form")
    label = _aligned("buffer", _claim(m, call))

    def scalars(*values: Lanes) -> Lanes:
        if not _is_bytes(values[0], row):
            return whole(*values)
        address = [value[0] for value in values[:count]]
        key = label, _epoch(m, address)
        lanes = [
            _read_lane(m, key, t, used[n], address, n) if mask >> n & 1 and n in used else m.undef(t) for n in range(4)
        ]
        status = m.outside((f"status of mask {mask}", 0, 0), I32, types[:count], address) if 4 in used else m.undef(I32)
        return [*lanes, status]

    return scalars, operands


def _address(call: Instr) -> list[Value]:
    """The handle and the coordinates that an access to a raw or structured buffer uses."""
    return call.arguments[1 : 3 if is_undef(call.arguments[3]) else 4]


def read_vector(m: Machine, call: Instr) -> Prepared:
    count, t = call.type.parts[0].lanes, call.type.parts[0].scalar
    label = _aligned("buffer", _claim(m, call))
    if 1 in _used(m, call):
        raise Unsupported(f"line {call.line} reads the status of a vector's load")

    def scalars(*values: Lanes) -> Lanes:
        address = [value[0] for value in values]
        key = label, _epoch(m, address)
        return [*(_read_lane(m, key, t, t, address, n) for n in range(count)), m.undef(I32)]

    return scalars, _address(call)


def write_vector(m: Machine, call: Instr) -> Prepared:
    stored, place = call.arguments[4], _address(call)
    t = stored.type.scalar
    alignment = _claim(m, call)

    def scalars(lanes: Lanes, *values: Lanes) -> Lanes:
        address = [value[0] for value in values]
        for n, lane in enumerate(lanes):
            _write_lane(m, call, alignment, t, address, n, lane)
        return []

    return scalars, [stored, *place]


def _constants(m: Machine, call: Instr, row: Opcode) -> Action:
    results, used = scalar_types(call.type), _used(m, call)
    scale, size = _ROW if row.number == _CBUFFER_LOAD_LEGACY else 1, _ROW // len(results)

    def load(handle: Lanes, index: Lanes) -> Lanes:
        address = [handle[0], (m.d.integer("mul", 32, index[0][0], m.d.number(32, scale)), index[0][1])]
        return [
            _word(m, ("cbuffer", 0), t, used[n], _moved(m, address, n * size)) if n in used else m.undef(t)
            for n, t in enumerate(results)
        ]

    return load


def _write_element(m: Machine, call: Instr, row: Opcode, effect: Action) -> Action:
    positions, mask = _TYPED_STORES[row.number]
    types = [t for value in call.arguments[1:] for t in scalar_types(value.type)]
    used = [n for n in positions if not is_undef(call.arguments[n])]
    is_plain = all(call.arguments[n].type is I32 for n in positions) and len(types) == row.arity
    if not (is_plain and used and described.number(call.arguments[mask]) == 15):
        return effect
    form = row.number, *used, *(t.text for t in types)

    def element(*values: Lanes) -> Lanes:
        resource, view, lanes = resource_of(values[0]), _view(values[0]), [value[0] for value in values]
        if not (view and resource and resource.kind):
            return effect(*values)
        address = [lanes[n - 1] for n in (1, *used)]
        m.store(row.family, call, lanes, types, Place(m.d, (view, form), address, 0, row.number != _BUFFER_STORE))
        return []

    return element


def write(m: Machine, call: Instr, row: Opcode, effect: Action) -> Action:
    """`effect` makes one event of the call, which has no place."""
    whole = _write_element(m, call, row, effect) if row.number in _TYPED_STORES else effect
    if row.number not in (_BUFFER_STORE, _RAW_STORE):
        return whole
    count, t = 2 if is_undef(call.arguments[3]) else 3, call.arguments[4].type
    alignment = _claim(m, call)

    def scalars(*values: Lanes) -> Lanes:
        if not _is_bytes(values[0], row):
            return whole(*values)
        address, mask = [value[0] for value in values[:count]], m.fixed(values[7][0][0])
        for n in (n for n in range(4) if mask >> n & 1):
            _write_lane(m, call, alignment, t, address, n, values[3 + n][0])
        return []

    return scalars
