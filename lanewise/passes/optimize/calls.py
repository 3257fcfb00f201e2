"""Choose the functions whose inlining makes a module no larger."""

from __future__ import annotations

from collections import Counter

from lanewise.passes.edit import is_work
from lanewise.passes.optimize.symbols import References
from lanewise_frontend.ir import Function, Instr, Module, Value, nested
from lanewise_frontend.ir.types import Type

_MOST_COPIED = 64  # scalars of a `byval` argument, each of which may become a load and a store


def worth_inlining(module: Module) -> list[Function]:
    """The internal functions that are only called, and either only once or to do no more than a call does."""
    candidates = [f for f in module.definitions if f.is_internal and not f.attributes.has("noinline", "optnone")]
    if not candidates:
        return []
    references, calls = References(module), Counter[Value]()
    kept: set[Value] = {*references.pinned, *references.address_taken}
    for caller in module.definitions:
        for instr in caller.instructions():
            may_go = instr.op == "call" and not caller.attributes.has("optnone") and _may_be_inlined(instr)
            calls.update(instr.operands[-1:] if may_go else [])
            kept.update(nested(instr.operands[:-1] if may_go else instr.operands))
    return [f for f in candidates if f not in kept and (calls[f] == 1 or _is_tiny(f))]


def _may_be_inlined(call: Instr) -> bool:
    copied = (call.argument_attributes(position).get("byval") for position in range(len(call.arguments)))
    is_bulky = any(isinstance(t, Type) and t.leaf_count > _MOST_COPIED for t in copied)
    return not is_bulky and not call.attributes.has("noinline")


def _is_tiny(function: Function) -> bool:
    """One instruction and the return. A call might stand for more, once its own callee is inlined."""
    work = [instr for instr in function.instructions() if is_work(instr)]
    calls_code = any(isinstance(callee := i.operands[-1], Function) and callee.blocks for i in work if i.op == "call")
    return len(work) <= 2 and not calls_code
