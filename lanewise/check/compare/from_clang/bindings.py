"""The resources that clang's IR declares, each matched with the container's."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from lanewise.check.compare.from_clang.layouts import sources
from lanewise.check.meaning.domain import Unsupported
from lanewise_frontend.dxil.resources import UNBOUNDED, Kind, Resource
from lanewise_frontend.formats.text.literals import unescape
from lanewise_frontend.ir import Aggregate, Const, Function, Instr, Module, Value, Variable, Verbatim, zero
from lanewise_frontend.ir.handles import ARRAY_INDEX, resource_call
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import I8, Type


class Mismatch(Exception):
    """A host would have to treat the two shaders differently."""


class Declaration(NamedTuple):
    """`numbers` are the constants that `callee` takes. `register` is None if the compiler is to choose it."""

    callee: Function
    numbers: tuple[Const, ...]
    name: str
    space: int
    register: int | None
    size: int

    @property
    def handle(self) -> Type:
        return self.callee.result

    @property
    def cls(self) -> str:
        if self.handle.text.startswith('target("dx.CBuffer"'):
            return "cbuffer"
        return "uav" if self.handle.numbers[:1] == (1,) else "srv"


def declarations(module: Module) -> list[Declaration]:
    """The name is taken out of each call that makes a handle, since the two sides need not keep it alike."""
    found: dict[Declaration, None] = {}
    for function in module.definitions:
        stored = defaultdict(list)
        for store in (instr for instr in function.instructions() if instr.op == "store"):
            stored[store.operands[1]].append(store.operands[0])
        for call in function.instructions():
            if resource_call(call) in ("handlefrombinding", "handlefromimplicitbinding"):
                found[_declaration(call, [_forwarded(value, stored) for value in call.arguments])] = None
                call.operands[ARRAY_INDEX + 1], call.site = zero(call.operands[ARRAY_INDEX + 1].type), None
    return list(found)


def _forwarded(value: Value, stored: dict[Value, list[Value]]) -> Value:
    """At -O0, an argument passes through variables that are each written once."""
    for _ in stored:
        place = value.operands[0] if isinstance(value, Instr) and value.op == "load" else None
        if not (isinstance(place, Instr) and place.op == "alloca" and len(stored.get(place, ())) == 1):
            break
        value = stored[place][0]
    return value


def _declaration(call: Instr, given: Sequence[Value]) -> Declaration:
    callee, numbers = call.operands[-1], tuple(value for value in given[:ARRAY_INDEX] if isinstance(value, Const))
    if not (
        isinstance(callee, Function) and len(numbers) == ARRAY_INDEX and len(given) == 5 and len(call.type.parts) == 1
    ):
        raise Unsupported(f"line {call.line} binds a resource that is no buffer, or whose registers are not constants")
    first, second, count = (number.bits for number in numbers)
    space, register = (second, None) if resource_call(call) == "handlefromimplicitbinding" else (first, second)
    return Declaration(callee, numbers, _name(given[-1]), space, register, count or UNBOUNDED)


def _name(pointer: Value) -> str:
    text = pointer.initializer if isinstance(pointer, Variable) else None
    spelled = unescape(text.text[1:]) if isinstance(text, Verbatim) else b""
    if isinstance(text, Aggregate):
        spelled = bytes(each.bits & 0xFF for each in text.operands if isinstance(each, Const))
    return spelled.rstrip(b"\0").decode(errors="replace")


def matched(declared: list[Declaration], resources: Sequence[Resource], layout: Layout) -> dict[Resource, Declaration]:
    """A resource is known by its register. One whose register the source leaves open is known by its name."""
    found = {}
    for resource in resources:
        alike = [each for each in declared if (each.cls, each.space) == (resource.cls, resource.space)]
        implicit = [each for each in alike if each.register is None]
        same = [each for each in alike if each.register == resource.first]
        same = [each for each in [*same, *implicit] if each.name == resource.name] or same
        label = f"the {resource.cls} at register {resource.first} of space {resource.space}"
        if not same and not implicit:
            raise Mismatch(f"AFTER has {label}, which BEFORE does not bind")
        if len(same) != 1:
            raise Unsupported(f"{label} of AFTER cannot be matched with one of BEFORE's by its name")
        if not _agrees(same[0], resource, layout):
            raise Mismatch(f"{label} has another kind, stride or number of elements in AFTER")
        found[resource] = same[0]
    return found


def _agrees(declared: Declaration, resource: Resource, layout: Layout) -> bool:
    t = declared.handle.parts[0]
    if declared.size != resource.count:
        return False
    if declared.cls == "cbuffer":
        return True
    if declared.handle.text.startswith('target("dx.TypedBuffer"'):
        return resource.kind is Kind.TYPED_BUFFER
    if t is I8:
        return resource.kind is Kind.RAW_BUFFER
    return resource.kind is Kind.STRUCTURED_BUFFER and resource.size == len(sources(t, layout))
