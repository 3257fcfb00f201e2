; ModuleID = 'blind/image_filters.hlsl'
source_filename = "blind/image_filters.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@__const._Z8thinEdgeA3_A3_fjff.steps = private unnamed_addr constant [4 x <2 x i32>] [<2 x i32> <i32 1, i32 0>, <2 x i32> splat (i32 1), <2 x i32> <i32 0, i32 1>, <2 x i32> <i32 -1, i32 1>], align 8

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z4lumaDv3_f(<3 x float> noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca <3 x float>, align 16
  store <3 x float> %c, ptr %c.addr, align 16
  %0 = load <3 x float>, ptr %c.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  ret float %hlsl.dot
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z5sobelA3_A3_f(ptr noundef byval([3 x [3 x float]]) align 4 %window) #0 {
entry:
  %gx = alloca float, align 4
  %gy = alloca float, align 4
  %angle = alloca float, align 4
  %arrayidx = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 0
  %arrayidx1 = getelementptr inbounds [3 x float], ptr %arrayidx, i32 0, i32 2
  %0 = load float, ptr %arrayidx1, align 4
  %arrayidx2 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 1
  %arrayidx3 = getelementptr inbounds [3 x float], ptr %arrayidx2, i32 0, i32 2
  %1 = load float, ptr %arrayidx3, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %1
  %add = fadd reassoc nnan ninf nsz arcp afn float %0, %mul
  %arrayidx4 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 2
  %arrayidx5 = getelementptr inbounds [3 x float], ptr %arrayidx4, i32 0, i32 2
  %2 = load float, ptr %arrayidx5, align 4
  %add6 = fadd reassoc nnan ninf nsz arcp afn float %add, %2
  %arrayidx7 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 0
  %arrayidx8 = getelementptr inbounds [3 x float], ptr %arrayidx7, i32 0, i32 0
  %3 = load float, ptr %arrayidx8, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %add6, %3
  %arrayidx9 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 1
  %arrayidx10 = getelementptr inbounds [3 x float], ptr %arrayidx9, i32 0, i32 0
  %4 = load float, ptr %arrayidx10, align 4
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %4
  %sub12 = fsub reassoc nnan ninf nsz arcp afn float %sub, %mul11
  %arrayidx13 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 2
  %arrayidx14 = getelementptr inbounds [3 x float], ptr %arrayidx13, i32 0, i32 0
  %5 = load float, ptr %arrayidx14, align 4
  %sub15 = fsub reassoc nnan ninf nsz arcp afn float %sub12, %5
  store float %sub15, ptr %gx, align 4
  %arrayidx16 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 2
  %arrayidx17 = getelementptr inbounds [3 x float], ptr %arrayidx16, i32 0, i32 0
  %6 = load float, ptr %arrayidx17, align 4
  %arrayidx18 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 2
  %arrayidx19 = getelementptr inbounds [3 x float], ptr %arrayidx18, i32 0, i32 1
  %7 = load float, ptr %arrayidx19, align 4
  %mul20 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %7
  %add21 = fadd reassoc nnan ninf nsz arcp afn float %6, %mul20
  %arrayidx22 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 2
  %arrayidx23 = getelementptr inbounds [3 x float], ptr %arrayidx22, i32 0, i32 2
  %8 = load float, ptr %arrayidx23, align 4
  %add24 = fadd reassoc nnan ninf nsz arcp afn float %add21, %8
  %arrayidx25 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 0
  %arrayidx26 = getelementptr inbounds [3 x float], ptr %arrayidx25, i32 0, i32 0
  %9 = load float, ptr %arrayidx26, align 4
  %sub27 = fsub reassoc nnan ninf nsz arcp afn float %add24, %9
  %arrayidx28 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 0
  %arrayidx29 = getelementptr inbounds [3 x float], ptr %arrayidx28, i32 0, i32 1
  %10 = load float, ptr %arrayidx29, align 4
  %mul30 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %10
  %sub31 = fsub reassoc nnan ninf nsz arcp afn float %sub27, %mul30
  %arrayidx32 = getelementptr inbounds [3 x [3 x float]], ptr %window, i32 0, i32 0
  %arrayidx33 = getelementptr inbounds [3 x float], ptr %arrayidx32, i32 0, i32 2
  %11 = load float, ptr %arrayidx33, align 4
  %sub34 = fsub reassoc nnan ninf nsz arcp afn float %sub31, %11
  store float %sub34, ptr %gy, align 4
  %12 = load float, ptr %gy, align 4
  %13 = load float, ptr %gx, align 4
  %14 = call reassoc nnan ninf nsz arcp afn float @llvm.atan2.f32(float %12, float %13)
  %hlsl.degrees = call reassoc nnan ninf nsz arcp afn float @llvm.dx.degrees.f32(float %14)
  store float %hlsl.degrees, ptr %angle, align 4
  %15 = load float, ptr %angle, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %15, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %16 = load float, ptr %angle, align 4
  %add35 = fadd reassoc nnan ninf nsz arcp afn float %16, 1.800000e+02
  store float %add35, ptr %angle, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %17 = load float, ptr %gx, align 4
  %18 = load float, ptr %gx, align 4
  %mul36 = fmul reassoc nnan ninf nsz arcp afn float %17, %18
  %19 = load float, ptr %gy, align 4
  %20 = load float, ptr %gy, align 4
  %mul37 = fmul reassoc nnan ninf nsz arcp afn float %19, %20
  %add38 = fadd reassoc nnan ninf nsz arcp afn float %mul36, %mul37
  %21 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %add38)
  %vecinit = insertelement <2 x float> poison, float %21, i32 0
  %22 = load float, ptr %angle, align 4
  %add39 = fadd reassoc nnan ninf nsz arcp afn float %22, 2.250000e+01
  %div = fdiv reassoc nnan ninf nsz arcp afn float %add39, 4.500000e+01
  %conv = fptoui float %div to i32
  %rem = urem i32 %conv, 4
  %conv40 = uitofp i32 %rem to float
  %vecinit41 = insertelement <2 x float> %vecinit, float %conv40, i32 1
  ret <2 x float> %vecinit41
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.atan2.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.degrees.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z8thinEdgeA3_A3_fjff(ptr noundef byval([3 x [3 x float]]) align 4 %magnitudes, i32 noundef %sector, float noundef nofpclass(nan inf) %weak, float noundef nofpclass(nan inf) %strong) #0 {
entry:
  %retval = alloca i32, align 4
  %sector.addr = alloca i32, align 4
  %weak.addr = alloca float, align 4
  %strong.addr = alloca float, align 4
  %steps = alloca [4 x <2 x i32>], align 8
  %d = alloca <2 x i32>, align 8
  %centre = alloca float, align 4
  store i32 %sector, ptr %sector.addr, align 4
  store float %weak, ptr %weak.addr, align 4
  store float %strong, ptr %strong.addr, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 8 %steps, ptr align 8 @__const._Z8thinEdgeA3_A3_fjff.steps, i32 32, i1 false)
  %0 = load i32, ptr %sector.addr, align 4
  %rem = urem i32 %0, 4
  %arrayidx = getelementptr inbounds nuw [4 x <2 x i32>], ptr %steps, i32 0, i32 %rem
  %1 = load <2 x i32>, ptr %arrayidx, align 8
  store <2 x i32> %1, ptr %d, align 8
  %arrayidx1 = getelementptr inbounds [3 x [3 x float]], ptr %magnitudes, i32 0, i32 1
  %arrayidx2 = getelementptr inbounds [3 x float], ptr %arrayidx1, i32 0, i32 1
  %2 = load float, ptr %arrayidx2, align 4
  store float %2, ptr %centre, align 4
  %3 = load float, ptr %centre, align 4
  %4 = load <2 x i32>, ptr %d, align 8
  %5 = extractelement <2 x i32> %4, i32 1
  %add = add nsw i32 1, %5
  %arrayidx3 = getelementptr inbounds [3 x [3 x float]], ptr %magnitudes, i32 0, i32 %add
  %6 = load <2 x i32>, ptr %d, align 8
  %7 = extractelement <2 x i32> %6, i32 0
  %add4 = add nsw i32 1, %7
  %arrayidx5 = getelementptr inbounds [3 x float], ptr %arrayidx3, i32 0, i32 %add4
  %8 = load float, ptr %arrayidx5, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %3, %8
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %9 = load float, ptr %centre, align 4
  %10 = load <2 x i32>, ptr %d, align 8
  %11 = extractelement <2 x i32> %10, i32 1
  %sub = sub nsw i32 1, %11
  %arrayidx6 = getelementptr inbounds [3 x [3 x float]], ptr %magnitudes, i32 0, i32 %sub
  %12 = load <2 x i32>, ptr %d, align 8
  %13 = extractelement <2 x i32> %12, i32 0
  %sub7 = sub nsw i32 1, %13
  %arrayidx8 = getelementptr inbounds [3 x float], ptr %arrayidx6, i32 0, i32 %sub7
  %14 = load float, ptr %arrayidx8, align 4
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn olt float %9, %14
  br i1 %cmp9, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  store i32 0, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %lor.lhs.false
  %15 = load float, ptr %centre, align 4
  %16 = load float, ptr %strong.addr, align 4
  %cmp10 = fcmp reassoc nnan ninf nsz arcp afn oge float %15, %16
  br i1 %cmp10, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %17 = load float, ptr %centre, align 4
  %18 = load float, ptr %weak.addr, align 4
  %cmp11 = fcmp reassoc nnan ninf nsz arcp afn oge float %17, %18
  %19 = zext i1 %cmp11 to i64
  %cond = select i1 %cmp11, i32 1, i32 0
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond12 = phi i32 [ 2, %cond.true ], [ %cond, %cond.false ]
  store i32 %cond12, ptr %retval, align 4
  br label %return

