"""The optimizations that change control flow and variables, which an e-graph of values cannot express.

Invariants: an `optnone` function is untouched; no work moves into a loop, and only safe and cheap work onto a path that
did not run it; volatile, atomic and convergent operations keep their order and block; `undef` never becomes
poison.

On a logical target, control flow keeps its structured shape.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from lanewise.passes.analysis.context import FunctionContext, ModuleContext
from lanewise.passes.edit import remove_unreachable_blocks
from lanewise.passes.optimize.blocks import merge_blocks, skip_empty_blocks
from lanewise.passes.optimize.branches import fold_branches, propagate_conditions
from lanewise.passes.optimize.buffers import merge_buffer_accesses
from lanewise.passes.optimize.constants import fold_loads, make_tables
from lanewise.passes.optimize.copies import drop_copies
from lanewise.passes.optimize.dead_code import drop_dead_code, drop_dead_loops
from lanewise.passes.optimize.dead_stores import drop_dead_stores
from lanewise.passes.optimize.float_counters import count_in_floats
from lanewise.passes.optimize.forward import forward
from lanewise.passes.optimize.guards import merge_loop_guards
from lanewise.passes.optimize.handles import drop_optnone, localize, moves_pointers
from lanewise.passes.optimize.hoist_sink import hoist_common, sink_common
from lanewise.passes.optimize.inductions import merge_counters, rescale_counters
from lanewise.passes.optimize.invariants import hoist_invariants
from lanewise.passes.optimize.jump_threading import thread_jumps
from lanewise.passes.optimize.loops import rotate_loops
from lanewise.passes.optimize.overwritten import drop_overwritten
from lanewise.passes.optimize.phis import simplify_phis
from lanewise.passes.optimize.promote import promote
from lanewise.passes.optimize.recurrences import merge_recurrences
from lanewise.passes.optimize.redundancy import merge_redundant, merge_speculatively
from lanewise.passes.optimize.returns import simplify_returns
from lanewise.passes.optimize.sccp import propagate_constants
from lanewise.passes.optimize.selects import form_selects, join_conditions, speculate_arms
from lanewise.passes.optimize.small_arrays import select_elements
from lanewise.passes.optimize.switches import form_switches
from lanewise.passes.optimize.symbols import References, drop_unused_symbols, optimizable_functions, simplify_variables
from lanewise.passes.optimize.tails import merge_tails
from lanewise.passes.optimize.unroll import unroll_loops
from lanewise_frontend.ir import Function, Module
from lanewise_frontend.targets import Target

Pass = Callable[[FunctionContext], bool]

_ROUNDS = 6  # so that a long cascade of small gains cannot take quadratic time
_CLEAN_UP = (simplify_phis, drop_dead_code)
_MEMORY = (fold_loads, forward, drop_dead_stores, drop_overwritten)
_CONTROL = (fold_branches, merge_blocks, form_selects, thread_jumps, skip_empty_blocks, propagate_conditions)
_ON_INPUT = (promote, *_CLEAN_UP, *_CONTROL, drop_copies, *_MEMORY)
_ARRAYS = (make_tables, select_elements)
_CODE_MOTION = (hoist_common, sink_common, speculate_arms, join_conditions)
_LOOPS = (merge_counters, merge_recurrences, drop_dead_loops)
_ON_LEGAL = (*_CLEAN_UP, *_CONTROL, merge_redundant, promote, *_MEMORY, *_ARRAYS, *_CODE_MOTION, *_LOOPS)
_AFTER_UNROLLING = (propagate_constants, fold_branches, merge_blocks, *_CLEAN_UP, promote, *_MEMORY, merge_redundant)
_ON_UNROLLED = (*_AFTER_UNROLLING, form_selects, speculate_arms, skip_empty_blocks)
_COMPACT = (
    rescale_counters,
    merge_loop_guards,
    rotate_loops,
    form_switches,
    *_CLEAN_UP,
    merge_blocks,
    skip_empty_blocks,
)
_AFTER_MOTION = (simplify_phis, speculate_arms, merge_blocks)
_RETURNS = (simplify_returns, simplify_phis, merge_blocks)
_BREAK_STRUCTURE = (skip_empty_blocks, thread_jumps, merge_loop_guards, rotate_loops, form_switches, simplify_returns)

# A pass runs only on a function that has one of these opcodes.
_NEEDS: dict[Pass, tuple[str, ...]] = {
    **dict.fromkeys((*_CONTROL, *_CODE_MOTION, drop_dead_loops, form_switches, simplify_returns), ("br", "switch")),
    **dict.fromkeys((simplify_phis, merge_counters, merge_recurrences, rescale_counters), ("phi",)),
    **dict.fromkeys((merge_loop_guards, rotate_loops), ("phi",)),
    **dict.fromkeys((promote, drop_copies, *_ARRAYS), ("alloca",)),
    count_in_floats: ("sitofp", "uitofp"),
    fold_loads: ("load",),
    forward: ("load", "store"),
    drop_dead_stores: ("store", "alloca"),
    drop_overwritten: ("call",),
}
# These change no block's successors, so the CFG need not be built again.
_KEEP_CFG = frozenset(
    {*_CLEAN_UP, *_MEMORY, promote, drop_copies, *_ARRAYS, propagate_conditions, propagate_constants}
    | {merge_redundant, hoist_common, sink_common, merge_counters, rescale_counters, merge_buffer_accesses}
    | {merge_recurrences, count_in_floats}
)
# These walk or analyze all of a function. What a clean-up changes gives them next to nothing, so it repeats none.
_COSTLY = frozenset({*_MEMORY, promote, drop_copies, *_ARRAYS, merge_redundant})
# The passes to which a change by each of these gives nothing new.
_NOTHING_FOR: dict[Pass, frozenset[Pass]] = {
    simplify_phis: _COSTLY,
    drop_dead_code: _COSTLY | {drop_dead_code},
    merge_redundant: frozenset({drop_dead_code, merge_redundant}),
    merge_blocks: frozenset({drop_dead_code, merge_blocks}),
    skip_empty_blocks: frozenset({drop_dead_code}),
    hoist_common: frozenset({drop_dead_code}),
}


def simplify_input(module: Module, target: Target) -> None:
    """Promote variables and simplify control flow and memory accesses, in a module that is not legal yet."""
    _optimize(ModuleContext(module, target), _ON_INPUT)


def promote_pointers(module: Module, target: Target) -> None:
    """Promote the variables of each function that loads a pointer or handle. Such a function loses `optnone`."""
    module_ctx = ModuleContext(module, target)
    for function in filter(moves_pointers, module.definitions):
        drop_optnone(function, module)
    for _ in range(2):
        if forced := set(filter(moves_pointers, module.definitions)):
            _optimize(module_ctx, (promote, *_CLEAN_UP, forward, drop_dead_stores), forced)
            if not localize(module_ctx):
                break


def simplify_legal(module_ctx: ModuleContext, only: Collection[Function] = ()) -> set[Function]:
    """Do the same and move common code, in a legal module, which stays legal. Returns the changed functions."""
    return _optimize(module_ctx, _ON_LEGAL, only)


def simplify_loops(module_ctx: ModuleContext) -> None:
    """Do what `simplify_legal` does, and then unroll loops. Once is enough: rules seldom change a trip count."""
    _optimize(module_ctx, _ON_LEGAL, unrolls=True)


def compact_control_flow(module_ctx: ModuleContext) -> None:
    """Reshape loops, form switches and duplicate returns. It runs last, since it hides loop bounds from the rules."""
    module = module_ctx.module
    if all(len(function.blocks) == 1 for function in module.definitions):
        return
    for ctx in optimizable_functions(module_ctx).values():
        if len(ctx.function.blocks) > 1:
            if not module.is_dxil:  # before work is hoisted in between the tests. DXC's long chains gain more from that
                _run(ctx, (form_switches,))
            if merge_speculatively(ctx):
                ctx.invalidate(keeps_cfg=True)
                _run(ctx, _AFTER_MOTION)
            if _run(ctx, (merge_tails,)):
                _run(ctx, (*_AFTER_MOTION, skip_empty_blocks, join_conditions))
            if not module.is_dxil and hoist_invariants(ctx):  # DXC has made its own choice
                ctx.invalidate(keeps_cfg=True)
            _run(ctx, _COMPACT)
            _run(ctx, _RETURNS if module.is_dxil else (count_in_floats, *_RETURNS))


def tidy(module: Module, target: Target) -> None:
    """Drop the code that lowering left unused, and merge what it made equal."""
    _optimize(ModuleContext(module, target), (*_CLEAN_UP, merge_redundant))


def merge_accesses(module_ctx: ModuleContext) -> None:
    """Do what `tidy` does, and merge neighbouring accesses to buffers."""
    _optimize(module_ctx, (*_CLEAN_UP, merge_redundant, merge_buffer_accesses))


def _optimize(
    module_ctx: ModuleContext, passes: Sequence[Pass], only: Collection[Function] = (), unrolls: bool = False
) -> set[Function]:
    module = module_ctx.module
    if not only and any(function.is_internal for function in module.definitions):  # spend no time on an unused one
        drop_unused_symbols(module, References(module, module_ctx.metadata_symbols))
    contexts = {f: ctx for f, ctx in optimizable_functions(module_ctx).items() if not only or f in only}
    changed = {function for function in contexts if remove_unreachable_blocks(function)}
    pending = list(contexts)
    for _ in range(_ROUNDS):
        changed.update([function for function in pending if _run(contexts[function], passes)])
        references = References(module, module_ctx.metadata_symbols)
        drop_unused_symbols(module, references)
        affected = simplify_variables(module_ctx, references, contexts)
        changed.update([function for function, lost_stores in affected.items() if lost_stores])
        pending = list(affected)
        if not pending:
            break
    for function, ctx in contexts.items() if unrolls else ():
        if "phi" in ctx.ops and unroll_loops(ctx, lambda trial: _run(trial, _ON_UNROLLED)):
            _run(ctx, passes)
            changed.add(function)
    return changed.intersection(module.definitions)


def _run(ctx: FunctionContext, passes: Sequence[Pass]) -> bool:
    """Repeat the passes until none of them has anything new to look at. Returns whether any changed the function."""
    if ctx.structured:
        passes = [each for each in passes if each not in _BREAK_STRUCTURE]
    stale, changed = set(passes), False
    for _ in range(_ROUNDS):
        for run_pass in passes:
            if run_pass not in stale:
                continue
            stale.remove(run_pass)
            needs = _NEEDS.get(run_pass)
            if not (needs and ctx.ops.isdisjoint(needs)) and run_pass(ctx):
                ctx.invalidate(keeps_cfg=run_pass in _KEEP_CFG)
                stale |= set(passes).difference(_NOTHING_FOR.get(run_pass, ()))
                changed = True
        if not stale:
            break
    return changed
