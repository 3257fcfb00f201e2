"""Run tasks on a Dask cluster. A task carries all that it needs, so the machines share no disk.

Each thread of a Dask worker drives one of our own worker processes, as a local thread does: that is what bounds a
file's time and contains its crash. Dask itself repeats elsewhere the tasks of a Dask worker that is lost.
"""

from __future__ import annotations

import logging
import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from lanewise.cli.batch.build import build_name, environment
from lanewise.cli.batch.pool import Finished, drain, perform_in
from lanewise.cli.batch.task import Outcome, Settings, Task
from lanewise_frontend.errors import UsageError
from lanewise_frontend.worker import Workers

_CONNECT_SECONDS = 10
_LEAST_AHEAD = 64  # so that workers who join later find work
_workers = Workers()


def _perform(task: Task, timeout: float | None, build: str, runs_on: tuple[str, ...]) -> Outcome:
    """`build` and `runs_on` describe the command's own installation."""
    if build != build_name():
        message = f"a Dask worker has lanewise {build_name()}, but this is {build}"
        raise UsageError(message, note="install the same commit on every machine, and start the workers again")
    is_foreign = runs_on != environment(task.settings.options.spirv_binary)
    return replace(perform_in(_workers, task, timeout), is_foreign=is_foreign)


def run_on_cluster(tasks: Iterable[Task], settings: Settings, address: str, timeout: float | None) -> Finished:
    try:
        from distributed import Client  # deferred: Dask is optional, and slow to load
    except ImportError:
        raise UsageError("--scheduler needs Dask", note="install lanewise with its extra 'dask'") from None

    class Connection(Client):
        def __del__(self) -> None:
            """`with` closes one that connected. Closing one that failed to would hang, and end in a traceback."""

    logging.disable()  # Dask and Tornado log tracebacks of what is reported below
    try:
        client = Connection(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # each of Dask's transports has its own errors for a bad address
        raise UsageError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            print(f"waiting for a worker to join {address}", file=sys.stderr)
        runs_on, ahead = environment(settings.options.spirv_binary), max(2 * threads, _LEAST_AHEAD)
        work = partial(_perform, timeout=timeout, build=build_name(), runs_on=runs_on)
        for finished in drain(client.get_executor(pure=False), work, tasks, ahead):
            if client.status != "running":
                raise UsageError(f"lost the Dask scheduler at {address}", note="--update resumes the batch")
            yield finished
