"""One trip through the e-graph: lower some functions, saturate, choose, and put the terms back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from lanewise_egraph.builder.dag import Skeleton
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.engine import saturate
from lanewise_egraph.engine.bridge import Engine, Snapshot
from lanewise_egraph.engine.saturate import Budget, Round
from lanewise_extract.blends import Blends
from lanewise_extract.choose import Choice, Problem, needed, total
from lanewise_extract.cost import Costs, shun_chained_casts
from lanewise_extract.culprit import refusal
from lanewise_extract.emit import Emitter
from lanewise_extract.graph import Graph
from lanewise_extract.improve import Search
from lanewise_extract.place import Placement, roots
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
    ) -> None:
        """The functions must have one denormal mode."""
        self.module, self.budget, self.prefix = module, budget, gpu_prefix(module)
        self.builder = TermBuilder(module, legality, storages, denormals_of(functions[0]))
        for function in functions:
            self.builder.lower(function)
        self.dag = self.builder.dag
        self.costs = Costs(legality, self.dag.types)
        self.choices: dict[Function, Choice] = {}
        self.gains: dict[Function, float] = {}  # the share of its cost that an optimizing run saved
        self.cost = 0
        self.classes: dict[Instr, int] = {}  # of each instruction that `place` made

    def rounds(self, engine: Engine) -> Iterator[Round]:
        return saturate.rounds(engine, self.builder, self.budget)

    def choose(self, snapshot: Snapshot) -> None:
        """Raises LegalizeError if some root has no legal term."""
        self.graph = graph = Graph(self.dag, snapshot)
        graph.fold_constants(self.budget.folds, regrouped=self.budget.rounds > 0)
        wanted = [root for skeleton in self.dag.skeletons for root in roots(graph, skeleton)]
        table = self.costs.of_graph(graph)
        if self.costs.legality.target.has_vectors:
            Blends(graph, self.costs, table).offer(wanted)
        if not self.costs.legality.target.chained_casts:
            shun_chained_casts(table, lambda c: self.costs.decode(graph.types[c]).bits)
        self.problem = Problem(graph, table, wanted)
        self.cost = 0
        for skeleton in self.dag.skeletons:
            search = self._search(skeleton)
            self.choices[skeleton.function] = search.choice
            self.cost += search.cost

    def _search(self, skeleton: Skeleton) -> Search:
        graph, problem, wanted = self.graph, self.problem, roots(self.graph, skeleton)
        uses = needed(problem.choice, wanted)
        if any(c not in problem.choice for c in uses):
            sites = {graph.classes[term]: entry.site for entry in skeleton.entries for term in entry.terms}
            first = min(c for c in uses if c not in problem.choice)
            raise refusal(graph, self.costs, first, sites.get(first, skeleton.sites[0]))
        if not self.budget.rounds:
            return Search(problem, problem.choice, wanted).run(joint=self.budget.optimizes)
        starts = (problem.as_written, problem.choice)
        search = min((Search(problem, start, wanted).run(joint=True) for start in starts), key=lambda s: s.cost)
        self.gains[skeleton.function] = 1 - search.cost / (total(problem.as_written, wanted) or 1)
        return search

    def place(self) -> None:
        emitter = Emitter(self.module, self.builder)
        for skeleton in self.dag.skeletons:
            emitter.memory.inbounds = skeleton.inbounds
            placement = Placement(self.graph, skeleton, self.choices[skeleton.function], emitter)
            placement.run()
            self.classes |= placement.classes
