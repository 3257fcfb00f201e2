"""Let a loop count in floats, if its counter is only converted to one, as in `t = (i + 0.5) / 16`.

Every value that the new counter takes is exact, so no result changes.
"""

from __future__ import annotations

from fractions import Fraction
from math import isfinite
from typing import Final

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.loops import Condition, Counter, Loop, counters, simple_loops
from lanewise.passes.edit import derived, splice
from lanewise.passes.optimize.inductions import bounding_test
from lanewise_frontend.ir import Const, Instr, Value, floats, types

_EXACT: Final = 1 << 23  # a float holds each whole number below this, and each sum of two
_FINEST: Final = 1 << 20  # the greatest denominator, far from subnormal values


def count_in_floats(ctx: FunctionContext) -> bool:
    changes, replacements = dict[Instr, list[Instr]](), dict[Value, Value]()
    for loop in simple_loops(ctx.cfg):
        for counter in counters(loop):
            condition = bounding_test(ctx, loop, counter)
            if condition and (conversion := _only_conversion(ctx, counter, condition)):
                _convert(ctx, loop, counter, condition, conversion, changes, replacements)
    splice(ctx.function, changes, replacements)
    return bool(changes)


def _only_conversion(ctx: FunctionContext, counter: Counter, condition: Condition) -> Instr | None:
    """The one use of a rising counter besides its step and its test, if that makes a `float` of it."""
    own = counter.phi, counter.following, condition.test
    users = [user for value in (counter.phi, counter.following) for user in ctx.uses.users(value) if user not in own]
    if len(users) != 1 or users[0].type is not types.FLOAT or counter.step < 0:
        return None
    assert isinstance(counter.start, Const)
    is_signed = users[0].op == "sitofp" or (users[0].op == "uitofp" and counter.start.signed >= 0)
    return users[0] if is_signed else None


def _linear_step(ctx: FunctionContext, value: Instr) -> tuple[Instr, Fraction, Fraction] | None:
    """The only user of a float with its factor and offset, if that adds a constant or multiplies by a positive one."""
    users = ctx.uses.users(value)
    if len(users) != 1 or users[0].op not in ("fadd", "fsub", "fmul"):
        return None
    user = users[0]
    left, right = user.operands
    other = right if left is value or user.op == "fsub" else left  # `c - value` falls, and has no constant here
    if not isinstance(other, Const) or not isfinite(number := floats.to_float(other.bits, types.FLOAT)):
        return None
    if user.op == "fmul":
        return (user, Fraction(number), Fraction(0)) if number > 0 else None
    return user, Fraction(1), Fraction(number if user.op == "fadd" else -number)


def _is_exact(factor: Fraction, offset: Fraction, most: int) -> bool:
    """Does a float hold `i * factor + offset` for each i up to `most` in size? The denominators are powers of two."""
    scale = max(factor.denominator, offset.denominator)
    return scale <= _FINEST and (most * factor + abs(offset)) * scale < _EXACT


def _convert(
    ctx: FunctionContext,
    loop: Loop,
    counter: Counter,
    condition: Condition,
    conversion: Instr,
    changes: dict[Instr, list[Instr]],
    replacements: dict[Value, Value],
) -> None:
    """The new counter holds the last exact value of the chain of sums and products that starts at the conversion."""
    phi, start, following, step = counter
    test, bound = condition.test, condition.right
    assert isinstance(start, Const) and isinstance(bound, Const)
    most = max(abs(start.signed), abs(bound.signed)) + 3 * step  # the counter overshoots its bound by less
    chain, factor, offset = [conversion], Fraction(1), Fraction(0)
    while found := _linear_step(ctx, chain[-1]):
        user, times, plus = found
        if not _is_exact(factor * times, offset * times + plus, most):
            break
        chain.append(user)
        factor, offset = factor * times, offset * times + plus

    def constant(value: Fraction) -> Const:
        return Const(types.FLOAT, floats.from_float(float(value), types.FLOAT))

    count = derived(phi, "phi", types.FLOAT, [])
    later = derived(following, "fadd", types.FLOAT, [count, constant(step * factor)])
    count.operands, count.blocks = [constant(start.signed * factor + offset), later], [loop.entry, loop.latch]
    converted: dict[Value, Value] = {phi: count, following: later, bound: constant(bound.signed * factor + offset)}
    new_test = derived(test, "fcmp", types.I1, [converted[operand] for operand in test.operands])
    new_test.detail = "une" if test.detail == "ne" else "o" + test.detail[-2:]  # slt and ult become olt
    changes.update({instr: [] for instr in chain})
    changes.update({phi: [count], following: [later], test: [new_test]})
    replacements.update({chain[-1]: converted[conversion.operands[0]], test: new_test})
