"""Read the original of an alloca that is written once, as a whole, by a copy of memory that then stays unchanged.

It leaves GEPs whose types are not those of their object, so it runs only before layout.
"""

from __future__ import annotations

from dataclasses import replace

from lanewise.passes.analysis.alias import Location, may_overlap
from lanewise.passes.analysis.effects import WRITE
from lanewise.passes.analysis.memory import SEARCH_LIMIT, Access
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import splice
from lanewise_frontend.ir import Block, Instr, Value


def drop_copies(scope: Scope) -> bool:
    memory, function = scope.memory, scope.function
    allocas = [i for i in function.blocks[0].instrs if i.op == "alloca" and i in memory.channels and not i.operands]
    copies = {alloca: copy for alloca in allocas if (copy := _only_write(scope, alloca))}
    if not copies:
        return False
    places = {instr: (block, n) for block in function.blocks for n, instr in enumerate(block.instrs)}
    reads = {
        a.instr: a.location for name in memory.channels for a in memory.accesses(name) if a.kind in ("load", "source")
    }
    steps: dict[Value, list[Instr]] = {}
    for instr in places:
        if instr.op == "getelementptr":
            steps.setdefault(instr.operands[0], []).append(instr)
    replacements, changes, involved = dict[Value, Value](), dict[Instr, list[Instr]](), set[Value]()
    for alloca, copy in copies.items():
        reader = copy.operands[0] if copy.op == "store" else copy
        origin = reads.get(reader) if isinstance(reader, Instr) else None
        if not isinstance(reader, Instr) or not origin or origin.root is alloca or involved & {alloca, origin.root}:
            continue
        source, accesses = reader.operands[reader.op == "call"], memory.accesses(alloca)
        users = [access.instr for access in accesses if access.kind in ("load", "source")]
        early = (
            isinstance(source, Instr)
            and source in places
            and not all(_precedes(scope, places[source], places[step]) for step in steps.get(alloca, ()))
        )
        early |= not all(_precedes(scope, places[copy], places[user]) for user in users)
        if source.type is not alloca.type or early or not _is_stable(scope, places, reader, origin, users):
            continue
        for user in users:
            _forget_alignment(user, _source_alignment(reader, scope), scope)
        replacements[alloca] = source
        changes.update({access.instr: [] for access in accesses if access.mode & WRITE})
        involved |= {alloca, origin.root}
    splice(function, changes)
    function.replace(replacements)
    return bool(replacements)


def _only_write(scope: Scope, alloca: Instr) -> Instr | None:
    accesses = scope.memory.accesses(alloca)
    writes: list[Access] = [access for access in accesses if access.kind not in ("load", "source", "marker")]
    if len(writes) != 1 or writes[0].kind == "other" or not (alloca.source and alloca.source.is_aggregate):
        return None
    location = writes[0].location
    whole = location and not location.terms and not location.offset
    return writes[0].instr if whole and location and location.size >= scope.facts.layout.size(alloca.source) else None


def _precedes(scope: Scope, a: tuple[Block, int], b: tuple[Block, int]) -> bool:
    return a[1] < b[1] if a[0] is b[0] else scope.cfg.dominates(a[0], b[0])


def _is_stable(
    scope: Scope, places: dict[Instr, tuple[Block, int]], reader: Instr, origin: Location, users: list[Instr]
) -> bool:
    """Is there no write to the original on any path from `reader` to a user?"""
    channel = scope.memory.channels[scope.memory.channel(origin.root)]
    home, start = places[reader]
    ends: dict[Block, int] = {}  # how much of each block lies on such a path
    for user in users:
        block, position = places[user]
        ends[block] = max(ends.get(block, 0), position + 1)
    pending, seen = list(ends), set(ends)
    while pending:
        block = pending.pop()
        for before in scope.cfg.predecessors[block] if block is not home else ():
            ends[before] = len(before.instrs)
            if before not in seen:
                seen.add(before)
                pending.append(before)
        if len(seen) > SEARCH_LIMIT:
            return False
    if sum(len(channel.get(block, ())) for block in ends) > 10 * SEARCH_LIMIT:
        return False
    return not any(
        mode & WRITE and (start if block is home else -1) < places[instr][1] < end and may_overlap(origin, location)
        for block, end in ends.items()
        for instr, _, mode, location in channel.get(block, ())
    )


def _source_alignment(reader: Instr, scope: Scope) -> int:
    if reader.op == "load":
        return reader.align or scope.facts.layout.align(reader.type)
    return reader.argument_attributes(1).number("align") or 1


def _forget_alignment(user: Instr, align: int, scope: Scope) -> None:
    """The original may be less aligned than its copy was, and what was said of the copy's aliases no longer holds."""
    if user.op == "load":
        user.align = min(user.align or scope.facts.layout.align(user.type), align)
    elif user.site:
        user.site = replace(user.site, arguments=())
    user.metadata = user.metadata.without("alias.scope", "noalias", "tbaa", "tbaa.struct")
