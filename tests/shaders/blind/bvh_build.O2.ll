; ModuleID = 'blind/bvh_build.hlsl'
source_filename = "blind/bvh_build.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-library"

%struct.Box = type { <4 x float>, <4 x float> }

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef range(i32 0, 153391690) i32 @_Z10spreadBitsj(i32 noundef %v) local_unnamed_addr #0 {
entry:
  %shl = shl i32 %v, 16
  %or = or i32 %shl, %v
  %and = and i32 %or, 50331903
  %or2 = mul i32 %and, 257
  %and3 = and i32 %or2, 50393103
  %or5 = mul nuw nsw i32 %and3, 17
  %and6 = and i32 %or5, 51130563
  %or8 = mul nuw nsw i32 %and6, 5
  %and9 = and i32 %or8, 153391689
  ret i32 %and9
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define hidden noundef range(i32 -2147483616, -2147483648) i32 @_Z12commonPrefixA16_jii(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %keys, i32 noundef %i, i32 noundef %j) local_unnamed_addr #1 {
entry:
  %or.cond = icmp ugt i32 %j, 15
  br i1 %or.cond, label %return, label %if.end

if.end:                                           ; preds = %entry
  %arrayidx = getelementptr inbounds i32, ptr %keys, i32 %i
  %0 = load i32, ptr %arrayidx, align 4, !tbaa !4
  %arrayidx2 = getelementptr inbounds nuw i32, ptr %keys, i32 %j
  %1 = load i32, ptr %arrayidx2, align 4, !tbaa !4
  %cmp3.not = icmp eq i32 %0, %1
  %xor = xor i32 %1, %0
  %xor6 = xor i32 %j, %i
  %xor.sink = select i1 %cmp3.not, i32 %xor6, i32 %xor
  %.sink = select i1 %cmp3.not, i32 63, i32 31
  %hlsl.firstbithigh = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.sink)
  %sub = sub nsw i32 %.sink, %hlsl.firstbithigh
  br label %return

