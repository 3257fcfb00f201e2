; ModuleID = 'extra/blend_modes.hlsl'
source_filename = "extra/blend_modes.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@__const._Z9dither565Dv3_fDv2_j.bayer = private unnamed_addr constant [4 x [4 x float]] [[4 x float] [float 0.000000e+00, float 8.000000e+00, float 2.000000e+00, float 1.000000e+01], [4 x float] [float 1.200000e+01, float 4.000000e+00, float 1.400000e+01, float 6.000000e+00], [4 x float] [float 3.000000e+00, float 1.100000e+01, float 1.000000e+00, float 9.000000e+00], [4 x float] [float 1.500000e+01, float 7.000000e+00, float 1.300000e+01, float 5.000000e+00]], align 4

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z5toHsvDv3_f(<3 x float> noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca <3 x float>, align 16
  %hi = alloca float, align 4
  %lo = alloca float, align 4
  %hsv = alloca <3 x float>, align 16
  %away = alloca <3 x float>, align 16
  store <3 x float> %c, ptr %c.addr, align 16
  %0 = load <3 x float>, ptr %c.addr, align 16
  %1 = extractelement <3 x float> %0, i32 0
  %2 = load <3 x float>, ptr %c.addr, align 16
  %3 = extractelement <3 x float> %2, i32 1
  %4 = load <3 x float>, ptr %c.addr, align 16
  %5 = extractelement <3 x float> %4, i32 2
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %3, float %5)
  %elt.max1 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %1, float %elt.max)
  store float %elt.max1, ptr %hi, align 4
  %6 = load <3 x float>, ptr %c.addr, align 16
  %7 = extractelement <3 x float> %6, i32 0
  %8 = load <3 x float>, ptr %c.addr, align 16
  %9 = extractelement <3 x float> %8, i32 1
  %10 = load <3 x float>, ptr %c.addr, align 16
  %11 = extractelement <3 x float> %10, i32 2
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %9, float %11)
  %elt.min2 = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %7, float %elt.min)
  store float %elt.min2, ptr %lo, align 4
  %12 = load float, ptr %hi, align 4
  %vecinit = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %12, i32 2
  store <3 x float> %vecinit, ptr %hsv, align 16
  %13 = load float, ptr %hi, align 4
  %14 = load float, ptr %lo, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %13, %14
  br i1 %cmp, label %if.then, label %if.end19

if.then:                                          ; preds = %entry
  %15 = load float, ptr %hi, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %15, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %16 = load <3 x float>, ptr %c.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %16
  %17 = load float, ptr %hi, align 4
  %18 = load float, ptr %lo, align 4
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float %17, %18
  %splat.splatinsert4 = insertelement <3 x float> poison, float %sub3, i64 0
  %splat.splat5 = shufflevector <3 x float> %splat.splatinsert4, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub, %splat.splat5
  store <3 x float> %div, ptr %away, align 16
  %19 = load <3 x float>, ptr %c.addr, align 16
  %20 = extractelement <3 x float> %19, i32 0
  %21 = load float, ptr %hi, align 4
  %cmp6 = fcmp reassoc nnan ninf nsz arcp afn oeq float %20, %21
  br i1 %cmp6, label %if.then7, label %if.else

if.then7:                                         ; preds = %if.then
  %22 = load <3 x float>, ptr %away, align 16
  %23 = extractelement <3 x float> %22, i32 2
  %24 = load <3 x float>, ptr %away, align 16
  %25 = extractelement <3 x float> %24, i32 1
  %sub8 = fsub reassoc nnan ninf nsz arcp afn float %23, %25
  store float %sub8, ptr %hsv, align 4
  br label %if.end15

if.else:                                          ; preds = %if.then
  %26 = load <3 x float>, ptr %c.addr, align 16
  %27 = extractelement <3 x float> %26, i32 1
  %28 = load float, ptr %hi, align 4
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn oeq float %27, %28
  br i1 %cmp9, label %if.then10, label %if.else12

if.then10:                                        ; preds = %if.else
  %29 = load <3 x float>, ptr %away, align 16
  %30 = extractelement <3 x float> %29, i32 0
  %add = fadd reassoc nnan ninf nsz arcp afn float 2.000000e+00, %30
  %31 = load <3 x float>, ptr %away, align 16
  %32 = extractelement <3 x float> %31, i32 2
  %sub11 = fsub reassoc nnan ninf nsz arcp afn float %add, %32
  store float %sub11, ptr %hsv, align 4
  br label %if.end

if.else12:                                        ; preds = %if.else
  %33 = load <3 x float>, ptr %away, align 16
  %34 = extractelement <3 x float> %33, i32 1
  %add13 = fadd reassoc nnan ninf nsz arcp afn float 4.000000e+00, %34
  %35 = load <3 x float>, ptr %away, align 16
  %36 = extractelement <3 x float> %35, i32 0
  %sub14 = fsub reassoc nnan ninf nsz arcp afn float %add13, %36
  store float %sub14, ptr %hsv, align 4
  br label %if.end

