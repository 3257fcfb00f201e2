; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%struct.Sum = type { [2 x i32] }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@.str = private unnamed_addr constant [5 x i8] c"even\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"odd\00", align 1
@.str.4 = private unnamed_addr constant [5 x i8] c"kept\00", align 1
@.str.6 = private unnamed_addr constant [6 x i8] c"queue\00", align 1
@.str.8 = private unnamed_addr constant [6 x i8] c"flags\00", align 1
@front = hidden local_unnamed_addr addrspace(3) global [8 x <3 x i32>] zeroinitializer, align 16
@back = hidden local_unnamed_addr addrspace(3) global [8 x i32] zeroinitializer, align 4
@_ZL5calls = internal unnamed_addr global i32 5, align 4

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef i32 @_Z5total3Sum(ptr noundef readonly byval(%struct.Sum) align 1 captures(none) %sum) local_unnamed_addr #0 {
entry:
  %0 = load i32, ptr @_ZL5calls, align 4, !tbaa !3
  %inc = add i32 %0, 1
  store i32 %inc, ptr @_ZL5calls, align 4, !tbaa !3
  %1 = load i32, ptr %sum, align 1, !tbaa !3
  %add = add i32 %1, %0
  %arrayidx4 = getelementptr inbounds nuw i8, ptr %sum, i32 4
  %2 = load i32, ptr %arrayidx4, align 1, !tbaa !3
  %add5 = add i32 %2, %add
  ret i32 %add5
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden void @_Z3putN4hlsl18RWStructuredBufferIjEEjj(ptr dead_on_return noundef readonly captures(none) %buffer, i32 noundef %at, i32 noundef %value) local_unnamed_addr #1 {
entry:
  %0 = load target("dx.RawBuffer", i32, 1, 0), ptr %buffer, align 4, !tbaa !7
  %1 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %at)
  store i32 %value, ptr %1, align 4, !tbaa !3
  ret void
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #2 {
entry:
  %agg.tmp.i = alloca %struct.Sum, align 4
  %agg.tmp11.i = alloca %struct.Sum, align 4
  %both.i = alloca [2 x %"class.hlsl::RWStructuredBuffer"], align 4
  %0 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 3, i32 1, i32 0, ptr nonnull @.str.6)
  %4 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 4, i32 1, i32 0, ptr nonnull @.str.8)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %.frozen = freeze i32 %5
  %6 = tail call i32 @llvm.dx.group.id(i32 0)
  %7 = tail call i32 @llvm.dx.group.id(i32 1)
  %8 = tail call i32 @llvm.dx.group.id(i32 2)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp.i)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp11.i)
  %add.i = add i32 %7, %6
  %add1.i = sub i32 0, %8
  %tobool.not.i = icmp eq i32 %add.i, %add1.i
  br i1 %tobool.not.i, label %if.end.i, label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %vecinit.i = insertelement <3 x i32> poison, i32 %.frozen, i64 0
  %mul.i = mul i32 %.frozen, 10
  %vecinit2.i = insertelement <3 x i32> %vecinit.i, i32 %mul.i, i64 1
  %mul3.i = mul i32 %.frozen, 100
  %vecinit4.i = insertelement <3 x i32> %vecinit2.i, i32 %mul3.i, i64 2
  %arrayidx.i = getelementptr inbounds nuw <3 x i32>, ptr addrspace(3) @front, i32 %.frozen
  store <3 x i32> %vecinit4.i, ptr addrspace(3) %arrayidx.i, align 16, !tbaa !9
  %9 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %.frozen)
  %10 = load i32, ptr %9, align 4, !tbaa !3
  %arrayidx5.i = getelementptr inbounds nuw i32, ptr addrspace(3) @back, i32 %.frozen
  store i32 %10, ptr addrspace(3) %arrayidx5.i, align 4, !tbaa !3
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %and.i = and i32 %.frozen, 1
  %tobool6.not.i = icmp eq i32 %and.i, 0
  %sub8.i = sub i32 7, %.frozen
  %arrayidx7.i = getelementptr inbounds nuw <3 x i32>, ptr addrspace(3) @front, i32 %sub8.i
  %11 = getelementptr inbounds nuw i8, ptr addrspace(3) %arrayidx7.i, i32 4
  %arrayidx9.i = getelementptr inbounds nuw i32, ptr addrspace(3) @back, i32 %sub8.i
  %cond.i.in = select i1 %tobool6.not.i, ptr addrspace(3) %arrayidx9.i, ptr addrspace(3) %11
  %cond.i = load i32, ptr addrspace(3) %cond.i.in, align 4
  store i32 %.frozen, ptr %agg.tmp.i, align 4
  %sum.sroa.5.0.agg.tmp.sroa_idx.i = getelementptr inbounds nuw i8, ptr %agg.tmp.i, i32 4
  store i32 %cond.i, ptr %sum.sroa.5.0.agg.tmp.sroa_idx.i, align 4, !tbaa !9
  %call10.i = tail call noundef i32 @_Z5total3Sum(ptr noundef nonnull byval(%struct.Sum) align 1 %agg.tmp.i)
  store i32 %.frozen, ptr %agg.tmp11.i, align 4
  %sum.sroa.5.0.agg.tmp11.sroa_idx.i = getelementptr inbounds nuw i8, ptr %agg.tmp11.i, i32 4
  store i32 %cond.i, ptr %sum.sroa.5.0.agg.tmp11.sroa_idx.i, align 4, !tbaa !9
  %call12.i = tail call noundef i32 @_Z5total3Sum(ptr noundef nonnull byval(%struct.Sum) align 1 %agg.tmp11.i)
  %add13.i = add i32 %call12.i, %call10.i
  %add20.i = add i32 %.frozen, 8
  br i1 %tobool6.not.i, label %if.else.i, label %if.then16.i

