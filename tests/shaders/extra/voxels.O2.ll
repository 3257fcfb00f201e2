; ModuleID = 'extra/voxels.hlsl'
source_filename = "extra/voxels.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define noundef <3 x i32> @_Z4walkA16_jDv3_fS0_RS0_(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %occupied, <3 x float> noundef nofpclass(nan inf) %origin, <3 x float> noundef nofpclass(nan inf) %direction, ptr noalias noundef nonnull writeonly align 16 captures(none) dereferenceable(16) initializes((0, 12)) %normal) local_unnamed_addr #0 {
entry:
  %0 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %origin)
  %conv = fptosi <3 x float> %0 to <3 x i32>
  %and = and <3 x i32> %conv, splat (i32 7)
  %hlsl.sign = tail call <3 x i32> @llvm.dx.sign.v3f32(<3 x float> %direction)
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> splat (float 1.000000e+00), %direction
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div)
  %conv1 = sitofp <3 x i32> %hlsl.sign to <3 x float>
  %hlsl.frac = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.frac.v3f32(<3 x float> %origin)
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> splat (float 5.000000e-01), %hlsl.frac
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub, %conv1
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, splat (float 5.000000e-01)
  %mul2 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, %elt.abs
  store <3 x float> zeroinitializer, ptr %normal, align 16, !tbaa !8
  %1 = extractelement <3 x i32> %hlsl.sign, i64 2
  %sub37 = sub nsw i32 0, %1
  %conv38 = sitofp i32 %sub37 to float
  %vecinit39 = insertelement <3 x float> <float 0.000000e+00, float 0.000000e+00, float poison>, float %conv38, i64 2
  %2 = extractelement <3 x i32> %hlsl.sign, i64 1
  %sub30 = sub nsw i32 0, %2
  %conv31 = sitofp i32 %sub30 to float
  %vecinit33 = insertelement <3 x float> <float 0.000000e+00, float poison, float 0.000000e+00>, float %conv31, i64 1
  %3 = extractelement <3 x i32> %hlsl.sign, i64 0
  %sub22 = sub nsw i32 0, %3
  %conv23 = sitofp i32 %sub22 to float
  %vecinit25 = insertelement <3 x float> <float poison, float 0.000000e+00, float 0.000000e+00>, float %conv23, i64 0
  br label %for.body

for.body:                                         ; preds = %entry, %for.inc
  %i.097 = phi i32 [ 0, %entry ], [ %inc, %for.inc ]
  %next.096 = phi <3 x float> [ %mul2, %entry ], [ %next.2.ph, %for.inc ]
  %cell.095 = phi <3 x i32> [ %and, %entry ], [ %cell.2.ph, %for.inc ]
  %cmp3 = icmp slt <3 x i32> %cell.095, zeroinitializer
  %hlsl.any = tail call i1 @llvm.dx.any.v3i1(<3 x i1> %cmp3)
  br i1 %hlsl.any, label %cleanup42, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %for.body
  %cmp4 = icmp sgt <3 x i32> %cell.095, splat (i32 7)
  %hlsl.any7 = tail call i1 @llvm.dx.any.v3i1(<3 x i1> %cmp4)
  br i1 %hlsl.any7, label %cleanup42, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %4 = extractelement <3 x i32> %cell.095, i64 0
  %5 = extractelement <3 x i32> %cell.095, i64 1
  %mul8 = shl nsw i32 %5, 3
  %add9 = add nsw i32 %mul8, %4
  %6 = extractelement <3 x i32> %cell.095, i64 2
  %mul10 = shl nsw i32 %6, 6
  %add11 = add nsw i32 %add9, %mul10
  %div1286 = lshr i32 %add11, 5
  %arrayidx = getelementptr inbounds nuw i32, ptr %occupied, i32 %div1286
  %7 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %rem = and i32 %add9, 31
  %shl = shl nuw i32 1, %rem
  %and13 = and i32 %7, %shl
  %tobool14.not = icmp eq i32 %and13, 0
  br i1 %tobool14.not, label %if.end16, label %cleanup42

