; ModuleID = 'blind/bvh_build.hlsl'
source_filename = "blind/bvh_build.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Box = type { <4 x float>, <4 x float> }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z10spreadBitsj(i32 noundef %v) #0 {
entry:
  %v.addr = alloca i32, align 4
  store i32 %v, ptr %v.addr, align 4
  %0 = load i32, ptr %v.addr, align 4
  %1 = load i32, ptr %v.addr, align 4
  %shl = shl i32 %1, 16
  %or = or i32 %0, %shl
  %and = and i32 %or, 50331903
  store i32 %and, ptr %v.addr, align 4
  %2 = load i32, ptr %v.addr, align 4
  %3 = load i32, ptr %v.addr, align 4
  %shl1 = shl i32 %3, 8
  %or2 = or i32 %2, %shl1
  %and3 = and i32 %or2, 50393103
  store i32 %and3, ptr %v.addr, align 4
  %4 = load i32, ptr %v.addr, align 4
  %5 = load i32, ptr %v.addr, align 4
  %shl4 = shl i32 %5, 4
  %or5 = or i32 %4, %shl4
  %and6 = and i32 %or5, 51130563
  store i32 %and6, ptr %v.addr, align 4
  %6 = load i32, ptr %v.addr, align 4
  %7 = load i32, ptr %v.addr, align 4
  %shl7 = shl i32 %7, 2
  %or8 = or i32 %6, %shl7
  %and9 = and i32 %or8, 153391689
  ret i32 %and9
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z12commonPrefixA16_jii(ptr noundef byval([16 x i32]) align 4 %keys, i32 noundef %i, i32 noundef %j) #0 {
entry:
  %retval = alloca i32, align 4
  %i.addr = alloca i32, align 4
  %j.addr = alloca i32, align 4
  %difference = alloca i32, align 4
  store i32 %i, ptr %i.addr, align 4
  store i32 %j, ptr %j.addr, align 4
  %0 = load i32, ptr %j.addr, align 4
  %cmp = icmp slt i32 %0, 0
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %1 = load i32, ptr %j.addr, align 4
  %cmp1 = icmp sge i32 %1, 16
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  store i32 -1, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %lor.lhs.false
  %2 = load i32, ptr %i.addr, align 4
  %arrayidx = getelementptr inbounds [16 x i32], ptr %keys, i32 0, i32 %2
  %3 = load i32, ptr %arrayidx, align 4
  %4 = load i32, ptr %j.addr, align 4
  %arrayidx2 = getelementptr inbounds [16 x i32], ptr %keys, i32 0, i32 %4
  %5 = load i32, ptr %arrayidx2, align 4
  %xor = xor i32 %3, %5
  store i32 %xor, ptr %difference, align 4
  %6 = load i32, ptr %difference, align 4
  %cmp3 = icmp ne i32 %6, 0
  br i1 %cmp3, label %if.then4, label %if.end5

if.then4:                                         ; preds = %if.end
  %7 = load i32, ptr %difference, align 4
  %hlsl.firstbithigh = call i32 @llvm.dx.firstbituhigh.i32(i32 %7)
  %sub = sub nsw i32 31, %hlsl.firstbithigh
  store i32 %sub, ptr %retval, align 4
  br label %return

