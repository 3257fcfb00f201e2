"""Account for the code that no useful trial ran, on either side.

Each way of a branch that no trial took must be dead, or be in a function that AFTER leaves as it is, or agree in forced
trials. The same goes for an outcome of a comparison, which may choose between values without a branch; but since only
an optimizer knows what such a choice is for, it counts against AFTER only if forced trials keep differing.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from functools import cached_property, partial
from typing import NamedTuple

from lanewise.check.compare.concrete.forcing import Forcing
from lanewise.check.compare.concrete.inputs import Inputs
from lanewise.check.compare.execution.instructions import is_comparison, is_condition
from lanewise.check.compare.execution.machine import AFTER, BEFORE
from lanewise.check.compare.execution.program import Edge
from lanewise.check.compare.modules.sameness import is_same
from lanewise.check.compare.testing.dead import Way, dead_ways
from lanewise.check.compare.testing.steering import Steering
from lanewise.check.compare.testing.tester import Start, Tester, start_of
from lanewise.check.compare.testing.trial import AGREES, DIFFERS, Trial
from lanewise_frontend.ir import Block, Const, Function, Instr, Value
from lanewise_frontend.ir.cfg import CFG

_STEPS, _LEAST_TRIALS, _MOST_TRIALS = 300_000, 60, 600  # the budget, which a low effort does not shrink
_MOST_STEPS = 4_000_000  # the search ends here even if it has had fewer than the least trials
_WANTED, _HOPELESS = 3, -6  # trials that agree, less those that differ: the search for a way ends at either
_MOST_TRIES = 24  # of trials that are aimed at one way
_PROBES, _PROBING = 40, 40_000  # trials from each forced one that reached new code, and the steps of all
_REPEATED = 6  # trials, once there are more threads
_CHEAP = 2_000  # steps; a way that only longer trials reach needs to agree just once


class CoverageGoal(NamedTuple):
    side: int
    block: Block
    way: Way

    @property
    def is_branch(self) -> bool:
        return bool(self.way.instr.blocks)

    @property
    def edge(self) -> Edge:
        instr, number = self.way
        return (self.block, instr.blocks[number]) if self.is_branch else self.way


def cover(tester: Tester, effort: float) -> None:
    """Account for the code that no trial ran. The threads that this adds may make earlier trials differ."""
    before = tester.bench.before
    threads = before.others.count
    tester.findings.unreached = Coverage(tester).doubt(effort)
    if before.others.count > threads and before.program.marking.convergent:
        for start in tester.starts[-_REPEATED:]:
            if not tester.findings.is_settled:
                tester.attempt(start.inputs.copied(tester.random))


class Coverage:
    def __init__(self, tester: Tester) -> None:
        self.tester, self.bench, self.random = tester, tester.bench, tester.random
        self.starts, self.spent, self.count = list(tester.starts), 0, 0
        self.goals = [goal for side in (BEFORE, AFTER) for goal in self._untaken(side)]
        self.agreed: Counter[CoverageGoal] = Counter()
        self.counted: set[tuple[CoverageGoal, object]] = set()  # to force the same values again shows nothing new
        self.differed: Counter[CoverageGoal] = Counter()
        self.tries: Counter[CoverageGoal] = Counter()
        self.wanted = _WANTED if min(start.cost for start in self.starts) < _CHEAP else 1

    @cached_property
    def stored(self) -> dict[Value, list[Value]]:
        """The values that either module stores, by pointer."""
        found: dict[Value, list[Value]] = {}
        for store in (i for module in self.bench.pairing.modules for i in module.instructions() if i.op == "store"):
            found.setdefault(store.operands[1], []).append(store.operands[0])
        return found

    def doubt(self, effort: float) -> str:
        """What is left unaccounted for, as a reason; "" if nothing is."""
        batch = len(self.goals)
        while (open_ := self._open()) and self.count < _MOST_TRIALS * max(1, effort):
            if self.spent > (_STEPS if self.count >= _LEAST_TRIALS else _MOST_STEPS) * max(1, effort):
                break
            focus = min(open_, key=lambda goal: (self.tries[goal] + (0 if goal.is_branch else 2), self.random.random()))
            others = self.random.sample(open_, min(len(open_), 0 if self.tries[focus] >= 3 else batch))
            has_agreed = self._aim(focus, [goal for goal in others if self.tries[goal] < 3 and not self.differed[goal]])
            batch = min(len(self.goals), 2 * batch + 1) if has_agreed else len(others) // 2
        for goal in self.goals:
            score = self.agreed[goal] - self.differed[goal]
            if score < 1 if goal.is_branch else self.differed[goal] >= 2 and not self.agreed[goal]:
                return self._reason(goal)
        forced = self.starts[len(self.tester.starts) :]
        return next(filter(None, (self._probe(start, _PROBING // len(forced)) for start in forced)), "")

    def _probe(self, start: Start, steps: int) -> str:
        """Try other inputs on the code that a forced trial was the first to reach, and aim at its ties and overflows.

        A difference counts if the forcing has the same effects as when the two agreed.
        """
        goals = (g for g in self.goals if g.is_branch and g.edge[1] in start.blocks)
        goal, reached = next(goals, None), {end for _, end in self.tester.taken}
        new = {instr for block in start.blocks - reached if isinstance(block, Block) for instr in block.instrs}
        steering, inputs, end = Steering(self.bench, self.random), start.inputs.copied(self.random), self.spent + steps
        for n in range(_PROBES):
            if (
                not (goal and start.forcing and new)
                or (self.spent > end and not steering.is_urgent)
                or n * start.cost > _STEPS
            ):
                break
            with steering.watching(inputs):
                trial = self._run(inputs, forcing := start.forcing.fixed(), start)
            if trial.status == DIFFERS and forcing.effects == start.forcing.effects:
                self.differed[goal] += 1
                return self._reason(goal)
            if trial.status == AGREES:
                steering.learn()
                steering.open = {aim: known for aim, known in steering.open.items() if aim.instr in new}
            inputs = (steering.is_urgent and steering.aimed()) or start.inputs.varied(self.random)
        return ""

    def _reason(self, goal: CoverageGoal) -> str:
        (instr, number), side = goal.way, ("BEFORE", "AFTER")[goal.side]
        if goal.is_branch:
            what = f"goes from line {instr.line} of {side} to line {instr.blocks[number].instrs[0].line}"
        else:
            what = f"makes line {instr.line} of {side} {'true' if number else 'false'}"
        why = "the two differ where one is forced to" if self.differed[goal] else "that code was not shown to be equal"
        return f"no trial {what}, and {why}"

    def _untaken(self, side: int) -> list[CoverageGoal]:
        pairing, entry = self.bench.pairing, self.tester.pair[side]
        bodies = pairing.usages[side].bodies(entry)
        goals = [g for f in bodies for g in self._goals(side, f) if g.edge not in self.tester.taken]
        if not goals or self._is_unchanged():
            return []
        dead = dead_ways(pairing.usages[side], entry, [goal.way for goal in goals])
        return [goal for goal in goals if goal.way not in dead]

    def _is_unchanged(self) -> bool:
        pairing = self.bench.pairing
        pairs = ((function, pairing.partner(function)) for function in self.tester.functions)
        return all(new and is_same(pairing, old, new) for old, new in pairs)

    def _goals(self, side: int, function: Function) -> Iterator[CoverageGoal]:
        """The ways to cover. One into `unreachable` is exempt in BEFORE, and in AFTER if BEFORE has one too."""
        may_be_undefined = side == BEFORE or any(_is_undefined(b) for f in self.tester.functions for b in f.blocks)
        for block in CFG(function).order:
            end = block.instrs[-1]
            for instr in filter(is_condition, block.instrs):
                if instr not in end.operands:
                    yield from (CoverageGoal(side, block, Way(instr, outcome)) for outcome in (0, 1))
            for target in dict.fromkeys(end.blocks) if len(set(end.blocks)) > 1 else ():
                if not (may_be_undefined and _is_undefined(target)):
                    yield CoverageGoal(side, block, Way(end, list(end.blocks).index(target)))

    def _open(self) -> list[CoverageGoal]:
        """The goals that are worth a trial, and that one can get to."""
        reached = frozenset[object]().union(*(start.blocks for start in self.starts))
        return [
            goal
            for goal in self.goals
            if _HOPELESS < self.agreed[goal] - self.differed[goal] < (self.wanted if goal.is_branch else 1)
            and self.tries[goal] < (_MOST_TRIES if goal.is_branch else _MOST_TRIES // 3)
            and goal.block in reached
        ]

    def _aim(self, focus: CoverageGoal, others: list[CoverageGoal]) -> bool:
        """Force a trial towards some goals. Says whether it agreed."""
        self.tries[focus] += 1
        starts = [start for start in self.starts if focus.block in start.blocks]
        start = min(self.random.choices(starts, k=2), key=lambda each: (each.forcing is not None, each.cost))
        may_swap = not focus.is_branch and not self.tries[focus] % 2
        forcing = start.forcing.fixed() if start.forcing else Forcing()
        goals = [focus] if may_swap else [*(goal for goal in others if goal.side == focus.side), focus]
        for goal in goals:
            forcing.wishes.update(self._wishes(*goal.way))
        forcing.may_swap, inputs = may_swap, start.inputs.copied(self.random)
        trial = self._run(inputs, forcing, start)
        if (trial.status == DIFFERS or may_swap) and forcing.asked:
            trial = self._run(inputs, forcing := forcing.fixed(), start)
        taken = self.bench.taken
        if has_agreed := trial.status == AGREES and not trial.breach:
            met = [goal for goal in self.goals if goal.edge in taken]
            if any(not self.agreed[goal] for goal in met):
                self.starts.append(start_of(trial, taken))
                self.tester.add_thread()
            how = frozenset([*forcing.flips, *forcing.swaps])
            self.agreed.update(goal for goal in met if (goal, how) not in self.counted)
            self.counted.update((goal, how) for goal in met)
        elif (trial.status == DIFFERS or trial.breach) and set(goals) == {focus} and focus.edge in taken:
            self.differed[focus] += focus.is_branch or len({side for side, _ in forcing.effects}) == 2
        elif trial.status == DIFFERS:
            self.tries.update(goal for goal in goals if goal.edge in taken and self.random.random() < 2 / len(goals))
        return has_agreed

    def _run(self, inputs: Inputs, forcing: Forcing, start: Start) -> Trial:
        def swap(side: int, instr: Instr, operands: object, result: object) -> None:
            if isinstance(result, list) and instr.type.scalar.kind == "int":
                forcing.swapped(side, instr, result)

        is_swapping = forcing.swaps and not forcing.wishes
        with self.bench.observed(partial(swap, BEFORE), partial(swap, AFTER)) if is_swapping else nullcontext():
            trial = self.bench.run(self.tester.pair, inputs, max(self.tester.fuel, 2 * start.cost), forcing=forcing)
        self.count, self.spent = self.count + 1, self.spent + trial.cost
        return trial

    def _wishes(self, instr: Instr, number: int) -> Iterator[tuple[Instr, int]]:
        """The outcomes of comparisons that may make a way be taken."""
        if instr.op == "switch":
            yield instr, number
            return
        first: tuple[Value, int] = (instr.operands[0], 1 - number) if instr.op == "br" else (instr, number)
        seen, pending = set[Value](), [first]
        while pending:
            value, wish = pending.pop()
            if value in seen or type(value) is not Instr:
                continue
            seen.add(value)
            if is_comparison(value):
                yield value, wish
            elif value.op == "xor":
                a, b = sorted(value.operands, key=lambda operand: isinstance(operand, Const))
                pending.append((a, wish ^ (b.bits if isinstance(b, Const) else self.random.getrandbits(1))))
            elif value.op == ("or" if wish else "and"):
                pending.append((self.random.choice(value.operands), wish))
            elif value.op == "select":
                condition, a, b = value.operands
                arms = [(n, arm) for n, arm in ((1, a), (0, b)) if arm != Const(arm.type, 1 - wish)] or [(1, a)]
                n, arm = self.random.choice(arms)
                pending += [(condition, n), (arm, wish)]
            elif value.op == "load":  # unoptimized code keeps a `bool` in a variable
                pending += [(stored, wish) for stored in self.stored.get(value.operands[0], ())]
            else:
                is_cast = value.op in ("trunc", "zext", "sext")
                pending += [(v, wish) for v in value.operands if is_cast or v.type.scalar is value.type.scalar]


def _is_undefined(block: Block) -> bool:
    return block.instrs[-1].op == "unreachable" and not any(i.op == "call" and not i.is_debug for i in block.instrs)
