"""The context in which a pass runs: a module, a target, and the cached analyses of one function."""

from __future__ import annotations

from functools import cached_property

from lanewise.passes.analysis.effects import Effects, is_break_guard
from lanewise.passes.analysis.memory import MemoryAccesses
from lanewise_frontend.ir import Block, Function, Module, Value, Variable
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.uses import UseLists
from lanewise_frontend.targets import Target


class ModuleContext:
    """`unwritten` holds the variables that are known to keep their initial value."""

    def __init__(self, module: Module, target: Target) -> None:
        self.module, self.layout, self.effects = module, module.layout, Effects(module)
        self.target = target
        self.unwritten: set[Value] = set()

    def is_constant(self, root: Value) -> bool:
        if not isinstance(root, Variable) or is_break_guard(root):
            return False
        in_constant_buffer = root.type.space in self.target.constant_buffers and root.initializer is None
        return in_constant_buffer or root.keyword == "constant" or root in self.unwritten


class FunctionContext:
    """One function with its analyses. `structured` says that its control flow must stay structured.

    Every block is reachable, except while a pass is changing branches.
    """

    def __init__(self, function: Function, module_ctx: ModuleContext) -> None:
        self.function, self.module, self.target = function, module_ctx.module, module_ctx.target
        self.layout, self.effects = module_ctx.layout, module_ctx.effects
        self.structured, self.is_constant = module_ctx.target.logical, module_ctx.is_constant

    @cached_property
    def cfg(self) -> CFG:
        return CFG(self.function)

    @cached_property
    def memory(self) -> MemoryAccesses:
        return MemoryAccesses(self.function, self.layout, self.effects, self.is_constant)

    @cached_property
    def uses(self) -> UseLists:
        return UseLists(self.function)

    @cached_property
    def ops(self) -> set[str]:
        """The opcodes that occur."""
        return {instr.op for block in self.function.blocks for instr in block.instrs}

    @cached_property
    def innermost_loop(self) -> dict[Block, Block]:
        """The header of the innermost loop around each block that is in one."""
        return {block: header for header, blocks in self.cfg.loops.items() for block in blocks}

    @cached_property
    def is_convergent(self) -> bool:
        """Does the function have a convergent op? No pass adds one, so this is never invalidated."""
        return any(self.effects(instr).convergent for instr in self.function.instructions() if instr.op == "call")

    def invalidate(self, keeps_cfg: bool = False) -> None:
        """Drop the cached analyses. Call this after changing the function."""
        for analysis in ("memory", "uses", "ops") if keeps_cfg else ("memory", "uses", "ops", "cfg", "innermost_loop"):
            self.__dict__.pop(analysis, None)
