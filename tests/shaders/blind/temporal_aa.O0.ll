; ModuleID = 'blind/temporal_aa.hlsl'
source_filename = "blind/temporal_aa.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z7toYCoCgDv3_f(<3 x float> noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca <3 x float>, align 16
  store <3 x float> %c, ptr %c.addr, align 16
  %0 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit = insertelement <3 x float> poison, float %hlsl.dot, i32 0
  %1 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %1, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2 = insertelement <3 x float> %vecinit, float %hlsl.dot1, i32 1
  %2 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %2, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4 = insertelement <3 x float> %vecinit2, float %hlsl.dot3, i32 2
  ret <3 x float> %vecinit4
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z9fromYCoCgDv3_f(<3 x float> noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca <3 x float>, align 16
  store <3 x float> %c, ptr %c.addr, align 16
  %0 = load <3 x float>, ptr %c.addr, align 16
  %1 = extractelement <3 x float> %0, i32 0
  %2 = load <3 x float>, ptr %c.addr, align 16
  %3 = extractelement <3 x float> %2, i32 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %1, %3
  %4 = load <3 x float>, ptr %c.addr, align 16
  %5 = extractelement <3 x float> %4, i32 2
  %sub = fsub reassoc nnan ninf nsz arcp afn float %add, %5
  %vecinit = insertelement <3 x float> poison, float %sub, i32 0
  %6 = load <3 x float>, ptr %c.addr, align 16
  %7 = extractelement <3 x float> %6, i32 0
  %8 = load <3 x float>, ptr %c.addr, align 16
  %9 = extractelement <3 x float> %8, i32 2
  %add1 = fadd reassoc nnan ninf nsz arcp afn float %7, %9
  %vecinit2 = insertelement <3 x float> %vecinit, float %add1, i32 1
  %10 = load <3 x float>, ptr %c.addr, align 16
  %11 = extractelement <3 x float> %10, i32 0
  %12 = load <3 x float>, ptr %c.addr, align 16
  %13 = extractelement <3 x float> %12, i32 1
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float %11, %13
  %14 = load <3 x float>, ptr %c.addr, align 16
  %15 = extractelement <3 x float> %14, i32 2
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float %sub3, %15
  %vecinit5 = insertelement <3 x float> %vecinit2, float %sub4, i32 2
  ret <3 x float> %vecinit5
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z6haltonjj(i32 noundef %index, i32 noundef %base) #0 {
entry:
  %index.addr = alloca i32, align 4
  %base.addr = alloca i32, align 4
  %result = alloca float, align 4
  %weight = alloca float, align 4
  store i32 %index, ptr %index.addr, align 4
  store i32 %base, ptr %base.addr, align 4
  store float 0.000000e+00, ptr %result, align 4
  store float 1.000000e+00, ptr %weight, align 4
  br label %while.cond

while.cond:                                       ; preds = %while.body, %entry
  %0 = load i32, ptr %index.addr, align 4
  %cmp = icmp ugt i32 %0, 0
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %1 = load i32, ptr %base.addr, align 4
  %conv = uitofp i32 %1 to float
  %2 = load float, ptr %weight, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %2, %conv
  store float %div, ptr %weight, align 4
  %3 = load float, ptr %weight, align 4
  %4 = load i32, ptr %index.addr, align 4
  %5 = load i32, ptr %base.addr, align 4
  %rem = urem i32 %4, %5
  %conv1 = uitofp i32 %rem to float
  %mul = fmul reassoc nnan ninf nsz arcp afn float %3, %conv1
  %6 = load float, ptr %result, align 4
  %add = fadd reassoc nnan ninf nsz arcp afn float %6, %mul
  store float %add, ptr %result, align 4
  %7 = load i32, ptr %base.addr, align 4
  %8 = load i32, ptr %index.addr, align 4
  %div2 = udiv i32 %8, %7
  store i32 %div2, ptr %index.addr, align 4
  br label %while.cond, !llvm.loop !4

while.end:                                        ; preds = %while.cond
  %9 = load float, ptr %result, align 4
  ret float %9
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z9clipToBoxDv3_fS_S_(<3 x float> noundef nofpclass(nan inf) %colour, <3 x float> noundef nofpclass(nan inf) %low, <3 x float> noundef nofpclass(nan inf) %high) #0 {
entry:
  %colour.addr = alloca <3 x float>, align 16
  %low.addr = alloca <3 x float>, align 16
  %high.addr = alloca <3 x float>, align 16
  %centre = alloca <3 x float>, align 16
  %extent = alloca <3 x float>, align 16
  %offset = alloca <3 x float>, align 16
  %units = alloca <3 x float>, align 16
  %furthest = alloca float, align 4
  store <3 x float> %colour, ptr %colour.addr, align 16
  store <3 x float> %low, ptr %low.addr, align 16
  store <3 x float> %high, ptr %high.addr, align 16
  %0 = load <3 x float>, ptr %high.addr, align 16
  %1 = load <3 x float>, ptr %low.addr, align 16
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %add
  store <3 x float> %mul, ptr %centre, align 16
  %2 = load <3 x float>, ptr %high.addr, align 16
  %3 = load <3 x float>, ptr %low.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %2, %3
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %sub
  %add2 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul1, splat (float 0x3F1A36E2E0000000)
  store <3 x float> %add2, ptr %extent, align 16
  %4 = load <3 x float>, ptr %colour.addr, align 16
  %5 = load <3 x float>, ptr %centre, align 16
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %5
  store <3 x float> %sub3, ptr %offset, align 16
  %6 = load <3 x float>, ptr %offset, align 16
  %7 = load <3 x float>, ptr %extent, align 16
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %6, %7
  %elt.abs = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div)
  store <3 x float> %elt.abs, ptr %units, align 16
  %8 = load <3 x float>, ptr %units, align 16
  %9 = extractelement <3 x float> %8, i32 0
  %10 = load <3 x float>, ptr %units, align 16
  %11 = extractelement <3 x float> %10, i32 1
  %12 = load <3 x float>, ptr %units, align 16
  %13 = extractelement <3 x float> %12, i32 2
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %11, float %13)
  %elt.max4 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %9, float %elt.max)
  store float %elt.max4, ptr %furthest, align 4
  %14 = load float, ptr %furthest, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %14, 1.000000e+00
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %15 = load <3 x float>, ptr %centre, align 16
  %16 = load <3 x float>, ptr %offset, align 16
  %17 = load float, ptr %furthest, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %17, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div5 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %16, %splat.splat
  %add6 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %15, %div5
  br label %cond.end

