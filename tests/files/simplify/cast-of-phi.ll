; A cast of a phi of constants moves to its inputs.
; RUN: lanewise legalize --target scalar -O1 %s
declare void @effect()
define float @choose(i1 %c) {
entry:
  br i1 %c, label %call, label %join
call:
  call void @effect()
  br label %join
join:
  %n = phi i32 [ 3, %entry ], [ 5, %call ]
  %r = sitofp i32 %n to float
  ret float %r
}

; CHECK: declare void @effect()
; CHECK: define float @choose(i1 %c) {
; CHECK: entry:
; CHECK: br i1 %c, label %call, label %join
; CHECK: call:
; CHECK: call void @effect()
; CHECK: ret float 5.000000e+00
; CHECK: join:
; CHECK: ret float 3.000000e+00
; CHECK: }
