"""Search for a cheaper grouping of each function's float arithmetic, and ask for the steps that lead to it.

A sweep multiplies out each window, factors it again in several ways, and takes the best results first, as long as they
still save something. The program is then built anew on the replaced terms, and the next sweep tries what has changed.
"""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from lanewise_egraph.builder.dag import Skeleton
from lanewise_egraph.regrouping.derivation import Derivation, derive
from lanewise_egraph.regrouping.pairing import Pairing
from lanewise_egraph.regrouping.polynomials import Expansion, Forms, Item, Polynomial, Scales
from lanewise_egraph.regrouping.program import OPS, Program
from lanewise_egraph.regrouping.terms import NoIdentity, Ring
from lanewise_egraph.regrouping.windows import Window, Windows
from lanewise_frontend.ir import Block

_SWEEPS = 4
_MOST_STEPS = 14_000  # of all the derivations in one e-graph, whose joins take more than linear time in them
# The budget of the first sweep, in monomials that are paired into ops. Each later sweep gets half as much.
_WORK_PER_OP, _SPARE_WORK = 8, 6000


class _Move(NamedTuple):
    saving: int
    window: Window
    leaves: set[int]
    replaced: dict[int, int]


class Search:
    def __init__(self, program: Program, skeleton: Skeleton, derivation: Derivation) -> None:
        self.program, self.skeleton, self.terms, self.derivation = program, skeleton, program.terms, derivation
        self._work = 0
        self._forms: dict[Ring, Forms] = {}
        self._fruitless: set[Window] = set()

    def run(self) -> dict[int, int]:
        """The term that replaces each term of the source."""
        paths = {term: [term] for term in self.program.order}
        has_fused = any(OPS[self.terms.nodes[term].op][0] > 1 for term in paths)
        for sweep in range(_SWEEPS + 1):
            is_last = sweep == _SWEEPS or not self._sweep((_WORK_PER_OP * len(paths) + _SPARE_WORK) >> sweep)
            if is_last and has_fused:
                self._fuse()
            rebuilt = self._rebuild()
            for path in paths.values():
                if rebuilt.get(path[-1], path[-1]) != path[-1]:
                    path.append(rebuilt[path[-1]])
            if is_last:
                break
        goals: dict[int, int] = {}
        for term, path in paths.items():
            if path[-1] != term and (path[-1] in self.program.uses or term in self.program.roots):
                self.derivation.chain(path)
                goals[term] = path[-1]
        return goals

    def _sweep(self, budget: int) -> bool:
        """Small windows go first, in case the budget runs out."""
        if len(self.derivation) > _MOST_STEPS:
            return False
        program, moves, self._work = self.program, list[_Move](), 0
        for window in sorted(dict.fromkeys(Windows(program)), key=lambda window: len(window.opened)):
            if window not in self._fruitless and self._work < budget:
                self._work += len(window.opened) // 4
                found = self._moves(window)
                moves += found
                if not found:
                    self._fruitless.add(window)
        for move in sorted(moves, key=lambda move: -move.saving):
            block = program.homes[move.window.roots[0]]
            is_live = all(program.uses[old] for old in move.replaced)
            if is_live and program.saving(move.replaced, move.leaves, block) > 0 and self._derive(move):
                program.replace(move.replaced, block)
        return bool(program.aliases)

    def _moves(self, window: Window) -> list[_Move]:
        program, ring = self.program, self.terms.ring(window.roots[0])
        block = program.homes[window.roots[0]]
        if not window.opened and len(window.roots) > 1:
            return []
        expansion, forms = Expansion(ring, window.opened), self._forms.setdefault(ring, Forms(ring))
        try:
            polynomials = [expansion.expand(root) for root in window.roots]
            has_scales = any(abs(c) != 1 for p in polynomials for c in p.values())
            choices = list(Scales) if has_scales else [Scales.SHARED]
            ways: list[list[Item]] = [[forms.factored(p, scales) for p in polynomials] for scales in choices]
            ways.append([forms.flat(p) for p in polynomials])
            for shared in self._shared_leaves(polynomials, block):
                ways += [[forms.weighted(p, shared, scales) for p in polynomials] for scales in choices[:2]]
        except NoIdentity:
            return []
        moves = list[_Move]()
        for way in dict.fromkeys(map(tuple, ways)):
            self._work += sum(map(len, polynomials))
            pairing = Pairing(program, forms, block, {*window.opened, *window.roots}, list(way))
            made = {old: pairing.term(form) for old, form in zip(window.roots, way, strict=True)}
            replaced = {old: new for old, new in made.items() if old != new}
            if replaced and (saving := program.saving(replaced, expansion.leaves, block)) > 0:
                moves.append(_Move(saving, window, expansion.leaves, replaced))
        return moves

    def _shared_leaves(self, polynomials: list[Polynomial], block: Block) -> list[frozenset[int]]:
        """The leaves that several polynomials have, those that most have, and those that a loop does not change."""
        owners = Counter([leaf for p in polynomials for leaf in {leaf for m in p for leaf in m}])
        most = max([2, *owners.values()])
        found = [frozenset([leaf for leaf, count in owners.items() if count >= least]) for least in (2, most)]
        found.append(frozenset([leaf for leaf in owners if self.program.is_invariant(max(leaf, ~leaf), block)]))
        return [leaves for leaves in dict.fromkeys(found) if leaves]

    def _derive(self, move: _Move) -> bool:
        if len(self.derivation) > _MOST_STEPS:
            return False
        steps = Derivation()
        try:
            for old, new in move.replaced.items():
                derive(self.terms.ring(old), old, new, move.leaves, steps)
        except NoIdentity:
            return False
        self.derivation.extend(steps)
        return True

    def _fuse(self) -> None:
        """A source with multiply-adds or dots gets multiply-adds back, so that it has no more instructions."""
        program, nodes = self.program, self.terms.nodes
        for term in program.order:
            op, t, mode, operands = nodes[term]
            for product, addend in (operands[::-1], operands) if op == "fadd" and term >= self.terms.sources else ():
                is_fusible = nodes[product].op == "fmul" and nodes[product].mode == mode and program.uses[product] == 1
                if is_fusible and program.homes.get(product) is program.homes[term]:
                    turned = self.terms.make("fadd", t, mode, (product, addend))
                    fused = self.terms.make("fmuladd", t, mode, (*nodes[product].operands, addend))
                    self.derivation.steps |= {(term, turned): None, (turned, fused): None}
                    self.derivation.chain(list(dict.fromkeys([term, turned, fused])))
                    program.replace({term: fused}, program.homes[term])
                    break

    def _rebuild(self) -> dict[int, int]:
        """Go on with a program that has the replacements in place of their aliases. Gives each term's successor."""
        old, nodes, rebuilt = self.program, self.terms.nodes, dict[int, int]()
        if not old.aliases:
            return rebuilt
        homes: dict[int, Block] = {}
        pending = [*old.aliases, *[term for term in old.roots if term in old.homes]]
        while pending:
            term = pending[-1]
            op, t, mode, operands = nodes[term]
            needed = (old.aliases[term],) if term in old.aliases else operands
            if missing := [x for x in needed if x in old.homes and x not in rebuilt]:
                pending += missing
            elif pending.pop() not in rebuilt:
                after = tuple([rebuilt.get(x, x) for x in needed])
                if term in old.aliases:
                    rebuilt[term] = after[0]
                    self.derivation.chain(list(dict.fromkeys([term, *needed, *after])))
                else:
                    rebuilt[term] = new = self.terms.make(op, t, mode, after)
                    if new != term:
                        self.derivation.inside(term, new, operands, after)
                    if new not in homes or old.cfg.dominates(old.homes[term], homes[new]):
                        homes[new] = old.homes[term]
        roots = Counter[int]()
        for term, count in old.roots.items():
            roots[rebuilt.get(term, term)] += count
        self.program = Program(self.terms, self.skeleton, old.target, homes, roots)
        return rebuilt
