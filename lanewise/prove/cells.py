"""Name the code of a notebook's cell as its user sees it. Python knows it by a temporary file's name."""

from __future__ import annotations

import linecache
import sys
from typing import Any


def _shell() -> Any:
    """IPython's, if this code runs in one that names its cells, as IPython 7 does not."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return shell if shell and hasattr(shell.compile, "format_code_name") else None


def is_cell(file: str) -> bool:
    return bool((shell := _shell()) and shell.compile.format_code_name(file))


def place(file: str, line: int) -> tuple[str, int]:
    """A line of Python code, as `<cell In[3]>` and the editor's line if it is in a cell. Any other stays as it is."""
    if not is_cell(file):
        return file, line
    shell = _shell()
    history, ran = shell.history_manager.input_hist_raw if shell.history_manager else [], linecache.getline(file, line)
    typed = next((cell for cell in reversed(history) if ran.strip() in cell), "")
    dropped = typed[: len(typed) - len(typed.lstrip())].count("\n")  # IPython leaves out the blank lines at the top
    return f"<cell {shell.compile.format_code_name(file)[1]}>", line + dropped
