; ModuleID = 'extra/blend_modes.hlsl'
source_filename = "extra/blend_modes.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

@__const._Z9dither565Dv3_fDv2_j.bayer = private unnamed_addr constant [4 x [4 x float]] [[4 x float] [float 0.000000e+00, float 8.000000e+00, float 2.000000e+00, float 1.000000e+01], [4 x float] [float 1.200000e+01, float 4.000000e+00, float 1.400000e+01, float 6.000000e+00], [4 x float] [float 3.000000e+00, float 1.100000e+01, float 1.000000e+00, float 9.000000e+00], [4 x float] [float 1.500000e+01, float 7.000000e+00, float 1.300000e+01, float 5.000000e+00]], align 4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z5toHsvDv3_f(<3 x float> noundef nofpclass(nan inf) %c) local_unnamed_addr #0 {
entry:
  %0 = extractelement <3 x float> %c, i64 0
  %1 = extractelement <3 x float> %c, i64 1
  %2 = extractelement <3 x float> %c, i64 2
  %elt.max = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %1, float %2)
  %elt.max1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %0, float %elt.max)
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %1, float %2)
  %elt.min2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %0, float %elt.min)
  %vecinit = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %elt.max1, i64 2
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.max1, %elt.min2
  br i1 %cmp, label %if.then, label %if.end19

if.then:                                          ; preds = %entry
  %splat.splatinsert = insertelement <3 x float> poison, float %elt.max1, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %c
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float %elt.max1, %elt.min2
  %splat.splatinsert4 = insertelement <3 x float> poison, float %sub3, i64 0
  %splat.splat5 = shufflevector <3 x float> %splat.splatinsert4, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub, %splat.splat5
  %cmp6 = fcmp reassoc nnan ninf nsz arcp afn oeq float %0, %elt.max1
  br i1 %cmp6, label %if.then7, label %if.else

if.then7:                                         ; preds = %if.then
  %3 = extractelement <3 x float> %div, i64 2
  br label %if.end15

if.else:                                          ; preds = %if.then
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn oeq float %1, %elt.max1
  br i1 %cmp9, label %if.then10, label %if.else12

if.then10:                                        ; preds = %if.else
  %4 = extractelement <3 x float> %div, i64 0
  %add = fadd reassoc nnan ninf nsz arcp afn float %4, 2.000000e+00
  br label %if.end15

if.else12:                                        ; preds = %if.else
  %5 = extractelement <3 x float> %div, i64 1
  %add13 = fadd reassoc nnan ninf nsz arcp afn float %5, 4.000000e+00
  br label %if.end15

if.end15:                                         ; preds = %if.then10, %if.else12, %if.then7
  %.sink51 = phi i64 [ 2, %if.then10 ], [ 0, %if.else12 ], [ 1, %if.then7 ]
  %add.sink = phi float [ %add, %if.then10 ], [ %add13, %if.else12 ], [ %3, %if.then7 ]
  %6 = extractelement <3 x float> %div, i64 %.sink51
  %sub11 = fsub reassoc nnan ninf nsz arcp afn float %add.sink, %6
  %div16 = fmul reassoc nnan ninf nsz arcp afn float %sub11, 0x3FC5555560000000
  %hlsl.frac = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div16)
  %hsv.0.vec.insert32 = insertelement <3 x float> %vecinit, float %hlsl.frac, i64 0
  %div18 = fdiv reassoc nnan ninf nsz arcp afn float %sub3, %elt.max1
  %hsv.4.vec.insert = insertelement <3 x float> %hsv.0.vec.insert32, float %div18, i64 1
  br label %if.end19

