"""Samples and derivatives whose operands only some threads of a quad compute.

A derivative is the difference between an operand's values in the threads of a quad. Under a branch that they may take
differently, it is defined only if all of them computed the operand before the branch.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from lanewise_frontend.dxil.flags import constant_argument
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.resources import base_of
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Block, Function, Instr, Value, Variable
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import DxilOp, State, Trait
from lanewise_frontend.ir.graphs import postorder
from lanewise_frontend.ir.uses import UseLists

_FLAT = 1  # the interpolation mode of an input that is the same across a primitive
# Ops whose result is the same throughout a quad, and those for which that holds if it does for their operands.
_ALWAYS_UNIFORM = frozenset(
    {"WaveAnyTrue", "WaveAllTrue", "WaveActiveAllEqual", "WaveActiveBallot", "WaveReadLaneFirst", "WaveActiveOp"}
    | {"WaveActiveBit", "WaveAllBitCount", "QuadVote", "DerivCoarseX", "DerivCoarseY"}
)
_AS_OPERANDS = frozenset(
    {"GroupId", "ViewID", "SampleIndex", "WaveGetLaneCount", "WaveReadLaneAt", "QuadReadLaneAt", "AttributeAtVertex"}
    | {"GetDimensions", "Texture2DMSGetSamplePosition", "RenderTargetGetSamplePosition", "RenderTargetGetSampleCount"}
    | {"CalculateLOD", "CheckAccessFullyMapped", "DerivFineX", "DerivFineY"}
)


def _post_dominators(cfg: CFG) -> dict[Block, Block | None]:
    """Each block's immediate post-dominator, or None for the function's exit. It lacks blocks that never get there."""
    ends = [block for block in cfg.order if not block.successors]
    order = postorder(ends, cfg.predecessors.__getitem__)  # of the reversed graph
    rank: dict[Block | None, int] = {None: len(order)} | {block: n for n, block in enumerate(order)}
    found: dict[Block, Block | None] = dict.fromkeys(ends)

    def meet(a: Block | None, b: Block | None) -> Block | None:
        while a and b and a is not b:
            a, b = (found[a], b) if rank[a] < rank[b] else (a, found[b])
        return a and b

    changed = True
    while changed:
        changed = False
        for block in reversed(order):
            known = [successor for successor in block.successors if successor in found]
            common: Block | None = known[0] if known else None
            for successor in known[1:]:
                common = meet(common, successor)
            changed |= block not in found or found[block] is not common
            found[block] = common
    return found


class _Divergence:
    """`values` may differ within a quad. `regions` gives, for each block that only part of a quad may run, the
    outermost divergent branch whose sides have not yet met."""

    def __init__(self, program: Program, function: Function, cfg: CFG, calls: Mapping[Instr, DxilOp]) -> None:
        self.program, self.entry, self.calls = program, program.entry_of(function), calls
        self.joins = _post_dominators(cfg)
        self.regions: dict[Block, Block] = {}
        self.values: set[Value] = set()
        uses = UseLists(function)
        pending: list[Value] = [*function.parameters, *filter(self._is_source, function.instructions())]
        branches: set[Block] = set()
        while pending or branches:
            if not pending:
                first = min(branches, key=cfg.index.__getitem__)
                branches.remove(first)
                pending += self._split_at(first)
            elif (value := pending.pop()) not in self.values:
                self.values.add(value)
                for use in uses[value]:
                    if use.user.op in ("br", "switch") and use.home in cfg.index:
                        branches.add(use.home)
                    elif use.user not in calls or calls[use.user].name not in _ALWAYS_UNIFORM:
                        pending.append(use.user)

    def _is_source(self, instr: Instr) -> bool:
        if instr.op == "load":
            base = base_of(instr.operands[0])
            return not (isinstance(base, Variable) and base.keyword == "constant")
        if instr.op != "call":
            return instr.op in ("atomicrmw", "cmpxchg")
        row = self.calls.get(instr)
        if row is None:
            return True
        if row.name == "LoadInput" and self.entry:
            number = constant_argument(row, instr, "element")
            return number >= len(self.entry.inputs) or self.entry.inputs[number].interpolation != _FLAT
        if row.reads is State.RESOURCE and not row.writes:
            return False
        return not (row.is_pure or row.makes_handle or row.name in _ALWAYS_UNIFORM or row.name in _AS_OPERANDS)

    def _split_at(self, branch: Block) -> list[Instr]:
        """Mark the blocks between a divergent branch and its join. Returns the phis that now diverge."""
        if branch in self.regions:
            return []
        join, pending, phis = self.joins.get(branch), list(branch.successors), []
        while pending:
            block = pending.pop()
            if block is not join and self.regions.get(block) is not branch:
                self.regions[block] = branch
                phis += block.phis
                pending += block.successors
        return phis + join.phis if join else phis


def derivative_warnings(
    program: Program, function: Function, cfg: CFG, calls: Mapping[Instr, DxilOp]
) -> Iterator[Diagnostic]:
    takers = {call: row for call, row in calls.items() if Trait.DERIVATIVE in row.traits}
    if not takers or len(cfg.order) == 1:
        return
    divergence = _Divergence(program, function, cfg, calls)
    regions: dict[Value, Block] = {i: branch for block, branch in divergence.regions.items() for i in block.instrs}
    for call, row in takers.items():
        operands = row.arguments(call, "coordinate") or row.arguments(call, "value")
        if call in regions and any(regions.get(v) is regions[call] and v in divergence.values for v in operands):
            message = f"{row.name} takes the derivative of a value that only part of a quad may have computed"
            note = "compute the value before the branch or loop, or give the gradients or the mip level"
            yield Diagnostic(message, call.line, note=note, severity="warning")
