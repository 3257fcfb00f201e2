; Each of more than two inputs reaches a promoted phi.
; RUN: lanewise legalize --target dxil -O0 %s
define i8 @f(i8 %k, i8 %a) {
entry:
  switch i8 %k, label %join [ i8 -1, label %one
                              i8 2, label %two ]
one:
  br label %join
two:
  br label %join
join:
  %r = phi i8 [ %a, %entry ], [ 1, %one ], [ %k, %two ]
  ret i8 %r
}

; CHECK: define i8 @f(i8 %k, i8 %a) {
; CHECK: entry:
; CHECK: %0 = zext i8 %k to i32
; CHECK: %1 = zext i8 %a to i32
; CHECK: switch i32 %0, label %join [
; CHECK: i32 255, label %one
; CHECK: i32 2, label %two
; CHECK: ]
; CHECK: one:
; CHECK: br label %join
; CHECK: two:
; CHECK: br label %join
; CHECK: join:
; CHECK: %r = phi i32 [ %1, %entry ], [ 1, %one ], [ %0, %two ]
; CHECK: %2 = trunc i32 %r to i8
; CHECK: ret i8 %2
; CHECK: }
