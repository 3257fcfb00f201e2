"""The proofs of the built-in rules, as the tests last made them, so that listing the rules need not run Z3."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from lanewise.prove.proof import Proof
from lanewise_egraph.language.clauses import Rule

PATH = Path(__file__).with_name("record.jsonl")


def _digest(rule: Rule) -> str:
    return hashlib.sha256(repr([(c.query, c.actions) for c in rule.clauses]).encode()).hexdigest()[:16]


def dump(proofs: Iterable[tuple[Rule, Proof]]) -> str:
    return "".join(f"{json.dumps([_digest(rule), *proof])}\n" for rule, proof in proofs)


@cache
def _recorded() -> dict[tuple[str, str], Proof]:
    rows = map(json.loads, PATH.read_text(encoding="utf-8").splitlines())
    return {(digest, name): Proof(name, *rest) for digest, name, *rest in rows}


def find(rule: Rule) -> Proof:
    """A proof counts only for the very clauses that it was made from."""
    stale = Proof(rule.name, "unchecked", "it has changed since it was last proved; run `lanewise prove`")
    return _recorded().get((_digest(rule), rule.name), stale)