return:                                           ; preds = %cond.end, %if.then
  %20 = load i32, ptr %retval, align 4
  ret i32 %20
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z7median9A9_f(ptr noundef byval([9 x float]) align 4 %values) #0 {
entry:
  %i = alloca i32, align 4
  %v = alloca float, align 4
  %j = alloca i32, align 4
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc10, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 9
  br i1 %cmp, label %for.body, label %for.end11

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [9 x float], ptr %values, i32 0, i32 %1
  %2 = load float, ptr %arrayidx, align 4
  store float %2, ptr %v, align 4
  %3 = load i32, ptr %i, align 4
  store i32 %3, ptr %j, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %4 = load i32, ptr %j, align 4
  %cmp2 = icmp sgt i32 %4, 0
  br i1 %cmp2, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %for.cond1
  %5 = load i32, ptr %j, align 4
  %sub = sub nsw i32 %5, 1
  %arrayidx3 = getelementptr inbounds [9 x float], ptr %values, i32 0, i32 %sub
  %6 = load float, ptr %arrayidx3, align 4
  %7 = load float, ptr %v, align 4
  %cmp4 = fcmp reassoc nnan ninf nsz arcp afn ogt float %6, %7
  br label %land.end

land.end:                                         ; preds = %land.rhs, %for.cond1
  %8 = phi i1 [ false, %for.cond1 ], [ %cmp4, %land.rhs ]
  br i1 %8, label %for.body5, label %for.end

