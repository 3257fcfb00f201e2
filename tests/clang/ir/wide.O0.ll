; ModuleID = '-'
source_filename = "-"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Sample, 1, 0), target("dx.RawBuffer", %struct.Sample, 1, 0) }
%struct.Sample = type <{ i32, double, <3 x i64>, [8 x i8] }>

@_ZL7samples = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"samples\00", align 1

; Function Attrs: convergent noinline norecurse optnone
define void @main() #0 {
entry:
  %this.addr.i5.i = alloca ptr, align 4
  %other.addr.i6.i = alloca ptr, align 4
  %this.addr.i3.i = alloca ptr, align 4
  %this.addr.i1.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i13 = alloca ptr, align 4
  %Index.addr.i14 = alloca i32, align 4
  %this.addr.i10 = alloca ptr, align 4
  %Index.addr.i11 = alloca i32, align 4
  %this.addr.i7 = alloca ptr, align 4
  %Index.addr.i8 = alloca i32, align 4
  %this.addr.i4 = alloca ptr, align 4
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %i.addr.i = alloca i32, align 4
  %group.addr.i = alloca <3 x i32>, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr @_ZL7samples, ptr %result.ptr.i.i, align 4, !noalias !3
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !3
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !3
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !3
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i3.i, align 4
  %this1.i4.i = load ptr, ptr %this.addr.i3.i, align 4
  store target("dx.RawBuffer", %struct.Sample, 1, 0) poison, ptr %this1.i4.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !3
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !3
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !3
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !3
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !3
  %5 = call target("dx.RawBuffer", %struct.Sample, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Samples_1_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Sample, 1, 0) %5, ptr %tmp.i.i, align 4, !noalias !3
  %6 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %tmp.i.i, align 4, !noalias !3
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Sample, 1, 0) %6, ptr %__counter_handle.i.i, align 4, !noalias !3
  store ptr @_ZL7samples, ptr %this.addr.i1.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i2.i = load ptr, ptr %this.addr.i1.i, align 4
  %7 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i2.i, ptr %this.addr.i5.i, align 4
  store ptr %7, ptr %other.addr.i6.i, align 4
  %this1.i7.i = load ptr, ptr %this.addr.i5.i, align 4
  %8 = load ptr, ptr %other.addr.i6.i, align 4, !nonnull !6, !align !7
  %9 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %8, align 4
  store target("dx.RawBuffer", %struct.Sample, 1, 0) %9, ptr %this1.i7.i, align 4
  %10 = load ptr, ptr %other.addr.i6.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i8.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %10, i32 0, i32 1
  %11 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %__counter_handle.i8.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i7.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Sample, 1, 0) %11, ptr %__counter_handle3.i.i, align 4
  %12 = call i32 @llvm.dx.flattened.thread.id.in.group()
  %13 = call i32 @llvm.dx.group.id(i32 0)
  %14 = insertelement <3 x i32> poison, i32 %13, i64 0
  %15 = call i32 @llvm.dx.group.id(i32 1)
  %16 = insertelement <3 x i32> %14, i32 %15, i64 1
  %17 = call i32 @llvm.dx.group.id(i32 2)
  %18 = insertelement <3 x i32> %16, i32 %17, i64 2
  store i32 %12, ptr %i.addr.i, align 4
  store <3 x i32> %18, ptr %group.addr.i, align 16
  %19 = load <3 x i32>, ptr %group.addr.i, align 16
  %20 = extractelement <3 x i32> %19, i32 0
  %21 = load <3 x i32>, ptr %group.addr.i, align 16
  %22 = extractelement <3 x i32> %21, i32 1
  %add.i = add i32 %20, %22
  %23 = load <3 x i32>, ptr %group.addr.i, align 16
  %24 = extractelement <3 x i32> %23, i32 2
  %add1.i = add i32 %add.i, %24
  %tobool.i = icmp ne i32 %add1.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  br label %_Z4mainjDv3_j.exit

if.end.i:                                         ; preds = %entry
  %25 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7samples, ptr %this.addr.i13, align 4
  store i32 %25, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %26 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %this1.i15, align 4
  %27 = load i32, ptr %Index.addr.i14, align 4
  %28 = call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %26, i32 %27)
  %29 = load i32, ptr %28, align 1
  %add2.i = add i32 %29, 1
  %30 = load i32, ptr %i.addr.i, align 4
  %add3.i = add i32 %30, 8
  store ptr @_ZL7samples, ptr %this.addr.i10, align 4
  store i32 %add3.i, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %31 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %this1.i12, align 4
  %32 = load i32, ptr %Index.addr.i11, align 4
  %33 = call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %31, i32 %32)
  store i32 %add2.i, ptr %33, align 1
  %34 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7samples, ptr %this.addr.i7, align 4
  store i32 %34, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %35 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %this1.i9, align 4
  %36 = load i32, ptr %Index.addr.i8, align 4
  %37 = call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %35, i32 %36)
  %value.i = getelementptr inbounds nuw %struct.Sample, ptr %37, i32 0, i32 1
  %38 = load double, ptr %value.i, align 1
  %mul.i = fmul reassoc nnan ninf nsz arcp afn double %38, 2.000000e+00
  %39 = load i32, ptr %i.addr.i, align 4
  %add7.i = add i32 %39, 8
  store ptr @_ZL7samples, ptr %this.addr.i4, align 4
  store i32 %add7.i, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %40 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %this1.i6, align 4
  %41 = load i32, ptr %Index.addr.i5, align 4
  %42 = call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %40, i32 %41)
  %value9.i = getelementptr inbounds nuw %struct.Sample, ptr %42, i32 0, i32 1
  store double %mul.i, ptr %value9.i, align 1
  %43 = load i32, ptr %i.addr.i, align 4
  store ptr @_ZL7samples, ptr %this.addr.i1, align 4
  store i32 %43, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %44 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %this1.i3, align 4
  %45 = load i32, ptr %Index.addr.i2, align 4
  %46 = call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %44, i32 %45)
  %keys.i = getelementptr inbounds nuw %struct.Sample, ptr %46, i32 0, i32 2
  %47 = load <3 x i64>, ptr %keys.i, align 1
  %48 = shufflevector <3 x i64> %47, <3 x i64> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %add11.i = add <3 x i64> %48, splat (i64 4294967295)
  %49 = load i32, ptr %i.addr.i, align 4
  %add12.i = add i32 %49, 8
  store ptr @_ZL7samples, ptr %this.addr.i, align 4
  store i32 %add12.i, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %50 = load target("dx.RawBuffer", %struct.Sample, 1, 0), ptr %this1.i, align 4
  %51 = load i32, ptr %Index.addr.i, align 4
  %52 = call noundef nonnull align 1 dereferenceable(44) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0) %50, i32 %51)
  %keys14.i = getelementptr inbounds nuw %struct.Sample, ptr %52, i32 0, i32 2
  store <3 x i64> %add11.i, ptr %keys14.i, align 1
  br label %_Z4mainjDv3_j.exit

_Z4mainjDv3_j.exit:                               ; preds = %if.then.i, %if.end.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Sample, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Samples_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Samples_1_0t(target("dx.RawBuffer", %struct.Sample, 1, 0), i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { convergent noinline norecurse optnone "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl18RWStructuredBufferI6SampleE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!5 = distinct !{!5, !"_ZN4hlsl18RWStructuredBufferI6SampleE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!6 = !{}
!7 = !{i64 4}
