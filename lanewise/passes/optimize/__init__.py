"""The optimizations that change control flow and variables, which an e-graph of values cannot express.

Invariants: an `optnone` function is untouched; no work moves into a loop or onto a path that did not run it; volatile,
atomic and convergent operations keep their number, order and block; `undef` never becomes poison.

On a logical target, control flow keeps its structured shape.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from lanewise.passes.analysis.scope import Facts, Scope
from lanewise.passes.edit import prune
from lanewise.passes.optimize.arms import hoist_common, sink_common
from lanewise.passes.optimize.blocks import merge_blocks, skip_empty_blocks
from lanewise.passes.optimize.branches import fold_branches, propagate_conditions
from lanewise.passes.optimize.constants import fold_loads, make_tables
from lanewise.passes.optimize.copies import drop_copies
from lanewise.passes.optimize.dead_code import drop_dead_code, drop_dead_loops
from lanewise.passes.optimize.dead_stores import drop_dead_stores
from lanewise.passes.optimize.forward import forward
from lanewise.passes.optimize.handles import drop_optnone, loads_pointers, localize
from lanewise.passes.optimize.loops import rotate_loops
from lanewise.passes.optimize.phis import simplify_phis
from lanewise.passes.optimize.promote import promote
from lanewise.passes.optimize.repeats import merge_repeats
from lanewise.passes.optimize.returns import simplify_returns
from lanewise.passes.optimize.selects import form_selects
from lanewise.passes.optimize.shortcuts import thread_jumps
from lanewise.passes.optimize.switches import form_switches
from lanewise.passes.optimize.symbols import References, drop_unused_symbols, scopes_of, simplify_variables
from lanewise_frontend.ir import Function, Module
from lanewise_frontend.targets import Target

Pass = Callable[[Scope], bool]

_ROUNDS = 6  # so that a long cascade of small gains cannot take quadratic time
_TIDY = (simplify_phis, drop_dead_code)
_MEMORY = (fold_loads, forward, drop_dead_stores)
_CONTROL = (fold_branches, merge_blocks, form_selects, thread_jumps, skip_empty_blocks, propagate_conditions)
_BEFORE = (promote, *_TIDY, *_CONTROL, drop_copies, *_MEMORY)
_BETWEEN = (
    promote,
    *_TIDY,
    *_CONTROL,
    *_MEMORY,
    make_tables,
    hoist_common,
    merge_repeats,
    sink_common,
    drop_dead_loops,
)
_AFTER = (rotate_loops, form_switches, *_TIDY, merge_blocks, skip_empty_blocks)
_RETURNS = (simplify_returns, simplify_phis, merge_blocks)


def before(module: Module, target: Target) -> None:
    """Shrink a module that still has its vectors, so that the e-graph has less to do."""
    _optimize(Facts(module, target), [_BEFORE])


def release_pointers(module: Module, target: Target) -> None:
    """Turn the variables of functions that load a pointer or handle into values. Such a function loses `optnone`."""
    facts = Facts(module, target)
    for function in filter(loads_pointers, module.definitions):
        drop_optnone(function, module)
    for _ in range(2):
        if forced := set(filter(loads_pointers, module.definitions)):
            _optimize(facts, [(promote, *_TIDY, forward, drop_dead_stores)], forced)
            if not localize(facts):
                break


def between(module: Module, target: Target) -> set[Function]:
    """Shrink a legal module and keep it legal. Gives the functions that changed."""
    return _optimize(Facts(module, target), [_BETWEEN])


def after(module: Module, target: Target) -> None:
    """Give control flow its smallest form, which would hide the bounds of counters and common values from rules."""
    facts = Facts(module, target)
    for scope in scopes_of(facts, References(module)).values():
        _run(scope, [_AFTER, _RETURNS])


def tidy(module: Module, target: Target) -> None:
    """Drop the code that lowering left unused, and merge what it made equal."""
    _optimize(Facts(module, target), [(*_TIDY, merge_repeats)])


def _optimize(facts: Facts, stages: Sequence[Sequence[Pass]], only: Collection[Function] = ()) -> set[Function]:
    module = facts.module
    references = References(module)
    drop_unused_symbols(module, references)
    scopes = {f: scope for f, scope in scopes_of(facts, references).items() if not only or f in only}
    changed = {function for function in scopes if prune(function)}
    pending = list(scopes)
    for _ in range(_ROUNDS):
        changed.update(function for function in pending if _run(scopes[function], stages))
        if changed:
            references = References(module)
            drop_unused_symbols(module, references)
        sizes = {function: sum(len(block.instrs) for block in function.blocks) for function in scopes}
        pending = simplify_variables(facts, references, scopes)
        changed.update(f for f in pending if sizes[f] != sum(len(block.instrs) for block in f.blocks))
        if not pending:
            break
    return changed.intersection(module.definitions)


def _run(scope: Scope, stages: Sequence[Sequence[Pass]]) -> bool:
    """Repeat the passes of each stage in turn, until none of them finds anything."""
    changed = False
    for passes in stages:
        idle = 0
        for step in list(passes) * _ROUNDS:
            idle += 1
            if step(scope):
                scope.forget()
                changed, idle = True, 0
            elif idle == len(passes):
                break
    return changed
