"""What each key of a target file may hold. msgspec checks the values, and a mistake names its key."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, ValidationError, convert

from lanewise_frontend.errors import InputError, suggestion
from lanewise_frontend.formats import llvm
from lanewise_frontend.ir.ops import BULK, OPS
from lanewise_frontend.ir.types import FLOAT_BITS
from lanewise_frontend.limits import MAX_INTEGER_BITS, MAX_LANES
from lanewise_frontend.targets import DIALECTS
from lanewise_frontend.targets.settings import FAMILIES, FORMAT, TABLES, TEXTS, Mistake, flattened, ops_named

MAX_COST = 1_000_000


class _Kind(NamedTuple):
    type: Any
    wanted: str
    bad_item: str = ""  # for a list: what is wrong with an item that does not fit
    names: Collection[str] = ()  # to suggest in place of such an item


def _numbers(what: str, least: int, most: int) -> _Kind:
    items = list[Annotated[int, Meta(ge=least, le=most)]]
    return _Kind(items, f"a list of {what} in square brackets", f"but {what} are whole numbers from {least} to {most}")


def _names(what: str, *known: str) -> _Kind:
    items = list[Literal[known]]  # type: ignore[valid-type]
    return _Kind(items, "a list of names in square brackets", f"which is no {what} that it can name", known)


_LINE = Annotated[str, Meta(pattern=r"\A[^\x00-\x1f\x7f-\x9f\u2028\u2029]*\Z")]
_RANGE = Meta(ge=0, le=MAX_COST)
_TEXT, _SWITCH = _Kind(_LINE, "one line of text in quotes"), _Kind(bool, "true or false")
_COST = _Kind(Annotated[int, _RANGE] | Annotated[float, _RANGE], f"a number from 0 to {MAX_COST}")
_OPS = _names("op", *OPS, *BULK, *FAMILIES)
_LANE_TYPES = (*FLOAT_BITS, "i1", "i8", "i16", "i32", "i64")
_MOVES = ("load", "store", "phi", "extractelement", "insertelement", "shufflevector")

_TABLES: dict[str, dict[str, _Kind]] = {
    "lanes": dict.fromkeys(("default", *_LANE_TYPES), _numbers("lane counts", 2, MAX_LANES)),
    "types": {
        "integers": _numbers("bit widths", 1, MAX_INTEGER_BITS),
        "floats": _names("floating-point type", *FLOAT_BITS),
    },
    "ops": {"dx_ops": _SWITCH, "illegal": _OPS, "scalar_only": _OPS, "legal": _OPS, "chained_casts": _SWITCH},
    "memory": {
        "nested_arrays": _SWITCH,
        "logical": _SWITCH,
        "constant_buffers": _numbers("address spaces", 0, (1 << 24) - 1),
    },
    "driver": dict.fromkeys(TABLES["driver"], _SWITCH),
    "illegal_on": dict.fromkeys(_LANE_TYPES, _names("op", *OPS, *FAMILIES)),
    "costs": dict.fromkeys((*OPS, *FAMILIES, *_MOVES), _COST),
}
_TOP = {
    "format": _Kind(int, "a whole number, without quotes"),
    **dict.fromkeys(("base", *TEXTS), _TEXT),
    **{name: _Kind(dict[str, Any], f"a table, written [{name}]") for name in _TABLES},
}


def checked(given: Mapping[str, Any]) -> dict[str, Any]:
    """The settings as plain values. Raises Mistake at the first one that is wrong."""
    version = _value("format", given.get("format", FORMAT), _TOP["format"])
    if version != FORMAT:
        raise Mistake("format", f"is {version}, but this version of lanewise reads only format {FORMAT}")
    data = _table("", given, _TOP)
    for name, kinds in _TABLES.items():
        table = data.get(name, {})
        data[name] = _table(f"{name}.", flattened(table) if name == "costs" else table, kinds)
    if data.get("name") == "":
        raise Mistake("name", "is empty")
    if "dialect" in data and data["dialect"] not in DIALECTS:
        raise Mistake("dialect", f"must be {' or '.join(map(json.dumps, DIALECTS))}")
    if not {1, 32}.issubset(data["types"].get("integers", (1, 32))):
        raise Mistake("types.integers", "must include 1 and 32", "compares give i1, and indices are i32")
    legal = ops_named(data["ops"].get("legal", ()))
    if both := [op for op in ops_named(data["ops"].get("illegal", ())) if op in legal]:
        raise Mistake("ops.legal", f"lists '{both[0]}', and so does 'ops.illegal'")
    if data.get("data_layout"):
        try:
            llvm.verify(f"target datalayout = {json.dumps(data['data_layout'])}")
        except InputError as error:
            raise Mistake("data_layout", f"is no LLVM data layout: {error.diagnostic.message}") from None
    return data


def _table(prefix: str, table: Mapping[str, Any], kinds: Mapping[str, _Kind]) -> dict[str, Any]:
    values = {}
    for key, value in table.items():
        kind = kinds.get("i32" if re.fullmatch(r"i[1-9]\d{0,3}", key) else key)  # a table by type takes any width
        if kind is None:
            raise Mistake(prefix + key, "is no key of a target file", _advice(key, kinds))
        values[key] = _value(prefix + key, value, kind)
    return values


def _advice(key: str, known: Collection[str]) -> str:
    if key in _TOP:
        return f"'{key}' belongs above the first table"
    if homes := [table for table, keys in TABLES.items() if key in keys]:
        return f"'{key}' belongs under [{homes[0]}]"
    return f"{suggestion(key.lower(), known)}The keys here are {', '.join(known) if len(known) < 20 else 'ops'}"


def _value(key: str, value: Any, kind: _Kind) -> Any:
    try:
        return convert(value, kind.type)
    except ValidationError as error:
        place = re.search(r"at `\$\[(\d+)\]`$", str(error))
    if not place:
        raise Mistake(key, f"must be {kind.wanted}, not {json.dumps(value, default=str)[:60]}")
    item = list(value)[int(place[1])]
    note = suggestion(re.sub(r"^llvm\.(dx\.|spv\.)?", "", str(item)).lower(), kind.names)
    if key.startswith("lanes.") and item == 1:
        note = "a single lane is a scalar, which needs no entry"
    raise Mistake(key, f"lists {item!r}, {kind.bad_item}", note)
