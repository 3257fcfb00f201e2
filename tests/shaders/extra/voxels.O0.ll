; ModuleID = 'extra/voxels.hlsl'
source_filename = "extra/voxels.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef <3 x i32> @_Z4walkA16_jDv3_fS0_RS0_(ptr noundef byval([16 x i32]) align 4 %occupied, <3 x float> noundef nofpclass(nan inf) %origin, <3 x float> noundef nofpclass(nan inf) %direction, ptr noalias noundef nonnull align 16 dereferenceable(16) %normal) #0 {
entry:
  %retval = alloca <3 x i32>, align 16
  %origin.addr = alloca <3 x float>, align 16
  %direction.addr = alloca <3 x float>, align 16
  %normal.addr = alloca ptr, align 4
  %cell = alloca <3 x i32>, align 16
  %stride = alloca <3 x i32>, align 16
  %delta = alloca <3 x float>, align 16
  %next = alloca <3 x float>, align 16
  %i = alloca i32, align 4
  %bit = alloca i32, align 4
  store <3 x float> %origin, ptr %origin.addr, align 16
  store <3 x float> %direction, ptr %direction.addr, align 16
  store ptr %normal, ptr %normal.addr, align 4
  %0 = load <3 x float>, ptr %origin.addr, align 16
  %1 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %0)
  %conv = fptosi <3 x float> %1 to <3 x i32>
  %and = and <3 x i32> %conv, splat (i32 7)
  store <3 x i32> %and, ptr %cell, align 16
  %2 = load <3 x float>, ptr %direction.addr, align 16
  %hlsl.sign = call <3 x i32> @llvm.dx.sign.v3f32(<3 x float> %2)
  store <3 x i32> %hlsl.sign, ptr %stride, align 16
  %3 = load <3 x float>, ptr %direction.addr, align 16
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %3
  %elt.abs = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div)
  store <3 x float> %elt.abs, ptr %delta, align 16
  %4 = load <3 x i32>, ptr %stride, align 16
  %conv1 = sitofp <3 x i32> %4 to <3 x float>
  %5 = load <3 x float>, ptr %origin.addr, align 16
  %hlsl.frac = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.frac.v3f32(<3 x float> %5)
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %hlsl.frac
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %conv1, %sub
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, splat (float 5.000000e-01)
  %6 = load <3 x float>, ptr %delta, align 16
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, %6
  store <3 x float> %mul2, ptr %next, align 16
  %7 = load ptr, ptr %normal.addr, align 4, !nonnull !4, !align !5
  store <3 x float> zeroinitializer, ptr %7, align 16
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %8 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %8, 22
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %9 = load <3 x i32>, ptr %cell, align 16
  %cmp3 = icmp slt <3 x i32> %9, zeroinitializer
  %sext = sext <3 x i1> %cmp3 to <3 x i32>
  %tobool = icmp ne <3 x i32> %sext, zeroinitializer
  %hlsl.any = call i1 @llvm.dx.any.v3i1(<3 x i1> %tobool)
  br i1 %hlsl.any, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %10 = load <3 x i32>, ptr %cell, align 16
  %cmp4 = icmp sge <3 x i32> %10, splat (i32 8)
  %sext5 = sext <3 x i1> %cmp4 to <3 x i32>
  %tobool6 = icmp ne <3 x i32> %sext5, zeroinitializer
  %hlsl.any7 = call i1 @llvm.dx.any.v3i1(<3 x i1> %tobool6)
  br i1 %hlsl.any7, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %for.body
  br label %for.end

if.end:                                           ; preds = %lor.lhs.false
  %11 = load <3 x i32>, ptr %cell, align 16
  %12 = extractelement <3 x i32> %11, i32 0
  %13 = load <3 x i32>, ptr %cell, align 16
  %14 = extractelement <3 x i32> %13, i32 1
  %mul8 = mul nsw i32 %14, 8
  %add9 = add nsw i32 %12, %mul8
  %15 = load <3 x i32>, ptr %cell, align 16
  %16 = extractelement <3 x i32> %15, i32 2
  %mul10 = mul nsw i32 %16, 64
  %add11 = add nsw i32 %add9, %mul10
  store i32 %add11, ptr %bit, align 4
  %17 = load i32, ptr %bit, align 4
  %div12 = udiv i32 %17, 32
  %arrayidx = getelementptr inbounds nuw [16 x i32], ptr %occupied, i32 0, i32 %div12
  %18 = load i32, ptr %arrayidx, align 4
  %19 = load i32, ptr %bit, align 4
  %rem = urem i32 %19, 32
  %shl.mask = and i32 %rem, 31
  %shl = shl i32 1, %shl.mask
  %and13 = and i32 %18, %shl
  %tobool14 = icmp ne i32 %and13, 0
  br i1 %tobool14, label %if.then15, label %if.end16

