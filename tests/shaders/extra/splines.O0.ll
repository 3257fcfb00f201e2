; ModuleID = 'extra/splines.hlsl'
source_filename = "extra/splines.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z11bezierPatchA4_A4_Dv3_fDv2_fRS_(ptr noundef byval([4 x [4 x <3 x float>]]) align 16 %control, <2 x float> noundef nofpclass(nan inf) %uv, ptr noalias noundef nonnull align 16 dereferenceable(16) %normal) #0 {
entry:
  %uv.addr = alloca <2 x float>, align 8
  %normal.addr = alloca ptr, align 4
  %s = alloca <2 x float>, align 8
  %bu = alloca <4 x float>, align 16
  %bv = alloca <4 x float>, align 16
  %dv = alloca <4 x float>, align 16
  %position = alloca <3 x float>, align 16
  %alongV = alloca <3 x float>, align 16
  %row = alloca i32, align 4
  %p = alloca <3 x float>, align 16
  store <2 x float> %uv, ptr %uv.addr, align 8
  store ptr %normal, ptr %normal.addr, align 4
  %0 = load <2 x float>, ptr %uv.addr, align 8
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %0
  store <2 x float> %sub, ptr %s, align 8
  %1 = load <2 x float>, ptr %s, align 8
  %2 = extractelement <2 x float> %1, i32 0
  %3 = load <2 x float>, ptr %s, align 8
  %4 = extractelement <2 x float> %3, i32 0
  %mul = fmul reassoc nnan ninf nsz arcp afn float %2, %4
  %5 = load <2 x float>, ptr %s, align 8
  %6 = extractelement <2 x float> %5, i32 0
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %mul, %6
  %vecinit = insertelement <4 x float> poison, float %mul1, i32 0
  %7 = load <2 x float>, ptr %uv.addr, align 8
  %8 = extractelement <2 x float> %7, i32 0
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float 3.000000e+00, %8
  %9 = load <2 x float>, ptr %s, align 8
  %10 = extractelement <2 x float> %9, i32 0
  %mul3 = fmul reassoc nnan ninf nsz arcp afn float %mul2, %10
  %11 = load <2 x float>, ptr %s, align 8
  %12 = extractelement <2 x float> %11, i32 0
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %mul3, %12
  %vecinit5 = insertelement <4 x float> %vecinit, float %mul4, i32 1
  %13 = load <2 x float>, ptr %uv.addr, align 8
  %14 = extractelement <2 x float> %13, i32 0
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float 3.000000e+00, %14
  %15 = load <2 x float>, ptr %uv.addr, align 8
  %16 = extractelement <2 x float> %15, i32 0
  %mul7 = fmul reassoc nnan ninf nsz arcp afn float %mul6, %16
  %17 = load <2 x float>, ptr %s, align 8
  %18 = extractelement <2 x float> %17, i32 0
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float %mul7, %18
  %vecinit9 = insertelement <4 x float> %vecinit5, float %mul8, i32 2
  %19 = load <2 x float>, ptr %uv.addr, align 8
  %20 = extractelement <2 x float> %19, i32 0
  %21 = load <2 x float>, ptr %uv.addr, align 8
  %22 = extractelement <2 x float> %21, i32 0
  %mul10 = fmul reassoc nnan ninf nsz arcp afn float %20, %22
  %23 = load <2 x float>, ptr %uv.addr, align 8
  %24 = extractelement <2 x float> %23, i32 0
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float %mul10, %24
  %vecinit12 = insertelement <4 x float> %vecinit9, float %mul11, i32 3
  store <4 x float> %vecinit12, ptr %bu, align 16
  %25 = load <2 x float>, ptr %s, align 8
  %26 = extractelement <2 x float> %25, i32 1
  %27 = load <2 x float>, ptr %s, align 8
  %28 = extractelement <2 x float> %27, i32 1
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float %26, %28
  %29 = load <2 x float>, ptr %s, align 8
  %30 = extractelement <2 x float> %29, i32 1
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %30
  %vecinit15 = insertelement <4 x float> poison, float %mul14, i32 0
  %31 = load <2 x float>, ptr %uv.addr, align 8
  %32 = extractelement <2 x float> %31, i32 1
  %mul16 = fmul reassoc nnan ninf nsz arcp afn float 3.000000e+00, %32
  %33 = load <2 x float>, ptr %s, align 8
  %34 = extractelement <2 x float> %33, i32 1
  %mul17 = fmul reassoc nnan ninf nsz arcp afn float %mul16, %34
  %35 = load <2 x float>, ptr %s, align 8
  %36 = extractelement <2 x float> %35, i32 1
  %mul18 = fmul reassoc nnan ninf nsz arcp afn float %mul17, %36
  %vecinit19 = insertelement <4 x float> %vecinit15, float %mul18, i32 1
  %37 = load <2 x float>, ptr %uv.addr, align 8
  %38 = extractelement <2 x float> %37, i32 1
  %mul20 = fmul reassoc nnan ninf nsz arcp afn float 3.000000e+00, %38
  %39 = load <2 x float>, ptr %uv.addr, align 8
  %40 = extractelement <2 x float> %39, i32 1
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %mul20, %40
  %41 = load <2 x float>, ptr %s, align 8
  %42 = extractelement <2 x float> %41, i32 1
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %mul21, %42
  %vecinit23 = insertelement <4 x float> %vecinit19, float %mul22, i32 2
  %43 = load <2 x float>, ptr %uv.addr, align 8
  %44 = extractelement <2 x float> %43, i32 1
  %45 = load <2 x float>, ptr %uv.addr, align 8
  %46 = extractelement <2 x float> %45, i32 1
  %mul24 = fmul reassoc nnan ninf nsz arcp afn float %44, %46
  %47 = load <2 x float>, ptr %uv.addr, align 8
  %48 = extractelement <2 x float> %47, i32 1
  %mul25 = fmul reassoc nnan ninf nsz arcp afn float %mul24, %48
  %vecinit26 = insertelement <4 x float> %vecinit23, float %mul25, i32 3
  store <4 x float> %vecinit26, ptr %bv, align 16
  %49 = load <2 x float>, ptr %s, align 8
  %50 = extractelement <2 x float> %49, i32 1
  %mul27 = fmul reassoc nnan ninf nsz arcp afn float -3.000000e+00, %50
  %51 = load <2 x float>, ptr %s, align 8
  %52 = extractelement <2 x float> %51, i32 1
  %mul28 = fmul reassoc nnan ninf nsz arcp afn float %mul27, %52
  %vecinit29 = insertelement <4 x float> poison, float %mul28, i32 0
  %53 = load <2 x float>, ptr %s, align 8
  %54 = extractelement <2 x float> %53, i32 1
  %mul30 = fmul reassoc nnan ninf nsz arcp afn float 3.000000e+00, %54
  %55 = load <2 x float>, ptr %s, align 8
  %56 = extractelement <2 x float> %55, i32 1
  %mul31 = fmul reassoc nnan ninf nsz arcp afn float %mul30, %56
  %57 = load <2 x float>, ptr %uv.addr, align 8
  %58 = extractelement <2 x float> %57, i32 1
  %mul32 = fmul reassoc nnan ninf nsz arcp afn float 6.000000e+00, %58
  %59 = load <2 x float>, ptr %s, align 8
  %60 = extractelement <2 x float> %59, i32 1
  %mul33 = fmul reassoc nnan ninf nsz arcp afn float %mul32, %60
  %sub34 = fsub reassoc nnan ninf nsz arcp afn float %mul31, %mul33
  %vecinit35 = insertelement <4 x float> %vecinit29, float %sub34, i32 1
  %61 = load <2 x float>, ptr %uv.addr, align 8
  %62 = extractelement <2 x float> %61, i32 1
  %mul36 = fmul reassoc nnan ninf nsz arcp afn float 6.000000e+00, %62
  %63 = load <2 x float>, ptr %s, align 8
  %64 = extractelement <2 x float> %63, i32 1
  %mul37 = fmul reassoc nnan ninf nsz arcp afn float %mul36, %64
  %65 = load <2 x float>, ptr %uv.addr, align 8
  %66 = extractelement <2 x float> %65, i32 1
  %mul38 = fmul reassoc nnan ninf nsz arcp afn float 3.000000e+00, %66
  %67 = load <2 x float>, ptr %uv.addr, align 8
  %68 = extractelement <2 x float> %67, i32 1
  %mul39 = fmul reassoc nnan ninf nsz arcp afn float %mul38, %68
  %sub40 = fsub reassoc nnan ninf nsz arcp afn float %mul37, %mul39
  %vecinit41 = insertelement <4 x float> %vecinit35, float %sub40, i32 2
  %69 = load <2 x float>, ptr %uv.addr, align 8
  %70 = extractelement <2 x float> %69, i32 1
  %mul42 = fmul reassoc nnan ninf nsz arcp afn float 3.000000e+00, %70
  %71 = load <2 x float>, ptr %uv.addr, align 8
  %72 = extractelement <2 x float> %71, i32 1
  %mul43 = fmul reassoc nnan ninf nsz arcp afn float %mul42, %72
  %vecinit44 = insertelement <4 x float> %vecinit41, float %mul43, i32 3
  store <4 x float> %vecinit44, ptr %dv, align 16
  store <3 x float> zeroinitializer, ptr %position, align 16
  store <3 x float> zeroinitializer, ptr %alongV, align 16
  store i32 0, ptr %row, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %73 = load i32, ptr %row, align 4
  %cmp = icmp slt i32 %73, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %74 = load i32, ptr %row, align 4
  %arrayidx = getelementptr inbounds [4 x [4 x <3 x float>]], ptr %control, i32 0, i32 %74
  %arrayidx45 = getelementptr inbounds [4 x <3 x float>], ptr %arrayidx, i32 0, i32 0
  %75 = load <3 x float>, ptr %arrayidx45, align 16
  %76 = load <4 x float>, ptr %bu, align 16
  %77 = extractelement <4 x float> %76, i32 0
  %splat.splatinsert = insertelement <3 x float> poison, float %77, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul46 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %75, %splat.splat
  %78 = load i32, ptr %row, align 4
  %arrayidx47 = getelementptr inbounds [4 x [4 x <3 x float>]], ptr %control, i32 0, i32 %78
  %arrayidx48 = getelementptr inbounds [4 x <3 x float>], ptr %arrayidx47, i32 0, i32 1
  %79 = load <3 x float>, ptr %arrayidx48, align 16
  %80 = load <4 x float>, ptr %bu, align 16
  %81 = extractelement <4 x float> %80, i32 1
  %splat.splatinsert49 = insertelement <3 x float> poison, float %81, i64 0
  %splat.splat50 = shufflevector <3 x float> %splat.splatinsert49, <3 x float> poison, <3 x i32> zeroinitializer
  %mul51 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %79, %splat.splat50
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul46, %mul51
  %82 = load i32, ptr %row, align 4
  %arrayidx52 = getelementptr inbounds [4 x [4 x <3 x float>]], ptr %control, i32 0, i32 %82
  %arrayidx53 = getelementptr inbounds [4 x <3 x float>], ptr %arrayidx52, i32 0, i32 2
  %83 = load <3 x float>, ptr %arrayidx53, align 16
  %84 = load <4 x float>, ptr %bu, align 16
  %85 = extractelement <4 x float> %84, i32 2
  %splat.splatinsert54 = insertelement <3 x float> poison, float %85, i64 0
  %splat.splat55 = shufflevector <3 x float> %splat.splatinsert54, <3 x float> poison, <3 x i32> zeroinitializer
  %mul56 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %83, %splat.splat55
  %add57 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add, %mul56
  %86 = load i32, ptr %row, align 4
  %arrayidx58 = getelementptr inbounds [4 x [4 x <3 x float>]], ptr %control, i32 0, i32 %86
  %arrayidx59 = getelementptr inbounds [4 x <3 x float>], ptr %arrayidx58, i32 0, i32 3
  %87 = load <3 x float>, ptr %arrayidx59, align 16
  %88 = load <4 x float>, ptr %bu, align 16
  %89 = extractelement <4 x float> %88, i32 3
  %splat.splatinsert60 = insertelement <3 x float> poison, float %89, i64 0
  %splat.splat61 = shufflevector <3 x float> %splat.splatinsert60, <3 x float> poison, <3 x i32> zeroinitializer
  %mul62 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %87, %splat.splat61
  %add63 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %add57, %mul62
  store <3 x float> %add63, ptr %p, align 16
  %90 = load <3 x float>, ptr %p, align 16
  %91 = load <4 x float>, ptr %bv, align 16
  %92 = load i32, ptr %row, align 4
  %vecext = extractelement <4 x float> %91, i32 %92
  %splat.splatinsert64 = insertelement <3 x float> poison, float %vecext, i64 0
  %splat.splat65 = shufflevector <3 x float> %splat.splatinsert64, <3 x float> poison, <3 x i32> zeroinitializer
  %mul66 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %90, %splat.splat65
  %93 = load <3 x float>, ptr %position, align 16
  %add67 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %93, %mul66
  store <3 x float> %add67, ptr %position, align 16
  %94 = load <3 x float>, ptr %p, align 16
  %95 = load <4 x float>, ptr %dv, align 16
  %96 = load i32, ptr %row, align 4
  %vecext68 = extractelement <4 x float> %95, i32 %96
  %splat.splatinsert69 = insertelement <3 x float> poison, float %vecext68, i64 0
  %splat.splat70 = shufflevector <3 x float> %splat.splatinsert69, <3 x float> poison, <3 x i32> zeroinitializer
  %mul71 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %94, %splat.splat70
  %97 = load <3 x float>, ptr %alongV, align 16
  %add72 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %97, %mul71
  store <3 x float> %add72, ptr %alongV, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %98 = load i32, ptr %row, align 4
  %inc = add nsw i32 %98, 1
  store i32 %inc, ptr %row, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %for.cond
  %arrayidx73 = getelementptr inbounds [4 x [4 x <3 x float>]], ptr %control, i32 0, i32 0
  %arrayidx74 = getelementptr inbounds [4 x <3 x float>], ptr %arrayidx73, i32 0, i32 3
  %99 = load <3 x float>, ptr %arrayidx74, align 16
  %arrayidx75 = getelementptr inbounds [4 x [4 x <3 x float>]], ptr %control, i32 0, i32 0
  %arrayidx76 = getelementptr inbounds [4 x <3 x float>], ptr %arrayidx75, i32 0, i32 0
  %100 = load <3 x float>, ptr %arrayidx76, align 16
  %sub77 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %99, %100
  %101 = load <3 x float>, ptr %alongV, align 16
  %hlsl.cross = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub77, <3 x float> %101)
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  %102 = load ptr, ptr %normal.addr, align 4, !nonnull !7, !align !8
  store <3 x float> %hlsl.normalize, ptr %102, align 16
  %103 = load <3 x float>, ptr %position, align 16
  ret <3 x float> %103
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z10catmullRomDv4_fS_S_S_f(<4 x float> noundef nofpclass(nan inf) %a, <4 x float> noundef nofpclass(nan inf) %b, <4 x float> noundef nofpclass(nan inf) %c, <4 x float> noundef nofpclass(nan inf) %d, float noundef nofpclass(nan inf) %t) #0 {
entry:
  %a.addr = alloca <4 x float>, align 16
  %b.addr = alloca <4 x float>, align 16
  %c.addr = alloca <4 x float>, align 16
  %d.addr = alloca <4 x float>, align 16
  %t.addr = alloca float, align 4
  store <4 x float> %a, ptr %a.addr, align 16
  store <4 x float> %b, ptr %b.addr, align 16
  store <4 x float> %c, ptr %c.addr, align 16
  store <4 x float> %d, ptr %d.addr, align 16
  store float %t, ptr %t.addr, align 4
  %0 = load <4 x float>, ptr %b.addr, align 16
  %mul = fmul reassoc nnan ninf nsz arcp afn <4 x float> splat (float 2.000000e+00), %0
  %1 = load <4 x float>, ptr %c.addr, align 16
  %2 = load <4 x float>, ptr %a.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <4 x float> %1, %2
  %3 = load float, ptr %t.addr, align 4
  %splat.splatinsert = insertelement <4 x float> poison, float %3, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %sub, %splat.splat
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul, %mul1
  %4 = load <4 x float>, ptr %a.addr, align 16
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <4 x float> splat (float 2.000000e+00), %4
  %5 = load <4 x float>, ptr %b.addr, align 16
  %mul3 = fmul reassoc nnan ninf nsz arcp afn <4 x float> splat (float 5.000000e+00), %5
  %sub4 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %mul2, %mul3
  %6 = load <4 x float>, ptr %c.addr, align 16
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <4 x float> splat (float 4.000000e+00), %6
  %add6 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %sub4, %mul5
  %7 = load <4 x float>, ptr %d.addr, align 16
  %sub7 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %add6, %7
  %8 = load float, ptr %t.addr, align 4
  %splat.splatinsert8 = insertelement <4 x float> poison, float %8, i64 0
  %splat.splat9 = shufflevector <4 x float> %splat.splatinsert8, <4 x float> poison, <4 x i32> zeroinitializer
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %sub7, %splat.splat9
  %9 = load float, ptr %t.addr, align 4
  %splat.splatinsert11 = insertelement <4 x float> poison, float %9, i64 0
  %splat.splat12 = shufflevector <4 x float> %splat.splatinsert11, <4 x float> poison, <4 x i32> zeroinitializer
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %mul10, %splat.splat12
  %add14 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %add, %mul13
  %10 = load <4 x float>, ptr %b.addr, align 16
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <4 x float> splat (float 3.000000e+00), %10
  %11 = load <4 x float>, ptr %a.addr, align 16
  %sub16 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %mul15, %11
  %12 = load <4 x float>, ptr %c.addr, align 16
  %mul17 = fmul reassoc nnan ninf nsz arcp afn <4 x float> splat (float 3.000000e+00), %12
  %sub18 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %sub16, %mul17
  %13 = load <4 x float>, ptr %d.addr, align 16
  %add19 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %sub18, %13
  %14 = load float, ptr %t.addr, align 4
  %splat.splatinsert20 = insertelement <4 x float> poison, float %14, i64 0
  %splat.splat21 = shufflevector <4 x float> %splat.splatinsert20, <4 x float> poison, <4 x i32> zeroinitializer
  %mul22 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %add19, %splat.splat21
  %15 = load float, ptr %t.addr, align 4
  %splat.splatinsert23 = insertelement <4 x float> poison, float %15, i64 0
  %splat.splat24 = shufflevector <4 x float> %splat.splatinsert23, <4 x float> poison, <4 x i32> zeroinitializer
  %mul25 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %mul22, %splat.splat24
  %16 = load float, ptr %t.addr, align 4
  %splat.splatinsert26 = insertelement <4 x float> poison, float %16, i64 0
  %splat.splat27 = shufflevector <4 x float> %splat.splatinsert26, <4 x float> poison, <4 x i32> zeroinitializer
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %mul25, %splat.splat27
  %add29 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %add14, %mul28
  %mul30 = fmul reassoc nnan ninf nsz arcp afn <4 x float> splat (float 5.000000e-01), %add29
  ret <4 x float> %mul30
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z9casteljauA6_Dv2_fjf(ptr noundef byval([6 x <2 x float>]) align 8 %points, i32 noundef %degree, float noundef nofpclass(nan inf) %t) #0 {
entry:
  %a.addr.i = alloca <2 x float>, align 8
  %b.addr.i = alloca <2 x float>, align 8
  %t.addr.i = alloca float, align 4
  %degree.addr = alloca i32, align 4
  %t.addr = alloca float, align 4
  %level = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %degree, ptr %degree.addr, align 4
  store float %t, ptr %t.addr, align 4
  %0 = load i32, ptr %degree.addr, align 4
  %elt.min = call i32 @llvm.umin.i32(i32 %0, i32 5)
  store i32 %elt.min, ptr %degree.addr, align 4
  %1 = load i32, ptr %degree.addr, align 4
  store i32 %1, ptr %level, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc6, %entry
  %2 = load i32, ptr %level, align 4
  %cmp = icmp ugt i32 %2, 0
  br i1 %cmp, label %for.body, label %for.end7

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %3 = load i32, ptr %i, align 4
  %4 = load i32, ptr %level, align 4
  %cmp2 = icmp ult i32 %3, %4
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %5 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds nuw [6 x <2 x float>], ptr %points, i32 0, i32 %5
  %6 = load <2 x float>, ptr %arrayidx, align 8
  %7 = load i32, ptr %i, align 4
  %add = add i32 %7, 1
  %arrayidx4 = getelementptr inbounds nuw [6 x <2 x float>], ptr %points, i32 0, i32 %add
  %8 = load <2 x float>, ptr %arrayidx4, align 8
  %9 = load float, ptr %t.addr, align 4
  store <2 x float> %6, ptr %a.addr.i, align 8
  store <2 x float> %8, ptr %b.addr.i, align 8
  store float %9, ptr %t.addr.i, align 4
  %10 = load <2 x float>, ptr %a.addr.i, align 8
  %11 = load <2 x float>, ptr %b.addr.i, align 8
  %12 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x float> poison, float %12, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.dx.lerp.v2f32(<2 x float> %10, <2 x float> %11, <2 x float> %splat.splat.i)
  %13 = load i32, ptr %i, align 4
  %arrayidx5 = getelementptr inbounds nuw [6 x <2 x float>], ptr %points, i32 0, i32 %13
  store <2 x float> %hlsl.lerp.i, ptr %arrayidx5, align 8
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %14 = load i32, ptr %i, align 4
  %inc = add i32 %14, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !9

