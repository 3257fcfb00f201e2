; ModuleID = 'blind/light_clusters.hlsl'
source_filename = "blind/light_clusters.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Light, 0, 0) }
%struct.Light = type { <4 x float>, <4 x float>, <4 x i32> }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }
%__cblayout_View = type <{ <4 x float>, <4 x float>, <4 x float>, <4 x i32>, <2 x float>, float, float, i32, i32 }>

@_ZL6lights = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"lights\00", align 1
@_ZL12lightIndices = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [13 x i8] c"lightIndices\00", align 1
@_ZL11lightCounts = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [12 x i8] c"lightCounts\00", align 1
@View.cb = global target("dx.CBuffer", %__cblayout_View) poison
@viewX = external hidden addrspace(2) global <4 x float>, align 16
@viewY = external hidden addrspace(2) global <4 x float>, align 16
@viewZ = external hidden addrspace(2) global <4 x float>, align 16
@grid = external hidden addrspace(2) global <4 x i32>, align 16
@tanHalfFov = external hidden addrspace(2) global <2 x float>, align 8
@nearPlane = external hidden addrspace(2) global float, align 4
@farPlane = external hidden addrspace(2) global float, align 4
@lightCount = external hidden addrspace(2) global i32, align 4
@layerMask = external hidden addrspace(2) global i32, align 4
@View.str = private unnamed_addr constant [5 x i8] c"View\00", align 1
@spheres = hidden addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16
@cones = hidden addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16
@kinds = hidden addrspace(3) global [64 x <2 x i32>] zeroinitializer, align 8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z6toViewDv4_f(<4 x float> noundef nofpclass(nan inf) %v) #1 {
entry:
  %v.addr = alloca <4 x float>, align 16
  store <4 x float> %v, ptr %v.addr, align 16
  %0 = load <4 x float>, ptr addrspace(2) @viewX, align 16
  %1 = load <4 x float>, ptr %v.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %0, <4 x float> %1)
  %vecinit = insertelement <3 x float> poison, float %hlsl.dot, i32 0
  %2 = load <4 x float>, ptr addrspace(2) @viewY, align 16
  %3 = load <4 x float>, ptr %v.addr, align 16
  %hlsl.dot1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %2, <4 x float> %3)
  %vecinit2 = insertelement <3 x float> %vecinit, float %hlsl.dot1, i32 1
  %4 = load <4 x float>, ptr addrspace(2) @viewZ, align 16
  %5 = load <4 x float>, ptr %v.addr, align 16
  %hlsl.dot3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %4, <4 x float> %5)
  %vecinit4 = insertelement <3 x float> %vecinit2, float %hlsl.dot3, i32 2
  ret <3 x float> %vecinit4
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z10sliceDepthj(i32 noundef %slice) #1 {
entry:
  %slice.addr = alloca i32, align 4
  store i32 %slice, ptr %slice.addr, align 4
  %0 = load float, ptr addrspace(2) @nearPlane, align 4
  %1 = load float, ptr addrspace(2) @farPlane, align 4
  %2 = load float, ptr addrspace(2) @nearPlane, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %1, %2
  %3 = load i32, ptr %slice.addr, align 4
  %conv = uitofp i32 %3 to float
  %4 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %5 = extractelement <4 x i32> %4, i32 2
  %conv1 = uitofp i32 %5 to float
  %div2 = fdiv reassoc nnan ninf nsz arcp afn float %conv, %conv1
  %6 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div, float %div2)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %6
  ret float %mul
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <2 x float> @_Z9tileSlopeDv2_j(<2 x i32> noundef %tile) #1 {
entry:
  %tile.addr = alloca <2 x i32>, align 8
  %ndc = alloca <2 x float>, align 8
  store <2 x i32> %tile, ptr %tile.addr, align 8
  %0 = load <2 x i32>, ptr %tile.addr, align 8
  %conv = uitofp <2 x i32> %0 to <2 x float>
  %1 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %2 = shufflevector <4 x i32> %1, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %conv1 = uitofp <2 x i32> %2 to <2 x float>
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %conv, %conv1
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div, splat (float 2.000000e+00)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float 1.000000e+00)
  store <2 x float> %sub, ptr %ndc, align 8
  %3 = load <2 x float>, ptr %ndc, align 8
  %4 = load <2 x float>, ptr addrspace(2) @tanHalfFov, align 8
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %3, %4
  ret <2 x float> %mul2
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i1 @_Z16sphereTouchesBoxDv4_fDv3_fS0_(<4 x float> noundef nofpclass(nan inf) %sphere, <3 x float> noundef nofpclass(nan inf) %low, <3 x float> noundef nofpclass(nan inf) %high) #1 {
entry:
  %sphere.addr = alloca <4 x float>, align 16
  %low.addr = alloca <3 x float>, align 16
  %high.addr = alloca <3 x float>, align 16
  %d = alloca <3 x float>, align 16
  store <4 x float> %sphere, ptr %sphere.addr, align 16
  store <3 x float> %low, ptr %low.addr, align 16
  store <3 x float> %high, ptr %high.addr, align 16
  %0 = load <4 x float>, ptr %sphere.addr, align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %2 = load <3 x float>, ptr %low.addr, align 16
  %3 = load <3 x float>, ptr %high.addr, align 16
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %1, <3 x float> %2, <3 x float> %3)
  %4 = load <4 x float>, ptr %sphere.addr, align 16
  %5 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.clamp, %5
  store <3 x float> %sub, ptr %d, align 16
  %6 = load <3 x float>, ptr %d, align 16
  %7 = load <3 x float>, ptr %d, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %6, <3 x float> %7)
  %8 = load <4 x float>, ptr %sphere.addr, align 16
  %9 = extractelement <4 x float> %8, i32 3
  %10 = load <4 x float>, ptr %sphere.addr, align 16
  %11 = extractelement <4 x float> %10, i32 3
  %mul = fmul reassoc nnan ninf nsz arcp afn float %9, %11
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %hlsl.dot, %mul
  ret i1 %cmp
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.nclamp.v3f32(<3 x float>, <3 x float>, <3 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i1 @_Z17coneTouchesSphereDv4_fS_Dv3_ff(<4 x float> noundef nofpclass(nan inf) %apexRange, <4 x float> noundef nofpclass(nan inf) %cone, <3 x float> noundef nofpclass(nan inf) %centre, float noundef nofpclass(nan inf) %radius) #1 {
entry:
  %apexRange.addr = alloca <4 x float>, align 16
  %cone.addr = alloca <4 x float>, align 16
  %centre.addr = alloca <3 x float>, align 16
  %radius.addr = alloca float, align 4
  %v = alloca <3 x float>, align 16
  %along = alloca float, align 4
  %across = alloca float, align 4
  %gap = alloca float, align 4
  store <4 x float> %apexRange, ptr %apexRange.addr, align 16
  store <4 x float> %cone, ptr %cone.addr, align 16
  store <3 x float> %centre, ptr %centre.addr, align 16
  store float %radius, ptr %radius.addr, align 4
  %0 = load <3 x float>, ptr %centre.addr, align 16
  %1 = load <4 x float>, ptr %apexRange.addr, align 16
  %2 = shufflevector <4 x float> %1, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %2
  store <3 x float> %sub, ptr %v, align 16
  %3 = load <3 x float>, ptr %v, align 16
  %4 = load <4 x float>, ptr %cone.addr, align 16
  %5 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %3, <3 x float> %5)
  store float %hlsl.dot, ptr %along, align 4
  %6 = load <3 x float>, ptr %v, align 16
  %7 = load <3 x float>, ptr %v, align 16
  %hlsl.dot1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %6, <3 x float> %7)
  %8 = load float, ptr %along, align 4
  %9 = load float, ptr %along, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %8, %9
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot1, %mul
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub2, float 0.000000e+00)
  %10 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max)
  store float %10, ptr %across, align 4
  %11 = load <4 x float>, ptr %cone.addr, align 16
  %12 = extractelement <4 x float> %11, i32 3
  %13 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %12)
  %14 = load float, ptr %across, align 4
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %13, %14
  %15 = load <4 x float>, ptr %cone.addr, align 16
  %16 = extractelement <4 x float> %15, i32 3
  %17 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %16)
  %18 = load float, ptr %along, align 4
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %17, %18
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %mul3, %mul4
  store float %sub5, ptr %gap, align 4
  %19 = load float, ptr %gap, align 4
  %20 = load float, ptr %radius.addr, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %19, %20
  br i1 %cmp, label %land.lhs.true, label %land.end

