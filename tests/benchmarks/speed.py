"""Measure the command against its goals for speed, each figure as a ratio to a peer in the same run.

    python -m tests.benchmarks.speed [peer] [start] [parallel] [scaling]

Times are CPU time, with start-up and all child processes, except that `parallel` compares wall time. Memory is the
peak resident size of the largest process. It needs a POSIX system, `opt-22` and an otherwise idle machine.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.shapes import SHAPES, zero_initializer

ROOT = Path(__file__).parents[2]
SHADERS = sorted((ROOT / "tests" / "shaders" / "dxil").glob("*.ll"))
SMALL = ROOT / "notes" / "examples" / "tint.ll"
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
    return measure(sys.executable, "-m", "lanewise", "legalize", source, "-o", output, *options)


def least(repeats, *timers):
    """The shortest time of each. They take turns, so that a busy moment does not fall on one alone."""
    return map(min, zip(*([timer() for timer in timers] for _ in range(repeats)), strict=True))


def row(what, ours, peer, unit, at_most=None, at_least=None):
    ratio = ours / peer
    goal, met = (f"<= {at_most}", ratio <= at_most) if at_most else (f">= {at_least}", ratio >= at_least)
    figures = f"{ours:.2f} {unit} | {peer:.2f} {unit} | {ratio:.2f} | {goal}"
    print(f"| {what} | {figures} | {'met' if met else 'MISSED'} |", flush=True)


def peer(work, options):
    def opt():
        return sum(
            measure("opt-22", "-S", f"-passes={PEER_PASSES}", file, "-o", work / "opt.ll").cpu for file in SHADERS
        )

    def ours(level):
        return lambda: legalize(SHADERS[0].parent, work / "out", level, "-j1").cpu

    theirs, plain, optimized = least(options.repeats, opt, ours("-O0"), ours("-O1"))
    row(f"-O0 on {len(SHADERS)} shaders, against opt-22", plain, theirs, "s", at_most=7)
    row(f"-O1 on {len(SHADERS)} shaders, against opt-22", optimized, theirs, "s", at_most=12)


def start(work, options):
    ours, theirs = least(
        3 * options.repeats,
        lambda: legalize(SMALL, work / "small.ll").cpu,
        lambda: measure(sys.executable, "-c", "import egglog").cpu,
    )
    row("one small file, against `import egglog`", ours, theirs, "s", at_most=2.5)


def parallel(work, options):
    def library(count):
        (folder := work / f"library-{count}").mkdir()
        for number, shader in enumerate(islice(cycle(SHADERS), count)):
            shutil.copyfile(shader, folder / f"{number:05}-{shader.name}")
        return folder

    files, level = library(options.files), f"-O{options.level}"
    one, two = (legalize(files, work / jobs, level, jobs) for jobs in ("-j1", "-j2"))
    tenth = legalize(library(options.files // 10), work / "tenth", level, "-j1")
    row(f"{level} -j1 on {options.files} files, against -j2 (wall time)", one.wall, two.wall, "s", at_least=1.7)
    row(f"memory for {options.files} files, against a tenth of them", one.megabytes, tenth.megabytes, "MB", at_most=1.2)


def scaling(work, options):
    def run(shape, size):
        (work / "shape.ll").write_text(shape(size), encoding="utf-8")
        return legalize(work / "shape.ll", work / "shaped.ll", f"-O{options.level}")

    for shape, size in SHAPES.items():
        small, large = run(shape, size), run(shape, 10 * size)
        name = f"-O{options.level} {shape.__name__.replace('_', ' ')} of {10 * size:,}"
        row(f"{name}, against {size:,}: time", large.cpu, small.cpu, "s", at_most=13)
        row(f"{name}, against {size:,}: memory", large.megabytes, small.megabytes, "MB", at_most=13)
        if shape.__name__ == "long_block":
            row(f"{name}, against 2 GB", large.megabytes, 2e9 / 2**20, "MB", at_most=1)
    many, few = least(options.repeats, lambda: run(zero_initializer, 10**6).cpu, lambda: run(zero_initializer, 10).cpu)
    row("a zeroinitializer of a million vectors, against ten", many, few, "s", at_most=1.2)


def main():
    parts = {part.__name__: part for part in (peer, start, parallel, scaling)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", type=lambda name: parts.get(name) or parser.error(f"no part '{name}'"))
    parser.add_argument("--repeats", type=int, default=3, help="of the short measurements, whose best counts")
    parser.add_argument("--files", type=int, default=1000, help="in the batch of `parallel`")
    parser.add_argument("-O", dest="level", type=int, default=1, help="the level for `parallel` and `scaling`")
    options = parser.parse_args()
    print(
        f"Python {platform.python_version()}, egglog {version('egglog')}, {os.cpu_count()} {platform.machine()} cores"
    )
    print("\n| Measured | It | Its peer | Ratio | Goal | |\n| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as work:
        legalize(SMALL, Path(work, "small.ll"))  # fills the caches, as a user's first run does
        for part in options.parts or parts.values():
            part(Path(work), options)


if __name__ == "__main__":
    main()
