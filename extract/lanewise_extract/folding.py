"""Fold the constants of an e-graph that has been read back."""

from __future__ import annotations

from functools import lru_cache
from math import inf
from typing import Final

from lanewise_egraph.builder.dag import Dag
from lanewise_egraph.language import codes
from lanewise_egraph.language.nodes import EDGE
from lanewise_extract.eclasses import EClass, ENode
from lanewise_extract.graph import Graph
from lanewise_frontend.ir import Const
from lanewise_frontend.ir.denormals import Denormals
from lanewise_frontend.ir.floats import to_float
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.types import Type

_LEAST_NORMAL: Final = {"half": 2.0**-14, "float": 2.0**-126, "double": 2.0**-1022}


def fold_constants(graph: Graph, source_too: bool, regrouped: bool) -> None:
    """Give a class that folds to a constant that one node. The user's own instructions fold only if asked.

    If rules have `regrouped` float arithmetic, a constant of theirs that leaves the normal range goes into
    `out_of_range` instead: `x * 1e-30 * 1e-30` is no `x * 0`.
    """
    pending: list[EClass] = []
    for c in graph.classes:
        for node in c.nodes:
            if node.op == "const":
                if c.constant is None:
                    pending.append(c)
                c.constant = node.mode
            elif node.op == EDGE or (node.traits.is_foldable and (source_too or not c.origins)):
                node.inputs[0].hold(node)
    for c in pending:
        own = next((node for node in c.nodes if node.op == "const" and node.mode == c.constant), None)
        c.nodes = [own or ENode(c, "const", c.type, _known(c), [])]
        for node in c.wake():
            user, unknown = node.owner, _unknown(node)
            if unknown is not None:  # it waits for one operand at a time
                unknown.hold(node)
            elif user.constant is None:
                if regrouped and not user.origins and _leaves_range(node, graph.dag):
                    graph.out_of_range.add(user)
                    continue
                user.constant = c.constant if node.op == EDGE else _folded(node, graph.dag)
                if user.constant is not None:
                    pending.append(user)


def _unknown(node: ENode) -> EClass | None:
    for operand in node.inputs:
        if operand.constant is None:
            return operand
    return None


def _known(c: EClass) -> int:
    assert c.constant is not None
    return c.constant


def _value(c: EClass, t: Type) -> Const:
    return Const(t, codes.decode_constant(_known(c), t))


def _leaves_range(node: ENode, dag: Dag) -> bool:
    """Does this op on normal constants overflow, or, as a product or a quotient, underflow?"""
    t = dag.types.decode(node.type).scalar if node.op in ("fadd", "fsub", "fmul", "fdiv") else None
    if t is None or t.text not in _LEAST_NORMAL or not codes.FLAGS.of(node.mode):
        return False
    operands = [_value(operand, t) for operand in node.inputs]
    made, least = fold(node.op, 0, t, operands), _LEAST_NORMAL[t.text]
    if not isinstance(made, Const) or not all(least <= abs(to_float(x.bits, t)) < inf for x in operands):
        return False
    size = abs(to_float(made.bits, t))
    return size == inf or (size < least and node.op in ("fmul", "fdiv"))


def _folded(node: ENode, dag: Dag) -> int | None:
    """A constant vector has the same value in every lane, so a lane-wise op folds as it does on one lane."""
    result = dag.types.decode(node.type).scalar
    if result.kind not in ("int", "float"):
        return None
    values: list[Const] = []
    for operand in node.inputs:
        t = dag.types.decode(operand.type).scalar
        if t.kind not in ("int", "float"):
            return None
        values.append(_value(operand, t))
    return _result(node.op, codes.FLAGS.of(node.mode), result, tuple(values), dag.denormals)


@lru_cache(maxsize=4096)
def _result(op: str, flags: int, result: Type, values: tuple[Const, ...], denormals: Denormals) -> int | None:
    """Rules make the same few constants in one rewrite after another."""
    made = fold(op, flags, result, values, denormals)
    return codes.encode_constant(made.bits, result) if isinstance(made, Const) else None
