; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%struct.Step = type { <3 x float>, [4 x i8], i32 }
%struct.Pair = type { float, float }
%struct.Edge = type { <3 x float>, [4 x i8], <3 x float>, [4 x i8] }
%struct.Path = type { [2 x %struct.Edge], i32 }
%struct.Particle = type <{ <3 x float>, [4 x i8], i32, <2 x float>, [3 x float] }>

@.str = private unnamed_addr constant [10 x i8] c"particles\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"paths\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"picked\00", align 1
@.str.6 = private unnamed_addr constant [6 x i8] c"pairs\00", align 1
@_ZL5steps = internal unnamed_addr constant [2 x %struct.Step] [%struct.Step { <3 x float> <float 1.000000e+00, float 2.000000e+00, float 3.000000e+00>, [4 x i8] undef, i32 40 }, %struct.Step { <3 x float> <float 5.000000e+00, float 6.000000e+00, float 7.000000e+00>, [4 x i8] undef, i32 80 }], align 1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %p.sroa.12.i = alloca [3 x float], align 4
  %0 = tail call i32 @llvm.dx.group.id(i32 0)
  %1 = tail call i32 @llvm.dx.group.id(i32 1)
  %2 = tail call i32 @llvm.dx.group.id(i32 2)
  %add.i = add i32 %1, %0
  %add1.i = sub i32 0, %2
  %tobool.not.i = icmp eq i32 %add.i, %add1.i
  br i1 %tobool.not.i, label %if.end.i, label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %3 = tail call target("dx.RawBuffer", %struct.Pair, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Pairs_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.6)
  %4 = tail call target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call target("dx.RawBuffer", %struct.Path, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Paths_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %6 = tail call target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %7 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  call void @llvm.lifetime.start.p0(ptr nonnull %p.sroa.12.i)
  %8 = tail call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %6, i32 %7)
  %p.sroa.0.0.copyload.i = load <3 x float>, ptr %8, align 1
  %p.sroa.8.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %8, i32 12
  %p.sroa.8.0.copyload.i = load i32, ptr %p.sroa.8.0.call.sroa_idx.i, align 1, !tbaa !7
  %p.sroa.835.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %8, i32 16
  %p.sroa.835.0.copyload.i = load i32, ptr %p.sroa.835.0.call.sroa_idx.i, align 1, !tbaa !3
  %p.sroa.10.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %8, i32 20
  %p.sroa.10.0.copyload.i = load <2 x float>, ptr %p.sroa.10.0.call.sroa_idx.i, align 1, !tbaa !7
  %p.sroa.12.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %8, i32 28
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(12) %p.sroa.12.i, ptr noundef nonnull align 1 dereferenceable(12) %p.sroa.12.0.call.sroa_idx.i, i32 12, i1 false), !tbaa.struct !8
  %9 = tail call noundef nonnull align 1 dereferenceable(68) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0) %5, i32 %7)
  %to.i = getelementptr inbounds nuw i8, ptr %9, i32 48
  %10 = load <3 x float>, ptr %to.i, align 1, !tbaa !7
  %add3.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %10, %p.sroa.0.0.copyload.i
  %and.i = and i32 %7, 1
  %arrayidx4.i = getelementptr inbounds nuw %struct.Step, ptr @_ZL5steps, i32 %and.i
  %11 = load <3 x float>, ptr %arrayidx4.i, align 1, !tbaa !7
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add3.i, %11
  %length.i = getelementptr inbounds nuw i8, ptr %9, i32 64
  %12 = load i32, ptr %length.i, align 1, !tbaa !9
  %shr.i = lshr i32 %7, 2
  %arrayidx8.i = getelementptr inbounds nuw %struct.Step, ptr @_ZL5steps, i32 %shr.i
  %id.i = getelementptr inbounds nuw i8, ptr %arrayidx8.i, i32 16
  %13 = load i32, ptr %id.i, align 1, !tbaa !11
  %add9.i = add i32 %12, %p.sroa.835.0.copyload.i
  %add11.i = add i32 %add9.i, %13
  %14 = shufflevector <2 x float> %p.sroa.10.0.copyload.i, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %add13.i = add i32 %7, 8
  %15 = tail call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %6, i32 %add13.i)
  store <3 x float> %add6.i, ptr %15, align 1
  %p.sroa.8.0.call14.sroa_idx.i = getelementptr inbounds nuw i8, ptr %15, i32 12
  store i32 %p.sroa.8.0.copyload.i, ptr %p.sroa.8.0.call14.sroa_idx.i, align 1, !tbaa !7
  %p.sroa.835.0.call14.sroa_idx.i = getelementptr inbounds nuw i8, ptr %15, i32 16
  store i32 %add11.i, ptr %p.sroa.835.0.call14.sroa_idx.i, align 1, !tbaa !3
  %p.sroa.10.0.call14.sroa_idx.i = getelementptr inbounds nuw i8, ptr %15, i32 20
  store <2 x float> %14, ptr %p.sroa.10.0.call14.sroa_idx.i, align 1, !tbaa !7
  %p.sroa.12.0.call14.sroa_idx.i = getelementptr inbounds nuw i8, ptr %15, i32 28
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(12) %p.sroa.12.0.call14.sroa_idx.i, ptr noundef nonnull align 4 dereferenceable(12) %p.sroa.12.i, i32 12, i1 false), !tbaa.struct !8
  %rem.i = urem i32 %7, 3
  %arrayidx19.i = getelementptr inbounds nuw %struct.Edge, ptr %9, i32 %and.i
  %16 = getelementptr inbounds nuw i8, ptr %arrayidx19.i, i32 20
  %17 = load float, ptr %16, align 1
  %arrayidx22.i = getelementptr inbounds nuw float, ptr %p.sroa.12.0.call.sroa_idx.i, i32 %rem.i
  store float %17, ptr %arrayidx22.i, align 1, !tbaa !13
  %sub23.i = sub i32 7, %7
  %18 = tail call noundef nonnull align 1 dereferenceable(68) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0) %5, i32 %sub23.i)
  %arrayidx27.i = getelementptr inbounds nuw %struct.Edge, ptr %18, i32 %shr.i
  %19 = tail call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0) %4, i32 %7)
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(32) %19, ptr noundef nonnull align 1 dereferenceable(32) %arrayidx27.i, i32 32, i1 false), !tbaa.struct !15
  %20 = tail call noundef nonnull align 1 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Pairs_1_0t(target("dx.RawBuffer", %struct.Pair, 1, 0) %3, i32 %7)
  %21 = tail call noundef nonnull align 1 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Pairs_1_0t(target("dx.RawBuffer", %struct.Pair, 1, 0) %3, i32 %add13.i)
  %22 = load i64, ptr %20, align 1
  store i64 %22, ptr %21, align 1
  call void @llvm.lifetime.end.p0(ptr nonnull %p.sroa.12.i)
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %entry, %if.end.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Path, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Paths_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Edge, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Edges_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Pair, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Pairs_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0), i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Paths_0_0t(target("dx.RawBuffer", %struct.Path, 0, 0), i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Edges_1_0t(target("dx.RawBuffer", %struct.Edge, 1, 0), i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Pairs_1_0t(target("dx.RawBuffer", %struct.Pair, 1, 0), i32) #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!7 = !{!5, !5, i64 0}
!8 = !{i64 0, i64 12, !7}
!9 = !{!10, !4, i64 64}
!10 = !{!"_ZTS4Path", !5, i64 0, !4, i64 64}
!11 = !{!12, !4, i64 16}
!12 = !{!"_ZTS4Step", !5, i64 0, !4, i64 16}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !5, i64 0}
!15 = !{i64 0, i64 16, !7, i64 16, i64 16, !7}