cond.false:                                       ; preds = %entry
  %18 = load <3 x float>, ptr %colour.addr, align 16
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %add6, %cond.true ], [ %18, %cond.false ]
  ret <3 x float> %cond
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z6jitterjDv2_f(i32 noundef %frame, <2 x float> noundef nofpclass(nan inf) %resolution) #0 {
entry:
  %index.addr.i3 = alloca i32, align 4
  %base.addr.i4 = alloca i32, align 4
  %result.i5 = alloca float, align 4
  %weight.i6 = alloca float, align 4
  %index.addr.i = alloca i32, align 4
  %base.addr.i = alloca i32, align 4
  %result.i = alloca float, align 4
  %weight.i = alloca float, align 4
  %frame.addr = alloca i32, align 4
  %resolution.addr = alloca <2 x float>, align 8
  %index = alloca i32, align 4
  store i32 %frame, ptr %frame.addr, align 4
  store <2 x float> %resolution, ptr %resolution.addr, align 8
  %0 = load i32, ptr %frame.addr, align 4
  %rem = urem i32 %0, 16
  %add = add i32 %rem, 1
  store i32 %add, ptr %index, align 4
  %1 = load i32, ptr %index, align 4
  store i32 %1, ptr %index.addr.i3, align 4
  store i32 2, ptr %base.addr.i4, align 4
  store float 0.000000e+00, ptr %result.i5, align 4
  store float 1.000000e+00, ptr %weight.i6, align 4
  br label %while.cond.i7

while.cond.i7:                                    ; preds = %while.body.i9, %entry
  %2 = load i32, ptr %index.addr.i3, align 4
  %cmp.i8 = icmp ugt i32 %2, 0
  br i1 %cmp.i8, label %while.body.i9, label %_Z6haltonjj.exit17

while.body.i9:                                    ; preds = %while.cond.i7
  %3 = load i32, ptr %base.addr.i4, align 4
  %conv.i10 = uitofp i32 %3 to float
  %4 = load float, ptr %weight.i6, align 4
  %div.i11 = fdiv reassoc nnan ninf nsz arcp afn float %4, %conv.i10
  store float %div.i11, ptr %weight.i6, align 4
  %5 = load float, ptr %weight.i6, align 4
  %6 = load i32, ptr %index.addr.i3, align 4
  %7 = load i32, ptr %base.addr.i4, align 4
  %rem.i12 = urem i32 %6, %7
  %conv1.i13 = uitofp i32 %rem.i12 to float
  %mul.i14 = fmul reassoc nnan ninf nsz arcp afn float %5, %conv1.i13
  %8 = load float, ptr %result.i5, align 4
  %add.i15 = fadd reassoc nnan ninf nsz arcp afn float %8, %mul.i14
  store float %add.i15, ptr %result.i5, align 4
  %9 = load i32, ptr %base.addr.i4, align 4
  %10 = load i32, ptr %index.addr.i3, align 4
  %div2.i16 = udiv i32 %10, %9
  store i32 %div2.i16, ptr %index.addr.i3, align 4
  br label %while.cond.i7, !llvm.loop !4

