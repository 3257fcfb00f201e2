"""Merge equal instructions of several blocks into their common dominator, if every path from there runs one of them.

This also merges calls that the e-graph does not model, such as those that address and read resources.
"""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WITHOUT_EFFECT, WRITE, may_trap
from lanewise.passes.analysis.memory import SEARCH_LIMIT
from lanewise.passes.analysis.pressure import FULL_OCCUPANCY, vector_registers
from lanewise.passes.analysis.speculation import BUDGET, Speculation
from lanewise.passes.edit import copy_blocks, drop_promises, has_branch_hint, intersect_flags, operation_key, resolve
from lanewise_frontend.ir import Block, Function, Instr, Value
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.ops import FAST, flag_bits, op_of

_CANDIDATE_LIMIT = 8  # the earlier instances that one is compared with
_MOST_FORKS = 3  # a switch has the budget of so many branches at most
_SPARE_REGISTERS = 7  # a GPU hands them out by eights, so fewer seldom cost a wave
_FEW_INSTRUCTIONS = 100  # a function with fewer has registers to spare


def merge_redundant(ctx: FunctionContext) -> bool:
    return _Merger(ctx, None, 0).apply()


def merge_speculatively(ctx: FunctionContext) -> bool:
    """Also merge where some path ran neither, within a budget for each dominator. Each run spends that anew.

    What is hoisted stays live until the last arm. In DXC's code, the budget shrinks to spare registers.
    """
    function = ctx.function
    for budget in (BUDGET, BUDGET / 2, BUDGET / 4):
        merger = _Merger(ctx, Speculation(ctx), budget)
        if not ctx.module.is_dxil or merger.kept_scalars() <= _SPARE_REGISTERS or function.size < _FEW_INSTRUCTIONS:
            return merger.apply()
        before = Function(function.name, function.result, function.parameters)
        before.blocks = copy_blocks(function.blocks, {})
        merger.apply()
        added = vector_registers(function, ctx.cfg) - _SPARE_REGISTERS
        if added <= FULL_OCCUPANCY or added <= vector_registers(before, CFG(before)):
            return True
        function.blocks = before.blocks
        ctx.invalidate()
    return False


