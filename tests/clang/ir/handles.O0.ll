; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%"class.hlsl::AppendStructuredBuffer" = type { target("dx.RawBuffer", <2 x i32>, 1, 0), target("dx.RawBuffer", <2 x i32>, 1, 0) }
%"class.hlsl::ConsumeStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%struct.Sum = type { [2 x i32] }

@_ZL4even = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"even\00", align 1
@_ZL3odd = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"odd\00", align 1
@_ZL4kept = internal global %"class.hlsl::AppendStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [5 x i8] c"kept\00", align 1
@_ZL5queue = internal global %"class.hlsl::ConsumeStructuredBuffer" poison, align 4
@.str.6 = private unnamed_addr constant [6 x i8] c"queue\00", align 1
@_ZL5flags = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.8 = private unnamed_addr constant [6 x i8] c"flags\00", align 1
@front = hidden addrspace(3) global [8 x <3 x i32>] zeroinitializer, align 16
@back = hidden addrspace(3) global [8 x i32] zeroinitializer, align 4
@_ZL5calls = internal global i32 5, align 4

; Function Attrs: convergent mustprogress noinline norecurse nounwind optnone
define hidden noundef i32 @_Z5total3Sum(ptr noundef byval(%struct.Sum) align 1 %sum) #0 {
entry:
  %0 = load i32, ptr @_ZL5calls, align 4
  %inc = add i32 %0, 1
  store i32 %inc, ptr @_ZL5calls, align 4
  %terms = getelementptr inbounds nuw %struct.Sum, ptr %sum, i32 0, i32 0
  %arrayidx = getelementptr inbounds [2 x i32], ptr %terms, i32 0, i32 0
  %1 = load i32, ptr %arrayidx, align 1
  %add = add i32 %1, %0
  store i32 %add, ptr %arrayidx, align 1
  %terms1 = getelementptr inbounds nuw %struct.Sum, ptr %sum, i32 0, i32 0
  %arrayidx2 = getelementptr inbounds [2 x i32], ptr %terms1, i32 0, i32 0
  %2 = load i32, ptr %arrayidx2, align 1
  %terms3 = getelementptr inbounds nuw %struct.Sum, ptr %sum, i32 0, i32 0
  %arrayidx4 = getelementptr inbounds [2 x i32], ptr %terms3, i32 0, i32 1
  %3 = load i32, ptr %arrayidx4, align 1
  %add5 = add i32 %2, %3
  ret i32 %add5
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z3putN4hlsl18RWStructuredBufferIjEEjj(ptr dead_on_return noundef %buffer, i32 noundef %at, i32 noundef %value) #1 {
entry:
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %buffer.indirect_addr = alloca ptr, align 4
  %at.addr = alloca i32, align 4
  %value.addr = alloca i32, align 4
  store ptr %buffer, ptr %buffer.indirect_addr, align 4
  store i32 %at, ptr %at.addr, align 4
  store i32 %value, ptr %value.addr, align 4
  %0 = load i32, ptr %value.addr, align 4
  %1 = load i32, ptr %at.addr, align 4
  store ptr %buffer, ptr %this.addr.i, align 4
  store i32 %1, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %2 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i, align 4
  %3 = load i32, ptr %Index.addr.i, align 4
  %4 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %3)
  store i32 %0, ptr %4, align 4
  ret void
}

