"""A target without `freeze` gets code in which what was frozen cannot be poison."""

import re

import pytest

import lanewise
from tests.jit import Jit

SOURCES = """
@kept = internal global i32 0

define i32 @sum(i32 %x) {
  %s = add nsw i32 %x, 3
  %f = freeze i32 %s
  ret i32 %f
}
define <2 x i32> @shift(<2 x i32> %x, <2 x i32> %n) {
  %s = shl nuw <2 x i32> %x, %n
  %f = freeze <2 x i32> %s
  ret <2 x i32> %f
}
define i32 @convert(float %x) {
  %m = fmul nnan ninf float %x, %x
  %s = fptosi float %m to i32
  %f = freeze i32 %s
  ret i32 %f
}
define i32 @twice(i32 %x) {
  %f = freeze i32 poison
  %a = add i32 %f, %x
  %r = sub i32 %a, %f
  ret i32 %r
}
define i32 @count(<4 x i32> %v, i32 %i) {
  %s = extractelement <4 x i32> %v, i32 %i
  %z = call range(i32 0, 8) i32 @llvm.cttz.i32(i32 %s, i1 true)
  %f = freeze i32 %z
  ret i32 %f
}
define internal i32 @square(i32 range(i32 0, 9) %x) noinline {
  %s = mul nsw i32 %x, %x
  ret i32 %s
}
define i32 @far(i32 %x, i32 %turns) {
entry:
  %s = add nuw i32 %x, 1
  %t = call i32 @square(i32 %s)
  store i32 %t, ptr @kept
  %end = and i32 %turns, 3
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %l = load i32, ptr @kept
  %m = shl nsw i32 %l, 1
  store i32 %m, ptr @kept
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %end
  br i1 %more, label %loop, label %exit
exit:
  %f = freeze i32 %l
  ret i32 %f
}
"""


@pytest.mark.parametrize("level", [0, 1])
def test_what_was_frozen_is_defined(level):
    output = lanewise.legalize(SOURCES, "dxil", level=level).ir
    assert not re.search(r"\b(freeze|nsw|nuw|nnan|ninf|range|undef)\b", output)
    assert lanewise.compare(SOURCES, output, "dxil").ok
    call = Jit(re.sub(r"@dx.op.unaryBits.i32\(i32 32, (.*)\)", r"@llvm.cttz.i32(\1, i1 false)", output)).call
    assert [call("convert", 3.0), call("convert", 1e10), call("twice", 7), call("far", 2, 1)] == [9, 2**31 - 1, 7, 18]
    assert call("shift", [1, 1], [4, 33]) == [16, 2]


def test_other_values_keep_their_flags_and_a_masked_shift_gets_no_second_mask():
    text = """define i32 @f(i32 %x, i32 %n) {
      %m = and i32 %n, 31
      %s = lshr exact i32 %x, %m
      %f = freeze i32 %s
      %r = add nsw i32 %f, 1
      ret i32 %r
    }"""
    output = lanewise.legalize(text, "dxil", level=0).ir
    assert re.findall(r"= (.*?) i32", output) == ["and", "lshr", "add nsw"]


@pytest.mark.parametrize("made", ["add nsw i32 %x, 3", "shl i32 1, %x", "add i32 poison, %x"])
def test_compare_sees_a_freeze_that_is_only_dropped(made):
    text = "define i32 @f(i32 %x) {{\n%s = {}\n%f = {}\nret i32 %f\n}}"
    before = text.format(made, "freeze i32 %s")
    assert lanewise.compare(before, text.format(made, "add i32 %s, 0"), "dxil").status == "differs"
    assert lanewise.compare(before, before, "dxil").ok
