"""An engine that records what fires, and can run one group of rules at a time.

Each clause has a twin with the same query, which runs just before it and writes the match into a `Fired` table. The
clauses themselves are untouched, so a traced run makes the same e-graph in the same rounds. egglog keeps the rows up to
date as classes merge, and a match that is found again keeps the time at which it was first seen.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.rows import Snapshot
from lanewise_egraph.language.clauses import Clause, Expression, Rule, walk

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
        schema = [*plain.schema, "(ruleset stamp)", "(function Now () i64 :merge new)"]
        super().__init__(schema, plain.rules, plain.gates.fresh())
        self.clock, self.by_group = 1, False
        self.after_group: Callable[[str], None] = lambda group: None
        self.active: dict[str, tuple[Rule, Clause]] = {}  # the clauses that may fire in this run
        self._named = {f"{r.name}#{n}": (r, c) for r in plain.rules for n, c in enumerate(r.clauses)}
        self._groups = list(dict.fromkeys(rule.group for rule in plain.rules))
        self._frozen: Frozen | None = None
        self._only, self._watched = only, dict[str, Watched]()
        declared = (re.match(r"\((\w+) (\w+) \((.*?)\)", text) for text in plain.schema)
        self._sorts = {found[2]: found[3].split() for found in declared if found} | {"union": ["V", "V"]}
        self._terms = {text.split()[1] for text in plain.schema if text.startswith("(constructor")}

    def load(self, *terms: Any, **more: Any) -> None:
        self.active, self._frozen = {}, None
        super().load(*terms, **more)

    def _register(self, phase: str, clauses: Mapping[str, Clause]) -> None:
        super()._register(phase, clauses)
        if phase != "analyze":
            self.active.update((name, self._named[name]) for name in clauses)

    def groups(self, phase: str) -> list[str]:
        """Those of a phase that may fire in this run."""
        able = {rule.group for rule, _ in self.active.values() if rule.phase == phase}
        return [group for group in self._groups if group in able]

    def turn(self, *phases: str) -> bool:
        *ahead, last = phases
        results = [self._recorded(phase) for phase in ahead]
        for group in self.groups(last) if self.by_group and last != "infer" else [""]:
            results.append(self._recorded(last, group))
            if group:
                self.after_group(group)
        return any(results)

    def step_group(self, phase: str, group: str) -> bool:
        """Run the analysis and one round of this group alone. Says whether anything changed."""
        return any([self._recorded("analyze"), self._recorded(phase, group)])

    def _recorded(self, phase: str, group: str = "") -> bool:
        ruleset = f"{phase}-{self._groups.index(group)}" if group else phase
        self._frozen = None
        if phase != "analyze":
            self.open_gates(phase)
            self._once(f"(ruleset {ruleset}-twins)")
            for name, (rule, clause) in self.active.items():
                if rule.phase == phase and group in ("", rule.group):
                    if group:
                        self._once(f"(ruleset {ruleset})")
                        super()._register(ruleset, {f"{name} in {ruleset}": clause})
                    self._watch(name, f"{ruleset}-twins")
            self._run(f"(set (Now) {self.clock})")
            super().turn(f"{ruleset}-twins", "stamp")
        return super().turn(ruleset)

    def _once(self, command: str) -> None:
        if command not in self._registered:
            self._registered.add(command)
            self._run(command)

    def _watch(self, name: str, ruleset: str) -> None:
        rule, clause = self._named[name]
        if f"{name} in {ruleset}" in self._registered or not (self._only is None or rule.name in self._only):
            return
        self._registered.add(f"{name} in {ruleset}")
        sorts = dict(sorted(self._columns(clause), key=lambda column: _SORTS.index(column[1])))
        classes = sum(sort == "V" for sort in sorts.values())
        watched = self._watched.setdefault(name, Watched(rule, clause, tuple(sorts), classes, len(self._watched)))
        names = [f"column{n}" if isinstance(e, tuple) else e for n, e in enumerate(sorts)]
        bound = [("=", column, e) for column, e in zip(names, sorts, strict=True) if column != e]
        record = "set", (self._table(list(sorts.values())), watched.number, *names), _UNSTAMPED
        query = self.gates.guarded(name, clause).query
        self._run(Clause((*query, *bound), (record,)).program(f"{name} in {ruleset}", ruleset))

    def _columns(self, clause: Clause) -> Iterator[tuple[Expression, str]]:
        """Each argument of a table that is neither a literal nor a term, with its sort."""
        for call in walk([*clause.query, *clause.actions]):
            if isinstance(call, tuple) and call[0] in self._sorts:
                for e, sort in zip(call[1:], self._sorts[call[0]], strict=True):
                    if not isinstance(e, int) and e[0] != '"' and not (isinstance(e, tuple) and e[0] in self._terms):
                        yield e, sort

    def _table(self, sorts: list[str]) -> str:
        table = "Fired" + "x".join(str(sorts.count(sort)) for sort in _SORTS)
        declaration = f"(function {table} ({' '.join(['i64', *sorts])}) i64 :merge (min old new))"
        if declaration not in self._declarations:
            self._declarations.append(declaration)
            self._run(declaration)
        row = f"({table}{''.join(f' c{n}' for n in range(len(sorts) + 1))})"
        self._once(f"(rule ((= {_UNSTAMPED} {row}) (= time (Now))) ((set {row} time)) :ruleset stamp)")
        self._clear_rule(table)
        return table

    def snapshot(self) -> Snapshot:
        return self.freeze().snapshot

    def freeze(self) -> Frozen:
        """The same object until a rule runs."""
        self._frozen = self._frozen or self._read()
        return self._frozen

    def _read(self) -> Frozen:
        snapshot, graph, watched = super().snapshot(), self._graph, list(self._watched.values())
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
