"""Read a module that a checker will report on."""

from __future__ import annotations

from lanewise_frontend import source
from lanewise_frontend.errors import LanewiseError
from lanewise_frontend.ir import Module
from lanewise_frontend.reader import read


def read_named(text: str, name: str, verify: bool) -> tuple[Module, list[str]]:
    """The module, and its lines as the parser counts them. An error names the file."""
    try:
        return read(text, verify), source.normalized(text).split("\n")
    except LanewiseError as error:
        error.locate(name, text)
        raise