if.end:                                           ; preds = %if.else12, %if.then10
  br label %if.end15

if.end15:                                         ; preds = %if.end, %if.then7
  %37 = load <3 x float>, ptr %hsv, align 16
  %38 = extractelement <3 x float> %37, i32 0
  %div16 = fdiv reassoc nnan ninf nsz arcp afn float %38, 6.000000e+00
  %hlsl.frac = call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div16)
  store float %hlsl.frac, ptr %hsv, align 4
  %39 = load float, ptr %hi, align 4
  %40 = load float, ptr %lo, align 4
  %sub17 = fsub reassoc nnan ninf nsz arcp afn float %39, %40
  %41 = load float, ptr %hi, align 4
  %div18 = fdiv reassoc nnan ninf nsz arcp afn float %sub17, %41
  %42 = getelementptr <3 x float>, ptr %hsv, i32 0, i32 1
  store float %div18, ptr %42, align 4
  br label %if.end19

if.end19:                                         ; preds = %if.end15, %entry
  %43 = load <3 x float>, ptr %hsv, align 16
  ret <3 x float> %43
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.frac.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z7fromHsvDv3_f(<3 x float> noundef nofpclass(nan inf) %hsv) #0 {
entry:
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %hsv.addr = alloca <3 x float>, align 16
  %ramp = alloca <3 x float>, align 16
  store <3 x float> %hsv, ptr %hsv.addr, align 16
  %0 = load <3 x float>, ptr %hsv.addr, align 16
  %1 = extractelement <3 x float> %0, i32 0
  %splat.splatinsert = insertelement <3 x float> poison, float %1, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, <float 1.000000e+00, float 0x3FE5555560000000, float 0x3FD5555560000000>
  %hlsl.frac = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.frac.v3f32(<3 x float> %add)
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.frac, splat (float 6.000000e+00)
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul, splat (float 3.000000e+00)
  %elt.abs = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub)
  %sub1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.abs, splat (float 1.000000e+00)
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %sub1)
  store <3 x float> %hlsl.saturate, ptr %ramp, align 16
  %2 = load <3 x float>, ptr %hsv.addr, align 16
  %3 = extractelement <3 x float> %2, i32 2
  %splat.splatinsert2 = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat3 = shufflevector <3 x float> %splat.splatinsert2, <3 x float> poison, <3 x i32> zeroinitializer
  %4 = load <3 x float>, ptr %ramp, align 16
  %5 = load <3 x float>, ptr %hsv.addr, align 16
  %6 = extractelement <3 x float> %5, i32 1
  store <3 x float> splat (float 1.000000e+00), ptr %a.addr.i, align 16
  store <3 x float> %4, ptr %b.addr.i, align 16
  store float %6, ptr %t.addr.i, align 4
  %7 = load <3 x float>, ptr %a.addr.i, align 16
  %8 = load <3 x float>, ptr %b.addr.i, align 16
  %9 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %9, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %7, <3 x float> %8, <3 x float> %splat.splat.i)
  %mul4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat3, %hlsl.lerp.i
  ret <3 x float> %mul4
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.frac.v3f32(<3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z11scaleChromaDv3_ff(<3 x float> noundef nofpclass(nan inf) %c, float noundef nofpclass(nan inf) %gain) #0 {
entry:
  %c.addr = alloca <3 x float>, align 16
  %gain.addr = alloca float, align 4
  %ycc = alloca <3 x float>, align 16
  store <3 x float> %c, ptr %c.addr, align 16
  store float %gain, ptr %gain.addr, align 4
  %0 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit = insertelement <3 x float> poison, float %hlsl.dot, i32 0
  %1 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %1, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2 = insertelement <3 x float> %vecinit, float %hlsl.dot1, i32 1
  %2 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %2, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4 = insertelement <3 x float> %vecinit2, float %hlsl.dot3, i32 2
  store <3 x float> %vecinit4, ptr %ycc, align 16
  %3 = load float, ptr %gain.addr, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %3, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %4 = load <3 x float>, ptr %ycc, align 16
  %5 = shufflevector <3 x float> %4, <3 x float> poison, <2 x i32> <i32 1, i32 2>
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %5, %splat.splat
  %6 = extractelement <2 x float> %mul, i32 0
  %7 = getelementptr <3 x float>, ptr %ycc, i32 0, i32 1
  store float %6, ptr %7, align 4
  %8 = extractelement <2 x float> %mul, i32 1
  %9 = getelementptr <3 x float>, ptr %ycc, i32 0, i32 2
  store float %8, ptr %9, align 4
  %10 = load <3 x float>, ptr %ycc, align 16
  %11 = extractelement <3 x float> %10, i32 0
  %12 = load <3 x float>, ptr %ycc, align 16
  %13 = extractelement <3 x float> %12, i32 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %11, %13
  %14 = load <3 x float>, ptr %ycc, align 16
  %15 = extractelement <3 x float> %14, i32 2
  %sub = fsub reassoc nnan ninf nsz arcp afn float %add, %15
  %vecinit5 = insertelement <3 x float> poison, float %sub, i32 0
  %16 = load <3 x float>, ptr %ycc, align 16
  %17 = extractelement <3 x float> %16, i32 0
  %18 = load <3 x float>, ptr %ycc, align 16
  %19 = extractelement <3 x float> %18, i32 2
  %add6 = fadd reassoc nnan ninf nsz arcp afn float %17, %19
  %vecinit7 = insertelement <3 x float> %vecinit5, float %add6, i32 1
  %20 = load <3 x float>, ptr %ycc, align 16
  %21 = extractelement <3 x float> %20, i32 0
  %22 = load <3 x float>, ptr %ycc, align 16
  %23 = extractelement <3 x float> %22, i32 1
  %sub8 = fsub reassoc nnan ninf nsz arcp afn float %21, %23
  %24 = load <3 x float>, ptr %ycc, align 16
  %25 = extractelement <3 x float> %24, i32 2
  %sub9 = fsub reassoc nnan ninf nsz arcp afn float %sub8, %25
  %vecinit10 = insertelement <3 x float> %vecinit7, float %sub9, i32 2
  ret <3 x float> %vecinit10
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z5blendDv4_fS_jf(<4 x float> noundef nofpclass(nan inf) %base, <4 x float> noundef nofpclass(nan inf) %layer, i32 noundef %mode, float noundef nofpclass(nan inf) %opacity) #0 {
entry:
  %c.addr.i93 = alloca <3 x i32>, align 16
  %a.addr.i94 = alloca <3 x float>, align 16
  %b.addr.i95 = alloca <3 x float>, align 16
  %a.addr.i87 = alloca <3 x float>, align 16
  %b.addr.i88 = alloca <3 x float>, align 16
  %t.addr.i89 = alloca float, align 4
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %hsv.addr.i = alloca <3 x float>, align 16
  %ramp.i = alloca <3 x float>, align 16
  %c.addr.i43 = alloca <3 x float>, align 16
  %hi.i44 = alloca float, align 4
  %lo.i45 = alloca float, align 4
  %hsv.i46 = alloca <3 x float>, align 16
  %away.i47 = alloca <3 x float>, align 16
  %c.addr.i = alloca <3 x float>, align 16
  %hi.i = alloca float, align 4
  %lo.i = alloca float, align 4
  %hsv.i = alloca <3 x float>, align 16
  %away.i = alloca <3 x float>, align 16
  %retval = alloca <4 x float>, align 16
  %base.addr = alloca <4 x float>, align 16
  %layer.addr = alloca <4 x float>, align 16
  %mode.addr = alloca i32, align 4
  %opacity.addr = alloca float, align 4
  %a = alloca <3 x float>, align 16
  %b = alloca <3 x float>, align 16
  %mixed = alloca <3 x float>, align 16
  %hsv = alloca <3 x float>, align 16
  %tmp = alloca <3 x float>, align 16
  %cover = alloca float, align 4
  %alpha = alloca float, align 4
  %ref.tmp = alloca <3 x float>, align 16
  %ref.tmp36 = alloca <3 x float>, align 16
  %ref.tmp39 = alloca <3 x float>, align 16
  store <4 x float> %base, ptr %base.addr, align 16
  store <4 x float> %layer, ptr %layer.addr, align 16
  store i32 %mode, ptr %mode.addr, align 4
  store float %opacity, ptr %opacity.addr, align 4
  %0 = load <4 x float>, ptr %base.addr, align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %1, ptr %a, align 16
  %2 = load <4 x float>, ptr %layer.addr, align 16
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %3, ptr %b, align 16
  %4 = load i32, ptr %mode.addr, align 4
  %and = and i32 %4, 7
  switch i32 %and, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb1
    i32 2, label %sw.bb5
    i32 3, label %sw.bb13
    i32 4, label %sw.bb14
    i32 5, label %sw.bb16
  ]