return:                                           ; preds = %if.end, %entry
  %retval.1 = phi i32 [ -1, %entry ], [ %sub, %if.end ]
  ret i32 %retval.1
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.firstbituhigh.i32(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) float @_Z11surfaceAreaDv3_fS_(<3 x float> noundef nofpclass(nan inf) %low, <3 x float> noundef nofpclass(nan inf) %high) local_unnamed_addr #0 {
entry:
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %high, %low
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub, <3 x float> zeroinitializer)
  %0 = extractelement <3 x float> %elt.max.i, i64 0
  %1 = extractelement <3 x float> %elt.max.i, i64 1
  %2 = extractelement <3 x float> %elt.max.i, i64 2
  %3 = fadd reassoc nnan ninf nsz arcp afn float %0, %2
  %add = fmul reassoc nnan ninf nsz arcp afn float %3, %1
  %mul2 = fmul reassoc nnan ninf nsz arcp afn float %2, %0
  %add3 = fadd reassoc nnan ninf nsz arcp afn float %add, %mul2
  %mul4 = fmul reassoc nnan ninf nsz arcp afn float %add3, 2.000000e+00
  ret float %mul4
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef range(i32 0, 1073741824) i32 @_Z9mortonKey3BoxS_(ptr noundef readonly byval(%struct.Box) align 1 captures(none) %box, ptr noundef readonly byval(%struct.Box) align 1 captures(none) %scene) local_unnamed_addr #1 {
entry:
  %0 = load <4 x float>, ptr %box, align 1
  %high = getelementptr inbounds nuw i8, ptr %box, i32 16
  %1 = load <4 x float>, ptr %high, align 1
  %2 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %1, %0
  %add = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add, splat (float 5.000000e-01)
  %3 = load <4 x float>, ptr %scene, align 1
  %4 = shufflevector <4 x float> %3, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %sub = fsub reassoc nnan ninf nsz arcp afn <3 x float> %mul, %4
  %high2 = getelementptr inbounds nuw i8, ptr %scene, i32 16
  %5 = load <4 x float>, ptr %high2, align 1
  %6 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %5, %3
  %sub4 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub4, <3 x float> splat (float 0x3EB0C6F7A0000000))
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %sub, %elt.max.i
  %hlsl.saturate = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %div)
  %mul5 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.saturate, splat (float 1.024000e+03)
  %conv = fptoui <3 x float> %mul5 to <3 x i32>
  %elt.min.i = tail call noundef <3 x i32> @llvm.umin.v3i32(<3 x i32> %conv, <3 x i32> splat (i32 1023))
  %7 = extractelement <3 x i32> %elt.min.i, i64 0
  %shl.i26 = shl nuw nsw i32 %7, 16
  %and.i28 = shl nuw nsw i32 %7, 8
  %shl1.i29 = and i32 %and.i28, 61440
  %8 = or disjoint i32 %shl1.i29, %shl.i26
  %or2.i30 = or disjoint i32 %8, %7
  %and3.i31 = and i32 %or2.i30, 50393103
  %or5.i33 = mul nuw nsw i32 %and3.i31, 17
  %and6.i34 = and i32 %or5.i33, 51130563
  %and9.i37 = mul nuw nsw i32 %and6.i34, 20
  %shl = and i32 %and9.i37, 613566756
  %9 = extractelement <3 x i32> %elt.min.i, i64 1
  %shl.i14 = shl nuw nsw i32 %9, 16
  %and.i16 = shl nuw nsw i32 %9, 8
  %shl1.i17 = and i32 %and.i16, 61440
  %10 = or disjoint i32 %shl1.i17, %shl.i14
  %or2.i18 = or disjoint i32 %10, %9
  %and3.i19 = and i32 %or2.i18, 50393103
  %or5.i21 = mul nuw nsw i32 %and3.i19, 17
  %and6.i22 = and i32 %or5.i21, 51130563
  %and9.i25 = mul nuw nsw i32 %and6.i22, 10
  %shl9 = and i32 %and9.i25, 306783378
  %or = or disjoint i32 %shl, %shl9
  %11 = extractelement <3 x i32> %elt.min.i, i64 2
  %shl.i = shl nuw nsw i32 %11, 16
  %and.i = shl nuw nsw i32 %11, 8
  %shl1.i = and i32 %and.i, 61440
  %12 = or disjoint i32 %shl1.i, %shl.i
  %or2.i = or disjoint i32 %12, %11
  %and3.i = and i32 %or2.i, 50393103
  %or5.i = mul nuw nsw i32 %and3.i, 17
  %and6.i = and i32 %or5.i, 51130563
  %or8.i = mul nuw nsw i32 %and6.i, 5
  %and9.i = and i32 %or8.i, 153391689
  %or11 = or disjoint i32 %or, %and9.i
  ret i32 %or11
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #3

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite)
define noundef <2 x i32> @_Z8childrenA16_jj(ptr noundef readonly byval([16 x i32]) align 4 captures(none) %keys, i32 noundef %node) local_unnamed_addr #4 {
entry:
  %agg.tmp178 = alloca [16 x i32], align 4
  %agg.tmp1162 = alloca [16 x i32], align 4
  %agg.tmp3146 = alloca [16 x i32], align 4
  %agg.tmp6130 = alloca [16 x i32], align 4
  %agg.tmp12114 = alloca [16 x i32], align 4
  %agg.tmp2298 = alloca [16 x i32], align 4
  %agg.tmp2697 = alloca [16 x i32], align 4
  %elt.min = tail call i32 @llvm.umin.i32(i32 %node, i32 14)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp178)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp178, ptr noundef nonnull align 4 dereferenceable(64) %keys, i32 64, i1 false)
  %add = add nuw nsw i32 %elt.min, 1
  %arrayidx.i181 = getelementptr inbounds nuw i32, ptr %agg.tmp178, i32 %elt.min
  %0 = load i32, ptr %arrayidx.i181, align 4, !tbaa !4
  %arrayidx2.i182 = getelementptr inbounds nuw i32, ptr %agg.tmp178, i32 %add
  %1 = load i32, ptr %arrayidx2.i182, align 4, !tbaa !4
  %cmp3.not.i183 = icmp eq i32 %0, %1
  %xor.i185 = xor i32 %1, %0
  %xor6.i190 = xor i32 %add, %elt.min
  %xor.i185.sink = select i1 %cmp3.not.i183, i32 %xor6.i190, i32 %xor.i185
  %.sink = select i1 %cmp3.not.i183, i32 63, i32 31
  %hlsl.firstbithigh.i186 = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.i185.sink)
  %sub.i187 = sub nsw i32 %.sink, %hlsl.firstbithigh.i186
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp178)
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp1162)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp1162, ptr noundef nonnull align 4 dereferenceable(64) %keys, i32 64, i1 false)
  %sub = add nsw i32 %elt.min, -1
  %or.cond.i163 = icmp ugt i32 %sub, 15
  br i1 %or.cond.i163, label %_Z12commonPrefixA16_jii.exit177, label %if.end.i164

if.end.i164:                                      ; preds = %entry
  %arrayidx.i165 = getelementptr inbounds nuw i32, ptr %agg.tmp1162, i32 %elt.min
  %2 = load i32, ptr %arrayidx.i165, align 4, !tbaa !4
  %arrayidx2.i166 = getelementptr inbounds nuw i32, ptr %agg.tmp1162, i32 %sub
  %3 = load i32, ptr %arrayidx2.i166, align 4, !tbaa !4
  %cmp3.not.i167 = icmp eq i32 %2, %3
  %xor.i169 = xor i32 %3, %2
  %xor6.i174 = xor i32 %sub, %elt.min
  %xor.i169.sink = select i1 %cmp3.not.i167, i32 %xor6.i174, i32 %xor.i169
  %.sink215 = select i1 %cmp3.not.i167, i32 63, i32 31
  %hlsl.firstbithigh.i170 = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.i169.sink)
  %sub.i171 = sub nsw i32 %.sink215, %hlsl.firstbithigh.i170
  br label %_Z12commonPrefixA16_jii.exit177

