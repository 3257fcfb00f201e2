"""A rule as plain data: the one form that egglog runs, the prover checks and the manual shows.

A query holds `("=", a, b)` and bare expressions; actions are `("union", a, b)`, `("set", call, value)` and calls.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from string import digits
from typing import Any

from lanewise_egraph.language.actions import as_writes
from lanewise_egraph.language.codes import ANY, Field
from lanewise_egraph.language.expressions import Expression, is_op, is_row, spell, substituted, walk
from lanewise_egraph.language.helpers import HELPERS
from lanewise_egraph.language.indexes import INDEXES, with_indexes
from lanewise_egraph.language.outlines import Outline, outlines_of
from lanewise_egraph.language.queries import simplified
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir.denormals import is_arithmetic

ANY_FLAGS = "anyflags"  # a variable with this prefix, or `F`, is 0 if the query does not bind it
# Analysis runs beside all others, and inference only ahead of optimization. Legalizing rules must terminate.
PHASES = ("analyze", "legalize", "infer", "optimize")
REGROUPING = ("regroup", "derive")  # the phases of a rewrite that only takes the steps that `regrouping/` asks for
USER_GROUP = "user"
ANY_LANEWISE = "any lanewise op"  # the symbol that a clause makes if it takes an op from `Lanewise` or `Law`
FACTS = ("IllegalOp", "LegalOp", "RestrictedOp", "Supports", "Unsupported")  # no rule adds to these tables
MODE_OF = "_modeof"  # the prefix of a mode whose fields a pattern gave as variables, whose names follow


def fact_symbol(table: str, first: object) -> str:
    """The symbol for the rows of a table of `FACTS` that have this first column."""
    return f"{table}: {first}"


def is_fact(symbol: str) -> bool:
    return ": " in symbol


def _symbols(row: Expression) -> list[str]:
    """The table of a row; and its op in quotes, or its fact, if that is no variable."""
    if is_op(row) and row[1][0] == '"':
        return [row[0], row[1]]
    if row[0] in FACTS and row[1][0] == '"':
        return [row[0], fact_symbol(row[0], row[1][1:-1])]
    return [row[0]]


def _rows(expressions: Iterable[Expression]) -> list[Expression]:
    return [e for e in walk(expressions) if is_row(e)]


@dataclass(frozen=True)
class Clause:
    """One egglog rule."""

    query: tuple[Expression, ...]
    actions: tuple[Expression, ...]

    @cached_property
    def needs(self) -> frozenset[str]:
        """It cannot fire in an e-graph that lacks one of these symbols."""
        return frozenset(symbol for row in _rows(self.query) if row[0] != "type_of" for symbol in _symbols(row))

    @cached_property
    def reads(self) -> frozenset[str]:
        """The most telling symbol of each row of the query. An expansion waits for its own op, and no operand's."""
        rows = _rows(self.query)
        expanded = [row[1] for row in rows if row[0] == "IllegalOp" and any(is_op(e) and e[1] == row[1] for e in rows)]
        return frozenset(expanded or (_symbols(row)[-1] for row in rows))

    @cached_property
    def makes(self) -> frozenset[str]:
        rows = _rows(self.actions)
        is_generic = not self.needs.isdisjoint(("Lanewise", "Law"))
        unnamed = [ANY_LANEWISE for row in rows if is_generic and is_op(row) and row[1][0] != '"']
        return frozenset([*unnamed, *(symbol for row in rows for symbol in _symbols(row))])

    def replaced(self, new: Mapping[Expression, Expression]) -> Clause:
        query = tuple(substituted(fact, new) for fact in self.query)
        return Clause(query, tuple(substituted(action, new) for action in self.actions))

    @cached_property
    def outlines(self) -> frozenset[Outline]:
        return outlines_of(self.query)

    @cached_property
    def spelled(self) -> str:
        """The facts of the query and then the actions, in egglog's language. It lacks the first parenthesis."""
        return self._spelled(simplified(self.query))

    @cached_property
    def indexed(self) -> tuple[str, frozenset[str]]:
        """The same, with the tables of `indexes.py` where they serve; and the names of those."""
        query = with_indexes(simplified(self.query))
        return self._spelled(query), frozenset(fact[0] for fact in query if fact[0] in INDEXES)

    def _spelled(self, query: tuple[Expression, ...]) -> str:
        return f"{spell(query)[1:]} {spell(as_writes(self.actions))}"

    def program(self, name: str, ruleset: str, options: str = "", first_facts: str = "", indexed: bool = False) -> str:
        quoted = json.dumps(name, ensure_ascii=False)  # egglog has no escapes for other letters
        text = self.indexed[0] if indexed else self.spelled
        return f"(rule ({first_facts}{text} :ruleset {ruleset} :name {quoted}{options})"


