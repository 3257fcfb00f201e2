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
    """An instruction is not in `known` until it is reached. Then it maps to its constant, or else to itself.

    `waiting` has the instructions to visit again once a value turns out to be no constant, or gets its first value.
    """

    def __init__(self, ctx: FunctionContext) -> None:
        self.ctx = ctx
        self.known: dict[Value, Value] = {}
        self.waiting: dict[Value, dict[Instr, Block]] = {}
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
                if instr in self.waiting:
                    self.pending += self.waiting.pop(instr).items()
        return known

    def _value(self, operand: Value, user: Instr, block: Block) -> Value | None:
        """What is known of an operand. If that may yet change, its user is then visited again."""
        if type(operand) is not Instr:
            return operand
        value = self.known.get(operand)
        if value is not operand:
            self.waiting.setdefault(operand, {})[user] = block
        return value

    def _branch(self, terminator: Instr, block: Block) -> None:
        value = self._value(terminator.operands[0], terminator, block) if terminator.operands else terminator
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
            return self._meet(instr, block)
        for operand in instr.inputs:
            value = self._value(operand, instr, block)
            if not isinstance(value, Const):
                return None if value is None else instr
        is_pure = self.ctx.effects.of(instr).is_pure
        return (fold_with(self.ctx.function, instr, self.known) if is_pure else None) or instr

    def _meet(self, phi: Instr, block: Block) -> Value | None:
        found: Value | None = None
        for operand, source in edges(phi):
            value = self._value(operand, phi, block) if (source, block) in self.taken else None
            if value is not None:
                if not isinstance(value, Const) or (found is not None and value != found):
                    return phi
                found = value
        return found
