"""The state that the meanings of ops and the invariants of tables work on. `evaluation.py` drives it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Protocol

from lanewise.check.meaning import DX_DEVIATIONS, Operation, OpResult
from lanewise.check.meaning.domain import Condition, Domain, Lane, Scalar
from lanewise.prove.arithmetic import Number
from lanewise.prove.patterns import Pattern
from lanewise.prove.terms import Term
from lanewise.prove.world import World
from lanewise_frontend.ir.types import Type

_operation = lru_cache(maxsize=256)(Operation)


class Unknowns(Protocol):
    """The source of free values: Z3 symbols for a proof, drawn values for a test."""

    d: Any  # a Domain with `choices`, the list of what `arbitrary` gave

    def scalar(self, name: str, t: Type) -> Scalar: ...
    def poison(self, name: str) -> Condition: ...
    def constant(self, t: Type, value: Number) -> Scalar: ...


class Evaluator(ABC):
    def __init__(self, pattern: Pattern, world: World, inputs: Unknowns, dx: bool) -> None:
        self.pattern, self.world, self.inputs, self.dx = pattern, world, inputs, dx
        self.d: Domain = inputs.d
        self.assumptions: list[Condition] = []
        self.unknowns: dict[str, tuple[Type, Scalar]] = {}
        self.terms: dict[object, Term] = {}
        self.matched: set[Term] = set()
        self.first_pointer: Term | None = None
        self.reached: Condition = False  # does a matched access reach the probed bit?
        self._poisons: dict[str, Condition] = {}

    @abstractmethod
    def rows(self, table: str) -> list[list[Any]]:
        """The matched rows of a table that rules fill."""

    @abstractmethod
    def elsewhere(self, term: Term, thread: int) -> Term:
        """The same term in another thread."""

    @abstractmethod
    def pointer_to(self, v: Term) -> Term:
        """An unknown pointer, the same each time that it is asked for `v`."""

    def is_wrapped(self, value: Number, t: Type) -> Condition:
        bits = min(t.scalar.bits, 64)
        return self.d.compare("eq", 64, value, self.d.resize(bits, 64, True, self.d.resize(64, bits, False, value)))

    def poison(self, name: str) -> Condition:
        if name not in self._poisons:
            self._poisons[name] = self.inputs.poison(name)
        return self._poisons[name]

    def unknown(self, name: str, t: Type) -> Scalar:
        """A scalar that is part of the state in which the terms are evaluated."""
        if name not in self.unknowns:
            self.unknowns[name] = t, self.inputs.scalar(name, t)
        return self.unknowns[name][1]

    def apply(
        self,
        name: str,
        flags: int,
        t: Type,
        types: Sequence[Type],
        lanes: Sequence[list[Lane]],
        shape: Sequence[int] = (),
        threads: Scalar = None,
    ) -> OpResult:
        if self.dx and name in DX_DEVIATIONS:
            return lanes[0], False
        return _operation(self.d, name, flags, t, tuple(types), tuple(shape), self.world.denormals)(lanes, threads)
