; ModuleID = 'blind/inverse_kinematics.hlsl'
source_filename = "blind/inverse_kinematics.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Limb = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z11directionOrDv3_fS_(<3 x float> noundef nofpclass(nan inf) %v, <3 x float> noundef nofpclass(nan inf) %fallback) #0 {
entry:
  %v.addr = alloca <3 x float>, align 16
  %fallback.addr = alloca <3 x float>, align 16
  %squared = alloca float, align 4
  store <3 x float> %v, ptr %v.addr, align 16
  store <3 x float> %fallback, ptr %fallback.addr, align 16
  %0 = load <3 x float>, ptr %v.addr, align 16
  %1 = load <3 x float>, ptr %v.addr, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> %1)
  store float %hlsl.dot, ptr %squared, align 4
  %2 = load float, ptr %squared, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %2, 0x3E45798EE0000000
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %3 = load <3 x float>, ptr %v.addr, align 16
  %4 = load float, ptr %squared, align 4
  %hlsl.rsqrt = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %4)
  %splat.splatinsert = insertelement <3 x float> poison, float %hlsl.rsqrt, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %3, %splat.splat
  br label %cond.end

cond.false:                                       ; preds = %entry
  %5 = load <3 x float>, ptr %fallback.addr, align 16
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul, %cond.true ], [ %5, %cond.false ]
  ret <3 x float> %cond
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z9solveLimbR4LimbDv3_fS1_f(ptr noalias noundef nonnull align 1 dereferenceable(60) %limb, <3 x float> noundef nofpclass(nan inf) %target, <3 x float> noundef nofpclass(nan inf) %pole, float noundef nofpclass(nan inf) %weight) #0 {
entry:
  %v.addr.i72 = alloca <3 x float>, align 16
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %v.addr.i57 = alloca <3 x float>, align 16
  %fallback.addr.i58 = alloca <3 x float>, align 16
  %squared.i59 = alloca float, align 4
  %v.addr.i = alloca <3 x float>, align 16
  %fallback.addr.i = alloca <3 x float>, align 16
  %squared.i = alloca float, align 4
  %limb.addr = alloca ptr, align 4
  %target.addr = alloca <3 x float>, align 16
  %pole.addr = alloca <3 x float>, align 16
  %weight.addr = alloca float, align 4
  %toTarget = alloca <3 x float>, align 16
  %axis = alloca <3 x float>, align 16
  %reach = alloca float, align 4
  %softStart = alloca float, align 4
  %cosine = alloca float, align 4
  %toPole = alloca <3 x float>, align 16
  %bend = alloca <3 x float>, align 16
  store ptr %limb, ptr %limb.addr, align 4
  store <3 x float> %target, ptr %target.addr, align 16
  store <3 x float> %pole, ptr %pole.addr, align 16
  store float %weight, ptr %weight.addr, align 4
  %0 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %end = getelementptr inbounds nuw %struct.Limb, ptr %0, i32 0, i32 6
  %1 = load <3 x float>, ptr %end, align 1
  %2 = load <3 x float>, ptr %target.addr, align 16
  %3 = load float, ptr %weight.addr, align 4
  store <3 x float> %1, ptr %a.addr.i, align 16
  store <3 x float> %2, ptr %b.addr.i, align 16
  store float %3, ptr %t.addr.i, align 4
  %4 = load <3 x float>, ptr %a.addr.i, align 16
  %5 = load <3 x float>, ptr %b.addr.i, align 16
  %6 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i70 = insertelement <3 x float> poison, float %6, i64 0
  %splat.splat.i71 = shufflevector <3 x float> %splat.splatinsert.i70, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %4, <3 x float> %5, <3 x float> %splat.splat.i71)
  %7 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %root = getelementptr inbounds nuw %struct.Limb, ptr %7, i32 0, i32 0
  %8 = load <3 x float>, ptr %root, align 1
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i, %8
  store <3 x float> %sub, ptr %toTarget, align 16
  %9 = load <3 x float>, ptr %toTarget, align 16
  store <3 x float> %9, ptr %v.addr.i57, align 16
  store <3 x float> <float 0.000000e+00, float -1.000000e+00, float 0.000000e+00>, ptr %fallback.addr.i58, align 16
  %10 = load <3 x float>, ptr %v.addr.i57, align 16
  %11 = load <3 x float>, ptr %v.addr.i57, align 16
  %hlsl.dot.i60 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %10, <3 x float> %11)
  store float %hlsl.dot.i60, ptr %squared.i59, align 4
  %12 = load float, ptr %squared.i59, align 4
  %cmp.i61 = fcmp reassoc nnan ninf nsz arcp afn ogt float %12, 0x3E45798EE0000000
  br i1 %cmp.i61, label %cond.true.i64, label %cond.false.i62

