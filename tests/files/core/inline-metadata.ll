; A metadata node may be written in place of its number.
; RUN: lanewise legalize --target dxil -O0 %s
define <2 x float> @f(<2 x float> %v, ptr %p) {
  %n = load <2 x i32>, ptr %p, !range !{i32 0, i32 4}, !other !{!"a, !range !", !{}}, !nontemporal !{i32 1}
  %t = uitofp <2 x i32> %n to <2 x float>
  %r = call <2 x float> @llvm.dx.lerp.v2f32(<2 x float> %v, <2 x float> %t, <2 x float> %v), !dx.precise !{i32 1}
  ret <2 x float> %r
}

declare <2 x float> @llvm.dx.lerp.v2f32(<2 x float>, <2 x float>, <2 x float>)

; CHECK: define <2 x float> @f(<2 x float> %v, ptr %p) {
; CHECK: %n.i0 = load i32, ptr %p, align 8, !range !{i32 0, i32 4}, !nontemporal !{i32 1}
; CHECK: %1 = getelementptr i32, ptr %p, i32 1
; CHECK: %n.i1 = load i32, ptr %1, align 4, !range !{i32 0, i32 4}, !nontemporal !{i32 1}
; CHECK: %t.i0 = uitofp i32 %n.i0 to float
; CHECK: %t.i1 = uitofp i32 %n.i1 to float
; CHECK: %2 = extractelement <2 x float> %v, i64 0, !dx.precise !{i32 1}
; CHECK: %3 = fsub float %t.i0, %2, !dx.precise !{i32 1}
; CHECK: %4 = fmul float %2, %3, !dx.precise !{i32 1}
; CHECK: %r.i0 = fadd float %2, %4, !dx.precise !{i32 1}
; CHECK: %5 = extractelement <2 x float> %v, i64 1, !dx.precise !{i32 1}
; CHECK: %6 = fsub float %t.i1, %5, !dx.precise !{i32 1}
; CHECK: %7 = fmul float %5, %6, !dx.precise !{i32 1}
; CHECK: %r.i1 = fadd float %5, %7, !dx.precise !{i32 1}
; CHECK: %8 = insertelement <2 x float> poison, float %r.i0, i64 0
; CHECK: %9 = insertelement <2 x float> %8, float %r.i1, i64 1
; CHECK: ret <2 x float> %9
; CHECK: }
