"""Drop the internal symbols and declarations that nothing uses, and find internal variables never read or written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from lanewise.passes.analysis.effects import READ, WRITE, is_break_guard
from lanewise.passes.analysis.scope import Facts, Scope
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Function, Instr, Module, Symbol, User, Value, Variable, Verbatim, nested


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
        self.labelled: set[Value] = set()  # the functions that have the address of a block taken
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
                self.labelled.update(value.operands)
        return found


def drop_unused_symbols(module: Module, references: References) -> None:
    def is_optional(symbol: Symbol) -> bool:
        if isinstance(symbol, Function) and not symbol.blocks:
            return True
        is_entry = any(symbol.attributes.string(key) is not None for key in ("hlsl.shader", "hlsl.export"))
        return symbol.is_internal and not symbol.placement.has("comdat") and not is_entry

    live = references.roots | {symbol for symbol in module.symbols.values() if not is_optional(symbol)}
    pending = list(live)
    while pending:
        fresh = references.of.get(pending.pop(), set()) - live
        live |= fresh
        pending += fresh
    for name in [name for name, symbol in module.symbols.items() if symbol not in live]:
        del module.symbols[name]


def simplify_variables(facts: Facts, references: References, scopes: Mapping[Function, Scope]) -> list[Function]:
    """Add the variables that nothing writes to `facts`, and drop the stores to those that nothing reads.

    Only functions in `scopes` are changed. Gives those that have something new to gain.
    """
    modes: dict[Value, int] = {
        variable: 0
        for variable in facts.module.variables
        if variable.is_internal and variable.keyword == "global" and variable.initializer
        if variable not in references.pinned and variable not in facts.unwritten
        if not variable.is_externally_initialized and not is_break_guard(variable)
    }
    users: dict[Value, list[tuple[Function, Instr]]] = {variable: [] for variable in modes}
    for function in facts.module.definitions:
        if modes.keys().isdisjoint(references.of[function]):
            continue
        memory = (scopes.get(function) or Scope(function, facts)).memory
        for root in memory.escaped & modes.keys():
            modes[root] = READ | WRITE
        for instr, kind, mode, location in (access for name in memory.channels for access in memory.accesses(name)):
            if location and location.root in modes:
                stuck = kind == "other" or function not in scopes
                modes[location.root] |= mode | READ * stuck
                users[location.root].append((function, instr))
    affected: dict[Function, dict[Instr, list[Instr]]] = {}
    for variable, mode in modes.items():
        if not mode & WRITE:
            facts.unwritten.add(variable)
        for function, instr in users[variable] if mode != READ | WRITE else ():
            if function in scopes:
                affected.setdefault(function, {}).update({instr: []} if mode == WRITE else {})
    for function, stores in affected.items():
        splice(function, stores)
        scopes[function].forget()
    return list(affected)


def scopes_of(facts: Facts, references: References) -> dict[Function, Scope]:
    """The functions that may be optimized. The passes take an alloca to last until the function returns."""
    return {
        function: Scope(function, facts)
        for function in facts.module.definitions
        if not function.attributes.has("optnone") and function not in references.labelled
        if not any(i.is_unmodelled or i.callee.startswith("llvm.stackrestore") for i in function.instructions())
    }
