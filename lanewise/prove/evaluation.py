"""An instance in one domain: what its query lets us assume, and what its actions claim."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, reduce
from typing import Any, NamedTuple, Protocol

from lanewise.check.meaning.domain import Condition, Scalar, Unsupported
from lanewise.prove import addresses, memory, multiword, pseudo, resources, threads
from lanewise.prove.arithmetic import Fails, Number, compute
from lanewise.prove.evaluator import Evaluator, Unknowns
from lanewise.prove.goals import is_constant
from lanewise.prove.invariants import INVARIANTS, SIGNALS
from lanewise.prove.patterns import Node, type_variable
from lanewise.prove.search import Instance
from lanewise.prove.signatures import Signature, flags_of, sliced
from lanewise.prove.terms import IllFormed, Term, fails_to_refine
from lanewise.prove.vocabulary import signature
from lanewise_egraph.language import codes
from lanewise_egraph.language.expressions import Expression
from lanewise_frontend.ir.types import PTR, Type

_MEANINGS = pseudo.MEANINGS | multiword.MEANINGS | addresses.MEANINGS | memory.MEANINGS | resources.MEANINGS


class InstanceInputs(Unknowns, Protocol):
    def numbers(self, instance: Instance) -> dict[str, Number]:
        """A value for each variable that the instance leaves open."""


class Claim(NamedTuple):
    """`new` may stand for `old`. Fast-math flags give no leeway if it is `exact`."""

    old: Term
    new: Term
    exact: bool
    backwards: bool = False  # it is the second direction of a union


class Fact(NamedTuple):
    text: str
    holds: Condition


class Evaluation(Evaluator):
    """Evaluates the query, or raises Fails if the drawn numbers do not match it. `claim` evaluates the actions.

    With `dx`, `freeze` gives its operand. `wave` takes the model of `threads`, which needs concrete values.
    """

    def __init__(self, instance: Instance, inputs: InstanceInputs, dx: bool = False, wave: bool = False) -> None:
        super().__init__(instance.pattern, instance.world, inputs, dx)
        self.wave = wave
        self.claims: list[Claim] = []
        self.facts: list[Fact] = []
        self._classes: dict[str, Term | None] = {}
        self.numbers = self._numbers(instance, inputs.numbers(instance))
        for cls in self.pattern.classes:
            self._class(cls)
        for node in self.pattern.nodes:
            first, other = self._class(node.cls), self._node(node)
            if first is not other:
                self.assumptions += [
                    self.d.negate(fails_to_refine(self.d, *p)) for p in ((first, other), (other, first))
                ]
        self.assumptions += [
            INVARIANTS[table].holds(self, *map(self._argument, row)) for table, *row in self.pattern.assumed
        ]
        self.assumptions += [self.d.negate(term.undefined) for term in self.terms.values()]
        self.matched = set(self.terms.values())

    def _numbers(self, instance: Instance, opened: dict[str, Number]) -> dict[str, Number]:
        """The variables that are left open get new values, and those defined from them follow."""
        numbers = instance.values | opened
        for goal in (goal for goal in instance.goals if opened and goal.kind == "defined"):
            value = compute(goal.source, numbers, self.assumptions)
            for name in goal.binds:
                if name in instance.pinned:
                    compute(("=", "value", name), {"value": value, name: numbers[name]}, self.assumptions)
                else:
                    numbers[name] = value
        return numbers

    def rows(self, table: str) -> list[list[Any]]:
        return [[*map(self._argument, row)] for name, *row in self.pattern.assumed if name == table]

    def _argument(self, e: Expression) -> Any:
        return self._class(e) if e in self.pattern.classes else compute(e, self.numbers)

    def _class(self, cls: str) -> Term:
        if cls not in self._classes:
            self._classes[cls] = None
            node = next((node for node in self.pattern.nodes if node.cls == cls), None)
            self._classes[cls] = self._node(node) if node else self._variable(cls)
        found = self._classes[cls]
        return found or self._earlier(cls)

    def _earlier(self, cls: str) -> Term:
        """A phi among its own operands is its value a trip before. By induction, the rule's fact holds of that."""
        if not any(node.cls == cls and node.op == '"phi"' for node in self.pattern.nodes):
            raise Unsupported("a term that is its own operand is not modelled")
        earlier = self._input(f"earlier {cls.removeprefix('_')}", self._type_of(cls))
        for head, *rest in self.pattern.clause.actions:
            if head != "set" or rest[0][1:] != (cls,):
                raise Unsupported("a rule on a cycle may only state a fact about its phi")
            self.assumptions.append(INVARIANTS[rest[0][0]].holds(self, earlier, compute(rest[1], self.numbers)))
        return earlier

    def _variable(self, cls: str) -> Term:
        term = self._input(cls.removeprefix("_"), self._type_of(cls))
        for table, first, *rest in self.pattern.assumed:
            if first == cls and cls not in rest and (defines := INVARIANTS[table].defines):
                row = [*map(self._argument, rest)]
                lanes = zip(defines(self, *row), term.lanes, strict=True)
                if INVARIANTS[table] is INVARIANTS["refines"]:
                    term.is_input, term.op, term.operands = False, "refined", row
                term.lanes = [(x, self.d.either(poison, own)) for (x, poison), (_, own) in lanes]
                break
        return term

    def elsewhere(self, term: Term, thread: int) -> Term:
        if term.is_input or term.op in ("const", "slice"):
            return term if term.op == "const" else self._input(f"{term.op} in thread {thread}", term.t)
        return self._op(term.op, term.t, term.mode, [self.elsewhere(operand, thread) for operand in term.operands])

    def pointer_to(self, v: Term) -> Term:
        return self._input(f"&{v.op}", PTR)

    def _type_of(self, cls: str) -> Type:
        return self.world.decode(self.numbers[type_variable(cls)])

    def _node(self, node: Node) -> Term:
        op, mode = compute(node.op, self.numbers), compute(node.mode, self.numbers)
        operands, t = [*map(self._class, node.operands)], self._type_of(node.cls)
        if node.head == "Slice":
            return self._slice(operands[0], mode, op)
        if node.head == "Leaf" or op == "bundle":
            return self._input(f"{op or 'leaf'}{mode}", t)
        if node.head == "Op":
            return self._op(op, t, mode, operands)
        if not isinstance(mode, int):
            self.assumptions.append(self.is_wrapped(mode, t))
        elif not is_constant(mode, t):
            raise Fails
        return self._constant(t, mode)

    def _input(self, name: str, t: Type) -> Term:
        if (name, t) not in self.terms:
            term = self.terms[name, t] = Term(name, t, is_input=True)
            names = [f"{name}.{n}" for n in range(len(term.types))]
            term.lanes = [(self._scalar(n, lane), self.poison(n)) for n, lane in zip(names, term.types, strict=True)]
        return self.terms[name, t]

    def _scalar(self, name: str, t: Type) -> Scalar:
        x = self.inputs.scalar(name, t)
        return addresses.narrowed(self, t, x) if t.kind == "ptr" else x

    def _constant(self, t: Type, value: Number) -> Term:
        key = "const", t, _key(value)
        if key not in self.terms:
            if t.scalar.kind not in ("int", "float") and _key(value) != 0:
                raise IllFormed(f"a constant of type {t} that is not zero")
            term = self.terms[key] = Term("const", t, value)
            term.lanes = [(self.inputs.constant(lane, value), False) for lane in term.types]
        return self.terms[key]

    def _slice(self, v: Term, start: int, count: int) -> Term:
        if not v.t.is_composite:
            return v
        key, t = ("slice", v, start, count), sliced(v.t, start, count)
        if t is None:
            raise IllFormed(f"a slice of {v.t} from {start}, with a count of {count}")
        return self.terms.setdefault(key, Term("slice", t, start, [v], v.lanes[pseudo.span(v.t, start, count or 1)]))

    def _op(self, name: str, t: Type, mode: Number, operands: Sequence[Term]) -> Term:
        key = name, t, _key(mode), *operands
        if key in self.terms:
            return self.terms[key]
        found = signature(name)
        if found is None:
            raise Unsupported(f"there is no op '{name}'")
        _check_types(name, found, t, *(operand.t for operand in operands))
        term, first = Term(name, t, mode, operands), len(self.inputs.d.choices)
        if name in memory.EFFECTS:
            term.visits = memory.EFFECTS[name](self, term, *operands)
            term.types, term.lanes = memory.observed(self, term.visits)
        elif any(operand.visits is not None for operand in operands):
            raise IllFormed(f"{name} of an effect")
        elif name in _MEANINGS:
            term.lanes = _MEANINGS[name](self, term, *operands)
        elif self.wave and threads.is_modelled(term):
            term.lanes = threads.meaning(self, term)
        else:
            self._table_op(term)
        term.choices = self.inputs.d.choices[first:]
        self.terms[key] = term
        return term

    def _table_op(self, term: Term) -> None:
        """Each flag makes poison by itself, so where the flags are open the op is applied once for each."""
        allowed = flags_of(term.op, term.t)
        known = isinstance(term.mode, int)
        term.lanes, term.undefined = pseudo.applied(self, term, term.mode & allowed if known else 0)
        for bit in (1 << n for n in range(codes.FLAGS.length) if not known and allowed >> n & 1):
            flagged = zip(term.lanes, pseudo.applied(self, term, bit)[0], strict=True)
            term.lanes = [(x, self.d.either(p, self.d.both(term.mode & bit != 0, q))) for (x, p), (_, q) in flagged]

    def claim(self) -> None:
        """Evaluate the actions into claims and facts. Raises IllFormed, or Fails if egglog would abort."""
        needs: list[Condition] = []
        for head, *rest in self.pattern.clause.actions:
            if head in ("union", "refines", "Derived"):
                old, new = (self._made(e, needs) for e in rest)
                if old.types != new.types or (old.t is not new.t and (old.visits is None or new.visits is None)):
                    raise IllFormed(f"a value of type {new.t} in place of one of type {old.t}")
                self.claims += [self._claim(old, new, head == "union")]
                self.claims += [self._claim(new, old, True)._replace(backwards=True)] if head == "union" else []
            elif head == "set" and rest[0][0] == "type_of":
                t, code = self._made(rest[0][1], needs).t, compute(rest[1], self.numbers)
                self.facts.append(
                    Fact(f"a value of type {t} has the type {self.world.type(code)}", self.world.encode(t) == code)
                )
            elif self.pattern.is_value((head, *rest)):
                self._made((head, *rest), needs)
            elif head not in SIGNALS:
                self._add_row((*rest[0], rest[1]) if head == "set" else (head, *rest), needs)
        self.facts.append(Fact("its arithmetic does not overflow", reduce(self.d.both, needs, True)))

    def _claim(self, old: Term, new: Term, exact: bool) -> Claim:
        """The claim that `new` refines `old`. For an `anyext`, it covers only the low bits."""
        if old.op == "anyext" and old not in new.reach:
            old, new = old.operands[0], self._op("trunc", old.operands[0].t, 0, [new])
        return Claim(old, new, exact)

    def _add_row(self, row: Expression, needs: list[Condition]) -> None:
        if row[0] not in INVARIANTS:
            raise Unsupported(f"the table '{row[0]}' has no stated invariant")
        made = [self._made(e, needs) if self.pattern.is_value(e) else compute(e, self.numbers, needs) for e in row[1:]]
        first, *others = (a.t for a in made if isinstance(a, Term))
        _check_types(row[0], INVARIANTS[row[0]].types, first, *others)
        self.facts.append(Fact(f"the invariant of {row[0]} holds", INVARIANTS[row[0]].holds(self, *made)))

    def _made(self, e: Expression, needs: list[Condition]) -> Term:
        if e in self.pattern.names:
            return self._class(self.pattern.names[e])
        head, *rest = e
        if head == "Slice":
            return self._slice(self._made(rest[0], needs), *(compute(n, self.numbers) for n in rest[1:]))
        if head != "Const" and not head.startswith("Op"):
            raise Unsupported(f"there is no model of a new '{head}'")
        name = "" if head == "Const" else compute(rest.pop(0), self.numbers)
        code, mode = compute(rest[0], self.numbers), compute(rest[1], self.numbers, needs)
        if (t := self.world.type(code)) is None:
            raise IllFormed(f"{code}, which is no type")
        if not name and t.scalar.kind == "int":
            wrapped = is_constant(mode, t) if isinstance(mode, int) else self.is_wrapped(mode, t)
            self.facts.append(Fact(f"a new constant fits {t.scalar} as a signed number; wrap() makes it so", wrapped))
        return self._op(name, t, mode, [self._made(a, needs) for a in rest[2:]]) if name else self._constant(t, mode)


@cache
def _check_types(name: str, wanted: Signature, t: Type, *types: Type) -> None:
    if not (
        wanted.takes(len(types)) and wanted.result(t) and all(wanted.fits(t, a, types[:n]) for n, a in enumerate(types))
    ):
        raise IllFormed(f"{name} of type {t} on ({', '.join(map(str, types))})")


def _key(number: Number) -> object:
    return number if isinstance(number, int) else number.sexpr()
