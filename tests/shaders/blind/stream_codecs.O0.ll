; ModuleID = 'blind/stream_codecs.hlsl'
source_filename = "blind/stream_codecs.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z8readBitsA16_jRjj(ptr noundef byval([16 x i32]) align 4 %words, ptr noalias noundef nonnull align 4 dereferenceable(4) %position, i32 noundef %count) #0 {
entry:
  %position.addr = alloca ptr, align 4
  %count.addr = alloca i32, align 4
  %index = alloca i32, align 4
  %shift = alloca i32, align 4
  %value = alloca i32, align 4
  store ptr %position, ptr %position.addr, align 4
  store i32 %count, ptr %count.addr, align 4
  %0 = load ptr, ptr %position.addr, align 4, !nonnull !4, !align !5
  %1 = load i32, ptr %0, align 4
  %div = udiv i32 %1, 32
  store i32 %div, ptr %index, align 4
  %2 = load ptr, ptr %position.addr, align 4, !nonnull !4, !align !5
  %3 = load i32, ptr %2, align 4
  %rem = urem i32 %3, 32
  store i32 %rem, ptr %shift, align 4
  %4 = load i32, ptr %index, align 4
  %cmp = icmp ult i32 %4, 16
  br i1 %cmp, label %cond.true, label %cond.false

cond.true:                                        ; preds = %entry
  %5 = load i32, ptr %index, align 4
  %arrayidx = getelementptr inbounds nuw [16 x i32], ptr %words, i32 0, i32 %5
  %6 = load i32, ptr %arrayidx, align 4
  %7 = load i32, ptr %shift, align 4
  %shr.mask = and i32 %7, 31
  %shr = lshr i32 %6, %shr.mask
  br label %cond.end

cond.false:                                       ; preds = %entry
  br label %cond.end

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %shr, %cond.true ], [ 0, %cond.false ]
  store i32 %cond, ptr %value, align 4
  %8 = load i32, ptr %shift, align 4
  %9 = load i32, ptr %count.addr, align 4
  %add = add i32 %8, %9
  %cmp1 = icmp ugt i32 %add, 32
  br i1 %cmp1, label %land.lhs.true, label %if.end

land.lhs.true:                                    ; preds = %cond.end
  %10 = load i32, ptr %index, align 4
  %add2 = add i32 %10, 1
  %cmp3 = icmp ult i32 %add2, 16
  br i1 %cmp3, label %if.then, label %if.end

if.then:                                          ; preds = %land.lhs.true
  %11 = load i32, ptr %index, align 4
  %add4 = add i32 %11, 1
  %arrayidx5 = getelementptr inbounds nuw [16 x i32], ptr %words, i32 0, i32 %add4
  %12 = load i32, ptr %arrayidx5, align 4
  %13 = load i32, ptr %shift, align 4
  %sub = sub i32 32, %13
  %shl.mask = and i32 %sub, 31
  %shl = shl i32 %12, %shl.mask
  %14 = load i32, ptr %value, align 4
  %or = or i32 %14, %shl
  store i32 %or, ptr %value, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %land.lhs.true, %cond.end
  %15 = load i32, ptr %count.addr, align 4
  %16 = load ptr, ptr %position.addr, align 4, !nonnull !4, !align !5
  %17 = load i32, ptr %16, align 4
  %add6 = add i32 %17, %15
  store i32 %add6, ptr %16, align 4
  %18 = load i32, ptr %value, align 4
  %19 = load i32, ptr %count.addr, align 4
  %shl.mask7 = and i32 %19, 31
  %shl8 = shl i32 1, %shl.mask7
  %sub9 = sub i32 %shl8, 1
  %and = and i32 %18, %sub9
  ret i32 %and
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z8unzigzagj(i32 noundef %v) #0 {
entry:
  %v.addr = alloca i32, align 4
  store i32 %v, ptr %v.addr, align 4
  %0 = load i32, ptr %v.addr, align 4
  %shr = lshr i32 %0, 1
  %1 = load i32, ptr %v.addr, align 4
  %and = and i32 %1, 1
  %sub = sub i32 0, %and
  %xor = xor i32 %shr, %sub
  ret i32 %xor
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i1 @_Z10buildTableDv2_jA8_jA16_j(<2 x i32> noundef %packedLengths, ptr noalias noundef align 4 %counts, ptr noalias noundef align 4 %symbols) #0 {
entry:
  %retval = alloca i1, align 4
  %packedLengths.addr = alloca <2 x i32>, align 8
  %lengths = alloca [16 x i32], align 4
  %n = alloca i32, align 4
  %s = alloca i32, align 4
  %offsets = alloca [8 x i32], align 4
  %total = alloca i32, align 4
  %available = alloca i32, align 4
  %bits = alloca i32, align 4
  %t = alloca i32, align 4
  store <2 x i32> %packedLengths, ptr %packedLengths.addr, align 8
  store i32 0, ptr %n, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %n, align 4
  %cmp = icmp ule i32 %0, 7
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %1 = load i32, ptr %n, align 4
  %arrayidx = getelementptr inbounds nuw [8 x i32], ptr %counts, i32 0, i32 %1
  store i32 0, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %2 = load i32, ptr %n, align 4
  %inc = add i32 %2, 1
  store i32 %inc, ptr %n, align 4
  br label %for.cond, !llvm.loop !6

