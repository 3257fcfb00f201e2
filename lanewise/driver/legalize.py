"""`lanewise.legalize`: read a module, run the steps on it, check what they made, and write it.

What only one kind of job needs is imported in that job's branch, since a cold process pays for each module.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from time import process_time
from typing import TYPE_CHECKING, Any

from lanewise.check.legality import findings
from lanewise.check.reading import Named, load_nonempty
from lanewise.driver import debugging, output
from lanewise.driver.compilation import Compilation, Observer
from lanewise.driver.engines import engine_for
from lanewise.driver.options import Options
from lanewise.driver.result import Result
from lanewise.driver.steps import name_of, steps
from lanewise_frontend.errors import InputError, LegalizeError
from lanewise_frontend.formats.text.printer import statements
from lanewise_frontend.ir import Module
from lanewise_frontend.targets import Target, target_file
from lanewise_frontend.targets.stages import STAGES, fitted, for_shader_model, relaxed

if TYPE_CHECKING:
    from lanewise.driver.clang_shader import ClangShader
    from lanewise.driver.shader import Shader


def legalize(
    text: str | bytes,
    target: str | os.PathLike[str] | Target | None = None,
    *,
    level: int = 1,
    stages: Iterable[str] | None = None,
    verify: bool = True,
    split_signatures: bool = False,
    keep_signatures: bool = False,
    spirv_binary: bool = False,
    check: bool = False,
    container: bool = False,
    shader_model: str | None = None,
    rules: Iterable[Any] = (),
    disable: Iterable[str] = (),
    print_after: Iterable[str] = (),
    verify_each: bool = False,
    name: str = "<input>",
) -> Result:
    """Rewrite a module so that it is legal for a target, and means the same.

    `text` is LLVM IR or the text of `dxc -Fc`, or the bytes of a file: that text, bitcode or a DXIL container. `target`
    is a name or a target file, and by default follows the module's triple. `level` is 0, 1 or 2, and `stages` runs only
    part of the work. `verify=False` skips LLVM's verifier, and `check` compares the output with the input. Long vectors
    in exported signatures are split for SPIR-V unless `keep_signatures`, and for other targets only with
    `split_signatures`. `spirv_binary` has `llc` compile the output, to the result's `spirv`. `container` turns a
    compute shader from clang into DXC's dialect, and gives it as `Result.container` too. `shader_model`, such as "6.2",
    lowers a shader of a newer model to that one. `rules` are more rules or files of them, and `disable` names rules and
    groups to leave out. `print_after` names the steps after which the module is printed to standard error, and
    `verify_each` runs LLVM's verifier after every step. `name` is the file that diagnostics name.

    Raises InputError if the input is not valid, LegalizeError if the target cannot express it, and UsageError for a
    bad argument.
    """
    switches = {"verify": verify, "check": check, "container": container, "spirv_binary": spirv_binary}
    switches |= {"split_signatures": split_signatures, "keep_signatures": keep_signatures}
    options = Options.of(
        target, level=level, stages=stages, rules=rules, disable=disable, shader_model=shader_model, **switches
    )
    result = run(text, options, name, debugging.observers(print_after, verify_each, name, sys.stderr.write))
    if container and result.container is None:
        note = "a container's other parts come from the input: give the file of `dxc -Fo`"
        raise InputError("a container is asked for, but this is DXC's code without its own", file=name, note=note)
    return result


def run(text: str | bytes, options: Options, name: str = "<input>", observers: Sequence[Observer] = ()) -> Result:
    start = process_time()
    given = load_nonempty(text, name, options.verify)
    module = given.module
    with given.blamed():
        target = options.target or target_file.for_triple(module.triple)
        if options.shader_model and not target.dx_ops:
            raise LegalizeError(
                f"only DXIL has shader models, and the target is '{target.name}'", note="leave out --shader-model"
            )
        if options.shader_model:
            from lanewise.dxil.older.versions import older_triple, require_ir_form, without_newer_ops

            if (triple := older_triple(module.triple, options.shader_model)) != module.triple and not options.container:
                require_ir_form(module, options.shader_model)
            module.triple = triple
            target = without_newer_ops(target, options.shader_model)
        is_whole = options.stages == STAGES and not options.keep_signatures and not module.is_dxil
        if options.spirv_binary or (target.dialect == "spirv" and is_whole):
            from lanewise.spirv import tools

            module.triple = tools.triple_for(module, target)
        module.data_layout = module.data_layout or target.data_layout
        if module.layout.big_endian:
            raise LegalizeError("the data layout is big-endian, and no target is")
        shader = _shader(given, target, options)
        if not module.is_dxil and options.stages == STAGES:
            target = for_shader_model(target, module)
        reading = process_time() - start
        goal = fitted(relaxed(target, options.stages), module)
        c = Compilation(given, goal, options, engine_for(options, target), observers)
        c.statistics.seconds["read"], c.statistics.instructions_before = reading, _count(module)
        if shader:
            c.entry, c.older_model = shader.entry, shader.older_model
        _run_steps(c)
        with c.timed("verify"):
            if shader:
                c.warnings += shader.finish(text, c.review)
            elif options.stages == STAGES:
                _require_legal(c, target)
        with c.timed("write"):
            typed = output.in_dxcs_dialect(module) if shader else None
            ir, origins = output.printed(typed.statements() if typed else statements(module))
            with c.timed("verify"):
                output.require_valid(ir, "the output", options.verify)
            bitcode = typed.bitcode() if typed else None
            container = shader.container(bitcode, c.warnings) if shader and bitcode else None
        if options.check:
            with c.timed("check"):
                output.require_same_meaning(text, container or ir, target, options.verify, name)
        c.statistics.instructions_after = _count(module)
        spirv = tools.compiled(module, ir, target.logical, c.warnings) if options.spirv_binary else None
    warnings = list(map(given.located, c.warnings))
    return Result(ir, target.name, c.statistics, warnings, given.text, origins, container, bitcode, spirv)


def _shader(given: Named, target: Target, options: Options) -> Shader | ClangShader | None:
    """None if the output is not in DXC's dialect."""
    if given.module.is_dxil:
        from lanewise.driver.shader import Shader

        return Shader(given, target, options)
    if options.container:
        from lanewise.driver.clang_shader import ClangShader

        return ClangShader(given.module, target, options)
    return None


def _require_legal(c: Compilation, target: Target) -> None:
    """What only the backend rejects is a warning if the output goes to some other tool first."""
    if target.dialect == "spirv":
        from lanewise.check.backend import backend_faults

        is_final = c.options.spirv_binary or not c.options.keep_signatures
        for fault in backend_faults(c.module, target, is_mended=c.options.spirv_binary):
            if is_final and fault.severity == "error":
                raise LegalizeError(fault.message, fault.line, note=fault.note)
            c.warnings.append(replace(fault, severity="warning"))
    for finding in findings(c.module, target):
        raise LegalizeError(f"{finding.message}, and no rule lowers it", finding.line)


def _run_steps(c: Compilation) -> None:
    for observer in c.observers:
        observer.before_steps(c)
    with c.engine.gates.reporting(c.warnings):
        for step in steps(c.options.level, c.module.is_dxil, c.entry is not None, c.older_model is not None):
            name, start, c.review = name_of(step), process_time(), None
            with c.timed("passes"):
                step(c)
            c.statistics.steps[name] = c.statistics.steps.get(name, 0) + process_time() - start
            for observer in c.observers:
                observer.after_step(name, c.module)


def _count(module: Module) -> int:
    return len([instr for instr in module.instructions() if not instr.is_debug])
