"""Find the entry point of clang's module, and make it the module's only function."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import prod

from lanewise.dxil.clang.packing import packed
from lanewise.passes.legalize.inline import inline_all_calls
from lanewise.passes.legalize.prepare import remove_hints
from lanewise.passes.optimize.symbols import References, drop_unused_symbols
from lanewise_frontend import ir
from lanewise_frontend.dxil.program import Version
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.debug_info import reachable_nodes, strip_debug_info
from lanewise_frontend.ir import ConstExpr, Function, Instr, Module, Special, Value, Variable, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import NEWEST_MODEL
from lanewise_frontend.ir.handles import holds_pointer
from lanewise_frontend.ir.metadata import MDString
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

_MOST_THREADS, _MOST_THREADS_IN_Z = 1024, 64
_WAVE_SIZES = (4, 8, 16, 32, 64, 128)
_MOST_LOCALIZED = 16  # scalars: a larger static variable keeps its initializer, which a local would have to store
_PACKING = {"load", "store", "phi", "select", "bitcast", "trunc", "zext", "shl", "lshr", "or", "and"}


@dataclass(frozen=True)
class EntryPoint:
    """`wave_sizes` is the least, the greatest and the preferred size, each 0 if it is not stated."""

    function: Function
    model: Version
    threads: tuple[int, ...]
    wave_sizes: tuple[int, ...]
    has_16_bit_types: bool
    uavs_may_alias: bool


def entry_point(module: Module, model: Version) -> EntryPoint:
    """Raises LegalizeError unless the module is one compute shader that Direct3D could run."""
    if not module.triple.startswith("dxil"):
        note = "compile it with a triple such as dxil-pc-shadermodel6.6-compute, or write to .ll or .bc"
        raise LegalizeError(f"a container needs a shader for DXIL, and the triple is '{module.triple}'", note=note)
    if model > NEWEST_MODEL:
        raise LegalizeError(f"a container can have shader model 6.0 to 6.{NEWEST_MODEL[1]}, and not 6.{model[1]}")
    function = _only_entry(module)
    if function.signature != [types.VOID]:
        raise LegalizeError(f"the entry point @{function.name} must take and return nothing", function.line)
    flags = module.named_metadata.get("llvm.module.flags", [])
    is_native = any(flag.operands[1:2] == [MDString("dx.nativelowprec")] for flag in flags)
    if not is_native or any(map(_has_short_bit_field, module.definitions)):
        _refuse_short_bit_fields(module, is_native)
    is_native |= any(t.bits == 16 for t in _declared_types(module)) or types.HALF in _value_types(module)
    if is_native and model < (6, 2):
        raise LegalizeError(f"16-bit types need shader model 6.2, and this is 6.{model[1]}", function.line)
    may_alias = any(flag.operands[1:2] == [MDString("dx.resmayalias")] for flag in flags)
    return EntryPoint(function, model, _threads(function), _wave_sizes(function, model), is_native, may_alias)


def _has_short_bit_field(function: Function) -> bool:
    """Does it access a bit-field in 16 bits? Clang names such a load, and gives it no type-based alias information.

    Without names, a mask or a shift of the loaded `i16` shows it. HLSL widens an `int16_t` before it meets a literal.
    """

    def is_plain_load(value: Value) -> bool:
        is_load = isinstance(value, Instr) and value.op == "load" and value.type is types.I16
        return is_load and isinstance(value, Instr) and not value.metadata.has("tbaa")

    def takes_bits(instr: Instr) -> bool:
        is_mask = instr.op in ("and", "shl", "lshr", "ashr") and isinstance(instr.operands[1], ir.Const)
        return is_plain_load(instr.operands[0] if is_mask else instr) and (is_mask or instr.name.startswith("bf."))

    return any(map(takes_bits, function.instructions()))


def _refuse_short_bit_fields(module: Module, is_native: bool) -> None:
    """HLSL gives bit-fields a whole word. With 16-bit types, that matters only where it would move something."""
    for function in module.functions:
        if function.result.text.startswith('target("dx.RawBuffer"'):
            for t in (part for element in function.result.parts for part in element.walk()):
                if t.kind == "struct" and types.I16 in t.parts and (not is_native or _shares_words(t, module)):
                    message = f"'{t}' has bit-fields in 16 bits, and a structured buffer gives them 32"
                    note = "keep the bits in a uint" + ("" if is_native else "; an int16_t needs -fnative-half-type")
                    raise LegalizeError(message, function.line, note=note)


def _shares_words(struct: Type, module: Module) -> bool:
    """Would its layout change if each `i16` in it were a word?"""
    widened = types.struct([types.I32 if part is types.I16 else part for part in struct.parts])
    narrow, wide = (packed(t, module.layout) for t in (struct, widened))
    places = ([slot.placed for slot in each.slots] for each in (narrow, wide))
    return (narrow.size, narrow.alignment, next(places)) != (wide.size, wide.alignment, next(places))


def _only_entry(module: Module) -> Function:
    entries = [f for f in module.definitions if f.attributes.string("hlsl.shader") is not None]
    for function in entries:
        if (stage := function.attributes.string("hlsl.shader")) != "compute":
            message = f"clang 22 drops the signatures of a {stage} shader, so only compute shaders can be containers"
            raise LegalizeError(message, function.line, note="write to .ll, or compile this shader with dxc")
    note = "compile one entry point, with -hlsl-entry and a triple that ends in -compute; or write to .ll"
    if len(entries) != 1:
        raise LegalizeError(f"a container needs one entry point, and this module has {len(entries)}", note=note)
    for function in module.definitions if module.triple.endswith("library") else ():
        if function is not entries[0] and not function.linkage and not function.qualifiers.has("hidden"):
            message = f"this library exports @{function.name}, and only a compute shader can become a container"
            raise LegalizeError(message, function.line, note=note)
    return entries[0]


def _three_numbers(function: Function, key: str, text: str) -> tuple[int, ...]:
    words = text.split(",")
    if len(words) != 3 or not all(word.isascii() and word.isdecimal() and len(word) < 10 for word in words):
        raise LegalizeError(f'the attribute "{key}" of @{function.name} must have three numbers', function.line)
    return tuple(map(int, words))


def _threads(function: Function) -> tuple[int, ...]:
    threads = _three_numbers(function, "hlsl.numthreads", function.attributes.string("hlsl.numthreads") or "")
    if not 0 < prod(threads) <= _MOST_THREADS or threads[2] > _MOST_THREADS_IN_Z:
        message = f"a group has 1 to {_MOST_THREADS} threads, at most {_MOST_THREADS_IN_Z} of them in z, not {threads}"
        raise LegalizeError(message, function.line)
    return threads


def _wave_sizes(function: Function, model: Version) -> tuple[int, ...]:
    sizes = _three_numbers(function, "hlsl.wavesize", function.attributes.string("hlsl.wavesize") or "0,0,0")
    least, most, preferred = sizes
    if most == least:
        sizes = least, most, preferred = least, 0, 0
    is_ordered = 0 < least < most and (not preferred or least <= preferred <= most)
    if any(size not in (0, *_WAVE_SIZES) for size in sizes) or ((most or preferred) and not is_ordered):
        raise LegalizeError(f"wave sizes are powers of two from 4 to 128, in order, and not {sizes}", function.line)
    if least and model < (needed := (6, 8) if most else (6, 6)):
        raise LegalizeError(f"this wave size needs shader model 6.{needed[1]}, not 6.{model[1]}", function.line)
    return sizes


def _declared_types(module: Module) -> set[Type]:
    """The types in variables and in the elements of resources."""
    held = [variable.content for variable in module.variables]
    held += [f.result.parts[0] for f in module.functions if f.result.kind == "target" and f.result.parts]
    return {part for t in set(held) for part in t.walk()}


def _value_types(module: Module) -> set[Type]:
    return {instr.type.scalar for function in module.definitions for instr in function.instructions()}


def container_target(target: Target, module: Module, entry: EntryPoint) -> Target:
    """The target without what LLVM brings in on its own, and a driver may lack.

    It narrows to `i16` and copies as `i64`, which are optional in hardware. It also truncates to `i1`, which DXC never
    does, and vkd3d translates wrongly.
    """
    unasked = set() if entry.has_16_bit_types else {16}
    wide = (i for i in entry.function.instructions() if any(v.type.scalar is types.I64 for v in (i, *i.operands)))
    only_packs = all(i.op in _PACKING or i.op.endswith("element") for i in wide)
    if only_packs and types.I64 not in _declared_types(module):
        unasked.add(64)
    integers = tuple(bits for bits in target.integers or () if bits not in unasked)
    illegal_on = {**target.illegal_on, "i1": (*target.illegal_on.get("i1", ()), "trunc")}
    return replace(target, integers=integers, illegal_on=illegal_on)


def isolate(module: Module, entry: Function) -> bool:
    """Inline all that the entry point calls, and drop the rest. Returns whether there was debug info, which goes."""
    had_debug_info = strip_debug_info(module)
    module.named_metadata = {name: nodes for name, nodes in module.named_metadata.items() if name == "hlsl.cbs"}
    remove_hints(module, lifetimes=True)
    inline_all_calls(module, entry)
    entry.attributes = module.group(entry.attributes.without("optnone"))
    for function in module.definitions:
        if function is not entry:
            del module.symbols[function.name]
    for instr in entry.instructions():
        instr.metadata = instr.metadata.only("hlsl.controlflow.hint", "llvm.loop", "dx.precise")
        if instr.metadata.has("llvm.loop"):
            _drop_locations(instr)
    nodes, module.nodes = reachable_nodes(module), []
    module.add_nodes(nodes)
    described = module.metadata_symbols()
    for variable in module.variables:
        if variable.name == "llvm.global_ctors":  # the entry point calls them
            del module.symbols[variable.name]
        elif variable.initializer and variable not in described:
            variable.linkage, variable.qualifiers, variable.placement = "internal", Attributes(), Attributes()
    references = References(module)
    drop_unused_symbols(module, references)
    _localize(module, entry, [v for v in module.variables if _is_small_static(v) and v not in references.pinned])
    return had_debug_info


def _drop_locations(branch: Instr) -> None:
    """A loop's node holds source positions among its hints."""
    if node := branch.metadata.get("llvm.loop"):
        node.operands = [each for each in node.operands if not getattr(each, "kind", "")]


