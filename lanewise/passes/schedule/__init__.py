"""Instruction scheduling for low register pressure.

It only moves instructions. A block keeps its source order unless another order lowers the function's peak pressure.
Code in DXC's dialect goes straight to a driver, which hides latency best if loads stay where the source has them. So
its order changes only where registers limit the waves that a GPU can run.
"""

from __future__ import annotations

from collections.abc import Callable

from lanewise.passes.analysis.context import FunctionContext, ModuleContext
from lanewise.passes.analysis.pressure import FULL_OCCUPANCY, Pressure, vector_registers, weights
from lanewise.passes.optimize.symbols import optimizable_functions
from lanewise.passes.schedule.candidates import CandidateOrders
from lanewise.passes.schedule.dependence import Dependences
from lanewise.passes.schedule.sink import sink
from lanewise_frontend.ir import Function, Instr, Special
from lanewise_frontend.ir.cfg import CFG

_CROWDED = 48  # vector registers: with more, the waves that a new order gains are worth the loads that it moves


def schedule(module_ctx: ModuleContext, original: Callable[[Function], Function] | None = None) -> None:
    """For DXC's code, `original` gives each function as it was before it was optimized."""
    for ctx in optimizable_functions(module_ctx).values():
        if original is not None and not _limits_waves(ctx, original(ctx.function)):
            _poison_stale_debug_records(ctx)
            continue
        pressure = Pressure(ctx.cfg, weights(ctx.function, ctx.cfg))
        if sink(ctx, pressure):
            ctx.invalidate(keeps_cfg=True)
            pressure = Pressure(ctx.cfg, pressure.weights)
        _poison_stale_debug_records(ctx)
        _lower_peak(ctx, pressure)


def _limits_waves(ctx: FunctionContext, original: Function) -> bool:
    peak = vector_registers(ctx.function, ctx.cfg)
    return peak > _CROWDED or (peak > FULL_OCCUPANCY and peak > vector_registers(original, CFG(original)))


def _lower_peak(ctx: FunctionContext, pressure: Pressure) -> None:
    """Reorder blocks from the highest peak down, until the rest cannot lower the function's peak."""
    exits = {block: pressure.exit(block) for block in ctx.cfg.order}
    peaks = {block: pressure.peak(block.instrs, exits[block]) for block in exits}
    floor = max(end.weight for end in exits.values())
    for block in sorted(peaks, key=peaks.__getitem__, reverse=True):
        if peaks[block] <= floor:
            break
        start = next(n for n, instr in enumerate(block.instrs) if instr.op not in ("phi", "alloca"))
        instrs, last = [instr for instr in block.instrs[start:-1] if not instr.is_debug], block.instrs[-1]
        kept = exits[block].values.union(last.operands)
        lowest, best = peaks[block], None
        for order in CandidateOrders(Dependences(ctx, block, instrs), pressure.weights, kept).orders():
            peak = pressure.peak([*order, last], exits[block])
            if peak < lowest:
                lowest, best = peak, order
            if lowest <= floor:
                break
        if best:
            block.instrs[start:-1] = _with_debug_records(block.instrs[start:-1], best)
        floor = max(floor, lowest)


def _with_debug_records(old: list[Instr], order: list[Instr]) -> list[Instr]:
    """Debug records keep their order, and each follows the values that it names."""
    if len(old) == len(order):
        return order
    places: dict[object, tuple[int, int]] = {instr: (n, 0) for n, instr in enumerate(order)}
    place = -1
    for record in (instr for instr in old if instr.is_debug):
        named = [value for mention in record.mentions for value in mention.operands]
        place = max([place, *(places[value][0] for value in named if value in places)])
        places[record] = place, 1
    return sorted(old, key=places.__getitem__)


def _poison_stale_debug_records(ctx: FunctionContext) -> None:
    """Passes ignore debug records, so one may name a value that is no longer computed before it."""
    records = [(instr, block) for block in ctx.function.blocks for instr in block.instrs if instr.is_debug]
    block_of = {instr: block for block in ctx.function.blocks for instr in block.instrs} if records else {}
    for mention, block in [(mention, block) for record, block in records for mention in record.mentions]:
        named = mention.operands
        for n, value in enumerate(named):
            if isinstance(value, Instr) and not ctx.cfg.dominates(block_of.get(value, block), block):
                named[n] = Special(value.type, "poison")
