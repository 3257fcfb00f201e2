"""The steps that take code in DXC's dialect down to an older shader model."""

from __future__ import annotations

from dataclasses import replace

from lanewise.check.dxil import dxil_findings, new_findings
from lanewise.driver.compilation import Compilation
from lanewise.driver.ir_steps import drop_unreachable
from lanewise.driver.rewriting import rewrite
from lanewise.dxil.calls import spell_as_dxil
from lanewise.dxil.fallback import drop_unused
from lanewise.dxil.older import vectors, versions
from lanewise.dxil.older.ops import use_older_ops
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
