; ModuleID = 'blind/meshlets.hlsl'
source_filename = "blind/meshlets.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Meshlet = type { <4 x float>, <4 x float>, i32, i32, i32, i32 }
%struct.Barycentrics = type { <4 x float>, <4 x float>, <4 x float> }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z12unpackSnorm8jj(i32 noundef %word, i32 noundef %byteIndex) local_unnamed_addr #0 {
entry:
  %mul = shl i32 %byteIndex, 3
  %sub = sub i32 24, %mul
  %shl.mask = and i32 %sub, 24
  %shl = shl i32 %word, %shl.mask
  %shr = ashr i32 %shl, 24
  %conv = sitofp i32 %shr to float
  %div = fmul reassoc nnan ninf nsz arcp afn float %conv, 0x3F80204080000000
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %div, float -1.000000e+00)
  ret float %elt.max
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z4edgeDv2_fS_S_(<2 x float> noundef nofpclass(nan inf) %a, <2 x float> noundef nofpclass(nan inf) %b, <2 x float> noundef nofpclass(nan inf) %p) local_unnamed_addr #0 {
entry:
  %foldExtExtBinop = fsub reassoc nnan ninf nsz arcp afn <2 x float> %b, %a
  %foldExtExtBinop12 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %p, %a
  %shift = shufflevector <2 x float> %foldExtExtBinop12, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop14 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %shift, %foldExtExtBinop
  %foldExtExtBinop16 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %b, %a
  %foldExtExtBinop18 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %p, %a
  %shift20 = shufflevector <2 x float> %foldExtExtBinop16, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop21 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %foldExtExtBinop18, %shift20
  %foldExtExtBinop23 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %foldExtExtBinop14, %foldExtExtBinop21
  %sub5 = extractelement <2 x float> %foldExtExtBinop23, i64 0
  ret float %sub5
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z14projectedErrorDv4_ffDv3_fff(<4 x float> noundef nofpclass(nan inf) %sphere, float noundef nofpclass(nan inf) %error, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %nearPlane, float noundef nofpclass(nan inf) %pixelsPerUnit) local_unnamed_addr #0 {
entry:
  %mul = fmul reassoc nnan ninf nsz arcp afn float %pixelsPerUnit, %error
  %0 = shufflevector <4 x float> %sphere, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %eye
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> nofpclass(nan inf) %sub.i)
  %1 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %2 = extractelement <4 x float> %sphere, i64 3
  %sub = fsub reassoc nnan ninf nsz arcp afn float %1, %2
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub, float %nearPlane)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul, %elt.max
  ret float %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z18perspectiveWeightsDv2_fS_S_Dv3_fS_(<2 x float> noundef nofpclass(nan inf) %a, <2 x float> noundef nofpclass(nan inf) %b, <2 x float> noundef nofpclass(nan inf) %c, <3 x float> noundef nofpclass(nan inf) %inverseW, <2 x float> noundef nofpclass(nan inf) %p) local_unnamed_addr #0 {