_Z6haltonjj.exit17:                               ; preds = %while.cond.i7
  %11 = load float, ptr %result.i5, align 4
  %12 = load i32, ptr %index, align 4
  store i32 %12, ptr %index.addr.i, align 4
  store i32 3, ptr %base.addr.i, align 4
  store float 0.000000e+00, ptr %result.i, align 4
  store float 1.000000e+00, ptr %weight.i, align 4
  br label %while.cond.i

while.cond.i:                                     ; preds = %while.body.i, %_Z6haltonjj.exit17
  %13 = load i32, ptr %index.addr.i, align 4
  %cmp.i = icmp ugt i32 %13, 0
  br i1 %cmp.i, label %while.body.i, label %_Z6haltonjj.exit

while.body.i:                                     ; preds = %while.cond.i
  %14 = load i32, ptr %base.addr.i, align 4
  %conv.i = uitofp i32 %14 to float
  %15 = load float, ptr %weight.i, align 4
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %15, %conv.i
  store float %div.i, ptr %weight.i, align 4
  %16 = load float, ptr %weight.i, align 4
  %17 = load i32, ptr %index.addr.i, align 4
  %18 = load i32, ptr %base.addr.i, align 4
  %rem.i = urem i32 %17, %18
  %conv1.i = uitofp i32 %rem.i to float
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %16, %conv1.i
  %19 = load float, ptr %result.i, align 4
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %19, %mul.i
  store float %add.i, ptr %result.i, align 4
  %20 = load i32, ptr %base.addr.i, align 4
  %21 = load i32, ptr %index.addr.i, align 4
  %div2.i = udiv i32 %21, %20
  store i32 %div2.i, ptr %index.addr.i, align 4
  br label %while.cond.i, !llvm.loop !4

_Z6haltonjj.exit:                                 ; preds = %while.cond.i
  %22 = load float, ptr %result.i, align 4
  %vecinit = insertelement <2 x float> poison, float %11, i32 0
  %vecinit2 = insertelement <2 x float> %vecinit, float %22, i32 1
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit2, splat (float 5.000000e-01)
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub, splat (float 2.000000e+00)
  %23 = load <2 x float>, ptr %resolution.addr, align 8
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %mul, %23
  ret <2 x float> %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z14cameraVelocityDv2_ffA4_Dv4_f(<2 x float> noundef nofpclass(nan inf) %uv, float noundef nofpclass(nan inf) %depth, ptr noundef byval([4 x <4 x float>]) align 16 %toPrevious) #0 {