for.end:                                          ; preds = %for.cond
  store i32 0, ptr %s, align 4
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc9, %for.end
  %3 = load i32, ptr %s, align 4
  %cmp2 = icmp ult i32 %3, 16
  br i1 %cmp2, label %for.body3, label %for.end11

for.body3:                                        ; preds = %for.cond1
  %4 = load <2 x i32>, ptr %packedLengths.addr, align 8
  %5 = load i32, ptr %s, align 4
  %div = udiv i32 %5, 8
  %vecext = extractelement <2 x i32> %4, i32 %div
  %6 = load i32, ptr %s, align 4
  %rem = urem i32 %6, 8
  %mul = mul i32 %rem, 4
  %shr.mask = and i32 %mul, 31
  %shr = lshr i32 %vecext, %shr.mask
  %and = and i32 %shr, 7
  %7 = load i32, ptr %s, align 4
  %arrayidx4 = getelementptr inbounds nuw [16 x i32], ptr %lengths, i32 0, i32 %7
  store i32 %and, ptr %arrayidx4, align 4
  %8 = load i32, ptr %s, align 4
  %arrayidx5 = getelementptr inbounds nuw [16 x i32], ptr %lengths, i32 0, i32 %8
  %9 = load i32, ptr %arrayidx5, align 4
  %arrayidx6 = getelementptr inbounds nuw [8 x i32], ptr %counts, i32 0, i32 %9
  %10 = load i32, ptr %arrayidx6, align 4
  %inc7 = add i32 %10, 1
  store i32 %inc7, ptr %arrayidx6, align 4
  %11 = load i32, ptr %s, align 4
  %arrayidx8 = getelementptr inbounds nuw [16 x i32], ptr %symbols, i32 0, i32 %11
  store i32 0, ptr %arrayidx8, align 4
  br label %for.inc9

for.inc9:                                         ; preds = %for.body3
  %12 = load i32, ptr %s, align 4
  %inc10 = add i32 %12, 1
  store i32 %inc10, ptr %s, align 4
  br label %for.cond1, !llvm.loop !8

for.end11:                                        ; preds = %for.cond1
  store i32 0, ptr %total, align 4
  store i32 1, ptr %available, align 4
  store i32 1, ptr %bits, align 4
  br label %for.cond12

for.cond12:                                       ; preds = %for.inc20, %for.end11
  %13 = load i32, ptr %bits, align 4
  %cmp13 = icmp ule i32 %13, 7
  br i1 %cmp13, label %for.body14, label %for.end22

for.body14:                                       ; preds = %for.cond12
  %14 = load i32, ptr %total, align 4
  %15 = load i32, ptr %bits, align 4
  %arrayidx15 = getelementptr inbounds nuw [8 x i32], ptr %offsets, i32 0, i32 %15
  store i32 %14, ptr %arrayidx15, align 4
  %16 = load i32, ptr %bits, align 4
  %arrayidx16 = getelementptr inbounds nuw [8 x i32], ptr %counts, i32 0, i32 %16
  %17 = load i32, ptr %arrayidx16, align 4
  %18 = load i32, ptr %total, align 4
  %add = add i32 %18, %17
  store i32 %add, ptr %total, align 4
  %19 = load i32, ptr %available, align 4
  %mul17 = mul nsw i32 %19, 2
  %20 = load i32, ptr %bits, align 4
  %arrayidx18 = getelementptr inbounds nuw [8 x i32], ptr %counts, i32 0, i32 %20
  %21 = load i32, ptr %arrayidx18, align 4
  %sub = sub nsw i32 %mul17, %21
  store i32 %sub, ptr %available, align 4
  %22 = load i32, ptr %available, align 4
  %cmp19 = icmp slt i32 %22, 0
  br i1 %cmp19, label %if.then, label %if.end

if.then:                                          ; preds = %for.body14
  store i1 false, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %for.body14
  br label %for.inc20

for.inc20:                                        ; preds = %if.end
  %23 = load i32, ptr %bits, align 4
  %inc21 = add i32 %23, 1
  store i32 %inc21, ptr %bits, align 4
  br label %for.cond12, !llvm.loop !9

for.end22:                                        ; preds = %for.cond12
  store i32 0, ptr %t, align 4
  br label %for.cond23

for.cond23:                                       ; preds = %for.inc34, %for.end22
  %24 = load i32, ptr %t, align 4
  %cmp24 = icmp ult i32 %24, 16
  br i1 %cmp24, label %for.body25, label %for.end36

for.body25:                                       ; preds = %for.cond23
  %25 = load i32, ptr %t, align 4
  %arrayidx26 = getelementptr inbounds nuw [16 x i32], ptr %lengths, i32 0, i32 %25
  %26 = load i32, ptr %arrayidx26, align 4
  %cmp27 = icmp ne i32 %26, 0
  br i1 %cmp27, label %if.then28, label %if.end33

if.then28:                                        ; preds = %for.body25
  %27 = load i32, ptr %t, align 4
  %28 = load i32, ptr %t, align 4
  %arrayidx29 = getelementptr inbounds nuw [16 x i32], ptr %lengths, i32 0, i32 %28
  %29 = load i32, ptr %arrayidx29, align 4
  %arrayidx30 = getelementptr inbounds nuw [8 x i32], ptr %offsets, i32 0, i32 %29
  %30 = load i32, ptr %arrayidx30, align 4
  %inc31 = add i32 %30, 1
  store i32 %inc31, ptr %arrayidx30, align 4
  %arrayidx32 = getelementptr inbounds nuw [16 x i32], ptr %symbols, i32 0, i32 %30
  store i32 %27, ptr %arrayidx32, align 4
  br label %if.end33

