; ModuleID = 'extra/atmosphere.hlsl'
source_filename = "extra/atmosphere.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z13distanceToTopDv3_fS_(<3 x float> noundef nofpclass(nan inf) %p, <3 x float> noundef nofpclass(nan inf) %d) #0 {
entry:
  %p.addr = alloca <3 x float>, align 16
  %d.addr = alloca <3 x float>, align 16
  %b = alloca float, align 4
  store <3 x float> %p, ptr %p.addr, align 16
  store <3 x float> %d, ptr %d.addr, align 16
  %0 = load <3 x float>, ptr %p.addr, align 16
  %1 = load <3 x float>, ptr %d.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> %1)
  store float %hlsl.dot, ptr %b, align 4
  %2 = load float, ptr %b, align 4
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %2
  %3 = load float, ptr %b, align 4
  %4 = load float, ptr %b, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %3, %4
  %5 = load <3 x float>, ptr %p.addr, align 16
  %6 = load <3 x float>, ptr %p.addr, align 16
  %hlsl.dot1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> %6)
  %sub = fsub reassoc nnan ninf nsz arcp afn float %mul, %hlsl.dot1
  %add = fadd reassoc nnan ninf nsz arcp afn float %sub, 0x40449BB300000000
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %add, float 0.000000e+00)
  %7 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max)
  %add2 = fadd reassoc nnan ninf nsz arcp afn float %fneg, %7
  ret float %add2
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z6phasesff(float noundef nofpclass(nan inf) %mu, float noundef nofpclass(nan inf) %g) #0 {
entry:
  %mu.addr = alloca float, align 4
  %g.addr = alloca float, align 4
  %rayleigh = alloca float, align 4
  %mie = alloca float, align 4
  store float %mu, ptr %mu.addr, align 4
  store float %g, ptr %g.addr, align 4
  %0 = load float, ptr %mu.addr, align 4
  %1 = load float, ptr %mu.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %0, %1
  %add = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float 0x3FAE8EC8A0000000, %add
  store float %mul1, ptr %rayleigh, align 4
  %2 = load float, ptr %g.addr, align 4
  %3 = load float, ptr %g.addr, align 4
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %2, %3
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul2
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float 0x3FBE8EC8A0000000, %sub
  %4 = load float, ptr %mu.addr, align 4
  %5 = load float, ptr %mu.addr, align 4
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %4, %5
  %add5 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %mul3, %add5
  %6 = load float, ptr %g.addr, align 4
  %7 = load float, ptr %g.addr, align 4
  %mul7 = fmul reassoc nnan ninf nsz arcp afn float %6, %7
  %add8 = fadd reassoc nnan ninf nsz arcp afn float 2.000000e+00, %mul7
  %8 = load float, ptr %g.addr, align 4
  %9 = load float, ptr %g.addr, align 4
  %mul9 = fmul reassoc nnan ninf nsz arcp afn float %8, %9
  %add10 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul9
  %10 = load float, ptr %g.addr, align 4
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %10
  %11 = load float, ptr %mu.addr, align 4
  %mul12 = fmul reassoc nnan ninf nsz arcp afn float %mul11, %11
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %add10, %mul12
  %12 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %sub13, float 1.500000e+00)
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %add8, %12
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul6, %mul14
  store float %div, ptr %mie, align 4
  %13 = load float, ptr %rayleigh, align 4
  %vecinit = insertelement <2 x float> poison, float %13, i32 0
  %14 = load float, ptr %mie, align 4
  %vecinit15 = insertelement <2 x float> %vecinit, float %14, i32 1
  ret <2 x float> %vecinit15
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z7scatterDv3_fS_S_i(<3 x float> noundef nofpclass(nan inf) %eye, <3 x float> noundef nofpclass(nan inf) %view, <3 x float> noundef nofpclass(nan inf) %sun, i32 noundef %steps) #0 {
entry:
  %v.addr.i88 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %mu.addr.i = alloca float, align 4
  %g.addr.i = alloca float, align 4
  %rayleigh.i = alloca float, align 4
  %mie.i = alloca float, align 4
  %p.addr.i73 = alloca <3 x float>, align 16
  %d.addr.i74 = alloca <3 x float>, align 16
  %b.i75 = alloca float, align 4
  %p.addr.i = alloca <3 x float>, align 16
  %d.addr.i = alloca <3 x float>, align 16
  %b.i = alloca float, align 4
  %eye.addr = alloca <3 x float>, align 16
  %view.addr = alloca <3 x float>, align 16
  %sun.addr = alloca <3 x float>, align 16
  %steps.addr = alloca i32, align 4
  %n = alloca i32, align 4
  %stride = alloca float, align 4
  %depth = alloca <2 x float>, align 8
  %sumR = alloca <3 x float>, align 16
  %sumM = alloca <3 x float>, align 16
  %i = alloca i32, align 4
  %p = alloca <3 x float>, align 16
  %density = alloca <2 x float>, align 8
  %lightStride = alloca float, align 4
  %lightDepth = alloca <2 x float>, align 8
  %lit = alloca i32, align 4
  %j = alloca i32, align 4
  %height = alloca float, align 4
  %through = alloca <3 x float>, align 16
  %phase = alloca <2 x float>, align 8
  store <3 x float> %eye, ptr %eye.addr, align 16
  store <3 x float> %view, ptr %view.addr, align 16
  store <3 x float> %sun, ptr %sun.addr, align 16
  store i32 %steps, ptr %steps.addr, align 4
  %0 = load i32, ptr %steps.addr, align 4
  %hlsl.clamp = call i32 @llvm.dx.sclamp.i32(i32 %0, i32 2, i32 6)
  store i32 %hlsl.clamp, ptr %n, align 4
  %1 = load <3 x float>, ptr %eye.addr, align 16
  %2 = load <3 x float>, ptr %view.addr, align 16
  store <3 x float> %1, ptr %p.addr.i73, align 16
  store <3 x float> %2, ptr %d.addr.i74, align 16
  %3 = load <3 x float>, ptr %p.addr.i73, align 16
  %4 = load <3 x float>, ptr %d.addr.i74, align 16
  %hlsl.dot.i76 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %3, <3 x float> %4)
  store float %hlsl.dot.i76, ptr %b.i75, align 4
  %5 = load float, ptr %b.i75, align 4
  %fneg.i77 = fneg reassoc nnan ninf nsz arcp afn float %5
  %6 = load float, ptr %b.i75, align 4
  %7 = load float, ptr %b.i75, align 4
  %mul.i78 = fmul reassoc nnan ninf nsz arcp afn float %6, %7
  %8 = load <3 x float>, ptr %p.addr.i73, align 16
  %9 = load <3 x float>, ptr %p.addr.i73, align 16
  %hlsl.dot1.i79 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %8, <3 x float> %9)
  %sub.i80 = fsub reassoc nnan ninf nsz arcp afn float %mul.i78, %hlsl.dot1.i79
  %add.i81 = fadd reassoc nnan ninf nsz arcp afn float %sub.i80, 0x40449BB300000000
  %elt.max.i82 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %add.i81, float 0.000000e+00)
  %10 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i82)
  %add2.i83 = fadd reassoc nnan ninf nsz arcp afn float %fneg.i77, %10
  %11 = load i32, ptr %n, align 4
  %conv = sitofp i32 %11 to float
  %div = fdiv reassoc nnan ninf nsz arcp afn float %add2.i83, %conv
  store float %div, ptr %stride, align 4
  store <2 x float> zeroinitializer, ptr %depth, align 8
  store <3 x float> zeroinitializer, ptr %sumR, align 16
  store <3 x float> zeroinitializer, ptr %sumM, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc59, %entry
  %12 = load i32, ptr %i, align 4
  %13 = load i32, ptr %n, align 4
  %cmp = icmp slt i32 %12, %13
  br i1 %cmp, label %for.body, label %for.end61

