"""Remember what each output was made from, so that `--update` can tell whether it is current.

A line of the journal holds an output's path and a digest of the build, the settings, the input and the output. Clocks
play no part. A lost or damaged line only makes work be done again, so a journal that cannot be written fails nothing.
"""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256
from itertools import chain
from pathlib import Path
from urllib.parse import quote

from lanewise.cli.batch.task import Task
from lanewise.files import write_output
from lanewise_frontend.errors import LanewiseError

NAME = ".lanewise-journal"
_HEADER = "format 1\n"


def _digest(task: Task, output: bytes) -> str:
    return sha256(task.digest + output).hexdigest()


class Journal:
    def __init__(self, folder: Path) -> None:
        self._path, self._changed = folder / NAME, False
        self._digests: dict[str, str] = {}
        with suppress(OSError), self._path.open(encoding="ascii", errors="replace") as file:
            if file.readline() == _HEADER:
                self._digests = {key: digest.strip() for key, _, digest in (line.partition(" ") for line in file)}

    def _key(self, task: Task) -> str:
        return quote(Path(task.job.output).relative_to(self._path.parent).as_posix(), errors="surrogateescape")

    def is_current(self, task: Task) -> bool:
        recorded = self._digests.get(self._key(task))
        try:
            return recorded is not None and recorded == _digest(task, Path(task.job.output).read_bytes())
        except OSError:
            return False

    def record(self, task: Task, output: bytes) -> None:
        """Appended at once, so that it outlives a kill."""
        key, self._changed = self._key(task), True
        self._digests[key] = _digest(task, output)
        with suppress(OSError), self._path.open("ab") as file:
            file.write(f"{'' if file.tell() else _HEADER}{key} {self._digests[key]}\n".encode())

    def close(self) -> None:
        """One line for each output, sorted, so that the whole folder is the same for any order of work."""
        if self._changed:
            lines = (f"{key} {self._digests[key]}\n" for key in sorted(self._digests))
            with suppress(LanewiseError):
                write_output(self._path, map(str.encode, chain([_HEADER], lines)))
