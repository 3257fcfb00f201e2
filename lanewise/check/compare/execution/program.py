"""Functions, prepared for a machine: each instruction becomes a closure over a frame, which is a list of values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from lanewise.check.compare.execution import calls, instructions
from lanewise.check.compare.execution.instructions import is_condition
from lanewise.check.compare.execution.machine import Action, Exhausted, Halt, Machine, Undefined
from lanewise.check.compare.execution.marking import Marking
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.modules import attributes
from lanewise.check.compare.modules.pairing import is_stored
from lanewise.check.compare.modules.shapes import initial
from lanewise.check.meaning.domain import Lane, Unsupported
from lanewise.check.meaning.moves import Lanes, bitcast, scalar_types
from lanewise_frontend import ir
from lanewise_frontend.ir import Block, Const, ConstExpr, Function, Instr, Special, Value, Variable
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.denormals import denormals_of
from lanewise_frontend.limits import MAX_VALUE_SCALARS

_DEEPEST = 60  # calls within calls
Edge = tuple[object, object]  # from a block, or None, to a block; or a comparison with its outcome
Observer = Callable[[Instr, Sequence[Lanes], Lanes], None]


@dataclass(eq=False)
class _Block:
    """`steps` holds each instruction with its action and the slots of its result and operands."""

    block: Block
    steps: list[tuple[Instr, Action, int, list[int]]] = field(default_factory=list)
    phis: dict[Block, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    end: list[int] = field(default_factory=list)
    cost: int = 1
    depth: int = 0  # the loops around it
    loop: set[Block] | None = None  # the blocks of the loop that it heads


class PreparedModule:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.bodies: dict[Function, _Body] = {}
        self.edges: set[Edge] = set()  # those taken since it was last cleared
        self.observer: Observer | None = None
        self.last: Instr | None = None  # the latest `ret`
        self.marking = Marking(machine)
        self.turns: tuple[int, ...] = ()  # the iteration of each loop that the run is in, through all calls

    def constant(self, value: Value) -> Lanes:
        m, t = self.machine, value.type
        if isinstance(value, Const):
            return [(m.d.constant(t, value.bits), False)]
        if isinstance(value, Variable) and not is_stored(value) and value.initializer:
            return self.constant(value.initializer)
        if isinstance(value, Variable | Function):
            return [(m.pointer(m.symbol(value)), False)]
        if isinstance(value, ir.Aggregate):
            return [lane for member in value.operands for lane in self.constant(member)]
        if isinstance(value, ConstExpr):
            return instructions.action(m, value)(*map(self.constant, value.operands))
        if isinstance(value, Special) and t.scalar_count <= MAX_VALUE_SCALARS:
            if value.word == "undef":
                return [m.undef(scalar) for scalar in scalar_types(t)]
            zeros = [m.pointer(m.null) if s.kind == "ptr" else m.d.constant(s, 0) for s in scalar_types(t)]
            return [(zero, value.word == "poison") for zero in zeros]
        if t.text == "metadata":
            return []
        raise Unsupported(f"a constant of type {t} is not modelled")

    def initial(self, region: Region, number: int) -> Lane:
        """A scalar of a variable's initializer. On a target without poison, poison there is written as `undef`."""
        assert region.variable and region.shape
        start, t = region.shape.leaf(number)
        if (value := initial(region.variable, region.shape, start)) is None:
            raise Unsupported(f"the initializer of {region.label} is not modelled")
        if self.machine.dx and isinstance(value, Special) and value.word == "poison":
            value = Special(value.type, "undef")
        return bitcast(self.machine.d, value.type, t, self.constant(value))[0]

    def run(self, function: Function, lanes: Sequence[Lane]) -> None:
        """Run a function on the scalars of its arguments, up to its last event."""
        rest = iter(lanes)
        with suppress(Halt):
            result = self.call(function, [[next(rest) for _ in scalar_types(p.type)] for p in function.parameters])
            self.machine.finish(result, scalar_types(function.result), self.last)

    def call(self, function: Function, arguments: Sequence[Lanes]) -> Lanes:
        if len(self.machine.stack) > _DEEPEST:
            raise Exhausted
        if function not in self.bodies:
            self.bodies[function] = _Body(self, function)
        mark, turns = len(self.machine.locals), self.turns
        try:
            return self.bodies[function].run(arguments)
        finally:
            for region in self.machine.locals[mark:]:
                region.alive = False
            del self.machine.locals[mark:]
            self.turns = turns


