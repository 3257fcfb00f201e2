"""Give a module whose resources are lowered the rest of DXC's dialect: its triple, its symbols and its metadata."""

from __future__ import annotations

from lanewise.dxil.calls import spell_as_dxil
from lanewise.dxil.clang.entry import EntryPoint
from lanewise.passes.optimize.symbols import References
from lanewise_frontend import ir
from lanewise_frontend.dxil.compute import describe_compute_shader
from lanewise_frontend.dxil.flags import Flag
from lanewise_frontend.dxil.program import SHARED_SPACE
from lanewise_frontend.dxil.resources import Resource
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.debug_info import number_nodes
from lanewise_frontend.ir import Aggregate, Const, Function, Instr, Module, Special, Value, Variable, types
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attribute, Attributes
from lanewise_frontend.ir.denormals import PRESERVE_SIGN, Mode, denormals_of
from lanewise_frontend.ir.metadata import NO_METADATA, Attachments, MDNode, MDString
from lanewise_frontend.ir.types import Type

_LAYOUT = "e-m:e-p:32:32-i1:32-i8:{0}-i16:{1}-i32:32-i64:64-f16:{1}-f32:32-f64:64-n8:16:32:64"
_MOST_SHARED_BYTES = 32768
_BRANCH, _FLATTEN = Const(types.I32, 1), Const(types.I32, 2)
_UNROLL_HINTS = [MDString(f"llvm.loop.unroll.{word}") for word in ("disable", "full", "count")]


def define_operands(function: Function) -> None:
    """DXIL has no `unreachable` and no `poison`, and allows `undef` only in a phi and where lanes are moved."""
    for instr in function.instructions():
        if instr.op == "unreachable":
            instr.op = "ret"
        for position, value in enumerate(instr.operands):
            if isinstance(value, Special) and value.type.kind in ("int", "float"):
                instr.operands[position] = Special(value.type, "undef") if instr.op == "phi" else ir.zero(value.type)
            elif value.type.lanes:
                is_unread = instr.op == "phi" or (instr.op, position) in (("insertelement", 0), ("shufflevector", 1))
                instr.operands[position] = _without_poison(value) if is_unread else _with_zeros(value)


def _with_zeros(value: Value) -> Value:
    if isinstance(value, Aggregate):
        return Aggregate(value.type, map(_with_zeros, value.operands))
    return ir.zero(value.type) if isinstance(value, Special) else value


def adopt_dialect(module: Module, entry: EntryPoint, resources: dict[Resource, Type]) -> None:
    function = entry.function
    module.header, module.named_metadata, module.nodes = [], {}, []
    module.triple = ir.DXIL_TRIPLE
    module.data_layout = _LAYOUT.format(8, 16) if entry.has_16_bit_types else _LAYOUT.format(32, 32)
    for instr in function.instructions():
        instr.metadata = _attachments(instr)
        if instr.op in ("load", "store", "alloca"):  # clang's alignments are those of vectors, and often untrue
            held = instr.operands[0].type if instr.op == "store" else instr.source or instr.type
            instr.align = _alignment(held, module)
    used = References(module).of[function]
    module.symbols = {name: symbol for name, symbol in module.symbols.items() if symbol is function or symbol in used}
    for variable in module.variables:
        _adopt_variable(module, variable)
    shared = sum(module.layout.size(v.content) for v in module.variables if v.type.space == SHARED_SPACE)
    if shared > _MOST_SHARED_BYTES:
        message = f"the shader has {shared} bytes of group-shared memory, and DXIL allows {_MOST_SHARED_BYTES}"
        raise LegalizeError(message, function.line)
    function.linkage, function.qualifiers, function.metadata = "", NO_ATTRIBUTES, NO_METADATA
    function.attributes = module.group(_entry_attributes(entry))
    spell_as_dxil(module)
    groups = {symbol.attributes.group for symbol in module.symbols.values()}
    module.groups = {number: group for number, group in module.groups.items() if number in groups}
    named = [v.content for v in module.variables] + [t for f in module.functions for t in f.signature]
    named += [instr.source for instr in function.instructions() if instr.source]
    module.types = {part.text: part for t in dict.fromkeys(named) for part in t.walk() if part.is_named}
    stated = Flag.NATIVE_16_BIT if entry.has_16_bit_types else Flag.NONE
    stated |= Flag.NONE if entry.uavs_may_alias else Flag.UAVS_DO_NOT_ALIAS
    describe_compute_shader(module, function, entry.model, entry.threads, entry.wave_sizes, stated, resources)
    number_nodes(module)


def _alignment(t: Type, module: Module) -> int:
    """That of its widest scalar, in a packed struct too."""
    return max(module.layout.align(part) for part in t.walk() if not part.is_composite)


def _attachments(instr: Instr) -> Attachments:
    """`[branch]`, `[flatten]`, `[loop]`, `[unroll]` and `precise`, as DXC writes them."""
    kept = list(instr.metadata.only("dx.precise"))
    hint = instr.metadata.get("hlsl.controlflow.hint")
    if hint and hint.operands[1:] in ([_BRANCH], [_FLATTEN]) and len(instr.blocks) > 1:
        kept.append(("dx.controlflow.hints", _self_referring(MDString("dx.controlflow.hints"), hint.operands[1])))
    if loop := instr.metadata.get("llvm.loop"):
        hints = [n for n in loop.operands if isinstance(n, MDNode) and n.operands and n.operands[0] in _UNROLL_HINTS]
        kept += [("llvm.loop", _self_referring(each)) for each in hints[:1]]
    return Attachments(kept)


def _self_referring(*operands: Value) -> MDNode:
    node = MDNode(operands, distinct=True)
    node.operands.insert(0, node)
    return node


def _adopt_variable(module: Module, variable: Variable) -> None:
    """Group-shared memory starts undefined, although clang writes zeros for it."""
    variable.qualifiers, variable.metadata, variable.attributes = NO_ATTRIBUTES, NO_METADATA, NO_ATTRIBUTES
    variable.align = _alignment(variable.content, module)
    if variable.type.space == SHARED_SPACE:
        variable.linkage, variable.initializer = "", Special(variable.content, "undef")
    elif variable.initializer:
        variable.initializer = _without_poison(variable.initializer)


def _without_poison(constant: Value) -> Value:
    if isinstance(constant, Aggregate):
        return Aggregate(constant.type, map(_without_poison, constant.operands))
    return Special(constant.type, "undef") if constant == Special(constant.type, "poison") else constant


def _entry_attributes(entry: EntryPoint) -> Attributes:
    """Without a mode, the hardware may flush or not."""
    if denormals_of(entry.function).single == Mode(PRESERVE_SIGN, PRESERVE_SIGN) and entry.model >= (6, 2):
        return Attributes([Attribute("fp32-denorm-mode", "ftz", is_string=True)])
    return NO_ATTRIBUTES
