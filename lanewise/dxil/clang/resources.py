"""Bind the resources, and spell their accesses and intrinsics as DXIL's ops.

The rules in `rules/resources/` have given each access its coordinates, as the two indices of a GEP. What is left here
is to create the handles, and to merge neighbouring accesses.
"""

from __future__ import annotations

from functools import partial
from itertools import count

from lanewise.dxil.builder import UNUSED, DxilBuilder
from lanewise.dxil.clang.bindings import Binding, bind, binding_of
from lanewise.dxil.clang.constant_buffers import members
from lanewise.dxil.clang.entry import EntryPoint
from lanewise.dxil.clang.grouping import Site, neighbours
from lanewise.dxil.clang.packing import packed, padding_after
from lanewise.passes.builder import Builder, expand_each
from lanewise_frontend import ir
from lanewise_frontend.dxil.resources import Kind, Resource
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.text.parse_attributes import keywords
from lanewise_frontend.ir import Block, Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import CONVERGENT, dx_op_of
from lanewise_frontend.ir.handles import ARRAY_INDEX, resource_call
from lanewise_frontend.ir.types import I1, I32, Type
from lanewise_frontend.ir.uses import UseLists, with_inputs

_ZERO = Const(I32, 0)
_PER_THREAD = ("ThreadId", "ThreadIdInGroup", "FlattenedThreadIdInGroup", "WaveGetLaneIndex", "BufferUpdateCounter")


def access_through_pointers(module: Module, function: Function, *intrinsics: str) -> None:
    """Make plain accesses of these intrinsics, such as `load.rawbuffer`, so that the rules take them like any other.

    The call of a load stays if its status is used.
    """
    uses = UseLists(function)

    def expand(b: Builder) -> Value:
        call, (handle, index, *rest) = b.at, b.at.arguments
        pointer = b.add("call", types.PTR, handle, index, _getpointer(module, handle.type))
        if ".rawbuffer" in call.callee and not isinstance(rest[0], Special):
            pointer = b.add("getelementptr", types.PTR, pointer, rest[0], source=types.I8)
        if call.type is types.VOID:
            return b.add("store", types.VOID, rest[-1], pointer, align=1)
        value = b.add("load", call.type.parts[0], pointer, align=1)
        both = b.add("insertvalue", call.type, Special(call.type, "poison"), value, indices=(0,))
        if all(user.op == "extractvalue" and user.indices[0] == 0 for user in uses.users(call)):
            return both
        status = b.add("extractvalue", I1, b.put(call.copy()), indices=(1,))
        return b.add("insertvalue", call.type, both, status, indices=(1,))

    names = tuple(f"llvm.dx.resource.{name}" for name in intrinsics)
    expand_each(function, {instr for instr in function.instructions() if instr.callee.startswith(names)}, expand)


def _getpointer(module: Module, handle: Type) -> Function:
    """LLVM accepts any suffix on the name of an intrinsic, so a new declaration gets one that is free."""
    stem, signature = "llvm.dx.resource.getpointer.p0", [types.PTR, handle, I32]
    found = next((f for f in module.functions if f.name.startswith(stem) and f.signature == signature), None)
    name = next(name for n in count() if (name := f"{stem}.p{n}") not in module.symbols)
    return found or module.declare(name, types.PTR, [handle, I32], keywords("nounwind willreturn memory(none)"))


def lower_resources(module: Module, entry: EntryPoint) -> dict[Resource, Type]:
    """Gives the resources that the code uses, each with the type of its element or layout."""
    lowering = _Lowering(module, entry)
    lowering.run()
    return {resource: binding.handle.parts[0] for binding, resource in lowering.resources.items()}


