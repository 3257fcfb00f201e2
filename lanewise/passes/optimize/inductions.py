"""Induction variables: merge those that move in step, and let a counter count in the unit in which it is used."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.loops import Condition, Counter, Loop, counters, exit_tests, simple_loops
from lanewise.passes.edit import derived, splice
from lanewise_frontend.ir import Const, Instr, Special, Value

_SMALL = 1 << 15  # products and sums of a few numbers below this fit in 32 bits


def merge_counters(ctx: FunctionContext) -> bool:
    """A counter that stays a constant away from another becomes that one plus the constant."""
    changes, replacements = dict[Instr, list[Instr]](), dict[Value, Value]()
    for loop in simple_loops(ctx.cfg):
        leaders: dict[object, Counter] = {}
        made = []
        for counter in counters(loop):
            phi, start = counter.phi, counter.start
            leader = leaders.setdefault((phi.type, counter.step, None if isinstance(start, Const) else start), counter)
            if leader is counter:
                continue
            distance = (
                start.bits - leader.start.bits if isinstance(start, Const) and isinstance(leader.start, Const) else 0
            )
            if distance and ctx.use_count(counter.following) > 1:  # the sum would only take the place of the phi
                continue
            if distance or leader.following.flags != counter.following.flags:
                leader.following.flags = ()
            changes[phi], replacements[phi] = [], leader.phi
            if distance:
                replacements[phi] = total = derived(phi, "add", phi.type, [leader.phi, Const(phi.type, distance)])
                made.append(total)
        count = len(loop.header.phis)
        loop.header.instrs[count:count] = made
    splice(ctx.function, changes, replacements)
    return bool(changes)


def rescale_counters(ctx: FunctionContext) -> bool:
    """Strength reduction: a counter between constant bounds, of which only `i * k` or `i + k` is used, counts that."""
    replacements, rescaled = dict[Value, Value](), set[Value]()
    for loop in simple_loops(ctx.cfg):
        for counter in counters(loop):
            condition = bounding_test(ctx, loop, counter)
            if condition and _rescale(ctx, loop, counter, condition, replacements):
                rescaled.update((counter.phi, counter.following))
    for record in (instr for instr in ctx.function.instructions() if instr.is_debug) if rescaled else ():
        for mention in record.mentions:  # the source's variable is no longer held anywhere
            mention.operands = [Special(v.type, "poison") if v in rescaled else v for v in mention.operands]
    splice(ctx.function, {instr: [] for instr in replacements if isinstance(instr, Instr)}, replacements)
    return bool(replacements)


def bounding_test(ctx: FunctionContext, loop: Loop, counter: Counter) -> Condition | None:
    """An exit test that keeps the counter within a step of small constants. Its predicate is signed or `ne`."""
    start, step = counter.start, counter.step
    if not isinstance(start, Const) or start.type.bits < 32 or not step:
        return None
    for stated in exit_tests(ctx.cfg, loop):
        condition = stated.swapped() if isinstance(stated.left, Const) else stated
        _, predicate, value, bound = condition
        if value not in (counter.phi, counter.following) or not isinstance(bound, Const):
            continue
        first = start.signed + (step if value is counter.following else 0)
        if max(abs(first), abs(step), abs(bound.signed)) >= _SMALL // 2:
            continue
        if predicate == "ne" and (bound.signed - first) % step == 0 and (bound.signed - first) * step >= 0:
            return condition
        if predicate in (("slt", "sle") if step > 0 else ("sgt", "sge")):
            return condition
        if predicate in ("ult", "ule") and min(first, step, bound.signed) >= 0:
            return condition._replace(predicate="s" + predicate[1:])
    return None


def _rescale(
    ctx: FunctionContext, loop: Loop, counter: Counter, condition: Condition, replacements: dict[Value, Value]
) -> bool:
    phi, start, following, step = counter
    test, t = condition.test, phi.type
    users = [
        (user, value)
        for value in (phi, following)
        for user in ctx.uses.users(value)
        if user is not phi and user is not following and user is not test
    ]
    maps = [_linear_map(user, value) for user, value in users]
    if not maps or not maps[0] or ctx.uses.count(test) > 1:
        return False
    factor, offset = maps[0]
    if any(each is None or each[0] != factor for each in maps):
        return False
    assert isinstance(start, Const) and isinstance(condition.right, Const)
    for (user, value), each in zip(users, maps, strict=True):
        assert each
        if each[1] == offset:
            replacements[user] = value
        else:
            user.operands, user.flags = [value, Const(t, each[1] - offset)], ()
    phi.operands[phi.blocks.index(loop.entry)] = Const(t, start.signed * factor + offset)
    following.operands = [phi, Const(t, step * factor)]
    following.flags = ("nuw", "nsw") if min(start.signed * factor + offset, step) >= 0 else ("nsw",)
    test.operands = [Const(t, v.signed * factor + offset) if isinstance(v, Const) else v for v in test.operands]
    test.detail, test.flags = test.detail.replace("u", "s"), ()
    return True


def _linear_map(user: Instr, value: Value) -> tuple[int, int] | None:
    """The factor and offset by which an instruction maps a value, if one is small and the other does nothing."""
    if user.op not in ("add", "mul", "shl"):
        return None
    a, b = user.operands
    constant = b if a is value else a if user.op != "shl" else None
    if not isinstance(constant, Const) or abs(constant.signed) >= _SMALL:
        return None
    if user.op == "add":
        return 1, constant.signed
    factor = constant.signed if user.op == "mul" else 1 << min(constant.bits, 32)
    return (factor, 0) if 1 < factor < _SMALL else None
