; Nothing can stand between an invoke and a phi of its result.
; RUN: lanewise legalize --target scalar %s
; ERROR: of this invoke goes straight into a phi
declare <4 x float> @g()
declare i32 @pers(...)
define float @f(i1 %c) personality ptr @pers {
e:
  br i1 %c, label %a, label %j
a:
  %v = invoke <4 x float> @g() to label %j unwind label %l
l:
  %x = landingpad { ptr, i32 } cleanup
  ret float 0.0
j:
  %p = phi <4 x float> [ %v, %a ], [ zeroinitializer, %e ]
  %r = extractelement <4 x float> %p, i32 1
  ret float %r
}
