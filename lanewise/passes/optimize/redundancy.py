"""Merge equal instructions of several blocks into their common dominator, if every path from there runs one of them.

This also merges calls that the e-graph does not model, such as those that address and read resources.
"""

from __future__ import annotations

from functools import reduce

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import PURE, WRITE, may_trap
from lanewise.passes.analysis.memory import SEARCH_LIMIT
from lanewise.passes.analysis.pressure import FULL_OCCUPANCY, vector_registers
from lanewise.passes.analysis.speculation import BUDGET, Speculation
from lanewise.passes.edit import copy_blocks, drop_promises, has_branch_hint, intersect_flags, operation_key, resolve
from lanewise_frontend.ir import Block, Instr, Value
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.ops import FAST, flag_bits, op_of

_CANDIDATE_LIMIT = 8  # the earlier instances that one is compared with
_SPARE_REGISTERS = 7  # a GPU hands them out by eights, so fewer seldom cost a wave
_FEW_INSTRUCTIONS = 100  # a function with fewer has registers to spare


def merge_redundant(ctx: FunctionContext) -> bool:
    return _merge_all(ctx, _Merger(ctx, None, 0))


def merge_speculatively(ctx: FunctionContext) -> bool:
    """Also merge where some path ran neither, within a budget for each dominator. Each run spends that anew.

    What is hoisted stays live until the last arm. In DXC's code, the budget shrinks to spare registers.
    """
    budget = _affordable_budget(ctx) if ctx.module.is_dxil and ctx.function.size >= _FEW_INSTRUCTIONS else BUDGET
    return budget > 0 and _merge_all(ctx, _Merger(ctx, Speculation(ctx), budget))


def _affordable_budget(ctx: FunctionContext) -> float:
    """Each budget is tried on a copy of the function. It is 0 if none will do, or if there is nothing to merge."""
    function, original = ctx.function, ctx.function.blocks
    most, found = max(FULL_OCCUPANCY, vector_registers(function, ctx.cfg)) + _SPARE_REGISTERS, 0.0
    for budget in (BUDGET, BUDGET / 2, BUDGET / 4):
        function.blocks = copy_blocks(original, {})
        ctx.invalidate()
        if not _merge_all(ctx, _Merger(ctx, Speculation(ctx), budget)):
            break
        if vector_registers(function, ctx.cfg) <= most:
            found = budget
            break
    function.blocks = original
    ctx.invalidate()
    return found


def _merge_all(ctx: FunctionContext, state: _Merger) -> bool:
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
    def __init__(self, ctx: FunctionContext, speculation: Speculation | None, budget: float) -> None:
        self.ctx, self.cfg, self.effects, self.speculation = ctx, ctx.cfg, ctx.effects, speculation
        self.budget = budget
        self.spent: dict[Block, float] = {}
        self.seen: dict[object, list[Instr]] = {}
        self.first_with: dict[object, Instr | None] = {}
        self.block_of: dict[Instr, Block] = {}
        self.replacements: dict[Value, Value] = {}
        self.hoisted_into: dict[Block, dict[Instr, None]] = {}
        self.moved: set[Instr] = set()
        self._hoist_points: dict[frozenset[Block], Block | None] = {}

    def visit(self, block: Block) -> None:
        """A call that is not pure merges only within its block, between two writes. A store does not part wave ops."""
        last_write: Value = block
        last_call: Value = block
        replacements = self.replacements
        for instr in block.instrs[:-1]:
            effect, op = self.effects(instr), instr.op
            state: Value | None = None
            if effect is not PURE and not effect.is_pure:
                if (effect.shared | effect.pointees) & WRITE:
                    last_write, last_call = instr, instr if op == "call" else last_call
                if op == "call" and effect.convergent and _is_wave_intrinsic(instr):
                    state = last_call
                elif op == "load" and self.speculation and (place := self._fixed_place(instr)):
                    self._add(instr, block, (instr.type, *place))
                    continue
                elif not effect.removable or op == "load":
                    continue
                else:
                    state = last_write
            if op == "phi" or op == "alloca" or op[0] == "#":
                continue
            operands = [resolve(replacements, value) for value in instr.operands] if replacements else instr.operands
            self._add_operation(instr, block, (op, state, *operands))

    def _add_operation(self, instr: Instr, block: Block, inputs: object) -> None:
        """Most instructions are the only one with their opcode and operands, and never need a whole key."""
        first = self.first_with.setdefault(inputs, instr)
        self.block_of[instr] = block
        if first is instr:
            return
        if first:
            self.seen[inputs, operation_key(first), flag_bits(first.flags) & FAST] = [first]
            self.first_with[inputs] = None
        self._add(instr, block, (inputs, operation_key(instr), flag_bits(instr.flags) & FAST))

    def _fixed_place(self, load: Instr) -> tuple[Value, int] | None:
        """The variable and offset, if this loads from a constant address in memory that nothing writes."""
        if load.flags or type(load.operands[0]) is Instr:
            return None
        root, terms, offset, _ = Addresses(self.ctx.layout)(load.operands[0])
        return (root, offset) if not terms and self.ctx.is_constant(root) else None

    def _add(self, instr: Instr, block: Block, key: object) -> None:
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
            blocks = frozenset(block_of[each] for each in (*group, instr))
            if instr.op != "load" and (dominator := self._hoist_point(blocks)):
                self._hoist([*group, instr], dominator, earlier)
                return True
        if dominator := self._speculation_point(recent[-1], instr):
            drop_promises(recent[-1])
            self._hoist([recent[-1], instr], dominator, earlier)
            return True
        return False

    def _hoist(self, group: list[Instr], dominator: Block, earlier: list[Instr]) -> None:
        """Merge a new instruction and the last of the `earlier` ones, at the end of a block."""
        first, *others = group
        self.replacements.update(dict.fromkeys(others, intersect_flags(group)))
        earlier[-len(others) :] = [first]
        self.block_of[first] = dominator
        self.moved.add(first)
        self.hoisted_into.setdefault(dominator, {})[first] = None

    def _speculation_point(self, a: Instr, b: Instr) -> Block | None:
        """The common dominator of two equal instructions, if they are safe, and it is in no other loop."""
        if not self.speculation:
            return None
        blocks = self.block_of[a], self.block_of[b]
        top, loops = self.cfg.common_dominator(*blocks), self.ctx.innermost_loop
        spent = self.spent.get(top, 0) + self.speculation.cost(b, top)
        if spent > self.budget or any(loops.get(block) is not loops.get(top) for block in blocks):
            return None
        if has_branch_hint(top.instrs[-1]):
            return None
        self.spent[top] = spent
        return top

    def _hoist_point(self, blocks: frozenset[Block]) -> Block | None:
        """The blocks' common dominator, if every path from it meets one of them before it returns or loops back."""
        if blocks not in self._hoist_points:
            top = reduce(self.cfg.common_dominator, blocks)
            region = enumerate(reachable([top], lambda block: [b for b in block.successors if b not in blocks]))
            escapes = any(n >= SEARCH_LIMIT or not b.successors or top in b.successors for n, b in region)
            self._hoist_points[blocks] = None if escapes else top
        return self._hoist_points[blocks]


def _is_wave_intrinsic(call: Instr) -> bool:
    """LLVM declares these free of effects, so two in one block with the same operands give the same value."""
    op = op_of(call)
    return op is not None and op.name.startswith("wave.")
