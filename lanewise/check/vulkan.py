"""What Vulkan, or LLVM's backend for it, asks of a module's entry points, variables, resources and control flow."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise_frontend import ir
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Variable, types
from lanewise_frontend.ir.address import Addresses, accesses
from lanewise_frontend.ir.block_layout import misplaced
from lanewise_frontend.ir.entry_points import is_kernel, is_shader_entry, is_vulkan_stage
from lanewise_frontend.ir.handles import VULKAN_BUFFER, resource_call
from lanewise_frontend.ir.images import image_of, is_image, moves_texel, with_basic_format
from lanewise_frontend.ir.nesting import Nesting
from lanewise_frontend.ir.resource_flow import nonuniform_values, unanchored_atomics
from lanewise_frontend.ir.stage_inputs import wrongly_interpolated
from lanewise_frontend.ir.storage import GROUP_SHARED, PRIVATE, PUSH_CONSTANT, STORAGE_BUFFER, UNIFORM_BUFFER
from lanewise_frontend.ir.types import Type

PHYSICAL_TRIPLES = ("spirv32", "spirv64")  # those of OpenCL C, also where clspv compiles it for Vulkan
_BACKEND = "LLVM 22's SPIR-V backend"
# The address spaces that LLVM maps to storage classes which only OpenCL has.
_OPENCL_SPACES = {1: "global", 2: "constant", 4: "generic", 5: "device", 6: "host"}
_UNIFORM = 2  # the storage class of a constant buffer
_BINDINGS = 1 << 24
_UPDATES = ("add", "sub", "and", "or", "xor", "xchg", "min", "max", "umin", "umax")
_WITH_AXIS = tuple(f"llvm.spv.{name}." for name in ("thread.id", "group.id", "num.workgroups", "workgroup.size"))


def vulkan_faults(module: Module) -> Iterator[Diagnostic]:
    for function in module.definitions:
        yield from _entry_faults(function)
    for line, t in _pointer_types(module):
        if name := _OPENCL_SPACES.get(t.space):
            yield Diagnostic(f"address space {t.space} is OpenCL's {name} memory, which Vulkan does not have", line)
        elif t.space > PUSH_CONSTANT:
            yield Diagnostic(f"SPIR-V has no storage class for address space {t.space}", line)
    yield from _variable_faults(module)
    for variable in wrongly_interpolated(module):
        yield Diagnostic(
            f"the input @{variable.name} is not Flat, and Vulkan cannot interpolate its type", variable.line
        )
    for function in module.definitions:
        yield from _control_flow_faults(function)
        yield from _instruction_faults(function, module)
        yield from _access_faults(function, module)
    yield from _shared_names(module)


def _entry_faults(function: Function) -> Iterator[Diagnostic]:
    name, attributes = function.name, function.attributes
    if is_kernel(function) and not is_shader_entry(function):
        note = 'use --target opencl with a triple such as spirv64, or make it an "hlsl.shader" that binds buffers'
        yield Diagnostic(f"@{name} is an OpenCL kernel, and Vulkan runs only shaders", function.line, note=note)
    elif is_shader_entry(function) and (function.parameters or function.result is not types.VOID):
        message = f"the entry point @{name} has parameters or a result, which Vulkan does not allow"
        yield Diagnostic(message, function.line)
    elif attributes.string("hlsl.shader") == "compute" and attributes.string("hlsl.numthreads") is None:
        yield Diagnostic(f'the compute shader @{name} has no "hlsl.numthreads"', function.line)


def _variable_faults(module: Module) -> Iterator[Diagnostic]:
    used = set(ir.nested(operand for instr in module.instructions() for operand in instr.operands))
    described, is_stage = module.metadata_symbols(), is_vulkan_stage(module)
    for variable in module.variables:
        name, space, line = variable.name, variable.type.space, variable.line
        if name in ("llvm.global_ctors", "llvm.global_dtors") and variable.content.count:
            yield Diagnostic(f"Vulkan does not run the functions of @{name}", line, note="call them in the shader")
        elif space == GROUP_SHARED and not _starts_null_or_undefined(variable):
            message = f"@{name} is group-shared, and Vulkan can initialize such a variable only to zero"
            yield Diagnostic(message, line, note="store its value in the shader, before a barrier")
        elif space == PUSH_CONSTANT and (fault := _push_constant_fault(variable.content, module)):
            yield Diagnostic(f"the push constant @{name} {fault}", line)
        elif variable not in used or variable in described:
            continue
        elif space in (STORAGE_BUFFER, UNIFORM_BUFFER):
            yield Diagnostic(f"@{name} is in the address space of buffers, but belongs to no binding", line)
        elif is_stage and space in (0, PRIVATE) and variable.initializer is None:
            yield Diagnostic(f"@{name} is used but not defined, and Vulkan has no linker", line)


def _push_constant_fault(t: Type, module: Module) -> str:
    if part := misplaced(t, module.layout, is_uniform=False):
        return f"has '{part}' at an offset or stride that Vulkan does not allow"
    return "" if t.kind == "struct" else "is no struct, which Vulkan requires"


def _shared_names(module: Module) -> Iterator[Diagnostic]:
    """The backend finds a resource's variable by its name, so two bindings of one name would become one."""
    first: dict[tuple[ir.Value, ...], list[ir.Value]] = {}
    for call in (instr for instr in module.instructions() if resource_call(instr).startswith("handlefrom")):
        name, binding = call.arguments[-1], call.operands[:2]
        text = name.initializer if isinstance(name, Variable) else None
        if text is None:
            yield Diagnostic(f"{_BACKEND} needs a string for the name of a resource", call.line)
        elif isinstance(text, ir.Aggregate) and first.setdefault(tuple(text.operands), binding) != binding:
            message = f"two resources have one name, and {_BACKEND} would give them one binding"
            yield Diagnostic(message, call.line, note="rename one of them")