; Function Attrs: convergent noinline norecurse optnone
define void @main() #2 {
entry:
  %this.addr.i79.i = alloca ptr, align 4
  %other.addr.i80.i = alloca ptr, align 4
  %this.addr.i74.i = alloca ptr, align 4
  %other.addr.i75.i = alloca ptr, align 4
  %this.addr.i69.i = alloca ptr, align 4
  %other.addr.i70.i = alloca ptr, align 4
  %this.addr.i67.i = alloca ptr, align 4
  %this.addr.i64.i = alloca ptr, align 4
  %other.addr.i65.i = alloca ptr, align 4
  %this.addr.i62.i = alloca ptr, align 4
  %this.addr.i57.i39 = alloca ptr, align 4
  %other.addr.i58.i = alloca ptr, align 4
  %this.addr.i55.i = alloca ptr, align 4
  %this.addr.i52.i = alloca ptr, align 4
  %other.addr.i53.i = alloca ptr, align 4
  %this.addr.i50.i = alloca ptr, align 4
  %this.addr.i46.i = alloca ptr, align 4
  %other.addr.i47.i = alloca ptr, align 4
  %this.addr.i44.i = alloca ptr, align 4
  %this.addr.i41.i = alloca ptr, align 4
  %other.addr.i42.i = alloca ptr, align 4
  %this.addr.i39.i = alloca ptr, align 4
  %this.addr.i37.i = alloca ptr, align 4
  %this.addr.i35.i = alloca ptr, align 4
  %this.addr.i33.i = alloca ptr, align 4
  %this.addr.i31.i = alloca ptr, align 4
  %this.addr.i28.i = alloca ptr, align 4
  %other.addr.i29.i = alloca ptr, align 4
  %this.addr.i.i40 = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %result.ptr.i19.i = alloca ptr, align 4
  %registerNo.addr.i20.i = alloca i32, align 4
  %spaceNo.addr.i21.i = alloca i32, align 4
  %range.addr.i22.i = alloca i32, align 4
  %index.addr.i23.i = alloca i32, align 4
  %name.addr.i24.i = alloca ptr, align 4
  %counterOrderId.addr.i25.i = alloca i32, align 4
  %tmp.i26.i = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %result.ptr.i10.i = alloca ptr, align 4
  %registerNo.addr.i11.i = alloca i32, align 4
  %spaceNo.addr.i12.i = alloca i32, align 4
  %range.addr.i13.i = alloca i32, align 4
  %index.addr.i14.i = alloca i32, align 4
  %name.addr.i15.i = alloca ptr, align 4
  %counterOrderId.addr.i16.i = alloca i32, align 4
  %tmp.i17.i = alloca %"class.hlsl::ConsumeStructuredBuffer", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %counterOrderId.addr.i7.i = alloca i32, align 4
  %tmp.i8.i = alloca %"class.hlsl::AppendStructuredBuffer", align 4
  %result.ptr.i.i.i = alloca ptr, align 4
  %registerNo.addr.i.i.i = alloca i32, align 4
  %spaceNo.addr.i.i.i = alloca i32, align 4
  %range.addr.i.i.i = alloca i32, align 4
  %index.addr.i.i.i = alloca i32, align 4
  %name.addr.i.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i.i = alloca i32, align 4
  %tmp.i.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i34 = alloca ptr, align 4
  %other.addr.i35 = alloca ptr, align 4
  %this.addr.i29 = alloca ptr, align 4
  %other.addr.i30 = alloca ptr, align 4
  %this.addr.i24 = alloca ptr, align 4
  %other.addr.i25 = alloca ptr, align 4
  %this.addr.i20 = alloca ptr, align 4
  %other.addr.i21 = alloca ptr, align 4
  %this.addr.i17 = alloca ptr, align 4
  %this.addr.i15 = alloca ptr, align 4
  %value.addr.i = alloca <2 x i32>, align 8
  %this.addr.i12 = alloca ptr, align 4
  %Index.addr.i13 = alloca i32, align 4
  %this.addr.i10 = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %this.addr.i7 = alloca ptr, align 4
  %other.addr.i8 = alloca ptr, align 4
  %this.addr.i4 = alloca ptr, align 4
  %other.addr.i5 = alloca ptr, align 4
  %this.addr.i1 = alloca ptr, align 4
  %other.addr.i2 = alloca ptr, align 4
  %this.addr.i = alloca ptr, align 4
  %other.addr.i = alloca ptr, align 4
  %this.addr.i66.i = alloca ptr, align 4
  %Index.addr.i67.i = alloca i32, align 4
  %this.addr.i63.i = alloca ptr, align 4
  %Index.addr.i64.i = alloca i32, align 4
  %this.addr.i60.i = alloca ptr, align 4
  %Index.addr.i61.i = alloca i32, align 4
  %this.addr.i57.i = alloca ptr, align 4
  %Index.addr.i58.i = alloca i32, align 4
  %this.addr.i54.i = alloca ptr, align 4
  %Index.addr.i55.i = alloca i32, align 4
  %this.addr.i51.i = alloca ptr, align 4
  %Index.addr.i52.i = alloca i32, align 4
  %this.addr.i.i = alloca ptr, align 4
  %Index.addr.i.i = alloca i32, align 4
  %buffer.indirect_addr.i47.i = alloca ptr, align 4
  %at.addr.i48.i = alloca i32, align 4
  %value.addr.i49.i = alloca i32, align 4
  %buffer.indirect_addr.i.i = alloca ptr, align 4
  %at.addr.i.i = alloca i32, align 4
  %value.addr.i.i = alloca i32, align 4
  %i.addr.i = alloca i32, align 4
  %group.addr.i = alloca <3 x i32>, align 16
  %shared_value.i = alloca i32, align 4
  %sum.i = alloca %struct.Sum, align 1
  %twice.i = alloca i32, align 4
  %agg.tmp.i = alloca %struct.Sum, align 1
  %agg.tmp11.i = alloca %struct.Sum, align 1
  %agg.tmp17.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %agg.tmp19.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %both.i = alloca [2 x %"class.hlsl::RWStructuredBuffer"], align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL4even, ptr %result.ptr.i.i, align 4, !noalias !3
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !3
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !3
  store ptr %tmp.i.i, ptr %this.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i33.i, align 4
  store ptr %this1.i34.i, ptr %this.addr.i35.i, align 4
  %this1.i36.i = load ptr, ptr %this.addr.i35.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i36.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !3
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !3
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !3
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !3
  %5 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", i32, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !3
  %6 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i.i, align 4, !noalias !3
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !3
  store ptr @_ZL4even, ptr %this.addr.i28.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i29.i, align 4
  %this1.i30.i = load ptr, ptr %this.addr.i28.i, align 4
  %7 = load ptr, ptr %other.addr.i29.i, align 4
  store ptr %this1.i30.i, ptr %this.addr.i74.i, align 4
  store ptr %7, ptr %other.addr.i75.i, align 4
  %this1.i76.i = load ptr, ptr %this.addr.i74.i, align 4
  %8 = load ptr, ptr %other.addr.i75.i, align 4, !nonnull !6, !align !7
  %9 = load target("dx.RawBuffer", i32, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", i32, 1, 0) %9, ptr %this1.i76.i, align 4
  %10 = load ptr, ptr %other.addr.i75.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i77.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i77.i, align 4
  %__counter_handle3.i78.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i76.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %11, ptr %__counter_handle3.i78.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr @_ZL3odd, ptr %result.ptr.i.i.i, align 4, !noalias !8
  store i32 1, ptr %registerNo.addr.i.i.i, align 4, !noalias !8
  store i32 0, ptr %spaceNo.addr.i.i.i, align 4, !noalias !8
  store i32 1, ptr %range.addr.i.i.i, align 4, !noalias !8
  store i32 0, ptr %index.addr.i.i.i, align 4, !noalias !8
  store ptr @.str.2, ptr %name.addr.i.i.i, align 4, !noalias !8
  store i32 1, ptr %counterOrderId.addr.i.i.i, align 4, !noalias !8
  store ptr %tmp.i.i.i, ptr %this.addr.i31.i, align 4
  %this1.i32.i = load ptr, ptr %this.addr.i31.i, align 4
  store ptr %this1.i32.i, ptr %this.addr.i37.i, align 4
  %this1.i38.i = load ptr, ptr %this.addr.i37.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i38.i, align 4
  %12 = load i32, ptr %registerNo.addr.i.i.i, align 4, !noalias !8
  %13 = load i32, ptr %spaceNo.addr.i.i.i, align 4, !noalias !8
  %14 = load i32, ptr %range.addr.i.i.i, align 4, !noalias !8
  %15 = load i32, ptr %index.addr.i.i.i, align 4, !noalias !8
  %16 = load ptr, ptr %name.addr.i.i.i, align 4, !noalias !8
  %17 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %13, i32 %12, i32 %14, i32 %15, ptr %16)
  store target("dx.RawBuffer", i32, 1, 0) %17, ptr %tmp.i.i.i, align 4, !noalias !8
  %18 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i.i.i, align 4, !noalias !8
  %__counter_handle.i.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %18, ptr %__counter_handle.i.i.i, align 4, !noalias !8
  store ptr @_ZL3odd, ptr %this.addr.i.i40, align 4
  store ptr %tmp.i.i.i, ptr %other.addr.i.i, align 4
  %this1.i.i41 = load ptr, ptr %this.addr.i.i40, align 4
  %19 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i.i41, ptr %this.addr.i79.i, align 4
  store ptr %19, ptr %other.addr.i80.i, align 4
  %this1.i81.i = load ptr, ptr %this.addr.i79.i, align 4
  %20 = load ptr, ptr %other.addr.i80.i, align 4, !nonnull !6, !align !7
  %21 = load target("dx.RawBuffer", i32, 1, 0), ptr %20, align 4
  store target("dx.RawBuffer", i32, 1, 0) %21, ptr %this1.i81.i, align 4
  %22 = load ptr, ptr %other.addr.i80.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i82.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %22, i32 0, i32 1
  %23 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i82.i, align 4
  %__counter_handle3.i83.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i81.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %23, ptr %__counter_handle3.i83.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL4kept, ptr %result.ptr.i1.i, align 4, !noalias !11
  store i32 2, ptr %registerNo.addr.i2.i, align 4, !noalias !11
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !11
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !11
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !11
  store ptr @.str.4, ptr %name.addr.i6.i, align 4, !noalias !11
  store i32 2, ptr %counterOrderId.addr.i7.i, align 4, !noalias !11
  store ptr %tmp.i8.i, ptr %this.addr.i39.i, align 4
  %this1.i40.i = load ptr, ptr %this.addr.i39.i, align 4
  store ptr %this1.i40.i, ptr %this.addr.i44.i, align 4
  %this1.i45.i = load ptr, ptr %this.addr.i44.i, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) poison, ptr %this1.i45.i, align 4
  %24 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !11
  %25 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !11
  %26 = load i32, ptr %range.addr.i4.i, align 4, !noalias !11
  %27 = load i32, ptr %index.addr.i5.i, align 4, !noalias !11
  %28 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !11
  %29 = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 %25, i32 %24, i32 %26, i32 %27, ptr %28)
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %29, ptr %tmp.i8.i, align 4, !noalias !11
  %30 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %tmp.i8.i, align 4, !noalias !11
  %__counter_handle.i9.i = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %tmp.i8.i, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %30, ptr %__counter_handle.i9.i, align 4, !noalias !11
  store ptr @_ZL4kept, ptr %this.addr.i41.i, align 4
  store ptr %tmp.i8.i, ptr %other.addr.i42.i, align 4
  %this1.i43.i = load ptr, ptr %this.addr.i41.i, align 4
  %31 = load ptr, ptr %other.addr.i42.i, align 4
  store ptr %this1.i43.i, ptr %this.addr.i46.i, align 4
  store ptr %31, ptr %other.addr.i47.i, align 4
  %this1.i48.i = load ptr, ptr %this.addr.i46.i, align 4
  %32 = load ptr, ptr %other.addr.i47.i, align 4, !nonnull !6, !align !7
  %33 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %32, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %33, ptr %this1.i48.i, align 4
  %34 = load ptr, ptr %other.addr.i47.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i49.i = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %34, i32 0, i32 1
  %35 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %__counter_handle.i49.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %this1.i48.i, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %35, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr @_ZL5queue, ptr %result.ptr.i10.i, align 4, !noalias !14
  store i32 3, ptr %registerNo.addr.i11.i, align 4, !noalias !14
  store i32 0, ptr %spaceNo.addr.i12.i, align 4, !noalias !14
  store i32 1, ptr %range.addr.i13.i, align 4, !noalias !14
  store i32 0, ptr %index.addr.i14.i, align 4, !noalias !14
  store ptr @.str.6, ptr %name.addr.i15.i, align 4, !noalias !14
  store i32 3, ptr %counterOrderId.addr.i16.i, align 4, !noalias !14
  store ptr %tmp.i17.i, ptr %this.addr.i50.i, align 4
  %this1.i51.i = load ptr, ptr %this.addr.i50.i, align 4
  store ptr %this1.i51.i, ptr %this.addr.i55.i, align 4
  %this1.i56.i42 = load ptr, ptr %this.addr.i55.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i56.i42, align 4
  %36 = load i32, ptr %registerNo.addr.i11.i, align 4, !noalias !14
  %37 = load i32, ptr %spaceNo.addr.i12.i, align 4, !noalias !14
  %38 = load i32, ptr %range.addr.i13.i, align 4, !noalias !14
  %39 = load i32, ptr %index.addr.i14.i, align 4, !noalias !14
  %40 = load ptr, ptr %name.addr.i15.i, align 4, !noalias !14
  %41 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %37, i32 %36, i32 %38, i32 %39, ptr %40)
  store target("dx.RawBuffer", i32, 1, 0) %41, ptr %tmp.i17.i, align 4, !noalias !14
  %42 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i17.i, align 4, !noalias !14
  %__counter_handle.i18.i = getelementptr inbounds nuw %"class.hlsl::ConsumeStructuredBuffer", ptr %tmp.i17.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %42, ptr %__counter_handle.i18.i, align 4, !noalias !14
  store ptr @_ZL5queue, ptr %this.addr.i52.i, align 4
  store ptr %tmp.i17.i, ptr %other.addr.i53.i, align 4
  %this1.i54.i = load ptr, ptr %this.addr.i52.i, align 4
  %43 = load ptr, ptr %other.addr.i53.i, align 4
  store ptr %this1.i54.i, ptr %this.addr.i57.i39, align 4
  store ptr %43, ptr %other.addr.i58.i, align 4
  %this1.i59.i43 = load ptr, ptr %this.addr.i57.i39, align 4
  %44 = load ptr, ptr %other.addr.i58.i, align 4, !nonnull !6, !align !7
  %45 = load target("dx.RawBuffer", i32, 1, 0), ptr %44, align 4
  store target("dx.RawBuffer", i32, 1, 0) %45, ptr %this1.i59.i43, align 4
  %46 = load ptr, ptr %other.addr.i58.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i60.i = getelementptr inbounds nuw %"class.hlsl::ConsumeStructuredBuffer", ptr %46, i32 0, i32 1
  %47 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i60.i, align 4
  %__counter_handle3.i61.i = getelementptr inbounds nuw %"class.hlsl::ConsumeStructuredBuffer", ptr %this1.i59.i43, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %47, ptr %__counter_handle3.i61.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !17)
  store ptr @_ZL5flags, ptr %result.ptr.i19.i, align 4, !noalias !17
  store i32 4, ptr %registerNo.addr.i20.i, align 4, !noalias !17
  store i32 0, ptr %spaceNo.addr.i21.i, align 4, !noalias !17
  store i32 1, ptr %range.addr.i22.i, align 4, !noalias !17
  store i32 0, ptr %index.addr.i23.i, align 4, !noalias !17
  store ptr @.str.8, ptr %name.addr.i24.i, align 4, !noalias !17
  store i32 4, ptr %counterOrderId.addr.i25.i, align 4, !noalias !17
  store ptr %tmp.i26.i, ptr %this.addr.i62.i, align 4
  %this1.i63.i = load ptr, ptr %this.addr.i62.i, align 4
  store ptr %this1.i63.i, ptr %this.addr.i67.i, align 4
  %this1.i68.i44 = load ptr, ptr %this.addr.i67.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i68.i44, align 4
  %48 = load i32, ptr %registerNo.addr.i20.i, align 4, !noalias !17
  %49 = load i32, ptr %spaceNo.addr.i21.i, align 4, !noalias !17
  %50 = load i32, ptr %range.addr.i22.i, align 4, !noalias !17
  %51 = load i32, ptr %index.addr.i23.i, align 4, !noalias !17
  %52 = load ptr, ptr %name.addr.i24.i, align 4, !noalias !17
  %53 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %49, i32 %48, i32 %50, i32 %51, ptr %52)
  store target("dx.RawBuffer", i32, 1, 0) %53, ptr %tmp.i26.i, align 4, !noalias !17
  %54 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i26.i, align 4, !noalias !17
  %__counter_handle.i27.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %tmp.i26.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %54, ptr %__counter_handle.i27.i, align 4, !noalias !17
  store ptr @_ZL5flags, ptr %this.addr.i64.i, align 4
  store ptr %tmp.i26.i, ptr %other.addr.i65.i, align 4
  %this1.i66.i = load ptr, ptr %this.addr.i64.i, align 4
  %55 = load ptr, ptr %other.addr.i65.i, align 4
  store ptr %this1.i66.i, ptr %this.addr.i69.i, align 4
  store ptr %55, ptr %other.addr.i70.i, align 4
  %this1.i71.i = load ptr, ptr %this.addr.i69.i, align 4
  %56 = load ptr, ptr %other.addr.i70.i, align 4, !nonnull !6, !align !7
  %57 = load target("dx.RawBuffer", i32, 1, 0), ptr %56, align 4
  store target("dx.RawBuffer", i32, 1, 0) %57, ptr %this1.i71.i, align 4
  %58 = load ptr, ptr %other.addr.i70.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i72.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %58, i32 0, i32 1
  %59 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i72.i, align 4
  %__counter_handle3.i73.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %this1.i71.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %59, ptr %__counter_handle3.i73.i, align 4
  %60 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %61 = call i32 @llvm.dx.group.id(i32 0)
  %62 = insertelement <3 x i32> poison, i32 %61, i64 0
  %63 = call i32 @llvm.dx.group.id(i32 1)
  %64 = insertelement <3 x i32> %62, i32 %63, i64 1
  %65 = call i32 @llvm.dx.group.id(i32 2)
  %66 = insertelement <3 x i32> %64, i32 %65, i64 2
  store i32 %60, ptr %i.addr.i, align 4
  store <3 x i32> %66, ptr %group.addr.i, align 16
  %67 = load <3 x i32>, ptr %group.addr.i, align 16
  %68 = extractelement <3 x i32> %67, i32 0
  %69 = load <3 x i32>, ptr %group.addr.i, align 16
  %70 = extractelement <3 x i32> %69, i32 1
  %add.i = add i32 %68, %70
  %71 = load <3 x i32>, ptr %group.addr.i, align 16
  %72 = extractelement <3 x i32> %71, i32 2
  %add1.i = add i32 %add.i, %72
  %tobool.i = icmp ne i32 %add1.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  br label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %73 = load i32, ptr %i.addr.i, align 4
  %vecinit.i = insertelement <3 x i32> poison, i32 %73, i32 0
  %74 = load i32, ptr %i.addr.i, align 4
  %mul.i = mul i32 10, %74
  %vecinit2.i = insertelement <3 x i32> %vecinit.i, i32 %mul.i, i32 1
  %75 = load i32, ptr %i.addr.i, align 4
  %mul3.i = mul i32 100, %75
  %vecinit4.i = insertelement <3 x i32> %vecinit2.i, i32 %mul3.i, i32 2
  %76 = load i32, ptr %i.addr.i, align 4
  %arrayidx.i = getelementptr inbounds nuw [8 x <3 x i32>], ptr addrspace(3) @front, i32 0, i32 %76
  store <3 x i32> %vecinit4.i, ptr addrspace(3) %arrayidx.i, align 16
  %77 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL4even, ptr %this.addr.i66.i, align 4
  store i32 %77, ptr %Index.addr.i67.i, align 4
  %this1.i68.i = load ptr, ptr %this.addr.i66.i, align 4
  %78 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i68.i, align 4
  %79 = load i32, ptr %Index.addr.i67.i, align 4
  %80 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %78, i32 %79)
  %81 = load i32, ptr %80, align 4
  %82 = load i32, ptr %i.addr.i, align 4
  %arrayidx5.i = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @back, i32 0, i32 %82
  store i32 %81, ptr addrspace(3) %arrayidx5.i, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %83 = load i32, ptr %i.addr.i, align 4
  %and.i = and i32 %83, 1
  %tobool6.i = icmp ne i32 %and.i, 0
  br i1 %tobool6.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.end.i
  %84 = load i32, ptr %i.addr.i, align 4
  %sub.i = sub i32 7, %84
  %arrayidx7.i = getelementptr inbounds nuw [8 x <3 x i32>], ptr addrspace(3) @front, i32 0, i32 %sub.i
  %85 = load <3 x i32>, ptr addrspace(3) %arrayidx7.i, align 16
  %86 = extractelement <3 x i32> %85, i32 1
  br label %cond.end.i