sw.bb:                                            ; preds = %entry
  %5 = load <3 x float>, ptr %a, align 16
  %6 = load <3 x float>, ptr %b, align 16
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %5, %6
  store <3 x float> %mul, ptr %mixed, align 16
  br label %sw.epilog

sw.bb1:                                           ; preds = %entry
  %7 = load <3 x float>, ptr %a, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %7
  %8 = load <3 x float>, ptr %b, align 16
  %sub2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %8
  %mul3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub, %sub2
  %sub4 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %mul3
  store <3 x float> %sub4, ptr %mixed, align 16
  br label %sw.epilog

sw.bb5:                                           ; preds = %entry
  %9 = load <3 x float>, ptr %a, align 16
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt <3 x float> %9, splat (float 5.000000e-01)
  %sext = sext <3 x i1> %cmp to <3 x i32>
  %10 = load <3 x float>, ptr %a, align 16
  %mul6 = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 2.000000e+00), %10
  %11 = load <3 x float>, ptr %b, align 16
  %mul7 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul6, %11
  %12 = load <3 x float>, ptr %a, align 16
  %sub8 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %12
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 2.000000e+00), %sub8
  %13 = load <3 x float>, ptr %b, align 16
  %sub10 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %13
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul9, %sub10
  %sub12 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %mul11
  store <3 x i32> %sext, ptr %c.addr.i93, align 16
  store <3 x float> %mul7, ptr %a.addr.i94, align 16
  store <3 x float> %sub12, ptr %b.addr.i95, align 16
  %14 = load <3 x i32>, ptr %c.addr.i93, align 16
  %tobool.i = icmp ne <3 x i32> %14, zeroinitializer
  %15 = load <3 x float>, ptr %a.addr.i94, align 16
  %16 = load <3 x float>, ptr %b.addr.i95, align 16
  %hlsl.select.i = select reassoc nnan ninf nsz arcp afn <3 x i1> %tobool.i, <3 x float> %15, <3 x float> %16
  store <3 x float> %hlsl.select.i, ptr %mixed, align 16
  br label %sw.epilog

