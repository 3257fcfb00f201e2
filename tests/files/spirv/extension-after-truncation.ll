; The backend cannot chain these casts on vectors, so the extension is masked.
; RUN: lanewise legalize --target spirv -O0 %s
define <2 x i32> @low_half(<2 x i32> %v) {
  %low = trunc <2 x i32> %v to <2 x i16>
  %r = zext <2 x i16> %low to <2 x i32>
  ret <2 x i32> %r
}

; CHECK: define <2 x i32> @low_half(<2 x i32> %v) {
; CHECK: %low = trunc <2 x i32> %v to <2 x i16>
; CHECK: %1 = sext <2 x i16> %low to <2 x i32>
; CHECK: %r = and <2 x i32> %1, splat (i32 65535)
; CHECK: ret <2 x i32> %r
; CHECK: }
