"""A real Dask scheduler and two workers, on loopback."""

import json
import os
import signal
import socket
import subprocess

import pytest

import lanewise
from lanewise.cli.batch import cluster
from lanewise.cli.batch.plan import Job
from lanewise.cli.batch.task import Settings, Task
from tests.benchmarks import large_batch
from tests.dxil.build import CONTAINERS

if not os.environ.get("CI"):
    pytest.importorskip("distributed")

LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
RULE = """from lanewise.rules import Value, fadd, fmul, optimizing, real, refine

@optimizing
def twice(x: Value):
    "Doubling is exact."
    yield refine(fmul(x, real(2.0)), fadd(x, x))
"""


def dask(project, name, *arguments):
    """Each has a folder of its own, in which the batch's relative paths lead nowhere."""
    (folder := project.folder / name).mkdir()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    env = {**project.env, "DASK_TEMPORARY_DIRECTORY": str(folder)}
    return project.start(*arguments, *LOCAL, module="dask", cwd=folder, env=env, **quiet)


def start_cluster(project):
    found = project.folder / "scheduler.json"
    scheduler = dask(project, "scheduler", "scheduler", "--port", "0", "--scheduler-file", str(found))
    project.until(lambda: found.exists() and found.read_text(encoding="utf-8").endswith("}"))
    address = json.loads(found.read_text(encoding="utf-8"))["address"]
    workers = [dask(project, name, "worker", address, "--nthreads", "1", "--no-nanny") for name in ("w1", "w2")]
    return scheduler, address, workers


@pytest.mark.slow
def test_a_batch_outlives_a_dask_worker_and_matches_a_local_one(project):
    _, address, workers = start_cluster(project)
    for name in "abcdefgh":
        project.shader(f"in/{name}.ll", name=name)
    project.shader("in/d.ll", f"announce {project.folder / 'pids'}", f"wait for {project.folder / 'go'}")
    project.shader("in/e.ll", "abort")
    project.write("in/h.dxil", (CONTAINERS / "precise_vs.dxil").read_bytes())
    project.write("rules.py", RULE)
    batch = project.start("legalize", "in", "-o", "remote", "--rules", "rules.py", "--scheduler", address)
    busy = project.announced("pids")[1]
    assert busy in [worker.pid for worker in workers]
    os.kill(busy, getattr(signal, "SIGKILL", signal.SIGTERM))
    project.write("go", "")
    run = project.finish(batch)
    assert run.returncode == 1
    assert "8 done, 1 failed" in run.stderr and "native trouble" in run.stderr
    project.run("legalize", "in", "-o", "local", "--rules", "rules.py")
    assert project.files("remote") == project.files("local")


@pytest.mark.slow
def test_a_cluster_fills_the_cache_that_a_local_batch_reads_and_reads_its_entries(project):
    _, address, _ = start_cluster(project)
    project.shader("in/a.ll", name="a")
    project.write("in/b.dxil", (CONTAINERS / "precise_vs.dxil").read_bytes())

    def reused(output, *options):
        run = project.run("legalize", "in", "-o", output, "--cache", "cache", "--report", "-", *options)
        assert run.returncode == 0, run.stderr
        return [file["reused"] for file in json.loads(run.stdout)["files"]]

    assert reused("remote", "--scheduler", address) == [None, None]
    project.shader("in/c.ll", name="c")
    assert reused("local") == ["cache", "cache", None]
    assert reused("again", "--scheduler", address) == ["cache", "cache", "cache"]
    assert project.files("again") == project.files("local")


@pytest.mark.slow
def test_killed_workers_lose_no_container(tmp_path, capsys):
    large_batch.check(tmp_path, 32, level=1)
    assert "the same bytes" in capsys.readouterr().out


@pytest.mark.slow
def test_a_lost_scheduler_ends_the_batch(project):
    scheduler, address, _ = start_cluster(project)
    project.shader("in/a.ll", f"announce {project.folder / 'pids'}", "wait for never")
    env = {**project.env, "DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "2s"}
    batch = project.start("legalize", "in", "-o", "out", "--scheduler", address, env=env)
    project.announced("pids")
    scheduler.kill()
    run = project.finish(batch)
    assert run.returncode == 2 and "lost the Dask scheduler" in run.stderr


@pytest.mark.slow
def test_no_scheduler_at_the_address(project):
    project.shader("in/a.ll")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        run = project.run("legalize", "in", "-o", "out", "--scheduler", f"127.0.0.1:{unused.getsockname()[1]}")
    assert run.returncode == 2 and "cannot reach a Dask scheduler" in run.stderr


def test_a_worker_of_another_build_does_no_work():
    task = Task(Job("a.ll", "b.ll"), b"", Settings())
    with pytest.raises(lanewise.UsageError, match=r"a Dask worker has lanewise .*, but this is .*\+0123456789abcdef"):
        cluster._perform(task, None, f"{lanewise.__version__}+0123456789abcdef", ())


def test_a_malformed_address(project):
    project.shader("a.ll")
    run = project.run("legalize", "a.ll", "--scheduler", "garbage://")
    assert run.returncode == 2 and "unknown address scheme" in run.stderr
