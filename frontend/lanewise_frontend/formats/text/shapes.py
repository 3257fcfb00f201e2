"""Parse each shape of instruction once. A *shape* is an instruction's text, with a hole for each `%name` and `@name`.

Five lines in six of a batch have the shape of an earlier one. The parser makes a template of the shape alone, so what
a template holds depends on no module, and a line means the same whether or not its shape was seen before.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final

from lanewise_frontend.errors import LanewiseError
from lanewise_frontend.formats.text import lalr
from lanewise_frontend.formats.text.lexer import Token
from lanewise_frontend.formats.text.parse_instructions import InstructionBuilder
from lanewise_frontend.formats.text.parse_values import Forward
from lanewise_frontend.formats.text.source import nesting
from lanewise_frontend.ir import Aggregate, Const, Instr, Special, Value
from lanewise_frontend.ir.types import Type

_NAME: Final = re.compile(r"([%@][-\w$.]++)", re.ASCII)
_HOLE: Final = "%h"  # and its number


class Template:
    """`values` has the position, hole and type of each named operand, and `labels` the hole of each block."""

    __slots__ = ("aggregates", "instr", "labels", "values")

    def __init__(self, instr: Instr) -> None:
        self.instr = instr
        self.values: list[tuple[int, int, Type]] = []
        self.aggregates: list[tuple[int, Aggregate]] = []  # each use gets a copy, since they compare by identity
        self.labels = [_number(f"%{block.name}") for block in instr.blocks]
        for position, operand in enumerate(instr.operands):
            if isinstance(operand, Forward):
                self.values.append((position, _number(operand.key), operand.type))
            elif isinstance(operand, Aggregate):
                self.aggregates.append((position, operand))


class Familiar(Token):
    """An instruction that has a template. `value` is the `%name` of its result, or "", and `names` fill the holes."""

    __slots__ = ("names", "template")

    def __init__(self, result: str, line: int, template: Template, names: list[str]) -> None:
        self.type, self.value, self.line, self.template, self.names = "FAMILIAR", result, line, template, names


def _number(hole: str) -> int:
    return int(hole.removeprefix(_HOLE))


def _is_plain(value: Value) -> bool:
    if isinstance(value, Aggregate):
        return all(isinstance(member, (Const, Special)) for member in value.operands)
    return isinstance(value, (Forward, Const, Special))


@lru_cache(maxsize=2048)
def _template(pieces: tuple[str, ...], data_layout: str, keeps_pointees: bool) -> Template | None:
    """None if the pieces are no whole instruction, or if a hole is no operand: a type, say, or part of a constant."""
    text = "".join([f"{piece}{_HOLE}{hole}" for hole, piece in enumerate(pieces[:-1])]) + pieces[-1]
    try:
        builder = InstructionBuilder(nesting(text), keeps_pointees)
        builder.module.data_layout = data_layout
        instr = builder.parse_fragment(text, 0)
    except (lalr.UnexpectedToken, LanewiseError, ValueError, LookupError, AttributeError, TypeError):
        return None  # the line is then parsed in its place, which gives the error if there is one
    if not isinstance(instr, Instr) or builder.named or not all(map(_is_plain, instr.operands)):
        return None
    template = Template(instr)
    return template if len(template.values) + len(template.labels) == len(pieces) - 1 else None


def familiar(result: str, text: str, line: int, data_layout: str, keeps_pointees: bool) -> Familiar | None:
    """The token for the text of an instruction, which has no name in quotes."""
    pieces: list[str] = _NAME.split(text)
    template = _template(tuple(pieces[::2]), data_layout, keeps_pointees)
    return None if template is None else Familiar(result, line, template, pieces[1::2])
