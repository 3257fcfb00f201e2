"""Fuzz a range of seeds: `python -m tests.fuzz.campaign FOLDER --count 20000`.

The folder gets a line in `log.jsonl` for each module, and the text of each program that fails. Seeds that the log has
are skipped, so a campaign that was stopped goes on where it was.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

from lanewise_frontend.worker import WorkerDied, Workers
from tests.fuzz import pipeline
from tests.fuzz.pipeline import BATCH, Outcome
from tests.fuzz.programs import module

_SECONDS = 1800  # for one module, after which it counts as a hang


def _checked(workers, first, slow):
    try:
        with workers.borrowed() as worker:
            return worker.call(pipeline.check_batch, first, slow, timeout=_SECONDS)
    except (WorkerDied, TimeoutError) as error:
        return dict.fromkeys(range(first, first + BATCH), Outcome("crash", f"its module ends in {error!r}"))


def _commit():
    found = subprocess.run(["git", "describe", "--always", "--dirty"], cwd=Path(__file__).parent, capture_output=True)
    return found.stdout.decode().strip()


def _entries(log):
    """The last for each module."""
    lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
    return {entry["first"]: entry for entry in map(json.loads, lines)}


def _faults(entry):
    return {seed: kind for seed, kind in entry["outcomes"].items() if Outcome(kind).is_fault}


def _summary(entries):
    counts = {}
    for entry in entries:
        oracles = "JIT, quad and compare" if entry["slow"] else "JIT and quad"
        counts.setdefault(f"{entry['commit']}, {oracles}", Counter()).update(entry["outcomes"].values())
    counts["in all"] = sum(counts.values(), Counter())
    for title, kinds in counts.items():
        yield f"{title}: {kinds.total()} programs; {', '.join(f'{n} {kind}' for kind, n in kinds.most_common())}"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=20_000, help="of programs; 0 only sums up the log")
    parser.add_argument("--compare", type=int, default=11, metavar="N", help="run `compare` on one module in N")
    parser.add_argument("--retry", action="store_true", help="run the modules that had a fault again")
    options = parser.parse_args(arguments)
    options.folder.mkdir(parents=True, exist_ok=True)
    log, commit, workers = options.folder / "log.jsonl", _commit(), Workers()
    entries = _entries(log)
    for first in range(options.first - options.first % BATCH, options.first + options.count, BATCH):
        if first in entries and not (options.retry and _faults(entries[first])):
            continue
        (level, target), slow = pipeline.setting(first), first // BATCH % options.compare == 0
        outcomes = _checked(workers, first, slow)
        for seed, outcome in outcomes.items():
            kept = options.folder / f"{seed}.ll"
            kept.unlink(missing_ok=True)
            if outcome.is_fault:
                report = f"seed {seed}, --target {target} -O{level}: {outcome.kind}\n{outcome.message}"
                print(report, end="\n\n", flush=True)
                comment = "".join(f"; {line}\n" for line in report.splitlines())
                kept.write_text(comment + module([pipeline.generate(seed)]), encoding="utf-8")
        kinds = {seed: outcome.kind for seed, outcome in sorted(outcomes.items())}
        entries[first] = dict(first=first, commit=commit, target=target, level=level, slow=slow, outcomes=kinds)
        with log.open("a", encoding="utf-8") as file:
            print(json.dumps(entries[first]), file=file)
    print(*_summary(entries.values()), sep="\n")
    return any(map(_faults, entries.values()))


if __name__ == "__main__":
    sys.exit(main())
