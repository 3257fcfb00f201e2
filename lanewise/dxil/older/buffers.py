"""Take the vector accesses of buffers through the rules that split loads and stores.

A `RawBufferVectorLoad` becomes a load from a pointer that stands for its handle and coordinates. The rules `split-load`
and `split-store` then find the offset of each lane, and a lane that nothing uses is never loaded. Afterwards the
scalars of each access are joined into DXIL's ops of up to four lanes. They all lie where that access did, so no access
moves past another.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from lanewise.dxil.builder import LANES, DxilBuilder
from lanewise.dxil.older.results import Fields, advanced, mapped_range
from lanewise.passes.builder import Builder, expand_each
from lanewise_frontend.dxil.program import Version
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.ir.storage import DEVICE_MEMORY
from lanewise_frontend.ir.types import I8, I32

_PLACE = "lanewise.buffer.place"  # gives the pointer for a handle and two coordinates
_ACCESSES = ("RawBufferVectorLoad", "RawBufferVectorStore")


def raise_accesses(module: Module, function: Function, model: Version) -> None:
    fields = Fields(function)

    def expand(plain: Builder) -> None:
        call, b = plain.at, DxilBuilder(plain.blocks, plain.at, module, model)
        handle, *at = place = call.arguments[1:4]
        t = types.pointer(DEVICE_MEMORY)
        pointer = b.add("call", t, *place, module.declare(_PLACE, t, [value.type for value in place]))
        if call.type is types.VOID:
            b.add("store", types.VOID, call.arguments[4], pointer)
            return
        vector = b.add("load", call.type.parts[0], pointer)
        for field in fields.of(call):
            if field.indices == (0,):
                fields.replace(field, vector)
            else:
                fields.replace_status(field, mapped_range(b, handle, at, vector.type.scalar, vector.type.lanes))

    calls = {call for call in function.instructions() if (row := dx_op_of(call)) and row.name in _ACCESSES}
    expand_each(function, calls, expand)
    fields.apply()


def join_accesses(module: Module, function: Function, model: Version) -> None:
    """Requires that the rules have split each access that `raise_accesses` made."""
    resolve, results = Addresses(module.layout), dict[Value, Value]()
    spent, by_place = set[Instr](), defaultdict[Instr, dict[int, Instr]](dict)
    for instr in function.instructions():
        is_access = instr.op in ("load", "store")
        address = resolve(instr.operands[-1] if is_access else instr)
        if isinstance(address.root, Instr) and address.root.callee == _PLACE:
            spent.add(instr)
            if is_access:
                by_place[address.root][address.offset] = instr
    order = {instr: n for n, instr in enumerate(function.instructions())}
    runs: dict[Instr, tuple[Instr, dict[int, Instr]]] = {}  # by the access at which the op is emitted
    for place, accesses in by_place.items():
        for run in _runs(accesses, module):
            earliest_or_latest = min if run[min(run)].op == "load" else max
            runs[earliest_or_latest(run.values(), key=order.__getitem__)] = place, run

    def expand(b: Builder) -> None:
        if b.at in runs:
            results.update(_joined(DxilBuilder(b.blocks, b.at, module, model), *runs[b.at]))

    expand_each(function, spent, expand)
    function.replace(results)


def _accessed(access: Instr) -> types.Type:
    return access.type if access.op == "load" else access.operands[0].type


def _runs(accesses: dict[int, Instr], module: Module) -> Iterator[dict[int, Instr]]:
    """The accesses, by offset, that each op covers. A load may pass over a lane, and a store may not."""
    run: dict[int, Instr] = {}
    for offset, access in sorted(accesses.items()):
        lane = (offset - min(run, default=offset)) // module.layout.size(_accessed(access))
        if lane >= LANES or (access.op == "store" and lane != len(run)):
            yield run
            run = {}
        run[offset] = access
    yield run


def _joined(b: DxilBuilder, place: Instr, run: dict[int, Instr]) -> dict[Value, Value]:
    """Emit one op for a run. Gives the value of each of its loads."""
    (handle, *start), first, t = place.arguments, min(run), _accessed(b.at)
    at = advanced(b, start, first)
    size = b.module.layout.size(t)
    count = (max(run) - first) // size + 1
    mask, alignment = Const(I8, (1 << count) - 1), Const(I32, size)
    if b.at.op == "store":
        values = [store.operands[0] for store in run.values()] + [Special(t, "undef")] * (LANES - count)
        b.call("RawBufferStore", handle, *at, *values, mask, alignment, overload=t)
        return {}
    loaded = b.call("RawBufferLoad", handle, *at, mask, alignment, overload=t)
    return {load: b.field(loaded, (offset - first) // size) for offset, load in run.items()}
