"""Fold branches on constants, and propagate the conditions that dominating branches imply."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import is_break_guard
from lanewise.passes.edit import edges, jump, remove_unreachable_blocks, set_edges
from lanewise_frontend.ir import Block, Const, Instr, Value, types

_TRUE, _FALSE = Const(types.I1, 1), Const(types.I1, 0)
_FACT_LIMIT = 8  # of one branch
_LT, _EQ, _GT, _UNORDERED = 1, 2, 4, 8  # the outcomes of a comparison, as bits
_ORDERED = _LT | _EQ | _GT
# The outcomes that make a predicate true, by its last two letters: `rd` is `ord`, and `no` is `uno`.
_OUTCOMES = dict(eq=_EQ, ne=_LT | _GT, lt=_LT, le=_LT | _EQ, gt=_GT, ge=_GT | _EQ, rd=_ORDERED, no=0)


def fold_branches(ctx: FunctionContext) -> bool:
    changed = False
    for block in ctx.function.blocks:
        terminator = block.instrs[-1]
        if not terminator.blocks or not terminator.operands:
            continue
        if target := _only_target(terminator):
            jump(block, target)
            changed = True
        elif terminator.op == "switch":
            cases = [(value, to) for value, to in edges(terminator)[1:] if to is not terminator.blocks[0]]
            if len(cases) + 1 < len(terminator.blocks):
                set_edges(terminator, [(terminator.operands[0], terminator.blocks[0]), *cases])
                terminator.metadata = terminator.metadata.without("prof")
                changed = True
        elif isinstance(test := terminator.operands[0], Instr) and test.op == "xor" and test.operands[1] == _TRUE:
            terminator.operands, terminator.blocks = [test.operands[0]], terminator.blocks[::-1]
            terminator.metadata = terminator.metadata.without("prof")
            changed = True
    if changed:
        remove_unreachable_blocks(ctx.function)
    return changed


def taken_successor(terminator: Instr, value: Const) -> Block:
    if terminator.op == "br":
        return terminator.blocks[1 - value.bits]
    return next((block for case, block in edges(terminator)[1:] if case == value), terminator.blocks[0])


def _only_target(terminator: Instr) -> Block | None:
    if isinstance(terminator.operands[0], Const):
        return taken_successor(terminator, terminator.operands[0])
    targets = list(dict.fromkeys(terminator.blocks))
    possible = [block for block in targets if block.instrs[0].op != "unreachable"] or targets[:1]
    return possible[0] if len(possible) == 1 else None


def _comparison(test: Instr) -> tuple[tuple[str, Value, Value], int] | None:
    """The ordering (float, signed or unsigned) and operands of a comparison, and the outcomes that make it true."""
    if test.op not in ("icmp", "fcmp") or test.type is not types.I1 or test.detail in ("true", "false"):
        return None
    outcomes = _OUTCOMES[test.detail[-2:]]
    if test.op == "fcmp" and test.detail[0] == "u":
        outcomes |= _UNORDERED
    order = "float" if test.op == "fcmp" else "signed" if test.detail[0] == "s" else "unsigned"
    return (order, test.operands[0], test.operands[1]), outcomes


def _facts(condition: Value, value: Const) -> dict[object, Const | int]:
    """What `condition == value` implies: a constant for some values, and the possible outcomes of some comparisons."""
    found: dict[object, Const | int] = {}
    pending = [(condition, value)]
    while pending and len(found) < _FACT_LIMIT:
        test, value = pending.pop()
        if is_break_guard(test):
            continue
        if not isinstance(test, Const):
            found[test] = value
        if not isinstance(test, Instr) or test.type is not types.I1:
            continue
        if compared := _comparison(test):
            (order, a, b), outcomes = compared
            if not value.bits:
                outcomes = ~outcomes & (_ORDERED | _UNORDERED if order == "float" else _ORDERED)
            found[order, a, b] = outcomes
            found[order, b, a] = outcomes & (_EQ | _UNORDERED) | (outcomes & _LT) << 2 | (outcomes & _GT) >> 2
            if order != "float" and outcomes == _EQ and isinstance(b, Const):
                pending.append((a, b))
        elif test.op == ("and" if value.bits else "or"):
            pending += [(operand, value) for operand in test.operands]
        elif test.op == "select" and test.operands[1 + value.bits] == Const(types.I1, 1 - value.bits):
            pending += [(test.operands[0], value), (test.operands[2 - value.bits], value)]
    return found


def _edge_facts(ctx: FunctionContext, block: Block) -> dict[object, Const | int]:
    predecessors = ctx.cfg.predecessors[block]
    terminator = predecessors[0].instrs[-1] if len(predecessors) == 1 else None
    if terminator is None or not terminator.operands:
        return {}
    if terminator.op == "br":
        return _facts(terminator.operands[0], _TRUE if terminator.blocks[0] is block else _FALSE)
    case = terminator.operands[terminator.blocks.index(block)]
    return _facts(terminator.operands[0], case) if isinstance(case, Const) and block is not terminator.blocks[0] else {}


def propagate_conditions(ctx: FunctionContext) -> bool:
    """Replace a value with the constant that a dominating branch implies for it. Phis are left alone, and so are
    convergent calls, which may read their operands in threads that took the other edge."""
    known: dict[object, Const | int] = {}
    children, changed = ctx.cfg.children, False
    pending: list[Block | list[object]] = [ctx.cfg.entry]
    while pending:
        block = pending.pop()
        if isinstance(block, list):
            for key in block:
                del known[key]
            continue
        if facts := _edge_facts(ctx, block):
            fresh = {key: fact for key, fact in facts.items() if key not in known}
            known.update(fresh)
            pending.append(list(fresh))
        pending += children[block]
        if known:
            changed |= _substitute(ctx, block, known)
    return changed


def _substitute(ctx: FunctionContext, block: Block, known: dict[object, Const | int]) -> bool:
    changed = False
    for instr in block.instrs:
        for operand in instr.operands:
            if type(operand) is Const or (operand.type is not types.I1 and operand not in known) or instr.op == "phi":
                continue
            value = _implied(operand, known)
            if value is not None and not ctx.effects.of(instr).convergent:
                instr.operands[instr.operands.index(operand)] = value
                changed = True
    return changed


def _implied(value: Value, known: dict[object, Const | int]) -> Const | None:
    if isinstance(fact := known.get(value), Const):
        return fact
    compared = _comparison(value) if isinstance(value, Instr) else None
    if compared and isinstance(possible := known.get(compared[0]), int):
        return _FALSE if not possible & compared[1] else None if possible & ~compared[1] else _TRUE
    return None
