"""One e-graph, with the best program in it."""

from __future__ import annotations

import math
from copy import copy
from functools import cached_property

from lanewise.explain.derivation import Derivations
from lanewise.explain.labels import Labels
from lanewise.passes.analysis.operations import PARTS
from lanewise_egraph.builder.legality import Action, Legality
from lanewise_egraph.engine.tracing import Frozen
from lanewise_egraph.language.helpers import HELPERS, Cost
from lanewise_egraph.language.nodes import EDGE, Node, slice_mode
from lanewise_extract.cost import INFINITE, RELUCTANT, UNIT
from lanewise_extract.eclasses import ENode
from lanewise_extract.graph import Graph
from lanewise_extract.plain import Choice, Option, PlainGraph, needed, plain_choice
from lanewise_extract.rewrite import Rewrite
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Function, Instr, Value
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.targets import Target

BLEND = "blend"  # an option that the chooser adds, and that is in no e-graph
_ADDRESSES = frozenset(name for name, helper in HELPERS.items() if helper.cost is Cost.ADDRESS)


def in_additions(cost: int) -> float:
    return round(cost / UNIT, 2)


def members(graph: PlainGraph, c: int, node: Node) -> Node:
    """A `bundle` is known only by its slices. Here they are its operands."""
    if node.op != "bundle":
        return node
    parts = (graph.slices.get((c, slice_mode(index, 0))) for index in range(graph.dag.types.decode(node.type).count))
    return node._replace(operands=tuple(part for part in parts if part is not None))


def _admit_illegal(graph: Graph) -> None:
    """Let any term be taken, but one that is not legal at a higher cost than any number of those that are."""
    slices = graph.slices()
    for c in graph.classes:
        t, admitted = graph.dag.types.decode(c.type), []
        for node in c.nodes:
            if node.cost >= INFINITE:
                modes = [slice_mode(index, 0) for index in range(t.count if node.op == "bundle" else 0)]
                parts = [slices[c.number, mode] for mode in modes if (c.number, mode) in slices]
                admitted.append(ENode(c, node.op, node.type, node.mode, parts or node.inputs))
                admitted[-1].cost = RELUCTANT * UNIT * max(1, t.scalar_count)
        c.candidates = c.candidates + admitted


def _trial(run: Rewrite, frozen: Frozen) -> Rewrite:
    """What a run would choose from this e-graph. The run itself does not notice."""
    trial = copy(run)
    trial.choices, trial.gains = {}, {}
    try:
        trial.choose(frozen.snapshot)
    except LegalizeError:
        trial.choose(frozen.snapshot, _admit_illegal)
    return trial


class TracedRun:
    """The record of one rewrite. `purpose` is legalize, optimize or lower, and `goal` the target of the last step."""

    def __init__(self, rewrite: Rewrite, number: int, purpose: str, names: dict[Value, str], goal: Target) -> None:
        self.rewrite, self.dag, self.names, self.goal = rewrite, rewrite.dag, names, goal
        self.number, self.purpose, self.title, self.round = number, purpose, f"run {number} ({purpose})", 0
        self.sources = [site.instr.copy() for site in self.dag.sites]  # as they were before it changed them
        self.frozen: Frozen | None = None  # once the rounds are over
        self.placed: set[Function] = set()
        self.classes: dict[Instr, int] = {}  # of each instruction that it made

    @cached_property
    def moment(self) -> Moment:
        assert self.frozen is not None
        return Moment(self, self.frozen)


class Moment:
    """If the e-graph holds no program that its run may emit, `choice` has the one with the fewest illegal terms."""

    def __init__(self, run: TracedRun, frozen: Frozen) -> None:
        self.run, self.frozen = run, frozen
        chosen = run.rewrite if frozen is run.frozen and run.placed else _trial(run.rewrite, frozen)
        self.graph = PlainGraph(chosen.graph)
        self.choices = {function: plain_choice(nodes) for function, nodes in chosen.choices.items()}
        self.roots = {skeleton.function: self.graph.roots(skeleton) for skeleton in run.dag.skeletons}
        self.choice: Choice = {c: option for choice in self.choices.values() for c, option in choice.items()}
        self.labels = Labels(run.rewrite, run.number, run.names, self.graph)

    @cached_property
    def derivations(self) -> Derivations:
        return Derivations(self.graph, self.frozen)

    @cached_property
    def allowed(self) -> list[list[Option]]:
        """For each class, the terms that this run may emit, at their cost outside loops; a blend at its own depth."""
        table = self.graph.priced(self.run.rewrite.legality)
        return [row + [o for o in self.graph.options[c] if o.node.op == BLEND] for c, row in enumerate(table)]

    def terms(self, c: int) -> list[Node]:
        return self.graph.nodes[c] + [node for _, node in self.allowed[c] if node.op == BLEND]

    @cached_property
    def _legal(self) -> list[list[Option]]:
        """What the target takes in the end. An early run lets through what a later one lowers."""
        legality = self.run.rewrite.legality
        legality = Legality(self.run.goal, legality.balanced, legality.arithmetic_only, legality.is_compiled)
        return self.graph.priced(legality)

    def is_allowed(self, c: int, node: Node) -> bool:
        """May this run emit it?"""
        return any(node == other for _, other in self.allowed[c])

    def is_legal(self, c: int, node: Node) -> bool:
        return node.op == BLEND or any(node == other for _, other in self._legal[c])

    def cost(self, function: Function) -> float:
        """It is infinite while a term cannot be emitted, or still stands for a formula, as `pow` may.

        GEPs are left out: they have only a token cost, which differs from one run to the next.
        """
        choice = self.choices[function]
        terms = [(c, option.node) for c, option in choice.items()]
        if not all(self.is_allowed(*term) and not self._awaits_formula(*term) for term in terms):
            return math.inf
        options = (choice[c] for c in needed(choice, self.roots[function]))
        return in_additions(sum(option.cost for option in options if option.node.op not in _ADDRESSES))

    def awaits_call(self, c: int, node: Node) -> bool:
        """Is this an intrinsic that needs no more than to be spelled as its `dx.op` call?"""
        name = node.op.partition(":")[0]
        if name not in OPS or self.is_legal(c, node):
            return False
        t = self.labels.type(node.operands[0] if node.operands else c)
        return self.run.goal.has_type(t) and Legality(self.run.goal).action(name, t) is Action.LOWER

    def _awaits_formula(self, c: int, node: Node) -> bool:
        if node.op not in PARTS or self.is_legal(c, node):
            return False
        return Legality(self.run.goal).expands(node.op, self.labels.type(node.operands[0]).scalar)

    def resolved(self, c: int) -> int:
        """The class that stands for `c` in the best program."""
        while c in self.choice and self.choice[c].node.op == EDGE:
            c = self.choice[c].node.operands[0]
        return c
