; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Frame = type <{ [9 x i32], i32, target("dx.Padding", 8), [2 x %Range] }>
%Range = type <{ i32, target("dx.Padding", 4), <2 x i32> }>
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%"__cblayout_$Globals" = type <{ i32, target("dx.Padding", 4), <2 x i32> }>

@Frame.cb = global target("dx.CBuffer", %__cblayout_Frame) poison
@basis = external hidden addrspace(2) global [9 x i32], align 4
@count = external hidden addrspace(2) global i32, align 4
@ranges = external hidden addrspace(2) global [2 x %Range], align 1
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1
@_ZL7results = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"results\00", align 1
@bias = external hidden addrspace(2) global i32, align 4
@steps = external hidden addrspace(2) global <2 x i32>, align 8
@"$Globals.cb" = global target("dx.CBuffer", %"__cblayout_$Globals") poison
@"$Globals.str" = private unnamed_addr constant [9 x i8] c"$Globals\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i5.i = alloca ptr, align 4
  %other.addr.i6.i = alloca ptr, align 4
  %this.addr.i3.i = alloca ptr, align 4
  %this.addr.i1.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i.i = alloca ptr, align 4
  %orderId.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i7 = alloca ptr, align 4
  %Index.addr.i8 = alloca i32, align 4
  %this.addr.i4 = alloca ptr, align 4
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %i.addr.i = alloca i32, align 4
  %group.addr.i = alloca <3 x i32>, align 16
  %Frame.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32 0, i32 0, i32 1, i32 0, ptr @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %Frame.cb_h.i.i, ptr @Frame.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL7results, ptr %result.ptr.i.i, align 4, !noalias !5
  store i32 1, ptr %orderId.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !5
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !5
  store i32 2, ptr %counterOrderId.addr.i.i, align 4, !noalias !5
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i3.i, align 4
  %this1.i4.i = load ptr, ptr %this.addr.i3.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i4.i, align 4
  %0 = load i32, ptr %orderId.addr.i.i, align 4, !noalias !5
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !5
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !5
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !5
  %5 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32 %0, i32 %1, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", i32, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !5
  %6 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i.i, align 4, !noalias !5
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !5
  store ptr @_ZL7results, ptr %this.addr.i1.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i2.i = load ptr, ptr %this.addr.i1.i, align 4
  %7 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i2.i, ptr %this.addr.i5.i, align 4
  store ptr %7, ptr %other.addr.i6.i, align 4
  %this1.i7.i = load ptr, ptr %this.addr.i5.i, align 4
  %8 = load ptr, ptr %other.addr.i6.i, align 4, !nonnull !8, !align !9
  %9 = load target("dx.RawBuffer", i32, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", i32, 1, 0) %9, ptr %this1.i7.i, align 4
  %10 = load ptr, ptr %other.addr.i6.i, align 4, !nonnull !8, !align !9
  %__counter_handle.i8.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i8.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i7.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  %"$Globals.cb_h.i.i" = call target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32 3, i32 0, i32 1, i32 0, ptr @"$Globals.str")
  store target("dx.CBuffer", %"__cblayout_$Globals") %"$Globals.cb_h.i.i", ptr @"$Globals.cb", align 4
  %12 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %13 = call i32 @llvm.dx.group.id(i32 0)
  %14 = insertelement <3 x i32> poison, i32 %13, i64 0
  %15 = call i32 @llvm.dx.group.id(i32 1)
  %16 = insertelement <3 x i32> %14, i32 %15, i64 1
  %17 = call i32 @llvm.dx.group.id(i32 2)
  %18 = insertelement <3 x i32> %16, i32 %17, i64 2
  store i32 %12, ptr %i.addr.i, align 4
  store <3 x i32> %18, ptr %group.addr.i, align 16
  %19 = load i32, ptr %i.addr.i, align 4
  %rem.i = urem i32 %19, 3
  %20 = load i32, ptr %i.addr.i, align 4
  %shr.i = lshr i32 %20, 2
  %21 = mul i32 %shr.i, 3
  %22 = add i32 %21, %rem.i
  %23 = load <9 x i32>, ptr addrspace(2) @basis, align 4
  %matrixext.i = extractelement <9 x i32> %23, i32 %22
  %24 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7results, ptr %this.addr.i7, align 4
  store i32 %24, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %25 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i9, align 4
  %26 = load i32, ptr %Index.addr.i8, align 4
  %27 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %25, i32 %26)
  store i32 %matrixext.i, ptr %27, align 4
  %28 = load i32, ptr addrspace(2) @count, align 4
  %29 = load i32, ptr %i.addr.i, align 4
  %add.i = add i32 %29, 8
  store ptr @_ZL7results, ptr %this.addr.i4, align 4
  store i32 %add.i, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %30 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i6, align 4
  %31 = load i32, ptr %Index.addr.i5, align 4
  %32 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %30, i32 %31)
  store i32 %28, ptr %32, align 4
  %33 = load i32, ptr %i.addr.i, align 4
  %and.i = and i32 %33, 1
  %cbufferidx.i = getelementptr %Range, ptr addrspace(2) @ranges, i32 %and.i, i32 0
  %bounds.i = getelementptr inbounds nuw %Range, ptr addrspace(2) %cbufferidx.i, i32 0, i32 1
  %34 = load <2 x i32>, ptr addrspace(2) %bounds.i, align 8
  %35 = extractelement <2 x i32> %34, i32 1
  %36 = load i32, ptr %i.addr.i, align 4
  %add2.i = add i32 %36, 16
  store ptr @_ZL7results, ptr %this.addr.i1, align 4
  store i32 %add2.i, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %37 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i3, align 4
  %38 = load i32, ptr %Index.addr.i2, align 4
  %39 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %37, i32 %38)
  store i32 %35, ptr %39, align 4
  %40 = load i32, ptr addrspace(2) @bias, align 4
  %41 = load <2 x i32>, ptr addrspace(2) @steps, align 8
  %42 = load i32, ptr %i.addr.i, align 4
  %and4.i = and i32 %42, 1
  %vecext.i = extractelement <2 x i32> %41, i32 %and4.i
  %add5.i = add i32 %40, %vecext.i
  %43 = load i32, ptr %i.addr.i, align 4
  %add6.i = add i32 %43, 24
  store ptr @_ZL7results, ptr %this.addr.i, align 4
  store i32 %add6.i, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %44 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i, align 4
  %45 = load i32, ptr %Index.addr.i, align 4
  %46 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %44, i32 %45)
  store i32 %add5.i, ptr %46, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0, !1}
!llvm.module.flags = !{!2}
!dx.valver = !{!3}
!llvm.ident = !{!4}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @basis, ptr addrspace(2) @count, ptr addrspace(2) @ranges}
!1 = !{ptr @"$Globals.cb", ptr addrspace(2) @bias, ptr addrspace(2) @steps}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!7 = distinct !{!7, !"_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj"}
!8 = !{}
!9 = !{i64 4}
