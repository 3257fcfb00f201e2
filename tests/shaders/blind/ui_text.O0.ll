; ModuleID = 'blind/ui_text.hlsl'
source_filename = "blind/ui_text.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.GlyphVertex = type { <2 x float>, <2 x float>, <4 x float> }
%struct.Panel = type { <4 x float>, <4 x float>, <4 x float>, <4 x float>, float, float, <2 x float> }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z12unpackColourj(i32 noundef %c) #0 {
entry:
  %c.addr = alloca i32, align 4
  store i32 %c, ptr %c.addr, align 4
  %0 = load i32, ptr %c.addr, align 4
  %and = and i32 %0, 255
  %conv = uitofp i32 %and to float
  %vecinit = insertelement <4 x float> poison, float %conv, i32 0
  %1 = load i32, ptr %c.addr, align 4
  %shr = lshr i32 %1, 8
  %and1 = and i32 %shr, 255
  %conv2 = uitofp i32 %and1 to float
  %vecinit3 = insertelement <4 x float> %vecinit, float %conv2, i32 1
  %2 = load i32, ptr %c.addr, align 4
  %shr4 = lshr i32 %2, 16
  %and5 = and i32 %shr4, 255
  %conv6 = uitofp i32 %and5 to float
  %vecinit7 = insertelement <4 x float> %vecinit3, float %conv6, i32 2
  %3 = load i32, ptr %c.addr, align 4
  %shr8 = lshr i32 %3, 24
  %conv9 = uitofp i32 %shr8 to float
  %vecinit10 = insertelement <4 x float> %vecinit7, float %conv9, i32 3
  %div = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10, splat (float 2.550000e+02)
  ret <4 x float> %div
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z11premultiplyDv4_f(<4 x float> noundef nofpclass(nan inf) %c) #0 {
entry:
  %c.addr = alloca <4 x float>, align 16
  %ref.tmp = alloca <3 x float>, align 16
  %ref.tmp1 = alloca <3 x float>, align 16
  %ref.tmp7 = alloca <3 x float>, align 16
  store <4 x float> %c, ptr %c.addr, align 16
  %0 = load <4 x float>, ptr %c.addr, align 16
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %2 = load <4 x float>, ptr %c.addr, align 16
  %3 = extractelement <4 x float> %2, i32 3
  %splat.splatinsert = insertelement <3 x float> poison, float %3, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %1, %splat.splat
  store <3 x float> %mul, ptr %ref.tmp, align 16
  %4 = load <3 x float>, ptr %ref.tmp, align 16
  %vecext = extractelement <3 x float> %4, i64 0
  %vecinit = insertelement <4 x float> poison, float %vecext, i32 0
  %5 = load <4 x float>, ptr %c.addr, align 16
  %6 = shufflevector <4 x float> %5, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %7 = load <4 x float>, ptr %c.addr, align 16
  %8 = extractelement <4 x float> %7, i32 3
  %splat.splatinsert2 = insertelement <3 x float> poison, float %8, i64 0
  %splat.splat3 = shufflevector <3 x float> %splat.splatinsert2, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %6, %splat.splat3
  store <3 x float> %mul4, ptr %ref.tmp1, align 16
  %9 = load <3 x float>, ptr %ref.tmp1, align 16
  %vecext5 = extractelement <3 x float> %9, i64 1
  %vecinit6 = insertelement <4 x float> %vecinit, float %vecext5, i32 1
  %10 = load <4 x float>, ptr %c.addr, align 16
  %11 = shufflevector <4 x float> %10, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %12 = load <4 x float>, ptr %c.addr, align 16
  %13 = extractelement <4 x float> %12, i32 3
  %splat.splatinsert8 = insertelement <3 x float> poison, float %13, i64 0
  %splat.splat9 = shufflevector <3 x float> %splat.splatinsert8, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %11, %splat.splat9
  store <3 x float> %mul10, ptr %ref.tmp7, align 16
  %14 = load <3 x float>, ptr %ref.tmp7, align 16
  %vecext11 = extractelement <3 x float> %14, i64 2
  %vecinit12 = insertelement <4 x float> %vecinit6, float %vecext11, i32 2
  %15 = load <4 x float>, ptr %c.addr, align 16
  %16 = extractelement <4 x float> %15, i32 3
  %vecinit13 = insertelement <4 x float> %vecinit12, float %16, i32 3
  ret <4 x float> %vecinit13
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z4overDv4_fS_(<4 x float> noundef nofpclass(nan inf) %top, <4 x float> noundef nofpclass(nan inf) %bottom) #0 {
entry:
  %top.addr = alloca <4 x float>, align 16
  %bottom.addr = alloca <4 x float>, align 16
  store <4 x float> %top, ptr %top.addr, align 16
  store <4 x float> %bottom, ptr %bottom.addr, align 16
  %0 = load <4 x float>, ptr %top.addr, align 16
  %1 = load <4 x float>, ptr %bottom.addr, align 16
  %2 = load <4 x float>, ptr %top.addr, align 16
  %3 = extractelement <4 x float> %2, i32 3
  %sub = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %3
  %splat.splatinsert = insertelement <4 x float> poison, float %sub, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <4 x float> %1, %splat.splat
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %0, %mul
  ret <4 x float> %add
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z6medianDv3_f(<3 x float> noundef nofpclass(nan inf) %v) #0 {
entry:
  %v.addr = alloca <3 x float>, align 16
  store <3 x float> %v, ptr %v.addr, align 16
  %0 = load <3 x float>, ptr %v.addr, align 16
  %1 = extractelement <3 x float> %0, i32 0
  %2 = load <3 x float>, ptr %v.addr, align 16
  %3 = extractelement <3 x float> %2, i32 1
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %1, float %3)
  %4 = load <3 x float>, ptr %v.addr, align 16
  %5 = extractelement <3 x float> %4, i32 0
  %6 = load <3 x float>, ptr %v.addr, align 16
  %7 = extractelement <3 x float> %6, i32 1
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %5, float %7)
  %8 = load <3 x float>, ptr %v.addr, align 16
  %9 = extractelement <3 x float> %8, i32 2
  %elt.min1 = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max, float %9)
  %elt.max2 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.min, float %elt.min1)
  ret float %elt.max2
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z11roundedRectDv2_fS_Dv4_f(<2 x float> noundef nofpclass(nan inf) %p, <2 x float> noundef nofpclass(nan inf) %halfSize, <4 x float> noundef nofpclass(nan inf) %radii) #0 {
entry:
  %v.addr.i9 = alloca <2 x float>, align 8
  %s.addr.i = alloca float, align 4
  %v.addr.i = alloca <2 x float>, align 8
  %p.addr = alloca <2 x float>, align 8
  %halfSize.addr = alloca <2 x float>, align 8
  %radii.addr = alloca <4 x float>, align 16
  %side = alloca <2 x float>, align 8
  %radius = alloca float, align 4
  %q = alloca <2 x float>, align 8
  store <2 x float> %p, ptr %p.addr, align 8
  store <2 x float> %halfSize, ptr %halfSize.addr, align 8
  store <4 x float> %radii, ptr %radii.addr, align 16
  %0 = load <2 x float>, ptr %p.addr, align 8
  %1 = extractelement <2 x float> %0, i32 0
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %1, 0.000000e+00
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %2 = load <4 x float>, ptr %radii.addr, align 16
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <2 x i32> <i32 0, i32 3>
  br label %cond.end

cond.false:                                       ; preds = %entry
  %4 = load <4 x float>, ptr %radii.addr, align 16
  %5 = shufflevector <4 x float> %4, <4 x float> poison, <2 x i32> <i32 1, i32 2>
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %3, %cond.true ], [ %5, %cond.false ]
  store <2 x float> %cond, ptr %side, align 8
  %6 = load <2 x float>, ptr %p.addr, align 8
  %7 = extractelement <2 x float> %6, i32 1
  %cmp1 = fcmp reassoc nnan ninf nsz arcp afn olt float %7, 0.000000e+00
  br i1 %cmp1, label %cond.true2, label %cond.false3

cond.true2:                                       ; preds = %cond.end
  %8 = load <2 x float>, ptr %side, align 8
  %9 = extractelement <2 x float> %8, i32 0
  br label %cond.end4

cond.false3:                                      ; preds = %cond.end
  %10 = load <2 x float>, ptr %side, align 8
  %11 = extractelement <2 x float> %10, i32 1
  br label %cond.end4

