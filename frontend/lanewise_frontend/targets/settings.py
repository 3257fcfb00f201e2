"""The settings of a target file, and the target that they make of a base."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.targets import Target

FORMAT = 1
TEXTS = ("name", "description", "dialect", "data_layout")
TABLES = {
    "types": ("integers", "floats"),
    "ops": ("dx_ops", "illegal", "scalar_only", "legal", "chained_casts"),
    "memory": ("nested_arrays", "logical", "constant_buffers"),
    "driver": ("fuses", "modifiers", "shares_reciprocals"),
}
FAMILIES = {name: [op for op in OPS if op.startswith(f"{name}.")] for name in ("icmp", "fcmp", "vector.reduce")}


class Mistake(Exception):
    """A setting is wrong. Whoever read it adds the file and the line."""

    def __init__(self, key: str, problem: str, note: str = "") -> None:
        super().__init__(f"'{key}' {problem}")
        self.key, self.note = key, note.strip()


def ops_named(names: Iterable[str]) -> list[str]:
    """The name of a family stands for all of its ops."""
    return [op for name in names for op in FAMILIES.get(name, [name])]


def flattened(table: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """TOML reads `uadd.sat = 2` as a table in a table."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        flat |= flattened(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def derived(base: Target, data: Mapping[str, Any]) -> Target:
    """`data` must fit the schema. Lanes, costs and lists of ops add to those of the base, and all else replaces."""
    fields = {key: data[key] for key in TEXTS if key in data}
    if data.get("costs") and not data.get("driver"):  # costs of one's own mean just what they say
        fields |= dict.fromkeys(TABLES["driver"], False)
    for table in TABLES:
        fields |= data.get(table, {})
    legal = ops_named(fields.pop("legal", ()))

    def merged(inherited: Iterable[str], added: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(op for op in inherited if op not in legal), *ops_named(added)]))

    def ascending(numbers: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(set(numbers)))

    fields |= {key: merged(getattr(base, key), fields.get(key, ())) for key in ("illegal", "scalar_only")}
    fields |= {key: ascending(fields[key]) for key in ("integers", "constant_buffers") if key in fields}
    if "floats" in fields:
        fields["floats"] = tuple(fields["floats"])
    added = data.get("illegal_on", {})
    illegal_on = {t: merged(base.illegal_on.get(t, ()), added.get(t, ())) for t in (*base.illegal_on, *added)}
    lanes = {**base.lanes, **{t: ascending(counts) for t, counts in data.get("lanes", {}).items()}}
    listed = flattened(data.get("costs", {}))
    costs = {**base.costs, **{op: cost for key, cost in listed.items() for op in FAMILIES.get(key, ())}}
    costs |= {key: cost for key, cost in listed.items() if key not in FAMILIES}  # an op's own wins over its family's
    return replace(base, **fields, illegal_on=illegal_on, lanes=lanes, costs=costs)
