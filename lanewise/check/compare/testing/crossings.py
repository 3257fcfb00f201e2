"""Stores through one handle that AFTER has in another order. That is right only if their addresses never meet.

A trial in which they meet shows the difference, but random addresses seldom do. So the gaps that trials have seen
between them must rule it out, by being constant, or by stepping over zero as `2i - (2j + 1)` does.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from lanewise.check.compare.execution.stores import Store
from lanewise_frontend.ir import Instr, signed


@dataclass
class _Gap:
    """Each gap that was seen in one coordinate is `first` plus a multiple of `step`."""

    first: int
    step: int = 0

    def may_be(self, gap: int) -> bool:
        return (gap - self.first) % self.step == 0 if self.step else gap == self.first


class Crossings:
    def __init__(self) -> None:
        self._gaps: dict[tuple[Instr | None, int, Instr | None, int], list[_Gap]] = {}
        self.doubt = ""  # why two stores may not change their order; "" if all may

    def note(self, earlier: Store, later: Store) -> None:
        """Two stores of BEFORE's that crossed in a trial, and did not meet."""
        (first, a), (second, b) = earlier, later
        if self.doubt or (a.size and (first.types, first.lanes[-1]) == (second.types, second.lanes[-1])):
            return
        seen = [signed(y - x & (1 << 32) - 1, 32) for (x, _), (y, _) in zip(a.address[1:], b.address[1:], strict=True)]
        gaps = self._gaps.setdefault((first.instr, a.start, second.instr, b.start), [*map(_Gap, seen)])
        for gap, now in zip(gaps, seen, strict=True):
            gap.step = math.gcd(gap.step, now - gap.first)
        *outer, last = gaps
        if all(gap.may_be(0) for gap in outer) and any(map(last.may_be, range(1 - (b.size or 1), a.size or 1))):
            lines = " and ".join(str(event.instr.line) for event in (first, second) if event.instr)
            self.doubt = f"the stores on lines {lines} of BEFORE change their order, and may write the same place"
