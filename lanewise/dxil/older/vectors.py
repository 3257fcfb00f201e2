"""Prepare the vectors of shader model 6.9 for the rules that split vectors.

The rules split instructions, intrinsics, loads and stores. A pure `dx.op` call on vectors is therefore raised to its
intrinsic. Any other call lies in the skeleton, where no rule reaches, and is taken apart here: a buffer access into
accesses of four lanes, and a wave op or a `precise` call into one call for each lane.
"""

from __future__ import annotations

from functools import reduce

from lanewise.dxil.builder import LANES, DxilBuilder
from lanewise.dxil.calls import raise_call, raised_op
from lanewise.passes.builder import Builder, expand_each
from lanewise_egraph.builder.legality import Legality
from lanewise_frontend import ir
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.resources import base_of
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Aggregate, Const, Function, Instr, Module, Special, Value
from lanewise_frontend.ir.dxil_ops import PREFIXES, DxilOp, dx_op_of
from lanewise_frontend.ir.layout import common_alignment
from lanewise_frontend.ir.ops import OPS, intrinsic_name
from lanewise_frontend.ir.types import FLOAT, HALF, I8, I32, Type
from lanewise_frontend.ir.uses import UseLists

_SHORT = 4  # the most lanes of a vector in a library's interface, before shader model 6.9
_ACROSS_LANES = {"VectorReduceAnd": "vector.reduce.and", "VectorReduceOr": "vector.reduce.or", "FDot": "fdot"}


def require_short_signatures(program: Program) -> None:
    """Another library sees these types, so they cannot change."""
    for function in program.module.functions if program.is_library else ():
        if function.name.startswith(PREFIXES) or function.is_internal:
            continue
        typed = program.module.typed_symbols.get(function.name)
        for t in (part for whole in ([typed] if typed else function.signature) for part in whole.walk()):
            if t.lanes > _SHORT:
                message = f"the signature of @{function.name} has a '{t}', which needs shader model 6.9"
                raise LegalizeError(message, function.line)


def shared_variables(program: Program) -> set[Value]:
    """The variables whose type must stay: resources, and those whose address a call takes, as with a ray's payload."""
    calls = (i for f in program.module.definitions for i in f.instructions() if i.op == "call" and not i.is_marker)
    found = {base_of(value) for call in calls for value in call.arguments if value.type.kind == "ptr"}
    return found | {resource.variable for resource in program.resources.all if resource.variable}


def raise_vector_calls(module: Module, legality: Legality) -> None:
    """Afterwards no `dx.op` call takes or gives a vector, or tests the class of a `half`."""
    for function in module.definitions:
        _define_lanes(function)
        _Splitter(module, function, legality).run()


def _define_lanes(function: Function) -> None:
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


