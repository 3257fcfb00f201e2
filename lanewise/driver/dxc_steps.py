"""The steps for code in DXC's dialect, before and after the optimizer."""

from __future__ import annotations

from lanewise.driver.compilation import Compilation
from lanewise.dxil.calls import mark_precise_calls, raise_calls, spell_as_dxil
from lanewise.dxil.fallback import Fallback
from lanewise.dxil.target import narrowed
from lanewise.passes import optimize as passes
from lanewise.passes.analysis.context import ModuleContext
from lanewise.passes.edit import remove_unreachable_blocks
from lanewise_egraph.builder.legality import Legality
from lanewise_frontend.dxil.program import Program


def raise_dx_ops(c: Compilation) -> None:
    """Turn the `dx.op` calls of pure ops into the intrinsics that the rules know."""
    c.program = Program(c.module)
    c.fallback = Fallback(c.program, c.target)
    c.target = narrowed(c.target, c.module)
    for function in c.module.definitions:
        remove_unreachable_blocks(function)
    raise_calls(c.module, c.optimized, Legality(c.target, arithmetic_only=True))


def mark_precise(c: Compilation) -> None:
    """Mark each call that a rule made of precise instructions, before lowering takes its flags."""
    mark_precise_calls(c.module)


def tidy(c: Compilation) -> None:
    """Drop the code that lowering left unused, and merge what it made equal, and neighbouring buffer accesses."""
    passes.merge_accesses(ModuleContext(c.module, c.target, c.program))


def keep_the_cheaper(c: Compilation) -> None:
    """Spell the new code as DXC does, and put back each function of the input that it does not beat."""
    spell_as_dxil(c.module)
    c.unchanged |= c.fallback.apply()
    c.review = c.fallback.review
    if not c.entry and not c.older_model:  # or else the fallback's code is not the input's
        c.statistics.operations_before = c.fallback.operations_before
        c.statistics.operations_after = c.fallback.operations_after
