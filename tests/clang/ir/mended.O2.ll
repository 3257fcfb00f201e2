; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Frame = type <{ i32 }>
%struct.Switch = type { i32, i32 }
%struct.Grid = type { [3 x [2 x <3 x i32>]], [24 x i8] }

@.str = private unnamed_addr constant [6 x i8] c"grids\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"results\00", align 1
@.str.4 = private unnamed_addr constant [9 x i8] c"switches\00", align 1
@Frame.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Frame) poison
@lit = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1
@__const._Z4mainjDv3_j.local = private unnamed_addr constant [2 x [2 x <3 x i32>]] [[2 x <3 x i32>] [<3 x i32> splat (i32 1), <3 x i32> splat (i32 2)], [2 x <3 x i32>] [<3 x i32> splat (i32 3), <3 x i32> splat (i32 4)]], align 16

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %local.i = alloca [2 x [2 x <3 x i32>]], align 16
  %Frame.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Framest(i32 5, i32 0, i32 1, i32 0, ptr nonnull @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %Frame.cb_h.i.i, ptr @Frame.cb, align 4
  %0 = tail call i32 @llvm.dx.group.id(i32 0)
  %1 = tail call i32 @llvm.dx.group.id(i32 1)
  %2 = tail call i32 @llvm.dx.group.id(i32 2)
  %add.i = add i32 %1, %0
  %add1.i = sub i32 0, %2
  %tobool.not.i = icmp eq i32 %add.i, %add1.i
  br i1 %tobool.not.i, label %if.end.i, label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %3 = tail call target("dx.RawBuffer", %struct.Switch, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Switchs_0_0t(i32 4, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %4 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32 2, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call target("dx.RawBuffer", %struct.Grid, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Grids_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %6 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %7 = tail call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %5, i32 %6)
  %and.i = and i32 %6, 1
  %arrayidx.i = getelementptr inbounds nuw [2 x <3 x i32>], ptr %7, i32 %and.i
  %arrayidx4.i = getelementptr inbounds nuw i8, ptr %7, i32 48
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(32) %arrayidx.i, ptr noundef nonnull align 1 dereferenceable(32) %arrayidx4.i, i32 32, i1 false), !tbaa.struct !8
  %add5.i = add i32 %6, 8
  %8 = tail call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %5, i32 %add5.i)
  %arrayidx12.i = getelementptr inbounds nuw i8, ptr %8, i32 48
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(32) %8, ptr noundef nonnull align 1 dereferenceable(32) %arrayidx12.i, i32 32, i1 false), !tbaa.struct !8
  %add13.i = add i32 %6, 16
  %9 = tail call noundef nonnull align 1 dereferenceable(96) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0) %5, i32 %add13.i)
  %arrayidx16.i = getelementptr inbounds nuw i8, ptr %9, i32 24
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(32) %arrayidx16.i, ptr noundef nonnull align 1 dereferenceable(32) %9, i32 32, i1 false), !tbaa.struct !8
  call void @llvm.lifetime.start.p0(ptr nonnull %local.i) #5
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(48) %local.i, ptr noundef nonnull align 16 dereferenceable(48) @__const._Z4mainjDv3_j.local, i32 48, i1 false)
  %arrayidx22.i = getelementptr inbounds nuw [2 x <3 x i32>], ptr %local.i, i32 %and.i
  %shr.i = lshr i32 %6, 2
  %arrayidx23.i = getelementptr inbounds nuw [2 x <3 x i32>], ptr %local.i, i32 %shr.i
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 16 dereferenceable(32) %arrayidx22.i, ptr noundef nonnull align 16 dereferenceable(32) %arrayidx23.i, i32 32, i1 false), !tbaa.struct !8
  %arrayidx24.i = getelementptr inbounds nuw i8, ptr %local.i, i32 24
  %10 = load i32, ptr %arrayidx24.i, align 16
  %11 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %4, i32 %6)
  store i32 %10, ptr %11, align 4, !tbaa !4
  %12 = tail call noundef nonnull align 1 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Switchs_0_0t(target("dx.RawBuffer", %struct.Switch, 0, 0) %3, i32 %6)
  %mine.sroa.0.0.copyload.i = load i32, ptr %12, align 1, !tbaa !10
  %mine.sroa.4.0.call27.sroa_idx.i = getelementptr inbounds nuw i8, ptr %12, i32 4
  %mine.sroa.4.0.copyload.i = load i32, ptr %mine.sroa.4.0.call27.sroa_idx.i, align 1, !tbaa !4
  %13 = trunc i32 %mine.sroa.0.0.copyload.i to i1
  %mul.i = select i1 %13, i32 %mine.sroa.4.0.copyload.i, i32 0
  %14 = load i32, ptr addrspace(2) @lit, align 4, !tbaa !10, !range !12, !noundef !13
  %add30.i = add i32 %mul.i, %14
  %15 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %4, i32 %add5.i)
  store i32 %add30.i, ptr %15, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %local.i) #5
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %entry, %if.end.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Grid, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Grids_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Switch, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_s_struct.Switchs_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Grids_1_0t(target("dx.RawBuffer", %struct.Grid, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Switchs_0_0t(target("dx.RawBuffer", %struct.Switch, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @lit}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{i64 0, i64 32, !9}
!9 = !{!6, !6, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"bool", !6, i64 0}
!12 = !{i32 0, i32 2}
!13 = !{}
