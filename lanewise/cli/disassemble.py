"""`lanewise disassemble`."""

from __future__ import annotations

from typing import Annotated

from lanewise.cli.parameters import Argument
from lanewise.files import STREAM, display_name, encode, read_bytes, write_output

File = Annotated[str, Argument(metavar="FILE", help="A DXIL container or bitcode, or - for stdin.")]


def command(file: File) -> None:
    """Print a DXIL container or bitcode as text. Diagnostics on such a file count the lines of this text."""
    from lanewise.check.reading import disassemble

    write_output(STREAM, encode(disassemble(read_bytes(file), name=display_name(file))))
