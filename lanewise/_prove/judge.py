"""Settle one instance: bit for bit if that holds, under DXIL's own meaning next, and last with what its flags allow."""

from __future__ import annotations

from typing import Any, NamedTuple

from lanewise._check.meaning import DX_DEVIATIONS
from lanewise._check.meaning.domain import Unsupported
from lanewise._prove import leeway, solving, threads
from lanewise._prove.arithmetic import Fails
from lanewise._prove.evaluation import Evaluation
from lanewise._prove.leeway import Leeway
from lanewise._prove.search import Instance
from lanewise._prove.signatures import table_op
from lanewise._prove.solving import Exact, Reals, Symbols
from lanewise._prove.terms import IllFormed
from lanewise._prove.testing import Tested, act, test, unlicensed


class Verdict(NamedTuple):
    """`status` is proved, reals, tested, approximate, refuted, or vacuous if the query never holds."""

    status: str
    counterexample: str = ""
    deviates: bool = False  # it holds only under DXIL's meaning
    exhausted: bool = False  # Z3 ran out of steps


def _evaluated(instance: Instance, d: Exact, dx: bool) -> tuple[Evaluation, str]:
    ev = Evaluation(instance, Symbols(d), dx)
    ev.assumptions += d.domain if isinstance(d, Reals) else []
    return ev, act(ev)


def judge(instance: Instance, context: Any, steps: int) -> Verdict:
    try:
        ev, problem = _evaluated(instance, Exact(context), False)
    except (IllFormed, Fails):
        return Verdict("vacuous")
    if problem:
        found = solving.solve(ev, [(problem, True)])
        return Verdict("vacuous") if found.verdict == "proved" else Verdict("refuted", found.counterexample or problem)
    leeways = [*map(leeway.of, ev.claims)]
    for number, allowed in enumerate(leeways):
        if allowed.missing:
            return Verdict("refuted", unlicensed(instance, number, allowed.missing))
    verdict = _exactly(instance, ev, leeways, steps)
    if verdict.status == "refuted" and any(map(threads.is_modelled, ev.terms.values())):
        return _tested(test(instance, leeways, False, False, wave=True))
    target = instance.world.target
    own_ops = DX_DEVIATIONS if target.dx_ops else {"freeze"}.intersection(target.illegal)
    deviates = any(term.op in own_ops for term in ev.terms.values())
    if verdict.status in ("refuted", "tested") and deviates:
        own = _exactly(instance, _evaluated(instance, Exact(context), True)[0], leeways, steps)
        verdict = own._replace(deviates=True) if own.status == "proved" or verdict.status == "refuted" else verdict
    if verdict.status not in ("refuted", "tested") or not any(a.rounding or a.rewrites for a in leeways):
        return verdict
    rough = _roughly(instance, context, leeways, False)
    rough = _roughly(instance, context, leeways, True) if rough.status == "refuted" and deviates else rough
    return (
        rough._replace(exhausted=verdict.exhausted)
        if verdict.status == "refuted" or rough.status == "reals"
        else verdict
    )


def _exactly(instance: Instance, ev: Evaluation, leeways: list[Leeway], steps: int) -> Verdict:
    """Float arithmetic is slow to solve, so it is tested first."""
    doubts = solving.doubts(ev, leeways)
    if not doubts:
        return Verdict("proved" if solving.can_hold(ev) else "vacuous")
    computes = any((op := table_op(term.op)[0]) and op.domain == "float" for term in ev.terms.values())
    tested = test(instance, leeways, ev.dx, False) if computes else None
    if tested and tested.counterexample:
        return Verdict("refuted", tested.counterexample)
    solved = solving.solve(ev, doubts, steps)
    if solved.verdict == "proved" and not (tested and tested.useful) and not solving.can_hold(ev):
        return Verdict("vacuous")
    if solved.verdict in ("proved", "refuted"):
        return Verdict(solved.verdict, solved.counterexample)
    return _tested(tested or test(instance, leeways, ev.dx, False))._replace(exhausted=solved.verdict == "exhausted")


def _tested(tested: Tested) -> Verdict:
    return Verdict(
        "refuted" if tested.counterexample else "tested" if tested.useful else "vacuous", tested.counterexample
    )


def _roughly(instance: Instance, context: Any, leeways: list[Leeway], dx: bool) -> Verdict:
    """The test sees to poison, NaN, infinities and signed zeros, of which the reals know nothing."""
    tested = test(instance, leeways, dx, True)
    if tested.counterexample or not tested.useful:
        return _tested(tested)
    try:
        ev, _ = _evaluated(instance, Reals(context), dx)
    except Unsupported:
        return Verdict("approximate", deviates=dx)
    proved = solving.solve(ev, solving.doubts(ev, leeways)).verdict == "proved"
    return Verdict("reals" if proved else "approximate", deviates=dx)