if.end19:                                         ; preds = %if.end15, %entry
  %hsv.1 = phi nsz <3 x float> [ %hsv.4.vec.insert, %if.end15 ], [ %vecinit, %entry ]
  ret <3 x float> %hsv.1
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.frac.f32(float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z7fromHsvDv3_f(<3 x float> noundef nofpclass(nan inf) %hsv) local_unnamed_addr #0 {
entry:
  %splat.splat = shufflevector <3 x float> %hsv, <3 x float> poison, <3 x i32> zeroinitializer
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, <float 1.000000e+00, float 0x3FE5555560000000, float 0x3FD5555560000000>
  %hlsl.frac = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.frac.v3f32(<3 x float> %add)
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.frac, splat (float 6.000000e+00)
  %sub = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, splat (float -3.000000e+00)
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub)
  %sub1 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %elt.abs, splat (float -1.000000e+00)
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %sub1)
  %splat.splat3 = shufflevector <3 x float> %hsv, <3 x float> poison, <3 x i32> <i32 2, i32 2, i32 2>
  %splat.splat.i = shufflevector <3 x float> %hsv, <3 x float> poison, <3 x i32> <i32 1, i32 1, i32 1>
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> splat (float 1.000000e+00), <3 x float> nofpclass(nan inf) %hlsl.saturate, <3 x float> %splat.splat.i)
  %mul4 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i, %splat.splat3
  ret <3 x float> %mul4
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.frac.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <3 x float> @_Z11scaleChromaDv3_ff(<3 x float> noundef nofpclass(nan inf) %c, float noundef nofpclass(nan inf) %gain) local_unnamed_addr #0 {
entry:
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float 2.500000e-01, float 5.000000e-01, float 2.500000e-01>)
  %hlsl.dot1 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float 5.000000e-01, float 0.000000e+00, float -5.000000e-01>)
  %0 = insertelement <2 x float> poison, float %hlsl.dot1, i64 0
  %hlsl.dot3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %c, <3 x float> <float -2.500000e-01, float 5.000000e-01, float -2.500000e-01>)
  %1 = insertelement <2 x float> %0, float %hlsl.dot3, i64 1
  %splat.splatinsert = insertelement <2 x float> poison, float %gain, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %1, %splat.splat
  %2 = extractelement <2 x float> %mul, i64 0
  %3 = extractelement <2 x float> %mul, i64 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %2, %hlsl.dot
  %sub = fsub reassoc nnan ninf nsz arcp afn float %add, %3
  %vecinit5 = insertelement <3 x float> poison, float %sub, i64 0
  %add6 = fadd reassoc nnan ninf nsz arcp afn float %3, %hlsl.dot
  %vecinit7 = insertelement <3 x float> %vecinit5, float %add6, i64 1
  %4 = fadd reassoc nnan ninf nsz arcp afn float %3, %2
  %sub9 = fsub reassoc nnan ninf nsz arcp afn float %hlsl.dot, %4
  %vecinit10 = insertelement <3 x float> %vecinit7, float %sub9, i64 2
  ret <3 x float> %vecinit10
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_Z5blendDv4_fS_jf(<4 x float> noundef nofpclass(nan inf) %base, <4 x float> noundef nofpclass(nan inf) %layer, i32 noundef %mode, float noundef nofpclass(nan inf) %opacity) local_unnamed_addr #0 {
entry:
  %0 = shufflevector <4 x float> %base, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %1 = shufflevector <4 x float> %layer, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %and = and i32 %mode, 7
  switch i32 %and, label %sw.epilog [
    i32 0, label %sw.bb
    i32 1, label %sw.bb1
    i32 2, label %sw.bb5
    i32 3, label %sw.bb13
    i32 4, label %sw.bb14
    i32 5, label %sw.bb16
  ]

sw.bb:                                            ; preds = %entry
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %1, %0
  br label %sw.epilog

sw.bb1:                                           ; preds = %entry
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %0
  %sub2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %1
  %mul3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub2, %sub
  %sub4 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %mul3
  br label %sw.epilog

sw.bb5:                                           ; preds = %entry
  %cmp = fcmp reassoc nnan ninf nsz arcp afn uge <3 x float> %0, splat (float 5.000000e-01)
  %mul6 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %0, splat (float 2.000000e+00)
  %mul7 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul6, %1
  %mul9 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 2.000000e+00), %mul6
  %sub10 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %1
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul9, %sub10
  %sub12 = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %mul11
  %hlsl.select.i = select reassoc nnan ninf nsz arcp afn <3 x i1> %cmp, <3 x float> %sub12, <3 x float> %mul7
  br label %sw.epilog

sw.bb13:                                          ; preds = %entry
  %elt.min = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %0, <3 x float> %1)
  br label %sw.epilog

sw.bb14:                                          ; preds = %entry
  %sub15 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub15)
  br label %sw.epilog

