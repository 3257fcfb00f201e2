"""Small changes to the skeleton that come before and after the e-graph."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from lanewise_frontend import ir
from lanewise_frontend.ir import Function, Instr, Module, Value
from lanewise_frontend.ir.address import ADDRESS_OPERAND, is_step
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.ops import intrinsic_stem
from lanewise_frontend.ir.types import PTR

_HINTS = ("assume", "donothing", "fake.use")
_HINT_FAMILIES = ("experimental.convergence.", "experimental.noalias.", "invariant.")


def remove_hints(module: Module, lifetimes: bool) -> None:
    """Drop the intrinsics that only inform an optimizer, and what depends on them. DXIL has none of them."""

    def is_hint(instr: Instr) -> bool:
        stem = intrinsic_stem(instr.callee)
        return stem in _HINTS or stem.startswith(_HINT_FAMILIES) or (lifetimes and stem.startswith("lifetime."))

    for function in module.definitions:
        hints = {instr for instr in function.instructions() if instr.op == "call" and is_hint(instr)}
        if not hints:
            continue
        scoped = any("noalias" in hint.callee for hint in hints)
        for block in function.blocks:
            block.instrs = [instr for instr in block.instrs if instr not in hints]
            for instr in block.instrs:
                if scoped:  # without its declaration, a scope would span all turns of a loop
                    instr.metadata = instr.metadata.without("alias.scope", "noalias")
                if instr.site and instr.site.bundles:
                    _drop_bundle(instr, "convergencectrl")


def access_through_casts(function: Function) -> None:
    """Let each access through a cast to a plain `ptr` use the pointer that was cast, so that it names its variable.

    This is no rule, since promotion and `relayout` must know a variable's accesses before any rule runs.
    """
    original: dict[Value, Value] = {}
    constants = (v for instr in function.instructions() for v in instr.operands if isinstance(v, ir.ConstExpr))
    for constant in reversed([v for v in ir.nested(constants) if isinstance(v, ir.ConstExpr)]):
        if constant.op == "addrspacecast" and constant.type is PTR:
            original[constant] = constant.operands[0]
        elif constant.op == "getelementptr" and (base := original.get(constant.operands[0])):
            original[constant] = step = constant.copy()
            step.operands[0], step.type = base, base.type
    for block in CFG(function).order:
        instrs, block.instrs = block.instrs, []
        for instr in instrs:
            slot = ADDRESS_OPERAND.get(instr.op)
            if instr.op == "addrspacecast" and instr.type is PTR:
                original[instr] = original.get(instr.operands[0], instr.operands[0])
            elif is_step(instr) and instr.op == "getelementptr" and (base := original.get(instr.operands[0])):
                original[instr] = step = instr.copy()
                step.operands[0], step.type = base, base.type
                block.instrs.append(step)
            elif slot is not None:
                instr.operands[slot] = original.get(instr.operands[slot], instr.operands[slot])
            block.instrs.append(instr)


def _drop_bundle(call: Instr, tag: str) -> None:
    assert call.site is not None
    at = len(call.arguments)
    for name, count in call.site.bundles:
        if name == tag:
            del call.operands[at : at + count]
        else:
            at += count
    call.site = replace(call.site, bundles=tuple(bundle for bundle in call.site.bundles if bundle[0] != tag))


def remove_unused_declarations(module: Module, old_types: Collection[str]) -> None:
    """Drop the intrinsics that nothing calls, and the named types that were made but not used."""
    instrs = [instr for function in module.definitions for instr in function.instructions()]
    roots = {value for i in instrs for value in i.operands if type(value) is not Instr and type(value) is not ir.Const}
    used = set(
        ir.nested([*roots, *module.metadata_symbols(), *(v.initializer for v in module.variables if v.initializer)])
    )
    for function in module.functions:
        if function not in used and not function.blocks and function.name.startswith(("llvm.", "dx.op.")):
            del module.symbols[function.name]
    held = [v.content for v in module.variables] + [f.result for f in module.functions]
    held += [instr.source for instr in instrs if instr.source]
    held += [part for t in held if t.kind == "target" for part in t.parts]
    named = {part.text for t in set(held) for part in t.walk()}
    module.types = {text: t for text, t in module.types.items() if text in old_types or text in named}
