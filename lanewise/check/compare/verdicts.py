"""The result of a comparison, for people and for scripts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from lanewise.view.comparison import Output, fragment, guessed_origins
from lanewise.view.panes import Pane, style
from lanewise_frontend.errors import Diagnostic

PROVED, TESTED, DIFFERS, UNKNOWN = STATUSES = ("proved", "tested", "differs", "unknown")
MODULE = "the module"  # in place of a name
FORMAT = 1  # of `Comparison.as_dict`


@dataclass(frozen=True)
class Counterexample:
    """`line` is where AFTER goes wrong, with its `source`. Inputs that are not listed are zero."""

    inputs: dict[str, str]
    before: str
    after: str
    line: int = 0
    source: str = ""


@dataclass(frozen=True)
class Verdict:
    """The result for one function, or for a variable, `!metadata` or container `part` that AFTER gets wrong.

    `through` names the callers that stand for it.
    """

    name: str
    status: str
    trials: int = 0
    reason: str = ""
    counterexample: Counterexample | None = None
    through: tuple[str, ...] = ()
    unreached: tuple[int, ...] = ()  # the first line of each block of BEFORE that no useful trial ran

    @property
    def ok(self) -> bool:
        return self.status in (PROVED, TESTED)

    @property
    def label(self) -> str:
        """Its name, with an `@` if it is a symbol's."""
        return self.name if self.name.startswith(("!", "part ", MODULE)) else f"@{self.name}"

    def describe(self, file: str) -> str:
        head = f"{self.label}: {self.status}"
        if self.status == TESTED:
            missed = ", ".join(map(str, self.unreached[:3])) + (", ..." if len(self.unreached) > 3 else "")
            missed = missed and f"; none reaches line {missed} of BEFORE"
            head += f" ({self.trials} {'trial' if self.trials == 1 else 'trials'}{missed})"
        if self.through:
            head += f" through {', '.join(f'@{name}' for name in self.through)}"
        lines = [f"{head}: {self.reason}" if self.reason else head]
        if found := self.counterexample:
            rows = [
                ("" if n else "inputs:", f"{name} = {value}") for n, (name, value) in enumerate(found.inputs.items())
            ]
            rows += [("before:", found.before), ("after:", found.after)]
            rows += [("at:", f"{file}:{found.line}: {found.source}")] if found.line else []
            lines += [f"  {label:8}{text}" for label, text in rows]
        return "\n".join(lines)


@dataclass
class Comparison:
    """Does AFTER refine BEFORE? `ok` holds if every verdict is `proved` or `tested`."""

    verdicts: list[Verdict]
    target: str
    names: tuple[str, str]
    warnings: list[Diagnostic] = field(default_factory=list)
    texts: tuple[str, str] = field(default=("", ""), repr=False)

    @property
    def ok(self) -> bool:
        return all(verdict.ok for verdict in self.verdicts)

    def __bool__(self) -> bool:
        return self.ok

    @property
    def status(self) -> str:
        """The weakest verdict."""
        found = {verdict.status for verdict in self.verdicts}
        return next((status for status in (DIFFERS, UNKNOWN, TESTED) if status in found), PROVED)

    @property
    def summary(self) -> str:
        counts = Counter(verdict.status for verdict in self.verdicts)
        return ", ".join(f"{counts[status]} {status}" for status in STATUSES if counts[status]) or "no functions"

    def __str__(self) -> str:
        lines = [*map(str, self.warnings), *(verdict.describe(self.names[1]) for verdict in self.verdicts)]
        return "\n".join([*lines, f"{self.names[1]} against {self.names[0]}: {self.summary}"])

    def as_output(self, origins: Mapping[int, int] | None = None, caption: str = "") -> Output:
        """What a view shows of it. Without `origins`, they are guessed from the names of values."""
        origins = guessed_origins(*self.texts) if origins is None else origins
        marks = {v.counterexample.line: v.reason for v in self.verdicts if v.counterexample}
        before = Pane(self.names[0], self.texts[0], marks={w.line: w.message for w in self.warnings})
        after = Pane(self.names[1], self.texts[1], origins, marks, caption or self.summary)
        return Output(before, after, self.warnings, [(v.status, v.describe(after.title)) for v in self.verdicts])

    def _repr_html_(self) -> str:
        return style() + fragment([self.as_output()])

    def as_dict(self) -> dict[str, Any]:
        return {
            "before": self.names[0],
            "after": self.names[1],
            "target": self.target,
            "ok": self.ok,
            "status": self.status,
            "verdicts": [asdict(verdict) for verdict in self.verdicts],
            "warnings": [{"line": warning.line, "message": warning.message} for warning in self.warnings],
        }
