"""List all that a target forbids in a module.

It reads only the module and the target's data, never the rules or the costs, so a mistake in those cannot ship.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lanewise.check.boundary import Boundary, dx_family, is_own_variable
from lanewise_frontend import ir
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.formats.container import Container
from lanewise_frontend.ir import Aggregate, Const, ConstExpr, Function, Instr, Module, Value, Variable, Verbatim, types
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.ir.handles import typed_element, typed_pointers, written
from lanewise_frontend.ir.ops import OPS, DxOp, intrinsic_stem, mangled, op_of
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target, target_file
from lanewise_frontend.targets.stages import for_shader_model

if TYPE_CHECKING:
    from lanewise.check.dxil import Review

# DXIL has these too, in classes that the op table uses, though no intrinsic maps to them or to all their overloads.
_UNMAPPED = [DxOp(name) for name in ("UDiv", "USubb", "Msad", "Ibfe", "Ubfe")]
_DX_OPS = {dx.opcode: dx for dx in [*(op.dx for op in OPS.values() if op.dx), *_UNMAPPED]}
_NAMES = {op.dx.row: op.name for op in OPS.values() if op.dx and not op.dx.selectors}
_OPTIONAL_TYPES = (types.I16, types.I64, types.HALF, types.DOUBLE)
_EXOTIC_CONTROL_FLOW = ("invoke", "callbr", "indirectbr")  # DXIL has no exceptions, assembly or computed jumps
# Those of LLVM's IntrinsicsDirectX.td and IntrinsicsSPIRV.td. A name goes on with its variant and its overloads.
_RESOURCE_CALLS = """
    handlefrombinding handlefromimplicitbinding handlefromheap counterhandlefrombinding counterhandlefromimplicitbinding
    casthandle nonuniformindex getpointer getbasepointer getdimensions updatecounter
    load.typedbuffer load.rawbuffer load.cbufferrow load.level load.ms store.typedbuffer store.rawbuffer store.texture
    sample samplebias samplegrad samplelevel samplecmp samplecmplevelzero gather calculate.lod
    atomic.binop atomic.compare.exchange
