"""The steps that legalize LLVM IR. `steps.py` has their order.

A pass that only SPIR-V or the optimizer needs is imported where it runs, so that no other job loads it.
"""

from __future__ import annotations

from dataclasses import replace

from lanewise.driver.compilation import Compilation
from lanewise.driver.rewriting import rewrite
from lanewise.passes.edit import remove_unreachable_blocks
from lanewise.passes.legalize import prepare, signatures
from lanewise.passes.legalize.bulk import expand_bulk
from lanewise.passes.legalize.columns import split_tables
from lanewise.passes.legalize.freezes import define_frozen_values
from lanewise.passes.legalize.masked import expand_masked
from lanewise.passes.legalize.pointer_phis import resolve_pointer_phis
from lanewise.passes.legalize.relayout import relayout, storable_on
from lanewise.passes.legalize.typed_stores import store_whole_elements
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.engine.saturate import Budget
from lanewise_frontend.ir.entry_points import internalize_helpers, is_vulkan_stage
from lanewise_frontend.ir.ops import BULK
from lanewise_frontend.ir.storage import STORAGE_BUFFER
from lanewise_frontend.ir.types import I32
from lanewise_frontend.targets.stages import HINTS, LOWERED_LATE, before_lowering

_POWERS = frozenset({"pow", "powi"})  # expanded once their operands are simplified, which shows their cases


def drop_unreachable(c: Compilation) -> None:
    """Remove the blocks that cannot be reached, in which an instruction may use itself."""
    for function in c.module.definitions:
        remove_unreachable_blocks(function)


def drop_hints(c: Compilation) -> None:
    """Remove the intrinsics that only inform an optimizer, if the target has none."""
    if c.target.dx_ops and HINTS not in c.target.tolerated:
        prepare.remove_hints(c.module, lifetimes=c.target.shader_model < (6, 6))


def drop_helpers(c: Compilation) -> None:
    """In a Vulkan stage, make all functions but the entry points internal, and remove those that are not called."""
    if c.target.logical and is_vulkan_stage(c.module) and not c.options.keep_signatures:
        from lanewise.passes.optimize.symbols import References, drop_unused_symbols
        from lanewise.spirv.variables import hide_variables

        internalize_helpers(c.module)
        hide_variables(c.module)
        drop_unused_symbols(c.module, References(c.module))


def masked_accesses(c: Compilation) -> None:
    """Turn masked accesses, gathers, scatters and matrix accesses into plain ones, under branches where need be."""
    if c.target.splits_values or HINTS not in c.target.tolerated:  # the stage `scalarize`, or `expand`
        expand_masked(c.module)


def typed_stores(c: Compilation) -> None:
    """Make each write to a typed buffer or a texture store a whole element, since those have no partial store."""
    if c.target.splits_values:
        store_whole_elements(c.module, c.target)


def inline(c: Compilation) -> None:
    """Where pointers are logical, inline the calls that pass one, and hold pointers and handles in values."""
    if c.target.logical and c.target.exact_accesses:
        from lanewise.passes import optimize as passes
        from lanewise.passes.legalize.handle_variables import bound_to_entry, split_handle_accesses
        from lanewise.passes.legalize.inline import inline_pointer_calls
        from lanewise.passes.optimize.handles import moves_pointers

        bound = bound_to_entry(c.module, c.target) if is_vulkan_stage(c.module) else ()
        inline_pointer_calls(c.module, c.target.has_type, bound)
        passes.promote_pointers(c.module, c.target)
        if any(map(moves_pointers, c.module.definitions)):  # as an array of handles does
            pointer_phis(c)
            split_handle_accesses(c.module)
            passes.promote_pointers(c.module, c.target)


def split_signatures(c: Compilation) -> None:
    """Pass each long vector as its subvectors: to internal functions, and for SPIR-V or on request to all."""
    for_spirv = c.target.dialect == "spirv" and not c.options.keep_signatures
    if c.target.splits_values and (c.target.has_vectors or c.options.split_signatures):
        exported = c.options.split_signatures or for_spirv
        c.warnings += signatures.split_signatures(c.module, c.target, exported, declared=for_spirv)


def memory_intrinsics(c: Compilation) -> None:
    """Turn the copies and fills that the target lacks into loads and stores."""
    if illegal := set(BULK) - c.target.tolerated:
        expand_bulk(c.module, illegal.intersection(c.target.illegal), c.warnings)
    for function in c.module.definitions if c.target.logical and c.target.exact_accesses else ():
        prepare.access_through_casts(function)


