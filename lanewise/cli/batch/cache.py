"""`--cache`: keep outputs from one run to the next, each under the digest of all that decided it.

An entry is a checksum, a line of JSON and the output. It is renamed into place, and never changed, so runs share a
cache without a lock. The checksum covers the entry's key too: one that is damaged, or is another's, is a miss.

Entries are spread over folders that each have an equal share of the limit, so that a run scans only those that it adds
to. An entry's modification time is that of its last use.
"""

from __future__ import annotations

import json
import os
import stat
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

from lanewise.cli.batch.task import Outcome, Task
from lanewise.driver.result import Statistics
from lanewise.files import display_name
from lanewise_frontend.errors import Diagnostic, UsageError

_FOLDER = "lanewise-outputs"  # nothing outside it is ever removed
_MEBIBYTES = 1024
_FOLDERS = 16  # one for each first digit of a key
_BLOCK = 4096  # a file takes whole blocks of the disk
_CHECKSUM = sha256().digest_size


def _key(task: Task) -> str:
    return sha256(task.digest + bytes([task.settings.verify_each])).hexdigest()


def _checksum(key: str, body: bytes) -> bytes:
    return sha256(key.encode() + body).digest()


def _on_disk(size: int) -> int:
    return size + -size % _BLOCK


def _make_private(folder: Path) -> None:
    """It holds the user's shaders, and whoever can write to it decides what the command outputs."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if sys.platform != "win32":
        status = folder.stat()
        if status.st_uid != os.geteuid():
            raise UsageError("this cache belongs to another user", file=str(folder), note="give each user their own")
        if stat.S_IMODE(status.st_mode) & 0o077:
            folder.chmod(0o700)


class Cache:
    def __init__(self, folder: str, mebibytes: int | None = None) -> None:
        if not folder:
            raise UsageError("the name of the cache is empty")
        self._root, self._share = Path(folder, _FOLDER), ((mebibytes or _MEBIBYTES) << 20) // _FOLDERS
        self._added = Counter[Path]()  # bytes by folder, since it was last trimmed
        self._has_warned = False
        try:
            _make_private(self._root)
        except OSError as error:
            raise UsageError(f"cannot keep a cache here: {error.strerror}", file=folder) from None

    def get(self, task: Task) -> Outcome | None:
        key = _key(task)
        path = self._root / key[0] / key
        try:
            entry = path.read_bytes()
        except OSError:
            return None
        checksum, body = entry[:_CHECKSUM], entry[_CHECKSUM:]
        if checksum != _checksum(key, body):
            return None
        with suppress(OSError):
            os.utime(path)
        line, _, output = body.partition(b"\n")
        target, counts, warnings = json.loads(line)
        diagnostics = tuple(Diagnostic(**each) for each in warnings)
        outcome = Outcome("done", 0, diagnostics, target, Statistics(**counts), output)
        return outcome.renamed("", display_name(task.job.input)).reused_from("cache")

    def put(self, task: Task, outcome: Outcome) -> None:
        """A failure is not kept, since its cause may pass. A cache that cannot be written fails no file."""
        if outcome.statistics is None or outcome.is_foreign:
            return
        warnings = [asdict(each) for each in outcome.renamed(display_name(task.job.input), "").diagnostics]
        body = json.dumps([outcome.target, asdict(outcome.statistics), warnings]).encode() + b"\n" + outcome.output
        key, size = _key(task), _on_disk(_CHECKSUM + len(body))
        if size > self._share:
            return
        folder = self._root / key[0]
        self._added[folder] += size
        try:
            self._store(folder / key, _checksum(key, body) + body)
        except OSError as error:
            self._warn(error)
        if self._added[folder] > self._share // 8:
            self._trim(folder)

    def close(self) -> None:
        for folder in list(self._added):
            self._trim(folder)

    def _store(self, path: Path, entry: bytes) -> None:
        for folder in (self._root, path.parent):  # the user may delete the cache at any time
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, temporary = tempfile.mkstemp(dir=path.parent)  # which only its owner can read
        try:
            with open(descriptor, "wb") as file:
                file.write(entry)
            with suppress(FileNotFoundError):  # another run has trimmed it away
                os.replace(temporary, path)
        finally:
            Path(temporary).unlink(missing_ok=True)

    def _warn(self, error: OSError) -> None:
        if not self._has_warned:
            self._has_warned = True
            message = f"cannot add to the cache: {error.strerror}"
            print(Diagnostic(message, file=str(self._root), severity="warning"), file=sys.stderr)

    def _trim(self, folder: Path) -> None:
        """Remove what was used longest ago, which includes what a killed run left. Other runs may do so at once."""
        del self._added[folder]
        entries = []
        with suppress(OSError), os.scandir(folder) as listed:
            for entry in listed:
                with suppress(OSError):
                    entries.append((entry.stat().st_mtime_ns, _on_disk(entry.stat().st_size), entry.path))
        room = self._share
        for _, size, path in sorted(entries, reverse=True):
            if (room := room - size) < 0:
                with suppress(OSError):
                    os.unlink(path)
