"""Register pressure: how many scalars are live between two instructions."""

from __future__ import annotations

from typing import Final

from lanewise_frontend.ir import Block, Const, Function, Instr, Value, types
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.limits import MAX_LANES

FULL_OCCUPANCY = 32  # vector registers: with no more, AMD's GPUs run as many waves as they can

_UNIFORM_READS = ("CreateHandle", "AnnotateHandle", "CBufferLoad", "GroupId")
_SCALAR_OPS: Final = {"extractvalue", "add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "bitcast"}


def weights(function: Function, cfg: CFG) -> dict[Value, int]:
    """The scalars in each value that takes registers. A fixed address in a variable takes none."""
    found = _parameter_weights(function)
    for block in cfg.order:
        for instr in block.instrs:
            weight = _weight(instr, found)
            if weight:
                found[instr] = weight
    return found


def vector_weights(function: Function, cfg: CFG) -> dict[Value, int]:
    """As `weights`, for DXC's code. What is the same in all threads is in scalar registers, and a boolean is a mask."""
    found = _parameter_weights(function)
    reads: set[Value] = set()
    for block in cfg.order:
        for instr in block.instrs:
            op, t = instr.op, instr.type
            if t is types.I1 or t is types.VOID:
                continue
            row = dx_op_of(instr) if op == "call" else None
            is_derived = op in _SCALAR_OPS or (row is not None and row.name.startswith(_UNIFORM_READS))
            if is_derived and not _uses_any(instr, found):
                continue
            if row is not None and t.is_aggregate:
                found[instr] = 0  # a read takes registers only for the members that are used
                reads.add(instr)
                continue
            if op == "extractvalue" and instr.operands[0] in reads:
                found[instr.operands[0]] += 1
            weight = _weight(instr, found)
            if weight:
                found[instr] = weight
    for read in reads:
        if not found[read]:
            del found[read]
    return found


def _parameter_weights(function: Function) -> dict[Value, int]:
    return {each: min(count, MAX_LANES) for each in function.parameters if (count := each.type.scalar_count)}


def _weight(instr: Instr, earlier: dict[Value, int]) -> int:
    kind = instr.type.kind
    if kind == "float" or kind == "int":
        return 1
    if kind == "other" or instr.op == "alloca" or (instr.op == "getelementptr" and not _uses_any(instr, earlier)):
        return 0
    return min(instr.type.scalar_count, MAX_LANES)


def _uses_any(instr: Instr, values: dict[Value, int]) -> bool:
    return not values.keys().isdisjoint(instr.operands)


def vector_registers(function: Function, cfg: CFG) -> int:
    """The peak of the live scalars that differ between threads."""
    return Pressure(cfg, vector_weights(function, cfg)).highest()


class Exit:
    """What is live at the end of a block: its weight, and those of its values that the block defines or uses."""

    def __init__(self, weight: int, values: set[Value]) -> None:
        self.weight, self.values = weight, values


class Pressure:
    """Liveness of a function. It stays true while instructions move within their blocks.

    A set of values is an integer with a bit for each of their scalars, so its weight is its count of bits. Only the
    values that leave their block have bits.
    """

    def __init__(self, cfg: CFG, weights: dict[Value, int]) -> None:
        self.weights, self._order = weights, cfg.order
        self._positions: dict[Value, int] = {}
        self._width = 0
        self._out: dict[Block, int] = dict.fromkeys(cfg.order, 0)
        self._used = {block: self._upward_exposed(block) for block in cfg.order}
        self._in = {block: self._set(values) for block, values in self._used.items()}
        positions = self._positions
        self._defined: dict[Block, list[Value]] = {b: [i for i in b.instrs if i in positions] for b in cfg.order}
        self._solve()

    def _set(self, values: list[Value]) -> int:
        found = 0
        for value in values:
            weight = self.weights[value]
            position = self._positions.setdefault(value, self._width)
            if position == self._width:
                self._width += weight
            found |= (1 << weight) - 1 << position
        return found

    def _upward_exposed(self, block: Block) -> list[Value]:
        """The values that a block uses and does not define. A phi's inputs count as live out of its predecessors."""
        weights, found = self.weights, list[Value]()
        if len(self._order) == 1 and not block.successors:  # nothing is live at its end, whatever it uses
            return found
        seen: set[Value] = set(block.instrs)
        for instr in block.instrs:
            if instr.op == "phi":
                for value, pred in zip(instr.operands, instr.blocks, strict=True):
                    if pred in self._out and value in weights:
                        self._out[pred] |= self._set([value])
                continue
            for value in instr.operands:
                if type(value) is not Const and value not in seen and value in weights:
                    seen.add(value)
                    found.append(value)
        return found

    def _solve(self) -> None:
        live_in, live_out = self._in, self._out
        blocks = [(block, block.successors, ~self._set(self._defined[block])) for block in reversed(self._order)]
        changed = True
        while changed:
            changed = False
            for block, successors, not_defined in blocks:
                out = live_out[block]
                for successor in successors:
                    out |= live_in[successor]
                live_out[block] = out
                live = live_in[block] | out & not_defined
                if live != live_in[block]:
                    live_in[block], changed = live, True

    def is_live_in(self, value: Value, block: Block) -> bool:
        """For a block that has a predecessor."""
        return value in self._positions and bool(self._in[block] >> self._positions[value] & 1)

    def exit(self, block: Block) -> Exit:
        live, positions = self._out[block], self._positions
        mentioned = self._used[block] + self._defined[block]
        return Exit(live.bit_count(), {value for value in mentioned if live >> positions[value] & 1})

    def peak(self, instrs: list[Instr], end: Exit) -> int:
        """The highest pressure in a block, with its instructions in this order."""
        weights, live = self.weights, set(end.values)
        weight = highest = end.weight
        for instr in reversed(instrs):
            if instr.op == "phi":
                break
            if instr in live:
                weight -= weights[instr]
            for operand in instr.operands:
                if type(operand) is not Const and operand not in live and operand in weights:
                    live.add(operand)
                    weight += weights[operand]
            if weight > highest:
                highest = weight
        return highest

    def highest(self) -> int:
        """The peak of the function."""
        return max([self.peak(block.instrs, self.exit(block)) for block in self._order])
