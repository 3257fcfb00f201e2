"""The verdicts of `compare` on right outputs. Run `python -m tests.benchmarks.compare_outputs [FILE...]`."""

import argparse
import subprocess
from collections import Counter
from pathlib import Path

import lanewise
from tests.check.dxil_mutations import CONTAINERS
from tests.check.mutations import INPUTS, target_of


def compared(path, opt):
    given, target = path.read_bytes(), target_of(path) if path in INPUTS else None
    if opt:
        made = subprocess.run([opt, "-S", "-passes=scalarizer<load-store>", path], capture_output=True).stdout
    else:
        result = lanewise.legalize(given, target)
        made = result.container or result.ir
    return lanewise.compare(given, made, target).verdicts if made else []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="by default, the shaders, reports and containers of tests/")
    parser.add_argument("--opt", metavar="PROGRAM", help="compare the outputs of this opt's scalarizer, not ours")
    options, counts = parser.parse_args(), Counter()
    for path in [path.absolute() for path in options.files] or (INPUTS if options.opt else INPUTS + CONTAINERS):
        verdicts = compared(path, options.opt)
        counts.update(verdict.status for verdict in verdicts)
        for verdict in (verdict for verdict in verdicts if not verdict.ok):
            print(f"{path.name}: {verdict.label}: {verdict.status}: {verdict.reason}", flush=True)
    print(", ".join(f"{n} {status} ({n / counts.total():.1%})" for status, n in counts.most_common()))
    raise SystemExit(bool(counts["differs"]) or counts["unknown"] > 0.03 * counts.total())


if __name__ == "__main__":
    main()
