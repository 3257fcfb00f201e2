; ModuleID = 'blind/stream_codecs.hlsl'
source_filename = "blind/stream_codecs.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden noundef range(i32 0, -2147483648) i32 @_Z8readBitsA16_jRjj(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %words, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %position, i32 noundef %count) local_unnamed_addr #0 {
entry:
  %0 = load i32, ptr %position, align 4, !tbaa !4
  %cmp = icmp ult i32 %0, 512
  br i1 %cmp, label %cond.end, label %if.end

cond.end:                                         ; preds = %entry
  %div20 = lshr i32 %0, 5
  %rem = and i32 %0, 31
  %arrayidx = getelementptr inbounds nuw i32, ptr %words, i32 %div20
  %1 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %shr = lshr i32 %1, %rem
  %add = add i32 %rem, %count
  %cmp1 = icmp ugt i32 %add, 32
  %cmp3 = icmp samesign ult i32 %0, 480
  %or.cond = and i1 %cmp3, %cmp1
  br i1 %or.cond, label %if.then, label %if.end

if.then:                                          ; preds = %cond.end
  %arrayidx5 = getelementptr inbounds nuw i8, ptr %arrayidx, i32 4
  %2 = load i32, ptr %arrayidx5, align 4, !tbaa !4
  %sub = sub nsw i32 0, %0
  %shl.mask = and i32 %sub, 31
  %shl = shl i32 %2, %shl.mask
  %or = or i32 %shl, %shr
  br label %if.end

if.end:                                           ; preds = %entry, %if.then, %cond.end
  %value.0 = phi i32 [ %or, %if.then ], [ %shr, %cond.end ], [ 0, %entry ]
  %add6 = add i32 %0, %count
  store i32 %add6, ptr %position, align 4, !tbaa !4
  %shl.mask7 = and i32 %count, 31
  %notmask = shl nsw i32 -1, %shl.mask7
  %sub9 = xor i32 %notmask, -1
  %and = and i32 %value.0, %sub9
  ret i32 %and
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z8unzigzagj(i32 noundef %v) local_unnamed_addr #2 {
entry:
  %shr = lshr i32 %v, 1
  %and = and i32 %v, 1
  %sub = sub nsw i32 0, %and
  %xor = xor i32 %shr, %sub
  ret i32 %xor
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define noundef i1 @_Z10buildTableDv2_jA8_jA16_j(<2 x i32> noundef %packedLengths, ptr noalias noundef align 4 captures(none) initializes((0, 32)) %counts, ptr noalias noundef writeonly align 4 captures(none) %symbols) local_unnamed_addr #3 {
entry:
  %lengths = alloca [16 x i32], align 4
  %offsets = alloca [8 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %lengths) #8
  store i32 0, ptr %counts, align 4, !tbaa !4
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %counts, i32 4
  store i32 0, ptr %arrayidx.1, align 4, !tbaa !4
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %counts, i32 8
  store i32 0, ptr %arrayidx.2, align 4, !tbaa !4
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %counts, i32 12
  store i32 0, ptr %arrayidx.3, align 4, !tbaa !4
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr %counts, i32 16
  store i32 0, ptr %arrayidx.4, align 4, !tbaa !4
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr %counts, i32 20
  store i32 0, ptr %arrayidx.5, align 4, !tbaa !4
  %arrayidx.6 = getelementptr inbounds nuw i8, ptr %counts, i32 24
  store i32 0, ptr %arrayidx.6, align 4, !tbaa !4
  %arrayidx.7 = getelementptr inbounds nuw i8, ptr %counts, i32 28
  store i32 0, ptr %arrayidx.7, align 4, !tbaa !4
  br label %for.body4

for.cond.cleanup3:                                ; preds = %for.body4
  call void @llvm.lifetime.start.p0(ptr nonnull %offsets) #8
  %arrayidx17 = getelementptr inbounds nuw i8, ptr %offsets, i32 4
  store i32 0, ptr %arrayidx17, align 4, !tbaa !4
  %0 = load i32, ptr %arrayidx.1, align 4, !tbaa !4
  %cmp21 = icmp slt i32 %0, 3
  br i1 %cmp21, label %for.inc22, label %cleanup41

for.body4:                                        ; preds = %entry, %for.body4
  %s.068 = phi i32 [ %inc11, %for.body4 ], [ 0, %entry ]
  %div63 = lshr i32 %s.068, 3
  %vecext = extractelement <2 x i32> %packedLengths, i32 %div63
  %rem = shl nuw nsw i32 %s.068, 2
  %mul = and i32 %rem, 28
  %shr = lshr i32 %vecext, %mul
  %and = and i32 %shr, 7
  %arrayidx5 = getelementptr inbounds nuw i32, ptr %lengths, i32 %s.068
  store i32 %and, ptr %arrayidx5, align 4, !tbaa !4
  %arrayidx7 = getelementptr inbounds nuw i32, ptr %counts, i32 %and
  %1 = load i32, ptr %arrayidx7, align 4, !tbaa !4
  %inc8 = add i32 %1, 1
  store i32 %inc8, ptr %arrayidx7, align 4, !tbaa !4
  %arrayidx9 = getelementptr inbounds nuw i32, ptr %symbols, i32 %s.068
  store i32 0, ptr %arrayidx9, align 4, !tbaa !4
  %inc11 = add nuw nsw i32 %s.068, 1
  %exitcond.not = icmp eq i32 %inc11, 16
  br i1 %exitcond.not, label %for.cond.cleanup3, label %for.body4, !llvm.loop !8

for.inc22:                                        ; preds = %for.cond.cleanup3
  %arrayidx17.1 = getelementptr inbounds nuw i8, ptr %offsets, i32 8
  store i32 %0, ptr %arrayidx17.1, align 4, !tbaa !4
  %2 = load i32, ptr %arrayidx.2, align 4, !tbaa !4
  %3 = shl i32 %0, 1
  %4 = add i32 %3, %2
  %sub.1 = sub i32 4, %4
  %cmp21.1 = icmp sgt i32 %sub.1, -1
  br i1 %cmp21.1, label %for.inc22.1, label %cleanup41

