"""The arguments that `explore`, `measure` and the magic have beyond those of `legalize`."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any

from lanewise.check.reading import load_named
from lanewise.files import SUFFIXES, read_bytes
from lanewise_frontend.errors import UsageError
from lanewise_frontend.targets import Target, target_file

TargetLike = str | os.PathLike[str] | Target | None
Costs = Mapping[str, float] | None
Lanes = Mapping[str, Sequence[int]] | Sequence[int] | None


def _is_path(text: str) -> bool:
    """No module is one line that names a file, or ends like a file's name."""
    return "\n" not in text and (text.lower().endswith((*SUFFIXES, ".txt")) or os.path.isfile(text))


def source_of(ir: str | bytes | os.PathLike[str], name: str = "<input>") -> tuple[str | bytes, str]:
    """A module as `legalize` takes it, and its name."""
    if isinstance(ir, str) and _is_path(ir.strip()):
        return read_bytes(ir.strip()), ir.strip()
    if isinstance(ir, os.PathLike):
        return read_bytes(os.fspath(ir)), os.fspath(ir)
    if isinstance(ir, bytearray | memoryview):
        return bytes(ir), name
    if not isinstance(ir, str | bytes):
        raise UsageError(f"a module is IR as text, the bytes of a file, or a file's path, not {type(ir).__name__}")
    return ir, name


def changed_target(given: str | bytes, name: str, target: TargetLike, costs: Costs, lanes: Lanes) -> Target | None:
    """The target with other costs and legal widths. Bare widths are those of every lane type that has no entry."""
    if costs is None and lanes is None:
        return None if target is None else target_file.load(target)
    if target is None:
        target = target_file.for_triple(load_named(given, name, verify=False).module.triple)
    base = target_file.load(target)
    widths: Mapping[str, Any] = lanes if isinstance(lanes, Mapping) else {} if lanes is None else {"default": lanes}
    listed = {key: list(v) if isinstance(v, tuple | set | range) else v for key, v in widths.items()}
    return target_file.changed(base, {"costs": {} if costs is None else costs, "lanes": listed})
