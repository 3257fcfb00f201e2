"""The bridge to egglog: terms go in as rows of a file, and come back from a frozen graph.

One engine serves many runs, because registering a rule costs more than running it. egglog also plans a rule anew for
each round, so a round runs only the rules that are awake: those of which the e-graph holds all that they need. No other
can fire, so what ran before never shows in a result.
"""

from __future__ import annotations

import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from lanewise_egraph.engine.gates import Gates
from lanewise_egraph.engine.native import bindings
from lanewise_egraph.language.clauses import PHASES, Clause, Rule, needs_ieee
from lanewise_egraph.language.nodes import EDGE, Node, slice_mode, slice_span
from lanewise_frontend.errors import InternalError

Facts = Mapping[str, Sequence[tuple[int | str, ...]]]

ARITIES = (0, 1, 2, 3, 4, 5, 6, 8)
_LEAVES = {"const": "Const", "leaf": "Leaf"}
_TERM_TABLES = ("Const", "Leaf", "Slice", *(f"Op{n}" for n in ARITIES))
_RUNS = 200  # after which the e-graph is made anew, since its union-find only grows

_IS_13 = not hasattr(bindings, "Naive")

# Planning a query takes longer than running it, and egglog 14 can be told to plan less. Most of what an optimizing
# round reads is new, so one query over all rows is faster than one over the new rows of each table in turn. egglog 13
# has no option for that, but comes near it if the query starts with a row that is new in every round.
_OPTIONS = {} if _IS_13 else dict.fromkeys(PHASES, " :no-decomp") | {"optimize": " :no-decomp :naive"}
_TICK = ("=", "tick", ("Tick",))

# egglog 13 lets a pattern that repeats a variable match deleted rows, until their table is compacted, which takes more
# than 16 of them. So there, each table is padded before it is cleared.
_PADDED = 17 if _IS_13 else 0
_PADDING = {"i64": "n", "V": "(Node n)", "String": '""'}


class Snapshot(NamedTuple):
    """The rows of an e-graph. Their order and the class numbers are egglog's, and mean nothing."""

    nodes: list[tuple[int, str, int, int, tuple[int, ...]]]  # class, op, type (0 for a slice or edge), mode, operands
    sources: dict[int, int]  # the class of each node that was loaded
    classes: dict[Any, int]  # the class of each of egglog's values


class _Cohort(NamedTuple):
    """The clauses of a phase that need the same tables and ops, by name."""

    phase: str
    needs: frozenset[str]
    needs_ieee: bool
    level: int
    makes: set[str]
    clauses: dict[str, Clause]


def _loaders() -> list[str]:
    made = ["(constructor Node (i64) V)", "(relation InHolds (i64 i64 i64))", "(relation InMark (String i64 i64))"]
    made += ["(relation InPadding (i64))", "(function Tick () i64 :merge (+ old new))"]
    made.append("(rule ((InMark name v n)) ((Mark name (Node v) n)) :ruleset load)")
    made.append("(rule ((InHolds v i x)) ((union (Slice (Node v) i 0) (Node x))) :ruleset load)")
    shapes = [(name, "i64 i64", "t m", "t m") for name in _LEAVES.values()]
    shapes.append(("Slice", "i64 i64 i64", "v i n", "(Node v) i n"))
    for n in ARITIES:
        columns, operands = "".join(f" a{i}" for i in range(n)), "".join(f" (Node a{i})" for i in range(n))
        shapes.append((f"Op{n}", "String i64 i64" + " i64" * n, "o t m" + columns, "o t m" + operands))
    for table, sorts, columns, built in shapes:
        made.append(f"(relation In{table} (i64 {sorts}))")
        made.append(f"(rule ((In{table} id {columns})) ((union (Node id) ({table} {built}))) :ruleset load)")
    return made


