"""The arguments that `explore`, `measure` and the magic have beyond those of `legalize`."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

from lanewise._files import read_input
from lanewise_egraph import target_file
from lanewise_egraph.target import Target
from lanewise_frontend.errors import InputError, UsageError
from lanewise_frontend.reader import read

TargetLike = str | os.PathLike[str] | Target | None
Costs = Mapping[str, float] | None
Lanes = Mapping[str, Sequence[int]] | Sequence[int] | None


def source_of(ir: str | os.PathLike[str]) -> tuple[str, str]:
    """The text and the name of a module. No module is one word that ends like a file's name."""
    if isinstance(ir, os.PathLike) or (isinstance(ir, str) and "\n" not in ir and ir.lower().endswith((".ll", ".bc"))):
        return read_input(os.fspath(ir)), os.fspath(ir)
    if not isinstance(ir, str):
        raise UsageError(f"a module is IR as text, or the path of a .ll or .bc file, not {type(ir).__name__}")
    return ir, "<input>"


def changed_target(text: str, name: str, target: TargetLike, costs: Costs, lanes: Lanes) -> Target | None:
    """The target with other costs and legal widths. Bare widths are those of every lane type that has no entry."""
    if costs is None and lanes is None:
        return None if target is None else target_file.load(target)
    try:
        base = target_file.for_triple(read(text, False).triple) if target is None else target_file.load(target)
    except InputError as error:
        error.locate(name, text)
        raise
    widths: Mapping[str, Any] = lanes if isinstance(lanes, Mapping) else {} if lanes is None else {"default": lanes}
    listed = {key: list(v) if isinstance(v, tuple | set | range) else v for key, v in widths.items()}
    return target_file.changed(base, {"costs": {} if costs is None else costs, "lanes": listed})
