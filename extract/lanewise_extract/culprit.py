"""Say which term has no legal form, when a root has none."""

from __future__ import annotations

from collections import defaultdict

from lanewise_egraph.builder.legality import Legality
from lanewise_egraph.builder.shapes import SHARED_SPACES
from lanewise_egraph.language.helpers import HELPERS
from lanewise_egraph.language.nodes import EDGE, Node
from lanewise_extract.plain import PlainGraph
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.ir.ops import OPS

_PARTS = ("slice", "anyext", "word")  # a value of an illegal type is not to blame if all of these are legal
_FROM_SOURCE = ("extract", "insert", "bitcast_lanes", "gep", "load", "store", "touch", "phi", "materialize")


def refusal(graph: PlainGraph, legality: Legality, start: int, site: int) -> LegalizeError:
    """Follow illegal classes down from `start`, used at `site`, to one whose operands are legal.

    Each class of the graph that has a legal term must have its first choice.
    """
    legal, decode = set(graph.first_choice), graph.dag.types.decode
    parts = defaultdict(list, {c: list[int]() for c in graph.illegal_ints})  # a view that was folded is not found below
    for c, nodes in enumerate(graph.nodes):
        for whole in (node.operands[0] for node in nodes if node.op in _PARTS and node.operands[0] != c):
            parts[whole].append(c)
    for whole in sorted(parts.keys() - {start}, reverse=True):
        if legal.issuperset(parts[whole]):
            legal.add(whole)
    cut_off = {whole for whole in parts if not legal.issuperset(parts[whole])}
    sites, found = {start: site}, []
    for c in (pending := [start]):
        site = sites[c] = min(graph.origins[c])[0] if c in graph.origins else sites[c]
        for node in graph.nodes[c]:
            fresh = [x for x in node.operands if x not in legal and x not in sites]
            sites.update(dict.fromkeys(fresh, site))
            pending += fresh
            name = node.op.partition(":")[0]
            outside = [(x, n) for x in cut_off.intersection(node.operands) for n in graph.nodes[x] if n.op == "leaf"]
            found += [
                ((False, 0, False), site, x, leaf)
                for x, leaf in outside
                if legality.target.is_illegal_int(decode(leaf.type))
            ]
            if name in OPS or name in _FROM_SOURCE:
                types = [decode(graph.types[x]) for x in (c, *node.operands)]
                expanded = any(other.op == EDGE for other in graph.nodes[c])
                apart = (
                    any(map(legality.splits, types)),
                    legality.target.is_illegal_int(types[0]) and name not in ("materialize", "store"),
                )
                rank = any(x not in legal for x in node.operands), sum(apart), expanded
                found.append((rank, site, c, node))
    _, site, c, node = min(found, default=((), site, start, graph.nodes[start][0]))
    message, note = _explained(graph, legality, c, node)
    return LegalizeError(message, graph.dag.sites[site].instr.line, note=note)


def _explained(graph: PlainGraph, legality: Legality, c: int, node: Node) -> tuple[str, str]:
    target, (op, _, _, operands) = legality.target, node
    name = HELPERS[op].llvm or op if op in _FROM_SOURCE else op.partition(":")[0]
    types = [graph.dag.types.decode(graph.types[x]) for x in (*operands, c)]
    lacks = f"target '{target.name}' has no"
    missing = next((t.scalar for t in types if t.scalar.kind == "float" and not target.has_scalar(t.scalar)), None)
    if op in ("load", "store") and node.immediate("unresolved") and not missing:
        if op == "store" and types[-1].scalar.kind != "float" and types[1].space in SHARED_SPACES:
            note = "to read the word and merge would race with other threads; give the variable elements of 32 bits"
            return f"{lacks} store to part of a word of shared memory", note
        note = "a variable is accessed a whole element at a time"
        return f"{lacks} {op} of '{types[-1]}' at this place in the variable, and no rule lowers it", note
    if op == "touch":
        return f"{lacks} volatile load of '{types[-1]}' from part of a word, and no rule lowers it", ""
    if op == "materialize" or (op == "leaf" and legality.target.is_illegal_int(types[-1].scalar)):
        note = "one cast reaches at most 64 bits of an integer in a signature; pass its words, or a pointer to it"
        return f"{lacks} type '{types[-1]}' to pass or return, and no rule lowers it", note
    if missing:
        note = f"the floating-point types on this target are {', '.join(target.floats or ())}"
        return f"{lacks} type '{missing}', and no rule lowers it", note
    dx = OPS[name].dx if name in OPS and target.dx_ops else None
    note = f"DXIL has it for {', '.join(dx.overloads)}" if dx and dx.overloads else ""
    return f"{lacks} '{name}' on '{types[0]}', and no rule lowers it", note
