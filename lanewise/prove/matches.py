"""Prove a clause at a match that a real run has found: at its very types, flags, immediates and float constants."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

import z3

from lanewise.check.meaning.domain import Unsupported
from lanewise.prove.arithmetic import compute, is_variable
from lanewise.prove.goals import Values, plan
from lanewise.prove.judge import PROVED, judge
from lanewise.prove.patterns import Pattern, type_variable, variables
from lanewise.prove.proofs import STEPS
from lanewise.prove.search import Instance, pinned
from lanewise.prove.testing import Judgement
from lanewise.prove.world import Row
from lanewise.prove.worlds import RunWorld
from lanewise_egraph.builder.term_builder import TermBuilder
from lanewise_egraph.language.clauses import Clause
from lanewise_egraph.language.expressions import Expression, is_op, spell, walk

# The modes of these stand for masks, types and shapes that each run numbers anew.
_NUMBERED = ('"shuffle"', '"gep"', '"address"', '"member"', '"column"')
_OPEN_STEPS = STEPS // 10  # for all integer constants at once; failing that, each gets a proof of its own
_STEPS = 3 * STEPS  # for the match itself, whose width cannot be chosen to suit Z3


@dataclass(frozen=True)
class _Question:
    """An instance, equal to any other that has the same proof."""

    key: tuple[object, ...]
    instance: list[Instance] = field(compare=False)  # emptied once judged, so that the cache keeps no run alive


@lru_cache(maxsize=1 << 16)
def _answer(question: _Question, steps: int) -> Judgement:
    """Judge an instance in a Z3 context of its own, so that the answer does not depend on earlier ones."""
    try:
        return judge(question.instance.pop(), z3.Context(), steps)
    except Unsupported as error:
        return Judgement("unchecked", str(error))


class Matches:
    """`columns` are the expressions that describe a match, with their `sorts`.

    Raises Unsupported if the prover has no model of the clause.
    """

    def __init__(self, clause: Clause) -> None:
        self.pattern = pattern = Pattern(clause)
        self.goals = plan(pattern)
        found: dict[str, tuple[Expression, str]] = {}
        for call in (e for e in walk(clause.query) if isinstance(e, tuple) and e[0] in pattern.tables):
            table = pattern.tables[call[0]]
            found |= {e: (e, sort) for e, sort in zip(call[1:], table.sorts, strict=True) if is_variable(e)}
            if table.result == "i64" and call[0] != "type_of":
                found[spell(call)] = call, "i64"
        found = {name: column for name, column in found.items() if column[1] != "V"}
        for cls in pattern.classes:
            term = next(e for e, name in pattern.names.items() if name == cls)
            found[type_variable(cls)] = ("type_of", term), "i64"
        self._names = list(found)
        self.columns, self.sorts = (tuple(column[n] for column in found.values()) for n in (0, 1))
        ops = [node.op for node in pattern.nodes if node.head == "Op"]
        ops += [e[1] for e in walk(clause.actions) if is_op(e)]
        self._is_numbered = any(is_variable(op) or op in _NUMBERED for op in ops) or any(
            row[0] in ("PointsInto", "IndexSplit", "Padding") for row in pattern.assumed
        )

    def _values(self, row: Row) -> Values:
        """The values of a match's variables, including those that the query defines from the others."""
        values = dict(zip(self._names, row, strict=True))
        equations = [sides for e in self.pattern.conditions if e[0] == "=" for sides in (e[1:], e[:0:-1])]
        while ready := [
            (name, e) for name, e in equations if is_variable(name) and name not in values
            if values.keys() >= set(variables([e]))
        ]:  # fmt: skip
            values |= {name: compute(e, values) for name, e in ready}
        return values

    def instance(self, builder: TermBuilder, row: Row) -> Instance:
        world, values = RunWorld(builder), self._values(row)
        return Instance(self.pattern, self.goals, world, values, pinned(self.pattern, world, values))

    def verdict(self, instance: Instance) -> Judgement:
        """The status may also be `unchecked`, with the reason in place of a counterexample."""
        if any(instance.open()):
            general = self._judged(instance, _OPEN_STEPS)
            if general.status in (*PROVED, "refuted"):
                return general
        return self._judged(instance._replace(pinned=frozenset(instance.values)), _STEPS)

    def _judged(self, instance: Instance, steps: int) -> Judgement:
        world, types = instance.world, tuple(instance.types())
        pointers = [part for t in types for part in t.walk() if part.kind == "ptr"]
        layout = [(world.layout.bits(t), world.layout.index_type(t)) for t in pointers]
        offsets = [tuple(world.layout.leaves(t)) for t in types if pointers and t.is_composite]
        run = object() if self._is_numbered else None
        key = self.pattern.clause, world.target, world.denormals, run, types, *layout, *offsets, *instance.key()
        return _answer(_Question(key, [instance]), steps)
