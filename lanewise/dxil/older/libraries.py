"""Give a library's resources the form that they had before shader model 6.6.

A resource of a library is a variable. From 6.6 it holds a handle, and the metadata names its HLSL type by a cast.
Before, the variable has that type itself, and `CreateHandleForLib` has an overload for each.
"""

from __future__ import annotations

from lanewise_frontend.dxil.anchors import first_load
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.resources import base_of
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.pointers import erased
from lanewise_frontend.ir import ConstExpr, Function, Instr, Module, Value, Variable, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import PREFIX, dx_op_of
from lanewise_frontend.ir.storage import innermost
from lanewise_frontend.ir.types import Type

_HANDLE = "%dx.types.Handle"


def retype_variables(module: Module) -> dict[Value, Type]:
    """Change the variables and the metadata, but no code. Gives the struct of each variable that changed."""
    structs: dict[Value, Type] = {}
    for node in module.nodes:
        for position, cast in enumerate(node.operands):
            if isinstance(cast, ConstExpr) and cast.op == "bitcast" and cast.source:
                variable = cast.operands[0]
                if isinstance(variable, Variable) and innermost(variable.content).text == _HANDLE:
                    structs[variable] = erased(innermost(cast.source))
                    variable.content = _holding(variable.content, structs[variable])
                    node.operands[position] = variable
    return structs


def _holding(t: Type, struct: Type) -> Type:
    """The type with a struct in place of each handle."""
    return types.array(_holding(t.parts[0], struct), t.count) if t.kind == "array" else struct


def use_resource_structs(program: Program) -> None:
    """Requires that annotations are gone."""
    module = program.module
    structs = retype_variables(module)
    loaded = {variable for function in module.definitions for variable in _retype_code(module, function, structs)}
    for variable in structs:  # the validator refuses an unused resource, and reflection must still list it
        if variable not in loaded and isinstance(variable, Variable) and module.definitions:
            instrs = module.definitions[0].blocks[0].instrs
            instrs.insert(len(instrs) - 1, first_load(variable, is_resource=True))


def _retype_code(module: Module, function: Function, structs: dict[Value, Type]) -> set[Value]:
    """Gives the variables that the function loads."""
    loads: dict[Value, Value] = {
        i: root for i in function.instructions() if i.op == "load" and (root := base_of(i.operands[0])) in structs
    }
    for instr in function.instructions():
        for step in (instr, *(value for value in instr.operands if isinstance(value, ConstExpr))):
            if step.op == "getelementptr" and step.source and (struct := structs.get(base_of(step))):
                step.source = _holding(step.source, struct)
        row = dx_op_of(instr)
        if row and row.name == "CreateHandleForLib":
            _retype_creation(module, instr, loads, structs)
        elif instr.op not in ("load", "getelementptr"):
            for value in instr.operands:
                root = loads.get(value) or base_of(value)
                if isinstance(root, Variable) and root in structs:
                    message = f"a {instr.op} of the resource @{root.name} as a handle needs shader model 6.6"
                    raise LegalizeError(message, instr.line)
    return set(loads.values())


def _retype_creation(module: Module, call: Instr, loads: dict[Value, Value], structs: dict[Value, Type]) -> None:
    opcode, given, old = call.operands
    if given.type.text != _HANDLE and given not in loads:  # it takes a struct already, as of a parameter
        return
    if given not in loads or not isinstance(old, Function):
        raise LegalizeError("a handle that comes from no resource's variable needs shader model 6.6", call.line)
    given.type = struct = structs[loads[given]]
    name = f"{PREFIX}createHandleForLib.{struct.text[1:].strip(chr(34))}"
    name = f'"{name}"' if struct.text.endswith('"') else name
    call.operands[-1] = module.declare(name, call.type, [opcode.type, struct], Attributes(old.attributes))
