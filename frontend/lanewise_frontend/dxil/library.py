"""Rebuild a library's RDAT part for new code.

What follows from the code is derived again. The rest is copied from the old part: resources, subobjects, which the
module no longer holds, and the properties of entry points.
"""

from __future__ import annotations

from functools import cache

from lanewise_frontend.dxil.flags import Flag, feature_bits
from lanewise_frontend.dxil.needs import Needs, is_import, library_needs
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.rdat import NULL, Part, Reader, Writer, damaged
from lanewise_frontend.formats.text.literals import unescape
from lanewise_frontend.ir import Function, Symbol
from lanewise_frontend.ir.dxil_ops import STAGES

_CLASSES = ("cbuffer", "sampler", "srv", "uav")  # the order of the table of resources
_STATE_CONFIG, _ASSOCIATION, _HIT_GROUP, _PIPELINE_CONFIG_1 = 0, 8, 11, 12  # kinds of subobject
_ALLOW_ADDITIONS = 4  # a flag of a state object's configuration
# The attributes whose value is a node id, and those whose value is a list.
_ID_KINDS = {Part.NODE_ATTRIBUTES: (1, 3), Part.PORT_ATTRIBUTES: (1,)}
_LIST_KINDS = {Part.NODE_ATTRIBUTES: (2, 4, 7), Part.PORT_ATTRIBUTES: ()}
# For the record of a stage: how many signatures it starts with, and which word is the size of a group, if it has one.
_STAGE_RECORDS = {
    "vertex": (2, None), "pixel": (2, None), "hull": (3, None), "domain": (3, None), "geometry": (2, None),
    "compute": (0, 0), "mesh": (2, 6), "amplification": (0, 0),
}  # fmt: skip
_WAVE_SIZES, _USES_VIEW_ID = 0xFFFF, 1 << 20  # in the twelfth word of a function


def _name(symbol: Symbol) -> bytes:
    return unescape(symbol.name if symbol.name.startswith('"') else f'"{symbol.name}"')


def _unmangled(name: bytes) -> bytes:
    return name[2:].partition(b"@")[0] if name.startswith(b"\x01?") else name


