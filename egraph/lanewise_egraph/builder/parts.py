"""Parts of a function that are rewritten alone, while the rest stays as it is.

To the part, each value from outside is a leaf. Its roots are the values that the rest uses.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection
from typing import final

from lanewise_frontend.ir import Block, Function, Instr, Special, Value
from lanewise_frontend.ir.cfg import CFG


@final
class Part:
    def __init__(self, cfg: CFG) -> None:
        self.cfg = cfg
        self.runs: dict[Block, list[Instr]] = {}  # neighbours that hold the part, in reverse postorder
        self.chosen: set[Instr] = set()  # the ops among them that become terms
        self.roots: set[Instr] = set()
        self.mentioned: set[Instr] = set()  # the chosen ones that a debug record names
        self.users: dict[Instr, None] = {}  # the other instructions that use or mention a chosen one

    def replace(self, made: dict[Block, list[Instr]], values: dict[Instr, Value]) -> None:
        """Put new instructions in the place of the runs, and these values in that of the chosen ones."""
        for block, run in self.runs.items():
            start = block.instrs.index(run[0])
            block.instrs = block.instrs[:start] + made[block] + block.instrs[start + len(run) :]
        for user in self.users:
            user.operands = [self._new(old, values) for old in user.operands]
            for mention in user.mentions:
                mention.operands = [self._new(old, values) for old in mention.operands]

    def _new(self, old: Value, values: dict[Instr, Value]) -> Value:
        if isinstance(old, Instr) and old in self.chosen:
            return values.get(old) or Special(old.type, "poison")  # only a debug record names what is gone
        return old


def part_of(function: Function, chosen: Collection[Instr]) -> Part:
    """The part that has just these ops."""
    return windows(function, chosen.__contains__, sys.maxsize)[0]


def windows(function: Function, is_chosen: Callable[[Instr], bool], size: int) -> list[Part]:
    """Cut a function into parts of `size` instructions, whose chosen ops become terms. Rewrite them in this order."""
    cfg, parts, count = CFG(function), list[Part](), 0
    homes: dict[Value, Part] = {}
    for block in cfg.order:
        for instr in block.instrs:
            if not instr.is_debug:
                count += 1
            if not parts or count > size * len(parts):
                parts.append(Part(cfg))
            parts[-1].runs.setdefault(block, []).append(instr)
            if is_chosen(instr):
                parts[-1].chosen.add(instr)
                homes[instr] = parts[-1]
    for user in function.instructions():
        own = homes.get(user)
        for value in user.operands:
            if type(value) is Instr and (home := homes.get(value)) and home is not own:
                home.roots.add(value)
                home.users[user] = None
        for mention in user.mentions if user.is_debug else ():
            for value in mention.operands:
                if type(value) is Instr and (home := homes.get(value)):
                    home.mentioned.add(value)
                    home.users[user] = None
    return parts