for.end:                                          ; preds = %for.cond1
  br label %for.inc6

for.inc6:                                         ; preds = %for.end
  %15 = load i32, ptr %level, align 4
  %dec = add i32 %15, -1
  store i32 %dec, ptr %level, align 4
  br label %for.cond, !llvm.loop !10

for.end7:                                         ; preds = %for.cond
  %arrayidx8 = getelementptr inbounds [6 x <2 x float>], ptr %points, i32 0, i32 0
  %16 = load <2 x float>, ptr %arrayidx8, align 8
  ret <2 x float> %16
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z11sampleTrackA8_Dv4_ff(ptr noundef byval([8 x <4 x float>]) align 16 %keys, float noundef nofpclass(nan inf) %time) #0 {
entry:
  %lo.addr.i = alloca float, align 4
  %hi.addr.i = alloca float, align 4
  %x.addr.i = alloca float, align 4
  %t.i = alloca float, align 4
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %retval = alloca <3 x float>, align 16
  %time.addr = alloca float, align 4
  %lo = alloca i32, align 4
  %hi = alloca i32, align 4
  %mid = alloca i32, align 4
  store float %time, ptr %time.addr, align 4
  %0 = load float, ptr %time.addr, align 4
  %arrayidx = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 0
  %1 = load <4 x float>, ptr %arrayidx, align 16
  %2 = extractelement <4 x float> %1, i32 3
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ole float %0, %2
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %arrayidx1 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 0
  %3 = load <4 x float>, ptr %arrayidx1, align 16
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %4, ptr %retval, align 16
  br label %return

