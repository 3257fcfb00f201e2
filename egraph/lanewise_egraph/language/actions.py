"""State a clause's actions in the form that egglog registers and runs fastest, without changing what they do."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from lanewise_egraph.language.expressions import Expression, is_row, is_term


def relation(name: str, sorts: Iterable[str]) -> str:
    """Its declaration. egglog's own `relation` gives each row a class, which makes a row dearer to add and to match."""
    return f"(function {name} ({' '.join(sorts)}) Unit :no-merge)"


def as_writes(actions: Sequence[Expression]) -> tuple[Expression, ...]:
    """A repeated expression gets a name, since egglog checks and computes each one as often as it is written."""
    made: list[Expression] = []
    names: dict[Expression, str] = {}
    uses = _uses(actions)

    def call(e: Expression) -> Expression:
        return (e[0], *map(value, e[1:]))

    def value(e: Expression) -> Expression:
        if not isinstance(e, tuple):
            return e
        return named(e) if uses[e] > 1 else call(e)

    def named(e: Expression) -> str:
        if e not in names:
            computed = call(e)
            names[e] = f"made{len(names)}"
            made.append(("let", names[e], computed))
        return names[e]

    for action in actions:
        if action[0] == "union" and is_term(action[1]) and is_term(action[2]):
            # egglog puts a term straight into the class of a variable. Two terms would get two classes, and a rebuild.
            write = "union", named(action[1]), value(action[2])
        elif action[0] == "set":
            write = "set", call(action[1]), value(action[2])
        elif is_row(action) and not is_term(action):
            write = "set", call(action), "()"
        else:
            write = call(action)
        made.append(write)
    return tuple(made)


def _uses(actions: Sequence[Expression]) -> Counter[Expression]:
    """How often each call is an argument, if equal calls count their own arguments only once."""
    uses, pending = Counter[Expression](), list(actions)
    while pending:
        for argument in pending.pop()[1:]:
            if isinstance(argument, tuple):
                uses[argument] += 1
                if uses[argument] == 1:
                    pending.append(argument)
    return uses
