"""Correct a choice by local search, with exact use counts: a term that is computed anyway is free.

A plain move gives one class another node. On the way, each node that does not pay alone is noted as an offer. A joint
move takes several offers that share what they add, or that together stop using something; it is undone unless the total
falls. Each move does bounded work.
"""

from __future__ import annotations

from typing import Final, final

from lanewise_extract.choose import Problem
from lanewise_extract.cost import INFINITE
from lanewise_extract.eclasses import EClass, ENode

_PASSES: Final = 3
_DEPTH: Final = 12  # of the new terms that one move brings in
_FREED: Final = 96  # a move that frees more classes than this is judged by these alone


@final
class Found:
    """What a search ends with: a node for exactly the classes in use. `start` is the cost that it began at."""

    def __init__(self, choice: list[ENode], cost: int, start: int) -> None:
        self.choice = choice
        self.cost = cost
        self.start = start


@final
class Offer:
    """A candidate, with its `loss` if it is taken alone."""

    def __init__(self, node: ENode, loss: int, added: list[ENode], dropped: list[EClass]) -> None:
        self.node = node
        self.loss = loss
        self.added = added  # the terms of the classes that it brings in, if they cost anything
        self.dropped = dropped  # the classes with other users that it stops using


@final
class Joint:
    """Some offers, and the change in cost that they may bring together. The most promising come first."""

    def __init__(self, change: int, offers: list[Offer]) -> None:
        self.change = change
        self.offers = offers

    def __lt__(self, other: Joint) -> bool:
        if self.change != other.change:
            return self.change < other.change
        for index in range(min(len(self.offers), len(other.offers))):
            mine, theirs = self.offers[index].node, other.offers[index].node
            if mine.owner is not theirs.owner:
                return mine.owner.number < theirs.owner.number
            if mine is not theirs:
                return mine.is_cheaper(theirs)
        return len(self.offers) < len(other.offers)


def search(problem: Problem, roots: list[EClass], joint: bool) -> Found:
    """Improve the program of the first choices."""
    return Search(problem, roots).run(from_source=False, joint=joint)


def search_from_both(problem: Problem, roots: list[EClass]) -> Found:
    """Improve the source's program, in which each class takes its `start`. That of the first choices may beat it."""
    found = Search(problem, roots).run(from_source=True, joint=True)
    afresh = Search(problem, roots).run(from_source=False, joint=True)
    return Found(afresh.choice, afresh.cost, found.start) if afresh.cost < found.cost else found