if.end33:                                         ; preds = %if.then28, %for.body25
  br label %for.inc34

for.inc34:                                        ; preds = %if.end33
  %31 = load i32, ptr %t, align 4
  %inc35 = add i32 %31, 1
  store i32 %inc35, ptr %t, align 4
  br label %for.cond23, !llvm.loop !10

for.end36:                                        ; preds = %for.cond23
  store i1 true, ptr %retval, align 4
  br label %return

return:                                           ; preds = %for.end36, %if.then
  %32 = load i1, ptr %retval, align 4
  ret i1 %32
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z12decodeSymbolA16_jRjA8_jS_(ptr noundef byval([16 x i32]) align 4 %words, ptr noalias noundef nonnull align 4 dereferenceable(4) %position, ptr noundef byval([8 x i32]) align 4 %counts, ptr noundef byval([16 x i32]) align 4 %symbols) #0 {
entry:
  %position.addr.i = alloca ptr, align 4
  %count.addr.i = alloca i32, align 4
  %index.i = alloca i32, align 4
  %shift.i = alloca i32, align 4
  %value.i = alloca i32, align 4
  %agg.tmp9 = alloca [16 x i32], align 4
  %retval = alloca i32, align 4
  %position.addr = alloca ptr, align 4
  %code = alloca i32, align 4
  %first = alloca i32, align 4
  %index = alloca i32, align 4
  %bits = alloca i32, align 4
  %agg.tmp = alloca [16 x i32], align 4
  %tmp = alloca i32, align 4
  store ptr %position, ptr %position.addr, align 4
  store i32 0, ptr %code, align 4
  store i32 0, ptr %first, align 4
  store i32 0, ptr %index, align 4
  store i32 1, ptr %bits, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %bits, align 4
  %cmp = icmp ule i32 %0, 7
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp, ptr align 4 %words, i32 64, i1 false)
  %1 = load ptr, ptr %position.addr, align 4, !nonnull !4, !align !5
  %2 = load i32, ptr %1, align 4
  store i32 %2, ptr %tmp, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp9, ptr align 4 %agg.tmp, i64 64, i1 false)
  store ptr %tmp, ptr %position.addr.i, align 4, !noalias !11
  store i32 1, ptr %count.addr.i, align 4, !noalias !11
  %3 = load ptr, ptr %position.addr.i, align 4, !noalias !11, !nonnull !4, !align !5
  %4 = load i32, ptr %3, align 4
  %div.i = udiv i32 %4, 32
  store i32 %div.i, ptr %index.i, align 4, !noalias !11
  %5 = load ptr, ptr %position.addr.i, align 4, !noalias !11, !nonnull !4, !align !5
  %6 = load i32, ptr %5, align 4
  %rem.i = urem i32 %6, 32
  store i32 %rem.i, ptr %shift.i, align 4, !noalias !11
  %7 = load i32, ptr %index.i, align 4, !noalias !11
  %cmp.i = icmp ult i32 %7, 16
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %for.body
  %8 = load i32, ptr %index.i, align 4, !noalias !11
  %arrayidx.i = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp9, i32 0, i32 %8
  %9 = load i32, ptr %arrayidx.i, align 4, !noalias !11
  %10 = load i32, ptr %shift.i, align 4, !noalias !11
  %shr.mask.i = and i32 %10, 31
  %shr.i = lshr i32 %9, %shr.mask.i
  br label %cond.end.i

cond.false.i:                                     ; preds = %for.body
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %shr.i, %cond.true.i ], [ 0, %cond.false.i ]
  store i32 %cond.i, ptr %value.i, align 4, !noalias !11
  %11 = load i32, ptr %shift.i, align 4, !noalias !11
  %12 = load i32, ptr %count.addr.i, align 4, !noalias !11
  %add.i = add i32 %11, %12
  %cmp1.i = icmp ugt i32 %add.i, 32
  br i1 %cmp1.i, label %land.lhs.true.i, label %_Z8readBitsA16_jRjj.exit

land.lhs.true.i:                                  ; preds = %cond.end.i
  %13 = load i32, ptr %index.i, align 4, !noalias !11
  %add2.i = add i32 %13, 1
  %cmp3.i = icmp ult i32 %add2.i, 16
  br i1 %cmp3.i, label %if.then.i, label %_Z8readBitsA16_jRjj.exit

if.then.i:                                        ; preds = %land.lhs.true.i
  %14 = load i32, ptr %index.i, align 4, !noalias !11
  %add4.i = add i32 %14, 1
  %arrayidx5.i = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp9, i32 0, i32 %add4.i
  %15 = load i32, ptr %arrayidx5.i, align 4, !noalias !11
  %16 = load i32, ptr %shift.i, align 4, !noalias !11
  %sub.i = sub i32 32, %16
  %shl.mask.i = and i32 %sub.i, 31
  %shl.i = shl i32 %15, %shl.mask.i
  %17 = load i32, ptr %value.i, align 4, !noalias !11
  %or.i = or i32 %17, %shl.i
  store i32 %or.i, ptr %value.i, align 4, !noalias !11
  br label %_Z8readBitsA16_jRjj.exit

