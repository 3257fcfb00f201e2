"""The few facts of a DXIL module's named metadata that the meaning of its code depends on.

The checker reads them by itself, and leniently: where the metadata says nothing, the code's meaning is the widest.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lanewise_frontend import ir
from lanewise_frontend.ir import Const, Module, Value, Variable
from lanewise_frontend.ir.metadata import MDNode, MDString

SRV, UAV, CBUFFER, SAMPLER = range(4)  # the classes of resources, in the order of `!dx.resources`
RAW, STRUCTURED = 11, 12  # kinds of resource
FLAGS_TAG, _THREADS_TAG = 0, 4
_MESH_TAGS = (9, 10)  # their first item holds the thread counts
_UNBOUNDED = 0xFFFFFFFF
_PROPERTIES = 4  # the place of the tagged list in an entry point's row


class Binding(NamedTuple):
    """A row of `!dx.resources`. Only a library has a `variable` for it."""

    resource_class: int
    number: int
    variable: Variable | None
    kind: int
    registers: tuple[int, int, int] = (0, 0, 0)  # the first and the last, and their space
    is_coherent: bool = False


def items(node: Value | None) -> list[Value]:
    return node.operands if isinstance(node, MDNode) else []


def item(node: Value | None, position: int) -> Value | None:
    return items(node)[position] if position < len(items(node)) else None


def number(value: Value | None) -> int:
    return value.bits if isinstance(value, Const) else 0


def bindings(module: Module) -> Iterator[Binding]:
    for table in module.named_metadata.get("dx.resources", ()):
        for resource_class, rows in enumerate(table.operands):
            for row in items(rows):
                variables = (v for v in ir.nested(items(row)[1:2]) if isinstance(v, Variable))
                kind = number(item(row, 6)) if resource_class in (SRV, UAV) else 0
                space, first, count = (number(item(row, n)) for n in (3, 4, 5))
                registers = first, min(first + count - 1, _UNBOUNDED) if count != _UNBOUNDED else count, space
                is_coherent = resource_class == UAV and bool(number(item(row, 7)))
                yield Binding(resource_class, number(item(row, 0)), next(variables, None), kind, registers, is_coherent)


def shader_model(module: Module) -> int:
    """The N of shader model 6.N; 0 if the module states none."""
    return number(item(next(iter(module.named_metadata.get("dx.shaderModel", ())), None), 2))


def profile(module: Module) -> str:
    """Such as `cs` or `lib`; "" if the module states none."""
    stated = item(next(iter(module.named_metadata.get("dx.shaderModel", ())), None), 0)
    return stated.text if isinstance(stated, MDString) else ""


def is_lowered(modules: Sequence[Module], below: int = 0) -> bool:
    """Is AFTER of an older shader model than BEFORE? With `below`, only BEFORE must have reached 6.`below`."""
    before, after = map(shader_model, modules)
    return all(module.is_dxil for module in modules) and after < (below or before) <= before


def properties(entry: MDNode) -> dict[int, Value]:
    """The tagged list of a row of `!dx.entryPoints`."""
    listed = items(item(entry, _PROPERTIES))
    return {number(tag): value for tag, value in zip(listed[::2], listed[1::2], strict=False)}


def thread_counts(module: Module) -> list[int]:
    """The size of a thread group along each axis, if the module is a single shader that states it."""
    entries = module.named_metadata.get("dx.entryPoints", [])
    tagged = properties(entries[0]) if len(entries) == 1 else {}
    nodes = [tagged.get(_THREADS_TAG), *(item(tagged.get(tag), 0) for tag in _MESH_TAGS)]
    counts = [number(count) for node in nodes for count in items(node)]
    return counts if len(counts) == 3 and all(counts) else []
