"""An engine that records what fires, and can run one group of rules at a time.

Each clause has a twin with the same query, which runs just before it and writes the match into a `Fired` table. The
clauses themselves are untouched, so a traced run makes the same e-graph in the same rounds. egglog keeps the rows up to
date as classes merge, and a match that is found again keeps the time at which it was first seen.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from lanewise_egraph.engine.agenda import Cohort
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.rows import Snapshot
from lanewise_egraph.language.clauses import Clause, Rule
from lanewise_egraph.language.expressions import Expression, walk

_SORTS = ("V", "i64", "String")
_UNSTAMPED = 1 << 62


@dataclass(frozen=True, eq=False)
class Watched:
    """A clause, with the expressions whose values say where it fired. The first `classes` of them are classes."""

    rule: Rule
    clause: Clause
    columns: tuple[Expression, ...]
    classes: int
    number: int


class Firing(NamedTuple):
    """A match, and the `clock` when it was first found. A class among the values is numbered as in its snapshot."""

    time: int
    watched: Watched
    values: tuple[int | str, ...]


class Frozen(NamedTuple):
    snapshot: Snapshot
    firings: list[Firing]


class TracingEngine(Engine):
    """While `by_group` is set, the groups take their part of a round in turn, and `after_group` is called after each.

    `only` names the rules to record; by default, all but those that find types.
    """

    def __init__(self, plain: Engine, only: Collection[str] | None = None) -> None:
        super().__init__(plain.schema, plain.rules, plain.gates.fresh())
        self.clock, self.by_group = 1, False
        self.after_group: Callable[[str], None] = lambda group: None
        self._groups = list(dict.fromkeys(rule.group for rule in plain.rules))
        self._frozen: Frozen | None = None
        self._only, self._watched = only, dict[str, Watched]()
        self._stamped: list[str] = []  # the tables of firings in the database
        declared = (re.match(r"\((\w+) (\w+) \((.*?)\)", text) for text in plain.schema)
        self._sorts = {found[2]: found[3].split() for found in declared if found} | {"union": ["V", "V"]}
        self._terms = {text.split()[1] for text in plain.schema if text.startswith("(constructor")}

    def _start(self) -> None:
        super()._start()
        self.database.declare("(function Now () i64 :merge new)")
        self._stamped = []

    def load(self, *terms: Any, **more: Any) -> None:
        self._frozen = None
        super().load(*terms, **more)

    def groups(self, phase: str) -> list[str]:
        """Those of a phase that may fire in this run."""
        able = {cohort.rule.group for cohort in self.agenda.awake(phase) if phase != "analyze"}
        return [group for group in self._groups if group in able]

    def step(self, phase: str) -> bool:
        if not self.by_group or phase == "infer":
            return super().step(phase)
        results = [self.turn("analyze", "infer") if phase == "optimize" else self.turn("analyze")]
        for group in self.groups(phase):
            results.append(self._fire_group(phase, group))
            self.after_group(group)
        return any(results)

    def step_group(self, phase: str, group: str) -> bool:
        """Run the analysis and one round of this group alone. Says whether anything changed."""
        return any([self.turn("analyze"), self._fire_group(phase, group)])

    def _fire_group(self, phase: str, group: str) -> bool:
        return self._fire(phase, [cohort for cohort in self.agenda.awake(phase) if cohort.rule.group == group])

    def _prepare(self, phase: str, cohorts: list[Cohort]) -> None:
        super()._prepare(phase, cohorts)
        self._frozen = None
        watched = [cohort for cohort in cohorts if self._only is None or cohort.rule.name in self._only]
        if phase != "analyze" and watched:
            watched.sort(key=lambda cohort: cohort.name)  # they woke in an order that follows the hashes of strings
            twins = [self._twins(cohort) for cohort in watched]
            self.database.run(f"(set (Now) {self.clock})")
            self.database.round(twins)
            self.database.round([f"stamp {table}" for table in self._stamped])

    def _twins(self, cohort: Cohort) -> str:
        """The name of the ruleset that records the cohort's matches."""
        if not self.database.has_ruleset(twins := f"twins {cohort.name}"):
            ruleset = self.database.new_ruleset(twins)
            for name, clause in cohort.clauses.items():
                self.database.declare(self._twin(name, cohort.rule, clause).program(f"twin {name}", ruleset))
        return twins

    def _twin(self, name: str, rule: Rule, clause: Clause) -> Clause:
        sorts = dict(sorted(self._columns(clause), key=lambda column: _SORTS.index(column[1])))
        classes = sum(sort == "V" for sort in sorts.values())
        watched = self._watched.setdefault(name, Watched(rule, clause, tuple(sorts), classes, len(self._watched)))
        names = [f"column{n}" if isinstance(e, tuple) else e for n, e in enumerate(sorts)]
        bound = [("=", column, e) for column, e in zip(names, sorts, strict=True) if column != e]
        record = "set", (self._table(list(sorts.values())), watched.number, *names), _UNSTAMPED
        return Clause((*self.gates.guarded(name, clause).query, *bound), (record,))

    def _columns(self, clause: Clause) -> Iterator[tuple[Expression, str]]:
        """Each argument of a table that is neither a literal nor a term, with its sort."""
        for call in walk([*clause.query, *clause.actions]):
            if isinstance(call, tuple) and call[0] in self._sorts:
                for e, sort in zip(call[1:], self._sorts[call[0]], strict=True):
                    if not isinstance(e, int) and e[0] != '"' and not (isinstance(e, tuple) and e[0] in self._terms):
                        yield e, sort

    def _table(self, sorts: list[str]) -> str:
        table = "Fired" + "x".join(str(sorts.count(sort)) for sort in _SORTS)
        if table not in self._stamped:
            self._stamped.append(table)
            database, row = self.database, f"({table}{''.join(f' c{n}' for n in range(len(sorts) + 1))})"
            database.declare(f"(function {table} ({' '.join(['i64', *sorts])}) i64 :merge (min old new))")
            ruleset = database.new_ruleset(f"stamp {table}")
            database.declare(f"(rule ((= {_UNSTAMPED} {row}) (= time (Now))) ((set {row} time)) :ruleset {ruleset})")
            database.make_clearable(table)
        return table

    def snapshot(self) -> Snapshot:
        return self.freeze().snapshot

    def freeze(self) -> Frozen:
        """The same object until a rule runs."""
        self._frozen = self._frozen or self._read()
        return self._frozen

    def _read(self) -> Frozen:
        snapshot, graph, watched = super().snapshot(), self.database.graph, list(self._watched.values())
        readers: dict[str, Callable[[Any], Any]] = {"i64": graph.value_to_i64, "String": graph.value_to_string}
        readers["V"] = snapshot.number
        firings = []
        for name, table in graph.freeze().functions.items():
            if name.startswith("Fired"):
                read = [readers[sort] for sort in table.input_sorts]
                for row in table.rows:
                    number, *values = (reader(value) for reader, value in zip(read, row.inputs, strict=True))
                    firings.append(Firing(graph.value_to_i64(row.output), watched[number], tuple(values)))
        return Frozen(snapshot, firings)
