"""Parts of a function are rewritten alone: the windows of a long one, and the instructions that `lower` changes."""

from pathlib import Path

import pytest

import lanewise
from lanewise.driver import optimizer_steps

TESTS = Path(__file__).parent
DESCRIBED = """
define float @f(float %x, float %y) !dbg !4 {
  %half = fmul fast float %x, 0.5, !dbg !6
    #dbg_value(float %half, !5, !DIExpression(), !6)
  %same = fmul fast float %half, 2.0, !dbg !6
    #dbg_value(float %same, !5, !DIExpression(), !6)
  %a = fadd float %same, %y, !dbg !6
  %b = fmul float %a, %same, !dbg !6
  %c = fdiv float %b, %a, !dbg !6
  ret float %c, !dbg !6
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "f", file: !1, type: !3, unit: !0, spFlags: DISPFlagDefinition)
!5 = !DILocalVariable(name: "v", scope: !4, file: !1)
!6 = !DILocation(line: 1, scope: !4)
"""


def test_a_function_of_any_length_gets_the_optimizing_rules():
    links = 3500
    body = "".join(
        f"%a{n} = xor i32 %v{n}, %y\n%b{n} = xor i32 %a{n}, %y\n%v{n + 1} = mul i32 %b{n}, %y\n" for n in range(links)
    )
    made = lanewise.legalize(f"define i32 @f(i32 %v0, i32 %y) {{\n{body}ret i32 %v{links}\n}}", verify=False).ir
    assert made.count(" xor ") <= 2  # one pair may lie across the edge of a window


@pytest.mark.parametrize(
    "path", ["shaders/dxil/prefix_sum.O2.ll", "shaders/dxil/tonemap.O2.ll", "../notes/examples/lights.dxil"]
)
def test_small_windows_keep_the_meaning(path, monkeypatch):
    given = (TESTS / path).read_bytes()
    whole = lanewise.legalize(given)
    monkeypatch.setattr(optimizer_steps, "WINDOW", 60)
    cut = lanewise.legalize(given, check=True)
    assert cut.statistics.rounds > whole.statistics.rounds
    assert cut.statistics.instructions_after < 1.2 * whole.statistics.instructions_after


def test_a_debug_record_follows_a_root_and_loses_what_is_gone(monkeypatch):
    monkeypatch.setattr(optimizer_steps, "WINDOW", 4)
    records = [line.split(",")[0].strip() for line in lanewise.legalize(DESCRIBED).ir.splitlines() if "#dbg" in line]
    assert records == ["#dbg_value(float poison", "#dbg_value(float %x"]


@pytest.mark.parametrize("window", [4, optimizer_steps.WINDOW])
def test_a_debug_record_keeps_a_value_that_only_the_part_uses(window, monkeypatch):
    monkeypatch.setattr(optimizer_steps, "WINDOW", window)
    given = DESCRIBED.replace("fmul fast float %x, 0.5", "call float @llvm.sin.f32(float %x)")
    given = given.replace("fmul fast float %half, 2.0", "call float @llvm.cos.f32(float %half)")
    records = [line.split(",")[0].strip() for line in lanewise.legalize(given).ir.splitlines() if "#dbg" in line]
    assert records == ["#dbg_value(float %half", "#dbg_value(float %same"]


@pytest.mark.parametrize("level", [0, 1])
def test_a_wave_op_that_the_target_lacks_is_refused_at_its_line(level, tmp_path):
    (target := tmp_path / "waveless.toml").write_text('format = 1\nbase = "spirv"\n[ops]\nillegal = ["wave.any"]\n')
    given = "define i1 @f(i1 %x) convergent {\n  %a = call i1 @llvm.spv.wave.any(i1 %x)\n  ret i1 %a\n}"
    with pytest.raises(lanewise.LegalizeError, match=r":2:3: error: target 'waveless' has no 'wave\.any'"):
        lanewise.legalize(given, target, level=level)


def test_debug_records_do_not_cut_a_function_into_more_windows(monkeypatch):
    monkeypatch.setattr(optimizer_steps, "WINDOW", 6)
    plain = "\n".join(line for line in DESCRIBED.splitlines() if "#dbg_value" not in line)
    described, bare = lanewise.legalize(DESCRIBED).statistics, lanewise.legalize(plain).statistics
    assert (described.rounds, described.instructions_after) == (bare.rounds, bare.instructions_after)
