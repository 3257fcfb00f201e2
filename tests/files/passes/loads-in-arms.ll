; Loads from one object in both arms become one load at a chosen index, unless a store follows one of them.
; RUN: lanewise legalize --target dxil %s
@keys = addrspace(3) global [64 x i32] undef

define i32 @elements(i1 %c, i32 %i, i32 %j) {
entry:
  br i1 %c, label %then, label %else
then:
  %p = getelementptr inbounds [64 x i32], ptr addrspace(3) @keys, i32 0, i32 %i
  %a = load i32, ptr addrspace(3) %p
  br label %join
else:
  %q = getelementptr inbounds [64 x i32], ptr addrspace(3) @keys, i32 0, i32 %j
  %b = load i32, ptr addrspace(3) %q
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ %b, %else ]
  ret i32 %r
}

define i32 @fields(i1 %c, ptr %box) {
entry:
  br i1 %c, label %then, label %else
then:
  %a = load i32, ptr %box
  br label %join
else:
  %q = getelementptr inbounds i8, ptr %box, i32 12
  %b = load i32, ptr %q
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ %b, %else ]
  ret i32 %r
}

define i32 @overwritten(i1 %c, ptr %box, ptr %other) {
entry:
  br i1 %c, label %then, label %else
then:
  %a = load i32, ptr %box
  store i32 0, ptr %other
  br label %join
else:
  %q = getelementptr inbounds i8, ptr %box, i32 12
  %b = load i32, ptr %q
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ %b, %else ]
  ret i32 %r
}

; CHECK: @keys = addrspace(3) global [64 x i32] undef
; CHECK: define i32 @elements(i1 %c, i32 %i, i32 %j) {
; CHECK: entry:
; CHECK: %a = select i1 %c, i32 %i, i32 %j
; CHECK: %a.1 = getelementptr inbounds [64 x i32], ptr addrspace(3) @keys, i32 0, i32 %a
; CHECK: %a.2 = load i32, ptr addrspace(3) %a.1, align 4
; CHECK: ret i32 %a.2
; CHECK: }
; CHECK: define i32 @fields(i1 %c, ptr %box) {
; CHECK: entry:
; CHECK: %a = select i1 %c, i32 0, i32 12
; CHECK: %a.1 = getelementptr i8, ptr %box, i32 %a
; CHECK: %a.2 = load i32, ptr %a.1, align 4
; CHECK: ret i32 %a.2
; CHECK: }
; CHECK: define i32 @overwritten(i1 %c, ptr %box, ptr %other) {
; CHECK: entry:
; CHECK: br i1 %c, label %then, label %else
; CHECK: then:
; CHECK: %a = load i32, ptr %box, align 4
; CHECK: store i32 0, ptr %other, align 4
; CHECK: ret i32 %a
; CHECK: else:
; CHECK: %q = getelementptr inbounds i8, ptr %box, i32 12
; CHECK: %b = load i32, ptr %q, align 4
; CHECK: ret i32 %b
; CHECK: }