cond.true.i64:                                    ; preds = %entry
  %13 = load <3 x float>, ptr %v.addr.i57, align 16
  %14 = load float, ptr %squared.i59, align 4
  %hlsl.rsqrt.i65 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %14)
  %splat.splatinsert.i66 = insertelement <3 x float> poison, float %hlsl.rsqrt.i65, i64 0
  %splat.splat.i67 = shufflevector <3 x float> %splat.splatinsert.i66, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i68 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %13, %splat.splat.i67
  br label %_Z11directionOrDv3_fS_.exit69

cond.false.i62:                                   ; preds = %entry
  %15 = load <3 x float>, ptr %fallback.addr.i58, align 16
  br label %_Z11directionOrDv3_fS_.exit69

_Z11directionOrDv3_fS_.exit69:                    ; preds = %cond.true.i64, %cond.false.i62
  %cond.i63 = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul.i68, %cond.true.i64 ], [ %15, %cond.false.i62 ]
  store <3 x float> %cond.i63, ptr %axis, align 16
  %16 = load <3 x float>, ptr %toTarget, align 16
  store <3 x float> %16, ptr %v.addr.i72, align 16
  %17 = load <3 x float>, ptr %v.addr.i72, align 16
  %18 = load <3 x float>, ptr %v.addr.i72, align 16
  %hlsl.dot.i73 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %17, <3 x float> %18)
  %19 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i73)
  store float %19, ptr %reach, align 4
  %20 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %upper = getelementptr inbounds nuw %struct.Limb, ptr %20, i32 0, i32 2
  %21 = load float, ptr %upper, align 1
  %22 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %lower = getelementptr inbounds nuw %struct.Limb, ptr %22, i32 0, i32 5
  %23 = load float, ptr %lower, align 1
  %add = fadd reassoc nnan ninf nsz arcp afn float %21, %23
  %24 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %softness = getelementptr inbounds nuw %struct.Limb, ptr %24, i32 0, i32 8
  %25 = load float, ptr %softness, align 1
  %sub3 = fsub reassoc nnan ninf nsz arcp afn float %add, %25
  store float %sub3, ptr %softStart, align 4
  %26 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %softness4 = getelementptr inbounds nuw %struct.Limb, ptr %26, i32 0, i32 8
  %27 = load float, ptr %softness4, align 1
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %27, 0.000000e+00
  br i1 %cmp, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %_Z11directionOrDv3_fS_.exit69
  %28 = load float, ptr %reach, align 4
  %29 = load float, ptr %softStart, align 4
  %cmp5 = fcmp reassoc nnan ninf nsz arcp afn ogt float %28, %29
  br i1 %cmp5, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %30 = load float, ptr %softStart, align 4
  %31 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %softness6 = getelementptr inbounds nuw %struct.Limb, ptr %31, i32 0, i32 8
  %32 = load float, ptr %softness6, align 1
  %33 = load float, ptr %softStart, align 4
  %34 = load float, ptr %reach, align 4
  %sub7 = fsub reassoc nnan ninf nsz arcp afn float %33, %34
  %35 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %softness8 = getelementptr inbounds nuw %struct.Limb, ptr %35, i32 0, i32 8
  %36 = load float, ptr %softness8, align 1
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub7, %36
  %37 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %div)
  %sub9 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %37
  %mul = fmul reassoc nnan ninf nsz arcp afn float %32, %sub9
  %add10 = fadd reassoc nnan ninf nsz arcp afn float %30, %mul
  store float %add10, ptr %reach, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %_Z11directionOrDv3_fS_.exit69
  %38 = load float, ptr %reach, align 4
  %39 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %upper11 = getelementptr inbounds nuw %struct.Limb, ptr %39, i32 0, i32 2
  %40 = load float, ptr %upper11, align 1
  %41 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %lower12 = getelementptr inbounds nuw %struct.Limb, ptr %41, i32 0, i32 5
  %42 = load float, ptr %lower12, align 1
  %sub13 = fsub reassoc nnan ninf nsz arcp afn float %40, %42
  %elt.abs = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %sub13)
  %add14 = fadd reassoc nnan ninf nsz arcp afn float %elt.abs, 0x3F50624DE0000000
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %38, float %add14)
  %43 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %upper15 = getelementptr inbounds nuw %struct.Limb, ptr %43, i32 0, i32 2
  %44 = load float, ptr %upper15, align 1
  %45 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %lower16 = getelementptr inbounds nuw %struct.Limb, ptr %45, i32 0, i32 5
  %46 = load float, ptr %lower16, align 1
  %add17 = fadd reassoc nnan ninf nsz arcp afn float %44, %46
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %elt.max, float %add17)
  store float %elt.min, ptr %reach, align 4
  %47 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %upper18 = getelementptr inbounds nuw %struct.Limb, ptr %47, i32 0, i32 2
  %48 = load float, ptr %upper18, align 1
  %49 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %upper19 = getelementptr inbounds nuw %struct.Limb, ptr %49, i32 0, i32 2
  %50 = load float, ptr %upper19, align 1
  %mul20 = fmul reassoc nnan ninf nsz arcp afn float %48, %50
  %51 = load float, ptr %reach, align 4
  %52 = load float, ptr %reach, align 4
  %mul21 = fmul reassoc nnan ninf nsz arcp afn float %51, %52
  %add22 = fadd reassoc nnan ninf nsz arcp afn float %mul20, %mul21
  %53 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %lower23 = getelementptr inbounds nuw %struct.Limb, ptr %53, i32 0, i32 5
  %54 = load float, ptr %lower23, align 1
  %55 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %lower24 = getelementptr inbounds nuw %struct.Limb, ptr %55, i32 0, i32 5
  %56 = load float, ptr %lower24, align 1
  %mul25 = fmul reassoc nnan ninf nsz arcp afn float %54, %56
  %sub26 = fsub reassoc nnan ninf nsz arcp afn float %add22, %mul25
  %57 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %upper27 = getelementptr inbounds nuw %struct.Limb, ptr %57, i32 0, i32 2
  %58 = load float, ptr %upper27, align 1
  %mul28 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %58
  %59 = load float, ptr %reach, align 4
  %mul29 = fmul reassoc nnan ninf nsz arcp afn float %mul28, %59
  %div30 = fdiv reassoc nnan ninf nsz arcp afn float %sub26, %mul29
  store float %div30, ptr %cosine, align 4
  %60 = load float, ptr %cosine, align 4
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %60, float -1.000000e+00, float 1.000000e+00)
  store float %hlsl.clamp, ptr %cosine, align 4
  %61 = load <3 x float>, ptr %pole.addr, align 16
  %62 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %root31 = getelementptr inbounds nuw %struct.Limb, ptr %62, i32 0, i32 0
  %63 = load <3 x float>, ptr %root31, align 1
  %sub32 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %61, %63
  store <3 x float> %sub32, ptr %toPole, align 16
  %64 = load <3 x float>, ptr %toPole, align 16
  %65 = load <3 x float>, ptr %axis, align 16
  %66 = load <3 x float>, ptr %toPole, align 16
  %67 = load <3 x float>, ptr %axis, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %66, <3 x float> %67)
  %splat.splatinsert = insertelement <3 x float> poison, float %hlsl.dot, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul33 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %65, %splat.splat
  %sub34 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %64, %mul33
  store <3 x float> %sub34, ptr %v.addr.i, align 16
  store <3 x float> <float 0.000000e+00, float 0.000000e+00, float 1.000000e+00>, ptr %fallback.addr.i, align 16
  %68 = load <3 x float>, ptr %v.addr.i, align 16
  %69 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %68, <3 x float> %69)
  store float %hlsl.dot.i, ptr %squared.i, align 4
  %70 = load float, ptr %squared.i, align 4
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %70, 0x3E45798EE0000000
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.end
  %71 = load <3 x float>, ptr %v.addr.i, align 16
  %72 = load float, ptr %squared.i, align 4
  %hlsl.rsqrt.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %72)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %hlsl.rsqrt.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %71, %splat.splat.i
  br label %_Z11directionOrDv3_fS_.exit

