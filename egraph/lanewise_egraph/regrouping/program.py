"""The float arithmetic of one function as it stands: what is live, what it costs, and what a change would save."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Final

from lanewise_egraph.builder.dag import Skeleton
from lanewise_egraph.regrouping.terms import Terms
from lanewise_frontend.ir import Block
from lanewise_frontend.targets import Target

# For each op: the operations that it stands for, and the instructions that a GPU with a multiply-add runs for it.
OPS: Final = {name: (1, 1) for name in ("fadd", "fsub", "fmul", "fdiv", "fneg")}
OPS.update({"fmuladd": (2, 1), "dot2": (3, 2), "dot3": (5, 3), "dot4": (7, 4)})
SUMS: Final = ("fadd", "fsub")
PRODUCTS: Final = ("fmul", "fdiv")
_JOINABLE: Final = ("sqrt", "rsqrt", "exp2")
_INSTRUCTION: Final = 12
_OPERATION: Final = 13  # of two changes that save as much, the one with fewer operations wins

Pair = tuple[str, int, int, int]  # `+`, `-`, `*` or `/`, the flags, and two terms, of which a constant is positive


class Program:
    """`homes` has the block of each term that may be regrouped, and `roots` counts the uses by all else.

    A term that is replaced stays as an alias of its replacement, until the search builds the next program.
    """

    def __init__(
        self, terms: Terms, skeleton: Skeleton, target: Target, homes: dict[int, Block], roots: Mapping[int, int]
    ) -> None:
        self.terms, self.nodes, self.cfg, self.target = terms, terms.nodes, skeleton.cfg, target
        self.homes, self.roots = homes, roots
        self._reciprocal = max(round(2 * _INSTRUCTION * (target.costs.get("fdiv", 1) - 1)), _INSTRUCTION)  # its cost
        self.loops = {block: header for header, blocks in self.cfg.loops.items() for block in blocks}  # the innermost
        self._invariant: dict[tuple[int, Block], bool] = {}
        self.aliases: dict[int, int] = {}
        self.uses: dict[int, int] = Counter(roots)
        self.users: dict[int, list[int]] = {}
        pending = [term for term in roots if term in homes]
        while pending:
            term = pending.pop()
            for operand in self._operands(term):
                self.users.setdefault(operand, []).append(term)
                self.uses[operand] += 1
                if self.uses[operand] == 1 and operand in homes:
                    pending.append(operand)
        self.order = sorted([term for term in self.uses if term in homes])  # operands first
        self.pairs: dict[Pair, tuple[int, int]] = {}  # the term that computes each, and its sign
        for term in self.order:
            self._index(term)

    def _operands(self, term: int) -> tuple[int, ...]:
        """`~divisor` stands for the reciprocal that a driver makes, once for all the divisions by a value."""
        op, _, _, operands = self.nodes[term]
        return (*operands, ~operands[1]) if op == "fdiv" and self.target.shares_reciprocals else operands

    def divisor(self, term: int) -> int | None:
        """The value whose reciprocal this is, if a product with it is as good as a quotient."""
        op, _, _, operands = self.nodes[term]
        is_reciprocal = op == "fdiv" and term in self.homes and self.terms.value(operands[0]) == 1
        return operands[1] if is_reciprocal and self.target.shares_reciprocals else None

    def _index(self, term: int) -> None:
        op, _, mode, operands = self.nodes[term]
        if op not in SUMS and op not in PRODUCTS:
            return
        (a, of_a), (b, of_b) = self._magnitude(term, operands[0]), self._magnitude(term, operands[1])
        if op in SUMS:
            of_b *= 1 if op == "fadd" else -1
            key, sign = ("+" if of_a == of_b else "-", mode, min(a, b), max(a, b)), of_a if a < b else of_b
        elif op == "fdiv":
            key, sign = ("/", mode, a, b), of_a * of_b
        else:
            key, sign = ("*", mode, min(a, b), max(a, b)), of_a * of_b
        self.pairs.setdefault(key, (term, sign))
        for x, y in ((a, b), (b, a)) if op == "fmul" else ():
            if (divisor := self.divisor(y)) is not None:
                self.pairs.setdefault(("/", mode, x, divisor), (term, sign))

    def _magnitude(self, user: int, term: int) -> tuple[int, int]:
        value = self.terms.value(term)
        return (self.terms.ring(user).const(-value), -1) if value is not None and value < 0 else (term, 1)

    def is_available(self, term: int, block: Block) -> bool:
        """Is the term computed already, on every path to this block?"""
        home = self.homes.get(term)
        return home is not None and self.uses.get(term, 0) > 0 and (home is block or self.cfg.dominates(home, block))

    def _current(self, term: int, move: Mapping[int, int]) -> int:
        while term in self.aliases or term in move:
            term = move[term] if term in move else self.aliases[term]
        return term

    def are_joinable(self, a: int, b: int) -> bool:
        """Will a later rule make one root or exponential of the product of these?"""
        if self.nodes[a].op not in _JOINABLE or self.nodes[a].op != self.nodes[b].op:
            return False
        return self.nodes[a].op == "sqrt" if a == b else len(self.users.get(a, ())) == len(self.users.get(b, ())) == 1

    def is_invariant(self, term: int, block: Block) -> bool:
        """Is the block in a loop, out of which the term can be hoisted?"""
        header = self.loops.get(block)
        if header is None:
            return False
        if (term, header) not in self._invariant:
            dag, (op, _, _, operands) = self.terms.dag, self.nodes[term]
            homes = [dag.sites[site].block for site in dag.origins.get(term, ())[:1]]
            if homes and homes[0] not in self.cfg.loops[header]:
                found = True
            elif term in self.homes or term >= self.terms.sources or not homes:
                found = all(self.is_invariant(operand, block) for operand in operands)
            else:
                found = op == "const"
            self._invariant[term, header] = found
        return self._invariant[term, header]

    def _price(self, term: int, block: Block, change: Mapping[int, int]) -> tuple[int, int]:
        """The operations of a term, and its cost once the use counts have changed so."""
        target = self.target
        if term < 0:
            return 0, self._reciprocal
        op, _, _, operands = self.nodes[term]
        operations, fused = OPS[op]
        machine = _INSTRUCTION * (fused if target.fuses else operations)
        if op == "fneg" and target.modifiers:
            machine = 0
        elif op == "fdiv" and not target.shares_reciprocals:
            machine += self._reciprocal
        elif op == "fdiv" and self.terms.value(operands[0]) == 1:
            machine = 0
        elif op in SUMS and target.fuses:  # a product with several uses is saved only if it is fused into them all
            products = [x for x in [self._current(x, {}) for x in operands] if self.nodes[x].op in PRODUCTS]
            uses = [self.uses.get(x, 0) + change.get(x, 0) for x in products]
            machine -= _INSTRUCTION // max(min(uses), 1) if uses else 0
        elif op == "fmul" and self.are_joinable(*operands):
            machine = 0
        return operations, _OPERATION * operations + (machine // 4 if self.is_invariant(term, block) else machine)

    def _effect(self, move: Mapping[int, int]) -> tuple[dict[int, int], list[int], list[int]]:
        """The change in the use counts, the terms that come to life, and those that die."""
        uses, change = self.uses, dict[int, int]()
        added, freed = list[int](), list(move)
        pending = [(new, uses[old]) for old, new in move.items()]
        while pending:
            term, count = pending.pop()
            term = self._current(term, move)
            if not uses.get(term, 0) + change.get(term, 0) and (term < 0 or self.nodes[term].op in OPS):
                added.append(term)
                pending += [(operand, 1) for operand in self._operands(term)] if term >= 0 else []
            change[term] = change.get(term, 0) + count
        for term in freed:
            for operand in self._operands(term) if term >= 0 else ():
                operand = self._current(operand, move)
                change[operand] = change.get(operand, 0) - 1
                if not uses.get(operand, 0) + change[operand] and (operand < 0 or operand in self.homes):
                    freed.append(operand)
        for old in move:
            change[old] = -uses[old]
        return change, added, freed

    def saving(self, move: Mapping[int, int], leaves: Collection[int], block: Block) -> int:
        """What it saves to replace these terms of a block. No saving is worth more operations."""
        seen, pending = set(leaves), list(move.values())
        while pending:
            term = pending.pop()
            if term not in seen and self.nodes[term].op in OPS:
                is_elsewhere = self.uses.get(term, 0) > 0 and not self.is_available(term, block)
                if term in move or term in self.aliases or is_elsewhere:
                    return 0
                seen.add(term)
                pending += self.nodes[term].operands
        change, added, freed = self._effect(move)
        before, after = [self._price(x, block, {}) for x in freed], [self._price(x, block, change) for x in added]
        if sum([price[0] for price in after]) > sum([price[0] for price in before]):
            return 0
        return sum([price[1] for price in before]) - sum([price[1] for price in after])

    def replace(self, move: Mapping[int, int], block: Block) -> None:
        change, added, _ = self._effect(move)
        for term, count in change.items():
            self.uses[term] += count
        self.aliases.update(move)
        for term in added:
            if term >= 0:
                self.homes[term] = block
                self._index(term)
