"""Read a module that will be reported on. The lines of a binary input are those of its disassembly."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from lanewise_frontend.errors import Diagnostic, InputError, LanewiseError, UsageError
from lanewise_frontend.formats.reader import BINARY_MAGICS, Source, load
from lanewise_frontend.formats.text import source

IN_DISASSEMBLY = "line numbers count in the text that `lanewise disassemble FILE` prints"


@dataclass(frozen=True)
class Named(Source):
    """An input, and the name that messages give it."""

    name: str = ""

    @cached_property
    def lines(self) -> list[str]:
        """As the parser counts them."""
        return source.normalized(self.text).split("\n")

    def located(self, diagnostic: Diagnostic) -> Diagnostic:
        """The same message, with the input's name and the text of its line."""
        return _located(diagnostic, self.name, self.lines if diagnostic.line else [], self.is_binary)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """An error that is raised within is about this input, unless it is about an argument or names its file."""
        try:
            yield
        except LanewiseError as error:
            if not isinstance(error, UsageError) and not error.diagnostic.file:
                error.diagnostic = self.located(error.diagnostic)
            raise


def _located(diagnostic: Diagnostic, name: str, text: str | list[str], binary: bool) -> Diagnostic:
    if binary and diagnostic.line and IN_DISASSEMBLY not in diagnostic.note:
        diagnostic = replace(diagnostic, note="; ".join(filter(None, [diagnostic.note, IN_DISASSEMBLY])))
    return diagnostic.located(name, text)


def load_named(given: str | bytes, name: str, verify: bool) -> Named:
    """`given` is text, or the bytes of a file of any format. An error names the file."""
    try:
        loaded = load(given, verify)
    except UsageError:
        raise
    except LanewiseError as error:
        binary = not isinstance(given, str) and bytes(given[:4]).startswith(BINARY_MAGICS)
        error.diagnostic = _located(error.diagnostic, name, "", binary)
        raise
    return Named(**vars(loaded), name=name)


def load_nonempty(given: str | bytes, name: str, verify: bool) -> Named:
    """As `load_named`. Given nothing, as after a failed step of a pipe, `opt` prints a module with no symbol."""
    loaded = load_named(given, name, verify)
    if not loaded.module.symbols and not loaded.module.is_dxil:
        note = "did the step that makes it fail?"
        raise InputError("the input is empty: it has no function and no variable", note=note, file=name)
    return loaded


def disassemble(module: str | bytes, *, name: str = "<input>") -> str:
    """The text of a DXIL container or of bitcode, whose lines are those that diagnostics count. Text stays as it is.

    The module need not be valid, so that the line of an error can be looked up. `name` is the file that errors name.
    """
    return load_named(module, name, verify=False).text