class _Splitter:
    def __init__(self, module: Module, function: Function, legality: Legality) -> None:
        self.module, self.function, self.legality = module, function, legality
        self.uses = UseLists(function)
        self.results: dict[Value, Value] = {}  # for the instructions that read a field of a call's result

    def run(self) -> None:
        chosen = {call for call in self.function.instructions() if (row := dx_op_of(call)) and _is_newer(call, row)}
        expand_each(self.function, chosen, self._expand)
        for block in self.function.blocks:
            block.instrs = [instr for instr in block.instrs if instr not in self.results]
        self.function.replace(self.results)

    def _expand(self, plain: Builder) -> Value | None:
        call, b = plain.at, DxilBuilder(plain.blocks, plain.at, self.module, self.legality.target.shader_model)
        row = dx_op_of(call)
        assert row
        if row.name == "RawBufferVectorLoad":
            self._load(b, row)
        elif row.name == "RawBufferVectorStore":
            self._store(b, row)
        elif row.name in _ACROSS_LANES:
            return self._across_lanes(b, row)
        elif row.family == "isSpecialFloat":  # which is exact, `precise` or not
            value = row.argument(call, "value")
            if value.type.scalar is HALF and self.module.layout.size(HALF) > 2:  # a minimum precision has no bits
                call.operands[1] = b.add("fpext", value.type.with_scalar(FLOAT), value)
            raise_call(self.module, b.put(call), OPS[row.name.lower()])
        elif op := raised_op(call, row, self.legality):
            raise_call(self.module, b.put(call), op)
        else:
            return self._by_lanes(b, row)
        return None

    def _across_lanes(self, b: DxilBuilder, row: DxilOp) -> Value:
        call, op, operands = b.at, OPS[_ACROSS_LANES[row.name]], b.at.arguments[1:]
        if row.name == "FDot" and call.metadata.has("dx.precise"):  # products, summed from left to right
            negative_zero = Const(call.type, 1 << call.type.bits - 1)
            op, operands = OPS["vector.reduce.fadd"], [negative_zero, b.add("fmul", operands[0].type, *operands)]
        flags = ("fast",) if op.name == "fdot" else ()
        parameters = [operand.type for operand in operands]
        callee = self.module.declare(intrinsic_name(op, "dx", call.type, parameters), call.type, parameters)
        return b.add("call", call.type, *operands, callee, flags=flags)

    def _by_lanes(self, b: DxilBuilder, row: DxilOp) -> Value | None:
        call, overload = b.at, row.overload(b.at)
        assert overload
        lanes = []
        for lane in range(overload.lanes):
            operands = [_lane(b, value, lane) if value.type.lanes else value for value in call.arguments[1:]]
            lanes.append(b.call(row.name, *operands, overload=overload.scalar))
            lanes[-1].metadata = call.metadata
        if call.type.lanes:
            return _vector(b, call.type, lanes)
        for field in self._fields(call, row):  # of WaveMatch: threads match if all their lanes do
            self.results[field] = _all(b, [b.field(lane, field.indices[0]) for lane in lanes])
        return None

    def _fields(self, call: Instr, row: DxilOp) -> list[Instr]:
        for user in self.uses.users(call):
            if user.op != "extractvalue":
                raise LegalizeError(f"the result of {row.name} goes into a {user.op}, so it cannot be split", user.line)
        return self.uses.users(call)

    def _pieces(self, b: DxilBuilder, row: DxilOp, t: Type) -> list[tuple[range, list[Value], Const, Const]]:
        """For each access of up to four lanes: those lanes, and its handle and coordinates, mask and alignment."""
        handle, (index, offset) = row.argument(b.at, "resource"), row.arguments(b.at, "coordinate")
        alignment = row.argument(b.at, "alignment")
        assert isinstance(alignment, Const)
        pieces = []
        for first in range(0, t.lanes, LANES):
            lanes, distance = range(first, min(first + LANES, t.lanes)), self.module.layout.offset(t, first)
            at = [b.plus(index, distance), offset] if isinstance(offset, Special) else [index, b.plus(offset, distance)]
            aligned = Const(I32, common_alignment(alignment.bits, distance))
            pieces.append((lanes, [handle, *at], Const(I8, (1 << len(lanes)) - 1), aligned))
        return pieces

    def _load(self, b: DxilBuilder, row: DxilOp) -> None:
        t, loads, lanes = b.at.type.parts[0], [], list[Instr]()
        for piece, address, mask, alignment in self._pieces(b, row, t):
            loads.append(b.call("RawBufferLoad", *address, mask, alignment, overload=t.scalar))
            lanes += [b.field(loads[-1], n) for n in range(len(piece))]
        vector = _vector(b, t, lanes)
        for field in self._fields(b.at, row):
            self.results[field] = vector
            if field.indices == (1,):  # the status, which only CheckAccessFullyMapped may read
                checks = [b.call("CheckAccessFullyMapped", b.field(load, LANES), overload=I32) for load in loads]
                self.results |= dict.fromkeys(self.uses.users(field), _all(b, checks))

    def _store(self, b: DxilBuilder, row: DxilOp) -> None:
        vector = row.argument(b.at, "value")
        t = vector.type
        for piece, address, mask, alignment in self._pieces(b, row, t):
            values = [_lane(b, vector, lane) for lane in piece]
            spare = [Special(t.scalar, "undef")] * (LANES - len(piece))
            b.call("RawBufferStore", *address, *values, *spare, mask, alignment, overload=t.scalar)


def _is_newer(call: Instr, row: DxilOp) -> bool:
    overload = row.overload(call)
    return overload is not None and bool(overload.lanes or (row.family == "isSpecialFloat" and overload.bits == 16))


def _all(b: Builder, values: list[Instr]) -> Value:
    return reduce(lambda x, y: b.add("and", x.type, x, y), values)


def _lane(b: Builder, vector: Value, lane: int) -> Value:
    return b.add("extractelement", vector.type.scalar, vector, Const(I32, lane))


def _vector(b: Builder, t: Type, lanes: list[Instr]) -> Value:
    vector = ir.zero(t)
    for number, lane in enumerate(lanes):
        vector = b.add("insertelement", t, vector, lane, Const(I32, number))
    return vector
