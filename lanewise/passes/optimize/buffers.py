"""Merge neighbouring accesses to a raw or structured buffer in DXC's code.

Loads happen at the first of them. Stores happen at the last, and their words keep their order. Any two UAVs may be
views of one memory, so nothing moves past another access to a UAV, unless both are reads. A load is never replaced by a
stored value, since out of bounds a store does nothing and a load gives zero.
"""

from __future__ import annotations

from math import gcd

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WRITE
from lanewise.passes.edit import derived, splice
from lanewise_frontend.dxil.resources import Kind
from lanewise_frontend.ir import Block, Const, Instr, Special, Value, types
from lanewise_frontend.ir.address import alignment
from lanewise_frontend.ir.dxil_ops import DxilOp, dx_op_of
from lanewise_frontend.ir.types import Type

_CALLEES = ("dx.op.bufferLoad.", "dx.op.rawBufferLoad.", "dx.op.bufferStore.", "dx.op.rawBufferStore.")
_LANES, WORD = 4, 4  # of one access; the bytes of a lane
_ADDRESS, _ELEMENT_OFFSET = 2, 3  # the operand that counts bytes, for a raw and for a structured buffer
_CANDIDATE_LIMIT = 16  # the earlier loads of an element that one is compared with


class BufferAccess:
    """A call whose operand at `position` is `base + offset` bytes. Accesses with one `key` differ only in `offset`."""

    def __init__(
        self, call: Instr, row: DxilOp, key: object, position: int, base: Value | None, offset: int, is_read_only: bool
    ) -> None:
        self.call, self.row, self.key = call, row, key
        self.position, self.base, self.offset = position, base, offset
        self.is_read_only = is_read_only


