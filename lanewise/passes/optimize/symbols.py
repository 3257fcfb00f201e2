"""Delete unused internal symbols and declarations, and simplify internal variables that are never read or written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from lanewise.passes.analysis.context import FunctionContext, ModuleContext
from lanewise.passes.analysis.effects import READ, WRITE, is_break_guard
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Symbol, Value, Variable, Verbatim, nested
from lanewise_frontend.ir.graphs import reachable


def _constants(symbol: Symbol) -> set[Value]:
    """The values that a definition mentions directly, less its instructions and plain numbers."""
    if not isinstance(symbol, Function):
        return {symbol.initializer} if isinstance(symbol, Variable) and symbol.initializer else set()
    return {
        value
        for block in symbol.blocks
        for instr in block.instrs
        for value in instr.operands
        if type(value) is not Instr and type(value) is not Const and type(value) is not Special
    }


class References:
    """Which symbols each symbol mentions. `pinned` are those that metadata, text or an initializer mentions."""

    def __init__(self, module: Module, metadata_symbols: set[Symbol] | None = None) -> None:
        self.of: dict[Symbol, set[Symbol]] = {}
        self.address_taken: set[Value] = set()  # the functions that have the address of a block taken
        in_metadata = module.metadata_symbols() if metadata_symbols is None else metadata_symbols
        self.roots = in_metadata | self._symbols([text for f in module.functions for text in f.data])
        self.pinned = set(self.roots)
        for symbol in module.symbols.values():
            constants = _constants(symbol)
            self.of[symbol] = self._symbols(constants) if constants else set()
            if isinstance(symbol, Variable):
                self.pinned |= self.of[symbol]

    def _symbols(self, values: Iterable[Value]) -> set[Symbol]:
        found = set()
        for value in nested(values):
            if isinstance(value, Symbol):
                found.add(value)
            elif isinstance(value, Verbatim) and value.text.startswith("blockaddress"):
                self.address_taken.update(value.operands)
        return found


def drop_unused_symbols(module: Module, references: References) -> None:
    def is_optional(symbol: Symbol) -> bool:
        if isinstance(symbol, Function) and not symbol.blocks:
            return True
        is_entry = any(symbol.attributes.string(key) is not None for key in ("hlsl.shader", "hlsl.export"))
        return symbol.is_internal and not symbol.placement.has("comdat") and not is_entry

    roots = references.roots | {symbol for symbol in module.symbols.values() if not is_optional(symbol)}
    live = set(reachable(roots, lambda symbol: references.of.get(symbol, ())))
    for name in [name for name, symbol in module.symbols.items() if symbol not in live]:
        del module.symbols[name]


def simplify_variables(
    module_ctx: ModuleContext, references: References, contexts: Mapping[Function, FunctionContext]
) -> dict[Function, bool]:
    """Record the variables that nothing writes as `unwritten`, and delete the stores to those that nothing reads.

    Only the functions in `contexts` are changed. Returns those on which the passes should run again, each with whether
    it lost stores.
    """
    modes: dict[Value, int] = {
        variable: 0
        for variable in module_ctx.module.variables
        if variable.is_internal and variable.keyword == "global" and variable.initializer
        if variable not in references.pinned and variable not in module_ctx.unwritten
        if not variable.is_externally_initialized and not is_break_guard(variable)
    }
    if not modes:
        return {}
    users: dict[Value, list[tuple[Function, Instr]]] = {variable: [] for variable in modes}
    definitions = module_ctx.module.definitions
    for function in [f for f in definitions if f in contexts] + [f for f in definitions if f not in contexts]:
        if all(modes.get(symbol, READ | WRITE) == READ | WRITE for symbol in references.of[function]):
            continue
        memory = (contexts.get(function) or FunctionContext(function, module_ctx)).memory
        for root in memory.escaped & modes.keys():
            modes[root] = READ | WRITE
        for access in [access for name in memory.alias_sets for access in memory.accesses(name)]:
            if access.location and (root := access.location.root) in modes:
                must_stay = access.kind == "other" or function not in contexts
                modes[root] |= access.mode | READ if must_stay else access.mode
                users[root].append((function, access.instr))
    affected: dict[Function, dict[Instr, list[Instr]]] = {}
    for variable, mode in modes.items():
        if not mode & WRITE:
            module_ctx.unwritten.add(variable)
        for function, instr in users[variable]:
            if mode != READ | WRITE and function in contexts:
                affected.setdefault(function, {}).update({instr: []} if mode == WRITE else {})
    for function, stores in affected.items():
        splice(function, stores)
        contexts[function].invalidate(keeps_cfg=True)
    return {function: bool(stores) for function, stores in affected.items()}


def optimizable_functions(module_ctx: ModuleContext) -> dict[Function, FunctionContext]:
    """No pass and no rule adds what keeps a function out, so the code is searched only once for each context."""
    if module_ctx.beyond_passes is None:
        module_ctx.beyond_passes = _beyond_passes(module_ctx)
    return {
        function: FunctionContext(function, module_ctx)
        for function in module_ctx.module.definitions
        if function not in module_ctx.beyond_passes and not function.attributes.has("optnone")
    }


def _beyond_passes(module_ctx: ModuleContext) -> set[Value]:
    """That includes functions with `stackrestore`, since the passes assume that an alloca lives until the return."""
    module = module_ctx.module
    references = References(module, module_ctx.metadata_symbols)
    found = references.address_taken
    for function in module.definitions:
        restores = any(symbol.name.startswith("llvm.stackrestore") for symbol in references.of[function])
        if restores or [i for block in function.blocks for i in block.instrs if i.detail and i.is_unmodelled]:
            found.add(function)
    return found
