"""Correct a choice by local search, with exact use counts: a term that is computed anyway is free.

A plain move gives one class another node. On the way, each node that does not pay alone is noted as an offer. A joint
move takes several offers that share what they add, or that together stop using something; it is undone unless the total
falls. Each move does bounded work.

This module is compiled, as `choose.py` is.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple, final

from lanewise_extract.choose import Candidate, Choice, EClass, Problem
from lanewise_extract.cost import Option

_PASSES: Final = 3
_DEPTH: Final = 12  # of the new terms that one move brings in
_FREED: Final = 96  # a move that frees more classes than this is judged by these alone
_IMPOSSIBLE: Final = 1 << 60  # a cost; it fits a machine word


class Found(NamedTuple):
    """What a search ends with. `choice` has exactly the classes in use, and `start` is the cost that it began at."""

    choice: Choice
    cost: int
    start: int


@final
class Offer:
    """A candidate for a class, with its `loss` if it is taken alone."""

    __slots__ = ("added", "candidate", "dropped", "loss", "owner")

    def __init__(self, owner: EClass, candidate: Candidate, loss: int) -> None:
        self.owner, self.candidate, self.loss = owner, candidate, loss
        self.added: dict[int, int] = {}  # the classes that it brings in, with their costs
        self.dropped: list[EClass] = []  # the classes with other users that it stops using


Joint = tuple[int, list[Offer]]  # the change in cost that these offers may bring together


def search(problem: Problem, roots: Iterable[int], start: dict[int, Candidate], joint: bool) -> Found:
    """Improve the program that takes the candidates in `start`, and elsewhere the problem's first choice."""
    return Search(problem, [problem.eclass(root) for root in roots]).run(start, joint)


def _chosen(c: EClass) -> Candidate:
    assert c.chosen is not None
    return c.chosen


