"""The e-graph around one value, as SVG: a box for each class, a row for each term, and operands to the right.

It stays readable by showing little. Constants and arguments appear only in labels, a box has a few rows, a column a few
boxes, and the operands of chosen terms come first.
"""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field

from rich.cells import cell_len, set_cell_size

from lanewise.explain.alternatives import Alternative, alternatives
from lanewise.explain.explanation import verdict
from lanewise.explain.moment import Moment
from lanewise.notebook.displays import cost
from lanewise.view.elements import cell_output, count, heading, paragraph
from lanewise.view.panes import text
from lanewise_egraph.language.nodes import EDGE
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir.ops import FLAGS

_ROWS, _BOXES, _LETTERS = 5, 6, 44  # of a box, of a column, of a label
_LETTER, _LINE, _GUTTER, _GAP = 7.25, 20, 46, 14  # pixels
_FLAGS = re.compile(rf"^(\w+)(?: (?:fast|{'|'.join(FLAGS)}))+(?= )")
_CALL = re.compile(r"^call [^@]*")
_MARKS = {"chosen": "✓", "illegal": "✗", "later": "△"}
_LEGEND = (
    '<div class="lw-legend"><span class="lw-chosen">✓ chosen</span><span class="lw-illegal">✗ illegal</span>'
    '<span class="lw-later">△ a later run lowers it</span><span>⇒ may be replaced by</span>'
    "<span>dotted: a part of it</span><span>right: the cost</span></div>"
)


def _clipped(label: str) -> str:
    return label if cell_len(label) <= _LETTERS else set_cell_size(label, _LETTERS - 1) + "…"


def _shortened(terms: list[str]) -> list[str]:
    """Without flags, and a call without its type, unless that is all that tells two terms apart."""
    short = [_CALL.sub("", _FLAGS.sub(r"\1", term)) for term in terms]
    return [_clipped(label if short.count(label) == 1 else term) for label, term in zip(short, terms, strict=True)]


def _kinds(row: Alternative) -> list[str]:
    kinds = ["chosen"] if row.chosen else []
    if row.illegal:
        kinds.append("illegal" if row.cost == math.inf else "later")
    return kinds


@dataclass
class _Box:
    title: str
    rows: list[Alternative]
    labels: list[str]
    hidden: int
    column: int
    parts: list[int] = field(default_factory=list)
    x: float = 0
    y: float = 0
    width: float = 0

    @property
    def height(self) -> int:
        return _LINE * (1 + len(self.rows) + bool(self.hidden))


