"""`lanewise explain`."""

from __future__ import annotations

from argparse import Namespace

from lanewise.driver.legalize import run
from lanewise.driver.options import Options
from lanewise.explain.explain import Explainer
from lanewise.explain.record import Trace
from lanewise.files import display_name, read_bytes
from lanewise_frontend.errors import UsageError


def command(args: Namespace) -> None:
    if (args.value is None) == (args.line is None):
        raise UsageError("give either --value NAME or --line N")
    name, trace = display_name(args.file), Trace()
    options = Options.of(
        args.target, level=args.level, verify=not args.no_verify, rules=args.rules, disable=args.disable
    )
    run(read_bytes(args.file), options, name, [trace])
    explainer = Explainer(trace, name)
    found = explainer.at_line(args.line, args.function) if args.line else explainer.named(args.value, args.function)
    print(f"\n\n{'-' * 80}\n".join(map(str, found)))
