"""Keep a wave op before a `break` in its loop, as DXC does.

The block before a `break` never returns to the loop, so in a flow graph it lies after it, where the threads that left
in different trips have met again. DXC makes the `break` depend on `@dx.break.cond`, a constant that no driver may fold.
Only unoptimized IR shows which blocks the source has in a loop: they stand between its first block and its last.
"""

from __future__ import annotations

from lanewise_frontend.ir import Block, Const, ConstExpr, Function, Instr, Module, Variable, types, zero
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.metadata import NO_METADATA
from lanewise_frontend.ir.types import I1, I32

_GUARD = "dx.break.cond"


def guard_breaks(module: Module) -> None:
    """The module must be as clang writes it at -O0."""
    for function in module.definitions:
        if not any(map(_has_wave_op, function.blocks)):
            continue
        loops, guard = CFG(function).loops, None
        for header in reversed([block for block in function.blocks if block in loops and not block.phis]):
            body = _source_blocks(function, header, loops[header])
            leaving = [block for block in body if block not in loops[header]]
            breaks = [b for b in leaving if len(b.successors) == 1 and b.successors[0] not in body]
            if breaks and any(map(_has_wave_op, leaving)):
                guard = guard or _guard(module, function)
                latch = _one_latch(function, header, body)
                for end in (block.instrs[-1] for block in breaks):
                    end.op, end.operands, end.blocks = "br", [guard], [end.blocks[0], latch]
                loops = CFG(function).loops


def _has_wave_op(block: Block) -> bool:
    """A function that is not inlined yet may have one."""
    callees = (instr.operands[-1] for instr in block.instrs if instr.op == "call")
    return any(isinstance(f, Function) and (f.blocks or f.name.startswith("llvm.dx.wave.")) for f in callees)


def _source_blocks(function: Function, header: Block, loop: set[Block]) -> list[Block]:
    """They end with the last that goes round again, or just before the one that the loop's condition leaves for."""
    position = {block: n for n, block in enumerate(function.blocks)}
    ends = [position[block] + 1 for block in loop] + [position[block] for block in header.successors[1:2]]
    return function.blocks[position[header] : max(ends)]


def _guard(module: Module, function: Function) -> Instr:
    t = types.array(I32, 1)
    variable = module.symbols.setdefault(_GUARD, Variable(_GUARD, t, zero(t), "internal", "constant"))
    place = ConstExpr("getelementptr", variable.type, [variable, zero(I32), zero(I32)], flags=("inbounds",), source=t)
    load = Instr("load", I32, [place], align=4, line=function.line)
    test = Instr("icmp", I1, [load, Const(I32, 0)], detail="eq", line=function.line)
    function.blocks[0].instrs[-1:-1] = [load, test]
    return test


def _one_latch(function: Function, header: Block, body: list[Block]) -> Block:
    """A new block that every way back to the header goes through, with the loop's hints."""
    latch, back = Block("latch"), Instr("br", types.VOID, [], blocks=[header], line=header.instrs[-1].line)
    latch.instrs.append(back)
    for end in (block.instrs[-1] for block in body if header in block.successors):
        end.blocks = [latch if block is header else block for block in end.blocks]
        if end.metadata.has("llvm.loop"):
            back.metadata, end.metadata = end.metadata, NO_METADATA
    function.blocks.insert(function.blocks.index(body[-1]) + 1, latch)
    return latch
