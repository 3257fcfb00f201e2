"""What rules may ask about the target and about the types of one run, as rows of the relations in `relations.py`."""

from __future__ import annotations

from collections import defaultdict

from lanewise_egraph.builder.dag import Dag
from lanewise_egraph.builder.legality import Action, Legality
from lanewise_egraph.language import codes
from lanewise_egraph.language import helpers as h
from lanewise_egraph.language.laws import LAWS
from lanewise_frontend.ir import types
from lanewise_frontend.ir.denormals import GRADUAL, Denormals
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.ops import OPS
from lanewise_frontend.ir.types import Type

Rows = dict[str, list[tuple[int | str, ...]]]

_SCALARS = (types.I1, types.I8, types.I16, types.I32, types.I64, types.HALF, types.FLOAT, types.DOUBLE)
_INSTRUCTIONS = [name for name, op in OPS.items() if not (op.intrinsic or op.dx or name in ("fneg", "freeze"))]
_MOST_FIELDS = 4  # of the result of an op
_FIELDS = [name for name, op in OPS.items() if op.lanewise and op.result == "fields"]
# All of them, and not only those of one run, so that the table can stay for the next.
_LANEWISE = [(name,) for name, op in OPS.items() if op.lanewise]
_LANEWISE += [(name,) for name, helper in h.HELPERS.items() if helper.lanewise]
_LANEWISE += [(f"{name}:{field}",) for name in _FIELDS for field in range(_MOST_FIELDS)]
_SHORT = 16  # rules may make vectors up to this long with any lane type


def closure(dag: Dag, legality: Legality) -> list[Type]:
    """The types of a run, and all that rules may derive from them."""
    used = {node.type for node in dag.nodes}
    found = dict.fromkeys([*_SCALARS, *(part for code in sorted(used) for part in dag.types.decode(code).walk())])
    for t in list(found):
        if t.kind == "vector":
            found.update(dict.fromkeys([t.with_scalar(types.I1), t.with_scalar(types.integer(t.scalar.bits or 1))]))
    for source in (
        dag.types.decode(dag.nodes[node.operands[0]].type).scalar for node in dag.nodes if node.op == "bitcast_lanes"
    ):
        counts = (count for count in legality.target.widths(source) if count <= _SHORT)
        found.update(dict.fromkeys(types.vector(source, count) for count in counts))
    pending = [t for t in found if t.kind == "vector"]
    lane_types = dict.fromkeys([*_SCALARS, *(t.scalar for t in pending)])
    while pending:
        t = pending.pop()
        if legality.splits(t):
            derived = [types.vector(t.scalar, lanes) for _, lanes in legality.parts(t) if lanes]
        else:
            derived = [t.with_scalar(lane) for lane in lane_types]
        derived += [t.with_scalar(lane) for lane in found if lane in _SCALARS] if derived and t.count <= _SHORT else []
        fresh = [made for made in dict.fromkeys(derived) if made not in found]
        found.update(dict.fromkeys(fresh))
        pending += fresh
    return list(found)


def about_types(dag: Dag, legality: Legality, layout: Layout, known: list[Type]) -> Rows:
    rows: Rows = defaultdict(list)
    encode = dag.types.encode
    for t in (t for t in known if t.is_composite):
        code = encode(t)
        rows["Count"].append((code, t.count))
        rows["Member"] += [(code, index, encode(t.member(index))) for index in range(t.count)]
        if not is_bit_packed(t) and all(part.kind not in ("other", "opaque", "scalable") for part in t.walk()):
            rows["Offset"] += [(code, index, layout.offset(t, index)) for index in range(t.count)]
        if is_bit_packed(t) and t.count * t.scalar.bits <= h.MOST_BITS and legality.target.splits_values:
            rows["Packed"].append((code,))
        if legality.splits(t):
            rows["NeedsSplit"].append((code,))
            for start, lanes in legality.parts(t):
                rows["Subvector"].append((code, start, lanes))
                rows["SubvectorOfLane"] += [(code, lane, start, lanes) for lane in range(start, start + lanes)]
        elif t.kind == "vector":
            rows["LegalVector"].append((code,))
    for (mask, length), number in dag.masks.items():
        rows["Mask"] += [(number, lane, *(divmod(n, length) if n >= 0 else (2, 0))) for lane, n in enumerate(mask)]
    rows["RestrictedOp"] += [(name,) for name in _INSTRUCTIONS if legality.target.restricts(name)]
    if not legality.target.chained_casts:
        rows["RestrictedOp"].append(("zext",))
    target = legality.target
    capabilities = {"pointer-casts": not target.logical, "scalar-lanes": target.has_dxil_vectors}
    capabilities |= dict.fromkeys(("mad", "countbits"), target.dx_ops)
    for name, has in capabilities.items():
        rows["Supports" if has else "Unsupported"].append((name,))
    rows["Flushes"] = [(encode(t), _flushes(dag.denormals, t)) for t in known if t.scalar.kind == "float"]
    return rows | _about_integers(legality, known)


def _flushes(denormals: Denormals, t: Type) -> int:
    mode = denormals.of(t)
    return 2 if mode.input != GRADUAL else int(mode.output != GRADUAL)


def _about_integers(legality: Legality, known: list[Type]) -> Rows:
    widest = max(t.scalar.bits * (t.count if is_bit_packed(t) else 1) for t in known)
    widest = -(-max(widest, 2 * max(t.bits for t in known)) // 8) * 8
    legal = sorted(legality.target.integers) if legality.target.integers else range(1, widest + 1)
    rows: Rows = {"LegalInt": [(codes.integer(bits),) for bits in legal]}
    if legality.target.integers:
        wider = [bits for bits in legal if bits >= 32]
        rows["PromoteTo"] = [
            (codes.integer(bits), next((codes.integer(n) for n in wider if n > bits), 0))
            for bits in range(1, widest + 1)
            if bits not in legal
        ]
        rows["IllegalInt"] = [row[:1] for row in rows["PromoteTo"]]
        rows["Index"] = [(index,) for index in range(widest // 32 + 1)]
    return rows


def about_ops(dag: Dag, legality: Legality, known: list[Type], names: list[str]) -> Rows:
    """`names` are the ops that may come to be in the e-graph."""
    target = legality.target
    rows: Rows = defaultdict(list, Law=[*LAWS], Lanewise=[*_LANEWISE])
    numeric = [t for t in known if t.scalar.kind in ("int", "float")]
    whole = [t for t in numeric if not legality.splits(t)]
    encode = dag.types.encode
    for name in names:
        op = OPS.get(name.partition(":")[0])
        if op is None:
            continue
        has_scalar_call = target.lowers_to_dx_ops and op.dx and not (op.dx.row.is_lanewise or op.dx.row.needs_vector)
        if target.splits_values and (op.name in target.scalar_only or has_scalar_call):
            rows["ScalarOnly"].append((name,))
        if not (op.intrinsic or op.dx or legality.target.restricts(op.name)):
            continue
        for t in whole if op.lanewise else numeric:
            if op.domain in ("any", t.scalar.kind) or (op.result == "cast" and not op.intrinsic):
                action = legality.action(name, t)
                rows["IllegalOp" if action is Action.EXPAND else "LegalOp"].append((name, encode(t)))
                if action is Action.LOWER:
                    rows["DxForm"].append((name, encode(t), f"dx.op.{name}"))
        if legality.target.lowers_to_dx_ops and op.dx and not op.arity and op.result == "void":
            rows["DxForm"].append((name, codes.VOID, f"dx.op.{name}"))
    return rows
