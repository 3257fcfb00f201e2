"""Measure lanewise on a folder of DXIL containers, against DXC's own code.

    python -m tests.benchmarks.containers FOLDER... [-O LEVEL] [--each] [--no-judge]

An .hlsl file whose first line is `// dxc: FLAGS` is compiled first. The judge takes most of the time: it validates,
compares and counts each output. The exit status is 1 if a container fails, is invalid or wrong, or got larger.
"""

import argparse
import os
import resource
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import geometric_mean

from tests.benchmarks import referees


def ratio(pairs):
    """The totals of (before, after) pairs, and the geometric mean of after over before."""
    if not pairs:
        return "nothing was measured"
    mean = geometric_mean(max(after, 1) / max(before, 1) for before, after in pairs)
    return f"{sum(pair[0] for pair in pairs):,} to {sum(pair[1] for pair in pairs):,}; geometric mean {mean:.3f}"


def counts(findings, measure="instructions"):
    """The judge's count for the input and the output of each container that it could read."""
    return {name: (found[measure]["dxc"], found[measure]["out"]) for name, found in findings.items() if found[measure]}


def judged_rows(findings):
    def files(*kinds):
        return sum(any(found[kind] for kind in kinds) for found in findings.values())

    compared = sum(len(found["compared"]) for found in findings.values())
    skipped = sum(len(found["not_compared"]) for found in findings.values())
    sizes = list(counts(findings).values())
    return {
        "Validated": len(findings) - files("bad_input", "tool_failed", "invalid"),
        "Interface changed, or a new feature needed": files("illegal"),
        "Wrong": files("wrong"),
        "Functions compared": f"{compared} of {compared + skipped}",
        "Smaller": sum(after < before for before, after in sizes),
        "Larger": sum(after > before for before, after in sizes),
        "Instructions": ratio(sizes),
        "Peak live values": ratio(list(counts(findings, "peak_live_values").values())),
    }


def timed_rows(entries, cpu):
    """`cpu` is the time of the whole command. The phases leave out its start-up and LLVM's verifier."""
    phases = Counter()
    for entry in entries:
        phases.update(entry["seconds"])
    formats, total = phases["read"] + phases["write"], phases.total()
    return {
        "Reading, writing and signing": f"{formats:.1f} s of {total:.1f} s in all phases: {formats / total:.0%}",
        "CPU time with start-up and LLVM's verifier": f"{cpu:.1f} s",
    }


def children_cpu():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def print_table(level, rows):
    print(f"\n| At `-O{level}` | |\n| --- | --- |")
    print("\n".join(f"| {title} | {figure} |" for title, figure in rows.items()))


def measure(sources, work, options):
    """Print the findings and the table. Gives whether all is well."""
    inputs, outputs = work / "in", work / "out"
    named = referees.gather(sources, inputs)
    referees.legalize(inputs / min(named), work / "warm.dxil")  # fills the caches, as a user's first run does
    start = children_cpu()
    entries = referees.legalize(inputs, outputs, f"-O{options.level}", f"-j{options.jobs}")
    cpu = children_cpu() - start
    done = [name for name, entry in entries.items() if entry["status"] == "done"]
    findings = {} if options.no_judge else referees.judge(inputs, outputs, done, options.jobs)
    sizes, is_well = counts(findings), True
    for name, entry in entries.items():
        problems = referees.faults(entry, findings.get(name)) if name in findings or name not in done else []
        before, after = sizes.get(name, (0, 0))
        if after > before:
            problems.append(f"larger: {before} to {after} instructions")
        elif options.each and name in sizes:
            print(f"{named[name]}: {before} to {after} instructions")
        for problem in problems:
            print(f"{named[name]}: {problem}")
            is_well = False
    rows = {"Containers": len(entries), "Written": len(done)}
    if findings:
        rows |= judged_rows(findings)
    if done:
        rows["File bytes"] = ratio([[(side / name).stat().st_size for side in (inputs, outputs)] for name in done])
        rows |= timed_rows([entries[name] for name in done], cpu)
    print_table(options.level, rows)
    return is_well


def command_line(description, level):
    """A parser with the arguments of every benchmark on folders of containers."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("-O", dest="level", type=int, default=level, choices=range(3))
    parser.add_argument("-j", dest="jobs", type=int, default=os.cpu_count(), help="for lanewise and for the judge")
    parser.add_argument("--each", action="store_true", help="print the counts of each container")
    return parser


def run(parser, benchmark):
    """Call the benchmark with the shaders, a folder to work in and the options. Exit with 1 unless all is well."""
    options = parser.parse_args()
    sources = [source for folder in options.folders for source in referees.shaders(folder)]
    if not sources:
        parser.error(f"found no {', '.join(referees.SUFFIXES)} files")
    with tempfile.TemporaryDirectory() as work:
        sys.exit(0 if benchmark(sources, Path(work), options) else 1)


def main():
    parser = command_line(__doc__, level=1)
    parser.add_argument("--no-judge", action="store_true", help="give only the bytes and the times")
    run(parser, measure)


if __name__ == "__main__":
    main()
