"""Reads and writes of resources.

A write is an event. A read is a function of its operands and, for a UAV, of the latest event that may have changed one:
a write or an atomic through any handle, a barrier, or a call. So any two UAVs may alias. Constant buffers and raw and
structured buffers are read and written a scalar at a time, which lets a mask shrink or an access split. A typed
element is written at once.
"""

from __future__ import annotations

from collections.abc import Sequence

from lanewise.check.compare.execution.dxil.handles import resource_of
from lanewise.check.compare.execution.machine import Action, Machine, Prepared
from lanewise.check.compare.modules import described
from lanewise.check.compare.modules.attributes import CallEffects
from lanewise.check.compare.modules.shapes import is_undef
from lanewise.check.meaning.domain import Lane, Unsupported
from lanewise.check.meaning.dx import Opcode
from lanewise.check.meaning.moves import Lanes, bitcast, scalar_types
from lanewise_frontend.ir import Const, Instr, Value
from lanewise_frontend.ir.types import I32, PTR, Type

WRITES_RESOURCE = CallEffects(arguments=0, other=0, private=False)
_CBUFFER_LOAD, _CBUFFER_LOAD_LEGACY, _BUFFER_LOAD, _RAW_LOAD = 58, 59, 68, 139
_BUFFER_STORE, _RAW_STORE = 69, 140
VECTOR_LOAD, VECTOR_STORE = 303, 304
_ROW = 16  # bytes of a constant buffer


def needed(call: Instr, row: Opcode) -> tuple[str, list[Value], list[Type]]:
    """A name for the function that a call reads, the operands that matter, and their scalar types.

    DXIL writes `undef` for an operand that plays no part, such as the third coordinate of a 2D texture.
    """
    operands = [value for value in call.arguments[1:] if not is_undef(value)]
    spare = [str(n) for n, value in enumerate(call.arguments) if is_undef(value)]
    name = f"{row.family} {row.number}" + (f" without {','.join(spare)}" if spare else "")
    return name, operands, [t for value in operands for t in scalar_types(value.type)]


def _epoch(m: Machine, handle: Lanes) -> int:
    resource = resource_of(handle)
    return 0 if resource and resource.is_read_only else m.hidden_epoch


def _is_bytes(handle: Lanes, row: Opcode) -> bool:
    resource = resource_of(handle)
    is_untyped = resource is not None and resource.kind in (described.RAW, described.STRUCTURED)
    return is_untyped or row.number in (_RAW_LOAD, _RAW_STORE)


def _moved(m: Machine, address: Sequence[Lane], by: int) -> list[Lane]:
    """The last lane of an address counts bytes."""
    offset, poison = address[-1]
    return [*address[:-1], (m.d.integer("add", 32, offset, m.d.number(32, by)), poison) if by else address[-1]]


def _claim(m: Machine, call: Instr, t: Type) -> str:
    """An alignment above the scalar's own is a promise, so it is part of the access."""
    alignment, modules = call.arguments[-1], m.pairing.modules
    is_promise = isinstance(alignment, Const) and alignment.bits > t.bits // 8
    if is_promise and described.is_lowered(modules):
        raise Unsupported(f"line {call.line} promises an alignment, which is not followed into an older shader model")
    if t.bits == 64 and described.is_lowered(modules, below=3):
        raise Unsupported(f"line {call.line} accesses 64 bits, which are not matched with pairs of words")
    return f" aligned to {described.number(alignment)}" if is_promise else ""


def _used(m: Machine, call: Instr) -> dict[int, Type]:
    """Only the scalars that are used are drawn, since a row of a constant buffer may hold both floats and integers."""
    return m.pairing.usages[m.side].members.get(call) or dict(enumerate(scalar_types(call.type)))


def _word(m: Machine, key: tuple[str, int], t: Type, used_as: Type, address: Sequence[Lane]) -> Lane:
    lane = m.word(key, used_as, [PTR, I32, I32][: len(address)], address)
    return bitcast(m.d, used_as, t, [lane])[0]


