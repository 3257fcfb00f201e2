"""Ask Z3 about expressions. Rounding is at first uninterpreted, which is quick, and enough if both round alike."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from functools import reduce
from typing import Any

import z3

from lanewise.check.compare.execution.machine import Exhausted
from lanewise.check.compare.proof.exprs import Expr, Exprs, rounds
from lanewise.check.meaning.domain import Condition
from lanewise.check.meaning.smt import Smt, bounded_solver
from lanewise_frontend.ir.types import I1, Type


class Solver:
    """`exprs` and `work` are budgets: the expressions that may be translated, and Z3's own count of steps."""

    def __init__(self, d: Exprs, exprs: int, work: int) -> None:
        self.d, self.smt, self.exprs, self.work = d, Smt(z3.Context()), exprs, work
        self.known: dict[bool, dict[Expr, Any]] = {False: {}, True: {}}
        self.model: Any = None
        self.counted = 0
        self.exact = False

    def _formula(self, root: Expr) -> Any:
        known = self.known[self.exact]
        for expr in self.d.walk([root], known):
            self.exprs -= 1
            if self.exprs < 0:
                raise Exhausted
            known[expr] = self._translate(expr, known)
        return known[root]

    def _translate(self, expr: Expr, known: dict[Expr, Any]) -> Any:
        smt, method, arguments = self.smt, expr.method, expr.arguments
        operands = self.d.operands(expr)
        if method in ("variable", "undef", "free"):
            return z3.BitVec(f"v{expr.number}", expr.bits, smt.context)
        if method == "any":
            return z3.Or([known[a] for a in operands])
        is_function = method in ("opaque", "library") or (rounds(expr) and not self.exact)
        takes_floats = method in ("floating", "fcompare", "classify", "same", "convert") and not is_function
        values = {a: known[a] if takes_floats else self._bits(a, known[a]) for a in operands}
        if is_function:
            name = repr([a for a in arguments if not isinstance(a, Expr)] + [a.bits for a in operands])
            sorts = [z3.BitVecSort(a.bits, smt.context) for a in (*operands, expr)]
            return z3.Function(name, *sorts)(*(values[a] for a in operands))
        if method == "sum":
            top = (1 << expr.bits) - 1
            parts = [values[a] if n == 1 else -values[a] if n == top else values[a] * n for a, n in arguments[1]]
            return reduce(operator.add, [*parts, arguments[2]] if arguments[2] else parts)
        given = [values[a] if isinstance(a, Expr) else a for a in arguments]
        if method == "convert" and arguments[1].kind == "int":
            given[-1] = self._bits(operands[0], given[-1])
        return smt.choose(given[0], I1, *given[1:]) if method == "choose" else getattr(smt, method)(*given)

    def _bits(self, expr: Expr, value: Any) -> Any:
        if expr.method not in ("floating", "convert"):
            return value
        return self.smt.as_bits([t for t in expr.arguments if isinstance(t, Type)][-1], value)

    def satisfiable(self, conditions: Sequence[Condition], exact: bool = False) -> bool:
        """Can they all hold? Raises Exhausted if Z3 cannot tell within the budget."""
        if any(c is False for c in conditions):
            return False
        self.exact, solver = exact, bounded_solver(self.smt.context, max(1, self.work))
        solver.add([self._formula(c) for c in conditions if c is not True])
        answer, statistics = solver.check(), solver.statistics()
        counted = statistics.get_key_value("rlimit count")
        self.work, self.counted = self.work - (counted - self.counted), counted
        if answer == z3.unknown:
            raise Exhausted
        self.model = solver.model() if answer == z3.sat else None
        return bool(answer == z3.sat)

    def value(self, expr: Expr) -> int | None:
        """In the latest model; None if the expression had no part in it."""
        found = self.known[self.exact].get(expr)
        if found is None or expr.value is not None:
            return expr.value
        return int(self.model.eval(self._bits(expr, found), model_completion=True).as_long())
