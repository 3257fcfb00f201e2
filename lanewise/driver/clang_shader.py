"""What `legalize` does around the pipeline for a shader from clang that is to become a container."""

from __future__ import annotations

from lanewise.check.dxil import Review
from lanewise.check.legality import reviewed_findings
from lanewise.driver.options import Options
from lanewise.driver.shader import require_loadable
from lanewise.dxil.clang.bindings import register_name
from lanewise.dxil.clang.entry import entry_point
from lanewise_frontend.dxil.compute import compute_container
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.dxil.root_signature import root_signature_of
from lanewise_frontend.errors import Diagnostic, LegalizeError
from lanewise_frontend.ir import Module
from lanewise_frontend.targets import Target
from lanewise_frontend.targets.stages import fitted


class ClangShader:
    """A compute shader from clang on its way to a container. Make one before the pipeline changes the module."""

    older_model = None  # the container is made for the model that is asked for

    def __init__(self, module: Module, target: Target, options: Options) -> None:
        self.module, self.target = module, target
        self.entry = entry_point(module, fitted(target, module).shader_model)
        self.root_signature = root_signature_of(module, self.entry.function)
        require_loadable("a container holds DXIL", target, options)

    def finish(self, original: str | bytes, review: Review | None) -> list[Diagnostic]:
        """Bring the flags up to date, and refuse all that the validator would. Gives the warnings."""
        review = (review or Review(self.module)).with_flags_stated()
        found = reviewed_findings(review, self.target)
        for finding in (each for each in found if each.severity == "error"):
            raise LegalizeError(f"the container would be invalid: {finding.message}", finding.line)
        for resource in review.program.resources.all:
            for fault in self.root_signature.faults(resource) if self.root_signature else ():
                message = f"the root signature does not bind '{resource.name}' at {register_name(resource)}: {fault}"
                raise LegalizeError(message, self.entry.function.line)
        return found

    def container(self, bitcode: bytes, warnings: list[Diagnostic]) -> bytes:
        """The signed container for the new code."""
        root_signature = self.root_signature.to_bytes() if self.root_signature else None
        return compute_container(Program(self.module), bitcode, root_signature).signed()
