"""Which programs a change helps and hurts, in the form of the report of Mesa's shader-db."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from statistics import geometric_mean
from typing import Any, NamedTuple

FORMAT = 1  # of the JSON
MEASURES = {"instructions": "instructions", "cost": "weighted cost", "live": "peak live values", "bytes": "bytes"}


class Pair(NamedTuple):
    """One program. Each side has a number for some of the `MEASURES`."""

    name: str
    before: Mapping[str, float]
    after: Mapping[str, float]


class Change(NamedTuple):
    before: float
    after: float

    def __str__(self) -> str:
        share = f" ({self.after / self.before - 1:+.2%})" if self.before else ""
        return f"{_number(self.before)} -> {_number(self.after)}{share}"


def _number(amount: float) -> str:
    return f"{amount:.2f}".rstrip("0").rstrip(".")


class Tally:
    """One measure, over the programs that have it on both sides. The largest changes come last in each list."""

    def __init__(self, measure: str, pairs: list[Pair]) -> None:
        shared = (pair for pair in pairs if measure in pair.before and measure in pair.after)
        self.title = MEASURES[measure]
        self.changes = {pair.name: Change(pair.before[measure], pair.after[measure]) for pair in shared}
        self.ratios = {name: max(each.after, 1) / max(each.before, 1) for name, each in self.changes.items()}
        ranked = sorted(self.changes, key=self.ratios.__getitem__)
        self.helped = [name for name in reversed(ranked) if self.changes[name].after < self.changes[name].before]
        self.hurt = [name for name in ranked if self.changes[name].after > self.changes[name].before]
        self.shared, self.affected = self._total(ranked), self._total([*self.helped, *self.hurt])

    def _total(self, names: list[str]) -> Change:
        return Change(*(round(sum(self.changes[name][side] for name in names), 2) for side in (0, 1)))

    @property
    def mean(self) -> float:
        """The geometric mean of after over before, where an amount below 1 is taken as 1."""
        return geometric_mean(self.ratios.values())

    def lists(self) -> Iterator[list[str]]:
        for word, names in (("helped", self.helped), ("HURT", self.hurt)):
            yield [f"{self.title} {word}: {name}: {self.changes[name]}" for name in names]

    def totals(self) -> list[str]:
        return [
            f"total {self.title} in shared programs: {self.shared}",
            f"{self.title} in affected programs: {self.affected}",
            f"helped: {len(self.helped)}",
            f"HURT: {len(self.hurt)}",
            f"geometric mean of {len(self.changes)}: {self.mean:.4f}",
        ]

    def as_dict(self) -> dict[str, Any]:
        totals = {"programs": len(self.changes), "shared": self.shared._asdict(), "affected": self.affected._asdict()}
        return totals | {"helped": self.helped, "hurt": self.hurt, "geometric_mean": round(self.mean, 6)}


@dataclass
class Table:
    """`lost` programs are only before, and `gained` ones only after. `errors` has why a file could not be measured."""

    pairs: list[Pair] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    gained: list[str] = field(default_factory=list)
    errors: dict[str, str] = field(default_factory=dict)

    @property
    def tallies(self) -> dict[str, Tally]:
        return {measure: tally for measure in MEASURES if (tally := Tally(measure, self.pairs)).changes}

    def __str__(self) -> str:
        tallies = self.tallies.values()
        apart = {"LOST": self.lost, "GAINED": self.gained} | ({"NOT MEASURED": [*self.errors]} if self.errors else {})
        paragraphs = [lines for tally in tallies for lines in tally.lists()]
        paragraphs += ([f"{word}: {name}" for name in names] for word, names in apart.items())
        paragraphs += (tally.totals() for tally in tallies)
        paragraphs.append([f"{word + ':':7} {len(names)}" for word, names in apart.items()])
        return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)

    def as_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "measures": {measure: tally.as_dict() for measure, tally in self.tallies.items()},
            "programs": [pair._asdict() for pair in self.pairs],
            "lost": self.lost,
            "gained": self.gained,
            "errors": [{"file": file, "error": error} for file, error in self.errors.items()],
        }
