"""Metadata: its nodes and strings, the values that it mentions, and what is attached to instructions and symbols."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

from lanewise_frontend.ir import types
from lanewise_frontend.ir.values import User, Value


class MDString(Value):
    """`!"text"`. The text keeps LLVM's escapes. Strings compare by value."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.type, self.text = types.METADATA, text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, MDString) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


class MDWord(Value):
    """`null`, or a plain field of a debug node as it is spelled: a number, a name in quotes, `DW_TAG_member`."""

    __slots__ = ("text",)

    def __init__(self, text: str) -> None:
        self.type, self.text = types.METADATA, text


MD_NULL: Final = MDWord("null")


class MDNode(User):
    """`!{...}`, or with a `kind` a debug node such as `!DILocation(...)`, whose `labels` name its operands.

    An operand is a node, a string, a word such as MD_NULL, or a constant or symbol. Nodes may form cycles. A node with
    a `number` is in `Module.nodes` and is printed as `!N`; any other is printed in place.
    """

    __slots__ = ("distinct", "kind", "labels", "number")

    def __init__(
        self, operands: Iterable[Value] = (), kind: str = "", labels: tuple[str, ...] = (), distinct: bool = False
    ) -> None:
        self.type, self.operands = types.METADATA, list(operands)
        self.kind, self.labels, self.distinct = kind, labels, distinct
        self.number: int | None = None

    def field(self, label: str) -> Value | None:
        return self.operands[self.labels.index(label)] if label in self.labels else None


class MDValue(User):
    """The value, or with `is_list` the `!DIArgList`, that a debug record or a `metadata` argument mentions.

    It belongs to one instruction, and keeps nothing alive.
    """

    __slots__ = ("is_list",)

    def __init__(self, operands: Iterable[Value], is_list: bool = False) -> None:
        self.type, self.operands, self.is_list = types.METADATA, list(operands), is_list


class Attachments:
    """An immutable list of nodes, each under a kind such as `dbg` or `dx.precise`."""

    __slots__ = ("items",)

    def __init__(self, items: Iterable[tuple[str, MDNode]] = ()) -> None:
        self.items = tuple(items)

    def __iter__(self) -> Iterator[tuple[str, MDNode]]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Attachments) and self.items == other.items

    def __hash__(self) -> int:
        return hash(self.items)

    def __add__(self, other: Attachments) -> Attachments:
        return Attachments(self.items + other.items) if self.items and other.items else self if self.items else other

    def has(self, *kinds: str) -> bool:
        """Is a node of any of these kinds attached?"""
        return any(kind in kinds for kind, _ in self.items)

    def get(self, kind: str) -> MDNode | None:
        return next((node for each, node in self.items if each == kind), None)

    def only(self, *kinds: str) -> Attachments:
        return Attachments(item for item in self.items if item[0] in kinds) if self.items else self

    def without(self, *kinds: str) -> Attachments:
        return Attachments(item for item in self.items if item[0] not in kinds) if self.items else self


NO_METADATA: Final = Attachments()
