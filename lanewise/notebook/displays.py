"""The HTML of results, errors, steps and explanations. Every piece of text goes through `text` or `highlight`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Protocol

from lanewise.driver.result import Result
from lanewise.explain.explanation import amount, verdict
from lanewise.view.panes import ROOT, Pane, highlight, side_by_side, style, text
from lanewise_frontend.errors import Diagnostic

if TYPE_CHECKING:
    from lanewise.explain.alternatives import Alternative
    from lanewise.explain.explanation import Explanation
    from lanewise.notebook.explore import Exploration
    from lanewise.notebook.step import Step

_SHOWN = 3  # rules in a row of the table of steps


class Printer(Protocol):
    """IPython's, for plain text."""

    def text(self, words: str) -> None: ...


@cache
def _style() -> str:
    return f"{style()}<style>\n{files(__package__).joinpath('notebook.css').read_text(encoding='utf-8')}</style>"


def view(body: str) -> str:
    """One output of a cell."""
    return f'{_style()}<div class="{ROOT} lw-output">{body}</div>'


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def heading(title: str, *facts: str) -> str:
    return f'<div class="lw-heading"><b>{text(title)}</b>{"".join(f"<span>{text(f)}</span>" for f in facts if f)}</div>'


def code(line: str) -> str:
    return f'<span class="lw-ir">{highlight(line)}</span>'


def table(header: Sequence[str], rows: Iterable[tuple[str, Sequence[str]]]) -> str:
    """A row is its CSS class and its cells, as HTML. A title that starts with `#` is that of a column of numbers."""
    sides = [' class="lw-number"' * title.startswith("#") for title in header]
    head = "".join(f"<th{side}>{text(title.lstrip('#'))}</th>" for side, title in zip(sides, header, strict=True))
    cells = ((kind, "".join(f"<td{s}>{cell}</td>" for s, cell in zip(sides, row, strict=True))) for kind, row in rows)
    body = "".join(f'<tr class="{kind}">{row}</tr>' for kind, row in cells)
    return f'<div class="lw-table"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>'


def cost(number: float | None) -> str:
    return amount(number).replace("inf", "∞")


def message(diagnostic: Diagnostic) -> str:
    kind = "warning" if diagnostic.severity == "warning" else "differs"
    return f'<div class="lw-verdict lw-{kind}">{text(str(diagnostic))}</div>'


def marked(diagnostic: Diagnostic, source: str) -> str:
    """The line of a diagnostic, among its neighbours."""
    return side_by_side(
        [Pane(diagnostic.file, source, marks={diagnostic.line: diagnostic.message}, caption=diagnostic.message)]
    )


def result(made: Result) -> str:
    numbers, marks = made.statistics, {warning.line: warning.message for warning in made.warnings}
    before = Pane("input", made.source, marks=marks, caption=count(numbers.instructions_before, "instruction"))
    facts = (
        count(numbers.instructions_after, "instruction"),
        count(numbers.rounds, "round"),
        count(numbers.nodes, "node"),
    )
    after = Pane(made.target, made.ir, made.origins, caption=" · ".join(facts))
    return "".join(map(message, made.warnings)) + side_by_side([before, after])


def step(shown: Step) -> str:
    sizes = count(shown.nodes, "node"), count(shown.classes, "class", "classes")
    parts = [heading(f"Step {shown.number}: {shown.title}", *sizes, f"best cost {cost(shown.cost)}")]
    if shown.result:
        return parts[0] + result(shown.result)
    if shown.stop:
        parts.append(message(shown.error.diagnostic) if shown.error else f'<p class="lw-stop">{text(shown.reason)}</p>')
    if shown.rules:
        rules = {rule.name: rule for rule in shown.rules}
        cells = [(str(n), name, rules[name].group, rules[name].reason) for name, n in shown.fired.items()]
        parts.append(table(("#fired", "rule", "group", "reason"), (("lw-rule", [*map(text, row)]) for row in cells)))
    elif shown.round and not shown.stop:
        parts.append("<p>No rule fired anew, but the types of new terms were found.</p>")
    listing, illegal = shown.listing, shown.illegal
    before = Pane("input", shown.source, marks={line: f"still illegal: {term}" for line, term in illegal})
    caption = f"{count(len(illegal), 'illegal term')}, in red" if illegal else "legal"
    after = Pane(
        "best program so far", shown.program, listing.origins, dict.fromkeys(listing.illegal, "illegal"), caption
    )
    return "".join(parts) + side_by_side([before, after])


def _row(each: Step) -> tuple[str, list[str]]:
    fired = [f"{name} \N{MULTIPLICATION SIGN}{n}" for name, n in each.fired.items()]
    more = f', <span title="{text(", ".join(fired[_SHOWN:]))}">{len(fired) - _SHOWN} more</span>' * (
        len(fired) > _SHOWN
    )
    cells = str(each.number), each.title, f"{each.nodes:,}", str(len(each.illegal)), cost(each.cost)
    stop = f'<span title="{text(each.reason)}">{each.stop}</span>'
    return "lw-first" * (not each.round and not each.group), [
        *map(text, cells),
        text(", ".join(fired[:_SHOWN])) + more,
        stop,
    ]


def exploration(shown: Exploration) -> str:
    """The steps so far, then the current one."""
    header = "#step", "", "#nodes", "#illegal", "#cost", "fired", "stop"
    steps = f'<div class="lw-steps">{table(header, map(_row, shown.steps))}</div>' if shown.steps[1:] else ""
    return view(steps + step(shown.current))


def alternatives(title: str, found: Iterable[Alternative]) -> str:
    rows = (
        (
            "lw-chosen" * each.chosen + " lw-illegal" * each.illegal,
            [cost(each.cost), cost(each.program), code(each.term), text(each.rule), text(verdict(each))],
        )
        for each in found
    )
    return heading(title) + table(("#cost", "#program", "term", "made by", ""), rows)


def _explanation(shown: Explanation) -> str:
    def lines(terms: Iterable[str]) -> str:
        return "<br>".join(map(code, terms))

    sources = [("", [str(line), code(source)]) for line, source in shown.sources.items()]
    rules = [
        ("", [text(r.when), f'<b title="{text(r.reason)}">{text(r.rule)}</b>', lines(r.matched), lines(r.made)])
        for r in shown.rules
    ]
    parts = [f'<div class="lw-heading"><b>{code(shown.instruction)}</b><span>{text(shown.place)}</span></div>']
    parts += [table(("#line", shown.file), sources)] * bool(sources)
    parts += [table(("when", "rule", "from", "made"), rules)] * bool(rules)
    parts += [f"<p>{text(note)}</p>" for note in shown.notes]
    return "".join(parts + [alternatives(f"Alternatives in {run}", found) for run, found in shown.alternatives.items()])


class Explanations(list["Explanation"]):
    """One for each instruction that a name stands for."""

    def __repr__(self) -> str:
        return "\n\n".join(map(str, self))

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_html_(self) -> str:
        return view("<hr>".join(map(_explanation, self)))
