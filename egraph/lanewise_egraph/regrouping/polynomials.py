"""Expand terms into polynomials, and factor those again as multi-level logic synthesis does, by algebraic division."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from enum import Enum
from typing import Final

from lanewise_egraph.regrouping.terms import NoIdentity, Ring

Monomial = tuple[int, ...]  # its leaves in ascending order. `~leaf` is the reciprocal of a leaf
Polynomial = dict[Monomial, float]
Item = tuple[int, int]  # a form, and its sign in a sum or its exponent in a product: 1 or -1

_MOST_MONOMIALS: Final = 24
_MOST_DEGREE: Final = 10
_MOST_SCALE: Final = 2.0**30  # of the factors that leave a product of variables, which they may have kept in range


class Scales(Enum):
    """Which coefficients move out of a sum."""

    SHARED = "one that all of its products have: `2 a + 2 b`"
    EQUAL = "also if it is the constant term: `2 a + 2`"
    COMMONEST = "the commonest, by which the others are divided: `2 a + 1`"


def _times(m: Monomial, n: Monomial) -> Monomial:
    if not m or not n:
        return m or n
    leaves = list(m)
    for leaf in n:
        if ~leaf in leaves:
            leaves.remove(~leaf)
        else:
            leaves.append(leaf)
    return tuple(sorted(leaves))


def _over(m: Monomial, n: Monomial) -> Monomial | None:
    leaves = list(m)
    for leaf in n:
        if leaf not in leaves:
            return None
        leaves.remove(leaf)
    return tuple(leaves)


def _common(monomials: Collection[Monomial]) -> Monomial:
    shared, *others = monomials
    for other in others:
        rest, kept = list(other), []
        for leaf in shared:
            if leaf in rest:
                rest.remove(leaf)
                kept.append(leaf)
        shared = tuple(kept)
        if not shared:
            break
    return shared


class Expansion:
    """Multiplies out the `opened` terms. All others are its `leaves`. Raises NoIdentity past the limits of size."""

    def __init__(self, ring: Ring, opened: Collection[int]) -> None:
        self.ring, self.opened = ring, opened
        self.leaves: set[int] = set()
        self._known: dict[int, Polynomial] = {}

    def of(self, term: int) -> Polynomial:
        if term not in self._known:
            self._known[term] = self.expand(term) if term in self.opened else self._leaf(term, term)
        return self._known[term]

    def _leaf(self, term: int, spelled: int) -> Polynomial:
        value = self.ring.terms.value(term)
        if value is None:
            self.leaves.add(term)
            return {(spelled,): 1.0}
        if spelled != term and not value:
            raise NoIdentity
        return {(): self.ring.rounded(value if spelled == term else 1 / value)} if value else {}

    def expand(self, term: int) -> Polynomial:
        op, _, _, operands = self.ring.terms.nodes[term]
        first = self.of(operands[0])
        if op == "fneg":
            return self._sum({}, first, -1)
        if op == "fdiv":
            return self._product(first, self._inverse(operands[1]))
        if op in ("fadd", "fsub"):
            return self._sum(first, self.of(operands[1]), 1 if op == "fadd" else -1)
        size = len(operands) // 2
        total = self.of(operands[2]) if op == "fmuladd" else {}
        for n in range(size):
            total = self._sum(total, self._product(self.of(operands[n]), self.of(operands[size + n])), 1)
        return total

    def _inverse(self, term: int) -> Polynomial:
        op, _, _, operands = self.ring.terms.nodes[term]
        if term in self.opened and op in ("fmul", "fdiv"):
            second = self._inverse(operands[1]) if op == "fmul" else self.of(operands[1])
            return self._product(self._inverse(operands[0]), second)
        return {(~term,): 1.0} if term in self.opened else self._leaf(term, ~term)

    def _sum(self, p: Polynomial, q: Polynomial, sign: int) -> Polynomial:
        total = dict(p)
        for m, c in q.items():
            self._add(total, m, sign * c)
        return total

    def _product(self, p: Polynomial, q: Polynomial) -> Polynomial:
        total: Polynomial = {}
        for m, a in p.items():
            for n, b in q.items():
                if m and n and abs(a) != 1 and abs(b) != 1 and not 1 / _MOST_SCALE <= abs(a * b) <= _MOST_SCALE:
                    raise NoIdentity
                self._add(total, _times(m, n), self.ring.times(a, b))
        return total

    def _add(self, total: Polynomial, m: Monomial, c: float) -> None:
        if m in total:
            c = self.ring.rounded(total.pop(m) + c)
        if c:
            total[m] = c
        if len(total) > _MOST_MONOMIALS or len(m) > _MOST_DEGREE:
            raise NoIdentity


class Forms:
    """Sums and products of any number of items, in no order. A form is a term, or `~n` for the nth of these.

    Signs are moved outwards, so constants are positive, and a sum and its negation are one form.
    """

    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        self.forms: list[tuple[bool, tuple[Item, ...]]] = []  # is it a sum, and its items
        self._numbers: dict[tuple[bool, tuple[Item, ...]], int] = {}
        self._factored: dict[tuple[object, ...], Item] = {}  # many windows have the same polynomials

    def _form(self, is_sum: bool, items: list[Item]) -> int:
        key = is_sum, tuple(items)
        if key not in self._numbers:
            self._numbers[key] = ~len(self.forms)
            self.forms.append(key)
        return self._numbers[key]

    def _flattened(self, is_sum: bool, items: list[Item]) -> list[Item]:
        flat: list[Item] = []
        for form, sign in items:
            if form < 0 and self.forms[~form][0] == is_sum:
                flat += [(inner, sign * own) for inner, own in self.forms[~form][1]]
            elif is_sum or form != self.ring.one:
                flat.append((form, sign))
        return sorted(flat)

    def sum(self, items: list[Item]) -> Item:
        flat = self._flattened(True, items)
        if len(flat) < 2:
            return flat[0] if flat else (self.ring.zero, 1)
        first = flat[0][1]
        return self._form(True, [(form, sign * first) for form, sign in flat]), first

    def product(self, m: Monomial, c: float, factors: list[Item]) -> Item:
        """`factors` are forms with their signs."""
        items = [(leaf, 1) if leaf >= 0 else (~leaf, -1) for leaf in m] + [(self.ring.const(abs(c)), 1)]
        sign = 1 if c > 0 else -1
        for form, own in factors:
            items.append((form, 1))
            sign *= own
        flat = self._flattened(False, items) or [(self.ring.one, 1)]
        return flat[0][0] if len(flat) == 1 and flat[0][1] > 0 else self._form(False, flat), sign

    def flat(self, p: Polynomial) -> Item:
        return self.sum([self.product(m, c, []) for m, c in p.items()])

    def weighted(self, p: Polynomial, shared: Collection[int], scales: Scales) -> Item:
        """As a sum of the leaves that are its own, each with a weight that is made of the shared ones."""
        weights: dict[Monomial, Polynomial] = {}
        for m, c in p.items():
            own = tuple([leaf for leaf in m if leaf not in shared])
            weights.setdefault(own, {})[tuple([leaf for leaf in m if leaf in shared])] = c
        weighed: dict[int, Polynomial] = {}
        for own, weight in weights.items():
            form, sign = self.factored(weight, scales)
            weighed.setdefault(form, {})[own] = sign
        return self.sum([self.product((), 1, [(form, 1), self.factored(q, scales)]) for form, q in weighed.items()])

    def factored(self, p: Polynomial, scales: Scales) -> Item:
        key: tuple[object, ...] = tuple([scales.name, *p.items()])
        found = self._factored.get(key)
        if found is None:
            found = self._factored[key] = self._factor(p, scales)
        return found

    def _factor(self, p: Polynomial, scales: Scales) -> Item:
        items: list[Item] = []
        while len(p) > 1 and (chosen := self._sharing(p, scales is not Scales.SHARED)):
            cube = _common(chosen)
            scale = self._scale({m: abs(p[m]) for m in chosen}, cube, scales)
            kernel = {_over(m, cube) or (): self.ring.rounded(p[m] / scale) for m in chosen}
            cofactor, rest = self._divided(p, kernel) if len(chosen) + len(kernel) <= len(p) else ({}, p)
            if len(cofactor) > 1:
                items.append(self.product((), 1, [self.factored(cofactor, scales), self.factored(kernel, scales)]))
                p = rest
            else:
                items.append(self.product(cube, scale, [self.factored(kernel, scales)]))
                p = {m: c for m, c in p.items() if m not in chosen}
        return self.sum(items + [self.product(m, c, []) for m, c in p.items()])

    def _scale(self, sizes: Polynomial, cube: Monomial, scales: Scales) -> float:
        """What moves out of a sum with the `cube`. It must give each coefficient back, to the last bit."""
        ring, counts = self.ring, Counter([size for m, size in sizes.items() if m != cube])
        scale = max(sorted(counts), key=counts.__getitem__)
        if scales is Scales.COMMONEST:
            is_exact = all(ring.times(ring.rounded(size / scale), scale) == size for size in sizes.values())
            return scale if is_exact else 1.0
        is_shared = all(size == scale for size in sizes.values())
        return scale if is_shared and (scales is Scales.EQUAL or cube not in sizes) else 1.0

    def _sharing(self, p: Polynomial, scales: bool) -> list[Monomial]:
        """The most monomials that share a leaf or a coefficient, if they are several. Early leaves win a tie."""
        leaves: dict[int, int] = {}
        sizes: dict[float, int] = {}
        for m, c in p.items():
            for n, leaf in enumerate(m):
                if not n or m[n - 1] != leaf:
                    leaves[leaf] = leaves.get(leaf, 0) + 1
            if abs(c) != 1 and (m or scales):
                sizes[abs(c)] = sizes.get(abs(c), 0) + 1
        most, most_sized = max(leaves.values(), default=0), max(sizes.values(), default=0)
        if most_sized > max(most, 1):
            size = min([size for size, count in sizes.items() if count == most_sized])
            return [m for m, c in p.items() if abs(c) == size and (m or scales)]
        if most < 2:
            return []
        leaf = min([leaf for leaf, count in leaves.items() if count == most])
        return [m for m in p if leaf in m]

    def _divided(self, p: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
        """The quotient and the remainder."""
        quotient, rest = dict[Monomial, float](), dict(p)
        lead, unit = min(divisor.items(), key=lambda pair: abs(pair[1]) != 1)
        for m, c in p.items() if abs(unit) == 1 else ():
            if (cube := _over(m, lead)) is not None:
                wanted = {_times(cube, n): self.ring.times(c * unit, b) for n, b in divisor.items()}
                if all(rest.get(n) == b for n, b in wanted.items()):
                    quotient[cube] = c * unit
                    for n in wanted:
                        del rest[n]
        return quotient, rest