if.end5:                                          ; preds = %if.end
  %8 = load i32, ptr %i.addr, align 4
  %9 = load i32, ptr %j.addr, align 4
  %xor6 = xor i32 %8, %9
  %hlsl.firstbithigh7 = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6)
  %sub8 = sub nsw i32 63, %hlsl.firstbithigh7
  store i32 %sub8, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end5, %if.then4, %if.then
  %10 = load i32, ptr %retval, align 4
  ret i32 %10
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.firstbituhigh.i32(i32) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z11surfaceAreaDv3_fS_(<3 x float> noundef nofpclass(nan inf) %low, <3 x float> noundef nofpclass(nan inf) %high) #0 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %s.addr.i = alloca float, align 4
  %low.addr = alloca <3 x float>, align 16
  %high.addr = alloca <3 x float>, align 16
  %e = alloca <3 x float>, align 16
  store <3 x float> %low, ptr %low.addr, align 16
  store <3 x float> %high, ptr %high.addr, align 16
  %0 = load <3 x float>, ptr %high.addr, align 16
  %1 = load <3 x float>, ptr %low.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  store <3 x float> %sub, ptr %v.addr.i, align 16
  store float 0.000000e+00, ptr %s.addr.i, align 4
  %2 = load <3 x float>, ptr %v.addr.i, align 16
  %3 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> %2, <3 x float> %splat.splat.i)
  store <3 x float> %elt.max.i, ptr %e, align 16
  %4 = load <3 x float>, ptr %e, align 16
  %5 = extractelement <3 x float> %4, i32 0
  %6 = load <3 x float>, ptr %e, align 16
  %7 = extractelement <3 x float> %6, i32 1
  %mul = fmul reassoc nnan ninf nsz arcp afn float %5, %7
  %8 = load <3 x float>, ptr %e, align 16
  %9 = extractelement <3 x float> %8, i32 1
  %10 = load <3 x float>, ptr %e, align 16
  %11 = extractelement <3 x float> %10, i32 2
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %9, %11
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, %mul1
  %12 = load <3 x float>, ptr %e, align 16
  %13 = extractelement <3 x float> %12, i32 2
  %14 = load <3 x float>, ptr %e, align 16
  %15 = extractelement <3 x float> %14, i32 0
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %13, %15
  %add3 = fadd reassoc nnan ninf nsz arcp afn float %add, %mul2
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %add3
  ret float %mul4
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z9mortonKey3BoxS_(ptr noundef byval(%struct.Box) align 1 %box, ptr noundef byval(%struct.Box) align 1 %scene) #0 {
entry:
  %v.addr.i39 = alloca <3 x i32>, align 16
  %s.addr.i40 = alloca i32, align 4
  %v.addr.i38 = alloca <3 x float>, align 16
  %s.addr.i = alloca float, align 4
  %v.addr.i25 = alloca i32, align 4
  %v.addr.i12 = alloca i32, align 4
  %v.addr.i = alloca i32, align 4
  %centre = alloca <3 x float>, align 16
  %unit = alloca <3 x float>, align 16
  %cell = alloca <3 x i32>, align 16
  %low = getelementptr inbounds nuw %struct.Box, ptr %box, i32 0, i32 0
  %0 = load <4 x float>, ptr %low, align 1
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %high = getelementptr inbounds nuw %struct.Box, ptr %box, i32 0, i32 1
  %2 = load <4 x float>, ptr %high, align 1
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %1, %3
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, splat (float 5.000000e-01)
  store <3 x float> %mul, ptr %centre, align 16
  %4 = load <3 x float>, ptr %centre, align 16
  %low1 = getelementptr inbounds nuw %struct.Box, ptr %scene, i32 0, i32 0
  %5 = load <4 x float>, ptr %low1, align 1
  %6 = shufflevector <4 x float> %5, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %6
  %high2 = getelementptr inbounds nuw %struct.Box, ptr %scene, i32 0, i32 1
  %7 = load <4 x float>, ptr %high2, align 1
  %8 = shufflevector <4 x float> %7, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %low3 = getelementptr inbounds nuw %struct.Box, ptr %scene, i32 0, i32 0
  %9 = load <4 x float>, ptr %low3, align 1
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub4 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %8, %10
  store <3 x float> %sub4, ptr %v.addr.i38, align 16
  store float 0x3EB0C6F7A0000000, ptr %s.addr.i, align 4
  %11 = load <3 x float>, ptr %v.addr.i38, align 16
  %12 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %12, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> %11, <3 x float> %splat.splat.i)
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub, %elt.max.i
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %div)
  store <3 x float> %hlsl.saturate, ptr %unit, align 16
  %13 = load <3 x float>, ptr %unit, align 16
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %13, splat (float 1.024000e+03)
  %conv = fptoui <3 x float> %mul5 to <3 x i32>
  store <3 x i32> %conv, ptr %v.addr.i39, align 16
  store i32 1023, ptr %s.addr.i40, align 4
  %14 = load <3 x i32>, ptr %v.addr.i39, align 16
  %15 = load i32, ptr %s.addr.i40, align 4
  %splat.splatinsert.i41 = insertelement <3 x i32> poison, i32 %15, i64 0
  %splat.splat.i42 = shufflevector <3 x i32> %splat.splatinsert.i41, <3 x i32> poison, <3 x i32> zeroinitializer
  %elt.min.i = call noundef <3 x i32> @llvm.umin.v3i32(<3 x i32> %14, <3 x i32> %splat.splat.i42)
  store <3 x i32> %elt.min.i, ptr %cell, align 16
  %16 = load <3 x i32>, ptr %cell, align 16
  %17 = extractelement <3 x i32> %16, i32 0
  store i32 %17, ptr %v.addr.i25, align 4
  %18 = load i32, ptr %v.addr.i25, align 4
  %19 = load i32, ptr %v.addr.i25, align 4
  %shl.i26 = shl i32 %19, 16
  %or.i27 = or i32 %18, %shl.i26
  %and.i28 = and i32 %or.i27, 50331903
  store i32 %and.i28, ptr %v.addr.i25, align 4
  %20 = load i32, ptr %v.addr.i25, align 4
  %21 = load i32, ptr %v.addr.i25, align 4
  %shl1.i29 = shl i32 %21, 8
  %or2.i30 = or i32 %20, %shl1.i29
  %and3.i31 = and i32 %or2.i30, 50393103
  store i32 %and3.i31, ptr %v.addr.i25, align 4
  %22 = load i32, ptr %v.addr.i25, align 4
  %23 = load i32, ptr %v.addr.i25, align 4
  %shl4.i32 = shl i32 %23, 4
  %or5.i33 = or i32 %22, %shl4.i32
  %and6.i34 = and i32 %or5.i33, 51130563
  store i32 %and6.i34, ptr %v.addr.i25, align 4
  %24 = load i32, ptr %v.addr.i25, align 4
  %25 = load i32, ptr %v.addr.i25, align 4
  %shl7.i35 = shl i32 %25, 2
  %or8.i36 = or i32 %24, %shl7.i35
  %and9.i37 = and i32 %or8.i36, 153391689
  %shl = shl i32 %and9.i37, 2
  %26 = load <3 x i32>, ptr %cell, align 16
  %27 = extractelement <3 x i32> %26, i32 1
  store i32 %27, ptr %v.addr.i12, align 4
  %28 = load i32, ptr %v.addr.i12, align 4
  %29 = load i32, ptr %v.addr.i12, align 4
  %shl.i13 = shl i32 %29, 16
  %or.i14 = or i32 %28, %shl.i13
  %and.i15 = and i32 %or.i14, 50331903
  store i32 %and.i15, ptr %v.addr.i12, align 4
  %30 = load i32, ptr %v.addr.i12, align 4
  %31 = load i32, ptr %v.addr.i12, align 4
  %shl1.i16 = shl i32 %31, 8
  %or2.i17 = or i32 %30, %shl1.i16
  %and3.i18 = and i32 %or2.i17, 50393103
  store i32 %and3.i18, ptr %v.addr.i12, align 4
  %32 = load i32, ptr %v.addr.i12, align 4
  %33 = load i32, ptr %v.addr.i12, align 4
  %shl4.i19 = shl i32 %33, 4
  %or5.i20 = or i32 %32, %shl4.i19
  %and6.i21 = and i32 %or5.i20, 51130563
  store i32 %and6.i21, ptr %v.addr.i12, align 4
  %34 = load i32, ptr %v.addr.i12, align 4
  %35 = load i32, ptr %v.addr.i12, align 4
  %shl7.i22 = shl i32 %35, 2
  %or8.i23 = or i32 %34, %shl7.i22
  %and9.i24 = and i32 %or8.i23, 153391689
  %shl9 = shl i32 %and9.i24, 1
  %or = or i32 %shl, %shl9
  %36 = load <3 x i32>, ptr %cell, align 16
  %37 = extractelement <3 x i32> %36, i32 2
  store i32 %37, ptr %v.addr.i, align 4
  %38 = load i32, ptr %v.addr.i, align 4
  %39 = load i32, ptr %v.addr.i, align 4
  %shl.i = shl i32 %39, 16
  %or.i = or i32 %38, %shl.i
  %and.i = and i32 %or.i, 50331903
  store i32 %and.i, ptr %v.addr.i, align 4
  %40 = load i32, ptr %v.addr.i, align 4
  %41 = load i32, ptr %v.addr.i, align 4
  %shl1.i = shl i32 %41, 8
  %or2.i = or i32 %40, %shl1.i
  %and3.i = and i32 %or2.i, 50393103
  store i32 %and3.i, ptr %v.addr.i, align 4
  %42 = load i32, ptr %v.addr.i, align 4
  %43 = load i32, ptr %v.addr.i, align 4
  %shl4.i = shl i32 %43, 4
  %or5.i = or i32 %42, %shl4.i
  %and6.i = and i32 %or5.i, 51130563
  store i32 %and6.i, ptr %v.addr.i, align 4
  %44 = load i32, ptr %v.addr.i, align 4
  %45 = load i32, ptr %v.addr.i, align 4
  %shl7.i = shl i32 %45, 2
  %or8.i = or i32 %44, %shl7.i
  %and9.i = and i32 %or8.i, 153391689
  %or11 = or i32 %or, %and9.i
  ret i32 %or11
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef <2 x i32> @_Z8childrenA16_jj(ptr noundef byval([16 x i32]) align 4 %keys, i32 noundef %node) #0 {
entry:
  %retval.i163 = alloca i32, align 4
  %i.addr.i164 = alloca i32, align 4
  %j.addr.i165 = alloca i32, align 4
  %difference.i166 = alloca i32, align 4
  %agg.tmp162 = alloca [16 x i32], align 4
  %retval.i141 = alloca i32, align 4
  %i.addr.i142 = alloca i32, align 4
  %j.addr.i143 = alloca i32, align 4
  %difference.i144 = alloca i32, align 4
  %agg.tmp1140 = alloca [16 x i32], align 4
  %retval.i119 = alloca i32, align 4
  %i.addr.i120 = alloca i32, align 4
  %j.addr.i121 = alloca i32, align 4
  %difference.i122 = alloca i32, align 4
  %agg.tmp3118 = alloca [16 x i32], align 4
  %retval.i97 = alloca i32, align 4
  %i.addr.i98 = alloca i32, align 4
  %j.addr.i99 = alloca i32, align 4
  %difference.i100 = alloca i32, align 4
  %agg.tmp696 = alloca [16 x i32], align 4
  %retval.i75 = alloca i32, align 4
  %i.addr.i76 = alloca i32, align 4
  %j.addr.i77 = alloca i32, align 4
  %difference.i78 = alloca i32, align 4
  %agg.tmp1274 = alloca [16 x i32], align 4
  %retval.i53 = alloca i32, align 4
  %i.addr.i54 = alloca i32, align 4
  %j.addr.i55 = alloca i32, align 4
  %difference.i56 = alloca i32, align 4
  %agg.tmp2252 = alloca [16 x i32], align 4
  %retval.i = alloca i32, align 4
  %i.addr.i = alloca i32, align 4
  %j.addr.i = alloca i32, align 4
  %difference.i = alloca i32, align 4
  %agg.tmp2651 = alloca [16 x i32], align 4
  %node.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %direction = alloca i32, align 4
  %agg.tmp = alloca [16 x i32], align 4
  %agg.tmp1 = alloca [16 x i32], align 4
  %outside = alloca i32, align 4
  %agg.tmp3 = alloca [16 x i32], align 4
  %bound = alloca i32, align 4
  %agg.tmp6 = alloca [16 x i32], align 4
  %span = alloca i32, align 4
  %stride = alloca i32, align 4
  %agg.tmp12 = alloca [16 x i32], align 4
  %j = alloca i32, align 4
  %prefix = alloca i32, align 4
  %agg.tmp22 = alloca [16 x i32], align 4
  %offset = alloca i32, align 4
  %width = alloca i32, align 4
  %agg.tmp26 = alloca [16 x i32], align 4
  %split = alloca i32, align 4
  %result = alloca <2 x i32>, align 8
  store i32 %node, ptr %node.addr, align 4
  %0 = load i32, ptr %node.addr, align 4
  %elt.min = call i32 @llvm.umin.i32(i32 %0, i32 14)
  store i32 %elt.min, ptr %i, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp, ptr align 4 %keys, i32 64, i1 false)
  %1 = load i32, ptr %i, align 4
  %2 = load i32, ptr %i, align 4
  %add = add nsw i32 %2, 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp162, ptr align 4 %agg.tmp, i64 64, i1 false)
  store i32 %1, ptr %i.addr.i164, align 4
  store i32 %add, ptr %j.addr.i165, align 4
  %3 = load i32, ptr %j.addr.i165, align 4
  %cmp.i167 = icmp slt i32 %3, 0
  br i1 %cmp.i167, label %if.then.i182, label %lor.lhs.false.i168

