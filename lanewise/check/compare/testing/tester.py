"""Search for inputs on which two functions differ: seeded styles at first, then variations and aimed trials too."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from lanewise.check.compare.concrete.aliasing import Touch
from lanewise.check.compare.concrete.forcing import Forcing
from lanewise.check.compare.concrete.inputs import STYLES, Inputs, constants
from lanewise.check.compare.concrete.rounding import ROUNDING
from lanewise.check.compare.concrete.threads import OtherThreads
from lanewise.check.compare.execution.machine import BEFORE, UNMODELLED, Key
from lanewise.check.compare.execution.marks import Breach
from lanewise.check.compare.execution.program import Edge
from lanewise.check.compare.modules.pairing import Pair
from lanewise.check.compare.testing.crossings import Crossings
from lanewise.check.compare.testing.refinement import is_repeated
from lanewise.check.compare.testing.steering import Steering
from lanewise.check.compare.testing.trial import AGREES, DIFFERS, TOO_LONG, UNCLEAR, Bench, Trial
from lanewise_frontend.ir import Function, Instr
from lanewise_frontend.ir.cfg import CFG

TRIALS, STEPS = 400, 60_000  # for a function at an effort of 1: the search ends with whichever is spent first
_ENOUGH = 40  # with fewer useful trials, a block or an op that has not shown, or state, the search goes on in overtime
_OVERTIME = 240_000  # steps for a module, on top of those of its functions
_FIRST_FUEL, _MOST_FUEL = 20_000, 1_500_000
_MOST_ABANDONED = 300_000  # steps of trials that do not end, for a function that has had a useful one
_TOLL = 25  # what a trial costs besides its steps
_OTHER_THREADS = 24
_STARTS = 40  # trials that forced ones may set out from, besides those that took a new edge
_SHAKES = 16
_SHAKY = 3  # trials that a right output may lose to its own rounding
_BEFORE_AIMING = 6  # useful trials, which meet the easy goals
_AIMED_SHARE, _URGENT_SHARE = 0.3, 0.6  # of the steps of the other trials


class Start(NamedTuple):
    """A trial that agreed, for others to set out from."""

    inputs: Inputs
    forcing: Forcing | None
    blocks: frozenset[object]
    cost: int


def start_of(trial: Trial, taken: set[Edge]) -> Start:
    return Start(trial.env.inputs, trial.env.forcing, frozenset(end for _, end in taken), trial.cost)


@dataclass
class Findings:
    useful: int = 0
    unclear: int = 0
    shaky: int = 0  # of those, the ones on ordinary inputs that differ where only AFTER's rounding is in doubt
    difference: Trial | None = None
    breach: Breach | None = None
    reasons: Counter[str] = field(default_factory=Counter)
    entered: Counter[Function] = field(default_factory=Counter)  # useful trials, by function of BEFORE
    misaligned: dict[Instr, str] = field(default_factory=dict)
    endless: str = ""
    unreached: str = ""  # code that no trial ran was not accounted for
    aliased: str = ""  # two accesses that no trial made meet must not
    unmodelled: str = ""  # a trial differs after a call whose meaning the other side may spell out

    @property
    def is_settled(self) -> bool:
        """Has it been seen that the function does not pass?"""
        return bool(self.difference or self.endless or (self.breach and self.breach.status == DIFFERS))

    @property
    def doubt(self) -> str:
        """Why the trials do not amount to a pass; "" if they do."""
        if self.shaky > max(_SHAKY, self.useful / 10):
            return f"{self.shaky} trials differ, each where AFTER's result hangs on rounding and BEFORE's does not"
        if self.endless or (self.useful and self.unclear <= 2 * self.useful):
            unmodelled = self.unmodelled and f"some trials differ, but {self.unmodelled}"
            return self.endless or unmodelled or self.aliased or self.unreached
        share = f"only {self.useful} trials were" if self.useful else "no trial was"
        return f"{share} useful: {self.reasons.most_common(1)[0][0]}"


class Tester:
    def __init__(self, bench: Bench, pair: Pair, seed: int) -> None:
        self.bench, self.pair, self.random = bench, pair, Random(f"{seed} {pair[BEFORE].name}")
        reached = [usage.reach(function) for usage, function in zip(bench.pairing.usages, pair, strict=True)]
        self.known = constants([*reached[0], *reached[1]])
        self.functions = bench.pairing.usages[BEFORE].bodies(pair[BEFORE])
        self.findings, self.count, self.spent = Findings(), 0, 0
        self._granted = self._needed = _FIRST_FUEL
        self._abandoned = bench.abandoned
        self.pool: list[Inputs] = []
        self.steering = Steering(bench, Random(self.random.random()))
        self.edges: set[Edge] = set()
        self.taken: set[Edge] = set()  # with the outcomes of comparisons
        self.starts: list[Start] = []
        self.unreached = {b for f in self.functions for b in CFG(f).order if b.instrs[-1].op != "unreachable"}
        self.touched: list[list[Touch]] = []  # by BEFORE, in each useful trial
        self.wasted: Counter[object] = Counter()  # by style
        bench.crossings = Crossings()
        for machine in bench.machines:
            machine.others = OtherThreads()

    @property
    def fuel(self) -> int:
        """The steps of one trial. They grow until one ends, and shrink to what has been needed if others do not."""
        is_wasteful = self.findings.useful and self.bench.abandoned - self._abandoned > _MOST_ABANDONED
        return min(self._granted, self._needed) if is_wasteful else self._granted

    def found_difference(self, trial: Trial) -> None:
        """Keep a trial that differs, with enough fuel to run it again."""
        self.findings.difference = trial
        self._needed = max(self._needed, 2 * trial.cost)
        self._granted = max(self._granted, self._needed)

    def search(self, effort: float, overtime: float = 0) -> None:
        """Go on until so much effort has been spent in all. `overtime` is this function's share of the module's."""
        found = self.findings
        while not found.is_settled:
            wanting = bool(overtime) and (
                found.useful < _ENOUGH * effort
                or bool(self.unreached or self.steering.hidden or self.bench.state(self.pair))
            )
            steps = STEPS + (overtime * _OVERTIME if wanting else 0) + (0 if found.useful else _MOST_FUEL / 3)
            if self.count >= TRIALS * effort * (3 if wanting else 1) or self.spent > steps * effort:
                return
            self.attempt(self._next())
            self._steer()

    def _steer(self) -> None:
        """Aimed trials have a budget of their own, which grows as the others spend theirs."""
        steering, found = self.steering, self.findings
        while steering.open and found.useful >= _BEFORE_AIMING and not found.is_settled:
            if steering.spent > self.spent * (_URGENT_SHARE if steering.is_urgent else _AIMED_SHARE):
                return
            if inputs := steering.aimed():
                count, spent = self.count, self.spent
                self.attempt(inputs)
                steering.spent += self.spent - spent
                self.count, self.spent = count, spent

    def _next(self) -> Inputs:
        if self.pool and self.count >= len(STYLES) and self.count % 2:
            chosen = int(len(self.pool) * self.random.random() ** 0.5)  # later inputs reached more code, so favour them
            return self.pool[chosen].varied(self.random)
        turn = self.count if self.count < len(STYLES) else self.random.randrange(len(STYLES))
        style = min(STYLES[turn:] + STYLES[:turn], key=lambda s: self.wasted[s] > max(STEPS // 8, self.spent // 6))
        return Inputs(self.random, style, self.known)

    def attempt(self, inputs: Inputs) -> None:
        bench, found = self.bench, self.findings
        with self.steering.watching(inputs):
            trial = bench.run(self.pair, inputs, self.fuel)
        self.count, self.spent = self.count + 1, self.spent + trial.cost + _TOLL
        if trial.reason == ROUNDING and inputs.is_generic:
            is_firm = not bench.before.d.notes.doubts
            is_reordered = bench.before.d.notes.flagged and bench.after.d.notes.overflowed  # no shaking undoes that
            trial = trial if is_reordered else self._arbitrated(trial)
            found.shaky += is_firm and trial.status == UNCLEAR and trial.fault is not None
        if trial.status == DIFFERS:
            self.found_difference(trial)
        elif trial.status == AGREES:
            self._learn(trial)
        else:
            found.reasons[trial.reason] += 1
            found.unclear += trial.status == UNCLEAR
            self.wasted[inputs.style] += trial.cost
            if trial.status == TOO_LONG and not found.useful:
                self._granted = min(_MOST_FUEL, self._granted * 3)
            if trial.status == UNCLEAR and not trial.fault and trial.reason != ROUNDING and not bench.doubt():
                found.endless = trial.reason
            if trial.reason.endswith(UNMODELLED):
                found.unmodelled = trial.reason

    def _arbitrated(self, trial: Trial) -> Trial:
        """Error bounds are pessimistic. A difference is real if it stays as it is however the roundings are shaken."""
        bench, inputs = self.bench, trial.env.inputs
        first = bench.run(self.pair, inputs, self.fuel, bluntly=True)
        if first.status != DIFFERS or first.fault is None:
            return trial
        try:
            for n in range(_SHAKES):
                for machine in bench.machines:
                    machine.d.notes.shaker = Random(2 * n + machine.side)
                self.spent += trial.cost
                if not is_repeated(first.fault, bench.run(self.pair, inputs, self.fuel, bluntly=True).fault):
                    return trial
        finally:
            bench.before.d.notes.shaker = bench.after.d.notes.shaker = None
        return bench.run(self.pair, inputs, self.fuel, bluntly=True)

    def _learn(self, trial: Trial) -> None:
        bench, found = self.bench, self.findings
        edges = bench.before.program.edges | bench.after.program.edges
        found.useful += 1
        self._needed = max(self._needed, 2 * trial.cost)
        self.touched.append(bench.before.touches)
        found.breach = found.breach or trial.breach
        found.entered.update(f for f in self.functions if (None, f.blocks[0]) in edges)
        for instr, text in trial.env.misaligned.values():
            found.misaligned.setdefault(instr, text)
        is_new = not edges <= self.edges
        if self.steering.learn() or is_new or found.useful <= 4:
            self.edges |= edges
            self.unreached.difference_update(block for _, block in edges)
            self.pool.append(trial.env.inputs)
        taken = bench.taken
        self.taken |= taken
        if is_new or len(self.starts) < _STARTS:
            self.starts.append(start_of(trial, taken))
        if is_new or bench.before.others.count < _OTHER_THREADS:
            self.add_thread()

    def add_thread(self) -> None:
        """The last trial stands for another thread in those that follow."""
        for machine in self.bench.machines if not self.bench.doubt() else ():
            machine.others.add(machine.visits)

    def replay(self, values: dict[Key, int], bluntly: bool = False) -> Trial:
        """A trial in which every other input is zero."""
        return self.bench.run(self.pair, Inputs(Random(0), None, values=dict(values)), self.fuel, bluntly)

    def shrink(self, trial: Trial) -> dict[Key, int]:
        """Inputs that differ too, with as many as can be made zero, and then small."""
        inputs, budget = trial.env.inputs, 0 if trial.bluntly else min(150, 2 * STEPS // (trial.cost + _TOLL))
        values, types = {key: inputs.values[key] for key in inputs.used}, dict(inputs.used)

        def adopt(changed: dict[Key, int]) -> bool:
            nonlocal values, budget
            budget -= 1
            if budget < 0 or self.replay(changed).status != DIFFERS:
                return False
            values = changed
            return True

        plain = [key for key, t in types.items() if not t or t.kind in ("int", "float")]
        groups = [plain]
        while groups and budget > 0:
            group = groups.pop(0)
            if not adopt({key: n for key, n in values.items() if key not in set(group)}) and len(group) > 1:
                groups += [group[: len(group) // 2], group[len(group) // 2 :]]
        for key in plain:
            if (t := types[key]) and key in values:
                any(values[key] == n or adopt(values | {key: n}) for n in Inputs.simplest(t))
        return values