cond.false.i:                                     ; preds = %if.end
  %73 = load <3 x float>, ptr %fallback.addr.i, align 16
  br label %_Z11directionOrDv3_fS_.exit

_Z11directionOrDv3_fS_.exit:                      ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul.i, %cond.true.i ], [ %73, %cond.false.i ]
  store <3 x float> %cond.i, ptr %bend, align 16
  %74 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %root36 = getelementptr inbounds nuw %struct.Limb, ptr %74, i32 0, i32 0
  %75 = load <3 x float>, ptr %root36, align 1
  %76 = load <3 x float>, ptr %axis, align 16
  %77 = load float, ptr %cosine, align 4
  %splat.splatinsert37 = insertelement <3 x float> poison, float %77, i64 0
  %splat.splat38 = shufflevector <3 x float> %splat.splatinsert37, <3 x float> poison, <3 x i32> zeroinitializer
  %mul39 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %76, %splat.splat38
  %78 = load <3 x float>, ptr %bend, align 16
  %79 = load float, ptr %cosine, align 4
  %80 = load float, ptr %cosine, align 4
  %mul40 = fmul reassoc nnan ninf nsz arcp afn float %79, %80
  %sub41 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul40
  %81 = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %sub41)
  %splat.splatinsert42 = insertelement <3 x float> poison, float %81, i64 0
  %splat.splat43 = shufflevector <3 x float> %splat.splatinsert42, <3 x float> poison, <3 x i32> zeroinitializer
  %mul44 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %78, %splat.splat43
  %add45 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul39, %mul44
  %82 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %upper46 = getelementptr inbounds nuw %struct.Limb, ptr %82, i32 0, i32 2
  %83 = load float, ptr %upper46, align 1
  %splat.splatinsert47 = insertelement <3 x float> poison, float %83, i64 0
  %splat.splat48 = shufflevector <3 x float> %splat.splatinsert47, <3 x float> poison, <3 x i32> zeroinitializer
  %mul49 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add45, %splat.splat48
  %add50 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %75, %mul49
  %84 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %middle = getelementptr inbounds nuw %struct.Limb, ptr %84, i32 0, i32 3
  store <3 x float> %add50, ptr %middle, align 1
  %85 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %root51 = getelementptr inbounds nuw %struct.Limb, ptr %85, i32 0, i32 0
  %86 = load <3 x float>, ptr %root51, align 1
  %87 = load <3 x float>, ptr %axis, align 16
  %88 = load float, ptr %reach, align 4
  %splat.splatinsert52 = insertelement <3 x float> poison, float %88, i64 0
  %splat.splat53 = shufflevector <3 x float> %splat.splatinsert52, <3 x float> poison, <3 x i32> zeroinitializer
  %mul54 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %87, %splat.splat53
  %add55 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %86, %mul54
  %89 = load ptr, ptr %limb.addr, align 4, !nonnull !4
  %end56 = getelementptr inbounds nuw %struct.Limb, ptr %89, i32 0, i32 6
  store <3 x float> %add55, ptr %end56, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.nclamp.f32(float, float, float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z10solveChainA5_Dv4_fDv3_ff(ptr noalias noundef align 16 %joints, <3 x float> noundef nofpclass(nan inf) %target, float noundef nofpclass(nan inf) %tolerance) #0 {
entry:
  %v.addr.i.i48 = alloca <3 x float>, align 16
  %p.addr.i49 = alloca <3 x float>, align 16
  %q.addr.i50 = alloca <3 x float>, align 16
  %v.addr.i.i = alloca <3 x float>, align 16
  %p.addr.i = alloca <3 x float>, align 16
  %q.addr.i = alloca <3 x float>, align 16
  %target.addr = alloca <3 x float>, align 16
  %tolerance.addr = alloca float, align 4
  %lengths = alloca [4 x float], align 4
  %i = alloca i32, align 4
  %root = alloca <3 x float>, align 16
  %iteration = alloca i32, align 4
  %b = alloca i32, align 4
  %f = alloca i32, align 4
  store <3 x float> %target, ptr %target.addr, align 16
  store float %tolerance, ptr %tolerance.addr, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %cmp = icmp slt i32 %0, 4
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %1
  %2 = load <4 x float>, ptr %arrayidx, align 16
  %3 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %4 = load i32, ptr %i, align 4
  %add = add nsw i32 %4, 1
  %arrayidx1 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %add
  %5 = load <4 x float>, ptr %arrayidx1, align 16
  %6 = shufflevector <4 x float> %5, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %3, ptr %p.addr.i49, align 16
  store <3 x float> %6, ptr %q.addr.i50, align 16
  %7 = load <3 x float>, ptr %p.addr.i49, align 16
  %8 = load <3 x float>, ptr %q.addr.i50, align 16
  %sub.i51 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %7, %8
  store <3 x float> %sub.i51, ptr %v.addr.i.i48, align 16
  %9 = load <3 x float>, ptr %v.addr.i.i48, align 16
  %10 = load <3 x float>, ptr %v.addr.i.i48, align 16
  %hlsl.dot.i.i52 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %9, <3 x float> %10)
  %11 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i52)
  %12 = load i32, ptr %i, align 4
  %arrayidx2 = getelementptr inbounds [4 x float], ptr %lengths, i32 0, i32 %12
  store float %11, ptr %arrayidx2, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %13 = load i32, ptr %i, align 4
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !5

