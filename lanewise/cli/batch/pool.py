"""Run tasks in worker processes that start once, behind any `concurrent.futures` executor."""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from lanewise.cli.batch.task import Outcome, Task, failed, perform
from lanewise.cli.failure import explained
from lanewise.files import display_name
from lanewise_frontend.errors import InternalError, LegalizeError, UsageError
from lanewise_frontend.worker import WorkerDied, Workers

Finished = Generator[tuple[Task, Outcome], None, None]
_WARM_UP = b"define <2 x float> @f(<2 x float> %v) {\n  %r = fadd <2 x float> %v, %v\n  ret <2 x float> %r\n}\n"
_POLL_SECONDS = 0.5  # on Windows, Ctrl-C does not interrupt a wait


def perform_in(workers: Workers, task: Task, timeout: float | None) -> Outcome:
    name = display_name(task.job.input)
    try:
        with workers.borrowed() as worker:
            if timeout is not None and not worker.calls:  # loading egglog and the rules does not count against a file
                worker.call(perform, replace(task, data=_WARM_UP))
            return worker.call(perform, task, timeout=timeout)
    except TimeoutError:
        return failed(LegalizeError(f"not finished within the timeout of {timeout:g} s", file=name), "timeout")
    except WorkerDied as death:
        return failed(InternalError(f"the worker died on this file ({death})", file=name, note=death.printed))


def drain(executor: Executor, work: Callable[[Task], Outcome], tasks: Iterable[Task], ahead: int) -> Finished:
    """Each task with its outcome, as they finish. At most `ahead` are under way, so memory stays flat."""
    waiting, running = iter(tasks), dict[Future[Outcome], Task]()
    while True:
        running.update((executor.submit(work, task), task) for task in islice(waiting, ahead - len(running)))
        if not running:
            return
        finished = wait(running, _POLL_SECONDS, FIRST_COMPLETED).done
        for future in [future for future in running if future in finished]:
            task = running.pop(future)
            try:
                outcome = future.result()
            except UsageError:
                raise
            except Exception as error:
                outcome = failed(explained(error, display_name(task.job.input)), "crashed")
            yield task, outcome


def usable_cores() -> int:
    with suppress(AttributeError):  # only Linux has it
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run_locally(tasks: Iterable[Task], processes: int | None, timeout: float | None) -> Finished:
    workers, count = Workers(), processes or usable_cores()
    executor = ThreadPoolExecutor(count)
    try:
        yield from drain(executor, partial(perform_in, workers, timeout=timeout), tasks, 2 * count)
    finally:
        workers.stop()
        executor.shutdown(cancel_futures=True)
        workers.close()
