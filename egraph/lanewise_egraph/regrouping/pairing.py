"""Turn sums and products of many items into binary ops.

Items are paired first where the program has that pair already, then where most other forms have it too. The rest form a
chain by rank, so constants and early values meet first. A sum starts with an item that is no product, if it has one, so
that each product can be fused into it.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import Final

from lanewise_egraph.regrouping.polynomials import Forms, Item
from lanewise_egraph.regrouping.program import PRODUCTS, Pair, Program
from lanewise_frontend.ir import Block

_EXISTS: Final = 1000  # the score of a pair that costs nothing


class _Part:
    """A term in a sum or a product. The masks have a bit for each form that has it with this sign, or the other."""

    def __init__(self, term: int, sign: int, alike: int, opposite: int) -> None:
        self.term, self.sign, self.alike, self.opposite = term, sign, alike, opposite


class Pairing:
    """Builds the forms of one window, whose `opened` terms are about to go."""

    def __init__(
        self, program: Program, forms: Forms, block: Block, opened: Collection[int], roots: list[Item]
    ) -> None:
        self.program, self.forms, self.ring, self.block, self.opened = program, forms, forms.ring, block, opened
        self._made: dict[Pair, Item] = {}
        self._ops: set[int] = set()  # the terms of `_made`
        self._built: dict[int, Item] = {}
        self._owners: dict[tuple[bool, Item], int] = {}
        found = [form for form, _ in roots if form < 0]
        for bit, form in enumerate(found):
            is_sum, items = forms.forms[~form]
            for item in items:
                self._owners[is_sum, item] = self._owners.get((is_sum, item), 0) | 1 << bit
                if item[0] < 0 and item[0] not in found:
                    found.append(item[0])

    def term(self, root: Item) -> int:
        term, sign = self._build(root[0])
        if sign == root[1]:
            return term
        negated = self._negated(term)
        return self.ring.op("fneg", term) if negated is None else negated

    def _negated(self, term: int) -> int | None:
        """The negation, if a constant or a difference inside can take the sign."""
        ring, (op, _, _, operands) = self.ring, self.program.nodes[term]
        value = ring.terms.value(term)
        if value is not None:
            return ring.const(-value)
        if term not in self._ops:
            return None
        if op == "fsub":
            return ring.op("fsub", operands[1], operands[0])
        for n in (1, 0):
            negated, other = self._negated(operands[n]), operands[1 - n]
            if negated is not None and op == "fadd":
                return ring.op("fsub", negated, other)
            if negated is not None:
                return ring.op(op, other, negated) if n else ring.op(op, negated, other)
        return None

    def _build(self, form: int) -> Item:
        if form >= 0:
            return form, 1
        if form not in self._built:
            is_sum, items = self.forms.forms[~form]
            parts, sign = list[_Part](), 1
            for inner, direction in items:
                term, own = self._build(inner)
                alike = self._owners[is_sum, (inner, direction)]
                if is_sum:
                    parts.append(_Part(term, direction * own, alike, self._owners.get((True, (inner, -direction)), 0)))
                else:
                    parts.append(_Part(term, direction, alike, 0))
                    sign *= own
            term, own = self._join_all(is_sum, parts)
            self._built[form] = term, sign * own
        return self._built[form]

    def _join_all(self, is_sum: bool, parts: list[_Part]) -> Item:
        ring, nodes, sign = self.ring, self.program.nodes, 1
        parts.sort(key=lambda part: ring.terms.ranks[part.term])
        while len(parts) > 2 and (best := self._best_pair(is_sum, parts)):
            parts[best[0]], own = self._join(is_sum, parts[best[0]], parts.pop(best[1]))
            sign *= own
        if is_sum:
            parts.insert(0, parts.pop(next((n for n, p in enumerate(parts) if nodes[p.term].op not in PRODUCTS), 0)))
            chains = [parts]
        else:  # one division is enough
            chains = [[part for part in parts if part.sign > 0], [part for part in parts if part.sign < 0]]
            chains[0] = chains[0] or [_Part(ring.one, 1, 0, 0)]
        ends: list[_Part] = []
        for chain in [*chains, ends]:
            while len(chain) > 1:
                chain[0], own = self._join(is_sum, chain[0], chain.pop(1))
                sign *= own
            if chain is not ends:
                ends += chain
        return ends[0].term, sign * ends[0].sign

    def _best_pair(self, is_sum: bool, parts: list[_Part]) -> tuple[int, int] | None:
        best, most = None, 0
        for j, b in enumerate(parts):
            for i in range(j):
                a = parts[i]
                key = self._key(is_sum, a, b)
                found = self.program.pairs.get(key)
                if key in self._made or (found and found[0] not in self.opened and self._is_available(found[0])):
                    score = _EXISTS
                elif key[0] == "*" and self.program.are_joinable(a.term, b.term):
                    score = _EXISTS - 1
                else:
                    score = 2 * (a.alike & b.alike | a.opposite & b.opposite).bit_count() - 2 + (a.term == b.term)
                if score > most:
                    best, most = (i, j), score
        return best

    def _is_available(self, term: int) -> bool:
        return self.program.is_available(term, self.block)

    def _key(self, is_sum: bool, a: _Part, b: _Part) -> Pair:
        if not is_sum and a.sign != b.sign:
            return ("/", self.ring.mode, a.term, b.term) if a.sign > 0 else ("/", self.ring.mode, b.term, a.term)
        op = "*" if not is_sum else "+" if a.sign == b.sign else "-"
        return (op, self.ring.mode, a.term, b.term) if a.term < b.term else (op, self.ring.mode, b.term, a.term)

    def _join(self, is_sum: bool, a: _Part, b: _Part) -> tuple[_Part, int]:
        """The part that stands for both, and the sign that it puts on a whole product."""
        key = self._key(is_sum, a, b)
        found = self._made.get(key) or self.program.pairs.get(key)
        if key not in self._made:
            found = self._made[key] = found if found and self._is_available(found[0]) else self._make(key, a, b)
        assert found
        term, own = found
        self._ops.add(term)
        alike, opposite = a.alike & b.alike, a.opposite & b.opposite
        if is_sum:
            return _Part(term, own * (a.sign if key[2] == a.term else b.sign), alike, opposite), 1
        return _Part(term, max(a.sign, b.sign), alike, opposite), own

    def _make(self, key: Pair, a: _Part, b: _Part) -> Item:
        """A new op, spelled as LLVM would: a constant is on the right, and is added rather than taken away."""
        ring, value = self.ring, self.ring.terms.value
        if key[0] == "/":
            return ring.op("fdiv", key[2], key[3]), 1
        if key[0] != "-":
            x, y = (b.term, a.term) if value(a.term) is not None else (a.term, b.term)
            return ring.add(x, y) if key[0] == "+" else ring.mul(x, y), 1
        x, y = (a.term, b.term) if a.sign > 0 else (b.term, a.term)
        taken = value(y)
        return ring.op("fsub", x, y) if taken is None else ring.add(x, ring.const(-taken)), 1 if x == key[2] else -1