class Engine:
    def __init__(self, schema: Sequence[str], rules: Sequence[Rule], gates: Gates | None = None) -> None:
        self.schema, self.rules, self.gates = schema, rules, gates or Gates()
        self._declarations = [*(f"(ruleset {name})" for name in (*PHASES, "load")), *schema, *_loaders()]
        self._declarations += self.gates.declarations()
        self._makes: dict[str, frozenset[str]] = {}
        self._cohorts: dict[tuple[str, frozenset[str], bool, int], _Cohort] = {}
        for rule in rules:
            for number, clause in enumerate(rule.clauses):
                key, name = (rule.phase, clause.needs, needs_ieee(rule, clause), rule.level), f"{rule.name}#{number}"
                cohort = self._cohorts.setdefault(key, _Cohort(*key, set(), {}))
                cohort.makes.update(clause.makes)
                cohort.clauses[name], self._makes[name] = clause, clause.makes
        self._runs = _RUNS

    def _start(self) -> None:
        self._graph = bindings.EGraph()
        self._runs, self._registered = 0, set[str]()
        self._rulesets: dict[str | tuple[str, ...], str] = {}  # of each clause, and of each combination of them
        self._clearable: set[str] = set()
        self._strings: dict[Any, str] = {}
        for text in self._declarations:
            self._run(text)
        self._clear_rule("Node")

    def _run(self, text: str) -> Any:
        """One command at a time: egglog 13 parses a longer program in quadratic time."""
        try:
            return self._graph.run_program(*self._graph.parse_program(text))
        except bindings.EggSmolError as error:
            self._runs = _RUNS
            raise InternalError(f"egglog stopped: {error.context.strip()}") from None

    def _round(self, ruleset: str) -> Any:
        """Gives egglog's report. With a plain `run`, egglog would keep a copy of it for good."""
        return self._run(f"(run-schedule (run {ruleset}))")[0].report

    def _clear_rule(self, table: str) -> None:
        """Make `clear` empty this table."""
        if table not in self._registered:
            self._registered.add(table)
            declared = (re.match(rf"\((\w+) {table} \((.*?)\)", text) for text in self._declarations)
            if found := next(filter(None, declared), None):
                row = f"({table}{''.join(f' c{n}' for n in range(len(found[2].split())))})"
                query = row if found[1] == "relation" else f"(= found {row})"
                self._clearable.add(table)
                self._run(f"(rule ({query}) ((delete {row})) :ruleset {self._own_ruleset(f'clear {table}')})")
                if _PADDED:
                    padding = f"({table} {' '.join(_PADDING[sort] for sort in found[2].split())})"
                    action = f"(set {padding} 0)" if found[1] == "function" else padding
                    self._run(f"(rule ((InPadding n)) ({action}) :ruleset {self._own_ruleset(f'pad {table}')})")

    def _own_ruleset(self, name: str) -> str:
        self._rulesets[name] = made = f"set{len(self._rulesets)}"
        self._run(f"(ruleset {made})")
        return made

    def _combined(self, names: Iterable[str]) -> str:
        if (key := tuple(sorted(names))) not in self._rulesets:
            self._rulesets[key] = made = f"set{len(self._rulesets)}"
            self._run(f"(unstable-combined-ruleset {made} {' '.join(map(self._rulesets.__getitem__, key))})")
        return self._rulesets[key]

    def _clear(self) -> None:
        self._input({"InPadding": [str(-n) for n in range(1, _PADDED + 1)]})
        filled = {table for table, size in self._run("(print-size)")[0].sizes if size} | {"Node"}
        for step in ("pad", "clear") if _PADDED else ("clear",):
            self._round(self._combined(f"{step} {table}" for table in filled & self._clearable))

    def load(
        self, nodes: Sequence[Node], holds: Iterable[tuple[int, int, int]], marks: Sequence[tuple[str, int, int]] = ()
    ) -> set[str]:
        """Empty the e-graph and put these terms in. Returns the tables and the quoted ops that are now in it."""
        if self._runs >= _RUNS:
            self._start()
        self._runs += 1
        self._present, self._waiting = set[str](), list[_Cohort]()
        self._awake: dict[str, set[str]] = defaultdict(set)  # the clauses of each ruleset that may fire in this run
        self._clear()
        rows: dict[str, list[str]] = defaultdict(list)
        for number, (op, t, mode, operands) in enumerate(nodes):
            if op in _LEAVES:
                rows[_LEAVES[op]].append(f"{number}\t{t}\t{mode}")
            elif op == "slice":
                rows["Slice"].append("\t".join(map(str, (number, *operands, *slice_span(mode)))))
            else:
                rows[f"Op{len(operands)}"].append("\t".join(map(str, (number, op, t, mode, *operands))))
        rows["Holds"] = [f"{v}\t{i}\t{x}" for v, i, x in holds]
        if marks:
            rows["Mark"] = [f"{name}\t{v}\t{n}" for name, v, n in marks]
        self._input({f"In{table}": lines for table, lines in rows.items()})
        self._round("load")
        for table in ("refines", "type_of", "Slice", *rows):
            self._clear_rule(table)
        return {"Slice", *rows, *{f'"{node.op}"' for node in nodes}}

    def state(self, facts: Facts) -> None:
        self._input({table: ["\t".join(map(str, row)) for row in rows] for table, rows in facts.items()})

    def _input(self, tables: Mapping[str, list[str]]) -> None:
        """The shortest table goes first, so that each covers the last: truncating a file is slow."""
        texts = {table: "\n".join([*lines, ""]).encode() for table, lines in tables.items() if lines}
        if not texts:
            return
        with tempfile.NamedTemporaryFile() as file:
            quoted = json.dumps(Path(file.name).as_posix(), ensure_ascii=False)
            for table in sorted(texts, key=lambda table: len(texts[table])):
                file.seek(0)
                file.write(texts[table])
                file.flush()
                self._run(f"(input {table} {quoted})")
                self._clear_rule(table)

    def activate(self, present: set[str], phases: Iterable[str], flushes: bool = False, level: int = 2) -> set[str]:
        """Let the rules of these phases fire. Returns all that may then come to be in the e-graph."""
        phases, possible = set(phases), set(present)
        waiting = [cohort for cohort in self._cohorts.values() if cohort.phase in phases and cohort.level <= level]
        waiting = [cohort for cohort in waiting if not (flushes and cohort.needs_ieee)]
        while ready := [cohort for cohort in waiting if cohort.needs <= possible]:
            waiting = [cohort for cohort in waiting if not cohort.needs <= possible]
            possible.update(*(cohort.makes for cohort in ready))
            self._waiting += ready
        self._wake(present)
        return possible

    def _wake(self, found: set[str]) -> None:
        """These tables and ops are in the e-graph: register the rules that waited for them."""
        self._present |= found
        waiting, self._waiting = self._waiting, []
        for cohort in waiting:
            if cohort.needs <= self._present:
                for name, clause in cohort.clauses.items():
                    self._register(name, cohort.phase, clause)
            else:
                self._waiting.append(cohort)

    def _register(self, name: str, phase: str, clause: Clause) -> None:
        self._awake[phase].add(name)
        if name not in self._rulesets:
            if name in self.gates:
                probe = self.gates.probe(name, clause)
                self._run(probe.program(f"probe {name}", self._own_ruleset(f"probe {name}")))
                self._clear_rule(self.gates.tables(name)[0])
            clause = self.gates.guarded(name.partition(" ")[0], clause)
            if phase == "optimize" and _IS_13:
                clause = Clause((_TICK, *clause.query), clause.actions)
            self._run(clause.program(name, self._own_ruleset(name), _OPTIONS.get(phase, "")))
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
                fired = (name.partition(" ")[0] for name, matches in report.num_matches_per_rule.items() if matches)
                if found := {made for name in fired for made in self._makes.get(name, ())} - self._present:
                    self._wake(found)
        return changed

    def open_gates(self, phase: str) -> None:
        """Have the gates rule on all that their clauses will match in the next round of this phase."""
        if names := self.gates.among(self._awake.get(phase, set())):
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
        tables = self._graph.freeze().functions
        number, strings = self._graph.value_to_i64, self._strings
        classes: dict[Any, int] = defaultdict(count().__next__)
        nodes: list[tuple[int, str, int, int, tuple[int, ...]]] = []
        for op, table in _LEAVES.items():
            for row in tables[table].rows:
                t, mode = row.inputs
                nodes.append((classes[row.output], op, number(t), number(mode), ()))
        for row in tables["Slice"].rows:
            v, start, lanes = row.inputs
            nodes.append((classes[row.output], "slice", 0, slice_mode(number(start), number(lanes)), (classes[v],)))
        for row in tables["refines"].rows:
            old, new = row.inputs
            nodes.append((classes[old], EDGE, 0, 0, (classes[new],)))
        find = classes.__getitem__
        for arity in ARITIES:
            for row in tables[f"Op{arity}"].rows:
                name, t, mode, *operands = row.inputs
                op = strings.get(name) or strings.setdefault(name, self._graph.value_to_string(name))
                nodes.append((classes[row.output], op, number(t), number(mode), tuple(map(find, operands))))
        return Snapshot(nodes, {number(row.inputs[0]): classes[row.output] for row in tables["Node"].rows}, classes)
