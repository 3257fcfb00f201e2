"""The `lanewise` command: its table of subcommands, and the one place where an error becomes an exit status.

A subcommand is a module of this package with a function `command`, whose parameters and docstring typer reads. It
raises a LanewiseError, or `typer.Exit(1)` for a finding. `--help` imports every such module, so each imports egglog,
z3, lark and LLVM only inside its function.
"""

from __future__ import annotations

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from lanewise import __version__

COMMANDS = [
    "legalize",
    "verify",
    "compare",
    "filecheck",
    "prove",
    "rules",
    "targets",
]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"lanewise {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Legalize LLVM IR for GPU shader targets.

    Exit status: 0 fine, 1 a finding, 2 bad usage or unreadable input.
    """


def _application(arguments: list[str]) -> typer.Typer:
    """Only the subcommand that is asked for is imported."""
    application = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    application.callback()(_root)
    for name in [name for name in arguments[:1] if name in COMMANDS] or COMMANDS:
        application.command(name)(import_module(f"{__name__}.{name}").command)
    return application


def main(arguments: list[str] | None = None) -> None:
    """Run the command and exit. typer ends quietly on a broken pipe, and with status 130 on Ctrl-C."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may lack a character of the user's text
    try:
        _application(sys.argv[1:] if arguments is None else arguments)(arguments, prog_name="lanewise")
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        from lanewise._failure import explained

        failure = explained(error)
        print(failure, file=sys.stderr)
        sys.exit(failure.exit_status)