entry:
  %0 = extractelement <2 x float> %c, i64 0
  %1 = extractelement <2 x float> %b, i64 0
  %sub.i21 = fsub reassoc nnan ninf nsz arcp afn float %0, %1
  %2 = extractelement <2 x float> %p, i64 1
  %3 = extractelement <2 x float> %b, i64 1
  %sub1.i22 = fsub reassoc nnan ninf nsz arcp afn float %2, %3
  %mul.i23 = fmul reassoc nnan ninf nsz arcp afn float %sub1.i22, %sub.i21
  %4 = extractelement <2 x float> %c, i64 1
  %sub2.i24 = fsub reassoc nnan ninf nsz arcp afn float %4, %3
  %5 = extractelement <2 x float> %p, i64 0
  %sub3.i25 = fsub reassoc nnan ninf nsz arcp afn float %5, %1
  %mul4.i26 = fmul reassoc nnan ninf nsz arcp afn float %sub3.i25, %sub2.i24
  %sub5.i27 = fsub reassoc nnan ninf nsz arcp afn float %mul.i23, %mul4.i26
  %6 = extractelement <2 x float> %a, i64 0
  %sub.i14 = fsub reassoc nnan ninf nsz arcp afn float %6, %0
  %sub1.i15 = fsub reassoc nnan ninf nsz arcp afn float %2, %4
  %mul.i16 = fmul reassoc nnan ninf nsz arcp afn float %sub1.i15, %sub.i14
  %7 = extractelement <2 x float> %a, i64 1
  %sub2.i17 = fsub reassoc nnan ninf nsz arcp afn float %7, %4
  %sub3.i18 = fsub reassoc nnan ninf nsz arcp afn float %5, %0
  %mul4.i19 = fmul reassoc nnan ninf nsz arcp afn float %sub3.i18, %sub2.i17
  %sub5.i20 = fsub reassoc nnan ninf nsz arcp afn float %mul.i16, %mul4.i19
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %1, %6
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %2, %7
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %sub1.i, %sub.i
  %sub2.i = fsub reassoc nnan ninf nsz arcp afn float %3, %7
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float %5, %6
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %sub3.i, %sub2.i
  %sub5.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i, %mul4.i
  %vecinit = insertelement <3 x float> poison, float %sub5.i27, i64 0
  %vecinit3 = insertelement <3 x float> %vecinit, float %sub5.i20, i64 1
  %vecinit4 = insertelement <3 x float> %vecinit3, float %sub5.i, i64 2
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4, %inverseW
  %shift = shufflevector <3 x float> %mul, <3 x float> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %foldExtExtBinop = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %shift
  %8 = shufflevector <3 x float> %foldExtExtBinop, <3 x float> poison, <3 x i32> zeroinitializer
  %9 = shufflevector <3 x float> %mul, <3 x float> poison, <3 x i32> <i32 2, i32 2, i32 2>
  %splat.splat = fadd reassoc nnan ninf nsz arcp afn <3 x float> %8, %9
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul, %splat.splat
  ret <3 x float> %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define void @_Z13decodeMeshletDv4_jjDv3_fS0_(ptr dead_on_unwind noalias writable writeonly sret(%struct.Meshlet) align 1 captures(none) initializes((0, 48)) %agg.result, <4 x i32> noundef %header, i32 noundef %vertexOffset, <3 x float> noundef nofpclass(nan inf) %meshLow, <3 x float> noundef nofpclass(nan inf) %meshHigh) local_unnamed_addr #2 {
