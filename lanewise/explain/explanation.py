"""Where an instruction of the output came from, as data and as text."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import fill

from lanewise.explain.alternatives import Alternative

_WIDTH = 110


@dataclass(frozen=True)
class Application:
    """A rule that fired, with the terms that it `matched` and those that it `made` on the way to one value."""

    rule: str
    group: str
    reason: str
    when: str
    matched: tuple[str, ...]
    made: tuple[str, ...]


@dataclass
class Explanation:
    """`line` is 0 for a value of the input that the output lacks. `sources` are lines of the input, with their text.

    `rules` are in the order in which they fired. `alternatives` has the terms of the value's class, by run.
    """

    function: str
    instruction: str
    line: int
    file: str
    sources: dict[int, str]
    rules: list[Application] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    alternatives: dict[str, list[Alternative]] = field(default_factory=dict)

    @property
    def place(self) -> str:
        return f"in @{self.function}, " + (
            f"at line {self.line} of the output" if self.line else "a value of the input"
        )

    def _lines(self) -> Iterator[str]:
        yield from (self.instruction, f"  {self.place}", "", "Source")
        yield from (f"  {self.file}:{line}: {text}" for line, text in self.sources.items())
        if not self.sources:
            yield "  no line of the input"
        yield from ("", "Rules")
        for each in self.rules:
            yield f"  {each.rule} [{each.group}], {each.when}"
            if each.reason:
                yield fill(each.reason, _WIDTH, initial_indent="    ", subsequent_indent="    ")
            for label, terms in (("from", each.matched), ("made", each.made)):
                yield from (f"    {'' if n else label:4}  {term}" for n, term in enumerate(terms))
        yield from (f"  {note}" for note in self.notes)
        for run, alternatives in self.alternatives.items():
            yield from ("", f"Alternatives in {run}", *(f"  {row}" for row in table(alternatives)))

    def __str__(self) -> str:
        return "\n".join(self._lines())


def amount(cost: float | None) -> str:
    return "" if cost is None else "inf" if math.isinf(cost) else f"{cost:.2f}".rstrip("0").rstrip(".")


def verdict(alternative: Alternative) -> str:
    return ", ".join(filter(None, ("chosen" if alternative.chosen else "", alternative.remark)))


def table(alternatives: Sequence[Alternative]) -> list[str]:
    rows = [("cost", "program", "made by", "term", "")]
    rows += [(amount(a.cost), amount(a.program), a.rule or "-", a.term, f"; {verdict(a)}") for a in alternatives]
    a, b, c, d = (max(len(row[column]) for row in rows) for column in range(4))
    return [f"{row[0]:>{a}}  {row[1]:>{b}}  {row[2]:{c}}  {row[3]:{min(d, 50)}}  {row[4]}".rstrip("; ") for row in rows]
