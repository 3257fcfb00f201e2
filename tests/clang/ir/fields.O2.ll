; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%struct.Box = type { <4 x i32>, <4 x i32> }
%struct.Edge = type { <3 x i32>, [4 x i8], <3 x i32>, [4 x i8] }
%struct.Node = type <{ <3 x i32>, [4 x i8], i32, <3 x i32>, [4 x i8], i32, [2 x %struct.Edge], [2 x %struct.Box], i32 }>

@.str = private unnamed_addr constant [6 x i8] c"nodes\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"edges\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"boxes\00", align 1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %0 = tail call i32 @llvm.dx.group.id(i32 0)
  %1 = tail call i32 @llvm.dx.group.id(i32 1)
  %2 = tail call i32 @llvm.dx.group.id(i32 2)
  %add.i = add i32 %1, %0
  %add1.i = sub i32 0, %2
  %tobool.not.i = icmp eq i32 %add.i, %add1.i
  br i1 %tobool.not.i, label %if.end.i, label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %3 = tail call target("dx.RawBuffer", %struct.Box, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Boxs_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %4 = tail call target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call target("dx.RawBuffer", %struct.Node, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %6 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %and.i = and i32 %6, 1
  %tobool2.not.i = icmp eq i32 %and.i, 0
  %7 = tail call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %5, i32 %6)
  %. = select i1 %tobool2.not.i, i32 36, i32 16
  %right.i = getelementptr inbounds nuw i8, ptr %7, i32 %.
  %child.0.i = load i32, ptr %right.i, align 1, !tbaa !3
  %and6.i = and i32 %6, 2
  %tobool7.not.i = icmp eq i32 %and6.i, 0
  %.sink2 = select i1 %tobool7.not.i, i32 16, i32 168
  %8 = tail call noundef nonnull align 1 dereferenceable(172) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0) %5, i32 %6)
  %left12.i = getelementptr inbounds nuw i8, ptr %8, i32 %.sink2
  store i32 %child.0.i, ptr %left12.i, align 1, !tbaa !3
  %div35.i = lshr i32 %6, 2
  %9 = tail call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Boxs_1_0t(target("dx.RawBuffer", %struct.Box, 1, 0) %3, i32 %6)
  %boxes.i = getelementptr inbounds nuw i8, ptr %8, i32 104
  %arrayidx.i = getelementptr inbounds nuw %struct.Box, ptr %boxes.i, i32 %div35.i
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(32) %arrayidx.i, ptr noundef nonnull align 1 dereferenceable(32) %9, i32 32, i1 false), !tbaa.struct !7
  %10 = tail call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0) %4, i32 %6)
  %edges.i = getelementptr inbounds nuw i8, ptr %8, i32 40
  %arrayidx20.i = getelementptr inbounds nuw %struct.Edge, ptr %edges.i, i32 %div35.i
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(32) %arrayidx20.i, ptr noundef nonnull align 1 dereferenceable(32) %10, i32 32, i1 false), !tbaa.struct !7
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %entry, %if.end.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Node, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Box, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Boxs_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_1_0t(target("dx.RawBuffer", %struct.Node, 1, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Boxs_1_0t(target("dx.RawBuffer", %struct.Box, 1, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0), i32) #3

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{i64 0, i64 16, !8, i64 16, i64 16, !8}
!8 = !{!5, !5, i64 0}