if.then15:                                        ; preds = %if.end
  %20 = load <3 x i32>, ptr %cell, align 16
  store <3 x i32> %20, ptr %retval, align 16
  br label %return

if.end16:                                         ; preds = %if.end
  %21 = load <3 x float>, ptr %next, align 16
  %22 = extractelement <3 x float> %21, i32 0
  %23 = load <3 x float>, ptr %next, align 16
  %24 = extractelement <3 x float> %23, i32 1
  %cmp17 = fcmp reassoc nnan ninf nsz arcp afn olt float %22, %24
  br i1 %cmp17, label %land.lhs.true, label %if.else

land.lhs.true:                                    ; preds = %if.end16
  %25 = load <3 x float>, ptr %next, align 16
  %26 = extractelement <3 x float> %25, i32 0
  %27 = load <3 x float>, ptr %next, align 16
  %28 = extractelement <3 x float> %27, i32 2
  %cmp18 = fcmp reassoc nnan ninf nsz arcp afn olt float %26, %28
  br i1 %cmp18, label %if.then19, label %if.else

if.then19:                                        ; preds = %land.lhs.true
  %29 = load <3 x float>, ptr %delta, align 16
  %30 = extractelement <3 x float> %29, i32 0
  %31 = load <3 x float>, ptr %next, align 16
  %32 = extractelement <3 x float> %31, i32 0
  %add20 = fadd reassoc nnan ninf nsz arcp afn float %32, %30
  store float %add20, ptr %next, align 4
  %33 = load <3 x i32>, ptr %stride, align 16
  %34 = extractelement <3 x i32> %33, i32 0
  %35 = load <3 x i32>, ptr %cell, align 16
  %36 = extractelement <3 x i32> %35, i32 0
  %add21 = add nsw i32 %36, %34
  store i32 %add21, ptr %cell, align 4
  %37 = load <3 x i32>, ptr %stride, align 16
  %38 = extractelement <3 x i32> %37, i32 0
  %sub22 = sub nsw i32 0, %38
  %conv23 = sitofp i32 %sub22 to float
  %vecinit = insertelement <3 x float> poison, float %conv23, i32 0
  %vecinit24 = insertelement <3 x float> %vecinit, float 0.000000e+00, i32 1
  %vecinit25 = insertelement <3 x float> %vecinit24, float 0.000000e+00, i32 2
  %39 = load ptr, ptr %normal.addr, align 4, !nonnull !4, !align !5
  store <3 x float> %vecinit25, ptr %39, align 16
  br label %if.end41

if.else:                                          ; preds = %land.lhs.true, %if.end16
  %40 = load <3 x float>, ptr %next, align 16
  %41 = extractelement <3 x float> %40, i32 1
  %42 = load <3 x float>, ptr %next, align 16
  %43 = extractelement <3 x float> %42, i32 2
  %cmp26 = fcmp reassoc nnan ninf nsz arcp afn olt float %41, %43
  br i1 %cmp26, label %if.then27, label %if.else34

if.then27:                                        ; preds = %if.else
  %44 = load <3 x float>, ptr %delta, align 16
  %45 = extractelement <3 x float> %44, i32 1
  %46 = load <3 x float>, ptr %next, align 16
  %47 = extractelement <3 x float> %46, i32 1
  %add28 = fadd reassoc nnan ninf nsz arcp afn float %47, %45
  %48 = getelementptr <3 x float>, ptr %next, i32 0, i32 1
  store float %add28, ptr %48, align 4
  %49 = load <3 x i32>, ptr %stride, align 16
  %50 = extractelement <3 x i32> %49, i32 1
  %51 = load <3 x i32>, ptr %cell, align 16
  %52 = extractelement <3 x i32> %51, i32 1
  %add29 = add nsw i32 %52, %50
  %53 = getelementptr <3 x i32>, ptr %cell, i32 0, i32 1
  store i32 %add29, ptr %53, align 4
  %54 = load <3 x i32>, ptr %stride, align 16
  %55 = extractelement <3 x i32> %54, i32 1
  %sub30 = sub nsw i32 0, %55
  %conv31 = sitofp i32 %sub30 to float
  %vecinit32 = insertelement <3 x float> <float 0.000000e+00, float poison, float poison>, float %conv31, i32 1
  %vecinit33 = insertelement <3 x float> %vecinit32, float 0.000000e+00, i32 2
  %56 = load ptr, ptr %normal.addr, align 4, !nonnull !4, !align !5
  store <3 x float> %vecinit33, ptr %56, align 16
  br label %if.end40