lor.lhs.false.i168:                               ; preds = %entry
  %4 = load i32, ptr %j.addr.i165, align 4
  %cmp1.i169 = icmp sge i32 %4, 16
  br i1 %cmp1.i169, label %if.then.i182, label %if.end.i170

if.then.i182:                                     ; preds = %lor.lhs.false.i168, %entry
  store i32 -1, ptr %retval.i163, align 4
  br label %_Z12commonPrefixA16_jii.exit183

if.end.i170:                                      ; preds = %lor.lhs.false.i168
  %5 = load i32, ptr %i.addr.i164, align 4
  %arrayidx.i171 = getelementptr inbounds [16 x i32], ptr %agg.tmp162, i32 0, i32 %5
  %6 = load i32, ptr %arrayidx.i171, align 4
  %7 = load i32, ptr %j.addr.i165, align 4
  %arrayidx2.i172 = getelementptr inbounds [16 x i32], ptr %agg.tmp162, i32 0, i32 %7
  %8 = load i32, ptr %arrayidx2.i172, align 4
  %xor.i173 = xor i32 %6, %8
  store i32 %xor.i173, ptr %difference.i166, align 4
  %9 = load i32, ptr %difference.i166, align 4
  %cmp3.i174 = icmp ne i32 %9, 0
  br i1 %cmp3.i174, label %if.then4.i179, label %if.end5.i175

if.then4.i179:                                    ; preds = %if.end.i170
  %10 = load i32, ptr %difference.i166, align 4
  %hlsl.firstbithigh.i180 = call i32 @llvm.dx.firstbituhigh.i32(i32 %10)
  %sub.i181 = sub nsw i32 31, %hlsl.firstbithigh.i180
  store i32 %sub.i181, ptr %retval.i163, align 4
  br label %_Z12commonPrefixA16_jii.exit183

if.end5.i175:                                     ; preds = %if.end.i170
  %11 = load i32, ptr %i.addr.i164, align 4
  %12 = load i32, ptr %j.addr.i165, align 4
  %xor6.i176 = xor i32 %11, %12
  %hlsl.firstbithigh7.i177 = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6.i176)
  %sub8.i178 = sub nsw i32 63, %hlsl.firstbithigh7.i177
  store i32 %sub8.i178, ptr %retval.i163, align 4
  br label %_Z12commonPrefixA16_jii.exit183

_Z12commonPrefixA16_jii.exit183:                  ; preds = %if.then.i182, %if.then4.i179, %if.end5.i175
  %13 = load i32, ptr %retval.i163, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp1, ptr align 4 %keys, i32 64, i1 false)
  %14 = load i32, ptr %i, align 4
  %15 = load i32, ptr %i, align 4
  %sub = sub nsw i32 %15, 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp1140, ptr align 4 %agg.tmp1, i64 64, i1 false)
  store i32 %14, ptr %i.addr.i142, align 4
  store i32 %sub, ptr %j.addr.i143, align 4
  %16 = load i32, ptr %j.addr.i143, align 4
  %cmp.i145 = icmp slt i32 %16, 0
  br i1 %cmp.i145, label %if.then.i160, label %lor.lhs.false.i146

lor.lhs.false.i146:                               ; preds = %_Z12commonPrefixA16_jii.exit183
  %17 = load i32, ptr %j.addr.i143, align 4
  %cmp1.i147 = icmp sge i32 %17, 16
  br i1 %cmp1.i147, label %if.then.i160, label %if.end.i148

if.then.i160:                                     ; preds = %lor.lhs.false.i146, %_Z12commonPrefixA16_jii.exit183
  store i32 -1, ptr %retval.i141, align 4
  br label %_Z12commonPrefixA16_jii.exit161

if.end.i148:                                      ; preds = %lor.lhs.false.i146
  %18 = load i32, ptr %i.addr.i142, align 4
  %arrayidx.i149 = getelementptr inbounds [16 x i32], ptr %agg.tmp1140, i32 0, i32 %18
  %19 = load i32, ptr %arrayidx.i149, align 4
  %20 = load i32, ptr %j.addr.i143, align 4
  %arrayidx2.i150 = getelementptr inbounds [16 x i32], ptr %agg.tmp1140, i32 0, i32 %20
  %21 = load i32, ptr %arrayidx2.i150, align 4
  %xor.i151 = xor i32 %19, %21
  store i32 %xor.i151, ptr %difference.i144, align 4
  %22 = load i32, ptr %difference.i144, align 4
  %cmp3.i152 = icmp ne i32 %22, 0
  br i1 %cmp3.i152, label %if.then4.i157, label %if.end5.i153

if.then4.i157:                                    ; preds = %if.end.i148
  %23 = load i32, ptr %difference.i144, align 4
  %hlsl.firstbithigh.i158 = call i32 @llvm.dx.firstbituhigh.i32(i32 %23)
  %sub.i159 = sub nsw i32 31, %hlsl.firstbithigh.i158
  store i32 %sub.i159, ptr %retval.i141, align 4
  br label %_Z12commonPrefixA16_jii.exit161

if.end5.i153:                                     ; preds = %if.end.i148
  %24 = load i32, ptr %i.addr.i142, align 4
  %25 = load i32, ptr %j.addr.i143, align 4
  %xor6.i154 = xor i32 %24, %25
  %hlsl.firstbithigh7.i155 = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6.i154)
  %sub8.i156 = sub nsw i32 63, %hlsl.firstbithigh7.i155
  store i32 %sub8.i156, ptr %retval.i141, align 4
  br label %_Z12commonPrefixA16_jii.exit161

_Z12commonPrefixA16_jii.exit161:                  ; preds = %if.then.i160, %if.then4.i157, %if.end5.i153
  %26 = load i32, ptr %retval.i141, align 4
  %cmp = icmp sgt i32 %13, %26
  %27 = zext i1 %cmp to i64
  %cond = select i1 %cmp, i32 1, i32 -1
  store i32 %cond, ptr %direction, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp3, ptr align 4 %keys, i32 64, i1 false)
  %28 = load i32, ptr %i, align 4
  %29 = load i32, ptr %i, align 4
  %30 = load i32, ptr %direction, align 4
  %sub4 = sub nsw i32 %29, %30
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp3118, ptr align 4 %agg.tmp3, i64 64, i1 false)
  store i32 %28, ptr %i.addr.i120, align 4
  store i32 %sub4, ptr %j.addr.i121, align 4
  %31 = load i32, ptr %j.addr.i121, align 4
  %cmp.i123 = icmp slt i32 %31, 0
  br i1 %cmp.i123, label %if.then.i138, label %lor.lhs.false.i124

lor.lhs.false.i124:                               ; preds = %_Z12commonPrefixA16_jii.exit161
  %32 = load i32, ptr %j.addr.i121, align 4
  %cmp1.i125 = icmp sge i32 %32, 16
  br i1 %cmp1.i125, label %if.then.i138, label %if.end.i126

if.then.i138:                                     ; preds = %lor.lhs.false.i124, %_Z12commonPrefixA16_jii.exit161
  store i32 -1, ptr %retval.i119, align 4
  br label %_Z12commonPrefixA16_jii.exit139

