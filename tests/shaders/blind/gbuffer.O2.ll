; ModuleID = 'blind/gbuffer.hlsl'
source_filename = "blind/gbuffer.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Material = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float, float, float, i32, i32 }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z9packUnormfj(float noundef nofpclass(nan inf) %value, i32 noundef %bits) local_unnamed_addr #0 {
entry:
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %value)
  %shl.mask = and i32 %bits, 31
  %notmask = shl nsw i32 -1, %shl.mask
  %sub = xor i32 %notmask, -1
  %conv = uitofp nneg i32 %sub to float
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate, %conv
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, 5.000000e-01
  %conv1 = fptoui float %add to i32
  ret i32 %conv1
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z11unpackUnormjjj(i32 noundef %word, i32 noundef %offset, i32 noundef %bits) local_unnamed_addr #0 {
entry:
  %shl.mask = and i32 %bits, 31
  %notmask = shl nsw i32 -1, %shl.mask
  %sub = xor i32 %notmask, -1
  %shr.mask = and i32 %offset, 31
  %shr = lshr i32 %word, %shr.mask
  %and = and i32 %shr, %sub
  %conv = uitofp nneg i32 %and to float
  %conv1 = uitofp nneg i32 %sub to float
  %div = fdiv reassoc nnan ninf nsz arcp afn float %conv, %conv1
  ret float %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z6toSrgbf(float noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ugt float %c, 0x3F69A5C380000000
  %mul = fmul reassoc nnan ninf nsz arcp afn float %c, 0x4029D70A40000000
  %0 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %c, float 0x3FDAAAAAA0000000)
  %mul1 = fmul reassoc nnan ninf nsz arcp afn float %0, 0x3FF0E147A0000000
  %sub = fadd reassoc nnan ninf nsz arcp afn float %mul1, 0xBFAC28F5C0000000
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, float %sub, float %mul
  ret float %cond
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z8fromSrgbf(float noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ugt float %c, 0x3FA4B5DCC0000000
  %div = fmul reassoc nnan ninf nsz arcp afn float %c, 0x3FB3D07220000000
  %0 = fmul reassoc nnan ninf nsz arcp afn float %c, 0x3FEE54EDE0000000
  %div1 = fadd reassoc nnan ninf nsz arcp afn float %0, 0x3FAAB12340000000
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1, float 0x4003333340000000)
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, float %1, float %div
  ret float %cond
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <2 x float> @_Z11signNotZeroDv2_f(<2 x float> noundef nofpclass(nan inf) %v) local_unnamed_addr #0 {
entry:
  %0 = extractelement <2 x float> %v, i64 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge float %0, 0.000000e+00
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, float 1.000000e+00, float -1.000000e+00
  %vecinit = insertelement <2 x float> poison, float %cond, i64 0
  %1 = extractelement <2 x float> %v, i64 1
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn oge float %1, 0.000000e+00
  %cond2 = select reassoc nnan ninf nsz arcp afn i1 %cmp1, float 1.000000e+00, float -1.000000e+00
  %vecinit3 = insertelement <2 x float> %vecinit, float %cond2, i64 1
  ret <2 x float> %vecinit3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <2 x float> @_Z12toOctahedronDv3_f(<3 x float> noundef nofpclass(nan inf) %n) local_unnamed_addr #0 {
entry:
  %0 = extractelement <3 x float> %n, i64 0
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %0)
  %1 = extractelement <3 x float> %n, i64 1
  %elt.abs1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %1)
  %add = fadd reassoc nnan ninf nsz arcp afn float %elt.abs, %elt.abs1
  %2 = extractelement <3 x float> %n, i64 2
  %elt.abs2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %2)
  %add3 = fadd reassoc nnan ninf nsz arcp afn float %add, %elt.abs2
  %splat.splatinsert = insertelement <3 x float> poison, float %add3, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %n, %splat.splat
  %3 = extractelement <3 x float> %div, i64 2
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ult float %3, 0.000000e+00
  br i1 %cmp, label %cond.false, label %cond.true

cond.true:                                        ; preds = %entry
  %4 = shufflevector <3 x float> %div, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  br label %cond.end

