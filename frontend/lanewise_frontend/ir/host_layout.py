"""Where the host keeps the scalars of a buffer's element, against where clang's IR addresses them."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from lanewise_frontend.ir import Const, Instr, Value
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.types import Type

ROW_BYTES = 16  # of a constant buffer; an element of a typed buffer is one such row
_MOST_OFFSETS = 1024


class Slot(NamedTuple):
    """A scalar at `offset` in the IR, which the host keeps at `placed`. That is None for clang's padding.

    It `is_indexed` if it lies in an array or a vector. `doubt` says why the IR does not tell where the host keeps it.
    """

    offset: int
    size: int
    placed: int | None
    is_indexed: bool = False
    doubt: str = ""

    @property
    def end(self) -> int:
        return self.offset + self.size

    def within(self, offset: int, placed: int, is_indexed: bool = False) -> Slot:
        """The same slot, seen from an aggregate that holds its own at these offsets."""
        there = None if self.placed is None else placed + self.placed
        return Slot(offset + self.offset, self.size, there, self.is_indexed or is_indexed, self.doubt)


@dataclass(frozen=True, eq=False)
class HostLayout:
    """An element of a buffer, or a member of a constant buffer. A byte-address buffer has no slots."""

    slots: tuple[Slot, ...]  # in order of offset
    size: int  # in the IR
    widest: int = 8  # the bytes of the widest scalar that an access may have
    by_rows: bool = False  # an access names a row and a constant lane, and not a byte offset
    lane: Type | None = None  # the only type that an access may have

    def slot_at(self, offset: int) -> Slot | None:
        position = bisect_right(self.slots, offset, key=lambda slot: slot.offset) - 1
        return self.slots[position] if position >= 0 and offset < self.slots[position].end else None

    def shift(self, offset: int) -> int | None:
        """The host's offset of a byte less the IR's; None for padding."""
        slot = self.slot_at(offset)
        return None if slot is None or slot.placed is None else slot.placed - slot.offset

    def is_padding(self, start: int, size: int) -> bool:
        return all(self.shift(offset) is None for offset in range(start, start + size))

    def starts(self, address: Address, size: int) -> tuple[int, ...]:
        """The offsets that an access of so many bytes may have.

        The constant part of an address does not tell: that of `a[i - 1]` lies before the array. An index of elements
        stays in some array or vector. One of bytes comes from an optimizer, and may choose between any fields.
        """
        if not address.terms:
            return (address.offset,)
        if known := [start for start in known_offsets(address) if 0 <= start < self.size]:
            return tuple(known)
        unit = min([size, *(slot.size for slot in self.slots if slot.placed is not None)])
        steps = range(address.offset % address.step, self.size - size + 1, address.step)
        found = [start for start in steps if start % unit == 0]
        if all(stride > 1 for _, stride in address.terms):
            found = [start for start in found if not (slot := self.slot_at(start)) or slot.is_indexed] or found
        return tuple(found) or (address.offset,)


def known_offsets(address: Address) -> list[int]:
    """Every offset of an address whose indices choose between constants, as in `c ? s.a : s.b`. Otherwise none."""
    offsets = {address.offset}
    for index, stride in address.terms:
        values = _constants(index)
        offsets = {offset + value * stride for offset in offsets for value in values}
        if len(offsets) > _MOST_OFFSETS:
            return []
    return sorted(offsets)


def _choices(value: Value) -> list[Value]:
    if isinstance(value, Instr) and value.op in ("select", "phi"):
        return value.operands[1:] if value.op == "select" else value.operands
    return []


def _constants(index: Value) -> set[int]:
    """The values of a tree of selects and phis of constants. For any other index, the set is empty."""
    ends = [value for value in reachable([index], _choices) if not _choices(value)]
    constants = [value.signed for value in ends if isinstance(value, Const)]
    return set(constants) if len(constants) == len(ends) else set()