land.lhs.true:                                    ; preds = %entry
  %21 = load float, ptr %along, align 4
  %22 = load <4 x float>, ptr %apexRange.addr, align 16
  %23 = extractelement <4 x float> %22, i32 3
  %24 = load float, ptr %radius.addr, align 4
  %add = fadd reassoc nnan ninf nsz arcp afn float %23, %24
  %cmp6 = fcmp reassoc nnan ninf nsz arcp afn ole float %21, %add
  br i1 %cmp6, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %land.lhs.true
  %25 = load float, ptr %along, align 4
  %26 = load float, ptr %radius.addr, align 4
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %26
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn oge float %25, %fneg
  br label %land.end

land.end:                                         ; preds = %land.rhs, %land.lhs.true, %entry
  %27 = phi i1 [ false, %land.lhs.true ], [ false, %entry ], [ %cmp7, %land.rhs ]
  ret i1 %27
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: convergent noinline norecurse optnone
define void @main() #3 {
entry:
  %this.addr.i32.i = alloca ptr, align 4
  %other.addr.i33.i = alloca ptr, align 4
  %this.addr.i29.i = alloca ptr, align 4
  %other.addr.i30.i = alloca ptr, align 4
  %this.addr.i27.i = alloca ptr, align 4
  %this.addr.i25.i = alloca ptr, align 4
  %this.addr.i22.i = alloca ptr, align 4
  %other.addr.i23.i = alloca ptr, align 4
  %this.addr.i19.i = alloca ptr, align 4
  %other.addr.i20.i = alloca ptr, align 4
  %this.addr.i17.i = alloca ptr, align 4
  %this.addr.i15.i = alloca ptr, align 4
  %this.addr.i12.i = alloca ptr, align 4
  %other.addr.i13.i = alloca ptr, align 4
  %this.addr.i10.i = alloca ptr, align 4
  %this.addr.i8.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i.i.i = alloca ptr, align 4
  %registerNo.addr.i.i.i = alloca i32, align 4
  %spaceNo.addr.i.i.i = alloca i32, align 4
  %range.addr.i.i.i = alloca i32, align 4
  %index.addr.i.i.i = alloca i32, align 4
  %name.addr.i.i.i = alloca ptr, align 4
  %tmp.i.i.i = alloca %"class.hlsl::RWBuffer", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %tmp.i7.i = alloca %"class.hlsl::RWBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %tmp.i.i = alloca %"class.hlsl::StructuredBuffer", align 4
  %this.addr.i8 = alloca ptr, align 4
  %Index.addr.i9 = alloca i32, align 4
  %this.addr.i5 = alloca ptr, align 4
  %Index.addr.i6 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %v.addr.i4 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x i32>, align 16
  %s.addr.i = alloca i32, align 4
  %apexRange.addr.i.i = alloca <4 x float>, align 16
  %cone.addr.i.i = alloca <4 x float>, align 16
  %centre.addr.i.i = alloca <3 x float>, align 16
  %radius.addr.i.i = alloca float, align 4
  %v.i.i = alloca <3 x float>, align 16
  %along.i.i = alloca float, align 4
  %across.i.i = alloca float, align 4
  %gap.i.i = alloca float, align 4
  %sphere.addr.i.i = alloca <4 x float>, align 16
  %low.addr.i.i = alloca <3 x float>, align 16
  %high.addr.i.i = alloca <3 x float>, align 16
  %d.i.i = alloca <3 x float>, align 16
  %tile.addr.i150.i = alloca <2 x i32>, align 8
  %ndc.i151.i = alloca <2 x float>, align 8
  %tile.addr.i.i = alloca <2 x i32>, align 8
  %ndc.i.i = alloca <2 x float>, align 8
  %slice.addr.i140.i = alloca i32, align 4
  %slice.addr.i.i = alloca i32, align 4
  %v.addr.i133.i = alloca <4 x float>, align 16
  %v.addr.i.i = alloca <4 x float>, align 16
  %id.addr.i = alloca <3 x i32>, align 16
  %flat.addr.i = alloca i32, align 4
  %cells.i = alloca <3 x i32>, align 16
  %cluster.i = alloca <3 x i32>, align 16
  %active.i = alloca i32, align 4
  %front.i = alloca float, align 4
  %back.i = alloca float, align 4
  %first.i = alloca <2 x float>, align 8
  %last.i = alloca <2 x float>, align 8
  %low.i = alloca <3 x float>, align 16
  %ref.tmp.i = alloca <2 x float>, align 8
  %ref.tmp15.i = alloca <2 x float>, align 8
  %high.i = alloca <3 x float>, align 16
  %ref.tmp26.i = alloca <2 x float>, align 8
  %ref.tmp35.i = alloca <2 x float>, align 8
  %centre.i = alloca <3 x float>, align 16
  %radius.i = alloca float, align 4
  %count.i = alloca i32, align 4
  %batch.i = alloca i32, align 4
  %light.i = alloca %struct.Light, align 1
  %ref.tmp65.i = alloca <3 x float>, align 16
  %ref.tmp68.i = alloca <3 x float>, align 16
  %ref.tmp71.i = alloca <3 x float>, align 16
  %ref.tmp86.i = alloca <3 x float>, align 16
  %ref.tmp89.i = alloca <3 x float>, align 16
  %ref.tmp92.i = alloca <3 x float>, align 16
  %size.i = alloca i32, align 4
  %i.i = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL6lights, ptr %result.ptr.i.i, align 4, !noalias !5
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !5
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !5
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i10.i, align 4
  %this1.i11.i = load ptr, ptr %this.addr.i10.i, align 4
  store target("dx.RawBuffer", %struct.Light, 0, 0) poison, ptr %this1.i11.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !5
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !5
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !5
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !5
  %5 = call target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Light, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !5
  store ptr @_ZL6lights, ptr %this.addr.i8.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i9.i = load ptr, ptr %this.addr.i8.i, align 4
  %6 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i9.i, ptr %this.addr.i12.i, align 4
  store ptr %6, ptr %other.addr.i13.i, align 4
  %this1.i14.i = load ptr, ptr %this.addr.i12.i, align 4
  %7 = load ptr, ptr %other.addr.i13.i, align 4, !nonnull !8, !align !9
  %8 = load target("dx.RawBuffer", %struct.Light, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", %struct.Light, 0, 0) %8, ptr %this1.i14.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL12lightIndices, ptr %result.ptr.i1.i, align 4, !noalias !10
  store i32 0, ptr %registerNo.addr.i2.i, align 4, !noalias !10
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !10
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !10
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !10
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !10
  store ptr %tmp.i7.i, ptr %this.addr.i17.i, align 4
  %this1.i18.i = load ptr, ptr %this.addr.i17.i, align 4
  store ptr %this1.i18.i, ptr %this.addr.i25.i, align 4
  %this1.i26.i = load ptr, ptr %this.addr.i25.i, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %this1.i26.i, align 4
  %9 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !10
  %10 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !10
  %11 = load i32, ptr %range.addr.i4.i, align 4, !noalias !10
  %12 = load i32, ptr %index.addr.i5.i, align 4, !noalias !10
  %13 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !10
  %14 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %10, i32 %9, i32 %11, i32 %12, ptr %13)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %14, ptr %tmp.i7.i, align 4, !noalias !10
  store ptr @_ZL12lightIndices, ptr %this.addr.i22.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i23.i, align 4
  %this1.i24.i = load ptr, ptr %this.addr.i22.i, align 4
  %15 = load ptr, ptr %other.addr.i23.i, align 4
  store ptr %this1.i24.i, ptr %this.addr.i29.i, align 4
  store ptr %15, ptr %other.addr.i30.i, align 4
  %this1.i31.i = load ptr, ptr %this.addr.i29.i, align 4
  %16 = load ptr, ptr %other.addr.i30.i, align 4, !nonnull !8, !align !9
  %17 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %16, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %17, ptr %this1.i31.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL11lightCounts, ptr %result.ptr.i.i.i, align 4, !noalias !13
  store i32 1, ptr %registerNo.addr.i.i.i, align 4, !noalias !13
  store i32 0, ptr %spaceNo.addr.i.i.i, align 4, !noalias !13
  store i32 1, ptr %range.addr.i.i.i, align 4, !noalias !13
  store i32 0, ptr %index.addr.i.i.i, align 4, !noalias !13
  store ptr @.str.4, ptr %name.addr.i.i.i, align 4, !noalias !13
  store ptr %tmp.i.i.i, ptr %this.addr.i15.i, align 4
  %this1.i16.i = load ptr, ptr %this.addr.i15.i, align 4
  store ptr %this1.i16.i, ptr %this.addr.i27.i, align 4
  %this1.i28.i = load ptr, ptr %this.addr.i27.i, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %this1.i28.i, align 4
  %18 = load i32, ptr %registerNo.addr.i.i.i, align 4, !noalias !13
  %19 = load i32, ptr %spaceNo.addr.i.i.i, align 4, !noalias !13
  %20 = load i32, ptr %range.addr.i.i.i, align 4, !noalias !13
  %21 = load i32, ptr %index.addr.i.i.i, align 4, !noalias !13
  %22 = load ptr, ptr %name.addr.i.i.i, align 4, !noalias !13
  %23 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %19, i32 %18, i32 %20, i32 %21, ptr %22)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %23, ptr %tmp.i.i.i, align 4, !noalias !13
  store ptr @_ZL11lightCounts, ptr %this.addr.i19.i, align 4
  store ptr %tmp.i.i.i, ptr %other.addr.i20.i, align 4
  %this1.i21.i = load ptr, ptr %this.addr.i19.i, align 4
  %24 = load ptr, ptr %other.addr.i20.i, align 4
  store ptr %this1.i21.i, ptr %this.addr.i32.i, align 4
  store ptr %24, ptr %other.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i32.i, align 4
  %25 = load ptr, ptr %other.addr.i33.i, align 4, !nonnull !8, !align !9
  %26 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %25, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %26, ptr %this1.i34.i, align 4
  %View.cb_h.i.i = call target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32 0, i32 0, i32 1, i32 0, ptr @View.str)
  store target("dx.CBuffer", %__cblayout_View) %View.cb_h.i.i, ptr @View.cb, align 4
  %27 = call i32 @llvm.dx.thread.id(i32 0)
  %28 = insertelement <3 x i32> poison, i32 %27, i64 0
  %29 = call i32 @llvm.dx.thread.id(i32 1)
  %30 = insertelement <3 x i32> %28, i32 %29, i64 1
  %31 = call i32 @llvm.dx.thread.id(i32 2)
  %32 = insertelement <3 x i32> %30, i32 %31, i64 2
  %33 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %32, ptr %id.addr.i, align 16
  store i32 %33, ptr %flat.addr.i, align 4
  %34 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %35 = shufflevector <4 x i32> %34, <4 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x i32> %35, ptr %v.addr.i, align 16
  store i32 1, ptr %s.addr.i, align 4
  %36 = load <3 x i32>, ptr %v.addr.i, align 16
  %37 = load i32, ptr %s.addr.i, align 4
  %splat.splatinsert.i1 = insertelement <3 x i32> poison, i32 %37, i64 0
  %splat.splat.i2 = shufflevector <3 x i32> %splat.splatinsert.i1, <3 x i32> poison, <3 x i32> zeroinitializer
  %elt.max.i3 = call noundef <3 x i32> @llvm.umax.v3i32(<3 x i32> %36, <3 x i32> %splat.splat.i2)
  store <3 x i32> %elt.max.i3, ptr %cells.i, align 16
  %38 = load <3 x i32>, ptr %id.addr.i, align 16
  %39 = extractelement <3 x i32> %38, i32 0
  %40 = load <3 x i32>, ptr %cells.i, align 16
  %41 = extractelement <3 x i32> %40, i32 0
  %rem.i = urem i32 %39, %41
  %vecinit.i = insertelement <3 x i32> poison, i32 %rem.i, i32 0
  %42 = load <3 x i32>, ptr %id.addr.i, align 16
  %43 = extractelement <3 x i32> %42, i32 0
  %44 = load <3 x i32>, ptr %cells.i, align 16
  %45 = extractelement <3 x i32> %44, i32 0
  %div.i = udiv i32 %43, %45
  %46 = load <3 x i32>, ptr %cells.i, align 16
  %47 = extractelement <3 x i32> %46, i32 1
  %rem1.i = urem i32 %div.i, %47
  %vecinit2.i = insertelement <3 x i32> %vecinit.i, i32 %rem1.i, i32 1
  %48 = load <3 x i32>, ptr %id.addr.i, align 16
  %49 = extractelement <3 x i32> %48, i32 0
  %50 = load <3 x i32>, ptr %cells.i, align 16
  %51 = extractelement <3 x i32> %50, i32 0
  %52 = load <3 x i32>, ptr %cells.i, align 16
  %53 = extractelement <3 x i32> %52, i32 1
  %mul.i = mul i32 %51, %53
  %div3.i = udiv i32 %49, %mul.i
  %vecinit4.i = insertelement <3 x i32> %vecinit2.i, i32 %div3.i, i32 2
  store <3 x i32> %vecinit4.i, ptr %cluster.i, align 16
  %54 = load <3 x i32>, ptr %cluster.i, align 16
  %55 = extractelement <3 x i32> %54, i32 2
  %56 = load <3 x i32>, ptr %cells.i, align 16
  %57 = extractelement <3 x i32> %56, i32 2
  %cmp.i = icmp ult i32 %55, %57
  %storedv.i = zext i1 %cmp.i to i32
  store i32 %storedv.i, ptr %active.i, align 4
  %58 = load <3 x i32>, ptr %cluster.i, align 16
  %59 = extractelement <3 x i32> %58, i32 2
  store i32 %59, ptr %slice.addr.i140.i, align 4
  %60 = load float, ptr addrspace(2) @nearPlane, align 4
  %61 = load float, ptr addrspace(2) @farPlane, align 4
  %62 = load float, ptr addrspace(2) @nearPlane, align 4
  %div.i141.i = fdiv reassoc nnan ninf nsz arcp afn float %61, %62
  %63 = load i32, ptr %slice.addr.i140.i, align 4
  %conv.i142.i = uitofp i32 %63 to float
  %64 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %65 = extractelement <4 x i32> %64, i32 2
  %conv1.i143.i = uitofp i32 %65 to float
  %div2.i144.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i142.i, %conv1.i143.i
  %66 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div.i141.i, float %div2.i144.i)
  %mul.i145.i = fmul reassoc nnan ninf nsz arcp afn float %60, %66
  store float %mul.i145.i, ptr %front.i, align 4
  %67 = load <3 x i32>, ptr %cluster.i, align 16
  %68 = extractelement <3 x i32> %67, i32 2
  %add.i = add i32 %68, 1
  store i32 %add.i, ptr %slice.addr.i.i, align 4
  %69 = load float, ptr addrspace(2) @nearPlane, align 4
  %70 = load float, ptr addrspace(2) @farPlane, align 4
  %71 = load float, ptr addrspace(2) @nearPlane, align 4
  %div.i.i = fdiv reassoc nnan ninf nsz arcp afn float %70, %71
  %72 = load i32, ptr %slice.addr.i.i, align 4
  %conv.i.i = uitofp i32 %72 to float
  %73 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %74 = extractelement <4 x i32> %73, i32 2
  %conv1.i.i = uitofp i32 %74 to float
  %div2.i.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i.i, %conv1.i.i
  %75 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div.i.i, float %div2.i.i)
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn float %69, %75
  store float %mul.i.i, ptr %back.i, align 4
  %76 = load <3 x i32>, ptr %cluster.i, align 16
  %77 = shufflevector <3 x i32> %76, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store <2 x i32> %77, ptr %tile.addr.i150.i, align 8
  %78 = load <2 x i32>, ptr %tile.addr.i150.i, align 8
  %conv.i152.i = uitofp <2 x i32> %78 to <2 x float>
  %79 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %80 = shufflevector <4 x i32> %79, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %conv1.i153.i = uitofp <2 x i32> %80 to <2 x float>
  %div.i154.i = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %conv.i152.i, %conv1.i153.i
  %mul.i155.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div.i154.i, splat (float 2.000000e+00)
  %sub.i156.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul.i155.i, splat (float 1.000000e+00)
  store <2 x float> %sub.i156.i, ptr %ndc.i151.i, align 8
  %81 = load <2 x float>, ptr %ndc.i151.i, align 8
  %82 = load <2 x float>, ptr addrspace(2) @tanHalfFov, align 8
  %mul2.i157.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %81, %82
  store <2 x float> %mul2.i157.i, ptr %first.i, align 8
  %83 = load <3 x i32>, ptr %cluster.i, align 16
  %84 = shufflevector <3 x i32> %83, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %add8.i = add <2 x i32> %84, splat (i32 1)
  store <2 x i32> %add8.i, ptr %tile.addr.i.i, align 8
  %85 = load <2 x i32>, ptr %tile.addr.i.i, align 8
  %conv.i146.i = uitofp <2 x i32> %85 to <2 x float>
  %86 = load <4 x i32>, ptr addrspace(2) @grid, align 16
  %87 = shufflevector <4 x i32> %86, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %conv1.i147.i = uitofp <2 x i32> %87 to <2 x float>
  %div.i148.i = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %conv.i146.i, %conv1.i147.i
  %mul.i149.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div.i148.i, splat (float 2.000000e+00)
  %sub.i.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul.i149.i, splat (float 1.000000e+00)
  store <2 x float> %sub.i.i, ptr %ndc.i.i, align 8
  %88 = load <2 x float>, ptr %ndc.i.i, align 8
  %89 = load <2 x float>, ptr addrspace(2) @tanHalfFov, align 8
  %mul2.i.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %88, %89
  store <2 x float> %mul2.i.i, ptr %last.i, align 8
  %90 = load <2 x float>, ptr %first.i, align 8
  %91 = load float, ptr %front.i, align 4
  %splat.splatinsert.i = insertelement <2 x float> poison, float %91, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %90, %splat.splat.i
  %92 = load <2 x float>, ptr %first.i, align 8
  %93 = load float, ptr %back.i, align 4
  %splat.splatinsert11.i = insertelement <2 x float> poison, float %93, i64 0
  %splat.splat12.i = shufflevector <2 x float> %splat.splatinsert11.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %92, %splat.splat12.i
  %elt.min.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %mul10.i, <2 x float> %mul13.i)
  store <2 x float> %elt.min.i, ptr %ref.tmp.i, align 8
  %94 = load <2 x float>, ptr %ref.tmp.i, align 8
  %vecext.i = extractelement <2 x float> %94, i64 0
  %vecinit14.i = insertelement <3 x float> poison, float %vecext.i, i32 0
  %95 = load <2 x float>, ptr %first.i, align 8
  %96 = load float, ptr %front.i, align 4
  %splat.splatinsert16.i = insertelement <2 x float> poison, float %96, i64 0
  %splat.splat17.i = shufflevector <2 x float> %splat.splatinsert16.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul18.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %95, %splat.splat17.i
  %97 = load <2 x float>, ptr %first.i, align 8
  %98 = load float, ptr %back.i, align 4
  %splat.splatinsert19.i = insertelement <2 x float> poison, float %98, i64 0
  %splat.splat20.i = shufflevector <2 x float> %splat.splatinsert19.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul21.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %97, %splat.splat20.i
  %elt.min22.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %mul18.i, <2 x float> %mul21.i)
  store <2 x float> %elt.min22.i, ptr %ref.tmp15.i, align 8
  %99 = load <2 x float>, ptr %ref.tmp15.i, align 8
  %vecext23.i = extractelement <2 x float> %99, i64 1
  %vecinit24.i = insertelement <3 x float> %vecinit14.i, float %vecext23.i, i32 1
  %100 = load float, ptr %front.i, align 4
  %vecinit25.i = insertelement <3 x float> %vecinit24.i, float %100, i32 2
  store <3 x float> %vecinit25.i, ptr %low.i, align 16
  %101 = load <2 x float>, ptr %last.i, align 8
  %102 = load float, ptr %front.i, align 4
  %splat.splatinsert27.i = insertelement <2 x float> poison, float %102, i64 0
  %splat.splat28.i = shufflevector <2 x float> %splat.splatinsert27.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul29.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %101, %splat.splat28.i
  %103 = load <2 x float>, ptr %last.i, align 8
  %104 = load float, ptr %back.i, align 4
  %splat.splatinsert30.i = insertelement <2 x float> poison, float %104, i64 0
  %splat.splat31.i = shufflevector <2 x float> %splat.splatinsert30.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul32.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %103, %splat.splat31.i
  %elt.max.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %mul29.i, <2 x float> %mul32.i)
  store <2 x float> %elt.max.i, ptr %ref.tmp26.i, align 8
  %105 = load <2 x float>, ptr %ref.tmp26.i, align 8
  %vecext33.i = extractelement <2 x float> %105, i64 0
  %vecinit34.i = insertelement <3 x float> poison, float %vecext33.i, i32 0
  %106 = load <2 x float>, ptr %last.i, align 8
  %107 = load float, ptr %front.i, align 4
  %splat.splatinsert36.i = insertelement <2 x float> poison, float %107, i64 0
  %splat.splat37.i = shufflevector <2 x float> %splat.splatinsert36.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul38.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %106, %splat.splat37.i
  %108 = load <2 x float>, ptr %last.i, align 8
  %109 = load float, ptr %back.i, align 4
  %splat.splatinsert39.i = insertelement <2 x float> poison, float %109, i64 0
  %splat.splat40.i = shufflevector <2 x float> %splat.splatinsert39.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul41.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %108, %splat.splat40.i
  %elt.max42.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %mul38.i, <2 x float> %mul41.i)
  store <2 x float> %elt.max42.i, ptr %ref.tmp35.i, align 8
  %110 = load <2 x float>, ptr %ref.tmp35.i, align 8
  %vecext43.i = extractelement <2 x float> %110, i64 1
  %vecinit44.i = insertelement <3 x float> %vecinit34.i, float %vecext43.i, i32 1
  %111 = load float, ptr %back.i, align 4
  %vecinit45.i = insertelement <3 x float> %vecinit44.i, float %111, i32 2
  store <3 x float> %vecinit45.i, ptr %high.i, align 16
  %112 = load <3 x float>, ptr %low.i, align 16
  %113 = load <3 x float>, ptr %high.i, align 16
  %add46.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %112, %113
  %mul47.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add46.i, splat (float 5.000000e-01)
  store <3 x float> %mul47.i, ptr %centre.i, align 16
  %114 = load <3 x float>, ptr %high.i, align 16
  %115 = load <3 x float>, ptr %low.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %114, %115
  store <3 x float> %sub.i, ptr %v.addr.i4, align 16
  %116 = load <3 x float>, ptr %v.addr.i4, align 16
  %117 = load <3 x float>, ptr %v.addr.i4, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %116, <3 x float> %117)
  %118 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %mul49.i = fmul reassoc nnan ninf nsz arcp afn float %118, 5.000000e-01
  store float %mul49.i, ptr %radius.i, align 4
  store i32 0, ptr %count.i, align 4
  store i32 0, ptr %batch.i, align 4
  br label %for.cond.i