sw.bb13:                                          ; preds = %entry
  %17 = load <3 x float>, ptr %a, align 16
  %18 = load <3 x float>, ptr %b, align 16
  %elt.min = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %17, <3 x float> %18)
  store <3 x float> %elt.min, ptr %mixed, align 16
  br label %sw.epilog

sw.bb14:                                          ; preds = %entry
  %19 = load <3 x float>, ptr %a, align 16
  %20 = load <3 x float>, ptr %b, align 16
  %sub15 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %19, %20
  %elt.abs = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub15)
  store <3 x float> %elt.abs, ptr %mixed, align 16
  br label %sw.epilog

sw.bb16:                                          ; preds = %entry
  %21 = load <3 x float>, ptr %a, align 16
  store <3 x float> %21, ptr %c.addr.i43, align 16
  %22 = load <3 x float>, ptr %c.addr.i43, align 16
  %23 = extractelement <3 x float> %22, i32 0
  %24 = load <3 x float>, ptr %c.addr.i43, align 16
  %25 = extractelement <3 x float> %24, i32 1
  %26 = load <3 x float>, ptr %c.addr.i43, align 16
  %27 = extractelement <3 x float> %26, i32 2
  %elt.max.i48 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %25, float %27)
  %elt.max1.i49 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %23, float %elt.max.i48)
  store float %elt.max1.i49, ptr %hi.i44, align 4
  %28 = load <3 x float>, ptr %c.addr.i43, align 16
  %29 = extractelement <3 x float> %28, i32 0
  %30 = load <3 x float>, ptr %c.addr.i43, align 16
  %31 = extractelement <3 x float> %30, i32 1
  %32 = load <3 x float>, ptr %c.addr.i43, align 16
  %33 = extractelement <3 x float> %32, i32 2
  %elt.min.i50 = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %31, float %33)
  %elt.min2.i51 = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %29, float %elt.min.i50)
  store float %elt.min2.i51, ptr %lo.i45, align 4
  %34 = load float, ptr %hi.i44, align 4
  %vecinit.i52 = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %34, i32 2
  store <3 x float> %vecinit.i52, ptr %hsv.i46, align 16
  %35 = load float, ptr %hi.i44, align 4
  %36 = load float, ptr %lo.i45, align 4
  %cmp.i53 = fcmp reassoc nnan ninf nsz arcp afn ogt float %35, %36
  br i1 %cmp.i53, label %if.then.i54, label %_Z5toHsvDv3_f.exit79

if.then.i54:                                      ; preds = %sw.bb16
  %37 = load float, ptr %hi.i44, align 4
  %splat.splatinsert.i55 = insertelement <3 x float> poison, float %37, i64 0
  %splat.splat.i56 = shufflevector <3 x float> %splat.splatinsert.i55, <3 x float> poison, <3 x i32> zeroinitializer
  %38 = load <3 x float>, ptr %c.addr.i43, align 16
  %sub.i57 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i56, %38
  %39 = load float, ptr %hi.i44, align 4
  %40 = load float, ptr %lo.i45, align 4
  %sub3.i58 = fsub reassoc nnan ninf nsz arcp afn float %39, %40
  %splat.splatinsert4.i59 = insertelement <3 x float> poison, float %sub3.i58, i64 0
  %splat.splat5.i60 = shufflevector <3 x float> %splat.splatinsert4.i59, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i61 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i57, %splat.splat5.i60
  store <3 x float> %div.i61, ptr %away.i47, align 16
  %41 = load <3 x float>, ptr %c.addr.i43, align 16
  %42 = extractelement <3 x float> %41, i32 0
  %43 = load float, ptr %hi.i44, align 4
  %cmp6.i62 = fcmp reassoc nnan ninf nsz arcp afn oeq float %42, %43
  br i1 %cmp6.i62, label %if.then7.i77, label %if.else.i63

