"""One trip through the e-graph: lower some functions, saturate, choose, and put the terms back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from egraph import saturate
from egraph.dag import Skeleton
from egraph.demands import Demands
from egraph.engine import Engine
from egraph.lowering import Lowering
from egraph.saturate import Budget, Round
from extract.choose import Choice, Problem, needed
from extract.cost import Costs
from extract.culprit import refusal
from extract.emit import Emitter
from extract.graph import Graph
from extract.improve import Search
from extract.place import Placement, roots
from frontend.ir import Function, Instr, Module, Value
from frontend.passes.relayout import Storage


class Run:
    """Call `rounds`, `choose` and `place` in turn. Until `place`, the module is not changed."""

    def __init__(
        self,
        module: Module,
        functions: Sequence[Function],
        demands: Demands,
        storages: Mapping[Value, Storage],
        budget: Budget,
        fold: bool,
    ) -> None:
        """`fold` lets the user's own constants fold too."""
        self.module, self.budget, self.fold = module, budget, fold
        self.lowering = Lowering(module, demands, storages)
        for function in functions:
            self.lowering.lower(function)
        self.dag = self.lowering.dag
        self.costs = Costs(demands, self.dag.types)
        self.choices: dict[Function, Choice] = {}
        self.cost = 0
        self.classes: dict[Instr, int] = {}  # of each instruction that `place` made

    def rounds(self, engine: Engine) -> Iterator[Round]:
        return saturate.rounds(engine, self.lowering, self.budget)

    def choose(self, engine: Engine) -> None:
        """Raises LegalizeError if some root has no legal term."""
        self.graph = graph = Graph(self.dag, engine.snapshot())
        graph.fold_constants(self.fold)
        wanted = [root for skeleton in self.dag.skeletons for root in roots(graph, skeleton)]
        self.problem = Problem(graph, self.costs.of_graph(graph), wanted)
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
        return Search(problem, problem.choice, wanted).run(joint=bool(self.budget.rounds))

    def place(self) -> None:
        emitter = Emitter(self.module, self.lowering)
        for skeleton in self.dag.skeletons:
            emitter.memory.inbounds = skeleton.inbounds
            placement = Placement(self.graph, skeleton, self.choices[skeleton.function], emitter)
            placement.run()
            self.classes |= placement.classes
