"""Tell one build of lanewise from another. The version cannot: every commit between two releases has the same one."""

from __future__ import annotations

import os
import platform
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module

import lanewise

_PACKAGES = ("lanewise", "lanewise_frontend", "lanewise_egraph", "lanewise_extract")
_COMPILED = (".so", ".pyd")
# They parse, rewrite, fold, choose, write bitcode or prove. An installer names a folder after each, with its version.
_LIBRARY = r"(?i)(egglog|lark|llvmlite|mpmath|z3.solver)-.*\.(dist|egg)-info"


@cache
def _files() -> list[tuple[str, str]]:
    """The name and path of each file of the packages, without Python's caches and the hidden files of editors."""
    found = []
    for package in _PACKAGES:
        root = import_module(package).__path__[0]
        for parent, folders, names in os.walk(root):
            folders[:] = [name for name in folders if name != "__pycache__" and not name.startswith(".")]
            below = package + parent.removeprefix(root).replace(os.sep, "/")
            found += [(f"{below}/{name}", parent + os.sep + name) for name in names if not name.startswith(".")]
    return found


def _digest(files: Iterable[tuple[str, str]]) -> str:
    digest = sha256()
    for name, path in sorted(files):
        with open(path, "rb", buffering=0) as file:
            digest.update(os.fsencode(name) + b"\0" + sha256(file.read()).digest())
    return digest.hexdigest()[:16]


@cache
def build_name() -> str:
    """The version and a digest of the sources and data, which is the same wherever and however they are installed."""
    return f"{lanewise.__version__}+{_digest(file for file in _files() if not file[0].endswith(_COMPILED))}"


def _libraries() -> list[str]:
    """`importlib.metadata` reads the same folders, but to load it takes as long as to legalize a shader."""
    found = list[str]()
    for folder in sys.path:
        with suppress(OSError):
            found += sorted(filter(re.compile(_LIBRARY).fullmatch, os.listdir(folder or os.curdir)))
    return list(dict.fromkeys(found))


@cache
def environment(runs_llc: bool) -> tuple[str, ...]:
    """What the sources run as, and on. The system and processor count, since folding calls the C library."""
    compiled = _digest(file for file in _files() if file[0].endswith(_COMPILED))
    found = compiled, platform.python_version(), platform.system(), platform.machine(), *_libraries()
    if not runs_llc:
        return found
    from lanewise.spirv.tools import versions  # deferred: only a SPIR-V binary needs it

    return *found, *versions()
