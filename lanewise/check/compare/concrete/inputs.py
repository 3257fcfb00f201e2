"""The inputs of one trial: each is drawn when it is first asked for, by a key that both sides share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from lanewise.check.compare.execution.machine import Key
from lanewise.check.meaning import edges
from lanewise.check.meaning.domain import Scalar, float_format
from lanewise_frontend import ir
from lanewise_frontend.ir import Const, Function, Symbol, floats
from lanewise_frontend.ir.types import Type

OVERLAY = "overlay"  # the first item of an input's key; then the region, and the one that it lies in
PAGE = 20  # each region has addresses of its own, this many bits apart
FOREIGN_PAGES = range(0x100, 0x800)


class Style(NamedTuple):
    """Most integers lie below `limit`, and most floats are of one `kind`. A share of each is `wild`.

    With a `limit` of 0, each argument, region and callee has a limit of its own, so that one can lie below another.
    """

    limit: int
    kind: str
    wild: float


STYLES = [
    Style(4, "signed", 0),
    Style(0, "unit", 0),
    Style(1 << 64, "wide", 0),
    Style(0, "signed", 0),
    Style(2, "quarters", 0),
    Style(8, "signed", 0.15),
    Style(0, "wide", 0),
    Style(16, "unit", 0),
    Style(0, "quarters", 0.04),
    Style(0, "signed", 0),
    Style(3, "unit", 0.5),
    Style(300, "signed", 0),
    Style(4, "wide", 1),
    Style(0, "positive", 0),
    Style(4, "sparse", 0),
]
_LIMITS = (1, 2, 2, 4, 4, 8, 16, 64, 256, 4096, 1 << 31, 1 << 64)


def constants(symbols: Iterable[Symbol]) -> dict[str, list[int]]:
    """The numbers that the code mentions, by `int` or float type: a guard is passed by coming near them."""
    found: dict[str, dict[int, None]] = {}
    instrs = (i for symbol in symbols if isinstance(symbol, Function) for i in symbol.instructions())
    for value in ir.nested(v for i in instrs if i.op not in ("insertelement", "extractelement") for v in i.operands):
        if isinstance(value, Const):
            is_int = value.type.kind == "int"
            found.setdefault("int" if is_int else value.type.text, {})[value.signed if is_int else value.bits] = None
    return {kind: list(numbers) for kind, numbers in found.items()}


class _Own(int):
    """An integer with an identity of its own. Python shares one object among equal small ones."""


@dataclass
class Inputs:
    """Without a `style`, whatever is not among the `values` is zero."""

    random: Random
    style: Style | None
    known: dict[str, list[int]] = field(default_factory=dict)
    values: dict[Key, int] = field(default_factory=dict)
    used: dict[Key, Type | None] = field(default_factory=dict)  # None for a choice

    limits: dict[Key, int] = field(default_factory=dict)
    is_varied: bool = False
    origins: dict[int, tuple[Key, Type, Scalar]] = field(default_factory=dict)  # by the identity of the scalar

    @property
    def is_generic(self) -> bool:
        """Are its floats ordinary ones, among which an exact tie is rare?"""
        style = self.style
        return bool(style and not style.wild and style.kind not in ("quarters", "sparse") and not self.is_varied)

    def bits(self, key: Key, t: Type) -> int:
        if key not in self.values:
            self.values[key] = self._draw(key[:2], t)
        self.used[key] = t
        return self.values[key]

    def noted(self, key: Key, t: Type, x: Scalar) -> Scalar:
        """Enter the scalar of an input in `origins`, so that a run can be traced back to it."""
        if t.kind in ("int", "float"):
            x = _Own(x) if t.kind == "int" else x
            self.origins[id(x)] = key, t, x
        return x

    def choice(self, key: Key, options: Sequence[int]) -> int:
        """One of the options, of which the first is the plainest."""
        if key not in self.values:
            self.values[key] = self.random.choice(options) if self.style else options[0]
        self.used[key] = None
        return self.values[key]

    @staticmethod
    def simplest(t: Type) -> list[int]:
        """What to try in place of a value, for a counterexample."""
        return [floats.from_float(n, t) if t.kind == "float" else n & (1 << t.bits) - 1 for n in (1, 2, -1)]

    def copied(self, random: Random) -> Inputs:
        kept = {key: self.values[key] for key in self.used}
        return Inputs(random, self.style, self.known, kept, limits=dict(self.limits), is_varied=self.is_varied)

    def varied(self, random: Random) -> Inputs:
        """The same inputs, but for a few."""
        made, keys = self.copied(random), list(self.used)
        kept = made.values
        if self.style and random.random() < 0.4:  # gently: in the same style
            for key in random.sample(keys, min(len(keys), len(keys) // 3 + 1)):
                del kept[key]
            return made
        made.style, made.limits, made.is_varied = random.choice(STYLES), {}, True
        for _ in range(random.choice((1, 1, 2, 4, len(keys) // 4 + 1)) if keys else 0):
            key = keys[int(len(keys) * random.random() ** 2)]  # what is read first tends to steer the rest
            if (t := self.used[key]) and t.kind in ("int", "float") and random.random() < 0.5:
                kept[key] = made.wild(t)
            else:
                kept.pop(key, None)
        return made

    def _draw(self, source: Key, t: Type) -> int:
        random, style = self.random, self.style
        if t.kind == "ptr":
            return random.choice(FOREIGN_PAGES) << PAGE
        if t.kind not in ("int", "float"):
            return random.getrandbits(32)
        if style is None:
            return 0
        if style.wild and random.random() < style.wild:
            return self.wild(t)
        if t.kind == "int":
            limit = style.limit or self.limits.setdefault(source, random.choice(_LIMITS))
            return random.randrange(limit) & (1 << t.bits) - 1
        float_format(t)
        if style.kind == "sparse" and random.random() < 0.7:  # a weight of 0 skips a step that would hide the last
            return 0
        if style.kind == "quarters":
            return floats.from_float(random.randint(-12, 12) / 4, t)
        x = random.random() if style.kind in ("unit", "positive") else random.uniform(-2, 2)
        return floats.from_float(x * 2.0 ** random.randint(-6, 8) if style.kind in ("wide", "positive") else x, t)

    def wild(self, t: Type) -> int:
        random, top = self.random, 1 << t.bits - 1
        kind, known = random.random(), self.known.get("int" if t.kind == "int" else t.text)
        if kind < 0.25 and known:
            return random.choice(known) + random.choice((0, 0, 1, -1)) & 2 * top - 1
        if kind > 0.8:
            return random.getrandbits(t.bits)
        return edges.extreme(random, t)
