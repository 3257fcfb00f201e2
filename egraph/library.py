"""The built-in rules. Building them in the DSL takes a second, so they are cached under a hash of their sources."""

from __future__ import annotations

import hashlib
import marshal
import os
import pkgutil
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import platformdirs

from egraph.clauses import Clause, Rule

_ROOT = Path(__file__).parent


class Library(NamedTuple):
    schema: tuple[str, ...]  # the declarations of all tables
    rules: tuple[Rule, ...]


def build() -> Library:
    from egraph import terms
    from egraph.group import Group

    names = sorted(found.name for found in pkgutil.iter_modules([str(_ROOT / "rules")]))
    modules = [import_module(f"egraph.rules.{name}") for name in names]
    groups = dict.fromkeys(v for module in modules for v in vars(module).values() if isinstance(v, Group))
    return Library(tuple(terms.SCHEMA), tuple(rule for group in groups for rule in group.rules))


@cache
def built_in() -> Library:
    sources = [*sorted(_ROOT.glob("*.py")), *sorted(_ROOT.glob("rules/*.py")), _ROOT.parent / "frontend" / "ops.py"]
    digest = hashlib.sha256(b"".join([sys.version.encode(), *(path.read_bytes() for path in sources)])).hexdigest()
    path = platformdirs.user_cache_path("lanewise", appauthor=False) / f"rules-{digest[:24]}"
    with suppress(OSError, ValueError, EOFError, TypeError):
        schema, rows = marshal.loads(path.read_bytes())
        return Library(schema, tuple(Rule(*row[:4], tuple(_restored(*c) for c in row[4])) for row in rows))
    library = build()
    rows = [
        (r.name, r.group, r.phase, r.reason, [(c.query, c.actions, c.needs, c.makes) for c in r.clauses])
        for r in library.rules
    ]
    with suppress(OSError):  # a cache that cannot be written costs time, and nothing else
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(marshal.dumps((library.schema, rows)))
        partial.replace(path)
    return library


def _restored(query: tuple, actions: tuple, needs: frozenset[str], makes: frozenset[str]) -> Clause:
    clause = Clause(query, actions)
    vars(clause).update(needs=needs, makes=makes)
    return clause