for.body5:                                        ; preds = %land.end
  %9 = load i32, ptr %j, align 4
  %sub6 = sub nsw i32 %9, 1
  %arrayidx7 = getelementptr inbounds [9 x float], ptr %values, i32 0, i32 %sub6
  %10 = load float, ptr %arrayidx7, align 4
  %11 = load i32, ptr %j, align 4
  %arrayidx8 = getelementptr inbounds [9 x float], ptr %values, i32 0, i32 %11
  store float %10, ptr %arrayidx8, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body5
  %12 = load i32, ptr %j, align 4
  %dec = add nsw i32 %12, -1
  store i32 %dec, ptr %j, align 4
  br label %for.cond1, !llvm.loop !4

for.end:                                          ; preds = %land.end
  %13 = load float, ptr %v, align 4
  %14 = load i32, ptr %j, align 4
  %arrayidx9 = getelementptr inbounds [9 x float], ptr %values, i32 0, i32 %14
  store float %13, ptr %arrayidx9, align 4
  br label %for.inc10

for.inc10:                                        ; preds = %for.end
  %15 = load i32, ptr %i, align 4
  %inc = add nsw i32 %15, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end11:                                        ; preds = %for.cond
  %arrayidx12 = getelementptr inbounds [9 x float], ptr %values, i32 0, i32 4
  %16 = load float, ptr %arrayidx12, align 4
  ret float %16
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z8kuwaharaA5_A5_Dv4_f(ptr noundef byval([5 x [5 x <4 x float>]]) align 16 %window) #0 {
entry:
  %c.addr.i = alloca <3 x float>, align 16
  %best = alloca <3 x float>, align 16
  %lowest = alloca float, align 4
  %quadrant = alloca i32, align 4
  %origin = alloca <2 x i32>, align 8
  %sum = alloca <3 x float>, align 16
  %squares = alloca <3 x float>, align 16
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %c = alloca <3 x float>, align 16
  %mean = alloca <3 x float>, align 16
  %variance = alloca float, align 4
  %arrayidx = getelementptr inbounds [5 x [5 x <4 x float>]], ptr %window, i32 0, i32 2
  %arrayidx1 = getelementptr inbounds [5 x <4 x float>], ptr %arrayidx, i32 0, i32 2
  %0 = load <4 x float>, ptr %arrayidx1, align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %1, ptr %best, align 16
  store float 0x46293E5940000000, ptr %lowest, align 4
  store i32 0, ptr %quadrant, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc22, %entry
  %2 = load i32, ptr %quadrant, align 4
  %cmp = icmp slt i32 %2, 4
  br i1 %cmp, label %for.body, label %for.end24

