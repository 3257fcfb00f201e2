"""Random addresses and accesses. Each stays inside its object, and none reads padding or a spare bit as data."""

from math import gcd
from typing import NamedTuple

from lanewise_frontend.ir import types
from lanewise_frontend.ir.layout import common_alignment, is_bit_packed
from lanewise_frontend.ir.types import I1, I8, I32, I64, PTR, VOID
from tests.fuzz.values import Value, Values, total_bits

INPUT_BYTES = 1024


class Slot(NamedTuple):
    """A value in the input or the output buffer."""

    offset: int
    type: types.Type
    approximate: bool = False


class Place(NamedTuple):
    """A pointer to an object of a type. The bytes of a `raw` one may be accessed as any type."""

    pointer: Value
    type: types.Type
    align: int
    raw: bool
    writable: bool = True


def is_dense(t, layout):
    """Is each bit of its memory a bit of its value?"""
    leaves = [leaf for _, leaf in layout.leaves(t)]
    return sum(map(total_bits, leaves)) == 8 * layout.store_size(t) and not any(map(is_bit_packed, leaves))


class Memory(Values):
    def __init__(self, random, declarations, layout, places):
        super().__init__(random, declarations)
        self.layout, self.places, self.written = layout, list(places), 0
        self.inputs, self.outputs = [], []

    def step(self, p, source, *indices):
        inbounds = self.pick("", "inbounds ", "inbounds ")
        return self.emit(p.type, f"getelementptr {inbounds}{source}, {p}, {', '.join(map(str, indices))}")

    def shifted(self, p, offset):
        return self.step(p, I8, Value(self.pick(I32, I64), str(offset))) if offset else p

    def fresh(self, t):
        """A value from the input buffer. Those with spare bits are cut from wider ones."""
        if t.is_aggregate and not is_dense(t, self.layout):
            made = self.constant(t)
            index = self.random.randrange(t.count)
            return self.emit(t, f"insertvalue {made}, {self.value(t.member(index))}, {index}")
        if t.scalar.bits % 8:
            return self.cast("trunc", self.fresh(t.with_scalar(types.integer(t.scalar.bits + 7 & -8))), t)
        offset = self.input(t).offset
        made = self.emit(t, f"load {t}, {self.shifted(Value(PTR, '%in'), offset)}, align 4")
        self.scope.append(made)
        return made

    def input(self, t):
        """Slots may overlap, and some start where another does."""
        room = max(1, INPUT_BYTES - self.layout.size(t))
        earlier = [slot.offset for slot in self.inputs if slot.offset < room]
        offset = self.pick(*earlier) if earlier and self.chance(0.15) else self.random.randrange(0, room, 16)
        self.inputs.append(Slot(offset, t))
        return self.inputs[-1]

    def output(self, t, approximate=False):
        self.outputs.append(Slot(self.written, t, approximate))
        self.written += self.layout.size(t) + 7 & -8
        return self.outputs[-1]

    def write(self, value, approximate=False):
        pointer = self.shifted(Value(PTR, "%out"), self.output(value.type, approximate).offset)
        self.lines.append(f"  store {value}, {pointer}, align 4")

    def publish(self, values):
        """Write each value that nothing used to a place of its own in the output buffer."""
        for value in [v for v in values if v in self.unused]:
            self.write(self.take(value))

    def variable(self):
        """An alloca, filled by a store, a memset or a copy."""
        t = self.any_type(3)
        align = max(self.layout.align(t), self.pick(1, 4, 16))
        place = Place(self.emit(PTR, f"alloca {t}, align {align}"), t, align, self.may_be_raw(t))
        if self.chance(0.3):
            self.fill(place)
        else:
            self.store(place, self.value(t))
        self.places.append(place)

    def may_be_raw(self, t):
        return is_dense(t, self.layout) and self.chance(0.4)

    def member(self, place):
        """One step into a composite: by its own type, by that of its elements, or in bytes."""
        t, p, zero = place.type, place.pointer, Value(I32, "0")
        if t.kind == "struct":
            k = self.random.randrange(t.count)
            offset = self.layout.offset(t, k)
            p = self.step(p, t, zero, Value(I32, str(k))) if self.chance(0.6) else self.shifted(p, offset)
            return place._replace(pointer=p, type=t.member(k), align=common_alignment(place.align, offset))
        element, index, stride = t.member(0), self.index(t.count), self.layout.offset(t, 1)
        form = self.pick("own", "own", "element", "bytes") if stride == self.layout.size(element) else "bytes"
        if form != "bytes":
            p = self.step(p, t, zero, index) if form == "own" else self.step(p, element, index)
        elif index.name.isdecimal():
            p = self.shifted(p, int(index.name) * stride)
        elif self.chance(0.5):
            p = self.step(p, types.array(I8, stride), index)
        else:
            wide = index if index.type.bits >= 32 else self.cast("zext", index, I32)
            p = self.step(p, I8, self.binary("mul", wide, Value(wide.type, str(stride))))
        return place._replace(pointer=p, type=element, align=common_alignment(place.align, stride))

    def reinterpreted(self, place):
        """Some bytes of a raw place, at a fixed or variable offset, as another type."""
        t = self.number_type()
        room = self.layout.store_size(place.type) - self.layout.store_size(t)
        if room < 0 or not is_dense(t, self.layout):
            return place
        unit = self.pick(1, 2, 4, 4)
        p = self.step(place.pointer, types.integer(8 * unit), self.index(room // unit + 1))
        return place._replace(pointer=p, type=t, align=gcd(place.align, unit))

    def place(self, writable=False):
        place = self.random.choice([p for p in self.places if p.writable or not writable])
        while place.type.is_composite and not is_bit_packed(place.type) and self.chance(0.75):
            place = self.member(place)
        return self.reinterpreted(place) if place.raw and self.chance(0.6) else place

    def twins(self):
        """Two places of one type, in one variable or in two."""
        first = self.place()
        for _ in range(4):
            mark, scope, unused = len(self.lines), self.scope[:], dict(self.unused)
            second = self.place()
            if (second.type, second.pointer.type) == (first.type, first.pointer.type):
                return first, second
            self.lines[mark:], self.scope, self.unused = [], scope, unused
        return first, first

    def either(self, pointer, a, b):
        return Place(pointer, a.type, gcd(a.align, b.align), a.raw and b.raw, a.writable and b.writable)

    def pointer_select(self):
        a, b = self.twins()
        self.places.append(self.either(self.select(self.value(I1), a.pointer, b.pointer), a, b))
        self.access(self.places[-1])

    def store(self, place, value):
        self.lines.append(f"  store {value}, {place.pointer}, align {place.align}")

    def access(self, place=None):
        place = place or self.place()
        if place.writable and self.chance(0.45):
            self.store(place, self.value(place.type))
        else:
            self.offer(self.emit(place.type, f"load {place.type}, {place.pointer}, align {place.align}"))

    def _bulk(self, name, place, source, overloads):
        size = Value(self.pick(I32, I64), str(self.layout.store_size(place.type)))
        self.intrinsic(name, VOID, [*overloads, size.type], place.pointer, source, size, Value(I1, "false"))

    def fill(self, place=None):
        place = place or self.place(writable=True)
        byte = self.value(I8) if is_dense(place.type, self.layout) and self.chance(0.6) else Value(I8, "0")
        self._bulk("memset", place, byte, [place.pointer.type])

    def copy(self):
        """Through a variable of its own, so that the two sides never overlap; or by memmove, where they may."""
        source, target = self.twins()
        if target.writable and self.chance(0.4):
            return self._bulk("memmove", target, source.pointer, [target.pointer.type, source.pointer.type])
        align = self.layout.align(source.type)
        made = Place(self.emit(PTR, f"alloca {source.type}, align {align}"), source.type, align, False)
        self._bulk("memcpy", made, source.pointer, [PTR, source.pointer.type])
        if target.writable and self.chance(0.5):
            self._bulk("memcpy", target, made.pointer, [target.pointer.type, PTR])
        self.places.append(made)
        return self.access(made)
