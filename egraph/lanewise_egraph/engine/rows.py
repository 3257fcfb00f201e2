"""Terms as rows of egglog's tables, on their way in and on their way out. Wheels compile this module."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any, Final, final

from lanewise_egraph.language.nodes import EDGE, LANE_BITS, Node, slice_mode

ARITIES: Final = (0, 1, 2, 3, 4, 5, 6, 8)
LEAVES: Final = {"const": "Const", "leaf": "Leaf"}


def as_lines(rows: Sequence[tuple[object, ...]]) -> list[str]:
    return ["\t".join([str(column) for column in row]) for row in rows]


@final
class Snapshot:
    """The rows of an e-graph, in columns. Their order and the class numbers are egglog's, and mean nothing."""

    def __init__(self) -> None:
        self.owners: list[int] = []  # the class of each row
        self.ops: list[str] = []
        self.types: list[int] = []  # 0 for a slice or an edge
        self.modes: list[int] = []
        self.arities: list[int] = []
        self.operands: list[int] = []  # of one row after another
        self.sources: dict[int, int] = {}  # the class of each node that was loaded
        self.classes: dict[Any, int] = {}  # the class of each of egglog's values

    def number(self, value: Any) -> int:
        """The class of one of egglog's values."""
        found = self.classes.get(value)
        if found is None:
            found = self.classes[value] = len(self.classes)
        return found

    def add(self, owner: Any, op: str, t: int, mode: int, values: list[Any], start: int, end: int) -> None:
        """Add a row, whose operands are `values[start:end]`."""
        self.owners.append(self.number(owner))
        self.ops.append(op)
        self.types.append(t)
        self.modes.append(mode)
        self.arities.append(end - start)
        for index in range(start, end):
            self.operands.append(self.number(values[index]))


def symbols_of(nodes: list[Node]) -> set[str]:
    """The tables and the quoted ops that these terms fill."""
    kinds = {(node.op, len(node.operands)) for node in nodes}
    tables = {LEAVES.get(op) or f"Op{arity}" for op, arity in kinds if op != "slice"}
    return {"Slice", *tables, *[f'"{op}"' for op, _ in kinds]}


def term_rows(nodes: list[Node]) -> dict[str, list[str]]:
    """The lines of text for each table. A line starts with the number of its node."""
    rows: dict[str, list[str]] = {}
    for number, node in enumerate(nodes):
        if node.op in LEAVES:
            table, line = LEAVES[node.op], f"{number}\t{node.type}\t{node.mode}"
        elif node.op == "slice":
            start, lanes = divmod(node.mode, 1 << LANE_BITS)
            table, line = "Slice", f"{number}\t{node.operands[0]}\t{start}\t{lanes}"
        else:
            operands = "".join([f"\t{operand}" for operand in node.operands])
            table, line = f"Op{len(node.operands)}", f"{number}\t{node.op}\t{node.type}\t{node.mode}{operands}"
        rows.setdefault(table, []).append(line)
    return rows


def read_snapshot(graph: Any, strings: dict[Any, str]) -> Snapshot:
    """`strings` remembers the text of the graph's values."""
    tables, integer, made = graph.freeze().functions, graph.value_to_i64, Snapshot()
    values: list[Any]
    for op, table in LEAVES.items():
        for row in tables[table].rows:
            values = row.inputs
            made.add(row.output, op, integer(values[0]), integer(values[1]), values, 0, 0)
    for row in tables["Slice"].rows:
        values = row.inputs
        made.add(row.output, "slice", 0, slice_mode(integer(values[1]), integer(values[2])), values, 0, 1)
    for row in tables["refines"].rows:
        values = row.inputs
        made.add(values[0], EDGE, 0, 0, values, 1, 2)
    for arity in ARITIES:
        for row in tables[f"Op{arity}"].rows:
            values = row.inputs
            name = strings.get(values[0])
            if name is None:
                name = strings[values[0]] = sys.intern(graph.value_to_string(values[0]))
            made.add(row.output, name, integer(values[1]), integer(values[2]), values, 3, 3 + arity)
    for row in tables["Node"].rows:
        made.sources[integer(row.inputs[0])] = made.number(row.output)
    return made