"""
_PASSED_THROUGH = (
    *(f"gpu.resource.{name}." for name in _RESOURCE_CALLS.split()),
    *("gpu.load.input.", "gpu.store.output.", "lifetime.", "dbg."),
)


def _dx_op_fault(call: Instr) -> str:
    opcode, *operands = call.arguments or [call]
    dx = _DX_OPS.get(opcode.bits) if isinstance(opcode, Const) else None
    if dx is None:
        return f"@{call.callee} needs a constant opcode of its class"
    if dx.family != dx_family(call):
        return f"DXIL op {dx.opcode} is of class '{dx.family}', not '{dx_family(call)}'"
    expected = f"dx.op.{dx.family}"
    if dx.overloads:
        overload = call.type if dx.by_result or not operands else operands[0].type
        if not (dx.row.is_lanewise or bool(overload.lanes) == dx.row.needs_vector):
            others = "scalars" if overload.lanes else "vectors"
            return f"DXIL op {dx.opcode} has no overload for '{overload}', only for {others}"
        if mangled(overload.scalar) not in dx.overloads:
            return f"DXIL op {dx.opcode} has no overload for '{overload}', only for {', '.join(dx.overloads)}"
        expected += f".{mangled(overload)}"
    return "" if call.callee == expected else f"DXIL op {dx.opcode} on these types is @{expected}, not @{call.callee}"


class _Checker:
    """Each `fault` method gives the reason why something is illegal, or "" if it is not."""

    def __init__(self, module: Module, target: Target) -> None:
        self.module, self.target = module, target
        self.lacks = f"target '{target.name}' has no"
        self.illegal = frozenset(target.illegal)
        self._missing: dict[Type, tuple[Type, ...]] = {}
        self._accessed: set[Value] | None = None

    def missing(self, t: Type) -> tuple[Type, ...]:
        """The vectors and scalars in a type that the target lacks."""
        if (found := self._missing.get(t)) is None:
            found = self._missing[t] = tuple(p for p in t.walk() if not p.is_aggregate and not self.target.has_type(p))
        return found

    def _has_types_of(self, instr: Instr) -> bool:
        for value in instr.operands:
            if self.missing(value.type):
                return False
        return not self.missing(instr.type)

    def type_fault(self, t: Type, tolerated: tuple[str, ...] = ()) -> str:
        for missing in self.missing(t):
            if missing.kind not in tolerated:
                what = "scalable vector" if missing.kind == "scalable" else "type"
                return f"{self.lacks} {what} '{missing}'" + (f", which '{t}' holds" if t.is_aggregate else "")
        return ""

    def storage_fault(self, t: Type) -> str:
        """Check the type of one of the module's own variables, or the source type of a GEP on one."""
        if not self.target.nested_arrays and t.kind == "array" and t.parts[0].kind == "array":
            return f"{self.lacks} nested arrays such as '{t}'"
        return self.type_fault(t)

    def op_fault(self, instr: Instr) -> str:
        op, target = op_of(instr), self.target
        name = op.name if op else intrinsic_stem(instr.callee).removesuffix(".inline")
        if name in self.illegal:
            return f"{self.lacks} '{name}'"
        if op and target.illegal_on:
            cast = [instr] if op.result == "cast" and not op.intrinsic else []
            operands = [v for v in instr.operands if v.type.lanes and not op.lanewise] or instr.operands
            for value in [*operands[:1], *cast]:
                if target.forbids(name, value.type):
                    return f"{self.lacks} '{name}' on '{value.type.scalar}'"
        if name in target.scalar_only and any(value.type.lanes for value in [instr, *instr.operands]):
            return f"{self.lacks} '{name}' on vectors"
        is_known = op or f"{name}.".startswith(_PASSED_THROUGH)
        if target.dialect == "spirv" and instr.callee.startswith("llvm.dx.") and not is_known:
            return f"{self.lacks} intrinsic @{instr.callee}"
        if not target.dx_ops:
            return ""
        if instr.op != "call":
            return f"{self.lacks} '{instr.op}' instruction" if instr.op in _EXOTIC_CONTROL_FLOW else ""
        if not isinstance(callee := instr.operands[-1], Function):
            is_assembly = isinstance(callee, Verbatim) and callee.text.startswith("asm")
            return f"{self.lacks} {'inline assembly' if is_assembly else 'indirect call'}"
        if op:
            return f"{self.lacks} intrinsic @{instr.callee}: it must be expanded, or become a dx.op call"
        if name and not is_known:
            return f"{self.lacks} intrinsic @{instr.callee}"
        return _dx_op_fault(instr) if dx_family(instr) else ""

    def value_fault(self, instr: Instr, boundary: Boundary) -> str:
        if self._has_types_of(instr):
            return ""
        values = [value for value in (instr, *instr.operands) if self.missing(value.type)]
        tolerated: tuple[str, ...] = ()
        if boundary.is_glue(instr):
            tolerated = ("vector", "int")
        elif instr.op == "getelementptr" or (instr.op == "call" and not op_of(instr)):
            values = [value for value in values if not (isinstance(value, Const) and value.type.kind == "int")]
            tolerated = ("int",) if instr.op == "call" and not dx_family(instr) else ()
        for value in values:
            if fault := self.type_fault(value.type, tolerated):
                is_unknown = instr.callee.startswith("llvm.") and not op_of(instr)
                return f"{self.lacks} @{instr.callee} on '{value.type}'" if is_unknown else fault
        return ""

    def instruction_fault(self, instr: Instr, boundary: Boundary) -> str:
        fault = self.value_fault(instr, boundary) or self.op_fault(instr)
        if fault or instr.source is None or instr.op == "call":
            return fault
        fault = self.storage_fault(instr.source)
        if fault and instr.op == "getelementptr" and boundary.is_foreign(instr.operands[0]):
            return self.type_fault(instr.source, ("vector", "int", "float"))
        if fault and instr.op == "getelementptr" and instr.source is types.I8:
            return f"{self.lacks} type 'i8', so no pointer to a single byte of a variable"
        return fault

    def constants_fault(self, values: list[Value], boundary: Boundary) -> str:
        composites = [value for value in values if isinstance(value, (Aggregate, ConstExpr))]
        for value in ir.nested(composites) if composites else ():
            if isinstance(value, ConstExpr) and (fault := self.instruction_fault(value, boundary)):
                return fault
        return ""

    @property
    def accessed(self) -> set[Value]:
        """The variables that code uses other than by handing their address on, to a call or in a store."""
        if self._accessed is None:
            users = [instr for instr in self.module.instructions() if instr.op != "call" and not instr.is_debug]
            used = [operand for instr in users for operand in instr.operands[instr.op == "store" :]]
            self._accessed = {value for value in ir.nested(used) if isinstance(value, Variable)}
        return self._accessed

    def is_name_string(self, variable: Variable) -> bool:
        is_text = variable.content.kind == "array" and variable.content.parts[0] is types.I8
        return is_text and variable.keyword == "constant" and variable not in self.accessed

    def variable_fault(self, variable: Variable) -> str:
        if not is_own_variable(variable, self.target) or variable.name.startswith("llvm."):
            return ""
        if fault := self.storage_fault(variable.content):
            return "" if self.is_name_string(variable) else fault
        return self.constants_fault([variable.initializer] if variable.initializer else [], Boundary(None, self.target))

    def function_faults(self, function: Function) -> Iterator[tuple[str, int]]:
        for t in dict.fromkeys([function.result, *(parameter.type for parameter in function.parameters)]):
            yield self.type_fault(t, ("vector", "int")), function.line
        boundary, typed = Boundary(function, self.target), typed_pointers(function)
        for instr in boundary.instrs:
            if (
                typed
                and written(instr) in typed
                and (instr.op != "store" or typed_element(instr.operands[1]) is not instr.operands[0].type)
            ):
                yield "a typed buffer or texture takes only a store of a whole element", instr.line or function.line
            if fault := self.instruction_fault(instr, boundary) or self.constants_fault(instr.operands, boundary):
                yield fault, instr.line or function.line

    def narrowed_faults(self, instr: Instr) -> Iterator[str]:
        """For compiled DXIL, which `check.dxil` covers: the uses of what a target file forbids besides."""
        row, op = dx_op_of(instr), op_of(instr)
        name = _NAMES.get(row, "") if row else op.name if op else ""
        operands = instr.operands[1:] if row else instr.operands
        if name not in ("fneg", "freeze") and operands and self.target.forbids(name, operands[0].type):
            yield f"{self.lacks} '{name}'" + ("" if name in self.target.illegal else f" on '{operands[0].type}'")
        for t in dict.fromkeys(value.type.scalar for value in (instr, *operands)):
            if t in _OPTIONAL_TYPES and not instr.is_marker and not self.target.has_scalar(t):
                yield f"{self.lacks} type '{t}'"


