"""The other threads of a trial. Earlier trials stand for them.

Two threads run an instruction together if they reach it through the same calls and in the same iteration of each loop
around it. After a loop, the threads that left it at different times have met again.
"""

from __future__ import annotations

from collections.abc import Mapping

Visit = tuple[object, ...]  # which of a trial's entries, the calls, the instruction, and the iterations


class OtherThreads:
    def __init__(self) -> None:
        self.count = 0
        self._present: dict[tuple[Visit, int], int] = {}

    def add(self, visits: Mapping[Visit, int]) -> None:
        """A thread with these numbers of visits. Only a cycle that is no natural loop repeats a visit."""
        for visit, times in visits.items():
            for n in range(1, times + 1):
                self._present[visit, n] = self._present.get((visit, n), 0) | 1 << self.count
        self.count += 1

    def at(self, visit: Visit, n: int) -> int:
        """A bit for each thread that makes a visit for the nth time."""
        return self._present.get((visit, n), 0)