for.body:                                         ; preds = %for.cond
  %3 = load i32, ptr %quadrant, align 4
  %rem = srem i32 %3, 2
  %vecinit = insertelement <2 x i32> poison, i32 %rem, i32 0
  %4 = load i32, ptr %quadrant, align 4
  %div = sdiv i32 %4, 2
  %vecinit2 = insertelement <2 x i32> %vecinit, i32 %div, i32 1
  %mul = mul <2 x i32> %vecinit2, splat (i32 2)
  store <2 x i32> %mul, ptr %origin, align 8
  store <3 x float> zeroinitializer, ptr %sum, align 16
  store <3 x float> zeroinitializer, ptr %squares, align 16
  store i32 0, ptr %y, align 4
  br label %for.cond3

for.cond3:                                        ; preds = %for.inc15, %for.body
  %5 = load i32, ptr %y, align 4
  %cmp4 = icmp slt i32 %5, 3
  br i1 %cmp4, label %for.body5, label %for.end17

for.body5:                                        ; preds = %for.cond3
  store i32 0, ptr %x, align 4
  br label %for.cond6

for.cond6:                                        ; preds = %for.inc, %for.body5
  %6 = load i32, ptr %x, align 4
  %cmp7 = icmp slt i32 %6, 3
  br i1 %cmp7, label %for.body8, label %for.end

