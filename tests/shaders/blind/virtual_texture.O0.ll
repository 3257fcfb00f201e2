; ModuleID = 'blind/virtual_texture.hlsl'
source_filename = "blind/virtual_texture.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <2 x float>, 0, 0, 0) }
%"class.hlsl::Buffer.0" = type { target("dx.TypedBuffer", i32, 0, 0, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }
%"class.hlsl::RWBuffer.1" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }
%__cblayout_Settings = type <{ <2 x i32>, i32, i32, float, float, i32 }>

@_ZL11coordinates = internal global %"class.hlsl::Buffer" poison, align 4
@.str = private unnamed_addr constant [12 x i8] c"coordinates\00", align 1
@_ZL9pageTable = internal global %"class.hlsl::Buffer.0" poison, align 4
@.str.2 = private unnamed_addr constant [10 x i8] c"pageTable\00", align 1
@_ZL5cache = internal global %"class.hlsl::Buffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"cache\00", align 1
@_ZL7colours = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.6 = private unnamed_addr constant [8 x i8] c"colours\00", align 1
@_ZL8requests = internal global %"class.hlsl::RWBuffer.1" poison, align 4
@.str.8 = private unnamed_addr constant [9 x i8] c"requests\00", align 1
@Settings.cb = global target("dx.CBuffer", %__cblayout_Settings) poison
@screen = external hidden addrspace(2) global <2 x i32>, align 8
@topLevel = external hidden addrspace(2) global i32, align 4
@cachePages = external hidden addrspace(2) global i32, align 4
@lodBias = external hidden addrspace(2) global float, align 4
@maxAnisotropy = external hidden addrspace(2) global float, align 4
@textureId = external hidden addrspace(2) global i32, align 4
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1
@tileUv = hidden addrspace(3) global [8 x [8 x <2 x float>]] zeroinitializer, align 8
@wanted = hidden addrspace(3) global [64 x i32] zeroinitializer, align 4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z8mipLevelDv2_fS_(<2 x float> noundef nofpclass(nan inf) %dx, <2 x float> noundef nofpclass(nan inf) %dy) #1 {
entry:
  %dx.addr = alloca <2 x float>, align 8
  %dy.addr = alloca <2 x float>, align 8
  %major = alloca float, align 4
  %minor = alloca float, align 4
  %footprint = alloca float, align 4
  store <2 x float> %dx, ptr %dx.addr, align 8
  store <2 x float> %dy, ptr %dy.addr, align 8
  %0 = load <2 x float>, ptr %dx.addr, align 8
  %1 = load <2 x float>, ptr %dx.addr, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %0, <2 x float> %1)
  %2 = load <2 x float>, ptr %dy.addr, align 8
  %3 = load <2 x float>, ptr %dy.addr, align 8
  %hlsl.dot1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %2, <2 x float> %3)
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot, float %hlsl.dot1)
  store float %elt.max, ptr %major, align 4
  %4 = load <2 x float>, ptr %dx.addr, align 8
  %5 = load <2 x float>, ptr %dx.addr, align 8
  %hlsl.dot2 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %4, <2 x float> %5)
  %6 = load <2 x float>, ptr %dy.addr, align 8
  %7 = load <2 x float>, ptr %dy.addr, align 8
  %hlsl.dot3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %6, <2 x float> %7)
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %hlsl.dot2, float %hlsl.dot3)
  store float %elt.min, ptr %minor, align 4
  %8 = load float, ptr %minor, align 4
  %9 = load float, ptr %major, align 4
  %10 = load float, ptr addrspace(2) @maxAnisotropy, align 4
  %11 = load float, ptr addrspace(2) @maxAnisotropy, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %10, %11
  %div = fdiv reassoc nnan ninf nsz arcp afn float %9, %mul
  %elt.max4 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %8, float %div)
  store float %elt.max4, ptr %footprint, align 4
  %12 = load float, ptr %footprint, align 4
  %elt.max5 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %12, float 0x3E45798EE0000000)
  %13 = call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %elt.max5)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %13
  %14 = load float, ptr addrspace(2) @lodBias, align 4
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul6, %14
  ret float %add
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z10tableIndexDv2_jj(<2 x i32> noundef %page, i32 noundef %depth) #1 {
entry:
  %page.addr = alloca <2 x i32>, align 8
  %depth.addr = alloca i32, align 4
  store <2 x i32> %page, ptr %page.addr, align 8
  store i32 %depth, ptr %depth.addr, align 4
  %0 = load i32, ptr %depth.addr, align 4
  %mul = mul i32 2, %0
  %shl.mask = and i32 %mul, 31
  %shl = shl i32 1, %shl.mask
  %sub = sub i32 %shl, 1
  %div = udiv i32 %sub, 3
  %1 = load <2 x i32>, ptr %page.addr, align 8
  %2 = extractelement <2 x i32> %1, i32 1
  %3 = load i32, ptr %depth.addr, align 4
  %shl.mask1 = and i32 %3, 31
  %shl2 = shl i32 %2, %shl.mask1
  %add = add i32 %div, %shl2
  %4 = load <2 x i32>, ptr %page.addr, align 8
  %5 = extractelement <2 x i32> %4, i32 0
  %add3 = add i32 %add, %5
  ret i32 %add3
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef <2 x i32> @_Z6pageAtDv2_fj(<2 x float> noundef nofpclass(nan inf) %uv, i32 noundef %depth) #1 {
entry:
  %v.addr.i = alloca <2 x i32>, align 8
  %s.addr.i = alloca i32, align 4
  %uv.addr = alloca <2 x float>, align 8
  %depth.addr = alloca i32, align 4
  %pages = alloca i32, align 4
  store <2 x float> %uv, ptr %uv.addr, align 8
  store i32 %depth, ptr %depth.addr, align 4
  %0 = load i32, ptr %depth.addr, align 4
  %shl.mask = and i32 %0, 31
  %shl = shl i32 1, %shl.mask
  store i32 %shl, ptr %pages, align 4
  %1 = load <2 x float>, ptr %uv.addr, align 8
  %2 = load i32, ptr %pages, align 4
  %conv = uitofp i32 %2 to float
  %splat.splatinsert = insertelement <2 x float> poison, float %conv, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %1, %splat.splat
  %conv1 = fptoui <2 x float> %mul to <2 x i32>
  %3 = load i32, ptr %pages, align 4
  %sub = sub i32 %3, 1
  store <2 x i32> %conv1, ptr %v.addr.i, align 8
  store i32 %sub, ptr %s.addr.i, align 4
  %4 = load <2 x i32>, ptr %v.addr.i, align 8
  %5 = load i32, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x i32> poison, i32 %5, i64 0
  %splat.splat.i = shufflevector <2 x i32> %splat.splatinsert.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %elt.min.i = call noundef <2 x i32> @llvm.umin.v2i32(<2 x i32> %4, <2 x i32> %splat.splat.i)
  ret <2 x i32> %elt.min.i
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z10cacheTexelDv2_j(<2 x i32> noundef %p) #1 {
entry:
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %p.addr = alloca <2 x i32>, align 8
  %c = alloca i32, align 4
  store <2 x i32> %p, ptr %p.addr, align 8
  %0 = load <2 x i32>, ptr %p.addr, align 8
  %1 = extractelement <2 x i32> %0, i32 1
  %2 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul = mul i32 %1, %2
  %mul1 = mul i32 %mul, 136
  %3 = load <2 x i32>, ptr %p.addr, align 8
  %4 = extractelement <2 x i32> %3, i32 0
  %add = add i32 %mul1, %4
  store ptr @_ZL5cache, ptr %this.addr.i, align 4
  store i32 %add, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %5 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i, align 4
  %6 = load i32, ptr %Index.addr.i, align 4
  %7 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %5, i32 %6)
  %8 = load i32, ptr %7, align 4
  store i32 %8, ptr %c, align 4
  %9 = load i32, ptr %c, align 4
  %and = and i32 %9, 255
  %conv = uitofp i32 %and to float
  %vecinit = insertelement <4 x float> poison, float %conv, i32 0
  %10 = load i32, ptr %c, align 4
  %shr = lshr i32 %10, 8
  %and2 = and i32 %shr, 255
  %conv3 = uitofp i32 %and2 to float
  %vecinit4 = insertelement <4 x float> %vecinit, float %conv3, i32 1
  %11 = load i32, ptr %c, align 4
  %shr5 = lshr i32 %11, 16
  %and6 = and i32 %shr5, 255
  %conv7 = uitofp i32 %and6 to float
  %vecinit8 = insertelement <4 x float> %vecinit4, float %conv7, i32 2
  %12 = load i32, ptr %c, align 4
  %shr9 = lshr i32 %12, 24
  %conv10 = uitofp i32 %shr9 to float
  %vecinit11 = insertelement <4 x float> %vecinit8, float %conv10, i32 3
  %div = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11, splat (float 2.550000e+02)
  ret <4 x float> %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z11sampleCacheDv2_f(<2 x float> noundef nofpclass(nan inf) %position) #1 {