for.body:                                         ; preds = %for.cond
  %14 = load <3 x float>, ptr %eye.addr, align 16
  %15 = load <3 x float>, ptr %view.addr, align 16
  %16 = load i32, ptr %i, align 4
  %conv1 = sitofp i32 %16 to float
  %add = fadd reassoc nnan ninf nsz arcp afn float %conv1, 5.000000e-01
  %splat.splatinsert = insertelement <3 x float> poison, float %add, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %15, %splat.splat
  %17 = load float, ptr %stride, align 4
  %splat.splatinsert2 = insertelement <3 x float> poison, float %17, i64 0
  %splat.splat3 = shufflevector <3 x float> %splat.splatinsert2, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul, %splat.splat3
  %add5 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %14, %mul4
  store <3 x float> %add5, ptr %p, align 16
  %18 = load <3 x float>, ptr %p, align 16
  store <3 x float> %18, ptr %v.addr.i88, align 16
  %19 = load <3 x float>, ptr %v.addr.i88, align 16
  %20 = load <3 x float>, ptr %v.addr.i88, align 16
  %hlsl.dot.i89 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %19, <3 x float> %20)
  %21 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i89)
  %sub = fsub reassoc nnan ninf nsz arcp afn float %21, 0x401970A3E0000000
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %sub
  %splat.splatinsert7 = insertelement <2 x float> poison, float %fneg, i64 0
  %splat.splat8 = shufflevector <2 x float> %splat.splatinsert7, <2 x float> poison, <2 x i32> zeroinitializer
  %div9 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat8, <float 0x3FE99999A0000000, float 0x3FBEB851E0000000>
  %22 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.exp.v2f32(<2 x float> %div9)
  %23 = load float, ptr %stride, align 4
  %splat.splatinsert10 = insertelement <2 x float> poison, float %23, i64 0
  %splat.splat11 = shufflevector <2 x float> %splat.splatinsert10, <2 x float> poison, <2 x i32> zeroinitializer
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %22, %splat.splat11
  store <2 x float> %mul12, ptr %density, align 8
  %24 = load <2 x float>, ptr %density, align 8
  %25 = load <2 x float>, ptr %depth, align 8
  %add13 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %25, %24
  store <2 x float> %add13, ptr %depth, align 8
  %26 = load <3 x float>, ptr %p, align 16
  %27 = load <3 x float>, ptr %sun.addr, align 16
  store <3 x float> %26, ptr %p.addr.i, align 16
  store <3 x float> %27, ptr %d.addr.i, align 16
  %28 = load <3 x float>, ptr %p.addr.i, align 16
  %29 = load <3 x float>, ptr %d.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %28, <3 x float> %29)
  store float %hlsl.dot.i, ptr %b.i, align 4
  %30 = load float, ptr %b.i, align 4
  %fneg.i = fneg reassoc nnan ninf nsz arcp afn float %30
  %31 = load float, ptr %b.i, align 4
  %32 = load float, ptr %b.i, align 4
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %31, %32
  %33 = load <3 x float>, ptr %p.addr.i, align 16
  %34 = load <3 x float>, ptr %p.addr.i, align 16
  %hlsl.dot1.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %33, <3 x float> %34)
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i, %hlsl.dot1.i
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %sub.i, 0x40449BB300000000
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %add.i, float 0.000000e+00)
  %35 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %elt.max.i)
  %add2.i = fadd reassoc nnan ninf nsz arcp afn float %fneg.i, %35
  %div15 = fdiv reassoc nnan ninf nsz arcp afn float %add2.i, 3.000000e+00
  store float %div15, ptr %lightStride, align 4
  store <2 x float> zeroinitializer, ptr %lightDepth, align 8
  store i32 1, ptr %lit, align 4
  store i32 0, ptr %j, align 4
  br label %for.cond16

