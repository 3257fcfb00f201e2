"""Prove that a function refines another: follow every path through both, and have Z3 refute each way to differ.

Loops are unrolled, so there is a proof only if all paths are few and short. A failed proof decides nothing; its model
is handed to the tester as inputs.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, reduce
from typing import TYPE_CHECKING

from lanewise.check.compare.execution.events import Event
from lanewise.check.compare.execution.machine import AFTER, BEFORE, Exhausted, Key, Pointer, Undefined, same_events
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.execution.stores import Match, Store
from lanewise.check.compare.modules import attributes
from lanewise.check.compare.modules.pairing import Pair, Pairing, parameter_name
from lanewise.check.compare.proof.bases import MOST_LEAVES, Path
from lanewise.check.compare.proof.executor import Executor
from lanewise.check.compare.proof.exprs import Expr, Exprs, has_floats, rounds
from lanewise.check.compare.proof.log import Log, Place, byte_places, recast
from lanewise.check.compare.proof.races import races
from lanewise.check.meaning.domain import Condition, Lane, Unsupported, width
from lanewise.check.meaning.moves import scalar_types
from lanewise_frontend.ir import Function
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

if TYPE_CHECKING:
    from lanewise.check.compare.proof.solver import Solver

# Budgets for a function, at an effort of 1.
PATHS, STEPS, EXPRS, TRANSLATED, SOLVER_STEPS = 48, 40_000, 30_000, 2_500, 1_000_000
_BRANCHES, _UNCHECKED_BRANCHES = 20, 5  # on a path; the first few are not asked whether they can be taken
_CROSSINGS = 2_000  # pairs of stores in one series that change their order
_EXACT_ROUNDINGS = 6  # a formula with more is not worth solving bit for bit
_FLOATS = {16: "half", 32: "float", 64: "double"}  # a word of a buffer may be drawn as a float
Script = list[tuple[Expr, bool]]


class _Refuted(Exception):
    """There is a way to differ that Z3 could not rule out."""


class Prover:
    """After a failure, `hint` holds inputs that are worth a trial."""

    def __init__(self, pairing: Pairing, target: Target, pair: Pair, effort: float) -> None:
        self.d = Exprs(int(EXPRS * effort), self._decide)
        self.pairing, self.pair, self.effort, self.dx = pairing, pair, effort, target.dx_ops
        self.machines = [Executor(pairing, side, self.dx, target.constant_buffers, self.d) for side in (BEFORE, AFTER)]
        self.variables, self.fuel = pairing.variables(*pair), int(STEPS * effort)
        self.scripts: list[Script] = []
        self.running, self.forks = BEFORE, 0
        self.script: Script = []
        self.hint: dict[Key, int] = {}
        self.inputs: dict[Key, Expr] = {}

    @cached_property
    def solver(self) -> Solver:
        from lanewise.check.compare.proof.solver import Solver  # defers Z3, which many proofs do without

        return Solver(self.d, int(TRANSLATED * self.effort), int(SOLVER_STEPS * self.effort))

    def prove(self) -> bool:
        """BEFORE's paths are listed first, since most failures are a loop without a bound."""
        with suppress(_Refuted, Exhausted, Unsupported, RecursionError):
            paths = [list(self.d.decided.items()) for _ in self._paths([[]]) if self._run(BEFORE, Path())]
            for _ in self._paths(paths):
                self._verify()
            return bool(paths)
        return False

    def _paths(self, scripts: list[Script]) -> Iterator[None]:
        self.scripts = scripts[::-1]
        while self.scripts:
            self.d.decided.clear()
            self.script = self.scripts.pop()
            yield

    def _assumptions(self) -> list[Condition]:
        return [condition if way else self.d.negate(condition) for condition, way in self.d.decided.items()]

    def _decide(self, condition: Condition) -> bool:
        if isinstance(known := self.d.known(condition), bool):
            return known
        if condition.method == "negate":
            return not self._decide(condition.arguments[0])
        depth = len(self.d.decided)
        if depth < len(self.script):
            ways = [self.script[depth][1]]
            if self.script[depth][0] is not condition:
                raise Unsupported("a branch depends on an undefined value")
        elif depth >= _BRANCHES * max(1, self.effort) or self.forks > PATHS * self.effort:
            raise Exhausted
        elif self.running == BEFORE and (depth < _UNCHECKED_BRANCHES or has_floats(self.d, condition)):
            ways = [True, False]
        else:
            tests = {True: condition, False: self.d.negate(condition)}
            given = [a for a in self._assumptions() if self.running == AFTER or not has_floats(self.d, a)]
            if not (ways := [way for way in tests if self.solver.satisfiable([*given, tests[way]])]):
                raise Undefined("is on a path that no input takes", None)
        self.forks += len(ways) - 1
        self.scripts += [[*self.d.decided.items(), (condition, way)] for way in ways[1:]]
        self.d.decided[condition] = ways[0]
        return ways[0]

    def _run(self, side: int, path: Path) -> bool:
        """False if the path is sure to have undefined behaviour."""
        m, self.running = self.machines[side], side
        m.begin(path)
        m.restart(self.variables[side], self.fuel - 20, self.machines[BEFORE] if side == AFTER else None)
        try:
            m.program.run(self.pair[side], self._arguments(m, self.pair[BEFORE]))
        except Undefined:
            return False
        finally:
            self.fuel = m.fuel
        return True

    def _arguments(self, m: Executor, function: Function) -> list[Lane]:
        lanes = list[Lane]()
        for parameter in function.parameters:
            name, words = parameter_name(function, parameter), parameter.attributes
            for n, t in enumerate(scalar_types(parameter.type)):
                if t.kind == "ptr":
                    region = m.foreign(f"*{name}.{n}" if n else f"*{name}", attributes.is_exclusive(words))
                    region.copied = words.has("byval")
                    m.include(region, m.pointer(region).offset, *attributes.extent(words, self.machines[BEFORE].module))
                    lanes.append((m.pointer(region), False))
                    continue
                key = "argument", name, n, t.text
                value = self.inputs[key] = self.d.variable(key, width(t))
                spoiled = self.inputs["argument", name, "poison", n] = self.d.variable((key, "poison"), 1)
                lanes.append((value, not self.dx and not words.has("noundef") and self.d.truth(spoiled)))
        return lanes

    def _verify(self) -> None:
        path, (before, after) = Path(), self.machines
        if not self._run(BEFORE, path):
            return
        allowed = dict(self.d.relaxing)
        faults: list[Condition] = [True]
        if self._run(AFTER, path):
            self._check_flags(allowed)
            self._check_threads()
            self._check_marks()
            faults = [after.undefined]
            for step in after.timeline.steps():
                first, second = step.events
                faults += self._series(step.old, step.new) if step.old or step.new else []
                faults += self._differences(first, second) if step.is_joint and second else []
        fault = self.d.without(reduce(self.d.either, faults), before.undefined)
        question = [fault, *self._assumptions(), self.d.negate(before.undefined)]
        if fault is False or not self.solver.satisfiable(question):
            return
        self._take_hint(path)
        if 0 < sum(map(rounds, self.d.cone(question))) <= _EXACT_ROUNDINGS:
            if not self.solver.satisfiable(question, exact=True):
                return
            self._take_hint(path)
        raise _Refuted

    def _check_flags(self, allowed: dict[Expr, set[int]]) -> None:
        """Expressions stand for one permitted result, so AFTER must not permit more."""
        anywhere = reduce(int.__or__, (flags for found in allowed.values() for flags in found), 0)
        for expr, found in self.d.relaxing.items():
            least = reduce(int.__and__, allowed.get(expr, [anywhere]))
            if found != allowed.get(expr) and any(flags & ~least for flags in found):
                raise _Refuted

    def _check_threads(self) -> None:
        if any(m.converges for m in self.machines) and self._shapes[BEFORE] != self._shapes[AFTER]:
            raise _Refuted

    def _check_marks(self) -> None:
        """A shared value that BEFORE does not have as the same expression may stand for any of BEFORE's."""
        before, after = (m.marks for m in self.machines)
        known = {shared.value for shared in before.shared}
        needed = reduce(int.__or__, (shared.threads for shared in before.shared), 0)
        is_in_doubt = any(shared.value not in known and needed & ~shared.threads for shared in after.shared)
        if is_in_doubt or any(after.breaches(lambda _, a, b: a is b)):
            raise _Refuted

    @cached_property
    def _shapes(self) -> list[dict[str, list[list[int]]]]:
        reached = [usage.reach(f) for usage, f in zip(self.pairing.usages, self.pair, strict=True)]
        functions = [[f for f in symbols if isinstance(f, Function) and f.blocks] for symbols in reached]
        return [{f.name: [[*map(f.blocks.index, b.successors)] for b in f.blocks] for f in side} for side in functions]

    def _differs(self, t: Type, before: Lane, after: Lane) -> Condition:
        (x, open_), (y, poison) = before, after
        if isinstance(x, Pointer):
            is_moved = x.region.link and x.region.link.moved and x.offset.value != 0
            wrong = x.region.key != y.region.key or bool(is_moved) or self.d.negate(self.d.same(t, x.offset, y.offset))
        else:
            wrong = x.method != "undef" and self.d.negate(self.d.same(t, x, y))
        poison = self.d.without(self.d.without(poison, open_), self.machines[BEFORE].undefined)
        return self.d.both(self.d.negate(open_), self.d.either(wrong, poison))

    def _series(self, old: list[Store], new: list[Store]) -> Iterator[Condition]:
        """If the addresses are spelled differently, Z3 must show that the stores agree one by one."""
        match = Match(old, new)
        if match.lost or match.added:
            yield len(old) != len(new)
            for first, second in zip(old, new, strict=False):
                yield from self._differences(first.event, second.event)
            return
        yield any(match.unfounded())
        for store, sources in match.sources():
            allowed = reduce(self.d.either, (place.poison for place, _ in sources))
            yield self.d.without(store.place.poison, allowed)
        for each in match.rivals:
            allowed = each.old.place.poison
            yield self.d.both(self.d.negate(allowed), self.d.without(each.new.place.poison, allowed))
            yield from (self._differs(t, x, y) for _, t, x, y in each.values())
        for n, (earlier, later) in enumerate(match.crossings(lambda each: each.positions)):
            if n > _CROSSINGS * self.effort:
                raise Exhausted
            a, b = earlier.old.place, later.old.place
            yield a.overlaps(b) if a.view == b.view else a.may_alias(b)

    def _differences(self, first: Event, second: Event) -> Iterator[Condition]:
        if not same_events(first, second):
            yield True
            return
        yield from map(self._differs, first.types, first.lanes, second.lanes)
        for key in {**first.memory, **second.memory}:
            if key in first.memory and key in second.memory:
                yield from self._memory(*first.memory[key], second.memory[key][1])
                if second.memory[key][0].shared:
                    yield from races(self.d, first.memory[key], second.memory[key])
            else:
                region, log = first.memory.get(key) or second.memory[key]
                yield region.size is not None or bool(log.stores)

    def _memory(self, region: Region, old: Log, new: Log) -> Iterator[Condition]:
        if region.link and region.link.moved:
            yield from self._scalars(region, old, new)
            return
        if [s.place[::2] for s in old.stores] == [s.place[::2] for s in new.stores]:
            each = [
                self._differs(a.place.type, a.lane, recast(self.d, b.lane, b.place.type, a.place.type))
                for a, b in zip(old.stores, new.stores, strict=True)
            ]
            if all(fault is False for fault in each):
                return
        for place in {store.place[::2]: store.place for store in reversed([*old.stores, *new.stores])}.values():
            if x := old.whole(self.d, place):
                yield self._differs(place.type, x, new.load(self.d, place))
            else:
                places = byte_places(self.d, place)
                yield from (self._differs(p.type, old.load(self.d, p), new.load(self.d, p)) for p in places)

    def _scalars(self, region: Region, old: Log, new: Log) -> Iterator[Condition]:
        """Compare a variable whose layout changed, scalar by scalar. A widened scalar must stay zero-extended."""
        assert region.link
        shapes, numbers = region.link.shapes, set[int]()
        for shape, log in zip(shapes, (old, new), strict=True):
            for offset, _, size, _ in (store.place for store in log.stores):
                if offset.value is None and shape.count > MOST_LEAVES:
                    raise Exhausted
                found = () if offset.value is None else map(shape.locate, range(offset.value, offset.value + size))
                numbers.update(range(shape.count) if offset.value is None else (place[0] for place in found if place))
        for number in sorted(numbers):
            places = [
                Place(m.pointer(region, at).offset, t, m.layout.store_size(t), True)
                for m, (at, t) in zip(self.machines, (shape.leaf(number) for shape in shapes), strict=True)
            ]
            x, y, t = old.load(self.d, places[BEFORE]), new.load(self.d, places[AFTER]), places[AFTER].type
            yield self._differs(t, recast(self.d, x, places[BEFORE].type, t), y)

    def _take_hint(self, path: Path) -> None:
        value, self.hint = self.solver.value, {}
        for key, expr in self.inputs.items():
            if n := value(expr):
                self.hint |= {key[:3]: key[3]} if key[2] == "poison" else {key: n}  # type: ignore[dict-item]
        for expr in self.solver.known[self.solver.exact]:
            operands = tuple(value(a) for a in expr.arguments[2:]) if expr.method == "opaque" else ()
            if expr.method == "opaque" and not expr.arguments[0].startswith("("):
                self.hint["call", expr.arguments[0], 0, 0, operands, expr.arguments[1].text] = value(expr) or 0
        for key, offset, t, expr in path.reads:
            if t.bits and (n := value(expr)) and (at := value(offset)) is not None:
                self.hint[(*key, at, t.text)] = n & (1 << t.bits) - 1
        for key, lanes, expr in path.calls:
            if n := value(expr):
                given = (
                    f"{x.region.key}+{value(x.offset) or 0}" if isinstance(x, Pointer) else value(x) or 0
                    for x, _ in lanes
                )
                place = "call", *key, tuple(given)
                self.hint |= {(*place, text): n for text in (f"i{expr.bits}", _FLOATS.get(expr.bits))}
        self.hint["state",] = 1
