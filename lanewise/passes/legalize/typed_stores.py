"""Write the elements of typed buffers and textures whole, since a typed UAV has no partial store.

Each write through `llvm.dx.resource.getpointer` becomes the call that LLVM's DXILResourceAccess would make of it, which
no later pass or rule can split or narrow. Only a write that leaves part of the element alone reads the element first.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from lanewise.passes.builder import Builder, expand_each
from lanewise.passes.edit import can_reinterpret, splice
from lanewise_frontend import ir
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.text.parse_attributes import keywords
from lanewise_frontend.ir import Block, Const, Function, Instr, Module, Special, Value, types
from lanewise_frontend.ir.address import Addresses, is_step
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.handles import POINTER_FORWARDING, TYPED_HANDLES, typed_element, typed_pointers, written
from lanewise_frontend.ir.ops import mangled_type
from lanewise_frontend.ir.types import I1, I32, Type
from lanewise_frontend.targets import Target

_IMAGES = ('target("spirv.Image"', 'target("spirv.SignedImage"')
_NOTE = "a typed buffer or texture is written a whole element at a time"


def _escapes(module: Module) -> Iterator[Instr]:
    """Where such a pointer goes out of sight, though code of this module may still write through it."""
    called = {i.operands[-1] for function in module.definitions for i in function.instructions() if i.op == "call"}
    for function in module.definitions:
        pointers = typed_pointers(function)
        for instr in function.instructions() if pointers else ():
            callee = instr.operands[-1] if instr.op == "call" else None
            enters = isinstance(callee, Function) and bool(callee.blocks)
            packs = instr.op == "insertvalue" or (instr.type.lanes and instr.type.scalar.kind == "ptr")
            if enters or packs or (instr.op == "ret" and function in called):
                handed = instr.operands
            else:
                handed = instr.operands[:1] if instr.op == "store" else []
            if not pointers.isdisjoint(handed):
                yield instr


def _keep_texels_whole(module: Module, is_legal: Callable[[Type], bool]) -> None:
    """The handle of a SPIR-V image does not say how many lanes a texel has. A store does, and stays if it is legal."""
    resolve = Addresses(module.layout)
    for instr in [i for function in module.definitions for i in function.instructions() if written(i)]:
        root, terms, offset, _ = resolve(instr.operands[instr.op == "store"])
        if not (isinstance(root, Instr) and root.callee.startswith("llvm.spv.resource.getpointer")):
            continue
        handle, index, value = *root.arguments[:2], instr.operands[0]
        if not handle.type.text.startswith(_IMAGES) or (instr.op == "store" and is_legal(value.type)):
            continue
        if instr.op != "store" or terms or offset or not value.type.lanes:
            raise LegalizeError("this write to a texel would be split", instr.line, note=_NOTE)
        callee = _declared(
            module, "spv.resource.store.typedbuffer", types.VOID, [handle.type, value.type], handle, index, value
        )
        instr.op, instr.operands, instr.flags, instr.align = "call", [handle, index, value, callee], (), 0
        instr.metadata = instr.metadata.only("dbg")


def _declared(module: Module, stem: str, result: Type, overloads: list[Type], *operands: Value) -> Function:
    words = keywords(f"nounwind willreturn memory({'write' if result is types.VOID else 'read'})")
    name = ".".join(["llvm", stem, *map(mangled_type, overloads)])
    return module.declare(name, result, [operand.type for operand in operands], words)


def store_whole_elements(module: Module, target: Target) -> None:
    if any(name.startswith("llvm.spv.resource.getpointer") for name in module.symbols):
        _keep_texels_whole(module, target.has_type)
    if not any(name.startswith("llvm.dx.resource.getpointer") for name in module.symbols):
        return
    if any(_escapes(module)):
        from lanewise.passes import optimize  # deferred: at -O0 little else needs these
        from lanewise.passes.legalize.inline import inline_pointer_calls

        inline_pointer_calls(module, target.has_type)
        optimize.promote_pointers(module, target)
    for instr in _escapes(module):
        raise LegalizeError("the pointer to a typed element cannot be followed from here", instr.line, note=_NOTE)
    for function in module.definitions:
        pointers = typed_pointers(function)
        if writes := [i for i in function.instructions() if written(i) in pointers and "atomic" not in i.flags]:
            _Writer(module, function).run(writes, pointers)


def _choices(merge: Instr) -> list[Value]:
    return [pointer for pointer in merge.operands if pointer.type.kind == "ptr"]


class _Writer:
    def __init__(self, module: Module, function: Function) -> None:
        self.module, self.function, self.layout = module, function, module.layout
        self.resolve, self.cfg = Addresses(module.layout), CFG(function)
        self.homes: dict[Value, Block] = {instr: block for block in function.blocks for instr in block.instrs}
        self.before: dict[Instr, list[Instr]] = defaultdict(list)
        self.copies: dict[Type, Instr] = {}  # for each element type, a variable to make a partial write in

    def run(self, writes: list[Instr], pointers: set[Value]) -> None:
        plans = {instr: self._plan(instr) for instr in writes}
        splice(self.function, {instr: [*made, instr] for instr, made in self.before.items()})
        expand_each(self.function, plans, lambda b: plans[b.at](b))
        self.function.blocks[0].instrs[:0] = self.copies.values()
        pending = [i for i in self.function.instructions() if i not in pointers]
        while pending:
            used = pointers.intersection(ir.nested(pending.pop().operands))
            pointers -= used
            pending += [value for value in used if isinstance(value, Instr)]
        splice(self.function, {i: [] for i in self.function.instructions() if i in pointers})

    def _plan(self, write: Instr) -> Callable[[Builder], None]:
        """Follow the pointer back through phis and selects. Of several resources, a number says which one it is in."""
        pointer = written(write)
        assert pointer
        address = self.resolve(pointer)
        calls, merges = list[Instr](), list[Instr]()
        for root in (reached := [address.root]):
            if isinstance(root, Instr) and typed_element(root):
                calls.append(root)
            elif isinstance(root, Instr) and root.op in POINTER_FORWARDING and not is_step(root):
                merges.append(root)
                reached += [r for r in dict.fromkeys(self.resolve(p).root for p in _choices(root)) if r not in reached]
            elif not isinstance(root, Special):
                raise LegalizeError("this pointer leads to a typed element or to other memory", write.line, note=_NOTE)

        def carried(values: dict[Value, Value], steps: bool = False) -> Value:
            return self._carried(merges, values, steps)[address.root]

        handles = list(dict.fromkeys(call.operands[0] for call in calls))
        which = carried({call: Const(I32, handles.index(call.operands[0])) for call in calls})
        moves = any(self.resolve(p).terms or self.resolve(p).offset for merge in merges for p in _choices(merge))
        terms = [*address.terms, (Const(I32, address.offset), 1)]
        terms += [(carried(dict.fromkeys(calls, Const(I32, 0)), steps=True), 1)] if moves else []
        places = []
        for handle in handles:
            own = [call for call in calls if call.operands[0] is handle]
            if not all(self._reaches(handle, merge) for merge in merges):
                if not (isinstance(handle, Instr) and handle.callee.startswith("llvm.dx.resource.handlefrom")):
                    message = "this pointer comes from a handle that is loaded on only some of the paths to here"
                    raise LegalizeError(message, write.line, note=_NOTE)
                handle = handle.copy()
                handle.name, handle.operands = "", [carried(dict.fromkeys(own, value)) for value in handle.operands]
            places.append((handle, carried({call: call.operands[1] for call in own})))

        def emit(b: Builder) -> None:
            length = write.operands[2] if write.op == "call" else Const(I32, 1)
            for n, place in enumerate(places if length != Const(length.type, 0) else []):
                make: Callable[[], Value] = partial(self._write, b, *place, terms)
                tests = [(which, n, "eq")] if len(places) > 1 else []
                for value, number, predicate in tests if isinstance(length, Const) else [*tests, (length, 0, "ne")]:
                    condition = b.add("icmp", I1, value, Const(value.type, number), detail=predicate)
                    make = partial(b.guarded, condition, "typed", make)
                make()

        return emit

    def _reaches(self, value: Value, merge: Instr) -> bool:
        """Is the value that a pointer was made from still at hand where that pointer is merged?"""
        home, there = self.homes.get(value), self.homes[merge]
        return not home or (self.cfg.dominates(home, there) and (home is not there or merge.op != "phi"))

    def _carried(self, merges: list[Instr], values: dict[Value, Value], steps: bool) -> dict[Value, Value]:
        """Merge a value of each call as its pointer is merged. With `steps`, add the bytes that it moves on the way."""
        first, *others = values.values()
        if not steps and all(other == first for other in others) and all(self._reaches(first, m) for m in merges):
            return defaultdict(lambda: first)
        twins = {m: Instr(m.op if m.op in ("phi", "select") else "freeze", first.type, [], line=m.line) for m in merges}
        made: dict[Value, Value] = {**values, **twins}  # type: ignore[dict-item]
        for merge, twin in twins.items():
            twin.blocks, inputs = list(merge.blocks), {}
            ends = [block.instrs[-1] for block in merge.blocks] or [merge, merge]
            for end, pointer in zip(ends, _choices(merge), strict=False):
                root, terms, offset, _ = self.resolve(pointer)
                value, b = made.get(root) or ir.zero(first.type), Builder([Block()], merge)
                if steps and (end, pointer) not in inputs:
                    inputs[end, pointer] = b.sum(I32, [(value, 1), *terms, (Const(I32, offset), 1)])
                    self.before[end] += b.blocks[0].instrs
                twin.operands.append(inputs.get((end, pointer), value))
            twin.operands[:0] = merge.operands[:1] if merge.op == "select" else []
            self.before[merge].append(twin)
        return made

    def _call(self, b: Builder, name: str, result: Type, overloads: list[Type], *operands: Value) -> Instr:
        return b.add(
            "call", result, *operands, _declared(self.module, f"dx.resource.{name}", result, overloads, *operands)
        )

    def _read(self, b: Builder, handle: Value, index: Value) -> Value:
        t = handle.type.parts[0]
        if handle.type.text.startswith(TYPED_HANDLES[0]):
            both = self._call(b, "load.typedbuffer", types.struct([t, I1]), [t, handle.type], handle, index)
            return b.add("extractvalue", t, both, indices=(0,))
        operands = handle, index, Const(I32, 0), ir.zero(index.type)  # the mip level, and no offsets
        return self._call(b, "load.level", t, [t, *(operand.type for operand in operands)], *operands)

    def _write(self, b: Builder, handle: Value, index: Value, terms: list[tuple[Value, int]]) -> Value:
        if isinstance(handle, Instr) and handle not in self.homes:
            b.put(handle)
        value = self._element(b, handle.type.parts[0], terms, partial(self._read, b, handle, index))
        if handle.type.text.startswith(TYPED_HANDLES[0]):
            return self._call(b, "store.typedbuffer", types.VOID, [handle.type, value.type], handle, index, value)
        return self._call(b, "store.texture", types.VOID, [handle.type, index.type, value.type], handle, index, value)

    def _element(self, b: Builder, t: Type, terms: list[tuple[Value, int]], read: Callable[[], Value]) -> Value:
        """The element as the write leaves it. One that is neither the whole nor a lane is made in a variable."""
        write, layout, lane = b.at, self.layout, t.scalar
        value = write.operands[0] if write.op == "store" else None
        length = Const(I32, layout.store_size(value.type)) if value else write.operands[2]
        fixed = [index.signed * stride for index, stride in terms if isinstance(index, Const)]
        start, size, step = sum(fixed), length.bits if isinstance(length, Const) else 0, layout.store_size(lane)
        is_fixed, moving = len(fixed) == len(terms), [term for term in terms if not isinstance(term[0], Const)]
        if is_fixed and (start < 0 or start + size > layout.size(t)):
            raise LegalizeError(f"this write runs out of its '{t}'", write.line, note=_NOTE)
        if value and can_reinterpret(value.type, t, layout):
            return value if value.type is t else b.add("bitcast", t, value)
        by_lanes = all(n % step == 0 for n in (start, *(stride for _, stride in moving)))
        if value and t.lanes and can_reinterpret(value.type, lane, layout) and (by_lanes or write.align >= step):
            if by_lanes:
                index = b.sum(I32, [(Const(I32, start // step), 1), *((i, stride // step) for i, stride in moving)])
            else:
                index = b.add("lshr", I32, b.sum(I32, terms), Const(I32, step.bit_length() - 1))
            return b.add(
                "insertelement", t, read(), value if value.type is lane else b.add("bitcast", lane, value), index
            )
        copy = self.copies.setdefault(t, Instr("alloca", types.PTR, [], source=t, align=layout.align(t)))
        if not (is_fixed and not start and size >= layout.store_size(t)):
            b.add("store", types.VOID, read(), copy, align=copy.align)
        moved, slot = write.copy(), int(write.op == "store")
        place = b.add("getelementptr", types.PTR, copy, Const(I32, start), source=types.I8)
        for index, stride in moving:
            place = b.add("getelementptr", types.PTR, place, index, source=types.array(types.I8, stride))
        if place.type is not moved.operands[slot].type:
            place = b.add("addrspacecast", moved.operands[slot].type, place)
        moved.operands[slot], moved.metadata, moved.flags = place, write.metadata.only("dbg"), ()
        b.put(moved)
        return b.add("load", t, copy, align=copy.align)