for.body8:                                        ; preds = %for.cond6
  %7 = load <2 x i32>, ptr %origin, align 8
  %8 = extractelement <2 x i32> %7, i32 1
  %9 = load i32, ptr %y, align 4
  %add = add nsw i32 %8, %9
  %arrayidx9 = getelementptr inbounds [5 x [5 x <4 x float>]], ptr %window, i32 0, i32 %add
  %10 = load <2 x i32>, ptr %origin, align 8
  %11 = extractelement <2 x i32> %10, i32 0
  %12 = load i32, ptr %x, align 4
  %add10 = add nsw i32 %11, %12
  %arrayidx11 = getelementptr inbounds [5 x <4 x float>], ptr %arrayidx9, i32 0, i32 %add10
  %13 = load <4 x float>, ptr %arrayidx11, align 16
  %14 = shufflevector <4 x float> %13, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %14, ptr %c, align 16
  %15 = load <3 x float>, ptr %c, align 16
  %16 = load <3 x float>, ptr %sum, align 16
  %add12 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %16, %15
  store <3 x float> %add12, ptr %sum, align 16
  %17 = load <3 x float>, ptr %c, align 16
  %18 = load <3 x float>, ptr %c, align 16
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %17, %18
  %19 = load <3 x float>, ptr %squares, align 16
  %add14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %19, %mul13
  store <3 x float> %add14, ptr %squares, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body8
  %20 = load i32, ptr %x, align 4
  %inc = add nsw i32 %20, 1
  store i32 %inc, ptr %x, align 4
  br label %for.cond6, !llvm.loop !7

for.end:                                          ; preds = %for.cond6
  br label %for.inc15

for.inc15:                                        ; preds = %for.end
  %21 = load i32, ptr %y, align 4
  %inc16 = add nsw i32 %21, 1
  store i32 %inc16, ptr %y, align 4
  br label %for.cond3, !llvm.loop !8

for.end17:                                        ; preds = %for.cond3
  %22 = load <3 x float>, ptr %sum, align 16
  %div18 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %22, splat (float 9.000000e+00)
  store <3 x float> %div18, ptr %mean, align 16
  %23 = load <3 x float>, ptr %squares, align 16
  %div19 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %23, splat (float 9.000000e+00)
  %24 = load <3 x float>, ptr %mean, align 16
  %25 = load <3 x float>, ptr %mean, align 16
  %mul20 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %24, %25
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div19, %mul20
  store <3 x float> %sub, ptr %c.addr.i, align 16
  %26 = load <3 x float>, ptr %c.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn noundef float @llvm.dx.fdot.v3f32(<3 x float> %26, <3 x float> <float 0x3FD322D0E0000000, float 0x3FE2C8B440000000, float 0x3FBD2F1AA0000000>)
  store float %hlsl.dot.i, ptr %variance, align 4
  %27 = load float, ptr %variance, align 4
  %28 = load float, ptr %lowest, align 4
  %cmp21 = fcmp reassoc nnan ninf nsz arcp afn olt float %27, %28
  br i1 %cmp21, label %if.then, label %if.end

if.then:                                          ; preds = %for.end17
  %29 = load float, ptr %variance, align 4
  store float %29, ptr %lowest, align 4
  %30 = load <3 x float>, ptr %mean, align 16
  store <3 x float> %30, ptr %best, align 16
  br label %if.end

if.end:                                           ; preds = %if.then, %for.end17
  br label %for.inc22

for.inc22:                                        ; preds = %if.end
  %31 = load i32, ptr %quadrant, align 4
  %inc23 = add nsw i32 %31, 1
  store i32 %inc23, ptr %quadrant, align 4
  br label %for.cond, !llvm.loop !9

