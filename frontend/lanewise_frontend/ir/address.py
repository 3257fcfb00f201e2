"""An address as a root plus a linear byte offset. A GEP's source type gives strides, and nothing else."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import gcd
from typing import Final, NamedTuple

from lanewise_frontend.ir import Const, Function, Instr, Value
from lanewise_frontend.ir.layout import Layout
from lanewise_frontend.ir.types import Type
from lanewise_frontend.ir.values import User

ADDRESS_OPERAND: Final = {"load": 0, "store": 1, "atomicrmw": 0, "cmpxchg": 0}  # its position, for each access
_FAR: Final = 1 << 40  # bytes
_DEPTH: Final = 4  # how far into an index's own arithmetic to look


class Address(NamedTuple):
    """`root + offset + sum(index * stride)`. An index is sign-extended or truncated to the index width."""

    root: Value
    terms: tuple[tuple[Value, int], ...] = ()
    offset: int = 0
    inbounds: bool = True  # every step was

    @property
    def step(self) -> int:
        """The variable part is a multiple of this; 0 if there is none."""
        return gcd(*(stride * alignment(index) for index, stride in self.terms))


def alignment(index: Value, depth: int = _DEPTH) -> int:
    """A power of two that divides an integer."""
    if isinstance(index, Const):
        return index.bits & -index.bits or 1 << index.type.bits
    if not isinstance(index, Instr) or not depth:
        return 1
    if index.op in ("zext", "sext", "trunc"):
        return alignment(index.operands[0], depth - 1)
    if index.op == "shl":
        amount = index.operands[1]
        return alignment(index.operands[0], depth - 1) << (min(amount.bits, 16) if isinstance(amount, Const) else 0)
    if index.op in ("add", "sub", "or", "xor", "select", "and", "mul"):
        a, b = (alignment(operand, depth - 1) for operand in index.operands[-2:])
        return a * b if index.op == "mul" else max(a, b) if index.op == "and" else min(a, b)
    return 1


def gep_steps(gep: Instr, layout: Layout) -> list[tuple[Value | None, int]]:
    """Each index of a GEP with its stride. A struct field is (None, its offset)."""
    t = gep.source
    steps: list[tuple[Value | None, int]] = []
    assert t is not None
    for position, index in enumerate(gep.operands[1:]):
        if position and t.kind == "struct":
            number = index.operands[0] if isinstance(index, User) else index
            field = number.bits if isinstance(number, Const) else 0
            steps.append((None, layout.offset(t, field)))
            t = t.parts[field]
        else:
            steps.append((index, layout.offset(t, 1) if position else layout.size(t)))
            t = t.parts[0] if position else t
    return steps


def _wrapped(offset: int, t: Type) -> int:
    """The signed value of an offset in the index type."""
    return offset if abs(offset).bit_length() < t.bits else Const(t, offset).signed


def gep_offset(gep: Instr, layout: Layout) -> tuple[list[tuple[Value, int]], int]:
    """The variable indices of a GEP with their strides, and the bytes that its constant ones add.

    What of those bytes lies far outside any variable counts as one more index, so that sums of offsets stay short.
    """
    terms, offset, t = [], 0, layout.index_type(gep.type)
    for index, stride in gep_steps(gep, layout):
        if index is None or isinstance(index, Const):
            offset += stride * (1 if index is None else index.signed)
        elif stride:
            terms.append((index, stride))
    offset = _wrapped(offset, t)
    return ([*terms, (Const(t, offset // _FAR), _FAR)], offset % _FAR) if abs(offset) >= _FAR else (terms, offset)


def may_wrap(address: Address, layout: Layout) -> bool:
    """Can the offset of an address that lies in its variable have wrapped around?"""
    reach = sum(stride << index.type.bits for index, stride in address.terms)
    return not address.inbounds and reach.bit_length() >= layout.index_type(address.root.type).bits


def _has_fixed_size(t: Type) -> bool:
    while t.kind == "array":
        t = t.parts[0]
    return _has_fixed_fields(t) if t.kind == "struct" else t.kind != "scalable"


@lru_cache(maxsize=1024)
def _has_fixed_fields(struct: Type) -> bool:
    return all(part.kind != "scalable" for part in struct.walk())


def is_step(value: Value) -> bool:
    """Is this a scalar GEP or a pointer bitcast, whose address is that of its first operand plus an offset?"""
    if not isinstance(value, Instr) or value.type.kind != "ptr":
        return False
    if value.op == "getelementptr":
        return value.source is not None and _has_fixed_size(value.source)
    return value.op == "bitcast" and value.operands[0].type is value.type


def member_type(gep: Instr) -> Type:
    """The type that a GEP's indices lead to."""
    t = gep.source
    assert t is not None
    for index in gep.operands[2:]:
        t = t.member(index.bits if isinstance(index, Const) else 0)
    return t


