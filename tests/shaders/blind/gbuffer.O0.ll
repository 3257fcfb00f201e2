; ModuleID = 'blind/gbuffer.hlsl'
source_filename = "blind/gbuffer.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Material = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float, float, float, i32, i32 }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z9packUnormfj(float noundef nofpclass(nan inf) %value, i32 noundef %bits) #0 {
entry:
  %value.addr = alloca float, align 4
  %bits.addr = alloca i32, align 4
  store float %value, ptr %value.addr, align 4
  store i32 %bits, ptr %bits.addr, align 4
  %0 = load float, ptr %value.addr, align 4
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %0)
  %1 = load i32, ptr %bits.addr, align 4
  %shl.mask = and i32 %1, 31
  %shl = shl i32 1, %shl.mask
  %sub = sub i32 %shl, 1
  %conv = uitofp i32 %sub to float
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate, %conv
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, 5.000000e-01
  %conv1 = fptoui float %add to i32
  ret i32 %conv1
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z11unpackUnormjjj(i32 noundef %word, i32 noundef %offset, i32 noundef %bits) #0 {
entry:
  %word.addr = alloca i32, align 4
  %offset.addr = alloca i32, align 4
  %bits.addr = alloca i32, align 4
  %mask = alloca i32, align 4
  store i32 %word, ptr %word.addr, align 4
  store i32 %offset, ptr %offset.addr, align 4
  store i32 %bits, ptr %bits.addr, align 4
  %0 = load i32, ptr %bits.addr, align 4
  %shl.mask = and i32 %0, 31
  %shl = shl i32 1, %shl.mask
  %sub = sub i32 %shl, 1
  store i32 %sub, ptr %mask, align 4
  %1 = load i32, ptr %word.addr, align 4
  %2 = load i32, ptr %offset.addr, align 4
  %shr.mask = and i32 %2, 31
  %shr = lshr i32 %1, %shr.mask
  %3 = load i32, ptr %mask, align 4
  %and = and i32 %shr, %3
  %conv = uitofp i32 %and to float
  %4 = load i32, ptr %mask, align 4
  %conv1 = uitofp i32 %4 to float
  %div = fdiv reassoc nnan ninf nsz arcp afn float %conv, %conv1
  ret float %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z6toSrgbf(float noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca float, align 4
  store float %c, ptr %c.addr, align 4
  %0 = load float, ptr %c.addr, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %0, 0x3F69A5C380000000
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load float, ptr %c.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %1, 0x4029D70A40000000
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load float, ptr %c.addr, align 4
  %3 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %2, float 0x3FDAAAAAA0000000)
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float 0x3FF0E147A0000000, %3
  %sub = fsub reassoc nnan ninf nsz arcp afn float %mul1, 0x3FAC28F5C0000000
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %mul, %cond.true ], [ %sub, %cond.false ]
  ret float %cond
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z8fromSrgbf(float noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca float, align 4
  store float %c, ptr %c.addr, align 4
  %0 = load float, ptr %c.addr, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %0, 0x3FA4B5DCC0000000
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %1 = load float, ptr %c.addr, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %1, 0x4029D70A40000000
  br label %cond.end

cond.false:                                       ; preds = %entry
  %2 = load float, ptr %c.addr, align 4
  %add = fadd reassoc nnan ninf nsz arcp afn float %2, 0x3FAC28F5C0000000
  %div1 = fdiv reassoc nnan ninf nsz arcp afn float %add, 0x3FF0E147A0000000
  %3 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1, float 0x4003333340000000)
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %div, %cond.true ], [ %3, %cond.false ]
  ret float %cond
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <2 x float> @_Z11signNotZeroDv2_f(<2 x float> noundef nofpclass(nan inf) %v) #0 {
entry:
  %v.addr = alloca <2 x float>, align 8
  store <2 x float> %v, ptr %v.addr, align 8
  %0 = load <2 x float>, ptr %v.addr, align 8
  %1 = extractelement <2 x float> %0, i32 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge float %1, 0.000000e+00
  %2 = zext i1 %cmp to i64
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, float 1.000000e+00, float -1.000000e+00
  %vecinit = insertelement <2 x float> poison, float %cond, i32 0
  %3 = load <2 x float>, ptr %v.addr, align 8
  %4 = extractelement <2 x float> %3, i32 1
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn oge float %4, 0.000000e+00
  %5 = zext i1 %cmp1 to i64
  %cond2 = select reassoc nnan ninf nsz arcp afn i1 %cmp1, float 1.000000e+00, float -1.000000e+00
  %vecinit3 = insertelement <2 x float> %vecinit, float %cond2, i32 1
  ret <2 x float> %vecinit3
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <2 x float> @_Z12toOctahedronDv3_f(<3 x float> noundef nofpclass(nan inf) %n) #0 {
entry:
  %v.addr.i = alloca <2 x float>, align 8
  %n.addr = alloca <3 x float>, align 16
  %p = alloca <2 x float>, align 8
  store <3 x float> %n, ptr %n.addr, align 16
  %0 = load <3 x float>, ptr %n.addr, align 16
  %1 = extractelement <3 x float> %0, i32 0
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %1)
  %2 = load <3 x float>, ptr %n.addr, align 16
  %3 = extractelement <3 x float> %2, i32 1
  %elt.abs1 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %3)
  %add = fadd reassoc nnan ninf nsz arcp afn float %elt.abs, %elt.abs1
  %4 = load <3 x float>, ptr %n.addr, align 16
  %5 = extractelement <3 x float> %4, i32 2
  %elt.abs2 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %5)
  %add3 = fadd reassoc nnan ninf nsz arcp afn float %add, %elt.abs2
  %splat.splatinsert = insertelement <3 x float> poison, float %add3, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %6 = load <3 x float>, ptr %n.addr, align 16
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %6, %splat.splat
  store <3 x float> %div, ptr %n.addr, align 16
  %7 = load <3 x float>, ptr %n.addr, align 16
  %8 = extractelement <3 x float> %7, i32 2
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge float %8, 0.000000e+00
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %9 = load <3 x float>, ptr %n.addr, align 16
  %10 = shufflevector <3 x float> %9, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  br label %cond.end

