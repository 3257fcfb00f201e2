"""Which clauses can fire in a run.

egglog pays for each clause when it is registered, and again in each round, whether it matches or not. So a clause
sleeps until the e-graph holds every table and op that its query names. No sleeping clause could fire, so this never
shows in a result. Sets of tables and ops are bit masks here.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lanewise_egraph.language.clauses import Clause, Rule, needs_ieee


@dataclass(eq=False)
class Cohort:
    """The clauses that wake together, by name."""

    phase: str
    level: int
    needs_ieee: bool
    needs: int
    makes: int = 0
    clauses: dict[str, Clause] = field(default_factory=dict)


class Selection(NamedTuple):
    """The rules of a run: those of these phases and up to this level. If subnormals flush, some users' rules sleep."""

    phases: tuple[str, ...]
    level: int = 2
    flushes: bool = False

    def includes(self, cohort: Cohort) -> bool:
        return cohort.phase in self.phases and cohort.level <= self.level and not (self.flushes and cohort.needs_ieee)


class Agenda:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._bits: dict[str, int] = {}
        self._makes: dict[str, int] = {}  # by the name of a clause
        cohorts: dict[tuple[str, int, bool, int], Cohort] = {}
        for rule in rules:
            for number, clause in enumerate(rule.clauses):
                key = rule.phase, rule.level, needs_ieee(rule, clause), self._mask(clause.needs)
                if key not in cohorts:
                    cohorts[key] = Cohort(*key)
                name = f"{rule.name}#{number}"
                cohorts[key].clauses[name], self._makes[name] = clause, self._mask(clause.makes)
                cohorts[key].makes |= self._makes[name]
        self._cohorts = list(cohorts.values())
        self._filed: dict[Selection, dict[int, list[Cohort]]] = {}
        self._sleepers: list[_Sleepers] = []

    def reset(self) -> None:
        """Put all clauses to sleep, for a new run."""
        self._sleepers = []

    def _mask(self, symbols: Iterable[str]) -> int:
        bits, mask = self._bits, 0
        for symbol in symbols:
            mask |= bits.get(symbol) or bits.setdefault(symbol, 1 << len(bits))
        return mask

    def _asleep(self, selection: Selection) -> _Sleepers:
        if selection not in self._filed:
            filed = self._filed.setdefault(selection, {})
            for cohort in filter(selection.includes, self._cohorts):
                filed.setdefault(cohort.needs.bit_length(), []).append(cohort)
        return _Sleepers(self._filed[selection])

    def reach(self, present: Iterable[str], selection: Selection) -> set[str]:
        """The tables and the quoted ops that these rules may bring into an e-graph, with those that are present."""
        sleepers, made = self._asleep(selection), self._mask(present)
        while woken := sleepers.wake(made):
            for cohort in woken:
                made |= cohort.makes
        return {symbol for symbol, bit in self._bits.items() if bit & made}

    def admit(self, present: Iterable[str], selection: Selection) -> list[Cohort]:
        """Let these rules fire. Returns the cohorts that wake now."""
        self._sleepers.append(self._asleep(selection))
        return self._wake(self._mask(present))

    def after(self, fired: Iterable[str]) -> list[Cohort]:
        """The cohorts that wake once the clauses with these names have fired."""
        made = 0
        for name in fired:
            made |= self._makes.get(name, 0)
        return self._wake(made)

    def _wake(self, found: int) -> list[Cohort]:
        return [cohort for sleepers in self._sleepers for cohort in sleepers.wake(found)]


class _Sleepers:
    """Each cohort is filed under the highest bit that it lacks, counted from 1, and is looked at when that is set."""

    def __init__(self, filed: Mapping[int, list[Cohort]]) -> None:
        self._filed, self._present = dict(filed), 0

    def wake(self, found: int) -> list[Cohort]:
        filed, fresh = self._filed, found & ~self._present
        woken = list(filed.pop(0, ()))
        self._present |= found
        absent = ~self._present
        while position := fresh.bit_length():
            fresh ^= 1 << position - 1
            for cohort in filed.pop(position, ()):
                if lacking := (cohort.needs & absent).bit_length():
                    filed[lacking] = [*filed.get(lacking, ()), cohort]  # the first lists serve every run
                else:
                    woken.append(cohort)
        return woken
