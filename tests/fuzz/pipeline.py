"""Legalize generated programs, and check each output: `python -m tests.fuzz.pipeline --count 5000`.

A seed fixes the program, the target and the level. An output must mean what the input does, and legalizing it again
must leave a legal module. A refusal is a fault too, unless it is one of the documented limits.
"""

import argparse
import sys
import traceback
from collections import Counter
from itertools import product
from pathlib import Path

import lanewise
from tests.fuzz.programs import program

# A higher level takes longer, so it gets fewer programs.
SETTINGS = list(product((0, 1, 0, 2, 0, 1), ("dxil", "scalar", "spirv", "dxil", "opencl", "dxil", "packed-half")))
LIMITS = ("no pointer to a single byte of a variable", "no store to part of a word of shared memory")


def check(text, target, level):
    """The outcome, which is `ok`, `limit` or a kind of fault; and what there is to say about it."""
    verify = "-ve-" not in text  # LLVM 22 does not know that layout
    try:
        output = lanewise.legalize(text, target, level=level, verify=verify).ir
    except lanewise.LegalizeError as error:
        return "limit" if any(limit in str(error) for limit in LIMITS) else "refused", str(error)
    comparison = lanewise.compare(text, output, target, effort=0.1, prove=False, verify=verify)
    if not comparison.ok:
        return comparison.status, str(comparison)
    try:
        lanewise.legalize(output, target, level=0, verify=verify)  # it checks that what it returns is legal
    except lanewise.LegalizeError as error:
        return "unstable", str(error)
    return "ok", ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--keep", type=Path, help="a folder for the programs that fail")
    options, outcomes = parser.parse_args(), Counter()
    for seed in range(options.first, options.first + options.count):
        text, (level, target) = program(seed), SETTINGS[seed % len(SETTINGS)]
        try:
            outcome, message = check(text, target, level)
        except Exception:
            outcome, message = "crash", traceback.format_exc(limit=-3)
        outcomes[outcome] += 1
        if outcome not in ("ok", "limit"):
            print(f"seed {seed}, --target {target} -O{level}: {outcome}\n{message}\n", flush=True)
            if options.keep:
                options.keep.mkdir(parents=True, exist_ok=True)
                (options.keep / f"{seed}.ll").write_text(text, encoding="utf-8")
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()))
    return bool(outcomes.keys() - {"ok", "limit"})


if __name__ == "__main__":
    sys.exit(main())