for.cond16:                                       ; preds = %for.inc, %for.body
  %36 = load i32, ptr %j, align 4
  %cmp17 = icmp slt i32 %36, 3
  br i1 %cmp17, label %for.body18, label %for.end

for.body18:                                       ; preds = %for.cond16
  %37 = load <3 x float>, ptr %p, align 16
  %38 = load <3 x float>, ptr %sun.addr, align 16
  %39 = load i32, ptr %j, align 4
  %conv19 = sitofp i32 %39 to float
  %add20 = fadd reassoc nnan ninf nsz arcp afn float %conv19, 5.000000e-01
  %splat.splatinsert21 = insertelement <3 x float> poison, float %add20, i64 0
  %splat.splat22 = shufflevector <3 x float> %splat.splatinsert21, <3 x float> poison, <3 x i32> zeroinitializer
  %mul23 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %38, %splat.splat22
  %40 = load float, ptr %lightStride, align 4
  %splat.splatinsert24 = insertelement <3 x float> poison, float %40, i64 0
  %splat.splat25 = shufflevector <3 x float> %splat.splatinsert24, <3 x float> poison, <3 x i32> zeroinitializer
  %mul26 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul23, %splat.splat25
  %add27 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %37, %mul26
  store <3 x float> %add27, ptr %v.addr.i, align 16
  %41 = load <3 x float>, ptr %v.addr.i, align 16
  %42 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i87 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %41, <3 x float> %42)
  %43 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i87)
  %sub29 = fsub reassoc nnan ninf nsz arcp afn float %43, 0x401970A3E0000000
  store float %sub29, ptr %height, align 4
  %44 = load float, ptr %height, align 4
  %cmp30 = fcmp reassoc nnan ninf nsz arcp afn olt float %44, 0.000000e+00
  br i1 %cmp30, label %if.then, label %if.end