cond.end4:                                        ; preds = %cond.false3, %cond.true2
  %cond5 = phi reassoc nnan ninf nsz arcp afn float [ %9, %cond.true2 ], [ %11, %cond.false3 ]
  store float %cond5, ptr %radius, align 4
  %12 = load <2 x float>, ptr %p.addr, align 8
  %elt.abs = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %12)
  %13 = load <2 x float>, ptr %halfSize.addr, align 8
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.abs, %13
  %14 = load float, ptr %radius, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %14, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %sub, %splat.splat
  store <2 x float> %add, ptr %q, align 8
  %15 = load <2 x float>, ptr %q, align 8
  store <2 x float> %15, ptr %v.addr.i9, align 8
  store float 0.000000e+00, ptr %s.addr.i, align 4
  %16 = load <2 x float>, ptr %v.addr.i9, align 8
  %17 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i = insertelement <2 x float> poison, float %17, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %elt.max.i = call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.maxnum.v2f32(<2 x float> %16, <2 x float> %splat.splat.i)
  store <2 x float> %elt.max.i, ptr %v.addr.i, align 8
  %18 = load <2 x float>, ptr %v.addr.i, align 8
  %19 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %18, <2 x float> %19)
  %20 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %21 = load <2 x float>, ptr %q, align 8
  %22 = extractelement <2 x float> %21, i32 0
  %23 = load <2 x float>, ptr %q, align 8
  %24 = extractelement <2 x float> %23, i32 1
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %22, float %24)
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max, float 0.000000e+00)
  %add7 = fadd reassoc nnan ninf nsz arcp afn float %20, %elt.min
  %25 = load float, ptr %radius, align 4
  %sub8 = fsub reassoc nnan ninf nsz arcp afn float %add7, %25
  ret float %sub8
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z11penPositionA8_jjA96_ffff(ptr noundef byval([8 x i32]) align 4 %text, i32 noundef %index, ptr noundef byval([96 x float]) align 4 %advances, float noundef nofpclass(nan inf) %lineHeight, float noundef nofpclass(nan inf) %wrapWidth, float noundef nofpclass(nan inf) %tabWidth) #0 {
entry:
  %index.addr = alloca i32, align 4
  %lineHeight.addr = alloca float, align 4
  %wrapWidth.addr = alloca float, align 4
  %tabWidth.addr = alloca float, align 4
  %pen = alloca <2 x float>, align 8
  %i = alloca i32, align 4
  %code = alloca i32, align 4
  store i32 %index, ptr %index.addr, align 4
  store float %lineHeight, ptr %lineHeight.addr, align 4
  store float %wrapWidth, ptr %wrapWidth.addr, align 4
  store float %tabWidth, ptr %tabWidth.addr, align 4
  store <2 x float> zeroinitializer, ptr %pen, align 8
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %index.addr, align 4
  %elt.min = call i32 @llvm.umin.i32(i32 %1, i32 32)
  %cmp = icmp ult i32 %0, %elt.min
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4
  %div = udiv i32 %2, 4
  %arrayidx = getelementptr inbounds nuw [8 x i32], ptr %text, i32 0, i32 %div
  %3 = load i32, ptr %arrayidx, align 4
  %4 = load i32, ptr %i, align 4
  %rem = urem i32 %4, 4
  %mul = mul i32 %rem, 8
  %shr.mask = and i32 %mul, 31
  %shr = lshr i32 %3, %shr.mask
  %and = and i32 %shr, 255
  store i32 %and, ptr %code, align 4
  %5 = load i32, ptr %code, align 4
  %cmp1 = icmp eq i32 %5, 0
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  br label %for.end

if.end:                                           ; preds = %for.body
  %6 = load i32, ptr %code, align 4
  %cmp2 = icmp eq i32 %6, 9
  br i1 %cmp2, label %if.then3, label %if.else

if.then3:                                         ; preds = %if.end
  %7 = load <2 x float>, ptr %pen, align 8
  %8 = extractelement <2 x float> %7, i32 0
  %9 = load float, ptr %tabWidth.addr, align 4
  %div4 = fdiv reassoc nnan ninf nsz arcp afn float %8, %9
  %10 = call reassoc nnan ninf nsz arcp afn float @llvm.floor.f32(float %div4)
  %add = fadd reassoc nnan ninf nsz arcp afn float %10, 1.000000e+00
  %11 = load float, ptr %tabWidth.addr, align 4
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %add, %11
  store float %mul5, ptr %pen, align 4
  br label %if.end12

if.else:                                          ; preds = %if.end
  %12 = load i32, ptr %code, align 4
  %cmp6 = icmp uge i32 %12, 32
  br i1 %cmp6, label %land.lhs.true, label %if.end11

land.lhs.true:                                    ; preds = %if.else
  %13 = load i32, ptr %code, align 4
  %cmp7 = icmp ult i32 %13, 128
  br i1 %cmp7, label %if.then8, label %if.end11

if.then8:                                         ; preds = %land.lhs.true
  %14 = load i32, ptr %code, align 4
  %sub = sub i32 %14, 32
  %arrayidx9 = getelementptr inbounds nuw [96 x float], ptr %advances, i32 0, i32 %sub
  %15 = load float, ptr %arrayidx9, align 4
  %16 = load <2 x float>, ptr %pen, align 8
  %17 = extractelement <2 x float> %16, i32 0
  %add10 = fadd reassoc nnan ninf nsz arcp afn float %17, %15
  store float %add10, ptr %pen, align 4
  br label %if.end11

if.end11:                                         ; preds = %if.then8, %land.lhs.true, %if.else
  br label %if.end12

if.end12:                                         ; preds = %if.end11, %if.then3
  %18 = load i32, ptr %code, align 4
  %cmp13 = icmp eq i32 %18, 10
  br i1 %cmp13, label %if.then17, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %if.end12
  %19 = load i32, ptr %code, align 4
  %cmp14 = icmp eq i32 %19, 32
  br i1 %cmp14, label %land.lhs.true15, label %if.end19

land.lhs.true15:                                  ; preds = %lor.lhs.false
  %20 = load <2 x float>, ptr %pen, align 8
  %21 = extractelement <2 x float> %20, i32 0
  %22 = load float, ptr %wrapWidth.addr, align 4
  %cmp16 = fcmp reassoc nnan ninf nsz arcp afn ogt float %21, %22
  br i1 %cmp16, label %if.then17, label %if.end19

if.then17:                                        ; preds = %land.lhs.true15, %if.end12
  %23 = load <2 x float>, ptr %pen, align 8
  %24 = extractelement <2 x float> %23, i32 1
  %25 = load float, ptr %lineHeight.addr, align 4
  %add18 = fadd reassoc nnan ninf nsz arcp afn float %24, %25
  %vecinit = insertelement <2 x float> <float 0.000000e+00, float poison>, float %add18, i32 1
  store <2 x float> %vecinit, ptr %pen, align 8
  br label %if.end19

if.end19:                                         ; preds = %if.then17, %land.lhs.true15, %lor.lhs.false
  br label %for.inc

for.inc:                                          ; preds = %if.end19
  %26 = load i32, ptr %i, align 4
  %inc = add i32 %26, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !4

