"""Random calls of float functions, fast-math code and flushing code, each with one right answer or a tolerance."""

from lanewise_frontend.ir import types
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I1, I32
from tests.fuzz.memory import Memory
from tests.fuzz.values import Value, real, uniform

_ROUNDINGS = ("floor", "ceil", "trunc", "round", "rint", "roundeven", "nearbyint", "sqrt", "canonicalize")
_EXTREMES = ("minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum")
_LIBRARY = ("exp", "exp2", "exp10", "log", "log2", "log10", "sin", "cos", "tan", "asin", "acos", "atan")
_LIBRARY += ("sinh", "cosh", "tanh", "atan2", "pow", "pow", "pow", "powi", "powi", "powi")
_FAST = ("fast", "fast", "fast", "reassoc nsz", "contract", "reassoc nsz arcp contract", "nnan ninf nsz")


class Reals(Memory):
    def real_value(self, *scalars):
        found = self.find(lambda t: t.scalar in scalars and t.lanes <= 4) if self.chance(0.5) else None
        lanes, scalar = self.pick(0, 0, 0, 2, 3), self.pick(*scalars)
        return found or self.value(types.vector(scalar, lanes) if lanes else scalar)

    def exact_function(self):
        x = self.real_value(FLOAT, FLOAT, HALF)
        t, name = x.type, self.pick(*_ROUNDINGS, *_EXTREMES, "is.fpclass", "is.fpclass", "ldexp")
        if name == "is.fpclass":
            classes = self.pick(3, 516, 504, 264, 96, 144, self.random.randrange(1024))
            return self.offer(self.intrinsic(name, t.with_scalar(I1), [t], x, Value(I32, str(classes))))
        if name == "ldexp":
            power = self.value(t.with_scalar(I32))
            return self.offer(self.without_nan(self.intrinsic(name, t, [t, power.type], x, power)))
        operands = [x, self.value(t)] if name in _EXTREMES else [x]
        if name in ("minnum", "maxnum"):  # these leave open what a signalling NaN and two zeros give
            operands = [self.select(self.compare("uno", y, y), real(t, float("nan")), y) for y in operands]
            return self.offer(self.without_nan(self.without_sign_of_zero(self.intrinsic(name, t, [t], *operands))))
        return self.offer(self.without_nan(self.intrinsic(name, t, [t], *operands)))

    def without_sign_of_zero(self, x):
        return self.select(self.compare("oeq", x, real(x.type, 0)), real(x.type, 0), x)

    def library_function(self):
        """Its result is approximate, so it goes straight to the output."""
        x, name = self.real_value(FLOAT), self.pick(*_LIBRARY)
        t, overloads, others = x.type, [x.type], []
        if name == "powi":
            overloads.append(I32)
            variable = self.binary("srem", self.value(I32), Value(I32, "9"))
            others = [variable if self.chance(0.4) else Value(I32, str(self.random.randint(-4, 9)))]
        elif name in ("pow", "atan2"):
            others = [self.value(t) if self.chance(0.6) else real(t, self.pick(2, 3, -1, 0.5, 0, 5, -2, 2.5))]
        if name in ("pow", "atan2"):  # C's library does not take a signalling NaN for any other
            x, *others = (self.select(self.compare("uno", y, y), real(t, float("nan")), y) for y in (x, *others))
        self.write(self.intrinsic(name, t, overloads, x, *others), approximate=True)

    def fast_math(self):
        """Sums and products of small whole numbers, which are exact in any order."""
        lanes, flags = self.pick(0, 0, 2, 3, 4), self.pick(*_FAST)
        t = types.vector(FLOAT, lanes) if lanes else FLOAT
        numbers = (self.binary("ashr", self.value(t.with_scalar(I32)), uniform(t.with_scalar(I32), 29)) for _ in "ab")
        leaves = [self.cast("sitofp", number, t) for number in numbers]

        def term(depth):
            if not depth or self.chance(0.15):
                return self.pick(*leaves, *leaves, real(t, self.pick(0, 1, -1, 2, 3, 0.5)))
            name = self.pick("fadd", "fsub", "fmul", "fmul", "fdiv", "fneg")
            x = term(depth - 1)
            if name == "fneg":
                return self.emit(t, f"fneg {flags} {x}")
            return self.binary(f"{name} {flags}", x, real(t, self.pick(2, -4)) if name == "fdiv" else term(depth - 1))

        self.offer(self.without_sign_of_zero(term(3)))

    def flushing_result(self, x):
        """Code for a function that flushes. An op need not flush its result, so the last must flush its operand."""
        t = x.type
        tiny = 2.0 ** {FLOAT: -126, DOUBLE: -1022}[t.scalar]

        def operand():
            return x if self.chance(0.4) else real(t, self.pick(tiny / 2, -tiny / 4, tiny, 1, 0, 0.5, 2.0**100))

        made = operand()
        for _ in range(self.pick(0, 1, 1, 2)):
            made = self.binary(self.pick("fadd", "fsub", "fmul", "fmul", "fdiv"), made, operand())
        if self.chance(0.4):
            return self.compare(self.pick("oeq", "une", "olt", "ogt", "ole"), made, operand())
        return self.without_nan(self.intrinsic("canonicalize", t, [t], made))