cond.false:                                       ; preds = %entry
  %5 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div)
  %elt.abs4 = shufflevector <3 x float> %5, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4
  %6 = extractelement <3 x float> %div, i64 0
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn oge float %6, 0.000000e+00
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i = insertelement <2 x float> poison, float %cond.i, i64 0
  %7 = extractelement <3 x float> %div, i64 1
  %cmp1.i = fcmp reassoc nnan ninf nsz arcp afn oge float %7, 0.000000e+00
  %cond2.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i = insertelement <2 x float> %vecinit.i, float %cond2.i, i64 1
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit3.i, %sub
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %4, %cond.true ], [ %mul, %cond.false ]
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %cond, splat (float 5.000000e-01)
  %add6 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul5, splat (float 5.000000e-01)
  ret <2 x float> %add6
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z14fromOctahedronDv2_f(<2 x float> noundef nofpclass(nan inf) %p) local_unnamed_addr #0 {
entry:
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %p, splat (float 2.000000e+00)
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float -1.000000e+00)
  %vecinit2 = shufflevector <2 x float> %sub, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %0 = extractelement <2 x float> %sub, i64 0
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %0)
  %1 = extractelement <2 x float> %sub, i64 1
  %elt.abs4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %1)
  %2 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs4, %elt.abs
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %2
  %vecinit6 = insertelement <3 x float> %vecinit2, float %sub5, i64 2
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %sub5, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %3 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %sub)
  %4 = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %3
  %sub8 = shufflevector <2 x float> %4, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn oge float %0, 0.000000e+00
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i = insertelement <2 x float> poison, float %cond.i, i64 0
  %cmp1.i = fcmp reassoc nnan ninf nsz arcp afn oge float %1, 0.000000e+00
  %cond2.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i = insertelement <2 x float> %vecinit.i, float %cond2.i, i64 1
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit3.i, %sub8
  %5 = shufflevector <2 x float> %mul9, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %n.4.vec.insert = insertelement <3 x float> %5, float %sub5, i64 2
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %n.0 = phi nsz <3 x float> [ %n.4.vec.insert, %if.then ], [ %vecinit6, %entry ]
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %n.0)
  ret <3 x float> %hlsl.normalize
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z18packSharedExponentDv3_f(<3 x float> noundef nofpclass(nan inf) %colour) local_unnamed_addr #0 {
entry:
  %hlsl.clamp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> nofpclass(nan inf) %colour, <3 x float> zeroinitializer, <3 x float> splat (float 6.540800e+04))
  %0 = extractelement <3 x float> %hlsl.clamp.i, i64 0
  %1 = extractelement <3 x float> %hlsl.clamp.i, i64 1
  %2 = extractelement <3 x float> %hlsl.clamp.i, i64 2
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %1, float %2)
  %elt.max1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %0, float %elt.max)
  %3 = bitcast float %elt.max1 to i32
  %shr = lshr i32 %3, 23
  %and = and i32 %shr, 255
  %4 = tail call i32 @llvm.umax.i32(i32 %and, i32 111)
  %sub4 = sub nsw i32 135, %4
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.ldexp.f32.i32(float 1.000000e+00, i32 %sub4)
  %mul = fmul reassoc nnan ninf nsz arcp afn float %5, %elt.max1
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %mul, 5.000000e-01
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %add5)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ult float %6, 5.120000e+02
  %mul6 = fmul reassoc nnan ninf nsz arcp afn float %5, 5.000000e-01
  %exponent.0.v = select i1 %cmp, i32 17, i32 18
  %exponent.0 = add nuw nsw i32 %exponent.0.v, %4
  %scale.0 = select nsz i1 %cmp, float %5, float %mul6
  %splat.splatinsert = insertelement <3 x float> poison, float %scale.0, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul7 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %hlsl.clamp.i
  %add8 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul7, splat (float 5.000000e-01)
  %7 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %add8)
  %conv9 = fptoui <3 x float> %7 to <3 x i32>
  %8 = extractelement <3 x i32> %conv9, i64 0
  %9 = extractelement <3 x i32> %conv9, i64 1
  %shl = shl i32 %9, 9
  %10 = extractelement <3 x i32> %conv9, i64 2
  %shl10 = shl i32 %10, 18
  %shl12 = shl i32 %exponent.0, 27
  %or = or i32 %8, %shl12
  %or11 = or i32 %or, %shl
  %or13 = or i32 %or11, %shl10
  ret i32 %or13
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.floor.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z20unpackSharedExponentj(i32 noundef %word) local_unnamed_addr #0 {
entry:
  %and = and i32 %word, 511
  %conv = uitofp nneg i32 %and to float
  %vecinit = insertelement <3 x float> poison, float %conv, i64 0
  %shr = lshr i32 %word, 9
  %and1 = and i32 %shr, 511
  %conv2 = uitofp nneg i32 %and1 to float
  %vecinit3 = insertelement <3 x float> %vecinit, float %conv2, i64 1
  %shr4 = lshr i32 %word, 18
  %and5 = and i32 %shr4, 511
  %conv6 = uitofp nneg i32 %and5 to float
  %vecinit7 = insertelement <3 x float> %vecinit3, float %conv6, i64 2
  %shr8 = lshr i32 %word, 27
  %0 = add nsw i32 %shr8, -24
  %1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.ldexp.f32.i32(float 1.000000e+00, i32 %0)
  %splat.splatinsert = insertelement <3 x float> poison, float %1, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit7, %splat.splat
  ret <3 x float> %mul
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef <4 x i32> @_Z6encode8Materialf(ptr noundef readonly byval(%struct.Material) align 1 captures(none) %m, float noundef nofpclass(nan inf) %dither) local_unnamed_addr #3 {
entry:
  %0 = load <3 x float>, ptr %m, align 1, !tbaa !8
  %occlusion = getelementptr inbounds nuw i8, ptr %m, i32 16
  %1 = load float, ptr %occlusion, align 1, !tbaa !9
  %normal = getelementptr inbounds nuw i8, ptr %m, i32 20
  %2 = load <3 x float>, ptr %normal, align 1, !tbaa !8
  %3 = extractelement <3 x float> %2, i64 0
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %3)
  %4 = extractelement <3 x float> %2, i64 1
  %elt.abs1.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %4)
  %add.i59 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs.i, %elt.abs1.i
  %5 = extractelement <3 x float> %2, i64 2
  %elt.abs2.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %5)
  %add3.i = fadd reassoc nnan ninf nsz arcp afn float %add.i59, %elt.abs2.i
  %splat.splatinsert.i = insertelement <3 x float> poison, float %add3.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %2, %splat.splat.i
  %6 = extractelement <3 x float> %div.i, i64 2
  %cmp.i60 = fcmp reassoc nnan ninf nsz arcp afn ult float %6, 0.000000e+00
  br i1 %cmp.i60, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %entry
  %7 = shufflevector <3 x float> %div.i, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  br label %_Z12toOctahedronDv3_f.exit

