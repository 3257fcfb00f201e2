"""Hoist code that is common to the arms of a branch above it, or sink it to their join, as SimplifyCFG does."""

from __future__ import annotations

from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import may_trap
from lanewise.passes.edit import (
    body,
    derived,
    edges,
    intersect_flags,
    is_header,
    is_lane_move,
    is_numeric,
    operation_key,
    splice,
)
from lanewise_frontend.ir import Argument, Block, Const, Instr, Value, types
from lanewise_frontend.ir.address import Addresses

_REACH = 64  # the instructions that a load may sink past


def hoist_common(ctx: FunctionContext) -> bool:
    """Move above a branch what both arms compute, or load before they have had any side effect."""
    replacements: dict[Value, Value] = {}
    predecessors = ctx.cfg.predecessors
    for block in ctx.cfg.order:
        branch = block.instrs[-1]
        arms = branch.blocks
        if branch.op != "br" or len(arms) != 2 or len(predecessors[arms[0]]) > 1 or len(predecessors[arms[1]]) > 1:
            continue
        if not _may_share_work(arms[0], arms[1], replacements):
            continue
        candidates = {(operation_key(instr), *instr.operands): instr for instr in reversed(_hoistable(ctx, arms[0]))}
        pairs: dict[Instr, Instr] = {}
        for instr in _hoistable(ctx, arms[1]):
            operands = [replacements.get(value, value) for value in instr.operands]
            if match := candidates.get((operation_key(instr), *operands)):
                replacements[instr] = pairs[instr] = intersect_flags([match, instr])
        hoisted = dict.fromkeys(pairs.values())
        block.instrs[-1:-1] = hoisted
        for arm in arms:
            arm.instrs = [instr for instr in arm.instrs if instr not in hoisted and instr not in pairs]
    ctx.function.replace(replacements)
    return bool(replacements)


def _may_share_work(first: Block, second: Block, replacements: dict[Value, Value]) -> bool:
    """A quick test: do two instructions, one in each arm, have the same opcode and operands?"""
    if len(first.instrs) == 1 or len(second.instrs) == 1:
        return False
    ops = {instr.op for instr in first.instrs[:-1]}
    inputs = {
        (instr.op, *([replacements.get(value, value) for value in instr.operands] if replacements else instr.operands))
        for instr in _leading(second)
        if instr.op in ops
    }
    return bool(inputs) and not inputs.isdisjoint([(instr.op, *instr.operands) for instr in _leading(first)])


def _leading(arm: Block) -> list[Instr]:
    """The instructions that use no result of their own block."""
    own: set[Value] = set(arm.instrs)
    return [instr for instr in arm.instrs[:-1] if own.isdisjoint(instr.operands)]


def _hoistable(ctx: FunctionContext, arm: Block) -> list[Instr]:
    found, no_effect_yet = [], True
    for instr in arm.instrs[:-1]:
        effect = ctx.effects.of(instr)
        if instr.is_debug or instr.op in ("phi", "alloca"):
            continue
        no_effect_yet &= effect.removable
        if (no_effect_yet and not effect.convergent) or (effect.is_pure and not may_trap(instr)):
            found.append(instr)
    return found


def sink_common(ctx: FunctionContext) -> bool:
    """Move to a join the operations and stores that end every predecessor and differ in at most one operand."""
    cfg, changes, replacements = ctx.cfg, dict[Instr, list[Instr]](), dict[Value, Value]()
    for join in cfg.order:
        arms = cfg.predecessors[join]
        if len(arms) < 2 or is_header(cfg, join) or any(len(arm.successors) > 1 for arm in arms):
            continue
        block_of = {instr: arm for arm in arms for instr in arm.instrs}
        phis, sunk = join.phis, list[Instr]()
        count = len(phis)
        indices = list[Instr]()  # the arms keep their GEPs, so what these phis choose between may not sink yet
        for phi in phis:  # `_merged` appends to this list, so a whole chain sinks
            values = [v for v, arm in edges(phi) if isinstance(v, Instr) and block_of.get(v) is arm]
            if len(values) < len(arms) or len({value.op for value in values}) > 1:
                continue
            sinkable = all(_is_sinkable(ctx, value) for value in values)
            if sinkable and (merged := _merged(values, list(phi.blocks), phis)):
                changes.update({instr: [] for instr in (phi, *values)})
                replacements[phi] = merged
                sunk.append(merged)
            elif loaded := _merged_loads(ctx, values, list(phi.blocks), indices):
                changes.update({instr: [] for instr in (phi, *values)})
                replacements[phi] = loaded[0]
                sunk += loaded
        stores = []
        for group in zip(*(_trailing_stores(ctx, arm) for arm in arms), strict=False):
            addresses = _common_address([store.operands[1] for store in group], block_of)
            if addresses is None:
                break
            copies = [store.copy() for store in group]
            for store in copies:
                store.operands[1] = (addresses or group[0].operands)[-1]
            if not (merged := _merged(copies, arms, phis)):
                break
            changes.update({store: [] for store in group})
            stores += [merged, *addresses]
        join.instrs[:count] = [*phis, *indices, *reversed(sunk), *reversed(stores)]
    splice(ctx.function, changes, replacements)
    return bool(changes)


