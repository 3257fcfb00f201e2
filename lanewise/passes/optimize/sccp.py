"""Sparse conditional constant propagation, after Wegman and Zadeck.

The rules fold an op on constants. This also finds a phi that is constant because only some of its edges are ever taken,
or because it keeps its value round a loop.
"""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import edges, fold_with, splice
from lanewise.passes.optimize.branches import taken_successor
from lanewise_frontend.ir import Block, Const, Instr, Value


def propagate_constants(ctx: FunctionContext) -> bool:
    """Branches on the constants that it finds are left for `fold_branches`."""
    known = _Solver(ctx).run()
    constants: dict[Value, Value] = {instr: value for instr, value in known.items() if value is not instr}
    splice(ctx.function, {instr: [] for instr in constants if isinstance(instr, Instr)}, constants)
    return bool(constants)


class _Solver:
    """An instruction is not in `known` until it is reached. Then it maps to its constant, or else to itself."""

    def __init__(self, ctx: FunctionContext) -> None:
        self.ctx = ctx
        self.known: dict[Value, Value] = {}
        self.taken: set[tuple[Block, Block]] = set()
        self.reached = {ctx.cfg.entry}
        self.pending = [(instr, ctx.cfg.entry) for instr in reversed(ctx.cfg.entry.instrs)]

    def run(self) -> dict[Value, Value]:
        known = self.known
        while self.pending:
            instr, block = self.pending.pop()
            if instr.op != "phi" and instr.blocks:
                self._branch(instr, block)
            elif (old := known.get(instr)) is not instr and (new := self._evaluate(instr, block)) and new != old:
                known[instr] = new if old is None else instr
                uses = self.ctx.uses[instr]
                self.pending += [(use.user, use.home) for use in uses if use.home in self.reached]
        return known

    def _value(self, operand: Value) -> Value | None:
        return self.known.get(operand) if type(operand) is Instr else operand

    def _branch(self, terminator: Instr, block: Block) -> None:
        value = self._value(terminator.operands[0]) if terminator.operands else terminator
        targets = [taken_successor(terminator, value)] if isinstance(value, Const) else terminator.blocks
        for target in targets if value else ():
            if (block, target) not in self.taken:
                self.taken.add((block, target))
                instrs = target.phis if target in self.reached else target.instrs
                self.pending += [(instr, target) for instr in reversed(instrs)]
                self.reached.add(target)

    def _evaluate(self, instr: Instr, block: Block) -> Value | None:
        if instr.type.kind not in ("int", "float"):
            return instr
        if instr.op == "phi":
            arriving = {self._value(value) for value, source in edges(instr) if (source, block) in self.taken} - {None}
            first = next(iter(arriving), None)
            return first if first is None or (len(arriving) == 1 and isinstance(first, Const)) else instr
        operands = instr.inputs
        values = [self._value(operand) for operand in operands]
        if any(value is None for value in values):
            return None
        if not all(isinstance(value, Const) for value in values) or not self.ctx.effects(instr).is_pure:
            return instr
        return fold_with(self.ctx.function, instr, self.known) or instr
