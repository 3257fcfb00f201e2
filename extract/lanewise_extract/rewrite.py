"""One trip through the e-graph: lower some functions, saturate, choose, and put the terms back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from lanewise_egraph.builder.dag import KEPT, Skeleton
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.parts import Part
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.engine import saturate
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.rows import Snapshot
from lanewise_egraph.engine.saturate import Budget, Round
from lanewise_extract.blends import Blends
from lanewise_extract.choose import Candidate, Choice, Problem
from lanewise_extract.cost import Costs, shun_chained_casts
from lanewise_extract.culprit import refusal
from lanewise_extract.emit import Emitter
from lanewise_extract.graph import Graph
from lanewise_extract.improve import Found, search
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
        parts: Mapping[Function, Part],
    ) -> None:
        """The functions must have one denormal mode. Of one that is in `parts`, only that part is rewritten."""
        self.module, self.budget, self.prefix = module, budget, gpu_prefix(module)
        self.builder = TermBuilder(module, legality, storages, denormals_of(functions[0]))
        for function in functions:
            if function in parts:
                self.builder.lower_part(function, parts[function])
            else:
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
        written = self.problem.as_written() if self.budget.rounds else {}
        self.cost = 0
        for skeleton in self.dag.skeletons:
            found = self._search(skeleton, written)
            self.choices[skeleton.function] = found.choice
            self.cost += found.cost
        self.problem.release()

    def _search(self, skeleton: Skeleton, written: dict[int, Candidate]) -> Found:
        graph, problem, wanted = self.graph, self.problem, roots(self.graph, skeleton)
        if missing := problem.missing(wanted):
            sites = {graph.classes[t]: entry.site for entry in skeleton.entries for t in entry.terms if t != KEPT}
            raise refusal(graph, self.costs, min(missing), sites.get(min(missing), skeleton.sites[0]))
        if not self.budget.rounds:
            return search(problem, wanted, {}, joint=self.budget.optimizes)
        from_source, afresh = (search(problem, wanted, start, joint=True) for start in (written, {}))
        found = afresh if afresh.cost < from_source.cost else from_source
        self.gains[skeleton.function] = 1 - found.cost / (from_source.start or 1)
        return found

    def place(self) -> None:
        emitter = Emitter(self.module, self.builder)
        for skeleton in self.dag.skeletons:
            emitter.memory.inbounds = skeleton.inbounds
            placement = Placement(self.graph, skeleton, self.choices[skeleton.function], emitter)
            placement.run()
            self.classes |= placement.classes