cond.false.i:                                     ; preds = %entry
  %8 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div.i)
  %elt.abs4.i = shufflevector <3 x float> %8, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %sub.i62 = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4.i
  %9 = extractelement <3 x float> %div.i, i64 0
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %9, 0.000000e+00
  %cond.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i = insertelement <2 x float> poison, float %cond.i.i, i64 0
  %10 = extractelement <3 x float> %div.i, i64 1
  %cmp1.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %10, 0.000000e+00
  %cond2.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i = insertelement <2 x float> %vecinit.i.i, float %cond2.i.i, i64 1
  %mul.i63 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit3.i.i, %sub.i62
  br label %_Z12toOctahedronDv3_f.exit

_Z12toOctahedronDv3_f.exit:                       ; preds = %cond.true.i, %cond.false.i
  %cond.i61 = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %7, %cond.true.i ], [ %mul.i63, %cond.false.i ]
  %roughness = getelementptr inbounds nuw i8, ptr %m, i32 36
  %11 = load float, ptr %roughness, align 1, !tbaa !12
  %model = getelementptr inbounds nuw i8, ptr %m, i32 68
  %12 = load i32, ptr %model, align 1, !tbaa !13
  switch i32 %12, label %sw.epilog [
    i32 1, label %sw.bb
    i32 2, label %sw.bb13
  ]

sw.bb:                                            ; preds = %_Z12toOctahedronDv3_f.exit
  %clearCoat = getelementptr inbounds nuw i8, ptr %m, i32 60
  %13 = load float, ptr %clearCoat, align 1, !tbaa !14
  br label %sw.epilog

sw.bb13:                                          ; preds = %_Z12toOctahedronDv3_f.exit
  %subsurface = getelementptr inbounds nuw i8, ptr %m, i32 64
  %14 = load float, ptr %subsurface, align 1, !tbaa !15
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %14)
  %15 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %hlsl.saturate)
  br label %sw.epilog

