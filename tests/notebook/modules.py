"""The inputs that the tests of tracing and of notebooks share."""

ROWS = """\
@rows = internal global [2 x <3 x float>] zeroinitializer

define float @shade(i32 %i, <3 x float> %v) {
  %p = getelementptr [2 x <3 x float>], ptr @rows, i32 0, i32 %i
  %row = load <3 x float>, ptr %p
  %sum = fadd <3 x float> %row, %v
  %root = call <3 x float> @llvm.sqrt.v3f32(<3 x float> %sum)
  store <3 x float> %root, ptr %p
  %green = extractelement <3 x float> %root, i32 1
  %same = fmul float %green, 1.0
  %quarter = fdiv float %same, 4.0
  ret float %quarter
}
"""

SINE = """\
define double @f(double %x) {
  %y = call double @llvm.sin.f64(double %x)
  ret double %y
}
"""

# Markup, a formula and a format field, in every kind of name.
MARKUP = "<script>hit()</script><img src=data:, onerror=hit()>'&amp;$a^2$ {0}"
NAMES = f"""\
@"{MARKUP}" = global <2 x float> zeroinitializer

define float @"f{MARKUP}"(<2 x float> %"a{MARKUP}") {{
"b{MARKUP}":
  %"v{MARKUP}" = load <2 x float>, ptr @"{MARKUP}"
  %"s{MARKUP}" = fadd <2 x float> %"v{MARKUP}", %"a{MARKUP}" ; {MARKUP}
  %last = extractelement <2 x float> %"s{MARKUP}", i32 1
  ret float %last
}}
"""
