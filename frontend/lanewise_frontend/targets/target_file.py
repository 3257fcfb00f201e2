"""Find, read, check and print target files. A mistake in one gets a message that names its key."""

from __future__ import annotations

import json
import os
import re
import tomllib
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from lanewise_frontend.errors import InputError, UsageError
from lanewise_frontend.ir.ops import BULK, OPS
from lanewise_frontend.ir.types import FLOAT_BITS
from lanewise_frontend.limits import MAX_INTEGER_BITS, MAX_LANES
from lanewise_frontend.targets import DIALECTS, Target

FORMAT = 1
BUILT_IN = ("dxil", "scalar", "spirv", "opencl", "packed-half")
MAX_COST = 1_000_000
MAX_BASES = 32

_FOLDER = Path(__file__).parent
_TEXTS = ("name", "description", "dialect", "data_layout")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SETTINGS = {
    "types": ("integers", "floats"),
    "ops": ("dx_ops", "illegal", "scalar_only", "legal", "chained_casts"),
    "memory": ("nested_arrays", "logical", "constant_buffers"),
}
_TOP = ("format", "base", *_TEXTS, "lanes", *_SETTINGS, "illegal_on", "costs")
_MOVES = ("load", "store", "phi", "extractelement", "insertelement", "shufflevector")
_FAMILIES = {name: [op for op in OPS if op.startswith(f"{name}.")] for name in ("icmp", "fcmp", "vector.reduce")}


def load(target: str | os.PathLike[str] | Target) -> Target:
    """The target that a built-in name or the path of a file stands for. A `Target` is returned as it is."""
    return load_with_files(target)[0]


def load_with_files(target: str | os.PathLike[str] | Target) -> tuple[Target, list[str]]:
    """As `load`, with the paths of the user's files that were read: the target's own, and those of its bases."""
    if isinstance(target, Target):
        return target, []
    if not isinstance(target, str | os.PathLike):
        raise UsageError(f"a target is a name or the path of a .toml file, not {type(target).__name__}")
    if isinstance(target, str) and target in BUILT_IN:
        return _built_in(target), []
    if isinstance(target, str) and not _is_path(target, Path()):
        raise UsageError(f"no target is called '{target}'", note=_choices(target))
    read: list[str] = []
    return _File(Path(target), read).target(), read


def changed(base: Target, settings: dict[str, Any]) -> Target:
    """A target with some settings changed. They are checked as those of a file are."""
    return _Settings(base, settings).target()


def for_triple(triple: str) -> Target:
    """The default target of a module. `spirv` without a pointer width is logical SPIR-V, which only shaders use."""
    if not triple.startswith("spir"):
        return load("dxil")
    return load("spirv" if "vulkan" in triple or re.match(r"spirv(?!32|64)", triple) else "opencl")


def dump(target: Target) -> str:
    """A target file that needs no base and loads as this target."""
    tables: dict[str, dict[str, Any]] = {"": {"format": FORMAT} | {key: getattr(target, key) for key in _TEXTS}}
    tables["lanes"] = dict(target.lanes)
    tables |= {table: {key: getattr(target, key, None) for key in keys} for table, keys in _SETTINGS.items()}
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
    return _File(_FOLDER / f"{name}.toml", []).target()


def _is_path(word: str, folder: Path) -> bool:
    return bool(re.search(r"[/\\]|\.toml$", word, re.IGNORECASE)) or os.path.isfile(folder / word)


def _suggestion(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word.lower(), sorted(known), 1)
    return f"did you mean '{close[0]}'? " if close else ""


