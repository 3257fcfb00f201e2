"""File tests. Each `.ll` under `files/` has one `; RUN:` line, with the options of `lanewise legalize`.

Its `; CHECK` lines are the whole output, less the data layout and blank lines; `pytest --refresh` writes them anew.
A case that is refused has `; ERROR: text` instead. Whatever the lines say, the output must mean what the input does.
Where `compare` cannot tell, `; UNKNOWN: text` gives its reason. In the `RUN` line, `%S` is the folder of the file.

Between them, the files make every built-in rule fire.
"""

import argparse
import re
import shlex
from pathlib import Path

import pytest

import lanewise
from lanewise.driver.compilation import Observer
from lanewise.driver.legalize import run
from lanewise.driver.options import Options
from lanewise_egraph.engine import library
from lanewise_egraph.engine.tracing import TracingEngine

FILES = Path(__file__).parent / "files"
PATHS = sorted(FILES.rglob("*.ll"))
OPTIONS = argparse.ArgumentParser()
OPTIONS.add_argument("--target")
OPTIONS.add_argument("--stages")
OPTIONS.add_argument("--split-signatures", action="store_true")
OPTIONS.add_argument("--keep-signatures", action="store_true")
OPTIONS.add_argument("--container", action="store_true")
OPTIONS.add_argument("--disable", action="append", default=[])
OPTIONS.add_argument("-O", dest="level", type=int, default=1)


def read(path):
    """The text of a file test, and its options."""
    text = path.read_text(encoding="utf-8")
    words = shlex.split(re.search(r"; RUN: lanewise legalize (.*) %s", text)[1])
    return text, vars(OPTIONS.parse_args([word.replace("%S", str(path.parent)) for word in words]))


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.relative_to(FILES).as_posix())
def test_file(path, request):
    text, options = read(path)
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
    assert lines == re.findall(r"(?m)^; CHECK\S*: (.*)", text), "if the output is right, run this test with --refresh"
    comparison = lanewise.compare(text, result.ir, target=options["target"])
    if doubt := re.search(r"; UNKNOWN: (.*)", text):
        assert comparison.status == "unknown" and doubt[1] in str(comparison), str(comparison)
    else:
        assert comparison.ok, str(comparison)


class Firings(Observer):
    """Collects the names of the rules that match. It keeps its engines, since registering rules is the slow part."""

    def __init__(self):
        self.names, self.engines = set(), {}

    def instrument(self, engine):
        if engine not in self.engines:
            self.engines[engine] = TracingEngine(engine)
        self.engine = self.engines[engine]
        return self.engine

    def after_saturation(self, rewrite):
        self.names.update(firing.watched.rule.name for firing in self.engine.freeze().firings)


def rules_that_never_fire(paths):
    """The rules that find types are left out: they are not traced, and no other rule can do without them."""
    firings = Firings()
    for text, options in map(read, paths):
        if "; ERROR:" not in text:
            run(text, Options.of(verify=False, **options), observers=[firings])
    return [
        rule.name for rule in library.built_in().rules if rule.phase != "analyze" and rule.name not in firings.names
    ]


@pytest.mark.slow
def test_every_rule_fires():
    idle = rules_that_never_fire(PATHS)
    assert not idle, (
        f"No file test makes these rules fire: {', '.join(idle)}. For each, add a small case under tests/files/, with "
        "a `; RUN:` line and the input, and run `pytest tests/test_files.py --refresh` to write its `; CHECK` lines. "
        "An optimizing rule needs -O1. If no input can make a rule fire, delete the rule."
    )


def test_a_rule_without_a_case_is_found():
    idle = rules_that_never_fire([FILES / "simplify" / "logic.ll"])
    assert "de-morgan" not in idle
    assert "join-casts" in idle
