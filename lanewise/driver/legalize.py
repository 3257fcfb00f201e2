"""`lanewise.legalize`: check the arguments, run the pipeline, and check what it made."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import lru_cache
from time import process_time
from typing import TYPE_CHECKING, Any

from lanewise.check.legality import findings
from lanewise.check.logical import cautions
from lanewise.check.reading import load_named
from lanewise.driver.result import Result
from lanewise.driver.shader import Shader, output_statements
from lanewise.driver.steps import EFFORTS, Pipeline
from lanewise_egraph.builder.legality import STAGES
from lanewise_egraph.engine import library
from lanewise_egraph.engine.bridge import Engine
from lanewise_egraph.engine.gates import Gates
from lanewise_frontend.errors import InputError, InternalError, LegalizeError, UsageError
from lanewise_frontend.formats import llvm
from lanewise_frontend.formats.text.printer import DELETED
from lanewise_frontend.ir import Module
from lanewise_frontend.targets import Target, target_file

if TYPE_CHECKING:
    from lanewise.prove.user_rules import UserRule


def legalize(
    text: str | bytes,
    target: str | os.PathLike[str] | Target | None = None,
    *,
    level: int = 1,
    stages: Iterable[str] | None = None,
    verify: bool = True,
    split_signatures: bool = False,
    check: bool = False,
    rules: Iterable[Any] = (),
    disable: Iterable[str] = (),
    name: str = "<input>",
    _pipeline: Callable[..., Pipeline] = Pipeline,
) -> Result:
    """Rewrite a module so that it is legal for a target, and means the same.

    `text` is LLVM IR or the text of `dxc -Fc`, or the bytes of a file: that text, bitcode or a DXIL container.
    `target` is a name or a target file, and by default follows the module's triple. `level` is 0, 1 or 2, and `stages`
    runs only part of the work. `verify=False` skips LLVM's verifier, `split_signatures` splits long vectors in exported
    signatures too, and `check` compares the output with the input. `rules` are more rules or files of them, `disable`
    names rules and groups to leave out, and `name` is the file that diagnostics name.

    Raises InputError if the input is not valid, LegalizeError if the target cannot express it, and UsageError for a
    bad argument.
    """
    chosen = None if target is None else target_file.load(target)
    if not isinstance(level, int) or level not in range(len(EFFORTS)):
        raise UsageError(f"there is no level {level!r}: it is 0, 1 or 2")
    wanted = _stages(stages)
    start = process_time()
    given = load_named(text, name, verify)
    module, is_whole = given.module, wanted == set(STAGES)
    with given.blamed():
        chosen = chosen or target_file.for_triple(module.triple)
        module.data_layout = module.data_layout or chosen.data_layout
        if module.layout.big_endian:
            raise LegalizeError("the data layout is big-endian, and no target is")
        shader = Shader(given, chosen, is_whole, split_signatures) if module.is_dxil else None
        seconds, before = process_time() - start, _count(module)
        pipeline = _pipeline(module, chosen, level, wanted, engine_for(rules, disable, chosen))
        statistics = pipeline.statistics
        statistics.seconds["read"] = seconds
        with pipeline.engine.gates.reporting(pipeline.warnings):
            pipeline.run(split_signatures)
        with pipeline.phase("verify"):
            if shader:
                pipeline.warnings += shader.finish(text)
            elif is_whole:
                for finding in findings(module, chosen):
                    raise LegalizeError(f"{finding.message}, and no rule lowers it", finding.line)
                pipeline.warnings += cautions(module, chosen)
        with pipeline.phase("write"):
            output, origins = _printed(module)
            _require_valid(output, verify)
            bitcode, container = shader.written(pipeline.warnings) if shader else (None, None)
        if check:
            with pipeline.phase("check"):
                _compare(text, container or output, chosen, verify, name)
    statistics.instructions_before, statistics.instructions_after = before, _count(module)
    warnings = list(map(given.located, pipeline.warnings))
    return Result(output, chosen.name, statistics, warnings, given.text, origins, container, bitcode)


def _several(given: Any) -> list[Any]:
    """One thing stands for a list of it, and None for an empty one."""
    if isinstance(given, Iterable) and not isinstance(given, str | bytes):
        return list(given)
    return [] if given is None else [given]


def _stages(stages: Iterable[str] | None) -> frozenset[str]:
    if stages is None:
        return frozenset(STAGES)
    wanted = stages.replace(",", " ").split() if isinstance(stages, str) else [*map(str, _several(stages))]
    for stage in wanted or [""]:
        if stage not in STAGES:
            raise UsageError(f"there is no stage '{stage}'", note=f"the stages are {', '.join(STAGES)}")
    return frozenset(wanted)


def engine_for(rules: Iterable[Any], disable: Iterable[str], target: Target) -> Engine:
    added: tuple[UserRule, ...] = ()
    if given := _several(rules):
        from lanewise.prove.user_rules import resolve

        added = resolve(given, target)
    return _engine(added, frozenset(map(str, _several(disable))))


@lru_cache(maxsize=4)
def _engine(added: tuple[UserRule, ...], disabled: frozenset[str]) -> Engine:
    schema, built_in = library.built_in()
    rules = {rule.name: rule for rule in (*built_in, *(made.rule for made in added))}.values()
    names = {word for rule in rules for word in (rule.name, rule.group)}
    for word in sorted(disabled - names):
        note = "".join(f"did you mean '{near}'? " for near in get_close_matches(word, sorted(names), 1))
        raise UsageError(f"there is no rule or group '{word}'", note=note + "`lanewise rules` lists them")
    gates = Gates({name: gate for made in added for name, gate in made.gates().items()})
    return Engine(schema, [rule for rule in rules if not {rule.name, rule.group} & disabled], gates)


def _count(module: Module) -> int:
    return sum(not instr.is_debug for function in module.definitions for instr in function.instructions())


def _printed(module: Module) -> tuple[str, dict[int, int]]:
    """The text, and for each of its lines the input line that it came from."""
    texts, origins, line = [], {}, 1
    for text, source in output_statements(module):
        if source is not None and source.line:
            origins[line] = source.line
        texts.append(text + "\n")
        line += text.count("\n") + 1
    return "".join(texts), origins


def _require_valid(output: str, verify: bool) -> None:
    """Nothing invalid leaves, whatever the rules and costs say."""
    try:
        if verify:
            llvm.verify(output)
        elif DELETED in output:
            for number, line in enumerate(output.split("\n"), 1):
                if DELETED in re.sub(r'"[^"]*"', "", line):
                    raise InputError("it uses a value that was deleted", number)
    except InputError as error:
        error.locate("", output)
        found = error.diagnostic
        note = f"this is a bug in lanewise; please report it with the input. The output had: {found.source.strip()}"
        raise InternalError(f"the output is not valid IR: {found.message}", note=note) from None


def _compare(before: str | bytes, after: str | bytes, target: Target, verify: bool, name: str) -> None:
    from lanewise.check.compare import compare

    comparison = compare(before, after, target, verify=verify, names=(name, "<output>"))
    faults = "\n".join(verdict.describe("<output>") for verdict in comparison.verdicts if not verdict.ok)
    if comparison.status == "differs":
        raise InternalError("the output does not mean what the input does", note=faults)
    if faults:
        raise LegalizeError("the output could not be shown to mean what the input does", note=faults)
