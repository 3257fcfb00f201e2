"""The entry points of a module, and what its triple says about who else may call its functions."""

from __future__ import annotations

from lanewise_frontend.ir import Function, Module

_STAGES = ("compute", "pixel", "vertex", "geometry", "hull", "domain", "mesh", "amplification")


def is_shader_entry(function: Function) -> bool:
    return function.attributes.string("hlsl.shader") is not None


def is_kernel(function: Function) -> bool:
    return function.convention == "spir_kernel"


def is_vulkan_stage(module: Module) -> bool:
    """Is this one stage of a Vulkan pipeline? Nothing is linked with it, so only its entry points can be called."""
    names_stage = module.triple.startswith("spirv") and module.triple.endswith(_STAGES)
    return names_stage and any(map(is_shader_entry, module.definitions))


def internalize_helpers(module: Module) -> None:
    """In a Vulkan stage, give internal linkage to each definition that is no entry point, as it has in effect."""
    for function in module.definitions if is_vulkan_stage(module) else ():
        if not is_shader_entry(function) and not is_kernel(function) and not function.is_internal:
            function.linkage = "internal"
            function.qualifiers = function.qualifiers.without("hidden", "protected", "dllexport")
            function.placement = function.placement.without("comdat")
