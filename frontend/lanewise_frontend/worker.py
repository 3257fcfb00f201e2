"""A Python process that makes calls for its parent, so that a crash or an overrun loses one call and nothing else.

Each worker has pipes of its own, so a killed one holds no lock that others wait for. It is a fresh interpreter on every
platform, may be the child of a Dask worker, and ends when its parent does. The pools of `multiprocessing` and of
Pebble cannot replace it: a Dask worker is a daemonic process, and those may start no child through `multiprocessing`.
"""

from __future__ import annotations

import atexit
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, BinaryIO, TypeVar

T = TypeVar("T")
_LAST_WORDS = 400  # bytes of what a dying worker printed


class WorkerDied(Exception):
    """The message says how; `printed` is the end of what the call wrote to standard output and error."""

    def __init__(self, how: str, printed: str) -> None:
        super().__init__(how)
        self.printed = printed


def _ending(code: int) -> str:
    if code >= 0:
        return f"exit status {code}"
    return f"signal {-code}, {signal.strsignal(-code)}"


class Worker:
    """One thread at a time may `call`; any may `kill`. After TimeoutError or WorkerDied it is of no more use."""

    def __init__(self) -> None:
        self.calls = 0
        self._printed = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._printed,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, function: Callable[..., T], *arguments: Any, timeout: float | None = None) -> T:
        """Return or raise what the function does. It must be importable, and all values must pickle."""
        process, overrun = self._process, threading.Event()
        assert process.stdin and process.stdout

        def stop() -> None:
            overrun.set()
            self.kill()

        timer = threading.Timer(min(timeout or 0, threading.TIMEOUT_MAX), stop)
        if timeout is not None:
            timer.start()
        self.calls += 1
        start = os.fstat(self._printed.fileno()).st_size
        try:
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            value, error = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            code = process.wait()
            if overrun.is_set():
                raise TimeoutError from None
            self._printed.seek(max(start, os.fstat(self._printed.fileno()).st_size - _LAST_WORDS))
            raise WorkerDied(_ending(code), self._printed.read().decode("utf-8", "replace").strip()) from None
        except BaseException:  # such as Ctrl-C: the reply would be taken for that of the next call
            self.kill()
            raise
        finally:
            timer.cancel()
            if timer.is_alive():
                timer.join()  # a kill that comes just too late must not hit the next call
        if error:
            raise error
        return value

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        """Ask an idle worker to leave, and wait until it has."""
        with suppress(OSError), self._printed, self._process:
            assert self._process.stdin
            self._process.stdin.write(pickle.dumps(None))  # a forked process may be holding the pipe open


class Workers:
    """As many workers as there are threads that want one at a time. One that has died is replaced."""

    def __init__(self) -> None:
        self._forget()
        _POOLS.append(self)

    def _forget(self) -> None:
        self._lock, self._stopped = threading.Lock(), False
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()

    @contextmanager
    def borrowed(self) -> Iterator[Worker]:
        with self._lock:
            if self._stopped:
                raise InterruptedError
            while self._idle and not self._idle[-1].is_alive:
                self._idle.pop().close()
            self._busy.add(worker := self._idle.pop() if self._idle else Worker())
        try:
            yield worker
        finally:
            with self._lock:
                self._busy.remove(worker)
                self._idle.append(worker)

    def stop(self) -> None:
        """Cut short the calls that are running, and lend no more."""
        with self._lock:
            self._stopped = True
            for worker in self._busy:
                worker.kill()

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()


def _end_all() -> None:
    for pool in _POOLS:
        pool.stop()
        pool.close()


def _forget_all() -> None:
    """The workers that a forked process inherits are its parent's."""
    for pool in _POOLS:
        pool._forget()


_POOLS: list[Workers] = []
atexit.register(_end_all)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_all)


def _receive(requests: BinaryIO, calls: SimpleQueue[Any]) -> None:
    """Ends the process when the parent is done or gone, even if a call is still running."""
    try:
        with suppress(EOFError, pickle.UnpicklingError):
            while request := pickle.load(requests):
                calls.put(request)
        _end_all()
    except Exception as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)


def serve() -> None:
    """The worker's side. The pipes move off descriptors 0 and 1, which the code that is called may use."""
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies, open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
        calls = SimpleQueue[Any]()
        reply: tuple[Any, Exception | None]
        threading.Thread(target=_receive, args=(requests, calls), daemon=True).start()
        while True:
            function, arguments = calls.get()
            try:
                reply = (function(*arguments), None)
            except Exception as error:
                reply = (None, error)
            replies.write(pickle.dumps(reply))
            replies.flush()
