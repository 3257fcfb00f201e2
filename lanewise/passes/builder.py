"""Replace single instructions with new code, which may branch."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import Any

from lanewise_frontend.ir import Block, Const, Function, Instr, Special, Value, types
from lanewise_frontend.ir.address import Address
from lanewise_frontend.ir.types import Type


class Builder:
    """Appends to the last of `blocks`, with the source position of the instruction `at`."""

    def __init__(self, blocks: list[Block], at: Instr) -> None:
        self.blocks, self.at = blocks, at

    def put(self, instr: Instr) -> Instr:
        self.blocks[-1].instrs.append(instr)
        return instr

    def add(self, op: str, t: Type, *operands: Value, **fields: Any) -> Instr:
        fields.setdefault("metadata", self.at.metadata.only("dbg"))
        return self.put(Instr(op, t, list(operands), line=self.at.line, **fields))

    def resized(self, value: Value, t: Type, extension: str) -> Value:
        return value if value.type is t else self.add(extension if value.type.bits < t.bits else "trunc", t, value)

    def sum(self, t: Type, terms: Iterable[tuple[Value, int]]) -> Value:
        """The sum of each signed index times its factor."""
        total, constant = None, 0
        for index, factor in terms:
            if isinstance(index, Const):
                constant += index.signed * factor
                continue
            index = self.resized(index, t, "sext")
            index = index if factor == 1 else self.add("mul", t, index, Const(t, factor))
            total = self.add("add", t, total, index) if total else index
        return self.add("add", t, total, Const(t, constant)) if total and constant else total or Const(t, constant)

    def displaced(self, pointer: Value, offset: int) -> Value:
        """The pointer plus some bytes."""
        if not offset:
            return pointer
        return self.add("getelementptr", pointer.type, pointer, Const(types.I32, offset), source=types.I8)

    def select_access(
        self, address: Address, leaves: Iterable[tuple[int, Type]], t: Type, stored: Value | None
    ) -> Value:
        """Load or store a `t` at a variable address, by accesses at fixed offsets, which can be promoted.

        It visits each of the variable's `leaves` that the address may be at, and selects by whether it is.
        """
        offset = self.sum(types.I32, [*address.terms, (Const(types.I32, address.offset), 1)])
        found: Value | None = None
        for at, leaf in leaves:
            if leaf is t and (at - address.offset) % address.step == 0:
                place = self.displaced(address.root, at)
                is_here = self.add("icmp", types.I1, offset, Const(types.I32, at), detail="eq")
                old = self.add("load", t, place, align=1)
                if stored:
                    self.add("store", types.VOID, self.add("select", t, is_here, stored, old), place, align=1)
                else:
                    found = self.add("select", t, is_here, old, found) if found else old
        return found or Special(t, "poison")

    def guarded(self, condition: Value, name: str, make: Callable[[], Value], otherwise: Value | None = None) -> Value:
        """Emit the code of `make` under a branch on `condition`. With `otherwise`, returns a phi of the two values."""
        head, arm, join = self.blocks[-1], Block(name), Block(f"{name}.done")
        self.add("br", types.VOID, condition, blocks=[arm, join])
        self.blocks.append(arm)
        made = make()
        self.add("br", types.VOID, blocks=[join])
        sources = [self.blocks[-1], head]
        self.blocks.append(join)
        return self.add("phi", made.type, made, otherwise, blocks=sources) if otherwise else made

    def either(self, condition: Value, name: str, first: Callable[[], Value], second: Callable[[], Value]) -> Value:
        """Emit the code of `first` where `condition` holds, and else of `second`. Returns a phi of the values."""
        arms, join, values, ends = [Block(name), Block(f"{name}.else")], Block(f"{name}.done"), [], []
        self.add("br", types.VOID, condition, blocks=arms)
        for arm, make in zip(arms, (first, second), strict=True):
            self.blocks.append(arm)
            values.append(make())
            self.add("br", types.VOID, blocks=[join])
            ends.append(self.blocks[-1])
        self.blocks.append(join)
        return values[0] if values[0].type is types.VOID else self.add("phi", values[0].type, *values, blocks=ends)


def expand_each(function: Function, chosen: Collection[Instr], expand: Callable[[Builder], Value | None]) -> None:
    """Replace each chosen instruction with the code that `expand` emits, and its uses with the value returned."""
    blocks, last, results = list[Block](), {}, dict[Value, Value]()
    entry, phis = function.blocks[0], [phi for block in function.blocks for phi in block.phis]
    for block in function.blocks:
        instrs, block.instrs = block.instrs, []
        blocks.append(block)
        for instr in instrs:
            if instr in chosen:
                if result := expand(Builder(blocks, instr)):
                    results[instr] = result
            elif block is entry and blocks[-1] is not entry and is_static_alloca(instr):
                entry.instrs.insert(-1, instr)  # in any other block it would be a dynamic one
            else:
                blocks[-1].instrs.append(instr)
        last[block] = blocks[-1]
    for phi in phis:
        phi.blocks = [last[predecessor] for predecessor in phi.blocks]
    function.blocks = blocks
    function.replace(results)


def is_static_alloca(instr: Instr) -> bool:
    return instr.op == "alloca" and all(isinstance(count, Const) for count in instr.operands)
