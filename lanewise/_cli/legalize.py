"""`lanewise legalize`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from lanewise._cli.options import Disabled, Inputs, Level, NoVerify, RuleFiles, TargetName
from lanewise._files import STREAM, encode, find_inputs, read_input, write_output
from lanewise._options import STAGES


def command(
    inputs: Inputs,
    output: Annotated[str, Option("-o", "--output", metavar="OUT", help="A file, or a folder.")] = STREAM,
    target: TargetName = None,
    level: Level = 1,
    stages: Annotated[str | None, Option(metavar="LIST", help=f"Run only some of: {', '.join(STAGES)}.")] = None,
    no_verify: NoVerify = False,
    split_signatures: Annotated[bool, Option("--split-signatures", help="Split vectors in signatures too.")] = False,
    check: Annotated[bool, Option("--check", help="Compare each output with its input before writing it.")] = False,
    rules: RuleFiles = None,
    disable: Disabled = None,
) -> None:
    """Rewrite modules so that they are legal for a target."""
    from lanewise import legalize

    found = find_inputs(inputs)
    for file in found:
        result = legalize(
            read_input(file.path),
            target,
            level=level,
            stages=None if stages is None else [stage.strip() for stage in stages.split(",")],
            verify=not no_verify,
            split_signatures=split_signatures,
            check=check,
            rules=rules or (),
            disable=disable or (),
            name=file.name,
        )
        for warning in result.warnings:
            print(warning, file=sys.stderr)
        path = output if len(found) == 1 or output == STREAM else str(Path(output, file.relative))
        write_output(path, encode(result.ir, path.endswith(".bc")))
