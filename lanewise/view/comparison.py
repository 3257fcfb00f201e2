"""The view of one input with the outputs that were compared with it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from lanewise.view.panes import ROOT, Pane, side_by_side, text
from lanewise_frontend.errors import lines_of

if TYPE_CHECKING:
    from lanewise.check.compare.verdicts import Comparison

_NAMED = re.compile(r'\s*(%[-\w$.]*[-a-zA-Z$._][-\w$.]*) =|(@[-\w$.]+) =|define [^@]*(@[-\w$.]+|@"[^"]*")')


class Output(NamedTuple):
    """Without `origins`, they are guessed from the names of values."""

    comparison: Comparison
    origins: Mapping[int, int] | None = None
    caption: str = ""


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
    first, rows = outputs[0].comparison, []
    panes = [Pane(first.names[0], first.texts[0], marks={w.line: w.message for w in first.warnings})]
    rows += [("warning", f"{first.names[0]}:{w.line}: warning: {w.message}") for w in first.warnings]
    for comparison, origins, caption in outputs:
        name, verdicts = comparison.names[1], comparison.verdicts
        marks = {v.counterexample.line: v.reason for v in verdicts if v.counterexample}
        origins = guessed_origins(*comparison.texts) if origins is None else origins
        panes.append(Pane(name, comparison.texts[1], origins, marks, caption or comparison.summary))
        rows += [(v.status, f"{name}: " * (len(outputs) > 1) + v.describe(name)) for v in verdicts]
    listed = "".join(f'<div class="lw-verdict lw-{status}">{text(words)}</div>' for status, words in rows)
    return f'<div class="{ROOT}">{listed}{side_by_side(panes)}</div>'
