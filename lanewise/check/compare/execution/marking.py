"""Which instructions leave the marks of `marks.py`, and how."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from lanewise.check.compare.execution.machine import AFTER, BEFORE, Action, Machine
from lanewise.check.compare.execution.marks import Shared
from lanewise.check.meaning.domain import Lane
from lanewise.check.meaning.dx import DxKind, is_dx_op, opcode_of, recognize
from lanewise.check.meaning.moves import Lanes, scalar_types
from lanewise_frontend.ir import Argument, Const, Function, Instr, Module, Value
from lanewise_frontend.ir.address import Addresses, is_step
from lanewise_frontend.ir.ops import FAST, FLAGS, FLOAT_BINARY, flag_bits, intrinsic_stem
from lanewise_frontend.ir.types import Type

NON_UNIFORM = "gpu.resource.nonuniformindex"
_EXACT = ("roundeven", "floor", "ceil", "ftrunc", "fabs", "minnum", "maxnum", "saturate")  # with or without `precise`
_NUMBERS = ("int", "float")


def is_convergent(instr: Instr) -> bool:
    """Does it depend on the threads that run it with this one? A call of a definition is judged by the body."""
    if instr.op != "call":
        return False
    if found := recognize(instr):
        return found[0].effect == "convergent"
    if row := opcode_of(instr):
        return row.kind in (DxKind.WAVE, DxKind.SAMPLE, DxKind.FEEDBACK)
    callee = instr.operands[-1]
    return isinstance(callee, Function) and not callee.blocks and instr.attributes.has("convergent")


def flags_of(instr: Instr, module: Module) -> int:
    """DXIL's calls carry no flags: its float arithmetic is `fast` unless it is marked `!dx.precise`."""
    if module.is_dxil and instr.op == "call" and not instr.metadata.has("dx.precise") and (found := recognize(instr)):
        op = found[0]
        if (op.domain, op.effect) == ("float", "pure") and op.result in ("same", "lane"):
            return FLAGS["nsz"] if op.name in _EXACT else FAST
    return flag_bits(instr.flags)


def _is_precise(instr: Instr) -> bool | None:
    """Is it `precise`? None for an instruction to which that does not apply."""
    if instr.op in (*FLOAT_BINARY, "fcmp"):
        return not flag_bits(instr.flags) & FAST
    if is_dx_op(instr) and any(t.kind == "float" for t in scalar_types(instr.type)):
        return instr.metadata.has("dx.precise")
    return None


def _is_move(instr: Instr) -> bool:
    """Does it hand on lanes of its operands as they are?"""
    if instr.op in ("extractelement", "insertelement"):
        return isinstance(instr.operands[-1], Const)
    return instr.op in ("shufflevector", "extractvalue", "insertvalue") or (
        instr.op == "phi" and len(instr.blocks) == 1
    )


