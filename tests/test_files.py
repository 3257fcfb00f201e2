"""File tests. Each `.ll` under `files/` has one `; RUN:` line, with the options of `lanewise legalize`.

Its `; CHECK` lines are the whole output, less the data layout and blank lines; `pytest --refresh` writes them anew.
A case that is refused has `; ERROR: text` instead. Whatever the lines say, the output must mean what the input does.
"""

import argparse
import re
import shlex
from pathlib import Path

import pytest

import lanewise

FILES = Path(__file__).parent / "files"
OPTIONS = argparse.ArgumentParser()
OPTIONS.add_argument("--target")
OPTIONS.add_argument("--stages")
OPTIONS.add_argument("--split-signatures", action="store_true")
OPTIONS.add_argument("--disable", action="append", default=[])
OPTIONS.add_argument("-O", dest="level", type=int, default=1)


@pytest.mark.parametrize("path", sorted(FILES.rglob("*.ll")), ids=lambda path: path.relative_to(FILES).as_posix())
def test_file(path, request):
    text = path.read_text(encoding="utf-8")
    options = vars(OPTIONS.parse_args(shlex.split(re.search(r"; RUN: lanewise legalize (.*) %s", text)[1])))
    if refusal := re.search(r"; ERROR: (.*)", text):
        with pytest.raises(lanewise.LanewiseError, match=re.escape(refusal[1])):
            lanewise.legalize(text, **options)
        return
    result = lanewise.legalize(text, **options)
    lines = [line.strip() for line in result.ir.splitlines() if line and not line.startswith("target ")]
    if request.config.getoption("refresh"):
        source = re.sub(r"(?m)^; CHECK.*\n", "", text).rstrip()
        text = (
            source
            + "\n\n"
            + "".join(
                f"; CHECK{{LITERAL}}: {line}\n" if "[[" in line or "{{" in line else f"; CHECK: {line}\n"
                for line in lines
            )
        )
        path.write_text(text, encoding="utf-8", newline="\n")
    assert lines == re.findall(r"(?m)^; CHECK\S*: (.*)", text)
    comparison = lanewise.compare(text, result.ir, target=result.target)
    assert comparison.ok, str(comparison)
