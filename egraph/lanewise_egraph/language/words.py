"""The words that rules are written in: `refine(fmul(x, real(1.0)), x)`.

A rule file imports all of this module, which also has the relations and, as `h`, the helper ops.

Three pattern variables need no declaration. `T` is the type of every op that is given none. `F` is the flags of every
float op that is given none, so such a rule matches only where all its float ops have the same flags. The flags of an
integer op match anything on the left, and are none on the right.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from egglog import String, eq, i64, ne, rule, set_, union, var

from lanewise_egraph.language import codes
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.clauses import ANY_FLAGS
from lanewise_egraph.language.codes import F16, F32, F64, I1, I8, I16, I32, I64
from lanewise_egraph.language.group import Group, Rules
from lanewise_egraph.language.relations import *
from lanewise_egraph.language.terms import Const, Leaf, Slice, T, Value, term, type_of, wildcard
from lanewise_frontend import ir
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.ops import FLAGS, OPS, flag_bits

Number = Any  # an int, or an egglog i64
Fact = Any

F = var("F", i64)
_MATCHED = var("matched", Value)


def refine(old: Value, new: Value, *conditions: Fact, then: tuple[Fact, ...] = ()) -> Any:
    """A one-way rule: where the conditions hold, `new` may replace `old`. `then` are facts about the new terms."""
    return rule(eq(_MATCHED).to(old), *conditions).then(refines(_MATCHED, new), *then)


def equate(old: Value, new: Value, *conditions: Fact) -> Any:
    """An exact equality, poison included. Both sides must be made of the same values."""
    return rule(eq(_MATCHED).to(old), *conditions).then(union(_MATCHED).with_(new))


def number(n: Number) -> Any:
    return i64(n) if isinstance(n, int) else n


def same(a: Number, b: Number) -> Fact:
    return eq(number(a)).to(number(b))


def differ(a: Number, b: Number) -> Fact:
    return ne(number(a)).to(number(b))


def flags(words: str) -> int:
    if unknown := sorted(set(words.split()) - {"fast", *FLAGS}):
        raise UsageError(f"there is no flag '{unknown[0]}'; the flags are fast {' '.join(FLAGS)}")
    return flag_bits(tuple(words.split()))


def allows(words: str, mode: Number = F) -> Fact:
    """The condition that all of these flags are set, as in `allows("reassoc nsz")`."""
    return same(mode & flags(words), flags(words))


# The flags that a step of an expansion may keep. Where an infinite step makes the result infinite or NaN, `ninf` holds
# for the step only if `nnan`, the flag below it, is set too.
STEP = F & (F << 1 | ~flags("ninf"))


def lacks(op: str, t: Number = T) -> Fact:
    return IllegalOp(op, t)


def has(op: str, t: Number = T) -> Fact:
    return LegalOp(op, t)


def gradual(t: Number = T) -> Fact:
    """The condition that this is a float type whose subnormals the function's arithmetic never flushes."""
    return Flushes(t, 0)


def typed(v: Value, t: Number) -> Fact:
    return same(type_of(v), t)


# Types


def kind(t: Number = T) -> Any:
    return codes.kind(number(t))


def width(t: Number = T) -> Any:
    """The bits of a scalar, or of one lane."""
    return (number(t) & codes.SCALAR_MASK) >> 3


def lanes(t: Number = T) -> Any:
    return codes.lanes(number(t))


def scalar(t: Number = T) -> Any:
    return number(t) & codes.SCALAR_MASK


def with_lanes(t: Number, n: Number) -> Any:
    return codes.with_lanes(number(t), number(n))


def like(lane: Number, t: Number = T) -> Any:
    """The type with the lane count of `t` and this lane type."""
    return number(t) & ~codes.SCALAR_MASK | lane


def integer(bits: Number) -> Any:
    return number(bits) << 3 | codes.INT


def as_integer(t: Number = T) -> Any:
    return number(t) & ~7 | codes.INT


# Constants


def const(value: Number, t: Number = T) -> Value:
    return Const(t, value)


def real(x: float, t: Number = T) -> Value:
    """A float constant. On the right of a rule it is rounded to its type; on the left it must be exact in it."""
    return Const(t, ir.signed(floats.double_bits(x), 64))


def power_of_two(exponent: Number, t: Number = T) -> Value:
    return Const(t, number(exponent) + 1023 << 52)


