"""Which clauses are worth running in a round.

egglog pays for each clause when it is registered, and again in each round, whether it matches or not. So a clause
sleeps until the e-graph holds every symbol that its query names: each table, op and fact. No sleeping clause could
fire. A quick round also leaves out the clauses whose symbols have no new rows, and the rules that seldom fire. It can
miss a match, so only a thorough round shows that nothing is left to do. Sets of symbols are bit masks here.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple

from lanewise_egraph.language.clauses import ANY_LANEWISE, Clause, Rule, is_fact, needs_ieee
from lanewise_egraph.language.helpers import HELPERS
from lanewise_frontend.ir.ops import OPS

# Nearly every round adds to these, and only a clause that finds types or infers facts is likely to be waiting for them.
_ALWAYS_NEW: Final = ("type_of", "Const")


def _is_lanewise(name: str) -> bool:
    row = OPS.get(name.partition(":")[0]) or HELPERS.get(name)
    return row is not None and row.lanewise


class Cohort:
    """The clauses of a rule that wake and run together, by name."""

    def __init__(self, rule: Rule, name: str, needs_ieee: bool, needs: int, reads: int) -> None:
        self.rule, self.name, self.needs_ieee = rule, name, needs_ieee
        self.phase: str = rule.phase
        self.is_seldom: bool = rule.is_seldom
        self.only_prepares: bool = rule.only_prepares
        self.needs = needs  # it sleeps until all of these are there
        self.reads = reads  # a quick round runs it if one of these has new rows
        self.makes = 0
        self.clauses: dict[str, Clause] = {}


class Selection(NamedTuple):
    """The rules of a run: those of these phases and up to this level. If subnormals flush, some users' rules sleep."""

    phases: tuple[str, ...]
    level: int = 2
    flushes: bool = False