cond.false.i:                                     ; preds = %if.end.i
  %87 = load i32, ptr %i.addr.i, align 4
  %sub8.i = sub i32 7, %87
  %arrayidx9.i = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @back, i32 0, i32 %sub8.i
  %88 = load i32, ptr addrspace(3) %arrayidx9.i, align 4
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %86, %cond.true.i ], [ %88, %cond.false.i ]
  store i32 %cond.i, ptr %shared_value.i, align 4
  %89 = load i32, ptr %i.addr.i, align 4
  store i32 %89, ptr %sum.i, align 1
  %arrayinit.element.i = getelementptr inbounds i32, ptr %sum.i, i32 1
  %90 = load i32, ptr %shared_value.i, align 4
  store i32 %90, ptr %arrayinit.element.i, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp.i, ptr align 1 %sum.i, i32 8, i1 false)
  %call10.i = call noundef i32 @_Z5total3Sum(ptr noundef byval(%struct.Sum) align 1 %agg.tmp.i) #9
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %agg.tmp11.i, ptr align 1 %sum.i, i32 8, i1 false)
  %call12.i = call noundef i32 @_Z5total3Sum(ptr noundef byval(%struct.Sum) align 1 %agg.tmp11.i) #9
  %add13.i = add i32 %call10.i, %call12.i
  store i32 %add13.i, ptr %twice.i, align 4
  %91 = load i32, ptr %i.addr.i, align 4
  %and14.i = and i32 %91, 1
  %tobool15.i = icmp ne i32 %and14.i, 0
  br i1 %tobool15.i, label %if.then16.i, label %if.else.i