_Z12commonPrefixA16_jii.exit177:                  ; preds = %if.end.i164, %entry
  %retval.1.i172 = phi i32 [ -1, %entry ], [ %sub.i171, %if.end.i164 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp1162)
  %cmp = icmp sgt i32 %sub.i187, %retval.1.i172
  %cond = select i1 %cmp, i32 1, i32 -1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp3146)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp3146, ptr noundef nonnull align 4 dereferenceable(64) %keys, i32 64, i1 false)
  %sub4 = sub nsw i32 %elt.min, %cond
  %or.cond.i147 = icmp ugt i32 %sub4, 15
  br i1 %or.cond.i147, label %_Z12commonPrefixA16_jii.exit161, label %if.end.i148

if.end.i148:                                      ; preds = %_Z12commonPrefixA16_jii.exit177
  %arrayidx.i149 = getelementptr inbounds nuw i32, ptr %agg.tmp3146, i32 %elt.min
  %4 = load i32, ptr %arrayidx.i149, align 4, !tbaa !4
  %arrayidx2.i150 = getelementptr inbounds nuw i32, ptr %agg.tmp3146, i32 %sub4
  %5 = load i32, ptr %arrayidx2.i150, align 4, !tbaa !4
  %cmp3.not.i151 = icmp eq i32 %4, %5
  %xor.i153 = xor i32 %5, %4
  %xor6.i158 = xor i32 %sub4, %elt.min
  %xor.i153.sink = select i1 %cmp3.not.i151, i32 %xor6.i158, i32 %xor.i153
  %.sink216 = select i1 %cmp3.not.i151, i32 63, i32 31
  %hlsl.firstbithigh.i154 = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.i153.sink)
  %sub.i155 = sub nsw i32 %.sink216, %hlsl.firstbithigh.i154
  br label %_Z12commonPrefixA16_jii.exit161

_Z12commonPrefixA16_jii.exit161:                  ; preds = %if.end.i148, %_Z12commonPrefixA16_jii.exit177
  %retval.1.i156 = phi i32 [ -1, %_Z12commonPrefixA16_jii.exit177 ], [ %sub.i155, %if.end.i148 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp3146)
  %arrayidx.i133 = getelementptr inbounds nuw i32, ptr %agg.tmp6130, i32 %elt.min
  br label %while.cond

while.cond:                                       ; preds = %_Z12commonPrefixA16_jii.exit145, %_Z12commonPrefixA16_jii.exit161
  %bound.0 = phi i32 [ 2, %_Z12commonPrefixA16_jii.exit161 ], [ %mul10, %_Z12commonPrefixA16_jii.exit145 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp6130)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp6130, ptr noundef nonnull align 4 dereferenceable(64) %keys, i32 64, i1 false)
  %mul = mul nsw i32 %bound.0, %cond
  %add7 = add nsw i32 %mul, %elt.min
  %or.cond.i131 = icmp ugt i32 %add7, 15
  br i1 %or.cond.i131, label %_Z12commonPrefixA16_jii.exit145, label %if.end.i132

if.end.i132:                                      ; preds = %while.cond
  %6 = load i32, ptr %arrayidx.i133, align 4, !tbaa !4
  %arrayidx2.i134 = getelementptr inbounds nuw i32, ptr %agg.tmp6130, i32 %add7
  %7 = load i32, ptr %arrayidx2.i134, align 4, !tbaa !4
  %cmp3.not.i135 = icmp eq i32 %6, %7
  %xor.i137 = xor i32 %7, %6
  %xor6.i142 = xor i32 %add7, %elt.min
  %xor.i137.sink = select i1 %cmp3.not.i135, i32 %xor6.i142, i32 %xor.i137
  %.sink217 = select i1 %cmp3.not.i135, i32 63, i32 31
  %hlsl.firstbithigh.i138 = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.i137.sink)
  %sub.i139 = sub nsw i32 %.sink217, %hlsl.firstbithigh.i138
  br label %_Z12commonPrefixA16_jii.exit145

_Z12commonPrefixA16_jii.exit145:                  ; preds = %if.end.i132, %while.cond
  %retval.1.i140 = phi i32 [ -1, %while.cond ], [ %sub.i139, %if.end.i132 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp6130)
  %cmp9 = icmp sgt i32 %retval.1.i140, %retval.1.i156
  %mul10 = shl nsw i32 %bound.0, 1
  br i1 %cmp9, label %while.cond, label %for.cond.preheader, !llvm.loop !8

for.cond.preheader:                               ; preds = %_Z12commonPrefixA16_jii.exit145
  %stride.0198 = lshr exact i32 %bound.0, 1
  %arrayidx.i117 = getelementptr inbounds nuw i32, ptr %agg.tmp12114, i32 %elt.min
  br label %for.body

for.cond.cleanup:                                 ; preds = %_Z12commonPrefixA16_jii.exit129
  %mul20 = mul nsw i32 %spec.select, %cond
  %add21 = add nsw i32 %mul20, %elt.min
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp2298)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp2298, ptr noundef nonnull align 4 dereferenceable(64) %keys, i32 64, i1 false)
  %or.cond.i99 = icmp ugt i32 %add21, 15
  br i1 %or.cond.i99, label %_Z12commonPrefixA16_jii.exit113, label %if.end.i100

