; @swap_pairs(<1, 2, 3, 4>) is <2, 1, 4, 3>: both intrinsics are shuffles, and merge into one.
; RUN: lanewise legalize --target spirv %s
define <4 x i32> @swap_pairs(<4 x i32> %v) {
  %halves = call { <2 x i32>, <2 x i32> } @llvm.vector.deinterleave2.v4i32(<4 x i32> %v)
  %even = extractvalue { <2 x i32>, <2 x i32> } %halves, 0
  %odd = extractvalue { <2 x i32>, <2 x i32> } %halves, 1
  %r = call <4 x i32> @llvm.vector.interleave2.v4i32(<2 x i32> %odd, <2 x i32> %even)
  ret <4 x i32> %r
}

; CHECK: define <4 x i32> @swap_pairs(<4 x i32> %v) {
; CHECK: %r = shufflevector <4 x i32> %v, <4 x i32> poison, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
; CHECK: ret <4 x i32> %r
; CHECK: }
