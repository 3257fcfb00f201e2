"""Carry out a plan: read each input, have it legalized, and write and record its output as it arrives."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lanewise.cli.batch.equal import grouped
from lanewise.cli.batch.journal import Journal
from lanewise.cli.batch.output import no_container
from lanewise.cli.batch.plan import Job, Plan
from lanewise.cli.batch.pool import Finished, run_here, run_in_workers, usable_cores
from lanewise.cli.batch.progress import Show, progress, show_diagnostics
from lanewise.cli.batch.report import Report, Totals
from lanewise.cli.batch.task import NO_CONTAINER, Outcome, Settings, Task, failed
from lanewise.files import STREAM, display_name, read_bytes, write_output
from lanewise_frontend.errors import LanewiseError, UsageError
from lanewise_frontend.worker import Workers

if TYPE_CHECKING:
    from lanewise.cli.batch.cache import Cache


@dataclass
class Batch:
    plan: Plan
    settings: Settings
    processes: int | None = None
    timeout: float | None = None
    scheduler: str | None = None
    update: bool = False
    report_path: str | None = None
    cache: Cache | None = None

    def __post_init__(self) -> None:
        self._show: Show = show_diagnostics
        folder, first = self.plan.folder, self.plan.jobs[0]
        if self.update and first.output == STREAM:
            raise UsageError("--update needs an output file or folder", note="add -o OUT")
        self._journal = Journal(folder or Path(first.output).parent) if folder or self.update else None
        self._totals = Totals(len(self.plan.jobs))
        self._report = Report(self.plan.jobs) if self.report_path else None
        self._equals: dict[Job, list[Job]] = {}  # for each job under way, the others that wait for its outcome
        self._reuses = not self.settings.print_after  # steps that do not run print nothing

    def run(self) -> int:
        """The exit status is the highest of any file. An interrupted batch is summed up as far as it got."""
        with ExitStack() as stack:
            stack.callback(self._close)
            finished = self._execute(self._tasks())  # it may fork, so it comes before the progress bar's thread
            if self.plan.folder:
                previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
                stack.callback(signal.signal, signal.SIGTERM, previous)
                self._show = stack.enter_context(progress(len(self.plan.jobs)))
            for task, outcome in stack.enter_context(closing(finished)):
                if self.cache:
                    self.cache.put(task, outcome)
                self._share(task, outcome)
        return self._totals.exit_status

    def _tasks(self) -> Iterator[Task]:
        """Those that need work. Every other job is finished on the way, or waits for one of these."""
        for group in grouped(self.plan.jobs) if self._reuses else ([job] for job in self.plan.jobs):
            for task in self._distinct(group):
                if self.cache and self._reuses and (kept := self.cache.get(task)):
                    self._share(task, kept)
                else:
                    yield task

    def _distinct(self, group: list[Job]) -> list[Task]:
        """One task for the jobs of a group that are not current, or more if a file has changed since it was grouped."""
        tasks: dict[bytes, Task] = {}
        for job in group:
            try:
                task = Task(job, read_bytes(job.input), self.settings)
            except LanewiseError as error:
                self._finish(job, failed(error))
                continue
            if self.update and self._journal and self._journal.is_current(task):
                self._finish(job, Outcome("current"))
            elif (first := tasks.setdefault(task.data, task)) is not task:
                self._equals.setdefault(first.job, []).append(job)
        return list(tasks.values())

    def _execute(self, tasks: Iterator[Task]) -> Finished:
        """One file needs no worker, unless it has a timeout, or a report must be written even if it crashes."""
        if self.scheduler is not None:
            from lanewise.cli.batch.cluster import run_on_cluster  # deferred: only this branch uses it

            return run_on_cluster(tasks, self.settings, self.scheduler, self.timeout)
        if len(self.plan.jobs) == 1 and self.timeout is None and not self.report_path:
            return run_here(tasks)
        workers, processes = Workers(), min(self.processes or usable_cores(), len(self.plan.jobs))
        workers.fork(processes)
        return run_in_workers(tasks, workers, processes, self.timeout)

    def _share(self, task: Task, outcome: Outcome) -> None:
        """Finish a task's job, and each that is equal to it, under its own name."""
        self._finish(task.job, self._write(task, outcome))
        for job in self._equals.pop(task.job, ()):
            own = outcome.renamed(display_name(task.job.input), display_name(job.input))
            self._finish(job, self._write(replace(task, job=job), own.reused_from(outcome.reused or "batch")))

    def _write(self, task: Task, outcome: Outcome) -> Outcome:
        if outcome.status == NO_CONTAINER.status:
            return replace(outcome, diagnostics=(no_container(task.job, task.data).diagnostic,))
        if outcome.status != "done":
            return outcome
        try:
            write_output(task.job.output, outcome.output)
        except LanewiseError as error:
            return failed(error, "unwritable")
        if self._journal:
            self._journal.record(task, outcome.output)
        return outcome

    def _finish(self, job: Job, outcome: Outcome) -> None:
        sys.stderr.write(outcome.printed)
        self._totals.add(outcome)
        if self._report:
            self._report.add(job, outcome)
        self._show(job, outcome)

    def _close(self) -> None:
        if self._journal:
            self._journal.close()
        if self.plan.folder and self._totals.has_begun:
            print(self._totals, file=sys.stderr)
        if self.report_path and self._report:
            write_output(self.report_path, self._report.pieces(self._totals))
        if self.cache:
            self.cache.close()
