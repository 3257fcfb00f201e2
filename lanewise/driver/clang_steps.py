"""The steps that only a compute shader from clang needs, on its way to a container."""

from __future__ import annotations

from lanewise.driver.compilation import Compilation
from lanewise.driver.rewriting import rewrite
from lanewise.dxil.clang import dialect, entry, handles, resources, variables
from lanewise.dxil.clang.breaks import guard_breaks
from lanewise.dxil.clang.hosted import hosted_storages
from lanewise.dxil.fallback import drop_unused
from lanewise.passes import optimize as passes
from lanewise_egraph.engine.saturate import Budget
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir.hlsl_meaning import mend


def inline_entry(c: Compilation) -> None:
    """For a container: inline all that the entry point calls, and make its small static variables local."""
    assert c.entry
    mend(c.module, c.entry.function)
    if c.entry.function.attributes.has("optnone"):
        guard_breaks(c.module)
    if entry.isolate(c.module, c.entry.function):
        c.warnings.append(Diagnostic("dropped the debug info, which DXIL has in an older form", severity="warning"))
    c.target = entry.container_target(c.target, c.module, c.entry)


def resolve_handles(c: Compilation) -> None:
    """Take handles out of memory, phis and selects, so that each access names its resource."""
    assert c.entry
    handles.resolve_handles(c.module, c.entry.function, c.target)


def resource_pointers(c: Compilation) -> None:
    """Turn the intrinsics that load and store elements into plain accesses, which the rules can split."""
    assert c.entry
    resources.access_through_pointers(c.module, c.entry.function, "load.", "store.rawbuffer")


def flatten_structs(c: Compilation) -> None:
    """Declare each variable that holds a struct as a flat array."""
    assert c.entry
    variables.flatten_structs(c.module, c.entry.function)


def lower_resources(c: Compilation) -> None:
    """Let the rules give each access to a resource its coordinates, and make `dx.op` calls. Then bind the resources,
    and describe the shader. It is then in DXC's dialect."""
    assert c.entry
    module, function = c.module, c.entry.function
    resources.access_through_pointers(module, function, "store.typedbuffer")  # which no optimizer may take apart
    storages = variables.chained_storages(module, function) | hosted_storages(module, function, c.entry.model)
    rewrite(c, [function], c.target, Budget(folds=True), storages)
    dialect.define_operands(function)
    dialect.adopt_dialect(module, c.entry, resources.lower_resources(module, c.entry))
    passes.tidy(c.module, c.target)
    drop_unused(c.module)
