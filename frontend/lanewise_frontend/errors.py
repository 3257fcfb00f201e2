"""The errors and warnings that users see: where, what, and what to do next."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

_SHOWN = 160  # characters of a source line


def lines_of(text: str, splits: int = 0) -> list[str]:
    """The lines of a user's file, however they end. Unlike `str.splitlines`, it takes no form feed for an end."""
    return re.split(r"\r\n?|\n", text, maxsplit=splits)


def suggestion(word: str, known: Iterable[str]) -> str:
    """A question that names the known word nearest to a mistyped one, and a space. Empty if none is near."""
    from difflib import get_close_matches  # deferred: only a mistake needs it

    return "".join(f"did you mean '{near}'? " for near in get_close_matches(word, known, 1))


@dataclass(frozen=True)
class Diagnostic:
    """A message about a place in a file. Lines and columns count from 1; 0 means unknown."""

    message: str
    line: int = 0
    column: int = 0
    file: str = ""
    source: str = ""
    note: str = ""
    severity: str = "error"

    def located(self, file: str, text: str | list[str]) -> Diagnostic:
        """The same message, with the file's name and the text of its line. For many messages, split the text once."""
        lines = lines_of(text, self.line or 1) if isinstance(text, str) else text
        source = lines[self.line - 1].rstrip().removeprefix("\ufeff") if 0 < self.line <= len(lines) else ""
        column = self.column or (len(source) - len(source.lstrip()) + 1 if source else 0)
        return replace(self, file=self.file or file, source=self.source or source, column=column)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.line and self.column) if part)
        lines = [f"{place}{': ' if place else ''}{self.severity}: {self.message}"]
        if self.source:
            start = max(0, self.column - _SHOWN // 2) if len(self.source) > _SHOWN else 0
            shown = "".join(c if c.isprintable() else " " for c in self.source[start : start + _SHOWN])
            lines += [shown, " " * max(0, self.column - 1 - start) + "^"]
        if self.note:
            lines.append(f"note: {self.note}")
        return "\n".join(lines)


class LanewiseError(Exception):
    """The base of every error that lanewise raises on purpose."""

    exit_status = 2

    def __init__(self, message: str, line: int = 0, column: int = 0, note: str = "", file: str = "") -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic(message, line, column, file, note=note)

    def locate(self, file: str, text: str) -> None:
        """Fill in the file's name and the offending line."""
        self.diagnostic = self.diagnostic.located(file, text)

    def __str__(self) -> str:
        return str(self.diagnostic)

    def _render_traceback_(self) -> list[str]:
        """What IPython shows in place of a traceback, since the fault is not in the caller's code."""
        return [f"\x1b[31m{type(self).__name__}\x1b[0m", str(self)]


class UsageError(LanewiseError):
    """An argument, target file or rule makes no sense."""


class WrongRuleError(UsageError):
    """A user's rule is wrong at a type that this input has. Other inputs may not have it."""


class InputError(LanewiseError):
    """The input cannot be read, or is not valid LLVM IR."""


class LimitError(InputError):
    """The input is past one of the stated limits."""


class LegalizeError(LanewiseError):
    """The input is valid, but the target cannot express it."""

    exit_status = 1


class InternalError(LanewiseError):
    """lanewise caught a mistake of its own, and wrote nothing."""

    exit_status = 1