def wrap(value: Number, t: Number = T) -> Any:
    """A number as a constant of type `t` holds it: sign-extended from that width, which is at most 64."""
    return number(value) << 64 - width(t) >> 64 - width(t)


# Ops


def any_flags() -> Any:
    return wildcard(ANY_FLAGS)


def op(name: str, *operands: Value, t: Number = T, mode: Number = None) -> Value:
    """Any op of the table, as in `op("sqrt", x)`."""
    if mode is None:
        known = OPS.get(name.partition(":")[0])
        floating = known and known.domain == "float" and (known.result in ("same", "lane") or "." in name)
        mode = F if floating and name not in ("is.fpclass", "fptosi.sat", "fptoui.sat") else any_flags()
    return term(name, t, mode, *operands)


def stopping(mode: Number, stop: Number) -> Any:
    """The mode of a reduction or a dot with these flags that stops after so many lanes."""
    return codes.STOP.holding(number(stop)) | mode


def has_no_stop(mode: Number = F) -> Fact:
    return mode <= codes.FLAGS.mask


def without(words: str, mode: Number = F) -> Any:
    return mode & ~flags(words)


def only(words: str, mode: Number = F) -> Any:
    return mode & flags(words)


def without_flags(mode: Number) -> Any:
    """Only the immediates of a mode."""
    return mode & ~codes.FLAGS.mask


def common(a: Number, b: Number) -> Any:
    """The flags that both modes have."""
    return a & b


def exceeds(a: Number, b: Number) -> Fact:
    """The condition that mode `a` has a flag that `b` has not."""
    return a & ~b > 0


def forbids(words: str, mode: Number = F) -> Fact:
    """The condition that none of these flags is set."""
    return same(mode & flags(words), 0)


def unresolved(access: Number) -> Fact:
    """The condition that the load or store with this mode is not yet known to match an element of its variable."""
    return differ(access & codes.UNRESOLVED, 0)


def is_resolved(access: Number) -> Fact:
    return same(access & codes.UNRESOLVED, 0)


def resolved(access: Number) -> Any:
    """The same access, once it is known to match an element."""
    return access & ~codes.UNRESOLVED


def advanced(access: Number, distance: Number) -> Any:
    """The part of an access that starts so many bytes into it."""
    return access + codes.DELTA.holding(distance)


def _named(name: str) -> Callable[..., Value]:
    return lambda *operands, t=T, mode=None: op(name, *operands, t=t, mode=mode)


add, sub, mul, udiv, sdiv, urem, srem = map(_named, ("add", "sub", "mul", "udiv", "sdiv", "urem", "srem"))
shl, lshr, ashr, and_, or_, xor = map(_named, ("shl", "lshr", "ashr", "and", "or", "xor"))
smin, smax, umin, umax = map(_named, ("smin", "smax", "umin", "umax"))
fadd, fsub, fmul, fdiv, fneg, fabs = map(_named, ("fadd", "fsub", "fmul", "fdiv", "fneg", "fabs"))
minnum, maxnum, sqrt, rsqrt = map(_named, ("minnum", "maxnum", "sqrt", "rsqrt"))
select, freeze = map(_named, ("select", "freeze"))
zext, sext, trunc, bitcast = map(_named, ("zext", "sext", "trunc", "bitcast"))  # `t` is the type of the result
BOOL = like(codes.I1)  # what a comparison of two values of type T gives


def icmp(predicate: str, a: Value, b: Value, t: Number = BOOL, mode: Number = None) -> Value:
    """`t` is the type of the result. A rule that matches a comparison gives it: `t=T`, or a variable of its own."""
    return op(f"icmp.{predicate}", a, b, t=t, mode=mode)


def fcmp(predicate: str, a: Value, b: Value, t: Number = BOOL, mode: Number = None) -> Value:
    return op(f"fcmp.{predicate}", a, b, t=t, mode=mode)


def not_(x: Value, t: Number = T) -> Value:
    return xor(x, const(-1, t), t=t)


def lane(v: Value, index: Number) -> Value:
    return Slice(v, index, 0)


def resize(x: Value, t: Number = T) -> Value:
    return h.resize(x, t=t)


def bits(v: Value, start: Number, length: Number, t: Number = T) -> Value:
    return h.bits(v, start=number(start), length=length, t=t)


def word(v: Value, index: Number) -> Value:
    return h.word(v, index=index)
