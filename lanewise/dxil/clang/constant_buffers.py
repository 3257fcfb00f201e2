"""Where HLSL puts the members of a constant buffer, as far as clang 22's IR tells.

Clang aligns a vector to its size, where HLSL aligns it to a lane. It packs a matrix without rows, and reads the fields
of a struct by the numbers that they have outside a buffer. It keeps neither `packoffset` nor a matrix's dimensions. So
every source that gives this IR is considered, and a scalar whose place differs between them is in doubt.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from lanewise.dxil.clang.packing import padding_after
from lanewise_frontend.ir import Function, Module, Value
from lanewise_frontend.ir.handles import unpeeled
from lanewise_frontend.ir.host_layout import ROW_BYTES, HostLayout, Slot
from lanewise_frontend.ir.layout import Layout, is_padding, round_up
from lanewise_frontend.ir.types import Type

GLOBALS = "$Globals"  # the buffer of the variables that are in no `cbuffer`
# Each doubt has a cause, and on a second line the way around it.
_MATRIX = (
    "clang 22 keeps no dimensions of a matrix, and those with {} scalars differ in their rows\n"
    "declare the matrix as an array of its columns, such as `float3 m[4]` for a float3x4: the bytes stay the same"
)
MISNUMBERED = (
    "since clang 22 misnumbers those of its struct\n"
    "in that struct, spell each 3-vector as three scalars or widen it to four lanes, and fill each gap with a member"
)


class Member(NamedTuple):
    handle: Value
    position: int


def members(module: Module, entry: Function) -> dict[Value, Member]:
    """The variables that stand for members. `!hlsl.cbs` lists each buffer's, after the one that holds its handle."""
    stored = {i.operands[1]: i.operands[0] for i in entry.instructions() if i.op == "store"}
    nodes = [node.operands for node in module.named_metadata.get("hlsl.cbs", []) if node.operands]
    return {v: Member(stored[held], n) for held, *rest in nodes if held in stored for n, v in enumerate(rest)}


class _Form(NamedTuple):
    """One way in which a type may be laid out. It starts a row if its alignment is that of one."""

    size: int
    alignment: int

    def start(self, end: int) -> int:
        """Where it goes after a member that ends at `end`. What would cross a row starts one."""
        start = round_up(end, self.alignment)
        return round_up(end, ROW_BYTES) if start % ROW_BYTES + self.size > ROW_BYTES else start


class _Rows(NamedTuple):
    """A type by HLSL's layout. If it has several forms, `doubt` says why."""

    slots: list[Slot]
    forms: set[_Form]
    doubt: str = ""

    def at(self, offset: int, starts: set[int], doubt: str, is_indexed: bool = False) -> list[Slot]:
        """Its slots, if the IR has it at `offset` and the host at one of `starts`."""
        slots = [slot.within(offset, min(starts), is_indexed) for slot in self.slots]
        return [slot._replace(doubt=slot.doubt or doubt) for slot in slots] if len(starts) > 1 else slots


def _fields(t: Type) -> list[int]:
    return [n for n, part in enumerate(t.parts) if not is_padding(part)]


def _rows(t: Type, layout: Layout) -> _Rows:
    if not t.is_aggregate:
        size = t.scalar.bits // 8
        slots = [Slot(n * size, size, n * size, bool(t.lanes)) for n in range(t.lanes or 1)]
        return _Rows(slots, {_Form(size * len(slots), max(size, 1))})
    t = t if t.is_named else unpeeled(t)
    if t.kind == "struct":
        return _struct(t, layout)
    is_matrix = t.count > 1 and t.parts[0].kind in ("int", "float")  # an array of scalars has padding
    return _matrix(t) if is_matrix else _array(t, layout)


