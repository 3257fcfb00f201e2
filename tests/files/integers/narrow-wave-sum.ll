; Bytes are summed across the wave as words, and masked once.
; UNKNOWN: another width for a wave op of 'i8' is not modelled
; RUN: lanewise legalize --target dxil -O0 %s
define i32 @sum(i32 %a) convergent {
  %x = trunc i32 %a to i8
  %n = call i8 @llvm.dx.wave.reduce.sum.i8(i8 %x)
  %r = zext i8 %n to i32
  ret i32 %r
}

; CHECK: define i32 @sum(i32 %a) convergent {
; CHECK: %n = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %a, i8 0, i8 0) #0
; CHECK: %r = and i32 %n, 255
; CHECK: ret i32 %r
; CHECK: }
; CHECK: declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8) #0
; CHECK: attributes #0 = { nounwind }
