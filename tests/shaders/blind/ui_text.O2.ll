; ModuleID = 'blind/ui_text.hlsl'
source_filename = "blind/ui_text.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.GlyphVertex = type { <2 x float>, <2 x float>, <4 x float> }
%struct.Panel = type { <4 x float>, <4 x float>, <4 x float>, <4 x float>, float, float, <2 x float> }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z12unpackColourj(i32 noundef %c) local_unnamed_addr #0 {
entry:
  %and = and i32 %c, 255
  %conv = uitofp nneg i32 %and to float
  %vecinit = insertelement <4 x float> poison, float %conv, i64 0
  %shr = lshr i32 %c, 8
  %and1 = and i32 %shr, 255
  %conv2 = uitofp nneg i32 %and1 to float
  %vecinit3 = insertelement <4 x float> %vecinit, float %conv2, i64 1
  %shr4 = lshr i32 %c, 16
  %and5 = and i32 %shr4, 255
  %conv6 = uitofp nneg i32 %and5 to float
  %vecinit7 = insertelement <4 x float> %vecinit3, float %conv6, i64 2
  %shr8 = lshr i32 %c, 24
  %conv9 = uitofp nneg i32 %shr8 to float
  %vecinit10 = insertelement <4 x float> %vecinit7, float %conv9, i64 3
  %div = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10, splat (float 0x3F70101020000000)
  ret <4 x float> %div
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z11premultiplyDv4_f(<4 x float> noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %0 = shufflevector <4 x float> %c, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 poison>
  %vecinit12 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %c, %0
  %vecinit13 = shufflevector <4 x float> %vecinit12, <4 x float> %c, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  ret <4 x float> %vecinit13
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <4 x float> @_Z4overDv4_fS_(<4 x float> noundef nofpclass(nan inf) %top, <4 x float> noundef nofpclass(nan inf) %bottom) local_unnamed_addr #0 {
entry:
  %0 = extractelement <4 x float> %top, i64 3
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %0
  %splat.splatinsert = insertelement <4 x float> poison, float %sub, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %bottom
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul, %top
  ret <4 x float> %add
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z6medianDv3_f(<3 x float> noundef nofpclass(nan inf) %v) local_unnamed_addr #0 {
entry:
  %0 = extractelement <3 x float> %v, i64 0
  %1 = extractelement <3 x float> %v, i64 1
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %0, float %1)
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %0, float %1)
  %2 = extractelement <3 x float> %v, i64 2
  %elt.min1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max, float %2)
  %elt.max2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.min, float %elt.min1)
  ret float %elt.max2
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z11roundedRectDv2_fS_Dv4_f(<2 x float> noundef nofpclass(nan inf) %p, <2 x float> noundef nofpclass(nan inf) %halfSize, <4 x float> noundef nofpclass(nan inf) %radii) local_unnamed_addr #0 {
entry:
  %0 = extractelement <2 x float> %p, i64 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %0, 0.000000e+00
  %1 = shufflevector <4 x float> %radii, <4 x float> poison, <2 x i32> <i32 0, i32 3>
  %2 = shufflevector <4 x float> %radii, <4 x float> poison, <2 x i32> <i32 1, i32 2>
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, <2 x float> %1, <2 x float> %2
  %3 = extractelement <2 x float> %p, i64 1
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn olt float %3, 0.000000e+00
  %4 = extractelement <2 x float> %cond, i64 0
  %5 = extractelement <2 x float> %cond, i64 1
  %cond5 = select reassoc nnan ninf nsz arcp afn i1 %cmp1, float %4, float %5
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %p)
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.abs, %halfSize
  %splat.splatinsert = insertelement <2 x float> poison, float %cond5, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %sub
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.maxnum.v2f32(<2 x float> nofpclass(nan inf) %add, <2 x float> zeroinitializer)
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %elt.max.i, <2 x float> nofpclass(nan inf) %elt.max.i)
  %6 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %7 = extractelement <2 x float> %add, i64 0
  %8 = extractelement <2 x float> %add, i64 1
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %7, float %8)
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max, float 0.000000e+00)
  %add7 = fsub reassoc nnan ninf nsz arcp afn float %elt.min, %cond5
  %sub8 = fadd reassoc nnan ninf nsz arcp afn float %add7, %6
  ret float %sub8
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <2 x float> @_Z11penPositionA8_jjA96_ffff(ptr noundef readonly byval([8 x i32]) align 4 captures(none) %text, i32 noundef %index, ptr noundef readonly byval([96 x float]) align 4 captures(none) %advances, float noundef nofpclass(nan inf) %lineHeight, float noundef nofpclass(nan inf) %wrapWidth, float noundef nofpclass(nan inf) %tabWidth) local_unnamed_addr #2 {
entry:
  %elt.min = tail call i32 @llvm.umin.i32(i32 %index, i32 32)
  %cmp44.not = icmp eq i32 %index, 0
  br i1 %cmp44.not, label %cleanup20, label %for.body.preheader

