"""What calls and other instructions claim that no run acts on. Whatever is not listed here as harmless is a claim."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from lanewise.check.compare.modules import attributes
from lanewise.check.compare.modules.nodes import content
from lanewise.check.compare.modules.pairing import ALIASING, plain_name
from lanewise.check.meaning.dx import DxKind, opcode_of, recognize
from lanewise_frontend.ir import Function, Instr, Module
from lanewise_frontend.ir.attributes import NO_ATTRIBUTES, Attribute, Attributes
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.metadata import MDNode, MDString
from lanewise_frontend.ir.ops import intrinsic_stem

# Hints, and attributes that only forbid an optimization.
_HARMLESS = (
    "alwaysinline", "cold", "convergent", "hot", "inlinehint", "minsize", "nobuiltin", "noduplicate", "noinline",
    "nomerge", "noprofile", "optnone", "optsize", "uwtable", "frame-pointer", "min-legal-vector-width",
    "no-trapping-math", "stack-protector-buffer-size", "hlsl.export",
)  # fmt: skip
_OFF = ("false", "ieee", "ieee,ieee")
# Of a value: those that a run checks, and those that the interface compares.
CHECKED = ("noundef", "range", "nofpclass", "signext", "zeroext", "inreg", "immarg")
# What a run checks, and hints.
_CHECKED_METADATA = (
    "range", "nonnull", "noundef", "dx.precise", "dx.nonuniform", "dbg", "DIAssignID", "prof", "unpredictable",
    "annotation", "srcloc", "nontemporal", "dx.controlflow.hints", "hlsl.controlflow.hint",
)  # fmt: skip
_LOOP_HINTS = tuple(f"llvm.loop.{word}" for word in ("unroll.", "peeled.", "isvectorized", "estimated_trip_count"))
_TRUE_OF_INTRINSICS = ("nounwind", "nocallback", "nofree")
_TRUE_OF_ARITHMETIC = (*_TRUE_OF_INTRINSICS, "nosync", "willreturn", "speculatable", "nocreateundeforpoison")
_WITHOUT_STATE = (DxKind.ARITHMETIC, DxKind.INPUT, DxKind.HANDLE)
_ONLY_READING = (DxKind.READ, DxKind.SAMPLE, DxKind.HELPER, DxKind.RAY, DxKind.QUERY_STATE, DxKind.PAYLOAD)
_LANE_INDEX, _LANE_COUNT = 111, 112
RESTRICTIONS = ("convergent", "noduplicate")  # to drop one is to promise that it is not needed


class InstrClaim(NamedTuple):
    """Metadata or an attribute that promises something. Two with the same `key` promise the same."""

    key: Hashable
    text: str


def is_harmless(word: Attribute) -> bool:
    return word.name in _HARMLESS or (word.is_string and word.value in _OFF)


def is_memory(word: Attribute) -> bool:
    return bool(Attributes([word]).memory())


def claims(instr: Instr) -> Iterator[InstrClaim]:
    for kind, node in instr.metadata:
        if kind == "llvm.loop":
            yield from _of_loop(node)
        elif kind not in _CHECKED_METADATA:
            parts = node.operands if kind in ("alias.scope", "noalias") else [node]
            yield from (InstrClaim((kind, content(part)), f"`!{kind}`") for part in parts)
    if instr.op == "cmpxchg" and "weak" in instr.flags:
        yield InstrClaim("weak", "`weak`")
    if instr.op == "call" and not instr.is_debug:
        yield from _of_call(instr)


def inherited(before: Module, after: Module) -> set[Hashable]:
    """The keys of the claims that AFTER has from BEFORE.

    Inlining and splitting copy a claim. It has spread if more instructions have it, and fewer of their kind lack it.
    The claims on aliasing are left to the runs, which compare them place by place.
    """
    (old, old_kinds), (new, new_kinds) = _census(before), _census(after)
    spread = {
        key
        for (key, kind), n in new.items()
        if kind and n > old[key, kind] and new_kinds[kind] - n < old_kinds[kind] - old[key, kind]
    }
    return {key for key, _ in old} - spread


def _census(module: Module) -> tuple[Counter[tuple[Hashable, str]], Counter[str]]:
    """How many instructions of each kind have each claim, and how many there are. A branch counts as its loop."""
    found, kinds = Counter[tuple[Hashable, str]](), Counter[str]()
    for function in module.definitions:
        kinds["br"] += len(CFG(function).loops)
        for instr in function.instructions():
            is_splittable = instr.op not in ("call", "br", "cmpxchg") and instr.type.kind != "ptr"
            kind = callee_key(instr) if instr.op == "call" else instr.op
            kind = "" if is_splittable or recognize(instr) or intrinsic_stem(instr.callee) else kind
            kinds[kind] += kind != "br"
            keys = {claim.key for claim in claims(instr)}
            found.update((key, "" if isinstance(key, tuple) and key[0] in ALIASING else kind) for key in keys)
    return found, kinds


def _of_loop(node: MDNode) -> Iterator[InstrClaim]:
    for part in node.operands:
        name = part.operands[0] if isinstance(part, MDNode) and part is not node and part.operands else None
        if isinstance(name, MDString) and not name.text.startswith(_LOOP_HINTS):
            yield InstrClaim(content(part), f"`{name.text}`")


def callee_key(call: Instr) -> str:
    """The overloads of an intrinsic or a `dx.op` make the same claims."""
    row = opcode_of(call)
    stem = intrinsic_stem(call.callee).partition(".tspirv.")[0]  # what follows spells the type of a handle
    return f"dx.op {row.number}" if row else stem or plain_name(call.callee)


def _of_call(call: Instr) -> Iterator[InstrClaim]:
    """The claims of a call. A definition's attributes are checked with its body; an intrinsic's are trusted."""
    callee, site, key = call.operands[-1], call.site, callee_key(call)
    known = callee if isinstance(callee, Function) else Function("", call.type, [])
    is_stated = not known.blocks and not known.name.startswith("llvm.")

    def said(at_site: Attributes, declared: Attributes) -> list[Attribute]:
        return [*at_site, *declared] if is_stated else [word for word in at_site if word not in declared]

    if known.name and attributes.convention(site) != attributes.convention(known):
        yield InstrClaim("convention", "a calling convention that is not the callee's")
    for word in said(site.attributes if site else NO_ATTRIBUTES, known.attributes):
        if not is_harmless(word) and not _is_true(word, call):
            meaning = tuple(attributes.memory_modes(Attributes([word])).values()) if is_memory(word) else word
            yield InstrClaim((key, meaning), f"`{word.spelled()}` to the call")
    values = [said(site.result if site else NO_ATTRIBUTES, known.result_attributes)]
    for n, words in enumerate(site.arguments if site and site.arguments else [NO_ATTRIBUTES] * len(call.arguments)):
        values.append(said(words, known.parameters[n].attributes if n < len(known.parameters) else NO_ATTRIBUTES))
    is_access = key.startswith(("mem", "masked.", "matrix.column", "gpu.resource.getpointer"))
    for n, found in enumerate(values):
        for word in found:
            if word.name not in CHECKED and not (is_access and word.name in ("align", "nonnull")):
                text = f"`{word.spelled()}` to {f'argument {n}' if n else 'the result'} of the call"
                is_size = isinstance(word.value, int) and is_access
                yield InstrClaim((key, word.name if is_size else attributes.meaning(word)), text)
    if site and site.tail == "musttail":
        yield InstrClaim("musttail", "`musttail`")
    if site and site.tail == "tail" and any(argument.type.kind == "ptr" for argument in call.arguments):
        yield InstrClaim((key, "tail"), "`tail`, which says that the callee touches no alloca of the caller's")
    if key.startswith("invariant.start"):
        yield InstrClaim(key, "`llvm.invariant.start`")
    for tag, _ in site.bundles if site else ():
        yield InstrClaim((key, tag), f'the operand bundle "{tag}"')


def _is_true(word: Attribute, call: Instr) -> bool:
    """Does the meaning of an op or of a `dx.op` bear out a function attribute?"""
    found, row = recognize(call), opcode_of(call)
    is_arithmetic = found is not None and found[0].effect == "pure"
    if not is_memory(word):
        is_known = found or row or call.callee.startswith("llvm.")
        return word.name in (_TRUE_OF_ARITHMETIC if is_arithmetic else _TRUE_OF_INTRINSICS if is_known else ())
    if is_arithmetic or (row and (row.kind in _WITHOUT_STATE or row.family == "unary" or row.number == _LANE_COUNT)):
        return True
    may_read = all(mode & attributes.READ for mode in attributes.memory_modes(Attributes([word])).values())
    return may_read and row is not None and (row.kind in _ONLY_READING or row.number == _LANE_INDEX)
