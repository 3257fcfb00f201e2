; ModuleID = 'blind/cloth.hlsl'
source_filename = "blind/cloth.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%__cblayout_Settings = type <{ <4 x float>, <4 x float>, <4 x float>, <4 x float>, float, float, float, i32 }>

@_ZL9positions = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [10 x i8] c"positions\00", align 1
@_ZL17previousPositions = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [18 x i8] c"previousPositions\00", align 1
@_ZL7normals = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [8 x i8] c"normals\00", align 1
@Settings.cb = global target("dx.CBuffer", %__cblayout_Settings) poison
@gravityDamping = external hidden addrspace(2) global <4 x float>, align 16
@windDrag = external hidden addrspace(2) global <4 x float>, align 16
@capsuleStartRadius = external hidden addrspace(2) global <4 x float>, align 16
@capsuleEndFriction = external hidden addrspace(2) global <4 x float>, align 16
@timeStep = external hidden addrspace(2) global float, align 4
@spacing = external hidden addrspace(2) global float, align 4
@stiffness = external hidden addrspace(2) global float, align 4
@iterations = external hidden addrspace(2) global i32, align 4
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1
@patch = hidden addrspace(3) global [64 x <4 x float>] zeroinitializer, align 16
@_ZL5LINKS = internal constant [8 x <2 x i32>] [<2 x i32> <i32 1, i32 0>, <2 x i32> <i32 -1, i32 0>, <2 x i32> <i32 0, i32 1>, <2 x i32> <i32 0, i32 -1>, <2 x i32> splat (i32 1), <2 x i32> <i32 -1, i32 1>, <2 x i32> <i32 1, i32 -1>, <2 x i32> splat (i32 -1)], align 8

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z7pointAtDv2_i(<2 x i32> noundef %p) #1 {
entry:
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %p.addr = alloca <2 x i32>, align 8
  store <2 x i32> %p, ptr %p.addr, align 8
  %0 = load <2 x i32>, ptr %p.addr, align 8
  store <2 x i32> %0, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 7, ptr %hi.addr.i, align 4
  %1 = load <2 x i32>, ptr %v.addr.i, align 8
  %2 = load i32, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %2, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %3 = load i32, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <2 x i32> poison, i32 %3, i64 0
  %splat.splat2.i = shufflevector <2 x i32> %splat.splatinsert1.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %1, <2 x i32> %splat.splat.i, <2 x i32> %splat.splat2.i)
  store <2 x i32> %hlsl.clamp.i, ptr %p.addr, align 8
  %4 = load <2 x i32>, ptr %p.addr, align 8
  %5 = extractelement <2 x i32> %4, i32 1
  %mul = mul nsw i32 %5, 8
  %6 = load <2 x i32>, ptr %p.addr, align 8
  %7 = extractelement <2 x i32> %6, i32 0
  %add = add nsw i32 %mul, %7
  %arrayidx = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add
  %8 = load <4 x float>, ptr addrspace(3) %arrayidx, align 16
  %9 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  ret <3 x float> %9
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z8normalAtDv2_i(<2 x i32> noundef %p) #1 {
entry:
  %v.addr.i39 = alloca <2 x i32>, align 8
  %lo.addr.i40 = alloca i32, align 4
  %hi.addr.i41 = alloca i32, align 4
  %v.addr.i31 = alloca <2 x i32>, align 8
  %lo.addr.i32 = alloca i32, align 4
  %hi.addr.i33 = alloca i32, align 4
  %v.addr.i23 = alloca <2 x i32>, align 8
  %lo.addr.i24 = alloca i32, align 4
  %hi.addr.i25 = alloca i32, align 4
  %v.addr.i = alloca <2 x i32>, align 8
  %lo.addr.i = alloca i32, align 4
  %hi.addr.i = alloca i32, align 4
  %p.addr.i18 = alloca <2 x i32>, align 8
  %p.addr.i13 = alloca <2 x i32>, align 8
  %p.addr.i8 = alloca <2 x i32>, align 8
  %p.addr.i = alloca <2 x i32>, align 8
  %p.addr = alloca <2 x i32>, align 8
  %across = alloca <3 x float>, align 16
  %down = alloca <3 x float>, align 16
  store <2 x i32> %p, ptr %p.addr, align 8
  %0 = load <2 x i32>, ptr %p.addr, align 8
  %add = add <2 x i32> %0, <i32 1, i32 0>
  store <2 x i32> %add, ptr %p.addr.i18, align 8
  %1 = load <2 x i32>, ptr %p.addr.i18, align 8
  store <2 x i32> %1, ptr %v.addr.i, align 8
  store i32 0, ptr %lo.addr.i, align 4
  store i32 7, ptr %hi.addr.i, align 4
  %2 = load <2 x i32>, ptr %v.addr.i, align 8
  %3 = load i32, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %3, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %4 = load i32, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <2 x i32> poison, i32 %4, i64 0
  %splat.splat2.i = shufflevector <2 x i32> %splat.splatinsert1.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %2, <2 x i32> %splat.splat.i, <2 x i32> %splat.splat2.i)
  store <2 x i32> %hlsl.clamp.i, ptr %p.addr.i18, align 8
  %5 = load <2 x i32>, ptr %p.addr.i18, align 8
  %6 = extractelement <2 x i32> %5, i32 1
  %mul.i20 = mul nsw i32 %6, 8
  %7 = load <2 x i32>, ptr %p.addr.i18, align 8
  %8 = extractelement <2 x i32> %7, i32 0
  %add.i21 = add nsw i32 %mul.i20, %8
  %arrayidx.i22 = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i21
  %9 = load <4 x float>, ptr addrspace(3) %arrayidx.i22, align 16
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %11 = load <2 x i32>, ptr %p.addr, align 8
  %sub = sub <2 x i32> %11, <i32 1, i32 0>
  store <2 x i32> %sub, ptr %p.addr.i13, align 8
  %12 = load <2 x i32>, ptr %p.addr.i13, align 8
  store <2 x i32> %12, ptr %v.addr.i23, align 8
  store i32 0, ptr %lo.addr.i24, align 4
  store i32 7, ptr %hi.addr.i25, align 4
  %13 = load <2 x i32>, ptr %v.addr.i23, align 8
  %14 = load i32, ptr %lo.addr.i24, align 4
  %splat.splatinsert.i26 = insertelement <2 x i32> poison, i32 %14, i64 0
  %splat.splat.i27 = shufflevector <2 x i32> %splat.splatinsert.i26, <2 x i32> poison, <2 x i32> zeroinitializer
  %15 = load i32, ptr %hi.addr.i25, align 4
  %splat.splatinsert1.i28 = insertelement <2 x i32> poison, i32 %15, i64 0
  %splat.splat2.i29 = shufflevector <2 x i32> %splat.splatinsert1.i28, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i30 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %13, <2 x i32> %splat.splat.i27, <2 x i32> %splat.splat2.i29)
  store <2 x i32> %hlsl.clamp.i30, ptr %p.addr.i13, align 8
  %16 = load <2 x i32>, ptr %p.addr.i13, align 8
  %17 = extractelement <2 x i32> %16, i32 1
  %mul.i15 = mul nsw i32 %17, 8
  %18 = load <2 x i32>, ptr %p.addr.i13, align 8
  %19 = extractelement <2 x i32> %18, i32 0
  %add.i16 = add nsw i32 %mul.i15, %19
  %arrayidx.i17 = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i16
  %20 = load <4 x float>, ptr addrspace(3) %arrayidx.i17, align 16
  %21 = shufflevector <4 x float> %20, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %10, %21
  store <3 x float> %sub2, ptr %across, align 16
  %22 = load <2 x i32>, ptr %p.addr, align 8
  %add3 = add <2 x i32> %22, <i32 0, i32 1>
  store <2 x i32> %add3, ptr %p.addr.i8, align 8
  %23 = load <2 x i32>, ptr %p.addr.i8, align 8
  store <2 x i32> %23, ptr %v.addr.i31, align 8
  store i32 0, ptr %lo.addr.i32, align 4
  store i32 7, ptr %hi.addr.i33, align 4
  %24 = load <2 x i32>, ptr %v.addr.i31, align 8
  %25 = load i32, ptr %lo.addr.i32, align 4
  %splat.splatinsert.i34 = insertelement <2 x i32> poison, i32 %25, i64 0
  %splat.splat.i35 = shufflevector <2 x i32> %splat.splatinsert.i34, <2 x i32> poison, <2 x i32> zeroinitializer
  %26 = load i32, ptr %hi.addr.i33, align 4
  %splat.splatinsert1.i36 = insertelement <2 x i32> poison, i32 %26, i64 0
  %splat.splat2.i37 = shufflevector <2 x i32> %splat.splatinsert1.i36, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i38 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %24, <2 x i32> %splat.splat.i35, <2 x i32> %splat.splat2.i37)
  store <2 x i32> %hlsl.clamp.i38, ptr %p.addr.i8, align 8
  %27 = load <2 x i32>, ptr %p.addr.i8, align 8
  %28 = extractelement <2 x i32> %27, i32 1
  %mul.i10 = mul nsw i32 %28, 8
  %29 = load <2 x i32>, ptr %p.addr.i8, align 8
  %30 = extractelement <2 x i32> %29, i32 0
  %add.i11 = add nsw i32 %mul.i10, %30
  %arrayidx.i12 = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i11
  %31 = load <4 x float>, ptr addrspace(3) %arrayidx.i12, align 16
  %32 = shufflevector <4 x float> %31, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %33 = load <2 x i32>, ptr %p.addr, align 8
  %sub5 = sub <2 x i32> %33, <i32 0, i32 1>
  store <2 x i32> %sub5, ptr %p.addr.i, align 8
  %34 = load <2 x i32>, ptr %p.addr.i, align 8
  store <2 x i32> %34, ptr %v.addr.i39, align 8
  store i32 0, ptr %lo.addr.i40, align 4
  store i32 7, ptr %hi.addr.i41, align 4
  %35 = load <2 x i32>, ptr %v.addr.i39, align 8
  %36 = load i32, ptr %lo.addr.i40, align 4
  %splat.splatinsert.i42 = insertelement <2 x i32> poison, i32 %36, i64 0
  %splat.splat.i43 = shufflevector <2 x i32> %splat.splatinsert.i42, <2 x i32> poison, <2 x i32> zeroinitializer
  %37 = load i32, ptr %hi.addr.i41, align 4
  %splat.splatinsert1.i44 = insertelement <2 x i32> poison, i32 %37, i64 0
  %splat.splat2.i45 = shufflevector <2 x i32> %splat.splatinsert1.i44, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i46 = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %35, <2 x i32> %splat.splat.i43, <2 x i32> %splat.splat2.i45)
  store <2 x i32> %hlsl.clamp.i46, ptr %p.addr.i, align 8
  %38 = load <2 x i32>, ptr %p.addr.i, align 8
  %39 = extractelement <2 x i32> %38, i32 1
  %mul.i = mul nsw i32 %39, 8
  %40 = load <2 x i32>, ptr %p.addr.i, align 8
  %41 = extractelement <2 x i32> %40, i32 0
  %add.i = add nsw i32 %mul.i, %41
  %arrayidx.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i
  %42 = load <4 x float>, ptr addrspace(3) %arrayidx.i, align 16
  %43 = shufflevector <4 x float> %42, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub7 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %32, %43
  store <3 x float> %sub7, ptr %down, align 16
  %44 = load <3 x float>, ptr %across, align 16
  %45 = load <3 x float>, ptr %down, align 16
  %hlsl.cross = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %44, <3 x float> %45)
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  ret <3 x float> %hlsl.normalize
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z7collideDv3_fS_(<3 x float> noundef nofpclass(nan inf) %p, <3 x float> noundef nofpclass(nan inf) %previous) #1 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %retval = alloca <3 x float>, align 16
  %p.addr = alloca <3 x float>, align 16
  %previous.addr = alloca <3 x float>, align 16
  %start = alloca <3 x float>, align 16
  %axis = alloca <3 x float>, align 16
  %closest = alloca <3 x float>, align 16
  %gap = alloca float, align 4
  %n = alloca <3 x float>, align 16
  %moved = alloca <3 x float>, align 16
  store <3 x float> %p, ptr %p.addr, align 16
  store <3 x float> %previous, ptr %previous.addr, align 16
  %0 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %1, ptr %start, align 16
  %2 = load <4 x float>, ptr addrspace(2) @capsuleEndFriction, align 16
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %4 = load <3 x float>, ptr %start, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %3, %4
  store <3 x float> %sub, ptr %axis, align 16
  %5 = load <3 x float>, ptr %start, align 16
  %6 = load <3 x float>, ptr %axis, align 16
  %7 = load <3 x float>, ptr %p.addr, align 16
  %8 = load <3 x float>, ptr %start, align 16
  %sub1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %7, %8
  %9 = load <3 x float>, ptr %axis, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub1, <3 x float> %9)
  %10 = load <3 x float>, ptr %axis, align 16
  %11 = load <3 x float>, ptr %axis, align 16
  %hlsl.dot2 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %10, <3 x float> %11)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot2
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div)
  %splat.splatinsert = insertelement <3 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %6, %splat.splat
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %5, %mul
  store <3 x float> %add, ptr %closest, align 16
  %12 = load <3 x float>, ptr %p.addr, align 16
  %13 = load <3 x float>, ptr %closest, align 16
  store <3 x float> %12, ptr %p.addr.i, align 16
  store <3 x float> %13, ptr %q.addr.i, align 16
  %14 = load <3 x float>, ptr %p.addr.i, align 16
  %15 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %14, %15
  store <3 x float> %sub.i, ptr %v.addr.i, align 16
  %16 = load <3 x float>, ptr %v.addr.i, align 16
  %17 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %16, <3 x float> %17)
  %18 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  store float %18, ptr %gap, align 4
  %19 = load float, ptr %gap, align 4
  %20 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %21 = extractelement <4 x float> %20, i32 3
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge float %19, %21
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %22 = load <3 x float>, ptr %p.addr, align 16
  store <3 x float> %22, ptr %retval, align 16
  br label %return

