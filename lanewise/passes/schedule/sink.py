"""Sink values to the block that uses them, if that does not raise the register pressure on the way.

A value never moves into a loop, or to a block that runs more often. The operands of a convergent op stay where they
are, because other threads may read them.
"""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WRITE, may_trap
from lanewise.passes.analysis.pressure import Pressure
from lanewise_frontend.ir import Block, Instr, Value
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.uses import with_inputs

_REACH = 64  # how far down the dominator tree to look


def sink(ctx: FunctionContext, pressure: Pressure) -> bool:
    """Returns whether anything moved."""
    return len(ctx.function.blocks) > 1 and ctx.cfg.is_reducible and _Sinker(ctx, pressure).run()


class _Sinker:
    def __init__(self, ctx: FunctionContext, pressure: Pressure) -> None:
        self.ctx, self.cfg, self.pressure = ctx, ctx.cfg, pressure
        self.block_of = {instr: block for block in self.cfg.order for instr in block.instrs}
        self.uses = ctx.uses
        self.innermost = ctx.innermost_loop
        self._invariant_loads: set[Instr] | None = None
        # Convergent calls may read their inputs in threads that do not reach them.
        self.cross_thread = with_inputs([i for i in self.block_of if i.op == "call" and ctx.effects.of(i).convergent])

    def _is_invariant(self, load: Instr) -> bool:
        """Does it read memory that this function never changes?"""
        if self._invariant_loads is None:
            self._invariant_loads = set()
            for name in self.ctx.memory.alias_sets:
                accesses = self.ctx.memory.accesses(name)
                if not any(access.mode & WRITE for access in accesses):
                    self._invariant_loads.update([access.instr for access in accesses if access.kind == "load"])
        return load in self._invariant_loads

    def run(self) -> bool:
        changed = False
        for block in self.cfg.order:
            moved = False
            for target, group in self._groups(block).items():
                count, instrs = len(target.phis), self._worthwhile(group, target)
                target.instrs[count:count] = instrs
                self.block_of.update(dict.fromkeys(instrs, target))
                moved |= bool(instrs)
            if moved:
                block.instrs = [instr for instr in block.instrs if self.block_of[instr] is block]
                changed = True
        return changed

    def _is_movable(self, instr: Instr) -> bool:
        if instr.op in ("phi", "alloca") or may_trap(instr) or instr in self.cross_thread:
            return False
        return self._is_invariant(instr) if instr.op == "load" else self.ctx.effects.of(instr).is_pure

    def _sink_target(self, home: Block, block: Block) -> Block | None:
        """The first block after `home` on the dominator tree's path to `block` that is in no deeper loop."""
        found, cfg = None, self.cfg
        for _ in range(_REACH):
            if block is home:
                return found
            header = self.innermost.get(block)
            if header is None or home in cfg.loops[header]:
                found = block
            block = cfg.idom[block]
        return None

    def _groups(self, block: Block) -> dict[Block, list[Instr]]:
        """The instructions that only one part of the dominator tree needs, in their order, by the block they go to."""
        targets: dict[Instr, Block] = {}
        if not self.cfg.children[block]:
            return {}
        for instr in reversed(block.instrs):
            common: Block | None = None
            for use in self.uses[instr]:
                place = use.block if use.user.op == "phi" else targets.get(use.user) or self.block_of[use.user]
                common = place if common is None else self.cfg.common_dominator(common, place)
                if common is block:
                    break
            if common is not None and common is not block and self._is_movable(instr):
                target = self._sink_target(block, common)
                if target is not None:
                    targets[instr] = target
        groups: dict[Block, list[Instr]] = {}
        for instr, target in reversed(targets.items()):
            groups.setdefault(target, []).append(instr)
        return groups

    def _worthwhile(self, group: list[Instr], target: Block) -> list[Instr]:
        """From each connected component, the longest suffix that leaves the fewest scalars live when it sinks."""
        chosen, weights = set[Instr](), self.pressure.weights
        for part in self._connected(group):
            live = set[Value]()
            change = least = count = 0
            for n, instr in enumerate(reversed(part), 1):
                change -= weights.get(instr, 0)
                for operand in instr.operands:
                    if operand in weights and operand not in live and not self.pressure.is_live_in(operand, target):
                        live.add(operand)
                        change += weights[operand]
                if change <= least:
                    least, count = change, n
            chosen.update(part[len(part) - count :])
        return [instr for instr in group if instr in chosen]

    def _connected(self, group: list[Instr]) -> list[list[Instr]]:
        """Split a group into components of instructions that use each other or share an operand."""
        links: dict[Value, list[Value]] = {instr: [] for instr in group}
        for instr in group:
            for operand in instr.operands:
                if operand in links or operand in self.pressure.weights:
                    links.setdefault(operand, []).append(instr)
                    links[instr].append(operand)
        leaders, parts = dict[Value, Instr](), dict[Instr, list[Instr]]()
        for instr in group:
            if instr not in leaders:
                leaders.update((value, instr) for value in reachable(list[Value]([instr]), links.__getitem__))
            parts.setdefault(leaders[instr], []).append(instr)
        return list(parts.values())
