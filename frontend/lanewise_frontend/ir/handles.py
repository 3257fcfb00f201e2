"""What the type of a resource handle says about the memory that `getpointer` leads to."""

from __future__ import annotations

from typing import Final

from lanewise_frontend.ir import Const, Function, Instr, Value, types
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.layout import is_padding
from lanewise_frontend.ir.ops import BULK, intrinsic_stem
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import Type
from lanewise_frontend.ir.uses import UseLists

VULKAN_BUFFER: Final = '"spirv.VulkanBuffer"'
TYPED_HANDLES: Final = ('target("dx.TypedBuffer"', 'target("dx.Texture"')
ARRAY_SIZE: Final = 2  # the operand of a binding that says how many resources it has
ARRAY_INDEX: Final = 3  # the operand of a binding that picks one from an array of resources
POINTER_FORWARDING: Final = ("getelementptr", "bitcast", "addrspacecast", "freeze", "phi", "select")


def holds_pointer(t: Type) -> bool:
    """Is this a pointer or a handle, or a composite with one in it?"""
    return any(part.kind in ("ptr", "target") and not is_padding(part) for part in t.walk())


def resource_call(value: Value) -> str:
    """The word after `resource.` in the name of the intrinsic that this calls; "" for any other value."""
    stem = intrinsic_stem(value.callee.strip('"')) if isinstance(value, Instr) else ""
    return stem.split(".")[2] if stem.startswith("gpu.resource.") else ""


def is_unbounded_array(instr: Instr) -> bool:
    """Does this bind an array of resources that has no length? clang gives it -1, and LLVM's backend takes 0."""
    size = instr.operands[ARRAY_SIZE] if resource_call(instr).startswith("handlefrom") else None
    return isinstance(size, Const) and size.signed <= 0


def element(handle: Type) -> Type | None:
    """The type of each element of a structured buffer."""
    if handle.kind != "target" or not handle.text.startswith(f"target({VULKAN_BUFFER}") or not handle.parts:
        return None
    rows = handle.parts[0]
    return rows.parts[0] if rows.kind == "array" and not rows.count else None


def unpeeled(t: Type) -> Type:
    """The array that the backend makes of `<{ [N x <{ T, padding }>], T }>`, in which clang omits the last padding."""
    if t.kind == "struct" and t.count == 2 and t.parts[0].kind == "array":
        element = t.parts[0].parts[0]
        if element.kind == "struct" and element.count == 2 and element.parts[0] is t.parts[1]:
            return types.array(element, t.parts[0].count + 1) if is_padding(element.parts[1]) else t
    return t


def pointee(root: Value) -> Type | None:
    """What a variable, an alloca or the pointer to a buffer's element points to."""
    if isinstance(root, Instr) and intrinsic_stem(root.callee).startswith("gpu.resource.getpointer"):
        return element(root.operands[0].type)
    held = content(root)
    return held and unpeeled(held)


def typed_element(root: Value) -> Type | None:
    """The type of the element, if this call points to one of a typed UAV."""
    if isinstance(root, Instr) and root.callee.startswith("llvm.dx.resource.getpointer"):
        handle = root.operands[0].type
        return handle.parts[0] if handle.text.startswith(TYPED_HANDLES) and handle.count else None
    return None


def typed_pointers(function: Function) -> set[Value]:
    """The pointers that may point into an element of a typed UAV."""
    if not (starts := list(filter(typed_element, function.instructions()))):
        return set()
    uses = UseLists(function)
    return set(reachable(starts, lambda pointer: [u for u in uses.users(pointer) if u.op in POINTER_FORWARDING]))


def written(instr: Instr) -> Value | None:
    """The pointer through which a store, a copy or a fill writes."""
    if instr.op == "store":
        return instr.operands[1]
    return instr.operands[0] if intrinsic_stem(instr.callee).removesuffix(".inline") in BULK else None
