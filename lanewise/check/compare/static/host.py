"""What an engine and a driver see of a DXIL shader: its entry points, the parts of its container, and what hardware it
needs. All must stay as it is, except that AFTER may need less."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Mapping

from lanewise.check.compare.modules.described import FLAGS_TAG, is_lowered, item, items, number, properties
from lanewise.check.compare.modules.nodes import content
from lanewise.check.compare.verdicts import DIFFERS, UNKNOWN, Verdict
from lanewise.check.meaning.dx import DxKind, opcode_of
from lanewise_frontend.dxil import rdat
from lanewise_frontend.errors import InputError
from lanewise_frontend.ir import Const, Module
from lanewise_frontend.ir.metadata import MDNode

_SIGNATURES = ("input signature", "output signature", "patch constant or primitive signature")
_PROPERTIES = {
    1: "geometry shader state", 2: "domain shader state", 3: "hull shader state", 4: "thread counts",
    6: "payload size", 7: "attribute size", 8: "stage", 9: "mesh shader state", 10: "amplification shader state",
    11: "wave size", 12: "root signature", 23: "wave size",
}  # fmt: skip
# The shader flags that change how the code runs. Any other says what hardware it needs.
_MODES = {
    0: "disable optimizations", 1: "disable math refactoring", 3: "force early depth-stencil",
    8: "all resources bound", 23: "native 16-bit types", 33: "resources may not alias",
}  # fmt: skip
_LOW_PRECISION, _NATIVE_LOW_PRECISION, _NO_ALIASING = 5, 23, 33
_WAVE_SIZE, _WAVE_RANGE = 11, 23  # tags of an entry point's properties
_TYPE_FEATURES = 1 | 1 << 4 | 1 << 5 | 1 << 15 | 1 << 18  # in SFI0: doubles, 16-bit types and 64-bit integers
_FEATURES = {2: "doubles", 5: "16-bit types", 6: "double extensions", 7: "MSAD", 19: "wave ops", 20: "64-bit integers"}
_FEATURE_TYPES = {"double": "doubles", "half": "16-bit types", "i16": "16-bit types", "i64": "64-bit integers"}
_PARTS = {
    "ISG1": "the input signature", "OSG1": "the output signature", "PSG1": "the patch constant signature",
    "RTS0": "the root signature", "PSV0": "the pipeline state", "RDAT": "the library's runtime data",
}  # fmt: skip
_NOT_RUN = ("DXIL", "HASH", "STAT", "ILDB", "ILDN", "SRCI", "PDBI", "PRIV", "VERS")  # the first is compared as a module
_ASSOCIATION, _HIT_GROUP = 8, 11  # the kinds of subobject that hold strings
_LIBRARY = 6  # the stage of a function that is no entry point
_FUNCTION_TABLE = 4  # the type of a section of RDAT
_NEEDS, _STAGES, _LEAST_MODEL = slice(28, 36), slice(36, 40), slice(40, 44)  # in a row of that table


def entry_points(before: Module, after: Module) -> str:
    """The first difference, as a reason; "" if there is none."""
    old, new = (module.named_metadata.get("dx.entryPoints", []) for module in (before, after))
    if len(old) != len(new):
        return f"AFTER has {len(new)} entry points, and BEFORE has {len(old)}"
    moot = _moot_flags(before) if is_lowered((before, after)) else 0
    return next(
        (reason for first, second in zip(old, new, strict=True) for reason in _entry_point(first, second, moot)), ""
    )


def _moot_flags(before: Module) -> int:
    """The flags that lowering changes. Older models do not state _NO_ALIASING, and only scalars set a type's flag."""
    needed = {*_features(before), *(["double extensions"] if "doubles" in _features(before) else [])}
    return sum(1 << bit for bit, name in _FEATURES.items() if name in needed) | 1 << _NO_ALIASING


def _entry_point(old: MDNode, new: MDNode, moot: int) -> Iterator[str]:
    if any(content(item(old, n)) != content(item(new, n)) for n in (0, 1)):
        yield "AFTER names another entry point"
    for n, name in enumerate(_SIGNATURES):
        if content(item(item(old, 2), n)) != content(item(item(new, 2), n)) and (
            items(item(old, 2)) or items(item(new, 2))
        ):
            yield f"AFTER has another {name}"
    if content(item(old, 3)) != content(item(new, 3)):
        yield "AFTER binds other resources"
    was, now = properties(old), properties(new)
    yield from _flags(number(was.pop(FLAGS_TAG, None)) & ~moot, number(now.pop(FLAGS_TAG, None)) & ~moot)
    if _WAVE_RANGE in was and _WAVE_SIZE in now and not number(item(was[_WAVE_RANGE], 1)):  # one size, in both forms
        was[_WAVE_SIZE] = MDNode(items(was.pop(_WAVE_RANGE))[:1])
    for tag in sorted(was.keys() | now.keys()):
        if content(was.get(tag)) != content(now.get(tag)):
            yield f"AFTER changes the {_PROPERTIES.get(tag, f'property with tag {tag}')}"


def _flags(old: int, new: int) -> Iterator[str]:
    for bit in (bit for bit in range(64) if (old ^ new) >> bit & 1):
        is_moot = bit == _NATIVE_LOW_PRECISION and not new >> _LOW_PRECISION & 1
        if bit in _MODES and not is_moot:
            yield f"AFTER {'sets' if new >> bit & 1 else 'clears'} the shader flag '{_MODES[bit]}'"
        elif new >> bit & 1:
            yield f"AFTER needs hardware that BEFORE does not: {_FEATURES.get(bit, f'shader flag {bit}')}"


