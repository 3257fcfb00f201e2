"""Have the independent judge check lanewise's outputs: `python .ci/judge.py SHARED [WORD...] [--quick]`.

The words choose the runs whose titles hold them all. Each run is legalized as one batch, and the judge is handed the
finished outputs, since it would start lanewise once a file. Only the inputs in refusals.txt may be refused.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

MIN_COMPARED = 90
FAULTS = ("bad_input", "unreadable", "invalid", "illegal", "wrong")
DXIL_CASES = ("shaders/dxil", "reports/dxil", "reference", "upstream/llvm-directx", "upstream/llvm-scalarizer")
SPIRV_CASES = ("shaders/spirv", "reports/spirv", "reference/load-store-global.ll", "reference/vector-legalization-*")


class Run(NamedTuple):
    """`inputs` are folders or patterns below the cases. With `triple`, only modules whose triple implies the target."""

    target: str
    level: int
    inputs: tuple[str, ...]
    min_compared: int = MIN_COMPARED
    triple: bool = False

    def __str__(self):
        return f"{self.target} -O{self.level} {' '.join(self.inputs)}"


RUNS = [
    Run("dxil", 1, DXIL_CASES),
    Run("scalar", 0, DXIL_CASES),
    *(Run(target, 1, SPIRV_CASES, triple=True) for target in ("spirv", "opencl")),
    Run("spirv", 1, ("upstream/clspv",)),
    *(Run(target, 1, ("stress",)) for target in ("scalar", "spirv", "opencl")),
    Run("scalar", 1, ("raw",), min_compared=0),  # full of undefined behaviour, so few can be compared
]
MORE = [
    *(Run(target, level, DXIL_CASES) for target, level in (("dxil", 0), ("dxil", 2), ("scalar", 1), ("scalar", 2))),
    *(Run(target, level, SPIRV_CASES, triple=True) for target in ("spirv", "opencl") for level in (0, 2)),
    *(Run("spirv", level, ("upstream/clspv",)) for level in (0, 2)),
]


def listed_refusals():
    lines = Path(__file__).with_name("refusals.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(None, 2) for line in lines if line and line[0] != "#")
    return {(target, file): cause for targets, file, cause in rows for target in targets.split(",")}


def gather(shared, judge, cases, runs, programs):
    shutil.copytree(shared / "cases", cases, copy_function=shutil.copyfile)
    for folder in (cases, *cases.rglob("*/")):
        folder.chmod(0o755)
    wanted = {name for run in runs for name in run.inputs}
    if "stress" in wanted:
        subprocess.run([*judge, "stress", cases / "stress", f"--count={programs}"], check=True)
    (cases / "raw").mkdir()
    for seed in range(programs if "raw" in wanted else 0):
        subprocess.run(["llvm-stress-22", f"-seed={seed + 1}", "-o", cases / "raw" / f"{seed + 1}.ll"], check=True)


def files_of(run, cases):
    from lanewise_frontend.formats.text.parser import parse
    from lanewise_frontend.targets import target_file

    found = [f for name in run.inputs for p in cases.glob(name) for f in (p.rglob("*.ll") if p.is_dir() else [p])]
    found = sorted(file for file in found if ".expected" not in file.suffixes)
    if run.triple:
        found = [f for f in found if target_file.for_triple(parse(f.read_text("utf-8")).triple).name == run.target]
    return [file.relative_to(cases).as_posix() for file in found]


def legalize(run, files, cases, work):
    """The cause of each refusal, by file. The outputs are in `work`/out, under the paths of their inputs."""
    for file in files:
        (work / "in" / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(cases / file, work / "in" / file)
    options = ["--target", run.target, f"-O{run.level}", "--timeout", "60", "--report", work / "report.json"]
    options.append("--keep-signatures")  # the judge calls each exported function as its input declares it
    command = [sys.executable, "-Pm", "lanewise", "legalize", work / "in", "-o", work / "out", *options]
    subprocess.run(command, stderr=subprocess.DEVNULL)
    entries = json.loads((work / "report.json").read_text(encoding="utf-8"))["files"]
    return {
        Path(e["input"]).relative_to(work / "in").as_posix(): f"{e['status']}: {e['diagnostics'][0]['message']}"
        for e in entries
        if e["status"] != "done"
    }


def problems(run, judge, cases, work):
    files, listed = files_of(run, cases), listed_refusals()
    refused = legalize(run, files, cases, work)
    for file in files:
        cause, allowed = refused.get(file), listed.get((run.target, file))
        if cause and not (allowed and cause.startswith("refused") and allowed in cause):
            yield f"{file}: {cause}"
        elif allowed and not cause:
            yield f"{file}: is in refusals.txt, but was not refused"
    options = ["--target", run.target, "--json", f"--min-compared={run.min_compared}", "--tool", "cp ../out/{in} {out}"]
    done = subprocess.run([*judge, "run", *options, *files], cwd=work / "in", stdout=subprocess.PIPE, text=True)
    verdict = json.loads(done.stdout)
    for report in verdict["files"]:
        faults = FAULTS if report["file"] in refused else (*FAULTS, "tool_failed")
        yield from (f"{report['file']}: {kind}: {report[kind][0]}" for kind in faults if report[kind])
    compared = verdict["summary"]["compared"]
    functions = compared + verdict["summary"]["not_compared"]
    print(f"  {len(files)} files, {len(refused)} refused; {compared} of {functions} functions compared")
    if 100 * compared < run.min_compared * max(functions, 1):
        yield f"fewer than {run.min_compared}% of the functions were compared"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--quick", action="store_true", help="each case once for each target, and few random programs")
    options = parser.parse_args()
    shared, words = options.shared.resolve(), options.words
    judge = [sys.executable, shared / "judge" / "judge"]
    runs, failed = [run for run in RUNS + MORE * (not options.quick) if all(word in str(run) for word in words)], 0
    with tempfile.TemporaryDirectory() as scratch:
        gather(shared, judge, cases := Path(scratch, "cases"), runs, 10 if options.quick else 200)
        for number, run in enumerate(runs):
            print(run, flush=True)
            start = time.monotonic()
            found = list(problems(run, judge, cases, Path(scratch, str(number))))
            print(*(f"  FAULT {problem}" for problem in found), f"  {time.monotonic() - start:.0f} s", sep="\n")
            failed += bool(found)
    print(f"judge: {len(runs) - failed} passed, {failed} failed")
    sys.exit(bool(failed) or not runs)


if __name__ == "__main__":
    main()
