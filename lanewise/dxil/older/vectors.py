"""Raise the `dx.op` calls that an older shader model lacks to the intrinsics that the rules split and expand.

That covers arithmetic, `precise` or not, derivatives, and most wave and quad ops. A few ops have no intrinsic, so no
rule can name them, and they become one call for each lane here: `WaveReadLaneFirst`, `QuadReadLaneAt`, `WaveMatch`,
`WaveMultiPrefixOp`, a wave op on booleans, and `Countbits` of other than 32 bits.
"""

from __future__ import annotations

from functools import reduce

from lanewise.dxil.builder import DxilBuilder
from lanewise.dxil.calls import raise_call
from lanewise.dxil.older.results import Fields
from lanewise.passes.builder import Builder, expand_each
from lanewise_frontend import ir
from lanewise_frontend.dxil.program import Version
from lanewise_frontend.ir import Aggregate, Const, Function, Instr, Module, Special, Value
from lanewise_frontend.ir.dxil_ops import DxilOp, dx_op_of
from lanewise_frontend.ir.ops import OPS, Op, mangled
from lanewise_frontend.ir.types import FLOAT, HALF, I32

# The op that each row computes, with the constants that end its call.
_OPS = {(op.dx.row, op.dx.selectors): op for op in OPS.values() if op.dx}


def raise_newer_calls(module: Module, function: Function, model: Version, has_vectors: bool) -> bool:
    """Returns whether there was such a call. Requires that no buffer access has a vector.

    `has_vectors` says that the code is of shader model 6.9.
    """

    def is_newer(call: Instr, row: DxilOp) -> bool:
        overload = row.overload(call)
        is_half_test = has_vectors and row.family == "isSpecialFloat" and overload is HALF
        return bool(overload and overload.lanes) or is_half_test or (row.model > model and (row, ()) in _OPS)

    calls = {call for call in function.instructions() if (row := dx_op_of(call)) and is_newer(call, row)}
    fields = Fields(function)
    expand_each(function, calls, lambda b: _raise(DxilBuilder(b.blocks, b.at, module, model), fields))
    fields.apply()
    return bool(calls)


def define_lanes(function: Function) -> None:
    """Make each undefined lane 0. DXIL allows one in a vector, but no `undef` in scalar arithmetic or a buffer."""

    def defined(value: Value) -> Value:
        if isinstance(value, Aggregate):
            return Aggregate(value.type, map(defined, value.operands))
        return ir.zero(value.type) if isinstance(value, Special) else value

    for instr in function.instructions():
        instr.operands = [defined(value) if value.type.lanes else value for value in instr.operands]
        if instr.op == "insertelement":
            instr.operands[1] = defined(instr.operands[1])
        elif instr.op == "shufflevector":
            instr.indices = tuple(max(index, 0) for index in instr.indices)


def _intrinsic(call: Instr, row: DxilOp) -> Op | None:
    overload = row.overload(call)
    assert overload
    if row.name == "Countbits":  # which is `ctpop` only where the operand is as wide as the result
        return OPS["ctpop"] if overload.scalar is I32 else None
    given = (value for value, operand in zip(call.arguments[1:], row.operands[1:], strict=True) if operand.is_constant)
    op = _OPS.get((row, tuple(value.bits if isinstance(value, Const) else -1 for value in given)))
    return op if op and op.dx and mangled(overload.scalar) in op.dx.overloads else None


def _raise(b: DxilBuilder, fields: Fields) -> Value | None:
    call, row = b.at, dx_op_of(b.at)
    assert row
    op, first = _intrinsic(call, row), call.arguments[1]
    if op is None:
        return _by_lanes(b, row, fields)
    if row.family == "isSpecialFloat" and first.type.scalar is HALF and b.module.layout.size(HALF) > 2:
        call.operands[1] = b.add("fpext", first.type.with_scalar(FLOAT), first)  # a minimum precision has no bits
    if row.name == "FDot" and call.metadata.has("dx.precise"):  # short dots would regroup the sum of the products
        op, negative_zero = OPS["vector.reduce.fadd"], Const(call.type, 1 << call.type.bits - 1)
        call.operands[1:3] = negative_zero, b.add("fmul", first.type, *call.arguments[1:])
    del call.operands[1 + op.arity : -1]
    raise_call(b.module, b.put(call), op)
    return None


def _by_lanes(b: DxilBuilder, row: DxilOp, fields: Fields) -> Value | None:
    call, overload = b.at, row.overload(b.at)
    assert overload
    lanes = []
    for lane in range(overload.lanes):
        operands = [_lane(b, value, lane) if value.type.lanes else value for value in call.arguments[1:]]
        lanes.append(b.call(row.name, *operands, overload=overload.scalar))
        lanes[-1].metadata = call.metadata
    if call.type.lanes:
        vector = ir.zero(call.type)
        for number, made in enumerate(lanes):
            vector = b.add("insertelement", call.type, vector, made, Const(I32, number))
        return vector
    for field in fields.of(call):  # of WaveMatch: threads match if all their lanes do
        words = [b.field(made, field.indices[0]) for made in lanes]
        fields.replace(field, reduce(lambda x, y: b.add("and", I32, x, y), words))
    return None


def _lane(b: Builder, vector: Value, lane: int) -> Value:
    return b.add("extractelement", vector.type.scalar, vector, Const(I32, lane))