@final
class Search:
    """Its state is in the classes, so one search must end before the next begins."""

    def __init__(self, problem: Problem, roots: list[EClass]) -> None:
        self.problem, self.roots, self.cost = problem, roots, 0
        self._move_number = 0
        self._lost: list[EClass] = []  # the classes that lose a use in this move
        self._journal: list[tuple[EClass, int, Candidate | None]] | None = None
        self._offers: list[Offer] | None = None

    def run(self, start: dict[int, Candidate], joint: bool) -> Found:
        pending = list(self.roots)
        while pending:
            c = pending.pop()
            c.uses += 1
            if c.uses == 1:
                c.chosen = start.get(c.number) or c.best
                self.cost += _chosen(c).cost
                pending.extend(_chosen(c).inputs)
        first = self.cost
        for _ in range(_PASSES):
            if not self._improves(joint):
                break
        choice: Choice = {}
        for c in self._in_use():
            choice[c.number] = _chosen(c).option
            c.uses, c.chosen = 0, None
        return Found(choice, self.cost, first)

    def _in_use(self) -> list[EClass]:
        mark = self.problem.new_mark()
        found: list[EClass] = []
        pending = list(self.roots)
        while pending:
            c = pending.pop()
            if c.mark != mark:
                c.mark = mark
                found.append(c)
                pending.extend(_chosen(c).inputs)
        return found

    def _improves(self, joint: bool) -> bool:
        """Try each class once, operands first, and then the joint moves."""
        before = self.cost
        offers: list[Offer] = []
        self._offers = offers if joint else None
        for _, number in sorted([(c.group, c.number) for c in self._in_use() if len(c.candidates) > 1]):
            c = self.problem.eclass(number)
            if c.uses:
                self._move(c, c.candidates, False)
        self._offers = None
        for _, party in sorted(_sharing(offers) + self._dropping(offers), key=_order):
            self._try(party)
        return self.cost != before

    def _note(self, c: EClass) -> None:
        if self._journal is not None:
            self._journal.append((c, c.uses, c.chosen))

    def _acquire(self, operands: list[EClass]) -> None:
        pending = list(operands)
        while pending:
            c = pending.pop()
            self._note(c)
            c.uses += 1
            if c.uses == 1:
                c.chosen = c.plan
                self.cost += _chosen(c).cost
                pending.extend(_chosen(c).inputs)

    def _release(self, operands: list[EClass]) -> None:
        pending = list(operands)
        while pending:
            c = pending.pop()
            self._note(c)
            c.uses -= 1
            if not c.uses:
                self.cost -= _chosen(c).cost
                pending.extend(_chosen(c).inputs)
                c.chosen = None

    def _touch(self, c: EClass) -> None:
        """Forget what an earlier move left in a class."""
        if c.move != self._move_number:
            c.move, c.lost, c.is_freed, c.plan = self._move_number, 0, False, None

    def _free(self, c: EClass) -> list[EClass]:
        """Begin a move of `c`. Returns it and the classes that only it needs."""
        self._move_number, self._lost = self.problem.new_mark(), []
        self._touch(c)
        c.is_freed = True
        freed = [c]
        for user in freed:
            for operand in _chosen(user).inputs:
                self._touch(operand)
                operand.lost += 1
                if operand.lost == 1:
                    self._lost.append(operand)
                if operand.lost == operand.uses and len(freed) < _FREED and operand is not c:
                    operand.is_freed = True
                    freed.append(operand)
        return freed

    def _plan(self, c: EClass, depth: int) -> int:
        """What it costs to have `c` after this move, as a tree over the classes that stay. Sets its `plan`."""
        self._touch(c)
        if c.plan is not None:
            return c.plan_cost
        if c.uses and not c.is_freed:
            return 0
        if not c.uses and (depth > _DEPTH or not c.candidates):
            return _IMPOSSIBLE
        candidates = [_chosen(c)] if c.uses else c.candidates
        least, best = _IMPOSSIBLE, candidates[0]
        c.plan, c.plan_cost = best, least
        for candidate in candidates:
            cost = candidate.cost
            if cost >= least or (candidate.is_phi and not c.uses):
                continue
            for operand in candidate.inputs:
                cost += self._plan(operand, depth + 1)
                if cost >= least:
                    break
            if cost < least:
                least, best = cost, candidate
        c.plan, c.plan_cost = best, least
        return least

    def _price(self, candidate: Candidate, planned: list[EClass], mark: int) -> int:
        """The exact cost of a node, with each class that it needs counted once.

        Those classes get the mark, and the ones that do not simply stay are added to `planned`.
        """
        for operand in candidate.inputs:
            if self._plan(operand, 1) >= _IMPOSSIBLE:
                return _IMPOSSIBLE
        cost, pending = candidate.cost, list(candidate.inputs)
        while pending:
            c = pending.pop()
            if c.mark != mark:
                c.mark = mark
                if c.plan is not None:
                    planned.append(c)
                    cost += c.plan.cost
                    pending.extend(c.plan.inputs)
        return cost

    def _closes_cycle(self, c: EClass, candidate: Candidate) -> bool:
        seen: set[int] = set()
        pending = list(candidate.inputs)
        while pending:
            found = pending.pop()
            if found is c:
                return True
            if found.group == c.group and found.number not in seen:
                seen.add(found.number)
                taken = found.chosen or found.plan
                if taken is not None and not taken.is_phi:
                    pending.extend(taken.inputs)
        return False

    def _move(self, c: EClass, candidates: list[Candidate], forced: bool) -> None:
        current, now = _chosen(c), 0
        for freed in self._free(c):
            now += _chosen(freed).cost
        c.plan, c.plan_cost = current, _IMPOSSIBLE
        best, least = current, _IMPOSSIBLE if forced else now
        offers: list[Offer] = []
        for candidate in candidates:
            if candidate is current or candidate.is_phi:
                continue
            planned: list[EClass] = []
            mark = self.problem.new_mark()
            cost = self._price(candidate, planned, mark)
            if cost < least and not self._closes_cycle(c, candidate):
                best, least = candidate, cost
            elif self._offers is not None and cost < _IMPOSSIBLE and best is current:
                offer = Offer(c, candidate, cost - now)
                for each in planned:
                    if not each.uses and each.plan is not None and each.plan.cost:
                        offer.added[each.number] = each.plan.cost
                offer.dropped = [each for each in self._lost if each.mark != mark and not each.is_freed]
                offers.append(offer)
        if best is not current:
            self._note(c)
            c.chosen = best
            self.cost += best.cost - current.cost
            self._acquire(best.inputs)
            self._release(current.inputs)
        elif self._offers is not None:
            self._offers.extend(offers)

    def _dropping(self, offers: list[Offer]) -> list[Joint]:
        """The offers that together may leave some classes without users."""
        leavers: dict[EClass, dict[int, Offer]] = {}
        for offer in offers:
            for x in offer.dropped:
                _enlist(leavers.setdefault(x, {}), offer)
        saved: dict[tuple[Offer, ...], int] = {}
        for x, party in leavers.items():
            if not x.uses or len(party) < 2 or _chosen(x).option.node.op in ("const", "leaf", "slice"):
                continue
            users: dict[EClass, Offer] = {}  # of x, each among the classes that only the owner of an offer needs
            for offer in party.values():
                for user in self._free(offer.owner) if offer.owner.uses else []:
                    if x in _chosen(user).inputs:
                        users[user] = offer
            if sum([_chosen(user).inputs.count(x) for user in users]) >= x.uses:
                moves = tuple(dict.fromkeys(users.values()))
                saved[moves] = saved.get(moves, 0) + sum([_chosen(freed).cost for freed in self._free(x)])
        changes = [(sum([offer.loss for offer in moves]) - gain, list(moves)) for moves, gain in saved.items()]
        return [joint for joint in changes if joint[0] < 0]

    def _try(self, party: list[Offer]) -> None:
        before = self.cost
        journal: list[tuple[EClass, int, Candidate | None]] = []
        self._journal = journal
        for offer in party:
            if offer.owner.uses:
                self._move(offer.owner, [offer.candidate], True)
        self._journal = None
        if self.cost >= before:
            for c, uses, chosen in reversed(journal):
                c.uses, c.chosen = uses, chosen
            self.cost = before