if.end:                                           ; preds = %entry
  %5 = load float, ptr %time.addr, align 4
  %arrayidx2 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 7
  %6 = load <4 x float>, ptr %arrayidx2, align 16
  %7 = extractelement <4 x float> %6, i32 3
  %cmp3 = fcmp reassoc nnan ninf nsz arcp afn oge float %5, %7
  br i1 %cmp3, label %if.then4, label %if.end6

if.then4:                                         ; preds = %if.end
  %arrayidx5 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 7
  %8 = load <4 x float>, ptr %arrayidx5, align 16
  %9 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %9, ptr %retval, align 16
  br label %return

if.end6:                                          ; preds = %if.end
  store i32 0, ptr %lo, align 4
  store i32 7, ptr %hi, align 4
  br label %while.cond

while.cond:                                       ; preds = %if.end11, %if.end6
  %10 = load i32, ptr %hi, align 4
  %11 = load i32, ptr %lo, align 4
  %sub = sub i32 %10, %11
  %cmp7 = icmp ugt i32 %sub, 1
  br i1 %cmp7, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %12 = load i32, ptr %lo, align 4
  %13 = load i32, ptr %hi, align 4
  %add = add i32 %12, %13
  %div = udiv i32 %add, 2
  store i32 %div, ptr %mid, align 4
  %14 = load i32, ptr %mid, align 4
  %arrayidx8 = getelementptr inbounds nuw [8 x <4 x float>], ptr %keys, i32 0, i32 %14
  %15 = load <4 x float>, ptr %arrayidx8, align 16
  %16 = extractelement <4 x float> %15, i32 3
  %17 = load float, ptr %time.addr, align 4
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn ole float %16, %17
  br i1 %cmp9, label %if.then10, label %if.else

