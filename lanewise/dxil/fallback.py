"""Keep the input's own code wherever the optimizer's is no better, or would not load where the input does."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from lanewise.check.dxil import Review
from lanewise.passes.analysis.operations import operations, parts_of
from lanewise.passes.edit import copy_blocks
from lanewise.passes.optimize.symbols import References, drop_unused_symbols
from lanewise.size.folds import cost_of, savings
from lanewise_frontend.dxil.anchors import Anchors
from lanewise_frontend.dxil.flags import Flag, exact_flags, hardware
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.ir import Block, Function, Module, Value
from lanewise_frontend.ir.storage import GROUP_SHARED
from lanewise_frontend.targets import Target

T = TypeVar("T")


class Price(NamedTuple):
    """An op that packs others, such as a dot product, counts as its parts. `cost` is that of the machine code."""

    operations: int
    cost: float
    instructions: int

    def is_below(self, other: Price) -> bool:
        return self < other and self.cost <= other.cost


def price(blocks: list[Block], target: Target) -> Price:
    """As `lanewise report` counts, but without the arithmetic of addresses, and with no weight for loops."""
    done: dict[str, int] = {}
    for block in blocks:
        for instr in block.instrs:
            for name, times in operations(instr).items():
                done[name] = done.get(name, 0) + times
    folded = sum([saved * (instr.type.lanes or 1) for instr, saved in savings(blocks, target).items()], 0.0)
    count = sum([times * parts_of(name) for name, times in done.items()])
    return Price(count, cost_of(done, target) - folded, sum([len(block.instrs) for block in blocks]))


class Fallback:
    """Holds a copy of a module's code. Requires that no variable or signature changes, though symbols may come and go.

    Functions can be restored one by one: what the optimizer concludes across functions is only that a variable is
    never written or never read, which is as true of the input.
    """

    def __init__(self, program: Program, target: Target) -> None:
        module, self._program, self._target = program.module, program, target
        self._module, self._symbols, self._groups = module, dict(module.symbols), dict(module.groups)
        self._bodies = {function: copy_blocks(function.blocks, {}) for function in module.definitions}
        self._anchors = Anchors(program)
        self.review: Review | None = None  # of the new code, once `apply` has kept it

    def original(self, function: Function) -> Function:
        """The function as it came, to be read only."""
        made = Function(function.name, function.result, function.parameters)
        made.blocks = self._bodies[function]
        return made

    def apply(self) -> dict[Function, str]:
        """Restore the functions that did not improve. Returns them, each with the reason."""
        module, target = self._module, self._target
        old = {function: price(blocks, target) for function, blocks in self._bodies.items()}
        new = {function: price(function.blocks, target) for function in module.definitions}
        not_cheaper = [function for function in new if not new[function].is_below(old[function])]
        self.operations_before = self.operations_after = sum(each.operations for each in old.values())
        self._restore(not_cheaper)
        drop_unused(module)
        self._anchors.restore(module)
        # Folding can bring out what the validator refuses: an index past its array, or a use of an unset variable.
        review = Review(module)
        needed = hardware(review.flags)
        # Most code needs no feature, and then it does not matter which the input had.
        had = self._of_input(lambda: hardware(exact_flags(self._program))) if needed else Flag.NONE
        for fault in review.regressions(had, lambda: self._of_input(lambda: Review(module))):
            module.symbols, module.groups = {}, self._groups
            self._restore(list(self._bodies))
            return dict.fromkeys(self._bodies, f"the optimized code would not be valid: {fault.message}")
        self.review = review
        kept = new | {function: old[function] for function in not_cheaper}
        self.operations_after = sum(kept[function].operations for function in module.definitions)
        return dict.fromkeys(not_cheaper, "the optimized function was no smaller")

    def _of_input(self, measure: Callable[[], T]) -> T:
        """Measure the input. The metadata names the module's own functions, so those get their old bodies meanwhile."""
        module, symbols = self._module, self._module.symbols
        bodies = {function: function.blocks for function in self._bodies}
        module.symbols = self._symbols
        for function, blocks in self._bodies.items():
            function.blocks = blocks
        found = measure()
        module.symbols = symbols
        for function, blocks in bodies.items():
            function.blocks = blocks
        return found

    def _restore(self, functions: list[Function]) -> None:
        """Restore the functions' original bodies, and every symbol that was deleted."""
        module = self._module
        for function in functions:
            function.blocks = copy_blocks(self._bodies[function], {})
        current, module.symbols = module.symbols, dict(self._symbols)
        # A `dx.op` function may have been dropped, and then declared anew.
        kept = {symbol: module.symbols.setdefault(name, symbol) for name, symbol in current.items()}
        declared_anew: dict[Value, Value] = {new: old for new, old in kept.items() if new is not old}
        for function in module.definitions:
            function.replace(declared_anew)


def drop_unused(module: Module) -> None:
    """The validator refuses an unused declaration or variable."""
    references = References(module)
    drop_unused_symbols(module, references)
    used = references.roots.union(*(references.of[symbol] for symbol in module.symbols.values()))
    for variable in module.variables:
        if variable.type.space == GROUP_SHARED and variable not in used:
            del module.symbols[variable.name]
    sites = [instr.site for function in module.definitions for instr in function.instructions() if instr.site]
    groups = {symbol.attributes.group for symbol in module.symbols.values()} | {site.attributes.group for site in sites}
    module.groups = {number: group for number, group in module.groups.items() if number in groups}