for.end24:                                        ; preds = %for.cond
  %32 = load <3 x float>, ptr %best, align 16
  ret <3 x float> %32
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z9bilateralA5_A5_Dv4_ffff(ptr noundef byval([5 x [5 x <4 x float>]]) align 16 %window, float noundef nofpclass(nan inf) %sigmaSpace, float noundef nofpclass(nan inf) %sigmaColour, float noundef nofpclass(nan inf) %depthTolerance) #0 {
entry:
  %sigmaSpace.addr = alloca float, align 4
  %sigmaColour.addr = alloca float, align 4
  %depthTolerance.addr = alloca float, align 4
  %centre = alloca <4 x float>, align 16
  %sum = alloca <3 x float>, align 16
  %total = alloca float, align 4
  %y = alloca i32, align 4
  %x = alloca i32, align 4
  %tap = alloca <4 x float>, align 16
  %d = alloca <3 x float>, align 16
  %w = alloca float, align 4
  store float %sigmaSpace, ptr %sigmaSpace.addr, align 4
  store float %sigmaColour, ptr %sigmaColour.addr, align 4
  store float %depthTolerance, ptr %depthTolerance.addr, align 4
  %arrayidx = getelementptr inbounds [5 x [5 x <4 x float>]], ptr %window, i32 0, i32 2
  %arrayidx1 = getelementptr inbounds [5 x <4 x float>], ptr %arrayidx, i32 0, i32 2
  %0 = load <4 x float>, ptr %arrayidx1, align 16
  store <4 x float> %0, ptr %centre, align 16
  store <3 x float> zeroinitializer, ptr %sum, align 16
  store float 0.000000e+00, ptr %total, align 4
  store i32 -2, ptr %y, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc25, %entry
  %1 = load i32, ptr %y, align 4
  %cmp = icmp sle i32 %1, 2
  br i1 %cmp, label %for.body, label %for.end27

for.body:                                         ; preds = %for.cond
  store i32 -2, ptr %x, align 4
  br label %for.cond2

for.cond2:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %x, align 4
  %cmp3 = icmp sle i32 %2, 2
  br i1 %cmp3, label %for.body4, label %for.end

for.body4:                                        ; preds = %for.cond2
  %3 = load i32, ptr %y, align 4
  %add = add nsw i32 %3, 2
  %arrayidx5 = getelementptr inbounds [5 x [5 x <4 x float>]], ptr %window, i32 0, i32 %add
  %4 = load i32, ptr %x, align 4
  %add6 = add nsw i32 %4, 2
  %arrayidx7 = getelementptr inbounds [5 x <4 x float>], ptr %arrayidx5, i32 0, i32 %add6
  %5 = load <4 x float>, ptr %arrayidx7, align 16
  store <4 x float> %5, ptr %tap, align 16
  %6 = load <4 x float>, ptr %tap, align 16
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %8 = load <4 x float>, ptr %centre, align 16
  %9 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %7, %9
  store <3 x float> %sub, ptr %d, align 16
  %10 = load i32, ptr %x, align 4
  %11 = load i32, ptr %x, align 4
  %mul = mul nsw i32 %10, %11
  %12 = load i32, ptr %y, align 4
  %13 = load i32, ptr %y, align 4
  %mul8 = mul nsw i32 %12, %13
  %add9 = add nsw i32 %mul, %mul8
  %sub10 = sub nsw i32 0, %add9
  %conv = sitofp i32 %sub10 to float
  %14 = load float, ptr %sigmaSpace.addr, align 4
  %mul11 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %14
  %15 = load float, ptr %sigmaSpace.addr, align 4
  %mul12 = fmul reassoc nnan ninf nsz arcp afn float %mul11, %15
  %div = fdiv reassoc nnan ninf nsz arcp afn float %conv, %mul12
  %16 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %div)
  %17 = load <3 x float>, ptr %d, align 16
  %18 = load <3 x float>, ptr %d, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %17, <3 x float> %18)
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %hlsl.dot
  %19 = load float, ptr %sigmaColour.addr, align 4
  %mul13 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %19
  %20 = load float, ptr %sigmaColour.addr, align 4
  %mul14 = fmul reassoc nnan ninf nsz arcp afn float %mul13, %20
  %div15 = fdiv reassoc nnan ninf nsz arcp afn float %fneg, %mul14
  %21 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %div15)
  %mul16 = fmul reassoc nnan ninf nsz arcp afn float %16, %21
  store float %mul16, ptr %w, align 4
  %22 = load <4 x float>, ptr %tap, align 16
  %23 = extractelement <4 x float> %22, i32 3
  %24 = load <4 x float>, ptr %centre, align 16
  %25 = extractelement <4 x float> %24, i32 3
  %sub17 = fsub reassoc nnan ninf nsz arcp afn float %23, %25
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %sub17)
  %26 = load float, ptr %depthTolerance.addr, align 4
  %27 = load <4 x float>, ptr %centre, align 16
  %28 = extractelement <4 x float> %27, i32 3
  %mul18 = fmul reassoc nnan ninf nsz arcp afn float %26, %28
  %div19 = fdiv reassoc nnan ninf nsz arcp afn float %elt.abs, %mul18
  %sub20 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %div19
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub20)
  %29 = load float, ptr %w, align 4
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %29, %hlsl.saturate
  store float %mul21, ptr %w, align 4
  %30 = load <4 x float>, ptr %tap, align 16
  %31 = shufflevector <4 x float> %30, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %32 = load float, ptr %w, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %32, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul22 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %31, %splat.splat
  %33 = load <3 x float>, ptr %sum, align 16
  %add23 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %33, %mul22
  store <3 x float> %add23, ptr %sum, align 16
  %34 = load float, ptr %w, align 4
  %35 = load float, ptr %total, align 4
  %add24 = fadd reassoc nnan ninf nsz arcp afn float %35, %34
  store float %add24, ptr %total, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %36 = load i32, ptr %x, align 4
  %inc = add nsw i32 %36, 1
  store i32 %inc, ptr %x, align 4
  br label %for.cond2, !llvm.loop !10

