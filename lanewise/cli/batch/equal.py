"""Find the jobs of a batch that are the same work: equal bytes in, and the same format out."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256

from lanewise.cli.batch.plan import Job
from lanewise.files import read_bytes
from lanewise_frontend.errors import LanewiseError


def _repeats(jobs: Sequence[Job]) -> dict[Job, list[Job]]:
    firsts, repeats = dict[bytes, Job](), dict[Job, list[Job]]()
    for job in jobs:
        if os.path.isfile(job.input):  # a pipe can be read only once
            with suppress(LanewiseError):
                digest = sha256(ascii(job.suffixes).encode() + read_bytes(job.input)).digest()
                if (first := firsts.setdefault(digest, job)) is not job:
                    repeats.setdefault(first, []).append(job)
    return repeats


def grouped(jobs: Sequence[Job]) -> Iterator[list[Job]]:
    """Each job once, in the order of each group's first. A file may change after this has read it.

    With equal jobs side by side, no output has to be kept for a job that comes later.
    """
    repeats = _repeats(jobs) if len(jobs) > 1 else {}
    later = {job for group in repeats.values() for job in group}
    return ([job, *repeats.get(job, ())] for job in jobs if job not in later)