if.end:                                           ; preds = %entry
  %23 = load <3 x float>, ptr %p.addr, align 16
  %24 = load <3 x float>, ptr %closest, align 16
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %23, %24
  %25 = load float, ptr %gap, align 4
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %25, float 0x3EB0C6F7A0000000)
  %splat.splatinsert4 = insertelement <3 x float> poison, float %elt.max, i64 0
  %splat.splat5 = shufflevector <3 x float> %splat.splatinsert4, <3 x float> poison, <3 x i32> zeroinitializer
  %div6 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub3, %splat.splat5
  store <3 x float> %div6, ptr %n, align 16
  %26 = load <3 x float>, ptr %closest, align 16
  %27 = load <3 x float>, ptr %n, align 16
  %28 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %29 = extractelement <4 x float> %28, i32 3
  %splat.splatinsert7 = insertelement <3 x float> poison, float %29, i64 0
  %splat.splat8 = shufflevector <3 x float> %splat.splatinsert7, <3 x float> poison, <3 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %27, %splat.splat8
  %add10 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %26, %mul9
  store <3 x float> %add10, ptr %p.addr, align 16
  %30 = load <3 x float>, ptr %p.addr, align 16
  %31 = load <3 x float>, ptr %previous.addr, align 16
  %sub11 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %30, %31
  store <3 x float> %sub11, ptr %moved, align 16
  %32 = load <3 x float>, ptr %p.addr, align 16
  %33 = load <3 x float>, ptr %moved, align 16
  %34 = load <3 x float>, ptr %n, align 16
  %35 = load <3 x float>, ptr %moved, align 16
  %36 = load <3 x float>, ptr %n, align 16
  %hlsl.dot12 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %35, <3 x float> %36)
  %splat.splatinsert13 = insertelement <3 x float> poison, float %hlsl.dot12, i64 0
  %splat.splat14 = shufflevector <3 x float> %splat.splatinsert13, <3 x float> poison, <3 x i32> zeroinitializer
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %34, %splat.splat14
  %sub16 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %33, %mul15
  %37 = load <4 x float>, ptr addrspace(2) @capsuleEndFriction, align 16
  %38 = extractelement <4 x float> %37, i32 3
  %splat.splatinsert17 = insertelement <3 x float> poison, float %38, i64 0
  %splat.splat18 = shufflevector <3 x float> %splat.splatinsert17, <3 x float> poison, <3 x i32> zeroinitializer
  %mul19 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub16, %splat.splat18
  %sub20 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %32, %mul19
  store <3 x float> %sub20, ptr %retval, align 16
  br label %return

