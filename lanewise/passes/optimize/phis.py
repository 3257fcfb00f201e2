"""Drop the phis that choose nothing: those with one value, alone or in a cycle, and those that repeat another."""

from __future__ import annotations

from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import resolve, splice
from lanewise_frontend.ir import Argument, Block, Const, Instr, Special, Value

_WEB_LIMIT = 16  # the phis that are followed in search of a single value


def simplify_phis(scope: Scope) -> bool:
    phis = {phi: block for block in scope.cfg.order for phi in block.phis}
    if not phis:
        return False
    replacements: dict[Value, Value] = {}
    homes = {instr: block for block in scope.function.blocks for instr in block.instrs}
    pending = list(reversed(phis))
    while pending:
        phi = pending.pop()
        if phi not in replacements and (value := _single_value(scope, phi, homes, replacements)):
            replacements[phi] = value
            pending += [user for user in scope.uses.users(phi) if user in phis]
    twins: dict[object, Instr] = {}
    for phi, block in phis.items():
        if phi not in replacements:
            values = (None if (v := resolve(replacements, operand)) is phi else v for operand in phi.operands)
            first = twins.setdefault((block, phi.type, frozenset(zip(phi.blocks, values, strict=True))), phi)
            if first is not phi:
                replacements[phi] = first
                first.flags = first.flags if first.flags == phi.flags else ()
    splice(scope.function, {phi: () for phi in phis if phi in replacements})
    scope.function.replace(replacements)
    return bool(replacements)


def _single_value(scope: Scope, phi: Instr, homes: dict[Instr, Block], known: dict[Value, Value]) -> Value | None:
    phi.operands = [resolve(known, operand) for operand in phi.operands]
    values = [value for value in dict.fromkeys(phi.operands) if value is not phi]
    if len(values) == 1:
        return values[0]
    vague = {value.word: value for value in values if isinstance(value, Special) and value.word in ("undef", "poison")}
    defined = [value for value in values if value not in vague.values()]
    if not defined:
        return vague.get("undef")
    if len(defined) > 1:
        return _through_phis(phi, known)
    (value,) = defined
    if "undef" in vague:  # it may not become poison
        safe = isinstance(value, Const) or (isinstance(value, Argument) and value.attributes.has("noundef"))
        return value if safe else None
    home = homes.get(value) if isinstance(value, Instr) else None
    return value if home is None or (home is not homes[phi] and scope.cfg.dominates(home, homes[phi])) else None


def _through_phis(phi: Instr, known: dict[Value, Value]) -> Value | None:
    """The one value that enters a web of phis, if there is only one."""
    web, found = [phi], None
    for member in web:
        for operand in member.operands:
            value = resolve(known, operand)
            if isinstance(value, Instr) and value.op == "phi":
                if value not in web:
                    web.append(value)
            elif found is None:
                found = value
            elif found != value:
                return None
            if len(web) > _WEB_LIMIT:
                return None
    return found