if.end.i126:                                      ; preds = %lor.lhs.false.i124
  %33 = load i32, ptr %i.addr.i120, align 4
  %arrayidx.i127 = getelementptr inbounds [16 x i32], ptr %agg.tmp3118, i32 0, i32 %33
  %34 = load i32, ptr %arrayidx.i127, align 4
  %35 = load i32, ptr %j.addr.i121, align 4
  %arrayidx2.i128 = getelementptr inbounds [16 x i32], ptr %agg.tmp3118, i32 0, i32 %35
  %36 = load i32, ptr %arrayidx2.i128, align 4
  %xor.i129 = xor i32 %34, %36
  store i32 %xor.i129, ptr %difference.i122, align 4
  %37 = load i32, ptr %difference.i122, align 4
  %cmp3.i130 = icmp ne i32 %37, 0
  br i1 %cmp3.i130, label %if.then4.i135, label %if.end5.i131

if.then4.i135:                                    ; preds = %if.end.i126
  %38 = load i32, ptr %difference.i122, align 4
  %hlsl.firstbithigh.i136 = call i32 @llvm.dx.firstbituhigh.i32(i32 %38)
  %sub.i137 = sub nsw i32 31, %hlsl.firstbithigh.i136
  store i32 %sub.i137, ptr %retval.i119, align 4
  br label %_Z12commonPrefixA16_jii.exit139

if.end5.i131:                                     ; preds = %if.end.i126
  %39 = load i32, ptr %i.addr.i120, align 4
  %40 = load i32, ptr %j.addr.i121, align 4
  %xor6.i132 = xor i32 %39, %40
  %hlsl.firstbithigh7.i133 = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6.i132)
  %sub8.i134 = sub nsw i32 63, %hlsl.firstbithigh7.i133
  store i32 %sub8.i134, ptr %retval.i119, align 4
  br label %_Z12commonPrefixA16_jii.exit139

_Z12commonPrefixA16_jii.exit139:                  ; preds = %if.then.i138, %if.then4.i135, %if.end5.i131
  %41 = load i32, ptr %retval.i119, align 4
  store i32 %41, ptr %outside, align 4
  store i32 2, ptr %bound, align 4
  br label %while.cond

while.cond:                                       ; preds = %while.body, %_Z12commonPrefixA16_jii.exit139
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp6, ptr align 4 %keys, i32 64, i1 false)
  %42 = load i32, ptr %i, align 4
  %43 = load i32, ptr %i, align 4
  %44 = load i32, ptr %bound, align 4
  %45 = load i32, ptr %direction, align 4
  %mul = mul nsw i32 %44, %45
  %add7 = add nsw i32 %43, %mul
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp696, ptr align 4 %agg.tmp6, i64 64, i1 false)
  store i32 %42, ptr %i.addr.i98, align 4
  store i32 %add7, ptr %j.addr.i99, align 4
  %46 = load i32, ptr %j.addr.i99, align 4
  %cmp.i101 = icmp slt i32 %46, 0
  br i1 %cmp.i101, label %if.then.i116, label %lor.lhs.false.i102

lor.lhs.false.i102:                               ; preds = %while.cond
  %47 = load i32, ptr %j.addr.i99, align 4
  %cmp1.i103 = icmp sge i32 %47, 16
  br i1 %cmp1.i103, label %if.then.i116, label %if.end.i104

if.then.i116:                                     ; preds = %lor.lhs.false.i102, %while.cond
  store i32 -1, ptr %retval.i97, align 4
  br label %_Z12commonPrefixA16_jii.exit117

if.end.i104:                                      ; preds = %lor.lhs.false.i102
  %48 = load i32, ptr %i.addr.i98, align 4
  %arrayidx.i105 = getelementptr inbounds [16 x i32], ptr %agg.tmp696, i32 0, i32 %48
  %49 = load i32, ptr %arrayidx.i105, align 4
  %50 = load i32, ptr %j.addr.i99, align 4
  %arrayidx2.i106 = getelementptr inbounds [16 x i32], ptr %agg.tmp696, i32 0, i32 %50
  %51 = load i32, ptr %arrayidx2.i106, align 4
  %xor.i107 = xor i32 %49, %51
  store i32 %xor.i107, ptr %difference.i100, align 4
  %52 = load i32, ptr %difference.i100, align 4
  %cmp3.i108 = icmp ne i32 %52, 0
  br i1 %cmp3.i108, label %if.then4.i113, label %if.end5.i109

if.then4.i113:                                    ; preds = %if.end.i104
  %53 = load i32, ptr %difference.i100, align 4
  %hlsl.firstbithigh.i114 = call i32 @llvm.dx.firstbituhigh.i32(i32 %53)
  %sub.i115 = sub nsw i32 31, %hlsl.firstbithigh.i114
  store i32 %sub.i115, ptr %retval.i97, align 4
  br label %_Z12commonPrefixA16_jii.exit117

if.end5.i109:                                     ; preds = %if.end.i104
  %54 = load i32, ptr %i.addr.i98, align 4
  %55 = load i32, ptr %j.addr.i99, align 4
  %xor6.i110 = xor i32 %54, %55
  %hlsl.firstbithigh7.i111 = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6.i110)
  %sub8.i112 = sub nsw i32 63, %hlsl.firstbithigh7.i111
  store i32 %sub8.i112, ptr %retval.i97, align 4
  br label %_Z12commonPrefixA16_jii.exit117

_Z12commonPrefixA16_jii.exit117:                  ; preds = %if.then.i116, %if.then4.i113, %if.end5.i109
  %56 = load i32, ptr %retval.i97, align 4
  %57 = load i32, ptr %outside, align 4
  %cmp9 = icmp sgt i32 %56, %57
  br i1 %cmp9, label %while.body, label %while.end

while.body:                                       ; preds = %_Z12commonPrefixA16_jii.exit117
  %58 = load i32, ptr %bound, align 4
  %mul10 = mul nsw i32 %58, 2
  store i32 %mul10, ptr %bound, align 4
  br label %while.cond, !llvm.loop !4

while.end:                                        ; preds = %_Z12commonPrefixA16_jii.exit117
  store i32 0, ptr %span, align 4
  %59 = load i32, ptr %bound, align 4
  %div = sdiv i32 %59, 2
  store i32 %div, ptr %stride, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %while.end
  %60 = load i32, ptr %stride, align 4
  %cmp11 = icmp sgt i32 %60, 0
  br i1 %cmp11, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp12, ptr align 4 %keys, i32 64, i1 false)
  %61 = load i32, ptr %i, align 4
  %62 = load i32, ptr %i, align 4
  %63 = load i32, ptr %span, align 4
  %64 = load i32, ptr %stride, align 4
  %add13 = add nsw i32 %63, %64
  %65 = load i32, ptr %direction, align 4
  %mul14 = mul nsw i32 %add13, %65
  %add15 = add nsw i32 %62, %mul14
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp1274, ptr align 4 %agg.tmp12, i64 64, i1 false)
  store i32 %61, ptr %i.addr.i76, align 4
  store i32 %add15, ptr %j.addr.i77, align 4
  %66 = load i32, ptr %j.addr.i77, align 4
  %cmp.i79 = icmp slt i32 %66, 0
  br i1 %cmp.i79, label %if.then.i94, label %lor.lhs.false.i80

lor.lhs.false.i80:                                ; preds = %for.body
  %67 = load i32, ptr %j.addr.i77, align 4
  %cmp1.i81 = icmp sge i32 %67, 16
  br i1 %cmp1.i81, label %if.then.i94, label %if.end.i82

if.then.i94:                                      ; preds = %lor.lhs.false.i80, %for.body
  store i32 -1, ptr %retval.i75, align 4
  br label %_Z12commonPrefixA16_jii.exit95

if.end.i82:                                       ; preds = %lor.lhs.false.i80
  %68 = load i32, ptr %i.addr.i76, align 4
  %arrayidx.i83 = getelementptr inbounds [16 x i32], ptr %agg.tmp1274, i32 0, i32 %68
  %69 = load i32, ptr %arrayidx.i83, align 4
  %70 = load i32, ptr %j.addr.i77, align 4
  %arrayidx2.i84 = getelementptr inbounds [16 x i32], ptr %agg.tmp1274, i32 0, i32 %70
  %71 = load i32, ptr %arrayidx2.i84, align 4
  %xor.i85 = xor i32 %69, %71
  store i32 %xor.i85, ptr %difference.i78, align 4
  %72 = load i32, ptr %difference.i78, align 4
  %cmp3.i86 = icmp ne i32 %72, 0
  br i1 %cmp3.i86, label %if.then4.i91, label %if.end5.i87

