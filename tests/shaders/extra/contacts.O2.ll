; ModuleID = 'extra/contacts.hlsl'
source_filename = "extra/contacts.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Contact = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef nofpclass(nan inf) float @_Z7resolveR4BodyS0_7Contactf(ptr noalias noundef nonnull align 1 captures(none) dereferenceable(60) %a, ptr noalias noundef nonnull align 1 captures(none) dereferenceable(60) %b, ptr noundef readonly byval(%struct.Contact) align 1 captures(none) %c, float noundef nofpclass(nan inf) %bounce) local_unnamed_addr #0 {
entry:
  %0 = load <3 x float>, ptr %c, align 1, !tbaa !8
  %1 = load <3 x float>, ptr %a, align 1, !tbaa !8
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %1
  %2 = load <3 x float>, ptr %b, align 1, !tbaa !8
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %2
  %velocity = getelementptr inbounds nuw i8, ptr %b, i32 20
  %3 = load <3 x float>, ptr %velocity, align 1, !tbaa !8
  %spin = getelementptr inbounds nuw i8, ptr %b, i32 40
  %4 = load <3 x float>, ptr %spin, align 1, !tbaa !8
  %hlsl.cross = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %4, <3 x float> %sub3)
  %velocity4 = getelementptr inbounds nuw i8, ptr %a, i32 20
  %5 = load <3 x float>, ptr %velocity4, align 1, !tbaa !8
  %spin6 = getelementptr inbounds nuw i8, ptr %a, i32 40
  %6 = load <3 x float>, ptr %spin6, align 1, !tbaa !8
  %hlsl.cross7 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %6, <3 x float> %sub)
  %.neg113 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.cross, %3
  %7 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %5, %hlsl.cross7
  %sub8 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %.neg113, %7
  %normal = getelementptr inbounds nuw i8, ptr %c, i32 20
  %8 = load <3 x float>, ptr %normal, align 1, !tbaa !8
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub8, <3 x float> %8)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %hlsl.dot, 0.000000e+00
  br i1 %cmp, label %cleanup, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %inverseMass = getelementptr inbounds nuw i8, ptr %a, i32 16
  %9 = load float, ptr %inverseMass, align 1, !tbaa !9
  %inverseMass9 = getelementptr inbounds nuw i8, ptr %b, i32 16
  %10 = load float, ptr %inverseMass9, align 1, !tbaa !9
  %add10 = fadd reassoc nnan ninf nsz arcp afn float %10, %9
  %cmp11 = fcmp reassoc nnan ninf nsz arcp afn oeq float %add10, 0.000000e+00
  br i1 %cmp11, label %cleanup, label %if.end

if.end:                                           ; preds = %lor.lhs.false
  %hlsl.cross13 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub, <3 x float> %8)
  %hlsl.cross15 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub3, <3 x float> %8)
  %hlsl.dot19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %hlsl.cross13, <3 x float> %hlsl.cross13)
  %inverseInertia = getelementptr inbounds nuw i8, ptr %a, i32 56
  %11 = load float, ptr %inverseInertia, align 1, !tbaa !12
  %mul = fmul reassoc nnan ninf nsz arcp afn float %11, %hlsl.dot19
  %add20 = fadd reassoc nnan ninf nsz arcp afn float %mul, %add10
  %hlsl.dot21 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %hlsl.cross15, <3 x float> %hlsl.cross15)
  %inverseInertia22 = getelementptr inbounds nuw i8, ptr %b, i32 56
  %12 = load float, ptr %inverseInertia22, align 1, !tbaa !12
  %mul23 = fmul reassoc nnan ninf nsz arcp afn float %12, %hlsl.dot21
  %add24 = fadd reassoc nnan ninf nsz arcp afn float %add20, %mul23
  %fneg = fsub reassoc nnan ninf nsz arcp afn float -1.000000e+00, %bounce
  %mul26 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot, %fneg
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul26, %add24
  %splat.splatinsert = insertelement <3 x float> poison, float %div, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, %8
  %splat.splatinsert30 = insertelement <3 x float> poison, float %hlsl.dot, i64 0
  %splat.splat31 = shufflevector <3 x float> %splat.splatinsert30, <3 x float> poison, <3 x i32> zeroinitializer
  %mul32 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat31, %8
  %sub33 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %sub8, %mul32
  %hlsl.dot34 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %sub33, <3 x float> %sub33)
  %cmp35 = fcmp reassoc nnan ninf nsz arcp afn ogt float %hlsl.dot34, 0x3EB0C6F7A0000000
  br i1 %cmp35, label %if.then36, label %if.end43