_Z8readBitsA16_jRjj.exit:                         ; preds = %cond.end.i, %land.lhs.true.i, %if.then.i
  %18 = load i32, ptr %count.addr.i, align 4, !noalias !11
  %19 = load ptr, ptr %position.addr.i, align 4, !noalias !11, !nonnull !4, !align !5
  %20 = load i32, ptr %19, align 4
  %add6.i = add i32 %20, %18
  store i32 %add6.i, ptr %19, align 4
  %21 = load i32, ptr %value.i, align 4, !noalias !11
  %22 = load i32, ptr %count.addr.i, align 4, !noalias !11
  %shl.mask7.i = and i32 %22, 31
  %shl8.i = shl i32 1, %shl.mask7.i
  %sub9.i = sub i32 %shl8.i, 1
  %and.i = and i32 %21, %sub9.i
  %23 = load i32, ptr %tmp, align 4
  store i32 %23, ptr %1, align 4
  %24 = load i32, ptr %code, align 4
  %or = or i32 %24, %and.i
  store i32 %or, ptr %code, align 4
  %25 = load i32, ptr %code, align 4
  %26 = load i32, ptr %first, align 4
  %sub = sub i32 %25, %26
  %27 = load i32, ptr %bits, align 4
  %arrayidx = getelementptr inbounds nuw [8 x i32], ptr %counts, i32 0, i32 %27
  %28 = load i32, ptr %arrayidx, align 4
  %cmp1 = icmp ult i32 %sub, %28
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %_Z8readBitsA16_jRjj.exit
  %29 = load i32, ptr %index, align 4
  %30 = load i32, ptr %code, align 4
  %add = add i32 %29, %30
  %31 = load i32, ptr %first, align 4
  %sub2 = sub i32 %add, %31
  %rem = urem i32 %sub2, 16
  %arrayidx3 = getelementptr inbounds nuw [16 x i32], ptr %symbols, i32 0, i32 %rem
  %32 = load i32, ptr %arrayidx3, align 4
  store i32 %32, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %_Z8readBitsA16_jRjj.exit
  %33 = load i32, ptr %bits, align 4
  %arrayidx4 = getelementptr inbounds nuw [8 x i32], ptr %counts, i32 0, i32 %33
  %34 = load i32, ptr %arrayidx4, align 4
  %35 = load i32, ptr %index, align 4
  %add5 = add i32 %35, %34
  store i32 %add5, ptr %index, align 4
  %36 = load i32, ptr %first, align 4
  %37 = load i32, ptr %bits, align 4
  %arrayidx6 = getelementptr inbounds nuw [8 x i32], ptr %counts, i32 0, i32 %37
  %38 = load i32, ptr %arrayidx6, align 4
  %add7 = add i32 %36, %38
  %shl = shl i32 %add7, 1
  store i32 %shl, ptr %first, align 4
  %39 = load i32, ptr %code, align 4
  %shl8 = shl i32 %39, 1
  store i32 %shl8, ptr %code, align 4
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %40 = load i32, ptr %bits, align 4
  %inc = add i32 %40, 1
  store i32 %inc, ptr %bits, align 4
  br label %for.cond, !llvm.loop !14

for.end:                                          ; preds = %for.cond
  store i32 -1, ptr %retval, align 4
  br label %return

return:                                           ; preds = %for.end, %if.then
  %41 = load i32, ptr %retval, align 4
  ret i32 %41
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z10readVarintA16_jRj(ptr noundef byval([16 x i32]) align 4 %words, ptr noalias noundef nonnull align 4 dereferenceable(4) %position) #0 {
entry:
  %position.addr.i = alloca ptr, align 4
  %count.addr.i = alloca i32, align 4
  %index.i = alloca i32, align 4
  %shift.i = alloca i32, align 4
  %value.i = alloca i32, align 4
  %agg.tmp3 = alloca [16 x i32], align 4
  %position.addr = alloca ptr, align 4
  %value = alloca i32, align 4
  %shift = alloca i32, align 4
  %part = alloca i32, align 4
  %agg.tmp = alloca [16 x i32], align 4
  %tmp = alloca i32, align 4
  store ptr %position, ptr %position.addr, align 4
  store i32 0, ptr %value, align 4
  store i32 0, ptr %shift, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %shift, align 4
  %cmp = icmp ult i32 %0, 32
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp, ptr align 4 %words, i32 64, i1 false)
  %1 = load ptr, ptr %position.addr, align 4, !nonnull !4, !align !5
  %2 = load i32, ptr %1, align 4
  store i32 %2, ptr %tmp, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp3, ptr align 4 %agg.tmp, i64 64, i1 false)
  store ptr %tmp, ptr %position.addr.i, align 4, !noalias !15
  store i32 8, ptr %count.addr.i, align 4, !noalias !15
  %3 = load ptr, ptr %position.addr.i, align 4, !noalias !15, !nonnull !4, !align !5
  %4 = load i32, ptr %3, align 4
  %div.i = udiv i32 %4, 32
  store i32 %div.i, ptr %index.i, align 4, !noalias !15
  %5 = load ptr, ptr %position.addr.i, align 4, !noalias !15, !nonnull !4, !align !5
  %6 = load i32, ptr %5, align 4
  %rem.i = urem i32 %6, 32
  store i32 %rem.i, ptr %shift.i, align 4, !noalias !15
  %7 = load i32, ptr %index.i, align 4, !noalias !15
  %cmp.i = icmp ult i32 %7, 16
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %for.body
  %8 = load i32, ptr %index.i, align 4, !noalias !15
  %arrayidx.i = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp3, i32 0, i32 %8
  %9 = load i32, ptr %arrayidx.i, align 4, !noalias !15
  %10 = load i32, ptr %shift.i, align 4, !noalias !15
  %shr.mask.i = and i32 %10, 31
  %shr.i = lshr i32 %9, %shr.mask.i
  br label %cond.end.i