if.else34:                                        ; preds = %if.else
  %57 = load <3 x float>, ptr %delta, align 16
  %58 = extractelement <3 x float> %57, i32 2
  %59 = load <3 x float>, ptr %next, align 16
  %60 = extractelement <3 x float> %59, i32 2
  %add35 = fadd reassoc nnan ninf nsz arcp afn float %60, %58
  %61 = getelementptr <3 x float>, ptr %next, i32 0, i32 2
  store float %add35, ptr %61, align 4
  %62 = load <3 x i32>, ptr %stride, align 16
  %63 = extractelement <3 x i32> %62, i32 2
  %64 = load <3 x i32>, ptr %cell, align 16
  %65 = extractelement <3 x i32> %64, i32 2
  %add36 = add nsw i32 %65, %63
  %66 = getelementptr <3 x i32>, ptr %cell, i32 0, i32 2
  store i32 %add36, ptr %66, align 4
  %67 = load <3 x i32>, ptr %stride, align 16
  %68 = extractelement <3 x i32> %67, i32 2
  %sub37 = sub nsw i32 0, %68
  %conv38 = sitofp i32 %sub37 to float
  %vecinit39 = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %conv38, i32 2
  %69 = load ptr, ptr %normal.addr, align 4, !nonnull !4, !align !5
  store <3 x float> %vecinit39, ptr %69, align 16
  br label %if.end40

if.end40:                                         ; preds = %if.else34, %if.then27
  br label %if.end41

if.end41:                                         ; preds = %if.end40, %if.then19
  br label %for.inc

for.inc:                                          ; preds = %if.end41
  %70 = load i32, ptr %i, align 4
  %inc = add nsw i32 %70, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %if.then, %for.cond
  store <3 x i32> splat (i32 -1), ptr %retval, align 16
  br label %return

