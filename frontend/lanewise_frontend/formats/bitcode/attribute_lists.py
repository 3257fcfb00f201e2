"""The attributes of functions and calls, to and from their two blocks.

A *group* holds the attributes of one place: the function, its result or a parameter. A *list* names some groups.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from lanewise_frontend.errors import LimitError
from lanewise_frontend.formats.bitcode import codes, records
from lanewise_frontend.formats.bitcode.bitstream import BitBlock, Record, damaged
from lanewise_frontend.formats.bitcode.codes import InAttributes
from lanewise_frontend.formats.text import literals
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attribute, Attributes

_MAX_GROUP = 256
_NUMBERS = codes.numbers_of(codes.ATTRIBUTES)


class AttributeList(NamedTuple):
    """`parameters` has one entry for each parameter, or none at all."""

    function: Attributes = NO_ATTRIBUTES
    result: Attributes = NO_ATTRIBUTES
    parameters: tuple[Attributes, ...] = ()


def _read_group(operands: Iterator[int]) -> Iterator[Attribute]:
    for kind in operands:
        if kind in (InAttributes.KEYWORD, InAttributes.KEYWORD_WITH_NUMBER):
            keyword = records.meaning(codes.ATTRIBUTES, next(operands, 0), "attribute")
            yield Attribute(keyword, next(operands, 0) if kind == InAttributes.KEYWORD_WITH_NUMBER else None)
        elif kind in (InAttributes.KEY, InAttributes.KEY_WITH_VALUE):
            key = records.escaped(takewhile(bool, operands))
            value = records.escaped(takewhile(bool, operands)) if kind == InAttributes.KEY_WITH_VALUE else None
            yield Attribute(key, value, is_string=True)
        else:
            raise records.unsupported(f"an attribute of the kind {kind}")


class AttributeReader:
    """`groups` becomes `Module.groups`: the attributes of functions and calls, numbered as they are first asked for."""

    def __init__(self, module: BitBlock) -> None:
        self.groups: dict[Attributes, Attributes] = {}
        placed = {
            id: (place, Attributes(_read_group(iter(operands))))
            for _, id, place, *operands in module.records_of(codes.ATTRIBUTE_GROUP_BLOCK)
        }
        if any(len(attributes) > _MAX_GROUP for _, attributes in placed.values()):
            raise LimitError(f"a function or parameter is past the limit of {_MAX_GROUP} attributes")
        self._lists: list[dict[int, Attributes]] = [{}]
        for code, *ids in module.records_of(codes.ATTRIBUTE_LIST_BLOCK):
            if code != InAttributes.LIST or not placed.keys() >= set(ids):
                raise damaged("a list of attributes names a group that does not exist")
            self._lists.append(dict(placed[id] for id in ids))
        self._made: dict[tuple[int, int], AttributeList] = {}

    def get(self, id: int, arity: int) -> AttributeList:
        if (id, arity) not in self._made:
            places = records.entry(self._lists, id, "list of attributes")
            if any(arity < place < InAttributes.OF_FUNCTION for place in places):
                raise damaged("it has attributes for a parameter that does not exist")
            own = places.get(InAttributes.OF_FUNCTION, NO_ATTRIBUTES)
            parameters = tuple(places.get(place, NO_ATTRIBUTES) for place in range(1, arity + 1))
            self._made[id, arity] = AttributeList(
                own and self.groups.setdefault(own, Attributes(own, len(self.groups))),
                places.get(InAttributes.OF_RESULT, NO_ATTRIBUTES),
                parameters if any(parameters) else (),
            )
        return self._made[id, arity]


def _operands(attribute: Attribute) -> Sequence[int]:
    name, value = attribute.name, attribute.value
    if attribute.is_string:
        key = literals.unescape(f'"{name}"')
        if not value:
            return [InAttributes.KEY, *key, 0]
        return [InAttributes.KEY_WITH_VALUE, *key, 0, *literals.unescape(f'"{value}"'), 0]
    if isinstance(value, int):
        return [InAttributes.KEYWORD_WITH_NUMBER, _NUMBERS[name], value]
    return [InAttributes.KEYWORD, _NUMBERS[name]]


class AttributeWriter:
    def __init__(self) -> None:
        self._groups: dict[tuple[int, Attributes], int] = {}
        self._lists: dict[tuple[int, ...], int] = {}

    def id(self, listed: AttributeList) -> int:
        """Ids count from 1, and 0 is the empty list."""
        places = [*enumerate([listed.result, *listed.parameters]), (InAttributes.OF_FUNCTION, listed.function)]
        groups = tuple(self._groups.setdefault(place, len(self._groups) + 1) for place in places if place[1])
        return self._lists.setdefault(groups, len(self._lists) + 1) if groups else 0

    def blocks(self) -> list[BitBlock]:
        groups: list[Record | BitBlock] = [
            [InAttributes.GROUP, id, place, *(operand for each in attributes for operand in _operands(each))]
            for (place, attributes), id in self._groups.items()
        ]
        lists: list[Record | BitBlock] = [[InAttributes.LIST, *ids] for ids in self._lists]
        return [BitBlock(codes.ATTRIBUTE_GROUP_BLOCK, groups), BitBlock(codes.ATTRIBUTE_LIST_BLOCK, lists)]