class Marking:
    """Wraps the actions of one module's instructions. Most modules need none of it, and pay nothing."""

    def __init__(self, m: Machine) -> None:
        self.m, self.resolve = m, Addresses(m.layout)
        self.instrs = list(m.module.instructions())
        self.convergent = set(filter(is_convergent, self.instrs))
        self.producers = self._producers() if self.convergent else set()
        self.has_non_uniform = any(intrinsic_stem(name) == NON_UNIFORM for name in m.module.symbols)
        before = m.pairing.modules[BEFORE]
        self.has_precise = before.is_dxil and any(map(_is_precise, before.instructions()))

    def _producers(self) -> set[Instr]:
        """The last instructions that compute the operands of convergent calls, past moves and local variables.

        Where the way back is in doubt, BEFORE's value counts as computed late, and AFTER's as computed early.
        """
        users: dict[Value, list[Instr]] = defaultdict(list)
        passed: dict[Value, list[Value]] = defaultdict(list)  # to each parameter
        for instr in self.instrs:
            if not (instr.is_debug or instr.is_marker or is_step(instr) or instr.op == "load"):
                for pointer in (value for value in instr.operands if value.type.kind == "ptr"):
                    users[self.resolve(pointer).root].append(instr)
            if instr.op == "call" and isinstance(callee := instr.operands[-1], Function):
                for parameter, value in zip(callee.parameters, instr.arguments, strict=False):
                    passed[parameter].append(value)
        found, seen, pending = set[Instr](), set[Value](), [v for call in self.convergent for v in call.arguments]
        while pending:
            if (value := pending.pop()) in seen or not any(t.kind in _NUMBERS for t in scalar_types(value.type)):
                continue
            seen.add(value)
            if isinstance(value, Argument):
                pending += passed[value]
            elif type(value) is Instr:
                sources = self._sources(value, users)
                pending += value.operands if value.op == "phi" else sources or ()
                found.update([value] if sources is None else ())
        return found

    def _sources(self, instr: Instr, users: dict[Value, list[Instr]]) -> list[Value] | None:
        """The values that an instruction only forwards; None if it computes a new one."""
        if _is_move(instr):
            return instr.operands
        is_after = self.m.side == AFTER
        if instr.op == "load" and isinstance(root := self.resolve(instr.operands[0]).root, Instr):
            stored = [user.operands[0] for user in users[root] if user.op == "store" and user.operands[0] is not root]
            if root.op == "alloca" and (is_after or len(stored) == len(users[root]) == 1):
                return stored
        callee = instr.operands[-1] if instr.op == "call" else None
        if is_after and isinstance(callee, Function) and callee.blocks:
            return [value for end in callee.instructions() if end.op == "ret" for value in end.operands]
        return None

    def wrapped(self, instr: Instr, action: Action, operands: Sequence[Value]) -> Action:
        if self.has_precise and (is_precise := _is_precise(instr)) is not None:
            action = self._with_precision(instr, action, operands, is_precise)
        if self.has_non_uniform and instr.type.scalar.kind == "int" and recognize(instr):
            action = self._passing_non_uniform(action)
        if instr in self.convergent:
            action = self._sharing(instr, action, operands)
        return self.producing(instr, action) if instr in self.producers else action

    def _with_precision(self, instr: Instr, action: Action, operands: Sequence[Value], is_precise: bool) -> Action:
        """Mark an op as precise or fast, by its results and also by its operands, since it may return one."""
        m, found = self.m, recognize(instr)
        name = found[0].name.partition(".")[0] if found and not found[0].pinned else ""
        taken = [n for n, value in enumerate(operands) if name and value.type.scalar.kind == "float"]
        given = [n for n, t in enumerate(scalar_types(instr.type)) if t.kind == "float"]
        count = instr.type.lanes if not found or found[0].lanewise else 0  # each lane is then an op of its own

        def mark(arguments: Iterable[Lane], results: Iterable[Lane]) -> None:
            marks, inputs = m.marks.precise if is_precise else m.marks.fast, frozenset(map(m.fingerprint, arguments))
            if inputs - {None}:
                marks[name, inputs] = instr
            for key in map(m.fingerprint, results):
                if key is not None and key not in inputs:
                    marks[key] = instr

        def marked(*values: Lanes) -> Lanes:
            lanes = action(*values)
            for k in range(count):
                mark((values[n][k % len(values[n])] for n in taken), lanes[k : k + 1] if given else ())
            if not count:
                mark((lane for n in taken for lane in values[n]), (lanes[n] for n in given))
            return lanes

        return marked

    def _passing_non_uniform(self, action: Action) -> Action:
        m = self.m

        def passing(*values: Lanes) -> Lanes:
            lanes, known = action(*values), m.marks.non_uniform
            if any(id(lane) in known for value in values for lane in value):
                known.update((id(lane), lane) for lane in lanes)
            return lanes

        return passing

    def _sharing(self, call: Instr, action: Action, operands: Sequence[Value]) -> Action:
        m, results = self.m, scalar_types(call.type)
        types: list[list[Type]] = [scalar_types(v.type) if isinstance(v, Instr | Argument) else [] for v in operands]

        def sharing(*values: Lanes) -> Lanes:
            lanes, marks = action(*values), m.marks
            for scalars, value in zip(types, values, strict=True):
                for t, lane in zip(scalars, value, strict=False):
                    if t.kind in _NUMBERS and lane[1] is not True:
                        marks.shared[Shared(t, lane[0], marks.threads_of(lane), False)] = call
            threads = m.presence(call)
            for t, (x, poison) in zip(results, lanes, strict=True):
                if t.kind == "float" and poison is not True:
                    marks.shared[Shared(t, x, threads, True)] = call
            return lanes

        return sharing

    def producing(self, instr: Instr, action: Action) -> Action:
        m, merges = self.m, instr.op == "phi" and self.m.side == AFTER

        def producing(*values: Lanes) -> Lanes:
            threads, marks = m.presence(instr), m.marks
            lanes = action(*values)
            return [marks.computed_by(x, threads | (marks.threads_of(x) if merges else 0)) for x in lanes]

        return producing
