; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Frame = type <{ [9 x i32], i32, target("dx.Padding", 8), [2 x %Range] }>
%Range = type <{ i32, target("dx.Padding", 4), <2 x i32> }>
%"__cblayout_$Globals" = type <{ i32, target("dx.Padding", 4), <2 x i32> }>

@Frame.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Frame) poison
@basis = external hidden local_unnamed_addr addrspace(2) global [9 x i32], align 4
@count = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@ranges = external hidden local_unnamed_addr addrspace(2) global [2 x %Range], align 1
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1
@.str = private unnamed_addr constant [8 x i8] c"results\00", align 1
@bias = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@steps = external hidden local_unnamed_addr addrspace(2) global <2 x i32>, align 8
@"$Globals.cb" = local_unnamed_addr global target("dx.CBuffer", %"__cblayout_$Globals") poison
@"$Globals.str" = private unnamed_addr constant [9 x i8] c"$Globals\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: write, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %Frame.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %Frame.cb_h.i.i, ptr @Frame.cb, align 4
  %0 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32 1, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %"$Globals.cb_h.i.i" = tail call target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32 3, i32 0, i32 1, i32 0, ptr nonnull @"$Globals.str")
  store target("dx.CBuffer", %"__cblayout_$Globals") %"$Globals.cb_h.i.i", ptr @"$Globals.cb", align 4
  %1 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %rem.i = urem i32 %1, 3
  %shr.i = lshr i32 %1, 2
  %2 = mul nuw i32 %shr.i, 3
  %3 = add nuw nsw i32 %2, %rem.i
  %4 = icmp ult i32 %3, 9
  tail call void @llvm.assume(i1 %4)
  %5 = getelementptr inbounds nuw i32, ptr addrspace(2) @basis, i32 %3
  %matrixext.i = load i32, ptr addrspace(2) %5, align 4
  %6 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %1)
  store i32 %matrixext.i, ptr %6, align 4, !tbaa !5
  %7 = load i32, ptr addrspace(2) @count, align 4, !tbaa !5
  %add.i = add i32 %1, 8
  %8 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %add.i)
  store i32 %7, ptr %8, align 4, !tbaa !5
  %and.i = and i32 %1, 1
  %cbufferidx.i = getelementptr %Range, ptr addrspace(2) @ranges, i32 %and.i
  %9 = getelementptr inbounds nuw i8, ptr addrspace(2) %cbufferidx.i, i32 8
  %10 = load i32, ptr addrspace(2) %9, align 4
  %add2.i = add i32 %1, 16
  %11 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %add2.i)
  store i32 %10, ptr %11, align 4, !tbaa !5
  %12 = load i32, ptr addrspace(2) @bias, align 4, !tbaa !5
  %13 = getelementptr inbounds nuw i32, ptr addrspace(2) @steps, i32 %and.i
  %vecext.i = load i32, ptr addrspace(2) %13, align 4
  %add5.i = add i32 %vecext.i, %12
  %add6.i = add i32 %1, 24
  %14 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %add6.i)
  store i32 %add5.i, ptr %14, align 4, !tbaa !5
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %"__cblayout_$Globals") @"llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_$Globalsst"(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: write, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }

!hlsl.cbs = !{!0, !1}
!llvm.module.flags = !{!2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @basis, ptr addrspace(2) @count, ptr addrspace(2) @ranges}
!1 = !{ptr @"$Globals.cb", ptr addrspace(2) @bias, ptr addrspace(2) @steps}
!2 = !{i32 1, !"wchar_size", i32 4}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
