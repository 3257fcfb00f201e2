"""Read a small local array with selects, so that it can be promoted. A GPU keeps an indexed array in slow memory."""

from __future__ import annotations

from typing import NamedTuple

from lanewise.passes.analysis.alias import may_overlap, span
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import derived, splice
from lanewise_frontend.ir import Const, Instr, Value, types

_MOST_ELEMENTS = 16


class _Read(NamedTuple):
    """A load at a variable index, and the elements that it may find there."""

    load: Instr
    gep: Instr
    elements: list[int]


def select_elements(ctx: FunctionContext) -> bool:
    """Arrays that are read at the same indices share their comparisons, and so are judged together."""
    groups: dict[frozenset[Value], list[tuple[list[_Read], int]]] = {}
    for alloca in ctx.function.blocks[0].instrs:
        if alloca.op == "alloca" and alloca in ctx.memory.alias_sets and (reads := _reads(ctx, alloca)):
            saved = 1 + sum(access.kind != "marker" for access in ctx.memory.accesses(alloca))
            groups.setdefault(frozenset(read.gep.operands[2] for read in reads), []).append((reads, saved))
    changes, replacements = dict[Instr, list[Instr]](), dict[Value, Value]()
    for group in groups.values():
        reads = [read for own, _ in group for read in own]
        tests = [(read.gep.operands[2], element) for read in reads for element in read.elements[1:]]
        if len(tests) + len(set(tests)) <= sum(saved for _, saved in group):
            for read in reads:
                made = changes[read.load] = _selected(read)
                replacements[read.load] = made[-1]
    splice(ctx.function, changes, replacements)
    return bool(changes)


def _reads(ctx: FunctionContext, alloca: Instr) -> list[_Read]:
    """Empty unless one block writes all that they may read, at constant indices. Then promotion needs no phi."""
    t = alloca.source
    if (
        alloca.operands
        or not t
        or t.kind != "array"
        or t.count > _MOST_ELEMENTS
        or t.parts[0].kind not in ("int", "float")
    ):
        return []
    size, reads, written, writers = ctx.layout.size(t.parts[0]), [], set[int](), set[Value]()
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
            if not location.terms:
                written.update([location.offset // size] if kind == "store" else [])
                writers.update([block] if kind == "store" else [])
            elif kind == "load" and isinstance(gep, Instr) and _is_element(gep, alloca):
                elements = [n for n in range(t.count) if may_overlap(location, span(alloca, n * size, (n + 1) * size))]
                reads.append(_Read(instr, gep, elements))
            else:
                return []
    is_filled = len(writers) == 1 and all(read.elements and written.issuperset(read.elements) for read in reads)
    return reads if is_filled else []


def _is_element(gep: Instr, alloca: Instr) -> bool:
    if gep.op != "getelementptr" or gep.source is not alloca.source or len(gep.operands) != 3:
        return False
    return gep.operands[:2] == [alloca, Const(gep.operands[1].type, 0)] and gep.operands[2].type is types.I32


def _selected(read: _Read) -> list[Instr]:
    """The last instruction is the value."""
    load, gep, elements = read
    made = list[Instr]()
    for element in elements:
        place = gep.copy()
        place.operands[2] = number = Const(types.I32, element)
        value = derived(load, "load", load.type, [place])
        value.align = 1
        if element == elements[0]:
            made += [place, value]
            continue
        test = derived(gep, "icmp", types.I1, [gep.operands[2], number])
        test.detail = "eq"
        made += [place, value, test, derived(load, "select", load.type, [test, value, made[-1]])]
    return made
