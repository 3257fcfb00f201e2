"""The real pipeline, on an engine that records what fires, with each of its runs kept."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from lanewise.check.reading import disassemble
from lanewise.driver.steps import Pipeline
from lanewise.explain.moment import Moment, detached
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.saturate import Round
from lanewise_egraph.engine.tracing import Frozen, TracingEngine
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.formats.text.printer import local_names
from lanewise_frontend.formats.text.source import normalized
from lanewise_frontend.ir import Function, Instr, Value

_NUMBERED = re.compile(r"\s*(%\d+)\s*=")


def _names_in_text(function: Function, lines: list[str]) -> dict[Value, str]:
    """The text may skip numbers, or give some to casts between typed pointers, which the module lacks."""
    names = local_names(function)
    for line, instr in {instr.line: instr for instr in reversed(list(function.instructions()))}.items():
        if instr in names and 0 < line <= len(lines) and (numbered := _NUMBERED.match(lines[line - 1])):
            names[instr] = numbered[1]
    return names


class Trace:
    """Give `source` and `pipeline` to `legalize`.

    `after_round` is called once a run is loaded, with None, and after each round.
    `names` has a name for every value that any run saw: the input's own, or that of the class which it was made for.
    """

    def __init__(self, source: str | bytes) -> None:
        self.source = source
        self.runs: list[TracedRun] = []
        self.after_round: Callable[[Round | None], None] = lambda done: None
        self.times: dict[int, str] = {}  # which round each reading of the engine's clock stands for

    def pipeline(self, *arguments: Any) -> Pipeline:
        made = self._pipeline = Pipeline(*arguments)
        made.engine = self.engine = TracingEngine(made.engine)
        made.new_run = lambda *arguments: TracedRun(self, *arguments)
        self.module, self.legality = made.module, made.legality
        text = self.source if isinstance(self.source, str) else disassemble(self.source)
        self.lines = normalized(text.rstrip("\0")).split("\n")
        self.inputs = {function: _names_in_text(function, self.lines) for function in made.module.definitions}
        self.names: dict[Value, str] = {v: name for names in self.inputs.values() for v, name in names.items()}
        self.given = {instr for function in self.inputs for instr in function.instructions()}
        return made

    @property
    def unchanged(self) -> dict[Function, str]:
        """The functions of compiled DXIL whose new code was dropped, each with the reason."""
        return self._pipeline.unchanged

    def tick(self, when: str) -> int:
        """Say when the rules that fired since the last tick did so. Gives the time that they are stamped with."""
        self.times[self.engine.clock] = when
        self.engine.clock += 1
        return self.engine.clock - 1


class TracedRun(Rewrite):
    """`purpose` is legalize, optimize or lower. `sources` are its instructions, as they were before it changed them."""

    def __init__(self, trace: Trace, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.trace, self.number, self.round = trace, len(trace.runs) + 1, 0
        functions = {skeleton.function for skeleton in self.dag.skeletons}
        again = any(run.placed & functions for run in trace.runs)
        self.purpose = "optimize" if self.budget.rounds else "lower" if again else "legalize"
        self.title = f"run {self.number} ({self.purpose}{', with even cuts' * self.costs.legality.even})"
        self.sources = [site.instr.copy() for site in self.dag.sites]
        for function in functions:
            for value, name in local_names(function).items():
                trace.names.setdefault(value, f"%p{self.number}.{name[1:]}" if name[1].isdigit() else name)
        self.frozen: Frozen | None = None  # once the rounds are over
        self.chosen: Rewrite | None = (
            None  # itself as it was when it had chosen, before a rival took any function from it
        )
        self.placed: set[Function] = set()
        trace.runs.append(self)

    def rounds(self, engine: Engine) -> Iterator[Round]:
        rounds = super().rounds(engine)
        self.trace.after_round(None)
        self.round = 1
        for done in rounds:
            self.trace.tick(f"round {self.round}")
            self.trace.after_round(done)
            self.round += 1
            yield done
        self.frozen = self.trace.engine.freeze()

    def choose(self, engine: Engine) -> None:
        super().choose(engine)
        self.chosen = detached(self)

    @cached_property
    def moment(self) -> Moment:
        assert self.frozen is not None
        return Moment(self, self.frozen)

    def place(self) -> None:
        super().place()
        self.placed = set(self.choices)
        labels, old = self.moment.labels, {site.instr for site in self.dag.sites}
        for instr, c in self.classes.items():
            self.trace.names[instr] = f"%{instr.name}" if instr.name else labels.name(c).rstrip("'")
        # A term may take several instructions, as a chain of inserts does.
        for instr in (pending := list(self.classes)):
            for operand in instr.operands:
                if type(operand) is Instr and operand not in old and operand not in self.classes:
                    self.classes[operand] = self.classes[instr]
                    pending.append(operand)