if.then16.i:                                      ; preds = %cond.end.i
  store ptr %agg.tmp17.i, ptr %this.addr.i, align 4
  store ptr @_ZL3odd, ptr %other.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %92 = load ptr, ptr %other.addr.i, align 4
  store ptr %this1.i, ptr %this.addr.i34, align 4
  store ptr %92, ptr %other.addr.i35, align 4
  %this1.i36 = load ptr, ptr %this.addr.i34, align 4
  %93 = load ptr, ptr %other.addr.i35, align 4, !nonnull !6, !align !7
  %94 = load target("dx.RawBuffer", i32, 1, 0), ptr %93, align 4
  store target("dx.RawBuffer", i32, 1, 0) %94, ptr %this1.i36, align 4
  %95 = load ptr, ptr %other.addr.i35, align 4, !nonnull !6, !align !7
  %__counter_handle.i37 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %95, i32 0, i32 1
  %96 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i37, align 4
  %__counter_handle3.i38 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i36, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %96, ptr %__counter_handle3.i38, align 4
  %97 = load i32, ptr %i.addr.i, align 4
  %add18.i = add i32 %97, 8
  %98 = load i32, ptr %twice.i, align 4
  store ptr %agg.tmp17.i, ptr %buffer.indirect_addr.i47.i, align 4
  store i32 %add18.i, ptr %at.addr.i48.i, align 4
  store i32 %98, ptr %value.addr.i49.i, align 4
  %99 = load i32, ptr %value.addr.i49.i, align 4
  %100 = load i32, ptr %at.addr.i48.i, align 4
  store ptr %agg.tmp17.i, ptr %this.addr.i.i, align 4
  store i32 %100, ptr %Index.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  %101 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i.i, align 4
  %102 = load i32, ptr %Index.addr.i.i, align 4
  %103 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %101, i32 %102)
  store i32 %99, ptr %103, align 4
  br label %if.end21.i

