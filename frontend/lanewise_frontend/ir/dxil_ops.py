"""The table of DXIL ops, read from dxil_ops.txt.

An op is a call `@dx.op.FAMILY.OVERLOAD(i32 OPCODE, ...)`. The ops of a family share one declaration, whose attribute
says too little to move code by: a derivative is `readnone`, and so is a read of an output. `reads`, `writes` and
`traits` say what each op really does.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Flag, auto
from pathlib import Path
from typing import Final

from lanewise_frontend.errors import InputError
from lanewise_frontend.ir import Const, Instr, Module, Value
from lanewise_frontend.ir.types import Type

PREFIX: Final = "dx.op."
# A name has quotes if its overload is a struct such as `class.Buffer<float>`.
PREFIXES: Final = (PREFIX, f'"{PREFIX}')
NEWEST_MODEL: Final = (6, 9)
VECTOR_MODEL: Final = (6, 9)  # the first with vectors
MOST_LANES: Final = 1024

# In the order of DXIL's numbers for shader kinds. `library` is a function that is no entry point.
STAGES: Final = (
    "pixel", "vertex", "geometry", "hull", "domain", "compute", "library", "raygeneration", "intersection", "anyhit",
    "closesthit", "miss", "callable", "mesh", "amplification", "node",
)  # fmt: skip
_STAGE_SETS: Final = {
    "all": STAGES,
    "groups": ("compute", "mesh", "amplification", "node"),
    "quads": ("library", "pixel", "compute", "mesh", "amplification", "node"),
    "hits": ("library", "intersection", "anyhit", "closesthit"),
    "tracers": ("library", "raygeneration", "closesthit", "miss"),
}
HANDLE_TYPES: Final = ("Handle", "NodeHandle", "NodeRecordHandle")
_ATTRIBUTES: Final = {"readnone": "memory(none)", "readonly": "memory(read)", "argmemonly": "memory(argmem: readwrite)"}


class State(Flag):
    """What an op may read or write."""

    NONE = 0
    INPUTS = auto()  # fixed for the whole invocation, and written by no op: inputs, system values, descriptors
    RESOURCE = auto()  # what the `resource` operand holds, fixed unless it is a UAV; any UAV for barriers and calls
    MEMORY = auto()  # what loads and stores reach: variables, group-shared memory, payloads, records
    OUTPUTS = auto()  # output signatures, streams, and the work that is handed to later stages
    HELPER = auto()  # whether the thread is a helper lane
    QUERY = auto()  # the ray query that the `query` operand names
    RAY = auto()  # what a call of another shader may change: RayTCurrent, and the thread's wave and lane
    CLOCK = auto()


class Trait(Flag):
    NONE = 0
    DERIVATIVE = auto()  # reads its operands in the quad's other threads, even in those that do not reach the call
    QUAD = auto()  # reads a value from the quad's other threads, helper lanes included
    WAVE = auto()  # depends on which threads of the wave reach it together
    BARRIER = auto()
    COLLECTIVE = auto()  # the threads of a group must reach it together
    CALLS = auto()  # runs other shaders, which may end this one
    NORETURN = auto()


CONVERGENT: Final = Trait.DERIVATIVE | Trait.QUAD | Trait.WAVE | Trait.BARRIER | Trait.COLLECTIVE


@dataclass(frozen=True)
class Operand:
    """`type` is `T` for the overload, a scalar such as `f32`, `ptr`, or what follows `%dx.types.` in a struct."""

    role: str
    type: str
    is_constant: bool


@dataclass(eq=False)
class DxilOp:
    """A row of the table.

    `operands[n]` describes argument n of a call, so the first is the opcode. `result` is written like an operand's
    type. `overloads` is empty if the name has no suffix, and ("struct",) if the suffix is the name of a struct.
    `model` is the first shader model, and `linked_model` the first that a linker can translate the op to.
    `attribute` is what DXC declares besides `nounwind`: readnone, readonly, argmemonly, noduplicate, noreturn or "".
    The overload of an op that `is_lanewise` may be a vector from shader model 6.9, and that of one that `needs_vector`
    always is.
    """

    opcode: int
    name: str
    family: str
    overloads: tuple[str, ...]
    result: str
    operands: tuple[Operand, ...]
    attribute: str
    model: tuple[int, int]
    linked_model: tuple[int, int]
    stages: frozenset[str]
    reads: State
    writes: State
    traits: Trait
    is_lanewise: bool
    needs_vector: bool
    # Is the result a function of the operands alone? Only such an op may run where the source did not run it.
    is_pure: bool = field(init=False)
    is_convergent: bool = field(init=False)  # it depends on which other threads reach it
    roles: dict[str, tuple[int, ...]] = field(init=False)  # the argument numbers of each role

    def __post_init__(self) -> None:
        self.is_pure = not (self.reads or self.writes or self.traits)
        self.is_convergent = bool(self.traits & CONVERGENT)
        self.roles = {}
        for number, operand in enumerate(self.operands):
            self.roles[operand.role] = (*self.roles.get(operand.role, ()), number)

    @property
    def makes_handle(self) -> bool:
        return self.result in HANDLE_TYPES

    @property
    def attributes(self) -> tuple[str, ...]:
        """The attributes of its declaration, as today's LLVM spells them."""
        return ("nounwind", _ATTRIBUTES.get(self.attribute, self.attribute)) if self.attribute else ("nounwind",)

    def argument(self, call: Instr, role: str) -> Value:
        """The first argument in a role."""
        return call.operands[self.roles[role][0]]

    def arguments(self, call: Instr, role: str) -> list[Value]:
        """The arguments in a role; none if the op has no such role."""
        return [call.operands[number] for number in self.roles.get(role, ())]

    def overload(self, call: Instr) -> Type | None:
        """The type that T stands for in a call with the right number of arguments."""
        if not self.overloads:
            return None
        for operand, value in zip(self.operands, call.operands, strict=False):
            if operand.type == "T":
                return value.type
        return call.type.parts[0] if call.type.kind == "struct" and call.type.parts else call.type


