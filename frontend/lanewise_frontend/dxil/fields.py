"""Checked access to the fields of DXIL's metadata nodes, which are tuples of a fixed layout."""

from __future__ import annotations

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text.literals import unescape
from lanewise_frontend.ir import Const, Module, Value
from lanewise_frontend.ir.metadata import MDNode, MDString, MDWord


def malformed(cause: str) -> InputError:
    return InputError(f"the DXIL metadata is malformed: {cause}")


def is_null(value: Value) -> bool:
    return isinstance(value, MDWord) and value.text == "null"


class Fields:
    """A node that must have at least `count` fields. `what` names it in errors: "a UAV", "the shader model"."""

    def __init__(self, value: Value, what: str, count: int = 0) -> None:
        if not isinstance(value, MDNode) or value.kind:
            raise malformed(f"{what} is not a tuple")
        self.node, self.values = value, value.operands
        self.what = what if value.number is None else f"{what} (!{value.number})"
        if len(self.values) < count:
            raise malformed(f"{self.what} has {len(self.values)} fields, and needs {count}")

    def fault(self, position: int, expected: str) -> InputError:
        return malformed(f"field {position} of {self.what} is not {expected}")

    def integer(self, position: int) -> int:
        """An unsigned integer."""
        value = self.values[position]
        if not isinstance(value, Const) or value.type.kind != "int":
            raise self.fault(position, "an integer")
        return value.bits

    def integers(self) -> tuple[int, ...]:
        return tuple(map(self.integer, range(len(self.values))))

    def string(self, position: int) -> str:
        value = self.values[position]
        if not isinstance(value, MDString):
            raise self.fault(position, "a string")
        return unescape(f'"{value.text}"').decode("utf-8", "backslashreplace")

    def child(self, position: int, what: str, count: int = 0) -> Fields:
        return Fields(self.values[position], what, count)

    def children(self, position: int, what: str, count: int) -> list[Fields]:
        """The tuples in a list, for which `null` may stand if it is empty."""
        if is_null(self.values[position]):
            return []
        return [Fields(value, what, count) for value in self.child(position, f"the list that holds {what}").values]

    def tagged(self, position: int) -> Tagged:
        value = self.values[position]
        return Tagged(MDNode() if is_null(value) else value, f"the property list of {self.what}")


class Tagged(Fields):
    """A list in which each value follows an integer tag. `positions` gives the position of each tag's value."""

    def __init__(self, value: Value, what: str) -> None:
        super().__init__(value, what)
        if len(self.values) % 2:
            raise malformed(f"{self.what} has a tag without a value")
        self.positions = {self.integer(n): n + 1 for n in range(0, len(self.values), 2)}

    def number(self, tag: int) -> int:
        """The integer with this tag; 0 if there is none."""
        return self.integer(self.positions[tag]) if tag in self.positions else 0

    def state(self, tag: int, what: str, count: int) -> Fields | None:
        """The tuple with this tag."""
        return self.child(self.positions[tag], what, count) if tag in self.positions else None


def named(module: Module, name: str, count: int) -> Fields | None:
    """The one node of a piece of named metadata; None if the module lacks it."""
    nodes = module.named_metadata.get(name)
    if nodes is None:
        return None
    if len(nodes) != 1:
        raise malformed(f"!{name} has {len(nodes)} nodes, and needs one")
    return Fields(nodes[0], f"the node of !{name}", count)
