"""The shape of a natural loop: its entry, its latch, its exit tests and its counters."""

from __future__ import annotations

from typing import NamedTuple

from lanewise.passes.edit import incoming
from lanewise_frontend.ir import Block, Const, Instr, Value
from lanewise_frontend.ir.cfg import CFG

_NEGATIONS = [("eq", "ne"), ("ult", "uge"), ("ugt", "ule"), ("slt", "sge"), ("sgt", "sle")]
_FLOAT_NEGATIONS = [("oeq", "une"), ("one", "ueq"), ("olt", "uge"), ("ogt", "ule"), ("ole", "ugt"), ("oge", "ult")]
_NEGATED = {
    (op, one): other
    for op, pairs in (("icmp", _NEGATIONS), ("fcmp", [*_FLOAT_NEGATIONS, ("ord", "uno"), ("true", "false")]))
    for pair in pairs
    for one, other in (pair, pair[::-1])
}
_SWAPPED = {"lt": "gt", "gt": "lt", "le": "ge", "ge": "le"}


class Loop(NamedTuple):
    """A loop with one edge into it, from `entry`, and one edge back, from `latch`."""

    header: Block
    entry: Block
    latch: Block
    blocks: set[Block]


class Counter(NamedTuple):
    """A phi of a header that goes from `start` by a constant `step`. `following` is its value for the next trip."""

    phi: Instr
    start: Value
    following: Instr
    step: int


class Condition(NamedTuple):
    """`left predicate right`, which is the comparison `test`, or that negated or swapped."""

    test: Instr
    predicate: str
    left: Value
    right: Value

    def swapped(self) -> Condition:
        order = self.predicate[-2:]
        return Condition(self.test, self.predicate[:-2] + _SWAPPED.get(order, order), self.right, self.left)


def simple_loops(cfg: CFG) -> list[Loop]:
    """Outer loops come first."""
    found = []
    for header, blocks in cfg.loops.items():
        predecessors = cfg.predecessors[header]
        if len(predecessors) == 2 and predecessors[0] not in blocks:
            found.append(Loop(header, predecessors[0], predecessors[1], blocks))
    return found


def counters(loop: Loop) -> list[Counter]:
    found = []
    for phi in loop.header.phis:
        following = incoming(phi, loop.latch)
        if isinstance(following, Instr) and following.op == "add" and phi in following.operands:
            step = following.operands[following.operands[0] is phi]
            if isinstance(step, Const):
                found.append(Counter(phi, incoming(phi, loop.entry), following, step.signed))
    return found


def condition_for(branch: Instr, target: Block) -> Condition | None:
    """The comparison under which a conditional branch goes to one of its two targets."""
    test = branch.operands[0] if branch.op == "br" and branch.operands else None
    if not isinstance(test, Instr) or test.op not in ("icmp", "fcmp") or branch.blocks.count(target) != 1:
        return None
    predicate = test.detail if branch.blocks[0] is target else _NEGATED[test.op, test.detail]
    return Condition(test, predicate, test.operands[0], test.operands[1])


def exit_tests(cfg: CFG, loop: Loop) -> list[Condition]:
    """The comparisons that must hold in a trip for the loop to make another."""
    found = []
    block = loop.latch
    while True:
        inside = [successor for successor in block.successors if successor in loop.blocks]
        if len(inside) == 1 and (condition := condition_for(block.instrs[-1], inside[0])):
            found.append(condition)
        if block is loop.header:
            return found
        block = cfg.idom[block]
