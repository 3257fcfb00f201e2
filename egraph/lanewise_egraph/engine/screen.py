"""Find which outlines the terms of an e-graph have, so that a round can leave out the clauses that cannot match.

Nine in ten optimizing clauses match nothing, although their ops are there. egglog pays for each of them in proportion
to the e-graph, whereas this reads the e-graph once for all. Sets of traits and of outlines are bit masks here.
"""

from __future__ import annotations

from typing import Any, Final, final

from lanewise_egraph.engine.rows import ARITIES
from lanewise_egraph.language.outlines import TRAITS, Outline, constant_trait

_MOST_REMEMBERED: Final = 20_000  # kinds of terms and operands
_TWIN: Final = 1  # among the ties of a term; the other bits are for pairs of equal operands


def _pair(first: int, second: int) -> int:
    """The tie of two equal operands, of which `second` is the later."""
    return 2 << second * (second - 1) // 2 + first


@final
class _Case:
    def __init__(self, outline: int, traits: list[int], ties: int) -> None:
        self.outline, self.traits, self.ties = outline, traits, ties

    def fits(self, term: _Term) -> bool:
        if len(term.operands) != len(self.traits) or self.ties & ~term.ties:
            return False
        return all(not wanted & ~term.operands[index].traits for index, wanted in enumerate(self.traits))


@final
class _Kind:
    """The terms of one op whose first operands have certain traits: a node of a trie, whose last edge is the ties."""

    def __init__(self) -> None:
        self.after: dict[int, _Kind] = {}
        self.outlines = 0  # that its terms fit, among the op's first `cases`
        self.cases = 0
        self.look = 0  # the last one that met it


@final
class _Op:
    """What the outlines ask of an op, and what one look finds of it."""

    def __init__(self) -> None:
        self.trait = 0
        self.cases: list[_Case] = []
        self.kinds = _Kind()
        self.asks_for_twins = False
        self.terms: list[_Term] = []
        self.mode: object = None  # of one of those
        self.modes_differ = False


@final
class _Class:
    def __init__(self) -> None:
        self.traits = 0
        self.refined: list[_Class] | None = None


@final
class _Term:
    def __init__(self, operands: list[_Class]) -> None:
        self.operands, self.ties = operands, 0
        for later in range(1, len(operands)):
            for earlier in range(later):
                if operands[earlier] is operands[later]:
                    self.ties |= _pair(earlier, later)


@final
class Screen:
    def __init__(self) -> None:
        self._outlines: dict[Outline, int] = {}
        # The traits of most classes come first, so that their masks fit a machine word.
        self._traits = {name: 1 << n for n, name in enumerate([*TRAITS, "const", "fadd", "fsub", "fmul", "fneg"])}
        self._ops: dict[str, _Op] = {}
        self._looks = self._kinds = 0

    def mask(self, outlines: frozenset[Outline]) -> int:
        """`look` will look for these too."""
        found = 0
        for outline in outlines:
            if outline not in self._outlines:
                self._outlines[outline] = bit = 1 << len(self._outlines)
                for name, operands, equal, has_twin in outline:
                    traits = [sum([self._trait(each) for each in names]) for names in operands]
                    ties = sum([_pair(i, j) for i, j in equal]) | (_TWIN if has_twin else 0)
                    self._op(name).cases.append(_Case(bit, traits, ties))
                    self._op(name).asks_for_twins |= has_twin
            found |= self._outlines[outline]
        return found

    def _trait(self, name: str) -> int:
        return self._traits.setdefault(name, 1 << len(self._traits))

    def _op(self, name: str) -> _Op:
        if name not in self._ops:
            self._ops[name] = _Op()
        return self._ops[name]

    def look(self, graph: Any) -> int:
        """The outlines that egglog's e-graph has."""
        if self._kinds > _MOST_REMEMBERED:
            self._kinds = 0
            for op in self._ops.values():
                op.kinds = _Kind()
        self._looks += 1
        found = 0
        for op in self._read(graph):
            if op.modes_differ:
                _tie_twins(op.terms)
            for term in op.terms:
                kind = self._kind_of(op, term)
                if kind.look != self._looks:
                    kind.look = self._looks
                    found |= _fitted(op, kind, term)
            op.terms = []
        return found

    def _kind_of(self, op: _Op, term: _Term) -> _Kind:
        kind = op.kinds
        for operand in term.operands:
            kind = self._after(kind, operand.traits)
        return self._after(kind, term.ties)

    def _after(self, kind: _Kind, edge: int) -> _Kind:
        found = kind.after.get(edge)
        if found is None:
            found = kind.after[edge] = _Kind()
            self._kinds += 1
        return found

    def _read(self, graph: Any) -> list[_Op]:
        """The ops that are there. Those that have outlines get their terms, whose operands have all their traits."""
        tables = graph.freeze().functions
        classes: dict[Any, _Class] = {}
        ops: dict[Any, _Op] = {}
        values: list[Any]
        for arity in ARITIES:
            for row in tables[f"Op{arity}"].rows:
                values = row.inputs
                op = ops.get(values[0])
                if op is None:
                    name = graph.value_to_string(values[0])
                    op = ops[values[0]] = self._op(name)
                    op.trait, op.terms, op.mode, op.modes_differ = self._traits.get(name, 0), [], values[2], False
                if op.trait:
                    _class(classes, row.output).traits |= op.trait
                if op.cases:
                    op.terms.append(_Term([_class(classes, values[3 + index]) for index in range(arity)]))
                    if op.asks_for_twins and not op.modes_differ:
                        op.modes_differ = values[2] != op.mode
        for row in tables["Const"].rows:
            exact = constant_trait(graph.value_to_i64(row.inputs[1]))
            _class(classes, row.output).traits |= self._traits["const"] | self._traits.get(exact, 0)
        _pass_on(classes, tables["refines"].rows)
        for table in TRAITS:
            bit = self._traits[table]
            for row in tables[table].rows if table in tables else ():
                values = row.inputs
                _class(classes, values[0]).traits |= bit
        return list(ops.values())


def _fitted(op: _Op, kind: _Kind, term: _Term) -> int:
    """The outlines that a term of this kind fits."""
    for index in range(kind.cases, len(op.cases)):
        if op.cases[index].fits(term):
            kind.outlines |= op.cases[index].outline
    kind.cases = len(op.cases)
    return kind.outlines


def _class(classes: dict[Any, _Class], value: Any) -> _Class:
    found = classes.get(value)
    if found is None:
        found = classes[value] = _Class()
    return found


def _pass_on(classes: dict[Any, _Class], refinements: list[Any]) -> None:
    """Give each class the traits of all that refine it, through any number of steps."""
    pending: list[_Class] = []
    for row in refinements:
        values: list[Any] = row.inputs
        old, new = _class(classes, values[0]), _class(classes, values[1])
        if new.refined is None:
            new.refined = [old]
            pending.append(new)
        else:
            new.refined.append(old)
    refining = pending.copy()
    while pending:
        new = pending.pop()
        for old in new.refined or ():
            if old.traits | new.traits != old.traits:
                old.traits |= new.traits
                pending.append(old)
    for new in refining:  # refinements have cycles, which would wait for the garbage collector
        new.refined = None


def _tie_twins(terms: list[_Term]) -> None:
    """Mark those of an op's terms that have the operands of another."""
    first: dict[tuple[_Class, ...], _Term] = {}
    for term in terms:
        twin = first.setdefault(tuple(term.operands), term)
        if twin is not term:
            twin.ties |= _TWIN
            term.ties |= _TWIN
