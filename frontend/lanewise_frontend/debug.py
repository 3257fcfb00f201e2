"""Debug info: what a record says of where a source variable is."""

from __future__ import annotations

from lanewise_frontend.ir import Instr
from lanewise_frontend.metadata import MDNode, MDValue, MDWord

EXPRESSION = 2  # the operand of a record that says how to get from its value to the variable


def describes_whole(record: Instr) -> bool:
    """Is its one value, or what that points to, all of the variable as it stands?"""
    mention, expression = record.operands[0], record.operands[EXPRESSION]
    is_single = isinstance(mention, MDValue) and not mention.is_list
    return is_single and isinstance(expression, MDNode) and not expression.operands


def fragment(offset: int, bits: int) -> MDNode:
    """The expression for a part of a variable."""
    return MDNode(map(MDWord, ("DW_OP_LLVM_fragment", str(offset), str(bits))), "DIExpression")
