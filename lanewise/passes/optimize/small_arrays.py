"""Access a small local array by selects, so that it can be promoted. A GPU keeps an indexed array in slow memory."""

from __future__ import annotations

from typing import NamedTuple

from lanewise.passes.analysis.alias import may_overlap, signed_bounds, span
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import derived, splice, zero_if_undef
from lanewise_frontend.ir import Block, Const, Instr, Value, types
from lanewise_frontend.ir.types import Type

_MOST_ELEMENTS = 16


class _Indexed(NamedTuple):
    """A load or store at a variable index, and the elements that it may reach.

    If its offset may wrap, `mask` has the bits of the index that choose the element.
    """

    access: Instr
    gep: Instr
    elements: list[int]
    mask: Const | None


def select_elements(ctx: FunctionContext) -> bool:
    """Arrays that are accessed at the same indices share their comparisons, and so are judged together."""
    groups: dict[frozenset[Value], list[tuple[list[_Indexed], int]]] = {}
    for alloca in ctx.function.blocks[0].instrs:
        if alloca.op == "alloca" and alloca in ctx.memory.alias_sets and (indexed := _indexed(ctx, alloca)):
            saved = 1 + sum(access.kind != "marker" for access in ctx.memory.accesses(alloca)) - _phis(ctx, alloca)
            groups.setdefault(frozenset(each.gep.operands[2] for each in indexed), []).append((indexed, saved))
    changes, replacements = dict[Instr, list[Instr]](), dict[Value, Value]()
    for group in groups.values():
        indexed = [each for own, _ in group for each in own]
        tests = [test for each in indexed for test in _tests(each)]
        masks = {each.gep.operands[2] for each in indexed if each.mask}
        if len(tests) + len(set(tests)) + len(masks) <= sum(saved for _, saved in group):
            for each in indexed:
                made = changes[each.access] = _selected(each)
                if each.access.op == "load":
                    replacements[each.access] = made[-1]
    splice(ctx.function, changes, replacements)
    return bool(changes)


def _tests(indexed: _Indexed) -> list[tuple[Value, int]]:
    """The access takes a select for each of these comparisons."""
    elements = indexed.elements[1:] if indexed.access.op == "load" else indexed.elements
    return [(indexed.gep.operands[2], element) for element in elements]


def _phis(ctx: FunctionContext, alloca: Instr) -> int:
    """About as many as promotion will need: each later block that writes has a join, and may lie in further loops."""
    assert alloca.source
    accesses, depth = ctx.memory.alias_sets[alloca], ctx.cfg.depth
    first, *later = [block for block in accesses if any(access.kind == "store" for access in accesses[block])]
    return alloca.source.count * sum([1 + max(0, depth[block] - depth[first]) for block in later])


def _indexed(ctx: FunctionContext, alloca: Instr) -> list[_Indexed]:
    """Empty unless the first block that writes fills all that they may reach, at constant indices."""
    t = alloca.source
    if alloca.operands or not t or not _is_small_array(t):
        return []
    size, indexed, written = ctx.layout.size(t.parts[0]), list[_Indexed](), set[int]()
    filler: Block | None = None
    for block, accesses in ctx.memory.alias_sets[alloca].items():
        for access in accesses:
            instr, kind, location = access.instr, access.kind, access.location
            if kind == "marker":
                continue
            if kind not in ("load", "store") or not location:
                return []
            gep = instr.operands[-1]
            if (instr if kind == "load" else instr.operands[0]).type is not t.parts[0] or location.offset % size:
                return []
            if kind == "store" and filler is None:
                filler = block
            if not location.terms:
                written.update([location.offset // size] if kind == "store" and block is filler else [])
            elif isinstance(gep, Instr) and _is_element(gep, alloca):
                elements = [n for n in range(t.count) if may_overlap(location, span(alloca, n * size, (n + 1) * size))]
                if kind == "store" and not written.issuperset(elements):
                    return []
                indexed.append(_Indexed(instr, gep, elements, _mask(ctx, gep, size)))
            else:
                return []
    return indexed if all(each.elements and written.issuperset(each.elements) for each in indexed) else []


def _is_small_array(t: Type) -> bool:
    return t.kind == "array" and t.count <= _MOST_ELEMENTS and t.parts[0].kind in ("int", "float")


def _is_element(gep: Instr, alloca: Instr) -> bool:
    if gep.op != "getelementptr" or gep.source is not alloca.source or len(gep.operands) != 3:
        return False
    return gep.operands[:2] == [alloca, Const(gep.operands[1].type, 0)] and gep.operands[2].type is types.I32


def _mask(ctx: FunctionContext, gep: Instr, size: int) -> Const | None:
    """Without `inbounds`, the bits of an index that the stride shifts out do not count.

    DXIL's arrays have no addresses that could wrap: any index past the last element is undefined there.
    """
    period = (1 << ctx.layout.index_type(gep.type).bits) // (size & -size)
    low, high = signed_bounds(gep.operands[2])
    if "inbounds" in gep.flags or ctx.module.is_dxil or (_MOST_ELEMENTS - period <= low and high < period):
        return None
    return Const(types.I32, period - 1)


def _selected(indexed: _Indexed) -> list[Instr]:
    """For a load, the last instruction is the value."""
    access, gep, elements, mask = indexed
    made = [derived(gep, "and", types.I32, [gep.operands[2], mask])] if mask else []
    index = made[0] if made else gep.operands[2]
    for element in elements:
        place = gep.copy()
        place.operands[2] = number = Const(types.I32, element)
        value = derived(access, "load", (access if access.op == "load" else access.operands[0]).type, [place])
        value.align = 1
        test = derived(gep, "icmp", types.I1, [index, number])
        test.detail = "eq"
        if access.op == "store":
            chosen = derived(gep, "select", value.type, [test, zero_if_undef(access.operands[0]), value])
            store = derived(access, "store", types.VOID, [chosen, place])
            store.align = 1
            made += [place, value, test, chosen, store]
        elif element != elements[0]:
            made += [place, value, test, derived(access, "select", value.type, [test, value, made[-1]])]
        else:
            made += [place, value]
    return made
