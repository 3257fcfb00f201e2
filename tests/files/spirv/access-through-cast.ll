; clang casts a pointer before it copies a struct. The access goes by a typed path from the pointer that was cast.
; RUN: lanewise legalize --target spirv -O0 %s
@g = addrspace(10) global { <4 x float>, i32 } zeroinitializer

define i32 @f() {
  %cast = addrspacecast ptr addrspace(10) @g to ptr
  %p = getelementptr inbounds i8, ptr %cast, i32 16
  %r = load i32, ptr %p
  ret i32 %r
}

; CHECK: @g = addrspace(10) global { <4 x float>, i32 } zeroinitializer
; CHECK: define i32 @f() {
; CHECK: %1 = getelementptr inbounds { <4 x float>, i32 }, ptr addrspace(10) @g, i32 0, i32 1
; CHECK: %r = load i32, ptr addrspace(10) %1, align 4
; CHECK: ret i32 %r
; CHECK: }
