"""The bridge to egglog: terms go in as rows of a file, and come back from a frozen graph.

One engine serves many runs, because registering a rule costs more than running it. A round runs only the clauses that
`agenda.py` has woken in this run, so what ran before never shows in a result.
"""

from __future__ import annotations

import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lanewise_egraph.engine.agenda import Agenda, Cohort, Selection
from lanewise_egraph.engine.gates import Gates
from lanewise_egraph.engine.native import bindings
from lanewise_egraph.engine.rows import ARITIES, LEAVES, Snapshot, read_snapshot, term_rows
from lanewise_egraph.language.clauses import PHASES, REGROUPING, Clause, Rule
from lanewise_egraph.language.nodes import Node
from lanewise_frontend.errors import InternalError, LanewiseError

Row = tuple[int | str, ...]
Facts = Mapping[str, Sequence[Row]]

_TERM_TABLES = ("Const", "Leaf", "Slice", *(f"Op{n}" for n in ARITIES))
_LINKS = {"Step": 2, "Steps": 3, "Derived": 2, "Goal": 2}  # relations between terms, with their numbers of columns

# egglog's union-find only grows, by about 40 bytes a term. So the e-graph is made anew once its runs have held so many
# terms, each run counting as at least `_LEAST_WEAR`. That takes up to a second, since the rules are registered again.
_MOST_WEAR = 250_000
_LEAST_WEAR = 500

_IS_13 = not hasattr(bindings, "Naive")

# Planning a query takes longer than running it, and egglog 14 can be told to plan less. Most of what an optimizing
# round reads is new, so one query over all rows is faster than one over the new rows of each table in turn. egglog 13
# has no option for that, but comes near it if the query starts with a row that is new in every round.
_OPTIONS = {} if _IS_13 else dict.fromkeys(PHASES + REGROUPING, " :no-decomp") | {"optimize": " :no-decomp :naive"}
_TICK = "(= tick (Tick)) "

# egglog 13 lets a pattern that repeats a variable match deleted rows, until their table is compacted, which takes more
# than 16 of them. So there, each table is padded before it is cleared.
_PADDED = 17 if _IS_13 else 0
_PADDING = {"i64": "n", "V": "(Node n)", "String": '""'}


def _quoted(path: str) -> str:
    return json.dumps(Path(path).as_posix(), ensure_ascii=False)


def _lines(rows: Sequence[Row]) -> list[str]:
    return ["\t".join(map(str, row)) for row in rows]


def _sole_needs(clause: Clause) -> frozenset[str]:
    """The tables of a clause that names no term. It fires only on new rows of them, so they cannot stay for a run."""
    return frozenset() if clause.needs.intersection(_TERM_TABLES) else clause.needs


def _loaders() -> list[str]:
    made = ["(constructor Node (i64) V)", "(relation InHolds (i64 i64 i64))", "(relation InMark (String i64 i64))"]
    made += ["(relation InPadding (i64))", "(function Tick () i64 :merge (+ old new))"]
    made.append("(rule ((InMark name v n)) ((Mark name (Node v) n)) :ruleset load)")
    made.append("(rule ((InHolds v i x)) ((union (Slice (Node v) i 0) (Node x))) :ruleset load)")
    for table, count in _LINKS.items():
        numbers, nodes = "".join(f" a{i}" for i in range(count)), "".join(f" (Node a{i})" for i in range(count))
        made.append(f"(relation In{table} ({' '.join(['i64'] * count)}))")
        made.append(f"(rule ((In{table}{numbers})) (({table}{nodes})) :ruleset load)")
    shapes = [(name, "i64 i64", "t m", "t m") for name in LEAVES.values()]
    shapes.append(("Slice", "i64 i64 i64", "v i n", "(Node v) i n"))
    for n in ARITIES:
        columns, operands = "".join(f" a{i}" for i in range(n)), "".join(f" (Node a{i})" for i in range(n))
        shapes.append((f"Op{n}", "String i64 i64" + " i64" * n, "o t m" + columns, "o t m" + operands))
    for table, sorts, columns, built in shapes:
        made.append(f"(relation In{table} (i64 {sorts}))")
        made.append(f"(rule ((In{table} id {columns})) ((union (Node id) ({table} {built}))) :ruleset load)")
    return made


def symbols_of(nodes: Sequence[Node], marks: Sequence[object] = ()) -> set[str]:
    """The tables and the quoted ops that `Engine.load` fills with these."""
    kinds = {(node.op, len(node.operands)) for node in nodes}
    tables = {LEAVES.get(op) or f"Op{arity}" for op, arity in kinds if op != "slice"}
    return {"Slice", *tables, *(f'"{op}"' for op, _ in kinds), *(["Mark"] if marks else [])}


