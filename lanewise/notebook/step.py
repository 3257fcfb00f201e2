"""One step of an exploration. What it says of the best program is worked out when it is first asked for."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lanewise.driver.result import Result
from lanewise.explain import explanation
from lanewise.explain.alternatives import alternatives
from lanewise.explain.listing import Listing, listing
from lanewise.explain.moment import Moment, TracedRun
from lanewise.explain.names import functions_named
from lanewise.explain.record import Trace
from lanewise.notebook.displays import Alternatives, cost
from lanewise.notebook.lookup import locate, names_in
from lanewise.notebook.picture import Picture
from lanewise.size.count import size_of
from lanewise.view.elements import cell_output, count, heading, message, table
from lanewise.view.panes import Pane, side_by_side, text
from lanewise_egraph.engine.tracing import Frozen
from lanewise_egraph.language.clauses import Rule
from lanewise_frontend.errors import LanewiseError, UsageError
from lanewise_frontend.ir import Function


class Head(NamedTuple):
    """What every step has: the text and name of the input, the trace, and the step before."""

    source: str
    name: str
    trace: Trace
    previous: Step | None


class Illegal(NamedTuple):
    line: int  # of the input
    term: str


@dataclass(eq=False, repr=False)
class Step:
    """`run` counts from 1, and is 0 for the last step, which has the result or the error. Round 0 loads a run.

    `fired` has the number of new matches of each rule. `stop` is "" if the rules go on; else "saturated", "rounds" or
    "nodes" for the end of a phase, "idle" for a group that cannot fire in this run, and "finished" or "failed".
    """

    _head: Head
    stop: str
    run: int = 0
    purpose: str = ""
    round: int = 0
    phase: str = ""
    group: str = ""
    rules: Counter[Rule] = field(default_factory=Counter)
    result: Result | None = None
    error: LanewiseError | None = None
    _run: TracedRun | None = None
    _frozen: Frozen | None = None

    def __post_init__(self) -> None:
        self.source, self.name, self._trace, self._previous = self._head
        self.number: int = self._previous.number + 1 if self._previous else 0
        self._functions = self._trace.module.definitions

    @classmethod
    def within(cls, head: Head, frozen: Frozen, fired: Counter[Rule], phase: str, group: str, stop: str) -> Step:
        """A step of the trace's latest run."""
        run = head.trace.runs[-1]
        return cls(head, stop, run.number, run.purpose, run.round, phase, group, fired, _run=run, _frozen=frozen)

    @classmethod
    def last(cls, head: Head, result: Result | None, error: LanewiseError | None) -> Step:
        """The step that holds the result or the error. It keeps the e-graph of the step before it."""
        made = cls(head, "finished" if result else "failed", result=result, error=error)
        if head.previous:
            made._run, made._frozen = head.previous._run, head.previous._frozen
        return made

    @cached_property
    def _moment(self) -> Moment:
        if self._run is None or self._frozen is None:
            is_dxil = self._trace.module.is_dxil
            note = "level 0 leaves compiled DXIL as it is" if is_dxil else "the module defines no function"
            raise UsageError("no e-graph was built", note=note)
        if self._frozen is self._run.frozen:
            return self._run.moment
        return Moment(self._run, self._frozen)

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.result.ir.splitlines(), self.result.origins) if self.result else listing(self._moment)

    @property
    def fired(self) -> dict[str, int]:
        """The most frequent first, but those that only infer facts last."""
        ranked = sorted(self.rules, key=lambda rule: (rule.phase == "infer", -self.rules[rule], rule.name))
        return {rule.name: self.rules[rule] for rule in ranked}

    @property
    def nodes(self) -> int:
        """The terms in the e-graph, counting each offer of one class for another."""
        return len(self._frozen.snapshot.ops) if self._frozen else 0

    @property
    def classes(self) -> int:
        return len(self._frozen.snapshot.classes) if self._frozen else 0

    @property
    def program(self) -> str:
        """The best program so far, for the functions of this run. Only that of the last step is valid IR."""
        return self.result.ir if self.result else "\n".join(self.listing.lines) + "\n"

    @property
    def illegal(self) -> list[Illegal]:
        """What the target forbids in that program."""
        lines, origins = self.listing.lines, self.listing.origins
        return [Illegal(origins.get(n, 0), lines[n - 1].strip()) for n in self.listing.illegal]

    @cached_property
    def cost(self) -> float:
        """That of the module's best program, in additions. It is infinite until every function has a legal one.

        Until a run has found a program of its own, that of the run before it stands.
        """
        return math.inf if self.error else round(sum(map(self._cost_of, self._functions)), 2)

    def _cost_of(self, function: Function) -> float:
        """A run that has only some of the instructions as terms cannot price the whole function."""
        steps = [step for step in self._steps_with(function) if step._has_all_of(function)]
        if self.result and function in self._trace.unchanged:  # the code that was loaded first is put back
            steps = steps[-1:]
        known = next(filter(math.isfinite, (step._moment.cost(function) for step in steps)), math.inf)
        is_legal = self.result is not None or (self._trace.was_dxil and not steps)
        if math.isinf(known) and is_legal:  # though no run has priced it
            return size_of(self._trace.module, self._trace.target, [function]).cost
        return known

    def _has_all_of(self, function: Function) -> bool:
        skeletons = self._run.dag.skeletons if self._run else []
        return any(each.function is function and each.part is None for each in skeletons)

    def _steps_with(self, function: Function) -> Iterator[Step]:
        """This step and those before it whose run has the function, the latest first."""
        step: Step | None = self
        while step:
            if step.run and step._run and any(each.function is function for each in step._run.dag.skeletons):
                yield step
            step = step._previous

    @property
    def illegal_in_module(self) -> int:
        """How many illegal terms there are in all the functions that have been loaded; a run may have only some."""
        latest = ((function, next(self._steps_with(function), None)) for function in self._functions)
        return sum(step.listing.illegal_in[function] for function, step in latest if step and not self.result)

    @property
    def title(self) -> str:
        if not self.run or self._run is None:
            return self.stop
        what = f"group {self.group}" if self.group else f"round {self.round}" if self.round else "loaded"
        after = self.purpose == "optimize" and self.phase == "legalize" and not self.group
        return f"{self._run.title}, {what}{', legalizing' if after else ''}"

    @property
    def reason(self) -> str:
        """Why the rules stopped, in words."""
        whose = f"the group '{self.group}'" if self.group else f"the rules that {self.phase}"
        must_wait = self.phase != "legalize" and self.purpose != "optimize"
        waits = "; optimizing rules wait for `run(until='optimize')`" if must_wait else ""
        return {
            "": "",
            "saturated": f"saturated: {whose} found nothing new",
            "rounds": f"{whose} have used their budget of {self._run and self._run.rewrite.budget.rounds} rounds",
            "nodes": "the e-graph has outgrown its budget of nodes",
            "idle": f"no rule of {whose} can fire in this run{waits}",
            "finished": "the module is legalized",
            "failed": self.error.diagnostic.message if self.error else "",
        }[self.stop]

    @property
    def summary(self) -> str:
        fired = ", ".join(f"{name} x{count}" for name, count in self.fired.items())
        return "; ".join(filter(None, (f"step {self.number}: {self.title}", f"{self.nodes} nodes", fired, self.reason)))

    def values(self, function: str | None = None) -> list[str]:
        """The names of the classes in this step's e-graph."""
        found = names_in(self._moment, functions_named(self._trace, function))
        return list(dict.fromkeys(name for names in found.values() for name in names))

    def alternatives(self, value: str, function: str | None = None) -> Alternatives:
        """The terms in a value's class, with their costs."""
        return alternatives_in([self], value, function)

    def graph(self, value: str, function: str | None = None, *, depth: int = 2) -> Picture:
        """A picture of the e-graph around a value, down to `depth` levels of operands."""
        return graph_in([self], value, function, depth)

    def __repr__(self) -> str:
        illegal = "".join(f"\n  line {line}: {term}" for line, term in self.illegal)
        return f"{self.summary}\ncost: {explanation.amount(self.cost)}; illegal: {len(self.illegal)}{illegal}"

    def as_html(self) -> str:
        sizes = count(self.nodes, "node"), count(self.classes, "class", "classes")
        parts = [heading(f"Step {self.number}: {self.title}", *sizes, f"best cost {cost(self.cost)}")]
        if self.result:
            return parts[0] + self.result.as_html()
        if self.stop:
            parts.append(
                message(self.error.diagnostic) if self.error else f'<p class="lw-stop">{text(self.reason)}</p>'
            )
        if self.rules:
            rules = {rule.name: rule for rule in self.rules}
            cells = [(str(n), name, rules[name].group, rules[name].reason) for name, n in self.fired.items()]
            parts.append(
                table(("#fired", "rule", "group", "reason"), (("lw-rule", [*map(text, row)]) for row in cells))
            )
        elif self.round and not self.stop:
            parts.append("<p>No rule fired anew, but the types of new terms were found.</p>")
        return "".join(parts) + side_by_side(self._panes())

    def _panes(self) -> list[Pane]:
        """DXC's calls are legal as they came. They became intrinsics only so that the rules can work on them."""
        listing = self.listing
        raised = listing.waiting if self._trace.was_dxil and not self.error else set()
        illegal = [line for line in listing.illegal if line not in raised]
        still = {listing.origins.get(n, 0): f"still illegal: {listing.lines[n - 1].strip()}" for n in illegal}
        facts = [f"{count(len(illegal), 'illegal term')}, in red"] if illegal else []
        if raised:
            facts.append(f"{count(len(raised), 'intrinsic')} to turn back into dx.op calls")
        marks, caption = dict.fromkeys(illegal, "illegal"), "; ".join(facts) or "legal"
        return [
            Pane("input", self.source, marks=still),
            Pane("best program so far", self.program, listing.origins, marks, caption),
        ]

    def _repr_html_(self) -> str:
        return cell_output(self.as_html())


def _locate(steps: Sequence[Step], value: str, function: str | None) -> tuple[Step, int, str]:
    """The first of the steps that has the value. If the first is the last of all, the one with most terms for it."""
    within = [step for step in steps if step.run] or steps
    found = locate(steps[0]._trace, [step._moment for step in within], value, function, richest=not steps[0].run)
    return within[found.moment], found.c, found.note


def alternatives_in(steps: Sequence[Step], value: str, function: str | None) -> Alternatives:
    step, c, note = _locate(steps, value, function)
    found = Alternatives(alternatives(step._moment, c))
    found.title, found.note = f"{step._moment.labels.name(c)} at step {step.number}: {step.title}", note
    return found


def graph_in(steps: Sequence[Step], value: str, function: str | None, depth: int) -> Picture:
    step, c, note = _locate(steps, value, function)
    return Picture(step._moment, c, depth, f"step {step.number}: {step.title}", note)
