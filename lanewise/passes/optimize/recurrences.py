"""Merge the phis of a loop that start equal and change alike, as the lanes of a sum of splats do.

Value numbering misses them, since each is equal to the other only if it already is.
"""

from __future__ import annotations

from typing import Final

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.loops import simple_loops
from lanewise.passes.edit import aligned_operands, incoming, operation_key, splice
from lanewise_frontend.ir import Block, Instr, Value

_MOST_PAIRS: Final = 64  # of instructions, in one proof
_MOST_RIVALS: Final = 16  # the earlier phis that one is compared with


def merge_recurrences(ctx: FunctionContext) -> bool:
    """Only the phis go. What is computed from them is then equal, for `merge_redundant`."""
    loops = simple_loops(ctx.cfg)
    homes = {phi: block for block in ctx.function.blocks for phi in block.phis} if loops else {}
    replacements: dict[Value, Value] = {}
    for loop in loops:
        starting_with: dict[Value, list[Instr]] = {}
        for phi in loop.header.phis:
            rivals = starting_with.setdefault(incoming(phi, loop.entry), [])
            for rival in rivals[-_MOST_RIVALS:]:
                if _are_equal(ctx, homes, rival, phi):
                    replacements[phi] = rival
                    break
            else:
                rivals.append(phi)
    splice(ctx.function, {phi: [] for phi in homes if phi in replacements}, replacements)
    return bool(replacements)


def _are_equal(ctx: FunctionContext, homes: dict[Instr, Block], first: Instr, second: Instr) -> bool:
    """Assume that they are, and check each pair of values that this rests on."""
    assumed: set[tuple[Value, Value]] = set()
    pending: list[tuple[Value, Value]] = [(first, second)]
    while pending:
        a, b = pair = pending.pop()
        if a == b or pair in assumed:
            continue
        if not isinstance(a, Instr) or not isinstance(b, Instr) or a.op != b.op or len(assumed) >= _MOST_PAIRS:
            return False
        if operation_key(a) != operation_key(b) or not _promise_alike(a, b):
            return False
        assumed.add(pair)
        if a.op == "phi" and homes[a] is homes[b]:
            pending += [(incoming(a, block), incoming(b, block)) for block in a.blocks]
        elif a.op not in ("phi", "freeze", "alloca") and ctx.effects.of(a).is_pure:
            pending += zip(a.operands, aligned_operands(b, a), strict=True)
        else:
            return False
    return True


def _promise_alike(a: Instr, b: Instr) -> bool:
    """A flag, or metadata such as `!range`, may make one of them poison where the other is not."""
    return a.flags == b.flags and a.metadata.without("dbg").items == b.metadata.without("dbg").items
