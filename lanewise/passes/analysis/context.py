"""The context in which a pass runs: a module, a target, and the cached analyses of one function."""

from __future__ import annotations

from lanewise.passes.analysis.alias import Locations
from lanewise.passes.analysis.effects import Effects, is_break_guard
from lanewise.passes.analysis.memory import MemoryAccesses
from lanewise.passes.edit import count_uses
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.ir import Block, Function, Module, Symbol, Value, Variable
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.uses import UseLists
from lanewise_frontend.targets import Target


class ModuleContext:
    """`unwritten` holds the variables that are known to keep their initial value.

    It serves one step, in which metadata names the same symbols throughout, and no definition is added.
    """

    def __init__(self, module: Module, target: Target, program: Program | None = None) -> None:
        """For DXC's code, `program` saves reading its metadata again."""
        self.module, self.layout, self.target = module, module.layout, target
        self.effects = Effects((program or Program(module)) if module.is_dxil else None)
        self.fixed_locations = Locations(self.layout)  # those of constant expressions
        self.unwritten: set[Value] = set()
        self.metadata_symbols: set[Symbol] = module.metadata_symbols()
        self.beyond_passes: set[Value] | None = None  # see `optimizable_functions`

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
        self._fixed_locations = module_ctx.fixed_locations
        self._cfg: CFG | None = None
        self._innermost_loop: dict[Block, Block] | None = None
        self._memory: MemoryAccesses | None = None
        self._uses: UseLists | None = None
        self._use_counts: dict[Value, int] | None = None
        self._ops: set[str] | None = None
        self._is_convergent: bool | None = None

    @property
    def cfg(self) -> CFG:
        if self._cfg is None:
            self._cfg = CFG(self.function)
        return self._cfg

    @property
    def innermost_loop(self) -> dict[Block, Block]:
        """The header of the innermost loop around each block that is in one."""
        if self._innermost_loop is None:
            self._innermost_loop = {block: header for header, blocks in self.cfg.loops.items() for block in blocks}
        return self._innermost_loop

    @property
    def memory(self) -> MemoryAccesses:
        if self._memory is None:
            self._memory = MemoryAccesses(self.function, self._fixed_locations, self.effects, self.is_constant)
        return self._memory

    @property
    def uses(self) -> UseLists:
        if self._uses is None:
            self._uses = UseLists(self.function)
        return self._uses

    def use_count(self, value: Value) -> int:
        """The uses that an instruction had when a pass first asked. Counts are far cheaper to build than `uses`."""
        if self._use_counts is None:
            self._use_counts = count_uses(self.function.blocks)
        return self._use_counts.get(value, 0)

    @property
    def ops(self) -> set[str]:
        """The opcodes that occur."""
        if self._ops is None:
            self._ops = {instr.op for block in self.function.blocks for instr in block.instrs}
        return self._ops

    @property
    def is_convergent(self) -> bool:
        """Does the function have a convergent op? No pass adds one, so this is never invalidated."""
        if self._is_convergent is None:
            calls = [instr for block in self.function.blocks for instr in block.instrs if instr.op == "call"]
            self._is_convergent = any(self.effects.of(call).convergent for call in calls)
        return self._is_convergent

    def invalidate(self, keeps_cfg: bool = False) -> None:
        """Drop the cached analyses. Call this after changing the function."""
        self._memory = None
        self._uses = None
        self._use_counts = None
        self._ops = None
        if not keeps_cfg:
            self._cfg = None
            self._innermost_loop = None
