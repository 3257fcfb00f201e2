"""A variable lane is loaded anew only where no store can have come between."""

import pytest

import lanewise

THROUGH_A_STRUCT = """
define float @f(ptr %p, i32 %n, i1 %c) {
  %v = load <8 x float>, ptr %p
  %struct = insertvalue { <8 x float> } poison, <8 x float> %v, 0
  %same = extractvalue { <8 x float> } %struct, 0
  br i1 %c, label %quiet, label %written
quiet:
  %x = extractelement <8 x float> %v, i32 %n
  ret float %x
written:
  store <8 x float> zeroinitializer, ptr %p
  %y = extractelement <8 x float> %same, i32 %n
  ret float %y
}"""

EXTENDED_LATER = """
define i32 @f(ptr %p, i32 %n) {
  %v = load <8 x i16>, ptr %p
  %x = extractelement <8 x i16> %v, i32 %n
  store i32 0, ptr %p
  %wide = zext i16 %x to i32
  ret i32 %wide
}"""


@pytest.mark.parametrize("text", [THROUGH_A_STRUCT, EXTENDED_LATER], ids=["through-a-struct", "extended-later"])
def test_lane_is_not_loaded_after_a_store(text, tmp_path):
    path = tmp_path / "words.toml"
    path.write_text('format = 1\nname = "words"\nbase = "scalar"\n[types]\nintegers = [1, 32]\n', encoding="utf-8")
    ir = lanewise.legalize(text, target=str(path)).ir
    assert ir.rindex(" = load ") < ir.index("store ")
    assert lanewise.compare(text, ir, target=str(path)).ok