for.body.preheader:                               ; preds = %entry
  %0 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %tabWidth
  br label %for.body

for.body:                                         ; preds = %for.body.preheader, %for.inc
  %pen.046 = phi <2 x float> [ %pen.3.ph, %for.inc ], [ zeroinitializer, %for.body.preheader ]
  %i.045 = phi i32 [ %inc, %for.inc ], [ 0, %for.body.preheader ]
  %div39 = lshr i32 %i.045, 2
  %arrayidx = getelementptr inbounds nuw i32, ptr %text, i32 %div39
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %rem = shl nuw nsw i32 %i.045, 3
  %mul = and i32 %rem, 24
  %shr = lshr i32 %1, %mul
  %and = and i32 %shr, 255
  %trunc = trunc i32 %shr to i8
  switch i8 %trunc, label %if.else [
    i8 0, label %cleanup20
    i8 9, label %if.end12.thread
  ]

if.end12.thread:                                  ; preds = %for.body
  %2 = extractelement <2 x float> %pen.046, i64 0
  %3 = fmul reassoc nnan ninf nsz arcp afn float %2, %0
  %4 = tail call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %3)
  %add = fadd reassoc nnan ninf nsz arcp afn float %4, 1.000000e+00
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %add, %tabWidth
  %pen.0.vec.insert = insertelement <2 x float> %pen.046, float %mul5, i64 0
  br label %for.inc

if.else:                                          ; preds = %for.body
  %5 = add nsw i32 %and, -32
  %or.cond = icmp ult i32 %5, 96
  br i1 %or.cond, label %if.then8, label %if.end12

if.then8:                                         ; preds = %if.else
  %6 = getelementptr float, ptr %advances, i32 %and
  %arrayidx9 = getelementptr i8, ptr %6, i32 -128
  %7 = load float, ptr %arrayidx9, align 4, !tbaa !8
  %8 = extractelement <2 x float> %pen.046, i64 0
  %add10 = fadd reassoc nnan ninf nsz arcp afn float %7, %8
  %pen.0.vec.insert37 = insertelement <2 x float> %pen.046, float %add10, i64 0
  br label %if.end12

if.end12:                                         ; preds = %if.else, %if.then8
  %pen.1 = phi nsz <2 x float> [ %pen.046, %if.else ], [ %pen.0.vec.insert37, %if.then8 ]
  switch i8 %trunc, label %for.inc [
    i8 10, label %if.then17
    i8 32, label %land.lhs.true15
  ]

land.lhs.true15:                                  ; preds = %if.end12
  %9 = extractelement <2 x float> %pen.1, i64 0
  %cmp16 = fcmp reassoc nnan ninf nsz arcp afn ogt float %9, %wrapWidth
  br i1 %cmp16, label %if.then17, label %for.inc

if.then17:                                        ; preds = %if.end12, %land.lhs.true15
  %10 = extractelement <2 x float> %pen.1, i64 1
  %add18 = fadd reassoc nnan ninf nsz arcp afn float %10, %lineHeight
  %vecinit = insertelement <2 x float> <float 0.000000e+00, float poison>, float %add18, i64 1
  br label %for.inc

for.inc:                                          ; preds = %if.end12.thread, %land.lhs.true15, %if.then17, %if.end12
  %pen.3.ph = phi <2 x float> [ %pen.0.vec.insert, %if.end12.thread ], [ %pen.1, %if.end12 ], [ %pen.1, %land.lhs.true15 ], [ %vecinit, %if.then17 ]
  %inc = add nuw nsw i32 %i.045, 1
  %exitcond.not = icmp eq i32 %inc, %elt.min
  br i1 %exitcond.not, label %cleanup20, label %for.body, !llvm.loop !10

