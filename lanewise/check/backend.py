"""What a module of legal types and ops may still hold that SPIR-V, Vulkan or LLVM's backend for them cannot take."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from lanewise.check.logical import pointer_faults
from lanewise.check.unmended import unmended_faults
from lanewise.check.vulkan import PHYSICAL_TRIPLES, vulkan_faults
from lanewise_frontend import ir
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Const, Function, Instr, Module, Verbatim
from lanewise_frontend.ir.address import first_field
from lanewise_frontend.ir.entry_points import is_kernel, is_shader_entry, is_vulkan_stage
from lanewise_frontend.ir.folded_zeros import harmful_constants
from lanewise_frontend.ir.ops import intrinsic_stem, op_of
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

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
_FOR_SHADERS = tuple(f"llvm.spv.{name}" for name in ("faceforward", "refract", "unpackhalf2x16", "resource"))
# LLVM's own intrinsics that the backend takes, besides those of the op table. Most it drops.
_OTHERS = """
    annotation assume dbg debugtrap donothing expect experimental.convergence experimental.noalias fake.use invariant
    is.constant lifetime memcpy memmove memset objectsize ptr.annotation sideeffect ssa.copy trap var.annotation
"""
_PASSED = tuple(f"{name}." for name in _OTHERS.split())
_VULKAN_BUILTINS = ("_Z20__spirv_SpecConstant", "__hlsl_wave_get_lane_index")  # the backend has the rest for kernels


def is_for_backend(module: Module) -> bool:
    """Does the module say that it is SPIR-V, or a shader? Any other is still to be made one, by some other tool."""
    return module.triple.startswith("spir") or any(is_shader_entry(f) or is_kernel(f) for f in module.definitions)


def backend_faults(module: Module, target: Target, is_mended: bool = False) -> list[Diagnostic]:
    """One diagnostic for each cause and line. The causes that concern a whole entry point or module come first.

    A module that `is_mended` goes on to a binary, in which lanewise mends more than it can in IR.
    """
    if target.dialect != "spirv":
        return []
    found = [*(vulkan_faults(module) if target.logical else _kernel_faults(module)), *_call_faults(module, target)]
    for function in module.functions:
        found += _kept_vectors(function, target)
        found += _variable_allocas(function)
        if function.variadic and function.blocks:
            found.append(Diagnostic(f"@{function.name} is variadic, and SPIR-V has no such function", function.line))
    found += pointer_faults(module, target) if target.logical else ()
    found += unmended_faults(module) if target.logical and not is_mended else ()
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
            elif is_shader_entry(callee):
                yield Diagnostic(f"@{callee.name} is an entry point, and SPIR-V allows no call of one", line)
            elif callee.blocks:
                callees[function].append(callee)
            elif callee.name.startswith("llvm.dx."):
                yield Diagnostic(f"SPIR-V has no @{callee.name}", line, note="compile the shader with a SPIR-V triple")
            elif callee.name.startswith("llvm.spv.") and not f"{callee.name}.".startswith(_INTRINSICS):
                yield Diagnostic(f"LLVM 22's SPIR-V backend has no @{callee.name}", line)
            elif callee.name.startswith(_FOR_PIXELS) and module.triple.endswith("compute"):
                yield Diagnostic(f"LLVM 22's SPIR-V backend has @{callee.name} only for pixel shaders", line)
            elif callee.name.startswith(_FOR_SHADERS + _FOR_PIXELS) and not target.logical:
                yield Diagnostic(f"LLVM 22's SPIR-V backend has @{callee.name} only for Vulkan", line)
            elif callee.name.startswith("llvm."):
                if not (callee.name.startswith("llvm.spv.") or op_of(call) or _is_passed(callee)):
                    yield Diagnostic(f"LLVM 22's SPIR-V backend cannot compile @{callee.name}", line)
            elif target.logical and module.triple.startswith(PHYSICAL_TRIPLES) and callee.name.startswith("_Z"):
                yield Diagnostic(f"@{callee.name} is a built-in of OpenCL C, which Vulkan does not have", line)
            elif not is_linked and not callee.name.startswith(_VULKAN_BUILTINS):
                yield Diagnostic(f"@{callee.name} is called but not defined, and Vulkan has no linker", line)
            elif target.logical and any(argument.type.kind == "ptr" for argument in call.arguments):
                message = f"@{callee.name} is not defined, so a pointer to pass it has no type, which Vulkan needs"
                yield Diagnostic(message, line, note="link its definition into the module first")
    try:
        TopologicalSorter(callees).prepare()
    except CycleError as cycle:
        function = cycle.args[1][0]
        yield Diagnostic(f"@{function.name} calls itself, and SPIR-V has no recursion", function.line)


def _is_passed(intrinsic: Function) -> bool:
    return f"{intrinsic_stem(intrinsic.name)}.".startswith(_PASSED)


def _kernel_faults(module: Module) -> Iterator[Diagnostic]:
    for function in module.definitions:
        if first := next(iter(harmful_constants(function)), None):
            message = "in a kernel, LLVM 22's SPIR-V backend gives an aggregate a wrong index after it folds constants"
            yield Diagnostic(message, first.line or function.line)
    for instr in (instr for function in module.definitions for instr in function.instructions()):
        constants = ir.nested(operand for operand in instr.operands if isinstance(operand, ir.ConstExpr))
        if any(isinstance(value, Instr) and first_field(value) for value in (instr, *constants)):
            yield Diagnostic(
                "in a kernel, LLVM 22's SPIR-V backend gives a struct's field 0 an invalid index", instr.line
            )
