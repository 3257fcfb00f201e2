; resource-repeats.ll: a resource is addressed and read once, until a store through any resource may change it.
; RUN: lanewise legalize --target=dxil %s
define float @f(i32 %i) {
  %h = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %h, i32 %i)
  %a = load float, ptr %p
  %again = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %h, i32 %i)
  %b = load float, ptr %again
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %h, i32 0)
  %product = fmul float %a, %b
  store float %product, ptr %first
  %c = load float, ptr %p
  ret float %c
}
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32, i32, i32, i32, ptr) nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0), i32) nounwind willreturn memory(none)

; CHECK: define float @f(i32 %i) {
; CHECK: %h = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
; CHECK: %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %h, i32 %i)
; CHECK: %a = load float, ptr %p, align 4
; CHECK: %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %h, i32 0)
; CHECK: %product = fmul float %a, %a
; CHECK: store float %product, ptr %first, align 4
; CHECK: %c = load float, ptr %p, align 4
; CHECK: ret float %c
; CHECK: }
; CHECK: declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32, i32, i32, i32, ptr) nounwind willreturn memory(none)
; CHECK: declare ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0), i32) nounwind willreturn memory(none)
