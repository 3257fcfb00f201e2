"""Turn any exception into an error that a user can read."""

from __future__ import annotations

import errno
import traceback
from pathlib import Path

from lanewise_frontend.errors import InputError, InternalError, LanewiseError, LimitError


def explained(error: BaseException, file: str = "") -> LanewiseError:
    """`file` is what was being worked on. An exception that nobody meant to raise is reported as a bug."""
    if isinstance(error, LanewiseError):
        error.locate(file, "")
        return error
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG):
        note = "the output and the temporary folder both need room"
        return InputError(f"cannot write: {error.strerror}", file=file, note=note)
    if isinstance(error, OSError):
        return InputError(error.strerror or str(error), file=str(error.filename or file))
    if isinstance(error, MemoryError):
        return LimitError("out of memory", file=file)
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = ", ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in reversed(frames))
    note = f"this is a bug in lanewise ({places}); please report it with the input"
    return InternalError(f"internal error: {type(error).__name__}: {error}", file=file, note=note)
