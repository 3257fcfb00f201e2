"""Last changes to a finished SPIR-V module, each of which avoids a fault of `llc-22`. An optimizer would undo them."""

from __future__ import annotations

from lanewise.passes.builder import Builder
from lanewise.passes.edit import splice
from lanewise.passes.legalize.resources import change_handle_types
from lanewise_frontend.ir import Block, Const, ConstExpr, Function, Instr, Module, Value, types
from lanewise_frontend.ir.address import first_field
from lanewise_frontend.ir.constant_buffers import constant_buffers
from lanewise_frontend.ir.folded_zeros import harmful_constants
from lanewise_frontend.ir.handles import ARRAY_INDEX, resource_call
from lanewise_frontend.ir.images import with_basic_format
from lanewise_frontend.ir.resource_flow import nonuniform_reads, nonuniform_values, unanchored_atomics

_KERNEL_ONLY = ("align", "dereferenceable", "dereferenceable_or_null")


def drop_kernel_attributes(function: Function) -> None:
    """llc turns these attributes of a parameter into decorations that only a kernel may have."""
    for parameter in function.parameters:
        parameter.attributes = parameter.attributes.without(*_KERNEL_ONLY)


def skip_first_fields(module: Module) -> None:
    """In a kernel llc writes each 0 as `OpConstantNull`, which is no valid index into a struct.

    A first field has its struct's address, so a GEP can end at the struct, and the next start from the field's type.
    """

    def rewrite(value: Instr, before: list[Instr]) -> None:
        for operand in value.operands:
            if isinstance(operand, ConstExpr):
                rewrite(operand, before)
        while found := first_field(value):
            position, field = found
            outer = value.copy()
            outer.operands, outer.name = value.operands[:position], ""
            value.operands, value.source = [outer, *value.operands[position:]], field
            before += [] if isinstance(outer, ConstExpr) else [outer]

    for block in (block for function in module.definitions for block in function.blocks):
        instrs, block.instrs = block.instrs, []
        for instr in instrs:
            rewrite(instr, block.instrs)
            block.instrs.append(instr)


def fold_harmful_constants(function: Function) -> None:
    """In a kernel, a 0 that llc gets by folding becomes `OpConstantNull` too early.

    It then reads the index 0 of an `extractvalue` or `insertvalue` from stray memory. So it gets nothing to fold.
    """
    if known := harmful_constants(function):
        splice(function, dict.fromkeys(known, ()), dict[Value, Value](known.items()))


def drop_extended_formats(module: Module) -> None:
    """llc does not declare the capability that such a format needs, as that of `RWBuffer<float2>` does."""
    handles = {t for function in module.functions for t in function.signature}
    change_handle_types(module, {t: with_basic_format(t) for t in handles if with_basic_format(t) is not t})


def hoist_constant_buffers(module: Module) -> None:
    """llc finds a constant buffer's members where its handle is made, so that must come before they are read."""
    handles = {buffer.handle for buffer in constant_buffers(module)}
    for function in module.definitions:
        stores = (i for i in function.instructions() if i.op == "store" and i.operands[1] in handles)
        made = dict.fromkeys(v for store in stores if isinstance(v := store.operands[0], Instr) and v.op == "call")
        hoisted = [call for call in made if not any(type(operand) is Instr for operand in call.operands)]
        splice(function, dict.fromkeys(hoisted, ()))
        entry = function.blocks[0].instrs
        first = next(n for n, i in enumerate(entry) if i.op != "alloca" and ".convergence." not in i.callee)
        entry[first:first] = hoisted


def _scratch(function: Function, code: Builder, t: types.Type) -> Value:
    """A new variable. It is an array, which llc does not promote to a value."""
    array, first = types.array(t, 1), Const(types.I32, 0)
    function.blocks[0].instrs.insert(0, variable := Instr("alloca", types.PTR, [], source=array, line=code.at.line))
    return code.add("getelementptr", types.PTR, variable, first, first, source=array)


def mark_at_bindings(module: Module) -> None:
    """llc decorates all that is computed from a `nonuniformindex`, and nothing that went through memory or a call.

    So the marks move to the bindings whose index may come from one. To mark a uniform index is harmless.
    """
    marks = [instr for instr in module.instructions() if resource_call(instr) == "nonuniformindex"]
    if not marks:
        return
    marked = {value for function in module.definitions for value in nonuniform_values(function, past_bindings=False)}
    escapes = any(isinstance(value, Instr) and _hands_on(value) for value in marked)
    for function in module.definitions:
        changes = dict[Instr, list[Instr]]((mark, []) for mark in marks)
        for call in (instr for instr in function.instructions() if resource_call(instr).startswith("handlefrom")):
            index = call.operands[ARRAY_INDEX]
            if index in marked or (escapes and not isinstance(index, Const)):
                call.operands[ARRAY_INDEX] = mark = marks[0].copy()
                mark.name, mark.operands[0], mark.line = "", index, call.line
                mark.metadata = call.metadata.only("dbg")
                changes[call] = [mark, call]
        splice(function, changes, {mark: mark.operands[0] for mark in marks})


def _hands_on(instr: Instr) -> bool:
    return instr.op in ("store", "ret") or (instr.op == "call" and not instr.callee.startswith("llvm."))


def spill_nonuniform_reads(function: Function) -> None:
    """llc breaks any phi that it decorates, so what is read from a non-uniform resource goes through a variable."""
    changes, reloads = dict[Instr, list[Instr]](), dict[Value, Value]()
    for read in nonuniform_reads(function):
        code = Builder([Block(instrs=[read])], read)
        place = _scratch(function, code, read.type)
        code.add("store", types.VOID, read, place)
        reloads[read] = code.add("load", read.type, place)
        changes[read] = code.blocks[0].instrs
    function.replace(reloads)
    splice(function, changes)


def anchor_zero(function: Function) -> None:
    """llc writes the 0 of a function as it first needs it, going backwards, and for an atomic as `OpConstantNull`.

    That is no valid index into a buffer's struct. So each atomic is followed by a `zext`, which needs a plain 0.
    """
    changes = {}
    for atomic in unanchored_atomics(function):
        code = Builder([Block(instrs=[atomic])], atomic)
        place = _scratch(function, code, types.I32)
        code.add("store", types.VOID, Const(types.I32, 0), place)
        is_zero = code.add("icmp", types.I1, code.add("load", types.I32, place), Const(types.I32, 0), detail="eq")
        code.add("store", types.VOID, code.add("zext", types.I32, is_zero), place)
        changes[atomic] = code.blocks[0].instrs
    splice(function, changes)
