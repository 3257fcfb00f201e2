"""Give the memory of each resource the layout that the host has for it. Rules then fit the accesses to that."""

from __future__ import annotations

from functools import cache

from lanewise.dxil.clang.bindings import Binding, binding_of, properties_of
from lanewise.dxil.clang.constant_buffers import MISNUMBERED, buffer_layout, members
from lanewise.dxil.clang.packing import packed
from lanewise_frontend.dxil.program import Version
from lanewise_frontend.dxil.resources import Kind
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir import Function, Instr, Module, Value, Variable, types
from lanewise_frontend.ir.address import Address, Addresses, accesses
from lanewise_frontend.ir.handles import resource_call
from lanewise_frontend.ir.host_layout import HostLayout, known_offsets
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.storage import Storage
from lanewise_frontend.ir.types import Type


def hosted_storages(module: Module, entry: Function, model: Version) -> dict[Value, Storage]:
    """For each element and each member of a constant buffer that is accessed. Refuses what DXIL has no op for."""
    layout, resolve, held = module.layout, Addresses(module.layout), members(module, entry)
    of_buffer = cache(lambda binding: buffer_layout(binding.handle.parts[0], binding.name, layout).members)
    of_element = cache(lambda binding, kind: _element(binding, kind, layout, model))
    described = {}
    storages: dict[Value, Storage] = {}
    for instr, pointer, t in accesses(entry):
        address = resolve(pointer)
        root = address.root
        is_element = isinstance(root, Instr) and resource_call(root) == "getpointer"
        if not is_element and root not in held:
            continue
        binding = binding_of(root.operands[0] if isinstance(root, Instr) else held[root].handle, instr)
        if binding not in described:
            described[binding] = properties_of(binding, layout, instr.line)
        kind = described[binding].kind
        is_plain = instr.op in ("load", "store") and "atomic" not in instr.flags
        if not is_plain or t.scalar.kind not in ("int", "float") or t.scalar.bits < 16:
            raise LegalizeError(f"DXIL has no such {instr.op} of '{t}' for the buffer '{binding.name}'", instr.line)
        is_partial = kind.is_typed and (t is not binding.handle.parts[0] or pointer is not root)
        if instr.op == "store" and (described[binding].is_read_only or is_partial):
            raise LegalizeError(f"'{binding.name}' cannot be written in this way", instr.line)
        if kind is not Kind.CBUFFER:
            host = of_element(binding, kind)
        elif isinstance(root, Variable) and held[root].position < len(of_buffer(binding)):
            host = of_buffer(binding)[held[root].position]
            if fault := _fault(host, address, t):
                cause, _, advice = fault.partition("\n")
                raise LegalizeError(f"@{root.name} cannot be read: {cause}", instr.line, note=advice)
        else:
            raise LegalizeError("this reads a constant buffer, but none of its members in !hlsl.cbs", instr.line)
        storages[root] = Storage(binding.handle.parts[0], hosted=True, host=host)
    return storages


def _element(binding: Binding, kind: Kind, layout: Layout, model: Version) -> HostLayout:
    """64-bit lanes are pairs of words in a typed buffer, and in any buffer before shader model 6.3."""
    t = binding.handle.parts[0]
    slots = () if kind is Kind.RAW_BUFFER else tuple(packed(t, layout).slots)
    if kind.is_typed:
        return HostLayout(slots, layout.size(t), 4, by_rows=True, lane=types.I32 if t.scalar.bits == 64 else t.scalar)
    return HostLayout(slots, layout.size(t), 8 if model >= (6, 3) else 4)


def _fault(host: HostLayout, address: Address, t: Type) -> str:
    """Why a load from a member may not read what the source names, with advice on a second line; "" if it does."""
    size, starts, hits = t.scalar.bits // 8 * (t.lanes or 1), 0, 0
    for start in host.starts(address, size):
        slots = [slot for offset in range(start, start + size, 2) if (slot := host.slot_at(offset))]
        if doubt := next((slot.doubt for slot in slots if slot.doubt), ""):
            return doubt
        starts += 1
        hits += bool(slots) and slots[0].offset <= start and (start - slots[0].offset) % size == 0
    is_astray = hits < starts if known_offsets(address) else not hits
    return f"this load hits no field, {MISNUMBERED}" if is_astray else ""