if.then4.i91:                                     ; preds = %if.end.i82
  %73 = load i32, ptr %difference.i78, align 4
  %hlsl.firstbithigh.i92 = call i32 @llvm.dx.firstbituhigh.i32(i32 %73)
  %sub.i93 = sub nsw i32 31, %hlsl.firstbithigh.i92
  store i32 %sub.i93, ptr %retval.i75, align 4
  br label %_Z12commonPrefixA16_jii.exit95

if.end5.i87:                                      ; preds = %if.end.i82
  %74 = load i32, ptr %i.addr.i76, align 4
  %75 = load i32, ptr %j.addr.i77, align 4
  %xor6.i88 = xor i32 %74, %75
  %hlsl.firstbithigh7.i89 = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6.i88)
  %sub8.i90 = sub nsw i32 63, %hlsl.firstbithigh7.i89
  store i32 %sub8.i90, ptr %retval.i75, align 4
  br label %_Z12commonPrefixA16_jii.exit95

_Z12commonPrefixA16_jii.exit95:                   ; preds = %if.then.i94, %if.then4.i91, %if.end5.i87
  %76 = load i32, ptr %retval.i75, align 4
  %77 = load i32, ptr %outside, align 4
  %cmp17 = icmp sgt i32 %76, %77
  br i1 %cmp17, label %if.then, label %if.end

if.then:                                          ; preds = %_Z12commonPrefixA16_jii.exit95
  %78 = load i32, ptr %stride, align 4
  %79 = load i32, ptr %span, align 4
  %add18 = add nsw i32 %79, %78
  store i32 %add18, ptr %span, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %_Z12commonPrefixA16_jii.exit95
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %80 = load i32, ptr %stride, align 4
  %div19 = sdiv i32 %80, 2
  store i32 %div19, ptr %stride, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  %81 = load i32, ptr %i, align 4
  %82 = load i32, ptr %span, align 4
  %83 = load i32, ptr %direction, align 4
  %mul20 = mul nsw i32 %82, %83
  %add21 = add nsw i32 %81, %mul20
  store i32 %add21, ptr %j, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp22, ptr align 4 %keys, i32 64, i1 false)
  %84 = load i32, ptr %i, align 4
  %85 = load i32, ptr %j, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp2252, ptr align 4 %agg.tmp22, i64 64, i1 false)
  store i32 %84, ptr %i.addr.i54, align 4
  store i32 %85, ptr %j.addr.i55, align 4
  %86 = load i32, ptr %j.addr.i55, align 4
  %cmp.i57 = icmp slt i32 %86, 0
  br i1 %cmp.i57, label %if.then.i72, label %lor.lhs.false.i58

lor.lhs.false.i58:                                ; preds = %for.end
  %87 = load i32, ptr %j.addr.i55, align 4
  %cmp1.i59 = icmp sge i32 %87, 16
  br i1 %cmp1.i59, label %if.then.i72, label %if.end.i60

if.then.i72:                                      ; preds = %lor.lhs.false.i58, %for.end
  store i32 -1, ptr %retval.i53, align 4
  br label %_Z12commonPrefixA16_jii.exit73

if.end.i60:                                       ; preds = %lor.lhs.false.i58
  %88 = load i32, ptr %i.addr.i54, align 4
  %arrayidx.i61 = getelementptr inbounds [16 x i32], ptr %agg.tmp2252, i32 0, i32 %88
  %89 = load i32, ptr %arrayidx.i61, align 4
  %90 = load i32, ptr %j.addr.i55, align 4
  %arrayidx2.i62 = getelementptr inbounds [16 x i32], ptr %agg.tmp2252, i32 0, i32 %90
  %91 = load i32, ptr %arrayidx2.i62, align 4
  %xor.i63 = xor i32 %89, %91
  store i32 %xor.i63, ptr %difference.i56, align 4
  %92 = load i32, ptr %difference.i56, align 4
  %cmp3.i64 = icmp ne i32 %92, 0
  br i1 %cmp3.i64, label %if.then4.i69, label %if.end5.i65

if.then4.i69:                                     ; preds = %if.end.i60
  %93 = load i32, ptr %difference.i56, align 4
  %hlsl.firstbithigh.i70 = call i32 @llvm.dx.firstbituhigh.i32(i32 %93)
  %sub.i71 = sub nsw i32 31, %hlsl.firstbithigh.i70
  store i32 %sub.i71, ptr %retval.i53, align 4
  br label %_Z12commonPrefixA16_jii.exit73

if.end5.i65:                                      ; preds = %if.end.i60
  %94 = load i32, ptr %i.addr.i54, align 4
  %95 = load i32, ptr %j.addr.i55, align 4
  %xor6.i66 = xor i32 %94, %95
  %hlsl.firstbithigh7.i67 = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6.i66)
  %sub8.i68 = sub nsw i32 63, %hlsl.firstbithigh7.i67
  store i32 %sub8.i68, ptr %retval.i53, align 4
  br label %_Z12commonPrefixA16_jii.exit73

_Z12commonPrefixA16_jii.exit73:                   ; preds = %if.then.i72, %if.then4.i69, %if.end5.i65
  %96 = load i32, ptr %retval.i53, align 4
  store i32 %96, ptr %prefix, align 4
  store i32 0, ptr %offset, align 4
  %97 = load i32, ptr %span, align 4
  store i32 %97, ptr %width, align 4
  br label %do.body

do.body:                                          ; preds = %do.cond, %_Z12commonPrefixA16_jii.exit73
  %98 = load i32, ptr %width, align 4
  %add24 = add nsw i32 %98, 1
  %div25 = sdiv i32 %add24, 2
  store i32 %div25, ptr %width, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp26, ptr align 4 %keys, i32 64, i1 false)
  %99 = load i32, ptr %i, align 4
  %100 = load i32, ptr %i, align 4
  %101 = load i32, ptr %offset, align 4
  %102 = load i32, ptr %width, align 4
  %add27 = add nsw i32 %101, %102
  %103 = load i32, ptr %direction, align 4
  %mul28 = mul nsw i32 %add27, %103
  %add29 = add nsw i32 %100, %mul28
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp2651, ptr align 4 %agg.tmp26, i64 64, i1 false)
  store i32 %99, ptr %i.addr.i, align 4
  store i32 %add29, ptr %j.addr.i, align 4
  %104 = load i32, ptr %j.addr.i, align 4
  %cmp.i = icmp slt i32 %104, 0
  br i1 %cmp.i, label %if.then.i, label %lor.lhs.false.i

lor.lhs.false.i:                                  ; preds = %do.body
  %105 = load i32, ptr %j.addr.i, align 4
  %cmp1.i = icmp sge i32 %105, 16
  br i1 %cmp1.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %lor.lhs.false.i, %do.body
  store i32 -1, ptr %retval.i, align 4
  br label %_Z12commonPrefixA16_jii.exit

if.end.i:                                         ; preds = %lor.lhs.false.i
  %106 = load i32, ptr %i.addr.i, align 4
  %arrayidx.i = getelementptr inbounds [16 x i32], ptr %agg.tmp2651, i32 0, i32 %106
  %107 = load i32, ptr %arrayidx.i, align 4
  %108 = load i32, ptr %j.addr.i, align 4
  %arrayidx2.i = getelementptr inbounds [16 x i32], ptr %agg.tmp2651, i32 0, i32 %108
  %109 = load i32, ptr %arrayidx2.i, align 4
  %xor.i = xor i32 %107, %109
  store i32 %xor.i, ptr %difference.i, align 4
  %110 = load i32, ptr %difference.i, align 4
  %cmp3.i = icmp ne i32 %110, 0
  br i1 %cmp3.i, label %if.then4.i, label %if.end5.i

if.then4.i:                                       ; preds = %if.end.i
  %111 = load i32, ptr %difference.i, align 4
  %hlsl.firstbithigh.i = call i32 @llvm.dx.firstbituhigh.i32(i32 %111)
  %sub.i = sub nsw i32 31, %hlsl.firstbithigh.i
  store i32 %sub.i, ptr %retval.i, align 4
  br label %_Z12commonPrefixA16_jii.exit

