"""Small charts of an exploration, by step. The runs are bands behind the line."""

from __future__ import annotations

import io
import math
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from lanewise.notebook.displays import cost
from lanewise.notebook.step import Step
from lanewise.view.elements import cell_output
from lanewise_frontend.errors import UsageError

# Colours that show on a light theme and on a dark one. Text stays text, so that the style sheet can colour it.
_STYLE: dict[Any, Any] = {"svg.fonttype": "none", "svg.hashsalt": "lanewise", "font.size": 9}
_STYLE |= dict.fromkeys(("axes.edgecolor", "xtick.color", "ytick.color"), "grey")
_LETTERS = 32  # as many as fit under a chart


class Plots:
    """`series` has the numbers of each chart, one for each step."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.series: dict[str, list[float]] = {
            "e-graph nodes": [step.nodes for step in steps],
            "illegal terms": [step.illegal_in_module for step in steps],
            "best cost": [step.cost for step in steps],
        }

    def lines(self, title: str) -> list[list[tuple[int, float]]]:
        """The steps and numbers that are joined. Each run has an e-graph of its own, and infinity is on no line."""

        def line(point: tuple[Step, float]) -> int | None:
            step, value = point
            return None if math.isinf(value) else step.run if title == "e-graph nodes" else 0

        groups = groupby(zip(self.steps, self.series[title], strict=True), line)
        return [[(step.number, value) for step, value in points] for key, points in groups if key is not None]

    def _draw(self, axes: Any, title: str, values: list[float]) -> None:
        axes.set_title(f"{title}, by step", loc="left")
        axes.ticklabel_format(style="plain", useOffset=False)
        axes.locator_params(integer=True, min_n_ticks=1, nbins=6)
        for line in self.lines(title):
            axes.plot(*zip(*line, strict=True), marker=".", color="C0")
        if title != "best cost":
            axes.set_ylim(bottom=0)
        edges = axes.get_xaxis_transform()  # x is a step, and y runs from 0 at the bottom to 1 at the top
        if infinite := [step.number for step, value in zip(self.steps, values, strict=True) if math.isinf(value)]:
            low, high = axes.get_ylim()
            axes.set_ylim(top=high + (high - low) / 4)  # so that no finite cost lies beside infinity
            axes.set_yticks([tick for tick in axes.get_yticks() if low <= tick <= high and self.lines(title)])
            axes.plot(infinite, [1] * len(infinite), "o", color="C3", fillstyle="none", transform=edges, clip_on=False)
            axes.text(-0.04, 1, "∞", transform=axes.transAxes, ha="right", va="bottom")
        for (run, purpose), members in groupby(self.steps, lambda step: (step.run, step.purpose)):
            numbers = [step.number for step in members]
            left, right = numbers[0] - 0.5, numbers[-1] + 0.5
            axes.axvspan(left, right, color="grey", alpha=0.15 if run % 2 else 0, linewidth=0)
            room = _LETTERS * len(numbers) / len(self.steps)
            label = next((each for each in (purpose, purpose[:3]) if len(each) < room), "")
            axes.text((left + right) / 2, -0.22, label, transform=edges, ha="center")

    def _svg(self) -> str:
        try:
            from matplotlib import rc_context  # deferred: matplotlib is optional, and slow to load
            from matplotlib.figure import Figure
        except ImportError:
            raise UsageError("plots need matplotlib", note="install lanewise with its extra 'notebook'") from None
        with rc_context(_STYLE), io.StringIO() as file:
            figure = Figure(figsize=(10, 2.4), layout="constrained")
            for place, (title, values) in enumerate(self.series.items(), 1):
                self._draw(figure.add_subplot(1, len(self.series), place), title, values)
            no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
            figure.savefig(file, format="svg", transparent=True, metadata=no_metadata)
            _, start, rest = file.getvalue().partition("<svg")  # without the XML prolog
        return start + rest

    def __repr__(self) -> str:
        return "\n".join(f"{title}: {' '.join(map(cost, values))}" for title, values in self.series.items())

    def _repr_html_(self) -> str:
        return cell_output(f'<div class="lw-plots">{self._svg() if self.steps else "No e-graph was built."}</div>')
