"""lanewise: a legalizer and optimizer for GPU shaders, as LLVM IR or DXIL containers, built on equality saturation.

Each name is imported at its first use, so that `import lanewise` and `lanewise --help` do not load egglog.
"""

from __future__ import annotations

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

_EXPORTS = {
    "legalize": "lanewise.driver.legalize",
    "Result": "lanewise.driver.result",
    "verify": "lanewise.check.verify",
    "compare": "lanewise.check.compare",
    "disassemble": "lanewise.check.reading",
    "explore": "lanewise.notebook.explore",
    "measure": "lanewise.notebook.measure",
    "load_ipython_extension": "lanewise.notebook.magic",
    "Diagnostic": "lanewise_frontend.errors",
    "LanewiseError": "lanewise_frontend.errors",
    "UsageError": "lanewise_frontend.errors",
    "InputError": "lanewise_frontend.errors",
    "LimitError": "lanewise_frontend.errors",
    "LegalizeError": "lanewise_frontend.errors",
    "InternalError": "lanewise_frontend.errors",
}
__all__ = [name for name in _EXPORTS if name != "load_ipython_extension"]


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'lanewise' has no attribute '{name}'")
    return getattr(import_module(_EXPORTS[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