for.cond.i:                                       ; preds = %for.end.i, %entry
  %119 = load i32, ptr %batch.i, align 4
  %120 = load i32, ptr addrspace(2) @lightCount, align 4
  %cmp50.i = icmp ult i32 %119, %120
  br i1 %cmp50.i, label %for.body.i, label %for.end128.i

for.body.i:                                       ; preds = %for.cond.i
  %121 = load i32, ptr %batch.i, align 4
  %122 = load i32, ptr %flat.addr.i, align 4
  %add51.i = add i32 %121, %122
  %123 = load i32, ptr addrspace(2) @lightCount, align 4
  %cmp52.i = icmp ult i32 %add51.i, %123
  br i1 %cmp52.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body.i
  %124 = load i32, ptr %batch.i, align 4
  %125 = load i32, ptr %flat.addr.i, align 4
  %add53.i = add i32 %124, %125
  store ptr @_ZL6lights, ptr %this.addr.i, align 4
  store i32 %add53.i, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %126 = load target("dx.RawBuffer", %struct.Light, 0, 0), ptr %this1.i, align 4
  %127 = load i32, ptr %Index.addr.i, align 4
  %128 = call noundef nonnull align 1 dereferenceable(48) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t(target("dx.RawBuffer", %struct.Light, 0, 0) %126, i32 %127)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %light.i, ptr align 1 %128, i32 48, i1 false)
  %129 = load <4 x float>, ptr %light.i, align 1
  %130 = shufflevector <4 x float> %129, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext55.i = extractelement <3 x float> %130, i64 0
  %vecinit56.i = insertelement <4 x float> poison, float %vecext55.i, i32 0
  %131 = load <4 x float>, ptr %light.i, align 1
  %132 = shufflevector <4 x float> %131, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext58.i = extractelement <3 x float> %132, i64 1
  %vecinit59.i = insertelement <4 x float> %vecinit56.i, float %vecext58.i, i32 1
  %133 = load <4 x float>, ptr %light.i, align 1
  %134 = shufflevector <4 x float> %133, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext61.i = extractelement <3 x float> %134, i64 2
  %vecinit62.i = insertelement <4 x float> %vecinit59.i, float %vecext61.i, i32 2
  %vecinit63.i = insertelement <4 x float> %vecinit62.i, float 1.000000e+00, i32 3
  store <4 x float> %vecinit63.i, ptr %v.addr.i133.i, align 16
  %135 = load <4 x float>, ptr addrspace(2) @viewX, align 16
  %136 = load <4 x float>, ptr %v.addr.i133.i, align 16
  %hlsl.dot.i134.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %135, <4 x float> %136)
  %vecinit.i135.i = insertelement <3 x float> poison, float %hlsl.dot.i134.i, i32 0
  %137 = load <4 x float>, ptr addrspace(2) @viewY, align 16
  %138 = load <4 x float>, ptr %v.addr.i133.i, align 16
  %hlsl.dot1.i136.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %137, <4 x float> %138)
  %vecinit2.i137.i = insertelement <3 x float> %vecinit.i135.i, float %hlsl.dot1.i136.i, i32 1
  %139 = load <4 x float>, ptr addrspace(2) @viewZ, align 16
  %140 = load <4 x float>, ptr %v.addr.i133.i, align 16
  %hlsl.dot3.i138.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %139, <4 x float> %140)
  %vecinit4.i139.i = insertelement <3 x float> %vecinit2.i137.i, float %hlsl.dot3.i138.i, i32 2
  store <3 x float> %vecinit4.i139.i, ptr %ref.tmp65.i, align 16
  %141 = load <3 x float>, ptr %ref.tmp65.i, align 16
  %vecext66.i = extractelement <3 x float> %141, i64 0
  %vecinit67.i = insertelement <4 x float> poison, float %vecext66.i, i32 0
  store <3 x float> %vecinit4.i139.i, ptr %ref.tmp68.i, align 16
  %142 = load <3 x float>, ptr %ref.tmp68.i, align 16
  %vecext69.i = extractelement <3 x float> %142, i64 1
  %vecinit70.i = insertelement <4 x float> %vecinit67.i, float %vecext69.i, i32 1
  store <3 x float> %vecinit4.i139.i, ptr %ref.tmp71.i, align 16
  %143 = load <3 x float>, ptr %ref.tmp71.i, align 16
  %vecext72.i = extractelement <3 x float> %143, i64 2
  %vecinit73.i = insertelement <4 x float> %vecinit70.i, float %vecext72.i, i32 2
  %144 = load <4 x float>, ptr %light.i, align 1
  %145 = extractelement <4 x float> %144, i32 3
  %vecinit75.i = insertelement <4 x float> %vecinit73.i, float %145, i32 3
  %146 = load i32, ptr %flat.addr.i, align 4
  %arrayidx.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @spheres, i32 0, i32 %146
  store <4 x float> %vecinit75.i, ptr addrspace(3) %arrayidx.i, align 16
  %directionAngle.i = getelementptr inbounds nuw %struct.Light, ptr %light.i, i32 0, i32 1
  %147 = load <4 x float>, ptr %directionAngle.i, align 1
  %148 = shufflevector <4 x float> %147, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext76.i = extractelement <3 x float> %148, i64 0
  %vecinit77.i = insertelement <4 x float> poison, float %vecext76.i, i32 0
  %directionAngle78.i = getelementptr inbounds nuw %struct.Light, ptr %light.i, i32 0, i32 1
  %149 = load <4 x float>, ptr %directionAngle78.i, align 1
  %150 = shufflevector <4 x float> %149, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext79.i = extractelement <3 x float> %150, i64 1
  %vecinit80.i = insertelement <4 x float> %vecinit77.i, float %vecext79.i, i32 1
  %directionAngle81.i = getelementptr inbounds nuw %struct.Light, ptr %light.i, i32 0, i32 1
  %151 = load <4 x float>, ptr %directionAngle81.i, align 1
  %152 = shufflevector <4 x float> %151, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %vecext82.i = extractelement <3 x float> %152, i64 2
  %vecinit83.i = insertelement <4 x float> %vecinit80.i, float %vecext82.i, i32 2
  %vecinit84.i = insertelement <4 x float> %vecinit83.i, float 0.000000e+00, i32 3
  store <4 x float> %vecinit84.i, ptr %v.addr.i.i, align 16
  %153 = load <4 x float>, ptr addrspace(2) @viewX, align 16
  %154 = load <4 x float>, ptr %v.addr.i.i, align 16
  %hlsl.dot.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %153, <4 x float> %154)
  %vecinit.i.i = insertelement <3 x float> poison, float %hlsl.dot.i.i, i32 0
  %155 = load <4 x float>, ptr addrspace(2) @viewY, align 16
  %156 = load <4 x float>, ptr %v.addr.i.i, align 16
  %hlsl.dot1.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %155, <4 x float> %156)
  %vecinit2.i.i = insertelement <3 x float> %vecinit.i.i, float %hlsl.dot1.i.i, i32 1
  %157 = load <4 x float>, ptr addrspace(2) @viewZ, align 16
  %158 = load <4 x float>, ptr %v.addr.i.i, align 16
  %hlsl.dot3.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %157, <4 x float> %158)
  %vecinit4.i.i = insertelement <3 x float> %vecinit2.i.i, float %hlsl.dot3.i.i, i32 2
  store <3 x float> %vecinit4.i.i, ptr %ref.tmp86.i, align 16
  %159 = load <3 x float>, ptr %ref.tmp86.i, align 16
  %vecext87.i = extractelement <3 x float> %159, i64 0
  %vecinit88.i = insertelement <4 x float> poison, float %vecext87.i, i32 0
  store <3 x float> %vecinit4.i.i, ptr %ref.tmp89.i, align 16
  %160 = load <3 x float>, ptr %ref.tmp89.i, align 16
  %vecext90.i = extractelement <3 x float> %160, i64 1
  %vecinit91.i = insertelement <4 x float> %vecinit88.i, float %vecext90.i, i32 1
  store <3 x float> %vecinit4.i.i, ptr %ref.tmp92.i, align 16
  %161 = load <3 x float>, ptr %ref.tmp92.i, align 16
  %vecext93.i = extractelement <3 x float> %161, i64 2
  %vecinit94.i = insertelement <4 x float> %vecinit91.i, float %vecext93.i, i32 2
  %directionAngle95.i = getelementptr inbounds nuw %struct.Light, ptr %light.i, i32 0, i32 1
  %162 = load <4 x float>, ptr %directionAngle95.i, align 1
  %163 = extractelement <4 x float> %162, i32 3
  %vecinit96.i = insertelement <4 x float> %vecinit94.i, float %163, i32 3
  %164 = load i32, ptr %flat.addr.i, align 4
  %arrayidx97.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @cones, i32 0, i32 %164
  store <4 x float> %vecinit96.i, ptr addrspace(3) %arrayidx97.i, align 16
  %flags.i = getelementptr inbounds nuw %struct.Light, ptr %light.i, i32 0, i32 2
  %165 = load <4 x i32>, ptr %flags.i, align 1
  %166 = shufflevector <4 x i32> %165, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
  %167 = load i32, ptr %flat.addr.i, align 4
  %arrayidx98.i = getelementptr inbounds nuw [64 x <2 x i32>], ptr addrspace(3) @kinds, i32 0, i32 %167
  store <2 x i32> %166, ptr addrspace(3) %arrayidx98.i, align 8
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %for.body.i
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %168 = load i32, ptr addrspace(2) @lightCount, align 4
  %169 = load i32, ptr %batch.i, align 4
  %sub99.i = sub i32 %168, %169
  %elt.min100.i = call i32 @llvm.umin.i32(i32 64, i32 %sub99.i)
  store i32 %elt.min100.i, ptr %size.i, align 4
  store i32 0, ptr %i.i, align 4
  br label %for.cond101.i

