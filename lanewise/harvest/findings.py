"""Turn a corpus into proved rules, the most profitable first.

Cuts overlap, so each instruction counts for one rule at most: the first in rank that would remove it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from lanewise.files import RuleFile
from lanewise.harvest import spelling
from lanewise.harvest.corpus import Corpus, Shape, Site
from lanewise.harvest.expressions import CONSTANT, SYMBOL, VARIABLE, Expr, Price, price
from lanewise.harvest.search import cheaper_equals
from lanewise.harvest.spelling import Rewrite, RuleText, spell
from lanewise.harvest.vectors import Fingerprint
from lanewise.prove import user_rules
from lanewise.prove.proof import SCOPES, Proof
from lanewise_frontend.ir.ops import FAST

_CANDIDATES = 3  # for one shape, which the prover may refute in turn
_PROOFS = 6  # for each rule that is asked for


@dataclass
class Finding:
    """`saving` is the sum over all sites."""

    rule: RuleText
    proof: Proof
    sites: list[Site] = field(default_factory=list)
    saving: Price = field(default_factory=lambda: Price(0, 0))

    def text(self) -> str:
        """A file name is written as a Python string, so that no character of it can end the comment."""
        files, first = len({site.file for site in self.sites}), self.sites[0]
        reason = f"Saves {_counted(self.saving.instructions, 'instruction')} and a cost of {self.saving.cost:g}, "
        reason += f"at {_counted(len(self.sites), 'place')} in {_counted(files, 'file')}."
        place = f"# As in {first.file!r}, line {first.line}; {SCOPES[self.proof.scope]}."
        return f"{place}\n{self.rule.function(reason)}"


class _Lead(NamedTuple):
    """A shape that seems to have a cheaper equal."""

    shape: Shape
    candidates: Iterator[Expr]
    profit: Price


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def _saving(shape: Shape, new: Expr, times: int) -> Price:
    before, after = price(shape.expr, shape.target), price(new, shape.target)
    return Price((before.instructions - after.instructions) * times, (before.cost - after.cost) * times)


def _leads(corpus: Corpus, effort: int) -> list[_Lead]:
    """Search the most frequent shapes. Of two leads with equal profit, the smaller shape is the more general."""
    found = []
    for shape in sorted(corpus.sites, key=lambda s: (-len(corpus.sites[s]), len(s.expr.ops())))[:effort]:
        candidates = cheaper_equals(shape.expr, shape.target)
        if first := next(candidates, None):
            found.append(_Lead(shape, chain([first], candidates), _saving(shape, first, len(corpus.sites[shape]))))
    return sorted(found, key=lambda lead: (-lead.profit.instructions, -lead.profit.cost, len(lead.shape.expr.ops())))


def _forms(rewrite: Rewrite) -> list[Rewrite]:
    """The most general form that passes the tests, and then the rewrite as it was found.

    That form has no integer flags if it needs none, a variable for each op that it only passes on, and a symbol for
    each constant whose value does not matter.
    """

    def plain(part: Expr) -> Expr:
        return part._replace(flags=part.flags & FAST, stays=False)

    def holding(old: Expr, new: Expr) -> Rewrite:
        is_bound = set(new.leaves(VARIABLE)) <= set(old.leaves(VARIABLE))
        return Rewrite(old, new, rewrite.on_vectors) if is_bound and Fingerprint(old).admits(new) else general

    general = rewrite
    general = holding(rewrite.old.mapped(plain), rewrite.new.mapped(plain))
    for number, part in enumerate(reversed(general.new.ops()), len(rewrite.old.leaves(VARIABLE))):
        if part in general.old.ops() and not part.is_fixed:
            variable = Expr(VARIABLE, part.type, number=number)
            general = holding(general.old.replaced(part, variable), general.new.replaced(part, variable))
    for leaf in general.old.leaves(CONSTANT):
        symbol = Expr(SYMBOL, leaf.type, number=len(general.old.leaves(SYMBOL)))
        general = holding(general.old.replaced(leaf, symbol), general.new.replaced(leaf, symbol))
    names = {x: x._replace(number=n) for n, x in enumerate(general.old.leaves(VARIABLE))}
    old, new = (side.mapped(lambda part: names.get(part, part)) for side in (general.old, general.new))
    return [Rewrite(old, new, rewrite.on_vectors), rewrite]


class _Ranking:
    def __init__(self, most: int) -> None:
        self.most = most
        self.findings: dict[RuleText, Finding] = {}
        self.rejected = set[RuleText]()

    def finding(self, rule: RuleText) -> Finding | None:
        """Prove a rule as `--rules` will: from its text. None if that fails, or if there are enough."""
        is_open = len(self.findings) < self.most and len(self.findings) + len(self.rejected) < _PROOFS * self.most
        if is_open and rule not in self.findings and rule not in self.rejected:
            source = spelling.module("", [rule.function("")]).encode()
            proof = user_rules.gather([RuleFile("<harvest>", source)])[0].proof
            if proof.status == "proved":
                self.findings[rule] = Finding(rule, proof)
            else:
                self.rejected.add(rule)
        return self.findings.get(rule)

    def proved(self, lead: _Lead) -> tuple[Finding, Expr] | None:
        for new in islice(lead.candidates, _CANDIDATES):
            for form in _forms(Rewrite(lead.shape.expr, new, lead.shape.on_vectors)):
                if finding := self.finding(spell(form)):
                    return finding, new
        return None


def _disjoint(sites: list[Site], claimed: set[int]) -> list[Site]:
    found, taken = [], set[int]()
    for site in sites:
        if claimed.isdisjoint(site.removed) and taken.isdisjoint(site.removed):
            found.append(site)
            taken.update(site.removed)
    return found


def findings(corpus: Corpus, most: int, effort: int) -> list[Finding]:
    """At most `most` proved rules, from a search of the `effort` most frequent shapes."""
    ranking, claimed = _Ranking(most), set[int]()
    for lead in _leads(corpus, effort):
        if (sites := _disjoint(corpus.sites[lead.shape], claimed)) and (proved := ranking.proved(lead)):
            finding, more = proved[0], _saving(lead.shape, proved[1], len(sites))
            finding.sites += sites
            finding.saving = Price(finding.saving.instructions + more.instructions, finding.saving.cost + more.cost)
            claimed.update(n for site in sites for n in site.removed)
    return sorted(ranking.findings.values(), key=lambda finding: finding.saving, reverse=True)


def summary(corpus: Corpus, found: list[Finding]) -> str:
    saved = sum(finding.saving.instructions for finding in found)
    searched = f"{_counted(corpus.instructions, 'instruction')} in {_counted(corpus.files, 'file')}"
    return f"{_counted(len(found), 'rule')} would save {saved:,} of {searched}"


def rule_file(corpus: Corpus, found: list[Finding]) -> str:
    return spelling.module(f"From `lanewise harvest`: {summary(corpus, found)}.", [finding.text() for finding in found])