sw.epilog:                                        ; preds = %_Z12toOctahedronDv3_f.exit, %sw.bb13, %sw.bb
  %custom.0 = phi nsz float [ 0.000000e+00, %_Z12toOctahedronDv3_f.exit ], [ %13, %sw.bb ], [ %15, %sw.bb13 ]
  %16 = fmul reassoc nnan ninf nsz arcp afn float %dither, 0x3F70101020000000
  %div = fadd reassoc nnan ninf nsz arcp afn float %16, 0xBF60101020000000
  %vecext.2 = extractelement <3 x float> %0, i64 2
  %cmp.i.2 = fcmp reassoc nnan ninf nsz arcp afn ugt float %vecext.2, 0x3F69A5C380000000
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float nofpclass(nan inf) %vecext.2, float 0x3FDAAAAAA0000000)
  %mul1.i.2 = fmul reassoc nnan ninf nsz arcp afn float %17, 0x3FF0E147A0000000
  %sub.i.2 = fadd reassoc nnan ninf nsz arcp afn float %mul1.i.2, 0xBFAC28F5C0000000
  %mul.i58.2 = fmul reassoc nnan ninf nsz arcp afn float %vecext.2, 0x4029D70A40000000
  %cond.i.2 = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.2, float %sub.i.2, float %mul.i58.2
  %add.2 = fadd reassoc nnan ninf nsz arcp afn float %div, %cond.i.2
  %hlsl.saturate.i54.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %add.2)
  %mul.i55.2 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i54.2, 2.550000e+02
  %add.i56.2 = fadd reassoc nnan ninf nsz arcp afn float %mul.i55.2, 5.000000e-01
  %conv1.i57.2 = fptoui float %add.i56.2 to i32
  %shl.2 = shl i32 %conv1.i57.2, 16
  %vecext.1 = extractelement <3 x float> %0, i64 1
  %cmp.i.1 = fcmp reassoc nnan ninf nsz arcp afn ugt float %vecext.1, 0x3F69A5C380000000
  %18 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float nofpclass(nan inf) %vecext.1, float 0x3FDAAAAAA0000000)
  %mul1.i.1 = fmul reassoc nnan ninf nsz arcp afn float %18, 0x3FF0E147A0000000
  %sub.i.1 = fadd reassoc nnan ninf nsz arcp afn float %mul1.i.1, 0xBFAC28F5C0000000
  %mul.i58.1 = fmul reassoc nnan ninf nsz arcp afn float %vecext.1, 0x4029D70A40000000
  %cond.i.1 = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.1, float %sub.i.1, float %mul.i58.1
  %add.1 = fadd reassoc nnan ninf nsz arcp afn float %div, %cond.i.1
  %hlsl.saturate.i54.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %add.1)
  %mul.i55.1 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i54.1, 2.550000e+02
  %add.i56.1 = fadd reassoc nnan ninf nsz arcp afn float %mul.i55.1, 5.000000e-01
  %conv1.i57.1 = fptoui float %add.i56.1 to i32
  %shl.1 = shl i32 %conv1.i57.1, 8
  %vecext = extractelement <3 x float> %0, i64 0
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ugt float %vecext, 0x3F69A5C380000000
  %19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float nofpclass(nan inf) %vecext, float 0x3FDAAAAAA0000000)
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn float %19, 0x3FF0E147A0000000
  %sub.i = fadd reassoc nnan ninf nsz arcp afn float %mul1.i, 0xBFAC28F5C0000000
  %mul.i58 = fmul reassoc nnan ninf nsz arcp afn float %vecext, 0x4029D70A40000000
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i, float %sub.i, float %mul.i58
  %add = fadd reassoc nnan ninf nsz arcp afn float %div, %cond.i
  %hlsl.saturate.i54 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %add)
  %mul.i55 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i54, 2.550000e+02
  %add.i56 = fadd reassoc nnan ninf nsz arcp afn float %mul.i55, 5.000000e-01
  %conv1.i57 = fptoui float %add.i56 to i32
  %or.1 = or i32 %shl.1, %conv1.i57
  %or.2 = or i32 %shl.2, %or.1
  %hlsl.saturate.i38 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %11)
  %mul.i39 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i38, 2.550000e+02
  %add.i40 = fadd reassoc nnan ninf nsz arcp afn float %mul.i39, 5.000000e-01
  %conv1.i41 = fptoui float %add.i40 to i32
  %mul5.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %cond.i61, splat (float 5.000000e-01)
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul5.i, splat (float 5.000000e-01)
  %20 = extractelement <2 x float> %add6.i, i64 1
  %hlsl.saturate.i42 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %20)
  %mul.i43 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i42, 4.095000e+03
  %add.i44 = fadd reassoc nnan ninf nsz arcp afn float %mul.i43, 5.000000e-01
  %conv1.i45 = fptoui float %add.i44 to i32
  %21 = extractelement <2 x float> %add6.i, i64 0
  %hlsl.saturate.i46 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %21)
  %mul.i47 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i46, 4.095000e+03
  %add.i48 = fadd reassoc nnan ninf nsz arcp afn float %mul.i47, 5.000000e-01
  %conv1.i49 = fptoui float %add.i48 to i32
  %hlsl.saturate.i50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %1)
  %mul.i51 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i50, 2.550000e+02
  %add.i52 = fadd reassoc nnan ninf nsz arcp afn float %mul.i51, 5.000000e-01
  %conv1.i53 = fptoui float %add.i52 to i32
  %shl3 = shl i32 %conv1.i53, 24
  %or4 = or i32 %shl3, %or.2
  %texel.0.vec.insert33 = insertelement <4 x i32> poison, i32 %or4, i64 0
  %shl8 = shl i32 %conv1.i45, 12
  %shl11 = shl i32 %conv1.i41, 24
  %or9 = or i32 %shl11, %conv1.i49
  %or12 = or i32 %or9, %shl8
  %texel.4.vec.insert = insertelement <4 x i32> %texel.0.vec.insert33, i32 %or12, i64 1
  %metallic = getelementptr inbounds nuw i8, ptr %m, i32 56
  %22 = load float, ptr %metallic, align 1, !tbaa !16
  %hlsl.saturate.i34 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %22)
  %mul.i35 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i34, 2.550000e+02
  %add.i36 = fadd reassoc nnan ninf nsz arcp afn float %mul.i35, 5.000000e-01
  %conv1.i37 = fptoui float %add.i36 to i32
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %custom.0)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, 2.550000e+02
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i, 5.000000e-01
  %conv1.i = fptoui float %add.i to i32
  %shl16 = shl i32 %conv1.i, 8
  %and = shl i32 %12, 16
  %shl19 = and i32 %and, 983040
  %flags = getelementptr inbounds nuw i8, ptr %m, i32 72
  %23 = load i32, ptr %flags, align 1, !tbaa !17
  %and21 = shl i32 %23, 20
  %or17 = or i32 %shl19, %conv1.i37
  %or20 = or i32 %or17, %and21
  %or23 = or i32 %or20, %shl16
  %texel.8.vec.insert = insertelement <4 x i32> %texel.4.vec.insert, i32 %or23, i64 2
  %emission = getelementptr inbounds nuw i8, ptr %m, i32 40
  %24 = load <3 x float>, ptr %emission, align 1, !tbaa !8
  %hlsl.clamp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> nofpclass(nan inf) %24, <3 x float> zeroinitializer, <3 x float> splat (float 6.540800e+04))
  %25 = extractelement <3 x float> %hlsl.clamp.i, i64 0
  %26 = extractelement <3 x float> %hlsl.clamp.i, i64 1
  %27 = extractelement <3 x float> %hlsl.clamp.i, i64 2
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %26, float %27)
  %elt.max1.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %25, float %elt.max.i)
  %28 = bitcast float %elt.max1.i to i32
  %shr.i = lshr i32 %28, 23
  %and.i = and i32 %shr.i, 255
  %29 = tail call i32 @llvm.umax.i32(i32 %and.i, i32 111)
  %sub4.i = sub nsw i32 135, %29
  %30 = tail call reassoc nnan ninf nsz arcp afn float @llvm.ldexp.f32.i32(float 1.000000e+00, i32 %sub4.i)
  %mul.i65 = fmul reassoc nnan ninf nsz arcp afn float %30, %elt.max1.i
  %add5.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i65, 5.000000e-01
  %31 = tail call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %add5.i)
  %cmp.i66 = fcmp reassoc nnan ninf nsz arcp afn ult float %31, 5.120000e+02
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn float %30, 5.000000e-01
  %exponent.0.i.v = select i1 %cmp.i66, i32 17, i32 18
  %exponent.0.i = add nuw nsw i32 %exponent.0.i.v, %29
  %scale.0.i = select nsz i1 %cmp.i66, float %30, float %mul6.i
  %splat.splatinsert.i67 = insertelement <3 x float> poison, float %scale.0.i, i64 0
  %splat.splat.i68 = shufflevector <3 x float> %splat.splatinsert.i67, <3 x float> poison, <3 x i32> zeroinitializer
  %mul7.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i68, %hlsl.clamp.i
  %add8.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul7.i, splat (float 5.000000e-01)
  %32 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %add8.i)
  %conv9.i = fptoui <3 x float> %32 to <3 x i32>
  %33 = extractelement <3 x i32> %conv9.i, i64 0
  %34 = extractelement <3 x i32> %conv9.i, i64 1
  %shl.i = shl i32 %34, 9
  %35 = extractelement <3 x i32> %conv9.i, i64 2
  %shl10.i = shl i32 %35, 18
  %shl12.i = shl i32 %exponent.0.i, 27
  %or.i = or i32 %33, %shl12.i
  %or11.i = or i32 %or.i, %shl.i
  %or13.i = or i32 %or11.i, %shl10.i
  %texel.12.vec.insert = insertelement <4 x i32> %texel.8.vec.insert, i32 %or13.i, i64 3
  ret <4 x i32> %texel.12.vec.insert
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define void @_Z6decodeDv4_j(ptr dead_on_unwind noalias writable writeonly sret(%struct.Material) align 1 captures(none) initializes((0, 12), (16, 32), (36, 52), (56, 76)) %agg.result, <4 x i32> noundef %texel) local_unnamed_addr #4 {
entry:
  %0 = extractelement <4 x i32> %texel, i64 0
  %and.i68 = and i32 %0, 255
  %conv.i69 = uitofp nneg i32 %and.i68 to float
  %div.i70 = fmul reassoc nnan ninf nsz arcp afn float %conv.i69, 0x3F70101020000000
  %cmp.i76 = fcmp reassoc nnan ninf nsz arcp afn ugt float %div.i70, 0x3FA4B5DCC0000000
  %div.i77 = fmul reassoc nnan ninf nsz arcp afn float %conv.i69, 0x3F33E45680000000
  %1 = fmul reassoc nnan ninf nsz arcp afn float %conv.i69, 0x3F6E736160000000
  %div1.i78 = fadd reassoc nnan ninf nsz arcp afn float %1, 0x3FAAB12340000000
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1.i78, float 0x4003333340000000)
  %cond.i79 = select reassoc nnan ninf nsz arcp afn i1 %cmp.i76, float %2, float %div.i77
  %shr.i63 = lshr i32 %0, 8
  %and.i64 = and i32 %shr.i63, 255
  %conv.i65 = uitofp nneg i32 %and.i64 to float
  %div.i66 = fmul reassoc nnan ninf nsz arcp afn float %conv.i65, 0x3F70101020000000
  %cmp.i72 = fcmp reassoc nnan ninf nsz arcp afn ugt float %div.i66, 0x3FA4B5DCC0000000
  %div.i73 = fmul reassoc nnan ninf nsz arcp afn float %conv.i65, 0x3F33E45680000000
  %3 = fmul reassoc nnan ninf nsz arcp afn float %conv.i65, 0x3F6E736160000000
  %div1.i74 = fadd reassoc nnan ninf nsz arcp afn float %3, 0x3FAAB12340000000
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1.i74, float 0x4003333340000000)
  %cond.i75 = select reassoc nnan ninf nsz arcp afn i1 %cmp.i72, float %4, float %div.i73
  %shr.i59 = lshr i32 %0, 16
  %and.i60 = and i32 %shr.i59, 255
  %conv.i61 = uitofp nneg i32 %and.i60 to float
  %div.i62 = fmul reassoc nnan ninf nsz arcp afn float %conv.i61, 0x3F70101020000000
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ugt float %div.i62, 0x3FA4B5DCC0000000
  %div.i71 = fmul reassoc nnan ninf nsz arcp afn float %conv.i61, 0x3F33E45680000000
  %5 = fmul reassoc nnan ninf nsz arcp afn float %conv.i61, 0x3F6E736160000000
  %div1.i = fadd reassoc nnan ninf nsz arcp afn float %5, 0x3FAAB12340000000
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %div1.i, float 0x4003333340000000)
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i, float %6, float %div.i71
  %vecinit = insertelement <3 x float> poison, float %cond.i79, i64 0
  %vecinit6 = insertelement <3 x float> %vecinit, float %cond.i75, i64 1
  %vecinit7 = insertelement <3 x float> %vecinit6, float %cond.i, i64 2
  store <3 x float> %vecinit7, ptr %agg.result, align 1, !tbaa !8
  %shr.i55 = lshr i32 %0, 24
  %conv.i57 = uitofp nneg i32 %shr.i55 to float
  %div.i58 = fmul reassoc nnan ninf nsz arcp afn float %conv.i57, 0x3F70101020000000
  %occlusion = getelementptr inbounds nuw i8, ptr %agg.result, i32 16
  store float %div.i58, ptr %occlusion, align 1, !tbaa !9
  %7 = extractelement <4 x i32> %texel, i64 1
  %and.i52 = and i32 %7, 4095
  %conv.i53 = uitofp nneg i32 %and.i52 to float
  %div.i54 = fmul reassoc nnan ninf nsz arcp afn float %conv.i53, 0x3F30010020000000
  %shr.i47 = lshr i32 %7, 12
  %and.i48 = and i32 %shr.i47, 4095
  %conv.i49 = uitofp nneg i32 %and.i48 to float
  %div.i50 = fmul reassoc nnan ninf nsz arcp afn float %conv.i49, 0x3F30010020000000
  %vecinit11 = insertelement <2 x float> poison, float %div.i54, i64 0
  %vecinit12 = insertelement <2 x float> %vecinit11, float %div.i50, i64 1
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit12, splat (float 2.000000e+00)
  %sub.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i, splat (float -1.000000e+00)
  %vecinit2.i = shufflevector <2 x float> %sub.i, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %8 = extractelement <2 x float> %sub.i, i64 0
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %8)
  %9 = extractelement <2 x float> %sub.i, i64 1
  %elt.abs4.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %9)
  %10 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs4.i, %elt.abs.i
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %10
  %vecinit6.i = insertelement <3 x float> %vecinit2.i, float %sub5.i, i64 2
  %cmp.i80 = fcmp reassoc nnan ninf nsz arcp afn olt float %sub5.i, 0.000000e+00
  br i1 %cmp.i80, label %if.then.i, label %_Z14fromOctahedronDv2_f.exit