for.end:                                          ; preds = %for.cond
  %arrayidx3 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 0
  %14 = load <4 x float>, ptr %arrayidx3, align 16
  %15 = shufflevector <4 x float> %14, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %15, ptr %root, align 16
  store i32 0, ptr %iteration, align 4
  br label %for.cond4

for.cond4:                                        ; preds = %for.inc45, %for.end
  %16 = load i32, ptr %iteration, align 4
  %cmp5 = icmp ult i32 %16, 8
  br i1 %cmp5, label %for.body6, label %for.end47

for.body6:                                        ; preds = %for.cond4
  %arrayidx7 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 4
  %17 = load <4 x float>, ptr %arrayidx7, align 16
  %18 = shufflevector <4 x float> %17, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %19 = load <3 x float>, ptr %target.addr, align 16
  store <3 x float> %18, ptr %p.addr.i, align 16
  store <3 x float> %19, ptr %q.addr.i, align 16
  %20 = load <3 x float>, ptr %p.addr.i, align 16
  %21 = load <3 x float>, ptr %q.addr.i, align 16
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %20, %21
  store <3 x float> %sub.i, ptr %v.addr.i.i, align 16
  %22 = load <3 x float>, ptr %v.addr.i.i, align 16
  %23 = load <3 x float>, ptr %v.addr.i.i, align 16
  %hlsl.dot.i.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %22, <3 x float> %23)
  %24 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i.i)
  %25 = load float, ptr %tolerance.addr, align 4
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn olt float %24, %25
  br i1 %cmp9, label %if.then, label %if.end

