; ModuleID = 'extra/contacts.hlsl'
source_filename = "extra/contacts.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Contact = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], float }
%struct.Body = type { <3 x float>, [4 x i8], float, <3 x float>, [4 x i8], i32, <3 x float>, [4 x i8], float }

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef nofpclass(nan inf) float @_Z7resolveR4BodyS0_7Contactf(ptr noalias noundef nonnull align 1 dereferenceable(60) %a, ptr noalias noundef nonnull align 1 dereferenceable(60) %b, ptr noundef byval(%struct.Contact) align 1 %c, float noundef nofpclass(nan inf) %bounce) #0 {
entry:
  %v.addr.i = alloca <3 x float>, align 16
  %retval = alloca float, align 4
  %a.addr = alloca ptr, align 4
  %b.addr = alloca ptr, align 4
  %bounce.addr = alloca float, align 4
  %ra = alloca <3 x float>, align 16
  %rb = alloca <3 x float>, align 16
  %relative = alloca <3 x float>, align 16
  %closing = alloca float, align 4
  %na = alloca <3 x float>, align 16
  %nb = alloca <3 x float>, align 16
  %mass = alloca float, align 4
  %size = alloca float, align 4
  %impulse = alloca <3 x float>, align 16
  %slide = alloca <3 x float>, align 16
  store ptr %a, ptr %a.addr, align 4
  store ptr %b, ptr %b.addr, align 4
  store float %bounce, ptr %bounce.addr, align 4
  %at = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 0
  %0 = load <3 x float>, ptr %at, align 1
  %1 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %position = getelementptr inbounds nuw %struct.Body, ptr %1, i32 0, i32 0
  %2 = load <3 x float>, ptr %position, align 1
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %0, %2
  store <3 x float> %sub, ptr %ra, align 16
  %at1 = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 0
  %3 = load <3 x float>, ptr %at1, align 1
  %4 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %position2 = getelementptr inbounds nuw %struct.Body, ptr %4, i32 0, i32 0
  %5 = load <3 x float>, ptr %position2, align 1
  %sub3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %3, %5
  store <3 x float> %sub3, ptr %rb, align 16
  %6 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity = getelementptr inbounds nuw %struct.Body, ptr %6, i32 0, i32 3
  %7 = load <3 x float>, ptr %velocity, align 1
  %8 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %spin = getelementptr inbounds nuw %struct.Body, ptr %8, i32 0, i32 6
  %9 = load <3 x float>, ptr %spin, align 1
  %10 = load <3 x float>, ptr %rb, align 16
  %hlsl.cross = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %9, <3 x float> %10)
  %add = fadd reassoc nnan ninf nsz arcp afn <3 x float> %7, %hlsl.cross
  %11 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %velocity4 = getelementptr inbounds nuw %struct.Body, ptr %11, i32 0, i32 3
  %12 = load <3 x float>, ptr %velocity4, align 1
  %sub5 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %add, %12
  %13 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %spin6 = getelementptr inbounds nuw %struct.Body, ptr %13, i32 0, i32 6
  %14 = load <3 x float>, ptr %spin6, align 1
  %15 = load <3 x float>, ptr %ra, align 16
  %hlsl.cross7 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %14, <3 x float> %15)
  %sub8 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %sub5, %hlsl.cross7
  store <3 x float> %sub8, ptr %relative, align 16
  %16 = load <3 x float>, ptr %relative, align 16
  %normal = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 3
  %17 = load <3 x float>, ptr %normal, align 1
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %16, <3 x float> %17)
  store float %hlsl.dot, ptr %closing, align 4
  %18 = load float, ptr %closing, align 4
  %cmp = fcmp reassoc nnan ninf nsz arcp afn ogt float %18, 0.000000e+00
  br i1 %cmp, label %if.then, label %lor.lhs.false

