"""The prover's domain: expressions that are shared and kept in a normal form, so that equal work gives the same object.

An expression is a call of a `Domain` method, which `solver` replays in Z3 if two are not the same. Floats are
their bit patterns. Sums are linear forms, and a disjunction is a set of conditions, held as a bit mask.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Any

from lanewise.check.compare.execution.machine import Exhausted
from lanewise.check.meaning.concrete import Concrete, pattern
from lanewise.check.meaning.domain import Condition, Domain, Scalar, width
from lanewise_frontend.ir.ops import FAST, FLAGS
from lanewise_frontend.ir.types import I1, Type

Parts = tuple[tuple["Expr", int], ...]  # of a linear form: each expression with its factor
_COMMUTATIVE = frozenset({"mul", "and", "or", "xor", "eq", "fadd", "fmul", "minnum", "maxnum", "oeq"})
_EXACT = ("fneg", "fabs", "minnum", "maxnum")
_LONGEST_SUM = 24
_RELAXING = FAST & ~(FLAGS["nnan"] | FLAGS["ninf"])
_CONCRETE = Concrete()


class Expr:
    """`bits` is 0 for a condition. `value` is None unless it is a constant."""

    __slots__ = ("arguments", "bits", "mask", "method", "number", "value")

    def __init__(self, method: str, arguments: tuple[Any, ...], bits: int, number: int) -> None:
        self.method, self.arguments, self.bits, self.number = method, arguments, bits, number
        self.value: Any = arguments[1] if method == "number" else None
        self.mask: int = arguments[0] if method == "any" else 0

    def __hash__(self) -> int:
        return self.number


def linear(a: Expr) -> tuple[Parts, int]:
    return ((), a.value) if a.value is not None else a.arguments[1:] if a.method == "sum" else (((a, 1),), 0)


def step(a: Expr) -> int:
    """A power of two that is known to divide an expression."""
    parts, constant = linear(a)
    return min([constant & -constant or 1 << a.bits, *(factor & -factor for _, factor in parts)])


def rounds(a: Expr) -> bool:
    return a.method == "convert" or (a.method == "floating" and a.arguments[0] not in _EXACT)


def has_floats(d: Exprs, a: Condition) -> bool:
    return any(expr.method in ("fcompare", "classify", "convert", "floating") for expr in d.cone([a]))


class Exprs(Domain):
    """Builds expressions. A pointer is not one, so a choice between pointers forks the path through `decide`."""

    def __init__(self, limit: int, decide: Callable[[Condition], bool]) -> None:
        self.limit, self.decide = limit, decide
        self.table: dict[tuple[Any, ...], Expr] = {}
        self.atoms: list[Expr] = []
        self.decided: dict[Expr, bool] = {}  # on the current path
        self.choices: Counter[object] = Counter()  # of the current run
        self.relaxing: dict[Expr, set[int]] = {}  # the fast-math flags under which the current run made each expression
        self.flags = 0

    def make(self, method: str, bits: int, *arguments: Any) -> Expr:
        found = self.table.get(key := (method, *arguments))
        if found is None:
            if len(self.table) > self.limit:
                raise Exhausted
            found = self.table[key] = Expr(method, arguments, bits, len(self.table))
        return found

    def variable(self, key: object, bits: int) -> Expr:
        return self.make("variable", bits, key, bits)

    def fresh(self, method: str, bits: int) -> Expr:
        return self.make(method, bits, len(self.table), bits)

    def relaxed(self, flags: int) -> Domain:
        made = copy(self)
        made.flags = flags & _RELAXING
        return made

    def operands(self, expr: Expr) -> list[Expr]:
        if expr.method == "any":
            return list(self.members(expr.mask))
        if expr.method == "sum":
            return [part for part, _ in expr.arguments[1]]
        return [a for a in expr.arguments if isinstance(a, Expr)]

    def walk(self, roots: Sequence[Expr], done: dict[Expr, Any]) -> Iterator[Expr]:
        """Operands come first. The caller enters each expression in `done`."""
        pending = list(roots)
        while pending:
            if pending[-1] in done:
                pending.pop()
            elif missing := [a for a in self.operands(pending[-1]) if a not in done]:
                pending += missing
            else:
                yield pending.pop()

    def cone(self, conditions: Sequence[Condition]) -> dict[Expr, None]:
        """All the subexpressions of some conditions."""
        seen: dict[Expr, None] = {}
        for expr in self.walk([c for c in conditions if isinstance(c, Expr)], seen):
            seen[expr] = None
        return seen

    # Conditions

    def mask(self, a: Condition) -> int:
        if not a.mask:
            a.mask = 1 << len(self.atoms)
            self.atoms.append(a)
        return int(a.mask)

    def members(self, mask: int) -> Iterator[Expr]:
        while mask:
            yield self.atoms[top := mask.bit_length() - 1]
            mask ^= 1 << top

    def any_of(self, mask: int) -> Condition:
        return self.make("any", 0, mask) if mask & mask - 1 else self.atoms[mask.bit_length() - 1] if mask else False

    def either(self, a: Condition, b: Condition) -> Condition:
        if a is False or b is True or a is b:
            return b
        return a if b is False or a is True else self.any_of(self.mask(a) | self.mask(b))

    def without(self, a: Condition, b: Condition) -> Condition:
        """`a`, given that `b` does not hold."""
        if isinstance(a, bool) or isinstance(b, bool):
            return b is not True and a
        return self.any_of(self.mask(a) & ~self.mask(b))

    def negate(self, a: Condition) -> Condition:
        return not a if isinstance(a, bool) else a.arguments[0] if a.method == "negate" else self.make("negate", 0, a)

    def known(self, a: Condition) -> Condition:
        """A bool, if the path has decided it."""
        if isinstance(a, bool):
            return a
        if a.method == "negate" and a.arguments[0] in self.decided:
            return not self.decided[a.arguments[0]]
        return self.decided.get(a, a)

    def choose(self, condition: Condition, t: Type, a: Scalar, b: Scalar) -> Scalar:
        if isinstance(condition, bool) or a is b:
            return a if condition is True else b
        if not isinstance(a, Expr):
            return a if self.decide(condition) else b
        if condition.method == "negate":
            condition, a, b = condition.arguments[0], b, a
        if condition in self.decided and ("choose", condition, a, b) not in self.table and a.bits > 1:
            return a if self.decided[condition] else b
        return self.make("choose", a.bits, condition, a, b)

    def same(self, t: Type, a: Scalar, b: Scalar) -> Condition:
        return a is b or (
            self._apply("same", 0, None, (t,), a, b) if t.kind == "float" else self.compare("eq", a.bits, a, b)
        )

    # Integers

    def number(self, bits: int, n: int) -> Scalar:
        return self.make("number", bits, bits, n & (1 << bits) - 1)

    def constant(self, t: Type, bits: int) -> Scalar:
        return self.number(width(t), bits)

    def sum(self, bits: int, *scaled: tuple[Expr, int]) -> Expr:
        factors, constant, top = Counter[Expr](), 0, (1 << bits) - 1
        for expr, scale in scaled:
            parts, offset = linear(expr)
            parts, offset = (((expr, 1),), 0) if len(parts) > _LONGEST_SUM else (parts, offset)
            constant += offset * scale
            for part, factor in parts:
                factors[part] += factor * scale
        kept = tuple(
            sorted(((part, n & top) for part, n in factors.items() if n & top), key=lambda pair: pair[0].number)
        )
        if not kept:
            return self.number(bits, constant)
        is_plain = len(kept) == 1 and kept[0][1] == 1 and not constant & top
        return kept[0][0] if is_plain else self.make("sum", bits, bits, kept, constant & top)

    def integer(self, name: str, bits: int, a: Scalar, b: Scalar) -> Scalar:
        if a.value is not None and b.value is not None:
            return self.number(bits, _CONCRETE.integer(name, bits, a.value, b.value))
        if name in _COMMUTATIVE and (a.value is not None or (b.value is None and a.number > b.number)):
            a, b = b, a
        n, top = b.value, (1 << bits) - 1
        if name in ("add", "sub") or (name in ("or", "xor") and n is not None and n < step(a)):
            return self.sum(bits, (a, 1), (b, -1 if name == "sub" else 1))
        if n is not None and name in ("mul", "shl"):
            return self.sum(bits, (a, n if name == "mul" else 1 << min(n, bits)))
        if n and not n & n - 1 and name in ("udiv", "urem"):
            name, n = ("lshr", n.bit_length() - 1) if name == "udiv" else ("and", n - 1)
            return self.integer(name, bits, a, self.number(bits, n))
        if (name, n) in (("and", top), ("lshr", 0), ("ashr", 0)) or (a is b and name in ("and", "or")):
            return a
        if (name, n) in (("and", 0), ("or", top)):
            return b
        if bits == 1 and name in ("and", "or", "xor") and (name != "xor" or n):
            x, y = self.truth(a), self.truth(b)
            holds = self.negate(x) if name == "xor" else self.both(x, y) if name == "and" else self.either(x, y)
            return self.choose(holds, I1, self.number(1, 1), self.number(1, 0))
        return self.make("integer", bits, name, bits, a, b)

    def bitwise(self, name: str, bits: int, a: Scalar) -> Scalar:
        if a.value is not None:
            return self.number(bits, _CONCRETE.bitwise(name, bits, a.value))
        return self.make("bitwise", bits, name, bits, a)

    def compare(self, name: str, bits: int, a: Scalar, b: Scalar) -> Condition:
        if a is b or (a.value is not None and b.value is not None):
            return name == "eq" if a is b else _CONCRETE.compare(name, bits, a.value, b.value)
        if name == "eq":
            a, b = (b, a) if a.value is not None or (b.value is None and a.number > b.number) else (a, b)
            if linear(a)[0] == linear(b)[0]:
                return False
            if a.method == "choose" and b.value is not None and all(x.value is not None for x in a.arguments[1:]):
                return self.pick(a.arguments[0], a.arguments[1] is b, a.arguments[2] is b)
        return self.make("compare", 0, name, bits, a, b)

    def resize(self, bits: int, to: int, signed: bool, a: Scalar) -> Scalar:
        if a.value is not None or to == bits:
            return a if to == bits else self.number(to, _CONCRETE.resize(bits, to, signed, a.value))
        if a.method == "resize" and to <= a.arguments[3].bits and to < bits:
            return self.resize(a.arguments[3].bits, to, False, a.arguments[3])
        return self.make("resize", to, bits, to, signed and to > bits, a)

    def overflows(self, name: str, bits: int, signed: bool, a: Scalar, b: Scalar) -> Condition:
        if a.value is not None and b.value is not None:
            return _CONCRETE.overflows(name, bits, signed, a.value, b.value)
        a, b = (b, a) if name != "sub" and a.number > b.number else (a, b)
        return self.make("overflows", 0, name, bits, signed, a, b)

    # Floats

    def _apply(self, method: str, bits: int, result: Type | None, head: tuple[Any, ...], *operands: Expr) -> Any:
        """A method whose operands all have the first type in `head`, or the types of its last item."""
        if all(a.value is not None for a in operands):
            first = next(t for t in head if isinstance(t, Type))
            types = head[-1] if isinstance(head[-1], tuple) else [first] * len(operands)
            values = (_CONCRETE.constant(t, a.value) for t, a in zip(types, operands, strict=True))
            x = getattr(_CONCRETE, method)(*head, *values)
            return x if result is None else self.number(bits, pattern(result, x))
        made = self.make(method, bits, *head, *operands)
        if method in ("floating", "library", "convert"):
            self.relaxing.setdefault(made, set()).add(self.flags)
        return made

    def floating(self, name: str, t: Type, *operands: Scalar) -> Scalar:
        a, b = operands[0], operands[-1]
        if name == "fsub":
            return self.floating("fadd", t, a, self.floating("fneg", t, b))
        if name == "fneg" and a.method == "floating" and a.arguments[0] == "fneg":
            return a.arguments[2]
        if name in _COMMUTATIVE and (a.value is not None or (b.value is None and a.number > b.number)):
            operands = b, a
        if name in ("fadd", "fmul") and operands[1].value == pattern(t, -0.0 if name == "fadd" else 1.0):
            return operands[0]
        return self._apply("floating", t.bits, t, (name, t), *operands)

    def fcompare(self, name: str, t: Type, a: Scalar, b: Scalar) -> Condition:
        return self._apply(
            "fcompare", 0, None, (name, t), *((b, a) if name == "oeq" and a.number > b.number else (a, b))
        )

    def classify(self, name: str, t: Type, a: Scalar) -> Condition:
        """An operand that is not finite makes a sum or product so: saying it here lets sets of poison be compared."""
        is_sign = a.method == "floating" and a.arguments[0] in ("fneg", "fabs")
        if name != "negative" and is_sign:
            return self.classify(name, t, a.arguments[2])
        if name != "special" or a.method != "floating" or a.arguments[0] not in ("fadd", "fmul"):
            return self._apply("classify", 0, None, (name, t), a)
        if ("special", a) not in self.table:
            inherited = self.either(*(self.classify(name, t, operand) for operand in a.arguments[2:]))
            self.table["special", a] = self.either(inherited, self._apply("classify", 0, None, (name, t), a))
        return self.table["special", a]

    def convert(self, name: str, source: Type, result: Type, a: Scalar) -> Scalar:
        return a if name == "bitcast" else self._apply("convert", result.bits, result, (name, source, result), a)

    def library(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        return self._apply("library", result.bits, result, (name, result, tuple(types)), *operands)

    def opaque(self, name: str, result: Type, types: Sequence[Type], *operands: Scalar) -> Scalar:
        return self.make("opaque", width(result), name, result, *operands)

    def arbitrary(self, t: Type, frozen: Scalar = None) -> Scalar:
        """AFTER's choices are all free, and BEFORE may make the same ones."""
        self.choices[frozen] += 1
        return self.variable(("choice", frozen, self.choices[frozen]), width(t)) if isinstance(frozen, Expr) else frozen
