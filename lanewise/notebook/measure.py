"""`lanewise.measure`: legalize some shaders with and without a change to the rules, and say which gain."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from lanewise.driver.compilation import Compilation, Observer
from lanewise.driver.legalize import run
from lanewise.driver.options import Options
from lanewise.driver.result import Result
from lanewise.dxil.fallback import price
from lanewise.explain.moment import in_additions
from lanewise.files import Input, find_inputs, read_bytes
from lanewise.notebook import displays
from lanewise.notebook.options import Costs, Lanes, TargetLike, changed_target
from lanewise.prove.user_rules import gather
from lanewise.view.elements import cell_output, heading, table
from lanewise.view.panes import Pane, side_by_side, text
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.tracing import TracingEngine
from lanewise_extract.choose import total
from lanewise_extract.place import roots
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.errors import LanewiseError, UsageError
from lanewise_frontend.ir import Function
from lanewise_frontend.targets import Target

_VERDICTS = ("helped", "hurt", "failed", "same")
PathLike = str | os.PathLike[str]


class Outcome(NamedTuple):
    """Of one legalization. `cost` is in additions: of the terms that each function chose last, or of DXIL's code."""

    instructions: int = 0
    cost: float = 0
    fired: int = 0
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
        numbers = [_change(before.instructions, after.instructions), _change(before.cost, after.cost)]
        problem = (after.error or before.error).partition("\n")[0]
        note = f"{'' if after.error else 'before: '}{problem}" if problem else ""
        return [self.name, self.verdict, str(self.fired), *(["", ""] if problem else numbers), note]

    def _repr_html_(self) -> str:
        sides = ("before", self.before), ("after", self.after)
        panes = [Pane(f"{self.name}, {side}", o.result.ir if o.result else o.error) for side, o in sides]
        return cell_output(side_by_side(panes))


def _change(before: float, after: float) -> str:
    if before == after:
        return displays.cost(before)
    return f"{displays.cost(before)} \N{RIGHTWARDS ARROW} {displays.cost(after)}" + (
        f" ({after / before - 1:+.1%})" if before else ""
    )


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
        sums = (
            Outcome(sum(o.instructions for o in side), round(sum(o.cost for o in side), 2), sum(o.fired for o in side))
            for side in ([row.before for row in both], [row.after for row in both])
        )
        name, _, *totals = Row(f"all {len(both)}", *sums).cells()
        return [*((f"lw-{row.verdict}", row.cells()) for row in shown), ("lw-first", [name, "", *totals])]

    def __repr__(self) -> str:
        rows = [["shader", "", "fired", "instructions", "cost", ""], *(cells for _, cells in self._table())]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join([self.summary, *("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)])

    def _repr_html_(self) -> str:
        rows = ((kind, [*map(text, cells)]) for kind, cells in self._table())
        listed = table(("shader", "", "#fired", "#instructions", "#cost", ""), rows)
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
    """Try adding `rules`, or disabling some, on a folder of shaders or a list of files.

    The target, level, costs and lanes apply to both sides. With `check`, each new output is compared with its input.
    """
    paths = [shaders] if isinstance(shaders, str | os.PathLike) else list(shaders)
    added = gather(rules if isinstance(rules, Iterable) and not isinstance(rules, str) else [rules])
    disabled = [disable] if isinstance(disable, str) else list(disable)
    if not paths or not (added or disabled):
        raise UsageError("give some shaders, and `rules` to add or names to `disable`")
    tally = _Tally({rule.name for rule in added})

    def row(file: Input) -> Row:
        try:
            source = read_bytes(file.path)
            chosen = changed_target(source, file.name, target, costs, lanes)
        except UsageError:
            raise
        except LanewiseError as error:
            return Row(file.relative.as_posix(), *[Outcome(error=str(error))] * 2)
        after = tally.outcome(source, file.name, chosen, level=level, rules=added, disable=disabled, check=check)
        return Row(file.relative.as_posix(), _baseline(source, file.name, chosen, level), after)

    return Measurement([row(file) for file in find_inputs(os.fspath(path) for path in paths)])


@lru_cache(maxsize=256)
def _baseline(source: bytes, name: str, target: Target | None, level: int) -> Outcome:
    return _Tally(set()).outcome(source, name, target, level=level)


class _Tally(Observer):
    """Counts the matches of some rules, on one engine for all files."""

    def __init__(self, counted: set[str]) -> None:
        self.counted = counted
        self.engine: TracingEngine | None = None

    def outcome(self, source: bytes, name: str, target: Target | None, **options: Any) -> Outcome:
        self.costs: dict[Function, int] = {}
        self.fired = 0
        try:
            result = run(source, Options.of(target, **options), name, [self])
        except UsageError:
            raise
        except LanewiseError as error:
            return Outcome(fired=self.fired, error=str(error))
        functions = self.module.definitions
        if self.module.is_dxil:  # the terms that were chosen may have lost to the input's code
            cost = round(sum(price(function.blocks, self.target).cost for function in functions), 2)
        else:
            cost = in_additions(sum(self.costs.get(function, 0) for function in functions))
        return Outcome(result.statistics.instructions_after, cost, self.fired, result)

    def instrument(self, engine: Engine) -> Engine:
        if self.counted and not self.engine:
            self.engine = TracingEngine(engine, self.counted)
        return self.engine or engine

    def before_steps(self, c: Compilation) -> None:
        self.module, self.target = c.module, c.target

    def after_saturation(self, rewrite: Rewrite) -> None:
        self.fired += len(self.engine.freeze().firings) if self.engine else 0

    def after_placement(self, rewrite: Rewrite) -> None:
        for each in rewrite.dag.skeletons:
            self.costs[each.function] = total(rewrite.choices[each.function], roots(rewrite.graph, each))
