"""The schedule. Legalizing rules run to a fixed point; optimizing rules get a budget of rounds and nodes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from egraph import facts
from egraph.clauses import PHASES
from egraph.engine import Engine
from egraph.lowering import Lowering
from frontend.errors import InternalError

_MOST_ROUNDS = 100_000  # of legalization, which takes a dozen; a rule that does not terminate is a bug
_INFERENCES = 8  # rounds, each of which carries what is known of a value through one more op


@dataclass(frozen=True)
class Budget:
    """Optimization stops after `rounds`, or once the e-graph is `growth` times as large as it was, plus `slack`."""

    rounds: int = 0
    growth: int = 0
    slack: int = 2000


class Round(NamedTuple):
    phase: str
    report: Any  # egglog's
    stop: str  # why the phase ends here: "saturated", "rounds" or "nodes"; "" if it goes on


def load(engine: Engine, lowering: Lowering, budget: Budget) -> None:
    dag, demands = lowering.dag, lowering.demands
    present = engine.load(dag.nodes, dag.holds, dag.marks + (facts.use_counts(dag) if budget.rounds else []))
    known = facts.closure(dag, demands)
    rows = facts.about_types(dag, demands, lowering.shapes.layout, known) | lowering.shapes.facts
    present |= {table for table in rows if rows[table]} | {"Lanewise", "Lacks", "Has", "Unvectored"}
    present |= {"DxForm"} if demands.lowers else set()
    present = engine.activate(present, PHASES if budget.rounds else PHASES[:2])
    names = sorted(symbol[1:-1] for symbol in present if symbol[0] == '"')
    engine.state(rows | facts.about_ops(dag, demands, known, names))


def rounds(engine: Engine, budget: Budget) -> Iterator[Round]:
    """Run the schedule on a loaded engine, a round at a time."""
    limit = engine.size() * budget.growth + budget.slack if budget.rounds else 0
    for _ in range(_INFERENCES if budget.rounds else 0):
        if not engine.step("infer")[0]:
            break
    for number in range(1, budget.rounds + 1):
        changed, report = engine.step("optimize")
        stop = "saturated" if not changed else "rounds" if number == budget.rounds else ""
        stop = stop or ("nodes" if engine.size() > limit else "")
        yield Round("optimize", report, stop)
        if stop:
            break
    for _ in range(_MOST_ROUNDS):
        changed, report = engine.step("legalize")
        yield Round("legalize", report, "" if changed else "saturated")
        if not changed:
            return
    raise InternalError("the legalizing rules do not terminate")
