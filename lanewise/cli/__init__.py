"""The `lanewise` command: its table of subcommands, and the one place where an error becomes an exit status.

A subcommand is a module of this package with a function `command`, whose docstring is its help; see parameters.py. It
raises a LanewiseError, or `SystemExit(1)` for a finding. `--help` imports every such module, so each imports egglog
and z3 only inside its function.
"""

from __future__ import annotations

import io
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from importlib import import_module
from inspect import getdoc
from typing import Any, NoReturn

from lanewise import __version__
from lanewise.cli.parameters import describe

COMMANDS = [
    "legalize",
    "verify",
    "compare",
    "disassemble",
    "filecheck",
    "prove",
    "rules",
    "explain",
    "targets",
]
_STATUSES = "Exit status: 0 fine, 1 a finding, 2 bad usage or unreadable input."


class _ClosedOutput(io.TextIOBase):
    """Stands for a standard output that the caller closed, which is an error only for a command that writes to it."""

    @property
    def buffer(self) -> _ClosedOutput:
        return self

    def write(self, data: Any) -> NoReturn:
        from lanewise_frontend.errors import UsageError

        raise UsageError("cannot write: standard output is closed")


def _prepare_streams() -> None:
    """Python sets a closed stream to None, and `print` then drops results, or sends errors to standard output."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)  # so that no file takes the stream's number
        elif stream is not sys.stdin and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack a character of the user's text
    sys.stdout, sys.stderr = sys.stdout or _ClosedOutput(), sys.stderr or io.StringIO()


def _command(name: str) -> Callable[..., None]:
    return import_module(f"{__name__}.{name}").command


def _without_command(arguments: list[str]) -> NoReturn:
    """Show the help or the version, or say what is wrong."""
    parser = ArgumentParser(
        "lanewise",
        description="Optimize DXIL containers, and legalize LLVM IR for GPU shader targets.",
        epilog=_STATUSES,
    )
    parser.add_argument("--version", action="version", version=f"lanewise {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        commands.add_parser(name, help=(getdoc(_command(name)) or "").partition("\n\n")[0])
    parser.parse_args(arguments[:1])
    parser.exit(2, parser.format_help())


def _run(arguments: list[str]) -> None:
    """Only the subcommand that is asked for is imported."""
    if not arguments or arguments[0] not in COMMANDS:
        _without_command(arguments)
    command = _command(arguments[0])
    parser = ArgumentParser(
        f"lanewise {arguments[0]}",
        description=getdoc(command),
        epilog=_STATUSES,
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    describe(parser, command)
    parse = parser.parse_args if "--" in arguments else parser.parse_intermixed_args  # the latter mishandles `--`
    try:
        command(**vars(parse(arguments[1:])))
    finally:
        sys.stdout.flush()


def main(arguments: list[str] | None = None) -> NoReturn:
    """Run the command and exit: quietly on a broken pipe, and with status 130 on Ctrl-C."""
    _prepare_streams()
    try:
        _run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits
        sys.exit(1)
    except Exception as error:
        from lanewise.cli.failure import explained

        failure = explained(error)
        print(failure, file=sys.stderr)
        sys.exit(failure.exit_status)
    sys.exit(0)