lor.lhs.false:                                    ; preds = %entry
  %19 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %inverseMass = getelementptr inbounds nuw %struct.Body, ptr %19, i32 0, i32 2
  %20 = load float, ptr %inverseMass, align 1
  %21 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %inverseMass9 = getelementptr inbounds nuw %struct.Body, ptr %21, i32 0, i32 2
  %22 = load float, ptr %inverseMass9, align 1
  %add10 = fadd reassoc nnan ninf nsz arcp afn float %20, %22
  %cmp11 = fcmp reassoc nnan ninf nsz arcp afn oeq float %add10, 0.000000e+00
  br i1 %cmp11, label %if.then, label %if.end

if.then:                                          ; preds = %lor.lhs.false, %entry
  store float 0.000000e+00, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %lor.lhs.false
  %23 = load <3 x float>, ptr %ra, align 16
  %normal12 = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 3
  %24 = load <3 x float>, ptr %normal12, align 1
  %hlsl.cross13 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %23, <3 x float> %24)
  store <3 x float> %hlsl.cross13, ptr %na, align 16
  %25 = load <3 x float>, ptr %rb, align 16
  %normal14 = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 3
  %26 = load <3 x float>, ptr %normal14, align 1
  %hlsl.cross15 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %25, <3 x float> %26)
  store <3 x float> %hlsl.cross15, ptr %nb, align 16
  %27 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %inverseMass16 = getelementptr inbounds nuw %struct.Body, ptr %27, i32 0, i32 2
  %28 = load float, ptr %inverseMass16, align 1
  %29 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %inverseMass17 = getelementptr inbounds nuw %struct.Body, ptr %29, i32 0, i32 2
  %30 = load float, ptr %inverseMass17, align 1
  %add18 = fadd reassoc nnan ninf nsz arcp afn float %28, %30
  %31 = load <3 x float>, ptr %na, align 16
  %32 = load <3 x float>, ptr %na, align 16
  %hlsl.dot19 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %31, <3 x float> %32)
  %33 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %inverseInertia = getelementptr inbounds nuw %struct.Body, ptr %33, i32 0, i32 8
  %34 = load float, ptr %inverseInertia, align 1
  %mul = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot19, %34
  %add20 = fadd reassoc nnan ninf nsz arcp afn float %add18, %mul
  %35 = load <3 x float>, ptr %nb, align 16
  %36 = load <3 x float>, ptr %nb, align 16
  %hlsl.dot21 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %35, <3 x float> %36)
  %37 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %inverseInertia22 = getelementptr inbounds nuw %struct.Body, ptr %37, i32 0, i32 8
  %38 = load float, ptr %inverseInertia22, align 1
  %mul23 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.dot21, %38
  %add24 = fadd reassoc nnan ninf nsz arcp afn float %add20, %mul23
  store float %add24, ptr %mass, align 4
  %39 = load float, ptr %bounce.addr, align 4
  %add25 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %39
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %add25
  %40 = load float, ptr %closing, align 4
  %mul26 = fmul reassoc nnan ninf nsz arcp afn float %fneg, %40
  %41 = load float, ptr %mass, align 4
  %div = fdiv reassoc nnan ninf nsz arcp afn float %mul26, %41
  store float %div, ptr %size, align 4
  %normal27 = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 3
  %42 = load <3 x float>, ptr %normal27, align 1
  %43 = load float, ptr %size, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %43, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %42, %splat.splat
  store <3 x float> %mul28, ptr %impulse, align 16
  %44 = load <3 x float>, ptr %relative, align 16
  %normal29 = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 3
  %45 = load <3 x float>, ptr %normal29, align 1
  %46 = load float, ptr %closing, align 4
  %splat.splatinsert30 = insertelement <3 x float> poison, float %46, i64 0
  %splat.splat31 = shufflevector <3 x float> %splat.splatinsert30, <3 x float> poison, <3 x i32> zeroinitializer
  %mul32 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %45, %splat.splat31
  %sub33 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %44, %mul32
  store <3 x float> %sub33, ptr %slide, align 16
  %47 = load <3 x float>, ptr %slide, align 16
  %48 = load <3 x float>, ptr %slide, align 16
  %hlsl.dot34 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %47, <3 x float> %48)
  %cmp35 = fcmp reassoc nnan ninf nsz arcp afn ogt float %hlsl.dot34, 0x3EB0C6F7A0000000
  br i1 %cmp35, label %if.then36, label %if.end43

