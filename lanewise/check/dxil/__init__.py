"""Check a module in DXC's dialect: the rules of DXC's validator that a change of code can break, and some it lacks.

An error is something that the validator refuses, or that DXC never writes. A warning is undefined behaviour that DXC
does write for careless HLSL. A message names no SSA value, so that it reads the same before and after optimization.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from lanewise.check.dxil.accesses import access_faults
from lanewise.check.dxil.calls import call_faults, declaration_faults
from lanewise.check.dxil.derivatives import derivative_warnings
from lanewise.check.dxil.flow import flow_faults, recursion_faults
from lanewise.check.dxil.instructions import InstructionChecker
from lanewise.check.dxil.models import model_faults
from lanewise.check.dxil.parts import flag_faults, part_faults
from lanewise.check.dxil.signatures import signature_faults
from lanewise.check.dxil.symbols import symbol_faults
from lanewise_frontend.dxil.flags import describe, features
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.formats.container import Container
from lanewise_frontend.ir import Function, Instr, Module
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import PREFIXES, DxilOp, dx_op_of


def _code_findings(program: Program) -> list[Diagnostic]:
    module, checker = program.module, InstructionChecker(program)
    found = [*symbol_faults(program, checker), *recursion_faults(module), *model_faults(program)]
    calls: dict[Function, dict[Instr, DxilOp]] = {}  # those that have the types which the table gives
    for function in module.definitions:
        calls[function] = sound = {}
        for instr in function.instructions():
            faults = checker.faults(instr)
            if instr.op == "call" and instr.callee.startswith(PREFIXES):
                misuses = call_faults(program, function, instr)
                faults += misuses
                if not misuses and (row := dx_op_of(instr)):
                    sound[instr] = row
            found += [Diagnostic(fault, instr.line or function.line) for fault in faults]
        cfg = CFG(function)
        found += access_faults(program, function, sound)
        found += flow_faults(program, function, cfg, sound)
        found += derivative_warnings(program, function, cfg, sound)
    found += declaration_faults(program, calls)
    found += signature_faults(program, calls)
    return found


def dxil_findings(module: Module, container: Container | None = None) -> list[Diagnostic]:
    """Malformed metadata raises InputError."""
    program = Program(module)
    return [*_code_findings(program), *flag_faults(program), *(part_faults(program, container) if container else ())]


def new_findings(before: Iterable[Diagnostic], after: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The findings of an output that its input did not have, warnings included.

    Lines may have moved, so a finding is new if more lines have its message than did before.
    """
    known, found = set(before), list(dict.fromkeys(after))
    counts = Counter(each.message for each in found) - Counter(each.message for each in known)
    return sorted((each for each in found if each.message in counts), key=known.__contains__)


class Baseline:
    """What a module is like before it is optimized in place."""

    def __init__(self, module: Module) -> None:
        self.findings, self.features = _code_findings(Program(module)), features(module)

    def regressions(self, module: Module) -> list[Diagnostic]:
        """Each fault and hardware feature that the code has gained. The stated flags need not be up to date."""
        found = new_findings(self.findings, _code_findings(Program(module)))
        if added := int(features(module)) & ~int(self.features):
            found.append(Diagnostic(f"it would need hardware features that the input does not: {describe(added)}"))
        return found
