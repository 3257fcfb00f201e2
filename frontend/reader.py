"""Text to a verified module."""

from __future__ import annotations

from frontend import llvm
from frontend.errors import InputError, LimitError
from frontend.ir import Module
from frontend.limits import MAX_BYTES
from frontend.parser import parse


def read(text: str, verify: bool = True) -> Module:
    """Parse the text. Invalid IR raises InputError, in LLVM's words unless `verify` is off.

    Our parser goes first, because it holds the limits: LLVM's overflows its stack on deeply nested types.
    """
    if len(text) > MAX_BYTES:
        raise LimitError(f"the input is past the limit of {MAX_BYTES >> 20} MiB")
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    try:
        module = parse(text)
    except InputError as error:
        if verify and not isinstance(error, LimitError):
            llvm.verify(text)
        raise
    if verify:
        llvm.verify(text)
    return module
