"""Run a search on the float arithmetic of each function, and state the goals that it finds and the steps to them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from lanewise_egraph.builder.dag import Dag, Skeleton
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import Node
from lanewise_egraph.regrouping.derivation import Derivation
from lanewise_egraph.regrouping.program import OPS, Program
from lanewise_egraph.regrouping.rescaling import Rescaling
from lanewise_egraph.regrouping.scaled_values import ScaledValues, is_scalable
from lanewise_egraph.regrouping.search import Search
from lanewise_egraph.regrouping.terms import TYPES, NoIdentity, Terms
from lanewise_frontend.ir import Block
from lanewise_frontend.ir.denormals import IEEE
from lanewise_frontend.ir.ops import flag_bits
from lanewise_frontend.targets import Target

_FLAGS = flag_bits(("reassoc", "nsz", "nnan", "arcp"))
_EPSILON = 2.0**-30
_LEAST_GUARD = 2.0**-40  # a product of three larger divisors is normal
_MOST_HEIGHT = 40  # of an expression. A derivation takes a round for each level, so a longer chain is cut


def propose_groupings(dag: Dag, target: Target) -> None:
    """Add the terms of cheaper groupings to the DAG, with its `goals` and the `steps` that reach them."""

    def is_regroupable(node: Node) -> bool:
        is_free = node.op in OPS and node.mode & _FLAGS == _FLAGS and node.type & codes.SCALAR_MASK in TYPES
        return is_free and not _adds_epsilon(terms, node) and not _divides_by_guard(terms, node)

    terms, derivation = Terms(dag), Derivation()
    goals: dict[int, int] = {}
    for skeleton, homes, roots in _arithmetic(dag, is_regroupable):
        goals |= Search(Program(terms, skeleton, target, homes, roots), skeleton, derivation).run()
    _state(terms, derivation, goals, [(new, old) for old, new in goals.items() if terms.nodes[new].op in OPS])


def propose_scales(dag: Dag, worth: float, is_compiled: bool) -> None:
    """The same, for values that are cheaper at another scale, if that saves over this share of the instructions."""
    terms, derivation = Terms(dag), Derivation()
    arithmetic = _arithmetic(dag, lambda node: is_scalable(node, dag.nodes))
    networks = [ScaledValues(terms, skeleton, homes, set(roots)) for skeleton, homes, roots in arithmetic]
    margin = 1 if is_compiled else 0  # a new constant may take an instruction, and a container must get no longer
    savings = [network.saving(margin) for network in networks]
    is_worth = sum(savings) > worth * len(dag.sites)
    goals: dict[int, int] = {}
    origins: list[tuple[int, int]] = []
    for network, saving in zip(networks, savings, strict=True):
        if saving and is_worth:
            with suppress(NoIdentity):
                rescaling = Rescaling(terms, network.values)
                derivation.extend(rescaling.steps)
                goals |= rescaling.goals
                origins += rescaling.origins
        network.release()
    _state(terms, derivation, goals, origins)


def _divides_by_guard(terms: Terms, node: Node) -> bool:
    """Is this a quotient with a guarded divisor, or a product with the reciprocal of one? These stay as they are."""
    if node.op == "fdiv":
        return _is_guard(terms, node.operands[1])
    quotients = [terms.nodes[x].operands for x in node.operands if node.op == "fmul" and terms.nodes[x].op == "fdiv"]
    return any(terms.value(dividend) is not None and _is_guard(terms, divisor) for dividend, divisor in quotients)


def _is_guard(terms: Terms, divisor: int) -> bool:
    """Does only an epsilon keep it from zero, or is it the largest of some lanes? Its square may be out of range."""
    op, _, _, operands = terms.nodes[divisor]
    if op == "maxnum" and any(terms.nodes[x].op == "fabs" for x in operands):
        return True
    guards = operands if op in ("fadd", "maxnum") else operands[2:] if op == "fmuladd" else ()
    return any(0 < (terms.value(x) or 0.0) < _LEAST_GUARD for x in guards)


def _adds_epsilon(terms: Terms, node: Node) -> bool:
    """Such a sum stays last: any other addend would absorb the constant."""
    addends = node.operands if node.op == "fadd" else node.operands[2:] if node.op == "fmuladd" else ()
    return any(0 < (terms.value(x) or 0.0) < _EPSILON for x in addends)


def _state(terms: Terms, derivation: Derivation, goals: dict[int, int], origins: list[tuple[int, int]]) -> None:
    """`origins` has new terms, each with a term of the source in whose place it is to be computed."""
    terms.release()
    if not goals:
        return
    dag = terms.dag
    chains = [(old, via, new) for (old, new), via in derivation.chains.items()]
    tables: dict[str, list[tuple[int, ...]]] = {"Step": [*derivation.steps], "Steps": [*chains]}
    tables |= {"Derived": [*derivation.folds], "Goal": [*goals.items()]}
    numbers = terms.export({term for rows in tables.values() for row in rows for term in row})
    dag.steps = {name: [tuple([numbers[term] for term in row]) for row in rows] for name, rows in tables.items()}
    dag.goals = {numbers[old]: numbers[new] for old, new in goals.items()}
    for new, old in origins:
        if new >= terms.sources > old and new in numbers:
            dag.origins.setdefault(numbers[new], []).extend(dag.origins.get(old, ()))


def _arithmetic(dag: Dag, accepts: Callable[[Node], bool]) -> list[tuple[Skeleton, dict[int, Block], Counter[int]]]:
    """For each function: the block of each term that may change, and how often all else uses each term."""
    owners = [skeleton for skeleton in dag.skeletons for _ in skeleton.sites]
    found = {skeleton.function: (skeleton, dict[int, Block](), Counter[int]()) for skeleton in dag.skeletons}
    heights: dict[int, int] = {}
    for term, node in enumerate(dag.nodes if dag.denormals == IEEE else ()):
        if term in dag.origins and accepts(node):
            first, *others = sorted(dag.origins[term])
            skeleton, block = owners[first], dag.sites[first].block
            height = 1 + max([heights.get(operand, 0) for operand in node.operands])
            if height < _MOST_HEIGHT and all(
                site in skeleton.sites and skeleton.cfg.dominates(block, dag.sites[site].block) for site in others
            ):
                found[skeleton.function][1][term], heights[term] = block, height
    uses = Counter([operand for term, node in enumerate(dag.nodes) if term not in heights for operand in node.operands])
    uses.update([term for skeleton in dag.skeletons for entry in skeleton.entries for term in entry.terms])
    uses.update([member for _, _, member in dag.holds])
    for _, homes, roots in found.values():
        near = {*homes, *[operand for term in homes for operand in dag.nodes[term].operands]}
        roots.update(
            {term: uses[term] + (term not in homes) for term in sorted(near) if uses[term] or term not in homes}
        )
    return [each for each in found.values() if each[1]]
