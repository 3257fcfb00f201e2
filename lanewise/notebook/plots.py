"""Small charts of an exploration, by step. The runs are bands behind the line."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from lanewise.notebook.displays import cost, view
from lanewise.view.panes import text

if TYPE_CHECKING:
    from lanewise.notebook.step import Step

_WIDTH, _HEIGHT = 340, 210
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 332, 44, 176
_INFINITY = 36  # the height at which an infinite cost is drawn


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that enclose a range, a whole number apart."""
    rough = max((high - low) / 4, 1)
    power = 10 ** math.floor(math.log10(rough))
    gap = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / gap)
    return [gap * n for n in range(first, max(math.ceil(high / gap), first + 1) + 1)]


class Plots:
    """`series` has the numbers of each chart, one for each step."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.series: dict[str, list[float]] = {
            "e-graph nodes": [step.nodes for step in steps],
            "illegal terms": [len(step.illegal) for step in steps],
            "best cost": [step.cost for step in steps],
        }

    def _x(self, index: float) -> float:
        return round(_LEFT + (index + 0.5) * (_RIGHT - _LEFT) / len(self.steps), 1)

    def _bands(self) -> list[str]:
        parts = []
        for run, members in groupby(range(len(self.steps)), lambda index: self.steps[index].run):
            indices = list(members)
            left, right, purpose = self._x(indices[0] - 0.5), self._x(indices[-1] + 0.5), self.steps[indices[0]].purpose
            box = f'x="{left}" y="{_INFINITY - 8}" width="{right - left:.1f}" height="{_BOTTOM - _INFINITY + 8}"'
            parts.append(f'<rect class="lw-band{run % 2}" {box}><title>run {run} ({purpose})</title></rect>')
            label = purpose if right - left > 50 else purpose[:3] if right - left > 18 else ""
            parts.append(f'<text class="lw-middle" x="{(left + right) / 2:.1f}" y="{_BOTTOM + 28}">{label}</text>')
        every = max(1, math.ceil(len(self.steps) / 10))
        numbered = list(enumerate(self.steps))[::every]
        return parts + [
            f'<text class="lw-middle" x="{self._x(n)}" y="{_BOTTOM + 14}">{s.number}</text>' for n, s in numbered
        ]

    def _chart(self, title: str, values: list[float]) -> str:
        finite = [value for value in values if math.isfinite(value)] or [0]
        ticks = _ticks(min(finite) if title == "best cost" else 0, max(finite))
        top = _TOP + 10 * (math.inf in values)

        def y(value: float) -> float:
            share = (value - ticks[0]) / (ticks[-1] - ticks[0])
            return _INFINITY if math.isinf(value) else round(_BOTTOM - share * (_BOTTOM - top), 1)

        parts = [f'<text class="lw-caption" x="{_LEFT}" y="16">{title}, by step</text>', *self._bands()]
        for tick in ticks + [math.inf] * (math.inf in values):
            parts.append(f'<path class="lw-grid" d="M{_LEFT} {y(tick)}H{_RIGHT}"/>' * math.isfinite(tick))
            parts.append(f'<text class="lw-end" x="{_LEFT - 6}" y="{y(tick) + 4}">{cost(tick)}</text>')
        line = " ".join(f"{self._x(n)},{y(value)}" for n, value in enumerate(values) if math.isfinite(value))
        parts.append(f'<polyline points="{line}"/>')
        for n, (step, value) in enumerate(zip(self.steps, values, strict=True)):
            tip = f"<title>{text(f'step {step.number}, {step.title}: {cost(value)}')}</title>"
            kind = "lw-open" * math.isinf(value)
            parts.append(f'<circle class="{kind}" cx="{self._x(n)}" cy="{y(value)}" r="3">{tip}</circle>')
        body = "".join(parts)
        return f'<svg class="lw-plot" role="img" aria-label="{title}" viewBox="0 0 {_WIDTH} {_HEIGHT}">{body}</svg>'

    def __repr__(self) -> str:
        return "\n".join(f"{title}: {' '.join(map(cost, values))}" for title, values in self.series.items())

    def _repr_html_(self) -> str:
        charts = "".join(self._chart(title, values) for title, values in self.series.items() if values)
        return view(f'<div class="lw-plots">{charts or "No step has been taken."}</div>')
