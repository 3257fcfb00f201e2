"""Which firing made a term, and which firings made what that one matched.

A rule often states a term that is there already, so the earliest firing gets the credit, and none does if the term was
loaded. What a firing matched was there before it, so following premises ends.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from lanewise_egraph.engine.tracing import Firing, Frozen
from lanewise_egraph.language import expressions
from lanewise_egraph.language.expressions import Expression, walk
from lanewise_egraph.language.nodes import EDGE, Node, slice_mode
from lanewise_extract.plain import PlainGraph

Term = tuple[int, Node]  # a class, and one of its nodes
Fact = tuple[Any, ...]  # a term, or a relation's name and its row

_NO_HISTORY = ("slice", "const", "leaf", "poison", "undef")  # whichever rule wrote one first, it did not compute it


def is_term(fact: Fact) -> bool:
    return isinstance(fact[0], int)


class Derivations:
    def __init__(self, graph: PlainGraph, frozen: Frozen) -> None:
        self._classes = {node: c for c, node in graph.rows if node.op != EDGE}
        self.loaded: dict[Fact, list[int]] = {}  # the sites of each term of the run's input
        for n, (op, t, mode, operands) in enumerate(graph.dag.nodes):
            node = Node(op, 0 if op == "slice" else t, mode, tuple(graph.classes[x] for x in operands))
            self.loaded.setdefault((graph.classes[n], node), []).extend(graph.dag.origins.get(n, ()))
        self._makers: dict[Fact, Firing] = {}
        self._joiners: dict[Fact, Firing] = {}
        firings = (f for f in frozen.firings if all(_is_numbered(graph, int(c)) for c in f.values[: f.watched.classes]))
        for firing in sorted((_renumbered(each, graph) for each in firings), key=_order):
            for fact in self.conclusions(firing):
                if fact not in self.loaded:
                    self._makers.setdefault(fact, firing)
            for fact in self._united(firing):
                self._joiners.setdefault(fact, firing)

    def reason(self, term: Term) -> Firing | None:
        """The firing that put a term in its class, unless it was loaded. A slice is mostly made before its value is."""
        return (self._joiners.get(term) if term[1].op == "slice" else None) or self._makers.get(term)

    def history(self, terms: Iterable[Term]) -> tuple[list[Firing], list[int]]:
        """The firings behind some terms, the earliest first, and the sites of the loaded terms that they began with."""
        firings: dict[Firing, None] = {}
        sites: list[int] = []
        pending: list[Fact] = list(terms)
        seen = set(pending)
        for fact in pending:
            sites += self.loaded.get(fact, ())
            if (firing := self._makers.get(fact)) and firing not in firings:
                firings[firing] = None
                fresh = [
                    p for p in self.premises(firing) if p not in seen and not (is_term(p) and p[1].op in _NO_HISTORY)
                ]
                seen.update(fresh)
                pending += fresh
        return sorted(firings, key=_order), list(dict.fromkeys(sites))

    def premises(self, firing: Firing) -> list[Fact]:
        return self._facts(firing, firing.watched.clause.query)

    def conclusions(self, firing: Firing) -> list[Fact]:
        return self._facts(firing, firing.watched.clause.actions)

    def _united(self, firing: Firing) -> list[Fact]:
        sides = [side for action in firing.watched.clause.actions if action[0] == "union" for side in action[1:]]
        values = dict(zip(firing.watched.columns, firing.values, strict=True)) if sides else {}
        return [self._term(side, values) for side in sides if expressions.is_term(side)]

    def _facts(self, firing: Firing, statements: Iterable[Expression]) -> list[Fact]:
        """The terms and rows that statements name, operands first."""
        values = dict(zip(firing.watched.columns, firing.values, strict=True))
        return list(dict.fromkeys(fact for each in statements for fact in reversed([*self._named(each, values)])))

    def _named(self, statement: Expression, values: dict[Expression, Any]) -> Iterator[Fact]:
        if statement[0] == "refines":
            old, new = (self._value(side, values) for side in statement[1:])
            yield old, Node(EDGE, 0, 0, (new,))
        elif statement[0][0].isupper() and not expressions.is_term(statement):
            yield statement[0], *(self._value(e, values) for e in statement[1:])
        yield from (self._term(e, values) for e in walk([statement]) if expressions.is_term(e))

    def _value(self, e: Expression, values: dict[Expression, Any]) -> Any:
        if e in values:
            return values[e]
        return self._term(e, values)[0] if isinstance(e, tuple) else e if isinstance(e, int) else e[1:-1]

    def _term(self, e: Expression, values: dict[Expression, Any]) -> Term:
        a, b, *rest = (self._value(argument, values) for argument in e[1:])
        if e[0] == "Slice":
            node = Node("slice", 0, slice_mode(b, rest[0]), (a,))
        else:
            node = Node(a, b, rest[0], tuple(rest[1:])) if rest else Node(e[0].lower(), a, b, ())
        return self._classes[node], node


def _renumbered(firing: Firing, graph: PlainGraph) -> Firing:
    count, values = firing.watched.classes, firing.values
    return firing._replace(values=(*(graph.numbers[int(c)] for c in values[:count]), *values[count:]))


def _order(firing: Firing) -> tuple[Any, ...]:
    return firing.time, firing.watched.number, firing.values


def _is_numbered(graph: PlainGraph, c: int) -> bool:
    return c < len(graph.numbers) and graph.numbers[c] >= 0