class _Loads:
    """Loads that become one, at the first. `fields` has the `extractvalue` of each, with the offset that it reads."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.members: list[BufferAccess] = []
        self.fields: dict[Instr, int] = {}


def merge_buffer_accesses(ctx: FunctionContext) -> bool:
    if not ctx.effects.program:
        return False
    merger = _Merger(ctx)
    for block in ctx.cfg.order:
        merger.visit(block)
    for groups in merger.loads.values():
        for group in groups:
            merger.emit_loads(group)
    splice(ctx.function, merger.changes)
    return bool(merger.changes)


def buffer_access(ctx: FunctionContext, call: Instr) -> BufferAccess | None:
    """None unless it loads or stores 32-bit words of a raw or structured buffer."""
    row = dx_op_of(call) if call.callee.startswith(_CALLEES) else None
    handle = ctx.effects.handle(call.operands[1]) if row else None
    if not row or not handle or row.overload(call) not in (types.I32, types.FLOAT):
        return None
    if handle.kind not in (Kind.RAW_BUFFER, Kind.STRUCTURED_BUFFER):
        return None
    position = _ADDRESS if handle.kind == Kind.RAW_BUFFER else _ELEMENT_OFFSET
    base, offset, may_wrap = _split(call.operands[position])
    # A sum that wraps is in bounds where its neighbour is not. Within an aligned run of bytes, all wrap or none does.
    run = offset // alignment(base) if base and may_wrap and handle.kind == Kind.RAW_BUFFER else 0
    key = row.opcode, *call.operands[1:position], base, run, offset % WORD
    return BufferAccess(call, row, key, position, base, offset, handle.is_read_only)


def _split(address: Value) -> tuple[Value | None, int, bool]:
    """A variable part and a constant one, and whether their sum may wrap."""
    if isinstance(address, Const):
        return None, address.bits, False
    if isinstance(address, Instr) and address.op in ("add", "or"):
        for base, constant in (address.operands, address.operands[::-1]):
            if isinstance(constant, Const) and (address.op == "add" or constant.bits < alignment(base)):
                return base, constant.signed, "nuw" not in address.flags or constant.signed < 0
    return address, 0, False


class _Merger:
    def __init__(self, ctx: FunctionContext) -> None:
        self.ctx = ctx
        self.loads: dict[object, list[_Loads]] = {}
        self.changes: dict[Instr, list[Instr]] = {}
        self._users: dict[Value, list[Instr]] | None = None

    def visit(self, block: Block) -> None:
        stores: list[BufferAccess] = []
        last_write: Value = block
        for instr in block.instrs:
            effect = self.ctx.effects.of(instr)
            if instr.op != "call" and not effect.shared:
                continue
            access = buffer_access(self.ctx, instr) if instr.op == "call" else None
            is_store = access is not None and instr.type is types.VOID
            if stores and effect.shared and not (is_store and access and _follows(access, stores[-1])):
                self._emit_stores(stores)
                stores = []
            if effect.shared & WRITE:
                last_write = instr
            if access and is_store:
                stores.append(access)
            elif access:
                stays = effect.convergent or not access.is_read_only
                self._add_load(access, block, (access.key, instr.type, last_write if stays else None))
        self._emit_stores(stores)

    def _fields_of(self, load: Instr) -> list[Instr]:
        """Its users. Only those of structs are listed, which is far cheaper than the use lists of all values."""
        if self._users is None:
            self._users = {}
            for block in self.ctx.function.blocks:
                for instr in block.instrs:
                    for operand in instr.operands:
                        if operand.type.kind == "struct":
                            self._users.setdefault(operand, []).append(instr)
        return self._users.get(load, [])

    def _add_load(self, load: BufferAccess, block: Block, key: object) -> None:
        """The load of a field may join a load of its element in a block that dominates it, within one loop."""
        users = self._fields_of(load.call)
        if not users or any(user.op != "extractvalue" or user.indices[0] >= _LANES for user in users):
            return  # the status of a tiled resource is that of the whole access
        fields = {user: load.offset + WORD * user.indices[0] for user in users}
        groups, loop = self.loads.setdefault(key, []), self.ctx.innermost_loop
        is_field = load.position == _ELEMENT_OFFSET and load.base is None
        for group in reversed(groups[-_CANDIDATE_LIMIT:]):
            offsets = [group.members[0].offset, load.offset, *group.fields.values(), *fields.values()]
            is_near = group.block is block or (is_field and loop.get(group.block) is loop.get(block))
            low = min(offsets + [member.offset for member in group.members])
            if max(offsets) - low < _LANES * WORD and is_near and self.ctx.cfg.dominates(group.block, block):
                break
        else:
            groups.append(group := _Loads(block))
        group.members.append(load)
        group.fields.update(fields)

    def emit_loads(self, group: _Loads) -> None:
        first, start = group.members[0], min(member.offset for member in group.members)
        call, mask = first.call, _mask((max(group.fields.values()) - start) // WORD + 1)
        old_masks = first.row.arguments(call, "mask")
        if len(group.members) == 1 and all(isinstance(old, Const) and old.bits <= mask.bits for old in old_masks):
            return
        self.changes.update({member.call: [] for member in group.members})
        self.changes[call] = [*_move(call, first, start), call]
        for position in first.row.roles.get("mask", ()):
            call.operands[position] = mask
        for user, offset in group.fields.items():
            user.operands, user.indices = [call], ((offset - start) // WORD,)

    def _emit_stores(self, stores: list[BufferAccess]) -> None:
        if len(stores) < 2:
            return
        words: dict[int, tuple[Value, BufferAccess]] = {}
        for store in stores:
            mask, values = store.row.argument(store.call, "mask"), store.row.arguments(store.call, "value")
            if not isinstance(mask, Const):
                return
            words.update({store.offset + WORD * n: (v, store) for n, v in enumerate(values) if mask.bits >> n & 1})
        runs = _runs(words)
        if len(runs) < len(stores):
            self.changes.update({store.call: [] for store in stores})
            self.changes[stores[-1].call] = [instr for run in runs for instr in _store(run, words)]


def _follows(store: BufferAccess, last: BufferAccess) -> bool:
    """Does a store start just after the words of the last one?"""
    lanes, rest = divmod(store.offset - last.offset, WORD)
    return (
        store.key == last.key
        and not rest
        and 0 < lanes <= _LANES
        and last.row.argument(last.call, "mask") == _mask(lanes)
    )


def _mask(lanes: int) -> Const:
    return Const(types.I8, (1 << lanes) - 1)


def _move(call: Instr, like: BufferAccess, offset: int) -> list[Instr]:
    """Point a call that has the address of `like` at another offset. Returns the instructions that this needs."""
    if offset == like.offset:
        return []
    for position in like.row.roles.get("alignment", ()):
        if isinstance(stated := call.operands[position], Const):
            call.operands[position] = Const(stated.type, gcd(stated.bits or WORD, offset - like.offset))
    made = [derived(call, "add", types.I32, [like.base, Const(types.I32, offset)])] if like.base and offset else []
    call.operands[like.position] = made[0] if made else like.base or Const(types.I32, offset)
    return made


def _as_type(value: Value, t: Type) -> Value | None:
    """The same bits as a `t`, if that takes no instruction. A driver might flush or quiet some bits as a float."""
    if isinstance(value, Const) and (t is types.I32 or not value.bits):
        return Const(t, value.bits)
    return value if value.type is t else None


def _model(run: list[int], words: dict[int, tuple[Value, BufferAccess]]) -> BufferAccess | None:
    """A store whose type all the words at these offsets can take."""
    stores = [words[offset] for offset in run]
    return next((store for own, store in stores if all(_as_type(value, own.type) for value, _ in stores)), None)


def _runs(words: dict[int, tuple[Value, BufferAccess]]) -> list[list[int]]:
    """The offsets of each new store. A mask has no gap."""
    runs: list[list[int]] = []
    for offset in sorted(words):
        if runs and runs[-1][-1] == offset - WORD and len(runs[-1]) < _LANES and _model([*runs[-1], offset], words):
            runs[-1].append(offset)
        else:
            runs.append([offset])
    return runs


def _store(run: list[int], words: dict[int, tuple[Value, BufferAccess]]) -> list[Instr]:
    model = _model(run, words)
    assert model
    call, positions = model.call.copy(), model.row.roles["value"]
    t = call.operands[positions[0]].type
    values = [_as_type(words[offset][0], t) for offset in run]
    for lane, position in enumerate(positions):
        call.operands[position] = (values[lane] if lane < len(run) else None) or Special(t, "undef")
    call.operands[model.row.roles["mask"][0]] = _mask(len(run))
    return [*_move(call, model, run[0]), call]
