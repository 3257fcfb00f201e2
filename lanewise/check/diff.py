"""A diff of two modules that ignores comments, spacing and the names of values and blocks."""

from __future__ import annotations

from collections.abc import Hashable
from difflib import SequenceMatcher, unified_diff

from lanewise_frontend.formats.text.printer import local_names, print_module
from lanewise_frontend.ir import Argument, Block, Const, Function, Instr, Module, Special, Symbol, Value
from lanewise_frontend.ir.metadata import MDNode
from lanewise_frontend.ir.values import User

Named = Argument | Block | Instr


def _key(value: Value, is_operand: bool = False) -> Hashable:
    """Equal for values that differ only in the local values and blocks that they use."""
    if isinstance(value, Symbol):
        return value.name
    if isinstance(value, Const | Special):
        return value.type.text, value.bits if isinstance(value, Const) else value.word
    if not isinstance(value, User) or isinstance(value, MDNode) or (is_operand and type(value) is Instr):
        return value.type.text
    head = (value.op, value.flags, value.detail, tuple(value.indices), value.align) if isinstance(value, Instr) else ()
    return value.type.text, head, *(_key(operand, True) for operand in value.operands)


def _adopt_names(model: Function, function: Function) -> None:
    """Give each value the name of the one that it lines up with, and all others a name that the model lacks."""
    first, second = list(model.instructions()), list(function.instructions())
    matcher = SequenceMatcher(None, [*map(_key, first)], [*map(_key, second)], autojunk=False)
    pairs: list[tuple[Named, Named]] = [*zip(model.parameters, function.parameters, strict=False)]
    pairs += zip(model.blocks, function.blocks, strict=False)
    for _, start, end, other_start, other_end in matcher.get_opcodes():
        if end - start == other_end - other_start:
            pairs += zip(first[start:end], second[other_start:other_end], strict=True)
    for side, mark in ((model, "v"), (function, "new")):
        for n, value in enumerate(local_names(side)):
            assert isinstance(value, Named)
            value.name = value.name if side is model and value.name else f"{mark}.{n}"
    for old, new in pairs:
        new.name = old.name if old.name and new.name else new.name


def diff(first: Module, second: Module, names: tuple[str, str]) -> str:
    """A unified diff; "" if there is no difference. It renames the values of both modules."""
    for function in second.definitions:
        if isinstance(model := first.symbols.get(function.name), Function) and model.blocks:
            _adopt_names(model, function)
    texts = [[line for line in print_module(module).split("\n") if line] for module in (first, second)]
    return "\n".join(unified_diff(texts[0], texts[1], *names, lineterm=""))
