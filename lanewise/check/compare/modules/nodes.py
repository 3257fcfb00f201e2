"""Metadata nodes of two modules, in a form that is equal if they say the same."""

from __future__ import annotations

from collections.abc import Hashable

from lanewise.check.compare.modules.pairing import ALIASING, plain_name
from lanewise_frontend.ir import Const, ConstExpr, Instr, Special, Symbol, Value
from lanewise_frontend.ir.metadata import MDNode, MDString, MDWord
from lanewise_frontend.ir.values import User

_LONGEST = 100_000  # items, past which a node that is shared is no longer written out at each use


def content(value: Value | None) -> Hashable:
    """A flat key for a node. A distinct node is listed once and then by number. Debug nodes are left out."""
    listed: list[Hashable] = []
    numbers: dict[object, int] = {}
    pending = [value]
    while pending:
        each = pending.pop()
        if isinstance(each, MDNode) and each.kind:
            continue
        if isinstance(each, ConstExpr) and each.op == "bitcast" and each.type.kind == "ptr":  # it only names a type
            each = each.operands[0]
        if isinstance(each, MDNode) and (each.distinct or each in each.operands or len(listed) > _LONGEST):
            if each in numbers:
                listed.append(numbers[each])
                continue
            numbers[each] = len(numbers)
        listed.append(_head(each))
        pending += reversed(each.operands) if isinstance(each, User) else ()
    return tuple(listed)


def _head(value: Value | None) -> Hashable:
    if isinstance(value, Symbol):
        return "@", plain_name(value.name)
    if isinstance(value, Const):
        return value.type.text, value.bits
    if isinstance(value, MDString | MDWord):
        return type(value).__name__, value.text
    if isinstance(value, User):
        return value.op if isinstance(value, ConstExpr) else value.type.kind, len(value.operands)
    return (value.word,) if isinstance(value, Special) else None


def aliasing_claims(instr: Instr) -> frozenset[tuple[str, object]]:
    """What an access's metadata says of its address: its TBAA type, its alias scopes, its alignment and so on."""
    claims = set[tuple[str, object]]()
    for kind, node in instr.metadata.only(*ALIASING):
        claims.update(
            (kind, content(part)) for part in (node.operands if kind in ("alias.scope", "noalias") else [node])
        )
    return frozenset(claims)
