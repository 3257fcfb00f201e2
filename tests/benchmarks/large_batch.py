"""Run many distinct containers in one batch, on processes and on Dask, and kill workers on the way.

    python -m tests.benchmarks.large_batch [--files 10000] [-O LEVEL]

It fails unless every file is done, no two outputs are equal, and both runs write the same bytes. The cluster is a
scheduler and two workers on loopback. Memory is the resident size after a tenth of the files, and near the end.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from pathlib import Path

import psutil

from lanewise_frontend.dxil.parts import rebuilt
from lanewise_frontend.dxil.program import Program
from lanewise_frontend.formats import dxil
from lanewise_frontend.formats.reader import load
from lanewise_frontend.ir import Const
from lanewise_frontend.ir.types import FLOAT
from tests.dxil.build import CONTAINERS

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {
    **os.environ,
    "PYTHONPATH": os.pathsep.join(str(ROOT / folder) for folder in (".", "frontend", "egraph", "extract")),
}
SHADERS = ("denorm_ftz_cs", "denorm_preserve_cs", "root_signature_cs")
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
FIRST_CONSTANT = 0x40490FDB  # pi, whose neighbours no rule treats apart


def write_variants(folder, count):
    """Each has another constant in its shader's last product or sum. There are a hundred in each subfolder."""
    for first, name in enumerate(SHADERS):
        source = load((CONTAINERS / f"{name}.dxil").read_bytes(), verify=False)
        *_, changed = (i for i in source.module.instructions() if i.op in ("fmul", "fadd") and i.type is FLOAT)
        for number in range(first, count, len(SHADERS)):
            changed.operands[1] = Const(FLOAT, FIRST_CONSTANT + number)
            container, _ = rebuilt(source.container, Program(source.module), dxil.to_bitcode(source.module))
            path = folder / f"{number // 100:03}" / f"{number:05}-{name}.dxil"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(container.signed())


@contextmanager
def started(*arguments, **options):
    with psutil.Popen([sys.executable, "-m", *arguments], env=ENVIRONMENT, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.kill()


@contextmanager
def cluster(work):
    """The scheduler's address, and its two workers."""
    found, quiet = work / "scheduler.json", {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with ExitStack() as stack:

        def dask(*arguments):
            return stack.enter_context(started("dask", *arguments, *LOOPBACK, cwd=work, **quiet))

        scheduler = dask("scheduler", "--port", "0", "--scheduler-file", found)
        while not (found.exists() and found.read_bytes().endswith(b"}")):
            if scheduler.poll() is not None:
                sys.exit("Dask's scheduler did not start")
            time.sleep(0.05)
        address = json.loads(found.read_bytes())["address"]
        worker = "worker", address, "--nthreads", "1", "--no-nanny", "--local-directory", work
        yield address, [dask(*worker), dask(*worker)]


def run(work, name, count, options, parents, kills):
    """The digest of each output. `parents` gives the workers' parents, and `kills` the victims, from the command."""
    report, start, memory = work / f"{name}.json", time.perf_counter(), []
    victims = {count * (number + 1) // 4: victim for number, victim in enumerate(kills)}
    arguments = "lanewise", "legalize", work / "in", "-o", work / name, "--report", report, *options
    with started(*arguments, stderr=subprocess.PIPE, text=True) as command:
        for finished, _ in enumerate((line for line in command.stderr if line.startswith("[")), 1):
            if finished in victims:
                victims.pop(finished)(command).kill()
            if count >= 1000 and finished in (count // 10, count - 100):
                workers = [child for parent in parents(command) for child in parent.children()]
                memory.append([max(each.memory_info().rss >> 20 for each in group) for group in ([command], workers)])
        command.wait()
    summary = json.loads(report.read_bytes())["summary"]
    assert (command.returncode, summary["done"], summary["from_batch"], victims) == (0, count, 0, {}), summary
    print(f"{name}: {count:,} done in {time.perf_counter() - start:.0f} s; {len(kills)} workers killed", flush=True)
    for process, (early, late) in zip(("the command", "the largest worker"), zip(*memory, strict=True), strict=False):
        print(f"  memory of {process}: {early} MB, then {late} MB", flush=True)
    return {path.relative_to(work / name): sha256(path.read_bytes()).digest() for path in (work / name).rglob("*.dxil")}


def check(work, count, level):
    write_variants(work / "in", count)
    kills = [lambda command: command.children()[0], lambda command: command.children()[-1]]
    local = run(work, "processes", count, [f"-O{level}", "-j2"], lambda command: [command], kills)
    with cluster(work) as (address, workers):

        def busy():
            """The Dask workers that have started a process of lanewise's."""
            return [worker for worker in workers if worker.poll() is None and worker.children()]

        kills = [lambda _: busy()[0].children()[0], lambda _: (busy() or workers)[-1]]
        remote = run(work, "Dask", count, [f"-O{level}", "--scheduler", address], lambda _: busy(), kills)
    assert len(set(local.values())) == count, "some outputs are missing or equal"
    assert local == remote, "the outputs differ"
    print("the outputs are the same bytes")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--files", type=int, default=10_000)
    parser.add_argument("-O", dest="level", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        check(Path(work), options.files, options.level)


if __name__ == "__main__":
    main()
