"""`lanewise legalize`."""

from __future__ import annotations

from argparse import Namespace

from lanewise.cli.batch.plan import make_plan
from lanewise.cli.batch.run import Batch
from lanewise.cli.batch.task import Settings
from lanewise.driver.options import Options
from lanewise.files import SPIRV_SUFFIX, RuleFile, is_folder, read_bytes
from lanewise_frontend.errors import UsageError
from lanewise_frontend.targets import target_file


def command(args: Namespace) -> None:
    if args.timeout is not None and not args.timeout > 0:
        raise UsageError("--timeout must be more than 0 seconds")
    if args.scheduler is not None and not args.scheduler.strip():
        raise UsageError("the address of the scheduler is empty")
    if args.cache_size is not None and args.cache is None:
        raise UsageError("--cache-size needs a cache", note="add --cache DIR")
    is_spirv = args.spirv_binary or (args.output.lower().endswith(SPIRV_SUFFIX) and not is_folder(args.output))
    chosen, target_files = (None, []) if args.target is None else target_file.load_with_files(args.target)
    options = Options.of(
        chosen,
        level=args.level,
        stages=args.stages,
        verify=not args.no_verify,
        split_signatures=args.split_signatures,
        keep_signatures=args.keep_signatures,
        spirv_binary=is_spirv,
        check=args.check,
        container=args.container,
        shader_model=args.shader_model,
        rules=[RuleFile(path, read_bytes(path)) for path in args.rules],
        disable=args.disable,
    )
    settings = Settings(options, tuple(args.print_after), args.verify_each)
    also_read = dict.fromkeys(args.rules, "rule file") | dict.fromkeys(target_files, "target file")
    suffix = SPIRV_SUFFIX if is_spirv else ".dxil" if args.container else None
    plan = make_plan(args.inputs, args.output, args.report, also_read, suffix)
    cache = None
    if args.cache is not None:
        from lanewise.cli.batch.cache import Cache  # deferred: only this branch uses it

        cache = Cache(args.cache, args.cache_size)
    batch = Batch(plan, settings, args.jobs, args.timeout, args.scheduler, args.update, args.report, cache)
    raise SystemExit(batch.run())
