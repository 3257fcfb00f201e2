"""The cheapest choice, by an integer program for HiGHS, started from the greedy one.

Each node is a 0-1 variable. A class that is needed takes one node, and makes that node's operands take one too. Short
cycles are cut off from the start, and a longer one once a solution has it. One thread and limits on size and branching
keep the result deterministic.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, cast

import highspy

from lanewise_extract.choose import Choice, Problem, cycles, needed, total
from lanewise_extract.cost import UNIT
from lanewise_extract.regions import Region, regions

_MOST_VARIABLES = 6000  # of one region
_MOST_SOLVES = 4
_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "mip_max_nodes": 8,
    "mip_rel_gap": 0.0,
    "mip_abs_gap": UNIT / 8,  # glue is not worth a search
    "mip_detect_symmetry": False,
    "mip_allow_restart": False,
    "mip_pscost_minreliable": 0,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_heuristic_run_feasibility_jump": False,
}


def _short_cycles(following: Mapping[int, list[int]]) -> list[list[int]]:
    """The cycles of up to four classes, each from its least class."""
    paths, found = [[c] for c in following], []
    for path in paths:
        found += [[*path, path[0]]] * (path[0] in following.get(path[-1], ()))
        if len(path) < 4 and len(paths) < 20 * _MOST_VARIABLES:
            paths += [[*path, x] for x in following.get(path[-1], ()) if x > path[0] and x not in path]
    return found


class _Program:
    def __init__(self, region: Region, group: Mapping[int, int]) -> None:
        self.columns = [(c, each) for c, candidates in region.candidates.items() for each in candidates]
        self.of: dict[int, list[int]] = defaultdict(list)
        self.uses: dict[tuple[int, int], list[int]] = defaultdict(list)  # the nodes of a class that need an operand
        for column, (c, candidate) in enumerate(self.columns):
            self.of[c].append(column)
            for operand in sorted(candidate.needs):
                self.uses[c, operand].append(column)
        self.solver = cast(Any, highspy.Highs())  # its stubs ask for arrays, where it takes any sequence
        count = len(self.columns)
        for name, value in _OPTIONS.items():
            self.solver.setOptionValue(name, value)
        self.solver.addVars(count, [0] * count, [1] * count)
        self.solver.changeColsCost(count, range(count), [candidate.option[0] for _, candidate in self.columns])
        self.solver.changeColsIntegrality(count, range(count), [highspy.HighsVarType.kInteger] * count)
        for c, columns in self.of.items():
            self._row(c in region.forced, 1, columns)
        for (_, operand), columns in self.uses.items():
            if operand not in region.forced:
                self._row(-1, 0, columns, self.of[operand])
        following: dict[int, list[int]] = defaultdict(list)
        for c, operand in self.uses:
            following[c] += [operand] * (group[c] == group[operand])
        for cycle in _short_cycles(following):
            self.forbid(cycle)

    def _row(self, lower: float, upper: float, added: Sequence[int], subtracted: Sequence[int] = ()) -> None:
        values = [1] * len(added) + [-1] * len(subtracted)
        self.solver.addRow(lower, upper, len(values), [*added, *subtracted], values)

    def forbid(self, cycle: list[int]) -> None:
        self._row(0, len(cycle) - 2, [column for pair in pairwise(cycle) for column in self.uses[pair]])

    def solve(self, start: Choice) -> tuple[Choice | None, bool]:
        known = highspy.HighsSolution()
        known.col_value = [float(start.get(c) == candidate.option) for c, candidate in self.columns]
        for _ in range(_MOST_SOLVES):
            self.solver.setSolution(known)
            self.solver.run()
            solution = self.solver.getSolution()
            if not solution.value_valid:
                break
            choice = {c: each.option for (c, each), x in zip(self.columns, solution.col_value, strict=True) if x > 0.5}
            if not (found := cycles(choice)):
                return choice, self.solver.getModelStatus() == highspy.HighsModelStatus.kOptimal
            for cycle in found:
                self.forbid(cycle)
        return None, False


def _fitted(start: Choice, region: Region) -> Choice:
    """The start within a region: each node that was pruned gives way to one that is no worse."""
    fitted = {}
    for c, candidates in region.candidates.items():
        if c in start:
            cost, node = start[c]
            better = (each.option for each in candidates if each.option[0] <= cost and each.needs <= set(node[3]))
            fitted[c] = next(better, start[c])
    return fitted


def cheapest(problem: Problem, start: Choice, roots: Sequence[int]) -> tuple[Choice, bool]:
    """A choice that costs no more than `start`, and whether none in the e-graph costs less."""
    choice, optimal = problem.choice | start, True
    for region in regions(problem, roots):
        size = sum(map(len, region.candidates.values()))
        if size == len(region.candidates) or not region.forced:
            choice |= {c: candidates[0].option for c, candidates in region.candidates.items()}
        elif size > _MOST_VARIABLES:
            optimal = False
        else:
            solved, proved = _Program(region, problem.group).solve(_fitted(start, region))
            choice |= solved or {}
            optimal &= proved
    choice = {c: choice[c] for c in needed(choice, roots)}
    if cycles(choice):
        return start, False
    return choice if total(choice, roots) < total(start, roots) else start, optimal
