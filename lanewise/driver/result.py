"""What `legalize` gives back."""

from __future__ import annotations

from dataclasses import dataclass, field

from lanewise_frontend.errors import Diagnostic


@dataclass
class Statistics:
    instructions_before: int = 0
    instructions_after: int = 0
    # For DXC's code that is optimized as it came: the count that never rises, in which a dot product is its parts.
    operations_before: int | None = None
    operations_after: int | None = None
    nodes: int = 0  # of all e-graphs together
    rounds: int = 0
    seconds: dict[str, float] = field(default_factory=dict)  # CPU time by phase
    steps: dict[str, float] = field(default_factory=dict)  # CPU time by step, in whichever phases
    optimal: dict[str, bool] = field(default_factory=dict)  # a key of the report's format, which is always empty


@dataclass
class Result:
    """A legalized module. `source` is the input as text: that of a binary input is its disassembly."""

    ir: str
    target: str
    statistics: Statistics
    warnings: list[Diagnostic]
    source: str = field(default="", repr=False)
    origins: dict[int, int] = field(default_factory=dict, repr=False)  # output line to input line
    container: bytes | None = field(default=None, repr=False)  # signed, if the input was one, or on request
    bitcode: bytes | None = field(default=None, repr=False)  # DXIL's, if the output is in DXC's dialect
    spirv: bytes | None = field(default=None, repr=False)  # the binary, if it was asked for

    def as_html(self) -> str:
        """The warnings, and the input beside the output, as a part of a notebook's display."""
        from lanewise.view.elements import count, message  # deferred: only a notebook shows a result
        from lanewise.view.panes import Pane, side_by_side

        numbers, marks = self.statistics, {warning.line: warning.message for warning in self.warnings}
        before = Pane("input", self.source, marks=marks, caption=count(numbers.instructions_before, "instruction"))
        sizes = {"instruction": numbers.instructions_after, "round": numbers.rounds, "node": numbers.nodes}
        caption = " · ".join(count(number, noun) for noun, number in sizes.items())
        after = Pane(self.target, self.ir, self.origins, caption=caption)
        return "".join(map(message, self.warnings)) + side_by_side([before, after])

    def _repr_html_(self) -> str:
        from lanewise.view.elements import cell_output

        return cell_output(self.as_html())
