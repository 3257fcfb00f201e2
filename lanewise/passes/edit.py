"""Small edits and tests that several passes share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from lanewise_frontend.ir import Block, Const, Function, Instr, Special, Value, types, zero
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.denormals import IEEE, denormals_of, is_arithmetic
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.metadata import MDValue
from lanewise_frontend.ir.ops import flag_bits, flag_words, op_of
from lanewise_frontend.ir.types import Type

_MEANINGFUL = ("dx.precise", "dx.nonuniform", "fpmath")  # attachments that a merged instruction may not lose
_BRANCH_HINTS = ("hlsl.controlflow.hint", "dx.controlflow.hints")
_NAMING = ("getelementptr", "extractvalue", "insertvalue")
_COMMUTATIVE = ("add", "mul", "and", "or", "xor", "fadd", "fmul")
_FLATTEN = Const(types.I32, 2)


def has_branch_hint(terminator: Instr) -> bool:
    """Did the source say `[branch]`, `[flatten]` or the like?"""
    return terminator.metadata.has(*_BRANCH_HINTS)


def asks_to_flatten(terminator: Instr) -> bool:
    """Did the source say `[flatten]`? Both dialects end the hint's node with its number."""
    return any(kind in _BRANCH_HINTS and node.operands[-1:] == [_FLATTEN] for kind, node in terminator.metadata.items)


def splice(function: Function, changes: Mapping[Instr, Sequence[Instr]], values: Mapping[Value, Value] = {}) -> None:
    """Replace each instruction in `changes` with its list, which may be empty. Then replace the uses of `values`."""
    if changes:
        changed = changes.keys()
        for block in function.blocks:
            if not changed.isdisjoint(block.instrs):
                block.instrs = [new for old in block.instrs for new in changes.get(old, (old,))]
    if values:
        function.replace(values)


def count_uses(blocks: list[Block]) -> dict[Value, int]:
    """The number of operands that name each instruction. One that is unused has no entry."""
    counts: dict[Value, int] = {}
    for block in blocks:
        for instr in block.instrs:
            for operand in instr.operands:
                if type(operand) is Instr:
                    counts[operand] = counts.get(operand, 0) + 1
    return counts


def resolve(replacements: Mapping[Value, Value], value: Value) -> Value:
    while value in replacements:
        value = replacements[value]
    return value


def is_numeric(t: Type) -> bool:
    """Is this an integer, a float or a vector of them? In a shader, only these may go through a new phi or select."""
    return t.scalar.kind in ("int", "float")


def can_reinterpret(a: Type, b: Type, layout: Layout) -> bool:
    """Is storing an `a` and loading it as a `b` the same as a bitcast?"""
    if a is b:
        return True
    plain = all(is_numeric(t) and not is_bit_packed(t) and t.scalar.bits % 8 == 0 for t in (a, b))
    return plain and layout.bits(a) == layout.bits(b)


def reinterpret(value: Value, t: Type, like: Instr, made: list[Instr]) -> Value:
    """Bitcast a value to `t`. A new instruction takes its name and position from `like`, and is appended to `made`."""
    if value.type is t:
        return value
    if isinstance(value, Special) and value.word in ("undef", "poison"):
        return Special(t, value.word)
    made.append(derived(like, "bitcast", t, [value]))
    return made[-1]


def derived(like: Instr, op: str, t: Type, operands: list[Value], indices: tuple[int, ...] = ()) -> Instr:
    """A new instruction with the name and source position of another."""
    return Instr(op, t, operands, name=like.name, indices=indices, metadata=like.metadata.only("dbg"), line=like.line)


def jump(block: Block, target: Block) -> None:
    """Replace a block's terminator with an unconditional branch. The caller must update the old successors' phis."""
    old = block.instrs[-1]
    block.instrs[-1] = new = derived(old, "br", types.VOID, [])
    new.blocks = [target]
    new.metadata += old.metadata.only("llvm.loop")


def replace_block(instr: Instr, old: Block, new: Block) -> None:
    """Replace a successor of a terminator, or a predecessor of a phi."""
    instr.blocks = [new if block is old else block for block in instr.blocks]


def incoming(phi: Instr, block: Block) -> Value:
    return phi.operands[phi.blocks.index(block)]


def set_edges(phi: Instr, edges: Sequence[tuple[Value, Block]]) -> None:
    phi.operands, phi.blocks = [value for value, _ in edges], [block for _, block in edges]


def edges(phi: Instr) -> list[tuple[Value, Block]]:
    return list(zip(phi.operands, phi.blocks, strict=True))


def body(block: Block) -> list[Instr]:
    """The instructions of a block, without its phis, debug records and terminator."""
    return [instr for instr in block.instrs[:-1] if instr.op != "phi" and not instr.is_debug]


def has_body(block: Block) -> bool:
    """Does a block have more than phis, debug records and its terminator?"""
    for position in range(len(block.instrs) - 2, -1, -1):
        instr = block.instrs[position]
        if not instr.is_debug:
            return instr.op != "phi"
    return False


def is_header(cfg: CFG, block: Block) -> bool:
    """Is this block the target of a back edge?"""
    predecessors = cfg.predecessors[block]  # they are in the order of the CFG
    return bool(predecessors) and cfg.index[predecessors[-1]] >= cfg.index[block]


