"""Run tasks in worker processes that start once, behind any `concurrent.futures` executor."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import count, islice

from lanewise.cli.batch.plan import Job
from lanewise.cli.batch.task import Outcome, Task, failed
from lanewise.cli.failure import explained
from lanewise.files import display_name
from lanewise_frontend.errors import InternalError, LegalizeError, UsageError
from lanewise_frontend.formats import llvm
from lanewise_frontend.worker import WorkerDied, Workers

Finished = Generator[tuple[Task, Outcome], None, None]
_WARM_UP = b"define <2 x float> @f(<2 x float> %v) {\n  %r = fadd <2 x float> %v, %v\n  ret <2 x float> %r\n}\n"
_TRIES, _TRIES_IF_KILLED = 2, 4
_POLL_SECONDS = 0.5  # on Windows, Ctrl-C does not interrupt a wait
# Within a file the collector mostly scans objects that live on, so it runs between files, and within very large ones.
_ALLOCATIONS_PER_COLLECTION = 1_000_000
_FILES_PER_FULL_COLLECTION = 64  # it frees what outlived one file, and is not needed since
_performed = count()


def _perform(task: Task) -> Outcome:
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    from lanewise.cli.batch.work import outcome_of  # deferred: the command of a batch loads no optimizer

    return outcome_of(task)


def _perform_in_worker(task: Task, isolates_llvm: bool) -> Outcome:
    if earlier := next(_performed):
        gc.collect(1 if earlier % _FILES_PER_FULL_COLLECTION else 2)
    else:
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
        import_module("lanewise.cli.batch.work")
        gc.freeze()  # the code stays, so no collection need scan it
    llvm.isolate_verifier(isolates_llvm)
    return _perform(task)


def _attempt(workers: Workers, task: Task, timeout: float | None, isolates_llvm: bool) -> Outcome:
    with workers.borrowed() as worker:
        if timeout is not None and not worker.calls:  # loading egglog and the rules does not count against a file
            options = replace(task.settings.options, container=False, spirv_binary=False)
            warm_up = Task(Job("warm-up.ll", "warm-up.ll"), _WARM_UP, replace(task.settings, options=options))
            worker.call(_perform_in_worker, warm_up, isolates_llvm)
        return worker.call(_perform_in_worker, task, isolates_llvm, timeout=timeout)


def perform_in(workers: Workers, task: Task, timeout: float | None) -> Outcome:
    """A worker's death may be no fault of its file, which so gets a second try, and more if workers are killed.

    Only those tries pay for running LLVM's verifier apart, which tells its crash on damaged input from any other.
    """
    name, deaths = display_name(task.job.input), 0
    while True:
        try:
            return _attempt(workers, task, timeout, isolates_llvm=deaths > 0)
        except TimeoutError:
            return failed(LegalizeError(f"not finished within the timeout of {timeout:g} s", file=name), "timeout")
        except WorkerDied as death:
            deaths += 1
            if deaths >= (_TRIES_IF_KILLED if death.was_killed else _TRIES):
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


def run_here(tasks: Iterable[Task]) -> Finished:
    for task in tasks:
        llvm.fork_process()
        yield task, _perform(task)


def run_in_workers(tasks: Iterable[Task], workers: Workers, processes: int, timeout: float | None) -> Finished:
    executor = ThreadPoolExecutor(processes)
    try:
        yield from drain(executor, partial(perform_in, workers, timeout=timeout), tasks, 2 * processes)
    finally:
        workers.stop()
        executor.shutdown(cancel_futures=True)
        workers.close()
