"""The points at which one trial samples a texture. Each has a texel of its own, unrelated to any other."""

from __future__ import annotations

import math
from collections.abc import Sequence

from lanewise.check.compare.concrete.rounding import SHARP, error_of, is_near
from lanewise_frontend.ir.types import FLOAT

_FAR = 1e30
_CLOSE = 1e-4  # coordinates with open rounding that differ by less than this share may be meant to be the same


class Texture:
    """Coordinates that agree within their rounding errors are the same point."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[str, ...], int] = {}
        self.seen: list[tuple[Sequence[float], int]] = []

    def point(self, coordinates: Sequence[float]) -> tuple[str, bool]:
        """The name of the point at these coordinates, and whether rounding leaves that in no doubt.

        The name says roughly where it lies, so that a texel does not stay put if other roundings move the point far.
        """
        number, is_clear = self._number(coordinates)
        rough = (f"{round(4 * x) / 4:g}" if abs(x) < _FAR else "far" for x in self.seen[number][0])
        return f"point {number} near ({', '.join(rough)})", is_clear

    def _number(self, coordinates: Sequence[float]) -> tuple[int, bool]:
        if (key := tuple(float.hex(x + 0.0) for x in coordinates)) in self.numbers:
            return self.numbers[key], True
        close = [(old, n) for old, n in self.seen if all(map(_may_be_same, old, coordinates))]
        near = [(math.dist(old, coordinates), n) for old, n in close if all(map(_is_near, old, coordinates))]
        number = self.numbers[key] = min(near)[1] if near else len(self.seen)
        self.seen.append((coordinates, number))
        return number, all(n == number for _, n in close)


def _is_near(a: float, b: float) -> bool:
    return is_near(FLOAT, a, b) and not abs(a - b) > SHARP * max(1, abs(a))


def _may_be_same(a: float, b: float) -> bool:
    return is_near(FLOAT, a, b) or (bool(error_of(a) or error_of(b)) and math.isclose(a, b, rel_tol=_CLOSE))