sw.bb16:                                          ; preds = %entry
  %2 = extractelement <4 x float> %base, i64 0
  %3 = extractelement <4 x float> %base, i64 1
  %4 = extractelement <4 x float> %base, i64 2
  %elt.max.i73 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %3, float %4)
  %elt.max1.i74 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %2, float %elt.max.i73)
  %elt.min.i75 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %3, float %4)
  %elt.min2.i76 = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %2, float %elt.min.i75)
  %vecinit.i77 = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %elt.max1.i74, i64 2
  %cmp.i78 = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.max1.i74, %elt.min2.i76
  br i1 %cmp.i78, label %if.then.i80, label %_Z5toHsvDv3_f.exit109

if.then.i80:                                      ; preds = %sw.bb16
  %splat.splatinsert.i81 = insertelement <3 x float> poison, float %elt.max1.i74, i64 0
  %splat.splat.i82 = shufflevector <3 x float> %splat.splatinsert.i81, <3 x float> poison, <3 x i32> zeroinitializer
  %sub.i83 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i82, %0
  %sub3.i84 = fsub reassoc nnan ninf nsz arcp afn float %elt.max1.i74, %elt.min2.i76
  %splat.splatinsert4.i85 = insertelement <3 x float> poison, float %sub3.i84, i64 0
  %splat.splat5.i86 = shufflevector <3 x float> %splat.splatinsert4.i85, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i87 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i83, %splat.splat5.i86
  %cmp6.i88 = fcmp reassoc nnan ninf nsz arcp afn oeq float %2, %elt.max1.i74
  br i1 %cmp6.i88, label %if.then7.i106, label %if.else.i89

if.then7.i106:                                    ; preds = %if.then.i80
  %5 = extractelement <3 x float> %div.i87, i64 2
  br label %if.end15.i95

if.else.i89:                                      ; preds = %if.then.i80
  %cmp9.i90 = fcmp reassoc nnan ninf nsz arcp afn oeq float %3, %elt.max1.i74
  br i1 %cmp9.i90, label %if.then10.i102, label %if.else12.i91

if.then10.i102:                                   ; preds = %if.else.i89
  %6 = extractelement <3 x float> %div.i87, i64 0
  %add.i103 = fadd reassoc nnan ninf nsz arcp afn float %6, 2.000000e+00
  br label %if.end15.i95

if.else12.i91:                                    ; preds = %if.else.i89
  %7 = extractelement <3 x float> %div.i87, i64 1
  %add13.i92 = fadd reassoc nnan ninf nsz arcp afn float %7, 4.000000e+00
  br label %if.end15.i95

if.end15.i95:                                     ; preds = %if.else12.i91, %if.then10.i102, %if.then7.i106
  %.sink122 = phi i64 [ 0, %if.else12.i91 ], [ 2, %if.then10.i102 ], [ 1, %if.then7.i106 ]
  %add13.i92.sink = phi float [ %add13.i92, %if.else12.i91 ], [ %add.i103, %if.then10.i102 ], [ %5, %if.then7.i106 ]
  %8 = extractelement <3 x float> %div.i87, i64 %.sink122
  %sub14.i93 = fsub reassoc nnan ninf nsz arcp afn float %add13.i92.sink, %8
  %div16.i97 = fmul reassoc nnan ninf nsz arcp afn float %sub14.i93, 0x3FC5555560000000
  %hlsl.frac.i98 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div16.i97)
  %hsv.0.vec.insert32.i99 = insertelement <3 x float> %vecinit.i77, float %hlsl.frac.i98, i64 0
  %div18.i100 = fdiv reassoc nnan ninf nsz arcp afn float %sub3.i84, %elt.max1.i74
  %hsv.4.vec.insert.i101 = insertelement <3 x float> %hsv.0.vec.insert32.i99, float %div18.i100, i64 1
  br label %_Z5toHsvDv3_f.exit109

_Z5toHsvDv3_f.exit109:                            ; preds = %sw.bb16, %if.end15.i95
  %hsv.1.i79 = phi nsz <3 x float> [ %hsv.4.vec.insert.i101, %if.end15.i95 ], [ %vecinit.i77, %sw.bb16 ]
  %9 = extractelement <4 x float> %layer, i64 0
  %10 = extractelement <4 x float> %layer, i64 1
  %11 = extractelement <4 x float> %layer, i64 2
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %10, float %11)
  %elt.max1.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %9, float %elt.max.i)
  %elt.min.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %10, float %11)
  %elt.min2.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %9, float %elt.min.i)
  %vecinit.i = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %elt.max1.i, i64 2
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.max1.i, %elt.min2.i
  br i1 %cmp.i, label %if.then.i, label %_Z5toHsvDv3_f.exit