cleanup20:                                        ; preds = %for.inc, %for.body, %entry
  %pen.0.lcssa = phi <2 x float> [ zeroinitializer, %entry ], [ %pen.046, %for.body ], [ %pen.3.ph, %for.inc ]
  ret <2 x float> %pen.0.lcssa
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define void @_Z11glyphVertexjDv2_fDv3_jffS_S_(ptr dead_on_unwind noalias writable writeonly sret(%struct.GlyphVertex) align 1 captures(none) initializes((0, 32)) %agg.result, i32 noundef %vertex, <2 x float> noundef nofpclass(nan inf) %pen, <3 x i32> noundef %glyph, float noundef nofpclass(nan inf) %scale, float noundef nofpclass(nan inf) %slant, <2 x float> noundef nofpclass(nan inf) %atlasSize, <2 x float> noundef nofpclass(nan inf) %viewport) local_unnamed_addr #3 {
entry:
  %and = and i32 %vertex, 1
  %conv = uitofp nneg i32 %and to float
  %vecinit = insertelement <2 x float> poison, float %conv, i64 0
  %shr = lshr i32 %vertex, 1
  %and1 = and i32 %shr, 1
  %conv2 = uitofp nneg i32 %and1 to float
  %vecinit3 = insertelement <2 x float> %vecinit, float %conv2, i64 1
  %0 = extractelement <3 x i32> %glyph, i64 0
  %and4 = and i32 %0, 65535
  %conv5 = uitofp nneg i32 %and4 to float
  %vecinit6 = insertelement <2 x float> poison, float %conv5, i64 0
  %shr7 = lshr i32 %0, 16
  %conv8 = uitofp nneg i32 %shr7 to float
  %vecinit9 = insertelement <2 x float> %vecinit6, float %conv8, i64 1
  %1 = extractelement <3 x i32> %glyph, i64 1
  %and10 = and i32 %1, 255
  %conv11 = uitofp nneg i32 %and10 to float
  %vecinit12 = insertelement <2 x float> poison, float %conv11, i64 0
  %shr13 = lshr i32 %1, 8
  %and14 = and i32 %shr13, 255
  %conv15 = uitofp nneg i32 %and14 to float
  %vecinit16 = insertelement <2 x float> %vecinit12, float %conv15, i64 1
  %shr17 = lshr i32 %1, 16
  %and18 = and i32 %shr17, 255
  %conv19 = uitofp nneg i32 %and18 to float
  %vecinit20 = insertelement <2 x float> poison, float %conv19, i64 0
  %shr21 = lshr i32 %1, 24
  %conv22 = uitofp nneg i32 %shr21 to float
  %vecinit23 = insertelement <2 x float> %vecinit20, float %conv22, i64 1
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %vecinit23, splat (float -1.280000e+02)
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit16, %vecinit3
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %sub, %mul
  %splat.splatinsert = insertelement <2 x float> poison, float %scale, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul24 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add, %splat.splat
  %2 = extractelement <2 x float> %mul24, i64 1
  %mul25 = fmul reassoc nnan ninf nsz arcp afn float %2, %slant
  %3 = extractelement <2 x float> %mul24, i64 0
  %sub26 = fsub reassoc nnan ninf nsz arcp afn float %3, %mul25
  %local.0.vec.insert = insertelement <2 x float> %mul24, float %sub26, i64 0
  %4 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.roundeven.v2f32(<2 x float> %pen)
  %add27 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %local.0.vec.insert, %4
  %5 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add27, <float 2.000000e+00, float -2.000000e+00>
  %mul28 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %5, %viewport
  %add29 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul28, <float -1.000000e+00, float 1.000000e+00>
  store <2 x float> %add29, ptr %agg.result, align 1, !tbaa !12
  %add31 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, %vecinit9
  %div32 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %add31, %atlasSize
  %uv = getelementptr inbounds nuw i8, ptr %agg.result, i32 8
  store <2 x float> %div32, ptr %uv, align 1, !tbaa !12
  %6 = extractelement <3 x i32> %glyph, i64 2
  %and.i = and i32 %6, 255
  %conv.i = uitofp nneg i32 %and.i to float
  %vecinit.i = insertelement <4 x float> poison, float %conv.i, i64 0
  %shr.i = lshr i32 %6, 8
  %and1.i = and i32 %shr.i, 255
  %conv2.i = uitofp nneg i32 %and1.i to float
  %vecinit3.i = insertelement <4 x float> %vecinit.i, float %conv2.i, i64 1
  %shr4.i = lshr i32 %6, 16
  %and5.i = and i32 %shr4.i, 255
  %conv6.i = uitofp nneg i32 %and5.i to float
  %vecinit7.i = insertelement <4 x float> %vecinit3.i, float %conv6.i, i64 2
  %shr8.i = lshr i32 %6, 24
  %conv9.i = uitofp nneg i32 %shr8.i to float
  %vecinit10.i = insertelement <4 x float> %vecinit7.i, float %conv9.i, i64 3
  %div.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i, splat (float 0x3F70101020000000)
  %7 = shufflevector <4 x float> %div.i, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 poison>
  %vecinit12.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %div.i, %7
  %vecinit13.i = shufflevector <4 x float> %vecinit12.i, <4 x float> %div.i, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  %colour = getelementptr inbounds nuw i8, ptr %agg.result, i32 16
  store <4 x float> %vecinit13.i, ptr %colour, align 1, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.roundeven.v2f32(<2 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_Z10shadeGlyphDv3_fffDv4_fS0_f(<3 x float> noundef nofpclass(nan inf) %field, float noundef nofpclass(nan inf) %pixelRange, float noundef nofpclass(nan inf) %boldness, <4 x float> noundef nofpclass(nan inf) %colour, <4 x float> noundef nofpclass(nan inf) %outline, float noundef nofpclass(nan inf) %outlineWidth) local_unnamed_addr #0 {
entry:
  %0 = extractelement <3 x float> %field, i64 0
  %1 = extractelement <3 x float> %field, i64 1
  %elt.min.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %0, float %1)
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %0, float %1)
  %2 = extractelement <3 x float> %field, i64 2
  %elt.min1.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i, float %2)
  %elt.max2.i = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %elt.min.i, float %elt.min1.i)
  %sub = fadd reassoc nnan ninf nsz arcp afn float %boldness, -5.000000e-01
  %add = fadd reassoc nnan ninf nsz arcp afn float %sub, %elt.max2.i
  %mul = fmul reassoc nnan ninf nsz arcp afn float %add, %pixelRange
  %add1 = fadd reassoc nnan ninf nsz arcp afn float %mul, 5.000000e-01
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %add1)
  %splat.splatinsert = insertelement <4 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %colour
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %outlineWidth, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %3 = shufflevector <4 x float> %outline, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 poison>
  %vecinit12.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %outline, %3
  %vecinit13.i = shufflevector <4 x float> %vecinit12.i, <4 x float> %outline, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %add1, %outlineWidth
  %hlsl.saturate6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %add5)
  %4 = extractelement <4 x float> %mul2, i64 3
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %4
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate6, %sub.i
  %5 = insertelement <4 x float> poison, float %.scalar, i64 0
  %6 = shufflevector <4 x float> %5, <4 x float> poison, <4 x i32> zeroinitializer
  %mul.i15 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %6, %vecinit13.i
  %add.i = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul.i15, %mul2
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %result.0 = phi nsz <4 x float> [ %add.i, %if.then ], [ %mul2, %entry ]
  ret <4 x float> %result.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <4 x float> @_Z10shadePanel5PanelDv2_ff(ptr noundef readonly byval(%struct.Panel) align 1 captures(none) %panel, <2 x float> noundef nofpclass(nan inf) %pixel, float noundef nofpclass(nan inf) %opacity) local_unnamed_addr #2 {
