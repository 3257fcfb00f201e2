"""The outline of each op in a query: its name, and what its operands must be, one level deep.

A clause cannot match unless the e-graph has a term of each of its outlines. `engine/screen.py` looks for those.
An outline may leave out any condition, but must never add one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from lanewise_egraph.language.expressions import is_op, is_term, walk
from lanewise_egraph.language.laws import LAWS

# The tables that say something of the class in their first column, and that are small enough to read in each round.
# `Once` holds of most classes, and so would leave out next to nothing.
TRAITS = ("Many", "Fixed", "Most", "Low", "High", "Lower", "Upper", "NeverNaN")
_HOLDS = ("=", "RefinesStar", "refines")  # the class on the left has the term on the right, or is refined by it


# An op; the traits of each of its operands; the pairs of operands that are one class; and whether another term differs
# from it only in its mode. A trait is the name of a table of `TRAITS`, of an op, "const", or a constant as
# `constant_trait` spells it. These are plain tuples, so that the cache of rules can hold them.
Case = tuple[str, tuple[frozenset[str], ...], tuple[tuple[int, int], ...], bool]
Outline = frozenset[Case]  # a term must fit one of them


def constant_trait(value: int) -> str:
    return f"const {value}"


def outlines_of(query: Sequence[Any]) -> frozenset[Outline]:
    stated: dict[str, list[Any]] = defaultdict(list)  # the terms and the tables of each variable
    for fact in query:
        if fact[0] in _HOLDS and isinstance(fact[1], str) and is_term(fact[2]):
            stated[fact[1]].append(fact[2])
    for call in walk(query):
        if isinstance(call, tuple) and call[0] in TRAITS and isinstance(call[1], str):
            stated[call[1]].append(call)

    def traits(operand: Any, known: dict[str, Any]) -> Iterator[str]:
        for call in [operand] if isinstance(operand, tuple) else stated[operand]:
            if call[0] in TRAITS:
                yield call[0]
            elif call[0] == "Const":
                value = known.get(call[2], call[2])
                yield constant_trait(value) if isinstance(value, int) else "const"
            elif is_op(call) and (name := str(known.get(call[1], call[1])))[0] == '"':
                yield name[1:-1]

    def case(term: Any, known: dict[str, Any]) -> Case:
        operands = term[4:]
        equal = tuple((i, j) for i, j in combinations(range(len(operands)), 2) if operands[i] == operands[j])
        twins = (other for other in terms if other[:3] == term[:3] and other[4:] == operands)
        has_twin = any((">", ("&", term[3], ("not-i64", twin[3])), 0) in query for twin in twins)  # as `exceeds` has it
        name = str(known.get(term[1], term[1]))[1:-1]
        return name, tuple(frozenset(traits(x, known)) for x in operands), equal, has_twin

    terms = list(filter(is_op, walk(query)))
    found = (frozenset(case(term, known) for known in _members(term[1], query)) for term in terms)
    return frozenset(filter(None, found))


def _members(name: str, query: Sequence[Any]) -> list[dict[str, Any]]:
    """For each op that a pattern's `name` may stand for, the variables that this binds. None if it may be any op."""
    if name[0] == '"':
        return [{}]
    for fact in query:
        if fact[0] == "Law" and fact[1][0] == '"' and fact[2] == name:
            rows = [(f'"{op}"', k) for law, op, k in LAWS if law == fact[1][1:-1]]
            return [{name: op, fact[3]: k} if isinstance(fact[3], str) else {name: op} for op, k in rows]
    return []