cond.false:                                       ; preds = %entry
  %11 = load <3 x float>, ptr %n.addr, align 16
  %12 = shufflevector <3 x float> %11, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %elt.abs4 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %12)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4
  %13 = load <3 x float>, ptr %n.addr, align 16
  %14 = shufflevector <3 x float> %13, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %14, ptr %v.addr.i, align 8
  %15 = load <2 x float>, ptr %v.addr.i, align 8
  %16 = extractelement <2 x float> %15, i32 0
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn oge float %16, 0.000000e+00
  %17 = zext i1 %cmp.i to i64
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i = insertelement <2 x float> poison, float %cond.i, i32 0
  %18 = load <2 x float>, ptr %v.addr.i, align 8
  %19 = extractelement <2 x float> %18, i32 1
  %cmp1.i = fcmp reassoc nnan ninf nsz arcp afn oge float %19, 0.000000e+00
  %20 = zext i1 %cmp1.i to i64
  %cond2.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i = insertelement <2 x float> %vecinit.i, float %cond2.i, i32 1
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub, %vecinit3.i
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %10, %cond.true ], [ %mul, %cond.false ]
  store <2 x float> %cond, ptr %p, align 8
  %21 = load <2 x float>, ptr %p, align 8
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %21, splat (float 5.000000e-01)
  %add6 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul5, splat (float 5.000000e-01)
  ret <2 x float> %add6
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z14fromOctahedronDv2_f(<2 x float> noundef nofpclass(nan inf) %p) #0 {
entry:
  %v.addr.i = alloca <2 x float>, align 8
  %p.addr = alloca <2 x float>, align 8
  %n = alloca <3 x float>, align 16
  store <2 x float> %p, ptr %p.addr, align 8
  %0 = load <2 x float>, ptr %p.addr, align 8
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %0, splat (float 2.000000e+00)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float 1.000000e+00)
  store <2 x float> %sub, ptr %p.addr, align 8
  %1 = load <2 x float>, ptr %p.addr, align 8
  %vecext = extractelement <2 x float> %1, i64 0
  %vecinit = insertelement <3 x float> poison, float %vecext, i32 0
  %2 = load <2 x float>, ptr %p.addr, align 8
  %vecext1 = extractelement <2 x float> %2, i64 1
  %vecinit2 = insertelement <3 x float> %vecinit, float %vecext1, i32 1
  %3 = load <2 x float>, ptr %p.addr, align 8
  %4 = extractelement <2 x float> %3, i32 0
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %4)
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %elt.abs
  %5 = load <2 x float>, ptr %p.addr, align 8
  %6 = extractelement <2 x float> %5, i32 1
  %elt.abs4 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %6)
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %sub3, %elt.abs4
  %vecinit6 = insertelement <3 x float> %vecinit2, float %sub5, i32 2
  store <3 x float> %vecinit6, ptr %n, align 16
  %7 = load <3 x float>, ptr %n, align 16
  %8 = extractelement <3 x float> %7, i32 2
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %8, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %9 = load <3 x float>, ptr %n, align 16
  %10 = shufflevector <3 x float> %9, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %elt.abs7 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %10)
  %sub8 = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs7
  %11 = load <3 x float>, ptr %n, align 16
  %12 = shufflevector <3 x float> %11, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %12, ptr %v.addr.i, align 8
  %13 = load <2 x float>, ptr %v.addr.i, align 8
  %14 = extractelement <2 x float> %13, i32 0
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn oge float %14, 0.000000e+00
  %15 = zext i1 %cmp.i to i64
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i = insertelement <2 x float> poison, float %cond.i, i32 0
  %16 = load <2 x float>, ptr %v.addr.i, align 8
  %17 = extractelement <2 x float> %16, i32 1
  %cmp1.i = fcmp reassoc nnan ninf nsz arcp afn oge float %17, 0.000000e+00
  %18 = zext i1 %cmp1.i to i64
  %cond2.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i = insertelement <2 x float> %vecinit.i, float %cond2.i, i32 1
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub8, %vecinit3.i
  %19 = extractelement <2 x float> %mul9, i32 0
  store float %19, ptr %n, align 4
  %20 = extractelement <2 x float> %mul9, i32 1
  %21 = getelementptr <3 x float>, ptr %n, i32 0, i32 1
  store float %20, ptr %21, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %22 = load <3 x float>, ptr %n, align 16
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %22)
  ret <3 x float> %hlsl.normalize
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z18packSharedExponentDv3_f(<3 x float> noundef nofpclass(nan inf) %colour) #0 {
entry:
  %v.addr.i14 = alloca float, align 4
  %v.addr.i = alloca <3 x float>, align 16
  %lo.addr.i = alloca float, align 4
  %hi.addr.i = alloca float, align 4
  %colour.addr = alloca <3 x float>, align 16
  %largest = alloca float, align 4
  %exponent = alloca i32, align 4
  %scale = alloca float, align 4
  %m = alloca <3 x i32>, align 16
  store <3 x float> %colour, ptr %colour.addr, align 16
  %0 = load <3 x float>, ptr %colour.addr, align 16
  store <3 x float> %0, ptr %v.addr.i, align 16
  store float 0.000000e+00, ptr %lo.addr.i, align 4
  store float 6.540800e+04, ptr %hi.addr.i, align 4
  %1 = load <3 x float>, ptr %v.addr.i, align 16
  %2 = load float, ptr %lo.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %2, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %3 = load float, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat2.i = shufflevector <3 x float> %splat.splatinsert1.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.clamp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %1, <3 x float> %splat.splat.i, <3 x float> %splat.splat2.i)
  store <3 x float> %hlsl.clamp.i, ptr %colour.addr, align 16
  %4 = load <3 x float>, ptr %colour.addr, align 16
  %5 = extractelement <3 x float> %4, i32 0
  %6 = load <3 x float>, ptr %colour.addr, align 16
  %7 = extractelement <3 x float> %6, i32 1
  %8 = load <3 x float>, ptr %colour.addr, align 16
  %9 = extractelement <3 x float> %8, i32 2
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %7, float %9)
  %elt.max1 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %5, float %elt.max)
  store float %elt.max1, ptr %largest, align 4
  %10 = load float, ptr %largest, align 4
  store float %10, ptr %v.addr.i14, align 4
  %11 = load i32, ptr %v.addr.i14, align 4
  %shr = lshr i32 %11, 23
  %and = and i32 %shr, 255
  %sub = sub nsw i32 %and, 127
  %elt.max3 = call i32 @llvm.smax.i32(i32 %sub, i32 -16)
  %add = add nsw i32 %elt.max3, 16
  store i32 %add, ptr %exponent, align 4
  %12 = load i32, ptr %exponent, align 4
  %sub4 = sub nsw i32 24, %12
  %conv = sitofp i32 %sub4 to float
  %13 = call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %conv)
  store float %13, ptr %scale, align 4
  %14 = load float, ptr %largest, align 4
  %15 = load float, ptr %scale, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %14, %15
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %mul, 5.000000e-01
  %16 = call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %add5)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge float %16, 5.120000e+02
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %17 = load float, ptr %scale, align 4
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %17, 5.000000e-01
  store float %mul6, ptr %scale, align 4
  %18 = load i32, ptr %exponent, align 4
  %inc = add nsw i32 %18, 1
  store i32 %inc, ptr %exponent, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %19 = load <3 x float>, ptr %colour.addr, align 16
  %20 = load float, ptr %scale, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %20, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul7 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %19, %splat.splat
  %add8 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul7, splat (float 5.000000e-01)
  %21 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %add8)
  %conv9 = fptoui <3 x float> %21 to <3 x i32>
  store <3 x i32> %conv9, ptr %m, align 16
  %22 = load <3 x i32>, ptr %m, align 16
  %23 = extractelement <3 x i32> %22, i32 0
  %24 = load <3 x i32>, ptr %m, align 16
  %25 = extractelement <3 x i32> %24, i32 1
  %shl = shl i32 %25, 9
  %or = or i32 %23, %shl
  %26 = load <3 x i32>, ptr %m, align 16
  %27 = extractelement <3 x i32> %26, i32 2
  %shl10 = shl i32 %27, 18
  %or11 = or i32 %or, %shl10
  %28 = load i32, ptr %exponent, align 4
  %shl12 = shl i32 %28, 27
  %or13 = or i32 %or11, %shl12
  ret i32 %or13
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.floor.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z20unpackSharedExponentj(i32 noundef %word) #0 {
entry:
  %word.addr = alloca i32, align 4
  store i32 %word, ptr %word.addr, align 4
  %0 = load i32, ptr %word.addr, align 4
  %and = and i32 %0, 511
  %conv = uitofp i32 %and to float
  %vecinit = insertelement <3 x float> poison, float %conv, i32 0
  %1 = load i32, ptr %word.addr, align 4
  %shr = lshr i32 %1, 9
  %and1 = and i32 %shr, 511
  %conv2 = uitofp i32 %and1 to float
  %vecinit3 = insertelement <3 x float> %vecinit, float %conv2, i32 1
  %2 = load i32, ptr %word.addr, align 4
  %shr4 = lshr i32 %2, 18
  %and5 = and i32 %shr4, 511
  %conv6 = uitofp i32 %and5 to float
  %vecinit7 = insertelement <3 x float> %vecinit3, float %conv6, i32 2
  %3 = load i32, ptr %word.addr, align 4
  %shr8 = lshr i32 %3, 27
  %conv9 = uitofp i32 %shr8 to float
  %sub = fsub reassoc nnan ninf nsz arcp afn float %conv9, 2.400000e+01
  %4 = call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %sub)
  %splat.splatinsert = insertelement <3 x float> poison, float %4, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit7, %splat.splat
  ret <3 x float> %mul
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef <4 x i32> @_Z6encode8Materialf(ptr noundef byval(%struct.Material) align 1 %m, float noundef nofpclass(nan inf) %dither) #0 {
entry:
  %v.addr.i104 = alloca float, align 4
  %v.addr.i = alloca <3 x float>, align 16
  %lo.addr.i = alloca float, align 4
  %hi.addr.i = alloca float, align 4
  %colour.addr.i = alloca <3 x float>, align 16
  %largest.i = alloca float, align 4
  %exponent.i = alloca i32, align 4
  %scale.i = alloca float, align 4
  %m.i = alloca <3 x i32>, align 16
  %v.addr.i.i = alloca <2 x float>, align 8
  %n.addr.i = alloca <3 x float>, align 16
  %p.i = alloca <2 x float>, align 8
  %c.addr.i = alloca float, align 4
  %value.addr.i75 = alloca float, align 4
  %bits.addr.i76 = alloca i32, align 4
  %value.addr.i65 = alloca float, align 4
  %bits.addr.i66 = alloca i32, align 4
  %value.addr.i55 = alloca float, align 4
  %bits.addr.i56 = alloca i32, align 4
  %value.addr.i45 = alloca float, align 4
  %bits.addr.i46 = alloca i32, align 4
  %value.addr.i35 = alloca float, align 4
  %bits.addr.i36 = alloca i32, align 4
  %value.addr.i25 = alloca float, align 4
  %bits.addr.i26 = alloca i32, align 4
  %value.addr.i = alloca float, align 4
  %bits.addr.i = alloca i32, align 4
  %dither.addr = alloca float, align 4
  %texel = alloca <4 x i32>, align 16
  %c = alloca i32, align 4
  %octahedron = alloca <2 x float>, align 8
  %custom = alloca float, align 4
  store float %dither, ptr %dither.addr, align 4
  store <4 x i32> zeroinitializer, ptr %texel, align 16
  store i32 0, ptr %c, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %c, align 4
  %cmp = icmp ult i32 %0, 3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %albedo = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 0
  %1 = load <3 x float>, ptr %albedo, align 1
  %2 = load i32, ptr %c, align 4
  %vecext = extractelement <3 x float> %1, i32 %2
  store float %vecext, ptr %c.addr.i, align 4
  %3 = load float, ptr %c.addr.i, align 4
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ole float %3, 0x3F69A5C380000000
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %for.body
  %4 = load float, ptr %c.addr.i, align 4
  %mul.i86 = fmul reassoc nnan ninf nsz arcp afn float %4, 0x4029D70A40000000
  br label %_Z6toSrgbf.exit

cond.false.i:                                     ; preds = %for.body
  %5 = load float, ptr %c.addr.i, align 4
  %6 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %5, float 0x3FDAAAAAA0000000)
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn float 0x3FF0E147A0000000, %6
  %sub.i85 = fsub reassoc nnan ninf nsz arcp afn float %mul1.i, 0x3FAC28F5C0000000
  br label %_Z6toSrgbf.exit