entry:
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %meshHigh, %meshLow
  %0 = extractelement <4 x i32> %header, i64 0
  %and = and i32 %0, 65535
  %conv = uitofp nneg i32 %and to float
  %vecinit = insertelement <3 x float> poison, float %conv, i64 0
  %shr = lshr i32 %0, 16
  %conv1 = uitofp nneg i32 %shr to float
  %vecinit2 = insertelement <3 x float> %vecinit, float %conv1, i64 1
  %1 = extractelement <4 x i32> %header, i64 1
  %and3 = and i32 %1, 65535
  %conv4 = uitofp nneg i32 %and3 to float
  %vecinit5 = insertelement <3 x float> %vecinit2, float %conv4, i64 2
  %div = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub, splat (float 0x3EF0001000000000)
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div, %vecinit5
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %meshLow
  %vecinit16 = shufflevector <3 x float> %add, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %shr17 = lshr i32 %1, 16
  %hlsl.f16tof32 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.legacyf16tof32.i32(i32 %shr17)
  %vecinit18 = insertelement <4 x float> %vecinit16, float %hlsl.f16tof32, i64 3
  store <4 x float> %vecinit18, ptr %agg.result, align 1, !tbaa !8
  %2 = extractelement <4 x i32> %header, i64 2
  %shl.i59 = shl i32 %2, 24
  %shr.i60 = ashr exact i32 %shl.i59, 24
  %conv.i61 = sitofp i32 %shr.i60 to float
  %div.i62 = fmul reassoc nnan ninf nsz arcp afn float %conv.i61, 0x3F80204080000000
  %elt.max.i63 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i62, float -1.000000e+00)
  %shl.i54 = shl i32 %2, 16
  %shr.i55 = ashr i32 %shl.i54, 24
  %conv.i56 = sitofp i32 %shr.i55 to float
  %div.i57 = fmul reassoc nnan ninf nsz arcp afn float %conv.i56, 0x3F80204080000000
  %elt.max.i58 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i57, float -1.000000e+00)
  %shl.i = shl i32 %2, 8
  %shr.i50 = ashr i32 %shl.i, 24
  %conv.i51 = sitofp i32 %shr.i50 to float
  %div.i52 = fmul reassoc nnan ninf nsz arcp afn float %conv.i51, 0x3F80204080000000
  %elt.max.i53 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i52, float -1.000000e+00)
  %shr.i = ashr i32 %2, 24
  %conv.i = sitofp i32 %shr.i to float
  %div.i = fmul reassoc nnan ninf nsz arcp afn float %conv.i, 0x3F80204080000000
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %div.i, float -1.000000e+00)
  %vecinit22 = insertelement <4 x float> poison, float %elt.max.i63, i64 0
  %vecinit23 = insertelement <4 x float> %vecinit22, float %elt.max.i58, i64 1
  %vecinit24 = insertelement <4 x float> %vecinit23, float %elt.max.i53, i64 2
  %vecinit25 = insertelement <4 x float> %vecinit24, float %elt.max.i, i64 3
  %cone = getelementptr inbounds nuw i8, ptr %agg.result, i32 16
  store <4 x float> %vecinit25, ptr %cone, align 1, !tbaa !8
  %vertexOffset26 = getelementptr inbounds nuw i8, ptr %agg.result, i32 32
  store i32 %vertexOffset, ptr %vertexOffset26, align 1, !tbaa !9
  %3 = extractelement <4 x i32> %header, i64 3
  %and27 = and i32 %3, 63
  %add28 = add nuw nsw i32 %and27, 1
  %vertexCount = getelementptr inbounds nuw i8, ptr %agg.result, i32 36
  store i32 %add28, ptr %vertexCount, align 1, !tbaa !11
  %shr29 = lshr i32 %3, 6
  %and30 = and i32 %shr29, 127
  %add31 = add nuw nsw i32 %and30, 1
  %triangleCount = getelementptr inbounds nuw i8, ptr %agg.result, i32 40
  store i32 %add31, ptr %triangleCount, align 1, !tbaa !12
  %shr32 = lshr i32 %3, 13
  %material = getelementptr inbounds nuw i8, ptr %agg.result, i32 44
  store i32 %shr32, ptr %material, align 1, !tbaa !13
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.legacyf16tof32.i32(i32) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef <3 x i32> @_Z15triangleIndicesA12_jjj(ptr noundef readonly byval([12 x i32]) align 4 captures(none) %words, i32 noundef %primitive, i32 noundef %vertexOffset) local_unnamed_addr #4 {
entry:
  %rem = and i32 %primitive, 15
  %mul = mul nuw nsw i32 %rem, 3
  %div8 = lshr i32 %mul, 2
  %arrayidx = getelementptr inbounds nuw i32, ptr %words, i32 %div8
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %rem1 = mul nuw nsw i32 %rem, 24
  %mul2 = and i32 %rem1, 24
  %shr = lshr i32 %0, %mul2
  %and = and i32 %shr, 255
  %add3 = add i32 %and, %vertexOffset
  %indices.0.vec.insert = insertelement <3 x i32> poison, i32 %add3, i64 0
  %add.1 = add nuw nsw i32 %mul, 1
  %div8.1 = lshr i32 %add.1, 2
  %arrayidx.1 = getelementptr inbounds nuw i32, ptr %words, i32 %div8.1
  %1 = load i32, ptr %arrayidx.1, align 4, !tbaa !4
  %rem1.1 = shl nuw nsw i32 %add.1, 3
  %mul2.1 = and i32 %rem1.1, 24
  %shr.1 = lshr i32 %1, %mul2.1
  %and.1 = and i32 %shr.1, 255
  %add3.1 = add i32 %and.1, %vertexOffset
  %indices.4.vec.insert = insertelement <3 x i32> %indices.0.vec.insert, i32 %add3.1, i64 1
  %add.2 = add nuw nsw i32 %mul, 2
  %div8.2 = lshr i32 %add.2, 2
  %arrayidx.2 = getelementptr inbounds nuw i32, ptr %words, i32 %div8.2
  %2 = load i32, ptr %arrayidx.2, align 4, !tbaa !4
  %rem1.2 = shl nuw nsw i32 %add.2, 3
  %mul2.2 = and i32 %rem1.2, 24
  %shr.2 = lshr i32 %2, %mul2.2
  %and.2 = and i32 %shr.2, 255
  %add3.2 = add i32 %and.2, %vertexOffset
  %indices.8.vec.insert = insertelement <3 x i32> %indices.4.vec.insert, i32 %add3.2, i64 2
  ret <3 x i32> %indices.8.vec.insert
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef i1 @_Z12wantsMeshlet7MeshletDv4_fDv2_fDv3_fff(ptr noundef readonly byval(%struct.Meshlet) align 1 captures(none) %m, <4 x float> noundef nofpclass(nan inf) %parentSphere, <2 x float> noundef nofpclass(nan inf) %errors, <3 x float> noundef nofpclass(nan inf) %eye, float noundef nofpclass(nan inf) %nearPlane, float noundef nofpclass(nan inf) %pixelsPerUnit) local_unnamed_addr #4 {
entry:
  %0 = load <4 x float>, ptr %m, align 1, !tbaa !8
  %1 = extractelement <2 x float> %errors, i64 0
  %mul.i16 = fmul reassoc nnan ninf nsz arcp afn float %pixelsPerUnit, %1
  %2 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub.i21 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %2, %eye
  %hlsl.dot.i25 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i21, <3 x float> nofpclass(nan inf) %sub.i21)
  %3 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i25)
  %4 = extractelement <4 x float> %0, i64 3
  %sub.i18 = fsub reassoc nnan ninf nsz arcp afn float %3, %4
  %elt.max.i19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub.i18, float nofpclass(nan inf) %nearPlane)
  %div.i20 = fdiv reassoc nnan ninf nsz arcp afn float %mul.i16, %elt.max.i19
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %div.i20, 1.000000e+00
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %entry
  %5 = extractelement <2 x float> %errors, i64 1
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %pixelsPerUnit, %5
  %6 = shufflevector <4 x float> %parentSphere, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub.i23 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %6, %eye
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub.i23, <3 x float> nofpclass(nan inf) %sub.i23)
  %7 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %8 = extractelement <4 x float> %parentSphere, i64 3
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float %7, %8
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub.i, float nofpclass(nan inf) %nearPlane)
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %mul.i, %elt.max.i
  %cmp2 = fcmp reassoc nnan ninf nsz arcp afn ugt float %div.i, 1.000000e+00
  br i1 %cmp2, label %if.end4, label %return

