"""Clauses that fire only on the matches that have been let through.

Just before a round, a probe with the clause's query writes each match into an `Asked` table. The engine puts those that
the gate admits into a `Granted` table, which the clause itself must match too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.language.actions import relation
from lanewise_egraph.language.clauses import Clause
from lanewise_egraph.language.expressions import Expression
from lanewise_frontend.errors import Diagnostic, LegalizeError

Row = tuple[int | str, ...]


class Ruling(NamedTuple):
    admitted: bool
    warning: Diagnostic | None = None


class Gate(NamedTuple):
    """`columns` are the expressions whose values describe a match, each of the sort `i64` or `String`."""

    columns: tuple[Expression, ...]
    sorts: tuple[str, ...]
    decide: Callable[[TermBuilder, Row], Ruling]


class Gates:
    """The gates of an engine, by the names of their clauses."""

    def __init__(self, gates: Mapping[str, Gate] | None = None) -> None:
        self._gates = dict(gates or {})
        self._numbers = {name: number for number, name in enumerate(self._gates)}
        self._builder: TermBuilder | None = None  # of the run that is loaded
        self._decided: dict[str, set[Row]] = {}
        self._warnings: dict[Diagnostic, None] = {}

    def fresh(self) -> Gates:
        """The same gates, for another engine."""
        return Gates(self._gates)

    def __len__(self) -> int:
        return len(self._gates)

    def __contains__(self, name: str) -> bool:
        return name in self._gates

    def among(self, names: set[str]) -> list[str]:
        return [name for name in self._gates if name in names]

    def tables(self, name: str) -> tuple[str, str]:
        return f"Asked{self._numbers[name]}", f"Granted{self._numbers[name]}"

    def declarations(self) -> list[str]:
        return [relation(table, gate.sorts) for name, gate in self._gates.items() for table in self.tables(name)]

    @contextmanager
    def reporting(self, warnings: list[Diagnostic]) -> Iterator[None]:
        """Add the warnings of the rulings that are made inside; or note them on the error, if there is one."""
        self._warnings = {}
        try:
            yield
        except LegalizeError as error:
            notes = [error.diagnostic.note, *(text for w in self._warnings for text in (w.message, w.note))]
            error.diagnostic = replace(error.diagnostic, note="; ".join(filter(None, notes)))
            raise
        finally:
            self._builder = None  # an engine lives on, and must not keep the module alive
        warnings += self._warnings

    def begin(self, builder: TermBuilder) -> None:
        self._builder, self._decided = builder, {name: set() for name in self._gates}

    def _row(self, name: str) -> tuple[tuple[Expression, ...], list[Expression]]:
        """A variable for each column, and the facts that bind those which the query does not."""
        columns = self._gates[name].columns
        names = tuple(f"gated{n}" if isinstance(e, tuple) else e for n, e in enumerate(columns))
        return names, [("=", variable, e) for variable, e in zip(names, columns, strict=True) if variable != e]

    def probe(self, name: str, clause: Clause) -> Clause:
        row, bindings = self._row(name)
        return Clause((*clause.query, *bindings), ((self.tables(name)[0], *row),))

    def guarded(self, name: str, clause: Clause) -> Clause:
        """The clause as it is run. One without a gate is unchanged."""
        if name not in self._gates:
            return clause
        row, bindings = self._row(name)
        return Clause((*clause.query, *bindings, (self.tables(name)[1], *row)), clause.actions)

    def decided(self, name: str) -> int:
        """The number of matches that have had a ruling in this run."""
        return len(self._decided.get(name, ()))

    def admitted(self, name: str, asked: set[Row]) -> list[Row]:
        """Of the matches that are new. They are decided in an order that does not depend on egglog's."""
        assert self._builder
        granted = []
        for row in sorted(asked - self._decided[name]):
            ruling = self._gates[name].decide(self._builder, row)
            self._decided[name].add(row)
            if ruling.admitted:
                granted.append(row)
            if ruling.warning:
                self._warnings[ruling.warning] = None
        return granted
