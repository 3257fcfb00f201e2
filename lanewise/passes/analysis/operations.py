"""The scalar operations that an instruction stands for, so that code counts the same however it is spelled.

An op that packs others counts as its parts, and an op on a vector once for each lane. Names are those of the op table,
which the costs of a target use too.
"""

from __future__ import annotations

from collections import Counter
from typing import Final

from lanewise.passes.edit import is_lane_move, lane_count
from lanewise_frontend.ir import Const, Instr, Value
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.ir.ops import BINARY, BULK, DX_NAMES, intrinsic_stem, op_of

_RENAMINGS: Final = frozenset({"extractvalue", "insertvalue", "getelementptr", "shufflevector", "freeze"})
_HINTS = ("lifetime.", "assume", "expect", "donothing", "fake.use", "invariant.", "experimental.", "arithmetic.fence")
_WORD = 4  # bytes

# For one lane: the ops that are fused, and the usual formulas for the intrinsics that no GPU has.
_FORMULAS = {
    "fmuladd fma": "fmul fadd",
    "imad umad": "mul add",
    "dot2": "fmul fmul fadd",
    "dot3": "fmul fmul fmul fadd fadd",
    "dot4": "fmul fmul fmul fmul fadd fadd fadd",
    "dot2add": "fmul fmul fadd fadd",
    "lerp": "fsub fmul fadd",
    "nclamp": "maxnum minnum",
    "sclamp": "smax smin",
    "uclamp": "umax umin",
    "step": "fcmp.olt select",
    "smoothstep": "fsub fsub fdiv saturate fmul fmul fsub fmul",
    "sign scmp ucmp": "icmp.slt icmp.slt zext zext sub",
    "abs": "sub smax",
    "exp exp10": "fmul exp2",
    "log log10": "log2 fmul",
    "pow": "log2 fmul exp2",
    "powi": "sitofp log2 fmul exp2",
    "degrees radians": "fmul",
    "fwidth": "ddx.coarse ddy.coarse fabs fabs fadd",
    "fshl fshr": "shl lshr or",
}
PARTS = {name: tuple(parts.split()) for names, parts in _FORMULAS.items() for name in names.split()}

# For an op across a vector: what it does to each lane, what joins two lanes, and what it does once.
_ACROSS = {
    "fdot": ("fmul", "fadd", ""),
    "sdot": ("mul", "add", ""),
    "udot": ("mul", "add", ""),
    "length": ("fmul", "fadd", "sqrt"),
    "distance": ("fsub fmul", "fadd", "sqrt"),
    "normalize": ("fmul fmul", "fadd", "rsqrt"),
    "reflect": ("fmul fmul fsub", "fadd", "fmul"),
    "cross": ("fmul fmul fsub", "", ""),
    "any": ("icmp.ne", "or", ""),
    "all": ("icmp.ne", "and", ""),
    "vector.reduce.fadd": ("fadd", "", ""),
    "vector.reduce.fmul": ("fmul", "", ""),
    "matrix.transpose": ("", "", ""),
}


def parts_of(name: str) -> int:
    """How many operations an op stands for, in each lane."""
    return len(PARTS[name]) if name in PARTS else 1


def operations(instr: Instr) -> dict[str, int]:
    """How often the instruction does each op. The arithmetic of addresses is not among them."""
    name = instr.op
    if name in BINARY:
        return {name: instr.type.lanes or 1}
    if name in _RENAMINGS or instr.is_debug:
        return {}
    if name == "call":
        return _call(instr)
    if is_lane_move(instr) or (name == "bitcast" and instr.type is instr.operands[0].type):
        return {}
    if name in ("extractelement", "insertelement"):
        choices = instr.operands[0].type.count - (name == "extractelement")
        return {"icmp.eq": choices, "select": choices}
    if name in ("load", "store", "phi", "select"):
        return {name: (instr.operands[0] if name == "store" else instr).type.scalar_count}
    op = op_of(instr)
    return {op.name: lane_count(instr)} if op else {name: 1}


def _call(call: Instr) -> dict[str, int]:
    if row := dx_op_of(call):
        name, is_lanewise = DX_NAMES.get(row, "call"), row.is_lanewise
    else:
        stem, op = intrinsic_stem(call.callee), op_of(call)
        if stem.startswith(_HINTS):
            return {}
        if stem.startswith(BULK) and len(call.arguments) > 2:
            return _copy(stem.startswith("memset"), call.arguments[2])
        name, is_lanewise = (op.name, op.lanewise) if op else ("call", False)
    if name == "matrix.multiply" and isinstance(inner := call.arguments[3], Const):
        return {"fmul": call.type.lanes * inner.bits, "fadd": call.type.lanes * (inner.bits - 1)}
    if name in _ACROSS or name.startswith("vector.reduce."):
        each, join, once = _ACROSS.get(name, ("", name.removeprefix("vector.reduce."), ""))
        if name in ("any", "all") and call.arguments[0].type.scalar.bits == 1:
            each = ""
        lanes = lane_count(call)
        return dict(Counter(each.split() * lanes + join.split() * (lanes - 1) + once.split()))
    return {name: lane_count(call) if is_lanewise else 1}


def _copy(is_fill: bool, length: Value) -> dict[str, int]:
    """A copy or a fill goes word by word. One of unknown length is a loop."""
    accesses = ("store",) if is_fill else ("load", "store")
    if isinstance(length, Const):
        return dict.fromkeys(accesses, -(-length.bits // _WORD))
    return dict.fromkeys((*accesses, "phi", "add", "icmp.ult", "br"), 1)