if.end4:                                          ; preds = %if.end
  %cone = getelementptr inbounds nuw i8, ptr %m, i32 16
  %9 = load <4 x float>, ptr %cone, align 1
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub.i21, <3 x float> %10)
  %11 = extractelement <4 x float> %9, i64 3
  %mul = fmul reassoc nnan ninf nsz arcp afn float %11, %3
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul, %4
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn olt float %hlsl.dot, %add
  br label %return

return:                                           ; preds = %if.end, %entry, %if.end4
  %retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0. = phi i1 [ %cmp9, %if.end4 ], [ false, %entry ], [ false, %if.end ]
  ret i1 %retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0.
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef i1 @_Z13wantsTriangleA3_Dv4_fDv2_fb(ptr noundef readonly byval([3 x <4 x float>]) align 16 captures(none) %corners, <2 x float> noundef nofpclass(nan inf) %viewport, i1 noundef %twoSided) local_unnamed_addr #4 {
entry:
  %0 = getelementptr inbounds nuw i8, ptr %corners, i32 12
  %1 = load float, ptr %0, align 4
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn ole float %1, 0.000000e+00
  %inc = zext i1 %cmp1 to i32
  %2 = getelementptr inbounds nuw i8, ptr %corners, i32 28
  %3 = load float, ptr %2, align 4
  %cmp1.1 = fcmp reassoc nnan ninf nsz arcp afn ole float %3, 0.000000e+00
  %inc.1 = zext i1 %cmp1.1 to i32
  %behind.1.1 = add nuw nsw i32 %inc, %inc.1
  %4 = getelementptr inbounds nuw i8, ptr %corners, i32 44
  %5 = load float, ptr %4, align 4
  %cmp1.2 = fcmp reassoc nnan ninf nsz arcp afn ole float %5, 0.000000e+00
  %inc.2 = zext i1 %cmp1.2 to i32
  %behind.1.2 = add nuw nsw i32 %behind.1.1, %inc.2
  %cmp3.not = icmp eq i32 %behind.1.2, 0
  br i1 %cmp3.not, label %if.end6, label %if.then4

if.then4:                                         ; preds = %entry
  %cmp5 = icmp samesign ult i32 %behind.1.2, 3
  br label %cleanup47