return:                                           ; preds = %if.end, %if.then
  %39 = load <3 x float>, ptr %retval, align 16
  ret <3 x float> %39
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: convergent noinline norecurse optnone
define void @main() #3 {
entry:
  %this.addr.i37.i = alloca ptr, align 4
  %other.addr.i38.i = alloca ptr, align 4
  %this.addr.i32.i = alloca ptr, align 4
  %other.addr.i33.i = alloca ptr, align 4
  %this.addr.i28.i = alloca ptr, align 4
  %other.addr.i29.i = alloca ptr, align 4
  %this.addr.i26.i = alloca ptr, align 4
  %this.addr.i24.i = alloca ptr, align 4
  %this.addr.i22.i = alloca ptr, align 4
  %this.addr.i19.i = alloca ptr, align 4
  %other.addr.i20.i = alloca ptr, align 4
  %this.addr.i16.i = alloca ptr, align 4
  %other.addr.i17.i = alloca ptr, align 4
  %this.addr.i14.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i12.i = alloca ptr, align 4
  %this.addr.i10.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i.i1.i = alloca ptr, align 4
  %registerNo.addr.i.i2.i = alloca i32, align 4
  %spaceNo.addr.i.i3.i = alloca i32, align 4
  %range.addr.i.i4.i = alloca i32, align 4
  %index.addr.i.i5.i = alloca i32, align 4
  %name.addr.i.i6.i = alloca ptr, align 4
  %counterOrderId.addr.i.i7.i = alloca i32, align 4
  %tmp.i.i8.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i.i.i = alloca ptr, align 4
  %registerNo.addr.i.i.i = alloca i32, align 4
  %spaceNo.addr.i.i.i = alloca i32, align 4
  %range.addr.i.i.i = alloca i32, align 4
  %index.addr.i.i.i = alloca i32, align 4
  %name.addr.i.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i.i = alloca i32, align 4
  %tmp.i.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %v.addr.i16 = alloca <3 x float>, align 16
  %v.addr.i14 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %this.addr.i10 = alloca ptr, align 4
  %Index.addr.i11 = alloca i32, align 4
  %this.addr.i7 = alloca ptr, align 4
  %Index.addr.i8 = alloca i32, align 4
  %this.addr.i4 = alloca ptr, align 4
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %p.addr.i181.i = alloca <3 x float>, align 16
  %q.addr.i.i = alloca <3 x float>, align 16
  %retval.i.i = alloca <3 x float>, align 16
  %p.addr.i178.i = alloca <3 x float>, align 16
  %previous.addr.i.i = alloca <3 x float>, align 16
  %start.i.i = alloca <3 x float>, align 16
  %axis.i.i = alloca <3 x float>, align 16
  %closest.i.i = alloca <3 x float>, align 16
  %gap.i.i = alloca float, align 4
  %n.i.i = alloca <3 x float>, align 16
  %moved.i.i = alloca <3 x float>, align 16
  %v.addr.i39.i119.i = alloca <2 x i32>, align 8
  %lo.addr.i40.i120.i = alloca i32, align 4
  %hi.addr.i41.i121.i = alloca i32, align 4
  %v.addr.i31.i122.i = alloca <2 x i32>, align 8
  %lo.addr.i32.i123.i = alloca i32, align 4
  %hi.addr.i33.i124.i = alloca i32, align 4
  %v.addr.i23.i125.i = alloca <2 x i32>, align 8
  %lo.addr.i24.i126.i = alloca i32, align 4
  %hi.addr.i25.i127.i = alloca i32, align 4
  %v.addr.i.i128.i = alloca <2 x i32>, align 8
  %lo.addr.i.i129.i = alloca i32, align 4
  %hi.addr.i.i130.i = alloca i32, align 4
  %p.addr.i18.i131.i = alloca <2 x i32>, align 8
  %p.addr.i13.i132.i = alloca <2 x i32>, align 8
  %p.addr.i8.i133.i = alloca <2 x i32>, align 8
  %p.addr.i.i134.i = alloca <2 x i32>, align 8
  %p.addr.i135.i = alloca <2 x i32>, align 8
  %across.i136.i = alloca <3 x float>, align 16
  %down.i137.i = alloca <3 x float>, align 16
  %v.addr.i39.i.i = alloca <2 x i32>, align 8
  %lo.addr.i40.i.i = alloca i32, align 4
  %hi.addr.i41.i.i = alloca i32, align 4
  %v.addr.i31.i.i = alloca <2 x i32>, align 8
  %lo.addr.i32.i.i = alloca i32, align 4
  %hi.addr.i33.i.i = alloca i32, align 4
  %v.addr.i23.i.i = alloca <2 x i32>, align 8
  %lo.addr.i24.i.i = alloca i32, align 4
  %hi.addr.i25.i.i = alloca i32, align 4
  %v.addr.i.i.i = alloca <2 x i32>, align 8
  %lo.addr.i.i.i = alloca i32, align 4
  %hi.addr.i.i.i = alloca i32, align 4
  %p.addr.i18.i.i = alloca <2 x i32>, align 8
  %p.addr.i13.i.i = alloca <2 x i32>, align 8
  %p.addr.i8.i.i = alloca <2 x i32>, align 8
  %p.addr.i.i.i = alloca <2 x i32>, align 8
  %p.addr.i.i = alloca <2 x i32>, align 8
  %across.i.i = alloca <3 x float>, align 16
  %down.i.i = alloca <3 x float>, align 16
  %group.addr.i = alloca <3 x i32>, align 16
  %local.addr.i = alloca <3 x i32>, align 16
  %flat.addr.i = alloca i32, align 4
  %index.i = alloca i32, align 4
  %cell.i = alloca <2 x i32>, align 8
  %start.i = alloca <4 x float>, align 16
  %inverseMass.i = alloca float, align 4
  %p.i = alloca <3 x float>, align 16
  %n.i = alloca <3 x float>, align 16
  %previous.i = alloca <4 x float>, align 16
  %velocity.i = alloca <3 x float>, align 16
  %air.i = alloca <3 x float>, align 16
  %acceleration.i = alloca <3 x float>, align 16
  %iteration.i = alloca i32, align 4
  %correction.i = alloca <3 x float>, align 16
  %links.i = alloca i32, align 4
  %k.i = alloca i32, align 4
  %q.i = alloca <2 x i32>, align 8
  %other.i = alloca <4 x float>, align 16
  %rest.i = alloca float, align 4
  %d.i = alloca <3 x float>, align 16
  %current.i = alloca float, align 4
  %ref.tmp.i = alloca <3 x float>, align 16
  %ref.tmp111.i = alloca <3 x float>, align 16
  %ref.tmp114.i = alloca <3 x float>, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL9positions, ptr %result.ptr.i.i, align 4, !noalias !5
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !5
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !5
  store ptr %tmp.i.i, ptr %this.addr.i12.i, align 4
  %this1.i13.i = load ptr, ptr %this.addr.i12.i, align 4
  store ptr %this1.i13.i, ptr %this.addr.i22.i, align 4
  %this1.i23.i = load ptr, ptr %this.addr.i22.i, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %this1.i23.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !5
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !5
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !5
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !5
  %5 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !5
  %6 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %tmp.i.i, align 4, !noalias !5
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !5
  store ptr @_ZL9positions, ptr %this.addr.i19.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i20.i, align 4
  %this1.i21.i = load ptr, ptr %this.addr.i19.i, align 4
  %7 = load ptr, ptr %other.addr.i20.i, align 4
  store ptr %this1.i21.i, ptr %this.addr.i28.i, align 4
  store ptr %7, ptr %other.addr.i29.i, align 4
  %this1.i30.i = load ptr, ptr %this.addr.i28.i, align 4
  %8 = load ptr, ptr %other.addr.i29.i, align 4, !nonnull !8, !align !9
  %9 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %9, ptr %this1.i30.i, align 4
  %10 = load ptr, ptr %other.addr.i29.i, align 4, !nonnull !8, !align !9
  %__counter_handle.i31.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %__counter_handle.i31.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i30.i, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL17previousPositions, ptr %result.ptr.i.i.i, align 4, !noalias !10
  store i32 1, ptr %registerNo.addr.i.i.i, align 4, !noalias !10
  store i32 0, ptr %spaceNo.addr.i.i.i, align 4, !noalias !10
  store i32 1, ptr %range.addr.i.i.i, align 4, !noalias !10
  store i32 0, ptr %index.addr.i.i.i, align 4, !noalias !10
  store ptr @.str.2, ptr %name.addr.i.i.i, align 4, !noalias !10
  store i32 1, ptr %counterOrderId.addr.i.i.i, align 4, !noalias !10
  store ptr %tmp.i.i.i, ptr %this.addr.i10.i, align 4
  %this1.i11.i = load ptr, ptr %this.addr.i10.i, align 4
  store ptr %this1.i11.i, ptr %this.addr.i24.i, align 4
  %this1.i25.i = load ptr, ptr %this.addr.i24.i, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %this1.i25.i, align 4
  %12 = load i32, ptr %registerNo.addr.i.i.i, align 4, !noalias !10
  %13 = load i32, ptr %spaceNo.addr.i.i.i, align 4, !noalias !10
  %14 = load i32, ptr %range.addr.i.i.i, align 4, !noalias !10
  %15 = load i32, ptr %index.addr.i.i.i, align 4, !noalias !10
  %16 = load ptr, ptr %name.addr.i.i.i, align 4, !noalias !10
  %17 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %13, i32 %12, i32 %14, i32 %15, ptr %16)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %17, ptr %tmp.i.i.i, align 4, !noalias !10
  %18 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %tmp.i.i.i, align 4, !noalias !10
  %__counter_handle.i.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i.i, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %18, ptr %__counter_handle.i.i.i, align 4, !noalias !10
  store ptr @_ZL17previousPositions, ptr %this.addr.i16.i, align 4
  store ptr %tmp.i.i.i, ptr %other.addr.i17.i, align 4
  %this1.i18.i = load ptr, ptr %this.addr.i16.i, align 4
  %19 = load ptr, ptr %other.addr.i17.i, align 4
  store ptr %this1.i18.i, ptr %this.addr.i32.i, align 4
  store ptr %19, ptr %other.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i32.i, align 4
  %20 = load ptr, ptr %other.addr.i33.i, align 4, !nonnull !8, !align !9
  %21 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %20, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %21, ptr %this1.i34.i, align 4
  %22 = load ptr, ptr %other.addr.i33.i, align 4, !nonnull !8, !align !9
  %__counter_handle.i35.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %22, i32 0, i32 1
  %23 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %__counter_handle.i35.i, align 4
  %__counter_handle3.i36.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i34.i, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %23, ptr %__counter_handle3.i36.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL7normals, ptr %result.ptr.i.i1.i, align 4, !noalias !13
  store i32 2, ptr %registerNo.addr.i.i2.i, align 4, !noalias !13
  store i32 0, ptr %spaceNo.addr.i.i3.i, align 4, !noalias !13
  store i32 1, ptr %range.addr.i.i4.i, align 4, !noalias !13
  store i32 0, ptr %index.addr.i.i5.i, align 4, !noalias !13
  store ptr @.str.4, ptr %name.addr.i.i6.i, align 4, !noalias !13
  store i32 2, ptr %counterOrderId.addr.i.i7.i, align 4, !noalias !13
  store ptr %tmp.i.i8.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i26.i, align 4
  %this1.i27.i = load ptr, ptr %this.addr.i26.i, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %this1.i27.i, align 4
  %24 = load i32, ptr %registerNo.addr.i.i2.i, align 4, !noalias !13
  %25 = load i32, ptr %spaceNo.addr.i.i3.i, align 4, !noalias !13
  %26 = load i32, ptr %range.addr.i.i4.i, align 4, !noalias !13
  %27 = load i32, ptr %index.addr.i.i5.i, align 4, !noalias !13
  %28 = load ptr, ptr %name.addr.i.i6.i, align 4, !noalias !13
  %29 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %25, i32 %24, i32 %26, i32 %27, ptr %28)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %29, ptr %tmp.i.i8.i, align 4, !noalias !13
  %30 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %tmp.i.i8.i, align 4, !noalias !13
  %__counter_handle.i.i9.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i8.i, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %30, ptr %__counter_handle.i.i9.i, align 4, !noalias !13
  store ptr @_ZL7normals, ptr %this.addr.i14.i, align 4
  store ptr %tmp.i.i8.i, ptr %other.addr.i.i, align 4
  %this1.i15.i = load ptr, ptr %this.addr.i14.i, align 4
  %31 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i15.i, ptr %this.addr.i37.i, align 4
  store ptr %31, ptr %other.addr.i38.i, align 4
  %this1.i39.i = load ptr, ptr %this.addr.i37.i, align 4
  %32 = load ptr, ptr %other.addr.i38.i, align 4, !nonnull !8, !align !9
  %33 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %32, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %33, ptr %this1.i39.i, align 4
  %34 = load ptr, ptr %other.addr.i38.i, align 4, !nonnull !8, !align !9
  %__counter_handle.i40.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  %35 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %__counter_handle.i40.i, align 4
  %__counter_handle3.i41.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i39.i, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %35, ptr %__counter_handle3.i41.i, align 4
  %Settings.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %36 = call i32 @llvm.dx.group.id(i32 0)
  %37 = insertelement <3 x i32> poison, i32 %36, i64 0
  %38 = call i32 @llvm.dx.group.id(i32 1)
  %39 = insertelement <3 x i32> %37, i32 %38, i64 1
  %40 = call i32 @llvm.dx.group.id(i32 2)
  %41 = insertelement <3 x i32> %39, i32 %40, i64 2
  %42 = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %43 = insertelement <3 x i32> poison, i32 %42, i64 0
  %44 = call i32 @llvm.dx.thread.id.in.group(i32 1)
  %45 = insertelement <3 x i32> %43, i32 %44, i64 1
  %46 = call i32 @llvm.dx.thread.id.in.group(i32 2)
  %47 = insertelement <3 x i32> %45, i32 %46, i64 2
  %48 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %41, ptr %group.addr.i, align 16
  store <3 x i32> %47, ptr %local.addr.i, align 16
  store i32 %48, ptr %flat.addr.i, align 4
  %49 = load <3 x i32>, ptr %group.addr.i, align 16
  %50 = extractelement <3 x i32> %49, i32 0
  %mul.i = mul i32 %50, 8
  %mul1.i = mul i32 %mul.i, 8
  %51 = load i32, ptr %flat.addr.i, align 4
  %add.i = add i32 %mul1.i, %51
  store i32 %add.i, ptr %index.i, align 4
  %52 = load <3 x i32>, ptr %local.addr.i, align 16
  %53 = shufflevector <3 x i32> %52, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store <2 x i32> %53, ptr %cell.i, align 8
  %54 = load i32, ptr %index.i, align 4
  store ptr @_ZL9positions, ptr %this.addr.i10, align 4
  store i32 %54, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %55 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %this1.i12, align 4
  %56 = load i32, ptr %Index.addr.i11, align 4
  %57 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %55, i32 %56)
  %58 = load <4 x float>, ptr %57, align 16
  store <4 x float> %58, ptr %start.i, align 16
  %59 = load <4 x float>, ptr %start.i, align 16
  %60 = extractelement <4 x float> %59, i32 3
  store float %60, ptr %inverseMass.i, align 4
  %61 = load <4 x float>, ptr %start.i, align 16
  %62 = load i32, ptr %flat.addr.i, align 4
  %arrayidx.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %62
  store <4 x float> %61, ptr addrspace(3) %arrayidx.i, align 16
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %63 = load <4 x float>, ptr %start.i, align 16
  %64 = shufflevector <4 x float> %63, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %64, ptr %p.i, align 16
  %65 = load <2 x i32>, ptr %cell.i, align 8
  store <2 x i32> %65, ptr %p.addr.i135.i, align 8
  %66 = load <2 x i32>, ptr %p.addr.i135.i, align 8
  %add.i138.i = add <2 x i32> %66, <i32 1, i32 0>
  store <2 x i32> %add.i138.i, ptr %p.addr.i18.i131.i, align 8
  %67 = load <2 x i32>, ptr %p.addr.i18.i131.i, align 8
  store <2 x i32> %67, ptr %v.addr.i.i128.i, align 8
  store i32 0, ptr %lo.addr.i.i129.i, align 4
  store i32 7, ptr %hi.addr.i.i130.i, align 4
  %68 = load <2 x i32>, ptr %v.addr.i.i128.i, align 8
  %69 = load i32, ptr %lo.addr.i.i129.i, align 4
  %splat.splatinsert.i.i139.i = insertelement <2 x i32> poison, i32 %69, i64 0
  %splat.splat.i.i140.i = shufflevector <2 x i32> %splat.splatinsert.i.i139.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %70 = load i32, ptr %hi.addr.i.i130.i, align 4
  %splat.splatinsert1.i.i141.i = insertelement <2 x i32> poison, i32 %70, i64 0
  %splat.splat2.i.i142.i = shufflevector <2 x i32> %splat.splatinsert1.i.i141.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i.i143.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %68, <2 x i32> %splat.splat.i.i140.i, <2 x i32> %splat.splat2.i.i142.i)
  store <2 x i32> %hlsl.clamp.i.i143.i, ptr %p.addr.i18.i131.i, align 8
  %71 = load <2 x i32>, ptr %p.addr.i18.i131.i, align 8
  %72 = extractelement <2 x i32> %71, i32 1
  %mul.i20.i144.i = mul nsw i32 %72, 8
  %73 = load <2 x i32>, ptr %p.addr.i18.i131.i, align 8
  %74 = extractelement <2 x i32> %73, i32 0
  %add.i21.i145.i = add nsw i32 %mul.i20.i144.i, %74
  %arrayidx.i22.i146.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i21.i145.i
  %75 = load <4 x float>, ptr addrspace(3) %arrayidx.i22.i146.i, align 16
  %76 = shufflevector <4 x float> %75, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %77 = load <2 x i32>, ptr %p.addr.i135.i, align 8
  %sub.i147.i = sub <2 x i32> %77, <i32 1, i32 0>
  store <2 x i32> %sub.i147.i, ptr %p.addr.i13.i132.i, align 8
  %78 = load <2 x i32>, ptr %p.addr.i13.i132.i, align 8
  store <2 x i32> %78, ptr %v.addr.i23.i125.i, align 8
  store i32 0, ptr %lo.addr.i24.i126.i, align 4
  store i32 7, ptr %hi.addr.i25.i127.i, align 4
  %79 = load <2 x i32>, ptr %v.addr.i23.i125.i, align 8
  %80 = load i32, ptr %lo.addr.i24.i126.i, align 4
  %splat.splatinsert.i26.i148.i = insertelement <2 x i32> poison, i32 %80, i64 0
  %splat.splat.i27.i149.i = shufflevector <2 x i32> %splat.splatinsert.i26.i148.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %81 = load i32, ptr %hi.addr.i25.i127.i, align 4
  %splat.splatinsert1.i28.i150.i = insertelement <2 x i32> poison, i32 %81, i64 0
  %splat.splat2.i29.i151.i = shufflevector <2 x i32> %splat.splatinsert1.i28.i150.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i30.i152.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %79, <2 x i32> %splat.splat.i27.i149.i, <2 x i32> %splat.splat2.i29.i151.i)
  store <2 x i32> %hlsl.clamp.i30.i152.i, ptr %p.addr.i13.i132.i, align 8
  %82 = load <2 x i32>, ptr %p.addr.i13.i132.i, align 8
  %83 = extractelement <2 x i32> %82, i32 1
  %mul.i15.i153.i = mul nsw i32 %83, 8
  %84 = load <2 x i32>, ptr %p.addr.i13.i132.i, align 8
  %85 = extractelement <2 x i32> %84, i32 0
  %add.i16.i154.i = add nsw i32 %mul.i15.i153.i, %85
  %arrayidx.i17.i155.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i16.i154.i
  %86 = load <4 x float>, ptr addrspace(3) %arrayidx.i17.i155.i, align 16
  %87 = shufflevector <4 x float> %86, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub2.i156.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %76, %87
  store <3 x float> %sub2.i156.i, ptr %across.i136.i, align 16
  %88 = load <2 x i32>, ptr %p.addr.i135.i, align 8
  %add3.i157.i = add <2 x i32> %88, <i32 0, i32 1>
  store <2 x i32> %add3.i157.i, ptr %p.addr.i8.i133.i, align 8
  %89 = load <2 x i32>, ptr %p.addr.i8.i133.i, align 8
  store <2 x i32> %89, ptr %v.addr.i31.i122.i, align 8
  store i32 0, ptr %lo.addr.i32.i123.i, align 4
  store i32 7, ptr %hi.addr.i33.i124.i, align 4
  %90 = load <2 x i32>, ptr %v.addr.i31.i122.i, align 8
  %91 = load i32, ptr %lo.addr.i32.i123.i, align 4
  %splat.splatinsert.i34.i158.i = insertelement <2 x i32> poison, i32 %91, i64 0
  %splat.splat.i35.i159.i = shufflevector <2 x i32> %splat.splatinsert.i34.i158.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %92 = load i32, ptr %hi.addr.i33.i124.i, align 4
  %splat.splatinsert1.i36.i160.i = insertelement <2 x i32> poison, i32 %92, i64 0
  %splat.splat2.i37.i161.i = shufflevector <2 x i32> %splat.splatinsert1.i36.i160.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i38.i162.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %90, <2 x i32> %splat.splat.i35.i159.i, <2 x i32> %splat.splat2.i37.i161.i)
  store <2 x i32> %hlsl.clamp.i38.i162.i, ptr %p.addr.i8.i133.i, align 8
  %93 = load <2 x i32>, ptr %p.addr.i8.i133.i, align 8
  %94 = extractelement <2 x i32> %93, i32 1
  %mul.i10.i163.i = mul nsw i32 %94, 8
  %95 = load <2 x i32>, ptr %p.addr.i8.i133.i, align 8
  %96 = extractelement <2 x i32> %95, i32 0
  %add.i11.i164.i = add nsw i32 %mul.i10.i163.i, %96
  %arrayidx.i12.i165.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i11.i164.i
  %97 = load <4 x float>, ptr addrspace(3) %arrayidx.i12.i165.i, align 16
  %98 = shufflevector <4 x float> %97, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %99 = load <2 x i32>, ptr %p.addr.i135.i, align 8
  %sub5.i166.i = sub <2 x i32> %99, <i32 0, i32 1>
  store <2 x i32> %sub5.i166.i, ptr %p.addr.i.i134.i, align 8
  %100 = load <2 x i32>, ptr %p.addr.i.i134.i, align 8
  store <2 x i32> %100, ptr %v.addr.i39.i119.i, align 8
  store i32 0, ptr %lo.addr.i40.i120.i, align 4
  store i32 7, ptr %hi.addr.i41.i121.i, align 4
  %101 = load <2 x i32>, ptr %v.addr.i39.i119.i, align 8
  %102 = load i32, ptr %lo.addr.i40.i120.i, align 4
  %splat.splatinsert.i42.i167.i = insertelement <2 x i32> poison, i32 %102, i64 0
  %splat.splat.i43.i168.i = shufflevector <2 x i32> %splat.splatinsert.i42.i167.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %103 = load i32, ptr %hi.addr.i41.i121.i, align 4
  %splat.splatinsert1.i44.i169.i = insertelement <2 x i32> poison, i32 %103, i64 0
  %splat.splat2.i45.i170.i = shufflevector <2 x i32> %splat.splatinsert1.i44.i169.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i46.i171.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %101, <2 x i32> %splat.splat.i43.i168.i, <2 x i32> %splat.splat2.i45.i170.i)
  store <2 x i32> %hlsl.clamp.i46.i171.i, ptr %p.addr.i.i134.i, align 8
  %104 = load <2 x i32>, ptr %p.addr.i.i134.i, align 8
  %105 = extractelement <2 x i32> %104, i32 1
  %mul.i.i172.i = mul nsw i32 %105, 8
  %106 = load <2 x i32>, ptr %p.addr.i.i134.i, align 8
  %107 = extractelement <2 x i32> %106, i32 0
  %add.i.i173.i = add nsw i32 %mul.i.i172.i, %107
  %arrayidx.i.i174.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i.i173.i
  %108 = load <4 x float>, ptr addrspace(3) %arrayidx.i.i174.i, align 16
  %109 = shufflevector <4 x float> %108, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub7.i175.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %98, %109
  store <3 x float> %sub7.i175.i, ptr %down.i137.i, align 16
  %110 = load <3 x float>, ptr %across.i136.i, align 16
  %111 = load <3 x float>, ptr %down.i137.i, align 16
  %hlsl.cross.i176.i = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %110, <3 x float> %111)
  %hlsl.normalize.i177.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross.i176.i)
  store <3 x float> %hlsl.normalize.i177.i, ptr %n.i, align 16
  %112 = load float, ptr %inverseMass.i, align 4
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %112, 0.000000e+00
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  %113 = load i32, ptr %index.i, align 4
  store ptr @_ZL17previousPositions, ptr %this.addr.i, align 4
  store i32 %113, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %114 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %this1.i, align 4
  %115 = load i32, ptr %Index.addr.i, align 4
  %116 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %114, i32 %115)
  %117 = load <4 x float>, ptr %116, align 16
  store <4 x float> %117, ptr %previous.i, align 16
  %118 = load <3 x float>, ptr %p.i, align 16
  %119 = load <4 x float>, ptr %previous.i, align 16
  %120 = shufflevector <4 x float> %119, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %118, %120
  %121 = load float, ptr addrspace(2) @timeStep, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %121, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i, %splat.splat.i
  store <3 x float> %div.i, ptr %velocity.i, align 16
  %122 = load <4 x float>, ptr addrspace(2) @windDrag, align 16
  %123 = shufflevector <4 x float> %122, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %124 = load <3 x float>, ptr %velocity.i, align 16
  %sub4.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %123, %124
  store <3 x float> %sub4.i, ptr %air.i, align 16
  %125 = load <4 x float>, ptr addrspace(2) @gravityDamping, align 16
  %126 = shufflevector <4 x float> %125, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %127 = load <3 x float>, ptr %n.i, align 16
  %128 = load <3 x float>, ptr %n.i, align 16
  %129 = load <3 x float>, ptr %air.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %128, <3 x float> %129)
  %splat.splatinsert5.i = insertelement <3 x float> poison, float %hlsl.dot.i, i64 0
  %splat.splat6.i = shufflevector <3 x float> %splat.splatinsert5.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul7.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %127, %splat.splat6.i
  %130 = load <3 x float>, ptr %air.i, align 16
  store <3 x float> %130, ptr %v.addr.i, align 16
  %131 = load <3 x float>, ptr %v.addr.i, align 16
  %132 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i13 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %131, <3 x float> %132)
  %133 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i13)
  %splat.splatinsert9.i = insertelement <3 x float> poison, float %133, i64 0
  %splat.splat10.i = shufflevector <3 x float> %splat.splatinsert9.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul11.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul7.i, %splat.splat10.i
  %134 = load <4 x float>, ptr addrspace(2) @windDrag, align 16
  %135 = extractelement <4 x float> %134, i32 3
  %splat.splatinsert12.i = insertelement <3 x float> poison, float %135, i64 0
  %splat.splat13.i = shufflevector <3 x float> %splat.splatinsert12.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul14.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul11.i, %splat.splat13.i
  %136 = load float, ptr %inverseMass.i, align 4
  %splat.splatinsert15.i = insertelement <3 x float> poison, float %136, i64 0
  %splat.splat16.i = shufflevector <3 x float> %splat.splatinsert15.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul17.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul14.i, %splat.splat16.i
  %add18.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %126, %mul17.i
  store <3 x float> %add18.i, ptr %acceleration.i, align 16
  %137 = load <3 x float>, ptr %velocity.i, align 16
  %138 = load <4 x float>, ptr addrspace(2) @gravityDamping, align 16
  %139 = extractelement <4 x float> %138, i32 3
  %sub19.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %139
  %splat.splatinsert20.i = insertelement <3 x float> poison, float %sub19.i, i64 0
  %splat.splat21.i = shufflevector <3 x float> %splat.splatinsert20.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul22.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %137, %splat.splat21.i
  %140 = load float, ptr addrspace(2) @timeStep, align 4
  %splat.splatinsert23.i = insertelement <3 x float> poison, float %140, i64 0
  %splat.splat24.i = shufflevector <3 x float> %splat.splatinsert23.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul25.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul22.i, %splat.splat24.i
  %141 = load <3 x float>, ptr %acceleration.i, align 16
  %142 = load float, ptr addrspace(2) @timeStep, align 4
  %splat.splatinsert26.i = insertelement <3 x float> poison, float %142, i64 0
  %splat.splat27.i = shufflevector <3 x float> %splat.splatinsert26.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul28.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %141, %splat.splat27.i
  %143 = load float, ptr addrspace(2) @timeStep, align 4
  %splat.splatinsert29.i = insertelement <3 x float> poison, float %143, i64 0
  %splat.splat30.i = shufflevector <3 x float> %splat.splatinsert29.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul31.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul28.i, %splat.splat30.i
  %add32.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul25.i, %mul31.i
  %144 = load <3 x float>, ptr %p.i, align 16
  %add33.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %144, %add32.i
  store <3 x float> %add33.i, ptr %p.i, align 16
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %entry
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %145 = load <3 x float>, ptr %p.i, align 16
  %vecext.i = extractelement <3 x float> %145, i64 0
  %vecinit.i = insertelement <4 x float> poison, float %vecext.i, i32 0
  %146 = load <3 x float>, ptr %p.i, align 16
  %vecext34.i = extractelement <3 x float> %146, i64 1
  %vecinit35.i = insertelement <4 x float> %vecinit.i, float %vecext34.i, i32 1
  %147 = load <3 x float>, ptr %p.i, align 16
  %vecext36.i = extractelement <3 x float> %147, i64 2
  %vecinit37.i = insertelement <4 x float> %vecinit35.i, float %vecext36.i, i32 2
  %148 = load float, ptr %inverseMass.i, align 4
  %vecinit38.i = insertelement <4 x float> %vecinit37.i, float %148, i32 3
  %149 = load i32, ptr %flat.addr.i, align 4
  %arrayidx39.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %149
  store <4 x float> %vecinit38.i, ptr addrspace(3) %arrayidx39.i, align 16
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 0, ptr %iteration.i, align 4
  br label %for.cond.i

