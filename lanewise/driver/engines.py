"""The engine for a choice of rules. It is kept, since registering a rule costs more than running it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from lanewise.driver.options import Options
from lanewise_egraph.engine import library
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.gates import Gates
from lanewise_frontend.errors import UsageError, suggestion
from lanewise_frontend.targets import Target


def engine_for(options: Options, target: Target) -> Engine:
    """Each of the user's rules is proved for the target first."""
    if not options.rules:
        return _engine((), frozenset(options.disable))
    from lanewise.prove.user_rules import resolve  # which loads Z3 and all of egglog

    return _engine(resolve(options.rules, target), frozenset(options.disable))


@lru_cache(maxsize=4)
def _engine(added: tuple[Any, ...], disabled: frozenset[str]) -> Engine:
    schema, built_in = library.built_in()
    rules = {rule.name: rule for rule in (*built_in, *(made.rule for made in added))}.values()
    names = {word for rule in rules for word in (rule.name, rule.group)}
    for word in sorted(disabled - names):
        note = suggestion(word, sorted(names))
        raise UsageError(f"there is no rule or group '{word}'", note=note + "`lanewise rules` lists them")
    gates = Gates({name: gate for made in added for name, gate in made.gates().items()})
    return Engine(schema, [rule for rule in rules if not {rule.name, rule.group} & disabled], gates)
