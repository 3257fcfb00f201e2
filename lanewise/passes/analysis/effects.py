"""The side effects of instructions, taken from the op table or else from a call's attributes."""

from __future__ import annotations

from functools import cache
from typing import Final

from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.resources import HandleInfo
from lanewise_frontend.ir import Argument, Const, Function, Instr, Value, Variable, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import PREFIXES, DxilOp, State, Trait, dx_op_of
from lanewise_frontend.ir.ops import BINARY, CASTS, OPS, intrinsic_stem, op_of

READ: Final = 1
WRITE: Final = 2


class Effect:
    """`shared` says how it accesses memory that others can name, and `pointees` what its pointer operands point to."""

    def __init__(
        self,
        shared: int = 0,
        pointees: int = 0,
        removable: bool = True,
        convergent: bool = False,
        resources_only: bool = False,
    ) -> None:
        self.shared, self.pointees = shared, pointees
        self.removable = removable  # if its value is unused
        self.convergent = convergent  # it may depend on which threads reach it
        self.resources_only = resources_only  # `shared` is about state that no pointer reaches, such as DXC's resources
        self.is_pure = removable and not (shared or pointees or convergent)


_HANDLE_DEPTH: Final = 16  # how far to follow a handle that is made of another
PURE: Final = Effect()
_PINNED: Final = Effect(removable=False)
_UNKNOWN: Final = Effect(READ | WRITE, READ | WRITE, removable=False)
_LOAD: Final = Effect(0, READ)
_STORE: Final = Effect(0, WRITE, removable=False)
_UPDATE: Final = Effect(0, READ | WRITE, removable=False)

_ON_MEMBERS = {"getelementptr", "extractvalue", "insertvalue", "extractelement", "insertelement", "shufflevector"}
WITHOUT_EFFECT: Final = BINARY | CASTS | _ON_MEMBERS | {"icmp", "fcmp", "select", "phi"}
_BY_EFFECT = {
    "pure": PURE,
    "traps": PURE,
    "convergent": Effect(removable=False, convergent=True),
    "effect": Effect(READ | WRITE, READ | WRITE, removable=False, convergent=True),
}
_BY_INSTRUCTION: Final = {
    **dict.fromkeys(WITHOUT_EFFECT, PURE),
    **dict.fromkeys(("ret", "br", "switch", "unreachable"), _PINNED),
    **dict.fromkeys(("atomicrmw", "cmpxchg", "fence"), _UNKNOWN),
}
_BY_STEM = {
    **dict.fromkeys(("lifetime.start", "lifetime.end", "memset"), _STORE),
    **dict.fromkeys(("memcpy", "memmove"), _UPDATE),
    **dict.fromkeys(("assume", "experimental.noalias.scope.decl", "dbg.value", "dbg.declare", "dbg.label"), _PINNED),
    **dict.fromkeys((f"experimental.convergence.{kind}" for kind in ("entry", "loop", "anchor")), _PINNED),
}
# Sampling takes derivatives, and its attributes do not say so. So only these GPU intrinsics are not convergent.
_GPU = ("llvm.dx.", "llvm.spv.")
_NOT_CONVERGENT = tuple(
    f"llvm.{dialect}.resource.{name}"
    for dialect in ("dx", "spv")
    for name in ("getpointer", "handlefrom", "casthandle", "load.", "store.", "getdimensions")
)
_DIVISIONS: Final = frozenset({name for name in BINARY if OPS[name].effect == "traps"})
_ACCESS = {"none": 0, "read": READ, "write": WRITE, "readwrite": READ | WRITE}


def is_token(instr: Instr) -> bool:
    return instr.op == "call" and instr.callee.startswith("llvm.experimental.convergence.")


def may_trap(instr: Instr) -> bool:
    """An unknown function may trap even if it touches no memory, since it may divide."""
    if instr.op != "call":
        return instr.op in _DIVISIONS
    if op := op_of(instr):
        return op.effect == "traps"
    return not instr.callee.startswith(("llvm.", *PREFIXES))


