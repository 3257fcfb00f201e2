"""What a module of legal types and ops may still hold that SPIR-V, Vulkan or LLVM's backend for them cannot take."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from lanewise.check.logical import pointer_faults
from lanewise_frontend import ir
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Variable, Verbatim
from lanewise_frontend.ir.address import first_field
from lanewise_frontend.ir.block_layout import misplaced
from lanewise_frontend.ir.entry_points import is_kernel, is_shader_entry, is_vulkan_stage
from lanewise_frontend.ir.handles import VULKAN_BUFFER, resource_call
from lanewise_frontend.ir.nesting import Nesting
from lanewise_frontend.ir.resource_flow import nonuniform_values, unanchored_atomics
from lanewise_frontend.ir.storage import GROUP_SHARED
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

# The address spaces that LLVM maps to storage classes which only OpenCL has.
_OPENCL_SPACES = {1: "global", 2: "constant", 4: "generic", 5: "device", 6: "host"}
# Those of LLVM 22's IntrinsicsSPIRV.td that a front end emits. A name goes on with its variant and its overloads.
_NAMES = """
    all any cross ddx ddy degrees discard distance dot4add faceforward fdot firstbitlow firstbitshigh firstbituhigh
    flattened.thread.id.in.group frac fwidth generic.cast.to.ptr.explicit global.offset global.size group.id
    group.memory.barrier.with.group.sync isinf isnan length lerp nclamp normalize num.subgroups num.workgroups
    pushconstant.getpointer radians reflect refract rsqrt saturate sclamp sdot sign smoothstep step subgroup thread.id
    uclamp udot unpackhalf2x16 workgroup.size
    resource.counterhandlefrombinding resource.counterhandlefromimplicitbinding resource.getdimensions.x
    resource.getpointer resource.handlefrombinding resource.handlefromimplicitbinding resource.load.typedbuffer
    resource.nonuniformindex resource.store.typedbuffer resource.updatecounter
    wave.active.countbits wave.all wave.any wave.ballot wave.get.lane.count wave.is.first.lane wave.readlane
    wave.reduce.max wave.reduce.min wave.reduce.sum wave.reduce.umax wave.reduce.umin