class Picture:
    """`svg` is the drawing, which needs the style of a notebook's output around it."""

    def __init__(self, moment: Moment, root: int, depth: int, caption: str, note: str = "") -> None:
        if not isinstance(depth, int) or depth < 0:
            raise UsageError(f"the depth is a whole number from 0 up, not {depth!r}")
        self._moment, self._title, self._caption = moment, moment.labels.name(root), caption
        self.note = note
        self._boxes = {root: self._box(root, 0)}
        self._columns = [[root]]
        while len(self._columns) <= depth and (column := self._next_column()):
            self._boxes |= {c: self._box(c, len(self._columns)) for c in column}
            self._columns.append(column)
        self._arrange()

    def _box(self, c: int, column: int) -> _Box:
        """If rows must go, an illegal one stays all the same, since it shows what the rules got rid of."""
        labels, found = self._moment.labels, alternatives(self._moment, c)
        rows = found[:_ROWS]
        if not any(row.illegal for row in rows):
            rows[_ROWS - 1 :] = [row for row in found if row.illegal][:1] or rows[_ROWS - 1 :]
        terms = _shortened([("⇒ " if row.node.op == EDGE else "") + labels.term(c, row.node) for row in rows])
        box = _Box(_clipped(f"{labels.name(c)} : {labels.type(c)}"), rows, terms, len(found) - len(rows), column)
        if not column:
            box.parts = [part for (whole, _), part in sorted(self._moment.graph.slices.items()) if whole == c != part]
        return box

    def _next_column(self) -> list[int]:
        """The operands of the last column, in the order of their users, so that few edges cross."""
        boxes = [self._boxes[c] for c in self._columns[-1]]
        uses = [(c, 0) for box in boxes for c in box.parts]
        uses += [
            (c, 0 if row.chosen else 1 + n)
            for box in boxes
            for n, row in enumerate(box.rows)
            for c in row.node.operands
        ]
        uses = [use for use in uses if use[0] not in self._boxes and not self._moment.labels.is_leaf(use[0])]
        kept = list(dict.fromkeys(c for c, _ in sorted(uses, key=lambda use: use[1])))[:_BOXES]
        return [c for c in dict.fromkeys(c for c, _ in uses) if c in kept]

    def _arrange(self) -> None:
        columns = [[self._boxes[c] for c in column] for column in self._columns]
        heights = [sum(box.height + _GAP for box in column) - _GAP for column in columns]
        x = 1.0
        for column, height in zip(columns, heights, strict=True):
            letters = max(max([cell_len(box.title), *(cell_len(label) + 8 for label in box.labels)]) for box in column)
            y = 1 + (max(heights) - height) / 2
            for box in column:
                box.x, box.y, box.width = x, y, round(letters * _LETTER + 12)
                y += box.height + _GAP
            x += column[0].width + _GUTTER
        self._size = round(x - _GUTTER + 1), max(heights) + 2

    def _edge(self, box: _Box, row: int, c: int) -> str:
        """From a row (-1 is the title) to the title of a class. One that does not go right leaves on the left."""
        target, start = self._boxes[c], box.y + _LINE * (row + 1.5)
        end, forward = target.y + _LINE / 2, target.column > box.column
        x, side = (box.x + box.width, 1) if forward else (box.x, -1)
        stop, approach = (target.x, -1) if target.column >= box.column else (target.x + target.width, 1)
        bend = f"{x + side * _GUTTER / 2} {start} {stop + approach * _GUTTER / 2} {end} {stop + approach * 2} {end}"
        return f"M{x} {start}C{bend}m{approach * 5} -3l{approach * -5} 3l{approach * 5} 3"

    def _edges(self, own: int, row: int) -> str:
        box = self._boxes[own]
        targets = box.parts if row < 0 else box.rows[row].node.operands
        return "".join(self._edge(box, row, c) for c in dict.fromkeys(targets) if c in self._boxes and c != own)

    def _drawn(self, c: int, box: _Box) -> str:
        def line(n: int, words: str, right: str = "") -> str:
            y = box.y + _LINE * (n + 1)
            band = f'<rect x="{box.x}" y="{y}" width="{box.width}" height="{_LINE}"/>'
            price = f'<text class="lw-end" x="{box.x + box.width - 6}" y="{y + 14}">{right}</text>' if right else ""
            return f'{band}<text x="{box.x + 6}" y="{y + 14}">{text(words)}</text>{price}'

        names = text(", ".join(self._moment.labels.aliases[c]))
        parts = [f'<g class="lw-name"><title>{names}</title>{line(-1, box.title)}</g>']
        for n, (row, label) in enumerate(zip(box.rows, box.labels, strict=True)):
            kinds = _kinds(row)
            kind, mark = " ".join(f"lw-{each}" for each in kinds), _MARKS[kinds[-1]] if kinds else " "
            tip = "\n".join(filter(None, (row.term, row.rule and f"made by {row.rule}", verdict(row))))
            drawn = f'{line(n, f"{mark} {label}", cost(row.cost))}<path d="{self._edges(c, n)}"/>'
            parts.append(f'<g class="lw-term {kind}"><title>{text(tip)}</title>{drawn}</g>')
        if box.hidden:
            parts.append(f'<g class="lw-more">{line(len(box.rows), "  and " + count(box.hidden, "more term"))}</g>')
        frame = f'<rect class="lw-frame" x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}"/>'
        return f'<g class="lw-class{"" if box.column else " lw-root"}">{"".join(parts)}{frame}</g>'

    @property
    def svg(self) -> str:
        edges = []
        for c, box in self._boxes.items():
            kinds = ["lw-part", *("lw-taken" if row.chosen else "" for row in box.rows)]
            edges += [f'<path class="lw-edge {kind}" d="{self._edges(c, n)}"/>' for n, kind in enumerate(kinds, -1)]
        width, height = self._size
        size = f'viewBox="0 0 {width} {height}" style="max-width:{width}px;min-width:{width * 0.8:.0f}px"'
        body = "".join([*edges, *(self._drawn(c, box) for c, box in self._boxes.items())])
        return (
            f'<svg class="lw-graph" role="img" aria-label="the e-graph around {text(self._title)}" {size}>{body}</svg>'
        )

    def __repr__(self) -> str:
        lines = [self.note] if self.note else []
        for box in self._boxes.values():
            rows = zip(box.labels, map(verdict, box.rows), strict=True)
            lines += [box.title, *(f"  {label}  ; {note}" if note else f"  {label}" for label, note in rows)]
        return "\n".join(lines)

    def _repr_html_(self) -> str:
        shown = f"{len(self._boxes)} of {count(len(self._moment.graph.nodes), 'class', 'classes')}"
        head = heading(self._title, self._caption, shown) + paragraph(self.note)
        return cell_output(f'{head}<div class="lw-scroll">{self.svg}</div>{_LEGEND}')
