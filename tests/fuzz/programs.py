"""A small, well-defined module for each seed: variables, branches, counted loops and calls."""

from contextlib import contextmanager
from random import Random

from lanewise_frontend import types
from lanewise_frontend.layout import Layout
from lanewise_frontend.types import I1, I32, PTR
from tests.fuzz.memory import Memory, Place
from tests.fuzz.values import Value

_DXIL = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
LAYOUTS = (_DXIL, f"{_DXIL}-v48:16:16-v96:32:32-v192:64:64", _DXIL.replace("e-m:e", "e-m:e-ve"))
_BUFFERS = "ptr noalias %in, ptr noalias %out"


class Function(Memory):
    def __init__(self, random, declarations, layout, places, definitions):
        super().__init__(random, declarations, layout, places)
        self.definitions, self.block, self.depth = definitions, "entry", 0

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
    def nested(self):
        """What is defined inside does not outlive it."""
        values, places = len(self.scope), len(self.places)
        self.depth += 1
        yield
        self.publish(self.scope[values:])
        del self.scope[values:], self.places[places:]
        self.depth -= 1

    def statements(self, count):
        for _ in range(count):
            kinds = [self.computation] * 9 + [self.member_move]
            if self.places:
                kinds += [self.access] * 7 + [self.copy, self.pointer_select]
                kinds += [self.fill] * any(place.writable for place in self.places)
            kinds += [self.branch, self.loop, self.call] * (self.depth < 2)
            self.random.choice(kinds)()

    def branch(self):
        t, twins = self.any_type(self.pick(0, 0, 1)), self.twins() if self.places and self.chance(0.4) else None
        arms, join, edges = (self.label(), self.label()), self.label(), []
        self.lines.append(f"  br {self.value(I1)}, label %{arms[0]}, label %{arms[1]}")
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
        turns = (
            Value(I32, str(walked.type.count)) if walked else self.binary("add", self.below(3, I32), Value(I32, "1"))
        )
        starts = [Value(I32, "0"), self.value(t), *([walked.pointer] if walked else [])]
        self.lines.append(f"  br label %{header}")
        before = self.block
        self.enter(header)
        first = len(self.lines)
        counter, carried, *pointer = (self.phi([(start, before)]) for start in starts)
        with self.nested():
            self.scope += [counter, carried]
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
        self.enter(after)
        self.offer(result)

    def call(self):
        """Of a function that is only declared, or of a new one, which may take a pointer into a variable."""
        result, arguments = self.signature_type(), [self.value(self.signature_type())]
        if self.chance(0.4):
            name = f"@outside{len(self.declarations)}"
            self.declarations[name] = f"declare {result} {name}({arguments[0].type}) memory(none)"
            passed = str(arguments[0])
        else:
            callee = Function(self.random, self.declarations, self.layout, [], self.definitions)
            callee.depth, parameters = self.depth + 1, [callee.offer(Value(arguments[0].type, "%x"))]
            if self.places and self.chance(0.5):
                place = self.place()
                parameters.append(Value(place.pointer.type, "%p"))
                callee.places.append(place._replace(pointer=parameters[-1]))
                arguments.append(place.pointer)
            name = callee.define(self.pick("", "internal "), result, parameters, 2)
            passed = f"ptr %in, {self.shifted(Value(PTR, '%out'), self.written)}, {', '.join(map(str, arguments))}"
            self.written += callee.written
        self.offer(self.emit(result, f"call {result} {name}({passed})"))

    def define(self, linkage, result, parameters, size):
        self.statements(size)
        returned = self.value(result)
        self.publish(self.scope)
        allocas = [line for line in self.lines if " = alloca " in line]
        body = [*allocas, *(line for line in self.lines if line and line not in allocas), f"  ret {returned}"]
        name = f"@f{len(self.definitions)}"
        head = f"define {linkage}{result} {name}({_BUFFERS}, {', '.join(map(str, parameters))}) {{"
        self.definitions.append("\n".join([head, "entry:", *body, "}"]))
        return name


def _global(main, name):
    """Shared memory is never raw: a target without bytes cannot write one there without touching its neighbours."""
    t, space = main.any_type(3), main.pick(0, 0, 3)
    keyword = "global" if space else main.pick("global", "global", "constant")
    align = max(main.layout.align(t), main.pick(1, 4, 16))
    pointer = Value(types.pointer(space), name)
    main.places.append(Place(pointer, t, align, not space and main.may_be_raw(t), keyword == "global"))
    where = f"addrspace({space}) " * bool(space)
    return f"{name} = {main.pick('', 'internal ')}{where}{keyword} {main.constant(t)}, align {align}"


def program(seed):
    random, declarations, definitions = Random(seed), {}, []
    layout = random.choice(LAYOUTS)
    main = Function(random, declarations, Layout(layout), [], definitions)
    parameters = [main.offer(Value(main.signature_type(), f"%a{n}")) for n in range(main.pick(1, 2))]
    variables = [_global(main, f"@g{n}") for n in range(main.pick(0, 0, 1, 1, 2))]
    for _ in range(main.pick(0, 0, 1, 1, 2)):
        main.variable()
    main.define("", main.signature_type(), parameters, random.randint(1, 5))
    return "\n".join([f'target datalayout = "{layout}"', *variables, *definitions, *declarations.values(), ""])