def read(m: Machine, call: Instr, row: Opcode) -> Prepared:
    if row.number in (_CBUFFER_LOAD, _CBUFFER_LOAD_LEGACY):
        return _constants(m, call, row), call.arguments[1:3]
    (name, operands, types), results = needed(call, row), scalar_types(call.type)

    def whole(*values: Lanes) -> Lanes:
        return m.fetch((name, _epoch(m, values[0])), results, types, [lane for value in values for lane in value])

    if row.number not in (_BUFFER_LOAD, _RAW_LOAD) or any(map(is_undef, call.arguments[1:3])):
        return whole, operands
    count, t = 2 if is_undef(call.arguments[3]) else 3, results[0]
    mask = described.number(call.arguments[4]) if row.number == _RAW_LOAD else 15
    used = _used(m, call)
    label = "buffer" + (_claim(m, call, t) if row.number == _RAW_LOAD else "")

    def scalars(*values: Lanes) -> Lanes:
        if not _is_bytes(values[0], row):
            return whole(*values)
        address, key = [value[0] for value in values[:count]], (label, _epoch(m, values[0]))
        lanes = [
            _word(m, key, t, used[n], _moved(m, address, n * t.bits // 8))
            if mask >> n & 1 and n in used
            else m.undef(t)
            for n in range(4)
        ]
        status = m.outside((f"status of mask {mask}", 0, 0), I32, types[:count], address) if 4 in used else m.undef(I32)
        return [*lanes, status]

    return scalars, operands


def _address(call: Instr) -> list[Value]:
    """The handle and the coordinates that an access to a raw or structured buffer uses."""
    return call.arguments[1 : 3 if is_undef(call.arguments[3]) else 4]


def read_vector(m: Machine, call: Instr) -> Prepared:
    vector, t = call.type.parts[0], call.type.parts[0].scalar
    label = "buffer" + _claim(m, call, t)
    if 1 in _used(m, call):
        raise Unsupported(f"line {call.line} reads the status of a vector's load")

    def scalars(*values: Lanes) -> Lanes:
        address, key = [value[0] for value in values], (label, _epoch(m, values[0]))
        return [*(_word(m, key, t, t, _moved(m, address, n * t.bits // 8)) for n in range(vector.lanes)), m.undef(I32)]

    return scalars, _address(call)


def write_vector(m: Machine, call: Instr) -> Prepared:
    vector, place = call.arguments[4], _address(call)
    t = vector.type.scalar
    label, types = "write to a buffer" + _claim(m, call, t), [*[PTR, I32, I32][: len(place)], t]

    def scalars(lanes: Lanes, *values: Lanes) -> Lanes:
        address = [value[0] for value in values]
        for n, lane in enumerate(lanes):
            m.event(label, call, [_moved(m, address, n * t.bits // 8), [lane]], types, WRITES_RESOURCE)
        return []

    return scalars, [vector, *place]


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


def write(m: Machine, call: Instr, row: Opcode, whole: Action) -> Action:
    """`whole` makes one event of the call."""
    if row.number not in (_BUFFER_STORE, _RAW_STORE):
        return whole
    count, t = 2 if is_undef(call.arguments[3]) else 3, call.arguments[4].type
    label = "write to a buffer" + (_claim(m, call, t) if row.number == _RAW_STORE else "")
    types = [*[PTR, I32, I32][:count], t]

    def scalars(*values: Lanes) -> Lanes:
        if not _is_bytes(values[0], row):
            return whole(*values)
        address, mask = [value[0] for value in values[:count]], m.fixed(values[7][0][0])
        for n in (n for n in range(4) if mask >> n & 1):
            m.event(label, call, [_moved(m, address, n * t.bits // 8), values[3 + n]], types, WRITES_RESOURCE)
        return []

    return scalars
