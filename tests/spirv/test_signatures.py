import subprocess

import pytest

from lanewise.passes.legalize.signatures import split_signatures
from lanewise_frontend.formats import llvm
from lanewise_frontend.formats.reader import read
from lanewise_frontend.formats.text.printer import print_module
from lanewise_frontend.targets.target_file import load


def split(text, exported=False):
    module = read(text)
    warnings = split_signatures(module, load("spirv"), exported)
    printed = print_module(module)
    llvm.verify(printed)
    return printed, [w.message for w in warnings]


def identity(t, linkage="internal"):
    return f"define {linkage} {t} @f({t} %v) {{\n  ret {t} %v\n}}\n"


@pytest.mark.parametrize(
    ("t", "form"),
    [
        ("<4 x float>", "<4 x float> @f(<4 x float> %v)"),
        ("<1 x i32>", "i32 @f(i32 %v.p0)"),
        ("<5 x i32>", "{ <4 x i32>, i32 } @f(<4 x i32> %v.p0, i32 %v.p1)"),
        ("<2 x ptr>", "{ ptr, ptr } @f(ptr %v.p0, ptr %v.p1)"),
        (
            "{ [2 x i8], [1 x <6 x i8>] }",
            "{ [2 x i8], <4 x i8>, <2 x i8> } @f([2 x i8] %v.p0, <4 x i8> %v.p1, <2 x i8>",
        ),
        ("[0 x <8 x i8>]", "{} @f()"),
        ("<1024 x i8>", "<4 x i8> } %v.p0)"),
    ],
)
def test_the_new_form(t, form):
    assert form in split(identity(t))[0]


def test_exported_definitions_change_only_when_asked():
    text = identity("<8 x i32>", "") + "declare void @outside(<8 x i32>)"
    assert "<8 x i32> @f(<8 x i32> %v)" in split(text)[0]
    asked = split(text, exported=True)[0]
    assert "@f(<4 x i32> %v.p0, <4 x i32> %v.p1)" in asked and "@outside(<8 x i32>)" in asked


@pytest.mark.parametrize(
    ("use", "reason"),
    [
        ("@table = global [1 x ptr] [ptr @f]", "its address is taken"),
        ("define ptr @g() {\n  ret ptr @f\n}", "its address is taken"),
        ("define void @g() {\n  call void @f(i32 1)\n  ret void\n}", "it is called with another type"),
        (
            "define <8 x i8> @g(<8 x i8> %v) {\n  %r = musttail call <8 x i8> @f(<8 x i8> %v)\n  ret <8 x i8> %r\n}",
            "a musttail call depends on it",
        ),
    ],
)
def test_a_signature_that_others_depend_on_stays(use, reason):
    printed, warnings = split(identity("<8 x i8>") + use)
    assert "<8 x i8> @f(<8 x i8> %v)" in printed
    assert warnings == [f"@f keeps the vectors in its signature, because {reason}"]


def test_attributes_and_variable_arguments():
    printed, _ = split("""
define internal noundef nofpclass(nan) <6 x float> @f(<6 x float> returned nofpclass(inf) %v, ptr align 4 %p, ...) {
  ret <6 x float> %v
}
define <6 x float> @g(<6 x float> %v, ptr %p) {
  %r = tail call fast nofpclass(nan) <6 x float> (<6 x float>, ptr, ...)
       @f(<6 x float> noundef %v, ptr nonnull %p, <6 x float> %v), !fpmath !0
  ret <6 x float> %r
}
!0 = !{float 2.5}
""")
    assert "noundef { <4 x float>, <2 x float> } @f(<4 x float> nofpclass(inf) %v.p0, <2 x float> nofpclass(" in printed
    assert "ptr align 4 %p, ...)" in printed and "ptr nonnull %p, <6 x float> %v)" in printed


@pytest.mark.parametrize(("n", "limit"), [(1, 255), (5, 255), (7, 255), (13, 255), (23, 255), (13, 3)])
def test_lanes_arrive_in_order_through_recursion(n, limit, tool, monkeypatch):
    monkeypatch.setattr("lanewise.passes.legalize.signatures.MAX_PARAMETERS", limit)
    t, lanes = f"<{n} x i32>", ", ".join(f"i32 {3 * k + 1}" for k in range(n))
    printed, _ = split(f"""
define internal {{ i32, {t} }} @f({{ i32, {t} }} %s, {t} %step) {{
  %n = extractvalue {{ i32, {t} }} %s, 0
  %done = icmp eq i32 %n, 0
  br i1 %done, label %out, label %again
again:
  %v = extractvalue {{ i32, {t} }} %s, 1
  %w = add {t} %v, %step
  %m = sub i32 %n, 1
  %a = insertvalue {{ i32, {t} }} poison, i32 %m, 0
  %b = insertvalue {{ i32, {t} }} %a, {t} %w, 1
  %r = call {{ i32, {t} }} @f({{ i32, {t} }} %b, {t} %step)
  ret {{ i32, {t} }} %r
out:
  ret {{ i32, {t} }} %s
}}
define i32 @main() {{
  %r = call {{ i32, {t} }} @f({{ i32, {t} }} {{ i32 2, {t} <{lanes}> }}, {t} <{lanes}>)
  %v = extractvalue {{ i32, {t} }} %r, 1
  %thrice = mul {t} <{lanes}>, splat (i32 3)
  %same = icmp eq {t} %v, %thrice
  %bits = bitcast <{n} x i1> %same to i{n}
  %all = icmp eq i{n} %bits, -1
  %status = select i1 %all, i32 42, i32 1
  ret i32 %status
}}""")
    assert t not in printed.split("define")[1].split("\n")[0]
    ran = subprocess.run([tool("lli-22"), "-O0"], input=printed, text=True, capture_output=True)
    assert ran.returncode == 42, ran.stderr
