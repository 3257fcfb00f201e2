"""Find instances of a clause: a world, and a type, op or number for each variable, under which its query holds.

The search is seeded, and tries first the values that earlier instances did not use.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from lanewise.prove.arithmetic import Fails, compute, is_variable
from lanewise.prove.goals import Goal, Values, plan
from lanewise.prove.invariants import INVARIANTS
from lanewise.prove.patterns import Pattern, type_variable, variables
from lanewise.prove.signatures import flags_of
from lanewise.prove.vocabulary import NAMES, signature
from lanewise.prove.world import Row, World
from lanewise_egraph.language.clauses import Clause
from lanewise_egraph.language.expressions import Expression, spell, walk
from lanewise_frontend.ir.ops import FAST, OPS, flag_bits
from lanewise_frontend.ir.types import I64, Type

TELLING = 8  # bits: a proof at fewer says little of wider types
_OPEN = ("constant", "mode", "assumed")
_VIEWS = ("anyext", "zext", "sext", "word", "rest")  # a rule about a view of an op counts for that op
_STEPS = 20_000  # for one instance
_LONG_STEPS = 1000  # for one of long vectors, whose tables have many rows
_POISONING = flag_bits(("nnan", "ninf"))
_WANTED_FLAGS = (0, 0, _POISONING, 0, FAST, flag_bits(("ninf",)), flag_bits(("nnan",)))  # those demanded come on top


class Instance(NamedTuple):
    pattern: Pattern
    goals: list[Goal]
    world: World
    values: Values
    pinned: frozenset[str]  # the variables on which types, ops or immediates depend

    def open(self) -> Iterator[tuple[str, Type, int]]:
        """The variables that need not be sampled: each with its integer type, or with the flags that it may hold."""
        for goal in self.goals:
            if len(goal.binds) == 1 and goal.binds[0] not in self.pinned and goal.kind in _OPEN:
                node = goal.source
                t = self.world.decode(self.values[type_variable(node.cls)]) if goal.kind != "assumed" else I64
                yield goal.binds[0], t.scalar, flags_of(compute(node.op, self.values), t) if goal.kind == "mode" else 0

    def types(self) -> list[Type]:
        return [self.world.decode(self.values[type_variable(cls)]) for cls in self.pattern.classes]

    def size(self) -> tuple[int, int]:
        """The widest number, and the most lanes."""
        parts = [part for t in self.types() for part in t.walk()]
        return max((t.bits for t in parts), default=0), max((t.lanes for t in parts), default=0)

    def key(self) -> tuple[object, ...]:
        """A key that is equal for instances that differ only in their symbolic variables."""
        free = {name for name, _, _ in self.open()}
        chosen = [name for goal in self.goals if goal.kind != "defined" for name in goal.binds if name not in free]
        numbers = [self.values[name] for name in (*chosen, *sorted(self.pinned & self.values.keys()))]
        return self.world.target.dx_ops, *numbers


def pinned(pattern: Pattern, world: World, values: Values) -> frozenset[str]:
    """The variables that keep their sampled values: all but integer constants and flags, and open columns."""
    fixed: list[Expression] = [e for row in pattern.lookups for e in row[1:]]
    fixed += [e for row in pattern.assumed if not INVARIANTS[row[0]].open for e in row[1:]]
    fixed += [type_variable(cls) for cls in pattern.classes]
    dimensions = False
    for e in (e for e in walk([*pattern.clause.query, *pattern.clause.actions]) if pattern.is_value(e)):
        if isinstance(e, tuple):
            fixed += [a for a in e[1:] if not pattern.is_value(a) and a is not _open_part(e, world, values)]
            dimensions |= str(e[1]).startswith(('"matrix.', '"cell"'))
    for head, *rest in pattern.clause.actions:
        row = (*rest[0], rest[1]) if head == "set" else (head, *rest)
        if row[0] == "type_of" or (row[0] in INVARIANTS and not INVARIANTS[row[0]].open):
            fixed += [a for a in row[1:] if not pattern.is_value(a)]
    return frozenset(values if dimensions else [*variables(fixed), *map(spell, fixed)])


def _open_part(e: Expression, world: World, values: Values) -> Expression:
    """The value of an integer constant, or the mode of an op with integer flags."""
    if e[0] in ("Slice", "Leaf"):
        return None
    *name, code, mode = e[1:3] if e[0] == "Const" else e[1:4]
    try:
        t = world.type(compute(code, values))
    except (Fails, KeyError):
        return None
    if t is None or not name:
        return mode if t and t.scalar.kind == "int" else None
    op = compute(name[0], values)
    return mode if op in OPS and flags_of(op, t) > FAST else None


def _bulk(t: Type) -> tuple[bool, int, int]:
    """A sort key that puts small types of 8 bits or more first, so that Z3 can settle the first instance."""
    return t.scalar.bits < TELLING, t.scalar.bits, t.count


class InstanceSearch:
    def __init__(self, clause: Clause, seed: int) -> None:
        self.pattern = Pattern(clause)
        self.goals = plan(self.pattern)
        self.random = Random(seed)
        self.used: Counter[tuple[int, Row]] = Counter()
        self.seed, self.turn, self.steps = seed, 0, 0
        ops = [node.op for node in self.pattern.nodes if node.head == "Op"]
        self.family = next(filter(is_variable, ops), "")  # the variable that stands for its ops
        names = [] if self.family else [compute(op, {}) for op in ops]
        self.subject = next((name for name in names if name not in _VIEWS), names[-1] if names else "")

    def ops(self, worlds: Sequence[World]) -> list[str]:
        """The ops that the clause may be about."""
        if not self.family:
            return [self.subject]
        arity = next(len(node.operands) for node in self.pattern.nodes if node.op == self.family)
        names = [name for name in NAMES if (found := signature(name)) and found.takes(arity)]
        for table, *row in (lookup for lookup in self.pattern.lookups if self.family in lookup):
            column = (row.index(self.family),)
            names = [name for name in names if any(world.rows(table, column, (name,)) for world in worlds)]
        return names

    def instances(
        self, op: str, worlds: Sequence[World], count: int, given: Values | None = None
    ) -> Iterator[Instance]:
        """Up to `count`, spread over the worlds, in which the `given` variables have those values. They may repeat."""
        self.given = (given or {}) | ({self.family: op} if self.family else {})
        worlds = list(worlds if self.pattern.lookups else worlds[:1])
        while count and worlds:
            world = worlds[self.turn % len(worlds)]
            values, self.steps = dict(self.given), _LONG_STEPS if world.lanes else _STEPS
            if self._solve(0, world, values) is not None:
                worlds.remove(world)
                continue
            self.used.update((n, tuple(values[name] for name in goal.binds)) for n, goal in enumerate(self.goals))
            self.turn, count = (self.turn or self.seed) + 1, count - 1
            yield Instance(self.pattern, self.goals, world, values, pinned(self.pattern, world, values))

    def _solve(self, place: int, world: World, values: Values) -> frozenset[str] | None:
        """None on success; else the variables to blame, so that a choice that had no part in it is not made again."""
        if place == len(self.goals):
            return None
        goal = self.goals[place]
        blamed, rows = goal.needs, goal.options(world, values)
        for column, name in enumerate(goal.binds):
            if name in self.given:
                rows = [row for row in rows if row[column] == self.given[name]]
        for row in self._ordered(place, world, values, rows) if goal.binds else rows[:1]:
            self.steps -= 1
            values.update(zip(goal.binds, row, strict=True))
            found = self._solve(place + 1, world, values) if self.steps > 0 else frozenset()
            if found is None or found.isdisjoint(goal.binds):
                return found
            blamed |= found.difference(goal.binds)
        return blamed

    def _ordered(self, place: int, world: World, values: Values, rows: Sequence[Row]) -> Sequence[Row]:
        if len(rows) < 2:
            return rows
        kind, used, chance = self.goals[place].kind, self.used, self.random.random
        if kind == "mode":
            node = self.goals[place].source
            fast = flags_of(compute(node.op, values), world.decode(values[type_variable(node.cls)])) & FAST
            wanted = _WANTED_FLAGS[self.turn % len(_WANTED_FLAGS)]
            return sorted(rows, key=lambda r: (((int(r[0]) ^ wanted) & fast).bit_count(), used[place, r], chance()))
        if world.lanes:  # the rows that name a long vector come first
            return sorted(rows, key=lambda r: (world.long.isdisjoint(r), chance()))
        if kind == "type" and self.turn == 0:
            return sorted(rows, key=lambda r: _bulk(world.decode(int(r[0]))))
        if kind == "type":  # every fourth is a composite
            scalar = self.turn % 4 != 3
            return sorted(rows, key=lambda r: ((r[0] in world.scalars) != scalar, used[place, r], chance()))
        return sorted(rows, key=lambda r: (used[place, r], chance()))
