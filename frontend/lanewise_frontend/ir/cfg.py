"""The control-flow graph of a function: block order, dominators and loops. It is a snapshot."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lanewise_frontend.ir import Block, Function
from lanewise_frontend.ir.graphs import reachable


def _reverse_postorder(entry: Block) -> list[Block]:
    """The search takes each block's last successor first, so that its first comes first in the order."""
    order, seen = [], {entry}
    path, untried = [entry], [list(entry.successors)]
    while path:
        if not untried[-1]:
            order.append(path.pop())
            untried.pop()
        elif (block := untried[-1].pop()) not in seen:
            seen.add(block)
            path.append(block)
            untried.append(list(block.successors))
    order.reverse()
    return order


class CFG:
    """Only blocks that can be reached from the entry appear in it.

    `children` is the dominator tree. `spans` has each block's number in a preorder of that tree, and the number just
    past its subtree. The graph `is_reducible` if every cycle is a natural loop.
    """

    def __init__(self, function: Function) -> None:
        self.entry = function.blocks[0]
        self.order = _reverse_postorder(self.entry)
        self.index = {block: n for n, block in enumerate(self.order)}
        self.predecessors: dict[Block, list[Block]] = {block: [] for block in self.order}  # one for each edge
        for block in self.order:
            for successor in block.successors:
                self.predecessors[successor].append(block)
        self.idom: dict[Block, Block] = {self.entry: self.entry}
        self.children: dict[Block, list[Block]] = {}
        self.spans: dict[Block, tuple[int, int]] = {}
        self._frontiers: dict[Block, list[Block]] | None = None
        self._loops: dict[Block, set[Block]] | None = None
        self._depth: dict[Block, int] | None = None
        self._improve_dominators()
        self._build_tree()
        self.is_reducible = all(
            self.index[before] < number or self.dominates(block, before)
            for number, block in enumerate(self.order)
            for before in self.predecessors[block]
        )
        if not self.is_reducible:  # one pass is enough for a reducible graph
            while self._improve_dominators():
                pass
            self._build_tree()

    def _improve_dominators(self) -> bool:
        """One pass of Cooper, Harvey and Kennedy's iteration. Returns whether anything changed."""
        changed = False
        for block in self.order[1:]:
            known = [before for before in self.predecessors[block] if before in self.idom]
            dominator = known.pop()
            while known:
                dominator = self.common_dominator(dominator, known.pop())
            changed |= self.idom.get(block) is not dominator
            self.idom[block] = dominator
        return changed

    def _build_tree(self) -> None:
        self.children = {block: [] for block in self.order}
        for block in self.order[1:]:
            self.children[self.idom[block]].append(block)
        sizes = {block: 1 for block in self.order}
        for block in reversed(self.order[1:]):
            sizes[self.idom[block]] += sizes[block]
        self.spans = {self.entry: (0, len(self.order))}
        for block in self.order:
            start = self.spans[block][0] + 1
            for child in self.children[block]:
                self.spans[child] = start, start + sizes[child]
                start += sizes[child]

    def common_dominator(self, a: Block, b: Block) -> Block:
        while a is not b:
            if self.index[a] > self.index[b]:
                a = self.idom[a]
            else:
                b = self.idom[b]
        return a

    def dominates(self, a: Block, b: Block) -> bool:
        start, end = self.spans[a]
        return start <= self.spans[b][0] < end

    @property
    def frontiers(self) -> dict[Block, list[Block]]:
        if self._frontiers is None:
            found: dict[Block, dict[Block, None]] = {block: {} for block in self.order}
            for block, predecessors in self.predecessors.items():
                if len(predecessors) < 2:
                    continue
                for runner in predecessors:
                    while runner is not self.idom[block] and block not in found[runner]:
                        found[runner][block] = None
                        runner = self.idom[runner]
            self._frontiers = {block: list(frontier) for block, frontier in found.items()}
        return self._frontiers

    def reaching(self, ends: Iterable[Block], start: Block) -> Iterator[Block]:
        """The blocks on the paths to `ends`, followed back no further than `start`."""
        return reachable(ends, lambda block: () if block is start else self.predecessors[block])

    @property
    def loops(self) -> dict[Block, set[Block]]:
        """The blocks of each natural loop, by its header."""
        if self._loops is None:
            self._loops = {}
            for header in self.order:
                if latches := [p for p in self.predecessors[header] if self.dominates(header, p)]:
                    self._loops[header] = {header, *self.reaching(latches, header)}
        return self._loops

    @property
    def depth(self) -> dict[Block, int]:
        """The number of loops around each block."""
        if self._depth is None:
            self._depth = dict.fromkeys(self.order, 0)
            for body in self.loops.values():
                for block in body:
                    self._depth[block] += 1
        return self._depth