entry:
  %a.addr.i88 = alloca <4 x float>, align 16
  %b.addr.i89 = alloca <4 x float>, align 16
  %t.addr.i90 = alloca float, align 4
  %a.addr.i82 = alloca <4 x float>, align 16
  %b.addr.i83 = alloca <4 x float>, align 16
  %t.addr.i84 = alloca float, align 4
  %a.addr.i = alloca <4 x float>, align 16
  %b.addr.i = alloca <4 x float>, align 16
  %t.addr.i = alloca float, align 4
  %this.addr.i79 = alloca ptr, align 4
  %Index.addr.i80 = alloca i32, align 4
  %this.addr.i76 = alloca ptr, align 4
  %Index.addr.i77 = alloca i32, align 4
  %this.addr.i73 = alloca ptr, align 4
  %Index.addr.i74 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %p.addr.i52 = alloca <2 x i32>, align 8
  %c.i53 = alloca i32, align 4
  %p.addr.i31 = alloca <2 x i32>, align 8
  %c.i32 = alloca i32, align 4
  %p.addr.i10 = alloca <2 x i32>, align 8
  %c.i11 = alloca i32, align 4
  %p.addr.i = alloca <2 x i32>, align 8
  %c.i = alloca i32, align 4
  %position.addr = alloca <2 x float>, align 8
  %p = alloca <2 x i32>, align 8
  %f = alloca <2 x float>, align 8
  store <2 x float> %position, ptr %position.addr, align 8
  %0 = load <2 x float>, ptr %position.addr, align 8
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %0, splat (float 5.000000e-01)
  %conv = fptoui <2 x float> %sub to <2 x i32>
  store <2 x i32> %conv, ptr %p, align 8
  %1 = load <2 x float>, ptr %position.addr, align 8
  %sub1 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %1, splat (float 5.000000e-01)
  %hlsl.frac = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %sub1)
  store <2 x float> %hlsl.frac, ptr %f, align 8
  %2 = load <2 x i32>, ptr %p, align 8
  store <2 x i32> %2, ptr %p.addr.i52, align 8
  %3 = load <2 x i32>, ptr %p.addr.i52, align 8
  %4 = extractelement <2 x i32> %3, i32 1
  %5 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i54 = mul i32 %4, %5
  %mul1.i55 = mul i32 %mul.i54, 136
  %6 = load <2 x i32>, ptr %p.addr.i52, align 8
  %7 = extractelement <2 x i32> %6, i32 0
  %add.i56 = add i32 %mul1.i55, %7
  store ptr @_ZL5cache, ptr %this.addr.i, align 4
  store i32 %add.i56, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %8 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i, align 4
  %9 = load i32, ptr %Index.addr.i, align 4
  %10 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %8, i32 %9)
  %11 = load i32, ptr %10, align 4
  store i32 %11, ptr %c.i53, align 4
  %12 = load i32, ptr %c.i53, align 4
  %and.i58 = and i32 %12, 255
  %conv.i59 = uitofp i32 %and.i58 to float
  %vecinit.i60 = insertelement <4 x float> poison, float %conv.i59, i32 0
  %13 = load i32, ptr %c.i53, align 4
  %shr.i61 = lshr i32 %13, 8
  %and2.i62 = and i32 %shr.i61, 255
  %conv3.i63 = uitofp i32 %and2.i62 to float
  %vecinit4.i64 = insertelement <4 x float> %vecinit.i60, float %conv3.i63, i32 1
  %14 = load i32, ptr %c.i53, align 4
  %shr5.i65 = lshr i32 %14, 16
  %and6.i66 = and i32 %shr5.i65, 255
  %conv7.i67 = uitofp i32 %and6.i66 to float
  %vecinit8.i68 = insertelement <4 x float> %vecinit4.i64, float %conv7.i67, i32 2
  %15 = load i32, ptr %c.i53, align 4
  %shr9.i69 = lshr i32 %15, 24
  %conv10.i70 = uitofp i32 %shr9.i69 to float
  %vecinit11.i71 = insertelement <4 x float> %vecinit8.i68, float %conv10.i70, i32 3
  %div.i72 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i71, splat (float 2.550000e+02)
  %16 = load <2 x i32>, ptr %p, align 8
  %add = add <2 x i32> %16, <i32 1, i32 0>
  store <2 x i32> %add, ptr %p.addr.i31, align 8
  %17 = load <2 x i32>, ptr %p.addr.i31, align 8
  %18 = extractelement <2 x i32> %17, i32 1
  %19 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i33 = mul i32 %18, %19
  %mul1.i34 = mul i32 %mul.i33, 136
  %20 = load <2 x i32>, ptr %p.addr.i31, align 8
  %21 = extractelement <2 x i32> %20, i32 0
  %add.i35 = add i32 %mul1.i34, %21
  store ptr @_ZL5cache, ptr %this.addr.i73, align 4
  store i32 %add.i35, ptr %Index.addr.i74, align 4
  %this1.i75 = load ptr, ptr %this.addr.i73, align 4
  %22 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i75, align 4
  %23 = load i32, ptr %Index.addr.i74, align 4
  %24 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %22, i32 %23)
  %25 = load i32, ptr %24, align 4
  store i32 %25, ptr %c.i32, align 4
  %26 = load i32, ptr %c.i32, align 4
  %and.i37 = and i32 %26, 255
  %conv.i38 = uitofp i32 %and.i37 to float
  %vecinit.i39 = insertelement <4 x float> poison, float %conv.i38, i32 0
  %27 = load i32, ptr %c.i32, align 4
  %shr.i40 = lshr i32 %27, 8
  %and2.i41 = and i32 %shr.i40, 255
  %conv3.i42 = uitofp i32 %and2.i41 to float
  %vecinit4.i43 = insertelement <4 x float> %vecinit.i39, float %conv3.i42, i32 1
  %28 = load i32, ptr %c.i32, align 4
  %shr5.i44 = lshr i32 %28, 16
  %and6.i45 = and i32 %shr5.i44, 255
  %conv7.i46 = uitofp i32 %and6.i45 to float
  %vecinit8.i47 = insertelement <4 x float> %vecinit4.i43, float %conv7.i46, i32 2
  %29 = load i32, ptr %c.i32, align 4
  %shr9.i48 = lshr i32 %29, 24
  %conv10.i49 = uitofp i32 %shr9.i48 to float
  %vecinit11.i50 = insertelement <4 x float> %vecinit8.i47, float %conv10.i49, i32 3
  %div.i51 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i50, splat (float 2.550000e+02)
  %30 = load <2 x float>, ptr %f, align 8
  %31 = extractelement <2 x float> %30, i32 0
  store <4 x float> %div.i72, ptr %a.addr.i88, align 16
  store <4 x float> %div.i51, ptr %b.addr.i89, align 16
  store float %31, ptr %t.addr.i90, align 4
  %32 = load <4 x float>, ptr %a.addr.i88, align 16
  %33 = load <4 x float>, ptr %b.addr.i89, align 16
  %34 = load float, ptr %t.addr.i90, align 4
  %splat.splatinsert.i91 = insertelement <4 x float> poison, float %34, i64 0
  %splat.splat.i92 = shufflevector <4 x float> %splat.splatinsert.i91, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i93 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %32, <4 x float> %33, <4 x float> %splat.splat.i92)
  %35 = load <2 x i32>, ptr %p, align 8
  %add4 = add <2 x i32> %35, <i32 0, i32 1>
  store <2 x i32> %add4, ptr %p.addr.i10, align 8
  %36 = load <2 x i32>, ptr %p.addr.i10, align 8
  %37 = extractelement <2 x i32> %36, i32 1
  %38 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i12 = mul i32 %37, %38
  %mul1.i13 = mul i32 %mul.i12, 136
  %39 = load <2 x i32>, ptr %p.addr.i10, align 8
  %40 = extractelement <2 x i32> %39, i32 0
  %add.i14 = add i32 %mul1.i13, %40
  store ptr @_ZL5cache, ptr %this.addr.i76, align 4
  store i32 %add.i14, ptr %Index.addr.i77, align 4
  %this1.i78 = load ptr, ptr %this.addr.i76, align 4
  %41 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i78, align 4
  %42 = load i32, ptr %Index.addr.i77, align 4
  %43 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %41, i32 %42)
  %44 = load i32, ptr %43, align 4
  store i32 %44, ptr %c.i11, align 4
  %45 = load i32, ptr %c.i11, align 4
  %and.i16 = and i32 %45, 255
  %conv.i17 = uitofp i32 %and.i16 to float
  %vecinit.i18 = insertelement <4 x float> poison, float %conv.i17, i32 0
  %46 = load i32, ptr %c.i11, align 4
  %shr.i19 = lshr i32 %46, 8
  %and2.i20 = and i32 %shr.i19, 255
  %conv3.i21 = uitofp i32 %and2.i20 to float
  %vecinit4.i22 = insertelement <4 x float> %vecinit.i18, float %conv3.i21, i32 1
  %47 = load i32, ptr %c.i11, align 4
  %shr5.i23 = lshr i32 %47, 16
  %and6.i24 = and i32 %shr5.i23, 255
  %conv7.i25 = uitofp i32 %and6.i24 to float
  %vecinit8.i26 = insertelement <4 x float> %vecinit4.i22, float %conv7.i25, i32 2
  %48 = load i32, ptr %c.i11, align 4
  %shr9.i27 = lshr i32 %48, 24
  %conv10.i28 = uitofp i32 %shr9.i27 to float
  %vecinit11.i29 = insertelement <4 x float> %vecinit8.i26, float %conv10.i28, i32 3
  %div.i30 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i29, splat (float 2.550000e+02)
  %49 = load <2 x i32>, ptr %p, align 8
  %add6 = add <2 x i32> %49, splat (i32 1)
  store <2 x i32> %add6, ptr %p.addr.i, align 8
  %50 = load <2 x i32>, ptr %p.addr.i, align 8
  %51 = extractelement <2 x i32> %50, i32 1
  %52 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i = mul i32 %51, %52
  %mul1.i = mul i32 %mul.i, 136
  %53 = load <2 x i32>, ptr %p.addr.i, align 8
  %54 = extractelement <2 x i32> %53, i32 0
  %add.i = add i32 %mul1.i, %54
  store ptr @_ZL5cache, ptr %this.addr.i79, align 4
  store i32 %add.i, ptr %Index.addr.i80, align 4
  %this1.i81 = load ptr, ptr %this.addr.i79, align 4
  %55 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i81, align 4
  %56 = load i32, ptr %Index.addr.i80, align 4
  %57 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %55, i32 %56)
  %58 = load i32, ptr %57, align 4
  store i32 %58, ptr %c.i, align 4
  %59 = load i32, ptr %c.i, align 4
  %and.i = and i32 %59, 255
  %conv.i = uitofp i32 %and.i to float
  %vecinit.i = insertelement <4 x float> poison, float %conv.i, i32 0
  %60 = load i32, ptr %c.i, align 4
  %shr.i = lshr i32 %60, 8
  %and2.i = and i32 %shr.i, 255
  %conv3.i = uitofp i32 %and2.i to float
  %vecinit4.i = insertelement <4 x float> %vecinit.i, float %conv3.i, i32 1
  %61 = load i32, ptr %c.i, align 4
  %shr5.i = lshr i32 %61, 16
  %and6.i = and i32 %shr5.i, 255
  %conv7.i = uitofp i32 %and6.i to float
  %vecinit8.i = insertelement <4 x float> %vecinit4.i, float %conv7.i, i32 2
  %62 = load i32, ptr %c.i, align 4
  %shr9.i = lshr i32 %62, 24
  %conv10.i = uitofp i32 %shr9.i to float
  %vecinit11.i = insertelement <4 x float> %vecinit8.i, float %conv10.i, i32 3
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i, splat (float 2.550000e+02)
  %63 = load <2 x float>, ptr %f, align 8
  %64 = extractelement <2 x float> %63, i32 0
  store <4 x float> %div.i30, ptr %a.addr.i82, align 16
  store <4 x float> %div.i, ptr %b.addr.i83, align 16
  store float %64, ptr %t.addr.i84, align 4
  %65 = load <4 x float>, ptr %a.addr.i82, align 16
  %66 = load <4 x float>, ptr %b.addr.i83, align 16
  %67 = load float, ptr %t.addr.i84, align 4
  %splat.splatinsert.i85 = insertelement <4 x float> poison, float %67, i64 0
  %splat.splat.i86 = shufflevector <4 x float> %splat.splatinsert.i85, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i87 = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %65, <4 x float> %66, <4 x float> %splat.splat.i86)
  %68 = load <2 x float>, ptr %f, align 8
  %69 = extractelement <2 x float> %68, i32 1
  store <4 x float> %hlsl.lerp.i93, ptr %a.addr.i, align 16
  store <4 x float> %hlsl.lerp.i87, ptr %b.addr.i, align 16
  store float %69, ptr %t.addr.i, align 4
  %70 = load <4 x float>, ptr %a.addr.i, align 16
  %71 = load <4 x float>, ptr %b.addr.i, align 16
  %72 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <4 x float> poison, float %72, i64 0
  %splat.splat.i = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %70, <4 x float> %71, <4 x float> %splat.splat.i)
  ret <4 x float> %hlsl.lerp.i
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.frac.v2f32(<2 x float>) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #3 {
entry:
  %this.addr.i66.i = alloca ptr, align 4
  %other.addr.i67.i = alloca ptr, align 4
  %this.addr.i64.i = alloca ptr, align 4
  %this.addr.i61.i = alloca ptr, align 4
  %other.addr.i62.i = alloca ptr, align 4
  %this.addr.i59.i = alloca ptr, align 4
  %this.addr.i56.i = alloca ptr, align 4
  %other.addr.i57.i = alloca ptr, align 4
  %this.addr.i54.i = alloca ptr, align 4
  %this.addr.i51.i = alloca ptr, align 4
  %other.addr.i52.i = alloca ptr, align 4
  %this.addr.i49.i = alloca ptr, align 4
  %this.addr.i46.i = alloca ptr, align 4
  %other.addr.i47.i = alloca ptr, align 4
  %this.addr.i43.i = alloca ptr, align 4
  %other.addr.i44.i = alloca ptr, align 4
  %this.addr.i41.i = alloca ptr, align 4
  %this.addr.i39.i = alloca ptr, align 4
  %this.addr.i36.i = alloca ptr, align 4
  %other.addr.i37.i = alloca ptr, align 4
  %this.addr.i33.i = alloca ptr, align 4
  %other.addr.i34.i = alloca ptr, align 4
  %this.addr.i31.i = alloca ptr, align 4
  %this.addr.i29.i = alloca ptr, align 4
  %this.addr.i26.i = alloca ptr, align 4
  %other.addr.i27.i = alloca ptr, align 4
  %this.addr.i24.i = alloca ptr, align 4
  %this.addr.i22.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i7 = alloca ptr, align 4
  %result.ptr.i15.i = alloca ptr, align 4
  %registerNo.addr.i16.i = alloca i32, align 4
  %spaceNo.addr.i17.i = alloca i32, align 4
  %range.addr.i18.i = alloca i32, align 4
  %index.addr.i19.i = alloca i32, align 4
  %name.addr.i20.i = alloca ptr, align 4
  %tmp.i21.i = alloca %"class.hlsl::RWBuffer.1", align 4
  %result.ptr.i8.i = alloca ptr, align 4
  %registerNo.addr.i9.i = alloca i32, align 4
  %spaceNo.addr.i10.i = alloca i32, align 4
  %range.addr.i11.i = alloca i32, align 4
  %index.addr.i12.i = alloca i32, align 4
  %name.addr.i13.i = alloca ptr, align 4
  %tmp.i14.i = alloca %"class.hlsl::RWBuffer", align 4
  %result.ptr.i.i.i = alloca ptr, align 4
  %registerNo.addr.i.i.i = alloca i32, align 4
  %spaceNo.addr.i.i.i = alloca i32, align 4
  %range.addr.i.i.i = alloca i32, align 4
  %index.addr.i.i.i = alloca i32, align 4
  %name.addr.i.i.i = alloca ptr, align 4
  %tmp.i.i.i = alloca %"class.hlsl::Buffer.0", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %tmp.i7.i = alloca %"class.hlsl::Buffer.0", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %tmp.i.i = alloca %"class.hlsl::Buffer", align 4
  %this.addr.i4 = alloca ptr, align 4
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %a.addr.i97.i = alloca <4 x float>, align 16
  %b.addr.i98.i = alloca <4 x float>, align 16
  %t.addr.i99.i = alloca float, align 4
  %a.addr.i91.i = alloca <4 x float>, align 16
  %b.addr.i92.i = alloca <4 x float>, align 16
  %t.addr.i93.i = alloca float, align 4
  %a.addr.i.i = alloca <4 x float>, align 16
  %b.addr.i.i = alloca <4 x float>, align 16
  %t.addr.i.i = alloca float, align 4
  %this.addr.i79.i.i = alloca ptr, align 4
  %Index.addr.i80.i.i = alloca i32, align 4
  %this.addr.i76.i.i = alloca ptr, align 4
  %Index.addr.i77.i.i = alloca i32, align 4
  %this.addr.i73.i.i = alloca ptr, align 4
  %Index.addr.i74.i.i = alloca i32, align 4
  %this.addr.i.i.i = alloca ptr, align 4
  %Index.addr.i.i.i = alloca i32, align 4
  %p.addr.i52.i.i = alloca <2 x i32>, align 8
  %c.i53.i.i = alloca i32, align 4
  %p.addr.i31.i.i = alloca <2 x i32>, align 8
  %c.i32.i.i = alloca i32, align 4
  %p.addr.i10.i.i = alloca <2 x i32>, align 8
  %c.i11.i.i = alloca i32, align 4
  %p.addr.i.i.i = alloca <2 x i32>, align 8
  %c.i.i.i = alloca i32, align 4
  %position.addr.i.i = alloca <2 x float>, align 8
  %p.i.i = alloca <2 x i32>, align 8
  %f.i.i = alloca <2 x float>, align 8
  %this.addr.i.i = alloca ptr, align 4
  %Index.addr.i.i = alloca i32, align 4
  %v.addr.i.i = alloca <2 x i32>, align 8
  %s.addr.i.i = alloca i32, align 4
  %uv.addr.i.i = alloca <2 x float>, align 8
  %depth.addr.i78.i = alloca i32, align 4
  %pages.i.i = alloca i32, align 4
  %page.addr.i.i = alloca <2 x i32>, align 8
  %depth.addr.i.i = alloca i32, align 4
  %dx.addr.i.i = alloca <2 x float>, align 8
  %dy.addr.i.i = alloca <2 x float>, align 8
  %major.i.i = alloca float, align 4
  %minor.i.i = alloca float, align 4
  %footprint.i.i = alloca float, align 4
  %id.addr.i = alloca <3 x i32>, align 16
  %group.addr.i = alloca <3 x i32>, align 16
  %local.addr.i = alloca <3 x i32>, align 16
  %flat.addr.i = alloca i32, align 4
  %pixel.i = alloca <2 x i32>, align 8
  %uv.i = alloca <2 x float>, align 8
  %top.i = alloca i32, align 4
  %texels.i = alloca float, align 4
  %dx.i = alloca <2 x float>, align 8
  %dy.i = alloca <2 x float>, align 8
  %level.i = alloca i32, align 4
  %request.i = alloca i32, align 4
  %colour.i = alloca <4 x float>, align 16
  %depth.i = alloca i32, align 4
  %page.i = alloca <2 x i32>, align 8
  %entry19.i = alloca i32, align 4
  %slot.i = alloca <2 x i32>, align 8
  %within.i = alloca <2 x float>, align 8
  %stride.i = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL11coordinates, ptr %result.ptr.i.i, align 4, !noalias !5
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !5
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !5
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !5
  store ptr %tmp.i.i, ptr %this.addr.i.i7, align 4
  %this1.i.i8 = load ptr, ptr %this.addr.i.i7, align 4
  store ptr %this1.i.i8, ptr %this.addr.i24.i, align 4
  %this1.i25.i = load ptr, ptr %this.addr.i24.i, align 4
  store target("dx.TypedBuffer", <2 x float>, 0, 0, 0) poison, ptr %this1.i25.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !5
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !5
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !5
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !5
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !5
  %5 = call target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f32_0_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !5
  store ptr @_ZL11coordinates, ptr %this.addr.i22.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i23.i = load ptr, ptr %this.addr.i22.i, align 4
  %6 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i23.i, ptr %this.addr.i26.i, align 4
  store ptr %6, ptr %other.addr.i27.i, align 4
  %this1.i28.i = load ptr, ptr %this.addr.i26.i, align 4
  %7 = load ptr, ptr %other.addr.i27.i, align 4, !nonnull !8, !align !9
  %8 = load target("dx.TypedBuffer", <2 x float>, 0, 0, 0), ptr %7, align 4
  store target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %8, ptr %this1.i28.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL9pageTable, ptr %result.ptr.i1.i, align 4, !noalias !10
  store i32 1, ptr %registerNo.addr.i2.i, align 4, !noalias !10
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !10
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !10
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !10
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !10
  store ptr %tmp.i7.i, ptr %this.addr.i31.i, align 4
  %this1.i32.i = load ptr, ptr %this.addr.i31.i, align 4
  store ptr %this1.i32.i, ptr %this.addr.i39.i, align 4
  %this1.i40.i = load ptr, ptr %this.addr.i39.i, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) poison, ptr %this1.i40.i, align 4
  %9 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !10
  %10 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !10
  %11 = load i32, ptr %range.addr.i4.i, align 4, !noalias !10
  %12 = load i32, ptr %index.addr.i5.i, align 4, !noalias !10
  %13 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !10
  %14 = call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 %10, i32 %9, i32 %11, i32 %12, ptr %13)
  store target("dx.TypedBuffer", i32, 0, 0, 0) %14, ptr %tmp.i7.i, align 4, !noalias !10
  store ptr @_ZL9pageTable, ptr %this.addr.i36.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i37.i, align 4
  %this1.i38.i = load ptr, ptr %this.addr.i36.i, align 4
  %15 = load ptr, ptr %other.addr.i37.i, align 4
  store ptr %this1.i38.i, ptr %this.addr.i43.i, align 4
  store ptr %15, ptr %other.addr.i44.i, align 4
  %this1.i45.i = load ptr, ptr %this.addr.i43.i, align 4
  %16 = load ptr, ptr %other.addr.i44.i, align 4, !nonnull !8, !align !9
  %17 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %16, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) %17, ptr %this1.i45.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL5cache, ptr %result.ptr.i.i.i, align 4, !noalias !13
  store i32 2, ptr %registerNo.addr.i.i.i, align 4, !noalias !13
  store i32 0, ptr %spaceNo.addr.i.i.i, align 4, !noalias !13
  store i32 1, ptr %range.addr.i.i.i, align 4, !noalias !13
  store i32 0, ptr %index.addr.i.i.i, align 4, !noalias !13
  store ptr @.str.4, ptr %name.addr.i.i.i, align 4, !noalias !13
  store ptr %tmp.i.i.i, ptr %this.addr.i29.i, align 4
  %this1.i30.i = load ptr, ptr %this.addr.i29.i, align 4
  store ptr %this1.i30.i, ptr %this.addr.i41.i, align 4
  %this1.i42.i = load ptr, ptr %this.addr.i41.i, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) poison, ptr %this1.i42.i, align 4
  %18 = load i32, ptr %registerNo.addr.i.i.i, align 4, !noalias !13
  %19 = load i32, ptr %spaceNo.addr.i.i.i, align 4, !noalias !13
  %20 = load i32, ptr %range.addr.i.i.i, align 4, !noalias !13
  %21 = load i32, ptr %index.addr.i.i.i, align 4, !noalias !13
  %22 = load ptr, ptr %name.addr.i.i.i, align 4, !noalias !13
  %23 = call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 %19, i32 %18, i32 %20, i32 %21, ptr %22)
  store target("dx.TypedBuffer", i32, 0, 0, 0) %23, ptr %tmp.i.i.i, align 4, !noalias !13
  store ptr @_ZL5cache, ptr %this.addr.i33.i, align 4
  store ptr %tmp.i.i.i, ptr %other.addr.i34.i, align 4
  %this1.i35.i = load ptr, ptr %this.addr.i33.i, align 4
  %24 = load ptr, ptr %other.addr.i34.i, align 4
  store ptr %this1.i35.i, ptr %this.addr.i46.i, align 4
  store ptr %24, ptr %other.addr.i47.i, align 4
  %this1.i48.i = load ptr, ptr %this.addr.i46.i, align 4
  %25 = load ptr, ptr %other.addr.i47.i, align 4, !nonnull !8, !align !9
  %26 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %25, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) %26, ptr %this1.i48.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr @_ZL7colours, ptr %result.ptr.i8.i, align 4, !noalias !16
  store i32 0, ptr %registerNo.addr.i9.i, align 4, !noalias !16
  store i32 0, ptr %spaceNo.addr.i10.i, align 4, !noalias !16
  store i32 1, ptr %range.addr.i11.i, align 4, !noalias !16
  store i32 0, ptr %index.addr.i12.i, align 4, !noalias !16
  store ptr @.str.6, ptr %name.addr.i13.i, align 4, !noalias !16
  store ptr %tmp.i14.i, ptr %this.addr.i49.i, align 4
  %this1.i50.i = load ptr, ptr %this.addr.i49.i, align 4
  store ptr %this1.i50.i, ptr %this.addr.i54.i, align 4
  %this1.i55.i = load ptr, ptr %this.addr.i54.i, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %this1.i55.i, align 4
  %27 = load i32, ptr %registerNo.addr.i9.i, align 4, !noalias !16
  %28 = load i32, ptr %spaceNo.addr.i10.i, align 4, !noalias !16
  %29 = load i32, ptr %range.addr.i11.i, align 4, !noalias !16
  %30 = load i32, ptr %index.addr.i12.i, align 4, !noalias !16
  %31 = load ptr, ptr %name.addr.i13.i, align 4, !noalias !16
  %32 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %28, i32 %27, i32 %29, i32 %30, ptr %31)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %32, ptr %tmp.i14.i, align 4, !noalias !16
  store ptr @_ZL7colours, ptr %this.addr.i51.i, align 4
  store ptr %tmp.i14.i, ptr %other.addr.i52.i, align 4
  %this1.i53.i = load ptr, ptr %this.addr.i51.i, align 4
  %33 = load ptr, ptr %other.addr.i52.i, align 4
  store ptr %this1.i53.i, ptr %this.addr.i56.i, align 4
  store ptr %33, ptr %other.addr.i57.i, align 4
  %this1.i58.i = load ptr, ptr %this.addr.i56.i, align 4
  %34 = load ptr, ptr %other.addr.i57.i, align 4, !nonnull !8, !align !9
  %35 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %34, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %35, ptr %this1.i58.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !19)
  store ptr @_ZL8requests, ptr %result.ptr.i15.i, align 4, !noalias !19
  store i32 1, ptr %registerNo.addr.i16.i, align 4, !noalias !19
  store i32 0, ptr %spaceNo.addr.i17.i, align 4, !noalias !19
  store i32 1, ptr %range.addr.i18.i, align 4, !noalias !19
  store i32 0, ptr %index.addr.i19.i, align 4, !noalias !19
  store ptr @.str.8, ptr %name.addr.i20.i, align 4, !noalias !19
  store ptr %tmp.i21.i, ptr %this.addr.i59.i, align 4
  %this1.i60.i = load ptr, ptr %this.addr.i59.i, align 4
  store ptr %this1.i60.i, ptr %this.addr.i64.i, align 4
  %this1.i65.i = load ptr, ptr %this.addr.i64.i, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %this1.i65.i, align 4
  %36 = load i32, ptr %registerNo.addr.i16.i, align 4, !noalias !19
  %37 = load i32, ptr %spaceNo.addr.i17.i, align 4, !noalias !19
  %38 = load i32, ptr %range.addr.i18.i, align 4, !noalias !19
  %39 = load i32, ptr %index.addr.i19.i, align 4, !noalias !19
  %40 = load ptr, ptr %name.addr.i20.i, align 4, !noalias !19
  %41 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %37, i32 %36, i32 %38, i32 %39, ptr %40)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %41, ptr %tmp.i21.i, align 4, !noalias !19
  store ptr @_ZL8requests, ptr %this.addr.i61.i, align 4
  store ptr %tmp.i21.i, ptr %other.addr.i62.i, align 4
  %this1.i63.i = load ptr, ptr %this.addr.i61.i, align 4
  %42 = load ptr, ptr %other.addr.i62.i, align 4
  store ptr %this1.i63.i, ptr %this.addr.i66.i, align 4
  store ptr %42, ptr %other.addr.i67.i, align 4
  %this1.i68.i = load ptr, ptr %this.addr.i66.i, align 4
  %43 = load ptr, ptr %other.addr.i67.i, align 4, !nonnull !8, !align !9
  %44 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %43, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %44, ptr %this1.i68.i, align 4
  %Settings.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %45 = call i32 @llvm.dx.thread.id(i32 0)
  %46 = insertelement <3 x i32> poison, i32 %45, i64 0
  %47 = call i32 @llvm.dx.thread.id(i32 1)
  %48 = insertelement <3 x i32> %46, i32 %47, i64 1
  %49 = call i32 @llvm.dx.thread.id(i32 2)
  %50 = insertelement <3 x i32> %48, i32 %49, i64 2
  %51 = call i32 @llvm.dx.group.id(i32 0)
  %52 = insertelement <3 x i32> poison, i32 %51, i64 0
  %53 = call i32 @llvm.dx.group.id(i32 1)
  %54 = insertelement <3 x i32> %52, i32 %53, i64 1
  %55 = call i32 @llvm.dx.group.id(i32 2)
  %56 = insertelement <3 x i32> %54, i32 %55, i64 2
  %57 = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %58 = insertelement <3 x i32> poison, i32 %57, i64 0
  %59 = call i32 @llvm.dx.thread.id.in.group(i32 1)
  %60 = insertelement <3 x i32> %58, i32 %59, i64 1
  %61 = call i32 @llvm.dx.thread.id.in.group(i32 2)
  %62 = insertelement <3 x i32> %60, i32 %61, i64 2
  %63 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %50, ptr %id.addr.i, align 16
  store <3 x i32> %56, ptr %group.addr.i, align 16
  store <3 x i32> %62, ptr %local.addr.i, align 16
  store i32 %63, ptr %flat.addr.i, align 4
  %64 = load <3 x i32>, ptr %id.addr.i, align 16
  %65 = shufflevector <3 x i32> %64, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %66 = load <2 x i32>, ptr addrspace(2) @screen, align 8
  %sub.i = sub <2 x i32> %66, splat (i32 1)
  %elt.min.i = call <2 x i32> @llvm.umin.v2i32(<2 x i32> %65, <2 x i32> %sub.i)
  store <2 x i32> %elt.min.i, ptr %pixel.i, align 8
  %67 = load <2 x i32>, ptr %pixel.i, align 8
  %68 = extractelement <2 x i32> %67, i32 1
  %69 = load <2 x i32>, ptr addrspace(2) @screen, align 8
  %70 = extractelement <2 x i32> %69, i32 0
  %mul.i = mul i32 %68, %70
  %71 = load <2 x i32>, ptr %pixel.i, align 8
  %72 = extractelement <2 x i32> %71, i32 0
  %add.i = add i32 %mul.i, %72
  store ptr @_ZL11coordinates, ptr %this.addr.i, align 4
  store i32 %add.i, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %73 = load target("dx.TypedBuffer", <2 x float>, 0, 0, 0), ptr %this1.i, align 4
  %74 = load i32, ptr %Index.addr.i, align 4
  %75 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %73, i32 %74)
  %76 = load <2 x float>, ptr %75, align 8
  store <2 x float> %76, ptr %uv.i, align 8
  %77 = load <2 x float>, ptr %uv.i, align 8
  %78 = load <3 x i32>, ptr %local.addr.i, align 16
  %79 = extractelement <3 x i32> %78, i32 1
  %arrayidx.i = getelementptr inbounds nuw [8 x [8 x <2 x float>]], ptr addrspace(3) @tileUv, i32 0, i32 %79
  %80 = load <3 x i32>, ptr %local.addr.i, align 16
  %81 = extractelement <3 x i32> %80, i32 0
  %arrayidx1.i = getelementptr inbounds nuw [8 x <2 x float>], ptr addrspace(3) %arrayidx.i, i32 0, i32 %81
  store <2 x float> %77, ptr addrspace(3) %arrayidx1.i, align 8
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %82 = load i32, ptr addrspace(2) @topLevel, align 4
  %elt.min2.i = call i32 @llvm.umin.i32(i32 %82, i32 10)
  store i32 %elt.min2.i, ptr %top.i, align 4
  %83 = load i32, ptr %top.i, align 4
  %shl.mask.i = and i32 %83, 31
  %shl.i = shl i32 128, %shl.mask.i
  %conv.i = uitofp i32 %shl.i to float
  store float %conv.i, ptr %texels.i, align 4
  %84 = load <3 x i32>, ptr %local.addr.i, align 16
  %85 = extractelement <3 x i32> %84, i32 1
  %arrayidx3.i = getelementptr inbounds nuw [8 x [8 x <2 x float>]], ptr addrspace(3) @tileUv, i32 0, i32 %85
  %86 = load <3 x i32>, ptr %local.addr.i, align 16
  %87 = extractelement <3 x i32> %86, i32 0
  %xor.i = xor i32 %87, 1
  %arrayidx4.i = getelementptr inbounds nuw [8 x <2 x float>], ptr addrspace(3) %arrayidx3.i, i32 0, i32 %xor.i
  %88 = load <2 x float>, ptr addrspace(3) %arrayidx4.i, align 8
  %89 = load <2 x float>, ptr %uv.i, align 8
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %88, %89
  %90 = load float, ptr %texels.i, align 4
  %splat.splatinsert.i = insertelement <2 x float> poison, float %90, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub5.i, %splat.splat.i
  store <2 x float> %mul6.i, ptr %dx.i, align 8
  %91 = load <3 x i32>, ptr %local.addr.i, align 16
  %92 = extractelement <3 x i32> %91, i32 1
  %xor7.i = xor i32 %92, 1
  %arrayidx8.i = getelementptr inbounds nuw [8 x [8 x <2 x float>]], ptr addrspace(3) @tileUv, i32 0, i32 %xor7.i
  %93 = load <3 x i32>, ptr %local.addr.i, align 16
  %94 = extractelement <3 x i32> %93, i32 0
  %arrayidx9.i = getelementptr inbounds nuw [8 x <2 x float>], ptr addrspace(3) %arrayidx8.i, i32 0, i32 %94
  %95 = load <2 x float>, ptr addrspace(3) %arrayidx9.i, align 8
  %96 = load <2 x float>, ptr %uv.i, align 8
  %sub10.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %95, %96
  %97 = load float, ptr %texels.i, align 4
  %splat.splatinsert11.i = insertelement <2 x float> poison, float %97, i64 0
  %splat.splat12.i = shufflevector <2 x float> %splat.splatinsert11.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul13.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub10.i, %splat.splat12.i
  store <2 x float> %mul13.i, ptr %dy.i, align 8
  %98 = load <2 x float>, ptr %dx.i, align 8
  %99 = load <2 x float>, ptr %dy.i, align 8
  store <2 x float> %98, ptr %dx.addr.i.i, align 8
  store <2 x float> %99, ptr %dy.addr.i.i, align 8
  %100 = load <2 x float>, ptr %dx.addr.i.i, align 8
  %101 = load <2 x float>, ptr %dx.addr.i.i, align 8
  %hlsl.dot.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %100, <2 x float> %101)
  %102 = load <2 x float>, ptr %dy.addr.i.i, align 8
  %103 = load <2 x float>, ptr %dy.addr.i.i, align 8
  %hlsl.dot1.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %102, <2 x float> %103)
  %elt.max.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %hlsl.dot.i.i, float %hlsl.dot1.i.i)
  store float %elt.max.i.i, ptr %major.i.i, align 4
  %104 = load <2 x float>, ptr %dx.addr.i.i, align 8
  %105 = load <2 x float>, ptr %dx.addr.i.i, align 8
  %hlsl.dot2.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %104, <2 x float> %105)
  %106 = load <2 x float>, ptr %dy.addr.i.i, align 8
  %107 = load <2 x float>, ptr %dy.addr.i.i, align 8
  %hlsl.dot3.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %106, <2 x float> %107)
  %elt.min.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %hlsl.dot2.i.i, float %hlsl.dot3.i.i)
  store float %elt.min.i.i, ptr %minor.i.i, align 4
  %108 = load float, ptr %minor.i.i, align 4
  %109 = load float, ptr %major.i.i, align 4
  %110 = load float, ptr addrspace(2) @maxAnisotropy, align 4
  %111 = load float, ptr addrspace(2) @maxAnisotropy, align 4
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn float %110, %111
  %div.i.i = fdiv reassoc nnan ninf nsz arcp afn float %109, %mul.i.i
  %elt.max4.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %108, float %div.i.i)
  store float %elt.max4.i.i, ptr %footprint.i.i, align 4
  %112 = load float, ptr %footprint.i.i, align 4
  %elt.max5.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %112, float 0x3E45798EE0000000)
  %113 = call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %elt.max5.i.i)
  %mul6.i.i = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %113
  %114 = load float, ptr addrspace(2) @lodBias, align 4
  %add.i.i = fadd reassoc nnan ninf nsz arcp afn float %mul6.i.i, %114
  %115 = load i32, ptr %top.i, align 4
  %conv15.i = uitofp i32 %115 to float
  %hlsl.clamp.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %add.i.i, float 0.000000e+00, float %conv15.i)
  %conv16.i = fptoui float %hlsl.clamp.i to i32
  store i32 %conv16.i, ptr %level.i, align 4
  %116 = load <2 x float>, ptr %uv.i, align 8
  %hlsl.frac.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %116)
  store <2 x float> %hlsl.frac.i, ptr %uv.i, align 8
  store i32 0, ptr %request.i, align 4
  store <4 x float> <float 5.000000e-01, float 5.000000e-01, float 5.000000e-01, float 1.000000e+00>, ptr %colour.i, align 16
  br label %for.cond.i

