"""Convert single tokens to names, simple types and constants."""

from __future__ import annotations

import re

from lanewise_frontend import ir
from lanewise_frontend.ir import floats, types
from lanewise_frontend.ir.types import Type

_BARE = re.compile(rb"[-a-zA-Z$._][-a-zA-Z$._0-9]*")
_NOT_IN_A_NAME = re.compile(rb"\A\d|[^-a-zA-Z$._0-9]")
_ESCAPE = re.compile(rb"\\([0-9a-fA-F]{2}|\\)")
_SPACE = re.compile(r'addrspace\s*\(\s*(?:(\d+)|"([AGP])")')
_UNTIDY = re.compile(r"[\t\n\r\f\v]| [ ,]|,[^ ]| \Z")
_SPACING = re.compile(r'("[^"]*+")|\s*+,\s*+|\s++')
_TYPE_WORD = re.compile(r"<\d+ x [^>]+>|\b(?:i\d+|half|bfloat|float|double|ptr|void)\b(?! *\d)|[{\[%]")
_BYTES = [ir.Const(types.I8, byte) for byte in range(256)]


def unescape(quoted: str) -> bytes:
    """The bytes of a string literal."""
    raw = quoted[1:-1].encode("utf-8", "surrogateescape")
    return _ESCAPE.sub(lambda found: b"\\" if found[1] == b"\\" else bytes.fromhex(found[1].decode()), raw)


def escape(data: bytes) -> str:
    return '"' + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\' else f"\\{b:02X}" for b in data) + '"'


def canonical(name: str) -> str:
    """One spelling for each name, sigil included: quotes and escapes only where they are needed."""
    if name[1] != '"':
        return name
    return name[0] + spelled_name(unescape(name[1:]))


def spelled_name(data: bytes) -> str:
    """A name without its sigil."""
    return data.decode() if _BARE.fullmatch(data) else escape(data)


def name_bytes(name: str) -> bytes:
    """The inverse of `spelled_name`."""
    return unescape(name) if name[0] == '"' else name.encode()


def metadata_name(data: bytes) -> str:
    """The name of named metadata or of a kind of attachment, which has escapes but never quotes."""
    return _NOT_IN_A_NAME.sub(lambda found: b"\\%02X" % found[0][0], data).decode()


def tidy(text: str) -> str:
    """Normalize the spacing of text that is kept, so that the input's white space does not change the output."""
    if not _UNTIDY.search(text):
        return text
    return _SPACING.sub(lambda found: found[1] or (", " if "," in found[0] else " "), text).strip()


def local_name(key: str) -> str:
    return "" if key[1:].isdecimal() else key[1:]


def label(text: str) -> str:
    """The name by which instructions refer to a label such as `loop:`."""
    name = text[:-1]
    return canonical(f'%"{name}"' if name[0].isdigit() and not name.isdecimal() else f"%{name}")


def address_space(text: str, layout: str, default: str = "") -> int:
    """The number of the `addrspace(...)` in a text. That may, like `default`, be a letter of the data layout."""
    found = _SPACE.search(text)
    if found and found[1]:
        return int(found[1])
    letter = found[2] if found else default
    return next((int(entry[1:]) for entry in layout.split("-") if entry[:1] == letter), 0) if letter else 0


def simple_type(text: str, layout: str = "") -> Type:
    if text[0] == "<":
        count, _, element = text[1:-1].partition(" x ")
        return types.vector(simple_type(element, layout), int(count))
    if text.startswith("ptr"):
        return types.pointer(address_space(text, layout))
    return types.integer(int(text[1:])) if text[0] == "i" else types.keyword(text)


def unmodelled_result(text: str) -> Type:
    """A guess at the result type of an instruction that is kept as text. The first use of the result corrects it."""
    op = text.split()[0]
    if op in ("catchswitch", "catchpad", "cleanuppad"):
        return types.TOKEN
    if op in ("resume", "indirectbr", "catchret", "cleanupret"):
        return types.VOID
    found = _TYPE_WORD.search(text.rpartition(",")[2] if op == "va_arg" else text)
    return simple_type(found[0]) if found and found[0] not in "{[%" else types.keyword("opaque")


def constant(t: Type, text: str) -> ir.Value:
    """The value of a number, a word such as `poison`, or a string of bytes."""
    if text in ("undef", "poison", "null", "none"):
        return ir.Special(t, text)
    if text == "zeroinitializer":
        return ir.zero(t)
    if text[0] == "c":
        return ir.Aggregate(t, map(_BYTES.__getitem__, unescape(text[1:])))
    if t.kind == "float":
        return ir.Const(t, floats.parse(text, t))
    if t.kind != "int":
        raise ValueError(text)
    if text in ("true", "false"):
        return ir.Const(t, text == "true")
    if text[0] in "us":
        number = int(text[1:], 16)
        return ir.Const(t, ir.signed(number, number.bit_length()) if text[0] == "s" and number else number)
    return ir.Const(t, int(text))
