"""`lanewise explain`."""

from __future__ import annotations

from typing import Annotated

from lanewise.cli.options import Disabled, Level, NoVerify, RuleFiles, TargetName
from lanewise.cli.parameters import Argument, Option
from lanewise.files import display_name, read_bytes
from lanewise_frontend.errors import UsageError

File = Annotated[str, Argument(metavar="FILE", help="The input: a container, LLVM IR, or - for stdin.")]
Name = Annotated[str | None, Option(metavar="NAME", help="A value of the output, or one of the input that is gone.")]
Line = Annotated[int | None, Option(metavar="N", min=1, help="A line of the output instead, such as that of a store.")]
Within = Annotated[str | None, Option(metavar="NAME", help="Look for the value only in this function.")]


def command(
    file: File,
    value: Name = None,
    line: Line = None,
    function: Within = None,
    target: TargetName = None,
    level: Level = 1,
    no_verify: NoVerify = False,
    rules: RuleFiles = None,
    disable: Disabled = None,
) -> None:
    """Say where a value of the output came from: its source line, the rules that made it, and what lost to it."""
    from lanewise.driver.legalize import run
    from lanewise.driver.options import Options
    from lanewise.explain.explain import Explainer
    from lanewise.explain.record import Trace

    if (value is None) == (line is None):
        raise UsageError("give either --value NAME or --line N")
    name, trace = display_name(file), Trace()
    options = Options.of(target, level=level, verify=not no_verify, rules=rules or (), disable=disable or ())
    run(read_bytes(file), options, name, [trace])
    explainer = Explainer(trace, name)
    found = explainer.at_line(line) if line else explainer.named(value or "", function)
    print(f"\n\n{'-' * 80}\n".join(map(str, found)))