for.cond101.i:                                    ; preds = %for.inc.i, %if.end.i
  %170 = load i32, ptr %active.i, align 4
  %loadedv.i = trunc i32 %170 to i1
  br i1 %loadedv.i, label %land.lhs.true.i, label %land.end.i

land.lhs.true.i:                                  ; preds = %for.cond101.i
  %171 = load i32, ptr %i.i, align 4
  %172 = load i32, ptr %size.i, align 4
  %cmp102.i = icmp ult i32 %171, %172
  br i1 %cmp102.i, label %land.rhs.i, label %land.end.i

land.rhs.i:                                       ; preds = %land.lhs.true.i
  %173 = load i32, ptr %count.i, align 4
  %cmp103.i = icmp ult i32 %173, 32
  br label %land.end.i

land.end.i:                                       ; preds = %land.rhs.i, %land.lhs.true.i, %for.cond101.i
  %174 = phi i1 [ false, %land.lhs.true.i ], [ false, %for.cond101.i ], [ %cmp103.i, %land.rhs.i ]
  br i1 %174, label %for.body104.i, label %for.end.i

for.body104.i:                                    ; preds = %land.end.i
  %175 = load i32, ptr %i.i, align 4
  %arrayidx105.i = getelementptr inbounds nuw [64 x <2 x i32>], ptr addrspace(3) @kinds, i32 0, i32 %175
  %176 = load <2 x i32>, ptr addrspace(3) %arrayidx105.i, align 8
  %177 = extractelement <2 x i32> %176, i32 1
  %178 = load i32, ptr addrspace(2) @layerMask, align 4
  %and.i = and i32 %177, %178
  %cmp106.i = icmp eq i32 %and.i, 0
  br i1 %cmp106.i, label %if.then107.i, label %if.end108.i

