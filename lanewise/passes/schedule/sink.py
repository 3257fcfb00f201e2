"""Move values down to the block that uses them, where that keeps no more scalars live on the way.

A value never enters a loop, and leaves no block for one that runs more often. What a convergent op reads stays where
it is, because other threads may need it to have been computed.
"""

from __future__ import annotations

from lanewise.passes.analysis.effects import WRITE, may_trap
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.schedule.pressure import Pressure
from lanewise_frontend.ir import Block, Instr, Value

_REACH = 64  # how far down the dominator tree to look


def sink(scope: Scope) -> None:
    if len(scope.function.blocks) > 1 and scope.cfg.is_reducible:
        _Sinker(scope).run()
        scope.forget()


class _Sinker:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.cfg = scope, scope.cfg
        self.pressure = Pressure(scope.function, self.cfg)
        self.homes = {instr: block for block in self.cfg.order for instr in block.instrs}
        self.uses = scope.uses
        self.innermost = {block: header for header, blocks in self.cfg.loops.items() for block in blocks}
        self.steady = self._steady_loads()
        self.shared = self._read_across_threads()

    def _read_across_threads(self) -> set[Value]:
        """All that convergent calls read, however indirectly. They may read it in threads that do not reach them."""
        pending = [instr for instr in self.homes if instr.op == "call" and self.scope.effects(instr).convergent]
        found = set[Value]()
        while pending:
            fresh = {operand for operand in pending.pop().operands if type(operand) is Instr and operand not in found}
            found |= fresh
            pending += fresh
        return found

    def _steady_loads(self) -> set[Instr]:
        """The loads of memory that this function never changes."""
        found: set[Instr] = set()
        for name in self.scope.memory.channels:
            accesses = self.scope.memory.accesses(name)
            if not any(access.mode & WRITE for access in accesses):
                found.update(access.instr for access in accesses if access.kind == "load")
        return found

    def run(self) -> None:
        for block in self.cfg.order:
            groups = self._groups(block)
            for target, group in groups.items():
                count, instrs = len(target.phis), self._worthwhile(group, target)
                target.instrs[count:count] = instrs
                self.homes.update(dict.fromkeys(instrs, target))
            if groups:
                block.instrs = [instr for instr in block.instrs if self.homes[instr] is block]

    def _is_movable(self, instr: Instr) -> bool:
        if instr.op in ("phi", "alloca") or not self.uses[instr] or may_trap(instr):
            return False
        return (self.scope.effects(instr).is_pure or instr in self.steady) and instr not in self.shared

    def _step(self, home: Block, block: Block) -> Block | None:
        """The first block on the way from `home` down to `block` that is in no further loop."""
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
        for instr in reversed(block.instrs) if self.cfg.children[block] else ():
            places = {
                use.block if use.user.op == "phi" else targets.get(use.user) or self.homes[use.user]
                for use in self.uses[instr]
            }
            if places and block not in places and self._is_movable(instr):
                common = places.pop()
                for place in places:
                    common = self.cfg.common_dominator(common, place)
                if target := self._step(block, common):
                    targets[instr] = target
        groups: dict[Block, list[Instr]] = {}
        for instr, target in reversed(targets.items()):
            groups.setdefault(target, []).append(instr)
        return groups

    def _worthwhile(self, group: list[Instr], target: Block) -> list[Instr]:
        """Of each connected part, the longest tail that leaves the fewest scalars live."""
        chosen, weights = set[Instr](), self.pressure.weights
        for part in self._connected(group):
            live = set[Value]()
            change = least = count = 0
            for n, instr in enumerate(reversed(part), 1):
                change -= weights.get(instr, 0)
                for operand in instr.operands:
                    if operand in weights and operand not in live and not self.pressure.enters(operand, target):
                        live.add(operand)
                        change += weights[operand]
                if change <= least:
                    least, count = change, n
            chosen.update(part[len(part) - count :])
        return [instr for instr in group if instr in chosen]

    def _connected(self, group: list[Instr]) -> list[list[Instr]]:
        """The instructions that use each other, or the same value."""
        links: dict[Value, list[Value]] = {instr: [] for instr in group}
        for instr in group:
            for operand in instr.operands:
                if operand in links or operand in self.pressure.weights:
                    links.setdefault(operand, []).append(instr)
                    links[instr].append(operand)
        leaders, parts = dict[Value, Instr](), dict[Instr, list[Instr]]()
        for instr in group:
            pending: list[Value] = [instr]
            while pending:
                if (value := pending.pop()) not in leaders:
                    leaders[value] = instr
                    pending += links[value]
            parts.setdefault(leaders[instr], []).append(instr)
        return list(parts.values())
