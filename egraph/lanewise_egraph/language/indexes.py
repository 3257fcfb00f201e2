"""Tables of the patterns that most float rules have, so that egglog finds each pattern once for all of them.

egglog keeps hash indexes only of whole tables. To see a product through `RefinesStar`, it would index the products of
`Op2` and join them anew in every clause and round. An index here holds just what that pattern matches, and the engine
brings it up to date before each optimizing round. So a query means the same with it.
"""

from __future__ import annotations

from collections.abc import Sequence

from lanewise_egraph.language.expressions import Expression, is_op

INDEXES = {f"Sees_{op}": f'"{op}"' for op in ("fadd", "fsub", "fmul")}  # the op of each
INDEX_SORTS = ("V", "i64", "i64", "V", "V")  # a class, and the type, the mode and the operands of a term
_NAMES = {op: name for name, op in INDEXES.items()}


def definition(name: str) -> tuple[Expression, Expression]:
    """The fact that an index stands for, and the row that each of its matches gives."""
    columns = "t", "mode", "a", "b"
    return ("RefinesStar", "v", ("Op2", INDEXES[name], *columns)), (name, "v", *columns)


def with_indexes(query: Sequence[Expression]) -> tuple[Expression, ...]:
    return tuple(map(_indexed, query))


def _indexed(fact: Expression) -> Expression:
    if fact[0] != "RefinesStar" or not is_op(term := fact[2]) or term[1] not in _NAMES:
        return fact
    return (_NAMES[term[1]], fact[1], *term[2:])
