"""The size of a legal module, and LLVM's smallest legal module for an input. `notes/benchmarks.md` has the method."""

import subprocess
from dataclasses import replace
from typing import NamedTuple

import lanewise
from lanewise.passes.optimize.selects import is_lane_move
from lanewise.passes.schedule.pressure import Pressure
from lanewise_extract.cost import LOOP_WEIGHT, MOST_DEPTH, weight
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.ops import OPS, op_of
from lanewise_frontend.targets import target_file
from lanewise_frontend.targets.stages import STAGES
from tests.benchmarks.speed import PEER_PASSES

DXIL = target_file.load("dxil")
FLAT = replace(DXIL, costs={})  # every operation costs 1
_BY_OPCODE = {op.dx.opcode: op.name for op in OPS.values() if op.dx}
_FREE = ("getelementptr", "extractvalue", "insertvalue")
_SPLIT, _COMBINE = "scalarizer<load-store>", "instcombine<no-verify-fixpoint>"
_WITH_PRE = (
    f"globalopt,function(sroa,{_SPLIT},dce,{_COMBINE},early-cse<memssa>,reassociate,{_COMBINE},gvn,simplifycfg,dse,"
    f"{_COMBINE},{_SPLIT},early-cse,adce),globaldce"
)


class Size(NamedTuple):
    instructions: float
    cost: float
    live: int


def _operation(instr):
    """The name that the cost table knows an instruction by; None if a GPU executes nothing for it."""
    if instr.is_debug or instr.op in _FREE or is_lane_move(instr) or instr.is_marker:
        return None
    if instr.callee.startswith("dx.op."):
        return _BY_OPCODE.get(instr.operands[0].bits, "call")
    return op.name if (op := op_of(instr)) else instr.op


def peak_live(function):
    cfg = CFG(function)
    pressure = Pressure(function, cfg)
    return max(pressure.peak(block.instrs, pressure.exit(block)) for block in cfg.order)


def size_of(text):
    """Summed over the functions that are not `optnone`."""
    module, instructions, cost, live = read(text, False), 0, 0, 0
    for function in module.definitions:
        if function.attributes.has("optnone"):
            continue
        live += peak_live(function)
        for block, depth in CFG(function).depth.items():
            for name in filter(None, map(_operation, block.instrs)):
                instructions += weight(name, FLAT)
                cost += weight(name, DXIL) * LOOP_WEIGHT ** min(depth, MOST_DEPTH)
    return Size(instructions, cost, live)


def _opt(text, passes):
    return subprocess.run(
        ["opt-22", "-S", f"-passes={passes}"], input=text, capture_output=True, encoding="utf-8", check=True
    ).stdout


def _legalized(text, stages):
    return lanewise.legalize(text, DXIL, level=0, stages=stages).ir


def size_by_llvm(text):
    """`opt-22` has no DirectX backend, so `-O0` does that backend's work before and after its passes."""
    vectors, scalars = (_legalized(text, stages) for stages in (["expand"], ["expand", "scalarize"]))
    optimized = [_opt(vectors, PEER_PASSES), _opt(scalars, PEER_PASSES), _opt(scalars, _WITH_PRE)]
    legal = (_legalized(each, set(STAGES) - {"lower"}) for each in optimized)
    return min(size_of(_opt(each, "function(early-cse,instsimplify,adce),globaldce")) for each in legal)