if.then7.i77:                                     ; preds = %if.then.i54
  %44 = load <3 x float>, ptr %away.i47, align 16
  %45 = extractelement <3 x float> %44, i32 2
  %46 = load <3 x float>, ptr %away.i47, align 16
  %47 = extractelement <3 x float> %46, i32 1
  %sub8.i78 = fsub reassoc nnan ninf nsz arcp afn float %45, %47
  store float %sub8.i78, ptr %hsv.i46, align 4
  br label %if.end15.i69

if.else.i63:                                      ; preds = %if.then.i54
  %48 = load <3 x float>, ptr %c.addr.i43, align 16
  %49 = extractelement <3 x float> %48, i32 1
  %50 = load float, ptr %hi.i44, align 4
  %cmp9.i64 = fcmp reassoc nnan ninf nsz arcp afn oeq float %49, %50
  br i1 %cmp9.i64, label %if.then10.i74, label %if.else12.i65

if.then10.i74:                                    ; preds = %if.else.i63
  %51 = load <3 x float>, ptr %away.i47, align 16
  %52 = extractelement <3 x float> %51, i32 0
  %add.i75 = fadd reassoc nnan ninf nsz arcp afn float 2.000000e+00, %52
  %53 = load <3 x float>, ptr %away.i47, align 16
  %54 = extractelement <3 x float> %53, i32 2
  %sub11.i76 = fsub reassoc nnan ninf nsz arcp afn float %add.i75, %54
  store float %sub11.i76, ptr %hsv.i46, align 4
  br label %if.end.i68

if.else12.i65:                                    ; preds = %if.else.i63
  %55 = load <3 x float>, ptr %away.i47, align 16
  %56 = extractelement <3 x float> %55, i32 1
  %add13.i66 = fadd reassoc nnan ninf nsz arcp afn float 4.000000e+00, %56
  %57 = load <3 x float>, ptr %away.i47, align 16
  %58 = extractelement <3 x float> %57, i32 0
  %sub14.i67 = fsub reassoc nnan ninf nsz arcp afn float %add13.i66, %58
  store float %sub14.i67, ptr %hsv.i46, align 4
  br label %if.end.i68

if.end.i68:                                       ; preds = %if.else12.i65, %if.then10.i74
  br label %if.end15.i69

if.end15.i69:                                     ; preds = %if.end.i68, %if.then7.i77
  %59 = load <3 x float>, ptr %hsv.i46, align 16
  %60 = extractelement <3 x float> %59, i32 0
  %div16.i70 = fdiv reassoc nnan ninf nsz arcp afn float %60, 6.000000e+00
  %hlsl.frac.i71 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div16.i70)
  store float %hlsl.frac.i71, ptr %hsv.i46, align 4
  %61 = load float, ptr %hi.i44, align 4
  %62 = load float, ptr %lo.i45, align 4
  %sub17.i72 = fsub reassoc nnan ninf nsz arcp afn float %61, %62
  %63 = load float, ptr %hi.i44, align 4
  %div18.i73 = fdiv reassoc nnan ninf nsz arcp afn float %sub17.i72, %63
  %64 = getelementptr <3 x float>, ptr %hsv.i46, i32 0, i32 1
  store float %div18.i73, ptr %64, align 4
  br label %_Z5toHsvDv3_f.exit79

_Z5toHsvDv3_f.exit79:                             ; preds = %sw.bb16, %if.end15.i69
  %65 = load <3 x float>, ptr %hsv.i46, align 16
  store <3 x float> %65, ptr %hsv, align 16
  %66 = load <3 x float>, ptr %b, align 16
  store <3 x float> %66, ptr %c.addr.i, align 16
  %67 = load <3 x float>, ptr %c.addr.i, align 16
  %68 = extractelement <3 x float> %67, i32 0
  %69 = load <3 x float>, ptr %c.addr.i, align 16
  %70 = extractelement <3 x float> %69, i32 1
  %71 = load <3 x float>, ptr %c.addr.i, align 16
  %72 = extractelement <3 x float> %71, i32 2
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %70, float %72)
  %elt.max1.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %68, float %elt.max.i)
  store float %elt.max1.i, ptr %hi.i, align 4
  %73 = load <3 x float>, ptr %c.addr.i, align 16
  %74 = extractelement <3 x float> %73, i32 0
  %75 = load <3 x float>, ptr %c.addr.i, align 16
  %76 = extractelement <3 x float> %75, i32 1
  %77 = load <3 x float>, ptr %c.addr.i, align 16
  %78 = extractelement <3 x float> %77, i32 2
  %elt.min.i = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %76, float %78)
  %elt.min2.i = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %74, float %elt.min.i)
  store float %elt.min2.i, ptr %lo.i, align 4
  %79 = load float, ptr %hi.i, align 4
  %vecinit.i = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %79, i32 2
  store <3 x float> %vecinit.i, ptr %hsv.i, align 16
  %80 = load float, ptr %hi.i, align 4
  %81 = load float, ptr %lo.i, align 4
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %80, %81
  br i1 %cmp.i, label %if.then.i, label %_Z5toHsvDv3_f.exit

