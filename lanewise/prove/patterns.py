"""A clause's query, taken apart into classes, their nodes, lookups of facts, and conditions on numbers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from lanewise.check.meaning.domain import Unsupported
from lanewise.prove.arithmetic import PRIMITIVES, compute, is_variable
from lanewise.prove.vocabulary import NAMES, signature
from lanewise_egraph.engine.library import built_in
from lanewise_egraph.language.clauses import Clause
from lanewise_egraph.language.expressions import Expression, spell, walk
from lanewise_frontend.errors import suggestion


class Malformed(Unsupported):
    """egglog could not run the clause, or it names what does not exist."""


class Table(NamedTuple):
    sorts: tuple[str, ...]
    result: str  # "" for a relation


class Node(NamedTuple):
    """A matched term. Every field is a variable or a literal. `mode` is a constant's value, or a slice's start."""

    cls: str
    head: str  # Op, Const, Leaf or Slice
    op: str  # for a slice, its count
    mode: Expression
    operands: tuple[str, ...]


def variables(expressions: Iterable[Expression]) -> list[str]:
    return list(dict.fromkeys(filter(is_variable, walk(expressions))))


def type_variable(cls: str) -> str:
    return f"{cls}:type"


def tables() -> dict[str, Table]:
    """The declarations of the schema."""
    declared = {}
    for text in built_in().schema:
        head, *rest = text[1:-1].replace(")", "(").split("(")
        if rest:
            declared[head.split()[1]] = Table(tuple(rest[0].split()), "".join(rest[1].split()[:1]))
    return declared


def _each_flagged(fact: Expression) -> list[Expression]:
    """Flags that several modes must share are in each of them, which the search can test one mode at a time."""
    match fact:
        case ("=", ("&", ("&", a, b), int(mask)), wanted) if wanted == mask:
            parts = [("=", ("&", part, mask), mask) for part in (a, b)]
            return [
                *(part for part in parts if is_variable(part[1][1])),
                *(e for part in parts for e in _each_flagged(part)),
            ]
    return []


def _check_op(name: str, arity: int) -> None:
    found = signature(name)
    if found is None:
        raise Malformed(f"there is no op '{name}'; {suggestion(name, NAMES)}".rstrip("; "))
    if not found.takes(arity):
        raise Malformed(f"{name} takes {len(found.operands)} operands, not {arity}")


class Pattern:
    """`lookups` are rows of tables without values; `assumed` are rows of those with, whose invariants then hold."""

    def __init__(self, clause: Clause) -> None:
        self.clause, self.tables = clause, tables()
        self.nodes: list[Node] = []
        self.lookups: list[tuple[Expression, ...]] = []
        self.assumed: list[tuple[Expression, ...]] = []
        self.conditions: list[Expression] = []
        self.names: dict[Expression, str] = {}  # the class of each variable and matched term
        self.classes: list[str] = []
        self._name_classes()
        calls = [e for e in walk(clause.query) if isinstance(e, tuple)]
        self._seen: set[Expression] = set()
        for fact in clause.query:
            self._fact(fact)
        grounded = {*(c for node in self.nodes for c in (node.cls, *node.operands)), *walk(self.assumed)}
        if not grounded.issuperset(self.classes) and not any(e[0] == "type_of" for e in calls):
            raise Malformed("its left side must match a term, not a bare variable")
        for e in (e for e in [*calls, *walk(clause.actions)] if isinstance(e, tuple) and e[0].startswith("Op")):
            if not is_variable(e[1]) and isinstance(e[1], str):
                _check_op(compute(e[1], {}), len(e) - 4)
        loose = set(variables(clause.actions)) - set(variables(clause.query))
        if loose:
            raise Malformed(f"nothing on the left binds the variable '{min(loose)[1:]}'")

    def is_value(self, e: Expression) -> bool:
        if isinstance(e, tuple):
            return e[0] in self.tables and self.tables[e[0]].result == "V"
        return e in self.names

    def _name_classes(self) -> None:
        for e in walk([*self.clause.query, *self.clause.actions]):
            if isinstance(e, tuple) and e[0] in self.tables:
                self.names |= {a: a for a, sort in zip(e[1:], self.tables[e[0]].sorts, strict=True) if sort == "V"}
            elif isinstance(e, tuple) and e[0] not in (*PRIMITIVES, "union", "set"):
                raise Unsupported(f"there is no model of '{e[0]}'")
        self.names = {e: e for e in self.names if is_variable(e)}
        for fact in self.clause.query:
            if fact[0] == "=" and any(map(self.is_value, fact[1:])):
                known = [self.names.get(side, side) for side in fact[1:] if side in self.names or is_variable(side)]
                name = known[0] if known else f"_term{len(self.names)}"
                self.names = {e: name if old in known else old for e, old in self.names.items()}
                self.names |= dict.fromkeys(fact[1:], name)

    def _fact(self, fact: Expression) -> None:
        head, *sides = fact
        if head in ("=", "!=") and self.is_value(sides[0]):
            for side in sides:
                self._class(side)
        elif self.is_value(fact):
            self._class(fact)
        elif head in self.tables:
            self._row(fact)
        else:
            self.conditions += [self._number(fact), *_each_flagged(fact)]

    def _class(self, e: Expression) -> str:
        name = self.names.setdefault(e, f"_term{len(self.names)}")
        if name not in self.classes:
            self.classes.append(name)
        if isinstance(e, tuple) and e not in self._seen:
            self._seen.add(e)
            place = len(self.nodes)
            self.nodes.insert(place, self._node(name, *e))
        return name

    def _node(self, name: str, head: str, *arguments: Expression) -> Node:
        if head == "Slice":
            return Node(name, head, self._atom(arguments[2]), self._atom(arguments[1]), (self._class(arguments[0]),))
        if head not in ("Const", "Leaf") and not head.startswith("Op"):
            raise Unsupported(f"there is no model of '{head}'")
        op, t, mode, *operands = arguments if head.startswith("Op") else ('""', *arguments)
        self.conditions.append(("=", type_variable(name), self._number(t)))
        return Node(
            name, head.rstrip("0123456789"), self._atom(op), self._atom(mode), tuple(map(self._class, operands))
        )

    def _row(self, call: Expression, *result: str) -> None:
        sorts = self.tables[call[0]].sorts
        row = [self._class(a) if sort == "V" else self._atom(a) for a, sort in zip(call[1:], sorts, strict=True)]
        (self.assumed if "V" in sorts else self.lookups).append((call[0], *row, *result))

    def _number(self, e: Expression) -> Expression:
        """The expression, with a variable in place of each call to a table."""
        if not isinstance(e, tuple):
            return e
        if e[0] == "type_of":
            return type_variable(self._class(e[1]))
        if e[0] in PRIMITIVES:
            return (e[0], *map(self._number, e[1:]))
        self._row(e, spell(e))
        return spell(e)

    def _atom(self, e: Expression) -> Expression:
        plain = self._number(e)
        if not isinstance(plain, tuple):
            return plain
        self.conditions.append(("=", spell(plain), plain))
        return spell(plain)
