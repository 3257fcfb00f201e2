"""The pipeline: a list of steps. Each takes a valid module and leaves one that means the same.

A step is a function of the compilation. Its name, with hyphens, is what `--print-after` takes. The functions are in the
modules `*_steps.py`. Each list imports its own, so that a job loads no step that it does not run.
"""

from __future__ import annotations

from collections.abc import Callable

from lanewise.driver.compilation import Compilation

Step = Callable[[Compilation], None]


def steps(level: int, is_compiled_dxil: bool, to_container: bool = False, to_older_model: bool = False) -> list[Step]:
    if to_older_model:
        return [*_to_older_model(), *_for_dxc(level)]
    if is_compiled_dxil:
        return _for_dxc(level)
    return [*_to_container(level), *_for_dxc(level)] if to_container else _for_ir(level)


def _for_ir(level: int) -> list[Step]:
    from lanewise.driver import ir_steps as ir

    prepare = [ir.drop_unreachable, ir.drop_hints, ir.drop_helpers, ir.masked_accesses, ir.typed_stores, ir.inline]
    prepare += [ir.split_signatures, ir.memory_intrinsics]
    finish = [ir.fit_backend, ir.drop_declarations]
    if level == 0:
        return [*prepare, ir.pointer_phis, ir.legalize, ir.define_frozen, *finish]
    from lanewise.driver.optimizer_steps import lower, optimize, schedule

    return [*prepare, ir.simplify, ir.pointer_phis, ir.legalize, optimize, ir.define_frozen, lower, schedule, *finish]


def _for_dxc(level: int) -> list[Step]:
    """DXC's code is legal already, and its variables and signatures must stay as they are."""
    if level == 0:
        return []
    from lanewise.driver.dxc_steps import keep_the_cheaper, mark_precise, raise_dx_ops, tidy
    from lanewise.driver.optimizer_steps import lower, optimize, schedule

    return [raise_dx_ops, optimize, mark_precise, lower, tidy, schedule, keep_the_cheaper]


def _to_older_model() -> list[Step]:
    from lanewise.driver.older_steps import older_model, split_vectors

    return [split_vectors, older_model]


def _to_container(level: int) -> list[Step]:
    """A driver needs what `simplify` does at any level: handles and indices in values."""
    from lanewise.driver import clang_steps as clang
    from lanewise.driver import ir_steps as ir

    prepare = [ir.drop_unreachable, clang.inline_entry, ir.masked_accesses, clang.resolve_handles, ir.typed_stores]
    prepare += [clang.resource_pointers, ir.memory_intrinsics, ir.simplify, clang.flatten_structs, ir.pointer_phis]
    if level == 0:
        return [*prepare, ir.legalize, ir.define_frozen, clang.lower_resources]
    from lanewise.driver.dxc_steps import mark_precise
    from lanewise.driver.optimizer_steps import optimize

    return [*prepare, ir.legalize, optimize, ir.define_frozen, mark_precise, clang.lower_resources]


def name_of(step: Step) -> str:
    return step.__name__.replace("_", "-")


def step_names() -> tuple[str, ...]:
    """Those of every list. It loads them all."""
    every = *_for_ir(1), *_to_container(1), *_for_dxc(1), *_to_older_model()
    return tuple(dict.fromkeys(map(name_of, every)))
