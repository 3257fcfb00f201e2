; The debug type of @rows has 16 bytes a row. If the rows are packed to 12 bytes, the variable's debug info must say
; so, by fragments or a new type, or be dropped. Left as it is, a debugger shows rows[1] as (5, 6, ?), not (4, 5, 6),
; and reads 32 bytes of a variable that has 24.
; RUN: lanewise legalize --target dxil %s
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

@rows = addrspace(3) global [2 x <3 x float>] [<3 x float> <float 1.0, float 2.0, float 3.0>, <3 x float> <float 4.0, float 5.0, float 6.0>], !dbg !3

define <3 x float> @row(i32 %i) {
  %k = and i32 %i, 1
  %p = getelementptr [2 x <3 x float>], ptr addrspace(3) @rows, i32 0, i32 %k
  %v = load <3 x float>, ptr addrspace(3) %p
  ret <3 x float> %v
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug, globals: !{!3})
!1 = !DIFile(filename: "rows.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
!4 = distinct !DIGlobalVariable(name: "rows", scope: !0, type: !5, isDefinition: true)
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !{!DISubrange(count: 2)})
!6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !7, size: 128, flags: DIFlagVector, elements: !{!DISubrange(count: 3)})
!7 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)

; CHECK: @rows.scalarized.1dim = addrspace(3) global [6 x float] [float 1.000000e+00, float 2.000000e+00, float 3.000000e+00, float 4.000000e+00, float 5.000000e+00, float 6.000000e+00], align 16
; CHECK: define <3 x float> @row(i32 %i) {
; CHECK: %k = and i32 %i, 1
; CHECK: %1 = mul i32 %k, 3
; CHECK: %2 = getelementptr [6 x float], ptr addrspace(3) @rows.scalarized.1dim, i32 0, i32 %1
; CHECK: %v.i0 = load float, ptr addrspace(3) %2, align 4
; CHECK: %3 = add i32 %1, 1
; CHECK: %4 = getelementptr [6 x float], ptr addrspace(3) @rows.scalarized.1dim, i32 0, i32 %3
; CHECK: %v.i1 = load float, ptr addrspace(3) %4, align 4
; CHECK: %5 = add i32 %1, 2
; CHECK: %6 = getelementptr [6 x float], ptr addrspace(3) @rows.scalarized.1dim, i32 0, i32 %5
; CHECK: %v.i2 = load float, ptr addrspace(3) %6, align 4
; CHECK: %7 = insertelement <3 x float> poison, float %v.i0, i64 0
; CHECK: %8 = insertelement <3 x float> %7, float %v.i1, i64 1
; CHECK: %9 = insertelement <3 x float> %8, float %v.i2, i64 2
; CHECK: ret <3 x float> %9
; CHECK: }
; CHECK: !llvm.dbg.cu = !{!0}
; CHECK: !llvm.module.flags = !{!2}
; CHECK: !0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug, globals: !{!3})
; CHECK: !1 = !DIFile(filename: "rows.hlsl", directory: "")
; CHECK: !2 = !{i32 2, !"Debug Info Version", i32 3}
; CHECK: !3 = !DIGlobalVariableExpression(var: !4, expr: !DIExpression())
; CHECK: !4 = distinct !DIGlobalVariable(name: "rows", scope: !0, type: !5, isDefinition: true)
; CHECK: !5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 256, elements: !{!DISubrange(count: 2)})
; CHECK: !6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !7, size: 128, flags: DIFlagVector, elements: !{!DISubrange(count: 3)})
; CHECK: !7 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
