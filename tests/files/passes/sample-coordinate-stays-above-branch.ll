; A sample takes derivatives of its coordinate, so it reads that coordinate in the other threads of the quad, also
; in those that skip the branch. Both products must stay in %entry at every level: only the packing of the vector
; may be next to the call. One thread alone gives the same result either way, so check the place of each fmul.
; RUN: lanewise legalize --target dxil %s
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

define float @shade(<2 x float> %uv, i1 %lit) convergent {
entry:
  %scaled = fmul <2 x float> %uv, <float 3.0, float 5.0>
  br i1 %lit, label %fetch, label %done
fetch:
  %texel = call float @sample(<2 x float> %scaled)
  br label %done
done:
  %r = phi float [ %texel, %fetch ], [ 0.0, %entry ]
  ret float %r
}

declare float @sample(<2 x float>) convergent nounwind willreturn memory(read)

; CHECK: define float @shade(<2 x float> %uv, i1 %lit) convergent {
; CHECK: entry:
; CHECK: %0 = extractelement <2 x float> %uv, i64 0
; CHECK: %scaled.i0 = fmul float %0, 3.000000e+00
; CHECK: %1 = extractelement <2 x float> %uv, i64 1
; CHECK: %scaled.i1 = fmul float %1, 5.000000e+00
; CHECK: br i1 %lit, label %fetch, label %done
; CHECK: fetch:
; CHECK: %2 = insertelement <2 x float> poison, float %scaled.i0, i64 0
; CHECK: %3 = insertelement <2 x float> %2, float %scaled.i1, i64 1
; CHECK: %texel = call float @sample(<2 x float> %3)
; CHECK: ret float %texel
; CHECK: done:
; CHECK: ret float 0.000000e+00
; CHECK: }
; CHECK: declare float @sample(<2 x float>) convergent nounwind willreturn memory(read)
