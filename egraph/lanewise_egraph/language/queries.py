"""Simplify a query for egglog's planner, without changing what it matches."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import Any

from lanewise_egraph.language.expressions import is_op, is_term, spell, substituted, walk
from lanewise_frontend.ir.ops import OPS

# The ops whose operands all have the type of the result.
_UNIFORM = frozenset(
    f'"{name}"'
    for name, op in OPS.items()
    if op.result == "same" and op.lanewise and not op.scalars and name != "ldexp"
)
_LINKS = ("=", "RefinesStar", "refines", "Addend")  # both sides have one type


def simplified(query: Sequence[Any]) -> tuple[Any, ...]:
    return _without_implied_types(_with_terms_once([fact for fact in query if not _restates_type(fact, query)]))


def _restates_type(fact: Any, query: Sequence[Any]) -> bool:
    """Does it ask for the type that a term of another fact names itself?"""
    if fact[0] != "=" or not isinstance(fact[1], tuple) or fact[1][0] != "type_of":
        return False
    term = fact[1][1]
    return is_op(term) and term[2] == fact[2] and term in walk(other for other in query if other != fact)


def _with_terms_once(query: list[Any]) -> list[Any]:
    """egglog matches a term as often as it is written, so a repeated one gets a name."""
    for number in count():
        repeated = [term for term, times in Counter(filter(is_term, walk(query))).items() if times > 1]
        if not repeated:
            break
        term, name = max(repeated, key=lambda each: len(spell(each))), f"shared{number}"  # so it lies in no other
        query = [fact for fact in (substituted(fact, {term: name}) for fact in query) if fact != name]
        first = next((n for n, fact in enumerate(query) if name in walk([fact])), len(query))
        query.insert(first + 1, ("=", name, term))
    return query


def _without_implied_types(query: Sequence[Any]) -> tuple[Any, ...]:
    """Where the type of an op follows from that of its user, it need not be matched.

    A pattern names the type of every op in it. That one variable ties all of them together, and makes the planner join
    ops that have nothing else in common.
    """
    known: dict[str, str] = {}  # the variable that holds the type of a class
    fresh = count()

    def visit(e: Any, implied: str | None) -> Any:
        if isinstance(e, str) and implied:
            known.setdefault(e, implied)
        if not isinstance(e, tuple):
            return e
        if e[0] == "Const" and e[1] == implied:
            return (e[0], f"type{next(fresh)}", e[2])
        if is_op(e):
            head, name, t, mode, *operands = e
            passed = t if name in _UNIFORM and isinstance(t, str) else None
            return (
                head,
                name,
                f"type{next(fresh)}" if t == implied else t,
                mode,
                *(visit(x, passed) for x in operands),
            )
        if e[0] in _LINKS and isinstance(e[1], str):
            return (e[0], e[1], visit(e[2], known.get(e[1])), *e[3:])
        return e

    return tuple(visit(e, None) for e in query)
