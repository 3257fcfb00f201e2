"""egglog's own arithmetic, on Python numbers or, where a rule's constants are left open, on 64-bit Z3 terms.

A primitive can fail: a comparison that is false, an overflow, a shift by 64. That ends a match, and aborts an action.
"""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Mapping
from functools import cache, reduce
from typing import Any

import z3

from lanewise.check.meaning.concrete import quotient, remainder
from lanewise_egraph.language.expressions import Expression
from lanewise_frontend.ir import signed

Number = Any  # an int, a str, or a Z3 term


class Fails(Exception):
    """A primitive has no result."""


def _log2(a: Number) -> Number:
    return reduce(lambda low, n: z3.If(a >= 1 << n, z3.BitVecVal(n, 64, a.ctx), low), range(1, 63), a & 0)


def _divisible(a: Number, b: Number) -> Number:
    return z3.And(b != 0, z3.BVSDivNoOverflow(a, b))


def _exact(operation: Callable[..., Number], extra: int) -> Callable[..., Number]:
    return lambda a, b: z3.SignExt(extra, operation(a, b)) == operation(z3.SignExt(extra, a), z3.SignExt(extra, b))


_TESTS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}
_TESTS |= {"=": operator.eq, "!=": operator.ne}
_COMMON: dict[str, Callable[..., Number]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "&": operator.and_, "|": operator.or_, "^": operator.xor,
    ">>": operator.rshift, "not-i64": operator.invert,
}  # fmt: skip
_PYTHON: dict[str, Callable[..., Number]] = _COMMON | {
    "/": quotient,
    "%": remainder,
    "<<": lambda a, b: signed(a << b & (1 << 64) - 1, 64),
    "min": min,
    "max": max,
    "abs": abs,
    "log2": lambda a: a.bit_length() - 1,
    "replace": str.replace,
}
_Z3: dict[str, Callable[..., Number]] = _COMMON | {
    "/": operator.truediv,
    "%": z3.SRem,
    "<<": operator.lshift,
    "min": lambda a, b: z3.If(a < b, a, b),
    "max": lambda a, b: z3.If(a < b, b, a),
    "abs": lambda a: z3.If(a < 0, -a, a),
    "log2": _log2,
}
_DEFINED: dict[str, Callable[..., Number]] = {
    "+": _exact(operator.add, 1),
    "-": _exact(operator.sub, 1),
    "*": _exact(operator.mul, 64),
    "/": _divisible,
    "%": _divisible,
    "<<": lambda a, b: z3.ULT(b, 64),
    ">>": lambda a, b: z3.ULT(b, 64),
    "abs": lambda a: a != -1 << 63,
    "log2": lambda a: a > 0,
}
PRIMITIVES = frozenset(_PYTHON) | frozenset(_TESTS)


@cache
def _string(literal: str) -> str:
    return str(json.loads(literal))


def is_variable(e: Expression) -> bool:
    return isinstance(e, str) and e[0] != '"'


def compute(e: Expression, values: Mapping[str, Number], needs: list[Any] | None = None) -> Number:
    """The value of an expression. Where Z3 terms take part, what must hold for it to have one is added to `needs`."""
    if not isinstance(e, tuple):
        return e if isinstance(e, int) else _string(e) if e[0] == '"' else values[e]
    head, operands = e[0], [compute(operand, values, needs) for operand in e[1:]]
    if needs is not None and (symbol := next(filter(z3.is_expr, operands), None)) is not None:
        operands = [a if z3.is_expr(a) else z3.BitVecVal(a, 64, symbol.ctx) for a in operands]
        if head in _TESTS:
            needs.append(_TESTS[head](*operands))
            return 0
        needs += [_DEFINED[head](*operands)] if head in _DEFINED else []
        return _Z3[head](*operands)
    if head in _TESTS:
        if not _TESTS[head](*operands):
            raise Fails
        return 0
    last = operands[-1]
    if (head in ("<<", ">>") and not 0 <= last < 64) or (head in ("/", "%") and not last):
        raise Fails
    result = _PYTHON[head](*operands)
    if (isinstance(result, int) and not -1 << 63 <= result < 1 << 63) or (head == "log2" and last <= 0):
        raise Fails
    return result
