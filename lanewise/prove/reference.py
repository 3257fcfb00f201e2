"""The list of rules: for the terminal, and as the manual's rule reference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby

from lanewise.prove.proof import SCOPES, Proof
from lanewise.prove.spelling import readable
from lanewise_egraph.language.clauses import Rule
from lanewise_frontend.errors import UsageError

SHOWN = 3  # clauses of a rule, unless all are asked for
Entry = tuple[Rule, Proof]

_HEAD = """\
# Rule reference

Generated from the rules by `pytest tests/prove/test_library.py --refresh`. `lanewise rules NAME` shows every case of a
rule, and [prove.md](prove.md) says what "proved" covers.

| Notation | Meaning |
| --- | --- |
| `a → b` | `b` may replace `a`, but not the other way |
| `a = b` | they are equal, poison included |
| `op{type flags #k}(...)` | an op. Its type is `T` and its float flags are `F` unless shown; `#k` is its immediate |
| `<name>(...)` | any op that meets the conditions |
| `v[i]`, `v[i, n lanes]` | a lane or member, and a piece of a vector |
| `Name(...)` | a fact about the target, or one that other rules find; `terms.py` has these and the helper ops |
"""


def chosen(rules: Sequence[Rule], words: Sequence[str]) -> list[Rule]:
    """The rules with these names or in these groups; all of them if there is no word."""
    known = sorted({word for rule in rules for word in (rule.name, rule.group)})
    for word in words:
        if word not in known:
            note = "".join(f"did you mean '{near}'? " for near in get_close_matches(word, known, 1))
            raise UsageError(f"there is no rule or group '{word}'", note=note + "`lanewise rules` lists them")
    return [rule for rule in rules if not words or rule.name in words or rule.group in words]


def _cases(rule: Rule, shown: int | None) -> list[str]:
    left = len(rule.clauses[shown:]) if shown else 0
    return [
        *(line for clause in rule.clauses[:shown] for line in readable(clause)),
        *[f"... and {left} more"] * bool(left),
    ]


def text(entries: Iterable[Entry], shown: int | None) -> Iterator[str]:
    for rule, proof in entries:
        lines = [*[rule.reason] * bool(rule.reason), *(f"  {line}" for line in _cases(rule, shown)), proof.coverage()]
        yield "\n  ".join([f"{rule.name} ({rule.group}, {rule.phase})", *lines]) + "\n"


def _by_scope(entries: Sequence[Entry]) -> str:
    """The rules that are proved at sampled types are most of them, so those are only counted."""
    rows = ["| Status | Rules | Which |", "| --- | --- | --- |"]
    for scope, words in SCOPES.items():
        if names := sorted(rule.name for rule, proof in entries if proof.scope == scope):
            which = "All others" if scope == "sampled types" else ", ".join(f"[{name}](#{name})" for name in names)
            rows.append(f"| {words.capitalize()} | {len(names)} | {which} |")
    return "\n".join([*rows, ""])


def markdown(entries: Sequence[Entry]) -> str:
    parts = [_HEAD, _by_scope(entries)]
    for group, members in groupby(sorted(entries, key=lambda entry: entry[0].group), lambda entry: entry[0].group):
        parts.append(f"## {group}\n")
        for rule, proof in members:
            cases, status = "\n".join(_cases(rule, SHOWN)), proof.coverage()
            parts.append(
                f"### {rule.name}\n\n{rule.reason}\n\n```text\n{cases}\n```\n\nPhase: {rule.phase}; {status}.\n"
            )
    return "\n".join(parts)


def data(rule: Rule, proof: Proof) -> dict[str, object]:
    cases = ["\n".join(readable(clause)) for clause in rule.clauses]
    about = {"group": rule.group, "phase": rule.phase, "reason": rule.reason, "cases": cases}
    return about | proof._asdict() | {"scope": proof.scope}
