"""`lanewise.compare`: right and wrong versions of small modules, our own outputs, and mutations of them."""

import json
import re
import subprocess
from pathlib import Path

import pytest

import lanewise
from lanewise.check.compare.modules.pairing import Pairing
from lanewise.check.compare.proof import Prover
from lanewise_frontend.formats.reader import read
from lanewise_frontend.targets import target_file
from tests.check.harmless import never_wraps
from tests.check.mutations import INPUTS, KINDS, TESTS, mutants, output, target_of

REPORTS = [path for path in INPUTS if "reports" in path.parts]
SHADERS = [TESTS / "shaders" / name for name in ("dxil/particles.O2.ll", "dxil/tonemap.O0.ll", "spirv/vk_mlp.O2.ll")]
IDENTITY = "define i32 @f(i32 %a) {\n  ret i32 %a\n}\n"


def _cases():
    for file in sorted(Path(__file__).with_name("pairs").glob("*.txt")):
        for case in file.read_text(encoding="utf-8").split("\n=== ")[1:]:
            header, _, body = case.partition("\n")
            name, _, rest = header.partition(": ")
            pieces = [piece.split("|") for piece in re.split(r"\{\{(.*?)\}\}", body)]
            versions = ["".join(p[: n + 1][-1] for p in pieces) for n in range(max(map(len, pieces)))]
            yield pytest.param(*rest.split(", ", 2), versions, id=name)


CASES = pytest.mark.parametrize(("target", "verdict", "words", "versions"), list(_cases()))


@CASES
def test_the_right_version_passes(target, verdict, words, versions):
    found = lanewise.compare(*versions[:2], target)
    assert (found.status, found.ok) == (verdict, True), str(found)
    assert lanewise.compare(*versions[:2], target, prove=False, effort=0.1).status == "tested"


@CASES
def test_each_wrong_version_differs(target, verdict, words, versions):
    assert versions[2:]
    for wrong in versions[2:]:
        found = lanewise.compare(versions[0], wrong, target)
        assert (found.status, found.ok) == ("differs", False), str(found)
        assert words in str(found)


@CASES
def test_the_prover_alone_proves_no_wrong_version(target, verdict, words, versions):
    for wrong in versions[2:]:
        modules = read(versions[0]), read(wrong)
        for module in modules:
            module.data_layout = target_file.load(target).data_layout
        faulty = {v.name for v in lanewise.compare(versions[0], wrong, target).verdicts if not v.ok}
        if "f" in faulty and "f" in modules[1].symbols:
            pair = tuple(module.symbols["f"] for module in modules)
            assert not Prover(Pairing(*modules), target_file.load(target), pair, 1).prove()


def test_a_counterexample_is_small_and_names_the_first_wrong_line():
    before = """define i32 @f(i32 %a, i32 %b, i32 %unused) {
  %x = add i32 %a, 100
  %y = mul i32 %b, 7
  %z = add i32 %x, %y
  %r = add i32 %z, 1000
  ret i32 %r
}"""
    found = lanewise.compare(before, before.replace("%b, 7", "%b, 9"), names=("in.ll", "out.ll"))
    assert str(found).split("\n") == [
        "@f: differs: the result is wrong",
        "  inputs: %a = 0",
        "          %b = 1",
        "          %unused = 0",
        "  before: returns 1107",
        "  after:  returns 1109",
        "  at:     out.ll:3: %y = mul i32 %b, 9",
        "out.ll against in.ll: 1 differs",
    ]
    assert json.loads(json.dumps(found.as_dict()))["verdicts"][0]["counterexample"]["line"] == 3


def test_an_untrue_alignment_in_the_input_is_a_warning():
    text = """@g = global [4 x i32] zeroinitializer, align 16
define i32 @f() {
  %r = load i32, ptr getelementptr (i32, ptr @g, i32 1), align 16
  ret i32 %r
}"""
    found = lanewise.compare(text, text)
    assert found.ok
    assert [(w.line, w.severity, "`align 16`" in w.message) for w in found.warnings] == [(3, "warning", True)]