if.then.i:                                        ; preds = %entry
  %11 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %sub.i)
  %12 = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %11
  %sub8.i = shufflevector <2 x float> %12, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %8, 0.000000e+00
  %cond.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i = insertelement <2 x float> poison, float %cond.i.i, i64 0
  %cmp1.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %9, 0.000000e+00
  %cond2.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i = insertelement <2 x float> %vecinit.i.i, float %cond2.i.i, i64 1
  %mul9.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit3.i.i, %sub8.i
  %13 = shufflevector <2 x float> %mul9.i, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %n.4.vec.insert.i = insertelement <3 x float> %13, float %sub5.i, i64 2
  br label %_Z14fromOctahedronDv2_f.exit

_Z14fromOctahedronDv2_f.exit:                     ; preds = %entry, %if.then.i
  %n.0.i = phi nsz <3 x float> [ %n.4.vec.insert.i, %if.then.i ], [ %vecinit6.i, %entry ]
  %hlsl.normalize.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %n.0.i)
  %normal = getelementptr inbounds nuw i8, ptr %agg.result, i32 20
  store <3 x float> %hlsl.normalize.i, ptr %normal, align 1, !tbaa !8
  %shr.i43 = lshr i32 %7, 24
  %conv.i45 = uitofp nneg i32 %shr.i43 to float
  %div.i46 = fmul reassoc nnan ninf nsz arcp afn float %conv.i45, 0x3F70101020000000
  %roughness = getelementptr inbounds nuw i8, ptr %agg.result, i32 36
  store float %div.i46, ptr %roughness, align 1, !tbaa !12
  %14 = extractelement <4 x i32> %texel, i64 2
  %and.i40 = and i32 %14, 255
  %conv.i41 = uitofp nneg i32 %and.i40 to float
  %div.i42 = fmul reassoc nnan ninf nsz arcp afn float %conv.i41, 0x3F70101020000000
  %metallic = getelementptr inbounds nuw i8, ptr %agg.result, i32 56
  store float %div.i42, ptr %metallic, align 1, !tbaa !16
  %shr = lshr i32 %14, 16
  %and = and i32 %shr, 15
  %model = getelementptr inbounds nuw i8, ptr %agg.result, i32 68
  store i32 %and, ptr %model, align 1, !tbaa !13
  %shr16 = lshr i32 %14, 20
  %flags = getelementptr inbounds nuw i8, ptr %agg.result, i32 72
  store i32 %shr16, ptr %flags, align 1, !tbaa !17
  %shr.i = lshr i32 %14, 8
  %and.i = and i32 %shr.i, 255
  %conv.i = uitofp nneg i32 %and.i to float
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %conv.i, 0x3F70101020000000
  %cmp = icmp eq i32 %and, 1
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, float %div.i, float 0.000000e+00
  %clearCoat = getelementptr inbounds nuw i8, ptr %agg.result, i32 60
  store float %cond, ptr %clearCoat, align 1, !tbaa !14
  %cmp20 = icmp eq i32 %and, 2
  %mul = fmul reassoc nnan ninf nsz arcp afn float %div.i, %div.i
  %cond24 = select reassoc nnan ninf nsz arcp afn i1 %cmp20, float %mul, float 0.000000e+00
  %subsurface = getelementptr inbounds nuw i8, ptr %agg.result, i32 64
  store float %cond24, ptr %subsurface, align 1, !tbaa !15
  %15 = extractelement <4 x i32> %texel, i64 3
  %and.i81 = and i32 %15, 511
  %conv.i82 = uitofp nneg i32 %and.i81 to float
  %vecinit.i = insertelement <3 x float> poison, float %conv.i82, i64 0
  %shr.i83 = lshr i32 %15, 9
  %and1.i = and i32 %shr.i83, 511
  %conv2.i = uitofp nneg i32 %and1.i to float
  %vecinit3.i = insertelement <3 x float> %vecinit.i, float %conv2.i, i64 1
  %shr4.i = lshr i32 %15, 18
  %and5.i = and i32 %shr4.i, 511
  %conv6.i = uitofp nneg i32 %and5.i to float
  %vecinit7.i = insertelement <3 x float> %vecinit3.i, float %conv6.i, i64 2
  %shr8.i = lshr i32 %15, 27
  %16 = add nsw i32 %shr8.i, -24
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.ldexp.f32.i32(float 1.000000e+00, i32 %16)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %17, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i84 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit7.i, %splat.splat.i
  %emission = getelementptr inbounds nuw i8, ptr %agg.result, i32 40
  store <3 x float> %mul.i84, ptr %emission, align 1, !tbaa !8
  ret void
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef i32 @_Z10applyDecaljDv3_fff(i32 noundef %word, <3 x float> noundef nofpclass(nan inf) %normal, float noundef nofpclass(nan inf) %roughness, float noundef nofpclass(nan inf) %opacity) local_unnamed_addr #0 {
entry:
  %and.i28 = and i32 %word, 4095
  %conv.i29 = uitofp nneg i32 %and.i28 to float
  %div.i30 = fmul reassoc nnan ninf nsz arcp afn float %conv.i29, 0x3F30010020000000
  %shr.i24 = lshr i32 %word, 12
  %and.i = and i32 %shr.i24, 4095
  %conv.i25 = uitofp nneg i32 %and.i to float
  %div.i26 = fmul reassoc nnan ninf nsz arcp afn float %conv.i25, 0x3F30010020000000
  %vecinit = insertelement <2 x float> poison, float %div.i30, i64 0
  %vecinit2 = insertelement <2 x float> %vecinit, float %div.i26, i64 1
  %mul.i34 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit2, splat (float 2.000000e+00)
  %sub.i35 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i34, splat (float -1.000000e+00)
  %vecinit2.i = shufflevector <2 x float> %sub.i35, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %0 = extractelement <2 x float> %sub.i35, i64 0
  %elt.abs.i36 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %0)
  %1 = extractelement <2 x float> %sub.i35, i64 1
  %elt.abs4.i37 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %1)
  %2 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs4.i37, %elt.abs.i36
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %2
  %vecinit6.i = insertelement <3 x float> %vecinit2.i, float %sub5.i, i64 2
  %cmp.i38 = fcmp reassoc nnan ninf nsz arcp afn olt float %sub5.i, 0.000000e+00
  br i1 %cmp.i38, label %if.then.i, label %_Z14fromOctahedronDv2_f.exit

