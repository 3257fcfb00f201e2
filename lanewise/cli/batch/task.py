"""The work on one file, from bytes to bytes. Tasks and outcomes are pickled between processes and machines."""

from __future__ import annotations

import gc
from dataclasses import dataclass, field, replace
from functools import cached_property

import lanewise
from lanewise.cli.batch.build import build_name, environment
from lanewise.cli.batch.output import NoContainer, encoded
from lanewise.cli.batch.plan import Job
from lanewise.cli.failure import explained
from lanewise.driver.result import RuleFile, Statistics
from lanewise.files import display_name
from lanewise_frontend.errors import Diagnostic, LanewiseError, UsageError, WrongRuleError
from lanewise_frontend.targets import Target, target_file

# Within a file the collector mostly scans objects that live on, so it runs between files, and within very large ones.
_ALLOCATIONS_PER_COLLECTION = 1_000_000


@dataclass(frozen=True)
class Settings:
    """All that an output depends on, beside its input. `rules` holds the path and the content of each rule file."""

    target: Target | None = None
    level: int = 1
    stages: tuple[str, ...] | None = None
    verify: bool = True
    split_signatures: bool = False
    check: bool = False
    rules: tuple[tuple[str, bytes], ...] = ()
    disable: tuple[str, ...] = ()
    version: str = field(default_factory=build_name)

    @cached_property
    def spelling(self) -> bytes:
        """The same for equal settings, under any hash seed."""
        target = self.target and target_file.dump(self.target)
        return ascii((replace(self, target=None), target, self._clauses(), environment())).encode()

    def _clauses(self) -> list[object]:
        """The rules that the rule files define. A file's text does not settle them, since it may import others."""
        if not self.rules:
            return []
        from lanewise.prove.user_rules import gather

        return [(made.rule, made.unproved) for made in gather(RuleFile(*entry) for entry in self.rules)]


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


def failed(error: LanewiseError, status: str = "") -> Outcome:
    by_type = "unreadable" if error.exit_status == 2 else "refused"
    by_type = "crashed" if isinstance(error, lanewise.InternalError) else by_type
    return Outcome(status or by_type, error.exit_status, (error.diagnostic,))


def perform(task: Task) -> Outcome:
    """Only a UsageError is raised: it is the fault of the settings, and would fail every other file too."""
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    gc.collect(1)
    settings, name = task.settings, display_name(task.job.input)
    try:
        result = lanewise.legalize(
            task.data,
            settings.target,
            level=settings.level,
            stages=settings.stages,
            verify=settings.verify,
            split_signatures=settings.split_signatures,
            check=settings.check,
            rules=[RuleFile(*entry) for entry in settings.rules],
            disable=settings.disable,
            name=name,
        )
        output = encoded(result, task.job, task.data)
    except NoContainer as error:
        return failed(error, "unwritable")
    except WrongRuleError as error:  # at a type that this file has, and the others need not
        return failed(error)
    except (UsageError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in egglog is no Exception
        return failed(explained(error, name))
    return Outcome("done", 0, tuple(result.warnings), result.target, result.statistics, output)
