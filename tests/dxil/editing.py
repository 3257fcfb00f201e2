"""Change a committed container by editing its disassembly."""

from __future__ import annotations

import re
from functools import cache

from lanewise_frontend.dxil.flags import update_flags
from lanewise_frontend.dxil.parts import rebuilt
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.formats.container import parse
from lanewise_frontend.formats.dxil import to_bitcode
from lanewise_frontend.formats.reader import load
from lanewise_frontend.ir import Module
from tests.dxil.build import CONTAINERS, SOURCES

NAMES = [source.stem for source in SOURCES]


def bytes_of(name: str) -> bytes:
    return (CONTAINERS / f"{name}.dxil").read_bytes()


@cache
def text_of(name: str) -> str:
    """The disassembly. Values and blocks have names, `%v1` for `%1`, so that an edit need not renumber them."""
    text = re.sub(r"%(\d+)\b", r"%v\1", load(bytes_of(name)).text)
    text = re.sub(r"(?m)^; <label>:(\d+).*|^(\d+):.*", lambda found: f"v{found[1] or found[2]}:", text)
    return re.sub(r"(?m)^(define .*\{)$", r"\1\nv0:", text)


def edited(text: str, *changes: tuple[str, str]) -> str:
    """Replace the first occurrence of each text, which must occur."""
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def packed(container: bytes, module: Module) -> bytes:
    """The container with a module for its code, as `legalize` would write it."""
    update_flags(module)
    return rebuilt(parse(container), Program(module), to_bitcode(module))[0].signed()