entry:
  %uv.addr = alloca <2 x float>, align 8
  %depth.addr = alloca float, align 4
  %p = alloca <4 x float>, align 16
  %q = alloca <4 x float>, align 16
  store <2 x float> %uv, ptr %uv.addr, align 8
  store float %depth, ptr %depth.addr, align 4
  %0 = load <2 x float>, ptr %uv.addr, align 8
  %1 = extractelement <2 x float> %0, i32 0
  %mul = fmul reassoc nnan ninf nsz arcp afn float %1, 2.000000e+00
  %sub = fsub reassoc nnan ninf nsz arcp afn float %mul, 1.000000e+00
  %vecinit = insertelement <4 x float> poison, float %sub, i32 0
  %2 = load <2 x float>, ptr %uv.addr, align 8
  %3 = extractelement <2 x float> %2, i32 1
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %3, 2.000000e+00
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul1
  %vecinit3 = insertelement <4 x float> %vecinit, float %sub2, i32 1
  %4 = load float, ptr %depth.addr, align 4
  %vecinit4 = insertelement <4 x float> %vecinit3, float %4, i32 2
  %vecinit5 = insertelement <4 x float> %vecinit4, float 1.000000e+00, i32 3
  store <4 x float> %vecinit5, ptr %p, align 16
  %arrayidx = getelementptr inbounds [4 x <4 x float>], ptr %toPrevious, i32 0, i32 0
  %5 = load <4 x float>, ptr %arrayidx, align 16
  %6 = load <4 x float>, ptr %p, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %5, <4 x float> %6)
  %vecinit6 = insertelement <4 x float> poison, float %hlsl.dot, i32 0
  %arrayidx7 = getelementptr inbounds [4 x <4 x float>], ptr %toPrevious, i32 0, i32 1
  %7 = load <4 x float>, ptr %arrayidx7, align 16
  %8 = load <4 x float>, ptr %p, align 16
  %hlsl.dot8 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %7, <4 x float> %8)
  %vecinit9 = insertelement <4 x float> %vecinit6, float %hlsl.dot8, i32 1
  %arrayidx10 = getelementptr inbounds [4 x <4 x float>], ptr %toPrevious, i32 0, i32 2
  %9 = load <4 x float>, ptr %arrayidx10, align 16
  %10 = load <4 x float>, ptr %p, align 16
  %hlsl.dot11 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %9, <4 x float> %10)
  %vecinit12 = insertelement <4 x float> %vecinit9, float %hlsl.dot11, i32 2
  %arrayidx13 = getelementptr inbounds [4 x <4 x float>], ptr %toPrevious, i32 0, i32 3
  %11 = load <4 x float>, ptr %arrayidx13, align 16
  %12 = load <4 x float>, ptr %p, align 16
  %hlsl.dot14 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v4f32(<4 x float> %11, <4 x float> %12)
  %vecinit15 = insertelement <4 x float> %vecinit12, float %hlsl.dot14, i32 3
  store <4 x float> %vecinit15, ptr %q, align 16
  %13 = load <2 x float>, ptr %uv.addr, align 8
  %14 = load <4 x float>, ptr %q, align 16
  %15 = shufflevector <4 x float> %14, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %16 = load <4 x float>, ptr %q, align 16
  %17 = extractelement <4 x float> %16, i32 3
  %splat.splatinsert = insertelement <2 x float> poison, float %17, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %15, %splat.splat
  %mul16 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div, <float 5.000000e-01, float -5.000000e-01>
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul16, splat (float 5.000000e-01)
  %sub17 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %13, %add
  ret <2 x float> %sub17
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v4f32(<4 x float>, <4 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z14dilateVelocityA9_fA9_Dv2_f(ptr noundef byval([9 x float]) align 4 %depths, ptr noundef byval([9 x <2 x float>]) align 8 %velocities) #0 {
entry:
  %closest = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 0, ptr %closest, align 4
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 9
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [9 x float], ptr %depths, i32 0, i32 %1
  %2 = load float, ptr %arrayidx, align 4
  %3 = load i32, ptr %closest, align 4
  %arrayidx1 = getelementptr inbounds [9 x float], ptr %depths, i32 0, i32 %3
  %4 = load float, ptr %arrayidx1, align 4
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn ogt float %2, %4
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %5 = load i32, ptr %i, align 4
  store i32 %5, ptr %closest, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %6 = load i32, ptr %i, align 4
  %inc = add nsw i32 %6, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  %7 = load i32, ptr %closest, align 4
  %arrayidx3 = getelementptr inbounds [9 x <2 x float>], ptr %velocities, i32 0, i32 %7
  %8 = load <2 x float>, ptr %arrayidx3, align 8
  ret <2 x float> %8
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z7resolveA9_Dv3_fS_Dv2_fS1_S1_S1_f(ptr noundef byval([9 x <3 x float>]) align 16 %neighbours, <3 x float> noundef nofpclass(nan inf) %history, <2 x float> noundef nofpclass(nan inf) %uv, <2 x float> noundef nofpclass(nan inf) %velocity, <2 x float> noundef nofpclass(nan inf) %jitterPixels, <2 x float> noundef nofpclass(nan inf) %resolution, float noundef nofpclass(nan inf) %gamma) #0 {
entry:
  %v.addr.i86 = alloca <3 x float>, align 16
  %s.addr.i = alloca float, align 4
  %v.addr.i = alloca <2 x float>, align 8
  %colour.addr.i = alloca <3 x float>, align 16
  %low.addr.i = alloca <3 x float>, align 16
  %high.addr.i = alloca <3 x float>, align 16
  %centre.i = alloca <3 x float>, align 16
  %extent.i = alloca <3 x float>, align 16
  %offset.i = alloca <3 x float>, align 16
  %units.i = alloca <3 x float>, align 16
  %furthest.i = alloca float, align 4
  %c.addr.i73 = alloca <3 x float>, align 16
  %c.addr.i70 = alloca <3 x float>, align 16
  %c.addr.i63 = alloca <3 x float>, align 16
  %c.addr.i = alloca <3 x float>, align 16
  %retval = alloca <3 x float>, align 16
  %history.addr = alloca <3 x float>, align 16
  %uv.addr = alloca <2 x float>, align 8
  %velocity.addr = alloca <2 x float>, align 8
  %jitterPixels.addr = alloca <2 x float>, align 8
  %resolution.addr = alloca <2 x float>, align 8
  %gamma.addr = alloca float, align 4
  %sum = alloca <3 x float>, align 16
  %squares = alloca <3 x float>, align 16
  %filtered = alloca <3 x float>, align 16
  %total = alloca float, align 4
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %c = alloca <3 x float>, align 16
  %d = alloca <2 x float>, align 8
  %w = alloca float, align 4
  %current = alloca <3 x float>, align 16
  %previous = alloca <2 x float>, align 8
  %mean = alloca <3 x float>, align 16
  %deviation = alloca <3 x float>, align 16
  %clipped = alloca <3 x float>, align 16
  %blend = alloca float, align 4
  %currentWeight = alloca float, align 4
  %historyWeight = alloca float, align 4
  store <3 x float> %history, ptr %history.addr, align 16
  store <2 x float> %uv, ptr %uv.addr, align 8
  store <2 x float> %velocity, ptr %velocity.addr, align 8
  store <2 x float> %jitterPixels, ptr %jitterPixels.addr, align 8
  store <2 x float> %resolution, ptr %resolution.addr, align 8
  store float %gamma, ptr %gamma.addr, align 4
  store <3 x float> zeroinitializer, ptr %sum, align 16
  store <3 x float> zeroinitializer, ptr %squares, align 16
  store <3 x float> zeroinitializer, ptr %filtered, align 16
  store float 0.000000e+00, ptr %total, align 4
  store i32 -1, ptr %y, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc15, %entry
  %0 = load i32, ptr %y, align 4
  %cmp = icmp sle i32 %0, 1
  br i1 %cmp, label %for.body, label %for.end17

for.body:                                         ; preds = %for.cond
  store i32 -1, ptr %x, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i32, ptr %x, align 4
  %cmp2 = icmp sle i32 %1, 1
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %2 = load i32, ptr %y, align 4
  %add = add nsw i32 %2, 1
  %mul = mul nsw i32 %add, 3
  %3 = load i32, ptr %x, align 4
  %add4 = add nsw i32 %mul, %3
  %add5 = add nsw i32 %add4, 1
  %arrayidx = getelementptr inbounds [9 x <3 x float>], ptr %neighbours, i32 0, i32 %add5
  %4 = load <3 x float>, ptr %arrayidx, align 16
  store <3 x float> %4, ptr %c.addr.i63, align 16
  %5 = load <3 x float>, ptr %c.addr.i63, align 16
  %hlsl.dot.i64 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit.i65 = insertelement <3 x float> poison, float %hlsl.dot.i64, i32 0
  %6 = load <3 x float>, ptr %c.addr.i63, align 16
  %hlsl.dot1.i66 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %6, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2.i67 = insertelement <3 x float> %vecinit.i65, float %hlsl.dot1.i66, i32 1
  %7 = load <3 x float>, ptr %c.addr.i63, align 16
  %hlsl.dot3.i68 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4.i69 = insertelement <3 x float> %vecinit2.i67, float %hlsl.dot3.i68, i32 2
  store <3 x float> %vecinit4.i69, ptr %c, align 16
  %8 = load i32, ptr %x, align 4
  %conv = sitofp i32 %8 to float
  %vecinit = insertelement <2 x float> poison, float %conv, i32 0
  %9 = load i32, ptr %y, align 4
  %conv6 = sitofp i32 %9 to float
  %vecinit7 = insertelement <2 x float> %vecinit, float %conv6, i32 1
  %10 = load <2 x float>, ptr %jitterPixels.addr, align 8
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit7, %10
  store <2 x float> %sub, ptr %d, align 8
  %11 = load <2 x float>, ptr %d, align 8
  %12 = load <2 x float>, ptr %d, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %11, <2 x float> %12)
  %mul8 = fmul reassoc nnan ninf nsz arcp afn float 0xC00251EB80000000, %hlsl.dot
  %13 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %mul8)
  store float %13, ptr %w, align 4
  %14 = load <3 x float>, ptr %c, align 16
  %15 = load float, ptr %w, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %15, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %14, %splat.splat
  %16 = load <3 x float>, ptr %filtered, align 16
  %add10 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %16, %mul9
  store <3 x float> %add10, ptr %filtered, align 16
  %17 = load float, ptr %w, align 4
  %18 = load float, ptr %total, align 4
  %add11 = fadd reassoc nnan ninf nsz arcp afn float %18, %17
  store float %add11, ptr %total, align 4
  %19 = load <3 x float>, ptr %c, align 16
  %20 = load <3 x float>, ptr %sum, align 16
  %add12 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %20, %19
  store <3 x float> %add12, ptr %sum, align 16
  %21 = load <3 x float>, ptr %c, align 16
  %22 = load <3 x float>, ptr %c, align 16
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %21, %22
  %23 = load <3 x float>, ptr %squares, align 16
  %add14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %23, %mul13
  store <3 x float> %add14, ptr %squares, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body3
  %24 = load i32, ptr %x, align 4
  %inc = add nsw i32 %24, 1
  store i32 %inc, ptr %x, align 4
  br label %for.cond1, !llvm.loop !7