if.then:                                          ; preds = %for.body18
  store i32 0, ptr %lit, align 4
  br label %for.end

if.end:                                           ; preds = %for.body18
  %45 = load float, ptr %height, align 4
  %fneg31 = fneg reassoc nnan ninf nsz arcp afn float %45
  %splat.splatinsert32 = insertelement <2 x float> poison, float %fneg31, i64 0
  %splat.splat33 = shufflevector <2 x float> %splat.splatinsert32, <2 x float> poison, <2 x i32> zeroinitializer
  %div34 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat33, <float 0x3FE99999A0000000, float 0x3FBEB851E0000000>
  %46 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.exp.v2f32(<2 x float> %div34)
  %47 = load float, ptr %lightStride, align 4
  %splat.splatinsert35 = insertelement <2 x float> poison, float %47, i64 0
  %splat.splat36 = shufflevector <2 x float> %splat.splatinsert35, <2 x float> poison, <2 x i32> zeroinitializer
  %mul37 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %46, %splat.splat36
  %48 = load <2 x float>, ptr %lightDepth, align 8
  %add38 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %48, %mul37
  store <2 x float> %add38, ptr %lightDepth, align 8
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %49 = load i32, ptr %j, align 4
  %inc = add nsw i32 %49, 1
  store i32 %inc, ptr %j, align 4
  br label %for.cond16, !llvm.loop !4

for.end:                                          ; preds = %if.then, %for.cond16
  %50 = load i32, ptr %lit, align 4
  %loadedv = trunc i32 %50 to i1
  br i1 %loadedv, label %if.then39, label %if.end58

if.then39:                                        ; preds = %for.end
  %51 = load <2 x float>, ptr %depth, align 8
  %52 = extractelement <2 x float> %51, i32 0
  %53 = load <2 x float>, ptr %lightDepth, align 8
  %54 = extractelement <2 x float> %53, i32 0
  %add40 = fadd reassoc nnan ninf nsz arcp afn float %52, %54
  %splat.splatinsert41 = insertelement <3 x float> poison, float %add40, i64 0
  %splat.splat42 = shufflevector <3 x float> %splat.splatinsert41, <3 x float> poison, <3 x i32> zeroinitializer
  %mul43 = fmul reassoc nnan ninf nsz arcp afn <3 x float> <float 0x4017333340000000, float 1.350000e+01, float 0x40408CCCC0000000>, %splat.splat42
  %55 = load <2 x float>, ptr %depth, align 8
  %56 = extractelement <2 x float> %55, i32 1
  %57 = load <2 x float>, ptr %lightDepth, align 8
  %58 = extractelement <2 x float> %57, i32 1
  %add44 = fadd reassoc nnan ninf nsz arcp afn float %56, %58
  %mul45 = fmul reassoc nnan ninf nsz arcp afn float 0x40371999A0000000, %add44
  %splat.splatinsert46 = insertelement <3 x float> poison, float %mul45, i64 0
  %splat.splat47 = shufflevector <3 x float> %splat.splatinsert46, <3 x float> poison, <3 x i32> zeroinitializer
  %add48 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul43, %splat.splat47
  %fneg49 = fneg reassoc nnan ninf nsz arcp afn <3 x float> %add48
  %59 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.exp.v3f32(<3 x float> %fneg49)
  store <3 x float> %59, ptr %through, align 16
  %60 = load <3 x float>, ptr %through, align 16
  %61 = load <2 x float>, ptr %density, align 8
  %62 = extractelement <2 x float> %61, i32 0
  %splat.splatinsert50 = insertelement <3 x float> poison, float %62, i64 0
  %splat.splat51 = shufflevector <3 x float> %splat.splatinsert50, <3 x float> poison, <3 x i32> zeroinitializer
  %mul52 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %60, %splat.splat51
  %63 = load <3 x float>, ptr %sumR, align 16
  %add53 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %63, %mul52
  store <3 x float> %add53, ptr %sumR, align 16
  %64 = load <3 x float>, ptr %through, align 16
  %65 = load <2 x float>, ptr %density, align 8
  %66 = extractelement <2 x float> %65, i32 1
  %splat.splatinsert54 = insertelement <3 x float> poison, float %66, i64 0
  %splat.splat55 = shufflevector <3 x float> %splat.splatinsert54, <3 x float> poison, <3 x i32> zeroinitializer
  %mul56 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %64, %splat.splat55
  %67 = load <3 x float>, ptr %sumM, align 16
  %add57 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %67, %mul56
  store <3 x float> %add57, ptr %sumM, align 16
  br label %if.end58