for.end:                                          ; preds = %if.then, %for.cond
  %27 = load <2 x float>, ptr %pen, align 8
  ret <2 x float> %27
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.floor.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z11glyphVertexjDv2_fDv3_jffS_S_(ptr dead_on_unwind noalias writable sret(%struct.GlyphVertex) align 1 %agg.result, i32 noundef %vertex, <2 x float> noundef nofpclass(nan inf) %pen, <3 x i32> noundef %glyph, float noundef nofpclass(nan inf) %scale, float noundef nofpclass(nan inf) %slant, <2 x float> noundef nofpclass(nan inf) %atlasSize, <2 x float> noundef nofpclass(nan inf) %viewport) #0 {
entry:
  %c.addr.i34 = alloca <4 x float>, align 16
  %ref.tmp.i = alloca <3 x float>, align 16
  %ref.tmp1.i = alloca <3 x float>, align 16
  %ref.tmp7.i = alloca <3 x float>, align 16
  %c.addr.i = alloca i32, align 4
  %vertex.addr = alloca i32, align 4
  %pen.addr = alloca <2 x float>, align 8
  %glyph.addr = alloca <3 x i32>, align 16
  %scale.addr = alloca float, align 4
  %slant.addr = alloca float, align 4
  %atlasSize.addr = alloca <2 x float>, align 8
  %viewport.addr = alloca <2 x float>, align 8
  %corner = alloca <2 x float>, align 8
  %atlasOrigin = alloca <2 x float>, align 8
  %size = alloca <2 x float>, align 8
  %bearing = alloca <2 x float>, align 8
  %local = alloca <2 x float>, align 8
  store i32 %vertex, ptr %vertex.addr, align 4
  store <2 x float> %pen, ptr %pen.addr, align 8
  store <3 x i32> %glyph, ptr %glyph.addr, align 16
  store float %scale, ptr %scale.addr, align 4
  store float %slant, ptr %slant.addr, align 4
  store <2 x float> %atlasSize, ptr %atlasSize.addr, align 8
  store <2 x float> %viewport, ptr %viewport.addr, align 8
  %0 = load i32, ptr %vertex.addr, align 4
  %and = and i32 %0, 1
  %conv = uitofp i32 %and to float
  %vecinit = insertelement <2 x float> poison, float %conv, i32 0
  %1 = load i32, ptr %vertex.addr, align 4
  %shr = lshr i32 %1, 1
  %and1 = and i32 %shr, 1
  %conv2 = uitofp i32 %and1 to float
  %vecinit3 = insertelement <2 x float> %vecinit, float %conv2, i32 1
  store <2 x float> %vecinit3, ptr %corner, align 8
  %2 = load <3 x i32>, ptr %glyph.addr, align 16
  %3 = extractelement <3 x i32> %2, i32 0
  %and4 = and i32 %3, 65535
  %conv5 = uitofp i32 %and4 to float
  %vecinit6 = insertelement <2 x float> poison, float %conv5, i32 0
  %4 = load <3 x i32>, ptr %glyph.addr, align 16
  %5 = extractelement <3 x i32> %4, i32 0
  %shr7 = lshr i32 %5, 16
  %conv8 = uitofp i32 %shr7 to float
  %vecinit9 = insertelement <2 x float> %vecinit6, float %conv8, i32 1
  store <2 x float> %vecinit9, ptr %atlasOrigin, align 8
  %6 = load <3 x i32>, ptr %glyph.addr, align 16
  %7 = extractelement <3 x i32> %6, i32 1
  %and10 = and i32 %7, 255
  %conv11 = uitofp i32 %and10 to float
  %vecinit12 = insertelement <2 x float> poison, float %conv11, i32 0
  %8 = load <3 x i32>, ptr %glyph.addr, align 16
  %9 = extractelement <3 x i32> %8, i32 1
  %shr13 = lshr i32 %9, 8
  %and14 = and i32 %shr13, 255
  %conv15 = uitofp i32 %and14 to float
  %vecinit16 = insertelement <2 x float> %vecinit12, float %conv15, i32 1
  store <2 x float> %vecinit16, ptr %size, align 8
  %10 = load <3 x i32>, ptr %glyph.addr, align 16
  %11 = extractelement <3 x i32> %10, i32 1
  %shr17 = lshr i32 %11, 16
  %and18 = and i32 %shr17, 255
  %conv19 = uitofp i32 %and18 to float
  %vecinit20 = insertelement <2 x float> poison, float %conv19, i32 0
  %12 = load <3 x i32>, ptr %glyph.addr, align 16
  %13 = extractelement <3 x i32> %12, i32 1
  %shr21 = lshr i32 %13, 24
  %conv22 = uitofp i32 %shr21 to float
  %vecinit23 = insertelement <2 x float> %vecinit20, float %conv22, i32 1
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %vecinit23, splat (float 1.280000e+02)
  store <2 x float> %sub, ptr %bearing, align 8
  %14 = load <2 x float>, ptr %bearing, align 8
  %15 = load <2 x float>, ptr %corner, align 8
  %16 = load <2 x float>, ptr %size, align 8
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %15, %16
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %14, %mul
  %17 = load float, ptr %scale.addr, align 4
  %splat.splatinsert = insertelement <2 x float> poison, float %17, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul24 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add, %splat.splat
  store <2 x float> %mul24, ptr %local, align 8
  %18 = load <2 x float>, ptr %local, align 8
  %19 = extractelement <2 x float> %18, i32 1
  %20 = load float, ptr %slant.addr, align 4
  %mul25 = fmul reassoc nnan ninf nsz arcp afn float %19, %20
  %21 = load <2 x float>, ptr %local, align 8
  %22 = extractelement <2 x float> %21, i32 0
  %sub26 = fsub reassoc nnan ninf nsz arcp afn float %22, %mul25
  store float %sub26, ptr %local, align 4
  %23 = load <2 x float>, ptr %pen.addr, align 8
  %24 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.roundeven.v2f32(<2 x float> %23)
  %25 = load <2 x float>, ptr %local, align 8
  %add27 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %24, %25
  %26 = load <2 x float>, ptr %viewport.addr, align 8
  %div = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %add27, %26
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %div, <float 2.000000e+00, float -2.000000e+00>
  %add29 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul28, <float -1.000000e+00, float 1.000000e+00>
  %position = getelementptr inbounds nuw %struct.GlyphVertex, ptr %agg.result, i32 0, i32 0
  store <2 x float> %add29, ptr %position, align 1
  %27 = load <2 x float>, ptr %atlasOrigin, align 8
  %28 = load <2 x float>, ptr %corner, align 8
  %29 = load <2 x float>, ptr %size, align 8
  %mul30 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %28, %29
  %add31 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %27, %mul30
  %30 = load <2 x float>, ptr %atlasSize.addr, align 8
  %div32 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %add31, %30
  %uv = getelementptr inbounds nuw %struct.GlyphVertex, ptr %agg.result, i32 0, i32 1
  store <2 x float> %div32, ptr %uv, align 1
  %31 = load <3 x i32>, ptr %glyph.addr, align 16
  %32 = extractelement <3 x i32> %31, i32 2
  store i32 %32, ptr %c.addr.i, align 4
  %33 = load i32, ptr %c.addr.i, align 4
  %and.i = and i32 %33, 255
  %conv.i = uitofp i32 %and.i to float
  %vecinit.i = insertelement <4 x float> poison, float %conv.i, i32 0
  %34 = load i32, ptr %c.addr.i, align 4
  %shr.i = lshr i32 %34, 8
  %and1.i = and i32 %shr.i, 255
  %conv2.i = uitofp i32 %and1.i to float
  %vecinit3.i = insertelement <4 x float> %vecinit.i, float %conv2.i, i32 1
  %35 = load i32, ptr %c.addr.i, align 4
  %shr4.i = lshr i32 %35, 16
  %and5.i = and i32 %shr4.i, 255
  %conv6.i = uitofp i32 %and5.i to float
  %vecinit7.i = insertelement <4 x float> %vecinit3.i, float %conv6.i, i32 2
  %36 = load i32, ptr %c.addr.i, align 4
  %shr8.i = lshr i32 %36, 24
  %conv9.i = uitofp i32 %shr8.i to float
  %vecinit10.i = insertelement <4 x float> %vecinit7.i, float %conv9.i, i32 3
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i, splat (float 2.550000e+02)
  store <4 x float> %div.i, ptr %c.addr.i34, align 16
  %37 = load <4 x float>, ptr %c.addr.i34, align 16
  %38 = shufflevector <4 x float> %37, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %39 = load <4 x float>, ptr %c.addr.i34, align 16
  %40 = extractelement <4 x float> %39, i32 3
  %splat.splatinsert.i = insertelement <3 x float> poison, float %40, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %38, %splat.splat.i
  store <3 x float> %mul.i, ptr %ref.tmp.i, align 16
  %41 = load <3 x float>, ptr %ref.tmp.i, align 16
  %vecext.i = extractelement <3 x float> %41, i64 0
  %vecinit.i35 = insertelement <4 x float> poison, float %vecext.i, i32 0
  %42 = load <4 x float>, ptr %c.addr.i34, align 16
  %43 = shufflevector <4 x float> %42, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %44 = load <4 x float>, ptr %c.addr.i34, align 16
  %45 = extractelement <4 x float> %44, i32 3
  %splat.splatinsert2.i = insertelement <3 x float> poison, float %45, i64 0
  %splat.splat3.i = shufflevector <3 x float> %splat.splatinsert2.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %43, %splat.splat3.i
  store <3 x float> %mul4.i, ptr %ref.tmp1.i, align 16
  %46 = load <3 x float>, ptr %ref.tmp1.i, align 16
  %vecext5.i = extractelement <3 x float> %46, i64 1
  %vecinit6.i = insertelement <4 x float> %vecinit.i35, float %vecext5.i, i32 1
  %47 = load <4 x float>, ptr %c.addr.i34, align 16
  %48 = shufflevector <4 x float> %47, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %49 = load <4 x float>, ptr %c.addr.i34, align 16
  %50 = extractelement <4 x float> %49, i32 3
  %splat.splatinsert8.i = insertelement <3 x float> poison, float %50, i64 0
  %splat.splat9.i = shufflevector <3 x float> %splat.splatinsert8.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %48, %splat.splat9.i
  store <3 x float> %mul10.i, ptr %ref.tmp7.i, align 16
  %51 = load <3 x float>, ptr %ref.tmp7.i, align 16
  %vecext11.i = extractelement <3 x float> %51, i64 2
  %vecinit12.i = insertelement <4 x float> %vecinit6.i, float %vecext11.i, i32 2
  %52 = load <4 x float>, ptr %c.addr.i34, align 16
  %53 = extractelement <4 x float> %52, i32 3
  %vecinit13.i = insertelement <4 x float> %vecinit12.i, float %53, i32 3
  %colour = getelementptr inbounds nuw %struct.GlyphVertex, ptr %agg.result, i32 0, i32 2
  store <4 x float> %vecinit13.i, ptr %colour, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.roundeven.v2f32(<2 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z10shadeGlyphDv3_fffDv4_fS0_f(<3 x float> noundef nofpclass(nan inf) %field, float noundef nofpclass(nan inf) %pixelRange, float noundef nofpclass(nan inf) %boldness, <4 x float> noundef nofpclass(nan inf) %colour, <4 x float> noundef nofpclass(nan inf) %outline, float noundef nofpclass(nan inf) %outlineWidth) #0 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %top.addr.i = alloca <4 x float>, align 16
  %bottom.addr.i = alloca <4 x float>, align 16
  %c.addr.i = alloca <4 x float>, align 16
  %ref.tmp.i = alloca <3 x float>, align 16
  %ref.tmp1.i = alloca <3 x float>, align 16
  %ref.tmp7.i = alloca <3 x float>, align 16
  %field.addr = alloca <3 x float>, align 16
  %pixelRange.addr = alloca float, align 4
  %boldness.addr = alloca float, align 4
  %colour.addr = alloca <4 x float>, align 16
  %outline.addr = alloca <4 x float>, align 16
  %outlineWidth.addr = alloca float, align 4
  %d = alloca float, align 4
  %result = alloca <4 x float>, align 16
  store <3 x float> %field, ptr %field.addr, align 16
  store float %pixelRange, ptr %pixelRange.addr, align 4
  store float %boldness, ptr %boldness.addr, align 4
  store <4 x float> %colour, ptr %colour.addr, align 16
  store <4 x float> %outline, ptr %outline.addr, align 16
  store float %outlineWidth, ptr %outlineWidth.addr, align 4
  %0 = load <3 x float>, ptr %field.addr, align 16
  store <3 x float> %0, ptr %v.addr.i, align 16
  %1 = load <3 x float>, ptr %v.addr.i, align 16
  %2 = extractelement <3 x float> %1, i32 0
  %3 = load <3 x float>, ptr %v.addr.i, align 16
  %4 = extractelement <3 x float> %3, i32 1
  %elt.min.i = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %2, float %4)
  %5 = load <3 x float>, ptr %v.addr.i, align 16
  %6 = extractelement <3 x float> %5, i32 0
  %7 = load <3 x float>, ptr %v.addr.i, align 16
  %8 = extractelement <3 x float> %7, i32 1
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %6, float %8)
  %9 = load <3 x float>, ptr %v.addr.i, align 16
  %10 = extractelement <3 x float> %9, i32 2
  %elt.min1.i = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i, float %10)
  %elt.max2.i = call reassoc nnan ninf nsz arcp afn noundef float @llvm.maxnum.f32(float %elt.min.i, float %elt.min1.i)
  %sub = fsub reassoc nnan ninf nsz arcp afn float %elt.max2.i, 5.000000e-01
  %11 = load float, ptr %boldness.addr, align 4
  %add = fadd reassoc nnan ninf nsz arcp afn float %sub, %11
  %12 = load float, ptr %pixelRange.addr, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %add, %12
  store float %mul, ptr %d, align 4
  %13 = load <4 x float>, ptr %colour.addr, align 16
  %14 = load float, ptr %d, align 4
  %add1 = fadd reassoc nnan ninf nsz arcp afn float %14, 5.000000e-01
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %add1)
  %splat.splatinsert = insertelement <4 x float> poison, float %hlsl.saturate, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %13, %splat.splat
  store <4 x float> %mul2, ptr %result, align 16
  %15 = load float, ptr %outlineWidth.addr, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %15, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %16 = load <4 x float>, ptr %result, align 16
  %17 = load <4 x float>, ptr %outline.addr, align 16
  store <4 x float> %17, ptr %c.addr.i, align 16
  %18 = load <4 x float>, ptr %c.addr.i, align 16
  %19 = shufflevector <4 x float> %18, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %20 = load <4 x float>, ptr %c.addr.i, align 16
  %21 = extractelement <4 x float> %20, i32 3
  %splat.splatinsert.i = insertelement <3 x float> poison, float %21, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %19, %splat.splat.i
  store <3 x float> %mul.i, ptr %ref.tmp.i, align 16
  %22 = load <3 x float>, ptr %ref.tmp.i, align 16
  %vecext.i = extractelement <3 x float> %22, i64 0
  %vecinit.i = insertelement <4 x float> poison, float %vecext.i, i32 0
  %23 = load <4 x float>, ptr %c.addr.i, align 16
  %24 = shufflevector <4 x float> %23, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %25 = load <4 x float>, ptr %c.addr.i, align 16
  %26 = extractelement <4 x float> %25, i32 3
  %splat.splatinsert2.i = insertelement <3 x float> poison, float %26, i64 0
  %splat.splat3.i = shufflevector <3 x float> %splat.splatinsert2.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %24, %splat.splat3.i
  store <3 x float> %mul4.i, ptr %ref.tmp1.i, align 16
  %27 = load <3 x float>, ptr %ref.tmp1.i, align 16
  %vecext5.i = extractelement <3 x float> %27, i64 1
  %vecinit6.i = insertelement <4 x float> %vecinit.i, float %vecext5.i, i32 1
  %28 = load <4 x float>, ptr %c.addr.i, align 16
  %29 = shufflevector <4 x float> %28, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %30 = load <4 x float>, ptr %c.addr.i, align 16
  %31 = extractelement <4 x float> %30, i32 3
  %splat.splatinsert8.i = insertelement <3 x float> poison, float %31, i64 0
  %splat.splat9.i = shufflevector <3 x float> %splat.splatinsert8.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %29, %splat.splat9.i
  store <3 x float> %mul10.i, ptr %ref.tmp7.i, align 16
  %32 = load <3 x float>, ptr %ref.tmp7.i, align 16
  %vecext11.i = extractelement <3 x float> %32, i64 2
  %vecinit12.i = insertelement <4 x float> %vecinit6.i, float %vecext11.i, i32 2
  %33 = load <4 x float>, ptr %c.addr.i, align 16
  %34 = extractelement <4 x float> %33, i32 3
  %vecinit13.i = insertelement <4 x float> %vecinit12.i, float %34, i32 3
  %35 = load float, ptr %d, align 4
  %36 = load float, ptr %outlineWidth.addr, align 4
  %add4 = fadd reassoc nnan ninf nsz arcp afn float %35, %36
  %add5 = fadd reassoc nnan ninf nsz arcp afn float %add4, 5.000000e-01
  %hlsl.saturate6 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %add5)
  %splat.splatinsert7 = insertelement <4 x float> poison, float %hlsl.saturate6, i64 0
  %splat.splat8 = shufflevector <4 x float> %splat.splatinsert7, <4 x float> poison, <4 x i32> zeroinitializer
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %vecinit13.i, %splat.splat8
  store <4 x float> %16, ptr %top.addr.i, align 16
  store <4 x float> %mul9, ptr %bottom.addr.i, align 16
  %37 = load <4 x float>, ptr %top.addr.i, align 16
  %38 = load <4 x float>, ptr %bottom.addr.i, align 16
  %39 = load <4 x float>, ptr %top.addr.i, align 16
  %40 = extractelement <4 x float> %39, i32 3
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %40
  %splat.splatinsert.i11 = insertelement <4 x float> poison, float %sub.i, i64 0
  %splat.splat.i12 = shufflevector <4 x float> %splat.splatinsert.i11, <4 x float> poison, <4 x i32> zeroinitializer
  %mul.i13 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %38, %splat.splat.i12
  %add.i = fadd reassoc nnan ninf nsz arcp afn <4 x float> %37, %mul.i13
  store <4 x float> %add.i, ptr %result, align 16
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %41 = load <4 x float>, ptr %result, align 16
  ret <4 x float> %41
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z10shadePanel5PanelDv2_ff(ptr noundef byval(%struct.Panel) align 1 %panel, <2 x float> noundef nofpclass(nan inf) %pixel, float noundef nofpclass(nan inf) %opacity) #0 {
entry:
  %lo.addr.i = alloca float, align 4
  %hi.addr.i = alloca float, align 4
  %x.addr.i = alloca float, align 4
  %t.i = alloca float, align 4
  %a.addr.i = alloca <4 x float>, align 16
  %b.addr.i = alloca <4 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i84 = alloca <2 x float>, align 8
  %s.addr.i85 = alloca float, align 4
  %v.addr.i80 = alloca <2 x float>, align 8
  %s.addr.i = alloca float, align 4
  %v.addr.i78 = alloca <2 x float>, align 8
  %v.addr.i = alloca <2 x float>, align 8
  %p.addr.i51 = alloca <2 x float>, align 8
  %halfSize.addr.i52 = alloca <2 x float>, align 8
  %radii.addr.i53 = alloca <4 x float>, align 16
  %side.i54 = alloca <2 x float>, align 8
  %radius.i55 = alloca float, align 4
  %q.i56 = alloca <2 x float>, align 8
  %p.addr.i = alloca <2 x float>, align 8
  %halfSize.addr.i = alloca <2 x float>, align 8
  %radii.addr.i = alloca <4 x float>, align 16
  %side.i = alloca <2 x float>, align 8
  %radius.i = alloca float, align 4
  %q.i = alloca <2 x float>, align 8
  %top.addr.i = alloca <4 x float>, align 16
  %bottom.addr.i = alloca <4 x float>, align 16
  %c.addr.i24 = alloca <4 x float>, align 16
  %ref.tmp.i25 = alloca <3 x float>, align 16
  %ref.tmp1.i26 = alloca <3 x float>, align 16
  %ref.tmp7.i27 = alloca <3 x float>, align 16
  %c.addr.i = alloca <4 x float>, align 16
  %ref.tmp.i = alloca <3 x float>, align 16
  %ref.tmp1.i = alloca <3 x float>, align 16
  %ref.tmp7.i = alloca <3 x float>, align 16
  %pixel.addr = alloca <2 x float>, align 8
  %opacity.addr = alloca float, align 4
  %halfSize = alloca <2 x float>, align 8
  %p = alloca <2 x float>, align 8
  %d = alloca float, align 4
  %body = alloca <4 x float>, align 16
  %s = alloca float, align 4
  store <2 x float> %pixel, ptr %pixel.addr, align 8
  store float %opacity, ptr %opacity.addr, align 4
  %rect = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 0
  %0 = load <4 x float>, ptr %rect, align 1
  %1 = shufflevector <4 x float> %0, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %1, splat (float 5.000000e-01)
  store <2 x float> %mul, ptr %halfSize, align 8
  %2 = load <2 x float>, ptr %pixel.addr, align 8
  %rect1 = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 0
  %3 = load <4 x float>, ptr %rect1, align 1
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %5 = load <2 x float>, ptr %halfSize, align 8
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %4, %5
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %2, %add
  store <2 x float> %sub, ptr %p, align 8
  %6 = load <2 x float>, ptr %p, align 8
  %7 = load <2 x float>, ptr %halfSize, align 8
  %radii = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 1
  %8 = load <4 x float>, ptr %radii, align 1
  store <2 x float> %6, ptr %p.addr.i51, align 8
  store <2 x float> %7, ptr %halfSize.addr.i52, align 8
  store <4 x float> %8, ptr %radii.addr.i53, align 16
  %9 = load <2 x float>, ptr %p.addr.i51, align 8
  %10 = extractelement <2 x float> %9, i32 0
  %cmp.i57 = fcmp reassoc nnan ninf nsz arcp afn olt float %10, 0.000000e+00
  br i1 %cmp.i57, label %cond.true.i76, label %cond.false.i58