def _is_sinkable(ctx: FunctionContext, instr: Instr) -> bool:
    movable = instr.op not in ("phi", "freeze") and is_numeric(instr.type) and not is_lane_move(instr)
    if instr.op in ("zext", "sext") and ctx.target.is_illegal_int(instr.operands[0].type.scalar):
        return False  # a byte of foreign memory may be loaded and extended, but no phi may hold it
    return movable and ctx.effects.of(instr).is_pure and ctx.use_count(instr) == 1


def _merged(instrs: list[Instr], arms: list[Block], phis: list[Instr]) -> Instr | None:
    """One instruction for all, if they differ in one operand at most. The phi for that is added to `phis`."""
    first = instrs[0]
    if any(operation_key(other) != operation_key(first) for other in instrs[1:]):
        return None
    columns = [list(column) for column in zip(*(instr.operands for instr in instrs), strict=True)]
    differing = [n for n, column in enumerate(columns) if column.count(column[0]) < len(column)]
    if len(differing) > 1:
        return None
    merged = first.copy()
    for n in differing:
        t = columns[n][0].type
        # An integer argument may have to stay constant, as an opcode must, and a constant divisor is cheap.
        fixed = t.kind == "int" and (first.op == "call" or may_trap(first))
        if not is_numeric(t) or any(v.type is not t or (fixed and isinstance(v, Const)) for v in columns[n]):
            return None
        if first.op != "store" and (t.lanes != first.type.lanes or (t.lanes and first.op == "call")):
            return None
        phis.append(derived(first, "phi", t, columns[n]))
        phis[-1].blocks, merged.operands[n] = list(arms), phis[-1]
    return intersect_flags([merged, *instrs[1:]])


def _merged_loads(ctx: FunctionContext, loads: list[Instr], arms: list[Block], phis: list[Instr]) -> list[Instr]:
    """One load and its GEP, for loads from one object that no effect follows. The phi is added to `phis`."""
    first = loads[0]
    if any(load.op != "load" or load.flags or ctx.use_count(load) > 1 for load in loads) or not is_numeric(first.type):
        return []
    for load, arm in zip(loads, arms, strict=True):
        later = body(arm)[1 - _REACH :]
        if load not in later or not all(ctx.effects.of(instr).removable for instr in later[later.index(load) :]):
            return []
    pointers = [load.operands[0] for load in loads]
    geps = _as_elements(pointers) or _as_offsets(ctx, pointers, first)
    if not geps:
        return []
    phis.append(index := derived(first, "phi", geps[0].operands[-1].type, [gep.operands[-1] for gep in geps]))
    index.blocks = list(arms)
    gep = derived(first, "getelementptr", geps[0].type, [*geps[0].operands[:-1], index])
    gep.source, gep.flags = geps[0].source, geps[0].flags
    merged = intersect_flags([first.copy(), *loads[1:]])
    merged.operands = [intersect_flags([gep, *geps[1:]])]
    return [merged, gep]


def _as_elements(pointers: list[Value]) -> list[Instr]:
    """The pointers, if they are GEPs that differ only in the index into an array, and not all by a constant."""
    geps = [pointer for pointer in pointers if isinstance(pointer, Instr) and pointer.op == "getelementptr"]
    if len(geps) < len(pointers) or len(geps[0].operands) != 3 or not geps[0].source or geps[0].source.kind != "array":
        return []
    shapes = {(gep.source, *gep.operands[:-1], gep.operands[-1].type) for gep in geps}
    return geps if len(shapes) == 1 and not all(isinstance(gep.operands[-1], Const) for gep in geps) else []


def _as_offsets(ctx: FunctionContext, pointers: list[Value], load: Instr) -> list[Instr]:
    """GEPs of bytes, if the pointers are at constant offsets from one parameter, and the target has such steps."""
    addresses = list(map(Addresses(ctx.layout), pointers))
    root = addresses[0].root
    if ctx.target.dialect == "spirv" or ctx.module.is_dxil or not isinstance(root, Argument):
        return []
    if any(address.root is not root or address.terms for address in addresses):
        return []
    t = ctx.layout.index_type(root.type)
    geps = [derived(load, "getelementptr", root.type, [root, Const(t, address.offset)]) for address in addresses]
    for gep in geps:
        gep.source = types.I8
    return geps if t is types.I32 else []


def _trailing_stores(ctx: FunctionContext, arm: Block) -> list[Instr]:
    """The plain stores that only pure instructions follow, in reverse order."""
    found = []
    for instr in reversed(arm.instrs[:-1]):
        if instr.op == "store" and not instr.flags:
            found.append(instr)
        elif not (instr.is_debug or ctx.effects.of(instr).is_pure):
            break
    return found


def _common_address(pointers: list[Value], block_of: dict[Instr, Block]) -> list[Instr] | None:
    """The instructions that compute the pointers' one address at the join: none, or a GEP. None if they differ."""
    first = pointers[0]
    if pointers.count(first) == len(pointers):
        return []
    geps = [p for p in pointers if isinstance(p, Instr) and p.op == "getelementptr" and p in block_of]
    if len(geps) < len(pointers) or any((g.source, g.operands) != (geps[0].source, geps[0].operands) for g in geps):
        return None
    return [intersect_flags([geps[0].copy(), *geps[1:]])]
