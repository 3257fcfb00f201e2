"""Use lists: for each value of a function, the operands that name it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lanewise_frontend.ir import Block, Function, Instr, Value
from lanewise_frontend.ir.graphs import reachable


class Use(NamedTuple):
    """An operand of an instruction that stands in the block `home`."""

    user: Instr
    position: int
    home: Block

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
    constants are shared, and a pass deletes an instruction by leaving it out of its block.
    """

    def __init__(self, function: Function) -> None:
        self._lists: dict[Value, list[Use]] = defaultdict(list)
        lists, new = self._lists, tuple.__new__  # twice as fast as calling Use
        for block in function.blocks:
            for instr in block.instrs:
                for position, operand in enumerate(instr.operands):
                    lists[operand].append(new(Use, (instr, position, block)))

    def __getitem__(self, value: Value) -> Sequence[Use]:
        return self._lists.get(value, ())

    def add(self, use: Use) -> None:
        """Record a use that a pass has just made. It stays in the list of the value that it replaced."""
        self._lists[use.value].append(use)

    def users(self, value: Value) -> list[Instr]:
        """The instruction of each use."""
        return [use.user for use in self[value]]

    def count(self, value: Value) -> int:
        return len(self[value])


def with_inputs(instrs: Iterable[Instr]) -> set[Instr]:
    """These instructions, and all those whose results they use, directly or not."""
    return set(reachable(instrs, lambda instr: [value for value in instr.operands if type(value) is Instr]))
