"""What a `dx.op` call does, if it is no op of the table."""

from __future__ import annotations

import math
from functools import reduce

from lanewise.check.compare.execution.dxil import bits, handles, older, outputs, resources
from lanewise.check.compare.execution.machine import AFTER, BEFORE, Action, Halt, Machine, Prepared
from lanewise.check.compare.modules import attributes, described
from lanewise.check.compare.modules.attributes import READ, WRITE, CallEffects
from lanewise.check.meaning.context import OpContext
from lanewise.check.meaning.domain import Lane, Unsupported
from lanewise.check.meaning.dx import DxKind, Opcode, opcode_of
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir import Const, Instr, Module
from lanewise_frontend.ir.types import I1, I32, I64, Type

_THREAD_IN_GROUP, _FLATTENED_THREAD, _SET_MESH_COUNTS = 95, 96, 168
_WAVE_MATCH = 165
_ALLOCATE_QUERY = (178, 258)
_MOST_PAYLOAD = 16_384  # bytes of a mesh shader's payload
_EFFECTS = {
    DxKind.WRITE: resources.WRITES_RESOURCE,
    DxKind.FEEDBACK: resources.WRITES_RESOURCE,
    DxKind.COUNTER: attributes.ORDERED,
    DxKind.PUBLISH: attributes.ORDERED,
    DxKind.QUERY_STEP: attributes.ORDERED,
    DxKind.END: attributes.ORDERED,
    DxKind.BARRIER: attributes.ANY_BARRIER,
    DxKind.CALL: CallEffects(other=0, private=False),
}
_CLOCKS = {
    DxKind.RAY: DxKind.CALL,
    DxKind.QUERY_STATE: DxKind.QUERY_STEP,
}  # the effects that change what each kind reads


def prepare(m: Machine, call: Instr, row: Opcode) -> Prepared:
    """If BEFORE has not been lowered to DXIL, it may spell the same thing as an intrinsic, which is not followed."""
    _require_types(call, row)
    action, operands = _prepare(m, call, row)
    before = m.pairing.modules[BEFORE]
    if m.side == BEFORE or before.is_dxil or call.callee in before.symbols or row.kind is DxKind.ARITHMETIC:
        return action, operands

    def lowered(*values: Lanes) -> Lanes:
        m.unmodelled(f"@{call.callee}")
        return action(*values)

    return lowered, operands


def _require_types(call: Instr, row: Opcode) -> None:
    """The actions rely on this much of what DXC's validator checks."""
    given, results = ([[s.kind for s in scalar_types(v.type)] for v in side] for side in (call.arguments[1:], [call]))
    index, pointer = ["int"], ["ptr"]
    shapes = {
        57: [index] * 4, 216: [pointer, index * 2], 217: [index * 4, index, index], 218: [index] * 3,
        58: [pointer, index], 59: [pointer, index], 68: [pointer, index, index], 139: [pointer, *[index] * 4],
        69: [pointer, index, index], 140: [pointer, index, index], 303: [pointer, *[index] * 3],
        304: [pointer, index, index],
    }  # fmt: skip
    expected = [index] * 3 if row.kind is DxKind.OUTPUT else shapes.get(row.number, [])
    if row.kind is DxKind.ARITHMETIC:
        expected = [index] * row.arity
    is_right = given[: len(expected)] == expected and all(given)
    if row.number == resources.VECTOR_LOAD:
        is_right &= call.type.kind == "struct" and call.type.count == 2 and bool(call.type.parts[0].lanes)
    elif row.number != resources.VECTOR_STORE:
        is_right &= not any(v.type.lanes for v in call.arguments[2:])
    if row.kind in (DxKind.HANDLE, DxKind.PAYLOAD):
        is_right &= results == [pointer]
    if (
        not is_right
        or (row.kind is DxKind.READ and not results[0])
        or (row.number in (68, 139) and len(results[0]) != 5)
    ):
        raise Unsupported(f"line {call.line} calls @{call.callee} with types that opcode {row.number} does not have")


def _prepare(m: Machine, call: Instr, row: Opcode) -> Prepared:
    operands = call.arguments[1:]
    if row.kind is DxKind.HANDLE:
        return handles.MAKERS[row.number](m, call)
    if (first := older.FIRST_MODELS.get(row.number)) and described.is_lowered(m.pairing.modules, below=first):
        return older.prepare(m, call, row.number)
    if row.number == resources.VECTOR_LOAD:
        return resources.read_vector(m, call)
    if row.number == resources.VECTOR_STORE:
        return resources.write_vector(m, call)
    if row.kind is DxKind.WAVE and operands and operands[0].type.lanes:
        return _match(m, call, row) if row.number == _WAVE_MATCH else _each_lane(m, call, row)
    if row.kind in (DxKind.READ, DxKind.SAMPLE):
        return resources.read(m, call, row)
    if row.kind is DxKind.OUTPUT:
        return outputs.store(m, call, row), operands
    if row.kind is DxKind.ARITHMETIC:
        return _arithmetic(m, call, row), operands
    if row.kind is DxKind.HELPER:
        return (lambda: [(m.d.number(1, 1), False) if m.is_helper else m.outside((row.family, 0, 0), I1)]), []
    if row.kind is DxKind.PAYLOAD:
        return (lambda: [(m.pointer(m.private_memory("the payload", _MOST_PAYLOAD)), False)]), []
    if row.kind in _EFFECTS:
        return resources.write(m, call, row, _effect(m, call, row)), operands
    return _query(m, call, row)


