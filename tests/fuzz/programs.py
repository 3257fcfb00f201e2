"""A small, well-defined program for each seed: variables, branches, counted loops and calls.

A program names all that it defines after its seed, so that several can share a module.
"""

from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from lanewise_frontend.ir import types
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import DOUBLE, FLOAT, I1, I32, PTR
from tests.fuzz.memory import Place, Slot
from tests.fuzz.threads import Threads
from tests.fuzz.values import Value

_DXIL = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
_SPIRV = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64"
LAYOUTS = (_DXIL, f"{_DXIL}-v48:16:16-v96:32:32-v192:64:64", _DXIL.replace("e-m:e", "e-m:e-ve"), _SPIRV)
_BUFFERS = "ptr noalias %in, ptr noalias %out"


class Shared(NamedTuple):
    """What the functions of one program have in common. `dialect` is `dx` or `spv`."""

    prefix: str
    layout: Layout
    dialect: str
    convergent: bool
    tile_type: types.Type
    declarations: dict[str, str]
    definitions: list[str]


class Program(NamedTuple):
    """`entry` takes the two buffers and the `arguments`. Its `result` is the last of the `size` bytes of output."""

    seed: int
    layout: str
    definitions: list[str]
    declarations: dict[str, str]
    entry: str
    arguments: list[Slot]
    result: Slot
    inputs: list[Slot]
    outputs: list[Slot]
    size: int


class Function(Threads):
    def __init__(self, random, shared):
        super().__init__(random, shared, [])
        self.block, self.depth = "entry", 0

    def signature_type(self):
        """A cast reaches only the low 64 bits of an argument, so none is wider."""
        while True:
            t = self.any_type(self.pick(0, 0, 1))
            if all(part.bits <= 64 for part in t.walk()):
                return t

    def label(self):
        self.lines.append("")  # which makes the next label differ
        return f"b{len(self.lines)}"

    def enter(self, block):
        self.lines.append(f"{block}:")
        self.block = block

    @contextmanager
    def nested(self, divergent=True):
        """What is defined inside does not outlive it."""
        values, places, coordinates, outer = len(self.scope), len(self.places), len(self.coordinates), self.divergent
        self.depth += 1
        self.divergent |= divergent
        yield
        self.publish(self.scope[values:])
        del self.scope[values:], self.places[places:], self.coordinates[coordinates:]
        self.depth, self.divergent = self.depth - 1, outer

    def statements(self, count):
        for _ in range(count):
            kinds = [self.computation] * 9 + [self.member_move]
            kinds += [self.exact_function, self.library_function, self.fast_math]
            if self.places:
                kinds += [self.access] * 7 + [self.copy, self.pointer_select]
                kinds += [self.fill] * any(place.writable for place in self.places)
            if self.depth < 2:
                kinds += [self.branch, self.loop, self.call, self.flushing_call]
            if self.shared.convergent:
                kinds += [self.wave_op, self.derivative] * 7 + [self.barrier, self.exchange] * 2
                kinds += [self.branch, self.branch, self.loop] * 5 if self.depth < 2 else []
            self.random.choice(kinds)()

    def branch(self):
        t, twins = self.any_type(self.pick(0, 0, 1)), self.twins() if self.places and self.chance(0.4) else None
        arms, join, edges = (self.label(), self.label()), self.label(), []
        condition = self.value(I1)
        if self.shared.convergent and not self.divergent:
            self.coordinate(condition)
        self.lines.append(f"  br {condition}, label %{arms[0]}, label %{arms[1]}")
        for arm in arms:
            self.enter(arm)
            with self.nested():
                self.statements(self.pick(0, 1, 2))
                value = self.value(t)
            edges.append((value, self.block))
            self.lines.append(f"  br label %{join}")
        self.enter(join)
        self.offer(self.phi(edges))
        if twins:
            pointer = self.phi([(place.pointer, block) for place, (_, block) in zip(twins, edges, strict=True)])
            self.places.append(self.either(pointer, *twins))
            self.access(self.places[-1])

    def phi(self, edges):
        t = edges[0][0].type
        return self.emit(t, f"phi {t} {', '.join(f'[ {value.name}, %{block} ]' for value, block in edges)}")

    def loop(self):
        """It carries a counter and a value, and may walk a pointer along an array."""
        t, header, after = self.number_type(), self.label(), self.label()
        walked = self.random.choice([None, *(p for p in self.places if p.type.kind == "array")])
        if walked or self.chance(0.3):
            turns = Value(I32, str(walked.type.count if walked else self.pick(1, 2, 3)))
        else:
            turns = self.binary("add", self.below(3, I32), Value(I32, "1"))
        breaks = self.chance(0.5 if self.shared.convergent else 0.2)
        if self.shared.convergent and not self.divergent:
            self.coordinate()
        starts = [Value(I32, "0"), self.value(t), *([walked.pointer] if walked else [])]
        self.lines.append(f"  br label %{header}")
        before = self.block
        self.enter(header)
        first = len(self.lines)
        counter, carried, *pointer = (self.phi([(start, before)]) for start in starts)
        with self.nested(divergent=breaks or not turns.name.isdecimal()):
            self.scope += [counter, carried]
            edges = [self.leave(after, counter, carried)] if breaks else []
            if walked:
                element = walked.type.parts[0]
                self.places.append(walked._replace(pointer=pointer[0], type=element, align=1))
                self.access(self.places[-1])
            self.statements(self.pick(0, 1, 2))
            result = (self.arithmetic if t.scalar.kind == "int" else self.float_arithmetic)(carried)
        following = [self.binary("add", counter, Value(I32, "1")), result]
        following += [self.step(p, element, Value(I32, "1")) for p in pointer]
        for n, value in enumerate(following):
            self.lines[first + n] += f", [ {value.name}, %{self.block} ]"
        self.lines.append(f"  br {self.compare('ult', following[0], turns)}, label %{header}, label %{after}")
        edges.append((result, self.block))
        self.enter(after)
        self.offer(self.phi(edges) if breaks else result)

    def leave(self, after, counter, value):
        """A `break`, as an edge to the block after the loop. Under DXC's guard, wave ops may come before it."""
        taken, onward = self.label(), self.label()
        guard = self.break_guard() if self.shared.convergent and self.shared.dialect == "dx" else None
        low = self.binary("add", self.value(I32), counter)
        self.lines.append(f"  br {self.cast('trunc', low, I1)}, label %{taken}, label %{onward}")
        self.enter(taken)
        with self.nested():
            if guard:
                self.wave_op()
                self.statements(self.pick(0, 1))
        edge = value, self.block
        self.lines.append(f"  br {guard}, label %{after}, label %{onward}" if guard else f"  br label %{after}")
        self.enter(onward)
        return edge

    def flushing_call(self):
        x, callee = self.real_value(FLOAT, FLOAT, DOUBLE), Function(self.random, self.shared)
        parameter = Value(x.type, "%x")
        result = callee.flushing_result(parameter)
        name = callee.finish("", result, [parameter], ' "denormal-fp-math"="preserve-sign,preserve-sign"')
        self.offer(self.emit(result.type, f"call {result.type} {name}(ptr %in, ptr %out, {x})"))

    def call(self):
        """Of a function that is only declared, or of a new one, which may take a pointer into a variable."""
        result, arguments = self.signature_type(), [self.value(self.signature_type())]
        if self.chance(0.4):
            name = f"@{self.shared.prefix}.outside{len(self.declarations)}"
            self.declarations[name] = f"declare {result} {name}({arguments[0].type}) memory(none)"
            passed = str(arguments[0])
        else:
            callee = Function(self.random, self.shared)
            callee.depth, parameters = self.depth + 1, [callee.offer(Value(arguments[0].type, "%x"))]
            callee.divergent = self.divergent
            if self.coordinates:
                arguments.append(self.coordinates[-1])
                parameters.append(Value(arguments[-1].type, "%uv"))
                callee.coordinates.append(parameters[-1])
            # A target without bytes refuses most pointers that are not aligned to a word, so few are passed.
            if self.places and self.chance(0.5) and ((place := self.place()).align >= 4 or self.chance(0.2)):
                parameters.append(Value(place.pointer.type, "%p"))
                callee.places.append(place._replace(pointer=parameters[-1]))
                arguments.append(place.pointer)
            name = callee.define(self.pick("", "internal "), result, parameters, 2)
            passed = f"ptr %in, {self.shifted(Value(PTR, '%out'), self.written)}, {', '.join(map(str, arguments))}"
            self.inputs += callee.inputs
            self.outputs += [slot._replace(offset=slot.offset + self.written) for slot in callee.outputs]
            self.written += callee.written
        self.offer(self.emit(result, f"call {result} {name}({passed})"))

    def define(self, linkage, result, parameters, size):
        self.statements(size)
        returned = self.value(result)
        self.publish(self.scope)
        return self.finish(linkage, returned, parameters, " convergent" if self.shared.convergent else "")

    def finish(self, linkage, returned, parameters, attributes):
        allocas = [line for line in self.lines if " = alloca " in line]
        body = [*allocas, *(line for line in self.lines if line and line not in allocas), f"  ret {returned}"]
        name = f"@{self.shared.prefix}.f{len(self.shared.definitions)}"
        head = f"define {linkage}{returned.type} {name}({_BUFFERS}, {', '.join(map(str, parameters))}){attributes} {{"
        self.shared.definitions.append("\n".join([head, "entry:", *body, "}"]))
        return name


