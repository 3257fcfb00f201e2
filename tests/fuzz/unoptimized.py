"""Programs as an unoptimizing front end writes them: every variable in memory, and branches for every choice.

They are for the plain passes. They have few variables and small constants, so that accesses alias, values repeat and
branches decide each other.
"""

from random import Random
from typing import NamedTuple

from lanewise_frontend.ir import types
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import I1, I32, I64, PTR, VOID
from tests.fuzz.memory import Place
from tests.fuzz.programs import Function, Program, Shared
from tests.fuzz.values import Value

_ROW = types.vector(I32, 2)
_WORDS, _ROWS = types.array(I32, 8), types.array(_ROW, 4)
_TABLE = f"[{', '.join(f'<2 x i32> <i32 {first}, i32 2>' for first in (1, 3, 0, 7))}]"
_PEEK = "declare i32 @peek.word(ptr captures(none)) nounwind willreturn memory(argmem: read)"
A, B = Value(I32, "%a"), Value(I32, "%b")


def number(n):
    return Value(I32, str(n))


class _Loop(NamedTuple):
    counter: Place
    latch: str
    done: str


class Unoptimized(Function):
    """All of its arrays have 32 bytes. `exposed` are those that a function outside the module may be given."""

    def __init__(self, random, shared, exposed, others, table):
        super().__init__(random, shared)
        self.divergent, self.loops, self.exit = True, [], self.label()
        self.variables = [self.local(I32, self.expression(0)) for _ in range(3)]
        self.exposed, self.table = [*exposed, self.local(_WORDS), self.local(_ROWS)], table
        self.arrays = random.sample([*self.exposed, *others], random.randint(1, 3))
        self.parity = self.binary("and", A, number(1))

    def local(self, t, value=None):
        place = Place(self.emit(PTR, f"alloca {t}, align 4"), t, 4, False)
        self.store(place, value or Value(t, "zeroinitializer"))
        return place

    def load(self, place):
        return self.emit(place.type, f"load {place.type}, {place.pointer}, align {place.align}")

    def jump(self, block):
        self.lines.append(f"  br label %{block}")

    def fork(self, condition, taken, other):
        self.lines.append(f"  br {condition}, label %{taken}, label %{other}")

    def index(self, count):
        """Mostly one of the first two."""
        limit = count if self.chance(0.3) else 2
        if self.chance(0.6):
            return number(self.random.randrange(limit)) if self.chance(0.7) else self.parity
        return self.binary("and", self.expression(1), number(limit - 1))

    def word(self, array):
        return array if array.type is I32 else self.word(self.member(array))

    def row(self, t):
        return self.member(self.pick(*self.arrays)._replace(type=_ROWS))._replace(type=t)

    def expression(self, depth=2):
        kind = self.random.random()
        if kind < 0.15 or not depth:
            return self.pick(A, B, *map(number, range(3)))
        if kind < 0.4:
            return self.load(self.pick(*self.variables, *(loop.counter for loop in self.loops)))
        if kind < 0.6:
            return self.load(self.word(self.pick(*self.arrays, self.table)))
        if kind < 0.7:
            return self.binary("mul", self.binary("add", A, B), self.pick(A, number(3)))
        if kind < 0.75:
            return self.binary("udiv", self.expression(depth - 1), self.binary("or", B, number(1)))
        name = self.pick("add", "sub", "xor", "and")
        return self.binary(name, self.expression(depth - 1), self.expression(depth - 1))

    def low_bits(self):
        return self.binary("and", self.expression(1), number(3))

    def test(self):
        return self.compare(self.pick("eq", "ne", "ult", "sgt"), self.low_bits(), number(self.pick(1, 2)))

    def condition(self):
        """A test, or a short-circuit `&&` or `||`, whose right side may have an effect."""
        if self.chance(0.7):
            return self.test()
        left, right, join, decided = self.condition(), self.label(), self.label(), self.pick("true", "false")
        self.fork(left, *((join, right) if decided == "true" else (right, join)))
        skipped = Value(I1, decided), self.block
        self.enter(right)
        if self.chance(0.5):
            self.assign()
        tested = self.test(), right
        self.jump(join)
        self.enter(join)
        return self.phi([skipped, tested])

    def assign(self):
        value = self.expression()
        self.store(self.pick(*self.variables) if self.chance(0.5) else self.word(self.pick(*self.arrays)), value)

    def move_row(self):
        t = self.pick(_ROW, I64)
        value = self.load(self.row(t))
        self.store(self.row(t), value)

    def effect(self):
        array, result = self.pick(*self.arrays), self.pick(*self.variables)
        given = (array if array in self.exposed else self.pick(*self.exposed)).pointer
        kinds = ["update", "peek", "volatile", "atomic", "copy"]
        match self.pick(*kinds, *(("barrier", "wave") if self.shared.convergent else ())):
            case "update":
                self.external("@update.word", VOID, given)
            case "peek":
                self.store(result, self.external("@peek.word", I32, given))
                self.declarations["@peek.word"] = _PEEK
            case "volatile":
                self.lines.append(f"  store volatile {self.expression(1)}, {self.word(array).pointer}, align 4")
            case "atomic":
                self.store(result, self.emit(I32, f"atomicrmw add {self.word(array).pointer}, i32 1 monotonic"))
            case "copy":
                self._bulk("memcpy", self.exposed[-1], self.pick(*self.exposed[:-1], self.table).pointer, [PTR, PTR])
            case "barrier":
                self.barrier()
            case "wave":
                self.store(result, self.gpu("wave.reduce.sum", I32, self.expression(1)))

    def branch(self):
        """An `if`, or a chain of them on one value."""
        join = self.label()
        common = self.word(self.pick(*self.arrays)) if self.chance(0.3) else None
        subject = self.low_bits() if self.chance(0.3) else None
        for case in range(self.pick(2, 3) if subject else 1):
            taken, other = self.label(), self.label()
            self.fork(self.compare("eq", subject, number(case)) if subject else self.condition(), taken, other)
            self.enter(taken)
            self.arm(common, join)
            self.enter(other)
        self.arm(common, join)
        self.enter(join)

    def arm(self, common, join):
        """With a `common` place, all arms start by reading it and end by writing it. Others may jump out."""
        first = common and self.load(common)
        with self.nested():
            self.statements(self.pick(0, 1, 2))
        if common:
            self.store(common, self.binary("xor", first, self.expression(1)))
        elif self.chance(0.1):
            self.store(self.variables[0], self.expression(1))
            join = self.exit
        elif self.loops and self.chance(0.3):
            join = self.pick(self.loops[-1].latch, self.loops[-1].done)
        self.jump(join)

    def loop(self):
        header, inside, limit = self.label(), self.label(), self.index(4)
        loop = _Loop(self.local(I32, number(0)), self.label(), self.label())
        self.jump(header)
        self.enter(header)
        self.fork(self.compare("slt", self.load(loop.counter), limit), inside, loop.done)
        self.enter(inside)
        self.loops.append(loop)
        with self.nested():
            self.statements(self.pick(1, 2, 3))
        self.loops.pop()
        self.jump(loop.latch)
        self.enter(loop.latch)
        self.store(loop.counter, self.binary("add nsw", self.load(loop.counter), number(1)))
        self.jump(header)
        self.enter(loop.done)

    def statements(self, count):
        kinds = [self.assign] * 6 + [self.move_row, self.effect]
        if self.depth < 3:
            kinds += [self.branch] * 3 + [self.loop] * 2
        for _ in range(count):
            self.pick(*kinds)()

    def body(self):
        """Gives the name of the function. Its `%x` and `%y` may point to one array."""
        self.statements(self.pick(3, 4, 5))
        self.jump(self.exit)
        self.enter(self.exit)
        result = self.load(self.variables[0])
        for _ in range(self.pick(0, 1, 2)):
            result = self.binary("xor", result, self.expression())
        parameters = ["i32 noundef %a", "i32 noundef %b", "ptr %x", "ptr %y", "ptr noalias %z"]
        return self.finish("", result, parameters, " convergent" if self.shared.convergent else "")


