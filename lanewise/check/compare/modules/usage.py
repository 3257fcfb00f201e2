"""How one module uses its own symbols."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from lanewise_frontend import ir
from lanewise_frontend.ir import Function, Instr, Module, Symbol, Value, Variable
from lanewise_frontend.ir.address import Addresses, is_step
from lanewise_frontend.ir.graphs import reachable
from lanewise_frontend.ir.types import FLOAT, I32, Type


class Usage:
    """Who calls, reads and writes what. A variable whose address goes elsewhere counts as read and written.

    `changed` is `written`, less the variables whose address only passes through phis and selects to loads.
    """

    def __init__(self, module: Module) -> None:
        self.module = module
        self.mentions: dict[Symbol, list[Symbol]] = {}
        self.taken: set[Value] = set(ir.nested(v.initializer for v in module.variables if v.initializer))
        self.read: set[Value] = set()
        self.written: set[Value] = set()
        self._lent = set(self.taken)  # the roots whose address goes elsewhere than to a phi, a select or a comparison
        self._merged: dict[Value, list[Value]] = {}  # the roots of the operands of each phi and select
        resolve = Addresses(module.layout)
        for function in module.definitions:
            instrs = [instr for instr in function.instructions() if not instr.is_debug]
            self.mentions[function] = _symbols([operand for instr in instrs for operand in instr.operands])
            for instr in instrs:
                self._note(instr, resolve)
        for variable in module.variables:
            self.mentions[variable] = _symbols([variable.initializer] if variable.initializer else [])
        self.changed = set(reachable(self.written | self._lent, lambda root: self._merged.get(root, ())))
        self.read |= self.taken
        self.written |= self.taken
        self.called = {
            s for user, used in self.mentions.items() for s in used if isinstance(user, Function) if s is not user
        }

    def _note(self, instr: Instr, resolve: Addresses) -> None:
        operands = instr.operands
        if instr.op in ("load", "store"):
            root = resolve(operands[-1]).root
            (self.read if instr.op == "load" else self.written).add(root)
            operands = [*operands[:-1], *(root.operands if isinstance(root, ir.ConstExpr) else ())]
        elif is_step(instr):
            operands = operands[1:]
        elif instr.callee.startswith(("llvm.memcpy.", "llvm.memmove.")) and isinstance(
            source := resolve(operands[1]).root, Variable
        ):
            self.read.add(source)
            operands = [operands[0], *operands[2:-1]]
        elif instr.callee:
            operands = operands[:-1]
        roots = [resolve(value).root for value in ir.nested(operands) if value.type.kind == "ptr"]
        self.taken.update(roots)
        if instr.op in ("phi", "select") and instr.type.kind == "ptr":
            self._merged[instr] = roots
        elif instr.op != "icmp":
            self._lent.update(roots)

    @cached_property
    def members(self) -> dict[Value, dict[int, Type]]:
        """For each call whose result is only taken apart: the fields that are used, and the type that each is used in.

        It is the field's own, unless all that uses the field is a bitcast. The halves of a double are drawn as
        floats, which makes it an ordinary number; small integers would make it a subnormal one.
        """
        users: dict[Value, list[Instr]] = defaultdict(list)
        for instr in self.module.instructions():
            for operand in instr.operands:
                users[operand].append(instr)

        def used_as(field: Instr) -> Type:
            if field.type is I32 and any(user.callee.startswith("dx.op.makeDouble") for user in users.get(field, ())):
                return FLOAT
            casts = {user.type if user.op == "bitcast" else field.type for user in users.get(field, ())}
            return casts.pop() if len(casts) == 1 and not next(iter(casts)).lanes else field.type

        return {
            value: {user.indices[0]: used_as(user) for user in found}
            for value, found in users.items()
            if value.type.kind == "struct" and all(user.op == "extractvalue" for user in found)
        }

    def reach(self, start: Symbol, through_code: bool = True) -> list[Symbol]:
        """A symbol, and all that its code or initializer refers to, directly or not."""
        entered = Symbol if through_code else Variable
        return list(reachable([start], lambda s: self.mentions.get(s, ()) if isinstance(s, entered) else ()))

    def bodies(self, function: Function) -> list[Function]:
        """The definitions that a function reaches, itself included."""
        return [f for f in self.reach(function) if isinstance(f, Function) and f.blocks]


def _symbols(values: list[Value]) -> list[Symbol]:
    return list(dict.fromkeys(value for value in ir.nested(values) if isinstance(value, Symbol)))
