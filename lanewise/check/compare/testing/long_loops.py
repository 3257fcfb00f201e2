"""Run loops past the numbers that only AFTER mentions.

A cap on a trip count, a mask on a counter or a narrower counter changes nothing in the short loops of ordinary trials.
"""

from __future__ import annotations

from lanewise.check.compare.concrete.inputs import constants
from lanewise.check.compare.execution.machine import AFTER, BEFORE
from lanewise.check.compare.testing.tester import Tester
from lanewise.check.compare.testing.trial import DIFFERS, TOO_LONG
from lanewise_frontend.ir import Function, Symbol
from lanewise_frontend.ir.cfg import CFG

_LEAST_TRIPS, _MOST_TRIPS = 64, 1 << 16  # ordinary trials make fewer, and more would take too long
_CANDIDATES = 6  # of the integer inputs that are read first, each is tried as the trip count
_STEPS = 1_000_000  # of all long trials together
_PROBE = 40  # trips, from which the cost of one is estimated


def run_long_loops(tester: Tester) -> None:
    """A difference goes into the tester's findings."""
    bench, usages = tester.bench, tester.bench.pairing.usages
    old, new = (_numbers(usages[side].reach(tester.pair[side])) for side in (BEFORE, AFTER))
    bounds = sorted((n for n in new - old if _LEAST_TRIPS <= n <= _MOST_TRIPS), reverse=True)
    if not bounds or not any(CFG(function).loops for function in tester.functions):
        return
    inputs, steps = max(tester.starts, key=lambda start: start.cost).inputs, _STEPS
    keys = [key for key, t in inputs.used.items() if t and t.kind == "int" and t.bits >= 16]
    for key in keys[:_CANDIDATES]:
        varied, costs = inputs.copied(tester.random), []
        for trips in (_PROBE, 2 * _PROBE):
            varied.values[key] = trips
            trial = bench.run(tester.pair, varied, tester.fuel)
            costs.append(0 if trial.status == TOO_LONG else trial.cost)
        per_trip = (costs[1] - costs[0]) // _PROBE
        if per_trip > 0 and (bound := next((n for n in bounds if n * per_trip < steps), 0)):
            varied.values[key] = bound + 3
            trial = bench.run(tester.pair, varied, steps)
            steps -= trial.cost
            if trial.status == DIFFERS:
                tester.found_difference(trial)
                return


def _numbers(symbols: list[Symbol]) -> set[int]:
    """The integer constants of some code, and the largest value of each of its integer types."""
    functions = [symbol for symbol in symbols if isinstance(symbol, Function)]
    widths = {instr.type.bits for f in functions for instr in f.instructions() if instr.op == "trunc"}
    return {*map(abs, constants(functions).get("int", ())), *((1 << bits) - 1 for bits in widths)}
