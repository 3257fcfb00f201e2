"""Read blocks of metadata. A debug node is read as an empty stand-in, since debug info is stripped anyway."""

from __future__ import annotations

from collections.abc import Sequence

from lanewise_frontend.formats.bitcode import records
from lanewise_frontend.formats.bitcode.bitstream import Record, damaged
from lanewise_frontend.formats.bitcode.codes import InMetadata
from lanewise_frontend.formats.bitcode.read_constants import require_type
from lanewise_frontend.formats.text import literals
from lanewise_frontend.ir import Argument, Instr, Value
from lanewise_frontend.ir.metadata import MD_NULL, Attachments, MDNode, MDString
from lanewise_frontend.ir.types import Type

_DEBUG_NODE = MDNode(kind="GenericDINode")


def _identifier(operands: Sequence[int]) -> str:
    if not operands:
        raise damaged("metadata has an empty name")
    return literals.metadata_name(records.string(operands))


class MetadataReader:
    """`table` has the metadata by id. A function's own follow the module's, until `table` is cut back."""

    def __init__(self, types: Sequence[Type]) -> None:
        self.table: list[Value] = []
        self.named: dict[str, list[MDNode]] = {}
        self._types = types
        self._kinds: dict[int, str] = {}

    def read(self, metadata_records: Sequence[Record], values: Sequence[Value]) -> None:
        unfilled: list[tuple[MDNode, list[int]]] = []
        named: list[tuple[str, list[int]]] = []
        name = ""
        for code, *operands in metadata_records:
            if code == InMetadata.VALUE:
                self.table.append(self._value(operands, values))
            elif code in (InMetadata.NODE, InMetadata.DISTINCT_NODE):
                self.table.append(node := MDNode(distinct=code == InMetadata.DISTINCT_NODE))
                unfilled.append((node, operands))
            elif code == InMetadata.STRING:
                self.table.append(MDString(records.escaped(operands)))
            elif code in InMetadata.DEBUG_NODES:
                self.table.append(_DEBUG_NODE)
            elif code == InMetadata.KIND:
                self._kinds[operands[0]] = _identifier(operands[1:])
            elif code == InMetadata.NAME:
                name = _identifier(operands)
            elif code == InMetadata.NAMED_NODE and name:
                named.append((name, operands))
                name = ""
            else:
                raise records.unsupported(f"a metadata record with the code {code}")
        for node, ids in unfilled:
            node.operands = [records.entry(self.table, id - 1, "metadata") if id else MD_NULL for id in ids]
        for name, ids in named:
            self.named.setdefault(name, []).extend(map(self._node, ids))

    def _value(self, operands: list[int], values: Sequence[Value]) -> Value:
        type_id, id = operands
        value = require_type(records.entry(values, id, "value"), records.entry(self._types, type_id, "type"))
        return _DEBUG_NODE if type(value) in (Instr, Argument) else value  # only debug info mentions a local value

    def _node(self, id: int) -> MDNode:
        node = records.entry(self.table, id, "metadata")
        if not isinstance(node, MDNode):
            raise damaged(f"metadata {id} is used as a node, but is none")
        return node

    def attachments(self, operands: Sequence[int]) -> Attachments:
        """From pairs of a kind and a node."""
        kinds = [records.meaning(self._kinds, kind, "undeclared kind of metadata") for kind in operands[::2]]
        return Attachments(zip(kinds, map(self._node, operands[1::2]), strict=True))