for.inc22.1:                                      ; preds = %for.inc22
  %add.1 = add i32 %2, %0
  %arrayidx17.2 = getelementptr inbounds nuw i8, ptr %offsets, i32 12
  store i32 %add.1, ptr %arrayidx17.2, align 4, !tbaa !4
  %5 = load i32, ptr %arrayidx.3, align 4, !tbaa !4
  %mul19.2 = shl nuw nsw i32 %sub.1, 1
  %sub.2 = sub nsw i32 %mul19.2, %5
  %cmp21.2 = icmp sgt i32 %sub.2, -1
  br i1 %cmp21.2, label %for.inc22.2, label %cleanup41

for.inc22.2:                                      ; preds = %for.inc22.1
  %add.2 = add i32 %5, %add.1
  %arrayidx17.3 = getelementptr inbounds nuw i8, ptr %offsets, i32 16
  store i32 %add.2, ptr %arrayidx17.3, align 4, !tbaa !4
  %6 = load i32, ptr %arrayidx.4, align 4, !tbaa !4
  %mul19.3 = shl nuw nsw i32 %sub.2, 1
  %sub.3 = sub nsw i32 %mul19.3, %6
  %cmp21.3 = icmp sgt i32 %sub.3, -1
  br i1 %cmp21.3, label %for.inc22.3, label %cleanup41

for.inc22.3:                                      ; preds = %for.inc22.2
  %add.3 = add i32 %6, %add.2
  %arrayidx17.4 = getelementptr inbounds nuw i8, ptr %offsets, i32 20
  store i32 %add.3, ptr %arrayidx17.4, align 4, !tbaa !4
  %7 = load i32, ptr %arrayidx.5, align 4, !tbaa !4
  %mul19.4 = shl nuw nsw i32 %sub.3, 1
  %sub.4 = sub nsw i32 %mul19.4, %7
  %cmp21.4 = icmp sgt i32 %sub.4, -1
  br i1 %cmp21.4, label %for.inc22.4, label %cleanup41

for.inc22.4:                                      ; preds = %for.inc22.3
  %add.4 = add i32 %7, %add.3
  %arrayidx17.5 = getelementptr inbounds nuw i8, ptr %offsets, i32 24
  store i32 %add.4, ptr %arrayidx17.5, align 4, !tbaa !4
  %8 = load i32, ptr %arrayidx.6, align 4, !tbaa !4
  %mul19.5 = shl nuw nsw i32 %sub.4, 1
  %sub.5 = sub nsw i32 %mul19.5, %8
  %cmp21.5 = icmp sgt i32 %sub.5, -1
  br i1 %cmp21.5, label %for.inc22.5, label %cleanup41

for.inc22.5:                                      ; preds = %for.inc22.4
  %add.5 = add i32 %8, %add.4
  %arrayidx17.6 = getelementptr inbounds nuw i8, ptr %offsets, i32 28
  store i32 %add.5, ptr %arrayidx17.6, align 4, !tbaa !4
  %9 = load i32, ptr %arrayidx.7, align 4, !tbaa !4
  %mul19.6 = shl nuw nsw i32 %sub.5, 1
  %cmp21.6.not = icmp slt i32 %mul19.6, %9
  br i1 %cmp21.6.not, label %cleanup41, label %for.body28

for.body28:                                       ; preds = %for.inc22.5, %for.inc37
  %t.073 = phi i32 [ %inc38, %for.inc37 ], [ 0, %for.inc22.5 ]
  %arrayidx29 = getelementptr inbounds nuw i32, ptr %lengths, i32 %t.073
  %10 = load i32, ptr %arrayidx29, align 4, !tbaa !4
  %cmp30.not = icmp eq i32 %10, 0
  br i1 %cmp30.not, label %for.inc37, label %if.then31

if.then31:                                        ; preds = %for.body28
  %arrayidx33 = getelementptr inbounds nuw i32, ptr %offsets, i32 %10
  %11 = load i32, ptr %arrayidx33, align 4, !tbaa !4
  %inc34 = add i32 %11, 1
  store i32 %inc34, ptr %arrayidx33, align 4, !tbaa !4
  %arrayidx35 = getelementptr inbounds nuw i32, ptr %symbols, i32 %11
  store i32 %t.073, ptr %arrayidx35, align 4, !tbaa !4
  br label %for.inc37

for.inc37:                                        ; preds = %for.body28, %if.then31
  %inc38 = add nuw nsw i32 %t.073, 1
  %exitcond78.not = icmp eq i32 %inc38, 16
  br i1 %exitcond78.not, label %cleanup41, label %for.body28, !llvm.loop !10

cleanup41:                                        ; preds = %for.inc37, %for.cond.cleanup3, %for.inc22, %for.inc22.1, %for.inc22.2, %for.inc22.3, %for.inc22.4, %for.inc22.5
  %cmp2176 = phi i1 [ false, %for.cond.cleanup3 ], [ false, %for.inc22.5 ], [ false, %for.inc22.4 ], [ false, %for.inc22.3 ], [ false, %for.inc22.2 ], [ false, %for.inc22.1 ], [ false, %for.inc22 ], [ true, %for.inc37 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %offsets) #8
  call void @llvm.lifetime.end.p0(ptr nonnull %lengths) #8
  ret i1 %cmp2176
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef i32 @_Z12decodeSymbolA16_jRjA8_jS_(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %words, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %position, ptr noundef readonly byval([8 x i32]) align 4 captures(none) %counts, ptr noundef readonly byval([16 x i32]) align 4 captures(none) %symbols) local_unnamed_addr #0 {
entry:
  %agg.tmp22 = alloca [16 x i32], align 4
  %position.promoted = load i32, ptr %position, align 4, !tbaa !4
  %0 = add i32 %position.promoted, 7
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp22)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp22, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i = icmp ult i32 %position.promoted, 512
  br i1 %cmp.i, label %cond.true.i, label %_Z8readBitsA16_jRjj.exit

cond.true.i:                                      ; preds = %entry
  %rem.i = and i32 %position.promoted, 31
  %div20.i = lshr i32 %position.promoted, 5
  %arrayidx.i = getelementptr inbounds nuw i32, ptr %agg.tmp22, i32 %div20.i
  %1 = load i32, ptr %arrayidx.i, align 4, !tbaa !4, !noalias !11
  %shr.i = lshr i32 %1, %rem.i
  %2 = and i32 %shr.i, 1
  br label %_Z8readBitsA16_jRjj.exit