if.then36:                                        ; preds = %if.end
  %49 = load <3 x float>, ptr %slide, align 16
  %hlsl.normalize = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %49)
  %50 = load <3 x float>, ptr %slide, align 16
  store <3 x float> %50, ptr %v.addr.i, align 16
  %51 = load <3 x float>, ptr %v.addr.i, align 16
  %52 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %51, <3 x float> %52)
  %53 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %54 = load float, ptr %mass, align 4
  %div37 = fdiv reassoc nnan ninf nsz arcp afn float %53, %54
  %friction = getelementptr inbounds nuw %struct.Contact, ptr %c, i32 0, i32 5
  %55 = load float, ptr %friction, align 1
  %56 = load float, ptr %size, align 4
  %mul38 = fmul reassoc nnan ninf nsz arcp afn float %55, %56
  %elt.min = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %div37, float %mul38)
  %splat.splatinsert39 = insertelement <3 x float> poison, float %elt.min, i64 0
  %splat.splat40 = shufflevector <3 x float> %splat.splatinsert39, <3 x float> poison, <3 x i32> zeroinitializer
  %mul41 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.normalize, %splat.splat40
  %57 = load <3 x float>, ptr %impulse, align 16
  %sub42 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %57, %mul41
  store <3 x float> %sub42, ptr %impulse, align 16
  br label %if.end43

