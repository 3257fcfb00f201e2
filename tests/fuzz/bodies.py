"""What the arithmetic `dx.op` calls compute, by opcode, as DXC's DXIL.rst defines them.

Nothing here comes from lanewise's tables, so a wrong opcode there gives a wrong value here.
"""

from functools import reduce

from lanewise_frontend.ir import types
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I1, I16, I32, I64
from tests.fuzz.values import Value, real, uniform

_AS_IN_LLVM = {
    6: "fabs", 12: "cos", 13: "sin", 14: "tan", 15: "acos", 16: "asin", 17: "atan", 18: "cosh", 19: "sinh", 20: "tanh",
    21: "exp2", 23: "log2", 24: "sqrt", 26: "roundeven", 27: "floor", 28: "ceil", 29: "trunc", 30: "bitreverse",
    37: "smax", 38: "smin", 39: "umax", 40: "umin", 47: "fma",
}  # fmt: skip
_CLASSES = {8: 0b0000000011, 9: 0b1000000100, 10: 0b0111111000, 11: 0b0100001000}  # NaN, infinite, finite, normal
_FALSE = Value(I1, "false")


def _extreme(w, predicate, a, b):
    """A NaN, even a signalling one, gives the other operand. Of two zeros either may come out."""
    return w.select(w.binary("or", w.compare(predicate, a, b), w.compare("uno", b, b)), a, b)


def _first_bit(w, count, x):
    """Counted from the end at which the search starts, and -1 if there is none."""
    return w.select(w.compare("eq", x, 0), uniform(I32, -1), w.resized(w.intrinsic(count, x, _FALSE), I32))


def _halves(w, wide):
    return w.resized(wide, I32), w.resized(w.binary("lshr", wide, 32), I32)


def arithmetic(w, opcode, result, operands):
    """The result of the call, written with the Writer `w`; None for any other opcode."""
    x, t = (operands[0], operands[0].type) if operands else (None, None)
    if opcode in _AS_IN_LLVM:
        return w.intrinsic(_AS_IN_LLVM[opcode], *operands)
    if opcode in _CLASSES:
        return w.external(f"llvm.is.fpclass.f{t.bits}", I1, x, uniform(I32, _CLASSES[opcode]))
    match opcode:
        case 7:
            return _extreme(w, "ole", real(t, 1), _extreme(w, "oge", real(t, 0), x))
        case 22:
            return w.binary("fsub", x, w.intrinsic("floor", x))
        case 25:
            return w.binary("fdiv", real(t, 1), w.intrinsic("sqrt", x))
        case 31:
            return w.resized(w.intrinsic("ctpop", x), I32)
        case 32 | 33:
            return _first_bit(w, "cttz" if opcode == 32 else "ctlz", x)
        case 34:
            return _first_bit(w, "ctlz", w.binary("xor", x, w.binary("ashr", x, t.bits - 1)))
        case 35 | 36:
            return _extreme(w, "oge" if opcode == 35 else "olt", *operands)
        case 41 | 42:
            a, b = (w.cast("sext" if opcode == 41 else "zext", operand, I64) for operand in operands)
            return w.composite(result, reversed(_halves(w, w.binary("mul", a, b))))
        case 44:
            total = w.binary("add", *operands)
            return w.composite(result, [total, w.compare("ult", total, x)])
        case 46:
            return w.binary("fadd", w.binary("fmul", *operands[:2]), operands[2])
        case 48 | 49:
            return w.binary("add", w.binary("mul", *operands[:2]), operands[2])
        case 51 | 52:
            return _field(w, "ashr" if opcode == 51 else "lshr", *operands)
        case 54 | 55 | 56:
            return dot(w, operands)
        case 101:
            return w.cast("bitcast", w.composite(types.vector(I32, 2), operands), DOUBLE)
        case 102:
            return w.composite(result, _halves(w, w.bits(x)))
        case 131:
            return w.cast("fpext", w.cast("bitcast", w.resized(x, I16), HALF), FLOAT)
    return None


def dot(w, scalars):
    """Of the first half of the scalars with the second."""
    n = len(scalars) // 2
    products = [w.binary("fmul", a, b) for a, b in zip(scalars[:n], scalars[n:], strict=True)]
    return reduce(lambda a, b: w.binary("fadd", a, b), products)


def _field(w, shift, length, offset, x):
    """Move the field to the bottom, then to the top, and down again with the extension that `shift` gives."""
    length, offset = (w.binary("and", n, 31) for n in (length, offset))
    spare = w.binary("and", w.binary("mul", length, -1), 31)
    found = w.binary(shift, w.binary("shl", w.binary(shift, x, offset), spare), spare)
    return w.select(w.compare("eq", length, 0), length, found)