entry:
  %0 = load <4 x float>, ptr %panel, align 1
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %1, splat (float 5.000000e-01)
  %2 = fneg reassoc nnan ninf nsz arcp afn <4 x float> %0
  %.neg = shufflevector <4 x float> %2, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %add.neg = fadd reassoc nnan ninf nsz arcp afn <2 x float> %.neg, %pixel
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %add.neg, %mul
  %radii = getelementptr inbounds nuw i8, ptr %panel, i32 16
  %3 = load <4 x float>, ptr %radii, align 1, !tbaa !12
  %4 = extractelement <2 x float> %sub, i64 0
  %cmp.i40 = fcmp reassoc nnan ninf nsz arcp afn olt float %4, 0.000000e+00
  %5 = shufflevector <4 x float> %3, <4 x float> poison, <2 x i32> <i32 0, i32 3>
  %6 = shufflevector <4 x float> %3, <4 x float> poison, <2 x i32> <i32 1, i32 2>
  %cond.i41 = select reassoc nnan ninf nsz arcp afn i1 %cmp.i40, <2 x float> %5, <2 x float> %6
  %7 = extractelement <2 x float> %sub, i64 1
  %cmp1.i42 = fcmp reassoc nnan ninf nsz arcp afn olt float %7, 0.000000e+00
  %8 = extractelement <2 x float> %cond.i41, i64 0
  %9 = extractelement <2 x float> %cond.i41, i64 1
  %cond5.i43 = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i42, float %8, float %9
  %elt.abs.i44 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> nofpclass(nan inf) %sub)
  %sub.i45 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.abs.i44, %mul
  %splat.splatinsert.i46 = insertelement <2 x float> poison, float %cond5.i43, i64 0
  %splat.splat.i47 = shufflevector <2 x float> %splat.splatinsert.i46, <2 x float> poison, <2 x i32> zeroinitializer
  %add.i48 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i47, %sub.i45
  %elt.max.i56 = tail call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.maxnum.v2f32(<2 x float> nofpclass(nan inf) %add.i48, <2 x float> zeroinitializer)
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %elt.max.i56, <2 x float> nofpclass(nan inf) %elt.max.i56)
  %10 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %11 = extractelement <2 x float> %add.i48, i64 0
  %12 = extractelement <2 x float> %add.i48, i64 1
  %elt.max.i51 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %11, float %12)
  %elt.min.i52 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i51, float 0.000000e+00)
  %border = getelementptr inbounds nuw i8, ptr %panel, i32 48
  %13 = load <4 x float>, ptr %border, align 1, !tbaa !12
  %14 = shufflevector <4 x float> %13, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 poison>
  %vecinit12.i32 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %13, %14
  %vecinit13.i33 = shufflevector <4 x float> %vecinit12.i32, <4 x float> %13, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  %fill = getelementptr inbounds nuw i8, ptr %panel, i32 32
  %15 = load <4 x float>, ptr %fill, align 1, !tbaa !12
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 poison>
  %vecinit12.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %15, %16
  %vecinit13.i = shufflevector <4 x float> %vecinit12.i, <4 x float> %15, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  %17 = fadd reassoc nnan ninf nsz arcp afn float %cond5.i43, 5.000000e-01
  %18 = fadd reassoc nnan ninf nsz arcp afn float %10, %elt.min.i52
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float %17, %18
  %borderWidth = getelementptr inbounds nuw i8, ptr %panel, i32 64
  %19 = load float, ptr %borderWidth, align 1, !tbaa !13
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %sub4, %19
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub5)
  %splat.splatinsert.i58 = insertelement <4 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat.i59 = shufflevector <4 x float> %splat.splatinsert.i58, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %vecinit13.i33, <4 x float> nofpclass(nan inf) %vecinit13.i, <4 x float> %splat.splat.i59)
  %hlsl.saturate8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub4)
  %splat.splatinsert = insertelement <4 x float> poison, float %hlsl.saturate8, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %hlsl.lerp.i
  %shadowBlur = getelementptr inbounds nuw i8, ptr %panel, i32 68
  %20 = load float, ptr %shadowBlur, align 1, !tbaa !15
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %20, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %shadowOffset = getelementptr inbounds nuw i8, ptr %panel, i32 72
  %21 = load <2 x float>, ptr %shadowOffset, align 1, !tbaa !12
  %sub10 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %sub, %21
  %22 = extractelement <2 x float> %sub10, i64 0
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn olt float %22, 0.000000e+00
  %cond.i = select reassoc nnan ninf nsz arcp afn i1 %cmp.i, <2 x float> %5, <2 x float> %6
  %23 = extractelement <2 x float> %sub10, i64 1
  %cmp1.i = fcmp reassoc nnan ninf nsz arcp afn olt float %23, 0.000000e+00
  %24 = extractelement <2 x float> %cond.i, i64 0
  %25 = extractelement <2 x float> %cond.i, i64 1
  %cond5.i = select reassoc nnan ninf nsz arcp afn i1 %cmp1.i, float %24, float %25
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> nofpclass(nan inf) %sub10)
  %sub.i36 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.abs.i, %mul
  %splat.splatinsert.i37 = insertelement <2 x float> poison, float %cond5.i, i64 0
  %splat.splat.i38 = shufflevector <2 x float> %splat.splatinsert.i37, <2 x float> poison, <2 x i32> zeroinitializer
  %add.i39 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i38, %sub.i36
  %elt.max.i57 = tail call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.maxnum.v2f32(<2 x float> nofpclass(nan inf) %add.i39, <2 x float> zeroinitializer)
  %hlsl.dot.i55 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %elt.max.i57, <2 x float> nofpclass(nan inf) %elt.max.i57)
  %26 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i55)
  %27 = extractelement <2 x float> %add.i39, i64 0
  %28 = extractelement <2 x float> %add.i39, i64 1
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %27, float %28)
  %elt.min.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i, float 0.000000e+00)
  %add7.i = fadd reassoc nnan ninf nsz arcp afn float %26, %20
  %sub8.i = fsub reassoc nnan ninf nsz arcp afn float %add7.i, %cond5.i
  %sub.i60 = fadd reassoc nnan ninf nsz arcp afn float %sub8.i, %elt.min.i
  %factor = fmul reassoc nnan ninf nsz arcp afn float %20, 2.000000e+00
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i60, %factor
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  %mul.i61 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, %hlsl.saturate.i
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i, 2.000000e+00
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %mul.i61, %sub3.i
  %sub16 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i
  %29 = extractelement <4 x float> %mul9, i64 3
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %29
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %sub16, %sub.i
  %30 = insertelement <4 x float> poison, float %.scalar, i64 0
  %31 = shufflevector <4 x float> %30, <4 x float> poison, <4 x i32> zeroinitializer
  %mul.i35 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %31, <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 5.000000e-01>
  %add.i = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul.i35, %mul9
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %body.0 = phi nsz <4 x float> [ %add.i, %if.then ], [ %mul9, %entry ]
  %splat.splatinsert21 = insertelement <4 x float> poison, float %opacity, i64 0
  %splat.splat22 = shufflevector <4 x float> %splat.splatinsert21, <4 x float> poison, <4 x i32> zeroinitializer
  %mul23 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %body.0, %splat.splat22
  ret <4 x float> %mul23
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef nofpclass(nan inf) <4 x float> @_Z8gradientDv2_fS_S_bA4_jDv4_f(<2 x float> noundef nofpclass(nan inf) %p, <2 x float> noundef nofpclass(nan inf) %from, <2 x float> noundef nofpclass(nan inf) %to, i1 noundef %radial, ptr noundef readonly byval([4 x i32]) align 4 captures(none) %colours, <4 x float> noundef nofpclass(nan inf) %stops) local_unnamed_addr #2 {
entry:
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %to, %from
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %p, %from
  br i1 %radial, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %hlsl.dot.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %sub.i, <2 x float> nofpclass(nan inf) %sub.i)
  %0 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i)
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %sub, <2 x float> nofpclass(nan inf) %sub)
  %1 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %0, %1
  br label %cond.end

