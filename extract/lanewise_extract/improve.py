"""Correct a choice by local search, with exact use counts: a term that is computed anyway is free.

A plain move gives one class another node. On the way, each node that does not pay alone is noted as an offer. A joint
move takes several offers that share what they add, or that together stop using something; it is undone unless the total
falls. Each move does bounded work.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from lanewise_extract.choose import PHIS, Choice, Problem, needed
from lanewise_extract.cost import INFINITE, Option

_PASSES = 3
_DEPTH = 12  # of the new terms that one move brings in
_FREED = 96  # a move that frees more classes than this is judged by these alone

Plan = dict[int, tuple[int, Option]]  # for a class, its cost as a tree and the option that gives it


class Offer(NamedTuple):
    loss: int  # if it is taken alone
    option: Option
    added: dict[int, int]  # the classes that it brings in, with their costs
    dropped: set[int]  # the classes with other users that it stops using


class Search:
    def __init__(self, problem: Problem, start: Choice, roots: Iterable[int]) -> None:
        self.problem, self.options = problem, problem.options
        self.uses = needed(start, roots)
        self.choice = {c: start[c] for c in self.uses}  # of exactly the classes in use
        self.cost = sum(option.cost for option in self.choice.values())
        self._journal: list[tuple[int, int, Option | None]] | None = None
        self._offers: dict[int, list[Offer]] | None = None

    def run(self, joint: bool, passes: int = _PASSES) -> Search:
        group = self.problem.group
        for _ in range(passes):
            before, offers = self.cost, defaultdict[int, list[Offer]](list)
            self._offers = offers if joint else None
            for c in sorted((c for c in self.uses if len(self.options[c]) > 1), key=lambda c: (group[c], c)):
                if c in self.uses:
                    self._move(c, self.options[c])
            self._offers = None
            for _, moves in sorted([*self._sharing(offers), *self._dropping(offers)]):
                self._try(moves)
            if self.cost == before:
                break
        return self

    def _note(self, c: int) -> None:
        if self._journal is not None:
            self._journal.append((c, self.uses.get(c, 0), self.choice.get(c)))

    def _acquire(self, operands: Iterable[int], plan: Plan) -> None:
        pending = list(operands)
        while pending:
            self._note(c := pending.pop())
            if c in self.uses:
                self.uses[c] += 1
            else:
                _, option = plan[c]
                self.uses[c], self.choice[c] = 1, option
                self.cost += option.cost
                pending += option.node.operands

    def _release(self, operands: Iterable[int]) -> None:
        pending = list(operands)
        while pending:
            self._note(c := pending.pop())
            self.uses[c] -= 1
            if not self.uses[c]:
                del self.uses[c]
                cost, node = self.choice.pop(c)
                self.cost -= cost
                pending += node.operands

    def _freed(self, c: int) -> tuple[dict[int, int], dict[int, int]]:
        """`c` and the classes that only it needs, with their costs; and how often those use each class."""
        uses, choice = self.uses, self.choice
        lost: dict[int, int] = {}
        freed, order = {c: choice[c].cost}, [c]
        for user in order:
            for operand in choice[user].node.operands:
                lost[operand] = count = lost.get(operand, 0) + 1
                if count == uses[operand] and len(order) < _FREED and operand != c:
                    freed[operand] = choice[operand].cost
                    order.append(operand)
        return freed, lost

    def _plan(self, c: int, freed: dict[int, int], plan: Plan, depth: int) -> int:
        """What it costs to have `c`, as a tree over the classes that stay. `plan` gets the node for each class."""
        uses = self.uses
        if c in uses:
            options = [self.choice[c]]
        elif depth > _DEPTH or not (options := self.options[c]):
            return INFINITE
        plan[c] = least, best = INFINITE, options[0]
        for option in options:
            cost, node = option.cost, option.node
            if cost >= least or (node.op in PHIS and c not in uses):
                continue
            for operand in node.operands:
                if operand in plan:
                    cost += plan[operand][0]
                elif operand in freed or operand not in uses:
                    cost += self._plan(operand, freed, plan, depth + 1)
                if cost >= least:
                    break
            else:
                least, best = cost, option
        plan[c] = least, best
        return least

    def _price(self, option: Option, freed: dict[int, int], plan: Plan) -> tuple[int, set[int]]:
        """The exact cost of a node, with each class that it needs counted once; and those classes."""
        for operand in option.node.operands:
            if operand not in plan and (operand in freed or operand not in self.uses):
                self._plan(operand, freed, plan, 1)
            if operand in plan and plan[operand][0] >= INFINITE:
                return INFINITE, set()
        cost, seen, pending = option.cost, set(), list(option.node.operands)
        while pending:
            if (c := pending.pop()) not in seen:
                seen.add(c)
                if c in plan:
                    _, planned = plan[c]
                    cost += planned.cost
                    pending += planned.node.operands
        return cost, seen

    def _closes_cycle(self, c: int, option: Option, plan: Plan) -> bool:
        group = self.problem.group
        own, seen, pending = group[c], set(), list(option.node.operands)
        while pending:
            found = pending.pop()
            if found == c:
                return True
            if group[found] == own and found not in seen:
                seen.add(found)
                node = (self.choice.get(found) or plan[found][1]).node
                pending += () if node.op in PHIS else node.operands
        return False

    def _move(self, c: int, options: list[Option], forced: bool = False) -> None:
        current, (freed, lost) = self.choice[c], self._freed(c)
        plan = {c: (INFINITE, current)}
        now = sum(freed.values())
        best, least, offers = current, INFINITE if forced else now, []
        for option in options:
            if option != current and option.node.op not in PHIS:
                cost, seen = self._price(option, freed, plan)
                if cost < least and not self._closes_cycle(c, option, plan):
                    best, least = option, cost
                elif self._offers is not None and cost < INFINITE:
                    added = {x: plan[x][1].cost for x in seen if x not in self.uses and plan[x][1].cost}
                    offers.append(Offer(cost - now, option, added, lost.keys() - seen - freed.keys()))
        if best is not current:
            self._note(c)
            self.choice[c] = best
            self.cost += best.cost - current.cost
            self._acquire(best.node.operands, plan)
            self._release(current.node.operands)
        elif self._offers is not None:
            self._offers[c] = offers

    def _sharing(self, offers: dict[int, list[Offer]]) -> Iterable[tuple[int, list[tuple[int, Option]]]]:
        """The offers of different classes that add the same ones, with the change that they may bring."""
        takers: dict[int, set[int]] = defaultdict(set)
        for c, listed in offers.items():
            for offer in listed:
                for x in offer.added:
                    takers[x].add(c)
        parties: dict[tuple[int, ...], dict[int, Offer]] = defaultdict(dict)
        for c, listed in offers.items():
            for offer in listed:
                shared = sorted(x for x in offer.added if len(takers[x]) > 1)
                for key in {tuple(shared), *((x,) for x in shared)} if shared else ():
                    if c not in parties[key] or offer.loss < parties[key][c].loss:
                        parties[key][c] = offer
        for key, party in parties.items():
            price = sum(map(next(iter(party.values())).added.__getitem__, key))
            gaining = {c: offer for c, offer in party.items() if offer.loss < price}
            if (change := price + sum(offer.loss - price for offer in gaining.values())) < 0:
                yield change, [(c, offer.option) for c, offer in gaining.items()]

    def _dropping(self, offers: dict[int, list[Offer]]) -> Iterable[tuple[int, list[tuple[int, Option]]]]:
        """The offers that together may leave some classes without users."""
        leavers: dict[int, dict[int, Offer]] = defaultdict(dict)
        for c, listed in offers.items():
            for offer in listed:
                for x in offer.dropped:
                    if c not in leavers[x] or offer.loss < leavers[x][c].loss:
                        leavers[x][c] = offer
        saved: dict[tuple[tuple[int, Option, int], ...], int] = defaultdict(int)
        for x, party in leavers.items():
            if x in self.uses and len(party) > 1 and self.choice[x].node.op not in ("const", "leaf", "slice"):
                users = {user: c for c in party if c in self.uses for user in self._near(c, x)}
                moves = tuple((c, party[c].option, party[c].loss) for c in dict.fromkeys(users.values()))
                if sum(self.choice[user].node.operands.count(x) for user in users) >= self.uses[x]:
                    saved[moves] += sum(self._freed(x)[0].values())
        for moves, gain in saved.items():
            if (change := sum(loss for _, _, loss in moves) - gain) < 0:
                yield change, [(c, option) for c, option, _ in moves]

    def _near(self, c: int, x: int) -> list[int]:
        """The users of `x` among the classes that only `c` needs."""
        return [user for user in self._freed(c)[0] if x in self.choice[user].node.operands]

    def _try(self, moves: list[tuple[int, Option]]) -> None:
        before, self._journal = self.cost, []
        for c, option in moves:
            if c in self.uses:
                self._move(c, [option], forced=True)
        journal, self._journal = self._journal, None
        if self.cost >= before:
            for c, count, option_before in reversed(journal):
                if option_before:
                    self.uses[c], self.choice[c] = count, option_before
                else:
                    self.uses.pop(c, None)
                    self.choice.pop(c, None)
            self.cost = before