_Z6toSrgbf.exit:                                  ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn float [ %mul.i86, %cond.true.i ], [ %sub.i85, %cond.false.i ]
  %7 = load float, ptr %dither.addr, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %7, 5.000000e-01
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub, 2.550000e+02
  %add = fadd reassoc nnan ninf nsz arcp afn float %cond.i, %div
  store float %add, ptr %value.addr.i75, align 4
  store i32 8, ptr %bits.addr.i76, align 4
  %8 = load float, ptr %value.addr.i75, align 4
  %hlsl.saturate.i77 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %8)
  %9 = load i32, ptr %bits.addr.i76, align 4
  %shl.mask.i78 = and i32 %9, 31
  %shl.i79 = shl i32 1, %shl.mask.i78
  %sub.i80 = sub i32 %shl.i79, 1
  %conv.i81 = uitofp i32 %sub.i80 to float
  %mul.i82 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i77, %conv.i81
  %add.i83 = fadd reassoc nnan ninf nsz arcp afn float %mul.i82, 5.000000e-01
  %conv1.i84 = fptoui float %add.i83 to i32
  %10 = load i32, ptr %c, align 4
  %mul = mul i32 8, %10
  %shl.mask = and i32 %mul, 31
  %shl = shl i32 %conv1.i84, %shl.mask
  %11 = load <4 x i32>, ptr %texel, align 16
  %12 = extractelement <4 x i32> %11, i32 0
  %or = or i32 %12, %shl
  store i32 %or, ptr %texel, align 4
  br label %for.inc

for.inc:                                          ; preds = %_Z6toSrgbf.exit
  %13 = load i32, ptr %c, align 4
  %inc = add i32 %13, 1
  store i32 %inc, ptr %c, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %occlusion = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 2
  %14 = load float, ptr %occlusion, align 1
  store float %14, ptr %value.addr.i65, align 4
  store i32 8, ptr %bits.addr.i66, align 4
  %15 = load float, ptr %value.addr.i65, align 4
  %hlsl.saturate.i67 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %15)
  %16 = load i32, ptr %bits.addr.i66, align 4
  %shl.mask.i68 = and i32 %16, 31
  %shl.i69 = shl i32 1, %shl.mask.i68
  %sub.i70 = sub i32 %shl.i69, 1
  %conv.i71 = uitofp i32 %sub.i70 to float
  %mul.i72 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i67, %conv.i71
  %add.i73 = fadd reassoc nnan ninf nsz arcp afn float %mul.i72, 5.000000e-01
  %conv1.i74 = fptoui float %add.i73 to i32
  %shl3 = shl i32 %conv1.i74, 24
  %17 = load <4 x i32>, ptr %texel, align 16
  %18 = extractelement <4 x i32> %17, i32 0
  %or4 = or i32 %18, %shl3
  store i32 %or4, ptr %texel, align 4
  %normal = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 3
  %19 = load <3 x float>, ptr %normal, align 1
  store <3 x float> %19, ptr %n.addr.i, align 16
  %20 = load <3 x float>, ptr %n.addr.i, align 16
  %21 = extractelement <3 x float> %20, i32 0
  %elt.abs.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %21)
  %22 = load <3 x float>, ptr %n.addr.i, align 16
  %23 = extractelement <3 x float> %22, i32 1
  %elt.abs1.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %23)
  %add.i87 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs.i, %elt.abs1.i
  %24 = load <3 x float>, ptr %n.addr.i, align 16
  %25 = extractelement <3 x float> %24, i32 2
  %elt.abs2.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %25)
  %add3.i = fadd reassoc nnan ninf nsz arcp afn float %add.i87, %elt.abs2.i
  %splat.splatinsert.i = insertelement <3 x float> poison, float %add3.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %26 = load <3 x float>, ptr %n.addr.i, align 16
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %26, %splat.splat.i
  store <3 x float> %div.i, ptr %n.addr.i, align 16
  %27 = load <3 x float>, ptr %n.addr.i, align 16
  %28 = extractelement <3 x float> %27, i32 2
  %cmp.i88 = fcmp reassoc nnan ninf nsz arcp afn oge float %28, 0.000000e+00
  br i1 %cmp.i88, label %cond.true.i93, label %cond.false.i89

cond.true.i93:                                    ; preds = %for.end
  %29 = load <3 x float>, ptr %n.addr.i, align 16
  %30 = shufflevector <3 x float> %29, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  br label %_Z12toOctahedronDv3_f.exit

cond.false.i89:                                   ; preds = %for.end
  %31 = load <3 x float>, ptr %n.addr.i, align 16
  %32 = shufflevector <3 x float> %31, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %elt.abs4.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %32)
  %sub.i90 = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4.i
  %33 = load <3 x float>, ptr %n.addr.i, align 16
  %34 = shufflevector <3 x float> %33, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %34, ptr %v.addr.i.i, align 8
  %35 = load <2 x float>, ptr %v.addr.i.i, align 8
  %36 = extractelement <2 x float> %35, i32 0
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %36, 0.000000e+00
  %37 = zext i1 %cmp.i.i to i64
  %cond.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i = insertelement <2 x float> poison, float %cond.i.i, i32 0
  %38 = load <2 x float>, ptr %v.addr.i.i, align 8
  %39 = extractelement <2 x float> %38, i32 1
  %cmp1.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %39, 0.000000e+00
  %40 = zext i1 %cmp1.i.i to i64
  %cond2.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i = insertelement <2 x float> %vecinit.i.i, float %cond2.i.i, i32 1
  %mul.i91 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub.i90, %vecinit3.i.i
  br label %_Z12toOctahedronDv3_f.exit

_Z12toOctahedronDv3_f.exit:                       ; preds = %cond.true.i93, %cond.false.i89
  %cond.i92 = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %30, %cond.true.i93 ], [ %mul.i91, %cond.false.i89 ]
  store <2 x float> %cond.i92, ptr %p.i, align 8
  %41 = load <2 x float>, ptr %p.i, align 8
  %mul5.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %41, splat (float 5.000000e-01)
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul5.i, splat (float 5.000000e-01)
  store <2 x float> %add6.i, ptr %octahedron, align 8
  %42 = load <2 x float>, ptr %octahedron, align 8
  %43 = extractelement <2 x float> %42, i32 0
  store float %43, ptr %value.addr.i55, align 4
  store i32 12, ptr %bits.addr.i56, align 4
  %44 = load float, ptr %value.addr.i55, align 4
  %hlsl.saturate.i57 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %44)
  %45 = load i32, ptr %bits.addr.i56, align 4
  %shl.mask.i58 = and i32 %45, 31
  %shl.i59 = shl i32 1, %shl.mask.i58
  %sub.i60 = sub i32 %shl.i59, 1
  %conv.i61 = uitofp i32 %sub.i60 to float
  %mul.i62 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i57, %conv.i61
  %add.i63 = fadd reassoc nnan ninf nsz arcp afn float %mul.i62, 5.000000e-01
  %conv1.i64 = fptoui float %add.i63 to i32
  %46 = load <2 x float>, ptr %octahedron, align 8
  %47 = extractelement <2 x float> %46, i32 1
  store float %47, ptr %value.addr.i45, align 4
  store i32 12, ptr %bits.addr.i46, align 4
  %48 = load float, ptr %value.addr.i45, align 4
  %hlsl.saturate.i47 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %48)
  %49 = load i32, ptr %bits.addr.i46, align 4
  %shl.mask.i48 = and i32 %49, 31
  %shl.i49 = shl i32 1, %shl.mask.i48
  %sub.i50 = sub i32 %shl.i49, 1
  %conv.i51 = uitofp i32 %sub.i50 to float
  %mul.i52 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i47, %conv.i51
  %add.i53 = fadd reassoc nnan ninf nsz arcp afn float %mul.i52, 5.000000e-01
  %conv1.i54 = fptoui float %add.i53 to i32
  %shl8 = shl i32 %conv1.i54, 12
  %or9 = or i32 %conv1.i64, %shl8
  %roughness = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 5
  %50 = load float, ptr %roughness, align 1
  store float %50, ptr %value.addr.i35, align 4
  store i32 8, ptr %bits.addr.i36, align 4
  %51 = load float, ptr %value.addr.i35, align 4
  %hlsl.saturate.i37 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %51)
  %52 = load i32, ptr %bits.addr.i36, align 4
  %shl.mask.i38 = and i32 %52, 31
  %shl.i39 = shl i32 1, %shl.mask.i38
  %sub.i40 = sub i32 %shl.i39, 1
  %conv.i41 = uitofp i32 %sub.i40 to float
  %mul.i42 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i37, %conv.i41
  %add.i43 = fadd reassoc nnan ninf nsz arcp afn float %mul.i42, 5.000000e-01
  %conv1.i44 = fptoui float %add.i43 to i32
  %shl11 = shl i32 %conv1.i44, 24
  %or12 = or i32 %or9, %shl11
  %53 = getelementptr <4 x i32>, ptr %texel, i32 0, i32 1
  store i32 %or12, ptr %53, align 4
  store float 0.000000e+00, ptr %custom, align 4
  %model = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 11
  %54 = load i32, ptr %model, align 1
  switch i32 %54, label %sw.epilog [
    i32 1, label %sw.bb
    i32 2, label %sw.bb13
  ]

sw.bb:                                            ; preds = %_Z12toOctahedronDv3_f.exit
  %clearCoat = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 9
  %55 = load float, ptr %clearCoat, align 1
  store float %55, ptr %custom, align 4
  br label %sw.epilog

sw.bb13:                                          ; preds = %_Z12toOctahedronDv3_f.exit
  %subsurface = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 10
  %56 = load float, ptr %subsurface, align 1
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %56)
  %57 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %hlsl.saturate)
  store float %57, ptr %custom, align 4
  br label %sw.epilog