for.cond.i:                                       ; preds = %if.end87.i, %if.end.i
  %150 = load i32, ptr %iteration.i, align 4
  %151 = load i32, ptr addrspace(2) @iterations, align 4
  %cmp40.i = icmp ult i32 %150, %151
  br i1 %cmp40.i, label %for.body.i, label %_Z4mainDv3_jS_j.exit

for.body.i:                                       ; preds = %for.cond.i
  %152 = load float, ptr %inverseMass.i, align 4
  %cmp41.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %152, 0.000000e+00
  br i1 %cmp41.i, label %if.then42.i, label %if.end87.i

if.then42.i:                                      ; preds = %for.body.i
  store <3 x float> zeroinitializer, ptr %correction.i, align 16
  store i32 0, ptr %links.i, align 4
  store i32 0, ptr %k.i, align 4
  br label %for.cond43.i

for.cond43.i:                                     ; preds = %for.inc.i, %if.then42.i
  %153 = load i32, ptr %k.i, align 4
  %cmp44.i = icmp slt i32 %153, 8
  br i1 %cmp44.i, label %for.body45.i, label %for.end.i

for.body45.i:                                     ; preds = %for.cond43.i
  %154 = load <2 x i32>, ptr %cell.i, align 8
  %155 = load i32, ptr %k.i, align 4
  %arrayidx46.i = getelementptr inbounds [8 x <2 x i32>], ptr @_ZL5LINKS, i32 0, i32 %155
  %156 = load <2 x i32>, ptr %arrayidx46.i, align 8
  %add47.i = add <2 x i32> %154, %156
  store <2 x i32> %add47.i, ptr %q.i, align 8
  %157 = load <2 x i32>, ptr %q.i, align 8
  %158 = extractelement <2 x i32> %157, i32 0
  %cmp48.i = icmp slt i32 %158, 0
  br i1 %cmp48.i, label %if.then54.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %for.body45.i
  %159 = load <2 x i32>, ptr %q.i, align 8
  %160 = extractelement <2 x i32> %159, i32 1
  %cmp49.i = icmp slt i32 %160, 0
  br i1 %cmp49.i, label %if.then54.i, label %lor.lhs.false50.i

