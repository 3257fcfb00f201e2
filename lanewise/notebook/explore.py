"""`lanewise.explore`: the real pipeline, held between rounds.

It runs in a greenlet, which hands control back after each round. So the schedule is not written a second time, and an
exploration that only steps ends in the module that `legalize` gives.
"""

from __future__ import annotations

import inspect
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from greenlet import getcurrent, greenlet

from lanewise.check.reading import disassemble
from lanewise.driver import debugging
from lanewise.driver.compilation import Observer
from lanewise.driver.legalize import legalize, run
from lanewise.driver.options import Options
from lanewise.driver.result import Result
from lanewise.explain.explain import Explainer
from lanewise.explain.record import Trace
from lanewise.notebook import picture, plots
from lanewise.notebook.displays import Alternatives, Explanations, cost
from lanewise.notebook.options import Costs, Lanes, TargetLike, changed_target, source_of
from lanewise.notebook.step import Head, Step, alternatives_in, graph_in
from lanewise.view.elements import cell_output, table
from lanewise.view.panes import text
from lanewise_egraph.engine.saturate import Round
from lanewise_frontend.errors import InternalError, LanewiseError, LegalizeError, UsageError, suggestion

_SHOWN = 3  # rules in a row of the table of steps
_PURPOSES = ("legalize", "optimize", "lower")


def explore(
    ir: str | bytes | os.PathLike[str],
    target: TargetLike = None,
    *,
    level: int = 1,
    rules: Iterable[Any] = (),
    disable: Iterable[str] = (),
    costs: Costs = None,
    lanes: Lanes = None,
    **options: Any,
) -> Exploration:
    """Load a module into the e-graph, to step through its legalization. `ir` is text, or a file's bytes or path.

    `costs`, such as `{"fdiv": 1}`, and `lanes`, such as `{"float": [2]}`, change the target as a target file would.
    All other arguments are those of `legalize`.
    """
    known = [*inspect.signature(explore).parameters, *inspect.signature(legalize).parameters]
    known = [word for word in dict.fromkeys(known) if word not in ("text", "options")]
    for word in options:
        if word not in known:
            note = suggestion(word, known).strip() or f"its arguments are {', '.join(known)}"
            raise UsageError(f"`explore` has no argument '{word}'", note=note)
    given, name = source_of(ir)
    name = options.pop("name", name)
    printed, verify_each = options.pop("print_after", ()), options.pop("verify_each", False)
    observers = debugging.observers(printed, verify_each, name, lambda words: sys.stderr.write(words))
    chosen = changed_target(given, name, target, costs, lanes)
    checked = Options.of(chosen, level=level, rules=rules, disable=disable, **options)
    return Exploration(given, name, checked, observers)


class _Pause(NamedTuple):
    done: Round | None = None
    group: str = ""


def _pause(done: Round | None = None, group: str = "") -> None:
    parent = getcurrent().parent
    assert parent is not None
    parent.switch(_Pause(done, group))


