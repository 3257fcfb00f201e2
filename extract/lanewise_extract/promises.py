"""What a source instruction says of its value, beyond its term: a range, an accuracy, or that it is precise.

Terms do not hold these, so a class may serve values that never had them.
"""

from __future__ import annotations

from typing import final

from lanewise_egraph.builder.dag import Site
from lanewise_egraph.language.nodes import EDGE
from lanewise_extract.eclasses import EClass, ENode
from lanewise_frontend.ir import Instr
from lanewise_frontend.ir.metadata import Attachments


@final
class Promises:
    """`choice` is that for one function."""

    def __init__(self, sites: list[Site], choice: list[ENode]) -> None:
        self.sites = sites
        self.choice = choice
        self._users: dict[EClass, list[ENode]] = {}

    def serves_only(self, c: EClass, source: Instr) -> bool:
        """Does this class stand in for no other value, and feed no op that `source` did not feed?"""
        if not self._users:
            for node in self.choice:
                for operand in node.inputs:
                    self._users.setdefault(operand, []).append(node)
        for user in self._users.get(c, []):
            if user.op == EDGE:
                return False
            is_op = user.traits.row is not None and not user.traits.is_lowered
            if is_op and not any(source in self.sites[origin.site].instr.operands for origin in user.owner.origins):
                return False
        return True

    def precise(self) -> dict[EClass, Attachments]:
        """The `!dx.precise` of each class that has it in the source, or that a rule made to compute such a class."""
        marks: dict[EClass, Attachments] = {}
        for node in self.choice:
            for origin in node.owner.origins:
                if mark := self.sites[origin.site].instr.metadata.only("dx.precise"):
                    marks[node.owner] = mark
        pending = list(marks)
        for c in pending:
            for operand in c.term().inputs:
                if operand not in marks and (c.term().op == EDGE or not operand.origins):
                    marks[operand] = marks[c]
                    pending.append(operand)
        return marks