@final
class Search:
    """Its state is in the classes, so one search must end before the next begins."""

    def __init__(self, problem: Problem, roots: list[EClass]) -> None:
        self.problem = problem
        self.roots = roots
        self.cost = 0
        self._move_number = 0
        self._entered: list[EClass] = []  # all that were ever in use: a loop's phi keeps a use after its last user goes
        self._lost: list[EClass] = []  # the classes that lose a use in this move
        self._journal: list[tuple[EClass, int, ENode | None]] | None = None
        self._offers: list[Offer] | None = None

    def run(self, from_source: bool, joint: bool) -> Found:
        choice: list[ENode] = []
        pending = list(self.roots)
        while pending:
            c = pending.pop()
            c.uses += 1
            if c.uses == 1:
                c.chosen = c.start if from_source and c.start is not None else c.best
                self._entered.append(c)
                node = c.term()
                choice.append(node)
                self.cost += node.cost
                for operand in node.inputs:
                    pending.append(operand)
        first = self.cost
        for _ in range(_PASSES):
            if not self._improves(choice, joint):
                break
            choice = self._in_use()
        for c in self._entered:
            c.uses = 0
            c.chosen = None
        return Found(choice, self.cost, first)

    def _in_use(self) -> list[ENode]:
        mark = self.problem.new_mark()
        found: list[ENode] = []
        pending = list(self.roots)
        while pending:
            c = pending.pop()
            if c.mark != mark:
                c.mark = mark
                node = c.term()
                found.append(node)
                for operand in node.inputs:
                    pending.append(operand)
        return found

    def _improves(self, choice: list[ENode], joint: bool) -> bool:
        """Try each class that has a choice once, operands first, and then the joint moves."""
        before, classes = self.cost, self.problem.graph.classes
        offers: list[Offer] = []
        self._offers = offers if joint else None
        ranks = [  # a class's group and number in one integer, which sorts faster than a pair
            each.owner.group * len(classes) + each.owner.number for each in choice if len(each.owner.candidates) > 1
        ]
        ranks.sort()
        for rank in ranks:
            c = classes[rank % len(classes)]
            if c.uses:
                self._move(c, c.candidates, False)
        self._offers = None
        for each in sorted(self._sharing(offers) + self._dropping(offers)):
            self._try(each.offers)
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
                self._entered.append(c)
                self.cost += c.term().cost
                pending.extend(c.term().inputs)

    def _release(self, operands: list[EClass]) -> None:
        pending = list(operands)
        while pending:
            c = pending.pop()
            self._note(c)
            c.uses -= 1
            if not c.uses:
                self.cost -= c.term().cost
                pending.extend(c.term().inputs)
                c.chosen = None

    def _touch(self, c: EClass) -> None:
        """Forget what an earlier move left in a class."""
        if c.move != self._move_number:
            c.move = self._move_number
            c.lost = 0
            c.is_freed = False
            c.plan = None

    def _free(self, c: EClass) -> list[EClass]:
        """Begin a move of `c`. Returns it and the classes that only it needs."""
        self._move_number = self.problem.new_mark()
        self._lost = []
        self._touch(c)
        c.is_freed = True
        freed = [c]
        for user in freed:
            for operand in user.term().inputs:
                self._touch(operand)
                operand.lost += 1
                if operand.lost == operand.uses and len(freed) < _FREED and operand is not c:
                    operand.is_freed = True
                    freed.append(operand)
                elif operand.lost == 1:
                    self._lost.append(operand)
        return freed

    def _plan(self, c: EClass, depth: int) -> int:
        """What it costs to have `c` after this move, as a tree over the classes that stay. Sets its `plan`."""
        self._touch(c)
        if c.plan is not None:
            return c.plan_cost
        if c.uses:
            if not c.is_freed:
                return 0
            c.plan, c.plan_cost = c.chosen, INFINITE
            c.plan_cost = self._tree_cost(c.term(), depth, INFINITE)
            return c.plan_cost
        if depth > _DEPTH or not c.candidates:
            return INFINITE
        least, best = INFINITE, c.candidates[0]
        c.plan, c.plan_cost = best, least
        for candidate in c.candidates:
            if not candidate.traits.is_phi:
                cost = self._tree_cost(candidate, depth, least)
                if cost < least:
                    least, best = cost, candidate
        c.plan, c.plan_cost = best, least
        return least

    def _tree_cost(self, node: ENode, depth: int, limit: int) -> int:
        """With the plans of its operands, up to a limit."""
        cost = node.cost
        for operand in node.inputs:
            if cost >= limit:
                break
            cost += self._plan(operand, depth + 1)
        return min(cost, limit)

    def _planned(self, candidate: ENode, mark: int) -> list[ENode] | None:
        """A node, and the terms that it needs and that do not simply stay. All classes that they use get the mark."""
        for operand in candidate.inputs:
            if self._plan(operand, 1) >= INFINITE:
                return None
        planned = [candidate]
        for node in planned:
            for c in node.inputs:
                if c.mark != mark:
                    c.mark = mark
                    if c.plan is not None:
                        planned.append(c.plan)
        return planned

    def _closes_cycle(self, c: EClass, candidate: ENode) -> bool:
        seen: set[EClass] = set()
        pending = [candidate]
        for node in pending:
            for operand in node.inputs:
                if operand is c:
                    return True
                if operand.group == c.group and operand not in seen:
                    seen.add(operand)
                    taken = operand.chosen or operand.plan
                    if taken is not None and not taken.traits.is_phi:
                        pending.append(taken)
        return False

    def _move(self, c: EClass, candidates: list[ENode], forced: bool) -> None:
        current, now = c.term(), _total(self._free(c))
        c.plan, c.plan_cost = current, INFINITE
        best, least = current, INFINITE if forced else now
        offers = self._offers
        noted = 0 if offers is None else len(offers)
        for candidate in candidates:
            if candidate is current or candidate.traits.is_phi:
                continue
            mark = self.problem.new_mark()
            planned = self._planned(candidate, mark)
            if planned is None:
                continue
            cost = sum(node.cost for node in planned)
            if cost < least and not self._closes_cycle(c, candidate):
                best, least = candidate, cost
            elif offers is not None and best is current:
                added = [node for node in planned if node.cost and not node.owner.uses]
                dropped = [x for x in self._lost if x.mark != mark and not x.is_freed and not _is_given(x)]
                if added or dropped:
                    offers.append(Offer(candidate, cost - now, added, dropped))
        if best is not current:
            self._note(c)
            c.chosen = best
            self.cost += best.cost - current.cost
            self._acquire(best.inputs)
            self._release(current.inputs)
            if offers is not None:
                del offers[noted:]

    def _sharing(self, offers: list[Offer]) -> list[Joint]:
        """The offers of different classes that add the same ones."""
        mark = self.problem.new_mark()
        for offer in offers:
            for node in offer.added:
                _claim(node.owner, offer, mark)
        alone: dict[EClass, list[Offer]] = {}
        together: dict[frozenset[EClass], list[Offer]] = {}
        for offer in offers:
            shared = [node.owner for node in offer.added if node.owner.claimant < 0]
            for x in shared:
                _enlist(alone.setdefault(x, []), offer)
            if len(shared) > 1:
                _enlist(together.setdefault(frozenset(shared), []), offer)
        found: list[Joint] = []
        for x, party in alone.items():
            _share(sum(node.cost for node in party[0].added if node.owner is x), party, found)
        for party in together.values():
            _share(sum(node.cost for node in party[0].added if node.owner.claimant < 0), party, found)
        return found

    def _dropping(self, offers: list[Offer]) -> list[Joint]:
        """The offers that together may leave some classes without users."""
        mark = self.problem.new_mark()
        for offer in offers:
            for x in offer.dropped:
                _claim(x, offer, mark)
        leavers: dict[EClass, list[Offer]] = {}
        for offer in offers:
            for x in offer.dropped:
                if x.claimant < 0 and x.uses:
                    _enlist(leavers.setdefault(x, []), offer)
        saved: dict[tuple[Offer, ...], int] = {}
        for x, party in leavers.items():
            users: dict[EClass, Offer] = {}  # of x, each among the classes that only the owner of an offer needs
            for offer in party:
                if offer.node.owner.uses:
                    for user in self._free(offer.node.owner):
                        if _uses(user, x):
                            users[user] = offer
            if sum(_uses(user, x) for user in users) >= x.uses:
                moves = tuple(dict.fromkeys(users.values()))
                saved[moves] = saved.get(moves, 0) + _total(self._free(x))
        joints = [Joint(sum(offer.loss for offer in moves) - gain, list(moves)) for moves, gain in saved.items()]
        return [joint for joint in joints if joint.change < 0]

    def _try(self, party: list[Offer]) -> None:
        before = self.cost
        journal: list[tuple[EClass, int, ENode | None]] = []
        self._journal = journal
        for offer in party:
            if offer.node.owner.uses:
                self._move(offer.node.owner, [offer.node], True)
        self._journal = None
        if self.cost >= before:
            for c, uses, chosen in reversed(journal):
                c.uses, c.chosen = uses, chosen
            self.cost = before


def _total(classes: list[EClass]) -> int:
    return sum(c.term().cost for c in classes)


def _uses(user: EClass, c: EClass) -> int:
    return sum(1 for operand in user.term().inputs if operand is c)


def _is_given(c: EClass) -> bool:
    """Is there next to nothing to gain by leaving this class without users?"""
    return c.term().op in ("const", "leaf", "slice")


def _claim(c: EClass, offer: Offer, mark: int) -> None:
    number = offer.node.owner.number
    c.claimant = number if c.mark != mark or c.claimant == number else -1
    c.mark = mark


def _enlist(party: list[Offer], offer: Offer) -> None:
    """A party has the best offer of each class. The offers of a class come one after another."""
    if not party or party[-1].node.owner is not offer.node.owner:
        party.append(offer)
    elif offer.loss < party[-1].loss:
        party[-1] = offer


def _share(price: int, party: list[Offer], found: list[Joint]) -> None:
    """Note the joint move of the offers that gain if what they share, at this price, is paid for once."""
    gaining = [offer for offer in party if offer.loss < price]
    change = price + sum(offer.loss - price for offer in gaining)
    if change < 0:
        found.append(Joint(change, gaining))
