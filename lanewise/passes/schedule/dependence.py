"""Which instructions of a block must stay in order.

Effects, convergent ops and ops that can trap keep their order. A read stays after the last write, and before the next
one, that may touch its bytes, and after every call that might not have returned.
"""

from __future__ import annotations

from collections.abc import Sequence

from lanewise.passes.analysis.alias import may_overlap
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WRITE, may_trap
from lanewise.passes.analysis.memory import Access
from lanewise_frontend.ir import Block, Instr

_WINDOW = 32  # the writes that a read may pass


class Dependences:
    """`before[i]` holds what must precede an instruction of `instrs`: its operands there first, in their order."""

    def __init__(self, ctx: FunctionContext, block: Block, instrs: Sequence[Instr]) -> None:
        self.instrs, members = instrs, set(instrs)
        self.before: dict[Instr, list[Instr]] = {
            instr: [operand for operand in instr.operands if type(operand) is Instr and operand in members]
            for instr in instrs
        }
        self.ordered: list[Instr] = []
        guard = None
        for instr in instrs:
            effect = ctx.effects(instr)
            if not effect.removable or effect.convergent or may_trap(instr) or instr.op == "alloca":
                self.before[instr] += self.ordered[-1:]
                self.ordered.append(instr)
                guard = instr if effect.shared or (instr.op == "call" and not instr.is_marker) else guard
            elif guard and not effect.is_pure:
                self.before[instr].append(guard)
        for accesses in ctx.memory.in_block(block):
            self._order_reads(accesses)
            self._order_reads(accesses[::-1], mirrored=True)
        self.after: dict[Instr, list[Instr]] = {instr: [] for instr in instrs}
        for instr in instrs:
            self.before[instr] = list(dict.fromkeys(self.before[instr]))
            for earlier in self.before[instr]:
                self.after[earlier].append(instr)

    def _order_reads(self, accesses: list[Access], mirrored: bool = False) -> None:
        """Writes are in order already, so a read needs only the nearest one that it may not pass."""
        writes: list[Access] = []
        for access in accesses:
            if access.mode & WRITE:
                writes.append(access)
                continue
            for passed, write in enumerate(reversed(writes)):
                if write.instr is access.instr:
                    continue
                if passed >= _WINDOW or access.location is None or may_overlap(access.location, write.location):
                    first, second = (access, write) if mirrored else (write, access)
                    self.before[second.instr].append(first.instr)
                    break
