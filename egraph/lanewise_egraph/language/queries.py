"""Simplify a query for egglog's planner, without changing what it matches.

A pattern names the type of every op in it. That one variable ties all of them together, and makes the planner join ops
that have nothing else in common. Where the type of an op follows from that of its user, it need not be matched.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from typing import Any

from lanewise_frontend.ir.ops import OPS

# The ops whose operands all have the type of the result.
_UNIFORM = frozenset(
    f'"{name}"'
    for name, op in OPS.items()
    if op.result == "same" and op.lanewise and not op.scalars and name != "ldexp"
)
_LINKS = ("=", "RefinesStar", "refines", "Addend")  # both sides have one type


def without_implied_types(query: Sequence[Any]) -> tuple[Any, ...]:
    known: dict[str, str] = {}  # the variable that holds the type of a class
    fresh = count()

    def visit(e: Any, implied: str | None) -> Any:
        if isinstance(e, str) and implied:
            known.setdefault(e, implied)
        if not isinstance(e, tuple):
            return e
        if e[0] == "Const" and e[1] == implied:
            return (e[0], f"_type{next(fresh)}", e[2])
        if e[0][:2] == "Op" and e[0][2:].isdecimal():
            head, name, t, mode, *operands = e
            passed = t if name in _UNIFORM and isinstance(t, str) else None
            return (
                head,
                name,
                f"_type{next(fresh)}" if t == implied else t,
                mode,
                *(visit(x, passed) for x in operands),
            )
        if e[0] in _LINKS and isinstance(e[1], str):
            return (e[0], e[1], visit(e[2], known.get(e[1])), *e[3:])
        return e

    return tuple(visit(e, None) for e in query)