def _enlist(party: dict[int, Offer], offer: Offer) -> None:
    """A party has the best offer of each class."""
    rival = party.get(offer.owner.number)
    if rival is None or offer.loss < rival.loss:
        party[offer.owner.number] = offer


def _sharing(offers: list[Offer]) -> list[Joint]:
    """The offers of different classes that add the same ones."""
    takers: dict[int, int] = {}  # the owner of the offers that add a class, or -1 if there are several
    for offer in offers:
        for x in offer.added:
            takers[x] = offer.owner.number if takers.get(x, offer.owner.number) == offer.owner.number else -1
    parties: dict[tuple[int, ...], dict[int, Offer]] = {}
    for offer in offers:
        shared = [x for x in offer.added if takers[x] < 0]
        for x in shared:
            _enlist(parties.setdefault(tuple([x]), {}), offer)
        if len(shared) > 1:
            _enlist(parties.setdefault(tuple(sorted(shared)), {}), offer)
    found: list[Joint] = []
    for key, party in parties.items():
        members = list(party.values())
        price = sum([members[0].added[x] for x in key])
        gaining = [offer for offer in members if offer.loss < price]
        change = price + sum([offer.loss - price for offer in gaining])
        if change < 0:
            found.append((change, gaining))
    return found


def _order(joint: Joint) -> tuple[int, list[tuple[int, Option]]]:
    return joint[0], [(offer.owner.number, offer.candidate.option) for offer in joint[1]]
