"""Which instructions of a block must stay in order.

Effects, convergent ops and ops that can trap keep their order. A read stays after the last write, and before the next
one, that may touch its bytes, and after every call that might not have returned.
"""

from __future__ import annotations

from lanewise.passes.analysis.alias import may_overlap
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WRITE, may_trap
from lanewise.passes.analysis.memory import Access
from lanewise_frontend.ir import Block, Instr, Value

_WINDOW = 32  # the writes that a read may pass


class Node:
    """An instruction. `before` holds what must precede it: its operands in the block first, in their order."""

    def __init__(self, instr: Instr, position: int) -> None:
        self.instr, self.position = instr, position
        self.before: list[Node] = []
        self.after: list[Node] = []
        self.is_ordered = False  # it keeps its order with all others that are


class Dependences:
    def __init__(self, ctx: FunctionContext, block: Block, instrs: list[Instr]) -> None:
        self.nodes = [Node(instr, position) for position, instr in enumerate(instrs)]
        self.node_of: dict[Value, Node] = {node.instr: node for node in self.nodes}
        node_of = self.node_of
        last_ordered: Node | None = None
        guard: Node | None = None
        for node in self.nodes:
            instr = node.instr
            node.before = [node_of[value] for value in instr.operands if type(value) is Instr and value in node_of]
            effect = ctx.effects.of(instr)
            if not effect.removable or effect.convergent or may_trap(instr) or instr.op == "alloca":
                if last_ordered is not None:
                    node.before.append(last_ordered)
                node.is_ordered, last_ordered = True, node
                guard = node if effect.shared or (instr.op == "call" and not instr.is_marker) else guard
            elif guard is not None and not effect.is_pure:
                node.before.append(guard)
        if last_ordered is not None:  # or else the block writes nothing
            for accesses in ctx.memory.in_block(block):
                self._order_reads(accesses)
                self._order_reads(accesses[::-1], mirrored=True)
        for node in self.nodes:
            if len(node.before) > 1:
                node.before = list(dict.fromkeys(node.before))
            for earlier in node.before:
                earlier.after.append(node)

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
                    self.node_of[second.instr].before.append(self.node_of[first.instr])
                    break