@dataclass(frozen=True)
class Rule:
    """A named rewrite, with its reason. It has one clause for each case or op that it covers."""

    name: str
    group: str
    phase: str
    reason: str
    clauses: tuple[Clause, ...]
    level: int = 1  # an optimizing rule runs from this level on
    is_seldom: bool = False  # few inputs need this legalizing rule, so it waits until the others have nothing to do
    waits_for: str = ""  # a relation that gets a row wherever the rule could match; the rule sleeps until then
    only_prepares: bool = False  # what this optimizing rule makes is no cheaper, so the last round leaves it out


def needs_ieee(rule: Rule, clause: Clause) -> bool:
    """A user's rule is proved for IEEE subnormals. If it may touch float arithmetic, it sleeps where those flush."""
    if rule.group != USER_GROUP:
        return False
    ops = [e[1] for e in walk(clause.query + clause.actions) if is_op(e)]
    return any(op[0] != '"' or is_arithmetic(op[1:-1]) for op in ops)


def translate(command: Any) -> Clause:
    """The clause for what egglog's `rule(...).then(...)` or `rewrite(...).to(...)` returns."""
    from egglog import declarations as d  # slow to import, and not needed once the rules are cached

    def expression(typed: Any) -> Expression:
        e = typed.expr
        if isinstance(e, d.UnboundVarDecl):
            return f"_{e.name}"
        if isinstance(e, d.LitDecl) and isinstance(e.value, int | str):
            return json.dumps(e.value) if isinstance(e.value, str) else e.value
        if isinstance(e, d.CallDecl):
            return call(e)
        raise UsageError("a rule may use only lanewise's terms, integers and strings")

    def call(e: Any) -> Expression:
        undeclared = isinstance(e.callable, d.FunctionRef) and e.callable.ident.name == "!="
        head = "!=" if undeclared else command.__egg_decls__.get_callable_decl(e.callable).egg_name
        return (head, *map(expression, e.args))

    def statement(s: Any) -> Expression:
        if isinstance(s, d.EqDecl):
            return ("=", *(expression(d.TypedExprDecl(s.tp, side)) for side in (s.left, s.right)))
        if isinstance(s, d.UnionDecl):
            return ("union", *(expression(d.TypedExprDecl(s.tp, side)) for side in (s.lhs, s.rhs)))
        if isinstance(s, d.SetDecl):
            return ("set", call(s.call), expression(d.TypedExprDecl(s.tp, s.rhs)))
        if isinstance(s, d.ExprFactDecl | d.ExprActionDecl):
            return expression(s.typed_expr)
        raise UsageError("a rule may only match terms, and add terms, unions and facts")

    decl = getattr(command, "decl", None)
    if isinstance(decl, d.RuleDecl):
        query, actions = tuple(map(statement, decl.body)), tuple(map(statement, decl.head))
    elif isinstance(decl, d.RewriteDecl) and not decl.subsume:
        old, new = (expression(d.TypedExprDecl(decl.tp, side)) for side in (decl.lhs, decl.rhs))
        query, actions = (("=", "_matched", old), *map(statement, decl.conditions)), (("union", "_matched", new),)
    else:
        raise UsageError("a rule must yield `refine(...)`, `equate(...)`, or egglog's `rule(...)` or `rewrite(...)`")
    clause = _with_fields_read(Clause(query, actions))
    return _with_plain_flags(_definitions_first(clause.query), clause.actions)


