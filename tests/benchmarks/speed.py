"""Measure the command against its goals for speed, each figure as a ratio to a peer in the same run.

    python -m tests.benchmarks.speed [peer] [samples] [start] [memory] [parallel] [scaling]

Times are CPU time, with start-up and all child processes, except that `parallel` compares wall time. Memory is the
peak resident size of the largest process. It needs a POSIX system, `opt-22` and an otherwise idle machine, and
`samples` needs DXC, as `referees.py` says. No run has a cache, and no two files of a batch are equal.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections import Counter
from importlib.metadata import version
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.shapes import SHAPES, zero_initializer

ROOT = Path(__file__).parents[2]
SHADERS = sorted((ROOT / "tests" / "shaders" / "dxil").glob("*.ll"))
SMALL = ROOT / "notes" / "examples" / "tint.ll"
SMALL_CONTAINER = ROOT / "tests" / "dxil" / "containers" / "precise_vs.dxil"
PHASES = {
    "read": "reading, with LLVM's verifier",
    "passes": "plain passes",
    "lower": "building terms",
    "saturate": "egglog, with loading and folding",
    "choose": "choosing",
    "place": "placing",
    "verify": "verifying the output",
    "write": "writing",
}
VARIANT = "\ndefine i32 @variant{0}(i32 %x) {{\n  %y = xor i32 %x, {0}\n  ret i32 %y\n}}\n"
_COMBINE = "instcombine<no-verify-fixpoint>"
_ROUND = f"early-cse<memssa>,{_COMBINE},reassociate,early-cse,{_COMBINE},gvn<no-pre>,sccp,bdce,simplifycfg,dse"
PEER_PASSES = (
    f"globalopt,function(sroa,{_COMBINE},simplifycfg,gvn<no-pre>,scalarizer<load-store>,sroa,{_ROUND},{_ROUND},"
    f"{_COMBINE},scalarizer<load-store>,early-cse,instsimplify,adce),globaldce"
)
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


class Usage(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    report: str = ""  # a batch's, as JSON


def measure(*command):
    with tempfile.TemporaryFile() as printed:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, stdout=subprocess.DEVNULL, stderr=printed)
        _, status, used = os.wait4(process.pid, 0)
        wall, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        if process.returncode:
            printed.seek(0)
            sys.exit(f"failed: {' '.join(map(str, command))}\n{printed.read().decode(errors='replace')[-2000:]}")
    return Usage(used.ru_utime + used.ru_stime, wall, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def legalize(source, output, *options):
    """`-P` makes it the installed lanewise, which is compiled if it came from a wheel, and not that of this folder."""
    return measure(sys.executable, "-Pm", "lanewise", "legalize", source, "-o", output, *options)


def batch(folder, output, level):
    """With one worker, and a report."""
    used = legalize(folder, output, level, "-j1", "--report", report := output.with_suffix(".json"))
    return used._replace(report=report.read_text(encoding="utf-8"))


def least(repeats, *timers):
    """The shortest time of each. They take turns, so that a busy moment does not fall on one alone."""
    return map(min, zip(*([timer() for timer in timers] for _ in range(repeats)), strict=True))


def row(what, ours, peer, unit, at_most=None, at_least=None):
    ratio = ours / peer
    goal, met = (f"<= {at_most}", ratio <= at_most) if at_most else (f">= {at_least}", ratio >= at_least)
    figures = f"{ours:.2f} {unit} | {peer:.2f} {unit} | {ratio:.2f} | {goal}"
    print(f"| {what} | {figures} | {'met' if met else 'MISSED'} |", flush=True)


def print_shares(runs):
    """Two tables with a column for each batch: its CPU time by phase, and the same time by step."""
    phases, steps = {}, {}
    for name, used in runs.items():
        by_phase, by_step = Counter(), Counter()
        for file in json.loads(used.report)["files"]:
            by_phase.update({PHASES.get(phase, phase): seconds for phase, seconds in file["seconds"].items()})
            by_step.update(file["steps"])
        phases[name] = {"start-up, files and messages": used.cpu - by_phase.total(), **by_phase}
        steps[name] = {**by_step, "outside the steps": used.cpu - by_step.total()}
    for title, columns in (("Phase", phases), ("Step", steps)):
        print(f"\n| {title} | {' | '.join(runs)} |\n|{' --- |' * (len(runs) + 1)}")
        for key in dict.fromkeys(key for column in columns.values() for key in column):
            cells = (
                f"{column[key] / runs[name].cpu:.1%} ({column[key]:.2f} s)" if key in column else ""
                for name, column in columns.items()
            )
            print(f"| {key} | {' | '.join(cells)} |")
    print("\nWhat a phase loads at its first use, such as LLVM or a rule, counts in that phase.")


def peer(work, options):
    def opt():
        return sum(
            measure("opt-22", "-S", f"-passes={PEER_PASSES}", file, "-o", work / "opt.ll").cpu for file in SHADERS
        )

    def ours(level):
        return lambda: batch(SHADERS[0].parent, work / "out", level)

    goals = {f"-O{level}": goal for level, goal in ((1, 5), (0, 3)) if options.level in (None, level)}
    theirs, *runs = least(options.repeats, opt, *map(ours, goals))
    for (level, goal), used in zip(goals.items(), runs, strict=True):
        row(f"{level} on {len(SHADERS)} shaders, against opt-22", used.cpu, theirs, "s", at_most=goal)
    return {f"IR at {level}": used for level, used in zip(goals, runs, strict=True)}


def samples(work, options):
    def dxc():
        command = [sys.executable, "-m", "tests.benchmarks.samples", options.samples, work / "dxc", str(options.stride)]
        done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE)
        return sys.exit(done.returncode) if done.returncode else float(done.stdout)

    theirs, used = least(options.repeats, dxc, lambda: batch(work / "dxc", work / "containers", "-O1"))
    count = json.loads(used.report)["summary"]["done"]
    row(f"-O1 on {count} containers, against DXC's compile of them", used.cpu, theirs, "s", at_most=5)
    return {"Containers at -O1": used}


def start(work, options):
    container, text, python, egglog = least(
        3 * options.repeats,
        lambda: legalize(SMALL_CONTAINER, work / "small.dxil").cpu,
        lambda: legalize(SMALL, work / "small.ll").cpu,
        lambda: measure(sys.executable, "-c", "pass").cpu,
        lambda: measure(sys.executable, "-c", "import egglog").cpu,
    )
    figures = f"{container:.2f} s | {python:.2f} s | {container / python:.1f}"
    print(f"| one small container from a cold process, against Python's own start | {figures} | | |")
    row("one small file of IR, against `import egglog`", text, egglog, "s", at_most=2.5)


def library(work, count):
    """The shaders over and over, each copy with a function of its own."""
    (folder := work / f"library-{count}").mkdir(exist_ok=True)
    for number, shader in enumerate(islice(cycle(SHADERS), count)):
        (folder / f"{number:05}-{shader.name}").write_bytes(shader.read_bytes() + VARIANT.format(number).encode())
    return folder


def memory(work, options):
    for level in (f"-O{level}" for level in (1, 0) if options.level in (None, level)):
        counts = options.files, options.files // 10
        many, few = (batch(library(work, count), work / "memory", level).megabytes for count in counts)
        row(f"{level} memory for {options.files:,} files, against a tenth of them", many, few, "MB", at_most=1.1)


def parallel(work, options):
    files, level = library(work, options.files), _one_level(options)
    one, two = (legalize(files, work / jobs, level, jobs) for jobs in ("-j1", "-j2"))
    row(f"{level} -j1 on {options.files:,} files, against -j2 (wall time)", one.wall, two.wall, "s", at_least=1.7)


def _one_level(options):
    return "-O1" if options.level is None else f"-O{options.level}"


def scaling(work, options):
    def run(shape, size):
        (work / "shape.ll").write_text(shape(size), encoding="utf-8")
        return legalize(work / "shape.ll", work / "shaped.ll", _one_level(options))

    for shape, size in SHAPES.items():
        small, large = run(shape, size), run(shape, 10 * size)
        name = f"{_one_level(options)} {shape.__name__.replace('_', ' ')} of {10 * size:,}"
        row(f"{name}, against {size:,}: time", large.cpu, small.cpu, "s", at_most=13)
        row(f"{name}, against {size:,}: memory", large.megabytes, small.megabytes, "MB", at_most=13)
        if shape.__name__ == "long_block":
            row(f"{name}, against 2 GB", large.megabytes, 2e9 / 2**20, "MB", at_most=1)
    many, few = least(options.repeats, lambda: run(zero_initializer, 10**6).cpu, lambda: run(zero_initializer, 10).cpu)
    row("a zeroinitializer of a million vectors, against ten", many, few, "s", at_most=1.2)


def main():
    parts = {part.__name__: part for part in (peer, samples, start, memory, parallel, scaling)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", type=lambda name: parts.get(name) or parser.error(f"no part '{name}'"))
    parser.add_argument("--repeats", type=int, default=3, help="of the short measurements, whose best counts")
    parser.add_argument("--files", type=int, default=1000, help="in the batches of `memory` and `parallel`")
    parser.add_argument("-O", dest="level", type=int, help="the only level for `peer`, `memory`, `parallel`, `scaling`")
    parser.add_argument(
        "--samples", type=lambda path: Path(path).resolve(), default=ROOT / "tests/dxil/hlsl", help="a folder of HLSL"
    )
    parser.add_argument("--stride", type=int, default=1, help="take only every Nth of the samples")
    options = parser.parse_args()
    print(
        f"Python {platform.python_version()}, egglog {version('egglog')}, {os.cpu_count()} {platform.machine()} cores"
    )
    print("\n| Measured | It | Its peer | Ratio | Goal | |\n| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as work:
        legalize(SMALL, Path(work, "small.ll"))  # compiles the sources and the rules, as a user's first run does
        legalize(SMALL_CONTAINER, Path(work, "small.dxil"))
        runs = {}
        for part in options.parts or parts.values():
            runs |= part(Path(work), options) or {}
    if runs:
        print_shares(runs)


if __name__ == "__main__":
    main()
