"""What `legalize` gives back."""

from __future__ import annotations

from dataclasses import dataclass, field

from lanewise_frontend.errors import Diagnostic


@dataclass
class Statistics:
    instructions_before: int = 0
    instructions_after: int = 0
    nodes: int = 0  # of all e-graphs together
    rounds: int = 0
    seconds: dict[str, float] = field(default_factory=dict)  # CPU time by phase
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
    container: bytes | None = field(default=None, repr=False)  # signed, if the input was a container
    bitcode: bytes | None = field(default=None, repr=False)  # DXIL's, if the input was in DXC's dialect

    def _repr_html_(self) -> str:
        from lanewise.notebook import displays

        return displays.view(displays.result(self))
