"""Try an instance on seeded edge values."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from lanewise.check.meaning import edges
from lanewise.check.meaning.concrete import Concrete, pattern
from lanewise.check.meaning.domain import Condition, Lane, Scalar
from lanewise.prove import examples
from lanewise.prove.arithmetic import Fails, Number
from lanewise.prove.evaluation import Claim, Evaluation
from lanewise.prove.leeway import ARCP, CONTRACT, Leeway
from lanewise.prove.search import Instance
from lanewise.prove.terms import IllFormed, differs
from lanewise_egraph.language import codes
from lanewise_frontend.ir import signed
from lanewise_frontend.ir.types import Type

TRIALS = 48  # fewer of vectors, where each lane is a trial
TOLERANCE = {16: 2.0**-6, 32: 2.0**-16, 64: 2.0**-16}  # by width, against the largest value that was computed, or 1


class Judgement(NamedTuple):
    """`status` is proved, reals, tested, approximate, refuted, or vacuous if the query never holds."""

    status: str
    counterexample: str = ""
    deviates: bool = False  # it holds only under DXIL's meaning
    exhausted: bool = False  # Z3 ran out of steps


class _Drawn:
    """The values of an instance's trials. With `plain`, all floats are such that arithmetic on them is mostly exact."""

    def __init__(self, instance: Instance, rewrites: int, plain: bool) -> None:
        self.d, self.random = _Rewritten(0, rewrites), Random(repr(instance.values))
        self.always_plain, self.open = plain, list(instance.open())

    def trial(self, number: int) -> _Drawn:
        self.d.seed, self.d.choices, self.d.overflowed = number, [], False
        self.earlier: dict[Type, list[int]] = {}
        self.plain, self.poisons = self.always_plain or number % 3 == 0, number % 5 == 4
        return self

    def _bits(self, t: Type) -> int:
        """Draw a bit pattern. Now and then it repeats an earlier one, so that equal operands are tested."""
        earlier, random = self.earlier.setdefault(t, []), self.random
        if earlier and random.random() < 0.15:
            return random.choice(earlier)
        if self.plain and t.kind == "float":
            earlier.append(random.choice(edges.special(t) if self.d.seed % 2 else edges.plain(t)))
        else:
            earlier.append(edges.draw(random, t))
        return earlier[-1]

    def scalar(self, name: str, t: Type) -> Scalar:
        return self.d.constant(t, self._bits(t))

    def poison(self, name: str) -> Condition:
        return self.poisons and self.random.random() < 0.3

    def numbers(self, instance: Instance) -> dict[str, Number]:
        """Draw the symbolic numbers. Every other trial keeps those of the search, which meet the conditions."""
        return {
            name: self.random.getrandbits(16) & flags if flags else signed(self._bits(t) % (1 << 64), min(t.bits, 64))
            for name, t, flags in self.open
            if self.d.seed % 2
        }

    def constant(self, t: Type, value: Number) -> Scalar:
        return self.d.constant(t, codes.decode_constant(value, t))


class _Rewritten(Concrete):
    """`choices` lists what `arbitrary` gave. `rewrites` takes away the differences that `contract` and `arcp` allow."""

    def __init__(self, seed: int, rewrites: int) -> None:
        self.seed, self.rewrites = seed, rewrites
        self.choices: Any = []
        self.overflowed = False  # a reciprocal is infinite, which `ninf` makes poison once it is an op of its own

    def arbitrary(self, t: Type, frozen: Scalar = None) -> Scalar:
        self.choices.append(self.opaque(f"choice{len(self.choices)}", t, []))
        return self.choices[-1]

    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        plain = super().floating
        if name == "fma" and self.rewrites & CONTRACT:
            return plain("fadd", t, plain("fmul", t, *operands[:2]), operands[2])
        if name == "fdiv" and self.rewrites & ARCP:
            reciprocal = plain("fdiv", t, 1.0, operands[1])
            self.overflowed |= math.isinf(reciprocal)
            return plain("fmul", t, operands[0], reciprocal)
        return plain(name, t, *operands)