cond.true.i76:                                    ; preds = %entry
  %11 = load <4 x float>, ptr %radii.addr.i53, align 16
  %12 = shufflevector <4 x float> %11, <4 x float> poison, <2 x i32> <i32 0, i32 3>
  br label %cond.end.i59

cond.false.i58:                                   ; preds = %entry
  %13 = load <4 x float>, ptr %radii.addr.i53, align 16
  %14 = shufflevector <4 x float> %13, <4 x float> poison, <2 x i32> <i32 1, i32 2>
  br label %cond.end.i59

cond.end.i59:                                     ; preds = %cond.false.i58, %cond.true.i76
  %cond.i60 = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %12, %cond.true.i76 ], [ %14, %cond.false.i58 ]
  store <2 x float> %cond.i60, ptr %side.i54, align 8
  %15 = load <2 x float>, ptr %p.addr.i51, align 8
  %16 = extractelement <2 x float> %15, i32 1
  %cmp1.i61 = fcmp reassoc nnan ninf nsz arcp afn olt float %16, 0.000000e+00
  br i1 %cmp1.i61, label %cond.true2.i75, label %cond.false3.i62

cond.true2.i75:                                   ; preds = %cond.end.i59
  %17 = load <2 x float>, ptr %side.i54, align 8
  %18 = extractelement <2 x float> %17, i32 0
  br label %_Z11roundedRectDv2_fS_Dv4_f.exit77