if.else.i:                                        ; preds = %cond.end.i
  store ptr %agg.tmp19.i, ptr %this.addr.i7, align 4
  store ptr @_ZL4even, ptr %other.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %104 = load ptr, ptr %other.addr.i8, align 4
  store ptr %this1.i9, ptr %this.addr.i20, align 4
  store ptr %104, ptr %other.addr.i21, align 4
  %this1.i22 = load ptr, ptr %this.addr.i20, align 4
  %105 = load ptr, ptr %other.addr.i21, align 4, !nonnull !6, !align !7
  %106 = load target("dx.RawBuffer", i32, 1, 0), ptr %105, align 4
  store target("dx.RawBuffer", i32, 1, 0) %106, ptr %this1.i22, align 4
  %107 = load ptr, ptr %other.addr.i21, align 4, !nonnull !6, !align !7
  %__counter_handle.i23 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %107, i32 0, i32 1
  %108 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i23, align 4
  %__counter_handle3.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i22, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %108, ptr %__counter_handle3.i, align 4
  %109 = load i32, ptr %i.addr.i, align 4
  %add20.i = add i32 %109, 8
  %110 = load i32, ptr %twice.i, align 4
  store ptr %agg.tmp19.i, ptr %buffer.indirect_addr.i.i, align 4
  store i32 %add20.i, ptr %at.addr.i.i, align 4
  store i32 %110, ptr %value.addr.i.i, align 4
  %111 = load i32, ptr %value.addr.i.i, align 4
  %112 = load i32, ptr %at.addr.i.i, align 4
  store ptr %agg.tmp19.i, ptr %this.addr.i51.i, align 4
  store i32 %112, ptr %Index.addr.i52.i, align 4
  %this1.i53.i = load ptr, ptr %this.addr.i51.i, align 4
  %113 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i53.i, align 4
  %114 = load i32, ptr %Index.addr.i52.i, align 4
  %115 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %113, i32 %114)
  store i32 %111, ptr %115, align 4
  br label %if.end21.i

