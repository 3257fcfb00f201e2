"""Steer the choice away from chains of casts, for a target without `chained_casts`."""

from __future__ import annotations

from lanewise_egraph.language import codes
from lanewise_extract.cost import RELUCTANT
from lanewise_extract.eclasses import EClass, ENode
from lanewise_extract.graph import Graph


def shun_chained_casts(graph: Graph) -> None:
    """Make it a last resort for a `zext` to take a class that may be computed by a cast which LLVM mishandles there.

    That is any `trunc` or `sext` of a vector, and a `trunc` of a scalar wider than the result, also through a second
    `trunc`, since LLVM joins those first.
    """
    types = graph.dag.types
    for c in graph.classes:
        for node in c.candidates:
            if node.op == "zext":
                widths = [types.decode(cast.inputs[0].type).bits for cast in _casts(node.inputs[0])]
                if widths and (codes.lanes(node.type) or max(widths) > types.decode(c.type).bits):
                    node.cost += RELUCTANT


def _casts(start: EClass) -> list[ENode]:
    """Each `trunc` and `sext` that may compute a class, through terms that are free and through a `trunc`."""
    found: list[ENode] = []
    pending, seen = [start], {start}
    for c in pending:
        for node in c.candidates:
            if node.op in ("trunc", "sext"):
                found.append(node)
            if not node.cost or node.op == "trunc":
                for operand in node.inputs:
                    if operand not in seen:
                        seen.add(operand)
                        pending.append(operand)
    return found