class _Merger:
    """Plans the merges. The function stays as it is until `apply`."""

    def __init__(self, ctx: FunctionContext, speculation: Speculation | None, budget: float) -> None:
        self.ctx, self.cfg, self.effects, self.speculation = ctx, ctx.cfg, ctx.effects, speculation
        self.budget = budget
        self.spent: dict[Block, float] = {}
        self.seen: dict[object, list[Instr]] = {}
        self.first_with: dict[object, Instr | None] = {}
        self.block_of: dict[Instr, Block] = {}
        self.replacements: dict[Value, Value] = {}
        self.groups: list[list[Instr]] = []  # each becomes its first member
        self.speculated: list[Instr] = []
        self.hoisted_into: dict[Block, dict[Instr, None]] = {}
        self.moved: set[Instr] = set()
        self._hoist_points: dict[frozenset[Block], Block | None] = {}
        for block in self.cfg.order:
            self._visit(block)

    def kept_scalars(self) -> int:
        """Only the values that take the place of others live longer, so the pressure grows by no more than this."""
        return sum([kept.type.scalar_count for kept in {group[0] for group in self.groups}])

    def apply(self) -> bool:
        replacements, moved = self.replacements, self.moved
        if not replacements:
            return False
        for group in self.groups:
            intersect_flags(group)
        for instr in self.speculated:
            drop_promises(instr)
        for block in self.cfg.order:
            block.instrs = [instr for instr in block.instrs if instr not in replacements and instr not in moved]
        for block, hoisted in self.hoisted_into.items():
            block.instrs[-1:-1] = [i for i in hoisted if self.block_of[i] is block and i not in replacements]
        self.ctx.function.replace(replacements)
        return True

    def _visit(self, block: Block) -> None:
        """A call that is not pure merges only within its block, between two writes. A store does not part wave ops."""
        last_write: Value = block
        last_call: Value = block
        effects, replacements, first_with, block_of = self.effects, self.replacements, self.first_with, self.block_of
        for instr in block.instrs[:-1]:
            op = instr.op
            state: Value | None = None
            if op not in WITHOUT_EFFECT and not (effect := effects.of(instr)).is_pure:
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
            operands = instr.operands
            if replacements:
                operands = [resolve(replacements, value) if type(value) is Instr else value for value in operands]
            # Most instructions are the only one with these inputs, and never need a whole key.
            inputs = (op, state, instr.indices, *operands)
            first = first_with.setdefault(inputs, instr)
            block_of[instr] = block
            if first is not instr:
                if first is not None:
                    self.seen[inputs, operation_key(first), flag_bits(first.flags) & FAST] = [first]
                    first_with[inputs] = None
                self._add(instr, block, (inputs, operation_key(instr), flag_bits(instr.flags) & FAST))

    def _fixed_place(self, load: Instr) -> tuple[Value, int] | None:
        """The variable and offset, if this loads from a constant address in memory that nothing writes."""
        if load.flags or type(load.operands[0]) is Instr:
            return None
        address = Addresses(self.ctx.layout)(load.operands[0])
        return (address.root, address.offset) if not address.terms and self.ctx.is_constant(address.root) else None

    def _add(self, instr: Instr, block: Block, key: object) -> None:
        earlier, self.block_of[instr] = self.seen.setdefault(key, []), block
        if not (earlier and self._merge(instr, earlier)):
            earlier.append(instr)

    def _merge(self, instr: Instr, earlier: list[Instr]) -> bool:
        block_of, recent = self.block_of, earlier[-_CANDIDATE_LIMIT:]
        for candidate in recent:
            if self.cfg.dominates(block_of[candidate], block_of[instr]):
                self.replacements[instr] = candidate
                self.groups.append([candidate, instr])
                return True
        if may_trap(instr):
            return False
        if instr.op != "load":
            for group in (recent, recent[-1:]):
                if dominator := self._hoist_point(frozenset([block_of[each] for each in (*group, instr)])):
                    self._hoist([*group, instr], dominator, earlier)
                    return True
        if dominator := self._speculation_point(recent[-1], instr):
            self.speculated.append(recent[-1])
            self._hoist([recent[-1], instr], dominator, earlier)
            return True
        return False

    def _hoist(self, group: list[Instr], dominator: Block, earlier: list[Instr]) -> None:
        """Merge a new instruction and the last of the `earlier` ones, at the end of a block."""
        first, *others = group
        self.replacements.update(dict.fromkeys(others, first))
        self.groups.append(group)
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
        forks = min(max(1, len(set(top.successors)) - 1), _MOST_FORKS)
        if spent > self.budget * forks or any(loops.get(block) is not loops.get(top) for block in blocks):
            return None
        if has_branch_hint(top.instrs[-1]):
            return None
        self.spent[top] = spent
        return top

    def _hoist_point(self, blocks: frozenset[Block]) -> Block | None:
        """The blocks' common dominator, if every path from it meets one of them before it returns or loops back."""
        if blocks not in self._hoist_points:
            top = next(iter(blocks))
            for block in blocks:
                top = self.cfg.common_dominator(top, block)
            self._hoist_points[blocks] = top if _always_meets(top, blocks) else None
        return self._hoist_points[blocks]


def _always_meets(top: Block, blocks: frozenset[Block]) -> bool:
    seen, pending = {top}, [top]
    while pending:
        successors = pending.pop().successors
        if not successors or top in successors or len(seen) > SEARCH_LIMIT:
            return False
        for successor in successors:
            if successor not in seen and successor not in blocks:
                seen.add(successor)
                pending.append(successor)
    return True


def _is_wave_intrinsic(call: Instr) -> bool:
    """LLVM declares these free of effects, so two in one block with the same operands give the same value."""
    op = op_of(call)
    return op is not None and op.name.startswith("wave.")
