"""Make an ordinary module of a typed one, in place: pointers become opaque, and casts between them vanish."""

from __future__ import annotations

from dataclasses import replace

from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.pointers import TypedSpecial, erased, function_type
from lanewise_frontend.ir import Aggregate, ConstExpr, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.attributes import Attribute, Attributes
from lanewise_frontend.ir.types import Type

OF_THE_POINTEE = ("sret", "byval", "inalloca")  # attributes that state the pointee where the pointer does not
_CONSTANTS = (Special, Aggregate, ConstExpr)


def _is_pointer_cast(value: Instr) -> bool:
    return value.op == "bitcast" and value.type.kind == "ptr" and erased(value.type) is erased(value.operands[0].type)


def _stating_pointee(attributes: Attributes, t: Type) -> Attributes:
    if not attributes.has(*OF_THE_POINTEE) or t.kind != "ptr" or not t.parts:
        return attributes
    pointee = erased(t.parts[0])
    return Attributes(
        Attribute(each.name, pointee) if each.name in OF_THE_POINTEE and not each.is_string else each
        for each in attributes
    )


class _Eraser:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.erased: dict[Value, Value] = {}  # constants are shared, so they are replaced and not changed

    def constant(self, value: Value) -> Value:
        if isinstance(value, Special):
            return Special(erased(value.type), value.word) if "*" in value.type.text else value
        if not isinstance(value, (Aggregate, ConstExpr)):
            return value
        if value not in self.erased:
            operands = [self.constant(operand) for operand in value.operands]
            if isinstance(value, Aggregate):
                self.erased[value] = Aggregate(erased(value.type), operands)
            elif _is_pointer_cast(value):
                self.erased[value] = operands[0]
            else:
                made = self.erased[value] = value.copy()
                made.type, made.source, made.operands = erased(made.type), made.source and erased(made.source), operands
        return self.erased[value]

    def in_metadata(self, value: Value) -> Value:
        """DXC names types through pointers in metadata, so their pointees are kept. A bitcast keeps it in `source`."""
        if value.type.kind == "ptr" and value.type.parts:
            if isinstance(value, Special):
                return TypedSpecial(value.type, value.word)
            if isinstance(value, ConstExpr) and _is_pointer_cast(value):
                operand = self.constant(value.operands[0])
                return ConstExpr("bitcast", erased(value.type), [operand], source=value.type.parts[0])
        return self.constant(value)

    def symbols(self) -> None:
        remembered = self.module.typed_symbols
        for variable in self.module.variables:
            if (content := erased(variable.content)) is not variable.content:
                remembered[variable.name] = variable.content
            variable.type, variable.content = erased(variable.type), content
            variable.initializer = variable.initializer and self.constant(variable.initializer)
        for function in self.module.functions:
            if any(erased(t) is not t for t in function.signature):
                remembered[function.name] = function_type(function)
            function.type, function.result = erased(function.type), erased(function.result)
            for parameter in function.parameters:
                parameter.attributes = _stating_pointee(parameter.attributes, parameter.type)
                parameter.type = erased(parameter.type)

    def call(self, call: Instr) -> None:
        """Check that a call matches its callee. DXC requires that, but LLVM with opaque pointers does not."""
        callee = call.operands[-1]
        if not isinstance(callee, Function) or callee.variadic:
            return
        if callee.signature != [call.type, *(argument.type for argument in call.arguments)]:
            raise InputError(f"this call does not have the type of @{callee.name}: {function_type(callee)}", call.line)
        call.source = None
        if call.site and call.site.arguments and (typed := self.module.typed_symbols.get(callee.name)):
            arguments = tuple(map(_stating_pointee, call.site.arguments, typed.parts[1:]))
            call.site = replace(call.site, arguments=arguments)

    def body(self, function: Function) -> None:
        casts: dict[Value, Value] = {}
        for instr in function.instructions():
            instr.type, instr.source = erased(instr.type), instr.source and erased(instr.source)
            instr.operands = [self.constant(v) if isinstance(v, _CONSTANTS) else v for v in instr.operands]
            if _is_pointer_cast(instr):
                casts[instr] = instr.operands[0]
        _refuse_cycles(casts)
        function.replace(casts)
        if casts:
            for block in function.blocks:
                block.instrs = [instr for instr in block.instrs if instr not in casts]
        for instr in function.instructions():
            if instr.op == "call":
                self.call(instr)


def _refuse_cycles(casts: dict[Value, Value]) -> None:
    """Refuse a cycle of bitcasts, which LLVM's verifier allows in unreachable code."""
    settled: set[Value] = set()
    for value in casts:
        path: set[Value] = set()
        while isinstance(value, Instr) and value in casts and value not in settled:
            if value in path:
                raise InputError("this bitcast depends on itself", value.line)
            path.add(value)
            value = casts[value]
        settled |= path


def erase_pointees(module: Module) -> None:
    """The module may have opaque pointers too, as one that was parsed from text does."""
    eraser = _Eraser(module)
    for t in module.types.values():
        if (parts := tuple(map(erased, t.parts))) != t.parts:
            t.typed_parts, t.parts = t.parts, parts
    for node in module.nodes:
        node.operands = [v if v.type is types.METADATA else eraser.in_metadata(v) for v in node.operands]
    eraser.symbols()
    for function in module.definitions:
        eraser.body(function)
