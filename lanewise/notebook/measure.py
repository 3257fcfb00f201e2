"""`lanewise.measure`: legalize some shaders with and without a change, and say which gain."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from lanewise.check.reading import load_nonempty
from lanewise.driver.compilation import Compilation, Observer
from lanewise.driver.legalize import run
from lanewise.driver.options import Options, as_list
from lanewise.driver.result import Result
from lanewise.files import Input, find_inputs, read_bytes
from lanewise.notebook import displays
from lanewise.notebook.options import Costs, Lanes, TargetLike, changed_target
from lanewise.prove.user_rules import gather
from lanewise.size.count import Size, size_of
from lanewise.view.elements import cell_output, heading, table
from lanewise.view.panes import Pane, side_by_side, text
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.tracing import TracingEngine
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.errors import LanewiseError, UsageError
from lanewise_frontend.targets import Target, target_file

_VERDICTS = ("helped", "hurt", "failed", "same")
PathLike = str | os.PathLike[str]


class Outcome(NamedTuple):
    """One side of a row, in the measures of `lanewise report`. `ir` is the code that was measured."""

    instructions: int = 0
    cost: float = 0
    live: int = 0
    fired: int = 0
    ir: str = ""
    result: Result | None = None
    error: str = ""


@dataclass(frozen=True)
class Row:
    """One shader, `before` and `after` the change. `fired` counts the matches of the added rules."""

    name: str
    before: Outcome
    after: Outcome

    @property
    def fired(self) -> int:
        return self.after.fired

    @property
    def verdict(self) -> str:
        """By cost, and then by instructions. A shader that legalizes only one way is helped or hurt."""
        if self.before.error and self.after.error:
            return "failed"
        before, after = ((bool(each.error), each.cost, each.instructions) for each in (self.before, self.after))
        return "helped" if after < before else "hurt" if after > before else "same"

    def cells(self) -> list[str]:
        before, after = self.before, self.after
        numbers = [_change(getattr(before, name), getattr(after, name)) for name in Size._fields]
        problem = (after.error or before.error).partition("\n")[0]
        note = f"{'' if after.error else 'before: '}{problem}" if problem else ""
        return [self.name, self.verdict, str(self.fired), *(["", "", ""] if problem else numbers), note]

    def _repr_html_(self) -> str:
        sides = ("before", self.before), ("after", self.after)
        panes = [Pane(f"{self.name}, {side}", o.ir or o.error) for side, o in sides]
        return cell_output(side_by_side(panes))


def _change(before: float, after: float) -> str:
    if before == after:
        return displays.cost(before)
    return f"{displays.cost(before)} \N{RIGHTWARDS ARROW} {displays.cost(after)}" + (
        f" ({after / before - 1:+.1%})" if before else ""
    )


def _sum(outcomes: list[Outcome]) -> Outcome:
    instructions, live = sum(each.instructions for each in outcomes), sum(each.live for each in outcomes)
    cost = round(sum(each.cost for each in outcomes), 2)
    return Outcome(instructions, cost, live, sum(each.fired for each in outcomes))


class Measurement:
    """`rows` has every shader, in order. Display one to see both of its outputs."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.helped, self.hurt, self.failed, self.same = ([r for r in rows if r.verdict == v] for v in _VERDICTS)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    @property
    def summary(self) -> str:
        groups = zip(_VERDICTS, (self.helped, self.hurt, self.failed, self.same), strict=True)
        return ", ".join(f"{len(rows)} {verdict}" for verdict, rows in groups if rows or verdict != "failed")

    def _table(self) -> list[tuple[str, list[str]]]:
        """Without the shaders that the change does not touch, and with the totals of all that legalize both ways."""
        shown = [*self.helped, *self.hurt, *self.failed, *(row for row in self.same if row.fired)]
        both = [row for row in self.rows if not row.before.error and not row.after.error]
        sums = _sum([row.before for row in both]), _sum([row.after for row in both])
        name, _, *totals = Row(f"all {len(both)}", *sums).cells()
        return [*((f"lw-{row.verdict}", row.cells()) for row in shown), ("lw-first", [name, "", *totals])]

    def __repr__(self) -> str:
        rows = [
            ["shader", "", "fired", "instructions", "cost", "live values", ""],
            *(cells for _, cells in self._table()),
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join([self.summary, *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)])

    def _repr_html_(self) -> str:
        rows = ((kind, [*map(text, cells)]) for kind, cells in self._table())
        listed = table(("shader", "", "#fired", "#instructions", "#cost", "#live values", ""), rows)
        return cell_output(heading(self.summary) + listed)


