"""Edge values of each scalar type, the scalar signatures of each op, and an op's meaning on bit patterns."""

import math
import random
from functools import cache
from itertools import product

from lanewise_frontend.ir import floats, types
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.ir.types import DOUBLE, FLOAT, HALF, I1, I8, I16, I32, I64

INTEGERS, FLOATS = (I1, I8, I16, I32, I64), (HALF, FLOAT, DOUBLE)


@cache
def edges(t):
    """Bit patterns. They include both NaNs, subnormals, ties, and the limits of integer types."""
    top, seeded = 1 << t.bits - 1, random.Random(t.bits)
    if t.kind == "int":
        half = 1 << t.bits // 2
        found = [0, 1, 2, 3, 7, t.bits - 1, t.bits, half - 1, half, top - 1, top, 100, 130, 200, 300, 1030, 1100, 2200]
        found += [-n for n in found] + [top + 1] + [seeded.getrandbits(t.bits) for _ in range(8)]
        return sorted({n % (2 * top) for n in found})
    fractions = floats.FORMATS[t.text][1]
    reals = [
        0,
        0.5,
        1,
        1.5,
        2,
        2.5,
        3,
        0.1,
        10,
        100.75,
        2**fractions,
        math.inf,
        *(2**n for n in (7, 15, 31, 32, 63, 64)),
    ]
    found = [floats.from_float(float(x), t) for x in reals]
    found += [max(0, n - 1) for n in found] + [1, 5, (1 << fractions) - 1, 1 << fractions, top - 1]
    found += [floats.from_float(x, t) + 1 for x in (1.0, 2.0**fractions, math.inf)]
    found += [floats.from_float(seeded.uniform(0, 9), t) for _ in range(4)]
    return sorted({n | sign for n in found for sign in (0, top)})


@cache
def extremes(t):
    """The bit patterns at the ends of a type's range, and next to zero."""
    top = 1 << t.bits - 1
    if t.kind == "int":
        return [0, 1, top - 1, top, 2 * top - 1]
    infinity = floats.from_float(math.inf, t)
    return [sign | size for size in (0, 1, infinity - 1, infinity, top - 1) for sign in (0, top)]


def samples(choices, count):
    """All combinations of one value from each list, or `count` of them if there are more."""
    if math.prod(map(len, choices)) <= count:
        return list(product(*choices))
    seeded = random.Random(0)
    return [tuple(map(seeded.choice, choices)) for _ in range(count)]


_FIXED = {
    "asdouble": (DOUBLE, [I32, I32]),
    "splitdouble": (types.struct([I32, I32]), [DOUBLE]),
    "legacyf32tof16": (I32, [FLOAT]),
    "legacyf16tof32": (FLOAT, [I32]),
    "dot2add": (FLOAT, [FLOAT, HALF, HALF, HALF, HALF]),
    **dict.fromkeys(("dot4add.i8packed", "dot4add.u8packed", "ibfe", "ubfe"), (I32, [I32] * 3)),
    **dict.fromkeys(("imul", "umul"), (types.struct([I32, I32]), [I32] * 2)),
}
_LAST = {"abs": I1, "ctlz": I1, "cttz": I1, "powi": I32, "ldexp": I32, "is.fpclass": I32}


def _results(op, t):
    if op.name in ("trunc", "fptrunc", "zext", "sext", "fpext"):
        others = [u for u in (INTEGERS if t.kind == "int" else FLOATS) if u is not t]
        return [u for u in others if (u.bits < t.bits) == ("trunc" in op.name)]
    if op.name == "bitcast":
        return [u for u in INTEGERS + FLOATS if u.bits == t.bits and u is not t]
    if op.result == "cast" and op.name != "select":
        return FLOATS if op.name.endswith("tofp") else INTEGERS[1:] if "fp" in op.name else (I32, I64)
    if op.result == "fields":
        return [types.struct([t, I1 if "overflow" in op.name else I32 if op.name == "frexp" else t])]
    return [{"bool": I1, "i32": I32}.get(op.result, t)]


def signatures(name):
    """The result and operand types at which an op is tested. There are none if it is no function of numbers."""
    op = OPS[name]
    if name in _FIXED:
        return [_FIXED[name]]
    if (
        op.pinned
        or not (op.lanewise or name.startswith("dot"))
        or "ptr" in name.replace("fptrunc", "")
        or "addr" in name
    ):
        return []
    found = []
    for t in {"int": INTEGERS, "float": FLOATS, "any": INTEGERS + FLOATS}[op.domain]:
        operands = [t] * op.arity
        if name in _LAST or ".fix" in name:
            operands[-1] = _LAST.get(name, I32)
        if name == "select":
            operands[0] = I1
        if name != "bswap" or t.bits >= 16:
            found += [(result, operands) for result in _results(op, t)]
    return found


def immediates(name, t):
    """The values of the last operand, if it must be a constant."""
    if ".fix" in name:
        return sorted({0, 1, t.bits // 2, t.bits - 1, t.bits} - {t.bits * (name[0] == "s") or -1})
    if name == "is.fpclass":
        return [0, 1023, 3, 516, 504, 264, 96, 144, 60, 519, 1020, 759, 341, 682, 240, *(1 << n for n in range(10))]
    return [0, 1] if name in ("abs", "ctlz", "cttz") else None
