"""Which bytes an access may touch, and whether two accesses may touch the same ones.

Two locations are compared on the premise that a value which both mention is the same in both: a caller that follows a
back edge past the definition of an index must widen its location first.
"""

from __future__ import annotations

from math import gcd
from typing import NamedTuple

from lanewise_frontend.ir import Argument, Const, Instr, Value, Variable, signed
from lanewise_frontend.ir.address import Addresses, alignment
from lanewise_frontend.ir.layout import Layout

FAR = 1 << 80  # past any offset
_DEPTH = 6  # how far into an index's own arithmetic to look

Terms = frozenset[tuple[Value, int]]
Key = tuple[Value, Terms, int, int]


class Location(NamedTuple):
    """`size` bytes at `root + offset + sum(index * stride)`, all between the offsets `low` and `high`."""

    root: Value
    terms: Terms
    offset: int
    size: int
    low: int
    high: int
    exact: bool = True  # the sum does not wrap around

    @property
    def key(self) -> Key:
        """Equal keys mean the same bytes."""
        return self[:4]

    def widened(self) -> Location:
        """All the bytes that it may touch, whatever the indices are."""
        return span(self.root, self.low, self.high)

    def covers(self, other: Location) -> bool:
        if self.root is not other.root:
            return False
        if self.terms == other.terms:
            return self.offset <= other.offset and other.offset + other.size <= self.offset + self.size
        return not self.terms and self.low <= other.low and other.high <= self.high


def span(root: Value, low: int = -FAR, high: int = FAR) -> Location:
    return Location(root, frozenset(), low, high - low, low, high)


def is_local(root: Value) -> bool:
    """Does this object end with the call?"""
    return (
        root.op == "alloca" if isinstance(root, Instr) else isinstance(root, Argument) and root.attributes.has("byval")
    )


def is_exclusive(root: Value) -> bool:
    """Is this object reached only through pointers made from `root`?"""
    return is_local(root) or (isinstance(root, Argument) and root.attributes.has("noalias"))


def _kind(root: Value) -> str:
    if is_exclusive(root):
        return "exclusive"
    if isinstance(root, Variable) and root.keyword in ("global", "constant"):
        return "variable"
    if isinstance(root, Instr) and root.callee.startswith(("llvm.dx.resource.getp", "llvm.spv.resource.getp")):
        return "resource"
    return "argument" if isinstance(root, Argument) else "unknown"


def _distinct(a: Value, b: Value) -> bool:
    kinds = {_kind(a), _kind(b)}
    return "unknown" not in kinds and ("exclusive" in kinds or ("variable" in kinds and "argument" not in kinds))


def may_overlap(a: Location, b: Location | None) -> bool:
    """None stands for all memory."""
    if b is None:
        return True
    if a.root is not b.root:
        return not _distinct(a.root, b.root)
    if a.terms == b.terms:
        return a.offset < b.offset + b.size and b.offset < a.offset + a.size
    if a.high <= b.low or b.high <= a.low:
        return False
    strides = dict(a.terms)
    for index, stride in b.terms:
        strides[index] = strides.get(index, 0) - stride
    period = gcd(*strides.values())
    if not (a.exact and b.exact):
        period &= -period  # only a power of two survives wrapping
    gap = (b.offset - a.offset) % period
    return gap < a.size or gap + b.size > period


def _bounds(value: Value, depth: int = _DEPTH) -> tuple[int, int]:
    """The least and greatest signed value of an integer."""
    if isinstance(value, Const):
        return value.signed, value.signed
    limit = 1 << value.type.bits - 1
    if isinstance(value, Instr) and depth and value.operands:
        op, last = value.op, value.operands[-1]
        if op == "zext":
            low, high = _bounds(last, depth - 1)
            return (low, high) if low >= 0 else (0, (1 << last.type.bits) - 1)
        if op == "select":
            ends = [end for arm in value.operands[1:] for end in _bounds(arm, depth - 1)]
            return min(ends), max(ends)
        if isinstance(last, Const) and 0 < last.bits < limit:
            if op in ("and", "urem"):
                return 0, last.bits - (op == "urem")
            if op == "lshr":
                low, high = _bounds(value.operands[0], depth - 1)
                return 0, (high if low >= 0 else 2 * limit - 1) >> min(last.bits, value.type.bits)
    return -limit, limit - 1


class Locations:
    """Resolves pointers, and remembers them: make a new one after changing the function."""

    def __init__(self, layout: Layout) -> None:
        self.addresses, self._layout = Addresses(layout), layout

    def __call__(self, pointer: Value, size: int) -> Location:
        root, indices, offset, exact = self.addresses(pointer)
        if not indices:
            return span(root, offset, offset + size)
        width, strides = self._layout.index_type(pointer.type).bits, dict[Value, int]()
        pending = [(index, stride, _DEPTH) for index, stride in indices]
        while pending:
            index, stride, depth = pending.pop()
            parts, wraps = _summands(index) if depth else ([], False)
            if isinstance(index, Const):
                offset += index.signed * stride
            elif parts and not (wraps and index.type.bits < width):
                exact &= not wraps
                pending += [(part, stride * factor, depth - 1) for part, factor in parts]
            else:
                exact &= index.type.bits <= width
                strides[index] = strides.get(index, 0) + stride
        terms = frozenset(term for term in strides.items() if term[1])
        wrapped = signed(offset & (1 << width) - 1, width)
        low = high = wrapped
        for index, stride in terms:
            ends = [end * stride for end in _bounds(index)]
            low, high = low + min(ends), high + max(ends)
        if -(1 << width - 1) <= low and high < 1 << width - 1:
            return Location(root, terms, wrapped, size, low, high + size)
        return Location(root, terms, wrapped, size, -FAR, FAR, exact and wrapped == offset)


def _summands(index: Value) -> tuple[list[tuple[Value, int]], bool]:
    """An integer as a sum of multiples of others, if it is one, and whether that sum may wrap around."""
    if not isinstance(index, Instr) or not index.operands:
        return [], False
    op, a, b, wraps = index.op, index.operands[0], index.operands[-1], "nsw" not in index.flags
    if op == "sext" or (op == "zext" and "nneg" in index.flags):
        return [(a, 1)], False
    if op in ("add", "sub"):
        return [(a, 1), (b, 1 if op == "add" else -1)], wraps
    if op == "or" and ("disjoint" in index.flags or (isinstance(b, Const) and 0 <= b.signed < alignment(a))):
        return [(a, 1), (b, 1)], False
    if op == "mul" and isinstance(a, Const):
        a, b = b, a
    if isinstance(b, Const) and (op == "mul" or (op == "shl" and b.bits < b.type.bits - 1)):
        return [(a, b.signed if op == "mul" else 1 << b.bits)], wraps
    return [], False
