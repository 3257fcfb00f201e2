"""Decide whether one module refines another. It knows LLVM's meaning and the target's data, and no rule or pass.

`decide` reaches each verdict. It asks `static` for what needs no run, `testing` for a counterexample, and `proof` for a
proof. Both of those run code through `execution`: the one on `concrete` numbers, the other on formulas for Z3.
"""

from __future__ import annotations

import math
import os
from collections.abc import Iterable

from lanewise.check.compare.decide import Decider
from lanewise.check.compare.from_clang import Relation, is_from_clang, relate
from lanewise.check.compare.modules.columns import join_columns
from lanewise.check.compare.modules.described import is_lowered
from lanewise.check.compare.modules.pairing import Pairing
from lanewise.check.compare.static import host, metadata
from lanewise.check.compare.verdicts import Comparison
from lanewise.check.reading import Named, load_named
from lanewise_frontend.errors import InputError, UsageError
from lanewise_frontend.formats.text.source import require_content
from lanewise_frontend.ir import Module
from lanewise_frontend.ir.constant_buffers import constant_buffers, merge_members
from lanewise_frontend.ir.entry_points import internalize_helpers
from lanewise_frontend.ir.storage import GROUP_SHARED
from lanewise_frontend.targets import Target, target_file


def compare(
    before: str | bytes,
    after: str | bytes,
    target: str | os.PathLike[str] | Target | None = None,
    *,
    functions: Iterable[str] = (),
    effort: float = 1,
    seed: int = 0,
    prove: bool = True,
    verify: bool = True,
    names: tuple[str | os.PathLike[str], str | os.PathLike[str]] = ("<before>", "<after>"),
) -> Comparison:
    """Does the module `after` refine the module `before`? Invalid input raises InputError.

    Each is LLVM IR or DXC's disassembly as text, or the bytes of a file: text, bitcode or a DXIL container.

    `target` is a name or a target file, and by default follows the triple of `before`. `functions` names the only
    ones to compare. `effort` scales the number of trials and the prover's budget, `seed` picks other trials, and
    `prove=False` only tests. `verify=False` skips LLVM's verifier, and `names` are the files that messages name.
    """
    if not all(isinstance(each, str | bytes | bytearray | memoryview) for each in (before, after)):
        raise UsageError("compare takes two modules as text or bytes", note="read a file with Path(...).read_bytes()")
    if not 0 < effort < math.inf:
        raise UsageError("the effort must be a number above 0")
    files = _file_names(names)
    chosen = None if target is None else target_file.load(target)
    old, new = _loaded(before, files[0], verify), _loaded(after, files[1], verify)
    first, second = old.module, new.module
    is_linked = bool(first.triple) and not first.triple.startswith(("dxil", "spirv"))
    chosen = chosen or target_file.for_triple(first.triple)
    from_clang = is_from_clang(first, second)
    borrowed = "" if from_clang else second.data_layout  # a container has DXC's, whatever it came from
    first.data_layout = first.data_layout or borrowed or chosen.data_layout
    second.data_layout = second.data_layout or first.data_layout
    wanted = {name.removeprefix("@") for name in ([functions] if isinstance(functions, str) else functions)}
    for name in sorted(wanted - {function.name for function in first.definitions}):
        raise UsageError(f"no function @{name} is defined here", file=files[0])
    is_dxil = first.is_dxil and second.is_dxil
    for variable in (*first.variables, *second.variables) if is_dxil else ():
        if variable.type.space == GROUP_SHARED:  # DXC gives it no linkage, but nothing outside can name it
            variable.linkage = "internal"
    _as_vulkan_sees(first, second)
    relation = relate(first, second) if from_clang else Relation(None)
    if relation.verdict:
        return Comparison([relation.verdict], chosen.name, files, [], (old.text, new.text))
    join_columns(first, second)
    decider = Decider(Pairing(first, second, is_linked, relation.padding), chosen, new.lines, effort, seed, prove)
    verdicts = [*metadata.verdicts(first, second), *decider.verdicts(wanted)]
    verdicts += host.hardware(first, second) if is_dxil else []
    if old.container and new.container:
        verdicts += host.parts(old.container.parts, new.container.parts, is_lowered((first, second)))
    warnings = [old.located(warning) for warning in decider.warnings(wanted)]
    return Comparison(verdicts, chosen.name, files, warnings, (old.text, new.text))


def _file_names(names: object) -> tuple[str, str]:
    match names:
        case (str() | os.PathLike() as before, str() | os.PathLike() as after):
            return os.fsdecode(before), os.fsdecode(after)
    raise UsageError("names must be two strings or paths", note='for example, names=("in.ll", "out.ll")')


def _as_vulkan_sees(first: Module, second: Module) -> None:
    """Only the entry points of a stage can be called, and the members of a constant buffer are places in one block."""
    internalize_helpers(first)
    internalize_helpers(second)
    later = {buffer.handle.name: buffer for buffer in constant_buffers(second)}
    for old in constant_buffers(first):
        if (new := later.get(old.handle.name)) and {v.name for v in new.members} - {v.name for v in old.members}:
            merge_members(first, old)
            merge_members(second, new)


def _loaded(given: str | bytes, name: str, verify: bool) -> Named:
    """An empty file is a module that defines nothing, so that the verdict says what is missing."""
    text = given if isinstance(given, str) else str(given, "utf-8", "replace")
    try:
        require_content(text.removeprefix("\ufeff"))
    except InputError:
        return Named(Module(), text, name=name)
    return load_named(given, name, verify)