if.then.i:                                        ; preds = %entry
  %3 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %sub.i35)
  %4 = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %3
  %sub8.i = shufflevector <2 x float> %4, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %cmp.i.i39 = fcmp reassoc nnan ninf nsz arcp afn oge float %0, 0.000000e+00
  %cond.i.i40 = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i39, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i41 = insertelement <2 x float> poison, float %cond.i.i40, i64 0
  %cmp1.i.i42 = fcmp reassoc nnan ninf nsz arcp afn oge float %1, 0.000000e+00
  %cond2.i.i43 = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i42, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i44 = insertelement <2 x float> %vecinit.i.i41, float %cond2.i.i43, i64 1
  %mul9.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit3.i.i44, %sub8.i
  %5 = shufflevector <2 x float> %mul9.i, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %n.4.vec.insert.i = insertelement <3 x float> %5, float %sub5.i, i64 2
  br label %_Z14fromOctahedronDv2_f.exit

_Z14fromOctahedronDv2_f.exit:                     ; preds = %entry, %if.then.i
  %n.0.i = phi nsz <3 x float> [ %n.4.vec.insert.i, %if.then.i ], [ %vecinit6.i, %entry ]
  %hlsl.normalize.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %n.0.i)
  %splat.splatinsert.i45 = insertelement <3 x float> poison, float %opacity, i64 0
  %splat.splat.i46 = shufflevector <3 x float> %splat.splatinsert.i45, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %hlsl.normalize.i, <3 x float> nofpclass(nan inf) %normal, <3 x float> %splat.splat.i46)
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.lerp.i)
  %6 = extractelement <3 x float> %hlsl.normalize, i64 0
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %6)
  %7 = extractelement <3 x float> %hlsl.normalize, i64 1
  %elt.abs1.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %7)
  %add.i31 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs.i, %elt.abs1.i
  %8 = extractelement <3 x float> %hlsl.normalize, i64 2
  %elt.abs2.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %8)
  %add3.i = fadd reassoc nnan ninf nsz arcp afn float %add.i31, %elt.abs2.i
  %splat.splatinsert.i = insertelement <3 x float> poison, float %add3.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i32 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.normalize, %splat.splat.i
  %9 = extractelement <3 x float> %div.i32, i64 2
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ult float %9, 0.000000e+00
  br i1 %cmp.i, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %_Z14fromOctahedronDv2_f.exit
  %10 = shufflevector <3 x float> %div.i32, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  br label %_Z12toOctahedronDv3_f.exit