if.then36:                                        ; preds = %if.end
  %hlsl.normalize = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub33)
  %13 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot34)
  %div37 = fdiv reassoc nnan ninf nsz arcp afn float %13, %add24
  %friction = getelementptr inbounds nuw i8, ptr %c, i32 36
  %14 = load float, ptr %friction, align 1, !tbaa !13
  %mul38 = fmul reassoc nnan ninf nsz arcp afn float %14, %div
  %elt.min = tail call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %div37, float %mul38)
  %splat.splatinsert39 = insertelement <3 x float> poison, float %elt.min, i64 0
  %splat.splat40 = shufflevector <3 x float> %splat.splatinsert39, <3 x float> poison, <3 x i32> zeroinitializer
  %mul41 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat40, %hlsl.normalize
  %sub42 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul28, %mul41
  br label %if.end43

if.end43:                                         ; preds = %if.then36, %if.end
  %impulse.0 = phi nsz <3 x float> [ %sub42, %if.then36 ], [ %mul28, %if.end ]
  %splat.splatinsert45 = insertelement <3 x float> poison, float %9, i64 0
  %splat.splat46 = shufflevector <3 x float> %splat.splatinsert45, <3 x float> poison, <3 x i32> zeroinitializer
  %mul47 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %impulse.0, %splat.splat46
  %sub49 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %5, %mul47
  store <3 x float> %sub49, ptr %velocity4, align 1, !tbaa !8
  %splat.splatinsert51 = insertelement <3 x float> poison, float %10, i64 0
  %splat.splat52 = shufflevector <3 x float> %splat.splatinsert51, <3 x float> poison, <3 x i32> zeroinitializer
  %mul53 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %impulse.0, %splat.splat52
  %add55 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul53, %3
  store <3 x float> %add55, ptr %velocity, align 1, !tbaa !8
  %hlsl.cross56 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub, <3 x float> %impulse.0)
  %splat.splatinsert58 = insertelement <3 x float> poison, float %11, i64 0
  %splat.splat59 = shufflevector <3 x float> %splat.splatinsert58, <3 x float> poison, <3 x i32> zeroinitializer
  %mul60 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.cross56, %splat.splat59
  %sub62 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %6, %mul60
  store <3 x float> %sub62, ptr %spin6, align 1, !tbaa !8
  %hlsl.cross63 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %sub3, <3 x float> %impulse.0)
  %splat.splatinsert65 = insertelement <3 x float> poison, float %12, i64 0
  %splat.splat66 = shufflevector <3 x float> %splat.splatinsert65, <3 x float> poison, <3 x i32> zeroinitializer
  %mul67 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.cross63, %splat.splat66
  %add69 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul67, %4
  store <3 x float> %add69, ptr %spin, align 1, !tbaa !8
  %idle = getelementptr inbounds nuw i8, ptr %b, i32 36
  store i32 0, ptr %idle, align 1, !tbaa !15
  %idle70 = getelementptr inbounds nuw i8, ptr %a, i32 36
  store i32 0, ptr %idle70, align 1, !tbaa !15
  br label %cleanup

cleanup:                                          ; preds = %entry, %lor.lhs.false, %if.end43
  %retval.0 = phi nsz float [ %div, %if.end43 ], [ 0.000000e+00, %lor.lhs.false ], [ 0.000000e+00, %entry ]
  ret float %retval.0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @_Z9relaxRopeA5_Dv4_fff(ptr noalias noundef align 16 captures(none) %nodes, float noundef nofpclass(nan inf) %rest, float noundef nofpclass(nan inf) %stiffness) local_unnamed_addr #3 {
