"""Which clauses can fire in a run.

egglog pays for each clause when it is registered, and again in each round, whether it matches or not. So a clause
sleeps until the e-graph holds every table and op that its query names. No sleeping clause could fire, so this never
shows in a result. Sets of tables and ops are bit masks here.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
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

    phases: Sequence[str]
    level: int = 2
    flushes: bool = False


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
        self.reset()

    def reset(self) -> None:
        """Put all clauses to sleep, for a new run."""
        self._present, self._waiting = 0, list[Cohort]()

    def _mask(self, symbols: Iterable[str]) -> int:
        bits, mask = self._bits, 0
        for symbol in symbols:
            mask |= bits.get(symbol) or bits.setdefault(symbol, 1 << len(bits))
        return mask

    def _reach(self, present: int, selection: Selection) -> tuple[int, list[Cohort]]:
        phases, level, flushes = selection
        waiting = [
            c for c in self._cohorts if c.phase in phases and c.level <= level and not (flushes and c.needs_ieee)
        ]
        reached: list[Cohort] = []
        while ready := [cohort for cohort in waiting if cohort.needs & present == cohort.needs]:
            waiting = [cohort for cohort in waiting if cohort.needs & present != cohort.needs]
            for cohort in ready:
                present |= cohort.makes
            reached += ready
        return present, reached

    def reach(self, present: Iterable[str], selection: Selection) -> set[str]:
        """The tables and the quoted ops that these rules may bring into an e-graph, with those that are present."""
        possible, _ = self._reach(self._mask(present), selection)
        return {symbol for symbol, bit in self._bits.items() if bit & possible}

    def admit(self, present: Iterable[str], selection: Selection) -> list[Cohort]:
        """Let these rules fire. Returns the cohorts that wake now."""
        mask = self._mask(present)
        self._waiting += self._reach(mask, selection)[1]
        return self._wake(mask)

    def after(self, fired: Iterable[str]) -> list[Cohort]:
        """The cohorts that wake once the clauses with these names have fired."""
        made = 0
        for name in fired:
            made |= self._makes.get(name, 0)
        return self._wake(made) if made & ~self._present else []

    def _wake(self, found: int) -> list[Cohort]:
        self._present = present = self._present | found
        woken = [cohort for cohort in self._waiting if cohort.needs & present == cohort.needs]
        if woken:
            self._waiting = [cohort for cohort in self._waiting if cohort.needs & present != cohort.needs]
        return woken
