"""Random types, constants and computations. No poison gets past a select, and no computed NaN shows its payload."""

import math
from typing import NamedTuple

from lanewise_frontend.ir import floats, types
from lanewise_frontend.ir.ops import FLOAT_PREDICATES, INTEGER_PREDICATES, mangled
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I1, I8, I16, I32, I64

COMMON = (I32, I32, I32, FLOAT, FLOAT, FLOAT, I16, I64, HALF, DOUBLE, I1)
ODD = (I8, I8, I8, *map(types.integer, (2, 4, 7, 12, 24, 31, 33, 40, 48, 56, 65, 72, 96, 128)))
LANES = (1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6, 8, 9)
_REALS = (0.0, -0.0, 1.0, -1.0, 0.5, 2.0, 3.0, -7.25, 255.0, 1024.0, 0.1, math.inf, -math.inf)
_UNARY = ("ctpop", "bitreverse", "bswap", "abs", "ctlz", "cttz")
_BINARY = ("smin", "smax", "umin", "umax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat")
_REDUCTIONS = ("add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax")


class Value(NamedTuple):
    type: types.Type
    name: str

    def __str__(self):
        return f"{self.type} {self.name}"


def total_bits(t):
    return t.scalar.bits * (t.lanes or 1)


def uniform(t, text):
    return Value(t, f"splat ({t.scalar} {text})" if t.lanes else str(text))


def real(t, number):
    return uniform(t, floats.spell(floats.from_float(float(number), t.scalar), t.scalar))


