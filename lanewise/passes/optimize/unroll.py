"""Unroll short counted loops in full, where that leaves the function no larger.

That can be so if the loop makes one or two trips, or if its counter indexes a table, which then folds, or a local
array, which then becomes values. Each candidate is tried on a copy of the function.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from lanewise.passes import edit
from lanewise.passes.analysis.context import FunctionContext
from lanewise.passes.analysis.effects import is_token
from lanewise.passes.analysis.loops import Loop, exit_tests, simple_loops
from lanewise.passes.analysis.memory import CONSTANT
from lanewise_frontend.ir import Block, Const, Instr, Value, types
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.metadata import MDNode, MDString
from lanewise_frontend.ir.ops import op_of

_MOST_TRIPS = 16
_MOST_INSTRUCTIONS = 3000  # of a function that is copied for a trial, and of the code that the trial adds to it
_MOST_TRIALS = 4  # for one function
_MOST_WORK = 8000  # the sizes of the function, summed over each time that one trial simplifies it
_SLACK = 12  # the instructions by which an estimate may be too high
_DEPTH = 6  # how far into the arithmetic of a counter to look

Simplify = Callable[[FunctionContext], object]


def unroll_loops(ctx: FunctionContext, simplify: Simplify) -> bool:
    """`simplify` folds constants and branches and promotes variables. It must change only this function."""
    function, changed, refused = ctx.function, False, set[frozenset[Block]]()
    if not ctx.cfg.loops or function.size > _MOST_INSTRUCTIONS:
        return False
    for _ in range(_MOST_TRIALS):
        headers = next((group for group in _candidates(ctx) if group not in refused), None)
        if headers is None:
            break
        original, copies = function.blocks, dict[Value, Value]()
        function.blocks = edit.copy_blocks(original, copies)
        ctx.invalidate()
        goal = _size(function.instructions())
        unrolled = _unroll_nests(ctx, [copies[block] for block in original if block in headers], simplify, goal)
        if unrolled and _size(function.instructions()) <= goal:
            changed = True
        else:
            function.blocks = original
            refused.add(headers)
        ctx.invalidate()
    return changed


def _size(instrs: Iterable[Instr]) -> int:
    """The instructions that do work. The rules will drop an op on zero or one, such as the first of a sum."""
    return len([instr for instr in instrs if edit.is_work(instr) and not _is_idle(instr)])


def _is_idle(instr: Instr) -> bool:
    if instr.op not in ("add", "or", "xor", "fadd", "mul"):
        return False
    numbers = [operand.bits for operand in instr.operands if isinstance(operand, Const)]
    if instr.op in ("add", "or", "xor") or (instr.op == "fadd" and ("nsz" in instr.flags or "fast" in instr.flags)):
        return 0 in numbers
    return instr.op == "mul" and (0 in numbers or 1 in numbers)


def _candidates(ctx: FunctionContext) -> list[frozenset[Block]]:
    """Sets of headers to try: all that seem to pay, then all that index one local array, and then each alone."""
    trips = {loop.header: count for loop in simple_loops(ctx.cfg) if (count := _trip_count(ctx, loop))}
    if not trips:
        return []
    found: dict[frozenset[Block], set[Instr]] = {}
    for root in ctx.memory.alias_sets:
        if not isinstance(root, Instr):
            continue
        accesses = ctx.memory.alias_sets[root]
        indexed = [block for block in accesses if any(a.location and a.location.terms for a in accesses[block])]
        nests = [next((header for header in trips if block in ctx.cfg.loops[header]), None) for block in indexed]
        if nests and None not in nests:
            vanishing = found.setdefault(frozenset(header for header in nests if header), set())
            vanishing.update([root, *(access.instr for access in ctx.memory.accesses(root))])
    for header in trips:
        found.setdefault(frozenset([header]), set())
    growths = {headers: _growth(ctx, headers, trips, vanishing) for headers, vanishing in found.items()}
    shrinking = frozenset(header for headers, growth in growths.items() if growth < 0 for header in headers)
    return [headers for headers in (shrinking, *growths) if headers and growths.get(headers, 0) <= _SLACK]


def _growth(ctx: FunctionContext, headers: frozenset[Block], trips: dict[Block, int], vanishing: set[Instr]) -> int:
    """A hopeful estimate, which saves most trials. An instruction is copied if it varies and will not fold."""
    tables = {access.instr for access in ctx.memory.accesses(CONSTANT)}
    growth = -_size(vanishing)
    for header in headers:
        blocks = sorted(ctx.cfg.loops[header], key=ctx.cfg.index.__getitem__)
        varying, folding = set[Value](), set[Value]()
        for block in blocks:
            for instr in block.instrs:
                inputs = [value for value in instr.operands if value in varying]
                starts_constant = instr.op == "phi" and isinstance(instr.operands[0], Const) and block in ctx.cfg.loops
                is_computed = instr in tables or ctx.effects.of(instr).is_pure or bool(instr.blocks)
                if inputs or instr.op == "phi" or not is_computed:
                    varying.add(instr)
                if instr.op == "phi" and block in ctx.cfg.loops:
                    folding.update([instr] if starts_constant and instr.type.kind == "int" else [])
                    growth -= 1
                elif is_computed and all(v in folding or type(v) is not Instr for v in instr.operands):
                    folding.add(instr)
                    growth -= _size([instr])
                elif instr in varying and instr not in vanishing:
                    growth += (trips[header] - 1) * _size([instr])
    return growth


def _trip_count(ctx: FunctionContext, loop: Loop) -> int:
    """How often the header can run at most, if that is a small constant and the loop may be unrolled. Otherwise 0."""
    conditions = [condition for condition in exit_tests(ctx.cfg, loop) if condition.test.op == "icmp"]
    phis = [phi for phi in loop.header.phis if phi.type.kind == "int"]
    values: dict[Value, Const | None] = {phi: _constant(edit.incoming(phi, loop.entry)) for phi in phis}
    for trips in range(1, _MOST_TRIPS + 2):
        outcomes = []
        for _, predicate, left, right in conditions:
            a, b = _evaluate(ctx, left, values, _DEPTH), _evaluate(ctx, right, values, _DEPTH)
            if a and b:
                outcomes.append(fold(f"icmp.{predicate}", 0, types.I1, [a, b]))
        if not outcomes:
            break
        if Const(types.I1, 0) in outcomes:
            return trips if _may_be_copied(ctx, loop) else 0
        values = {phi: _evaluate(ctx, edit.incoming(phi, loop.latch), values, _DEPTH) for phi in phis}
    return 0


def _constant(value: Value) -> Const | None:
    return value if isinstance(value, Const) and value.type.kind == "int" else None


def _evaluate(ctx: FunctionContext, value: Value, values: dict[Value, Const | None], depth: int) -> Const | None:
    """An integer in one trip, given the header's phis in `values`, which also keeps what is found."""
    if value not in values and type(value) is Instr and value.type.kind == "int" and depth and op_of(value):
        operands: dict[Value, Value] = {}
        for operand in value.operands if value.op != "call" else ():
            if found := _evaluate(ctx, operand, values, depth - 1):
                operands[operand] = found
        values[value] = edit.fold_with(ctx.function, value, operands) if operands else None
    return values.get(value) or _constant(value)