if.then107.i:                                     ; preds = %for.body104.i
  br label %for.inc.i

if.end108.i:                                      ; preds = %for.body104.i
  %179 = load i32, ptr %i.i, align 4
  %arrayidx109.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @spheres, i32 0, i32 %179
  %180 = load <4 x float>, ptr addrspace(3) %arrayidx109.i, align 16
  %181 = load <3 x float>, ptr %low.i, align 16
  %182 = load <3 x float>, ptr %high.i, align 16
  store <4 x float> %180, ptr %sphere.addr.i.i, align 16
  store <3 x float> %181, ptr %low.addr.i.i, align 16
  store <3 x float> %182, ptr %high.addr.i.i, align 16
  %183 = load <4 x float>, ptr %sphere.addr.i.i, align 16
  %184 = shufflevector <4 x float> %183, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %185 = load <3 x float>, ptr %low.addr.i.i, align 16
  %186 = load <3 x float>, ptr %high.addr.i.i, align 16
  %hlsl.clamp.i.i = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %184, <3 x float> %185, <3 x float> %186)
  %187 = load <4 x float>, ptr %sphere.addr.i.i, align 16
  %188 = shufflevector <4 x float> %187, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub.i158.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.clamp.i.i, %188
  store <3 x float> %sub.i158.i, ptr %d.i.i, align 16
  %189 = load <3 x float>, ptr %d.i.i, align 16
  %190 = load <3 x float>, ptr %d.i.i, align 16
  %hlsl.dot.i159.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %189, <3 x float> %190)
  %191 = load <4 x float>, ptr %sphere.addr.i.i, align 16
  %192 = extractelement <4 x float> %191, i32 3
  %193 = load <4 x float>, ptr %sphere.addr.i.i, align 16
  %194 = extractelement <4 x float> %193, i32 3
  %mul.i160.i = fmul reassoc nnan ninf nsz arcp afn float %192, %194
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn ole float %hlsl.dot.i159.i, %mul.i160.i
  br i1 %cmp.i.i, label %if.end112.i, label %if.then111.i

