"""The control-flow graph of a function: block order, dominators and loops. It is a snapshot."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from lanewise_frontend.ir import Block, Function
from lanewise_frontend.ir.graphs import postorder, reachable


class CFG:
    """Only blocks that can be reached from the entry appear in it."""

    def __init__(self, function: Function) -> None:
        self.entry = function.blocks[0]
        self.order = postorder([self.entry], lambda block: reversed(block.successors))[::-1]
        self.index = {block: n for n, block in enumerate(self.order)}
        self.predecessors: dict[Block, list[Block]] = {block: [] for block in self.order}  # one for each edge
        for block in self.order:
            for successor in block.successors:
                self.predecessors[successor].append(block)
        self.idom: dict[Block, Block] = {self.entry: self.entry}
        self._improve_dominators()
        if not self.is_reducible:  # one pass is enough for a reducible graph
            while self._improve_dominators():
                pass
            del self.children, self.spans

    def _improve_dominators(self) -> bool:
        """One pass of Cooper, Harvey and Kennedy's iteration. Returns whether anything changed."""
        changed = False
        for block in self.order[1:]:
            first, *others = (p for p in reversed(self.predecessors[block]) if p in self.idom)
            for other in others:
                first = self.common_dominator(first, other)
            changed |= self.idom.get(block) is not first
            self.idom[block] = first
        return changed

    def common_dominator(self, a: Block, b: Block) -> Block:
        while a is not b:
            if self.index[a] > self.index[b]:
                a = self.idom[a]
            else:
                b = self.idom[b]
        return a

    @cached_property
    def children(self) -> dict[Block, list[Block]]:
        """The dominator tree."""
        found: dict[Block, list[Block]] = {block: [] for block in self.order}
        for block in self.order[1:]:
            found[self.idom[block]].append(block)
        return found

    @cached_property
    def spans(self) -> dict[Block, tuple[int, int]]:
        """Each block's number in a preorder of the dominator tree, and the number just past its subtree."""
        sizes = dict.fromkeys(self.order, 1)
        for block in reversed(self.order[1:]):
            sizes[self.idom[block]] += sizes[block]
        spans = {self.entry: (0, len(self.order))}
        for block in self.order:
            start = spans[block][0] + 1
            for child in self.children[block]:
                spans[child] = start, start + sizes[child]
                start += sizes[child]
        return spans

    def dominates(self, a: Block, b: Block) -> bool:
        start, end = self.spans[a]
        return start <= self.spans[b][0] < end

    @cached_property
    def frontiers(self) -> dict[Block, list[Block]]:
        found: dict[Block, dict[Block, None]] = {block: {} for block in self.order}
        for block, predecessors in self.predecessors.items():
            if len(predecessors) < 2:
                continue
            for runner in predecessors:
                while runner is not self.idom[block] and block not in found[runner]:
                    found[runner][block] = None
                    runner = self.idom[runner]
        return {block: list(frontier) for block, frontier in found.items()}

    def reaching(self, ends: Iterable[Block], start: Block) -> Iterator[Block]:
        """The blocks on the paths to `ends`, followed back no further than `start`."""
        return reachable(ends, lambda block: () if block is start else self.predecessors[block])

    @cached_property
    def loops(self) -> dict[Block, set[Block]]:
        """The blocks of each natural loop, by its header."""
        found = {}
        for header in self.order:
            if latches := [p for p in self.predecessors[header] if self.dominates(header, p)]:
                found[header] = {header, *self.reaching(latches, header)}
        return found

    @cached_property
    def is_reducible(self) -> bool:
        """Is every cycle a natural loop?"""
        edges = ((before, block) for block in self.order for before in self.predecessors[block])
        return all(self.index[before] < self.index[block] or self.dominates(block, before) for before, block in edges)

    @cached_property
    def depth(self) -> dict[Block, int]:
        """The number of loops around each block."""
        found = dict.fromkeys(self.order, 0)
        for body in self.loops.values():
            for block in body:
                found[block] += 1
        return found