if.end5.i:                                        ; preds = %if.end.i
  %112 = load i32, ptr %i.addr.i, align 4
  %113 = load i32, ptr %j.addr.i, align 4
  %xor6.i = xor i32 %112, %113
  %hlsl.firstbithigh7.i = call i32 @llvm.dx.firstbituhigh.i32(i32 %xor6.i)
  %sub8.i = sub nsw i32 63, %hlsl.firstbithigh7.i
  store i32 %sub8.i, ptr %retval.i, align 4
  br label %_Z12commonPrefixA16_jii.exit

_Z12commonPrefixA16_jii.exit:                     ; preds = %if.then.i, %if.then4.i, %if.end5.i
  %114 = load i32, ptr %retval.i, align 4
  %115 = load i32, ptr %prefix, align 4
  %cmp31 = icmp sgt i32 %114, %115
  br i1 %cmp31, label %if.then32, label %if.end34

if.then32:                                        ; preds = %_Z12commonPrefixA16_jii.exit
  %116 = load i32, ptr %width, align 4
  %117 = load i32, ptr %offset, align 4
  %add33 = add nsw i32 %117, %116
  store i32 %add33, ptr %offset, align 4
  br label %if.end34

if.end34:                                         ; preds = %if.then32, %_Z12commonPrefixA16_jii.exit
  br label %do.cond

do.cond:                                          ; preds = %if.end34
  %118 = load i32, ptr %width, align 4
  %cmp35 = icmp sgt i32 %118, 1
  br i1 %cmp35, label %do.body, label %do.end, !llvm.loop !7

do.end:                                           ; preds = %do.cond
  %119 = load i32, ptr %i, align 4
  %120 = load i32, ptr %offset, align 4
  %121 = load i32, ptr %direction, align 4
  %mul36 = mul nsw i32 %120, %121
  %add37 = add nsw i32 %119, %mul36
  %122 = load i32, ptr %direction, align 4
  %elt.min38 = call i32 @llvm.smin.i32(i32 %122, i32 0)
  %add39 = add nsw i32 %add37, %elt.min38
  store i32 %add39, ptr %split, align 4
  %123 = load i32, ptr %split, align 4
  %vecinit = insertelement <2 x i32> poison, i32 %123, i32 0
  %124 = load i32, ptr %split, align 4
  %add40 = add nsw i32 %124, 1
  %vecinit41 = insertelement <2 x i32> %vecinit, i32 %add40, i32 1
  store <2 x i32> %vecinit41, ptr %result, align 8
  %125 = load i32, ptr %i, align 4
  %126 = load i32, ptr %j, align 4
  %elt.min42 = call i32 @llvm.smin.i32(i32 %125, i32 %126)
  %127 = load i32, ptr %split, align 4
  %cmp43 = icmp eq i32 %elt.min42, %127
  br i1 %cmp43, label %if.then44, label %if.end45

if.then44:                                        ; preds = %do.end
  %128 = load <2 x i32>, ptr %result, align 8
  %129 = extractelement <2 x i32> %128, i32 0
  %or = or i32 %129, -2147483648
  store i32 %or, ptr %result, align 4
  br label %if.end45

if.end45:                                         ; preds = %if.then44, %do.end
  %130 = load i32, ptr %i, align 4
  %131 = load i32, ptr %j, align 4
  %elt.max = call i32 @llvm.smax.i32(i32 %130, i32 %131)
  %132 = load i32, ptr %split, align 4
  %add46 = add nsw i32 %132, 1
  %cmp47 = icmp eq i32 %elt.max, %add46
  br i1 %cmp47, label %if.then48, label %if.end50

if.then48:                                        ; preds = %if.end45
  %133 = load <2 x i32>, ptr %result, align 8
  %134 = extractelement <2 x i32> %133, i32 1
  %or49 = or i32 %134, -2147483648
  %135 = getelementptr <2 x i32>, ptr %result, i32 0, i32 1
  store i32 %or49, ptr %135, align 4
  br label %if.end50

if.end50:                                         ; preds = %if.then48, %if.end45
  %136 = load <2 x i32>, ptr %result, align 8
  ret <2 x i32> %136
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z9bestSplitA6_3BoxA6_jf(ptr noundef byval([6 x %struct.Box]) align 1 %bins, ptr noundef byval([6 x i32]) align 4 %counts, float noundef nofpclass(nan inf) %traversalCost) #0 {
entry:
  %v.addr.i57 = alloca <3 x float>, align 16
  %s.addr.i58 = alloca float, align 4
  %v.addr.i52 = alloca <3 x float>, align 16
  %s.addr.i53 = alloca float, align 4
  %v.addr.i = alloca <3 x float>, align 16
  %s.addr.i = alloca float, align 4
  %low.addr.i41 = alloca <3 x float>, align 16
  %high.addr.i42 = alloca <3 x float>, align 16
  %e.i43 = alloca <3 x float>, align 16
  %low.addr.i30 = alloca <3 x float>, align 16
  %high.addr.i31 = alloca <3 x float>, align 16
  %e.i32 = alloca <3 x float>, align 16
  %low.addr.i = alloca <3 x float>, align 16
  %high.addr.i = alloca <3 x float>, align 16
  %e.i = alloca <3 x float>, align 16
  %traversalCost.addr = alloca float, align 4
  %rightCost = alloca [6 x float], align 4
  %low = alloca <3 x float>, align 16
  %high = alloca <3 x float>, align 16
  %count = alloca i32, align 4
  %r = alloca i32, align 4
  %parentArea = alloca float, align 4
  %bestCost = alloca float, align 4
  %best = alloca i32, align 4
  %l = alloca i32, align 4
  %cost = alloca float, align 4
  store float %traversalCost, ptr %traversalCost.addr, align 4
  store <3 x float> splat (float 0x46293E5940000000), ptr %low, align 16
  store <3 x float> splat (float 0xC6293E5940000000), ptr %high, align 16
  store i32 0, ptr %count, align 4
  store i32 5, ptr %r, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %r, align 4
  %cmp = icmp sge i32 %0, 0
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load <3 x float>, ptr %low, align 16
  %2 = load i32, ptr %r, align 4
  %arrayidx = getelementptr inbounds [6 x %struct.Box], ptr %bins, i32 0, i32 %2
  %low1 = getelementptr inbounds nuw %struct.Box, ptr %arrayidx, i32 0, i32 0
  %3 = load <4 x float>, ptr %low1, align 1
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %elt.min = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %1, <3 x float> %4)
  store <3 x float> %elt.min, ptr %low, align 16
  %5 = load <3 x float>, ptr %high, align 16
  %6 = load i32, ptr %r, align 4
  %arrayidx2 = getelementptr inbounds [6 x %struct.Box], ptr %bins, i32 0, i32 %6
  %high3 = getelementptr inbounds nuw %struct.Box, ptr %arrayidx2, i32 0, i32 1
  %7 = load <4 x float>, ptr %high3, align 1
  %8 = shufflevector <4 x float> %7, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %elt.max = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %5, <3 x float> %8)
  store <3 x float> %elt.max, ptr %high, align 16
  %9 = load i32, ptr %r, align 4
  %arrayidx4 = getelementptr inbounds [6 x i32], ptr %counts, i32 0, i32 %9
  %10 = load i32, ptr %arrayidx4, align 4
  %11 = load i32, ptr %count, align 4
  %add = add i32 %11, %10
  store i32 %add, ptr %count, align 4
  %12 = load <3 x float>, ptr %low, align 16
  %13 = load <3 x float>, ptr %high, align 16
  store <3 x float> %12, ptr %low.addr.i41, align 16
  store <3 x float> %13, ptr %high.addr.i42, align 16
  %14 = load <3 x float>, ptr %high.addr.i42, align 16
  %15 = load <3 x float>, ptr %low.addr.i41, align 16
  %sub.i44 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %14, %15
  store <3 x float> %sub.i44, ptr %v.addr.i, align 16
  store float 0.000000e+00, ptr %s.addr.i, align 4
  %16 = load <3 x float>, ptr %v.addr.i, align 16
  %17 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %17, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> %16, <3 x float> %splat.splat.i)
  store <3 x float> %elt.max.i, ptr %e.i43, align 16
  %18 = load <3 x float>, ptr %e.i43, align 16
  %19 = extractelement <3 x float> %18, i32 0
  %20 = load <3 x float>, ptr %e.i43, align 16
  %21 = extractelement <3 x float> %20, i32 1
  %mul.i46 = fmul reassoc nnan ninf nsz arcp afn float %19, %21
  %22 = load <3 x float>, ptr %e.i43, align 16
  %23 = extractelement <3 x float> %22, i32 1
  %24 = load <3 x float>, ptr %e.i43, align 16
  %25 = extractelement <3 x float> %24, i32 2
  %mul1.i47 = fmul reassoc nnan ninf nsz arcp afn float %23, %25
  %add.i48 = fadd reassoc nnan ninf nsz arcp afn float %mul.i46, %mul1.i47
  %26 = load <3 x float>, ptr %e.i43, align 16
  %27 = extractelement <3 x float> %26, i32 2
  %28 = load <3 x float>, ptr %e.i43, align 16
  %29 = extractelement <3 x float> %28, i32 0
  %mul2.i49 = fmul reassoc nnan ninf nsz arcp afn float %27, %29
  %add3.i50 = fadd reassoc nnan ninf nsz arcp afn float %add.i48, %mul2.i49
  %mul4.i51 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %add3.i50
  %30 = load i32, ptr %count, align 4
  %conv = uitofp i32 %30 to float
  %mul = fmul reassoc nnan ninf nsz arcp afn float %mul4.i51, %conv
  %31 = load i32, ptr %r, align 4
  %arrayidx5 = getelementptr inbounds [6 x float], ptr %rightCost, i32 0, i32 %31
  store float %mul, ptr %arrayidx5, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %32 = load i32, ptr %r, align 4
  %dec = add nsw i32 %32, -1
  store i32 %dec, ptr %r, align 4
  br label %for.cond, !llvm.loop !8