if.then.i:                                        ; preds = %_Z5toHsvDv3_f.exit79
  %82 = load float, ptr %hi.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %82, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %83 = load <3 x float>, ptr %c.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i, %83
  %84 = load float, ptr %hi.i, align 4
  %85 = load float, ptr %lo.i, align 4
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float %84, %85
  %splat.splatinsert4.i = insertelement <3 x float> poison, float %sub3.i, i64 0
  %splat.splat5.i = shufflevector <3 x float> %splat.splatinsert4.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i, %splat.splat5.i
  store <3 x float> %div.i, ptr %away.i, align 16
  %86 = load <3 x float>, ptr %c.addr.i, align 16
  %87 = extractelement <3 x float> %86, i32 0
  %88 = load float, ptr %hi.i, align 4
  %cmp6.i = fcmp reassoc nnan ninf nsz arcp afn oeq float %87, %88
  br i1 %cmp6.i, label %if.then7.i, label %if.else.i

if.then7.i:                                       ; preds = %if.then.i
  %89 = load <3 x float>, ptr %away.i, align 16
  %90 = extractelement <3 x float> %89, i32 2
  %91 = load <3 x float>, ptr %away.i, align 16
  %92 = extractelement <3 x float> %91, i32 1
  %sub8.i = fsub reassoc nnan ninf nsz arcp afn float %90, %92
  store float %sub8.i, ptr %hsv.i, align 4
  br label %if.end15.i

if.else.i:                                        ; preds = %if.then.i
  %93 = load <3 x float>, ptr %c.addr.i, align 16
  %94 = extractelement <3 x float> %93, i32 1
  %95 = load float, ptr %hi.i, align 4
  %cmp9.i = fcmp reassoc nnan ninf nsz arcp afn oeq float %94, %95
  br i1 %cmp9.i, label %if.then10.i, label %if.else12.i

if.then10.i:                                      ; preds = %if.else.i
  %96 = load <3 x float>, ptr %away.i, align 16
  %97 = extractelement <3 x float> %96, i32 0
  %add.i = fadd reassoc nnan ninf nsz arcp afn float 2.000000e+00, %97
  %98 = load <3 x float>, ptr %away.i, align 16
  %99 = extractelement <3 x float> %98, i32 2
  %sub11.i = fsub reassoc nnan ninf nsz arcp afn float %add.i, %99
  store float %sub11.i, ptr %hsv.i, align 4
  br label %if.end.i

if.else12.i:                                      ; preds = %if.else.i
  %100 = load <3 x float>, ptr %away.i, align 16
  %101 = extractelement <3 x float> %100, i32 1
  %add13.i = fadd reassoc nnan ninf nsz arcp afn float 4.000000e+00, %101
  %102 = load <3 x float>, ptr %away.i, align 16
  %103 = extractelement <3 x float> %102, i32 0
  %sub14.i = fsub reassoc nnan ninf nsz arcp afn float %add13.i, %103
  store float %sub14.i, ptr %hsv.i, align 4
  br label %if.end.i

if.end.i:                                         ; preds = %if.else12.i, %if.then10.i
  br label %if.end15.i

if.end15.i:                                       ; preds = %if.end.i, %if.then7.i
  %104 = load <3 x float>, ptr %hsv.i, align 16
  %105 = extractelement <3 x float> %104, i32 0
  %div16.i = fdiv reassoc nnan ninf nsz arcp afn float %105, 6.000000e+00
  %hlsl.frac.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div16.i)
  store float %hlsl.frac.i, ptr %hsv.i, align 4
  %106 = load float, ptr %hi.i, align 4
  %107 = load float, ptr %lo.i, align 4
  %sub17.i = fsub reassoc nnan ninf nsz arcp afn float %106, %107
  %108 = load float, ptr %hi.i, align 4
  %div18.i = fdiv reassoc nnan ninf nsz arcp afn float %sub17.i, %108
  %109 = getelementptr <3 x float>, ptr %hsv.i, i32 0, i32 1
  store float %div18.i, ptr %109, align 4
  br label %_Z5toHsvDv3_f.exit

