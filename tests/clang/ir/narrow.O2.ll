; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Skin = type <{ <4 x half>, half, i16, float, double }>
%struct.Vertex = type { <3 x half>, [2 x i8], i16, half, float }

@Skin.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Skin) poison
@scale = external hidden local_unnamed_addr addrspace(2) global <4 x half>, align 8
@lift = external hidden local_unnamed_addr addrspace(2) global half, align 2
@shift = external hidden local_unnamed_addr addrspace(2) global i16, align 2
@near = external hidden local_unnamed_addr addrspace(2) global float, align 4
@far = external hidden local_unnamed_addr addrspace(2) global double, align 8
@Skin.str = private unnamed_addr constant [5 x i8] c"Skin\00", align 1
@.str = private unnamed_addr constant [9 x i8] c"vertices\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"uvs\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"ranges\00", align 1
@.str.6 = private unnamed_addr constant [6 x i8] c"marks\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Skin) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Skinst(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %Skin.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Skin) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Skinst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Skin.str)
  store target("dx.CBuffer", %__cblayout_Skin) %Skin.cb_h.i.i, ptr @Skin.cb, align 4
  %0 = tail call target("dx.RawBuffer", %struct.Vertex, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.TypedBuffer", <2 x half>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f16_1_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("dx.TypedBuffer", <2 x double>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f64_1_0_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %3 = tail call target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4i32_1_0_1t(i32 0, i32 3, i32 1, i32 0, ptr nonnull @.str.6)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = tail call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_1_0t(target("dx.RawBuffer", %struct.Vertex, 1, 0) %0, i32 %4)
  %v.sroa.0.0.copyload.i = load <3 x half>, ptr %5, align 1
  %v.sroa.614.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 8
  %v.sroa.614.0.copyload.i = load i16, ptr %v.sroa.614.0.call.sroa_idx.i, align 1, !tbaa !9
  %v.sroa.8.0.call.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 10
  %v.sroa.8.0.copyload.i = load half, ptr %v.sroa.8.0.call.sroa_idx.i, align 1, !tbaa !11
  %6 = load <4 x half>, ptr addrspace(2) @scale, align 8
  %7 = shufflevector <4 x half> %6, <4 x half> poison, <3 x i32> <i32 1, i32 2, i32 3>
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x half> %7, %v.sroa.0.0.copyload.i
  %8 = load i16, ptr addrspace(2) @shift, align 2, !tbaa !9
  %add.i = add nsw i16 %8, %v.sroa.614.0.copyload.i
  %9 = load half, ptr addrspace(2) @lift, align 2, !tbaa !11
  %add1.i = fadd reassoc nnan ninf nsz arcp afn half %9, %v.sroa.8.0.copyload.i
  %10 = load float, ptr addrspace(2) @near, align 4, !tbaa !13
  store <3 x half> %mul.i, ptr %5, align 1
  store i16 %add.i, ptr %v.sroa.614.0.call.sroa_idx.i, align 1, !tbaa !9
  store half %add1.i, ptr %v.sroa.8.0.call.sroa_idx.i, align 1, !tbaa !11
  %v.sroa.11.0.call2.sroa_idx.i = getelementptr inbounds nuw i8, ptr %5, i32 12
  store float %10, ptr %v.sroa.11.0.call2.sroa_idx.i, align 1, !tbaa !13
  %vecinit.i = insertelement <2 x half> poison, half %add1.i, i64 0
  %11 = load half, ptr addrspace(2) @lift, align 2, !tbaa !11
  %vecinit4.i = insertelement <2 x half> %vecinit.i, half %11, i64 1
  %12 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f16_1_0_0t(target("dx.TypedBuffer", <2 x half>, 1, 0, 0) %1, i32 %4)
  store <2 x half> %vecinit4.i, ptr %12, align 4, !tbaa !15
  %add6.i = add i32 %4, 8
  %13 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_1_0_0t(target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %2, i32 %add6.i)
  %14 = getelementptr inbounds nuw i8, ptr %13, i32 8
  %15 = load double, ptr %14, align 8
  %vecinit8.i = insertelement <2 x double> poison, double %15, i64 0
  %16 = load double, ptr addrspace(2) @far, align 8, !tbaa !16
  %vecinit9.i = insertelement <2 x double> %vecinit8.i, double %16, i64 1
  %17 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_1_0_0t(target("dx.TypedBuffer", <2 x double>, 1, 0, 0) %2, i32 %4)
  store <2 x double> %vecinit9.i, ptr %17, align 16, !tbaa !15
  %18 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_1t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) %3, i32 %4)
  %19 = getelementptr inbounds nuw i8, ptr %18, i32 8
  store i32 %4, ptr %19, align 8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Vertex, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x half>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f16_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x double>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f64_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4i32_1_0_1t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_1_0t(target("dx.RawBuffer", %struct.Vertex, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f16_1_0_0t(target("dx.TypedBuffer", <2 x half>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_1_0_0t(target("dx.TypedBuffer", <2 x double>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4i32_1_0_1t(target("dx.TypedBuffer", <4 x i32>, 1, 0, 1), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @Skin.cb, ptr addrspace(2) @scale, ptr addrspace(2) @lift, ptr addrspace(2) @shift, ptr addrspace(2) @near, ptr addrspace(2) @far}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"short", !7, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"half", !7, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !7, i64 0}
!15 = !{!7, !7, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"double", !7, i64 0}