cond.false:                                       ; preds = %entry
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub.i, <2 x float> %sub)
  %hlsl.dot3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub, <2 x float> %sub)
  %div4 = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot3
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %div, %cond.true ], [ %div4, %cond.false ]
  %2 = load i32, ptr %colours, align 4, !tbaa !4
  %and.i31 = and i32 %2, 255
  %conv.i32 = uitofp nneg i32 %and.i31 to float
  %vecinit.i33 = insertelement <4 x float> poison, float %conv.i32, i64 0
  %shr.i34 = lshr i32 %2, 8
  %and1.i35 = and i32 %shr.i34, 255
  %conv2.i36 = uitofp nneg i32 %and1.i35 to float
  %vecinit3.i37 = insertelement <4 x float> %vecinit.i33, float %conv2.i36, i64 1
  %shr4.i38 = lshr i32 %2, 16
  %and5.i39 = and i32 %shr4.i38, 255
  %conv6.i40 = uitofp nneg i32 %and5.i39 to float
  %vecinit7.i41 = insertelement <4 x float> %vecinit3.i37, float %conv6.i40, i64 2
  %shr8.i42 = lshr i32 %2, 24
  %conv9.i43 = uitofp nneg i32 %shr8.i42 to float
  %vecinit10.i44 = insertelement <4 x float> %vecinit7.i41, float %conv9.i43, i64 3
  %div.i45 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i44, splat (float 0x3F70101020000000)
  %arrayidx6 = getelementptr inbounds nuw i8, ptr %colours, i32 4
  %3 = load i32, ptr %arrayidx6, align 4, !tbaa !4
  %and.i = and i32 %3, 255
  %conv.i = uitofp nneg i32 %and.i to float
  %vecinit.i = insertelement <4 x float> poison, float %conv.i, i64 0
  %shr.i = lshr i32 %3, 8
  %and1.i = and i32 %shr.i, 255
  %conv2.i = uitofp nneg i32 %and1.i to float
  %vecinit3.i = insertelement <4 x float> %vecinit.i, float %conv2.i, i64 1
  %shr4.i = lshr i32 %3, 16
  %and5.i = and i32 %shr4.i, 255
  %conv6.i = uitofp nneg i32 %and5.i to float
  %vecinit7.i = insertelement <4 x float> %vecinit3.i, float %conv6.i, i64 2
  %shr8.i = lshr i32 %3, 24
  %conv9.i = uitofp nneg i32 %shr8.i to float
  %vecinit10.i = insertelement <4 x float> %vecinit7.i, float %conv9.i, i64 3
  %div.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i, splat (float 0x3F70101020000000)
  %vecext = extractelement <4 x float> %stops, i64 0
  %sub9 = fsub reassoc nnan ninf nsz arcp afn float %cond, %vecext
  %vecext10 = extractelement <4 x float> %stops, i64 1
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %vecext10, %vecext
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub13, float 0x3EE4F8B580000000)
  %div14 = fdiv reassoc nnan ninf nsz arcp afn float %sub9, %elt.max
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div14)
  %splat.splatinsert.i = insertelement <4 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat.i46 = shufflevector <4 x float> %splat.splatinsert.i, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %div.i45, <4 x float> nofpclass(nan inf) %div.i, <4 x float> %splat.splat.i46)
  %arrayidx6.1 = getelementptr inbounds nuw i8, ptr %colours, i32 8
  %4 = load i32, ptr %arrayidx6.1, align 4, !tbaa !4
  %and.i.1 = and i32 %4, 255
  %conv.i.1 = uitofp nneg i32 %and.i.1 to float
  %vecinit.i.1 = insertelement <4 x float> poison, float %conv.i.1, i64 0
  %shr.i.1 = lshr i32 %4, 8
  %and1.i.1 = and i32 %shr.i.1, 255
  %conv2.i.1 = uitofp nneg i32 %and1.i.1 to float
  %vecinit3.i.1 = insertelement <4 x float> %vecinit.i.1, float %conv2.i.1, i64 1
  %shr4.i.1 = lshr i32 %4, 16
  %and5.i.1 = and i32 %shr4.i.1, 255
  %conv6.i.1 = uitofp nneg i32 %and5.i.1 to float
  %vecinit7.i.1 = insertelement <4 x float> %vecinit3.i.1, float %conv6.i.1, i64 2
  %shr8.i.1 = lshr i32 %4, 24
  %conv9.i.1 = uitofp nneg i32 %shr8.i.1 to float
  %vecinit10.i.1 = insertelement <4 x float> %vecinit7.i.1, float %conv9.i.1, i64 3
  %div.i.1 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i.1, splat (float 0x3F70101020000000)
  %sub9.1 = fsub reassoc nnan ninf nsz arcp afn float %cond, %vecext10
  %vecext10.1 = extractelement <4 x float> %stops, i64 2
  %sub13.1 = fsub reassoc nnan ninf nsz arcp afn float %vecext10.1, %vecext10
  %elt.max.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub13.1, float 0x3EE4F8B580000000)
  %div14.1 = fdiv reassoc nnan ninf nsz arcp afn float %sub9.1, %elt.max.1
  %hlsl.saturate.1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div14.1)
  %splat.splatinsert.i.1 = insertelement <4 x float> poison, float %hlsl.saturate.1, i64 0
  %splat.splat.i46.1 = shufflevector <4 x float> %splat.splatinsert.i.1, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i.1 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %hlsl.lerp.i, <4 x float> nofpclass(nan inf) %div.i.1, <4 x float> %splat.splat.i46.1)
  %arrayidx6.2 = getelementptr inbounds nuw i8, ptr %colours, i32 12
  %5 = load i32, ptr %arrayidx6.2, align 4, !tbaa !4
  %and.i.2 = and i32 %5, 255
  %conv.i.2 = uitofp nneg i32 %and.i.2 to float
  %vecinit.i.2 = insertelement <4 x float> poison, float %conv.i.2, i64 0
  %shr.i.2 = lshr i32 %5, 8
  %and1.i.2 = and i32 %shr.i.2, 255
  %conv2.i.2 = uitofp nneg i32 %and1.i.2 to float
  %vecinit3.i.2 = insertelement <4 x float> %vecinit.i.2, float %conv2.i.2, i64 1
  %shr4.i.2 = lshr i32 %5, 16
  %and5.i.2 = and i32 %shr4.i.2, 255
  %conv6.i.2 = uitofp nneg i32 %and5.i.2 to float
  %vecinit7.i.2 = insertelement <4 x float> %vecinit3.i.2, float %conv6.i.2, i64 2
  %shr8.i.2 = lshr i32 %5, 24
  %conv9.i.2 = uitofp nneg i32 %shr8.i.2 to float
  %vecinit10.i.2 = insertelement <4 x float> %vecinit7.i.2, float %conv9.i.2, i64 3
  %div.i.2 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i.2, splat (float 0x3F70101020000000)
  %sub9.2 = fsub reassoc nnan ninf nsz arcp afn float %cond, %vecext10.1
  %vecext10.2 = extractelement <4 x float> %stops, i64 3
  %sub13.2 = fsub reassoc nnan ninf nsz arcp afn float %vecext10.2, %vecext10.1
  %elt.max.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub13.2, float 0x3EE4F8B580000000)
  %div14.2 = fdiv reassoc nnan ninf nsz arcp afn float %sub9.2, %elt.max.2
  %hlsl.saturate.2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div14.2)
  %splat.splatinsert.i.2 = insertelement <4 x float> poison, float %hlsl.saturate.2, i64 0
  %splat.splat.i46.2 = shufflevector <4 x float> %splat.splatinsert.i.2, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i.2 = tail call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> nofpclass(nan inf) %hlsl.lerp.i.1, <4 x float> nofpclass(nan inf) %div.i.2, <4 x float> %splat.splat.i46.2)
  %6 = shufflevector <4 x float> %hlsl.lerp.i.2, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 poison>
  %vecinit12.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %hlsl.lerp.i.2, %6
  %vecinit13.i = shufflevector <4 x float> %vecinit12.i, <4 x float> %hlsl.lerp.i.2, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  ret <4 x float> %vecinit13.i
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <2 x float> @_Z9nineSliceDv2_fS_S_Dv4_f(<2 x float> noundef nofpclass(nan inf) %p, <2 x float> noundef nofpclass(nan inf) %size, <2 x float> noundef nofpclass(nan inf) %imageSize, <4 x float> noundef nofpclass(nan inf) %margins) local_unnamed_addr #0 {
entry:
  %vecext = extractelement <4 x float> %margins, i64 0
  %vecext1 = extractelement <4 x float> %margins, i64 2
  %vecext2 = extractelement <2 x float> %p, i64 0
  %cmp3 = fcmp reassoc nnan ninf nsz arcp afn olt float %vecext2, %vecext
  br i1 %cmp3, label %if.then, label %if.else

