"""Prepare and check text before it is parsed: its encoding, its line ends, its nesting, and whether it is IR at all."""

from __future__ import annotations

import re
import unicodedata
from array import array
from itertools import accumulate

from lanewise_frontend.errors import InputError, LimitError
from lanewise_frontend.limits import MAX_BYTES, MAX_NESTING

EXPECTED = "lanewise reads LLVM IR, as UTF-8 text or as bitcode, and DXIL containers"
_COMPILE = "compile it first: dxc -Fo makes a container, and clang -S -emit-llvm makes LLVM IR"
TOO_LARGE = f"the input is past the limit of {MAX_BYTES >> 20} MiB"
_QUOTED = r'"[^"]*+"?|;[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z)'  # strings and comments, ended or not
_NOTHING = re.compile(r"(?>(?:\s++|;[^\n]*+|/\*(?s:.*?)\*/)*)")
_OPENING, _CLOSING = b"([{<", b")]}>"
_STEPS = bytes.maketrans(_OPENING + _CLOSING, b"\x01" * 4 + b"\xff" * 4)
_NO_BRACKETS = bytes(set(range(256)) - set(_OPENING + _CLOSING))
_IR = r"(?m)^[ \t]*+(?:(?:define|declare)\b.*@|target \w++ =|source_filename =|@\S++ = )"
_LANGUAGES = {
    "SPIR-V assembly": r"\bOp(?:Capability|MemoryModel)\b",
    "shader source code (HLSL or the like)": r"(?m)^[ \t]*+(?://|#\s?(?:include|define|pragma|version|if)|cbuffer\b)"
    r"|\[numthreads|\bSV_\w|\b(?:void|(?:float|half|u?int|bool|vec)[\dx]*+)[ \t]++\w++[ \t]*+[(;=:]",
}
_OTHER_FORMATS = {
    b"\x03\x02\x23\x07": "a compiled SPIR-V module",
    b"\xff\xfe": "UTF-16 text",
    b"\xfe\xff": "UTF-16 text",
    b"Microsoft C/C++ MSF": "a PDB, which holds only a shader's debug info",
}


def decoded(data: bytes) -> str:
    """LLVM reads bytes, so those that are not UTF-8 (in a comment, say) are carried through as they are."""
    for magic, what in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise InputError(f"this is {what}", note=EXPECTED)
    return data.decode("utf-8-sig", "surrogateescape")


def require_content(text: str) -> None:
    if _NOTHING.fullmatch(text):
        what = "it has only comments" if text.strip() else "it has only white space" if text else "it has no bytes"
        raise InputError(f"the input is empty: {what}", note="did the step that makes it fail?")


def normalized(text: str) -> str:
    """The same module with LF line ends and no byte-order mark. A byte that was not UTF-8 becomes LLVM's escape."""
    if len(text) > MAX_BYTES:
        raise LimitError(TOO_LARGE)
    if (at := text.find("\0")) >= 0:
        if at < 2 and text[at + 2 : at + 3] == "\0":
            raise InputError("this is UTF-16 or UTF-32 text", note=EXPECTED)
        raise InputError(f"this is binary data: line {place(text, at)[0]} has a NUL byte", note=EXPECTED)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    if "\r" in text:
        text = re.sub(rf"{_QUOTED}|\r", lambda found: "\n" if found[0] == "\r" else found[0], text)
    return text if text.isascii() else re.sub(r"[\ud800-\udfff]", lambda found: f"\\{ord(found[0]) & 255:02X}", text)


def without_comments(text: str) -> str:
    """Blank out comments. All other text keeps its line and column."""

    def blank(found: re.Match[str]) -> str:
        return found[0] if found[0][0] == '"' else "" if found[0][0] == ";" else re.sub(r"[^\n]", " ", found[0])

    return re.sub(_QUOTED, blank, text)


def nesting(text: str, first_line: int = 1) -> int:
    """How deep the brackets go. Past the limit this raises LimitError, which keeps such text from LLVM's parser."""
    steps = re.sub(_QUOTED, "", text).encode("ascii", "ignore").translate(_STEPS, _NO_BRACKETS)
    deepest = max(accumulate(array("b", steps)), default=0)
    if deepest <= MAX_NESTING:
        return deepest
    depth = 0
    for found in re.finditer(rf"{_QUOTED}|([(\[{{<])|([)\]}}>])", text):
        if (depth := depth + bool(found[1]) - bool(found[2])) > MAX_NESTING:
            break
    line, column = place(text, found.start())
    line += first_line - 1
    raise LimitError(f"types, constants or metadata are nested past the limit of {MAX_NESTING}", line, column)


def name_the_cause(text: str) -> None:
    """For text that does not parse: raise an error that says more than LLVM's would, if there is one."""
    if "\n" not in (line := text.strip()) and line.lower().endswith((".ll", ".bc", ".dxil", ".cso", ".bin")):
        note = "in Python, give Path(...).read_bytes(); on the command line, a list of files is given as @FILE"
        raise InputError("this is the name of a file, not a module", note=note)
    for language, pattern in () if re.search(_IR, text) else _LANGUAGES.items():
        if re.search(pattern, text):
            note = _COMPILE if "HLSL" in language else EXPECTED
            raise InputError(f"this is {language}, not LLVM IR", note=note)
    for found in re.finditer(rf"{_QUOTED}|([^ -~\t\n])", text):
        if character := found[1]:
            name = "a terminal's colour code" if character == "\x1b" else unicodedata.name(character, "unnamed").lower()
            message = f"the character U+{ord(character):04X} ({name}) may stand only in quotes or in a comment"
            raise InputError(message, *place(text, found.start()))


def place(text: str, position: int) -> tuple[int, int]:
    """The line and column of an offset in the text."""
    return text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
