"""Prove a rule: judge instances of each clause, for each op that it covers, and sum up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

import z3

from lanewise.check.meaning.domain import Unsupported, width
from lanewise.prove.generality import every_choice
from lanewise.prove.judge import PROVED, judge
from lanewise.prove.patterns import Malformed
from lanewise.prove.proof import SAMPLES, Proof
from lanewise.prove.search import TELLING, Instance, InstanceSearch
from lanewise.prove.testing import Judgement
from lanewise.prove.world import World
from lanewise.prove.worlds import LONG, long, standard
from lanewise_egraph.language.clauses import Rule

STEPS = 2_000_000  # of Z3, for one instance
_FEW = 50_000
_TRIES = 4  # at finding an instance whose assumptions can hold

Judged = list[tuple[Instance, Judgement]]


def _is_covered(instance: Instance, judged: Judged) -> bool:
    """Is a smaller instance proved that is still wide enough to be representative?"""
    sizes = (other.size() for other, verdict in judged if verdict.status in PROVED)
    return any(size[0] >= TELLING and size < instance.size() for size in sizes)


def _is_proved(judged: Judged) -> bool:
    return all(verdict.status in PROVED or _is_covered(instance, judged) for instance, verdict in judged)


def _judged(instances: Iterable[Instance], context: z3.Context, steps: int) -> Judged:
    """Judge instances from narrow to wide. Z3 gets fewer steps after a proof, and none after it has run out."""
    judged: Judged = []
    budget = steps
    for instance in sorted({i.key(): i for i in instances}.values(), key=Instance.size):
        verdict = judge(instance, context, min(budget, steps // 5) if _is_covered(instance, judged) else budget)
        budget = 0 if verdict.exhausted else budget
        if verdict.status != "vacuous":
            judged.append((instance, verdict))
        if verdict.status == "refuted":
            break
    return judged


def _covered(judged: Judged, statuses: Sequence[str]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The scalar types and the lane counts."""
    parts = {part for i, verdict in judged if verdict.status in statuses for t in i.types() for part in t.walk()}
    scalars = sorted(
        (t for t in parts if t.kind in ("int", "float", "ptr")), key=lambda t: (t.kind != "int", width(t), t.text)
    )
    return tuple(t.text for t in scalars), tuple(sorted({t.lanes for t in parts} - {0}))


def _on_long_vectors(search: InstanceSearch, ops: list[str], worlds: Sequence[World], samples: int) -> Judged:
    """Test a clause on long vectors, if it matches them. For each length, some of its ops get an instance."""
    judged: Judged = []
    for lanes in LONG:
        places = long(lanes, worlds[0].target if worlds else None)
        for _ in range(1 + min(samples // SAMPLES, len(ops))):
            found = search.instances(search.random.choice(ops), places, 1)
            judged += [(i, judge(i, None, 0)) for i in found if i.size()[1] == lanes]
    return [(instance, verdict) for instance, verdict in judged if verdict.status != "vacuous"]


def _at_every_type(search: InstanceSearch, worlds: Sequence[World], context: z3.Context, steps: int) -> Judged | None:
    """Judge one instance for each choice of types that the clause matches; None if there are too many."""
    choices = every_choice(search.pattern, context)
    found = [next(search.instances(search.subject, worlds, 1, choice), None) for choice in choices or ()]
    instances = [instance for instance in found if instance]
    return [(i, judge(i, context, steps)) for i in instances] if choices and len(instances) == len(choices) else None


def _refutation(rule: Rule, place: str, judged: Judged) -> Proof | None:
    wrong = next((verdict for _, verdict in judged if verdict.status == "refuted"), None)
    return wrong and Proof(rule.name, "refuted", problem=f"it is wrong{place}:\n{wrong.counterexample}")


def prove(rule: Rule, worlds: Sequence[World] = (), samples: int = SAMPLES, steps: int = STEPS) -> Proof:
    """With `worlds`, a clause that cannot fire in them is passed over. Without, that is a failure."""
    context = z3.Context()
    everything: Judged = []
    on_long: Judged = []
    every_type = True
    empty: list[str] = []
    ops: dict[str, bool] = defaultdict(lambda: True)
    for number, clause in enumerate(rule.clauses, 1):
        place, before = f" (clause {number})" if len(rule.clauses) > 1 else "", len(everything)
        try:
            search = InstanceSearch(clause, number)
            names, matched = search.ops(worlds or standard()), []
            for name in names:
                share = max(
                    samples * 3 // (len(names) + len(rule.clauses) + 1), samples // (16 if names[16:] else 5), 1
                )
                tries = (search.instances(name, worlds or standard(), share) for _ in range(_TRIES))
                budget = steps if ops.get(name, True) else min(steps, _FEW)
                judged = next(filter(None, (_judged(found, context, budget) for found in tries)), [])
                if refutation := _refutation(rule, place, judged):
                    return refutation
                if judged:
                    ops[name] &= _is_proved(judged)
                    everything += judged
                    matched.append(name)
            if matched:
                on_long += _on_long_vectors(search, matched, worlds, samples)
                general = _at_every_type(search, worlds or standard(), context, steps) if every_type else None
                every_type = general is not None and all(verdict.status == "proved" for _, verdict in general)
                if refutation := _refutation(rule, place, [*on_long, *(general or ())]):
                    return refutation
                everything += general if general and every_type else []
        except Malformed as error:
            return Proof(rule.name, "malformed", f"it is malformed{place}: {error}")
        except Unsupported as error:
            return Proof(rule.name, "unchecked", problem=f"it cannot be checked{place}: {error}")
        if len(everything) == before and not worlds:
            empty.append(str(number))
    if empty:
        place = f" (clause {', '.join(empty)})" if len(rule.clauses) > 1 else ""
        return Proof(rule.name, "unchecked", f"it matches no well-typed sample{place}, so nothing was checked")
    if not everything:
        return Proof(rule.name, "idle") if worlds else Proof(rule.name, "unchecked", problem="it yields nothing")
    statuses = {verdict.status for _, verdict in everything}
    types, lanes = _covered(everything, PROVED)
    return Proof(
        rule.name,
        "proved" if all(ops.values()) else "tested",
        proved_ops=tuple(name for name in ops if ops[name]),
        tested_ops=tuple(name for name in ops if not ops[name]),
        instances=len(everything),
        solved=sum(verdict.status in PROVED for _, verdict in everything),
        types=types,
        lanes=lanes,
        tested_types=_covered(everything, ("tested", "approximate"))[0],
        reals=sum(verdict.status == "reals" for _, verdict in everything),
        approximate="approximate" in statuses,
        deviates=any(verdict.deviates for _, verdict in everything),
        every_type=every_type,
        long_lanes=tuple(sorted({instance.size()[1] for instance, _ in on_long})),
    )