if.end21.i:                                       ; preds = %if.else.i, %if.then16.i
  store ptr %both.i, ptr %this.addr.i4, align 4
  store ptr @_ZL4even, ptr %other.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %116 = load ptr, ptr %other.addr.i5, align 4
  store ptr %this1.i6, ptr %this.addr.i24, align 4
  store ptr %116, ptr %other.addr.i25, align 4
  %this1.i26 = load ptr, ptr %this.addr.i24, align 4
  %117 = load ptr, ptr %other.addr.i25, align 4, !nonnull !6, !align !7
  %118 = load target("dx.RawBuffer", i32, 1, 0), ptr %117, align 4
  store target("dx.RawBuffer", i32, 1, 0) %118, ptr %this1.i26, align 4
  %119 = load ptr, ptr %other.addr.i25, align 4, !nonnull !6, !align !7
  %__counter_handle.i27 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %119, i32 0, i32 1
  %120 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i27, align 4
  %__counter_handle3.i28 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i26, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %120, ptr %__counter_handle3.i28, align 4
  %arrayinit.element22.i = getelementptr inbounds %"class.hlsl::RWStructuredBuffer", ptr %both.i, i32 1
  store ptr %arrayinit.element22.i, ptr %this.addr.i1, align 4
  store ptr @_ZL3odd, ptr %other.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %121 = load ptr, ptr %other.addr.i2, align 4
  store ptr %this1.i3, ptr %this.addr.i29, align 4
  store ptr %121, ptr %other.addr.i30, align 4
  %this1.i31 = load ptr, ptr %this.addr.i29, align 4
  %122 = load ptr, ptr %other.addr.i30, align 4, !nonnull !6, !align !7
  %123 = load target("dx.RawBuffer", i32, 1, 0), ptr %122, align 4
  store target("dx.RawBuffer", i32, 1, 0) %123, ptr %this1.i31, align 4
  %124 = load ptr, ptr %other.addr.i30, align 4, !nonnull !6, !align !7
  %__counter_handle.i32 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %124, i32 0, i32 1
  %125 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i32, align 4
  %__counter_handle3.i33 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i31, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %125, ptr %__counter_handle3.i33, align 4
  %126 = load i32, ptr %i.addr.i, align 4
  %shr.i = lshr i32 %126, 2
  %sub23.i = sub i32 1, %shr.i
  %arrayidx24.i = getelementptr inbounds nuw [2 x %"class.hlsl::RWStructuredBuffer"], ptr %both.i, i32 0, i32 %sub23.i
  %127 = load i32, ptr %i.addr.i, align 4
  store ptr %arrayidx24.i, ptr %this.addr.i63.i, align 4
  store i32 %127, ptr %Index.addr.i64.i, align 4
  %this1.i65.i = load ptr, ptr %this.addr.i63.i, align 4
  %128 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i65.i, align 4
  %129 = load i32, ptr %Index.addr.i64.i, align 4
  %130 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %128, i32 %129)
  %131 = load i32, ptr %130, align 4
  %132 = load i32, ptr %i.addr.i, align 4
  %shr26.i = lshr i32 %132, 2
  %arrayidx27.i = getelementptr inbounds nuw [2 x %"class.hlsl::RWStructuredBuffer"], ptr %both.i, i32 0, i32 %shr26.i
  %133 = load i32, ptr %i.addr.i, align 4
  %add28.i = add i32 %133, 16
  store ptr %arrayidx27.i, ptr %this.addr.i60.i, align 4
  store i32 %add28.i, ptr %Index.addr.i61.i, align 4
  %this1.i62.i = load ptr, ptr %this.addr.i60.i, align 4
  %134 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i62.i, align 4
  %135 = load i32, ptr %Index.addr.i61.i, align 4
  %136 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %134, i32 %135)
  store i32 %131, ptr %136, align 4
  %137 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL5flags, ptr %this.addr.i12, align 4
  store i32 %137, ptr %Index.addr.i13, align 4
  %this1.i14 = load ptr, ptr %this.addr.i12, align 4
  %138 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i14, align 4
  %139 = load i32, ptr %Index.addr.i13, align 4
  %140 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %138, i32 %139)
  %141 = load i32, ptr %140, align 4
  %loadedv.i = trunc i32 %141 to i1
  br i1 %loadedv.i, label %land.lhs.true.i, label %if.end38.i