class _Lowering:
    """Each access first waits as a load or store of its handle and coordinates, with a `Site`, until it is grouped."""

    def __init__(self, module: Module, entry: EntryPoint) -> None:
        self.module, self.function, self.model = module, entry.function, entry.model
        self.layout, self.resolve = module.layout, Addresses(module.layout)
        self.members = members(module, self.function)
        self.loops = CFG(self.function).loops
        self.homes = {instr: block for block in self.function.blocks for instr in block.instrs}
        self.resources: dict[Binding, Resource] = {}
        self.sites: dict[Instr, Site] = {}
        self.prologue = Block()  # creates the handles that have a constant index
        self.made: dict[object, Value] = {}  # handles, by their block and what they are made of

    def run(self) -> None:
        function = self.function
        handles = {instr: handle for instr in function.instructions() if (handle := self._handle_of(instr))}
        bindings = {instr: binding_of(handle, instr) for instr, handle in handles.items()}
        lines = {binding: instr.line for instr, binding in reversed(bindings.items())}
        self.resources = bind(lines, _counted(bindings), self.layout)
        expand_each(function, handles, lambda b: self._lower(self._builder(b), handles[b.at], bindings[b.at]))
        function.blocks[0].instrs[:0] = self.prologue.instrs
        self._group()
        function.replace({i: i.operands[0] for i in function.instructions() if _is_nonuniform_mark(i)})
        _drop_spent(function)

    def _builder(self, b: Builder) -> DxilBuilder:
        return DxilBuilder(b.blocks, b.at, self.module, self.model)

    def _handle_of(self, instr: Instr) -> Value | None:
        """The handle of the resource that an instruction uses."""
        if resource_call(instr) in ("updatecounter", "getdimensions"):
            return instr.operands[0]
        if instr.op == "extractvalue" and resource_call(load := instr.operands[0]) == "load":
            return load.operands[0] if isinstance(load, Instr) else None
        if instr.op not in ("load", "store"):
            return None
        root = self.resolve(instr.operands[-1]).root
        if isinstance(root, Instr) and resource_call(root).startswith("getpointer"):
            return root.operands[0]
        return self.members[root].handle if root in self.members else None

    def _lower(self, b: DxilBuilder, created: Value, binding: Binding) -> Value | None:
        instr, resource, t = b.at, self.resources[binding], binding.handle.parts[0]
        assert isinstance(created, Instr)
        handle, call = self._handle(b, resource, created), resource_call(instr)
        if call.startswith("getdimensions"):
            stride = self.layout.size(t) + padding_after(t)
            if resource.kind is Kind.STRUCTURED_BUFFER and stride != resource.size:
                problem = f"clang 22 gives GetDimensions of '{resource.name}' a stride of {stride} bytes"
                note = "pass the number of elements in a cbuffer"
                raise LegalizeError(f"{problem}, and HLSL {resource.size}", instr.line, note=note)
            return b.field(b.call("GetDimensions", handle, UNUSED), 0)
        if call.startswith("updatecounter"):
            return b.call("BufferUpdateCounter", handle, instr.operands[1])
        if instr.op == "extractvalue" and isinstance(load := instr.operands[0], Instr):  # of the status
            at = load.operands[1], _ZERO if resource.kind is Kind.STRUCTURED_BUFFER else UNUSED
            scalar = I32 if resource.kind is Kind.RAW_BUFFER else next(self.layout.leaves(t))[1]
            return b.is_mapped(resource.kind, handle, at, scalar)
        return self._access(b, resource, handle)

    def _handle(self, b: DxilBuilder, resource: Resource, created: Instr) -> Value:
        element, index = created.type.parts[0], created.operands[ARRAY_INDEX] if resource.is_array else _ZERO
        key = None if isinstance(index, Const) else self.homes[b.at], resource, index
        if key not in self.made:
            is_nonuniform = self._may_differ(index, self.homes[b.at])
            if isinstance(index, Const):
                if index.bits >= resource.count:
                    raise LegalizeError(f"'{resource.name}' has no element {index.signed}", b.at.line)
                b = self._builder(Builder([self.prologue], created))
            is_struct = resource.kind is Kind.STRUCTURED_BUFFER and element.is_aggregate  # to DXC, so is a matrix
            alignment = packed(element, self.layout).alignment if is_struct else 1
            self.made[key] = b.handle(resource, b.plus(index, resource.first), is_nonuniform, alignment)
        return self.made[key]

    def _may_differ(self, index: Value, block: Block) -> bool:
        """May the index of a resource differ between threads? Beside the source's mark, it looks at how it is made.

        An optimizer joins `a[0]` and `a[1]` of two branches into one access, and does not mark the new index.
        """

        def differs(instr: Instr) -> bool:
            row, is_local = dx_op_of(instr), instr.op == "load" and not self._handle_of(instr)
            is_merge = instr.op == "phi" and not self._steps_with_loop(instr, block)
            is_per_thread = row is not None and (row.name in _PER_THREAD or bool(row.traits & CONVERGENT))
            return _is_nonuniform_mark(instr) or is_merge or is_local or is_per_thread

        return isinstance(index, Instr) and any(map(differs, with_inputs([index])))

    def _steps_with_loop(self, phi: Instr, block: Block) -> bool:
        """Do the threads that are in `block` together have this phi's value of one trip, each by the same way?"""
        loop = self.loops.get(self.homes[phi], ()) if phi in self.homes else ()
        ways = {(source in loop, value) for source, value in zip(phi.blocks, phi.operands, strict=True)}
        return block in loop and len(ways) == 2

    def _access(self, b: DxilBuilder, resource: Resource, handle: Value) -> Value:
        """At a negative offset lies clang's padding, for which the host has no room. So there, a branch skips it."""
        instr, place = b.at, b.at.operands[-1]
        assert isinstance(place, Instr)
        element, variable, offset = place.operands
        assert isinstance(offset, Const)
        index = element.operands[1] if isinstance(element, Instr) else variable  # of a constant buffer, the row
        is_by_rows = resource.kind is Kind.CBUFFER or resource.kind.is_typed
        wait = partial(self._wait, b, Site(resource, offset.signed), handle, index, _ZERO if is_by_rows else variable)
        if is_by_rows or "inbounds" in place.flags:
            return wait()
        is_field = b.add("icmp", I1, variable, _ZERO, detail="sge")
        return b.guarded(is_field, "field", wait, ir.zero(instr.type) if instr.op == "load" else None)

    def _wait(self, b: DxilBuilder, site: Site, *place: Value) -> Instr:
        stored = b.at.operands[:-1]
        made = b.add(b.at.op, b.at.type, *place, *stored, source=stored[0].type if stored else b.at.type)
        self.sites[made] = site
        return made

    def _group(self) -> None:
        groups, results = dict[Instr, list[Instr]](), dict[Value, Value]()
        order = {instr: n for n, instr in enumerate(self.function.instructions())}
        for group in (group for block in self.function.blocks for group in neighbours(block.instrs, self.sites)):
            groups[(min if group[0].op == "load" else max)(group, key=order.__getitem__)] = group

        def emit(b: Builder) -> None:
            if b.at in groups:
                results.update(self._merged(self._builder(b), groups[b.at]))

        expand_each(self.function, self.sites, emit)
        self.function.replace(results)

    def _merged(self, b: DxilBuilder, group: list[Instr]) -> dict[Value, Value]:
        """Emit one access for a group. Gives the value of each of its loads."""
        resource, first = self.sites[group[0]]
        handle, index, variable = group[0].operands[:3]
        at: tuple[Value, Value]
        if resource.kind is Kind.STRUCTURED_BUFFER:
            at = index, b.plus(variable, first)
        elif resource.kind is Kind.RAW_BUFFER:
            at = b.sum(I32, [(index, 1), (variable, 1), (Const(I32, first), 1)]), UNUSED
        else:
            at, first = (index, UNUSED), 0
        if group[0].op == "load" and group[0].type.lanes:
            return dict.fromkeys(group, b.load_vector(handle, at, group[0].type))
        if group[0].op == "store" and group[0].operands[3].type.lanes:
            b.store_vector(handle, at, group[0].operands[3])
            return {}
        if group[0].op == "store":
            b.store(resource.kind, handle, at, [store.operands[3] for store in group])
            return {}
        t = group[0].type
        lanes = [(self.sites[load].offset - first) * 8 // t.bits for load in group]
        if resource.kind is Kind.CBUFFER:
            row = b.call("CBufferLoadLegacy", handle, index, overload=t)
            return {load: b.field(row, lane) for load, lane in zip(group, lanes, strict=True)}
        values = b.load(resource.kind, handle, at, t, lanes[-1] + 1)
        return {load: values[lane] for load, lane in zip(group, lanes, strict=True)}


def _is_nonuniform_mark(instr: Instr) -> bool:
    return resource_call(instr).startswith("nonuniformindex")


def _drop_spent(function: Function) -> None:
    """Drop the handles and addresses of clang's accesses, which DXIL could not express."""

    def is_needed(instr: Instr) -> bool:
        if instr.op == "store":
            return instr.operands[0].type.kind != "target"
        is_spent = resource_call(instr).startswith(("handlefrom", "getpointer", "nonuniformindex", "load"))
        return not is_spent and instr.op not in ("getelementptr", "extractvalue", "alloca")

    live = with_inputs(filter(is_needed, function.instructions()))
    for block in function.blocks:
        block.instrs = [instr for instr in block.instrs if instr in live]


def _counted(bindings: dict[Instr, Binding]) -> set[Binding]:
    """The resources whose counter is used. A shader may step each one in one direction only."""
    steps: dict[Binding, Value] = {}
    for call, binding in bindings.items():
        if resource_call(call).startswith("updatecounter"):
            if call.operands[1] not in (Const(types.I8, 1), Const(types.I8, -1)):
                raise LegalizeError(f"the counter of '{binding.name}' must step by a constant 1 or -1", call.line)
            if steps.setdefault(binding, call.operands[1]) != call.operands[1]:
                message = f"the counter of '{binding.name}' is both incremented and decremented, which DXIL forbids"
                raise LegalizeError(message, call.line)
    return set(steps)