if.end.i100:                                      ; preds = %for.cond.cleanup
  %arrayidx.i101 = getelementptr inbounds nuw i32, ptr %agg.tmp2298, i32 %elt.min
  %8 = load i32, ptr %arrayidx.i101, align 4, !tbaa !4
  %arrayidx2.i102 = getelementptr inbounds nuw i32, ptr %agg.tmp2298, i32 %add21
  %9 = load i32, ptr %arrayidx2.i102, align 4, !tbaa !4
  %cmp3.not.i103 = icmp eq i32 %8, %9
  %xor.i105 = xor i32 %9, %8
  %xor6.i110 = xor i32 %add21, %elt.min
  %xor.i105.sink = select i1 %cmp3.not.i103, i32 %xor6.i110, i32 %xor.i105
  %.sink218 = select i1 %cmp3.not.i103, i32 63, i32 31
  %hlsl.firstbithigh.i106 = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.i105.sink)
  %sub.i107 = sub nsw i32 %.sink218, %hlsl.firstbithigh.i106
  br label %_Z12commonPrefixA16_jii.exit113

_Z12commonPrefixA16_jii.exit113:                  ; preds = %if.end.i100, %for.cond.cleanup
  %retval.1.i108 = phi i32 [ -1, %for.cond.cleanup ], [ %sub.i107, %if.end.i100 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp2298)
  %arrayidx.i = getelementptr inbounds nuw i32, ptr %agg.tmp2697, i32 %elt.min
  br label %do.body

for.body:                                         ; preds = %for.cond.preheader, %_Z12commonPrefixA16_jii.exit129
  %stride.0200 = phi i32 [ %stride.0198, %for.cond.preheader ], [ %stride.0, %_Z12commonPrefixA16_jii.exit129 ]
  %span.0199 = phi i32 [ 0, %for.cond.preheader ], [ %spec.select, %_Z12commonPrefixA16_jii.exit129 ]
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp12114)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp12114, ptr noundef nonnull align 4 dereferenceable(64) %keys, i32 64, i1 false)
  %add13 = add nuw nsw i32 %span.0199, %stride.0200
  %mul14 = mul nsw i32 %add13, %cond
  %add15 = add nsw i32 %mul14, %elt.min
  %or.cond.i115 = icmp ugt i32 %add15, 15
  br i1 %or.cond.i115, label %_Z12commonPrefixA16_jii.exit129, label %if.end.i116

if.end.i116:                                      ; preds = %for.body
  %10 = load i32, ptr %arrayidx.i117, align 4, !tbaa !4
  %arrayidx2.i118 = getelementptr inbounds nuw i32, ptr %agg.tmp12114, i32 %add15
  %11 = load i32, ptr %arrayidx2.i118, align 4, !tbaa !4
  %cmp3.not.i119 = icmp eq i32 %10, %11
  %xor.i121 = xor i32 %11, %10
  %xor6.i126 = xor i32 %add15, %elt.min
  %xor.i121.sink = select i1 %cmp3.not.i119, i32 %xor6.i126, i32 %xor.i121
  %.sink219 = select i1 %cmp3.not.i119, i32 63, i32 31
  %hlsl.firstbithigh.i122 = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.i121.sink)
  %sub.i123 = sub nsw i32 %.sink219, %hlsl.firstbithigh.i122
  br label %_Z12commonPrefixA16_jii.exit129

_Z12commonPrefixA16_jii.exit129:                  ; preds = %if.end.i116, %for.body
  %retval.1.i124 = phi i32 [ -1, %for.body ], [ %sub.i123, %if.end.i116 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp12114)
  %cmp17 = icmp sgt i32 %retval.1.i124, %retval.1.i156
  %spec.select = select i1 %cmp17, i32 %add13, i32 %span.0199
  %stride.0 = lshr i32 %stride.0200, 1
  %cmp11.not = icmp eq i32 %stride.0, 0
  br i1 %cmp11.not, label %for.cond.cleanup, label %for.body, !llvm.loop !10

do.body:                                          ; preds = %_Z12commonPrefixA16_jii.exit, %_Z12commonPrefixA16_jii.exit113
  %offset.0 = phi i32 [ 0, %_Z12commonPrefixA16_jii.exit113 ], [ %spec.select96, %_Z12commonPrefixA16_jii.exit ]
  %width.0 = phi i32 [ %spec.select, %_Z12commonPrefixA16_jii.exit113 ], [ %div25214, %_Z12commonPrefixA16_jii.exit ]
  %add24 = add nuw nsw i32 %width.0, 1
  %div25214 = lshr i32 %add24, 1
  call void @llvm.lifetime.start.p0(ptr nonnull %agg.tmp2697)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %agg.tmp2697, ptr noundef nonnull align 4 dereferenceable(64) %keys, i32 64, i1 false)
  %add27 = add nsw i32 %div25214, %offset.0
  %mul28 = mul nsw i32 %add27, %cond
  %add29 = add nsw i32 %mul28, %elt.min
  %or.cond.i = icmp ugt i32 %add29, 15
  br i1 %or.cond.i, label %_Z12commonPrefixA16_jii.exit, label %if.end.i