cond.false3.i62:                                  ; preds = %cond.end.i59
  %19 = load <2 x float>, ptr %side.i54, align 8
  %20 = extractelement <2 x float> %19, i32 1
  br label %_Z11roundedRectDv2_fS_Dv4_f.exit77

_Z11roundedRectDv2_fS_Dv4_f.exit77:               ; preds = %cond.true2.i75, %cond.false3.i62
  %cond5.i63 = phi reassoc nnan ninf nsz arcp afn float [ %18, %cond.true2.i75 ], [ %20, %cond.false3.i62 ]
  store float %cond5.i63, ptr %radius.i55, align 4
  %21 = load <2 x float>, ptr %p.addr.i51, align 8
  %elt.abs.i64 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %21)
  %22 = load <2 x float>, ptr %halfSize.addr.i52, align 8
  %sub.i65 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.abs.i64, %22
  %23 = load float, ptr %radius.i55, align 4
  %splat.splatinsert.i66 = insertelement <2 x float> poison, float %23, i64 0
  %splat.splat.i67 = shufflevector <2 x float> %splat.splatinsert.i66, <2 x float> poison, <2 x i32> zeroinitializer
  %add.i68 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %sub.i65, %splat.splat.i67
  store <2 x float> %add.i68, ptr %q.i56, align 8
  %24 = load <2 x float>, ptr %q.i56, align 8
  store <2 x float> %24, ptr %v.addr.i80, align 8
  store float 0.000000e+00, ptr %s.addr.i, align 4
  %25 = load <2 x float>, ptr %v.addr.i80, align 8
  %26 = load float, ptr %s.addr.i, align 4
  %splat.splatinsert.i81 = insertelement <2 x float> poison, float %26, i64 0
  %splat.splat.i82 = shufflevector <2 x float> %splat.splatinsert.i81, <2 x float> poison, <2 x i32> zeroinitializer
  %elt.max.i83 = call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.maxnum.v2f32(<2 x float> %25, <2 x float> %splat.splat.i82)
  store <2 x float> %elt.max.i83, ptr %v.addr.i, align 8
  %27 = load <2 x float>, ptr %v.addr.i, align 8
  %28 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %27, <2 x float> %28)
  %29 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %30 = load <2 x float>, ptr %q.i56, align 8
  %31 = extractelement <2 x float> %30, i32 0
  %32 = load <2 x float>, ptr %q.i56, align 8
  %33 = extractelement <2 x float> %32, i32 1
  %elt.max.i71 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %31, float %33)
  %elt.min.i72 = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i71, float 0.000000e+00)
  %add7.i73 = fadd reassoc nnan ninf nsz arcp afn float %29, %elt.min.i72
  %34 = load float, ptr %radius.i55, align 4
  %sub8.i74 = fsub reassoc nnan ninf nsz arcp afn float %add7.i73, %34
  store float %sub8.i74, ptr %d, align 4
  %border = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 3
  %35 = load <4 x float>, ptr %border, align 1
  store <4 x float> %35, ptr %c.addr.i24, align 16
  %36 = load <4 x float>, ptr %c.addr.i24, align 16
  %37 = shufflevector <4 x float> %36, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %38 = load <4 x float>, ptr %c.addr.i24, align 16
  %39 = extractelement <4 x float> %38, i32 3
  %splat.splatinsert.i28 = insertelement <3 x float> poison, float %39, i64 0
  %splat.splat.i29 = shufflevector <3 x float> %splat.splatinsert.i28, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i30 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %37, %splat.splat.i29
  store <3 x float> %mul.i30, ptr %ref.tmp.i25, align 16
  %40 = load <3 x float>, ptr %ref.tmp.i25, align 16
  %vecext.i31 = extractelement <3 x float> %40, i64 0
  %vecinit.i32 = insertelement <4 x float> poison, float %vecext.i31, i32 0
  %41 = load <4 x float>, ptr %c.addr.i24, align 16
  %42 = shufflevector <4 x float> %41, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %43 = load <4 x float>, ptr %c.addr.i24, align 16
  %44 = extractelement <4 x float> %43, i32 3
  %splat.splatinsert2.i33 = insertelement <3 x float> poison, float %44, i64 0
  %splat.splat3.i34 = shufflevector <3 x float> %splat.splatinsert2.i33, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.i35 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %42, %splat.splat3.i34
  store <3 x float> %mul4.i35, ptr %ref.tmp1.i26, align 16
  %45 = load <3 x float>, ptr %ref.tmp1.i26, align 16
  %vecext5.i36 = extractelement <3 x float> %45, i64 1
  %vecinit6.i37 = insertelement <4 x float> %vecinit.i32, float %vecext5.i36, i32 1
  %46 = load <4 x float>, ptr %c.addr.i24, align 16
  %47 = shufflevector <4 x float> %46, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %48 = load <4 x float>, ptr %c.addr.i24, align 16
  %49 = extractelement <4 x float> %48, i32 3
  %splat.splatinsert8.i38 = insertelement <3 x float> poison, float %49, i64 0
  %splat.splat9.i39 = shufflevector <3 x float> %splat.splatinsert8.i38, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10.i40 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %47, %splat.splat9.i39
  store <3 x float> %mul10.i40, ptr %ref.tmp7.i27, align 16
  %50 = load <3 x float>, ptr %ref.tmp7.i27, align 16
  %vecext11.i41 = extractelement <3 x float> %50, i64 2
  %vecinit12.i42 = insertelement <4 x float> %vecinit6.i37, float %vecext11.i41, i32 2
  %51 = load <4 x float>, ptr %c.addr.i24, align 16
  %52 = extractelement <4 x float> %51, i32 3
  %vecinit13.i43 = insertelement <4 x float> %vecinit12.i42, float %52, i32 3
  %fill = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 2
  %53 = load <4 x float>, ptr %fill, align 1
  store <4 x float> %53, ptr %c.addr.i, align 16
  %54 = load <4 x float>, ptr %c.addr.i, align 16
  %55 = shufflevector <4 x float> %54, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %56 = load <4 x float>, ptr %c.addr.i, align 16
  %57 = extractelement <4 x float> %56, i32 3
  %splat.splatinsert.i = insertelement <3 x float> poison, float %57, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %55, %splat.splat.i
  store <3 x float> %mul.i, ptr %ref.tmp.i, align 16
  %58 = load <3 x float>, ptr %ref.tmp.i, align 16
  %vecext.i = extractelement <3 x float> %58, i64 0
  %vecinit.i = insertelement <4 x float> poison, float %vecext.i, i32 0
  %59 = load <4 x float>, ptr %c.addr.i, align 16
  %60 = shufflevector <4 x float> %59, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %61 = load <4 x float>, ptr %c.addr.i, align 16
  %62 = extractelement <4 x float> %61, i32 3
  %splat.splatinsert2.i = insertelement <3 x float> poison, float %62, i64 0
  %splat.splat3.i = shufflevector <3 x float> %splat.splatinsert2.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %60, %splat.splat3.i
  store <3 x float> %mul4.i, ptr %ref.tmp1.i, align 16
  %63 = load <3 x float>, ptr %ref.tmp1.i, align 16
  %vecext5.i = extractelement <3 x float> %63, i64 1
  %vecinit6.i = insertelement <4 x float> %vecinit.i, float %vecext5.i, i32 1
  %64 = load <4 x float>, ptr %c.addr.i, align 16
  %65 = shufflevector <4 x float> %64, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %66 = load <4 x float>, ptr %c.addr.i, align 16
  %67 = extractelement <4 x float> %66, i32 3
  %splat.splatinsert8.i = insertelement <3 x float> poison, float %67, i64 0
  %splat.splat9.i = shufflevector <3 x float> %splat.splatinsert8.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %65, %splat.splat9.i
  store <3 x float> %mul10.i, ptr %ref.tmp7.i, align 16
  %68 = load <3 x float>, ptr %ref.tmp7.i, align 16
  %vecext11.i = extractelement <3 x float> %68, i64 2
  %vecinit12.i = insertelement <4 x float> %vecinit6.i, float %vecext11.i, i32 2
  %69 = load <4 x float>, ptr %c.addr.i, align 16
  %70 = extractelement <4 x float> %69, i32 3
  %vecinit13.i = insertelement <4 x float> %vecinit12.i, float %70, i32 3
  %71 = load float, ptr %d, align 4
  %sub4 = fsub reassoc nnan ninf nsz arcp afn float 5.000000e-01, %71
  %borderWidth = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 4
  %72 = load float, ptr %borderWidth, align 1
  %sub5 = fsub reassoc nnan ninf nsz arcp afn float %sub4, %72
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub5)
  store <4 x float> %vecinit13.i43, ptr %a.addr.i, align 16
  store <4 x float> %vecinit13.i, ptr %b.addr.i, align 16
  store float %hlsl.saturate, ptr %t.addr.i, align 4
  %73 = load <4 x float>, ptr %a.addr.i, align 16
  %74 = load <4 x float>, ptr %b.addr.i, align 16
  %75 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i89 = insertelement <4 x float> poison, float %75, i64 0
  %splat.splat.i90 = shufflevector <4 x float> %splat.splatinsert.i89, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %73, <4 x float> %74, <4 x float> %splat.splat.i90)
  store <4 x float> %hlsl.lerp.i, ptr %body, align 16
  %76 = load float, ptr %d, align 4
  %sub7 = fsub reassoc nnan ninf nsz arcp afn float 5.000000e-01, %76
  %hlsl.saturate8 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %sub7)
  %splat.splatinsert = insertelement <4 x float> poison, float %hlsl.saturate8, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %77 = load <4 x float>, ptr %body, align 16
  %mul9 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %77, %splat.splat
  store <4 x float> %mul9, ptr %body, align 16
  %shadowBlur = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 5
  %78 = load float, ptr %shadowBlur, align 1
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %78, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %_Z11roundedRectDv2_fS_Dv4_f.exit77
  %79 = load <2 x float>, ptr %p, align 8
  %shadowOffset = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 6
  %80 = load <2 x float>, ptr %shadowOffset, align 1
  %sub10 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %79, %80
  %81 = load <2 x float>, ptr %halfSize, align 8
  %radii11 = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 1
  %82 = load <4 x float>, ptr %radii11, align 1
  store <2 x float> %sub10, ptr %p.addr.i, align 8
  store <2 x float> %81, ptr %halfSize.addr.i, align 8
  store <4 x float> %82, ptr %radii.addr.i, align 16
  %83 = load <2 x float>, ptr %p.addr.i, align 8
  %84 = extractelement <2 x float> %83, i32 0
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn olt float %84, 0.000000e+00
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.then
  %85 = load <4 x float>, ptr %radii.addr.i, align 16
  %86 = shufflevector <4 x float> %85, <4 x float> poison, <2 x i32> <i32 0, i32 3>
  br label %cond.end.i

