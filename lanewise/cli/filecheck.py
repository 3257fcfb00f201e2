"""`lanewise filecheck`."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections import Counter

from lanewise.check.reading import disassemble
from lanewise.cli.llvm_tests import runner
from lanewise.cli.llvm_tests.run_lines import runs
from lanewise.files import find_inputs, is_binary, read_bytes
from lanewise_frontend.errors import InputError
from lanewise_frontend.formats.text.source import decoded, require_content
from lanewise_frontend.targets import target_file


def command(args: Namespace) -> None:
    chosen = None if args.target is None else target_file.load(args.target)
    counts, status = Counter[str](), 0
    for file in find_inputs(args.inputs):
        try:
            data = read_bytes(file.path)
            text = disassemble(data, name=file.name) if is_binary(data) else decoded(data)
            if not (found := runs(text)):
                require_content(text)
                counts[runner.SKIPPED] += 1
                print(f"{file.name}: skipped: it has no RUN line that leads to FileCheck")
            for run in found:
                outcome = runner.outcome(run, text, file.name, chosen, args.level, not args.no_verify)
                counts[outcome.status] += 1
                print(": ".join(filter(None, [f"{file.name}:{run.line}", outcome.status, outcome.message])), flush=True)
                if args.verbose and outcome.detail:
                    print(outcome.detail, outcome.output, sep="\n")
        except InputError as error:
            error.locate(file.name, "")
            print(error, file=sys.stderr)
            status = error.exit_status
    print(", ".join(f"{counts[word]} {word}" for word in runner.OUTCOMES if counts[word]) or "nothing was run")
    if counts[runner.BROKEN]:
        status = InputError.exit_status
    passed = counts[runner.PASSES] + (0 if args.strict else counts[runner.RIGHT])
    raise SystemExit(status or int(not passed or passed + counts[runner.SKIPPED] < counts.total()))
