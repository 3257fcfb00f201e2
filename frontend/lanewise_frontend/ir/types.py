"""LLVM types. Equal types are one object, except that each module has its own named structs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final
from weakref import WeakValueDictionary

from mypy_extensions import mypyc_attr

from lanewise_frontend.errors import LimitError
from lanewise_frontend.limits import MAX_ADDRESS_SPACE, MAX_ARRAY, MAX_INTEGER_BITS, MAX_LANES

FLOAT_BITS: Final = {
    "half": 16,
    "bfloat": 16,
    "float": 32,
    "double": 64,
    "x86_fp80": 80,
    "fp128": 128,
    "ppc_fp128": 128,
}


@mypyc_attr(weakrefs=True)
class Type:
    """`kind` is int, float, ptr, vector, array, struct, function, target, scalable, opaque or other.

    `bits` is the width of an int or float, and `space` a pointer's address space. `parts` holds the element of a
    vector or array, the fields of a struct, or the result and then the parameters of a function. For a named struct
    of DXIL that holds pointers, `typed_parts` has the fields with their pointees (see `formats.pointers`).
    """

    __slots__ = ("__weakref__", "bits", "count", "kind", "numbers", "packed", "parts", "space", "text", "typed_parts")

    def __init__(self, kind: str, text: str, parts: tuple[Type, ...] = (), count: int = 0, bits: int = 0) -> None:
        self.kind, self.text, self.parts, self.count, self.bits = kind, text, parts, count, bits
        self.space = 0
        self.numbers: tuple[int, ...] = ()  # the integer parameters of a target extension type
        self.packed = False
        self.typed_parts: tuple[Type, ...] = ()

    def __repr__(self) -> str:
        return self.text

    @property
    def scalar(self) -> Type:
        """The element type of a vector, or else the type itself."""
        return self.parts[0] if self.kind == "vector" else self

    @property
    def lanes(self) -> int:
        """The lane count of a vector, and 0 for any other type."""
        return self.count if self.kind == "vector" else 0

    @property
    def is_aggregate(self) -> bool:
        return self.kind in ("array", "struct")

    @property
    def is_named(self) -> bool:
        return self.text.startswith("%") and self.kind in ("struct", "opaque")

    @property
    def height(self) -> int:
        """How deeply its text nests other types."""
        return 0 if self.is_named else 1 + max((part.height for part in set(self.parts)), default=-1)

    @property
    def is_composite(self) -> bool:
        return self.kind in ("vector", "array", "struct")

    def member(self, index: int) -> Type:
        return self.parts[index if self.kind == "struct" else 0]

    def with_scalar(self, scalar: Type) -> Type:
        """A type of the same lane count, with another lane type."""
        return vector(scalar, self.count) if self.kind == "vector" else scalar

    def walk(self) -> list[Type]:
        """This type and each distinct type that it is composed of."""
        if not self.is_composite:
            return [self]
        if self.kind == "vector":
            return [self, self.parts[0]]
        found, pending, seen = [], [self], {self}
        while pending:
            found.append(t := pending.pop())
            if t.is_composite:
                for part in t.parts:
                    if part not in seen:
                        seen.add(part)
                        pending.append(part)
        return found

    @property
    def scalar_count(self) -> int:
        return self._leaves(0, {}) if self.is_composite else 1

    @property
    def leaf_count(self) -> int:
        """The number of scalars and empty members, which bounds the work of taking a value apart."""
        return self._leaves(1, {}) if self.is_composite else 1

    def _leaves(self, least: int, known: dict[Type, int]) -> int:
        """Memoized, since named structs can share parts exponentially often. An empty type counts as `least`."""
        if not self.is_aggregate:
            return self.lanes or 1
        if self not in known:
            each = sum(part._leaves(least, known) for part in self.parts)
            known[self] = max(least, each if self.kind == "struct" else each * self.count)
        return known[self]

    @property
    def body(self) -> str:
        """A struct's fields as LLVM writes them."""
        inner = f"{{ {', '.join(part.text for part in self.parts)} }}" if self.parts else "{}"
        return f"<{inner}>" if self.packed else inner


_interned: WeakValueDictionary[tuple[str, tuple[Type, ...]], Type] = WeakValueDictionary()
# The commonest types are kept for good, which spares spelling them for each look-up.
_INTEGERS: Final[dict[int, Type]] = {}
_SHORT_VECTORS: Final[dict[tuple[str, int], Type]] = {}
_SHORT: Final = 16  # lanes


