"""Alternatives and explanations, as a notebook shows them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from lanewise.explain import explanation
from lanewise.explain.alternatives import Alternative
from lanewise.explain.explanation import Explanation, amount, verdict
from lanewise.view.elements import cell_output, code, heading, paragraph, table
from lanewise.view.panes import text


class Printer(Protocol):
    """IPython's, for plain text."""

    def text(self, words: str) -> None: ...


def cost(number: float | None) -> str:
    return amount(number).replace("inf", "∞")


def _row(each: Alternative) -> tuple[str, list[str]]:
    kind = f"{'lw-chosen' if each.chosen else ''} {'lw-illegal' if each.illegal else ''}".strip()
    return kind, [cost(each.cost), cost(each.program), code(each.term), text(each.rule), text(verdict(each))]


def _alternatives(title: str, found: Iterable[Alternative]) -> str:
    return heading(title) + table(("#cost", "#program", "term", "made by", ""), map(_row, found))


class Alternatives(list[Alternative]):
    """The terms of one class: the chosen one, then the others from the cheapest."""

    title = note = ""

    def __repr__(self) -> str:
        return "\n".join([*filter(None, (self.note, self.title)), *explanation.table(self)])

    __str__ = __repr__

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        return cell_output(paragraph(self.note) + _alternatives(self.title, self))


def _explanation(shown: Explanation) -> str:
    def lines(terms: Iterable[str]) -> str:
        return "<br>".join(map(code, terms))

    sources = [("", [str(line), code(source)]) for line, source in shown.sources.items()]
    rules = [
        (
            "lw-applied",
            [text(r.when), f'<b title="{text(r.reason)}">{text(r.rule)}</b>', lines(r.matched), lines(r.made)],
        )
        for r in shown.rules
    ]
    parts = [f'<div class="lw-heading"><b>{code(shown.instruction)}</b><span>{text(shown.place)}</span></div>']
    if sources:
        parts.append(table(("#line", shown.file), sources))
    if rules:
        parts.append(table(("when", "rule", "from", "made"), rules))
    parts += map(paragraph, shown.notes)
    return "".join(
        parts + [_alternatives(f"Alternatives in {run}", found) for run, found in shown.alternatives.items()]
    )


class Explanations(list[Explanation]):
    """One for each instruction that a name stands for."""

    def __repr__(self) -> str:
        return "\n\n".join(map(str, self))

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        return cell_output("<hr>".join(map(_explanation, self)))
