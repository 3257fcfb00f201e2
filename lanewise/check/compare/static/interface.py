"""What a host or a linker sees of an exported symbol, other than its type and its meaning."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from lanewise.check.compare.modules.attributes import convention
from lanewise.check.compare.modules.nodes import content
from lanewise.check.compare.modules.pairing import Pairing, is_discardable
from lanewise.check.compare.static.metadata import DRIVING
from lanewise_frontend.ir import Function, Module, Symbol, Variable
from lanewise_frontend.ir.stage_inputs import DECORATIONS, lacks_flat, with_flat

_PASSING = ("byval", "inreg", "signext", "zeroext")
_SHADER = ("hlsl.shader", "hlsl.numthreads", "hlsl.wavesize")
COMPARED = {"fp32-denorm-mode": "any", "waveops-include-helper-lanes": None}  # DXIL's, each with its default
_DRIVING = (*DRIVING, "reqd_work_group_size", "intel_reqd_sub_group_size")  # kinds of metadata on a symbol


class Change(NamedTuple):
    """A change of interface. One that only a linker could see is not `wrong` in a shader, which is not linked."""

    text: str
    wrong: bool = True


def changes(pairing: Pairing, symbol: Symbol) -> Iterator[Change]:
    is_exported, is_linked = not is_discardable(symbol), pairing.is_linked
    if isinstance(symbol, Function) and (partner := pairing.partner(symbol)):
        yield from _modes(symbol, partner)
        yield from _attachments(symbol, partner)
        yield from _function(symbol, partner, pairing.modules[1], is_linked) if is_exported else ()
    elif isinstance(symbol, Variable) and (link := pairing.links.get(symbol)):
        yield from _attachments(*link.variables)
        yield from _variable(*link.variables, is_linked) if is_exported else ()


def breach(pairing: Pairing, symbol: Symbol) -> str:
    """The first change that is wrong, as a reason; "" if there is none."""
    return next((f"it {change.text}" for change in changes(pairing, symbol) if change.wrong), "")


def _modes(old: Function, new: Function) -> Iterator[Change]:
    for key, default in COMPARED.items():
        was, now = (default if (value := f.attributes.string(key)) is None else value for f in (old, new))
        if was != now:
            texts = ["none" if value is None else f'"{value}"' for value in (now, was)]
            yield Change(f'has another "{key}": {texts[0]} in AFTER, and {texts[1]} in BEFORE')


def _attachments(old: Symbol, new: Symbol) -> Iterator[Change]:
    was, now = ({kind: content(node) for kind, node in s.metadata if kind.startswith(_DRIVING)} for s in (old, new))
    if isinstance(old, Variable) and lacks_flat(old) and now.get(DECORATIONS) == content(with_flat(old)):
        was[DECORATIONS] = now[DECORATIONS]  # it cannot have been interpolated in BEFORE either
    for kind in {**was, **now}:
        if was.get(kind) != now.get(kind):
            yield Change(f"has another `!{kind}` in AFTER")


def _function(old: Function, new: Function, after: Module, is_linked: bool) -> Iterator[Change]:
    was, now = ({a.name: a.value for a in f.attributes if a.is_string and a.name in _SHADER} for f in (old, new))
    if new.is_internal and not old.is_internal:
        yield Change("is no longer exported in AFTER", is_linked or bool(was) or not old.qualifiers.has("hidden"))
    first, second = convention(old), convention(new)
    if first != second and not (old.is_internal or new.is_internal):
        yield Change(f"has the calling convention {second} in AFTER, and {first} in BEFORE")
    if not (old.is_internal or new.is_internal) and [t.text for t in old.signature] == [t.text for t in new.signature]:
        yield from _passing(old, new)
    is_described = "dx.entryPoints" in after.named_metadata
    for key, value in was.items():
        if now.get(key, value) != value:
            yield Change(f'has "{key}"="{now[key]}" in AFTER, and "{value}" in BEFORE')
        elif key not in now and not is_described:
            yield Change(f'has no "{key}" in AFTER')


def _passing(old: Function, new: Function) -> Iterator[Change]:
    """How the result and the parameters are passed is part of the calling convention."""
    was, now = ([f.result_attributes, *(p.attributes for p in f.parameters)] for f in (old, new))
    for n, pair in enumerate(zip(was, now, strict=True)):
        first, second = (" ".join(filter(words.has, _PASSING)) or "plain" for words in pair)
        if first != second:
            yield Change(f"passes {f'parameter {n}' if n else 'its result'} {second} in AFTER, and {first} in BEFORE")


def _variable(old: Variable, new: Variable, is_linked: bool) -> Iterator[Change]:
    if old.type.space != new.type.space:
        yield Change(f"is in address space {new.type.space} in AFTER, and {old.type.space} in BEFORE")
    elif old.qualifiers.has("thread_local") != new.qualifiers.has("thread_local"):
        yield Change("is `thread_local` on one side only")
    elif new.is_internal and not old.is_internal:
        yield Change("is no longer exported in AFTER", is_linked)
    elif (old.keyword, new.keyword) == ("global", "constant"):
        yield Change("is constant in AFTER")
    elif old.initializer and 0 < new.align < old.align:
        yield Change(f"has `align {new.align}` in AFTER, and `align {old.align}` in BEFORE")
    elif old.initializer and old.align and not new.align:
        yield Change(f"loses its `align {old.align}` in AFTER", is_linked)
