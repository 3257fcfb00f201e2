"""Decide branches: on a constant, or on a condition that an earlier branch settled."""

from __future__ import annotations

from lanewise.passes.analysis.effects import is_break_guard
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import edges, jump, prune, set_edges
from lanewise_frontend.ir import Block, Const, Instr, Value, types

_TRUE, _FALSE = Const(types.I1, 1), Const(types.I1, 0)
_FACT_LIMIT = 8  # of one branch
# The outcomes that make a comparison true: less, equal, greater, unordered.
_OUTCOMES = {"eq": 2, "ne": 5, "lt": 1, "le": 3, "gt": 4, "ge": 6, "rd": 7, "no": 0}


def fold_branches(scope: Scope) -> bool:
    changed = False
    for block in scope.function.blocks:
        end = block.instrs[-1]
        if not end.blocks or not end.operands:
            continue
        if target := _only_target(end):
            jump(block, target)
            changed = True
        elif end.op == "switch":
            cases = [(value, to) for value, to in edges(end)[1:] if to is not end.blocks[0]]
            if len(cases) + 1 < len(end.blocks):
                set_edges(end, [(end.operands[0], end.blocks[0]), *cases])
                end.metadata = end.metadata.without("prof")
                changed = True
        elif isinstance(test := end.operands[0], Instr) and test.op == "xor" and test.operands[1] == _TRUE:
            end.operands, end.blocks = [test.operands[0]], end.blocks[::-1]
            end.metadata = end.metadata.without("prof")
            changed = True
    if changed:
        prune(scope.function)
    return changed


def taken(end: Instr, value: Const) -> Block:
    if end.op == "br":
        return end.blocks[1 - value.bits]
    return next((block for case, block in edges(end)[1:] if case == value), end.blocks[0])


def _only_target(end: Instr) -> Block | None:
    if isinstance(end.operands[0], Const):
        return taken(end, end.operands[0])
    targets = list(dict.fromkeys(end.blocks))
    possible = [block for block in targets if block.instrs[0].op != "unreachable"] or targets[:1]
    return possible[0] if len(possible) == 1 else None


def _comparison(test: Instr) -> tuple[tuple[str, Value, Value], int] | None:
    """What is compared and in which order, with the outcomes that make the comparison true."""
    if test.op not in ("icmp", "fcmp") or test.type is not types.I1 or test.detail in ("true", "false"):
        return None
    outcomes = _OUTCOMES[test.detail[-2:]] | 8 * (test.op == "fcmp" and test.detail[0] == "u")
    order = "float" if test.op == "fcmp" else "signed" if test.detail[0] == "s" else "unsigned"
    return (order, test.operands[0], test.operands[1]), outcomes


def _facts(condition: Value, value: Const) -> dict[object, Const | int]:
    """What follows from a condition having a value: constants by value, and possible outcomes by comparison."""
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
            found[order, a, b] = outcomes = outcomes if value.bits else ~outcomes & (15 if order == "float" else 7)
            found[order, b, a] = outcomes & 10 | (outcomes & 1) << 2 | (outcomes & 4) >> 2
            if order != "float" and outcomes == 2 and isinstance(b, Const):
                pending.append((a, b))
        elif test.op == ("and" if value.bits else "or"):
            pending += [(operand, value) for operand in test.operands]
        elif test.op == "select" and test.operands[1 + value.bits] == Const(types.I1, 1 - value.bits):
            pending += [(test.operands[0], value), (test.operands[2 - value.bits], value)]
    return found


def _edge_facts(scope: Scope, block: Block) -> dict[object, Const | int]:
    predecessors = scope.cfg.predecessors[block]
    end = predecessors[0].instrs[-1] if len(predecessors) == 1 else None
    if end is None or not end.operands:
        return {}
    if end.op == "br":
        return _facts(end.operands[0], _TRUE if end.blocks[0] is block else _FALSE)
    case = end.operands[end.blocks.index(block)]
    return _facts(end.operands[0], case) if isinstance(case, Const) and block is not end.blocks[0] else {}


def propagate_conditions(scope: Scope) -> bool:
    """Below an edge, use the constant that its branch implies for a value. Phis are left as they are, and so are the
    operands of convergent calls, which may read them in threads that took the other edge."""
    known: dict[object, Const | int] = {}
    pending: list[Block | list[object]] = [scope.cfg.entry]
    changed = False
    while pending:
        block = pending.pop()
        if isinstance(block, list):
            for key in block:
                del known[key]
            continue
        fresh = {key: fact for key, fact in _edge_facts(scope, block).items() if key not in known}
        known.update(fresh)
        pending += [list(fresh), *scope.cfg.children[block]]
        for instr in block.instrs if known else ():
            for position, operand in enumerate(instr.operands if _is_own(scope, instr) else ()):
                if (
                    operand.type.kind == "int"
                    and not isinstance(operand, Const)
                    and (value := _implied(operand, known))
                ):
                    instr.operands[position] = value
                    changed = True
    return changed


def _is_own(scope: Scope, instr: Instr) -> bool:
    return instr.op != "phi" and not (instr.op == "call" and scope.effects(instr).convergent)


def _implied(value: Value, known: dict[object, Const | int]) -> Const | None:
    if isinstance(fact := known.get(value), Const):
        return fact
    compared = _comparison(value) if isinstance(value, Instr) else None
    if compared and isinstance(possible := known.get(compared[0]), int):
        return _FALSE if not possible & compared[1] else None if possible & ~compared[1] else _TRUE
    return None
