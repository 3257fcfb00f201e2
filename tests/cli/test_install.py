"""Installed outside the checkout, lanewise runs the main job. The dependencies are those of the running Python."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hatch_build
import lanewise

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "notes" / "examples" / "tint.ll"
CONTAINER = EXAMPLE.with_name("lights.dxil")
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")
FILES_OF = "import importlib, sys\nfor name in sys.argv[1:]: print(importlib.import_module(name).__file__)"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder, tool):
    """CI has built one already."""
    if built := os.environ.get("LANEWISE_WHEEL"):
        return built
    tool("cc")
    run(*PIP, "wheel", *OFFLINE, ROOT, "--wheel-dir", folder)
    return next(folder.glob("lanewise-*.whl"))


def git_url(folder, tool):
    """A repository of the working tree, which shows a needed file that .gitignore hides."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv*", ".*cache", "__pycache__", "tests"))
    git = (tool("git"), "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.com")
    run(*git, "init"), run(*git, "add", "."), run(*git, "commit", "--no-gpg-sign", "-m", "test")
    return f"git+{folder.as_uri()}"


def compiled_sources(pattern):
    package = pattern.partition("/")[0]
    return list((ROOT / package.removeprefix("lanewise").lstrip("_")).glob(pattern))


def test_the_build_lists_only_modules_that_exist():
    assert [pattern for pattern in hatch_build.PATTERNS if not compiled_sources(pattern)] == []


def test_no_compiled_module_has_a_cached_property():
    """mypyc makes it a plain property, without a warning."""
    sources = [path for pattern in hatch_build.PATTERNS for path in compiled_sources(pattern)]
    assert [path for path in sources if "cached_property" in path.read_text(encoding="utf-8")] == []


def test_no_compiled_module_reads_its_own_file():
    sources = [path for pattern in hatch_build.PATTERNS for path in compiled_sources(pattern)]
    own = re.compile(r"\(__file__\)(?!\.with_name|\.parent)")
    assert [path for path in sources if own.search(path.read_text(encoding="utf-8"))] == []


def test_no_public_name_is_compiled():
    """It would lose its docstring, and raise TypeError before its own checks of the arguments."""
    files = {getattr(lanewise, name).__module__.replace(".", "/") for name in lanewise.__all__}
    files = {f"{file}{end}" for file in files for end in (".py", "/__init__.py")}
    assert [file for file in files for pattern in hatch_build.PATTERNS if Path(file).match(pattern)] == []


@pytest.mark.slow
@pytest.mark.parametrize(("source", "has_compiler"), [(wheel, True), (git_url, False)])
def test_an_installed_copy_gives_the_same_output(source, has_compiler, tmp_path, tool, monkeypatch):
    site = tmp_path / "site"
    if not has_compiler:
        monkeypatch.setenv("CC", "no-such-compiler")
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", site, source(tmp_path / "source", tool))
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    assert all(path.name.startswith(("lanewise", "bin", "Scripts")) for path in site.iterdir())
    for name in ("frontend", "egraph", "extract"):  # a user's own files, which Python finds first
        (tmp_path / f"{name}.py").write_text("raise SystemExit('this is not lanewise')", encoding="utf-8")
        where = f"import lanewise_{name} as package; print(package.__file__)"
        assert str(site) in run(sys.executable, "-c", where, **outside)
    modules = [".".join(path.relative_to(site).with_suffix("").parts) for path in hatch_build.compiled_files(site)]
    files = run(sys.executable, "-c", FILES_OF, *(name.removesuffix(".__init__") for name in modules), **outside)
    assert {file.endswith(".py") for file in files.splitlines()} == {not has_compiler}
    for target in ("dxil", "spirv"):
        shader = min((ROOT / "tests" / "shaders" / target).glob("*.O2.ll"))
        made = run(sys.executable, "-m", "lanewise", "legalize", shader, "-O2", **outside)
        assert made == lanewise.legalize(shader.read_bytes(), level=2).ir
    damaged = tmp_path / "damaged.bc"
    damaged.write_bytes(lanewise.legalize(CONTAINER.read_bytes()).bitcode[:-40])
    done = subprocess.run([sys.executable, "-m", "lanewise", "legalize", damaged], capture_output=True, **outside)
    assert b"truncated or damaged" in done.stderr
    command = next(site.glob("*/lanewise.exe" if os.name == "nt" else "bin/lanewise"))
    run(command, "legalize", EXAMPLE, "-o", "out/", "--timeout", "100", **outside)
    run(command, "legalize", CONTAINER, "-o", "out/", **outside)
    assert (tmp_path / "out" / CONTAINER.name).read_bytes() == lanewise.legalize(CONTAINER.read_bytes()).container
    expected = lanewise.legalize(EXAMPLE.read_text(encoding="utf-8")).ir
    assert "@dx.op.unary.f32" in expected
    assert (tmp_path / "out" / EXAMPLE.name).read_text(encoding="utf-8") == expected