cond.false.i:                                     ; preds = %if.then
  %87 = load <4 x float>, ptr %radii.addr.i, align 16
  %88 = shufflevector <4 x float> %87, <4 x float> poison, <2 x i32> <i32 1, i32 2>
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <2 x float> [ %86, %cond.true.i ], [ %88, %cond.false.i ]
  store <2 x float> %cond.i, ptr %side.i, align 8
  %89 = load <2 x float>, ptr %p.addr.i, align 8
  %90 = extractelement <2 x float> %89, i32 1
  %cmp1.i = fcmp reassoc nnan ninf nsz arcp afn olt float %90, 0.000000e+00
  br i1 %cmp1.i, label %cond.true2.i, label %cond.false3.i

cond.true2.i:                                     ; preds = %cond.end.i
  %91 = load <2 x float>, ptr %side.i, align 8
  %92 = extractelement <2 x float> %91, i32 0
  br label %_Z11roundedRectDv2_fS_Dv4_f.exit

cond.false3.i:                                    ; preds = %cond.end.i
  %93 = load <2 x float>, ptr %side.i, align 8
  %94 = extractelement <2 x float> %93, i32 1
  br label %_Z11roundedRectDv2_fS_Dv4_f.exit

_Z11roundedRectDv2_fS_Dv4_f.exit:                 ; preds = %cond.true2.i, %cond.false3.i
  %cond5.i = phi reassoc nnan ninf nsz arcp afn float [ %92, %cond.true2.i ], [ %94, %cond.false3.i ]
  store float %cond5.i, ptr %radius.i, align 4
  %95 = load <2 x float>, ptr %p.addr.i, align 8
  %elt.abs.i = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fabs.v2f32(<2 x float> %95)
  %96 = load <2 x float>, ptr %halfSize.addr.i, align 8
  %sub.i47 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.abs.i, %96
  %97 = load float, ptr %radius.i, align 4
  %splat.splatinsert.i48 = insertelement <2 x float> poison, float %97, i64 0
  %splat.splat.i49 = shufflevector <2 x float> %splat.splatinsert.i48, <2 x float> poison, <2 x i32> zeroinitializer
  %add.i50 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %sub.i47, %splat.splat.i49
  store <2 x float> %add.i50, ptr %q.i, align 8
  %98 = load <2 x float>, ptr %q.i, align 8
  store <2 x float> %98, ptr %v.addr.i84, align 8
  store float 0.000000e+00, ptr %s.addr.i85, align 4
  %99 = load <2 x float>, ptr %v.addr.i84, align 8
  %100 = load float, ptr %s.addr.i85, align 4
  %splat.splatinsert.i86 = insertelement <2 x float> poison, float %100, i64 0
  %splat.splat.i87 = shufflevector <2 x float> %splat.splatinsert.i86, <2 x float> poison, <2 x i32> zeroinitializer
  %elt.max.i88 = call reassoc nnan ninf nsz arcp afn noundef <2 x float> @llvm.maxnum.v2f32(<2 x float> %99, <2 x float> %splat.splat.i87)
  store <2 x float> %elt.max.i88, ptr %v.addr.i78, align 8
  %101 = load <2 x float>, ptr %v.addr.i78, align 8
  %102 = load <2 x float>, ptr %v.addr.i78, align 8
  %hlsl.dot.i79 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %101, <2 x float> %102)
  %103 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i79)
  %104 = load <2 x float>, ptr %q.i, align 8
  %105 = extractelement <2 x float> %104, i32 0
  %106 = load <2 x float>, ptr %q.i, align 8
  %107 = extractelement <2 x float> %106, i32 1
  %elt.max.i = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %105, float %107)
  %elt.min.i = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max.i, float 0.000000e+00)
  %add7.i = fadd reassoc nnan ninf nsz arcp afn float %103, %elt.min.i
  %108 = load float, ptr %radius.i, align 4
  %sub8.i = fsub reassoc nnan ninf nsz arcp afn float %add7.i, %108
  store float %sub8.i, ptr %s, align 4
  %109 = load <4 x float>, ptr %body, align 16
  %shadowBlur13 = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 5
  %110 = load float, ptr %shadowBlur13, align 1
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %110
  %shadowBlur14 = getelementptr inbounds nuw %struct.Panel, ptr %panel, i32 0, i32 5
  %111 = load float, ptr %shadowBlur14, align 1
  %112 = load float, ptr %s, align 4
  store float %fneg, ptr %lo.addr.i, align 4
  store float %111, ptr %hi.addr.i, align 4
  store float %112, ptr %x.addr.i, align 4
  %113 = load float, ptr %x.addr.i, align 4
  %114 = load float, ptr %lo.addr.i, align 4
  %sub.i91 = fsub reassoc nnan ninf nsz arcp afn float %113, %114
  %115 = load float, ptr %hi.addr.i, align 4
  %116 = load float, ptr %lo.addr.i, align 4
  %sub1.i = fsub reassoc nnan ninf nsz arcp afn float %115, %116
  %div.i = fdiv reassoc nnan ninf nsz arcp afn float %sub.i91, %sub1.i
  %hlsl.saturate.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i)
  store float %hlsl.saturate.i, ptr %t.i, align 4
  %117 = load float, ptr %t.i, align 4
  %118 = load float, ptr %t.i, align 4
  %mul.i92 = fmul reassoc nnan ninf nsz arcp afn float %117, %118
  %119 = load float, ptr %t.i, align 4
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %119
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul2.i
  %mul4.i93 = fmul reassoc nnan ninf nsz arcp afn float %mul.i92, %sub3.i
  %sub16 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul4.i93
  %splat.splatinsert17 = insertelement <4 x float> poison, float %sub16, i64 0
  %splat.splat18 = shufflevector <4 x float> %splat.splatinsert17, <4 x float> poison, <4 x i32> zeroinitializer
  %mul19 = fmul reassoc nnan ninf nsz arcp afn <4 x float> <float 0.000000e+00, float 0.000000e+00, float 0.000000e+00, float 5.000000e-01>, %splat.splat18
  store <4 x float> %109, ptr %top.addr.i, align 16
  store <4 x float> %mul19, ptr %bottom.addr.i, align 16
  %120 = load <4 x float>, ptr %top.addr.i, align 16
  %121 = load <4 x float>, ptr %bottom.addr.i, align 16
  %122 = load <4 x float>, ptr %top.addr.i, align 16
  %123 = extractelement <4 x float> %122, i32 3
  %sub.i = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %123
  %splat.splatinsert.i44 = insertelement <4 x float> poison, float %sub.i, i64 0
  %splat.splat.i45 = shufflevector <4 x float> %splat.splatinsert.i44, <4 x float> poison, <4 x i32> zeroinitializer
  %mul.i46 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %121, %splat.splat.i45
  %add.i = fadd reassoc nnan ninf nsz arcp afn <4 x float> %120, %mul.i46
  store <4 x float> %add.i, ptr %body, align 16
  br label %if.end

