"""Run the LALR tables that lark makes of grammar.lark.

Importing lark and making the tables takes longer than parsing a shader, so they are cached as plain data, and run by a
loop that keeps lark's conventions: a terminal whose name starts with `_` is dropped, the children of such a rule go to
its parent, `?rule` stands for its only child, and a missing `[part]` is None.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from lanewise_frontend.cache import cached
from lanewise_frontend.formats.text.lexer import Token
from lanewise_frontend.formats.text.terminals import END

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_SOURCE = Path(__file__).with_name("lalr.py")  # once compiled, `__file__` is a stub that no edit changes

Row = dict[str, int]  # by symbol: the state to go to, or `~n` to reduce by rule n
Rule = tuple[str, int, str, tuple[int, ...]]  # symbol, length, method or "", the places of missing parts from the right


class UnexpectedToken(Exception):
    """The token that was read last cannot stand where it does."""


def _rule(rule: Any) -> Rule:
    symbol, length, missing = str(rule.origin.name), len(rule.expansion), rule.options.empty_indices
    kept = sum(not part.name.startswith("_") for part in rule.expansion)
    is_inlined = symbol.startswith("_") or (rule.options.expand1 and not rule.alias and kept == 1)
    gaps = [missing[:n].count(False) - length - 1 for n, is_missing in enumerate(missing) if is_missing]
    return symbol, length, "" if is_inlined else str(rule.alias or symbol), tuple(reversed(gaps))


def _build() -> tuple[list[Row], list[Rule], int, int]:
    from lark import Lark  # deferred: it is slow to import, and needed only to fill the cache
    from lark.parsers.lalr_analysis import Shift

    parser = Lark(_GRAMMAR.read_text(encoding="utf-8"), parser="lalr", lexer="basic")
    table, numbers = parser.parse_interactive().parser_state.parse_conf, {r: n for n, r in enumerate(parser.rules)}
    rows = [
        {str(symbol): to if action is Shift else ~numbers[to] for symbol, (action, to) in table.states[n].items()}
        for n in range(len(table.states))
    ]
    return rows, [_rule(rule) for rule in parser.rules], table.start_state, table.end_state


@cache
def _tables() -> tuple[list[Row], list[Rule], int, int]:
    return cached("grammar", [_GRAMMAR, _SOURCE], _build)


def run(tokens: Iterable[tuple[str, Token | None]], builder: object) -> Any:
    """Call the builder's method for each rule with the list of its children, and return the last result."""
    rows, rules, first, last = _tables()
    row, values = rows[first], list[Any]()
    states, heights = [row], [0]  # `heights` has the number of values after each symbol on the stack
    for kind, token in tokens:
        while (action := row.get(kind)) is not None and action < 0:
            symbol, length, method, gaps = rules[~action]
            for gap in gaps:
                values.insert(heights[gap], None)
            if length == 1:
                states.pop()
                heights.pop()
            elif length:
                del states[-length:], heights[-length:]
            if method:
                start = heights[-1]
                values[start:] = [getattr(builder, method)(values[start:])]
            action = states[-1][symbol]
            if action == last and kind == END:
                return values[0]
            states.append(row := rows[action])
            heights.append(len(values))
        if action is None:
            raise UnexpectedToken
        if token is not None:
            values.append(token)
        states.append(row := rows[action])
        heights.append(len(values))