lor.lhs.false50.i:                                ; preds = %lor.lhs.false.i
  %161 = load <2 x i32>, ptr %q.i, align 8
  %162 = extractelement <2 x i32> %161, i32 0
  %cmp51.i = icmp sge i32 %162, 8
  br i1 %cmp51.i, label %if.then54.i, label %lor.lhs.false52.i

lor.lhs.false52.i:                                ; preds = %lor.lhs.false50.i
  %163 = load <2 x i32>, ptr %q.i, align 8
  %164 = extractelement <2 x i32> %163, i32 1
  %cmp53.i = icmp sge i32 %164, 8
  br i1 %cmp53.i, label %if.then54.i, label %if.end55.i

if.then54.i:                                      ; preds = %lor.lhs.false52.i, %lor.lhs.false50.i, %lor.lhs.false.i, %for.body45.i
  br label %for.inc.i

if.end55.i:                                       ; preds = %lor.lhs.false52.i
  %165 = load <2 x i32>, ptr %q.i, align 8
  %166 = extractelement <2 x i32> %165, i32 1
  %mul56.i = mul nsw i32 %166, 8
  %167 = load <2 x i32>, ptr %q.i, align 8
  %168 = extractelement <2 x i32> %167, i32 0
  %add57.i = add nsw i32 %mul56.i, %168
  %arrayidx58.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add57.i
  %169 = load <4 x float>, ptr addrspace(3) %arrayidx58.i, align 16
  store <4 x float> %169, ptr %other.i, align 16
  %170 = load i32, ptr %k.i, align 4
  %cmp59.i = icmp slt i32 %170, 4
  br i1 %cmp59.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.end55.i
  %171 = load float, ptr addrspace(2) @spacing, align 4
  br label %cond.end.i

