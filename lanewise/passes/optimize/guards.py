"""Merge the guard of a loop that tests at its bottom with that test: `if (c) do {...} while (c)` is `while (c) {...}`.

LLVM and DXC rotate every loop, which on a CPU saves a jump in each trip. A GPU's loop has that jump anyway. The guard
costs it a second test, a second level of divergence, and a phi for each value that leaves the loop.
"""

from __future__ import annotations

from math import inf

from lanewise.passes import edit
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import is_break_guard, is_token
from lanewise.passes.analysis.loops import Condition, Loop, condition_for, counters, simple_loops
from lanewise.passes.analysis.speculation import BUDGET, Speculation
from lanewise_frontend.ir import Block, Const, Instr, Value, types

_EDGE_LIMIT = 64  # of the loop's exit


def merge_loop_guards(ctx: FunctionContext) -> bool:
    """A loop next to one that was just changed waits for the next round, since its edges have changed."""
    speculation, touched = Speculation(ctx), set[Block]()
    placed: dict[Block, list[Block]] = {}
    for loop in simple_loops(ctx.cfg):
        exits = [block for block in loop.latch.successors if block not in loop.blocks]
        guard = _guard(ctx, loop)
        near = {guard, loop.entry, loop.header, loop.latch, *exits}
        if len(exits) == 1 and exits[0] in guard.successors and touched.isdisjoint(near):
            merge = _Merge(ctx, loop, guard, exits[0])
            if (test := merge.test()) and merge.pays() and merge.can_hoist(speculation):
                if "alloca" in ctx.ops and _counts_through_array(ctx, loop):
                    continue
                placed[loop.header] = [merge.apply(test), loop.header]
                placed.update({loop.entry: []} if loop.entry is not guard else {})
                touched |= near
    if placed:
        ctx.function.blocks = [new for old in ctx.function.blocks for new in placed.get(old, [old])]
    return bool(placed)


def _counts_through_array(ctx: FunctionContext, loop: Loop) -> bool:
    """Mesa unrolls a `while` loop to the length of a local array that its counter indexes, whatever its real bound."""
    users = (user for counter in counters(loop) for user in ctx.uses.users(counter.phi))
    arrays = (user.operands[0] for user in users if user.op == "getelementptr")
    return any(isinstance(array, Instr) and array.op == "alloca" for array in arrays)


def _guard(ctx: FunctionContext, loop: Loop) -> Block:
    """The block that enters the loop, or the one before it, if that is only a preheader."""
    before = ctx.cfg.predecessors[loop.entry]
    return before[0] if len(before) == 1 and len(loop.entry.successors) == 1 else loop.entry


class _Merge:
    """`carried` has the header's phis, by the values that they take on entry and from the latch."""

    def __init__(self, ctx: FunctionContext, loop: Loop, guard: Block, exit_block: Block) -> None:
        self.ctx, self.loop, self.guard, self.exit = ctx, loop, guard, exit_block
        self.carried = {self._pair(phi, loop.entry): phi for phi in loop.header.phis}

    def _pair(self, phi: Instr, first: Block) -> tuple[Value, Value]:
        return edit.incoming(phi, first), edit.incoming(phi, self.loop.latch)

    def _common(self, first: Value, later: Value) -> Value | None:
        """What is `first` in the first trip, and in each other one what `later` was in the trip before."""
        return first if first == later else self.carried.get((first, later))

    def test(self) -> Instr | None:
        """The one test of the header's phis that decides as the guard does at first, and then as the latch does."""
        loop, branch = self.loop, self.guard.instrs[-1]
        if self.exit not in branch.blocks or len(self.ctx.cfg.predecessors[self.exit]) > _EDGE_LIMIT:
            return None
        if edit.has_branch_hint(branch) or edit.has_branch_hint(loop.latch.instrs[-1]):
            return None
        if branch.metadata.has("llvm.loop") or any(map(is_token, loop.header.instrs)):
            return None
        enters = condition_for(branch, loop.header if loop.entry is self.guard else loop.entry)
        repeats = condition_for(loop.latch.instrs[-1], loop.header)
        if not enters or not repeats or enters.test.op != repeats.test.op or is_break_guard(repeats.test):
            return None
        for first, later in ((a, b) for a in (enters, enters.swapped()) for b in (repeats, repeats.swapped())):
            left, right = self._common(first.left, later.left), self._common(first.right, later.right)
            if left and right and (predicate := self._predicate(first, later, left)):
                flags = first.test.flags if first.test.flags == later.test.flags and first.test.op == "fcmp" else ()
                test = edit.derived(later.test, later.test.op, types.I1, [left, right])
                test.detail, test.flags = predicate, flags
                return test
        return None

    def _predicate(self, first: Condition, later: Condition, left: Value) -> str:
        """LLVM states `0 < n` as `0 != n`, and `i < n` as `i != n` once i is below n and counts by one."""
        if first.predicate == later.predicate:
            return first.predicate
        if first.test.op == "fcmp":
            return ""
        if (first.predicate, later.predicate) == ("ne", "ult") and first.left == Const(first.left.type, 0):
            return "ult"
        step = next((counter.step for counter in counters(self.loop) if counter.phi is left), 0)
        approaches = first.predicate[1:] == {1: "lt", -1: "gt"}.get(step)
        return first.predicate if approaches and later.predicate == "ne" and first.right == later.right else ""

    def pays(self) -> bool:
        """The loop gains a jump and a test. It loses its old tests, and the exit's phis if no other edge needs them."""
        branches = self.guard.instrs[-1], self.loop.latch.instrs[-1]
        saved = sum(self.ctx.use_count(branch.operands[0]) == 1 for branch in branches)
        saved += self.loop.entry is not self.guard
        phis = self.exit.phis
        added = sum(self._common(*self._pair(phi, self.guard)) is None for phi in phis)
        saved += len(phis) if len(self.ctx.cfg.predecessors[self.exit]) == 2 else 0
        return saved >= added + 2 and all(edit.is_numeric(phi.type) for phi in phis)

    def can_hoist(self, speculation: Speculation) -> bool:
        """A preheader joins the guard, so its work is done for a loop that makes no trip, too."""
        entry = self.loop.entry
        return entry is self.guard or speculation.cost_of_all(entry.instrs[:-1], self.guard, 2 * BUDGET) < inf

    def apply(self, test: Instr) -> Block:
        """Returns the new header, which has the old one's phis."""
        header, entry, latch, _ = self.loop
        guard, phis = self.guard, header.phis
        top = Block(header.name, phis)
        del header.instrs[: len(phis)]
        for phi in phis:
            edit.replace_block(phi, entry, guard)
        for phi in self.exit.phis:
            first, later = self._pair(phi, guard)
            value = self._common(first, later)
            if value is None:
                value = edit.derived(phi, "phi", phi.type, [first, later])
                value.blocks = [guard, latch]
                top.instrs.append(value)
            edit.set_edges(phi, [*(edge for edge in edit.edges(phi) if edge[1] not in (guard, latch)), (value, top)])
        branch = edit.derived(latch.instrs[-1], "br", types.VOID, [test])
        branch.blocks = [header, self.exit]
        top.instrs += [test, branch]
        if entry is not guard:
            hoisted = [instr for instr in entry.instrs[:-1] if not instr.is_debug]
            for instr in hoisted:
                edit.drop_promises(instr)
            guard.instrs[-1:-1] = hoisted
        edit.jump(guard, top)
        edit.jump(latch, top)
        return top