def program(seed, layout, dialect, writer=Unoptimized):
    """Its first function is the unoptimized one. The entry calls it, and writes out the arrays that others can see."""
    random = Random(seed)
    shared = Shared(f"p{seed}", Layout(layout), dialect, random.random() < 0.3, I32, {}, [])
    variables = []

    def variable(name, keywords, t, space=0, initializer="zeroinitializer"):
        variables.append(f"@{shared.prefix}.{name} = {keywords} {t} {initializer}, align 4")
        return Place(Value(types.pointer(space), f"@{shared.prefix}.{name}"), t, 4, False)

    x, y, z = (Place(Value(PTR, name), _WORDS, 4, False) for name in ("%x", "%y", "%z"))
    public, group = variable("public", "global", _WORDS), variable("group", "addrspace(3) global", _WORDS, 3)
    private = variable("private", "internal global", _ROWS)
    table = variable("table", "internal constant", _ROWS, initializer=_TABLE)
    name = writer(random, shared, [x, y, public], [z, group, private], table).body()

    main = Function(random, shared)
    arguments = [main.input(I32), main.input(I32)]
    arrays = [Place(main.emit(PTR, f"alloca {_WORDS}, align 4"), _WORDS, 4, False) for _ in range(2)]
    for array in arrays:
        main.store(array, main.fresh(_WORDS))
    pointers = [main.pick(arrays[0], public).pointer, main.pick(arrays[0], public).pointer, arrays[1].pointer]
    result = main.emit(I32, f"call i32 {name}(ptr %in, ptr %out, {A}, {B}, {', '.join(map(str, pointers))})")
    for array in (*arrays, public, group):
        main.write(main.emit(_WORDS, f"load {_WORDS}, {array.pointer}, align 4"))
    entry = main.finish("", result, [A, B], " convergent" if shared.convergent else "")[1:]
    slots = arguments, main.output(I32), main.inputs, main.outputs
    return Program(seed, layout, variables + shared.definitions, shared.declarations, entry, *slots, main.written)
