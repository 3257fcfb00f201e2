"""Unoptimized programs with the idioms that a pass or a rule looks for, and near misses of them.

Chance alone seldom writes two arms that end alike, or two tests that bound one value.
"""

from random import Random

from lanewise_frontend.ir import types
from lanewise_frontend.ir.types import FLOAT, I1, I32, PTR
from tests.fuzz.memory import Place
from tests.fuzz.unoptimized import A, B, Unoptimized, number
from tests.fuzz.values import Value, real

_NEGATED = {"slt": "sge", "sle": "sgt", "ult": "uge", "ule": "ugt", "ne": "eq"}
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_WORDS = types.array(I32, 8)


class Idioms(Unoptimized):
    def statements(self, count):
        """What an idiom computes goes into the first variable, which the function returns."""
        idioms = [self.small_array, self.repeated_copy, self.range_tests, self.whole_floats]
        if self.depth < 2:
            idioms += [self.similar_arms, self.similar_arms, self.converted_counter, self.similar_recurrences]
            idioms += [] if self.shared.convergent else [self.tangle]
        for _ in range(count):
            if self.chance(0.7):
                self.pick(*idioms)()
            else:
                super().statements(1)

    def mix(self, value):
        if value.type is not I32:
            value = self.cast("bitcast" if value.type is FLOAT else "zext", value, I32)
        old = self.binary("mul", self.load(self.variables[0]), number(31))
        self.store(self.variables[0], self.binary("add", old, value))

    def chain(self, seed, x, y, flags, places):
        """Steps from x, which are the same for one seed but for a few. The `flags` hold if x is below 256."""
        common = Random(seed)

        def choose(*choices):
            usual = common.choice(choices)
            return self.pick(*choices) if self.chance(0.01) else usual

        scaled = self.binary(f"{choose('shl', 'mul')} {flags}", x, number(choose(20, 22)))
        values = [y, self.binary("xor", scaled, y)]
        for _ in range(common.randint(4, 14)):
            kind, place = choose("mul", "xor", "add", "sub", "mul", "memory"), choose(*places)
            effect = choose("load", "load", "store", "store", "store", "volatile", "wave")
            other = choose(A, B, number(5), values[0], values[1], values[-2])
            if kind != "memory":
                operands = [values[-1], other]
                values.append(self.binary(kind, *(operands[::-1] if self.chance(0.1) else operands)))
            elif effect == "load":
                values.append(self.binary("xor", values[-1], self.load(place)))
            elif effect == "wave" and self.shared.convergent:
                values.append(self.gpu("wave.reduce.sum", I32, values[-1]))
            else:
                volatile = "volatile" if effect == "volatile" else ""
                self.lines.append(f"  store {volatile} {values[-1]}, {place.pointer}, align 4")
        return values[-2:]

    def similar_arms(self):
        """A switch whose arms end alike. Two cases may share an arm, and one may go straight to the join."""
        x, seed, join = self.pick(A, B, self.expression(1)), self.random.random(), self.label()
        places = [self.word(self.pick(*self.arrays)) for _ in range(2)]
        arms = [self.label() for _ in range(self.pick(2, 2, 3, 4))]
        targets = [*arms[1:], *self.pick([], [], [arms[1]], [join], [join, join])]
        cases = " ".join(f"i32 {case}, label %{target}" for case, target in enumerate(targets))
        subject = self.pick(x, self.binary("and", x, number(3)))
        self.lines.append(f"  switch {subject}, label %{arms[0]} [ {cases} ]")
        edges = [([x, A], self.block)] * targets.count(join)
        for arm in arms:
            self.enter(arm)
            with self.nested():
                self.statements(self.pick(0, 0, 0, 1))
            own = self.binary("udiv", self.expression(1), self.binary("or", B, number(1)))
            flags = self.pick("nuw", "nsw", "nuw nsw") if arm != arms[0] and subject is x else ""
            edges.append((self.chain(seed, x, own, flags, places), self.block))
            self.jump(join)
        self.enter(join)
        for phi in [self.phi([(values[n], block) for values, block in edges]) for n in range(2)]:
            self.mix(phi)

    def tangle(self):
        """Blocks that jump to each other at random, so that loops have several entries and some blocks have none.

        Each jump back spends fuel. The blocks end alike.
        """
        blocks, seed = [self.label() for _ in range(self.pick(4, 5, 7))], self.random.random()
        fuel, carried = self.local(I32, number(4)), self.local(I32, A)
        places = [self.word(self.pick(*self.arrays))]
        self.fork(self.test(), blocks[0], self.pick(*blocks))
        for n, block in enumerate(blocks[:-1]):
            self.enter(block)
            onward = self.pick(*blocks[n + 1 :])
            self.store(carried, self.chain(seed, self.load(carried), self.expression(1), "", places)[-1])
            if self.chance(0.4):
                self.jump(onward)
            elif self.chance(0.4):
                self.fork(self.test(), self.pick(*blocks[n + 1 :]), onward)
            else:
                self.store(fuel, left := self.binary("sub", self.load(fuel), number(1)))
                self.fork(self.compare("sgt", left, number(0)), self.pick(*blocks[: n + 1]), onward)
        self.enter(blocks[-1])
        self.mix(self.load(carried))

    def counted(self, start, step, trips, body):
        """A loop that gives `body` its counter. The test is at the top or the bottom, in any of its spellings."""
        header, inside, done = self.label(), self.label(), self.label()
        counter, at_top = self.local(I32, number(start)), self.chance(0.5)

        def leave_unless(value, onward):
            predicate = self.pick("slt", "sle", "ne", *(("ult", "ule") if start >= 0 else ())) if step > 0 else "ne"
            operands, targets = [value, number(start + trips * step - predicate.endswith("le"))], [onward, done]
            if self.chance(0.3):
                predicate, targets = _NEGATED[predicate], targets[::-1]
            if self.chance(0.3):
                predicate, operands = predicate[:-2] + _MIRRORED.get(predicate[-2:], predicate[-2:]), operands[::-1]
            self.fork(self.compare(predicate, *operands), *targets)

        self.jump(header)
        self.enter(header)
        value = self.load(counter)
        if at_top:
            leave_unless(value, inside)
            self.enter(inside)
        following = self.binary(self.pick("add", "add nsw"), value, number(step))
        self.store(counter, following)
        with self.nested():
            body(self.pick(value, value, following))
        if at_top:
            self.jump(header)
        else:
            leave_unless(following, header)
        self.enter(done)

    def converted_counter(self):
        """Some of the constants make a product or a sum inexact, or a zero negative."""
        start = self.pick(0, 0, 1, -3, -16, 16000, (1 << 24) - 4, -(1 << 30))

        def body(counter):
            x = self.cast(self.pick("sitofp", "sitofp", "uitofp"), counter, FLOAT)
            for _ in range(self.pick(0, 1, 2, 3)):
                operands = [x, real(FLOAT, self.pick(0.5, 0.0625, 3, 3, -1, 0.0, -0.0, 0.1, 1023, 2.0**22, 2.0**-20))]
                x = self.binary(self.pick("fadd", "fsub", "fmul"), *(operands[::-1] if self.chance(0.3) else operands))
            self.mix(x)

        self.counted(start, self.pick(1, 1, 2, 3, -1), self.pick(5, 17, 20), body)

    def similar_recurrences(self):
        """Variables that start and change alike, or almost. The change may be under a condition."""
        start, seed = self.expression(1), self.random.random()
        variables = [self.local(I32, start if self.chance(0.9) else B) for _ in range(self.pick(2, 3))]

        def body(counter):
            taken, join, common = self.label(), self.label(), self.expression(1)
            self.fork(self.pick(self.test(), Value(I1, "true")), taken, join)
            self.enter(taken)
            for variable in variables:
                steps, x = Random(seed if self.chance(0.9) else 0), self.load(variable)
                for _ in range(2):
                    other = steps.choice([counter, common, number(3), self.load(self.pick(*variables))])
                    x = self.binary(steps.choice(["add", "sub", "mul", "xor"]), x, other)
                self.store(variable, x)
            self.jump(join)
            self.enter(join)

        self.counted(0, 1, 17, body)
        for variable in variables:
            self.mix(self.load(variable))

    def small_array(self):
        """It is filled, and then accessed at a variable index, whose offset may wrap around to an element."""
        t = types.array(I32, self.pick(2, 2, 4))
        pointer = self.emit(PTR, f"alloca {t}, align 4")
        may_wrap = self.layout.index_type(PTR) is I32 and self.chance(0.5)

        def element(index):
            inbounds = "" if may_wrap else "inbounds"
            return Place(self.emit(PTR, f"getelementptr {inbounds} {t}, {pointer}, i32 0, {index}"), I32, 4, False)

        for n in range(t.count):
            self.store(element(number(n)), self.expression(1))
        index = self.binary("and", self.pick(A, B), number(t.count - 1 - (may_wrap << 30)))
        if self.chance(0.5):
            self.store(element(index), self.expression(1))
            for n in range(t.count):
                self.mix(self.load(element(number(n))))
        else:
            self.mix(self.load(element(index)))

    def repeated_copy(self):
        """One local copy is made several times. Its original may change, or be another the next time."""
        copy = Place(self.emit(PTR, f"alloca {_WORDS}, align 4"), _WORDS, 4, False)
        source = self.pick(self.table, *self.exposed)
        for _ in range(self.pick(2, 3)):
            source = self.pick(*self.exposed) if self.chance(0.1) else source
            self._bulk("memcpy", copy, source.pointer, [PTR, PTR])
            if self.chance(0.3):
                self.assign()
            self.mix(self.load(self.word(copy)))

    def range_tests(self):
        """A chain of `&&` or `||` with two bounds on one value, and maybe another test between them."""
        x, decided = self.pick(A, B), Value(I1, self.pick("true", "false"))
        if self.chance(0.5):
            low = self.pick(-2, -1, 0, 1, -(1 << 31), (1 << 31) - 2)
            bounds = number(low), number(min(low + self.pick(1, 1, 2, 4, 1 << 31), (1 << 31) - 1))
            pairs = "sge slt", "sgt slt", "ugt ult", "slt sge", "slt sgt", "ult ugt", "eq eq", "ne ne"
        else:
            x = self.pick(self.cast("bitcast", x, FLOAT), self.cast("sitofp", x, FLOAT))
            bounds = [real(FLOAT, bound) for bound in self.pick((0, 1), (-2, 2), (2, -2), (-0.0, 0.0))]
            pairs = "oge ole", "ogt olt", "ole oge", "olt ogt", "ult ugt", "uge ule"
        tests = [self.compare(*each) for each in zip(self.pick(*pairs).split(), (x, x), bounds, strict=True)]
        tests += [self.test() for _ in range(self.pick(0, 0, 1, 2))]
        self.random.shuffle(tests)
        result = tests.pop()
        for test in tests:
            result = self.select(result, *((decided, test) if decided.name == "true" else (test, decided)))
        self.mix(result)

    def whole_floats(self):
        """A floor that goes through an integer, or a product of steps."""
        small = self.cast("sitofp", self.binary("srem", self.pick(A, B), number(9)), FLOAT)
        x = self.binary("fmul", small, real(FLOAT, self.pick(0.25, -0.25)))
        if self.chance(0.5):
            whole = self.cast("fptosi", self.intrinsic("floor", FLOAT, [FLOAT], x), I32)
            self.mix(self.cast("sitofp", whole, FLOAT))
        else:
            steps = (self.select(self.test(), real(FLOAT, 0), real(FLOAT, 1)) for _ in range(2))
            product = self.binary("fmul", *steps)
            self.mix(self.pick(product, self.binary("mul", self.cast("fptosi", product, I32), A)))
