"""Give each op that a shader model lacks its older form, if it has one. Any other stays, for the checker to name.

| Op                                          | Before | Becomes                                            |
| `BarrierByMemoryType`, `ByMemoryHandle`     | 6.8    | `Barrier`, which fences at least as much           |
| `QuadVote`                                  | 6.7    | a read of each other thread of the quad            |
| `CreateHandleFromBinding`, `AnnotateHandle` | 6.6    | `CreateHandle`                                     |
| `RawBufferLoad`, `RawBufferStore`           | 6.3    | the same on pairs of words, if lanes have 64 bits  |
|                                             | 6.2    | `BufferLoad`, `BufferStore`                        |
"""

from __future__ import annotations

from lanewise.dxil.builder import LANES, DxilBuilder
from lanewise.dxil.older.results import Fields, mapped_range
from lanewise.passes.builder import Builder, expand_each
from lanewise_frontend.dxil import flags
from lanewise_frontend.dxil.flags import constant_argument
from lanewise_frontend.dxil.program import Program, Version
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Const, Function, Instr, Value
from lanewise_frontend.ir.dxil_ops import DxilOp, Trait, dx_op_of
from lanewise_frontend.ir.types import I1, I8, I32

_GROUP_STAGES = ("compute", "mesh", "amplification")
_SYNC, _GROUP_UAV_FENCE, _SHARED_FENCE = 1, 4, 8  # bits of a `Barrier`'s mode, as is `flags.UAV_FENCE`
_OLDER_SEMANTICS = flags.GROUP_SYNC | flags.GROUP_SCOPE | flags.DEVICE_SCOPE
_TWO_STATE_MICROMAPS = 0x400  # a ray flag


def use_older_ops(program: Program, model: Version) -> None:
    """`program` still states its own model."""
    for function in program.module.definitions:
        _Lowering(program, function, model).run()


class _Lowering:
    """The new code is made for all calls before any use is replaced, so each handle can be traced to its resource."""

    def __init__(self, program: Program, function: Function, model: Version) -> None:
        self.program, self.function, self.model = program, function, model
        self.stage, self.fields = program.stage_of(function), Fields(function)

    def run(self) -> None:
        rows = {call: row for call in self.function.instructions() if (row := dx_op_of(call))}
        for call, row in rows.items():
            self._require_same_meaning(call, row)
        expand_each(self.function, {call for call, row in rows.items() if self._is_newer(call, row)}, self._expand)
        self.fields.apply()

    def _lacks(self, model: Version) -> bool:
        return self.model < model <= self.program.model

    def _require_same_meaning(self, call: Instr, row: DxilOp) -> None:
        """Refuse an op that the older model has, but with less of a meaning."""
        if self._lacks((6, 6)) and Trait.QUAD in row.traits and self.stage in _GROUP_STAGES:
            message = f"{row.name} in a {self.stage} shader needs shader model 6.6, which says what threads form a quad"
            raise LegalizeError(message, call.line)
        if self._lacks((6, 9)) and constant_argument(row, call, "flags") & _TWO_STATE_MICROMAPS:
            raise LegalizeError("RAY_FLAG_FORCE_OMM_2_STATE needs shader model 6.9", call.line)

    def _is_newer(self, call: Instr, row: DxilOp) -> bool:
        overload = row.overload(call)
        is_wide = row.name.startswith("RawBuffer") and overload is not None and overload.bits == 64
        return self._lacks((6, 3) if is_wide else row.model)

    def _expand(self, plain: Builder) -> Value | None:
        call, b = plain.at, DxilBuilder(plain.blocks, plain.at, self.program.module, self.model)
        row = dx_op_of(call)
        assert row
        info = self.program.handle(call if row.makes_handle else next(iter(row.arguments(call, "resource")), call))
        if row.name == "CreateHandleFromBinding" and info and info.resource:
            is_nonuniform = bool(constant_argument(row, call, "nonuniform"))
            return b.handle(info.resource, row.argument(call, "index"), is_nonuniform)
        if row.name == "AnnotateHandle" and info:
            if info.resource and info.is_coherent and not info.resource.is_coherent:
                message = "a globallycoherent use of a resource that is not declared so needs shader model 6.6"
                raise LegalizeError(message, call.line)
            return row.argument(call, "resource")
        if row.name == "RawBufferStore" and info:
            values = row.arguments(call, "value")[: constant_argument(row, call, "mask").bit_length()]
            b.store(info.kind, row.argument(call, "resource"), row.arguments(call, "coordinate"), values)
        elif row.name == "RawBufferLoad" and info:
            return self._load(b, row)
        elif row.name == "QuadVote":
            return _quad_vote(b, row)
        elif row.name in ("BarrierByMemoryType", "BarrierByMemoryHandle") and self._is_older_barrier(call, row):
            if mode := self._barrier_mode(call, row):
                b.call("Barrier", Const(I32, mode))
        else:
            b.put(call)
        return None

    def _load(self, b: DxilBuilder, row: DxilOp) -> Value | None:
        call = b.at
        handle, at, t = row.argument(call, "resource"), row.arguments(call, "coordinate"), call.type.parts[0]
        if t.bits < 64:  # the result has the same type, and its status the same meaning
            return b.call("BufferLoad", handle, *at, overload=t)
        info, fields = self.program.handle(handle), self.fields.of(call)
        assert info
        count = max((field.indices[0] + 1 for field in fields if field.indices != (LANES,)), default=0)
        lanes = b.load(info.kind, handle, at, t, count)
        for field in fields:
            if field.indices == (LANES,):
                masked = max(1, constant_argument(row, call, "mask").bit_length())
                self.fields.replace_status(field, mapped_range(b, handle, at, t, masked))
            else:
                self.fields.replace(field, lanes[field.indices[0]])
        return None

    def _is_older_barrier(self, call: Instr, row: DxilOp) -> bool:
        kinds, semantics = constant_argument(row, call, "kinds"), constant_argument(row, call, "semantics")
        return not semantics & ~_OLDER_SEMANTICS and (kinds == flags.ALL_MEMORY or not kinds & flags.NODE_MEMORY)

    def _barrier_mode(self, call: Instr, row: DxilOp) -> int:
        """It is 0 for a barrier that orders nothing between threads."""
        kinds = constant_argument(row, call, "kinds") if "kinds" in row.roles else flags.UAV_MEMORY
        semantics, mode = constant_argument(row, call, "semantics"), 0
        if kinds & flags.UAV_MEMORY and semantics & flags.DEVICE_SCOPE:
            mode = flags.UAV_FENCE
        elif kinds & flags.UAV_MEMORY and semantics & flags.GROUP_SCOPE:
            mode = _GROUP_UAV_FENCE
        if kinds & flags.SHARED_MEMORY and self.stage in (*_GROUP_STAGES, "library"):
            mode |= _SHARED_FENCE
        if semantics & flags.GROUP_SYNC:
            mode = (mode or _SHARED_FENCE) | _SYNC  # a `Barrier` must fence something
        return mode


def _quad_vote(b: DxilBuilder, row: DxilOp) -> Value:
    combine = "and" if constant_argument(row, b.at, "mode") else "or"
    own = vote = b.add("zext", I32, row.argument(b.at, "condition"))
    for direction in range(3):  # across x, across y, and diagonally
        vote = b.add(combine, I32, vote, b.call("QuadOp", own, Const(I8, direction), overload=I32))
    return b.add("icmp", I1, vote, Const(I32, 0), detail="ne")