def _may_be_copied(ctx: FunctionContext, loop: Loop) -> bool:
    """Not under `[loop]`, and not with a convergent op, which must see the threads of one trip."""
    hints = loop.latch.instrs[-1].metadata.get("llvm.loop")
    for hint in hints.operands if hints else ():
        if isinstance(hint, MDNode) and hint.operands[:1] == [MDString("llvm.loop.unroll.disable")]:
            return False
    if ctx.structured and sum(to not in loop.blocks for block in loop.blocks for to in block.successors) > 1:
        return False  # the copies of a `break` would not nest
    for instr in (instr for block in loop.blocks for instr in block.instrs):
        if instr.op == "alloca" or (instr.op == "call" and _must_stay_single(ctx, instr)):
            return False
    return True


def _must_stay_single(ctx: FunctionContext, call: Instr) -> bool:
    """An alias scope holds for one trip. Copies of its declaration would make it hold across trips."""
    is_scope = call.callee == "llvm.experimental.noalias.scope.decl"
    return is_scope or ctx.effects.of(call).convergent or is_token(call) or call.attributes.has("noduplicate")


def _unroll_nests(ctx: FunctionContext, headers: list[Value], simplify: Simplify, goal: int) -> bool:
    """Unroll these loops, and then the copies of the loops in them, whose bounds may have become constants.

    It gives up once the size cannot come down to `goal`.
    """
    limit, wanted, changed = ctx.function.size + _MOST_INSTRUCTIONS, set(headers), False
    work = 0
    while work <= _MOST_WORK:
        loops = [loop for loop in simple_loops(ctx.cfg) if loop.header in wanted]
        if changed and _settled_size(ctx, loops) > goal + _SLACK:
            return False
        for loop in loops:
            if trips := _trip_count(ctx, loop):
                break
        else:
            break
        wanted.remove(loop.header)
        copied = len([instr for block in loop.blocks for instr in block.instrs if not instr.is_debug])
        if ctx.function.size + trips * copied <= limit and _close(ctx, loop):
            inner = [header for header in ctx.cfg.loops if header in loop.blocks and header is not loop.header]
            wanted.update(copies[header] for copies in _unroll(ctx, loop, trips) for header in inner)
            ctx.invalidate()
            work += ctx.function.size
            simplify(ctx)
            changed = True
    return changed


