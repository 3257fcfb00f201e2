"""Aim trials at the goals that no useful trial has met.

A recorded run says which ops lead from the inputs to a goal. Newton's method runs on those ops alone, which is cheap,
and gives the inputs for a whole trial. It only proposes: the trial decides.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from random import Random

from lanewise.check.compare.concrete.inputs import Inputs
from lanewise.check.compare.execution.machine import Exhausted, Key
from lanewise.check.compare.testing.flow import Cone, Flow, TracedOp, plain_operation
from lanewise.check.compare.testing.goals import POISON, POISON_FLAGS, SteeringGoal, cases
from lanewise.check.compare.testing.trial import Bench
from lanewise.check.meaning.concrete import Concrete, pattern
from lanewise.check.meaning.domain import Scalar
from lanewise.check.meaning.moves import Lanes
from lanewise_frontend.ir import Instr

_TRIES = {POISON: 12, 1: 4}  # of a goal, by its case; 3 of any other. Poison must be made and then be seen
_MOVES, _KEYS = 5, 6  # a descent makes so many moves, each on the best of so many inputs
_FUEL = 2500  # ops for a descent
_OPS_PER_STEP = 3  # an op of a descent costs less than a step of a trial


class Steering:
    """Poison and equality are goals only where BEFORE has no op with the same flags or comparison and values."""

    def __init__(self, bench: Bench, random: Random) -> None:
        self.bench, self.random, self.spent = bench, random, 0
        self.operation = cache(plain_operation)
        self.cases = cache(lambda instr: [*cases(found)] if (found := self.operation(instr)) else [])
        self.open: dict[SteeringGoal, tuple[float, Flow, int]] = {}  # with a step to start from, and about its gap
        self.met: set[SteeringGoal] = set()
        self.shown: set[Instr] = set()  # the ops whose result may have shown in the outcome of a trial
        self.hidden: set[Instr] = set()  # the others that ran
        self.tries: Counter[SteeringGoal] = Counter()

    @contextmanager
    def watching(self, inputs: Inputs) -> Iterator[None]:
        self.flow, self.vouched = Flow(inputs, self.operation), set[tuple[object, ...]]()
        with self.bench.observed(self._vouch, self.flow.record):
            yield

    def _vouch(self, instr: Instr, operands: Sequence[Lanes], result: Lanes) -> None:
        if (found := self.cases(instr)) and (found[0] == POISON or found[-1] == 1):
            operation = self.operation(instr)
            assert operation
            for n in range(len(result)):
                self.vouched.update(_claims(TracedOp(instr, operation, operands, result), n, found))

    def learn(self) -> bool:
        """Take in the trial that was watched last, a useful one. Says whether it met a goal or showed an op first."""
        before, visible = len(self.met) + len(self.shown), self.flow.visible()
        self.shown.update(step.instr for step in self.flow.steps if not visible.isdisjoint(map(id, step.result)))
        self.hidden = self.hidden.union(step.instr for step in self.flow.steps) - self.shown
        for number, step in enumerate(self.flow.steps):
            for case in self.cases(step.instr):
                for n in (n for n, lane in enumerate(step.result) if id(lane) in visible or case == POISON):
                    if (goal := SteeringGoal(step.instr, n, case)) in self.met and case != POISON:
                        continue
                    if (gap := goal.gap(step)) <= 0:
                        self.met.add(goal)
                        if case != POISON:
                            self.open.pop(goal, None)
                            continue
                    gap = gap * (1 + self.random.random()) if case == POISON else self.random.random()
                    is_nearer = gap < self.open.get(goal, [math.inf])[0] and self.tries[goal] < _TRIES.get(case, 3)
                    if is_nearer and not (case in _TRIES and self.vouched.issuperset(_claims(step, n, [case]))):
                        self.open[goal] = gap, self.flow, number
        return len(self.met) + len(self.shown) > before

    def _rank(self, goal: SteeringGoal) -> int:
        return self.tries[goal] + (0 if goal.case == POISON else 1 if goal.case == 1 else 3 + (goal.case == 4))

    @property
    def is_urgent(self) -> bool:
        return any(self._rank(goal) < 3 for goal in self.open)

    def aimed(self) -> Inputs | None:
        """Inputs for the most pressing goal, if some are found that come much nearer to it."""
        goal = min(self.open, key=lambda goal: (self._rank(goal), self.random.random()))
        _, flow, number = self.open.pop(goal)
        self.tries[goal] += 1
        descent = _Descent(goal, cone := Cone(flow, number, goal.lane), self.random)
        made, gap = flow.inputs.copied(self.random), descent.gap
        if gap <= 0:  # the poison was made, but not seen
            return flow.inputs.varied(self.random)
        with suppress(Exhausted, OverflowError):
            descent.run(made)
        self.spent += (len(cone.steps) + _FUEL - descent.fuel) // _OPS_PER_STEP
        made.values |= {key: pattern(cone.types[key], x) for key, x in descent.values.items()}
        return made if descent.gap <= gap / 2 else None


def _claims(step: TracedOp, n: int, wanted: Sequence[int]) -> Iterator[tuple[object, ...]]:
    operation = step.operation
    if POISON in wanted:
        yield from ((flag, step.result[n][0]) for flag in POISON_FLAGS.intersection(operation.context.flags))
    if 1 in wanted:
        yield operation.op.name, *(x for x, _ in step.feeding(n))


class _Descent:
    """Each move takes the input with the steepest slope, since a small change is least likely to change the path."""

    def __init__(self, goal: SteeringGoal, cone: Cone, random: Random) -> None:
        self.goal, self.cone, self.random, self.fuel = goal, cone, random, _FUEL
        self.values: dict[Key, Scalar] = {}
        self.gap = goal.gap(cone.steps[-1])

    def run(self, inputs: Inputs) -> None:
        keys = list(self.cone.types)
        for _ in range(_MOVES if keys else 0):
            if self.gap <= 0:
                return
            chosen = self.random.sample(keys, min(len(keys), _KEYS))
            slopes = [(slope, key) for key in chosen if (slope := self._slope(key))]
            if not any(self._jump(key, slope) for slope, key in sorted(slopes, key=lambda found: -abs(found[0]))):
                for key in chosen:
                    t = self.cone.types[key]
                    any(self._adopt(key, Concrete().constant(t, inputs.wild(t))) for _ in range(4))

    def _moved(self, key: Key, by: float) -> Scalar:
        x, t = (self.values if key in self.values else self.cone.values)[key], self.cone.types[key]
        return Concrete().constant(t, pattern(t, x + by if t.kind == "float" else x + int(by)))

    def _gap_at(self, key: Key, x: Scalar) -> float:
        self.fuel -= len(self.cone.steps)
        if self.fuel < 0:
            raise Exhausted
        return self.goal.gap(self.cone.last(self.values | {key: x}))

    def _slope(self, key: Key) -> float:
        """By how much the gap closes as the input grows by 1; 0 if it closes neither way."""
        t = self.cone.types[key]
        for by in (0.01, 0.5, 20) if t.kind == "float" else (1 << n for n in range(0, t.bits, 8)):
            gains = [self.gap - self._gap_at(key, self._moved(key, way * by)) for way in (1, -1)]
            if any(gains):
                best = max(gains)
                return (best if best == gains[0] else -best) / by if 0 < best < math.inf else 0
        return 0

    def _jump(self, key: Key, slope: float) -> bool:
        reach = self.gap / abs(slope)
        if self.cone.types[key].kind == "float":
            lengths = [reach * self.random.uniform(1.05, 1.5), reach * 1.01, reach / 2]
        else:
            lengths = [math.ceil(reach), math.ceil(reach) - 1, reach // 2]
        return any(self._adopt(key, self._moved(key, by if slope > 0 else -by)) for by in lengths)

    def _adopt(self, key: Key, x: Scalar) -> bool:
        if not (gap := self._gap_at(key, x)) < self.gap:
            return False
        self.values[key], self.gap = x, gap
        return True