if.end43:                                         ; preds = %if.then36, %if.end
  %58 = load <3 x float>, ptr %impulse, align 16
  %59 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %inverseMass44 = getelementptr inbounds nuw %struct.Body, ptr %59, i32 0, i32 2
  %60 = load float, ptr %inverseMass44, align 1
  %splat.splatinsert45 = insertelement <3 x float> poison, float %60, i64 0
  %splat.splat46 = shufflevector <3 x float> %splat.splatinsert45, <3 x float> poison, <3 x i32> zeroinitializer
  %mul47 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %58, %splat.splat46
  %61 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %velocity48 = getelementptr inbounds nuw %struct.Body, ptr %61, i32 0, i32 3
  %62 = load <3 x float>, ptr %velocity48, align 1
  %sub49 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %62, %mul47
  store <3 x float> %sub49, ptr %velocity48, align 1
  %63 = load <3 x float>, ptr %impulse, align 16
  %64 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %inverseMass50 = getelementptr inbounds nuw %struct.Body, ptr %64, i32 0, i32 2
  %65 = load float, ptr %inverseMass50, align 1
  %splat.splatinsert51 = insertelement <3 x float> poison, float %65, i64 0
  %splat.splat52 = shufflevector <3 x float> %splat.splatinsert51, <3 x float> poison, <3 x i32> zeroinitializer
  %mul53 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %63, %splat.splat52
  %66 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity54 = getelementptr inbounds nuw %struct.Body, ptr %66, i32 0, i32 3
  %67 = load <3 x float>, ptr %velocity54, align 1
  %add55 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %67, %mul53
  store <3 x float> %add55, ptr %velocity54, align 1
  %68 = load <3 x float>, ptr %ra, align 16
  %69 = load <3 x float>, ptr %impulse, align 16
  %hlsl.cross56 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %68, <3 x float> %69)
  %70 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %inverseInertia57 = getelementptr inbounds nuw %struct.Body, ptr %70, i32 0, i32 8
  %71 = load float, ptr %inverseInertia57, align 1
  %splat.splatinsert58 = insertelement <3 x float> poison, float %71, i64 0
  %splat.splat59 = shufflevector <3 x float> %splat.splatinsert58, <3 x float> poison, <3 x i32> zeroinitializer
  %mul60 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.cross56, %splat.splat59
  %72 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %spin61 = getelementptr inbounds nuw %struct.Body, ptr %72, i32 0, i32 6
  %73 = load <3 x float>, ptr %spin61, align 1
  %sub62 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %73, %mul60
  store <3 x float> %sub62, ptr %spin61, align 1
  %74 = load <3 x float>, ptr %rb, align 16
  %75 = load <3 x float>, ptr %impulse, align 16
  %hlsl.cross63 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %74, <3 x float> %75)
  %76 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %inverseInertia64 = getelementptr inbounds nuw %struct.Body, ptr %76, i32 0, i32 8
  %77 = load float, ptr %inverseInertia64, align 1
  %splat.splatinsert65 = insertelement <3 x float> poison, float %77, i64 0
  %splat.splat66 = shufflevector <3 x float> %splat.splatinsert65, <3 x float> poison, <3 x i32> zeroinitializer
  %mul67 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.cross63, %splat.splat66
  %78 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %spin68 = getelementptr inbounds nuw %struct.Body, ptr %78, i32 0, i32 6
  %79 = load <3 x float>, ptr %spin68, align 1
  %add69 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %79, %mul67
  store <3 x float> %add69, ptr %spin68, align 1
  %80 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %idle = getelementptr inbounds nuw %struct.Body, ptr %80, i32 0, i32 5
  store i32 0, ptr %idle, align 1
  %81 = load ptr, ptr %a.addr, align 4, !nonnull !4
  %idle70 = getelementptr inbounds nuw %struct.Body, ptr %81, i32 0, i32 5
  store i32 0, ptr %idle70, align 1
  %82 = load float, ptr %size, align 4
  store float %82, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end43, %if.then
  %83 = load float, ptr %retval, align 4
  ret float %83
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z9relaxRopeA5_Dv4_fff(ptr noalias noundef align 16 %nodes, float noundef nofpclass(nan inf) %rest, float noundef nofpclass(nan inf) %stiffness) #0 {
entry:
  %v.addr.i37 = alloca <3 x float>, align 16
  %v.addr.i = alloca <3 x float>, align 16
  %rest.addr = alloca float, align 4
  %stiffness.addr = alloca float, align 4
  %pass = alloca i32, align 4
  %i = alloca i32, align 4
  %d = alloca <3 x float>, align 16
  %weights = alloca float, align 4
  %correction = alloca <3 x float>, align 16
  store float %rest, ptr %rest.addr, align 4
  store float %stiffness, ptr %stiffness.addr, align 4
  store i32 0, ptr %pass, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc34, %entry
  %0 = load i32, ptr %pass, align 4
  %cmp = icmp slt i32 %0, 2
  br i1 %cmp, label %for.body, label %for.end36

for.body:                                         ; preds = %for.cond
  store i32 0, ptr %i, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %1 = load i32, ptr %i, align 4
  %cmp2 = icmp slt i32 %1, 4
  br i1 %cmp2, label %for.body3, label %for.end

for.body3:                                        ; preds = %for.cond1
  %2 = load i32, ptr %i, align 4
  %add = add nsw i32 %2, 1
  %arrayidx = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %add
  %3 = load <4 x float>, ptr %arrayidx, align 16
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %5 = load i32, ptr %i, align 4
  %arrayidx4 = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %5
  %6 = load <4 x float>, ptr %arrayidx4, align 16
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %7
  store <3 x float> %sub, ptr %d, align 16
  %8 = load i32, ptr %i, align 4
  %arrayidx5 = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %8
  %9 = load <4 x float>, ptr %arrayidx5, align 16
  %10 = extractelement <4 x float> %9, i32 3
  %11 = load i32, ptr %i, align 4
  %add6 = add nsw i32 %11, 1
  %arrayidx7 = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %add6
  %12 = load <4 x float>, ptr %arrayidx7, align 16
  %13 = extractelement <4 x float> %12, i32 3
  %add8 = fadd reassoc nnan ninf nsz arcp afn float %10, %13
  store float %add8, ptr %weights, align 4
  %14 = load float, ptr %weights, align 4
  %cmp9 = fcmp reassoc nnan ninf nsz arcp afn ole float %14, 0.000000e+00
  br i1 %cmp9, label %if.then, label %if.end

