"""From GEPs to byte offsets. A GEP's source type gives strides and nothing else, so any chain of GEPs is a sum.

Each GEP comes in as a `subscript` for each variable index and a `displace` for the constant ones. These rules gather
them, from the variable up, into one `address`: the variable, a list of `scaled` indices, and a constant offset.
"""

from __future__ import annotations

from lanewise_egraph.language.words import *

offsets = Group("offsets", "legalize")
P, X = var("P", i64), var("X", i64)  # the types of a pointer, and of its offsets
SHAPE = var("shape", i64)
ZERO = const(0, X)  # also the empty list of indices
_FARTHEST = 1 << 42  # an `address` has room for offsets below this


def address(root: Value, x: Value, offset: Number) -> Value:
    return h.address(root, x, offset=offset, shape=SHAPE, t=P)


def subscript(p: Value, i: Value, stride: Number, zeros: Number = 0) -> Value:
    return h.subscript(p, i, stride=stride, zeros=number(zeros), t=P)


def scaled(i: Value, stride: Number, rest: Value = ZERO) -> Value:
    return h.scaled(i, rest, stride=stride, t=X)


def append(i: Value, stride: Number, x: Value) -> Value:
    return h.append(i, x, stride=stride, t=X)


def _scalar_address(p: Value, root: Value, x: Value, offset: i64) -> tuple[Fact, ...]:
    return eq(p).to(address(root, x, offset)), same(lanes(P), 0), typed(x, X)


@offsets
def add_constant_index(p: Value, root: Value, x: Value, offset: i64, step: i64, total: i64) -> Rules:
    """A constant index or a field adds its bytes to the offset, which wraps as an address does."""
    summed = same(total, wrap(offset + step, X)), total < _FARTHEST, total > -_FARTHEST
    yield equate(
        h.displace(p, offset=step, t=P), address(root, x, total), *_scalar_address(p, root, x, offset), *summed
    )


@offsets
def add_variable_index(p: Value, root: Value, x: Value, i: Value, offset: i64, stride: i64) -> Rules:
    """A variable index adds itself times its stride to the offset."""
    longer = address(root, append(i, stride, x), offset)
    yield equate(subscript(p, i, stride), longer, *_scalar_address(p, root, x, offset), typed(i, X))


@offsets.seldom
def resize_index(p: Value, root: Value, x: Value, i: Value, offset: i64, stride: i64, zeros: i64, given: i64) -> Rules:
    """An index is sign-extended or truncated to the width of an offset."""
    here = *_scalar_address(p, root, x, offset), typed(i, given), same(lanes(given), 0)
    for cast, needed in ((sext, width(given) < width(X)), (trunc, width(given) > width(X))):
        yield equate(subscript(p, i, stride, zeros), subscript(p, cast(i, t=X), stride, zeros), *here, needed)


@offsets.seldom
def lengthen_stride(p: Value, root: Value, x: Value, i: Value, offset: i64, stride: i64, zeros: i64) -> Rules:
    """An index that is a multiple of 4 counts bytes, say, and a quarter of it counts words."""
    longer = subscript(p, ashr(i, const(zeros, X), t=X), stride << zeros)
    here = *_scalar_address(p, root, x, offset), typed(i, X), zeros > 0
    yield equate(subscript(p, i, stride, zeros), longer, *here)


@offsets
def collect_indices(i: Value, j: Value, rest: Value, stride: i64, other: i64) -> Rules:
    """A new index goes to the end of the list. If it is there already, its strides add up."""
    yield equate(append(i, stride, ZERO), scaled(i, stride))
    yield equate(append(i, stride, scaled(i, other, rest)), scaled(i, stride + other, rest))
    yield equate(append(i, stride, scaled(j, other, rest)), scaled(j, other, append(i, stride, rest)), ne(i).to(j))