sw.epilog:                                        ; preds = %_Z12toOctahedronDv3_f.exit, %sw.bb13, %sw.bb
  %metallic = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 8
  %58 = load float, ptr %metallic, align 1
  store float %58, ptr %value.addr.i25, align 4
  store i32 8, ptr %bits.addr.i26, align 4
  %59 = load float, ptr %value.addr.i25, align 4
  %hlsl.saturate.i27 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %59)
  %60 = load i32, ptr %bits.addr.i26, align 4
  %shl.mask.i28 = and i32 %60, 31
  %shl.i29 = shl i32 1, %shl.mask.i28
  %sub.i30 = sub i32 %shl.i29, 1
  %conv.i31 = uitofp i32 %sub.i30 to float
  %mul.i32 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i27, %conv.i31
  %add.i33 = fadd reassoc nnan ninf nsz arcp afn float %mul.i32, 5.000000e-01
  %conv1.i34 = fptoui float %add.i33 to i32
  %61 = load float, ptr %custom, align 4
  store float %61, ptr %value.addr.i, align 4
  store i32 8, ptr %bits.addr.i, align 4
  %62 = load float, ptr %value.addr.i, align 4
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %62)
  %63 = load i32, ptr %bits.addr.i, align 4
  %shl.mask.i = and i32 %63, 31
  %shl.i = shl i32 1, %shl.mask.i
  %sub.i = sub i32 %shl.i, 1
  %conv.i = uitofp i32 %sub.i to float
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, %conv.i
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i, 5.000000e-01
  %conv1.i = fptoui float %add.i to i32
  %shl16 = shl i32 %conv1.i, 8
  %or17 = or i32 %conv1.i34, %shl16
  %model18 = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 11
  %64 = load i32, ptr %model18, align 1
  %and = and i32 %64, 15
  %shl19 = shl i32 %and, 16
  %or20 = or i32 %or17, %shl19
  %flags = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 12
  %65 = load i32, ptr %flags, align 1
  %and21 = and i32 %65, 4095
  %shl22 = shl i32 %and21, 20
  %or23 = or i32 %or20, %shl22
  %66 = getelementptr <4 x i32>, ptr %texel, i32 0, i32 2
  store i32 %or23, ptr %66, align 4
  %emission = getelementptr inbounds nuw %struct.Material, ptr %m, i32 0, i32 6
  %67 = load <3 x float>, ptr %emission, align 1
  store <3 x float> %67, ptr %colour.addr.i, align 16
  %68 = load <3 x float>, ptr %colour.addr.i, align 16
  store <3 x float> %68, ptr %v.addr.i, align 16
  store float 0.000000e+00, ptr %lo.addr.i, align 4
  store float 6.540800e+04, ptr %hi.addr.i, align 4
  %69 = load <3 x float>, ptr %v.addr.i, align 16
  %70 = load float, ptr %lo.addr.i, align 4
  %splat.splatinsert.i102 = insertelement <3 x float> poison, float %70, i64 0
  %splat.splat.i103 = shufflevector <3 x float> %splat.splatinsert.i102, <3 x float> poison, <3 x i32> zeroinitializer
  %71 = load float, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <3 x float> poison, float %71, i64 0
  %splat.splat2.i = shufflevector <3 x float> %splat.splatinsert1.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.clamp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %69, <3 x float> %splat.splat.i103, <3 x float> %splat.splat2.i)
  store <3 x float> %hlsl.clamp.i, ptr %colour.addr.i, align 16
  %72 = load <3 x float>, ptr %colour.addr.i, align 16
  %73 = extractelement <3 x float> %72, i32 0
  %74 = load <3 x float>, ptr %colour.addr.i, align 16
  %75 = extractelement <3 x float> %74, i32 1
  %76 = load <3 x float>, ptr %colour.addr.i, align 16
  %77 = extractelement <3 x float> %76, i32 2
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %75, float %77)
  %elt.max1.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %73, float %elt.max.i)
  store float %elt.max1.i, ptr %largest.i, align 4
  %78 = load float, ptr %largest.i, align 4
  store float %78, ptr %v.addr.i104, align 4
  %79 = load i32, ptr %v.addr.i104, align 4
  %shr.i = lshr i32 %79, 23
  %and.i = and i32 %shr.i, 255
  %sub.i94 = sub nsw i32 %and.i, 127
  %elt.max3.i = call i32 @llvm.smax.i32(i32 %sub.i94, i32 -16)
  %add.i95 = add nsw i32 %elt.max3.i, 16
  store i32 %add.i95, ptr %exponent.i, align 4
  %80 = load i32, ptr %exponent.i, align 4
  %sub4.i = sub nsw i32 24, %80
  %conv.i96 = sitofp i32 %sub4.i to float
  %81 = call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %conv.i96)
  store float %81, ptr %scale.i, align 4
  %82 = load float, ptr %largest.i, align 4
  %83 = load float, ptr %scale.i, align 4
  %mul.i97 = fmul reassoc nnan ninf nsz arcp afn float %82, %83
  %add5.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i97, 5.000000e-01
  %84 = call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %add5.i)
  %cmp.i98 = fcmp reassoc nnan ninf nsz arcp afn oge float %84, 5.120000e+02
  br i1 %cmp.i98, label %if.then.i, label %_Z18packSharedExponentDv3_f.exit

if.then.i:                                        ; preds = %sw.epilog
  %85 = load float, ptr %scale.i, align 4
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn float %85, 5.000000e-01
  store float %mul6.i, ptr %scale.i, align 4
  %86 = load i32, ptr %exponent.i, align 4
  %inc.i = add nsw i32 %86, 1
  store i32 %inc.i, ptr %exponent.i, align 4
  br label %_Z18packSharedExponentDv3_f.exit

_Z18packSharedExponentDv3_f.exit:                 ; preds = %sw.epilog, %if.then.i
  %87 = load <3 x float>, ptr %colour.addr.i, align 16
  %88 = load float, ptr %scale.i, align 4
  %splat.splatinsert.i99 = insertelement <3 x float> poison, float %88, i64 0
  %splat.splat.i100 = shufflevector <3 x float> %splat.splatinsert.i99, <3 x float> poison, <3 x i32> zeroinitializer
  %mul7.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %87, %splat.splat.i100
  %add8.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul7.i, splat (float 5.000000e-01)
  %89 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %add8.i)
  %conv9.i = fptoui <3 x float> %89 to <3 x i32>
  store <3 x i32> %conv9.i, ptr %m.i, align 16
  %90 = load <3 x i32>, ptr %m.i, align 16
  %91 = extractelement <3 x i32> %90, i32 0
  %92 = load <3 x i32>, ptr %m.i, align 16
  %93 = extractelement <3 x i32> %92, i32 1
  %shl.i101 = shl i32 %93, 9
  %or.i = or i32 %91, %shl.i101
  %94 = load <3 x i32>, ptr %m.i, align 16
  %95 = extractelement <3 x i32> %94, i32 2
  %shl10.i = shl i32 %95, 18
  %or11.i = or i32 %or.i, %shl10.i
  %96 = load i32, ptr %exponent.i, align 4
  %shl12.i = shl i32 %96, 27
  %or13.i = or i32 %or11.i, %shl12.i
  %97 = getelementptr <4 x i32>, ptr %texel, i32 0, i32 3
  store i32 %or13.i, ptr %97, align 4
  %98 = load <4 x i32>, ptr %texel, align 16
  ret <4 x i32> %98
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z6decodeDv4_j(ptr dead_on_unwind noalias writable sret(%struct.Material) align 1 %agg.result, <4 x i32> noundef %texel) #0 {
entry:
  %word.addr.i151 = alloca i32, align 4
  %v.addr.i.i = alloca <2 x float>, align 8
  %p.addr.i = alloca <2 x float>, align 8
  %n.i = alloca <3 x float>, align 16
  %c.addr.i140 = alloca float, align 4
  %c.addr.i131 = alloca float, align 4
  %c.addr.i = alloca float, align 4
  %word.addr.i117 = alloca i32, align 4
  %offset.addr.i118 = alloca i32, align 4
  %bits.addr.i119 = alloca i32, align 4
  %mask.i120 = alloca i32, align 4
  %word.addr.i104 = alloca i32, align 4
  %offset.addr.i105 = alloca i32, align 4
  %bits.addr.i106 = alloca i32, align 4
  %mask.i107 = alloca i32, align 4
  %word.addr.i91 = alloca i32, align 4
  %offset.addr.i92 = alloca i32, align 4
  %bits.addr.i93 = alloca i32, align 4
  %mask.i94 = alloca i32, align 4
  %word.addr.i78 = alloca i32, align 4
  %offset.addr.i79 = alloca i32, align 4
  %bits.addr.i80 = alloca i32, align 4
  %mask.i81 = alloca i32, align 4
  %word.addr.i65 = alloca i32, align 4
  %offset.addr.i66 = alloca i32, align 4
  %bits.addr.i67 = alloca i32, align 4
  %mask.i68 = alloca i32, align 4
  %word.addr.i52 = alloca i32, align 4
  %offset.addr.i53 = alloca i32, align 4
  %bits.addr.i54 = alloca i32, align 4
  %mask.i55 = alloca i32, align 4
  %word.addr.i39 = alloca i32, align 4
  %offset.addr.i40 = alloca i32, align 4
  %bits.addr.i41 = alloca i32, align 4
  %mask.i42 = alloca i32, align 4
  %word.addr.i26 = alloca i32, align 4
  %offset.addr.i27 = alloca i32, align 4
  %bits.addr.i28 = alloca i32, align 4
  %mask.i29 = alloca i32, align 4
  %word.addr.i = alloca i32, align 4
  %offset.addr.i = alloca i32, align 4
  %bits.addr.i = alloca i32, align 4
  %mask.i = alloca i32, align 4
  %texel.addr = alloca <4 x i32>, align 16
  %custom = alloca float, align 4
  store <4 x i32> %texel, ptr %texel.addr, align 16
  %0 = load <4 x i32>, ptr %texel.addr, align 16
  %1 = extractelement <4 x i32> %0, i32 0
  store i32 %1, ptr %word.addr.i117, align 4
  store i32 0, ptr %offset.addr.i118, align 4
  store i32 8, ptr %bits.addr.i119, align 4
  %2 = load i32, ptr %bits.addr.i119, align 4
  %shl.mask.i121 = and i32 %2, 31
  %shl.i122 = shl i32 1, %shl.mask.i121
  %sub.i123 = sub i32 %shl.i122, 1
  store i32 %sub.i123, ptr %mask.i120, align 4
  %3 = load i32, ptr %word.addr.i117, align 4
  %4 = load i32, ptr %offset.addr.i118, align 4
  %shr.mask.i124 = and i32 %4, 31
  %shr.i125 = lshr i32 %3, %shr.mask.i124
  %5 = load i32, ptr %mask.i120, align 4
  %and.i126 = and i32 %shr.i125, %5
  %conv.i127 = uitofp i32 %and.i126 to float
  %6 = load i32, ptr %mask.i120, align 4
  %conv1.i128 = uitofp i32 %6 to float
  %div.i129 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i127, %conv1.i128
  store float %div.i129, ptr %c.addr.i140, align 4
  %7 = load float, ptr %c.addr.i140, align 4
  %cmp.i141 = fcmp reassoc nnan ninf nsz arcp afn ole float %7, 0x3FA4B5DCC0000000
  br i1 %cmp.i141, label %cond.true.i146, label %cond.false.i142