"""
_INTRINSICS = tuple(f"llvm.spv.{name}." for name in _NAMES.split())
_FOR_PIXELS = tuple(f"llvm.spv.{name}" for name in ("ddx", "ddy", "fwidth", "discard"))
_PHYSICAL = ("spirv32", "spirv64")  # the triples of OpenCL C, also where clspv compiles it for Vulkan
_UNIFORM = 2  # the storage class of a constant buffer
_BINDINGS = 1 << 24


def is_for_backend(module: Module) -> bool:
    """Does the module say that it is SPIR-V, or a shader? Any other is still to be made one, by some other tool."""
    return module.triple.startswith("spir") or any(is_shader_entry(f) or is_kernel(f) for f in module.definitions)


def backend_faults(module: Module, target: Target) -> list[Diagnostic]:
    """One diagnostic for each cause and line. The causes that concern a whole entry point or module come first."""
    if target.dialect != "spirv":
        return []
    found = [*(_vulkan_faults(module) if target.logical else _kernel_faults(module)), *_call_faults(module, target)]
    for function in module.functions:
        found += _kept_vectors(function, target)
        found += _variable_allocas(function)
    found += pointer_faults(module, target) if target.logical else ()
    return list(dict.fromkeys(found))


def _illegal_vector(t: Type, target: Target) -> Type | None:
    """One that is in this type, or in the buffer of a handle there."""
    for part in t.walk():
        if part.lanes and not target.has_type(part):
            return part
        if part.kind == "target" and part.parts and (found := _illegal_vector(part.parts[0], target)):
            return found
    return None


def _kept_vectors(function: Function, target: Target) -> Iterator[Diagnostic]:
    if kept := next(filter(None, (_illegal_vector(t, target) for t in function.signature)), None):
        if is_kernel(function):
            message = f"the kernel @{function.name} takes '{kept}' from its host, and SPIR-V has no such vector"
            yield Diagnostic(message, function.line, note="pass a pointer, or a vector of a legal width")
        else:
            message = f"@{function.name} has '{kept}' in its signature, which LLVM's SPIR-V backend cannot compile"
            yield Diagnostic(message, function.line)


def _variable_allocas(function: Function) -> Iterator[Diagnostic]:
    for instr in function.instructions():
        if instr.op == "alloca" and not all(isinstance(count, Const) for count in instr.operands):
            yield Diagnostic("LLVM's SPIR-V backend cannot compile an alloca of variable length", instr.line)


def _call_faults(module: Module, target: Target) -> Iterator[Diagnostic]:
    is_linked, callees = not is_vulkan_stage(module), dict[Function, list[Function]]()
    for function in module.definitions:
        callees[function] = []
        for call in (instr for instr in function.instructions() if instr.op == "call"):
            callee, line = call.operands[-1], call.line or function.line
            if not isinstance(callee, Function):
                is_assembly = isinstance(callee, Verbatim) and callee.text.startswith("asm")
                yield Diagnostic(f"SPIR-V has no {'inline assembly' if is_assembly else 'indirect call'}", line)
            elif callee.blocks:
                callees[function].append(callee)
            elif callee.name.startswith("llvm.dx."):
                yield Diagnostic(f"SPIR-V has no @{callee.name}", line, note="compile the shader with a SPIR-V triple")
            elif callee.name.startswith("llvm.spv.") and not f"{callee.name}.".startswith(_INTRINSICS):
                yield Diagnostic(f"LLVM 22's SPIR-V backend has no @{callee.name}", line)
            elif callee.name.startswith(_FOR_PIXELS) and module.triple.endswith("compute"):
                yield Diagnostic(f"LLVM 22's SPIR-V backend has @{callee.name} only for pixel shaders", line)
            elif target.logical and module.triple.startswith(_PHYSICAL) and callee.name.startswith("_Z"):
                yield Diagnostic(f"@{callee.name} is a built-in of OpenCL C, which Vulkan does not have", line)
            elif not is_linked and not callee.name.startswith("llvm.") and not _is_builtin(callee):
                yield Diagnostic(f"@{callee.name} is called but not defined, and Vulkan has no linker", line)
    try:
        TopologicalSorter(callees).prepare()
    except CycleError as cycle:
        function = cycle.args[1][0]
        yield Diagnostic(f"@{function.name} calls itself, and SPIR-V has no recursion", function.line)


def _is_builtin(function: Function) -> bool:
    """Does the backend turn a call of this into an instruction?"""
    return "__spirv_" in function.name or "__hlsl_" in function.name or function.attributes.has("spv.builtin")


def _kernel_faults(module: Module) -> Iterator[Diagnostic]:
    for instr in (instr for function in module.definitions for instr in function.instructions()):
        constants = ir.nested(operand for operand in instr.operands if isinstance(operand, ir.ConstExpr))
        if any(isinstance(value, Instr) and first_field(value) for value in (instr, *constants)):
            yield Diagnostic(
                "in a kernel, LLVM 22's SPIR-V backend gives a struct's field 0 an invalid index", instr.line
            )


def _vulkan_faults(module: Module) -> Iterator[Diagnostic]:
    for function in module.definitions:
        if is_kernel(function) and not is_shader_entry(function):
            message = f"@{function.name} is an OpenCL kernel, and Vulkan runs only shaders"
            note = 'use --target opencl with a triple such as spirv64, or make it an "hlsl.shader" that binds buffers'
            yield Diagnostic(message, function.line, note=note)
        elif is_shader_entry(function) and (function.parameters or function.result is not ir.types.VOID):
            message = f"the entry point @{function.name} has parameters or a result, which Vulkan does not allow"
            yield Diagnostic(message, function.line)
    for line, t in _pointer_types(module):
        if name := _OPENCL_SPACES.get(t.space):
            yield Diagnostic(f"address space {t.space} is OpenCL's {name} memory, which Vulkan does not have", line)
    for variable in module.variables:
        if variable.type.space == GROUP_SHARED and not _starts_null_or_undefined(variable):
            message = f"@{variable.name} is group-shared, and Vulkan can initialize such a variable only to zero"
            yield Diagnostic(message, variable.line, note="store its value in the shader, before a barrier")
    for function in module.definitions:
        yield from _control_flow_faults(function)
        yield from _resource_faults(function, module)
    yield from _shared_names(module)


def _shared_names(module: Module) -> Iterator[Diagnostic]:
    """The backend finds a resource's variable by its name, so two bindings of one name would become one."""
    first: dict[tuple[ir.Value, ...], list[ir.Value]] = {}
    for call in (instr for instr in module.instructions() if resource_call(instr).startswith("handlefrom")):
        name, binding = call.arguments[-1], call.operands[:2]
        text = name.initializer if isinstance(name, Variable) else None
        if isinstance(text, ir.Aggregate) and first.setdefault(tuple(text.operands), binding) != binding:
            message = "two resources have one name, and LLVM 22's SPIR-V backend would give them one binding"
            yield Diagnostic(message, call.line, note="rename one of them")


