"""LLVM's instructions, types and attached metadata, as far as DXIL has them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from lanewise.check.dxil.accesses import is_undef
from lanewise_frontend import ir
from lanewise_frontend.dxil.flags import Flag
from lanewise_frontend.dxil.program import SHARED_SPACE, Program
from lanewise_frontend.dxil.resources import base_of
from lanewise_frontend.formats.downgrade.signatures import accessed
from lanewise_frontend.ir import Const, ConstExpr, Function, Instr, Value, Variable, types
from lanewise_frontend.ir.dxil_ops import HANDLE_TYPES, MOST_LANES, PREFIXES, VECTOR_MODEL
from lanewise_frontend.ir.metadata import MDNode, MDString
from lanewise_frontend.ir.ops import BINARY, CASTS
from lanewise_frontend.ir.types import Type

_ALLOWED = (BINARY | CASTS) - {"inttoptr", "ptrtoint", "ptrtoaddr"}
_ALLOWED |= {"ret", "br", "switch", "icmp", "fcmp", "phi", "select", "call", "extractvalue", "unreachable"}
_ALLOWED |= {"alloca", "load", "store", "getelementptr", "atomicrmw", "cmpxchg"}
_ARITHMETIC = BINARY | {"zext", "sext", "trunc", "icmp", "select", "phi"}
_ON_VECTORS = ("extractelement", "insertelement", "shufflevector")
_MAY_BE_UNDEF = {"insertelement": 0, "shufflevector": 1, "store": 0}  # the operand that may
_SCALARS: Final = frozenset({types.I1, types.I16, types.I32, types.I64, types.HALF, types.FLOAT, types.DOUBLE})
_HANDLES = tuple(f"%dx.types.{name}" for name in HANDLE_TYPES)
_STORABLE = (*_HANDLES, "%dx.types.HitObject")
_RECORD_SPACE, _GENERIC_SPACE = 6, 4
_ATTACHMENTS = {"dx.controlflow.hints", "dx.precise", "dx.nonuniform"}
_ATTACHMENTS |= {"dbg", "llvm.loop", "tbaa", "range", "noalias", "alias.scope"}
_LOOP_HINTS = tuple(MDString(f"llvm.loop.unroll.{word}") for word in ("full", "disable", "count"))


def _indexed(gep: Instr) -> Type | None:
    """The type that a `getelementptr` points to."""
    t = gep.source
    for index in gep.operands[2:]:
        t = t.member(index.bits if isinstance(index, Const) else 0) if t and t.is_composite else None
    return t


def _pointee(pointer: Value) -> Type | None:
    """The type that a pointer has in LLVM 3.7, where its definition says."""
    if isinstance(pointer, Variable):
        return pointer.content
    if isinstance(pointer, Instr) and pointer.op in ("alloca", "getelementptr"):
        return pointer.source if pointer.op == "alloca" else _indexed(pointer)
    return None


def _has_16_bit_operand(instr: Instr) -> bool:
    return any(value.type in (types.HALF, types.I16) for value in instr.operands)


def _is_loop_hint(node: MDNode) -> bool:
    """`!{!self}` or `!{!self, !{!"llvm.loop.unroll..."}}`. The second may itself be such a node."""
    seen = set()
    while node.operands[:1] == [node] and len(node.operands) == 2 and node not in seen:
        seen.add(node)
        if not isinstance(inner := node.operands[1], MDNode):
            return False
        node = inner
    return node.operands == [node] or (bool(seen) and 0 < len(node.operands) <= 2 and node.operands[0] in _LOOP_HINTS)


class InstructionChecker:
    def __init__(self, program: Program) -> None:
        self.program, self.layout = program, program.module.layout
        self.has_vectors = program.model >= VECTOR_MODEL
        # Older models have vectors only to take signatures and payloads apart.
        self.has_lanes = self.has_vectors or program.stage in ("library", "mesh", "amplification")
        self.is_minimum_precision = not program.flags & Flag.NATIVE_16_BIT
        self._value_faults: dict[Type, str] = {}
        self._memory_faults: dict[Type, str] = {}

    def value_fault(self, t: Type) -> str:
        if t not in self._value_faults:
            self._value_faults[t] = self._value_fault(t)
        return self._value_faults[t]

    def memory_fault(self, t: Type) -> str:
        """For what is allocated, loaded, stored or pointed to."""
        if t not in self._memory_faults:
            self._memory_faults[t] = self._memory_fault(t)
        return self._memory_faults[t]

    def _value_fault(self, t: Type) -> str:
        for part in t.walk():
            if part.kind == "vector" and not self.has_lanes:
                return f"DXIL has no vectors such as '{part}' before shader model 6.9"
            if part.lanes > MOST_LANES:
                return f"DXIL has no vectors such as '{part}', of more than {MOST_LANES} lanes"
            is_scalar = part.kind in ("int", "float", "target", "scalable")
            if is_scalar and part not in _SCALARS and (part is t or part is not types.I8):
                return f"DXIL has no values of type '{part}'"
        return ""

    def _memory_fault(self, t: Type) -> str:
        if t.kind == "array" and t.parts[0].kind == "array":
            return f"DXIL has no nested arrays such as '{t}'"
        for part in t.walk() if t.text not in _STORABLE else ():
            if part.kind == "vector" and not (self.has_vectors or self.program.is_library):
                return f"DXIL has no vectors such as '{part}' before shader model 6.9"
            if part.lanes == 1 and not self.program.is_library:
                return f"DXIL keeps no vector of one lane, such as '{part}', in memory"
            if part.kind == "struct" and part.text.startswith("%dx.") and part.text not in _STORABLE:
                return f"a '{part}' cannot be kept in memory"
        return "DXIL has no pointers in memory" if t.kind == "ptr" else self.value_fault(t)

    def _cast_fault(self, pointee: Type, used: Type) -> str:
        """An access of another type needs a bitcast of the pointer, which must not change the size."""
        starts = [pointee]
        while starts[-1].is_composite and starts[-1].count:
            starts.append(starts[-1].member(0))
        if used in starts:
            return ""
        size = self.layout.size(used)
        if all(self.layout.size(t) != size for t in starts):
            return f"a pointer to '{pointee}' is used as one to '{used}', which has another size"
        return ""

    def _bounds_fault(self, gep: Instr) -> str:
        indices, t = gep.operands[1:], gep.source
        if t is None or not indices or not all(isinstance(index, Const) for index in indices):
            return ""
        first, *rest = (index.signed for index in indices if isinstance(index, Const))
        size = self.layout.size(t)
        offset = first * size
        for index in rest:
            offset += self.layout.offset(t, index) if t.kind == "struct" else index * self.layout.size(t.member(0))
            t = t.member(index)
        end = (offset + self.layout.size(t)) % 2**32  # as in the validator, which so lets DXC write an index of -1
        return f"a constant index is outside '{gep.source}'" if end > size else ""

    def _address_faults(self, instr: Instr) -> list[str]:
        """For an instruction or a constant expression that goes through a pointer."""
        access = accessed(instr)
        if access is None:
            return []
        pointer, t = access
        faults = [self.memory_fault((_indexed(instr) or t) if instr.op == "getelementptr" else t)]
        if (pointee := _pointee(pointer)) and pointee is not t:
            faults.append(self._cast_fault(pointee, t))
        if instr.op == "getelementptr" and not isinstance(instr, ConstExpr):
            faults.append(self._bounds_fault(instr))
        if instr.op in ("atomicrmw", "cmpxchg"):
            if pointer.type.space not in (SHARED_SPACE, _RECORD_SPACE):
                faults.append("an atomic instruction needs group-shared memory or a node's record")
            if t is types.I64 and self.program.model < (6, 6):
                faults.append(f"an atomic on 64 bits needs shader model 6.6, and this is {self.program.profile}")
        return faults

    def _shared_pointer_fault(self, instr: Instr) -> str:
        base = instr.operands[0] if instr.op == "getelementptr" else None
        if isinstance(base, ConstExpr) and base.op == "getelementptr":
            base = base.operands[0]
        if isinstance(base, Variable) or (base and self.has_vectors and isinstance(base_of(base), Variable)):
            return ""
        made = "a getelementptr of another pointer" if base else f"a {instr.op}"
        return f"a pointer to group-shared memory must be one getelementptr from its variable, not {made}"

    def _operation_fault(self, instr: Instr) -> str:
        op, t = instr.op, instr.type
        if op in ("phi", "select") and t.text in _HANDLES:
            return f"a handle cannot go through a {op}"
        if t.kind == "ptr" and t.space == SHARED_SPACE:
            return self._shared_pointer_fault(instr)
        if op in ("udiv", "sdiv") and instr.operands[1] == ir.zero(t):
            return f"DXIL forbids {op} by a constant 0"
        if op == "alloca" and instr.source:
            return self.memory_fault(instr.source)
        if op == "extractvalue":
            source = instr.operands[0]
            if not (
                source.type.text.startswith("%dx.types.") or (isinstance(source, Instr) and source.op == "cmpxchg")
            ):
                return f"extractvalue is only for the results of DXIL's ops and of cmpxchg, not for '{source.type}'"
        if op == "bitcast" and t.kind != "ptr" and self.is_minimum_precision and self.layout.store_size(t) < 4:
            return f"'{t}' is a minimum precision here, so it has no bits to bitcast"
        if op == "addrspacecast" and _GENERIC_SPACE not in (t.space, instr.operands[0].type.space):
            return "an addrspacecast must be from or to the generic address space"
        return ""

    def _operand_faults(self, instr: Instr) -> list[str]:
        faults = []
        for position, value in enumerate(instr.operands):
            if value.type not in _SCALARS:
                faults.append(self.value_fault(value.type))
            if is_undef(value) and instr.op != "phi" and _MAY_BE_UNDEF.get(instr.op) != position:
                faults.append(f"DXIL forbids undef as an operand of {instr.op}")
        return faults

    def _attachment_faults(self, instr: Instr) -> Iterator[str]:
        for kind, node in instr.metadata:
            if kind not in _ATTACHMENTS:
                yield f"DXIL has no metadata !{kind}"
            elif kind == "llvm.loop" and not _is_loop_hint(node):
                yield "DXIL's !llvm.loop holds at most one hint, which is about unrolling"
            elif kind == "dx.controlflow.hints" and instr.op not in ir.TERMINATORS:
                yield "!dx.controlflow.hints belongs on a branch"
            elif kind == "dx.nonuniform" and not (instr.op == "getelementptr" and self.program.is_library):
                yield "!dx.nonuniform belongs on a getelementptr in a library"
            elif kind == "dx.precise" and self.is_minimum_precision and _has_16_bit_operand(instr):
                yield "an operation at minimum precision cannot be precise"

    def _call_fault(self, call: Instr) -> str:
        callee = call.operands[-1]
        if not isinstance(callee, Function):
            return "DXIL has no indirect calls"
        if callee.blocks or callee.name.startswith(PREFIXES):
            return ""
        if call.is_marker:
            return "" if self.program.version >= (1, 6) else "lifetime markers need shader model 6.6"
        if callee.name.startswith("llvm."):
            return f"DXIL has no intrinsic @{callee.name}"
        return "" if self.program.is_library else f"only a library may call @{callee.name}, which it does not define"

    def faults(self, instr: Instr) -> list[str]:
        """A `dx.op` call has rules of its own besides."""
        if instr.is_debug:
            return []
        if instr.op not in _ALLOWED and not (self.has_lanes and instr.op in _ON_VECTORS):
            when = " before shader model 6.9" if instr.op in _ON_VECTORS else ""
            return [f"DXIL has no instruction '{instr.op}'{when}"]
        if instr.op == "call":
            faults = [self._call_fault(instr)]
        else:
            faults = [self.value_fault(instr.type), *self._operand_faults(instr), self._operation_fault(instr)]
            faults += self._address_faults(instr)
        for value in instr.operands:
            if isinstance(value, ConstExpr):
                faults += self._address_faults(value)
        if instr.metadata.items:
            faults += self._attachment_faults(instr)
        return list(dict.fromkeys(filter(None, faults))) if any(faults) else []


def odd_width_faults(program: Program) -> set[str]:
    """The faults for integer widths that only arithmetic has. The validator overlooks those, and DXC writes them.

    It replaces a loop that sums its counter by `n * (n - 1) / 2`, and computes that in 33 bits.
    """
    checker, in_arithmetic, elsewhere = InstructionChecker(program), set[str](), set[str]()
    for instr in program.module.instructions():
        if instr.op in _ARITHMETIC:
            used = {instr.type, *(value.type for value in instr.operands)}
            in_arithmetic.update(checker.value_fault(t) for t in used if t.kind == "int" and t is not types.I8)
        else:
            elsewhere.update(checker.faults(instr))
    return in_arithmetic - elsewhere - {""}