return:                                           ; preds = %for.end, %if.then15
  %71 = load <3 x i32>, ptr %retval, align 16
  ret <3 x i32> %71
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.floor.v3f32(<3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x i32> @llvm.dx.sign.v3f32(<3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.frac.v3f32(<3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.any.v3i1(<3 x i1>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z11countLeavesA8_jDv3_j(ptr noundef byval([8 x i32]) align 4 %nodes, <3 x i32> noundef %corner) #0 {
entry:
  %corner.addr = alloca <3 x i32>, align 16
  %stack = alloca [4 x <2 x i32>], align 8
  %top = alloca i32, align 4
  %leaves = alloca i32, align 4
  %entry1 = alloca <2 x i32>, align 8
  %node = alloca i32, align 4
  %side = alloca <3 x i32>, align 16
  %child = alloca i32, align 4
  store <3 x i32> %corner, ptr %corner.addr, align 16
  store i32 0, ptr %top, align 4
  store i32 0, ptr %leaves, align 4
  %0 = load i32, ptr %top, align 4
  %inc = add i32 %0, 1
  store i32 %inc, ptr %top, align 4
  %arrayidx = getelementptr inbounds nuw [4 x <2 x i32>], ptr %stack, i32 0, i32 %0
  store <2 x i32> <i32 0, i32 2>, ptr %arrayidx, align 8
  br label %do.body

do.body:                                          ; preds = %do.cond, %entry
  %1 = load i32, ptr %top, align 4
  %dec = add i32 %1, -1
  store i32 %dec, ptr %top, align 4
  %arrayidx2 = getelementptr inbounds nuw [4 x <2 x i32>], ptr %stack, i32 0, i32 %dec
  %2 = load <2 x i32>, ptr %arrayidx2, align 8
  store <2 x i32> %2, ptr %entry1, align 8
  %3 = load <2 x i32>, ptr %entry1, align 8
  %4 = extractelement <2 x i32> %3, i32 0
  %and = and i32 %4, 7
  %arrayidx3 = getelementptr inbounds nuw [8 x i32], ptr %nodes, i32 0, i32 %and
  %5 = load i32, ptr %arrayidx3, align 4
  store i32 %5, ptr %node, align 4
  %6 = load <3 x i32>, ptr %corner.addr, align 16
  %7 = load <2 x i32>, ptr %entry1, align 8
  %8 = extractelement <2 x i32> %7, i32 1
  %splat.splatinsert = insertelement <3 x i32> poison, i32 %8, i64 0
  %splat.splat = shufflevector <3 x i32> %splat.splatinsert, <3 x i32> poison, <3 x i32> zeroinitializer
  %shr.mask = and <3 x i32> %splat.splat, splat (i32 31)
  %shr = lshr <3 x i32> %6, %shr.mask
  %and4 = and <3 x i32> %shr, splat (i32 1)
  store <3 x i32> %and4, ptr %side, align 16
  %9 = load <3 x i32>, ptr %side, align 16
  %10 = extractelement <3 x i32> %9, i32 0
  %11 = load <3 x i32>, ptr %side, align 16
  %12 = extractelement <3 x i32> %11, i32 1
  %shl = shl i32 %12, 1
  %or = or i32 %10, %shl
  %13 = load <3 x i32>, ptr %side, align 16
  %14 = extractelement <3 x i32> %13, i32 2
  %shl5 = shl i32 %14, 2
  %or6 = or i32 %or, %shl5
  store i32 %or6, ptr %child, align 4
  %15 = load <2 x i32>, ptr %entry1, align 8
  %16 = extractelement <2 x i32> %15, i32 1
  %cmp = icmp eq i32 %16, 0
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %do.body
  %17 = load i32, ptr %node, align 4
  %and7 = and i32 %17, 255
  %cmp8 = icmp eq i32 %and7, 0
  br i1 %cmp8, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %do.body
  %18 = load i32, ptr %node, align 4
  %and9 = and i32 %18, 255
  %elt.ctpop = call i32 @llvm.ctpop.i32(i32 %and9)
  %19 = load i32, ptr %leaves, align 4
  %add = add i32 %19, %elt.ctpop
  store i32 %add, ptr %leaves, align 4
  br label %do.cond

if.end:                                           ; preds = %lor.lhs.false
  %20 = load i32, ptr %node, align 4
  %21 = load i32, ptr %child, align 4
  %shr.mask10 = and i32 %21, 31
  %shr11 = lshr i32 %20, %shr.mask10
  %and12 = and i32 %shr11, 1
  %tobool = icmp ne i32 %and12, 0
  br i1 %tobool, label %if.then13, label %if.end23

if.then13:                                        ; preds = %if.end
  %22 = load i32, ptr %node, align 4
  %shr14 = lshr i32 %22, 8
  %23 = load i32, ptr %node, align 4
  %24 = load i32, ptr %child, align 4
  %shl.mask = and i32 %24, 31
  %shl15 = shl i32 1, %shl.mask
  %sub = sub i32 %shl15, 1
  %and16 = and i32 %23, %sub
  %elt.ctpop17 = call i32 @llvm.ctpop.i32(i32 %and16)
  %add18 = add i32 %shr14, %elt.ctpop17
  %vecinit = insertelement <2 x i32> poison, i32 %add18, i32 0
  %25 = load <2 x i32>, ptr %entry1, align 8
  %26 = extractelement <2 x i32> %25, i32 1
  %sub19 = sub i32 %26, 1
  %vecinit20 = insertelement <2 x i32> %vecinit, i32 %sub19, i32 1
  %27 = load i32, ptr %top, align 4
  %inc21 = add i32 %27, 1
  store i32 %inc21, ptr %top, align 4
  %arrayidx22 = getelementptr inbounds nuw [4 x <2 x i32>], ptr %stack, i32 0, i32 %27
  store <2 x i32> %vecinit20, ptr %arrayidx22, align 8
  br label %if.end23

if.end23:                                         ; preds = %if.then13, %if.end
  %28 = load i32, ptr %node, align 4
  %29 = load i32, ptr %child, align 4
  %xor = xor i32 %29, 1
  %shr.mask24 = and i32 %xor, 31
  %shr25 = lshr i32 %28, %shr.mask24
  %and26 = and i32 %shr25, 1
  %tobool27 = icmp ne i32 %and26, 0
  br i1 %tobool27, label %if.then28, label %if.end35

if.then28:                                        ; preds = %if.end23
  %30 = load i32, ptr %node, align 4
  %shr29 = lshr i32 %30, 16
  %vecinit30 = insertelement <2 x i32> poison, i32 %shr29, i32 0
  %31 = load <2 x i32>, ptr %entry1, align 8
  %32 = extractelement <2 x i32> %31, i32 1
  %sub31 = sub i32 %32, 1
  %vecinit32 = insertelement <2 x i32> %vecinit30, i32 %sub31, i32 1
  %33 = load i32, ptr %top, align 4
  %inc33 = add i32 %33, 1
  store i32 %inc33, ptr %top, align 4
  %arrayidx34 = getelementptr inbounds nuw [4 x <2 x i32>], ptr %stack, i32 0, i32 %33
  store <2 x i32> %vecinit32, ptr %arrayidx34, align 8
  br label %if.end35

if.end35:                                         ; preds = %if.then28, %if.end23
  br label %do.cond

do.cond:                                          ; preds = %if.end35, %if.then
  %34 = load i32, ptr %top, align 4
  %cmp36 = icmp ugt i32 %34, 0
  br i1 %cmp36, label %do.body, label %do.end, !llvm.loop !9

do.end:                                           ; preds = %do.cond
  %35 = load i32, ptr %leaves, align 4
  ret i32 %35
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef <2 x i32> @_Z11packSurfaceDv3_fDv4_fb(<3 x float> noundef nofpclass(nan inf) %n, <4 x float> noundef nofpclass(nan inf) %albedo, i1 noundef %emissive) #0 {
entry:
  %c.addr.i = alloca <2 x i32>, align 8
  %a.addr.i = alloca <2 x float>, align 8
  %b.addr.i = alloca <2 x float>, align 8
  %n.addr = alloca <3 x float>, align 16
  %albedo.addr = alloca <4 x float>, align 16
  %emissive.addr = alloca i32, align 4
  %e = alloca <2 x i32>, align 8
  %bytes = alloca <4 x i32>, align 16
  store <3 x float> %n, ptr %n.addr, align 16
  store <4 x float> %albedo, ptr %albedo.addr, align 16
  %storedv = zext i1 %emissive to i32
  store i32 %storedv, ptr %emissive.addr, align 4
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
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %8, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %9 = load <3 x float>, ptr %n.addr, align 16
  %10 = shufflevector <3 x float> %9, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %elt.abs4 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %10)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4
  %11 = load <3 x float>, ptr %n.addr, align 16
  %12 = shufflevector <3 x float> %11, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %cmp5 = fcmp reassoc nnan ninf nsz arcp afn oge <2 x float> %12, zeroinitializer
  %sext = sext <2 x i1> %cmp5 to <2 x i32>
  store <2 x i32> %sext, ptr %c.addr.i, align 8
  store <2 x float> splat (float 1.000000e+00), ptr %a.addr.i, align 8
  store <2 x float> splat (float -1.000000e+00), ptr %b.addr.i, align 8
  %13 = load <2 x i32>, ptr %c.addr.i, align 8
  %tobool.i = icmp ne <2 x i32> %13, zeroinitializer
  %14 = load <2 x float>, ptr %a.addr.i, align 8
  %15 = load <2 x float>, ptr %b.addr.i, align 8
  %hlsl.select.i = select reassoc nnan ninf nsz arcp afn <2 x i1> %tobool.i, <2 x float> %14, <2 x float> %15
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %sub, %hlsl.select.i
  %16 = extractelement <2 x float> %mul, i32 0
  store float %16, ptr %n.addr, align 4
  %17 = extractelement <2 x float> %mul, i32 1
  %18 = getelementptr <3 x float>, ptr %n.addr, i32 0, i32 1
  store float %17, ptr %18, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %19 = load <3 x float>, ptr %n.addr, align 16
  %20 = shufflevector <3 x float> %19, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul6 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %20, splat (float 5.000000e-01)
  %add7 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul6, splat (float 5.000000e-01)
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.saturate.v2f32(<2 x float> %add7)
  %mul8 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %hlsl.saturate, splat (float 3.276700e+04)
  %21 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.roundeven.v2f32(<2 x float> %mul8)
  %conv = fptoui <2 x float> %21 to <2 x i32>
  store <2 x i32> %conv, ptr %e, align 8
  %22 = load <4 x float>, ptr %albedo.addr, align 16
  %hlsl.saturate9 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.dx.saturate.v4f32(<4 x float> %22)
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %hlsl.saturate9, splat (float 2.550000e+02)
  %add11 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul10, splat (float 5.000000e-01)
  %conv12 = fptoui <4 x float> %add11 to <4 x i32>
  %shl = shl <4 x i32> %conv12, <i32 0, i32 8, i32 16, i32 24>
  store <4 x i32> %shl, ptr %bytes, align 16
  %23 = load <2 x i32>, ptr %e, align 8
  %24 = extractelement <2 x i32> %23, i32 0
  %25 = load <2 x i32>, ptr %e, align 8
  %26 = extractelement <2 x i32> %25, i32 1
  %shl13 = shl i32 %26, 15
  %or = or i32 %24, %shl13
  %27 = load i32, ptr %emissive.addr, align 4
  %loadedv = trunc i32 %27 to i1
  %28 = zext i1 %loadedv to i64
  %cond = select i1 %loadedv, i32 -2147483648, i32 0
  %or14 = or i32 %or, %cond
  %vecinit = insertelement <2 x i32> poison, i32 %or14, i32 0
  %29 = load <4 x i32>, ptr %bytes, align 16
  %30 = extractelement <4 x i32> %29, i32 0
  %31 = load <4 x i32>, ptr %bytes, align 16
  %32 = extractelement <4 x i32> %31, i32 1
  %or15 = or i32 %30, %32
  %33 = load <4 x i32>, ptr %bytes, align 16
  %34 = extractelement <4 x i32> %33, i32 2
  %or16 = or i32 %or15, %34
  %35 = load <4 x i32>, ptr %bytes, align 16
  %36 = extractelement <4 x i32> %35, i32 3
  %or17 = or i32 %or16, %36
  %vecinit18 = insertelement <2 x i32> %vecinit, i32 %or17, i32 1
  ret <2 x i32> %vecinit18
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.saturate.v2f32(<2 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.roundeven.v2f32(<2 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.saturate.v4f32(<4 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z13unpackSurfaceDv2_jRDv4_f(<2 x i32> noundef %packed, ptr noalias noundef nonnull align 16 dereferenceable(16) %albedo) #0 {
entry:
  %packed.addr = alloca <2 x i32>, align 8
  %albedo.addr = alloca ptr, align 4
  %e = alloca <2 x float>, align 8
  %n = alloca <3 x float>, align 16
  %fold = alloca float, align 4
  store <2 x i32> %packed, ptr %packed.addr, align 8
  store ptr %albedo, ptr %albedo.addr, align 4
  %0 = load <2 x i32>, ptr %packed.addr, align 8
  %1 = shufflevector <2 x i32> %0, <2 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %shr = lshr <4 x i32> %1, <i32 0, i32 8, i32 16, i32 24>
  %and = and <4 x i32> %shr, splat (i32 255)
  %conv = uitofp <4 x i32> %and to <4 x float>
  %div = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %conv, splat (float 2.550000e+02)
  %2 = load ptr, ptr %albedo.addr, align 4, !nonnull !4, !align !5
  store <4 x float> %div, ptr %2, align 16
  %3 = load <2 x i32>, ptr %packed.addr, align 8
  %4 = extractelement <2 x i32> %3, i32 0
  %shr1 = lshr i32 %4, 31
  %tobool = icmp ne i32 %shr1, 0
  br i1 %tobool, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %5 = load ptr, ptr %albedo.addr, align 4, !nonnull !4, !align !5
  %6 = load <4 x float>, ptr %5, align 16
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %7, splat (float 1.600000e+01)
  %8 = extractelement <3 x float> %mul, i32 0
  store float %8, ptr %5, align 4
  %9 = extractelement <3 x float> %mul, i32 1
  %10 = getelementptr <4 x float>, ptr %5, i32 0, i32 1
  store float %9, ptr %10, align 4
  %11 = extractelement <3 x float> %mul, i32 2
  %12 = getelementptr <4 x float>, ptr %5, i32 0, i32 2
  store float %11, ptr %12, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %13 = load <2 x i32>, ptr %packed.addr, align 8
  %14 = extractelement <2 x i32> %13, i32 0
  %vecinit = insertelement <2 x i32> poison, i32 %14, i32 0
  %15 = load <2 x i32>, ptr %packed.addr, align 8
  %16 = extractelement <2 x i32> %15, i32 0
  %shr2 = lshr i32 %16, 15
  %vecinit3 = insertelement <2 x i32> %vecinit, i32 %shr2, i32 1
  %and4 = and <2 x i32> %vecinit3, splat (i32 32767)
  %conv5 = uitofp <2 x i32> %and4 to <2 x float>
  %div6 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %conv5, splat (float 3.276700e+04)
  %mul7 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div6, splat (float 2.000000e+00)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul7, splat (float 1.000000e+00)
  store <2 x float> %sub, ptr %e, align 8
  %17 = load <2 x float>, ptr %e, align 8
  %vecext = extractelement <2 x float> %17, i64 0
  %vecinit8 = insertelement <3 x float> poison, float %vecext, i32 0
  %18 = load <2 x float>, ptr %e, align 8
  %vecext9 = extractelement <2 x float> %18, i64 1
  %vecinit10 = insertelement <3 x float> %vecinit8, float %vecext9, i32 1
  %19 = load <2 x float>, ptr %e, align 8
  %20 = extractelement <2 x float> %19, i32 0
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %20)
  %sub11 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %elt.abs
  %21 = load <2 x float>, ptr %e, align 8
  %22 = extractelement <2 x float> %21, i32 1
  %elt.abs12 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %22)
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %sub11, %elt.abs12
  %vecinit14 = insertelement <3 x float> %vecinit10, float %sub13, i32 2
  store <3 x float> %vecinit14, ptr %n, align 16
  %23 = load <3 x float>, ptr %n, align 16
  %24 = extractelement <3 x float> %23, i32 2
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %24
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %fneg)
  store float %hlsl.saturate, ptr %fold, align 4
  %25 = load <3 x float>, ptr %n, align 16
  %26 = extractelement <3 x float> %25, i32 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge float %26, 0.000000e+00
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %if.end
  %27 = load float, ptr %fold, align 4
  %fneg15 = fneg reassoc nnan ninf nsz arcp afn float %27
  br label %cond.end

cond.false:                                       ; preds = %if.end
  %28 = load float, ptr %fold, align 4
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %fneg15, %cond.true ], [ %28, %cond.false ]
  %29 = load <3 x float>, ptr %n, align 16
  %30 = extractelement <3 x float> %29, i32 0
  %add = fadd reassoc nnan ninf nsz arcp afn float %30, %cond
  store float %add, ptr %n, align 4
  %31 = load <3 x float>, ptr %n, align 16
  %32 = extractelement <3 x float> %31, i32 1
  %cmp16 = fcmp reassoc nnan ninf nsz arcp afn oge float %32, 0.000000e+00
  br i1 %cmp16, label %cond.true17, label %cond.false19

cond.true17:                                      ; preds = %cond.end
  %33 = load float, ptr %fold, align 4
  %fneg18 = fneg reassoc nnan ninf nsz arcp afn float %33
  br label %cond.end20

cond.false19:                                     ; preds = %cond.end
  %34 = load float, ptr %fold, align 4
  br label %cond.end20

cond.end20:                                       ; preds = %cond.false19, %cond.true17
  %cond21 = phi reassoc nnan ninf nsz arcp afn float [ %fneg18, %cond.true17 ], [ %34, %cond.false19 ]
  %35 = load <3 x float>, ptr %n, align 16
  %36 = extractelement <3 x float> %35, i32 1
  %add22 = fadd reassoc nnan ninf nsz arcp afn float %36, %cond21
  %37 = getelementptr <3 x float>, ptr %n, i32 0, i32 1
  store float %add22, ptr %37, align 4
  %38 = load <3 x float>, ptr %n, align 16
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %38)
  ret <3 x float> %hlsl.normalize
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #2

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
!4 = !{}
!5 = !{i64 16}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !7}
