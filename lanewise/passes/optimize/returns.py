"""Return where the result is known, rather than branch to a block that only chooses it and returns."""

from __future__ import annotations

from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import body, defined, jump, prune
from lanewise.passes.optimize.selects import is_shuffling
from lanewise_frontend.ir import Block, Instr, Value

_COPY_LIMIT = 96  # the instructions, packing included, that are made for one return


def simplify_returns(scope: Scope) -> bool:
    changed = not scope.facts.structured and (_share_returns(scope) or _return_early(scope))
    if changed:
        prune(scope.function)
    return changed


def _share_returns(scope: Scope) -> bool:
    """Blocks that do nothing but return the same value become one."""
    first: dict[tuple[Value, ...], Block] = {}
    twins: dict[Block, Block] = {}
    for block in scope.cfg.order:
        end = block.instrs[-1]
        idle = end.op == "ret" and not (block.phis or body(block))
        if idle and first.setdefault(tuple(end.operands), block) is not block:
            twins[block] = first[tuple(end.operands)]
    for block in scope.cfg.order if twins else ():
        end = block.instrs[-1]
        end.blocks = [twins.get(to, to) for to in end.blocks]
        if len(set(end.blocks)) == 1:
            jump(block, end.blocks[0])
    return bool(twins)


def _return_early(scope: Scope) -> bool:
    """A jump becomes a copy of the block. Branches get one copy for each result that they bring."""
    added: dict[Block, list[Block]] = {}
    for block in scope.cfg.order:
        predecessors = list(dict.fromkeys(scope.cfg.predecessors[block]))
        if block.instrs[-1].op != "ret" or len(predecessors) < 2:
            continue
        phis, instrs = block.phis, [*body(block), block.instrs[-1]]
        if not all(_is_copyable(scope, instr) for instr in instrs[:-1]):
            continue
        entries = [dict(zip(phi.blocks, phi.operands, strict=True)) for phi in phis]
        results: dict[tuple[Value, ...], list[Block]] = {}
        for before in predecessors:
            results.setdefault(tuple(defined(entry[before]) for entry in entries), []).append(before)
        arms = {before: result for result, group in results.items() for before in group if len(before.successors) == 1}
        shared = {result: rest for result, group in results.items() if (rest := [b for b in group if b not in arms])}
        copies, work = len(arms) + len(shared), sum(not _is_packing(instr) for instr in instrs)
        if copies * work >= len(phis) + work + len(arms) or copies * len(instrs) > _COPY_LIMIT:
            continue
        for arm, result in arms.items():
            arm.instrs[-1:] = _copied(instrs, dict(zip(phis, result, strict=True)))
        added[block] = [Block(block.name, _copied(instrs, dict(zip(phis, result, strict=True)))) for result in shared]
        for copy, group in zip(added[block], shared.values(), strict=True):
            for before in group:
                before.instrs[-1].blocks = [copy if to is block else to for to in before.successors]
    scope.function.blocks = [new for old in scope.function.blocks for new in added.get(old, (old,))]
    return bool(added)


def _is_copyable(scope: Scope, instr: Instr) -> bool:
    return not instr.flags if instr.op in ("load", "store") else scope.effects(instr).is_pure and instr.op != "alloca"


def _is_packing(instr: Instr) -> bool:
    return instr.op == "insertvalue" or (is_shuffling(instr) and instr.op != "shufflevector")


def _copied(instrs: list[Instr], values: dict[Value, Value]) -> list[Instr]:
    copies = [instr.copy() for instr in instrs]
    values.update(zip(instrs, copies, strict=True))
    for copy in copies:
        copy.operands = [values.get(operand, operand) for operand in copy.operands]
    return copies
