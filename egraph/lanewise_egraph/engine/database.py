"""One of egglog's e-graphs, as a database: its commands, rulesets and tables. It knows nothing of terms."""

from __future__ import annotations

import json
import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Final

from lanewise_egraph.engine.native import bindings
from lanewise_frontend.errors import InternalError

IS_13: Final = not hasattr(bindings, "Naive")

# egglog 13 keeps a deleted or replaced row until its table is compacted, which takes more than 16 of them. Until then a
# pattern that repeats a variable matches the row, and egglog takes the table to have old rows. So there, a table is
# padded before it is cleared, and the clock is advanced in that many steps.
_PADDED: Final = 17 if IS_13 else 0
_PADDING: Final = {"i64": "n", "V": "(Node n)", "String": '""', "Unit": "()"}

_TABLE: Final = re.compile(r"\((?:function|constructor) (\w+) \((.*?)\) (\w+)")

# A query that starts with this fact is run once over all rows, and not over the new rows of each table in turn, in a
# round that follows `Database.tick`. egglog 14 has an option for that.
TICK: Final = "(= tick (Tick)) "
_CLOCK: Final = (
    "(relation Pad (i64))",
    *(f"(Pad {-n})" for n in range(1, _PADDED + 1)),
    "(function Tick () i64 :merge (+ old new))",
    "(set (Tick) 1)",
    "(ruleset clock)",
    f"(rule ({TICK}(Pad n)) ((set (Tick) 1)) :ruleset clock)",
)


def _quoted(path: str) -> str:
    return json.dumps(Path(path).as_posix(), ensure_ascii=False)


def release_buffers() -> None:
    """egglog keeps the buffers that it is done with in pools, which it empties when an e-graph is dropped."""
    bindings.EGraph()


class Database:
    """A table of the `schema` is declared when it is first used, since egglog visits every table in many commands."""

    def __init__(self, schema: Iterable[str]) -> None:
        self.graph: Any = bindings.EGraph()
        self.is_broken = False  # a command failed, and may be half done
        self._queued = list(_CLOCK)
        # egglog's name for each of ours, and for each set of them
        self._rulesets: dict[str | frozenset[str], str] = {"clock": "clock"}
        self._tables: dict[str, tuple[list[str], str]] = {}  # the sorts of the columns of each, and of its value
        self._unused: dict[str, str] = {}  # the declaration of each
        self._clearable: dict[str, bool] = {}  # says whether each needs padding
        for text in schema:
            if found := _TABLE.match(text):
                self._unused[found[1]] = text
            else:
                self.declare(text)

    def declare(self, text: str) -> None:
        """Have this command run before the next that `run` is given."""
        self._queued.append(text)
        if found := _TABLE.match(text):
            self._tables[found[1]] = found[2].split(), found[3]

    def use(self, names: Iterable[str]) -> None:
        """Declare those of these that are tables of the schema, and are not declared yet."""
        for name in sorted(self._unused.keys() & names):
            self.declare(self._unused.pop(name))

    def run(self, text: str) -> Any:
        if self._queued:  # egglog reads a file several times as fast as it takes commands from Python
            queued, self._queued = self._queued, []
            with tempfile.NamedTemporaryFile() as file:
                file.write("\n".join(queued).encode())
                file.flush()
                self.run(f"(include {_quoted(file.name)})")
        try:
            return self.graph.run_program(*self.graph.parse_program(text))
        except bindings.EggSmolError as error:
            self.is_broken = True
            raise InternalError(f"egglog stopped: {error.context.strip()}") from None

    def has_table(self, name: str) -> bool:
        return name in self._tables

    def has_ruleset(self, name: str) -> bool:
        return name in self._rulesets

    def new_ruleset(self, name: str) -> str:
        """Gives egglog's name for it."""
        self._rulesets[name] = made = f"set{len(self._rulesets)}"
        self._queued.append(f"(ruleset {made})")
        return made

    def round(self, names: Iterable[str]) -> Any:
        """Run these rulesets as one. Gives egglog's report; with a plain `run`, egglog would keep a copy of it."""
        key, command = frozenset(names), ""
        if key not in self._rulesets:
            self._rulesets[key] = f"set{len(self._rulesets)}"
            members = " ".join([self._rulesets[name] for name in sorted(key)])
            command = f"(unstable-combined-ruleset {self._rulesets[key]} {members})"
        return self.run(f"{command}(run-schedule (run {self._rulesets[key]}))")[0].report

    def tick(self, beside: Iterable[str] = ()) -> None:
        """Run these rulesets as one, and with them advance the clock, which only egglog 13 needs."""
        if names := [*beside, "clock"] if IS_13 else [*beside]:
            self.round(names)

    def sizes(self) -> dict[str, int]:
        return dict(self.run("(print-size)")[0].sizes)

    def input(self, tables: Mapping[str, list[str]]) -> None:
        """Add rows to relations, each a line of text. Its last column, the unit, is empty.

        The shortest table goes first, so that each covers the last: truncating is slow.
        """
        texts = [("\t\n".join([*lines, ""]).encode(), table) for table, lines in tables.items() if lines]
        if not texts:
            return
        with tempfile.NamedTemporaryFile() as file:
            quoted = _quoted(file.name)
            for text, table in sorted(texts, key=lambda entry: len(entry[0])):
                file.seek(0)
                file.write(text)
                file.flush()
                self.run(f"(input {table} {quoted})")

    def make_clearable(self, table: str, padded: bool = True) -> None:
        """A table needs no padding if no query joins it with another, or repeats a variable in it."""
        if table in self._clearable:
            return
        self.use([table])
        if table not in self._tables:
            return
        self._clearable[table] = padded and IS_13
        sorts, result = self._tables[table]
        row = f"({table}{''.join([f' c{n}' for n in range(len(sorts))])})"
        ruleset = self.new_ruleset(f"clear {table}")
        self._queued.append(f"(rule ({row}) ((delete {row})) :ruleset {ruleset})")
        if self._clearable[table]:
            padding = f"({table} {' '.join([_PADDING[sort] for sort in sorts])})"
            action = padding if result == "V" else f"(set {padding} {_PADDING[result]})"
            ruleset = self.new_ruleset(f"pad {table}")
            self._queued.append(f"(rule ({TICK}(Pad n)) ({action}) :ruleset {ruleset})")

    def clear(self, sizes: Mapping[str, int]) -> None:
        """Empty those of these tables that were made clearable."""
        filled = {table for table, size in sizes.items() if size and table in self._clearable}
        if short := [table for table in filled if self._clearable[table] and sizes[table] < _PADDED]:
            self.round([f"pad {table}" for table in short])
            filled.add("Node")
        self.tick(beside=[f"clear {table}" for table in filled])  # so that the next padding finds a new tick
