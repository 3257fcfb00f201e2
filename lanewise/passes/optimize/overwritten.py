"""Dead store elimination for the buffers and textures of DXC's code, whose stores are calls.

Any two UAVs may be views of one memory, so a read of any of them may see a store. Only a store through the same handle
is known to overwrite it.
"""

from __future__ import annotations

from typing import Final

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import splice
from lanewise.passes.optimize.buffers import WORD, buffer_access
from lanewise_frontend.ir import Block, Const, Instr, types
from lanewise_frontend.ir.dxil_ops import dx_op_of

_STORES: Final = ("dx.op.bufferStore.", "dx.op.rawBufferStore.", "dx.op.rawBufferVectorStore.", "dx.op.textureStore")
_MOST_CELLS: Final = 256  # that are remembered, which keeps the time linear

Cell = tuple[object, int]  # an address, and a word or lane there


def drop_overwritten(ctx: FunctionContext) -> bool:
    """Walks backwards, with the cells that every path writes before it may read one, loop back or end."""
    if not ctx.effects.program:
        return False
    stores = _stores(ctx)
    if len(stores) < 2:
        return False
    dead: dict[Instr, list[Instr]] = {}
    at_start: dict[Block, set[Cell]] = {}
    for block in reversed(ctx.cfg.order):
        later = [at_start.get(successor, set()) for successor in block.successors]
        overwritten = later[0].intersection(*later[1:]) if later else set()
        for instr in reversed(block.instrs):
            cells = stores.get(instr)
            if cells is None:
                if overwritten and _may_observe(ctx, instr):
                    overwritten.clear()
            elif overwritten.issuperset(cells):
                dead[instr] = []
            elif len(overwritten) < _MOST_CELLS:
                overwritten.update(cells)
            else:
                overwritten = set(cells)
        at_start[block] = overwritten
    splice(ctx.function, dead)
    return bool(dead)


def _stores(ctx: FunctionContext) -> dict[Instr, list[Cell]]:
    found: dict[Instr, list[Cell]] = {}
    for block in ctx.function.blocks:
        for instr in block.instrs:
            if instr.type is types.VOID and instr.callee.startswith(_STORES) and (cells := _cells(ctx, instr)):
                found[instr] = cells
    return found


def _cells(ctx: FunctionContext, store: Instr) -> list[Cell]:
    """What a store writes. Empty if that is unknown, or if the resource is coherent, as one that others poll is."""
    row = dx_op_of(store)
    handle = ctx.effects.handle(store.operands[1]) if row else None
    if not row or not handle or handle.is_coherent or handle.is_reorder_coherent:
        return []
    mask = row.argument(store, "mask") if "mask" in row.roles else Const(types.I8, 1)  # a vector counts as one lane
    if not isinstance(mask, Const):
        return []
    lanes = [lane for lane in range(mask.bits.bit_length()) if mask.bits >> lane & 1]
    if access := buffer_access(ctx, store):
        return [(access.key, access.offset + WORD * lane) for lane in lanes]
    address = store.callee, store.operands[1], *row.arguments(store, "coordinate"), *row.arguments(store, "sample")
    return [(address, lane) for lane in lanes]


def _may_observe(ctx: FunctionContext, instr: Instr) -> bool:
    """May it read a UAV, let another thread read one, or keep a later store from happening, as `discard` does?"""
    if instr.is_debug or instr.is_marker:
        return False
    effect = ctx.effects.of(instr)
    return effect.shared != 0 or (instr.op == "call" and not effect.removable)
