"""Find, read and print target files. A mistake in one gets a message that names its key and line."""

from __future__ import annotations

import json
import os
import re
import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from lanewise_frontend.errors import UsageError, suggestion
from lanewise_frontend.targets import Target
from lanewise_frontend.targets.settings import FORMAT, TABLES, TEXTS, Mistake, derived

BUILT_IN = ("dxil", "scalar", "spirv", "opencl", "packed-half")
MAX_BASES = 32


def load(target: str | os.PathLike[str] | Target) -> Target:
    """The target that a built-in name or the path of a file stands for. A `Target` is returned as it is."""
    return load_with_files(target)[0]


def load_with_files(target: str | os.PathLike[str] | Target) -> tuple[Target, list[str]]:
    """As `load`, with the paths of the user's files that were read: the target's own, and those of its bases."""
    if isinstance(target, Target):
        return target, []
    if not isinstance(target, (str, os.PathLike)):
        raise UsageError(f"a target is a name or the path of a .toml file, not {type(target).__name__}")
    if isinstance(target, str) and target in BUILT_IN:
        return _built_in(target), []
    if isinstance(target, str) and not _is_path(target, Path()):
        raise UsageError(f"no target is called '{target}'", note=_choices(target))
    read: list[str] = []
    return _from_file(Path(target), read), read


def changed(base: Target, settings: dict[str, Any]) -> Target:
    """A target with some settings changed. They are checked as those of a file are."""
    try:
        return derived(base, _checked(settings))
    except Mistake as mistake:
        raise UsageError(str(mistake).replace(" of a target file", " of a target"), note=mistake.note) from None


def for_triple(triple: str) -> Target:
    """The default target of a module. `spirv` without a pointer width is logical SPIR-V, which only shaders use."""
    if not triple.startswith("spir"):
        return load("dxil")
    return load("spirv" if "vulkan" in triple or re.match(r"spirv(?!32|64)", triple) else "opencl")


def dump(target: Target) -> str:
    """A target file that needs no base and loads as this target."""
    tables: dict[str, dict[str, Any]] = {"": {"format": FORMAT} | {key: getattr(target, key) for key in TEXTS}}
    tables["lanes"] = dict(target.lanes)
    tables |= {table: {key: getattr(target, key, None) for key in keys} for table, keys in TABLES.items()}
    tables["illegal_on"] = dict(target.illegal_on)
    tables["costs"] = dict(target.costs)
    lines = []
    for table, entries in tables.items():
        lines += ["", f"[{table}]"] if table else []
        for key, value in entries.items():
            if value is not None:
                lines.append(f"{json.dumps(key) if '.' in key else key} = {json.dumps(value, ensure_ascii=False)}")
    return "\n".join(lines) + "\n"


@cache
def _built_in(name: str) -> Target:
    """The tests hold these files against the schema, so that no run has to."""
    data = tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))
    return derived(_built_in(data["base"]) if "base" in data else Target(""), data)


def _checked(data: dict[str, Any]) -> dict[str, Any]:
    from lanewise_frontend.targets import schema  # deferred: it loads msgspec, which only a user's settings need

    return schema.checked(data)


def _is_path(word: str, folder: Path) -> bool:
    return bool(re.search(r"[/\\]|\.toml$", word, re.IGNORECASE)) or os.path.isfile(folder / word)


def _choices(word: str) -> str:
    return f"{suggestion(word.lower(), BUILT_IN)}Give one of {', '.join(BUILT_IN)}, or the path of a .toml file"


def _from_file(path: Path, chain: list[str]) -> Target:
    """`chain` holds the paths of the files that derive from this one. It gains this path, and those of the bases."""
    chain.append(str(path))
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"cannot read the target file: {error.strerror}", file=str(path)) from None
    except UnicodeError:
        raise UsageError("the target file is not UTF-8 text", file=str(path), note="save it as UTF-8") from None

    def located(message: str, line: int = 0, column: int = 0, note: str = "") -> UsageError:
        error = UsageError(message, line, column, note)
        error.locate(str(path), text)
        return error

    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r" \(at line (\d+), column (\d+)\)$", str(error))
        line, column = map(int, place.groups()) if place else (0, 0)
        raise located(f"the target file is not valid TOML: {str(error).split(' (at line')[0]}", line, column) from None
    if not data:
        raise located("the target file is empty, or has only comments", note='a first setting is base = "dxil"')
    try:
        data = _checked(data)
        base = _base(data["base"], path.parent, chain) if "base" in data else Target("")
    except Mistake as mistake:
        raise located(str(mistake), _line(text, mistake.key), note=mistake.note) from None
    made = derived(base, {"name": path.stem, "description": "", **data})
    # `lanewise targets spirv` printed no `dialect` in release 0.1.0, when every target with vectors had SPIR-V's.
    is_printed_spirv = made.has_vectors and not made.dx_ops and "base" not in data and "dialect" not in data
    return replace(made, dialect="spirv") if is_printed_spirv else made


def _base(name: str, folder: Path, chain: list[str]) -> Target:
    if name in BUILT_IN:
        return _built_in(name)
    if not _is_path(name, folder):
        raise Mistake("base", f"names '{name}', which is no target", _choices(name))
    path = folder / name
    if not os.path.isfile(path):
        raise Mistake("base", f"names '{name}', but there is no file {path}")
    if os.path.realpath(path) in map(os.path.realpath, chain):
        raise Mistake("base", "goes in a circle: " + " -> ".join(Path(p).name for p in (*chain, name)))
    if len(chain) > MAX_BASES:
        raise Mistake("base", f"is past the limit of {MAX_BASES} bases")
    return _from_file(path, chain)


def _line(text: str, key: str) -> int:
    """Where a key is set, or failing that its table. tomllib keeps no positions."""
    table, found = "", 0
    for number, line in enumerate(text.split("\n"), 1):
        words = re.sub(r"""["'\s]""", "", line.split("#")[0])
        table = words.strip("[]") + "." if re.fullmatch(r"\[+[\w.-]+\]+", words) else table
        spelled = table + words.split("=")[0] if "=" in words else table[:-1] if words[:1] == "[" else None
        if spelled == key:
            return number
        found = number if spelled and key.startswith(f"{spelled}.") else found
    return found
