"""Text to a verified module."""

from __future__ import annotations

from frontend import llvm, source
from frontend.errors import InputError, LimitError
from frontend.ir import Module
from frontend.parser import parse


def read(text: str, verify: bool = True) -> Module:
    """Parse the text. Invalid IR raises InputError, in LLVM's words unless `verify` is off.

    Our parser goes first, because it holds the limits: LLVM's overflows its stack on deeply nested types.
    """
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
    return module
