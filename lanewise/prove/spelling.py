"""A clause in readable form: `mul(x, 2) → shl(x, 1)  if width(T) > 1`. `reference.py` explains the notation."""

from __future__ import annotations

import json
from collections import Counter

from lanewise_egraph.language import codes
from lanewise_egraph.language.clauses import ANY_FLAGS, MODE_OF, Clause, read, unpacked
from lanewise_egraph.language.expressions import Expression, is_op, is_term, walk
from lanewise_egraph.language.helpers import HELPERS
from lanewise_egraph.language.relations import RELATIONS
from lanewise_frontend.ir import floats
from lanewise_frontend.ir.ops import FAST, flag_bits, flag_words

_LOW = codes.SCALAR_MASK
# What the functions of `words.py` build. In a template a variable starts with ?: a type's with ?t, a mode's with ?m.
_TYPE_WORDS: list[tuple[Expression, str]] = [
    (("|", ("&", "?t", _LOW), ("<<", "?a", codes.LANES_SHIFT)), "with_lanes({t}, {a})"),
    (("|", ("&", "?t", ~_LOW), "?tt"), "like({tt}, {t})"),
    (("|", ("&", "?t", ~codes.KIND_MASK), codes.INT), "as_integer({t})"),
    (("|", ("<<", "?a", 3), codes.INT), "integer({a})"),
    (("&", "?t", _LOW), "scalar({t})"),
    (("type_of", "?a"), "type({a})"),
]
_WORDS: list[tuple[Expression, str]] = [
    ((">>", ("<<", "?a", ("-", 64, "?b")), ("-", 64, "?b")), "wrap({a}, {b})"),
    ((">>", ("&", "?t", _LOW), 3), "width({t})"),
    ((">>", "?t", codes.LANES_SHIFT), "lanes({t})"),
    *_TYPE_WORDS,
    (("not-i64", "?a"), "~({a})"),
]
_MODE_WORDS: list[tuple[Expression, str]] = [
    (("&", "?m", ("|", ("<<", "?m", 1), ~flag_bits(("ninf",)))), "step({m})"),
    (("+", "?m", ("<<", "?a", codes.DELTA.shift)), "advanced({m}, {a})"),
    (("&", "?m", ~codes.UNRESOLVED), "resolved({m})"),
    (("&", "?m", ~codes.FLAGS.mask), "without_flags({m})"),
    (("&", "?m", codes.UNRESOLVED), "{m}.unresolved"),
    (("<=", "?m", codes.FLAGS.mask), "{m}.stop = 0"),
    ((">", ("&", "?m", ("not-i64", "?mm")), 0), "{m} has a flag that {mm} lacks"),
]
_KINDS = {codes.OTHER: "other", codes.INT: "integer", codes.FLOAT: "float", codes.POINTER: "pointer"}
_SHARED = 24  # characters: a longer term that is used twice gets a name


def _match(template: Expression, e: Expression, found: dict[str, Expression]) -> bool:
    if isinstance(template, str) and template[0] == "?":
        return bool(found.setdefault(template[1:], e) == e)
    if isinstance(template, tuple) and isinstance(e, tuple) and len(template) == len(e):
        return all(_match(a, b, found) for a, b in zip(template, e, strict=True))
    return bool(template == e)


def _fields(op: Expression) -> tuple[codes.Field, ...]:
    helper = HELPERS.get(op[1:-1])
    return tuple(helper.fields.values()) if helper else (codes.STOP, codes.FLAGS)


def _flags(bits: int) -> str:
    return "fast" if bits == FAST else " ".join(flag_words(bits))


def _with_named_fields(clause: Clause) -> Clause:
    """Each read of a field of a matched mode becomes a variable, such as `m.offset`."""
    names: dict[Expression, Expression] = {}
    taken = {e for e in walk(clause.query) if isinstance(e, str)}
    for _, op, _, mode, *_ in filter(is_op, walk(clause.query)):
        if isinstance(mode, str) and op[1:-1] in HELPERS:
            if mode.startswith(MODE_OF) and mode not in names:
                names[mode] = next(name for name in ("_m", "_m2", "_m3", mode) if name not in taken)
                taken.add(names[mode])
            reads = {read(field, mode): f"{names.get(mode, mode)}.{field.name}" for field in _fields(op)}
            names |= {e: name for e, name in reads.items() if e != mode}
    return clause.replaced(names)


