; The callee may meet a NaN, so its caller can no longer promise that there is none.
; RUN: lanewise legalize --target spirv -O0 %s
define internal i1 @is_nan(ptr %unused, i32 %bits) "no-infs-fp-math"="true" {
  %x = bitcast i32 %bits to float
  %r = fcmp une float %x, %x
  ret i1 %r
}
define i1 @main(ptr %p, i32 %bits) "no-infs-fp-math"="true" "no-nans-fp-math"="true" {
  %r = call i1 @is_nan(ptr %p, i32 %bits)
  ret i1 %r
}

; CHECK: define i1 @main(ptr %p, i32 %bits) #0 {
; CHECK: %x = bitcast i32 %bits to float
; CHECK: %r = fcmp une float %x, %x
; CHECK: ret i1 %r
; CHECK: }
; CHECK: attributes #0 = { "no-infs-fp-math"="true" }
