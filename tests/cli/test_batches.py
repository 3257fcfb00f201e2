import gc
import json
import os
import signal
import weakref

import psutil
import pytest

from lanewise.driver import legalize
from lanewise.driver.compilation import Observer
from lanewise.driver.options import Options
from tests.dxil.build import CONTAINERS

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")
JOURNAL = ".lanewise-journal"
BATCH = ("legalize", "in", "-o", "out", "--report", "report.json")
SINE = "define double @f(double %x) {\n  %y = call double @llvm.sin.f64(double %x)\n  ret double %y\n}\n"


def report(project):
    return json.loads((project.folder / "report.json").read_text(encoding="utf-8"))


def statuses(project):
    return {os.path.basename(file["input"]): file["status"] for file in report(project)["files"]}


def test_a_folder_is_mirrored_and_reported(project):
    project.shader("in/a.ll", "chatter", name="first")
    project.shader("in/sub dir/é.ll", name="second")
    project.write("in/notes.txt", "no IR")
    run = project.run(*BATCH, "-j2")
    assert (run.returncode, run.stdout) == (0, "")
    outputs = project.files("out")
    assert list(outputs) == [JOURNAL, "a.ll", "sub dir/é.ll"]
    assert b"@second" in outputs["sub dir/é.ll"]
    whole = report(project)
    assert whole["format"] == 1
    first = whole["files"][0]
    assert (first["status"], first["target"], first["instructions_before"]) == ("done", "dxil", 2)
    assert first["seconds"]
    after = 2 * first["instructions_after"]
    assert "[2/2] done" in run.stderr
    assert run.stderr.endswith(f"2 done, 0 failed; 4 instructions before, {after} after\n")


def test_the_summary_of_containers_has_the_count_that_never_rises(project):
    project.write("in/a.dxil", (CONTAINERS / "terrain_hs.dxil").read_bytes())
    run = project.run(*BATCH)
    before, after = (report(project)["summary"][f"operations_{when}"] for when in ("before", "after"))
    assert 0 < after < before
    assert run.stderr.endswith(f"1 done, 0 failed; {before} operations before, {after} after\n")


def test_jobs_order_and_hash_seed_change_no_byte(project):
    for name in "abcd":
        project.shader(f"in/{name}.ll", f"announce {project.folder / 'pids'}", name=name)
    project.write("list.txt", '\ufeff# backwards\r\nin/d.ll\r\n\r\n"in/c.ll"\r\nin/b.ll \r\nin/a.ll')
    project.run("legalize", "in", "-o", "one", "-j1", "--target=dxil", env={**project.env, "PYTHONHASHSEED": "1"})
    assert len(set((project.folder / "pids").read_text(encoding="utf-8").splitlines())) == 1  # one worker did all
    project.run(
        "legalize", "@list.txt", "-o", "two", "-j2", "--target=dxil", env={**project.env, "PYTHONHASHSEED": "2"}
    )
    assert len(project.files("one")) == 5
    assert project.files("one") == project.files("two")


def test_each_kind_of_failure_stays_with_its_file(project):
    project.shader("in/1-abort.ll", "abort")
    project.shader("in/2-slow.ll", "wait for never")
    project.shader("in/3-bug.ll", "bug")
    project.write("in/4-invalid.ll", "define void @f() {\n  ret i32 0\n}\n")
    project.write("in/5-sine.ll", SINE)
    project.shader("in/6-blocked/x.ll")
    project.write("out/6-blocked", "a file where a folder is needed")
    project.shader("in/7-good.ll")
    project.write("out/5-sine.ll", "older")
    run = project.run(*BATCH, "missing.ll", "-j1", "--timeout", "3")
    assert run.returncode == 2
    expected = ["crashed", "timeout", "crashed", "unreadable", "refused", "unwritable", "done", "unreadable"]
    assert list(statuses(project).values()) == expected
    assert "note: native trouble" in run.stderr
    assert "1 done, 7 failed" in run.stderr
    assert report(project)["files"][3]["diagnostics"][0]["line"] == 2
    outputs = project.files("out")
    assert list(outputs) == [JOURNAL, "5-sine.ll", "6-blocked", "7-good.ll"]
    assert outputs["5-sine.ll"] == b"older"


def test_a_name_that_the_system_rejects_fails_alone(project):
    project.shader("a.ll")
    project.write("list", f"{'x' * 300}.ll\na.ll\n")
    assert project.run("legalize", "@list", *BATCH[2:]).returncode == 2
    assert list(statuses(project).values()) == ["unreadable", "done"]


def test_a_crash_on_the_only_file_is_reported(project):
    project.shader("in/a.ll", "abort")
    assert project.run(*BATCH).returncode == 1
    assert statuses(project) == {"a.ll": "crashed"}


def test_the_file_of_a_killed_worker_is_done_by_the_next(project):
    project.shader("in/a.ll", "announce pids", "wait for go")
    project.shader("in/b.ll")
    process = project.start(*BATCH, "-j1")
    killed = psutil.Process(project.announced("pids")[0])
    killed.terminate()
    project.until(lambda: not killed.is_running())
    project.write("go", "")
    assert project.finish(process).returncode == 0
    assert statuses(project) == {"a.ll": "done", "b.ll": "done"}


