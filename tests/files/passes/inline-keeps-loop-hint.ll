; An inlined loop keeps `[loop]`, although its node also held a source position of the callee.
; RUN: lanewise legalize --target dxil -O2 %s
define internal i32 @g(i32 %x) !dbg !4 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %s = phi i32 [ %x, %entry ], [ %t, %loop ]
  %t = mul i32 %s, %s, !dbg !6
  %next = add i32 %i, 1
  %c = icmp ult i32 %next, 2
  br i1 %c, label %loop, label %done, !dbg !6, !llvm.loop !8
done:
  ret i32 %t
}
define i32 @f(i32 %x) !dbg !5 {
  %v = call i32 @g(i32 %x), !dbg !7
  ret i32 %v
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "g", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DISubprogram(name: "f", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocation(line: 2, scope: !4)
!7 = !DILocation(line: 5, scope: !5)
!8 = distinct !{!8, !6, !9}
!9 = !{!"llvm.loop.unroll.disable"}

; CHECK: define i32 @f(i32 %x) !dbg !5 {
; CHECK: br label %loop, !dbg !7
; CHECK: loop:
; CHECK: %i = phi i32 [ 0, %0 ], [ %next, %loop ], !dbg !7
; CHECK: %s = phi i32 [ %x, %0 ], [ %t, %loop ], !dbg !7
; CHECK: %t = mul i32 %s, %s, !dbg !7
; CHECK: %next = add i32 %i, 1, !dbg !7
; CHECK: %c = icmp ult i32 %next, 2, !dbg !7
; CHECK: br i1 %c, label %loop, label %done, !dbg !7, !llvm.loop !10
; CHECK: done:
; CHECK: ret i32 %t
; CHECK: }
; CHECK: !llvm.dbg.cu = !{!0}
; CHECK: !llvm.module.flags = !{!2}
; CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
; CHECK: !1 = !DIFile(filename: "a.hlsl", directory: "")
; CHECK: !2 = !{i32 2, !"Debug Info Version", i32 3}
; CHECK: !3 = !DISubroutineType(types: !{})
; CHECK: !4 = distinct !DISubprogram(name: "g", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
; CHECK: !5 = distinct !DISubprogram(name: "f", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
; CHECK: !6 = !DILocation(line: 2, scope: !4)
; CHECK: !7 = !DILocation(line: 5, scope: !5)
; CHECK: !8 = distinct !{!8, !6, !9}
; CHECK: !9 = !{!"llvm.loop.unroll.disable"}
; CHECK: !10 = distinct !{!10, !9}