for.end:                                          ; preds = %for.cond
  %33 = load <3 x float>, ptr %low, align 16
  %34 = load <3 x float>, ptr %high, align 16
  store <3 x float> %33, ptr %low.addr.i30, align 16
  store <3 x float> %34, ptr %high.addr.i31, align 16
  %35 = load <3 x float>, ptr %high.addr.i31, align 16
  %36 = load <3 x float>, ptr %low.addr.i30, align 16
  %sub.i33 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %35, %36
  store <3 x float> %sub.i33, ptr %v.addr.i52, align 16
  store float 0.000000e+00, ptr %s.addr.i53, align 4
  %37 = load <3 x float>, ptr %v.addr.i52, align 16
  %38 = load float, ptr %s.addr.i53, align 4
  %splat.splatinsert.i54 = insertelement <3 x float> poison, float %38, i64 0
  %splat.splat.i55 = shufflevector <3 x float> %splat.splatinsert.i54, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.max.i56 = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> %37, <3 x float> %splat.splat.i55)
  store <3 x float> %elt.max.i56, ptr %e.i32, align 16
  %39 = load <3 x float>, ptr %e.i32, align 16
  %40 = extractelement <3 x float> %39, i32 0
  %41 = load <3 x float>, ptr %e.i32, align 16
  %42 = extractelement <3 x float> %41, i32 1
  %mul.i35 = fmul reassoc nnan ninf nsz arcp afn float %40, %42
  %43 = load <3 x float>, ptr %e.i32, align 16
  %44 = extractelement <3 x float> %43, i32 1
  %45 = load <3 x float>, ptr %e.i32, align 16
  %46 = extractelement <3 x float> %45, i32 2
  %mul1.i36 = fmul reassoc nnan ninf nsz arcp afn float %44, %46
  %add.i37 = fadd reassoc nnan ninf nsz arcp afn float %mul.i35, %mul1.i36
  %47 = load <3 x float>, ptr %e.i32, align 16
  %48 = extractelement <3 x float> %47, i32 2
  %49 = load <3 x float>, ptr %e.i32, align 16
  %50 = extractelement <3 x float> %49, i32 0
  %mul2.i38 = fmul reassoc nnan ninf nsz arcp afn float %48, %50
  %add3.i39 = fadd reassoc nnan ninf nsz arcp afn float %add.i37, %mul2.i38
  %mul4.i40 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %add3.i39
  store float %mul4.i40, ptr %parentArea, align 4
  %51 = load i32, ptr %count, align 4
  %conv7 = uitofp i32 %51 to float
  store float %conv7, ptr %bestCost, align 4
  store i32 -1, ptr %best, align 4
  store <3 x float> splat (float 0x46293E5940000000), ptr %low, align 16
  store <3 x float> splat (float 0xC6293E5940000000), ptr %high, align 16
  store i32 0, ptr %count, align 4
  store i32 0, ptr %l, align 4
  br label %for.cond8

for.cond8:                                        ; preds = %for.inc28, %for.end
  %52 = load i32, ptr %l, align 4
  %cmp9 = icmp slt i32 %52, 5
  br i1 %cmp9, label %for.body10, label %for.end29

for.body10:                                       ; preds = %for.cond8
  %53 = load <3 x float>, ptr %low, align 16
  %54 = load i32, ptr %l, align 4
  %arrayidx11 = getelementptr inbounds [6 x %struct.Box], ptr %bins, i32 0, i32 %54
  %low12 = getelementptr inbounds nuw %struct.Box, ptr %arrayidx11, i32 0, i32 0
  %55 = load <4 x float>, ptr %low12, align 1
  %56 = shufflevector <4 x float> %55, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %elt.min13 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %53, <3 x float> %56)
  store <3 x float> %elt.min13, ptr %low, align 16
  %57 = load <3 x float>, ptr %high, align 16
  %58 = load i32, ptr %l, align 4
  %arrayidx14 = getelementptr inbounds [6 x %struct.Box], ptr %bins, i32 0, i32 %58
  %high15 = getelementptr inbounds nuw %struct.Box, ptr %arrayidx14, i32 0, i32 1
  %59 = load <4 x float>, ptr %high15, align 1
  %60 = shufflevector <4 x float> %59, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %elt.max16 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %57, <3 x float> %60)
  store <3 x float> %elt.max16, ptr %high, align 16
  %61 = load i32, ptr %l, align 4
  %arrayidx17 = getelementptr inbounds [6 x i32], ptr %counts, i32 0, i32 %61
  %62 = load i32, ptr %arrayidx17, align 4
  %63 = load i32, ptr %count, align 4
  %add18 = add i32 %63, %62
  store i32 %add18, ptr %count, align 4
  %64 = load float, ptr %traversalCost.addr, align 4
  %65 = load <3 x float>, ptr %low, align 16
  %66 = load <3 x float>, ptr %high, align 16
  store <3 x float> %65, ptr %low.addr.i, align 16
  store <3 x float> %66, ptr %high.addr.i, align 16
  %67 = load <3 x float>, ptr %high.addr.i, align 16
  %68 = load <3 x float>, ptr %low.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %67, %68
  store <3 x float> %sub.i, ptr %v.addr.i57, align 16
  store float 0.000000e+00, ptr %s.addr.i58, align 4
  %69 = load <3 x float>, ptr %v.addr.i57, align 16
  %70 = load float, ptr %s.addr.i58, align 4
  %splat.splatinsert.i59 = insertelement <3 x float> poison, float %70, i64 0
  %splat.splat.i60 = shufflevector <3 x float> %splat.splatinsert.i59, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.max.i61 = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> %69, <3 x float> %splat.splat.i60)
  store <3 x float> %elt.max.i61, ptr %e.i, align 16
  %71 = load <3 x float>, ptr %e.i, align 16
  %72 = extractelement <3 x float> %71, i32 0
  %73 = load <3 x float>, ptr %e.i, align 16
  %74 = extractelement <3 x float> %73, i32 1
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %72, %74
  %75 = load <3 x float>, ptr %e.i, align 16
  %76 = extractelement <3 x float> %75, i32 1
  %77 = load <3 x float>, ptr %e.i, align 16
  %78 = extractelement <3 x float> %77, i32 2
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn float %76, %78
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i, %mul1.i
  %79 = load <3 x float>, ptr %e.i, align 16
  %80 = extractelement <3 x float> %79, i32 2
  %81 = load <3 x float>, ptr %e.i, align 16
  %82 = extractelement <3 x float> %81, i32 0
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %80, %82
  %add3.i = fadd reassoc nnan ninf nsz arcp afn float %add.i, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %add3.i
  %83 = load i32, ptr %count, align 4
  %conv20 = uitofp i32 %83 to float
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i, %conv20
  %84 = load i32, ptr %l, align 4
  %add22 = add nsw i32 %84, 1
  %arrayidx23 = getelementptr inbounds [6 x float], ptr %rightCost, i32 0, i32 %add22
  %85 = load float, ptr %arrayidx23, align 4
  %add24 = fadd reassoc nnan ninf nsz arcp afn float %mul21, %85
  %86 = load float, ptr %parentArea, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %add24, %86
  %add25 = fadd reassoc nnan ninf nsz arcp afn float %64, %div
  store float %add25, ptr %cost, align 4
  %87 = load i32, ptr %count, align 4
  %cmp26 = icmp ugt i32 %87, 0
  br i1 %cmp26, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %for.body10
  %88 = load float, ptr %cost, align 4
  %89 = load float, ptr %bestCost, align 4
  %cmp27 = fcmp reassoc nnan ninf nsz arcp afn olt float %88, %89
  br i1 %cmp27, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %90 = load float, ptr %cost, align 4
  store float %90, ptr %bestCost, align 4
  %91 = load i32, ptr %l, align 4
  store i32 %91, ptr %best, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %for.body10
  br label %for.inc28

