"""The `lanewise` command, and the one place where an error becomes an exit status.

`arguments.py` parses the command line. A subcommand is a module of this package with a function `command`, and only
the one that is asked for is imported. It raises a LanewiseError, or `SystemExit(1)` for a finding.
"""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any, NoReturn

from lanewise.cli.arguments import parse
from lanewise.cli.failure import explained
from lanewise_frontend.errors import UsageError

_ALLOCATIONS_PER_COLLECTION = 100_000  # more than the imports make, none of which is garbage


class _ClosedOutput(io.TextIOBase):
    """Stands for a standard output that the caller closed, which is an error only for a command that writes to it."""

    @property
    def buffer(self) -> _ClosedOutput:
        return self

    def write(self, data: Any) -> NoReturn:
        raise UsageError("cannot write: standard output is closed")


def _prepare_streams() -> None:
    """Python sets a closed stream to None, and `print` then drops results, or sends errors to standard output."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)  # so that no file takes the stream's number
        elif stream is not sys.stdin and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack a character of the user's text
    sys.stdout, sys.stderr = sys.stdout or _ClosedOutput(), sys.stderr or io.StringIO()


def _run(words: list[str]) -> None:
    try:
        name, args = parse(words)
        import_module(f"{__name__}.{name}").command(args)
    finally:
        sys.stdout.flush()


def main(arguments: list[str] | None = None) -> NoReturn:
    """Run the command and exit: quietly on a broken pipe, and with status 130 on Ctrl-C."""
    _prepare_streams()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    atexit.register(gc.freeze)  # or Python scans every object for cycles on its way out
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits
        sys.exit(1)
    except SystemExit:
        raise
    except BaseException as error:  # a panic in egglog is no Exception
        failure = explained(error)
        print(failure, file=sys.stderr)
        sys.exit(failure.exit_status)
    sys.exit(0)