if.then10:                                        ; preds = %while.body
  %18 = load i32, ptr %mid, align 4
  store i32 %18, ptr %lo, align 4
  br label %if.end11

if.else:                                          ; preds = %while.body
  %19 = load i32, ptr %mid, align 4
  store i32 %19, ptr %hi, align 4
  br label %if.end11

if.end11:                                         ; preds = %if.else, %if.then10
  br label %while.cond, !llvm.loop !11

while.end:                                        ; preds = %while.cond
  %20 = load i32, ptr %lo, align 4
  %arrayidx12 = getelementptr inbounds nuw [8 x <4 x float>], ptr %keys, i32 0, i32 %20
  %21 = load <4 x float>, ptr %arrayidx12, align 16
  %22 = shufflevector <4 x float> %21, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %23 = load i32, ptr %hi, align 4
  %arrayidx13 = getelementptr inbounds nuw [8 x <4 x float>], ptr %keys, i32 0, i32 %23
  %24 = load <4 x float>, ptr %arrayidx13, align 16
  %25 = shufflevector <4 x float> %24, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %26 = load i32, ptr %lo, align 4
  %arrayidx14 = getelementptr inbounds nuw [8 x <4 x float>], ptr %keys, i32 0, i32 %26
  %27 = load <4 x float>, ptr %arrayidx14, align 16
  %28 = extractelement <4 x float> %27, i32 3
  %29 = load i32, ptr %hi, align 4
  %arrayidx15 = getelementptr inbounds nuw [8 x <4 x float>], ptr %keys, i32 0, i32 %29
  %30 = load <4 x float>, ptr %arrayidx15, align 16
  %31 = extractelement <4 x float> %30, i32 3
  %32 = load float, ptr %time.addr, align 4
  store float %28, ptr %lo.addr.i, align 4
  store float %31, ptr %hi.addr.i, align 4
  store float %32, ptr %x.addr.i, align 4
  %33 = load float, ptr %x.addr.i, align 4
  %34 = load float, ptr %lo.addr.i, align 4
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %33, %34
  %35 = load float, ptr %hi.addr.i, align 4
  %36 = load float, ptr %lo.addr.i, align 4
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %35, %36
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i, %sub1.i
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  store float %hlsl.saturate.i, ptr %t.i, align 4
  %37 = load float, ptr %t.i, align 4
  %38 = load float, ptr %t.i, align 4
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %37, %38
  %39 = load float, ptr %t.i, align 4
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %39
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %mul.i, %sub3.i
  store <3 x float> %22, ptr %a.addr.i, align 16
  store <3 x float> %25, ptr %b.addr.i, align 16
  store float %mul4.i, ptr %t.addr.i, align 4
  %40 = load <3 x float>, ptr %a.addr.i, align 16
  %41 = load <3 x float>, ptr %b.addr.i, align 16
  %42 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %42, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %40, <3 x float> %41, <3 x float> %splat.splat.i)
  store <3 x float> %hlsl.lerp.i, ptr %retval, align 16
  br label %return

