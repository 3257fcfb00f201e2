"""Write rewrite rules, in the words that the built-in ones are written in.

    from lanewise.rules import Value, fadd, fmul, optimizing, real, refine

    @optimizing
    def double(x: Value):
        '''Doubling is exact, and an addition is as good.'''
        yield refine(fmul(x, real(2.0)), fadd(x, x))

Pass such rules, or the paths of their files, as `lanewise.legalize(..., rules=[double])`. notes/own-rules.md lists the
words.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from lanewise.prove.user_rules import define
from lanewise.prove.user_words import checked
from lanewise_egraph.language import words
from lanewise_egraph.language.words import *

# Only these words are public.
__all__ = [
    "BOOL", "F16", "F32", "F64", "I1", "I8", "I16", "I32", "I64", "F", "T", "Value", "add", "allows", "and_", "ashr",
    "bitcast", "const", "differ", "equate", "fabs", "fadd", "fcmp", "fdiv", "flags", "fmul", "fneg", "freeze", "fsub",
    "has", "i64", "icmp", "lacks", "lane", "lanes", "legalizing", "like", "lshr", "maxnum", "minnum", "mul", "not_",
    "op", "optimizing", "or_", "real", "refine", "rsqrt", "same", "scalar", "sdiv", "select", "sext", "shl", "smax",
    "smin", "sqrt", "srem", "sub", "trunc", "typed", "udiv", "umax", "umin", "urem", "width", "wrap", "xor", "zext",
]  # fmt: skip
globals().update({name: checked(name, getattr(words, name)) for name in __all__ if hasattr(words, name)})


def optimizing(function: Callable[..., Any] | None = None, /, *, unproved: bool = False) -> Any:
    """Make a rule that runs at -O1 and above, within the budget of rounds and nodes.

    It is proved at once. A wrong rule raises UsageError with a counterexample. So does one that could only be tested,
    or not checked at all, unless `unproved` is true.
    """
    return partial(optimizing, unproved=unproved) if function is None else define(function, "optimize", unproved)


def legalizing(function: Callable[..., Any] | None = None, /, *, unproved: bool = False) -> Any:
    """As `optimizing`, for a rule that runs at every level until nothing changes. It must terminate."""
    return partial(legalizing, unproved=unproved) if function is None else define(function, "legalize", unproved)