def _operands(words: str) -> tuple[Operand, ...]:
    found = [Operand("opcode", "i32", True)]
    for word in words.split():
        role, _, spelled = word.removesuffix("!").partition(":")
        name, _, count = spelled.partition("*")
        found += [Operand(role, name, word.endswith("!"))] * int(count or 1)
    return tuple(found)


def _effects(words: list[str]) -> tuple[State, State, Trait]:
    reads, writes, traits = State.NONE, State.NONE, Trait.NONE
    for word in words:
        access, _, names = word.partition(":")
        if not names:
            traits |= Trait.NONE if word in ("pure", "lanewise", "vector") else Trait[word.upper()]
            continue
        for name in names.upper().split(","):
            reads |= State[name] if "r" in access else State.NONE
            writes |= State[name] if "w" in access else State.NONE
    return reads, writes, traits


def _row(heading: str, line: str) -> DxilOp:
    family, attribute, signature = heading.split(maxsplit=2)
    result, _, operands = signature.removesuffix(")").partition("(")
    opcode, name, overloads, models, stages, *effects = line.split()
    minors = [int(model.removeprefix("6.")) for model in models.split("/")]
    return DxilOp(
        int(opcode),
        name,
        family,
        () if overloads == "-" else tuple(overloads.split(",")),
        result,
        _operands(operands),
        attribute.strip("-"),
        (6, minors[0]),
        (6, minors[-1]),
        frozenset(stage for word in stages.split(",") for stage in _STAGE_SETS.get(word, (word,))),
        *_effects(effects),
        is_lanewise="lanewise" in effects,
        needs_vector="vector" in effects,
    )


def _table() -> list[DxilOp]:
    rows, heading = [], ""
    for line in Path(__file__).with_name("dxil_ops.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            rows.append(_row(heading, line))
        elif line and not line.startswith("#"):
            heading = line
    return sorted(rows, key=lambda row: row.opcode)


BY_OPCODE: Final = {row.opcode: row for row in _table()}
BY_NAME: Final = {row.name: row for row in BY_OPCODE.values()}


def opcode_of(instr: Instr) -> int | None:
    """The opcode of a `dx.op` call; None for any other instruction, and if the opcode is no constant."""
    if instr.op != "call" or not instr.callee.startswith(PREFIXES):
        return None
    first = instr.operands[0]
    return first.bits if isinstance(first, Const) else None


def dx_op_of(instr: Instr) -> DxilOp | None:
    """The row of a `dx.op` call that has an argument for each of the row's operands; None for anything else."""
    opcode = opcode_of(instr)
    row = None if opcode is None else BY_OPCODE.get(opcode)
    return row if row and len(instr.operands) == len(row.operands) + 1 else None


def call_fault(call: Instr) -> str:
    """The error message for a `dx.op` call that matches no row of the table, or "" if it matches one."""
    opcode = opcode_of(call)
    if opcode is None:
        return f"@{call.callee} needs a constant opcode of its class"
    row = BY_OPCODE.get(opcode)
    if row is None:
        return f"DXIL op {opcode} (@{call.callee}) is in no shader model from 6.0 to 6.{NEWEST_MODEL[1]}"
    family = call.callee.strip('"').removeprefix(PREFIX).partition(".")[0]
    if family != row.family:
        return f"DXIL op {opcode} is of class '{row.family}', not '{family}'"
    if len(call.operands) != len(row.operands) + 1:
        return f"DXIL op {opcode} ({row.name}) takes {len(row.operands)} arguments, not {len(call.operands) - 1}"
    return ""


def require_known_ops(module: Module) -> None:
    """Refuse a module with a `dx.op` call that the table does not describe, since its effects are unknown."""
    for function in module.definitions:
        for instr in function.instructions():
            if instr.op == "call" and instr.callee.startswith(PREFIXES) and (fault := call_fault(instr)):
                raise InputError(fault, instr.line)
