"""A clause in readable form: `mul(x, 2) → shl(x, 1)  if width(T) > 1`. A term's type is shown unless it is `T`."""

from __future__ import annotations

import json
from collections import Counter

from lanewise_egraph.language import codes
from lanewise_egraph.language.clauses import ANY_FLAGS, Clause, Expression
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.ops import FAST, OPS, flag_words

_LOW, _K = codes.SCALAR_MASK, codes.IMMEDIATE_SHIFT
# The words of `sugar.py`. In a template, a variable starts with ?, and a type's with ?t.
_WORDS: list[tuple[Expression, str]] = [
    ((">>", ("<<", "?a", ("-", 64, "?b")), ("-", 64, "?b")), "wrap({a}, {b})"),
    ((">>", ("&", "?t", _LOW), 3), "width({t})"),
    ((">>", "?t", codes.LANES_SHIFT), "lanes({t})"),
    (("|", ("&", "?t", _LOW), ("<<", "?a", codes.LANES_SHIFT)), "with_lanes({t}, {a})"),
    (("|", ("&", "?t", ~_LOW), "?tt"), "like({tt}, {t})"),
    (("|", ("&", "?t", ~7), codes.INT), "as_integer({t})"),
    (("|", ("<<", "?a", 3), codes.INT), "integer({a})"),
    (("&", "?t", _LOW), "scalar({t})"),
    ((">>", "?a", _K), "immediate({a})"),
    (("type_of", "?a"), "type({a})"),
    (("not-i64", "?a"), "~({a})"),
]
_KINDS = {codes.OTHER: "other", codes.INT: "integer", codes.FLOAT: "float", codes.POINTER: "pointer"}
_TYPE_COLUMNS = {"IllegalOp": 2, "LegalOp": 2, "LegalInt": 1, "PromoteTo": 1}
_SHARED = 24  # characters: a longer term that is used twice gets a name


def _match(template: Expression, e: Expression, found: dict[str, Expression]) -> bool:
    if isinstance(template, str) and template[0] == "?":
        return bool(found.setdefault(template[1:], e) == e)
    if isinstance(template, tuple) and isinstance(e, tuple) and len(template) == len(e):
        return all(_match(a, b, found) for a, b in zip(template, e, strict=True))
    return bool(template == e)


def _type(e: Expression) -> str:
    return codes.TypeCodes().decode(e).text if isinstance(e, int) else _number(e)


def _number(e: Expression, nested: bool = False) -> str:
    if not isinstance(e, tuple):
        return (hex(e) if abs(e) > 9999 else str(e)) if isinstance(e, int) else json.loads(e) if e[0] == '"' else e[1:]
    for template, word in _WORDS:
        if _match(template, e, found := dict[str, Expression]()):
            return word.format(**{name: (_type if name[0] == "t" else _number)(part) for name, part in found.items()})
    if e[0][0].isalpha():
        return f"{e[0]}({', '.join(map(_number, e[1:]))})"
    text = f" {e[0]} ".join(_number(part, True) for part in e[1:])
    return f"({text})" if nested else text


def _mode(name: str, mode: Expression) -> str:
    """Nothing for no flags, for any flags, and for the flags `F` that all float ops share."""
    if mode in (0, "_F") or str(mode).startswith(f"_{ANY_FLAGS}"):
        return ""
    if isinstance(mode, int) and name in OPS and mode <= codes.FLAG_MASK:
        return " ".join(flag_words(mode))
    if isinstance(mode, int) and mode > 0 and not mode & codes.FLAG_MASK:
        return f"#{mode >> _K}"
    if _match(("<<", "?k", _K), mode, found := dict[str, Expression]()):
        return f"#{_number(found['k'], True)}"
    if name == "bits" and _match(("|", ("<<", "?k", _K), "?n"), mode, found := dict[str, Expression]()):
        return f"#{_number(found['k'], True)}:{_number(found['n'], True)}"
    return _number(mode)


def _constant(value: Expression) -> str:
    """The bits of a double are far larger than any integer that a rule names, but for the sign bit alone."""
    if isinstance(value, int) and 1 << 52 <= abs(value) < (1 << 63) - 1:
        return repr(floats.double_value(value % (1 << 64)))
    if _match(("<<", ("+", "?e", 1023), 52), value, found := dict[str, Expression]()):
        return f"2.0**{_number(found['e'], True)}"
    return "sign_bit" if value == -1 << 63 else _number(value) if isinstance(value, int) else f"const({_number(value)})"