class Effects:
    """Maps an instruction of one module to its `Effect`."""

    def __init__(self, program: Program | None) -> None:
        self.program = program  # if this is DXC's code
        self._calls: dict[object, Effect] = {}
        self._known: dict[Instr, Effect] = {}  # of each call that was asked about
        self._handles: dict[Value, HandleInfo | None] = {}
        self._uniform: dict[Value, bool] = {}

    def of(self, instr: Instr) -> Effect:
        op = instr.op
        if op == "call":
            found = self._known.get(instr)
            if found is None:
                row = dx_op_of(instr)
                found = self._known[instr] = self._of_dx_call(instr, row) if row else self._of_site(instr)
            return found
        found = _BY_INSTRUCTION.get(op)
        if found is not None:
            return found
        if op == "load" or op == "store":
            if instr.flags:
                return _UNKNOWN if "atomic" in instr.flags else _UPDATE
            return _LOAD if op == "load" else _STORE
        return _UNKNOWN if instr.detail else PURE  # only an instruction that is kept as text has a detail here

    def handle(self, value: Value) -> HandleInfo | None:
        """What a handle in DXC's code stands for, if that is known."""
        if value not in self._handles:
            self._handles[value] = self.program.handle(value) if self.program else None
        return self._handles[value]

    def _of_site(self, call: Instr) -> Effect:
        site = call.site
        key: object = (call.operands[-1], site.attributes, site.bundles) if site else call.operands[-1]
        found = self._calls.get(key)
        if found is None:
            found = self._calls[key] = self._of_call(call)
        return found

    def _of_dx_call(self, call: Instr, row: DxilOp) -> Effect:
        is_read_only = "resource" in row.roles
        for position in row.roles.get("resource", ()):
            handle = self.handle(call.operands[position])
            is_read_only = is_read_only and handle is not None and handle.is_read_only
        return _of_dx_op(row, is_read_only, self._needs_uniform_index(call, row), self.program is not None)

    def _needs_uniform_index(self, call: Instr, row: DxilOp, depth: int = 0) -> bool:
        """Does this call make or take a handle whose index is variable, and not marked non-uniform?

        The index is the same in the threads that reach the call. That need not hold before a branch, or after a loop.
        """
        roles = row.roles
        if "nonuniform" in roles:
            is_marked = row.argument(call, "nonuniform") == Const(types.I1, 1)
            return isinstance(row.argument(call, "index"), (Instr, Argument)) and not is_marked
        if "variable" in roles:  # a library's handle, which is loaded from an array of resources
            loaded = row.argument(call, "variable")
            return not (isinstance(loaded, Instr) and loaded.op == "load") or type(loaded.operands[0]) is Instr
        for position in roles.get("resource", ()) + roles.get("sampler", ()):
            handle = call.operands[position]
            if isinstance(handle, Instr) and (depth > _HANDLE_DEPTH or self._has_uniform_index(handle, depth + 1)):
                return True
        return False

    def _has_uniform_index(self, handle: Instr, depth: int) -> bool:
        found = self._uniform.get(handle)
        if found is None:
            row = dx_op_of(handle)
            found = self._uniform[handle] = row is not None and self._needs_uniform_index(handle, row, depth)
        return found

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
def _of_dx_op(row: DxilOp, is_read_only: bool, needs_uniform_index: bool, is_compiled: bool) -> Effect:
    """All state that can change counts as shared memory, except for outputs, whose accesses only keep their order."""
    changing = row.reads & ~State.INPUTS & ~(State.RESOURCE if is_read_only else State.NONE)
    convergent = row.is_convergent or needs_uniform_index
    if changing | row.writes == State.OUTPUTS and not row.traits:
        return Effect(removable=False, convergent=convergent)
    only_resources = is_compiled and State.MEMORY not in row.reads | row.writes and not row.traits
    if row.writes:
        return Effect(READ | WRITE, READ | WRITE, False, convergent, only_resources)
    across_wave = bool(row.traits & (Trait.WAVE | Trait.QUAD))
    shared = READ if changing and not across_wave else 0
    removable = not across_wave and (is_compiled or not row.is_convergent)
    return Effect(shared, 0, removable, convergent, only_resources and shared != 0)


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
