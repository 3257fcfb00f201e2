"""Sum up a batch: the closing line, and the JSON of `--report`."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from lanewise import __version__
from lanewise.cli.batch.plan import Job
from lanewise.cli.batch.task import Outcome
from lanewise.driver.result import Statistics

FORMAT = 1
_NOT_RUN = Outcome("not-run")


def _totals(jobs: Sequence[Job], outcomes: Mapping[Job, Outcome]) -> dict[str, int]:
    done = [outcome.statistics for outcome in outcomes.values() if outcome.statistics]
    return {
        "files": len(jobs),
        "done": len(done),
        "current": sum(outcome.status == "current" for outcome in outcomes.values()),
        "failed": sum(outcome.exit_status != 0 for outcome in outcomes.values()),
        "not_run": len(jobs) - len(outcomes),
        "instructions_before": sum(statistics.instructions_before for statistics in done),
        "instructions_after": sum(statistics.instructions_after for statistics in done),
    }


def summary(jobs: Sequence[Job], outcomes: Mapping[Job, Outcome]) -> str:
    totals = _totals(jobs, outcomes)
    shown = ["done", "failed", *(key for key in ("current", "not_run") if totals[key])]
    return (
        ", ".join(f"{totals[key]:,} {key.replace('_', ' ')}" for key in shown)
        + f"; {totals['instructions_before']:,} instructions before, {totals['instructions_after']:,} after"
    )


def _entry(job: Job, outcome: Outcome) -> dict[str, object]:
    counts = asdict(outcome.statistics) if outcome.statistics else dict.fromkeys(asdict(Statistics()))
    diagnostics = [asdict(diagnostic) for diagnostic in outcome.diagnostics]
    return {**job._asdict(), "status": outcome.status, "target": outcome.target, **counts, "diagnostics": diagnostics}


def report(jobs: Sequence[Job], outcomes: Mapping[Job, Outcome]) -> bytes:
    """Files are in the order of the inputs."""
    files = [_entry(job, outcomes.get(job, _NOT_RUN)) for job in jobs]
    whole = {"format": FORMAT, "lanewise": __version__, "summary": _totals(jobs, outcomes), "files": files}
    return json.dumps(whole, indent=2).encode() + b"\n"
