; ModuleID = 'blind/meshlets.hlsl'
source_filename = "blind/meshlets.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Meshlet = type { <4 x float>, <4 x float>, i32, i32, i32, i32 }
%struct.Barycentrics = type { <4 x float>, <4 x float>, <4 x float> }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z12unpackSnorm8jj(i32 noundef %word, i32 noundef %byteIndex) #0 {
entry:
  %word.addr = alloca i32, align 4
  %byteIndex.addr = alloca i32, align 4
  %value = alloca i32, align 4
  store i32 %word, ptr %word.addr, align 4
  store i32 %byteIndex, ptr %byteIndex.addr, align 4
  %0 = load i32, ptr %word.addr, align 4
  %1 = load i32, ptr %byteIndex.addr, align 4
  %mul = mul i32 8, %1
  %sub = sub i32 24, %mul
  %shl.mask = and i32 %sub, 31
  %shl = shl i32 %0, %shl.mask
  %shr = ashr i32 %shl, 24
  store i32 %shr, ptr %value, align 4
  %2 = load i32, ptr %value, align 4
  %conv = sitofp i32 %2 to float
  %div = fdiv reassoc nnan ninf nsz arcp afn float %conv, 1.270000e+02
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %div, float -1.000000e+00)
  ret float %elt.max
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z4edgeDv2_fS_S_(<2 x float> noundef nofpclass(nan inf) %a, <2 x float> noundef nofpclass(nan inf) %b, <2 x float> noundef nofpclass(nan inf) %p) #0 {
entry:
  %a.addr = alloca <2 x float>, align 8
  %b.addr = alloca <2 x float>, align 8
  %p.addr = alloca <2 x float>, align 8
  store <2 x float> %a, ptr %a.addr, align 8
  store <2 x float> %b, ptr %b.addr, align 8
  store <2 x float> %p, ptr %p.addr, align 8
  %0 = load <2 x float>, ptr %b.addr, align 8
  %1 = extractelement <2 x float> %0, i32 0
  %2 = load <2 x float>, ptr %a.addr, align 8
  %3 = extractelement <2 x float> %2, i32 0
  %sub = fsub reassoc nnan ninf nsz arcp afn float %1, %3
  %4 = load <2 x float>, ptr %p.addr, align 8
  %5 = extractelement <2 x float> %4, i32 1
  %6 = load <2 x float>, ptr %a.addr, align 8
  %7 = extractelement <2 x float> %6, i32 1
  %sub1 = fsub reassoc nnan ninf nsz arcp afn float %5, %7
  %mul = fmul reassoc nnan ninf nsz arcp afn float %sub, %sub1
  %8 = load <2 x float>, ptr %b.addr, align 8
  %9 = extractelement <2 x float> %8, i32 1
  %10 = load <2 x float>, ptr %a.addr, align 8
  %11 = extractelement <2 x float> %10, i32 1
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float %9, %11
  %12 = load <2 x float>, ptr %p.addr, align 8
  %13 = extractelement <2 x float> %12, i32 0
  %14 = load <2 x float>, ptr %a.addr, align 8
  %15 = extractelement <2 x float> %14, i32 0
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float %13, %15
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %sub2, %sub3
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %mul, %mul4
  ret float %sub5
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z14projectedErrorDv4_ffDv3_fff(<4 x float> noundef nofpclass(nan inf) %sphere, float noundef nofpclass(nan inf) %error, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %nearPlane, float noundef nofpclass(nan inf) %pixelsPerUnit) #0 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %sphere.addr = alloca <4 x float>, align 16
  %error.addr = alloca float, align 4
  %eye.addr = alloca <3 x float>, align 16
  %nearPlane.addr = alloca float, align 4
  %pixelsPerUnit.addr = alloca float, align 4
  store <4 x float> %sphere, ptr %sphere.addr, align 16
  store float %error, ptr %error.addr, align 4
  store <3 x float> %eye, ptr %eye.addr, align 16
  store float %nearPlane, ptr %nearPlane.addr, align 4
  store float %pixelsPerUnit, ptr %pixelsPerUnit.addr, align 4
  %0 = load float, ptr %error.addr, align 4
  %1 = load float, ptr %pixelsPerUnit.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %1
  %2 = load <4 x float>, ptr %sphere.addr, align 16
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %4 = load <3 x float>, ptr %eye.addr, align 16
  store <3 x float> %3, ptr %p.addr.i, align 16
  store <3 x float> %4, ptr %q.addr.i, align 16
  %5 = load <3 x float>, ptr %p.addr.i, align 16
  %6 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %5, %6
  store <3 x float> %sub.i, ptr %v.addr.i, align 16
  %7 = load <3 x float>, ptr %v.addr.i, align 16
  %8 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> %8)
  %9 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %10 = load <4 x float>, ptr %sphere.addr, align 16
  %11 = extractelement <4 x float> %10, i32 3
  %sub = fsub reassoc nnan ninf nsz arcp afn float %9, %11
  %12 = load float, ptr %nearPlane.addr, align 4
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub, float %12)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul, %elt.max
  ret float %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z18perspectiveWeightsDv2_fS_S_Dv3_fS_(<2 x float> noundef nofpclass(nan inf) %a, <2 x float> noundef nofpclass(nan inf) %b, <2 x float> noundef nofpclass(nan inf) %c, <3 x float> noundef nofpclass(nan inf) %inverseW, <2 x float> noundef nofpclass(nan inf) %p) #0 {
entry:
  %a.addr.i16 = alloca <2 x float>, align 8
  %b.addr.i17 = alloca <2 x float>, align 8
  %p.addr.i18 = alloca <2 x float>, align 8
  %a.addr.i6 = alloca <2 x float>, align 8
  %b.addr.i7 = alloca <2 x float>, align 8
  %p.addr.i8 = alloca <2 x float>, align 8
  %a.addr.i = alloca <2 x float>, align 8
  %b.addr.i = alloca <2 x float>, align 8
  %p.addr.i = alloca <2 x float>, align 8
  %a.addr = alloca <2 x float>, align 8
  %b.addr = alloca <2 x float>, align 8
  %c.addr = alloca <2 x float>, align 8
  %inverseW.addr = alloca <3 x float>, align 16
  %p.addr = alloca <2 x float>, align 8
  %w = alloca <3 x float>, align 16
  store <2 x float> %a, ptr %a.addr, align 8
  store <2 x float> %b, ptr %b.addr, align 8
  store <2 x float> %c, ptr %c.addr, align 8
  store <3 x float> %inverseW, ptr %inverseW.addr, align 16
  store <2 x float> %p, ptr %p.addr, align 8
  %0 = load <2 x float>, ptr %b.addr, align 8
  %1 = load <2 x float>, ptr %c.addr, align 8
  %2 = load <2 x float>, ptr %p.addr, align 8
  store <2 x float> %0, ptr %a.addr.i16, align 8
  store <2 x float> %1, ptr %b.addr.i17, align 8
  store <2 x float> %2, ptr %p.addr.i18, align 8
  %3 = load <2 x float>, ptr %b.addr.i17, align 8
  %4 = extractelement <2 x float> %3, i32 0
  %5 = load <2 x float>, ptr %a.addr.i16, align 8
  %6 = extractelement <2 x float> %5, i32 0
  %sub.i19 = fsub reassoc nnan ninf nsz arcp afn float %4, %6
  %7 = load <2 x float>, ptr %p.addr.i18, align 8
  %8 = extractelement <2 x float> %7, i32 1
  %9 = load <2 x float>, ptr %a.addr.i16, align 8
  %10 = extractelement <2 x float> %9, i32 1
  %sub1.i20 = fsub reassoc nnan ninf nsz arcp afn float %8, %10
  %mul.i21 = fmul reassoc nnan ninf nsz arcp afn float %sub.i19, %sub1.i20
  %11 = load <2 x float>, ptr %b.addr.i17, align 8
  %12 = extractelement <2 x float> %11, i32 1
  %13 = load <2 x float>, ptr %a.addr.i16, align 8
  %14 = extractelement <2 x float> %13, i32 1
  %sub2.i22 = fsub reassoc nnan ninf nsz arcp afn float %12, %14
  %15 = load <2 x float>, ptr %p.addr.i18, align 8
  %16 = extractelement <2 x float> %15, i32 0
  %17 = load <2 x float>, ptr %a.addr.i16, align 8
  %18 = extractelement <2 x float> %17, i32 0
  %sub3.i23 = fsub reassoc nnan ninf nsz arcp afn float %16, %18
  %mul4.i24 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i22, %sub3.i23
  %sub5.i25 = fsub reassoc nnan ninf nsz arcp afn float %mul.i21, %mul4.i24
  %19 = load <2 x float>, ptr %c.addr, align 8
  %20 = load <2 x float>, ptr %a.addr, align 8
  %21 = load <2 x float>, ptr %p.addr, align 8
  store <2 x float> %19, ptr %a.addr.i6, align 8
  store <2 x float> %20, ptr %b.addr.i7, align 8
  store <2 x float> %21, ptr %p.addr.i8, align 8
  %22 = load <2 x float>, ptr %b.addr.i7, align 8
  %23 = extractelement <2 x float> %22, i32 0
  %24 = load <2 x float>, ptr %a.addr.i6, align 8
  %25 = extractelement <2 x float> %24, i32 0
  %sub.i9 = fsub reassoc nnan ninf nsz arcp afn float %23, %25
  %26 = load <2 x float>, ptr %p.addr.i8, align 8
  %27 = extractelement <2 x float> %26, i32 1
  %28 = load <2 x float>, ptr %a.addr.i6, align 8
  %29 = extractelement <2 x float> %28, i32 1
  %sub1.i10 = fsub reassoc nnan ninf nsz arcp afn float %27, %29
  %mul.i11 = fmul reassoc nnan ninf nsz arcp afn float %sub.i9, %sub1.i10
  %30 = load <2 x float>, ptr %b.addr.i7, align 8
  %31 = extractelement <2 x float> %30, i32 1
  %32 = load <2 x float>, ptr %a.addr.i6, align 8
  %33 = extractelement <2 x float> %32, i32 1
  %sub2.i12 = fsub reassoc nnan ninf nsz arcp afn float %31, %33
  %34 = load <2 x float>, ptr %p.addr.i8, align 8
  %35 = extractelement <2 x float> %34, i32 0
  %36 = load <2 x float>, ptr %a.addr.i6, align 8
  %37 = extractelement <2 x float> %36, i32 0
  %sub3.i13 = fsub reassoc nnan ninf nsz arcp afn float %35, %37
  %mul4.i14 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i12, %sub3.i13
  %sub5.i15 = fsub reassoc nnan ninf nsz arcp afn float %mul.i11, %mul4.i14
  %38 = load <2 x float>, ptr %a.addr, align 8
  %39 = load <2 x float>, ptr %b.addr, align 8
  %40 = load <2 x float>, ptr %p.addr, align 8
  store <2 x float> %38, ptr %a.addr.i, align 8
  store <2 x float> %39, ptr %b.addr.i, align 8
  store <2 x float> %40, ptr %p.addr.i, align 8
  %41 = load <2 x float>, ptr %b.addr.i, align 8
  %42 = extractelement <2 x float> %41, i32 0
  %43 = load <2 x float>, ptr %a.addr.i, align 8
  %44 = extractelement <2 x float> %43, i32 0
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %42, %44
  %45 = load <2 x float>, ptr %p.addr.i, align 8
  %46 = extractelement <2 x float> %45, i32 1
  %47 = load <2 x float>, ptr %a.addr.i, align 8
  %48 = extractelement <2 x float> %47, i32 1
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %46, %48
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %49 = load <2 x float>, ptr %b.addr.i, align 8
  %50 = extractelement <2 x float> %49, i32 1
  %51 = load <2 x float>, ptr %a.addr.i, align 8
  %52 = extractelement <2 x float> %51, i32 1
  %sub2.i = fsub reassoc nnan ninf nsz arcp afn float %50, %52
  %53 = load <2 x float>, ptr %p.addr.i, align 8
  %54 = extractelement <2 x float> %53, i32 0
  %55 = load <2 x float>, ptr %a.addr.i, align 8
  %56 = extractelement <2 x float> %55, i32 0
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float %54, %56
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i, %sub3.i
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i, %mul4.i
  %vecinit = insertelement <3 x float> poison, float %sub5.i25, i32 0
  %vecinit3 = insertelement <3 x float> %vecinit, float %sub5.i15, i32 1
  %vecinit4 = insertelement <3 x float> %vecinit3, float %sub5.i, i32 2
  %57 = load <3 x float>, ptr %inverseW.addr, align 16
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4, %57
  store <3 x float> %mul, ptr %w, align 16
  %58 = load <3 x float>, ptr %w, align 16
  %59 = load <3 x float>, ptr %w, align 16
  %60 = extractelement <3 x float> %59, i32 0
  %61 = load <3 x float>, ptr %w, align 16
  %62 = extractelement <3 x float> %61, i32 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %60, %62
  %63 = load <3 x float>, ptr %w, align 16
  %64 = extractelement <3 x float> %63, i32 2
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %add, %64
  %splat.splatinsert = insertelement <3 x float> poison, float %add5, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %58, %splat.splat
  ret <3 x float> %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z13decodeMeshletDv4_jjDv3_fS0_(ptr dead_on_unwind noalias writable sret(%struct.Meshlet) align 1 %agg.result, <4 x i32> noundef %header, i32 noundef %vertexOffset, <3 x float> noundef nofpclass(nan inf) %meshLow, <3 x float> noundef nofpclass(nan inf) %meshHigh) #0 {