cond.true.i146:                                   ; preds = %entry
  %8 = load float, ptr %c.addr.i140, align 4
  %div.i147 = fdiv reassoc nnan ninf nsz arcp afn float %8, 0x4029D70A40000000
  br label %_Z8fromSrgbf.exit148

cond.false.i142:                                  ; preds = %entry
  %9 = load float, ptr %c.addr.i140, align 4
  %add.i143 = fadd reassoc nnan ninf nsz arcp afn float %9, 0x3FAC28F5C0000000
  %div1.i144 = fdiv reassoc nnan ninf nsz arcp afn float %add.i143, 0x3FF0E147A0000000
  %10 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1.i144, float 0x4003333340000000)
  br label %_Z8fromSrgbf.exit148

_Z8fromSrgbf.exit148:                             ; preds = %cond.true.i146, %cond.false.i142
  %cond.i145 = phi reassoc nnan ninf nsz arcp afn float [ %div.i147, %cond.true.i146 ], [ %10, %cond.false.i142 ]
  %11 = load <4 x i32>, ptr %texel.addr, align 16
  %12 = extractelement <4 x i32> %11, i32 0
  store i32 %12, ptr %word.addr.i104, align 4
  store i32 8, ptr %offset.addr.i105, align 4
  store i32 8, ptr %bits.addr.i106, align 4
  %13 = load i32, ptr %bits.addr.i106, align 4
  %shl.mask.i108 = and i32 %13, 31
  %shl.i109 = shl i32 1, %shl.mask.i108
  %sub.i110 = sub i32 %shl.i109, 1
  store i32 %sub.i110, ptr %mask.i107, align 4
  %14 = load i32, ptr %word.addr.i104, align 4
  %15 = load i32, ptr %offset.addr.i105, align 4
  %shr.mask.i111 = and i32 %15, 31
  %shr.i112 = lshr i32 %14, %shr.mask.i111
  %16 = load i32, ptr %mask.i107, align 4
  %and.i113 = and i32 %shr.i112, %16
  %conv.i114 = uitofp i32 %and.i113 to float
  %17 = load i32, ptr %mask.i107, align 4
  %conv1.i115 = uitofp i32 %17 to float
  %div.i116 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i114, %conv1.i115
  store float %div.i116, ptr %c.addr.i131, align 4
  %18 = load float, ptr %c.addr.i131, align 4
  %cmp.i132 = fcmp reassoc nnan ninf nsz arcp afn ole float %18, 0x3FA4B5DCC0000000
  br i1 %cmp.i132, label %cond.true.i137, label %cond.false.i133

cond.true.i137:                                   ; preds = %_Z8fromSrgbf.exit148
  %19 = load float, ptr %c.addr.i131, align 4
  %div.i138 = fdiv reassoc nnan ninf nsz arcp afn float %19, 0x4029D70A40000000
  br label %_Z8fromSrgbf.exit139

cond.false.i133:                                  ; preds = %_Z8fromSrgbf.exit148
  %20 = load float, ptr %c.addr.i131, align 4
  %add.i134 = fadd reassoc nnan ninf nsz arcp afn float %20, 0x3FAC28F5C0000000
  %div1.i135 = fdiv reassoc nnan ninf nsz arcp afn float %add.i134, 0x3FF0E147A0000000
  %21 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1.i135, float 0x4003333340000000)
  br label %_Z8fromSrgbf.exit139

_Z8fromSrgbf.exit139:                             ; preds = %cond.true.i137, %cond.false.i133
  %cond.i136 = phi reassoc nnan ninf nsz arcp afn float [ %div.i138, %cond.true.i137 ], [ %21, %cond.false.i133 ]
  %22 = load <4 x i32>, ptr %texel.addr, align 16
  %23 = extractelement <4 x i32> %22, i32 0
  store i32 %23, ptr %word.addr.i91, align 4
  store i32 16, ptr %offset.addr.i92, align 4
  store i32 8, ptr %bits.addr.i93, align 4
  %24 = load i32, ptr %bits.addr.i93, align 4
  %shl.mask.i95 = and i32 %24, 31
  %shl.i96 = shl i32 1, %shl.mask.i95
  %sub.i97 = sub i32 %shl.i96, 1
  store i32 %sub.i97, ptr %mask.i94, align 4
  %25 = load i32, ptr %word.addr.i91, align 4
  %26 = load i32, ptr %offset.addr.i92, align 4
  %shr.mask.i98 = and i32 %26, 31
  %shr.i99 = lshr i32 %25, %shr.mask.i98
  %27 = load i32, ptr %mask.i94, align 4
  %and.i100 = and i32 %shr.i99, %27
  %conv.i101 = uitofp i32 %and.i100 to float
  %28 = load i32, ptr %mask.i94, align 4
  %conv1.i102 = uitofp i32 %28 to float
  %div.i103 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i101, %conv1.i102
  store float %div.i103, ptr %c.addr.i, align 4
  %29 = load float, ptr %c.addr.i, align 4
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ole float %29, 0x3FA4B5DCC0000000
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %_Z8fromSrgbf.exit139
  %30 = load float, ptr %c.addr.i, align 4
  %div.i130 = fdiv reassoc nnan ninf nsz arcp afn float %30, 0x4029D70A40000000
  br label %_Z8fromSrgbf.exit

cond.false.i:                                     ; preds = %_Z8fromSrgbf.exit139
  %31 = load float, ptr %c.addr.i, align 4
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %31, 0x3FAC28F5C0000000
  %div1.i = fdiv reassoc nnan ninf nsz arcp afn float %add.i, 0x3FF0E147A0000000
  %32 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1.i, float 0x4003333340000000)
  br label %_Z8fromSrgbf.exit