for.end:                                          ; preds = %for.cond1
  br label %for.inc15

for.inc15:                                        ; preds = %for.end
  %25 = load i32, ptr %y, align 4
  %inc16 = add nsw i32 %25, 1
  store i32 %inc16, ptr %y, align 4
  br label %for.cond, !llvm.loop !8

for.end17:                                        ; preds = %for.cond
  %26 = load <3 x float>, ptr %filtered, align 16
  %27 = load float, ptr %total, align 4
  %splat.splatinsert18 = insertelement <3 x float> poison, float %27, i64 0
  %splat.splat19 = shufflevector <3 x float> %splat.splatinsert18, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %26, %splat.splat19
  store <3 x float> %div, ptr %current, align 16
  %28 = load <2 x float>, ptr %uv.addr, align 8
  %29 = load <2 x float>, ptr %velocity.addr, align 8
  %sub20 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %28, %29
  store <2 x float> %sub20, ptr %previous, align 8
  %30 = load <2 x float>, ptr %previous, align 8
  %31 = extractelement <2 x float> %30, i32 0
  %cmp21 = fcmp reassoc nnan ninf nsz arcp afn olt float %31, 0.000000e+00
  br i1 %cmp21, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.end17
  %32 = load <2 x float>, ptr %previous, align 8
  %33 = extractelement <2 x float> %32, i32 1
  %cmp22 = fcmp reassoc nnan ninf nsz arcp afn olt float %33, 0.000000e+00
  br i1 %cmp22, label %if.then, label %lor.lhs.false23