if.then:                                          ; preds = %for.body6
  br label %for.end47

if.end:                                           ; preds = %for.body6
  %26 = load <3 x float>, ptr %target.addr, align 16
  %arrayidx10 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 4
  %27 = extractelement <3 x float> %26, i32 0
  store float %27, ptr %arrayidx10, align 4
  %28 = extractelement <3 x float> %26, i32 1
  %29 = getelementptr <4 x float>, ptr %arrayidx10, i32 0, i32 1
  store float %28, ptr %29, align 4
  %30 = extractelement <3 x float> %26, i32 2
  %31 = getelementptr <4 x float>, ptr %arrayidx10, i32 0, i32 2
  store float %30, ptr %31, align 4
  store i32 3, ptr %b, align 4
  br label %for.cond11

for.cond11:                                       ; preds = %for.inc22, %if.end
  %32 = load i32, ptr %b, align 4
  %cmp12 = icmp sge i32 %32, 0
  br i1 %cmp12, label %for.body13, label %for.end23

for.body13:                                       ; preds = %for.cond11
  %33 = load i32, ptr %b, align 4
  %add14 = add nsw i32 %33, 1
  %arrayidx15 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %add14
  %34 = load <4 x float>, ptr %arrayidx15, align 16
  %35 = shufflevector <4 x float> %34, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %36 = load i32, ptr %b, align 4
  %arrayidx16 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %36
  %37 = load <4 x float>, ptr %arrayidx16, align 16
  %38 = shufflevector <4 x float> %37, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %39 = load i32, ptr %b, align 4
  %add17 = add nsw i32 %39, 1
  %arrayidx18 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %add17
  %40 = load <4 x float>, ptr %arrayidx18, align 16
  %41 = shufflevector <4 x float> %40, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %38, %41
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub)
  %42 = load i32, ptr %b, align 4
  %arrayidx19 = getelementptr inbounds [4 x float], ptr %lengths, i32 0, i32 %42
  %43 = load float, ptr %arrayidx19, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %43, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.normalize, %splat.splat
  %add20 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %35, %mul
  %44 = load i32, ptr %b, align 4
  %arrayidx21 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %44
  %45 = extractelement <3 x float> %add20, i32 0
  store float %45, ptr %arrayidx21, align 4
  %46 = extractelement <3 x float> %add20, i32 1
  %47 = getelementptr <4 x float>, ptr %arrayidx21, i32 0, i32 1
  store float %46, ptr %47, align 4
  %48 = extractelement <3 x float> %add20, i32 2
  %49 = getelementptr <4 x float>, ptr %arrayidx21, i32 0, i32 2
  store float %48, ptr %49, align 4
  br label %for.inc22

for.inc22:                                        ; preds = %for.body13
  %50 = load i32, ptr %b, align 4
  %dec = add nsw i32 %50, -1
  store i32 %dec, ptr %b, align 4
  br label %for.cond11, !llvm.loop !7

for.end23:                                        ; preds = %for.cond11
  %51 = load <3 x float>, ptr %root, align 16
  %arrayidx24 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 0
  %52 = extractelement <3 x float> %51, i32 0
  store float %52, ptr %arrayidx24, align 4
  %53 = extractelement <3 x float> %51, i32 1
  %54 = getelementptr <4 x float>, ptr %arrayidx24, i32 0, i32 1
  store float %53, ptr %54, align 4
  %55 = extractelement <3 x float> %51, i32 2
  %56 = getelementptr <4 x float>, ptr %arrayidx24, i32 0, i32 2
  store float %55, ptr %56, align 4
  store i32 1, ptr %f, align 4
  br label %for.cond25

for.cond25:                                       ; preds = %for.inc42, %for.end23
  %57 = load i32, ptr %f, align 4
  %cmp26 = icmp slt i32 %57, 5
  br i1 %cmp26, label %for.body27, label %for.end44