if.then:                                          ; preds = %entry
  %texel.0.vec.insert6268 = insertelement <2 x float> %p, float 0.000000e+00, i64 1
  br label %if.end24

if.else:                                          ; preds = %entry
  %vecext6 = extractelement <2 x float> %size, i64 0
  %sub = fsub reassoc nnan ninf nsz arcp afn float %vecext6, %vecext1
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn ogt float %vecext2, %sub
  br i1 %cmp7, label %if.then8, label %if.else14

if.then8:                                         ; preds = %if.else
  %vecext9 = extractelement <2 x float> %imageSize, i64 0
  %0 = fsub reassoc nnan ninf nsz arcp afn float %vecext2, %vecext6
  %sub13 = fadd reassoc nnan ninf nsz arcp afn float %0, %vecext9
  %texel.0.vec.insert60 = insertelement <2 x float> <float poison, float 0.000000e+00>, float %sub13, i64 0
  br label %if.end24

if.else14:                                        ; preds = %if.else
  %sub16 = fsub reassoc nnan ninf nsz arcp afn float %vecext2, %vecext
  %1 = fadd reassoc nnan ninf nsz arcp afn float %vecext1, %vecext
  %sub19 = fsub reassoc nnan ninf nsz arcp afn float %vecext6, %1
  %vecext20 = extractelement <2 x float> %imageSize, i64 0
  %sub22 = fsub reassoc nnan ninf nsz arcp afn float %vecext20, %1
  %2 = fmul reassoc nnan ninf nsz arcp afn float %sub22, %sub16
  %mul = fdiv reassoc nnan ninf nsz arcp afn float %2, %sub19
  %add23 = fadd reassoc nnan ninf nsz arcp afn float %mul, %vecext
  %texel.0.vec.insert = insertelement <2 x float> <float poison, float 0.000000e+00>, float %add23, i64 0
  br label %if.end24