class _Rebuilder:
    def __init__(self, part: bytes, program: Program) -> None:
        self.program, self.old = program, Reader(part)
        self.new = Writer(self.old.parts.get(Part.BYTES, b""), shares_records=program.validator >= (1, 7))
        self.needs = library_needs(program)
        # Records may share lists, so each is copied once, however often it is named.
        self.string, self.attributes, self.ports = cache(self._string), cache(self._attributes), cache(self._ports)
        self.signature = cache(self._signature)
        self.old_functions = {self.old.string(row[0]): row for row in self.old.tables[Part.FUNCTIONS]}
        resources = [r for cls in _CLASSES for r in program.resources.of_class[cls]]
        if len(resources) != len(self.old.tables[Part.RESOURCES]):
            raise damaged(f"it has {len(self.old.tables[Part.RESOURCES])} resources, and the metadata {len(resources)}")
        self.variables = [resource.variable for resource in resources]

    def _string(self, offset: int) -> int:
        return self.new.string(self.old.string(offset))

    def _attributes(self, part: Part, position: int) -> int:
        numbers = []
        for number in self.old.indices(position):
            kind, value = self.old.record(part, number)
            if kind in _ID_KINDS[part]:
                name, index = self.old.record(Part.NODE_IDS, value)
                value = self.new.record(Part.NODE_IDS, [self.string(name), index])
            elif kind in _LIST_KINDS[part]:
                value = self.new.indices(self.old.indices(value)[:3])
            numbers.append(self.new.record(part, [kind, value]))
        return self.new.indices(numbers)

    def _ports(self, position: int) -> int:
        numbers = []
        for number in self.old.indices(position):
            kind, attributes = self.old.record(Part.PORTS, number)
            numbers.append(self.new.record(Part.PORTS, [kind, self.attributes(Part.PORT_ATTRIBUTES, attributes)]))
        return self.new.indices(numbers)

    def _shared_size(self, needs: Needs) -> int:
        return sum(self.program.module.layout.size(variable.content) for variable in needs.shared) & NULL

    def _signature(self, position: int) -> int:
        numbers = []
        for number in self.old.indices(position):
            name, indices, *rest = self.old.record(Part.ELEMENTS, number)
            words = [self.string(name), self.new.indices(self.old.indices(indices)), *rest]
            numbers.append(self.new.record(Part.ELEMENTS, words))
        return self.new.indices(numbers)

    def _stage_record(self, stage: str, number: int, needs: Needs) -> int:
        part, (signatures, threads) = Part[stage.upper()], _STAGE_RECORDS[stage]
        words = list(self.old.record(part, number))
        words[:signatures] = map(self.signature, words[:signatures])
        if threads is not None:
            words[threads] = self.new.indices(self.old.indices(words[threads])[:3])
            words[threads + 1] = self._shared_size(needs)
        return self.new.record(part, words)

    def _entry_words(self, stage: str, old: tuple[int, ...], needs: Needs) -> list[int]:
        """The last two words of an entry point: its wave sizes and flags, and the record of its stage."""
        properties, number = old[11:]
        if stage == "node":
            return [properties, self._node(number, needs)]
        if self.program.validator == (1, 8):  # which has neither flags nor a record, though the old part may
            return [properties & _WAVE_SIZES, NULL]
        if number == NULL or stage not in _STAGE_RECORDS:
            return [properties, NULL]
        properties = properties & ~_USES_VIEW_ID | (_USES_VIEW_ID if needs.flags & Flag.VIEW_ID else 0)
        return [properties, self._stage_record(stage, number, needs)]

    def _node(self, number: int, needs: Needs) -> int:
        launch, _, attributes, outputs, inputs = self.old.record(Part.NODES, number)
        attributes = self.attributes(Part.NODE_ATTRIBUTES, attributes)
        inputs, outputs = self.ports(inputs), self.ports(outputs)
        return self.new.record(Part.NODES, [launch, self._shared_size(needs), attributes, outputs, inputs])

    def _subobjects_need_1_1(self) -> bool:
        """Validators 1.5 to 1.7 mark every function if a subobject needs ray tracing 1.1."""
        return (1, 5) <= self.program.validator < (1, 8) and any(
            row[0] == _PIPELINE_CONFIG_1 or (row[0] == _STATE_CONFIG and row[2] & _ALLOW_ADDITIONS)
            for row in self.old.tables[Part.SUBOBJECTS]
        )

    def _function(self, function: Function, needs: Needs, imports: dict[Function, int], extra: Flag) -> None:
        name, entry = _name(function), self.program.entry_of(function)
        old = self.old_functions.get(name)
        if entry and (old is None or len(old) < (13 if self.program.validator >= (1, 8) else 11)):
            raise damaged(f"it does not describe the entry point '{entry.name}'")
        words = [self.new.string(name), self.new.string(_unmangled(name))]
        resources = [number for number, variable in enumerate(self.variables) if variable in needs.symbols]
        imported = [offset for callee, offset in imports.items() if callee in needs.symbols]
        words += [self.new.indices(items) if items else NULL for items in (resources, imported)]
        stage, features = STAGES.index(entry.stage if entry else "library"), feature_bits(needs.flags | extra)
        words += [stage, *(old[5:7] if entry and old else (0, 0)), features & NULL, features >> 32]
        words += [sum(1 << STAGES.index(each) for each in needs.stages), stage << 16 | 6 << 4 | needs.model[1]]
        if self.program.validator >= (1, 8):
            words += self._entry_words(entry.stage, old, needs) if entry and old else [0, NULL]
        self.new.record(Part.FUNCTIONS, words)

    def _subobject(self, row: tuple[int, ...]) -> None:
        kind, name, *words = row
        name = self.string(name)
        if kind == _ASSOCIATION:
            words[:2] = self.string(words[0]), self.new.indices(map(self.string, self.old.indices(words[1])))
        elif kind == _HIT_GROUP:
            words[1:] = map(self.string, words[1:])
        self.new.record(Part.SUBOBJECTS, [kind, name, *words])

    def run(self) -> bytes:
        for row in self.old.tables[Part.RESOURCES]:
            self.new.record(Part.RESOURCES, [*row[:6], self.string(row[6]), row[7]])
        used = {symbol for needs in self.needs.values() for symbol in needs.symbols}
        imports = {f: self.new.string(_name(f)) for f in self.program.module.functions if is_import(f) and f in used}
        extra = Flag.RAY_TRACING_1_1 if self._subobjects_need_1_1() else Flag.NONE
        for function, needs in self.needs.items():
            self._function(function, needs, imports, extra)
        for row in self.old.tables[Part.SUBOBJECTS]:
            self._subobject(row)
        return self.new.to_bytes()


def exact_rdat(part: bytes, program: Program) -> bytes:
    """The RDAT part for a program, given that of the program it was made from."""
    return _Rebuilder(part, program).run()
