; Two branches to one block become one. The second test may be poison where the first skips it, so they meet in a
; select. They stay apart if the second test needs the first as its guard.
; RUN: lanewise legalize --target dxil %s
define void @both(i32 %a, i32 %n, ptr %out) {
entry:
  %small = icmp ult i32 %n, 32
  br i1 %small, label %second, label %done
second:
  %bits = lshr i32 %a, %n
  %set = icmp eq i32 %bits, 5
  br i1 %set, label %done, label %write
write:
  store i32 %a, ptr %out
  br label %done
done:
  ret void
}

define void @guarded(i32 %a, i32 %n, ptr %out) {
entry:
  %some = icmp ne i32 %n, 0
  br i1 %some, label %second, label %done
second:
  %part = udiv i32 %a, %n
  %five = icmp eq i32 %part, 5
  br i1 %five, label %write, label %done
write:
  store i32 %a, ptr %out
  br label %done
done:
  ret void
}

; CHECK: define void @both(i32 %a, i32 %n, ptr %out) {
; CHECK: entry:
; CHECK: %small = icmp ult i32 %n, 32
; CHECK: %bits = lshr i32 %a, %n
; CHECK: %set = icmp eq i32 %bits, 5
; CHECK: %0 = select i1 %small, i1 %set, i1 true
; CHECK: br i1 %0, label %done, label %write
; CHECK: write:
; CHECK: store i32 %a, ptr %out, align 4
; CHECK: br label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: define void @guarded(i32 %a, i32 %n, ptr %out) {
; CHECK: entry:
; CHECK: %some = icmp ne i32 %n, 0
; CHECK: br i1 %some, label %second, label %done
; CHECK: second:
; CHECK: %part = udiv i32 %a, %n
; CHECK: %five = icmp eq i32 %part, 5
; CHECK: br i1 %five, label %write, label %done
; CHECK: write:
; CHECK: store i32 %a, ptr %out, align 4
; CHECK: br label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