land.lhs.true.i:                                  ; preds = %if.end21.i
  %142 = load i32, ptr %i.addr.i, align 4
  %add31.i = add i32 %142, 8
  store ptr @_ZL5flags, ptr %this.addr.i10, align 4
  store i32 %add31.i, ptr %Index.addr.i, align 4
  %this1.i11 = load ptr, ptr %this.addr.i10, align 4
  %143 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i11, align 4
  %144 = load i32, ptr %Index.addr.i, align 4
  %145 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %143, i32 %144)
  %146 = load i32, ptr %145, align 4
  %loadedv33.i = trunc i32 %146 to i1
  br i1 %loadedv33.i, label %if.end38.i, label %if.then34.i

if.then34.i:                                      ; preds = %land.lhs.true.i
  %147 = load i32, ptr %i.addr.i, align 4
  %vecinit35.i = insertelement <2 x i32> poison, i32 %147, i32 0
  %148 = load i32, ptr %i.addr.i, align 4
  %mul36.i = mul i32 2, %148
  %vecinit37.i = insertelement <2 x i32> %vecinit35.i, i32 %mul36.i, i32 1
  store ptr @_ZL4kept, ptr %this.addr.i15, align 4
  store <2 x i32> %vecinit37.i, ptr %value.addr.i, align 8
  %this1.i16 = load ptr, ptr %this.addr.i15, align 4
  %149 = load <2 x i32>, ptr %value.addr.i, align 8
  %150 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %this1.i16, align 4
  %__counter_handle.i = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %this1.i16, i32 0, i32 1
  %151 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %__counter_handle.i, align 4
  %152 = call i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %151, i8 1)
  %153 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %150, i32 %152)
  store <2 x i32> %149, ptr %153, align 8
  br label %if.end38.i

