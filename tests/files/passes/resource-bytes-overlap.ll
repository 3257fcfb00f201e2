; A raw buffer of `void` is indexed by bytes, so words at different indices may overlap.
; RUN: lanewise legalize --target dxil %s
; UNKNOWN: the type void has no fixed size
define i32 @next_byte(i32 %n) {
  %in = call target("dx.RawBuffer", void, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_isVoid_1_0t(i32 0, i32 0, i32 1, i32 0, ptr null)
  %from = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_isVoid_1_0t(target("dx.RawBuffer", void, 1, 0) %in, i32 0)
  %to = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_isVoid_1_0t(target("dx.RawBuffer", void, 1, 0) %in, i32 1)
  %before = load i32, ptr %from
  store i32 %n, ptr %to
  %after = load i32, ptr %from
  %product = mul i32 %before, %after
  ret i32 %product
}

declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_isVoid_1_0t(target("dx.RawBuffer", void, 1, 0), i32) nounwind willreturn memory(none)
declare target("dx.RawBuffer", void, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_isVoid_1_0t(i32, i32, i32, i32, ptr) nounwind willreturn memory(none)

; CHECK: define i32 @next_byte(i32 %n) {
; CHECK: %in = call target("dx.RawBuffer", void, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_isVoid_1_0t(i32 0, i32 0, i32 1, i32 0, ptr null)
; CHECK: %from = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_isVoid_1_0t(target("dx.RawBuffer", void, 1, 0) %in, i32 0)
; CHECK: %to = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_isVoid_1_0t(target("dx.RawBuffer", void, 1, 0) %in, i32 1)
; CHECK: %before = load i32, ptr %from, align 4
; CHECK: store i32 %n, ptr %to, align 4
; CHECK: %after = load i32, ptr %from, align 4
; CHECK: %product = mul i32 %before, %after
; CHECK: ret i32 %product
; CHECK: }
; CHECK: declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_isVoid_1_0t(target("dx.RawBuffer", void, 1, 0), i32) nounwind willreturn memory(none)
; CHECK: declare target("dx.RawBuffer", void, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_isVoid_1_0t(i32, i32, i32, i32, ptr) nounwind willreturn memory(none)
