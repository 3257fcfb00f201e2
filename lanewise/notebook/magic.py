"""`%load_ext lanewise`, the `%%lanewise` cell, and `%lanewise FILE`."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from IPython.core import magic_arguments
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import Magics, line_cell_magic, magics_class
from IPython.display import display

from lanewise.check.reading import disassemble
from lanewise.driver.legalize import legalize
from lanewise.driver.result import Result
from lanewise.notebook.options import changed_target, source_of
from lanewise.view.elements import cell_output, marked, message
from lanewise_frontend.errors import InputError, LanewiseError, UsageError

_CELL = "<cell>"


def _cost(word: str) -> tuple[str, float]:
    name, _, value = word.partition("=")
    try:
        return name, float(value)
    except ValueError:
        raise UsageError(f"--cost takes an op and a number, as in fdiv=8, not '{word}'") from None


def _lanes(word: str) -> tuple[str, list[int]]:
    name, _, widths = word.rpartition("=")
    try:
        return name or "default", [int(width) for width in widths.split(",") if width]
    except ValueError:
        raise UsageError(f"--lanes takes widths, as in 2,4 or half=2, not '{word}'") from None


def _unquoted(word: str) -> str:
    """IPython leaves the quotes on an argument, so that a path keeps its backslashes."""
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] in "\"'" else word


def _lines_above(shell: InteractiveShell, body: str) -> int:
    """How many lines of the cell come before its body: the magic's own, and any blank ones above it."""
    typed = shell.history_manager.input_hist_raw[-1] if shell.history_manager else ""
    own = (number for number, line in enumerate(typed.split("\n"), 1) if line.lstrip().startswith("%%lanewise"))
    return next(own, 1) if body.strip() in typed else 1


def _input(file: str | None, cell: str | None, above: int) -> tuple[str | bytes, str]:
    """The module and its name. A cell may hold the path of a file too.

    Its text starts with an empty line for each one `above` it, so that every line has the number that the editor shows.
    """
    if file is None and cell is None:
        raise UsageError("give a file, as in `%lanewise shader.dxil`, or start a cell of IR with `%%lanewise`")
    if file is not None and (cell or "").strip():
        raise UsageError(f"give either the file {file} or a cell of IR, not both")
    if file is not None:
        return source_of(Path(file))
    return source_of("\n" * above + (cell or "").removeprefix("\ufeff"), _CELL)


def _option(*names: str, **settings: Any) -> Any:
    return magic_arguments.argument(*names, **{"type": _unquoted, **settings})


@magics_class
class LanewiseMagics(Magics):
    shell: InteractiveShell

    @magic_arguments.magic_arguments()
    @_option("file", nargs="?", metavar="FILE", help="A container, or a file of IR, in place of a cell.")
    @_option("--target", metavar="T", help="A target's name or file. The default follows the triple, else dxil.")
    @_option("-O", dest="level", type=int, default=1, metavar="LEVEL", help="0, 1 or 2.")
    @_option("--stages", metavar="LIST", help="Run only these stages.")
    @_option("--rules", action="append", default=[], metavar="R", help="A variable with rules, or a file. Repeatable.")
    @_option("--disable", action="append", default=[], metavar="NAME", help="Turn a rule or group off. Repeatable.")
    @_option("--cost", action="append", default=[], metavar="OP=N", help="Change a cost. Repeatable.")
    @_option("--lanes", action="append", default=[], metavar="[TYPE=]N,N", help="Change legal widths. Repeatable.")
    @_option("--into", metavar="VARIABLE", help="Keep the result; its `source` is this cell, its `ir` the output.")
    @_option("--shader-model", metavar="6.N", help="Lower a DXIL shader of a newer model to this one.")
    @magic_arguments.argument("--container", action="store_true", help="Turn clang's shader into a container.")
    @magic_arguments.argument("--check", action="store_true", help="Compare the output with the input.")
    @magic_arguments.argument("--split-signatures", action="store_true", help="Split long vectors in signatures.")
    @magic_arguments.argument("--keep-signatures", action="store_true", help="For SPIR-V, leave exported functions.")
    @magic_arguments.argument("--no-verify", action="store_true", help="Skip LLVM's verifier.")
    @line_cell_magic
    def lanewise(self, line: str, cell: str | None = None) -> Result:
        """Legalize the LLVM IR or the text of `dxc -Fc` in this cell, or a file, and show it beside the output."""
        given, variables = magic_arguments.parse_argstring(self.lanewise, line), self.shell.user_ns
        if given.into is not None and not given.into.isidentifier():
            raise UsageError(f"--into takes the name of a variable, not '{given.into}'")
        costs, lanes = dict(map(_cost, given.cost)), dict(map(_lanes, given.lanes))
        module, name = _input(given.file, cell, _lines_above(self.shell, cell or ""))
        try:
            result = legalize(
                module,
                changed_target(module, name, given.target, costs or None, lanes or None),
                level=given.level,
                stages=given.stages,
                verify=not given.no_verify,
                split_signatures=given.split_signatures,
                keep_signatures=given.keep_signatures,
                check=given.check,
                container=given.container,
                shader_model=given.shader_model,
                rules=[rule for word in given.rules for rule in self._rules(word)],
                disable=given.disable,
                name=name,
            )
        except LanewiseError as error:
            if error.diagnostic.file == name and error.diagnostic.line:
                with suppress(InputError):  # a file that does not parse has no text to show
                    text = module if isinstance(module, str) else disassemble(module)
                    display({"text/html": cell_output(marked(error.diagnostic, text))}, raw=True)
            raise
        if given.into:
            variables[given.into] = result
        return result

    def _rules(self, word: str) -> list[Any]:
        """A variable is read each time, so running the cell that defines a rule again replaces it."""
        if word.isidentifier() and word not in self.shell.user_ns and not os.path.exists(word):
            raise UsageError(f"there is no variable or file '{word}'", note="run the cell that defines the rule first")
        found = self.shell.user_ns.get(word, word)
        return list(found) if isinstance(found, list | tuple) else [found]


def load_ipython_extension(shell: InteractiveShell) -> None:
    shell.register_magics(LanewiseMagics)
    assert shell.display_formatter is not None
    html = shell.display_formatter.formatters["text/html"]
    html.for_type(LanewiseError, lambda error: cell_output(message(error.diagnostic)))