if.then16.i:                                      ; preds = %if.end.i
  %12 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %1, i32 %add20.i)
  br label %if.end21.i

if.else.i:                                        ; preds = %if.end.i
  %13 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %add20.i)
  br label %if.end21.i

if.end21.i:                                       ; preds = %if.else.i, %if.then16.i
  %.sink = phi ptr [ %13, %if.else.i ], [ %12, %if.then16.i ]
  store i32 %add13.i, ptr %.sink, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %both.i) #8
  store target("dx.RawBuffer", i32, 1, 0) %0, ptr %both.i, align 4, !tbaa !7
  %arrayinit.element22.i = getelementptr inbounds nuw i8, ptr %both.i, i32 8
  store target("dx.RawBuffer", i32, 1, 0) %1, ptr %arrayinit.element22.i, align 4, !tbaa !7
  %shr.i = lshr i32 %.frozen, 2
  %sub23.i = sub nsw i32 1, %shr.i
  %arrayidx24.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %both.i, i32 %sub23.i
  %14 = load target("dx.RawBuffer", i32, 1, 0), ptr %arrayidx24.i, align 4, !tbaa !7
  %15 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %14, i32 %.frozen)
  %16 = load i32, ptr %15, align 4, !tbaa !3
  %arrayidx27.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %both.i, i32 %shr.i
  %add28.i = add i32 %.frozen, 16
  %17 = load target("dx.RawBuffer", i32, 1, 0), ptr %arrayidx27.i, align 4, !tbaa !7
  %18 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %17, i32 %add28.i)
  store i32 %16, ptr %18, align 4, !tbaa !3
  %19 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %4, i32 %.frozen)
  %20 = load i32, ptr %19, align 4, !tbaa !10, !range !12, !noundef !13
  %loadedv.i = trunc nuw i32 %20 to i1
  br i1 %loadedv.i, label %land.lhs.true.i, label %if.end38.i

land.lhs.true.i:                                  ; preds = %if.end21.i
  %add31.i = add i32 %.frozen, 8
  %21 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %4, i32 %add31.i)
  %22 = load i32, ptr %21, align 4, !tbaa !10, !range !12, !noundef !13
  %loadedv33.i = trunc nuw i32 %22 to i1
  br i1 %loadedv33.i, label %if.end38.i, label %if.then34.i

if.then34.i:                                      ; preds = %land.lhs.true.i
  %vecinit35.i = insertelement <2 x i32> poison, i32 %.frozen, i64 0
  %mul36.i = shl i32 %.frozen, 1
  %vecinit37.i = insertelement <2 x i32> %vecinit35.i, i32 %mul36.i, i64 1
  %23 = tail call i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %2, i8 1)
  %24 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %2, i32 %23)
  store <2 x i32> %vecinit37.i, ptr %24, align 8, !tbaa !9
  br label %if.end38.i

if.end38.i:                                       ; preds = %if.then34.i, %land.lhs.true.i, %if.end21.i
  %sub39.i = sub i32 7, %.frozen
  %arrayidx40.i = getelementptr inbounds nuw <3 x i32>, ptr addrspace(3) @front, i32 %sub39.i
  %rem.i = urem i32 %.frozen, 3
  %25 = getelementptr inbounds nuw i32, ptr addrspace(3) %arrayidx40.i, i32 %rem.i
  %vecext.i = load i32, ptr addrspace(3) %25, align 4
  %add41.i = add i32 %.frozen, 32
  %26 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %add41.i)
  store i32 %vecext.i, ptr %26, align 4, !tbaa !3
  %cmp.i = icmp eq i32 %.frozen, 0
  br i1 %cmp.i, label %if.then43.i, label %if.end46.i

if.then43.i:                                      ; preds = %if.end38.i
  %27 = tail call i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %3, i8 -1)
  %28 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %3, i32 %27)
  %29 = load i32, ptr %28, align 4, !tbaa !3
  %30 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %1, i32 24)
  store i32 %29, ptr %30, align 4, !tbaa !3
  br label %if.end46.i

if.end46.i:                                       ; preds = %if.then43.i, %if.end38.i
  call void @llvm.lifetime.end.p0(ptr nonnull %both.i) #8
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %entry, %if.end46.i
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp.i)
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp11.i)
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i8) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i8) #7

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #8 = { nounwind }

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
!7 = !{!8, !5, i64 0}
!8 = !{!"_ZTSN4hlsl18RWStructuredBufferIjEE", !5, i64 0, !5, i64 4}
!9 = !{!5, !5, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"bool", !5, i64 0}
!12 = !{i32 0, i32 2}
!13 = !{}
