"""What the dots of one function tell of each other, and of normalized vectors."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.float_views import ONE, G, H, loose

DOTS = Group("float-dots", "optimize", gradual(), width() >= 32)
ALL = common(common(F, G), H)
Vector = list[Value]


def _vector(name: str, size: int = 3) -> Vector:
    return [var(f"{name}{n}", Value) for n in range(size)]


def _dot(a: Vector, b: Vector, mode: Number = F) -> Value:
    return op(f"dot{len(a)}", *a, *b, mode=mode)


def _either_way(a: Vector, b: Vector, mode: Number = F) -> Iterator[Value]:
    yield from (_dot(a, b, mode), _dot(b, a, mode))


def _normalized(v: Vector) -> Vector:
    scale = rsqrt(_dot(v, v, G), mode=G)
    return [fmul(x, scale) for x in v]


@DOTS.preparing
def commute_dot() -> Rules:
    """The order of the vectors does not matter. Only a dot with a sum is turned, for `split-dot`."""
    n, a, b = _vector("n"), _vector("a"), _vector("b")
    total = [fadd(x, y, mode=G) for x, y in zip(a, b, strict=True)]
    yield refine(_dot(total, n), _dot(n, total), *loose(F))


@DOTS
def split_dot(first: Value, second: Value) -> Rules:
    """A dot with a sum, as with the half vector of a BRDF, is the sum of two dots that the function has already."""
    n, a, b = _vector("n"), _vector("a"), _vector("b")
    total = [fadd(x, y) for x, y in zip(a, b, strict=True)]
    for with_a in _either_way(n, a):
        for with_b in _either_way(n, b):
            known = eq(first).to(with_a), eq(second).to(with_b)
            yield refine(_dot(n, total), fadd(first, second), *known, *loose(F), allows("nnan"))


@DOTS
def unit_length() -> Rules:
    """A normalized vector has the length 1. For a zero vector it is NaN, which `nnan` rules out."""
    for size in (2, 3):
        unit = _normalized(_vector("v", size))
        yield refine(_dot(unit, unit, H), ONE, *loose(ALL), allows("nnan afn", ALL))
