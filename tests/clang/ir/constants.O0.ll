; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Frame = type <{ <3 x float>, i32, <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>, float, target("dx.Padding", 8), <{ [1 x <{ %Light, target("dx.Padding", 4) }>], %Light }>, target("dx.Padding", 4), [2 x <4 x float>] }>
%Light = type <{ <4 x float>, <2 x float>, float }>
%__cblayout_Placed = type <{ target("dx.Padding", 24), <2 x float>, target("dx.Padding", 12), float }>
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", float, 1, 0), target("dx.RawBuffer", float, 1, 0) }
%"__cblayout_$Globals" = type <{ float }>

@Frame.cb = global target("dx.CBuffer", %__cblayout_Frame) poison
@direction = external hidden addrspace(2) global <3 x float>, align 16
@count = external hidden addrspace(2) global i32, align 4
@scales = external hidden addrspace(2) global <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>, align 4
@bias = external hidden addrspace(2) global float, align 4
@lights = external hidden addrspace(2) global <{ [1 x <{ %Light, target("dx.Padding", 4) }>], %Light }>, align 1
@tints = external hidden addrspace(2) global [2 x <4 x float>], align 16
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1
@Placed.cb = global target("dx.CBuffer", %__cblayout_Placed) poison
@first = external hidden addrspace(2) global <2 x float>, align 8
@last = external hidden addrspace(2) global float, align 4
@Placed.str = private unnamed_addr constant [7 x i8] c"Placed\00", align 1
@_ZL7results = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"results\00", align 1
@exposure = external hidden addrspace(2) global float, align 4
@"$Globals.cb" = global target("dx.CBuffer", %"__cblayout_$Globals") poison
@"$Globals.str" = private unnamed_addr constant [9 x i8] c"$Globals\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Placed) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Placedst(i32, i32, i32, i32, ptr) #0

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
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i10 = alloca ptr, align 4
  %Index.addr.i11 = alloca i32, align 4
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
  %Frame.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32 0, i32 2, i32 1, i32 0, ptr @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %Frame.cb_h.i.i, ptr @Frame.cb, align 4
  %Placed.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Placed) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Placedst(i32 0, i32 3, i32 1, i32 0, ptr @Placed.str)
  store target("dx.CBuffer", %__cblayout_Placed) %Placed.cb_h.i.i, ptr @Placed.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL7results, ptr %result.ptr.i.i, align 4, !noalias !6
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !6
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !6
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !6
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !6
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !6
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !6
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i3.i, align 4
  %this1.i4.i = load ptr, ptr %this.addr.i3.i, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %this1.i4.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !6
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !6
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !6
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !6
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !6
  %5 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", float, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !6
  %6 = load target("dx.RawBuffer", float, 1, 0), ptr %tmp.i.i, align 4, !noalias !6
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !6
  store ptr @_ZL7results, ptr %this.addr.i1.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i2.i = load ptr, ptr %this.addr.i1.i, align 4
  %7 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i2.i, ptr %this.addr.i5.i, align 4
  store ptr %7, ptr %other.addr.i6.i, align 4
  %this1.i7.i = load ptr, ptr %this.addr.i5.i, align 4
  %8 = load ptr, ptr %other.addr.i6.i, align 4, !nonnull !9, !align !10
  %9 = load target("dx.RawBuffer", float, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", float, 1, 0) %9, ptr %this1.i7.i, align 4
  %10 = load ptr, ptr %other.addr.i6.i, align 4, !nonnull !9, !align !10
  %__counter_handle.i8.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", float, 1, 0), ptr %__counter_handle.i8.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i7.i, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  %"$Globals.cb_h.i.i" = call target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32 1, i32 0, i32 1, i32 0, ptr @"$Globals.str")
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
  %19 = load <3 x i32>, ptr %group.addr.i, align 16
  %20 = extractelement <3 x i32> %19, i32 0
  %21 = load <3 x i32>, ptr %group.addr.i, align 16
  %22 = extractelement <3 x i32> %21, i32 1
  %add.i = add i32 %20, %22
  %23 = load <3 x i32>, ptr %group.addr.i, align 16
  %24 = extractelement <3 x i32> %23, i32 2
  %add1.i = add i32 %add.i, %24
  %tobool.i = icmp ne i32 %add1.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  br label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %25 = load <3 x float>, ptr addrspace(2) @direction, align 16
  %26 = load i32, ptr %i.addr.i, align 4
  %rem.i = urem i32 %26, 3
  %vecext.i = extractelement <3 x float> %25, i32 %rem.i
  %27 = load i32, ptr addrspace(2) @count, align 4
  %conv.i = uitofp i32 %27 to float
  %add2.i = fadd reassoc nnan ninf nsz arcp afn float %vecext.i, %conv.i
  %28 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7results, ptr %this.addr.i10, align 4
  store i32 %28, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %29 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i12, align 4
  %30 = load i32, ptr %Index.addr.i11, align 4
  %31 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %29, i32 %30)
  store float %add2.i, ptr %31, align 4
  %32 = load i32, ptr %i.addr.i, align 4
  %rem3.i = urem i32 %32, 3
  %cbufferidx.i = getelementptr <{ float, target("dx.Padding", 12) }>, ptr addrspace(2) @scales, i32 %rem3.i, i32 0
  %33 = load float, ptr addrspace(2) %cbufferidx.i, align 16
  %34 = load float, ptr addrspace(2) @bias, align 4
  %add4.i = fadd reassoc nnan ninf nsz arcp afn float %33, %34
  %35 = load i32, ptr %i.addr.i, align 4
  %add5.i = add i32 %35, 8
  store ptr @_ZL7results, ptr %this.addr.i7, align 4
  store i32 %add5.i, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %36 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i9, align 4
  %37 = load i32, ptr %Index.addr.i8, align 4
  %38 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %36, i32 %37)
  store float %add4.i, ptr %38, align 4
  %39 = load i32, ptr %i.addr.i, align 4
  %and.i = and i32 %39, 1
  %cbufferidx7.i = getelementptr <{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @lights, i32 %and.i, i32 0
  %range.i = getelementptr inbounds nuw %Light, ptr addrspace(2) %cbufferidx7.i, i32 0, i32 1
  %40 = load <2 x float>, ptr addrspace(2) %range.i, align 8
  %41 = extractelement <2 x float> %40, i32 1
  %42 = load float, ptr addrspace(2) getelementptr inbounds nuw (%Light, ptr addrspace(2) getelementptr (<{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @lights, i32 1, i32 0), i32 0, i32 2), align 4
  %add8.i = fadd reassoc nnan ninf nsz arcp afn float %41, %42
  %43 = load i32, ptr %i.addr.i, align 4
  %shr.i = lshr i32 %43, 2
  %cbufferidx9.i = getelementptr <{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @lights, i32 %shr.i, i32 0
  %44 = load <4 x float>, ptr addrspace(2) %cbufferidx9.i, align 16
  %45 = extractelement <4 x float> %44, i32 2
  %add10.i = fadd reassoc nnan ninf nsz arcp afn float %add8.i, %45
  %46 = load i32, ptr %i.addr.i, align 4
  %add11.i = add i32 %46, 16
  store ptr @_ZL7results, ptr %this.addr.i4, align 4
  store i32 %add11.i, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %47 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i6, align 4
  %48 = load i32, ptr %Index.addr.i5, align 4
  %49 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %47, i32 %48)
  store float %add10.i, ptr %49, align 4
  %50 = load i32, ptr %i.addr.i, align 4
  %shr13.i = lshr i32 %50, 2
  %arrayidx.i = getelementptr inbounds nuw [2 x <4 x float>], ptr addrspace(2) @tints, i32 0, i32 %shr13.i
  %51 = load <4 x float>, ptr addrspace(2) %arrayidx.i, align 16
  %52 = load i32, ptr %i.addr.i, align 4
  %and14.i = and i32 %52, 3
  %vecext15.i = extractelement <4 x float> %51, i32 %and14.i
  %53 = load i32, ptr %i.addr.i, align 4
  %add16.i = add i32 %53, 24
  store ptr @_ZL7results, ptr %this.addr.i1, align 4
  store i32 %add16.i, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %54 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i3, align 4
  %55 = load i32, ptr %Index.addr.i2, align 4
  %56 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %54, i32 %55)
  store float %vecext15.i, ptr %56, align 4
  %57 = load float, ptr addrspace(2) @last, align 4
  %58 = load <2 x float>, ptr addrspace(2) @first, align 8
  %59 = extractelement <2 x float> %58, i32 1
  %add18.i = fadd reassoc nnan ninf nsz arcp afn float %57, %59
  %60 = load float, ptr addrspace(2) @exposure, align 4
  %add19.i = fadd reassoc nnan ninf nsz arcp afn float %add18.i, %60
  %61 = load i32, ptr %i.addr.i, align 4
  %add20.i = add i32 %61, 32
  store ptr @_ZL7results, ptr %this.addr.i, align 4
  store i32 %add20.i, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %62 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i, align 4
  %63 = load i32, ptr %Index.addr.i, align 4
  %64 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %62, i32 %63)
  store float %add19.i, ptr %64, align 4
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %if.end.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0, !1, !2}
!llvm.module.flags = !{!3}
!dx.valver = !{!4}
!llvm.ident = !{!5}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @direction, ptr addrspace(2) @count, ptr addrspace(2) @scales, ptr addrspace(2) @bias, ptr addrspace(2) @lights, ptr addrspace(2) @tints}
!1 = !{ptr @Placed.cb, ptr addrspace(2) @first, ptr addrspace(2) @last}
!2 = !{ptr @"$Globals.cb", ptr addrspace(2) @exposure}
!3 = !{i32 1, !"wchar_size", i32 4}
!4 = !{i32 1, i32 8}
!5 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!8 = distinct !{!8, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!9 = !{}
!10 = !{i64 4}
