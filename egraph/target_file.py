"""Find and read target files."""

from __future__ import annotations

import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files

from egraph.target import Target
from frontend.errors import UsageError

BUILT_IN = ("dxil", "scalar", "spirv", "opencl")


@cache
def load(name: str) -> Target:
    """A built-in target."""
    if name not in BUILT_IN:
        raise UsageError(f"no target is called '{name}'", note=f"the built-in targets are {', '.join(BUILT_IN)}")
    data = tomllib.loads(files("egraph").joinpath("targets", f"{name}.toml").read_text(encoding="utf-8"))
    base = load(data["base"]) if "base" in data else Target(name)
    settings = {key: data[key] for key in ("name", "description", "data_layout") if key in data}
    for table in ("types", "ops", "memory"):
        settings |= {key: tuple(v) if isinstance(v, list) else v for key, v in data.get(table, {}).items()}
    lanes = {**base.lanes, **{key: tuple(counts) for key, counts in data.get("lanes", {}).items()}}
    return replace(base, **settings, lanes=lanes, costs={**base.costs, **data.get("costs", {})})


def for_triple(triple: str) -> Target:
    """The default target of a module."""
    if not triple.startswith("spir"):
        return load("dxil")
    return load("spirv" if "vulkan" in triple else "opencl")
