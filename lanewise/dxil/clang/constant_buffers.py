"""Read the members of constant buffers by rows.

Clang 22 aligns a vector to its size, where HLSL aligns it to a lane, and packs a matrix with no rows. HLSL's offset
cannot be told then: `packoffset` leaves no trace, nor do the dimensions of a matrix. So a read of such a member is
refused. So is one that clang may have aimed at the wrong field of a struct.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from lanewise.dxil.builder import ROW_BYTES, DxilBuilder
from lanewise.dxil.clang.packing import known_offsets, padding_after
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Const, Function, Module, Value, Variable
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.layout import Layout, round_up
from lanewise_frontend.ir.types import I32, Type

_ROW_SHIFT = ROW_BYTES.bit_length() - 1


class ConstantBuffers:
    """`handles` has the handle of each member's buffer."""

    def __init__(self, module: Module, entry: Function) -> None:
        self.layout = module.layout
        self.faults = cache(lambda buffer: _member_faults(buffer, self.layout))
        self.handles: dict[Value, Value] = {}
        self.positions: dict[Value, int] = {}
        stored = {i.operands[1]: i.operands[0] for i in entry.instructions() if i.op == "store"}
        for node in module.named_metadata.get("hlsl.cbs", []):  # the variable that holds the handle, then the members
            if node.operands and node.operands[0] in stored:
                for position, member in enumerate(node.operands[1:]):
                    self.handles[member], self.positions[member] = stored[node.operands[0]], position

    def load(self, b: DxilBuilder, handle: Value, address: Address, buffer: Type) -> Value:
        """Load the row that holds a scalar, and take its lane."""
        t, size = b.at.type, b.at.type.bits // 8
        offset = self._start(address, buffer, t, b.at.line) + address.offset
        if offset % size or address.step % size:
            raise LegalizeError(f"this load from a constant buffer is not aligned to its {size} bytes", b.at.line)
        if all(stride % ROW_BYTES == 0 for _, stride in address.terms):
            rows = [(index, stride // ROW_BYTES) for index, stride in address.terms]
            row = b.sum(I32, [*rows, (Const(I32, offset // ROW_BYTES), 1)])
            return b.field(b.call("CBufferLoadLegacy", handle, row, overload=t), offset % ROW_BYTES // size)
        place = b.sum(I32, [*address.terms, (Const(I32, offset), 1)])
        loaded = b.call("CBufferLoadLegacy", handle, b.add("lshr", I32, place, Const(I32, _ROW_SHIFT)), overload=t)
        step, within = min(ROW_BYTES, address.step & -address.step), b.add("and", I32, place, Const(I32, ROW_BYTES - 1))
        return b.chosen(within, {n: b.field(loaded, n // size) for n in range(offset % step, ROW_BYTES, step)})

    def _start(self, address: Address, buffer: Type, t: Type, line: int) -> int:
        """The offset of the member that a load of `t` reads."""
        member, members = address.root, _fields(buffer, self.layout)
        position = self.positions.get(member, len(members))
        if not isinstance(member, Variable) or position >= len(members):
            raise LegalizeError("this reads a constant buffer, but none of its members in !hlsl.cbs", line)
        start, held = members[position]
        if fault := self.faults(buffer)[position]:
            note = "reorder or pad the members so that both agree, and pass a matrix as an array of vectors"
            raise LegalizeError(f"@{member.name} cannot be read: {fault}", line, note=note)
        # The constant part of `a[i - 1]` lies before the array.
        offset = address.offset % address.step if address.terms and address.offset < 0 else address.offset
        offsets = (known_offsets(address) or [offset]) if any(part.is_named for part in held.walk()) else []
        for fault in filter(None, (_field_fault(held, each, t, self.layout) for each in offsets)):
            note = "clang 22 misnumbers the fields of such a struct: use no 3-vector in it, and leave no gaps"
            raise LegalizeError(f"in @{member.name}, {fault}", line, note=note)
        return start


def _is_padding(t: Type) -> bool:
    return t.text.startswith('target("dx.Padding"')


def _fields(t: Type, layout: Layout) -> list[tuple[int, Type]]:
    """The offset and type of each field of a struct in a constant buffer."""
    return [(layout.offset(t, n), part) for n, part in enumerate(t.parts) if not _is_padding(part)]


def _placed(end: int, t: Type, align: int, layout: Layout) -> int:
    """Where a member goes after one that ends at `end`. An aggregate starts a row, as does what would cross one."""
    start = round_up(end, align)
    return round_up(end, ROW_BYTES) if t.is_aggregate or start % ROW_BYTES + layout.size(t) > ROW_BYTES else start


def _is_unsized_matrix(t: Type) -> bool:
    """An array of scalars has padding, so one without is a matrix. Only one of 4 by 4 fills its rows for certain."""
    is_matrix = t.kind == "array" and t.count > 1 and t.parts[0].kind in ("int", "float")
    return is_matrix and (t.count != 16 or t.parts[0].bits < 32)


def _moved_fields(struct: Type, layout: Layout) -> Iterator[str]:
    """For each field, how its offset differs from the one that HLSL gives it by default; "" if it does not."""
    end = 0
    for offset, t in _fields(struct, layout):
        start = _placed(end, t, max(1, t.scalar.bits // 8), layout)
        end = start + layout.size(t)
        yield "" if start == offset else f"at byte {offset}, and HLSL at byte {start}"


def _inner_fault(t: Type, layout: Layout) -> str:
    if any(map(_is_unsized_matrix, t.walk())):
        return "clang 22 packs a matrix without the rows that HLSL gives it"
    for struct in (part for part in t.walk() if part.is_named):
        for moved in filter(None, _moved_fields(struct, layout)):
            return f"clang 22 puts a field of '{struct}' {moved}"
    return ""


def _has_packoffset(buffer: Type, layout: Layout) -> bool:
    """Is some member not where clang would put it by itself?"""
    end = 0
    for offset, t in _fields(buffer, layout):
        starts_row = t.is_aggregate or end % ROW_BYTES + layout.size(t) > ROW_BYTES
        if offset != round_up(end, round_up(layout.align(t), ROW_BYTES if starts_row else 1)):
            return True
        end = offset + layout.size(t)
    return False


def _member_faults(buffer: Type, layout: Layout) -> list[str]:
    """For each member of a constant buffer, why it cannot be read; "" if it can."""
    faults = [_inner_fault(t, layout) for _, t in _fields(buffer, layout)]
    if _has_packoffset(buffer, layout):
        return faults
    doubt = ""
    for position, moved in enumerate(_moved_fields(buffer, layout)):
        if faults[position]:
            doubt = doubt or f"it follows a member whose size is in doubt: {faults[position]}"
        elif doubt or moved:
            faults[position] = doubt or f"clang 22 puts it {moved} unless it has a packoffset"
    return faults


def _misread(struct: Type, layout: Layout) -> Iterator[range]:
    """The bytes that clang 22 reads in place of a field, since it takes the field's number outside the buffer."""
    outside = 0
    for inside, field in enumerate(struct.parts):
        if not _is_padding(field):
            if outside != inside and outside < struct.count:
                yield range(layout.offset(struct, outside), layout.offset(struct, outside) + layout.size(field))
            outside += 2 if padding_after(field) else 1


def _field_fault(t: Type, offset: int, read: Type, layout: Layout) -> str:
    """Why a load at an offset in a member may not be of the field that the source names; "" if it is."""
    while t.is_composite and 0 <= offset < layout.size(t):
        if t.is_named and any(offset in span for span in _misread(t, layout)):
            return f"this load may be meant for another field of '{t}'"
        if t.kind == "struct":
            index = max(n for n in range(t.count) if layout.offset(t, n) <= offset)
        else:
            index = min(offset // layout.offset(t, 1), t.count - 1)
        offset, t = offset - layout.offset(t, index), t.member(index)
    is_in_scalar = 0 <= offset < t.bits // 8 and offset % (read.bits // 8) == 0
    return "" if is_in_scalar else "this load hits no field"
