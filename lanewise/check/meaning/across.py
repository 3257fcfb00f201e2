"""What the ops that combine lanes do. Each takes the scalars of each operand, and gives those of its result."""

from __future__ import annotations

from functools import partial, reduce

from lanewise.check.meaning import floating, integers
from lanewise.check.meaning.context import Meaning, OpContext
from lanewise.check.meaning.domain import Scalar

Vector = list[Scalar]


def _reduce(step: Meaning, s: OpContext, *operands: Vector) -> Vector:
    return [reduce(partial(step, s), (lane for operand in operands for lane in operand))]


def _vote(everyone: bool, s: OpContext, a: Vector) -> Vector:
    zeros = [s.equal(x, s.real(0)) if s.t.kind == "float" else s.test("eq", x, s.number(0)) for x in a]
    return [s.bit(s.d.negate(reduce(s.d.either if everyone else s.d.both, zeros)))]


def _integer_dot(s: OpContext, a: Vector, b: Vector) -> Vector:
    return [reduce(partial(s.op, "add"), map(partial(s.op, "mul"), a, b))]


def _length(s: OpContext, a: Vector) -> Vector:
    return [s.f("sqrt", floating.dot(s, *a, *a))]


def _normalize(s: OpContext, a: Vector) -> Vector:
    factor = floating.rsqrt(s, floating.dot(s, *a, *a))
    return [s.f("fmul", x, factor) for x in a]


def _cross(s: OpContext, a: Vector, b: Vector) -> Vector:
    return [s.f("fsub", s.f("fmul", a[i], b[j]), s.f("fmul", a[j], b[i])) for i, j in ((1, 2), (2, 0), (0, 1))]


def _reflect(s: OpContext, ray: Vector, normal: Vector) -> Vector:
    twice = s.f("fmul", s.real(2), floating.dot(s, *ray, *normal))
    return [s.f("fsub", x, s.f("fmul", twice, n)) for x, n in zip(ray, normal, strict=True)]


_FLOAT_STEPS = {"fadd": "fadd", "fmul": "fmul", "fmax": "maxnum", "fmin": "minnum"}
_FLOAT_STEPS |= {"fmaximum": "maximum", "fminimum": "minimum"}
MEANINGS: dict[str, Meaning] = {
    **{
        f"vector.reduce.{name}": partial(_reduce, integers.MEANINGS[name])
        for name in ("add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin")
    },
    **{f"vector.reduce.{name}": partial(_reduce, floating.MEANINGS[step]) for name, step in _FLOAT_STEPS.items()},
    "any": partial(_vote, False),
    "all": partial(_vote, True),
    "sdot": _integer_dot,
    "udot": _integer_dot,
    "fdot": lambda s, a, b: [floating.dot(s, *a, *b)],
    "length": _length,
    "distance": lambda s, a, b: _length(s, list(map(partial(s.f, "fsub"), a, b))),
    "normalize": _normalize,
    "cross": _cross,
    "reflect": _reflect,
}
