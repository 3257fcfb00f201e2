"""Look up the function and the value that a user names, and blame the one that is wrong."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from lanewise.explain.record import Trace
from lanewise_frontend.errors import UsageError
from lanewise_frontend.ir import Argument, Block, Function, Instr, Value

Names = Mapping[Function, Mapping[Value, str]]  # of the values of each function


def spellings(name: object, sigil: str = "%") -> set[str]:
    """The ways in which IR may spell a name that a user gave with or without its sigil and quotes."""
    bare = str(name).strip().removeprefix(sigil)
    return {sigil + bare, f'{sigil}"{bare}"', sigil + bare.strip('"')}


def shown(name: object, sigil: str = "%") -> str:
    return sigil + str(name).strip().removeprefix(sigil)


def listed(functions: Iterable[Function]) -> str:
    return ", ".join(sorted({f"@{function.name}" for function in functions}))


def _near(name: object, known: Iterable[str], sigil: str) -> str:
    """A mangled name holds the one that the source has, so those that contain the name come first."""
    wanted, names = shown(name, sigil), list(dict.fromkeys(known))
    holding = [each for each in names if sigil == "@" and wanted[1:] in each]
    near = list(dict.fromkeys(holding + get_close_matches(wanted, names, 3)))[:3] or names[:5]
    return f"try {', '.join(near)}" if near else ""


def functions_named(trace: Trace, function: object) -> set[str]:
    """The names, without `@`, of the functions that an argument `function` admits: one, or with None all."""
    defined = [f"@{each.name}" for each in (*trace.inputs, *trace.module.definitions)]
    if function is None:
        return {name[1:] for name in defined}
    wanted = spellings(function, "@")
    if found := {name[1:] for name in wanted.intersection(defined)}:
        return found
    if not isinstance(function, str):
        raise UsageError(f"`function` is the name of a function, not {function!r}", note=_near("", defined, "@"))
    is_declared = any(f"@{name}" in wanted for name in trace.symbols)
    problem = "is no function with a body" if is_declared else ""
    message = f"'{shown(function, '@')}' {problem}" if problem else f"there is no function '{shown(function, '@')}'"
    raise UsageError(message, note=_near(function, defined, "@"))


def values_named(names: Names, value: object, functions: set[str]) -> list[tuple[Function, Value]]:
    wanted = spellings(value)
    return [(f, v) for f in names if f.name in functions for v, spelled in names[f].items() if spelled in wanted]


def no_such_value(trace: Trace, value: object, functions: set[str], others: Iterable[str] = ()) -> UsageError:
    """For a name that is no instruction's in these functions. `others` are names besides those of the input."""
    for _, found in values_named(trace.inputs, value, functions):
        if isinstance(found, Argument | Block):
            kind = "parameter" if isinstance(found, Argument) else "label"
            return UsageError(f"'{shown(value)}' is a {kind}, so no rule made it", note="name an instruction's value")
    if any(f"@{name}" in spellings(value, "@") for name in trace.symbols):
        note = "name an instruction's value, such as that of a load; a function's name goes in `function`"
        return UsageError(f"'{shown(value, '@')}' is a global, which no instruction computes", note=note)
    if elsewhere := values_named(trace.inputs, value, functions_named(trace, None) - functions):
        message = f"{', '.join(f'@{name}' for name in sorted(functions))} has no value '{shown(value)}'"
        return UsageError(message, note=f"it is in {listed(f for f, _ in elsewhere)}")
    inputs = (names.items() for f, names in trace.inputs.items() if f.name in functions)
    known = [*(name for names in inputs for v, name in names if isinstance(v, Instr)), *others]
    return UsageError(f"there is no value '{shown(value)}'", note=_near(value, known, "%"))