if.then.i:                                        ; preds = %_Z5toHsvDv3_f.exit109
  %splat.splatinsert.i = insertelement <3 x float> poison, float %elt.max1.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i, %1
  %sub3.i = fsub reassoc nnan ninf nsz arcp afn float %elt.max1.i, %elt.min2.i
  %splat.splatinsert4.i = insertelement <3 x float> poison, float %sub3.i, i64 0
  %splat.splat5.i = shufflevector <3 x float> %splat.splatinsert4.i, <3 x float> poison, <3 x i32> zeroinitializer
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub.i, %splat.splat5.i
  %cmp6.i = fcmp reassoc nnan ninf nsz arcp afn oeq float %9, %elt.max1.i
  br i1 %cmp6.i, label %if.then7.i, label %if.else.i

if.then7.i:                                       ; preds = %if.then.i
  %12 = extractelement <3 x float> %div.i, i64 2
  br label %if.end15.i

if.else.i:                                        ; preds = %if.then.i
  %cmp9.i = fcmp reassoc nnan ninf nsz arcp afn oeq float %10, %elt.max1.i
  br i1 %cmp9.i, label %if.then10.i, label %if.else12.i

if.then10.i:                                      ; preds = %if.else.i
  %13 = extractelement <3 x float> %div.i, i64 0
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %13, 2.000000e+00
  br label %if.end15.i

if.else12.i:                                      ; preds = %if.else.i
  %14 = extractelement <3 x float> %div.i, i64 1
  %add13.i = fadd reassoc nnan ninf nsz arcp afn float %14, 4.000000e+00
  br label %if.end15.i

if.end15.i:                                       ; preds = %if.else12.i, %if.then10.i, %if.then7.i
  %.sink123 = phi i64 [ 0, %if.else12.i ], [ 2, %if.then10.i ], [ 1, %if.then7.i ]
  %add13.i.sink = phi float [ %add13.i, %if.else12.i ], [ %add.i, %if.then10.i ], [ %12, %if.then7.i ]
  %15 = extractelement <3 x float> %div.i, i64 %.sink123
  %sub14.i = fsub reassoc nnan ninf nsz arcp afn float %add13.i.sink, %15
  %div16.i = fmul reassoc nnan ninf nsz arcp afn float %sub14.i, 0x3FC5555560000000
  %hlsl.frac.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div16.i)
  %hsv.0.vec.insert32.i = insertelement <3 x float> %vecinit.i, float %hlsl.frac.i, i64 0
  %div18.i = fdiv reassoc nnan ninf nsz arcp afn float %sub3.i, %elt.max1.i
  %hsv.4.vec.insert.i = insertelement <3 x float> %hsv.0.vec.insert32.i, float %div18.i, i64 1
  br label %_Z5toHsvDv3_f.exit

_Z5toHsvDv3_f.exit:                               ; preds = %_Z5toHsvDv3_f.exit109, %if.end15.i
  %hsv.1.i = phi nsz <3 x float> [ %hsv.4.vec.insert.i, %if.end15.i ], [ %vecinit.i, %_Z5toHsvDv3_f.exit109 ]
  %splat.splat.i110 = shufflevector <3 x float> %hsv.1.i, <3 x float> poison, <3 x i32> zeroinitializer
  %add.i111 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i110, <float 1.000000e+00, float 0x3FE5555560000000, float 0x3FD5555560000000>
  %hlsl.frac.i112 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.frac.v3f32(<3 x float> %add.i111)
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.frac.i112, splat (float 6.000000e+00)
  %sub.i113 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul.i, splat (float -3.000000e+00)
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %sub.i113)
  %sub1.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %elt.abs.i, splat (float -1.000000e+00)
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %sub1.i)
  %splat.splat3.i = shufflevector <3 x float> %hsv.1.i79, <3 x float> poison, <3 x i32> <i32 2, i32 2, i32 2>
  %splat.splat.i115 = shufflevector <3 x float> %hsv.1.i79, <3 x float> poison, <3 x i32> <i32 1, i32 1, i32 1>
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> splat (float 1.000000e+00), <3 x float> nofpclass(nan inf) %hlsl.saturate.i, <3 x float> %splat.splat.i115)
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i, %splat.splat3.i
  br label %sw.epilog

