"""What the passes know of a module, and of the function that they are working on."""

from __future__ import annotations

from functools import cached_property

from lanewise.passes.analysis.effects import Effects, is_break_guard
from lanewise.passes.analysis.memory import Memory
from lanewise_frontend.ir import Function, Module, Value, Variable
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.uses import UseLists
from lanewise_frontend.targets import Target


class Facts:
    """`structured` says that control flow must keep its shape. `unwritten` holds variables that keep their value."""

    def __init__(self, module: Module, target: Target) -> None:
        self.module, self.layout, self.effects = module, module.layout, Effects(module)
        self.target, self.structured = target, target.logical
        self.unwritten: set[Value] = set()

    def is_constant(self, root: Value) -> bool:
        if not isinstance(root, Variable) or is_break_guard(root):
            return False
        hosted = root.type.space in self.target.constant_buffers and root.initializer is None
        return hosted or root.keyword == "constant" or root in self.unwritten


class Scope:
    """One function with its analyses. Every block can be reached, except while a pass over branches is at work."""

    def __init__(self, function: Function, facts: Facts) -> None:
        self.function, self.facts, self.effects = function, facts, facts.effects

    @cached_property
    def cfg(self) -> CFG:
        return CFG(self.function)

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.function, self.facts.layout, self.effects, self.facts.is_constant)

    @cached_property
    def uses(self) -> UseLists:
        return UseLists(self.function)

    @cached_property
    def is_convergent(self) -> bool:
        """Does it matter where threads meet again? No pass adds a convergent op, so this is never forgotten."""
        return any(self.effects(instr).convergent for instr in self.function.instructions() if instr.op == "call")

    def forget(self) -> None:
        """Call this after changing the function."""
        for analysis in ("cfg", "memory", "uses"):
            self.__dict__.pop(analysis, None)
