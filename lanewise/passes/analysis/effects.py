"""The side effects of instructions, taken from the op table or else from a call's attributes."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from lanewise_frontend.dxil.program import Program
from lanewise_frontend.ir import Argument, Const, Function, Instr, Module, Value, Variable, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import PREFIXES, DxilOp, State, Trait, dx_op_of
from lanewise_frontend.ir.ops import BINARY, CASTS, intrinsic_stem, op_of

READ, WRITE = 1, 2


class Effect(NamedTuple):
    """`shared` says how it accesses memory that others can name, and `pointees` what its pointer operands point to."""

    shared: int = 0
    pointees: int = 0
    removable: bool = True  # if its value is unused
    convergent: bool = False  # it may depend on which threads reach it
    resources_only: bool = False  # `shared` is about DXC's resources and other state that no pointer reaches

    @property
    def is_pure(self) -> bool:
        return self == PURE


PURE = Effect()
PINNED = Effect(removable=False)
UNKNOWN = Effect(READ | WRITE, READ | WRITE, False)
_LOAD, _STORE, _UPDATE = Effect(0, READ), Effect(0, WRITE, False), Effect(0, READ | WRITE, False)

_WITHOUT_EFFECT = BINARY | CASTS | {"icmp", "fcmp", "select", "phi", "getelementptr", "extractvalue", "extractelement"}
_BY_EFFECT = {
    "pure": PURE,
    "traps": PURE,
    "convergent": PINNED._replace(convergent=True),
    "effect": UNKNOWN._replace(convergent=True),
}
_BY_INSTRUCTION = {
    **dict.fromkeys(("ret", "br", "switch", "unreachable"), PINNED),
    **dict.fromkeys(("atomicrmw", "cmpxchg", "fence"), UNKNOWN),
}
_BY_STEM = {
    **dict.fromkeys(("lifetime.start", "lifetime.end", "memset"), _STORE),
    **dict.fromkeys(("memcpy", "memmove"), _UPDATE),
    **dict.fromkeys(("assume", "experimental.noalias.scope.decl", "dbg.value", "dbg.declare", "dbg.label"), PINNED),
    **dict.fromkeys((f"experimental.convergence.{kind}" for kind in ("entry", "loop", "anchor")), PINNED),
}
# Sampling takes derivatives, and its attributes do not say so. So only these GPU intrinsics are not convergent.
_GPU = ("llvm.dx.", "llvm.spv.")
_NOT_CONVERGENT = tuple(
    f"llvm.{dialect}.resource.{name}"
    for dialect in ("dx", "spv")
    for name in ("getpointer", "handlefrom", "casthandle", "load.", "store.", "getdimensions")
)
_ACCESS = {"none": 0, "read": READ, "write": WRITE, "readwrite": READ | WRITE}


def is_token(instr: Instr) -> bool:
    return instr.op == "call" and instr.callee.startswith("llvm.experimental.convergence.")


def may_trap(instr: Instr) -> bool:
    """An unknown function may trap even if it touches no memory, since it may divide."""
    if op := op_of(instr):
        return op.effect == "traps"
    return instr.op == "call" and not instr.callee.startswith(("llvm.", *PREFIXES))


class Effects:
    """Maps an instruction of one module to its `Effect`."""

    def __init__(self, module: Module) -> None:
        self.program = Program(module) if module.is_dxil else None
        self._calls: dict[object, Effect] = {}
        self._known: dict[Instr, Effect] = {}  # of each call that was asked about

    def __call__(self, instr: Instr) -> Effect:
        op = instr.op
        if op in _WITHOUT_EFFECT:
            return PURE
        if op == "call":
            found = self._known.get(instr)
            if found is None:
                row = dx_op_of(instr)
                found = self._known[instr] = self._of_dx_call(instr, row) if row else self._of_site(instr)
            return found
        if op in ("load", "store"):
            if instr.flags:
                return UNKNOWN if "atomic" in instr.flags else _UPDATE
            return _LOAD if op == "load" else _STORE
        return UNKNOWN if instr.is_unmodelled else _BY_INSTRUCTION.get(op, PURE)

    def _of_site(self, call: Instr) -> Effect:
        site = call.site
        key = call.operands[-1], site and site.attributes, site and site.bundles
        found = self._calls.get(key)
        if found is None:
            found = self._calls[key] = self._of_call(call)
        return found

    def _of_dx_call(self, call: Instr, row: DxilOp) -> Effect:
        handles = [self.program and self.program.handle(value) for value in row.arguments(call, "resource")]
        effect = _of_dx_op(row, is_read_only=bool(handles) and all(each and each.is_read_only for each in handles))
        if self.program and effect.shared and State.MEMORY not in row.reads | row.writes and not row.traits:
            effect = effect._replace(resources_only=True)
        if effect.convergent and not self.program:
            return effect._replace(removable=False)
        return effect._replace(convergent=True) if _needs_uniform_index(call) else effect

    def _of_call(self, call: Instr) -> Effect:
        callee, tags = call.operands[-1], [tag for tag, _ in call.site.bundles] if call.site else []
        if known := _BY_STEM.get(intrinsic_stem(call.callee)):
            return known
        if not isinstance(callee, Function) or any(tag != "convergencectrl" for tag in tags):
            return _BY_EFFECT["effect"]
        if op := op_of(call):
            return _BY_EFFECT[op.effect]
        if callee.name.startswith(PREFIXES) or (self.program and not callee.name.startswith("llvm.")):
            return _BY_EFFECT["effect"]  # DXIL has no `convergent`, so any function may sample or vote
        attributes = call.attributes
        shared, pointees = _memory(attributes)
        if any(parameter.type.kind == "target" for parameter in callee.parameters):
            shared |= pointees  # a handle stands for a resource's memory
        returns = attributes.has("nounwind") and attributes.has("willreturn")
        removable = returns and not attributes.has("convergent") and not (shared | pointees) & WRITE
        may_be_convergent = attributes.has("convergent") or callee.name.startswith(_GPU)
        convergent = may_be_convergent and not callee.name.startswith(_NOT_CONVERGENT)
        if not returns:
            shared |= READ  # an exception handler or another thread may then read any memory
        return Effect(shared, pointees, removable, convergent)


@cache
def _of_dx_op(row: DxilOp, is_read_only: bool) -> Effect:
    """All state that can change counts as shared memory, except for outputs, whose accesses only keep their order."""
    changing = row.reads & ~State.INPUTS & ~(State.RESOURCE if is_read_only else State.NONE)
    if changing | row.writes == State.OUTPUTS and not row.traits:
        return PINNED
    if row.writes:
        return UNKNOWN._replace(convergent=row.is_convergent)
    across_wave = bool(row.traits & (Trait.WAVE | Trait.QUAD))
    shared = READ if changing and not across_wave else 0
    return Effect(shared, removable=not across_wave, convergent=row.is_convergent)


def _needs_uniform_index(value: Value) -> bool:
    """Does this call make or take a handle whose index is variable, and not marked non-uniform?

    The index is the same in the threads that reach the call. That need not hold before a branch, or after a loop.
    """
    row = dx_op_of(value) if isinstance(value, Instr) else None
    if row is None or not isinstance(value, Instr):
        return False
    if "nonuniform" in row.roles:
        is_marked = row.argument(value, "nonuniform") == Const(types.I1, 1)
        return isinstance(row.argument(value, "index"), Instr | Argument) and not is_marked
    if "variable" in row.roles:  # a library's handle, which is loaded from an array of resources
        loaded = row.argument(value, "variable")
        return not (isinstance(loaded, Instr) and loaded.op == "load") or type(loaded.operands[0]) is Instr
    return any(map(_needs_uniform_index, row.arguments(value, "resource") + row.arguments(value, "sampler")))


def is_break_guard(value: Value) -> bool:
    """Is this DXC's `@dx.break.cond`, a load of it, or the test of that?

    It is always zero, but a driver may not know. DXC branches on it at a `break`, so that the block before the break
    stays in its loop, and a wave op there sees only the threads that leave in this trip.
    """
    for op in ("icmp", "load", "getelementptr"):
        if isinstance(value, Instr) and value.op == op:
            value = value.operands[0]
    return isinstance(value, Variable) and value.name == "dx.break.cond"


def _memory(attributes: Attributes) -> tuple[int, int]:
    """The `shared` and `pointees` of a `memory(...)` attribute. Inaccessible memory may be that of a resource."""
    found = attributes.memory()
    if not found:
        return READ | WRITE, READ | WRITE
    modes = {place: _ACCESS[mode] for place, mode in found[0]}
    pointees, shared = modes.pop("argmem", modes.get("", 0)), 0
    for mode in modes.values():
        shared |= mode
    return shared, pointees