entry:
  %word.addr.i55 = alloca i32, align 4
  %byteIndex.addr.i56 = alloca i32, align 4
  %value.i57 = alloca i32, align 4
  %word.addr.i44 = alloca i32, align 4
  %byteIndex.addr.i45 = alloca i32, align 4
  %value.i46 = alloca i32, align 4
  %word.addr.i33 = alloca i32, align 4
  %byteIndex.addr.i34 = alloca i32, align 4
  %value.i35 = alloca i32, align 4
  %word.addr.i = alloca i32, align 4
  %byteIndex.addr.i = alloca i32, align 4
  %value.i = alloca i32, align 4
  %header.addr = alloca <4 x i32>, align 16
  %vertexOffset.addr = alloca i32, align 4
  %meshLow.addr = alloca <3 x float>, align 16
  %meshHigh.addr = alloca <3 x float>, align 16
  %extent = alloca <3 x float>, align 16
  %centre = alloca <3 x float>, align 16
  %ref.tmp = alloca <3 x float>, align 16
  %ref.tmp7 = alloca <3 x float>, align 16
  %ref.tmp12 = alloca <3 x float>, align 16
  store <4 x i32> %header, ptr %header.addr, align 16
  store i32 %vertexOffset, ptr %vertexOffset.addr, align 4
  store <3 x float> %meshLow, ptr %meshLow.addr, align 16
  store <3 x float> %meshHigh, ptr %meshHigh.addr, align 16
  %0 = load <3 x float>, ptr %meshHigh.addr, align 16
  %1 = load <3 x float>, ptr %meshLow.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  store <3 x float> %sub, ptr %extent, align 16
  %2 = load <4 x i32>, ptr %header.addr, align 16
  %3 = extractelement <4 x i32> %2, i32 0
  %and = and i32 %3, 65535
  %conv = uitofp i32 %and to float
  %vecinit = insertelement <3 x float> poison, float %conv, i32 0
  %4 = load <4 x i32>, ptr %header.addr, align 16
  %5 = extractelement <4 x i32> %4, i32 0
  %shr = lshr i32 %5, 16
  %conv1 = uitofp i32 %shr to float
  %vecinit2 = insertelement <3 x float> %vecinit, float %conv1, i32 1
  %6 = load <4 x i32>, ptr %header.addr, align 16
  %7 = extractelement <4 x i32> %6, i32 1
  %and3 = and i32 %7, 65535
  %conv4 = uitofp i32 %and3 to float
  %vecinit5 = insertelement <3 x float> %vecinit2, float %conv4, i32 2
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %vecinit5, splat (float 6.553500e+04)
  store <3 x float> %div, ptr %centre, align 16
  %8 = load <3 x float>, ptr %meshLow.addr, align 16
  %9 = load <3 x float>, ptr %centre, align 16
  %10 = load <3 x float>, ptr %extent, align 16
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %9, %10
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %8, %mul
  store <3 x float> %add, ptr %ref.tmp, align 16
  %11 = load <3 x float>, ptr %ref.tmp, align 16
  %vecext = extractelement <3 x float> %11, i64 0
  %vecinit6 = insertelement <4 x float> poison, float %vecext, i32 0
  %12 = load <3 x float>, ptr %meshLow.addr, align 16
  %13 = load <3 x float>, ptr %centre, align 16
  %14 = load <3 x float>, ptr %extent, align 16
  %mul8 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %13, %14
  %add9 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %12, %mul8
  store <3 x float> %add9, ptr %ref.tmp7, align 16
  %15 = load <3 x float>, ptr %ref.tmp7, align 16
  %vecext10 = extractelement <3 x float> %15, i64 1
  %vecinit11 = insertelement <4 x float> %vecinit6, float %vecext10, i32 1
  %16 = load <3 x float>, ptr %meshLow.addr, align 16
  %17 = load <3 x float>, ptr %centre, align 16
  %18 = load <3 x float>, ptr %extent, align 16
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %17, %18
  %add14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %16, %mul13
  store <3 x float> %add14, ptr %ref.tmp12, align 16
  %19 = load <3 x float>, ptr %ref.tmp12, align 16
  %vecext15 = extractelement <3 x float> %19, i64 2
  %vecinit16 = insertelement <4 x float> %vecinit11, float %vecext15, i32 2
  %20 = load <4 x i32>, ptr %header.addr, align 16
  %21 = extractelement <4 x i32> %20, i32 1
  %shr17 = lshr i32 %21, 16
  %hlsl.f16tof32 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.legacyf16tof32.i32(i32 %shr17)
  %vecinit18 = insertelement <4 x float> %vecinit16, float %hlsl.f16tof32, i32 3
  %sphere = getelementptr inbounds nuw %struct.Meshlet, ptr %agg.result, i32 0, i32 0
  store <4 x float> %vecinit18, ptr %sphere, align 1
  %22 = load <4 x i32>, ptr %header.addr, align 16
  %23 = extractelement <4 x i32> %22, i32 2
  store i32 %23, ptr %word.addr.i55, align 4
  store i32 0, ptr %byteIndex.addr.i56, align 4
  %24 = load i32, ptr %word.addr.i55, align 4
  %25 = load i32, ptr %byteIndex.addr.i56, align 4
  %mul.i58 = mul i32 8, %25
  %sub.i59 = sub i32 24, %mul.i58
  %shl.mask.i60 = and i32 %sub.i59, 31
  %shl.i61 = shl i32 %24, %shl.mask.i60
  %shr.i62 = ashr i32 %shl.i61, 24
  store i32 %shr.i62, ptr %value.i57, align 4
  %26 = load i32, ptr %value.i57, align 4
  %conv.i63 = sitofp i32 %26 to float
  %div.i64 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i63, 1.270000e+02
  %elt.max.i65 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i64, float -1.000000e+00)
  %27 = load <4 x i32>, ptr %header.addr, align 16
  %28 = extractelement <4 x i32> %27, i32 2
  store i32 %28, ptr %word.addr.i44, align 4
  store i32 1, ptr %byteIndex.addr.i45, align 4
  %29 = load i32, ptr %word.addr.i44, align 4
  %30 = load i32, ptr %byteIndex.addr.i45, align 4
  %mul.i47 = mul i32 8, %30
  %sub.i48 = sub i32 24, %mul.i47
  %shl.mask.i49 = and i32 %sub.i48, 31
  %shl.i50 = shl i32 %29, %shl.mask.i49
  %shr.i51 = ashr i32 %shl.i50, 24
  store i32 %shr.i51, ptr %value.i46, align 4
  %31 = load i32, ptr %value.i46, align 4
  %conv.i52 = sitofp i32 %31 to float
  %div.i53 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i52, 1.270000e+02
  %elt.max.i54 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i53, float -1.000000e+00)
  %32 = load <4 x i32>, ptr %header.addr, align 16
  %33 = extractelement <4 x i32> %32, i32 2
  store i32 %33, ptr %word.addr.i33, align 4
  store i32 2, ptr %byteIndex.addr.i34, align 4
  %34 = load i32, ptr %word.addr.i33, align 4
  %35 = load i32, ptr %byteIndex.addr.i34, align 4
  %mul.i36 = mul i32 8, %35
  %sub.i37 = sub i32 24, %mul.i36
  %shl.mask.i38 = and i32 %sub.i37, 31
  %shl.i39 = shl i32 %34, %shl.mask.i38
  %shr.i40 = ashr i32 %shl.i39, 24
  store i32 %shr.i40, ptr %value.i35, align 4
  %36 = load i32, ptr %value.i35, align 4
  %conv.i41 = sitofp i32 %36 to float
  %div.i42 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i41, 1.270000e+02
  %elt.max.i43 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i42, float -1.000000e+00)
  %37 = load <4 x i32>, ptr %header.addr, align 16
  %38 = extractelement <4 x i32> %37, i32 2
  store i32 %38, ptr %word.addr.i, align 4
  store i32 3, ptr %byteIndex.addr.i, align 4
  %39 = load i32, ptr %word.addr.i, align 4
  %40 = load i32, ptr %byteIndex.addr.i, align 4
  %mul.i = mul i32 8, %40
  %sub.i = sub i32 24, %mul.i
  %shl.mask.i = and i32 %sub.i, 31
  %shl.i = shl i32 %39, %shl.mask.i
  %shr.i = ashr i32 %shl.i, 24
  store i32 %shr.i, ptr %value.i, align 4
  %41 = load i32, ptr %value.i, align 4
  %conv.i = sitofp i32 %41 to float
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i, 1.270000e+02
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i, float -1.000000e+00)
  %vecinit22 = insertelement <4 x float> poison, float %elt.max.i65, i32 0
  %vecinit23 = insertelement <4 x float> %vecinit22, float %elt.max.i54, i32 1
  %vecinit24 = insertelement <4 x float> %vecinit23, float %elt.max.i43, i32 2
  %vecinit25 = insertelement <4 x float> %vecinit24, float %elt.max.i, i32 3
  %cone = getelementptr inbounds nuw %struct.Meshlet, ptr %agg.result, i32 0, i32 1
  store <4 x float> %vecinit25, ptr %cone, align 1
  %42 = load i32, ptr %vertexOffset.addr, align 4
  %vertexOffset26 = getelementptr inbounds nuw %struct.Meshlet, ptr %agg.result, i32 0, i32 2
  store i32 %42, ptr %vertexOffset26, align 1
  %43 = load <4 x i32>, ptr %header.addr, align 16
  %44 = extractelement <4 x i32> %43, i32 3
  %and27 = and i32 %44, 63
  %add28 = add i32 %and27, 1
  %vertexCount = getelementptr inbounds nuw %struct.Meshlet, ptr %agg.result, i32 0, i32 3
  store i32 %add28, ptr %vertexCount, align 1
  %45 = load <4 x i32>, ptr %header.addr, align 16
  %46 = extractelement <4 x i32> %45, i32 3
  %shr29 = lshr i32 %46, 6
  %and30 = and i32 %shr29, 127
  %add31 = add i32 %and30, 1
  %triangleCount = getelementptr inbounds nuw %struct.Meshlet, ptr %agg.result, i32 0, i32 4
  store i32 %add31, ptr %triangleCount, align 1
  %47 = load <4 x i32>, ptr %header.addr, align 16
  %48 = extractelement <4 x i32> %47, i32 3
  %shr32 = lshr i32 %48, 13
  %material = getelementptr inbounds nuw %struct.Meshlet, ptr %agg.result, i32 0, i32 5
  store i32 %shr32, ptr %material, align 1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.legacyf16tof32.i32(i32) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef <3 x i32> @_Z15triangleIndicesA12_jjj(ptr noundef byval([12 x i32]) align 4 %words, i32 noundef %primitive, i32 noundef %vertexOffset) #0 {