_Z8fromSrgbf.exit:                                ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn float [ %div.i130, %cond.true.i ], [ %32, %cond.false.i ]
  %vecinit = insertelement <3 x float> poison, float %cond.i145, i32 0
  %vecinit6 = insertelement <3 x float> %vecinit, float %cond.i136, i32 1
  %vecinit7 = insertelement <3 x float> %vecinit6, float %cond.i, i32 2
  %albedo = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 0
  store <3 x float> %vecinit7, ptr %albedo, align 1
  %33 = load <4 x i32>, ptr %texel.addr, align 16
  %34 = extractelement <4 x i32> %33, i32 0
  store i32 %34, ptr %word.addr.i78, align 4
  store i32 24, ptr %offset.addr.i79, align 4
  store i32 8, ptr %bits.addr.i80, align 4
  %35 = load i32, ptr %bits.addr.i80, align 4
  %shl.mask.i82 = and i32 %35, 31
  %shl.i83 = shl i32 1, %shl.mask.i82
  %sub.i84 = sub i32 %shl.i83, 1
  store i32 %sub.i84, ptr %mask.i81, align 4
  %36 = load i32, ptr %word.addr.i78, align 4
  %37 = load i32, ptr %offset.addr.i79, align 4
  %shr.mask.i85 = and i32 %37, 31
  %shr.i86 = lshr i32 %36, %shr.mask.i85
  %38 = load i32, ptr %mask.i81, align 4
  %and.i87 = and i32 %shr.i86, %38
  %conv.i88 = uitofp i32 %and.i87 to float
  %39 = load i32, ptr %mask.i81, align 4
  %conv1.i89 = uitofp i32 %39 to float
  %div.i90 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i88, %conv1.i89
  %occlusion = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 2
  store float %div.i90, ptr %occlusion, align 1
  %40 = load <4 x i32>, ptr %texel.addr, align 16
  %41 = extractelement <4 x i32> %40, i32 1
  store i32 %41, ptr %word.addr.i65, align 4
  store i32 0, ptr %offset.addr.i66, align 4
  store i32 12, ptr %bits.addr.i67, align 4
  %42 = load i32, ptr %bits.addr.i67, align 4
  %shl.mask.i69 = and i32 %42, 31
  %shl.i70 = shl i32 1, %shl.mask.i69
  %sub.i71 = sub i32 %shl.i70, 1
  store i32 %sub.i71, ptr %mask.i68, align 4
  %43 = load i32, ptr %word.addr.i65, align 4
  %44 = load i32, ptr %offset.addr.i66, align 4
  %shr.mask.i72 = and i32 %44, 31
  %shr.i73 = lshr i32 %43, %shr.mask.i72
  %45 = load i32, ptr %mask.i68, align 4
  %and.i74 = and i32 %shr.i73, %45
  %conv.i75 = uitofp i32 %and.i74 to float
  %46 = load i32, ptr %mask.i68, align 4
  %conv1.i76 = uitofp i32 %46 to float
  %div.i77 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i75, %conv1.i76
  %47 = load <4 x i32>, ptr %texel.addr, align 16
  %48 = extractelement <4 x i32> %47, i32 1
  store i32 %48, ptr %word.addr.i52, align 4
  store i32 12, ptr %offset.addr.i53, align 4
  store i32 12, ptr %bits.addr.i54, align 4
  %49 = load i32, ptr %bits.addr.i54, align 4
  %shl.mask.i56 = and i32 %49, 31
  %shl.i57 = shl i32 1, %shl.mask.i56
  %sub.i58 = sub i32 %shl.i57, 1
  store i32 %sub.i58, ptr %mask.i55, align 4
  %50 = load i32, ptr %word.addr.i52, align 4
  %51 = load i32, ptr %offset.addr.i53, align 4
  %shr.mask.i59 = and i32 %51, 31
  %shr.i60 = lshr i32 %50, %shr.mask.i59
  %52 = load i32, ptr %mask.i55, align 4
  %and.i61 = and i32 %shr.i60, %52
  %conv.i62 = uitofp i32 %and.i61 to float
  %53 = load i32, ptr %mask.i55, align 4
  %conv1.i63 = uitofp i32 %53 to float
  %div.i64 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i62, %conv1.i63
  %vecinit11 = insertelement <2 x float> poison, float %div.i77, i32 0
  %vecinit12 = insertelement <2 x float> %vecinit11, float %div.i64, i32 1
  store <2 x float> %vecinit12, ptr %p.addr.i, align 8
  %54 = load <2 x float>, ptr %p.addr.i, align 8
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %54, splat (float 2.000000e+00)
  %sub.i149 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul.i, splat (float 1.000000e+00)
  store <2 x float> %sub.i149, ptr %p.addr.i, align 8
  %55 = load <2 x float>, ptr %p.addr.i, align 8
  %vecext.i = extractelement <2 x float> %55, i64 0
  %vecinit.i = insertelement <3 x float> poison, float %vecext.i, i32 0
  %56 = load <2 x float>, ptr %p.addr.i, align 8
  %vecext1.i = extractelement <2 x float> %56, i64 1
  %vecinit2.i = insertelement <3 x float> %vecinit.i, float %vecext1.i, i32 1
  %57 = load <2 x float>, ptr %p.addr.i, align 8
  %58 = extractelement <2 x float> %57, i32 0
  %elt.abs.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %58)
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %elt.abs.i
  %59 = load <2 x float>, ptr %p.addr.i, align 8
  %60 = extractelement <2 x float> %59, i32 1
  %elt.abs4.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %60)
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float %sub3.i, %elt.abs4.i
  %vecinit6.i = insertelement <3 x float> %vecinit2.i, float %sub5.i, i32 2
  store <3 x float> %vecinit6.i, ptr %n.i, align 16
  %61 = load <3 x float>, ptr %n.i, align 16
  %62 = extractelement <3 x float> %61, i32 2
  %cmp.i150 = fcmp reassoc nnan ninf nsz arcp afn olt float %62, 0.000000e+00
  br i1 %cmp.i150, label %if.then.i, label %_Z14fromOctahedronDv2_f.exit

if.then.i:                                        ; preds = %_Z8fromSrgbf.exit
  %63 = load <3 x float>, ptr %n.i, align 16
  %64 = shufflevector <3 x float> %63, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %elt.abs7.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %64)
  %sub8.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs7.i
  %65 = load <3 x float>, ptr %n.i, align 16
  %66 = shufflevector <3 x float> %65, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %66, ptr %v.addr.i.i, align 8
  %67 = load <2 x float>, ptr %v.addr.i.i, align 8
  %68 = extractelement <2 x float> %67, i32 0
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %68, 0.000000e+00
  %69 = zext i1 %cmp.i.i to i64
  %cond.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i = insertelement <2 x float> poison, float %cond.i.i, i32 0
  %70 = load <2 x float>, ptr %v.addr.i.i, align 8
  %71 = extractelement <2 x float> %70, i32 1
  %cmp1.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %71, 0.000000e+00
  %72 = zext i1 %cmp1.i.i to i64
  %cond2.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i = insertelement <2 x float> %vecinit.i.i, float %cond2.i.i, i32 1
  %mul9.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub8.i, %vecinit3.i.i
  %73 = extractelement <2 x float> %mul9.i, i32 0
  store float %73, ptr %n.i, align 4
  %74 = extractelement <2 x float> %mul9.i, i32 1
  %75 = getelementptr <3 x float>, ptr %n.i, i32 0, i32 1
  store float %74, ptr %75, align 4
  br label %_Z14fromOctahedronDv2_f.exit

_Z14fromOctahedronDv2_f.exit:                     ; preds = %_Z8fromSrgbf.exit, %if.then.i
  %76 = load <3 x float>, ptr %n.i, align 16
  %hlsl.normalize.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %76)
  %normal = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 3
  store <3 x float> %hlsl.normalize.i, ptr %normal, align 1
  %77 = load <4 x i32>, ptr %texel.addr, align 16
  %78 = extractelement <4 x i32> %77, i32 1
  store i32 %78, ptr %word.addr.i39, align 4
  store i32 24, ptr %offset.addr.i40, align 4
  store i32 8, ptr %bits.addr.i41, align 4
  %79 = load i32, ptr %bits.addr.i41, align 4
  %shl.mask.i43 = and i32 %79, 31
  %shl.i44 = shl i32 1, %shl.mask.i43
  %sub.i45 = sub i32 %shl.i44, 1
  store i32 %sub.i45, ptr %mask.i42, align 4
  %80 = load i32, ptr %word.addr.i39, align 4
  %81 = load i32, ptr %offset.addr.i40, align 4
  %shr.mask.i46 = and i32 %81, 31
  %shr.i47 = lshr i32 %80, %shr.mask.i46
  %82 = load i32, ptr %mask.i42, align 4
  %and.i48 = and i32 %shr.i47, %82
  %conv.i49 = uitofp i32 %and.i48 to float
  %83 = load i32, ptr %mask.i42, align 4
  %conv1.i50 = uitofp i32 %83 to float
  %div.i51 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i49, %conv1.i50
  %roughness = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 5
  store float %div.i51, ptr %roughness, align 1
  %84 = load <4 x i32>, ptr %texel.addr, align 16
  %85 = extractelement <4 x i32> %84, i32 2
  store i32 %85, ptr %word.addr.i26, align 4
  store i32 0, ptr %offset.addr.i27, align 4
  store i32 8, ptr %bits.addr.i28, align 4
  %86 = load i32, ptr %bits.addr.i28, align 4
  %shl.mask.i30 = and i32 %86, 31
  %shl.i31 = shl i32 1, %shl.mask.i30
  %sub.i32 = sub i32 %shl.i31, 1
  store i32 %sub.i32, ptr %mask.i29, align 4
  %87 = load i32, ptr %word.addr.i26, align 4
  %88 = load i32, ptr %offset.addr.i27, align 4
  %shr.mask.i33 = and i32 %88, 31
  %shr.i34 = lshr i32 %87, %shr.mask.i33
  %89 = load i32, ptr %mask.i29, align 4
  %and.i35 = and i32 %shr.i34, %89
  %conv.i36 = uitofp i32 %and.i35 to float
  %90 = load i32, ptr %mask.i29, align 4
  %conv1.i37 = uitofp i32 %90 to float
  %div.i38 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i36, %conv1.i37
  %metallic = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 8
  store float %div.i38, ptr %metallic, align 1
  %91 = load <4 x i32>, ptr %texel.addr, align 16
  %92 = extractelement <4 x i32> %91, i32 2
  %shr = lshr i32 %92, 16
  %and = and i32 %shr, 15
  %model = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 11
  store i32 %and, ptr %model, align 1
  %93 = load <4 x i32>, ptr %texel.addr, align 16
  %94 = extractelement <4 x i32> %93, i32 2
  %shr16 = lshr i32 %94, 20
  %flags = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 12
  store i32 %shr16, ptr %flags, align 1
  %95 = load <4 x i32>, ptr %texel.addr, align 16
  %96 = extractelement <4 x i32> %95, i32 2
  store i32 %96, ptr %word.addr.i, align 4
  store i32 8, ptr %offset.addr.i, align 4
  store i32 8, ptr %bits.addr.i, align 4
  %97 = load i32, ptr %bits.addr.i, align 4
  %shl.mask.i = and i32 %97, 31
  %shl.i = shl i32 1, %shl.mask.i
  %sub.i = sub i32 %shl.i, 1
  store i32 %sub.i, ptr %mask.i, align 4
  %98 = load i32, ptr %word.addr.i, align 4
  %99 = load i32, ptr %offset.addr.i, align 4
  %shr.mask.i = and i32 %99, 31
  %shr.i = lshr i32 %98, %shr.mask.i
  %100 = load i32, ptr %mask.i, align 4
  %and.i = and i32 %shr.i, %100
  %conv.i = uitofp i32 %and.i to float
  %101 = load i32, ptr %mask.i, align 4
  %conv1.i = uitofp i32 %101 to float
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i, %conv1.i
  store float %div.i, ptr %custom, align 4
  %model18 = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 11
  %102 = load i32, ptr %model18, align 1
  %cmp = icmp eq i32 %102, 1
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %_Z14fromOctahedronDv2_f.exit
  %103 = load float, ptr %custom, align 4
  br label %cond.end