lor.lhs.false23:                                  ; preds = %lor.lhs.false
  %34 = load <2 x float>, ptr %previous, align 8
  %35 = extractelement <2 x float> %34, i32 0
  %cmp24 = fcmp reassoc nnan ninf nsz arcp afn ogt float %35, 1.000000e+00
  br i1 %cmp24, label %if.then, label %lor.lhs.false25

lor.lhs.false25:                                  ; preds = %lor.lhs.false23
  %36 = load <2 x float>, ptr %previous, align 8
  %37 = extractelement <2 x float> %36, i32 1
  %cmp26 = fcmp reassoc nnan ninf nsz arcp afn ogt float %37, 1.000000e+00
  br i1 %cmp26, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false25, %lor.lhs.false23, %lor.lhs.false, %for.end17
  %38 = load <3 x float>, ptr %current, align 16
  store <3 x float> %38, ptr %c.addr.i73, align 16
  %39 = load <3 x float>, ptr %c.addr.i73, align 16
  %40 = extractelement <3 x float> %39, i32 0
  %41 = load <3 x float>, ptr %c.addr.i73, align 16
  %42 = extractelement <3 x float> %41, i32 1
  %add.i74 = fadd reassoc nnan ninf nsz arcp afn float %40, %42
  %43 = load <3 x float>, ptr %c.addr.i73, align 16
  %44 = extractelement <3 x float> %43, i32 2
  %sub.i75 = fsub reassoc nnan ninf nsz arcp afn float %add.i74, %44
  %vecinit.i76 = insertelement <3 x float> poison, float %sub.i75, i32 0
  %45 = load <3 x float>, ptr %c.addr.i73, align 16
  %46 = extractelement <3 x float> %45, i32 0
  %47 = load <3 x float>, ptr %c.addr.i73, align 16
  %48 = extractelement <3 x float> %47, i32 2
  %add1.i77 = fadd reassoc nnan ninf nsz arcp afn float %46, %48
  %vecinit2.i78 = insertelement <3 x float> %vecinit.i76, float %add1.i77, i32 1
  %49 = load <3 x float>, ptr %c.addr.i73, align 16
  %50 = extractelement <3 x float> %49, i32 0
  %51 = load <3 x float>, ptr %c.addr.i73, align 16
  %52 = extractelement <3 x float> %51, i32 1
  %sub3.i79 = fsub reassoc nnan ninf nsz arcp afn float %50, %52
  %53 = load <3 x float>, ptr %c.addr.i73, align 16
  %54 = extractelement <3 x float> %53, i32 2
  %sub4.i80 = fsub reassoc nnan ninf nsz arcp afn float %sub3.i79, %54
  %vecinit5.i81 = insertelement <3 x float> %vecinit2.i78, float %sub4.i80, i32 2
  store <3 x float> %vecinit5.i81, ptr %retval, align 16
  br label %return