return:                                           ; preds = %while.end, %if.then4, %if.then
  %43 = load <3 x float>, ptr %retval, align 16
  ret <3 x float> %43
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z11edgeFactorsA3_Dv3_fS_f(ptr noundef byval([3 x <3 x float>]) align 16 %corners, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %pixels) #0 {
entry:
  %v.addr.i14 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %p.addr.i10 = alloca <3 x float>, align 16
  %q.addr.i11 = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %eye.addr = alloca <3 x float>, align 16
  %pixels.addr = alloca float, align 4
  %factors = alloca <4 x float>, align 16
  %i = alloca i32, align 4
  %a = alloca <3 x float>, align 16
  %b = alloca <3 x float>, align 16
  store <3 x float> %eye, ptr %eye.addr, align 16
  store float %pixels, ptr %pixels.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 3
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %add = add nsw i32 %1, 1
  %rem = srem i32 %add, 3
  %arrayidx = getelementptr inbounds [3 x <3 x float>], ptr %corners, i32 0, i32 %rem
  %2 = load <3 x float>, ptr %arrayidx, align 16
  store <3 x float> %2, ptr %a, align 16
  %3 = load i32, ptr %i, align 4
  %add1 = add nsw i32 %3, 2
  %rem2 = srem i32 %add1, 3
  %arrayidx3 = getelementptr inbounds [3 x <3 x float>], ptr %corners, i32 0, i32 %rem2
  %4 = load <3 x float>, ptr %arrayidx3, align 16
  store <3 x float> %4, ptr %b, align 16
  %5 = load <3 x float>, ptr %a, align 16
  %6 = load <3 x float>, ptr %b, align 16
  store <3 x float> %5, ptr %p.addr.i10, align 16
  store <3 x float> %6, ptr %q.addr.i11, align 16
  %7 = load <3 x float>, ptr %p.addr.i10, align 16
  %8 = load <3 x float>, ptr %q.addr.i11, align 16
  %sub.i12 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %7, %8
  store <3 x float> %sub.i12, ptr %v.addr.i, align 16
  %9 = load <3 x float>, ptr %v.addr.i, align 16
  %10 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %9, <3 x float> %10)
  %11 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %12 = load float, ptr %pixels.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %11, %12
  %13 = load <3 x float>, ptr %a, align 16
  %14 = load <3 x float>, ptr %b, align 16
  %add4 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %13, %14
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add4, splat (float 5.000000e-01)
  %15 = load <3 x float>, ptr %eye.addr, align 16
  store <3 x float> %mul5, ptr %p.addr.i, align 16
  store <3 x float> %15, ptr %q.addr.i, align 16
  %16 = load <3 x float>, ptr %p.addr.i, align 16
  %17 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %16, %17
  store <3 x float> %sub.i, ptr %v.addr.i14, align 16
  %18 = load <3 x float>, ptr %v.addr.i14, align 16
  %19 = load <3 x float>, ptr %v.addr.i14, align 16
  %hlsl.dot.i15 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %18, <3 x float> %19)
  %20 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i15)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul, %20
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %div, float 1.000000e+00, float 6.400000e+01)
  %21 = load i32, ptr %i, align 4
  %22 = getelementptr <4 x float>, ptr %factors, i32 0, i32 %21
  store float %hlsl.clamp, ptr %22, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %23 = load i32, ptr %i, align 4
  %inc = add nsw i32 %23, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !12

for.end:                                          ; preds = %for.cond
  %24 = load <4 x float>, ptr %factors, align 16
  %25 = extractelement <4 x float> %24, i32 0
  %26 = load <4 x float>, ptr %factors, align 16
  %27 = extractelement <4 x float> %26, i32 1
  %add7 = fadd reassoc nnan ninf nsz arcp afn float %25, %27
  %28 = load <4 x float>, ptr %factors, align 16
  %29 = extractelement <4 x float> %28, i32 2
  %add8 = fadd reassoc nnan ninf nsz arcp afn float %add7, %29
  %div9 = fdiv reassoc nnan ninf nsz arcp afn float %add8, 3.000000e+00
  %30 = getelementptr <4 x float>, ptr %factors, i32 0, i32 3
  store float %div9, ptr %30, align 4
  %31 = load <4 x float>, ptr %factors, align 16
  ret <4 x float> %31
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.lerp.v2f32(<2 x float>, <2 x float>, <2 x float>) #1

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
!7 = !{}
!8 = !{i64 16}
!9 = distinct !{!9, !5}
!10 = distinct !{!10, !5}
!11 = distinct !{!11, !5}
!12 = distinct !{!12, !5, !13}
!13 = !{!"llvm.loop.unroll.enable"}
