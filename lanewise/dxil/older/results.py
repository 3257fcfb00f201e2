"""What it takes to make several calls of one: new coordinates, and new values for the fields of its result."""

from __future__ import annotations

from collections.abc import Sequence

from lanewise.dxil.builder import LANES, DxilBuilder
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Const, Function, Instr, Special, Value
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.ir.types import I1, I8, I32, Type
from lanewise_frontend.ir.uses import UseLists


class Fields:
    """Gathers the new values while calls are expanded. Until `apply`, every use stays as it was."""

    def __init__(self, function: Function) -> None:
        self.function, self.uses = function, UseLists(function)
        self.values: dict[Value, Value] = {}

    def of(self, call: Instr) -> list[Instr]:
        """The `extractvalue`s of a call, which must be its only users."""
        for user in self.uses.users(call):
            if user.op != "extractvalue":
                row = dx_op_of(call)
                assert row
                raise LegalizeError(f"the result of {row.name} goes into a {user.op}, so it cannot be split", user.line)
        return self.uses.users(call)

    def replace(self, field: Instr, value: Value) -> None:
        self.values[field] = value

    def replace_status(self, status: Instr, is_mapped: Value) -> None:
        """A status is opaque, so only the answers of `CheckAccessFullyMapped` can be combined."""
        self.values[status] = is_mapped  # which nothing will read
        for user in self.uses.users(status):
            if not (row := dx_op_of(user)) or row.name != "CheckAccessFullyMapped":
                message = f"the status of a load goes into a {user.op}, and not straight into CheckAccessFullyMapped"
                raise LegalizeError(f"{message}, so the load cannot be split", user.line)
            self.values[user] = is_mapped

    def apply(self) -> None:
        for block in self.function.blocks:
            block.instrs = [instr for instr in block.instrs if instr not in self.values]
        self.function.replace(self.values)


def advanced(b: DxilBuilder, at: Sequence[Value], distance: int) -> tuple[Value, Value]:
    """The coordinates some bytes further on. A raw buffer has only the first."""
    index, offset = at
    return (b.plus(index, distance), offset) if isinstance(offset, Special) else (index, b.plus(offset, distance))


def mapped_range(b: DxilBuilder, handle: Value, at: Sequence[Value], t: Type, count: int) -> Value:
    """Do `count` scalars lie in mapped tiles? No vector is as long as a tile, so its two ends decide."""
    word, layout = I32 if t.bits == 64 else t, b.module.layout
    checks = []
    for distance in (0, count * layout.size(t) - layout.size(word)):
        index, offset = advanced(b, at, distance)
        if b.model >= (6, 2):
            mask, alignment = Const(I8, 1), Const(I32, layout.size(word))
            loaded = b.call("RawBufferLoad", handle, index, offset, mask, alignment, overload=word)
        else:
            loaded = b.call("BufferLoad", handle, index, offset, overload=word)
        checks.append(b.call("CheckAccessFullyMapped", b.field(loaded, LANES), overload=I32))
    return b.add("and", I1, *checks)
