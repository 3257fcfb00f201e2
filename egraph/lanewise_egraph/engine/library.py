"""The built-in rules. Building them in the DSL takes seconds, so they are cached under a hash of their sources."""

from __future__ import annotations

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import lanewise_frontend
from lanewise_egraph.language.actions import relation
from lanewise_egraph.language.clauses import Clause, Rule
from lanewise_egraph.language.relations import RELATIONS
from lanewise_frontend.cache import cached

_ROOT = Path(__file__).parents[1]


class Library(NamedTuple):
    schema: tuple[str, ...]  # the declarations of all tables
    rules: tuple[Rule, ...]


def build() -> Library:
    from lanewise_egraph.language import terms  # egglog is slow to import, and the cache spares that
    from lanewise_egraph.language.group import Group

    found = pkgutil.walk_packages([str(_ROOT / "rules")], "lanewise_egraph.rules.")
    modules = [import_module(name) for name in sorted(each.name for each in found)]
    groups = dict.fromkeys(v for module in modules for v in vars(module).values() if isinstance(v, Group))
    relations = (relation(name, each.sorts) for name, each in RELATIONS.items())
    return Library((*terms.SCHEMA, *relations), tuple(rule for group in groups for rule in group.rules))


def _as_plain_data() -> tuple:
    schema, rules = build()
    return schema, [
        vars(rule) | {"clauses": [_stored(clause, rule.phase) for clause in rule.clauses]} for rule in rules
    ]


@cache
def built_in() -> Library:
    ir = Path(lanewise_frontend.__file__).parent / "ir"
    sources = sorted([*_ROOT.glob("language/*.py"), *_ROOT.glob("rules/**/*.py"), *ir.rglob("*.py"), *ir.glob("*.txt")])
    sources.append(Path(__file__))
    schema, rows = cached("rules", sources, _as_plain_data)
    rules = (Rule(**row | {"clauses": tuple(map(_restored, row["clauses"]))}) for row in rows)
    return Library(schema, tuple(rules))


def _stored(clause: Clause, phase: str) -> dict[str, Any]:
    """Its fields, and the properties that the engine will ask for."""
    names = ["query", "actions", "needs", "reads", "makes"]
    names += ["indexed", "outlines"] if phase == "optimize" else ["spelled"]
    return {name: getattr(clause, name) for name in names}


def _restored(stored: dict[str, Any]) -> Clause:
    clause = Clause(stored["query"], stored["actions"])
    vars(clause).update(stored)
    return clause