if.end:                                           ; preds = %lor.lhs.false25
  %55 = load <3 x float>, ptr %sum, align 16
  %div28 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %55, splat (float 9.000000e+00)
  store <3 x float> %div28, ptr %mean, align 16
  %56 = load <3 x float>, ptr %squares, align 16
  %div29 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %56, splat (float 9.000000e+00)
  %57 = load <3 x float>, ptr %mean, align 16
  %58 = load <3 x float>, ptr %mean, align 16
  %mul30 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %57, %58
  %sub31 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div29, %mul30
  %elt.abs = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub31)
  %59 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.sqrt.v3f32(<3 x float> %elt.abs)
  store <3 x float> %59, ptr %deviation, align 16
  %60 = load <3 x float>, ptr %history.addr, align 16
  store <3 x float> %60, ptr %c.addr.i, align 16
  %61 = load <3 x float>, ptr %c.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %61, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %vecinit.i = insertelement <3 x float> poison, float %hlsl.dot.i, i32 0
  %62 = load <3 x float>, ptr %c.addr.i, align 16
  %hlsl.dot1.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %62, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %vecinit2.i = insertelement <3 x float> %vecinit.i, float %hlsl.dot1.i, i32 1
  %63 = load <3 x float>, ptr %c.addr.i, align 16
  %hlsl.dot3.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %63, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %vecinit4.i = insertelement <3 x float> %vecinit2.i, float %hlsl.dot3.i, i32 2
  %64 = load <3 x float>, ptr %mean, align 16
  %65 = load float, ptr %gamma.addr, align 4
  %splat.splatinsert33 = insertelement <3 x float> poison, float %65, i64 0
  %splat.splat34 = shufflevector <3 x float> %splat.splatinsert33, <3 x float> poison, <3 x i32> zeroinitializer
  %66 = load <3 x float>, ptr %deviation, align 16
  %mul35 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat34, %66
  %sub36 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %64, %mul35
  %67 = load <3 x float>, ptr %mean, align 16
  %68 = load float, ptr %gamma.addr, align 4
  %splat.splatinsert37 = insertelement <3 x float> poison, float %68, i64 0
  %splat.splat38 = shufflevector <3 x float> %splat.splatinsert37, <3 x float> poison, <3 x i32> zeroinitializer
  %69 = load <3 x float>, ptr %deviation, align 16
  %mul39 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat38, %69
  %add40 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %67, %mul39
  store <3 x float> %vecinit4.i, ptr %colour.addr.i, align 16
  store <3 x float> %sub36, ptr %low.addr.i, align 16
  store <3 x float> %add40, ptr %high.addr.i, align 16
  %70 = load <3 x float>, ptr %high.addr.i, align 16
  %71 = load <3 x float>, ptr %low.addr.i, align 16
  %add.i82 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %70, %71
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %add.i82
  store <3 x float> %mul.i, ptr %centre.i, align 16
  %72 = load <3 x float>, ptr %high.addr.i, align 16
  %73 = load <3 x float>, ptr %low.addr.i, align 16
  %sub.i83 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %72, %73
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %sub.i83
  %add2.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i, splat (float 0x3F1A36E2E0000000)
  store <3 x float> %add2.i, ptr %extent.i, align 16
  %74 = load <3 x float>, ptr %colour.addr.i, align 16
  %75 = load <3 x float>, ptr %centre.i, align 16
  %sub3.i84 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %74, %75
  store <3 x float> %sub3.i84, ptr %offset.i, align 16
  %76 = load <3 x float>, ptr %offset.i, align 16
  %77 = load <3 x float>, ptr %extent.i, align 16
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %76, %77
  %elt.abs.i = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div.i)
  store <3 x float> %elt.abs.i, ptr %units.i, align 16
  %78 = load <3 x float>, ptr %units.i, align 16
  %79 = extractelement <3 x float> %78, i32 0
  %80 = load <3 x float>, ptr %units.i, align 16
  %81 = extractelement <3 x float> %80, i32 1
  %82 = load <3 x float>, ptr %units.i, align 16
  %83 = extractelement <3 x float> %82, i32 2
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %81, float %83)
  %elt.max4.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %79, float %elt.max.i)
  store float %elt.max4.i, ptr %furthest.i, align 4
  %84 = load float, ptr %furthest.i, align 4
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %84, 1.000000e+00
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.end
  %85 = load <3 x float>, ptr %centre.i, align 16
  %86 = load <3 x float>, ptr %offset.i, align 16
  %87 = load float, ptr %furthest.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %87, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div5.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %86, %splat.splat.i
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %85, %div5.i
  br label %_Z9clipToBoxDv3_fS_S_.exit

cond.false.i:                                     ; preds = %if.end
  %88 = load <3 x float>, ptr %colour.addr.i, align 16
  br label %_Z9clipToBoxDv3_fS_S_.exit

