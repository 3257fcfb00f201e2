"""Alias analysis: which bytes an access may touch, and whether two accesses may overlap.

Comparing two locations assumes that an index which both use has the same value in both. A caller that follows a back
edge past the definition of an index must widen its location first.
"""

from __future__ import annotations

from math import gcd
from typing import Final

from lanewise_frontend.ir import Argument, Const, Instr, Value, Variable, signed, types
from lanewise_frontend.ir.address import Addresses, alignment
from lanewise_frontend.ir.layout import Layout

UNBOUNDED: Final = 1 << 80  # past any offset
_DEPTH = 6  # how far into an index's own arithmetic to look
_UNTYPED = 'target("dx.RawBuffer"'

Terms = frozenset[tuple[Value, int]]
Key = tuple[Value, Terms, int, int]

_NO_TERMS: Final[Terms] = frozenset()


class Location:
    """`size` bytes at `root + offset + sum(index * stride)`, all between the offsets `low` and `high`."""

    def __init__(
        self, root: Value, terms: Terms, offset: int, size: int, low: int, high: int, exact: bool = True
    ) -> None:
        self.root, self.terms, self.offset = root, terms, offset
        self.size, self.low, self.high = size, low, high
        self.exact = exact  # the sum does not wrap around
        self.key: Key = root, terms, offset, size  # equal keys mean the same bytes

    def widened(self) -> Location:
        """The location that covers this one for every value of its indices."""
        return span(self.root, self.low, self.high)

    def covers(self, other: Location) -> bool:
        if self.root is not other.root:
            return False
        if self.terms == other.terms:
            return self.offset <= other.offset and other.offset + other.size <= self.offset + self.size
        return not self.terms and self.low <= other.low and other.high <= self.high


def span(root: Value, low: int = -UNBOUNDED, high: int = UNBOUNDED) -> Location:
    return Location(root, _NO_TERMS, low, high - low, low, high)


def is_local(root: Value) -> bool:
    """Is this object freed when the function returns?"""
    if isinstance(root, Instr):
        return root.op == "alloca"
    return isinstance(root, Argument) and root.attributes.has("byval")


def is_exclusive(root: Value) -> bool:
    """Is this object reached only through pointers made from `root`?"""
    return is_local(root) or (isinstance(root, Argument) and root.attributes.has("noalias"))


def _dx_handle(root: Value) -> Value | None:
    """The handle of the resource, if this is clang's pointer to one of its elements."""
    is_element = isinstance(root, Instr) and root.callee.startswith("llvm.dx.resource.getpointer")
    return root.operands[0] if is_element and isinstance(root, Instr) else None


def _are_other_elements(a: Value, b: Value) -> bool:
    """Do these point to different elements of one structured buffer? The index of a raw buffer counts bytes."""
    handle = _dx_handle(a)
    if handle is None or handle is not _dx_handle(b) or handle.type.parts[:1] in ((), (types.I8,), (types.VOID,)):
        return False
    assert isinstance(a, Instr) and isinstance(b, Instr)
    first, second = a.operands[1], b.operands[1]
    is_constant = isinstance(first, Const) and isinstance(second, Const) and first.type is second.type
    return is_constant and first != second and handle.type.text.startswith(_UNTYPED)


def _kind(root: Value) -> str:
    if isinstance(root, Variable):
        return "variable" if root.keyword in ("global", "constant") else "unknown"
    if is_exclusive(root):
        return "exclusive"
    if isinstance(root, Instr) and root.callee.startswith(("llvm.dx.resource.getp", "llvm.spv.resource.getp")):
        return "resource"
    return "argument" if isinstance(root, Argument) else "unknown"


def _distinct(a: Value, b: Value) -> bool:
    first, second = _kind(a), _kind(b)
    if first == "unknown" or second == "unknown":
        return False
    if first == "exclusive" or second == "exclusive":
        return True
    if first == "resource" and second == "resource":
        return _are_other_elements(a, b)
    return first != "argument" and second != "argument"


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


def signed_bounds(value: Value, depth: int = _DEPTH) -> tuple[int, int]:
    """The least and greatest signed value of an integer."""
    if isinstance(value, Const):
        return value.signed, value.signed
    limit = 1 << value.type.bits - 1
    if isinstance(value, Instr) and depth and value.operands:
        op, last = value.op, value.operands[-1]
        if op == "zext":
            low, high = signed_bounds(last, depth - 1)
            return (low, high) if low >= 0 else (0, (1 << last.type.bits) - 1)
        if op == "select":
            ends = [end for arm in value.operands[1:] for end in signed_bounds(arm, depth - 1)]
            return min(ends), max(ends)
        if isinstance(last, Const) and 0 < last.bits < limit:
            if op in ("and", "urem"):
                return 0, last.bits if op == "and" else last.bits - 1
            if op == "lshr":
                low, high = signed_bounds(value.operands[0], depth - 1)
                return 0, (high if low >= 0 else 2 * limit - 1) >> min(last.bits, value.type.bits)
    return -limit, limit - 1


class Locations:
    """Maps a pointer and a size to a `Location`. It caches, so make a new one after changing the function."""

    def __init__(self, layout: Layout) -> None:
        self.addresses, self._layout = Addresses(layout), layout
        self._known: dict[tuple[Value, int], Location] = {}

    def of(self, pointer: Value, size: int) -> Location:
        found = self._known.get((pointer, size))
        if found is None:
            found = self._known[pointer, size] = self._locate(pointer, size)
        return found

    def _locate(self, pointer: Value, size: int) -> Location:
        address = self.addresses(pointer)
        root, indices, offset, exact = address.root, address.terms, address.offset, address.inbounds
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
        terms = frozenset([term for term in strides.items() if term[1]])
        wrapped = signed(offset & (1 << width) - 1, width)
        low = high = wrapped
        for index, stride in terms:
            least, greatest = signed_bounds(index)
            low += (least if stride > 0 else greatest) * stride
            high += (greatest if stride > 0 else least) * stride
        if -(1 << width - 1) <= low and high < 1 << width - 1:
            return Location(root, terms, wrapped, size, low, high + size)
        return Location(root, terms, wrapped, size, -UNBOUNDED, UNBOUNDED, exact and wrapped == offset)


def _summands(index: Value) -> tuple[list[tuple[Value, int]], bool]:
    """Decompose an integer into (value, factor) pairs, if possible. Also returns whether their sum may wrap."""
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