class Values:
    """The body of one function, as it is written. `scope` holds the values that dominate its end."""

    def __init__(self, random, declarations):
        self.random, self.declarations = random, declarations
        self.lines, self.scope, self.unused = [], [], {}
        self.scalars = random.choice((COMMON, COMMON + ODD, ODD))
        self.room = random.choice((6, 6, 12, 32))  # scalars in an aggregate, which is what a program's time goes by
        self.favourites = [random.choice(self.scalars) for _ in range(3)]

    def chance(self, p):
        return self.random.random() < p

    def pick(self, *choices):
        return self.random.choice(choices)

    def emit(self, t, text):
        made = Value(t, f"%v{len(self.lines)}")
        self.lines.append(f"  {made.name} = {text}")
        return made

    def offer(self, value):
        self.scope.append(value)
        self.unused[value] = None
        return value

    def intrinsic(self, stem, result, overloads, *arguments, suffix=""):
        return self.external(".".join(["@llvm", stem, *map(mangled, overloads)]), result, *arguments, suffix=suffix)

    def external(self, name, result, *arguments, suffix=""):
        self.declarations[name] = f"declare {result} {name}({', '.join(str(a.type) for a in arguments)}){suffix}"
        call = f"call {result} {name}({', '.join(map(str, arguments))})"
        return self.lines.append(f"  {call}") if result is types.VOID else self.emit(result, call)

    def scalar_type(self):
        return self.random.choice(self.favourites if self.chance(0.7) else self.scalars)

    def number_type(self):
        t = self.scalar_type()
        return types.vector(t, self.pick(*LANES[: 3 if t.bits > 64 else None])) if self.chance(0.55) else t

    def any_type(self, depth=2):
        while True:
            if not depth or self.chance(0.25):
                return self.number_type()
            if self.chance(0.65):
                t = types.array(self.any_type(depth - 1), self.pick(1, 2, 2, 3, 4))
            else:
                t = types.struct([self.any_type(depth - 1) for _ in range(self.pick(1, 2, 3))], self.chance(0.15))
            if t.scalar_count <= self.room:
                return t

    def constant(self, t):
        if t.is_composite:
            if self.chance(0.2):
                return Value(t, "zeroinitializer")
            if t.lanes and self.chance(0.3):
                return uniform(t, self.constant(t.scalar).name)
            members = ", ".join(str(self.constant(t.member(i))) for i in range(t.count))
            brackets = {"vector": "<%s>", "array": "[%s]", "struct": "<{ %s }>" if t.packed else "{ %s }"}
            return Value(t, brackets[t.kind] % members)
        if t.kind == "float":
            return real(t, self.pick(*_REALS, floats.to_float(3, t)))  # the last is subnormal
        bit = 1 << self.random.randrange(t.bits)
        number = self.pick(0, 1, -1, 2, 3, bit, bit - 1, 1 << t.bits - 1, *[self.random.getrandbits(t.bits)] * 3)
        return Value(t, str(number % (1 << t.bits)))

    def take(self, value):
        self.unused.pop(value, None)
        return value

    def find(self, wanted):
        """A value whose type passes a test, or None. One that nothing uses yet comes first."""
        found = [v for v in self.scope if wanted(v.type)]
        fresh = [v for v in found if v in self.unused]
        return self.take(self.random.choice(fresh or found)) if found else None

    def value(self, t):
        if self.chance(0.15):
            return self.constant(t)
        found = self.find(lambda u: u is t) if self.chance(0.8) else None
        if not found and t.scalar.kind == "int" and self.chance(0.5):
            source = self.find(lambda u: u.scalar.kind == "int" and u.lanes == t.lanes)
            found = source and self.resized(source, t)
        return found or self.fresh(t)

    def fresh(self, t):
        raise NotImplementedError

    def number(self):
        found = self.find(lambda t: not t.is_aggregate) if self.chance(0.8) else None
        return found or self.fresh(self.number_type())

    def binary(self, name, a, b):
        return self.emit(a.type, f"{name} {a}, {b.name}")

    def cast(self, name, x, t):
        return x if x.type is t else self.emit(t, f"{name} {x} to {t}")

    def resized(self, x, t):
        return self.cast("trunc" if t.scalar.bits < x.type.scalar.bits else self.pick("zext", "sext"), x, t)

    def compare(self, predicate, a, b):
        kind = "fcmp" if a.type.scalar.kind == "float" else "icmp"
        return self.emit(a.type.with_scalar(I1), f"{kind} {predicate} {a}, {b.name}")

    def select(self, condition, a, b):
        return self.emit(a.type, f"select {condition}, {a}, {b}")

    def below(self, limit, t):
        """A value of type `t` that is less than `limit`."""
        x = self.value(t)
        if limit & limit - 1 and t.scalar.bits <= 64:
            return self.binary("urem", x, uniform(t, limit))
        return self.binary("and", x, uniform(t, (1 << limit.bit_length() - 1) - 1))

    def index(self, count):
        t = self.pick(I32, I32, I32, I64, I16, I8)
        return (
            self.below(min(count, 127), t)
            if self.chance(0.6)
            else Value(t, str(self.random.randrange(min(count, 127))))
        )

    def without_nan(self, x):
        return self.select(self.compare("uno", x, x), self.constant(x.type), x)

    def computation(self):
        x = self.number()
        makers = [self.comparison, self.choice, self.conversion, self.regrouping, self.regrouping]
        if x.type.scalar.kind == "int":
            makers += [self.arithmetic, self.arithmetic, self.shift, self.division, self.integer_intrinsic]
            makers += [self.guarded_poison]
        else:
            makers += [self.float_arithmetic] * 4
        makers += [self.lane_move] * 4 * bool(x.type.lanes)
        return self.offer(self.random.choice(makers)(x))

    def arithmetic(self, x):
        return self.binary(self.pick("add", "sub", "mul", "and", "or", "xor"), x, self.value(x.type))

    def shift(self, x):
        bits = x.type.scalar.bits
        amount = uniform(x.type, self.random.randrange(bits)) if self.chance(0.5) else self.below(bits, x.type)
        return self.binary(self.pick("shl", "lshr", "ashr"), x, amount)

    def guarded_poison(self, x):
        """An op that may give poison, under a select that takes it only where it does not."""
        t, y, name = x.type, self.value(x.type), self.pick("add", "sub", "mul", "shl", "lshr", "ashr", "or")
        if name == "or":
            name, safe = "or disjoint", self.compare("eq", self.binary("and", x, y), uniform(t, 0))
        elif "sh" in name:
            safe = self.compare("ule", y, uniform(t, t.scalar.bits - 1))
        else:
            sign = self.pick("s", "u")
            both = self.intrinsic(f"{sign}{name}.with.overflow", types.struct([t, t.with_scalar(I1)]), [t], x, y)
            overflows = self.emit(t.with_scalar(I1), f"extractvalue {both}, 1")
            name, safe = f"{name} n{sign}w", self.binary("xor", overflows, uniform(overflows.type, 1))
        return self.select(safe, self.binary(name, x, y), self.value(t))

    def division(self, x):
        """A divisor of 0 or -1 becomes 1. A long division is thousands of instructions, so it is rare."""
        t = x.type
        if t.scalar is I1 or (t.scalar.bits > 64 and (t.lanes or self.chance(0.8))):
            return self.arithmetic(x)
        y, one = self.value(t), uniform(t, 1)
        safe = self.select(self.compare("ugt", self.binary("add", y, one), one), y, one)
        return self.binary(self.pick("udiv", "urem", "sdiv", "srem"), x, safe)

    def integer_intrinsic(self, x):
        t, name = x.type, self.pick(*_UNARY, *_BINARY, "fshl", "fshr", "overflow", "overflow")
        if name == "overflow":
            name = f"{self.pick('s', 'u')}{self.pick('add', 'sub', 'mul')}.with.overflow"
            return self.intrinsic(name, types.struct([t, t.with_scalar(I1)]), [t], x, self.value(t))
        if (name == "bswap" and t.scalar.bits % 16) or (name.startswith("fsh") and t.scalar.bits > 64):
            name = "bitreverse"
        others = [self.value(t) for _ in range(0 if name in _UNARY else 1 if name in _BINARY else 2)]
        return self.intrinsic(name, t, [t], x, *others, *([Value(I1, "false")] if name in _UNARY[3:] else []))

    def float_arithmetic(self, x):
        t, name = x.type, self.pick("fadd", "fsub", "fmul", "fdiv", "fneg", "fabs", "copysign", "floor")
        if name == "fneg":
            made = self.emit(t, f"fneg {x}")
        elif name == "copysign":
            made = self.intrinsic(name, t, [t], x, self.value(t))
        elif name in ("fabs", "floor"):
            made = self.intrinsic("fabs" if t.scalar is DOUBLE else name, t, [t], x)
        else:
            made = self.binary(name, x, self.value(t))
        return self.without_nan(made)

    def comparison(self, x):
        predicates = INTEGER_PREDICATES if x.type.scalar.kind == "int" else FLOAT_PREDICATES
        return self.compare(self.pick(*predicates), x, self.value(x.type))

    def choice(self, x):
        if self.chance(0.15):
            return self.emit(x.type, f"freeze {x}")
        return self.select(self.value(self.pick(I1, x.type.with_scalar(I1))), x, self.value(x.type))

    def conversion(self, x):
        old, new = x.type.scalar, self.random.choice(self.scalars + COMMON)
        t = x.type.with_scalar(new)
        if old.kind == "int":
            return self.resized(x, t) if new.kind == "int" else self.cast(self.pick("uitofp", "sitofp"), x, t)
        if new.kind == "float":
            return self.without_nan(self.cast("fpext" if new.bits > old.bits else "fptrunc", x, t))
        name = self.pick("fptosi", "fptoui")
        if self.chance(0.3):
            return self.intrinsic(f"{name}.sat", t, [t, x.type], x)
        size = self.intrinsic("fabs", x.type, [x.type], x)
        limit = 2.0 ** min(new.bits - 1, {16: 15, 32: 127, 64: 1023}[old.bits])
        fits = self.compare("olt", size, real(x.type, limit))
        return self.cast(name, self.select(fits, x if name == "fptosi" else size, Value(x.type, "zeroinitializer")), t)

    def regrouping(self, x):
        size = total_bits(x.type)
        fitting = [t for t in self.scalars + COMMON if size % t.bits == 0 and size // t.bits <= 24]
        choices = [types.vector(t, size // t.bits) for t in fitting] + [t for t in fitting if t.bits == size]
        choices += [types.integer(size)] * 3 * (size <= 192)
        return self.cast("bitcast", x, self.random.choice(choices or [x.type]))

    def lane_move(self, x):
        t, move = x.type, self.pick("extract", "insert", "shuffle", "reduce")
        if move == "reduce" and t.scalar.kind == "int":
            return self.intrinsic(f"vector.reduce.{self.pick(*_REDUCTIONS)}", t.scalar, [t], x)
        if move == "extract":
            return self.emit(t.scalar, f"extractelement {x}, {self.index(t.count)}")
        if move == "insert":
            return self.emit(t, f"insertelement {x}, {self.value(t.scalar)}, {self.index(t.count)}")
        n = self.pick(*LANES)
        mask = ", ".join(f"i32 {self.random.randrange(2 * t.count)}" for _ in range(n))
        return self.emit(types.vector(t.scalar, n), f"shufflevector {x}, {self.value(t)}, <{n} x i32> <{mask}>")

    def member_move(self):
        whole = self.find(lambda t: t.is_aggregate) or self.value(types.struct([self.any_type(1), self.number_type()]))
        t, path = whole.type, []
        while t.is_aggregate and (not path or self.chance(0.7)):
            path.append(self.random.randrange(t.count))
            t = t.member(path[-1])
        indices = ", ".join(map(str, path))
        if self.chance(0.5):
            return self.offer(self.emit(t, f"extractvalue {whole}, {indices}"))
        return self.offer(self.emit(whole.type, f"insertvalue {whole}, {self.value(t)}, {indices}"))