def _features(module: Module) -> dict[str, int]:
    """The hardware features that the code uses, whatever its flags say, each with the line of a use."""
    found: dict[str, int] = {}
    for instr in (instr for instr in module.instructions() if not instr.is_debug):
        for value in (instr, *instr.operands):
            if not isinstance(value, Const) and (name := _FEATURE_TYPES.get(value.type.scalar.text)):
                found.setdefault(name, instr.line)
        if (row := opcode_of(instr)) and row.kind is DxKind.WAVE and row.family != "unary":
            found.setdefault("wave ops", instr.line)
    return found


def hardware(before: Module, after: Module) -> Iterator[Verdict]:
    needed = _features(before)
    for name, line in _features(after).items():
        if name not in needed:
            yield Verdict("!dx.entryPoints", DIFFERS, reason=f"line {line} of AFTER needs {name}, and BEFORE does not")


def parts(before: Mapping[str, bytes], after: Mapping[str, bytes], lowered: bool) -> Iterator[Verdict]:
    """A verdict on each part in which two containers differ. If AFTER is `lowered`, `hardware` judges its types."""
    for name in (name for name in {**before, **after} if name not in _NOT_RUN):
        old, new, label = before.get(name), after.get(name), f"part {name}"
        if name == "SFI0":
            if added := _bits(new or b"") & ~_bits(old or b"") & ~(_TYPE_FEATURES if lowered else 0):
                yield Verdict(label, DIFFERS, reason=f"AFTER needs hardware that BEFORE does not: features {added:#x}")
        elif name == "RDAT" and lowered and old and new and _describes_the_same(old, new):
            continue
        elif old != new and not (name == "RDAT" and old and new and _only_needs_less(old, new)):
            verb = "drops" if new is None else "adds" if old is None else "changes"
            status = DIFFERS if name in _PARTS and not (lowered and name == "RDAT") else UNKNOWN
            yield Verdict(label, status, reason=f"AFTER {verb} {_PARTS.get(name, 'it, and it is not modelled')}")


def _bits(data: bytes) -> int:
    return int.from_bytes(data, "little")


def _only_needs_less(old: bytes, new: bytes) -> bool:
    """Are two RDAT parts the same, but that functions need fewer features, or run in more stages or older models?"""
    patched = bytearray(new)
    try:
        for start in _function_rows(old) if len(old) == len(new) else ():
            was, now = old[start:], new[start:]
            is_weaker = not _bits(now[_NEEDS]) & ~_bits(was[_NEEDS]) and not _bits(was[_STAGES]) & ~_bits(now[_STAGES])
            if is_weaker and _bits(now[_LEAST_MODEL]) <= _bits(was[_LEAST_MODEL]):
                patched[start + _NEEDS.start : start + _LEAST_MODEL.stop] = was[_NEEDS.start : _LEAST_MODEL.stop]
    except struct.error:
        return False
    return patched == old


def _describes_the_same(old: bytes, new: bytes) -> bool:
    """Do two RDAT parts list the same resources, subobjects and exports, wherever their strings and lists lie?

    What a function needs of the hardware is left to `hardware`, and whether it may go to its own verdict. An older
    validator keeps no records of stages.
    """
    try:
        before, after = rdat.Reader(old), rdat.Reader(new)
        return _interface(before) == _interface(after) and _functions(after) <= _functions(before)
    except InputError:
        return False


def _functions(part: rdat.Reader) -> set[object]:
    """The name, imports, stage, and sizes of payload and attributes of each."""
    rows = part.tables[rdat.Part.FUNCTIONS]
    return {(part.string(row[0]), frozenset(map(part.string, part.indices(row[3]))), row[4:7]) for row in rows}


def _interface(part: rdat.Reader) -> list[object]:
    def strings(position: int) -> list[bytes]:
        return [part.string(offset) for offset in part.indices(position)]

    def subobject(kind: int, name: int, *words: int) -> object:
        if kind == _ASSOCIATION:
            return kind, part.string(name), part.string(words[0]), strings(words[1])
        return kind, part.string(name), words[0], [*map(part.string, words[1:])] if kind == _HIT_GROUP else words

    return [
        [(*row[:6], part.string(row[6]), row[7]) for row in part.tables[rdat.Part.RESOURCES]],
        {part.string(row[0]) for row in part.tables[rdat.Part.FUNCTIONS] if row[4] != _LIBRARY},
        [subobject(*row) for row in part.tables[rdat.Part.SUBOBJECTS]],
        part.parts.get(rdat.Part.BYTES),
        part.parts if part.tables[rdat.Part.NODES] else None,
    ]


def _function_rows(data: bytes) -> Iterator[int]:
    """Where each row of the function table starts. RDAT is a version, then the number and offsets of its sections."""
    (count,) = struct.unpack_from("<I", data, 4)
    for offset in struct.unpack_from(f"<{min(count, len(data))}I", data, 8):
        if struct.unpack_from("<I", data, offset) == (_FUNCTION_TABLE,):
            rows, size = struct.unpack_from("<2I", data, offset + 8)
            if size >= _LEAST_MODEL.stop:
                yield from range(offset + 16, min(len(data), offset + 16 + rows * size), size)