def measure(
    shaders: PathLike | Iterable[PathLike],
    rules: Iterable[Any] = (),
    *,
    disable: Iterable[str] = (),
    target: TargetLike = None,
    level: int = 1,
    costs: Costs = None,
    lanes: Lanes = None,
    check: bool = False,
) -> Measurement:
    """Try a change on a folder of shaders or a list of files.

    The change is to add `rules` or to `disable` some, on the machine that `costs` and `lanes` describe. Without either,
    it is those costs and lanes, and without any of the four, the run itself. The target and level apply to both sides.
    With `check`, each new output is compared with its input.
    """
    paths, added, disabled = _paths(shaders), gather(as_list(rules)), as_list(disable)
    tally = _Tally({rule.name for rule in added})

    def row(file: Input) -> Row:
        try:
            source = read_bytes(file.path)
            chosen = changed_target(source, file.name, target, costs, lanes)
            unchanged = changed_target(source, file.name, target, None, None)
        except UsageError:
            raise
        except LanewiseError as error:
            return Row(file.relative.as_posix(), *[Outcome(error=str(error))] * 2)
        after = tally.outcome(source, file.name, chosen, level=level, rules=added, disable=disabled, check=check)
        if added or disabled:
            before = _baseline(source, file.name, chosen, None, level)
        elif costs is not None or lanes is not None:
            before = _baseline(source, file.name, unchanged, chosen, level)
        else:
            before = _input(source, file.name, chosen)
        return Row(file.relative.as_posix(), before, after)

    return Measurement([row(file) for file in find_inputs(paths)])


def _paths(shaders: Any) -> list[str]:
    given = as_list(shaders)
    if not given:
        raise UsageError("no shaders are given", note="give a folder, or a list of files")
    for each in given:
        if not isinstance(each, str | os.PathLike) or "\n" in os.fspath(each):
            what = "the text of a module" if isinstance(each, str) else type(each).__name__
            raise UsageError(f"the shaders are paths of folders or files, not {what}")
    return list(map(os.fspath, given))


@lru_cache(maxsize=256)
def _baseline(source: bytes, name: str, target: Target | None, priced_by: Target | None, level: int) -> Outcome:
    return _Tally(set()).outcome(source, name, target, priced_by, level=level)


def _input(source: bytes, name: str, target: Target | None) -> Outcome:
    try:
        given = load_nonempty(source, name, verify=True)
    except LanewiseError as error:
        return Outcome(error=str(error))
    target = target or target_file.for_triple(given.module.triple)
    given.module.data_layout = given.module.data_layout or target.data_layout
    return Outcome(*size_of(given.module, target), ir=given.text)


class _Tally(Observer):
    """Counts the matches of some rules, on one engine for all files."""

    def __init__(self, counted: set[str]) -> None:
        self.counted = counted
        self.engine: TracingEngine | None = None

    def outcome(
        self, source: bytes, name: str, target: Target | None, priced_by: Target | None = None, **options: Any
    ) -> Outcome:
        """The output is weighed with the costs of `priced_by`, if that is given: two sides need the same scale."""
        self.fired = 0
        try:
            result = run(source, Options.of(target, **options), name, [self])
        except UsageError:
            raise
        except LanewiseError as error:
            return Outcome(fired=self.fired, error=str(error))
        size = size_of(self.module, replace(self.target, costs=(priced_by or self.target).costs))
        return Outcome(*size, self.fired, result.ir, result)

    def instrument(self, engine: Engine) -> Engine:
        if self.counted and not self.engine:
            self.engine = TracingEngine(engine, self.counted)
        return self.engine or engine

    def before_steps(self, c: Compilation) -> None:
        self.module, self.target = c.module, c.target

    def after_saturation(self, rewrite: Rewrite) -> None:
        self.fired += len(self.engine.freeze().firings) if self.engine else 0