if.end58:                                         ; preds = %if.then39, %for.end
  br label %for.inc59

for.inc59:                                        ; preds = %if.end58
  %68 = load i32, ptr %i, align 4
  %inc60 = add nsw i32 %68, 1
  store i32 %inc60, ptr %i, align 4
  br label %for.cond, !llvm.loop !7

for.end61:                                        ; preds = %for.cond
  %69 = load <3 x float>, ptr %view.addr, align 16
  %70 = load <3 x float>, ptr %sun.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %69, <3 x float> %70)
  store float %hlsl.dot, ptr %mu.addr.i, align 4
  store float 0x3FE851EB80000000, ptr %g.addr.i, align 4
  %71 = load float, ptr %mu.addr.i, align 4
  %72 = load float, ptr %mu.addr.i, align 4
  %mul.i84 = fmul reassoc nnan ninf nsz arcp afn float %71, %72
  %add.i85 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul.i84
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn float 0x3FAE8EC8A0000000, %add.i85
  store float %mul1.i, ptr %rayleigh.i, align 4
  %73 = load float, ptr %g.addr.i, align 4
  %74 = load float, ptr %g.addr.i, align 4
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %73, %74
  %sub.i86 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul2.i
  %mul3.i = fmul reassoc nnan ninf nsz arcp afn float 0x3FBE8EC8A0000000, %sub.i86
  %75 = load float, ptr %mu.addr.i, align 4
  %76 = load float, ptr %mu.addr.i, align 4
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %75, %76
  %add5.i = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn float %mul3.i, %add5.i
  %77 = load float, ptr %g.addr.i, align 4
  %78 = load float, ptr %g.addr.i, align 4
  %mul7.i = fmul reassoc nnan ninf nsz arcp afn float %77, %78
  %add8.i = fadd reassoc nnan ninf nsz arcp afn float 2.000000e+00, %mul7.i
  %79 = load float, ptr %g.addr.i, align 4
  %80 = load float, ptr %g.addr.i, align 4
  %mul9.i = fmul reassoc nnan ninf nsz arcp afn float %79, %80
  %add10.i = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul9.i
  %81 = load float, ptr %g.addr.i, align 4
  %mul11.i = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %81
  %82 = load float, ptr %mu.addr.i, align 4
  %mul12.i = fmul reassoc nnan ninf nsz arcp afn float %mul11.i, %82
  %sub13.i = fsub reassoc nnan ninf nsz arcp afn float %add10.i, %mul12.i
  %83 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %sub13.i, float 1.500000e+00)
  %mul14.i = fmul reassoc nnan ninf nsz arcp afn float %add8.i, %83
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %mul6.i, %mul14.i
  store float %div.i, ptr %mie.i, align 4
  %84 = load float, ptr %rayleigh.i, align 4
  %vecinit.i = insertelement <2 x float> poison, float %84, i32 0
  %85 = load float, ptr %mie.i, align 4
  %vecinit15.i = insertelement <2 x float> %vecinit.i, float %85, i32 1
  store <2 x float> %vecinit15.i, ptr %phase, align 8
  %86 = load <3 x float>, ptr %sumR, align 16
  %mul63 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %86, <float 0x4017333340000000, float 1.350000e+01, float 0x40408CCCC0000000>
  %87 = load <2 x float>, ptr %phase, align 8
  %88 = extractelement <2 x float> %87, i32 0
  %splat.splatinsert64 = insertelement <3 x float> poison, float %88, i64 0
  %splat.splat65 = shufflevector <3 x float> %splat.splatinsert64, <3 x float> poison, <3 x i32> zeroinitializer
  %mul66 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul63, %splat.splat65
  %89 = load <3 x float>, ptr %sumM, align 16
  %mul67 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %89, splat (float 2.100000e+01)
  %90 = load <2 x float>, ptr %phase, align 8
  %91 = extractelement <2 x float> %90, i32 1
  %splat.splatinsert68 = insertelement <3 x float> poison, float %91, i64 0
  %splat.splat69 = shufflevector <3 x float> %splat.splatinsert68, <3 x float> poison, <3 x i32> zeroinitializer
  %mul70 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul67, %splat.splat69
  %add71 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul66, %mul70
  %mul72 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add71, splat (float 2.000000e+01)
  ret <3 x float> %mul72
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.exp.v2f32(<2 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.exp.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z9heightFogDv4_fDv3_fS0_S0_ff(<4 x float> noundef nofpclass(nan inf) %colour, <3 x float> noundef nofpclass(nan inf) %eye, <3 x float> noundef nofpclass(nan inf) %target, <3 x float> noundef nofpclass(nan inf) %fog, float noundef nofpclass(nan inf) %density, float noundef nofpclass(nan inf) %falloff) #0 {
entry:
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i = alloca <3 x float>, align 16
  %colour.addr = alloca <4 x float>, align 16
  %eye.addr = alloca <3 x float>, align 16
  %target.addr = alloca <3 x float>, align 16
  %fog.addr = alloca <3 x float>, align 16
  %density.addr = alloca float, align 4
  %falloff.addr = alloca float, align 4
  %ray = alloca <3 x float>, align 16
  %amount = alloca float, align 4
  store <4 x float> %colour, ptr %colour.addr, align 16
  store <3 x float> %eye, ptr %eye.addr, align 16
  store <3 x float> %target, ptr %target.addr, align 16
  store <3 x float> %fog, ptr %fog.addr, align 16
  store float %density, ptr %density.addr, align 4
  store float %falloff, ptr %falloff.addr, align 4
  %0 = load <3 x float>, ptr %target.addr, align 16
  %1 = load <3 x float>, ptr %eye.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  store <3 x float> %sub, ptr %ray, align 16
  %2 = load float, ptr %density.addr, align 4
  %3 = load <3 x float>, ptr %eye.addr, align 16
  %4 = extractelement <3 x float> %3, i32 1
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %4
  %5 = load float, ptr %falloff.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %fneg, %5
  %6 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul)
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %2, %6
  %7 = load <3 x float>, ptr %ray, align 16
  store <3 x float> %7, ptr %v.addr.i, align 16
  %8 = load <3 x float>, ptr %v.addr.i, align 16
  %9 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %8, <3 x float> %9)
  %10 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %mul1, %10
  store float %mul2, ptr %amount, align 4
  %11 = load <3 x float>, ptr %ray, align 16
  %12 = extractelement <3 x float> %11, i32 1
  %13 = load float, ptr %falloff.addr, align 4
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %12, %13
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %mul3)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.abs, 0x3F847AE140000000
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %14 = load <3 x float>, ptr %ray, align 16
  %15 = extractelement <3 x float> %14, i32 1
  %fneg4 = fneg reassoc nnan ninf nsz arcp afn float %15
  %16 = load float, ptr %falloff.addr, align 4
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %fneg4, %16
  %17 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul5)
  %sub6 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %17
  %18 = load <3 x float>, ptr %ray, align 16
  %19 = extractelement <3 x float> %18, i32 1
  %20 = load float, ptr %falloff.addr, align 4
  %mul7 = fmul reassoc nnan ninf nsz arcp afn float %19, %20
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub6, %mul7
  %21 = load float, ptr %amount, align 4
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float %21, %div
  store float %mul8, ptr %amount, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %22 = load <3 x float>, ptr %fog.addr, align 16
  %23 = load <4 x float>, ptr %colour.addr, align 16
  %24 = shufflevector <4 x float> %23, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %25 = load float, ptr %amount, align 4
  %fneg9 = fneg reassoc nnan ninf nsz arcp afn float %25
  %26 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %fneg9)
  store <3 x float> %22, ptr %a.addr.i, align 16
  store <3 x float> %24, ptr %b.addr.i, align 16
  store float %26, ptr %t.addr.i, align 4
  %27 = load <3 x float>, ptr %a.addr.i, align 16
  %28 = load <3 x float>, ptr %b.addr.i, align 16
  %29 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %29, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %27, <3 x float> %28, <3 x float> %splat.splat.i)
  %30 = extractelement <3 x float> %hlsl.lerp.i, i32 0
  store float %30, ptr %colour.addr, align 4
  %31 = extractelement <3 x float> %hlsl.lerp.i, i32 1
  %32 = getelementptr <4 x float>, ptr %colour.addr, i32 0, i32 1
  store float %31, ptr %32, align 4
  %33 = extractelement <3 x float> %hlsl.lerp.i, i32 2
  %34 = getelementptr <4 x float>, ptr %colour.addr, i32 0, i32 2
  store float %33, ptr %34, align 4
  %35 = load <4 x float>, ptr %colour.addr, align 16
  ret <4 x float> %35
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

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
!4 = distinct !{!4, !5, !6}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{!"llvm.loop.unroll.disable"}
!7 = distinct !{!7, !5, !6}
