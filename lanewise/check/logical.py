"""What SPIR-V's typed pointers ask of a module.

Without pointer arithmetic, an access is right only at the end of a path that indexes from its root by the root's own
types. LLVM's backend drops any other step, or crashes. Where the root's type is not ours to know, that is a warning.
"""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.formats.downgrade.signatures import accessed
from lanewise_frontend.ir import Argument, Const, Function, Instr, Module, Value, Variable
from lanewise_frontend.ir.address import Addresses, is_step, path_type
from lanewise_frontend.ir.handles import pointee
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

_NOTE = "LLVM's SPIR-V backend may drop a step of this address without a word"


def _accesses(function: Function) -> Iterator[tuple[Instr, Value, Type]]:
    found = ((instr, accessed(instr)) for instr in function.instructions() if instr.op != "getelementptr")
    return ((instr, *access) for instr, access in found if access)


def _is_constant_buffer(root: Value, target: Target) -> bool:
    return isinstance(root, Variable) and root.type.space in target.constant_buffers


def path_faults(module: Module, target: Target) -> Iterator[Diagnostic]:
    """The accesses to variables and buffers that are not at the end of a typed path."""
    resolve = Addresses(module.layout)
    for function in module.definitions if target.logical else ():
        for instr, pointer, t in _accesses(function):
            root = resolve(pointer).root
            held = pointee(root)
            if (
                held
                and target.has_type(held)
                and not _is_constant_buffer(root, target)
                and path_type(pointer, held) is not t
            ):
                problem = f"no typed path leads from '{held}' to this '{t}'"
                message = f"target '{target.name}' has no pointer arithmetic: {problem}"
                yield Diagnostic(message, instr.line or function.line)


def _assumed(pointer: Value, t: Type) -> Type:
    """What the backend takes the root of this access to point to."""
    while isinstance(pointer, Instr) and is_step(pointer):
        t, pointer = pointer.source or t, pointer.operands[0]
    return t


def _untyped(function: Function, target: Target, resolve: Addresses) -> Iterator[Diagnostic]:
    assumed: dict[Value, Type] = {}
    warned: set[Value] = set()
    for instr, pointer, t in _accesses(function):
        root = resolve(pointer).root
        if root in warned or pointee(root):
            continue
        if not isinstance(root, Argument) and not (isinstance(root, Instr) and root.op == "call"):
            problem = "this pointer does not lead back to one variable"
        elif path_type(pointer, assumed.setdefault(root, _assumed(pointer, t))) is not t:
            problem = "this access steps through a pointer from outside the function"
        else:
            continue
        warned.add(root)
        message = f"target '{target.name}' has no pointer arithmetic, but {problem}"
        yield Diagnostic(message, instr.line or function.line, note=_NOTE, severity="warning")


def _kept_vectors(function: Function, target: Target) -> Iterator[Diagnostic]:
    """Warn of an illegal vector in a signature, or in the buffer of a handle there."""
    held = [part for t in function.signature for part in (t.parts if t.kind == "target" else [t])]
    if kept := next((p for t in held for p in t.walk() if p.lanes and not target.has_type(p)), None):
        note = "--split-signatures takes it apart" if function.blocks and not function.is_internal else ""
        message = f"@{function.name} has '{kept}' in its signature, which LLVM's SPIR-V backend cannot compile"
        yield Diagnostic(message, function.line, note=note, severity="warning")


def _uncompiled(function: Function) -> Iterator[Diagnostic]:
    for instr in function.instructions():
        if instr.op == "alloca" and not all(isinstance(count, Const) for count in instr.operands):
            message = "LLVM's SPIR-V backend cannot compile an alloca of variable length"
            yield Diagnostic(message, instr.line, severity="warning")


def cautions(module: Module, target: Target) -> Iterator[Diagnostic]:
    """What is legal, as when it belongs to a caller or the host, but will not get through the backend."""
    resolve = Addresses(module.layout)
    for function in module.functions:
        if target.dialect == "spirv":
            yield from _kept_vectors(function, target)
            yield from _uncompiled(function)
        if target.logical:
            yield from _untyped(function, target, resolve)
