"""`lanewise legalize`."""

from __future__ import annotations

from typing import Annotated

from lanewise.cli.options import Disabled, Inputs, Level, NoVerify, RuleFiles, TargetName
from lanewise.cli.parameters import Option
from lanewise.files import STREAM, RuleFile, read_bytes
from lanewise_frontend.errors import UsageError
from lanewise_frontend.targets.stages import STAGES

Output = Annotated[
    str,
    Option(
        "-o",
        "--output",
        metavar="OUT",
        help="A folder to mirror the inputs in, or a file: .ll is text, .bc bitcode, and .dxil or .cso a container.",
    ),
]
Stages = Annotated[str | None, Option(metavar="LIST", help=f"Run only some of: {', '.join(STAGES)}.")]
Split = Annotated[bool, Option("--split-signatures", help="Split long vectors in exported signatures too.")]
Check = Annotated[bool, Option("--check", help="Compare each output with its input before writing it.")]
PrintAfter = Annotated[list[str] | None, Option(metavar="STEP", help="Print the module after a step, or after all.")]
VerifyEach = Annotated[bool, Option("--verify-each", help="Run LLVM's verifier after every step.")]
Jobs = Annotated[int | None, Option("-j", "--jobs", min=1, metavar="N", help="Files at a time; all cores by default.")]
Timeout = Annotated[float | None, Option(metavar="SECONDS", help="Fail a file that takes longer.")]
Update = Annotated[bool, Option("--update", help="Skip outputs that are current.")]
Report = Annotated[str | None, Option(metavar="FILE", help="Write each file's status, counts and diagnostics as JSON.")]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on the Dask cluster of this scheduler.")]


def command(
    inputs: Inputs,
    output: Output = STREAM,
    target: TargetName = None,
    level: Level = 1,
    stages: Stages = None,
    no_verify: NoVerify = False,
    split_signatures: Split = False,
    check: Check = False,
    rules: RuleFiles = None,
    disable: Disabled = None,
    print_after: PrintAfter = None,
    verify_each: VerifyEach = False,
    jobs: Jobs = None,
    timeout: Timeout = None,
    update: Update = False,
    report: Report = None,
    scheduler: Scheduler = None,
) -> None:
    """Make DXIL containers smaller, and rewrite LLVM IR so that it is legal for a target."""
    from lanewise.cli.batch.plan import make_plan
    from lanewise.cli.batch.run import Batch
    from lanewise.cli.batch.task import Settings
    from lanewise.driver.options import Options
    from lanewise_frontend.targets import target_file

    if timeout is not None and not timeout > 0:
        raise UsageError("--timeout must be more than 0 seconds")
    if scheduler is not None and not scheduler.strip():
        raise UsageError("the address of the scheduler is empty")
    chosen, target_files = (None, []) if target is None else target_file.load_with_files(target)
    options = Options.of(
        chosen,
        level=level,
        stages=stages,
        verify=not no_verify,
        split_signatures=split_signatures,
        check=check,
        rules=[RuleFile(path, read_bytes(path)) for path in rules or ()],
        disable=disable or (),
    )
    settings = Settings(options, tuple(print_after or ()), verify_each)
    also_read = dict.fromkeys(rules or (), "rule file") | dict.fromkeys(target_files, "target file")
    plan = make_plan(inputs, output, report, also_read)
    raise SystemExit(Batch(plan, settings, jobs, timeout, scheduler, update, report).run())