cond.false.i:                                     ; preds = %for.body
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %shr.i, %cond.true.i ], [ 0, %cond.false.i ]
  store i32 %cond.i, ptr %value.i, align 4, !noalias !15
  %11 = load i32, ptr %shift.i, align 4, !noalias !15
  %12 = load i32, ptr %count.addr.i, align 4, !noalias !15
  %add.i = add i32 %11, %12
  %cmp1.i = icmp ugt i32 %add.i, 32
  br i1 %cmp1.i, label %land.lhs.true.i, label %_Z8readBitsA16_jRjj.exit

land.lhs.true.i:                                  ; preds = %cond.end.i
  %13 = load i32, ptr %index.i, align 4, !noalias !15
  %add2.i = add i32 %13, 1
  %cmp3.i = icmp ult i32 %add2.i, 16
  br i1 %cmp3.i, label %if.then.i, label %_Z8readBitsA16_jRjj.exit

if.then.i:                                        ; preds = %land.lhs.true.i
  %14 = load i32, ptr %index.i, align 4, !noalias !15
  %add4.i = add i32 %14, 1
  %arrayidx5.i = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp3, i32 0, i32 %add4.i
  %15 = load i32, ptr %arrayidx5.i, align 4, !noalias !15
  %16 = load i32, ptr %shift.i, align 4, !noalias !15
  %sub.i = sub i32 32, %16
  %shl.mask.i = and i32 %sub.i, 31
  %shl.i = shl i32 %15, %shl.mask.i
  %17 = load i32, ptr %value.i, align 4, !noalias !15
  %or.i = or i32 %17, %shl.i
  store i32 %or.i, ptr %value.i, align 4, !noalias !15
  br label %_Z8readBitsA16_jRjj.exit

_Z8readBitsA16_jRjj.exit:                         ; preds = %cond.end.i, %land.lhs.true.i, %if.then.i
  %18 = load i32, ptr %count.addr.i, align 4, !noalias !15
  %19 = load ptr, ptr %position.addr.i, align 4, !noalias !15, !nonnull !4, !align !5
  %20 = load i32, ptr %19, align 4
  %add6.i = add i32 %20, %18
  store i32 %add6.i, ptr %19, align 4
  %21 = load i32, ptr %value.i, align 4, !noalias !15
  %22 = load i32, ptr %count.addr.i, align 4, !noalias !15
  %shl.mask7.i = and i32 %22, 31
  %shl8.i = shl i32 1, %shl.mask7.i
  %sub9.i = sub i32 %shl8.i, 1
  %and.i = and i32 %21, %sub9.i
  %23 = load i32, ptr %tmp, align 4
  store i32 %23, ptr %1, align 4
  store i32 %and.i, ptr %part, align 4
  %24 = load i32, ptr %part, align 4
  %and = and i32 %24, 127
  %25 = load i32, ptr %shift, align 4
  %shl.mask = and i32 %25, 31
  %shl = shl i32 %and, %shl.mask
  %26 = load i32, ptr %value, align 4
  %or = or i32 %26, %shl
  store i32 %or, ptr %value, align 4
  %27 = load i32, ptr %part, align 4
  %and1 = and i32 %27, 128
  %cmp2 = icmp eq i32 %and1, 0
  br i1 %cmp2, label %if.then, label %if.end

if.then:                                          ; preds = %_Z8readBitsA16_jRjj.exit
  br label %for.end

if.end:                                           ; preds = %_Z8readBitsA16_jRjj.exit
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %28 = load i32, ptr %shift, align 4
  %add = add i32 %28, 7
  store i32 %add, ptr %shift, align 4
  br label %for.cond, !llvm.loop !18

for.end:                                          ; preds = %if.then, %for.cond
  %29 = load i32, ptr %value, align 4
  ret i32 %29
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define void @_Z12decodeDeltasA16_jjA8_j(ptr noundef byval([16 x i32]) align 4 %words, i32 noundef %base, ptr noalias noundef align 4 %values) #0 {
entry:
  %v.addr.i = alloca i32, align 4
  %position.addr.i7 = alloca ptr, align 4
  %count.addr.i8 = alloca i32, align 4
  %index.i9 = alloca i32, align 4
  %shift.i10 = alloca i32, align 4
  %value.i11 = alloca i32, align 4
  %agg.tmp6 = alloca [16 x i32], align 4
  %position.addr.i = alloca ptr, align 4
  %count.addr.i = alloca i32, align 4
  %index.i = alloca i32, align 4
  %shift.i = alloca i32, align 4
  %value.i = alloca i32, align 4
  %agg.tmp15 = alloca [16 x i32], align 4
  %base.addr = alloca i32, align 4
  %position = alloca i32, align 4
  %width = alloca i32, align 4
  %agg.tmp = alloca [16 x i32], align 4
  %tmp = alloca i32, align 4
  %i = alloca i32, align 4
  %agg.tmp1 = alloca [16 x i32], align 4
  %tmp2 = alloca i32, align 4
  store i32 %base, ptr %base.addr, align 4
  store i32 0, ptr %position, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp, ptr align 4 %words, i32 64, i1 false)
  %0 = load i32, ptr %position, align 4
  store i32 %0, ptr %tmp, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !19)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp6, ptr align 4 %agg.tmp, i64 64, i1 false)
  store ptr %tmp, ptr %position.addr.i7, align 4, !noalias !19
  store i32 5, ptr %count.addr.i8, align 4, !noalias !19
  %1 = load ptr, ptr %position.addr.i7, align 4, !noalias !19, !nonnull !4, !align !5
  %2 = load i32, ptr %1, align 4
  %div.i12 = udiv i32 %2, 32
  store i32 %div.i12, ptr %index.i9, align 4, !noalias !19
  %3 = load ptr, ptr %position.addr.i7, align 4, !noalias !19, !nonnull !4, !align !5
  %4 = load i32, ptr %3, align 4
  %rem.i13 = urem i32 %4, 32
  store i32 %rem.i13, ptr %shift.i10, align 4, !noalias !19
  %5 = load i32, ptr %index.i9, align 4, !noalias !19
  %cmp.i14 = icmp ult i32 %5, 16
  br i1 %cmp.i14, label %cond.true.i35, label %cond.false.i15

