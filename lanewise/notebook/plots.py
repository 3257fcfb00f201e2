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


class Plots:
    """`series` has the numbers of each chart, one for each step."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.series: dict[str, list[float]] = {
            "e-graph nodes": [step.nodes for step in steps],
            "illegal terms": [len(step.illegal) for step in steps],
            "best cost": [step.cost for step in steps],
        }

    def _draw(self, axes: Any, title: str, values: list[float]) -> None:
        axes.set_title(f"{title}, by step", loc="left")
        axes.locator_params(integer=True, min_n_ticks=1, nbins=6)
        axes.plot([step.number for step in self.steps], values, marker=".")  # which leaves out what is infinite
        if title != "best cost":
            axes.set_ylim(bottom=0)
        edges = axes.get_xaxis_transform()  # x is a step, and y runs from 0 at the bottom to 1 at the top
        if infinite := [step.number for step, value in zip(self.steps, values, strict=True) if math.isinf(value)]:
            axes.plot(infinite, [1] * len(infinite), "o", color="C3", fillstyle="none", transform=edges, clip_on=False)
            axes.text(-0.04, 1, "∞", transform=axes.transAxes, ha="right", va="bottom")
        for (run, purpose), members in groupby(self.steps, lambda step: (step.run, step.purpose)):
            numbers = [step.number for step in members]
            left, right = numbers[0] - 0.5, numbers[-1] + 0.5
            axes.axvspan(left, right, color="grey", alpha=0.15 if run % 2 else 0, linewidth=0)
            label = purpose if 8 * len(numbers) > len(self.steps) else purpose[:3]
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
        return cell_output(f'<div class="lw-plots">{self._svg() if self.steps else "No step has been taken."}</div>')