for.cond.i:                                       ; preds = %if.end.i, %entry
  %117 = load i32, ptr %level.i, align 4
  %118 = load i32, ptr %top.i, align 4
  %cmp.i = icmp ule i32 %117, %118
  br i1 %cmp.i, label %for.body.i, label %for.end.i

for.body.i:                                       ; preds = %for.cond.i
  %119 = load i32, ptr %top.i, align 4
  %120 = load i32, ptr %level.i, align 4
  %sub17.i = sub i32 %119, %120
  store i32 %sub17.i, ptr %depth.i, align 4
  %121 = load <2 x float>, ptr %uv.i, align 8
  %122 = load i32, ptr %depth.i, align 4
  store <2 x float> %121, ptr %uv.addr.i.i, align 8
  store i32 %122, ptr %depth.addr.i78.i, align 4
  %123 = load i32, ptr %depth.addr.i78.i, align 4
  %shl.mask.i79.i = and i32 %123, 31
  %shl.i80.i = shl i32 1, %shl.mask.i79.i
  store i32 %shl.i80.i, ptr %pages.i.i, align 4
  %124 = load <2 x float>, ptr %uv.addr.i.i, align 8
  %125 = load i32, ptr %pages.i.i, align 4
  %conv.i.i = uitofp i32 %125 to float
  %splat.splatinsert.i.i = insertelement <2 x float> poison, float %conv.i.i, i64 0
  %splat.splat.i.i = shufflevector <2 x float> %splat.splatinsert.i.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul.i81.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %124, %splat.splat.i.i
  %conv1.i.i = fptoui <2 x float> %mul.i81.i to <2 x i32>
  %126 = load i32, ptr %pages.i.i, align 4
  %sub.i82.i = sub i32 %126, 1
  store <2 x i32> %conv1.i.i, ptr %v.addr.i.i, align 8
  store i32 %sub.i82.i, ptr %s.addr.i.i, align 4
  %127 = load <2 x i32>, ptr %v.addr.i.i, align 8
  %128 = load i32, ptr %s.addr.i.i, align 4
  %splat.splatinsert.i83.i = insertelement <2 x i32> poison, i32 %128, i64 0
  %splat.splat.i84.i = shufflevector <2 x i32> %splat.splatinsert.i83.i, <2 x i32> poison, <2 x i32> zeroinitializer
  %elt.min.i85.i = call noundef <2 x i32> @llvm.umin.v2i32(<2 x i32> %127, <2 x i32> %splat.splat.i84.i)
  store <2 x i32> %elt.min.i85.i, ptr %page.i, align 8
  %129 = load <2 x i32>, ptr %page.i, align 8
  %130 = load i32, ptr %depth.i, align 4
  store <2 x i32> %129, ptr %page.addr.i.i, align 8
  store i32 %130, ptr %depth.addr.i.i, align 4
  %131 = load i32, ptr %depth.addr.i.i, align 4
  %mul.i75.i = mul i32 2, %131
  %shl.mask.i.i = and i32 %mul.i75.i, 31
  %shl.i.i = shl i32 1, %shl.mask.i.i
  %sub.i.i = sub i32 %shl.i.i, 1
  %div.i76.i = udiv i32 %sub.i.i, 3
  %132 = load <2 x i32>, ptr %page.addr.i.i, align 8
  %133 = extractelement <2 x i32> %132, i32 1
  %134 = load i32, ptr %depth.addr.i.i, align 4
  %shl.mask1.i.i = and i32 %134, 31
  %shl2.i.i = shl i32 %133, %shl.mask1.i.i
  %add.i77.i = add i32 %div.i76.i, %shl2.i.i
  %135 = load <2 x i32>, ptr %page.addr.i.i, align 8
  %136 = extractelement <2 x i32> %135, i32 0
  %add3.i.i = add i32 %add.i77.i, %136
  store ptr @_ZL9pageTable, ptr %this.addr.i.i, align 4
  store i32 %add3.i.i, ptr %Index.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  %137 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i.i, align 4
  %138 = load i32, ptr %Index.addr.i.i, align 4
  %139 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %137, i32 %138)
  %140 = load i32, ptr %139, align 4
  store i32 %140, ptr %entry19.i, align 4
  %141 = load i32, ptr %entry19.i, align 4
  %shr.i = lshr i32 %141, 31
  %tobool.i = icmp ne i32 %shr.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %for.body.i
  %142 = load i32, ptr %entry19.i, align 4
  %and.i = and i32 %142, 255
  %vecinit.i = insertelement <2 x i32> poison, i32 %and.i, i32 0
  %143 = load i32, ptr %entry19.i, align 4
  %shr22.i = lshr i32 %143, 8
  %and23.i = and i32 %shr22.i, 255
  %vecinit24.i = insertelement <2 x i32> %vecinit.i, i32 %and23.i, i32 1
  store <2 x i32> %vecinit24.i, ptr %slot.i, align 8
  %144 = load <2 x float>, ptr %uv.i, align 8
  %145 = load i32, ptr %depth.i, align 4
  %shl.mask25.i = and i32 %145, 31
  %shl26.i = shl i32 1, %shl.mask25.i
  %conv27.i = uitofp i32 %shl26.i to float
  %splat.splatinsert28.i = insertelement <2 x float> poison, float %conv27.i, i64 0
  %splat.splat29.i = shufflevector <2 x float> %splat.splatinsert28.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul30.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %144, %splat.splat29.i
  %146 = load <2 x i32>, ptr %page.i, align 8
  %conv31.i = uitofp <2 x i32> %146 to <2 x float>
  %sub32.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul30.i, %conv31.i
  store <2 x float> %sub32.i, ptr %within.i, align 8
  %147 = load <2 x i32>, ptr %slot.i, align 8
  %mul33.i = mul <2 x i32> %147, splat (i32 136)
  %add34.i = add <2 x i32> %mul33.i, splat (i32 4)
  %conv35.i = uitofp <2 x i32> %add34.i to <2 x float>
  %148 = load <2 x float>, ptr %within.i, align 8
  %mul36.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %148, splat (float 1.280000e+02)
  %add37.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %conv35.i, %mul36.i
  store <2 x float> %add37.i, ptr %position.addr.i.i, align 8
  %149 = load <2 x float>, ptr %position.addr.i.i, align 8
  %sub.i86.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %149, splat (float 5.000000e-01)
  %conv.i87.i = fptoui <2 x float> %sub.i86.i to <2 x i32>
  store <2 x i32> %conv.i87.i, ptr %p.i.i, align 8
  %150 = load <2 x float>, ptr %position.addr.i.i, align 8
  %sub1.i.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %150, splat (float 5.000000e-01)
  %hlsl.frac.i.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.frac.v2f32(<2 x float> %sub1.i.i)
  store <2 x float> %hlsl.frac.i.i, ptr %f.i.i, align 8
  %151 = load <2 x i32>, ptr %p.i.i, align 8
  store <2 x i32> %151, ptr %p.addr.i52.i.i, align 8
  %152 = load <2 x i32>, ptr %p.addr.i52.i.i, align 8
  %153 = extractelement <2 x i32> %152, i32 1
  %154 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i54.i.i = mul i32 %153, %154
  %mul1.i55.i.i = mul i32 %mul.i54.i.i, 136
  %155 = load <2 x i32>, ptr %p.addr.i52.i.i, align 8
  %156 = extractelement <2 x i32> %155, i32 0
  %add.i56.i.i = add i32 %mul1.i55.i.i, %156
  store ptr @_ZL5cache, ptr %this.addr.i.i.i, align 4
  store i32 %add.i56.i.i, ptr %Index.addr.i.i.i, align 4
  %this1.i.i.i = load ptr, ptr %this.addr.i.i.i, align 4
  %157 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i.i.i, align 4
  %158 = load i32, ptr %Index.addr.i.i.i, align 4
  %159 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %157, i32 %158)
  %160 = load i32, ptr %159, align 4
  store i32 %160, ptr %c.i53.i.i, align 4
  %161 = load i32, ptr %c.i53.i.i, align 4
  %and.i58.i.i = and i32 %161, 255
  %conv.i59.i.i = uitofp i32 %and.i58.i.i to float
  %vecinit.i60.i.i = insertelement <4 x float> poison, float %conv.i59.i.i, i32 0
  %162 = load i32, ptr %c.i53.i.i, align 4
  %shr.i61.i.i = lshr i32 %162, 8
  %and2.i62.i.i = and i32 %shr.i61.i.i, 255
  %conv3.i63.i.i = uitofp i32 %and2.i62.i.i to float
  %vecinit4.i64.i.i = insertelement <4 x float> %vecinit.i60.i.i, float %conv3.i63.i.i, i32 1
  %163 = load i32, ptr %c.i53.i.i, align 4
  %shr5.i65.i.i = lshr i32 %163, 16
  %and6.i66.i.i = and i32 %shr5.i65.i.i, 255
  %conv7.i67.i.i = uitofp i32 %and6.i66.i.i to float
  %vecinit8.i68.i.i = insertelement <4 x float> %vecinit4.i64.i.i, float %conv7.i67.i.i, i32 2
  %164 = load i32, ptr %c.i53.i.i, align 4
  %shr9.i69.i.i = lshr i32 %164, 24
  %conv10.i70.i.i = uitofp i32 %shr9.i69.i.i to float
  %vecinit11.i71.i.i = insertelement <4 x float> %vecinit8.i68.i.i, float %conv10.i70.i.i, i32 3
  %div.i72.i.i = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i71.i.i, splat (float 2.550000e+02)
  %165 = load <2 x i32>, ptr %p.i.i, align 8
  %add.i88.i = add <2 x i32> %165, <i32 1, i32 0>
  store <2 x i32> %add.i88.i, ptr %p.addr.i31.i.i, align 8
  %166 = load <2 x i32>, ptr %p.addr.i31.i.i, align 8
  %167 = extractelement <2 x i32> %166, i32 1
  %168 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i33.i.i = mul i32 %167, %168
  %mul1.i34.i.i = mul i32 %mul.i33.i.i, 136
  %169 = load <2 x i32>, ptr %p.addr.i31.i.i, align 8
  %170 = extractelement <2 x i32> %169, i32 0
  %add.i35.i.i = add i32 %mul1.i34.i.i, %170
  store ptr @_ZL5cache, ptr %this.addr.i73.i.i, align 4
  store i32 %add.i35.i.i, ptr %Index.addr.i74.i.i, align 4
  %this1.i75.i.i = load ptr, ptr %this.addr.i73.i.i, align 4
  %171 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i75.i.i, align 4
  %172 = load i32, ptr %Index.addr.i74.i.i, align 4
  %173 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %171, i32 %172)
  %174 = load i32, ptr %173, align 4
  store i32 %174, ptr %c.i32.i.i, align 4
  %175 = load i32, ptr %c.i32.i.i, align 4
  %and.i37.i.i = and i32 %175, 255
  %conv.i38.i.i = uitofp i32 %and.i37.i.i to float
  %vecinit.i39.i.i = insertelement <4 x float> poison, float %conv.i38.i.i, i32 0
  %176 = load i32, ptr %c.i32.i.i, align 4
  %shr.i40.i.i = lshr i32 %176, 8
  %and2.i41.i.i = and i32 %shr.i40.i.i, 255
  %conv3.i42.i.i = uitofp i32 %and2.i41.i.i to float
  %vecinit4.i43.i.i = insertelement <4 x float> %vecinit.i39.i.i, float %conv3.i42.i.i, i32 1
  %177 = load i32, ptr %c.i32.i.i, align 4
  %shr5.i44.i.i = lshr i32 %177, 16
  %and6.i45.i.i = and i32 %shr5.i44.i.i, 255
  %conv7.i46.i.i = uitofp i32 %and6.i45.i.i to float
  %vecinit8.i47.i.i = insertelement <4 x float> %vecinit4.i43.i.i, float %conv7.i46.i.i, i32 2
  %178 = load i32, ptr %c.i32.i.i, align 4
  %shr9.i48.i.i = lshr i32 %178, 24
  %conv10.i49.i.i = uitofp i32 %shr9.i48.i.i to float
  %vecinit11.i50.i.i = insertelement <4 x float> %vecinit8.i47.i.i, float %conv10.i49.i.i, i32 3
  %div.i51.i.i = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i50.i.i, splat (float 2.550000e+02)
  %179 = load <2 x float>, ptr %f.i.i, align 8
  %180 = extractelement <2 x float> %179, i32 0
  store <4 x float> %div.i72.i.i, ptr %a.addr.i97.i, align 16
  store <4 x float> %div.i51.i.i, ptr %b.addr.i98.i, align 16
  store float %180, ptr %t.addr.i99.i, align 4
  %181 = load <4 x float>, ptr %a.addr.i97.i, align 16
  %182 = load <4 x float>, ptr %b.addr.i98.i, align 16
  %183 = load float, ptr %t.addr.i99.i, align 4
  %splat.splatinsert.i100.i = insertelement <4 x float> poison, float %183, i64 0
  %splat.splat.i101.i = shufflevector <4 x float> %splat.splatinsert.i100.i, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i102.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %181, <4 x float> %182, <4 x float> %splat.splat.i101.i)
  %184 = load <2 x i32>, ptr %p.i.i, align 8
  %add4.i.i = add <2 x i32> %184, <i32 0, i32 1>
  store <2 x i32> %add4.i.i, ptr %p.addr.i10.i.i, align 8
  %185 = load <2 x i32>, ptr %p.addr.i10.i.i, align 8
  %186 = extractelement <2 x i32> %185, i32 1
  %187 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i12.i.i = mul i32 %186, %187
  %mul1.i13.i.i = mul i32 %mul.i12.i.i, 136
  %188 = load <2 x i32>, ptr %p.addr.i10.i.i, align 8
  %189 = extractelement <2 x i32> %188, i32 0
  %add.i14.i.i = add i32 %mul1.i13.i.i, %189
  store ptr @_ZL5cache, ptr %this.addr.i76.i.i, align 4
  store i32 %add.i14.i.i, ptr %Index.addr.i77.i.i, align 4
  %this1.i78.i.i = load ptr, ptr %this.addr.i76.i.i, align 4
  %190 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i78.i.i, align 4
  %191 = load i32, ptr %Index.addr.i77.i.i, align 4
  %192 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %190, i32 %191)
  %193 = load i32, ptr %192, align 4
  store i32 %193, ptr %c.i11.i.i, align 4
  %194 = load i32, ptr %c.i11.i.i, align 4
  %and.i16.i.i = and i32 %194, 255
  %conv.i17.i.i = uitofp i32 %and.i16.i.i to float
  %vecinit.i18.i.i = insertelement <4 x float> poison, float %conv.i17.i.i, i32 0
  %195 = load i32, ptr %c.i11.i.i, align 4
  %shr.i19.i.i = lshr i32 %195, 8
  %and2.i20.i.i = and i32 %shr.i19.i.i, 255
  %conv3.i21.i.i = uitofp i32 %and2.i20.i.i to float
  %vecinit4.i22.i.i = insertelement <4 x float> %vecinit.i18.i.i, float %conv3.i21.i.i, i32 1
  %196 = load i32, ptr %c.i11.i.i, align 4
  %shr5.i23.i.i = lshr i32 %196, 16
  %and6.i24.i.i = and i32 %shr5.i23.i.i, 255
  %conv7.i25.i.i = uitofp i32 %and6.i24.i.i to float
  %vecinit8.i26.i.i = insertelement <4 x float> %vecinit4.i22.i.i, float %conv7.i25.i.i, i32 2
  %197 = load i32, ptr %c.i11.i.i, align 4
  %shr9.i27.i.i = lshr i32 %197, 24
  %conv10.i28.i.i = uitofp i32 %shr9.i27.i.i to float
  %vecinit11.i29.i.i = insertelement <4 x float> %vecinit8.i26.i.i, float %conv10.i28.i.i, i32 3
  %div.i30.i.i = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i29.i.i, splat (float 2.550000e+02)
  %198 = load <2 x i32>, ptr %p.i.i, align 8
  %add6.i.i = add <2 x i32> %198, splat (i32 1)
  store <2 x i32> %add6.i.i, ptr %p.addr.i.i.i, align 8
  %199 = load <2 x i32>, ptr %p.addr.i.i.i, align 8
  %200 = extractelement <2 x i32> %199, i32 1
  %201 = load i32, ptr addrspace(2) @cachePages, align 4
  %mul.i.i.i = mul i32 %200, %201
  %mul1.i.i.i = mul i32 %mul.i.i.i, 136
  %202 = load <2 x i32>, ptr %p.addr.i.i.i, align 8
  %203 = extractelement <2 x i32> %202, i32 0
  %add.i.i.i = add i32 %mul1.i.i.i, %203
  store ptr @_ZL5cache, ptr %this.addr.i79.i.i, align 4
  store i32 %add.i.i.i, ptr %Index.addr.i80.i.i, align 4
  %this1.i81.i.i = load ptr, ptr %this.addr.i79.i.i, align 4
  %204 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %this1.i81.i.i, align 4
  %205 = load i32, ptr %Index.addr.i80.i.i, align 4
  %206 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0) %204, i32 %205)
  %207 = load i32, ptr %206, align 4
  store i32 %207, ptr %c.i.i.i, align 4
  %208 = load i32, ptr %c.i.i.i, align 4
  %and.i.i.i = and i32 %208, 255
  %conv.i.i.i = uitofp i32 %and.i.i.i to float
  %vecinit.i.i.i = insertelement <4 x float> poison, float %conv.i.i.i, i32 0
  %209 = load i32, ptr %c.i.i.i, align 4
  %shr.i.i.i = lshr i32 %209, 8
  %and2.i.i.i = and i32 %shr.i.i.i, 255
  %conv3.i.i.i = uitofp i32 %and2.i.i.i to float
  %vecinit4.i.i.i = insertelement <4 x float> %vecinit.i.i.i, float %conv3.i.i.i, i32 1
  %210 = load i32, ptr %c.i.i.i, align 4
  %shr5.i.i.i = lshr i32 %210, 16
  %and6.i.i.i = and i32 %shr5.i.i.i, 255
  %conv7.i.i.i = uitofp i32 %and6.i.i.i to float
  %vecinit8.i.i.i = insertelement <4 x float> %vecinit4.i.i.i, float %conv7.i.i.i, i32 2
  %211 = load i32, ptr %c.i.i.i, align 4
  %shr9.i.i.i = lshr i32 %211, 24
  %conv10.i.i.i = uitofp i32 %shr9.i.i.i to float
  %vecinit11.i.i.i = insertelement <4 x float> %vecinit8.i.i.i, float %conv10.i.i.i, i32 3
  %div.i.i.i = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit11.i.i.i, splat (float 2.550000e+02)
  %212 = load <2 x float>, ptr %f.i.i, align 8
  %213 = extractelement <2 x float> %212, i32 0
  store <4 x float> %div.i30.i.i, ptr %a.addr.i91.i, align 16
  store <4 x float> %div.i.i.i, ptr %b.addr.i92.i, align 16
  store float %213, ptr %t.addr.i93.i, align 4
  %214 = load <4 x float>, ptr %a.addr.i91.i, align 16
  %215 = load <4 x float>, ptr %b.addr.i92.i, align 16
  %216 = load float, ptr %t.addr.i93.i, align 4
  %splat.splatinsert.i94.i = insertelement <4 x float> poison, float %216, i64 0
  %splat.splat.i95.i = shufflevector <4 x float> %splat.splatinsert.i94.i, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i96.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %214, <4 x float> %215, <4 x float> %splat.splat.i95.i)
  %217 = load <2 x float>, ptr %f.i.i, align 8
  %218 = extractelement <2 x float> %217, i32 1
  store <4 x float> %hlsl.lerp.i102.i, ptr %a.addr.i.i, align 16
  store <4 x float> %hlsl.lerp.i96.i, ptr %b.addr.i.i, align 16
  store float %218, ptr %t.addr.i.i, align 4
  %219 = load <4 x float>, ptr %a.addr.i.i, align 16
  %220 = load <4 x float>, ptr %b.addr.i.i, align 16
  %221 = load float, ptr %t.addr.i.i, align 4
  %splat.splatinsert.i89.i = insertelement <4 x float> poison, float %221, i64 0
  %splat.splat.i90.i = shufflevector <4 x float> %splat.splatinsert.i89.i, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %219, <4 x float> %220, <4 x float> %splat.splat.i90.i)
  store <4 x float> %hlsl.lerp.i.i, ptr %colour.i, align 16
  br label %for.end.i