if.end:                                           ; preds = %_Z11roundedRectDv2_fS_Dv4_f.exit, %_Z11roundedRectDv2_fS_Dv4_f.exit77
  %124 = load <4 x float>, ptr %body, align 16
  %125 = load float, ptr %opacity.addr, align 4
  %splat.splatinsert21 = insertelement <4 x float> poison, float %125, i64 0
  %splat.splat22 = shufflevector <4 x float> %splat.splatinsert21, <4 x float> poison, <4 x i32> zeroinitializer
  %mul23 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %124, %splat.splat22
  ret <4 x float> %mul23
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <4 x float> @_Z8gradientDv2_fS_S_bA4_jDv4_f(<2 x float> noundef nofpclass(nan inf) %p, <2 x float> noundef nofpclass(nan inf) %from, <2 x float> noundef nofpclass(nan inf) %to, i1 noundef %radial, ptr noundef byval([4 x i32]) align 4 %colours, <4 x float> noundef nofpclass(nan inf) %stops) #0 {
entry:
  %v.addr.i.i = alloca <2 x float>, align 8
  %p.addr.i = alloca <2 x float>, align 8
  %q.addr.i = alloca <2 x float>, align 8
  %a.addr.i = alloca <4 x float>, align 16
  %b.addr.i = alloca <4 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i = alloca <2 x float>, align 8
  %c.addr.i33 = alloca <4 x float>, align 16
  %ref.tmp.i = alloca <3 x float>, align 16
  %ref.tmp1.i = alloca <3 x float>, align 16
  %ref.tmp7.i = alloca <3 x float>, align 16
  %c.addr.i17 = alloca i32, align 4
  %c.addr.i = alloca i32, align 4
  %p.addr = alloca <2 x float>, align 8
  %from.addr = alloca <2 x float>, align 8
  %to.addr = alloca <2 x float>, align 8
  %radial.addr = alloca i32, align 4
  %stops.addr = alloca <4 x float>, align 16
  %axis = alloca <2 x float>, align 8
  %t = alloca float, align 4
  %colour = alloca <4 x float>, align 16
  %i = alloca i32, align 4
  store <2 x float> %p, ptr %p.addr, align 8
  store <2 x float> %from, ptr %from.addr, align 8
  store <2 x float> %to, ptr %to.addr, align 8
  %storedv = zext i1 %radial to i32
  store i32 %storedv, ptr %radial.addr, align 4
  store <4 x float> %stops, ptr %stops.addr, align 16
  %0 = load <2 x float>, ptr %to.addr, align 8
  %1 = load <2 x float>, ptr %from.addr, align 8
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> %0, %1
  store <2 x float> %sub, ptr %axis, align 8
  %2 = load i32, ptr %radial.addr, align 4
  %loadedv = trunc i32 %2 to i1
  br i1 %loadedv, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %3 = load <2 x float>, ptr %p.addr, align 8
  %4 = load <2 x float>, ptr %from.addr, align 8
  store <2 x float> %3, ptr %p.addr.i, align 8
  store <2 x float> %4, ptr %q.addr.i, align 8
  %5 = load <2 x float>, ptr %p.addr.i, align 8
  %6 = load <2 x float>, ptr %q.addr.i, align 8
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <2 x float> %5, %6
  store <2 x float> %sub.i, ptr %v.addr.i.i, align 8
  %7 = load <2 x float>, ptr %v.addr.i.i, align 8
  %8 = load <2 x float>, ptr %v.addr.i.i, align 8
  %hlsl.dot.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %7, <2 x float> %8)
  %9 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i)
  %10 = load <2 x float>, ptr %axis, align 8
  store <2 x float> %10, ptr %v.addr.i, align 8
  %11 = load <2 x float>, ptr %v.addr.i, align 8
  %12 = load <2 x float>, ptr %v.addr.i, align 8
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %11, <2 x float> %12)
  %13 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %div = fdiv reassoc nnan ninf nsz arcp afn float %9, %13
  br label %cond.end

cond.false:                                       ; preds = %entry
  %14 = load <2 x float>, ptr %p.addr, align 8
  %15 = load <2 x float>, ptr %from.addr, align 8
  %sub2 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %14, %15
  %16 = load <2 x float>, ptr %axis, align 8
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %sub2, <2 x float> %16)
  %17 = load <2 x float>, ptr %axis, align 8
  %18 = load <2 x float>, ptr %axis, align 8
  %hlsl.dot3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %17, <2 x float> %18)
  %div4 = fdiv reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot3
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn float [ %div, %cond.true ], [ %div4, %cond.false ]
  store float %cond, ptr %t, align 4
  %arrayidx = getelementptr inbounds [4 x i32], ptr %colours, i32 0, i32 0
  %19 = load i32, ptr %arrayidx, align 4
  store i32 %19, ptr %c.addr.i17, align 4
  %20 = load i32, ptr %c.addr.i17, align 4
  %and.i18 = and i32 %20, 255
  %conv.i19 = uitofp i32 %and.i18 to float
  %vecinit.i20 = insertelement <4 x float> poison, float %conv.i19, i32 0
  %21 = load i32, ptr %c.addr.i17, align 4
  %shr.i21 = lshr i32 %21, 8
  %and1.i22 = and i32 %shr.i21, 255
  %conv2.i23 = uitofp i32 %and1.i22 to float
  %vecinit3.i24 = insertelement <4 x float> %vecinit.i20, float %conv2.i23, i32 1
  %22 = load i32, ptr %c.addr.i17, align 4
  %shr4.i25 = lshr i32 %22, 16
  %and5.i26 = and i32 %shr4.i25, 255
  %conv6.i27 = uitofp i32 %and5.i26 to float
  %vecinit7.i28 = insertelement <4 x float> %vecinit3.i24, float %conv6.i27, i32 2
  %23 = load i32, ptr %c.addr.i17, align 4
  %shr8.i29 = lshr i32 %23, 24
  %conv9.i30 = uitofp i32 %shr8.i29 to float
  %vecinit10.i31 = insertelement <4 x float> %vecinit7.i28, float %conv9.i30, i32 3
  %div.i32 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i31, splat (float 2.550000e+02)
  store <4 x float> %div.i32, ptr %colour, align 16
  store i32 1, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %cond.end
  %24 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %24, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %25 = load <4 x float>, ptr %colour, align 16
  %26 = load i32, ptr %i, align 4
  %arrayidx6 = getelementptr inbounds [4 x i32], ptr %colours, i32 0, i32 %26
  %27 = load i32, ptr %arrayidx6, align 4
  store i32 %27, ptr %c.addr.i, align 4
  %28 = load i32, ptr %c.addr.i, align 4
  %and.i = and i32 %28, 255
  %conv.i = uitofp i32 %and.i to float
  %vecinit.i = insertelement <4 x float> poison, float %conv.i, i32 0
  %29 = load i32, ptr %c.addr.i, align 4
  %shr.i = lshr i32 %29, 8
  %and1.i = and i32 %shr.i, 255
  %conv2.i = uitofp i32 %and1.i to float
  %vecinit3.i = insertelement <4 x float> %vecinit.i, float %conv2.i, i32 1
  %30 = load i32, ptr %c.addr.i, align 4
  %shr4.i = lshr i32 %30, 16
  %and5.i = and i32 %shr4.i, 255
  %conv6.i = uitofp i32 %and5.i to float
  %vecinit7.i = insertelement <4 x float> %vecinit3.i, float %conv6.i, i32 2
  %31 = load i32, ptr %c.addr.i, align 4
  %shr8.i = lshr i32 %31, 24
  %conv9.i = uitofp i32 %shr8.i to float
  %vecinit10.i = insertelement <4 x float> %vecinit7.i, float %conv9.i, i32 3
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %vecinit10.i, splat (float 2.550000e+02)
  %32 = load float, ptr %t, align 4
  %33 = load <4 x float>, ptr %stops.addr, align 16
  %34 = load i32, ptr %i, align 4
  %sub8 = sub nsw i32 %34, 1
  %vecext = extractelement <4 x float> %33, i32 %sub8
  %sub9 = fsub reassoc nnan ninf nsz arcp afn float %32, %vecext
  %35 = load <4 x float>, ptr %stops.addr, align 16
  %36 = load i32, ptr %i, align 4
  %vecext10 = extractelement <4 x float> %35, i32 %36
  %37 = load <4 x float>, ptr %stops.addr, align 16
  %38 = load i32, ptr %i, align 4
  %sub11 = sub nsw i32 %38, 1
  %vecext12 = extractelement <4 x float> %37, i32 %sub11
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %vecext10, %vecext12
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub13, float 0x3EE4F8B580000000)
  %div14 = fdiv reassoc nnan ninf nsz arcp afn float %sub9, %elt.max
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div14)
  store <4 x float> %25, ptr %a.addr.i, align 16
  store <4 x float> %div.i, ptr %b.addr.i, align 16
  store float %hlsl.saturate, ptr %t.addr.i, align 4
  %39 = load <4 x float>, ptr %a.addr.i, align 16
  %40 = load <4 x float>, ptr %b.addr.i, align 16
  %41 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i35 = insertelement <4 x float> poison, float %41, i64 0
  %splat.splat.i36 = shufflevector <4 x float> %splat.splatinsert.i35, <4 x float> poison, <4 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <4 x float> @llvm.dx.lerp.v4f32(<4 x float> %39, <4 x float> %40, <4 x float> %splat.splat.i36)
  store <4 x float> %hlsl.lerp.i, ptr %colour, align 16
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %42 = load i32, ptr %i, align 4
  %inc = add nsw i32 %42, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  %43 = load <4 x float>, ptr %colour, align 16
  store <4 x float> %43, ptr %c.addr.i33, align 16
  %44 = load <4 x float>, ptr %c.addr.i33, align 16
  %45 = shufflevector <4 x float> %44, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %46 = load <4 x float>, ptr %c.addr.i33, align 16
  %47 = extractelement <4 x float> %46, i32 3
  %splat.splatinsert.i = insertelement <3 x float> poison, float %47, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %45, %splat.splat.i
  store <3 x float> %mul.i, ptr %ref.tmp.i, align 16
  %48 = load <3 x float>, ptr %ref.tmp.i, align 16
  %vecext.i = extractelement <3 x float> %48, i64 0
  %vecinit.i34 = insertelement <4 x float> poison, float %vecext.i, i32 0
  %49 = load <4 x float>, ptr %c.addr.i33, align 16
  %50 = shufflevector <4 x float> %49, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %51 = load <4 x float>, ptr %c.addr.i33, align 16
  %52 = extractelement <4 x float> %51, i32 3
  %splat.splatinsert2.i = insertelement <3 x float> poison, float %52, i64 0
  %splat.splat3.i = shufflevector <3 x float> %splat.splatinsert2.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %50, %splat.splat3.i
  store <3 x float> %mul4.i, ptr %ref.tmp1.i, align 16
  %53 = load <3 x float>, ptr %ref.tmp1.i, align 16
  %vecext5.i = extractelement <3 x float> %53, i64 1
  %vecinit6.i = insertelement <4 x float> %vecinit.i34, float %vecext5.i, i32 1
  %54 = load <4 x float>, ptr %c.addr.i33, align 16
  %55 = shufflevector <4 x float> %54, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %56 = load <4 x float>, ptr %c.addr.i33, align 16
  %57 = extractelement <4 x float> %56, i32 3
  %splat.splatinsert8.i = insertelement <3 x float> poison, float %57, i64 0
  %splat.splat9.i = shufflevector <3 x float> %splat.splatinsert8.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul10.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %55, %splat.splat9.i
  store <3 x float> %mul10.i, ptr %ref.tmp7.i, align 16
  %58 = load <3 x float>, ptr %ref.tmp7.i, align 16
  %vecext11.i = extractelement <3 x float> %58, i64 2
  %vecinit12.i = insertelement <4 x float> %vecinit6.i, float %vecext11.i, i32 2
  %59 = load <4 x float>, ptr %c.addr.i33, align 16
  %60 = extractelement <4 x float> %59, i32 3
  %vecinit13.i = insertelement <4 x float> %vecinit12.i, float %60, i32 3
  ret <4 x float> %vecinit13.i
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <2 x float> @_Z9nineSliceDv2_fS_S_Dv4_f(<2 x float> noundef nofpclass(nan inf) %p, <2 x float> noundef nofpclass(nan inf) %size, <2 x float> noundef nofpclass(nan inf) %imageSize, <4 x float> noundef nofpclass(nan inf) %margins) #0 {
entry:
  %p.addr = alloca <2 x float>, align 8
  %size.addr = alloca <2 x float>, align 8
  %imageSize.addr = alloca <2 x float>, align 8
  %margins.addr = alloca <4 x float>, align 16
  %texel = alloca <2 x float>, align 8
  %a = alloca i32, align 4
  %before = alloca float, align 4
  %after = alloca float, align 4
  store <2 x float> %p, ptr %p.addr, align 8
  store <2 x float> %size, ptr %size.addr, align 8
  store <2 x float> %imageSize, ptr %imageSize.addr, align 8
  store <4 x float> %margins, ptr %margins.addr, align 16
  store <2 x float> zeroinitializer, ptr %texel, align 8
  store i32 0, ptr %a, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %a, align 4
  %cmp = icmp slt i32 %0, 2
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load <4 x float>, ptr %margins.addr, align 16
  %2 = load i32, ptr %a, align 4
  %vecext = extractelement <4 x float> %1, i32 %2
  store float %vecext, ptr %before, align 4
  %3 = load <4 x float>, ptr %margins.addr, align 16
  %4 = load i32, ptr %a, align 4
  %add = add nsw i32 %4, 2
  %vecext1 = extractelement <4 x float> %3, i32 %add
  store float %vecext1, ptr %after, align 4
  %5 = load <2 x float>, ptr %p.addr, align 8
  %6 = load i32, ptr %a, align 4
  %vecext2 = extractelement <2 x float> %5, i32 %6
  %7 = load float, ptr %before, align 4
  %cmp3 = fcmp reassoc nnan ninf nsz arcp afn olt float %vecext2, %7
  br i1 %cmp3, label %if.then, label %if.else

