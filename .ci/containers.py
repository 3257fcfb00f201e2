"""Have the referees check the containers that lanewise writes: `python .ci/containers.py [LEVEL...]`.

At each level, the judge validates and compares the outputs for its own cases and for the project's HLSL. Then Mesa
runs the compute shaders before and after.
"""

import argparse
import sys
import tempfile
import time
from functools import cached_property
from pathlib import Path

from tests.benchmarks import referees

MIN_COMPARED = 90  # percent of the functions of each folder
CASES = referees.SHARED / "cases" / "containers"
RUNNABLE = (referees.ROOT / "tests" / "gpu", referees.ROOT / "notes" / "examples")  # vkd3d takes every one of these
FOLDERS = (CASES, referees.ROOT / "tests" / "dxil" / "hlsl", *RUNNABLE)


class Checks:
    """`sources` has the HLSL file of each container in `inputs`."""

    def __init__(self, inputs):
        found = {folder: [path for path in referees.shaders(folder) if path.suffix == ".hlsl"] for folder in FOLDERS}
        if missing := [str(folder) for folder, paths in found.items() if not paths]:
            sys.exit(f"no shaders in {', '.join(missing)}")
        self.inputs = inputs
        self.sources = referees.gather([path for paths in found.values() for path in paths], inputs)
        self.answers = {}

    def below(self, *folders):
        return [name for name, path in self.sources.items() if any(map(path.is_relative_to, folders))]

    def ask(self, referee, outputs, names):
        """A referee's answer on each container. It is asked only once about the same input and output."""
        keys = {name: (referee, (self.inputs / name).read_bytes(), (outputs / name).read_bytes()) for name in names}
        new = {key: name for name, key in keys.items() if key not in self.answers}
        answers = referee(self.inputs, outputs, list(new.values()))
        self.answers |= {key: answers[name] for key, name in new.items()}
        return {name: self.answers[key] for name, key in keys.items()}

    @cached_property
    def runnable(self):
        """The compute shaders whose inputs run on Mesa. Others use textures, wave ops or more that vkd3d lacks."""
        required = self.below(*RUNNABLE)
        others = [name for name, path in self.sources.items() if path.stem.endswith("_cs") and name not in required]
        alone = self.ask(referees.run_on_mesa, self.inputs, others)
        return [*required, *(name for name in others if not alone[name])]

    def at_level(self, level):
        """Each fault."""
        outputs = self.inputs.with_name(f"O{level}")
        entries = referees.legalize(self.inputs, outputs, f"-O{level}", "--timeout", "120")
        done = [name for name, entry in entries.items() if entry["status"] == "done"]
        findings = self.ask(referees.judge, outputs, done)
        for name, entry in entries.items():
            yield from (f"{self.sources[name]}: {fault}" for fault in referees.faults(entry, findings.get(name)))
        for folder in FOLDERS:
            yield from coverage(folder, [findings[name] for name in self.below(folder) if name in done])
        runs = self.ask(referees.run_on_mesa, outputs, [name for name in self.runnable if name in done])
        print(f"  Mesa: {len(runs)} compute shaders")
        yield from (f"{self.sources[name]}: on Mesa: {fault}" for name, fault in runs.items() if fault)


def coverage(folder, findings):
    """The judge validates libraries but compares none, so their functions are counted apart."""
    compared = sum(len(found["compared"]) for found in findings)
    reasons = [reason for found in findings for reason in found["not_compared"].values()]
    in_libraries = reasons.count("no model for libraries")
    functions = compared + len(reasons) - in_libraries
    apart = f", and {in_libraries} of libraries only validated" if in_libraries else ""
    print(f"  {folder}: {len(findings)} containers; {compared} of {functions} functions compared{apart}")
    if 100 * compared < MIN_COMPARED * max(functions, 1):
        yield f"{folder}: fewer than {MIN_COMPARED}% of the functions were compared"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, default=[0, 1, 2])
    levels, failed = parser.parse_args().levels, 0
    with tempfile.TemporaryDirectory() as scratch:
        checks = Checks(Path(scratch, "in"))
        for level in levels:
            print(f"containers -O{level}", flush=True)
            start = time.monotonic()
            found = list(checks.at_level(level))
            print(*(f"  FAULT {fault}" for fault in found), f"  {time.monotonic() - start:.0f} s", sep="\n")
            failed += bool(found)
    print(f"containers: {len(levels) - failed} passed, {failed} failed")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
