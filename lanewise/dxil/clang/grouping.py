"""Find the scalar accesses to raw and structured buffers that can be one access with a mask.

The loads of a group happen at its first, and the stores at its last. Any two UAVs may be views of the same memory, so
no access to one moves past a write to another, nor a write past a read.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lanewise.dxil.builder import LANES
from lanewise_frontend.dxil.resources import Resource
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.dxil_ops import State, dx_op_of


class Site(NamedTuple):
    """Where a scalar access goes, besides the handle, the element and the variable offset, which are its operands."""

    resource: Resource
    offset: int


def neighbours(instrs: Iterable[Instr], sites: Mapping[Instr, Site]) -> Iterator[list[Instr]]:
    """The groups of one block, each in order of offset. Every access is in one."""
    for window in _windows(instrs, sites):
        by_type: dict[object, list[Instr]] = {}
        for access in sorted(window, key=lambda each: sites[each].offset):
            by_type.setdefault(access.source, []).append(access)
        for accesses in by_type.values():
            yield from _runs(accesses, sites)


def _size(access: Instr) -> int:
    assert access.source
    return access.source.scalar.bits // 8 * (access.source.lanes or 1)


def _windows(instrs: Iterable[Instr], sites: Mapping[Instr, Site]) -> list[list[Instr]]:
    """The sets of accesses to one element that may happen in any order, and at any time between the first and last."""
    windows = list[list[Instr]]()
    fixed_loads: dict[object, list[Instr]] = {}
    loads: dict[object, list[Instr]] = {}
    stores: dict[object, list[Instr]] = {}
    written = set[int]()
    for instr in instrs:
        site, key = sites.get(instr), tuple(instr.operands[:3])
        if site is None:
            if (
                (row := dx_op_of(instr))
                and State.RESOURCE in row.reads | row.writes
                and row.name != "CBufferLoadLegacy"
            ):
                stores = {}
                loads = {} if row.writes else loads
            continue
        if instr.op == "store":
            touched = range(site.offset, site.offset + _size(instr))
            if key not in stores or not written.isdisjoint(touched):
                stores, written = {}, set()
            written.update(touched)
            current, loads = stores, {}
        elif site.resource.is_read_only:
            current = fixed_loads
        else:
            current, stores = loads, {}
        if key not in current:
            windows.append(current.setdefault(key, []))
        current[key].append(instr)
    return windows


def _runs(accesses: list[Instr], sites: Mapping[Instr, Site]) -> Iterator[list[Instr]]:
    """A load may pass over a lane that nothing uses. A mask has no gap, so a store may not."""
    run, size = accesses[:1], _size(accesses[0])
    most = 1 if accesses[0].source and accesses[0].source.lanes else LANES  # a vector is an access of its own
    for access in accesses[1:]:
        lane, rest = divmod(sites[access].offset - sites[run[0]].offset, size)
        if rest or lane >= most or (access.op == "store" and lane != len(run)):
            yield run
            run = []
        run.append(access)
    yield run
