"""Keep a wave op before a `break` in its loop, as DXC does.

The block before a `break` never returns to the loop, so in a flow graph it lies after it, where the threads that left
in different trips have met again. DXC makes the `break` depend on `@dx.break.cond`, a constant that no driver may fold.

Only unoptimized IR shows a `break`, as a jump to the block that the loop's condition leaves for. A loop without a
condition has no such block, and clang merges the code after it into that before its `break`.
"""

from __future__ import annotations

from lanewise_frontend.ir import Block, Const, ConstExpr, Function, Instr, Module, Variable, types, zero
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.metadata import NO_METADATA
from lanewise_frontend.ir.types import I1, I32

_GUARD = "dx.break.cond"


def guard_breaks(module: Module) -> None:
    """The module must be as clang writes it at -O0."""
    for function in module.definitions:
        if not any(map(_has_wave_op, function.blocks)):
            continue
        cfg, guard = CFG(function), None
        for header in reversed([block for block in cfg.order if block in cfg.loops and not block.phis]):
            if breaks := _breaks_after_wave_ops(cfg, header):
                guard = guard or _guard(module, function)
                latch = _one_latch(function, header, cfg.loops[header])
                for end in breaks:
                    end.operands, end.blocks = [guard], [end.blocks[0], latch]
                cfg = CFG(function)


def _has_wave_op(block: Block) -> bool:
    """A function that is not inlined yet may have one."""
    callees = (instr.operands[-1] for instr in block.instrs if instr.op == "call")
    return any(isinstance(f, Function) and (f.blocks or f.name.startswith("llvm.dx.wave.")) for f in callees)


def _breaks_after_wave_ops(cfg: CFG, header: Block) -> list[Instr]:
    loop, found = cfg.loops[header], list[Instr]()
    tests = (block for block in cfg.order if block in loop and block.instrs[-1].op == "br")
    for end in dict.fromkeys(block for test in tests for block in test.successors[1:] if block not in loop):
        leaving = {b for b in cfg.order if b not in loop and cfg.dominates(header, b) and not cfg.dominates(end, b)}
        before = {block: [p for p in cfg.predecessors[block] if p in leaving] for block in (end, *leaving)}
        jumps = [block for block in before[end] if len(block.successors) == 1]
        found += [jump.instrs[-1] for jump in jumps if any(map(_has_wave_op, reachable([jump], before.__getitem__)))]
    return found


def _guard(module: Module, function: Function) -> Instr:
    t = types.array(I32, 1)
    variable = module.symbols.setdefault(_GUARD, Variable(_GUARD, t, zero(t), "internal", "constant"))
    place = ConstExpr("getelementptr", variable.type, [variable, zero(I32), zero(I32)], flags=("inbounds",), source=t)
    load = Instr("load", I32, [place], align=4, line=function.line)
    test = Instr("icmp", I1, [load, Const(I32, 0)], detail="eq", line=function.line)
    function.blocks[0].instrs[-1:-1] = [load, test]
    return test


def _one_latch(function: Function, header: Block, loop: set[Block]) -> Block:
    """A new block that every way back to the header goes through, with the loop's hints."""
    latch, back = Block("latch"), Instr("br", types.VOID, [], blocks=[header], line=header.instrs[-1].line)
    latch.instrs.append(back)
    latches = [block for block in function.blocks if block in loop and header in block.successors]
    for end in (block.instrs[-1] for block in latches):
        end.blocks = [latch if block is header else block for block in end.blocks]
        if end.metadata.has("llvm.loop"):
            back.metadata, end.metadata = end.metadata, NO_METADATA
    function.blocks.insert(function.blocks.index(latches[-1]) + 1, latch)
    return latch
