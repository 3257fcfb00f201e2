"""The small pieces of a notebook's displays. Every piece of text goes through `text` or `highlight`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lanewise.view.panes import ROOT, Pane, highlight, side_by_side, style, text
from lanewise_frontend.errors import Diagnostic

_NEIGHBOURS = 5  # lines, on each side of an error


def cell_output(body: str) -> str:
    """One output of a notebook's cell, with the style that it needs."""
    return f'{style()}{style("notebook.css")}<div class="{ROOT} lw-output">{body}</div>'


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def heading(title: str, *facts: str) -> str:
    return f'<div class="lw-heading"><b>{text(title)}</b>{"".join(f"<span>{text(f)}</span>" for f in facts if f)}</div>'


def paragraph(words: str) -> str:
    return f"<p>{text(words)}</p>" if words else ""


def code(line: str) -> str:
    return f'<span class="lw-ir">{highlight(line)}</span>'


def table(header: Sequence[str], rows: Iterable[tuple[str, Sequence[str]]]) -> str:
    """A row is its CSS class and its cells, as HTML. A title that starts with `#` is that of a column of numbers."""
    sides = [' class="lw-number"' if title.startswith("#") else "" for title in header]
    head = "".join(f"<th{side}>{text(title.lstrip('#'))}</th>" for side, title in zip(sides, header, strict=True))
    cells = ((kind, "".join(f"<td{s}>{cell}</td>" for s, cell in zip(sides, row, strict=True))) for kind, row in rows)
    body = "".join(f'<tr class="{kind}">{row}</tr>' for kind, row in cells)
    return f'<div class="lw-table"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def message(diagnostic: Diagnostic) -> str:
    kind = "warning" if diagnostic.severity == "warning" else "differs"
    return f'<div class="lw-verdict lw-{kind}">{text(str(diagnostic))}</div>'


def marked(diagnostic: Diagnostic, source: str) -> str:
    """The line of a diagnostic, among its neighbours."""
    file, line, words = diagnostic.file, diagnostic.line, diagnostic.message
    shown = range(line - _NEIGHBOURS, line + _NEIGHBOURS + 1)
    return side_by_side([Pane(file, source, marks={line: words}, caption=words, shown=shown)])
