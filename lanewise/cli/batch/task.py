"""The work on one file, from bytes to bytes. Tasks and outcomes are pickled between processes and machines."""

from __future__ import annotations

import gc
import io
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from lanewise.cli.batch.build import build_name, environment
from lanewise.cli.batch.output import NoContainer, encoded, names_container
from lanewise.cli.batch.plan import Job
from lanewise.cli.failure import explained
from lanewise.driver.debugging import observers
from lanewise.driver.legalize import run
from lanewise.driver.options import Options
from lanewise.driver.result import Statistics
from lanewise.files import display_name
from lanewise_frontend.errors import Diagnostic, InternalError, LanewiseError, UsageError, WrongRuleError
from lanewise_frontend.targets import target_file

# Within a file the collector mostly scans objects that live on, so it runs between files, and within very large ones.
_ALLOCATIONS_PER_COLLECTION = 1_000_000


@dataclass(frozen=True)
class Settings:
    """All that an output depends on, beside its input; and what to print and verify on the way to it."""

    options: Options = field(default_factory=Options)
    print_after: tuple[str, ...] = ()
    verify_each: bool = False
    version: str = field(default_factory=build_name)

    @cached_property
    def spelling(self) -> bytes:
        """The same for equal settings, under any hash seed."""
        target = self.options.target and target_file.dump(self.options.target)
        return ascii(
            (replace(self.options, target=None), target, self.version, self._clauses(), environment())
        ).encode()

    def _clauses(self) -> list[object]:
        """The rules that the rule files define. A file's text does not settle them, since it may import others."""
        if not self.options.rules:
            return []
        from lanewise.prove.user_rules import gather  # deferred: it loads Z3 and all of egglog

        return [(made.rule, made.unproved) for made in gather(self.options.rules)]


@dataclass(frozen=True)
class Task:
    job: Job
    data: bytes
    settings: Settings


@dataclass(frozen=True)
class Outcome:
    """`status` is done, current, refused, unreadable, crashed, timeout or unwritable; `output` is for `done` alone."""

    status: str
    exit_status: int = 0
    diagnostics: tuple[Diagnostic, ...] = ()
    target: str | None = None
    statistics: Statistics | None = None
    output: bytes = field(default=b"", repr=False)
    printed: str = field(default="", repr=False)  # for `--print-after`


def failed(error: LanewiseError, status: str = "") -> Outcome:
    by_type = "unreadable" if error.exit_status == 2 else "refused"
    by_type = "crashed" if isinstance(error, InternalError) else by_type
    return Outcome(status or by_type, error.exit_status, (error.diagnostic,))


def perform(task: Task) -> Outcome:
    """Only a UsageError is raised: it is the fault of the settings, and would fail every other file too."""
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    gc.collect(1)
    printed = io.StringIO()
    return replace(_legalized(task, printed.write), printed=printed.getvalue())


def _legalized(task: Task, write: Callable[[str], object]) -> Outcome:
    settings, name = task.settings, display_name(task.job.input)
    try:
        watching = observers(settings.print_after, settings.verify_each, name, write)
        container = settings.options.container or names_container(task.job, task.data)
        result = run(task.data, replace(settings.options, container=container), name, watching)
        output = encoded(result, task.job, task.data, container)
    except NoContainer as error:
        return failed(error, "unwritable")
    except WrongRuleError as error:  # at a type that this file has, and the others need not
        return failed(error)
    except (UsageError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in egglog is no Exception
        return failed(explained(error, name))
    return Outcome("done", 0, tuple(result.warnings), result.target, result.statistics, output)