entry:
  %primitive.addr = alloca i32, align 4
  %vertexOffset.addr = alloca i32, align 4
  %indices = alloca <3 x i32>, align 16
  %corner = alloca i32, align 4
  %address = alloca i32, align 4
  store i32 %primitive, ptr %primitive.addr, align 4
  store i32 %vertexOffset, ptr %vertexOffset.addr, align 4
  store <3 x i32> zeroinitializer, ptr %indices, align 16
  store i32 0, ptr %corner, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %corner, align 4
  %cmp = icmp ult i32 %0, 3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %primitive.addr, align 4
  %rem = urem i32 %1, 16
  %mul = mul i32 %rem, 3
  %2 = load i32, ptr %corner, align 4
  %add = add i32 %mul, %2
  store i32 %add, ptr %address, align 4
  %3 = load i32, ptr %vertexOffset.addr, align 4
  %4 = load i32, ptr %address, align 4
  %div = udiv i32 %4, 4
  %arrayidx = getelementptr inbounds nuw [12 x i32], ptr %words, i32 0, i32 %div
  %5 = load i32, ptr %arrayidx, align 4
  %6 = load i32, ptr %address, align 4
  %rem1 = urem i32 %6, 4
  %mul2 = mul i32 %rem1, 8
  %shr.mask = and i32 %mul2, 31
  %shr = lshr i32 %5, %shr.mask
  %and = and i32 %shr, 255
  %add3 = add i32 %3, %and
  %7 = load i32, ptr %corner, align 4
  %8 = getelementptr <3 x i32>, ptr %indices, i32 0, i32 %7
  store i32 %add3, ptr %8, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr %corner, align 4
  %inc = add i32 %9, 1
  store i32 %inc, ptr %corner, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %10 = load <3 x i32>, ptr %indices, align 16
  ret <3 x i32> %10
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i1 @_Z12wantsMeshlet7MeshletDv4_fDv2_fDv3_fff(ptr noundef byval(%struct.Meshlet) align 1 %m, <4 x float> noundef nofpclass(nan inf) %parentSphere, <2 x float> noundef nofpclass(nan inf) %errors, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %nearPlane, float noundef nofpclass(nan inf) %pixelsPerUnit) #0 {
entry:
  %v.addr.i28 = alloca <3 x float>, align 16
  %v.addr.i26 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %p.addr.i22 = alloca <3 x float>, align 16
  %q.addr.i23 = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %sphere.addr.i10 = alloca <4 x float>, align 16
  %error.addr.i11 = alloca float, align 4
  %eye.addr.i12 = alloca <3 x float>, align 16
  %nearPlane.addr.i13 = alloca float, align 4
  %pixelsPerUnit.addr.i14 = alloca float, align 4
  %sphere.addr.i = alloca <4 x float>, align 16
  %error.addr.i = alloca float, align 4
  %eye.addr.i = alloca <3 x float>, align 16
  %nearPlane.addr.i = alloca float, align 4
  %pixelsPerUnit.addr.i = alloca float, align 4
  %retval = alloca i1, align 4
  %parentSphere.addr = alloca <4 x float>, align 16
  %errors.addr = alloca <2 x float>, align 8
  %eye.addr = alloca <3 x float>, align 16
  %nearPlane.addr = alloca float, align 4
  %pixelsPerUnit.addr = alloca float, align 4
  %view = alloca <3 x float>, align 16
  store <4 x float> %parentSphere, ptr %parentSphere.addr, align 16
  store <2 x float> %errors, ptr %errors.addr, align 8
  store <3 x float> %eye, ptr %eye.addr, align 16
  store float %nearPlane, ptr %nearPlane.addr, align 4
  store float %pixelsPerUnit, ptr %pixelsPerUnit.addr, align 4
  %sphere = getelementptr inbounds nuw %struct.Meshlet, ptr %m, i32 0, i32 0
  %0 = load <4 x float>, ptr %sphere, align 1
  %1 = load <2 x float>, ptr %errors.addr, align 8
  %2 = extractelement <2 x float> %1, i32 0
  %3 = load <3 x float>, ptr %eye.addr, align 16
  %4 = load float, ptr %nearPlane.addr, align 4
  %5 = load float, ptr %pixelsPerUnit.addr, align 4
  store <4 x float> %0, ptr %sphere.addr.i10, align 16
  store float %2, ptr %error.addr.i11, align 4
  store <3 x float> %3, ptr %eye.addr.i12, align 16
  store float %4, ptr %nearPlane.addr.i13, align 4
  store float %5, ptr %pixelsPerUnit.addr.i14, align 4
  %6 = load float, ptr %error.addr.i11, align 4
  %7 = load float, ptr %pixelsPerUnit.addr.i14, align 4
  %mul.i15 = fmul reassoc nnan ninf nsz arcp afn float %6, %7
  %8 = load <4 x float>, ptr %sphere.addr.i10, align 16
  %9 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %10 = load <3 x float>, ptr %eye.addr.i12, align 16
  store <3 x float> %9, ptr %p.addr.i, align 16
  store <3 x float> %10, ptr %q.addr.i, align 16
  %11 = load <3 x float>, ptr %p.addr.i, align 16
  %12 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i20 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %11, %12
  store <3 x float> %sub.i20, ptr %v.addr.i26, align 16
  %13 = load <3 x float>, ptr %v.addr.i26, align 16
  %14 = load <3 x float>, ptr %v.addr.i26, align 16
  %hlsl.dot.i27 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %13, <3 x float> %14)
  %15 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i27)
  %16 = load <4 x float>, ptr %sphere.addr.i10, align 16
  %17 = extractelement <4 x float> %16, i32 3
  %sub.i17 = fsub reassoc nnan ninf nsz arcp afn float %15, %17
  %18 = load float, ptr %nearPlane.addr.i13, align 4
  %elt.max.i18 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub.i17, float %18)
  %div.i19 = fdiv reassoc nnan ninf nsz arcp afn float %mul.i15, %elt.max.i18
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %div.i19, 1.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i1 false, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %entry
  %19 = load <4 x float>, ptr %parentSphere.addr, align 16
  %20 = load <2 x float>, ptr %errors.addr, align 8
  %21 = extractelement <2 x float> %20, i32 1
  %22 = load <3 x float>, ptr %eye.addr, align 16
  %23 = load float, ptr %nearPlane.addr, align 4
  %24 = load float, ptr %pixelsPerUnit.addr, align 4
  store <4 x float> %19, ptr %sphere.addr.i, align 16
  store float %21, ptr %error.addr.i, align 4
  store <3 x float> %22, ptr %eye.addr.i, align 16
  store float %23, ptr %nearPlane.addr.i, align 4
  store float %24, ptr %pixelsPerUnit.addr.i, align 4
  %25 = load float, ptr %error.addr.i, align 4
  %26 = load float, ptr %pixelsPerUnit.addr.i, align 4
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %25, %26
  %27 = load <4 x float>, ptr %sphere.addr.i, align 16
  %28 = shufflevector <4 x float> %27, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %29 = load <3 x float>, ptr %eye.addr.i, align 16
  store <3 x float> %28, ptr %p.addr.i22, align 16
  store <3 x float> %29, ptr %q.addr.i23, align 16
  %30 = load <3 x float>, ptr %p.addr.i22, align 16
  %31 = load <3 x float>, ptr %q.addr.i23, align 16
  %sub.i24 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %30, %31
  store <3 x float> %sub.i24, ptr %v.addr.i, align 16
  %32 = load <3 x float>, ptr %v.addr.i, align 16
  %33 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %32, <3 x float> %33)
  %34 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %35 = load <4 x float>, ptr %sphere.addr.i, align 16
  %36 = extractelement <4 x float> %35, i32 3
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %34, %36
  %37 = load float, ptr %nearPlane.addr.i, align 4
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub.i, float %37)
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i, %elt.max.i
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn ole float %div.i, 1.000000e+00
  br i1 %cmp2, label %if.then3, label %if.end4