def first_field(gep: Instr) -> tuple[int, Type] | None:
    """If this is a GEP that picks field 0 of a struct: the position of that index, and the type of the field."""
    t = gep.source if gep.op == "getelementptr" else None
    for position, index in enumerate(gep.operands[2:] if t else (), 2):
        assert t is not None
        if t.kind == "struct" and index == Const(index.type, 0):
            return position, t.parts[0]
        t = t.member(index.bits if isinstance(index, Const) else 0)
    return None


def path_type(pointer: Value, root: Type) -> Type | None:
    """The type that a chain of GEPs leads to from a root of this type; None unless each only indexes into the last."""
    chain = []
    while isinstance(pointer, Instr) and is_step(pointer):
        chain.append(pointer)
        pointer = pointer.operands[0]
    for gep in (step for step in reversed(chain) if step.op == "getelementptr"):
        if gep.source is not root or any(first != Const(first.type, 0) for first in gep.operands[1:2]):
            return None
        root = member_type(gep)
    return root


def accesses(function: Function) -> list[tuple[Instr, Value, Type]]:
    """Each load, store and atomic operation, with its pointer and the type that it moves."""
    found = []
    for instr in function.instructions():
        if instr.op in ADDRESS_OPERAND:
            moved = instr if instr.op == "load" else instr.operands[0 if instr.op == "store" else 1]
            found.append((instr, instr.operands[ADDRESS_OPERAND[instr.op]], moved.type))
    return found


def assumed_type(pointer: Value, accessed: Type) -> Type:
    """What a backend with typed pointers takes the root of this access to point to."""
    while isinstance(pointer, Instr) and is_step(pointer):
        accessed, pointer = pointer.source or accessed, pointer.operands[0]
    return accessed


def follows_one_type(uses: Sequence[tuple[Value, Type]]) -> Type | None:
    """The type of a root, if each of these pointers into it is a typed path to the type that is accessed there."""
    root = assumed_type(*uses[0])
    return root if all(path_type(pointer, root) is t for pointer, t in uses) else None


class Addresses:
    """Resolves pointers, and remembers them: make a new one after changing a GEP or what it is based on."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._known: dict[Value, Address] = {}

    def __call__(self, pointer: Value) -> Address:
        if (known := self._known.get(pointer)) is not None:
            return known
        chain: dict[Instr, None] = {}
        while pointer not in self._known and isinstance(pointer, Instr) and is_step(pointer) and pointer not in chain:
            chain[pointer] = None
            pointer = pointer.operands[0]
        address = self._known[pointer] = self._known.get(pointer) or Address(pointer)
        for step in reversed(chain):
            address = self._known[step] = self._advance(address, step) if step.op == "getelementptr" else address
        return address

    def _advance(self, base: Address, gep: Instr) -> Address:
        indices, offset = gep_offset(gep, self.layout)
        terms = base.terms
        if indices:
            strides = {index: stride for index, stride in terms}
            for index, stride in indices:
                strides[index] = strides.get(index, 0) + stride
            terms = tuple(strides.items())
        offset = _wrapped(base.offset + offset, self.layout.index_type(gep.type))
        return Address(base.root, terms, offset, base.inbounds and "inbounds" in gep.flags)
