"""The verdicts on exported variables and aliases, which no run of a function reaches. Only a failure gets one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lanewise.check.compare.concrete.interpreter import Interpreter
from lanewise.check.compare.execution.machine import AFTER, BEFORE
from lanewise.check.compare.modules import described
from lanewise.check.compare.modules.pairing import Link, Pairing, essence, is_discardable, is_stored
from lanewise.check.compare.modules.shapes import initial
from lanewise.check.compare.static.interface import breach
from lanewise.check.compare.testing.explain import place_name, spell
from lanewise.check.compare.verdicts import DIFFERS, UNKNOWN, Counterexample, Verdict
from lanewise_frontend.ir import Const, Special, Variable, floats

_RUN_BY_THE_HOST = ("llvm.global_ctors", "llvm.global_dtors")


def verdicts(pairing: Pairing, before: Interpreter, lines: Sequence[str]) -> Iterator[Verdict]:
    """An exported variable must stay, and start as it did. `lines` are those of AFTER."""
    module, unrelated = pairing.modules[BEFORE], dict(pairing.unrelated)
    is_lowered = described.is_lowered(pairing.modules, below=6)  # the variable of a resource then only names it
    retyped = {row.variable for row in described.bindings(module) if is_lowered}
    for variable in (variable for variable in module.variables if not is_discardable(variable)):
        link = pairing.links.get(variable)
        if variable.name in _RUN_BY_THE_HOST or not is_stored(variable):
            if not _is_kept(pairing, variable):
                yield Verdict(variable.name, UNKNOWN, reason="AFTER does not have it lead to the same symbols")
        elif variable.name.startswith("llvm.") or variable in retyped:
            continue
        elif variable in unrelated:
            reason = f"its scalars cannot be found in the type {unrelated[variable].content}"
            yield Verdict(variable.name, UNKNOWN, reason=reason)
        elif reason := breach(pairing, variable):
            yield Verdict(variable.name, DIFFERS, reason=reason)
        elif variable.initializer is None:
            continue
        elif link is None or link.variables[AFTER].initializer is None:
            yield Verdict(variable.name, DIFFERS, reason="AFTER does not define it")
        elif link.changed_initializer is not None:
            found = _counterexample(before, link, link.changed_initializer, lines)
            yield Verdict(variable.name, DIFFERS, reason="its initializer is wrong", counterexample=found)
        elif reason := pairing.unmatched[BEFORE].get(variable, ""):
            yield Verdict(variable.name, UNKNOWN, reason=reason)


def _is_kept(pairing: Pairing, old: Variable) -> bool:
    before, after = pairing.modules
    new = after.symbols.get(old.name)
    if old.initializer is None or isinstance(old.initializer, Special):  # an empty list
        return True
    if not (isinstance(new, Variable) and new.initializer):
        return False
    return essence(old.initializer, before.layout) == essence(new.initializer, after.layout)


def _counterexample(before: Interpreter, link: Link, offset: int, lines: Sequence[str]) -> Counterexample:
    variable, line = link.variables[BEFORE], link.variables[AFTER].line
    place, value = place_name(before.symbol(variable), offset), initial(variable, link.shapes[BEFORE], offset)
    if isinstance(value, Const) and (value.type.kind == "int" or value.type.text in floats.FORMATS):
        start = f"as {spell(value.type, before.program.constant(value)[0])}"
    else:
        start = f"as {value.word}" if isinstance(value, Special) else f"as line {variable.line} of BEFORE says"
    return Counterexample({}, f"{place} starts {start}", "it does not", line, lines[line - 1].strip()[:160])
