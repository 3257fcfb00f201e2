"""Run the command on DXIL containers, and hand its outputs to referees that share no code with it.

The referees are in the folder that $SHARED names, or else in ../shared: DXC, the judge, and Mesa through vkd3d.
"""

import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.dxil.build import compiled, referee

ROOT = Path(__file__).parents[2]
SHARED = Path(os.environ.get("SHARED") or ROOT.parent / "shared").resolve()
FAULTS = ("bad_input", "unreadable", "tool_failed", "invalid", "illegal", "wrong")
SUFFIXES = (".dxil", ".cso", ".hlsl")


def shaders(folder):
    """The containers below a folder, and the HLSL files whose first line has DXC's flags."""
    found = (path for path in sorted(folder.rglob("*")) if path.suffix in SUFFIXES)
    return [path for path in found if path.suffix != ".hlsl" or path.read_bytes().startswith(b"// dxc:")]


def gather(sources, folder):
    """Make a container of each source in one folder. Gives the source of each, by the container's name."""
    dxc = referee("dxc") or sys.exit("set SHARED to the folder that holds dxc/dxc.py")
    folder.mkdir(parents=True)
    named = {f"{number:04}-{source.stem}.dxil": source for number, source in enumerate(sources)}
    for name, source in named.items():
        (folder / name).write_bytes(compiled(dxc, source) if source.suffix == ".hlsl" else source.read_bytes())
    return named


def legalize(inputs, outputs, *options):
    """The report's entry for each container, by name."""
    report = outputs.with_name(f"{outputs.name}.json")
    command = [sys.executable, "-Pm", "lanewise", "legalize", inputs, "-o", outputs, "--report", report, *options]
    done = subprocess.run(command, stderr=subprocess.PIPE, text=True)
    if not report.exists():
        sys.exit(done.stderr)
    return {Path(entry["input"]).name: entry for entry in json.loads(report.read_bytes())["files"]}


def judge(inputs, outputs, names, jobs=2):
    """The judge's findings on each named container. It gets finished outputs, or it would start lanewise for each."""
    if not names:
        return {}
    fetch = f"""sh -c 'cp "$0/$(basename "$1")" "$2"' {shlex.quote(str(outputs))} {{in}} {{out}}"""
    command = [sys.executable, SHARED / "judge" / "judge", "containers", "--json", f"--jobs={jobs}", "--tool", fetch]
    done = subprocess.run([*command, *names], cwd=inputs, stdout=subprocess.PIPE)
    if not done.stdout:
        sys.exit(f"the judge ended with status {done.returncode}, and gave no verdict")
    return {found["file"]: found for found in json.loads(done.stdout)["files"]}


def faults(entry, found):
    """All that is wrong with one container, from its entry in the report and the judge's findings."""
    if entry["status"] != "done":
        return [f"{entry['status']}: {entry['diagnostics'][0]['message']}"]
    return [f"{kind}: {found[kind][0]}" for kind in FAULTS if found[kind]]


def _python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)


def _stores_doubles(path):
    return "dx.op.splitDouble" in _python(SHARED / "dxc" / "dxc.py", "disassemble", path).stdout


def run_on_mesa(inputs, outputs, names):
    """Run each named compute shader before and after. Gives "" where both write the same, and else what went wrong."""

    def run(name):
        pair = inputs / name, outputs / name
        done = _python(SHARED / "dxc" / "gpu.py", "same", *pair)
        if done.returncode == 1 and _stores_doubles(pair[0]):
            done = _python("-m", "tests.benchmarks.same_doubles", *pair)
        return f"status {done.returncode}: {(done.stdout + done.stderr).strip()}" if done.returncode else ""

    with ThreadPoolExecutor(os.cpu_count()) as pool:  # the first goes alone, since it may have to fetch vkd3d
        return dict(zip(names, [*map(run, names[:1]), *pool.map(run, names[1:])], strict=True))