def _control_flow_faults(function: Function) -> Iterator[Diagnostic]:
    if not (nesting := Nesting(function)).cfg.is_reducible:
        message = f"@{function.name} has a loop with two entries, and Vulkan needs structured control flow"
        yield Diagnostic(message, function.line)
    elif block := nesting.first_fault():
        message = "this control flow is not nested, and LLVM's SPIR-V backend may fail to structure it"
        yield Diagnostic(message, block.instrs[-1].line or function.line)


def _instruction_faults(function: Function, module: Module) -> Iterator[Diagnostic]:
    nonuniform, atomics = nonuniform_values(function), set(unanchored_atomics(function))
    for instr in function.instructions():
        call, fault = resource_call(instr), ""
        if call.startswith("handlefrom") and instr.type.kind == "target":
            fault = _binding_fault(instr, module)
        elif call and instr.operands[0].type.kind == "target" and isinstance(instr.operands[0], Special):
            fault = "this uses a resource whose handle is never set"
        elif instr.callee.startswith(_WITH_AXIS) and not isinstance(instr.operands[0], Const):
            fault = f"{_BACKEND} needs a constant axis for @{instr.callee}"
        elif instr.op == "phi" and instr in nonuniform:
            fault = f"{_BACKEND} cannot compile a phi of a value that comes from a non-uniform index"
        elif instr.op == "getelementptr" and module.triple.startswith(PHYSICAL_TRIPLES):
            fault = "under this triple a GEP is pointer arithmetic, which Vulkan lacks; use spirv-unknown-vulkan"
        elif instr.op == "alloca" and instr.source and any(map(_is_empty_array, instr.source.walk())):
            fault = "this variable holds an array of no elements, which Vulkan does not allow"
        elif instr in atomics:
            fault = f"{_BACKEND} may give a buffer an invalid index before this atomic operation"
        if fault:
            yield Diagnostic(fault, instr.line or function.line)


def _is_empty_array(t: Type) -> bool:
    return t.kind == "array" and not t.count


def _access_faults(function: Function, module: Module) -> Iterator[Diagnostic]:
    resolve = Addresses(module.layout)
    for instr, pointer, t in accesses(function):
        root, fault = resolve(pointer).root, ""
        if instr.ordering:
            fault = _atomic_fault(instr, t, pointer.type.space, is_texel=bool(image_of(root)))
        elif image_of(root) and (root is not pointer or not moves_texel(instr, root, t)):
            fault = "a typed buffer can only be read and written a whole texel at a time, in the type of its lanes"
        if fault:
            yield Diagnostic(fault, instr.line or function.line)


def _atomic_fault(instr: Instr, t: Type, space: int, is_texel: bool) -> str:
    if instr.op in ("load", "store"):
        return f"{_BACKEND} compiles an atomic {instr.op} to a plain one"
    if instr.op == "cmpxchg" or instr.detail not in _UPDATES or t is not types.I32:
        words = f"{instr.op} {instr.detail}".strip()
        return f"for Vulkan, {_BACKEND} cannot compile '{words}' on '{t}'"
    if is_texel or space not in (GROUP_SHARED, STORAGE_BUFFER):
        return f"for Vulkan, {_BACKEND} has atomic operations only on structured buffers and group-shared memory"
    return ""


def _binding_fault(call: Instr, module: Module) -> str:
    handle, numbers = call.type, call.operands[:3]
    if not all(isinstance(number, Const) for number in numbers):
        return "in Vulkan, the descriptor set, binding and size of a resource are constants"
    if any(isinstance(number, Const) and number.bits >= _BINDINGS for number in numbers[:2]):
        return f"{_BACKEND} runs out of memory on a descriptor set or binding of {_BINDINGS} or more"
    if is_image(handle) and handle.parts[0] not in (types.I32, types.I64, types.FLOAT):
        return f"Vulkan has no typed buffer of '{handle.parts[0]}'; use 32-bit lanes or a structured buffer"
    if with_basic_format(handle) is not handle:
        return f"{_BACKEND} leaves out the capability for the format of this typed buffer"
    if not handle.text.startswith(f"target({VULKAN_BUFFER}") or not handle.parts:
        return ""
    if odd := next((t for t in handle.parts[0].walk() if t.kind == "int" and t.bits not in (8, 16, 32, 64)), None):
        return f"this buffer holds '{odd}', which has no layout in Vulkan"
    if part := misplaced(handle.parts[0], module.layout, is_uniform=handle.count == _UNIFORM):
        return f"this buffer has '{part}' at an offset or stride that Vulkan does not allow"
    return ""


def _pointer_types(module: Module) -> Iterator[tuple[int, Type]]:
    """The type of each variable, parameter and alloca, with its line."""
    yield from ((v.line, v.type) for v in module.variables if not v.name.startswith("llvm."))
    for function in module.functions:
        yield from ((function.line, t) for t in function.signature if not function.name.startswith("llvm."))
        yield from ((i.line, i.type) for i in function.instructions() if i.op == "alloca")


def _starts_null_or_undefined(variable: Variable) -> bool:
    """The backend writes the zero of a scalar as a number, and only that of a composite as `OpConstantNull`."""
    return variable.initializer is None or isinstance(variable.initializer, Special)
