"""A Python process that makes calls for its parent, so that a crash or an overrun loses one call and nothing else.

Each worker has pipes of its own, so a killed one holds no lock that others wait for. It is a fresh interpreter, unless
the command forked it ahead of time, and it ends when its parent does. The pools of `multiprocessing` and of Pebble
cannot replace it: a Dask worker is a daemonic process, and those start no child through `multiprocessing`.
"""

from __future__ import annotations

import atexit
import gc
import os
import pickle
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING, Any, BinaryIO, TypeVar

if TYPE_CHECKING:
    import subprocess

T = TypeVar("T")
_LAST_WORDS = 400  # bytes of what a dying worker printed


class WorkerDied(Exception):
    """The message says how; `printed` is the end of what the call wrote to standard output and error."""

    def __init__(self, code: int, printed: str) -> None:
        super().__init__(f"exit status {code}" if code >= 0 else f"signal {-code}, {signal.strsignal(-code)}")
        self.printed = printed
        self.was_killed = code in (-9, -signal.SIGTERM)  # from outside, and so perhaps for no fault of the call


def _can_fork() -> bool:
    """A copy of a process has none of its other threads, such as egglog's. Only Linux lists the native ones too."""
    with suppress(OSError):
        return sys.platform == "linux" and len(os.listdir("/proc/self/task")) == 1
    return False


class _Fork:
    """A copy of this process that serves calls. It has what `Worker` uses of `subprocess.Popen`."""

    def __init__(self, printed: IO[bytes]) -> None:
        (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
        sys.stdout.flush()
        self._pid, self._lock = os.fork(), threading.Lock()
        self._code: int | None = None
        if self._pid == 0:
            try:
                for number, descriptor in enumerate((their_input, their_output, printed.fileno())):
                    os.dup2(descriptor, number)
                for descriptor in (their_input, their_output, requests, replies):
                    os.close(descriptor)
                serve()
            finally:
                os._exit(1)
        os.close(their_input)
        os.close(their_output)
        self.stdin, self.stdout = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")

    def _reap(self, flags: int) -> None:
        try:
            pid, status = os.waitpid(self._pid, flags)
        except ChildProcessError:  # the caller of the command ignores SIGCHLD, so the status is gone
            pid, status = self._pid, 0
        self._code = os.waitstatus_to_exitcode(status) if pid else None

    def poll(self) -> int | None:
        with self._lock:
            if self._code is None:
                self._reap(os.WNOHANG)
            return self._code

    def wait(self) -> int:
        with self._lock:
            while self._code is None:
                self._reap(0)
            return self._code

    def kill(self) -> None:
        if self._code is None:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)


def _spawned(printed: IO[bytes]) -> subprocess.Popen[bytes]:
    import subprocess  # deferred: the command forks its workers where it can

    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=printed,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
    )


class Worker:
    """One thread at a time may `call`; any may `kill`. After TimeoutError or WorkerDied it is of no more use."""

    def __init__(self, forks: bool = False) -> None:
        self.calls = 0
        self._printed = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = _Fork(self._printed) if forks else _spawned(self._printed)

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
            raise WorkerDied(code, self._printed.read().decode("utf-8", "replace").strip()) from None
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
        process = self._process
        assert process.stdin and process.stdout
        with suppress(OSError), self._printed, process.stdout, process.stdin:
            process.stdin.write(pickle.dumps(None))  # a forked process may be holding the pipe open
        process.wait()


class Workers:
    """As many workers as there are threads that want one at a time. One that has died is replaced."""

    def __init__(self) -> None:
        self._forget()
        _POOLS.append(self)

    def _forget(self) -> None:
        self._lock, self._stopped = threading.Lock(), False
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()

    def fork(self, count: int) -> None:
        """Have this many workers ready, if they can be copies of this process, which spares each Python's start-up."""
        while len(self._idle) < count and _can_fork():
            self._idle.append(Worker(forks=True))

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
        gc.freeze()  # what is here by now stays, so no collection need scan it or copy its pages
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
