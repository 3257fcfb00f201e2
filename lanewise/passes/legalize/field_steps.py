"""Find the pointer steps that may lead out of a struct's field, since a typed path picks its field by a constant."""

from __future__ import annotations

from collections.abc import Iterator

from lanewise.passes.analysis.alias import signed_bounds
from lanewise_frontend.ir import Const, Instr, Module, Value
from lanewise_frontend.ir.address import Address, Addresses, accesses, alignment, is_step
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import Type

_KNOWN = 1 << 16  # an index with a wider range has no more than that of its type


class FieldSteps:
    """A *step* is the first index of a GEP. No type limits it, as an array's length limits the later ones."""

    def __init__(self, module: Module) -> None:
        self.layout = module.layout
        self.found: dict[Value, list[tuple[Address, set[Value]]]] = {}  # by root: each address, with its steps
        resolve = Addresses(module.layout)
        for _, pointer, _ in (access for function in module.definitions for access in accesses(function)):
            if steps := set(_steps(pointer)):
                address = resolve(pointer)
                self.found.setdefault(address.root, []).append((address, steps))

    def may_leave(self, root: Value, t: Type) -> bool:
        """Is some step from a `t` not known to stay in its field?"""
        return any(_leaves(a, t, steps, False, self.layout) for a, steps in self.found.get(root, ()))

    def range_leaves(self, root: Value, t: Type) -> bool:
        """Has some step from a `t` a known range, which does not fit in its field?"""
        return any(_leaves(a, t, steps, True, self.layout) for a, steps in self.found.get(root, ()))


def _steps(pointer: Value) -> Iterator[Value]:
    while isinstance(pointer, Instr) and is_step(pointer):
        yield from (index for index in pointer.operands[1:2] if not isinstance(index, Const))
        pointer = pointer.operands[0]


def _leaves(address: Address, t: Type, steps: set[Value], known_only: bool, layout: Layout) -> bool:
    terms, offset = list(address.terms), address.offset
    if known_only:
        terms = [(i, stride) for i, stride in terms if i in steps and max(map(abs, signed_bounds(i))) < _KNOWN]
    while t.is_aggregate and (size := layout.size(t)):
        offset %= size
        if t.kind == "array":
            t = t.parts[0]
            terms = [(i, stride) for i, stride in terms if stride * alignment(i) % layout.size(t)]
            continue
        field = max(k for k in range(t.count) if layout.offset(t, k) <= offset)
        has_others, offset, t = t.count > 1, offset - layout.offset(t, field), t.parts[field]
        if has_others and any(index in steps for index, _ in terms):
            ranges = [[end * stride for end in signed_bounds(index)] for index, stride in terms]
            if offset + sum(map(min, ranges)) < 0 or offset + sum(map(max, ranges)) >= layout.size(t):
                return True
    return False