class _Body:
    def __init__(self, program: PreparedModule, function: Function) -> None:
        self.program, self.function = program, function
        self.slots: dict[Value, int] = {parameter: n for n, parameter in enumerate(function.parameters)}
        self.frame: list[Lanes] = [[] for _ in function.parameters]
        self.undefs: list[tuple[int, Value]] = []
        self.screens = [instructions.screen(program.machine, p.attributes, p.type, None) for p in function.parameters]
        self.exits: dict[Instr, Callable[[Lanes], Lanes] | None] = {}
        program.machine.denormals = denormals_of(function)
        self.blocks = {block: self._prepare(block) for block in function.blocks}
        cfg = CFG(function)
        for block in cfg.order:
            self.blocks[block].depth, self.blocks[block].loop = cfg.depth[block], cfg.loops.get(block)

    def _slot(self, value: Value) -> int:
        if value not in self.slots:
            self.slots[value] = len(self.frame)
            self.frame.append([] if type(value) is Instr else self.program.constant(value))
            if any(isinstance(part, Special) and part.word == "undef" for part in ir.nested([value])):
                self.undefs.append((self.slots[value], value))
        return self.slots[value]

    def _prepare(self, block: Block) -> _Block:
        m, made, marking = self.program.machine, _Block(block), self.program.marking
        for instr in block.instrs:
            if instr.is_debug:
                continue
            if instr.is_unmodelled:
                raise Unsupported(f"the instruction '{instr.op}' is not modelled")
            if (
                any(part.kind == "scalable" for part in instr.type.walk())
                or instr.type.scalar_count > MAX_VALUE_SCALARS
            ):
                raise Unsupported(f"a value of type {instr.type} is not modelled")
            if instr.op == "phi":
                for source, value in dict(zip(instr.blocks, instr.operands, strict=True)).items():
                    made.phis[source].append((self._slot(instr), self._slot(value)))
                screen: Action | None = instructions.screen(m, attributes.of_flags(instr), instr.type, instr)
                if instr in marking.producers:
                    screen = marking.producing(instr, screen or (lambda lanes: lanes))
                if screen:
                    made.steps.append((instr, screen, self._slot(instr), [self._slot(instr)]))
            elif instr.op in ir.TERMINATORS:
                made.end = [self._slot(operand) for operand in instr.operands]
                if instr.op == "ret":
                    self.exits[instr] = instructions.screen(
                        m, self.function.result_attributes, self.function.result, instr
                    )
            else:
                action, operands = calls.prepare(m, instr, self.program.call)
                action = m.comparing(instr, action) if is_condition(instr) else action
                action = marking.wrapped(instr, action, operands)
                made.steps.append((instr, action, self._slot(instr), [self._slot(operand) for operand in operands]))
                is_move = instr.op in ("insertelement", "shufflevector", "insertvalue", "alloca")
                made.cost += 1 if is_move else max(v.type.scalar_count for v in (instr, *operands[:1]))
        return made

    def run(self, arguments: Sequence[Lanes]) -> Lanes:
        program, frame = self.program, self.frame.copy()
        m, observer = program.machine, program.observer
        for n, screen in enumerate(self.screens):
            frame[n] = screen(arguments[n]) if screen else arguments[n]
        for slot, value in self.undefs:
            frame[slot] = program.constant(value)
        previous, block, outer = None, self.function.blocks[0], len(program.turns)
        while True:
            here = self.blocks[block]
            program.edges.add((previous, block))
            turns, depth = program.turns, outer + here.depth
            if here.loop:
                program.turns = (*turns[: depth - 1], turns[depth - 1] + 1 if previous in here.loop else 0)
            elif len(turns) > depth:
                program.turns = turns[:depth]
            m.fuel -= here.cost
            if m.fuel < 0:
                raise Exhausted
            if previous and here.phis:
                for slot, lanes in [(slot, frame[source]) for slot, source in here.phis[previous]]:
                    frame[slot] = lanes
            for instr, action, slot, sources in here.steps:
                operands = [frame[source] for source in sources]
                frame[slot] = action(*operands)
                if observer:
                    observer(instr, operands, frame[slot])
            end, operands = block.instrs[-1], [frame[source] for source in here.end]
            if end.op == "ret":
                program.last, screen = end, self.exits[end]
                return [] if not operands else screen(operands[0]) if screen else operands[0]
            previous, block = block, end.blocks[self._way(end, operands)]

    def _way(self, end: Instr, operands: list[Lanes]) -> int:
        m = self.program.machine
        if end.op == "unreachable":
            raise Undefined("reaches `unreachable`", end)
        if not operands:
            return 0
        value, poison = lane = operands[0][0]
        if poison is not False:
            m.undefined_if(poison, "branches on poison", end, lane)
        if end.op == "br":
            return 0 if m.decide(m.d.truth(value)) else 1
        bits = end.operands[0].type.bits
        hits = (n for n, case in enumerate(operands) if n and m.decide(m.d.compare("eq", bits, value, case[0][0])))
        return m.case(end, value, next(hits, 0))
