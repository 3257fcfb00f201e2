"""The memory accesses of a function, partitioned into alias sets.

Invariant: accesses in different alias sets never affect each other. An object that only this function can name has a
set of its own, keyed by its root. Memory that nothing writes is in `CONSTANT`, and all the rest is in `SHARED`. In
DXC's code no pointer reaches a resource, so resources are in `RESOURCES`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from lanewise.passes.analysis.alias import Location, Locations, is_exclusive, is_local, span
from lanewise.passes.analysis.effects import READ, WRITE, Effect, Effects
from lanewise.passes.edit import may_take_address
from lanewise_frontend.ir import Aggregate, Block, Const, ConstExpr, Function, Instr, Value, nested
from lanewise_frontend.ir.address import ADDRESS_OPERAND, is_step
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES
from lanewise_frontend.ir.ops import BULK, intrinsic_stem

SHARED, CONSTANT, RESOURCES = "shared", "constant", "resources"
SEARCH_LIMIT: Final = 300  # the accesses and blocks that one question about memory may look at


class Access:
    """`kind` is `load` or `store` for a plain one, `source` or `fill` for the two sides of a plain copy or fill of
    known length, `marker` for the start or end of a lifetime, and `other`. No location means all shared memory.
    """

    def __init__(self, instr: Instr, kind: str, mode: int, location: Location | None) -> None:
        self.instr, self.kind = instr, kind
        self.mode, self.location = mode, location


AliasSet = dict[Block, list[Access]]


def _passes_pointers(call: Instr) -> bool:
    """May an argument or the callee hold a pointer? The function that a direct call names does not count."""
    operands = call.operands
    for value in operands[:-1]:
        if type(value) is not Const:
            kind = value.type.kind
            if kind == "ptr" or kind == "vector" or type(value) is ConstExpr or type(value) is Aggregate:
                return True
    return not call.callee


class MemoryAccesses:
    """A snapshot of one function. `escaped` holds the objects whose address is stored, passed on or compared."""

    def __init__(
        self, function: Function, fixed: Locations, effects: Effects, is_constant: Callable[[Value], bool]
    ) -> None:
        """`fixed` is only asked about constant expressions, which no pass changes, so it may outlive the snapshot."""
        self._layout, self._effects = fixed.addresses.layout, effects
        self._fixed, self._locations = fixed, Locations(self._layout)
        self._is_constant = is_constant
        self.escaped: set[Value] = set()
        self.alias_sets: dict[Value | str, AliasSet] = {}
        self._alias_set_of: dict[Value, Value | str] = {}
        self._by_block: dict[Block, list[list[Access]]] | None = None
        found = [(block, self._scan(block)) for block in function.blocks]
        noalias_parameters = [p for p in function.parameters if not is_local(p) and self.alias_set(p) is p]
        for block, accesses in found:
            for access in accesses:
                if access.location is not None:
                    self._add(self.alias_set(access.location.root), block, access)
                    continue
                if effects.program:
                    self._add(RESOURCES, block, access)
                    if effects.of(access.instr).resources_only:
                        continue
                self._add(SHARED, block, access)
                for root in noalias_parameters:  # if this call never returns, others may read our caller's memory
                    self._add(root, block, Access(access.instr, access.kind, READ, None))

    def _add(self, name: Value | str, block: Block, access: Access) -> None:
        self.alias_sets.setdefault(name, {}).setdefault(block, []).append(access)

    def alias_set(self, root: Value) -> Value | str:
        found = self._alias_set_of.get(root)
        if found is None:
            # Other threads may hold a `noalias` pointer to shared memory too.
            private = root not in self.escaped and (is_local(root) or (is_exclusive(root) and not root.type.space))
            found = self._alias_set_of[root] = root if private else CONSTANT if self._is_constant(root) else SHARED
        return found

    def accesses(self, alias_set: Value | str) -> list[Access]:
        return [access for accesses in self.alias_sets.get(alias_set, {}).values() for access in accesses]

    def in_block(self, block: Block) -> list[list[Access]]:
        """The accesses of a block, grouped by alias set."""
        if self._by_block is None:
            self._by_block = {}
            for alias_set in self.alias_sets.values():
                for home, accesses in alias_set.items():
                    self._by_block.setdefault(home, []).append(accesses)
        return self._by_block.get(block, [])

    def _scan(self, block: Block) -> list[Access]:
        found: list[Access] = []
        for instr in block.instrs:
            op = instr.op
            if op == "call":
                self._call(instr, found)
            elif op in ADDRESS_OPERAND:
                self._direct(instr, ADDRESS_OPERAND[op], found)
            elif op == "getelementptr" and is_step(instr):
                self._escape(instr.operands[1:])
            elif op[0] != "#":
                if may_take_address(instr):
                    self._escape(instr.operands)
                if op == "fence" or (instr.detail and instr.is_unmodelled):
                    found.append(Access(instr, "other", READ | WRITE, None))
        return found

    def _escape(self, values: list[Value]) -> None:
        for value in values:
            if type(value) is ConstExpr or type(value) is Aggregate:
                self.escaped.update([inner for inner in nested([value]) if inner.type.kind == "ptr"])
            elif value.type.kind == "ptr":
                self._escape_root(self._locations.addresses(value).root)

    def _escape_root(self, root: Value) -> None:
        self.escaped.update(nested([root]) if isinstance(root, ConstExpr) else [root])

    def _location(self, pointer: Value, size: int | None) -> Location:
        locations = self._fixed if type(pointer) is ConstExpr else self._locations
        location = span(locations.addresses(pointer).root) if size is None else locations.of(pointer, size)
        if isinstance(location.root, ConstExpr):
            self._escape_root(location.root)
        return location

    def _direct(self, instr: Instr, position: int, found: list[Access]) -> None:
        t = instr.type if instr.op == "load" else instr.operands[1 - position].type
        sized = all(part.kind != "scalable" for part in t.walk()) if t.is_aggregate else t.kind != "scalable"
        location = self._location(instr.operands[position], self._layout.store_size(t) if sized else None)
        if instr.op != "load":
            self._escape(instr.operands[:position] + instr.operands[position + 1 :])
        if sized and not instr.flags and instr.op in ("load", "store"):
            found.append(Access(instr, instr.op, WRITE if position else READ, location))
            return
        found.append(Access(instr, "other", READ | WRITE, location))
        if self._effects.of(instr).shared:
            found.append(Access(instr, "other", READ | WRITE, None))

    def _call(self, call: Instr, found: list[Access]) -> None:
        effect = self._effects.of(call)
        if _passes_pointers(call):
            found += self._call_with_pointers(call, effect)
        elif effect.shared:
            found.append(Access(call, "other", effect.shared, None))

    def _call_with_pointers(self, call: Instr, effect: Effect) -> list[Access]:
        arguments = call.arguments
        if call.is_marker:
            location = self._location(arguments[-1], None)
            return [Access(call, "marker" if is_local(location.root) else "other", WRITE, location)]
        if effect.pointees and intrinsic_stem(call.callee) in BULK:
            return self._bulk(call)
        found = [Access(call, "other", effect.shared, None)] if effect.shared else []
        self._escape(call.operands[len(arguments) : -1 if call.callee else None])
        for position, argument in enumerate(arguments):
            attributes = call.argument_attributes(position) if argument.type.kind == "ptr" else NO_ATTRIBUTES
            if not attributes.has("nocapture", "byval") and attributes.get("captures") != ("none",):
                self._escape([argument])
            if argument.type.kind == "ptr":
                allowed = READ if attributes.has("readonly") else READ | WRITE
                mode = READ if attributes.has("byval") else effect.pointees & allowed
                found.append(Access(call, "other", mode, self._location(argument, None)))
            elif argument.type.scalar.kind == "ptr" and effect.pointees:
                found.append(Access(call, "other", effect.pointees, None))
        return found

    def _bulk(self, call: Instr) -> list[Access]:
        target, source, length, volatile = call.arguments[:4]
        self._escape([length] if source.type.kind == "ptr" else [source, length])
        size = length.bits if isinstance(length, Const) else None
        plain = size is not None and isinstance(volatile, Const) and not volatile.bits
        sides = [(source, "source", READ)] if source.type.kind == "ptr" else []
        sides.append((target, "fill", WRITE))
        return [
            Access(call, kind if plain else "other", mode if plain else READ | mode, self._location(pointer, size))
            for pointer, kind, mode in sides
        ]