class Agenda:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._bits: dict[str, int] = {}
        self._makes: dict[str, int] = {}  # by the name of a clause
        self._cohorts: dict[str, list[Cohort]] = {}  # by the name of their rule
        self._filed: dict[Selection, dict[int, list[Cohort]]] = {}
        self._chains: dict[Selection, list[tuple[int, int]]] = {}
        self._facts = self._lanewise = 0  # the symbols of these kinds
        self.reset()

    def reset(self) -> None:
        """Put all clauses to sleep, for a new run."""
        self._sleepers: list[_Sleepers] = []
        self._awake: dict[str, dict[Cohort, None]] = {}  # by phase
        self._woken: set[Cohort] = set()  # and not yet run
        self._needed: set[str] = set()  # the rules that have fired
        self._settled: set[Cohort] = set()  # run since the e-graph last changed
        self._made = 0
        self._is_finishing = False
        self._news: dict[str, int] = {}  # the symbols that have new rows since the last round of each phase

    def _mask(self, symbols: Iterable[str]) -> int:
        mask = 0
        for symbol in symbols:
            bit = self._bits.get(symbol)
            if bit is None:
                bit = self._bits[symbol] = 1 << len(self._bits)
                if is_fact(symbol):
                    self._facts |= bit
                elif symbol[0] == '"' and _is_lanewise(symbol[1:-1]):
                    self._lanewise |= bit
            mask |= bit
        return mask

    def cohorts(self, phase: str, level: int = 2) -> list[Cohort]:
        rules = [rule for rule in self._rules if rule.phase == phase and rule.level <= level]
        for rule in rules:
            if rule.name not in self._cohorts:
                self._cohorts[rule.name] = self._cohorts_of(rule)
        return [cohort for rule in rules for cohort in self._cohorts[rule.name]]

    def _cohorts_of(self, rule: Rule) -> list[Cohort]:
        cohorts: dict[object, Cohort] = {}
        always_new = self._mask(_ALWAYS_NEW)
        for number, clause in enumerate(rule.clauses):
            name, is_touchy = f"{rule.name}#{number}", needs_ieee(rule, clause)
            needs, reads = self._mask(clause.needs), self._mask(clause.reads)
            if rule.waits_for:
                needs |= self._mask([rule.waits_for])
            if rule.phase != "infer" and "type_of" not in clause.makes:
                reads &= ~always_new
            key = name if rule.phase == "optimize" else (is_touchy, needs, reads)  # each has outlines of its own
            if key not in cohorts:
                cohorts[key] = Cohort(rule, name, is_touchy, needs, reads)
            cohorts[key].clauses[name], self._makes[name] = clause, self._mask(clause.makes)
            cohorts[key].makes |= self._makes[name]
        return list(cohorts.values())

    def _selected(self, selection: Selection) -> list[Cohort]:
        cohorts = [cohort for phase in selection.phases for cohort in self.cohorts(phase, selection.level)]
        return [cohort for cohort in cohorts if not (selection.flushes and cohort.needs_ieee)]

    def _asleep(self, selection: Selection) -> _Sleepers:
        if selection not in self._filed:
            filed: dict[int, list[Cohort]] = {}
            for cohort in self._selected(selection):
                filed.setdefault(cohort.needs.bit_length(), []).append(cohort)
            self._filed[selection] = filed
        return _Sleepers(self._filed[selection])

    def reach(self, present: Iterable[str], selection: Selection) -> set[str]:
        """The tables and quoted ops that these rules may bring into an e-graph, whatever the facts, and `present`."""
        if selection not in self._chains:
            self._chains[selection] = self._chains_of(selection)
        made, before = self._mask(present), -1
        while made != before:
            before = made
            for needs, makes in self._chains[selection]:
                if needs & made == needs:
                    made |= makes
        made &= ~self._facts
        return {symbol for symbol, bit in self._bits.items() if bit & made}

    def _chains_of(self, selection: Selection) -> list[tuple[int, int]]:
        """Each set of symbols, apart from facts, that some of these rules need, and the others that they make."""
        chains: dict[int, int] = {}
        for cohort in self._selected(selection):
            needs = cohort.needs & ~self._facts
            chains[needs] = chains.get(needs, 0) | cohort.makes & ~needs
        return [(needs, makes) for needs, makes in chains.items() if makes]

    def admit(self, present: Iterable[str], selection: Selection) -> None:
        """Let these rules fire."""
        self._sleepers.append(self._asleep(selection))
        self._settled.clear()
        self._wake(self._mask(present))

    def finish(self) -> None:
        """No optimizing round follows the next, so leave out the rules that only prepare for others."""
        self._is_finishing = True

    def awake(self, phase: str) -> list[Cohort]:
        return [cohort for cohort in self._awake.get(phase, ()) if not (self._is_finishing and cohort.only_prepares)]

    def due(self, phase: str, thorough: bool) -> list[Cohort]:
        """The cohorts to run in the next round of this phase."""
        news, self._news[phase] = self._news.get(phase, 0), 0
        if thorough:
            return [cohort for cohort in self.awake(phase) if cohort not in self._settled]
        stirred = [cohort for cohort in self.awake(phase) if cohort.reads & news or cohort in self._woken]
        return [cohort for cohort in stirred if not cohort.is_seldom or cohort.rule.name in self._needed]

    def has_made(self, symbol: str) -> bool:
        """Has a clause that may make this symbol fired in this run?"""
        return bool(self._made & self._mask([symbol]))

    def after(self, cohorts: list[Cohort], fired: list[str] | None) -> None:
        """Note that these cohorts have run. If the e-graph changed, `fired` names the clauses that matched."""
        self._woken.difference_update(cohorts)
        if fired is None:
            self._settled.update(cohorts)
            return
        self._settled.clear()
        made = 0
        for name in fired:
            made |= self._makes[name]
            self._needed.add(name.rpartition("#")[0])
        self._made |= made
        news = made | self._lanewise if made & self._mask([ANY_LANEWISE]) else made
        for phase in self._news:
            self._news[phase] |= news
        self._wake(made)

    def _wake(self, found: int) -> None:
        for sleepers in self._sleepers:
            for cohort in sleepers.wake(found):
                self._awake.setdefault(cohort.phase, {})[cohort] = None
                self._woken.add(cohort)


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
