"""One trial: run a function of both modules on the same inputs, and judge the two runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from lanewise.check.compare.concrete.aliasing import breaks_promise
from lanewise.check.compare.concrete.environment import Environment
from lanewise.check.compare.concrete.forcing import Forcing
from lanewise.check.compare.concrete.inputs import OVERLAY, Inputs
from lanewise.check.compare.concrete.interpreter import Interpreter
from lanewise.check.compare.concrete.rounding import ROUNDING, is_near
from lanewise.check.compare.execution.machine import AFTER, BEFORE, UNMODELLED, Exhausted, Pointer, Undefined
from lanewise.check.compare.execution.marks import Breach
from lanewise.check.compare.execution.program import Edge, Observer
from lanewise.check.compare.modules import attributes
from lanewise.check.compare.modules.pairing import Pair, Pairing, parameter_name
from lanewise.check.compare.testing.crossings import Crossings
from lanewise.check.compare.testing.refinement import Difference, Refinement
from lanewise.check.meaning.domain import Lane
from lanewise.check.meaning.moves import scalar_types
from lanewise_frontend.ir import Function, Module, Special, Variable
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

AGREES, DIFFERS, SKIPPED, UNCLEAR, TOO_LONG = "agrees", "differs", "skipped", "unclear", "too long"
_SLOWDOWN = 50  # AFTER may take so many times the steps of BEFORE


@dataclass
class Trial:
    """`skipped` and `too long` are about BEFORE; `unclear` is a difference that may be allowed."""

    env: Environment
    status: str
    bluntly: bool
    reason: str = ""
    fault: Difference | Undefined | None = None
    breach: Breach | None = None  # in a trial whose values agree
    cost: int = 0
    earlier: Function | None = None  # what was called first


def _tests_for_null(module: Module) -> bool:
    tests = (instr for instr in module.instructions() if instr.op == "icmp")
    return any(isinstance(v, Special) and v.type.scalar.kind == "ptr" for test in tests for v in test.operands)


class Bench:
    """Runs trials on the functions of two modules."""

    def __init__(self, pairing: Pairing, target: Target, entries: Sequence[Pair]) -> None:
        self.pairing, self.dx, self.entries = pairing, target.dx_ops, entries
        self.before, self.after = self.machines = [
            Interpreter(pairing, side, target.dx_ops, target.constant_buffers) for side in (BEFORE, AFTER)
        ]
        self.variables = cache(lambda pair: pairing.variables(*pair))
        self.abandoned = 0  # the steps of all the trials that were too long
        self.crossings = Crossings()  # in the trials of one function
        self.state = cache(self._state)
        self.forerunners = cache(self._forerunners)
        old, new = (sum(i.metadata.has("nonnull") for i in m.instructions()) for m in pairing.modules)
        # Null pointers waste trials, so only a test for one or a new `!nonnull` calls for them.
        self.has_nulls = new > old or any(map(_tests_for_null, pairing.modules))

    def _state(self, pair: Pair) -> set[Variable]:
        return {
            v for side, found in enumerate(self.variables(pair)) for v in found if self.pairing.keeps_state(v, side)
        }

    def _forerunners(self, pair: Pair) -> list[Pair]:
        """The functions that may leave something behind for this one."""
        state = self.state(pair)
        return [other for other in self.entries if state & self.state(other)] if state else []

    @property
    def taken(self) -> set[Edge]:
        """The edges and the outcomes of comparisons in the last two runs."""
        return set[Edge]().union(*(found for m in self.machines for found in (m.program.edges, m.outcomes)))

    @contextmanager
    def observed(self, before: Observer, after: Observer) -> Iterator[None]:
        self.before.program.observer, self.after.program.observer = before, after
        try:
            yield
        finally:
            self.before.program.observer = self.after.program.observer = None

    def run(
        self, pair: Pair, inputs: Inputs, fuel: int, bluntly: bool = False, forcing: Forcing | None = None
    ) -> Trial:
        """Run one trial. If `bluntly`, only a small difference is put down to rounding."""
        inputs.used.clear()
        env, options = Environment(inputs, self.has_nulls, forcing=forcing), self.forerunners(pair)
        for key in (key for key in inputs.values if key[0] == OVERLAY):
            env.overlays[str(key[1])] = str(key[2]), inputs.choice(key, ())
        self.after.begin(env)
        first = inputs.choice(("earlier",), [-1, *range(len(options))]) if options else -1
        pairs = [options[first], pair] if first >= 0 else [pair]
        env.fresh = not inputs.choice(("state",), (0, 1, 1, 1, 1))
        trial = Trial(env, AGREES, bluntly, earlier=pairs[0][BEFORE] if first >= 0 else None)
        try:
            self._run(self.before, pairs, env, fuel)
        except Undefined as error:
            line = f"line {error.instr.line} " if error.instr else "an argument "
            trial.status, trial.reason = SKIPPED, f"BEFORE has undefined behaviour ({line}{error.reason})"
        except Exhausted:
            trial.status, trial.reason = TOO_LONG, f"BEFORE does not finish in {fuel} steps"
            self.abandoned += fuel
        trial.cost, env.is_strict = fuel - self.before.fuel, not self.before.d.notes.loose
        if trial.status == AGREES:
            self._judge(trial, pairs)
        return trial

    def _follow(self, trial: Trial, pairs: list[Pair], steps: int, seeks: bool) -> Refinement:
        """Run AFTER, where BEFORE took so many steps."""
        fuel, refinement = _SLOWDOWN * steps + 20_000, Refinement(self.before, self.after, trial.bluntly)
        trial.status, trial.reason, trial.fault = AGREES, "", None
        try:
            self._run(self.after, pairs, trial.env, fuel, seeks)
        except Undefined as error:
            trial.fault = error
        except Exhausted:
            trial.status, trial.reason = UNCLEAR, f"AFTER does not finish in {fuel} steps where BEFORE takes {steps}"
        trial.cost += fuel - self.after.fuel
        trial.fault = refinement.difference() or trial.fault
        return refinement

    def _judge(self, trial: Trial, pairs: list[Pair]) -> None:
        """Most outputs keep their stores, so a read of a UAV is first taken to follow as many as in BEFORE."""
        steps = trial.cost
        refinement = self._follow(trial, pairs, steps, seeks=False)
        if (trial.fault or trial.status == UNCLEAR) and self.after.timeline.has_picked:
            refinement = self._follow(trial, pairs, steps, seeks=True)
        for stores in refinement.crossed if not trial.fault else ():
            self.crossings.note(*stores)
        if trial.fault:
            trial.reason = self.doubt(trial.bluntly) or self._excuse(trial)
            trial.status = UNCLEAR if trial.reason else DIFFERS
            if breaks_promise(self.before.touches, trial.env.overlapping):
                trial.status, trial.reason = SKIPPED, "BEFORE promises that two accesses do not meet"
        elif refinement.vague:
            trial.status, trial.reason = UNCLEAR, ROUNDING
        elif trial.status == AGREES and not self.doubt():
            trial.breach = next(self.after.marks.breaches(is_near), None)

    def doubt(self, bluntly: bool = False) -> str:
        """Why the last two runs may rightly have gone different ways; "" if they may not."""
        first, second = self.before.d.notes, self.after.d.notes
        doubts = first.doubts - second.doubts - second.matches
        doubts |= {d for d in second.doubts - first.doubts if first.loose or d[0] != ROUNDING}
        return min((str(doubt[0]) for doubt in doubts if not bluntly or doubt[0] != ROUNDING), default="")

    def _excuse(self, trial: Trial) -> str:
        fault = trial.fault
        lane = fault.lane if isinstance(fault, Undefined) else fault and fault.spot and fault.spot.lanes[AFTER]
        if self.dx and trial.env.spreads_poison and lane and lane[1]:
            return "BEFORE stores poison in part of a word"
        if self.after.timeline.is_ambiguous and len(self.before.events) != len(self.after.events):
            return f"a read between stores that repeat a value {UNMODELLED}"
        for key, region in self.after.regions.items() if self.after.epoch else ():
            if key not in self.before.regions and self.after.is_shared_scratch(region):
                return f"what other threads write to {region.label}, which BEFORE lacks, {UNMODELLED}"
        return ""

    def _run(self, m: Interpreter, pairs: list[Pair], env: Environment, fuel: int, seeks: bool = False) -> None:
        m.begin(env)
        source = self.before if m.side == AFTER else None
        m.restart({v: None for pair in pairs for v in self.variables(pair)[m.side]}, fuel, source, seeks)
        for n, pair in enumerate(pairs):
            m.is_earlier = n < len(pairs) - 1
            tag = "earlier argument" if m.is_earlier else "argument"
            m.program.run(pair[m.side], self._arguments(m, pair[BEFORE], tag))

    def _arguments(self, m: Interpreter, function: Function, tag: str) -> list[Lane]:
        inputs, lanes = m.env.inputs, list[Lane]()
        places = [m.pointer(r) for r in m.regions.values() if r.link and r.link.is_addressable]
        places.sort(key=lambda place: place.region.key)
        for parameter in function.parameters:
            name, scalars = parameter_name(function, parameter), scalar_types(parameter.type)
            may_be_poison = not self.dx and not parameter.attributes.has("noundef") and scalars
            options = [-1] * 15 * len(scalars) + [*range(len(scalars))]  # the lane that is poison, if one is
            spoiled = inputs.choice((tag, name, "poison"), options) if may_be_poison else -1
            for n, t in enumerate(scalars):
                if t.kind == "ptr":
                    lanes.append((self._pointer(m, (tag, name, n), t, parameter.attributes, places), False))
                else:
                    lanes.append((m.drawn((tag, name, n), t), n == spoiled))
        return lanes

    def _pointer(
        self, m: Interpreter, key: tuple[str, str, int], t: Type, words: Attributes, places: list[Pointer]
    ) -> Pointer:
        """Draw a pointer argument. Now and then it points near an earlier one, or at an exported variable."""
        (size, align), exclusive = attributes.extent(words, self.before.module), attributes.is_exclusive(words)
        near = [
            p
            for p in places
            if p.region.space == t.space
            and (p.region.size is None or (p.region.size >= size and p.region.align >= align))
        ]
        near = [] if exclusive else near
        chosen = m.env.inputs.choice((*key, "place"), [-1] * (2 * len(near) + 1) + [*range(len(near))])
        if not attributes.is_nonnull(words) and m.env.is_null(key):
            made = m.pointer(m.null)
        elif 0 <= chosen < len(near):
            region = near[chosen].region
            steps = m.env.inputs.choice((*key, "offset"), (0, 0, 0, 1, -1, 2, 4, -4)) if region.size is None else 0
            made = Pointer(region, steps * max(4, align))
        else:
            name = f"{key[1]}.{key[2]}" if key[2] else key[1]
            made = m.located(f"*{name}" if key[0] == "argument" else f"*earlier {name}")
            if made.region.size is None:
                made.region.exclusive, made.region.space, made.region.copied = exclusive, t.space, words.has("byval")
            places += [] if exclusive else [made]
        if m.side == BEFORE:
            m.env.pointers[key] = made
            if extent := m.env.extents.get(made.region.key):
                extent.arguments += 1
                if not extent.include(made.offset, size, align):
                    raise Undefined("is not aligned", None)
        return made
