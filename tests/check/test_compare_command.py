"""`lanewise compare` and `lanewise filecheck`, as users run them."""

import json
from html.parser import HTMLParser

import pytest

import lanewise
from lanewise.cli import main
from lanewise.cli.llvm_tests.run_lines import runs
from lanewise.files import encode
from lanewise.view.comparison import guessed_origins
from lanewise.view.panes import Pane, side_by_side

INPUT = """define <2 x i32> @f(<2 x i32> %v) {
  %sum = add <2 x i32> %v, <i32 1, i32 2>
  ret <2 x i32> %sum
}
"""
WRONG = INPUT.replace("i32 2>", "i32 3>")
HOSTILE = '; </div><script>alert(1)</script> " onload="x\n' + INPUT.replace("@f", '@"<img src=x>"')


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Write the files and run the command beside them. Gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(command, files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        with pytest.raises(SystemExit) as ended:
            main(command.split())
        return ended.value.code, "".join(capsys.readouterr())

    return run


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.lines, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.lines += [dict(attributes)] if "data-line" in dict(attributes) else []

    def handle_data(self, data):
        self.text += data


def test_the_exit_status_follows_the_verdict(run):
    files = {"in.ll": INPUT, "right.ll": lanewise.legalize(INPUT).ir, "wrong.ll": WRONG}
    assert run("compare in.ll right.ll", files) == (0, "@f: proved\nright.ll against in.ll: 1 proved\n")
    assert run("compare in.ll right.ll --no-prove --effort 0.1", {})[1].startswith("@f: tested (40 trials)")
    status, printed = run("compare in.ll wrong.ll", {})
    assert (status, "at:     wrong.ll:2: %sum = add" in printed) == (1, True)


def test_files_as_users_save_them(run):
    windows = b"\xef\xbb\xbf" + WRONG.replace("\n", "\r\n").encode() + b"; caf\xe9"
    status, printed = run("compare in.bc out.ll --html page.html", {"in.bc": encode(INPUT, True), "out.ll": windows})
    assert (status, "out.ll:2: %sum = add <2 x i32> %v, <i32 1, i32 3>\n" in printed) == (1, True)


def test_folders_go_on_past_a_fault(run):
    files = {f"a/{name}.ll": INPUT for name in ("broken", "lost", "right", "wrong")}
    files |= {"b/broken.ll": "define", "b/right.bc": encode(INPUT, True), "b/wrong.ll": WRONG}
    status, printed = run("compare a b --json", files)
    report, _ = json.JSONDecoder().raw_decode(printed)
    assert (status, report["format"], report["ok"]) == (2, 1, False)
    assert [file.get("status") for file in report["files"]] == [None, None, "proved", "differs"]
    assert "no counterpart" in report["files"][1]["error"]
    assert "1 of 4 files pass" in run("compare a b", {})[1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("in.ll", "either AFTER or --reference"),
        ("in.ll in.ll --reference in.ll", "either AFTER or --reference"),
        ("in.ll .", "two files or two folders"),
        ("in.ll absent.ll", "absent.ll: error: cannot read"),
        ("in.ll in.ll --html in.ll", "the page to write"),
        ("in.ll in.ll --effort nan", "effort"),
        ("- -", "standard input"),
    ],
)
def test_bad_usage(run, arguments, words):
    status, printed = run(f"compare {arguments}", {"in.ll": INPUT})
    assert (status, words in printed) == (2, True)


def test_a_reference_is_set_beside_our_output(run):
    status, printed = run("compare in.ll --reference ref.ll", {"in.ll": INPUT, "ref.ll": WRONG})
    rows = [line.split() for line in printed.split("\n")]
    assert status == 1
    assert rows[1:5] == [
        ["@f", "proved", "7", "differs", "2"],
        ["verdict", "proved", "differs"],
        ["legality", "legal", "illegal", "(1)"],
        ["instructions", "7", "2"],
    ]
    (file,) = json.loads(run("compare in.ll --reference ref.ll --json", {})[1])["files"]
    assert (file["lanewise"]["legal"], file["reference"]["instructions"]) == (True, {"f": 2})


