"""The laws of a field, applied only where a step is asked for.

Associativity and distribution would blow the e-graph up if they fired wherever they match. So `regrouping/` searches
for a cheaper form outside it, and asks for each `Step` that leads there. A step that is an instance of a law is
`Derived`. The forms on the way are not offered to the chooser: only a `Goal` is, once all of its steps are derived.
"""

from __future__ import annotations

from functools import reduce
from typing import Any

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.float_views import ONE, ZERO

LAWS = Group("float-regrouping", "regroup", gradual(), allows("reassoc nsz arcp"))
STEPS = Group("derivations", "derive")
_OLD, _NEW = var("old", Value), var("new", Value)


def law(old: Value, new: Value, *conditions: Fact) -> Any:
    return rule(Step(_OLD, _NEW), eq(_OLD).to(old), eq(_NEW).to(new), *conditions).then(Derived(_OLD, _NEW))


def _both_ways(a: Value, b: Value) -> Rules:
    yield from (law(a, b), law(b, a))


@LAWS
def reorder_floats(a: Value, b: Value, c: Value, d: Value) -> Rules:
    """Sums and products are commutative and associative."""
    for combine in (fadd, fmul):
        yield law(combine(a, b), combine(b, a))
        yield law(combine(combine(a, b), c), combine(combine(a, c), b))
        yield from _both_ways(combine(combine(a, b), c), combine(a, combine(b, c)))
    yield law(fmul(fmul(a, b), fmul(c, d)), fmul(fmul(a, c), fmul(b, d)))


@LAWS
def multiply_out(a: Value, b: Value, c: Value) -> Rules:
    """A product distributes over a sum."""
    yield from _both_ways(fmul(a, fadd(b, c)), fadd(fmul(a, b), fmul(a, c)))


@LAWS
def spell_out_floats(a: Value, b: Value, c: Value) -> Rules:
    """Each of these ops is made of sums, products and reciprocals."""
    yield from _both_ways(fneg(a), fmul(a, real(-1.0)))
    yield from _both_ways(fsub(a, b), fadd(a, fmul(b, real(-1.0))))
    yield from _both_ways(fdiv(a, b), fmul(a, fdiv(ONE, b)))
    yield from _both_ways(op("fmuladd", a, b, c), fadd(fmul(a, b), c))
    for size in (2, 3, 4):
        left, right = ([var(f"{side}{n}", Value) for n in range(size)] for side in "ab")
        yield law(op(f"dot{size}", *left, *right), reduce(fadd, map(fmul, left, right)))


@LAWS
def invert_floats(a: Value, b: Value) -> Rules:
    """A reciprocal goes to each factor, and cancels its own value."""
    yield from _both_ways(fdiv(ONE, fmul(a, b)), fmul(fdiv(ONE, a), fdiv(ONE, b)))
    yield law(fdiv(ONE, fdiv(a, b)), fmul(b, fdiv(ONE, a)))
    yield law(fmul(fmul(a, b), fdiv(ONE, b)), a, allows("nnan"))


@LAWS
def use_neutral_floats(a: Value, b: Value) -> Rules:
    """A factor of 1 may be added beside an op with the same flags, and dropped anywhere. Zeros may only be dropped."""
    as_summand = fmul(fmul(ONE, b), ONE)
    for combine in (fadd, fmul):
        yield from _both_ways(combine(a, b), combine(a, as_summand))
    yield from _both_ways(fmul(a, b), fmul(fmul(a, b), ONE))
    yield law(as_summand, b)
    yield law(fadd(a, ZERO), a)
    yield law(fmul(a, ZERO), ZERO, allows("nnan"))


@STEPS
def derive_operands() -> Rules:
    """An op is derived from the same op if each of its operands is."""
    arities = {"fneg": 1, "fadd": 2, "fsub": 2, "fmul": 2, "fdiv": 2, "fmuladd": 3, "dot2": 4, "dot3": 6, "dot4": 8}
    for name, arity in arities.items():
        before, after = ([var(f"{side}{n}", Value) for n in range(arity)] for side in "ab")
        yield law(op(name, *before), op(name, *after), *map(Derived, before, after))


@STEPS
def join_steps(a: Value, b: Value, c: Value) -> Rules:
    """Derivation is reflexive and transitive, and a goal that is derived may stand for its source."""
    yield rule(Step(a, a)).then(Derived(a, a))
    yield rule(Steps(a, b, c), Derived(a, b), Derived(b, c)).then(Derived(a, c))
    yield rule(Goal(a, b), Derived(a, b)).then(refines(a, b))