cond.false.i:                                     ; preds = %_Z14fromOctahedronDv2_f.exit
  %11 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div.i32)
  %elt.abs4.i = shufflevector <3 x float> %11, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4.i
  %12 = extractelement <3 x float> %div.i32, i64 0
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %12, 0.000000e+00
  %cond.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit.i.i = insertelement <2 x float> poison, float %cond.i.i, i64 0
  %13 = extractelement <3 x float> %div.i32, i64 1
  %cmp1.i.i = fcmp reassoc nnan ninf nsz arcp afn oge float %13, 0.000000e+00
  %cond2.i.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i.i, float 1.000000e+00, float -1.000000e+00
  %vecinit3.i.i = insertelement <2 x float> %vecinit.i.i, float %cond2.i.i, i64 1
  %mul.i33 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit3.i.i, %sub.i
  br label %_Z12toOctahedronDv3_f.exit

_Z12toOctahedronDv3_f.exit:                       ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %10, %cond.true.i ], [ %mul.i33, %cond.false.i ]
  %mul5.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %cond.i, splat (float 5.000000e-01)
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul5.i, splat (float 5.000000e-01)
  %shr.i = lshr i32 %word, 24
  %conv.i = uitofp nneg i32 %shr.i to float
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %conv.i, 0x3F70101020000000
  %hlsl.lerp = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float %div.i, float %roughness, float %opacity)
  %14 = extractelement <2 x float> %add6.i, i64 0
  %hlsl.saturate.i20 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %14)
  %mul.i21 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i20, 4.095000e+03
  %add.i22 = fadd reassoc nnan ninf nsz arcp afn float %mul.i21, 5.000000e-01
  %conv1.i23 = fptoui float %add.i22 to i32
  %15 = extractelement <2 x float> %add6.i, i64 1
  %hlsl.saturate.i16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %15)
  %mul.i17 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i16, 4.095000e+03
  %add.i18 = fadd reassoc nnan ninf nsz arcp afn float %mul.i17, 5.000000e-01
  %conv1.i19 = fptoui float %add.i18 to i32
  %shl = shl i32 %conv1.i19, 12
  %or = or i32 %shl, %conv1.i23
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float nofpclass(nan inf) %hlsl.lerp)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, 2.550000e+02
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i, 5.000000e-01
  %conv1.i = fptoui float %add.i to i32
  %shl10 = shl i32 %conv1.i, 24
  %or11 = or i32 %or, %shl10
  ret i32 %or11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.nclamp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.ldexp.f32.i32(float, i32) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umax.i32(i32, i32) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>) #5

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
!9 = !{!10, !11, i64 16}
!10 = !{!"_ZTS8Material", !6, i64 0, !11, i64 16, !6, i64 20, !11, i64 36, !6, i64 40, !11, i64 56, !11, i64 60, !11, i64 64, !5, i64 68, !5, i64 72}
!11 = !{!"float", !6, i64 0}
!12 = !{!10, !11, i64 36}
!13 = !{!10, !5, i64 68}
!14 = !{!10, !11, i64 60}
!15 = !{!10, !11, i64 64}
!16 = !{!10, !11, i64 56}
!17 = !{!10, !5, i64 72}
