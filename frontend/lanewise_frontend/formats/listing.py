"""The text that `dxc -Fc` writes, as users save or paste it."""

from __future__ import annotations

import re

_TRIPLE = re.compile(r'^[ \t]*+target\s++triple\s*+=\s*+"dxil-ms-dx"', re.MULTILINE)
_START = re.compile(r"^[ \t]*+(?:;|target\b|source_filename\b|define\b|declare\b|[%@!]\S++[ \t]*+=)", re.MULTILINE)
_END_OF_HEADER_FILE = re.compile(r"^#endif\b", re.MULTILINE)


def is_listing(text: str) -> bool:
    return "dxil-ms-dx" in text and bool(_TRIPLE.search(text))


def module_text(listing: str) -> str:
    """Blank the warnings that dxc printed first, and cut off the C array of `-Fh`. Lines keep their numbers."""
    start, end = _START.search(listing), _END_OF_HEADER_FILE.search(listing)
    first = start.start() if start else 0
    return "\n" * listing.count("\n", 0, first) + listing[first : end.start() if end else None]
