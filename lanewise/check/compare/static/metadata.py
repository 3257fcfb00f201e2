"""The verdicts on the triple's shader stage and on named metadata, which no run reaches. Only a failure gets one."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from lanewise.check.compare.modules import described
from lanewise.check.compare.modules.described import item
from lanewise.check.compare.modules.nodes import content
from lanewise.check.compare.static import host
from lanewise.check.compare.verdicts import DIFFERS, MODULE, UNKNOWN, Verdict
from lanewise_frontend.ir import Function, Module
from lanewise_frontend.ir.metadata import MDNode, MDString

DRIVING = ("dx.", "hlsl.", "spirv.", "opencl.")  # a backend or a driver acts on these
_REMARKS = ("llvm.ident", "llvm.commandline", "llvm.dbg.", "dx.source.", "dx.counters")
_DEBUG_FLAGS = ("Debug Info Version", "Dwarf Version")
_VERSIONS = ("dx.shaderModel", "dx.version", "dx.valver")  # AFTER may be of an older model
_MAY_GO = ("llvm.errno.tbaa", "dx.dxrPayloadAnnotations")  # only promises


def verdicts(before: Module, after: Module) -> Iterator[Verdict]:
    is_lowered = "dx.entryPoints" in after.named_metadata and "dx.entryPoints" not in before.named_metadata
    old_profile, new_profile = (module.triple.partition("shadermodel")[2] for module in (before, after))
    if old_profile and new_profile and not _is_same_or_older(new_profile, old_profile):
        yield Verdict(MODULE, DIFFERS, reason=f"its triple names {new_profile} in AFTER, and {old_profile} in BEFORE")
    for name in {**before.named_metadata, **after.named_metadata}:
        if name.startswith(_REMARKS):
            continue
        if name in _VERSIONS and described.is_lowered((before, after)) and _stage(before) == _stage(after):
            continue
        if name == "dx.entryPoints" and not is_lowered:
            if reason := host.entry_points(before, after):
                yield Verdict(f"!{name}", DIFFERS, reason=reason)
            continue
        old, new = (_said(name, module, after) for module in (before, after))
        if old == new or (name in _MAY_GO and not new):
            continue
        if not old:
            yield Verdict(f"!{name}", UNKNOWN, reason="AFTER adds it, and what it says is not modelled")
        else:
            status = DIFFERS if name.startswith(DRIVING) and not is_lowered else UNKNOWN
            yield Verdict(f"!{name}", status, reason="AFTER changes it" if new else "AFTER does not have it")


def _is_same_or_older(new: str, old: str) -> bool:
    """Each is the end of a triple, such as `6.2-compute`."""
    (new_model, _, new_stage), (old_model, _, old_stage) = new.partition("-"), old.partition("-")
    return new_stage == old_stage and (len(new_model), new_model) <= (len(old_model), old_model)


def _stage(module: Module) -> list[Hashable]:
    return [content(item(node, 0)) for node in module.named_metadata.get("dx.shaderModel", [])]


def _said(name: str, module: Module, after: Module) -> list[Hashable]:
    nodes = module.named_metadata.get(name, [])
    if name == "llvm.module.flags":
        return sorted((content(node) for node in nodes if not _is_debug_flag(node)), key=repr)
    if name == "dx.typeAnnotations":
        return [said for node in nodes for said in _annotations(node, after)]
    return [content(node) for node in nodes]


def _is_debug_flag(node: MDNode) -> bool:
    return isinstance(key := item(node, 1), MDString) and key.text in _DEBUG_FLAGS


def _annotations(node: MDNode, after: Module) -> Iterator[Hashable]:
    """After a tag, it pairs each type or function with what is known of it. A function may go."""
    for subject, annotation in zip(node.operands[1::2], node.operands[2::2], strict=False):
        if not isinstance(subject, Function) or subject.name in after.symbols:
            yield content(subject), content(annotation)
