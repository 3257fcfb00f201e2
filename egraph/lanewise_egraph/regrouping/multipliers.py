"""Choose a scale for each value of a function, so that few products with constants and few negations remain.

A value may be computed at any multiple of its size, if its users allow for that. Each `Link` is a place where scales
must agree, or else a multiplier stands. In logarithms, a link's multiplier is a linear form in the scales, so the task
is to find a sparse solution of a linear system. Signs are chosen afterwards, by a bounded depth-first search.
"""

from __future__ import annotations

from typing import Final

_TOLERANCE: Final = 2e-7  # a multiplier with a smaller binary logarithm is 1 as a `float`
_MOST_SHIFT: Final = 20.0  # in bits: no multiplier changes by more in one move
_MOST_SIZE: Final = 24.0  # in bits: no value changes by more in all, so that 1e30 and 1e-30 stay normal
_ATTEMPTS: Final = 3
_MOST_LINKS: Final = 48  # of one move
_PASSES: Final = 4
_MOST_FLIPS: Final = 200  # that are tried to remove one negation


class Scale:
    """The old value is the new one times `2 ** size`, and times -1 if it `is_negative`."""

    def __init__(self) -> None:
        self.size, self.is_negative, self.stays_positive = 0.0, False, False
        self.links: list[Link] = []
        self.is_fixed = False  # only its sign may change
        self.is_exact = False  # only a power of two will do, since that rounds nothing
        self.may_grow = True

    @property
    def is_allowed(self) -> bool:
        if self.is_exact and abs(self.size - round(self.size)) >= _TOLERANCE:
            return False
        return (-_MOST_SIZE if self.may_grow else 0.0) - _TOLERANCE < self.size < _MOST_SIZE + _TOLERANCE

    @property
    def factor(self) -> float:
        """What the old value is multiplied by."""
        whole = round(self.size)
        magnitude: float = 0.5 ** (whole if abs(self.size - whole) < _TOLERANCE else self.size)
        return -magnitude if self.is_negative else magnitude


class Link:
    """A multiplier of `2 ** size`, which would cost so many `operations` and machine `instructions` unless it is 1."""

    def __init__(self, powers: dict[Scale, float], size: float, is_negative: bool, trips: int) -> None:
        self.powers, self.start, self.size, self.is_negative = powers, size, size, is_negative
        self.operations, self.instructions = 1, 1
        self.trips = trips  # a guess at how often it would run
        self.takes_any_sign = False
        self.other_addend: Link | None = None  # a sum needs a negation only if both of its terms are negative
        self.signed = [scale for scale, power in powers.items() if abs(power) == 1]
        self.moves: dict[_Move, None] = {}
        for scale in powers:
            scale.links.append(self)

    @property
    def is_negation(self) -> bool:
        if self.size or self.takes_any_sign or not self.is_negative:
            return False
        other = self.other_addend
        return other is None or (other.is_negative and not other.size)


class _Move:
    """A change of some scales together, as the change that it makes to each link."""

    def __init__(self, scale: Scale) -> None:
        self.changes = {link: link.powers[scale] for link in scale.links if link.powers[scale]}
        self.is_spent = False  # it has served to keep a link at 1, and only it may still change that link
        for link in self.changes:
            link.moves[self] = None

    def subtract(self, other: _Move, times: float) -> None:
        for link, change in other.changes.items():
            left = self.changes.get(link, 0.0) - times * change
            if abs(left) > _TOLERANCE:
                self.changes[link] = left
                link.moves[self] = None
            elif link in self.changes:
                del self.changes[link], link.moves[self]
        if len(self.changes) > _MOST_LINKS:
            for link in self.changes:
                del link.moves[self]
            self.changes = {}

    def best_step(self, margin: int) -> float:
        """How far to go to remove the most multipliers, or 0.

        A step must save `margin` machine instructions, and add no work in loops.
        """
        operations = instructions = work = 0
        standing: list[tuple[float, Link]] = []
        for link, change in self.changes.items():
            if not link.operations and not link.instructions:
                continue
            if link.size:
                standing.append((-link.size / change, link))
            else:
                operations += link.operations
                instructions += link.instructions
                work += link.operations * link.trips
        best, most = 0.0, (0, 0)
        for step, _ in standing if len(standing) > operations else ():
            gone = [link for _, link in standing if abs(link.size + step * self.changes[link]) < _TOLERANCE]
            if len(gone) <= operations:
                continue
            saved = sum([x.operations for x in gone]) - operations, sum([x.instructions for x in gone]) - instructions
            is_moderate = abs(step) * max([abs(change) for change in self.changes.values()]) <= _MOST_SHIFT
            is_faster = saved[1] >= margin and sum([x.operations * x.trips for x in gone]) >= work
            if saved[0] > 0 and saved > most and is_faster and is_moderate:
                best, most = step, saved
        return best


