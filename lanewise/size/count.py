"""The size of code: its instructions, their weighted cost, and its peak of live values.

`lanewise report`, `lanewise.measure` and the benchmarks all count here. notes/commands.md defines the measures.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from math import ceil
from typing import NamedTuple

from lanewise.passes.analysis.operations import operations, parts_of
from lanewise.passes.analysis.pressure import Pressure, weights
from lanewise.passes.edit import is_lane_move
from lanewise.size.folds import cost_of, savings
from lanewise_extract.cost import LOOP_WEIGHT, MOST_DEPTH, machine_cost
from lanewise_frontend.ir import Block, Const, Function, Instr, Module, Value
from lanewise_frontend.ir.address import Addresses, is_step
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.targets import Target


class Size(NamedTuple):
    instructions: int = 0
    cost: float = 0
    live: int = 0


def size_of(module: Module, target: Target, functions: Iterable[Function] | None = None) -> Size:
    """Summed over some functions, or over all that the module defines. Only the cost depends on the target."""
    sizes = [_size(each, module.layout, target) for each in (module.definitions if functions is None else functions)]
    instructions, cost, live = (sum(size[n] for size in sizes) for n in range(len(Size._fields)))
    return Size(int(instructions), round(cost, 2), int(live))


def peak_live(function: Function, cfg: CFG) -> int:
    """The most scalars that are live between two instructions."""
    return Pressure(cfg, weights(function, cfg)).highest()


def _size(function: Function, layout: Layout, target: Target) -> Size:
    cfg, instructions, cost = CFG(function), 0, 0.0
    arithmetic = _Indices(function, cfg, layout).arithmetic
    folded = savings(function.blocks, target)
    for block in function.blocks:
        in_block = cost_of(arithmetic.get(block, Counter()), target)
        instructions += arithmetic.get(block, Counter()).total()
        for instr in block.instrs:
            done = operations(instr)
            instructions += sum(times * parts_of(name) for name, times in done.items())
            in_block += cost_of(done, target) if not target.has_vectors else _cost_with_vectors(instr, done, target)
            if instr in folded:
                in_block -= folded[instr] * (len(target.cut(instr.type)) if instr.type.lanes else 1)
        cost += in_block * LOOP_WEIGHT ** min(cfg.depth.get(block, 0), MOST_DEPTH)
    return Size(instructions, cost, peak_live(function, cfg))


def _cost_with_vectors(instr: Instr, done: dict[str, int], target: Target) -> float:
    """An op costs the same on a legal vector as on a scalar, and to move the lanes of such a vector is not free."""
    t = next((value.type for value in (instr, *instr.operands) if value.type.lanes), None)
    if t is None:
        return cost_of(done, target)
    if is_lane_move(instr):
        return machine_cost(instr.op, target) if target.has_type(t) else 0
    pieces = len(target.cut(t))
    return cost_of({name: ceil(times * pieces / t.lanes) for name, times in done.items()}, target)


class _Indices:
    """The arithmetic that GEPs hide: that of a flat index, so that `a[i][j]` counts as `a[i * N + j]` does.

    `arithmetic` has it by block, less what a dominating block has done.
    """

    def __init__(self, function: Function, cfg: CFG, layout: Layout) -> None:
        self.arithmetic: dict[Block, Counter[str]] = {}
        self._layout, self._resolve = layout, Addresses(layout)
        self._sums: dict[Value, int] = {}  # for a pointer with variable indices, the number of their sum
        self._numbers: dict[tuple[int, Value, int], int] = {}
        self._scopes: dict[Hashable, int] = {}  # of each computation, where its block's dominator subtree ends
        used = {x for instr in function.instructions() if not is_step(instr) for x in instr.operands}
        for block in sorted(cfg.spans, key=cfg.spans.__getitem__):
            (position, end), counts = cfg.spans[block], Counter[str]()
            for instr in block.instrs:
                for step in self._steps(instr, instr in used):
                    if self._scopes.get(step, 0) <= position:
                        self._scopes[step] = end
                        counts[step[0]] += 1
            self.arithmetic[block] = counts

    def _steps(self, instr: Instr, is_used: bool) -> Iterator[tuple[str, Hashable, int]]:
        """Each step is an op and its two operands."""
        if is_step(instr):
            total = self._sums.get(instr.operands[0], 0)
            for index, scalars in _variable_indices(instr):
                if scalars > 1:
                    yield "mul", index, scalars
                if total:
                    yield "add", (index, scalars), total
                total = self._numbers.setdefault((total, index, scalars), len(self._numbers) + 1)
            if total:
                self._sums[instr] = total
                if is_used and (offset := self._resolve(instr).offset):
                    yield "add", total, offset
        elif instr.op in ("load", "store") and (pointer := instr.operands[-1]) in self._sums:
            t = (instr.operands[0] if instr.op == "store" else instr).type
            for lane in range(1, t.lanes):
                yield "add", self._sums[pointer], self._resolve(pointer).offset + lane * self._layout.size(t.scalar)


def _variable_indices(step: Instr) -> Iterator[tuple[Value, int]]:
    """Each with the number of scalars that it steps over."""
    t = step.source
    for position, index in enumerate(step.operands[1:]):
        assert t is not None
        if position:
            t = t.member(index.bits if isinstance(index, Const) else 0)
        if not isinstance(index, Const):
            yield index, t.scalar_count
