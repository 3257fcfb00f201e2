"""Help to promote variables that hold pointers or handles, which logical targets forbid."""

from __future__ import annotations

from lanewise.passes.analysis.context import ModuleContext
from lanewise.passes.optimize.symbols import References
from lanewise_frontend import ir
from lanewise_frontend.ir import ConstExpr, Function, Instr, Module, Special, Value, Variable
from lanewise_frontend.ir.address import accesses
from lanewise_frontend.ir.handles import holds_pointer


def moves_pointers(function: Function) -> bool:
    """Does it load or store a pointer or a handle? The store that tells the backend of a constant buffer is none."""
    moves = ((instr, pointer) for instr, pointer, t in accesses(function) if holds_pointer(t))
    return any(instr.op == "load" or not isinstance(to, Variable) or to.is_internal for instr, to in moves)


def drop_optnone(function: Function, module: Module) -> None:
    function.attributes = module.group(function.attributes.without("optnone"))


def localize(module_ctx: ModuleContext) -> bool:
    """Turn a static variable of handles into an alloca, if only an entry point uses it, which runs once per thread."""
    module, changed = module_ctx.module, False
    references = References(module)
    for variable in filter(_is_static_handle, module.variables):
        users = [symbol for symbol, used in references.of.items() if variable in used]
        if len(users) != 1 or variable in references.pinned or not isinstance(entry := users[0], Function):
            continue
        if entry.attributes.string("hlsl.shader") is not None and not any(entry in s for s in references.of.values()):
            changed |= _move(variable, entry)
    return changed


def _is_static_handle(variable: Variable) -> bool:
    unset = isinstance(variable.initializer, Special) and variable.initializer.word in ("poison", "undef")
    return unset and variable.is_internal and not variable.type.space and holds_pointer(variable.content)


def _move(variable: Variable, entry: Function) -> bool:
    operands = dict.fromkeys(operand for i in entry.instructions() if not i.is_debug for operand in i.operands)
    fields = [value for value in operands if value is not variable and variable in ir.nested([value])]
    geps = [v for v in fields if isinstance(v, ConstExpr) and v.op == "getelementptr" and v.operands[0] is variable]
    if len(geps) < len(fields):
        return False
    alloca = Instr("alloca", variable.type, [], source=variable.content, align=variable.align, line=variable.line)
    made: dict[Value, Instr] = {variable: alloca}
    for gep in geps:
        made[gep] = Instr(gep.op, gep.type, list(gep.operands), flags=gep.flags, source=gep.source)
    entry.blocks[0].instrs[:0] = made.values()
    entry.replace(made)
    return True