def _arithmetic(m: Machine, call: Instr, row: Opcode) -> Action:
    site = OpContext(m.d, 0, call.type, [value.type for value in call.arguments[1:]])

    def compute(*values: Lanes) -> Lanes:
        poison = reduce(m.d.either, (value[0][1] for value in values))
        return [(x, poison) for x in bits.MEANINGS[row.number](site, *(value[0][0] for value in values))]

    return compute


def _query(m: Machine, call: Instr, row: Opcode) -> Prepared:
    """A call whose result depends on its operands and, for some kinds, on state or on the active threads."""
    (name, operands, types), results = resources.needed(call, row), scalar_types(call.type)
    is_wave, clock = row.kind is DxKind.WAVE, _CLOCKS.get(row.kind)
    types += [I64] if is_wave else []

    def query(*values: Lanes) -> Lanes:
        lanes = [lane for value in values for lane in value]
        lanes += [(m.threads(call), False)] if is_wave else []
        return [m.outside((name, m.clocks[clock], n), t, types, lanes) for n, t in enumerate(results)]

    return query, operands


def _each_lane(m: Machine, call: Instr, row: Opcode) -> Prepared:
    """A wave op on a vector is that op on each lane."""
    (name, operands, types), count = resources.needed(call, row), call.type.lanes
    if count != operands[0].type.lanes:
        raise Unsupported(f"line {call.line} calls @{call.callee}, which is not modelled on vectors")
    types = [*types[count - 1 :], I64]

    def query(vector: Lanes, *others: Lanes) -> Lanes:
        rest = [*(lane for value in others for lane in value), (m.threads(call), False)]
        return [m.outside((name, m.clocks[None], 0), call.type.scalar, types, [lane, *rest]) for lane in vector]

    return query, operands


def _match(m: Machine, call: Instr, row: Opcode) -> Prepared:
    """Threads match in a vector if they do in each lane."""
    name, operands, types = resources.needed(call, row)

    def word(vector: Lanes, n: int) -> Lane:
        threads = m.threads(call), False
        masks = [m.outside((name, m.clocks[None], n), I32, [types[0], I64], [lane, threads]) for lane in vector]
        return reduce(lambda a, b: (m.d.integer("and", 32, a[0], b[0]), m.d.either(a[1], b[1])), masks)

    return (lambda vector: [word(vector, n) for n in range(4)]), operands


def _effect(m: Machine, call: Instr, row: Opcode) -> Action:
    types: list[Type] = [t for value in call.arguments[1:] for t in scalar_types(value.type)]
    results, effects = scalar_types(call.type), _EFFECTS[row.kind]
    mode = READ if row.number == _SET_MESH_COUNTS else READ | WRITE  # an emitted vertex leaves the outputs undefined

    def effect(*values: Lanes) -> Lanes:
        shown = {outputs.region(m): mode} if row.kind is DxKind.PUBLISH else {}
        m.event(row.family, call, values, types, effects, shown)
        m.clocks[row.kind] = m.timeline.now
        if row.kind is DxKind.END:
            m.finish([], [], call)
            raise Halt
        if row.number in _ALLOCATE_QUERY:
            return [(m.d.number(t.bits, m.timeline.now), False) for t in results]
        return [m.outside((row.family, m.timeline.now, n), t) for n, t in enumerate(results)]

    return effect


def thread_limit(module: Module, call: Instr) -> int:
    """If a call gives a thread's place in its group, the count that the module states for it; else 0."""
    row, axis = opcode_of(call), call.operands[-2] if call.arguments else None
    counts = described.thread_counts(module) if row and row.number in (_THREAD_IN_GROUP, _FLATTENED_THREAD) else []
    if not (row and counts and module.is_dxil and call.type is I32):
        return 0
    if row.number == _FLATTENED_THREAD:
        return math.prod(counts)
    return counts[axis.bits] if isinstance(axis, Const) and axis.bits < len(counts) else 0


def thread_in_group(m: Machine, call: Instr, row: Opcode) -> Action | None:
    """A thread's place in its group, which lies below the count that BEFORE states."""
    limit = thread_limit(m.pairing.modules[BEFORE], call) if m.pairing.modules[AFTER].is_dxil else 0
    axis = described.number(call.arguments[1]) if row.arity else 0
    return (lambda *_: [m.below((row.family, 0, axis), call.type, limit)]) if limit else None
