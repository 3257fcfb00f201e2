"""Nested control flow has one return, one way back and one way out of each loop, and a join for each branch.

LLVM's SPIR-V backend tries to structure any other graph, and often fails.
"""

from __future__ import annotations

from lanewise_frontend.ir import Block, Function
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.graphs import reachable

Edge = tuple[Block, Block]
LOOP_TOKEN = "llvm.experimental.convergence.loop"


class Nesting:
    """A snapshot of a reducible function, like its `CFG`."""

    def __init__(self, function: Function) -> None:
        self.cfg = cfg = CFG(function)
        self.header = {block: header for header, body in cfg.loops.items() for block in body}  # inner loops come last

    def first_fault(self) -> Block | None:
        """A block whose terminator is not nested."""
        order = self.cfg.order
        faults = (
            [block for block in order if not block.successors][1:],
            filter(self.is_tangled_loop, self.cfg.loops),
            (block for block in order if len(set(block.successors)) < len(block.successors) or self.is_crossed(block)),
        )
        return next((block for blocks in faults for block in blocks), None)

    def _region(self, header: Block) -> set[Block]:
        """A loop, and the blocks on the way out of it up to the last op that converges by its token."""
        region = set(self.cfg.loops[header])
        tokens = {instr for instr in header.instrs if instr.callee == LOOP_TOKEN}
        later = (block for block in self.cfg.order if tokens and block not in region)
        users = [block for block in later if any(not tokens.isdisjoint(instr.operands) for instr in block.instrs)]
        return region.union(reachable(users, lambda block: () if block in region else self.cfg.predecessors[block]))

    def ending_turns(self, header: Block) -> list[Edge]:
        """The edges that repeat or leave a loop."""
        region = self._region(header)
        sources = sorted(region, key=self.cfg.index.__getitem__)
        return [(s, t) for s in sources for t in dict.fromkeys(s.successors) if t is header or t not in region]

    def is_tangled_loop(self, header: Block) -> bool:
        ends, body = self.ending_turns(header), self.cfg.loops[header]
        latches, exits = [s for s, t in ends if t is header], [s for s, t in ends if t is not header]
        if len(latches) > 1 or len(exits) > 1 or any(self.header.get(source) is not header for source, _ in ends):
            return True
        return any(source not in body or not self.cfg.dominates(source, latches[0]) for source in exits)

    def _is_later_in_loop(self, block: Block, head: Block) -> bool:
        """Does a block come after `head`, in the innermost loop around that? It may begin a loop of its own."""
        header = self.header.get(head)
        return self.cfg.index[block] > self.cfg.index[head] and (header is None or block in self.cfg.loops[header])

    def _joins(self, head: Block) -> list[Block]:
        """The blocks of its loop that `head` immediately dominates, and that several earlier blocks lead to."""
        cfg = self.cfg
        later = (child for child in cfg.children[head] if self._is_later_in_loop(child, head))
        return [b for b in later if len({p for p in cfg.predecessors[b] if cfg.index[p] < cfg.index[b]}) > 1]

    def leaving_arms(self, head: Block) -> list[Edge]:
        """The edges from a block and from the arms of its branch, to later blocks of the same loop."""
        joins = self._joins(head)
        for block in (arms := [child for child in self.cfg.children[head] if child not in joins]):
            arms += self.cfg.children[block]
        sources = dict.fromkeys([head, *arms])
        onward = ((source, target) for source in sources for target in dict.fromkeys(source.successors))
        return [(s, t) for s, t in onward if t not in sources and self._is_later_in_loop(t, head)]

    def is_crossed(self, head: Block) -> bool:
        """Do the arms of its branch meet in several blocks, or in one that they share with an outer branch?"""
        leaving = self.leaving_arms(head) if len(head.successors) > 1 else []
        return len(leaving) > 1 and [*dict.fromkeys(target for _, target in leaving)] != self._joins(head)[:1]
