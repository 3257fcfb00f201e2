"""Read the records of LLVM 3.7 bitcode into a typed module."""

from __future__ import annotations

from collections.abc import Sequence

from lanewise_frontend.formats.bitcode import bitstream, codes, records
from lanewise_frontend.formats.bitcode.attribute_lists import AttributeReader
from lanewise_frontend.formats.bitcode.bitstream import BitBlock, damaged
from lanewise_frontend.formats.bitcode.codes import InModule
from lanewise_frontend.formats.bitcode.read_constants import read_constants, require_type
from lanewise_frontend.formats.bitcode.read_function import read_body
from lanewise_frontend.formats.bitcode.read_instructions import Tables
from lanewise_frontend.formats.bitcode.read_metadata import MetadataReader
from lanewise_frontend.formats.bitcode.read_types import TypeReader
from lanewise_frontend.formats.budget import TextBudget
from lanewise_frontend.ir import Argument, Function, Module, Symbol, Variable, types
from lanewise_frontend.ir.attributes import Attributes

_INNER_BLOCKS = {bitstream.BLOCKINFO, *range(codes.ATTRIBUTE_LIST_BLOCK, codes.USE_LIST_BLOCK + 1)}
_VARIABLE_FIELDS, _FUNCTION_FIELDS = 12, 15  # later ones may be left out, and are then 0


def triple_of(block: BitBlock) -> str:
    return next((records.escaped(record[1:]) for record in block.records if record[0] == InModule.TRIPLE), "")


def read_module(block: BitBlock, budget: TextBudget) -> Module:
    """Its metadata nodes are not numbered yet, and it still has the calls and named metadata of debug info."""
    if block.id != codes.MODULE_BLOCK:
        raise damaged("it does not start with a module")
    try:
        return _ModuleReader(block, budget).read()
    except (StopIteration, IndexError, ValueError):  # from taking a record apart
        raise damaged("a record has too few or too many operands") from None


def _padded(operands: Sequence[int], length: int) -> list[int]:
    return [*operands[:length], *[0] * (length - len(operands))]


def _qualifiers(visibility: int, is_unnamed: int, is_initialized_by_host: int = 0) -> Attributes:
    words = [
        records.meaning(codes.VISIBILITIES, visibility, "visibility"),
        "unnamed_addr" if is_unnamed else "",
        "externally_initialized" if is_initialized_by_host else "",
    ]
    return Attributes.of(*filter(None, words))


class _ModuleReader:
    def __init__(self, block: BitBlock, budget: TextBudget) -> None:
        self.block, self.budget = block, budget
        type_reader = TypeReader(block.records_of(codes.TYPE_BLOCK), budget)
        self.module = Module(triple=triple_of(block), types=type_reader.named)
        self.tables = Tables(type_reader.table, [], AttributeReader(block), MetadataReader(type_reader.table), budget)
        self.symbols: list[Symbol] = []
        self.initializers: dict[Variable, int] = {}
        self.defined: list[Function] = []

    def read(self) -> Module:
        block, tables, module = self.block, self.tables, self.module
        for item in block.items:
            if isinstance(item, BitBlock) and item.id not in _INNER_BLOCKS:
                raise records.unsupported(f"a block with the id {item.id}")
        if [InModule.VERSION, codes.RELATIVE_IDS] not in block.records:
            raise records.unsupported(f"a version other than {codes.RELATIVE_IDS}, that of LLVM 3.7")
        for code, *operands in block.records:
            self.record(code, operands)
        tables.values += self.symbols
        for constants in block.blocks(codes.CONSTANT_BLOCK):
            read_constants(constants.records, tables.types, tables.values, tables.budget)
        for variable, id in self.initializers.items():
            variable.initializer = require_type(records.entry(tables.values, id, "value"), variable.content)
        self.name_symbols()
        tables.metadata.read(block.records_of(codes.METADATA_BLOCK), tables.values)
        bodies = block.blocks(codes.FUNCTION_BLOCK)
        if len(bodies) != len(self.defined):
            raise damaged(f"it defines {len(self.defined)} functions, but has the bodies of {len(bodies)}")
        for function, body in zip(self.defined, bodies, strict=True):
            read_body(function, body, tables)
        module.named_metadata = tables.metadata.named
        module.groups = dict(enumerate(tables.attributes.groups.values()))
        return module

    def record(self, code: int, operands: list[int]) -> None:
        if code == InModule.VARIABLE:
            self.symbols.append(self.variable(_padded(operands, _VARIABLE_FIELDS)))
        elif code == InModule.FUNCTION:
            self.symbols.append(self.function(_padded(operands, _FUNCTION_FIELDS)))
        elif code == InModule.DATA_LAYOUT:
            self.module.data_layout = records.escaped(operands)
        elif code not in (InModule.VERSION, InModule.TRIPLE):
            raise records.unsupported(f"a module record with the code {code} (such as an alias, section or comdat)")

    def variable(self, operands: list[int]) -> Variable:
        type_id, word, initializer, linkage_id, align, section = operands[:6]
        visibility, thread_local, is_unnamed, is_initialized_by_host, *unused = operands[6:]
        if section or thread_local or any(unused) or not word & codes.VARIABLE_STATES_TYPE:
            raise records.unsupported("a variable that is thread-local, or has a section, a comdat or no type")
        content = records.entry(self.tables.types, type_id, "type")
        linkage = records.meaning(codes.LINKAGES, linkage_id, "linkage") or ("" if initializer else "external")
        made = Variable("", content, None, linkage, "constant" if word & 1 else "global")
        self.budget.spend(len(content.text))
        made.type, made.align = types.typed_pointer(content, word >> 2), records.alignment(align)
        made.qualifiers = _qualifiers(visibility, is_unnamed, is_initialized_by_host)
        if initializer:
            self.initializers[made] = initializer - 1
        return made

    def function(self, operands: list[int]) -> Function:
        type_id, convention, is_declaration, linkage, attributes_id, align = operands[:6]
        section, visibility, collector, is_unnamed, *unused = operands[6:]
        t = records.entry(self.tables.types, type_id, "type")
        t = t.parts[0] if t.kind == "ptr" else t  # as LLVM 3.6 had it
        if t.kind != "function":
            raise damaged(f"a function has the type {t.text[:80]}")
        if section or collector or any(unused):
            raise records.unsupported("a function with a section, a comdat, a collector or data")
        self.budget.spend(len(t.text))
        listed = self.tables.attributes.get(attributes_id, t.count)
        made = Function("", t.parts[0], [Argument(parameter) for parameter in t.parts[1:]])
        for parameter, attributes in zip(made.parameters, listed.parameters, strict=False):
            parameter.attributes = attributes
        made.type, made.attributes, made.result_attributes = types.typed_pointer(t), listed.function, listed.result
        made.linkage = records.meaning(codes.LINKAGES, linkage, "linkage")
        made.convention = records.meaning(codes.CONVENTIONS, convention, "calling convention")
        made.align, made.qualifiers = records.alignment(align), _qualifiers(visibility, is_unnamed)
        if not is_declaration:
            self.defined.append(made)
        return made

    def name_symbols(self) -> None:
        for _, id, *letters in self.block.records_of(codes.SYMBOL_BLOCK):
            records.entry(self.symbols, id, "symbol").name = records.name(letters)
        for number, symbol in enumerate([symbol for symbol in self.symbols if not symbol.name]):
            symbol.name = str(number)
        for symbol in self.symbols:
            if self.module.symbols.setdefault(symbol.name, symbol) is not symbol:
                raise damaged(f"it defines @{symbol.name[:80]} twice")