class Engine:
    def __init__(self, schema: Sequence[str], rules: Sequence[Rule], gates: Gates | None = None) -> None:
        self.schema, self.rules, self.agenda = schema, rules, Agenda(rules)
        self.gates = gates or Gates()
        self._declarations = [*(f"(ruleset {name})" for name in (*PHASES, *REGROUPING, "load")), *schema, *_loaders()]
        self._declarations += self.gates.declarations()
        clauses = [clause for rule in rules for clause in rule.clauses]
        self._transient = set[str]().union(*(clause.makes for clause in clauses), *map(_sole_needs, clauses))
        self._wear = _MOST_WEAR

    def _start(self) -> None:
        self._graph = bindings.EGraph()
        self._wear, self._registered = 0, set[str]()
        self._rulesets: dict[str | frozenset[str], str] = {}  # of each cohort, and of each combination of them
        self._clearable: set[str] = set()
        self._resident: dict[str, Sequence[Row]] = {}  # the facts that the next run may keep
        self._strings: dict[Any, str] = {}
        self._queued = list(self._declarations)
        self._clear_rule("Node")
        self._input({"InPadding": [str(-n) for n in range(1, _PADDED + 1)]}, cleared=False)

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

    def _run(self, text: str) -> Any:
        """Run one command, after the declarations that are queued."""
        if self._queued:  # egglog reads a file several times as fast as it takes commands from Python
            queued, self._queued = self._queued, []
            with tempfile.NamedTemporaryFile() as file:
                file.write("\n".join(queued).encode())
                file.flush()
                self._run(f"(include {_quoted(file.name)})")
        try:
            return self._graph.run_program(*self._graph.parse_program(text))
        except bindings.EggSmolError as error:
            self._wear = _MOST_WEAR
            raise InternalError(f"egglog stopped: {error.context.strip()}") from None

    def _round(self, ruleset: str) -> Any:
        """Gives egglog's report. With a plain `run`, egglog would keep a copy of it for good."""
        return self._run(f"(run-schedule (run {ruleset}))")[0].report

    def _clear_rule(self, table: str) -> None:
        """Make `clear` empty this table."""
        if table not in self._registered:
            self._registered.add(table)
            declared = (text for text in self._declarations if f" {table} (" in text)
            if found := next(filter(None, (re.match(rf"\((\w+) {table} \((.*?)\)", text) for text in declared)), None):
                kind, sorts = found[1], found[2].split()
                row = f"({table}{''.join(f' c{n}' for n in range(len(sorts)))})"
                query = row if kind == "relation" else f"(= found {row})"
                self._clearable.add(table)
                ruleset = self._own_ruleset(f"clear {table}")
                self._queued.append(f"(rule ({query}) ((delete {row})) :ruleset {ruleset})")
                if _PADDED:
                    padding = f"({table} {' '.join(_PADDING[sort] for sort in sorts)})"
                    action = f"(set {padding} 0)" if kind == "function" else padding
                    ruleset = self._own_ruleset(f"pad {table}")
                    self._queued.append(f"(rule ({_TICK}(InPadding n)) ({action}) :ruleset {ruleset})")

    def _own_ruleset(self, name: str) -> str:
        self._rulesets[name] = made = f"set{len(self._rulesets)}"
        self._queued.append(f"(ruleset {made})")
        return made

    def _combined(self, names: Iterable[str]) -> str:
        if (key := frozenset(names)) not in self._rulesets:
            self._rulesets[key] = made = f"set{len(self._rulesets)}"
            self._run(f"(unstable-combined-ruleset {made} {' '.join(self._rulesets[name] for name in sorted(key))})")
        return self._rulesets[key]

    def _clear(self, kept: Iterable[str]) -> None:
        sizes = {table: size for table, size in self._run("(print-size)")[0].sizes if size and table in self._clearable}
        self._wear += max(_LEAST_WEAR, sum(sizes.get(table, 0) for table in _TERM_TABLES))
        filled = sizes.keys() - kept
        if _PADDED and (short := [table for table in filled if sizes[table] < _PADDED]):
            self._run("(set (Tick) 1)")
            self._round(self._combined(f"pad {table}" for table in short))
            filled.add("Node")
        self._round(self._combined(f"clear {table}" for table in filled))

    def load(
        self,
        nodes: list[Node],
        holds: Iterable[tuple[int, int, int]],
        marks: Sequence[tuple[str, int, int]] = (),
        facts: Facts | None = None,
    ) -> None:
        """Empty the e-graph, and put these terms and facts in. A table of facts that is right already stays."""
        if self._wear >= _MOST_WEAR:
            self._start()
        self.agenda.reset()
        self._awake: dict[str, set[str]] = defaultdict(set)  # the cohorts of each ruleset that may fire in this run
        self._awake_gates: dict[str, set[str]] = defaultdict(set)  # and those of their clauses that have a gate
        facts = facts or {}
        kept = {table for table, rows in self._resident.items() if facts.get(table) == rows}
        self._resident = {}
        self._clear(kept)
        rows = term_rows(nodes)
        rows["Holds"] = [f"{v}\t{i}\t{x}" for v, i, x in holds]
        rows["Mark"] = [f"{name}\t{v}\t{n}" for name, v, n in marks]
        for table in ("refines", "type_of", "Slice", *rows):
            self._clear_rule(table)
        stated = {table: _lines(facts[table]) for table in facts if table not in kept}
        self._input({f"In{table}": lines for table, lines in rows.items()} | stated)
        self._round("load")
        self._resident = {table: facts[table] for table in facts if table not in self._transient}

    def state(self, facts: Facts) -> None:
        """Add facts to those that were loaded."""
        for table in facts:
            self._resident.pop(table, None)
        self._input({table: _lines(rows) for table, rows in facts.items()})

    def link(self, links: Facts) -> None:
        """Add facts whose columns are the numbers of loaded terms."""
        self.state({f"In{table}": rows for table, rows in links.items()})
        for table in links:
            self._clear_rule(table)
        self._round("load")

    def _input(self, tables: Mapping[str, list[str]], cleared: bool = True) -> None:
        """The shortest table goes first, so that each covers the last: truncating a file is slow."""
        texts = {table: "\n".join([*lines, ""]).encode() for table, lines in tables.items() if lines}
        if not texts:
            return
        for table in texts if cleared else ():
            self._clear_rule(table)
        with tempfile.NamedTemporaryFile() as file:
            quoted = _quoted(file.name)
            for table in sorted(texts, key=lambda table: len(texts[table])):
                file.seek(0)
                file.write(texts[table])
                file.flush()
                self._run(f"(input {table} {quoted})")

    def activate(self, present: Iterable[str], selection: Selection) -> None:
        """Let these rules fire. `present` are the tables and the quoted ops that are in the e-graph."""
        self._wake(self.agenda.admit(present, selection))

    def _wake(self, cohorts: Iterable[Cohort]) -> None:
        for cohort in cohorts:
            self._register(cohort.phase, cohort.clauses)

    def _register(self, phase: str, clauses: Mapping[str, Clause]) -> None:
        """Have these clauses, by name, run in each round of a phase of this run."""
        first = next(iter(clauses))
        self._awake[phase].add(first)
        self._awake_gates[phase].update(name for name in clauses if name in self.gates)
        if first in self._rulesets:
            return
        ruleset = self._own_ruleset(first)
        for name, clause in clauses.items():
            if name in self.gates:
                probe = self.gates.probe(name, clause).program(f"probe {name}", self._own_ruleset(f"probe {name}"))
                self._queued.append(probe)
                self._clear_rule(self.gates.tables(name)[0])
            clause = self.gates.guarded(name.partition(" ")[0], clause)
            tick = _TICK if phase == "optimize" and _IS_13 else ""
            self._queued.append(clause.program(name, ruleset, _OPTIONS.get(phase, ""), tick))
            for table in sorted(symbol for symbol in clause.makes if symbol[0] != '"'):
                self._clear_rule(table)

    def step(self, phase: str) -> bool:
        """Run the analysis and one round of a phase. Says whether anything changed."""
        return self.turn(*(("analyze", "infer") if phase == "optimize" else ("analyze",)), phase)

    def turn(self, *rulesets: str) -> bool:
        changed = False
        for ruleset in rulesets:
            awake = self._awake.get(ruleset)
            self.open_gates(ruleset)
            if ruleset == "optimize" and _IS_13:
                self._run("(set (Tick) 1)")
            report = self._round(self._combined(awake) if awake else ruleset)
            if report.updated:
                changed = True
                fired = [name.partition(" ")[0] for name, matches in report.num_matches_per_rule.items() if matches]
                self._wake(self.agenda.after(fired))
        return changed

    def open_gates(self, phase: str) -> None:
        """Have the gates rule on all that their clauses will match in the next round of this phase."""
        if names := self.gates.among(self._awake_gates.get(phase, set())):
            self._round(self._combined(f"probe {name}" for name in names))
            if fresh := [name for name in names if self.size(self.gates.tables(name)[:1]) > self.gates.decided(name)]:
                tables = self._graph.freeze().functions
                readers: dict[str, Any] = {"i64": self._graph.value_to_i64, "String": self._graph.value_to_string}
                for name in fresh:
                    asked, granted = self.gates.tables(name)
                    read = [readers[sort] for sort in tables[asked].input_sorts]
                    rows = {tuple(f(x) for f, x in zip(read, row.inputs, strict=True)) for row in tables[asked].rows}
                    self.state({granted: self.gates.admitted(name, rows)})

    def size(self, tables: Sequence[str] = _TERM_TABLES) -> int:
        """The number of terms, or of the rows of other tables."""
        sizes = dict(self._run("(print-size)")[0].sizes)
        return sum(sizes[table] for table in tables)

    def snapshot(self) -> Snapshot:
        return read_snapshot(self._graph, self._strings)
