"""Find which outlines the terms of an e-graph have, so that a round can leave out the clauses that cannot match.

Nine in ten optimizing clauses match nothing, although their ops are there. egglog pays for each of them in proportion
to the e-graph, whereas this reads the e-graph once for all. Sets of traits and of outlines are bit masks here.
"""

from __future__ import annotations

from typing import Any, Final

from lanewise_egraph.engine.rows import ARITIES
from lanewise_egraph.language.outlines import TRAITS, Outline, constant_trait

_MOST_REMEMBERED: Final = 20_000


class _Case:
    def __init__(self, outline: int, traits: list[int], equal: int) -> None:
        self.outline, self.traits, self.equal = outline, traits, equal

    def fits(self, traits: list[int], equal: int) -> bool:
        if len(traits) != len(self.traits) or self.equal & ~equal:
            return False
        return all(not wanted & ~traits[index] for index, wanted in enumerate(self.traits))


def _pair(first: int, second: int) -> int:
    """The bit for two operands, of which `second` is the later."""
    return 1 << second * (second - 1) // 2 + first


class Screen:
    def __init__(self) -> None:
        self._outlines: dict[Outline, int] = {}
        self._traits: dict[str, int] = {}
        self._cases: dict[str, list[_Case]] = {}  # by op
        self._fitted: dict[tuple[Any, ...], int] = {}  # the outlines of each kind of term that was met

    def mask(self, outlines: frozenset[Outline]) -> int:
        """`look` will look for these too."""
        found = 0
        for outline in outlines:
            if outline not in self._outlines:
                self._outlines[outline] = bit = 1 << len(self._outlines)
                self._fitted.clear()
                for op, operands, pairs in outline:
                    traits = [sum(self._trait(name) for name in names) for names in operands]
                    self._cases.setdefault(op, []).append(_Case(bit, traits, sum(_pair(i, j) for i, j in pairs)))
            found |= self._outlines[outline]
        return found

    def _trait(self, name: str) -> int:
        return self._traits.setdefault(name, 1 << len(self._traits))

    def look(self, graph: Any) -> int:
        """The outlines that egglog's e-graph has."""
        tables = graph.freeze().functions
        traits: dict[Any, int] = {}  # of each class
        names: dict[Any, str] = {}
        terms: list[tuple[str, list[Any]]] = []
        for arity in ARITIES:
            for row in tables[f"Op{arity}"].rows:
                values: list[Any] = row.inputs
                op = names.get(values[0])
                if op is None:
                    op = names[values[0]] = graph.value_to_string(values[0])
                _add(traits, row.output, self._traits.get(op, 0))
                if op in self._cases:
                    terms.append((op, values))
        for row in tables["Const"].rows:
            exact = constant_trait(graph.value_to_i64(row.inputs[1]))
            _add(traits, row.output, self._traits.get("const", 0) | self._traits.get(exact, 0))
        _pass_on(traits, [row.inputs for row in tables["refines"].rows])
        for table in TRAITS:
            if bit := self._traits.get(table, 0):
                for row in tables[table].rows:
                    _add(traits, row.inputs[0], bit)
        return self._outlines_of(terms, traits)

    def _outlines_of(self, terms: list[tuple[str, list[Any]]], traits: dict[Any, int]) -> int:
        kinds: set[tuple[Any, ...]] = set()
        for op, values in terms:
            equal = 0
            kind: list[Any] = [op, 0]
            for later in range(3, len(values)):
                kind.append(traits.get(values[later], 0))
                for earlier in range(3, later):
                    if values[earlier] == values[later]:
                        equal |= _pair(earlier - 3, later - 3)
            kind[1] = equal
            kinds.add(tuple(kind))
        if len(self._fitted) > _MOST_REMEMBERED:
            self._fitted.clear()
        found = 0
        for key in kinds:
            if key not in self._fitted:
                self._fitted[key] = self._fit(key[0], key[1], list(key[2:]))
            found |= self._fitted[key]
        return found

    def _fit(self, op: str, equal: int, traits: list[int]) -> int:
        found = 0
        for case in self._cases[op]:
            if case.fits(traits, equal):
                found |= case.outline
        return found


def _add(traits: dict[Any, int], owner: Any, more: int) -> None:
    if more:
        traits[owner] = traits.get(owner, 0) | more


def _pass_on(traits: dict[Any, int], refinements: list[list[Any]]) -> None:
    """Give each class the traits of all that refine it, through any number of steps."""
    refined: dict[Any, list[Any]] = {}
    for old, new in refinements:
        refined.setdefault(new, []).append(old)
    pending = list(refined)
    while pending:
        new = pending.pop()
        more = traits.get(new, 0)
        for old in refined[new]:
            if more & ~traits.get(old, 0):
                _add(traits, old, more)
                if old in refined:
                    pending.append(old)
