"""Test at the bottom of a loop that is sure to run once. That saves a jump on every trip, and the first test."""

from __future__ import annotations

from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import body, incoming, jump, outcome
from lanewise_frontend.ir import Block, Instr, Value
from lanewise_frontend.ir.uses import Use


def rotate_loops(scope: Scope) -> bool:
    """A loop next to one that was just rotated waits for the next round, since its edges have changed."""
    cfg, touched = scope.cfg, set[Block]()
    for header in () if scope.facts.structured else cfg.loops:
        near = (header, *cfg.predecessors[header], *header.successors)
        if len(cfg.predecessors[header]) == 2 and touched.isdisjoint(near) and _rotate(scope, header):
            touched.update(near)
    return bool(touched)


def _rotate(scope: Scope, header: Block) -> bool:
    (entry, latch), end, instrs = scope.cfg.predecessors[header], header.instrs[-1], body(header)
    if end.op != "br" or not end.operands or len(latch.successors) > 1 or latch.instrs[-1].op != "br":
        return False
    test, blocks, phis = end.operands[0], scope.cfg.loops[header], header.phis
    if not isinstance(test, Instr) or test not in instrs or scope.uses.count(test) > 1:
        return False
    first = outcome(scope.function, test, {phi: incoming(phi, entry) for phi in phis})
    if first is None or not all(scope.effects(instr).is_pure for instr in instrs):
        return False
    inside, outside = end.blocks[1 - first.bits], end.blocks[first.bits]
    if inside not in blocks or outside in blocks:
        return False
    varying = set[Value](phis)
    for instr in instrs:
        if not varying.isdisjoint(instr.operands):
            varying.add(instr)
    late = _after_test(scope, header, inside, outside, [i for i in (*phis, *instrs) if i in varying and i is not test])
    if late is None or any(use.value not in phis for use in late):
        return False
    following: dict[Value, Value] = {phi: incoming(phi, latch) for phi in phis}
    for use in late:
        use.user.operands[use.position] = following[use.value]
        scope.uses.add(use)
    for phi in outside.phis:
        phi.blocks = [latch if before is header else before for before in phi.blocks]
    test.operands = [following.get(operand, operand) for operand in test.operands]
    for position in range(len(test.operands)):
        scope.uses.add(Use(test, position, latch))
    header.instrs.remove(test)
    jump(header, inside)
    end.blocks = [header if to is inside else to for to in end.blocks]
    if not end.metadata.has("llvm.loop"):
        end.metadata += latch.instrs[-1].metadata.only("llvm.loop")
    latch.instrs[-1:] = [test, end]
    return True


def _after_test(scope: Scope, header: Block, inside: Block, outside: Block, values: list[Instr]) -> list[Use] | None:
    """The uses that follow the failed test. None if one can follow a `break` too, which would take a phi."""
    cfg, found = scope.cfg, []
    alone = len(cfg.predecessors[outside]) == 1
    for use in (use for value in values for use in scope.uses[value] if use.value is value):
        on_exit = use.block is header and use.user in outside.phis
        if on_exit or (alone and cfg.dominates(outside, use.block)):
            found.append(use)
        elif use.block is not header and not cfg.dominates(inside, use.block):
            return None
    return found
