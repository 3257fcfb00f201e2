"""What `legalize` does around the pipeline for DXC's dialect, whose output a driver must be able to load."""

from __future__ import annotations

from lanewise.check.dxil import Review, dxil_findings, new_findings
from lanewise.check.dxil.instructions import odd_width_faults
from lanewise.check.legality import reviewed_findings
from lanewise.check.reading import Named
from lanewise.driver.options import Options
from lanewise_frontend.dxil.flags import describe, exact_flags, hardware, lane_features
from lanewise_frontend.dxil.parts import rebuilt
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.errors import Diagnostic, InternalError, LegalizeError
from lanewise_frontend.formats.reader import read
from lanewise_frontend.ir.dxil_ops import require_known_ops
from lanewise_frontend.targets import Target, target_file
from lanewise_frontend.targets.stages import STAGES

_BUG = "this is a bug in lanewise; please report it with the input"


class Shader:
    """A compiled shader on its way through `legalize`. Make one before the pipeline changes the module."""

    entry = None  # only a shader from clang has one

    def __init__(self, given: Named, target: Target, options: Options) -> None:
        """Raises LegalizeError if a run with these options could leave something that is not DXIL."""
        require_loadable("this is compiled DXIL", target, options)
        if options.split_signatures:
            message = "this is compiled DXIL, whose exported signatures must stay as they are"
            raise LegalizeError(message, note="leave out --split-signatures")
        require_known_ops(given.module)
        self.given, self.module, self.target = given, given.module, target
        self.program = Program(self.module)  # of the input, and after `finish` of the output
        self.features = hardware(exact_flags(self.program)) | lane_features(self.module)
        asked = options.shader_model
        self.older_model = asked if asked and asked < self.program.model else None

    def finish(self, original: str | bytes, review: Review | None) -> list[Diagnostic]:
        """Bring the flags up to date, and check the new code. Gives the findings that the input has too, as warnings.

        `review` is that of the new code, if a step has made one.
        To sign a container is to call it valid. So an error passes only if the input was signed with that same error,
        or if DXC writes it and its validator accepts it.
        """
        review = (review or Review(self.module)).with_flags_stated()
        self.program = review.program
        if added := int(hardware(review.flags)) & ~int(self.features):
            raise InternalError(f"the output would need more of the hardware: {describe(added)}", note=_BUG)
        if not (found := reviewed_findings(review, self.target)):
            return []
        had = dxil_findings(read(original, verify=False))
        was_signed = self.given.container is not None and self.given.container.signed() == original
        for finding in new_findings(had, review.findings()):
            message = f"the output has a fault that the input lacks: {finding.message}"
            raise InternalError(message, finding.line, note=_BUG)
        excused = {finding.message for finding in had if finding.severity == "warning" or was_signed}
        excused |= odd_width_faults(self.program) & {finding.message for finding in had}
        for finding in found:
            if finding.message not in excused:
                raise LegalizeError(f"the output would be illegal: {finding.message}", finding.line)
        return [Diagnostic(f"as in the input, {each.message}", each.line, severity="warning") for each in found]

    def container(self, bitcode: bytes, warnings: list[Diagnostic]) -> bytes | None:
        """The signed container for the new code, if the input was one. `warnings` gains what was dropped."""
        container = None
        dropped = ["the debug info"] if self.given.had_debug_info else []
        if self.given.container:
            parts, names = rebuilt(self.given.container, self.program, bitcode)
            if self.older_model and "STAT" in parts.parts:
                from lanewise.dxil.older.versions import restated_reflection

                parts.parts["STAT"] = restated_reflection(parts.parts["STAT"], self.older_model)
            container = parts.signed()
            if names:
                dropped.append(f"the debug {'parts' if names[1:] else 'part'} {', '.join(names)}")
        if dropped:
            message = f"dropped {' and '.join(dropped)}, which described the old code"
            warnings.append(Diagnostic(message, severity="warning"))
        return container


def require_loadable(subject: str, target: Target, options: Options) -> None:
    if excess := _beyond_dxil(target):
        message = f"{subject}, which target '{target.name}' would not keep: {excess}"
        raise LegalizeError(message, note='name no target, or a file with base = "dxil" that allows nothing more')
    if options.stages != STAGES:
        raise LegalizeError(f"{subject}, which needs every stage to stay loadable", note="leave out --stages")


def _beyond_dxil(target: Target) -> str:
    """Something that the target allows and DXIL does not; "" if there is nothing."""
    most = target_file.load("dxil")

    def allows_more(kinds: tuple[object, ...] | None, limit: tuple[object, ...] | None) -> bool:
        return kinds is None or not set(kinds) <= set(limit or ())

    excesses = {
        "it has no dx.op calls": not target.dx_ops,
        "it has vectors": target.has_vectors,
        "it has nested arrays": target.nested_arrays,
        "its memory is logical": target.logical,
        "it has other integer widths": allows_more(target.integers, most.integers),
        "it has other floating-point types": allows_more(target.floats, most.floats),
        **{f"it has '{op}'": op not in target.illegal for op in most.illegal},
    }
    return next((words for words, holds in excesses.items() if holds), "")
