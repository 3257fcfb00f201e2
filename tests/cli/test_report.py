"""`lanewise report`, and the measures behind it."""

import json
import shutil

import pytest

from lanewise.cli import main
from lanewise.size.count import size_of
from lanewise_frontend.formats.reader import read
from lanewise_frontend.targets import target_file
from tests.dxil.build import CONTAINERS

EVEN = target_file.changed(target_file.load("scalar"), {"costs": {"fadd": 1, "fmul": 1, "fdiv": 4}})


def chain(additions):
    """A function of so many additions and a `ret`."""
    body = "".join(f"  %x{n + 1} = fadd float %x{n}, 1.0\n" for n in range(additions))
    return f"define float @f(float %x0) {{\n{body}  ret float %x{additions}\n}}\n"


@pytest.fixture
def report(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *arguments):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(chain(content) if isinstance(content, int) else content)
        with pytest.raises(SystemExit) as end:
            main(["report", *(arguments or ("old", "new"))])
        return end.value.code, *capsys.readouterr()

    return run


def test_the_table(report):
    files = {"old/a.ll": 7, "new/a.ll": 3, "old/sub/a.ll": 3, "new/sub/a.bc": 4, "old/same.ll": 1, "new/same.ll": 1}
    status, out, err = report(files | {"new/extra.ll": 1})
    assert (status, err) == (0, "")
    assert out.startswith(
        "instructions helped: a.ll: 8 -> 4 (-50.00%)\n\ninstructions HURT: sub/a.ll: 4 -> 5 (+25.00%)"
    )
    totals = [
        "total instructions in shared programs: 14 -> 11 (-21.43%)",
        "instructions in affected programs: 12 -> 9 (-25.00%)",
        "helped: 1",
        "HURT: 1",
        f"geometric mean of 3: {(0.5 * 1.25) ** (1 / 3):.4f}",
    ]
    assert "\n".join(totals) in out and "GAINED: extra.ll" in out and "bytes" not in out
    assert out.endswith("LOST:   0\nGAINED: 1\n")


def test_every_file_is_accounted_for(report):
    files = {"old/a.ll": 1, "new/a.ll": 1, "old/a.bc": 1, "old/lost.ll": 1}
    status, out, _ = report(files)
    assert status == 1 and "LOST: a.bc\nLOST: lost.ll" in out

    files = {"old/cut.ll": 1, "new/cut.ll": "define", "new/empty.ll": "", "old/b.ll": 1, "new/b.bc": 1, "new/b.cso": 1}
    status, out, err = report(files, "old", "new", "--json")
    found = json.loads(out)
    assert (status, found["ok"], found["gained"], [each["name"] for each in found["programs"]]) == (
        2,
        False,
        [],
        ["a.ll"],
    )
    failed = [each["file"].replace("\\", "/") for each in found["errors"]]
    assert failed == ["old/b.ll", "new/b.bc", "new/b.cso", "new/cut.ll", "new/empty.ll"]
    assert "cut.ll:1:" in err and "unclear which files go together" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["old", "new"], "nothing was compared"),
        (["old", "nwe"], "nwe: error: there is no such folder"),
        (["old/a.ll", "new"], "a.ll: error: this is not a folder"),
        (["old/a.ll", "absent.ll"], "absent.ll: error: cannot read"),
        (["-", "-"], "only one of the two"),
    ],
)
def test_an_empty_comparison_is_no_success(report, arguments, words):
    status, _, err = report({"old/a.ll": 1, "new/b.ll": 1}, *arguments)
    assert status == 2 and words in err


def test_outputs_below_the_inputs_are_not_inputs(report):
    status, out, _ = report({"old/a.ll": 3, "old/out/a.ll": 1}, "old", "old/out")
    assert status == 0 and "shared programs: 4 -> 2" in out


def test_a_container_counts_as_its_text_does_and_has_bytes(report, capsys, tmp_path):
    path = shutil.copy(CONTAINERS / "precise_vs.dxil", tmp_path / "a.dxil")
    with pytest.raises(SystemExit):
        main(["disassemble", "a.dxil"])
    text = capsys.readouterr().out
    (both,) = json.loads(report({}, "a.dxil", "a.dxil", "--json")[1])["programs"]
    (mixed,) = json.loads(report({"a.ll": text}, "a.dxil", "a.ll", "--json")[1])["programs"]
    assert both["before"] == both["after"] == mixed["after"] | {"bytes": path.stat().st_size}
    assert mixed["after"]["instructions"] > 10


def size(body, declarations="", target=EVEN):
    """Of some instructions, without the `ret` after them."""
    head = "define void @f(float %x, <3 x float> %v, i32 %i, i32 %j, ptr %p) {"
    found = size_of(read(f"{declarations}\n{head}\n{body}\nret void\n}}", False), target)
    return found.instructions - 1, found.cost - 1


@pytest.mark.parametrize(
    ("body", "declared", "count"),
    [
        ("fadd <3 x float> %v, %v", "", 3),
        (
            "call float @llvm.fmuladd.f32(float %x, float %x, float %x)",
            "float @llvm.fmuladd.f32(float, float, float)",
            2,
        ),
        (
            "call <3 x float> @dx.op.tertiary.v3f32(i32 46, <3 x float> %v, <3 x float> %v, <3 x float> %v)",
            "<3 x float> @dx.op.tertiary.v3f32(i32, <3 x float>, <3 x float>, <3 x float>)",
            6,
        ),
        (
            "call float @llvm.dx.fdot.v3f32(<3 x float> %v, <3 x float> %v)",
            "float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>)",
            5,
        ),
        (
            "call float @dx.op.dot.v3f32(i32 311, <3 x float> %v, <3 x float> %v)",
            "float @dx.op.dot.v3f32(i32, <3 x float>, <3 x float>)",
            5,
        ),
        (
            f"call float @dx.op.dot3.f32(i32 55{', float %x' * 6})",
            f"float @dx.op.dot3.f32(i32{', float' * 6})",
            5,
        ),
        ("call <3 x float> @other(<3 x float> %v)", "<3 x float> @other(<3 x float>)", 1),
        ("shufflevector <3 x float> %v, <3 x float> %v, <2 x i32> <i32 0, i32 4>", "", 0),
        ("extractelement <3 x float> %v, i32 %i", "", 4),
        ("call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 12, i1 0)", "void @llvm.memset.p0.i32(ptr, i8, i32, i1)", 3),
    ],
)
def test_an_op_counts_as_its_scalar_parts(body, declared, count):
    assert size(body, declared and f"declare {declared}")[0] == count


def test_a_nested_address_counts_as_its_flat_form():
    nested = "%q = getelementptr [4 x <2 x float>], ptr %p, i32 %i, i32 %j\n%a = load <2 x float>, ptr %q"
    flat = """
        %i8 = mul i32 %i, 8
        %j2 = mul i32 %j, 2
        %n = add i32 %i8, %j2
        %m = add i32 %n, 1
        %q = getelementptr float, ptr %p, i32 %n
        %r = getelementptr float, ptr %p, i32 %m
        %a = load float, ptr %q
        %b = load float, ptr %r"""
    assert size(nested) == size(flat) and size(flat)[0] == 6


def test_a_legal_vector_costs_as_much_as_a_scalar():
    pairs = target_file.changed(EVEN, {"lanes": {"float": [2]}})
    assert [size("fdiv <3 x float> %v, %v", target=each) for each in (EVEN, pairs)] == [(3, 12), (3, 8)]
