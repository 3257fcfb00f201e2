"""Anchors are the symbols that must keep a use, so that a shader's interface stays the same and stays valid:

- A resource of a library. The validator refuses one that nothing uses, and reflection must still list it.
- SV_ViewID. Its flag decides the layout of PSV0 and of `!dx.viewIdState`.
- A mesh shader's group-shared variables, whose size PSV0 states.

An optimizer may delete their last use. `Anchors.restore` then adds one instruction whose result is unused, which a
driver deletes. Other resources, signature elements, and PSV0's marks of 64-bit atomics may go unused.
"""

from __future__ import annotations

from lanewise_frontend.dxil.needs import symbols_in
from lanewise_frontend.dxil.program import SHARED_SPACE, Program
from lanewise_frontend.ir import Const, ConstExpr, Function, Instr, Module, Symbol, Value, Variable, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import BY_NAME

_VIEW_ID = "dx.op.viewID.i32"


def first_load(variable: Variable, is_resource: bool) -> Instr:
    """A load of the first resource, or the first scalar, in a variable."""
    t, indices = variable.content, [Const(types.I32, 0)]
    while t.kind == "array" or (t.kind == "struct" and t.parts and not is_resource):
        t = t.parts[0]
        indices.append(indices[0])
    address: Value = variable
    if t is not variable.content:
        operands: list[Value] = [variable, *indices]
        address = ConstExpr("getelementptr", variable.type, operands, flags=("inbounds",), source=variable.content)
    return Instr("load", t, [address], align=4)


class Anchors:
    """Made from a module before it is optimized. It remembers each anchor with a function that used it."""

    def __init__(self, program: Program) -> None:
        module = program.module
        wanted: list[Symbol | None] = []
        if not program.is_library:
            wanted.append(module.symbols.get(_VIEW_ID))
        elif program.model < (6, 6):  # from then on, a cast in the metadata counts as a use
            wanted += [resource.variable for resource in program.resources.all]
        if program.stage == "mesh":
            wanted += [variable for variable in module.variables if variable.type.space == SHARED_SPACE]
        used = {function.name: symbols_in(function) for function in module.definitions} if any(wanted) else {}
        self.users = {s: [name for name, symbols in used.items() if s in symbols] for s in wanted if s}

    def restore(self, module: Module) -> None:
        """Add a use of each anchor that no longer has one."""
        if not self.users or not module.definitions:
            return
        used = {symbol.name for function in module.definitions for symbol in symbols_in(function)}
        for symbol, names in self.users.items():
            if names and symbol.name not in used:
                users = (module.symbols.get(name) for name in names)
                home = next((f for f in users if isinstance(f, Function) and f.blocks), module.definitions[0])
                instrs = home.blocks[0].instrs
                instrs.insert(len(instrs) - 1, self._use(symbol, module))

    def _use(self, symbol: Symbol, module: Module) -> Instr:
        symbol = module.symbols.setdefault(symbol.name, symbol)
        if isinstance(symbol, Variable):
            return first_load(symbol, is_resource=symbol.type.space != SHARED_SPACE)
        symbol.attributes = module.group(Attributes(symbol.attributes))
        return Instr("call", types.I32, [Const(types.I32, BY_NAME["ViewID"].opcode), symbol])