def _intern(kind: str, text: str, parts: tuple[Type, ...] = (), count: int = 0, bits: int = 0) -> Type:
    found = _interned.get((text, parts))
    if found is None:
        found = _interned[text, parts] = Type(kind, text, parts, count, bits)
    return found


def integer(bits: int) -> Type:
    if bits > MAX_INTEGER_BITS:
        raise LimitError(f"i{bits} is past the limit of {MAX_INTEGER_BITS} bits")
    found = _INTEGERS.get(bits)
    if found is None:
        found = _INTEGERS[bits] = _intern("int", f"i{bits}", bits=bits)
    return found


def keyword(name: str) -> Type:
    """A type that is one word: a float, `void`, `label`, `token`, `metadata` ..."""
    return _intern("float" if name in FLOAT_BITS else "other", name, bits=FLOAT_BITS.get(name, 0))


def pointer(space: int = 0) -> Type:
    if space > MAX_ADDRESS_SPACE:
        raise LimitError(f"address space {space} is past the limit of {MAX_ADDRESS_SPACE}")
    found = _intern("ptr", f"ptr addrspace({space})" if space else "ptr")
    found.space = space
    return found


def typed_pointer(pointee: Type, space: int = 0) -> Type:
    """LLVM 3.7's `T*`. Only the readers and writers of DXIL see one."""
    found = _intern("ptr", f"{pointee.text} addrspace({space})*" if space else f"{pointee.text}*", (pointee,))
    found.space = space
    return found


def check_lanes(count: int) -> None:
    if count > MAX_LANES:
        raise LimitError(f"a vector of {count} lanes is past the limit of {MAX_LANES}")


def vector(element: Type, count: int) -> Type:
    found = _SHORT_VECTORS.get((element.text, count))
    if found is None:
        check_lanes(count)
        found = _intern("vector", f"<{count} x {element.text}>", (element,), count)
        if count <= _SHORT and element.kind in ("int", "float"):
            _SHORT_VECTORS[element.text, count] = found
    return found


def scalable(element: Type, count: int) -> Type:
    check_lanes(count)
    return _intern("scalable", f"<vscale x {count} x {element.text}>", (element,), count)


def array(element: Type, count: int) -> Type:
    return _intern("array", f"[{count} x {element.text}]", (element,), count)


def checked_array(element: Type, count: int) -> Type:
    """An array type of the input, which must be within the limit on elements."""
    made = inner = array(element, count)
    elements = 1
    while inner.kind == "array":
        elements, inner = elements * max(1, inner.count), inner.parts[0]
    if elements > MAX_ARRAY:
        raise LimitError(f"an array of {elements} elements is past the limit of {MAX_ARRAY}")
    return made


def named_struct(text: str, fields: Sequence[Type], packed: bool = False) -> Type:
    """A new struct type called `text`, such as `%struct.Light`. It must be entered in `Module.types`."""
    made = Type("struct", text, tuple(fields), len(fields))
    made.packed = packed
    return made


def struct(fields: Sequence[Type], packed: bool = False) -> Type:
    found = _intern("struct", named_struct("", fields, packed).body, tuple(fields), len(fields))
    found.packed = packed
    return found


def function(result: Type, parameters: Sequence[Type], variadic: bool = False) -> Type:
    """`packed` says whether the function is variadic."""
    texts = [p.text for p in parameters]
    if variadic:
        texts.append("...")
    found = _intern("function", f"{result.text} ({', '.join(texts)})", (result, *parameters), len(parameters))
    found.packed = variadic
    return found


def target(name: str, parameters: Sequence[Type | int]) -> Type:
    """A target extension type; `name` has its quotes, and `count` is the first integer parameter."""
    text = f"target({', '.join([name, *map(str, parameters)])})"
    numbers = tuple(p for p in parameters if isinstance(p, int))
    made = _intern("target", text, tuple(p for p in parameters if isinstance(p, Type)), numbers[0] if numbers else 0)
    made.numbers = numbers
    return made


I1: Final = integer(1)
I8: Final = integer(8)
I16: Final = integer(16)
I32: Final = integer(32)
I64: Final = integer(64)
HALF: Final = keyword("half")
FLOAT: Final = keyword("float")
DOUBLE: Final = keyword("double")
VOID: Final = keyword("void")
LABEL: Final = keyword("label")
TOKEN: Final = keyword("token")
METADATA: Final = keyword("metadata")
PTR: Final = pointer()