if.end16:                                         ; preds = %if.end
  %8 = extractelement <3 x float> %next.096, i64 0
  %9 = extractelement <3 x float> %next.096, i64 1
  %cmp17 = fcmp reassoc nnan ninf nsz arcp afn olt float %8, %9
  %10 = extractelement <3 x float> %next.096, i64 2
  %cmp18 = fcmp reassoc nnan ninf nsz arcp afn olt float %8, %10
  %or.cond = select i1 %cmp17, i1 %cmp18, i1 false
  br i1 %or.cond, label %if.then19, label %if.else

if.then19:                                        ; preds = %if.end16
  %foldExtExtBinop = fadd reassoc nnan ninf nsz arcp afn <3 x float> %next.096, %elt.abs
  %next.0.vec.insert = shufflevector <3 x float> %foldExtExtBinop, <3 x float> %next.096, <3 x i32> <i32 0, i32 4, i32 5>
  %add21 = add nsw i32 %4, %3
  %cell.0.vec.insert = insertelement <3 x i32> %cell.095, i32 %add21, i64 0
  br label %for.inc

if.else:                                          ; preds = %if.end16
  %cmp26 = fcmp reassoc nnan ninf nsz arcp afn olt float %9, %10
  br i1 %cmp26, label %if.then27, label %if.else34

if.then27:                                        ; preds = %if.else
  %foldExtExtBinop101 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %next.096, %elt.abs
  %next.4.vec.insert = shufflevector <3 x float> %next.096, <3 x float> %foldExtExtBinop101, <3 x i32> <i32 0, i32 4, i32 2>
  %add29 = add nsw i32 %5, %2
  %cell.4.vec.insert = insertelement <3 x i32> %cell.095, i32 %add29, i64 1
  br label %for.inc

if.else34:                                        ; preds = %if.else
  %foldExtExtBinop103 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %next.096, %elt.abs
  %next.8.vec.insert = shufflevector <3 x float> %next.096, <3 x float> %foldExtExtBinop103, <3 x i32> <i32 0, i32 1, i32 5>
  %add36 = add nsw i32 %6, %1
  %cell.8.vec.insert = insertelement <3 x i32> %cell.095, i32 %add36, i64 2
  br label %for.inc

for.inc:                                          ; preds = %if.then19, %if.else34, %if.then27
  %vecinit25.sink = phi <3 x float> [ %vecinit25, %if.then19 ], [ %vecinit39, %if.else34 ], [ %vecinit33, %if.then27 ]
  %cell.2.ph = phi <3 x i32> [ %cell.0.vec.insert, %if.then19 ], [ %cell.8.vec.insert, %if.else34 ], [ %cell.4.vec.insert, %if.then27 ]
  %next.2.ph = phi <3 x float> [ %next.0.vec.insert, %if.then19 ], [ %next.8.vec.insert, %if.else34 ], [ %next.4.vec.insert, %if.then27 ]
  store <3 x float> %vecinit25.sink, ptr %normal, align 16, !tbaa !8
  %inc = add nuw nsw i32 %i.097, 1
  %exitcond.not = icmp eq i32 %inc, 22
  br i1 %exitcond.not, label %cleanup42, label %for.body, !llvm.loop !9

