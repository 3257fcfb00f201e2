"""Helpers for debug records, which give the locations of source variables."""

from __future__ import annotations

from collections.abc import Collection

from lanewise_frontend.ir import Instr, Module, Special, Value, Variable
from lanewise_frontend.ir.address import Addresses
from lanewise_frontend.ir.metadata import MDNode, MDValue, MDWord

EXPRESSION = 2  # the operand of a record that says how to get from its value to the variable


def describes_whole(record: Instr) -> bool:
    """Does the record describe the whole variable, with one value and an empty expression?"""
    mention, expression = record.operands[0], record.operands[EXPRESSION]
    is_single = isinstance(mention, MDValue) and not mention.is_list
    return is_single and isinstance(expression, MDNode) and not expression.operands


def forget_places(module: Module, variables: Collection[Value]) -> None:
    """Tell a debugger that these variables are optimized out, as their source types no longer fit their bytes."""
    for variable in variables:
        if isinstance(variable, Variable):
            variable.metadata = variable.metadata.without("dbg")
    resolve = Addresses(module.layout)
    for record in (instr for instr in module.instructions() if instr.is_debug) if variables else ():
        for mention in record.mentions:
            for index, value in enumerate(mention.operands):
                if value.type.kind == "ptr" and resolve(value).root in variables:
                    mention.operands[index] = Special(value.type, "poison")


def fragment(offset: int, bits: int) -> MDNode:
    """The expression for a part of a variable."""
    return MDNode(map(MDWord, ("DW_OP_LLVM_fragment", str(offset), str(bits))), "DIExpression")
