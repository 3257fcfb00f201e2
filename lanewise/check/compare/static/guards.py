"""DXC's `dx.break` guard: a branch on a constant, which keeps the block before a `break` in its loop."""

from __future__ import annotations

from collections.abc import Iterable

from lanewise.check.meaning.dx import DxKind, opcode_of
from lanewise_frontend import ir
from lanewise_frontend.ir import Function, Instr, Symbol, Value
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.graphs import reachable

_VARIABLE = "dx.break.cond"


def _is_guard(condition: Value) -> bool:
    def inputs(value: Value) -> Iterable[Value]:
        return ir.nested(value.operands if type(value) is Instr and value.op not in ("call", "phi") else [value])

    return any(isinstance(v, Symbol) and v.name.startswith(_VARIABLE) for v in reachable([condition], inputs))


def _counts(symbols: Iterable[Symbol]) -> tuple[int, int]:
    """The guards that can lead back into a loop, and the wave ops."""
    guards = waves = 0
    for cfg in (CFG(function) for function in symbols if isinstance(function, Function) and function.blocks):
        for block in cfg.order:
            end = block.instrs[-1]
            guards += (
                end.op == "br" and len(set(end.blocks)) == 2 and cfg.depth[block] > 0 and _is_guard(end.operands[0])
            )
            waves += sum(row.kind is DxKind.WAVE for row in map(opcode_of, block.instrs) if row)
    return guards, waves


def is_folded(before: list[Symbol], after: list[Symbol]) -> bool:
    """Has a guard gone while all wave ops remain? The lists hold what a function reaches on each side."""
    if not any(symbol.name.startswith(_VARIABLE) for symbol in before):
        return False
    (old_guards, old_waves), (new_guards, new_waves) = _counts(before), _counts(after)
    return new_guards < old_guards and new_waves >= max(1, old_waves)
