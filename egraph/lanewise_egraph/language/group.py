"""Turn a function into a rule. Its parameters are the pattern variables, and its docstring is the reason."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from egglog import rule, var

from lanewise_egraph.language.clauses import Clause, Rule, translate
from lanewise_egraph.language.relations import Relation

Rules = Iterator[Any]  # what a rule's function yields


def build(function: Callable[..., Any], group: str, phase: str, conditions: Sequence[Any] = (), level: int = 1) -> Rule:
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    made = function(*(var(p.name, p.annotation) for p in parameters))
    commands = made if isinstance(made, Iterator | list | tuple) else [made]
    reason = " ".join((function.__doc__ or "").split())
    shared = translate(rule(*conditions).then()).query if conditions else ()
    clauses = tuple(Clause(clause.query + shared, clause.actions) for clause in map(translate, commands))
    return Rule(function.__name__.replace("_", "-"), group, phase, reason, clauses, level)


class Group:
    """The rules of one topic. As a decorator, it adds a rule, each of whose clauses gets the `conditions` too.

    With a `level` of 2, the rules run only at -O2. With a `signal`, each is as if it were marked to come `after` that.
    """

    def __init__(self, name: str, phase: str, *conditions: Any, level: int = 1, signal: Relation | None = None) -> None:
        self.name, self.phase, self.conditions, self.level = name, phase, conditions, level
        self._signal = signal.name if signal else ""
        self.rules: list[Rule] = []

    def __call__(self, function: Callable[..., Any]) -> Rule:
        built = build(function, self.name, self.phase, self.conditions, self.level)
        self.rules.append(replace(built, waits_for=self._signal))
        return self.rules[-1]

    def seldom(self, function: Callable[..., Any]) -> Rule:
        """The decorator for a legalizing rule that seldom fires, though its ops are common. It only saves time."""
        self.rules[-1] = replace(self(function), is_seldom=True)
        return self.rules[-1]

    def after(self, signal: Relation) -> Callable[[Callable[..., Any]], Rule]:
        """The decorator for a rule that cannot match until `signal` has a row. It only saves time."""

        def add(function: Callable[..., Any]) -> Rule:
            self.rules[-1] = replace(self(function), waits_for=signal.name)
            return self.rules[-1]

        return add

    def preparing(self, function: Callable[..., Any]) -> Rule:
        """The decorator for an optimizing rule that gains nothing until another rule matches what it has made."""
        self.rules[-1] = replace(self(function), only_prepares=True)
        return self.rules[-1]