def _is_term(e: Expression) -> bool:
    return isinstance(e, tuple) and (e[0] in ("Const", "Leaf", "Slice") or e[0].rstrip("0123456789") == "Op")


class _Speller:
    def __init__(self, clause: Clause) -> None:
        self.uses: Counter[Expression] = Counter()
        self.names: dict[Expression, str] = {}
        self.definitions: list[str] = []
        for action in clause.actions:
            self._count(action)
        self.patterns = {e[1]: e[2] for e in clause.query if e[0] == "=" and e[1] == "_matched"}

    def _count(self, e: Expression) -> None:
        self.uses[e] += 1
        for part in e[1:] if isinstance(e, tuple) and self.uses[e] == 1 else ():
            self._count(part)

    def term(self, e: Expression, share: bool = False) -> str:
        if not _is_term(e):
            return self.term(self.patterns[e]) if e in self.patterns else _number(e)
        if share and e in self.names:
            return self.names[e]
        text = self._written(e, share)
        if share and self.uses[e] > 1 and len(text) > _SHARED:
            self.names[e] = f"t{len(self.names) + 1}"
            self.definitions.append(f"{self.names[e]} = {text}")
        return self.names.get(e, text) if share else text

    def _written(self, e: Expression, share: bool) -> str:
        if e[0] == "Slice":
            return f"{self.term(e[1], share)}[{_number(e[2])}{f', {_number(e[3])} lanes' * (e[3] != 0)}]"
        if e[0] in ("Const", "Leaf"):
            return _constant(e[2]) if e[0] == "Const" else f"leaf({_number(e[2])})"
        name = _number(e[1]) if e[1][0] == '"' else f"<{_number(e[1])}>"
        notes = " ".join(filter(None, (_type(e[2]) * (e[2] not in ("_T", codes.VOID)), _mode(name, e[3]))))
        operands = ", ".join(self.term(operand, share) for operand in e[4:])
        return name + f"{{{notes}}}" * bool(notes) + f"({operands})" * bool(operands)

    def fact(self, e: Expression, share: bool = False) -> str:
        head, *parts = e
        if head in ("refines", "union"):
            return f"{self.term(parts[0], share)} {'→' if head == 'refines' else '='} {self.term(parts[1], share)}"
        if _match(("&", "?mode", "?flags"), parts[0], found := dict[str, Expression]()) and head in ("=", "!="):
            subject, mask = _number(found["mode"]), found["flags"]
            if subject in ("F", "M", "m", "mode") and isinstance(mask, int) and 0 < mask < codes.UNRESOLVED:
                if parts[1] in (0, mask):
                    words = " ".join(flag_words(mask)) if mask != FAST else "fast"
                    return f"{subject} {'has' if (parts[1] == mask) == (head == '=') else 'lacks'} {words}"
            elif mask == 7 and parts[1] in _KINDS:
                return f"{subject} is {'not ' * (head == '!=')}{_KINDS[parts[1]]}"
        if _is_term(e):
            return self.term(e, share)
        if head[0].isalpha() and head != "set":
            typed = _TYPE_COLUMNS.get(head)
            return (
                f"{head}({', '.join(_type(a) if n == typed else self.term(a, share) for n, a in enumerate(parts, 1))})"
            )
        left = self.term(parts[0])
        is_type = left in ("T", "R") or left.startswith(("type(", "scalar("))
        return f"{left} {'=' if head == 'set' else head} {_type(parts[1]) if is_type else self.term(parts[1])}"


def readable(clause: Clause) -> list[str]:
    """A line for each action, then the conditions, and the terms that have been given a name."""
    speller = _Speller(clause)
    actions = [speller.fact(action, True) for action in clause.actions]
    conditions = [speller.fact(fact) for fact in clause.query if fact[:2] != ("=", "_matched")]
    return [
        *actions,
        *[f"  if {', '.join(conditions)}"] * bool(conditions),
        *(f"  with {d}" for d in speller.definitions),
    ]
