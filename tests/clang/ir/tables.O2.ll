; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Root = type <{ i32 }>
%"class.hlsl::ByteAddressBuffer" = type { target("dx.RawBuffer", i8, 0, 0) }

@Root.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Root) poison
@count = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Root.str = private unnamed_addr constant [5 x i8] c"Root\00", align 1
@.str = private unnamed_addr constant [8 x i8] c"weights\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"bytes\00", align 1
@outputs.str = private unnamed_addr constant [8 x i8] c"outputs\00", align 1
@layers.str = private unnamed_addr constant [7 x i8] c"layers\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Root) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Rootst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define hidden void @_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc(ptr dead_on_unwind noalias writable writeonly sret(%"class.hlsl::ByteAddressBuffer") align 4 captures(none) initializes((0, 4)) %agg.result, i32 noundef %registerNo, i32 noundef %spaceNo, i32 noundef %range, i32 noundef %index, ptr noundef %name) local_unnamed_addr #1 align 2 {
entry:
  %0 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %spaceNo, i32 %registerNo, i32 %range, i32 %index, ptr %name)
  store target("dx.RawBuffer", i8, 0, 0) %0, ptr %agg.result, align 4, !tbaa !18
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: read, target_mem0: read, target_mem1: read)
define void @main() local_unnamed_addr #2 {
entry:
  %Root.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Root) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Rootst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Root.str)
  store target("dx.CBuffer", %__cblayout_Root) %Root.cb_h.i.i, ptr @Root.cb, align 4
  %0 = tail call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 0, i32 4, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %2 = load i32, ptr addrspace(2) @count, align 4, !tbaa !14
  %cmp.i8.not = icmp eq i32 %2, 0
  br i1 %cmp.i8.not, label %for.cond.cleanup.i, label %for.body.i.lr.ph

for.body.i.lr.ph:                                 ; preds = %entry
  %3 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 0, i32 5, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0) %3), !noalias !20
  %conv.i = uitofp i32 %4 to float
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %for.body.i, %entry
  %cmp3.i = icmp ult i32 %1, 3
  br i1 %cmp3.i, label %if.then.i, label %_Z4mainjDv3_j.exit, !hlsl.controlflow.hint !23

for.body.i:                                       ; preds = %for.body.i.lr.ph, %for.body.i
  %k.0.i9 = phi i32 [ 0, %for.body.i.lr.ph ], [ %inc.i, %for.body.i ]
  %5 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0) %0, i32 %k.0.i9)
  %6 = load float, ptr %5, align 4, !tbaa !24
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %6, %conv.i
  %7 = tail call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 2, i32 2, i32 -1, i32 %k.0.i9, ptr nonnull @outputs.str)
  %8 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %7, i32 %1)
  store float %mul.i, ptr %8, align 4, !tbaa !24
  %inc.i = add nuw i32 %k.0.i9, 1
  %exitcond.not = icmp eq i32 %inc.i, %2
  br i1 %exitcond.not, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !26

if.then.i:                                        ; preds = %for.cond.cleanup.i
  %9 = tail call i32 @llvm.dx.resource.nonuniformindex(i32 %1)
  %10 = add i32 %9, 3
  %11 = tail call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 1, i32 0, i32 6, i32 %10, ptr nonnull @layers.str)
  %12 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0) %11, i32 0)
  %13 = load float, ptr %12, align 4, !tbaa !24
  %14 = tail call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 2, i32 2, i32 -1, i32 1, ptr nonnull @outputs.str)
  %15 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %14, i32 %1)
  store float %13, ptr %15, align 4, !tbaa !24
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %for.cond.cleanup.i, %if.then.i
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite)
define hidden void @_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj(ptr noundef nonnull readonly align 4 captures(none) dereferenceable(4) %this, ptr noalias noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %dim) local_unnamed_addr #4 align 2 {
entry:
  %0 = load target("dx.RawBuffer", i8, 0, 0), ptr %this, align 4, !tbaa !18
  %1 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0) %0)
  store i32 %1, ptr %dim, align 4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.resource.nonuniformindex(i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: read, target_mem0: read, target_mem1: read) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "hlsl.wavesize"="32,0,0" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!hlsl.cbs = !{!0}
!dx.rootsignatures = !{!1}
!llvm.module.flags = !{!11}
!dx.valver = !{!12}
!llvm.ident = !{!13}
!llvm.errno.tbaa = !{!14}

!0 = !{ptr @Root.cb, ptr addrspace(2) @count}
!1 = !{ptr @main, !2, i32 2}
!2 = !{!3, !4, !5, !6, !7}
!3 = !{!"RootFlags", i32 1024}
!4 = !{!"RootConstants", i32 0, i32 0, i32 0, i32 1}
!5 = !{!"RootSRV", i32 0, i32 4, i32 0, i32 8}
!6 = !{!"StaticSampler", i32 85, i32 1, i32 1, i32 1, float 5.000000e-01, i32 16, i32 4, i32 2, float 0.000000e+00, float 0x47EFFFFFE0000000, i32 1, i32 0, i32 0, i32 0}
!7 = !{!"DescriptorTable", i32 0, !8, !9, !10}
!8 = !{!"SRV", i32 1, i32 5, i32 0, i32 -1, i32 2}
!9 = !{!"SRV", i32 6, i32 0, i32 1, i32 4, i32 8}
!10 = !{!"UAV", i32 -1, i32 0, i32 2, i32 -1, i32 1}
!11 = !{i32 1, !"wchar_size", i32 4}
!12 = !{i32 1, i32 8}
!13 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"omnipotent char", !17, i64 0}
!17 = !{!"Simple C++ TBAA"}
!18 = !{!19, !16, i64 0}
!19 = !{!"_ZTSN4hlsl17ByteAddressBufferE", !16, i64 0}
!20 = !{!21}
!21 = distinct !{!21, !22, !"_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj: %dim"}
!22 = distinct !{!22, !"_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj"}
!23 = !{!"hlsl.controlflow.hint", i32 1}
!24 = !{!25, !25, i64 0}
!25 = !{!"float", !16, i64 0}
!26 = distinct !{!26, !27, !28}
!27 = !{!"llvm.loop.mustprogress"}
!28 = !{!"llvm.loop.unroll.disable"}