if.then111.i:                                     ; preds = %if.end108.i
  br label %for.inc.i

if.end112.i:                                      ; preds = %if.end108.i
  %195 = load i32, ptr %i.i, align 4
  %arrayidx113.i = getelementptr inbounds nuw [64 x <2 x i32>], ptr addrspace(3) @kinds, i32 0, i32 %195
  %196 = load <2 x i32>, ptr addrspace(3) %arrayidx113.i, align 8
  %197 = extractelement <2 x i32> %196, i32 0
  %cmp114.i = icmp eq i32 %197, 1
  br i1 %cmp114.i, label %land.lhs.true115.i, label %if.end120.i

land.lhs.true115.i:                               ; preds = %if.end112.i
  %198 = load i32, ptr %i.i, align 4
  %arrayidx116.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @spheres, i32 0, i32 %198
  %199 = load <4 x float>, ptr addrspace(3) %arrayidx116.i, align 16
  %200 = load i32, ptr %i.i, align 4
  %arrayidx117.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @cones, i32 0, i32 %200
  %201 = load <4 x float>, ptr addrspace(3) %arrayidx117.i, align 16
  %202 = load <3 x float>, ptr %centre.i, align 16
  %203 = load float, ptr %radius.i, align 4
  store <4 x float> %199, ptr %apexRange.addr.i.i, align 16
  store <4 x float> %201, ptr %cone.addr.i.i, align 16
  store <3 x float> %202, ptr %centre.addr.i.i, align 16
  store float %203, ptr %radius.addr.i.i, align 4
  %204 = load <3 x float>, ptr %centre.addr.i.i, align 16
  %205 = load <4 x float>, ptr %apexRange.addr.i.i, align 16
  %206 = shufflevector <4 x float> %205, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub.i161.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %204, %206
  store <3 x float> %sub.i161.i, ptr %v.i.i, align 16
  %207 = load <3 x float>, ptr %v.i.i, align 16
  %208 = load <4 x float>, ptr %cone.addr.i.i, align 16
  %209 = shufflevector <4 x float> %208, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i162.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %207, <3 x float> %209)
  store float %hlsl.dot.i162.i, ptr %along.i.i, align 4
  %210 = load <3 x float>, ptr %v.i.i, align 16
  %211 = load <3 x float>, ptr %v.i.i, align 16
  %hlsl.dot1.i163.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %210, <3 x float> %211)
  %212 = load float, ptr %along.i.i, align 4
  %213 = load float, ptr %along.i.i, align 4
  %mul.i164.i = fmul reassoc nnan ninf nsz arcp afn float %212, %213
  %sub2.i.i = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot1.i163.i, %mul.i164.i
  %elt.max.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub2.i.i, float 0.000000e+00)
  %214 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i.i)
  store float %214, ptr %across.i.i, align 4
  %215 = load <4 x float>, ptr %cone.addr.i.i, align 16
  %216 = extractelement <4 x float> %215, i32 3
  %217 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %216)
  %218 = load float, ptr %across.i.i, align 4
  %mul3.i.i = fmul reassoc nnan ninf nsz arcp afn float %217, %218
  %219 = load <4 x float>, ptr %cone.addr.i.i, align 16
  %220 = extractelement <4 x float> %219, i32 3
  %221 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %220)
  %222 = load float, ptr %along.i.i, align 4
  %mul4.i.i = fmul reassoc nnan ninf nsz arcp afn float %221, %222
  %sub5.i.i = fsub reassoc nnan ninf nsz arcp afn float %mul3.i.i, %mul4.i.i
  store float %sub5.i.i, ptr %gap.i.i, align 4
  %223 = load float, ptr %gap.i.i, align 4
  %224 = load float, ptr %radius.addr.i.i, align 4
  %cmp.i165.i = fcmp reassoc nnan ninf nsz arcp afn ole float %223, %224
  br i1 %cmp.i165.i, label %land.lhs.true.i.i, label %_Z17coneTouchesSphereDv4_fS_Dv3_ff.exit.i

