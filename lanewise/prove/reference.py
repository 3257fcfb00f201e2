"""The list of rules: for the terminal, and as the manual's rule reference."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from lanewise.prove.proof import SCOPES, Proof
from lanewise.prove.spelling import readable
from lanewise_egraph.language.clauses import Rule
from lanewise_egraph.language.helpers import HELPERS
from lanewise_egraph.language.relations import RELATIONS
from lanewise_frontend.errors import UsageError, suggestion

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
| `op{type, flags, name=value}(...)` | an op. Its type is `T` and its float flags are `F` unless shown |
| `op{m}(...)`, `m.name` | all the flags and immediates of an op, and one of them |
| `step(F)` | the flags that a step of an expansion keeps: `F`, but `ninf` only with `nnan` |
| `only(flags, F)`, `without(flags, F)` | some of the flags `F` |
| `common(F, G)`, `either(F, G)` | the flags that both have, or that one has |
| `resolved(m)`, `advanced(m, n)` | the access `m` once it matches an element; its part that starts `n` bytes in |
| `stop=k` | a reduction or a dot of only the first `k` lanes |
| `<name>(...)` | any op that meets the conditions |
| `v[i]`, `v[i, n lanes]` | a lane or member, and a piece of a vector |
| `Name(...)` | a row of a [relation](#relations) |
"""


def chosen(rules: Sequence[Rule], words: Sequence[str]) -> list[Rule]:
    """The rules with these names or in these groups; all of them if there is no word."""
    known = sorted({word for rule in rules for word in (rule.name, rule.group)})
    for word in words:
        if word not in known:
            note = suggestion(word, known)
            raise UsageError(f"there is no rule or group '{word}'", note=note + "`lanewise rules` lists them")
    return [rule for rule in rules if not words or rule.name in words or rule.group in words]


def _cases(rule: Rule, shown: int | None) -> list[str]:
    lines = [line for clause in rule.clauses[:shown] for line in readable(clause)]
    return [*lines, f"... and {len(rule.clauses) - shown} more"] if shown and len(rule.clauses) > shown else lines


def text(entries: Iterable[Entry], shown: int | None) -> Iterator[str]:
    for rule, proof in entries:
        lines = filter(None, [rule.reason, *(f"  {line}" for line in _cases(rule, shown)), proof.coverage()])
        yield "\n  ".join([f"{rule.name} ({rule.group}, {rule.phase})", *lines]) + "\n"


def _by_scope(entries: Sequence[Entry]) -> str:
    """The rules that are proved at sampled types are most of them, so those are only counted."""
    rows = ["| Status | Rules | Which |", "| --- | --- | --- |"]
    for scope, words in SCOPES.items():
        if names := sorted(rule.name for rule, proof in entries if proof.scope == scope):
            which = "All others" if scope == "sampled types" else ", ".join(f"[{name}](#{name})" for name in names)
            rows.append(f"| {words.capitalize()} | {len(names)} | {which} |")
    return "\n".join([*rows, ""])


def _language() -> Iterator[str]:
    yield "## Helper ops\n\nTerms have these beside the ops of LLVM and DXIL. One of infinite cost is never emitted.\n"
    yield "| Op | Immediates | Meaning | Cost | LLVM |\n| --- | --- | --- | --- | --- |"
    for name, op in HELPERS.items():
        head = f"{name}({', '.join(op.operands)})" if op.operands else name
        yield f"| `{head}` | {', '.join(op.fields)} | {op.meaning} | {op.cost.value} | {op.llvm} |"
    yield "\n## Relations\n\n| Relation | Meaning |\n| --- | --- |"
    for name, relation in RELATIONS.items():
        yield f"| `{name}({', '.join(relation.columns)})` | {relation.meaning} |"
    yield ""


def markdown(entries: Sequence[Entry]) -> str:
    parts = [_HEAD, _by_scope(entries), *_language()]
    for group, members in groupby(sorted(entries, key=lambda entry: entry[0].group), lambda entry: entry[0].group):
        parts.append(f"## {group}\n")
        for rule, proof in members:
            cases, status = "\n".join(_cases(rule, SHOWN)), proof.coverage()
            phase = f"{rule.phase}, at `-O{rule.level}`" if rule.level > 1 else rule.phase
            parts.append(f"### {rule.name}\n\n{rule.reason}\n\n```text\n{cases}\n```\n\nPhase: {phase}; {status}.\n")
    return "\n".join(parts)


def data(rule: Rule, proof: Proof) -> dict[str, object]:
    cases = ["\n".join(readable(clause)) for clause in rule.clauses]
    about = {"group": rule.group, "phase": rule.phase, "reason": rule.reason, "cases": cases}
    return about | proof._asdict() | {"scope": proof.scope}