entry:
  br label %for.cond1.preheader

for.cond1.preheader:                              ; preds = %entry, %for.cond.cleanup3
  %cmp = phi i1 [ true, %entry ], [ false, %for.cond.cleanup3 ]
  br label %for.body4

for.cond.cleanup:                                 ; preds = %for.cond.cleanup3
  ret void

for.cond.cleanup3:                                ; preds = %cleanup
  br i1 %cmp, label %for.cond1.preheader, label %for.cond.cleanup, !llvm.loop !16

for.body4:                                        ; preds = %for.cond1.preheader, %cleanup
  %i.056 = phi i32 [ 0, %for.cond1.preheader ], [ %add, %cleanup ]
  %add = add nuw nsw i32 %i.056, 1
  %arrayidx = getelementptr inbounds nuw <4 x float>, ptr %nodes, i32 %add
  %0 = load <4 x float>, ptr %arrayidx, align 16
  %arrayidx5 = getelementptr inbounds nuw <4 x float>, ptr %nodes, i32 %i.056
  %1 = load <4 x float>, ptr %arrayidx5, align 16
  %foldExtExtBinop = fadd reassoc nnan ninf nsz arcp afn <4 x float> %1, %0
  %add9 = extractelement <4 x float> %foldExtExtBinop, i64 3
  %cmp10 = fcmp reassoc nnan ninf nsz arcp afn ugt float %add9, 0.000000e+00
  br i1 %cmp10, label %if.end, label %cleanup

if.end:                                           ; preds = %for.body4
  %2 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %0, %1
  %sub = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %hlsl.dot.i55 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %sub, <3 x float> nofpclass(nan inf) %sub)
  %3 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i55)
  %sub12 = fsub reassoc nnan ninf nsz arcp afn float %3, %rest
  %.scalar = fmul reassoc nnan ninf nsz arcp afn float %sub12, %stiffness
  %4 = insertelement <3 x float> poison, float %.scalar, i64 0
  %5 = shufflevector <3 x float> %4, <3 x float> poison, <3 x i32> zeroinitializer
  %6 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %5, %sub
  %.scalar58 = fmul reassoc nnan ninf nsz arcp afn float %3, %add9
  %7 = insertelement <3 x float> poison, float %.scalar58, i64 0
  %8 = shufflevector <3 x float> %7, <3 x float> poison, <3 x i32> zeroinitializer
  %div20 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %6, %8
  %splat.splat23 = shufflevector <4 x float> %1, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul24 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div20, %splat.splat23
  %9 = shufflevector <4 x float> %1, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add26 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul24, %9
  %10 = extractelement <3 x float> %add26, i64 0
  store float %10, ptr %arrayidx5, align 16
  %11 = extractelement <3 x float> %add26, i64 1
  %12 = getelementptr i8, ptr %arrayidx5, i32 4
  store float %11, ptr %12, align 4
  %13 = extractelement <3 x float> %add26, i64 2
  %14 = getelementptr i8, ptr %arrayidx5, i32 8
  store float %13, ptr %14, align 8
  %splat.splat30 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 3, i32 3, i32 3>
  %mul31 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div20, %splat.splat30
  %15 = shufflevector <4 x float> %0, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub34 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %15, %mul31
  %16 = extractelement <3 x float> %sub34, i64 0
  store float %16, ptr %arrayidx, align 16
  %17 = extractelement <3 x float> %sub34, i64 1
  %18 = getelementptr i8, ptr %arrayidx, i32 4
  store float %17, ptr %18, align 4
  %19 = extractelement <3 x float> %sub34, i64 2
  %20 = getelementptr i8, ptr %arrayidx, i32 8
  store float %19, ptr %20, align 8
  br label %cleanup

