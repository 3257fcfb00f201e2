"""Parse a run of keywords and strings into `Attributes`, and pick out linkage, convention and the like."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from lanewise_frontend.formats.text.brackets import closing, split_commas
from lanewise_frontend.formats.text.literals import simple_type
from lanewise_frontend.formats.text.terminals import STRING
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Argument, Attribute, Attributes, MemoryAccess, Range
from lanewise_frontend.ir.types import Type

GROUP = "#"  # the name of an attribute that stands for `#N`, until that group has been read

_ATTRIBUTE = re.compile(
    rf"[\s,]*+(?:#(?P<group>\d+)|(?P<key>{STRING})(?:\s*=\s*(?P<text>{STRING}))?"
    rf"|(?P<labelled>section|partition|code_model|gc)\s*(?P<label>{STRING})"
    rf"|(?P<counted>align|cc|\w+(?=\s*=))\s*=?\s*(?P<count>\d+)|(?P<word>\w+)(?P<opens>\s*\()?|\Z)"
)
_OF_A_TYPE = frozenset({"byval", "byref", "sret", "inalloca", "preallocated", "elementtype"})
_OF_A_NUMBER = frozenset({"align", "alignstack", "dereferenceable", "dereferenceable_or_null"})
LINKAGES = frozenset(
    {"private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "common"}
    | {"appending", "extern_weak", "external"}
)
QUALIFIERS = frozenset({"dso_local", "dso_preemptable", "default", "hidden", "protected", "dllimport", "dllexport"})
UNNAMED = frozenset({"unnamed_addr", "local_unnamed_addr"})
PLACEMENT = frozenset({"section", "partition", "comdat", "gc"})
_CONVENTION_STARTS = ("spir_", "amdgpu_", "ptx_", "aarch64_")


def parse_attributes(text: str, parse_type: Callable[[str], Type]) -> Attributes:
    items, position = [], 0
    while (found := _ATTRIBUTE.match(text, position)) and found.lastgroup:
        position = found.end()
        if found["group"]:
            items.append(Attribute(GROUP, int(found["group"])))
        elif found["key"]:
            items.append(Attribute(found["key"][1:-1], found["text"] and found["text"][1:-1], is_string=True))
        elif found["labelled"]:
            items.append(Attribute(found["labelled"], found["label"][1:-1]))
        elif found["counted"]:
            items.append(Attribute(found["counted"], int(found["count"])))
        elif found["opens"]:
            end = closing(text, position)
            items.append(Attribute(found["word"], _argument(found["word"], text[position:end], parse_type)))
            position = end + 1
        else:
            items.append(Attribute(found["word"]))
    if not found:
        raise ValueError(text)
    return Attributes(items) if items else NO_ATTRIBUTES


@lru_cache(maxsize=512)
def keywords(text: str) -> Attributes:
    """Attributes that mean the same in any module, such as `nounwind memory(none)`."""
    return parse_attributes(text, simple_type)


def _argument(name: str, text: str, parse_type: Callable[[str], Type]) -> Argument:
    if name in _OF_A_TYPE:
        return parse_type(text)
    if name in _OF_A_NUMBER:
        return int(text)
    if name == "nofpclass":
        return tuple(text.split())
    words = split_commas(text)
    if name == "range":
        t, low = words[0].rsplit(None, 1)
        return Range(parse_type(t), int(low), int(words[1]))
    if name == "memory":
        return tuple(MemoryAccess(place.strip(), mode.strip()) for place, _, mode in (w.rpartition(":") for w in words))
    return tuple(words)


def partition(words: Attributes, names: frozenset[str]) -> tuple[Attributes, Attributes]:
    """The keywords that have one of these names, and all the rest."""
    return Attributes(word for word in words if word.name in names and not word.is_string), words.without(*names)


def split_convention(words: Attributes) -> tuple[str, Attributes]:
    """The calling convention, which is "" if none is stated, and the other words."""
    for word in words:
        if not word.is_string and (word.name.endswith("cc") or word.name.startswith(_CONVENTION_STARTS)):
            return f"cc {word.value}" if word.name == "cc" else word.spelled(), words.without(word.name)
    return "", words
