"""Work is done once: for equal inputs in a batch, and across runs with `--cache`."""

import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import lanewise
from lanewise.cli.batch import build, cluster
from lanewise.cli.batch.cache import Cache
from lanewise.cli.batch.plan import Job
from lanewise.cli.batch.task import Outcome, Settings, Task
from lanewise.driver.options import Options
from lanewise.driver.result import Statistics
from lanewise_frontend.errors import Diagnostic
from tests.dxil.build import CONTAINERS

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and scripts")
BATCH = ("legalize", "in", "-o", "out", "-O0", "-j1", "--report", "report.json")
TASK = Task(Job("a.ll", "b.ll"), b"input", Settings())
DONE = Outcome("done", 0, (), "dxil", Statistics(3, 2, seconds={"read": 0.0}), b"out\nput")


def entries(project):
    return {each["input"][3:]: each for each in json.loads((project.folder / "report.json").read_bytes())["files"]}


def times_done(project):
    return len((project.folder / "pids").read_text(encoding="utf-8").splitlines())


def with_a_warning():
    """A container whose debug info is dropped."""
    return next(CONTAINERS.glob("*debug*.dxil")).read_bytes()


def test_equal_inputs_are_done_once_under_their_own_names(project):
    for name in ("a", "z"):
        project.shader(f"in/{name}.ll", "announce pids")
        project.write(f"in/{name}-invalid.ll", "define void @f() {\n  ret i32 0\n}\n")
        project.write(f"in/{name}-debug.dxil", with_a_warning())
    project.write("in/bitcode.bc", with_a_warning())  # equal bytes, for another format
    run = project.run(*BATCH)
    assert times_done(project) == 1
    assert "5 done, 2 failed" in run.stderr and run.stderr.endswith("; 2 from equal inputs\n")
    shared, outputs = entries(project), project.files("out")
    assert [name for name, entry in shared.items() if entry["reused"] == "batch"] == [n for n in shared if n[0] == "z"]
    assert shared["z-debug.dxil"]["diagnostics"] and outputs["bitcode.bc"].startswith(b"BC")
    project.run(*BATCH, "--print-after", "lower")  # which reuses nothing
    assert times_done(project) == 3 and project.files("out") == outputs
    unshared = {"seconds": None, "steps": None, "reused": None}
    assert [each | unshared for each in shared.values()] == [each | unshared for each in entries(project).values()]


def test_an_equal_input_has_its_own_fate(project):
    for name in ("a/x", "b", "c"):
        project.shader(f"in/{name}.ll")
    project.write("out/a", "a file where a folder is needed")
    project.run(*BATCH)
    assert [each["status"] for each in entries(project).values()] == ["unwritable", "done", "done"]
    (project.folder / "out/c.ll").unlink()
    project.run(*BATCH, "--update")
    assert [each["status"] for each in entries(project).values()] == ["unwritable", "current", "done"]


def test_a_cache_serves_another_name_and_run(project):
    project.shader("in/a.ll", "announce pids")
    project.write("in/b.dxil", with_a_warning())
    project.run(*BATCH, "--cache", "kept")
    first, outputs = entries(project), project.files("out")
    (project.folder / "in/b.dxil").rename(project.folder / "in/c.dxil")
    assert project.run(*BATCH, "--cache", "kept").stderr.endswith("; 2 from the cache\n")
    assert project.files("out")["c.dxil"] == outputs["b.dxil"]
    (old,), (new,) = first["b.dxil"]["diagnostics"], entries(project)["c.dxil"]["diagnostics"]
    assert new == old | {"file": os.path.join("in", "c.dxil")}
    alone = ("legalize", "in/a.ll", "-O0", "-o", "alone.ll", "--cache", "kept")
    assert project.run(*alone).returncode == 0 and (project.folder / "alone.ll").read_bytes() == outputs["a.ll"]
    assert times_done(project) == 1


@pytest.mark.parametrize(
    "other",
    [
        replace(TASK, data=b"other"),
        replace(TASK, job=Job("a.ll", "b.bc")),
        replace(TASK, settings=Settings(verify_each=True)),
        *(
            replace(TASK, settings=Settings(Options.of(**{name: value})))
            for name, value in {"check": True, "verify": False, "level": 2, "target": "spirv", "disable": "x"}.items()
        ),
    ],
)
def test_an_entry_is_for_one_input_and_one_set_of_options(tmp_path, other):
    cache = Cache(str(tmp_path))
    cache.put(TASK, DONE)
    assert cache.get(TASK) == replace(DONE, reused="cache")
    assert cache.get(other) is None


