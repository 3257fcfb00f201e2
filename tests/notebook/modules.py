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

GRID = """\
@grid = addrspace(3) global [4 x [8 x <3 x float>]] undef
declare void @use(<2 x float>)
define <3 x float> @f(i32 %i, i32 %j, i1 %c, <3 x float> %v, <3 x float> %w, float %x, float %idle) {
entry:
  %cell = alloca float
  %row = getelementptr inbounds [4 x [8 x <3 x float>]], ptr addrspace(3) @grid, i32 0, i32 %i
  %p = getelementptr inbounds [8 x <3 x float>], ptr addrspace(3) %row, i32 0, i32 %j
  store <3 x float> %v, ptr addrspace(3) %p
  store float 0.0, ptr %cell
  br i1 %c, label %then, label %join
then:
  %a0 = insertelement <2 x float> poison, float %x, i32 0
  %a1 = insertelement <2 x float> %a0, float %x, i32 1
  call void @use(<2 x float> %a1)
  %m = fmul <3 x float> %v, %v
  store float %x, ptr %cell
  br label %join
join:
  %r = phi <3 x float> [ %w, %entry ], [ %m, %then ]
  %made = call <2 x float> @other(i1 %c)
  %last = load float, ptr %cell
  %y = extractelement <2 x float> %made, i32 1
  %s = fadd float %y, %last
  %t = insertelement <3 x float> %r, float %s, i32 1
  ret <3 x float> %t
}
define weak <2 x float> @other(i1 %c) {
  %z = select i1 %c, <2 x float> zeroinitializer, <2 x float> splat (float 1.0)
  ret <2 x float> %z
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
