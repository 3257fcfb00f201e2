"""What a variable holds, who decides its layout, and how it is stored once it has been retyped."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from lanewise_frontend.ir import Instr, Value, Variable
from lanewise_frontend.ir.host_layout import HostLayout
from lanewise_frontend.ir.types import Type

MOST_COLUMNS: Final = 16  # of a table
DEVICE_MEMORY, GROUP_SHARED, STORAGE_BUFFER = 1, 3, 11  # address spaces
PRIVATE, UNIFORM_BUFFER, PUSH_CONSTANT = 10, 12, 13


@dataclass(frozen=True)
class Storage:
    """A variable's new type. If its scalars moved: their old type, and `lanes` of them lay in each `row` bytes."""

    type: Type
    cell: Type | None = None
    row: int = 0
    lanes: int = 0
    hosted: bool = False  # it is no variable of ours, but memory that the host lays out
    host: HostLayout | None = None  # how the host does that, if it is a resource of a container
    columns: tuple[Variable | Instr, ...] = ()  # of a table, which they will replace

    @property
    def moved(self) -> bool:
        return self.cell is not None


def innermost(t: Type) -> Type:
    """The element type under all dimensions of an array."""
    while t.kind == "array":
        t = t.parts[0]
    return t


def holds_only_an_array(t: Type) -> bool:
    """Then a step as long as the whole type may be one through that array, as through a `[1 x float]`."""
    while t.kind == "struct" and t.count == 1:
        t = t.parts[0]
    return t.kind == "array"


def content(variable: Value) -> Type | None:
    """What a global variable or alloca holds; None for any other value, or if its size is not fixed."""
    found = None
    if isinstance(variable, Variable) and variable.keyword in ("global", "constant"):
        found = variable.content
    elif isinstance(variable, Instr) and variable.op == "alloca":
        found = variable.source
    unsized = ("scalable", "opaque", "function", "other")
    return None if found is None or any(t.kind in unsized for t in found.walk()) else found


def is_defined_here(variable: Value) -> bool:
    """Does this module decide its size and layout? Group-shared memory is the shader's own, however it is declared."""
    if not isinstance(variable, Variable) or variable.type.space == GROUP_SHARED:
        return True
    return variable.initializer is not None and not variable.is_replaceable
