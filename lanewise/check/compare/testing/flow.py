"""How the values of one run were computed from its inputs, so that a few can be computed again for other inputs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from lanewise.check.compare.concrete.inputs import Inputs
from lanewise.check.compare.concrete.rounding import MARGIN, error_of
from lanewise.check.compare.execution.machine import Key
from lanewise.check.meaning import Operation
from lanewise.check.meaning.concrete import Concrete
from lanewise.check.meaning.domain import Lane, Scalar
from lanewise.check.meaning.dx import recognize
from lanewise.check.meaning.moves import Lanes
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.ops import flag_bits
from lanewise_frontend.ir.types import Type

_MOST_STEPS = 20_000  # of a run are recorded
_CHOOSERS = ("min", "max", "minnum", "maxnum", "minimum", "maximum", "clamp", "saturate")


class TracedOp(NamedTuple):
    instr: Instr
    operation: Operation
    operands: Sequence[Lanes]
    result: Lanes

    def feeding(self, n: int) -> list[Lane]:
        """What one lane of the result is made of."""
        if self.operation.op.lanewise and all(len(a) in (1, len(self.result)) for a in self.operands):
            return [a[n % len(a)] for a in self.operands]
        return [lane for a in self.operands for lane in a]

    def passing(self, n: int) -> list[Lane]:
        """The lanes that feed it and show in it: not those that a choice, an operand or rounding hides."""
        name, lanes, (x, _) = self.operation.op.name, self.feeding(n), self.result[n]
        if name == "select":
            return [lanes[0], lanes[1 if lanes[0][0] else 2]]
        if name in ("and", "or") and self.operation.context.bits == 1:
            return [lane for lane, other in zip(lanes, lanes[::-1], strict=True) if bool(other[0]) == (name == "and")]
        if name.endswith(_CHOOSERS) or (name == "fmul" and not x):
            return [lane for lane in lanes if lane[0] == x]
        if name in ("fadd", "fsub") and error_of(x):
            return [lane for lane in lanes if abs(lane[0]) > MARGIN * error_of(x)]
        return lanes


def plain_operation(instr: Instr) -> Operation | None:
    """The op of an instruction, if it makes numbers from numbers alone."""
    op, operands = recognize(instr) or (None, [])
    types = [operand.type for operand in operands]
    if not op or op.pinned or not types or op.name.startswith("matrix."):
        return None
    if any(t.scalar.kind not in ("int", "float") or t.scalar.bits > 64 for t in (instr.type, *types)):
        return None
    return Operation(Concrete(), op.name, flag_bits(instr.flags), instr.type, types)


class Flow:
    """The ops that depend on an input. Moves, loads and stores need no step: they hand on the same lane object."""

    def __init__(self, inputs: Inputs, operation: Callable[[Instr], Operation | None]) -> None:
        self.inputs, self.operation = inputs, operation
        self.steps: list[TracedOp] = []
        self.makers: dict[int, tuple[int, int]] = {}  # by the identity of a lane: its step, and its place in the result
        self.leaving: list[Lanes] = []  # what goes to a call, or to memory that is not local

    def record(self, instr: Instr, operands: Sequence[Lanes], result: Lanes) -> None:
        if len(self.steps) + len(self.leaving) > _MOST_STEPS:
            return
        if (operation := self.operation(instr)) is None:
            if instr.op == "call" or (instr.op == "store" and operands[1][0][0].region.key):
                self.leaving += operands
        elif result[0] is not operands[0][0]:
            makers, origins = self.makers, self.inputs.origins
            if any(id(lane) in makers or id(lane[0]) in origins for a in operands for lane in a):
                for n, lane in enumerate(result):
                    makers[id(lane)] = len(self.steps), n
                self.steps.append(TracedOp(instr, operation, operands, result))

    def visible(self) -> set[int]:
        """The lanes, by identity, that may show in the outcome. One that no step takes is branched on or returned."""
        found = self.makers.keys() - {id(lane) for step in self.steps for a in step.operands for lane in a}
        found.update(id(lane) for lanes in self.leaving for lane in lanes)
        for step in reversed(self.steps):
            for n, lane in enumerate(step.result):
                if id(lane) in found and not lane[1]:
                    found.update(map(id, step.passing(n)))
        return found


class Cone:
    """The steps that lead to one lane of a step's result, and the inputs that they start from."""

    def __init__(self, flow: Flow, number: int, n: int) -> None:
        self.n, self.types, self.values = n, dict[Key, Type](), dict[Key, Scalar]()
        self._lanes: list[tuple[int, Key]] = []
        numbers, seen, pending = {number}, set[int](), flow.steps[number].feeding(n)
        for lane in pending:
            if id(lane) in seen:
                continue
            seen.add(id(lane))
            if maker := flow.makers.get(id(lane)):
                numbers.add(maker[0])
                pending += flow.steps[maker[0]].feeding(maker[1])
            elif origin := flow.inputs.origins.get(id(lane[0])):
                key, self.types[key], self.values[key] = origin
                self._lanes.append((id(lane), key))
        self.steps = [flow.steps[each] for each in sorted(numbers)]

    def last(self, values: Mapping[Key, Scalar]) -> TracedOp:
        """The last step as it would be with some inputs changed, if control took the same way."""
        changed: dict[int, Lane] = {lane: (values[key], False) for lane, key in self._lanes if key in values}
        for step in self.steps:
            if any(id(lane) in changed for a in step.operands for lane in a):
                operands = [[changed.get(id(lane), lane) for lane in a] for a in step.operands]
                result = step.operation(operands)[0]
                changed.update(zip(map(id, step.result), result, strict=True))
                step = TracedOp(step.instr, step.operation, operands, result)
        return step
