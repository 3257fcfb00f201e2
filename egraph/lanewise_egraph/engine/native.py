"""egglog's native module, without the package around it.

Importing the package builds its Python DSL and loads a code formatter, which takes seven times as long as loading
this module. Only writing rules needs them, and a later `import egglog` finds this same module.
"""

from __future__ import annotations

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["bindings"]
_NAME = "egglog.bindings"


def _load() -> ModuleType:
    package = find_spec("egglog")
    spec = package and PathFinder.find_spec(_NAME, package.submodule_search_locations)
    if not spec or not spec.loader:
        raise ModuleNotFoundError(f"No module named '{_NAME}'")
    sys.modules[_NAME] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


if TYPE_CHECKING:
    from egglog import bindings
else:
    bindings = sys.modules.get(_NAME) or _load()
