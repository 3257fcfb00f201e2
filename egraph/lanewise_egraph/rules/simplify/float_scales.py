"""The laws that push a constant factor into an op, applied only where `regrouping/rescaling.py` asks for a step."""

from __future__ import annotations

from lanewise_egraph.language.words import *
from lanewise_egraph.rules.simplify.float_regrouping import law
from lanewise_egraph.rules.simplify.float_views import ONE, SIGN, G, K
from lanewise_egraph.rules.simplify.integers import obeys, some

SCALES = Group("float-scales", "regroup", gradual(), allows("reassoc nsz arcp"), same(scalar(), F32))
J, R = var("J", i64), var("R", i64)  # the bits of a second factor, and the type of a comparison
_ORDER = obeys("float order", var("sign", i64))


def _is_factor(bits: Number) -> tuple[Fact, Fact]:
    """The conditions that this constant is so near 1 that the product of two is normal."""
    return bits & ~SIGN >= 1023 - 60 << 52, bits & ~SIGN <= 1023 + 60 << 52


_FREE = allows("reassoc nsz arcp", G), *_is_factor(K)  # of the product with the factor


@SCALES
def scale_by_one(a: Value, b: Value) -> Rules:
    """The result of an op, or what it compares, may get a factor of 1 with its flags. That may be dropped anywhere."""
    for operands in ((a,), (a, b)):
        old = some(*operands, mode=F)
        yield law(old, fmul(old, ONE), obeys("takes scales", len(operands)))
    for left, right in ((fmul(a, ONE), b), (a, fmul(b, ONE))):
        yield law(some(a, b, t=R, mode=F), some(left, right, t=R, mode=F), _ORDER)
    yield law(fmul(a, ONE), a)


@SCALES
def scale_addends(a: Value, b: Value) -> Rules:
    """The factor of a sum goes to both terms, of which one may give its sign to the sum."""
    k, j = const(K), const(J)
    for combine, added, taken in ((fadd, k, j), (fsub, j, k)):
        old, conditions = fmul(combine(a, b), k, mode=G), (*_FREE, same(J, K ^ SIGN))
        yield law(old, fadd(fmul(a, k), fmul(b, added)), *conditions)
        yield law(old, fsub(fmul(a, k), fmul(b, taken)), *conditions)
        yield law(old, fsub(fmul(b, added), fmul(a, j)), *conditions)


@SCALES
def scale_factors(a: Value, b: Value) -> Rules:
    """A factor that is a product, a quotient or a root goes into the same op, and two constant factors join."""
    k, j, conditions = const(K), const(J), (*_FREE, *_is_factor(J))
    for combine in (fmul, fdiv):
        yield law(fmul(combine(a, b), combine(k, j, mode=G), mode=G), combine(fmul(a, k), fmul(b, j)), *conditions)
    yield law(fmul(fmul(a, k), j, mode=G), fmul(a, fmul(k, j)), *conditions)
    for root in (sqrt, rsqrt):
        yield law(fmul(root(a), root(k, mode=G), mode=G), root(fmul(a, k)), *_FREE, K > 0)


@SCALES
def scale_choices(a: Value, b: Value, c: Value) -> Rules:
    """A factor changes no choice or order, but a negative one turns the order round."""
    k = const(K)
    x, y = fmul(a, k), fmul(b, k)
    yield law(fmul(select(c, a, b, mode=G), k), select(c, x, y, mode=G), *_is_factor(K))
    yield law(fmul(fabs(a), const(J), mode=G), fabs(x), *_FREE, same(J, K & ~SIGN))
    for extreme, mirrored in ((minnum, maxnum), (maxnum, minnum)):
        yield law(fmul(extreme(a, b), k, mode=G), extreme(x, y), *_FREE, K > 0)
        yield law(fmul(extreme(a, b), k, mode=G), mirrored(x, y), *_FREE, K < 0)
    old = some(fmul(a, ONE), fmul(b, ONE), t=R, mode=F)
    yield law(old, some(x, y, t=R, mode=F), _ORDER, *_is_factor(K), K > 0)
    yield law(old, some(y, x, t=R, mode=F), _ORDER, *_is_factor(K), K < 0)
