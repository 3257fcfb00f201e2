"""A Python process that makes calls for its parent, so that a crash or an overrun loses one call and nothing else.

Each worker has pipes of its own, so a killed one holds no lock that others wait for. It is a fresh interpreter on every
platform, may be the child of a Dask worker, and ends when its parent does.
"""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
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
        """An idle worker leaves by itself at the end of its input."""
        with suppress(OSError), self._printed, self._process:
            pass


def _receive(requests: BinaryIO, calls: SimpleQueue[Any]) -> None:
    try:
        while True:
            calls.put(pickle.load(requests))
    except (EOFError, pickle.UnpicklingError):
        os._exit(0)  # the parent is done or gone, even if a call is still running
    except Exception as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(1)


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
