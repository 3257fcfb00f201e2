"""Turn the scalar accesses and the resource intrinsics of a legal module into DXIL's ops."""

from __future__ import annotations

from functools import cache, partial, reduce
from itertools import count

from lanewise.dxil.builder import UNUSED, DxilBuilder
from lanewise.dxil.clang.bindings import Binding, bind, binding_of
from lanewise.dxil.clang.constant_buffers import ConstantBuffers
from lanewise.dxil.clang.entry import EntryPoint
from lanewise.dxil.clang.grouping import Site, neighbours
from lanewise.dxil.clang.packing import Element, Piece, padding_after
from lanewise.passes.builder import Builder, expand_each
from lanewise.passes.edit import is_header
from lanewise_frontend import ir
from lanewise_frontend.dxil.resources import Kind, Resource
from lanewise_frontend.errors import Diagnostic, LegalizeError
from lanewise_frontend.formats.text.parse_attributes import keywords
from lanewise_frontend.ir import Block, Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.address import Address, Addresses
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.ir.handles import resource_call
from lanewise_frontend.ir.types import I1, I32, Type
from lanewise_frontend.ir.uses import UseLists, with_inputs

_ZERO = Const(I32, 0)
_LOADS = ("load",)
_ACCESSES = tuple(f"llvm.dx.resource.{word}" for word in ("load.typedbuffer", "load.rawbuffer", "store.rawbuffer"))
_CALLS = ("store", "updatecounter", "getdimensions")
_PER_THREAD = ("ThreadId", "ThreadIdInGroup", "FlattenedThreadIdInGroup", "WaveGetLaneIndex", "BufferUpdateCounter")


def access_through_pointers(module: Module, function: Function) -> None:
    """Make plain accesses of the intrinsics that load and store, so that the rules split them like any other.

    The call of a load stays if its status is used. That of a typed store stays, since it must not be split.
    """
    uses = UseLists(function)

    def expand(b: Builder) -> Value:
        call, (handle, index, *rest) = b.at, b.at.arguments
        pointer = b.add("call", types.PTR, handle, index, _getpointer(module, handle.type))
        if rest and not isinstance(rest[0], Special):
            pointer = b.add("getelementptr", types.PTR, pointer, rest[0], source=types.I8)
        if call.type is types.VOID:
            return b.add("store", types.VOID, rest[-1], pointer, align=1)
        value = b.add("load", call.type.parts[0], pointer, align=1)
        both = b.add("insertvalue", call.type, Special(call.type, "poison"), value, indices=(0,))
        if all(user.op == "extractvalue" and user.indices[0] == 0 for user in uses.users(call)):
            return both
        status = b.add("extractvalue", I1, b.put(call.copy()), indices=(1,))
        return b.add("insertvalue", call.type, both, status, indices=(1,))

    calls = {i for i in function.instructions() if i.callee.startswith(_ACCESSES)}
    expand_each(function, calls, expand)


def _getpointer(module: Module, handle: Type) -> Function:
    """LLVM accepts any suffix on the name of an intrinsic, so a new declaration gets one that is free."""
    stem, signature = "llvm.dx.resource.getpointer.p0", [types.PTR, handle, I32]
    found = next((f for f in module.functions if f.name.startswith(stem) and f.signature == signature), None)
    name = next(name for n in count() if (name := f"{stem}.p{n}") not in module.symbols)
    return found or module.declare(name, types.PTR, [handle, I32], keywords("nounwind willreturn memory(none)"))


def lower_resources(module: Module, entry: EntryPoint, warnings: list[Diagnostic]) -> dict[Resource, Type]:
    """Gives the resources that the code uses, each with the type of its element or layout."""
    lowering = _Lowering(module, entry)
    lowering.run()
    warnings += lowering.warnings.values()
    return {resource: binding.handle.parts[0] for binding, resource in lowering.resources.items()}


def _lane(vector: Value, index: int) -> Value:
    """A lane of what is stored in a typed buffer. Legalization has left a constant, or a chain of inserts into one."""
    while isinstance(vector, Instr) and vector.op == "insertelement" and isinstance(vector.operands[2], Const):
        if vector.operands[2].bits == index:
            return vector.operands[1]
        vector = vector.operands[0]
    found = ir.member(vector, index) if vector.type.lanes else vector
    assert found
    return found


def _defined(value: Value) -> Value:
    """DXIL refuses `undef` in a coordinate and in a lane that is stored."""
    return ir.zero(value.type) if isinstance(value, Special) else value


def _cast(b: Builder, value: Value, t: Type) -> Value:
    if isinstance(value, Const):
        return Const(t, value.bits)
    return value if value.type is t else b.add("bitcast", t, value)