if.end.i:                                         ; preds = %do.body
  %12 = load i32, ptr %arrayidx.i, align 4, !tbaa !4
  %arrayidx2.i = getelementptr inbounds nuw i32, ptr %agg.tmp2697, i32 %add29
  %13 = load i32, ptr %arrayidx2.i, align 4, !tbaa !4
  %cmp3.not.i = icmp eq i32 %12, %13
  %xor.i = xor i32 %13, %12
  %xor6.i = xor i32 %add29, %elt.min
  %xor.i.sink = select i1 %cmp3.not.i, i32 %xor6.i, i32 %xor.i
  %.sink220 = select i1 %cmp3.not.i, i32 63, i32 31
  %hlsl.firstbithigh.i = tail call i32 @llvm.dx.firstbituhigh.i32(i32 %xor.i.sink)
  %sub.i = sub nsw i32 %.sink220, %hlsl.firstbithigh.i
  br label %_Z12commonPrefixA16_jii.exit

_Z12commonPrefixA16_jii.exit:                     ; preds = %if.end.i, %do.body
  %retval.1.i = phi i32 [ -1, %do.body ], [ %sub.i, %if.end.i ]
  call void @llvm.lifetime.end.p0(ptr nonnull %agg.tmp2697)
  %cmp31 = icmp sgt i32 %retval.1.i, %retval.1.i108
  %spec.select96 = select i1 %cmp31, i32 %add27, i32 %offset.0
  %cmp35 = icmp sgt i32 %width.0, 2
  br i1 %cmp35, label %do.body, label %do.end, !llvm.loop !11

