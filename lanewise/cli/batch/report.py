"""Sum up a batch: the closing line, and the JSON of `--report`."""

from __future__ import annotations

import json
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields

from lanewise import __version__
from lanewise.cli.batch.plan import Job
from lanewise.cli.batch.task import Outcome
from lanewise.driver.result import Statistics

FORMAT = 1
_NOT_RUN = Outcome("not-run")
_STATES = ("done", "current", "failed", "not_run")
_STATISTICS = [each.name for each in fields(Statistics)]
_COUNTS = ("instructions_before", "instructions_after", "operations_before", "operations_after")


class Totals:
    def __init__(self, files: int) -> None:
        self.exit_status = 0
        self._counts = Counter(files=files, not_run=files)
        self._all_have_operations = True

    @property
    def has_begun(self) -> bool:
        return self._counts["not_run"] < self._counts["files"]

    def add(self, outcome: Outcome) -> None:
        self.exit_status = max(self.exit_status, outcome.exit_status)
        self._counts["not_run"] -= 1
        self._counts["failed" if outcome.exit_status else outcome.status] += 1
        if statistics := outcome.statistics:
            self._counts.update({key: getattr(statistics, key) or 0 for key in _COUNTS})
            self._all_have_operations &= statistics.operations_before is not None
            if outcome.reused:
                self._counts[f"from_{outcome.reused}"] += 1

    @property
    def _shows_operations(self) -> bool:
        return self._all_have_operations and self._counts["done"] > 0

    def as_json(self) -> dict[str, int | None]:
        keys = "files", *_STATES, *_COUNTS, "from_batch", "from_cache"
        return {key: self._counts[key] if self._shows_operations or "operations" not in key else None for key in keys}

    def __str__(self) -> str:
        counts = self._counts
        shown = ["done", "failed", *(key for key in ("current", "not_run") if counts[key])]
        unit = "operations" if self._shows_operations else "instructions"
        parts = [", ".join(f"{counts[key]:,} {key.replace('_', ' ')}" for key in shown)]
        parts.append(f"{counts[f'{unit}_before']:,} {unit} before, {counts[f'{unit}_after']:,} after")
        sources = {"from_batch": "from equal inputs", "from_cache": "from the cache"}
        return "; ".join([*parts, *(f"{counts[key]:,} {words}" for key, words in sources.items() if counts[key])])


def _entry(job: Job, outcome: Outcome) -> dict[str, object]:
    counts = {key: getattr(outcome.statistics, key, None) for key in _STATISTICS}
    ending = {"reused": outcome.reused, "diagnostics": [asdict(diagnostic) for diagnostic in outcome.diagnostics]}
    return {**job._asdict(), "status": outcome.status, "target": outcome.target, **counts, **ending}


def _indented(value: object, depth: int) -> bytes:
    return json.dumps(value, indent=2).replace("\n", "\n" + "  " * depth).encode()


class Report:
    """Entries arrive in any order, and wait in a temporary file, so that memory does not grow with them."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._jobs, self._places = jobs, dict[Job, tuple[int, int]]()  # each entry's offset and size
        self._entries = tempfile.TemporaryFile()  # noqa: SIM115

    def add(self, job: Job, outcome: Outcome) -> None:
        self._places[job] = self._entries.tell(), self._entries.write(_indented(_entry(job, outcome), 2))

    def _stored(self, job: Job) -> bytes:
        if job not in self._places:
            return _indented(_entry(job, _NOT_RUN), 2)
        offset, size = self._places[job]
        self._entries.seek(offset)
        return self._entries.read(size)

    def pieces(self, totals: Totals) -> Iterator[bytes]:
        """The JSON, with the files in the order of the inputs. This ends the report."""
        head = {"format": FORMAT, "lanewise": __version__, "summary": totals.as_json()}
        yield _indented(head, 0).removesuffix(b"\n}") + b',\n  "files": ['
        with self._entries:
            for number, job in enumerate(self._jobs):
                yield (b",\n    " if number else b"\n    ") + self._stored(job)
        yield b"\n  ]\n}\n"
