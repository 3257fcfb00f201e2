"""One step of an exploration. What it says of the best program is worked out when it is first asked for."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from lanewise.driver.result import Result
from lanewise.explain import explanation
from lanewise.explain.alternatives import alternatives
from lanewise.explain.explain import not_found, spellings
from lanewise.explain.listing import Listing, listing
from lanewise.explain.moment import Moment, TracedRun
from lanewise.explain.record import Trace
from lanewise.notebook.displays import Alternatives, cost
from lanewise.notebook.picture import Picture
from lanewise.view.elements import cell_output, count, heading, message, table
from lanewise.view.panes import Pane, side_by_side, text
from lanewise_egraph.engine.tracing import Frozen
from lanewise_egraph.language.clauses import Rule
from lanewise_frontend.errors import LanewiseError, UsageError
from lanewise_frontend.ir import Function

Head = tuple[int, str, str]  # a step's number, and the text and name of the input


class Illegal(NamedTuple):
    line: int  # of the input
    term: str


@dataclass(eq=False, repr=False)
class Step:
    """`run` counts from 1, and is 0 for the last step, which has the result or the error. Round 0 loads a run.

    `fired` has the number of new matches of each rule. `stop` is "" if the rules go on; else "saturated", "rounds" or
    "nodes" for the end of a phase, "idle" for a group that cannot fire in this run, and "finished" or "failed".
    """

    number: int
    source: str
    name: str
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
    _runs: list[TracedRun] = field(default_factory=list)
    _frozen: Frozen | None = None
    _functions: list[Function] = field(default_factory=list)

    @classmethod
    def within(
        cls, head: Head, trace: Trace, frozen: Frozen, fired: Counter[Rule], phase: str, group: str, stop: str
    ) -> Step:
        """A step of the trace's latest run."""
        run = trace.runs[-1]
        made = cls(*head, stop, run.number, run.purpose, run.round, phase, group, fired)
        made._run, made._runs, made._frozen, made._functions = run, trace.runs, frozen, trace.module.definitions
        return made

    @classmethod
    def last(
        cls, head: Head, trace: Trace, previous: Step | None, result: Result | None, error: LanewiseError | None
    ) -> Step:
        """The step that holds the result or the error. It keeps the e-graph of the step before it."""
        made = cls(*head, "finished" if result else "failed", result=result, error=error)
        made._runs, made._functions = trace.runs, trace.module.definitions
        if previous:
            made._run, made._frozen = previous._run, previous._frozen
        return made

    @cached_property
    def _moment(self) -> Moment:
        if self._run is None or self._frozen is None:
            raise UsageError("the module defines no function, so there is no e-graph")
        return self._run.moment if self._frozen is self._run.frozen else Moment(self._run, self._frozen)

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
        return len(self._frozen.snapshot.nodes) if self._frozen else 0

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
        """That of the module's best program, in additions. It is infinite until every function has a legal one."""
        if self._run is None:
            return 0
        earlier = self._runs[: self._run.number - (not self.result)]
        moments = {function: run.moment for run in earlier for function in run.placed}
        moments |= {} if self.result else dict.fromkeys(self._moment.choices, self._moment)
        return round(sum(moments[f].cost(f) if f in moments else math.inf for f in self._functions), 2)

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
        """The names that `graph` and `alternatives` take."""
        return list(dict.fromkeys(name for names in self._names(function).values() for name in names))

    def terms_for(self, value: str, function: str | None = None) -> int:
        """How many terms a value's class has; 0 if this step has no such value."""
        return sum(len(self._moment.terms(c)) for c in self._classes(value, function))

    def alternatives(self, value: str, function: str | None = None) -> Alternatives:
        """The terms in a value's class, with their costs."""
        c = self._class(value, function)
        found = Alternatives(alternatives(self._moment, c))
        found.title = f"{self._moment.labels.name(c)} at step {self.number}: {self.title}"
        return found

    def graph(self, value: str, function: str | None = None, *, depth: int = 2) -> Picture:
        """A picture of the e-graph around a value, down to `depth` levels of operands."""
        return Picture(self._moment, self._class(value, function), depth, f"step {self.number}: {self.title}")

    def _names(self, function: str | None) -> dict[int, list[str]]:
        labels, wanted = self._moment.labels, spellings(function or "", "@")
        owners = labels.owners
        return {
            c: [name for name in names if name[0] == "%"]
            for c, names in enumerate(labels.aliases)
            if function is None or (c in owners and f"@{owners[c].name}" in wanted)
        }

    def _classes(self, value: str, function: str | None) -> list[int]:
        wanted, owners = spellings(value), self._moment.labels.owners
        found = {owners.get(c): c for c, names in reversed(self._names(function).items()) if wanted.intersection(names)}
        if len(found) > 1:
            found.pop(None, None)  # the result of a call is a leaf too, which has no function
        if len(found) > 1:
            listed = ", ".join(sorted(f"@{each.name}" for each in found if each))
            raise UsageError(f"several functions have a value '{value}'", note=f"give `function`: one of {listed}")
        return list(found.values())

    def _class(self, value: str, function: str | None) -> int:
        if not (found := self._classes(value, function)):
            raise not_found("value", value, self.values(function) or self.values())
        return found[0]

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
        listing, illegal = self.listing, self.illegal
        before = Pane("input", self.source, marks={line: f"still illegal: {term}" for line, term in illegal})
        caption = f"{count(len(illegal), 'illegal term')}, in red" if illegal else "legal"
        after = Pane(
            "best program so far", self.program, listing.origins, dict.fromkeys(listing.illegal, "illegal"), caption
        )
        return "".join(parts) + side_by_side([before, after])

    def _repr_html_(self) -> str:
        return cell_output(self.as_html())
