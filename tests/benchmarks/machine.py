"""Measure what a GPU runs: the AMD machine code that Mesa makes of DXC's containers, before and after lanewise.

    python -m tests.benchmarks.machine FOLDER... [-O LEVEL] [--each] [--cache FILE]

Only compute, pixel and vertex shaders that vkd3d can translate are measured. The exit status is 1 if a container fails,
is invalid or wrong, has more instructions, has over 2% more machine instructions, or runs fewer waves per SIMD.
"""

import hashlib
import json
import subprocess
import sys
from pathlib import Path

from tests.benchmarks import referees
from tests.benchmarks.containers import command_line, counts, print_table, ratio, run

MOST_GROWTH = 1.02


def machine_code(paths, known):
    """The driver's statistics for each container, or its `error`. `known` has those of earlier runs, by content."""
    keys = {path: hashlib.sha256(path.read_bytes()).hexdigest() for path in paths}
    if fresh := [path for path in paths if keys[path] not in known]:
        command = [sys.executable, referees.SHARED / "dxc" / "gpu.py", "cost", "--json", *fresh]
        done = subprocess.run(command, capture_output=True, text=True)
        if not done.stdout:
            sys.exit(f"gpu.py ended with status {done.returncode}: {done.stderr.strip()}")
        known.update({keys[Path(path)]: row for path, row in json.loads(done.stdout).items()})
    return {path.name: known[keys[path]] for path in paths}


def problems(before, after):
    """What got worse in one shader's machine code."""
    if "error" in after:
        yield after["error"]
        return
    if after["instructions"] > MOST_GROWTH * before["instructions"]:
        yield f"{before['instructions']} to {after['instructions']} machine instructions"
    if after["subgroups_per_simd"] < before["subgroups_per_simd"]:
        yield f"{before['subgroups_per_simd']} to {after['subgroups_per_simd']} waves per SIMD"


def rows(old, new, sizes):
    """The table, for the shaders that the driver compiled both times."""

    def pairs(measure):
        return [(old[name][measure], row[measure]) for name, row in new.items()]

    def moved(measure):
        return f"{sum(b < a for a, b in pairs(measure))}, {sum(b > a for a, b in pairs(measure))}"

    return {
        "Instructions, in all containers": ratio(list(sizes.values())),
        "Shaders that the driver compiles": len(new),
        "Their instructions": ratio([sizes[name] for name in new if name in sizes]),
        "Their machine instructions": ratio(pairs("instructions")),
        "Fewer, more": moved("instructions"),
        "Worst": f"{max((b / a for a, b in pairs('instructions')), default=1):.3f}",
        "Estimated cycles": ratio(pairs("inverse_throughput")),
        "Fewer, more waves per SIMD": moved("subgroups_per_simd"),
    }


def measure(sources, work, options):
    """Print the findings and the table. Gives whether all is well."""
    inputs, outputs = work / "in", work / "out"
    named = referees.gather(sources, inputs)
    entries = referees.legalize(inputs, outputs, f"-O{options.level}", f"-j{options.jobs}")
    done = [name for name, entry in entries.items() if entry["status"] == "done"]
    findings = referees.judge(inputs, outputs, done, options.jobs)
    known = json.loads(options.cache.read_bytes()) if options.cache and options.cache.exists() else {}
    old = machine_code([inputs / name for name in done], known)
    new = machine_code([outputs / name for name in done if "error" not in old[name]], known)
    if options.cache:
        options.cache.write_text(json.dumps(known), encoding="utf-8")
    sizes, is_well = counts(findings), True
    for name, entry in entries.items():
        found = referees.faults(entry, findings.get(name))
        before, after = sizes.get(name, (0, 0))
        found += [f"{before} to {after} instructions"] if after > before else []
        found += problems(old[name], new[name]) if name in new else []
        if options.each and name in new and not found:
            machine = f"{old[name]['instructions']} to {new[name]['instructions']} machine instructions"
            print(f"{named[name]}: {before} to {after} instructions, {machine}")
        for problem in found:
            print(f"{named[name]}: {problem}")
            is_well = False
    print_table(options.level, rows(old, {name: row for name, row in new.items() if "error" not in row}, sizes))
    return is_well


def main():
    parser = command_line(__doc__, level=2)
    parser.add_argument("--cache", type=Path, metavar="FILE", help="keep the statistics here; valid for one driver")
    run(parser, measure)


if __name__ == "__main__":
    main()