if.end.i:                                         ; preds = %for.body.i
  %222 = load i32, ptr %level.i, align 4
  %add39.i = add i32 %222, 1
  %shl40.i = shl i32 %add39.i, 28
  %223 = load i32, ptr addrspace(2) @textureId, align 4
  %and41.i = and i32 %223, 255
  %shl42.i = shl i32 %and41.i, 20
  %or.i = or i32 %shl40.i, %shl42.i
  %224 = load <2 x i32>, ptr %page.i, align 8
  %225 = extractelement <2 x i32> %224, i32 1
  %shl43.i = shl i32 %225, 10
  %or44.i = or i32 %or.i, %shl43.i
  %226 = load <2 x i32>, ptr %page.i, align 8
  %227 = extractelement <2 x i32> %226, i32 0
  %or45.i = or i32 %or44.i, %227
  store i32 %or45.i, ptr %request.i, align 4
  %228 = load i32, ptr %level.i, align 4
  %inc.i = add i32 %228, 1
  store i32 %inc.i, ptr %level.i, align 4
  br label %for.cond.i, !llvm.loop !22

for.end.i:                                        ; preds = %if.then.i, %for.cond.i
  %229 = load <3 x i32>, ptr %id.addr.i, align 16
  %230 = extractelement <3 x i32> %229, i32 0
  %231 = load <2 x i32>, ptr addrspace(2) @screen, align 8
  %232 = extractelement <2 x i32> %231, i32 0
  %cmp46.i = icmp ult i32 %230, %232
  br i1 %cmp46.i, label %land.lhs.true.i, label %if.end52.i

