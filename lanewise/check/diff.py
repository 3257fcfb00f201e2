"""A diff of two modules that ignores comments, spacing and the names of values and blocks."""

from __future__ import annotations

import re
from difflib import SequenceMatcher, unified_diff

from lanewise_frontend.formats.text.printer import local_names, print_module, statements
from lanewise_frontend.ir import Argument, Block, Function, Instr, Module

_LOCAL = re.compile(r'%(?:[-\w$.]+|"[^"]*")')
Named = Argument | Block | Instr


def _rows(module: Module) -> dict[str, list[tuple[str, Instr]]]:
    """Each function's instructions, with their text less its local names."""
    texts = {source: _LOCAL.sub("%", text) for text, source in statements(module) if isinstance(source, Instr)}
    return {f.name: [(texts[instr], instr) for instr in f.instructions()] for f in module.definitions}


def _adopt_names(model: Function, function: Function, rows: tuple[list[tuple[str, Instr]], ...]) -> None:
    """Give each value the name of the one that it lines up with, and all others a name that the model lacks."""
    matcher = SequenceMatcher(None, [text for text, _ in rows[0]], [text for text, _ in rows[1]], autojunk=False)
    pairs: list[tuple[Named, Named]] = [*zip(model.parameters, function.parameters, strict=False)]
    pairs += zip(model.blocks, function.blocks, strict=False)
    for _, start, end, other_start, other_end in matcher.get_opcodes():
        if end - start == other_end - other_start:
            pairs += [(rows[0][start + n][1], rows[1][other_start + n][1]) for n in range(end - start)]
    for side, mark in ((model, "v"), (function, "new")):
        for n, value in enumerate(local_names(side)):
            assert isinstance(value, Named)
            value.name = value.name if side is model and value.name else f"{mark}.{n}"
    for old, new in pairs:
        new.name = old.name if old.name and new.name else new.name


def diff(first: Module, second: Module, names: tuple[str, str]) -> str:
    """A unified diff; "" if there is no difference. It renames the values of both modules."""
    rows = _rows(first), _rows(second)
    for function in second.definitions:
        if isinstance(model := first.symbols.get(function.name), Function) and model.blocks:
            _adopt_names(model, function, (rows[0][function.name], rows[1][function.name]))
    texts = [[line for line in print_module(module).split("\n") if line] for module in (first, second)]
    return "\n".join(unified_diff(texts[0], texts[1], *names, lineterm=""))
