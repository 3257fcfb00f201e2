"""Which instructions may run on a path that did not run them, and what that costs."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from math import inf

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.operations import operations, parts_of
from lanewise.passes.edit import is_work
from lanewise_frontend.ir import Block, Const, Instr, Special, Value, Variable
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.dxil_ops import DxilOp, State, dx_op_of
from lanewise_frontend.ir.layout import is_padding
from lanewise_frontend.ir.ops import FLAGS, flag_bits, op_of

# In additions. A branch that threads may take differently costs a GPU about as much: it saves, tests, inverts and
# restores the mask of active threads, and nothing is scheduled across it.
BUDGET = 10

_CANDIDATE_LIMIT = 8  # the blocks that are searched for an earlier read of a constant buffer
_FUSING = FLAGS["contract"] | FLAGS["reassoc"]  # either lets a driver fuse a sum with a product
_MODIFIERS = ("fneg", "fabs", "saturate")  # a driver folds them into a neighbour


class Speculation:
    """A snapshot of one function. A cost is in additions, and is infinite if the instruction is not safe."""

    def __init__(self, ctx: FunctionContext) -> None:
        self._ctx, self._addresses = ctx, Addresses(ctx.layout)
        self._readers: dict[Value, dict[Block, None]] | None = None

    def cost_of_all(self, instrs: Iterable[Instr], place: Block, budget: float) -> float:
        """Infinite too as soon as the sum is past the budget."""
        total, divisors, products = 0.0, set[Value](), set[Value]()
        target = self._ctx.target
        for instr in instrs:
            cost, flags = self.cost(instr, place), flag_bits(instr.flags)
            if instr.op == "fdiv" and target.shares_reciprocals and flags & FLAGS["arcp"]:
                cost = max(1, instr.type.lanes) if instr.operands[1] in divisors else cost
                divisors.add(instr.operands[1])
            elif instr.op == "fmul" and target.fuses and self._ctx.use_count(instr) == 1:
                products.add(instr)
            elif instr.op in ("fadd", "fsub") and flags & _FUSING and not products.isdisjoint(instr.operands):
                cost = 0.0
            total += cost
            if total > budget:
                return inf
        return total

    def cost(self, instr: Instr, place: Block) -> float:
        """What it costs to run the instruction at the end of `place`, which dominates its own block."""
        if not is_work(instr) and not instr.is_marker:
            return 0
        if instr.op == "load":
            return 1 if self._reads_fixed_constant(instr, place) else inf
        if not self._ctx.effects.of(instr).is_pure:
            return inf
        if row := dx_op_of(instr):
            return self._work(instr) if row.is_pure else self._cost_of_read(instr, row, place)
        op = op_of(instr)
        if op is None or (op.effect == "traps" and not _has_safe_divisor(instr)):
            return inf
        return 0 if op.name in _MODIFIERS and self._ctx.target.modifiers else self._work(instr)

    def _work(self, instr: Instr) -> float:
        costs = self._ctx.target.costs
        return sum([times * costs.get(name, parts_of(name)) for name, times in operations(instr).items()], 0.0)

    def _cost_of_read(self, call: Instr, row: DxilOp, place: Block) -> float:
        if row.name == "CBufferLoadLegacy":
            is_fixed = isinstance(row.argument(call, "index"), Const)
            return 1 if is_fixed and self._is_read_before(row.argument(call, "resource"), place) else inf
        is_fixed = all(isinstance(argument, (Const, Special)) for argument in call.arguments)
        is_input = row.reads == State.INPUTS and not row.traits and row.name != "CreateHandleFromHeap"
        return 1 if is_fixed and is_input else inf

    def _is_read_before(self, buffer: Value, place: Block) -> bool:
        """An application need not bind a constant buffer that a draw never reads."""
        if self._readers is None:
            self._readers = {}
            for block in self._ctx.cfg.order:
                for instr in block.instrs:
                    if instr.op == "call" and instr.callee.startswith("dx.op.cbufferLoad"):
                        self._readers.setdefault(instr.operands[1], {})[block] = None
                    elif instr.op == "load":
                        self._readers.setdefault(self._addresses(instr.operands[0]).root, {})[block] = None
        readers = islice(self._readers.get(buffer, {}), _CANDIDATE_LIMIT)
        return any(self._ctx.cfg.dominates(block, place) for block in readers)

    def _reads_fixed_constant(self, load: Instr, place: Block) -> bool:
        """Does it read a scalar at a constant, aligned offset within a variable that nothing writes?"""
        layout = self._ctx.layout
        address = self._addresses(load.operands[0])
        root, offset = address.root, address.offset
        if load.flags or address.terms or load.type.kind not in ("int", "float") or not isinstance(root, Variable):
            return False
        if not self._ctx.is_constant(root) or root.is_replaceable:
            return False
        if any(part.kind in ("opaque", "scalable", "target") and not is_padding(part) for part in root.content.walk()):
            return False
        if root.type.space in self._ctx.target.constant_buffers and not self._is_read_before(root, place):
            return False
        align = load.align or layout.align(load.type)
        is_aligned = offset % align == 0 and (root.align or layout.align(root.content)) >= align
        return is_aligned and 0 <= offset <= layout.size(root.content) - layout.store_size(load.type)


def _has_safe_divisor(division: Instr) -> bool:
    divisor = division.operands[1]
    return division.op != "call" and isinstance(divisor, Const) and divisor.signed not in (0, -1)