_Z5toHsvDv3_f.exit:                               ; preds = %_Z5toHsvDv3_f.exit79, %if.end15.i
  %110 = load <3 x float>, ptr %hsv.i, align 16
  store <3 x float> %110, ptr %tmp, align 16
  %111 = load <3 x float>, ptr %tmp, align 16
  %112 = extractelement <3 x float> %111, i32 0
  store float %112, ptr %hsv, align 4
  %113 = load <3 x float>, ptr %hsv, align 16
  store <3 x float> %113, ptr %hsv.addr.i, align 16
  %114 = load <3 x float>, ptr %hsv.addr.i, align 16
  %115 = extractelement <3 x float> %114, i32 0
  %splat.splatinsert.i80 = insertelement <3 x float> poison, float %115, i64 0
  %splat.splat.i81 = shufflevector <3 x float> %splat.splatinsert.i80, <3 x float> poison, <3 x i32> zeroinitializer
  %add.i82 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i81, <float 1.000000e+00, float 0x3FE5555560000000, float 0x3FD5555560000000>
  %hlsl.frac.i83 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.frac.v3f32(<3 x float> %add.i82)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.frac.i83, splat (float 6.000000e+00)
  %sub.i84 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul.i, splat (float 3.000000e+00)
  %elt.abs.i = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub.i84)
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.abs.i, splat (float 1.000000e+00)
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %sub1.i)
  store <3 x float> %hlsl.saturate.i, ptr %ramp.i, align 16
  %116 = load <3 x float>, ptr %hsv.addr.i, align 16
  %117 = extractelement <3 x float> %116, i32 2
  %splat.splatinsert2.i = insertelement <3 x float> poison, float %117, i64 0
  %splat.splat3.i = shufflevector <3 x float> %splat.splatinsert2.i, <3 x float> poison, <3 x i32> zeroinitializer
  %118 = load <3 x float>, ptr %ramp.i, align 16
  %119 = load <3 x float>, ptr %hsv.addr.i, align 16
  %120 = extractelement <3 x float> %119, i32 1
  store <3 x float> splat (float 1.000000e+00), ptr %a.addr.i, align 16
  store <3 x float> %118, ptr %b.addr.i, align 16
  store float %120, ptr %t.addr.i, align 4
  %121 = load <3 x float>, ptr %a.addr.i, align 16
  %122 = load <3 x float>, ptr %b.addr.i, align 16
  %123 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i85 = insertelement <3 x float> poison, float %123, i64 0
  %splat.splat.i86 = shufflevector <3 x float> %splat.splatinsert.i85, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %121, <3 x float> %122, <3 x float> %splat.splat.i86)
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat3.i, %hlsl.lerp.i
  store <3 x float> %mul4.i, ptr %mixed, align 16
  br label %sw.epilog

sw.default:                                       ; preds = %entry
  %124 = load <3 x float>, ptr %b, align 16
  store <3 x float> %124, ptr %mixed, align 16
  br label %sw.epilog

sw.epilog:                                        ; preds = %sw.default, %_Z5toHsvDv3_f.exit, %sw.bb14, %sw.bb13, %sw.bb5, %sw.bb1, %sw.bb
  %125 = load <4 x float>, ptr %layer.addr, align 16
  %126 = extractelement <4 x float> %125, i32 3
  %127 = load float, ptr %opacity.addr, align 4
  %mul20 = fmul reassoc nnan ninf nsz arcp afn float %126, %127
  store float %mul20, ptr %cover, align 4
  %128 = load float, ptr %cover, align 4
  %129 = load <4 x float>, ptr %base.addr, align 16
  %130 = extractelement <4 x float> %129, i32 3
  %131 = load float, ptr %cover, align 4
  %sub21 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %131
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %130, %sub21
  %add = fadd reassoc nnan ninf nsz arcp afn float %128, %mul22
  store float %add, ptr %alpha, align 4
  %132 = load float, ptr %alpha, align 4
  %cmp23 = fcmp reassoc nnan ninf nsz arcp afn oeq float %132, 0.000000e+00
  br i1 %cmp23, label %if.then, label %if.end

if.then:                                          ; preds = %sw.epilog
  store <4 x float> zeroinitializer, ptr %retval, align 16
  br label %return