def simplify(c: Compilation) -> None:
    """Promote variables and simplify control flow while there are still vectors, so that the e-graph has less to do."""
    from lanewise.passes import optimize as passes
    from lanewise.passes.legalize.inline import inline_functions
    from lanewise.passes.optimize.calls import worth_inlining

    passes.simplify_input(c.module, c.target)
    if c.options.level > 1 and (functions := worth_inlining(c.module)):
        inline_functions(c.module, functions)
        passes.simplify_input(c.module, c.target)


def pointer_phis(c: Compilation) -> None:
    """Turn phis and selects of pointers into those of indices, so that each access names its variable."""
    if c.target.logical and c.target.exact_accesses:
        from lanewise.passes.legalize.resource_merges import resolve_resource_merges

        resolve_resource_merges(c.module, (STORAGE_BUFFER, *c.target.constant_buffers))
    if c.target.exact_accesses:
        traces_all = c.target.logical or c.entry is not None
        resolve_pointer_phis(c.module, c.target.is_illegal_int, traces_all, c.target.constant_buffers)


def legalize(c: Compilation) -> None:
    """Give each variable a type that the target can store, and let the rules rewrite all that the target forbids."""
    is_logical = c.target.logical and c.target.exact_accesses
    if is_logical:
        from lanewise.spirv import texels, variables

        texels.access_whole_texels(c.module)
        variables.lay_out_constant_buffers(c.module, c.target)
    if c.entry and c.target.has_vectors:
        from lanewise.dxil.clang.variables import relayout_vectors

        storages = relayout_vectors(c.module, c.entry.function, c.target, by_columns=c.options.level > 0)
    else:
        storages = relayout(c.module, c.target, by_columns=c.options.level > 0)
    if is_logical:
        variables.null_initializers(c.module, storages)
        variables.lay_out_push_constants(c.module, storages)
    if is_logical and not c.options.keep_signatures:
        storages |= variables.typed_parameters(c.module, storable_on(c.target))
    optimized = c.optimized
    is_optimized = set(optimized)
    unoptimized = [f for f in c.module.definitions if f not in is_optimized]
    rewrite(c, unoptimized, replace(c.target, tolerated=c.target.tolerated | {"freeze"}), Budget(), storages)
    relaxed = before_lowering(c.target, LOWERED_LATE | _POWERS)
    rewrite(c, optimized, relaxed, Budget(folds=True, optimizes=True), storages)
    split_tables(c.module, storages)


def define_frozen(c: Compilation) -> None:
    """If the target has no `freeze`, keep poison out of each frozen value, so that rules may drop the `freeze`."""
    if Legality(c.target).expands("freeze", I32):
        changed = define_frozen_values(c.module).difference(c.optimized)  # `lower` takes the others
        rewrite(c, [f for f in c.module.definitions if f in changed], c.target, Budget())


def fit_backend(c: Compilation) -> None:
    """For SPIR-V, avoid the patterns that LLVM's backend miscompiles. For Vulkan, nest control flow too."""
    if c.target.dialect != "spirv":
        return
    from lanewise.check.backend import is_for_backend
    from lanewise.spirv import variables, workarounds
    from lanewise.spirv.resource_arrays import bound_arrays
    from lanewise.spirv.structure import nest_control_flow

    if not is_for_backend(c.module):
        return
    if not c.target.logical:
        workarounds.skip_first_fields(c.module)
        for function in c.module.definitions:
            workarounds.fold_harmful_constants(function)
        return
    if not c.options.spirv_binary and not c.options.keep_signatures:
        bound_arrays(c.module)
    workarounds.hoist_constant_buffers(c.module)
    variables.mark_flat_inputs(c.module)
    workarounds.drop_extended_formats(c.module)
    workarounds.mark_at_bindings(c.module)
    for function in c.module.definitions:
        nest_control_flow(function)
        workarounds.spill_nonuniform_reads(function)
        workarounds.anchor_zero(function)
        if not c.options.keep_signatures:
            workarounds.drop_kernel_attributes(function)


def drop_declarations(c: Compilation) -> None:
    """Remove the intrinsics that nothing calls, and the named types that were made but not used."""
    prepare.remove_unused_declarations(c.module, c.given_types)
