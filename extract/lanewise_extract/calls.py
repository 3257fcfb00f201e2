"""The calls of intrinsics and `dx.op` functions, and their declarations."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, final

from lanewise_egraph.language import codes
from lanewise_extract.instr_builder import InstrBuilder
from lanewise_frontend.formats.text.parse_attributes import keywords
from lanewise_frontend.ir import CallSite, Const, Function, Instr, Module, Value, types
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES
from lanewise_frontend.ir.ops import DxOp, Op, flag_words, gpu_prefix, intrinsic_name, intrinsic_op, mangled
from lanewise_frontend.ir.types import Type

_DX_STRUCTS: Final[dict[str, tuple[Type, ...]]] = {
    "i32c": (types.I32, types.I1),
    "twoi32": (types.I32,) * 2,
    "splitdouble": (types.I32,) * 2,
    "fouri32": (types.I32,) * 4,
}


@final
class _DxForm:
    """What all calls of one `dx.op` on one type share."""

    def __init__(self, module: Module, dx: DxOp, t: Type, overload: Type, operands: list[Value]) -> None:
        name = f"dx.op.{dx.family}" + (f".{mangled(overload)}" if dx.overloads else "")
        self.opcode = Const(types.I32, dx.opcode)
        self.constants = [Const(types.integer(bits), value) for bits, value in dx.constants]
        attributes = module.group(keywords(" ".join(dx.row.attributes)))
        self.callee = module.declare(name, t, [x.type for x in (self.opcode, *operands, *self.constants)], attributes)
        self.site = CallSite(attributes=attributes)


@final
class Calls:
    def __init__(self, module: Module, builder: InstrBuilder) -> None:
        self.module, self.builder = module, builder
        intrinsics = [f for f in module.functions if f.name.startswith("llvm.")]
        self.dialect = gpu_prefix(module)
        self._declared: dict[tuple[object, ...], Function] = {
            (op.name, f.result, *(p.type for p in f.parameters)): f for f in intrinsics if (op := intrinsic_op(f.name))
        }
        self._shared: dict[tuple[object, ...], tuple[list[Instr], Instr]] = {}
        self._dx_forms: dict[tuple[str, Type, Type], _DxForm] = {}

    def emit(self, op: Op, lowered: bool, field: str, t: Type, mode: int, operands: list[Value], is_own: bool) -> Instr:
        """The fields of an op with several results share its call, within a block."""
        if not field:
            return self._call(op, lowered, t, mode, operands, is_own)
        result = self._dx_struct(op.dx) if lowered and op.dx else _struct(op, int(field), t, operands[0].type)
        key = (op.name, result, mode, *operands)
        shared = self._shared.get(key)
        if shared is not None and shared[0] is self.builder.out:
            call = shared[1]
        else:
            call = self._call(op, lowered, result, mode, operands, False)
            self._shared[key] = self.builder.out, call
        return self.builder.indexed("extractvalue", t, [call], (int(field),))

    def _call(self, op: Op, lowered: bool, t: Type, mode: int, operands: list[Value], is_own: bool) -> Instr:
        if lowered and op.dx:
            return self._dx_call(op.name, op.dx, t, operands)
        parameters = [operand.type for operand in operands]
        key = (op.name, t, *parameters)
        if key not in self._declared:
            self._declared[key] = self._declare(intrinsic_name(op, self.dialect, t, parameters), t, parameters)
        callee, source = self._declared[key], self.builder.source
        flags = flag_words(codes.FLAGS.of(mode)) if t.scalar.kind == "float" else ()
        made = self.builder.add("call", t, [*operands, callee], flags)
        if source.site and (op.pinned or (is_own and source.operands[-1] is callee)):
            made.operands[-1:-1] = source.operands[len(source.arguments) : -1]
            made.site = (
                source.site
                if source.operands[-1] is callee
                else replace(source.site, convention="", result=NO_ATTRIBUTES, arguments=())
            )
        return made

    def _declare(self, name: str, result: Type, parameters: list[Type]) -> Function:
        """LLVM accepts any suffix on an intrinsic, so the input may use this name for other types."""
        symbols = self.module.symbols
        if misnamed := symbols.pop(name, None):
            while misnamed.name == name or misnamed.name in symbols:
                misnamed.name += ".p0"
            symbols[misnamed.name] = misnamed
        return self.module.declare(name, result, parameters)

    def _dx_call(self, name: str, dx: DxOp, t: Type, operands: list[Value]) -> Instr:
        overload = t if dx.by_result or not operands else operands[0].type
        form = self._dx_forms.get((name, t, overload))
        if form is None:
            form = self._dx_forms[name, t, overload] = _DxForm(self.module, dx, t, overload, operands)
        made = self.builder.add("call", t, [form.opcode, *operands, *form.constants, form.callee])
        made.site = form.site
        return made

    def _dx_struct(self, dx: DxOp) -> Type:
        text = f"%dx.types.{dx.row.result}"
        if text not in self.module.types:
            self.module.types[text] = types.named_struct(text, _DX_STRUCTS[dx.row.result])
        return self.module.types[text]


def _struct(op: Op, field: int, t: Type, operand: Type) -> Type:
    """The result of an intrinsic with two fields, of which this one is a `t`."""
    if op.name.endswith("with.overflow"):
        return types.struct([operand, operand.with_scalar(types.I1)])
    if op.name == "frexp":
        return types.struct([operand, t if field else operand.with_scalar(types.I32)])
    return types.struct([t, t])
