"""The view of one input with the outputs that were compared with it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lanewise.view.panes import ROOT, Pane, side_by_side, text
from lanewise_frontend.errors import Diagnostic, lines_of

_NAMED = re.compile(r'\s*(%[-\w$.]*[-a-zA-Z$._][-\w$.]*) =|(@[-\w$.]+) =|define [^@]*(@[-\w$.]+|@"[^"]*")')


class Output(NamedTuple):
    """An output beside its input. `verdicts` holds the status and the text of each; `warnings` are about the input."""

    before: Pane
    after: Pane
    warnings: Sequence[Diagnostic]
    verdicts: Sequence[tuple[str, str]]


def _definitions(source: str) -> Iterator[tuple[int, str, str]]:
    """The line, function and name of each thing that has a name."""
    function = ""
    for number, line in enumerate(lines_of(source), 1):
        if found := _NAMED.match(line):
            function = found[3] or function
            yield number, function if found[1] else "", found[found.lastindex or 0]


def guessed_origins(before: str, after: str) -> dict[int, int]:
    """`%sum.i0` comes from `%sum`."""
    known, origins = {(function, name): number for number, function, name in _definitions(before)}, {}
    for number, function, name in _definitions(after):
        while name and (function, name) not in known:
            name = name.rpartition(".")[0]
        if name:
            origins[number] = known[function, name]
    return origins


def fragment(outputs: Sequence[Output]) -> str:
    """The verdicts, and the panes. It needs `panes.style()`."""
    first = outputs[0]
    panes = [first.before, *(output.after for output in outputs)]
    rows = [("warning", f"{first.before.title}:{w.line}: warning: {w.message}") for w in first.warnings]
    for output in outputs:
        prefix = f"{output.after.title}: " if len(outputs) > 1 else ""
        rows += [(status, prefix + words) for status, words in output.verdicts]
    listed = "".join(f'<div class="lw-verdict lw-{status}">{text(words)}</div>' for status, words in rows)
    return f'<div class="{ROOT}">{listed}{side_by_side(panes)}</div>'