cond.false:                                       ; preds = %_Z14fromOctahedronDv2_f.exit
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %103, %cond.true ], [ 0.000000e+00, %cond.false ]
  %clearCoat = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 9
  store float %cond, ptr %clearCoat, align 1
  %model19 = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 11
  %104 = load i32, ptr %model19, align 1
  %cmp20 = icmp eq i32 %104, 2
  br i1 %cmp20, label %cond.true21, label %cond.false22

cond.true21:                                      ; preds = %cond.end
  %105 = load float, ptr %custom, align 4
  %106 = load float, ptr %custom, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %105, %106
  br label %cond.end23

cond.false22:                                     ; preds = %cond.end
  br label %cond.end23

cond.end23:                                       ; preds = %cond.false22, %cond.true21
  %cond24 = phi reassoc nnan ninf nsz arcp afn float [ %mul, %cond.true21 ], [ 0.000000e+00, %cond.false22 ]
  %subsurface = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 10
  store float %cond24, ptr %subsurface, align 1
  %107 = load <4 x i32>, ptr %texel.addr, align 16
  %108 = extractelement <4 x i32> %107, i32 3
  store i32 %108, ptr %word.addr.i151, align 4
  %109 = load i32, ptr %word.addr.i151, align 4
  %and.i152 = and i32 %109, 511
  %conv.i153 = uitofp i32 %and.i152 to float
  %vecinit.i154 = insertelement <3 x float> poison, float %conv.i153, i32 0
  %110 = load i32, ptr %word.addr.i151, align 4
  %shr.i155 = lshr i32 %110, 9
  %and1.i = and i32 %shr.i155, 511
  %conv2.i = uitofp i32 %and1.i to float
  %vecinit3.i = insertelement <3 x float> %vecinit.i154, float %conv2.i, i32 1
  %111 = load i32, ptr %word.addr.i151, align 4
  %shr4.i = lshr i32 %111, 18
  %and5.i = and i32 %shr4.i, 511
  %conv6.i = uitofp i32 %and5.i to float
  %vecinit7.i = insertelement <3 x float> %vecinit3.i, float %conv6.i, i32 2
  %112 = load i32, ptr %word.addr.i151, align 4
  %shr8.i = lshr i32 %112, 27
  %conv9.i = uitofp i32 %shr8.i to float
  %sub.i156 = fsub reassoc nnan ninf nsz arcp afn float %conv9.i, 2.400000e+01
  %113 = call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %sub.i156)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %113, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i157 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit7.i, %splat.splat.i
  %emission = getelementptr inbounds nuw %struct.Material, ptr %agg.result, i32 0, i32 6
  store <3 x float> %mul.i157, ptr %emission, align 1
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z10applyDecaljDv3_fff(i32 noundef %word, <3 x float> noundef nofpclass(nan inf) %normal, float noundef nofpclass(nan inf) %roughness, float noundef nofpclass(nan inf) %opacity) #0 {
entry:
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i.i68 = alloca <2 x float>, align 8
  %p.addr.i = alloca <2 x float>, align 8
  %n.i = alloca <3 x float>, align 16
  %v.addr.i.i = alloca <2 x float>, align 8
  %n.addr.i = alloca <3 x float>, align 16
  %p.i = alloca <2 x float>, align 8
  %word.addr.i51 = alloca i32, align 4
  %offset.addr.i52 = alloca i32, align 4
  %bits.addr.i53 = alloca i32, align 4
  %mask.i54 = alloca i32, align 4
  %word.addr.i38 = alloca i32, align 4
  %offset.addr.i39 = alloca i32, align 4
  %bits.addr.i40 = alloca i32, align 4
  %mask.i41 = alloca i32, align 4
  %word.addr.i = alloca i32, align 4
  %offset.addr.i = alloca i32, align 4
  %bits.addr.i32 = alloca i32, align 4
  %mask.i = alloca i32, align 4
  %value.addr.i22 = alloca float, align 4
  %bits.addr.i23 = alloca i32, align 4
  %value.addr.i12 = alloca float, align 4
  %bits.addr.i13 = alloca i32, align 4
  %value.addr.i = alloca float, align 4
  %bits.addr.i = alloca i32, align 4
  %word.addr = alloca i32, align 4
  %normal.addr = alloca <3 x float>, align 16
  %roughness.addr = alloca float, align 4
  %opacity.addr = alloca float, align 4
  %base = alloca <3 x float>, align 16
  %octahedron = alloca <2 x float>, align 8
  %blended = alloca float, align 4
  store i32 %word, ptr %word.addr, align 4
  store <3 x float> %normal, ptr %normal.addr, align 16
  store float %roughness, ptr %roughness.addr, align 4
  store float %opacity, ptr %opacity.addr, align 4
  %0 = load i32, ptr %word.addr, align 4
  store i32 %0, ptr %word.addr.i51, align 4
  store i32 0, ptr %offset.addr.i52, align 4
  store i32 12, ptr %bits.addr.i53, align 4
  %1 = load i32, ptr %bits.addr.i53, align 4
  %shl.mask.i55 = and i32 %1, 31
  %shl.i56 = shl i32 1, %shl.mask.i55
  %sub.i57 = sub i32 %shl.i56, 1
  store i32 %sub.i57, ptr %mask.i54, align 4
  %2 = load i32, ptr %word.addr.i51, align 4
  %3 = load i32, ptr %offset.addr.i52, align 4
  %shr.mask.i58 = and i32 %3, 31
  %shr.i59 = lshr i32 %2, %shr.mask.i58
  %4 = load i32, ptr %mask.i54, align 4
  %and.i60 = and i32 %shr.i59, %4
  %conv.i61 = uitofp i32 %and.i60 to float
  %5 = load i32, ptr %mask.i54, align 4
  %conv1.i62 = uitofp i32 %5 to float
  %div.i63 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i61, %conv1.i62
  %6 = load i32, ptr %word.addr, align 4
  store i32 %6, ptr %word.addr.i38, align 4
  store i32 12, ptr %offset.addr.i39, align 4
  store i32 12, ptr %bits.addr.i40, align 4
  %7 = load i32, ptr %bits.addr.i40, align 4
  %shl.mask.i42 = and i32 %7, 31
  %shl.i43 = shl i32 1, %shl.mask.i42
  %sub.i44 = sub i32 %shl.i43, 1
  store i32 %sub.i44, ptr %mask.i41, align 4
  %8 = load i32, ptr %word.addr.i38, align 4
  %9 = load i32, ptr %offset.addr.i39, align 4
  %shr.mask.i45 = and i32 %9, 31
  %shr.i46 = lshr i32 %8, %shr.mask.i45
  %10 = load i32, ptr %mask.i41, align 4
  %and.i47 = and i32 %shr.i46, %10
  %conv.i48 = uitofp i32 %and.i47 to float
  %11 = load i32, ptr %mask.i41, align 4
  %conv1.i49 = uitofp i32 %11 to float
  %div.i50 = fdiv reassoc nnan ninf nsz arcp afn float %conv.i48, %conv1.i49
  %vecinit = insertelement <2 x float> poison, float %div.i63, i32 0
  %vecinit2 = insertelement <2 x float> %vecinit, float %div.i50, i32 1
  store <2 x float> %vecinit2, ptr %p.addr.i, align 8
  %12 = load <2 x float>, ptr %p.addr.i, align 8
  %mul.i69 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %12, splat (float 2.000000e+00)
  %sub.i70 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul.i69, splat (float 1.000000e+00)
  store <2 x float> %sub.i70, ptr %p.addr.i, align 8
  %13 = load <2 x float>, ptr %p.addr.i, align 8
  %vecext.i = extractelement <2 x float> %13, i64 0
  %vecinit.i = insertelement <3 x float> poison, float %vecext.i, i32 0
  %14 = load <2 x float>, ptr %p.addr.i, align 8
  %vecext1.i = extractelement <2 x float> %14, i64 1
  %vecinit2.i = insertelement <3 x float> %vecinit.i, float %vecext1.i, i32 1
  %15 = load <2 x float>, ptr %p.addr.i, align 8
  %16 = extractelement <2 x float> %15, i32 0
  %elt.abs.i71 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %16)
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %elt.abs.i71
  %17 = load <2 x float>, ptr %p.addr.i, align 8
  %18 = extractelement <2 x float> %17, i32 1
  %elt.abs4.i72 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %18)
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float %sub3.i, %elt.abs4.i72
  %vecinit6.i = insertelement <3 x float> %vecinit2.i, float %sub5.i, i32 2
  store <3 x float> %vecinit6.i, ptr %n.i, align 16
  %19 = load <3 x float>, ptr %n.i, align 16
  %20 = extractelement <3 x float> %19, i32 2
  %cmp.i73 = fcmp reassoc nnan ninf nsz arcp afn olt float %20, 0.000000e+00
  br i1 %cmp.i73, label %if.then.i, label %_Z14fromOctahedronDv2_f.exit

