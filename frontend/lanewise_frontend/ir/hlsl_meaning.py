"""Mend clang 22's IR where it shows what the HLSL meant, and says something else.

A container stands for the source, so both its lowering and its comparison start from the mended module.
"""

from __future__ import annotations

from lanewise_frontend.ir import Const, ConstExpr, Function, Instr, Module, Value, zero
from lanewise_frontend.ir.address import member_type
from lanewise_frontend.ir.handles import resource_call
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.metadata import MDNode, MDString
from lanewise_frontend.ir.storage import content, innermost
from lanewise_frontend.ir.types import I1, I8, I32, I64, Type

_BOOL_RANGE = [Const(I32, 0), Const(I32, 2)]


def mend(module: Module, entry: Function) -> None:
    """The module must be as clang wrote it."""
    is_unoptimized = entry.attributes.has("optnone")
    for function in module.definitions:
        for instr in function.instructions():
            if instr.callee.startswith(("llvm.memcpy.", "llvm.memmove.")):
                _trim_copy(instr, module.layout, is_unoptimized)
            elif is_unoptimized and instr.op == "trunc" and instr.type.scalar is I1:
                _test_all_bits(instr)
        _normalize_bools(function)


def _trim_copy(copy: Instr, layout: Layout, is_unoptimized: bool) -> None:
    """Clang copies an array of 3-vectors as if each had four lanes, and so overwrites the start of the next row.

    An optimizer cuts copies into pieces, of which one may have that length by chance. So a row counts only if the
    address names it, or if the copy is still whole.
    """
    length, fields = copy.operands[2], copy.metadata.get("tbaa.struct")
    if not isinstance(length, Const):
        return
    is_whole = is_unoptimized or (fields is not None and fields.operands[:-1] == [zero(I64), Const(I64, length.bits)])
    for pointer in copy.operands[:2]:
        for t in _objects_at(pointer, layout) if is_whole else [_pointee(pointer)]:
            if t and t.kind == "array" and innermost(t).lanes == 3 and 4 * layout.size(t) == 3 * length.bits:
                copy.operands[2] = Const(length.type, layout.size(t))


def _as_gep(pointer: Value) -> Instr | None:
    if isinstance(pointer, (Instr, ConstExpr)) and pointer.op == "getelementptr":
        return Instr(pointer.op, pointer.type, list(pointer.operands), source=pointer.source)
    return None


def _pointee(pointer: Value) -> Type | None:
    if gep := _as_gep(pointer):
        return member_type(gep)
    if isinstance(pointer, Instr) and resource_call(pointer) == "getpointer":
        return next(iter(pointer.operands[0].type.parts), None)
    return content(pointer)


def _objects_at(pointer: Value, layout: Layout) -> list[Type]:
    """The aggregates that start at an address, as far as its constant steps lead back to a known type."""
    offset = 0
    while (gep := _as_gep(pointer)) and gep.source is I8 and isinstance(step := gep.operands[-1], Const):
        pointer, offset = gep.operands[0], offset + step.signed
    found: list[Type] = []
    t = _pointee(pointer)
    while t is not None and t.is_aggregate and 0 <= offset < layout.size(t):
        if offset == 0:
            found.append(t)
        if t.kind == "array":
            index = offset // layout.size(t.parts[0])
        else:
            index = max(n for n in range(t.count) if layout.offset(t, n) <= offset)
        t, offset = t.member(index), offset - layout.offset(t, index)
    return found


def _test_all_bits(cast: Instr) -> None:
    """Before an optimizer, only a `bool` from memory is truncated. HLSL takes any word but 0 for true."""
    word = cast.operands[0]
    if word.type.scalar is I32:
        cast.op, cast.detail, cast.flags, cast.operands = "icmp", "ne", (), [word, zero(word.type)]


def _is_bool_load(instr: Instr) -> bool:
    """It has the range of a `bool`, or if it is left of the copy of a struct, that type in its alias information."""
    if instr.op != "load" or instr.type is not I32:
        return False
    limits, tag = instr.metadata.get("range"), instr.metadata.get("tbaa")
    accessed = tag.operands[1] if tag and len(tag.operands) > 1 else None
    is_typed = isinstance(accessed, MDNode) and accessed.operands[:1] == [MDString("bool")]
    return is_typed or (limits is not None and limits.operands == _BOOL_RANGE)


def _normalize_bools(function: Function) -> None:
    """Optimized code relies on a `bool` in memory being 0 or 1, which the host does not promise.

    The copy of a struct moves the word as it is.
    """
    tests = {
        load: Instr("icmp", I1, [load, zero(I32)], detail="ne", line=load.line)
        for load in function.instructions()
        if _is_bool_load(load)
    }
    if not tests:
        return
    words = {load: Instr("zext", I32, [test], line=load.line) for load, test in tests.items()}
    for user in function.instructions():
        for position, load in enumerate(user.operands):
            if isinstance(load, Instr) and load in words and (user.op != "store" or load.metadata.has("range")):
                user.operands[position] = words[load]
    for block in function.blocks:
        instrs: list[Instr] = []
        for instr in block.instrs:
            instrs.append(instr)
            if instr in tests:
                instr.metadata = instr.metadata.without("range")
                instrs += [tests[instr], words[instr]]
        block.instrs = instrs
