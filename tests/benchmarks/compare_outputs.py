"""The verdicts of `compare` on right outputs, and its speed. Run `python -m tests.benchmarks.compare_outputs`.

Each input is legalized and compared by the command, so start-up is included. Times are CPU times of the processes.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.check.mutations import INPUTS, target_of


def timed(*command):
    start = os.times()
    done = subprocess.run([*map(str, command)], capture_output=True, text=True)
    return done, sum(os.times()[2:4]) - sum(start[2:4])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--opt", metavar="PROGRAM", help="compare the outputs of this opt's scalarizer, not ours")
    opt = parser.parse_args().opt
    counts, ratios, lanewise = Counter(), {}, (sys.executable, "-m", "lanewise")
    with tempfile.TemporaryDirectory() as folder:
        for path in INPUTS:
            made, target = Path(folder, path.name), f"--target={target_of(path)}"
            maker = (opt, "-S", "-passes=scalarizer<load-store>") if opt else (*lanewise, "legalize", target)
            done, making = timed(*maker, path, "-o", made)
            if done.returncode:
                print(f"{path.name}: there is no output to compare")
                continue
            done, comparing = timed(*lanewise, "compare", target, "--json", path, made)
            for verdict in json.loads(done.stdout)["files"][0]["verdicts"]:
                counts[verdict["status"]] += 1
                if verdict["status"] in ("differs", "unknown"):
                    print(f"{path.name}: @{verdict['name']}: {verdict['status']}: {verdict['reason']}", flush=True)
            if not opt and "shaders" in path.parts:
                ratios[path.name] = comparing / making, comparing
    print(", ".join(f"{n} {status} ({n / counts.total():.1%})" for status, n in counts.most_common()))
    if ratios:
        worst, (ratio, seconds) = (
            max(ratios, key=ratios.get),
            map(statistics.median, zip(*ratios.values(), strict=True)),
        )
        print(
            f"the median is {seconds:.1f} s, {ratio:.1f} times legalizing; {worst} takes {ratios[worst][0]:.1f} times"
        )
    raise SystemExit(bool(counts["differs"]))


if __name__ == "__main__":
    main()
