"""A handle is a pointer whose region names a binding and whose offset is the index in its range.

The region's key holds all that a driver is told: the binding, the non-uniform mark and the annotation. So an access
through a handle that differs in any of them is an access to another resource.
"""

from __future__ import annotations

from dataclasses import dataclass

from lanewise.check.compare.execution.machine import Index, Machine, Pointer, Prepared
from lanewise.check.compare.execution.regions import Region
from lanewise.check.compare.modules import described
from lanewise.check.meaning.domain import Lane
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir import Const, Instr, Value, Variable
from lanewise_frontend.ir.address import Addresses, is_step
from lanewise_frontend.ir.storage import innermost
from lanewise_frontend.ir.types import I32, PTR

_REGISTERS = {described.SRV: "t", described.UAV: "u", described.CBUFFER: "b", described.SAMPLER: "s"}
_IS_UAV, _IS_COHERENT = 1 << 12, 1 << 14  # in the first word of an annotation, whose low byte is the kind


@dataclass(eq=False)
class ResourceRegion(Region):
    binding: str = ""  # the key, less the annotation
    kind: int = 0
    is_coherent: bool = False


def resource_of(handle: Lanes) -> ResourceRegion | None:
    """None for a handle from outside, which may stand for anything."""
    pointer = handle[0][0]
    return pointer.region if isinstance(pointer, Pointer) and isinstance(pointer.region, ResourceRegion) else None


def _resource(m: Machine, binding: str, annotation: str, is_read_only: bool, kind: int, is_coherent: bool) -> Region:
    if (key := binding + annotation) not in m.resources:
        m.resources[key] = ResourceRegion(
            key, 0, key=key, binding=binding, is_read_only=is_read_only, kind=kind, is_coherent=is_coherent
        )
    return m.resources[key]


def _handle(m: Machine, call: Instr, name: str, row: described.Binding, index: Lane, mark: tuple[bool, bool]) -> Lanes:
    """`mark` says whether the index is marked as non-uniform, and whether it is a literal."""
    if m.marks.is_non_uniform((name, index[0]), *mark, call):
        name += " (non-uniform)"
    region = _resource(m, name, "", row.resource_class != described.UAV, row.kind, row.is_coherent)
    return [m.advance((m.pointer(region), False), [index], [Index(32, 1)], 0, m.layout.index_type(PTR).bits)]


def _has_both_forms(m: Machine) -> bool:
    """Does BEFORE annotate its handles, while AFTER is too old to? Then `!dx.resources` describes both."""
    return described.is_lowered(m.pairing.modules, below=6)


def _range_name(row: described.Binding) -> str:
    low, high, space = row.registers
    return f"{_REGISTERS.get(row.resource_class, row.resource_class)}{low} to {high} of space {space}"


def _name_of(row: described.Binding) -> str:
    return f"@{row.variable.name}" if row.variable else _range_name(row)


def from_range(m: Machine, call: Instr) -> Prepared:
    """The action of `createHandle`, which names a range of `!dx.resources`."""
    rows = {(row.resource_class, row.number): row for row in described.bindings(m.module)}
    is_literal, is_lowered = isinstance(call.arguments[3], Const), _has_both_forms(m)

    def create(resource_class: Lanes, number: Lanes, index: Lanes, mark: Lanes) -> Lanes:
        key = m.fixed(resource_class[0][0]), m.fixed(number[0][0])
        row = rows.get(key) or described.Binding(*key, None, 0)
        name = _range_name(row) if is_lowered else f"{_REGISTERS.get(key[0], key[0])} range {key[1]}"
        return _handle(m, call, name, row, index[0], (bool(m.fixed(mark[0][0])), is_literal))

    return create, call.arguments[1:]


def from_binding(m: Machine, call: Instr) -> Prepared:
    is_literal = isinstance(call.arguments[2], Const)
    rows = {_range_name(row): row for row in described.bindings(m.module) if _has_both_forms(m)}

    def create(binding: Lanes, index: Lanes, mark: Lanes) -> Lanes:
        low, high, space, resource_class = (m.fixed(x) for x, _ in binding)
        row = described.Binding(resource_class, 0, None, 0, (low, high, space))
        name = _range_name(row)
        return _handle(m, call, name, rows.get(name, row), index[0], (bool(m.fixed(mark[0][0])), is_literal))

    return create, call.arguments[1:]


def from_heap(m: Machine, call: Instr) -> Prepared:
    """A handle from a heap counts as a UAV until it is annotated."""
    is_literal, row = isinstance(call.arguments[1], Const), described.Binding(described.UAV, 0, None, 0)

    def create(index: Lanes, is_sampler: Lanes, mark: Lanes) -> Lanes:
        name = "the sampler heap" if m.fixed(is_sampler[0][0]) else "the resource heap"
        return _handle(m, call, name, row, index[0], (bool(m.fixed(mark[0][0])), is_literal))

    return create, call.arguments[1:]


def for_library(m: Machine, call: Instr) -> Prepared:
    """A library loads the resource from a variable that only names it, and marks the GEP as non-uniform."""
    given = call.arguments[1]
    if isinstance(given, Instr) and given.op == "load":
        address = Addresses(m.layout)(given.operands[0])
        for row in described.bindings(m.module):
            if row.variable is address.root:
                return _named(m, call, row, given.operands[0], not address.terms)
    types = scalar_types(given.type)

    def create(lanes: Lanes) -> Lanes:
        if resource_of(lanes):
            return lanes[:1]
        index = m.outside(("resource", 0, 0), I32, types, lanes)
        return _handle(m, call, "a resource", described.Binding(described.UAV, 0, None, 0), index, (False, False))

    return create, [given]


def _named(m: Machine, call: Instr, row: described.Binding, address: Value, is_literal: bool) -> Prepared:
    assert isinstance(row.variable, Variable)
    name, is_marked, step = _name_of(row), False, address
    # The two forms give a resource different sizes, so between them an index counts resources, and not bytes.
    size = m.layout.size(innermost(row.variable.content)) if _has_both_forms(m) else 1
    while isinstance(step, Instr) and is_step(step):
        is_marked, step = is_marked or step.metadata.has("dx.nonuniform"), step.operands[0]

    def create(pointer: Lanes) -> Lanes:
        offset = m.d.resize(64, 32, False, m.offset(pointer[0][0]))
        index = m.d.integer("udiv", 32, offset, m.d.number(32, size)) if size > 1 else offset, pointer[0][1]
        return _handle(m, call, name, row, index, (is_marked, is_literal))

    return create, [address]


def annotated(m: Machine, call: Instr) -> Prepared:
    rows = {_name_of(row): row for row in described.bindings(m.module) if _has_both_forms(m)}

    def annotate(handle: Lanes, words: Lanes) -> Lanes:
        (pointer, poison), known = handle[0], resource_of(handle)
        first, second = (m.fixed(x) for x, _ in words)
        binding = known.binding if known else pointer.region.key or pointer.region.label
        row = rows.get(binding.removesuffix(" (non-uniform)"))
        if row and (row.is_coherent or not first & _IS_COHERENT):
            return handle
        annotation, is_coherent = f" as {{{first}, {second}}}", bool(first & _IS_COHERENT)
        region = _resource(m, binding, annotation, not first & _IS_UAV, first & 255, is_coherent)
        return [(Pointer(region, pointer.offset), poison)]

    return annotate, call.arguments[1:]


MAKERS = {57: from_range, 160: for_library, 216: annotated, 217: from_binding, 218: from_heap}
