"""The types of symbols with typed pointers: as they were read, or else as their uses suggest."""

from __future__ import annotations

from collections.abc import Mapping

from lanewise_frontend.formats.pointers import completed, erased, function_type, indexed
from lanewise_frontend.ir import Function, Instr, Module, Value, Variable, types
from lanewise_frontend.ir.types import Type


def accessed(instr: Instr) -> tuple[Value, Type] | None:
    """The pointer that an instruction reads, writes or indexes, and the type that it expects there."""
    if instr.op in ("load", "atomicrmw"):
        return instr.operands[0], instr.type
    if instr.op == "store":
        return instr.operands[1], instr.operands[0].type
    if instr.op == "cmpxchg":
        return instr.operands[0], instr.operands[1].type
    return (instr.operands[0], instr.source) if instr.op == "getelementptr" and instr.source else None


def _evident_pointee(value: Value) -> Type | None:
    if isinstance(value, Variable):
        return value.content
    if isinstance(value, Instr) and value.source and value.op in ("alloca", "getelementptr"):
        return value.source if value.op == "alloca" else indexed(value.source, value.operands[1:])
    return None


class Signatures:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._expected: Mapping[Value, Type] | None = None

    def _remembered(self, name: str, present: Type) -> Type | None:
        """The type with which a symbol was read, unless a pass has changed it since."""
        found = self._module.typed_symbols.get(name)
        return completed(found) if found and erased(found) is present else None

    def _find_expected(self) -> Mapping[Value, Type]:
        """For each pointer, the pointee that its first access expects. For a parameter, also what is passed to it."""
        found: dict[Value, Type] = {}
        instrs = [instr for function in self._module.definitions for instr in function.instructions()]
        for access in filter(None, map(accessed, instrs)):
            found.setdefault(*access)
        for call in instrs:
            callee = call.operands[-1] if call.op == "call" else None
            if isinstance(callee, Function) and not callee.name.startswith("llvm."):  # intrinsics take i8*
                stated = self._remembered(callee.name, function_type(callee))
                for position, (parameter, argument) in enumerate(zip(callee.parameters, call.operands, strict=False)):
                    if stated and parameter.type.kind == "ptr":
                        found.setdefault(argument, stated.parts[1 + position].parts[0])
                    elif pointee := _evident_pointee(argument):
                        found[parameter] = pointee
        return found

    def suggested(self, value: Value) -> Type:
        """The type for a value whose definition does not settle its pointee."""
        if value.type.kind == "ptr":
            if self._expected is None:
                self._expected = self._find_expected()
            if value in self._expected:
                return types.typed_pointer(completed(self._expected[value]), value.type.space)
        return completed(value.type)

    def content(self, variable: Variable) -> Type:
        return self._remembered(variable.name, variable.content) or completed(variable.content)

    def function(self, function: Function) -> Type:
        return self._remembered(function.name, function_type(function)) or types.function(
            completed(function.result), list(map(self.suggested, function.parameters)), function.variadic
        )