@pytest.mark.parametrize(
    ("before", "after", "reason"),
    [
        ("%r = udiv i32 %a, 0", "%r = add i32 %a, 0", "undefined behaviour (line 2 divides by zero"),
        ("%r = add i32 %a, 0", "br label %l\nl:\n br label %l\nx:\n %r = add i32 0, 0", "AFTER does not finish"),
        ("%r = va_arg ptr null, i32", "%r = va_arg ptr null, i32", "'va_arg' is not modelled"),
        ('%r = call i32 asm "", "=r"()', '%r = call i32 asm "", "=r"()', "assembly is not modelled"),
        ("%r = call i32 @llvm.vscale.i32()", "%r = add i32 123456, 0", "@llvm.vscale.i32 is not modelled"),
    ],
)
def test_what_cannot_be_judged_is_unknown_and_no_pass(before, after, reason):
    texts = [f"define i32 @f(i32 noundef %a) {{\n{body}\nret i32 %r\n}}" for body in (before, after)]
    found = lanewise.compare(*texts)
    assert (found.status, found.ok, bool(found)) == ("unknown", False, False)
    assert reason in found.verdicts[0].reason


def test_a_verdict_names_the_blocks_that_no_trial_reached():
    text = """define i32 @f(i32 %a) {
  %m = mul i32 %a, 2
  %c = icmp eq i32 %m, 1
  br i1 %c, label %never, label %done
never:
  ret i32 1
done:
  ret i32 0
}"""
    assert "none reaches line 6 of BEFORE" in str(lanewise.compare(text, text, prove=False))


@pytest.mark.parametrize(
    ("options", "words"),
    [({"effort": 0}, "effort"), ({"functions": ["g"]}, "no function @g"), ({"target": "dx"}, "no target")],
)
def test_bad_arguments(options, words):
    with pytest.raises(lanewise.UsageError, match=words):
        lanewise.compare(IDENTITY, IDENTITY, **options)


def test_invalid_ir_is_blamed_on_its_file():
    with pytest.raises(lanewise.InputError, match=r"out\.ll:2"):
        lanewise.compare(IDENTITY, IDENTITY.replace("i32 %a\n", "i32 %b\n"), names=("in.ll", "out.ll"))


def test_check_refuses_a_wrong_output(monkeypatch):
    assert lanewise.legalize(IDENTITY, check=True).statistics.seconds["check"] >= 0
    monkeypatch.setattr("lanewise.driver.output.printed", lambda _: (IDENTITY.replace("i32 %a\n", "i32 0\n"), {}))
    with pytest.raises(lanewise.InternalError, match="@f: differs"):
        lanewise.legalize(IDENTITY, check=True)


@pytest.mark.parametrize("path", REPORTS + SHADERS, ids=lambda path: path.name)
def test_our_outputs_pass(path):
    found = lanewise.compare(path.read_text(encoding="utf-8"), output(path, 1), target_of(path), effort=0.5)
    assert found.ok, str(found)


@pytest.mark.parametrize("passes", ["scalarizer<load-store>", "default<O2>"])
def test_the_outputs_of_opt_pass(tool, passes):
    for path in SHADERS[:2]:
        made = subprocess.run([tool("opt-22"), "-S", f"-passes={passes}", path], capture_output=True, check=True)
        found = lanewise.compare(path.read_text(encoding="utf-8"), made.stdout.decode(), effort=0.3)
        assert found.ok, str(found)


def test_mutations_are_caught():
    found = [(mutant, mutant.compare().status) for mutant in mutants(REPORTS, each=8)]
    statuses = [(mutant.kind, status) for mutant, status in found]
    assert not any(never_wraps(mutant) for mutant, status in found if status == "differs")
    passed = [(mutant.function, mutant.kind) for mutant, status in found if status == "tested"]
    assert passed == [("chain", "added nsw")]  # harmless: 100 times an entry of a table that is never written
    assert len({kind for kind, status in statuses if status == "differs"}) == len(KINDS)


def test_an_overflow_that_reassociation_allows_is_no_difference():
    """The search aims at the clamp, with inputs near 1e35."""
    text = """define float @f(float %x, float %y) {{
      %a = fmul fast float %x, {}
      %b = fmul fast float %a, {}
      %c = fmul fast float %b, {}
      %m = call fast float @llvm.minnum.f32(float %c, float 0x4730000000000000)
      ret float %m
    }}"""
    before, after = text.format("0x3F10000000000000", "3.0", "%y"), text.format("%y", "1.0", "0x3F28000000000000")
    assert lanewise.compare(before, after, target="dxil", effort=3).ok
    assert not lanewise.compare(before, text.format("%y", "0x47E0000000000000", "8.0"), target="dxil").ok


def test_lines_may_end_in_a_carriage_return():
    text = IDENTITY.replace("\n", "\r")
    assert "<after>:2: ret i32 7" in str(lanewise.compare(text, text.replace("ret i32 %a", "ret i32 7")))