def _dxil_findings(module: Module, target: Target, container: Container | None) -> list[Diagnostic]:
    if not target.dx_ops:
        note = 'name no target, or a file with base = "dxil"'
        return [Diagnostic(f"this is compiled DXIL, and target '{target.name}' has no dx.op calls", note=note)]
    from lanewise.check.dxil import Review  # deferred, as are SPIR-V's checks: a job needs one kind at most

    return reviewed_findings(Review(module), target, container)


def reviewed_findings(review: Review, target: Target, container: Container | None = None) -> list[Diagnostic]:
    """The `findings` of a module in DXC's dialect, for a target that has `dx.op` calls."""
    module, found = review.program.module, review.findings(container)
    if target != target_file.load("dxil"):
        checker = _Checker(module, target)
        found += [Diagnostic(fault, i.line) for i in module.instructions() for fault in checker.narrowed_faults(i)]
    return sorted(found, key=lambda diagnostic: diagnostic.line)


def findings(module: Module, target: Target, container: Container | None = None) -> list[Diagnostic]:
    """A diagnostic for each illegal variable, signature type and instruction, in order of line.

    A module in DXC's dialect may also have warnings, and is checked against the parts of its `container`.
    """
    if module.is_dxil:
        return _dxil_findings(module, target, container)
    checker = _Checker(module, for_shader_model(target, module))
    found = [Diagnostic(fault, v.line) for v in module.variables if (fault := checker.variable_fault(v))]
    for function in module.definitions:
        found += [Diagnostic(fault, line) for fault, line in checker.function_faults(function) if fault]
    if target.dx_ops and any(line.startswith("module") for line in module.header):
        found.append(Diagnostic(f"{checker.lacks} inline assembly, such as this module's `module asm`"))
    if target.logical:
        from lanewise.check.logical import path_faults

        found += path_faults(module, target)
    return sorted(found, key=lambda diagnostic: diagnostic.line)
