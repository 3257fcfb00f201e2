"""Find which outlines the terms of an e-graph have, so that a round can leave out the clauses that cannot match.

Nine in ten optimizing clauses match nothing, although their ops are there. egglog pays for each of them in proportion
to the e-graph, whereas this reads the e-graph once for all. Sets of traits and of outlines are bit masks here.
"""

from __future__ import annotations

from typing import Any, Final, final

from lanewise_egraph.engine.rows import ARITIES
from lanewise_egraph.language.outlines import TRAITS, Outline, constant_trait

_MOST_REMEMBERED: Final = 5000  # kinds of terms
_TWIN: Final = 1  # among the ties of a term; the other bits are for pairs of equal operands


def _pair(first: int, second: int) -> int:
    """The tie of two equal operands, of which `second` is the later."""
    return 2 << second * (second - 1) // 2 + first


@final
class _Case:
    def __init__(self, outline: int, traits: list[int], ties: int) -> None:
        self.outline, self.traits, self.ties = outline, traits, ties

    def fits(self, traits: list[int], ties: int) -> bool:
        if len(traits) != len(self.traits) or self.ties & ~ties:
            return False
        return all(not wanted & ~traits[index] for index, wanted in enumerate(self.traits))


@final
class _Class:
    def __init__(self) -> None:
        self.traits = 0


@final
class _Term:
    def __init__(self, op: str, operands: list[_Class]) -> None:
        self.op, self.operands, self.ties = op, operands, 0
        for later in range(1, len(operands)):
            for earlier in range(later):
                if operands[earlier] is operands[later]:
                    self.ties |= _pair(earlier, later)


@final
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
                for case in outline:
                    traits = [sum(self._trait(name) for name in names) for names in case.traits]
                    ties = sum(_pair(i, j) for i, j in case.equal) | (_TWIN if case.has_twin else 0)
                    self._cases.setdefault(case.op, []).append(_Case(bit, traits, ties))
            found |= self._outlines[outline]
        return found

    def _trait(self, name: str) -> int:
        return self._traits.setdefault(name, 1 << len(self._traits))

    def look(self, graph: Any) -> int:
        """The outlines that egglog's e-graph has."""
        if len(self._fitted) > _MOST_REMEMBERED:
            self._fitted.clear()
        kinds = {(term.op, term.ties, *[each.traits for each in term.operands]) for term in self._read(graph)}
        found = 0
        for kind in kinds:
            if kind not in self._fitted:
                self._fitted[kind] = self._fit(kind)
            found |= self._fitted[kind]
        return found

    def _fit(self, kind: tuple[Any, ...]) -> int:
        found, traits = 0, list(kind[2:])
        for case in self._cases[kind[0]]:
            if case.fits(traits, kind[1]):
                found |= case.outline
        return found

    def _read(self, graph: Any) -> list[_Term]:
        """The terms whose ops have outlines, with all traits and ties."""
        tables = graph.freeze().functions
        classes: dict[Any, _Class] = {}
        names: dict[Any, str] = {}
        terms: list[_Term] = []
        for arity in ARITIES:
            for row in tables[f"Op{arity}"].rows:
                values: list[Any] = row.inputs
                op = names.get(values[0])
                if op is None:
                    op = names[values[0]] = graph.value_to_string(values[0])
                _class(classes, row.output).traits |= self._traits.get(op, 0)
                if op in self._cases:
                    terms.append(_Term(op, [_class(classes, values[3 + index]) for index in range(arity)]))
        for row in tables["Const"].rows:
            exact = constant_trait(graph.value_to_i64(row.inputs[1]))
            _class(classes, row.output).traits |= self._traits.get("const", 0) | self._traits.get(exact, 0)
        _pass_on([(_class(classes, old), _class(classes, new)) for old, new in _inputs(tables["refines"])])
        for table in TRAITS:
            if bit := self._traits.get(table, 0):
                for values in _inputs(tables[table]):
                    _class(classes, values[0]).traits |= bit
        _tie_twins(terms)
        return terms


def _inputs(table: Any) -> list[list[Any]]:
    return [row.inputs for row in table.rows]


def _class(classes: dict[Any, _Class], value: Any) -> _Class:
    found = classes.get(value)
    if found is None:
        found = classes[value] = _Class()
    return found


def _pass_on(refinements: list[tuple[_Class, _Class]]) -> None:
    """Give each class the traits of all that refine it, through any number of steps."""
    refined: dict[_Class, list[_Class]] = {}
    for old, new in refinements:
        refined.setdefault(new, []).append(old)
    pending = list(refined)
    while pending:
        new = pending.pop()
        for old in refined[new]:
            if new.traits & ~old.traits:
                old.traits |= new.traits
                if old in refined:
                    pending.append(old)


def _tie_twins(terms: list[_Term]) -> None:
    """Mark the terms that have the op and the operands of another."""
    first: dict[tuple[object, ...], _Term] = {}
    for term in terms:
        twin = first.setdefault((term.op, *term.operands), term)
        if twin is not term:
            twin.ties |= _TWIN
            term.ties |= _TWIN
