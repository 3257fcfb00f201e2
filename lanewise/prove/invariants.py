"""What a row says, for each table that rules fill. A rule may assume it of the rows it matches, and must establish it
for those it adds. A table of values that is not listed here fails every rule that names it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from lanewise.check.meaning.domain import Condition, Lane
from lanewise.prove import addresses, known
from lanewise.prove.evaluator import Evaluator
from lanewise.prove.signatures import Operand, Signature, alike, is_float, is_value
from lanewise.prove.terms import Term, differs, fails_to_refine
from lanewise.prove.world import OFFSETS, World, is_offset
from lanewise_frontend.ir.types import Type


class Invariant(NamedTuple):
    """`holds` takes the evaluation and a row. `types` are those of its values, as if the first were
    the result of an op on the others.

    `numbers` samples each further column, given the world, the first value's type, and the columns after it. If the
    table is `open`, they may be any for which `holds` does. Where the first value is a bare variable, `defines` gives
    its lanes from the rest of the row, since drawn values would never meet an equation.
    """

    holds: Callable[..., Condition]
    types: Signature
    numbers: tuple[Callable[..., Sequence[int | str]], ...] = ()
    defines: Callable[..., list[Lane]] | None = None
    open: bool = False


def _wanted(kind: Callable[[Type], bool]) -> Invariant:
    """A request for more terms, or a hint of what would pay. It says nothing of the value."""
    return Invariant(lambda ev, v: True, Signature(kind, ()))


def _refines(ev: Evaluator, old: Term, new: Term) -> Condition:
    return ev.d.negate(fails_to_refine(ev.d, old, new))


def _is_marked(ev: Evaluator, *row: Any) -> Condition:
    """Only lowering may say that memory is quiet; `memory` gives that its meaning."""
    if row[0] == "most":
        return known.is_short(row[1].t) and known.most(ev, *row[1:])
    return row[0] != "quiet" or list(row) in ev.rows("Mark")


def _is_addend(ev: Evaluator, total: Term, term: Term, sign: int) -> Condition:
    """Poison, NaN or an infinity in a term shows in the sum."""
    d, t, holds = ev.d, total.t.scalar, True
    for (v, poison), (x, own) in zip(total.lanes, term.lanes, strict=True):
        shown = d.either(d.classify("nan", t, v), d.fcompare("oeq", t, v, x if sign > 0 else d.floating("fneg", t, x)))
        plain = d.negate(d.classify("special", t, x))
        holds = d.both(holds, d.either(poison, d.both(d.negate(own), d.either(plain, shown))))
    return holds


def _bounds(world: World, shape: Any) -> range | None:
    """The offset into a cell stays inside it. A vector is a level as well, and a level takes any offset."""
    cells = world.rows("Element", (0,), (shape,))
    return range(int(cells[0][3])) if cells and not world.level(shape) else None


def _offsets(world: World, t: Type, shape: int) -> Sequence[int]:
    return _bounds(world, shape) or OFFSETS


def _on_path(total: Callable[..., list[Lane]], operands: tuple[Operand, ...]) -> Invariant:
    """The address is at least as poisonous as a sum, and otherwise equal to it."""

    def holds(ev: Evaluator, a: Term, *rest: object) -> Condition:
        offset, shape = rest[-2:]
        inside = (bounds := _bounds(ev.world, shape)) is None or offset in bounds
        return ev.d.both(inside, ev.d.negate(differs(ev.d, a.t, a.lanes[0], total(ev, *rest)[0])))

    types = Signature(lambda t: t.kind == "ptr", operands)
    return Invariant(holds, types, (_offsets, lambda world, t: list(world.shapes.types)), total)


def _walks(ev: Evaluator, a: Term, p: Term, reached: Term, *rest: Any) -> Condition:
    return ev.d.both(_WALK.holds(ev, a, p, reached, *rest), addresses.starts_a_row(ev, p, reached, rest[-1]))


def _is_padding(ev: Evaluator, a: Term) -> Condition:
    """Its constant offset is past the used bytes of a row. That the rest is whole rows is `relayout`'s to prove."""
    levels = (
        (offset, level) for b, _, _, offset, shape in ev.rows("PointsInto") if b is a for level in ev.world.level(shape)
    )
    found = any(offset % stride >= used for offset, (stride, _, _, used) in levels)
    return found or any(b is a for (b,) in ev.rows("Padding"))


_WALK = _on_path(addresses.walked, (alike, alike, is_offset, is_offset))
_REFINES = Invariant(_refines, Signature(is_value, (alike,)), defines=lambda ev, new: new.lanes)
INVARIANTS = {
    **dict.fromkeys(("refines", "RefinesStar", "Derived"), _REFINES),
    **dict.fromkeys(("Step", "Goal"), Invariant(lambda ev, *row: True, Signature(is_value, (alike,)))),
    "Steps": Invariant(lambda ev, *row: True, Signature(is_value, (alike, alike))),
    **dict.fromkeys(("Once", "Many", "Fixed"), _wanted(is_value)),
    "Addend": Invariant(_is_addend, Signature(is_float, (alike,)), (lambda *_: (1, -1),)),
    "Mark": Invariant(
        _is_marked, Signature(is_value, ()), (lambda *_: ("uses", "quiet", "varies", "most"), lambda *_: (1, 2, 3))
    ),
    "Scalarized": _wanted(lambda t: t.kind == "vector"),
    "NeedsBuildVector": _wanted(lambda t: t.is_composite),
    "PointsInto": _on_path(addresses.inside, (alike, is_offset)),
    "IndexSplit": _WALK._replace(holds=_walks),
    "Zeros": Invariant(known.zeros, Signature(known.is_short, ()), (known.numbers,), open=True),
    "Most": Invariant(known.most, Signature(known.is_short, ()), (known.numbers,), open=True),
    "Low": Invariant(known.low, Signature(known.is_short, ()), (known.numbers,), open=True),
    "High": Invariant(known.high, Signature(known.is_short, ()), (known.numbers,), open=True),
    "Lower": Invariant(known.lower, Signature(known.has_bounds, ()), (known.bounds,)),
    "Upper": Invariant(known.upper, Signature(known.has_bounds, ()), (known.bounds,)),
    "Guarded": Invariant(lambda ev, *row: True, Signature(is_float, ()), (lambda *_: (0, 1),)),
    "NeverNaN": Invariant(known.never_nan, Signature(known.has_bounds, ())),
    "Agree": Invariant(known.agree, Signature(known.is_short, (alike,)), (known.numbers,), open=True),
    "Swaps": Invariant(
        known.swaps, Signature(known.is_word, (alike,)), (lambda *_: (1, 2, 4, 8, 16),), known.swapped_fields
    ),
    "Joins": Invariant(known.joins, Signature(known.is_boolean, (alike, alike)), (lambda *_: (0, -1),)),
    "Padding": Invariant(_is_padding, Signature(lambda t: t.kind == "ptr", ())),
}
SIGNALS = ("IllegalIntUsed", "Misfit")  # tables that only the schedule reads
