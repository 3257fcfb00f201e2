; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Constants = type <{ <4 x float>, i32 }>
%struct.Point = type <{ <3 x float>, [4 x i8], i32, <2 x float> }>

@.str = private unnamed_addr constant [8 x i8] c"weights\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"rows\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"points\00", align 1
@.str.6 = private unnamed_addr constant [8 x i8] c"palette\00", align 1
@.str.8 = private unnamed_addr constant [7 x i8] c"colors\00", align 1
@Constants.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Constants) poison
@tint = external hidden local_unnamed_addr addrspace(2) global <4 x float>, align 16
@steps = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Constants.str = private unnamed_addr constant [10 x i8] c"Constants\00", align 1
@tile = hidden local_unnamed_addr addrspace(3) global [8 x <8 x float>] zeroinitializer, align 32

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Constants) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Constantsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
entry:
  %sum.i = alloca <8 x float>, align 32
  %0 = tail call target("dx.RawBuffer", <8 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", %struct.Point, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Points_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %2 = tail call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.6)
  %3 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.8)
  %Constants.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Constants) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Constantsst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Constants.str)
  store target("dx.CBuffer", %__cblayout_Constants) %Constants.cb_h.i.i, ptr @Constants.cb, align 4
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %.fr = freeze i32 %4
  %5 = tail call i32 @llvm.dx.group.id(i32 0)
  %6 = tail call i32 @llvm.dx.group.id(i32 1)
  %7 = tail call i32 @llvm.dx.group.id(i32 2)
  %add.i = add i32 %6, %5
  %add1.i = sub i32 0, %7
  %tobool.not.i = icmp eq i32 %add.i, %add1.i
  br i1 %tobool.not.i, label %if.end.i, label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %8 = tail call target("dx.RawBuffer", <8 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  call void @llvm.lifetime.start.p0(ptr nonnull %sum.i) #5
  %9 = tail call noundef nonnull align 32 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_1_0t(target("dx.RawBuffer", <8 x float>, 1, 0) %8, i32 %.fr)
  %10 = load <8 x float>, ptr %9, align 32, !tbaa !8
  %11 = load i32, ptr addrspace(2) @steps, align 4, !tbaa !4
  %cmp.i2.not = icmp eq i32 %11, 0
  br i1 %cmp.i2.not, label %for.cond.cleanup.i, label %for.body.i

for.cond.cleanup.i:                               ; preds = %for.body.i, %if.end.i
  %add3.i1.lcssa = phi <8 x float> [ %10, %if.end.i ], [ %add3.i, %for.body.i ]
  store <8 x float> %add3.i1.lcssa, ptr %sum.i, align 32
  %sub.i = sub i32 7, %.fr
  %vecext.i = extractelement <8 x float> %add3.i1.lcssa, i32 %sub.i
  %add4.i = fadd reassoc nnan ninf nsz arcp afn float %vecext.i, 1.000000e+00
  %12 = getelementptr float, ptr %sum.i, i32 %.fr
  store float %add4.i, ptr %12, align 4
  %13 = load <8 x float>, ptr %sum.i, align 32, !tbaa !8
  %arrayidx.i = getelementptr inbounds nuw <8 x float>, ptr addrspace(3) @tile, i32 %.fr
  store <8 x float> %13, ptr addrspace(3) %arrayidx.i, align 32, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %arrayidx6.i = getelementptr inbounds nuw <8 x float>, ptr addrspace(3) @tile, i32 %sub.i
  %14 = load <8 x float>, ptr addrspace(3) %arrayidx6.i, align 32, !tbaa !8
  %add8.i = add i32 %.fr, 3
  %rem.i = and i32 %add8.i, 7
  %15 = getelementptr inbounds nuw float, ptr addrspace(3) %arrayidx.i, i32 %rem.i
  %vecext9.i = load float, ptr addrspace(3) %15, align 4
  %splat.splatinsert.i = insertelement <8 x float> poison, float %vecext9.i, i64 0
  %splat.splat.i = shufflevector <8 x float> %splat.splatinsert.i, <8 x float> poison, <8 x i32> zeroinitializer
  %add10.i = fadd reassoc nnan ninf nsz arcp afn <8 x float> %splat.splat.i, %14
  store <8 x float> %add10.i, ptr %9, align 32, !tbaa !8
  %16 = tail call noundef nonnull align 1 dereferenceable(28) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0) %1, i32 %.fr)
  %17 = load <3 x float>, ptr %16, align 1
  %18 = shufflevector <3 x float> %17, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %19 = load <3 x float>, ptr addrspace(2) @tint, align 16
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %19, %18
  %add14.i = add i32 %.fr, 8
  %20 = tail call noundef nonnull align 1 dereferenceable(28) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0) %1, i32 %add14.i)
  store <3 x float> %mul13.i, ptr %20, align 1, !tbaa !8
  %uv.i = getelementptr inbounds nuw i8, ptr %16, i32 20
  %21 = load <2 x float>, ptr %uv.i, align 1, !tbaa !8
  %splat.splat20.i = shufflevector <8 x float> %13, <8 x float> poison, <2 x i32> <i32 2, i32 2>
  %add21.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %21, %splat.splat20.i
  %uv24.i = getelementptr inbounds nuw i8, ptr %20, i32 20
  store <2 x float> %add21.i, ptr %uv24.i, align 1, !tbaa !8
  %22 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %2, i32 %.fr)
  %23 = load <4 x float>, ptr %22, align 16, !tbaa !8
  %24 = load <4 x float>, ptr addrspace(2) @tint, align 16, !tbaa !8
  %mul26.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %24, %23
  %25 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %3, i32 %.fr)
  store <4 x float> %mul26.i, ptr %25, align 16, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %sum.i) #5
  br label %_Z4mainjDv3_j.exit

for.body.i:                                       ; preds = %if.end.i, %for.body.i
  %k.0.i4 = phi i32 [ %inc.i, %for.body.i ], [ 0, %if.end.i ]
  %add3.i13 = phi <8 x float> [ %add3.i, %for.body.i ], [ %10, %if.end.i ]
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <8 x float> %add3.i13, splat (float 5.000000e-01)
  %26 = tail call noundef nonnull align 32 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_0_0t(target("dx.RawBuffer", <8 x float>, 0, 0) %0, i32 %k.0.i4)
  %27 = load <8 x float>, ptr %26, align 32, !tbaa !8
  %add3.i = fadd reassoc nnan ninf nsz arcp afn <8 x float> %27, %mul.i
  %inc.i = add nuw i32 %k.0.i4, 1
  %exitcond.not = icmp eq i32 %inc.i, %11
  br i1 %exitcond.not, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !9

_Z4mainjDv3_j.exit:                               ; preds = %entry, %for.cond.cleanup.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <8 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <8 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v8f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Point, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Points_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_1_0t(target("dx.RawBuffer", <8 x float>, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v8f32_0_0t(target("dx.RawBuffer", <8 x float>, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Points_1_0t(target("dx.RawBuffer", %struct.Point, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { nounwind }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Constants.cb, ptr addrspace(2) @tint, ptr addrspace(2) @steps}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