cond.true.i35:                                    ; preds = %entry
  %6 = load i32, ptr %index.i9, align 4, !noalias !19
  %arrayidx.i36 = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp6, i32 0, i32 %6
  %7 = load i32, ptr %arrayidx.i36, align 4, !noalias !19
  %8 = load i32, ptr %shift.i10, align 4, !noalias !19
  %shr.mask.i37 = and i32 %8, 31
  %shr.i38 = lshr i32 %7, %shr.mask.i37
  br label %cond.end.i16

cond.false.i15:                                   ; preds = %entry
  br label %cond.end.i16

cond.end.i16:                                     ; preds = %cond.false.i15, %cond.true.i35
  %cond.i17 = phi i32 [ %shr.i38, %cond.true.i35 ], [ 0, %cond.false.i15 ]
  store i32 %cond.i17, ptr %value.i11, align 4, !noalias !19
  %9 = load i32, ptr %shift.i10, align 4, !noalias !19
  %10 = load i32, ptr %count.addr.i8, align 4, !noalias !19
  %add.i18 = add i32 %9, %10
  %cmp1.i19 = icmp ugt i32 %add.i18, 32
  br i1 %cmp1.i19, label %land.lhs.true.i25, label %_Z8readBitsA16_jRjj.exit39

land.lhs.true.i25:                                ; preds = %cond.end.i16
  %11 = load i32, ptr %index.i9, align 4, !noalias !19
  %add2.i26 = add i32 %11, 1
  %cmp3.i27 = icmp ult i32 %add2.i26, 16
  br i1 %cmp3.i27, label %if.then.i28, label %_Z8readBitsA16_jRjj.exit39

if.then.i28:                                      ; preds = %land.lhs.true.i25
  %12 = load i32, ptr %index.i9, align 4, !noalias !19
  %add4.i29 = add i32 %12, 1
  %arrayidx5.i30 = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp6, i32 0, i32 %add4.i29
  %13 = load i32, ptr %arrayidx5.i30, align 4, !noalias !19
  %14 = load i32, ptr %shift.i10, align 4, !noalias !19
  %sub.i31 = sub i32 32, %14
  %shl.mask.i32 = and i32 %sub.i31, 31
  %shl.i33 = shl i32 %13, %shl.mask.i32
  %15 = load i32, ptr %value.i11, align 4, !noalias !19
  %or.i34 = or i32 %15, %shl.i33
  store i32 %or.i34, ptr %value.i11, align 4, !noalias !19
  br label %_Z8readBitsA16_jRjj.exit39

_Z8readBitsA16_jRjj.exit39:                       ; preds = %cond.end.i16, %land.lhs.true.i25, %if.then.i28
  %16 = load i32, ptr %count.addr.i8, align 4, !noalias !19
  %17 = load ptr, ptr %position.addr.i7, align 4, !noalias !19, !nonnull !4, !align !5
  %18 = load i32, ptr %17, align 4
  %add6.i20 = add i32 %18, %16
  store i32 %add6.i20, ptr %17, align 4
  %19 = load i32, ptr %value.i11, align 4, !noalias !19
  %20 = load i32, ptr %count.addr.i8, align 4, !noalias !19
  %shl.mask7.i21 = and i32 %20, 31
  %shl8.i22 = shl i32 1, %shl.mask7.i21
  %sub9.i23 = sub i32 %shl8.i22, 1
  %and.i24 = and i32 %19, %sub9.i23
  %21 = load i32, ptr %tmp, align 4
  store i32 %21, ptr %position, align 4
  store i32 %and.i24, ptr %width, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %_Z8readBitsA16_jRjj.exit39
  %22 = load i32, ptr %i, align 4
  %cmp = icmp ult i32 %22, 8
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp1, ptr align 4 %words, i32 64, i1 false)
  %23 = load i32, ptr %position, align 4
  store i32 %23, ptr %tmp2, align 4
  %24 = load i32, ptr %width, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !22)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %agg.tmp15, ptr align 4 %agg.tmp1, i64 64, i1 false)
  store ptr %tmp2, ptr %position.addr.i, align 4, !noalias !22
  store i32 %24, ptr %count.addr.i, align 4, !noalias !22
  %25 = load ptr, ptr %position.addr.i, align 4, !noalias !22, !nonnull !4, !align !5
  %26 = load i32, ptr %25, align 4
  %div.i = udiv i32 %26, 32
  store i32 %div.i, ptr %index.i, align 4, !noalias !22
  %27 = load ptr, ptr %position.addr.i, align 4, !noalias !22, !nonnull !4, !align !5
  %28 = load i32, ptr %27, align 4
  %rem.i = urem i32 %28, 32
  store i32 %rem.i, ptr %shift.i, align 4, !noalias !22
  %29 = load i32, ptr %index.i, align 4, !noalias !22
  %cmp.i = icmp ult i32 %29, 16
  br i1 %cmp.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %for.body
  %30 = load i32, ptr %index.i, align 4, !noalias !22
  %arrayidx.i = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp15, i32 0, i32 %30
  %31 = load i32, ptr %arrayidx.i, align 4, !noalias !22
  %32 = load i32, ptr %shift.i, align 4, !noalias !22
  %shr.mask.i = and i32 %32, 31
  %shr.i = lshr i32 %31, %shr.mask.i
  br label %cond.end.i