cond.false.i:                                     ; preds = %if.end55.i
  %172 = load float, ptr addrspace(2) @spacing, align 4
  %mul60.i = fmul reassoc nnan ninf nsz arcp afn float %172, 0x3FF6A09E60000000
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn float [ %171, %cond.true.i ], [ %mul60.i, %cond.false.i ]
  store float %cond.i, ptr %rest.i, align 4
  %173 = load <4 x float>, ptr %other.i, align 16
  %174 = shufflevector <4 x float> %173, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %175 = load <3 x float>, ptr %p.i, align 16
  %sub61.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %174, %175
  store <3 x float> %sub61.i, ptr %d.i, align 16
  %176 = load <3 x float>, ptr %d.i, align 16
  store <3 x float> %176, ptr %v.addr.i14, align 16
  %177 = load <3 x float>, ptr %v.addr.i14, align 16
  %178 = load <3 x float>, ptr %v.addr.i14, align 16
  %hlsl.dot.i15 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %177, <3 x float> %178)
  %179 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i15)
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %179, float 0x3EB0C6F7A0000000)
  store float %elt.max.i, ptr %current.i, align 4
  %180 = load <3 x float>, ptr %d.i, align 16
  %181 = load float, ptr %current.i, align 4
  %splat.splatinsert63.i = insertelement <3 x float> poison, float %181, i64 0
  %splat.splat64.i = shufflevector <3 x float> %splat.splatinsert63.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div65.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %180, %splat.splat64.i
  %182 = load float, ptr %current.i, align 4
  %183 = load float, ptr %rest.i, align 4
  %sub66.i = fsub reassoc nnan ninf nsz arcp afn float %182, %183
  %splat.splatinsert67.i = insertelement <3 x float> poison, float %sub66.i, i64 0
  %splat.splat68.i = shufflevector <3 x float> %splat.splatinsert67.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul69.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div65.i, %splat.splat68.i
  %184 = load float, ptr %inverseMass.i, align 4
  %splat.splatinsert70.i = insertelement <3 x float> poison, float %184, i64 0
  %splat.splat71.i = shufflevector <3 x float> %splat.splatinsert70.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul72.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul69.i, %splat.splat71.i
  %185 = load float, ptr %inverseMass.i, align 4
  %186 = load <4 x float>, ptr %other.i, align 16
  %187 = extractelement <4 x float> %186, i32 3
  %add73.i = fadd reassoc nnan ninf nsz arcp afn float %185, %187
  %splat.splatinsert74.i = insertelement <3 x float> poison, float %add73.i, i64 0
  %splat.splat75.i = shufflevector <3 x float> %splat.splatinsert74.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div76.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul72.i, %splat.splat75.i
  %188 = load <3 x float>, ptr %correction.i, align 16
  %add77.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %188, %div76.i
  store <3 x float> %add77.i, ptr %correction.i, align 16
  %189 = load i32, ptr %links.i, align 4
  %inc.i = add i32 %189, 1
  store i32 %inc.i, ptr %links.i, align 4
  br label %for.inc.i

for.inc.i:                                        ; preds = %cond.end.i, %if.then54.i
  %190 = load i32, ptr %k.i, align 4
  %inc78.i = add nsw i32 %190, 1
  store i32 %inc78.i, ptr %k.i, align 4
  br label %for.cond43.i, !llvm.loop !16

for.end.i:                                        ; preds = %for.cond43.i
  %191 = load <3 x float>, ptr %p.i, align 16
  %192 = load <3 x float>, ptr %correction.i, align 16
  %193 = load float, ptr addrspace(2) @stiffness, align 4
  %splat.splatinsert79.i = insertelement <3 x float> poison, float %193, i64 0
  %splat.splat80.i = shufflevector <3 x float> %splat.splatinsert79.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul81.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %192, %splat.splat80.i
  %194 = load i32, ptr %links.i, align 4
  %conv.i = uitofp i32 %194 to float
  %splat.splatinsert82.i = insertelement <3 x float> poison, float %conv.i, i64 0
  %splat.splat83.i = shufflevector <3 x float> %splat.splatinsert82.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div84.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul81.i, %splat.splat83.i
  %add85.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %191, %div84.i
  %195 = load <4 x float>, ptr %start.i, align 16
  %196 = shufflevector <4 x float> %195, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %add85.i, ptr %p.addr.i178.i, align 16
  store <3 x float> %196, ptr %previous.addr.i.i, align 16
  %197 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %198 = shufflevector <4 x float> %197, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %198, ptr %start.i.i, align 16
  %199 = load <4 x float>, ptr addrspace(2) @capsuleEndFriction, align 16
  %200 = shufflevector <4 x float> %199, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %201 = load <3 x float>, ptr %start.i.i, align 16
  %sub.i179.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %200, %201
  store <3 x float> %sub.i179.i, ptr %axis.i.i, align 16
  %202 = load <3 x float>, ptr %start.i.i, align 16
  %203 = load <3 x float>, ptr %axis.i.i, align 16
  %204 = load <3 x float>, ptr %p.addr.i178.i, align 16
  %205 = load <3 x float>, ptr %start.i.i, align 16
  %sub1.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %204, %205
  %206 = load <3 x float>, ptr %axis.i.i, align 16
  %hlsl.dot.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub1.i.i, <3 x float> %206)
  %207 = load <3 x float>, ptr %axis.i.i, align 16
  %208 = load <3 x float>, ptr %axis.i.i, align 16
  %hlsl.dot2.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %207, <3 x float> %208)
  %div.i.i = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.dot.i.i, %hlsl.dot2.i.i
  %hlsl.saturate.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i.i)
  %splat.splatinsert.i.i = insertelement <3 x float> poison, float %hlsl.saturate.i.i, i64 0
  %splat.splat.i.i = shufflevector <3 x float> %splat.splatinsert.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %203, %splat.splat.i.i
  %add.i180.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %202, %mul.i.i
  store <3 x float> %add.i180.i, ptr %closest.i.i, align 16
  %209 = load <3 x float>, ptr %p.addr.i178.i, align 16
  %210 = load <3 x float>, ptr %closest.i.i, align 16
  store <3 x float> %209, ptr %p.addr.i181.i, align 16
  store <3 x float> %210, ptr %q.addr.i.i, align 16
  %211 = load <3 x float>, ptr %p.addr.i181.i, align 16
  %212 = load <3 x float>, ptr %q.addr.i.i, align 16
  %sub.i182.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %211, %212
  store <3 x float> %sub.i182.i, ptr %v.addr.i16, align 16
  %213 = load <3 x float>, ptr %v.addr.i16, align 16
  %214 = load <3 x float>, ptr %v.addr.i16, align 16
  %hlsl.dot.i17 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %213, <3 x float> %214)
  %215 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i17)
  store float %215, ptr %gap.i.i, align 4
  %216 = load float, ptr %gap.i.i, align 4
  %217 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %218 = extractelement <4 x float> %217, i32 3
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %216, %218
  br i1 %cmp.i.i, label %if.then.i.i, label %if.end.i.i

