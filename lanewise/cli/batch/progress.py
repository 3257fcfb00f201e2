"""Show a batch's progress on standard error: a bar on a terminal, and a line for each file elsewhere."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count

from lanewise.cli.batch.plan import Job
from lanewise.cli.batch.task import Outcome

Show = Callable[[Job, Outcome], None]


def show_diagnostics(job: Job, outcome: Outcome) -> None:
    for diagnostic in outcome.diagnostics:
        print(diagnostic, file=sys.stderr)


@contextmanager
def _lines(total: int) -> Iterator[Show]:
    numbers = count(1)

    def show(job: Job, outcome: Outcome) -> None:
        print(f"[{next(numbers)}/{total}] {outcome.status} {job.input}", file=sys.stderr)
        show_diagnostics(job, outcome)

    yield show


@contextmanager
def _bar(total: int) -> Iterator[Show]:
    from rich.console import Console  # deferred: rich is slow to load
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    with Progress(BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), console=console, transient=True) as bar:
        files = bar.add_task("files", total=total)

        def show(job: Job, outcome: Outcome) -> None:
            for diagnostic in outcome.diagnostics:
                console.out(str(diagnostic), highlight=False)  # `out` reads no markup and wraps no line
            bar.advance(files)

        yield show


def progress(total: int) -> AbstractContextManager[Show]:
    return _bar(total) if sys.stderr.isatty() else _lines(total)
