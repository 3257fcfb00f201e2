"""Text to a verified module."""

from __future__ import annotations

from lanewise_frontend import llvm, source
from lanewise_frontend.cfg import CFG
from lanewise_frontend.errors import InputError, LimitError, UsageError
from lanewise_frontend.ir import Block, Function, Module, Value
from lanewise_frontend.parser import parse
from lanewise_frontend.printer import local_names


def read(text: str, verify: bool = True) -> Module:
    """Parse the text. Invalid IR raises InputError, in LLVM's words unless `verify` is off.

    Our parser goes first, because it holds the limits: LLVM's overflows its stack on deeply nested types.
    """
    if not isinstance(text, str):
        note = 'to read a file, use Path(...).read_text(encoding="utf-8")'
        raise UsageError(f"the module must be LLVM IR in a str, not {type(text).__name__}", note=note)
    text = source.normalized(text)
    try:
        module = parse(text)
    except LimitError:
        raise
    except InputError:
        source.name_the_cause(text)
        if verify:
            llvm.verify(text)
        raise
    if verify:
        llvm.verify(text)
    else:
        for function in module.definitions:
            _require_dominance(function)
    return module


def _require_dominance(function: Function) -> None:
    """Every pass relies on this much of what LLVM's verifier checks."""
    cfg = CFG(function)
    places: dict[Value, tuple[Block, int]] = {i: (b, n) for b in function.blocks for n, i in enumerate(b.instrs)}
    for block in cfg.order:
        for position, instr in enumerate(block.instrs):
            for n, operand in enumerate(instr.operands):
                at, end = (instr.blocks[n], len(instr.blocks[n].instrs)) if instr.op == "phi" else (block, position)
                if operand not in places or at not in cfg.index or instr.is_debug:
                    continue
                home, defined = places[operand]
                if not (defined < end if home is at else home in cfg.index and cfg.dominates(home, at)):
                    note = "a definition must come before its uses on every path, even with the verifier off"
                    name = local_names(function)[operand]
                    raise InputError(f"'{name}' is used before it is defined", instr.line, note=note)