_Z8readBitsA16_jRjj.exit:                         ; preds = %entry, %cond.true.i
  %cond.i = phi i32 [ %2, %cond.true.i ], [ 0, %entry ]
  %add6.i = add i32 %position.promoted, 1
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp22)
  %arrayidx = getelementptr inbounds nuw i8, ptr %counts, i32 4
  %3 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %cmp1 = icmp ult i32 %cond.i, %3
  br i1 %cmp1, label %if.then, label %if.end

if.then:                                          ; preds = %_Z8readBitsA16_jRjj.exit.6, %_Z8readBitsA16_jRjj.exit.5, %_Z8readBitsA16_jRjj.exit.4, %_Z8readBitsA16_jRjj.exit.3, %_Z8readBitsA16_jRjj.exit.2, %_Z8readBitsA16_jRjj.exit.1, %_Z8readBitsA16_jRjj.exit
  %cond.i.lcssa = phi i32 [ %cond.i, %_Z8readBitsA16_jRjj.exit ], [ %cond.i.1, %_Z8readBitsA16_jRjj.exit.1 ], [ %cond.i.2, %_Z8readBitsA16_jRjj.exit.2 ], [ %cond.i.3, %_Z8readBitsA16_jRjj.exit.3 ], [ %cond.i.4, %_Z8readBitsA16_jRjj.exit.4 ], [ %cond.i.5, %_Z8readBitsA16_jRjj.exit.5 ], [ %cond.i.6, %_Z8readBitsA16_jRjj.exit.6 ]
  %add6.i.lcssa = phi i32 [ %add6.i, %_Z8readBitsA16_jRjj.exit ], [ %add6.i.1, %_Z8readBitsA16_jRjj.exit.1 ], [ %add6.i.2, %_Z8readBitsA16_jRjj.exit.2 ], [ %add6.i.3, %_Z8readBitsA16_jRjj.exit.3 ], [ %add6.i.4, %_Z8readBitsA16_jRjj.exit.4 ], [ %add6.i.5, %_Z8readBitsA16_jRjj.exit.5 ], [ %0, %_Z8readBitsA16_jRjj.exit.6 ]
  %index.031.lcssa = phi i32 [ 0, %_Z8readBitsA16_jRjj.exit ], [ %3, %_Z8readBitsA16_jRjj.exit.1 ], [ %add5.1, %_Z8readBitsA16_jRjj.exit.2 ], [ %add5.2, %_Z8readBitsA16_jRjj.exit.3 ], [ %add5.3, %_Z8readBitsA16_jRjj.exit.4 ], [ %add5.4, %_Z8readBitsA16_jRjj.exit.5 ], [ %add5.5, %_Z8readBitsA16_jRjj.exit.6 ]
  %first.030.lcssa = phi i32 [ 0, %_Z8readBitsA16_jRjj.exit ], [ %shl, %_Z8readBitsA16_jRjj.exit.1 ], [ %shl.1, %_Z8readBitsA16_jRjj.exit.2 ], [ %shl.2, %_Z8readBitsA16_jRjj.exit.3 ], [ %shl.3, %_Z8readBitsA16_jRjj.exit.4 ], [ %shl.4, %_Z8readBitsA16_jRjj.exit.5 ], [ %shl.5, %_Z8readBitsA16_jRjj.exit.6 ]
  store i32 %add6.i.lcssa, ptr %position, align 4, !tbaa !4
  %add = sub i32 %index.031.lcssa, %first.030.lcssa
  %sub2 = add i32 %add, %cond.i.lcssa
  %rem = and i32 %sub2, 15
  %arrayidx3 = getelementptr inbounds nuw i32, ptr %symbols, i32 %rem
  %4 = load i32, ptr %arrayidx3, align 4, !tbaa !4
  br label %cleanup

if.end:                                           ; preds = %_Z8readBitsA16_jRjj.exit
  %shl = shl nuw nsw i32 %3, 1
  %shl8 = shl nuw nsw i32 %cond.i, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp22)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp22, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.1 = icmp ult i32 %add6.i, 512
  br i1 %cmp.i.1, label %cond.true.i.1, label %_Z8readBitsA16_jRjj.exit.1

cond.true.i.1:                                    ; preds = %if.end
  %rem.i.1 = and i32 %add6.i, 31
  %div20.i.1 = lshr i32 %add6.i, 5
  %arrayidx.i.1 = getelementptr inbounds nuw i32, ptr %agg.tmp22, i32 %div20.i.1
  %5 = load i32, ptr %arrayidx.i.1, align 4, !tbaa !4, !noalias !11
  %shr.i.1 = lshr i32 %5, %rem.i.1
  %6 = and i32 %shr.i.1, 1
  %7 = or disjoint i32 %6, %shl8
  br label %_Z8readBitsA16_jRjj.exit.1

_Z8readBitsA16_jRjj.exit.1:                       ; preds = %cond.true.i.1, %if.end
  %cond.i.1 = phi i32 [ %7, %cond.true.i.1 ], [ %shl8, %if.end ]
  %add6.i.1 = add i32 %position.promoted, 2
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp22)
  %sub.1 = sub nsw i32 %cond.i.1, %shl
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %counts, i32 8
  %8 = load i32, ptr %arrayidx.1, align 4, !tbaa !4
  %cmp1.1 = icmp ult i32 %sub.1, %8
  br i1 %cmp1.1, label %if.then, label %if.end.1

if.end.1:                                         ; preds = %_Z8readBitsA16_jRjj.exit.1
  %add5.1 = add i32 %8, %3
  %add7.1 = add i32 %8, %shl
  %shl.1 = shl i32 %add7.1, 1
  %shl8.1 = shl nuw nsw i32 %cond.i.1, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp22)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp22, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.2 = icmp ult i32 %add6.i.1, 512
  br i1 %cmp.i.2, label %cond.true.i.2, label %_Z8readBitsA16_jRjj.exit.2

cond.true.i.2:                                    ; preds = %if.end.1
  %rem.i.2 = and i32 %add6.i.1, 31
  %div20.i.2 = lshr i32 %add6.i.1, 5
  %arrayidx.i.2 = getelementptr inbounds nuw i32, ptr %agg.tmp22, i32 %div20.i.2
  %9 = load i32, ptr %arrayidx.i.2, align 4, !tbaa !4, !noalias !11
  %shr.i.2 = lshr i32 %9, %rem.i.2
  %10 = and i32 %shr.i.2, 1
  %11 = or disjoint i32 %10, %shl8.1
  br label %_Z8readBitsA16_jRjj.exit.2

