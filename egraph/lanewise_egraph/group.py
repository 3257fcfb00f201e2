"""Turn a function into a rule. Its parameters are the pattern variables, and its docstring is the reason."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from typing import Any

from egglog import var

from lanewise_egraph.clauses import Rule, translate

Rules = Iterator[Any]  # what a rule's function yields


def build(function: Callable[..., Any], group: str, phase: str) -> Rule:
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    made = function(*(var(p.name, p.annotation) for p in parameters))
    commands = made if isinstance(made, Iterator | list | tuple) else [made]
    reason = " ".join((function.__doc__ or "").split())
    return Rule(function.__name__.replace("_", "-"), group, phase, reason, tuple(map(translate, commands)))


class Group:
    """The rules of one topic. As a decorator, it adds a rule."""

    def __init__(self, name: str, phase: str) -> None:
        self.name, self.phase = name, phase
        self.rules: list[Rule] = []

    def __call__(self, function: Callable[..., Any]) -> Rule:
        self.rules.append(build(function, self.name, self.phase))
        return self.rules[-1]
