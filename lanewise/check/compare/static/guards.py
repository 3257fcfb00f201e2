"""DXC's `dx.break` guard: a branch on a constant, which keeps the block before a `break` in its loop."""

from __future__ import annotations

from collections.abc import Iterable

from lanewise.check.compare.execution.marking import is_convergent
from lanewise.check.compare.modules.usage import Usage
from lanewise.check.compare.testing.dead import Way, dead_ways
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


def _guards(usage: Usage, entry: Function) -> dict[Instr, bool]:
    """Those in a function and its callees, and whether each can lead back into a loop."""
    ends = {b.instrs[-1]: cfg.depth[b] > 0 for cfg in map(CFG, usage.bodies(entry)) for b in cfg.order}
    return {
        end: ends[end] for end in ends if end.op == "br" and len(set(end.blocks)) == 2 and _is_guard(end.operands[0])
    }


def _live_guards(usage: Usage, entry: Function) -> dict[Instr, bool]:
    guards = _guards(usage, entry)
    dead = dead_ways(usage, entry, [Way(guard, number) for guard in guards for number in (0, 1)]) if guards else set()
    return {guard: guards[guard] for guard in guards if not dead >= {Way(guard, 0), Way(guard, 1)}}


def _are_fewer(old: dict[Instr, bool], new: dict[Instr, bool]) -> bool:
    """A guard that stays is not folded, even if its loop has gone for making only one trip."""
    return len(new) < len(old) and sum(new.values()) < sum(old.values())


def _waves(usage: Usage, entry: Function) -> int:
    instrs = (instr for function in usage.bodies(entry) for block in CFG(function).order for instr in block.instrs)
    return sum(row.kind is DxKind.WAVE if (row := opcode_of(i)) else is_convergent(i) for i in instrs)


def is_folded(before: tuple[Usage, Function], after: tuple[Usage, Function]) -> bool:
    """Has a guard that some thread may reach gone, while all wave ops remain?"""
    if not any(name.startswith(_VARIABLE) for name in before[0].module.symbols):
        return False
    if not _are_fewer(_guards(*before), _guards(*after)) or _waves(*after) < max(1, _waves(*before)):
        return False
    return _are_fewer(_live_guards(*before), _live_guards(*after))
