"""The text that `dxc -Fc` writes, as users save or paste it."""

from __future__ import annotations

import re

from lanewise_frontend.errors import InputError
from lanewise_frontend.ir import DXIL_TRIPLE

_TRIPLE = re.compile(r'^[ \t]*+target\s++triple\s*+=\s*+"dxil-ms-dx"', re.MULTILINE)
_START = re.compile(r"^[ \t]*+(?:;|target\b|source_filename\b|define\b|declare\b|[%@!]\S++[ \t]*+=)", re.MULTILINE)
_END_OF_HEADER_FILE = re.compile(r"^[ \t]*+#endif\b", re.MULTILINE)
_ANY_TRIPLE = re.compile(r"^[ \t]*+target\s++triple\b", re.MULTILINE)
_ENTRY_POINTS = re.compile(r"^[ \t]*+!dx\.entryPoints[ \t]*+=", re.MULTILINE)


def without_terminator(given: str) -> str:
    """Drop the NUL with which DXC's library ends its text."""
    return given.rstrip("\0") if DXIL_TRIPLE in given else given


def is_listing(text: str) -> bool:
    """Does this normalized text have DXIL's triple?"""
    return DXIL_TRIPLE in text and bool(_TRIPLE.search(text))


def refuse_fragment(text: str) -> None:
    """Refuse a listing that was pasted without its start, which would otherwise be read as plain LLVM IR."""
    if "!dx.entryPoints" in text and _ENTRY_POINTS.search(text) and not _ANY_TRIPLE.search(text):
        note = "give the whole of what dxc wrote, from 'target datalayout' on"
        raise InputError("this is part of DXC's text: it has !dx.entryPoints, but no target triple", note=note)


def module_text(listing: str) -> str:
    """Blank the warnings that dxc printed first, and cut off the C array of `-Fh`. Lines keep their numbers."""
    start, end = _START.search(listing), _END_OF_HEADER_FILE.search(listing)
    first = start.start() if start else 0
    return "\n" * listing.count("\n", 0, first) + listing[first : end.start() if end else None]
