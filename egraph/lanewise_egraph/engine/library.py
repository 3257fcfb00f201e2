"""The built-in rules. Building them in the DSL takes seconds, so they are cached under a hash of their sources."""

from __future__ import annotations

import pkgutil
from functools import cache
from importlib import import_module
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

import lanewise_frontend
from lanewise_egraph.language.clauses import Clause, Rule, relation
from lanewise_egraph.language.relations import RELATIONS
from lanewise_frontend.cache import cached

_ROOT = Path(__file__).parents[1]
_DERIVED = ("needs", "reads", "makes", "spelled")  # the properties of a clause that are cached with it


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
    return schema, [vars(rule) | {"clauses": list(map(_stored, rule.clauses))} for rule in rules]


@cache
def built_in() -> Library:
    ir = Path(lanewise_frontend.__file__).parent / "ir"
    sources = sorted([*_ROOT.glob("language/*.py"), *_ROOT.glob("rules/**/*.py"), *ir.rglob("*.py"), *ir.glob("*.txt")])
    sources.append(Path(__file__))
    schema, rows = cached("rules", sources, _as_plain_data)
    rules = (Rule(**row | {"clauses": tuple(starmap(_restored, row["clauses"]))}) for row in rows)
    return Library(schema, tuple(rules))


def _stored(clause: Clause) -> tuple:
    return clause.query, clause.actions, tuple(getattr(clause, name) for name in _DERIVED)


def _restored(query: tuple, actions: tuple, derived: tuple) -> Clause:
    clause = Clause(query, actions)
    vars(clause).update(zip(_DERIVED, derived, strict=True))
    return clause
