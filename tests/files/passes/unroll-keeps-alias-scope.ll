; A loop that declares an alias scope is not unrolled: its accesses are apart within one trip, and not across trips.
; RUN: lanewise legalize --target scalar %s
declare void @llvm.experimental.noalias.scope.decl(metadata)
define void @f(ptr %a, ptr %b) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  %p = getelementptr i32, ptr %a, i32 %i
  %q = getelementptr i32, ptr %b, i32 %i
  %v = load i32, ptr %p, !alias.scope !0
  store i32 %v, ptr %q, !noalias !0
  %next = add i32 %i, 1
  %c = icmp ult i32 %next, 2
  br i1 %c, label %loop, label %done
done:
  ret void
}
!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}

; CHECK: declare void @llvm.experimental.noalias.scope.decl(metadata)
; CHECK: define void @f(ptr %a, ptr %b) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %entry ], [ %next, %loop ]
; CHECK: call void @llvm.experimental.noalias.scope.decl(metadata !0)
; CHECK: %p = getelementptr i32, ptr %a, i32 %i
; CHECK: %q = getelementptr i32, ptr %b, i32 %i
; CHECK: %v = load i32, ptr %p, align 4, !alias.scope !0
; CHECK: store i32 %v, ptr %q, align 4, !noalias !0
; CHECK: %next = add i32 %i, 1
; CHECK: %c = icmp ult i32 %next, 2
; CHECK: br i1 %c, label %loop, label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
; CHECK: !0 = !{!1}
; CHECK: !1 = distinct !{!1, !2}
; CHECK: !2 = distinct !{!2}
