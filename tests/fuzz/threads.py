"""Random ops that involve other threads. What a derivative or a sample reads, all four threads have computed."""

from lanewise_frontend.ir import types
from lanewise_frontend.ir.ops import mangled
from lanewise_frontend.ir.types import FLOAT, I1, I16, I32, I64, VOID
from tests.fuzz.reals import Reals
from tests.fuzz.values import Value, real

_FOLDS = [f"wave.reduce.{fold}" for fold in ("sum", "usum", "min", "umin", "max", "umax", "and", "or", "xor")]
_FOLDS += ["wave.product", "wave.prefix.sum", "wave.prefix.usum", "wave.prefix.product"]
_VOTES = {"wave.any": I1, "wave.all": I1, "wave.active.countbits": I32, "wave.prefix.bit.count": I32}
_DERIVATIVES = ["ddx.coarse", "ddy.coarse", "ddx.fine", "ddy.fine"]
_QUAD_READS = [f"quad.read.across.{direction}" for direction in ("x", "y", "diagonal")]
_HANDLE = types.named_struct("%dx.types.Handle", [types.PTR])
_TEXEL = types.named_struct("%dx.types.ResRet.f32", [FLOAT] * 4 + [I32])


class Threads(Reals):
    """`divergent` says whether a thread may be missing here. `coordinates` are values that none has missed."""

    def __init__(self, random, shared, places):
        super().__init__(random, shared.declarations, shared.layout, places)
        self.shared, self.divergent, self.coordinates = shared, False, []

    def gpu(self, name, result, *arguments, overloaded=True):
        overloads = [arguments[0].type] if overloaded and arguments else []
        return self.intrinsic(f"{self.shared.dialect}.{name}", result, overloads, *arguments, suffix=" convergent")

    def dx_op(self, name, opcode, result, *arguments, attributes="nounwind"):
        """As DXC declares it: nothing says that it is convergent."""
        return self.external(f"@dx.op.{name}", result, Value(I32, str(opcode)), *arguments, suffix=f" {attributes}")

    def lane(self):
        return self.gpu("flattened.thread.id.in.group", I32)

    def wave_op(self):
        scalar, kind = self.pick(I32, I32, I32, I16, I64), self.pick("fold", "fold", "vote", "read", "first")
        t = types.vector(scalar, self.pick(2, 3, 4)) if self.chance(0.3) else scalar
        if kind == "fold":
            made = self.gpu(self.pick(*_FOLDS), t, self.value(t))
        elif kind == "vote":
            name = self.pick(*_VOTES)
            made = self.gpu(name, _VOTES[name], self.value(I1), overloaded=False)
        elif kind == "read":
            made = self.gpu("wave.readlane", t, self.value(t), self.gpu("wave.reduce.umax", I32, self.lane()))
        elif self.shared.dialect == "dx" and self.chance(0.6):
            made = self.dx_op(f"waveReadLaneFirst.{mangled(scalar)}", 118, scalar, self.value(scalar))
        else:
            made = self.gpu("wave.is.first.lane", I1)
        return self.offer(made)

    def coordinate(self, condition=None):
        """A few steps of arithmetic that nothing else uses, so that they are tempting to move."""
        x = self.value(self.pick(FLOAT, types.vector(FLOAT, 2), types.vector(FLOAT, 2)))
        t = x.type
        for _ in range(self.pick(0, 1, 1, 2, 3)):
            step = self.pick("fmul", "fmul", "fadd", "fneg", "fabs", "select")
            if step == "select":
                x = self.select(condition or self.value(I1), x, self.value(t))
            elif step == "fneg":
                x = self.emit(t, f"fneg {x}")
            elif step == "fabs":
                x = self.intrinsic(step, t, [t], x)
            else:
                x = self.binary(step, x, self.value(t) if self.chance(0.5) else real(t, self.pick(3, 0.25)))
        self.coordinates.append(x)

    def derivative(self):
        if not self.coordinates:
            return self.wave_op() if self.divergent else (self.coordinate(), self.derivative())
        x = self.pick(*self.coordinates[-2:])
        if self.chance(0.5):
            return self.offer(self.sample(x))
        return self.offer(self.without_nan(self.gpu(self.pick(*_DERIVATIVES, *_QUAD_READS), x.type, x)))

    def sample(self, x):
        if self.shared.dialect != "dx" or self.chance(0.5):
            suffix = " convergent nounwind willreturn memory(read)"
            return self.external(f"@sample.{mangled(x.type)}", FLOAT, x, suffix=suffix)
        for t in (_HANDLE, _TEXEL):
            self.declarations[t.text] = f"{t} = type {t.body}"
        zero, reads = Value(I32, "0"), "nounwind memory(read)"
        texture, sampler = (
            self.dx_op("createHandle", 57, _HANDLE, Value(types.I8, kind), zero, zero, Value(I1, "0"), attributes=reads)
            for kind in "03"
        )
        uv = [self.emit(FLOAT, f"extractelement {x}, i32 {n}") for n in (0, 1)] if x.type.lanes else [x, x]
        unused = Value(FLOAT, "undef")
        operands = [texture, sampler, *uv, unused, unused, zero, zero, Value(I32, "undef"), unused]
        return self.emit(FLOAT, f"extractvalue {self.dx_op('sample.f32', 60, _TEXEL, *operands, attributes=reads)}, 0")

    def barrier(self):
        """One that waits for the group must be reached by all of it."""
        sync = "" if self.divergent else self.pick("", ".with.group.sync")
        self.gpu(f"{self.pick('group', 'device')}.memory.barrier{sync}", VOID)

    def exchange(self):
        """Each thread writes its own cell of group-shared memory. If all are here, each then reads another's."""
        t, name = self.shared.tile_type, f"@{self.shared.prefix}.tile"
        tile, lane = types.array(t, 4), self.lane()
        self.declarations[name] = f"{name} = internal addrspace(3) global {tile} zeroinitializer, align 16"

        def cell(index):
            return self.step(Value(types.pointer(3), name), tile, Value(I32, "0"), index)

        self.lines.append(f"  store {self.value(t)}, {cell(lane)}, align 4")
        if not self.divergent:
            other = cell(self.binary("xor", lane, Value(I32, self.pick("1", "2", "3"))))
            self.gpu("group.memory.barrier.with.group.sync", VOID)
            self.offer(self.emit(t, f"load {t}, {other}, align 4"))
            self.gpu("group.memory.barrier.with.group.sync", VOID)

    def break_guard(self):
        """DXC's condition that is always true, and that keeps the block before a `break` inside its loop."""
        self.declarations["@dx.break.cond"] = "@dx.break.cond = internal constant [1 x i32] zeroinitializer"
        return self.compare("eq", self.emit(I32, "load i32, ptr @dx.break.cond, align 4"), Value(I32, "0"))
