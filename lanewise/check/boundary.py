"""Where a function meets what it does not own: callers, callees and foreign memory.

Types there are not ours to change, so an illegal type may stand in the glue that takes a value apart on its way in, or
puts it together on its way out. Every question is answered in time linear in the function.
"""

from __future__ import annotations

from lanewise_frontend.ir import Const, ConstExpr, Function, Instr, Value, Variable, types
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.ops import OPS, intrinsic_stem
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


def _users(instrs: list[Instr]) -> dict[Value, list[Instr]]:
    """For each value, those of the instructions that use it."""
    found: dict[Value, list[Instr]] = {}
    for instr in instrs:
        for operand in instr.operands:
            if not isinstance(operand, Const):
                found.setdefault(operand, []).append(instr)
    return found


class Boundary:
    """The glue and the foreign pointers of one function, or of constants alone if there is none."""

    def __init__(self, function: Function | None, target: Target) -> None:
        self.function, self.target = function, target
        self.instrs = [instr for instr in function.instructions() if not instr.is_debug] if function else []
        self.has_vectors = target.has_vectors
        self._foreign: set[Value] | None = None
        self._glue: tuple[set[Value], set[Value]] | None = None  # what comes in, and what goes out

    def _find_foreign(self) -> set[Value]:
        """The derived pointers with a base that is not the module's own variable."""
        listed = [instr for instr in self.instrs if instr.type.scalar.kind == "ptr" and _bases(instr)]
        derived, users = set(listed), _users(listed)
        starts = [p for p in listed if not all(base in derived or self._is_own_root(base) for base in _bases(p))]
        return set(reachable(starts, lambda pointer: users.get(pointer, ())))

    def _is_own_root(self, pointer: Value) -> bool:
        while isinstance(pointer, ConstExpr) and _bases(pointer):
            pointer = pointer.operands[0]
        return is_own_variable(pointer, self.target)

    def is_foreign(self, pointer: Value) -> bool:
        """May this point outside the module's own variables?"""
        if _bases(pointer) and not isinstance(pointer, ConstExpr):
            if self._foreign is None:
                self._foreign = self._find_foreign()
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

    def _incoming(self, crossing: list[Instr]) -> set[Value]:
        """Arguments, call results and foreign bytes, and the parts that are taken out of them."""
        starts: list[Value] = [*(self.function.parameters if self.function else ()), *crossing]
        parts = _users([instr for instr in self.instrs if self._takes_apart(instr)])
        return set(reachable(starts, lambda whole: parts.get(whole, ())))

    def _outgoing(self, crossing: list[Instr]) -> set[Value]:
        """The instructions whose result goes nowhere but out, directly or as a part of something that does."""
        joins = {i for i in self.instrs if _is_insert(i) or (self.has_vectors and i.op == "shufflevector")}
        waiting = {i: 0 for i in self.instrs if i in joins or i.op in _RESIZES}  # the uses that are not known to go out
        for instr in self.instrs:
            for operand in instr.operands:
                if isinstance(operand, Instr) and operand in waiting:
                    waiting[operand] += 1
        pending, found = list(crossing), set[Value]()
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
        if self._glue is None:
            crossing = [each for each in self.instrs if self._crosses(each)]
            self._glue = self._incoming(crossing), self._outgoing(crossing)
        incoming, outgoing = self._glue
        if instr.op in _RESIZES:
            source = instr.operands[0]
            legal_source, legal_result = self.target.has_type(source.type), self.target.has_type(instr.type)
            if instr.type.lanes and not (legal_source or legal_result):
                return False
            return (legal_source or source in incoming) and (legal_result or instr in outgoing)
        if instr.op == "shufflevector" and instr not in incoming:
            pieces = all(self.target.has_type(v.type) or v not in incoming for v in instr.operands)
            return pieces and instr in outgoing
        return instr in incoming or instr in outgoing
