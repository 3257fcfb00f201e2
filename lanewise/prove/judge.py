"""Settle one instance: bit for bit if that holds, under DXIL's own meaning next, and last with what its flags allow."""

from __future__ import annotations

from functools import partial
from typing import Any

import z3

from lanewise.check.meaning import DX_DEVIATIONS
from lanewise.check.meaning.concrete import pattern
from lanewise.check.meaning.domain import Unsupported
from lanewise.prove import examples, leeway, solving, threads
from lanewise.prove.arithmetic import Fails
from lanewise.prove.evaluation import Evaluation
from lanewise.prove.leeway import Leeway
from lanewise.prove.search import Instance
from lanewise.prove.signatures import table_op
from lanewise.prove.solving import Exact, Reals, Symbols
from lanewise.prove.terms import IllFormed
from lanewise.prove.testing import Judgement, example, test

_GLANCE = 6  # trials
PROVED = ("proved", "reals")


def _evaluated(instance: Instance, d: Exact, dx: bool) -> Evaluation:
    ev = Evaluation(instance, Symbols(d), dx)
    ev.assumptions += d.domain if isinstance(d, Reals) else []
    ev.claim()
    return ev


def judge(instance: Instance, context: Any, steps: int) -> Judgement:
    """With no `steps`, Z3 is asked only about the reals. With no `context`, it is not asked at all."""
    try:
        ev, problem = example(instance)
    except (IllFormed, Fails):
        return Judgement("vacuous")
    if problem:
        return _malformed(instance, context or z3.Context(), problem)
    leeways = [*map(leeway.of, ev.claims)]
    for claim, allowed in zip(ev.claims, leeways, strict=True):
        if allowed.missing:
            return Judgement("refuted", examples.unlicensed(claim, allowed.missing, pattern))
    free = any(allowed.rounding or allowed.rewrites for allowed in leeways)
    exactly = partial(_exactly, instance, context, leeways, steps, _computes(ev))
    verdict = exactly(False)
    if verdict.status == "refuted" and any(map(threads.is_modelled, ev.terms.values())):
        return test(instance, leeways, False, False, wave=True)
    target = instance.world.target
    own_ops = DX_DEVIATIONS if target.dx_ops else {"freeze"}.intersection(target.illegal)
    deviates = any(term.op in own_ops for term in ev.terms.values())
    if verdict.status in ("refuted", "tested") and deviates:
        own = exactly(True)
        verdict = own._replace(deviates=True) if own.status == "proved" or verdict.status == "refuted" else verdict
    if verdict.status not in ("refuted", "tested") or not free:
        return verdict
    rough = _roughly(instance, context, leeways, False)
    rough = _roughly(instance, context, leeways, True) if rough.status == "refuted" and deviates else rough
    better = verdict.status == "refuted" or rough.status == "reals"
    return rough._replace(exhausted=verdict.exhausted) if better else verdict


def _malformed(instance: Instance, context: Any, problem: str) -> Judgement:
    """The actions cannot be evaluated. That is a fault wherever the query holds."""
    found = solving.solve(Evaluation(instance, Symbols(Exact(context))), [(problem, True)])
    return Judgement("vacuous") if found.verdict == "proved" else Judgement("refuted", found.counterexample or problem)


def _computes(ev: Evaluation) -> bool:
    return any((op := table_op(term.op)[0]) and op.domain == "float" for term in ev.terms.values())


def _exactly(instance: Instance, context: Any, leeways: list[Leeway], steps: int, floats: bool, dx: bool) -> Judgement:
    """Float arithmetic is slow to solve, so it is tested first: briefly, as a few trials show most differences."""
    if context is None:
        return test(instance, leeways, dx, False)
    if floats and (tested := test(instance, leeways, dx, False, trials=_GLANCE)).counterexample:
        return tested
    solved = solving.Solved("unsettled")
    if steps:
        ev = _evaluated(instance, Exact(context), dx)
        doubts = solving.doubts(ev, leeways)
        solved = solving.solve(ev, doubts, steps) if doubts else solving.Solved("proved")
        if solved.verdict == "proved" and not (floats and tested.status == "tested") and not solving.can_hold(ev):
            return Judgement("vacuous")
    if solved.verdict in ("proved", "refuted"):
        return Judgement(solved.verdict, solved.counterexample)
    return test(instance, leeways, dx, False)._replace(exhausted=solved.verdict == "exhausted")


def _roughly(instance: Instance, context: Any, leeways: list[Leeway], dx: bool) -> Judgement:
    """Prove an instance over the reals. A test covers poison, NaN, infinities and signed zeros first."""
    tested = test(instance, leeways, dx, True)
    if tested.status != "tested":
        return tested
    if context is None:
        return Judgement("approximate", deviates=dx)
    try:
        ev = _evaluated(instance, Reals(context), dx)
    except Unsupported:
        return Judgement("approximate", deviates=dx)
    proved = solving.solve(ev, solving.doubts(ev, leeways)).verdict == "proved"
    return Judgement("reals" if proved else "approximate", deviates=dx)