land.lhs.true.i.i:                                ; preds = %land.lhs.true115.i
  %225 = load float, ptr %along.i.i, align 4
  %226 = load <4 x float>, ptr %apexRange.addr.i.i, align 16
  %227 = extractelement <4 x float> %226, i32 3
  %228 = load float, ptr %radius.addr.i.i, align 4
  %add.i.i = fadd reassoc nnan ninf nsz arcp afn float %227, %228
  %cmp6.i.i = fcmp reassoc nnan ninf nsz arcp afn ole float %225, %add.i.i
  br i1 %cmp6.i.i, label %land.rhs.i.i, label %_Z17coneTouchesSphereDv4_fS_Dv3_ff.exit.i

land.rhs.i.i:                                     ; preds = %land.lhs.true.i.i
  %229 = load float, ptr %along.i.i, align 4
  %230 = load float, ptr %radius.addr.i.i, align 4
  %fneg.i.i = fneg reassoc nnan ninf nsz arcp afn float %230
  %cmp7.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %229, %fneg.i.i
  br label %_Z17coneTouchesSphereDv4_fS_Dv3_ff.exit.i

_Z17coneTouchesSphereDv4_fS_Dv3_ff.exit.i:        ; preds = %land.rhs.i.i, %land.lhs.true.i.i, %land.lhs.true115.i
  %231 = phi i1 [ false, %land.lhs.true.i.i ], [ false, %land.lhs.true115.i ], [ %cmp7.i.i, %land.rhs.i.i ]
  br i1 %231, label %if.end120.i, label %if.then119.i

