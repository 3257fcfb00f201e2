"""What SPIR-V's typed pointers ask of a module.

Without pointer arithmetic, an access is right only at the end of a path that indexes from its root by the root's own
types. LLVM's backend drops any other step, or crashes.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Argument, ConstExpr, Function, Instr, Module, Value, nested
from lanewise_frontend.ir.address import Addresses, accesses, assumed_type, path_type
from lanewise_frontend.ir.handles import pointee
from lanewise_frontend.ir.layout import is_padding
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target


def path_faults(module: Module, target: Target) -> Iterator[Diagnostic]:
    """The accesses to variables and buffers that are not at the end of a typed path."""
    resolve = Addresses(module.layout)
    for function in module.definitions if target.logical else ():
        for instr, pointer, t in accesses(function):
            root, terms, offset, _ = resolve(pointer)
            held = pointee(root)
            if held and target.has_type(held) and path_type(pointer, held) is not t:
                problem = f"no typed path leads from '{held}' to this '{t}'"
                if not terms and not 0 <= offset <= module.layout.size(held) - module.layout.store_size(t):
                    problem = f"this access runs past the end of its '{held}'"
                message = f"target '{target.name}' has no pointer arithmetic: {problem}"
                yield Diagnostic(message, instr.line or function.line)


def pointer_faults(module: Module, target: Target) -> Iterator[Diagnostic]:
    """The uses of pointers and handles that Vulkan lacks, other than those of `path_faults`."""
    resolve, described = Addresses(module.layout), module.metadata_symbols()
    for function in module.definitions:
        for instr in function.instructions():
            if fault := _use_fault(instr, described):
                yield Diagnostic(f"target '{target.name}' has no {fault}", instr.line or function.line)
        yield from _untyped(function, target, resolve)


def _kind(t: Type) -> str:
    """Whether this type is or holds a "pointer" or a "handle"; "" if neither."""
    kinds = {part.kind for part in t.walk() if not is_padding(part)}
    return "pointer" if "ptr" in kinds else "handle" if "target" in kinds else ""


def _use_fault(instr: Instr, described: Collection[Value]) -> str:
    """A pointer or handle is no data: it names a variable, and can only be indexed, accessed or passed whole.

    The backend removes the store of a constant buffer's handle to the variable that metadata has `described`.
    """
    for value in (instr, *nested(v for v in instr.operands if isinstance(v, ConstExpr))):
        if isinstance(value, Instr) and value.op in ("ptrtoint", "inttoptr", "addrspacecast"):
            return f"'{value.op}': a pointer there names a variable, and is no number"
    if instr.op in ("phi", "select") and (kind := _kind(instr.type)):
        return f"{instr.op} of {kind}s, and this one does not lead back to known variables or bindings"
    if instr.op in ("load", "store") and instr.operands[-1] not in described:
        kind = _kind(instr.type if instr.op == "load" else instr.operands[0].type)
        return kind and f"{kind} in memory, and this one cannot be traced to where it is used"
    if instr.op in ("icmp", "ret") and instr.operands and (kind := _kind(instr.operands[0].type)):
        return f"comparison of {kind}s" if instr.op == "icmp" else f"function that returns a {kind}"
    passed = instr.arguments if instr.op == "call" and not instr.callee.startswith("llvm.") else []
    if any(a.type.kind == "ptr" and not isinstance(a, Argument) and not content(a) for a in passed):
        return "pointer argument but to a whole variable, and this call cannot be inlined"
    return ""


def _untyped(function: Function, target: Target, resolve: Addresses) -> Iterator[Diagnostic]:
    assumed: dict[Value, Type] = {}
    reported: set[Value] = set()
    for instr, pointer, t in accesses(function):
        root = resolve(pointer).root
        if root in reported or pointee(root):
            continue
        if not isinstance(root, Argument) and not (isinstance(root, Instr) and root.op == "call"):
            problem, note = "this pointer does not lead back to one variable", ""
        elif path_type(pointer, assumed.setdefault(root, assumed_type(pointer, t))) is not t:
            problem = "this access steps through a pointer from outside the function, to memory of no known type"
            note = "give the parameter its size with `dereferenceable`, or make the function internal"
        else:
            continue
        reported.add(root)
        message = f"target '{target.name}' has no pointer arithmetic, but {problem}"
        yield Diagnostic(message, instr.line or function.line, note=note)
