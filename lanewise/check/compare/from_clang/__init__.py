"""Relate a compute shader from clang to a container for it, so that the two can be compared like any other pair.

Clang reaches a resource through a pointer to its element, and a container through DXIL's ops. So each such op of AFTER
is written as the plain accesses that it stands for, at the offsets that clang gives those bytes. What only a host sees,
such as a register or a stride, is compared as it is found.
"""

from __future__ import annotations

from math import prod
from typing import NamedTuple

from lanewise.check.compare.from_clang.accesses import Raiser
from lanewise.check.compare.from_clang.bindings import Mismatch, declarations, matched
from lanewise.check.compare.from_clang.layouts import padding
from lanewise.check.compare.modules.pairing import Padding
from lanewise.check.compare.verdicts import DIFFERS, MODULE, UNKNOWN, Verdict
from lanewise.check.meaning.domain import Unsupported
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.ir import Const, Function, Instr, Module, Special, Value
from lanewise_frontend.ir.dxil_ops import dx_op_of
from lanewise_frontend.ir.hlsl_meaning import mend
from lanewise_frontend.ir.storage import GROUP_SHARED
from lanewise_frontend.ir.types import I32


class Relation(NamedTuple):
    """If there is a `verdict`, the code cannot be compared. `padding` has the offsets of it in each type of element."""

    verdict: Verdict | None
    padding: Padding | None = None


def _entry(module: Module) -> Function | None:
    entries = [f for f in module.definitions if f.attributes.string("hlsl.shader") is not None]
    return entries[0] if len(entries) == 1 and entries[0].attributes.string("hlsl.shader") == "compute" else None


def is_from_clang(before: Module, after: Module) -> bool:
    is_container = after.is_dxil and "dx.entryPoints" in after.named_metadata
    return is_container and not before.is_dxil and before.triple.startswith("dxil") and _entry(before) is not None


def relate(before: Module, after: Module) -> Relation:
    """Changes both modules."""
    try:
        return Relation(None, _related(before, after))
    except Mismatch as error:
        return Relation(Verdict(MODULE, DIFFERS, reason=str(error)))
    except Unsupported as error:
        return Relation(Verdict(MODULE, UNKNOWN, reason=str(error)))


def _related(before: Module, after: Module) -> Padding:
    old, program = _entry(before), Program(after)
    assert old
    entry = next((each for each in program.entries if each.function and each.function.name == old.name), None)
    if entry is None or entry.function is None or entry.stage != "compute":
        raise Mismatch(f"AFTER has no compute shader @{old.name}")
    threads = ",".join(map(str, entry.threads))
    if threads != (stated := old.attributes.string("hlsl.numthreads")):
        raise Mismatch(f"a group has {threads} threads in AFTER, and {stated} in BEFORE")
    if any(variable.name.startswith("dx.break.cond") for variable in after.variables):
        raise Unsupported("AFTER ties a wave op to the loop that a `break` leaves, which clang's IR does not express")
    mend(before, old)
    declared = declarations(before)
    Raiser(before, after, matched(declared, program.resources.all, before.layout)).run()
    entry.function.attributes, after.triple, after.data_layout = old.attributes, before.triple, before.data_layout
    for module, function in ((before, old), (after, entry.function)):
        _close(module, function)
        _bound_threads(module, entry.threads)
    elements = {each.handle.parts[0] for each in declared if each.cls != "cbuffer"}
    return {t: padding(t, before.layout) for t in elements}


def _close(module: Module, entry: Function) -> None:
    """Nothing outside a container can name its symbols, and its group-shared memory starts undefined."""
    module.named_metadata = {}
    module.symbols.pop("llvm.global_ctors", None)  # the entry point calls them
    for function in module.definitions:
        function.linkage = function.linkage if function is entry else "internal"
    for variable in module.variables:
        if variable.type.space == GROUP_SHARED:
            variable.initializer = Special(variable.content, "undef")
        if variable.initializer:
            variable.linkage = "internal"


def _thread_limit(call: Instr, threads: tuple[int, ...]) -> int:
    """If this gives a thread's place in its group, the count that it lies below; else 0."""
    name = row.name if (row := dx_op_of(call)) else call.callee
    if name in ("FlattenedThreadIdInGroup", "llvm.dx.flattened.thread.id.in.group"):
        return prod(threads)
    axis = call.arguments[-1] if name in ("ThreadIdInGroup", "llvm.dx.thread.id.in.group") else None
    return threads[axis.bits] if isinstance(axis, Const) and axis.bits < len(threads) else 0


def _bound_threads(module: Module, threads: tuple[int, ...]) -> None:
    for function in module.definitions:
        bounded: dict[Value, Instr] = {
            call: Instr("urem", I32, [call, Const(I32, limit)], line=call.line)
            for call in function.instructions()
            if call.op == "call" and (limit := _thread_limit(call, threads))
        }
        function.replace(bounded)
        for block in function.blocks:
            block.instrs = [each for instr in block.instrs for each in (instr, bounded.get(instr)) if each]
