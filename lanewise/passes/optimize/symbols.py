"""Delete unused internal symbols and declarations, and simplify internal variables that are never read or written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from lanewise.passes.analysis.context import FunctionContext, ModuleContext
from lanewise.passes.analysis.effects import READ, WRITE, is_break_guard
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Function, Instr, Module, Symbol, User, Value, Variable, Verbatim, nested
from lanewise_frontend.ir.graphs import reachable


def _constants(symbol: Symbol) -> list[Value]:
    """The symbols and composite constants that a definition mentions directly."""
    if isinstance(symbol, Function):
        operands = [operand for block in symbol.blocks for instr in block.instrs for operand in instr.operands]
        return [value for value in operands if type(value) is not Instr and isinstance(value, Symbol | User)]
    return [symbol.initializer] if isinstance(symbol, Variable) and symbol.initializer else []


class References:
    """Which symbols each symbol mentions. `pinned` are those that metadata, text or an initializer mentions."""

    def __init__(self, module: Module) -> None:
        self.of: dict[Symbol, set[Symbol]] = {}
        self.address_taken: set[Value] = set()  # the functions that have the address of a block taken
        self.roots = module.metadata_symbols() | self._symbols(text for f in module.functions for text in f.data)
        self.pinned = set(self.roots)
        for symbol in module.symbols.values():
            self.of[symbol] = self._symbols(dict.fromkeys(_constants(symbol)))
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
) -> list[Function]:
    """Record the variables that nothing writes as `unwritten`, and delete the stores to those that nothing reads.

    Only the functions in `contexts` are changed. Returns those on which the passes should run again.
    """
    modes: dict[Value, int] = {
        variable: 0
        for variable in module_ctx.module.variables
        if variable.is_internal and variable.keyword == "global" and variable.initializer
        if variable not in references.pinned and variable not in module_ctx.unwritten
        if not variable.is_externally_initialized and not is_break_guard(variable)
    }
    users: dict[Value, list[tuple[Function, Instr]]] = {variable: [] for variable in modes}
    for function in module_ctx.module.definitions:
        if modes.keys().isdisjoint(references.of[function]):
            continue
        memory = (contexts.get(function) or FunctionContext(function, module_ctx)).memory
        for root in memory.escaped & modes.keys():
            modes[root] = READ | WRITE
        for instr, kind, mode, location in (access for name in memory.alias_sets for access in memory.accesses(name)):
            if location and location.root in modes:
                must_stay = kind == "other" or function not in contexts
                modes[location.root] |= mode | READ if must_stay else mode
                users[location.root].append((function, instr))
    affected: dict[Function, dict[Instr, list[Instr]]] = {}
    for variable, mode in modes.items():
        if not mode & WRITE:
            module_ctx.unwritten.add(variable)
        for function, instr in users[variable]:
            if mode != READ | WRITE and function in contexts:
                affected.setdefault(function, {}).update({instr: []} if mode == WRITE else {})
    for function, stores in affected.items():
        splice(function, stores)
        contexts[function].invalidate()
    return list(affected)


def optimizable_functions(module_ctx: ModuleContext, references: References) -> dict[Function, FunctionContext]:
    """Functions with `stackrestore` are left out, since the passes assume that an alloca lives until the return."""
    return {
        function: FunctionContext(function, module_ctx)
        for function in module_ctx.module.definitions
        if not function.attributes.has("optnone") and function not in references.address_taken
        if not any(symbol.name.startswith("llvm.stackrestore") for symbol in references.of[function])
        if not any(instr.is_unmodelled for block in function.blocks for instr in block.instrs if instr.detail)
    }