_Z8readBitsA16_jRjj.exit.2:                       ; preds = %cond.true.i.2, %if.end.1
  %cond.i.2 = phi i32 [ %11, %cond.true.i.2 ], [ %shl8.1, %if.end.1 ]
  %add6.i.2 = add i32 %position.promoted, 3
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp22)
  %sub.2 = sub i32 %cond.i.2, %shl.1
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %counts, i32 12
  %12 = load i32, ptr %arrayidx.2, align 4, !tbaa !4
  %cmp1.2 = icmp ult i32 %sub.2, %12
  br i1 %cmp1.2, label %if.then, label %if.end.2

if.end.2:                                         ; preds = %_Z8readBitsA16_jRjj.exit.2
  %add5.2 = add i32 %12, %add5.1
  %add7.2 = add i32 %12, %shl.1
  %shl.2 = shl i32 %add7.2, 1
  %shl8.2 = shl nuw nsw i32 %cond.i.2, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp22)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp22, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.3 = icmp ult i32 %add6.i.2, 512
  br i1 %cmp.i.3, label %cond.true.i.3, label %_Z8readBitsA16_jRjj.exit.3

cond.true.i.3:                                    ; preds = %if.end.2
  %rem.i.3 = and i32 %add6.i.2, 31
  %div20.i.3 = lshr i32 %add6.i.2, 5
  %arrayidx.i.3 = getelementptr inbounds nuw i32, ptr %agg.tmp22, i32 %div20.i.3
  %13 = load i32, ptr %arrayidx.i.3, align 4, !tbaa !4, !noalias !11
  %shr.i.3 = lshr i32 %13, %rem.i.3
  %14 = and i32 %shr.i.3, 1
  %15 = or disjoint i32 %14, %shl8.2
  br label %_Z8readBitsA16_jRjj.exit.3

_Z8readBitsA16_jRjj.exit.3:                       ; preds = %cond.true.i.3, %if.end.2
  %cond.i.3 = phi i32 [ %15, %cond.true.i.3 ], [ %shl8.2, %if.end.2 ]
  %add6.i.3 = add i32 %position.promoted, 4
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp22)
  %sub.3 = sub i32 %cond.i.3, %shl.2
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %counts, i32 16
  %16 = load i32, ptr %arrayidx.3, align 4, !tbaa !4
  %cmp1.3 = icmp ult i32 %sub.3, %16
  br i1 %cmp1.3, label %if.then, label %if.end.3

if.end.3:                                         ; preds = %_Z8readBitsA16_jRjj.exit.3
  %add5.3 = add i32 %16, %add5.2
  %add7.3 = add i32 %16, %shl.2
  %shl.3 = shl i32 %add7.3, 1
  %shl8.3 = shl nuw nsw i32 %cond.i.3, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp22)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp22, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.4 = icmp ult i32 %add6.i.3, 512
  br i1 %cmp.i.4, label %cond.true.i.4, label %_Z8readBitsA16_jRjj.exit.4

cond.true.i.4:                                    ; preds = %if.end.3
  %rem.i.4 = and i32 %add6.i.3, 31
  %div20.i.4 = lshr i32 %add6.i.3, 5
  %arrayidx.i.4 = getelementptr inbounds nuw i32, ptr %agg.tmp22, i32 %div20.i.4
  %17 = load i32, ptr %arrayidx.i.4, align 4, !tbaa !4, !noalias !11
  %shr.i.4 = lshr i32 %17, %rem.i.4
  %18 = and i32 %shr.i.4, 1
  %19 = or disjoint i32 %18, %shl8.3
  br label %_Z8readBitsA16_jRjj.exit.4

_Z8readBitsA16_jRjj.exit.4:                       ; preds = %cond.true.i.4, %if.end.3
  %cond.i.4 = phi i32 [ %19, %cond.true.i.4 ], [ %shl8.3, %if.end.3 ]
  %add6.i.4 = add i32 %position.promoted, 5
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp22)
  %sub.4 = sub i32 %cond.i.4, %shl.3
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr %counts, i32 20
  %20 = load i32, ptr %arrayidx.4, align 4, !tbaa !4
  %cmp1.4 = icmp ult i32 %sub.4, %20
  br i1 %cmp1.4, label %if.then, label %if.end.4

if.end.4:                                         ; preds = %_Z8readBitsA16_jRjj.exit.4
  %add5.4 = add i32 %20, %add5.3
  %add7.4 = add i32 %20, %shl.3
  %shl.4 = shl i32 %add7.4, 1
  %shl8.4 = shl nuw nsw i32 %cond.i.4, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp22)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp22, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.5 = icmp ult i32 %add6.i.4, 512
  br i1 %cmp.i.5, label %cond.true.i.5, label %_Z8readBitsA16_jRjj.exit.5

cond.true.i.5:                                    ; preds = %if.end.4
  %rem.i.5 = and i32 %add6.i.4, 31
  %div20.i.5 = lshr i32 %add6.i.4, 5
  %arrayidx.i.5 = getelementptr inbounds nuw i32, ptr %agg.tmp22, i32 %div20.i.5
  %21 = load i32, ptr %arrayidx.i.5, align 4, !tbaa !4, !noalias !11
  %shr.i.5 = lshr i32 %21, %rem.i.5
  %22 = and i32 %shr.i.5, 1
  %23 = or disjoint i32 %22, %shl8.4
  br label %_Z8readBitsA16_jRjj.exit.5

_Z8readBitsA16_jRjj.exit.5:                       ; preds = %cond.true.i.5, %if.end.4
  %cond.i.5 = phi i32 [ %23, %cond.true.i.5 ], [ %shl8.4, %if.end.4 ]
  %add6.i.5 = add i32 %position.promoted, 6
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp22)
  %sub.5 = sub i32 %cond.i.5, %shl.4
  %arrayidx.5 = getelementptr inbounds nuw i8, ptr %counts, i32 24
  %24 = load i32, ptr %arrayidx.5, align 4, !tbaa !4
  %cmp1.5 = icmp ult i32 %sub.5, %24
  br i1 %cmp1.5, label %if.then, label %if.end.5

