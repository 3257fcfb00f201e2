; repeats-on-every-path.ll: a product that every path computes is computed once. A guarded division stays guarded.
; A cheap product that only some paths compute is computed once too, but a division is not.
; RUN: lanewise legalize --target=dxil %s
define i32 @f(ptr %p, i32 %a, i32 %b) {
entry:
  %safe = icmp ne i32 %b, 0
  br i1 %safe, label %then, label %join
then:
  %x = mul i32 %a, %b
  %q = udiv i32 %x, %b
  store i32 %q, ptr %p
  br label %join
join:
  %y = mul i32 %a, %b
  ret i32 %y
}
define void @not_every_path(ptr %p, ptr %q, i32 %a, i32 %b, i1 %c, i1 %d) {
entry:
  br i1 %c, label %first, label %between
first:
  %x = mul i32 %a, %a
  %x.share = udiv i32 %x, %b
  store i32 %x.share, ptr %p
  br label %between
between:
  br i1 %d, label %second, label %done
second:
  %y = mul i32 %a, %a
  %y.share = udiv i32 %y, %b
  store i32 %y.share, ptr %q
  br label %done
done:
  ret void
}

; CHECK: define i32 @f(ptr %p, i32 %a, i32 %b) {
; CHECK: entry:
; CHECK: %safe = icmp ne i32 %b, 0
; CHECK: %x = mul i32 %a, %b
; CHECK: br i1 %safe, label %then, label %join
; CHECK: then:
; CHECK: %q = udiv i32 %x, %b
; CHECK: store i32 %q, ptr %p, align 4
; CHECK: br label %join
; CHECK: join:
; CHECK: ret i32 %x
; CHECK: }
; CHECK: define void @not_every_path(ptr %p, ptr %q, i32 %a, i32 %b, i1 %c, i1 %d) {
; CHECK: entry:
; CHECK: %x = mul i32 %a, %a
; CHECK: br i1 %c, label %first, label %between
; CHECK: first:
; CHECK: %x.share = udiv i32 %x, %b
; CHECK: store i32 %x.share, ptr %p, align 4
; CHECK: br label %between
; CHECK: between:
; CHECK: br i1 %d, label %second, label %done
; CHECK: second:
; CHECK: %y.share = udiv i32 %x, %b
; CHECK: store i32 %y.share, ptr %q, align 4
; CHECK: br label %done
; CHECK: done:
; CHECK: ret void
; CHECK: }