def test_the_base_of_a_target_is_in_the_key(tmp_path):
    (tmp_path / "mine.toml").write_text('base = "base.toml"')
    digests = set()
    for cost in (2, 3):
        (tmp_path / "base.toml").write_text(f'base = "dxil"\n[costs]\nfadd = {cost}')
        digests.add(Settings(Options.of(tmp_path / "mine.toml")).digest)
    assert len(digests) == 2


@posix
def test_the_versions_of_llc_and_the_validator_are_in_the_key(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    found = set()
    for tool, version in (("llc-22", "22.1.0"), ("llc-22", "22.1.1"), ("spirv-val", "2025")):
        (tmp_path / tool).write_text(f"#!/bin/sh\necho {version}")
        (tmp_path / tool).chmod(0o700)
        found.add(build.environment.__wrapped__(True))
    assert len(found) == 3


def test_a_damaged_or_misplaced_entry_is_a_miss(tmp_path):
    cache, other = Cache(str(tmp_path)), replace(TASK, data=b"other")
    cache.put(other, DONE)
    (theirs,) = tmp_path.glob("*/*/*")
    cache.put(TASK, DONE)
    (ours,) = set(tmp_path.glob("*/*/*")) - {theirs}
    whole = ours.read_bytes()
    flipped = (whole[:n] + bytes([whole[n] ^ 1]) + whole[n + 1 :] for n in range(len(whole)))
    for entry in (theirs.read_bytes(), whole + b"\0", *(whole[:n] for n in range(len(whole))), *flipped):
        ours.write_bytes(entry)
        assert cache.get(TASK) is None
    cache.put(TASK, DONE)
    assert cache.get(TASK).output == DONE.output


def test_failures_and_the_work_of_other_libraries_are_not_kept(tmp_path):
    cache, task = Cache(str(tmp_path)), replace(TASK, data=b"no IR")
    cache.put(TASK, Outcome("timeout", 1))
    cache.put(TASK, replace(DONE, is_foreign=True))
    assert cache.get(TASK) is None
    assert cluster._perform(task, None, build.build_name(), ("another egglog",)).is_foreign
    assert not cluster._perform(task, None, build.build_name(), build.environment(False)).is_foreign


def test_a_warning_about_another_file_keeps_its_name(tmp_path):
    cache = Cache(str(tmp_path))
    cache.put(TASK, replace(DONE, diagnostics=(Diagnostic("x", file="a.ll"), Diagnostic("y", file="rules.py"))))
    assert [each.file for each in cache.get(replace(TASK, job=Job("c.ll", "d.ll"))).diagnostics] == ["c.ll", "rules.py"]


def test_parallel_runs_keep_within_the_limit_and_get_right_entries(tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("no entry")

    def run(_):
        cache = Cache(str(tmp_path), 1)
        for number in range(200):
            task, output = replace(TASK, data=b"%d" % number), bytes([number]) * 10_000
            assert (cache.get(task) or replace(DONE, output=output)).output == output
            cache.put(task, replace(DONE, output=output))
        cache.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(run, range(4)))
    assert 2**19 < sum(path.stat().st_size for path in tmp_path.glob("*/*/*")) <= 2**20
    assert (tmp_path / "mine.txt").exists() and not capsys.readouterr().err


def test_an_entry_in_use_outlasts_newer_ones(tmp_path):
    cache = Cache(str(tmp_path), 1)
    cache.put(TASK, DONE)
    for number in range(200):
        for path in tmp_path.glob("*/*/*"):
            os.utime(path, (earlier := path.stat().st_mtime - 1, earlier))
        assert cache.get(TASK)
        cache.put(replace(TASK, data=b"%d" % number), replace(DONE, output=bytes(20_000)))
    assert cache.get(TASK) and not cache.get(replace(TASK, data=b"0"))


@posix
def test_only_its_owner_can_read_a_cache(tmp_path):
    (tmp_path / "lanewise-outputs").mkdir(0o755)
    Cache(str(tmp_path)).put(TASK, DONE)
    assert sorted(stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")) == [0o600, 0o700, 0o700]


@posix
def test_another_users_cache_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: tmp_path.stat().st_uid + 1)
    with pytest.raises(lanewise.UsageError, match="belongs to another user"):
        Cache(str(tmp_path))


def test_a_cache_that_cannot_be_written_warns_once(tmp_path, capsys):
    cache = Cache(str(tmp_path))
    (tmp_path / "lanewise-outputs").rmdir()
    (tmp_path / "lanewise-outputs").touch()
    cache.put(TASK, DONE)
    cache.put(TASK, DONE)
    cache.close()
    assert capsys.readouterr().err.count("warning: cannot add to the cache") == 1
