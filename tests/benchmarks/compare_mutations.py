"""How many mutations of right outputs does `compare` catch? Run `python -m tests.benchmarks.compare_mutations`.

A mutant counts as changing the meaning unless `compare` or `tests.check.harmless` proves that it does not. So one that
is missed may yet be harmless, and the share is a lower bound.
"""

import argparse
from collections import Counter
from dataclasses import replace

import lanewise
from tests.check.dxil_mutations import CONTAINERS, edited
from tests.check.harmless import is_harmless
from tests.check.mutations import INPUTS, KINDS, mutants, output

OUTCOMES = ("differs", "unknown", "missed", "harmless", "unjudged")


def outcome(mutant, opt):
    """It is `unjudged` if not even the right output passes, as when the input has undefined behaviour."""
    status = mutant.compare().status
    if status == "unknown" and not replace(mutant, text=output(mutant.path, mutant.level)).compare().ok:
        return "unjudged"
    if status in ("differs", "unknown"):
        return status
    return "harmless" if status == "proved" or is_harmless(mutant, opt) else "missed"


def containers(seed):
    """One edit of each kind in the output for each container. Nothing tells which of those that pass are harmless."""
    counts = Counter()
    for path in CONTAINERS:
        for kind, line, text in edited(lanewise.legalize(path.read_bytes()).ir, 1, seed):
            counts[status := lanewise.compare(path.read_bytes(), text).status] += 1
            if status != "differs":
                print(f"{status}: {kind} in {path.name}, line {line}", flush=True)
    print(", ".join(f"{n} {status}" for status, n in counts.most_common()))
    raise SystemExit(counts["tested"] > 0.05 * counts.total())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=110, help="mutants of each kind, at most")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--opt", default="opt-22")
    parser.add_argument("--containers", action="store_true", help="edit the outputs for tests/dxil/containers")
    options = parser.parse_args()
    if options.containers:
        containers(options.seed)
    counts = Counter()
    for mutant in mutants(INPUTS, options.each, options.seed):
        counts[mutant.kind, found := outcome(mutant, options.opt)] += 1
        if found in ("unknown", "missed"):
            line = output(mutant.path, mutant.level).split("\n")[mutant.line - 1].strip()
            print(
                f"{found}: {mutant.kind} in {mutant.path.name} at -O{mutant.level}, line {mutant.line}: {line}",
                flush=True,
            )
    print(f"{'':16}" + "".join(f"{word:>10}" for word in OUTCOMES))
    for kind in (kind.__name__.replace("_", " ") for kind in KINDS):
        print(f"{kind:16}" + "".join(f"{counts[kind, word]:10}" for word in OUTCOMES))
    differs, unknown, missed = (sum(n for key, n in counts.items() if key[1] == word) for word in OUTCOMES[:3])
    total = differs + unknown + missed
    print(f"of {total}: {(differs + unknown) / total:.1%} fail, and {differs / total:.1%} with a counterexample")
    raise SystemExit(missed > 0.02 * total)


if __name__ == "__main__":
    main()
