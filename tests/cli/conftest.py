import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SOURCE_ROOTS = [HERE.parents[1] / folder for folder in (".", "frontend", "egraph", "extract")]
SHADER = """define <2 x float> @{name}(<2 x float> %v) {{
  %sum = fadd <2 x float> %v, <float 1.0, float 2.0>
  ret <2 x float> %sum
}}
"""


class Project:
    """A scratch folder, and real processes that run in it with the faults of faults/sitecustomize.py."""

    def __init__(self, folder):
        self.folder, self.started = folder, []
        self.env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, [HERE / "faults", *SOURCE_ROOTS]))}

    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_bytes(text.encode() if isinstance(text, str) else text)

    def shader(self, path, *comments, name="main"):
        self.write(path, "".join(f"; {comment}\n" for comment in comments) + SHADER.format(name=name))

    def files(self, folder):
        root = self.folder / folder
        return {p.relative_to(root).as_posix(): p.read_bytes() for p in sorted(root.rglob("*")) if p.is_file()}

    def start(self, *arguments, module="lanewise", **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {"cwd": self.folder, "env": self.env, "encoding": "utf-8", **pipes, **options}
        self.started.append(subprocess.Popen([sys.executable, "-m", module, *arguments], **options))
        return self.started[-1]

    def finish(self, process, stdin=None):
        stdout, stderr = process.communicate(stdin, timeout=120)
        assert "Traceback" not in (stderr or "")
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def run(self, *arguments, stdin=None, **options):
        return self.finish(self.start(*arguments, **options), stdin)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    def announced(self, name):
        """Wait for an input with `; announce NAME`; the ids of the process that has it, and of its parent."""
        path = self.folder / name
        self.until(lambda: path.exists() and path.read_text(encoding="utf-8"))
        return [int(number) for number in path.read_text(encoding="utf-8").split()[:2]]


@pytest.fixture
def project(tmp_path):
    made = Project(tmp_path)
    yield made
    for process in made.started:
        with process:
            process.kill()