if.end.5:                                         ; preds = %_Z8readBitsA16_jRjj.exit.5
  %add5.5 = add i32 %24, %add5.4
  %add7.5 = add i32 %24, %shl.4
  %shl.5 = shl i32 %add7.5, 1
  %shl8.5 = shl nuw nsw i32 %cond.i.5, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp22)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp22, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.6 = icmp ult i32 %add6.i.5, 512
  br i1 %cmp.i.6, label %cond.true.i.6, label %_Z8readBitsA16_jRjj.exit.6

cond.true.i.6:                                    ; preds = %if.end.5
  %rem.i.6 = and i32 %add6.i.5, 31
  %div20.i.6 = lshr i32 %add6.i.5, 5
  %arrayidx.i.6 = getelementptr inbounds nuw i32, ptr %agg.tmp22, i32 %div20.i.6
  %25 = load i32, ptr %arrayidx.i.6, align 4, !tbaa !4, !noalias !11
  %shr.i.6 = lshr i32 %25, %rem.i.6
  %26 = and i32 %shr.i.6, 1
  %27 = or disjoint i32 %26, %shl8.5
  br label %_Z8readBitsA16_jRjj.exit.6

_Z8readBitsA16_jRjj.exit.6:                       ; preds = %cond.true.i.6, %if.end.5
  %cond.i.6 = phi i32 [ %27, %cond.true.i.6 ], [ %shl8.5, %if.end.5 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp22)
  %sub.6 = sub i32 %cond.i.6, %shl.5
  %arrayidx.6 = getelementptr inbounds nuw i8, ptr %counts, i32 28
  %28 = load i32, ptr %arrayidx.6, align 4, !tbaa !4
  %cmp1.6 = icmp ult i32 %sub.6, %28
  br i1 %cmp1.6, label %if.then, label %if.end.6

if.end.6:                                         ; preds = %_Z8readBitsA16_jRjj.exit.6
  store i32 %0, ptr %position, align 4, !tbaa !4
  br label %cleanup

cleanup:                                          ; preds = %if.end.6, %if.then
  %spec.select = phi i32 [ %4, %if.then ], [ -1, %if.end.6 ]
  ret i32 %spec.select
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define noundef i32 @_Z10readVarintA16_jRj(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %words, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %position) local_unnamed_addr #0 {
entry:
  %agg.tmp9 = alloca [16 x i32], align 4
  %position.promoted = load i32, ptr %position, align 4
  %0 = add i32 %position.promoted, 40
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp9, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i = icmp ult i32 %position.promoted, 512
  br i1 %cmp.i, label %cond.end.i, label %_Z8readBitsA16_jRjj.exit.thread

_Z8readBitsA16_jRjj.exit.thread:                  ; preds = %entry
  %add6.i48 = add i32 %position.promoted, 8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  br label %cleanup3

for.cond:                                         ; preds = %_Z8readBitsA16_jRjj.exit
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp9, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.1 = icmp ult i32 %position.promoted, 504
  br i1 %cmp.i.1, label %cond.end.i.1, label %_Z8readBitsA16_jRjj.exit.1.thread

_Z8readBitsA16_jRjj.exit.1.thread:                ; preds = %for.cond
  %add6.i.122 = add nuw nsw i32 %position.promoted, 16
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  br label %cleanup3

cond.end.i.1:                                     ; preds = %for.cond
  %div20.i.1 = lshr i32 %add6.i, 5
  %rem.i.1 = and i32 %add6.i, 31
  %arrayidx.i.1 = getelementptr inbounds nuw i32, ptr %agg.tmp9, i32 %div20.i.1
  %1 = load i32, ptr %arrayidx.i.1, align 4, !tbaa !4, !noalias !14
  %shr.i.1 = lshr i32 %1, %rem.i.1
  %cmp1.i.1 = icmp samesign ugt i32 %rem.i.1, 24
  %cmp3.i.1 = icmp ult i32 %position.promoted, 472
  %or.cond.i.1 = and i1 %cmp3.i.1, %cmp1.i.1
  br i1 %or.cond.i.1, label %if.then.i.1, label %_Z8readBitsA16_jRjj.exit.1

if.then.i.1:                                      ; preds = %cond.end.i.1
  %arrayidx5.i.1 = getelementptr inbounds nuw i8, ptr %arrayidx.i.1, i32 4
  %2 = load i32, ptr %arrayidx5.i.1, align 4, !tbaa !4, !noalias !14
  %sub.i.1 = sub nsw i32 24, %position.promoted
  %shl.mask.i.1 = and i32 %sub.i.1, 31
  %shl.i.1 = shl i32 %2, %shl.mask.i.1
  %or.i.1 = or i32 %shl.i.1, %shr.i.1
  br label %_Z8readBitsA16_jRjj.exit.1

_Z8readBitsA16_jRjj.exit.1:                       ; preds = %if.then.i.1, %cond.end.i.1
  %value.0.i.1 = phi i32 [ %or.i.1, %if.then.i.1 ], [ %shr.i.1, %cond.end.i.1 ]
  %add6.i.1 = add nuw nsw i32 %position.promoted, 16
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  %and.1 = shl i32 %value.0.i.1, 7
  %shl.1 = and i32 %and.1, 16256
  %or.1 = or disjoint i32 %shl.1, %and
  %and1.1 = and i32 %value.0.i.1, 128
  %cmp2.not.1 = icmp eq i32 %and1.1, 0
  br i1 %cmp2.not.1, label %cleanup3, label %for.cond.1

for.cond.1:                                       ; preds = %_Z8readBitsA16_jRjj.exit.1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp9, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.2 = icmp ult i32 %position.promoted, 496
  br i1 %cmp.i.2, label %cond.end.i.2, label %_Z8readBitsA16_jRjj.exit.2.thread

_Z8readBitsA16_jRjj.exit.2.thread:                ; preds = %for.cond.1
  %add6.i.229 = add nuw nsw i32 %position.promoted, 24
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  br label %cleanup3

