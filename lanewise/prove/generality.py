"""Is a clause proved at every type that it can match, and not only at samples?

That is so if it matches only a few scalar types, if it treats all lanes alike and never looks at their number, and if
it is proved for each of those scalar types. Z3 lists the types, from the conditions on their codes.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import z3

from lanewise.check.meaning.smt import bounded_solver
from lanewise.prove.arithmetic import Fails, compute, is_variable
from lanewise.prove.patterns import Pattern, type_variable, variables
from lanewise.prove.signatures import alike, as_first, table_op
from lanewise.prove.vocabulary import signature
from lanewise_egraph.language import codes
from lanewise_egraph.language.expressions import Expression, walk
from lanewise_frontend.ir import types
from lanewise_frontend.limits import MAX_INTEGER_BITS

_MOST = 8  # choices of types, past which a clause is left to the samples
_STEPS = 200_000
_FLOATS = [codes.TypeCodes().encode(types.keyword(name)) for name in types.FLOAT_BITS]
# These choose where a clause fires, and yield no number.
_BLIND_TABLES = ("LegalOp", "IllegalOp", "Supports", "Unsupported", "LegalInt")


def _looks_at_lanes(e: Expression, typed: set[str]) -> bool:
    """Does a number depend on the lane count of a type?"""
    match e:
        case ("&", _, int(mask)) if 0 <= mask <= codes.SCALAR_MASK and is_variable(e[1]):
            return False
        case tuple():
            return any(_looks_at_lanes(part, typed) for part in e[1:])
    return e in typed


def _is_same_shape(e: Expression, typed: set[str]) -> bool:
    """Is this a type with the lanes of the others, as `T` and `like(I32)` are?"""
    match e:
        case ("|", ("&", t, int(mask)), lane) if mask in (~codes.SCALAR_MASK, ~codes.KIND_MASK):
            return _is_same_shape(t, typed) and not _looks_at_lanes(lane, typed)
    return e in typed


def _is_lane_blind(pattern: Pattern, typed: set[str]) -> bool:
    """Is each lane computed as a scalar of its type would be?"""
    terms = [e for e in walk([*pattern.clause.query, *pattern.clause.actions]) if isinstance(e, tuple)]
    for head, *rest in filter(pattern.is_value, terms):
        if head.startswith("Op"):
            op = None if is_variable(rest[0]) else table_op(compute(rest[0], {}))[0]
            if op is None or not op.lanewise or op.pinned or op.scalars:
                return False
            rest = rest[1:]
        elif head != "Const":
            return False
        if not _is_same_shape(rest[0], typed) or _looks_at_lanes(rest[1], typed):
            return False
    others = [e for e in pattern.conditions if not (e[0] == "=" and all(_is_same_shape(x, typed) for x in e[1:]))]
    return not any(_looks_at_lanes(e, typed) for e in others)


def _is_number(code: Any, domain: str) -> Any:
    scalar = code & codes.SCALAR_MASK
    is_int = z3.And(codes.kind(scalar) == codes.INT, scalar >= codes.I1, scalar <= codes.integer(MAX_INTEGER_BITS))
    return is_int if domain == "int" else z3.Or([scalar == each for each in _FLOATS])


def _constraints(pattern: Pattern, values: dict[str, Any]) -> Iterator[Any]:
    """What is surely true of the types of a match. To leave something out only makes the list longer."""
    for condition in pattern.conditions:
        needs: list[Any] = []
        try:
            compute(condition, values, needs)
            yield from needs
        except (Fails, KeyError, TypeError):
            pass
    for node in (node for node in pattern.nodes if node.head == "Op"):
        name, result = compute(node.op, {}), values[type_variable(node.cls)]
        operands = [values[type_variable(cls)] for cls in node.operands]
        found, (op, _) = signature(name), table_op(name)
        for code, test in zip(operands, found.operands if found else (), strict=False):
            if test in (alike, as_first):
                yield code == (result if test is alike else operands[0])
        if op and op.result == "bool":
            yield result & codes.SCALAR_MASK == codes.I1
        if op and op.lanewise and not op.scalars and name != "select":
            yield from (codes.lanes(code) == codes.lanes(result) for code in operands)
        if op and operands and op.domain != "any" and not name.startswith("icmp."):
            yield _is_number(operands[0], op.domain)


def every_choice(pattern: Pattern, context: Any) -> list[dict[str, int]] | None:
    """Types for the classes, such that proofs at them are one at every type; None if there is no short list."""
    if pattern.assumed or any(row[0] not in _BLIND_TABLES for row in pattern.lookups):
        return None
    if any(node.head not in ("Op", "Const") or is_variable(node.op) for node in pattern.nodes):
        return None
    names = [type_variable(cls) for cls in pattern.classes]
    values = {name: z3.BitVec(name, 64, context) for name in (*names, *variables(pattern.conditions))}
    solver = bounded_solver(context, _STEPS, "core")
    solver.add(*_constraints(pattern, values))
    aliases = [side for e in pattern.conditions if e[0] == "=" and e[1] in names for side in e[2:] if is_variable(side)]
    if _is_lane_blind(pattern, {*names, *aliases}):
        solver.add(*(codes.lanes(values[name]) == 0 for name in names))
    found: list[dict[str, int]] = []
    while (answer := solver.check()) == z3.sat and len(found) < _MOST:
        found.append({name: solver.model().eval(values[name], True).as_signed_long() for name in names})
        solver.add(z3.Or([values[name] != code for name, code in found[-1].items()]))
    return found if found and answer == z3.unsat else None
