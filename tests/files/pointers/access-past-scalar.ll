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
; CHECK: %3 = and i32 %2, 255
; CHECK: %4 = or i32 %1, %3
; CHECK: store i32 %4, ptr %a, align 4
; CHECK: br i1 %never, label %past, label %done
; CHECK: past:
; CHECK: %5 = load i32, ptr %a, align 4
; CHECK: %6 = and i32 %5, -256
; CHECK: %7 = or i32 %6, 0
; CHECK: store i32 %7, ptr %a, align 4
; CHECK: %8 = load i32, ptr %a, align 4
; CHECK: %9 = and i32 %8, -65281
; CHECK: %10 = or i32 %9, 0
; CHECK: store i32 %10, ptr %a, align 4
; CHECK: br label %done
; CHECK: done:
; CHECK: %r = load i32, ptr %a, align 4
; CHECK: %11 = trunc i32 %r to i8
; CHECK: ret i8 %11
; CHECK: }
