"""`lanewise filecheck`."""

from __future__ import annotations

import sys
from collections import Counter
from typing import Annotated

from lanewise.cli.options import Inputs, Level, NoVerify, TargetName
from lanewise.cli.parameters import Option
from lanewise.files import find_inputs, is_binary, read_bytes
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text.source import decoded, require_content

Strict = Annotated[bool, Option("--strict", help="Fail where the text differs, even if the output is right.")]
Verbose = Annotated[bool, Option("-v", "--verbose", help="Show FileCheck's message and the output where they differ.")]


def command(
    inputs: Inputs,
    target: TargetName = None,
    level: Level = 0,
    strict: Strict = False,
    verbose: Verbose = False,
    no_verify: NoVerify = False,
) -> None:
    """Run LLVM's own tests, with stages in place of the passes of each RUN line.

    No command of a file is run. Where the CHECK lines fail, the output is compared with the input by meaning.
    """
    from lanewise.check.reading import disassemble
    from lanewise.cli.llvm_tests import runner
    from lanewise.cli.llvm_tests.run_lines import runs
    from lanewise_frontend.targets import target_file

    chosen = None if target is None else target_file.load(target)
    counts, status = Counter[str](), 0
    for file in find_inputs(inputs):
        try:
            data = read_bytes(file.path)
            text = disassemble(data, name=file.name) if is_binary(data) else decoded(data)
            if not (found := runs(text)):
                require_content(text)
                counts[runner.SKIPPED] += 1
                print(f"{file.name}: skipped: it has no RUN line that leads to FileCheck")
            for run in found:
                outcome = runner.outcome(run, text, file.name, chosen, level, not no_verify)
                counts[outcome.status] += 1
                print(": ".join(filter(None, [f"{file.name}:{run.line}", outcome.status, outcome.message])), flush=True)
                if verbose and outcome.detail:
                    print(outcome.detail, outcome.output, sep="\n")
        except InputError as error:
            error.locate(file.name, "")
            print(error, file=sys.stderr)
            status = error.exit_status
    print(", ".join(f"{counts[word]} {word}" for word in runner.OUTCOMES if counts[word]) or "nothing was run")
    if counts[runner.BROKEN]:
        status = InputError.exit_status
    passed = counts[runner.PASSES] + counts[runner.RIGHT] * (not strict)
    raise SystemExit(status or int(not passed or passed + counts[runner.SKIPPED] < counts.total()))
