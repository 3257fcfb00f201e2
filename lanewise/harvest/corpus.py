"""Count the small expressions that are left in shaders once they are optimized."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from lanewise.driver.compilation import Compilation, Observer
from lanewise.driver.legalize import run
from lanewise.driver.options import Options
from lanewise.harvest.cuts import cuts
from lanewise.harvest.expressions import Expr
from lanewise_frontend.ir import Module
from lanewise_frontend.targets import Target


class Shape(NamedTuple):
    """What is counted: an expression, the target that prices it, and whether its values are vectors."""

    expr: Expr
    target: Target
    on_vectors: bool


class Site(NamedTuple):
    """A place where a shape occurs. `removed` numbers, through the corpus, the instructions that it would free."""

    file: str
    line: int
    removed: tuple[int, ...]


class _Harvester(Observer):
    """Cuts after the step `optimize`, where the ops are still those that rules match."""

    def __init__(self, name: str, size: int, instructions: int) -> None:
        self.name, self.size, self.instructions = name, size, instructions
        self.found: list[tuple[Shape, Site]] = []

    def before_steps(self, c: Compilation) -> None:
        self.compilation, self.target = c, c.target

    def after_step(self, name: str, module: Module) -> None:
        for function in self.compilation.optimized if name == "optimize" else ():
            for expr, root, removed in cuts(function, self.size):
                site = Site(self.name, root.line or function.line, tuple(self.instructions + n for n in removed))
                self.found.append((Shape(expr, self.target, bool(root.type.lanes)), site))
            self.instructions += function.size


class Corpus:
    """`sites` lists where each shape of up to `size` instructions occurs, in the order in which files were added."""

    def __init__(self, options: Options, size: int) -> None:
        self.options, self.size = options, size
        self.files = self.instructions = 0
        self.sites: dict[Shape, list[Site]] = defaultdict(list)

    def add(self, data: bytes, name: str) -> None:
        """Raises what `legalize` raises, and then counts nothing of this file."""
        harvester = _Harvester(name, self.size, self.instructions)
        run(data, self.options, name, [harvester])
        self.files, self.instructions = self.files + 1, harvester.instructions
        for shape, site in harvester.found:
            self.sites[shape].append(site)
