"""Print the finished module, and check it. Nothing invalid leaves, whatever the rules and costs say."""

from __future__ import annotations

import re
from collections.abc import Iterator

from lanewise_frontend.errors import InputError, InternalError, LegalizeError
from lanewise_frontend.formats import llvm
from lanewise_frontend.formats.text.printer import DELETED, statements
from lanewise_frontend.ir import Instr, Module, Symbol
from lanewise_frontend.targets import Target


def output_statements(module: Module) -> Iterator[tuple[str, Instr | Symbol | None]]:
    """The statements of the module's text, in the dialect that it came in."""
    if not module.is_dxil:
        return statements(module)
    from lanewise_frontend.formats import dxil

    return dxil.statements(module)


def printed(module: Module) -> tuple[str, dict[int, int]]:
    """The text, and for each of its lines the input line that it came from."""
    texts, origins, line, made_from = [], {}, 1, 0
    for text, source in output_statements(module):
        if source is not None:
            made_from = source.line
        if made_from and (source is not None or text.startswith("  %")):  # a cast of DXIL's follows its pointer
            origins[line] = made_from
        texts.append(text + "\n")
        line += text.count("\n") + 1
    return "".join(texts), origins


def require_valid(text: str, what: str, verify: bool = True) -> None:
    """Without `verify`, LLVM's verifier is skipped, and only a use of a deleted value is found."""
    try:
        if verify:
            llvm.verify(text)
        elif DELETED in text:
            for number, line in enumerate(text.split("\n"), 1):
                if DELETED in re.sub(r'"[^"]*"', "", line):
                    raise InputError("it uses a value that was deleted", number)
    except InputError as error:
        error.locate("", text)
        found = error.diagnostic
        note = f"this is a bug in lanewise; please report it with the input. The output had: {found.source.strip()}"
        raise InternalError(f"{what} is not valid IR: {found.message}", note=note) from None


def require_same_meaning(before: str | bytes, after: str | bytes, target: Target, verify: bool, name: str) -> None:
    from lanewise.check.compare import compare  # which loads Z3

    comparison = compare(before, after, target, verify=verify, names=(name, "<output>"))
    faults = "\n".join(verdict.describe("<output>") for verdict in comparison.verdicts if not verdict.ok)
    if comparison.status == "differs":
        raise InternalError("the output does not mean what the input does", note=faults)
    if faults:
        raise LegalizeError("the output could not be shown to mean what the input does", note=faults)
