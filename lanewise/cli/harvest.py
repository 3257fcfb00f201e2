"""`lanewise harvest`."""

from __future__ import annotations

import sys
from argparse import Namespace

from lanewise.cli.failure import explained
from lanewise.driver.options import Options
from lanewise.files import STREAM, SUFFIXES, RuleFile, find_inputs, identity, is_folder, read_bytes, write_output
from lanewise.harvest.corpus import Corpus
from lanewise.harvest.findings import findings, rule_file, summary
from lanewise_frontend.errors import UsageError
from lanewise_frontend.targets import target_file


def _check_output(output: str, read: list[str]) -> None:
    """Refuse, before any work, a name that cannot be meant for the rules."""
    if not output:
        raise UsageError("the name of the output is empty")
    if is_folder(output) or output.endswith("/"):
        raise UsageError("this is a folder, but the rules go in one file", file=output)
    if output != STREAM and identity(output) in map(identity, read):
        raise UsageError("the rules would overwrite a file that this command reads", file=output)
    if output.lower().endswith(SUFFIXES):
        raise UsageError("this names a shader, but the rules are a Python file", file=output)


def command(args: Namespace) -> None:
    if args.level == 0:
        raise UsageError("harvest looks at optimized code, so it needs -O1 or -O2")
    chosen, target_files = (None, []) if args.target is None else target_file.load_with_files(args.target)
    rules = [RuleFile(path, read_bytes(path)) for path in args.rules]
    options = Options.of(chosen, level=args.level, verify=not args.no_verify, rules=rules, disable=args.disable)
    inputs = find_inputs(args.inputs)
    lists = [argument[1:] for argument in args.inputs if argument.startswith("@")]
    _check_output(args.output, [*(file.path for file in inputs), *lists, *args.rules, *target_files])
    corpus, status = Corpus(options, args.size), 0
    for file in {identity(file.path): file for file in inputs}.values():
        try:
            corpus.add(read_bytes(file.path), file.name)
        except BaseException as error:  # a panic in egglog is no Exception
            if type(error) is UsageError or isinstance(error, KeyboardInterrupt):  # bad options would fail every file
                raise
            failure = explained(error, file.name)
            print(failure, file=sys.stderr)
            status = max(status, failure.exit_status)
    if corpus.files:
        found = findings(corpus, args.top, args.effort)
        write_output(args.output, rule_file(corpus, found).encode())
        print(summary(corpus, found), file=sys.stderr)
    raise SystemExit(status)