land.lhs.true.i:                                  ; preds = %for.end.i
  %233 = load <3 x i32>, ptr %id.addr.i, align 16
  %234 = extractelement <3 x i32> %233, i32 1
  %235 = load <2 x i32>, ptr addrspace(2) @screen, align 8
  %236 = extractelement <2 x i32> %235, i32 1
  %cmp47.i = icmp ult i32 %234, %236
  br i1 %cmp47.i, label %if.then48.i, label %if.end52.i

if.then48.i:                                      ; preds = %land.lhs.true.i
  %237 = load <4 x float>, ptr %colour.i, align 16
  %238 = load <3 x i32>, ptr %id.addr.i, align 16
  %239 = extractelement <3 x i32> %238, i32 1
  %240 = load <2 x i32>, ptr addrspace(2) @screen, align 8
  %241 = extractelement <2 x i32> %240, i32 0
  %mul49.i = mul i32 %239, %241
  %242 = load <3 x i32>, ptr %id.addr.i, align 16
  %243 = extractelement <3 x i32> %242, i32 0
  %add50.i = add i32 %mul49.i, %243
  store ptr @_ZL7colours, ptr %this.addr.i1, align 4
  store i32 %add50.i, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %244 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %this1.i3, align 4
  %245 = load i32, ptr %Index.addr.i2, align 4
  %246 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %244, i32 %245)
  store <4 x float> %237, ptr %246, align 16
  br label %if.end52.i

