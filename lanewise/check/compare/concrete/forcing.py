"""Make a trial take a way that its inputs would not, on both sides at once.

The two sides need not have the same branches, so nothing is forced by its place. A comparison is inverted wherever its
operands have certain values, or a value is replaced wherever it is computed. Such a trial is no counterexample, since
AFTER may rely on the truth. But if the two sides agree, the code that it ran has been tested.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from lanewise.check.compare.execution.machine import Pointer
from lanewise.check.meaning.domain import Lane, Scalar
from lanewise_frontend.ir import Const, Instr, signed

_EQUALITIES = ("eq", "ne", "oeq", "one", "ueq", "une")
WORD = 4  # bytes
_MOST_FLIPS = 6  # that one instruction asks for in a run
_RARE = 1 << 16  # an integer of at least this size is not computed twice by chance


def _plain(x: Scalar) -> Hashable:
    """A key for a scalar. It ignores a float's sign and low digits, which may differ between the sides."""
    return (x.region.key, x.offset) if isinstance(x, Pointer) else f"{abs(x):.3g}" if isinstance(x, float) else int(x)


def _keys(instr: Instr, lanes: Sequence[Lane]) -> list[Hashable]:
    """Names for a comparison of these values. `x <= 5` and `x < 6` have one in common, as do `x > 0` and `x != 0`."""
    values = [_plain(x) for x, _ in lanes]
    keys: list[Hashable] = [(instr.detail in _EQUALITIES, frozenset(values))]
    if instr.op == "icmp" and instr.detail not in _EQUALITIES and isinstance(instr.operands[1], Const):
        bound = instr.operands[1].bits + instr.detail.endswith(("le", "gt"))
        keys.append((False, frozenset([values[0], bound & (1 << instr.operands[1].type.bits) - 1])))
        keys += [(True, frozenset([values[0], 0]))] if bound == 1 and instr.detail[0] == "u" else []
    return keys


@dataclass
class Forcing:
    """A first run turns `wishes` into `flips` or `swaps`, and a second run has those from its start."""

    flips: set[Hashable] = field(default_factory=set)
    swaps: dict[int, int] = field(default_factory=dict)  # an integer, and what takes its place
    wishes: dict[Instr, int] = field(default_factory=dict)  # the outcome of a comparison, or the way of a switch
    may_swap: bool = False
    asked: Counter[Instr] = field(default_factory=Counter)
    merged: tuple[str, int, int] | None = None  # a region's key, the offset of a word, and the one that stands for it
    effects: set[tuple[int, Instr]] = field(default_factory=set)  # the side and the place of each that it has had

    def fixed(self) -> Forcing:
        return Forcing(set(self.flips), dict(self.swaps))

    def offset(self, key: str, offset: int) -> int:
        region, start, other = self.merged or ("", 0, 0)
        return offset - start + other if self.merged and key == region and start <= offset < start + WORD else offset

    def outcome(self, side: int, instr: Instr, lanes: Sequence[Lane], truth: int) -> int:
        """The outcome of one lane of a comparison, after any forcing."""
        keys = _keys(instr, lanes)
        is_flipped = not self.flips.isdisjoint(keys)
        if self.wishes.get(instr, truth) != truth and not is_flipped and self.asked[instr] < _MOST_FLIPS:
            self.asked[instr] += 1
            if self.may_swap:
                self._swap(instr, lanes)
                return truth
            self.flips.update(keys)
            is_flipped = True
        self.effects.update([(side, instr)] if is_flipped else [])
        return truth ^ is_flipped

    def _swap(self, instr: Instr, lanes: Sequence[Lane]) -> None:
        t = instr.operands[0].type.scalar
        if instr.op == "icmp" and instr.detail in _EQUALITIES and t.kind == "int" and not self.swaps:
            (a, _), (b, _) = lanes[::-1] if isinstance(instr.operands[0], Const) else lanes
            self.swaps.update({int(a): int(b)} if a != b and abs(signed(a, t.bits)) >= _RARE else {})

    def way(self, side: int, switch: Instr, value: int, truth: int) -> int:
        """The way that a switch takes, after any forcing. Each case counts as a comparison."""
        cases = [case.bits for case in switch.operands[1:] if isinstance(case, Const)]
        keys = [(True, frozenset([int(value), case])) for case in cases]
        if (wish := self.wishes.get(switch, truth)) != truth and not self.asked[switch] and not self.may_swap:
            self.asked[switch] += 1
            self.flips.update(keys[n - 1] for n in (wish, truth) if n)
        self.effects.update([] if self.flips.isdisjoint(keys) else [(side, switch)])
        return next((n for n, key in enumerate(keys, 1) if (n == truth) != (key in self.flips)), 0)

    def swapped(self, side: int, instr: Instr, result: list[Lane]) -> None:
        """Replace values in the result of an instruction."""
        for n, (x, poison) in enumerate(result):
            if isinstance(x, int) and x in self.swaps:
                result[n] = self.swaps[x], poison
                self.effects.add((side, instr))