def test_a_crash_of_the_verifier_is_blamed_on_the_input(project):
    project.shader("in/a.ll", "crash the verifier")
    project.shader("in/b.ll")
    assert "in/a.ll: error: LLVM crashes on this module" in project.run(*BATCH, "-j1").stderr.replace(os.sep, "/")
    assert statuses(project) == {"a.ll": "unreadable", "b.ll": "done"}


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_an_interrupted_batch_leaves_whole_files_and_resumes(project, name, status):
    project.shader("in/a.ll")
    project.shader("in/b.ll", "announce pids", "wait for go")
    process = project.start(*BATCH, "-j1", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    worker = psutil.Process(project.announced("pids")[0])
    assert process.stderr.readline().startswith("[1/2] done")
    process.send_signal(getattr(signal, name))
    assert project.finish(process).returncode == status
    project.until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)
    assert list(project.files("out")) == [JOURNAL, "a.ll"]
    project.write("go", "")
    assert project.run(*BATCH, "--update").returncode == 0
    assert statuses(project) == {"a.ll": "current", "b.ll": "done"}


def test_update_follows_content_and_settings(project):
    for name in "abcd":
        project.shader(f"in/{name}.ll")
    project.run(*BATCH, "-j1")
    project.shader("in/a.ll", name="changed")
    os.utime(project.folder / "in/a.ll", (0, 0))
    project.write("out/b.ll", "damaged")
    (project.folder / "out/c.ll").unlink()
    assert "3 done, 0 failed, 1 current" in project.run(*BATCH, "-j1", "--update").stderr
    assert statuses(project) == {"a.ll": "done", "b.ll": "done", "c.ll": "done", "d.ll": "current"}
    assert "4 done" in project.run(*BATCH, "-j1", "--update", "--target", "scalar").stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("in/x/a.ll in/y/a.ll -o out", "would both be"),
        ("in -o in", "would overwrite the input"),
        ("in/x/a.ll -o in/y/../x/a.ll", "would overwrite the input"),
        ("in -o out --report in/x/a.ll", "the report would overwrite"),
        ("in/x/a.ll --report -", "both be on standard output"),
        ("in", "add -o DIR"),
        ("in -o in/x/a.ll", "this is a file"),
        ("in - -o out", "standard input has no name"),
        ("empty -o out", "has no .ll or .bc files"),
        ("@nothing.txt -o out", "nothing.txt: error: cannot read"),
        ("in/x/a.ll --update", "--update needs an output"),
        ("in -o out --timeout 0", "more than 0"),
        ("in -o out -j0", "--jobs: it must be at least 1"),
        ("in -o out --cache-size 5", "needs a cache"),
        ("in -o out --cache in/x/a.ll", "cannot keep a cache here"),
        ("in -o out -O3", "at most 2"),
        ("in -o out -Ofast", "not a whole number"),
        ("in -o out --tar dxil", "unrecognized arguments"),
        ("in -o out --target nope", "no target is called"),
        ("in -o out --stages bogus", "bogus"),
    ],
)
def test_bad_usage_is_refused_once_and_writes_nothing(project, arguments, message):
    project.shader("in/x/a.ll")
    project.shader("in/y/a.ll")
    (project.folder / "empty").mkdir()
    before = project.files(".")
    run = project.run("legalize", *arguments.split())
    assert (run.returncode, run.stderr.count(message)) == (2, 1), run.stderr
    assert project.files(".") == before


def test_outputs_inside_the_input_folder_are_not_inputs(project):
    project.shader("a.ll")
    project.shader("out/a.ll", name="older")
    assert project.run("legalize", ".", "-o", "out").returncode == 0
    assert list(project.files("out")) == [JOURNAL, "a.ll"]


@posix
def test_a_full_disk_leaves_no_partial_file(project):
    import resource

    project.write("a.ll", f'@text = constant [9000 x i8] c"{"x" * 9000}"')
    project.write("out/a.ll", "older")
    run = project.run(
        "legalize", "a.ll", "-o", "out/a.ll", env={**project.env, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )  # fmt: skip
    assert (run.returncode, project.files("out")) == (2, {"a.ll": b"older"})
    assert "out/a.ll: error: cannot write" in run.stderr


@posix
def test_a_terminal_gets_a_bar_and_diagnostics_as_plain_text(project):
    project.shader("in/a.ll")
    project.write("in/b.ll", "[bold] @x")
    ours, theirs = os.openpty()
    project.run(*BATCH, "-j1", stderr=theirs, env={**project.env, "TERM": "xterm"})
    shown = ""
    while "instructions" not in shown:
        shown += os.read(ours, 1 << 16).decode(errors="replace")
    os.close(ours), os.close(theirs)
    assert "2/2" in shown and "[2/2]" not in shown
    assert "[bold] @x" in shown


def test_no_module_outlives_its_file():
    """One that did would be in the collector's oldest generation, which a worker seldom scans."""
    kept = []

    class Keeper(Observer):
        def before_steps(self, c):
            kept.append(weakref.ref(c.module))

    legalize.run((CONTAINERS / "precise_vs.dxil").read_bytes(), Options(), observers=[Keeper()])
    gc.collect()
    assert [module() for module in kept] == [None]