if.end38.i:                                       ; preds = %if.then34.i, %land.lhs.true.i, %if.end21.i
  %154 = load i32, ptr %i.addr.i, align 4
  %sub39.i = sub i32 7, %154
  %arrayidx40.i = getelementptr inbounds nuw [8 x <3 x i32>], ptr addrspace(3) @front, i32 0, i32 %sub39.i
  %155 = load <3 x i32>, ptr addrspace(3) %arrayidx40.i, align 16
  %156 = load i32, ptr %i.addr.i, align 4
  %rem.i = urem i32 %156, 3
  %vecext.i = extractelement <3 x i32> %155, i32 %rem.i
  %157 = load i32, ptr %i.addr.i, align 4
  %add41.i = add i32 %157, 32
  store ptr @_ZL4even, ptr %this.addr.i57.i, align 4
  store i32 %add41.i, ptr %Index.addr.i58.i, align 4
  %this1.i59.i = load ptr, ptr %this.addr.i57.i, align 4
  %158 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i59.i, align 4
  %159 = load i32, ptr %Index.addr.i58.i, align 4
  %160 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %158, i32 %159)
  store i32 %vecext.i, ptr %160, align 4
  %161 = load i32, ptr %i.addr.i, align 4
  %cmp.i = icmp eq i32 %161, 0
  br i1 %cmp.i, label %if.then43.i, label %_Z4mainjDv3_j.exit

if.then43.i:                                      ; preds = %if.end38.i
  store ptr @_ZL5queue, ptr %this.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i17, align 4
  %162 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i18, align 4
  %__counter_handle.i19 = getelementptr inbounds nuw %"class.hlsl::ConsumeStructuredBuffer", ptr %this1.i18, i32 0, i32 1
  %163 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i19, align 4
  %164 = call i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %163, i8 -1)
  %165 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %162, i32 %164)
  %166 = load i32, ptr %165, align 4
  store ptr @_ZL3odd, ptr %this.addr.i54.i, align 4
  store i32 24, ptr %Index.addr.i55.i, align 4
  %this1.i56.i = load ptr, ptr %this.addr.i54.i, align 4
  %167 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i56.i, align 4
  %168 = load i32, ptr %Index.addr.i55.i, align 4
  %169 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %167, i32 %168)
  store i32 %166, ptr %169, align 4
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %if.end38.i, %if.then43.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i8) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i8) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #8

attributes #0 = { convergent mustprogress noinline norecurse nounwind optnone "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #9 = { convergent }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!5 = distinct !{!5, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!6 = !{}
!7 = !{i64 4}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl22AppendStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!13 = distinct !{!13, !"_ZN4hlsl22AppendStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_ZN4hlsl23ConsumeStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!16 = distinct !{!16, !"_ZN4hlsl23ConsumeStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"_ZN4hlsl18RWStructuredBufferIbE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!19 = distinct !{!19, !"_ZN4hlsl18RWStructuredBufferIbE38__createFromBindingWithImplicitCounterEjjijPKcj"}