for.end:                                          ; preds = %for.cond2
  br label %for.inc25

for.inc25:                                        ; preds = %for.end
  %37 = load i32, ptr %y, align 4
  %inc26 = add nsw i32 %37, 1
  store i32 %inc26, ptr %y, align 4
  br label %for.cond, !llvm.loop !11

for.end27:                                        ; preds = %for.cond
  %38 = load <3 x float>, ptr %sum, align 16
  %39 = load float, ptr %total, align 4
  %splat.splatinsert28 = insertelement <3 x float> poison, float %39, i64 0
  %splat.splat29 = shufflevector <3 x float> %splat.splatinsert28, <3 x float> poison, <3 x i32> zeroinitializer
  %div30 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %38, %splat.splat29
  ret <3 x float> %div30
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x half> @_Z7sharpenDv3_DhS_S_S_S_Dh(<3 x half> noundef nofpclass(nan inf) %centre, <3 x half> noundef nofpclass(nan inf) %north, <3 x half> noundef nofpclass(nan inf) %south, <3 x half> noundef nofpclass(nan inf) %east, <3 x half> noundef nofpclass(nan inf) %west, half noundef nofpclass(nan inf) %amount) #0 {
entry:
  %centre.addr = alloca <3 x half>, align 8
  %north.addr = alloca <3 x half>, align 8
  %south.addr = alloca <3 x half>, align 8
  %east.addr = alloca <3 x half>, align 8
  %west.addr = alloca <3 x half>, align 8
  %amount.addr = alloca half, align 2
  %low = alloca <3 x half>, align 8
  %high = alloca <3 x half>, align 8
  %detail = alloca <3 x half>, align 8
  %headroom = alloca <3 x half>, align 8
  store <3 x half> %centre, ptr %centre.addr, align 8
  store <3 x half> %north, ptr %north.addr, align 8
  store <3 x half> %south, ptr %south.addr, align 8
  store <3 x half> %east, ptr %east.addr, align 8
  store <3 x half> %west, ptr %west.addr, align 8
  store half %amount, ptr %amount.addr, align 2
  %0 = load <3 x half>, ptr %centre.addr, align 8
  %1 = load <3 x half>, ptr %north.addr, align 8
  %2 = load <3 x half>, ptr %south.addr, align 8
  %elt.min = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %1, <3 x half> %2)
  %3 = load <3 x half>, ptr %east.addr, align 8
  %4 = load <3 x half>, ptr %west.addr, align 8
  %elt.min1 = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %3, <3 x half> %4)
  %elt.min2 = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %elt.min, <3 x half> %elt.min1)
  %elt.min3 = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.minnum.v3f16(<3 x half> %0, <3 x half> %elt.min2)
  store <3 x half> %elt.min3, ptr %low, align 8
  %5 = load <3 x half>, ptr %centre.addr, align 8
  %6 = load <3 x half>, ptr %north.addr, align 8
  %7 = load <3 x half>, ptr %south.addr, align 8
  %elt.max = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %6, <3 x half> %7)
  %8 = load <3 x half>, ptr %east.addr, align 8
  %9 = load <3 x half>, ptr %west.addr, align 8
  %elt.max4 = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %8, <3 x half> %9)
  %elt.max5 = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %elt.max, <3 x half> %elt.max4)
  %elt.max6 = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.maxnum.v3f16(<3 x half> %5, <3 x half> %elt.max5)
  store <3 x half> %elt.max6, ptr %high, align 8
  %10 = load <3 x half>, ptr %centre.addr, align 8
  %11 = load <3 x half>, ptr %north.addr, align 8
  %12 = load <3 x half>, ptr %south.addr, align 8
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x half> %11, %12
  %13 = load <3 x half>, ptr %east.addr, align 8
  %add7 = fadd reassoc nnan ninf nsz arcp afn <3 x half> %add, %13
  %14 = load <3 x half>, ptr %west.addr, align 8
  %add8 = fadd reassoc nnan ninf nsz arcp afn <3 x half> %add7, %14
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x half> %add8, splat (half 0xH3400)
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x half> %10, %mul
  store <3 x half> %sub, ptr %detail, align 8
  %15 = load <3 x half>, ptr %high, align 8
  %16 = load <3 x half>, ptr %low, align 8
  %sub9 = fsub reassoc nnan ninf nsz arcp afn <3 x half> %15, %16
  %sub10 = fsub reassoc nnan ninf nsz arcp afn <3 x half> splat (half 0xH3C00), %sub9
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.dx.saturate.v3f16(<3 x half> %sub10)
  store <3 x half> %hlsl.saturate, ptr %headroom, align 8
  %17 = load <3 x half>, ptr %centre.addr, align 8
  %18 = load <3 x half>, ptr %detail, align 8
  %19 = load <3 x half>, ptr %headroom, align 8
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x half> %18, %19
  %20 = load half, ptr %amount.addr, align 2
  %splat.splatinsert = insertelement <3 x half> poison, half %20, i64 0
  %splat.splat = shufflevector <3 x half> %splat.splatinsert, <3 x half> poison, <3 x i32> zeroinitializer
  %mul12 = fmul reassoc nnan ninf nsz arcp afn <3 x half> %mul11, %splat.splat
  %add13 = fadd reassoc nnan ninf nsz arcp afn <3 x half> %17, %mul12
  %21 = load <3 x half>, ptr %low, align 8
  %22 = load <3 x half>, ptr %high, align 8
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn <3 x half> @llvm.dx.nclamp.v3f16(<3 x half> %add13, <3 x half> %21, <3 x half> %22)
  ret <3 x half> %hlsl.clamp
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x half> @llvm.minnum.v3f16(<3 x half>, <3 x half>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x half> @llvm.maxnum.v3f16(<3 x half>, <3 x half>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x half> @llvm.dx.saturate.v3f16(<3 x half>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x half> @llvm.dx.nclamp.v3f16(<3 x half>, <3 x half>, <3 x half>) #1

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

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
!9 = distinct !{!9, !5}
!10 = distinct !{!10, !5}
!11 = distinct !{!11, !5}