cond.false.i:                                     ; preds = %for.body
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %shr.i, %cond.true.i ], [ 0, %cond.false.i ]
  store i32 %cond.i, ptr %value.i, align 4, !noalias !22
  %33 = load i32, ptr %shift.i, align 4, !noalias !22
  %34 = load i32, ptr %count.addr.i, align 4, !noalias !22
  %add.i = add i32 %33, %34
  %cmp1.i = icmp ugt i32 %add.i, 32
  br i1 %cmp1.i, label %land.lhs.true.i, label %_Z8readBitsA16_jRjj.exit

land.lhs.true.i:                                  ; preds = %cond.end.i
  %35 = load i32, ptr %index.i, align 4, !noalias !22
  %add2.i = add i32 %35, 1
  %cmp3.i = icmp ult i32 %add2.i, 16
  br i1 %cmp3.i, label %if.then.i, label %_Z8readBitsA16_jRjj.exit

if.then.i:                                        ; preds = %land.lhs.true.i
  %36 = load i32, ptr %index.i, align 4, !noalias !22
  %add4.i = add i32 %36, 1
  %arrayidx5.i = getelementptr inbounds nuw [16 x i32], ptr %agg.tmp15, i32 0, i32 %add4.i
  %37 = load i32, ptr %arrayidx5.i, align 4, !noalias !22
  %38 = load i32, ptr %shift.i, align 4, !noalias !22
  %sub.i = sub i32 32, %38
  %shl.mask.i = and i32 %sub.i, 31
  %shl.i = shl i32 %37, %shl.mask.i
  %39 = load i32, ptr %value.i, align 4, !noalias !22
  %or.i = or i32 %39, %shl.i
  store i32 %or.i, ptr %value.i, align 4, !noalias !22
  br label %_Z8readBitsA16_jRjj.exit

_Z8readBitsA16_jRjj.exit:                         ; preds = %cond.end.i, %land.lhs.true.i, %if.then.i
  %40 = load i32, ptr %count.addr.i, align 4, !noalias !22
  %41 = load ptr, ptr %position.addr.i, align 4, !noalias !22, !nonnull !4, !align !5
  %42 = load i32, ptr %41, align 4
  %add6.i = add i32 %42, %40
  store i32 %add6.i, ptr %41, align 4
  %43 = load i32, ptr %value.i, align 4, !noalias !22
  %44 = load i32, ptr %count.addr.i, align 4, !noalias !22
  %shl.mask7.i = and i32 %44, 31
  %shl8.i = shl i32 1, %shl.mask7.i
  %sub9.i = sub i32 %shl8.i, 1
  %and.i = and i32 %43, %sub9.i
  %45 = load i32, ptr %tmp2, align 4
  store i32 %45, ptr %position, align 4
  store i32 %and.i, ptr %v.addr.i, align 4
  %46 = load i32, ptr %v.addr.i, align 4
  %shr.i40 = lshr i32 %46, 1
  %47 = load i32, ptr %v.addr.i, align 4
  %and.i41 = and i32 %47, 1
  %sub.i42 = sub i32 0, %and.i41
  %xor.i = xor i32 %shr.i40, %sub.i42
  %48 = load i32, ptr %base.addr, align 4
  %add = add i32 %48, %xor.i
  store i32 %add, ptr %base.addr, align 4
  %49 = load i32, ptr %base.addr, align 4
  %50 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds nuw [8 x i32], ptr %values, i32 0, i32 %50
  store i32 %49, ptr %arrayidx, align 4
  br label %for.inc

for.inc:                                          ; preds = %_Z8readBitsA16_jRjj.exit
  %51 = load i32, ptr %i, align 4
  %inc = add i32 %51, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !25

