"""One trip through the e-graph: lower some functions, saturate, choose, and put the terms back."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from lanewise_egraph.builder.dag import KEPT, Skeleton
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.parts import Part
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.engine import saturate
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.rows import Snapshot
from lanewise_egraph.engine.saturate import Budget, Round
from lanewise_extract.blends import Blends
from lanewise_extract.casts import shun_chained_casts
from lanewise_extract.choose import Problem
from lanewise_extract.cost import Costs
from lanewise_extract.culprit import refusal
from lanewise_extract.eclasses import EClass, ENode
from lanewise_extract.emit import Emitter
from lanewise_extract.folding import fold_constants
from lanewise_extract.graph import Graph
from lanewise_extract.improve import Found, search, search_from_both
from lanewise_extract.place import Placement
from lanewise_extract.plain import PlainGraph
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Function, Instr, Module, Value
from lanewise_frontend.ir.denormals import denormals_of
from lanewise_frontend.ir.ops import gpu_prefix
from lanewise_frontend.ir.storage import Storage


class Rewrite:
    """Call `rounds`, `choose` and `place` in turn. Until `place`, the module is not changed."""

    def __init__(
        self,
        module: Module,
        functions: Sequence[Function],
        legality: Legality,
        storages: Mapping[Value, Storage],
        budget: Budget,
        parts: Mapping[Function, Part],
    ) -> None:
        """The functions must have one denormal mode. Of one that is in `parts`, only that part is rewritten."""
        self.module, self.legality, self.budget, self.prefix = module, legality, budget, gpu_prefix(module)
        self.builder = TermBuilder(module, legality, storages, denormals_of(functions[0]))
        for function in functions:
            if function in parts:
                self.builder.lower_part(function, parts[function])
            else:
                self.builder.lower(function)
        self.dag = self.builder.dag
        self.choices: dict[Function, list[ENode]] = {}
        self.gains: dict[Function, float] = {}  # the share of its cost that an optimizing run saved
        self.classes: dict[Instr, int] = {}  # of each instruction that `place` made

    def rounds(self, engine: Engine) -> Iterator[Round]:
        return saturate.rounds(engine, self.builder, self.budget)

    def choose(self, snapshot: Snapshot, widen: Callable[[Graph], None] | None = None) -> None:
        """Raises LegalizeError if some root has no legal term. `widen` may give the classes more candidates."""
        costs = self._priced(snapshot)
        self.graph = graph = costs.graph
        if widen:
            widen(graph)
        roots = [graph.roots(skeleton) for skeleton in self.dag.skeletons]
        wanted = [root for each in roots for root in each]
        if self.legality.target.has_vectors:
            Blends(costs).offer(wanted)
        if not self.legality.target.chained_casts:
            shun_chained_casts(graph)
        problem = Problem(graph, wanted)
        if self.budget.rounds:
            problem.find_starts()
        for skeleton, own in zip(self.dag.skeletons, roots, strict=True):
            if missing := problem.missing(own):
                raise self._refusal(snapshot, skeleton, min(c.number for c in missing))
            self.choices[skeleton.function] = self._search(problem, skeleton.function, own).choice

    def _priced(self, snapshot: Snapshot) -> Costs:
        """Read the e-graph, and give its classes their candidates."""
        graph = Graph(self.dag, snapshot)
        fold_constants(graph, self.budget.folds, regrouped=self.budget.rounds > 0)
        costs = Costs(self.legality, graph)
        costs.offer()
        return costs

    def _search(self, problem: Problem, function: Function, roots: list[EClass]) -> Found:
        if not self.budget.rounds:
            return search(problem, roots, joint=self.budget.optimizes)
        found = search_from_both(problem, roots)
        self.gains[function] = 1 - found.cost / found.start if found.start else 0
        return found

    def _refusal(self, snapshot: Snapshot, skeleton: Skeleton, missing: int) -> LegalizeError:
        graph = self._priced(snapshot).graph
        Problem(graph, graph.classes)
        sites = {graph.sources[t].number: entry.site for entry in skeleton.entries for t in entry.terms if t != KEPT}
        return refusal(PlainGraph(graph), self.legality, missing, sites.get(missing, skeleton.sites[0]))

    def place(self) -> None:
        emitter = Emitter(self.module, self.builder, self.graph)
        for skeleton in self.dag.skeletons:
            emitter.memory.inbounds = skeleton.inbounds
            Placement(self.graph, skeleton, self.choices[skeleton.function], emitter, self.classes).run()
