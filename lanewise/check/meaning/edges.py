"""The values at which rules and passes tend to go wrong, as bit patterns. The prover and `compare` draw from here."""

from __future__ import annotations

import math
from functools import cache
from random import Random

from lanewise.check.meaning.domain import float_format, width
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.types import Type

_PLAIN = (0.0, 1.0, 2.0, 0.5, 3.0, 4.0, 1.5, 0.25, 2.5, 5.0)


@cache
def special(t: Type) -> list[int]:
    return [floats.from_float(x, t) for x in (0.0, -0.0, 1.0, -1.0, math.inf, -math.inf, math.nan)]


@cache
def plain(t: Type) -> list[int]:
    """Floats whose sums and products are exact."""
    return [floats.from_float(sign * x, t) for sign in (1, -1) for x in _PLAIN]


@cache
def _landmarks(t: Type) -> tuple[int, int, int]:
    """The least normal number, 1.0, and infinity."""
    return 1 << float_format(t)[1], floats.from_float(1.0, t), floats.from_float(math.inf, t)


@cache
def edges(t: Type) -> list[int]:
    """A broad list, for a rule that is tried on one value after another."""
    bits = width(t)
    top = 1 << bits - 1
    if t.kind != "float":
        powers = [1 << n for n in (4, 7, 8, 15, 16, 24, 31, 32, 33, 63, 64, 96) if n < bits]
        small = [*range(9), bits - 1, bits, bits + 1, bits // 2, 10, 12, 24, 0xF0, 0xFF00]
        sizes = [*small, *powers, *(n - 1 for n in powers), top, top - 1, top >> 1]
        return list(dict.fromkeys(sign * n % (2 * top) for n in sizes for sign in (1, -1)))
    fraction, half = float_format(t)[1], floats.from_float(0.5, t)
    normal, one, infinity = _landmarks(t)
    rounded = [floats.from_float(x, t) for x in (0.1, 1 / 3, 10.0, 255.0, 2.0**fraction + 1, 2.0**31, 2.0**32)]
    sizes = [1, normal - 1, normal, infinity - 1, infinity - normal, one + 1, one - 1, half - 1]
    return list(dict.fromkeys([*special(t), *plain(t), *(n | sign for n in (*sizes, *rounded) for sign in (0, top))]))


def extreme(random: Random, t: Type) -> int:
    """An edge value for a whole function, which gets few trials: mostly one that overflows, ties or is not finite."""
    top = 1 << t.bits - 1
    if t.kind == "int":
        power = 1 << random.randrange(t.bits)
        found = [0, 1, -1, -1, top, top, top - 1, top - 1, top + 1, power, power - 1, -power, -random.randrange(9)]
        return random.choice(found) & 2 * top - 1
    normal, one, infinity = _landmarks(t)
    nan, tie = infinity | normal >> 1, floats.from_float(random.randrange(4) + 0.5, t)
    power = min(infinity, one + normal * random.choice((7, 8, 15, 16, 23, 24, 31, 32, 63)))
    found = [0, 0, 1, normal, one, one - 1, tie, tie - 1, power, infinity - 1, infinity, nan, nan]
    return random.choice(found) | top * random.getrandbits(1)


def draw(random: Random, t: Type) -> int:
    """An edge value, or else any: for a float, mostly one of middling size."""
    chance, bits = random.random(), width(t)
    if chance < 0.5:
        return random.choice(edges(t))
    if t.kind == "float" and chance < 0.9:
        return floats.from_float(random.uniform(-8, 8), t)
    return random.getrandbits(bits) >> (random.randrange(bits) if chance < 0.7 else 0)