do.end:                                           ; preds = %_Z12commonPrefixA16_jii.exit
  %mul36 = mul nsw i32 %spec.select96, %cond
  %elt.min38 = tail call i32 @llvm.smin.i32(i32 %cond, i32 0)
  %add37 = add nsw i32 %elt.min38, %elt.min
  %add39 = add i32 %add37, %mul36
  %vecinit = insertelement <2 x i32> poison, i32 %add39, i64 0
  %add40 = add nsw i32 %add39, 1
  %vecinit41 = insertelement <2 x i32> %vecinit, i32 %add40, i64 1
  %elt.min42 = tail call i32 @llvm.smin.i32(i32 %elt.min, i32 %add21)
  %cmp43 = icmp eq i32 %elt.min42, %add39
  %or = or i32 %add39, -2147483648
  %result.0.vec.insert = insertelement <2 x i32> %vecinit41, i32 %or, i64 0
  %result.0 = select i1 %cmp43, <2 x i32> %result.0.vec.insert, <2 x i32> %vecinit41
  %elt.max = tail call i32 @llvm.smax.i32(i32 %elt.min, i32 %add21)
  %cmp47 = icmp eq i32 %elt.max, %add40
  %14 = extractelement <2 x i32> %result.0, i64 1
  %or49 = or i32 %14, -2147483648
  %result.4.vec.insert = insertelement <2 x i32> %result.0, i32 %or49, i64 1
  %result.1 = select i1 %cmp47, <2 x i32> %result.4.vec.insert, <2 x i32> %result.0
  ret <2 x i32> %result.1
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.umin.i32(i32, i32) #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smax.i32(i32, i32) #5

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef range(i32 -2147483648, 5) i32 @_Z9bestSplitA6_3BoxA6_jf(ptr noundef readonly byval([6 x %struct.Box]) align 1 captures(none) %bins, ptr noundef readonly byval([6 x i32]) align 4 captures(none) %counts, float noundef nofpclass(nan inf) %traversalCost) local_unnamed_addr #1 {
entry:
  %rightCost = alloca [6 x float], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %rightCost) #7
  %arrayidx = getelementptr inbounds nuw i8, ptr %bins, i32 160
  %0 = load <3 x float>, ptr %arrayidx, align 1
  %elt.min = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %0, <3 x float> splat (float 0x46293E5940000000))
  %high3 = getelementptr inbounds nuw i8, ptr %bins, i32 176
  %1 = load <3 x float>, ptr %high3, align 1
  %elt.max = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %1, <3 x float> splat (float 0xC6293E5940000000))
  %arrayidx4 = getelementptr inbounds nuw i8, ptr %counts, i32 20
  %2 = load i32, ptr %arrayidx4, align 4, !tbaa !4
  %sub.i62 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.max, %elt.min
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub.i62, <3 x float> zeroinitializer)
  %3 = extractelement <3 x float> %elt.max.i, i64 0
  %4 = extractelement <3 x float> %elt.max.i, i64 1
  %5 = extractelement <3 x float> %elt.max.i, i64 2
  %6 = fadd reassoc nnan ninf nsz arcp afn float %3, %5
  %add.i64 = fmul reassoc nnan ninf nsz arcp afn float %6, %4
  %mul2.i65 = fmul reassoc nnan ninf nsz arcp afn float %5, %3
  %add3.i66 = fadd reassoc nnan ninf nsz arcp afn float %add.i64, %mul2.i65
  %conv = uitofp i32 %2 to float
  %mul4.i67 = fmul reassoc nnan ninf nsz arcp afn float %conv, 2.000000e+00
  %mul = fmul reassoc nnan ninf nsz arcp afn float %mul4.i67, %add3.i66
  %arrayidx5 = getelementptr inbounds nuw i8, ptr %rightCost, i32 20
  store float %mul, ptr %arrayidx5, align 4, !tbaa !12
  %arrayidx.1 = getelementptr inbounds nuw i8, ptr %bins, i32 128
  %7 = load <3 x float>, ptr %arrayidx.1, align 1
  %elt.min.1 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %elt.min, <3 x float> %7)
  %high3.1 = getelementptr inbounds nuw i8, ptr %bins, i32 144
  %8 = load <3 x float>, ptr %high3.1, align 1
  %elt.max.1 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %elt.max, <3 x float> %8)
  %arrayidx4.1 = getelementptr inbounds nuw i8, ptr %counts, i32 16
  %9 = load i32, ptr %arrayidx4.1, align 4, !tbaa !4
  %add.1 = add i32 %9, %2
  %sub.i62.1 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.max.1, %elt.min.1
  %elt.max.i.1 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub.i62.1, <3 x float> zeroinitializer)
  %10 = extractelement <3 x float> %elt.max.i.1, i64 0
  %11 = extractelement <3 x float> %elt.max.i.1, i64 1
  %12 = extractelement <3 x float> %elt.max.i.1, i64 2
  %13 = fadd reassoc nnan ninf nsz arcp afn float %10, %12
  %add.i64.1 = fmul reassoc nnan ninf nsz arcp afn float %13, %11
  %mul2.i65.1 = fmul reassoc nnan ninf nsz arcp afn float %12, %10
  %add3.i66.1 = fadd reassoc nnan ninf nsz arcp afn float %add.i64.1, %mul2.i65.1
  %conv.1 = uitofp i32 %add.1 to float
  %mul4.i67.1 = fmul reassoc nnan ninf nsz arcp afn float %conv.1, 2.000000e+00
  %mul.1 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i67.1, %add3.i66.1
  %arrayidx5.1 = getelementptr inbounds nuw i8, ptr %rightCost, i32 16
  store float %mul.1, ptr %arrayidx5.1, align 4, !tbaa !12
  %arrayidx.2 = getelementptr inbounds nuw i8, ptr %bins, i32 96
  %14 = load <3 x float>, ptr %arrayidx.2, align 1
  %elt.min.2 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %elt.min.1, <3 x float> %14)
  %high3.2 = getelementptr inbounds nuw i8, ptr %bins, i32 112
  %15 = load <3 x float>, ptr %high3.2, align 1
  %elt.max.2 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %elt.max.1, <3 x float> %15)
  %arrayidx4.2 = getelementptr inbounds nuw i8, ptr %counts, i32 12
  %16 = load i32, ptr %arrayidx4.2, align 4, !tbaa !4
  %add.2 = add i32 %16, %add.1
  %sub.i62.2 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.max.2, %elt.min.2
  %elt.max.i.2 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub.i62.2, <3 x float> zeroinitializer)
  %17 = extractelement <3 x float> %elt.max.i.2, i64 0
  %18 = extractelement <3 x float> %elt.max.i.2, i64 1
  %19 = extractelement <3 x float> %elt.max.i.2, i64 2
  %20 = fadd reassoc nnan ninf nsz arcp afn float %17, %19
  %add.i64.2 = fmul reassoc nnan ninf nsz arcp afn float %20, %18
  %mul2.i65.2 = fmul reassoc nnan ninf nsz arcp afn float %19, %17
  %add3.i66.2 = fadd reassoc nnan ninf nsz arcp afn float %add.i64.2, %mul2.i65.2
  %conv.2 = uitofp i32 %add.2 to float
  %mul4.i67.2 = fmul reassoc nnan ninf nsz arcp afn float %conv.2, 2.000000e+00
  %mul.2 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i67.2, %add3.i66.2
  %arrayidx5.2 = getelementptr inbounds nuw i8, ptr %rightCost, i32 12
  store float %mul.2, ptr %arrayidx5.2, align 4, !tbaa !12
  %arrayidx.3 = getelementptr inbounds nuw i8, ptr %bins, i32 64
  %21 = load <3 x float>, ptr %arrayidx.3, align 1
  %elt.min.3 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %elt.min.2, <3 x float> %21)
  %high3.3 = getelementptr inbounds nuw i8, ptr %bins, i32 80
  %22 = load <3 x float>, ptr %high3.3, align 1
  %elt.max.3 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %elt.max.2, <3 x float> %22)
  %arrayidx4.3 = getelementptr inbounds nuw i8, ptr %counts, i32 8
  %23 = load i32, ptr %arrayidx4.3, align 4, !tbaa !4
  %add.3 = add i32 %23, %add.2
  %sub.i62.3 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.max.3, %elt.min.3
  %elt.max.i.3 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub.i62.3, <3 x float> zeroinitializer)
  %24 = extractelement <3 x float> %elt.max.i.3, i64 0
  %25 = extractelement <3 x float> %elt.max.i.3, i64 1
  %26 = extractelement <3 x float> %elt.max.i.3, i64 2
  %27 = fadd reassoc nnan ninf nsz arcp afn float %24, %26
  %add.i64.3 = fmul reassoc nnan ninf nsz arcp afn float %27, %25
  %mul2.i65.3 = fmul reassoc nnan ninf nsz arcp afn float %26, %24
  %add3.i66.3 = fadd reassoc nnan ninf nsz arcp afn float %add.i64.3, %mul2.i65.3
  %conv.3 = uitofp i32 %add.3 to float
  %mul4.i67.3 = fmul reassoc nnan ninf nsz arcp afn float %conv.3, 2.000000e+00
  %mul.3 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i67.3, %add3.i66.3
  %arrayidx5.3 = getelementptr inbounds nuw i8, ptr %rightCost, i32 8
  store float %mul.3, ptr %arrayidx5.3, align 4, !tbaa !12
  %arrayidx.4 = getelementptr inbounds nuw i8, ptr %bins, i32 32
  %28 = load <3 x float>, ptr %arrayidx.4, align 1
  %elt.min.4 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %elt.min.3, <3 x float> %28)
  %high3.4 = getelementptr inbounds nuw i8, ptr %bins, i32 48
  %29 = load <3 x float>, ptr %high3.4, align 1
  %elt.max.4 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %elt.max.3, <3 x float> %29)
  %arrayidx4.4 = getelementptr inbounds nuw i8, ptr %counts, i32 4
  %30 = load i32, ptr %arrayidx4.4, align 4, !tbaa !4
  %add.4 = add i32 %30, %add.3
  %sub.i62.4 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.max.4, %elt.min.4
  %elt.max.i.4 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub.i62.4, <3 x float> zeroinitializer)
  %31 = extractelement <3 x float> %elt.max.i.4, i64 0
  %32 = extractelement <3 x float> %elt.max.i.4, i64 1
  %33 = extractelement <3 x float> %elt.max.i.4, i64 2
  %34 = fadd reassoc nnan ninf nsz arcp afn float %31, %33
  %add.i64.4 = fmul reassoc nnan ninf nsz arcp afn float %34, %32
  %mul2.i65.4 = fmul reassoc nnan ninf nsz arcp afn float %33, %31
  %add3.i66.4 = fadd reassoc nnan ninf nsz arcp afn float %add.i64.4, %mul2.i65.4
  %conv.4 = uitofp i32 %add.4 to float
  %mul4.i67.4 = fmul reassoc nnan ninf nsz arcp afn float %conv.4, 2.000000e+00
  %mul.4 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i67.4, %add3.i66.4
  %arrayidx5.4 = getelementptr inbounds nuw i8, ptr %rightCost, i32 4
  store float %mul.4, ptr %arrayidx5.4, align 4, !tbaa !12
  %35 = load <3 x float>, ptr %bins, align 1
  %elt.min.5 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %elt.min.4, <3 x float> %35)
  %high3.5 = getelementptr inbounds nuw i8, ptr %bins, i32 16
  %36 = load <3 x float>, ptr %high3.5, align 1
  %elt.max.5 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %elt.max.4, <3 x float> %36)
  %37 = load i32, ptr %counts, align 4, !tbaa !4
  %add.5 = add i32 %37, %add.4
  %sub.i62.5 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.max.5, %elt.min.5
  %elt.max.i.5 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub.i62.5, <3 x float> zeroinitializer)
  %38 = extractelement <3 x float> %elt.max.i.5, i64 0
  %39 = extractelement <3 x float> %elt.max.i.5, i64 1
  %40 = extractelement <3 x float> %elt.max.i.5, i64 2
  %41 = fadd reassoc nnan ninf nsz arcp afn float %38, %40
  %add.i64.5 = fmul reassoc nnan ninf nsz arcp afn float %41, %39
  %mul2.i65.5 = fmul reassoc nnan ninf nsz arcp afn float %40, %38
  %add3.i66.5 = fadd reassoc nnan ninf nsz arcp afn float %add.i64.5, %mul2.i65.5
  %conv.5 = uitofp i32 %add.5 to float
  %42 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %add3.i66.5
  br label %for.body11