if.then.i.i:                                      ; preds = %for.end.i
  %219 = load <3 x float>, ptr %p.addr.i178.i, align 16
  store <3 x float> %219, ptr %retval.i.i, align 16
  br label %_Z7collideDv3_fS_.exit.i

if.end.i.i:                                       ; preds = %for.end.i
  %220 = load <3 x float>, ptr %p.addr.i178.i, align 16
  %221 = load <3 x float>, ptr %closest.i.i, align 16
  %sub3.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %220, %221
  %222 = load float, ptr %gap.i.i, align 4
  %elt.max.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %222, float 0x3EB0C6F7A0000000)
  %splat.splatinsert4.i.i = insertelement <3 x float> poison, float %elt.max.i.i, i64 0
  %splat.splat5.i.i = shufflevector <3 x float> %splat.splatinsert4.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div6.i.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub3.i.i, %splat.splat5.i.i
  store <3 x float> %div6.i.i, ptr %n.i.i, align 16
  %223 = load <3 x float>, ptr %closest.i.i, align 16
  %224 = load <3 x float>, ptr %n.i.i, align 16
  %225 = load <4 x float>, ptr addrspace(2) @capsuleStartRadius, align 16
  %226 = extractelement <4 x float> %225, i32 3
  %splat.splatinsert7.i.i = insertelement <3 x float> poison, float %226, i64 0
  %splat.splat8.i.i = shufflevector <3 x float> %splat.splatinsert7.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul9.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %224, %splat.splat8.i.i
  %add10.i.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %223, %mul9.i.i
  store <3 x float> %add10.i.i, ptr %p.addr.i178.i, align 16
  %227 = load <3 x float>, ptr %p.addr.i178.i, align 16
  %228 = load <3 x float>, ptr %previous.addr.i.i, align 16
  %sub11.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %227, %228
  store <3 x float> %sub11.i.i, ptr %moved.i.i, align 16
  %229 = load <3 x float>, ptr %p.addr.i178.i, align 16
  %230 = load <3 x float>, ptr %moved.i.i, align 16
  %231 = load <3 x float>, ptr %n.i.i, align 16
  %232 = load <3 x float>, ptr %moved.i.i, align 16
  %233 = load <3 x float>, ptr %n.i.i, align 16
  %hlsl.dot12.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %232, <3 x float> %233)
  %splat.splatinsert13.i.i = insertelement <3 x float> poison, float %hlsl.dot12.i.i, i64 0
  %splat.splat14.i.i = shufflevector <3 x float> %splat.splatinsert13.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul15.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %231, %splat.splat14.i.i
  %sub16.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %230, %mul15.i.i
  %234 = load <4 x float>, ptr addrspace(2) @capsuleEndFriction, align 16
  %235 = extractelement <4 x float> %234, i32 3
  %splat.splatinsert17.i.i = insertelement <3 x float> poison, float %235, i64 0
  %splat.splat18.i.i = shufflevector <3 x float> %splat.splatinsert17.i.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul19.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub16.i.i, %splat.splat18.i.i
  %sub20.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %229, %mul19.i.i
  store <3 x float> %sub20.i.i, ptr %retval.i.i, align 16
  br label %_Z7collideDv3_fS_.exit.i

_Z7collideDv3_fS_.exit.i:                         ; preds = %if.end.i.i, %if.then.i.i
  %236 = load <3 x float>, ptr %retval.i.i, align 16
  store <3 x float> %236, ptr %p.i, align 16
  br label %if.end87.i

