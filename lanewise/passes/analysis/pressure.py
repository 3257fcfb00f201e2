"""Register pressure: how many scalars are live between two instructions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from lanewise_frontend.ir import Block, Function, Instr, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.limits import MAX_LANES

FULL_OCCUPANCY = 32  # vector registers: with no more, AMD's GPUs run as many waves as they can

_UNIFORM_READS = ("CreateHandle", "AnnotateHandle", "CBufferLoad", "GroupId")
_SCALAR_OPS = frozenset({"extractvalue", "add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "bitcast"})


def weights(function: Function, cfg: CFG) -> dict[Value, int]:
    """The scalars in each value that takes registers. A fixed address in a variable takes none."""
    found: dict[Value, int] = {parameter: parameter.type.scalar_count for parameter in function.parameters}
    for block in cfg.order:
        for instr in block.instrs:
            if instr.op == "alloca" or instr.type.kind == "other":
                continue
            if instr.op != "getelementptr" or any(operand in found for operand in instr.operands):
                found[instr] = instr.type.scalar_count
    return {value: min(weight, MAX_LANES) for value, weight in found.items() if weight}


def vector_weights(function: Function, cfg: CFG) -> dict[Value, int]:
    """As `weights`, for DXC's code. What is the same in all threads is in scalar registers, and a boolean is a mask."""
    found, reads = weights(function, cfg), set[Value]()
    for block in cfg.order:
        for instr in block.instrs:
            row = dx_op_of(instr)
            is_derived = instr.op in _SCALAR_OPS or (row is not None and row.name.startswith(_UNIFORM_READS))
            if instr.type is types.I1 or (is_derived and not any(operand in found for operand in instr.operands)):
                found.pop(instr, None)
            elif row and instr.type.is_aggregate:
                found[instr] = 0  # a read takes registers only for the members that are used
                reads.add(instr)
            elif instr.op == "extractvalue" and instr.operands[0] in reads:
                found[instr.operands[0]] += 1
    return {value: weight for value, weight in found.items() if weight}


def vector_registers(function: Function, cfg: CFG) -> int:
    """The peak of the live scalars that differ between threads."""
    pressure = Pressure(function, cfg, vector_weights(function, cfg))
    return max(pressure.peak(block.instrs, pressure.exit(block)) for block in cfg.order)


class Exit(NamedTuple):
    """What is live at the end of a block: its weight, and those of its values that the block defines or uses."""

    weight: int
    values: set[Value]


class Pressure:
    """Liveness of a function. It stays true while instructions move within their blocks.

    A set of values is an integer with a bit for each of their scalars, so its weight is its count of bits.
    """

    def __init__(self, function: Function, cfg: CFG, given: dict[Value, int] | None = None) -> None:
        self.weights, self._cfg = weights(function, cfg) if given is None else given, cfg
        self._positions: dict[Value, int] = {}
        self._width = 0
        self._out = dict.fromkeys(cfg.order, 0)
        self._in = {block: self._upward_exposed(block) for block in cfg.order}
        self._solve()

    def _set(self, values: Sequence[Value]) -> int:
        found = 0
        for value in values:
            if weight := self.weights.get(value):
                if value not in self._positions:
                    self._positions[value] = self._width
                    self._width += weight
                found |= (1 << weight) - 1 << self._positions[value]
        return found

    def _upward_exposed(self, block: Block) -> int:
        """The values that a block uses and does not define. A phi's inputs count as live out of its predecessors."""
        own, phis = set(block.instrs), block.phis
        for phi in phis:
            for value, pred in zip(phi.operands, phi.blocks, strict=True):
                if pred in self._out:
                    self._out[pred] |= self._set([value])
        used = {operand: None for instr in block.instrs[len(phis) :] for operand in instr.operands}
        return self._set([value for value in used if value not in own])

    def _solve(self) -> None:
        order, changed = self._cfg.order[::-1], True
        defined = {block: self._set([i for i in block.instrs if i in self._positions]) for block in order}
        while changed:
            changed = False
            for block in order:
                for successor in block.successors:
                    self._out[block] |= self._in[successor]
                live = self._in[block] | self._out[block] & ~defined[block]
                changed |= live != self._in[block]
                self._in[block] = live

    def is_live_in(self, value: Value, block: Block) -> bool:
        return value in self._positions and bool(self._in[block] >> self._positions[value] & 1)

    def exit(self, block: Block) -> Exit:
        live, positions = self._out[block], self._positions
        mentioned = {operand for instr in block.instrs for operand in instr.operands}.union(block.instrs)
        return Exit(live.bit_count(), {v for v in mentioned if v in positions and live >> positions[v] & 1})

    def peak(self, instrs: Sequence[Instr], end: Exit) -> int:
        """The highest pressure in a block, with its instructions in this order."""
        weights, live = self.weights, set(end.values)
        weight = highest = end.weight
        for instr in reversed(instrs):
            if instr.op == "phi":
                break
            if instr in live:
                weight -= weights[instr]
            for operand in instr.operands:
                if operand in weights and operand not in live:
                    live.add(operand)
                    weight += weights[operand]
            highest = max(highest, weight)
        return highest