class Network:
    """The scales and links of one function. A scale is added after those that it is computed from."""

    def __init__(self) -> None:
        self.scales: list[Scale] = []
        self.links: list[Link] = []

    def scale(self) -> Scale:
        self.scales.append(Scale())
        return self.scales[-1]

    def link(
        self, powers: list[tuple[Scale | None, float]], trips: int, size: float = 0, negative: bool = False
    ) -> Link:
        """A multiplier that is the product of these powers. `None` is the scale of a value that must stay as it is."""
        summed: dict[Scale, float] = {}
        for scale, power in powers:
            if scale is not None:
                summed[scale] = summed.get(scale, 0.0) + power
        self.links.append(Link(summed, size, negative, trips))
        return self.links[-1]

    def release(self) -> None:
        """Break the cycles, so that the network need not wait for Python's garbage collector."""
        for scale in self.scales:
            scale.links.clear()
        for link in self.links:
            link.moves.clear()
            link.other_addend = None

    def cost(self) -> int:
        """The operations that the multipliers and the negations take."""
        negations = [link for link in self.links if link.is_negation]
        sums = [link for link in negations if link.other_addend is not None]
        return sum([link.operations for link in self.links if link.size]) + len(negations) - len(sums) // 2

    def solve(self, margin: int) -> int:
        """Choose the scales, by moves that each save `margin` machine instructions. Gives the operations saved.

        Few scales come out at a size that they may not have. Those are fixed, and the search starts again.
        """
        before = self.cost()
        for _ in range(_ATTEMPTS):
            self._choose_sizes(margin)
            refused = [scale for scale in self.scales if not scale.is_allowed]
            if not refused:
                break
            for scale in self.scales:
                scale.size = 0.0
            for link in self.links:
                link.size = link.start
            for scale in refused:
                scale.is_fixed = True
        for link in self.links:
            if link.is_negation:
                _SignSearch().repair([link])
        return max(before - self.cost(), 0)

    def _choose_sizes(self, margin: int) -> None:
        idle = 0
        for number in range(_PASSES if any(link.size for link in self.links) else 0):
            idle = 0 if self._eliminate(self.links[::-1] if number % 2 else self.links[:], margin) else idle + 1
            if idle == 2:
                break
        for scale in self.scales:  # its first link has it to the power of -1, and otherwise only earlier scales
            first = scale.links[0]
            scale.size = first.start + sum([power * x.size for x, power in first.powers.items()]) - first.size

    def _eliminate(self, pending: list[Link], margin: int) -> bool:
        """Gauss-Jordan elimination of the links that are 1 joins scales into ever larger moves. Each one is tried."""
        for link in self.links:
            link.moves.clear()
        improved = _descend([_Move(scale) for scale in self.scales if not scale.is_fixed], [], margin)
        for link in pending:
            free = [move for move in link.moves if not move.is_spent] if link.operations and not link.size else []
            if not free:
                continue
            pivot = min(free, key=lambda move: len(move.changes))
            pivot.is_spent = True
            others = [move for move in link.moves if move is not pivot]
            for move in others:
                move.subtract(pivot, move.changes[link] / pivot.changes[link])
            improved |= _descend([pivot, *others], pending, margin)
        return improved


def _descend(moves: list[_Move], cleared: list[Link], margin: int) -> bool:
    """Take each move that saves something, and try those again that it bears on. Lists the links that become 1."""
    improved = False
    for move in moves:
        if step := move.best_step(margin):
            improved = True
            for link, change in move.changes.items():
                link.size += step * change
                moves += link.moves
                if abs(link.size) < _TOLERANCE:
                    link.size = 0.0
                    cleared.append(link)
    return improved


class _SignSearch:
    """Flips signs until no link that they touch is a negation."""

    def __init__(self) -> None:
        self._tries = 0
        self._flipped: set[Scale] = set()

    def repair(self, suspects: list[Link]) -> bool:
        """Leaves all signs as they were if it fails."""
        wrong = [link for link in suspects if link.is_negation]
        if not wrong:
            return True
        other = wrong[0].other_addend
        for scale in wrong[0].signed + (other.signed if other else []):
            if not scale.stays_positive and scale not in self._flipped and self._tries < _MOST_FLIPS:
                self._tries += 1
                self._flipped.add(scale)
                if self.repair(wrong + _flip(scale)):
                    return True
                _flip(scale)
                self._flipped.remove(scale)
        return False


def _flip(scale: Scale) -> list[Link]:
    """Gives the links that change their sign with it."""
    scale.is_negative = not scale.is_negative
    links = [link for link in scale.links if scale in link.signed]
    for link in links:
        link.is_negative = not link.is_negative
    return links