def read(field: Field, mode: Expression) -> Expression:
    """The expression that `field.of(mode)` builds."""
    value = (">>", mode, field.shift) if field.shift else mode
    return ("&", value, (1 << field.length) - 1) if field.length else value


def unpacked(fields: Iterable[Field], mode: Expression) -> dict[Field, Expression] | None:
    """The values that `codes.pack` made this mode of; None if it was made in another way."""
    at = {field.shift: field for field in fields}
    if isinstance(mode, int):
        return {field: field.of(mode) for field in at.values() if field.of(mode)}
    if mode[0] == "<<" and mode[2] in at:
        return {at[mode[2]]: mode[1]}
    if mode[0] == "|" and (high := unpacked(at.values(), mode[1])) and (lowest := min(f.shift for f in high)):
        below = [field for shift, field in at.items() if shift < lowest]
        low = unpacked(below, mode[2]) or ({at[0]: mode[2]} if 0 in at else None)
        return low and high | low
    return {at[0]: mode} if list(at) == [0] else None


def _variables(expressions: Iterable[Expression]) -> set[str]:
    return {e for e in expressions if isinstance(e, str) and e[0] != '"'}


def _bound(query: tuple[Expression, ...]) -> set[str]:
    """The variables that get their values from the rows of tables."""
    rows = (e for e in walk(query) if is_row(e) or (isinstance(e, tuple) and e[0] == "=" and any(map(is_row, e))))
    return _variables(column for row in rows for column in row[1:])


def _with_fields_read(clause: Clause) -> Clause:
    """egglog cannot match a packed mode. If a pattern has a new variable in a field, match any mode and read that."""
    for e in walk(clause.query):
        if is_op(e) and isinstance(e[3], tuple) and (op := HELPERS.get(e[1][1:-1])):
            values = unpacked(op.fields.values(), e[3]) or {}
            if fresh := sorted(_variables(values.values()) - _bound(clause.query)):
                mode = MODE_OF + "".join(fresh)
                reads = {value: read(field, mode) for field, value in values.items() if value in fresh}
                tests = [("=", value, read(field, mode)) for field, value in values.items() if value not in fresh]
                if len(values) == len(op.fields) > 1:  # all the fields, packed again, are that mode
                    reads[e[3]] = mode
                clause = Clause((*clause.query, *tests), clause.actions).replaced({e: (*e[:3], mode, *e[4:])})
                return _with_fields_read(clause.replaced(reads))
    return clause


def _definitions_first(query: tuple[Expression, ...]) -> tuple[Expression, ...]:
    """egglog computes in the order of the query, and crashes on a variable that only a later equation defines."""

    def is_ready(fact: Expression) -> bool:
        missing = _variables(walk([fact])) - known
        sides = [fact[1:], fact[:0:-1]] if fact[0] == "=" else []
        return not missing or any({a} == missing and a not in walk([b]) for a, b in sides)

    known, waiting, ordered = _bound(query), list(query), []
    while waiting:
        ordered.append(next(filter(is_ready, waiting), waiting[0]))
        waiting.remove(ordered[-1])
        known |= _variables(walk(ordered[-1:]))
    return tuple(ordered)


def _with_plain_flags(query: tuple[Expression, ...], actions: tuple[Expression, ...]) -> Clause:
    """Flags that nothing binds become 0, and the wildcards get names that do not depend on what was built before."""
    bound = dict.fromkeys(e for e in walk(query) if isinstance(e, str))
    wild = f"_{ANY_FLAGS}"
    wildcards = (name for name in bound if name.startswith((wild, f"_{ANY}")))
    names = {name: f"{name.rstrip(digits)}{n}" for n, name in enumerate(wildcards)}
    unbound = {e for e in walk(actions) if isinstance(e, str) and (e == "_F" or e.startswith(wild)) and e not in bound}
    return Clause(query, actions).replaced(names | dict.fromkeys(unbound, 0))
