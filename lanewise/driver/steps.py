"""The pipeline: a list of steps. Each takes a valid module and leaves one that means the same.

A step is a function of the compilation. Its name, with hyphens, is what `--print-after` takes. The functions are in
`ir_steps.py`, `clang_steps.py` and `dxc_steps.py`.
"""

from __future__ import annotations

from collections.abc import Callable

from lanewise.driver.clang_steps import (
    flatten_structs,
    inline_entry,
    lower_resources,
    resolve_handles,
    resource_pointers,
)
from lanewise.driver.compilation import Compilation
from lanewise.driver.dxc_steps import keep_the_cheaper, mark_precise, older_model, raise_dx_ops, split_vectors, tidy
from lanewise.driver.ir_steps import (
    define_frozen,
    drop_declarations,
    drop_helpers,
    drop_hints,
    drop_unreachable,
    fit_backend,
    inline,
    legalize,
    lower,
    masked_accesses,
    memory_intrinsics,
    optimize,
    pointer_phis,
    schedule,
    simplify,
    split_signatures,
    typed_stores,
)

Step = Callable[[Compilation], None]


def steps(level: int, is_compiled_dxil: bool, to_container: bool = False, to_older_model: bool = False) -> list[Step]:
    if to_older_model:
        return [split_vectors, older_model, *steps(level, True)]
    if is_compiled_dxil:  # which is legal already, and whose variables and signatures must stay as they are
        return [raise_dx_ops, optimize, mark_precise, lower, tidy, schedule, keep_the_cheaper] if level else []
    if to_container:  # a driver needs what `simplify` does at any level: handles and indices in values
        isolate = [drop_unreachable, inline_entry, masked_accesses, resolve_handles, typed_stores, resource_pointers]
        rewrites = [legalize, optimize, define_frozen, mark_precise, lower] if level else [legalize, define_frozen]
        prepare = [*isolate, memory_intrinsics, simplify, flatten_structs, pointer_phis]
        return [*prepare, *rewrites, lower_resources, *steps(level, True)]
    prepare = [drop_unreachable, drop_hints, drop_helpers, masked_accesses, typed_stores, inline]
    prepare += [split_signatures, memory_intrinsics]
    if level == 0:
        return [*prepare, pointer_phis, legalize, define_frozen, fit_backend, drop_declarations]
    finish = [define_frozen, lower, schedule, fit_backend, drop_declarations]
    return [*prepare, simplify, pointer_phis, legalize, optimize, *finish]


def name_of(step: Step) -> str:
    return step.__name__.replace("_", "-")


_LISTS = steps(1, False), steps(0, False), steps(1, False, to_container=True), steps(1, True, to_older_model=True)
STEP_NAMES = tuple(dict.fromkeys(name_of(step) for each in _LISTS for step in each))
