"""Tail merging: where several predecessors of a join end with the same computation, do it once, on phis of its inputs.

`sink_common` moves one chain that all predecessors share. This also takes those that only some share, that differ in
several operands, or whose lanes have a value in common, if the instructions that go outnumber the phis that come.

    left:  %l = mul %a, %x; %l2 = add %l, %y          tail: %u = phi [%a, left], [%b, right]
    right: %r = mul %b, %x; %r2 = add %r, %y    =>          %m = mul %u, %x; %m2 = add %m, %y
    join:  phi [%l2, left], [%r2, right]              join: phi [%m2, tail]

A *column* has one value of each arm: here (%l2, %r2) and (%l, %r) are merged, and (%a, %b) becomes a phi.
"""

from __future__ import annotations

from typing import Final

from lanewise.passes import edit
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import may_trap
from lanewise_frontend.ir import Block, Const, Instr, Value, types

_MOST_ARMS: Final = 16  # of one join, since each pair is tried
_LEAST_GAIN: Final = 2  # instructions. A phi may cost a copy in each arm
_UNNESTED: Final = 7  # instructions, for a tail that does not nest: a driver gives it a flag and a branch of its own

Column = tuple[Value, ...]


def merge_tails(ctx: FunctionContext) -> bool:
    """A join gets one tail in a run. That adds no use to a value, so the counts of uses stay safe for the next join."""
    cfg, tails = ctx.cfg, dict[Block, list[Block]]()
    for join in cfg.order:
        predecessors = cfg.predecessors[join]
        if not 2 <= len(predecessors) <= _MOST_ARMS or edit.is_header(cfg, join):
            continue
        blocks = [block for block in predecessors if len(block.successors) == 1 and edit.has_body(block)]
        if len(blocks) >= 2:
            tail = _best_tail(ctx, join, [_Arm(ctx, block) for block in blocks])
            if tail and tail.gain >= _LEAST_GAIN:
                tails[join] = [tail.apply(), join]
    if tails:
        ctx.function.blocks = [new for old in ctx.function.blocks for new in tails.get(old, [old])]
    return bool(tails)


def _best_tail(ctx: FunctionContext, join: Block, arms: list[_Arm]) -> _Tail | None:
    """Start from the best pair of arms, and add each other one that helps.

    A tail of only some arms is a new place where threads meet, and it may not nest.
    """
    whole = _Tail(ctx, join, arms) if len(arms) == len(ctx.cfg.predecessors[join]) else None
    if (whole and len(arms) == 2) or ctx.structured or ctx.module.is_dxil or ctx.is_convergent:
        return whole
    pairs = [_Tail(ctx, join, [first, second]) for n, first in enumerate(arms) for second in arms[n + 1 :]]
    best = max(pairs, key=lambda tail: tail.gain)
    for arm in arms if best.merged else []:
        if arm not in best.arms and (wider := _Tail(ctx, join, [*best.arms, arm])).gain > best.gain:
            best = wider
    return whole if whole and whole.gain >= best.gain else best


def _differs(column: Column) -> bool:
    return column.count(column[0]) < len(column)


class _Arm:
    """A predecessor of a join. `accesses` are the plain loads and stores that no other effect follows, last first."""

    def __init__(self, ctx: FunctionContext, block: Block) -> None:
        self.block, self.instrs = block, set(block.instrs)
        self.accesses: list[Instr] = []
        for instr in reversed(block.instrs[:-1]):
            if instr.op in ("load", "store") and not instr.flags:
                self.accesses.append(instr)
            elif not (instr.is_debug or ctx.effects.of(instr).is_pure):
                break