class Exploration:
    """A legalization in progress. `steps` are those taken so far, and `error` is set if it failed.

    A module goes through the e-graph in several runs: one to legalize, some to optimize, and one to lower.
    """

    def __init__(self, given: str | bytes, name: str, options: Options, observers: Sequence[Observer] = ()) -> None:
        self.name = name
        self.source = given if isinstance(given, str) else disassemble(given, name=self.name)
        self.steps: list[Step] = []
        self.error: LanewiseError | None = None
        self._result: Result | None = None
        self._trace = trace = Trace(_pause)
        self._reported = 0  # the time of the last firings that a step counted
        # The greenlet must not refer to this object: a cycle through a waiting one is never collected.
        self._worker = greenlet(lambda: run(given, options, name, [trace, *observers]))
        self._advance()
        trace.engine.after_group = lambda group: _pause(group=group)

    @property
    def current(self) -> Step:
        return self.steps[-1]

    @property
    def finished(self) -> bool:
        return self._result is not None or self.error is not None

    @property
    def result(self) -> Result:
        """The legalized module, after all the steps that are left. Raises the error if there is none."""
        self.run()
        if self._result is None:
            raise self.error or InternalError("the exploration has no result")
        return self._result

    def step(self, group: str | None = None, *, by: str = "round") -> Step:
        """Run one round of all rules; with `by="group"`, only until the next group that fires has had its turn.

        Or name a `group`, to give it one round of its own, outside the schedule.
        """
        if by not in ("round", "group"):
            raise UsageError(f"a step is by 'round' or by 'group', not by {by!r}")
        if group is not None:
            self._step_group(group)
        elif not self.finished:
            self._trace.engine.by_group = by == "group"
            self._advance()
        return self.current

    def run(self, group: str | None = None, *, until: str | None = None, by: str = "round") -> Exploration:
        """Step to the end, or `until` a run begins that is to "optimize" or "lower". A `group` runs alone till done."""
        if group is not None and until is not None:
            raise UsageError("give either a group or `until`, not both")
        if until not in (None, *_PURPOSES):
            raise UsageError(f"there is no run to {until!r}", note=f"a run is to {', '.join(_PURPOSES)}")
        if group is not None:
            rounds = 1
            while not self.step(group).stop and rounds != self._most_rounds(group):
                rounds += 1
        while group is None and not self.finished and not (until and self.current.purpose == until):
            self.step(by=by)
        return self

    def __iter__(self) -> Iterator[Step]:
        """The steps that are left, a round at a time."""
        while not self.finished:
            yield self.step()

    def plot(self) -> plots.Plots:
        """The size of the e-graph, the illegal terms and the best cost, over the steps so far."""
        return plots.Plots([step for step in self.steps if step.run])

    def graph(self, value: str, function: str | None = None, *, depth: int = 2) -> picture.Picture:
        """A picture of the e-graph around a value, down to `depth` levels of operands."""
        return graph_in(self._searched(), value, function, depth)

    def alternatives(self, value: str, function: str | None = None) -> Alternatives:
        """The terms in a value's class, with their costs."""
        return alternatives_in(self._searched(), value, function)

    def explain(self, value: str | int, function: str | None = None) -> Explanations:
        """Finish, and say where a value of the output came from. A number is a line of the output."""
        _ = self.result  # finishes, or raises the error
        explainer = Explainer(self._trace, self.name)
        if isinstance(value, int):
            return Explanations(explainer.at_line(value, function))
        return Explanations(explainer.named(value, function))

    def _searched(self) -> list[Step]:
        """The current step, and then the last step of each run. After the end, the runs are in their order."""
        lasts = [step for step in {step.run: step for step in self.steps}.values() if step is not self.current]
        return [self.current, *(lasts if self.finished else reversed(lasts))]

    def _phase_of(self, group: str) -> str:
        phases = {rule.group: rule.phase for rule in self._trace.engine.rules}
        if not isinstance(group, str) or group not in phases:
            note = suggestion(str(group), phases).strip() or f"the groups are {', '.join(phases)}"
            if group in _PURPOSES:
                note = f"to go on to such a run, call run(until={group!r})"
            if owner := next((rule.group for rule in self._trace.engine.rules if rule.name == group), None):
                note = f"that is a rule, of the group '{owner}'"
            raise UsageError(f"there is no group '{group}', or it is disabled", note=note)
        return phases[group]

    def _most_rounds(self, group: str) -> int | None:
        """Only legalizing rules are sure to end."""
        return None if self._phase_of(group) == "legalize" else max(1, self._trace.runs[-1].rewrite.budget.rounds)

    def _step_group(self, group: str) -> None:
        engine, phase = self._trace.engine, self._phase_of(group)
        if self.finished:
            raise UsageError("the exploration has finished", note="call `explore` again to step from the start")
        idle = phase != "analyze" and group not in engine.groups(phase)
        changed = not idle and engine.step_group(phase, group)
        self._trace.tick(f"step {len(self.steps)}")
        self._record(phase, group, "idle" if idle else "" if changed else "saturated")

    def _advance(self) -> None:
        """Let the pipeline go on until it has something to show."""
        trace, count = self._trace, len(self.steps)
        while len(self.steps) == count:
            if self._worker.dead:
                raise UsageError("this exploration was interrupted", note="call `explore` again")
            self._worker.parent = getcurrent()
            try:
                pause = self._worker.switch()
            except (LegalizeError, InternalError) as error:
                if not trace.runs:
                    raise
                pause = self.error = error.with_traceback(None)
            if not isinstance(pause, _Pause):
                self._result = pause if isinstance(pause, Result) else None
                trace.is_finished = True
                self.steps.append(Step.last(self._head(), self._result, self.error))
            elif pause.group and trace.engine.by_group:
                trace.tick(f"round {trace.runs[-1].round}")
                self._record(self._phase_of(pause.group), pause.group, "", only_if_fired=True)
            elif pause.done:
                self._record(pause.done.phase, "", pause.done.stop, trace.engine.by_group and not pause.done.stop)
            elif not pause.group:
                self._record("", "", "")

    def _head(self) -> Head:
        return Head(self.source, self.name, self._trace, self.current if self.steps else None)

    def _record(self, phase: str, group: str, stop: str, only_if_fired: bool = False) -> None:
        frozen = self._trace.engine.freeze()
        fired = Counter(each.watched.rule for each in frozen.firings if each.time > self._reported)
        self._reported = self._trace.engine.clock - 1
        if fired or not only_if_fired:
            self.steps.append(Step.within(self._head(), frozen, fired, phase, group, stop))

    def __repr__(self) -> str:
        return "\n".join([*(step.summary for step in self.steps), *([str(self.error)] if self.error else [])])

    def _repr_html_(self) -> str:
        """The steps so far, then the current one."""
        header = "#step", "", "#nodes", "#illegal", "#cost", "fired", "stop"
        steps = f'<div class="lw-steps">{table(header, map(_row, self.steps))}</div>' if self.steps[1:] else ""
        return cell_output(steps + self.current.as_html())


def _row(step: Step) -> tuple[str, list[str]]:
    fired = [f"{name} \N{MULTIPLICATION SIGN}{n}" for name, n in step.fired.items()]
    rules = text(", ".join(fired[:_SHOWN]))
    if hidden := fired[_SHOWN:]:
        rules += f', <span title="{text(", ".join(hidden))}">{len(hidden)} more</span>'
    cells = str(step.number), step.title, f"{step.nodes:,}", str(step.illegal_in_module), cost(step.cost)
    stop = f'<span title="{text(step.reason)}">{step.stop}</span>'
    return "" if step.round or step.group else "lw-first", [*map(text, cells), rules, stop]