cond.end.i.2:                                     ; preds = %for.cond.1
  %div20.i.2 = lshr i32 %add6.i.1, 5
  %rem.i.2 = and i32 %add6.i.1, 31
  %arrayidx.i.2 = getelementptr inbounds nuw i32, ptr %agg.tmp9, i32 %div20.i.2
  %3 = load i32, ptr %arrayidx.i.2, align 4, !tbaa !4, !noalias !14
  %shr.i.2 = lshr i32 %3, %rem.i.2
  %cmp1.i.2 = icmp samesign ugt i32 %rem.i.2, 24
  %cmp3.i.2 = icmp ult i32 %position.promoted, 464
  %or.cond.i.2 = and i1 %cmp3.i.2, %cmp1.i.2
  br i1 %or.cond.i.2, label %if.then.i.2, label %_Z8readBitsA16_jRjj.exit.2

if.then.i.2:                                      ; preds = %cond.end.i.2
  %arrayidx5.i.2 = getelementptr inbounds nuw i8, ptr %arrayidx.i.2, i32 4
  %4 = load i32, ptr %arrayidx5.i.2, align 4, !tbaa !4, !noalias !14
  %sub.i.2 = sub nsw i32 16, %position.promoted
  %shl.mask.i.2 = and i32 %sub.i.2, 31
  %shl.i.2 = shl i32 %4, %shl.mask.i.2
  %or.i.2 = or i32 %shl.i.2, %shr.i.2
  br label %_Z8readBitsA16_jRjj.exit.2

_Z8readBitsA16_jRjj.exit.2:                       ; preds = %if.then.i.2, %cond.end.i.2
  %value.0.i.2 = phi i32 [ %or.i.2, %if.then.i.2 ], [ %shr.i.2, %cond.end.i.2 ]
  %add6.i.2 = add nuw nsw i32 %position.promoted, 24
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  %and.2 = shl i32 %value.0.i.2, 14
  %shl.2 = and i32 %and.2, 2080768
  %or.2 = or disjoint i32 %shl.2, %or.1
  %and1.2 = and i32 %value.0.i.2, 128
  %cmp2.not.2 = icmp eq i32 %and1.2, 0
  br i1 %cmp2.not.2, label %cleanup3, label %for.cond.2

for.cond.2:                                       ; preds = %_Z8readBitsA16_jRjj.exit.2
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp9, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.3 = icmp ult i32 %position.promoted, 488
  br i1 %cmp.i.3, label %cond.end.i.3, label %_Z8readBitsA16_jRjj.exit.3.thread

_Z8readBitsA16_jRjj.exit.3.thread:                ; preds = %for.cond.2
  %add6.i.336 = add nuw nsw i32 %position.promoted, 32
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  br label %cleanup3

cond.end.i.3:                                     ; preds = %for.cond.2
  %div20.i.3 = lshr i32 %add6.i.2, 5
  %rem.i.3 = and i32 %add6.i.2, 31
  %arrayidx.i.3 = getelementptr inbounds nuw i32, ptr %agg.tmp9, i32 %div20.i.3
  %5 = load i32, ptr %arrayidx.i.3, align 4, !tbaa !4, !noalias !14
  %shr.i.3 = lshr i32 %5, %rem.i.3
  %cmp1.i.3 = icmp samesign ugt i32 %rem.i.3, 24
  %cmp3.i.3 = icmp ult i32 %position.promoted, 456
  %or.cond.i.3 = and i1 %cmp3.i.3, %cmp1.i.3
  br i1 %or.cond.i.3, label %if.then.i.3, label %_Z8readBitsA16_jRjj.exit.3

if.then.i.3:                                      ; preds = %cond.end.i.3
  %arrayidx5.i.3 = getelementptr inbounds nuw i8, ptr %arrayidx.i.3, i32 4
  %6 = load i32, ptr %arrayidx5.i.3, align 4, !tbaa !4, !noalias !14
  %sub.i.3 = sub nsw i32 8, %position.promoted
  %shl.mask.i.3 = and i32 %sub.i.3, 31
  %shl.i.3 = shl i32 %6, %shl.mask.i.3
  %or.i.3 = or i32 %shl.i.3, %shr.i.3
  br label %_Z8readBitsA16_jRjj.exit.3

_Z8readBitsA16_jRjj.exit.3:                       ; preds = %if.then.i.3, %cond.end.i.3
  %value.0.i.3 = phi i32 [ %or.i.3, %if.then.i.3 ], [ %shr.i.3, %cond.end.i.3 ]
  %add6.i.3 = add nuw nsw i32 %position.promoted, 32
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  %and.3 = shl i32 %value.0.i.3, 21
  %shl.3 = and i32 %and.3, 266338304
  %or.3 = or disjoint i32 %shl.3, %or.2
  %and1.3 = and i32 %value.0.i.3, 128
  %cmp2.not.3 = icmp eq i32 %and1.3, 0
  br i1 %cmp2.not.3, label %cleanup3, label %for.cond.3

for.cond.3:                                       ; preds = %_Z8readBitsA16_jRjj.exit.3
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp9)
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp9, ptr noundef nonnull align 4 dereferenceable(64) %words, i64 64, i1 false)
  %cmp.i.4 = icmp ult i32 %position.promoted, 480
  br i1 %cmp.i.4, label %cond.end.i.4, label %_Z8readBitsA16_jRjj.exit.4.thread

_Z8readBitsA16_jRjj.exit.4.thread:                ; preds = %for.cond.3
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  br label %cleanup3

cond.end.i.4:                                     ; preds = %for.cond.3
  %div20.i.4 = lshr i32 %add6.i.3, 5
  %rem.i.4 = and i32 %position.promoted, 31
  %arrayidx.i.4 = getelementptr inbounds nuw i32, ptr %agg.tmp9, i32 %div20.i.4
  %7 = load i32, ptr %arrayidx.i.4, align 4, !tbaa !4, !noalias !14
  %shr.i.4 = lshr i32 %7, %rem.i.4
  %cmp1.i.4 = icmp samesign ugt i32 %rem.i.4, 24
  %cmp3.i.4 = icmp ult i32 %position.promoted, 448
  %or.cond.i.4 = and i1 %cmp3.i.4, %cmp1.i.4
  br i1 %or.cond.i.4, label %if.then.i.4, label %_Z8readBitsA16_jRjj.exit.4

