"""A warning never stands for an output that is wrong or unusable."""

import pytest

import lanewise


@pytest.mark.parametrize("name", ["resource.novel", "resource.load.novel", "resource.samplenovel", "load.inputs"])
def test_an_unknown_intrinsic_is_refused_whatever_its_name_starts_with(name):
    text = f"define i32 @f() {{\n  %y = call i32 @llvm.dx.{name}()\n  ret i32 %y\n}}\ndeclare i32 @llvm.dx.{name}()\n"
    with pytest.raises(lanewise.LegalizeError, match=f":2:3: error: target 'dxil' has no intrinsic @llvm.dx.{name}"):
        lanewise.legalize(text, "dxil", level=0)


def test_a_copy_past_the_end_of_a_variable_copies_the_variable():
    def copy(size):
        text = f"""@a = global [3 x float] zeroinitializer
define void @f(ptr %p) {{
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %p, ptr align 4 @a, i32 {size}, i1 false)
  ret void
}}"""
        return lanewise.legalize(text, "dxil", level=0)

    long, exact = copy(16), copy(12)
    assert (long.ir, exact.warnings) == (exact.ir, [])
    assert [(each.line, "cut to 12" in each.message) for each in long.warnings] == [(3, True)]