if.then3:                                         ; preds = %if.end
  store i1 false, ptr %retval, align 4
  br label %return

if.end4:                                          ; preds = %if.end
  %sphere5 = getelementptr inbounds nuw %struct.Meshlet, ptr %m, i32 0, i32 0
  %38 = load <4 x float>, ptr %sphere5, align 1
  %39 = shufflevector <4 x float> %38, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %40 = load <3 x float>, ptr %eye.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %39, %40
  store <3 x float> %sub, ptr %view, align 16
  %41 = load <3 x float>, ptr %view, align 16
  %cone = getelementptr inbounds nuw %struct.Meshlet, ptr %m, i32 0, i32 1
  %42 = load <4 x float>, ptr %cone, align 1
  %43 = shufflevector <4 x float> %42, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %41, <3 x float> %43)
  %cone6 = getelementptr inbounds nuw %struct.Meshlet, ptr %m, i32 0, i32 1
  %44 = load <4 x float>, ptr %cone6, align 1
  %45 = extractelement <4 x float> %44, i32 3
  %46 = load <3 x float>, ptr %view, align 16
  store <3 x float> %46, ptr %v.addr.i28, align 16
  %47 = load <3 x float>, ptr %v.addr.i28, align 16
  %48 = load <3 x float>, ptr %v.addr.i28, align 16
  %hlsl.dot.i29 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %47, <3 x float> %48)
  %49 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i29)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %45, %49
  %sphere8 = getelementptr inbounds nuw %struct.Meshlet, ptr %m, i32 0, i32 0
  %50 = load <4 x float>, ptr %sphere8, align 1
  %51 = extractelement <4 x float> %50, i32 3
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, %51
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot, %add
  store i1 %cmp9, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end4, %if.then3, %if.then
  %52 = load i1, ptr %retval, align 4
  ret i1 %52
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i1 @_Z13wantsTriangleA3_Dv4_fDv2_fb(ptr noundef byval([3 x <4 x float>]) align 16 %corners, <2 x float> noundef nofpclass(nan inf) %viewport, i1 noundef %twoSided) #0 {
entry:
  %a.addr.i = alloca <2 x float>, align 8
  %b.addr.i = alloca <2 x float>, align 8
  %p.addr.i = alloca <2 x float>, align 8
  %retval = alloca i1, align 4
  %viewport.addr = alloca <2 x float>, align 8
  %twoSided.addr = alloca i32, align 4
  %behind = alloca i32, align 4
  %i = alloca i32, align 4
  %screen = alloca [3 x <2 x float>], align 8
  %j = alloca i32, align 4
  %area = alloca float, align 4
  %low = alloca <2 x float>, align 8
  %high = alloca <2 x float>, align 8
  store <2 x float> %viewport, ptr %viewport.addr, align 8
  %storedv = zext i1 %twoSided to i32
  store i32 %storedv, ptr %twoSided.addr, align 4
  store i32 0, ptr %behind, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 %1
  %2 = load <4 x float>, ptr %arrayidx, align 16
  %3 = extractelement <4 x float> %2, i32 3
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn ole float %3, 0.000000e+00
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %4 = load i32, ptr %behind, align 4
  %inc = add i32 %4, 1
  store i32 %inc, ptr %behind, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %5 = load i32, ptr %i, align 4
  %inc2 = add nsw i32 %5, 1
  store i32 %inc2, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  %6 = load i32, ptr %behind, align 4
  %cmp3 = icmp ugt i32 %6, 0
  br i1 %cmp3, label %if.then4, label %if.end6

if.then4:                                         ; preds = %for.end
  %7 = load i32, ptr %behind, align 4
  %cmp5 = icmp ult i32 %7, 3
  store i1 %cmp5, ptr %retval, align 4
  br label %return

if.end6:                                          ; preds = %for.end
  store i32 0, ptr %j, align 4
  br label %for.cond7

for.cond7:                                        ; preds = %for.inc14, %if.end6
  %8 = load i32, ptr %j, align 4
  %cmp8 = icmp slt i32 %8, 3
  br i1 %cmp8, label %for.body9, label %for.end16

for.body9:                                        ; preds = %for.cond7
  %9 = load i32, ptr %j, align 4
  %arrayidx10 = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 %9
  %10 = load <4 x float>, ptr %arrayidx10, align 16
  %11 = shufflevector <4 x float> %10, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %12 = load i32, ptr %j, align 4
  %arrayidx11 = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 %12
  %13 = load <4 x float>, ptr %arrayidx11, align 16
  %14 = extractelement <4 x float> %13, i32 3
  %splat.splatinsert = insertelement <2 x float> poison, float %14, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %11, %splat.splat
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div, splat (float 5.000000e-01)
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float 5.000000e-01)
  %15 = load <2 x float>, ptr %viewport.addr, align 8
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add, %15
  %16 = load i32, ptr %j, align 4
  %arrayidx13 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 %16
  store <2 x float> %mul12, ptr %arrayidx13, align 8
  br label %for.inc14

for.inc14:                                        ; preds = %for.body9
  %17 = load i32, ptr %j, align 4
  %inc15 = add nsw i32 %17, 1
  store i32 %inc15, ptr %j, align 4
  br label %for.cond7, !llvm.loop !7

for.end16:                                        ; preds = %for.cond7
  %arrayidx17 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 0
  %18 = load <2 x float>, ptr %arrayidx17, align 8
  %arrayidx18 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 1
  %19 = load <2 x float>, ptr %arrayidx18, align 8
  %arrayidx19 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 2
  %20 = load <2 x float>, ptr %arrayidx19, align 8
  store <2 x float> %18, ptr %a.addr.i, align 8
  store <2 x float> %19, ptr %b.addr.i, align 8
  store <2 x float> %20, ptr %p.addr.i, align 8
  %21 = load <2 x float>, ptr %b.addr.i, align 8
  %22 = extractelement <2 x float> %21, i32 0
  %23 = load <2 x float>, ptr %a.addr.i, align 8
  %24 = extractelement <2 x float> %23, i32 0
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %22, %24
  %25 = load <2 x float>, ptr %p.addr.i, align 8
  %26 = extractelement <2 x float> %25, i32 1
  %27 = load <2 x float>, ptr %a.addr.i, align 8
  %28 = extractelement <2 x float> %27, i32 1
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %26, %28
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %29 = load <2 x float>, ptr %b.addr.i, align 8
  %30 = extractelement <2 x float> %29, i32 1
  %31 = load <2 x float>, ptr %a.addr.i, align 8
  %32 = extractelement <2 x float> %31, i32 1
  %sub2.i = fsub reassoc nnan ninf nsz arcp afn float %30, %32
  %33 = load <2 x float>, ptr %p.addr.i, align 8
  %34 = extractelement <2 x float> %33, i32 0
  %35 = load <2 x float>, ptr %a.addr.i, align 8
  %36 = extractelement <2 x float> %35, i32 0
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float %34, %36
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i, %sub3.i
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i, %mul4.i
  store float %sub5.i, ptr %area, align 4
  %37 = load float, ptr %area, align 4
  %cmp20 = fcmp reassoc nnan ninf nsz arcp afn oeq float %37, 0.000000e+00
  br i1 %cmp20, label %if.then22, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.end16
  %38 = load i32, ptr %twoSided.addr, align 4
  %loadedv = trunc i32 %38 to i1
  br i1 %loadedv, label %if.end23, label %land.lhs.true

land.lhs.true:                                    ; preds = %lor.lhs.false
  %39 = load float, ptr %area, align 4
  %cmp21 = fcmp reassoc nnan ninf nsz arcp afn olt float %39, 0.000000e+00
  br i1 %cmp21, label %if.then22, label %if.end23

if.then22:                                        ; preds = %land.lhs.true, %for.end16
  store i1 false, ptr %retval, align 4
  br label %return

