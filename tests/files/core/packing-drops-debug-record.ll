; The rows of %packed move, so its record goes. Those of %whole keep their bytes, and their record.
; RUN: lanewise legalize --target dxil -O0 %s
define float @rows(i32 %i, float %x) !dbg !3 {
  %packed = alloca [2 x <3 x float>]
  %whole = alloca [2 x <4 x float>]
    #dbg_declare(ptr %packed, !4, !DIExpression(), !6)
    #dbg_declare(ptr %whole, !5, !DIExpression(), !6)
  %k = and i32 %i, 1
  %p = getelementptr [2 x <3 x float>], ptr %packed, i32 0, i32 %k
  %q = getelementptr [2 x <4 x float>], ptr %whole, i32 0, i32 %k
  store float %x, ptr %p
  store float %x, ptr %q
  %a = load float, ptr %p
  %b = load float, ptr %q
  %sum = fadd float %a, %b
  ret float %sum
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "rows.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "rows", spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "packed", scope: !3)
!5 = !DILocalVariable(name: "whole", scope: !3)
!6 = !DILocation(line: 1, scope: !3)

; CHECK: define float @rows(i32 %i, float %x) !dbg !3 {
; CHECK: %packed.scalarized.1dim = alloca [6 x float], align 16
; CHECK: %whole.scalarized.1dim = alloca [8 x float], align 16
; CHECK: #dbg_declare(ptr poison, !4, !DIExpression(), !6)
; CHECK: #dbg_declare(ptr %whole.scalarized.1dim, !5, !DIExpression(), !6)
; CHECK: %k = and i32 %i, 1
; CHECK: %1 = and i32 %k, 268435455
; CHECK: %2 = mul i32 %1, 3
; CHECK: %3 = getelementptr [6 x float], ptr %packed.scalarized.1dim, i32 0, i32 %2
; CHECK: store float %x, ptr %3, align 4
; CHECK: %4 = mul i32 %k, 4
; CHECK: %5 = getelementptr [8 x float], ptr %whole.scalarized.1dim, i32 0, i32 %4
; CHECK: store float %x, ptr %5, align 4
; CHECK: %a = load float, ptr %3, align 4
; CHECK: %b = load float, ptr %5, align 4
; CHECK: %sum = fadd float %a, %b
; CHECK: ret float %sum
; CHECK: }
; CHECK: !llvm.dbg.cu = !{!0}
; CHECK: !llvm.module.flags = !{!2}
; CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug)
; CHECK: !1 = !DIFile(filename: "rows.hlsl", directory: "")
; CHECK: !2 = !{i32 2, !"Debug Info Version", i32 3}
; CHECK: !3 = distinct !DISubprogram(name: "rows", spFlags: DISPFlagDefinition, unit: !0)
; CHECK: !4 = !DILocalVariable(name: "packed", scope: !3)
; CHECK: !5 = !DILocalVariable(name: "whole", scope: !3)
; CHECK: !6 = !DILocation(line: 1, scope: !3)