if.end24:                                         ; preds = %if.then8, %if.else14, %if.then
  %texel.0 = phi nsz <2 x float> [ %texel.0.vec.insert6268, %if.then ], [ %texel.0.vec.insert60, %if.then8 ], [ %texel.0.vec.insert, %if.else14 ]
  %vecext.1 = extractelement <4 x float> %margins, i64 1
  %vecext1.1 = extractelement <4 x float> %margins, i64 3
  %vecext2.1 = extractelement <2 x float> %p, i64 1
  %cmp3.1 = fcmp reassoc nnan ninf nsz arcp afn olt float %vecext2.1, %vecext.1
  br i1 %cmp3.1, label %if.then.1, label %if.else.1

if.else.1:                                        ; preds = %if.end24
  %vecext6.1 = extractelement <2 x float> %size, i64 1
  %sub.1 = fsub reassoc nnan ninf nsz arcp afn float %vecext6.1, %vecext1.1
  %cmp7.1 = fcmp reassoc nnan ninf nsz arcp afn ogt float %vecext2.1, %sub.1
  br i1 %cmp7.1, label %if.then8.1, label %if.else14.1

if.else14.1:                                      ; preds = %if.else.1
  %sub16.1 = fsub reassoc nnan ninf nsz arcp afn float %vecext2.1, %vecext.1
  %3 = fadd reassoc nnan ninf nsz arcp afn float %vecext1.1, %vecext.1
  %sub19.1 = fsub reassoc nnan ninf nsz arcp afn float %vecext6.1, %3
  %vecext20.1 = extractelement <2 x float> %imageSize, i64 1
  %sub22.1 = fsub reassoc nnan ninf nsz arcp afn float %vecext20.1, %3
  %4 = fmul reassoc nnan ninf nsz arcp afn float %sub22.1, %sub16.1
  %mul.1 = fdiv reassoc nnan ninf nsz arcp afn float %4, %sub19.1
  %add23.1 = fadd reassoc nnan ninf nsz arcp afn float %mul.1, %vecext.1
  %texel.4.vec.insert = insertelement <2 x float> %texel.0, float %add23.1, i64 1
  br label %if.end24.1

