"""Compute once what several blocks compute, in their common dominator, if every path from there would compute it.

It also merges repeated calls that the e-graph does not know, such as those that address and read resources.
"""

from __future__ import annotations

from functools import reduce

from lanewise.passes.analysis.effects import WRITE, may_trap
from lanewise.passes.analysis.memory import SEARCH_LIMIT
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import resolve, shape, unite
from lanewise_frontend.ir import Block, Instr, Value
from lanewise_frontend.ir.ops import FAST, flag_bits

_TWIN_LIMIT = 8  # the earlier instances that one is compared with


def merge_repeats(scope: Scope) -> bool:
    state = _Merger(scope)
    for block in scope.cfg.order:
        state.visit(block)
    for block in scope.cfg.order if state.replacements else ():
        *kept, end = (i for i in block.instrs if i not in state.replacements and i not in state.moved)
        arrived = [i for i in state.arrivals.get(block, ()) if state.homes[i] is block and i not in state.replacements]
        block.instrs = [*kept, *arrived, end]
    scope.function.replace(state.replacements)
    return bool(state.replacements)


class _Merger:
    def __init__(self, scope: Scope) -> None:
        self.cfg, self.effects = scope.cfg, scope.effects
        self.seen: dict[object, list[Instr]] = {}
        self.homes: dict[Instr, Block] = {}
        self.replacements: dict[Value, Value] = {}
        self.arrivals: dict[Block, dict[Instr, None]] = {}
        self.moved: set[Instr] = set()
        self._certain: dict[frozenset[Block], Block | None] = {}

    def visit(self, block: Block) -> None:
        """A call that is not pure merges only within its block, between two writes."""
        state: Value = block
        for instr in block.instrs[:-1]:
            effect = self.effects(instr)
            if (effect.shared | effect.pointees) & WRITE:
                state = instr
            if not effect.removable or instr.is_debug or instr.op in ("phi", "alloca", "load"):
                continue
            operands = [resolve(self.replacements, operand) for operand in instr.operands]
            key = shape(instr), flag_bits(instr.flags) & FAST, None if effect.is_pure else state, *operands
            twins, self.homes[instr] = self.seen.setdefault(key, []), block
            if not (twins and self._merge(instr, twins)):
                twins.append(instr)

    def _merge(self, instr: Instr, twins: list[Instr]) -> bool:
        homes, recent = self.homes, twins[-_TWIN_LIMIT:]
        for twin in recent:
            if self.cfg.dominates(homes[twin], homes[instr]):
                self.replacements[instr] = unite([twin, instr])
                return True
        for group in (recent, recent[-1:]) if not may_trap(instr) else ():
            if above := self._above(frozenset(homes[each] for each in (*group, instr))):
                first, *others = *group, instr
                self.replacements.update(dict.fromkeys(others, unite([first, *others])))
                twins[-len(group) :] = [first]
                homes[first] = above
                self.moved.add(first)
                self.arrivals.setdefault(above, {})[first] = None
                return True
        return False

    def _above(self, blocks: frozenset[Block]) -> Block | None:
        """Their common dominator, if no path from it returns, or comes round again, without passing one of them."""
        if blocks not in self._certain:
            top = reduce(self.cfg.common_dominator, blocks)
            region, seen = [top], set(blocks)
            for block in region:
                if not block.successors or top in block.successors or len(region) > SEARCH_LIMIT:
                    self._certain[blocks] = None
                    return None
                region += [successor for successor in dict.fromkeys(block.successors) if successor not in seen]
                seen.update(block.successors)
            self._certain[blocks] = top
        return self._certain[blocks]
