"""The text of one function for the host, as it is written: fresh names, intrinsic calls, and memory by the byte."""

from lanewise_frontend.ir import types
from lanewise_frontend.ir.layout import is_bit_packed
from lanewise_frontend.ir.ops import mangled
from lanewise_frontend.ir.types import I1, I64, PTR, VOID
from tests.fuzz.values import Value, total_bits, uniform

GARBAGE = 0xA5  # each byte of what is poison or undefined


def host_type(t):
    """The host has one address space, and no named structs. A handle is a number."""
    if t.kind == "ptr":
        return PTR
    if t.kind == "struct":
        return types.struct([host_type(part) for part in t.parts], t.packed)
    if t.is_composite:
        return (types.vector if t.lanes else types.array)(host_type(t.parts[0]), t.count)
    return t


def garbage(t):
    return int.from_bytes(bytes([GARBAGE]) * (t.bits // 8 + 1)) % (1 << t.bits)


def bits_type(t):
    return t.with_scalar(types.integer(t.scalar.bits))


class Writer:
    def __init__(self, layout, declarations):
        self.layout, self.declarations, self.lines, self.count = layout, declarations, [], 0

    def emit(self, t, text):
        self.count += 1
        self.lines.append(text if t is VOID else f"%t{self.count} = {text}")
        return Value(t, f"%t{self.count}")

    def call(self, name, result, *arguments):
        return self.emit(result, f"call {result} @{name}({', '.join(map(str, arguments))})")

    def external(self, name, result, *arguments):
        self.declarations[name] = f"declare {result} @{name}({', '.join(str(a.type) for a in arguments)})"
        return self.call(name, result, *arguments)

    def intrinsic(self, stem, x, *others):
        return self.external(f"llvm.{stem}.{mangled(x.type)}", x.type, x, *others)

    def binary(self, name, a, b):
        """`b` may be a Python integer."""
        b = uniform(a.type, b) if isinstance(b, int) else b
        if a.type.lanes == 1:  # LLVM 22's x86 backend aborts at `add <1 x i128> %x, %x`
            return self.composite(a.type, [self.binary(name, self.member(a, 0), self.member(b, 0))])
        return self.emit(a.type, f"{name} {a}, {b.name}")

    def compare(self, predicate, a, b):
        kind = "fcmp" if a.type.scalar.kind == "float" else "icmp"
        b = uniform(a.type, b) if isinstance(b, int) else b
        return self.emit(a.type.with_scalar(I1), f"{kind} {predicate} {a}, {b.name}")

    def select(self, condition, a, b):
        return self.emit(a.type, f"select {condition}, {a}, {b}")

    def cast(self, name, x, t):
        return x if x.type is t else self.emit(t, f"{name} {x} to {t}")

    def resized(self, x, t, extension="zext"):
        return self.cast("trunc" if t.scalar.bits < x.type.scalar.bits else extension, x, t)

    def bits(self, x):
        return self.cast("bitcast", x, bits_type(x.type))

    def word(self, x):
        """A scalar of up to 64 bits, as an i64."""
        return self.resized(self.bits(x), I64)

    def from_word(self, word, t):
        return self.cast("bitcast", self.resized(word, bits_type(t)), t)

    def member(self, x, index):
        if x.type.lanes:
            return self.emit(x.type.scalar, f"extractelement {x}, i32 {index}")
        return self.emit(x.type.member(index), f"extractvalue {x}, {index}")

    def composite(self, t, members):
        made = Value(t, "zeroinitializer")
        for index, member in enumerate(members):
            form = "insertelement {}, {}, i32 {}" if t.lanes else "insertvalue {}, {}, {}"
            made = self.emit(t, form.format(made, member, index))
        return made

    def scalars(self, x):
        if not x.type.is_composite:
            return [x]
        return [scalar for index in range(x.type.count) for scalar in self.scalars(self.member(x, index))]

    def built(self, t, make):
        """A value whose scalars are `make(type)`, in order."""
        if not t.is_composite:
            return make(t)
        return self.composite(t, [self.built(t.member(index), make) for index in range(t.count)])

    def shifted(self, pointer, offset):
        return self.emit(PTR, f"getelementptr i8, {pointer}, i64 {offset}") if offset else pointer

    def load(self, t, pointer):
        """As the module's layout has it, not the host's. Spare bits are ignored."""
        if t.is_aggregate:
            members = [self.load(t.member(n), self.shifted(pointer, self.layout.offset(t, n))) for n in range(t.count)]
            return self.composite(t, members)
        if is_bit_packed(t) or t.bits % 8:
            whole = self.load(types.integer(8 * self.layout.store_size(t)), pointer)
            return self.cast("bitcast", self.resized(whole, types.integer(total_bits(t))), t)
        return self.emit(t, f"load {t}, {pointer}, align 1")

    def store(self, x, pointer):
        t = x.type
        if t.is_aggregate:
            for index in range(t.count):
                self.store(self.member(x, index), self.shifted(pointer, self.layout.offset(t, index)))
        elif is_bit_packed(t) or t.bits % 8:
            whole = self.cast("bitcast", x, types.integer(total_bits(t)))
            self.store(self.resized(whole, types.integer(8 * self.layout.store_size(t))), pointer)
        else:
            self.emit(VOID, f"store {x}, {pointer}, align 1")
