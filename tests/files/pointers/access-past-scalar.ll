; An access past the end is undefined only if it runs, so it must not stop the rest from being legalized.
; RUN: lanewise legalize --target dxil -O0 %s
define i8 @f(i1 %never, i8 %x) {
entry:
  %a = alloca i8
  store i8 %x, ptr %a
  br i1 %never, label %past, label %done
past:
  store <2 x i8> zeroinitializer, ptr %a, align 1
  br label %done
done:
  %r = load i8, ptr %a
  ret i8 %r
}

; CHECK: define i8 @f(i1 %never, i8 %x) {
; CHECK: entry:
; CHECK: %a = alloca i32, align 4
; CHECK: %0 = load i32, ptr %a, align 4
; CHECK: %1 = and i32 %0, -256
; CHECK: %2 = zext i8 %x to i32
; CHECK: %3 = or i32 %1, %2
; CHECK: store i32 %3, ptr %a, align 4
; CHECK: br i1 %never, label %past, label %done
; CHECK: past:
; CHECK: %4 = load i32, ptr %a, align 4
; CHECK: %5 = and i32 %4, -256
; CHECK: %6 = or i32 %5, 0
; CHECK: store i32 %6, ptr %a, align 4
; CHECK: %7 = load i32, ptr %a, align 4
; CHECK: %8 = and i32 %7, -65281
; CHECK: %9 = or i32 %8, 0
; CHECK: store i32 %9, ptr %a, align 4
; CHECK: br label %done
; CHECK: done:
; CHECK: %r = load i32, ptr %a, align 4
; CHECK: %10 = trunc i32 %r to i8
; CHECK: ret i8 %10
; CHECK: }
