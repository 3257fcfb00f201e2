"""The terms of one class, and what the program would cost with each."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass, field

from lanewise.explain.moment import BLEND, Moment, in_additions, members
from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_extract.eclasses import PHIS
from lanewise_extract.plain import Choice, Option, needed
from lanewise_frontend.ir import Function
from lanewise_frontend.ir.ops import OPS

_NESTING = 3  # of the new values that are spelled out inside a term


@dataclass(frozen=True)
class Alternative:
    """A term for a value. Costs are in additions, weighted by loop depth, and infinite for what cannot be emitted.

    An `illegal` term with a finite cost is one that a later run lowers.
    `cost` is that of the term, with the new values inside it. `program` is that of the whole function if this term were
    taken and all else stayed, or None if nothing needs the value. `rule` is "" for a term of the run's input.
    """

    term: str
    cost: float
    program: float | None
    chosen: bool
    illegal: bool
    remark: str
    rule: str
    node: Node = field(repr=False, compare=False)


def alternatives(moment: Moment, c: int) -> list[Alternative]:
    """The chosen term comes first, then the others from the cheapest."""
    function = next((function for function, choice in moment.choices.items() if c in choice), None)
    base = {each: min(row) for each, row in enumerate(moment.allowed) if row} | moment.graph.first_choice
    base |= moment.choices[function] if function else {}
    base |= _independent(moment, base, c)
    found = [_alternative(moment, function, base, c, node) for node in moment.terms(c)]
    return sorted(found, key=lambda each: (not each.chosen, each.program or 0, each.cost))


def _independent(moment: Moment, base: Choice, c: int) -> Choice:
    """Other terms for the unused classes whose cheapest one is made from `c`, and so cannot serve to make `c`."""
    users = defaultdict(list)
    for each, (_, node) in base.items():
        for operand in node.operands if node.op not in PHIS else ():
            users[operand].append(each)
    tainted, changed = {c}, Choice()
    for each in (pending := [c]):
        fresh = [user for user in dict.fromkeys(users[each]) if user not in tainted]
        tainted.update(fresh)
        pending += fresh
    for _ in range(_NESTING):
        for each in (each for each in pending[1:] if each in tainted and each not in moment.choice):
            options = moment.graph.options[each]
            if free := [o for o in options if all(x in base and x not in tainted for x in o.node.operands)]:
                changed[each] = min(free)
                tainted.remove(each)
    return changed


def _alternative(moment: Moment, function: Function | None, base: Choice, c: int, plain: Node) -> Alternative:
    node, legal = members(moment.graph, c, plain), moment.is_legal(c, plain)
    cost, program, remark = math.inf, None if function is None else math.inf, ""
    if moment.is_allowed(c, node):
        option = next(each for each in (*moment.graph.options[c], *moment.allowed[c]) if each[1] == node)
        new = needed({x: taken for x, taken in base.items() if moment.labels.is_new(x) and x != c}, node.operands)
        cost = _total(moment, base | {c: option}, [c, *(x for x in new if moment.labels.is_new(x) and x != c)])
        if function is not None:
            program, remark = _if_taken(moment, function, base, c, option)
        if not remark and not legal:
            remark = "left for a later run to lower"
    else:
        remark = "illegal" if moment.labels.is_instruction(node) else "not an instruction"
    firing, chosen = moment.derivations.reason((c, plain)), function is not None and base[c].node == node
    rule = firing.watched.rule.name if firing else "the chooser" if node.op == BLEND else ""
    return Alternative(_spelled(moment, base, c, node, _NESTING), cost, program, chosen, not legal, remark, rule, node)


def _total(moment: Moment, choice: Choice, classes: list[int]) -> float:
    if all(c in choice and moment.is_allowed(c, choice[c].node) for c in classes):
        return in_additions(sum(choice[c].cost for c in classes))
    return math.inf


def _if_taken(moment: Moment, function: Function, base: Choice, c: int, option: Option) -> tuple[float, str]:
    choice = base | {c: option}
    acyclic = {each: taken for each, taken in choice.items() if taken.node.op not in PHIS}
    below = needed(acyclic, option.node.operands if c in acyclic else ())
    if c in below:
        return math.inf, "needs its own value"
    if math.isinf(_total(moment, choice, list(below))):
        return math.inf, "needs an illegal operand"
    return _total(moment, choice, list(needed(choice, moment.roots[function]))), ""


def _spelled(moment: Moment, choice: Choice, c: int, node: Node, depth: int, flags: int = 0) -> str:
    """A name that only a rule thought of would tell the reader nothing, so its term stands in for it.

    That term is spelled without its flags if they are those of its user.
    """
    labels, names = moment.labels, []
    for x in node.operands:
        inner = choice[x].node if x in choice else members(moment.graph, x, moment.graph.nodes[x][0])
        if depth and labels.is_new(x) and x != c:
            text = _spelled(moment, choice, x, inner, depth - 1, node.mode if node.op in OPS else 0)
            names.append(text if node.op == EDGE or " " not in text else f"({text})")
        else:
            names.append(labels.name(x))
    return labels.term(c, node._replace(mode=0) if node.op in OPS and node.mode == flags else node, names)