for.body27:                                       ; preds = %for.cond25
  %58 = load i32, ptr %f, align 4
  %sub28 = sub nsw i32 %58, 1
  %arrayidx29 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %sub28
  %59 = load <4 x float>, ptr %arrayidx29, align 16
  %60 = shufflevector <4 x float> %59, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %61 = load i32, ptr %f, align 4
  %arrayidx30 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %61
  %62 = load <4 x float>, ptr %arrayidx30, align 16
  %63 = shufflevector <4 x float> %62, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %64 = load i32, ptr %f, align 4
  %sub31 = sub nsw i32 %64, 1
  %arrayidx32 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %sub31
  %65 = load <4 x float>, ptr %arrayidx32, align 16
  %66 = shufflevector <4 x float> %65, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub33 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %63, %66
  %hlsl.normalize34 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %sub33)
  %67 = load i32, ptr %f, align 4
  %sub35 = sub nsw i32 %67, 1
  %arrayidx36 = getelementptr inbounds [4 x float], ptr %lengths, i32 0, i32 %sub35
  %68 = load float, ptr %arrayidx36, align 4
  %splat.splatinsert37 = insertelement <3 x float> poison, float %68, i64 0
  %splat.splat38 = shufflevector <3 x float> %splat.splatinsert37, <3 x float> poison, <3 x i32> zeroinitializer
  %mul39 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.normalize34, %splat.splat38
  %add40 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %60, %mul39
  %69 = load i32, ptr %f, align 4
  %arrayidx41 = getelementptr inbounds [5 x <4 x float>], ptr %joints, i32 0, i32 %69
  %70 = extractelement <3 x float> %add40, i32 0
  store float %70, ptr %arrayidx41, align 4
  %71 = extractelement <3 x float> %add40, i32 1
  %72 = getelementptr <4 x float>, ptr %arrayidx41, i32 0, i32 1
  store float %71, ptr %72, align 4
  %73 = extractelement <3 x float> %add40, i32 2
  %74 = getelementptr <4 x float>, ptr %arrayidx41, i32 0, i32 2
  store float %73, ptr %74, align 4
  br label %for.inc42

for.inc42:                                        ; preds = %for.body27
  %75 = load i32, ptr %f, align 4
  %inc43 = add nsw i32 %75, 1
  store i32 %inc43, ptr %f, align 4
  br label %for.cond25, !llvm.loop !8

for.end44:                                        ; preds = %for.cond25
  br label %for.inc45

for.inc45:                                        ; preds = %for.end44
  %76 = load i32, ptr %iteration, align 4
  %inc46 = add i32 %76, 1
  store i32 %inc46, ptr %iteration, align 4
  br label %for.cond4, !llvm.loop !9

for.end47:                                        ; preds = %if.then, %for.cond4
  %77 = load i32, ptr %iteration, align 4
  ret i32 %77
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z6lookAtDv3_fS_S_S_Dv2_f(<3 x float> noundef nofpclass(nan inf) %head, <3 x float> noundef nofpclass(nan inf) %forward, <3 x float> noundef nofpclass(nan inf) %up, <3 x float> noundef nofpclass(nan inf) %target, <2 x float> noundef nofpclass(nan inf) %limitDegrees) #0 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %fallback.addr.i = alloca <3 x float>, align 16
  %squared.i = alloca float, align 4
  %head.addr = alloca <3 x float>, align 16
  %forward.addr = alloca <3 x float>, align 16
  %up.addr = alloca <3 x float>, align 16
  %target.addr = alloca <3 x float>, align 16
  %limitDegrees.addr = alloca <2 x float>, align 8
  %right = alloca <3 x float>, align 16
  %d = alloca <3 x float>, align 16
  %limit = alloca <2 x float>, align 8
  %yaw = alloca float, align 4
  %pitch = alloca float, align 4
  store <3 x float> %head, ptr %head.addr, align 16
  store <3 x float> %forward, ptr %forward.addr, align 16
  store <3 x float> %up, ptr %up.addr, align 16
  store <3 x float> %target, ptr %target.addr, align 16
  store <2 x float> %limitDegrees, ptr %limitDegrees.addr, align 8
  %0 = load <3 x float>, ptr %up.addr, align 16
  %1 = load <3 x float>, ptr %forward.addr, align 16
  %hlsl.cross = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %0, <3 x float> %1)
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %hlsl.cross)
  store <3 x float> %hlsl.normalize, ptr %right, align 16
  %2 = load <3 x float>, ptr %target.addr, align 16
  %3 = load <3 x float>, ptr %head.addr, align 16
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %2, %3
  %4 = load <3 x float>, ptr %forward.addr, align 16
  store <3 x float> %sub, ptr %v.addr.i, align 16
  store <3 x float> %4, ptr %fallback.addr.i, align 16
  %5 = load <3 x float>, ptr %v.addr.i, align 16
  %6 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> %6)
  store float %hlsl.dot.i, ptr %squared.i, align 4
  %7 = load float, ptr %squared.i, align 4
  %cmp.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %7, 0x3E45798EE0000000
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %entry
  %8 = load <3 x float>, ptr %v.addr.i, align 16
  %9 = load float, ptr %squared.i, align 4
  %hlsl.rsqrt.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %9)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %hlsl.rsqrt.i, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %8, %splat.splat.i
  br label %_Z11directionOrDv3_fS_.exit

cond.false.i:                                     ; preds = %entry
  %10 = load <3 x float>, ptr %fallback.addr.i, align 16
  br label %_Z11directionOrDv3_fS_.exit