def test_the_diff_ignores_names_but_not_operands(run):
    ours = lanewise.legalize(INPUT).ir
    renamed = ours.replace("%sum", "%other").replace("%v", "%w")
    status, printed = run("compare in.ll --reference ref.ll --diff", {"in.ll": INPUT, "ref.ll": renamed})
    assert (status, "the same but for the names" in printed) == (0, True)
    printed = run(
        "compare in.ll --reference ref.ll --diff", {"ref.ll": renamed.replace("i32 %other.i1", "i32 %other.i0")}
    )[1]
    changed = [line for line in printed.split("\n") if line[:2] in ("- ", "+ ")]
    assert [line[0] + line.split(", ")[1] for line in changed] == ["-i32 %other.i0", "+i32 %other.i1"]


def test_the_page_keeps_text_as_text(run, tmp_path):
    run("compare in.ll a&b.ll --html page.html", {"in.ll": HOSTILE, "a&b.ll": HOSTILE.replace("i32 2>", "i32 3>")})
    page = Page((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert page.tags == {"html", "head", "meta", "title", "style", "body", "h1", "h2", "div", "span", "b"}
    assert all(line in page.text for line in HOSTILE.split("\n"))
    assert [line["data-line"] for line in page.lines if line.get("class") == "lw-marked"] == ["3"]


def test_each_output_line_knows_its_origin():
    result = lanewise.legalize(INPUT)
    lines = Page(side_by_side([Pane("in", INPUT), Pane("out", result.ir, result.origins)])).lines[4:]
    additions = [n for n, line in enumerate(result.ir.split("\n"), 1) if "= add" in line]
    assert [lines[n - 1]["data-origin"] for n in additions] == ["2", "2"]
    assert [guessed_origins(INPUT, result.ir)[n] for n in additions] == [2, 2]


@pytest.mark.parametrize(
    ("line", "stages", "skipped"),
    [
        ("opt -S -scalarizer -dxil-op-lower < %s | FileCheck %s", ("scalarize", "lower"), ""),
        (
            "opt %s -passes='dxil-flatten-arrays,function(scalarizer<load-store>,dce)' | FileCheck %s",
            ("scalarize", "flatten"),
            "",
        ),
        ("opt -S \\\n; RUN: -passes dxil-legalize %s -o %t\n; RUN: FileCheck %s < %t", ("legalize",), ""),
        ("llc %s -o - | FileCheck %s", ("expand", "data", "scalarize", "flatten", "legalize", "lower"), ""),
        ("opt -S -passes=licm,scalarizer %s | FileCheck %s", ("scalarize",), "no stage does what 'licm' does"),
        ("opt -scalarizer %s | sed s/a/b/ | FileCheck %s", (), "it runs 'sed', not opt or llc"),
        ("opt -scalarizer '%s | FileCheck %s", (), "its quotes do not match"),
    ],
)
def test_run_lines(line, stages, skipped):
    assert [(run.stages, run.skipped) for run in runs(f"; RUN: {line}\n")] == [(stages, skipped)]


def test_filecheck_applies_each_prefix_and_then_asks_about_meaning(run):
    test = f"""; RUN: opt -S -passes=scalarizer %s | FileCheck %s --check-prefixes=CHECK,A -DN=1
; RUN: opt -S -passes=scalarizer %s | FileCheck --check-prefix B %s
; CHECK: [[X:%.*]] = add i32 %{{{{.*}}}}, [[N]]
; A: insertelement <2 x i32> poison, i32 [[X]]
; B: add <2 x i32>
{INPUT}"""
    status, printed = run("filecheck t.ll", {"t.ll": test})
    assert status == 0
    assert printed.split("\n")[:2] == [
        "t.ll:1: passes",
        "t.ll:2: right: the text differs from the check on line 5, but the output is right (1 proved)",
    ]
    assert run("filecheck t.ll --strict", {})[0] == 1


def test_filecheck_reports_a_wrong_output(run, monkeypatch):
    monkeypatch.setattr("lanewise.driver.output.printed", lambda _: (WRONG, {}))
    status, printed = run(
        "filecheck t.ll", {"t.ll": f"; RUN: opt -scalarizer %s | FileCheck %s\n; CHECK: add i32\n{INPUT}"}
    )
    assert (status, "the output is wrong\n@f: differs" in printed) == (1, True)


def test_filecheck_runs_no_command(run, tmp_path):
    status, printed = run("filecheck t.ll", {"t.ll": f"; RUN: touch made | FileCheck %s\n; CHECK: x\n{INPUT}"})
    assert (status, "skipped: it runs 'touch'" in printed, (tmp_path / "made").exists()) == (1, True, False)