for.cond.cleanup10:                               ; preds = %for.body11
  call void @llvm.lifetime.end.p0(ptr nonnull %rightCost) #7
  ret i32 %best.1

for.body11:                                       ; preds = %entry, %for.body11
  %low.179 = phi <3 x float> [ splat (float 0x46293E5940000000), %entry ], [ %elt.min14, %for.body11 ]
  %l.078 = phi i32 [ 0, %entry ], [ %add23, %for.body11 ]
  %best.077 = phi i32 [ -1, %entry ], [ %best.1, %for.body11 ]
  %bestCost.076 = phi float [ %conv.5, %entry ], [ %bestCost.1, %for.body11 ]
  %high.175 = phi <3 x float> [ splat (float 0xC6293E5940000000), %entry ], [ %elt.max17, %for.body11 ]
  %count.174 = phi i32 [ 0, %entry ], [ %add19, %for.body11 ]
  %arrayidx12 = getelementptr inbounds nuw %struct.Box, ptr %bins, i32 %l.078
  %43 = load <3 x float>, ptr %arrayidx12, align 1
  %elt.min14 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %low.179, <3 x float> %43)
  %high16 = getelementptr inbounds nuw i8, ptr %arrayidx12, i32 16
  %44 = load <3 x float>, ptr %high16, align 1
  %elt.max17 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %high.175, <3 x float> %44)
  %arrayidx18 = getelementptr inbounds nuw i32, ptr %counts, i32 %l.078
  %45 = load i32, ptr %arrayidx18, align 4, !tbaa !4
  %add19 = add i32 %45, %count.174
  %sub.i = fsub reassoc nnan ninf nsz arcp afn <3 x float> %elt.max17, %elt.min14
  %elt.max.i69 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub.i, <3 x float> zeroinitializer)
  %46 = extractelement <3 x float> %elt.max.i69, i64 0
  %47 = extractelement <3 x float> %elt.max.i69, i64 1
  %48 = extractelement <3 x float> %elt.max.i69, i64 2
  %49 = fadd reassoc nnan ninf nsz arcp afn float %46, %48
  %add.i = fmul reassoc nnan ninf nsz arcp afn float %49, %47
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn float %48, %46
  %add3.i = fadd reassoc nnan ninf nsz arcp afn float %add.i, %mul2.i
  %conv21 = uitofp i32 %add19 to float
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn float %conv21, 2.000000e+00
  %mul22 = fmul reassoc nnan ninf nsz arcp afn float %mul4.i, %add3.i
  %add23 = add nuw nsw i32 %l.078, 1
  %arrayidx24 = getelementptr inbounds nuw float, ptr %rightCost, i32 %add23
  %50 = load float, ptr %arrayidx24, align 4, !tbaa !12
  %add25 = fadd reassoc nnan ninf nsz arcp afn float %mul22, %50
  %51 = fmul reassoc nnan ninf nsz arcp afn float %add25, 5.000000e-01
  %52 = fmul reassoc nnan ninf nsz arcp afn float %51, %42
  %add26 = fadd reassoc nnan ninf nsz arcp afn float %52, %traversalCost
  %cmp27.not = icmp ne i32 %add19, 0
  %cmp28 = fcmp reassoc nnan ninf nsz arcp afn olt float %add26, %bestCost.076
  %or.cond = select i1 %cmp27.not, i1 %cmp28, i1 false
  %bestCost.1 = select nsz i1 %or.cond, float %add26, float %bestCost.076
  %best.1 = select i1 %or.cond, i32 %l.078, i32 %best.077
  %exitcond.not = icmp eq i32 %add23, 5
  br i1 %exitcond.not, label %for.cond.cleanup10, label %for.body11, !llvm.loop !14
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #5

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define noundef <2 x i32> @_Z13quantizeChild3BoxS_(ptr noundef readonly byval(%struct.Box) align 1 captures(none) %child, ptr noundef readonly byval(%struct.Box) align 1 captures(none) %parent) local_unnamed_addr #1 {
entry:
  %high = getelementptr inbounds nuw i8, ptr %parent, i32 16
  %0 = load <4 x float>, ptr %high, align 1
  %1 = load <4 x float>, ptr %parent, align 1
  %2 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %0, %1
  %sub = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.maxnum.v3f32(<3 x float> nofpclass(nan inf) %sub, <3 x float> splat (float 0x3EB0C6F7A0000000))
  %div = fdiv reassoc nnan ninf nsz arcp afn <3 x float> splat (float 2.550000e+02), %elt.max.i
  %3 = load <4 x float>, ptr %child, align 1
  %4 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %3, %1
  %sub4 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %div, %sub4
  %5 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.floor.v3f32(<3 x float> %mul)
  %hlsl.clamp.i25 = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> nofpclass(nan inf) %5, <3 x float> zeroinitializer, <3 x float> splat (float 2.550000e+02))
  %conv = fptoui <3 x float> %hlsl.clamp.i25 to <3 x i32>
  %high7 = getelementptr inbounds nuw i8, ptr %child, i32 16
  %6 = load <4 x float>, ptr %high7, align 1
  %7 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %6, %1
  %sub9 = shufflevector <4 x float> %7, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %mul10 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %sub9, %div
  %8 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.ceil.v3f32(<3 x float> %mul10)
  %hlsl.clamp.i = tail call reassoc nnan ninf nsz arcp afn noundef <3 x float> @llvm.dx.nclamp.v3f32(<3 x float> nofpclass(nan inf) %8, <3 x float> zeroinitializer, <3 x float> splat (float 2.550000e+02))
  %conv12 = fptoui <3 x float> %hlsl.clamp.i to <3 x i32>
  %9 = extractelement <3 x i32> %conv, i64 0
  %10 = extractelement <3 x i32> %conv, i64 1
  %shl = shl i32 %10, 8
  %or = or i32 %shl, %9
  %11 = extractelement <3 x i32> %conv, i64 2
  %shl13 = shl i32 %11, 16
  %or14 = or i32 %or, %shl13
  %vecinit = insertelement <2 x i32> poison, i32 %or14, i64 0
  %12 = extractelement <3 x i32> %conv12, i64 0
  %13 = extractelement <3 x i32> %conv12, i64 1
  %shl15 = shl i32 %13, 8
  %or16 = or i32 %shl15, %12
  %14 = extractelement <3 x i32> %conv12, i64 2
  %shl17 = shl i32 %14, 16
  %or18 = or i32 %or16, %shl17
  %vecinit19 = insertelement <2 x i32> %vecinit, i32 %or18, i64 1
  ret <2 x i32> %vecinit19
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.floor.v3f32(<3 x float>) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.ceil.v3f32(<3 x float>) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x i32> @llvm.umin.v3i32(<3 x i32>, <3 x i32>) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.nclamp.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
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
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !9}
!11 = distinct !{!11, !9}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !6, i64 0}
!14 = distinct !{!14, !9}
