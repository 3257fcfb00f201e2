"""Do once what every arm of a branch does: before the branch, or after the arms meet. Each path keeps its work."""

from __future__ import annotations

from lanewise.passes.analysis.effects import may_trap
from lanewise.passes.analysis.scope import Scope
from lanewise.passes.edit import derived, is_data, is_header, shape, splice, unite
from lanewise.passes.optimize.selects import is_shuffling
from lanewise_frontend.ir import Block, Const, Instr, Value


def hoist_common(scope: Scope) -> bool:
    """Move what both arms compute or load, before either has had an effect, above the branch."""
    replacements: dict[Value, Value] = {}
    for block in scope.cfg.order:
        arms = block.successors
        if block.instrs[-1].op != "br" or len(arms) != 2 or any(len(scope.cfg.predecessors[a]) > 1 for a in arms):
            continue
        offered = {(shape(instr), *instr.operands): instr for instr in reversed(_opening(scope, arms[0]))}
        pairs: dict[Instr, Instr] = {}
        for instr in _opening(scope, arms[1]) if offered else ():
            if twin := offered.get((shape(instr), *(replacements.get(value, value) for value in instr.operands))):
                replacements[instr] = pairs[instr] = unite([twin, instr])
        hoisted = dict.fromkeys(pairs.values())
        block.instrs[-1:-1] = hoisted
        for arm in arms if pairs else ():
            arm.instrs = [instr for instr in arm.instrs if instr not in hoisted and instr not in pairs]
    scope.function.replace(replacements)
    return bool(replacements)


def _opening(scope: Scope, arm: Block) -> list[Instr]:
    found, quiet = [], True
    for instr in arm.instrs[:-1]:
        effect = scope.effects(instr)
        if instr.is_debug or instr.op in ("phi", "alloca"):
            continue
        quiet &= effect.removable
        if (quiet and not effect.convergent) or (effect.is_pure and not may_trap(instr)):
            found.append(instr)
    return found


def sink_common(scope: Scope) -> bool:
    """Move an operation or store that all arms end with, up to one operand, to where they meet."""
    cfg, changes, replacements = scope.cfg, dict[Instr, list[Instr]](), dict[Value, Value]()
    for join in cfg.order:
        arms = cfg.predecessors[join]
        if len(arms) < 2 or any(len(arm.successors) > 1 for arm in arms) or is_header(cfg, join):
            continue
        homes = {instr: arm for arm in arms for instr in arm.instrs}
        phis, sunk = join.phis, list[Instr]()
        count = len(phis)
        for phi in phis:  # it grows, so that a whole chain sinks
            values = [
                v
                for v, arm in zip(phi.operands, phi.blocks, strict=True)
                if isinstance(v, Instr) and homes.get(v) is arm
            ]
            sinkable = len(values) == len(arms) and all(_is_sinkable(scope, value) for value in values)
            if sinkable and (merged := _merged(values, list(phi.blocks), phis)):
                changes.update({instr: [] for instr in (phi, *values)})
                replacements[phi] = merged
                sunk.append(merged)
        stores = []
        for group in zip(*(_closing_stores(scope, arm) for arm in arms), strict=False):
            addresses = _common_address([store.operands[1] for store in group], homes)
            if addresses is None:
                break
            copies = [store.copy() for store in group]
            for store in copies:
                store.operands[1] = (addresses or group[0].operands)[-1]
            if not (merged := _merged(copies, arms, phis)):
                break
            changes.update({store: [] for store in group})
            stores += [merged, *addresses]
        join.instrs[:count] = [*phis, *reversed(sunk), *reversed(stores)]
    splice(scope.function, changes)
    scope.function.replace(replacements)
    return bool(changes)


def _is_sinkable(scope: Scope, instr: Instr) -> bool:
    movable = instr.op not in ("phi", "freeze") and is_data(instr.type) and not is_shuffling(instr)
    return movable and scope.uses.count(instr) == 1 and scope.effects(instr).is_pure


def _merged(instrs: list[Instr], arms: list[Block], phis: list[Instr]) -> Instr | None:
    """One instruction for all, if they differ in one operand at most. The phi for that is added to `phis`."""
    first = instrs[0]
    if any(shape(other) != shape(first) for other in instrs[1:]):
        return None
    columns = [list(column) for column in zip(*(instr.operands for instr in instrs), strict=True)]
    differing = [n for n, column in enumerate(columns) if column.count(column[0]) < len(column)]
    if len(differing) > 1:
        return None
    merged = first.copy()
    for n in differing:
        t = columns[n][0].type
        # An integer constant may have to be one, as an opcode does, and a constant divisor is cheap.
        fixed = t.kind == "int" and (first.op == "call" or may_trap(first))
        if not is_data(t) or any(v.type is not t or (fixed and isinstance(v, Const)) for v in columns[n]):
            return None
        if first.op != "store" and (t.lanes != first.type.lanes or (t.lanes and first.op == "call")):
            return None
        phis.append(derived(first, "phi", t, columns[n]))
        phis[-1].blocks, merged.operands[n] = list(arms), phis[-1]
    return unite([merged, *instrs[1:]])


def _closing_stores(scope: Scope, arm: Block) -> list[Instr]:
    """The plain stores that nothing but arithmetic follows, the last first."""
    found = []
    for instr in reversed(arm.instrs[:-1]):
        if instr.op == "store" and not instr.flags:
            found.append(instr)
        elif not (instr.is_debug or scope.effects(instr).is_pure):
            break
    return found


def _common_address(pointers: list[Value], homes: dict[Instr, Block]) -> list[Instr] | None:
    """If the pointers are equal: the GEP that gives the address after the arms, or nothing if they are one value."""
    first = pointers[0]
    if pointers.count(first) == len(pointers):
        return []
    geps = [p for p in pointers if isinstance(p, Instr) and p.op == "getelementptr" and p in homes]
    if len(geps) < len(pointers) or any((g.source, g.operands) != (geps[0].source, geps[0].operands) for g in geps):
        return None
    return [unite([geps[0].copy(), *geps[1:]])]
