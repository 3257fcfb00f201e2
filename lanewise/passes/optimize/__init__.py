"""The optimizations that change control flow and variables, which an e-graph of values cannot express.

Invariants: an `optnone` function is untouched; no work moves into a loop or onto a path that did not run it; volatile,
atomic and convergent operations keep their number, order and block; `undef` never becomes poison.

On a logical target, control flow keeps its structured shape.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from lanewise.passes.analysis.context import FunctionContext, ModuleContext
from lanewise.passes.edit import remove_unreachable_blocks
from lanewise.passes.optimize.blocks import merge_blocks, skip_empty_blocks
from lanewise.passes.optimize.branches import fold_branches, propagate_conditions
from lanewise.passes.optimize.constants import fold_loads, make_tables
from lanewise.passes.optimize.copies import drop_copies
from lanewise.passes.optimize.dead_code import drop_dead_code, drop_dead_loops
from lanewise.passes.optimize.dead_stores import drop_dead_stores
from lanewise.passes.optimize.forward import forward
from lanewise.passes.optimize.handles import drop_optnone, localize, moves_pointers
from lanewise.passes.optimize.hoist_sink import hoist_common, sink_common
from lanewise.passes.optimize.jump_threading import thread_jumps
from lanewise.passes.optimize.loops import rotate_loops
from lanewise.passes.optimize.phis import simplify_phis
from lanewise.passes.optimize.promote import promote
from lanewise.passes.optimize.redundancy import merge_redundant
from lanewise.passes.optimize.returns import simplify_returns
from lanewise.passes.optimize.selects import form_selects
from lanewise.passes.optimize.switches import form_switches
from lanewise.passes.optimize.symbols import References, drop_unused_symbols, optimizable_functions, simplify_variables
from lanewise_frontend.ir import Function, Module
from lanewise_frontend.targets import Target

Pass = Callable[[FunctionContext], bool]

_ROUNDS = 6  # so that a long cascade of small gains cannot take quadratic time
_CLEAN_UP = (simplify_phis, drop_dead_code)
_MEMORY = (fold_loads, forward, drop_dead_stores)
_CONTROL = (fold_branches, merge_blocks, form_selects, thread_jumps, skip_empty_blocks, propagate_conditions)
_ON_INPUT = (promote, *_CLEAN_UP, *_CONTROL, drop_copies, *_MEMORY)
_CODE_MOTION = (hoist_common, merge_redundant, sink_common)
_ON_LEGAL = (promote, *_CLEAN_UP, *_CONTROL, *_MEMORY, make_tables, *_CODE_MOTION, drop_dead_loops)
_COMPACT = (rotate_loops, form_switches, *_CLEAN_UP, merge_blocks, skip_empty_blocks)
_RETURNS = (simplify_returns, simplify_phis, merge_blocks)
_BREAK_STRUCTURE = (skip_empty_blocks, thread_jumps, rotate_loops, form_switches, simplify_returns)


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


def simplify_legal(module: Module, target: Target) -> set[Function]:
    """Do the same and move common code, in a legal module, which stays legal. Returns the changed functions."""
    return _optimize(ModuleContext(module, target), _ON_LEGAL)


def compact_control_flow(module: Module, target: Target) -> None:
    """Rotate loops, form switches and duplicate returns. It runs last, since it hides loop bounds from the rules."""
    for ctx in optimizable_functions(ModuleContext(module, target), References(module)).values():
        _run(ctx, _COMPACT)
        _run(ctx, _RETURNS)


def tidy(module: Module, target: Target) -> None:
    """Drop the code that lowering left unused, and merge what it made equal."""
    _optimize(ModuleContext(module, target), (*_CLEAN_UP, merge_redundant))


def _optimize(module_ctx: ModuleContext, passes: Sequence[Pass], only: Collection[Function] = ()) -> set[Function]:
    module = module_ctx.module
    references = References(module)
    drop_unused_symbols(module, references)
    contexts = {f: ctx for f, ctx in optimizable_functions(module_ctx, references).items() if not only or f in only}
    changed = {function for function in contexts if remove_unreachable_blocks(function)}
    pending = list(contexts)
    for _ in range(_ROUNDS):
        changed.update(function for function in pending if _run(contexts[function], passes))
        if changed:
            references = References(module)
            drop_unused_symbols(module, references)
        sizes = {function: function.size for function in contexts}
        pending = simplify_variables(module_ctx, references, contexts)
        changed.update(f for f in pending if sizes[f] != f.size)
        if not pending:
            break
    return changed.intersection(module.definitions)


def _run(ctx: FunctionContext, passes: Sequence[Pass]) -> bool:
    """Repeat the passes until none of them changes anything. Returns whether any did."""
    passes = [each for each in passes if not (ctx.structured and each in _BREAK_STRUCTURE)]
    changed, since_change = False, 0
    for run_pass in passes * _ROUNDS:
        since_change += 1
        if run_pass(ctx):
            ctx.invalidate()
            changed, since_change = True, 0
        elif since_change == len(passes):
            break
    return changed
