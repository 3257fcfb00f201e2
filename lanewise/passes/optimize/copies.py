"""Replace an alloca with the memory that it was copied from, if neither changes after the copy.

This leaves GEPs whose source type is not that of their object, so it runs only before variables are retyped.
"""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from lanewise.passes.analysis.alias import Location, may_overlap
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import WRITE
from lanewise.passes.analysis.memory import SEARCH_LIMIT
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Block, Instr, Value

_MOST_COPIES = 64  # into one alloca
_SMALL = 128  # bytes


def drop_copies(ctx: FunctionContext) -> bool:
    memory, function = ctx.memory, ctx.function
    allocas = [i for i in function.blocks[0].instrs if i.op == "alloca" and i in memory.alias_sets and not i.operands]
    copies = {alloca: writes for alloca in allocas if (writes := _whole_writes(ctx, alloca))}
    if not copies:
        return False
    positions = {instr: (block, n) for block in function.blocks for n, instr in enumerate(block.instrs)}
    reads = {
        a.instr: a.location for name in memory.alias_sets for a in memory.accesses(name) if a.kind in ("load", "source")
    }
    geps: dict[Value, list[Instr]] = {}
    for instr in positions:
        if instr.op == "getelementptr":
            geps.setdefault(instr.operands[0], []).append(instr)
    replacements, changes, involved = dict[Value, Value](), dict[Instr, list[Instr]](), set[Value]()
    for alloca, writes in copies.items():
        readers = [each for each in map(_reader, writes) if isinstance(each, Instr) and each in reads]
        origin = reads[readers[0]] if len(readers) == len(writes) else None
        if not origin or origin.root is alloca or involved & {alloca, origin.root}:
            continue
        source, accesses = _source(readers[0]), memory.accesses(alloca)
        if source.type is not alloca.type or any(_source(each) != source for each in readers):
            continue
        if _spares_loads(ctx, alloca):
            continue
        users = [access.instr for access in accesses if access.kind in ("load", "source")]
        used_too_early = (
            isinstance(source, Instr)
            and source in positions
            and not all(_precedes(ctx, positions[source], positions[gep]) for gep in geps.get(alloca, ()))
        )
        for user in users:
            used_too_early |= not any(_precedes(ctx, positions[write], positions[user]) for write in writes)
        if used_too_early:
            continue
        if len(writes) > 1 and not _is_never_written(ctx, origin):
            continue
        if len(writes) == 1 and not _is_unchanged(ctx, positions, readers[0], origin, users):
            continue
        align = min([_source_alignment(each, ctx) for each in readers])
        for user in users:
            _forget_alignment(user, align, ctx)
        replacements[alloca] = source
        changes.update({access.instr: [] for access in accesses if access.mode & WRITE})
        involved |= {alloca, origin.root}
    splice(function, changes, replacements)
    return bool(replacements)


def _whole_writes(ctx: FunctionContext, alloca: Instr) -> list[Instr]:
    """Empty unless each write fills all of an aggregate. There are several where a loop with a copy was unrolled."""
    writes = [access for access in ctx.memory.accesses(alloca) if access.kind not in ("load", "source", "marker")]
    if len(writes) > _MOST_COPIES or not (alloca.source and alloca.source.is_aggregate):
        return []
    size = ctx.layout.size(alloca.source)
    for write in writes:
        place = write.location
        if write.kind == "other" or not place or place.terms or place.offset or place.size < size:
            return []
    return [write.instr for write in writes]


def _spares_loads(ctx: FunctionContext, alloca: Instr) -> bool:
    """Is this a small copy, of which several arms read one field? Once it is promoted, that is a single load."""
    assert alloca.source
    if ctx.layout.size(alloca.source) > _SMALL:
        return False
    first_readers: dict[int, Block] = {}
    is_repeated = False
    for block, accesses in ctx.memory.alias_sets[alloca].items():
        for access in accesses:
            if access.location is None or access.location.terms:
                return False
            if access.kind == "load":
                is_repeated |= not ctx.cfg.dominates(first_readers.setdefault(access.location.offset, block), block)
    return is_repeated


def _reader(write: Instr) -> Value:
    """What reads the original: the load whose value is stored, or the call that copies."""
    return write.operands[0] if write.op == "store" else write


def _source(reader: Instr) -> Value:
    return reader.operands[1 if reader.op == "call" else 0]


def _is_never_written(ctx: FunctionContext, origin: Location) -> bool:
    """Is this a fixed place in an argument or a variable, which all the function leaves as it is?"""
    if origin.terms or isinstance(origin.root, Instr):
        return False
    accesses = ctx.memory.accesses(ctx.memory.alias_set(origin.root))
    return not any(access.mode & WRITE and may_overlap(origin, access.location) for access in accesses)


def _precedes(ctx: FunctionContext, a: tuple[Block, int], b: tuple[Block, int]) -> bool:
    return a[1] < b[1] if a[0] is b[0] else ctx.cfg.dominates(a[0], b[0])


def _is_unchanged(
    ctx: FunctionContext, positions: dict[Instr, tuple[Block, int]], reader: Instr, origin: Location, users: list[Instr]
) -> bool:
    """Is there no write to the original on any path from `reader` to a user?"""
    alias_set = ctx.memory.alias_sets[ctx.memory.alias_set(origin.root)]
    home, start = positions[reader]
    ends: dict[Block, int] = {}  # how much of each block lies on such a path
    for user in users:
        block, position = positions[user]
        ends[block] = max(ends.get(block, 0), position + 1)
    region = list(islice(ctx.cfg.reaching(ends, home), SEARCH_LIMIT + 1))
    if len(region) > SEARCH_LIMIT:
        return False
    ends |= {pred: len(pred.instrs) for block in region if block is not home for pred in ctx.cfg.predecessors[block]}
    if sum(len(alias_set.get(block, ())) for block in ends) > 10 * SEARCH_LIMIT:
        return False
    for block, end in ends.items():
        for access in alias_set.get(block, ()):
            is_on_path = (start if block is home else -1) < positions[access.instr][1] < end
            if is_on_path and access.mode & WRITE and may_overlap(origin, access.location):
                return False
    return True


def _source_alignment(reader: Instr, ctx: FunctionContext) -> int:
    if reader.op == "load":
        return reader.align or ctx.layout.align(reader.type)
    return reader.argument_attributes(1).number("align") or 1


def _forget_alignment(user: Instr, align: int, ctx: FunctionContext) -> None:
    """The original may be less aligned than its copy, and the copy's alias metadata does not hold for it."""
    if user.op == "load":
        user.align = min(user.align or ctx.layout.align(user.type), align)
    elif user.site:
        user.site = replace(user.site, arguments=())
    user.metadata = user.metadata.without("alias.scope", "noalias", "tbaa", "tbaa.struct")
