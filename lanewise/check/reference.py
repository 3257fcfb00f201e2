"""Set outputs for one input side by side: the verdict on each, its legality and its size."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lanewise.check.compare.verdicts import Comparison
from lanewise.check.legality import findings
from lanewise.check.reading import load_named
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Module
from lanewise_frontend.targets import Target


@dataclass
class Candidate:
    label: str
    comparison: Comparison
    module: Module
    illegal: list[Diagnostic]
    origins: Mapping[int, int] | None

    @classmethod
    def of(cls, label: str, comparison: Comparison, target: Target, origins: Mapping[int, int] | None) -> Candidate:
        given = load_named(comparison.texts[1], comparison.names[1], verify=False)
        errors = (found for found in findings(given.module, target) if found.severity == "error")
        return cls(label, comparison, given.module, [*map(given.located, errors)], origins)

    @property
    def counts(self) -> dict[str, int]:
        """The instructions of each function."""
        return {f.name: sum(not instr.is_debug for instr in f.instructions()) for f in self.module.definitions}

    @property
    def legality(self) -> str:
        return f"illegal ({len(self.illegal)})" if self.illegal else "legal"

    @property
    def caption(self) -> str:
        return f"{self.comparison.summary}; {self.legality}; {sum(self.counts.values())} instructions"

    def as_dict(self) -> dict[str, Any]:
        illegal = [{"line": found.line, "message": found.message} for found in self.illegal]
        return self.comparison.as_dict() | {"legal": not illegal, "illegal": illegal, "instructions": self.counts}


def table(candidates: Sequence[Candidate]) -> str:
    """A column for each, and below them all that is wrong."""
    statuses = [{v.name: v.status for v in c.comparison.verdicts} for c in candidates]
    counts = [c.counts for c in candidates]
    rows = [[candidates[0].comparison.names[0], *(c.label for c in candidates)]]
    for name in dict.fromkeys(name for found in statuses for name in found):
        cells = [f"{s.get(name, 'removed'):8}{n.get(name, ''):>5}" for s, n in zip(statuses, counts, strict=True)]
        rows.append([f"@{name}", *cells])
    rows.append(["verdict", *(c.comparison.status for c in candidates)])
    rows.append(["legality", *(c.legality for c in candidates)])
    rows.append(["instructions", *(f"{sum(n.values()):13}" for n in counts)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [*map(str, candidates[0].comparison.warnings)]
    lines += ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    for c in candidates:
        lines += [f"{c.label}: {v.describe(c.comparison.names[1])}" for v in c.comparison.verdicts if not v.ok]
        lines += [f"{c.label}: line {found.line} is illegal: {found.message}" for found in c.illegal[:3]]
    return "\n".join(lines)