if.then:                                          ; preds = %for.body3
  br label %for.inc

if.end:                                           ; preds = %for.body3
  %15 = load <3 x float>, ptr %d, align 16
  %16 = load <3 x float>, ptr %d, align 16
  store <3 x float> %16, ptr %v.addr.i37, align 16
  %17 = load <3 x float>, ptr %v.addr.i37, align 16
  %18 = load <3 x float>, ptr %v.addr.i37, align 16
  %hlsl.dot.i38 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %17, <3 x float> %18)
  %19 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i38)
  %splat.splatinsert = insertelement <3 x float> poison, float %19, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %15, %splat.splat
  %20 = load <3 x float>, ptr %d, align 16
  store <3 x float> %20, ptr %v.addr.i, align 16
  %21 = load <3 x float>, ptr %v.addr.i, align 16
  %22 = load <3 x float>, ptr %v.addr.i, align 16
  %hlsl.dot.i = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %21, <3 x float> %22)
  %23 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.sqrt.f32(float %hlsl.dot.i)
  %24 = load float, ptr %rest.addr, align 4
  %sub11 = fsub reassoc nnan ninf nsz arcp afn float %23, %24
  %splat.splatinsert12 = insertelement <3 x float> poison, float %sub11, i64 0
  %splat.splat13 = shufflevector <3 x float> %splat.splatinsert12, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div, %splat.splat13
  %25 = load float, ptr %stiffness.addr, align 4
  %splat.splatinsert14 = insertelement <3 x float> poison, float %25, i64 0
  %splat.splat15 = shufflevector <3 x float> %splat.splatinsert14, <3 x float> poison, <3 x i32> zeroinitializer
  %mul16 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %mul, %splat.splat15
  %26 = load float, ptr %weights, align 4
  %splat.splatinsert17 = insertelement <3 x float> poison, float %26, i64 0
  %splat.splat18 = shufflevector <3 x float> %splat.splatinsert17, <3 x float> poison, <3 x i32> zeroinitializer
  %div19 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul16, %splat.splat18
  store <3 x float> %div19, ptr %correction, align 16
  %27 = load <3 x float>, ptr %correction, align 16
  %28 = load i32, ptr %i, align 4
  %arrayidx20 = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %28
  %29 = load <4 x float>, ptr %arrayidx20, align 16
  %30 = extractelement <4 x float> %29, i32 3
  %splat.splatinsert21 = insertelement <3 x float> poison, float %30, i64 0
  %splat.splat22 = shufflevector <3 x float> %splat.splatinsert21, <3 x float> poison, <3 x i32> zeroinitializer
  %mul23 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %27, %splat.splat22
  %31 = load i32, ptr %i, align 4
  %arrayidx24 = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %31
  %32 = load <4 x float>, ptr %arrayidx24, align 16
  %33 = shufflevector <4 x float> %32, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %add25 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %33, %mul23
  %34 = extractelement <3 x float> %add25, i32 0
  store float %34, ptr %arrayidx24, align 4
  %35 = extractelement <3 x float> %add25, i32 1
  %36 = getelementptr <4 x float>, ptr %arrayidx24, i32 0, i32 1
  store float %35, ptr %36, align 4
  %37 = extractelement <3 x float> %add25, i32 2
  %38 = getelementptr <4 x float>, ptr %arrayidx24, i32 0, i32 2
  store float %37, ptr %38, align 4
  %39 = load <3 x float>, ptr %correction, align 16
  %40 = load i32, ptr %i, align 4
  %add26 = add nsw i32 %40, 1
  %arrayidx27 = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %add26
  %41 = load <4 x float>, ptr %arrayidx27, align 16
  %42 = extractelement <4 x float> %41, i32 3
  %splat.splatinsert28 = insertelement <3 x float> poison, float %42, i64 0
  %splat.splat29 = shufflevector <3 x float> %splat.splatinsert28, <3 x float> poison, <3 x i32> zeroinitializer
  %mul30 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %39, %splat.splat29
  %43 = load i32, ptr %i, align 4
  %add31 = add nsw i32 %43, 1
  %arrayidx32 = getelementptr inbounds [5 x <4 x float>], ptr %nodes, i32 0, i32 %add31
  %44 = load <4 x float>, ptr %arrayidx32, align 16
  %45 = shufflevector <4 x float> %44, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub33 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %45, %mul30
  %46 = extractelement <3 x float> %sub33, i32 0
  store float %46, ptr %arrayidx32, align 4
  %47 = extractelement <3 x float> %sub33, i32 1
  %48 = getelementptr <4 x float>, ptr %arrayidx32, i32 0, i32 1
  store float %47, ptr %48, align 4
  %49 = extractelement <3 x float> %sub33, i32 2
  %50 = getelementptr <4 x float>, ptr %arrayidx32, i32 0, i32 2
  store float %49, ptr %50, align 4
  br label %for.inc

