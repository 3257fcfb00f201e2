"""Read a module that a checker will report on."""

from __future__ import annotations

from frontend import source
from frontend.errors import LanewiseError
from frontend.ir import Module
from frontend.reader import read


def read_named(text: str, name: str, verify: bool) -> tuple[Module, list[str]]:
    """The module, and its lines as the parser counts them. An error names the file."""
    try:
        return read(text, verify), source.normalized(text).split("\n")
    except LanewiseError as error:
        error.locate(name, text)
        raise
