"""Where a function meets what it does not own: callers, callees and foreign memory.

Types there are not ours to change, so an illegal type may stand in the glue that takes a value apart on its way in, or
puts it together on its way out. Every question is answered in time linear in the function.
"""

from __future__ import annotations

from functools import cached_property

from lanewise_frontend.ir import Const, ConstExpr, Function, Instr, Value, Variable, types
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.ops import OPS, intrinsic_stem
from lanewise_frontend.ir.uses import UseLists
from lanewise_frontend.targets import Target

_RESIZES = ("zext", "sext", "trunc")
_INTERFACE = ("gpu.resource.", "gpu.load.input", "gpu.store.output", "lifetime.", "dbg.", "fake.use")
_DX_FAMILIES = {op.dx.family for op in OPS.values() if op.dx}


def is_own_variable(value: Value, target: Target) -> bool:
    if isinstance(value, Variable):
        return value.keyword in ("global", "constant") and value.type.space not in target.constant_buffers
    return isinstance(value, Instr) and value.op == "alloca"


def dx_family(call: Instr) -> str:
    """The class of a `dx.op` call that computes, such as `unary`; "" for any other call."""
    family = call.callee.split(".")[2] if call.callee.startswith("dx.op.") else ""
    return family if family in _DX_FAMILIES else ""


def keeps_signature(instr: Instr) -> bool:
    """Is this a `ret`, or a call of a user's function or of an intrinsic that reaches outside the shader?"""
    if instr.op != "call":
        return instr.op in ("ret", "invoke", "callbr")
    stem = intrinsic_stem(instr.callee)
    return stem.startswith(_INTERFACE) if stem else not dx_family(instr)


def _bases(pointer: Value) -> list[Value]:
    """The pointers that this one is directly made from."""
    if not isinstance(pointer, Instr):
        return []
    if pointer.op in ("getelementptr", "bitcast", "addrspacecast", "freeze"):
        return pointer.operands[:1]
    return pointer.operands[pointer.op == "select" :] if pointer.op in ("phi", "select") else []


def _is_insert(instr: Instr) -> bool:
    return instr.op == "insertvalue" or (instr.op == "insertelement" and isinstance(instr.operands[2], Const))


class Boundary:
    """The glue and the foreign pointers of one function, or of constants alone if there is none."""

    def __init__(self, function: Function | None, target: Target) -> None:
        self.function, self.target = function, target
        self.instrs = [instr for instr in function.instructions() if not instr.is_debug] if function else []
        self.has_vectors = target.has_vectors

    @cached_property
    def _uses(self) -> UseLists:
        assert self.function
        return UseLists(self.function)

    @cached_property
    def _foreign(self) -> set[Value]:
        """The derived pointers with a base that is not the module's own variable."""
        derived = {instr for instr in self.instrs if instr.type.scalar.kind == "ptr" and _bases(instr)}
        starts = [p for p in derived if not all(base in derived or self._is_own_root(base) for base in _bases(p))]
        return set(reachable(starts, lambda pointer: derived.intersection(self._uses.users(pointer))))

    def _is_own_root(self, pointer: Value) -> bool:
        while isinstance(pointer, ConstExpr) and _bases(pointer):
            pointer = pointer.operands[0]
        return is_own_variable(pointer, self.target)

    def is_foreign(self, pointer: Value) -> bool:
        """May this point outside the module's own variables?"""
        if _bases(pointer) and not isinstance(pointer, ConstExpr):
            return pointer in self._foreign
        return not self._is_own_root(pointer)

    def _crosses(self, instr: Instr) -> bool:
        """Does it pass values across the boundary: through a signature, or as a byte of foreign memory?"""
        if instr.op not in ("load", "store"):
            return keeps_signature(instr)
        moved = instr if instr.op == "load" else instr.operands[0]
        return moved.type is types.I8 and self.is_foreign(instr.operands[-1])

    def _takes_apart(self, instr: Instr) -> bool:
        if instr.op == "shufflevector":
            return self.has_vectors and instr.type.lanes < instr.operands[0].type.lanes
        return instr.op == "extractvalue" or (instr.op == "extractelement" and isinstance(instr.operands[1], Const))

    @cached_property
    def _incoming(self) -> set[Value]:
        """Arguments, call results and foreign bytes, and the parts that are taken out of them."""
        starts: list[Value] = list(self.function.parameters) if self.function else []
        starts += [instr for instr in self.instrs if self._crosses(instr)]
        return set(reachable(starts, lambda whole: filter(self._takes_apart, self._uses.users(whole))))

    @cached_property
    def _outgoing(self) -> set[Value]:
        """The instructions whose result goes nowhere but out, directly or as a part of something that does."""
        joins = {i for i in self.instrs if _is_insert(i) or (self.has_vectors and i.op == "shufflevector")}
        waiting = {i: self._uses.count(i) for i in self.instrs if i in joins or i.op in _RESIZES}
        pending, found = list(filter(self._crosses, self.instrs)), set[Value]()
        while pending:
            for operand in pending.pop().operands:
                if isinstance(operand, Instr) and operand in waiting:
                    waiting[operand] -= 1
                    if not waiting[operand]:
                        found.add(operand)
                        if operand in joins:
                            pending.append(operand)
        return found

    def is_glue(self, instr: Instr) -> bool:
        """May this instruction hold vectors and integers that the target lacks? Its operands are not checked."""
        if self._crosses(instr):
            return True
        if instr.op in _RESIZES:
            source = instr.operands[0]
            legal_source, legal_result = self.target.has_type(source.type), self.target.has_type(instr.type)
            if instr.type.lanes and not (legal_source or legal_result):
                return False
            return (legal_source or source in self._incoming) and (legal_result or instr in self._outgoing)
        if instr.op == "shufflevector" and instr not in self._incoming:
            pieces = all(self.target.has_type(v.type) or v not in self._incoming for v in instr.operands)
            return pieces and instr in self._outgoing
        return instr in self._incoming or instr in self._outgoing
