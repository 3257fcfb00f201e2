; float-counters.ll: a counter that is only converted counts in floats, as far as those are exact.
; RUN: lanewise legalize --target=dxil %s
define float @exact(float %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %more, %loop ]
  %real = sitofp i32 %i to float
  %middle = fadd float %real, 0.5
  %t = fmul float %middle, 0.03125
  %sample = fdiv float %x, %t
  %more = fadd float %sum, %sample
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, 32
  br i1 %again, label %loop, label %done
done:
  ret float %more
}

; Sums of a tenth would round, so the product stays.
define float @rounds(float %x) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %more, %loop ]
  %real = sitofp i32 %i to float
  %middle = fadd float %real, 0.5
  %t = fmul float %middle, 0x3FB99999A0000000
  %sample = fdiv float %x, %t
  %more = fadd float %sum, %sample
  %next = add nsw i32 %i, 1
  %again = icmp slt i32 %next, 32
  br i1 %again, label %loop, label %done
done:
  ret float %more
}

; CHECK: define float @exact(float %x) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi float [ 1.562500e-02, %entry ], [ %next, %loop ]
; CHECK: %sum = phi float [ 0.000000e+00, %entry ], [ %more, %loop ]
; CHECK: %sample = fdiv float %x, %i
; CHECK: %more = fadd float %sum, %sample
; CHECK: %next = fadd float %i, 3.125000e-02
; CHECK: %again = fcmp olt float %next, 1.015625e+00
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret float %more
; CHECK: }
; CHECK: define float @rounds(float %x) {
; CHECK: entry:
; CHECK: br label %loop
; CHECK: loop:
; CHECK: %i = phi float [ 5.000000e-01, %entry ], [ %next, %loop ]
; CHECK: %sum = phi float [ 0.000000e+00, %entry ], [ %more, %loop ]
; CHECK: %t = fmul float %i, 0x3FB99999A0000000
; CHECK: %sample = fdiv float %x, %t
; CHECK: %more = fadd float %sum, %sample
; CHECK: %next = fadd float %i, 1.000000e+00
; CHECK: %again = fcmp olt float %next, 3.250000e+01
; CHECK: br i1 %again, label %loop, label %done
; CHECK: done:
; CHECK: ret float %more
; CHECK: }