if.then119.i:                                     ; preds = %_Z17coneTouchesSphereDv4_fS_Dv3_ff.exit.i
  br label %for.inc.i

if.end120.i:                                      ; preds = %_Z17coneTouchesSphereDv4_fS_Dv3_ff.exit.i, %if.end112.i
  %232 = load i32, ptr %batch.i, align 4
  %233 = load i32, ptr %i.i, align 4
  %add121.i = add i32 %232, %233
  %234 = load <3 x i32>, ptr %id.addr.i, align 16
  %235 = extractelement <3 x i32> %234, i32 0
  %mul122.i = mul i32 %235, 32
  %236 = load i32, ptr %count.i, align 4
  %add123.i = add i32 %mul122.i, %236
  store ptr @_ZL12lightIndices, ptr %this.addr.i5, align 4
  store i32 %add123.i, ptr %Index.addr.i6, align 4
  %this1.i7 = load ptr, ptr %this.addr.i5, align 4
  %237 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %this1.i7, align 4
  %238 = load i32, ptr %Index.addr.i6, align 4
  %239 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %237, i32 %238)
  store i32 %add121.i, ptr %239, align 4
  %240 = load i32, ptr %count.i, align 4
  %inc.i = add i32 %240, 1
  store i32 %inc.i, ptr %count.i, align 4
  br label %for.inc.i

for.inc.i:                                        ; preds = %if.end120.i, %if.then119.i, %if.then111.i, %if.then107.i
  %241 = load i32, ptr %i.i, align 4
  %inc125.i = add i32 %241, 1
  store i32 %inc125.i, ptr %i.i, align 4
  br label %for.cond101.i, !llvm.loop !16

for.end.i:                                        ; preds = %land.end.i
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %242 = load i32, ptr %batch.i, align 4
  %add127.i = add i32 %242, 64
  store i32 %add127.i, ptr %batch.i, align 4
  br label %for.cond.i, !llvm.loop !18

for.end128.i:                                     ; preds = %for.cond.i
  %243 = load i32, ptr %active.i, align 4
  %loadedv129.i = trunc i32 %243 to i1
  br i1 %loadedv129.i, label %if.then130.i, label %_Z4mainDv3_jj.exit

if.then130.i:                                     ; preds = %for.end128.i
  %244 = load i32, ptr %count.i, align 4
  %245 = load <3 x i32>, ptr %id.addr.i, align 16
  %246 = extractelement <3 x i32> %245, i32 0
  store ptr @_ZL11lightCounts, ptr %this.addr.i8, align 4
  store i32 %246, ptr %Index.addr.i9, align 4
  %this1.i10 = load ptr, ptr %this.addr.i8, align 4
  %247 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %this1.i10, align 4
  %248 = load i32, ptr %Index.addr.i9, align 4
  %249 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %247, i32 %248)
  store i32 %244, ptr %249, align 4
  br label %_Z4mainDv3_jj.exit

_Z4mainDv3_jj.exit:                               ; preds = %for.end128.i, %if.then130.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.umax.v3i32(<3 x i32>, <3 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t(target("dx.RawBuffer", %struct.Light, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent noinline norecurse optnone "hlsl.numthreads"="64,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}

!0 = !{ptr @View.cb, ptr addrspace(2) @viewX, ptr addrspace(2) @viewY, ptr addrspace(2) @viewZ, ptr addrspace(2) @grid, ptr addrspace(2) @tanHalfFov, ptr addrspace(2) @nearPlane, ptr addrspace(2) @farPlane, ptr addrspace(2) @lightCount, ptr addrspace(2) @layerMask}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferI5LightE19__createFromBindingEjjijPKc: %agg.result"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferI5LightE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: %agg.result"}
!12 = distinct !{!12, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: %agg.result"}
!15 = distinct !{!15, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = distinct !{!18, !17}
