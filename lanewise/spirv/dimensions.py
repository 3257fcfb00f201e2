"""`GetDimensions`, which `llc-22` lacks. It becomes a call of an undefined function, and in the binary a query."""

from __future__ import annotations

from functools import partial

from lanewise.passes.builder import Builder, expand_each
from lanewise.spirv.binary import Binary, Capability, Instruction, Op
from lanewise_frontend.ir import Const, Module, Value, types
from lanewise_frontend.ir.handles import resource_call
from lanewise_frontend.ir.images import is_image
from lanewise_frontend.ir.ops import mangled_type
from lanewise_frontend.ir.storage import STORAGE_BUFFER

_STAND_IN = "lanewise.size."
_LINKAGE_ATTRIBUTES = 41  # the decoration
_READS = (Op.IMAGE_READ, Op.IMAGE_FETCH)


def stand_in_for_sizes(module: Module) -> bool:
    """Returns whether there were any. The module is then fit only for `llc` and `query_sizes`."""
    calls = {instr for instr in module.instructions() if resource_call(instr) == "getdimensions"}
    for function in module.definitions if calls else ():
        expand_each(function, calls, partial(_stand_in, module))
    return bool(calls)


def _stand_in(module: Module, code: Builder) -> Value:
    """llc cannot pass a handle, so the argument is made from it: the first element's address, or the first texel."""
    handle, pointer = code.at.operands[0], types.pointer(STORAGE_BUFFER)
    name = f"llvm.spv.resource.getpointer.{mangled_type(pointer)}.{mangled_type(handle.type)}"
    getter = module.declare(name, pointer, [handle.type, types.I32])
    witness = code.add("call", pointer, handle, Const(types.I32, 0), getter)
    if is_image(handle.type):
        witness = code.add("load", handle.type.parts[0], witness)
    callee = module.declare(_STAND_IN + mangled_type(handle.type), types.I32, [witness.type])
    return code.add("call", types.I32, witness, callee)


def query_sizes(binary: Binary) -> None:
    linked = [each for each in binary.all(Op.DECORATE) if each.operands[1] == _LINKAGE_ATTRIBUTES]
    stand_ins = {each.operands[0] for each in linked if each.text(2).startswith(_STAND_IN)}
    links = (Op.ACCESS_CHAIN, Op.BITCAST, Op.COMPOSITE_EXTRACT, *_READS)
    makers = {each.operands[1]: each for each in binary.all(*links)}
    for call in (each for each in binary.all(Op.FUNCTION_CALL) if each.operands[2] in stand_ins):
        maker = makers[call.operands[3]]
        while maker.op in (Op.BITCAST, Op.COMPOSITE_EXTRACT):
            if maker.op == Op.BITCAST:  # to the parameter's type, and Vulkan has no cast of a pointer
                binary.instructions.remove(maker)
            maker = makers[maker.operands[2]]
        if maker.op in _READS:
            call.op, call.operands[2:] = Op.IMAGE_QUERY_SIZE, [maker.operands[2]]
            binary.require(Capability.IMAGE_QUERY)
        else:
            call.op, call.operands[2:] = Op.ARRAY_LENGTH, [maker.operands[2], 0]
    _remove_functions(binary, stand_ins)
    if len(stand_ins) == len(linked):
        binary.instructions.remove(Instruction(Op.CAPABILITY, [Capability.LINKAGE]))


def _remove_functions(binary: Binary, ids: set[int]) -> None:
    kept, is_inside = [], False
    for each in binary.instructions:
        is_inside |= each.op == Op.FUNCTION and each.operands[1] in ids
        if not is_inside and not (each.op in (Op.NAME, Op.DECORATE) and each.operands[0] in ids):
            kept.append(each)
        is_inside &= each.op != Op.FUNCTION_END
    binary.instructions = kept
