"""Print the finished module, and check it. Nothing invalid leaves, whatever the rules and costs say."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from lanewise_frontend.errors import InputError, InternalError, LegalizeError
from lanewise_frontend.formats import llvm
from lanewise_frontend.formats.text.printer import DELETED, Statement, joined, origins, statements
from lanewise_frontend.ir import Module
from lanewise_frontend.targets import Target

if TYPE_CHECKING:
    from lanewise_frontend.formats.dxil import Output


def in_dxcs_dialect(module: Module) -> Output:
    from lanewise_frontend.formats.dxil import Output  # deferred: other IR needs no writer of bitcode

    return Output(module)


def output_statements(module: Module) -> list[Statement]:
    """The statements of the module's text, in the dialect that it came in."""
    return in_dxcs_dialect(module).statements() if module.is_dxil else statements(module)


def printed(listed: list[Statement]) -> tuple[str, dict[int, int]]:
    """The text, and for each of its lines the input line that it came from."""
    return joined(listed), origins(listed)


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
