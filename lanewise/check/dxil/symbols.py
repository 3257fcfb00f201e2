"""Variables, declarations, function attributes and named metadata."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise.check.dxil.instructions import InstructionChecker
from lanewise_frontend import ir
from lanewise_frontend.dxil.needs import symbols_in
from lanewise_frontend.dxil.program import SHARED_SPACE, Program
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import ConstExpr, Function, Value, Variable

_STRING_ATTRIBUTES = ("fp32-denorm-mode", "waveops-include-helper-lanes")
_NAMED_METADATA = ("llvm.ident", "llvm.module.flags", "llvm.dbg.cu")


def _function_fault(program: Program, function: Function, is_used: bool) -> str:
    if not function.blocks:
        is_exempt = function.name.startswith(("llvm.lifetime.", "llvm.dbg."))
        return "" if is_used or is_exempt else f"@{function.name} is declared, and never called"
    if kinds := [kind for kind, _ in function.metadata if kind != "dbg"]:
        return f"DXIL has no metadata !{kinds[0]} on a function"
    strings = [each.name for each in function.attributes if each.is_string and each.name not in _STRING_ATTRIBUTES]
    return f'DXIL has no function attribute "{strings[0]}"' if strings and not program.is_library else ""


def _variable_fault(variable: Variable, checker: InstructionChecker, is_used: bool, is_resource: bool) -> str:
    if variable.name.startswith("llvm."):
        return ""
    is_own = variable.type.space == SHARED_SPACE or (variable.is_internal and not variable.type.space)
    if not (is_own or is_resource or variable.name == "dx.ishelper"):
        return f"@{variable.name} is used, and is no static, group-shared variable or resource" if is_used else ""
    if not is_used:
        return f"the {'resource' if is_resource else 'variable'} @{variable.name} is never used"
    return checker.memory_fault(variable.content) if is_own else ""


def symbol_faults(program: Program, checker: InstructionChecker) -> Iterator[Diagnostic]:
    module = program.module
    in_code = {symbol for function in module.definitions for symbol in symbols_in(function)}
    constants: list[Value] = [variable.initializer for variable in module.variables if variable.initializer]
    constants += [value for node in module.nodes for value in node.operands if isinstance(value, ConstExpr)]
    elsewhere = {value for value in ir.nested(constants) if isinstance(value, ir.Symbol)}
    resources = {resource.variable for resource in program.resources.all} if program.is_library else set()
    for symbol in module.symbols.values():
        fault = ""
        if isinstance(symbol, Function):
            fault = _function_fault(program, symbol, symbol in in_code or symbol in elsewhere)
        elif isinstance(symbol, Variable):
            is_foreign = not (symbol.is_internal or symbol.type.space or symbol in resources)
            is_used = symbol in in_code or (symbol in elsewhere and not is_foreign)
            fault = _variable_fault(symbol, checker, is_used, symbol in resources)
        if fault:
            yield Diagnostic(fault, symbol.line)
    for name in module.named_metadata:
        if not name.startswith("dx.") and name not in _NAMED_METADATA:
            yield Diagnostic(f"DXIL has no named metadata !{name}")
