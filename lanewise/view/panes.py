"""Modules side by side, highlighted. Pointing at a line marks its origin, and all else that came from there."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from lanewise_frontend.errors import lines_of

ROOT = "lanewise mathjax_ignore tex2jax_ignore"  # or a notebook reads the `$` in a name as a formula
_CLASSES = {  # the CSS class for a kind of Pygments token; the first that fits wins
    ("Comment",): "c",
    ("Keyword", "Type"): "t",
    ("Keyword",): "k",
    ("Name", "Variable", "Global"): "g",
    ("Literal", "Number"): "n",
    ("Literal", "String"): "s",
}
_HIGHLIGHTED = 20_000  # lines; a longer text stays plain
_FLAG = r"(?:reassoc|nnan|ninf|nsz|arcp|contract|afn|noundef|nofpclass\([a-z ]*\))"
_FLAGS = re.compile(rf'"[^"]*"|;.*|(?<= )({_FLAG}(?: {_FLAG})*)(?= )')  # strings and comments are passed over
_LONGEST_FLAGS = 12  # characters
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff]")
# An attribute, since a notebook may not run a script element. It scrolls only the panes that are not pointed at.
_ON_HOVER = """
for (const line of this.querySelectorAll('.lw-linked')) line.classList.remove('lw-linked');
const origin = event.target.closest('[data-origin]')?.dataset.origin;
for (const pane of origin ? this.querySelectorAll('.lw-code') : []) {
  const lines = pane.querySelectorAll(`[data-origin='${origin}']`), top = lines[0]?.offsetTop;
  lines.forEach(line => line.classList.add('lw-linked'));
  if (!pane.contains(event.target) && (top < pane.scrollTop || top > pane.scrollTop + pane.clientHeight - 40))
    pane.scrollTop = top - pane.clientHeight / 3;
}"""


@dataclass(frozen=True)
class Pane:
    """`origins` maps its lines to those of the first pane, as `Result.origins` does. `marks` are notes on lines."""

    title: str
    text: str
    origins: Mapping[int, int] = field(default_factory=dict)
    marks: Mapping[int, str] = field(default_factory=dict)
    caption: str = ""
    shown: range | None = None  # the numbers of the lines to show, if not all


def text(plain: str) -> str:
    """Any text, safe inside an element or a quoted attribute."""
    return escape(_UNPRINTABLE.sub("\ufffd", plain))


@cache
def style(name: str = "view.css") -> str:
    """The style element that every view needs, once in its page or notebook output."""
    return f"<style>\n{Path(__file__).with_name(name).read_text(encoding='utf-8')}</style>"


@cache
def _class(token: tuple[str, ...]) -> str:
    return next((name for kind, name in _CLASSES.items() if token[: len(kind)] == kind), "")


def highlight(line: str) -> str:
    """One line of IR as HTML. A long run of flags is folded to its count, though it is still there to be copied."""
    parts, start = [], 0
    for found in _FLAGS.finditer(line):
        if len(flags := found[1] or "") > _LONGEST_FLAGS:
            count = len(re.findall(_FLAG, flags))
            label = f"{count} flags" if count > 1 else "flag"
            parts.append(_coloured(line[start : found.start()]))
            parts.append(f'<span class="lw-flags" data-label="{label}" title="{flags}">{flags}</span>')
            start = found.end()
    return "".join(parts) + _coloured(line[start:])


def _coloured(line: str) -> str:
    runs = groupby(_lexer().get_tokens_unprocessed(line + "\n"), lambda token: _class(token[1]))
    spelled = ((name, text("".join(token[2] for token in run).removesuffix("\n"))) for name, run in runs)
    return "".join(f'<span class="lw-{name}">{words}</span>' if name else words for name, words in spelled)


@cache
def _lexer() -> Any:
    from pygments.lexers.asm import LlvmLexer  # deferred: Pygments is slow to load, and most runs show no view

    return LlvmLexer()


def _pane(pane: Pane, is_first: bool) -> str:
    lines, rows = lines_of(pane.text.removeprefix("\ufeff").removesuffix("\n").removesuffix("\r")), []
    numbered = [(number, line) for number, line in enumerate(lines, 1) if pane.shown is None or number in pane.shown]
    spell = highlight if len(numbered) <= _HIGHLIGHTED else text
    for number, line in numbered:
        origin = number if is_first else int(pane.origins.get(number, 0))
        words = f' data-origin="{origin}"' if origin else ""
        if number in pane.marks:
            words += f' class="lw-marked" title="{text(pane.marks[number])}"'
        rows.append(f'<div data-line="{number}"{words}>{spell(line.rstrip())}</div>')
    title = f'<div class="lw-title"><b>{text(pane.title)}</b><span>{text(pane.caption)}</span></div>'
    code = f'<div class="lw-code" tabindex="0"><div class="lw-lines">{"".join(rows)}</div></div>'
    return f'<div class="lw-pane">{title}{code}</div>'


def side_by_side(panes: Sequence[Pane]) -> str:
    """A fragment that needs `style()`. The first pane is the input."""
    inner = "\n".join(_pane(pane, not n) for n, pane in enumerate(panes))
    return f'<div class="{ROOT} lw-panes" onmouseover="{escape(" ".join(_ON_HOVER.split()))}">\n{inner}\n</div>'


def page(title: str, body: str) -> str:
    """A whole document around fragments."""
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{text(title)}</title>'
    content = f'<body class="lanewise"><h1>{text(title)}</h1>\n{body}\n</body>'
    return f'<!doctype html>\n<html lang="en"><head>{head}{style()}</head>\n{content}</html>\n'
