"""Ask LLVM's optimizer which ways of branches and comparisons a function can never take.

Each way gets a call of a function of its own, which may do anything. One that the optimizer deletes is dead.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from lanewise.check.compare.execution.dxil.operations import thread_limit
from lanewise.check.compare.modules.usage import Usage
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats import llvm
from lanewise_frontend.formats.text.parser import parse
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.ir import Argument, Block, CallSite, Const, Function, Instr, Module, Value, types
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attribute, Attributes, Range
from lanewise_frontend.ir.types import I1

_MARK = "lanewise.way."


class Way(NamedTuple):
    """An outcome of a comparison, or the number of a block that a branch or a switch leads to."""

    instr: Instr
    number: int


def dead_ways(usage: Usage, entry: Function, ways: list[Way]) -> set[Way]:
    """Which of these ways, in a function and its callees, can never be taken."""
    try:
        kept = llvm.functions_after_optimizing(_marked(usage, entry, ways))
    except InputError:
        return set()
    return {way for n, way in enumerate(ways) if f"{_MARK}{n}" not in kept}


def _marked(usage: Usage, entry: Function, ways: list[Way]) -> str:
    module, reached = parse(print_module(usage.module)), {symbol.name for symbol in usage.reach(entry)}
    places: dict[Instr, tuple[Block, Instr]] = {}
    for old, new in zip(usage.module.definitions, module.definitions, strict=True):
        places.update(zip(old.instructions(), ((b, i) for b in new.blocks for i in b.instrs), strict=True))
        _open_to_inlining(new, module)
        if old.name not in reached:
            new.blocks, new.linkage, new.metadata = [], "", new.metadata.only()
        elif old is entry or not old.is_replaceable:
            new.linkage, new.qualifiers = "" if old is entry else "internal", NO_ATTRIBUTES
    for old_variable, variable in zip(usage.module.variables, module.variables, strict=True):
        if variable.initializer is None:  # such as DXC's group-shared memory, which `compare` has made internal
            variable.linkage = "external"
        elif old_variable in usage.written and variable.is_internal:  # a function that is left out may write it
            variable.linkage = ""
    for n, way in enumerate(ways):
        block, instr = places[way.instr]
        made = _test(instr, way.number)
        made.append(Instr("call", types.VOID, [made[-1], _marker(module, f"{_MARK}{n}")], site=CallSite()))
        at = block.instrs.index(instr) + (not instr.blocks)
        block.instrs[at:at] = made
    module.triple = ""
    return print_module(module)


def _open_to_inlining(function: Function, module: Module) -> None:
    """Mark a function `alwaysinline`, and drop its other attributes, which the markers would make untrue."""
    modes = Attributes(word for word in function.attributes if word.is_string and "denormal" in word.name)
    function.attributes = modes + Attributes.of("alwaysinline")
    for call in (instr for instr in function.instructions() if instr.op == "call"):
        callee, site = call.operands[-1], call.site or CallSite()
        if isinstance(callee, Function) and callee.blocks:
            call.site = replace(site, attributes=NO_ATTRIBUTES)
        elif limit := thread_limit(module, call):
            call.site = replace(site, result=Attributes([Attribute("range", Range(call.type, 0, limit))]))


def _test(instr: Instr, number: int) -> list[Instr]:
    """Instructions of which the last says whether the way is taken."""
    if instr.op == "switch":
        value, *cases = instr.operands
        hits = zip(cases, instr.blocks[1:], strict=True)
        is_default = instr.blocks[number] is instr.blocks[0]
        made = _any_of(value, [case for case, block in hits if (block is instr.blocks[number]) != is_default])
        return [*made, Instr("xor", I1, [made[-1], Const(I1, is_default)])]
    if instr.op == "br":
        return [Instr("xor", I1, [instr.operands[0], Const(I1, number)])]
    if not instr.type.lanes:
        return [Instr("icmp", I1, [instr, Const(I1, number)], detail="eq")]
    whole = types.integer(instr.type.lanes)
    bits = Instr("bitcast", whole, [instr])
    return [bits, Instr("icmp", I1, [bits, Const(whole, number - 1)], detail="ne")]


def _any_of(value: Value, cases: Iterable[Value]) -> list[Instr]:
    made = [Instr("or", I1, [Const(I1, 0), Const(I1, 0)])]
    for case in cases:
        hit = Instr("icmp", I1, [value, case], detail="eq")
        made += [hit, Instr("or", I1, [made[-1], hit])]
    return made


def _marker(module: Module, name: str) -> Function:
    """A function that calls the one of this name if its argument is true."""
    called = module.declare(name, types.VOID, [], Attributes.of("inaccessiblememonly", "nomerge"))
    guard = module.symbols[f"{name}.if"] = Function(f"{name}.if", types.VOID, [Argument(I1)], "internal")
    done = Block("done", [Instr("ret", types.VOID, [])])
    call = Instr("call", types.VOID, [called], site=CallSite())
    taken = Block("taken", [call, Instr("br", types.VOID, [], blocks=[done])])
    guard.blocks = [Block("entry", [Instr("br", types.VOID, [guard.parameters[0]], blocks=[taken, done])]), taken, done]
    guard.attributes = Attributes.of("alwaysinline")
    return guard
