"""Keep what is slow to compute from lanewise's own sources in the user's cache folder."""

from __future__ import annotations

import hashlib
import marshal
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs


def cached(name: str, sources: Iterable[Path], compute: Callable[[], Any]) -> Any:
    """What `compute` returns, which is plain data that depends on the sources alone.

    A cache that is damaged or cannot be written costs time, and nothing else.
    """
    digest = hashlib.sha256(b"".join([sys.version.encode(), *(path.read_bytes() for path in sources)]))
    path = platformdirs.user_cache_path("lanewise", appauthor=False) / f"{name}-{digest.hexdigest()[:24]}"
    with suppress(OSError):
        kept = path.read_bytes()
        checksum, data = kept[: digest.digest_size], kept[digest.digest_size :]
        if hashlib.sha256(data).digest() == checksum:
            return marshal.loads(data)
    data = marshal.dumps(computed := compute())
    partial = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(hashlib.sha256(data).digest() + data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    return computed
