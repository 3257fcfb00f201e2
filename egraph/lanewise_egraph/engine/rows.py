"""Terms as rows of egglog's tables, on their way in and on their way out. Wheels compile this module."""

from __future__ import annotations

from typing import Any, Final, NamedTuple

from lanewise_egraph.language.nodes import EDGE, LANE_BITS, Node

ARITIES: Final = (0, 1, 2, 3, 4, 5, 6, 8)
LEAVES: Final = {"const": "Const", "leaf": "Leaf"}


class Snapshot(NamedTuple):
    """The rows of an e-graph. Their order and the class numbers are egglog's, and mean nothing."""

    nodes: list[tuple[int, str, int, int, tuple[int, ...]]]  # class, op, type (0 for a slice or edge), mode, operands
    sources: dict[int, int]  # the class of each node that was loaded
    classes: dict[Any, int]  # the class of each of egglog's values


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


def _class(classes: dict[Any, int], value: Any) -> int:
    return classes.setdefault(value, len(classes))


def read_snapshot(graph: Any, strings: dict[Any, str]) -> Snapshot:
    """`strings` remembers the text of the graph's values."""
    tables, number = graph.freeze().functions, graph.value_to_i64
    classes: dict[Any, int] = {}
    nodes: list[tuple[int, str, int, int, tuple[int, ...]]] = []
    for op, table in LEAVES.items():
        for row in tables[table].rows:
            t, mode = row.inputs
            nodes.append((_class(classes, row.output), op, number(t), number(mode), ()))
    for row in tables["Slice"].rows:
        whole, start, lanes = row.inputs
        span = number(start) << LANE_BITS | number(lanes)
        nodes.append((_class(classes, row.output), "slice", 0, span, (_class(classes, whole),)))
    for row in tables["refines"].rows:
        old, new = row.inputs
        nodes.append((_class(classes, old), EDGE, 0, 0, (_class(classes, new),)))
    for arity in ARITIES:
        for row in tables[f"Op{arity}"].rows:
            inputs: list[Any] = row.inputs
            op = strings.get(inputs[0]) or strings.setdefault(inputs[0], graph.value_to_string(inputs[0]))
            operands = tuple([_class(classes, value) for value in inputs[3:]])
            nodes.append((_class(classes, row.output), op, number(inputs[1]), number(inputs[2]), operands))
    sources = {number(row.inputs[0]): _class(classes, row.output) for row in tables["Node"].rows}
    return Snapshot(nodes, sources, classes)