def _choices(word: str) -> str:
    return f"{_suggestion(word, BUILT_IN)}Give one of {', '.join(BUILT_IN)}, or the path of a .toml file"


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """TOML reads `uadd.sat = 2` as a table in a table."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


class _File:
    """`chain` holds the paths of the files that derive from this one. It gains this path, and those of the bases."""

    def __init__(self, path: Path, chain: list[str]) -> None:
        self.path, self.chain = path, chain
        chain.append(str(path))
        try:
            self.text = path.read_text(encoding="utf-8-sig")
            self.data = tomllib.loads(self.text)
        except OSError as error:
            raise UsageError(f"cannot read the target file: {error.strerror}", file=str(path)) from None
        except UnicodeError:
            raise UsageError("the target file is not UTF-8 text", file=str(path), note="save it as UTF-8") from None
        except (ValueError, RecursionError) as error:
            place = re.search(r" \(at line (\d+), column (\d+)\)$", str(error))
            line, column = map(int, place.groups()) if place else (0, 0)
            self._raise(f"the target file is not valid TOML: {str(error).split(' (at line')[0]}", line, column)
        if not self.data:
            self._raise("the target file is empty, or has only comments", 0, 0, 'a first setting is base = "dxil"')

    def target(self) -> Target:
        data = self.data
        version = data.get("format", FORMAT)
        self._expect("format", version, lambda v: type(v) is int, "a whole number, without quotes")
        if version != FORMAT:
            self._fail("format", f"is {version!r}, but this version of lanewise reads only format {FORMAT}")
        self._check_keys("", data, _TOP)
        base = self._base()
        settings: dict[str, Any] = {"name": self.path.stem, "description": ""}
        settings |= {key: self._text(key) for key in _TEXTS if key in data}
        for table, keys in _SETTINGS.items():
            self._check_keys(f"{table}.", self._table(table), keys)
            settings |= {key: self._setting(f"{table}.{key}", value) for key, value in self._table(table).items()}
        legal = settings.pop("legal", ())
        if both := [op for op in settings.get("illegal", ()) if op in legal]:
            self._fail("ops.legal", f"lists '{both[0]}', and so does 'ops.illegal'")
        for key in ("illegal", "scalar_only"):
            inherited = [op for op in getattr(base, key) if op not in legal]
            settings[key] = tuple(dict.fromkeys([*inherited, *settings.get(key, ())]))
        kept = {lane: tuple(op for op in ops if op not in legal) for lane, ops in base.illegal_on.items()}
        for lane, ops in self._by_lane("illegal_on").items():
            kept[lane] = tuple(dict.fromkeys([*kept.get(lane, ()), *self._ops(f"illegal_on.{lane}", ops, OPS)]))
        settings["illegal_on"] = kept
        made = replace(base, **settings, lanes={**base.lanes, **self._lanes()}, costs={**base.costs, **self._costs()})
        # `lanewise targets spirv` printed no `dialect` in release 0.1.0, when every target with vectors had SPIR-V's.
        is_printed_spirv = made.has_vectors and not made.dx_ops and not base.name and "dialect" not in data
        return replace(made, dialect="spirv") if is_printed_spirv else made

    def _base(self) -> Target:
        if "base" not in self.data:
            return Target("")
        name = self._text("base")
        if name in BUILT_IN:
            return _built_in(name)
        if not _is_path(name, self.path.parent):
            self._fail("base", f"names '{name}', which is no target", _choices(name))
        path = self.path.parent / name
        if not os.path.isfile(path):
            self._fail("base", f"names '{name}', but there is no file {path}")
        if os.path.realpath(path) in map(os.path.realpath, self.chain):
            self._fail("base", "goes in a circle: " + " -> ".join(Path(p).name for p in (*self.chain, name)))
        if len(self.chain) > MAX_BASES:
            self._fail("base", f"is past the limit of {MAX_BASES} bases")
        return _File(path, self.chain).target()

    def _setting(self, key: str, value: Any) -> Any:
        if key == "types.integers":
            widths = self._numbers(key, value, "bit widths", 1, MAX_INTEGER_BITS)
            if not {1, 32} <= set(widths):
                self._fail(key, "must include 1 and 32", "compares give i1, and indices are i32")
            return widths
        if key == "types.floats":
            return tuple(self._names(key, value, FLOAT_BITS, "floating-point type"))
        if key == "memory.constant_buffers":
            return self._numbers(key, value, "address spaces", 0, (1 << 24) - 1)
        if key in ("ops.illegal", "ops.scalar_only", "ops.legal"):
            return self._ops(key, value, {*OPS, *BULK})
        self._expect(key, value, lambda v: isinstance(v, bool), "true or false")
        return value

    def _ops(self, key: str, value: Any, known: Iterable[str]) -> tuple[str, ...]:
        names = self._names(key, value, {*known, *_FAMILIES}, "op")
        return tuple(op for name in names for op in _FAMILIES.get(name, [name]))

    def _by_lane(self, name: str, *others: str) -> dict[str, Any]:
        """A table whose keys are scalar types."""
        table, known = self._table(name), (*others, *FLOAT_BITS, "i1", "i8", "i16", "i32", "i64")
        self._check_keys(f"{name}.", [key for key in table if not re.fullmatch(r"i[1-9]\d{0,3}", key)], known)
        return table

    def _lanes(self) -> dict[str, tuple[int, ...]]:
        table = self._by_lane("lanes", "default")
        return {key: self._numbers(f"lanes.{key}", v, "lane counts", 2, MAX_LANES) for key, v in table.items()}

    def _costs(self) -> dict[str, float]:
        table = _flatten(self._table("costs"))
        self._check_keys("costs.", table, {*OPS, *_FAMILIES, *_MOVES})
        for key, cost in table.items():
            wanted = f"a number from 0 to {MAX_COST}"
            self._expect(f"costs.{key}", cost, lambda v: type(v) in (int, float) and 0 <= v <= MAX_COST, wanted)
        families = {op: cost for key, cost in table.items() for op in _FAMILIES.get(key, ())}
        return families | {key: cost for key, cost in table.items() if key not in _FAMILIES}

    def _text(self, key: str) -> str:
        wanted = "one line of text in quotes"
        self._expect(key, self.data[key], lambda v: isinstance(v, str) and not _CONTROL.search(v), wanted)
        if key == "name" and not self.data[key]:
            self._fail(key, "is empty")
        if key == "dialect" and self.data[key] not in DIALECTS:
            self._fail(key, f"must be {' or '.join(map(json.dumps, DIALECTS))}")
        if key == "data_layout" and self.data[key] and self.path.parent != _FOLDER:
            from lanewise_frontend.formats import llvm

            try:
                llvm.verify(f"target datalayout = {json.dumps(self.data[key])}")
            except InputError as error:
                self._fail(key, f"is no LLVM data layout: {error.diagnostic.message}")
        return str(self.data[key])

    def _table(self, key: str) -> dict[str, Any]:
        self._expect(key, self.data.get(key, {}), lambda v: isinstance(v, dict), f"a table, written [{key}]")
        return dict(self.data.get(key, {}))

    def _numbers(self, key: str, value: Any, what: str, least: int, most: int) -> tuple[int, ...]:
        self._expect(key, value, lambda v: isinstance(v, list), f"a list of {what} in square brackets")
        for item in value:
            if type(item) is not int or not least <= item <= most:
                note = "a single lane is a scalar, which needs no entry" if (item, least) == (1, 2) else ""
                self._fail(key, f"lists {item!r}, but {what} are whole numbers from {least} to {most}", note)
        return tuple(sorted(set(value)))

    def _names(self, key: str, value: Any, known: Collection[str], what: str) -> list[str]:
        self._expect(key, value, lambda v: isinstance(v, list), "a list of names in square brackets")
        for item in value:
            if not isinstance(item, str) or item not in known:
                stem = re.sub(r"^llvm\.(dx\.|spv\.)?", "", str(item))
                self._fail(key, f"lists {item!r}, which is no {what} that it can name", _suggestion(stem, known))
        return list(value)

    def _expect(self, key: str, value: Any, holds: Callable[[Any], bool], wanted: str) -> None:
        if not holds(value):
            self._fail(key, f"must be {wanted}, not {json.dumps(value, default=str)[:60]}")

    def _check_keys(self, prefix: str, keys: Iterable[str], known: Collection[str]) -> None:
        homes = {key: f"under [{table}]" for table, inside in _SETTINGS.items() for key in inside}
        homes |= dict.fromkeys(_TOP, "above the first table")
        for key in keys:
            if key not in known:
                listed = f"The keys here are {', '.join(known)}" if len(known) < 20 else "The keys here are ops"
                note = f"'{key}' belongs {homes[key]}" if key in homes else _suggestion(key, known) + listed
                self._fail(prefix + key, "is no key of a target file", note)

    def _fail(self, key: str, problem: str, note: str = "") -> NoReturn:
        self._raise(f"'{key}' {problem}", self._line(key), 0, note.strip())

    def _line(self, key: str) -> int:
        """Where a key is set, or failing that its table. tomllib keeps no positions."""
        table, found = "", 0
        for number, line in enumerate(self.text.split("\n"), 1):
            words = re.sub(r"""["'\s]""", "", line.split("#")[0])
            table = words.strip("[]") + "." if re.fullmatch(r"\[+[\w.-]+\]+", words) else table
            spelled = table + words.split("=")[0] if "=" in words else table[:-1] if words[:1] == "[" else None
            if spelled == key:
                return number
            found = number if spelled and key.startswith(f"{spelled}.") else found
        return found

    def _raise(self, message: str, line: int, column: int, note: str = "") -> NoReturn:
        error = UsageError(message, line, column, note)
        error.locate(str(self.path), self.text)
        raise error from None


class _Settings(_File):
    """What a file would hold, given as data."""

    def __init__(self, base: Target, settings: dict[str, Any]) -> None:
        self.base, self.data, self.path, self.text = base, settings, Path(base.name), ""

    def target(self) -> Target:
        return replace(super().target(), name=self.base.name, description=self.base.description)

    def _base(self) -> Target:
        return self.base

    def _raise(self, message: str, line: int, column: int, note: str = "") -> NoReturn:
        raise UsageError(message.replace(" of a target file", " of a target"), note=note)
