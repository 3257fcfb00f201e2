"""The attributes of functions, calls, parameters and results, and the other keywords that qualify a symbol."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple, cast

from lanewise_frontend.ir.types import Type


class Range(NamedTuple):
    """The argument of `range`: from `low` up to, and without, `high`. It may wrap."""

    type: Type
    low: int
    high: int


class MemoryAccess(NamedTuple):
    """An argument of `memory`. The place "" stands for all that is not named, and the mode is none, read, write or
    readwrite."""

    place: str
    mode: str


_OLDER_MEMORY: Final = {
    "readnone": (MemoryAccess("", "none"),),
    "readonly": (MemoryAccess("", "read"),),
    "writeonly": (MemoryAccess("", "write"),),
    "argmemonly": (MemoryAccess("argmem", "readwrite"),),
    "inaccessiblememonly": (MemoryAccess("inaccessiblemem", "readwrite"),),
}

Argument = int | str | Type | Range | tuple[str, ...] | tuple[MemoryAccess, ...] | None


class Attribute(NamedTuple):
    """A keyword, or with `is_string` a `"key"="value"` pair, whose texts keep LLVM's escapes but not its quotes.

    | Spelling                                    | `value`             |
    | `nounwind`, `"key"`                         | None                |
    | `align 4`, `dereferenceable(8)`             | an int              |
    | `section "s"`, `"key"="value"`              | a str               |
    | `byval(%T)`                                 | a Type              |
    | `range(i32 0, 4)`                           | a Range             |
    | `memory(argmem: read)`                      | MemoryAccess tuples |
    | `nofpclass(nan inf)`, `captures(none)`, ... | a tuple of words    |
    """

    name: str
    value: Argument = None
    is_string: bool = False

    def spelled(self, in_group: bool = False) -> str:
        name, value = self.name, self.value
        if self.is_string:
            return f'"{name}"' if value is None else f'"{name}"="{value}"'
        if value is None:
            return name
        if isinstance(value, str):
            return f'{name} "{value}"'
        if in_group and name in ("align", "alignstack"):
            return f"{name}={value}"
        if name == "align":
            return f"{name} {value}"
        if isinstance(value, Range):
            return f"{name}({value.type} {value.low}, {value.high})"
        if isinstance(value, tuple):
            words = (": ".join(filter(None, each)) if isinstance(each, MemoryAccess) else str(each) for each in value)
            return f"{name}({(' ' if name == 'nofpclass' else ', ').join(words)})"
        return f"{name}({value})"


class Attributes:
    """An immutable list of attributes. `group` is the N of the `#N` that it is printed as, if `Module.group` or the
    parser gave it one; it plays no part in equality."""

    __slots__ = ("_keywords", "group", "items")

    def __init__(self, items: Iterable[Attribute] = (), group: int | None = None) -> None:
        self.items, self.group = tuple(items), group
        self._keywords = {item.name: item.value for item in self.items if not item.is_string}

    @staticmethod
    def of(*keywords: str) -> Attributes:
        return Attributes(map(Attribute, keywords))

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Attributes) and self.items == other.items

    def __hash__(self) -> int:
        return hash(self.items)

    def __add__(self, other: Attributes) -> Attributes:
        return Attributes(self.items + other.items) if self.items and other.items else self if self.items else other

    def __repr__(self) -> str:
        return " ".join(item.spelled() for item in self.items) if self.group is None else f"#{self.group}"

    def has(self, *keywords: str) -> bool:
        """Is any of these keywords among them?"""
        return any(keyword in self._keywords for keyword in keywords)

    def get(self, keyword: str) -> Argument:
        return self._keywords.get(keyword)

    def number(self, keyword: str) -> int:
        """The greatest argument of a keyword such as `align`; 0 if there is none."""
        return max((i.value for i in self.items if i.name == keyword and isinstance(i.value, int)), default=0)

    def string(self, key: str) -> str | None:
        """The value of a string attribute: "" if it has none, and None if the key is absent."""
        return next((str(i.value or "") for i in reversed(self.items) if i.is_string and i.name == key), None)

    def memory(self) -> list[tuple[MemoryAccess, ...]]:
        """The arguments of each `memory` attribute, with older keywords such as `readonly` translated. All of them
        hold."""
        stated = [cast(tuple[MemoryAccess, ...], i.value) for i in self.items if i.name == "memory" and not i.is_string]
        return stated + [accesses for word, accesses in _OLDER_MEMORY.items() if word in self._keywords]

    def without(self, *keywords: str) -> Attributes:
        if not self.has(*keywords):
            return self
        return Attributes(i for i in self.items if i.is_string or i.name not in keywords)


NO_ATTRIBUTES: Final = Attributes()
