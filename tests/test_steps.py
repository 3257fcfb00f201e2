"""Each step leaves a valid module that means the same, and can be printed."""

import re
from pathlib import Path

import pytest

import lanewise
from lanewise.driver.steps import name_of, step_names, steps

ROOT = Path(__file__).parents[1]
SHADERS = ROOT / "tests" / "shaders"
GRID = """
@grid = internal global [2 x <3 x float>] zeroinitializer
define float @f(i32 %i, <3 x float> %v) {
  %p = getelementptr inbounds [2 x <3 x float>], ptr @grid, i32 0, i32 %i
  store <3 x float> %v, ptr %p
  %q = getelementptr inbounds [2 x <3 x float>], ptr @grid, i32 0, i32 1, i32 2
  %x = load float, ptr %q
  %y = call float @llvm.sqrt.f32(float %x)
  ret float %y
}
declare float @llvm.sqrt.f32(float)
"""


def printed(capsys, text, *arguments, **options):
    """The module after each step that was printed, by the step's name."""
    lanewise.legalize(text, *arguments, **options)
    parts = re.split(r"(?m)^; \*\*\* IR after ([\w-]+): .*\n", capsys.readouterr().err)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_every_step_keeps_the_meaning(capsys):
    modules = printed(capsys, GRID, print_after="all")
    assert list(modules) == [name_of(step) for step in steps(1, False)]
    assert [name for name, text in modules.items() if not lanewise.compare(GRID, text, "dxil").ok] == []


def test_only_the_named_steps_are_printed(capsys):
    modules = printed(capsys, GRID, print_after=["lower", "simplify"])
    assert list(modules) == ["simplify", "lower"]
    assert "[2 x <3 x float>]" in modules["simplify"]
    assert "@dx.op.unary.f32" in modules["lower"]


@pytest.mark.parametrize(
    ("path", "level"),
    [
        (SHADERS / "dxil" / "prefix_sum.O0.ll", 0),
        (SHADERS / "dxil" / "prefix_sum.O0.ll", 1),
        (SHADERS / "spirv" / "cl_odd_widths.O0.ll", 1),
        (ROOT / "tests" / "dxil" / "containers" / "forward_pbr_ps.dxil", 1),
    ],
)
def test_verifying_each_step_changes_nothing(path, level):
    verified, plain = (lanewise.legalize(path.read_bytes(), level=level, verify_each=each) for each in (True, False))
    assert verified.ir == plain.ir


def test_the_step_that_breaks_a_module_is_named(monkeypatch):
    def reverse(module_ctx, *_):
        module = module_ctx.module
        module.definitions[0].blocks[0].instrs[:-1] = module.definitions[0].blocks[0].instrs[-2::-1]

    monkeypatch.setattr("lanewise.driver.optimizer_steps.order_for_registers", reverse)
    with pytest.raises(lanewise.InternalError, match="after the step 'schedule' is not valid"):
        lanewise.legalize(GRID, verify_each=True)


def test_an_unknown_step_is_refused_with_the_list():
    with pytest.raises(lanewise.UsageError, match=r"no step 'legalise'[\s\S]*legalize"):
        lanewise.legalize(GRID, print_after="legalise")


def test_the_manual_lists_every_step():
    manual = (ROOT / "notes" / "architecture.md").read_text(encoding="utf-8")
    missing = [name for name in step_names() if f"| `{name}` |" not in manual]
    assert not missing, "give each of these steps a row in a table of steps in notes/architecture.md"
