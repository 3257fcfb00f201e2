"""What is known of a rule. Reading it needs neither Z3 nor egglog."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

SAMPLES = 16  # instances of a rule of one clause; with more clauses or ops, each has fewer

# What is reported apart, from the strongest claim down.
SCOPES = {
    "every type": "proved at every type",
    "sampled types": "proved at sampled types",
    "reals": "proved over the reals",
    "tested": "only tested",
    "refuted": "wrong",
    "unchecked": "not checked",
    "malformed": "malformed",
    "idle": "cannot fire",
}


def _listed(types: Sequence[str], lanes: Sequence[int] = ()) -> str:
    parts = [" ".join(types), f"{' '.join(map(str, lanes))} lanes" if lanes else ""]
    return ", ".join(filter(None, parts))


class Proof(NamedTuple):
    """`status` is proved, tested, refuted, unchecked, malformed, or idle: it cannot fire on the given target."""

    name: str
    status: str
    problem: str = ""
    proved_ops: Sequence[str] = ()
    tested_ops: Sequence[str] = ()
    instances: int = 0
    solved: int = 0  # the instances that are proved; the others are tested
    types: Sequence[str] = ()  # the scalar types in those that are proved
    lanes: Sequence[int] = ()
    tested_types: Sequence[str] = ()
    reals: int = 0  # the instances that are proved over the reals, their flags allowing the difference
    approximate: bool = False  # some instance was tested within the tolerance
    deviates: bool = False  # some instance holds only under DXIL's meaning
    every_type: bool = False  # the instances that are proved stand for all the types that the rule can match
    long_lanes: Sequence[int] = ()  # the lengths of the long vectors on which it was tested too

    @property
    def failed(self) -> bool:
        return self.status in ("refuted", "unchecked", "malformed")

    @property
    def scope(self) -> str:
        """A key of SCOPES. A rule counts under the weakest claim that it needs."""
        if self.status != "proved":
            return self.status
        return "reals" if self.reals else "every type" if self.every_type else "sampled types"

    def coverage(self) -> str:
        """The status, with what it rests on."""
        if self.failed or self.status == "idle":
            return self.problem or "cannot fire on this target"
        parts = [self._proved()] if self.solved else []
        if self.solved < self.instances:
            tested = ["only tested" if self.tested_ops else "tested"]
            tested += ["within the tolerance"] if self.approximate else []
            tested += ["for", *self.tested_ops] if self.proved_ops and self.tested_ops else []
            parts.insert(len(parts) if self.proved_ops else 0, " ".join([*tested, "at", *self.tested_types]))
        if self.long_lanes:
            parts.append(f"tested at {' and '.join(f'{count:,}' for count in self.long_lanes)} lanes")
        if self.deviates:
            parts.append("under DXIL's meaning")
        return "; ".join(parts)

    def _proved(self) -> str:
        family = f" for {len(self.proved_ops)} ops" if len(self.proved_ops) > 1 else ""
        if self.scope == "every type":
            return f"proved{family} at every type that it matches ({_listed(self.types)})"
        reals = "" if not self.reals else " over the reals" if self.reals == self.solved else " in part over the reals"
        where = f" ({_listed(self.types, self.lanes)})" if self.types else ""
        return f"proved{reals}{family} at sampled types{where}"


def summary(proofs: Sequence[Proof]) -> str:
    """A family counts once for each op that it covers."""
    scopes = Counter(proof.scope for proof in proofs)
    proved = sum(len(proof.proved_ops) for proof in proofs)
    total = proved + sum(len(proof.tested_ops) + proof.failed for proof in proofs)
    counts = ", ".join(f"{scopes[scope]} {words}" for scope, words in SCOPES.items() if scopes[scope])
    share = f"; counted by op, {proved} of {total} proved ({proved * 1000 // total / 10}%)" if total else ""
    return f"{len(proofs)} {'rule' if len(proofs) == 1 else 'rules'}: {counts or 'nothing to prove'}{share}"
