"""Intrinsics to `dx.op` calls."""

from __future__ import annotations

from lanewise_egraph.language.terms import OP_TABLES
from lanewise_egraph.language.words import *

lower = Group("lower", "legalize")


@lower
def call_dx_op(name: String, lowered: String, mode: i64, overload: i64) -> Rules:
    """An op that DXIL has for this type becomes its call. A call has no flags."""
    for arity in OP_TABLES:
        operands = [var(f"a{n}", Value) for n in range(arity)]
        form = (typed(operands[0], overload), DxForm(name, overload, lowered)) if arity else (DxForm(name, T, lowered),)
        yield refine(term(name, T, mode, *operands), term(lowered, T, without_flags(mode), *operands), *form)