if.end6:                                          ; preds = %entry
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %corners, i32 32
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %corners, i32 16
  %6 = load <4 x float>, ptr %corners, align 16
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %splat.splat = shufflevector <4 x float> %6, <4 x float> poison, <2 x i32> <i32 3, i32 3>
  %8 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %7, splat (float 5.000000e-01)
  %mul = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %8, %splat.splat
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, splat (float 5.000000e-01)
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add, %viewport
  %9 = load <4 x float>, ptr %arrayidx.1, align 16
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %splat.splat.1 = shufflevector <4 x float> %9, <4 x float> poison, <2 x i32> <i32 3, i32 3>
  %11 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %10, splat (float 5.000000e-01)
  %mul.1 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %11, %splat.splat.1
  %add.1 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.1, splat (float 5.000000e-01)
  %mul13.1 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add.1, %viewport
  %12 = load <4 x float>, ptr %arrayidx.2, align 16
  %13 = shufflevector <4 x float> %12, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %splat.splat.2 = shufflevector <4 x float> %12, <4 x float> poison, <2 x i32> <i32 3, i32 3>
  %14 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %13, splat (float 5.000000e-01)
  %mul.2 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %14, %splat.splat.2
  %add.2 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.2, splat (float 5.000000e-01)
  %mul13.2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add.2, %viewport
  %foldExtExtBinop = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul13.1, %mul13
  %foldExtExtBinop79 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul13.2, %mul13
  %shift = shufflevector <2 x float> %foldExtExtBinop79, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop81 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %shift, %foldExtExtBinop
  %foldExtExtBinop83 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul13.1, %mul13
  %foldExtExtBinop85 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %mul13.2, %mul13
  %shift87 = shufflevector <2 x float> %foldExtExtBinop83, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %foldExtExtBinop88 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %foldExtExtBinop85, %shift87
  %foldExtExtBinop90 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %foldExtExtBinop81, %foldExtExtBinop88
  %sub5.i = extractelement <2 x float> %foldExtExtBinop90, i64 0
  %cmp21 = fcmp reassoc nnan ninf nsz arcp afn une float %sub5.i, 0.000000e+00
  %cmp22 = fcmp reassoc nnan ninf nsz arcp afn uge float %sub5.i, 0.000000e+00
  %or.cond.not = select i1 %twoSided, i1 true, i1 %cmp22
  %or.cond = select i1 %cmp21, i1 %or.cond.not, i1 false
  br i1 %or.cond, label %if.end24, label %cleanup47

if.end24:                                         ; preds = %if.end6
  %elt.min = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %mul13.1, <2 x float> %mul13.2)
  %elt.min28 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %mul13, <2 x float> %elt.min)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %mul13.1, <2 x float> %mul13.2)
  %elt.max32 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %mul13, <2 x float> %elt.max)
  %15 = extractelement <2 x float> %elt.max32, i64 0
  %cmp33 = fcmp reassoc nnan ninf nsz arcp afn olt float %15, 0.000000e+00
  %16 = extractelement <2 x float> %elt.max32, i64 1
  %cmp35 = fcmp reassoc nnan ninf nsz arcp afn olt float %16, 0.000000e+00
  %or.cond49 = select i1 %cmp33, i1 true, i1 %cmp35
  br i1 %or.cond49, label %cleanup47, label %lor.lhs.false36

lor.lhs.false36:                                  ; preds = %if.end24
  %17 = extractelement <2 x float> %elt.min28, i64 0
  %18 = fcmp ogt <2 x float> %elt.min28, %viewport
  %cmp37 = extractelement <2 x i1> %18, i64 0
  br i1 %cmp37, label %cleanup47, label %lor.lhs.false38

lor.lhs.false38:                                  ; preds = %lor.lhs.false36
  %19 = fcmp ogt <2 x float> %elt.min28, %viewport
  %cmp39 = extractelement <2 x i1> %19, i64 1
  br i1 %cmp39, label %cleanup47, label %if.end41

if.end41:                                         ; preds = %lor.lhs.false38
  %20 = extractelement <2 x float> %elt.min28, i64 1
  %21 = tail call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %17)
  %22 = tail call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %15)
  %cmp42 = fcmp reassoc nnan ninf nsz arcp afn une float %21, %22
  %23 = tail call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %20)
  %24 = tail call reassoc nnan ninf nsz arcp afn float @llvm.roundeven.f32(float %16)
  %cmp43 = fcmp reassoc nnan ninf nsz arcp afn une float %23, %24
  %25 = select i1 %cmp42, i1 %cmp43, i1 false
  br label %cleanup47

