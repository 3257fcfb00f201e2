"""Take apart the text of a token that has brackets, such as a metadata node or an attribute."""

from __future__ import annotations

import re

from lanewise_frontend.formats.text.terminals import STRING

_NESTING = re.compile(rf"{STRING}|[(\[{{<]|[)\]}}>]|,")
_STEPS = {**dict.fromkeys("([{<", 1), **dict.fromkeys(")]}>", -1)}


def closing(text: str, start: int) -> int:
    """Where the bracket that is open at `start` closes."""
    depth = 1
    for found in _NESTING.finditer(text, start):
        if not (depth := depth + _STEPS.get(found[0], 0)):
            return found.start()
    raise ValueError(text)


def split_commas(text: str) -> list[str]:
    """The parts between those commas that are in no brackets or quotes."""
    parts, depth, start = [], 0, 0
    for found in _NESTING.finditer(text):
        depth += _STEPS.get(found[0], 0)
        if not depth and found[0] == ",":
            parts.append(text[start : found.start()].strip())
            start = found.end()
    last = text[start:].strip()
    return [*parts, last] if parts or last else []