def _global(main, name):
    """Shared memory is never raw: a target without bytes cannot write one there without touching its neighbours."""
    t, space = main.any_type(3), main.pick(0, 0, 3)
    keyword = "global" if space else main.pick("global", "global", "constant")
    align = max(main.layout.align(t), main.pick(1, 4, 16))
    pointer = Value(types.pointer(space), name)
    main.places.append(Place(pointer, t, align, not space and main.may_be_raw(t), keyword == "global"))
    where = f"addrspace({space}) " if space else ""
    return f"{name} = {main.pick('', 'internal ')}{where}{keyword} {main.constant(t)}, align {align}"


def program(seed, layout, dialect, threads=True):
    random = Random(seed)
    tile_type = random.choice((I32, FLOAT, types.vector(FLOAT, 3), types.vector(I32, 2)))
    shared = Shared(f"p{seed}", Layout(layout), dialect, random.random() < 0.35 and threads, tile_type, {}, [])
    main = Function(random, shared)
    arguments = [main.input(main.signature_type()) for _ in range(main.pick(1, 2))]
    parameters = [main.offer(Value(slot.type, f"%a{n}")) for n, slot in enumerate(arguments)]
    variables = [_global(main, f"@{shared.prefix}.g{n}") for n in range(main.pick(0, 0, 1, 1, 2))]
    for _ in range(main.pick(0, 0, 1, 1, 2)):
        main.variable()
    result = main.signature_type()
    entry = main.define("", result, parameters, random.randint(1, 4))[1:]
    slots = arguments, main.output(result), main.inputs, main.outputs
    return Program(seed, layout, variables + shared.definitions, shared.declarations, entry, *slots, main.written)


def module(programs):
    """The text of programs that have one layout. Types must be defined before they are used."""
    declarations = sorted({name: text for each in programs for name, text in each.declarations.items()}.values())
    definitions = [text for each in programs for text in each.definitions]
    return "\n".join([f'target datalayout = "{programs[0].layout}"', *declarations, *definitions, ""])
