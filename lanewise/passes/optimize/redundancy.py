"""Merge equal instructions of several blocks into their common dominator, if every path from there runs one of them.

This also merges calls that the e-graph does not model, such as those that address and read resources.
"""

from __future__ import annotations

from functools import reduce

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WRITE, may_trap
from lanewise.passes.analysis.memory import SEARCH_LIMIT
from lanewise.passes.edit import intersect_flags, operation_key, resolve
from lanewise_frontend.ir import Block, Instr, Value
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.ops import FAST, flag_bits

_CANDIDATE_LIMIT = 8  # the earlier instances that one is compared with


def merge_redundant(ctx: FunctionContext) -> bool:
    state = _Merger(ctx)
    for block in ctx.cfg.order:
        state.visit(block)
    if not state.replacements:
        return False
    for block in ctx.cfg.order:
        *kept, terminator = (i for i in block.instrs if i not in state.replacements and i not in state.moved)
        arrived = [
            i for i in state.hoisted_into.get(block, ()) if state.block_of[i] is block and i not in state.replacements
        ]
        block.instrs = [*kept, *arrived, terminator]
    ctx.function.replace(state.replacements)
    return True


class _Merger:
    def __init__(self, ctx: FunctionContext) -> None:
        self.cfg, self.effects = ctx.cfg, ctx.effects
        self.seen: dict[object, list[Instr]] = {}
        self.block_of: dict[Instr, Block] = {}
        self.replacements: dict[Value, Value] = {}
        self.hoisted_into: dict[Block, dict[Instr, None]] = {}
        self.moved: set[Instr] = set()
        self._hoist_points: dict[frozenset[Block], Block | None] = {}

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
            key = operation_key(instr), flag_bits(instr.flags) & FAST, None if effect.is_pure else state, *operands
            earlier, self.block_of[instr] = self.seen.setdefault(key, []), block
            if not (earlier and self._merge(instr, earlier)):
                earlier.append(instr)

    def _merge(self, instr: Instr, earlier: list[Instr]) -> bool:
        block_of, recent = self.block_of, earlier[-_CANDIDATE_LIMIT:]
        for candidate in recent:
            if self.cfg.dominates(block_of[candidate], block_of[instr]):
                self.replacements[instr] = intersect_flags([candidate, instr])
                return True
        if may_trap(instr):
            return False
        for group in (recent, recent[-1:]):
            if dominator := self._hoist_point(frozenset(block_of[each] for each in (*group, instr))):
                first, *others = *group, instr
                self.replacements.update(dict.fromkeys(others, intersect_flags([first, *others])))
                earlier[-len(group) :] = [first]
                block_of[first] = dominator
                self.moved.add(first)
                self.hoisted_into.setdefault(dominator, {})[first] = None
                return True
        return False

    def _hoist_point(self, blocks: frozenset[Block]) -> Block | None:
        """The blocks' common dominator, if every path from it meets one of them before it returns or loops back."""
        if blocks not in self._hoist_points:
            top = reduce(self.cfg.common_dominator, blocks)
            region = enumerate(reachable([top], lambda block: [b for b in block.successors if b not in blocks]))
            escapes = any(n >= SEARCH_LIMIT or not b.successors or top in b.successors for n, b in region)
            self._hoist_points[blocks] = None if escapes else top
        return self._hoist_points[blocks]