_Z9clipToBoxDv3_fS_S_.exit:                       ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %add6.i, %cond.true.i ], [ %88, %cond.false.i ]
  store <3 x float> %cond.i, ptr %clipped, align 16
  %89 = load <2 x float>, ptr %velocity.addr, align 8
  %90 = load <2 x float>, ptr %resolution.addr, align 8
  %mul42 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %89, %90
  store <2 x float> %mul42, ptr %v.addr.i, align 8
  %91 = load <2 x float>, ptr %v.addr.i, align 8
  %92 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i85 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %91, <2 x float> %92)
  %93 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i85)
  %div44 = fdiv reassoc nnan ninf nsz arcp afn float %93, 2.000000e+01
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div44)
  %hlsl.lerp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float 0x3FA99999A0000000, float 2.500000e-01, float %hlsl.saturate)
  store float %hlsl.lerp, ptr %blend, align 4
  %94 = load float, ptr %blend, align 4
  %95 = load <3 x float>, ptr %current, align 16
  %96 = extractelement <3 x float> %95, i32 0
  %add45 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %96
  %div46 = fdiv reassoc nnan ninf nsz arcp afn float %94, %add45
  store float %div46, ptr %currentWeight, align 4
  %97 = load float, ptr %blend, align 4
  %sub47 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %97
  %98 = load <3 x float>, ptr %clipped, align 16
  %99 = extractelement <3 x float> %98, i32 0
  %add48 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %99
  %div49 = fdiv reassoc nnan ninf nsz arcp afn float %sub47, %add48
  store float %div49, ptr %historyWeight, align 4
  %100 = load <3 x float>, ptr %current, align 16
  %101 = load float, ptr %currentWeight, align 4
  %splat.splatinsert50 = insertelement <3 x float> poison, float %101, i64 0
  %splat.splat51 = shufflevector <3 x float> %splat.splatinsert50, <3 x float> poison, <3 x i32> zeroinitializer
  %mul52 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %100, %splat.splat51
  %102 = load <3 x float>, ptr %clipped, align 16
  %103 = load float, ptr %historyWeight, align 4
  %splat.splatinsert53 = insertelement <3 x float> poison, float %103, i64 0
  %splat.splat54 = shufflevector <3 x float> %splat.splatinsert53, <3 x float> poison, <3 x i32> zeroinitializer
  %mul55 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %102, %splat.splat54
  %add56 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul52, %mul55
  %104 = load float, ptr %currentWeight, align 4
  %105 = load float, ptr %historyWeight, align 4
  %add57 = fadd reassoc nnan ninf nsz arcp afn float %104, %105
  %splat.splatinsert58 = insertelement <3 x float> poison, float %add57, i64 0
  %splat.splat59 = shufflevector <3 x float> %splat.splatinsert58, <3 x float> poison, <3 x i32> zeroinitializer
  %div60 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %add56, %splat.splat59
  store <3 x float> %div60, ptr %c.addr.i70, align 16
  %106 = load <3 x float>, ptr %c.addr.i70, align 16
  %107 = extractelement <3 x float> %106, i32 0
  %108 = load <3 x float>, ptr %c.addr.i70, align 16
  %109 = extractelement <3 x float> %108, i32 1
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %107, %109
  %110 = load <3 x float>, ptr %c.addr.i70, align 16
  %111 = extractelement <3 x float> %110, i32 2
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %add.i, %111
  %vecinit.i71 = insertelement <3 x float> poison, float %sub.i, i32 0
  %112 = load <3 x float>, ptr %c.addr.i70, align 16
  %113 = extractelement <3 x float> %112, i32 0
  %114 = load <3 x float>, ptr %c.addr.i70, align 16
  %115 = extractelement <3 x float> %114, i32 2
  %add1.i = fadd reassoc nnan ninf nsz arcp afn float %113, %115
  %vecinit2.i72 = insertelement <3 x float> %vecinit.i71, float %add1.i, i32 1
  %116 = load <3 x float>, ptr %c.addr.i70, align 16
  %117 = extractelement <3 x float> %116, i32 0
  %118 = load <3 x float>, ptr %c.addr.i70, align 16
  %119 = extractelement <3 x float> %118, i32 1
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float %117, %119
  %120 = load <3 x float>, ptr %c.addr.i70, align 16
  %121 = extractelement <3 x float> %120, i32 2
  %sub4.i = fsub reassoc nnan ninf nsz arcp afn float %sub3.i, %121
  %vecinit5.i = insertelement <3 x float> %vecinit2.i72, float %sub4.i, i32 2
  store <3 x float> %vecinit5.i, ptr %v.addr.i86, align 16
  store float 0.000000e+00, ptr %s.addr.i, align 4
  %122 = load <3 x float>, ptr %v.addr.i86, align 16
  %123 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i87 = insertelement <3 x float> poison, float %123, i64 0
  %splat.splat.i88 = shufflevector <3 x float> %splat.splatinsert.i87, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.max.i89 = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> %122, <3 x float> %splat.splat.i88)
  store <3 x float> %elt.max.i89, ptr %retval, align 16
  br label %return

return:                                           ; preds = %_Z9clipToBoxDv3_fS_S_.exit, %if.then
  %124 = load <3 x float>, ptr %retval, align 16
  ret <3 x float> %124
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.sqrt.v3f32(<3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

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
!6 = distinct !{!6, !5}
!7 = distinct !{!7, !5}
!8 = distinct !{!8, !5}
