"""Write a typed module as LLVM 3.7 bitcode, with its blocks in DXC's order."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from lanewise_frontend.formats import pointers
from lanewise_frontend.formats.bitcode import bitstream, codes
from lanewise_frontend.formats.bitcode.abbreviations import abbreviations
from lanewise_frontend.formats.bitcode.attribute_lists import AttributeList
from lanewise_frontend.formats.bitcode.bitstream import BitBlock, Record
from lanewise_frontend.formats.bitcode.codes import InMetadata, InModule, InSymbols, InTypes
from lanewise_frontend.formats.bitcode.write_constants import constant_block, in_order
from lanewise_frontend.formats.bitcode.write_function import CONVENTION_NUMBERS, FunctionWriter, Ids
from lanewise_frontend.formats.bitcode.write_stream import write_stream
from lanewise_frontend.formats.text import literals
from lanewise_frontend.ir import Function, Module, Symbol, Value, Variable
from lanewise_frontend.ir.metadata import MDNode, MDString, MDWord
from lanewise_frontend.ir.types import Type

_KEYWORD_TYPES = codes.numbers_of(codes.KEYWORD_TYPES)
_LINKAGES = codes.numbers_of(codes.LINKAGES) | {"external": 0}


def write_module(module: Module, used_types: Sequence[Type]) -> bytes:
    """`used_types` has each type of the module after its parts."""
    ids = Ids({t: id for id, t in enumerate(used_types)})
    variables, functions = module.variables, module.functions
    metadata = _metadata_in_order(module)
    ids.metadata = {each: id for id, each in enumerate(metadata)}
    ids.add([*variables, *functions])
    constants = in_order([*metadata, *(v.initializer for v in variables if v.initializer)], ids.values)
    ids.add(constants)
    symbols = [*(_variable(v, ids) for v in variables), *(_function(f, ids) for f in functions)]
    bodies = [FunctionWriter(function, ids).write() for function in module.definitions]
    items: list[Record | BitBlock] = [
        *ids.attributes.blocks(),
        BitBlock(codes.TYPE_BLOCK, list(_type_records(ids.types))),
        [InModule.TRIPLE, *_bytes(module.triple)],
        [InModule.DATA_LAYOUT, *_bytes(module.data_layout)],
        *symbols,
        constant_block(constants, ids.values, ids.types),
        BitBlock(codes.METADATA_BLOCK, list(_metadata_records(module, ids))),
        BitBlock(codes.METADATA_BLOCK, [[InMetadata.KIND, id, *_bytes(kind)] for kind, id in ids.kinds.items()]),
        BitBlock(codes.SYMBOL_BLOCK, list(_name_records([*variables, *functions]))),
        *bodies,
    ]
    filled = [item for item in items if isinstance(item, list) or item.items]
    top = BitBlock(codes.MODULE_BLOCK, [[InModule.VERSION, codes.RELATIVE_IDS], BitBlock(bitstream.BLOCKINFO), *filled])
    return write_stream(top, abbreviations(len(ids.types)))


def _bytes(escaped: str) -> bytes:
    return literals.unescape(f'"{escaped}"')


def _type_records(ids: Mapping[Type, int]) -> Iterator[Record]:
    """The table ends with `metadata`. No record refers to it, but DXC always writes it, and vkd3d requires it."""
    yield [InTypes.COUNT, len(ids) + 1]
    for t in ids:
        parts = [ids[part] for part in pointers.members(t)]
        if t.is_named and not t.text[1:].isdecimal():
            yield [InTypes.NAME, *literals.name_bytes(t.text[1:])]
        match t.kind:
            case "int":
                yield [InTypes.INTEGER, t.bits]
            case "ptr":
                yield [InTypes.POINTER, *parts, t.space]
            case "array" | "vector":
                yield [InTypes.ARRAY if t.kind == "array" else InTypes.VECTOR, t.count, *parts]
            case "struct":
                yield [InTypes.NAMED_STRUCT if t.is_named else InTypes.LITERAL_STRUCT, int(t.packed), *parts]
            case "opaque":
                yield [InTypes.OPAQUE, 0]
            case "function":
                yield [InTypes.FUNCTION, 0, *parts]
            case _:
                yield [_KEYWORD_TYPES[t.text]]
    yield [_KEYWORD_TYPES["metadata"]]


def _visibility(symbol: Symbol) -> int:
    return next((number for number, word in codes.VISIBILITIES.items() if symbol.qualifiers.has(word)), 0)


def _variable(v: Variable, ids: Ids) -> Record:
    word = v.type.space << 2 | codes.VARIABLE_STATES_TYPE | (v.keyword == "constant")
    initializer = ids.values[v.initializer] + 1 if v.initializer else 0
    record = [InModule.VARIABLE, ids.types[v.content], word, initializer, _LINKAGES[v.linkage], v.align.bit_length(), 0]
    if v.qualifiers:
        record += [_visibility(v), 0, int(v.qualifiers.has("unnamed_addr")), int(v.is_externally_initialized), 0, 0]
    return record


def _function(f: Function, ids: Ids) -> Record:
    listed = AttributeList(f.attributes, f.result_attributes, tuple(p.attributes for p in f.parameters))
    return [
        *(InModule.FUNCTION, ids.types[f.type.parts[0]], CONVENTION_NUMBERS[f.convention], int(not f.blocks)),
        *(_LINKAGES[f.linkage], ids.attributes.id(listed), f.align.bit_length()),
        *(0, _visibility(f), 0, int(f.qualifiers.has("unnamed_addr"))),  # with no section and no collector
        *(0, 0, 0, 0, 0),  # no prologue, DLL storage, comdat, prefix or personality
    ]


def _name_records(symbols: Sequence[Symbol]) -> Iterator[Record]:
    for id, symbol in enumerate(symbols):
        if not symbol.name.isdecimal():
            yield [InSymbols.VALUE, id, *literals.name_bytes(symbol.name)]


def _metadata_in_order(module: Module) -> list[Value]:
    """Strings, values and nodes, each node after its operands unless they form a cycle."""
    done: dict[Value, None] = {}
    entered: set[Value] = set()
    pending: list[tuple[Value, bool]] = [(node, False) for node in reversed(module.nodes)]
    while pending:
        value, is_finished = pending.pop()
        if is_finished or not isinstance(value, MDNode):
            done[value] = None
        elif value not in entered:
            entered.add(value)
            pending.append((value, True))
            pending += [(each, False) for each in reversed(value.operands) if not isinstance(each, MDWord)]
    return list(done)


def _metadata_records(module: Module, ids: Ids) -> Iterator[Record]:
    for each in ids.metadata:
        if isinstance(each, MDNode):
            operands = [0 if isinstance(operand, MDWord) else ids.metadata[operand] + 1 for operand in each.operands]
            yield [InMetadata.DISTINCT_NODE if each.distinct else InMetadata.NODE, *operands]
        elif isinstance(each, MDString):
            yield [InMetadata.STRING, *_bytes(each.text)]
        else:
            yield [InMetadata.VALUE, ids.types[each.type], ids.values[each]]
    for name, nodes in module.named_metadata.items():
        yield [InMetadata.NAME, *_bytes(name)]
        yield [InMetadata.NAMED_NODE, *(ids.metadata[node] for node in nodes)]
