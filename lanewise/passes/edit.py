"""Small edits and tests that several passes share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from lanewise_frontend.ir import Block, Const, Function, Instr, Special, Value, types, zero
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.denormals import denormals_of
from lanewise_frontend.ir.fold import fold
from lanewise_frontend.ir.layout import Layout, is_bit_packed
from lanewise_frontend.ir.ops import flag_bits, flag_words, op_of
from lanewise_frontend.ir.types import Type

_MEANINGFUL = ("dx.precise", "dx.nonuniform", "fpmath")  # attachments that a merged instruction may not lose
_BRANCH_HINTS = ("hlsl.controlflow.hint", "dx.controlflow.hints")


def has_branch_hint(end: Instr) -> bool:
    """Did the source say `[branch]`, `[flatten]` or the like?"""
    return end.metadata.has(*_BRANCH_HINTS)


def splice(function: Function, changes: Mapping[Instr, Sequence[Instr]]) -> None:
    """Put each list in the place of its key; an empty one deletes it."""
    for block in function.blocks if changes else ():
        if not changes.keys().isdisjoint(block.instrs):
            block.instrs = [new for old in block.instrs for new in changes.get(old, (old,))]


def resolve(replacements: Mapping[Value, Value], value: Value) -> Value:
    while value in replacements:
        value = replacements[value]
    return value


def is_data(t: Type) -> bool:
    """May a new phi or select have this type? Shaders cannot choose between pointers, handles or aggregates."""
    return t.scalar.kind in ("int", "float")


def can_reinterpret(a: Type, b: Type, layout: Layout) -> bool:
    """Is storing one and loading the other a bitcast?"""
    if a is b:
        return True
    plain = all(is_data(t) and not is_bit_packed(t) and t.scalar.bits % 8 == 0 for t in (a, b))
    return plain and layout.bits(a) == layout.bits(b)


def reinterpret(value: Value, t: Type, like: Instr, made: list[Instr]) -> Value:
    """The value as another type of its size. A new instruction is named and located `like` one, and put in `made`."""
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
    """End a block with a plain branch. The phis of its former successors are left to the caller."""
    old = block.instrs[-1]
    block.instrs[-1] = new = derived(old, "br", types.VOID, [])
    new.blocks = [target]
    new.metadata += old.metadata.only("llvm.loop")


def incoming(phi: Instr, block: Block) -> Value:
    return phi.operands[phi.blocks.index(block)]


def set_edges(phi: Instr, edges: Sequence[tuple[Value, Block]]) -> None:
    phi.operands, phi.blocks = [value for value, _ in edges], [block for _, block in edges]


def edges(phi: Instr) -> list[tuple[Value, Block]]:
    return list(zip(phi.operands, phi.blocks, strict=True))


def body(block: Block) -> list[Instr]:
    """All but the phis, debug records and terminator."""
    return [instr for instr in block.instrs[:-1] if instr.op != "phi" and not instr.is_debug]


def is_header(cfg: CFG, block: Block) -> bool:
    """Does a cycle come back to this block?"""
    return any(cfg.index[before] >= cfg.index[block] for before in cfg.predecessors[block])


def prune(function: Function) -> bool:
    """Drop the blocks that cannot be reached, and the entries of phis for edges that are gone."""
    counts: dict[Block, dict[Block, int]] = {function.blocks[0]: {}}
    pending = [function.blocks[0]]
    while pending:
        block = pending.pop()
        for successor in block.successors:
            if successor not in counts:
                counts[successor] = {}
                pending.append(successor)
            counts[successor][block] = counts[successor].get(block, 0) + 1
    changed = len(counts) < len(function.blocks)
    function.blocks = [block for block in function.blocks if block in counts]
    for block in function.blocks:
        wanted = counts[block]
        for phi in block.phis:
            if len(phi.blocks) != sum(wanted.values()):
                values = dict(zip(phi.blocks, phi.operands, strict=True))
                set_edges(phi, [(value, b) for b, value in values.items() for _ in range(wanted.get(b, 0))])
    return changed


def shape(instr: Instr) -> tuple[object, ...]:
    """All that two instructions must share to be one, apart from their operands and flags."""
    kept = instr.metadata.only(*_MEANINGFUL)
    return instr.op, instr.type, instr.detail, instr.source, instr.indices, instr.site, len(instr.operands), kept


def unite(instrs: list[Instr]) -> Instr:
    """Make the first promise no more than any of them."""
    first = instrs[0]
    for other in instrs[1:]:
        first.flags = flag_words(flag_bits(first.flags) & flag_bits(other.flags))
        first.align = first.align if first.align == other.align else min(first.align, other.align) or 1
        if first.metadata != other.metadata:
            first.metadata = first.metadata.only("dbg", *_MEANINGFUL)
    return first


def outcome(function: Function, test: Instr, values: Mapping[Value, Value]) -> Const | None:
    """The constant that a comparison or cast gives when its operands have these values, if it gives one."""
    operands, op = [values.get(operand, operand) for operand in test.operands], op_of(test)
    constants = [operand for operand in operands if isinstance(operand, Const)]
    if not op or constants != operands:
        return None
    found = fold(op.name, flag_bits(test.flags), test.type, constants, denormals_of(function))
    return found if isinstance(found, Const) else None


def defined(value: Value) -> Value:
    """An input of a phi, fit for another use: DXIL allows `undef` in a phi, but hardly anywhere else."""
    return zero(value.type) if isinstance(value, Special) and is_data(value.type) else value