for.inc28:                                        ; preds = %if.end
  %92 = load i32, ptr %l, align 4
  %inc = add nsw i32 %92, 1
  store i32 %inc, ptr %l, align 4
  br label %for.cond8, !llvm.loop !9

for.end29:                                        ; preds = %for.cond8
  %93 = load i32, ptr %best, align 4
  ret i32 %93
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef <2 x i32> @_Z13quantizeChild3BoxS_(ptr noundef byval(%struct.Box) align 1 %child, ptr noundef byval(%struct.Box) align 1 %parent) #0 {
entry:
  %v.addr.i23 = alloca <3 x float>, align 16
  %lo.addr.i24 = alloca float, align 4
  %hi.addr.i25 = alloca float, align 4
  %v.addr.i20 = alloca <3 x float>, align 16
  %lo.addr.i = alloca float, align 4
  %hi.addr.i = alloca float, align 4
  %v.addr.i = alloca <3 x float>, align 16
  %s.addr.i = alloca float, align 4
  %scale = alloca <3 x float>, align 16
  %low1 = alloca <3 x i32>, align 16
  %high6 = alloca <3 x i32>, align 16
  %high = getelementptr inbounds nuw %struct.Box, ptr %parent, i32 0, i32 1
  %0 = load <4 x float>, ptr %high, align 1
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %low = getelementptr inbounds nuw %struct.Box, ptr %parent, i32 0, i32 0
  %2 = load <4 x float>, ptr %low, align 1
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %1, %3
  store <3 x float> %sub, ptr %v.addr.i, align 16
  store float 0x3EB0C6F7A0000000, ptr %s.addr.i, align 4
  %4 = load <3 x float>, ptr %v.addr.i, align 16
  %5 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %5, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> %4, <3 x float> %splat.splat.i)
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> splat (float 2.550000e+02), %elt.max.i
  store <3 x float> %div, ptr %scale, align 16
  %low2 = getelementptr inbounds nuw %struct.Box, ptr %child, i32 0, i32 0
  %6 = load <4 x float>, ptr %low2, align 1
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %low3 = getelementptr inbounds nuw %struct.Box, ptr %parent, i32 0, i32 0
  %8 = load <4 x float>, ptr %low3, align 1
  %9 = shufflevector <4 x float> %8, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub4 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %7, %9
  %10 = load <3 x float>, ptr %scale, align 16
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub4, %10
  %11 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %mul)
  store <3 x float> %11, ptr %v.addr.i23, align 16
  store float 0.000000e+00, ptr %lo.addr.i24, align 4
  store float 2.550000e+02, ptr %hi.addr.i25, align 4
  %12 = load <3 x float>, ptr %v.addr.i23, align 16
  %13 = load float, ptr %lo.addr.i24, align 4
  %splat.splatinsert.i26 = insertelement <3 x float> poison, float %13, i64 0
  %splat.splat.i27 = shufflevector <3 x float> %splat.splatinsert.i26, <3 x float> poison, <3 x i32> zeroinitializer
  %14 = load float, ptr %hi.addr.i25, align 4
  %splat.splatinsert1.i28 = insertelement <3 x float> poison, float %14, i64 0
  %splat.splat2.i29 = shufflevector <3 x float> %splat.splatinsert1.i28, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.clamp.i30 = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %12, <3 x float> %splat.splat.i27, <3 x float> %splat.splat2.i29)
  %conv = fptoui <3 x float> %hlsl.clamp.i30 to <3 x i32>
  store <3 x i32> %conv, ptr %low1, align 16
  %high7 = getelementptr inbounds nuw %struct.Box, ptr %child, i32 0, i32 1
  %15 = load <4 x float>, ptr %high7, align 1
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %low8 = getelementptr inbounds nuw %struct.Box, ptr %parent, i32 0, i32 0
  %17 = load <4 x float>, ptr %low8, align 1
  %18 = shufflevector <4 x float> %17, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub9 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %16, %18
  %19 = load <3 x float>, ptr %scale, align 16
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub9, %19
  %20 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.ceil.v3f32(<3 x float> %mul10)
  store <3 x float> %20, ptr %v.addr.i20, align 16
  store float 0.000000e+00, ptr %lo.addr.i, align 4
  store float 2.550000e+02, ptr %hi.addr.i, align 4
  %21 = load <3 x float>, ptr %v.addr.i20, align 16
  %22 = load float, ptr %lo.addr.i, align 4
  %splat.splatinsert.i21 = insertelement <3 x float> poison, float %22, i64 0
  %splat.splat.i22 = shufflevector <3 x float> %splat.splatinsert.i21, <3 x float> poison, <3 x i32> zeroinitializer
  %23 = load float, ptr %hi.addr.i, align 4
  %splat.splatinsert1.i = insertelement <3 x float> poison, float %23, i64 0
  %splat.splat2.i = shufflevector <3 x float> %splat.splatinsert1.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.clamp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> %21, <3 x float> %splat.splat.i22, <3 x float> %splat.splat2.i)
  %conv12 = fptoui <3 x float> %hlsl.clamp.i to <3 x i32>
  store <3 x i32> %conv12, ptr %high6, align 16
  %24 = load <3 x i32>, ptr %low1, align 16
  %25 = extractelement <3 x i32> %24, i32 0
  %26 = load <3 x i32>, ptr %low1, align 16
  %27 = extractelement <3 x i32> %26, i32 1
  %shl = shl i32 %27, 8
  %or = or i32 %25, %shl
  %28 = load <3 x i32>, ptr %low1, align 16
  %29 = extractelement <3 x i32> %28, i32 2
  %shl13 = shl i32 %29, 16
  %or14 = or i32 %or, %shl13
  %vecinit = insertelement <2 x i32> poison, i32 %or14, i32 0
  %30 = load <3 x i32>, ptr %high6, align 16
  %31 = extractelement <3 x i32> %30, i32 0
  %32 = load <3 x i32>, ptr %high6, align 16
  %33 = extractelement <3 x i32> %32, i32 1
  %shl15 = shl i32 %33, 8
  %or16 = or i32 %31, %shl15
  %34 = load <3 x i32>, ptr %high6, align 16
  %35 = extractelement <3 x i32> %34, i32 2
  %shl17 = shl i32 %35, 16
  %or18 = or i32 %or16, %shl17
  %vecinit19 = insertelement <2 x i32> %vecinit, i32 %or18, i32 1
  ret <2 x i32> %vecinit19
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.floor.v3f32(<3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.ceil.v3f32(<3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.umin.v3i32(<3 x i32>, <3 x i32>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.nclamp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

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