if.end87.i:                                       ; preds = %_Z7collideDv3_fS_.exit.i, %for.body.i
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %237 = load <3 x float>, ptr %p.i, align 16
  %vecext88.i = extractelement <3 x float> %237, i64 0
  %vecinit89.i = insertelement <4 x float> poison, float %vecext88.i, i32 0
  %238 = load <3 x float>, ptr %p.i, align 16
  %vecext90.i = extractelement <3 x float> %238, i64 1
  %vecinit91.i = insertelement <4 x float> %vecinit89.i, float %vecext90.i, i32 1
  %239 = load <3 x float>, ptr %p.i, align 16
  %vecext92.i = extractelement <3 x float> %239, i64 2
  %vecinit93.i = insertelement <4 x float> %vecinit91.i, float %vecext92.i, i32 2
  %240 = load float, ptr %inverseMass.i, align 4
  %vecinit94.i = insertelement <4 x float> %vecinit93.i, float %240, i32 3
  %241 = load i32, ptr %flat.addr.i, align 4
  %arrayidx95.i = getelementptr inbounds nuw [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %241
  store <4 x float> %vecinit94.i, ptr addrspace(3) %arrayidx95.i, align 16
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %242 = load i32, ptr %iteration.i, align 4
  %inc97.i = add i32 %242, 1
  store i32 %inc97.i, ptr %iteration.i, align 4
  br label %for.cond.i, !llvm.loop !18

_Z4mainDv3_jS_j.exit:                             ; preds = %for.cond.i
  %243 = load <4 x float>, ptr %start.i, align 16
  %244 = load i32, ptr %index.i, align 4
  store ptr @_ZL17previousPositions, ptr %this.addr.i7, align 4
  store i32 %244, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %245 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %this1.i9, align 4
  %246 = load i32, ptr %Index.addr.i8, align 4
  %247 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %245, i32 %246)
  store <4 x float> %243, ptr %247, align 16
  %248 = load <3 x float>, ptr %p.i, align 16
  %vecext100.i = extractelement <3 x float> %248, i64 0
  %vecinit101.i = insertelement <4 x float> poison, float %vecext100.i, i32 0
  %249 = load <3 x float>, ptr %p.i, align 16
  %vecext102.i = extractelement <3 x float> %249, i64 1
  %vecinit103.i = insertelement <4 x float> %vecinit101.i, float %vecext102.i, i32 1
  %250 = load <3 x float>, ptr %p.i, align 16
  %vecext104.i = extractelement <3 x float> %250, i64 2
  %vecinit105.i = insertelement <4 x float> %vecinit103.i, float %vecext104.i, i32 2
  %251 = load float, ptr %inverseMass.i, align 4
  %vecinit106.i = insertelement <4 x float> %vecinit105.i, float %251, i32 3
  %252 = load i32, ptr %index.i, align 4
  store ptr @_ZL9positions, ptr %this.addr.i4, align 4
  store i32 %252, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %253 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %this1.i6, align 4
  %254 = load i32, ptr %Index.addr.i5, align 4
  %255 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %253, i32 %254)
  store <4 x float> %vecinit106.i, ptr %255, align 16
  %256 = load <2 x i32>, ptr %cell.i, align 8
  store <2 x i32> %256, ptr %p.addr.i.i, align 8
  %257 = load <2 x i32>, ptr %p.addr.i.i, align 8
  %add.i.i = add <2 x i32> %257, <i32 1, i32 0>
  store <2 x i32> %add.i.i, ptr %p.addr.i18.i.i, align 8
  %258 = load <2 x i32>, ptr %p.addr.i18.i.i, align 8
  store <2 x i32> %258, ptr %v.addr.i.i.i, align 8
  store i32 0, ptr %lo.addr.i.i.i, align 4
  store i32 7, ptr %hi.addr.i.i.i, align 4
  %259 = load <2 x i32>, ptr %v.addr.i.i.i, align 8
  %260 = load i32, ptr %lo.addr.i.i.i, align 4
  %splat.splatinsert.i.i.i = insertelement <2 x i32> poison, i32 %260, i64 0
  %splat.splat.i.i.i = shufflevector <2 x i32> %splat.splatinsert.i.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %261 = load i32, ptr %hi.addr.i.i.i, align 4
  %splat.splatinsert1.i.i.i = insertelement <2 x i32> poison, i32 %261, i64 0
  %splat.splat2.i.i.i = shufflevector <2 x i32> %splat.splatinsert1.i.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i.i.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %259, <2 x i32> %splat.splat.i.i.i, <2 x i32> %splat.splat2.i.i.i)
  store <2 x i32> %hlsl.clamp.i.i.i, ptr %p.addr.i18.i.i, align 8
  %262 = load <2 x i32>, ptr %p.addr.i18.i.i, align 8
  %263 = extractelement <2 x i32> %262, i32 1
  %mul.i20.i.i = mul nsw i32 %263, 8
  %264 = load <2 x i32>, ptr %p.addr.i18.i.i, align 8
  %265 = extractelement <2 x i32> %264, i32 0
  %add.i21.i.i = add nsw i32 %mul.i20.i.i, %265
  %arrayidx.i22.i.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i21.i.i
  %266 = load <4 x float>, ptr addrspace(3) %arrayidx.i22.i.i, align 16
  %267 = shufflevector <4 x float> %266, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %268 = load <2 x i32>, ptr %p.addr.i.i, align 8
  %sub.i.i = sub <2 x i32> %268, <i32 1, i32 0>
  store <2 x i32> %sub.i.i, ptr %p.addr.i13.i.i, align 8
  %269 = load <2 x i32>, ptr %p.addr.i13.i.i, align 8
  store <2 x i32> %269, ptr %v.addr.i23.i.i, align 8
  store i32 0, ptr %lo.addr.i24.i.i, align 4
  store i32 7, ptr %hi.addr.i25.i.i, align 4
  %270 = load <2 x i32>, ptr %v.addr.i23.i.i, align 8
  %271 = load i32, ptr %lo.addr.i24.i.i, align 4
  %splat.splatinsert.i26.i.i = insertelement <2 x i32> poison, i32 %271, i64 0
  %splat.splat.i27.i.i = shufflevector <2 x i32> %splat.splatinsert.i26.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %272 = load i32, ptr %hi.addr.i25.i.i, align 4
  %splat.splatinsert1.i28.i.i = insertelement <2 x i32> poison, i32 %272, i64 0
  %splat.splat2.i29.i.i = shufflevector <2 x i32> %splat.splatinsert1.i28.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i30.i.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %270, <2 x i32> %splat.splat.i27.i.i, <2 x i32> %splat.splat2.i29.i.i)
  store <2 x i32> %hlsl.clamp.i30.i.i, ptr %p.addr.i13.i.i, align 8
  %273 = load <2 x i32>, ptr %p.addr.i13.i.i, align 8
  %274 = extractelement <2 x i32> %273, i32 1
  %mul.i15.i.i = mul nsw i32 %274, 8
  %275 = load <2 x i32>, ptr %p.addr.i13.i.i, align 8
  %276 = extractelement <2 x i32> %275, i32 0
  %add.i16.i.i = add nsw i32 %mul.i15.i.i, %276
  %arrayidx.i17.i.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i16.i.i
  %277 = load <4 x float>, ptr addrspace(3) %arrayidx.i17.i.i, align 16
  %278 = shufflevector <4 x float> %277, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub2.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %267, %278
  store <3 x float> %sub2.i.i, ptr %across.i.i, align 16
  %279 = load <2 x i32>, ptr %p.addr.i.i, align 8
  %add3.i.i = add <2 x i32> %279, <i32 0, i32 1>
  store <2 x i32> %add3.i.i, ptr %p.addr.i8.i.i, align 8
  %280 = load <2 x i32>, ptr %p.addr.i8.i.i, align 8
  store <2 x i32> %280, ptr %v.addr.i31.i.i, align 8
  store i32 0, ptr %lo.addr.i32.i.i, align 4
  store i32 7, ptr %hi.addr.i33.i.i, align 4
  %281 = load <2 x i32>, ptr %v.addr.i31.i.i, align 8
  %282 = load i32, ptr %lo.addr.i32.i.i, align 4
  %splat.splatinsert.i34.i.i = insertelement <2 x i32> poison, i32 %282, i64 0
  %splat.splat.i35.i.i = shufflevector <2 x i32> %splat.splatinsert.i34.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %283 = load i32, ptr %hi.addr.i33.i.i, align 4
  %splat.splatinsert1.i36.i.i = insertelement <2 x i32> poison, i32 %283, i64 0
  %splat.splat2.i37.i.i = shufflevector <2 x i32> %splat.splatinsert1.i36.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i38.i.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %281, <2 x i32> %splat.splat.i35.i.i, <2 x i32> %splat.splat2.i37.i.i)
  store <2 x i32> %hlsl.clamp.i38.i.i, ptr %p.addr.i8.i.i, align 8
  %284 = load <2 x i32>, ptr %p.addr.i8.i.i, align 8
  %285 = extractelement <2 x i32> %284, i32 1
  %mul.i10.i.i = mul nsw i32 %285, 8
  %286 = load <2 x i32>, ptr %p.addr.i8.i.i, align 8
  %287 = extractelement <2 x i32> %286, i32 0
  %add.i11.i.i = add nsw i32 %mul.i10.i.i, %287
  %arrayidx.i12.i.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i11.i.i
  %288 = load <4 x float>, ptr addrspace(3) %arrayidx.i12.i.i, align 16
  %289 = shufflevector <4 x float> %288, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %290 = load <2 x i32>, ptr %p.addr.i.i, align 8
  %sub5.i.i = sub <2 x i32> %290, <i32 0, i32 1>
  store <2 x i32> %sub5.i.i, ptr %p.addr.i.i.i, align 8
  %291 = load <2 x i32>, ptr %p.addr.i.i.i, align 8
  store <2 x i32> %291, ptr %v.addr.i39.i.i, align 8
  store i32 0, ptr %lo.addr.i40.i.i, align 4
  store i32 7, ptr %hi.addr.i41.i.i, align 4
  %292 = load <2 x i32>, ptr %v.addr.i39.i.i, align 8
  %293 = load i32, ptr %lo.addr.i40.i.i, align 4
  %splat.splatinsert.i42.i.i = insertelement <2 x i32> poison, i32 %293, i64 0
  %splat.splat.i43.i.i = shufflevector <2 x i32> %splat.splatinsert.i42.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %294 = load i32, ptr %hi.addr.i41.i.i, align 4
  %splat.splatinsert1.i44.i.i = insertelement <2 x i32> poison, i32 %294, i64 0
  %splat.splat2.i45.i.i = shufflevector <2 x i32> %splat.splatinsert1.i44.i.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %hlsl.clamp.i46.i.i = call noundef <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %292, <2 x i32> %splat.splat.i43.i.i, <2 x i32> %splat.splat2.i45.i.i)
  store <2 x i32> %hlsl.clamp.i46.i.i, ptr %p.addr.i.i.i, align 8
  %295 = load <2 x i32>, ptr %p.addr.i.i.i, align 8
  %296 = extractelement <2 x i32> %295, i32 1
  %mul.i.i.i = mul nsw i32 %296, 8
  %297 = load <2 x i32>, ptr %p.addr.i.i.i, align 8
  %298 = extractelement <2 x i32> %297, i32 0
  %add.i.i.i = add nsw i32 %mul.i.i.i, %298
  %arrayidx.i.i.i = getelementptr inbounds [64 x <4 x float>], ptr addrspace(3) @patch, i32 0, i32 %add.i.i.i
  %299 = load <4 x float>, ptr addrspace(3) %arrayidx.i.i.i, align 16
  %300 = shufflevector <4 x float> %299, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub7.i.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %289, %300
  store <3 x float> %sub7.i.i, ptr %down.i.i, align 16
  %301 = load <3 x float>, ptr %across.i.i, align 16
  %302 = load <3 x float>, ptr %down.i.i, align 16
  %hlsl.cross.i.i = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %301, <3 x float> %302)
  %hlsl.normalize.i.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross.i.i)
  store <3 x float> %hlsl.normalize.i.i, ptr %ref.tmp.i, align 16
  %303 = load <3 x float>, ptr %ref.tmp.i, align 16
  %vecext109.i = extractelement <3 x float> %303, i64 0
  %vecinit110.i = insertelement <4 x float> poison, float %vecext109.i, i32 0
  store <3 x float> %hlsl.normalize.i.i, ptr %ref.tmp111.i, align 16
  %304 = load <3 x float>, ptr %ref.tmp111.i, align 16
  %vecext112.i = extractelement <3 x float> %304, i64 1
  %vecinit113.i = insertelement <4 x float> %vecinit110.i, float %vecext112.i, i32 1
  store <3 x float> %hlsl.normalize.i.i, ptr %ref.tmp114.i, align 16
  %305 = load <3 x float>, ptr %ref.tmp114.i, align 16
  %vecext115.i = extractelement <3 x float> %305, i64 2
  %vecinit116.i = insertelement <4 x float> %vecinit113.i, float %vecext115.i, i32 2
  %vecinit117.i = insertelement <4 x float> %vecinit116.i, float 0.000000e+00, i32 3
  %306 = load i32, ptr %index.i, align 4
  store ptr @_ZL7normals, ptr %this.addr.i1, align 4
  store i32 %306, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %307 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %this1.i3, align 4
  %308 = load i32, ptr %Index.addr.i2, align 4
  %309 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %307, i32 %308)
  store <4 x float> %vecinit117.i, ptr %309, align 16
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #4

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #4

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,8,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @gravityDamping, ptr addrspace(2) @windDrag, ptr addrspace(2) @capsuleStartRadius, ptr addrspace(2) @capsuleEndFriction, ptr addrspace(2) @timeStep, ptr addrspace(2) @spacing, ptr addrspace(2) @stiffness, ptr addrspace(2) @iterations}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!7 = distinct !{!7, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!15 = distinct !{!15, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
!18 = distinct !{!18, !17}
