; An index that may wrap can reach any word, even if another access has the same address `inbounds`. With
; %i = 0xAAAAAAAB, %p is %fixed, so the load stays.
; RUN: lanewise legalize --target dxil %s
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
define i32 @f(i32 %i, i1 %c) {
entry:
  %a = alloca [4 x [3 x i32]]
  %fixed = getelementptr inbounds i8, ptr %a, i32 4
  store i32 1, ptr %fixed
  br i1 %c, label %wraps, label %bounded
wraps:
  %p = getelementptr [3 x i32], ptr %a, i32 %i
  store i32 2, ptr %p
  br label %end
bounded:
  %q = getelementptr inbounds [3 x i32], ptr %a, i32 %i
  store i32 3, ptr %q
  br label %end
end:
  %r = load i32, ptr %fixed
  ret i32 %r
}

; CHECK: define i32 @f(i32 %i, i1 %c) {
; CHECK: entry:
; CHECK: %a.1dim = alloca [12 x i32], align 4
; CHECK: %0 = getelementptr [12 x i32], ptr %a.1dim, i32 0, i32 1
; CHECK: store i32 1, ptr %0, align 4
; CHECK: br i1 %c, label %wraps, label %end
; CHECK: wraps:
; CHECK: %1 = mul i32 %i, 3
; CHECK: %2 = getelementptr [12 x i32], ptr %a.1dim, i32 0, i32 %1
; CHECK: store i32 2, ptr %2, align 4
; CHECK: br label %end
; CHECK: end:
; CHECK: %r = load i32, ptr %0, align 4
; CHECK: ret i32 %r
; CHECK: }
