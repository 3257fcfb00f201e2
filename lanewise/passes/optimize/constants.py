"""Fold loads of constant memory, and turn an alloca that only ever holds constants into a constant variable."""

from __future__ import annotations

from bisect import bisect_right

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.memory import CONSTANT, Access
from lanewise.passes.edit import is_numeric, splice
from lanewise_frontend.ir import Aggregate, Const, Instr, Special, Value, Variable, member, suffixed, zero
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.types import Type


def fold_loads(ctx: FunctionContext) -> bool:
    folded: dict[Instr, Value] = {}
    for access in ctx.memory.accesses(CONSTANT):
        instr, location = access.instr, access.location
        root = location.root if location and access.kind == "load" else None
        if location and isinstance(root, Variable) and root.initializer and not root.is_replaceable:
            known = not location.terms or isinstance(root.initializer, Special)
            offset = 0 if location.terms else location.offset
            if known and (value := _read(root.initializer, offset, instr.type, ctx.layout)):
                folded[instr] = value
    splice(ctx.function, dict.fromkeys(folded, ()), dict(folded.items()))
    return bool(folded)


def _read(constant: Value | None, offset: int, t: Type, layout: Layout) -> Value | None:
    """The `t` at a byte offset in a constant, if that is made of whole scalars of the right size."""
    if t.is_aggregate:
        return None
    if t.lanes and not is_bit_packed(t):
        lanes = [_read(constant, offset + layout.offset(t, n), t.scalar, layout) for n in range(t.lanes)]
        return Aggregate(t, filter(None, lanes)) if all(lanes) else None
    while constant is not None and 0 <= offset <= layout.store_size(constant.type) - layout.store_size(t):
        own = constant.type
        if own is t:
            return constant
        if isinstance(constant, Special) and is_numeric(t) and constant.word == "zeroinitializer":
            return zero(t)
        if isinstance(constant, Const):
            return Const(t, constant.bits) if t.kind in ("int", "float") and t.bits == own.bits else None
        if not own.is_composite or is_bit_packed(own):
            return None
        index = bisect_right(range(own.count), offset, key=lambda n: layout.offset(own, n)) - 1
        constant, offset = member(constant, index), offset - layout.offset(own, index)
    return None


def make_tables(ctx: FunctionContext) -> bool:
    """An element that is read before it is written is `undef`, so it may hold its constant from the start."""
    module, tables, changes = ctx.module, dict[Value, Value](), dict[Instr, list[Instr]]()
    if ctx.structured or ctx.target.dialect == "spirv":  # there, a global needs another address space
        return False
    for alloca in ctx.function.blocks[0].instrs:
        t = alloca.source if alloca.op == "alloca" and not alloca.operands else None
        accesses = ctx.memory.accesses(alloca) if t and t.kind == "array" else []
        if t and accesses and (elements := _constant_elements(t, accesses, ctx.layout)):
            owner = ctx.function.name.strip('"')
            name = f"{owner}.table" if owner == ctx.function.name and not owner.isdecimal() else "table"
            while name in module.symbols:
                name = suffixed(name, f".{len(module.symbols)}")
            linkage = "internal" if module.is_dxil else "private"  # DXC's validator takes `private` for external
            table = Variable(name, t, Aggregate(t, elements), linkage, "constant", alloca.type.space)
            table.qualifiers = Attributes.of("unnamed_addr")
            table.align, table.line = alloca.align, alloca.line
            tables[alloca] = module.symbols[name] = table
            changes.update({access.instr: [] for access in accesses if access.kind != "load"})
    splice(ctx.function, changes, tables)
    return bool(tables)


def _constant_elements(t: Type, accesses: list[Access], layout: Layout) -> list[Value] | None:
    element, elements = t.parts[0], dict[int, Value]()
    for access in accesses:
        kind, location = access.kind, access.location
        if kind in ("load", "marker"):
            continue
        value = access.instr.operands[0]
        is_constant = isinstance(value, Const) and value.type is element
        if kind != "store" or not location or location.terms or not is_constant:
            return None
        index, rest = divmod(location.offset, layout.size(element))
        if rest or elements.setdefault(index, value) != value:
            return None
    if 2 * len(elements) < t.count or not elements:  # a sparse table would be mostly filler
        return None
    return [elements.get(index) or zero(element) for index in range(t.count)]