def _floats(claim: Claim) -> list[float]:
    terms = claim.old.reach
    return [x for term in terms for t, (x, _) in zip(term.types, term.lanes, strict=True) if t.kind == "float"]


def _is_close(claim: Claim, allowed: Leeway, t: Type, old: Lane, new: Lane) -> bool:
    """Ops in another order may meet an infinity in another way, so that is no difference while no input is dropped."""
    if allowed.keeps_inputs and any(map(math.isinf, _floats(claim))):
        return True
    a, b = old[0], new[0]
    if allowed.zeros and claim.old.op == "atan2" and not new[1] and abs(a) > 3 and b in (0, -a):
        return any(y == 0 for y, _ in claim.old.operands[0].lanes)  # the sign of a zero chose the side of the cut
    if allowed.zeros and t.kind == "float" and not new[1] and math.isinf(a) and a == -b:
        return 0 in _floats(claim)
    if t.kind != "float" or new[1] or not (math.isfinite(a) and math.isfinite(b)):
        return False
    if a == b == 0:
        return allowed.approximate
    scale = max(1.0, *(abs(x) for x in _floats(claim) if math.isfinite(x)))
    return bool(abs(a - b) <= TOLERANCE[t.bits] * scale)


def _holds(ev: Evaluation, claim: Claim, allowed: Leeway, roughly: bool) -> bool:
    if any(term.undefined for term in claim.new.reach):
        return False
    return all(
        not differs(ev.d, t, old, new)
        or (allowed.zeros and t.kind == "float" and not new[1] and old[0] == new[0])
        or (new[1] and ev.inputs.d.overflowed)
        or (roughly and allowed.rounding and _is_close(claim, allowed, t, old, new))
        for t, old, new in zip(claim.old.types, claim.old.lanes, claim.new.lanes, strict=True)
    )


def _trials(lanes: int) -> Sequence[int]:
    """The number of a trial decides its kind. A very long vector gets one of plain values and one with poison."""
    return (3, 4) if lanes > 64 else range(max(TRIALS // max(lanes, 1), TRIALS // 3))


def test(
    instance: Instance, leeways: Sequence[Leeway], dx: bool, roughly: bool, wave: bool = False, trials: int = 0
) -> Judgement:
    """Test an instance bit for bit, apart from `nsz`; or `roughly`, with all that its flags allow."""
    rewrites = min((allowed.rewrites for allowed in leeways), default=0) if roughly else 0
    rounding = roughly and any(allowed.rounding for allowed in leeways)
    useful, drawn = 0, _Drawn(instance, rewrites, rounding)
    for number in range(trials) if trials else _trials(instance.size()[1]):
        try:
            ev = Evaluation(instance, drawn.trial(number), dx, wave)
        except (Fails, IllFormed):
            continue
        if not all(ev.assumptions):
            continue
        if problem := _act(ev):
            return Judgement("refuted", examples.untrue(ev, problem, pattern))
        if not all(ev.assumptions):
            continue
        if wrong := next((fact for fact in ev.facts if not fact.holds), None):
            return Judgement("refuted", examples.untrue(ev, f"it is not true that {wrong.text}", pattern))
        failed = [c for c, allowed in zip(ev.claims, leeways, strict=True) if not _holds(ev, c, allowed, roughly)]
        for claim in failed:
            if not any(term.choices for term in claim.old.reach if term not in claim.new.reach):
                return Judgement("refuted", examples.failure(ev, claim, pattern))
        useful += not failed  # another choice of the old term might have matched
    return Judgement("tested" if useful else "vacuous")


def example(instance: Instance) -> tuple[Evaluation, str]:
    """The terms on any values, and what went wrong with the actions."""
    ev = Evaluation(instance, _Drawn(instance, 0, True).trial(0))
    return ev, _act(ev)


def _act(ev: Evaluation) -> str:
    """Evaluate the actions. Says what went wrong, if they cannot be."""
    try:
        ev.claim()
    except IllFormed as error:
        return f"it makes {error}"
    except Fails:
        return "its arithmetic overflows, or shifts by 64 or more, which stops egglog"
    return ""