if.then.i:                                        ; preds = %entry
  %21 = load <3 x float>, ptr %n.i, align 16
  %22 = shufflevector <3 x float> %21, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %elt.abs7.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %22)
  %sub8.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs7.i
  %23 = load <3 x float>, ptr %n.i, align 16
  %24 = shufflevector <3 x float> %23, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %24, ptr %v.addr.i.i68, align 8
  %25 = load <2 x float>, ptr %v.addr.i.i68, align 8
  %26 = extractelement <2 x float> %25, i32 0
  %cmp.i.i74 = fcmp reassoc nnan ninf nsz arcp afn oge float %26, 0.000000e+00
  %27 = zext i1 %cmp.i.i74 to i64
  %cond.i.i75 = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i74, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i76 = insertelement <2 x float> poison, float %cond.i.i75, i32 0
  %28 = load <2 x float>, ptr %v.addr.i.i68, align 8
  %29 = extractelement <2 x float> %28, i32 1
  %cmp1.i.i77 = fcmp reassoc nnan ninf nsz arcp afn oge float %29, 0.000000e+00
  %30 = zext i1 %cmp1.i.i77 to i64
  %cond2.i.i78 = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i77, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i79 = insertelement <2 x float> %vecinit.i.i76, float %cond2.i.i78, i32 1
  %mul9.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub8.i, %vecinit3.i.i79
  %31 = extractelement <2 x float> %mul9.i, i32 0
  store float %31, ptr %n.i, align 4
  %32 = extractelement <2 x float> %mul9.i, i32 1
  %33 = getelementptr <3 x float>, ptr %n.i, i32 0, i32 1
  store float %32, ptr %33, align 4
  br label %_Z14fromOctahedronDv2_f.exit

_Z14fromOctahedronDv2_f.exit:                     ; preds = %entry, %if.then.i
  %34 = load <3 x float>, ptr %n.i, align 16
  %hlsl.normalize.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %34)
  store <3 x float> %hlsl.normalize.i, ptr %base, align 16
  %35 = load <3 x float>, ptr %base, align 16
  %36 = load <3 x float>, ptr %normal.addr, align 16
  %37 = load float, ptr %opacity.addr, align 4
  store <3 x float> %35, ptr %a.addr.i, align 16
  store <3 x float> %36, ptr %b.addr.i, align 16
  store float %37, ptr %t.addr.i, align 4
  %38 = load <3 x float>, ptr %a.addr.i, align 16
  %39 = load <3 x float>, ptr %b.addr.i, align 16
  %40 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i80 = insertelement <3 x float> poison, float %40, i64 0
  %splat.splat.i81 = shufflevector <3 x float> %splat.splatinsert.i80, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %38, <3 x float> %39, <3 x float> %splat.splat.i81)
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.lerp.i)
  store <3 x float> %hlsl.normalize, ptr %n.addr.i, align 16
  %41 = load <3 x float>, ptr %n.addr.i, align 16
  %42 = extractelement <3 x float> %41, i32 0
  %elt.abs.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %42)
  %43 = load <3 x float>, ptr %n.addr.i, align 16
  %44 = extractelement <3 x float> %43, i32 1
  %elt.abs1.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %44)
  %add.i64 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs.i, %elt.abs1.i
  %45 = load <3 x float>, ptr %n.addr.i, align 16
  %46 = extractelement <3 x float> %45, i32 2
  %elt.abs2.i = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %46)
  %add3.i = fadd reassoc nnan ninf nsz arcp afn float %add.i64, %elt.abs2.i
  %splat.splatinsert.i = insertelement <3 x float> poison, float %add3.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %47 = load <3 x float>, ptr %n.addr.i, align 16
  %div.i65 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %47, %splat.splat.i
  store <3 x float> %div.i65, ptr %n.addr.i, align 16
  %48 = load <3 x float>, ptr %n.addr.i, align 16
  %49 = extractelement <3 x float> %48, i32 2
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn oge float %49, 0.000000e+00
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %_Z14fromOctahedronDv2_f.exit
  %50 = load <3 x float>, ptr %n.addr.i, align 16
  %51 = shufflevector <3 x float> %50, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  br label %_Z12toOctahedronDv3_f.exit

cond.false.i:                                     ; preds = %_Z14fromOctahedronDv2_f.exit
  %52 = load <3 x float>, ptr %n.addr.i, align 16
  %53 = shufflevector <3 x float> %52, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %elt.abs4.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %53)
  %sub.i66 = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4.i
  %54 = load <3 x float>, ptr %n.addr.i, align 16
  %55 = shufflevector <3 x float> %54, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  store <2 x float> %55, ptr %v.addr.i.i, align 8
  %56 = load <2 x float>, ptr %v.addr.i.i, align 8
  %57 = extractelement <2 x float> %56, i32 0
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %57, 0.000000e+00
  %58 = zext i1 %cmp.i.i to i64
  %cond.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i = insertelement <2 x float> poison, float %cond.i.i, i32 0
  %59 = load <2 x float>, ptr %v.addr.i.i, align 8
  %60 = extractelement <2 x float> %59, i32 1
  %cmp1.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %60, 0.000000e+00
  %61 = zext i1 %cmp1.i.i to i64
  %cond2.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i = insertelement <2 x float> %vecinit.i.i, float %cond2.i.i, i32 1
  %mul.i67 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub.i66, %vecinit3.i.i
  br label %_Z12toOctahedronDv3_f.exit

_Z12toOctahedronDv3_f.exit:                       ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %51, %cond.true.i ], [ %mul.i67, %cond.false.i ]
  store <2 x float> %cond.i, ptr %p.i, align 8
  %62 = load <2 x float>, ptr %p.i, align 8
  %mul5.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %62, splat (float 5.000000e-01)
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul5.i, splat (float 5.000000e-01)
  store <2 x float> %add6.i, ptr %octahedron, align 8
  %63 = load i32, ptr %word.addr, align 4
  store i32 %63, ptr %word.addr.i, align 4
  store i32 24, ptr %offset.addr.i, align 4
  store i32 8, ptr %bits.addr.i32, align 4
  %64 = load i32, ptr %bits.addr.i32, align 4
  %shl.mask.i33 = and i32 %64, 31
  %shl.i34 = shl i32 1, %shl.mask.i33
  %sub.i35 = sub i32 %shl.i34, 1
  store i32 %sub.i35, ptr %mask.i, align 4
  %65 = load i32, ptr %word.addr.i, align 4
  %66 = load i32, ptr %offset.addr.i, align 4
  %shr.mask.i = and i32 %66, 31
  %shr.i = lshr i32 %65, %shr.mask.i
  %67 = load i32, ptr %mask.i, align 4
  %and.i = and i32 %shr.i, %67
  %conv.i36 = uitofp i32 %and.i to float
  %68 = load i32, ptr %mask.i, align 4
  %conv1.i37 = uitofp i32 %68 to float
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %conv.i36, %conv1.i37
  %69 = load float, ptr %roughness.addr, align 4
  %70 = load float, ptr %opacity.addr, align 4
  %hlsl.lerp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %div.i, float %69, float %70)
  store float %hlsl.lerp, ptr %blended, align 4
  %71 = load <2 x float>, ptr %octahedron, align 8
  %72 = extractelement <2 x float> %71, i32 0
  store float %72, ptr %value.addr.i22, align 4
  store i32 12, ptr %bits.addr.i23, align 4
  %73 = load float, ptr %value.addr.i22, align 4
  %hlsl.saturate.i24 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %73)
  %74 = load i32, ptr %bits.addr.i23, align 4
  %shl.mask.i25 = and i32 %74, 31
  %shl.i26 = shl i32 1, %shl.mask.i25
  %sub.i27 = sub i32 %shl.i26, 1
  %conv.i28 = uitofp i32 %sub.i27 to float
  %mul.i29 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i24, %conv.i28
  %add.i30 = fadd reassoc nnan ninf nsz arcp afn float %mul.i29, 5.000000e-01
  %conv1.i31 = fptoui float %add.i30 to i32
  %75 = load <2 x float>, ptr %octahedron, align 8
  %76 = extractelement <2 x float> %75, i32 1
  store float %76, ptr %value.addr.i12, align 4
  store i32 12, ptr %bits.addr.i13, align 4
  %77 = load float, ptr %value.addr.i12, align 4
  %hlsl.saturate.i14 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %77)
  %78 = load i32, ptr %bits.addr.i13, align 4
  %shl.mask.i15 = and i32 %78, 31
  %shl.i16 = shl i32 1, %shl.mask.i15
  %sub.i17 = sub i32 %shl.i16, 1
  %conv.i18 = uitofp i32 %sub.i17 to float
  %mul.i19 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i14, %conv.i18
  %add.i20 = fadd reassoc nnan ninf nsz arcp afn float %mul.i19, 5.000000e-01
  %conv1.i21 = fptoui float %add.i20 to i32
  %shl = shl i32 %conv1.i21, 12
  %or = or i32 %conv1.i31, %shl
  %79 = load float, ptr %blended, align 4
  store float %79, ptr %value.addr.i, align 4
  store i32 8, ptr %bits.addr.i, align 4
  %80 = load float, ptr %value.addr.i, align 4
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %80)
  %81 = load i32, ptr %bits.addr.i, align 4
  %shl.mask.i = and i32 %81, 31
  %shl.i = shl i32 1, %shl.mask.i
  %sub.i = sub i32 %shl.i, 1
  %conv.i = uitofp i32 %sub.i to float
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, %conv.i
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i, 5.000000e-01
  %conv1.i = fptoui float %add.i to i32
  %shl10 = shl i32 %conv1.i, 24
  %or11 = or i32 %or, %shl10
  ret i32 %or11
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.nclamp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
