; The division that an expansion makes stays under the guard of the op that it replaces.
; RUN: lanewise legalize --target dxil %s
define i16 @quotient(i16 %a, i16 %b) {
entry:
  %zero = icmp eq i16 %b, 0
  br i1 %zero, label %done, label %divide
divide:
  %quotient = call i16 @llvm.udiv.fix.sat.i16(i16 %a, i16 %b, i32 8)
  br label %done
done:
  %result = phi i16 [ 0, %entry ], [ %quotient, %divide ]
  ret i16 %result
}
declare i16 @llvm.udiv.fix.sat.i16(i16, i16, i32)

; CHECK: define i16 @quotient(i16 %a, i16 %b) {
; CHECK: entry:
; CHECK: %zero = icmp eq i16 %b, 0
; CHECK: br i1 %zero, label %done, label %divide
; CHECK: divide:
; CHECK: %0 = zext i16 %a to i32
; CHECK: %1 = shl i32 %0, 8
; CHECK: %2 = zext i16 %b to i32
; CHECK: %3 = udiv i32 %1, %2
; CHECK: %4 = icmp ugt i32 %3, 65535
; CHECK: %5 = trunc i32 %3 to i16
; CHECK: %quotient = select i1 %4, i16 -1, i16 %5
; CHECK: ret i16 %quotient
; CHECK: done:
; CHECK: ret i16 0
; CHECK: }