if.end23:                                         ; preds = %land.lhs.true, %lor.lhs.false
  %arrayidx24 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 0
  %40 = load <2 x float>, ptr %arrayidx24, align 8
  %arrayidx25 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 1
  %41 = load <2 x float>, ptr %arrayidx25, align 8
  %arrayidx26 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 2
  %42 = load <2 x float>, ptr %arrayidx26, align 8
  %elt.min = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %41, <2 x float> %42)
  %elt.min27 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %40, <2 x float> %elt.min)
  store <2 x float> %elt.min27, ptr %low, align 8
  %arrayidx28 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 0
  %43 = load <2 x float>, ptr %arrayidx28, align 8
  %arrayidx29 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 1
  %44 = load <2 x float>, ptr %arrayidx29, align 8
  %arrayidx30 = getelementptr inbounds [3 x <2 x float>], ptr %screen, i32 0, i32 2
  %45 = load <2 x float>, ptr %arrayidx30, align 8
  %elt.max = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %44, <2 x float> %45)
  %elt.max31 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %43, <2 x float> %elt.max)
  store <2 x float> %elt.max31, ptr %high, align 8
  %46 = load <2 x float>, ptr %high, align 8
  %47 = extractelement <2 x float> %46, i32 0
  %cmp32 = fcmp reassoc nnan ninf nsz arcp afn olt float %47, 0.000000e+00
  br i1 %cmp32, label %if.then39, label %lor.lhs.false33

lor.lhs.false33:                                  ; preds = %if.end23
  %48 = load <2 x float>, ptr %high, align 8
  %49 = extractelement <2 x float> %48, i32 1
  %cmp34 = fcmp reassoc nnan ninf nsz arcp afn olt float %49, 0.000000e+00
  br i1 %cmp34, label %if.then39, label %lor.lhs.false35

lor.lhs.false35:                                  ; preds = %lor.lhs.false33
  %50 = load <2 x float>, ptr %low, align 8
  %51 = extractelement <2 x float> %50, i32 0
  %52 = load <2 x float>, ptr %viewport.addr, align 8
  %53 = extractelement <2 x float> %52, i32 0
  %cmp36 = fcmp reassoc nnan ninf nsz arcp afn ogt float %51, %53
  br i1 %cmp36, label %if.then39, label %lor.lhs.false37

lor.lhs.false37:                                  ; preds = %lor.lhs.false35
  %54 = load <2 x float>, ptr %low, align 8
  %55 = extractelement <2 x float> %54, i32 1
  %56 = load <2 x float>, ptr %viewport.addr, align 8
  %57 = extractelement <2 x float> %56, i32 1
  %cmp38 = fcmp reassoc nnan ninf nsz arcp afn ogt float %55, %57
  br i1 %cmp38, label %if.then39, label %if.end40

if.then39:                                        ; preds = %lor.lhs.false37, %lor.lhs.false35, %lor.lhs.false33, %if.end23
  store i1 false, ptr %retval, align 4
  br label %return

if.end40:                                         ; preds = %lor.lhs.false37
  %58 = load <2 x float>, ptr %low, align 8
  %59 = extractelement <2 x float> %58, i32 0
  %60 = call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %59)
  %61 = load <2 x float>, ptr %high, align 8
  %62 = extractelement <2 x float> %61, i32 0
  %63 = call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %62)
  %cmp41 = fcmp reassoc nnan ninf nsz arcp afn une float %60, %63
  br i1 %cmp41, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %if.end40
  %64 = load <2 x float>, ptr %low, align 8
  %65 = extractelement <2 x float> %64, i32 1
  %66 = call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %65)
  %67 = load <2 x float>, ptr %high, align 8
  %68 = extractelement <2 x float> %67, i32 1
  %69 = call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %68)
  %cmp42 = fcmp reassoc nnan ninf nsz arcp afn une float %66, %69
  br label %land.end

land.end:                                         ; preds = %land.rhs, %if.end40
  %70 = phi i1 [ false, %if.end40 ], [ %cmp42, %land.rhs ]
  store i1 %70, ptr %retval, align 4
  br label %return

