"""The bridge to egglog: terms go in as rows of a file, and come back from a frozen graph.

One engine serves many runs, because registering a rule costs more than running it. A round runs only the clauses that
`agenda.py` and `screen.py` choose for it, so what ran before never shows in a result.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Final

from lanewise_egraph.engine.agenda import Agenda, Cohort, Selection
from lanewise_egraph.engine.database import IS_13, TICK, Database, release_buffers
from lanewise_egraph.engine.gates import Gates
from lanewise_egraph.engine.rows import ARITIES, LEAVES, Snapshot, as_lines, read_snapshot, term_rows
from lanewise_egraph.engine.screen import Screen
from lanewise_egraph.language.actions import relation
from lanewise_egraph.language.clauses import Clause, Rule
from lanewise_egraph.language.indexes import INDEX_SORTS, INDEXES, definition
from lanewise_egraph.language.nodes import Node
from lanewise_frontend.errors import LanewiseError

Row = tuple[int | str, ...]
Facts = Mapping[str, Sequence[Row]]

_TERM_TABLES: Final = ("Const", "Leaf", "Slice", *(f"Op{n}" for n in ARITIES))
_LINKS: Final = {"Step": 2, "Steps": 3, "Derived": 2, "Goal": 2}  # relations between terms, and their columns

# egglog's union-find and its list of rulesets only grow. So the e-graph is made anew once its runs have held so many
# terms, each run counting as at least `_LEAST_WEAR`. That takes up to half a second, for registering the rules again.
_MOST_WEAR = 200_000
_LEAST_WEAR: Final = 500
_MANY_TERMS: Final = 4000  # a run with more leaves large buffers, which small tables would take and keep


def _options(phase: str) -> tuple[str, str]:
    """The options of a phase's clauses, and the facts that their queries start with.

    Planning a query takes longer than running it, and egglog 14 can be told to plan less. Most of what an optimizing
    round reads is new, so one query over all rows is faster than one over the new rows of each table in turn.
    """
    if phase == "optimize":
        return ("", TICK) if IS_13 else (" :no-decomp :naive", "")
    return ("", "") if IS_13 else (" :no-decomp", "")


def _transient_tables(clauses: Sequence[Clause]) -> set[str]:
    """The tables of facts that cannot stay from one run to the next.

    Those are the ones that rules add to, and the ones that a clause reads alone: it fires only on new rows of them.
    """
    made = set(_TERM_TABLES).union(_LOADERS, *(clause.makes for clause in clauses))
    return made.union(*(clause.needs for clause in clauses if made.isdisjoint(clause.needs | clause.reads)))


def _loaders() -> dict[str, tuple[str, str, str]]:
    """For each table that is loaded by way of another: the sorts and the columns of that other, and the action."""
    made = {"Mark": ("String i64 i64", "name v n", "(set (Mark name (Node v) n) ())")}
    made["Holds"] = "i64 i64 i64", "v i x", "(let c (Node x)) (union c (Slice (Node v) i 0))"
    for table, count in _LINKS.items():
        numbers, nodes = " ".join(f"a{i}" for i in range(count)), "".join(f" (Node a{i})" for i in range(count))
        made[table] = " ".join(["i64"] * count), numbers, f"(set ({table}{nodes}) ())"
    shapes = [(name, "i64 i64", "t m", "t m") for name in LEAVES.values()]
    shapes.append(("Slice", "i64 i64 i64", "v i n", "(Node v) i n"))
    for n in ARITIES:
        columns, operands = "".join(f" a{i}" for i in range(n)), "".join(f" (Node a{i})" for i in range(n))
        shapes.append((f"Op{n}", "String i64 i64" + " i64" * n, "o t m" + columns, "o t m" + operands))
    for table, sorts, columns, built in shapes:
        made[table] = f"i64 {sorts}", f"id {columns}", f"(let c (Node id)) (union c ({table} {built}))"
    return made


_LOADERS: Final = _loaders()


class Engine:
    database: Database

    def __init__(self, schema: Sequence[str], rules: Sequence[Rule], gates: Gates | None = None) -> None:
        self.schema, self.rules, self.agenda = schema, rules, Agenda(rules)
        self.gates = Gates() if gates is None else gates
        self._screen = Screen()
        self._outlines: dict[Cohort, int] = {}  # that each optimizing cohort needs
        self._transient = _transient_tables([clause for rule in rules for clause in rule.clauses])
        self._wear = _MOST_WEAR

    def _start(self) -> None:
        indexes = [relation(name, INDEX_SORTS) for name in INDEXES]
        self.database = Database([*self.schema, "(constructor Node (i64) V)", *indexes, *self.gates.declarations()])
        self.database.use(_TERM_TABLES)
        release_buffers()
        self._wear = 0
        self._loading = self.database.new_ruleset("load")
        self._resident: dict[str, Sequence[Row]] = {}  # the facts that the next run may keep
        self._strings: dict[Any, str] = {}
        self.database.make_clearable("Node", padded=False)
        for table in ("refines", "type_of", "Slice"):
            self.database.make_clearable(table)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Ctrl-C or a panic may leave a rule half registered. The next run then starts with a new e-graph."""
        try:
            yield
        except LanewiseError:
            raise
        except BaseException:
            self._wear = _MOST_WEAR
            raise

    def load(
        self,
        nodes: list[Node],
        holds: Sequence[tuple[int, int, int]],
        marks: Sequence[tuple[str, int, int]] = (),
        facts: Facts | None = None,
    ) -> None:
        """Empty the e-graph, and put these terms and facts in. A table of facts that is right already stays."""
        if self._wear >= _MOST_WEAR or self.database.is_broken:
            self._start()
        self.agenda.reset()
        facts = facts or {}
        kept = {table for table, rows in self._resident.items() if facts.get(table) == rows}
        self._resident = {}
        sizes = self.database.sizes()
        terms = sum(sizes[table] for table in _TERM_TABLES)
        self._wear += max(_LEAST_WEAR, terms)
        if terms > _MANY_TERMS:
            release_buffers()
        self.database.clear({table: size for table, size in sizes.items() if table not in kept})
        stated = self._as_input({table: rows for table, rows in facts.items() if table not in kept})
        self._load(term_rows(nodes) | {"Holds": as_lines(holds), "Mark": as_lines(marks)}, stated)
        self._resident = {table: facts[table] for table in facts if table not in self._transient}

    def _load(self, tables: Mapping[str, list[str]], stated: Mapping[str, list[str]]) -> None:
        """Add rows that name terms by their numbers, and facts that name none."""
        database, filled = self.database, [table for table in tables if tables[table]]
        for table in filled:
            if not database.has_table(f"In{table}"):
                sorts, columns, action = _LOADERS[table]
                database.make_clearable(table)
                database.declare(relation(f"In{table}", sorts.split()))
                row = f"(In{table} {columns})"
                database.declare(f"(rule ({row}) ({action} (delete {row})) :ruleset {self._loading})")
        database.input({**stated, **{f"In{table}": tables[table] for table in filled}})
        if filled:
            database.round(["load"])

    def state(self, facts: Facts) -> None:
        """Add facts to those that were loaded."""
        self.database.input(self._as_input(facts))

    def _as_input(self, facts: Facts) -> dict[str, list[str]]:
        for table in facts:
            self._resident.pop(table, None)
            if facts[table]:
                self.database.make_clearable(table)
        return {table: as_lines(rows) for table, rows in facts.items()}

    def link(self, links: Facts) -> None:
        """Add facts whose columns are the numbers of loaded terms."""
        self._load({table: as_lines(rows) for table, rows in links.items()}, {})

    def activate(self, present: Iterable[str], selection: Selection) -> None:
        """Let these rules fire. `present` are the symbols that are in the e-graph."""
        self.agenda.admit(present, selection)

    def rehearse(self, phase: str) -> None:
        """Run every clause of a phase on an empty e-graph. Raises InternalError if egglog refuses one."""
        self.load([], [])
        if cohorts := self.agenda.cohorts(phase):
            self._prepare(phase, cohorts)
            self.database.round([cohort.name for cohort in cohorts])

    def step(self, phase: str) -> bool:
        """Run the analysis and one round of a phase. Says whether anything changed."""
        if phase == "optimize":
            return any([self.turn("analyze", thorough=False), self.turn("infer", phase)])
        changed = self.turn("analyze", phase, thorough=False)
        return changed or (phase == "legalize" and self.turn("analyze", phase))

    def turn(self, *phases: str, thorough: bool = True) -> bool:
        results = [self._fire(phase, self.agenda.due(phase, thorough)) for phase in phases]
        return any(results)

    def _fire(self, phase: str, cohorts: list[Cohort]) -> bool:
        """Run one round of these. Says whether anything changed."""
        if phase == "optimize" and cohorts:
            cohorts = self._screened(cohorts)
        if not cohorts:
            return False
        self._prepare(phase, cohorts)
        if phase == "optimize":
            self._update_indexes(cohorts)
        report = self.database.round([cohort.name for cohort in cohorts])
        fired = [name for name, matches in report.num_matches_per_rule.items() if matches] if report.updated else None
        self.agenda.after(cohorts, fired)
        return fired is not None

    def _update_indexes(self, cohorts: list[Cohort]) -> None:
        """Bring the indexes that these read up to date, and advance the clock."""
        self.database.tick(beside=set[str]().union(*(c.clauses[c.name].indexed[1] for c in cohorts)))

    def _screened(self, cohorts: list[Cohort]) -> list[Cohort]:
        """Those that may match."""
        for cohort in cohorts:
            if cohort not in self._outlines:
                self._outlines[cohort] = self._screen.mask(cohort.clauses[cohort.name].outlines)
        absent = ~self._screen.look(self.database.graph)
        return [cohort for cohort in cohorts if not self._outlines[cohort] & absent]

    def _prepare(self, phase: str, cohorts: list[Cohort]) -> None:
        """Do what must come just before a round of these."""
        for cohort in cohorts:
            if not self.database.has_ruleset(cohort.name):
                self._register(cohort)
        if self.gates:
            self._open_gates(self.gates.among({name for cohort in cohorts for name in cohort.clauses}))

    def _register(self, cohort: Cohort) -> None:
        database = self.database
        ruleset = database.new_ruleset(cohort.name)
        for name, clause in cohort.clauses.items():
            guarded, is_indexed = self.gates.guarded(name, clause), cohort.phase == "optimize"
            database.use(guarded.needs)
            for table in sorted(clause.makes):
                database.make_clearable(table)
            if name in self.gates:
                database.make_clearable(self.gates.tables(name)[0])
                probe = self.gates.probe(name, clause)
                database.declare(probe.program(f"probe {name}", database.new_ruleset(f"probe {name}")))
            for index in sorted(guarded.indexed[1]) if is_indexed else ():
                self._register_index(index)
            database.declare(guarded.program(name, ruleset, *_options(cohort.phase), indexed=is_indexed))

    def _register_index(self, name: str) -> None:
        if not self.database.has_ruleset(name):
            fact, row = definition(name)
            self.database.make_clearable(name)
            self.database.declare(Clause((fact,), (row,)).program(name, self.database.new_ruleset(name)))

    def _open_gates(self, names: list[str]) -> None:
        """Have the gates of these clauses rule on all that they will match in the next round."""
        if not names:
            return
        self.database.round([f"probe {name}" for name in names])
        graph, sizes = self.database.graph, self.database.sizes()
        if fresh := [name for name in names if sizes[self.gates.tables(name)[0]] > self.gates.decided(name)]:
            tables = graph.freeze().functions
            readers: dict[str, Any] = {"i64": graph.value_to_i64, "String": graph.value_to_string}
            for name in fresh:
                asked, granted = self.gates.tables(name)
                read = [readers[sort] for sort in tables[asked].input_sorts]
                rows = {tuple(f(x) for f, x in zip(read, row.inputs, strict=True)) for row in tables[asked].rows}
                self.state({granted: self.gates.admitted(name, rows)})

    def size(self) -> int:
        """The number of terms."""
        sizes = self.database.sizes()
        return sum(sizes[table] for table in _TERM_TABLES)

    def snapshot(self) -> Snapshot:
        return read_snapshot(self.database.graph, self._strings)
