"""The schedule. Legalizing rules run to a fixed point; optimizing rules get a budget of rounds and nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from lanewise_egraph.builder import bounds, facts, marks
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.engine.agenda import Selection
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.rows import symbols_of
from lanewise_egraph.language.clauses import FACTS, PHASES, REGROUPING, fact_symbol
from lanewise_frontend.errors import InternalError
from lanewise_frontend.ir.denormals import IEEE

_MOST_ROUNDS = 100_000  # of legalization, which takes a dozen; a rule that does not terminate is a bug
_DERIVATIONS = 1000  # rounds, each of which joins steps; the longest derivations take a few hundred
_INFERENCES = {1: 4, 2: 8}  # rounds at each level, each of which carries what is known of a value through one more op


@dataclass(frozen=True)
class Budget:
    """Optimization stops after `rounds`, or once the e-graph is `growth` times as large as it was, plus `slack`."""

    rounds: int = 0
    growth: int = 0
    slack: int = 2000
    level: int = 1  # the rules of higher levels sleep
    worth: float = 0  # a function gets the next run if this one saves more than this share of it
    folds: bool = False  # the input's own constant expressions fold too
    optimizes: bool = False  # the result is not final, so it may be reshaped for the optimizer
    regroups: str = ""  # in place of the optimizing rules, a search for "groupings" or "scales" guides its own


class Round(NamedTuple):
    phase: str
    stop: str  # why the phase ends here: "saturated", "rounds" or "nodes"; "" if it goes on


def _load(engine: Engine, builder: TermBuilder, budget: Budget) -> Callable[[], None]:
    """Returns what brings in the rules for illegal integers, which are many, and which most runs do without."""
    dag, legality = builder.dag, builder.legality
    engine.gates.begin(builder)
    aims = marks.use_counts(dag) + bounds.upper_bounds(builder) if budget.rounds and not budget.regroups else []
    aims += marks.quiet_extracts(builder) if budget.optimizes else ()
    present = symbols_of(dag.nodes) | {"Lanewise", "Law", "IllegalOp", "LegalOp", "ScalarOnly", *dag.steps}
    if aims:
        present.add("Mark")
    if legality.target.lowers_to_dx_ops:
        present.add("DxForm")
    known = facts.closure(dag, legality)
    rows = facts.about_types(dag, legality, builder.shapes.layout, known) | builder.shapes.facts
    later = {table: rows.pop(table, []) for table in ("PromoteTo", "Index")}
    phases = PHASES[:2] + REGROUPING if budget.regroups else PHASES if budget.rounds else PHASES[:2]
    selection = Selection(phases, budget.level, dag.denormals != IEEE)

    def with_ops(rows: facts.Rows, selection: Selection) -> facts.Rows:
        """Add the facts about each op that may come to be in the e-graph."""
        present.update(table for table in rows if rows[table])
        names = sorted(symbol[1:-1] for symbol in engine.agenda.reach(present, selection) if symbol[0] == '"')
        rows = rows | facts.about_ops(dag, legality, known, names)
        for table in FACTS:
            present.update(fact_symbol(table, first) for first in {row[0] for row in rows.get(table, ())})
        return rows

    def admit_integers() -> None:
        present.update(engine.agenda.reach(present, selection))
        legalizing = selection._replace(phases=PHASES[:2])
        engine.state(with_ops(later, legalizing))
        engine.activate(present, legalizing)

    engine.load(dag.nodes, dag.holds, aims, with_ops(rows, selection))
    if dag.steps:
        engine.link(dag.steps)
    engine.activate(present, selection)
    return admit_integers


def rounds(engine: Engine, builder: TermBuilder, budget: Budget) -> Iterator[Round]:
    """Load the engine, and run the schedule a round at a time."""
    admit_integers = _load(engine, builder, budget)
    return _rounds(engine, budget, None if builder.legality.arithmetic_only else admit_integers)


def _regroup(engine: Engine) -> Round:
    """All steps are asked for at the start, so the laws take one round. Joining the steps takes more."""
    engine.step("regroup")
    is_saturated = any(not engine.turn("derive") for _ in range(_DERIVATIONS))
    return Round("regroup", "saturated" if is_saturated else "rounds")


def _optimize(engine: Engine, budget: Budget) -> Iterator[Round]:
    limit = engine.size() * budget.growth + budget.slack
    for _ in range(_INFERENCES[budget.level]):
        if not engine.step("infer"):
            break
    for number in range(1, budget.rounds + 1):
        if number == budget.rounds:
            engine.agenda.finish()
        changed = engine.step("optimize")
        stop = "rounds" if number == budget.rounds else "" if changed else "saturated"
        stop = stop or ("nodes" if engine.size() > limit else "")
        yield Round("optimize", stop)
        if stop:
            break


def _rounds(engine: Engine, budget: Budget, admit_integers: Callable[[], None] | None) -> Iterator[Round]:
    if budget.regroups:
        yield _regroup(engine)
    elif budget.rounds:
        yield from _optimize(engine, budget)
    for _ in range(_MOST_ROUNDS):
        changed = engine.step("legalize")
        if not changed and admit_integers and engine.agenda.has_made("IllegalIntUsed"):
            admit_integers()
            changed, admit_integers = True, None
        yield Round("legalize", "" if changed else "saturated")
        if not changed:
            return
    raise InternalError("the legalizing rules do not terminate")