def remove_unreachable_blocks(function: Function) -> bool:
    """Drop the blocks that cannot be reached, and the entries of phis for edges that are gone."""
    if len(function.blocks) < 2:
        return False
    reached = function.blocks[:1]
    preds: dict[Block, list[Block]] = {reached[0]: []}
    for block in reached:
        for successor in block.successors:
            if successor not in preds:
                preds[successor] = []
                reached.append(successor)
            preds[successor].append(block)
    changed = len(preds) < len(function.blocks)
    if changed:
        function.blocks = [block for block in function.blocks if block in preds]
    for block, wanted in preds.items():
        for phi in block.instrs:
            if phi.op != "phi":
                break
            if len(phi.blocks) != len(wanted):
                values, edge_counts = dict(zip(phi.blocks, phi.operands, strict=True)), Counter(wanted)
                set_edges(phi, [(value, b) for b, value in values.items() for _ in range(edge_counts[b])])
    return changed


def copy_blocks(blocks: Sequence[Block], values: dict[Value, Value]) -> list[Block]:
    """Copies that refer to each other. `values` gives other replacements, and gets each block's and value's copy."""
    copies = {block: Block(block.name, [instr.copy() for instr in block.instrs]) for block in blocks}
    for block, copy in copies.items():
        values[block] = copy
        values.update(zip(block.instrs, copy.instrs, strict=True))
    for copy in copies.values():
        for instr in copy.instrs:
            operands = instr.operands
            for position, value in enumerate(operands):
                if isinstance(value, MDValue):
                    operands[position] = MDValue([values.get(inner, inner) for inner in value.operands], value.is_list)
                elif type(value) is not Const:
                    operands[position] = values.get(value, value)
            if instr.blocks:
                instr.blocks = [copies.get(block, block) for block in instr.blocks]
    return list(copies.values())


def lane_count(instr: Instr) -> int:
    """The lanes of its longest vector, or 1 if it has only scalars."""
    most = instr.type.count if instr.type.kind == "vector" else 1
    for operand in instr.operands:
        if operand.type.kind == "vector":
            most = max(most, operand.type.count)
    return most


def is_lane_move(instr: Instr) -> bool:
    """Is this a shuffle, or an insert or extract at a constant index?"""
    constant_lane = instr.op in ("extractelement", "insertelement") and isinstance(instr.operands[-1], Const)
    return constant_lane or instr.op == "shufflevector"


def may_take_address(instr: Instr) -> bool:
    """A quick test, which is false for most instructions: each operand is a plain number, or computed as no pointer."""
    for value in instr.operands:
        if type(value) is not Const and (type(value) is not Instr or value.type.kind == "ptr"):
            return True
    return False


def is_work(instr: Instr) -> bool:
    """Does a GPU run anything for this? Not if it only names a register or a place, or informs a tool."""
    return not (instr.op in _NAMING or instr.is_debug or instr.is_marker or is_lane_move(instr))


def operation_key(instr: Instr) -> tuple[object, ...]:
    """Equal for instructions that differ only in operands and flags, like LLVM's `isSameOperationAs`."""
    kept = instr.metadata.only(*_MEANINGFUL).items if instr.metadata.items else ()
    return instr.op, instr.type, instr.detail, instr.source, instr.indices, instr.site, len(instr.operands), kept


def aligned_operands(instr: Instr, first: Instr) -> list[Value]:
    """Its operands, in the order that is most like that of `first`."""
    if instr.op not in _COMMUTATIVE:
        return instr.operands
    (a, b), (x, y) = instr.operands, first.operands
    return [b, a] if _likeness(b, x) + _likeness(a, y) > _likeness(a, x) + _likeness(b, y) else [a, b]


def _likeness(a: Value, b: Value) -> int:
    if a == b:
        return 3
    if isinstance(a, Instr) and isinstance(b, Instr):
        return 2 if a.op == b.op and a.callee == b.callee else 1
    return 0


def intersect_flags(instrs: list[Instr]) -> Instr:
    """Reduce the first instruction's flags, alignment and metadata to what holds for all, and return it."""
    first = instrs[0]
    for other in instrs[1:]:
        first.flags = flag_words(flag_bits(first.flags) & flag_bits(other.flags))
        first.align = first.align if first.align == other.align else min(first.align, other.align) or 1
        if first.metadata.items != other.metadata.items:
            first.metadata = first.metadata.only("dbg", *_MEANINGFUL)
    return first


def drop_promises(instr: Instr) -> None:
    """Prepare an instruction to run where the source did not run it: poison there must not be undefined behaviour."""
    instr.metadata = instr.metadata.only("dbg", *_MEANINGFUL)
    if instr.site:
        instr.site = replace(instr.site, result=NO_ATTRIBUTES, arguments=())


def fold_with(function: Function, test: Instr, values: Mapping[Value, Value]) -> Const | None:
    """Constant-fold an instruction with `values` substituted for its operands. None if it does not fold."""
    constants: list[Const] = []
    for operand in test.inputs:
        value = operand if type(operand) is Const else values.get(operand)
        if not isinstance(value, Const):
            return None
        constants.append(value)
    op = op_of(test)
    if op is None:
        return None
    denormals = denormals_of(function) if is_arithmetic(op.name) else IEEE
    found = fold(op.name, flag_bits(test.flags), test.type, constants, denormals)
    return found if isinstance(found, Const) else None


def zero_if_undef(value: Value) -> Value:
    """Prepare a phi's input for another user: DXIL allows `undef` in a phi, but hardly anywhere else."""
    return zero(value.type) if isinstance(value, Special) and is_numeric(value.type) else value