if.then:                                          ; preds = %for.body
  %8 = load <2 x float>, ptr %p.addr, align 8
  %9 = load i32, ptr %a, align 4
  %vecext4 = extractelement <2 x float> %8, i32 %9
  %10 = load i32, ptr %a, align 4
  %11 = getelementptr <2 x float>, ptr %texel, i32 0, i32 %10
  store float %vecext4, ptr %11, align 4
  br label %if.end24

if.else:                                          ; preds = %for.body
  %12 = load <2 x float>, ptr %p.addr, align 8
  %13 = load i32, ptr %a, align 4
  %vecext5 = extractelement <2 x float> %12, i32 %13
  %14 = load <2 x float>, ptr %size.addr, align 8
  %15 = load i32, ptr %a, align 4
  %vecext6 = extractelement <2 x float> %14, i32 %15
  %16 = load float, ptr %after, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %vecext6, %16
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn ogt float %vecext5, %sub
  br i1 %cmp7, label %if.then8, label %if.else14

if.then8:                                         ; preds = %if.else
  %17 = load <2 x float>, ptr %imageSize.addr, align 8
  %18 = load i32, ptr %a, align 4
  %vecext9 = extractelement <2 x float> %17, i32 %18
  %19 = load <2 x float>, ptr %size.addr, align 8
  %20 = load i32, ptr %a, align 4
  %vecext10 = extractelement <2 x float> %19, i32 %20
  %21 = load <2 x float>, ptr %p.addr, align 8
  %22 = load i32, ptr %a, align 4
  %vecext11 = extractelement <2 x float> %21, i32 %22
  %sub12 = fsub reassoc nnan ninf nsz arcp afn float %vecext10, %vecext11
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %vecext9, %sub12
  %23 = load i32, ptr %a, align 4
  %24 = getelementptr <2 x float>, ptr %texel, i32 0, i32 %23
  store float %sub13, ptr %24, align 4
  br label %if.end

if.else14:                                        ; preds = %if.else
  %25 = load float, ptr %before, align 4
  %26 = load <2 x float>, ptr %p.addr, align 8
  %27 = load i32, ptr %a, align 4
  %vecext15 = extractelement <2 x float> %26, i32 %27
  %28 = load float, ptr %before, align 4
  %sub16 = fsub reassoc nnan ninf nsz arcp afn float %vecext15, %28
  %29 = load <2 x float>, ptr %size.addr, align 8
  %30 = load i32, ptr %a, align 4
  %vecext17 = extractelement <2 x float> %29, i32 %30
  %31 = load float, ptr %before, align 4
  %sub18 = fsub reassoc nnan ninf nsz arcp afn float %vecext17, %31
  %32 = load float, ptr %after, align 4
  %sub19 = fsub reassoc nnan ninf nsz arcp afn float %sub18, %32
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub16, %sub19
  %33 = load <2 x float>, ptr %imageSize.addr, align 8
  %34 = load i32, ptr %a, align 4
  %vecext20 = extractelement <2 x float> %33, i32 %34
  %35 = load float, ptr %before, align 4
  %sub21 = fsub reassoc nnan ninf nsz arcp afn float %vecext20, %35
  %36 = load float, ptr %after, align 4
  %sub22 = fsub reassoc nnan ninf nsz arcp afn float %sub21, %36
  %mul = fmul reassoc nnan ninf nsz arcp afn float %div, %sub22
  %add23 = fadd reassoc nnan ninf nsz arcp afn float %25, %mul
  %37 = load i32, ptr %a, align 4
  %38 = getelementptr <2 x float>, ptr %texel, i32 0, i32 %37
  store float %add23, ptr %38, align 4
  br label %if.end

if.end:                                           ; preds = %if.else14, %if.then8
  br label %if.end24

if.end24:                                         ; preds = %if.end, %if.then
  br label %for.inc

for.inc:                                          ; preds = %if.end24
  %39 = load i32, ptr %a, align 4
  %inc = add nsw i32 %39, 1
  store i32 %inc, ptr %a, align 4
  br label %for.cond, !llvm.loop !7

for.end:                                          ; preds = %for.cond
  %40 = load <2 x float>, ptr %texel, align 8
  %41 = load <2 x float>, ptr %imageSize.addr, align 8
  %div25 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %40, %41
  ret <2 x float> %div25
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.lerp.v4f32(<4 x float>, <4 x float>, <4 x float>) #2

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
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
!7 = distinct !{!7, !5}
