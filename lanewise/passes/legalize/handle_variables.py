"""Neither Vulkan nor DXIL can keep a handle in memory, so each variable that holds one must be promoted to values.

Promotion takes only accesses to one scalar at a fixed place. This pass turns the others into such accesses.
"""

from __future__ import annotations

from lanewise.passes.builder import Builder, expand_each
from lanewise.passes.optimize.symbols import References
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Value, Variable, types
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.handles import holds_pointer
from lanewise_frontend.ir.ops import intrinsic_stem
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import Type
from lanewise_frontend.targets import Target

_MOST_MEMBERS = 1024  # of a variable


def bound_to_entry(module: Module, target: Target) -> set[Function]:
    """The functions that must be inlined into their entry point, since only there are their resources known.

    They use a static variable of handles or a constant buffer, or call a function that does.
    """

    def is_bound(variable: Variable) -> bool:
        is_mutable_local = not variable.type.space and variable.keyword == "global"  # the backend puts it in a function
        return is_mutable_local or holds_pointer(variable.content) or variable.type.space in target.constant_buffers

    references, found = References(module).of, set[Value](v for v in module.variables if is_bound(v))
    while fresh := {f for f in module.definitions if f not in found and not found.isdisjoint(references[f])}:
        found |= fresh
    return {f for f in module.definitions if f in found}


def split_handle_accesses(module: Module) -> None:
    for function in module.definitions:
        for _ in range(2):  # the parts of a copy may still have a variable index
            splitter = _Splitter(module)
            if chosen := set(filter(splitter.is_needed, function.instructions())):
                expand_each(function, chosen, splitter.expand)
        function.replace({instr: member for instr in function.instructions() if (member := _inserted(instr))})


def _inserted(extract: Instr) -> Value | None:
    """The handle or pointer that this takes out of an aggregate, if it is plain to see where that was put in."""
    if extract.op != "extractvalue" or not holds_pointer(extract.type):
        return None
    value, path = extract.operands[0], extract.indices
    while path and isinstance(value, Instr) and value.op in ("insertvalue", "extractvalue"):
        place = value.indices
        if value.op == "extractvalue":
            value, path = value.operands[0], place + path
        elif path[: len(place)] == place:
            value, path = value.operands[1], path[len(place) :]
        elif place[: len(path)] == path:
            break
        else:
            value = value.operands[0]
    return None if path else value


class _Splitter:
    def __init__(self, module: Module) -> None:
        self.layout, self.resolve = module.layout, Addresses(module.layout)

    def _held(self, pointer: Value) -> Type | None:
        t = content(self.resolve(pointer).root)
        return t if t and holds_pointer(t) and t.leaf_count <= _MOST_MEMBERS else None

    def is_needed(self, instr: Instr) -> bool:
        if intrinsic_stem(instr.callee).startswith(("memcpy", "memmove")):
            return isinstance(instr.operands[2], Const) and any(map(self._held, instr.operands[:2]))
        if instr.op not in ("load", "store") or instr.flags or not self._held(instr.operands[-1]):
            return False
        moved = instr if instr.op == "load" else instr.operands[0]
        return moved.type.is_aggregate or bool(self.resolve(instr.operands[-1]).terms)

    def expand(self, code: Builder) -> Value | None:
        instr = code.at
        if instr.op == "call":
            self._copy(code, *instr.operands[:3])
            return None
        value, pointer = instr.operands[0] if instr.op == "store" else None, instr.operands[-1]
        t = value.type if value else instr.type
        if t.is_aggregate:
            return self._by_members(code, t, pointer, value)
        held = self._held(pointer)
        assert held
        return code.select_access(self.resolve(pointer), self.layout.leaves(held), t, value)

    def _copy(self, code: Builder, target: Value, source: Value, size: Value) -> None:
        assert isinstance(size, Const)
        typed = source if self._held(source) else target
        held, start = self._held(typed), self.resolve(typed).offset
        assert held
        leaves = [(at - start, t) for at, t in self.layout.leaves(held) if 0 <= at - start < size.bits]
        values = [code.add("load", t, code.displaced(source, at), align=1) for at, t in leaves]
        for (at, _), value in zip(leaves, values, strict=True):
            code.add("store", types.VOID, value, code.displaced(target, at), align=1)

    def _by_members(self, code: Builder, t: Type, pointer: Value, value: Value | None) -> Value:
        if not t.is_aggregate:
            return (
                code.add("store", types.VOID, value, pointer, align=1)
                if value
                else code.add("load", t, pointer, align=1)
            )
        whole: Value = Special(t, "poison")
        for n in range(t.count):
            place, part = code.displaced(pointer, self.layout.offset(t, n)), t.member(n)
            moved = self._by_members(code, part, place, value and _member(code, value, n))
            whole = whole if value else code.add("insertvalue", t, whole, moved, indices=(n,))
        return whole


def _member(code: Builder, aggregate: Value, n: int) -> Value:
    return code.add("extractvalue", aggregate.type.member(n), aggregate, indices=(n,))