def _matrix(t: Type) -> _Rows:
    """Each column starts a row, or with the other orientation each row does. Either way the IR has them in order."""
    size, doubt = t.parts[0].bits // 8, _MATRIX.format(t.count)
    lengths = [n for n in range(1, 5) if t.count % n == 0 and t.count // n <= 4] or [t.count]
    places = [[k // n * round_up(n * size, ROW_BYTES) + k % n * size for k in range(t.count)] for n in lengths]
    slots = [
        Slot(k * size, size, offsets[0], True, doubt if len(set(offsets)) > 1 else "")
        for k, offsets in enumerate(zip(*places, strict=True))
    ]
    forms = {
        _Form(each[-1] + size, size if n == t.count else ROW_BYTES) for n, each in zip(lengths, places, strict=True)
    }
    return _Rows(slots, forms, doubt if len(forms) > 1 else "")


def _array(t: Type, layout: Layout) -> _Rows:
    element = _rows(t.parts[0], layout)
    strides = {round_up(form.size, ROW_BYTES) for form in element.forms}
    slots = []
    for n in range(t.count):
        slots += element.at(layout.offset(t, n), {n * stride for stride in strides}, element.doubt, is_indexed=True)
    sizes = {max(t.count - 1, 0) * round_up(form.size, ROW_BYTES) + form.size for form in element.forms}
    return _Rows(slots, {_Form(size, ROW_BYTES) for size in sizes}, element.doubt)


def _struct(t: Type, layout: Layout) -> _Rows:
    slots, ends, doubt = [], {0}, ""
    for index, numbers in zip(_fields(t), _numbers_read(t, layout), strict=True):
        field = _rows(t.parts[index], layout)
        placed = {(form.start(end), form.size) for end in ends for form in field.forms}
        doubt = doubt or field.doubt
        for number in numbers:
            slots += field.at(layout.offset(t, number), {start for start, _ in placed}, doubt)
        ends = {start + size for start, size in placed}
    return _Rows(slots, {_Form(end, ROW_BYTES) for end in ends}, doubt)


class _Outside(NamedTuple):
    """A type as clang 22 has it outside a buffer. It aligns no field, and counts four lanes for a 3-vector."""

    size: int
    padding: int  # of that size, the bytes that LLVM's type lacks
    alignment: int  # of LLVM's type
    numbers: tuple[int, ...] = ()  # of the fields of a struct, among those of LLVM's type


def _outside(t: Type, layout: Layout) -> _Outside:
    """LLVM's struct has a filler wherever its own alignment would not bring a field to clang's offset."""
    if not t.is_aggregate:
        return _Outside(layout.size(t) + padding_after(t), padding_after(t), layout.align(t))
    t = t if t.is_named else unpeeled(t)
    if not t.is_named:
        element = _outside(t.parts[0], layout)
        count = t.count if t.kind == "array" else 1  # else it is an element with its padding
        return _Outside(count * element.size, count * element.padding, element.alignment)
    fields = [_outside(t.parts[n], layout) for n in _fields(t)]
    *starts, size = accumulate((field.size for field in fields), initial=0)
    alignment = max((field.alignment for field in fields), default=1)
    is_packed = size % alignment or any(at % field.alignment for at, field in zip(starts, fields, strict=True))
    numbers, number, end = [], 0, 0
    for start, field in zip(starts, fields, strict=True):
        number += start != round_up(end, 1 if is_packed else field.alignment)
        numbers.append(number)
        number, end = number + 1, start + field.size - field.padding
    return _Outside(size, 0, 1 if is_packed else alignment, tuple(numbers))


def _numbers_read(struct: Type, layout: Layout) -> Iterator[list[int]]:
    """For each field, the numbers of those at whose offsets clang 22 reads it.

    It takes the number that the field has outside a buffer. A copy of the whole struct takes the right number up to the
    first gap, and is lost from there.
    """
    fields = _fields(struct)
    outside = _outside(struct, layout).numbers if struct.is_named else fields
    for position, (inside, number) in enumerate(zip(fields, outside, strict=True)):
        numbers = {number, inside} if position == inside else {number}
        yield sorted(each for each in numbers if each < struct.count)


def _disjoint(slots: Iterable[Slot]) -> tuple[Slot, ...]:
    """Slots that overlap become one that is in doubt."""
    found: list[Slot] = []
    for slot in sorted(slots, key=lambda each: each.offset):
        if found and slot.offset < (last := found[-1]).end:
            doubt = f"this load may be meant for another field, {MISNUMBERED}"
            found[-1] = last._replace(size=max(last.end, slot.end) - last.offset, doubt=doubt)
        else:
            found.append(slot)
    return tuple(found)


def _last_stated(buffer: Type, layout: Layout) -> int:
    """The last field that is not where clang would put it by itself, or -1. Those with a stated offset come first."""
    last, end = -1, 0
    for index in _fields(buffer):
        t, offset = buffer.parts[index], layout.offset(buffer, index)
        starts_row = t.is_aggregate or end % ROW_BYTES + layout.size(t) > ROW_BYTES
        if offset != round_up(end, round_up(layout.align(t), ROW_BYTES if starts_row else 1)):
            last = index
        end = offset + layout.size(t)
    return last


def _misplaced(offset: int, place: int) -> str:
    """The doubt about a member that the IR has at `offset`, and HLSL's packing at `place`."""
    row, rest = divmod(place, ROW_BYTES)
    return (
        f"clang 22 puts it at byte {offset}, and HLSL at byte {place} unless its offset is stated\n"
        f"give every member of the cbuffer a packoffset (byte {place} is c{row}.{'xyzw'[rest // 4]}). "
        f"If byte {offset} is meant, fill each gap before it with a member"
    )


class BufferLayout(NamedTuple):
    members: list[HostLayout]  # whose slots are placed from the start of the buffer
    size: int


def buffer_layout(buffer: Type, name: str, layout: Layout) -> BufferLayout:
    """A member has the IR's offset if the source states one: by `packoffset`, or in `$Globals` a row by `register`."""
    found, last_stated, doubt = [], _last_stated(buffer, layout), ""
    ends = {(0, True)}  # where the members so far may end, and whether all of them have stated offsets then
    for index in _fields(buffer):
        t, offset = buffer.parts[index], layout.offset(buffer, index)
        member = _rows(t, layout)
        may_be_stated = any(stated and end <= offset for end, stated in ends)
        may_be_stated &= name != GLOBALS or offset % ROW_BYTES == 0
        ways = {(offset, form.size, True) for form in member.forms if may_be_stated or index <= last_stated}
        if index > last_stated:
            ways |= {(form.start(end), form.size, False) for end, _ in ends for form in member.forms}
        starts, ends = {way[0] for way in ways}, {(start + size, stated) for start, size, stated in ways}
        doubt = doubt or member.doubt
        why = f"its place is in doubt: {doubt}" if doubt else _misplaced(offset, min(starts))
        slots = _disjoint(member.at(0, starts, why))
        found.append(HostLayout(slots, max([layout.size(t), *(slot.end for slot in slots)]), by_rows=True))
    return BufferLayout(found, max(end for end, _ in ends))