def _is_small_static(variable: Variable) -> bool:
    is_static = variable.is_internal and variable.keyword == "global" and not variable.type.space
    return is_static and (holds_pointer(variable.content) or variable.content.leaf_count <= _MOST_LOCALIZED)


def _localize(module: Module, entry: Function, variables: list[Variable]) -> None:
    """Make static variables local, so that they can be promoted. The entry point runs once in each thread."""
    made: dict[Value, Instr] = {}
    stores = []
    for variable in variables:
        t, value = variable.content, variable.initializer
        made[variable] = Instr("alloca", variable.type, [], source=t, align=variable.align, line=variable.line)
        if value and not (isinstance(value, Special) and (holds_pointer(t) or value.word in ("undef", "poison"))):
            stores += _initialized(made[variable], value, 0, module)
        del module.symbols[variable.name]
    operands = dict.fromkeys(operand for instr in entry.instructions() for operand in instr.operands)
    for constant in (operand for operand in operands if isinstance(operand, ConstExpr)):
        for inner in reversed(list(ir.nested([constant]))):
            if isinstance(inner, ConstExpr) and inner not in made and not made.keys().isdisjoint(inner.operands):
                made[inner] = Instr(inner.op, inner.type, list(inner.operands), flags=inner.flags, source=inner.source)
    entry.blocks[0].instrs[:0] = [*made.values(), *stores]
    entry.replace(made)


def _initialized(alloca: Instr, value: Value, offset: int, module: Module) -> list[Instr]:
    """The stores of a constant, a member at a time, since only those can be promoted."""
    t = value.type
    members = [ir.member(value, n) for n in range(t.count)] if t.is_aggregate else [None]
    if None not in members:
        parts = ((member, offset + module.layout.offset(t, n)) for n, member in enumerate(members) if member)
        return [instr for member, start in parts for instr in _initialized(alloca, member, start, module)]
    place = Instr("getelementptr", alloca.type, [alloca, ir.Const(types.I32, offset)], source=types.I8)
    return [place, Instr("store", types.VOID, [value, place], align=1, line=alloca.line)]
