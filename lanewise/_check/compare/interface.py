"""What a host or a linker sees of an exported symbol, other than its type and its meaning."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from frontend.ir import Function, Module, Symbol, Variable
from lanewise._check.compare.attributes import has
from lanewise._check.compare.pairing import Pairing, is_discardable

_CONVENTION = re.compile(r"\b(?!ccc\b)(\w+cc|cc ?\d+|(?:spir|amdgpu|ptx)_\w+)\b")
_SHADER = re.compile(r'"(hlsl\.(?:shader|numthreads|wavesize))"\s*=\s*"([^"]*)"')


class Change(NamedTuple):
    """One that LLVM's own DirectX passes make too is not `wrong`, and gets a warning."""

    text: str
    wrong: bool = True


def changes(pairing: Pairing, symbol: Symbol) -> Iterator[Change]:
    before, after = pairing.modules
    if is_discardable(symbol, before):
        return
    if isinstance(symbol, Function) and (partner := pairing.partner(symbol)):
        yield from _function(symbol, partner, before, after)
    elif isinstance(symbol, Variable) and (link := pairing.links.get(symbol)):
        yield from _variable(*link.variables)


def _function(old: Function, new: Function, before: Module, after: Module) -> Iterator[Change]:
    was, now = (dict(_SHADER.findall(m.attributes(f.suffix))) for m, f in ((before, old), (after, new)))
    if new.is_internal and not old.is_internal:
        yield Change("is no longer exported in AFTER", bool(was) or not has("hidden", old.prefix))
    first, second = (next(iter(_CONVENTION.findall(f.prefix)), "ccc") for f in (old, new))
    if first != second and not (old.is_internal or new.is_internal):
        yield Change(f"has the calling convention {second} in AFTER, and {first} in BEFORE")
    is_described = any(node.text.startswith("!dx.entryPoints") for node in after.metadata)
    for key, value in was.items():
        if now.get(key, value) != value:
            yield Change(f'has "{key}"="{now[key]}" in AFTER, and "{value}" in BEFORE')
        elif key not in now and not is_described:
            yield Change(f'has no "{key}" in AFTER', False)


def _variable(old: Variable, new: Variable) -> Iterator[Change]:
    if new.is_internal and not old.is_internal:
        yield Change("is no longer exported in AFTER", False)
    elif (old.keyword, new.keyword) == ("global", "constant"):
        yield Change("is constant in AFTER")
    elif old.initializer and 0 < new.align < old.align:
        yield Change(f"has `align {new.align}` in AFTER, and `align {old.align}` in BEFORE")
    elif old.initializer and old.align and not new.align:
        yield Change(f"loses its `align {old.align}` in AFTER", False)
