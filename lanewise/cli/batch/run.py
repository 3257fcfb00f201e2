"""Carry out a plan: read each input, have it legalized, and write and record its output as it arrives."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path

from lanewise.cli.batch import report
from lanewise.cli.batch.cluster import run_on_cluster
from lanewise.cli.batch.journal import Journal
from lanewise.cli.batch.plan import Job, Plan
from lanewise.cli.batch.pool import Finished, run_locally
from lanewise.cli.batch.progress import Show, progress, show_diagnostics
from lanewise.cli.batch.task import Outcome, Settings, Task, failed, perform
from lanewise.files import STREAM, read_bytes, write_output
from lanewise_frontend.errors import LanewiseError, UsageError


@dataclass
class Batch:
    plan: Plan
    settings: Settings
    processes: int | None = None
    timeout: float | None = None
    scheduler: str | None = None
    update: bool = False
    report_path: str | None = None

    def __post_init__(self) -> None:
        self._outcomes: dict[Job, Outcome] = {}
        self._show: Show = show_diagnostics
        folder, first = self.plan.folder, self.plan.jobs[0]
        if self.update and first.output == STREAM:
            raise UsageError("--update needs an output file or folder", note="add -o OUT")
        self._journal = Journal(folder or Path(first.output).parent) if folder or self.update else None

    def run(self) -> int:
        """The exit status is the highest of any file. An interrupted batch is summed up as far as it got."""
        with ExitStack() as stack:
            stack.callback(self._close)
            if self.plan.folder:
                previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
                stack.callback(signal.signal, signal.SIGTERM, previous)
                self._show = stack.enter_context(progress(len(self.plan.jobs)))
            for task, outcome in stack.enter_context(closing(self._execute(self._tasks()))):
                self._finish(task.job, self._write(task, outcome) if outcome.status == "done" else outcome)
        return max(outcome.exit_status for outcome in self._outcomes.values())

    def _tasks(self) -> Iterator[Task]:
        for job in self.plan.jobs:
            try:
                task = Task(job, read_bytes(job.input), self.settings)
            except LanewiseError as error:
                self._finish(job, failed(error))
                continue
            if self.update and self._journal and self._journal.is_current(task):
                self._finish(job, Outcome("current"))
            else:
                yield task

    def _execute(self, tasks: Iterator[Task]) -> Finished:
        """One file needs no worker, unless it has a timeout, or a report must be written even if it crashes."""
        if self.scheduler is not None:
            return run_on_cluster(tasks, self.scheduler, self.timeout)
        if len(self.plan.jobs) == 1 and self.timeout is None and not self.report_path:
            return ((task, perform(task)) for task in tasks)
        return run_locally(tasks, self.processes, self.timeout)

    def _write(self, task: Task, outcome: Outcome) -> Outcome:
        try:
            write_output(task.job.output, outcome.output)
        except LanewiseError as error:
            return failed(error, "unwritable")
        if self._journal:
            self._journal.record(task, outcome.output)
        return replace(outcome, output=b"")

    def _finish(self, job: Job, outcome: Outcome) -> None:
        sys.stderr.write(outcome.printed)
        self._outcomes[job] = replace(outcome, printed="")
        self._show(job, outcome)

    def _close(self) -> None:
        if self._journal:
            self._journal.close()
        if self.plan.folder and self._outcomes:
            print(report.summary(self.plan.jobs, self._outcomes), file=sys.stderr)
        if self.report_path:
            write_output(self.report_path, report.report(self.plan.jobs, self._outcomes))
