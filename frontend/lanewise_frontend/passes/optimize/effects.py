"""What an instruction does besides giving a value. The op table is trusted first, then a call's attributes."""

from __future__ import annotations

from typing import NamedTuple

from lanewise_frontend.attributes import Attributes
from lanewise_frontend.ir import Const, Function, Instr
from lanewise_frontend.ops import OPS, intrinsic_stem, op_of

READ, WRITE = 1, 2


class Effect(NamedTuple):
    """`shared` is its access to any memory that others can name, and `pointees` that through its pointer operands."""

    shared: int = 0
    pointees: int = 0
    removable: bool = True  # if its value is unused
    convergent: bool = False  # it may depend on which threads reach it

    @property
    def is_pure(self) -> bool:
        return self == PURE


PURE = Effect()
PINNED = Effect(removable=False)
UNKNOWN = Effect(READ | WRITE, READ | WRITE, False)
_LOAD, _STORE, _UPDATE = Effect(0, READ), Effect(0, WRITE, False), Effect(0, READ | WRITE, False)

_BY_EFFECT = {
    "pure": PURE,
    "traps": PURE,
    "convergent": PINNED._replace(convergent=True),
    "effect": UNKNOWN._replace(convergent=True),
}
_BY_OPCODE = {op.dx.opcode: _BY_EFFECT[op.effect] for op in OPS.values() if op.dx}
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
# Sampling takes derivatives, and its attributes do not say so. Of a GPU's other calls, only these are known not to.
_GPU = ("dx.op.", "llvm.dx.", "llvm.spv.")
_OWN_THREAD = (
    *(
        f"llvm.{dialect}.resource.{name}"
        for dialect in ("dx", "spv")
        for name in ("getpointer", "handlefrom", "casthandle", "load.", "store.", "getdimensions")
    ),
    *(f"dx.op.{name}" for name in ("createHandle", "annotateHandle", "getDimensions", "loadInput", "storeOutput")),
    *(
        f"dx.op.{kind}{access}"
        for kind in ("buffer", "cbuffer", "rawBuffer", "texture")
        for access in ("Load", "Store")
    ),
)
_ACCESS = {"none": 0, "read": READ, "write": WRITE, "readwrite": READ | WRITE}


def is_token(instr: Instr) -> bool:
    return instr.op == "call" and instr.callee.startswith("llvm.experimental.convergence.")


def may_trap(instr: Instr) -> bool:
    """A function that touches no memory may still divide."""
    if op := op_of(instr):
        return op.effect == "traps"
    return instr.op == "call" and not instr.callee.startswith(("llvm.", "dx.op."))


class Effects:
    """Gives the effect of an instruction of one module."""

    def __init__(self) -> None:
        self._calls: dict[object, Effect] = {}

    def __call__(self, instr: Instr) -> Effect:
        op = instr.op
        if op == "call":
            first, site = instr.operands[0], instr.site
            opcode = first.bits if isinstance(first, Const) else None
            key = instr.operands[-1], opcode, site and site.attributes, site and site.bundles
            found = self._calls.get(key)
            if found is None:
                found = self._calls[key] = self._of_call(instr, opcode)
            return found
        if op in ("load", "store"):
            if instr.flags:
                return UNKNOWN if "atomic" in instr.flags else _UPDATE
            return _LOAD if op == "load" else _STORE
        return UNKNOWN if instr.is_unmodelled else _BY_INSTRUCTION.get(op, PURE)

    def _of_call(self, call: Instr, opcode: int | None) -> Effect:
        callee, tags = call.operands[-1], [tag for tag, _ in call.site.bundles] if call.site else []
        if known := _BY_STEM.get(intrinsic_stem(call.callee)):
            return known
        if not isinstance(callee, Function) or any(tag != "convergencectrl" for tag in tags):
            return _BY_EFFECT["effect"]
        if op := op_of(call):
            return _BY_EFFECT[op.effect]
        if callee.name.startswith("dx.op.") and opcode in _BY_OPCODE:
            return _BY_OPCODE[opcode]
        words = call.attributes
        shared, pointees = _memory(words)
        if any(parameter.type.kind == "target" for parameter in callee.parameters):
            shared |= pointees  # a handle stands for a resource's memory
        returns = words.has("nounwind") and (words.has("willreturn") or callee.name.startswith("dx.op."))
        removable = returns and not words.has("convergent") and not (shared | pointees) & WRITE
        across = not callee.name.startswith(_OWN_THREAD) and (words.has("convergent") or callee.name.startswith(_GPU))
        shared |= READ * (not returns)  # whoever carries on sees memory
        return Effect(shared, pointees, removable, across)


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
