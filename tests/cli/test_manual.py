"""What the README and the manual's pages on the commands show is what happens."""

import re
import shlex
import subprocess
from pathlib import Path

from lanewise_frontend import limits

ROOT = Path(__file__).parents[2]
COMMANDS = (ROOT / "notes" / "commands.md").read_text(encoding="utf-8")


def test_the_clang_command_makes_the_example(tool, tmp_path):
    clang, *arguments, _ = shlex.split(re.search(r"(?m)^clang-.*", (ROOT / "README.md").read_text(encoding="utf-8"))[0])
    subprocess.run([tool(clang), *arguments, tmp_path / "tint.ll"], cwd=ROOT, check=True)
    made, kept = (path.read_text(encoding="utf-8") for path in (tmp_path / "tint.ll", ROOT / "notes/examples/tint.ll"))
    assert re.findall(r"(?m)^  .*", made) == re.findall(r"(?m)^  .*", kept) != []


def test_the_python_example_runs(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"(?s)```python\n(.*?)```", COMMANDS)[1], {})
    assert int(capsys.readouterr().out) > 0


def test_every_limit_is_stated():
    values = [value for name, value in vars(limits).items() if name.startswith("MAX_") and name != "MAX_BYTES"]
    table = COMMANDS.partition("## Limits on input")[2].partition("##")[0]
    stated = [int(number.replace(",", "")) for number in re.findall(r"\| (\d[\d,]*)", table)]
    assert sorted(stated) == sorted([*values, limits.MAX_BYTES >> 20])