if.then.i.4:                                      ; preds = %cond.end.i.4
  %arrayidx5.i.4 = getelementptr inbounds nuw i8, ptr %arrayidx.i.4, i32 4
  %8 = load i32, ptr %arrayidx5.i.4, align 4, !tbaa !4, !noalias !14
  %sub.i.4 = sub nsw i32 0, %position.promoted
  %shl.mask.i.4 = and i32 %sub.i.4, 31
  %shl.i.4 = shl i32 %8, %shl.mask.i.4
  %or.i.4 = or i32 %shl.i.4, %shr.i.4
  br label %_Z8readBitsA16_jRjj.exit.4

_Z8readBitsA16_jRjj.exit.4:                       ; preds = %if.then.i.4, %cond.end.i.4
  %value.0.i.4 = phi i32 [ %or.i.4, %if.then.i.4 ], [ %shr.i.4, %cond.end.i.4 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  %shl.4 = shl i32 %value.0.i.4, 28
  %or.4 = or disjoint i32 %shl.4, %or.3
  br label %cleanup3

cond.end.i:                                       ; preds = %entry
  %div20.i = lshr i32 %position.promoted, 5
  %rem.i = and i32 %position.promoted, 31
  %arrayidx.i = getelementptr inbounds nuw i32, ptr %agg.tmp9, i32 %div20.i
  %9 = load i32, ptr %arrayidx.i, align 4, !tbaa !4, !noalias !14
  %shr.i = lshr i32 %9, %rem.i
  %cmp1.i = icmp samesign ugt i32 %rem.i, 24
  %cmp3.i = icmp samesign ult i32 %position.promoted, 480
  %or.cond.i = and i1 %cmp3.i, %cmp1.i
  br i1 %or.cond.i, label %if.then.i, label %_Z8readBitsA16_jRjj.exit

if.then.i:                                        ; preds = %cond.end.i
  %arrayidx5.i = getelementptr inbounds nuw i8, ptr %arrayidx.i, i32 4
  %10 = load i32, ptr %arrayidx5.i, align 4, !tbaa !4, !noalias !14
  %sub.i = sub nsw i32 0, %position.promoted
  %shl.mask.i = and i32 %sub.i, 31
  %shl.i = shl i32 %10, %shl.mask.i
  %or.i = or i32 %shl.i, %shr.i
  br label %_Z8readBitsA16_jRjj.exit

_Z8readBitsA16_jRjj.exit:                         ; preds = %cond.end.i, %if.then.i
  %value.0.i = phi i32 [ %or.i, %if.then.i ], [ %shr.i, %cond.end.i ]
  %add6.i = add nuw nsw i32 %position.promoted, 8
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp9)
  %and = and i32 %value.0.i, 127
  %and1 = and i32 %value.0.i, 128
  %cmp2.not = icmp eq i32 %and1, 0
  br i1 %cmp2.not, label %cleanup3, label %for.cond

cleanup3:                                         ; preds = %_Z8readBitsA16_jRjj.exit.4, %_Z8readBitsA16_jRjj.exit.thread, %_Z8readBitsA16_jRjj.exit.4.thread, %_Z8readBitsA16_jRjj.exit.3.thread, %_Z8readBitsA16_jRjj.exit.2.thread, %_Z8readBitsA16_jRjj.exit.1.thread, %_Z8readBitsA16_jRjj.exit.3, %_Z8readBitsA16_jRjj.exit.2, %_Z8readBitsA16_jRjj.exit.1, %_Z8readBitsA16_jRjj.exit
  %add6.i.lcssa = phi i32 [ %0, %_Z8readBitsA16_jRjj.exit.4.thread ], [ %add6.i, %_Z8readBitsA16_jRjj.exit ], [ %add6.i.1, %_Z8readBitsA16_jRjj.exit.1 ], [ %add6.i48, %_Z8readBitsA16_jRjj.exit.thread ], [ %add6.i.2, %_Z8readBitsA16_jRjj.exit.2 ], [ %add6.i.3, %_Z8readBitsA16_jRjj.exit.3 ], [ %add6.i.122, %_Z8readBitsA16_jRjj.exit.1.thread ], [ %add6.i.229, %_Z8readBitsA16_jRjj.exit.2.thread ], [ %add6.i.336, %_Z8readBitsA16_jRjj.exit.3.thread ], [ %0, %_Z8readBitsA16_jRjj.exit.4 ]
  %or.lcssa = phi i32 [ %or.3, %_Z8readBitsA16_jRjj.exit.4.thread ], [ %and, %_Z8readBitsA16_jRjj.exit ], [ %or.1, %_Z8readBitsA16_jRjj.exit.1 ], [ 0, %_Z8readBitsA16_jRjj.exit.thread ], [ %or.2, %_Z8readBitsA16_jRjj.exit.2 ], [ %or.3, %_Z8readBitsA16_jRjj.exit.3 ], [ %and, %_Z8readBitsA16_jRjj.exit.1.thread ], [ %or.1, %_Z8readBitsA16_jRjj.exit.2.thread ], [ %or.2, %_Z8readBitsA16_jRjj.exit.3.thread ], [ %or.4, %_Z8readBitsA16_jRjj.exit.4 ]
  store i32 %add6.i.lcssa, ptr %position, align 4, !tbaa !4
  ret i32 %or.lcssa
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define void @_Z12decodeDeltasA16_jjA8_j(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %words, i32 noundef %base, ptr noalias noundef writeonly align 4 captures(none) %values) local_unnamed_addr #3 {
_Z8readBitsA16_jRjj.exit32:
  %agg.tmp19 = alloca [16 x i32], align 4
  %agg.tmp.sroa.0.0.copyload = load i32, ptr %words, align 4
  %and.i22 = and i32 %agg.tmp.sroa.0.0.copyload, 31
  %invariant.op = sub nuw nsw i32 32, %and.i22
  %notmask.i = shl nsw i32 -1, %and.i22
  %sub9.i = xor i32 %notmask.i, -1
  br label %cond.end.i

for.cond.cleanup:                                 ; preds = %_Z8readBitsA16_jRjj.exit
  ret void