_Z11directionOrDv3_fS_.exit:                      ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn <3 x float> [ %mul.i, %cond.true.i ], [ %10, %cond.false.i ]
  store <3 x float> %cond.i, ptr %d, align 16
  %11 = load <2 x float>, ptr %limitDegrees.addr, align 8
  %hlsl.radians = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.radians.v2f32(<2 x float> %11)
  store <2 x float> %hlsl.radians, ptr %limit, align 8
  %12 = load <3 x float>, ptr %d, align 16
  %13 = load <3 x float>, ptr %right, align 16
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %12, <3 x float> %13)
  %14 = load <3 x float>, ptr %d, align 16
  %15 = load <3 x float>, ptr %forward.addr, align 16
  %hlsl.dot1 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %14, <3 x float> %15)
  %16 = call reassoc nnan ninf nsz arcp afn float @llvm.atan2.f32(float %hlsl.dot, float %hlsl.dot1)
  %17 = load <2 x float>, ptr %limit, align 8
  %18 = extractelement <2 x float> %17, i32 0
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %18
  %19 = load <2 x float>, ptr %limit, align 8
  %20 = extractelement <2 x float> %19, i32 0
  %hlsl.clamp = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %16, float %fneg, float %20)
  store float %hlsl.clamp, ptr %yaw, align 4
  %21 = load <3 x float>, ptr %d, align 16
  %22 = load <3 x float>, ptr %up.addr, align 16
  %hlsl.dot2 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %21, <3 x float> %22)
  %hlsl.clamp3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %hlsl.dot2, float -1.000000e+00, float 1.000000e+00)
  %23 = call reassoc nnan ninf nsz arcp afn float @llvm.asin.f32(float %hlsl.clamp3)
  %24 = load <2 x float>, ptr %limit, align 8
  %25 = extractelement <2 x float> %24, i32 1
  %fneg4 = fneg reassoc nnan ninf nsz arcp afn float %25
  %26 = load <2 x float>, ptr %limit, align 8
  %27 = extractelement <2 x float> %26, i32 1
  %hlsl.clamp5 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.nclamp.f32(float %23, float %fneg4, float %27)
  store float %hlsl.clamp5, ptr %pitch, align 4
  %28 = load <3 x float>, ptr %forward.addr, align 16
  %29 = load float, ptr %yaw, align 4
  %30 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %29)
  %splat.splatinsert = insertelement <3 x float> poison, float %30, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %28, %splat.splat
  %31 = load <3 x float>, ptr %right, align 16
  %32 = load float, ptr %yaw, align 4
  %33 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %32)
  %splat.splatinsert6 = insertelement <3 x float> poison, float %33, i64 0
  %splat.splat7 = shufflevector <3 x float> %splat.splatinsert6, <3 x float> poison, <3 x i32> zeroinitializer
  %mul8 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %31, %splat.splat7
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul, %mul8
  %34 = load float, ptr %pitch, align 4
  %35 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %34)
  %splat.splatinsert9 = insertelement <3 x float> poison, float %35, i64 0
  %splat.splat10 = shufflevector <3 x float> %splat.splatinsert9, <3 x float> poison, <3 x i32> zeroinitializer
  %mul11 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, %splat.splat10
  %36 = load <3 x float>, ptr %up.addr, align 16
  %37 = load float, ptr %pitch, align 4
  %38 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %37)
  %splat.splatinsert12 = insertelement <3 x float> poison, float %38, i64 0
  %splat.splat13 = shufflevector <3 x float> %splat.splatinsert12, <3 x float> poison, <3 x i32> zeroinitializer
  %mul14 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %36, %splat.splat13
  %add15 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul11, %mul14
  ret <3 x float> %add15
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.radians.v2f32(<2 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.atan2.f32(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.asin.f32(float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) <3 x float> @_Z11sampleTrackA8_Dv4_ffb(ptr noundef byval([8 x <4 x float>]) align 16 %keys, float noundef nofpclass(nan inf) %time, i1 noundef %looping) #0 {
entry:
  %a.addr.i = alloca <3 x float>, align 16
  %b.addr.i = alloca <3 x float>, align 16
  %t.addr.i = alloca float, align 4
  %time.addr = alloca float, align 4
  %looping.addr = alloca i32, align 4
  %start = alloca float, align 4
  %duration = alloca float, align 4
  %low = alloca i32, align 4
  %high = alloca i32, align 4
  %middle = alloca i32, align 4
  %t = alloca float, align 4
  store float %time, ptr %time.addr, align 4
  %storedv = zext i1 %looping to i32
  store i32 %storedv, ptr %looping.addr, align 4
  %arrayidx = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 0
  %0 = load <4 x float>, ptr %arrayidx, align 16
  %1 = extractelement <4 x float> %0, i32 3
  store float %1, ptr %start, align 4
  %arrayidx1 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 7
  %2 = load <4 x float>, ptr %arrayidx1, align 16
  %3 = extractelement <4 x float> %2, i32 3
  %4 = load float, ptr %start, align 4
  %sub = fsub reassoc nnan ninf nsz arcp afn float %3, %4
  store float %sub, ptr %duration, align 4
  %5 = load i32, ptr %looping.addr, align 4
  %loadedv = trunc i32 %5 to i1
  br i1 %loadedv, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %6 = load float, ptr %start, align 4
  %7 = load float, ptr %time.addr, align 4
  %8 = load float, ptr %start, align 4
  %sub2 = fsub reassoc nnan ninf nsz arcp afn float %7, %8
  %9 = load float, ptr %duration, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %sub2, %9
  %hlsl.frac = call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %div)
  %10 = load float, ptr %duration, align 4
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.frac, %10
  %add = fadd reassoc nnan ninf nsz arcp afn float %6, %mul
  store float %add, ptr %time.addr, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  store i32 0, ptr %low, align 4
  store i32 7, ptr %high, align 4
  br label %while.cond

while.cond:                                       ; preds = %if.end9, %if.end
  %11 = load i32, ptr %high, align 4
  %12 = load i32, ptr %low, align 4
  %sub3 = sub nsw i32 %11, %12
  %cmp = icmp sgt i32 %sub3, 1
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %13 = load i32, ptr %low, align 4
  %14 = load i32, ptr %high, align 4
  %add4 = add nsw i32 %13, %14
  %div5 = sdiv i32 %add4, 2
  store i32 %div5, ptr %middle, align 4
  %15 = load i32, ptr %middle, align 4
  %arrayidx6 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 %15
  %16 = load <4 x float>, ptr %arrayidx6, align 16
  %17 = extractelement <4 x float> %16, i32 3
  %18 = load float, ptr %time.addr, align 4
  %cmp7 = fcmp reassoc nnan ninf nsz arcp afn ole float %17, %18
  br i1 %cmp7, label %if.then8, label %if.else

if.then8:                                         ; preds = %while.body
  %19 = load i32, ptr %middle, align 4
  store i32 %19, ptr %low, align 4
  br label %if.end9

if.else:                                          ; preds = %while.body
  %20 = load i32, ptr %middle, align 4
  store i32 %20, ptr %high, align 4
  br label %if.end9

if.end9:                                          ; preds = %if.else, %if.then8
  br label %while.cond, !llvm.loop !10

while.end:                                        ; preds = %while.cond
  %21 = load float, ptr %time.addr, align 4
  %22 = load i32, ptr %low, align 4
  %arrayidx10 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 %22
  %23 = load <4 x float>, ptr %arrayidx10, align 16
  %24 = extractelement <4 x float> %23, i32 3
  %sub11 = fsub reassoc nnan ninf nsz arcp afn float %21, %24
  %25 = load i32, ptr %high, align 4
  %arrayidx12 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 %25
  %26 = load <4 x float>, ptr %arrayidx12, align 16
  %27 = extractelement <4 x float> %26, i32 3
  %28 = load i32, ptr %low, align 4
  %arrayidx13 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 %28
  %29 = load <4 x float>, ptr %arrayidx13, align 16
  %30 = extractelement <4 x float> %29, i32 3
  %sub14 = fsub reassoc nnan ninf nsz arcp afn float %27, %30
  %elt.max = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub14, float 0x3EB0C6F7A0000000)
  %div15 = fdiv reassoc nnan ninf nsz arcp afn float %sub11, %elt.max
  %hlsl.saturate = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div15)
  store float %hlsl.saturate, ptr %t, align 4
  %31 = load i32, ptr %low, align 4
  %arrayidx16 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 %31
  %32 = load <4 x float>, ptr %arrayidx16, align 16
  %33 = shufflevector <4 x float> %32, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %34 = load i32, ptr %high, align 4
  %arrayidx17 = getelementptr inbounds [8 x <4 x float>], ptr %keys, i32 0, i32 %34
  %35 = load <4 x float>, ptr %arrayidx17, align 16
  %36 = shufflevector <4 x float> %35, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %37 = load float, ptr %t, align 4
  store <3 x float> %33, ptr %a.addr.i, align 16
  store <3 x float> %36, ptr %b.addr.i, align 16
  store float %37, ptr %t.addr.i, align 4
  %38 = load <3 x float>, ptr %a.addr.i, align 16
  %39 = load <3 x float>, ptr %b.addr.i, align 16
  %40 = load float, ptr %t.addr.i, align 4
  %splat.splatinsert.i = insertelement <3 x float> poison, float %40, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %38, <3 x float> %39, <3 x float> %splat.splat.i)
  ret <3 x float> %hlsl.lerp.i
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.frac.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #1

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = distinct !{!7, !6}
!8 = distinct !{!8, !6}
!9 = distinct !{!9, !6}
!10 = distinct !{!10, !6}