if.end52.i:                                       ; preds = %if.then48.i, %land.lhs.true.i, %for.end.i
  %247 = load i32, ptr %request.i, align 4
  %248 = load i32, ptr %flat.addr.i, align 4
  %arrayidx53.i = getelementptr inbounds nuw [64 x i32], ptr addrspace(3) @wanted, i32 0, i32 %248
  store i32 %247, ptr addrspace(3) %arrayidx53.i, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 32, ptr %stride.i, align 4
  br label %for.cond54.i

for.cond54.i:                                     ; preds = %if.end63.i, %if.end52.i
  %249 = load i32, ptr %stride.i, align 4
  %cmp55.i = icmp ugt i32 %249, 0
  br i1 %cmp55.i, label %for.body56.i, label %for.end66.i

for.body56.i:                                     ; preds = %for.cond54.i
  %250 = load i32, ptr %flat.addr.i, align 4
  %251 = load i32, ptr %stride.i, align 4
  %cmp57.i = icmp ult i32 %250, %251
  br i1 %cmp57.i, label %if.then58.i, label %if.end63.i

if.then58.i:                                      ; preds = %for.body56.i
  %252 = load i32, ptr %flat.addr.i, align 4
  %arrayidx59.i = getelementptr inbounds nuw [64 x i32], ptr addrspace(3) @wanted, i32 0, i32 %252
  %253 = load i32, ptr addrspace(3) %arrayidx59.i, align 4
  %254 = load i32, ptr %flat.addr.i, align 4
  %255 = load i32, ptr %stride.i, align 4
  %add60.i = add i32 %254, %255
  %arrayidx61.i = getelementptr inbounds nuw [64 x i32], ptr addrspace(3) @wanted, i32 0, i32 %add60.i
  %256 = load i32, ptr addrspace(3) %arrayidx61.i, align 4
  %elt.max.i = call i32 @llvm.umax.i32(i32 %253, i32 %256)
  %257 = load i32, ptr %flat.addr.i, align 4
  %arrayidx62.i = getelementptr inbounds nuw [64 x i32], ptr addrspace(3) @wanted, i32 0, i32 %257
  store i32 %elt.max.i, ptr addrspace(3) %arrayidx62.i, align 4
  br label %if.end63.i

