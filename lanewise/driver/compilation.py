"""The state that the steps share while they work on one module, and the observers that may watch them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import process_time
from typing import TYPE_CHECKING

from lanewise.check.reading import Named
from lanewise.driver.options import Options
from lanewise.driver.result import Statistics
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.saturate import Round
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Function, Module
from lanewise_frontend.targets import Target

if TYPE_CHECKING:
    from lanewise.check.dxil import Review
    from lanewise.dxil.clang.entry import EntryPoint
    from lanewise.dxil.fallback import Fallback
    from lanewise_frontend.dxil.program import Program, Version


class Observer:
    """Is told of the work as it goes on, and changes nothing in the module. Each method does nothing by default."""

    def instrument(self, engine: Engine) -> Engine:
        """The engine to use. An observer that counts the matches of rules gives one that records them."""
        return engine

    def before_steps(self, c: Compilation) -> None: ...

    def after_step(self, name: str, module: Module) -> None: ...

    def after_load(self, rewrite: Rewrite) -> None:
        """The terms of some functions are in the e-graph, and no rule has run."""

    def after_round(self, rewrite: Rewrite, done: Round) -> None: ...

    def after_saturation(self, rewrite: Rewrite) -> None: ...

    def after_placement(self, rewrite: Rewrite) -> None: ...


class Compilation:
    """`target` is the one to reach: that of the options, fitted to this module and relaxed by the stages left out."""

    fallback: Fallback  # the input's own code, if DXC compiled it
    findings: list[Diagnostic]  # the input's own, if it is lowered to an older shader model

    def __init__(
        self, given: Named, target: Target, options: Options, engine: Engine, observers: Sequence[Observer]
    ) -> None:
        self.module, self.source = given.module, given.text
        self.target, self.options, self.observers = target, options, observers
        for observer in observers:
            engine = observer.instrument(engine)
        self.engine = engine
        self.given_types = set(self.module.types)
        self.unchanged: dict[Function, str] = {}  # the functions of DXC's that were put back as they came, and why
        self.entry: EntryPoint | None = None  # if a shader from clang is to become a container
        self.older_model: Version | None = None  # if DXC's code is to be lowered to one
        self.program: Program | None = None  # the metadata of DXC's code, once the steps that change it have run
        self.review: Review | None = None  # of the code as the last step left it, if that step checked it
        self.statistics = Statistics()
        self.warnings: list[Diagnostic] = []

    @property
    def optimized(self) -> list[Function]:
        """The functions that may be optimized."""
        return [f for f in self.module.definitions if self.options.level and not f.attributes.has("optnone")]

    @contextmanager
    def timed(self, phase: str) -> Iterator[None]:
        """Add the CPU time spent inside to a phase, less that of the phases that are timed within it."""
        seconds = self.statistics.seconds
        start, counted = process_time(), sum(seconds.values())
        yield
        nested = sum(seconds.values()) - counted
        seconds[phase] = seconds.get(phase, 0) + process_time() - start - nested
