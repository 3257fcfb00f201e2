"""What is to be done for one file, and what came of it. Both are pickled between processes and machines."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256

from lanewise.cli.batch.build import build_name, environment
from lanewise.cli.batch.plan import Job
from lanewise.driver.options import Options
from lanewise.driver.result import Statistics
from lanewise_frontend.errors import Diagnostic, InternalError, LanewiseError
from lanewise_frontend.targets import target_file


@dataclass(frozen=True)
class Settings:
    """The options, and what to print and verify on the way to an output."""

    options: Options = field(default_factory=Options)
    print_after: tuple[str, ...] = ()
    verify_each: bool = False

    @cached_property
    def digest(self) -> bytes:
        """Of all that an output depends on, beside its input. It is the same under any hash seed."""
        target = self.options.target and target_file.dump(self.options.target)
        code = build_name(), environment(self.options.spirv_binary)
        return sha256(ascii((replace(self.options, target=None), target, self._clauses(), code)).encode()).digest()

    def _clauses(self) -> list[object]:
        """The rules that the rule files define. A file's text does not settle them, since it may import others."""
        if not self.options.rules:
            return []
        from lanewise.prove.user_rules import gather  # deferred: it loads Z3 and all of egglog

        return [(made.rule, made.unproved, made.file, made.line) for made in gather(self.options.rules)]


@dataclass(frozen=True)
class Task:
    job: Job
    data: bytes
    settings: Settings

    @property
    def digest(self) -> bytes:
        """Two tasks with one digest have the same output."""
        return sha256(self.settings.digest + ascii(self.job.suffixes).encode() + self.data).digest()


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
    reused: str | None = None  # "batch" if an equal input's work gave it, or "cache"
    is_foreign: bool = False  # made on a machine with other libraries or tools than the command's

    def renamed(self, old: str, new: str) -> Outcome:
        """As it is for the same input under another name."""
        moved = (replace(each, file=new) if each.file == old else each for each in self.diagnostics)
        return replace(self, diagnostics=tuple(moved))

    def reused_from(self, source: str) -> Outcome:
        """The same, but that it took no time."""
        if counts := self.statistics:
            counts = replace(counts, seconds=dict.fromkeys(counts.seconds, 0.0), steps={})
        return replace(self, reused=source, statistics=counts)


def failed(error: LanewiseError, status: str = "") -> Outcome:
    by_type = "unreadable" if error.exit_status == 2 else "refused"
    by_type = "crashed" if isinstance(error, InternalError) else by_type
    return Outcome(status or by_type, error.exit_status, (error.diagnostic,))


# The output's name asks for a container, and the input is DXC's code without one. The command words the error.
NO_CONTAINER = Outcome("unwritable", 2)
