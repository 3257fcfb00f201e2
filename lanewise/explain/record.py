"""An observer that keeps each rewrite of the real pipeline, with a record of the rules that fired."""

from __future__ import annotations

import re
from collections.abc import Callable

from lanewise.driver.compilation import Compilation, Observer
from lanewise.explain.moment import TracedRun
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.saturate import Round
from lanewise_egraph.engine.tracing import TracingEngine
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.formats.text.printer import local_names
from lanewise_frontend.formats.text.source import normalized
from lanewise_frontend.ir import Function, Instr, Module, Value

_NUMBERED = re.compile(r"\s*(%\d+)\s*=")


def _names_in_text(function: Function, lines: list[str]) -> dict[Value, str]:
    """The text may skip numbers, or give some to casts between typed pointers, which the module lacks."""
    names = local_names(function)
    for line, instr in {instr.line: instr for instr in reversed(list(function.instructions()))}.items():
        if instr in names and 0 < line <= len(lines) and (numbered := _NUMBERED.match(lines[line - 1])):
            names[instr] = numbered[1]
    return names


class Trace(Observer):
    """`pause` is called once a run is loaded, with None, and after each round.

    `names` has a name for every value that any run saw: the input's own, or that of the class which it was made for.
    """

    def __init__(self, pause: Callable[[Round | None], None] = lambda done: None) -> None:
        self.pause = pause
        self.runs: list[TracedRun] = []
        self.times: dict[int, str] = {}  # which round each reading of the engine's clock stands for
        self.removed: dict[Value, str] = {}  # the step in which each instruction of the input left the module
        self.is_finished = False

    def instrument(self, engine: Engine) -> Engine:
        self.engine = TracingEngine(engine)
        return self.engine

    def before_steps(self, c: Compilation) -> None:
        self.module, self.target, self.unchanged = c.module, c.target, c.unchanged
        self.lines = normalized(c.source.rstrip("\0")).split("\n")
        self.inputs = {function: _names_in_text(function, self.lines) for function in c.module.definitions}
        self.names: dict[Value, str] = {v: name for names in self.inputs.values() for v, name in names.items()}
        self.given = {instr for function in self.inputs for instr in function.instructions()}
        self.symbols, self.was_dxil = list(c.module.symbols), c.module.is_dxil

    def after_step(self, name: str, module: Module) -> None:
        self.removed |= dict.fromkeys(self.given.difference(module.instructions(), self.removed), name)

    def tick(self, when: str) -> int:
        """Say when the rules that fired since the last tick did so. Gives the time that they are stamped with."""
        self.times[self.engine.clock] = when
        self.engine.clock += 1
        return self.engine.clock - 1

    def after_load(self, rewrite: Rewrite) -> None:
        functions = {skeleton.function for skeleton in rewrite.dag.skeletons}
        again = any(run.placed & functions for run in self.runs)
        purpose = "optimize" if rewrite.budget.rounds else "lower" if again else "legalize"
        self.runs.append(run := TracedRun(rewrite, len(self.runs) + 1, purpose, self.names, self.target))
        for function in functions:
            for value, name in local_names(function).items():
                self.names.setdefault(value, f"%p{run.number}.{name[1:]}" if name[1].isdigit() else name)
        self.pause(None)
        run.round = 1

    def after_round(self, rewrite: Rewrite, done: Round) -> None:
        run = self.runs[-1]
        self.tick(f"round {run.round}")
        self.pause(done)
        run.round += 1

    def after_saturation(self, rewrite: Rewrite) -> None:
        self.runs[-1].frozen = self.engine.freeze()

    def after_placement(self, rewrite: Rewrite) -> None:
        run = self.runs[-1]
        run.placed, run.classes = set(rewrite.choices), dict(rewrite.classes)
        labels, old = run.moment.labels, {site.instr for site in run.dag.sites}
        for instr, c in run.classes.items():
            self.names[instr] = f"%{instr.name}" if instr.name else labels.name(c).rstrip("'")
        # A term may take several instructions, as a chain of inserts does.
        for instr in (pending := list(run.classes)):
            for operand in instr.operands:
                if type(operand) is Instr and operand not in old and operand not in run.classes:
                    run.classes[operand] = run.classes[instr]
                    pending.append(operand)
