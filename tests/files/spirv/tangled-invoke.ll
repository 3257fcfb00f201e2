; The edges of an invoke cannot be led through new blocks, so this control flow cannot be nested.
; RUN: lanewise legalize --target spirv %s
; ERROR: this control flow is not nested
declare float @g()
declare i32 @personality(...)
define float @f(i1 %c) personality ptr @personality {
entry:
  br i1 %c, label %try, label %join
try:
  %v = invoke float @g() to label %join unwind label %catch
catch:
  %x = landingpad { ptr, i32 } cleanup
  ret float 0.0
join:
  %p = phi float [ %v, %try ], [ 1.0, %entry ]
  ret float %p
}