cleanup42:                                        ; preds = %lor.lhs.false, %for.body, %for.inc, %if.end
  %11 = phi <3 x i32> [ %cell.095, %if.end ], [ splat (i32 -1), %for.inc ], [ splat (i32 -1), %for.body ], [ splat (i32 -1), %lor.lhs.false ]
  ret <3 x i32> %11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.floor.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x i32> @llvm.dx.sign.v3f32(<3 x float>) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.frac.v3f32(<3 x float>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.any.v3i1(<3 x i1>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef i32 @_Z11countLeavesA8_jDv3_j(ptr noundef readonly byval([8 x i32]) align 4 captures(none) %nodes, <3 x i32> noundef %corner) local_unnamed_addr #4 {
entry:
  %stack = alloca [4 x <2 x i32>], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %stack) #7
  store <2 x i32> <i32 0, i32 2>, ptr %stack, align 8, !tbaa !8
  br label %do.body

do.body:                                          ; preds = %cleanup, %entry
  %leaves.0 = phi i32 [ 0, %entry ], [ %leaves.1, %cleanup ]
  %top.0 = phi i32 [ 1, %entry ], [ %top.3, %cleanup ]
  %dec = add i32 %top.0, -1
  %arrayidx2 = getelementptr inbounds nuw <2 x i32>, ptr %stack, i32 %dec
  %0 = load <2 x i32>, ptr %arrayidx2, align 8, !tbaa !8
  %1 = extractelement <2 x i32> %0, i64 0
  %and = and i32 %1, 7
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %nodes, i32 %and
  %2 = load i32, ptr %arrayidx3, align 4, !tbaa !4
  %3 = extractelement <2 x i32> %0, i64 1
  %splat.splat = shufflevector <2 x i32> %0, <2 x i32> poison, <3 x i32> <i32 1, i32 1, i32 1>
  %shr.mask = and <3 x i32> %splat.splat, splat (i32 31)
  %shr = lshr <3 x i32> %corner, %shr.mask
  %and4 = and <3 x i32> %shr, splat (i32 1)
  %4 = extractelement <3 x i32> %and4, i64 0
  %5 = extractelement <3 x i32> %and4, i64 1
  %shl = shl nuw nsw i32 %5, 1
  %or = or disjoint i32 %shl, %4
  %6 = extractelement <3 x i32> %and4, i64 2
  %shl5 = shl nuw nsw i32 %6, 2
  %or6 = or disjoint i32 %or, %shl5
  %cmp = icmp eq i32 %3, 0
  %and7 = and i32 %2, 255
  %cmp8 = icmp eq i32 %and7, 0
  %or.cond = select i1 %cmp, i1 true, i1 %cmp8
  br i1 %or.cond, label %if.then, label %if.end

if.then:                                          ; preds = %do.body
  %elt.ctpop = tail call range(i32 0, 9) i32 @llvm.ctpop.i32(i32 %and7)
  %add = add i32 %elt.ctpop, %leaves.0
  br label %cleanup

if.end:                                           ; preds = %do.body
  %7 = shl nuw nsw i32 1, %or6
  %8 = and i32 %7, %2
  %tobool.not = icmp eq i32 %8, 0
  br i1 %tobool.not, label %if.end23, label %if.then13

if.then13:                                        ; preds = %if.end
  %shr14 = lshr i32 %2, 8
  %notmask = shl nsw i32 -1, %or6
  %sub = xor i32 %notmask, -1
  %and16 = and i32 %2, %sub
  %elt.ctpop17 = tail call range(i32 0, 32) i32 @llvm.ctpop.i32(i32 %and16)
  %add18 = add nuw nsw i32 %elt.ctpop17, %shr14
  %vecinit = insertelement <2 x i32> poison, i32 %add18, i64 0
  %sub19 = add i32 %3, -1
  %vecinit20 = insertelement <2 x i32> %vecinit, i32 %sub19, i64 1
  store <2 x i32> %vecinit20, ptr %arrayidx2, align 8, !tbaa !8
  br label %if.end23

if.end23:                                         ; preds = %if.then13, %if.end
  %top.1 = phi i32 [ %top.0, %if.then13 ], [ %dec, %if.end ]
  %shr.mask24 = xor i32 %or6, 1
  %9 = shl nuw nsw i32 1, %shr.mask24
  %10 = and i32 %9, %2
  %tobool27.not = icmp eq i32 %10, 0
  br i1 %tobool27.not, label %cleanup, label %if.then28

if.then28:                                        ; preds = %if.end23
  %shr29 = lshr i32 %2, 16
  %vecinit30 = insertelement <2 x i32> poison, i32 %shr29, i64 0
  %sub31 = add i32 %3, -1
  %vecinit32 = insertelement <2 x i32> %vecinit30, i32 %sub31, i64 1
  %inc33 = add i32 %top.1, 1
  %arrayidx34 = getelementptr inbounds nuw <2 x i32>, ptr %stack, i32 %top.1
  store <2 x i32> %vecinit32, ptr %arrayidx34, align 8, !tbaa !8
  br label %cleanup

cleanup:                                          ; preds = %if.end23, %if.then28, %if.then
  %leaves.1 = phi i32 [ %add, %if.then ], [ %leaves.0, %if.then28 ], [ %leaves.0, %if.end23 ]
  %top.3 = phi i32 [ %dec, %if.then ], [ %inc33, %if.then28 ], [ %top.1, %if.end23 ]
  %cmp39.not = icmp eq i32 %top.3, 0
  br i1 %cmp39.not, label %do.end, label %do.body, !llvm.loop !12

do.end:                                           ; preds = %cleanup
  call void @llvm.lifetime.end.p0(ptr nonnull %stack) #7
  ret i32 %leaves.1
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef <2 x i32> @_Z11packSurfaceDv3_fDv4_fb(<3 x float> noundef nofpclass(nan inf) %n, <4 x float> noundef nofpclass(nan inf) %albedo, i1 noundef %emissive) local_unnamed_addr #5 {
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
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %3, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %4 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %div)
  %elt.abs4 = shufflevector <3 x float> %4, <3 x float> poison, <2 x i32> <i32 1, i32 0>
  %sub = fsub reassoc nnan ninf nsz arcp afn <2 x float> splat (float 1.000000e+00), %elt.abs4
  %5 = shufflevector <3 x float> %div, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %cmp5 = fcmp reassoc nnan ninf nsz arcp afn ult <2 x float> %5, zeroinitializer
  %6 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %sub
  %mul = select reassoc nnan ninf nsz arcp afn <2 x i1> %cmp5, <2 x float> %6, <2 x float> %sub
  %7 = shufflevector <2 x float> %mul, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %n.addr.4.vec.insert = shufflevector <3 x float> %7, <3 x float> %div, <3 x i32> <i32 0, i32 1, i32 5>
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %n.addr.0 = phi nsz <3 x float> [ %n.addr.4.vec.insert, %if.then ], [ %div, %entry ]
  %8 = shufflevector <3 x float> %n.addr.0, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %mul6 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %8, splat (float 5.000000e-01)
  %add7 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul6, splat (float 5.000000e-01)
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.saturate.v2f32(<2 x float> %add7)
  %mul8 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %hlsl.saturate, splat (float 3.276700e+04)
  %9 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.roundeven.v2f32(<2 x float> %mul8)
  %conv = fptoui <2 x float> %9 to <2 x i32>
  %hlsl.saturate9 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.dx.saturate.v4f32(<4 x float> %albedo)
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %hlsl.saturate9, splat (float 2.550000e+02)
  %add11 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %mul10, splat (float 5.000000e-01)
  %conv12 = fptoui <4 x float> %add11 to <4 x i32>
  %shl = shl <4 x i32> %conv12, <i32 0, i32 8, i32 16, i32 24>
  %10 = extractelement <2 x i32> %conv, i64 0
  %11 = extractelement <2 x i32> %conv, i64 1
  %shl13 = shl i32 %11, 15
  %cond = select i1 %emissive, i32 -2147483648, i32 0
  %or = or i32 %10, %cond
  %or14 = or i32 %or, %shl13
  %vecinit = insertelement <2 x i32> poison, i32 %or14, i64 0
  %shift = shufflevector <4 x i32> %shl, <4 x i32> poison, <4 x i32> <i32 1, i32 poison, i32 poison, i32 poison>
  %shift32 = shufflevector <4 x i32> %shl, <4 x i32> poison, <4 x i32> <i32 2, i32 poison, i32 poison, i32 poison>
  %12 = or <4 x i32> %shift, %shift32
  %shift35 = shufflevector <4 x i32> %shl, <4 x i32> poison, <4 x i32> <i32 3, i32 poison, i32 poison, i32 poison>
  %13 = or <4 x i32> %12, %shift35
  %foldExtExtBinop36 = or <4 x i32> %13, %shl
  %14 = shufflevector <4 x i32> %foldExtExtBinop36, <4 x i32> poison, <2 x i32> <i32 0, i32 poison>
  %vecinit18 = shufflevector <2 x i32> %vecinit, <2 x i32> %14, <2 x i32> <i32 0, i32 2>
  ret <2 x i32> %vecinit18
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.saturate.v2f32(<2 x float>) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.roundeven.v2f32(<2 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.saturate.v4f32(<4 x float>) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define noundef nofpclass(nan inf) <3 x float> @_Z13unpackSurfaceDv2_jRDv4_f(<2 x i32> noundef %packed, ptr noalias noundef nonnull writeonly align 16 captures(none) dereferenceable(16) initializes((0, 16)) %albedo) local_unnamed_addr #6 {
entry:
  %0 = shufflevector <2 x i32> %packed, <2 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %shr = lshr <4 x i32> %0, <i32 0, i32 8, i32 16, i32 24>
  %and = and <4 x i32> %shr, splat (i32 255)
  %conv = uitofp nneg <4 x i32> %and to <4 x float>
  %div = fmul reassoc nnan ninf nsz arcp afn <4 x float> %conv, splat (float 0x3F70101020000000)
  store <4 x float> %div, ptr %albedo, align 16, !tbaa !8
  %1 = extractelement <2 x i32> %packed, i64 0
  %tobool.not = icmp sgt i32 %1, -1
  br i1 %tobool.not, label %if.end, label %if.then

if.then:                                          ; preds = %entry
  %2 = shufflevector <4 x float> %div, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %2, splat (float 1.600000e+01)
  %3 = extractelement <3 x float> %mul, i64 0
  store float %3, ptr %albedo, align 16
  %4 = extractelement <3 x float> %mul, i64 1
  %5 = getelementptr inbounds nuw i8, ptr %albedo, i32 4
  store float %4, ptr %5, align 4
  %6 = extractelement <3 x float> %mul, i64 2
  %7 = getelementptr inbounds nuw i8, ptr %albedo, i32 8
  store float %6, ptr %7, align 8
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  %shr2 = lshr i32 %1, 15
  %vecinit3 = insertelement <2 x i32> %packed, i32 %shr2, i64 1
  %and4 = and <2 x i32> %vecinit3, splat (i32 32767)
  %conv5 = uitofp nneg <2 x i32> %and4 to <2 x float>
  %mul7 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %conv5, splat (float 0x3F10002000000000)
  %sub = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul7, splat (float -1.000000e+00)
  %vecext = extractelement <2 x float> %sub, i64 0
  %vecext9 = extractelement <2 x float> %sub, i64 1
  %elt.abs = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %vecext)
  %elt.abs12 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %vecext9)
  %8 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs12, %elt.abs
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %8
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %sub13
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %fneg)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge float %vecext, 0.000000e+00
  %fneg15 = fneg reassoc nnan ninf nsz arcp afn float %hlsl.saturate
  %cond = select reassoc nnan ninf nsz arcp afn i1 %cmp, float %fneg15, float %hlsl.saturate
  %add = fadd reassoc nnan ninf nsz arcp afn float %cond, %vecext
  %9 = insertelement <3 x float> poison, float %add, i64 0
  %cmp16 = fcmp reassoc nnan ninf nsz arcp afn oge float %vecext9, 0.000000e+00
  %cond21 = select reassoc nnan ninf nsz arcp afn i1 %cmp16, float %fneg15, float %hlsl.saturate
  %add22 = fadd reassoc nnan ninf nsz arcp afn float %cond21, %vecext9
  %10 = insertelement <3 x float> %9, float %add22, i64 1
  %n.4.vec.insert = insertelement <3 x float> %10, float %sub13, i64 2
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %n.4.vec.insert)
  ret <3 x float> %hlsl.normalize
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #3

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind }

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
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10}
