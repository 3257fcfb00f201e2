"""What is known of a rule. Reading it needs neither Z3 nor egglog."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

SAMPLES = 16  # instances of a rule of one clause; with more clauses or ops, each has fewer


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

    @property
    def failed(self) -> bool:
        return self.status in ("refuted", "unchecked", "malformed")

    def coverage(self) -> str:
        """The status, with what it rests on."""
        if self.failed or self.status == "idle":
            return self.problem or "cannot fire on this target"
        parts = []
        if self.solved:
            family = f" for {len(self.proved_ops)} ops" * (len(self.proved_ops) > 1)
            lanes = f", {' '.join(map(str, self.lanes))} lanes" * bool(self.lanes)
            reals = f"{' in part' * (self.reals < self.solved)} over the reals" * bool(self.reals)
            where = f" at {' '.join(self.types)}" * bool(self.types)
            parts.append(f"proved{reals}{family}{where}{lanes}")
        if self.solved < self.instances:
            ops = f" for {' '.join(self.tested_ops)}" * bool(self.proved_ops and self.tested_ops)
            tested = f"tested{' within the tolerance' * self.approximate}{ops} at {' '.join(self.tested_types)}"
            parts.insert(len(parts) if self.proved_ops else 0, f"only {tested}" if self.tested_ops else tested)
        return "; ".join(parts) + "; under DXIL's meaning" * self.deviates


def summary(proofs: Sequence[Proof]) -> str:
    """A family counts once for each op that it covers."""
    statuses = Counter(proof.status for proof in proofs)
    proved = sum(len(proof.proved_ops) for proof in proofs)
    total = proved + sum(len(proof.tested_ops) + proof.failed for proof in proofs)
    words = {
        "proved": "proved",
        "tested": "only tested",
        "refuted": "wrong",
        "unchecked": "not checked",
        "malformed": "malformed",
        "idle": "cannot fire",
    }
    counts = ", ".join(f"{statuses[status]} {word}" for status, word in words.items() if statuses[status])
    share = f"; counted by op, {proved} of {total} proved ({proved * 1000 // total / 10}%)" if total else ""
    return f"{len(proofs)} rule{'s' * (len(proofs) != 1)}: {counts or 'nothing to prove'}{share}"
