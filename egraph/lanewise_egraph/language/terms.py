"""The tables of terms, in egglog's Python DSL. `words.py` has the short forms that rules are written in.

A term is `OpN(op, type, mode, operands...)`, with type and mode as in `codes.py`, so one rule can cover a family
of ops. `op` is a name from `ops.OPS` or `helpers.HELPERS`; `NAME:k` for field k of an op with several results; or
`dx.op.NAME` once it is lowered.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any

import egglog
from egglog import Expr, String, StringLike, function, i64, i64Like, var

from lanewise_egraph.language.codes import ANY

SCHEMA = ["(sort V)", "(function type_of (V) i64 :merge old)"]  # the same tables in egglog's own language


class Value(Expr, egg_sort="V"):
    """A class of equal values."""


@function(egg_fn="Const")
def Const(t: i64Like, value: i64Like) -> Value:
    """A constant, as `codes.encode_constant` gives it. A vector has it in every lane; an aggregate is all zeros."""


@function(egg_fn="Leaf")
def Leaf(t: i64Like, number: i64Like) -> Value:
    """A value that rules cannot look into: an argument, a variable, the result of a call, an irregular constant."""


@function(egg_fn="Slice")
def Slice(v: Value, start: i64Like, count: i64Like) -> Value:
    """`count` lanes from lane `start`; with a count of 0, that one lane or member. A scalar is all its own slices."""


@function(egg_fn="Op0")
def Op0(op: StringLike, t: i64Like, mode: i64Like) -> Value: ...
@function(egg_fn="Op1")
def Op1(op: StringLike, t: i64Like, mode: i64Like, a: Value) -> Value: ...
@function(egg_fn="Op2")
def Op2(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value) -> Value: ...
@function(egg_fn="Op3")
def Op3(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value) -> Value: ...
@function(egg_fn="Op4")
def Op4(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value, d: Value) -> Value: ...
@function(egg_fn="Op5")
def Op5(op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value, d: Value, e: Value) -> Value: ...
@function(egg_fn="Op6")
def Op6(
    op: StringLike, t: i64Like, mode: i64Like, a: Value, b: Value, c: Value, d: Value, e: Value, f: Value
) -> Value: ...
@function(egg_fn="Op8")
def Op8(
    op: StringLike, t: i64Like, mode: i64Like,
    a: Value, b: Value, c: Value, d: Value, e: Value, f: Value, g: Value, h: Value,
) -> Value: ...  # fmt: skip


@function(egg_fn="type_of", merge=lambda old, new: old)
def type_of(v: Value) -> i64: ...


OP_TABLES: dict[int, Callable[..., Value]] = {0: Op0, 1: Op1, 2: Op2, 3: Op3, 4: Op4, 5: Op5, 6: Op6, 8: Op8}
SCHEMA += [f"(constructor {head}) V)" for head in ("Const (i64 i64", "Leaf (i64 i64", "Slice (V i64 i64")]
SCHEMA += [f"(constructor Op{n} (String i64 i64{' V' * n}) V)" for n in OP_TABLES]


T = var("T", i64)  # the type of every op that is given none
_SORTS: dict[str, Any] = {"V": Value, "i64": i64, "String": String}
_fresh = count()


def term(name: Any, t: Any, mode: Any, *operands: Value) -> Value:
    return OP_TABLES[len(operands)](name, t, mode, *operands)


def wildcard(prefix: str, sort: Any = i64) -> Any:
    return var(f"{prefix}{next(_fresh)}", sort)


def declare(name: str, columns: dict[str, str]) -> Callable[..., Any]:
    """The relation with these columns and sorts. In its rows, a column that is left out is a wildcard."""
    table: Any = egglog.relation(name, *(_SORTS[sort] for sort in columns.values()), egg_fn=name)

    def row(*values: Any, **named: Any) -> Any:
        rest = [named.pop(c) if c in named else wildcard(ANY, _SORTS[columns[c]]) for c in [*columns][len(values) :]]
        return table(*values, *rest, **named)

    return row