if.end:                                           ; preds = %sw.epilog
  %133 = load <3 x float>, ptr %b, align 16
  %134 = load <3 x float>, ptr %mixed, align 16
  %135 = load <4 x float>, ptr %base.addr, align 16
  %136 = extractelement <4 x float> %135, i32 3
  store <3 x float> %133, ptr %a.addr.i87, align 16
  store <3 x float> %134, ptr %b.addr.i88, align 16
  store float %136, ptr %t.addr.i89, align 4
  %137 = load <3 x float>, ptr %a.addr.i87, align 16
  %138 = load <3 x float>, ptr %b.addr.i88, align 16
  %139 = load float, ptr %t.addr.i89, align 4
  %splat.splatinsert.i90 = insertelement <3 x float> poison, float %139, i64 0
  %splat.splat.i91 = shufflevector <3 x float> %splat.splatinsert.i90, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i92 = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %137, <3 x float> %138, <3 x float> %splat.splat.i91)
  %140 = load float, ptr %cover, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %140, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul25 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i92, %splat.splat
  %141 = load <3 x float>, ptr %a, align 16
  %142 = load <4 x float>, ptr %base.addr, align 16
  %143 = extractelement <4 x float> %142, i32 3
  %splat.splatinsert26 = insertelement <3 x float> poison, float %143, i64 0
  %splat.splat27 = shufflevector <3 x float> %splat.splatinsert26, <3 x float> poison, <3 x i32> zeroinitializer
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %141, %splat.splat27
  %144 = load float, ptr %cover, align 4
  %sub29 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %144
  %splat.splatinsert30 = insertelement <3 x float> poison, float %sub29, i64 0
  %splat.splat31 = shufflevector <3 x float> %splat.splatinsert30, <3 x float> poison, <3 x i32> zeroinitializer
  %mul32 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul28, %splat.splat31
  %add33 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul25, %mul32
  %145 = load float, ptr %alpha, align 4
  %splat.splatinsert34 = insertelement <3 x float> poison, float %145, i64 0
  %splat.splat35 = shufflevector <3 x float> %splat.splatinsert34, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add33, %splat.splat35
  store <3 x float> %div, ptr %ref.tmp, align 16
  %146 = load <3 x float>, ptr %ref.tmp, align 16
  %vecext = extractelement <3 x float> %146, i64 0
  %vecinit = insertelement <4 x float> poison, float %vecext, i32 0
  store <3 x float> %div, ptr %ref.tmp36, align 16
  %147 = load <3 x float>, ptr %ref.tmp36, align 16
  %vecext37 = extractelement <3 x float> %147, i64 1
  %vecinit38 = insertelement <4 x float> %vecinit, float %vecext37, i32 1
  store <3 x float> %div, ptr %ref.tmp39, align 16
  %148 = load <3 x float>, ptr %ref.tmp39, align 16
  %vecext40 = extractelement <3 x float> %148, i64 2
  %vecinit41 = insertelement <4 x float> %vecinit38, float %vecext40, i32 2
  %149 = load float, ptr %alpha, align 4
  %vecinit42 = insertelement <4 x float> %vecinit41, float %149, i32 3
  store <4 x float> %vecinit42, ptr %retval, align 16
  br label %return

return:                                           ; preds = %if.end, %if.then
  %150 = load <4 x float>, ptr %retval, align 16
  ret <4 x float> %150
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z9dither565Dv3_fDv2_j(<3 x float> noundef nofpclass(nan inf) %c, <2 x i32> noundef %pixel) #0 {
entry:
  %c.addr = alloca <3 x float>, align 16
  %pixel.addr = alloca <2 x i32>, align 8
  %bayer = alloca [4 x [4 x float]], align 4
  %threshold = alloca float, align 4
  %q = alloca <3 x i32>, align 16
  store <3 x float> %c, ptr %c.addr, align 16
  store <2 x i32> %pixel, ptr %pixel.addr, align 8
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %bayer, ptr align 4 @__const._Z9dither565Dv3_fDv2_j.bayer, i32 64, i1 false)
  %0 = load <2 x i32>, ptr %pixel.addr, align 8
  %1 = extractelement <2 x i32> %0, i32 1
  %rem = urem i32 %1, 4
  %arrayidx = getelementptr inbounds nuw [4 x [4 x float]], ptr %bayer, i32 0, i32 %rem
  %2 = load <2 x i32>, ptr %pixel.addr, align 8
  %3 = extractelement <2 x i32> %2, i32 0
  %rem1 = urem i32 %3, 4
  %arrayidx2 = getelementptr inbounds nuw [4 x float], ptr %arrayidx, i32 0, i32 %rem1
  %4 = load float, ptr %arrayidx2, align 4
  %add = fadd reassoc nnan ninf nsz arcp afn float %4, 5.000000e-01
  %div = fdiv reassoc nnan ninf nsz arcp afn float %add, 1.600000e+01
  store float %div, ptr %threshold, align 4
  %5 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %5)
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.saturate, <float 3.100000e+01, float 6.300000e+01, float 3.100000e+01>
  %6 = load float, ptr %threshold, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %6, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %add3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %splat.splat
  %conv = fptoui <3 x float> %add3 to <3 x i32>
  store <3 x i32> %conv, ptr %q, align 16
  %7 = load <3 x i32>, ptr %q, align 16
  %8 = extractelement <3 x i32> %7, i32 0
  %mul4 = mul i32 %8, 2048
  %9 = load <3 x i32>, ptr %q, align 16
  %10 = extractelement <3 x i32> %9, i32 1
  %mul5 = mul i32 %10, 32
  %add6 = add i32 %mul4, %mul5
  %11 = load <3 x i32>, ptr %q, align 16
  %12 = extractelement <3 x i32> %11, i32 2
  %add7 = add i32 %add6, %12
  ret i32 %add7
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #2

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
