; wide-load-spreads-poison.ll: one poison lane makes all of an i64 poison, so the lanes are loaded again.
; RUN: lanewise legalize --target=opencl %s
define i32 @f(ptr %p, ptr noalias %q, i32 %i) {
  %wide = load i64, ptr %p
  %lanes = load <2 x i32>, ptr %p
  store i64 %wide, ptr %q
  %k = and i32 %i, 1
  %r = extractelement <2 x i32> %lanes, i32 %k
  ret i32 %r
}

; CHECK: define i32 @f(ptr %p, ptr noalias %q, i32 %i) {
; CHECK: %k = and i32 %i, 1
; CHECK: %wide = load i64, ptr %p, align 8
; CHECK: store i64 %wide, ptr %q, align 8
; CHECK: %lanes = load <2 x i32>, ptr %p, align 8
; CHECK: %r = extractelement <2 x i32> %lanes, i32 %k
; CHECK: ret i32 %r
; CHECK: }
