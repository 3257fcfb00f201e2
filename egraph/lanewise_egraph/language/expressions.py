"""The expressions of a clause, as plain data.

An expression is an int, a variable (a bare name), a string (with its quotes), or a tuple of a head and its arguments.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from string import digits
from typing import Any

Expression = Any


def walk(expressions: Iterable[Expression]) -> Iterator[Expression]:
    pending = list(expressions)
    while pending:
        yield (found := pending.pop())
        if isinstance(found, tuple):
            pending += found[1:]


def spell(e: Expression) -> str:
    return f"({' '.join(map(spell, e))})" if isinstance(e, tuple) else str(e)


def substituted(e: Expression, new: Mapping[Expression, Expression]) -> Expression:
    """`e`, in which each key of `new` has given way to its value, from the outside in."""
    if e in new:
        return new[e]
    return (e[0], *(substituted(each, new) for each in e[1:])) if isinstance(e, tuple) else e


def is_op(e: Expression) -> bool:
    """Is this a term of one of the tables `Op0`, `Op1` ...?"""
    return isinstance(e, tuple) and e[0].rstrip(digits) == "Op"


def is_term(e: Expression) -> bool:
    return is_op(e) or (isinstance(e, tuple) and e[0] in ("Const", "Leaf", "Slice"))


def is_row(e: Expression) -> bool:
    """Is this a row of any table: a term, or a row of a relation or of an analysis?"""
    return isinstance(e, tuple) and (e[0][0].isupper() or e[0] in ("type_of", "refines"))
