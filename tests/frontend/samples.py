"""Modules to read, damaged copies of them, and LLVM's own opinion of whether two texts are one module."""

import re
from pathlib import Path

from llvmlite import binding

TESTS = Path(__file__).parents[1]
_PARTS = re.split(r"(?m)^;;; (.*)\n", (TESTS / "frontend" / "syntax.txt").read_text(encoding="utf-8"))[1:]
SYNTAX = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))
_PIECE = re.compile(r'\s+|[-\w$.%@!#]+|"[^"\n]*"|.')
_WORDS = sorted({piece for text in SYNTAX.values() for piece in _PIECE.findall(text)})
_ODD = [
    "0",
    "-1",
    "4294967296",
    "9" * 30,
    "9" * 5000,
    "i0",
    "i8388609",
    "é",
    "\udce9",
    '"\\FF"',
    "\\",
    "/*",
    "\r",
    "\f",
]


def as_llvm_sees(text):
    """The lines that LLVM prints of a module. Declarations may come in any order."""
    with binding.parse_assembly(text, binding.create_context()) as module:
        lines = str(module).split("\n")
    return [line for line in lines if not line.startswith("declare")], {s for s in lines if s.startswith("declare")}


def damaged(text, random):
    """Truncated, or with a piece or a line dropped, repeated, moved or replaced."""
    if random.random() < 0.1:
        return text[: random.randrange(len(text))]
    by_line = random.random() < 0.2
    pieces = text.splitlines(keepends=True) if by_line else _PIECE.findall(text)
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        at = random.randrange(len(pieces))
        new = random.choice(pieces if by_line else random.choice([pieces, pieces, _WORDS, _ODD]))
        pieces[at] = random.choice(["", new, new, new + pieces[at], f"{new} {pieces[at]}"])
    return "".join(pieces)
