"""What the README and the manual's pages on the commands show is what happens."""

import re
import shlex
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

import lanewise
from lanewise.cli import main
from lanewise_frontend import limits
from tests.dxil.build import CONTAINERS

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_clang_command_makes_the_example(tool, tmp_path):
    clang, *arguments, _ = shlex.split(re.search(r"(?m)^clang-.*", page("README.md"))[0])
    subprocess.run([tool(clang), *arguments, tmp_path / "tint.ll"], cwd=ROOT, check=True)
    made, kept = (path.read_text(encoding="utf-8") for path in (tmp_path / "tint.ll", ROOT / "notes/examples/tint.ll"))
    assert re.findall(r"(?m)^  .*", made) == re.findall(r"(?m)^  .*", kept) != []


def test_the_commands_from_clang_to_a_container_run(tool, dxc, tmp_path, monkeypatch):
    lines = re.search(r"(?s)```sh\n(.*?)```", page("notes/clang.md"))[1].splitlines()
    (clang, *arguments), (_, *words) = map(shlex.split, lines)
    shutil.copytree(ROOT / "notes" / "examples", tmp_path / "notes" / "examples")
    monkeypatch.chdir(tmp_path)
    subprocess.run([tool(clang), *arguments], check=True)
    with pytest.raises(SystemExit, match="0"):
        main(words)
    dxc.validate(Path(words[-1]).read_bytes())


def test_the_dxc_command_makes_the_example(dxc, monkeypatch):
    monkeypatch.chdir(ROOT)
    *flags, source, _, kept = shlex.split(re.search(r"(?m)^dxc (.*)", page("README.md"))[1])
    made = dxc.compile_file(Path(source), *flags)
    assert lanewise.disassemble(made) == lanewise.disassemble(Path(kept).read_bytes())


@pytest.mark.parametrize("name", ["notes/commands.md", "notes/containers.md"])
def test_the_python_example_runs(name, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    exec(re.search(r"(?s)```python\n(.*?)```", page(name))[1], {})
    assert int(capsys.readouterr().out) > 0


@pytest.mark.parametrize("name", ["README.md", "notes/commands.md", "notes/containers.md", "notes/notebooks.md"])
def test_the_commands_run(name, tmp_path, monkeypatch):
    """In their order, in a copy of the files that they name. The LLVM IR that `verify` is shown on is illegal."""
    shutil.copytree(ROOT / "notes" / "examples", tmp_path / "notes" / "examples")
    shutil.copytree(ROOT / "tests/dxil/long_vectors", tmp_path / "tests/dxil/long_vectors")
    (folder := tmp_path / "tests" / "dxil" / "containers").mkdir(parents=True)
    shutil.copy(CONTAINERS / "careless_sample_ps.dxil", folder)
    monkeypatch.chdir(tmp_path)
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", page(name)))
    lines = re.findall(r"(?m)(?:^|&& )lanewise (.*)", blocks)
    assert lines
    for line in lines:
        with pytest.raises(SystemExit) as end:
            main(shlex.split(line, comments=True))
        assert end.value.code == (1 if re.match(r"verify \S+\.ll", line) else 0), line


def test_every_limit_is_stated():
    values = [value for name, value in vars(limits).items() if name.startswith("MAX_")]
    tables = (
        page(f"notes/{name}.md").partition("## Limits")[2].partition("##")[0] for name in ("commands", "containers")
    )
    cells = " ".join(re.findall(r"(?m)\| (\d[^|]*)\|$", "".join(tables)))
    stated = [int(n.replace(",", "")) << (20 if mib else 0) for n, mib in re.findall(r"(\d+(?:,\d+)*)( MiB)?", cells)]
    assert Counter(values) - Counter(stated) == Counter()


PAGES = ["README.md", *sorted(f"notes/{path.name}" for path in (ROOT / "notes").glob("*.md"))]


def prose(name):
    return re.sub(r"(?s)```.*?```", "", page(name))


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_every_link_leads_somewhere(name):
    for file, anchor in re.findall(r"\]\((?!https:)([\w./-]*)(?:#([\w-]+))?\)", prose(name)):
        path = (ROOT / name).parent / file if file else ROOT / name
        assert path.exists(), file
        assert not anchor or anchor in anchors(path), f"{file}#{anchor}"


@pytest.mark.parametrize("name", PAGES)
def test_every_source_path_exists(name):
    """A path may leave out the folder of its package. A recipe's new file is not there yet."""
    paths = re.findall(r"(?<!such as )`((?:frontend|egraph|extract|lanewise|tests)/[\w./-]*)`", prose(name))
    in_package = {path: re.sub(r"^(frontend|egraph|extract)/(?!lanewise_)", r"\1/lanewise_\1/", path) for path in paths}
    assert [path for path, full in in_package.items() if not (ROOT / full).exists()] == []


def test_the_readme_lists_every_page():
    assert [name for name in PAGES[1:] if f"]({name}) |" not in page("README.md")] == []
