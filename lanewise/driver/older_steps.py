"""The steps that take code in DXC's dialect down to an older shader model."""

from __future__ import annotations

from dataclasses import replace

from lanewise.check.dxil import dxil_findings, new_findings
from lanewise.driver.compilation import Compilation
from lanewise.driver.ir_steps import drop_unreachable
from lanewise.driver.rewriting import rewrite
from lanewise.dxil.calls import spell_as_dxil
from lanewise.dxil.fallback import drop_unused
from lanewise.dxil.older import buffers, functions, libraries, vectors, versions
from lanewise.dxil.older.ops import use_older_ops
from lanewise.passes.legalize import prepare
from lanewise.passes.legalize.relayout import relayout
from lanewise_egraph.engine.saturate import Budget
from lanewise_frontend.dxil.flags import update_flags
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir.dxil_ops import VECTOR_MODEL


def split_vectors(c: Compilation) -> None:
    """For an older shader model: let the rules split the vectors of DXC's code, and expand its newer arithmetic."""
    assert c.older_model
    module, model, program = c.module, c.older_model, Program(c.module)
    versions.require_library_form(program, model)
    c.findings = dxil_findings(module)
    c.target = replace(c.target, shader_model=model)
    drop_unreachable(c)
    if program.model < VECTOR_MODEL:
        changed = [f for f in module.definitions if vectors.raise_newer_calls(module, f, model, has_vectors=False)]
        rewrite(c, changed, c.target, Budget())
    else:
        functions.require_short_signatures(program)
        functions.inline_vector_calls(program)
        storages = relayout(module, c.target, by_columns=False, kept=functions.shared_variables(program))
        for function in module.definitions:
            vectors.define_lanes(function)
            buffers.raise_accesses(module, function, model)
            vectors.raise_newer_calls(module, function, model, has_vectors=True)
        rewrite(c, module.definitions, c.target, Budget(), storages)
        for function in module.definitions:
            buffers.join_accesses(module, function, model)
    spell_as_dxil(module)


def older_model(c: Compilation) -> None:
    """Give newer ops their older form, and state the older shader model. Refuse what that model lacks."""
    assert c.older_model
    program = Program(c.module)
    use_older_ops(program, c.older_model)
    if program.is_library and c.older_model < (6, 6) <= program.model:
        libraries.use_resource_structs(program)
    prepare.remove_hints(c.module, lifetimes=c.older_model < (6, 6))
    drop_unused(c.module)
    versions.state_model(program, c.older_model)
    update_flags(c.module)
    for finding in new_findings(c.findings, dxil_findings(c.module)):
        if finding.severity == "error":
            raise LegalizeError(
                f"this shader has no form in shader model 6.{c.older_model[1]}: {finding.message}", finding.line
            )
