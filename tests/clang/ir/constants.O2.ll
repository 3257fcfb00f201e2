; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Frame = type <{ <3 x float>, i32, <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>, float, target("dx.Padding", 8), <{ [1 x <{ %Light, target("dx.Padding", 4) }>], %Light }>, target("dx.Padding", 4), [2 x <4 x float>] }>
%Light = type <{ <4 x float>, <2 x float>, float }>
%__cblayout_Placed = type <{ target("dx.Padding", 24), <2 x float>, target("dx.Padding", 12), float }>
%"__cblayout_$Globals" = type <{ float }>

@Frame.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Frame) poison
@direction = external hidden local_unnamed_addr addrspace(2) global <3 x float>, align 16
@count = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@scales = external hidden local_unnamed_addr addrspace(2) global <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>, align 4
@bias = external hidden local_unnamed_addr addrspace(2) global float, align 4
@lights = external hidden local_unnamed_addr addrspace(2) global <{ [1 x <{ %Light, target("dx.Padding", 4) }>], %Light }>, align 1
@tints = external hidden local_unnamed_addr addrspace(2) global [2 x <4 x float>], align 16
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1
@Placed.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Placed) poison
@first = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 8
@last = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Placed.str = private unnamed_addr constant [7 x i8] c"Placed\00", align 1
@.str = private unnamed_addr constant [8 x i8] c"results\00", align 1
@exposure = external hidden local_unnamed_addr addrspace(2) global float, align 4
@"$Globals.cb" = local_unnamed_addr global target("dx.CBuffer", %"__cblayout_$Globals") poison
@"$Globals.str" = private unnamed_addr constant [9 x i8] c"$Globals\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Placed) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Placedst(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %Frame.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32 0, i32 2, i32 1, i32 0, ptr nonnull @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %Frame.cb_h.i.i, ptr @Frame.cb, align 4
  %Placed.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Placed) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Placedst(i32 0, i32 3, i32 1, i32 0, ptr nonnull @Placed.str)
  store target("dx.CBuffer", %__cblayout_Placed) %Placed.cb_h.i.i, ptr @Placed.cb, align 4
  %"$Globals.cb_h.i.i" = tail call target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32 1, i32 0, i32 1, i32 0, ptr nonnull @"$Globals.str")
  store target("dx.CBuffer", %"__cblayout_$Globals") %"$Globals.cb_h.i.i", ptr @"$Globals.cb", align 4
  %0 = tail call i32 @llvm.dx.group.id(i32 0)
  %1 = tail call i32 @llvm.dx.group.id(i32 1)
  %2 = tail call i32 @llvm.dx.group.id(i32 2)
  %add.i = add i32 %1, %0
  %add1.i = sub i32 0, %2
  %tobool.not.i = icmp eq i32 %add.i, %add1.i
  br i1 %tobool.not.i, label %if.end.i, label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %3 = tail call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %rem.i = urem i32 %4, 3
  %5 = getelementptr inbounds nuw float, ptr addrspace(2) @direction, i32 %rem.i
  %vecext.i = load float, ptr addrspace(2) %5, align 4
  %6 = load i32, ptr addrspace(2) @count, align 4, !tbaa !6
  %conv.i = uitofp i32 %6 to float
  %add2.i = fadd reassoc nnan ninf nsz arcp afn float %vecext.i, %conv.i
  %7 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %3, i32 %4)
  store float %add2.i, ptr %7, align 4, !tbaa !10
  %cbufferidx.i = getelementptr <{ float, target("dx.Padding", 12) }>, ptr addrspace(2) @scales, i32 %rem.i
  %8 = load float, ptr addrspace(2) %cbufferidx.i, align 16, !tbaa !10
  %9 = load float, ptr addrspace(2) @bias, align 4, !tbaa !10
  %add4.i = fadd reassoc nnan ninf nsz arcp afn float %9, %8
  %add5.i = add i32 %4, 8
  %10 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %3, i32 %add5.i)
  store float %add4.i, ptr %10, align 4, !tbaa !10
  %and.i = and i32 %4, 1
  %cbufferidx7.i = getelementptr <{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @lights, i32 %and.i
  %11 = getelementptr inbounds nuw i8, ptr addrspace(2) %cbufferidx7.i, i32 20
  %12 = load float, ptr addrspace(2) %11, align 4
  %13 = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @lights, i32 56), align 4, !tbaa !10
  %add8.i = fadd reassoc nnan ninf nsz arcp afn float %12, %13
  %shr.i = lshr i32 %4, 2
  %cbufferidx9.i = getelementptr <{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @lights, i32 %shr.i
  %14 = getelementptr inbounds nuw i8, ptr addrspace(2) %cbufferidx9.i, i32 8
  %15 = load float, ptr addrspace(2) %14, align 8
  %add10.i = fadd reassoc nnan ninf nsz arcp afn float %add8.i, %15
  %add11.i = add i32 %4, 16
  %16 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %3, i32 %add11.i)
  store float %add10.i, ptr %16, align 4, !tbaa !10
  %arrayidx.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(2) @tints, i32 %shr.i
  %and14.i = and i32 %4, 3
  %17 = getelementptr inbounds nuw float, ptr addrspace(2) %arrayidx.i, i32 %and14.i
  %vecext15.i = load float, ptr addrspace(2) %17, align 4
  %add16.i = add i32 %4, 24
  %18 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %3, i32 %add16.i)
  store float %vecext15.i, ptr %18, align 4, !tbaa !10
  %19 = load float, ptr addrspace(2) @last, align 4, !tbaa !10
  %20 = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @first, i32 4), align 4
  %add18.i = fadd reassoc nnan ninf nsz arcp afn float %20, %19
  %21 = load float, ptr addrspace(2) @exposure, align 4, !tbaa !10
  %add19.i = fadd reassoc nnan ninf nsz arcp afn float %add18.i, %21
  %add20.i = add i32 %4, 32
  %22 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %3, i32 %add20.i)
  store float %add19.i, ptr %22, align 4, !tbaa !10
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %entry, %if.end.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }

!hlsl.cbs = !{!0, !1, !2}
!llvm.module.flags = !{!3}
!dx.valver = !{!4}
!llvm.ident = !{!5}
!llvm.errno.tbaa = !{!6}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @direction, ptr addrspace(2) @count, ptr addrspace(2) @scales, ptr addrspace(2) @bias, ptr addrspace(2) @lights, ptr addrspace(2) @tints}
!1 = !{ptr @Placed.cb, ptr addrspace(2) @first, ptr addrspace(2) @last}
!2 = !{ptr @"$Globals.cb", ptr addrspace(2) @exposure}
!3 = !{i32 1, !"wchar_size", i32 4}
!4 = !{i32 1, i32 8}
!5 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !8, i64 0}