if.then8.1:                                       ; preds = %if.else.1
  %vecext9.1 = extractelement <2 x float> %imageSize, i64 1
  %5 = fsub reassoc nnan ninf nsz arcp afn float %vecext2.1, %vecext6.1
  %sub13.1 = fadd reassoc nnan ninf nsz arcp afn float %5, %vecext9.1
  %texel.4.vec.insert64 = insertelement <2 x float> %texel.0, float %sub13.1, i64 1
  br label %if.end24.1

if.then.1:                                        ; preds = %if.end24
  %texel.4.vec.insert66 = shufflevector <2 x float> %texel.0, <2 x float> %p, <2 x i32> <i32 0, i32 3>
  br label %if.end24.1

if.end24.1:                                       ; preds = %if.then.1, %if.then8.1, %if.else14.1
  %texel.1 = phi nsz <2 x float> [ %texel.4.vec.insert66, %if.then.1 ], [ %texel.4.vec.insert64, %if.then8.1 ], [ %texel.4.vec.insert, %if.else14.1 ]
  %div25 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %texel.1, %imageSize
  ret <2 x float> %div25
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.lerp.v4f32(<4 x float>, <4 x float>, <4 x float>) #4

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !6, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!6, !6, i64 0}
!13 = !{!14, !9, i64 64}
!14 = !{!"_ZTS5Panel", !6, i64 0, !6, i64 16, !6, i64 32, !6, i64 48, !9, i64 64, !9, i64 68, !6, i64 72}
!15 = !{!14, !9, i64 68}
