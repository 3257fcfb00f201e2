; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%struct.Sample = type <{ i32, double, <3 x i64>, [8 x i8] }>

@.str = private unnamed_addr constant [8 x i8] c"samples\00", align 1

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
  %3 = tail call target("dx.RawBuffer", %struct.Sample, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Samples_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = tail call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %3, i32 %4)
  %6 = load i32, ptr %5, align 1, !tbaa !7
  %add2.i = add i32 %6, 1
  %add3.i = add i32 %4, 8
  %7 = tail call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %3, i32 %add3.i)
  store i32 %add2.i, ptr %7, align 1, !tbaa !7
  %value.i = getelementptr inbounds nuw i8, ptr %5, i32 4
  %8 = load double, ptr %value.i, align 1, !tbaa !10
  %mul.i = fmul reassoc nnan ninf nsz arcp afn double %8, 2.000000e+00
  %value9.i = getelementptr inbounds nuw i8, ptr %7, i32 4
  store double %mul.i, ptr %value9.i, align 1, !tbaa !10
  %keys.i = getelementptr inbounds nuw i8, ptr %5, i32 12
  %9 = load <3 x i64>, ptr %keys.i, align 1
  %10 = add <3 x i64> %9, splat (i64 4294967295)
  %add11.i = shufflevector <3 x i64> %10, <3 x i64> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %keys14.i = getelementptr inbounds nuw i8, ptr %7, i32 12
  store <3 x i64> %add11.i, ptr %keys14.i, align 1, !tbaa !11
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %entry, %if.end.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Sample, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Samples_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0), i32) #2

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!7 = !{!8, !4, i64 0}
!8 = !{!"_ZTS6Sample", !4, i64 0, !9, i64 4, !5, i64 12}
!9 = !{!"double", !5, i64 0}
!10 = !{!8, !9, i64 4}
!11 = !{!5, !5, i64 0}