class _Tail:
    """A plan for some arms of a join.

    `merged` maps each column of instructions that becomes one to the columns of their operands. Users come first.
    `wanted` counts the uses of each column by those and by the join's phis. One that is not merged becomes a phi.
    """

    def __init__(self, ctx: FunctionContext, join: Block, arms: list[_Arm]) -> None:
        self.ctx, self.join, self.arms = ctx, join, arms
        self.blocks = [arm.block for arm in arms]
        self.results: dict[Instr, Column] = {
            phi: tuple([edit.incoming(phi, block) for block in self.blocks]) for phi in join.phis
        }
        self.merged: dict[Column, list[Column]] = {}
        self.wanted: dict[Column, int] = {}
        self._grow()
        self._prune()
        phis = [column for column in self.wanted if column not in self.merged and _differs(column)]
        self.gain = (len(arms) - 1) * len(self.merged) - len(phis) - self._overhead() if self.merged else 0

    def _overhead(self) -> int:
        """What the new block costs, in instructions.

        A tail of all arms takes the place of the join, whose phis go. One of both arms of an inner `if` costs its jump.
        """
        predecessors = self.ctx.cfg.predecessors
        if len(self.arms) == len(predecessors[self.join]):
            return -len(self.results)
        before = {block for arm in self.blocks for block in predecessors[arm]}
        return 1 if len(before) == 1 and set(before.pop().successors) == set(self.blocks) else _UNNESTED

    def _grow(self) -> None:
        """An instruction can move once all its users have. Accesses keep their order."""
        pending = self._want(list(self.results.values()))
        accesses = list(zip(*[arm.accesses for arm in self.arms], strict=False))
        accesses.reverse()
        while pending or accesses:
            is_access = not pending
            column: Column = pending.pop() if pending else accesses.pop()
            operands = self._operands(column, is_access)
            if operands is not None:
                self.merged[column] = operands
                pending += self._want(operands)
            elif is_access:
                return

    def _want(self, columns: list[Column]) -> list[Column]:
        """Count a use of each column. Returns those whose uses have now all been counted."""
        found = []
        for column in columns:
            count = self.wanted[column] = self.wanted.get(column, 0) + 1
            if count == self.ctx.use_count(column[0]):
                found.append(column)
        return found

    def _operands(self, column: Column, is_access: bool) -> list[Column] | None:
        """The columns of the operands, or None if these values cannot become one instruction."""
        ctx, uses = self.ctx, self.wanted.get(column, 0)
        instrs = [value for value in column if isinstance(value, Instr) and ctx.use_count(value) == uses]
        if len(instrs) < len(column):
            return None
        first, key = instrs[0], edit.operation_key(instrs[0])
        if not is_access and not (_is_movable(first) and ctx.effects.of(first).is_pure):
            return None
        for instr, arm in zip(instrs, self.arms, strict=True):
            if edit.operation_key(instr) != key or instr not in arm.instrs:
                return None
        operands: list[Column] = list(zip(*[edit.aligned_operands(instr, first) for instr in instrs], strict=True))
        return operands if all(self._may_vary(first, each) for each in operands if _differs(each)) else None

    def _may_vary(self, user: Instr, column: Column) -> bool:
        """An integer argument may have to stay constant, as an opcode must, and a constant divisor is cheap."""
        t = column[0].type
        is_fixed = t.kind == "int" and (user.op == "call" or may_trap(user))
        if t.kind not in ("int", "float") or self.ctx.target.is_illegal_int(t):
            return False
        return all(value.type is t and not (is_fixed and isinstance(value, Const)) for value in column)

    def _prune(self) -> None:
        """Leave in the arms, from the top down, each instruction that would need as many phis as it saves.

        The users of a merged instruction must follow it, and so must the accesses after a merged access.
        """
        has_merged_access = False
        for column, operands in reversed(list(self.merged.items())):
            first = column[0]
            is_access = isinstance(first, Instr) and first.op in ("load", "store")
            new_phis = {each for each in operands if _differs(each) and self.wanted[each] == operands.count(each)}
            saved = len(self.arms) - 1 + (column in self.wanted)  # its copies, and the phi of their results
            must_follow = any(each in self.merged for each in operands) or (is_access and has_merged_access)
            if must_follow or saved > len(new_phis):
                has_merged_access |= is_access
                continue
            del self.merged[column]
            for each in operands:
                self.wanted[each] -= 1
                if not self.wanted[each]:
                    del self.wanted[each]

    def apply(self) -> Block:
        """Returns the new block, which the arms now lead to."""
        tail, values = Block(self.join.name), dict[Column, Value]()
        for column in self.wanted:
            if not _differs(column):
                values[column] = column[0]
            elif column not in self.merged:
                phi = values[column] = edit.derived(self.join.instrs[0], "phi", column[0].type, list(column))
                phi.blocks = list(self.blocks)
                tail.instrs.append(phi)
        gone = set[Instr]()
        for column, operands in reversed(self.merged.items()):
            instrs = [value for value in column if isinstance(value, Instr)]
            made = values[column] = edit.intersect_flags([instrs[0].copy(), *instrs[1:]])
            made.operands = [values[each] for each in operands]
            tail.instrs.append(made)
            gone.update(instrs)
        jump = edit.derived(self.blocks[0].instrs[-1], "br", types.VOID, [])
        jump.blocks = [self.join]
        tail.instrs.append(jump)
        for block in self.blocks:
            block.instrs = [instr for instr in block.instrs if instr not in gone]
            edit.replace_block(block.instrs[-1], self.join, tail)
        for phi, column in self.results.items():
            others = [edge for edge in edit.edges(phi) if edge[1] not in self.blocks]
            edit.set_edges(phi, [*others, (values[column], tail)])
        return tail


def _is_movable(instr: Instr) -> bool:
    return instr.type.kind in ("int", "float") and instr.op not in ("phi", "freeze") and edit.is_work(instr)
