"""Convert between DXIL's `dx.op` calls and the ops that the rules know.

A DXIL call has no flags: it may be refactored unless it is marked `!dx.precise`. A call of a pure op is raised to the
intrinsic that the rules know, with flags that say so, and the rule `call-dx-op` lowers it again. A precise call is not
raised, so no rule sees through it.
"""

from __future__ import annotations

from lanewise_egraph.builder.legality import Legality
from lanewise_frontend.ir import Const, Function, Instr, Module, Value, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import DxilOp, dx_op_of
from lanewise_frontend.ir.metadata import Attachments, MDNode
from lanewise_frontend.ir.ops import FAST, FLAGS, FLOAT_BINARY, OPS, Op, flag_bits, flag_words, intrinsic_name, op_of

_OPS = {op.dx.row: op for op in OPS.values() if op.dx and op.effect == "pure"}
_FLAGGED = frozenset({*FLOAT_BINARY, "fcmp"})  # the instructions that have fast-math flags in DXIL
# Shaders count on what these do with a NaN or an infinity: `saturate` and `max` are how they get rid of one.
_KEEP_NAN_AND_INF = frozenset({"saturate", "minnum", "maxnum", "fabs", "roundeven", "floor", "ceil", "ftrunc"})
_RELAXED = flag_words(FAST & ~FLAGS["nnan"] & ~FLAGS["ninf"])


def raise_calls(module: Module, functions: list[Function], legality: Legality) -> None:
    for function in functions:
        used_whole: set[Value] | None = None
        for call in [instr for block in function.blocks for instr in block.instrs if instr.op == "call"]:
            op = raised_op(call, row, legality) if (row := dx_op_of(call)) and row in _OPS else None
            if op and call.type.is_aggregate:  # the e-graph has only its fields
                if used_whole is None:
                    used_whole = {v for i in function.instructions() if i.op != "extractvalue" for v in i.operands}
                if call in used_whole:
                    continue
            if op:
                raise_call(module, call, op)


def raised_op(call: Instr, row: DxilOp, legality: Legality) -> Op | None:
    """The op of the rules that a call may become, if any."""
    op, operands = _OPS.get(row), call.arguments[1:]
    if op is None or call.metadata.has("dx.precise") or not all(legality.models(v.type) for v in (call, *operands)):
        return None
    if op.name == "countbits":  # which is `ctpop` only where the operand is as wide as the result
        return OPS["ctpop"] if operands[0].type.scalar is types.I32 else None
    return None if legality.expands(op.name, operands[0].type if operands else call.type) else op


def raise_call(module: Module, call: Instr, op: Op) -> None:
    operands = call.arguments[1:]
    parameters = [operand.type for operand in operands]
    callee = module.declare(intrinsic_name(op, "dx", call.type, parameters), call.type, parameters)
    call.operands, call.site, call.source = [*operands, callee], None, None
    if call.type.scalar.kind == "float" and op.domain == "float":
        call.flags = _RELAXED if op.name in _KEEP_NAN_AND_INF else ("fast",)


def mark_precise_calls(module: Module) -> None:
    """Mark the calls that rules made from precise instructions. Run it before lowering drops their flags."""
    for function in module.definitions:
        calls = [instr for instr in function.instructions() if instr.op == "call" and _is_precise_call(instr)]
        if calls and any(instr.op in _FLAGGED and not instr.flags for instr in function.instructions()):
            mark = Attachments([("dx.precise", _precise_node(module))])
            for call in calls:
                call.metadata = call.metadata.without("dx.precise") + mark


def _precise_node(module: Module) -> MDNode:
    one = [Const(types.I32, 1)]
    found = next((node for node in module.nodes if node.operands == one and not node.distinct), None)
    if found is None:
        module.add_nodes([found := MDNode(one)])
    return found


def _is_precise_call(instr: Instr) -> bool:
    op = None if instr.flags else op_of(instr)
    return op is not None and op.domain == "float" and instr.type.scalar.kind == "float"


def spell_as_dxil(module: Module) -> None:
    """Give new `dx.op` declarations DXC's attributes, and new instructions DXC's fast-math flags."""
    for function in module.definitions:
        for instr in function.instructions():
            if instr.op == "call" and (row := dx_op_of(instr)):
                _declare_as_dxc(module, instr, row)
            elif instr.op in _FLAGGED and flag_bits(instr.flags) & FLAGS["reassoc"]:
                instr.flags = ("fast",)  # DXIL's one way to say that an instruction is not precise


def _declare_as_dxc(module: Module, call: Instr, row: DxilOp) -> None:
    callee = call.operands[-1]
    assert isinstance(callee, Function)
    call.site = None
    if callee.attributes.has("memory"):
        callee.attributes = module.group(Attributes.of("nounwind", row.attribute))
