import pytest

import lanewise

COPY = """@g = {}
define void @f(ptr %to) {{
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr @g, i32 12, i1 false)
  ret void
}}
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)
"""


@pytest.mark.parametrize(
    ("variable", "size"), [("global i32 0", 4), ("external global i32", 12), ("weak global i32 0", 12)]
)
def test_a_copy_is_cut_only_to_a_size_that_this_module_decides(variable, size):
    result = lanewise.legalize(COPY.format(variable), "scalar", level=0)
    assert f"ptr @g, i32 {size}, i1 false" in result.ir
    assert len(result.warnings) == (size == 4)


def test_a_fill_that_may_be_volatile_stays():
    source = """define void @f() {
      %a = alloca i32
      call void @llvm.memset.p0.i32(ptr align 4 %a, i8 0, i32 4, i1 trunc (i32 1 to i1))
      ret void
    }"""
    assert "store volatile i32 0" in lanewise.legalize(source, "dxil").ir
