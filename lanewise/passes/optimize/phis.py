"""Remove trivial phis, which have one value either alone or in a cycle, and duplicate phis."""

from __future__ import annotations

from itertools import islice

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.edit import resolve, splice
from lanewise_frontend.ir import Argument, Block, Const, Instr, Special, Value
from lanewise_frontend.ir.graphs import reachable

_WEB_LIMIT = 16  # the phis that are followed in search of a single value


def simplify_phis(ctx: FunctionContext) -> bool:
    phis = {phi: block for block in ctx.cfg.order for phi in block.phis}
    if not phis:
        return False
    replacements: dict[Value, Value] = {}
    block_of = {instr: block for block in ctx.function.blocks for instr in block.instrs}
    pending = list(reversed(phis))
    while pending:
        phi = pending.pop()
        if phi not in replacements and (value := _single_value(ctx, phi, block_of, replacements)):
            replacements[phi] = value
            pending += [user for user in ctx.uses.users(phi) if user in phis]
    seen: dict[object, Instr] = {}
    for phi, block in phis.items():
        if phi not in replacements:
            values = (None if (v := resolve(replacements, operand)) is phi else v for operand in phi.operands)
            first = seen.setdefault((block, phi.type, frozenset(zip(phi.blocks, values, strict=True))), phi)
            if first is not phi:
                replacements[phi] = first
                first.flags = first.flags if first.flags == phi.flags else ()
    splice(ctx.function, {phi: () for phi in phis if phi in replacements}, replacements)
    return bool(replacements)


def _single_value(
    ctx: FunctionContext, phi: Instr, block_of: dict[Instr, Block], known: dict[Value, Value]
) -> Value | None:
    phi.operands = [resolve(known, operand) for operand in phi.operands]
    values = [value for value in dict.fromkeys(phi.operands) if value is not phi]
    if len(values) == 1:
        return values[0]
    undefs = {value.word: value for value in values if isinstance(value, Special) and value.word in ("undef", "poison")}
    defined = [value for value in values if value not in undefs.values()]
    if not defined:
        return undefs.get("undef")
    if len(defined) > 1:
        return _through_phis(phi, known)
    (value,) = defined
    if "undef" in undefs:  # it may not become poison
        safe = isinstance(value, Const) or (isinstance(value, Argument) and value.attributes.has("noundef"))
        return value if safe else None
    home = block_of.get(value) if isinstance(value, Instr) else None
    return value if home is None or (home is not block_of[phi] and ctx.cfg.dominates(home, block_of[phi])) else None


def _through_phis(phi: Instr, known: dict[Value, Value]) -> Value | None:
    """The one value that enters a web of phis, if there is only one."""

    def inputs(value: Value) -> list[Value]:
        return [resolve(known, v) for v in value.operands] if isinstance(value, Instr) and value.op == "phi" else []

    web = list(islice(reachable(list[Value]([phi]), inputs), _WEB_LIMIT + 2))
    entering = [value for value in web if not (isinstance(value, Instr) and value.op == "phi")]
    return entering[0] if len(entering) == 1 and len(web) - 1 <= _WEB_LIMIT else None
