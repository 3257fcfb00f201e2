; A counter that is only used times four counts by four, unless its bound is unknown and the product may wrap. Of two
; counters in step one stays, without the promise that only it made. A dear invariant leaves its loop, unless it may
; trap.
; RUN: lanewise legalize --target dxil %s
define void @scaled(ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %offset = shl i32 %i, 2
  store i32 %offset, ptr %out
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 20
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @may_wrap(i32 %given, ptr %out) {
entry:
  %n = and i32 %given, 15
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %offset = shl i32 %i, 30
  store i32 %offset, ptr %out
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @in_step(i32 %start, i32 %mask, ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %start, %entry ], [ %i.next, %loop ]
  %j = phi i32 [ %start, %entry ], [ %j.next, %loop ]
  %bits = phi i32 [ %mask, %entry ], [ %left, %loop ]
  %both = xor i32 %i, 1
  store volatile i32 %both, ptr %out
  store volatile i32 %j, ptr %out
  %i.next = add nsw i32 %i, 3
  %j.next = add i32 %j, 3
  %left = lshr i32 %bits, 8
  %again = icmp ne i32 %left, 0
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @invariants(float %x, i32 %a, i32 %b, ptr %out) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %root = call float @llvm.sqrt.f32(float %x)
  store volatile float %root, ptr %out
  %share = udiv i32 %a, %b
  store volatile i32 %share, ptr %out
  %next = add nuw nsw i32 %i, 1
  %again = icmp ult i32 %next, 20
  br i1 %again, label %loop, label %done
done:
  ret void
}

; CHECK: define void @scaled(ptr %out) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: store i32 %i, ptr %out, align 4
; CHECK: %next = add nuw nsw i32 %i, 4
; CHECK: %again = icmp slt i32 %next, 80
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: define void @may_wrap(i32 %given, ptr %out) {
; CHECK: entry:
; CHECK: %n = and i32 %given, 15
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: %offset = shl i32 %i, 30
; CHECK: store i32 %offset, ptr %out, align 4
; CHECK: %next = add nuw i32 %i, 1
; CHECK: %again = icmp ult i32 %next, %n
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: define void @in_step(i32 %start, i32 %mask, ptr %out) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ %start, %entry ], [ %i.next, %loop ]
; CHECK: %bits = phi i32 [ %mask, %entry ], [ %left, %loop ]
; CHECK: %both = xor i32 %i, 1
; CHECK: store volatile i32 %both, ptr %out, align 4
; CHECK: store volatile i32 %i, ptr %out, align 4
; CHECK: %i.next = add i32 %i, 3
; CHECK: %left = lshr i32 %bits, 8
; CHECK: %again = icmp ne i32 %left, 0
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: define void @invariants(float %x, i32 %a, i32 %b, ptr %out) {
; CHECK: entry:
; CHECK: %root = call float @dx.op.unary.f32(i32 24, float %x) #0
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: store volatile float %root, ptr %out, align 4
; CHECK: %share = udiv i32 %a, %b
; CHECK: store volatile i32 %share, ptr %out, align 4
; CHECK: %next = add nuw nsw i32 %i, 1
; CHECK: %again = icmp ult i32 %next, 20
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: declare float @dx.op.unary.f32(i32, float) #0
; CHECK: attributes #0 = { nounwind memory(none) }
