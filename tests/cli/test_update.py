"""`--update` keeps an output only for the code that wrote it, and the files of release 0.1.0 still open."""

import json
import os
import shutil
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from lanewise.cli.batch.build import environment

RELEASE = Path(__file__).with_name("release-0.1.0")  # what its `legalize in -o out --report report.json` wrote
UPDATE = ("legalize", "a.ll", "-O0", "-o", "out/", "--update")
RULE = """from lanewise.rules import *

@optimizing
def twice(x: Value):
    "Doubling."
    yield refine(add(x, x), {}, same(T, I32))
"""


def test_a_change_to_the_code_or_its_data_outdates_an_output(project):
    site = project.folder / "site"
    for package in ("lanewise", "lanewise_frontend", "lanewise_egraph", "lanewise_extract"):
        shutil.copytree(import_module(package).__path__[0], site / package)
    copied = {**project.env, "PYTHONPATH": str(site), "PYTHONHASHSEED": "7"}
    project.shader("a.ll")
    assert "[1/1] done" in project.run(*UPDATE).stderr
    assert "[1/1] current" in project.run(*UPDATE, env=copied).stderr
    for changed in ("lanewise_extract/emit.py", "lanewise_frontend/targets/dxil.toml", "lanewise_extract/native.so"):
        with (site / changed).open("a", encoding="utf-8") as file:
            file.write("# another build\n")
        assert "[1/1] done" in project.run(*UPDATE, env=copied).stderr


def test_another_version_of_a_library_outdates_an_output(project):
    env = {**project.env, "PYTHONPATH": os.pathsep.join([project.env["PYTHONPATH"], str(project.folder / "site")])}
    project.shader("a.ll")
    project.write("site/numpy-99.dist-info/METADATA", "")
    assert "[1/1] done" in project.run(*UPDATE).stderr
    assert "[1/1] current" in project.run(*UPDATE, env=env).stderr
    project.write("site/egglog-99.dist-info/METADATA", "")
    assert "[1/1] done" in project.run(*UPDATE, env=env).stderr


def test_the_libraries_are_found_as_the_standard_library_finds_them():
    found = " ".join(environment(False))
    for name in ("egglog", "lark", "llvmlite", "mpmath", "z3_solver"):
        assert f"{name}-{version(name)}" in found


def test_a_change_to_an_imported_rule_outdates_an_output(project):
    env = {**project.env, "PYTHONPATH": os.pathsep.join([project.env["PYTHONPATH"], str(project.folder / "library")])}
    project.shader("a.ll")
    project.write("rules.py", "from studio_rules import twice\n")
    project.write("library/studio_rules.py", RULE.format("mul(x, const(2))"))
    assert "[1/1] done" in project.run(*UPDATE, "--rules", "rules.py", env=env).stderr
    assert "[1/1] current" in project.run(*UPDATE, "--rules", "rules.py", env=env).stderr
    project.write("library/studio_rules.py", RULE.format("sub(x, sub(const(0), x))"))
    assert "[1/1] done" in project.run(*UPDATE, "--rules", "rules.py", env=env).stderr


def test_an_old_journal_keeps_its_lines_and_vouches_for_no_output(project):
    shutil.copytree(RELEASE, project.folder, dirs_exist_ok=True)
    header, a, b = project.files("out")[".lanewise-journal"].splitlines()
    assert "[1/1] done" in project.run("legalize", "in/a.ll", "-o", "out/", "--update").stderr
    lines = project.files("out")[".lanewise-journal"].splitlines()
    assert (lines[0], lines[2]) == (header, b) and lines[1] != a and lines[1].startswith(b"a.ll ")


def shape(value):
    """Each key of a JSON value, with its path and type."""
    if not isinstance(value, dict | list):
        return {(type(value),)}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {(key, *rest) for key, item in items for rest in shape(item)}


def test_a_report_has_all_that_an_old_one_had(project):
    shutil.copytree(RELEASE / "in", project.folder / "in")
    project.run("legalize", "in", "-o", "out", "--report", "report.json", "-j1")
    old, new = (json.loads((folder / "report.json").read_bytes()) for folder in (RELEASE, project.folder))
    assert new["format"] == old["format"] and shape(old) <= shape(new)
    assert [file["status"] for file in new["files"]] == [file["status"] for file in old["files"]]
