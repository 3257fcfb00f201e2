"""Check a module in DXC's dialect: the rules of DXC's validator that a change of code can break, and some it lacks.

An error is something that the validator refuses, or that DXC never writes. A warning is undefined behaviour that DXC
does write for careless HLSL. A message names no SSA value, so that it reads the same before and after optimization.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable

from lanewise.check.dxil.accesses import access_faults
from lanewise.check.dxil.calls import CallChecker, declaration_faults
from lanewise.check.dxil.derivatives import derivative_warnings
from lanewise.check.dxil.flow import flow_faults, recursion_faults
from lanewise.check.dxil.instructions import InstructionChecker
from lanewise.check.dxil.models import model_faults
from lanewise.check.dxil.parts import flag_faults, part_faults
from lanewise.check.dxil.signatures import signature_faults
from lanewise.check.dxil.symbols import symbol_faults
from lanewise_frontend.dxil.flags import Flag, describe, exact_flags, hardware, state_flags
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.errors import Diagnostic
from lanewise_frontend.formats.container import Container
from lanewise_frontend.ir import Function, Instr, Module
from lanewise_frontend.ir.cfg import CFG
from lanewise_frontend.ir.dxil_ops import PREFIXES, DxilOp, call_fault, dx_op_of


def _code_findings(program: Program) -> list[Diagnostic]:
    module, checker, call_checker = program.module, InstructionChecker(program), CallChecker(program)
    found = [*symbol_faults(program, checker), *recursion_faults(module), *model_faults(program)]
    calls: dict[Function, dict[Instr, DxilOp]] = {}  # those that have the types which the table gives
    for function in module.definitions:
        sound: dict[Instr, DxilOp] = {}
        calls[function], stage = sound, program.stage_of(function)
        for instr in function.instructions():
            faults = checker.faults(instr)
            if instr.op == "call" and instr.callee.startswith(PREFIXES):
                row = dx_op_of(instr)
                misuses = call_checker.faults(instr, row, stage) if row else [call_fault(instr)]
                faults += misuses
                if row and not misuses:
                    sound[instr] = row
            for fault in faults:
                found.append(Diagnostic(fault, instr.line or function.line))
        cfg = CFG(function)
        found += access_faults(program, function, sound)
        found += flow_faults(program, function, cfg, sound)
        found += derivative_warnings(program, function, cfg, sound)
    found += declaration_faults(program, calls)
    found += signature_faults(program, calls)
    return found


class Review:
    """What the checks find in the code of a module as it is now, and the flags that this code needs.

    Malformed metadata raises InputError.
    """

    def __init__(self, module: Module) -> None:
        self.program = Program(module)
        self.of_code, self.flags = _code_findings(self.program), exact_flags(self.program)

    def findings(self, container: Container | None = None) -> list[Diagnostic]:
        """Those of the code, of the flags that the module states, and of its container's parts."""
        of_parts = part_faults(self.program, container) if container else ()
        return [*self.of_code, *flag_faults(self.program.flags, self.flags), *of_parts]

    def with_flags_stated(self) -> Review:
        """Bring the module's flags up to date, and review it again if that changes it."""
        return Review(self.program.module) if state_flags(self.program, self.flags) else self

    def regressions(self, features: Flag, earlier: Callable[[], Review]) -> list[Diagnostic]:
        """Each fault and hardware feature that the code has gained, since it needed only `features`.

        Most code has no fault, and then the `earlier` code need not be reviewed.
        """
        found = new_findings(earlier().of_code, self.of_code) if self.of_code else []
        if added := int(hardware(self.flags)) & ~int(features):
            found.append(Diagnostic(f"it would need hardware features that the input does not: {describe(added)}"))
        return found


def dxil_findings(module: Module, container: Container | None = None) -> list[Diagnostic]:
    return Review(module).findings(container)


def new_findings(before: Iterable[Diagnostic], after: Iterable[Diagnostic]) -> list[Diagnostic]:
    """The findings of an output that its input did not have, warnings included.

    Lines may have moved, so a finding is new if more lines have its message than did before.
    """
    known, found = set(before), list(dict.fromkeys(after))
    counts = Counter(each.message for each in found) - Counter(each.message for each in known)
    return sorted((each for each in found if each.message in counts), key=known.__contains__)