sw.epilog:                                        ; preds = %entry, %_Z5toHsvDv3_f.exit, %sw.bb14, %sw.bb13, %sw.bb5, %sw.bb1, %sw.bb
  %mixed.0 = phi nsz <3 x float> [ %mul4.i, %_Z5toHsvDv3_f.exit ], [ %mul, %sw.bb ], [ %sub4, %sw.bb1 ], [ %hlsl.select.i, %sw.bb5 ], [ %elt.min, %sw.bb13 ], [ %elt.abs, %sw.bb14 ], [ %1, %entry ]
  %16 = extractelement <4 x float> %layer, i64 3
  %mul20 = fmul reassoc nnan ninf nsz arcp afn float %opacity, %16
  %17 = extractelement <4 x float> %base, i64 3
  %sub21 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul20
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %sub21, %17
  %add = fadd reassoc nnan ninf nsz arcp afn float %mul22, %mul20
  %cmp23 = fcmp reassoc nnan ninf nsz arcp afn oeq float %add, 0.000000e+00
  br i1 %cmp23, label %cleanup, label %if.end

if.end:                                           ; preds = %sw.epilog
  %splat.splat.i117 = shufflevector <4 x float> %base, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %hlsl.lerp.i118 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> nofpclass(nan inf) %1, <3 x float> nofpclass(nan inf) %mixed.0, <3 x float> %splat.splat.i117)
  %splat.splatinsert = insertelement <3 x float> poison, float %mul20, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul25 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i118, %splat.splat
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %0, %splat.splat.i117
  %splat.splatinsert30 = insertelement <3 x float> poison, float %sub21, i64 0
  %splat.splat31 = shufflevector <3 x float> %splat.splatinsert30, <3 x float> poison, <3 x i32> zeroinitializer
  %mul32 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul28, %splat.splat31
  %add33 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul25, %mul32
  %splat.splatinsert34 = insertelement <3 x float> poison, float %add, i64 0
  %18 = shufflevector <3 x float> %add33, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %19 = shufflevector <3 x float> %splat.splatinsert34, <3 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %vecinit41 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %18, %19
  %vecinit42 = insertelement <4 x float> %vecinit41, float %add, i64 3
  br label %cleanup

cleanup:                                          ; preds = %sw.epilog, %if.end
  %retval.0 = phi nsz <4 x float> [ %vecinit42, %if.end ], [ zeroinitializer, %sw.epilog ]
  ret <4 x float> %retval.0
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef i32 @_Z9dither565Dv3_fDv2_j(<3 x float> noundef nofpclass(nan inf) %c, <2 x i32> noundef %pixel) local_unnamed_addr #0 {
entry:
  %0 = extractelement <2 x i32> %pixel, i64 1
  %rem = and i32 %0, 3
  %arrayidx = getelementptr inbounds nuw [4 x float], ptr @__const._Z9dither565Dv3_fDv2_j.bayer, i32 %rem
  %1 = extractelement <2 x i32> %pixel, i64 0
  %rem1 = and i32 %1, 3
  %arrayidx2 = getelementptr inbounds nuw float, ptr %arrayidx, i32 %rem1
  %2 = load float, ptr %arrayidx2, align 4, !tbaa !8
  %3 = fmul reassoc nnan ninf nsz arcp afn float %2, 6.250000e-02
  %div = fadd reassoc nnan ninf nsz arcp afn float %3, 3.125000e-02
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %c)
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.saturate, <float 3.100000e+01, float 6.300000e+01, float 3.100000e+01>
  %splat.splatinsert = insertelement <3 x float> poison, float %div, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %add3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %mul
  %conv = fptoui <3 x float> %add3 to <3 x i32>
  %4 = extractelement <3 x i32> %conv, i64 0
  %mul4 = shl i32 %4, 11
  %5 = extractelement <3 x i32> %conv, i64 1
  %mul5 = shl i32 %5, 5
  %6 = extractelement <3 x i32> %conv, i64 2
  %add6 = add i32 %mul5, %6
  %add7 = add i32 %add6, %mul4
  ret i32 %add7
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #2

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
