"""The steps for code in DXC's dialect: around the optimizer, and down to an older shader model."""

from __future__ import annotations

from dataclasses import replace

from lanewise.check.dxil import dxil_findings, new_findings
from lanewise.driver.compilation import Compilation
from lanewise.driver.ir_steps import drop_unreachable
from lanewise.driver.rewriting import rewrite
from lanewise.dxil.calls import mark_precise_calls, raise_calls, spell_as_dxil
from lanewise.dxil.fallback import Fallback, drop_unused
from lanewise.dxil.older import vectors, versions
from lanewise.dxil.older.ops import use_older_ops
from lanewise.dxil.target import narrowed
from lanewise.passes import optimize as passes
from lanewise.passes.legalize import prepare
from lanewise.passes.legalize.relayout import relayout
from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.engine.saturate import Budget
from lanewise_frontend.dxil.flags import update_flags
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir.dxil_ops import VECTOR_MODEL


def split_vectors(c: Compilation) -> None:
    """For a shader model before 6.9: retype the variables of DXC's code, and let the rules split its vectors."""
    assert c.older_model
    program = Program(c.module)
    versions.require_library_form(program, c.older_model)
    c.findings = dxil_findings(c.module)
    c.target = replace(c.target, shader_model=c.older_model)
    if program.model < VECTOR_MODEL:
        return
    drop_unreachable(c)
    vectors.require_short_signatures(program)
    vectors.raise_vector_calls(c.module, Legality(c.target, is_compiled=True))
    storages = relayout(c.module, c.target, by_columns=False, kept=vectors.shared_variables(program))
    rewrite(c, c.module.definitions, c.target, Budget(), storages)
    spell_as_dxil(c.module)


def older_model(c: Compilation) -> None:
    """Give newer ops their older form, and state the older shader model. Refuse what that model lacks."""
    assert c.older_model
    program = Program(c.module)
    use_older_ops(program, c.older_model)
    prepare.remove_hints(c.module, lifetimes=c.older_model < (6, 6))
    drop_unused(c.module)
    versions.state_model(program, c.older_model)
    update_flags(c.module)
    for finding in new_findings(c.findings, dxil_findings(c.module)):
        if finding.severity == "error":
            raise LegalizeError(
                f"this shader has no form in shader model 6.{c.older_model[1]}: {finding.message}", finding.line
            )


def raise_dx_ops(c: Compilation) -> None:
    """Turn the `dx.op` calls of pure ops into the intrinsics that the rules know."""
    c.fallback = Fallback(c.module, c.target)
    c.target = narrowed(c.target, c.module)
    drop_unreachable(c)
    raise_calls(c.module, c.optimized, Legality(c.target, arithmetic_only=True))


def mark_precise(c: Compilation) -> None:
    """Mark each call that a rule made of precise instructions, before lowering takes its flags."""
    mark_precise_calls(c.module)


def tidy(c: Compilation) -> None:
    """Drop the code that lowering left unused, and merge what it made equal."""
    passes.tidy(c.module, c.target)


def keep_the_cheaper(c: Compilation) -> None:
    """Spell the new code as DXC does, and put back each function of the input that it does not beat."""
    spell_as_dxil(c.module)
    c.unchanged |= c.fallback.apply()