def _control_flow_faults(function: Function) -> Iterator[Diagnostic]:
    if not (nesting := Nesting(function)).cfg.is_reducible:
        message = f"@{function.name} has a loop with two entries, and Vulkan needs structured control flow"
        yield Diagnostic(message, function.line)
    elif block := nesting.first_fault():
        message = "this control flow is not nested, and LLVM's SPIR-V backend may fail to structure it"
        yield Diagnostic(message, block.instrs[-1].line or function.line)


def _resource_faults(function: Function, module: Module) -> Iterator[Diagnostic]:
    nonuniform, atomics = nonuniform_values(function), set(unanchored_atomics(function))
    for instr in function.instructions():
        call, fault = resource_call(instr), ""
        if call == "getdimensions":
            fault = "LLVM 22's SPIR-V backend cannot compile GetDimensions; pass the size in a constant buffer"
        elif call.startswith("handlefrom") and instr.type.kind == "target":
            fault = _binding_fault(instr, module)
        elif instr.op == "phi" and instr in nonuniform:
            fault = "LLVM 22's SPIR-V backend cannot compile a phi of a value that comes from a non-uniform index"
        elif instr.op == "getelementptr" and module.triple.startswith(_PHYSICAL):
            fault = "under this triple a GEP is pointer arithmetic, which Vulkan lacks; use spirv-unknown-vulkan"
        elif instr in atomics:
            fault = "LLVM 22's SPIR-V backend may give a buffer an invalid index before this atomic operation"
        if fault:
            yield Diagnostic(fault, instr.line or function.line)


def _binding_fault(call: Instr, module: Module) -> str:
    handle = call.type
    if any(isinstance(number, Const) and number.bits >= _BINDINGS for number in call.operands[:2]):
        return f"LLVM 22's SPIR-V backend runs out of memory on a descriptor set or binding of {_BINDINGS} or more"
    if "Image" in handle.text and handle.parts and handle.parts[0].bits == 64:
        return "LLVM 22's SPIR-V backend cannot compile a typed buffer of 64-bit elements; use a structured buffer"
    is_buffer = handle.text.startswith(f"target({VULKAN_BUFFER}") and handle.parts
    if is_buffer and (part := misplaced(handle.parts[0], module.layout, is_uniform=handle.count == _UNIFORM)):
        return f"this buffer has '{part}' at an offset or stride that Vulkan does not allow"
    return ""


def _pointer_types(module: Module) -> Iterator[tuple[int, Type]]:
    """The type of each variable, parameter and pointer cast, with its line."""
    yield from ((v.line, v.type) for v in module.variables if not v.name.startswith("llvm."))
    for function in module.functions:
        yield from ((function.line, t) for t in function.signature if not function.name.startswith("llvm."))
        yield from ((i.line, i.type) for i in function.instructions() if isinstance(i, Instr) and i.op == "alloca")


def _starts_null_or_undefined(variable: Variable) -> bool:
    """The backend writes the zero of a scalar as a number, and only that of a composite as `OpConstantNull`."""
    return variable.initializer is None or isinstance(variable.initializer, Special)
