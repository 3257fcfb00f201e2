; Both arms end by extending a byte, but DXIL has no phi of bytes.
; RUN: lanewise legalize --target dxil -O1 %s
define i32 @f(i1 %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = load i8, ptr %p
  %x = zext i8 %a to i32
  store volatile i32 1, ptr %q
  br label %join
right:
  %b = load i8, ptr %q
  %y = zext i8 %b to i32
  br label %join
join:
  %r = phi i32 [ %x, %left ], [ %y, %right ]
  %s = mul i32 %r, %r
  store i32 %s, ptr %p
  call void @g()
  ret i32 %s
}
declare void @g()

; CHECK: define i32 @f(i1 %c, ptr %p, ptr %q) {
; CHECK: entry:
; CHECK: br i1 %c, label %left, label %right
; CHECK: left:
; CHECK: %a = load i8, ptr %p, align 1
; CHECK: %x = zext i8 %a to i32
; CHECK: store volatile i32 1, ptr %q, align 4
; CHECK: br label %join
; CHECK: right:
; CHECK: %b = load i8, ptr %q, align 1
; CHECK: %y = zext i8 %b to i32
; CHECK: br label %join
; CHECK: join:
; CHECK: %r = phi i32 [ %x, %left ], [ %y, %right ]
; CHECK: %s = mul i32 %r, %r
; CHECK: store i32 %s, ptr %p, align 4
; CHECK: call void @g()
; CHECK: ret i32 %s
; CHECK: }
; CHECK: declare void @g()
