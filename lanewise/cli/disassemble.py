"""`lanewise disassemble`."""

from __future__ import annotations

from argparse import Namespace

from lanewise.check.reading import disassemble
from lanewise.files import STREAM, display_name, encode, read_bytes, write_output


def command(args: Namespace) -> None:
    write_output(STREAM, encode(disassemble(read_bytes(args.file), name=display_name(args.file))))