for.end:                                          ; preds = %for.cond
  ret void
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z10runValueAtA16_jjjj(ptr noundef byval([16 x i32]) align 4 %runs, i32 noundef %runCount, i32 noundef %index, i32 noundef %fallback) #0 {
entry:
  %retval = alloca i32, align 4
  %runCount.addr = alloca i32, align 4
  %index.addr = alloca i32, align 4
  %fallback.addr = alloca i32, align 4
  %end = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %runCount, ptr %runCount.addr, align 4
  store i32 %index, ptr %index.addr, align 4
  store i32 %fallback, ptr %fallback.addr, align 4
  store i32 0, ptr %end, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr %i, align 4
  %1 = load i32, ptr %runCount.addr, align 4
  %elt.min = call i32 @llvm.umin.i32(i32 %1, i32 16)
  %cmp = icmp ult i32 %0, %elt.min
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr %i, align 4
  %arrayidx = getelementptr inbounds nuw [16 x i32], ptr %runs, i32 0, i32 %2
  %3 = load i32, ptr %arrayidx, align 4
  %shr = lshr i32 %3, 16
  %4 = load i32, ptr %end, align 4
  %add = add i32 %4, %shr
  store i32 %add, ptr %end, align 4
  %5 = load i32, ptr %index.addr, align 4
  %6 = load i32, ptr %end, align 4
  %cmp1 = icmp ult i32 %5, %6
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %for.body
  %7 = load i32, ptr %i, align 4
  %arrayidx2 = getelementptr inbounds nuw [16 x i32], ptr %runs, i32 0, i32 %7
  %8 = load i32, ptr %arrayidx2, align 4
  %and = and i32 %8, 65535
  store i32 %and, ptr %retval, align 4
  br label %return

if.end:                                           ; preds = %for.body
  br label %for.inc

for.inc:                                          ; preds = %if.end
  %9 = load i32, ptr %i, align 4
  %inc = add i32 %9, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !26

for.end:                                          ; preds = %for.cond
  %10 = load i32, ptr %fallback.addr, align 4
  store i32 %10, ptr %retval, align 4
  br label %return

return:                                           ; preds = %for.end, %if.then
  %11 = load i32, ptr %retval, align 4
  ret i32 %11
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #2

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define noundef i32 @_Z7adler32A16_jjj(ptr noundef byval([16 x i32]) align 4 %words, i32 noundef %byteCount, i32 noundef %previous) #0 {
entry:
  %byteCount.addr = alloca i32, align 4
  %previous.addr = alloca i32, align 4
  %a = alloca i32, align 4
  %b = alloca i32, align 4
  %i = alloca i32, align 4
  store i32 %byteCount, ptr %byteCount.addr, align 4
  store i32 %previous, ptr %previous.addr, align 4
  %0 = load i32, ptr %previous.addr, align 4
  %and = and i32 %0, 65535
  store i32 %and, ptr %a, align 4
  %1 = load i32, ptr %previous.addr, align 4
  %shr = lshr i32 %1, 16
  store i32 %shr, ptr %b, align 4
  store i32 0, ptr %i, align 4
  br label %for.cond

for.cond:                                         ; preds = %for.inc, %entry
  %2 = load i32, ptr %i, align 4
  %3 = load i32, ptr %byteCount.addr, align 4
  %elt.min = call i32 @llvm.umin.i32(i32 %3, i32 64)
  %cmp = icmp ult i32 %2, %elt.min
  br i1 %cmp, label %for.body, label %for.end

for.body:                                         ; preds = %for.cond
  %4 = load i32, ptr %i, align 4
  %div = udiv i32 %4, 4
  %arrayidx = getelementptr inbounds nuw [16 x i32], ptr %words, i32 0, i32 %div
  %5 = load i32, ptr %arrayidx, align 4
  %6 = load i32, ptr %i, align 4
  %rem = urem i32 %6, 4
  %mul = mul i32 %rem, 8
  %shr.mask = and i32 %mul, 31
  %shr1 = lshr i32 %5, %shr.mask
  %and2 = and i32 %shr1, 255
  %7 = load i32, ptr %a, align 4
  %add = add i32 %7, %and2
  store i32 %add, ptr %a, align 4
  %8 = load i32, ptr %a, align 4
  %9 = load i32, ptr %b, align 4
  %add3 = add i32 %9, %8
  store i32 %add3, ptr %b, align 4
  br label %for.inc

for.inc:                                          ; preds = %for.body
  %10 = load i32, ptr %i, align 4
  %inc = add i32 %10, 1
  store i32 %inc, ptr %i, align 4
  br label %for.cond, !llvm.loop !27

for.end:                                          ; preds = %for.cond
  %11 = load i32, ptr %b, align 4
  %rem4 = urem i32 %11, 65521
  %shl = shl i32 %rem4, 16
  %12 = load i32, ptr %a, align 4
  %rem5 = urem i32 %12, 65521
  %or = or i32 %shl, %rem5
  ret i32 %or
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{}
!5 = !{i64 4}
!6 = distinct !{!6, !7}
!7 = !{!"llvm.loop.mustprogress"}
!8 = distinct !{!8, !7}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !7}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_Z8readBitsA16_jRjj: %position"}
!13 = distinct !{!13, !"_Z8readBitsA16_jRjj"}
!14 = distinct !{!14, !7}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_Z8readBitsA16_jRjj: %position"}
!17 = distinct !{!17, !"_Z8readBitsA16_jRjj"}
!18 = distinct !{!18, !7}
!19 = !{!20}
!20 = distinct !{!20, !21, !"_Z8readBitsA16_jRjj: %position"}
!21 = distinct !{!21, !"_Z8readBitsA16_jRjj"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"_Z8readBitsA16_jRjj: %position"}
!24 = distinct !{!24, !"_Z8readBitsA16_jRjj"}
!25 = distinct !{!25, !7}
!26 = distinct !{!26, !7}
!27 = distinct !{!27, !7}