for.inc:                                          ; preds = %if.end, %if.then
  %51 = load i32, ptr %i, align 4
  %inc = add nsw i32 %51, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond1, !llvm.loop !5

for.end:                                          ; preds = %for.cond1
  br label %for.inc34

for.inc34:                                        ; preds = %for.end
  %52 = load i32, ptr %pass, align 4
  %inc35 = add nsw i32 %52, 1
  store i32 %inc35, ptr %pass, align 4
  br label %for.cond, !llvm.loop !8

for.end36:                                        ; preds = %for.cond
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i1 @_Z9integrateR4Bodyf(ptr noalias noundef nonnull align 1 dereferenceable(60) %b, float noundef nofpclass(nan inf) %dt) #0 {
entry:
  %retval = alloca i1, align 4
  %b.addr = alloca ptr, align 4
  %dt.addr = alloca float, align 4
  store ptr %b, ptr %b.addr, align 4
  store float %dt, ptr %dt.addr, align 4
  %0 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %inverseMass = getelementptr inbounds nuw %struct.Body, ptr %0, i32 0, i32 2
  %1 = load float, ptr %inverseMass, align 1
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oeq float %1, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  store i1 false, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %entry
  %2 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity = getelementptr inbounds nuw %struct.Body, ptr %2, i32 0, i32 3
  %3 = load <3 x float>, ptr %velocity, align 1
  %4 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity1 = getelementptr inbounds nuw %struct.Body, ptr %4, i32 0, i32 3
  %5 = load <3 x float>, ptr %velocity1, align 1
  %hlsl.dot = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %3, <3 x float> %5)
  %6 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %spin = getelementptr inbounds nuw %struct.Body, ptr %6, i32 0, i32 6
  %7 = load <3 x float>, ptr %spin, align 1
  %8 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %spin2 = getelementptr inbounds nuw %struct.Body, ptr %8, i32 0, i32 6
  %9 = load <3 x float>, ptr %spin2, align 1
  %hlsl.dot3 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> %9)
  %add = fadd reassoc nnan ninf nsz arcp afn float %hlsl.dot, %hlsl.dot3
  %cmp4 = fcmp reassoc nnan ninf nsz arcp afn olt float %add, 2.500000e-01
  br i1 %cmp4, label %if.then5, label %if.else

if.then5:                                         ; preds = %if.end
  %10 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %idle = getelementptr inbounds nuw %struct.Body, ptr %10, i32 0, i32 5
  %11 = load i32, ptr %idle, align 1
  %inc = add i32 %11, 1
  store i32 %inc, ptr %idle, align 1
  br label %if.end7

if.else:                                          ; preds = %if.end
  %12 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %idle6 = getelementptr inbounds nuw %struct.Body, ptr %12, i32 0, i32 5
  store i32 0, ptr %idle6, align 1
  br label %if.end7

if.end7:                                          ; preds = %if.else, %if.then5
  %13 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %idle8 = getelementptr inbounds nuw %struct.Body, ptr %13, i32 0, i32 5
  %14 = load i32, ptr %idle8, align 1
  %cmp9 = icmp ugt i32 %14, 30
  br i1 %cmp9, label %if.then10, label %if.else13

