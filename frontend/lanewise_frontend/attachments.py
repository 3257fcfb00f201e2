"""The metadata of an instruction, which is text such as `, !dbg !7, !range !{i32 0, i32 4}`."""

from __future__ import annotations

import re

from lanewise_frontend.ir import Instr

_HEAD = r", !([-a-zA-Z$._\\][-\w$.\\]*) ?!"
_ATTACHMENT = re.compile(rf'({_HEAD}(?:"[^"]*"|(?!{_HEAD})[^"])*)')


def attached(instr: Instr, *kinds: str) -> str:
    """The attachments of these kinds, as text."""
    if not instr.metadata:
        return ""
    return "".join([found[0] for found in _ATTACHMENT.findall(instr.metadata) if found[1] in kinds])


def detach(instr: Instr, *kinds: str) -> None:
    if instr.metadata:
        instr.metadata = _ATTACHMENT.sub(lambda found: "" if found[2] in kinds else found[0], instr.metadata)
