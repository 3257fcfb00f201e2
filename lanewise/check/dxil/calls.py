"""Each `dx.op` call against its row of the table: class, overload, types, constants, stage and shader model."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from lanewise_frontend.dxil.flags import constant_argument
from lanewise_frontend.dxil.needs import barrier_stages
from lanewise_frontend.dxil.program import Program, Version
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.ir import Aggregate, CallSite, Const, Function, Instr, Special, Value, types
from lanewise_frontend.ir.attributes import Attributes
from lanewise_frontend.ir.dxil_ops import PREFIX, VECTOR_MODEL, DxilOp, Trait, call_fault
from lanewise_frontend.ir.ops import mangled
from lanewise_frontend.ir.types import Type

_SCALARS = {mangled(t): t for t in (types.I1, types.I8, types.I16, types.I32, types.I64)}
_SCALARS |= {mangled(t): t for t in (types.HALF, types.FLOAT, types.DOUBLE)} | {"void": types.VOID}
_INFINITIES = {types.HALF: 0x7C00, types.FLOAT: 0x7F800000}
_NO_INFINITY = ("Asin", "Acos", "Log", "DerivCoarseX", "DerivCoarseY", "DerivFineX", "DerivFineY")
_UAV_FENCES, _ANY_FENCE = 6, 14  # bits of a barrier's mode
_REORDER_SCOPE = 8  # a bit of a barrier's semantics


def _has_type(t: Type, word: str, overload: Type | None) -> bool:
    """Is it the type for which the table has this word?"""
    if word == "T":
        return t is overload
    if word == "lane":
        return overload is not None and t is overload.scalar
    if word in _SCALARS:
        return t is _SCALARS[word]
    if word == "ptr":
        return t.kind == "ptr"
    if overload and word in ("ResRet", "CBufRet", "fourT"):
        word = f"four{mangled(overload)}" if word == "fourT" else f"{word}.{mangled(overload)}"
    return t.kind == "struct" and t.text.removesuffix(".8") == f"%dx.types.{word}"


def _type_fault(row: DxilOp, callee: str, overload: Type | None, given: tuple[Type, ...]) -> str:
    op, expected = f"DXIL op {row.opcode}", PREFIX + row.family
    if row.overloads == ("struct",) and overload:
        if overload.kind not in ("ptr", "struct"):
            return f"{op} has no overload for '{overload}', only for structs"
        expected = callee
    elif overload:
        overloads = [each for each in row.overloads if each != "i8"]
        if row.needs_vector and not overload.lanes:
            return f"{op} has no overload for '{overload}', only for vectors"
        lane = overload.scalar if row.is_lanewise or row.needs_vector else overload
        if lane.kind not in ("int", "float") or mangled(lane) not in overloads:
            return f"{op} has no overload for '{overload}', only for {', '.join(overloads)}"
        expected += f".{mangled(overload)}"
    if callee != expected:
        return f"{op} on these types is @{expected}, not @{callee}"
    if row.is_lanewise and overload and overload.lanes and row.result in _SCALARS:
        has_result = given[0] is overload.with_scalar(_SCALARS[row.result])
    else:
        has_result = _has_type(given[0], row.result, overload)
    if not has_result:
        return f"{op} ({row.name}) does not return '{given[0]}'"
    for operand, t in zip(row.operands, given[1:], strict=True):
        if not _has_type(t, operand.type, overload):
            return f"the {operand.role} of {op} ({row.name}) cannot be of type '{t}'"
    return ""


def _first_model(row: DxilOp, overload: Type | None, stage: str, validator: Version) -> tuple[Version, str]:
    """The first shader model that has this use of an op, and what about the use makes it so."""
    if overload and overload.lanes:
        return VECTOR_MODEL, " on vectors" if row.is_lanewise else ""
    if row.family == "isSpecialFloat" and overload is types.HALF and validator >= (1, 9):
        return (6, 9), " on 'half'"
    if Trait.DERIVATIVE in row.traits and stage in ("compute", "mesh", "amplification") and row.model < (6, 6):
        return (6, 6), f" in a {stage} shader"
    if overload and overload.bits == 64 and row.name.startswith(("Atomic", "RawBuffer")):
        return (6, 6) if row.name.startswith("Atomic") else (6, 3), " on 64 bits"
    return row.model, ""


def _is_infinity(value: Value) -> bool:
    return isinstance(value, Const) and value.bits & ~(1 << value.type.bits - 1) == _INFINITIES[value.type]


def _operand_faults(row: DxilOp, call: Instr) -> list[str]:
    faults = []
    for operand, value in zip(row.operands, call.operands, strict=False):
        is_zeros = isinstance(value, Special) and value.word == "zeroinitializer"
        if operand.is_constant and not (isinstance(value, (Const, Aggregate)) or is_zeros):
            faults.append(f"the {operand.role} of {row.name} must be a constant")
    if row.name in _NO_INFINITY and _is_infinity(row.argument(call, "value")):
        faults.append(f"DXIL forbids {row.name} of a constant infinity")
    if row.name == "Barrier" and isinstance(row.argument(call, "mode"), Const):
        mode = constant_argument(row, call, "mode")
        if not mode & _ANY_FENCE or mode & _UAV_FENCES == _UAV_FENCES:
            faults.append(f"a barrier of mode {mode} fences no memory, or UAVs at two scopes")
    return faults


class CallChecker:
    """Much of what is wrong with a call follows from its op, types and attributes, so that is worked out once."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._known: dict[tuple[object, ...], tuple[str, list[str]]] = {}

    def faults(self, call: Instr, row: DxilOp, stage: str) -> list[str]:
        program, given = self._program, (call.type, *[value.type for value in call.operands[:-1]])
        key = row, call.operands[-1], given, stage, id(call.site)  # the calls keep their sites alive
        if (known := self._known.get(key)) is None:
            overload = row.overload(call)
            mismatch = call_fault(call) or _type_fault(row, call.callee, overload, given)
            known = self._known[key] = mismatch, [] if mismatch else self._use_faults(row, overload, stage, call.site)
        mismatch, of_use = known
        if mismatch:
            return [mismatch]
        faults = _operand_faults(row, call)
        if stage not in (barrier_stages(row, call) if row.name.startswith("Barrier") and not faults else row.stages):
            place = "a function that is no entry point" if stage == "library" else f"a {stage} shader"
            faults.append(f"{row.name} (DXIL op {row.opcode}) is not allowed in {place}")
        faults += of_use
        if constant_argument(row, call, "semantics") & _REORDER_SCOPE and program.model < (6, 9):
            faults.append(f"a barrier with REORDER_SCOPE needs shader model 6.9, and this is {program.profile}")
        return faults

    def _use_faults(self, row: DxilOp, overload: Type | None, stage: str, site: CallSite | None) -> list[str]:
        program, profile, faults = self._program, self._program.profile, []
        model, circumstance = _first_model(row, overload, stage, program.validator)
        if program.model < model:
            faults.append(f"{row.name}{circumstance} needs shader model 6.{model[1]}, and this is {profile}")
        if row.name == "CreateHandleForLib" and not program.is_library:
            faults.append("CreateHandleForLib is allowed only in a library")
        if row.name == "CreateHandle" and (program.is_library or program.version > (1, 5)):
            faults.append(f"CreateHandle is not allowed in a library or after shader model 6.5: this is {profile}")
        if site and (claimed := _claims(site.attributes) - {"nounwind", *_implied(row.attribute)}):
            faults.append(f"a call of {row.name} is marked '{' '.join(sorted(claimed))}', which the op is not")
        return faults


def _implied(attribute: str) -> tuple[str, ...]:
    return ("readnone", "readonly") if attribute == "readnone" else (attribute,)


def _claims(attributes: Attributes) -> set[str]:
    """The attributes that say what a call does, in LLVM 3.7's words."""
    found = {word for word in ("nounwind", "noduplicate", "noreturn") if attributes.has(word)}
    for accesses in attributes.memory():
        modes = {access.mode for access in accesses} - {"none"}
        found.add("readnone" if not modes else "readonly" if modes == {"read"} else "argmemonly")
    return found


def declaration_faults(program: Program, calls: Mapping[Function, Mapping[Instr, DxilOp]]) -> Iterator[Diagnostic]:
    """The validator does not look at these attributes, but a driver's optimizer trusts them."""
    rows = {call.callee: row for sound in calls.values() for call, row in sound.items()}
    for function in program.module.functions:
        if row := rows.get(function.name):
            stated, expected = _claims(function.attributes), {"nounwind", row.attribute} - {""}
            if stated != expected:
                wanted, given = (" ".join(sorted(words)) for words in (expected, stated))
                yield Diagnostic(f"@{function.name} must be declared '{wanted}', not '{given}'", function.line)