def _settled_size(ctx: FunctionContext, loops: list[Loop]) -> int:
    """What is likely to stay if these loops are unrolled too: all but their code and the accesses to memory."""
    inside = {block for loop in loops for block in loop.blocks}
    outside = [instr for block in ctx.function.blocks if block not in inside for instr in block.instrs]
    return _size([instr for instr in outside if instr.op not in ("load", "store")])


def _close(ctx: FunctionContext, loop: Loop) -> bool:
    """Make each value leave the loop through a phi of an exit. Changes nothing if one is used where exits have met."""
    cfg, blocks = ctx.cfg, sorted(loop.blocks, key=ctx.cfg.index.__getitem__)
    exits = dict.fromkeys(to for block in blocks for to in block.successors if to not in loop.blocks)
    own = [block for block in exits if loop.blocks.issuperset(cfg.predecessors[block])]
    uses = [use for block in blocks for i in block.instrs for use in ctx.uses[i] if use.block not in loop.blocks]
    places = [next((block for block in own if cfg.dominates(block, use.block)), None) for use in uses]
    if None in places or not all(edit.is_numeric(use.value.type) for use in uses):
        return False
    phis: dict[tuple[Value, Block], Instr] = {}
    for use, place in zip(uses, places, strict=True):
        value = use.value
        assert place and isinstance(value, Instr)
        if (value, place) not in phis:
            phi = phis[value, place] = edit.derived(value, "phi", value.type, [])
            edit.set_edges(phi, [(value, before) for before in cfg.predecessors[place]])
            place.instrs.insert(0, phi)
        use.user.operands[use.position] = phis[value, place]
    return True


def _unroll(ctx: FunctionContext, loop: Loop, trips: int) -> list[dict[Value, Value]]:
    """Replace the loop with a copy for each trip. Returns the map from old to new of each."""
    function, header = ctx.function, loop.header
    blocks, phis = [block for block in function.blocks if block in loop.blocks], header.phis
    exits = dict.fromkeys(to for block in blocks for to in block.successors if to not in loop.blocks)
    leaving = {phi: [edge for edge in edit.edges(phi) if edge[1] in loop.blocks] for to in exits for phi in to.phis}
    made, maps = list[Block](), list[dict[Value, Value]]()
    before, target, values = loop.entry, header, [edit.incoming(phi, loop.entry) for phi in phis]
    for _ in range(trips):
        new: dict[Value, Value] = {}
        maps.append(new)
        copies = dict(zip(blocks, edit.copy_blocks(blocks, new), strict=True))
        edit.replace_block(before.instrs[-1], target, copies[header])
        for phi, value in zip(copies[header].phis, values, strict=True):
            edit.set_edges(phi, [(value, before)])
        for phi, entries in leaving.items():
            edit.set_edges(phi, [*edit.edges(phi), *((new.get(value, value), copies[b]) for value, b in entries)])
        before, target = copies[loop.latch], copies[header]
        before.instrs[-1].metadata = before.instrs[-1].metadata.without("llvm.loop")
        values = [new.get(value, value) for value in (edit.incoming(phi, loop.latch) for phi in phis)]
        made += copies.values()
    made.append(Block("", [Instr("unreachable", types.VOID, [], line=header.instrs[-1].line)]))
    edit.replace_block(before.instrs[-1], target, made[-1])
    position = function.blocks.index(header)
    function.blocks[position:position] = made
    edit.remove_unreachable_blocks(function)
    return maps
