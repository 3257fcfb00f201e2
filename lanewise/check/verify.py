"""`lanewise.verify`: read an input, and report what its target or the target's backend forbids."""

from __future__ import annotations

import os

from lanewise.check.backend import backend_faults
from lanewise.check.legality import findings
from lanewise.check.reading import Named, load_nonempty
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Module
from lanewise_frontend.targets import Target, target_file


def verify(
    text: str | bytes,
    target: str | os.PathLike[str] | Target | None = None,
    *,
    verify: bool = True,
    name: str = "<input>",
) -> list[Diagnostic]:
    """All that is illegal in a module, which is legal if the list has no error. Invalid input raises InputError.

    `text` may also be the bytes of a DXIL container or of bitcode. A warning is for undefined behaviour that DXC
    compiles, or for a barrier, which is right only in a SPIR-V binary that lanewise makes.

    `target` is a name or a target file, and by default follows the module's triple. `verify=False`
    skips LLVM's verifier, and `name` is the file that diagnostics name.
    """
    chosen = None if target is None else target_file.load(target)
    return findings_in(load_nonempty(text, name, verify), chosen)


def findings_in(given: Named, target: Target | None) -> list[Diagnostic]:
    """Those of an input, with its name and lines."""
    with given.blamed():
        target = target or target_file.for_triple(given.module.triple)
        found = findings(given.module, target, given.container)
        if not given.module.is_dxil:
            found = sorted([*found, *backend_faults(given.module, target)], key=lambda diagnostic: diagnostic.line)
    return list(map(given.located, found))


def keeps_dx_intrinsics(module: Module) -> bool:
    """Does it call DXIL's resource, input or output intrinsics? They are legal in text, and no driver takes them."""
    kept = ("llvm.dx.resource.", "llvm.dx.load.input", "llvm.dx.store.output")
    return any(i.callee.strip('"').startswith(kept) for f in module.definitions for i in f.instructions())