class _Lowering:
    """First each access becomes scalar ones at HLSL's offsets. Those of raw and structured buffers wait as loads and
    stores of their coordinates, with a `Site` each, until they are grouped."""

    def __init__(self, module: Module, entry: EntryPoint) -> None:
        self.module, self.function, self.model = module, entry.function, entry.model
        self.layout, self.resolve = module.layout, Addresses(module.layout)
        self.element = cache(lambda t: Element(t, self.layout))
        self.warnings: dict[Type, Diagnostic] = {}  # by the type that each is about
        self.constants = ConstantBuffers(module, self.function)
        cfg = CFG(self.function)
        self.homes = {instr: block for block in self.function.blocks for instr in block.instrs}
        self.headers = {block for block in cfg.order if is_header(cfg, block)}
        self.resources: dict[Binding, Resource] = {}
        self.sites: dict[Instr, Site] = {}
        self.prologue = Block()  # creates the handles that have a constant index
        self.made: dict[object, Value] = {}  # handles and offsets, by their block and what they are made of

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
        if resource_call(instr).startswith(_CALLS):
            return instr.operands[0]
        if instr.op == "extractvalue" and resource_call(load := instr.operands[0]).startswith(_LOADS):
            return load.operands[0] if isinstance(load, Instr) else None
        if instr.op not in ("load", "store"):
            return None
        root = self.resolve(instr.operands[-1]).root
        if isinstance(root, Instr) and resource_call(root).startswith("getpointer"):
            return root.operands[0]
        return self.constants.handles.get(root)

    def _lower(self, b: DxilBuilder, created: Value, binding: Binding) -> Value | None:
        instr, resource, t = b.at, self.resources[binding], binding.handle.parts[0]
        assert isinstance(created, Instr)
        handle, call = self._handle(b, resource, t, _defined(created.operands[3])), resource_call(instr)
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
            at = _defined(load.operands[1]), _ZERO if resource.kind is Kind.STRUCTURED_BUFFER else UNUSED
            scalar = I32 if resource.kind is Kind.RAW_BUFFER else next(self.layout.leaves(t))[1]
            return b.is_mapped(resource.kind, handle, at, scalar)
        if call:
            lanes = [_defined(_lane(instr.operands[2], n)) for n in range(t.scalar_count)]
            b.store(resource.kind, handle, (_defined(instr.operands[1]), UNUSED), lanes)
            return None
        return self._access(b, resource, handle, t)

    def _handle(self, b: DxilBuilder, resource: Resource, element: Type, index: Value) -> Value:
        index = index if resource.is_array else _ZERO
        key = None if isinstance(index, Const) else self.homes[b.at], resource, index
        if key not in self.made:
            if isinstance(index, Const):
                if index.bits >= resource.count:
                    raise LegalizeError(f"'{resource.name}' has no element {index.signed}", b.at.line)
                b = self._builder(Builder([self.prologue], b.at))
            is_struct = resource.kind is Kind.STRUCTURED_BUFFER and element.kind == "struct"
            alignment = self.element(element).alignment if is_struct else 1
            self.made[key] = b.handle(resource, b.plus(index, resource.first), self._may_differ(index), alignment)
        return self.made[key]

    def _may_differ(self, index: Value) -> bool:
        """May the index of a resource differ between threads? Beside the source's mark, it looks at how it is made.

        An optimizer joins `a[0]` and `a[1]` of two branches into one access, and does not mark the new index.
        """

        def differs(instr: Instr) -> bool:
            row, is_local = dx_op_of(instr), instr.op == "load" and not self._handle_of(instr)
            is_merge = instr.op == "phi" and self.homes.get(instr) not in self.headers
            return _is_nonuniform_mark(instr) or is_merge or is_local or (row is not None and row.name in _PER_THREAD)

        return isinstance(index, Instr) and any(map(differs, with_inputs([index])))

    def _access(self, b: DxilBuilder, resource: Resource, handle: Value, element: Type) -> Value | None:
        instr, address = b.at, self.resolve(b.at.operands[-1])
        t = instr.type if instr.op == "load" else instr.operands[0].type
        if t.kind not in ("int", "float") or t.bits < 16 or "atomic" in instr.flags:
            raise LegalizeError(f"DXIL has no such {instr.op} of '{t}' for the buffer '{resource.name}'", instr.line)
        if instr.op == "store" and (resource.is_read_only or resource.kind.is_typed):
            raise LegalizeError(f"'{resource.name}' cannot be written in this way", instr.line)
        if resource.kind is Kind.CBUFFER:
            return self.constants.load(b, handle, address, element)
        assert isinstance(address.root, Instr)
        if resource.kind is Kind.RAW_BUFFER:
            pieces = [Piece(0, t, ((0, 0),))]
        else:
            pieces = self.element(element).pieces(address, t)
        if resource.kind is Kind.STRUCTURED_BUFFER and self.element(element).is_moved:
            message = f"clang 22 gives '{element}' {self.layout.size(element)} bytes, and HLSL {resource.size}"
            note = "the container has HLSL's stride and offsets, but sizeof gives clang's size"
            self.warnings.setdefault(element, Diagnostic(message, instr.line, note=note, severity="warning"))
        index, values = _defined(address.root.operands[1]), []
        for piece in pieces:
            variable, offset = self._offset(b, address, piece)
            if resource.kind.is_typed:
                values.append(_typed_lane(b, handle, index, element, piece.type, variable, offset))
                continue
            access = partial(self._scalar, b, Site(resource, offset), piece, handle, index, variable)
            if instr.op == "store" and piece.padding:
                b.guarded(self._misses_padding(b, address, piece), "field", access)
            else:
                values.append(access())
        return _whole(b, t, pieces, values) if instr.op == "load" else None

    def _scalar(self, b: DxilBuilder, site: Site, piece: Piece, *place: Value) -> Instr:
        stored = [_part(b, _defined(b.at.operands[0]), piece)] if b.at.op == "store" else []
        made = b.add(b.at.op, types.VOID if stored else piece.type, *place, *stored, source=piece.type)
        self.sites[made] = site
        return made

    def _misses_padding(self, b: DxilBuilder, address: Address, piece: Piece) -> Value:
        old = b.plus(self.made[self.homes[b.at], address.terms], address.offset + piece.start)
        tests = [b.add("icmp", I1, old, Const(I32, offset), detail="ne") for offset in piece.padding]
        return reduce(lambda x, y: b.add("and", I1, x, y), tests)

    def _offset(self, b: DxilBuilder, address: Address, piece: Piece) -> tuple[Value, int]:
        """The variable and the constant part of HLSL's offset. Where the shift depends on the index, it is selected."""
        key = self.homes[b.at], address.terms
        if key not in self.made:
            self.made[key] = b.sum(I32, address.terms)
        variable, offset = self.made[key], address.offset + piece.start
        if len(piece.shifts) == 1:
            return variable, offset + piece.shifts[0][1]
        old = b.plus(variable, offset)
        shift: Value = Const(I32, piece.shifts[0][1])
        for start, later in piece.shifts[1:]:
            is_before = b.add("icmp", I1, old, Const(I32, start), detail="ult")
            shift = b.add("select", I32, is_before, shift, Const(I32, later))
        return b.add("add", I32, old, shift), 0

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
        at = index, b.plus(variable, first)
        if resource.kind is Kind.RAW_BUFFER:
            at = b.sum(I32, [(each, 1) for each in at]), UNUSED
        if group[0].op == "store":
            b.store(resource.kind, handle, at, [store.operands[3] for store in group])
            return {}
        t = group[0].type
        lanes = [(self.sites[load].offset - first) * 8 // t.bits for load in group]
        values = b.load(resource.kind, handle, at, t, lanes[-1] + 1)
        return {load: values[lane] for load, lane in zip(group, lanes, strict=True)}


def _is_nonuniform_mark(instr: Instr) -> bool:
    return resource_call(instr).startswith("nonuniformindex")


def _drop_spent(function: Function) -> None:
    """Drop the handles, addresses and vectors of clang's accesses, which DXIL could not express."""

    def is_needed(instr: Instr) -> bool:
        if instr.op == "store":
            return instr.operands[0].type.kind != "target"
        is_spent = resource_call(instr).startswith(("handlefrom", "getpointer", "nonuniformindex", *_LOADS))
        return not is_spent and instr.op not in ("getelementptr", "insertelement", "extractvalue", "alloca")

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


def _typed_lane(
    b: DxilBuilder, handle: Value, index: Value, element: Type, t: Type, variable: Value, offset: int
) -> Value:
    """Load a typed element, and take the lane at a byte offset. Equal loads are merged later."""
    if t.bits != element.scalar.bits:
        raise LegalizeError(f"this load takes a part of a lane of '{element}'", b.at.line)
    lanes = b.load(Kind.TYPED_BUFFER, handle, (index, UNUSED), element.scalar, element.scalar_count)
    at = {n * t.bits // 8: lane for n, lane in enumerate(lanes)}
    return _cast(b, at[offset] if variable == _ZERO else b.chosen(b.plus(variable, offset), at), t)


def _part(b: Builder, value: Value, piece: Piece) -> Value:
    """The bits of a stored value that one piece holds."""
    if isinstance(value, Const):
        return Const(piece.type, value.bits >> 8 * piece.start)
    if piece.type is value.type:
        return value
    bits = _cast(b, value, types.integer(value.type.bits))
    bits = b.add("lshr", bits.type, bits, Const(bits.type, 8 * piece.start)) if piece.start else bits
    return _cast(b, b.resized(bits, types.integer(piece.type.bits), "zext"), piece.type)


def _whole(b: Builder, t: Type, pieces: list[Piece], values: list[Value]) -> Value:
    """A loaded value from its pieces. Padding reads as zero."""
    if values and values[0].type is t:
        return values[0]
    wide, result = types.integer(t.bits), None
    for piece, value in zip(pieces, values, strict=True):
        bits = b.resized(_cast(b, value, types.integer(piece.type.bits)), wide, "zext")
        bits = b.add("shl", wide, bits, Const(wide, 8 * piece.start)) if piece.start else bits
        result = b.add("or", wide, result, bits) if result else bits
    return _cast(b, result or Const(wide, 0), t)