class _Speller:
    def __init__(self, clause: Clause) -> None:
        self.uses: Counter[Expression] = Counter()
        self.names: dict[Expression, str] = {}
        self.definitions: list[str] = []
        for action in clause.actions:
            self._count(action)
        self.patterns = {e[1]: e[2] for e in clause.query if e[0] == "=" and e[1] == "_matched"}
        self.types, self.modes = set[Expression](), {"_F"}  # the variables that hold these
        for e in (e for e in walk(clause.query) if isinstance(e, tuple)):
            if is_op(e):
                self.types.add(e[2])
                if isinstance(e[3], str) and any(field.shift for field in _fields(e[1])):
                    self.modes.add(e[3])
            elif e[0] == "Const" or (e[0] == "=" and self._is_type(e[1])):
                self.types.update(e[1:] if e[0] == "=" else e[1:2])
            elif e[0] in RELATIONS:
                self.types.update(
                    x for x, kind in zip(e[1:], RELATIONS[e[0]].columns.values(), strict=True) if kind == "type"
                )
        self.types = {e for e in self.types if isinstance(e, str)}

    def _count(self, e: Expression) -> None:
        self.uses[e] += 1
        for part in e[1:] if isinstance(e, tuple) and self.uses[e] == 1 else ():
            self._count(part)

    def _is_type(self, e: Expression) -> bool:
        return e in self.types or any(_match(template, e, {}) for template, _ in _TYPE_WORDS)

    def _is_mode(self, e: Expression) -> bool:
        return e in self.modes or (isinstance(e, tuple) and e[0] in "&|+" and self._is_mode(e[1]))

    def _is_kind(self, e: Expression) -> bool:
        return isinstance(e, tuple) and e[0] == "&" and e[2] == codes.KIND_MASK and self._is_type(e[1])

    def type(self, e: Expression) -> str:
        return codes.TypeCodes().decode(e).text if isinstance(e, int) and e else self.number(e)

    def number(self, e: Expression, nested: bool = False) -> str:
        if isinstance(e, int):
            return hex(e) if abs(e) > 9999 else str(e)
        if isinstance(e, str):
            return json.loads(e) if e[0] == '"' else e[1:]
        for template, word in _MODE_WORDS + _WORDS:
            if _match(template, e, found := dict[str, Expression]()) and self._is_mode(found.get("m", "_F")):
                return word.format(**{k: (self.type if k[0] == "t" else self.number)(x) for k, x in found.items()})
        if self._is_kind(e):
            return f"kind({self.type(e[1])})"
        if self._is_mode(e) and e[0] != "+":
            if e[0] == "&" and isinstance(e[2], int):
                return f"{'without' if e[2] < 0 else 'only'}({_flags(max(e[2], ~e[2]))}, {self.number(e[1])})"
            e = ("common" if e[0] == "&" else "either", *e[1:])
        if e[0][0].isalpha():
            return f"{e[0]}({', '.join(map(self.number, e[1:]))})"
        text = f" {e[0]} ".join(self.number(part, True) for part in e[1:])
        return f"({text})" if nested else text

    def _mode(self, op: Expression, mode: Expression) -> list[str]:
        """Nothing for no flags, for any flags, and for the flags `F` that all float ops share."""
        if mode == "_F" or _match(("&", 0, "?a"), mode, {}) or str(mode).startswith(f"_{ANY_FLAGS}"):
            return []
        values = unpacked(_fields(op), mode)
        if values is None:
            return [self.number(mode)]
        notes = []
        for field, value in values.items():
            if field == codes.FLAGS:
                notes += [_flags(value)] if isinstance(value, int) else self._mode(op, value)
            else:
                notes.append(f"{field.name}={(self.type if field.name == 'source' else self.number)(value)}")
        return notes

    def _constant(self, value: Expression) -> str:
        """The bits of a double are far larger than any integer that a rule names, but for the sign bit alone."""
        if isinstance(value, int) and 1 << 52 <= abs(value) < (1 << 63) - 1:
            return repr(floats.double_value(value % (1 << 64)))
        if _match(("<<", ("+", "?e", 1023), 52), value, found := dict[str, Expression]()):
            return f"2.0**{self.number(found['e'], True)}"
        if isinstance(value, int):
            return "sign_bit" if value == -1 << 63 else self.number(value)
        return f"const({self.number(value)})"

    def term(self, e: Expression, share: bool = False) -> str:
        if not is_term(e):
            return self.term(self.patterns[e]) if e in self.patterns else self.number(e)
        if share and e in self.names:
            return self.names[e]
        text = self._written(e, share)
        if share and self.uses[e] > 1 and len(text) > _SHARED:
            self.names[e] = f"t{len(self.names) + 1}"
            self.definitions.append(f"{self.names[e]} = {text}")
        return self.names.get(e, text) if share else text

    def _written(self, e: Expression, share: bool) -> str:
        if e[0] == "Slice":
            _, v, start, lanes = e
            return f"{self.term(v, share)}[{self.number(start)}{f', {self.number(lanes)} lanes' if lanes else ''}]"
        if e[0] in ("Const", "Leaf"):
            return self._constant(e[2]) if e[0] == "Const" else f"leaf({self.number(e[2])})"
        _, op, t, mode, *operands = e
        text = self.number(op) if op[0] == '"' else f"<{self.number(op)}>"
        if notes := ([] if t in ("_T", codes.VOID) else [self.type(t)]) + self._mode(op, mode):
            text += f"{{{', '.join(notes)}}}"
        return f"{text}({', '.join(self.term(operand, share) for operand in operands)})" if operands else text

    def fact(self, e: Expression, share: bool = False) -> str:
        head, *parts = e
        if head in ("refines", "Derived", "union"):
            return f"{self.term(parts[0], share)} {'=' if head == 'union' else '→'} {self.term(parts[1], share)}"
        if is_term(e):
            return self.term(e, share)
        if head[0].isalpha() and head != "set":
            kinds = RELATIONS[head].columns.values() if head in RELATIONS else [""] * len(parts)
            columns = (
                self.type(x) if kind == "type" else self.term(x, share) for x, kind in zip(parts, kinds, strict=True)
            )
            return f"{head}({', '.join(columns)})"
        left, right = parts
        match head, left, right:
            case "=" | "!=", ("&", mode, int(mask)), int() if self._is_mode(mode) and mask > 0 and right in (0, mask):
                holds = (right == mask) == (head == "=")
                if mask == codes.UNRESOLVED:
                    return f"{self.number(mode)} is {'unresolved' if holds else 'resolved'}"
                return f"{self.number(mode)} {'has' if holds else 'lacks'} {_flags(mask)}"
            case _ if self._is_kind(left) and right in _KINDS:
                if head in ("=", "!="):
                    return f"{self.type(left[1])} is {'not ' if head == '!=' else ''}{_KINDS[right]}"
                return f"{self.number(left)} {head} {_KINDS[right]}"
            case "<=" | ">", _, _ if self._is_mode(left):
                return self.number(e)
        value = self.type(right) if self._is_type(left) else self.term(right)
        return f"{self.term(left)} {'=' if head == 'set' else head} {value}"


def readable(clause: Clause) -> list[str]:
    """A line for each action, then the conditions, and the terms that have been given a name."""
    clause = _with_named_fields(clause)
    speller = _Speller(clause)
    lines = [speller.fact(action, True) for action in clause.actions]
    if conditions := [speller.fact(fact) for fact in clause.query if fact[:2] != ("=", "_matched")]:
        lines.append(f"  if {', '.join(conditions)}")
    return lines + [f"  with {definition}" for definition in speller.definitions]
