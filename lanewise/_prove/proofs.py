"""Prove a rule: judge instances of each clause, for each op that it covers, and sum up."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

import z3

from egraph.clauses import Rule
from frontend.types import Type
from lanewise._check.meaning.domain import Unsupported, width
from lanewise._prove.judge import Verdict, judge
from lanewise._prove.patterns import Malformed, type_variable
from lanewise._prove.proof import SAMPLES, Proof
from lanewise._prove.search import Instance, Search
from lanewise._prove.solving import STEPS
from lanewise._prove.worlds import World, standard

_PROVED = ("proved", "reals")
_TRIES = 2  # at finding an instance whose assumptions can hold
_TELLING = 8  # bits: a proof at fewer says little of wider types

Judged = list[tuple[Instance, Verdict]]


def _types(instance: Instance) -> list[Type]:
    return [instance.world.decode(instance.values[type_variable(cls)]) for cls in instance.pattern.classes]


def _size(instance: Instance) -> tuple[int, int]:
    """The widest number, and the most lanes."""
    parts = [part for t in _types(instance) for part in t.walk()]
    return max((t.bits for t in parts), default=0), max((t.lanes for t in parts), default=0)


def _judged(instances: Iterable[Instance], context: z3.Context, solve: bool) -> Judged:
    """From narrow to wide, so that Z3 is spared what it cannot settle. It ends at a counterexample."""
    judged: Judged = []
    hard = 1 << 20 if solve else 0
    for instance in sorted({i.key(): i for i in instances}.values(), key=_size):
        bits = _size(instance)[0]
        verdict = judge(instance, context, bits <= hard)
        hard = min(hard, bits - (verdict.steps >= STEPS)) if verdict.steps > STEPS // 3 else hard
        judged += [(instance, verdict)] * (verdict.status != "vacuous")
        if verdict.status == "refuted":
            break
    return judged


def _is_proved(judged: Judged) -> bool:
    """Every instance is proved, or is tested and larger than one that is."""
    sizes = [_size(instance) for instance, verdict in judged if verdict.status in _PROVED]
    least = min((size for size in sizes if size[0] >= _TELLING), default=None)
    return all(v.status in _PROVED or (least and least < _size(instance)) for instance, v in judged)


def _covered(judged: Judged, statuses: Sequence[str]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The scalar types and the lane counts."""
    parts = {part for i, verdict in judged if verdict.status in statuses for t in _types(i) for part in t.walk()}
    scalars = sorted(
        (t for t in parts if t.kind in ("int", "float", "ptr")), key=lambda t: (t.kind != "int", width(t), t.text)
    )
    return tuple(t.text for t in scalars), tuple(sorted({t.lanes for t in parts} - {0}))


def prove(rule: Rule, worlds: Sequence[World] = (), samples: int = SAMPLES) -> Proof:
    """With `worlds`, a clause that cannot fire in them is passed over. Without, that is a failure."""
    context = z3.Context()
    everything: Judged = []
    empty: list[str] = []
    ops: dict[str, bool] = defaultdict(lambda: True)
    for number, clause in enumerate(rule.clauses, 1):
        place, before = f" (clause {number})" * (len(rule.clauses) > 1), len(everything)
        try:
            search = Search(clause, number)
            names = search.ops(worlds or standard())
            for name in names:
                share = max(samples * 3 // (len(names) + len(rule.clauses) + 1), samples // (16 if names[16:] else 5), 1)
                tries = (search.instances(name, worlds or standard(), share) for _ in range(_TRIES))
                judged = next(filter(None, (_judged(found, context, ops.get(name, True)) for found in tries)), [])
                if judged and (last := judged[-1][1]).status == "refuted":
                    return Proof(rule.name, "refuted", problem=f"it is wrong{place}:\n{last.counterexample}")
                if judged:
                    ops[name] &= _is_proved(judged)
                    everything += judged
        except Malformed as error:
            return Proof(rule.name, "malformed", f"it is malformed{place}: {error}")
        except Unsupported as error:
            return Proof(rule.name, "unchecked", problem=f"it cannot be checked{place}: {error}")
        empty += [str(number)] * (len(everything) == before and not worlds)
    if empty:
        place = f" (clause {', '.join(empty)})" * (len(rule.clauses) > 1)
        return Proof(rule.name, "unchecked", f"it matches no well-typed sample{place}, so nothing was checked")
    if not everything:
        return Proof(rule.name, "idle") if worlds else Proof(rule.name, "unchecked", problem="it yields nothing")
    statuses = {verdict.status for _, verdict in everything}
    types, lanes = _covered(everything, _PROVED)
    return Proof(
        rule.name,
        "proved" if all(ops.values()) else "tested",
        proved_ops=tuple(name for name in ops if ops[name]),
        tested_ops=tuple(name for name in ops if not ops[name]),
        instances=len(everything),
        solved=sum(verdict.status in _PROVED for _, verdict in everything),
        types=types,
        lanes=lanes,
        tested_types=_covered(everything, ("tested", "approximate"))[0],
        reals="reals" in statuses,
        approximate="approximate" in statuses,
        deviates=any(verdict.deviates for _, verdict in everything),
    )