cond.end.i:                                       ; preds = %_Z8readBitsA16_jRjj.exit, %_Z8readBitsA16_jRjj.exit32
  %i.047 = phi i32 [ 0, %_Z8readBitsA16_jRjj.exit32 ], [ %inc, %_Z8readBitsA16_jRjj.exit ]
  %base.addr.046 = phi i32 [ %base, %_Z8readBitsA16_jRjj.exit32 ], [ %add, %_Z8readBitsA16_jRjj.exit ]
  %position.045 = phi i32 [ 5, %_Z8readBitsA16_jRjj.exit32 ], [ %add6.i, %_Z8readBitsA16_jRjj.exit ]
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp19)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp19, ptr noundef nonnull align 4 dereferenceable(64) %words, i32 64, i1 false)
  %div20.i = lshr i32 %position.045, 5
  %rem.i = and i32 %position.045, 31
  %arrayidx.i = getelementptr inbounds nuw i32, ptr %agg.tmp19, i32 %div20.i
  %0 = load i32, ptr %arrayidx.i, align 4, !tbaa !4, !noalias !17
  %shr.i = lshr i32 %0, %rem.i
  %cmp1.i = icmp samesign ugt i32 %rem.i, %invariant.op
  br i1 %cmp1.i, label %if.then.i, label %_Z8readBitsA16_jRjj.exit

if.then.i:                                        ; preds = %cond.end.i
  %arrayidx5.i = getelementptr inbounds nuw i8, ptr %arrayidx.i, i32 4
  %1 = load i32, ptr %arrayidx5.i, align 4, !tbaa !4, !noalias !17
  %sub.i = sub nsw i32 0, %position.045
  %shl.mask.i = and i32 %sub.i, 31
  %shl.i = shl i32 %1, %shl.mask.i
  %or.i = or i32 %shl.i, %shr.i
  br label %_Z8readBitsA16_jRjj.exit

_Z8readBitsA16_jRjj.exit:                         ; preds = %cond.end.i, %if.then.i
  %value.0.i = phi i32 [ %or.i, %if.then.i ], [ %shr.i, %cond.end.i ]
  %add6.i = add nuw nsw i32 %position.045, %and.i22
  %and.i = and i32 %value.0.i, %sub9.i
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp19)
  %shr.i33 = lshr i32 %and.i, 1
  %and.i34 = and i32 %and.i, 1
  %sub.i35 = sub nsw i32 0, %and.i34
  %xor.i = xor i32 %shr.i33, %sub.i35
  %add = add i32 %xor.i, %base.addr.046
  %arrayidx = getelementptr inbounds nuw i32, ptr %values, i32 %i.047
  store i32 %add, ptr %arrayidx, align 4, !tbaa !4
  %inc = add nuw nsw i32 %i.047, 1
  %exitcond.not = icmp eq i32 %inc, 8
  br i1 %exitcond.not, label %for.cond.cleanup, label %cond.end.i, !llvm.loop !20
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef i32 @_Z10runValueAtA16_jjjj(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %runs, i32 noundef %runCount, i32 noundef %index, i32 noundef %fallback) local_unnamed_addr #5 {
entry:
  %elt.min = tail call i32 @llvm.umin.i32(i32 %runCount, i32 16)
  %cmp.not8.not = icmp eq i32 %runCount, 0
  br i1 %cmp.not8.not, label %cleanup, label %for.body

for.cond:                                         ; preds = %for.body
  %inc = add nuw nsw i32 %i.010, 1
  %exitcond.not = icmp eq i32 %inc, %elt.min
  br i1 %exitcond.not, label %cleanup, label %for.body, !llvm.loop !21

for.body:                                         ; preds = %entry, %for.cond
  %i.010 = phi i32 [ %inc, %for.cond ], [ 0, %entry ]
  %end.09 = phi i32 [ %add, %for.cond ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds nuw i32, ptr %runs, i32 %i.010
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %shr = lshr i32 %0, 16
  %add = add i32 %shr, %end.09
  %cmp1 = icmp ult i32 %index, %add
  br i1 %cmp1, label %if.then, label %for.cond

if.then:                                          ; preds = %for.body
  %and = and i32 %0, 65535
  br label %cleanup

cleanup:                                          ; preds = %for.cond, %entry, %if.then
  %spec.select = phi i32 [ %and, %if.then ], [ %fallback, %entry ], [ %fallback, %for.cond ]
  ret i32 %spec.select
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #6

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef range(i32 0, -983040) i32 @_Z7adler32A16_jjj(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %words, i32 noundef %byteCount, i32 noundef %previous) local_unnamed_addr #5 {
entry:
  %and = and i32 %previous, 65535
  %shr = lshr i32 %previous, 16
  %elt.min = tail call i32 @llvm.umin.i32(i32 %byteCount, i32 64)
  %cmp14.not = icmp eq i32 %byteCount, 0
  br i1 %cmp14.not, label %for.cond.cleanup, label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %a.0.lcssa = phi i32 [ %and, %entry ], [ %add, %for.body ]
  %b.0.lcssa = phi i32 [ %shr, %entry ], [ %add3, %for.body ]
  %rem4 = urem i32 %b.0.lcssa, 65521
  %shl = shl nuw i32 %rem4, 16
  %rem5 = urem i32 %a.0.lcssa, 65521
  %or = or disjoint i32 %shl, %rem5
  ret i32 %or

for.body:                                         ; preds = %entry, %for.body
  %i.017 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %b.016 = phi i32 [ %add3, %for.body ], [ %shr, %entry ]
  %a.015 = phi i32 [ %add, %for.body ], [ %and, %entry ]
  %div13 = lshr i32 %i.017, 2
  %arrayidx = getelementptr inbounds nuw i32, ptr %words, i32 %div13
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %rem = shl nuw nsw i32 %i.017, 3
  %mul = and i32 %rem, 24
  %shr1 = lshr i32 %0, %mul
  %and2 = and i32 %shr1, 255
  %add = add i32 %and2, %a.015
  %add3 = add i32 %add, %b.016
  %inc = add nuw nsw i32 %i.017, 1
  %exitcond.not = icmp eq i32 %inc, %elt.min
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !22
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind }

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
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !9}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_Z8readBitsA16_jRjj: %position"}
!13 = distinct !{!13, !"_Z8readBitsA16_jRjj"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_Z8readBitsA16_jRjj: %position"}
!16 = distinct !{!16, !"_Z8readBitsA16_jRjj"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"_Z8readBitsA16_jRjj: %position"}
!19 = distinct !{!19, !"_Z8readBitsA16_jRjj"}
!20 = distinct !{!20, !9}
!21 = distinct !{!21, !9}
!22 = distinct !{!22, !9}
