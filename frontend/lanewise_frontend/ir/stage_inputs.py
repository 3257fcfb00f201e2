"""The inputs of a Vulkan pixel shader, and how clang decorates them."""

from __future__ import annotations

from lanewise_frontend.ir import Const, Module, Value, Variable, types
from lanewise_frontend.ir.metadata import MDNode

DECORATIONS = "spirv.Decorations"  # the attachment: a node for each decoration, which starts with its number
_FLAT = Const(types.I32, 14)
_INPUT = 7  # the address space


def _decorations(variable: Variable) -> list[Value]:
    node = variable.metadata.get(DECORATIONS)
    return node.operands if node else []


def lacks_flat(variable: Variable) -> bool:
    """Is this an input that holds an integer or a double, and is not `Flat`? Vulkan interpolates neither."""
    is_flat = any(isinstance(each, MDNode) and each.operands == [_FLAT] for each in _decorations(variable))
    is_exact = any(part.scalar.kind == "int" or part.scalar is types.DOUBLE for part in variable.content.walk())
    return variable.type.space == _INPUT and is_exact and not is_flat


def with_flat(variable: Variable) -> MDNode:
    """The variable's decorations, and `Flat`."""
    return MDNode([*_decorations(variable), MDNode([_FLAT])])


def wrongly_interpolated(module: Module) -> list[Variable]:
    is_pixel = any(function.attributes.string("hlsl.shader") == "pixel" for function in module.definitions)
    return list(filter(lacks_flat, module.variables)) if is_pixel else []
