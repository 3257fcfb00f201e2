"""Correct a choice by local search, with exact use counts: a term that is computed anyway is free.

A plain move gives one class another node. A joint move pays for a class that several could share, or bans one that
several use, and lets its neighbours move; it is undone unless the total falls. Each move does bounded work.
"""

from __future__ import annotations

from collections.abc import Iterable

from extract.choose import PHIS, Choice, Option, Problem, needed
from extract.cost import INFINITE

_PASSES = 4
_DEPTH = 12  # of the new terms that one move brings in
_FREED = 96  # a move that frees more classes than this is judged by these alone
_NEIGHBOURS = 48

Plan = dict[int, tuple[int, Option]]  # for a class, its cost as a tree and the node that gives it


class Search:
    def __init__(self, problem: Problem, start: Choice, roots: Iterable[int]) -> None:
        self.problem, self.options = problem, problem.options
        self.uses = needed(start, roots)
        self.choice = {c: start[c] for c in self.uses}  # of exactly the classes in use
        self.cost = sum(option[0] for option in self.choice.values())
        self._journal: list[tuple[int, int, Option | None]] | None = None
        self._banned = -1

    def run(self, joint: bool) -> Search:
        group = self.problem.group
        for _ in range(_PASSES):
            before = self.cost
            movable = sorted((c for c in self.uses if len(self.options[c]) > 1), key=lambda c: (group[c], c))
            for c in movable:
                if c in self.uses:
                    self._move(c)
            if joint:
                self._joint_moves(movable)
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
                self.uses[c], self.choice[c] = 1, plan[c][1]
                self.cost += plan[c][1][0]
                pending += plan[c][1][1][3]

    def _release(self, operands: Iterable[int]) -> None:
        pending = list(operands)
        while pending:
            self._note(c := pending.pop())
            self.uses[c] -= 1
            if not self.uses[c]:
                del self.uses[c]
                cost, node = self.choice.pop(c)
                self.cost -= cost
                pending += node[3]

    def _freed(self, c: int) -> set[int]:
        """The classes that only `c` needs, and `c` itself."""
        uses, choice = self.uses, self.choice
        lost: dict[int, int] = {}
        freed, order = {c}, [c]
        for user in order:
            for operand in choice[user][1][3]:
                lost[operand] = lost.get(operand, 0) + 1
                if lost[operand] == uses[operand] and len(order) < _FREED and operand not in freed:
                    freed.add(operand)
                    order.append(operand)
        return freed

    def _plan(self, c: int, freed: set[int], plan: Plan, depth: int) -> int:
        """What it costs to have `c`, as a tree over the classes that stay. `plan` gets the node for each class."""
        if c in plan:
            return plan[c][0]
        if c == self._banned:
            return INFINITE
        if c in self.uses:
            if c not in freed:
                return 0
            options = [self.choice[c]]
        elif depth > _DEPTH or not (options := self.options[c]):
            return INFINITE
        plan[c] = best = INFINITE, options[0]
        for option in options:
            cost = option[0]
            if option[1][0] in PHIS and c not in self.uses:
                continue
            for operand in option[1][3]:
                cost += self._plan(operand, freed, plan, depth + 1)
                if cost >= best[0]:
                    break
            if cost < best[0]:
                best = cost, option
        plan[c] = best
        return best[0]

    def _price(self, option: Option, plan: Plan) -> int:
        """The exact cost of a planned term: a class that it uses twice counts once."""
        cost, seen, pending = option[0], set(), list(option[1][3])
        while pending:
            c = pending.pop()
            if c not in seen and c in plan:
                seen.add(c)
                cost += plan[c][1][0]
                pending += plan[c][1][1][3]
        return cost

    def _closes_cycle(self, c: int, option: Option, plan: Plan) -> bool:
        group = self.problem.group
        own, seen, pending = group[c], set(), list(option[1][3])
        while pending:
            found = pending.pop()
            if found == c:
                return True
            if group[found] == own and found not in seen:
                seen.add(found)
                node = (self.choice.get(found) or plan[found][1])[1]
                pending += () if node[0] in PHIS else node[3]
        return False

    def _move(self, c: int, forced: bool = False) -> bool:
        current, freed = self.choice[c], self._freed(c)
        plan = {c: (INFINITE, current)}
        best, least = current, INFINITE if forced else sum(self.choice[each][0] for each in freed)
        for option in self.options[c]:
            if option is current or option[0] >= least or option[1][0] in PHIS:
                continue
            if all(self._plan(operand, freed, plan, 1) < INFINITE for operand in option[1][3]):
                cost = self._price(option, plan)
                if cost < least and not self._closes_cycle(c, option, plan):
                    best, least = option, cost
        if best is current:
            return False
        self._note(c)
        self.choice[c] = best
        self.cost += best[0] - current[0]
        self._acquire(best[1][3], plan)
        self._release(current[1][3])
        return True

    def _near(self, c: int) -> list[int]:
        """The classes in use that could come to use `c`, through classes that are not."""
        users, found, seen, pending = self.problem.users, [], {c}, [c]
        for each in pending:
            for user in users[each]:
                if user not in seen and len(seen) < _NEIGHBOURS:
                    seen.add(user)
                    (found if user in self.uses else pending).append(user)
        return [each for each in found if len(self.options[each]) > 1]

    def _joint_moves(self, movable: list[int]) -> None:
        users, seen = self.problem.users, set[int]()
        pending = [c for c in movable if c in self.uses]
        for c in pending:
            for _, node in self.options[c]:
                fresh = [x for x in node[3] if x not in seen and x not in self.uses]
                seen.update(fresh)
                pending += fresh
        for c in sorted(seen):
            if c not in self.uses and len(users[c]) > 1 and self.options[c] and min(self.options[c])[0]:
                self._share(c)
        for c in sorted(c for c, count in self.uses.items() if count > 1 and self.choice[c][0]):
            if c in self.uses:
                self._ban(c)

    def _share(self, c: int) -> None:
        near, plan = self._near(c), Plan()
        if len(near) > 1 and self._plan(c, set(), plan, 1) < INFINITE:
            before = self._begin()
            self._acquire([c], plan)
            for each in near:
                if each in self.uses:
                    self._move(each)
            self._release([c])
            self._end(before)

    def _ban(self, c: int) -> None:
        """Move each user off `c`, or else the one user of that user."""
        users = self._users_of(c)
        movers = [user if len(self.options[user]) > 1 else next(iter(self._users_of(user)), user) for user in users]
        if len(users) < self.uses[c] - 1 or len(users) > _NEIGHBOURS or any(len(self.options[m]) < 2 for m in movers):
            return
        before, self._banned = self._begin(), c
        for mover in movers:
            if mover in self.uses and c in self.uses and not self._move(mover, forced=True):
                break
        self._banned = -1
        self._end(before)

    def _users_of(self, c: int) -> list[int]:
        return [user for user in self.problem.users[c] if user in self.uses and c in self.choice[user][1][3]]

    def _begin(self) -> int:
        self._journal = []
        return self.cost

    def _end(self, before: int) -> None:
        journal, self._journal = self._journal or [], None
        if self.cost >= before:
            for c, count, option in reversed(journal):
                if option:
                    self.uses[c], self.choice[c] = count, option
                else:
                    self.uses.pop(c, None)
                    self.choice.pop(c, None)
            self.cost = before
