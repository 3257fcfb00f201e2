"""Use lists: for each value of a function, the operands that name it."""

from __future__ import annotations

from collections.abc import Iterable

from lanewise_frontend.ir import Block, Const, Function, Instr, Value


class Use:
    """An operand of an instruction that stands in the block `home`."""

    __slots__ = ("home", "position", "user")

    def __init__(self, user: Instr, position: int, home: Block) -> None:
        self.user, self.position, self.home = user, position, home

    @property
    def value(self) -> Value:
        return self.user.operands[self.position]

    @property
    def block(self) -> Block:
        """Where the value is needed. For a phi, that is the end of a predecessor."""
        return self.user.blocks[self.position] if self.user.op == "phi" else self.home


class UseLists:
    """`uses[value]` lists a value's uses in program order. A mention in a debug record is no use.

    The lists are built in one walk, and describe the function as it was then. They are not kept on the values, since
    constants are shared, and a pass deletes an instruction by leaving it out of its block. A plain number has no list.
    """

    def __init__(self, function: Function) -> None:
        self._lists: dict[Value, list[Use]] = {}
        for block in function.blocks:
            for instr in block.instrs:
                for position, operand in enumerate(instr.operands):
                    if type(operand) is not Const:
                        self._append(operand, Use(instr, position, block))

    def _append(self, value: Value, use: Use) -> None:
        uses = self._lists.get(value)
        if uses is None:
            self._lists[value] = [use]
        else:
            uses.append(use)

    def __getitem__(self, value: Value) -> list[Use]:
        return self._lists.get(value) or []

    def add(self, use: Use) -> None:
        """Record a use that a pass has just made. It stays in the list of the value that it replaced."""
        self._append(use.value, use)

    def users(self, value: Value) -> list[Instr]:
        """The instruction of each use."""
        return [use.user for use in self[value]]

    def count(self, value: Value) -> int:
        return len(self[value])


def with_inputs(instrs: Iterable[Instr]) -> set[Instr]:
    """These instructions, and all those whose results they use, directly or not."""
    pending = list(instrs)
    found = set(pending)
    while pending:
        for value in pending.pop().operands:
            if type(value) is Instr and value not in found:
                found.add(value)
                pending.append(value)
    return found