return:                                           ; preds = %land.end, %if.then39, %if.then22, %if.then4
  %71 = load i1, ptr %retval, align 4
  ret i1 %71
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.roundeven.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z12barycentricsA3_Dv4_fDv2_fS1_(ptr dead_on_unwind noalias writable sret(%struct.Barycentrics) align 1 %agg.result, ptr noundef byval([3 x <4 x float>]) align 16 %corners, <2 x float> noundef nofpclass(nan inf) %pixel, <2 x float> noundef nofpclass(nan inf) %viewport) #0 {
entry:
  %a.addr.i16.i95 = alloca <2 x float>, align 8
  %b.addr.i17.i96 = alloca <2 x float>, align 8
  %p.addr.i18.i97 = alloca <2 x float>, align 8
  %a.addr.i6.i98 = alloca <2 x float>, align 8
  %b.addr.i7.i99 = alloca <2 x float>, align 8
  %p.addr.i8.i100 = alloca <2 x float>, align 8
  %a.addr.i.i101 = alloca <2 x float>, align 8
  %b.addr.i.i102 = alloca <2 x float>, align 8
  %p.addr.i.i103 = alloca <2 x float>, align 8
  %a.addr.i104 = alloca <2 x float>, align 8
  %b.addr.i105 = alloca <2 x float>, align 8
  %c.addr.i106 = alloca <2 x float>, align 8
  %inverseW.addr.i107 = alloca <3 x float>, align 16
  %p.addr.i108 = alloca <2 x float>, align 8
  %w.i109 = alloca <3 x float>, align 16
  %a.addr.i16.i50 = alloca <2 x float>, align 8
  %b.addr.i17.i51 = alloca <2 x float>, align 8
  %p.addr.i18.i52 = alloca <2 x float>, align 8
  %a.addr.i6.i53 = alloca <2 x float>, align 8
  %b.addr.i7.i54 = alloca <2 x float>, align 8
  %p.addr.i8.i55 = alloca <2 x float>, align 8
  %a.addr.i.i56 = alloca <2 x float>, align 8
  %b.addr.i.i57 = alloca <2 x float>, align 8
  %p.addr.i.i58 = alloca <2 x float>, align 8
  %a.addr.i59 = alloca <2 x float>, align 8
  %b.addr.i60 = alloca <2 x float>, align 8
  %c.addr.i61 = alloca <2 x float>, align 8
  %inverseW.addr.i62 = alloca <3 x float>, align 16
  %p.addr.i63 = alloca <2 x float>, align 8
  %w.i64 = alloca <3 x float>, align 16
  %a.addr.i16.i = alloca <2 x float>, align 8
  %b.addr.i17.i = alloca <2 x float>, align 8
  %p.addr.i18.i = alloca <2 x float>, align 8
  %a.addr.i6.i = alloca <2 x float>, align 8
  %b.addr.i7.i = alloca <2 x float>, align 8
  %p.addr.i8.i = alloca <2 x float>, align 8
  %a.addr.i.i = alloca <2 x float>, align 8
  %b.addr.i.i = alloca <2 x float>, align 8
  %p.addr.i.i = alloca <2 x float>, align 8
  %a.addr.i = alloca <2 x float>, align 8
  %b.addr.i = alloca <2 x float>, align 8
  %c.addr.i = alloca <2 x float>, align 8
  %inverseW.addr.i = alloca <3 x float>, align 16
  %p.addr.i = alloca <2 x float>, align 8
  %w.i = alloca <3 x float>, align 16
  %pixel.addr = alloca <2 x float>, align 8
  %viewport.addr = alloca <2 x float>, align 8
  %inverseW = alloca <3 x float>, align 16
  %a = alloca <2 x float>, align 8
  %b = alloca <2 x float>, align 8
  %c = alloca <2 x float>, align 8
  %pixelSize = alloca <2 x float>, align 8
  %p = alloca <2 x float>, align 8
  %here = alloca <3 x float>, align 16
  %ref.tmp = alloca <3 x float>, align 16
  %ref.tmp29 = alloca <3 x float>, align 16
  %ref.tmp32 = alloca <3 x float>, align 16
  %ref.tmp40 = alloca <3 x float>, align 16
  %ref.tmp43 = alloca <3 x float>, align 16
  %ref.tmp46 = alloca <3 x float>, align 16
  store <2 x float> %pixel, ptr %pixel.addr, align 8
  store <2 x float> %viewport, ptr %viewport.addr, align 8
  %arrayidx = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 0
  %0 = load <4 x float>, ptr %arrayidx, align 16
  %1 = extractelement <4 x float> %0, i32 3
  %vecinit = insertelement <3 x float> poison, float %1, i32 0
  %arrayidx1 = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 1
  %2 = load <4 x float>, ptr %arrayidx1, align 16
  %3 = extractelement <4 x float> %2, i32 3
  %vecinit2 = insertelement <3 x float> %vecinit, float %3, i32 1
  %arrayidx3 = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 2
  %4 = load <4 x float>, ptr %arrayidx3, align 16
  %5 = extractelement <4 x float> %4, i32 3
  %vecinit4 = insertelement <3 x float> %vecinit2, float %5, i32 2
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %vecinit4
  store <3 x float> %div, ptr %inverseW, align 16
  %arrayidx5 = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 0
  %6 = load <4 x float>, ptr %arrayidx5, align 16
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %8 = load <3 x float>, ptr %inverseW, align 16
  %9 = extractelement <3 x float> %8, i32 0
  %splat.splatinsert = insertelement <2 x float> poison, float %9, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %7, %splat.splat
  store <2 x float> %mul, ptr %a, align 8
  %arrayidx6 = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 1
  %10 = load <4 x float>, ptr %arrayidx6, align 16
  %11 = shufflevector <4 x float> %10, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %12 = load <3 x float>, ptr %inverseW, align 16
  %13 = extractelement <3 x float> %12, i32 1
  %splat.splatinsert7 = insertelement <2 x float> poison, float %13, i64 0
  %splat.splat8 = shufflevector <2 x float> %splat.splatinsert7, <2 x float> poison, <2 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %11, %splat.splat8
  store <2 x float> %mul9, ptr %b, align 8
  %arrayidx10 = getelementptr inbounds [3 x <4 x float>], ptr %corners, i32 0, i32 2
  %14 = load <4 x float>, ptr %arrayidx10, align 16
  %15 = shufflevector <4 x float> %14, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %16 = load <3 x float>, ptr %inverseW, align 16
  %17 = extractelement <3 x float> %16, i32 2
  %splat.splatinsert11 = insertelement <2 x float> poison, float %17, i64 0
  %splat.splat12 = shufflevector <2 x float> %splat.splatinsert11, <2 x float> poison, <2 x i32> zeroinitializer
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %15, %splat.splat12
  store <2 x float> %mul13, ptr %c, align 8
  %18 = load <2 x float>, ptr %viewport.addr, align 8
  %div14 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> splat (float 2.000000e+00), %18
  store <2 x float> %div14, ptr %pixelSize, align 8
  %19 = load <2 x float>, ptr %pixel.addr, align 8
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %19, splat (float 5.000000e-01)
  %20 = load <2 x float>, ptr %pixelSize, align 8
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add, %20
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul15, splat (float 1.000000e+00)
  store <2 x float> %sub, ptr %p, align 8
  %21 = load <2 x float>, ptr %a, align 8
  %22 = load <2 x float>, ptr %b, align 8
  %23 = load <2 x float>, ptr %c, align 8
  %24 = load <3 x float>, ptr %inverseW, align 16
  %25 = load <2 x float>, ptr %p, align 8
  store <2 x float> %21, ptr %a.addr.i104, align 8
  store <2 x float> %22, ptr %b.addr.i105, align 8
  store <2 x float> %23, ptr %c.addr.i106, align 8
  store <3 x float> %24, ptr %inverseW.addr.i107, align 16
  store <2 x float> %25, ptr %p.addr.i108, align 8
  %26 = load <2 x float>, ptr %b.addr.i105, align 8
  %27 = load <2 x float>, ptr %c.addr.i106, align 8
  %28 = load <2 x float>, ptr %p.addr.i108, align 8
  store <2 x float> %26, ptr %a.addr.i16.i95, align 8
  store <2 x float> %27, ptr %b.addr.i17.i96, align 8
  store <2 x float> %28, ptr %p.addr.i18.i97, align 8
  %29 = load <2 x float>, ptr %b.addr.i17.i96, align 8
  %30 = extractelement <2 x float> %29, i32 0
  %31 = load <2 x float>, ptr %a.addr.i16.i95, align 8
  %32 = extractelement <2 x float> %31, i32 0
  %sub.i19.i110 = fsub reassoc nnan ninf nsz arcp afn float %30, %32
  %33 = load <2 x float>, ptr %p.addr.i18.i97, align 8
  %34 = extractelement <2 x float> %33, i32 1
  %35 = load <2 x float>, ptr %a.addr.i16.i95, align 8
  %36 = extractelement <2 x float> %35, i32 1
  %sub1.i20.i111 = fsub reassoc nnan ninf nsz arcp afn float %34, %36
  %mul.i21.i112 = fmul reassoc nnan ninf nsz arcp afn float %sub.i19.i110, %sub1.i20.i111
  %37 = load <2 x float>, ptr %b.addr.i17.i96, align 8
  %38 = extractelement <2 x float> %37, i32 1
  %39 = load <2 x float>, ptr %a.addr.i16.i95, align 8
  %40 = extractelement <2 x float> %39, i32 1
  %sub2.i22.i113 = fsub reassoc nnan ninf nsz arcp afn float %38, %40
  %41 = load <2 x float>, ptr %p.addr.i18.i97, align 8
  %42 = extractelement <2 x float> %41, i32 0
  %43 = load <2 x float>, ptr %a.addr.i16.i95, align 8
  %44 = extractelement <2 x float> %43, i32 0
  %sub3.i23.i114 = fsub reassoc nnan ninf nsz arcp afn float %42, %44
  %mul4.i24.i115 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i22.i113, %sub3.i23.i114
  %sub5.i25.i116 = fsub reassoc nnan ninf nsz arcp afn float %mul.i21.i112, %mul4.i24.i115
  %45 = load <2 x float>, ptr %c.addr.i106, align 8
  %46 = load <2 x float>, ptr %a.addr.i104, align 8
  %47 = load <2 x float>, ptr %p.addr.i108, align 8
  store <2 x float> %45, ptr %a.addr.i6.i98, align 8
  store <2 x float> %46, ptr %b.addr.i7.i99, align 8
  store <2 x float> %47, ptr %p.addr.i8.i100, align 8
  %48 = load <2 x float>, ptr %b.addr.i7.i99, align 8
  %49 = extractelement <2 x float> %48, i32 0
  %50 = load <2 x float>, ptr %a.addr.i6.i98, align 8
  %51 = extractelement <2 x float> %50, i32 0
  %sub.i9.i117 = fsub reassoc nnan ninf nsz arcp afn float %49, %51
  %52 = load <2 x float>, ptr %p.addr.i8.i100, align 8
  %53 = extractelement <2 x float> %52, i32 1
  %54 = load <2 x float>, ptr %a.addr.i6.i98, align 8
  %55 = extractelement <2 x float> %54, i32 1
  %sub1.i10.i118 = fsub reassoc nnan ninf nsz arcp afn float %53, %55
  %mul.i11.i119 = fmul reassoc nnan ninf nsz arcp afn float %sub.i9.i117, %sub1.i10.i118
  %56 = load <2 x float>, ptr %b.addr.i7.i99, align 8
  %57 = extractelement <2 x float> %56, i32 1
  %58 = load <2 x float>, ptr %a.addr.i6.i98, align 8
  %59 = extractelement <2 x float> %58, i32 1
  %sub2.i12.i120 = fsub reassoc nnan ninf nsz arcp afn float %57, %59
  %60 = load <2 x float>, ptr %p.addr.i8.i100, align 8
  %61 = extractelement <2 x float> %60, i32 0
  %62 = load <2 x float>, ptr %a.addr.i6.i98, align 8
  %63 = extractelement <2 x float> %62, i32 0
  %sub3.i13.i121 = fsub reassoc nnan ninf nsz arcp afn float %61, %63
  %mul4.i14.i122 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i12.i120, %sub3.i13.i121
  %sub5.i15.i123 = fsub reassoc nnan ninf nsz arcp afn float %mul.i11.i119, %mul4.i14.i122
  %64 = load <2 x float>, ptr %a.addr.i104, align 8
  %65 = load <2 x float>, ptr %b.addr.i105, align 8
  %66 = load <2 x float>, ptr %p.addr.i108, align 8
  store <2 x float> %64, ptr %a.addr.i.i101, align 8
  store <2 x float> %65, ptr %b.addr.i.i102, align 8
  store <2 x float> %66, ptr %p.addr.i.i103, align 8
  %67 = load <2 x float>, ptr %b.addr.i.i102, align 8
  %68 = extractelement <2 x float> %67, i32 0
  %69 = load <2 x float>, ptr %a.addr.i.i101, align 8
  %70 = extractelement <2 x float> %69, i32 0
  %sub.i.i124 = fsub reassoc nnan ninf nsz arcp afn float %68, %70
  %71 = load <2 x float>, ptr %p.addr.i.i103, align 8
  %72 = extractelement <2 x float> %71, i32 1
  %73 = load <2 x float>, ptr %a.addr.i.i101, align 8
  %74 = extractelement <2 x float> %73, i32 1
  %sub1.i.i125 = fsub reassoc nnan ninf nsz arcp afn float %72, %74
  %mul.i.i126 = fmul reassoc nnan ninf nsz arcp afn float %sub.i.i124, %sub1.i.i125
  %75 = load <2 x float>, ptr %b.addr.i.i102, align 8
  %76 = extractelement <2 x float> %75, i32 1
  %77 = load <2 x float>, ptr %a.addr.i.i101, align 8
  %78 = extractelement <2 x float> %77, i32 1
  %sub2.i.i127 = fsub reassoc nnan ninf nsz arcp afn float %76, %78
  %79 = load <2 x float>, ptr %p.addr.i.i103, align 8
  %80 = extractelement <2 x float> %79, i32 0
  %81 = load <2 x float>, ptr %a.addr.i.i101, align 8
  %82 = extractelement <2 x float> %81, i32 0
  %sub3.i.i128 = fsub reassoc nnan ninf nsz arcp afn float %80, %82
  %mul4.i.i129 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i.i127, %sub3.i.i128
  %sub5.i.i130 = fsub reassoc nnan ninf nsz arcp afn float %mul.i.i126, %mul4.i.i129
  %vecinit.i131 = insertelement <3 x float> poison, float %sub5.i25.i116, i32 0
  %vecinit3.i132 = insertelement <3 x float> %vecinit.i131, float %sub5.i15.i123, i32 1
  %vecinit4.i133 = insertelement <3 x float> %vecinit3.i132, float %sub5.i.i130, i32 2
  %83 = load <3 x float>, ptr %inverseW.addr.i107, align 16
  %mul.i134 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i133, %83
  store <3 x float> %mul.i134, ptr %w.i109, align 16
  %84 = load <3 x float>, ptr %w.i109, align 16
  %85 = load <3 x float>, ptr %w.i109, align 16
  %86 = extractelement <3 x float> %85, i32 0
  %87 = load <3 x float>, ptr %w.i109, align 16
  %88 = extractelement <3 x float> %87, i32 1
  %add.i135 = fadd reassoc nnan ninf nsz arcp afn float %86, %88
  %89 = load <3 x float>, ptr %w.i109, align 16
  %90 = extractelement <3 x float> %89, i32 2
  %add5.i136 = fadd reassoc nnan ninf nsz arcp afn float %add.i135, %90
  %splat.splatinsert.i137 = insertelement <3 x float> poison, float %add5.i136, i64 0
  %splat.splat.i138 = shufflevector <3 x float> %splat.splatinsert.i137, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i139 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %84, %splat.splat.i138
  store <3 x float> %div.i139, ptr %here, align 16
  %91 = load <3 x float>, ptr %here, align 16
  %vecext = extractelement <3 x float> %91, i64 0
  %vecinit16 = insertelement <4 x float> poison, float %vecext, i32 0
  %92 = load <3 x float>, ptr %here, align 16
  %vecext17 = extractelement <3 x float> %92, i64 1
  %vecinit18 = insertelement <4 x float> %vecinit16, float %vecext17, i32 1
  %93 = load <3 x float>, ptr %here, align 16
  %vecext19 = extractelement <3 x float> %93, i64 2
  %vecinit20 = insertelement <4 x float> %vecinit18, float %vecext19, i32 2
  %vecinit21 = insertelement <4 x float> %vecinit20, float 0.000000e+00, i32 3
  %weights = getelementptr inbounds nuw %struct.Barycentrics, ptr %agg.result, i32 0, i32 0
  store <4 x float> %vecinit21, ptr %weights, align 1
  %94 = load <2 x float>, ptr %a, align 8
  %95 = load <2 x float>, ptr %b, align 8
  %96 = load <2 x float>, ptr %c, align 8
  %97 = load <3 x float>, ptr %inverseW, align 16
  %98 = load <2 x float>, ptr %p, align 8
  %99 = load <2 x float>, ptr %pixelSize, align 8
  %100 = extractelement <2 x float> %99, i32 0
  %vecinit22 = insertelement <2 x float> poison, float %100, i32 0
  %vecinit23 = insertelement <2 x float> %vecinit22, float 0.000000e+00, i32 1
  %add24 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %98, %vecinit23
  store <2 x float> %94, ptr %a.addr.i59, align 8
  store <2 x float> %95, ptr %b.addr.i60, align 8
  store <2 x float> %96, ptr %c.addr.i61, align 8
  store <3 x float> %97, ptr %inverseW.addr.i62, align 16
  store <2 x float> %add24, ptr %p.addr.i63, align 8
  %101 = load <2 x float>, ptr %b.addr.i60, align 8
  %102 = load <2 x float>, ptr %c.addr.i61, align 8
  %103 = load <2 x float>, ptr %p.addr.i63, align 8
  store <2 x float> %101, ptr %a.addr.i16.i50, align 8
  store <2 x float> %102, ptr %b.addr.i17.i51, align 8
  store <2 x float> %103, ptr %p.addr.i18.i52, align 8
  %104 = load <2 x float>, ptr %b.addr.i17.i51, align 8
  %105 = extractelement <2 x float> %104, i32 0
  %106 = load <2 x float>, ptr %a.addr.i16.i50, align 8
  %107 = extractelement <2 x float> %106, i32 0
  %sub.i19.i65 = fsub reassoc nnan ninf nsz arcp afn float %105, %107
  %108 = load <2 x float>, ptr %p.addr.i18.i52, align 8
  %109 = extractelement <2 x float> %108, i32 1
  %110 = load <2 x float>, ptr %a.addr.i16.i50, align 8
  %111 = extractelement <2 x float> %110, i32 1
  %sub1.i20.i66 = fsub reassoc nnan ninf nsz arcp afn float %109, %111
  %mul.i21.i67 = fmul reassoc nnan ninf nsz arcp afn float %sub.i19.i65, %sub1.i20.i66
  %112 = load <2 x float>, ptr %b.addr.i17.i51, align 8
  %113 = extractelement <2 x float> %112, i32 1
  %114 = load <2 x float>, ptr %a.addr.i16.i50, align 8
  %115 = extractelement <2 x float> %114, i32 1
  %sub2.i22.i68 = fsub reassoc nnan ninf nsz arcp afn float %113, %115
  %116 = load <2 x float>, ptr %p.addr.i18.i52, align 8
  %117 = extractelement <2 x float> %116, i32 0
  %118 = load <2 x float>, ptr %a.addr.i16.i50, align 8
  %119 = extractelement <2 x float> %118, i32 0
  %sub3.i23.i69 = fsub reassoc nnan ninf nsz arcp afn float %117, %119
  %mul4.i24.i70 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i22.i68, %sub3.i23.i69
  %sub5.i25.i71 = fsub reassoc nnan ninf nsz arcp afn float %mul.i21.i67, %mul4.i24.i70
  %120 = load <2 x float>, ptr %c.addr.i61, align 8
  %121 = load <2 x float>, ptr %a.addr.i59, align 8
  %122 = load <2 x float>, ptr %p.addr.i63, align 8
  store <2 x float> %120, ptr %a.addr.i6.i53, align 8
  store <2 x float> %121, ptr %b.addr.i7.i54, align 8
  store <2 x float> %122, ptr %p.addr.i8.i55, align 8
  %123 = load <2 x float>, ptr %b.addr.i7.i54, align 8
  %124 = extractelement <2 x float> %123, i32 0
  %125 = load <2 x float>, ptr %a.addr.i6.i53, align 8
  %126 = extractelement <2 x float> %125, i32 0
  %sub.i9.i72 = fsub reassoc nnan ninf nsz arcp afn float %124, %126
  %127 = load <2 x float>, ptr %p.addr.i8.i55, align 8
  %128 = extractelement <2 x float> %127, i32 1
  %129 = load <2 x float>, ptr %a.addr.i6.i53, align 8
  %130 = extractelement <2 x float> %129, i32 1
  %sub1.i10.i73 = fsub reassoc nnan ninf nsz arcp afn float %128, %130
  %mul.i11.i74 = fmul reassoc nnan ninf nsz arcp afn float %sub.i9.i72, %sub1.i10.i73
  %131 = load <2 x float>, ptr %b.addr.i7.i54, align 8
  %132 = extractelement <2 x float> %131, i32 1
  %133 = load <2 x float>, ptr %a.addr.i6.i53, align 8
  %134 = extractelement <2 x float> %133, i32 1
  %sub2.i12.i75 = fsub reassoc nnan ninf nsz arcp afn float %132, %134
  %135 = load <2 x float>, ptr %p.addr.i8.i55, align 8
  %136 = extractelement <2 x float> %135, i32 0
  %137 = load <2 x float>, ptr %a.addr.i6.i53, align 8
  %138 = extractelement <2 x float> %137, i32 0
  %sub3.i13.i76 = fsub reassoc nnan ninf nsz arcp afn float %136, %138
  %mul4.i14.i77 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i12.i75, %sub3.i13.i76
  %sub5.i15.i78 = fsub reassoc nnan ninf nsz arcp afn float %mul.i11.i74, %mul4.i14.i77
  %139 = load <2 x float>, ptr %a.addr.i59, align 8
  %140 = load <2 x float>, ptr %b.addr.i60, align 8
  %141 = load <2 x float>, ptr %p.addr.i63, align 8
  store <2 x float> %139, ptr %a.addr.i.i56, align 8
  store <2 x float> %140, ptr %b.addr.i.i57, align 8
  store <2 x float> %141, ptr %p.addr.i.i58, align 8
  %142 = load <2 x float>, ptr %b.addr.i.i57, align 8
  %143 = extractelement <2 x float> %142, i32 0
  %144 = load <2 x float>, ptr %a.addr.i.i56, align 8
  %145 = extractelement <2 x float> %144, i32 0
  %sub.i.i79 = fsub reassoc nnan ninf nsz arcp afn float %143, %145
  %146 = load <2 x float>, ptr %p.addr.i.i58, align 8
  %147 = extractelement <2 x float> %146, i32 1
  %148 = load <2 x float>, ptr %a.addr.i.i56, align 8
  %149 = extractelement <2 x float> %148, i32 1
  %sub1.i.i80 = fsub reassoc nnan ninf nsz arcp afn float %147, %149
  %mul.i.i81 = fmul reassoc nnan ninf nsz arcp afn float %sub.i.i79, %sub1.i.i80
  %150 = load <2 x float>, ptr %b.addr.i.i57, align 8
  %151 = extractelement <2 x float> %150, i32 1
  %152 = load <2 x float>, ptr %a.addr.i.i56, align 8
  %153 = extractelement <2 x float> %152, i32 1
  %sub2.i.i82 = fsub reassoc nnan ninf nsz arcp afn float %151, %153
  %154 = load <2 x float>, ptr %p.addr.i.i58, align 8
  %155 = extractelement <2 x float> %154, i32 0
  %156 = load <2 x float>, ptr %a.addr.i.i56, align 8
  %157 = extractelement <2 x float> %156, i32 0
  %sub3.i.i83 = fsub reassoc nnan ninf nsz arcp afn float %155, %157
  %mul4.i.i84 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i.i82, %sub3.i.i83
  %sub5.i.i85 = fsub reassoc nnan ninf nsz arcp afn float %mul.i.i81, %mul4.i.i84
  %vecinit.i86 = insertelement <3 x float> poison, float %sub5.i25.i71, i32 0
  %vecinit3.i87 = insertelement <3 x float> %vecinit.i86, float %sub5.i15.i78, i32 1
  %vecinit4.i88 = insertelement <3 x float> %vecinit3.i87, float %sub5.i.i85, i32 2
  %158 = load <3 x float>, ptr %inverseW.addr.i62, align 16
  %mul.i89 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i88, %158
  store <3 x float> %mul.i89, ptr %w.i64, align 16
  %159 = load <3 x float>, ptr %w.i64, align 16
  %160 = load <3 x float>, ptr %w.i64, align 16
  %161 = extractelement <3 x float> %160, i32 0
  %162 = load <3 x float>, ptr %w.i64, align 16
  %163 = extractelement <3 x float> %162, i32 1
  %add.i90 = fadd reassoc nnan ninf nsz arcp afn float %161, %163
  %164 = load <3 x float>, ptr %w.i64, align 16
  %165 = extractelement <3 x float> %164, i32 2
  %add5.i91 = fadd reassoc nnan ninf nsz arcp afn float %add.i90, %165
  %splat.splatinsert.i92 = insertelement <3 x float> poison, float %add5.i91, i64 0
  %splat.splat.i93 = shufflevector <3 x float> %splat.splatinsert.i92, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i94 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %159, %splat.splat.i93
  %166 = load <3 x float>, ptr %here, align 16
  %sub26 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div.i94, %166
  store <3 x float> %sub26, ptr %ref.tmp, align 16
  %167 = load <3 x float>, ptr %ref.tmp, align 16
  %vecext27 = extractelement <3 x float> %167, i64 0
  %vecinit28 = insertelement <4 x float> poison, float %vecext27, i32 0
  store <3 x float> %sub26, ptr %ref.tmp29, align 16
  %168 = load <3 x float>, ptr %ref.tmp29, align 16
  %vecext30 = extractelement <3 x float> %168, i64 1
  %vecinit31 = insertelement <4 x float> %vecinit28, float %vecext30, i32 1
  store <3 x float> %sub26, ptr %ref.tmp32, align 16
  %169 = load <3 x float>, ptr %ref.tmp32, align 16
  %vecext33 = extractelement <3 x float> %169, i64 2
  %vecinit34 = insertelement <4 x float> %vecinit31, float %vecext33, i32 2
  %vecinit35 = insertelement <4 x float> %vecinit34, float 0.000000e+00, i32 3
  %dx = getelementptr inbounds nuw %struct.Barycentrics, ptr %agg.result, i32 0, i32 1
  store <4 x float> %vecinit35, ptr %dx, align 1
  %170 = load <2 x float>, ptr %a, align 8
  %171 = load <2 x float>, ptr %b, align 8
  %172 = load <2 x float>, ptr %c, align 8
  %173 = load <3 x float>, ptr %inverseW, align 16
  %174 = load <2 x float>, ptr %p, align 8
  %175 = load <2 x float>, ptr %pixelSize, align 8
  %176 = extractelement <2 x float> %175, i32 1
  %vecinit36 = insertelement <2 x float> <float 0.000000e+00, float poison>, float %176, i32 1
  %add37 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %174, %vecinit36
  store <2 x float> %170, ptr %a.addr.i, align 8
  store <2 x float> %171, ptr %b.addr.i, align 8
  store <2 x float> %172, ptr %c.addr.i, align 8
  store <3 x float> %173, ptr %inverseW.addr.i, align 16
  store <2 x float> %add37, ptr %p.addr.i, align 8
  %177 = load <2 x float>, ptr %b.addr.i, align 8
  %178 = load <2 x float>, ptr %c.addr.i, align 8
  %179 = load <2 x float>, ptr %p.addr.i, align 8
  store <2 x float> %177, ptr %a.addr.i16.i, align 8
  store <2 x float> %178, ptr %b.addr.i17.i, align 8
  store <2 x float> %179, ptr %p.addr.i18.i, align 8
  %180 = load <2 x float>, ptr %b.addr.i17.i, align 8
  %181 = extractelement <2 x float> %180, i32 0
  %182 = load <2 x float>, ptr %a.addr.i16.i, align 8
  %183 = extractelement <2 x float> %182, i32 0
  %sub.i19.i = fsub reassoc nnan ninf nsz arcp afn float %181, %183
  %184 = load <2 x float>, ptr %p.addr.i18.i, align 8
  %185 = extractelement <2 x float> %184, i32 1
  %186 = load <2 x float>, ptr %a.addr.i16.i, align 8
  %187 = extractelement <2 x float> %186, i32 1
  %sub1.i20.i = fsub reassoc nnan ninf nsz arcp afn float %185, %187
  %mul.i21.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i19.i, %sub1.i20.i
  %188 = load <2 x float>, ptr %b.addr.i17.i, align 8
  %189 = extractelement <2 x float> %188, i32 1
  %190 = load <2 x float>, ptr %a.addr.i16.i, align 8
  %191 = extractelement <2 x float> %190, i32 1
  %sub2.i22.i = fsub reassoc nnan ninf nsz arcp afn float %189, %191
  %192 = load <2 x float>, ptr %p.addr.i18.i, align 8
  %193 = extractelement <2 x float> %192, i32 0
  %194 = load <2 x float>, ptr %a.addr.i16.i, align 8
  %195 = extractelement <2 x float> %194, i32 0
  %sub3.i23.i = fsub reassoc nnan ninf nsz arcp afn float %193, %195
  %mul4.i24.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i22.i, %sub3.i23.i
  %sub5.i25.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i21.i, %mul4.i24.i
  %196 = load <2 x float>, ptr %c.addr.i, align 8
  %197 = load <2 x float>, ptr %a.addr.i, align 8
  %198 = load <2 x float>, ptr %p.addr.i, align 8
  store <2 x float> %196, ptr %a.addr.i6.i, align 8
  store <2 x float> %197, ptr %b.addr.i7.i, align 8
  store <2 x float> %198, ptr %p.addr.i8.i, align 8
  %199 = load <2 x float>, ptr %b.addr.i7.i, align 8
  %200 = extractelement <2 x float> %199, i32 0
  %201 = load <2 x float>, ptr %a.addr.i6.i, align 8
  %202 = extractelement <2 x float> %201, i32 0
  %sub.i9.i = fsub reassoc nnan ninf nsz arcp afn float %200, %202
  %203 = load <2 x float>, ptr %p.addr.i8.i, align 8
  %204 = extractelement <2 x float> %203, i32 1
  %205 = load <2 x float>, ptr %a.addr.i6.i, align 8
  %206 = extractelement <2 x float> %205, i32 1
  %sub1.i10.i = fsub reassoc nnan ninf nsz arcp afn float %204, %206
  %mul.i11.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i9.i, %sub1.i10.i
  %207 = load <2 x float>, ptr %b.addr.i7.i, align 8
  %208 = extractelement <2 x float> %207, i32 1
  %209 = load <2 x float>, ptr %a.addr.i6.i, align 8
  %210 = extractelement <2 x float> %209, i32 1
  %sub2.i12.i = fsub reassoc nnan ninf nsz arcp afn float %208, %210
  %211 = load <2 x float>, ptr %p.addr.i8.i, align 8
  %212 = extractelement <2 x float> %211, i32 0
  %213 = load <2 x float>, ptr %a.addr.i6.i, align 8
  %214 = extractelement <2 x float> %213, i32 0
  %sub3.i13.i = fsub reassoc nnan ninf nsz arcp afn float %212, %214
  %mul4.i14.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i12.i, %sub3.i13.i
  %sub5.i15.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i11.i, %mul4.i14.i
  %215 = load <2 x float>, ptr %a.addr.i, align 8
  %216 = load <2 x float>, ptr %b.addr.i, align 8
  %217 = load <2 x float>, ptr %p.addr.i, align 8
  store <2 x float> %215, ptr %a.addr.i.i, align 8
  store <2 x float> %216, ptr %b.addr.i.i, align 8
  store <2 x float> %217, ptr %p.addr.i.i, align 8
  %218 = load <2 x float>, ptr %b.addr.i.i, align 8
  %219 = extractelement <2 x float> %218, i32 0
  %220 = load <2 x float>, ptr %a.addr.i.i, align 8
  %221 = extractelement <2 x float> %220, i32 0
  %sub.i.i = fsub reassoc nnan ninf nsz arcp afn float %219, %221
  %222 = load <2 x float>, ptr %p.addr.i.i, align 8
  %223 = extractelement <2 x float> %222, i32 1
  %224 = load <2 x float>, ptr %a.addr.i.i, align 8
  %225 = extractelement <2 x float> %224, i32 1
  %sub1.i.i = fsub reassoc nnan ninf nsz arcp afn float %223, %225
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i.i, %sub1.i.i
  %226 = load <2 x float>, ptr %b.addr.i.i, align 8
  %227 = extractelement <2 x float> %226, i32 1
  %228 = load <2 x float>, ptr %a.addr.i.i, align 8
  %229 = extractelement <2 x float> %228, i32 1
  %sub2.i.i = fsub reassoc nnan ninf nsz arcp afn float %227, %229
  %230 = load <2 x float>, ptr %p.addr.i.i, align 8
  %231 = extractelement <2 x float> %230, i32 0
  %232 = load <2 x float>, ptr %a.addr.i.i, align 8
  %233 = extractelement <2 x float> %232, i32 0
  %sub3.i.i = fsub reassoc nnan ninf nsz arcp afn float %231, %233
  %mul4.i.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i.i, %sub3.i.i
  %sub5.i.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i.i, %mul4.i.i
  %vecinit.i = insertelement <3 x float> poison, float %sub5.i25.i, i32 0
  %vecinit3.i = insertelement <3 x float> %vecinit.i, float %sub5.i15.i, i32 1
  %vecinit4.i = insertelement <3 x float> %vecinit3.i, float %sub5.i.i, i32 2
  %234 = load <3 x float>, ptr %inverseW.addr.i, align 16
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i, %234
  store <3 x float> %mul.i, ptr %w.i, align 16
  %235 = load <3 x float>, ptr %w.i, align 16
  %236 = load <3 x float>, ptr %w.i, align 16
  %237 = extractelement <3 x float> %236, i32 0
  %238 = load <3 x float>, ptr %w.i, align 16
  %239 = extractelement <3 x float> %238, i32 1
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %237, %239
  %240 = load <3 x float>, ptr %w.i, align 16
  %241 = extractelement <3 x float> %240, i32 2
  %add5.i = fadd reassoc nnan ninf nsz arcp afn float %add.i, %241
  %splat.splatinsert.i = insertelement <3 x float> poison, float %add5.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %235, %splat.splat.i
  %242 = load <3 x float>, ptr %here, align 16
  %sub39 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div.i, %242
  store <3 x float> %sub39, ptr %ref.tmp40, align 16
  %243 = load <3 x float>, ptr %ref.tmp40, align 16
  %vecext41 = extractelement <3 x float> %243, i64 0
  %vecinit42 = insertelement <4 x float> poison, float %vecext41, i32 0
  store <3 x float> %sub39, ptr %ref.tmp43, align 16
  %244 = load <3 x float>, ptr %ref.tmp43, align 16
  %vecext44 = extractelement <3 x float> %244, i64 1
  %vecinit45 = insertelement <4 x float> %vecinit42, float %vecext44, i32 1
  store <3 x float> %sub39, ptr %ref.tmp46, align 16
  %245 = load <3 x float>, ptr %ref.tmp46, align 16
  %vecext47 = extractelement <3 x float> %245, i64 2
  %vecinit48 = insertelement <4 x float> %vecinit45, float %vecext47, i32 2
  %vecinit49 = insertelement <4 x float> %vecinit48, float 0.000000e+00, i32 3
  %dy = getelementptr inbounds nuw %struct.Barycentrics, ptr %agg.result, i32 0, i32 2
  store <4 x float> %vecinit49, ptr %dy, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
!7 = distinct !{!7, !5}