cleanup:                                          ; preds = %for.body4, %if.end
  %exitcond.not = icmp eq i32 %add, 4
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !19
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef i1 @_Z9integrateR4Bodyf(ptr noalias noundef nonnull align 1 captures(none) dereferenceable(60) %b, float noundef nofpclass(nan inf) %dt) local_unnamed_addr #0 {
entry:
  %inverseMass = getelementptr inbounds nuw i8, ptr %b, i32 16
  %0 = load float, ptr %inverseMass, align 1, !tbaa !9
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oeq float %0, 0.000000e+00
  br i1 %cmp, label %return, label %if.end

if.end:                                           ; preds = %entry
  %velocity = getelementptr inbounds nuw i8, ptr %b, i32 20
  %1 = load <3 x float>, ptr %velocity, align 1, !tbaa !8
  %hlsl.dot = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %1, <3 x float> %1)
  %spin = getelementptr inbounds nuw i8, ptr %b, i32 40
  %2 = load <3 x float>, ptr %spin, align 1, !tbaa !8
  %hlsl.dot3 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %2, <3 x float> %2)
  %add = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot3, %hlsl.dot
  %cmp4 = fcmp reassoc nnan ninf nsz arcp afn olt float %add, 2.500000e-01
  %idle = getelementptr inbounds nuw i8, ptr %b, i32 36
  br i1 %cmp4, label %if.end7, label %if.end7.thread

if.end7.thread:                                   ; preds = %if.end
  store i32 0, ptr %idle, align 1, !tbaa !15
  br label %if.else13

if.end7:                                          ; preds = %if.end
  %3 = load i32, ptr %idle, align 1, !tbaa !15
  %inc = add i32 %3, 1
  store i32 %inc, ptr %idle, align 1, !tbaa !15
  %cmp9 = icmp ugt i32 %inc, 30
  br i1 %cmp9, label %if.end34, label %if.else13

if.else13:                                        ; preds = %if.end7.thread, %if.end7
  %splat.splatinsert = insertelement <3 x float> poison, float %dt, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat, <float 0.000000e+00, float 0xC0239EB860000000, float 0.000000e+00>
  %add15 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %1, %mul
  %mul16 = fmul reassoc nnan ninf nsz arcp afn float %dt, 0x3FB99999A0000000
  %add17 = fadd reassoc nnan ninf nsz arcp afn float %mul16, 1.000000e+00
  %div = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add17
  %splat.splatinsert18 = insertelement <3 x float> poison, float %div, i64 0
  %splat.splat19 = shufflevector <3 x float> %splat.splatinsert18, <3 x float> poison, <3 x i32> zeroinitializer
  %mul21 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add15, %splat.splat19
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %2, %splat.splat19
  %mul32 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul21, %splat.splat
  %4 = load <3 x float>, ptr %b, align 1, !tbaa !8
  %add33 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %4, %mul32
  store <3 x float> %add33, ptr %b, align 1, !tbaa !8
  br label %if.end34

if.end34:                                         ; preds = %if.end7, %if.else13
  %cmp36 = phi i1 [ true, %if.else13 ], [ false, %if.end7 ]
  %mul21.sink = phi <3 x float> [ %mul21, %if.else13 ], [ zeroinitializer, %if.end7 ]
  %mul28.sink = phi <3 x float> [ %mul28, %if.else13 ], [ zeroinitializer, %if.end7 ]
  store <3 x float> %mul21.sink, ptr %velocity, align 1, !tbaa !8
  store <3 x float> %mul28.sink, ptr %spin, align 1, !tbaa !8
  br label %return

return:                                           ; preds = %entry, %if.end34
  %storemerge = phi i1 [ %cmp36, %if.end34 ], [ false, %entry ]
  ret i1 %storemerge
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!10 = !{!"_ZTS4Body", !6, i64 0, !11, i64 16, !6, i64 20, !5, i64 36, !6, i64 40, !11, i64 56}
!11 = !{!"float", !6, i64 0}
!12 = !{!10, !11, i64 56}
!13 = !{!14, !11, i64 36}
!14 = !{!"_ZTS7Contact", !6, i64 0, !11, i64 16, !6, i64 20, !11, i64 36}
!15 = !{!10, !5, i64 36}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = distinct !{!19, !17, !18}