cleanup47:                                        ; preds = %if.end6, %if.end24, %lor.lhs.false36, %lor.lhs.false38, %if.end41, %if.then4
  %retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0. = phi i1 [ %cmp5, %if.then4 ], [ false, %if.end6 ], [ %25, %if.end41 ], [ false, %lor.lhs.false38 ], [ false, %lor.lhs.false36 ], [ false, %if.end24 ]
  ret i1 %retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0.retval.sroa.0.0.
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.roundeven.f32(float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define void @_Z12barycentricsA3_Dv4_fDv2_fS1_(ptr dead_on_unwind noalias writable writeonly sret(%struct.Barycentrics) align 1 captures(none) initializes((0, 48)) %agg.result, ptr noundef readonly byval([3 x <4 x float>]) align 16 captures(none) %corners, <2 x float> noundef nofpclass(nan inf) %pixel, <2 x float> noundef nofpclass(nan inf) %viewport) local_unnamed_addr #5 {
entry:
  %0 = load <4 x float>, ptr %corners, align 16
  %arrayidx1 = getelementptr inbounds nuw i8, ptr %corners, i32 16
  %1 = load <4 x float>, ptr %arrayidx1, align 16
  %vecinit2 = shufflevector <4 x float> %0, <4 x float> %1, <3 x i32> <i32 3, i32 7, i32 poison>
  %arrayidx3 = getelementptr inbounds nuw i8, ptr %corners, i32 32
  %2 = load <4 x float>, ptr %arrayidx3, align 16
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 3, i32 poison, i32 poison>
  %vecinit4 = shufflevector <3 x float> %vecinit2, <3 x float> %3, <3 x i32> <i32 0, i32 1, i32 3>
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %vecinit4
  %4 = shufflevector <4 x float> %0, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %splat.splat = shufflevector <3 x float> %div, <3 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %4
  %5 = shufflevector <4 x float> %1, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %splat.splat8 = shufflevector <3 x float> %div, <3 x float> poison, <2 x i32> <i32 1, i32 1>
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat8, %5
  %6 = shufflevector <4 x float> %2, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %splat.splat12 = shufflevector <3 x float> %div, <3 x float> poison, <2 x i32> <i32 2, i32 2>
  %mul13 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat12, %6
  %div14 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> splat (float 2.000000e+00), %viewport
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %pixel, splat (float 5.000000e-01)
  %mul15 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div14, %add
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul15, splat (float -1.000000e+00)
  %7 = extractelement <2 x float> %mul13, i64 0
  %8 = extractelement <2 x float> %mul9, i64 0
  %sub.i21.i103 = fsub reassoc nnan ninf nsz arcp afn float %7, %8
  %9 = extractelement <2 x float> %sub, i64 1
  %10 = extractelement <2 x float> %mul9, i64 1
  %sub1.i22.i104 = fsub reassoc nnan ninf nsz arcp afn float %9, %10
  %mul.i23.i105 = fmul reassoc nnan ninf nsz arcp afn float %sub.i21.i103, %sub1.i22.i104
  %11 = extractelement <2 x float> %mul13, i64 1
  %sub2.i24.i106 = fsub reassoc nnan ninf nsz arcp afn float %11, %10
  %12 = extractelement <2 x float> %sub, i64 0
  %sub3.i25.i107 = fsub reassoc nnan ninf nsz arcp afn float %12, %8
  %mul4.i26.i108 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i24.i106, %sub3.i25.i107
  %sub5.i27.i109 = fsub reassoc nnan ninf nsz arcp afn float %mul.i23.i105, %mul4.i26.i108
  %13 = extractelement <2 x float> %mul, i64 0
  %sub.i14.i110 = fsub reassoc nnan ninf nsz arcp afn float %13, %7
  %sub1.i15.i111 = fsub reassoc nnan ninf nsz arcp afn float %9, %11
  %mul.i16.i112 = fmul reassoc nnan ninf nsz arcp afn float %sub.i14.i110, %sub1.i15.i111
  %14 = extractelement <2 x float> %mul, i64 1
  %sub2.i17.i113 = fsub reassoc nnan ninf nsz arcp afn float %14, %11
  %sub3.i18.i114 = fsub reassoc nnan ninf nsz arcp afn float %12, %7
  %mul4.i19.i115 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i17.i113, %sub3.i18.i114
  %sub5.i20.i116 = fsub reassoc nnan ninf nsz arcp afn float %mul.i16.i112, %mul4.i19.i115
  %sub.i.i117 = fsub reassoc nnan ninf nsz arcp afn float %8, %13
  %sub1.i.i118 = fsub reassoc nnan ninf nsz arcp afn float %9, %14
  %mul.i.i119 = fmul reassoc nnan ninf nsz arcp afn float %sub.i.i117, %sub1.i.i118
  %sub2.i.i120 = fsub reassoc nnan ninf nsz arcp afn float %10, %14
  %sub3.i.i121 = fsub reassoc nnan ninf nsz arcp afn float %12, %13
  %mul4.i.i122 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i.i120, %sub3.i.i121
  %sub5.i.i123 = fsub reassoc nnan ninf nsz arcp afn float %mul.i.i119, %mul4.i.i122
  %vecinit.i124 = insertelement <3 x float> poison, float %sub5.i27.i109, i64 0
  %vecinit3.i125 = insertelement <3 x float> %vecinit.i124, float %sub5.i20.i116, i64 1
  %vecinit4.i126 = insertelement <3 x float> %vecinit3.i125, float %sub5.i.i123, i64 2
  %mul.i127 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i126, %div
  %shift = shufflevector <3 x float> %mul.i127, <3 x float> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %foldExtExtBinop = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul.i127, %shift
  %15 = shufflevector <3 x float> %foldExtExtBinop, <3 x float> poison, <3 x i32> zeroinitializer
  %16 = shufflevector <3 x float> %mul.i127, <3 x float> poison, <3 x i32> <i32 2, i32 2, i32 2>
  %splat.splat.i131 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %15, %16
  %div.i132 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul.i127, %splat.splat.i131
  %17 = shufflevector <3 x float> %div.i132, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit2169 = insertelement <4 x float> %17, float 0.000000e+00, i64 3
  store <4 x float> %vecinit2169, ptr %agg.result, align 1, !tbaa !8
  %vecinit23 = insertelement <2 x float> %div14, float 0.000000e+00, i64 1
  %add24 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %sub, %vecinit23
  %18 = extractelement <2 x float> %add24, i64 1
  %sub1.i22.i74 = fsub reassoc nnan ninf nsz arcp afn float %18, %10
  %mul.i23.i75 = fmul reassoc nnan ninf nsz arcp afn float %sub.i21.i103, %sub1.i22.i74
  %19 = extractelement <2 x float> %add24, i64 0
  %sub3.i25.i77 = fsub reassoc nnan ninf nsz arcp afn float %19, %8
  %mul4.i26.i78 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i24.i106, %sub3.i25.i77
  %sub5.i27.i79 = fsub reassoc nnan ninf nsz arcp afn float %mul.i23.i75, %mul4.i26.i78
  %sub1.i15.i81 = fsub reassoc nnan ninf nsz arcp afn float %18, %11
  %mul.i16.i82 = fmul reassoc nnan ninf nsz arcp afn float %sub.i14.i110, %sub1.i15.i81
  %sub3.i18.i84 = fsub reassoc nnan ninf nsz arcp afn float %19, %7
  %mul4.i19.i85 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i17.i113, %sub3.i18.i84
  %sub5.i20.i86 = fsub reassoc nnan ninf nsz arcp afn float %mul.i16.i82, %mul4.i19.i85
  %sub1.i.i88 = fsub reassoc nnan ninf nsz arcp afn float %18, %14
  %mul.i.i89 = fmul reassoc nnan ninf nsz arcp afn float %sub.i.i117, %sub1.i.i88
  %sub3.i.i91 = fsub reassoc nnan ninf nsz arcp afn float %19, %13
  %mul4.i.i92 = fmul reassoc nnan ninf nsz arcp afn float %sub2.i.i120, %sub3.i.i91
  %sub5.i.i93 = fsub reassoc nnan ninf nsz arcp afn float %mul.i.i89, %mul4.i.i92
  %vecinit.i94 = insertelement <3 x float> poison, float %sub5.i27.i79, i64 0
  %vecinit3.i95 = insertelement <3 x float> %vecinit.i94, float %sub5.i20.i86, i64 1
  %vecinit4.i96 = insertelement <3 x float> %vecinit3.i95, float %sub5.i.i93, i64 2
  %mul.i97 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i96, %div
  %shift137 = shufflevector <3 x float> %mul.i97, <3 x float> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %foldExtExtBinop138 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul.i97, %shift137
  %20 = shufflevector <3 x float> %foldExtExtBinop138, <3 x float> poison, <3 x i32> zeroinitializer
  %21 = shufflevector <3 x float> %mul.i97, <3 x float> poison, <3 x i32> <i32 2, i32 2, i32 2>
  %splat.splat.i101 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %20, %21
  %div.i102 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul.i97, %splat.splat.i101
  %sub26 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div.i102, %div.i132
  %22 = shufflevector <3 x float> %sub26, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit3570 = insertelement <4 x float> %22, float 0.000000e+00, i64 3
  %dx = getelementptr inbounds nuw i8, ptr %agg.result, i32 16
  store <4 x float> %vecinit3570, ptr %dx, align 1, !tbaa !8
  %vecinit3671 = insertelement <2 x float> %div14, float 0.000000e+00, i64 0
  %add37 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %sub, %vecinit3671
  %23 = extractelement <2 x float> %add37, i64 1
  %sub1.i22.i = fsub reassoc nnan ninf nsz arcp afn float %23, %10
  %mul.i23.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i21.i103, %sub1.i22.i
  %24 = extractelement <2 x float> %add37, i64 0
  %sub3.i25.i = fsub reassoc nnan ninf nsz arcp afn float %24, %8
  %mul4.i26.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i24.i106, %sub3.i25.i
  %sub5.i27.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i23.i, %mul4.i26.i
  %sub1.i15.i = fsub reassoc nnan ninf nsz arcp afn float %23, %11
  %mul.i16.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i14.i110, %sub1.i15.i
  %sub3.i18.i = fsub reassoc nnan ninf nsz arcp afn float %24, %7
  %mul4.i19.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i17.i113, %sub3.i18.i
  %sub5.i20.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i16.i, %mul4.i19.i
  %sub1.i.i = fsub reassoc nnan ninf nsz arcp afn float %23, %14
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn float %sub.i.i117, %sub1.i.i
  %sub3.i.i = fsub reassoc nnan ninf nsz arcp afn float %24, %13
  %mul4.i.i = fmul reassoc nnan ninf nsz arcp afn float %sub2.i.i120, %sub3.i.i
  %sub5.i.i = fsub reassoc nnan ninf nsz arcp afn float %mul.i.i, %mul4.i.i
  %vecinit.i = insertelement <3 x float> poison, float %sub5.i27.i, i64 0
  %vecinit3.i = insertelement <3 x float> %vecinit.i, float %sub5.i20.i, i64 1
  %vecinit4.i = insertelement <3 x float> %vecinit3.i, float %sub5.i.i, i64 2
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %vecinit4.i, %div
  %shift143 = shufflevector <3 x float> %mul.i, <3 x float> poison, <3 x i32> <i32 1, i32 poison, i32 poison>
  %foldExtExtBinop144 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul.i, %shift143
  %25 = shufflevector <3 x float> %foldExtExtBinop144, <3 x float> poison, <3 x i32> zeroinitializer
  %26 = shufflevector <3 x float> %mul.i, <3 x float> poison, <3 x i32> <i32 2, i32 2, i32 2>
  %splat.splat.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %25, %26
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul.i, %splat.splat.i
  %sub39 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %div.i, %div.i132
  %27 = shufflevector <3 x float> %sub39, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit4972 = insertelement <4 x float> %27, float 0.000000e+00, i64 3
  %dy = getelementptr inbounds nuw i8, ptr %agg.result, i32 32
  store <4 x float> %vecinit4972, ptr %dy, align 1, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!9 = !{!10, !5, i64 32}
!10 = !{!"_ZTS7Meshlet", !6, i64 0, !6, i64 16, !5, i64 32, !5, i64 36, !5, i64 40, !5, i64 44}
!11 = !{!10, !5, i64 36}
!12 = !{!10, !5, i64 40}
!13 = !{!10, !5, i64 44}