if.then10:                                        ; preds = %if.end7
  %15 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity11 = getelementptr inbounds nuw %struct.Body, ptr %15, i32 0, i32 3
  store <3 x float> zeroinitializer, ptr %velocity11, align 1
  %16 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %spin12 = getelementptr inbounds nuw %struct.Body, ptr %16, i32 0, i32 6
  store <3 x float> zeroinitializer, ptr %spin12, align 1
  br label %if.end34

if.else13:                                        ; preds = %if.end7
  %17 = load float, ptr %dt.addr, align 4
  %splat.splatinsert = insertelement <3 x float> poison, float %17, i64 0
  %splat.splat = shufflevector <3 x float> %splat.splatinsert, <3 x float> poison, <3 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> <float 0.000000e+00, float 0xC0239EB860000000, float 0.000000e+00>, %splat.splat
  %18 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity14 = getelementptr inbounds nuw %struct.Body, ptr %18, i32 0, i32 3
  %19 = load <3 x float>, ptr %velocity14, align 1
  %add15 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %19, %mul
  store <3 x float> %add15, ptr %velocity14, align 1
  %20 = load float, ptr %dt.addr, align 4
  %mul16 = fmul reassoc nnan ninf nsz arcp afn float 0x3FB99999A0000000, %20
  %add17 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul16
  %div = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add17
  %splat.splatinsert18 = insertelement <3 x float> poison, float %div, i64 0
  %splat.splat19 = shufflevector <3 x float> %splat.splatinsert18, <3 x float> poison, <3 x i32> zeroinitializer
  %21 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity20 = getelementptr inbounds nuw %struct.Body, ptr %21, i32 0, i32 3
  %22 = load <3 x float>, ptr %velocity20, align 1
  %mul21 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %22, %splat.splat19
  store <3 x float> %mul21, ptr %velocity20, align 1
  %23 = load float, ptr %dt.addr, align 4
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float 0x3FB99999A0000000, %23
  %add23 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %mul22
  %div24 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add23
  %splat.splatinsert25 = insertelement <3 x float> poison, float %div24, i64 0
  %splat.splat26 = shufflevector <3 x float> %splat.splatinsert25, <3 x float> poison, <3 x i32> zeroinitializer
  %24 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %spin27 = getelementptr inbounds nuw %struct.Body, ptr %24, i32 0, i32 6
  %25 = load <3 x float>, ptr %spin27, align 1
  %mul28 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %25, %splat.splat26
  store <3 x float> %mul28, ptr %spin27, align 1
  %26 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %velocity29 = getelementptr inbounds nuw %struct.Body, ptr %26, i32 0, i32 3
  %27 = load <3 x float>, ptr %velocity29, align 1
  %28 = load float, ptr %dt.addr, align 4
  %splat.splatinsert30 = insertelement <3 x float> poison, float %28, i64 0
  %splat.splat31 = shufflevector <3 x float> %splat.splatinsert30, <3 x float> poison, <3 x i32> zeroinitializer
  %mul32 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %27, %splat.splat31
  %29 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %position = getelementptr inbounds nuw %struct.Body, ptr %29, i32 0, i32 0
  %30 = load <3 x float>, ptr %position, align 1
  %add33 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %30, %mul32
  store <3 x float> %add33, ptr %position, align 1
  br label %if.end34

if.end34:                                         ; preds = %if.else13, %if.then10
  %31 = load ptr, ptr %b.addr, align 4, !nonnull !4
  %idle35 = getelementptr inbounds nuw %struct.Body, ptr %31, i32 0, i32 5
  %32 = load i32, ptr %idle35, align 1
  %cmp36 = icmp ule i32 %32, 30
  store i1 %cmp36, ptr %retval, align 4
  br label %return

return:                                           ; preds = %if.end34, %if.then
  %33 = load i1, ptr %retval, align 4
  ret i1 %33
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = distinct !{!8, !6, !7}
