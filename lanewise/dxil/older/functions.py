"""Take the vectors that an older shader model lacks out of the calls between functions."""

from __future__ import annotations

from lanewise.passes.legalize.inline import inline_all_calls
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.resources import base_of
from lanewise_frontend.errors import LegalizeError
from lanewise_frontend.formats.debug_info import number_nodes
from lanewise_frontend.ir import Const, Function, Instr, Module, Value
from lanewise_frontend.ir.dxil_ops import PREFIXES
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.storage import content
from lanewise_frontend.ir.types import I32, Type

_SHORT = 4  # the most lanes of a vector in a library's interface, before shader model 6.9
_OF_FUNCTIONS = Const(I32, 1)  # the tag of their row in `!dx.typeAnnotations`


def _signature(module: Module, function: Function) -> list[Type]:
    """Every type in it, and behind its pointers."""
    typed = module.typed_symbols.get(function.name)
    return [part for whole in ([typed] if typed else function.signature) for part in whole.walk()]


def require_short_signatures(program: Program) -> None:
    """Another library sees these types, so they cannot change."""
    for function in program.module.functions if program.is_library else ():
        if function.name.startswith(PREFIXES) or function.is_internal:
            continue
        for t in _signature(program.module, function):
            if t.lanes > _SHORT:
                message = f"the signature of @{function.name} has a '{t}', which needs shader model 6.9"
                raise LegalizeError(message, function.line)


def _callee(instr: Instr) -> Function | None:
    callee = instr.operands[-1] if instr.op == "call" else None
    return callee if isinstance(callee, Function) and callee.blocks else None


def inline_vector_calls(program: Program) -> None:
    """Inline into each function that hands such a vector to another, or a pointer into one, as `[noinline]` allows."""
    module, most = program.module, _SHORT if program.is_library else 0

    def passes_vectors(call: Instr) -> bool:
        if not (callee := _callee(call)):
            return False
        held = (content(base_of(value)) for value in call.arguments if value.type.kind == "ptr")
        parts = [*_signature(module, callee), *(part for t in held if t for part in t.walk())]
        return any(part.lanes > most for part in parts)

    callers = [f for f in module.definitions if any(map(passes_vectors, f.instructions()))]
    if not callers:
        return
    for function in callers:
        inline_all_calls(module, function)
    roots = [f for f in module.definitions if not f.is_internal or program.owner_of(f)]
    live = set(reachable(roots, lambda f: [callee for i in f.instructions() if (callee := _callee(i))]))
    _drop_functions(module, {function for function in module.definitions if function not in live})


def _drop_functions(module: Module, dead: set[Function]) -> None:
    for function in dead:
        del module.symbols[function.name]
    for row in module.named_metadata.get("dx.typeAnnotations", ()):
        if row.operands[:1] == [_OF_FUNCTIONS]:
            pairs = zip(row.operands[1::2], row.operands[2::2], strict=False)
            row.operands[1:] = [value for pair in pairs if pair[0] not in dead for value in pair]
    number_nodes(module)


def shared_variables(program: Program) -> set[Value]:
    """The variables whose type must stay: resources, and those whose address a call takes, as with a ray's payload."""
    calls = (i for f in program.module.definitions for i in f.instructions() if i.op == "call" and not i.is_marker)
    found = {base_of(value) for call in calls for value in call.arguments if value.type.kind == "ptr"}
    return found | {resource.variable for resource in program.resources.all if resource.variable}