if.end63.i:                                       ; preds = %if.then58.i, %for.body56.i
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %258 = load i32, ptr %stride.i, align 4
  %shr65.i = lshr i32 %258, 1
  store i32 %shr65.i, ptr %stride.i, align 4
  br label %for.cond54.i, !llvm.loop !24

for.end66.i:                                      ; preds = %for.cond54.i
  %259 = load i32, ptr %flat.addr.i, align 4
  %cmp67.i = icmp eq i32 %259, 0
  br i1 %cmp67.i, label %if.then68.i, label %_Z4mainDv3_jS_S_j.exit

if.then68.i:                                      ; preds = %for.end66.i
  %260 = load i32, ptr addrspace(3) @wanted, align 4
  %261 = load <3 x i32>, ptr %group.addr.i, align 16
  %262 = extractelement <3 x i32> %261, i32 1
  %263 = load <2 x i32>, ptr addrspace(2) @screen, align 8
  %264 = extractelement <2 x i32> %263, i32 0
  %add69.i = add i32 %264, 8
  %sub70.i = sub i32 %add69.i, 1
  %div.i = udiv i32 %sub70.i, 8
  %mul71.i = mul i32 %262, %div.i
  %265 = load <3 x i32>, ptr %group.addr.i, align 16
  %266 = extractelement <3 x i32> %265, i32 0
  %add72.i = add i32 %mul71.i, %266
  store ptr @_ZL8requests, ptr %this.addr.i4, align 4
  store i32 %add72.i, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %267 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %this1.i6, align 4
  %268 = load i32, ptr %Index.addr.i5, align 4
  %269 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0) %267, i32 %268)
  store i32 %260, ptr %269, align 4
  br label %_Z4mainDv3_jS_S_j.exit

_Z4mainDv3_jS_S_j.exit:                           ; preds = %for.end66.i, %if.then68.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #4

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #4

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.umin.v2i32(<2 x i32>, <2 x i32>) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t(target("dx.TypedBuffer", i32, 0, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.lerp.v4f32(<4 x float>, <4 x float>, <4 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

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

!0 = !{ptr @Settings.cb, ptr addrspace(2) @screen, ptr addrspace(2) @topLevel, ptr addrspace(2) @cachePages, ptr addrspace(2) @lodBias, ptr addrspace(2) @maxAnisotropy, ptr addrspace(2) @textureId}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl6BufferIDv2_fE19__createFromBindingEjjijPKc: %agg.result"}
!7 = distinct !{!7, !"_ZN4hlsl6BufferIDv2_fE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: %agg.result"}
!12 = distinct !{!12, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: %agg.result"}
!15 = distinct !{!15, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc: %agg.result"}
!18 = distinct !{!18, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: %agg.result"}
!21 = distinct !{!21, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!22 = distinct !{!22, !23}
!23 = !{!"llvm.loop.mustprogress"}
!24 = distinct !{!24, !23}
