"""Tell one build of lanewise from another. The version cannot: every commit between two releases has the same one."""

from __future__ import annotations

import os
import platform
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path

import lanewise

_PACKAGES = ("lanewise", "lanewise_frontend", "lanewise_egraph", "lanewise_extract")
# They parse, rewrite, fold, choose, write bitcode or prove.
_LIBRARIES = ("egglog", "lark", "llvmlite", "mpmath", "z3-solver")


def _files(root: Path) -> Iterator[str]:
    """The files of a package, without Python's caches and the hidden files that editors leave."""
    for parent, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name != "__pycache__" and not name.startswith(".")]
        yield from (Path(parent, name).relative_to(root).as_posix() for name in names if not name.startswith("."))


@cache
def build_name() -> str:
    """The version and a digest of the installed sources and data, which is the same wherever they are installed."""
    digest = sha256()
    for package in _PACKAGES:
        root = Path(import_module(package).__path__[0])
        for name in sorted(_files(root)):
            digest.update(f"{package}/{name}\0".encode() + sha256((root / name).read_bytes()).digest())
    return f"{lanewise.__version__}+{digest.hexdigest()[:16]}"


def environment() -> list[str]:
    """What lanewise runs on. The system and processor count, since folding calls the C library's mathematics."""
    from importlib.metadata import version  # deferred: it is slow to load, and only a journal needs it

    return [platform.python_version(), platform.system(), platform.machine(), *map(version, _LIBRARIES)]
